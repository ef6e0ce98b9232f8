// Links that let people in without the password, until they expire or are revoked. They are kept in the state folder
// as hashes, so that the file lets no one in.
#pragma once

#include "server/ops/bans.h"

namespace gridfire::server {

constexpr size_t kMaxInvites = 1000;

struct Invite {
  protocol::Key hash;  ///< Of the secret in the link.
  Date until;

  /// The name by which the operator knows it.
  std::string id() const { return protocol::to_hex(ByteView(hash).first(4)); }
};

/// Servers that share a state folder have a file each, by their `port` setting, so that an invite opens only one.
[[nodiscard]] std::filesystem::path invites_file(const std::filesystem::path& state_dir, int port);

/// Those in force at `date`. Throws BadInput if the file is damaged, and leaves it as it is.
[[nodiscard]] std::vector<Invite> read_invites(const std::filesystem::path& path, Date date);
void write_invites(const std::filesystem::path& path, std::span<const Invite> invites);

/// Makes these the server's invites. `date` and `now` are the same moment.
void honour(std::span<const Invite> invites, Date date, Server& server, Time now);

}  // namespace gridfire::server
