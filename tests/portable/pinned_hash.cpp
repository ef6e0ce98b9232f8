// Checks the simulation's pinned hash where there is no GoogleTest: as WebAssembly, and on ARM under qemu.
#include <cinttypes>
#include <cstdio>

#include "tests/support/long_simulation.h"

int main() {
  const uint64_t hash = gridfire::test::long_simulation_hash();
  const bool pinned = hash == gridfire::test::kPinnedHash;
  std::printf("%" PRIu64 " is %s\n", hash, pinned ? "the pinned hash" : "NOT the pinned hash");
  return pinned ? 0 : 1;
}
