// The folder of recordings.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "protocol/replay/replay_file.h"

namespace gridfire::server {

class Archive {
 public:
  /// Makes the folder, and throws std::runtime_error if it cannot be written to. With a `limit` above zero, the oldest
  /// recordings are removed whenever all together take more bytes than that.
  Archive(std::filesystem::path folder, uint64_t limit);

  /// These throw std::runtime_error. The file then ends where it is, and reels are ignored until the next `begin`.
  /// Returns the new file's path. It never replaces a file.
  std::filesystem::path begin(const protocol::ReplayTitle& title, ByteView packed_map);
  void append(const protocol::Reel& reel);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  void write(const Bytes& bytes);
  void make_room(uint64_t wanted);

  std::filesystem::path folder_;
  uint64_t limit_;
  uint64_t used_ = 0;  ///< As last counted, with what has been written since.
  std::filesystem::path path_;
  std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace gridfire::server
