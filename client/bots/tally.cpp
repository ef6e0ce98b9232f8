#include "client/bots/tally.h"

#include <algorithm>

namespace gridfire::bots {

Counts& Counts::operator+=(const Counts& other) {
  played += other.played;
  for (const auto sum :
       {&Counts::snapshots, &Counts::ticks, &Counts::commanded_ticks, &Counts::unsteady_ticks, &Counts::players_seen,
        &Counts::corrections, &Counts::down_bytes, &Counts::up_bytes, &Counts::shots, &Counts::kills})
    this->*sum += other.*sum;
  for (size_t i = 0; i < kTimingCount; ++i) {
    timings[i].sum += other.timings[i].sum;
    timings[i].samples += other.timings[i].samples;
  }
  return *this;
}

int Attendance::count(Fate fate) const {
  int total = 0;
  for (const auto& [failure, occurrences] : failures) total += failure.fate == fate ? occurrences.count : 0;
  return total;
}

Attendance& Attendance::operator+=(const Attendance& other) {
  connected += other.connected;
  rejoined += other.rejoined;
  for (const auto& [failure, occurrences] : other.failures)
    failures.try_emplace(failure, Occurrences{0, occurrences.message}).first->second.count += occurrences.count;
  for (const auto& [server, venue] : other.venues) {
    Venue& known = venues.try_emplace(server, venue).first->second;
    known.maps.insert(venue.maps.begin(), venue.maps.end());
    if (!venue.mode.empty()) known.mode = venue.mode;
  }
  return *this;
}

void Tally::record(size_t seat, Timing timing, Duration duration) {
  timings[static_cast<size_t>(timing)].add(duration);
  Counts::Mean& mean = clients[seat].timings[static_cast<size_t>(timing)];
  mean.sum += duration;
  ++mean.samples;
}

void Tally::forget_play() {
  static_assert(Timing::join == Timing{0});
  for (Counts& counts : clients) counts = {.timings = {counts.timings[0]}};
  std::fill(timings.begin() + 1, timings.end(), Histogram());
  lateness = {};
}

Tally& Tally::operator+=(const Tally& other) {
  clients.resize(std::max(clients.size(), other.clients.size()));
  for (size_t seat = 0; seat < other.clients.size(); ++seat) clients[seat] += other.clients[seat];
  for (size_t i = 0; i < kTimingCount; ++i) timings[i] += other.timings[i];
  attendance += other.attendance;
  lateness += other.lateness;
  return *this;
}

}  // namespace gridfire::bots
