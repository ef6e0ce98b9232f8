// A map as the bytes that the server sends. map.fbs gives the format.
#pragma once

#include "protocol/messages/notice.h"
#include "shared/world/map.h"

namespace gridfire::protocol {

/// Above what any map within the layout's limits needs, compressed or not.
constexpr uint32_t kMaxPackedMapBytes = 64 << 20;

constexpr size_t kMapBlockBytes = 512;

constexpr size_t block_count(MapId map) { return (map.bytes + kMapBlockBytes - 1) / kMapBlockBytes; }

[[nodiscard]] Bytes pack_map(const Layout& layout);

[[nodiscard]] MapId identify(ByteView packed);

/// Throws BadInput if the bytes are damaged or the map is past a limit.
[[nodiscard]] Map unpack_map(ByteView packed);

}  // namespace gridfire::protocol
