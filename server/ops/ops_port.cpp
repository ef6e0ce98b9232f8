#include "server/ops/ops_port.h"

#include <nlohmann/json.hpp>

#include "shared/text/bad_input.h"

namespace gridfire::server {
namespace {

using Json = nlohmann::json;

http::Response command(const OpsPort& port, const http::Request& request) {
  if (request.method != "POST") return {405, "Use POST.\n", {{"allow", "POST"}}};
  if (!protocol::same_secret(request.header("authorization"), "Bearer " + port.token)) {
    port.admin.journal({"unauthorized", {{"address", to_string(request.from)}}});
    return {401, "the token is not the one in this server's state-dir\n", {{"www-authenticate", "Bearer"}}};
  }
  try {
    const Json body = Json::parse(request.body);
    return {200, obey(port.admin, {body.at("command").get<std::vector<std::string>>(), body.value("force", false)})};
  } catch (const Json::exception&) {
    return {400, R"(the body must be JSON such as {"command": ["say", "hello"]})"
                 "\n"};
  } catch (const BadInput& error) {
    return {400, std::string(error.what()) + '\n'};
  }
}

}  // namespace

http::Response OpsPort::answer(const http::Request& request) const {
  const std::string path = request.path();
  if (path == "/admin") return command(*this, request);
  if (path != "/healthz" && path != "/status" && path != "/metrics")
    return {404, "There is /healthz, /status, /metrics and /admin.\n"};
  if (request.method != "GET") return {405, "Use GET.\n", {{"allow", "GET, HEAD"}}};
  if (!service.on_time()) return {503, "a tick is over a second late\n"};
  if (path == "/healthz") return {200, "ok\n"};
  const auto [metrics, status] = admin.desk.ask(
      [&counted = service](Server& server, Time /*now*/) { return std::pair(counted.metrics(), status_of(server)); });
  if (path == "/status") return {200, to_json(status), {{"content-type", "application/json"}}};
  return {200, to_prometheus(metrics, status), {{"content-type", "text/plain; version=0.0.4; charset=utf-8"}}};
}

http::Request admin_request(const Order& order, const std::string& token) {
  try {
    return {"POST",
            "/admin",
            {{"authorization", "Bearer " + token}, {"content-type", "application/json"}},
            Json{{"command", order.words}, {"force", order.force}}.dump()};
  } catch (const Json::exception&) {
    throw BadInput("the command must be text in UTF-8");
  }
}

}  // namespace gridfire::server
