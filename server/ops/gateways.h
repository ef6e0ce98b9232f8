// The machine's gateways. In a container, those who come through Docker's proxy seem to come from one.
#pragma once

#include <vector>

#include "protocol/secure/address.h"

namespace gridfire::server {

/// From Linux's routing tables. None on other systems.
[[nodiscard]] std::vector<protocol::Ip> gateways();

}  // namespace gridfire::server
