#include "program/secret_file.h"

#include <fmt/core.h>

#include "program/option.h"
#include "program/state_file.h"
#include "shared/text/bad_input.h"
#include "shared/text/words.h"

namespace gridfire::program {

std::string secret_in(std::string_view text, size_t max_bytes, const std::string& origin) {
  const std::string_view line = trimmed(without_bom(text));
  if (line.empty()) throw BadInput(origin + " is empty");
  if (line.find('\0') != std::string_view::npos) throw BadInput(origin + " must be text in UTF-8");
  if (line.find_first_of("\r\n") != std::string_view::npos) throw BadInput(origin + " must have only one line");
  std::string value;
  Option{"", secret(value, max_bytes)}.set({std::string(line)}, origin);
  return value;
}

std::string read_secret_file(const std::string& path, size_t max_bytes, std::string_view name) {
  const std::optional<std::string> text = read_state_file(path);
  if (!text) throw BadInput(fmt::format("{}: there is no file {}", name, path));
  return secret_in(*text, max_bytes, fmt::format("{}: {}", name, path));
}

}  // namespace gridfire::program
