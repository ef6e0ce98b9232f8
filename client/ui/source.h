// Where the pictures come from: a visit to a server, a walk with none, or a replay.
#pragma once

#include "client/ui/draw/canvas.h"
#include "client/ui/input/event.h"
#include "client/ui/platform.h"

namespace gridfire::ui {

class Source {
 public:
  /// What to say while there is no picture.
  struct Wait {
    std::string title;
    std::string text;
    std::optional<float> progress;
  };

  virtual ~Source() = default;

  /// For a source with keys of its own. True if the event was one of them.
  virtual bool handle(const Event& /*event*/) { return false; }

  /// The pilot is empty until the map can be drawn.
  virtual void update(Time now, const client::Pilot& pilot) = 0;

  /// Null until it is known.
  virtual std::shared_ptr<const Map> map() = 0;

  virtual bool has_picture() = 0;

  /// There must be one. It is valid until the next call.
  virtual const client::Picture& picture(Time now) = 0;

  /// For a source with something of its own to show.
  virtual void draw_over(const Canvas& /*canvas*/, Time /*now*/) {}

  virtual void request(const protocol::Request& request) = 0;

  /// For the figures of its link. Null if there is no server.
  virtual client::Client* client() = 0;

  virtual Wait wait() = 0;

  /// Why there will be no more pictures, if that is so.
  virtual std::optional<Trouble> trouble() const = 0;
};

}  // namespace gridfire::ui
