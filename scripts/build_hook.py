"""Compiles the catalogues, and lets an editable install do without symbolic links."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._compile_catalogues(build_data)
        # Where git can't make links, it writes each of those in src/ as a small text file.
        if version == "editable" and not Path(self.root, "src/tapete/core").is_dir():
            self._point_at_checkout(build_data)

    def _point_at_checkout(self, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()  # removed when the build ends
        package = Path(self._scratch.name, "__init__.py")
        package.write_text(f"__path__ = [{self.root!a}]\n")
        build_data["force_include_editable"][str(package)] = "tapete/__init__.py"

    def _compile_catalogues(self, build_data: dict[str, Any]) -> None:
        for source in Path(self.root).glob("client/locale/*/LC_MESSAGES/*.po"):
            compiled = source.with_suffix(".mo")
            with source.open("rb") as po, compiled.open("wb") as mo:
                write_mo(mo, read_po(po, abort_invalid=True))
            # Named one by one, since Hatch leaves out whatever git ignores.
            build_data["artifacts"].append(f"/{compiled.relative_to(self.root).as_posix()}")
