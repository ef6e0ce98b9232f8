// Compressed bytes, for maps and replays: their unpacked size as 32 bits, then a zlib stream.
#pragma once

#include "protocol/channel/basics.h"

namespace gridfire::protocol {

[[nodiscard]] Bytes compress(ByteView plain);

/// Empty if the bytes are damaged, or would unpack to more than `limit`.
[[nodiscard]] Bytes decompress(ByteView packed, size_t limit);

}  // namespace gridfire::protocol
