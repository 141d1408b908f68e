"""What a long step is doing. It goes through `logging`, and the command line shows it on a terminal."""

import logging

LOGGER = logging.getLogger(__name__)


def doing(what: str) -> None:
    LOGGER.debug(what)
