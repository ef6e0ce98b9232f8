// gridfire-bots: the load tester.
#include "client/bots/tester.h"
#include "program/command_line.h"

int main(int argc, char** argv) {
  using namespace gridfire;
  constexpr const char* kName = "gridfire-bots";
  return program::run_main(kName, argc, argv,
                           [](const program::Texts& arguments) { return bots::run_tester(kName, arguments); });
}
