// pack-map MAP OUT: a step of the browser client's build. The page reads no map files, only what a server would send.
#include "maps/formats/files.h"
#include "maps/formats/load.h"
#include "program/command_line.h"
#include "protocol/messages/map_codec.h"
#include "shared/text/bad_input.h"

int main(int argc, char** argv) {
  using namespace gridfire;
  return program::run_main("pack-map", argc, argv, [](const program::Texts& arguments) {
    if (arguments.size() != 2) throw BadInput("usage: pack-map MAP OUT");
    const Bytes packed = protocol::pack_map(maps::load_map(arguments[0]).layout());
    maps::write_file(arguments[1], std::string(packed.begin(), packed.end()));
    return 0;
  });
}
