#include "server/ops/service.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "protocol/query/responder.h"
#include "server/net/udp_gate.h"
#include "server/ops/arenas.h"
#include "server/ops/drain.h"
#include "server/ops/udp_pump.h"
#include "server/web/web_port.h"

namespace gridfire::server {
namespace {

/// After a longer hold-up the match skips ahead, which is kinder than a burst of ticks.
constexpr int kMaxLateTicks = 10;

/// A port that the system picks as free for UDP may be taken for TCP.
constexpr int kMaxPortAttempts = 20;

constexpr std::chrono::seconds kUnhealthyAfter{1};
constexpr std::chrono::seconds kHungAfter{5};

protocol::Socket open_game_port(const Settings& settings) {
  try {
    return protocol::Socket::listen(settings.bind, static_cast<uint16_t>(settings.port), settings.receive_buffer);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(std::string(error.what()) + "; see the settings port and bind");
  }
}

std::optional<Drop> drop_of(protocol::Listener::Outcome outcome) {
  using enum protocol::Listener::Outcome;
  switch (outcome) {
    case malformed: return Drop::malformed;
    case unknown_session: return Drop::unknown_session;
    case rejected: return Drop::rejected;
    case busy: return Drop::busy;
    case limited: return Drop::limited;
    case packet:
    case handled:
    case moved: break;
  }
  return std::nullopt;
}

}  // namespace

class Service::Loop {
 public:
  Loop(const Settings& settings, uint64_t seed, const protocol::KeyPair& identity, Journal journal)
      : journal_([this, log = std::move(journal)](const Event& event) {
          metrics_.count(event);
          log(event);
        }),
        server_(settings.match, first_arena(settings.match, seed), background_loader(seed), journal_, seed),
        pump_(open_game_port(settings)),
        gate_(server_, identity, [this](const protocol::Path& path, ByteView datagram) { send(path, datagram); }),
        queries_([this](query::Topic topic) { return describe(server_, topic, Clock::now()); },
                 settings.match.max_datagram),
        fingerprint_(protocol::fingerprint(identity.public_key)) {
    if (settings.web.max_browsers > 0) open_web_port(settings);
  }

  uint16_t port() { return pump_.socket().local_address().port; }

  void stop_on_signals() {
    signals_.add(SIGINT);
    signals_.add(SIGTERM);
    signals_.async_wait([this](boost::system::error_code /*error*/, int /*signal*/) { stop(); });
  }

  void run() {
    journal_({"listening",
              {{"address", to_string(pump_.socket().local_address()) + "/udp"},
               {"map", server_.match().arena()->name},
               {"fingerprint", fingerprint_}}});
    wake();
    io_.run();
    server_.shut_down(Clock::now());
    flush();
    journal_({"stopped"});
  }

  void stop() { io_.stop(); }

  bool on_time() const { return Clock::now() - kUnhealthyAfter <= due_.load(); }

  Server& server() { return server_; }

  void after_each_tick(std::function<void(const Match&)> watch) { watch_ = std::move(watch); }

  void run_between_ticks(Desk::Job task) {
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> finished = done->get_future();
    boost::asio::post(io_, [this, done, task = std::move(task)] {
      task(server_, Clock::now());
      flush();
      done->set_value();
      if (drained(server_, Clock::now())) stop();
    });
    const Time deadline = Clock::now() + kHungAfter;
    while (finished.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout)
      if (io_.stopped() || Clock::now() > deadline) throw std::runtime_error("the match has stopped");
  }

  Metrics metrics() {
    metrics_.dropped(Drop::kernel) = pump_.socket().overflows();
    return metrics_;
  }

 private:
  void open_web_port(const Settings& settings) {
    const WebPort::Hooks hooks{[this] { boost::asio::post(io_, [this] { rouse(); }); },
                               [this](ByteView packet) { metrics_.received.add(packet); },
                               [this](ByteView packet) { metrics_.sent.add(packet); }};
    for (int attempt = 1; !web_; ++attempt) {
      try {
        web_.emplace(server_, settings.web, built_in_page(), hooks, settings.bind, port());
      } catch (const std::runtime_error& error) {
        if (settings.port != 0 || attempt == kMaxPortAttempts)
          throw std::runtime_error(std::string(error.what()) +
                                   "; see the settings port and bind, or set max-browsers to 0 to do without it");
        pump_.socket() = open_game_port(settings);
      }
    }
  }

