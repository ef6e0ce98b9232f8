#include "server/record/recorder.h"

#include <ctime>
#include <utility>

namespace gridfire::server {
namespace {

/// Seconds of play that may wait for the disk.
constexpr size_t kMaxJobs = 30;

protocol::RecordedFrame frame_of(const World& world, const Happenings& happenings) {
  protocol::RecordedFrame frame{world.tick,  {},          world.doors,      world.taken,
                                world.shots, world.round, happenings.kills, happenings.announcements};
  frame.seats.reserve(world.seats.size());
  for (const SeenPlayer& body : world.seats) {
    const Private& own = world.privates[index(body.id)];
    frame.seats.push_back({false, body.condition, body.spawns, own.state, own.vitals});
  }
  for (const PlayerId id : world.present) frame.seats[index(id)].in_play = true;
  return frame;
}

}  // namespace

Recorder::Recorder(Archive archive, std::string server_name, Journal journal)
    : archive_(std::move(archive)),
      server_name_(std::move(server_name)),
      journal_(std::move(journal)),
      writer_([this] { write_jobs(); }) {}

Recorder::~Recorder() {
  hand_over();
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  changed_.notify_one();
  writer_.join();
}

void Recorder::record(const Match& match) {
  // Nothing is kept while no one is in play, so a refused visitor leaves no file.
  if (match.history().newest().present.empty()) return;
  if (std::exchange(round_number_, match.round_number()) != match.round_number()) {
    hand_over();
    job_ = {match.arena(), std::time(nullptr)};
    given_up_ = false;
  }
  if (given_up_) return;
  note_players(match.roster());
  job_.reel.frames.push_back(frame_of(match.history().newest(), match.happenings()));
  if (job_.reel.frames.size() == protocol::kFramesInReel) hand_over();
}

void Recorder::note_players(const Roster& roster) {
  for (const PlayerId id : roster.ranking()) {
    if (listed_[index(id)]) continue;
    listed_.set(index(id));
    job_.reel.players.push_back(roster[id].score_row());
  }
}

void Recorder::hand_over() {
  listed_.reset();
  if (job_.reel.frames.empty()) return;
  const std::scoped_lock lock(mutex_);
  given_up_ = jobs_.size() >= kMaxJobs;
  if (given_up_)
    journal_({"recording_stopped", {{"error", "the disk is too slow"}}});
  else
    jobs_.push_back(std::move(job_));
  job_ = {};
  changed_.notify_one();
}

void Recorder::write_jobs() {
  for (;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return closing_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    try {
      if (job.arena)
        journal_(
            {"recording",
             {{"file", archive_.begin({server_name_, job.arena->name, job.started}, job.arena->packed).string()}}});
      archive_.append(job.reel);
    } catch (const std::runtime_error& error) {
      journal_({"recording_stopped", {{"error", error.what()}}});
    }
  }
}

}  // namespace gridfire::server
