// Hands Game to JavaScript. Only Emscripten compiles this file, so it holds no logic.
#include <emscripten/bind.h>
#include <packed_maps.inc>

#include "client/web/game.h"

namespace gridfire::embedded {
std::string_view font();
}

namespace gridfire::web {
namespace {

using emscripten::val;

/// A typed array on the module's own memory.
template <class Value>
val view_of(std::span<const Value> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()));
}

std::unique_ptr<Game> make_game(const val& page, const std::string& kept) {
  return std::make_unique<Game>(Socket{[page](const std::string& target) { page.call<void>("open", target); },
                                       [page](ByteView packet) { page.call<void>("send", view_of(packet)); },
                                       [page] { page.call<void>("close"); }},
                                embedded::packed_maps(), kept,
                                [page](const std::string& text) { page.call<void>("trouble", text); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(gridfire) {
  emscripten::function(
      "font", +[] { return view_of(bytes_of(embedded::font())); });
  emscripten::constant("sampleRate", audio::kSampleRate);
  emscripten::value_object<State>("State")
      .field("inMatch", &State::in_match)
      .field("hasPicture", &State::has_picture)
      .field("capturesMouse", &State::captures_mouse)
      .field("wantsText", &State::wants_text)
      .field("fullscreen", &State::fullscreen)
      .field("renderScale", &State::render_scale)
      .field("framesWanted", &State::frames_wanted);
  emscripten::class_<Game>("Game")
      .constructor(&make_game)
      .function("join", &Game::join)
      .function("explore", &Game::explore)
      .function(
          "mapNames", +[](const Game& game) { return val::array(game.map_names()); })
      .function("onOpen", &Game::on_open)
      .function("onMessage", &Game::on_message)
      .function("onClose", &Game::on_close)
      .function("key", &Game::key)
      .function("act", &Game::act)
      .function("type", &Game::type)
      .function("turn", &Game::turn)
      .function("point", &Game::point)
      .function("tilt", &Game::tilt)
      .function("loseFocus", &Game::lose_focus)
      .function("setTouch", &Game::set_touch)
      .function("setFullscreen", &Game::set_fullscreen)
      .function("update", &Game::update)
      .function("work", &Game::work)
      .function(
          "draw", +[](Game& game, int width, int height) { return view_of(game.draw(width, height)); })
      .function(
          "mix", +[](Game& game, int frames) { return view_of(game.mix(frames)); })
      .function("state", &Game::state)
      .function("name", &Game::name)
      .function("preferences", &Game::preferences);
}

}  // namespace gridfire::web
