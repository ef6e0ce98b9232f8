// Where a WebSocket joins the game.
#pragma once

#include <string>

#include "protocol/channel/basics.h"

namespace gridfire::protocol {

/// Relative to the page.
inline std::string websocket_target() { return "play?protocol=" + std::to_string(kVersion); }

}  // namespace gridfire::protocol
