#include "protocol/udp/datagram_io.h"

#include <algorithm>
#include <cstring>

#ifdef __linux__
#include <linux/sock_diag.h>
#endif

namespace gridfire::protocol {

namespace ip = boost::asio::ip;

ip::udp::endpoint to_endpoint(const Address& address, bool v6_socket) {
  const ip::address_v6 v6(address.ip.bytes, address.scope);
  if (v6_socket || !address.ip.is_v4()) return {v6, address.port};
  return {ip::make_address_v4(ip::v4_mapped, v6), address.port};
}

Address to_address(const ip::udp::endpoint& endpoint) {
  const ip::address host = endpoint.address();
  if (host.is_v4()) return {Ip::from_v4(host.to_v4().to_bytes()), endpoint.port()};
  return {{host.to_v6().to_bytes()}, endpoint.port(), static_cast<uint32_t>(host.to_v6().scope_id())};
}

#ifdef __linux__

namespace {

/// What a system call needs beside each datagram.
struct Envelope {
  ip::udp::endpoint remote;
  iovec span;
  alignas(cmsghdr) std::array<uint8_t, CMSG_SPACE(sizeof(timespec)) + CMSG_SPACE(sizeof(in6_pktinfo)) +
                                           CMSG_SPACE(sizeof(in_pktinfo))> control;

