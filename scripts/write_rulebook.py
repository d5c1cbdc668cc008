"""Write docs/rulebook.md from the pages that `/cavegame rules` shows."""

import re
from pathlib import Path

from cavegame.rulebook.book import chapters

TARGET = Path(__file__).parents[1] / "docs" / "rulebook.md"
HEAD = """\
<!-- Made by scripts/write_rulebook.py from data/cavegame_data/rulebook/. Edit the pages there. -->

# The rulebook

These are the pages that `/cavegame rules` shows in Discord.
"""


def link(title: str) -> str:
    anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
    return f"[{title}](#{anchor})"


def markdown() -> str:
    contents = [
        f"- **{chapter.title}:** {' · '.join(link(page.title) for page in chapter.pages)}"
        for chapter in chapters()
    ]
    parts = [HEAD.strip(), "\n".join(contents)]
    for chapter in chapters():
        parts += [f"## {chapter.title}", *(f"### {page.title}\n\n{page.text}" for page in chapter.pages)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    TARGET.write_text(markdown(), "utf-8", newline="\n")
