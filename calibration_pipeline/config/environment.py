"""Where settings come from: the settings file, and environment variables for what is secret."""

import os
import tomllib
from pathlib import Path

from calibration_pipeline.config.settings import Settings, parse_settings
from calibration_pipeline.errors import InputError

URL_VARIABLE = "CALIBRATION_DATABASE_URL"
CONFIG_VARIABLE = "CALIBRATION_CONFIG"
WEBHOOK_VARIABLE = "CALIBRATION_WEBHOOK_URL"
UI_VARIABLE = "CALIBRATION_UI_URL"
DEFAULT_PATH = Path("calibration.toml")


def settings_path(path: Path | None = None, folder: Path = Path()) -> Path | None:
    """The argument, else CALIBRATION_CONFIG, else calibration.toml if it exists.

    A relative name is looked for in `folder`, then in the current one.
    """
    named = path or os.environ.get(CONFIG_VARIABLE)
    name = Path(named or DEFAULT_PATH)
    for candidate in (folder / name, name):
        if os.path.lexists(candidate):
            return candidate
    return name if named else None


def load_settings(path: Path | None = None, folder: Path = Path()) -> Settings:
    path = settings_path(path, folder)
    if path is None:
        return Settings()
    try:
        settings = parse_settings(tomllib.loads(path.read_text(encoding="utf-8-sig")), str(path))
    except OSError as error:
        raise InputError(f"cannot read the settings file {path}: {error.strerror}") from None
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not valid TOML in UTF-8: {error}") from None
    return settings.read_from(str(path.absolute()))


def describe_settings(path: str | None) -> str:
    return f"Settings: {path}." if path else "Settings: the defaults, as no settings file was found."


def database_url(variable: str = URL_VARIABLE) -> str:
    url = os.environ.get(variable, "").strip()
    if not url:
        raise InputError(
            f"{variable} is not set. Set it to your database, as in postgresql://user@host/name, "
            "or try `calibrate demo`."
        )
    return url
