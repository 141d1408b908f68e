"""Database URLs. No message here quotes one: in a malformed URL, any part may be the password."""

import re
from pathlib import Path
from urllib.parse import quote, unquote

import sqlalchemy as sa

from calibration_pipeline.errors import InputError

_POSTGRES = re.compile(r"postgres(ql)?(\+\w+)?://")
# People paste passwords as they are, though libpq wants punctuation percent-encoded. A ?name= begins the options.
_PASSWORD = re.compile(r"^(postgresql://[^:/@?]*:)((?:(?!\?\w+=)[^@])*)(?=@)")
_MALFORMED = "the database URL is not a URL like postgresql://user:password@host:5432/name"


def is_postgres(url: str) -> bool:
    return bool(_POSTGRES.match(url))


def libpq_parameters(url: str) -> dict[str, str]:
    """Read by libpq itself, so that any URL that psql takes will do."""
    import psycopg

    url = _POSTGRES.sub("postgresql://", url, count=1)
    url = _PASSWORD.sub(lambda found: found[1] + quote(unquote(found[2]), safe=""), url)
    try:
        parameters = {key: str(value) for key, value in psycopg.conninfo.conninfo_to_dict(url).items()}
    except (psycopg.Error, UnicodeError):
        raise InputError(f"{_MALFORMED}, or has an option that libpq does not know") from None
    if "@" in url.partition("@")[2].partition("?")[0]:
        raise InputError("the database URL has an @ too many; write any but the one before the host as %40")
    if not re.fullmatch(r"[0-9,]*", parameters.get("port", "")):
        raise InputError(_MALFORMED)
    return parameters


def sqlite_url(url: str) -> sa.URL:
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(_MALFORMED) from None
    if parsed.get_backend_name() != "sqlite":
        raise InputError("the database URL must begin with postgresql://, postgres:// or sqlite://")
    if parsed.database and not Path(parsed.database).is_file():
        raise InputError(f"the SQLite database {parsed.database} does not exist")
    return parsed.set(drivername="sqlite")
