// Steers a clock so that a buffer keeps just the margin that its link needs. It paces both the commands that wait
// on the server and the snapshots that wait to be shown.
#pragma once

namespace gridfire::client {

class Pacer {
 public:
  /// In ticks.
  struct Limits {
    double least;
    double most;
    double first;  ///< The aim until the link has been measured.
  };

  explicit Pacer(Limits limits);

  /// The margin that was left, in ticks. Negative if the buffer ran dry.
  void sample(double margin);

  /// The margin to keep: more on a link that varies more.
  double aim() const;

  /// How far the margin is above its aim, as a change of pace from -4% to 4%.
  double surplus() const;

 private:
  Limits limits_;
  double mean_;
  double variance_;
  int calm_for_ = 0;  ///< Samples since the last that was far out.
};

}  // namespace gridfire::client
