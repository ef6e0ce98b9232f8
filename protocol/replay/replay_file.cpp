#include "protocol/replay/replay_file.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>
#include <wire/replay_generated.h>

#include "protocol/messages/compression.h"
#include "protocol/messages/flat.h"
#include "protocol/messages/map_codec.h"
#include "shared/text/bad_input.h"

namespace gridfire::protocol {
namespace {

constexpr std::string_view kMagic = "Gridfire replay\n";
constexpr uint32_t kFormatVersion = 1;
constexpr size_t kMaxRecordBytes = kMaxPackedMapBytes + 4096;

/// More than a year of play, which keeps frame numbers within an int.
constexpr size_t kMaxReels = 1 << 25;

void append(Bytes& out, size_t number) {
  const auto bytes = std::bit_cast<std::array<uint8_t, 4>>(static_cast<uint32_t>(number));
  out.insert(out.end(), bytes.begin(), bytes.end());
}

void append_record(Bytes& out, ByteView plain, size_t frames) {
  const Bytes packed = compress(plain);
  append(out, packed.size());
  append(out, frames);
  out.insert(out.end(), packed.begin(), packed.end());
}

uint32_t read_number(std::istream& in) {
  std::array<char, 4> bytes{};
  in.read(bytes.data(), bytes.size());
  return std::bit_cast<uint32_t>(bytes);
}

}  // namespace

Bytes replay_opening(const ReplayTitle& title, ByteView packed_map) {
  Builder builder;
  const Bytes map(packed_map.begin(), packed_map.end());
  builder.Finish(
      stored::CreateTitleDirect(builder, title.server_name.c_str(), title.map_name.c_str(), title.started, &map));
  Bytes out(kMagic.begin(), kMagic.end());
  append(out, kFormatVersion);
  append_record(out, finished(builder), 0);
  return out;
}

Bytes replay_record(const Reel& reel) {
  Bytes out;
  append_record(out, encode_reel(reel), reel.frames.size());
  return out;
}

ReplayFile::ReplayFile(std::unique_ptr<std::istream> file)
    : file_(std::move(file)), size_(file_->seekg(0, std::ios::end).tellg()) {
  std::string magic(kMagic.size(), ' ');
  file_->seekg(0).read(magic.data(), std::ssize(magic));
  if (magic != kMagic) throw BadInput("it is not a Gridfire replay");
  if (const uint32_t version = read_number(*file_); version > kFormatVersion)
    throw BadInput(fmt::format("it is a replay of version {}, and this program reads up to version {}; update Gridfire",
                               version, kFormatVersion));

  std::optional<Record> record = record_at(file_->tellg());
  if (!record) throw BadInput("it is cut short before the end of its map");
  read_title(*record);
  while ((record = record_at(record->offset + record->size)) && record->frames > 0 && records_.size() < kMaxReels) {
    record->first_frame = records_.empty() ? 0 : frame_count();
    // Play starts at the first that is whole.
    if (!records_.empty() || read_reel(*record)) records_.push_back(*record);
  }
  // After a power cut the last record can have its full length and not its contents.
  if (!records_.empty() && !find(frame_count() - 1).first) records_.pop_back();
  if (records_.empty()) throw BadInput("it is cut short or damaged, and has no whole second of play");
}

std::optional<ReplayFile::Record> ReplayFile::record_at(std::streamoff offset) {
  file_->seekg(offset);
  const uint32_t size = read_number(*file_);
  const uint32_t frames = read_number(*file_);
  const Record record{file_->tellg(), size, static_cast<int>(frames)};
  const bool whole =
      file_->good() && size <= kMaxRecordBytes && frames <= kFramesInReel && record.offset + size <= size_;
  file_->clear();
  return whole ? std::optional(record) : std::nullopt;
}

Bytes ReplayFile::unpack(const Record& record) {
  std::string packed(record.size, '\0');
  file_->clear();
  file_->seekg(record.offset).read(packed.data(), std::ssize(packed));
  return decompress(bytes_of(packed), kMaxRecordBytes);
}

void ReplayFile::read_title(const Record& record) {
  const Bytes bytes = unpack(record);
  const auto* title = verified<stored::Title>(bytes);
  if (title == nullptr) throw BadInput("its opening is damaged");
  title_ = {text_of(title->server_name(), kMaxServerNameBytes), text_of(title->map_name(), kMaxTitleBytes),
            title->started()};
  map_.emplace(unpack_map(items(title->map())));
}

std::shared_ptr<const Reel> ReplayFile::read_reel(const Record& record) {
  std::optional<Reel> reel = decode_reel(*map_, unpack(record));
  return reel && std::ssize(reel->frames) == record.frames ? std::make_shared<const Reel>(std::move(*reel)) : nullptr;
}

std::pair<std::shared_ptr<const Reel>, size_t> ReplayFile::find(int frame) {
  const Record& record = *std::prev(std::ranges::upper_bound(records_, frame, {}, &Record::first_frame));
  if (cached_.first != &record) cached_ = {&record, read_reel(record)};
  return {cached_.second, frame - record.first_frame};
}

}  // namespace gridfire::protocol
