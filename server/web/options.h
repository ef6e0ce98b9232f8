// What an operator decides about the web port.
#pragma once

#include <string>
#include <vector>

#include "protocol/secure/subnet.h"

namespace gridfire::server {

struct WebOptions {
  /// Each browser holds a descriptor, and this many leave room within the usual limit of 1,024. Zero shuts the port.
  int max_browsers = 512;
  std::vector<protocol::Subnet> proxies;  ///< Only these are believed about whom they forward.
  std::string public_url;                 ///< Where players find the page, for links. Empty if it is not known.
};

}  // namespace gridfire::server
