// The desk of a simulated match, where a job runs at once.
#pragma once

#include "server/ops/desk.h"
#include "tests/match/simulation.h"

namespace gridfire::test {

inline server::Desk desk_of(Simulation& world) {
  return {[&world](const server::Desk::Job& job) { job(world.server(), world.now()); }};
}

}  // namespace gridfire::test
