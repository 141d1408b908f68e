"""Find the programs that the tests run; as a script, install those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).parents[2] / ".tools"
# The executable, then the package in apt, Homebrew and conda-forge.
PROGRAMS = {
    "postgres": ("initdb", "postgresql", "postgresql@18", "postgresql>=15"),
    "pgbouncer": ("pgbouncer", "pgbouncer", "pgbouncer", "pgbouncer"),
    "redis": ("redis-server", "redis-server", "redis", "redis-server"),
    "chromium": ("chromium", "chromium", "chromium", None),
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
)


def find(name):
    """The program's path, or None."""
    if name == "postgres" and os.environ.get("PG_BIN"):
        return Path(os.environ["PG_BIN"]).resolve() / "initdb"
    folders = [str(folder) for pattern in _ELSEWHERE for folder in sorted(Path("/").glob(pattern), reverse=True)]
    path = os.pathsep.join([*folders, os.environ["PATH"], str(TOOLS / name / "bin")])
    for executable in (PROGRAMS[name][0], *(_CHROMES if name == "chromium" else ())):
        if found := shutil.which(executable, path=path):
            return Path(found).resolve()
    return None


def require(name):
    """A missing program fails the test: nothing is skipped silently."""
    found = find(name)
    assert found, f"{name} is not installed; `make tools` installs it"
    return found


def install(name):
    _, apt, brew, conda = PROGRAMS[name]
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    apt_get = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    ways = {
        "apt-get": [[*apt_get, "update"], [*apt_get, "install", "-y", "--no-install-recommends", apt]],
        "brew": [["brew", "install", brew]],
    }
    for tool in ("micromamba", "mamba", "conda") if conda else ():
        ways[tool] = [
            [
                tool,
                "create",
                "-qy",
                "-p",
                str(TOOLS / name),
                "--override-channels",
                "-c",
                "conda-forge",
                conda,
            ]
        ]
    for tool, commands in ways.items():
        if not find(name) and shutil.which(tool) and shutil.which(commands[0][0]):
            print(f"Installing {name} with {tool}", flush=True)
            all(subprocess.run(command, check=False).returncode == 0 for command in commands)


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        install(wanted)
        if not find(wanted):
            sys.exit(f"Could not install {wanted} from apt, Homebrew or conda-forge. Install it, and try again.")
