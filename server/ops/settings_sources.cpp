// Reads the settings from flags, the environment and a TOML file.
#include <algorithm>
#include <map>
#include <sstream>

#include <fmt/core.h>
#include <toml++/toml.h>
#include <unistd.h>

#include "program/command_line.h"
#include "program/state_file.h"
#include "server/ops/settings.h"
#include "shared/text/bad_input.h"
#include "shared/text/nearest_name.h"
#include "shared/text/plain_text.h"
#include "shared/text/words.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace gridfire::server {
namespace {

using program::Option;
using program::Texts;

constexpr std::string_view kPrefix = "GRIDFIRE_";

std::string variable_name(std::string name) {
  std::ranges::replace(name, '-', '_');
  return std::string(kPrefix) + capitals(name);
}

/// The option whose name `spell` turns into `typed`, allowing for letter case and for _ in place of -.
const Option& find_option(std::span<const Option> options, std::string_view typed, std::string_view where, auto spell) {
  Texts spellings;
  for (const Option& option : options) {
    spellings.push_back(spell(option.name));
    if (variable_name(spellings.back()) == variable_name(std::string(typed))) return option;
  }
  const std::vector<std::string_view> names(spellings.begin(), spellings.end());
  const std::optional<std::string_view> nearest = nearest_name(typed, names);
  throw BadInput(fmt::format("{}: unknown setting '{}'; {}", where, plain_text(typed, 80),
                             nearest ? fmt::format("did you mean '{}'?", *nearest) : "see --help"));
}

Texts split_at_commas(const std::string& text) {
  Texts parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream >> std::ws, part, ',');)
    if (!part.empty()) parts.push_back(part.substr(0, part.find_last_not_of(' ') + 1));
  return parts;
}

/// A Service named gridfire, or gridfire-ops, gives every pod GRIDFIRE_SERVICE_HOST, GRIDFIRE_SERVICE_PORT_GAME,
/// GRIDFIRE_PORT_27700_UDP_ADDR, GRIDFIRE_OPS_PORT=tcp://10.0.0.1:27701 and the like.
bool is_from_kubernetes(std::string_view name, std::string_view value) {
  const auto has = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
  return name.ends_with("_SERVICE_HOST") || has("_SERVICE_PORT") ||
         (has("_PORT_") && (has("_TCP") || has("_UDP") || has("_SCTP"))) ||
         (name.ends_with("_PORT") && value.find("://") != std::string_view::npos);
}

void read_environment(std::span<const Option> options, const Texts& environment) {
  for (const std::string& entry : environment) {
    const std::string name = entry.substr(0, entry.find('='));
    std::string value = entry.substr(std::min(entry.size(), name.size() + 1));
    // A shell leaves this on the variables from a file that was saved on Windows.
    if (value.ends_with('\r')) value.pop_back();
    // Even gridfire-password is ours: to pass over it would leave the server open.
    if (name.size() <= kPrefix.size() || !variable_name(name).starts_with(variable_name("gridfire"))) continue;
    if (is_from_kubernetes(name, value)) continue;
    const Option& option = find_option(options, name, "in the environment", variable_name);
    // Compose files pass on an unset variable as an empty one.
    if (!value.empty()) option.set(option.binding.repeats ? split_at_commas(value) : Texts{value}, name);
  }
}

std::string text_of(const toml::node& node, const Option& option, const std::string& origin) {
  if (const auto* string = node.as_string()) return string->get();
  // Unquoted, 0x10 or 1_000 would silently become another password.
  if (option.binding.secret) throw BadInput(origin + " must be in quotes");
  if (const auto* integer = node.as_integer()) return std::to_string(integer->get());
  if (const auto* boolean = node.as_boolean()) return boolean->get() ? "true" : "false";
  throw BadInput(origin + " must be text in quotes, a whole number, true or false");
}

toml::table parse_file(const std::string& path) {
  const std::optional<std::string> bytes = program::read_state_file(path);
  if (!bytes) throw BadInput(fmt::format("cannot read {}: there is no such file", path));
  try {
    return toml::parse(*bytes);
  } catch (const toml::parse_error& error) {
    // The parser quotes what it saw, which could be part of a password.
    const std::string_view problem = error.description().substr(0, error.description().find(", saw"));
    throw BadInput(fmt::format("{}:{}:{}: {}", path, error.source().begin.line, error.source().begin.column, problem));
  }
}

void read_file(std::span<const Option> options, const std::string& path) {
  std::map<std::string, uint32_t> lines;
  for (const auto& [key, node] : parse_file(path)) {
    const std::string where = fmt::format("{}:{}", path, key.source().begin.line);
    if (key == "version") {
      if (node.value<int>() != 1) throw BadInput(where + ": this program reads version 1 of the settings file");
      continue;
    }
    if (node.is_table()) throw BadInput(where + ": the settings file has no sections; remove this line");
    const Option& option = find_option(options, std::string(key), where, [](const std::string& name) { return name; });
    if (option.name == "config") throw BadInput(where + ": one settings file cannot name another");
    const std::string origin = where + ": " + option.name;
    if (const auto [other, first] = lines.emplace(option.name, key.source().begin.line); !first)
      throw BadInput(fmt::format("{} is also set on line {}", origin, other->second));
    Texts texts;
    if (const auto* array = node.as_array())
      for (const toml::node& item : *array) texts.push_back(text_of(item, option, origin));
    else
      texts.push_back(text_of(node, option, origin));
    option.set(texts, origin);
  }
}

}  // namespace

Texts environment() {
  Texts entries;
  for (char** entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
  return entries;
}

std::optional<Settings> read_sources(const program::Usage& usage, const Texts& only_flags, const Texts& arguments,
                                     const Texts& environment) {
  Settings settings;
  const std::vector<Option> options = declare(settings);
  std::vector<Option> offered = options;
  if (!only_flags.empty())
    std::erase_if(offered, [&](const Option& option) { return std::ranges::count(only_flags, option.name) == 0; });
  const std::optional<program::Given> flags = program::read_command_line(usage, offered, arguments);
  if (!flags) return std::nullopt;

  // The other two are read first for the file's name, and again to override it.
  const auto read_overrides = [&] {
    read_environment(options, environment);
    program::set_options(options, *flags);
  };
  read_overrides();
  if (!settings.config.empty()) read_file(options, settings.config);
  read_overrides();
  return settings;
}

}  // namespace gridfire::server
