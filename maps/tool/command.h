// A command of gridfire-map as plain data: what it takes, and what it runs.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "program/option.h"

namespace gridfire::maps {

struct Parameter {
  std::string name;  ///< "--size" is an option, and "MAP" goes by position.
  std::string form;  ///< How the value looks, such as "WxH". An option that has none is a flag.
  std::string help;
  std::optional<std::string> fallback;  ///< Without one the parameter is required, unless it is a flag. May be "".
};

/// What was typed, by the parameter's name. Each getter throws BadInput if the text is not of its form.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::string> values) : values_(std::move(values)) {}

  const std::string& text(const std::string& name) const { return values_.at(name); }

  /// Whether a flag is set, or an option whose fallback is "" has a value.
  bool given(const std::string& name) const { return !text(name).empty(); }

  int integer(const std::string& name, int low, int high) const;
  uint64_t seed(const std::string& name) const;
  double number(const std::string& name, double low, double high) const;

  /// So many finite numbers, with commas between them.
  std::vector<double> numbers(const std::string& name, size_t count) const;

  /// "WxH", or one number for a square.
  std::pair<int, int> size(const std::string& name, int low, int high) const;

  /// The name of a file to write, which must not be the file that `input` names.
  const std::string& output(const std::string& name, const std::string& input) const;

  /// Gives the text to any other kind of binding.
  void read(const std::string& name, program::Binding binding) const;

 private:
  std::map<std::string, std::string> values_;
};

struct ToolCommand {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
  void (*run)(const Arguments&);  ///< BadInput ends the program with status 2, and any other exception with 1.
};

/// "MAP", for `load_map`.
Parameter map_parameter();

/// Runs the command that the first argument names.
void run_command(const std::vector<ToolCommand>& commands, const program::Texts& arguments);

ToolCommand check_command();
ToolCommand convert_command();
ToolCommand generate_command();
ToolCommand path_command();
ToolCommand plan_command();
ToolCommand tileset_command();
ToolCommand render_command();
ToolCommand tour_command();

}  // namespace gridfire::maps
