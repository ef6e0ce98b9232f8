// The game's pictures, prepared for the renderer. Each is made once, when it is first wanted, by whichever thread
// wants it.
#pragma once

#include <memory>
#include <vector>

#include "client/assets/character.h"
#include "client/assets/effects.h"
#include "client/render/scene.h"

namespace gridfire::assets {

/// It must outlive the sceneries and sprites that come from it.
class Gallery {
 public:
  Gallery();
  ~Gallery();
  Gallery(const Gallery&) = delete;
  Gallery& operator=(const Gallery&) = delete;

  render::Artwork artwork() const;

  /// A trooper at `position` who looks along `heading`, as seen from `eye`.
  render::Sprite character(Livery livery, Pose pose, Vec2 position, Angle heading, Vec2 eye) const;
  render::Sprite prop(Prop prop) const;
  render::Sprite pickup(Pickup pickup) const;
  render::Sprite flag(Flag flag) const;
  render::Sprite effect(Effect kind, int frame, Vec2 position) const;
  render::Sprite shadow(Vec2 position) const;

  /// Appends the props that are within the map's view distance of `eye`.
  void add_props(const Layout& layout, Vec2 eye, std::vector<render::Sprite>& sprites) const;

  /// Does the slow part of making one picture, so that no frame has to. Count `step` up from zero until it is false.
  bool warm_up(size_t step) const;

 private:
  struct Store;
  std::unique_ptr<Store> store_;
};

}  // namespace gridfire::assets
