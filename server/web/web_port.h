// The web port: it serves the page, and makes each WebSocket on /play a connection. Its own threads do all the I/O; the
// tick thread only passes messages to and from them.
#pragma once

#include <list>
#include <mutex>

#include "protocol/http/server.h"
#include "protocol/http/websocket.h"
#include "server/net/server.h"
#include "server/web/options.h"
#include "server/web/page.h"
#include "server/web/visitor.h"

namespace gridfire::server {

class WebPort {
 public:
  struct Hooks {
    std::function<void()> on_arrival;  ///< From another thread: `receive` has a new browser to let in.
    std::function<void(ByteView)> on_received;
    std::function<void(ByteView)> on_sent;
  };

  /// Throws std::runtime_error with the system's reason if it cannot listen.
  WebPort(Server& server, WebOptions options, const PageFiles& files, Hooks hooks,
          const std::optional<protocol::Ip>& ip, uint16_t port);

  protocol::Address local_address() const { return http_.local_address(); }

  /// Gives the server all that has arrived.
  void receive(Time now);

  /// Sets off what the server has sent, and notes its state for the page to show.
  void flush();

 private:
  struct Browser final : Peer {
    Browser(WebPort& owner, http::WebSocket opened, const Visitor& who)
        : port(owner), socket(std::move(opened)), visitor(who) {}

    void send(ByteView packet) override;
    void close() override { connection = nullptr; }
    protocol::Address address() const override { return visitor.address; }
    bool lossless() const override { return true; }
    bool confidential() const override { return visitor.confidential; }

    WebPort& port;
    http::WebSocket socket;
    Visitor visitor;
    Connection* connection = nullptr;
  };

  /// What the page shows before anyone joins.
  struct Poster {
    std::string name;
    std::string map;
    Mode mode{};
    int people = 0;
    int bots = 0;
    bool password = false;
  };

  http::Response answer(const http::Request& request);
  void upgrade(const http::Request& request, int descriptor);
  void turn_away(Browser& browser, const protocol::Farewell& farewell, Time now);
  void admit_arrivals(Time now);

  Server& server_;
  WebOptions options_;
  Page page_;
  Hooks hooks_;
  http::Exchange exchange_;
  std::list<Browser> browsers_;

  std::mutex mutex_;  ///< Guards the next two.
  std::list<Browser> arrivals_;
  Poster poster_;

  http::Server http_;  ///< Last, because its threads use all the rest.
};

}  // namespace gridfire::server
