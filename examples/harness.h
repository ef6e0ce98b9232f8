// Makes a program of a mind: one that joins real servers, and that spars with the stock bots without a network.
#pragma once

#include "client/bots/plan.h"

namespace gridfire::examples {

/// The whole of `main`. `NAME spar ...` plays a seeded round on a simulated clock and prints its scores. Any other
/// command line is that of gridfire-bots, for one bot until Ctrl-C unless it says otherwise.
int run_bot(const char* name, int argc, char** argv, const bots::MindMaker& make_mind);

}  // namespace gridfire::examples
