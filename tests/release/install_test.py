"""`make install` and the source archive. packages_test.py does it from a clone."""

from release_case import BUILD, RELEASE, ReleaseCase, image


class Install(ReleaseCase):
    def test_a_staged_tree_runs_and_uninstall_spares_the_rest(self) -> None:
        stage = self.folder / "a packager's stage"
        prefix = stage / "opt/exhibit"
        places = f"DESTDIR={stage}", "PREFIX=/opt/exhibit"
        self.make("install", *places)
        self.check_installed(prefix)

        bystander = prefix / "bin/another-program"
        bystander.touch()
        self.make("uninstall", *places)
        self.assertEqual([p for p in stage.rglob("*") if p.is_file()], [bystander])

    def test_a_tilde_is_the_home_folder(self) -> None:
        self.make("install", f"HOME={self.folder}", "PREFIX=~/.local")
        self.assertTrue((self.folder / ".local/bin/benares-sim").is_file())

    def test_the_archive_gives_the_same_image_in_another_folder(self) -> None:
        self.call("tar", "-xf", BUILD / f"{RELEASE}.tar.gz", cwd=self.folder)
        source = (self.folder / RELEASE).rename(self.folder / "another folder")
        self.assertEqual(list(source.rglob("node_modules")), [])
        self.call("make", "firmware", cwd=source)
        rebuilt = source / "build/uno/benares.hex"
        self.assertTrue(rebuilt.read_bytes() == image("uno").read_bytes())
