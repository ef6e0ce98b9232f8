// The round's clock and limits.
#pragma once

#include "server/match/roster.h"
#include "server/match/rules.h"

namespace gridfire::server {

/// Keeps the round's end and score limit current, and moves it from warm-up to play to results when they are
/// reached. Returns whether the phase changed.
bool referee(const Rules& rules, const Roster& roster, Tick now, Round& round);

/// Who won, in words. The roster must be ranked.
[[nodiscard]] std::string verdict(const Roster& roster, const Round& round);

}  // namespace gridfire::server
