#include "server/web/web_port.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "protocol/channel/websocket_target.h"

namespace gridfire::server {
namespace {

/// A page cannot read why an upgrade failed, but it can read why a socket closed. So these are given that way.
std::optional<std::string> objection(const http::Request& request, const Visitor& visitor) {
  // Any site that a player visits could otherwise reach the servers on their machine and their network.
  if (visitor.cross_origin)
    return "This server takes players only from its own page. A proxy must pass on the Host header.";
  if (request.path() != "/play") return "The game is at /play. A proxy must strip its own prefix from the path.";
  if (request.target != '/' + protocol::websocket_target())
    return fmt::format("This server runs another version of Gridfire (protocol {}). Reload the page, or update.",
                       protocol::kVersion);
  return std::nullopt;
}

}  // namespace

WebPort::WebPort(Server& server, WebOptions options, const PageFiles& files, Hooks hooks,
                 const std::optional<protocol::Ip>& ip, uint16_t port)
    : server_(server),
      options_(std::move(options)),
      page_(files),
      hooks_(std::move(hooks)),
      http_(
          ip, port, [this](const http::Request& request) { return answer(request); }, {},
          [this](const http::Request& request, int descriptor) { upgrade(request, descriptor); }) {
  flush();
}

http::Response WebPort::answer(const http::Request& request) {
  if (request.method != "GET") return {405, "Use GET.\n", {{"allow", "GET, HEAD"}}};
  if (request.path() == "/play") return {426, "This is for WebSockets. A proxy must pass on the Upgrade header.\n"};
  if (request.path() != "/server.json") return page_.answer(request);
  std::unique_lock lock(mutex_);
  const Poster poster = poster_;
  lock.unlock();
  const nlohmann::json facts{{"name", poster.name},
                             {"map", poster.map},
                             {"mode", kModeNames[static_cast<size_t>(poster.mode)]},
                             {"people", poster.people},
                             {"bots", poster.bots},
                             {"password", poster.password},
                             {"confidential", identify(request, options_.proxies).confidential}};
  return {200,
          facts.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
          {{"content-type", "application/json"}, {"cache-control", "no-store"}}};
}

void WebPort::upgrade(const http::Request& request, int descriptor) {
  http::WebSocket socket = exchange_.accept(request, descriptor);
  const Visitor visitor = identify(request, options_.proxies);
  if (const std::optional<std::string> reason = objection(request, visitor)) return socket.close(*reason);
  const std::scoped_lock lock(mutex_);
  if (std::ssize(arrivals_) >= options_.max_browsers) return socket.close("The server is busy. Try again.");
  arrivals_.emplace_back(*this, std::move(socket), visitor);
  if (arrivals_.size() == 1) hooks_.on_arrival();
}

/// Through the server, so that it is logged, counted and told as any refusal is.
void WebPort::turn_away(Browser& browser, const protocol::Farewell& farewell, Time now) {
  Connection& connection = server_.connect(browser, now);
  server_.dismiss(connection, farewell, now);
  server_.hang_up(connection, name_of(farewell.reason), now);
  exchange_.flush();
  browser.socket.close(farewell.text);
}

void WebPort::admit_arrivals(Time now) {
  std::list<Browser> arrivals;
  if (const std::scoped_lock lock(mutex_); !arrivals_.empty()) arrivals.swap(arrivals_);
  while (!arrivals.empty()) {
    Browser& browser = arrivals.front();
    if (!server_.door().allows_handshake(browser.address().ip, now)) {
      turn_away(
          browser,
          {protocol::Reason::limited, "There are too many connections from your address (handshakes-per-address)."},
          now);
    } else if (std::ssize(browsers_) >= options_.max_browsers) {
      turn_away(
          browser,
          {protocol::Reason::full, fmt::format("The server is full (max-browsers is {}).", options_.max_browsers)},
          now);
    } else {
      browser.connection = &server_.connect(browser, now);
      browsers_.splice(browsers_.end(), arrivals, arrivals.begin());
      continue;
    }
    arrivals.pop_front();
  }
}

void WebPort::receive(Time now) {
  for (Browser& browser : browsers_) {
    if (browser.connection == nullptr) continue;
    const bool ended = browser.socket
                           .receive([&](ByteView packet, Time arrived) {
                             hooks_.on_received(packet);
                             server_.receive(*browser.connection, packet, arrived);
                           })
                           .has_value();
    if (ended) server_.hang_up(*std::exchange(browser.connection, nullptr), "closed", now);
  }
  admit_arrivals(now);
}

void WebPort::flush() {
  exchange_.flush();
  browsers_.remove_if([](const Browser& browser) { return browser.connection == nullptr; });
  const Match& match = server_.match();
  const std::scoped_lock lock(mutex_);
  poster_.name = server_.options().name;
  poster_.map = match.arena()->name;
  poster_.mode = match.round().mode;
  poster_.people = match.roster().humans();
  poster_.bots = std::max(std::min(server_.options().bots, server_.options().max_players) - poster_.people, 0);
  poster_.password = !server_.options().password.empty();
}

void WebPort::Browser::send(ByteView packet) {
  port.hooks_.on_sent(packet);
  socket.send(packet);
}

}  // namespace gridfire::server
