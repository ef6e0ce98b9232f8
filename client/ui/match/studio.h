// What every screen draws and sounds with. Nothing that is asked of it keeps a frame waiting.
#pragma once

#include <deque>

#include "client/assets/gallery.h"
#include "client/assets/weapons.h"
#include "client/audio/soundscape.h"
#include "client/render/renderer.h"
#include "client/ui/draw/canvas.h"
#include "client/ui/match/pending.h"

namespace gridfire::ui {

/// The weapons, drawn for one size of screen.
struct Kit {
  static constexpr float kSymbolHeight = 20;

  struct Pictures {
    assets::HeldWeapon held;
    render::Image flash;
    render::Image symbol;
  };

  float scale = 0;
  assets::Livery livery{};
  std::array<Pictures, kWeapons.size()> weapons;

  const Pictures& of(Weapon weapon) const { return weapons[static_cast<size_t>(weapon)]; }
};

class Studio {
 public:
  Studio(RunAside run_aside, audio::Soundscape::Play play, int render_threads = 1);

  const RunAside& run_aside() const { return run_aside_; }
  const assets::Gallery& gallery() const { return *gallery_; }
  render::Renderer& renderer() { return renderer_; }
  Canvas canvas(const render::Frame& frame) { return {frame, easel_}; }
  void play(audio::Sound sound, audio::Placement placement = {}) const { play_(sound, placement); }

  /// Each call of it makes one more picture ahead of need, until it returns false.
  std::function<bool()> warm_up_steps() const;

  /// Starts to prepare a map for drawing, and says whether `scenery()` is that map's yet.
  bool prepare(const std::shared_ptr<const Map>& map);

  /// The last that was prepared, or null.
  const std::shared_ptr<const render::Scenery>& scenery() const { return scenery_; }

  /// Null, or in another livery, until it has been made. Valid until the next call.
  const Kit* kit(const Canvas& canvas, assets::Livery livery);

 private:
  RunAside run_aside_;
  audio::Soundscape::Play play_;
  std::shared_ptr<const assets::Gallery> gallery_ = std::make_shared<assets::Gallery>();
  render::Renderer renderer_;
  Easel easel_;
  std::shared_ptr<const Map> wanted_;
  std::shared_ptr<const render::Scenery> scenery_;
  Pending<std::shared_ptr<const render::Scenery>> next_scenery_;
  std::deque<Kit> kits_;  ///< The newest first.
  Pending<Kit> next_kit_;
};

}  // namespace gridfire::ui
