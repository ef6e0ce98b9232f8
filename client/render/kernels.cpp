#include "client/render/kernels.h"

// SVE's vectors have no size, so they cannot be members.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "client/render/kernels.cpp"
#include <hwy/foreach_target.h>

#include "client/render/kernels/flat-inl.h"
#include "client/render/kernels/patch-inl.h"
#include "client/render/kernels/sky-inl.h"
#include "client/render/kernels/wall-inl.h"
#include "shared/text/words.h"

HWY_BEFORE_NAMESPACE();
namespace gridfire::render::HWY_NAMESPACE {
namespace {

Kernels kernels() { return {hwy::TargetName(HWY_TARGET), kLanes, draw_walls, draw_sky, draw_flat, draw_patch}; }

}  // namespace
}  // namespace gridfire::render::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfire::render {

HWY_EXPORT(kernels);

std::vector<Kernels> available_kernels() {
  std::vector<Kernels> all;
#if (HWY_TARGETS & (HWY_TARGETS - 1)) == 0
  all.push_back(HWY_STATIC_DISPATCH(kernels)());
#else
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::ChosenTarget chosen;
    chosen.Update(target);
    all.push_back(HWY_DISPATCH_TABLE(kernels)[chosen.GetIndex()]());
  }
#endif
  for (Kernels& one : all) {
    one.name = lower_case(one.name);
    if (one.name.starts_with("avx3")) one.name.replace(0, 4, "avx512");
  }
  return all;
}

}  // namespace gridfire::render
#endif
