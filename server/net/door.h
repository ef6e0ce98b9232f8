// Who may come in, by where they come from: bans, limits for each address, mutes and draining.
#pragma once

#include <map>
#include <set>

#include "protocol/secure/keys.h"
#include "server/net/bulletins.h"
#include "server/net/journal.h"
#include "server/net/options.h"

namespace gridfire::server {

/// A token bucket for each household. It keeps only those that are not full.
class Allowances {
 public:
  explicit Allowances(protocol::RateLimit each) : fresh_(each) {}

  bool spend(const protocol::Ip& ip, Time now);
  bool spent(const protocol::Ip& ip, Time now) const;

 private:
  protocol::RateLimit fresh_;
  std::map<protocol::Subnet, protocol::RateLimit> buckets_;
  size_t prune_at_ = 0;
};

class Door {
 public:
  struct Bar {
    protocol::Subnet subnet;
    std::optional<Time> until;
    std::string reason;

    protocol::Farewell farewell(Time now) const;
  };

  Door(AddressLimits limits, Journal journal);

  /// For an address that has shown that it receives, so that no one can spend another's allowance.
  bool allows_handshake(const protocol::Ip& ip, Time now);

  /// Why a Join from there is refused, whatever its transport and its password.
  std::optional<protocol::Farewell> objection(const protocol::Ip& ip, Members members, Time now);

  /// The same for a member who has just moved there.
  std::optional<protocol::Farewell> objection_to_move(const protocol::Ip& ip, Members members, Time now);

  void set_bans(std::vector<Bar> bans);

  /// Null if there is none in force.
  const Bar* ban_on(const protocol::Ip& ip, Time now) const;

  bool is_invite(std::string_view secret, Time now) const;

  void on_wrong_password(const protocol::Ip& ip, Time now);

  const AddressLimits& limits() const { return limits_; }

  std::map<protocol::Key, Time> invites;  ///< When each ends, by the hash of its secret.
  std::set<uint64_t> muted;               ///< Identities, so that joining again does not lift it.
  std::optional<Time> closes;             ///< While the server drains: the latest that it will stop.

 private:
  bool is_exempt(const protocol::Ip& ip) const;
  bool is_gateway(const protocol::Ip& ip) const;
  std::optional<protocol::Farewell> crowding(const protocol::Ip& ip, Members members, int newcomers);
  protocol::Farewell refuse(const protocol::Ip& ip, std::string_view what, std::string_view setting, int value);

  AddressLimits limits_;
  Journal journal_;
  std::vector<Bar> bans_;  ///< In order of subnet.
  std::set<int> ban_sizes_;
  Allowances handshakes_;
  Allowances guesses_;
  bool warned_of_gateway_ = false;
};

}  // namespace gridfire::server
