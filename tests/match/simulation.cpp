#include "tests/match/simulation.h"

#include <algorithm>
#include <utility>

#include "maps/formats/load.h"
#include "maps/generator/furnish.h"

namespace gridfire::test {
namespace {

constexpr Duration kStep = 2ms;

/// Three seconds before the counter wraps, so that every test crosses that.
constexpr Tick kFirstTick{UINT32_MAX - 3 * kTicksPerSecond};

}  // namespace

Simulation::Simulation(server::Options options, std::optional<Layout> layout, uint64_t seed)
    : layout_(std::move(layout)),
      random_(seed),
      server_(
          options, load(options.maps[0]),
          [this](const std::string& name) {
            return std::async(std::launch::deferred, [this, name] { return load(name); });
          },
          [this](const server::Event& event) { journal.push_back(event); }, seed, kFirstTick),
      gate_(server_, protocol::KeyPair::from_secret({1}), [this](const protocol::Path& path, ByteView datagram) {
        to_players_.emplace_back(path, Bytes(datagram.begin(), datagram.end()));
      }) {}

server::ArenaPtr Simulation::load(const std::string& name) {
  if (!layout_) return std::make_shared<server::Arena>(name, maps::load_map(name, random_.next()));
  Layout layout = *layout_;
  layout.title = name;
  Map map(std::move(layout));
  maps::furnish(map);
  return std::make_shared<server::Arena>(name, std::move(map));
}

SimulatedPlayer& Simulation::dial(client::DialPlan plan) {
  SimulatedPlayer& player = players.emplace_back();
  const auto number = static_cast<uint16_t>(players.size());
  player.path.remote = {protocol::Ip::from_v4({192, 0, 2, static_cast<uint8_t>(number)}), number};
  redial(player, std::move(plan));
  return player;
}

SimulatedPlayer& Simulation::join(const std::string& name, protocol::LinkConditions conditions) {
  return dial({.join = {name}, .conditions = conditions});
}

void Simulation::redial(SimulatedPlayer& player, client::DialPlan plan) {
  // The seed's low bits are the first command's number, which should wrap too.
  plan.seed = random_.next() << 32 | (UINT32_MAX - 100);
  const client::Observer observer{[&player](const protocol::Notice& notice) {
                                    player.notices.push_back(notice);
                                    if (player.observer.on_notice) player.observer.on_notice(notice);
                                  },
                                  [&player](const Discharge& shot) {
                                    ++player.shots;
                                    if (player.observer.on_own_shot) player.observer.on_own_shot(shot);
                                  },
                                  [&player](const client::SnapshotNews& news) {
                                    player.snapshots.push_back(news);
                                    player.corrections += news.corrected ? 1 : 0;
                                    if (player.observer.on_snapshot) player.observer.on_snapshot(news);
                                  }};
  const auto send = [this, &player](ByteView datagram) {
    if (!player.cut_off) gate_.receive(player.path, datagram, now_);
  };
  player.link.emplace(std::move(plan), maps, send, observer, now_);
}

server::Player& Simulation::seat_of(SimulatedPlayer& player) {
  return const_cast<server::Roster&>(match().roster())[player.view().vitals.id];
}

void Simulation::run(Duration duration) {
  run_until([] { return false; }, duration);
}

bool Simulation::run_until(const std::function<bool()>& done, Duration patience) {
  for (const Time end = now_ + patience; !done(); step(end))
    if (now_ >= end) return false;
  return true;
}

void Simulation::step(Time no_later_than) {
  now_ = std::min({now_ + kStep, next_tick_, no_later_than});
  if (now_ == next_tick_) {
    next_tick_ += kTickDuration;
    if (!server_.idle()) server_.tick(now_);
    gate_.update(now_);
  }
  for (; !to_players_.empty(); to_players_.pop_front()) {
    const auto& [path, datagram] = to_players_.front();
    const auto player = std::ranges::find(players, path, &SimulatedPlayer::path);
    if (player == players.end() || player->cut_off || datagram.size() > player->widest_datagram) continue;
    player->largest_datagram = std::max(player->largest_datagram, datagram.size());
    player->link->receive(datagram, now_);
  }
  for (SimulatedPlayer& player : players) update(player);
}

void Simulation::update(SimulatedPlayer& player) {
  if (player.profile && player.playing() && player.mind_map != player.client().stored_map()) {
    player.mind_map = player.client().stored_map();
    player.mind =
        ai::make_mind(*player.profile, *player.mind_map->map(), player.mind_map->navigation(), random_.next());
    player.pilot = client::pilot_of(*player.mind);
  }
  if (!player.by_hand) player.link->update(now_, player.pilot);
}

Layout hall(int side) { return {.cells = {side, side}}; }

}  // namespace gridfire::test
