#include "server/ops/state_folder.h"

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

namespace gridfire::server {
namespace {

namespace fs = std::filesystem;

/// Each server holds a lock on an empty file in here, named IP@PORT.
constexpr std::string_view kRunning = "running";

bool is_held(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDWR | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool held = flock(descriptor, LOCK_EX | LOCK_NB) != 0;
  close(descriptor);
  return held;
}

std::vector<fs::path> announcements(const fs::path& state_dir) {
  std::error_code none;
  return {fs::directory_iterator(state_dir / kRunning, none), fs::directory_iterator()};
}

int open_or_make(const fs::path& path) {
  std::error_code error;
  fs::create_directories(fs::absolute(path).parent_path(), error);
  const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor >= 0) return descriptor;
  throw std::runtime_error(fmt::format("cannot write {}: {}; state-dir must be a folder that user {} can write",
                                       path.string(), error ? error.message() : std::strerror(errno), getuid()));
}

}  // namespace

FileLock::FileLock(const fs::path& path, int kind) : descriptor_(open_or_make(path)) { flock(descriptor_, kind); }
FileLock::~FileLock() { close(descriptor_); }

FileLock lock_state(const fs::path& state_dir) { return {state_dir / "lock", LOCK_EX}; }

FileLock announce_server(const fs::path& state_dir, const protocol::Address& ops) {
  const FileLock lock = lock_state(state_dir);
  for (const fs::path& path : announcements(state_dir))
    if (!is_held(path)) fs::remove(path);
  return {state_dir / kRunning / fmt::format("{}@{}", to_string(ops.ip), ops.port), LOCK_SH};
}

std::vector<protocol::Address> running_servers(const fs::path& state_dir) {
  std::vector<protocol::Address> addresses;
  for (const fs::path& path : announcements(state_dir)) {
    const std::string name = path.filename().string();
    const size_t at = name.find('@');
    if (const auto ip = protocol::parse_ip(name.substr(0, at)); ip && at != std::string::npos && is_held(path))
      addresses.push_back({*ip, static_cast<uint16_t>(std::strtol(&name[at + 1], nullptr, 10))});
  }
  return addresses;
}

}  // namespace gridfire::server
