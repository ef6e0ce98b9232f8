// The bans as they are kept: bans.txt in the state folder, one to a line.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/net/server.h"

namespace gridfire::server {

using Date = std::chrono::sys_seconds;

/// A Time holds 292 years, so nothing may end further off than this.
constexpr std::chrono::years kLongest{100};

constexpr size_t kMaxBans = 10'000;

struct Ban {
  protocol::Subnet subnet;
  std::optional<Date> until;
  std::string reason;
  friend bool operator==(const Ban&, const Ban&) = default;
};

[[nodiscard]] Date today();
[[nodiscard]] std::string format_date(Date date);

/// Its line in the file.
[[nodiscard]] std::string to_string(const Ban& ban);

/// Those in force at `date`. Throws BadInput, which names the line, if the file is damaged, and leaves it as it is.
[[nodiscard]] std::vector<Ban> read_bans(const std::filesystem::path& state_dir, Date date);

/// Call it only once `read_bans` has accepted the file.
void write_bans(const std::filesystem::path& state_dir, std::span<const Ban> bans);

/// Makes these the server's bans, and dismisses those whom they cover. `date` and `now` are the same moment.
void enforce(std::span<const Ban> bans, Date date, Server& server, Time now);

}  // namespace gridfire::server
