#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "client/audio/soundscape.h"
#include "tests/support/worlds.h"

namespace gridfire::audio {
namespace {

using test::point;
using testing::ElementsAre;
using testing::IsEmpty;

/// The energy in each ear over a second.
std::array<double, 2> listen(Mixer& mixer) {
  std::vector<float> stereo(2 * kSampleRate);
  mixer.mix(stereo);
  std::array<double, 2> energy{};
  for (size_t i = 0; i < stereo.size(); ++i) energy[i % 2] += stereo[i] * stereo[i];
  EXPECT_LE(std::ranges::max(stereo), 1);
  return energy;
}

std::array<double, 2> shot_from(Vec2 source, Angle facing) {
  const Map map(test::drawn({"........#...", "............", "............", "............"}));
  Mixer mixer;
  Soundscape([&](Sound sound, Placement placement) { mixer.play(sound, placement); })
      .hear(map,
            {.self = {point(5, 0.5)}, .others = {{.id = PlayerId{1}, .position = source}}, .shots = {{PlayerId{1}}}},
            facing, {});
  return listen(mixer);
}

TEST(Sounds, EachIsAudibleAndStartsAndEndsWithoutAClick) {
  for (size_t sound = 0; sound < kSoundCount; ++sound) {
    const Clip clip = make_clip(static_cast<Sound>(sound));
    ASSERT_TRUE(std::ranges::all_of(clip, [](float sample) { return std::abs(sample) <= 1; })) << sound;
    EXPECT_GT(std::ranges::max(clip), 0.05) << sound;
    EXPECT_LT(std::abs(clip.front()) + std::abs(clip.back()), 0.002) << sound;
  }
}

TEST(Soundscape, AShotComesFromItsSideAndIsQuieterFarOffOrBehindAWall) {
  const auto right = shot_from(point(5, 3.5), 0_deg);
  const auto left = shot_from(point(5, 3.5), 180_deg);
  EXPECT_GT(right[1], 10 * right[0]);
  EXPECT_GT(left[0], 10 * left[1]);
  const double far = shot_from(point(0.5, 0.5), 180_deg)[0];
  EXPECT_LT(far, shot_from(point(4, 0.5), 180_deg)[0] * 0.6);
  EXPECT_LT(shot_from(point(9.5, 0.5), 0_deg)[0], far * 0.6);
}

TEST(Mixer, ACrowdNeverClipsAndVolumeZeroIsSilent) {
  Mixer mixer;
  for (int i = 0; i < 100; ++i) mixer.play(Sound::shotgun);
  EXPECT_GT(listen(mixer)[0], 0);
  mixer.play(Sound::rail);
  mixer.set_volume(0);
  EXPECT_EQ(listen(mixer)[0], 0);
}

TEST(Soundscape, EachChangeSoundsOnce) {
  const Map map(test::drawn({"..|.."}));
  std::vector<Sound> played;
  Soundscape soundscape([&](Sound sound, Placement /*placement*/) { played.push_back(sound); });
  View view{.self = {point(1, 0.5)},
            .vitals = {.team = Team::blue, .health = 50},
            .round = {Mode::capture_the_flag, Phase::playing}};
  const auto hear = [&] {
    for (int frame = 0; frame < 2; ++frame) soundscape.hear(map, view, {}, {++view.tick});
    return std::exchange(played, {});
  };
  EXPECT_THAT(hear(), IsEmpty());
  view.vitals.health = 85;
  ++view.vitals.hits;
  EXPECT_THAT(hear(), ElementsAre(Sound::hit, Sound::health));
  view.doors.approach(map, view.self.position, view.tick);
  EXPECT_THAT(hear(), ElementsAre(Sound::door));
  ++view.round.side(Team::orange).score;
  EXPECT_THAT(hear(), ElementsAre(Sound::bad_news));
  ++view.self.life;
  EXPECT_THAT(hear(), ElementsAre(Sound::death));
}

}  // namespace
}  // namespace gridfire::audio
