#include "maps/tool/command.h"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "maps/formats/load.h"
#include "maps/formats/words.h"
#include "program/command_line.h"
#include "shared/text/nearest_name.h"

namespace gridfire::maps {
namespace {

constexpr std::string_view kProgram = "gridfire-map";

bool is_flag(const Parameter& parameter) { return parameter.name.starts_with("--") && parameter.form.empty(); }

void run(const ToolCommand& command, const program::Texts& arguments) {
  std::map<std::string, std::string> values;
  std::vector<program::Option> options;
  for (const Parameter& parameter : command.parameters) {
    std::string& value = values[parameter.name] = parameter.fallback.value_or("");
    const bool positional = !parameter.name.starts_with("--");
    options.push_back({parameter.name.substr(positional ? 0 : 2),
                       program::text(value, positional ? parameter.name : parameter.form),
                       parameter.help + (parameter.fallback || is_flag(parameter) ? "" : " (required)")});
  }
  const program::Usage usage{fmt::format("{} {}", kProgram, command.name), command.summary};
  const std::optional<program::Given> given = program::read_command_line(usage, options, arguments);
  if (!given) return;
  program::set_options(options, *given);
  for (const Parameter& parameter : command.parameters)
    if (!parameter.fallback && !is_flag(parameter) && values[parameter.name].empty())
      throw BadInput(fmt::format("{} needs {}; see --help", command.name, parameter.name));
  command.run(Arguments(std::move(values)));
}

}  // namespace

void Arguments::read(const std::string& name, program::Binding binding) const {
  program::Option{name, std::move(binding)}.set({text(name)}, name);
}

int Arguments::integer(const std::string& name, int low, int high) const {
  int value = 0;
  read(name, program::integer(value, low, high));
  return value;
}

uint64_t Arguments::seed(const std::string& name) const {
  uint64_t value = 0;
  read(name, program::seed(value));
  return value;
}

double Arguments::number(const std::string& name, double low, double high) const {
  double value = 0;
  read(name, program::number(value, low, high));
  return value;
}

std::vector<double> Arguments::numbers(const std::string& name, size_t count) const {
  std::vector<double> values;
  std::string_view rest = text(name);
  while (const std::optional<double> value = parse_number(rest.substr(0, rest.find(',')))) {
    values.push_back(*value);
    take_word(rest, ",");
  }
  if (values.size() != count || !rest.empty())
    throw BadInput(
        fmt::format("{} must be {} numbers with commas between them, not {}", name, count, in_quotes(text(name))));
  return values;
}

std::pair<int, int> Arguments::size(const std::string& name, int low, int high) const {
  std::pair<int, int> value;
  if (std::ranges::all_of(text(name), is_digit))
    value.first = value.second = integer(name, low, high);
  else
    read(name, program::size(value, low, high));
  return value;
}

const std::string& Arguments::output(const std::string& name, const std::string& input) const {
  if (std::error_code absent; std::filesystem::equivalent(text(name), text(input), absent))
    throw BadInput(fmt::format("{} is the file that is being read; write to another", shown_path(text(name))));
  return text(name);
}

Parameter map_parameter() {
  std::string names;
  for (const std::string& name : shipped_map_names()) names += name + ", ";
  return {"MAP", "", "A map file, or one of " + names + "random"};
}

void run_command(const std::vector<ToolCommand>& commands, const program::Texts& arguments) {
  std::vector<std::string_view> names;
  std::string list = "Commands, each with its own --help:";
  for (const ToolCommand& command : commands) {
    if (!arguments.empty() && arguments[0] == command.name)
      return run(command, {arguments.begin() + 1, arguments.end()});
    names.emplace_back(command.name);
    list += fmt::format("\n  {:10}{}", command.name, command.summary);
  }
  if (!arguments.empty() && !arguments[0].starts_with('-'))
    throw BadInput(unknown_name("command", arguments[0], names));
  const program::Usage usage{std::string(kProgram), "Checks, converts, draws and generates Gridfire maps.", list};
  if (program::read_command_line(usage, {}, arguments)) throw BadInput("give a command; see --help");
}

}  // namespace gridfire::maps