  mmsghdr header(socklen_t name_size, size_t control_size) {
    mmsghdr result{};
    result.msg_hdr.msg_name = remote.data();
    result.msg_hdr.msg_namelen = name_size;
    result.msg_hdr.msg_iov = &span;
    result.msg_hdr.msg_iovlen = 1;
    result.msg_hdr.msg_control = control.data();
    result.msg_hdr.msg_controllen = control_size;
    return result;
  }
};

thread_local std::array<Envelope, kBatchSize> envelopes;
thread_local std::array<mmsghdr, kBatchSize> headers;

template <class Value>
std::optional<Value> detail(cmsghdr* message, int level, int type) {
  if (message->cmsg_level != level || message->cmsg_type != type) return std::nullopt;
  Value value{};
  std::memcpy(&value, CMSG_DATA(message), sizeof value);
  return value;
}

/// The kernel stamps by the wall clock, which can jump, so only a plausible age is taken from it.
void read_details(msghdr& header, Datagram& datagram, Time now, std::chrono::system_clock::time_point wall_now) {
  using namespace std::chrono_literals;
  datagram.arrived = now;
  datagram.path.local = {};
  for (cmsghdr* message = CMSG_FIRSTHDR(&header); message != nullptr; message = CMSG_NXTHDR(&header, message)) {
    if (const auto stamp = detail<timespec>(message, SOL_SOCKET, SCM_TIMESTAMPNS))
      datagram.arrived -=
          std::clamp<Duration>(wall_now.time_since_epoch() - stamp->tv_sec * 1s - stamp->tv_nsec * 1ns, 0s, 1s);
    // For IPv4 this is the address to answer from, even if the datagram was a broadcast.
    if (const auto v4 = detail<in_pktinfo>(message, IPPROTO_IP, IP_PKTINFO))
      datagram.path.local = Ip::from_v4(std::bit_cast<std::array<uint8_t, 4>>(v4->ipi_spec_dst));
    if (const auto v6 = detail<in6_pktinfo>(message, IPPROTO_IPV6, IPV6_PKTINFO);
        v6 && !datagram.path.remote.ip.is_v4())
      datagram.path.local = std::bit_cast<Ip>(v6->ipi6_addr);
  }
}

/// Returns the size of the control data that makes a datagram leave from `local`.
size_t write_source(Envelope& envelope, const Ip& local) {
  const auto write = [&](int level, int type, const auto& value) {
    cmsghdr head{};
    head.cmsg_len = CMSG_LEN(sizeof value);
    head.cmsg_level = level;
    head.cmsg_type = type;
    std::memcpy(envelope.control.data(), &head, sizeof head);
    std::memcpy(&envelope.control[CMSG_LEN(0)], &value, sizeof value);
    return CMSG_SPACE(sizeof value);
  };
  if (local == Ip{}) return 0;
  if (!local.is_v4()) return write(IPPROTO_IPV6, IPV6_PKTINFO, in6_pktinfo{std::bit_cast<in6_addr>(local), 0});
  return write(IPPROTO_IP, IP_PKTINFO, in_pktinfo{0, std::bit_cast<std::array<in_addr, 4>>(local).back(), {}});
}

}  // namespace

void request_arrival_details(AsioSocket& socket, bool local_address) {
  const int on = 1;
  setsockopt(socket.native_handle(), SOL_SOCKET, SO_TIMESTAMPNS, &on, sizeof on);
  if (!local_address) return;
  setsockopt(socket.native_handle(), IPPROTO_IP, IP_PKTINFO, &on, sizeof on);
  setsockopt(socket.native_handle(), IPPROTO_IPV6, IPV6_RECVPKTINFO, &on, sizeof on);
}

size_t read_batch(AsioSocket& socket, std::span<Datagram> batch) {
  for (size_t i = 0; i < batch.size(); ++i) {
    Envelope& envelope = envelopes[i];
    envelope.span = {batch[i].buffer.data(), batch[i].buffer.size()};
    headers[i] = envelope.header(static_cast<socklen_t>(envelope.remote.capacity()), envelope.control.size());
  }
  const int count =
      recvmmsg(socket.native_handle(), headers.data(), static_cast<unsigned>(batch.size()), MSG_DONTWAIT, nullptr);
  if (count <= 0) return 0;
  const Time now = Clock::now();
  const auto wall_now = std::chrono::system_clock::now();
  for (int i = 0; i < count; ++i) {
    batch[i].size = headers[i].msg_len;
    batch[i].path.remote = to_address(envelopes[i].remote);
    read_details(headers[i].msg_hdr, batch[i], now, wall_now);
  }
  return count;
}

void write_batch(AsioSocket& socket, bool v6_socket, std::span<const Datagram> batch) {
  for (size_t i = 0; i < batch.size(); ++i) {
    Envelope& envelope = envelopes[i];
    envelope.remote = to_endpoint(batch[i].path.remote, v6_socket);
    envelope.span = {const_cast<uint8_t*>(batch[i].buffer.data()), batch[i].size};
    headers[i] =
        envelope.header(static_cast<socklen_t>(envelope.remote.size()), write_source(envelope, batch[i].path.local));
  }
  // The call stops at a datagram that it cannot send, which must not hold up those behind it.
  for (size_t sent = 0; sent < batch.size();)
    sent += std::max(
        1, sendmmsg(socket.native_handle(), &headers[sent], static_cast<unsigned>(batch.size() - sent), MSG_DONTWAIT));
}

uint64_t count_overflows(AsioSocket& socket) {
  std::array<uint32_t, SK_MEMINFO_VARS> figures{};
  socklen_t size = sizeof figures;
  getsockopt(socket.native_handle(), SOL_SOCKET, SO_MEMINFO, figures.data(), &size);
  return figures[SK_MEMINFO_DROPS];
}

#else

void request_arrival_details(AsioSocket& /*socket*/, bool /*local_address*/) {}

size_t read_batch(AsioSocket& socket, std::span<Datagram> batch) {
  size_t count = 0;
  for (Datagram& datagram : batch) {
    ip::udp::endpoint remote;
    boost::system::error_code error;
    datagram.size = socket.receive_from(boost::asio::buffer(datagram.buffer), remote, 0, error);
    if (error) break;
    datagram.path = {to_address(remote)};
    datagram.arrived = Clock::now();
    ++count;
  }
  return count;
}

void write_batch(AsioSocket& socket, bool v6_socket, std::span<const Datagram> batch) {
  boost::system::error_code ignored;
  for (const Datagram& datagram : batch)
    socket.send_to(boost::asio::buffer(datagram.buffer, datagram.size), to_endpoint(datagram.path.remote, v6_socket), 0,
                   ignored);
}

uint64_t count_overflows(AsioSocket& /*socket*/) { return 0; }

#endif

}  // namespace gridfire::protocol
