"""Names of segments and models as the history stores them. A PostgreSQL index refuses an entry of over 2,704 bytes."""

import hashlib

LONGEST_NAME = 1_000
"""In bytes. One index entry may hold two names."""
HASHED = "sha256:"
SEPARATOR = "\x1f"
"""Between the parts of a key: ASCII's unit separator."""


def stored_name(name: str) -> str:
    """The name itself, or its hash if it is too long. `dialect.postgres_expressions` has its twin in SQL."""
    encoded = name.encode()
    return name if len(encoded) <= LONGEST_NAME else HASHED + hashlib.sha256(encoded).hexdigest()
