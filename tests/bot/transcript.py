"""Everything that the screens say during a game, to be compared with a golden file."""

import difflib
import re
from pathlib import Path

GOLDEN = Path(__file__).with_name("golden")


class Transcript:
    """Each look adds the lines that are new on any message. Pictures are there by their alt text."""

    def __init__(self, cave, refresh):
        self._cave, self._refresh = cave, refresh
        self._members = {"Ann": cave.ann, "Bob": cave.bob, "Cat": cave.cat}
        self._shown, self._lines = {}, []

    async def look(self):
        cave = self._cave
        places = {"channel": cave.public}
        for name, member in self._members.items():
            places |= {f"private to {name}": cave.private(member), f"DM to {name}": cave.dms(member)}
        for place, messages in places.items():
            for seen in messages:
                self._note(place, seen)

    def _note(self, place, seen):
        lines, before = self._read(seen), self._shown.get(seen.id, [])
        self._shown[seen.id] = lines
        if new := [line for line in lines if line not in before]:
            self._lines += [f"=== {place}{', edited' if before else ''}", *new]

    def _read(self, seen):
        lines = [*seen.text.splitlines(), *(f"picture: {alt}" for alt in seen.alts)]
        if seen.buttons:
            lines.append(" ".join(f"[{label}]" for label in seen.labels))
        for menu in seen.menus:
            lines.append(f"menu: {menu['placeholder']}")
            lines += [f"  {o['label']} | {o.get('description', '')}".rstrip(" |") for o in menu["options"]]
        lines = [re.sub(r"/channels/[\d/]+", "/channels/…", line) for line in lines]
        names = {str(member.id): name for name, member in self._members.items()}
        names[str(self._cave.channel.id)] = "cave"
        return [
            re.sub(r"<([@#]|t:)(\d+)(:R)?>", lambda found: f"<{found[1]}{names.get(found[2], '')}>", line)
            for line in lines
        ]

    async def read_the_story(self):
        page = await self._cave.click(self._cave.ann, self._cave.board, "Story")
        await self.look()
        while "Back" in page.labels:
            await self._cave.click(self._cave.ann, page, "Back")
            await self.look()

    def check(self, name):
        file = GOLDEN / f"{name}.txt"
        if self._refresh:
            file.write_text("\n".join(self._lines) + "\n", "utf-8")
        golden = file.read_text("utf-8").splitlines()
        changes = list(difflib.unified_diff(golden, self._lines, file.name, "now", n=1, lineterm=""))
        assert not changes, "\n".join([*changes[:60], "If this is meant, run with --refresh-golden."])
