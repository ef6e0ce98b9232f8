"""The schemas' types, which flatc generates into a temporary folder when this module is imported."""

import importlib
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import flatbuffers  # type: ignore[import]

SCHEMAS = Path(__file__).resolve().parents[3] / "protocol" / "messages"


def _generate(folder: Path) -> None:
    subprocess.run(["flatc", "--python", "--gen-object-api", *SCHEMAS.glob("*.fbs")], cwd=folder, check=True)
    sys.path.insert(0, str(folder))


_generated = tempfile.TemporaryDirectory(prefix="gridfire-wire-")
_generate(Path(_generated.name))


def named(name: str, suffix: str = "") -> Any:
    """An enumeration, a union's tags or a table's reader. With the suffix T, a plain object's class."""
    return getattr(importlib.import_module(f"gridfire.wire.{name}"), name + suffix)


def make(type_name: str, **fields: Any) -> Any:
    """A table or a struct. Fields are in camel case, and default as in the schema."""
    value = named(type_name, "T")()
    assert fields.keys() <= vars(value).keys(), f"{type_name} lacks one of {list(fields)}"
    vars(value).update(fields)
    return value


def encode(table: Any) -> bytes:
    builder = flatbuffers.Builder()
    builder.Finish(table.Pack(builder))
    return bytes(builder.Output())


def decode(type_name: str, data: bytes) -> Any:
    return named(type_name, "T").InitFromObj(named(type_name).GetRootAs(data))


def octets(vector: Any) -> bytes:
    """A [ubyte] field, which may be absent."""
    return b"" if vector is None else bytes(vector)


def difference(a: int, b: int, bits: int = 32) -> int:
    """a - b, for counters that wrap."""
    half = 1 << (bits - 1)
    return (a - b + half) % (2 * half) - half
