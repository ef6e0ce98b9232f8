#include "client/bots/squad.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gridfire::bots {
namespace {

using namespace std::chrono_literals;

/// However short the ramp, bots dial at least this far apart, so that their greetings fit a stock socket buffer.
constexpr Duration kDialSpacing = 500us;

/// Between a bot's leaving and its replacement's dialling: time for the server to free the place.
constexpr Duration kVacancy = 300ms;

constexpr Duration kSilent = 2s;

}  // namespace

Census& Census::operator+=(const Census& other) {
  awaited += other.awaited;
  playing += other.playing;
  silent += other.silent;
  failed += other.failed;
  return *this;
}

Squad::Squad(const Plan& plan, size_t first_seat, client::MapStore& maps, Time start)
    : plan_(plan), maps_(maps), random_(~plan.seed + first_seat) {
  tally_.clients.resize(plan.count);
  const Duration spacing = std::max(plan.ramp / plan.count, kDialSpacing);
  // Each seat draws the same seed however many threads there are.
  Random seeds(plan.seed);
  for (int seat = 0; seat < plan.count; ++seat) {
    const Bot::Ticket ticket{static_cast<size_t>(seat), seeds.next()};
    if (ticket.seat % plan.threads != first_seat) continue;
    turns_.emplace(start + seat * spacing, seats_.size());
    seats_.push_back({ticket});
  }
}

Time Squad::serve(const std::function<Time()>& clock) {
  const Time began = clock();
  churn(began);
  while (!turns_.empty() && turns_.top().first <= began) {
    const auto [due, index] = turns_.top();
    turns_.pop();
    const Time now = clock();
    tally_.lateness.add(now - due);
    Seat& seat = seats_[index];
    if (const std::optional<Time> next = take_turn(seat, now))
      turns_.emplace(std::max(*next, now + 1ns), index);
    else
      seat = {.failed = true};
  }
  return turns_.empty() ? began + 1s : turns_.top().first;
}

std::optional<Time> Squad::take_turn(Seat& seat, Time now) {
  if (seat.to_be_replaced) {
    seat = {{seat.ticket.seat, Random(seat.ticket.seed).next(), true}};
    return now + kVacancy;
  }
  try {
    if (!seat.bot) seat.bot = std::make_unique<Bot>(plan_, seat.ticket, maps_, tally_, now);
  } catch (const std::runtime_error& error) {
    tally_.attendance += {.failures = {{{Fate::unstarted, "no_socket", plan_.server_of(seat.ticket.seat)},
                                        {1, std::string("This machine gave no socket: ") + error.what() + "."}}}};
    return std::nullopt;
  }
  return seat.bot->update(now);
}

void Squad::start_churn(Time now) {
  if (plan_.churn > 0 && !seats_.empty()) next_churn_ = now + Duration(random_.below(churn_interval().count()));
}

Duration Squad::churn_interval() const {
  return scaled(1s, plan_.count / (plan_.churn * static_cast<double>(seats_.size())));
}

void Squad::churn(Time now) {
  for (; next_churn_ <= now; next_churn_ += churn_interval()) {
    const size_t first = random_.below(seats_.size());
    for (size_t step = 0; step < seats_.size(); ++step) {
      Seat& seat = seats_[(first + step) % seats_.size()];
      if (seat.bot && seat.bot->joined() && !std::exchange(seat.to_be_replaced, true)) break;
    }
  }
}

void Squad::count_silence(Time now) {
  for (const Seat& seat : seats_)
    if (seat.bot) seat.bot->count_silence(now);
}

Tally Squad::take_tally() { return std::exchange(tally_, {.clients = std::vector<Counts>(plan_.count)}); }

Census Squad::census(Time now) const {
  Census census;
  for (const Seat& seat : seats_) {
    if (seat.failed) {
      ++census.failed;
    } else if (seat.bot && seat.bot->joined()) {
      ++census.playing;
      census.silent += seat.bot->silence(now) > kSilent + plan_.conditions.stall ? 1 : 0;
    } else if (!seat.ticket.replaces) {
      ++census.awaited;
    }
  }
  return census;
}

bool Squad::dismiss(size_t count) {
  turns_ = {};
  next_churn_ = Time::max();
  seats_.resize(seats_.size() - std::min(count, seats_.size()));
  return !seats_.empty();
}

}  // namespace gridfire::bots
