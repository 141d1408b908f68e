"""Follow a page of the manual as its reader would, and compare what it quotes with what is printed.

| block     | what is done with it                                                         |
|-----------|------------------------------------------------------------------------------|
| `console` | each `$` line is run, and must print the lines under it                      |
| `toml`    | saved as calibration.toml                                                    |
| `sql`     | run by psql                                                                  |
| `python`  | run                                                                          |
| `output`  | must be what the block before it printed                                     |
| `sh`      | not run: it installs the package or starts a server, which other tests cover |
"""

import os
import re
import runpy
import shlex
import shutil
import subprocess
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from calibration_pipeline_tests.support.real_data import REPOSITORY

DOCS = REPOSITORY / "docs"
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def quotes(quoted, printed):
    """Whether `quoted` is all of `printed`, but for dates, spacing and whatever a `…` stands for."""
    parts = (re.escape(part.strip()) for part in _plain(quoted).split("…"))
    return re.fullmatch(".*".join(parts), _plain(printed)) is not None


def _plain(text):
    undated = re.sub(r"(?<![\d.])20\d\d-?\d\d-?\d\d(?!\d)", "DATE", text)
    return " ".join(undated.split())


class Reader:
    """Works in the current folder, on a copy of docs/examples."""

    def __init__(self, calibrate, monkeypatch):
        self._calibrate = calibrate
        self._monkeypatch = monkeypatch
        shutil.copytree(DOCS / "examples", ".", dirs_exist_ok=True)

    def follow(self, page):
        printed = ""
        for kind, text in BLOCK.findall((DOCS / page).read_text(encoding="utf-8")):
            if kind == "console":
                self._session(text)
            elif kind == "toml":
                Path("calibration.toml").write_text(text)
            elif kind == "sql":
                printed = self._query(text)
            elif kind == "python":
                Path("snippet.py").write_text(text)
                printed = self._python("snippet.py")
            elif kind == "output":
                assert quotes(text, printed), f"{page} quotes:\n{text}\nbut this was printed:\n{printed}"
            else:
                assert kind == "sh", f"{page} has a block of {kind}, which nothing runs"

    def _session(self, text):
        for entry in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
            command, _, quoted = entry.partition("\n")
            printed = self._command(command)
            assert quotes(quoted, printed), f"`{command}` is quoted as:\n{quoted}\nbut printed:\n{printed}"

    def _command(self, command):
        """Python runs in this process, to spare each command its imports."""
        program, *arguments = shlex.split(os.path.expandvars(command))
        if program == "export":
            self._monkeypatch.setenv(*arguments[0].split("=", 1))
            return ""
        if program == "python":
            return self._python(*arguments)
        if program == "calibrate":
            result = self._calibrate(*arguments)
            assert result.code == 0, result.out + result.err
            return result.out
        return self._program(program, *arguments)

    def _query(self, sql):
        return self._program("psql", "-Xq", "-P", "footer=off", "-c", sql, os.environ["CALIBRATION_DATABASE_URL"])

    @staticmethod
    def _python(script):
        with redirect_stdout(StringIO()) as printed:
            runpy.run_path(script, run_name="__main__")
        return printed.getvalue()

    @staticmethod
    def _program(*command):
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout
