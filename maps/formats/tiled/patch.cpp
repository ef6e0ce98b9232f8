#include "maps/formats/tiled/patch.h"

#include <algorithm>
#include <array>
#include <charconv>

#include <boost/endian/conversion.hpp>
#include <fmt/core.h>

#include "maps/formats/packing.h"
#include "maps/formats/source.h"
#include "maps/formats/words.h"

namespace gridfire::maps::tiled {
namespace {

std::vector<uint32_t> from_csv(std::string_view text) {
  std::vector<uint32_t> ids;
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next != end;) {
    if (*next == ',' || static_cast<unsigned char>(*next) <= ' ') {
      ++next;
      continue;
    }
    const auto [after, error] = std::from_chars(next, end, ids.emplace_back());
    if (error != std::errc()) {
      std::string_view rest(next, end - next);
      throw BadInput(fmt::format("{} is not a tile's id", in_quotes(take_word(rest, ",\r\n"))));
    }
    next = after;
  }
  return ids;
}

std::vector<uint32_t> from_bytes(const std::string& bytes) {
  std::vector<uint32_t> ids(bytes.size() / sizeof(uint32_t));
  for (size_t i = 0; i < ids.size(); ++i)
    ids[i] = boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&bytes[i * sizeof(uint32_t)]));
  return ids;
}

std::vector<uint32_t> ids_in(const Element& layer, const Element& holder, size_t count) {
  constexpr auto kEncodings = std::to_array<std::string_view>({"csv", "base64"});
  if (holder.data.empty()) return holder.tiles;
  if (kEncodings[index_of_name("encoding", layer.text("encoding"), kEncodings)] == "csv") return from_csv(holder.data);
  return from_bytes(unpacked(from_base64(holder.data), layer.text("compression"), count * sizeof(uint32_t)));
}

}  // namespace

Grid<uint32_t> decode_tiles(const Element& layer, const Element& holder, int width, int height) {
  Grid<uint32_t> tiles(width, height);
  const std::vector<uint32_t> ids = ids_in(layer, holder, tiles.values().size());
  if (ids.size() != tiles.values().size())
    throw BadInput(fmt::format("the {} is {}x{}, but has {} tiles", holder.tag, width, height, ids.size()));
  std::ranges::transform(ids, tiles.values().begin(), unflipped);
  return tiles;
}

}  // namespace gridfire::maps::tiled
