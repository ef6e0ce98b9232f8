// The game's platform on a desktop: UDP, threads and the user's files.
#pragma once

#include <list>

#include "client/desktop/lan_search.h"
#include "client/desktop/udp_connection.h"

namespace gridfire::desktop {

class DesktopPlatform : public ui::Platform {
 public:
  DesktopPlatform(KnownServers& known, audio::Mixer& mixer) : known_(known), mixer_(mixer) {}

  /// The next connection is to this venue, which is already reached.
  void expect(Venue venue, Warn on_failure);

  std::unique_ptr<ui::Connection> connect(const ui::Destination& destination, const protocol::Join& join,
                                          client::Observer observer) override;
  std::vector<ui::NearbyServer> nearby_servers(Time now) override;
  std::vector<std::string> map_names() const override;
  Map load_map(const std::string& name) const override;
  void run_aside(std::function<void()> job) override;
  void play(audio::Sound sound, audio::Placement placement) override { mixer_.play(sound, placement); }

 private:
  KnownServers& known_;
  audio::Mixer& mixer_;
  client::MapStore maps_;
  std::optional<LanSearch> search_;
  std::optional<Venue> expected_;
  Warn on_failure_;
  std::list<std::future<void>> jobs_;  ///< Each waits for its thread as it is destroyed.
};

}  // namespace gridfire::desktop
