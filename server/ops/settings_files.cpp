// Completes the settings from the files that they name.
#include <algorithm>

#include "program/secret_file.h"
#include "protocol/messages/request.h"
#include "server/ops/arenas.h"
#include "server/ops/settings.h"
#include "shared/text/bad_input.h"

namespace gridfire::server {
namespace {

void read_password_file(Settings& settings) {
  if (!settings.match.password.empty()) throw BadInput("password and password-file are both set; give only one");
  settings.match.password =
      program::read_secret_file(settings.password_file, protocol::kMaxPasswordBytes, "password-file");
}

void add_folder_of_maps(Settings& settings) {
  const std::vector<std::string> files = maps_in(settings.map_dir);
  std::vector<std::string>& rotation = settings.match.maps;
  for (std::string& name : rotation) name = resolve_map(name, files);
  for (const std::string& file : files)
    if (std::ranges::count(rotation, file) == 0) rotation.push_back(file);
}

}  // namespace

std::optional<Settings> read_settings(const program::Texts& arguments, const program::Texts& environment) {
  const program::Usage usage{
      "gridfire-server", "Hosts a Gridfire match.",
      "Each option is also a variable, such as GRIDFIRE_MAX_PLAYERS, and a key in the TOML file, such as max-players.\n"
      "Flags win, then the environment.\n\n"
      "For a server that is running: gridfire-server health, and gridfire-server admin --help."};
  std::optional<Settings> settings = read_sources(usage, {}, arguments, environment);
  if (!settings) return std::nullopt;
  if (!settings->password_file.empty()) read_password_file(*settings);
  add_folder_of_maps(*settings);
  return settings;
}

}  // namespace gridfire::server
