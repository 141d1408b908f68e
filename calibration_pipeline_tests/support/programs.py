"""Find the programs that the tests run; as a script, install those that are missing.

Root, or sudo without a password, is used if it is there. Otherwise the programs go into .tools.
"""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from html import escape
from pathlib import Path
from typing import NamedTuple


class Program(NamedTuple):
    executable: str
    apt: str
    brew: str
    conda: str | None
    in_deb: str  # a pattern for the executables in Debian's packages


TOOLS = Path(__file__).parents[2] / ".tools"
PROGRAMS = {
    "postgres": Program("initdb", "postgresql", "postgresql@18", "postgresql>=15", "usr/lib/postgresql/*/bin/*"),
    "pgbouncer": Program("pgbouncer", "pgbouncer", "pgbouncer", "pgbouncer", "usr/sbin/pgbouncer"),
    "redis": Program("redis-server", "redis-server", "redis", "redis-server", "usr/bin/redis-server"),
    "chromium": Program("chromium", "chromium", "chromium", None, "usr/lib/chromium/chromium"),
}
_ELSEWHERE = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "usr/sbin",
)
_CHROMES = (
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    # Playwright's download has one of these names.
    "chrome-headless-shell",
    "headless_shell",
)
_CONDAS = ("micromamba", "mamba", "conda")


def find(name):
    """The program's path, or None."""
    if name == "postgres" and os.environ.get("PG_BIN"):
        return Path(os.environ["PG_BIN"]).resolve() / "initdb"
    folders = [folder for pattern in _ELSEWHERE for folder in sorted(Path("/").glob(pattern), reverse=True)]
    own = [TOOLS / name / "bin", *(TOOLS / name).glob("chromium_headless_shell-*/*")]
    path = os.pathsep.join(map(str, [*folders, os.environ["PATH"], *own]))
    for executable in (PROGRAMS[name].executable, *(_CHROMES if name == "chromium" else ())):
        if found := shutil.which(executable, path=path):
            return Path(found).resolve()
    return None


def require(name):
    """A missing program fails the test: nothing is skipped silently."""
    found = find(name)
    assert found, f"{name} is not installed; `make {'cluster-test' if name == 'redis' else 'tools'}` installs it"
    return found


def install(name):
    """Try each way in turn, and say whether the program is now there."""
    if find(name):
        return True
    for label, way in _ways(name):
        print(f"Installing {name} with {label}", flush=True)
        way()
        found = find(name)
        if found and _run(found, "--version", stdout=subprocess.DEVNULL):
            return True
        # What is left would be found next time, or be in the way of the next attempt.
        shutil.rmtree(TOOLS / name, ignore_errors=True)
    return False


def _ways(name):
    program = PROGRAMS[name]
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if shutil.which("apt-get") and (not sudo or _run(*sudo, "true", stderr=subprocess.DEVNULL)):
        yield "apt-get", partial(_apt_install, sudo, program.apt)
    if shutil.which("brew"):
        yield "brew", partial(_run, "brew", "install", program.brew)
    for tool in _CONDAS:
        if program.conda and shutil.which(tool):
            options = ["-qy", "-p", TOOLS / name, "--override-channels", "-c", "conda-forge"]
            yield tool, partial(_run, tool, "create", *options, program.conda)
    if shutil.which("apt-get") and shutil.which("dpkg-deb"):
        yield "apt's packages, unpacked into .tools", partial(_apt_unpack, program, TOOLS / name)
    if name == "chromium":
        command = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
        environment = os.environ | {"PLAYWRIGHT_BROWSERS_PATH": str(TOOLS / name)}
        yield "Playwright's download", partial(_run, *command, env=environment)


def _run(*command, **options):
    try:
        return subprocess.run(command, check=False, **options).returncode == 0
    except OSError:
        return False


def _apt_install(sudo, package):
    apt_get = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One broken source fails the update, though the others may have the package.
    _run(*apt_get, "update")
    _run(*apt_get, "install", "-y", "--no-install-recommends", package)


def _apt_unpack(program, folder):
    """Download the package and what the system lacks for it. With lists and a cache of its own, apt needs no root."""
    root = folder / "root"
    root.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        state = Path(temporary)
        (state / "lists" / "partial").mkdir(parents=True)
        (state / "archives" / "partial").mkdir(parents=True)
        # The system's hooks are written for root.
        (state / "apt.conf").write_text("#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n")
        apt_get = ["apt-get", "-qq", "-c", state / "apt.conf"]
        for setting in (f"Dir::State::lists={state / 'lists'}", f"Dir::Cache={state}", "Debug::NoLocking=true"):
            apt_get += ["-o", setting]
        _run(*apt_get, "update")
        if not _run(*apt_get, "install", "-y", "--download-only", "--no-install-recommends", program.apt):
            return
        if not all(_run("dpkg-deb", "-x", package, root) for package in (state / "archives").glob("*.deb")):
            return
    _write_launchers(folder, root, program.in_deb)


def _write_launchers(folder, root, pattern):
    """Scripts in bin that show the unpacked executables where their libraries and fonts are."""
    libraries = [*root.glob("usr/lib/*-linux-*"), *root.glob("lib/*-linux-*"), root / "usr/lib"]
    libraries += root.glob("usr/lib/*-linux-*/pulseaudio")  # Chromium's libpulse looks there by absolute path
    variables = {"LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries))}
    if (root / "etc/fonts/fonts.conf").exists():  # so the system has none, and a page would have no text
        fonts = f"<dir>/usr/share/fonts</dir><dir>{escape(str(root))}/usr/share/fonts</dir>"
        cache = '<cachedir prefix="xdg">fontconfig</cachedir>'
        (folder / "fonts.conf").write_text(f"<fontconfig>{fonts}{cache}</fontconfig>\n")
        variables["FONTCONFIG_FILE"] = str(folder / "fonts.conf")
    exports = "".join(f"export {name}={shlex.quote(value)}\n" for name, value in variables.items())
    (folder / "bin").mkdir(exist_ok=True)
    for executable in root.glob(pattern):
        launcher = folder / "bin" / executable.name
        launcher.write_text(f'#!/bin/sh\n{exports}exec {shlex.quote(str(executable))} "$@"\n')
        launcher.chmod(0o755)


def main(names):
    missing = [name for name in names if not install(name)]
    if not missing:
        return
    advice = f"Put {', '.join(PROGRAMS[name].executable for name in missing)} on PATH"
    if any(PROGRAMS[name].conda for name in missing) and not any(map(shutil.which, _CONDAS)):
        advice += ", or install micromamba, which needs no root"
    sys.exit(f"Could not install {', '.join(missing)}. {advice}, and try again.")


if __name__ == "__main__":
    main(sys.argv[1:])
