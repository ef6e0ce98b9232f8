#include "server/ops/identity.h"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "program/state_file.h"
#include "server/ops/state_folder.h"
#include "shared/text/bad_input.h"
#include "shared/text/words.h"

namespace gridfire::server {
namespace {

// The file is this word, the format's version, the secret key in hexadecimal, and the key's fingerprint, which
// shows up damage that would otherwise pass as another key.
constexpr std::string_view kHeading = "gridfire-server-key";

// The token is this, which ends with the format's version, and a random key in hexadecimal.
constexpr std::string_view kTokenPrefix = "gridfire-admin-1-";
constexpr std::string_view kTokenFile = "admin.token";

std::optional<protocol::KeyPair> parse(const std::string& text) {
  std::string heading;
  std::string hex;
  std::string fingerprint;
  int version = 0;
  std::istringstream(text) >> heading >> version >> hex >> fingerprint;
  const std::optional<Bytes> bytes = protocol::from_hex(hex);
  protocol::Key secret{};
  if (!heading.ends_with(kHeading) || version != 1 || !bytes || bytes->size() != secret.size()) return std::nullopt;
  std::ranges::copy(*bytes, secret.begin());
  const auto pair = protocol::KeyPair::from_secret(secret);
  return protocol::fingerprint(pair.public_key) == fingerprint ? std::optional(pair) : std::nullopt;
}

}  // namespace

std::optional<protocol::KeyPair> read_identity(const std::filesystem::path& file) {
  const std::optional<std::string> text = program::read_state_file(file);
  if (!text) return std::nullopt;
  if (const std::optional<protocol::KeyPair> pair = parse(*text)) return pair;
  throw BadInput(
      fmt::format("{} is damaged, or from a newer version. Restore it from a backup, or remove it to make a new "
                  "key, of which players will be warned",
                  file.string()));
}

protocol::KeyPair load_identity(const std::filesystem::path& state_dir) {
  const FileLock lock = lock_state(state_dir);
  const std::filesystem::path path = state_dir / "server.key";
  if (const std::optional<protocol::KeyPair> kept = read_identity(path)) return *kept;
  const auto pair = protocol::KeyPair::from_secret(protocol::random_key());
  program::write_state_file(path, fmt::format("{} 1\n{}\n{}\n", kHeading, protocol::to_hex(pair.secret),
                                              protocol::fingerprint(pair.public_key)));
  return pair;
}

std::optional<std::string> read_token(const std::filesystem::path& state_dir) {
  const std::optional<std::string> text = program::read_state_file(state_dir / kTokenFile);
  if (!text) return std::nullopt;
  if (const std::string_view token = trimmed(without_bom(*text)); token.starts_with(kTokenPrefix)) {
    const std::optional<Bytes> bytes = protocol::from_hex(token.substr(kTokenPrefix.size()));
    if (bytes && bytes->size() == sizeof(protocol::Key)) return std::string(token);
  }
  throw BadInput(fmt::format("{} is damaged, or from a newer version. Remove it, and the next start makes a new one",
                             (state_dir / kTokenFile).string()));
}

std::string load_token(const std::filesystem::path& state_dir) {
  const FileLock lock = lock_state(state_dir);
  if (const std::optional<std::string> kept = read_token(state_dir)) return *kept;
  std::string token = std::string(kTokenPrefix) + protocol::to_hex(protocol::random_key());
  program::write_state_file(state_dir / kTokenFile, token + '\n');
  return token;
}

}  // namespace gridfire::server
