// Which map comes next, and loading it away from the tick thread.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "server/match/arena.h"

namespace gridfire::server {

/// Starts to load a map. The future throws if it cannot be loaded.
using ArenaLoader = std::function<std::future<ArenaPtr>(const std::string& name_or_file)>;

/// What players see a map called: a file's name without its folder or extension.
[[nodiscard]] std::string display_name(const std::string& name_or_file);

class Rotation {
 public:
  /// The first of `maps` is being played.
  Rotation(std::vector<std::string> maps, ArenaLoader loader);

  /// The next few maps in turn, with no votes.
  protocol::Ballot ballot() const;

  /// Loads the map with the most votes, or the earliest of those that tie.
  void elect(const protocol::Ballot& counted);

  /// The map that is loading, if one is, will not be played.
  void abandon() { abandoned_ = loading(); }

  bool loading() const { return loading_.valid(); }

  /// The map, once it has loaded. Throws what loading threw.
  std::optional<ArenaPtr> take_loaded();

 private:
  size_t upcoming(size_t choice) const { return (current_ + 1 + choice) % maps_.size(); }

  std::vector<std::string> maps_;
  ArenaLoader loader_;
  size_t current_ = 0;
  std::future<ArenaPtr> loading_;
  bool abandoned_ = false;
};

}  // namespace gridfire::server
