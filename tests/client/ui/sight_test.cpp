// The minimap, the names and the inspector are no cheat: what is out of sight changes no pixel.
#include <gtest/gtest.h>

#include "client/ui/match/match_screen.h"
#include "tests/support/worlds.h"

namespace gridfire::ui {
namespace {

using test::point;

/// The player stands at (4.5, 2.5) and looks along +x.
Layout rooms() {
  Layout layout = test::drawn({
      "....................",
      "....................",
      "....................",
      "....................",
      "####################",
      ".......|............",
  });
  layout.view_distance = 8_fx;
  return layout;
}

class Sight : public testing::TestWithParam<std::vector<Action>> {
 protected:
  render::Image seen(const std::function<void(View&)>& arrange, const Layout& layout = rooms()) {
    const render::Scenery scenery(std::make_shared<Map>(layout), studio_.gallery().artwork());
    MatchScreen screen(studio_, preferences_);
    screen.on_notice(protocol::Stage{}, {});
    screen.on_notice(protocol::Name{PlayerId{1}, "Enemy"}, {});
    for (const Action action : GetParam()) screen.inspector().act(action);
    client::Picture picture{.view = {.self = {.position = point(4.5, 2.5)}}, .doors_at = {Tick{100}}};
    arrange(picture.view);
    render::Image image(480, 360);
    // The first asks for the weapons, which are there for the second.
    for (int frame = 0; frame < 2; ++frame)
      screen.draw(studio_.canvas(render::frame_of(image)), scenery, picture, Angle{}, {}, {});
    return image;
  }

  render::Image seen_with_enemy(Vec2 position, const Layout& layout = rooms()) {
    return seen([&](View& view) { view.others = {{.id = PlayerId{1}, .position = position}}; }, layout);
  }

  render::Image seen_alone(const Layout& layout = rooms()) {
    return seen([](View& /*view*/) {}, layout);
  }

 private:
  Preferences preferences_;
  Studio studio_{[](const std::function<void()>& job) { job(); }, [](audio::Sound, audio::Placement) {}};
};

TEST_P(Sight, ShowsOnlyThoseWhomThePlayerCouldSeeByTurning) {
  const render::Image alone = seen_alone();
  EXPECT_TRUE(seen_with_enemy(point(1.5, 2.5)) != alone) << "behind the player, in the open";
  EXPECT_TRUE(seen_with_enemy(point(4.5, 5.5)) == alone) << "behind a wall";
  EXPECT_TRUE(seen_with_enemy(point(12.7, 2.5)) == alone) << "past the view distance";

  Layout screened = rooms();
  screened.walls = {{{point(7, 1), point(7, 4)}}};
  EXPECT_TRUE(seen_with_enemy(point(7.4, 2.5), screened) == seen_alone(screened)) << "under the crosshair, but hidden";
}

TEST_P(Sight, ShowsNoOneThroughTheInnerCornerOfThinWalls) {
  Layout layout = rooms();
  layout.walls = {{{point(9, 0), point(9, 2.75), point(2, 2.75)}}};
  EXPECT_TRUE(seen_with_enemy(point(9.25, 2.73), layout) == seen_alone(layout));
}

TEST_P(Sight, ShowsNoDoorThatOpensOutOfSight) {
  EXPECT_TRUE(seen([](View& view) { view.doors.set({{7, 5}, Tick{0}, Tick{200}}); }) == seen_alone());
}

TEST_P(Sight, ShowsNoWallPastTheViewDistance) {
  const auto with_block = [&](CellPos cell) {
    Layout layout = rooms();
    layout.cells[cell].kind = CellKind::solid;
    return seen_alone(layout);
  };
  EXPECT_TRUE(with_block({13, 2}) == seen_alone());
  EXPECT_TRUE(with_block({11, 2}) != seen_alone());
}

INSTANTIATE_TEST_SUITE_P(Views, Sight,
                         testing::Values(std::vector<Action>{}, std::vector{Action::split_view},
                                         std::vector{Action::crossings, Action::all_round, Action::depth_view,
                                                     Action::farther, Action::farther, Action::wider}));

TEST(Effects, AHitLooksNoLargerOnThePlayerThanTwoCellsAway) {
  const Map map(rooms());
  const assets::Gallery gallery;
  const Vec2 eye = point(4.5, 2.5);
  const auto size_of_hit_on = [&](Vec2 victim) {
    Effects effects;
    effects.add_shot(map, {}, {point(12, 2.5), Angle::from_degrees(180), Weapon::rifle}, {},
                     std::array{SeenPlayer{.position = victim}}, {});
    std::vector<render::Sprite> sprites;
    effects.add_sprites(gallery, eye, {}, sprites);
    return sprites.at(0).scale / length(sprites.at(0).position - eye).to_float();
  };
  EXPECT_LT(size_of_hit_on(eye), 1.05F * size_of_hit_on(point(5.9, 2.5)));
}

TEST(Inspector, ChangesTheLensWithinLimitsAndPutsItBackAsItShuts) {
  const Map map(rooms());
  Inspector inspector;
  const auto after = [&](std::initializer_list<Action> actions, int times) {
    for (int time = 0; time < times; ++time)
      for (const Action action : actions) inspector.act(action);
    render::Camera camera;
    inspector.adjust(camera, map, 960);
    return std::tuple(camera.field_of_view, camera.rays, camera.view_distance.floor());
  };
  EXPECT_EQ(after({Action::split_view, Action::wider, Action::fewer_rays, Action::nearer}, 1), std::tuple(95, 480, 6));
  EXPECT_EQ(after({Action::wider, Action::fewer_rays, Action::nearer}, 50), std::tuple(160, 7, 2));
  EXPECT_EQ(after({Action::narrower, Action::more_rays, Action::farther}, 50), std::tuple(20, 960, 8));
  EXPECT_EQ(after({Action::split_view}, 1), std::tuple(90, 960, 8));
}

}  // namespace
}  // namespace gridfire::ui
