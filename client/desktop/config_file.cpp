#include "client/desktop/config_file.h"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "program/state_file.h"
#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"

namespace gridfire::desktop {
namespace {

constexpr int kVersion = 1;

std::string text_of(const toml::node& node) {
  if (node.is_string()) return node.as_string()->get();
  if (node.is_boolean()) return node.as_boolean()->get() ? "on" : "off";
  if (node.is_number()) return fmt::to_string(node.value_or(0.0));
  throw BadInput("must be text, a number, or a list of those");
}

ConfigEntry entry_of(std::string_view table, std::string_view key, const toml::node& node) {
  ConfigEntry entry{std::string(table), std::string(key), {}, node.is_array() ? ConfigEntry::list : ConfigEntry::text};
  if (const toml::array* list = node.as_array())
    std::ranges::transform(*list, std::back_inserter(entry.values), text_of);
  else
    entry.values = {text_of(node)};
  return entry;
}

/// Takes every entry that it can, and then throws BadInput for the first that it could not.
void take_all(const toml::table& document, const ConfigFile::Take& take) {
  const std::optional<int> version = document["version"].value<int>();
  if (version != kVersion && !document.empty())
    throw BadInput(version > kVersion ? "it is from a newer Gridfire" : fmt::format("it needs version = {}", kVersion));
  std::string problem;
  const auto offer = [&](std::string_view table, std::string_view key, const toml::node& node) {
    try {
      take(entry_of(table, key, node));
    } catch (const BadInput& error) {
      if (problem.empty()) problem = fmt::format("line {}: {} {}", node.source().begin.line, key, error.what());
    }
  };
  for (const auto& [key, node] : document) {
    if (const toml::table* table = node.as_table())
      for (const auto& [inner_key, inner] : *table) offer(key, inner_key, inner);
    else if (key != "version")
      offer("", key, node);
  }
  if (!problem.empty()) throw BadInput(problem);
}

std::string in_quotes(const std::string& text) {
  const toml::value<std::string> value(text);
  std::ostringstream out;
  out << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
  return out.str();
}

std::string line_of(const ConfigEntry& entry) {
  const bool bare = entry.key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
  std::vector<std::string> values = entry.values;
  if (entry.form != ConfigEntry::number) std::ranges::transform(values, values.begin(), in_quotes);
  return fmt::format("{} = {}\n", bare ? entry.key : in_quotes(entry.key),
                     entry.form == ConfigEntry::list ? fmt::format("[{}]", fmt::join(values, ", ")) : values[0]);
}

}  // namespace

const std::string& ConfigEntry::only_value() const {
  if (form == list) throw BadInput("takes one value, not a list");
  return values[0];
}

bool ConfigFile::read(const Take& take) {
  std::string problem;
  try {
    take_all(toml::parse(program::read_state_file(path_).value_or("")), take);
    return true;
  } catch (const toml::parse_error& error) {
    problem = fmt::format("line {}: {}", error.source().begin.line, error.description());
  } catch (const BadInput& error) {
    problem = error.what();
  }
  report(fmt::format("{} is damaged ({}). It is kept as it is, and no changes are saved until you mend or remove it.",
                     path_.string(), plain_text(problem, 240)));
  return false;
}

void ConfigFile::write(const std::vector<ConfigEntry>& entries) try {
  std::string text = fmt::format("version = {}\n", kVersion);
  for (std::string table; const ConfigEntry& entry : entries) {
    if (std::exchange(table, entry.table) != entry.table) text += fmt::format("\n[{}]\n", table);
    text += line_of(entry);
  }
  program::write_state_file(path_, text);
} catch (const std::runtime_error& error) {
  report(fmt::format("Changes are not being saved: {}.", error.what()));
}

void ConfigFile::report(const std::string& problem) {
  if (!std::exchange(reported_, true)) warn_(problem);
}

}  // namespace gridfire::desktop
