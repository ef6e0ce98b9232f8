// gridfire-map render and tour.
#include <cstring>

#include <gmock/gmock.h>

#include "maps/formats/png.h"
#include "tests/support/process.h"

namespace gridfire::maps {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

class Viewing : public testing::Test {
 protected:
  test::Finished render(std::vector<std::string> options, const std::string& arena) const {
    options.insert(options.begin(), {"gridfire-map", "render", arena, "--out", folder.path("frame.png")});
    return test::run(options);
  }

  test::Finished tour(std::string_view text, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"gridfire-map", "tour", room, folder.write("tour.txt", text), "--size", "64x48"});
    return test::run(options);
  }

  static void expect_refusal(const test::Finished& done, const std::string& cause) {
    EXPECT_EQ(done.status, 2);
    EXPECT_THAT(done.err, HasSubstr(cause));
    EXPECT_EQ(done.err.find('\n'), done.err.size() - 1) << done.err;
    EXPECT_EQ(done.out, "");
  }

  test::ScratchFolder folder;
  std::string room = folder.write("room.txt", "######\n#....#\n#..#.#\n#....#\n######\n");
};

TEST_F(Viewing, RenderWritesAPictureAndItsDepthsFromTheBottomRowUp) {
  const std::string yard = folder.write("yard.toml", R"(version = 1
ceiling = "sky"
view_distance = 20
grid = '''
######
#..#.#
#....#
######
'''
)");
  const std::string depth = folder.path("depth.pfm");
  ASSERT_EQ(render({"--at", "1.5,2,0", "--size", "40x31", "--fov", "60", "--depth", depth}, yard).status, 0);
  const Picture picture = decode_png(test::read_file(folder.path("frame.png")));
  EXPECT_EQ(picture.width(), 40);
  EXPECT_EQ(picture.height(), 31);

  const std::string header = "Pf\n40 31\n-1.0\n";
  const std::string bytes = test::read_file(depth);
  Grid<float> depths(40, 31);
  ASSERT_EQ(bytes.substr(0, header.size()), header);
  ASSERT_EQ(bytes.size(), header.size() + depths.values().size_bytes());
  std::memcpy(depths.values().data(), &bytes[header.size()], depths.values().size_bytes());
  EXPECT_FLOAT_EQ((depths[{19, 15}]), 1.5) << "the block on the left";
  EXPECT_FLOAT_EQ((depths[{20, 15}]), 3.5) << "the far wall";
  EXPECT_NEAR((depths[{20, 0}]), 1.1547, 1e-4) << "the floor, 15 pixels down at a focal length of 34.64";
  EXPECT_FLOAT_EQ((depths[{20, 30}]), 20) << "the sky";
}

TEST_F(Viewing, RenderRefusesBadFlagsAndPlaces) {
  expect_refusal(render({"--at", "6,2,0"}, room), "the camera at (6, 2) is outside the 6x5 map");
  expect_refusal(render({"--at", "-1e300,2,0"}, room), "outside");
  expect_refusal(render({"--at", "3.5,2.5,0"}, room), "inside a wall");
  expect_refusal(render({"--at", "2,2"}, room), "--at");
  expect_refusal(render({"--at", "2,2,nan"}, room), "--at");
  expect_refusal(render({"--at", "2,2,0", "--fov", "180"}, room), "--fov");
  expect_refusal(render({"--at", "2,2,0", "--size", "0x9"}, room), "--size");
}

TEST_F(Viewing, TourReadsAFileAsPeopleSaveIt) {
  const test::Finished done =
      tour("\xef\xbb\xbf# A walk\r\nCamera\t1.5 1.5 -30\r\n\r\n sprite 2.5, 1.5 # ahead\r\ncamera;4.5;3.5;720",
           {"--json", "--threads", "2", "--passes", "2"});
  EXPECT_EQ(done.status, 0) << done.err;
  EXPECT_THAT(done.out, AllOf(ContainsRegex(R"("ms_per_frame":[0-9.]*[1-9])"), HasSubstr(R"("cameras":2,)")));
}

TEST_F(Viewing, TourNamesTheLineThatIsWrong) {
  expect_refusal(tour("camera 1.5 1.5 0\n\ncamera 1.5 1.5\n"), "tour.txt:3:1: expected 'camera X Y DEGREES'");
  expect_refusal(tour("camera 1.5 1.5 0\nsprite 1 2 3\n"), "tour.txt:2:1: expected");
  expect_refusal(tour("camera 1,5 1,5 0\n"), "tour.txt:1:1: expected");
  expect_refusal(tour("light 1 1\n"), "not 'light 1 1'");
  expect_refusal(tour("camera 1.5 1.5 0\nsprite 9 1\n"), "tour.txt:2:1: the sprite at (9, 1) is outside");
  expect_refusal(tour("sprite 1.5 1.5\n"), "no line 'camera");
  expect_refusal(tour("camera 1.5 1.5 0\n", {"--simd", "mmx"}), "--simd must be one that this processor has");
  expect_refusal(tour("camera 1.5 1.5 0\n", {"--threads", "0"}), "--threads");
}

}  // namespace
}  // namespace gridfire::maps
