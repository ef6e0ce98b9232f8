#include "protocol/http/websocket.h"

#include <deque>
#include <future>
#include <mutex>
#include <utility>
#include <vector>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "protocol/channel/rate_limit.h"
#include "protocol/http/wire.h"

namespace gridfire::http {
namespace {

using namespace std::chrono_literals;
namespace websocket = boost::beast::websocket;

/// Left to itself the system would let megabytes wait for a slow reader.
constexpr int kKernelSendBytes = 32 << 10;

constexpr size_t kMaxUnreadMessages = 256;
constexpr Duration kOpenWithin = 4s;
constexpr Duration kCloseWithin = 2s;

/// With more than this many closing, each gets only a moment, so that the unwelcome cannot use up the descriptors.
constexpr int kMaxClosingAtLeisure = 128;
constexpr Duration kCloseInHaste = 50ms;

/// A faster sender is not read from for a while, so it fills its own buffers and not our thread's time.
constexpr Duration kMessageInterval = 2ms;
constexpr int kMessageBurst = 64;

}  // namespace

struct Exchange::Running {
  int closing = 0;  ///< Only the I/O thread uses it.
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> work = asio::make_work_guard(io);
  std::mutex mutex;
  std::vector<std::shared_ptr<WebSocket::Session>> unflushed;
  std::future<void> thread = std::async(std::launch::async, [this] { io.run(); });
};

/// The user's thread and the I/O thread share only the mailbox.
class WebSocket::Session : public std::enable_shared_from_this<Session> {
 public:
  explicit Session(Exchange::Running& exchange) : exchange_(exchange), stream_(exchange.io) {}

  void accept(const Request& request, int descriptor) {
    error_code error;
    socket().assign(tcp_endpoint(request.from).protocol(), descriptor, error);
    if (error) return end(error);
    configure();
    wire::request<wire::string_body> asked(wire::string_to_verb(request.method), request.target, 11);
    fill(asked, request.headers, "");
    allow(kOpenWithin);
    stream_.async_accept(asked, then(&Session::on_open));
  }

  void dial(const protocol::Address& server, const std::string& host, const std::string& target) {
    allow(kOpenWithin);
    socket().async_connect(tcp_endpoint(server), [self = shared_from_this(), host, target](error_code error) {
      if (error) return self->end(error);
      self->configure();
      self->stream_.async_handshake(host, target, self->then(&Session::on_open));
    });
  }

  void send(ByteView message) {
    {
      const std::scoped_lock lock(mutex_);
      if (ending_ || farewell_) return;
      for (unsent_bytes_ += message.size(); unsent_bytes_ > kMaxUnsentBytes && !unsent_.empty(); unsent_.pop_front())
        unsent_bytes_ -= unsent_.front().size();
      unsent_.emplace_back(message.begin(), message.end());
      if (std::exchange(sending_, true)) return;
    }
    const std::scoped_lock lock(exchange_.mutex);
    exchange_.unflushed.push_back(shared_from_this());
  }

  std::optional<Ending> receive(const std::function<void(ByteView, Time)>& take) {
    std::unique_lock lock(mutex_);
    unread_.swap(being_read_);
    std::optional<Ending> ending = ending_;
    lock.unlock();
    for (const auto& [message, arrived] : being_read_) take(message, arrived);
    being_read_.clear();
    return ending;
  }

  void close(std::string_view reason) {
    const std::scoped_lock lock(mutex_);
    if (farewell_ || ending_) return;
    farewell_ = reason.substr(0, websocket::reason_string().max_size());
    asio::post(exchange_.io, [self = shared_from_this()] {
      if (!self->socket().is_open()) return;
      self->closing_ = true;
      self->allow(++self->exchange_.closing > kMaxClosingAtLeisure ? kCloseInHaste : kCloseWithin);
      self->write();
    });
  }

  void write() {
    if (!open_ || writing_) return;
    std::unique_lock lock(mutex_);
    sending_ = !unsent_.empty();
    writing_ = sending_ || farewell_;
    if (sending_) {
      outgoing_ = std::move(unsent_.front());
      unsent_.pop_front();
      unsent_bytes_ -= outgoing_.size();
      lock.unlock();
      stream_.async_write(asio::buffer(outgoing_), then(&Session::on_written));
    } else if (farewell_) {
      const websocket::close_reason reason(websocket::close_code::normal, *farewell_);
      lock.unlock();
      stream_.async_close(reason, then(&Session::end));
    }
  }

