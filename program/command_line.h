// What every program's main does: read the command line, and turn errors into one line and an exit status.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "program/option.h"

namespace gridfire::program {

struct Usage {
  std::string name;
  std::string summary;
  std::string footer;
};

/// The texts that were given for each option, by its name.
using Given = std::map<std::string, Texts>;

/// Nothing if it has answered --help or --version. Throws BadInput for what is not among `options`.
[[nodiscard]] std::optional<Given> read_command_line(const Usage& usage, std::span<const Option> options,
                                                     const Texts& arguments);

/// Sets the options from what the command line gave.
void set_options(std::span<const Option> options, const Given& given);

/// Returns what `body` returns for the arguments. If it throws, prints the message and returns 2 for BadInput, else 1.
int run_main(const char* name, int argc, char** argv, const std::function<int(const Texts& arguments)>& body);

}  // namespace gridfire::program
