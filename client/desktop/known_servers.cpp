#include "client/desktop/known_servers.h"

#include <algorithm>

#include <fmt/core.h>

#include "shared/text/bad_input.h"
#include "shared/text/words.h"

namespace gridfire::desktop {
namespace {

constexpr size_t kFingerprintBytes = 16;

Bytes hex_value(const ConfigEntry& entry, size_t size) {
  const std::optional<Bytes> bytes = protocol::from_hex(entry.only_value());
  if (!bytes || bytes->size() != size) throw BadInput(fmt::format("must be {} hexadecimal digits", 2 * size));
  return *bytes;
}

/// However its letters were typed, a host has one entry.
std::string entry_name(const client::ServerAddress& address) { return lower_case(to_string(address)); }

}  // namespace

KnownServers::KnownServers(const std::filesystem::path& folder, Warn warn)
    : file_(folder / "known_servers.toml", std::move(warn)), complete_(read()) {}

bool KnownServers::read() {
  return file_.read([&](const ConfigEntry& entry) {
    if (entry.table == "fingerprints")
      fingerprints_[entry_name(client::parse_server_address(entry.key))] =
          protocol::to_hex(hex_value(entry, kFingerprintBytes));
    else if (entry.table.empty() && entry.key == "secret")
      std::ranges::copy(hex_value(entry, secret_.size()), secret_.begin());
    else
      throw BadInput("does not belong here");
  });
}

std::string KnownServers::fingerprint(const client::ServerAddress& address) const {
  const auto found = fingerprints_.find(entry_name(address));
  return found != fingerprints_.end() ? found->second : "";
}

void KnownServers::remember(const client::ServerAddress& address, const std::string& fingerprint) {
  // Another window may have added to it. The secret in use stays, because a server has just been told of it.
  const protocol::Key secret = secret_;
  complete_ = read();
  secret_ = secret;
  fingerprints_[entry_name(address)] = fingerprint;
  std::vector<ConfigEntry> entries{{"", "secret", {protocol::to_hex(secret_)}}};
  for (const auto& [name, known] : fingerprints_) entries.push_back({"fingerprints", name, {known}});
  if (complete_) file_.write(entries);
}

}  // namespace gridfire::desktop
