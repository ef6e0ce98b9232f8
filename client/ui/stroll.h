// A walk round a map with no server: the shared rules, run here.
#pragma once

#include "client/ui/match/pending.h"
#include "client/ui/source.h"

namespace gridfire::ui {

/// Starts to load a map aside.
[[nodiscard]] Pending<std::shared_ptr<const Map>> load_aside(Platform& platform, const std::string& name);

class Stroll : public Source {
 public:
  Stroll(Platform& platform, const std::string& map_name, std::function<void(const Discharge&)> on_shot);

  void update(Time now, const client::Pilot& pilot) override;
  std::shared_ptr<const Map> map() override { return map_; }
  bool has_picture() override { return next_step_.has_value(); }
  const client::Picture& picture(Time now) override;
  void request(const protocol::Request& /*request*/) override {}
  client::Client* client() override { return nullptr; }
  Wait wait() override { return {"Loading", map_name_}; }
  std::optional<Trouble> trouble() const override { return trouble_; }

 private:
  void take_map();

  std::string map_name_;
  std::function<void(const Discharge&)> on_shot_;
  Pending<std::shared_ptr<const Map>> loading_;
  std::shared_ptr<const Map> map_;
  std::optional<Trouble> trouble_;
  std::optional<Time> next_step_;
  View view_;
  client::Picture picture_;
};

}  // namespace gridfire::ui
