"""A release from end to end, starting from a clone of the last commit."""

import shutil
import tarfile
import zipfile
from pathlib import Path

from board_facts import BOARDS, ROOT
from release_case import RELEASE, ReleaseCase


def files_in(folder: Path) -> set[str]:
    return {str(p.relative_to(folder)) for p in folder.rglob("*") if p.is_file()}


class Packages(ReleaseCase):
    def check_dist(self, dist: Path, tracked: list[str]) -> None:
        checked = self.call("sha256sum", "--check", "SHA256SUMS", cwd=dist)
        endings = [".tar.gz", "-sketch.zip", "-web.zip", *(f"-{b}.hex" for b in BOARDS)]
        expected = [f"{RELEASE}{ending}: OK" for ending in endings]
        self.assertCountEqual(checked.splitlines(), expected)

        with tarfile.open(dist / f"{RELEASE}.tar.gz") as archive:
            packed = [member.name for member in archive if not member.isdir()]
        self.assertCountEqual(packed, [f"{RELEASE}/{name}" for name in tracked])

        for kind, entry in ("sketch", "Benares/Benares.ino"), ("web", "web/index.html"):
            unzipped = self.folder / kind
            with zipfile.ZipFile(dist / f"{RELEASE}-{kind}.zip") as zipped:
                zipped.extractall(unzipped)
            self.assertIn(entry, files_in(unzipped))
            top = Path(entry).parent
            self.assertEqual(files_in(unzipped / top), files_in(dist / top))

    def install_and_delete(self, source: Path, dist: Path) -> None:
        prefix = self.folder / f"from {source.name}"
        self.call("make", "-j2", "install", f"PREFIX={prefix}", cwd=source)
        shutil.rmtree(source)
        self.check_installed(prefix)
        for board in BOARDS:
            installed = prefix / "share/benares" / board / "benares.hex"
            self.call("cmp", installed, dist / f"{RELEASE}-{board}.hex")

    def test_from_a_clone_and_then_from_its_archive(self) -> None:
        clone, dist = self.folder / "clone", self.folder / "dist"
        self.call("git", "clone", ROOT.as_uri(), clone)
        self.call("make", "-j2", "dist", cwd=clone)
        (clone / "build/dist").rename(dist)
        self.check_dist(dist, self.call("git", "ls-files", cwd=clone).splitlines())
        self.install_and_delete(clone, dist)

        archive, source = f"{RELEASE}.tar.gz", self.folder / RELEASE
        self.call("tar", "-xf", dist / archive, cwd=self.folder)
        self.call("make", f"build/{archive}", cwd=source)
        self.call("cmp", source / "build" / archive, dist / archive)
        self.install_and_delete(source, dist)
