// Who is behind an HTTP request, going by its connection and by what trusted proxies say.
#pragma once

#include "protocol/http/message.h"
#include "protocol/secure/subnet.h"

namespace gridfire::server {

struct Visitor {
  protocol::Address address;

  /// No one on the way can read what they send: they used HTTPS to a trusted proxy, or never left this machine.
  bool confidential = false;

  /// The request comes from a page of another site.
  bool cross_origin = false;
};

[[nodiscard]] Visitor identify(const http::Request& request, std::span<const protocol::Subnet> proxies);

}  // namespace gridfire::server
