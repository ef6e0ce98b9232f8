#include "client/core/pacer.h"

#include <algorithm>
#include <cmath>

namespace gridfire::client {
namespace {

constexpr double kDeviationsOfMargin = 4;
constexpr double kPacePerTick = 0.015;
constexpr double kMaxPace = 0.04;

/// No affordable margin covers a stall, so samples this far out, and those soon after, do not count as jitter.
constexpr double kFarOut = 3.5;
constexpr int kCalmSamples = 8;

}  // namespace

Pacer::Pacer(Limits limits)
    : limits_(limits),
      mean_(limits.first),
      variance_(std::pow((limits.first - limits.least) / kDeviationsOfMargin, 2)) {}

void Pacer::sample(double margin) {
  const double error = margin - mean_;
  calm_for_ = std::abs(margin - aim()) > kFarOut ? 0 : std::min(calm_for_ + 1, kCalmSamples);
  mean_ += 0.1 * (std::clamp(margin, aim() - kFarOut, aim() + kFarOut) - mean_);
  if (calm_for_ == kCalmSamples) variance_ += 0.01 * (error * error - variance_);
}

double Pacer::aim() const { return std::min(limits_.least + kDeviationsOfMargin * std::sqrt(variance_), limits_.most); }

double Pacer::surplus() const { return std::clamp(kPacePerTick * (mean_ - aim()), -kMaxPace, kMaxPace); }

}  // namespace gridfire::client
