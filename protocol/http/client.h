// One HTTP request, with a time-out.
#pragma once

#include "protocol/channel/basics.h"
#include "protocol/http/message.h"

namespace gridfire::http {

/// Blocks until the whole response, of at most 8 MiB, is here, whatever its status.
/// Throws std::runtime_error, which names the address, if that fails or takes longer than `patience`.
Response fetch(const protocol::Address& server, const Request& request, Duration patience);

}  // namespace gridfire::http
