"""The installer of the tests' programs, for a user who is not root, with stand-ins for every tool."""

import os
import shutil
import subprocess
import sys

import pytest

from calibration_pipeline_tests.support import programs


def makes(path, status=0):
    """Shell that leaves an executable at `path`, which prints its library path."""
    return f"""file={path}; mkdir -p "${{file%/*}}"
        printf '#!/bin/sh\\necho "$LD_LIBRARY_PATH"; exit {status}\\n' > "$file"; chmod +x "$file" """


DOWNLOADS = """for word; do case $word in Dir::Cache=*) : > "${word#*=}/archives/one.deb";; esac; done"""


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """Puts scripts on an otherwise bare PATH, and returns a function that lists the calls to them."""
    folder = tmp_path / "path"
    folder.mkdir()
    log = tmp_path / "calls"
    log.touch()
    for name in ("mkdir", "chmod"):
        (folder / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.delenv("PG_BIN", raising=False)
    monkeypatch.setattr(programs, "TOOLS", tmp_path / "a user's tools")
    monkeypatch.setattr(programs, "_ELSEWHERE", ())
    monkeypatch.setattr(programs, "_CHROMES", [name for name in programs._CHROMES if "/" not in name])
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(sys, "executable", str(folder / "python"))

    def add(**scripts):
        for name, body in scripts.items():
            script = folder / name.replace("_", "-")
            script.write_text(f'#!/bin/sh\necho "{script.name} $*" >> "{log}"\n{body}\n')
            script.chmod(0o755)
        return lambda: log.read_text().splitlines()

    return add


@pytest.mark.parametrize("sudo", [{}, {"sudo": "exit 1"}], ids=["no sudo", "sudo refuses"])
def test_without_sudo_conda_forge_is_used_and_apt_is_not(tools, sudo):
    calls = tools(apt_get="", dpkg_deb="", micromamba=makes('"$4/bin/initdb"'), **sudo)
    programs.main(["postgres"])
    assert programs.find("postgres") == programs.TOOLS / "postgres/bin/initdb"
    (call,) = [call for call in calls() if call != "sudo -n true"]
    assert call.endswith("--override-channels -c conda-forge postgresql>=15")


def test_with_sudo_apt_installs(tools):
    calls = tools(apt_get="", micromamba="", sudo=f'[ "$2" = true ] && exit; {makes("$PATH/pgbouncer")}')
    programs.main(["pgbouncer"])
    assert calls()[-1].endswith("apt-get -qq install -y --no-install-recommends pgbouncer")


def test_a_program_that_is_there_is_left_alone(tools):
    calls = tools(pgbouncer="", micromamba="")
    programs.main(["pgbouncer"])
    assert calls() == []


def test_what_conda_lacks_is_unpacked_from_apt_and_finds_its_libraries(tools):
    unpacks = 'mkdir -p "$3/usr/lib/x86_64-linux-gnu"; ' + makes('"$3/usr/sbin/pgbouncer"')
    calls = tools(micromamba="exit 1", apt_get=DOWNLOADS, dpkg_deb=unpacks)
    programs.main(["pgbouncer"])
    libraries = subprocess.check_output([programs.require("pgbouncer")], text=True)
    assert libraries.startswith(f"{programs.TOOLS}/pgbouncer/root/usr/lib/x86_64-linux-gnu:")
    assert ["--download-only" in call for call in calls() if " install " in call] == [True]


def test_playwright_supplies_the_browser_that_apt_lacks(tools):
    shell = "chromium_headless_shell-1/chrome-headless-shell-linux64/chrome-headless-shell"
    tools(apt_get=DOWNLOADS, dpkg_deb="", python=makes(f'"$PLAYWRIGHT_BROWSERS_PATH/{shell}"'))
    programs.main(["chromium"])
    assert programs.find("chromium") == programs.TOOLS / "chromium" / shell


def test_a_copy_that_does_not_start_is_not_kept(tools):
    tools(micromamba=makes('"$4/bin/initdb"', status=127))
    with pytest.raises(SystemExit, match="Put initdb on PATH, and try again"):
        programs.main(["postgres"])
    assert programs.find("postgres") is None


def test_with_no_way_left_one_line_says_what_to_install(tools):
    with pytest.raises(SystemExit) as stopped:
        programs.main(["postgres", "chromium"])
    assert stopped.value.code == (
        "Could not install postgres, chromium. Put initdb, chromium on PATH, "
        "or install micromamba, which needs no root, and try again."
    )
