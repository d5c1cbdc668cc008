"""The narrator who picks what mattered. Its sentences are in `cavegame_data/narrator/caveman`."""
