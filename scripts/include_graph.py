"""The folders that each folder's sources may include, as docs/architecture.md draws them."""

import re
from collections.abc import Iterator
from pathlib import Path

PROTOCOL_IN_BROWSER = ["protocol/messages/", "protocol/channel/"]
CLIENT_IN_BROWSER = ["client/core/", "client/render/", "client/assets/", "client/audio/", "client/ui/"]

# The longest matching key applies. Every folder may also include itself and shared/.
ALLOWED: dict[str, list[str]] = {
    "shared/": [],
    "program/": [],
    "protocol/": ["protocol/"],
    "protocol/messages/": ["protocol/channel/"],
    "protocol/channel/": [],
    "maps/formats/": ["maps/generator/"],
    "maps/generator/": [],
    "maps/tool/": ["maps/", "program/", "client/render/", "client/assets/"],
    "server/": ["protocol/", "program/", "maps/formats/", "maps/generator/"],
    "client/render/": [],
    "client/assets/": ["client/render/"],
    "client/audio/": [],
    "client/core/": PROTOCOL_IN_BROWSER,
    "client/ui/": PROTOCOL_IN_BROWSER + CLIENT_IN_BROWSER,
    "client/replay/": [*PROTOCOL_IN_BROWSER, "protocol/replay/", "client/core/", "client/ui/"],
    "client/link/": ["protocol/", "client/core/"],
    "client/bots/": ["protocol/", "program/", "client/core/", "client/link/"],
    "client/web/": PROTOCOL_IN_BROWSER + CLIENT_IN_BROWSER,
    "client/web/pack/": ["protocol/messages/", "program/", "maps/formats/"],
    "client/desktop/": ["protocol/", "program/", "client/", "maps/formats/load.h", "server/local_match.h"],
    "examples/": ["protocol/", "program/", "maps/formats/", "server/", "client/core/", "client/bots/"],
    "tests/": [""],
}

# Libraries that only these folders may include.
CONFINED: dict[str, list[str]] = {
    "SDL": ["client/desktop/", "tests/"],
    "boost/asio": ["protocol/udp/", "protocol/http/", "server/ops/", "client/bots/", "tests/"],
    "sodium": ["protocol/secure/", "maps/formats/", "tests/"],
}


def violations(source: Path) -> Iterator[str]:
    """Yields a line for each include in `source`, a path from the root, that breaks the graph."""
    name = source.as_posix()
    folder = max((key for key in ALLOWED if name.startswith(key)), key=len, default=None)
    if folder is None:
        yield f"{name}: its folder is not in {Path(__file__).name}"
        return
    text = source.read_text(encoding="utf-8")
    for header in re.findall(r'^#include "([^"]*/[^"]*)"', text, re.MULTILINE):
        if not header.startswith((folder, "shared/", *ALLOWED[folder])):
            yield f"{name}: {folder} may not include {header}"
    for header in re.findall(r"^#include <(.*)>", text, re.MULTILINE):
        for library, folders in CONFINED.items():
            if header.startswith(library) and not name.startswith(tuple(folders)):
                yield f"{name}: only {', '.join(folders)} may include {header}"
