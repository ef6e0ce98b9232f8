// gridfire-server: the dedicated server, and the commands that operate one.
#include "program/command_line.h"
#include "server/ops/dedicated.h"
#include "server/ops/remote.h"

int main(int argc, char** argv) {
  using namespace gridfire;
  return program::run_main("gridfire-server", argc, argv, [](const program::Texts& arguments) {
    const std::string command = arguments.empty() ? "" : arguments[0];
    if (command == "health")
      server::run_health({arguments.begin() + 1, arguments.end()});
    else if (command == "admin")
      server::run_admin({arguments.begin() + 1, arguments.end()});
    else if (const std::optional<server::Settings> settings = server::read_settings(arguments, server::environment()))
      server::host(*settings);
    return 0;
  });
}
