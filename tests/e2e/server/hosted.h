// A real gridfire-server on free ports, and real clients of it.
#pragma once

#include "client/link/udp_client.h"
#include "protocol/http/message.h"
#include "tests/support/process.h"

namespace gridfire::test {

using Words = std::vector<std::string>;

protocol::Address at(const std::string& ip, int port);

/// The command for a server on free ports that keeps its state in `state`.
Words server_command(const ScratchFolder& state, const Words& flags = {});

struct Hosted {
  /// Returns once it is listening.
  explicit Hosted(const ScratchFolder& state, const Words& flags = {}, const Words& environment = {});

  http::Response get(const std::string& target) const;
  double metric(const std::string& series) const;
  Finished admin(Words words) const;

  std::string state_dir;
  Process process;
  protocol::Address game;
  protocol::Address ops;
  std::string fingerprint;
};

struct Guest {
  /// Returns once it is playing, or knows why not. `meanwhile` is called for as long as it waits for anything.
  explicit Guest(
      const protocol::Address& server, const protocol::Join& join = {"Ada"}, std::function<void()> meanwhile = [] {});

  bool playing();
  bool keep_playing_until(const std::function<bool()>& done);
  protocol::Farewell farewell();

  std::function<void()> chore;
  client::MapStore maps;
  client::UdpClient client;
};

/// The datagrams that have arrived.
std::vector<protocol::Datagram> arrivals(protocol::Socket& socket);

}  // namespace gridfire::test
