// A UDP socket that never blocks and works in batches. It keeps Asio's headers out of its users' way.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/channel/basics.h"
#include "protocol/secure/address.h"

namespace boost::asio {
class io_context;
}

namespace gridfire::protocol {

constexpr size_t kBatchSize = 64;

struct Datagram {
  Path path;
  Time arrived;
  size_t size = 0;
  std::array<uint8_t, kMaxDatagram> buffer;

  ByteView bytes() const { return ByteView(buffer).first(size); }

  /// At most kMaxDatagram bytes.
  void assign(const Path& to, ByteView payload);
};

class Socket {
 public:
  /// Without an address it listens on all, by IPv6 too where the system has it. Port zero picks a free one.
  /// Throws std::runtime_error with the system's reason.
  static Socket listen(const std::optional<Ip>& ip, uint16_t port, int buffer_bytes);

  /// A socket for talking to `server`, or to a broadcast address.
  static Socket toward(const Address& server);

  Socket(Socket&& other) noexcept;
  Socket& operator=(Socket&& other) noexcept;
  ~Socket();

  Address local_address() const;

  /// Datagrams that the system dropped for want of buffer.
  uint64_t overflows() const;

  /// Fills the first of `batch`, which holds at most kBatchSize, and returns how many.
  size_t read(std::span<Datagram> batch);
  void write(std::span<const Datagram> batch);
  void write(const Address& to, ByteView payload);

  /// Calls `ready` once, from `io`, when there is something to read. The socket must not end while `io` runs, or after
  /// `io` does.
  void when_readable(boost::asio::io_context& io, std::function<void()> ready);

 private:
  struct Parts;
  explicit Socket(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

/// All the addresses of a host name, IPv4 first. It may block. Throws BadInput if there are none.
[[nodiscard]] std::vector<Address> resolve(const std::string& host, uint16_t port);

}  // namespace gridfire::protocol
