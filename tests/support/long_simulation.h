// The simulation whose hash is pinned. It needs only shared/, so that it also runs as WebAssembly and on ARM.
#pragma once

#include "shared/game/command.h"
#include "shared/math/random.h"

namespace gridfire::test {

/// If this changes, so have the rules: raise the protocol's version.
constexpr uint64_t kPinnedHash = 15209999436319015943U;

/// Mostly the last command again, so that bodies press on into walls.
Command next_command(Command command, Random& random);

/// Of five minutes in which sixteen players run, open doors and cast rays in a cluttered world.
uint64_t long_simulation_hash();

}  // namespace gridfire::test
