// Reads a server's /metrics as a trial goes on.
#pragma once

#include <string>
#include <vector>

#include "client/bots/server_load.h"
#include "protocol/secure/address.h"

namespace gridfire::bots {

class OpsPort {
 public:
  /// HOST, HOST:PORT, or the same as an http:// address. Throws BadInput if it is malformed or its host is unknown.
  explicit OpsPort(std::string_view address);

  /// Takes the first reading. Throws std::runtime_error if there is none to be had.
  void open();

  /// The load since the last reading. It has no span if the server did not answer.
  ServerLoad read();

 private:
  ServerLoad fetch() const;

  std::vector<protocol::Address> addresses_;  ///< One server's. After `open`, the first is the one that answers.
  ServerLoad last_;
  Time last_at_;
};

}  // namespace gridfire::bots
