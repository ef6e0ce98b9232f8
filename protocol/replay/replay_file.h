// The file around a recording's reels. replay.fbs gives the format.
#pragma once

#include <istream>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/replay/reel.h"

namespace gridfire::protocol {

constexpr std::string_view kReplayExtension = ".gfreplay";

struct ReplayTitle {
  std::string server_name;
  std::string map_name;
  int64_t started = 0;  ///< Seconds since 1970.
};

/// A file is an opening and then any number of reels.
[[nodiscard]] Bytes replay_opening(const ReplayTitle& title, ByteView packed_map);
[[nodiscard]] Bytes replay_record(const Reel& reel);

/// Holds one reel in memory at a time, so a recording of any length opens at once.
class ReplayFile {
 public:
  /// Throws BadInput if it is not a replay, is of a newer version, or has no frame.
  explicit ReplayFile(std::unique_ptr<std::istream> file);

  const ReplayTitle& title() const { return title_; }
  const Map& map() const { return *map_; }

  /// Up to the cut, if the file was cut short.
  int frame_count() const { return records_.back().first_frame + records_.back().frames; }

  /// The reel that holds a frame, and the frame's place in it. Null if that part of the file is damaged.
  std::pair<std::shared_ptr<const Reel>, size_t> find(int frame);

 private:
  struct Record {
    std::streamoff offset = 0;
    uint32_t size = 0;
    int frames = 0;
    int first_frame = 0;
  };

  std::optional<Record> record_at(std::streamoff offset);
  Bytes unpack(const Record& record);
  void read_title(const Record& record);
  std::shared_ptr<const Reel> read_reel(const Record& record);

  std::unique_ptr<std::istream> file_;
  std::streamoff size_ = 0;
  ReplayTitle title_;
  std::optional<Map> map_;
  std::vector<Record> records_;
  std::pair<const Record*, std::shared_ptr<const Reel>> cached_;
};

}  // namespace gridfire::protocol
