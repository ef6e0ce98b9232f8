#include "client/desktop/desktop_platform.h"

#include "maps/formats/load.h"

namespace gridfire::desktop {

void DesktopPlatform::expect(Venue venue, Warn on_failure) {
  expected_ = std::move(venue);
  on_failure_ = std::move(on_failure);
}

std::unique_ptr<ui::Connection> DesktopPlatform::connect(const ui::Destination& destination, const protocol::Join& join,
                                                         client::Observer observer) {
  const auto finding =
      std::make_shared<std::packaged_task<Venue()>>([destination, known = std::exchange(expected_, {})]() mutable {
        return known ? *std::exchange(known, {}) : reach(destination);
      });
  std::future<Venue> venue = finding->get_future();
  run_aside([finding] { (*finding)(); });
  const auto* remote = std::get_if<ui::Remote>(&destination);
  return std::make_unique<UdpConnection>(std::move(venue),
                                         UdpConnection::Plan{join, remote != nullptr ? remote->trusted_key : "",
                                                             std::move(observer), std::exchange(on_failure_, {})},
                                         maps_, known_);
}

std::vector<ui::NearbyServer> DesktopPlatform::nearby_servers(Time now) try {
  if (!search_) search_.emplace(protocol::Address{protocol::Ip::from_v4({255, 255, 255, 255}), protocol::kDefaultPort});
  return search_->poll(now);
} catch (const std::runtime_error&) {
  // With no IPv4 there is no broadcast, and an address can still be typed.
  return {};
}

std::vector<std::string> DesktopPlatform::map_names() const { return maps::shipped_map_names(); }

Map DesktopPlatform::load_map(const std::string& name) const { return maps::load_map(name, protocol::random_number()); }

void DesktopPlatform::run_aside(std::function<void()> job) {
  std::erase_if(jobs_, [](const std::future<void>& one) {
    return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  // What a job holds goes as it ends. An abandoned one may hold a hosted match, and with it the port.
  jobs_.push_back(std::async(std::launch::async, [job = std::move(job)]() mutable { std::exchange(job, nullptr)(); }));
}

}  // namespace gridfire::desktop
