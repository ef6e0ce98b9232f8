// A replay on the screen: its keys and its time line.
#pragma once

#include <filesystem>

#include "client/replay/replay.h"
#include "client/ui/match/cue.h"
#include "client/ui/source.h"

namespace gridfire::ui {

/// Throws BadInput, which names the file.
[[nodiscard]] protocol::ReplayFile open_replay(const std::filesystem::path& path);

class Screening : public Source {
 public:
  static constexpr std::chrono::seconds kSeekStep{5};

  Screening(protocol::ReplayFile file, const client::Observer& observer);

  bool handle(const Event& event) override;
  void update(Time now, const client::Pilot& pilot) override;
  std::shared_ptr<const Map> map() override { return {replay_, &replay_->map()}; }
  bool has_picture() override { return true; }
  const client::Picture& picture(Time now) override;
  void draw_over(const Canvas& canvas, Time now) override;
  void request(const protocol::Request& request) override;
  client::Client* client() override { return nullptr; }
  Wait wait() override { return {"Loading", replay_->title().map_name}; }
  std::optional<Trouble> trouble() const override { return std::nullopt; }

  const client::Replay& replay() const { return *replay_; }

 private:
  void seek(Duration position);
  void cut();

  std::function<void(const protocol::Notice&)> on_notice_;
  std::shared_ptr<client::Replay> replay_;  ///< Shared with whoever still draws its map.
  Cue started_;
  Time updated_;
  std::optional<Round> round_;  ///< As last told.
};

}  // namespace gridfire::ui
