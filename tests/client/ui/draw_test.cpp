#include <numeric>

#include <gmock/gmock.h>

#include "client/ui/draw/blend.h"
#include "client/ui/draw/canvas.h"
#include "shared/math/random.h"

namespace gridfire::ui {
namespace {

/// In pixels of full white.
double ink_of(const render::Image& image) {
  const auto add = [](double sum, render::Pixel pixel) { return sum + (pixel & 255) / 255.0; };
  return std::accumulate(image.values().begin(), image.values().end(), 0.0, add);
}

TEST(Blend, MatchesPlainArithmeticAtEveryWidth) {
  Random random(1);
  for (int width = 1; width < 40; ++width) {
    render::Image under(width, 1);
    render::Image over(width, 1);
    for (auto* image : {&under, &over})
      for (Colour& pixel : image->values()) pixel = static_cast<Colour>(random.next());
    const auto tint = static_cast<Colour>(random.next());
    render::Image result = under;
    blend_image(render::frame_of(result), {over.values().data()}, tint);
    for (int x = 0; x < width; ++x) {
      for (const int shift : {0, 8, 16}) {
        const auto part = [](Colour colour, int at) { return (colour >> at & 255) / 255.0; };
        const Colour texel = over.values()[x];
        const double expected = std::lerp(part(under.values()[x], shift), part(texel, shift) * part(tint, shift),
                                          part(texel, 24) * part(tint, 24));
        ASSERT_NEAR(part(result.values()[x], shift), expected, 4 / 255.0) << width;
      }
    }
  }
}

TEST(Polygon, CoversItsArea) {
  Random random(2);
  PolygonFiller filler;
  for (int trial = 0; trial < 200; ++trial) {
    std::array<Point, 3> corners;
    for (Point& corner : corners) corner = point_of({random.between(0_fx, 64_fx), random.between(0_fx, 64_fx)});
    const Point a = corners[1] - corners[0];
    const Point b = corners[2] - corners[0];
    render::Image image(64, 64);
    filler.fill(render::frame_of(image), corners, kWhite);
    ASSERT_NEAR(ink_of(image), std::abs(a.x * b.y - a.y * b.x) / 2, 2);
  }
}

TEST(Polygon, CutByTheFrameIsThatPartOfTheWhole) {
  Random random(3);
  PolygonFiller filler;
  for (int trial = 0; trial < 200; ++trial) {
    std::array<Point, 5> corners;
    for (Point& corner : corners) corner = point_of({random.between(0_fx, 90_fx), random.between(0_fx, 90_fx)});
    render::Image whole(90, 90);
    filler.fill(render::frame_of(whole), corners, kWhite);
    for (Point& corner : corners) corner = corner - Point{30, 30};
    render::Image part(30, 30);
    filler.fill(render::frame_of(part), corners, kWhite);
    part.for_each_position([&](CellPos at) { ASSERT_NEAR(part[at] & 255, (whole[at + CellPos{30, 30}] & 255), 3); });
  }
}

TEST(Canvas, DrawsNothingOutsideItsPart) {
  Easel easel;
  render::Image image(960, 720);
  const Box box{100, 100, 60, 30};
  const Canvas part = Canvas(render::frame_of(image), easel).part(box);
  part.text({-20, 5}, "Gridfire, at some length", display_pen(80));
  part.fade({-50, -50, 400, 400}, kWhite, Edge::top);
  part.disc({0, 0}, 500, kWhite);
  part.image({-5, -5}, render::Image(100, 100, kWhite));
  EXPECT_EQ(ink_of(image), box.width * box.height);
}

TEST(Text, IsSetAfreshAndSharpAtEverySize) {
  Easel easel;
  for (const auto& [width, height] : {std::pair(640, 480), std::pair(1920, 1080), std::pair(3840, 2160)}) {
    render::Image image(width, height);
    const Canvas canvas(render::frame_of(image), easel);
    canvas.text({20, 30}, "HILL", {30});
    const auto solid = std::ranges::count(image.values(), 0xffffffU);
    EXPECT_NEAR(ink_of(image) / canvas.scale() / canvas.scale(), 720, 110) << height;
    EXPECT_GT(static_cast<double>(solid) / ink_of(image), 1 - 0.25 / canvas.scale()) << height;
  }
}

TEST(Text, HasLettersBeyondAsciiAndSurvivesBadBytes) {
  Typeface typeface;
  const Grid<uint8_t> missing = typeface.set("\U000F0000", 20, Cut::plain).coverage;
  for (const char* letter : {"é", "Ж", "λ", "→"}) EXPECT_NE(typeface.set(letter, 20, Cut::plain).coverage, missing);
  EXPECT_EQ(typeface.width("A\xff\xc3", 20, Cut::plain), typeface.width("A", 20, Cut::plain));
}

TEST(Text, WrapsAtSpacesAndBreaksAWordThatIsTooLong) {
  Easel easel;
  render::Image image(960, 720);
  const Canvas canvas(render::frame_of(image), easel);
  Pen pen;
  pen.room = canvas.width_of("ЖЖЖЖ", pen);
  EXPECT_THAT(canvas.wrapped("a b ЖЖЖЖЖЖ\nc", pen), testing::ElementsAre("a b", "ЖЖЖЖ", "ЖЖ", "c"));
  EXPECT_LE(canvas.text({}, "ЖЖЖЖЖЖЖЖ", pen), pen.room);
}

}  // namespace
}  // namespace gridfire::ui
