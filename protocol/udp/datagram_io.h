// Reading and writing datagrams with their local address and time of arrival, which Asio does not offer.
// This is the only Linux-specific code; other systems take Asio's calls, one datagram at a time.
#pragma once

#include <utility>

#include <boost/asio/ip/udp.hpp>

#include "protocol/udp/socket.h"

namespace gridfire::protocol {

using AsioSocket = boost::asio::ip::udp::socket;

/// An IPv6 socket needs even IPv4 addresses in their IPv6 form.
[[nodiscard]] boost::asio::ip::udp::endpoint to_endpoint(const Address& address, bool v6_socket);
[[nodiscard]] Address to_address(const boost::asio::ip::udp::endpoint& endpoint);

/// Asks the system to say when each datagram arrived, and, if `local_address`, at which address.
void request_arrival_details(AsioSocket& socket, bool local_address);

/// Fills the first of `batch`, at most kBatchSize, and returns how many. It never blocks.
size_t read_batch(AsioSocket& socket, std::span<Datagram> batch);

/// Sends at most kBatchSize. Those that the system refuses are lost, as any datagram may be.
void write_batch(AsioSocket& socket, bool v6_socket, std::span<const Datagram> batch);

/// Datagrams that the system dropped because the receive buffer was full, where it tells.
[[nodiscard]] uint64_t count_overflows(AsioSocket& socket);

}  // namespace gridfire::protocol