  void flush() {
    pump_.flush();
    if (web_) web_->flush();
  }

  void send(const protocol::Path& path, ByteView datagram) {
    metrics_.sent.add(datagram);
    pump_.send(path, datagram);
  }

  void receive(const protocol::Datagram& in) {
    metrics_.received.add(in.bytes());
    if (!query::is_query(in.bytes())) {
      if (const auto drop = drop_of(gate_.receive(in.path, in.bytes(), in.arrived))) ++metrics_.dropped(*drop);
    } else if (const auto answer = queries_.answer(in.path.remote.ip, in.bytes(), in.arrived)) {
      send(in.path, *answer);
    } else {
      ++metrics_.dropped(Drop::query);
    }
  }

  void receive_all(std::span<const protocol::Datagram> batch) {
    for_each_prefetched(
        batch, [this](const auto& in) { gate_.prefetch_session(in.bytes()); },
        [this](const auto& in) { gate_.prefetch_connection(in.bytes()); }, [this](const auto& in) { receive(in); });
  }

  void tick(Time now) {
    server_.tick(now);
    flush();
    if (watch_) watch_(server_.match());
    metrics_.tick.observe(Clock::now() - now);
    if (server_.match().tick().raw % kTicksPerSecond != 0) return;
    for (const Connection* member : server_.members()) metrics_.round_trip.observe(member->round_trip());
  }

  void rouse() {
    if (due_.load() == Time::max()) wake();
  }

  /// If a browser ends the sleep, this wait is left over, and serves for the next.
  void listen_while_asleep() {
    if (std::exchange(listening_, true)) return;
    pump_.socket().when_readable(io_, [this] {
      listening_ = false;
      rouse();
    });
  }

  void wake() {
    if (due_.load() == Time::max()) due_ = Clock::now();
    pump_.drain([this](std::span<const protocol::Datagram> batch) { receive_all(batch); });
    if (web_ && (server_.idle() || Clock::now() >= next_tick_)) {
      web_->receive(Clock::now());
      if (server_.idle()) web_->flush();
    }
    if (const Time now = Clock::now(); now >= next_tick_) {
      next_tick_ = (now - next_tick_ > kMaxLateTicks * kTickDuration ? now : next_tick_) + kTickDuration;
      if (!server_.idle()) tick(now);
      gate_.update(now);
    }
    pump_.flush();
    if (drained(server_, Clock::now())) return stop();
    const bool asleep = server_.idle() && gate_.idle();
    due_ = asleep ? Time::max() : next_tick_;
    if (asleep) return listen_while_asleep();
    timer_.expires_at(std::min(next_tick_, pump_.next_drain()));
    timer_.async_wait([this](boost::system::error_code /*error*/) { wake(); });
  }

  boost::asio::io_context io_{1};
  boost::asio::steady_timer timer_{io_};
  boost::asio::signal_set signals_{io_};
  Metrics metrics_;
  Journal journal_;
  Server server_;
  UdpPump pump_;
  UdpGate gate_;
  query::Responder queries_;
  std::string fingerprint_;
  std::function<void(const Match&)> watch_;
  std::optional<WebPort> web_;
  bool listening_ = false;
  Time next_tick_;
  std::atomic<Time> due_{Time::max()};  ///< The next tick, for other threads to see.
};

Service::Service(const Settings& settings, const protocol::KeyPair& identity, Journal journal)
    : loop_(std::make_unique<Loop>(settings, settings.seed != 0 ? settings.seed : protocol::random_number(), identity,
                                   std::move(journal))) {}

Service::~Service() = default;

uint16_t Service::port() const { return loop_->port(); }
void Service::stop_on_signals() { loop_->stop_on_signals(); }
void Service::after_each_tick(std::function<void(const Match&)> watch) { loop_->after_each_tick(std::move(watch)); }
void Service::run() { loop_->run(); }
void Service::stop() { loop_->stop(); }
bool Service::on_time() const { return loop_->on_time(); }
Metrics Service::metrics() { return loop_->metrics(); }
Server& Service::server() { return loop_->server(); }
Desk Service::desk() {
  return {[this](Desk::Job job) { loop_->run_between_ticks(std::move(job)); }};
}

}  // namespace gridfire::server
