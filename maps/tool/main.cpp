// gridfire-map: checks, converts, draws and generates maps.
#include "maps/tool/command.h"
#include "program/command_line.h"

int main(int argc, char** argv) {
  using namespace gridfire::maps;
  return gridfire::program::run_main("gridfire-map", argc, argv, [](const auto& arguments) {
    run_command({check_command(), convert_command(), generate_command(), plan_command(), path_command(),
                 render_command(), tour_command(), tileset_command()},
                arguments);
    return 0;
  });
}
