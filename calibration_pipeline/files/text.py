"""Text files, decoded for reading and saved again in their own encoding."""

import codecs
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import chardet

from calibration_pipeline.errors import InputError

_START_BYTES = 200_000


@dataclass(frozen=True)
class Text:
    """A text file's content in UTF-8, and what it takes to save it as it was."""

    data: bytes
    encoding: str
    bom: bool

    @classmethod
    def read(cls, path: Path, encoding: str) -> "Text":
        raw = path.read_bytes()
        if not encoding:
            # The first byte that tells may come late: one that is not ASCII, or an escape, as ISO-2022-JP has.
            plain = raw.isascii() and b"\x1b" not in raw
            examined = _START_BYTES if plain else len(raw) + 1
            detected = chardet.detect(raw, max_bytes=examined, encoding_era=chardet.EncodingEra.MODERN_WEB)
            # chardet names no encoding for text with many control characters.
            encoding = detected["encoding"] or "utf-8"
        try:
            codec = _keeping_bom(codecs.lookup(encoding).name, raw)
            decoded = raw.decode(codec)
        except LookupError:
            raise InputError(f"--encoding {encoding!r} is unknown. Try utf-8, cp1252 or utf-16.") from None
        except UnicodeDecodeError as error:
            line = raw.count(b"\n", 0, error.start) + 1
            raise InputError(f"line {line} is not {encoding} text. Name another --encoding.") from None
        data = raw if codec == "utf-8" else decoded.encode(errors="backslashreplace")
        return cls(data.removeprefix(codecs.BOM_UTF8), codec, data.startswith(codecs.BOM_UTF8))

    @property
    def notes(self) -> list[str]:
        if self.encoding.startswith("utf"):
            return []
        return [f"The file was read as {self.encoding} text; if names look wrong, set --encoding."]

    def lines(self) -> Iterator[str]:
        return io.TextIOWrapper(io.BytesIO(self.data), "utf-8", newline="")

    def save(self, lines: Iterable[str], out: Path) -> None:
        with out.open("w", encoding=self.encoding, newline="") as file:
            if self.bom:
                file.write("\ufeff")
            file.writelines(lines)


def _keeping_bom(codec: str, raw: bytes) -> str:
    """The form of a codec that leaves the byte-order mark in the text, so that a copy gets the same one."""
    if codec in ("utf-16", "utf-32"):
        big_endian = raw.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
        return f"{codec}-be" if big_endian else f"{codec}-le"
    return "utf-8" if codec in ("ascii", "utf-8-sig") else codec
