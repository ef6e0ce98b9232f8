#include "server/net/rotation.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "shared/text/plain_text.h"

namespace gridfire::server {

std::string display_name(const std::string& name_or_file) {
  return plain_text(std::filesystem::path(name_or_file).stem().string(), kMaxTitleBytes);
}

Rotation::Rotation(std::vector<std::string> maps, ArenaLoader loader)
    : maps_(std::move(maps)), loader_(std::move(loader)) {}

protocol::Ballot Rotation::ballot() const {
  protocol::Ballot ballot;
  for (size_t choice = 0; choice < std::min(maps_.size(), protocol::kMaxChoices); ++choice)
    ballot.choices.push_back({display_name(maps_[upcoming(choice)])});
  return ballot;
}

void Rotation::elect(const protocol::Ballot& counted) {
  current_ =
      upcoming(std::ranges::max_element(counted.choices, {}, &protocol::Choice::votes) - counted.choices.begin());
  loading_ = loader_(maps_[current_]);
}

std::optional<ArenaPtr> Rotation::take_loaded() {
  if (!loading() || loading_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return std::nullopt;
  std::future<ArenaPtr> loaded = std::exchange(loading_, {});
  if (std::exchange(abandoned_, false)) return std::nullopt;
  return loaded.get();
}

}  // namespace gridfire::server
