// The operator's HTTP port: /healthz, /status, /metrics and /admin.
#pragma once

#include "protocol/http/message.h"
#include "server/ops/admin.h"
#include "server/ops/service.h"

namespace gridfire::server {

struct OpsPort {
  /// From any thread but the service's own.
  http::Response answer(const http::Request& request) const;

  Service& service;
  Admin admin;
  std::string token;
};

/// The other end of /admin.
[[nodiscard]] http::Request admin_request(const Order& order, const std::string& token);

}  // namespace gridfire::server
