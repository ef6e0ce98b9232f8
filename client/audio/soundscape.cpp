#include "client/audio/soundscape.h"

#include <algorithm>
#include <numeric>

#include "shared/world/cast.h"

namespace gridfire::audio {
namespace {

constexpr int kTicksPerFootstep = 19;

/// Distances in cells at which a sound has half its gain.
constexpr float kLoud = 7;
constexpr float kQuiet = 2.5F;

constexpr float kInaudible = 0.15F;

Placement from_bearing(Angle relative, float gain, bool muffled) {
  const Vec2 way = direction(relative) * 1_fx;
  return {gain, way.y.to_float(), muffled || way.x < -0.5_fx};
}

bool steps(PlayerId id, const View& before, const View& view) {
  const auto stride = [&](Tick tick) { return (tick.raw + 7 * static_cast<uint32_t>(id)) / kTicksPerFootstep; };
  return stride(before.tick) != stride(view.tick);
}

int total_ammo(const Arms& arms) { return std::accumulate(arms.ammo.begin(), arms.ammo.end(), 0); }

}  // namespace

struct Soundscape::Ear {
  const Map& map;
  Doors doors;
  Vec2 position;
  Angle facing;
  const Play& play;

  void sound_at(Vec2 source, Sound sound, float half_gain_at) const {
    const Vec2 offset = source - position;
    const float gain = 1 / (1 + length(offset).to_float() / half_gain_at);
    if (gain < kInaudible) return;
    // Just short of the source, which may be a door.
    const bool hidden = !in_sight(map, doors, position, lerp(position, source, 15, 16));
    play(sound, from_bearing(angle_of(offset) - facing, hidden ? gain * 0.7F : gain, hidden));
  }
};

void Soundscape::hear(const Map& map, const View& view, Angle facing, Moment doors_at) {
  const Ear ear{map, view.doors.at(doors_at), view.self.position, facing, play_};
  hear_shots(ear, view);
  if (last_ && last_->vitals.id == view.vitals.id) {
    hear_self(*last_, view);
    hear_others(ear, *last_, view);
    hear_doors(ear, view, doors_at);
    hear_round(last_->round, view);
  }
  last_ = view;
  last_doors_at_ = doors_at;
}

void Soundscape::hear_shots(const Ear& ear, const View& view) {
  for (const Shot shot : view.shots) {
    if (shot.shooter == view.vitals.id)
      own_shot(shot.weapon);
    else if (const SeenPlayer* shooter = find_player(view.others, shot.shooter))
      ear.sound_at(shooter->position, static_cast<Sound>(shot.weapon), kLoud);
  }
  for (const Noise noise : view.noises)
    play_(static_cast<Sound>(noise.weapon),
          from_bearing(noise.bearing - ear.facing, 0.12F * static_cast<float>(noise.loudness + 1), true));
}

void Soundscape::hear_self(const View& before, const View& view) {
  const auto when = [&](bool happened, Sound sound) {
    if (happened) play_(sound, {});
  };
  when(view.vitals.hits != before.vitals.hits, Sound::hit);
  if (view.self.life != before.self.life) return play_(view.self.alive() ? Sound::spawn : Sound::death, {});
  when(view.vitals.hurts != before.vitals.hurts, Sound::pain);
  when(view.vitals.health > before.vitals.health, Sound::health);
  when(view.vitals.armour > before.vitals.armour, Sound::armour);
  when(total_ammo(view.self.arms) > total_ammo(before.self.arms), Sound::ammo);
  when(view.self.arms.weapon != before.self.arms.weapon, Sound::weapon_switch);
  when(steps(view.vitals.id, before, view) && length(view.self.velocity) > kRunSpeed / 2, Sound::footstep);
}

void Soundscape::hear_others(const Ear& ear, const View& before, const View& view) {
  for (const SeenPlayer& other : view.others) {
    const SeenPlayer* was = find_player(before.others, other.id);
    if (was == nullptr) continue;
    if (other.spawns != was->spawns)
      ear.sound_at(other.position, Sound::spawn, kQuiet);
    else if (other.condition == Condition::dead && was->condition != Condition::dead)
      ear.sound_at(other.position, Sound::death, kLoud);
    else if (other.position != was->position && steps(other.id, before, view))
      ear.sound_at(other.position, Sound::footstep, kQuiet);
  }
}

void Soundscape::hear_doors(const Ear& ear, const View& view, Moment doors_at) {
  const auto passed = [&](Tick tick) { return last_doors_at_.tick < tick && tick <= doors_at.tick; };
  for (const DoorMotion door : view.doors.motions()) {
    // Another player's door has already begun to open when word of it comes.
    const bool opens = last_->doors.at(last_doors_at_).openness(door.cell) == 0_fx &&
                       ear.doors.openness(door.cell) > 0_fx && doors_at.tick - door.opens < 2 * kDoorSlideTicks;
    if (opens || passed(door.shut - kDoorSlideTicks + 1)) ear.sound_at(centre_of(door.cell), Sound::door, kQuiet);
  }
}

void Soundscape::hear_round(const Round& before, const View& view) {
  const Round& round = view.round;
  if (round.phase != before.phase) {
    if (round.phase == Phase::playing) play_(Sound::round_start, {});
    const bool lost =
        round.has_teams() && round.side(view.vitals.team).score < round.side(opponent(view.vitals.team)).score;
    if (round.phase == Phase::results) play_(lost ? Sound::bad_news : Sound::good_news, {});
    return;
  }
  if (round.mode != Mode::capture_the_flag || before.mode != round.mode) return;
  for (const Team team : kTeams) {
    const FlagPlace flag = round.side(team).flag;
    if (round.side(opponent(team)).score > before.side(opponent(team)).score)
      play_(team == view.vitals.team ? Sound::bad_news : Sound::good_news, {});
    else if (flag != before.side(team).flag && flag != FlagPlace::dropped)
      play_(flag == FlagPlace::home ? Sound::flag_returned : Sound::flag_taken, {});
  }
}

}  // namespace gridfire::audio
