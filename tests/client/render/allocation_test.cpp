#include <atomic>
#include <cstdlib>
#include <new>

#include <gtest/gtest.h>

#include "tests/client/render/stage.h"

namespace {
std::atomic<int> allocations = 0;
}

// Out of line, or the compiler sees `new` paired with `free`.
[[gnu::noinline]] void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}

[[gnu::noinline]] void* operator new(size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

namespace gridfire::render {
namespace {

TEST(Renderer, AllocatesNothingAfterItsFirstFrame) {
  Random random(3);
  const Scenery scenery = test::noisy_scenery(test::patchwork(random, 24, true));
  const Billboard billboard = test::noisy_billboard(random);
  std::vector<Sprite> sprites(500);
  for (Sprite& sprite : sprites) sprite = {&billboard, test::free_spot(scenery.map(), random)};
  Image image(640, 360);
  for (const int threads : {1, 3}) {
    Renderer renderer(threads);
    const int at_first = allocations;
    renderer.draw({scenery}, frame_of(image));
    const int before = allocations;
    ASSERT_GT(before, at_first) << "allocations are counted";
    for (const Sprite& sprite : std::span(sprites).first(100))
      renderer.draw({scenery, {sprite.position, direction(random.angle()), 120}, {}, sprites}, frame_of(image));
    EXPECT_EQ(allocations, before);
  }
}

}  // namespace
}  // namespace gridfire::render
