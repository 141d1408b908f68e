"""The errors that users are meant to read. Each message names the cause and, where known, the fix."""


class CalibrationError(Exception):
    """Trouble that is not a finding about the data. Commands print it and exit 2."""


class InputError(CalibrationError, ValueError):
    """A setting, argument, file or table that cannot be used as it is."""


class DatabaseError(CalibrationError):
    """The database refused, or stayed busy."""


class ConnectionLostError(DatabaseError):
    """The database could not be reached. The only error that is worth a retry."""
