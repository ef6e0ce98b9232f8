#include "server/local_match.h"

#include <algorithm>
#include <thread>

#include "server/ops/identity.h"
#include "server/ops/service.h"

namespace gridfire::server {
namespace {

Settings settings_for(const LocalOptions& options) {
  Settings settings;
  settings.match.name = options.name;
  settings.match.password = options.password;
  if (!options.maps.empty()) settings.match.maps = options.maps;
  settings.match.rules.mode = options.mode;
  settings.match.bots = options.bots;
  settings.match.bot_skill = options.skill;
  settings.match.max_players = std::max(settings.match.max_players, options.bots);
  if (!options.open_to_others) {
    settings.bind = protocol::Ip::from_v4({127, 0, 0, 1});
    settings.port = 0;
  }
  return settings;
}

}  // namespace

struct LocalMatch::Running {
  explicit Running(const LocalOptions& options)
      : identity(options.open_to_others ? load_identity(default_state_dir())
                                        : protocol::KeyPair::from_secret(protocol::random_key())),
        service(settings_for(options), identity, [](const Event& /*event*/) {}),
        port(service.port()),
        thread([this] { service.run(); }) {}

  protocol::KeyPair identity;
  Service service;
  uint16_t port;
  std::thread thread;
};

LocalMatch::LocalMatch(const LocalOptions& options) : running_(std::make_unique<Running>(options)) {}

LocalMatch::~LocalMatch() {
  running_->service.stop();
  running_->thread.join();
}

uint16_t LocalMatch::port() const { return running_->port; }
std::string LocalMatch::fingerprint() const { return protocol::fingerprint(running_->identity.public_key); }

}  // namespace gridfire::server
