#include "server/record/archive.h"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstring>
#include <map>
#include <utility>

#include <fmt/chrono.h>
#include <unistd.h>

#include "shared/text/words.h"

namespace gridfire::server {
namespace {

namespace fs = std::filesystem;

/// Recordings are named by their time first, so that they sort by age. A digit stands for any.
constexpr std::string_view kNamePattern = "0000-00-00T00-00-00Z-";

std::string stem_for(const protocol::ReplayTitle& title) {
  std::string map = title.map_name;
  std::ranges::replace_if(
      map, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
  return fmt::format("{:%Y-%m-%dT%H-%M-%S}Z-{}", fmt::gmtime(static_cast<std::time_t>(title.started)), map);
}

/// One that the operator has renamed is theirs, and is neither counted nor removed.
bool has_our_name(const fs::path& path) {
  const auto matches = [](char wanted, char letter) { return wanted == '0' ? is_digit(letter) : wanted == letter; };
  return path.extension() == protocol::kReplayExtension &&
         std::ranges::equal(kNamePattern, path.filename().string().substr(0, kNamePattern.size()), matches);
}

}  // namespace

Archive::Archive(fs::path folder, uint64_t limit) : folder_(std::move(folder)), limit_(limit) {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error || access(folder_.c_str(), W_OK) != 0)
    throw std::runtime_error(
        fmt::format("cannot record to {}: {}", folder_.string(), error ? error.message() : std::strerror(errno)));
}

fs::path Archive::begin(const protocol::ReplayTitle& title, ByteView packed_map) {
  file_.reset();
  for (int copy = 1; !file_; ++copy) {
    path_ = folder_ / fmt::format("{}{}{}", stem_for(title), copy > 1 ? fmt::format("_{}", copy) : "",
                                  protocol::kReplayExtension);
    file_.reset(std::fopen(path_.c_str(), "wbx"));
    if (!file_ && errno != EEXIST)
      throw std::runtime_error(fmt::format("cannot create {}: {}", path_.string(), std::strerror(errno)));
  }
  used_ = limit_;  // so that the folder is counted afresh
  write(protocol::replay_opening(title, packed_map));
  return path_;
}

void Archive::append(const protocol::Reel& reel) {
  if (file_) write(protocol::replay_record(reel));
}

void Archive::write(const Bytes& bytes) try {
  if (limit_ > 0 && used_ + bytes.size() > limit_) make_room(bytes.size());
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0 ||
      fsync(fileno(file_.get())) != 0)
    throw std::runtime_error(fmt::format("cannot write {}: {}", path_.string(), std::strerror(errno)));
  used_ += bytes.size();
} catch (const std::runtime_error&) {
  file_.reset();
  // A disk that stays full must not collect an empty file for each round.
  if (std::error_code error; fs::is_empty(path_, error)) fs::remove(path_, error);
  throw;
}

void Archive::make_room(uint64_t wanted) {
  std::map<fs::path, uint64_t> sizes;
  used_ = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_))
    if (entry.is_regular_file() && has_our_name(entry.path())) used_ += sizes[entry.path()] = entry.file_size();
  for (const auto& [path, size] : sizes)
    if (used_ + wanted > limit_ && path != path_ && fs::remove(path)) used_ -= size;
  if (used_ + wanted > limit_)
    throw std::runtime_error(fmt::format("{} alone has reached record-limit", path_.string()));
}

}  // namespace gridfire::server
