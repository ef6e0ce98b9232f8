#include "client/assets/materials.h"

#include <stdexcept>

#include "client/assets/metalwork.h"
#include "client/assets/stonework.h"

namespace gridfire::assets {
namespace {

Relief relief_of(Material kind) {
  switch (kind) {
    case Material::concrete: return stonework::concrete();
    case Material::brick: return stonework::brick();
    case Material::stone: return stonework::stone();
    case Material::sandstone: return stonework::sandstone();
    case Material::rock: return stonework::rock();
    case Material::moss: return stonework::moss();
    case Material::wood: return stonework::wood();
    case Material::marble: return stonework::marble();
    case Material::tile: return stonework::tile();
    case Material::sand: return stonework::sand();
    case Material::grass: return stonework::grass();
    case Material::crate: return metalwork::crate();
    case Material::steel: return metalwork::steel();
    case Material::panel: return metalwork::panel();
    case Material::circuit: return metalwork::circuit();
    case Material::hazard: return metalwork::hazard();
    case Material::grate: return metalwork::grate();
    case Material::lamp: return metalwork::lamp();
    case Material::door: return metalwork::door();
    case Material::orange: return metalwork::orange();
    case Material::blue: return metalwork::blue();
    case Material::sky: break;
  }
  throw std::invalid_argument("not a built-in material");
}

}  // namespace

render::Image material(Material kind) { return relief_of(kind).baked(); }

}  // namespace gridfire::assets
