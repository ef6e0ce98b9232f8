#include "client/desktop/udp_connection.h"

#include <fmt/core.h>

#include "shared/text/words.h"

namespace gridfire::desktop {
namespace {

/// No key has this fingerprint.
constexpr std::string_view kAskFirst = "none";

}  // namespace

Venue reach(const ui::Destination& destination) {
  Venue venue;
  if (const auto* hosted = std::get_if<ui::Hosted>(&destination)) {
    venue.hosted = std::make_shared<server::LocalMatch>(server::LocalOptions{.name = hosted->name,
                                                                             .password = hosted->password,
                                                                             .maps = hosted->maps,
                                                                             .mode = hosted->mode,
                                                                             .bots = hosted->players,
                                                                             .skill = hosted->skill,
                                                                             .open_to_others = hosted->open_to_others});
    venue.address = {"127.0.0.1", venue.hosted->port(), venue.hosted->fingerprint()};
  } else {
    venue.address = client::parse_server_address(std::get<ui::Remote>(destination).address);
  }
  venue.routes = protocol::resolve(venue.address.host, venue.address.port);
  return venue;
}

UdpConnection::UdpConnection(std::future<Venue> venue, Plan plan, client::MapStore& maps, KnownServers& known)
    : finding_(std::move(venue)), plan_(std::move(plan)), maps_(maps), known_(known) {}

/// Empty if any will do. Without a password there is nothing to give away.
std::string UdpConnection::required_key() const {
  if (!venue_.address.fingerprint.empty() || plan_.join.password.empty()) return venue_.address.fingerprint;
  if (!plan_.trusted_key.empty()) return plan_.trusted_key;
  const std::string remembered = known_.fingerprint(venue_.address);
  return remembered.empty() && !known_.is_complete() ? std::string(kAskFirst) : remembered;
}

void UdpConnection::dial(Time now) try {
  venue_ = finding_.get();
  client_.emplace(venue_.routes,
                  client::DialPlan{.join = plan_.join,
                                   .server_label = to_string(venue_.address),
                                   .expected_fingerprint = required_key(),
                                   .seed = protocol::random_number(),
                                   .identity_secret = known_.secret()},
                  maps_, plan_.observer, now);
} catch (const std::runtime_error& error) {
  // As a time-out, because a name that cannot be found now may be found when the network is back.
  trouble_ = ui::Trouble{{protocol::Reason::timed_out, titled(error.what()) + '.'}};
  if (plan_.on_failure) plan_.on_failure(error.what());
}

void UdpConnection::update(Time now, const client::Pilot& pilot) {
  if (finding_.valid() && finding_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) dial(now);
  if (!client_ || trouble_) return;
  client_->read();
  client_->link().update(now, pilot);
  if (client() != nullptr && !std::exchange(key_noted_, true)) note_key();
  if (client_->link().ending()) end();
}

/// A changed key replaces the one on record only on the player's word, so a visit without a password vouches for
/// nothing.
void UdpConnection::note_key() {
  const std::string& key = client_->link().fingerprint();
  const std::string remembered = known_.fingerprint(venue_.address);
  const bool vouched = key == plan_.trusted_key || key == venue_.address.fingerprint;
  if (!venue_.hosted && key != remembered && (vouched || (remembered.empty() && known_.is_complete())))
    known_.remember(venue_.address, key);
}

void UdpConnection::end() {
  const client::SecureClient& link = client_->link();
  const std::string label = to_string(venue_.address);
  trouble_ = {*link.ending()};
  std::string& text = trouble_->farewell.text;
  if (link.key_was_unexpected() && venue_.address.fingerprint.empty()) {
    trouble_->unknown_key = link.fingerprint();
    text = fmt::format(
        "{} has the key {}, {}. Your password was not sent. The server may have been set up afresh, or another may be "
        "posing as it: ask its host.",
        label, link.fingerprint(),
        required_key() == kAskFirst ? "and the file of known keys is damaged" : "and it had " + required_key());
  }
  if (!plan_.on_failure || (client() != nullptr && client()->stage())) return;
  plan_.on_failure(text.find(label + "/udp") != std::string::npos ? text
                                                                  : fmt::format("cannot join {}/udp: {}", label, text));
}

}  // namespace gridfire::desktop
