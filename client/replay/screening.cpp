#include "client/replay/screening.h"

#include <cstring>
#include <fstream>
#include <utility>

#include <fmt/core.h>

#include "client/ui/match/hud.h"
#include "shared/text/bad_input.h"

namespace gridfire::ui {
namespace {

std::string clock_text(Duration time) {
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(time).count();
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace

protocol::ReplayFile open_replay(const std::filesystem::path& path) try {
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) throw BadInput(std::strerror(errno));
  if (std::filesystem::is_directory(path)) throw BadInput("it is a folder: name one of the recordings in it");
  return protocol::ReplayFile(std::move(file));
} catch (const BadInput& error) {
  throw BadInput(fmt::format("{}: {}", path.string(), error.what()));
}

Screening::Screening(protocol::ReplayFile file, const client::Observer& observer)
    : on_notice_(observer.on_notice), replay_(std::make_shared<client::Replay>(std::move(file), on_notice_)) {
  cut();
}

/// To the screen, a jump is a new stage: it forgets the effects and the kill feed.
void Screening::cut() {
  on_notice_(protocol::Stage{.server_name = replay_->title().server_name, .spectating = true});
  round_.reset();
}

void Screening::seek(Duration position) {
  replay_->seek(position);
  cut();
}

bool Screening::handle(const Event& event) {
  const Key held = key_pressed(event);
  const Key key = key_struck(event);
  if (held == Key::left || held == Key::pad_left)
    seek(replay_->position() - kSeekStep);
  else if (held == Key::right || held == Key::pad_right)
    seek(replay_->position() + kSeekStep);
  else if (key >= Key::one && key < Key::one + 10)  // The row ends with 0.
    seek(replay_->length() * ((key - Key::one + 1) % 10) / 10);
  else if (key == Key::up || key == Key::pad_up)
    replay_->set_speed(replay_->speed() * 2);
  else if (key == Key::down || key == Key::pad_down)
    replay_->set_speed(replay_->speed() / 2);
  else if (key == Key::space || key == Key::pad_a)
    replay_->set_paused(!replay_->paused());
  else
    return held == Key::space;
  return true;
}

void Screening::update(Time now, const client::Pilot& pilot) {
  const Duration elapsed = now - std::exchange(updated_, now);
  if (!pilot) return;
  if (started_.at)
    replay_->advance(elapsed);
  else
    started_ = {now};
}

const client::Picture& Screening::picture(Time /*now*/) {
  const client::Picture& picture = replay_->picture();
  if (std::exchange(round_, picture.view.round) != picture.view.round) on_notice_(picture.view.round);
  return picture;
}

void Screening::request(const protocol::Request& request) { replay_->request(request); }

void Screening::draw_over(const Canvas& canvas, Time now) {
  const Box plate{canvas.bounds().centre().x - 158, canvas.bounds().height - kMargin - 36, 332, 36};
  const float middle = plate.centre().y;
  const auto share = static_cast<float>(to_seconds(replay_->position()) / to_seconds(replay_->length() + Duration(1)));
  canvas.plate(plate, kPlate);
  const char* halt = replay_->at_end() ? "THE END" : "PAUSED";
  canvas.text({plate.x + 42, middle}, replay_->paused() ? halt : fmt::format("{}×", replay_->speed()),
              {13, kAccent, Align::centre});
  canvas.bar({plate.x + 80, middle - 3, 140, 6}, share, kAccent);
  canvas.text({plate.right() - 56, middle}, clock_text(replay_->position()) + " / " + clock_text(replay_->length()),
              {13, kWhite, Align::centre});

  const std::array<KeyHint, 4> hints{
      {{"Space", "Pause"}, {"Left Right", "Seek"}, {"0-9", "Jump"}, {"Up Down", "Speed"}}};
  if (const float opacity = started_.lingering(now, kHintSeconds); opacity > 0)
    draw_key_hints(canvas, canvas.bounds().centre().y + 138, hints, opacity);
}

}  // namespace gridfire::ui
