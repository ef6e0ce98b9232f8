// Records each round to a file. The tick thread only copies; another thread compresses and writes, so a slow or full
// disk stops the recording and never the match.
#pragma once

#include <bitset>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/match/match.h"
#include "server/net/journal.h"
#include "server/record/archive.h"

namespace gridfire::server {

class Recorder {
 public:
  /// `journal` is called from the writing thread too.
  Recorder(Archive archive, std::string server_name, Journal journal);

  /// Writes all that it has.
  ~Recorder();

  /// Call it after each tick.
  void record(const Match& match);

 private:
  struct Job {
    ArenaPtr arena;  ///< If set, this reel begins a file.
    int64_t started = 0;
    protocol::Reel reel;
  };

  void note_players(const Roster& roster);
  void hand_over();
  void write_jobs();

  Archive archive_;
  std::string server_name_;
  Journal journal_;

  int round_number_ = 0;
  bool given_up_ = false;  ///< On this round.
  Job job_;
  std::bitset<kMaxPlayers> listed_;  ///< In the reel that is being filled.

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;
  bool closing_ = false;
  std::thread writer_;
};

}  // namespace gridfire::server
