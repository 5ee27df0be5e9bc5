"""Installed away from the checkout, Tapete has all its data with it."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

from tests.terminal import Terminal

ROOT = Path(__file__).parents[1]
SHIPPED = ("core", "saves", "server", "themes", "client", "tui", "cli")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile")


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the files as they are now, committed or not."""
    copy = tmp_path_factory.mktemp("repository") / "tapete"
    skipped = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "*.mo", "tests")
    shutil.copytree(ROOT, copy, symlinks=True, ignore=skipped)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    for command in (("init",), ("add", "."), (*identity, "commit", "--no-gpg-sign", "-m", "all")):
        run("git", *command, cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_runs_with_its_themes_mazes_help_and_translations(repository, tmp_path, source):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)
        [package] = tmp_path.glob("*.whl")
    else:
        package = f"git+{repository.as_uri()}"
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", site, package)

    for folder in SHIPPED:
        for file in (repository / folder).rglob("*.*"):
            if file.suffix not in {".po", ".pyc"}:
                assert (site / "tapete" / file.relative_to(repository)).is_file()

    # With -S the editable install is out of sight, though the libraries beside it are not.
    path = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
    command = sys.executable, "-S", str(site / "bin" / "tapete")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert (
        run(*command, "--version", env=os.environ | {"PYTHONPATH": path}) == f"tapete {version}\n"
    )
    with Terminal(*command, env={"PYTHONPATH": path, "LANG": "es_AR.UTF-8"}) as terminal:
        terminal.sees("Truco")
        terminal.send("o")
        terminal.sees("Tema")
    with Terminal(
        *command, "play", "snake", "--option", "maze=combs", env={"PYTHONPATH": path}
    ) as terminal:
        terminal.sees("Combs")
        terminal.send("?")
        terminal.sees("How to play")


def test_an_editable_install_works_in_a_checkout_with_no_symbolic_links(repository, tmp_path):
    checkout, site = tmp_path / "checkout", tmp_path / "site"
    run("git", "-c", "core.symlinks=false", "clone", repository, checkout)
    assert (checkout / "src" / "tapete" / "core").is_file()
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", site, "--editable", checkout)
    program = f"""
import site, sys
site.addsitedir({str(site)!r})
sys.path += {sys.path!r}
import tapete.cli
assert tapete.cli.__file__.startswith({str(checkout)!r})
sys.exit(tapete.cli.main(["saves"]))
"""
    run(sys.executable, "-S", "-c", program, cwd=tmp_path)
