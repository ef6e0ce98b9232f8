#include "protocol/udp/socket.h"

#include <algorithm>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <fmt/core.h>

#include "protocol/udp/datagram_io.h"
#include "shared/text/bad_input.h"

namespace gridfire::protocol {
namespace {

using boost::asio::ip::udp;

/// Where sockets belong while no one waits for them. It is never run: a running context is woken by each datagram for
/// any of its sockets, wanted or not.
boost::asio::io_context& polling_context() {
  static boost::asio::io_context context;
  return context;
}

}  // namespace

struct Socket::Parts {
  AsioSocket socket;
  bool v6 = false;

  void move_to(boost::asio::io_context& io) {
    socket = AsioSocket(io, v6 ? udp::v6() : udp::v4(), socket.release());
    socket.non_blocking(true);
  }
};

void Datagram::assign(const Path& to, ByteView payload) {
  path = to;
  size = std::min(payload.size(), buffer.size());
  std::copy_n(payload.begin(), size, buffer.begin());
}

Socket::Socket(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Socket::Socket(Socket&& other) noexcept = default;
Socket& Socket::operator=(Socket&& other) noexcept = default;
Socket::~Socket() = default;

Socket Socket::listen(const std::optional<Ip>& ip, uint16_t port, int buffer_bytes) {
  AsioSocket socket(polling_context());
  boost::system::error_code no_ipv6;
  if (!ip) socket.open(udp::v6(), no_ipv6);
  const Address address{ip.value_or(no_ipv6 ? Ip::from_v4({}) : Ip{}), port};
  const bool v6 = !address.ip.is_v4();
  try {
    if (!socket.is_open()) socket.open(v6 ? udp::v6() : udp::v4());
    if (v6) socket.set_option(boost::asio::ip::v6_only(false));
    // Only wishes: the system has limits of its own.
    boost::system::error_code ignored;
    socket.set_option(udp::socket::receive_buffer_size(buffer_bytes), ignored);
    socket.set_option(udp::socket::send_buffer_size(4 << 20), ignored);
    socket.non_blocking(true);
    request_arrival_details(socket, to_endpoint(address, v6).address().is_unspecified());
    socket.bind(to_endpoint(address, v6));
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(fmt::format("cannot listen on {}/udp: {}", to_string(address), error.code().message()));
  }
  return Socket(std::make_unique<Parts>(Parts{std::move(socket), v6}));
}

Socket Socket::toward(const Address& server) {
  const bool v6 = !server.ip.is_v4();
  AsioSocket socket(polling_context(), v6 ? udp::v6() : udp::v4());
  if (server.ip.is_loopback()) socket.bind(to_endpoint({v6 ? server.ip : Ip::from_v4({127, 0, 0, 1})}, v6));
  if (!v6) socket.set_option(udp::socket::broadcast(true));
  socket.non_blocking(true);
  request_arrival_details(socket, false);
  return Socket(std::make_unique<Parts>(Parts{std::move(socket), v6}));
}

Address Socket::local_address() const { return to_address(parts_->socket.local_endpoint()); }

uint64_t Socket::overflows() const { return count_overflows(parts_->socket); }

size_t Socket::read(std::span<Datagram> batch) { return read_batch(parts_->socket, batch); }

void Socket::write(std::span<const Datagram> batch) { write_batch(parts_->socket, parts_->v6, batch); }

void Socket::write(const Address& to, ByteView payload) {
  boost::system::error_code lost;
  parts_->socket.send_to(boost::asio::buffer(payload.data(), payload.size()), to_endpoint(to, parts_->v6), 0, lost);
}

void Socket::when_readable(boost::asio::io_context& io, std::function<void()> ready) {
  Parts* parts = parts_.get();
  parts->move_to(io);
  parts->socket.async_wait(udp::socket::wait_read, [parts, ready = std::move(ready)](boost::system::error_code error) {
    if (error) return;
    parts->move_to(polling_context());
    ready();
  });
}

std::vector<Address> resolve(const std::string& host, uint16_t port) {
  boost::system::error_code error;
  std::vector<Address> addresses;
  for (const auto& entry :
       udp::resolver(polling_context()).resolve(host, std::to_string(port), udp::resolver::numeric_service, error))
    addresses.push_back(to_address(entry.endpoint()));
  if (addresses.empty()) throw BadInput(fmt::format("cannot find the host '{}': {}", host, error.message()));
  std::ranges::stable_partition(addresses, [](const Address& address) { return address.ip.is_v4(); });
  return addresses;
}

}  // namespace gridfire::protocol
