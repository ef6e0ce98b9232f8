// What the server's notices have said, as much of it as a screen still shows.
#pragma once

#include <deque>
#include <unordered_map>

#include "client/ui/match/cue.h"
#include "protocol/messages/notice.h"
#include "shared/text/words.h"

namespace gridfire::ui {

template <class Notice>
struct Dated : Notice {
  Cue arrived;
};

struct Tidings {
  static constexpr size_t kMaxKills = 5;
  static constexpr size_t kMaxChat = 10;

  std::optional<protocol::Stage> stage;  ///< None for a walk with no server.
  std::optional<protocol::Standing> standing;
  protocol::Scoreboard scoreboard;
  protocol::Ballot ballot;
  std::deque<Dated<protocol::Kill>> kills;  ///< The oldest first.
  std::deque<Dated<protocol::Chat>> chat;
  Dated<protocol::Chat> announcement;
  std::unordered_map<PlayerId, std::string> names;

  void add(const protocol::Notice& notice, Time now);

  /// Empty until the server has said.
  std::string_view name_of(PlayerId id) const;
  bool spectating() const { return stage && stage->spectating; }
};

/// Such as "Team deathmatch".
[[nodiscard]] std::string_view title_of(Mode mode);

/// Such as "22nd".
[[nodiscard]] std::string ordinal(int number);

}  // namespace gridfire::ui