 private:
  /// One type for every completion, so that Beast's operations are compiled once.
  struct Then {
    std::shared_ptr<Session> self;
    void (Session::*next)(error_code);

    void operator()(error_code error, size_t /*bytes*/ = 0) const { std::invoke(next, *self, error); }
  };

  Then then(void (Session::*next)(error_code)) { return {shared_from_this(), next}; }
  tcp::socket& socket() { return stream_.next_layer(); }

  void configure() {
    error_code ignored;
    socket().set_option(tcp::no_delay(true), ignored);
    socket().set_option(tcp::socket::send_buffer_size(kKernelSendBytes), ignored);
    stream_.binary(true);
    stream_.read_message_max(kMaxMessageBytes);
  }

  void allow(Duration time) {
    deadline_.expires_after(time);
    deadline_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (!cancelled) self->end(asio::error::timed_out);
    });
  }

  void on_open(error_code error) {
    if (error) return end(error);
    open_ = true;
    if (!closing_) deadline_.cancel();
    read({});
    write();
  }

  void read(error_code error) {
    if (error) return;
    if (pace_.allow(Clock::now())) return stream_.async_read(incoming_, then(&Session::on_read));
    pause_.expires_after(4 * kMessageInterval);
    pause_.async_wait(then(&Session::read));
  }

  void on_read(error_code error) {
    if (error) return end(error);
    const auto* bytes = static_cast<const uint8_t*>(incoming_.cdata().data());
    if (const std::scoped_lock lock(mutex_); unread_.size() < kMaxUnreadMessages)
      unread_.emplace_back(Bytes(bytes, bytes + incoming_.size()), Clock::now());
    incoming_.clear();
    read({});
  }

  /// After an error it is the reading that ends the session, once it has handed over all that came.
  void on_written(error_code error) {
    writing_ = error.failed();
    write();
  }

  void end(error_code error) {
    const websocket::close_reason& given = stream_.reason();
    if (const std::scoped_lock lock(mutex_); !ending_)
      ending_ = given ? Ending{true, {given.reason.data(), given.reason.size()}} : Ending{false, error.message()};
    if (std::exchange(closing_, false)) --exchange_.closing;
    open_ = false;
    socket().close(error);
    deadline_.cancel();
    pause_.cancel();
  }

  Exchange::Running& exchange_;
  websocket::stream<tcp::socket, /*deflateSupported=*/false> stream_;
  asio::steady_timer deadline_{exchange_.io};
  asio::steady_timer pause_{exchange_.io};
  protocol::RateLimit pace_{kMessageInterval, kMessageBurst};
  boost::beast::flat_buffer incoming_;
  Bytes outgoing_;
  bool open_ = false;
  bool writing_ = false;
  bool closing_ = false;

  std::mutex mutex_;  ///< Guards the mailbox, which is the next six.
  std::deque<Bytes> unsent_;
  size_t unsent_bytes_ = 0;
  bool sending_ = false;  ///< The I/O thread will come to `unsent_` without being told again.
  std::vector<std::pair<Bytes, Time>> unread_;
  std::optional<std::string> farewell_;
  std::optional<Ending> ending_;

  std::vector<std::pair<Bytes, Time>> being_read_;
};

void WebSocket::send(ByteView message) { session_->send(message); }

std::optional<WebSocket::Ending> WebSocket::receive(const std::function<void(ByteView, Time)>& take) {
  return session_->receive(take);
}

void WebSocket::close(std::string_view reason) {
  if (session_) session_->close(reason);
}

Exchange::Exchange() : running_(std::make_unique<Running>()) {}

Exchange::~Exchange() {
  running_->work.reset();
  running_->thread.wait_for(250ms);
  running_->io.stop();
  running_->thread.wait();
}

WebSocket Exchange::accept(const Request& request, int descriptor) {
  const auto session = std::make_shared<WebSocket::Session>(*running_);
  asio::post(running_->io, [=] { session->accept(request, descriptor); });
  return WebSocket(session);
}

WebSocket Exchange::dial(const protocol::Address& server, std::string host, std::string target) {
  const auto session = std::make_shared<WebSocket::Session>(*running_);
  asio::post(running_->io, [session, server, host = std::move(host), target = std::move(target)] {
    session->dial(server, host, target);
  });
  return WebSocket(session);
}

void Exchange::flush() {
  const std::scoped_lock lock(running_->mutex);
  if (running_->unflushed.empty()) return;
  asio::post(running_->io, [sessions = std::exchange(running_->unflushed, {})] {
    for (const auto& session : sessions) session->write();
  });
}

}  // namespace gridfire::http
