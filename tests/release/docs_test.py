"""What the guide and the fault card tell people to type, typed into the real image."""

import re

from board_facts import BOARDS, ROOT
from release_case import SIMULATOR, VERSION, ReleaseCase

PAGES = ["build-guide.md", "fault-card.md", "wiring/matrix.svg"]


class Docs(ReleaseCase):
    def test_every_command_is_accepted(self) -> None:
        for page in PAGES:
            text = (ROOT / "docs" / page).read_text()
            commands = re.findall(r"[`>]((?:set|show) [^`<]+)[`<]", text)
            for block in re.findall(r"```text\n(.*?)```", text, re.DOTALL):
                commands += block.splitlines()
            self.assertTrue(commands, page)
            answers = self.call(SIMULATOR, typed="\n".join(commands)).splitlines()
            self.assertEqual([a for a in answers if a.startswith("error")], [], page)
            self.assertEqual(answers.count("ok"), len(commands), page)

    def test_the_table_of_boards(self) -> None:
        text = (ROOT / "docs/boards.md").read_text().lower()
        row = r"^\| `(.+)` \|.*\| (\d+) mhz \| (\w+) \| (\d+) \| (\d+) \|$"
        for name, mhz, *listed in (rows := re.findall(row, text, re.MULTILINE)):
            facts = "CPU_HZ", "BOOTLOADER", "UPLOAD_BAUD", "CONSOLE_BAUD"
            self.assertEqual(
                [f"{mhz}000000", *listed], [BOARDS[name][f] for f in facts]
            )
        self.assertEqual(len(rows), 5)

    def test_the_version_stands_in_one_file(self) -> None:
        folders = ["boards", "firmware", "hal", "tools", "sim/cli", ".github"]
        holders = self.call("grep", "-rlF", VERSION, "Makefile", *folders)
        self.assertEqual(holders.split(), ["firmware/version.h"])
