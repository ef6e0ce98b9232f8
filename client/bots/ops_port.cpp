#include "client/bots/ops_port.h"

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "client/link/server_address.h"
#include "protocol/http/client.h"
#include "protocol/udp/socket.h"

namespace gridfire::bots {
namespace {

constexpr uint16_t kDefaultOpsPort = protocol::kDefaultPort + 1;
constexpr std::chrono::seconds kPatience{2};

}  // namespace

OpsPort::OpsPort(std::string_view address) {
  if (constexpr std::string_view kScheme = "http://"; address.starts_with(kScheme))
    address = address.substr(kScheme.size(), address.find('/', kScheme.size()) - kScheme.size());
  const client::ServerAddress server = client::parse_server_address(address);
  addresses_ = protocol::resolve(server.host,
                                 address.ends_with(fmt::format(":{}", server.port)) ? server.port : kDefaultOpsPort);
}

ServerLoad OpsPort::fetch() const {
  const http::Response response = http::fetch(addresses_[0], {.target = "/metrics"}, kPatience);
  if (const std::optional<ServerLoad> load = parse_metrics(response.body)) return *load;
  throw std::runtime_error(
      fmt::format("{} has no Gridfire metrics (HTTP status {})", to_string(addresses_[0]), response.status));
}

void OpsPort::open() {
  for (;; addresses_.erase(addresses_.begin())) {
    try {
      last_ = fetch();
      last_at_ = Clock::now();
      return;
    } catch (const std::runtime_error& error) {
      if (addresses_.size() == 1)
        throw std::runtime_error(fmt::format(
            "--ops: {}. It is the server's --ops-port, on loopback unless --ops-bind says otherwise", error.what()));
    }
  }
}

ServerLoad OpsPort::read() try {
  const ServerLoad latest = fetch();
  const Time now = Clock::now();
  return load_between(std::exchange(last_, latest), latest, now - std::exchange(last_at_, now));
} catch (const std::runtime_error&) {
  // An overloaded server is what a trial is there to see. The next reading covers this one's time too.
  return {};
}

}  // namespace gridfire::bots
