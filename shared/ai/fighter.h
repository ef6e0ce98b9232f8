// A mind that plays the game: it runs errands, and fights whom it meets.
#pragma once

#include "shared/ai/errands.h"
#include "shared/ai/lookout.h"
#include "shared/ai/mind.h"

namespace gridfire::ai {

class Fighter final : public Mind {
 public:
  Fighter(const Map& map, const Navigation& navigation, Skill skill, uint64_t seed)
      : map_(map), reflexes_(reflexes_of(skill)), seed_(seed), random_(seed), errands_(map, navigation) {}

  Command think(const View& view) override;

 private:
  void listen(const View& view);
  Command travel(const View& view);
  Command engage(const View& view, const SeenPlayer& enemy);
  Buttons footwork(const View& view, Fixed distance);

  const Map& map_;
  Reflexes reflexes_;
  uint64_t seed_;
  Random random_;
  Lookout lookout_;
  Errands errands_;
  std::optional<uint8_t> life_;
  uint8_t hurts_ = 0;
  Angle alarm_;  ///< The bearing of the last shot that it felt or heard.
  int alarm_ticks_ = 0;
  Vec2 believed_;  ///< Where it takes its target to be.
  Fixed tremor_phase_;
  Button strafe_ = Button::left;
  int strafe_ticks_ = 0;
};

}  // namespace gridfire::ai
