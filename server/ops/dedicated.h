// A dedicated server from start to stop: the match, its state folder, its log, its ops port and its fleet.
#pragma once

#include "server/ops/settings.h"

namespace gridfire::server {

/// Returns after SIGINT, SIGTERM or a drain. Throws if it cannot start.
void host(Settings settings);

}  // namespace gridfire::server
