// What keeps the servers and commands that share a state folder in step. The system frees a lock when its process
// dies, so none goes stale.
#pragma once

#include <filesystem>
#include <vector>

#include "protocol/secure/address.h"

namespace gridfire::server {

class FileLock {
 public:
  /// Makes the file and its folder if need be, and waits for the lock. `kind` is as for flock.
  /// Throws std::runtime_error, which names the setting.
  FileLock(const std::filesystem::path& path, int kind);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  int descriptor_;
};

/// Hold it from reading a state file until its replacement is written.
[[nodiscard]] FileLock lock_state(const std::filesystem::path& state_dir);

/// While this is held, `running_servers` lists the address.
[[nodiscard]] FileLock announce_server(const std::filesystem::path& state_dir, const protocol::Address& ops);

/// The ops addresses of the servers that are using the folder.
[[nodiscard]] std::vector<protocol::Address> running_servers(const std::filesystem::path& state_dir);

}  // namespace gridfire::server
