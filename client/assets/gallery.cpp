#include "client/assets/gallery.h"

#include <array>
#include <mutex>
#include <optional>

#include "client/assets/materials.h"
#include "client/assets/props.h"

namespace gridfire::assets {
namespace {

template <class Value>
class Lazy {
 public:
  /// The first call builds the value from what `make` returns.
  const Value& get(auto&& make) {
    std::call_once(made_, [&] { value_.emplace(make()); });
    return *value_;
  }

 private:
  std::once_flag made_;
  std::optional<Value> value_;
};

/// An array with a lazy value for each member of an enumeration.
template <class Value, size_t Count>
struct Shelf : std::array<Lazy<Value>, Count> {
  const Value& get(auto kind, auto&& make) {
    return (*this)[static_cast<size_t>(kind)].get([&] { return make(kind); });
  }
};

class Prepared {
 public:
  explicit Prepared(const Sprite& sprite)
      : billboard_(sprite.image, sprite.width, sprite.height), elevation_(sprite.elevation), glows_(sprite.glows) {}

  render::Sprite at(Vec2 position) const {
    return {.billboard = &billboard_, .position = position, .lift = elevation_, .full_bright = glows_};
  }

 private:
  render::Billboard billboard_;
  float elevation_;
  bool glows_;
};

/// One pose from one side.
struct Stance {
  Lazy<Figure> figure;
  Shelf<Prepared, kLiveryCount> liveries;
};

}  // namespace

struct Gallery::Store {
  Shelf<render::Texture, kMaterialNames.size()> materials;
  Lazy<render::Image> sky;
  Shelf<Prepared, kPropNames.size()> props;
  Shelf<Prepared, kPickupNames.size()> pickups;
  Shelf<Prepared, kTeamNames.size()> flags;
  std::array<Shelf<Prepared, kEffectFrames>, kEffectCount> effects;
  Lazy<Prepared> shadow;
  std::array<std::array<Stance, kFacingCount>, kPoseCount> stances;

  const Figure& figure(Pose pose, int facing) {
    return stances[static_cast<size_t>(pose)][facing].figure.get([&] { return Figure(pose, facing); });
  }
};

Gallery::Gallery() : store_(std::make_unique<Store>()) {}
Gallery::~Gallery() = default;

render::Artwork Gallery::artwork() const {
  return {[this](Material kind) -> const render::Texture& { return store_->materials.get(kind, material); },
          [this] { return store_->sky.get(sky); }};
}

render::Sprite Gallery::character(Livery livery, Pose pose, Vec2 position, Angle heading, Vec2 eye) const {
  const int facing = facing_seen(heading, angle_of(position - eye));
  Stance& stance = store_->stances[static_cast<size_t>(pose)][facing];
  const Figure& figure = store_->figure(pose, facing);
  return stance.liveries.get(livery, [&](Livery colours) { return figure.painted(colours); }).at(position);
}

render::Sprite Gallery::prop(Prop prop) const { return store_->props.get(prop.kind, assets::prop).at(prop.position); }

render::Sprite Gallery::pickup(Pickup pickup) const {
  return store_->pickups.get(pickup.kind, assets::pickup).at(pickup.position);
}

render::Sprite Gallery::flag(Flag flag) const { return store_->flags.get(flag.team, assets::flag).at(flag.position); }

render::Sprite Gallery::effect(Effect kind, int frame, Vec2 position) const {
  const auto make = [kind](int number) { return assets::effect(kind, number); };
  return store_->effects[static_cast<size_t>(kind)].get(frame, make).at(position);
}

render::Sprite Gallery::shadow(Vec2 position) const { return store_->shadow.get(assets::shadow).at(position); }

void Gallery::add_props(const Layout& layout, Vec2 eye, std::vector<render::Sprite>& sprites) const {
  for (const Prop one : layout.props)
    if (squared(one.position - eye) < squared(layout.view_distance)) sprites.push_back(prop(one));
}

bool Gallery::warm_up(size_t step) const {
  // Says whether the step is among the next `count`, and otherwise counts them off.
  const auto among = [&](size_t count) { return step < count || (step -= count, false); };
  static_assert(Material::sky == Material{0}, "it is no texture");
  if (among(kMaterialNames.size() - 1))
    store_->materials.get(static_cast<Material>(step + 1), material);
  else if (among(kPropNames.size()))
    prop({{}, static_cast<PropKind>(step)});
  else if (among(kPickupNames.size()))
    pickup({{}, static_cast<PickupKind>(step)});
  else if (among(kTeamNames.size()))
    flag({{}, static_cast<Team>(step)});
  else if (among(kEffectCount * kEffectFrames))
    effect(static_cast<Effect>(step / kEffectFrames), static_cast<int>(step % kEffectFrames), {});
  else if (among(kPoseCount * kFacingCount))
    store_->figure(static_cast<Pose>(step / kFacingCount), static_cast<int>(step % kFacingCount));
  else
    return false;
  return true;
}

}  // namespace gridfire::assets
