#include "program/command_line.h"

#include <cctype>
#include <cstdio>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "shared/text/bad_input.h"
#include "shared/text/nearest_name.h"
#include "shared/text/plain_text.h"

namespace gridfire::program {
namespace {

bool is_positional(const Option& option) { return std::isupper(static_cast<unsigned char>(option.name[0])) != 0; }
std::string spelling(const Option& option) { return is_positional(option) ? option.name : "--" + option.name; }

const CLI::Option* declare(CLI::App& app, const Option& option) {
  const Binding& binding = option.binding;
  if (binding.form.empty()) return app.add_flag(spelling(option), option.help)->take_last();
  CLI::Option* declared =
      app.add_option(spelling(option), option.help)->type_name(is_positional(option) ? "" : binding.form);
  declared->default_str(binding.show());
  if (!binding.repeats) return declared->take_last();
  return is_positional(option)
             ? declared->take_all()->allow_extra_args()->expected(0, CLI::detail::expected_max_vector_size)
             : declared->take_all();
}

/// It shows no value, which could be a password behind a misspelt flag.
[[noreturn]] void refuse_extra(const std::string& extra, std::span<const Option> options) {
  if (!extra.starts_with('-')) throw BadInput("there is an argument too many; see --help");
  const std::string flag = extra.substr(0, extra.find('='));
  Texts spellings{"--help", "--version"};
  std::ranges::transform(options, std::back_inserter(spellings), spelling);
  const std::vector<std::string_view> names(spellings.begin(), spellings.end());
  const std::optional<std::string_view> nearest = nearest_name(flag, names);
  throw BadInput("unknown option '" + plain_text(flag, 80) + "'; " +
                 (nearest ? "did you mean '" + std::string(*nearest) + "'?" : "see --help"));
}

}  // namespace

std::optional<Given> read_command_line(const Usage& usage, std::span<const Option> options, const Texts& arguments) {
  CLI::App app(usage.summary, usage.name);
  app.set_version_flag("--version", usage.name + " " GRIDFIRE_VERSION);
  app.footer(usage.footer)->allow_extras()->get_formatter()->column_width(34);
  std::vector<const CLI::Option*> declared;
  for (const Option& option : options) declared.push_back(declare(app, option));
  try {
    app.parse(Texts(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& done) {
    app.exit(done);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw BadInput(plain_text(error.what(), 200) + "; see --help");
  }
  if (app.remaining_size() > 0) refuse_extra(app.remaining()[0], options);

  Given given;
  for (size_t i = 0; i < options.size(); ++i)
    if (const Texts& texts = declared[i]->results(); !texts.empty())
      given[options[i].name] = options[i].binding.repeats ? texts : Texts{texts.back()};
  return given;
}

void set_options(std::span<const Option> options, const Given& given) {
  for (const Option& option : options)
    if (const auto texts = given.find(option.name); texts != given.end()) option.set(texts->second, spelling(option));
}

int run_main(const char* name, int argc, char** argv, const std::function<int(const Texts&)>& body) {
  try {
    return body(Texts(argv + 1, argv + argc));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", name, plain_text(error.what(), 2000).c_str());
    return dynamic_cast<const BadInput*>(&error) != nullptr ? 2 : 1;
  }
}

}  // namespace gridfire::program
