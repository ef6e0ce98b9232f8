// The frame rate and the ping, and a graph of how the last snapshots came.
#pragma once

#include <deque>

#include "client/core/client.h"
#include "client/ui/draw/canvas.h"

namespace gridfire::ui {

class LinkGraph {
 public:
  void on_snapshot(const client::SnapshotNews& news);

  /// `client` is null with no server.
  void count_frame(const client::Client* client, Time now);

  void draw(const Canvas& canvas, Point corner, bool with_graph) const;

 private:
  struct Sample {
    float round_trip_ms = 0;
    bool lost = false;
    bool corrected = false;
  };

  void draw_graph(const Canvas& canvas, Box box) const;

  std::deque<Sample> samples_;  ///< One for each tick.
  std::optional<Time> counted_from_;
  int frames_ = 0;
  std::string figures_;  ///< These change only twice a second, so that they can be read.
  std::string details_;
};

}  // namespace gridfire::ui
