from cavegame_cogs.cli import main

main()
