#include "protocol/messages/compression.h"

#include <cstring>
#include <new>

#ifdef __EMSCRIPTEN__
#include <boost/beast/zlib/inflate_stream.hpp>
#else
#include <zlib.h>
#endif

namespace gridfire::protocol {
namespace {

constexpr size_t kSizeBytes = sizeof(uint32_t);

/// Deflate can do no better, so a few bytes cannot make us set aside many megabytes.
constexpr size_t kBestRatio = 1032;

#ifdef __EMSCRIPTEN__
/// The browser has no zlib. Beast reads the deflate stream within, without its checksum, but all that a browser unpacks
/// is a map whose hash it has checked.
bool inflate_exactly(ByteView stream, Bytes& plain) {
  namespace zlib = boost::beast::zlib;
  constexpr size_t kHeaderBytes = 2;
  if (stream.size() < kHeaderBytes) return false;
  zlib::z_params ends{.next_in = stream.data() + kHeaderBytes,
                      .avail_in = stream.size() - kHeaderBytes,
                      .next_out = plain.data(),
                      .avail_out = plain.size()};
  boost::system::error_code error;
  zlib::inflate_stream().write(ends, zlib::Flush::sync, error);
  return (!error || error == zlib::error::end_of_stream) && ends.avail_out == 0;
}
#else
bool inflate_exactly(ByteView stream, Bytes& plain) {
  uLongf size = plain.size();
  return uncompress(plain.data(), &size, stream.data(), stream.size()) == Z_OK && size == plain.size();
}
#endif

}  // namespace

#ifndef __EMSCRIPTEN__
Bytes compress(ByteView plain) {
  // Higher levels take several times as long on the largest maps, to save a fifth.
  constexpr int kLevel = 4;
  const auto size = static_cast<uint32_t>(plain.size());
  uLongf packed_size = compressBound(size);
  Bytes packed(kSizeBytes + packed_size);
  std::memcpy(packed.data(), &size, kSizeBytes);
  if (compress2(&packed[kSizeBytes], &packed_size, plain.data(), size, kLevel) != Z_OK) throw std::bad_alloc();
  packed.resize(kSizeBytes + packed_size);
  packed.shrink_to_fit();
  return packed;
}
#endif

Bytes decompress(ByteView packed, size_t limit) {
  uint32_t size = 0;
  if (packed.size() <= kSizeBytes) return {};
  std::memcpy(&size, packed.data(), kSizeBytes);
  if (size > limit || size / kBestRatio > packed.size()) return {};
  Bytes plain(size);
  if (!inflate_exactly(packed.subspan(kSizeBytes), plain)) return {};
  return plain;
}

}  // namespace gridfire::protocol
