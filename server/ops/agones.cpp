#include "server/ops/agones.h"

#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "server/ops/drain.h"

namespace gridfire::server {
namespace {

using Json = nlohmann::json;

/// A Fleet's allocationOverflow sets this label on the allocated servers that an update has outdated.
constexpr const char* kDrainLabel = "/object_meta/labels/gridfire-drain";

/// Agones sets it anew when it sends another player to a server that is already allocated.
constexpr const char* kLastAllocated = "/object_meta/annotations/agones.dev~1last-allocated";

}  // namespace

void Agones::update(Time now) {
  attempt([&] {
    const Headcount headcount = plan_.desk.ask([](const Server& server, Time /*now*/) {
      const int players = server.match().roster().humans();
      const bool draining = server.door().closes.has_value();
      return Headcount{static_cast<int>(server.members().size()), players,
                       draining ? players : server.options().max_players, draining};
    });
    call("POST", "/health");
    follow_state(headcount, now);
    report(headcount);
  });
}

void Agones::shut_down() {
  attempt([&] { call("POST", "/shutdown"); });
}

void Agones::follow_state(Headcount headcount, Time now) {
  const Json game_server = Json::parse(call("GET", "/gameserver", ""));
  const std::string state = game_server.value(Json::json_pointer("/status/state"), "");
  const bool allocated = state == "Allocated";
  const std::string allocation = game_server.value(Json::json_pointer(kLastAllocated), "");
  if (std::exchange(allocation_, allocation) != allocation || !ready_ || !allocated || headcount.people > 0)
    needed_ = now;
  if (std::exchange(state_, state) != state) plan_.journal({"agones", {{"state", state}}});
  if (!ready_) {
    call("PUT", "/metadata/annotation", Json{{"key", "fingerprint"}, {"value", plan_.fingerprint}}.dump());
    // After a restart of its container it may be allocated already, and Ready would give it away again.
    if (!allocated && state != "Shutdown") call("POST", "/ready");
    ready_ = true;
  }
  // Only an allocated server is safe when the fleet shrinks.
  if (headcount.people > 0 && state == "Ready") call("POST", "/allocate");

  const bool unwanted = state == "Shutdown" || game_server.value(Json::json_pointer(kDrainLabel), "") == "true";
  if (headcount.draining || !(unwanted || now - needed_ > plan_.empty_for)) return;
  plan_.journal({"agones", {{"drain", unwanted ? "asked" : "empty"}}});
  plan_.desk.ask([](Server& server, Time then) { start_drain(server, then + kUsualDrain); });
}

void Agones::report(Headcount headcount) {
  if (reported_ == headcount) return;
  call("PATCH", "/v1beta1/counters/players",
       Json{{"count", std::to_string(headcount.players)}, {"capacity", std::to_string(headcount.capacity)}}.dump());
  reported_ = headcount;
}

std::string Agones::call(const std::string& method, const std::string& path, std::string body) const {
  http::Response response = plan_.fetch({method, path, {{"content-type", "application/json"}}, std::move(body)});
  if (response.status != 200)
    throw std::runtime_error(fmt::format("{} {} gave {}: {}", method, path, response.status, response.body));
  return std::move(response.body);
}

void Agones::attempt(const std::function<void()>& calls) {
  try {
    calls();
    complaint_.clear();
  } catch (const std::exception& error) {
    if (std::exchange(complaint_, error.what()) != error.what()) plan_.journal({"agones", {{"error", complaint_}}});
  }
}

AgonesThread::AgonesThread(Agones::Plan plan)
    : agones_(std::move(plan)), thread_([this, stopped = stop_.get_future()] {
        do agones_.update(Clock::now());
        while (stopped.wait_for(std::chrono::seconds(1)) == std::future_status::timeout);
        agones_.shut_down();
      }) {}

AgonesThread::~AgonesThread() {
  stop_.set_value();
  thread_.join();
}

}  // namespace gridfire::server
