// What the game needs from the system that it runs on, and has no way to do itself.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "client/audio/mixer.h"
#include "client/core/client.h"
#include "shared/ai/skill.h"

namespace gridfire::ui {

/// Someone else's server.
struct Remote {
  std::string address;
  std::string password;
  std::string trusted_key;  ///< A fingerprint that the player has accepted in place of the one remembered.
};

/// A match that this program hosts.
struct Hosted {
  std::vector<std::string> maps;  ///< Empty for the usual rotation.
  Mode mode = Mode::deathmatch;
  int players = 8;  ///< Bots fill the match up to this many.
  ai::Skill skill = ai::Skill::normal;
  bool open_to_others = false;
  std::string name = "Local match";
  std::string password;
};

using Destination = std::variant<Hosted, Remote>;

/// Why a connection failed or ended.
struct Trouble {
  protocol::Farewell farewell;
  std::string unknown_key;  ///< If that is why: the fingerprint of a key to which the password was not sent.
};

/// A client on its transport. Destroying it says goodbye.
class Connection {
 public:
  virtual ~Connection() = default;

  /// Takes in what has arrived, and then does as `client::Client::update`. It never waits.
  virtual void update(Time now, const client::Pilot& pilot) = 0;

  /// Null until the server has answered.
  virtual client::Client* client() = 0;

  virtual std::optional<Trouble> trouble() const = 0;
};

struct NearbyServer {
  std::string address;
  std::string name;
  std::string map;
  Mode mode{};
  int players = 0;
  int max_players = 0;
  bool password = false;
  Duration round_trip{};
};

class Platform {
 public:
  virtual ~Platform() = default;

  /// It returns at once: any failure comes as the connection's trouble.
  virtual std::unique_ptr<Connection> connect(const Destination& destination, const protocol::Join& join,
                                              client::Observer observer) = 0;

  /// Looks for servers on the local network for as long as this is called, and never otherwise.
  virtual std::vector<NearbyServer> nearby_servers(Time now) = 0;

  /// The maps that are built in. There is at least one.
  virtual std::vector<std::string> map_names() const = 0;

  /// It is called in a job that was run aside. Throws BadInput.
  virtual Map load_map(const std::string& name) const = 0;

  /// See RunAside. Every job must have ended before the platform does.
  virtual void run_aside(std::function<void()> job) = 0;

  /// Calls `step` until it returns false. Without threads, the steps can be spread among the frames.
  virtual void run_in_steps(std::function<bool()> step) {
    run_aside([step = std::move(step)] {
      while (step()) {
      }
    });
  }

  /// Whether vsync can be turned off.
  virtual bool can_tear() const { return true; }

  /// Whether the player is using a touch screen, and so may have no keys.
  virtual bool is_touched() const { return false; }

  virtual void play(audio::Sound sound, audio::Placement placement) = 0;
};

}  // namespace gridfire::ui
