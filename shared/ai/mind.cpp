#include "shared/ai/mind.h"

#include "shared/ai/fighter.h"
#include "shared/ai/roam.h"
#include "shared/ai/sensor.h"
#include "shared/ai/wander.h"

namespace gridfire::ai {
namespace {

class Idle final : public Mind {
 public:
  Command think(const View& view) override { return {view.self.facing}; }
};

}  // namespace

std::unique_ptr<Mind> make_mind(Profile profile, const Map& map, const Navigation& navigation, uint64_t seed,
                                Skill skill) {
  switch (profile) {
    case Profile::fight: return std::make_unique<Fighter>(map, navigation, skill, seed);
    case Profile::roam: return std::make_unique<Roam>(map, navigation, seed);
    case Profile::sensor: return std::make_unique<Sensor>(map, seed);
    case Profile::wander: return std::make_unique<Wander>(seed);
    case Profile::idle: break;
  }
  return std::make_unique<Idle>();
}

}  // namespace gridfire::ai
