"""What is left of a settings file with a mistake in it. A mistake in an acceptance must not stop the daily run."""

import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from calibration_pipeline.config import Settings, load_settings, parse_settings
from calibration_pipeline.errors import InputError

# Loosely, since the mistake may be in the heading.
_ACCEPTANCE = re.compile(r"\s*(\[+\s*ac+e?p?t\w*\s*\]*|```.*|If this is known, paste.*)\s*(#.*)?$", re.IGNORECASE)
_KEY = re.compile(r"\s*([\w-]+)[\w.\s-]*=")


@dataclass(frozen=True)
class Salvaged:
    settings: Settings
    mistake: str = ""
    usable: bool = True
    """If not, the settings have only the source's name and the file's path."""


def salvage(path: Path) -> Salvaged:
    """The settings, less any acceptance that cannot be read."""
    try:
        return Salvaged(load_settings(path))
    except InputError as error:
        mistake = str(error)
    text = ""
    with suppress(OSError):
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    rest, acceptances = _apart(text)
    settings = _parsed(rest) if acceptances else None
    if settings is None:
        return Salvaged(_only_the_name(text).read_from(str(path.absolute())), mistake, usable=False)
    for acceptance in acceptances:
        if with_it := _parsed(rest + acceptance):
            settings = with_it
            rest += acceptance
    return Salvaged(settings.read_from(str(path.absolute())), mistake)


def _apart(text: str) -> tuple[str, list[str]]:
    """The other settings, and each acceptance. No acceptances if leaving one out might drop another setting."""
    rest = ""
    acceptances: list[str] = []
    inside = False
    for line in text.splitlines():
        if _ACCEPTANCE.match(line):
            inside = True
            acceptances.append("")
        elif line.lstrip().startswith("["):
            inside = False
        if not inside:
            rest += f"{line}\n"
        elif (key := _KEY.match(line)) and key[1] in _other_keys():
            return text, []
        else:
            acceptances[-1] += f"{line}\n"
    return rest, acceptances


def _other_keys() -> set[str]:
    """Keys that no acceptance has. One under [[accept]] shows that it was pasted into the middle of a section."""
    sections = Settings().model_dump(exclude={"accept"})
    return {*sections, *(key for keys in sections.values() for key in keys)} - {"model", "segment"}


def _parsed(text: str) -> Settings | None:
    try:
        return parse_settings(tomllib.loads(text))
    except (tomllib.TOMLDecodeError, InputError):
        return None


def _only_the_name(text: str) -> Settings:
    """From as much of the file as is TOML. The sensor keeps its memory under that name."""
    lines = text.splitlines()
    for end in range(len(lines), 0, -1):
        with suppress(tomllib.TOMLDecodeError, InputError):
            # In any section, since the mistake may be in the heading.
            sections = [each for each in tomllib.loads("\n".join(lines[:end])).values() if isinstance(each, dict)]
            return parse_settings({"source": {k: s[k] for s in sections for k in ("name", "table") if k in s}})
    return Settings()
