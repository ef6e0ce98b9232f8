#include "server/ops/invites.h"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "program/state_file.h"
#include "shared/text/bad_input.h"

namespace gridfire::server {

std::filesystem::path invites_file(const std::filesystem::path& state_dir, int port) {
  return state_dir / fmt::format("invites-{}.txt", port);
}

std::vector<Invite> read_invites(const std::filesystem::path& path, Date date) {
  const std::optional<std::string> text = program::read_state_file(path);
  if (!text) return {};
  const auto damaged = [&] {
    return BadInput(
        fmt::format("{} is damaged, or from a newer version. Remove it to revoke every invite", path.string()));
  };
  std::istringstream words(*text);
  std::string word;
  int version = 0;
  if (!(words >> word >> version) || word != "gridfire-invites" || version != 1) throw damaged();
  std::vector<Invite> invites;
  while (words >> word) {
    Invite invite{};
    int64_t seconds = 0;
    const std::optional<Bytes> hash = protocol::from_hex(word);
    if (!(words >> seconds) || !hash || hash->size() != invite.hash.size()) throw damaged();
    std::ranges::copy(*hash, invite.hash.begin());
    invite.until = Date(std::chrono::seconds(seconds));
    if (invite.until > date + kLongest) throw damaged();
    if (invite.until > date) invites.push_back(invite);
  }
  return invites;
}

void write_invites(const std::filesystem::path& path, std::span<const Invite> invites) {
  if (invites.size() > kMaxInvites) throw BadInput(fmt::format("the limit is {} invites; revoke some", kMaxInvites));
  std::string text = "gridfire-invites 1\n";
  for (const Invite& invite : invites)
    text += fmt::format("{} {}\n", protocol::to_hex(invite.hash), invite.until.time_since_epoch().count());
  program::write_state_file(path, text);
}

void honour(std::span<const Invite> invites, Date date, Server& server, Time now) {
  server.door().invites.clear();
  for (const Invite& invite : invites) server.door().invites[invite.hash] = now + (invite.until - date);
}

}  // namespace gridfire::server
