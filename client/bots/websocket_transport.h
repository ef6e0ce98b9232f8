// The way that browsers take to a server.
#pragma once

#include "client/bots/transport.h"

namespace gridfire::bots {

/// `url` is ws://HOST[:PORT][/PATH], where the path is the page's. Throws BadInput.
[[nodiscard]] std::shared_ptr<const Transport> websocket_transport(std::string_view url);

}  // namespace gridfire::bots
