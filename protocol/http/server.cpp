#include "protocol/http/server.h"

#include <algorithm>
#include <thread>
#include <utility>
#include <vector>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <fmt/core.h>

#include "protocol/http/wire.h"

namespace gridfire::http {
namespace {

constexpr size_t kWorkers = 3;

/// What every connection uses.
struct Site {
  Handler handler;
  Limits limits;
  Upgrader upgrader;
  asio::thread_pool workers{kWorkers};
};

Response handle(const Handler& handler, const Request& request) {
  try {
    return handler(request);
  } catch (const std::exception& error) {
    return {500, std::string(error.what()) + '\n'};
  }
}

/// It lives for as long as one of its operations is under way.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const protocol::Address& from, Site& site)
      : socket_(std::move(socket)), deadline_(socket_.get_executor()), from_(from), site_(site) {}

  const protocol::Ip& ip() const { return from_.ip; }
  bool is_open() const { return socket_.is_open(); }

  void close() {
    error_code ignored;
    socket_.close(ignored);
  }

  void read() {
    allow(site_.limits.to_ask);
    parser_.emplace();
    parser_->header_limit(site_.limits.header_bytes);
    parser_->body_limit(site_.limits.body_bytes);
    wire::async_read(socket_, buffer_, *parser_, then(&Connection::on_read));
  }

 private:
  /// One type for every completion, so that Beast's operations are compiled once.
  std::function<void(error_code, size_t)> then(void (Connection::*next)(error_code)) {
    return [self = shared_from_this(), next](error_code error, size_t /*bytes*/) { std::invoke(next, *self, error); };
  }

  void allow(Duration time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) self->close();
    });
  }

  void on_read(error_code error) {
    if (error == wire::error::header_limit) return write({431, "The headers are too large.\n"});
    if (error == wire::error::body_limit) return write({413, "The body is too large.\n"});
    if (error == wire::error::end_of_stream || !is_open()) return;
    if (error) return write({400, "That is not an HTTP request.\n"});

    allow(site_.limits.to_answer);
    auto& message = parser_->get();
    Request request{message.method() == wire::verb::head ? "GET" : std::string(message.method_string()),
                    std::string(message.target()), headers_of(message), std::move(message.body()), from_};
    if (site_.upgrader && request.headers.contains("upgrade") && request.headers.contains("sec-websocket-key"))
      return site_.upgrader(request, socket_.release());
    asio::post(site_.workers, [self = shared_from_this(), request = std::move(request)]() mutable {
      Response response = handle(self->site_.handler, request);
      const auto home = self->deadline_.get_executor();
      asio::post(home, [self = std::move(self), response = std::move(response)]() mutable {
        self->write(std::move(response));
      });
    });
  }

  void write(Response response) {
    response_ = {};
    response_.result(static_cast<unsigned>(response.status));
    response_.keep_alive(parser_->is_done() && parser_->keep_alive() && parser_->get().version() == 11);
    response_.set("x-content-type-options", "nosniff");
    body_ = std::move(response.body);
    const std::string_view body = body_.empty() ? response.lasting_body : body_;
    fill(response_, response.headers, {body.data(), body.size()});
    if (parser_->get().method() == wire::verb::head) response_.body() = {};
    wire::async_write(socket_, response_, then(&Connection::on_written));
  }

  void on_written(error_code error) {
    if (error || !response_.keep_alive()) return;
    response_ = {};
    read();
  }

  tcp::socket socket_;
  asio::steady_timer deadline_;
  protocol::Address from_;
  Site& site_;
  boost::beast::flat_buffer buffer_;
  std::optional<wire::request_parser<wire::string_body>> parser_;
  wire::response<wire::span_body<const char>> response_;
  std::string body_;
};

tcp::acceptor listen(asio::io_context& io, const std::optional<protocol::Ip>& ip, uint16_t port) {
  tcp::acceptor acceptor(io);
  error_code no_ipv6;
  if (!ip) acceptor.open(tcp::v6(), no_ipv6);
  const protocol::Address address{ip.value_or(no_ipv6 ? protocol::Ip::from_v4({}) : protocol::Ip{}), port};
  try {
    if (!acceptor.is_open()) acceptor.open(tcp_endpoint(address).protocol());
    if (!address.ip.is_v4()) acceptor.set_option(asio::ip::v6_only(false));
    acceptor.set_option(tcp::acceptor::reuse_address(true));
    acceptor.bind(tcp_endpoint(address));
    acceptor.listen();
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(fmt::format("cannot listen on {}/tcp: {}", to_string(address), error.code().message()));
  }
  return acceptor;
}

}  // namespace

class Server::Running {
 public:
  Running(const std::optional<protocol::Ip>& ip, uint16_t port, Handler handler, const Limits& limits,
          Upgrader upgrader)
      : acceptor_(listen(io_, ip, port)),
        address_(address_of(acceptor_.local_endpoint())),
        site_{std::move(handler), limits, std::move(upgrader)} {
    accept();
    thread_ = std::thread([this] { io_.run(); });
  }

  ~Running() {
    site_.workers.stop();
    site_.workers.join();
    asio::post(io_, [this] { io_.stop(); });
    thread_.join();
  }

  const protocol::Address& address() const { return address_; }

 private:
  void accept() {
    acceptor_.async_accept(remote_, [this](error_code error, tcp::socket socket) {
      if (!error) {
        admit(std::move(socket));
        return accept();
      }
      // Such as having no descriptor left, which would otherwise fail again at once, for ever.
      pause_.expires_after(std::chrono::milliseconds(50));
      pause_.async_wait([this](error_code /*cancelled*/) { accept(); });
    });
  }

  void admit(tcp::socket socket) {
    std::erase_if(connections_, [](const std::weak_ptr<Connection>& weak) {
      const auto connection = weak.lock();
      return !connection || !connection->is_open();
    });
    if (connections_.size() >= site_.limits.connections) make_room();
    error_code ignored;
    socket.set_option(tcp::no_delay(true), ignored);
    const auto connection = std::make_shared<Connection>(std::move(socket), address_of(remote_), site_);
    connections_.push_back(connection);
    connection->read();
  }

  void make_room() {
    std::map<protocol::Ip, int> counts;
    for (const auto& connection : connections_) ++counts[connection.lock()->ip()];
    const auto crowd = [&](const std::weak_ptr<Connection>& connection) { return counts[connection.lock()->ip()]; };
    std::ranges::max_element(connections_, {}, crowd)->lock()->close();
  }

  asio::io_context io_;
  tcp::acceptor acceptor_;
  protocol::Address address_;
  tcp::endpoint remote_;
  asio::steady_timer pause_{io_};
  Site site_;
  std::vector<std::weak_ptr<Connection>> connections_;  ///< Oldest first.
  std::thread thread_;
};

Server::Server(const std::optional<protocol::Ip>& ip, uint16_t port, Handler handler, const Limits& limits,
               Upgrader upgrader)
    : running_(std::make_unique<Running>(ip, port, std::move(handler), limits, std::move(upgrader))) {}

Server::~Server() = default;

protocol::Address Server::local_address() const { return running_->address(); }

}  // namespace gridfire::http
