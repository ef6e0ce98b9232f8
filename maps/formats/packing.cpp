#include "maps/formats/packing.h"

#include <array>
#include <optional>
#include <utility>

#include <fmt/core.h>
#include <sodium/utils.h>
#include <zlib.h>
#include <zstd.h>

#include "maps/formats/words.h"
#include "shared/text/bad_input.h"

namespace gridfire::maps {
namespace {

unsigned char* bytes_of(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

// These two return how many bytes they wrote, or nothing if the data is damaged or does not fit.

std::optional<size_t> inflate_into(std::string& out, std::string& packed) {
  constexpr int kZlibOrGzip = MAX_WBITS + 32;
  z_stream stream{.next_in = bytes_of(packed),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = bytes_of(out),
                  .avail_out = static_cast<uInt>(out.size())};
  if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) throw std::bad_alloc();
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  return status == Z_STREAM_END ? std::optional<size_t>(stream.total_out) : std::nullopt;
}

std::optional<size_t> unzstd_into(std::string& out, const std::string& packed) {
  const size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
  return ZSTD_isError(size) == 0 ? std::optional(size) : std::nullopt;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                    sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size() / 4 * 3 + 3, '\0');
  size_t size = 0;
  if (sodium_base642bin(bytes_of(bytes), bytes.size(), text.data(), text.size(), " \t\r\n", &size, nullptr,
                        sodium_base64_VARIANT_ORIGINAL) != 0)
    throw BadInput("the data is not valid base64");
  bytes.resize(size);
  return bytes;
}

std::string unpacked(std::string packed, std::string_view compression, size_t size) {
  constexpr auto kCompressions = std::to_array<std::string_view>({"gzip", "zlib", "zstd"});
  if (!compression.empty()) {
    const std::string_view method = kCompressions[index_of_name("compression", compression, kCompressions)];
    std::string out(size, '\0');
    const std::optional<size_t> written = method == "zstd" ? unzstd_into(out, packed) : inflate_into(out, packed);
    if (!written) throw BadInput(fmt::format("the {} data is damaged, or unpacks to over {} bytes", method, size));
    out.resize(*written);
    packed = std::move(out);
  }
  if (packed.size() != size) throw BadInput(fmt::format("the data has {} bytes, not {}", packed.size(), size));
  return packed;
}

}  // namespace gridfire::maps
