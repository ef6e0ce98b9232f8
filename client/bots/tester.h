// The whole load tester, from its command line to its exit status.
#pragma once

#include <string>

#include "client/bots/plan.h"
#include "program/option.h"

namespace gridfire::bots {

/// With `own_mind`, the bots play with that and not with the stock profiles. Throws BadInput for bad usage.
[[nodiscard]] int run_tester(const std::string& program, const program::Texts& arguments,
                             const MindMaker& own_mind = {});

}  // namespace gridfire::bots
