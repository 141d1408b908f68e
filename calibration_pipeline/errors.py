"""The errors that users are meant to read. Each message names the cause and, where known, the fix."""


class CalibrationError(Exception):
    """Trouble that is not a finding about the data. Commands print it and exit 2."""


class InputError(CalibrationError, ValueError):
    """A setting, argument, file or table that cannot be used as it is."""


class DatabaseError(CalibrationError):
    """The database refused, or stayed busy."""


class ConnectionLostError(DatabaseError):
    """The database could not be reached. The only error that is worth a retry."""


def first_line(error: BaseException | None) -> str:
    """Of a library's error, whose message may run to many lines or be empty."""
    lines = str(error).strip().splitlines()
    return lines[0] if lines else "no reason was given"
