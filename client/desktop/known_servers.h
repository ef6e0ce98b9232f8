// The keys of the servers that the player has met, and the secret by which they know the player: known_servers.toml.
#pragma once

#include <map>

#include "client/desktop/config_file.h"
#include "client/link/server_address.h"
#include "protocol/secure/keys.h"

namespace gridfire::desktop {

class KnownServers {
 public:
  KnownServers(const std::filesystem::path& folder, Warn warn);

  const protocol::Key& secret() const { return secret_; }

  /// Empty if the server has not been met.
  std::string fingerprint(const client::ServerAddress& address) const;

  /// If not, a server that seems new may have been met before.
  bool is_complete() const { return complete_; }

  void remember(const client::ServerAddress& address, const std::string& fingerprint);

 private:
  bool read();

  ConfigFile file_;
  protocol::Key secret_ = protocol::random_key();
  std::map<std::string, std::string> fingerprints_;
  bool complete_;
};

}  // namespace gridfire::desktop
