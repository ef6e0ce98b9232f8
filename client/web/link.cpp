#include "client/web/link.h"

#include <utility>

#include "protocol/channel/websocket_target.h"
#include "shared/text/plain_text.h"

namespace gridfire::web {
namespace {

using protocol::Reason;

constexpr const char* kUnreachable =
    "The server did not answer. It may be down, or something on the way may not pass WebSockets.";

}  // namespace

Link::Link(const Socket& socket, Link*& current, protocol::Join join, client::MapStore& maps, client::Observer observer,
           Time now)
    : socket_(socket),
      current_(current),
      join_(std::move(join)),
      maps_(maps),
      observer_(std::move(observer)),
      dialled_(now) {
  current_ = this;
  socket_.open(protocol::websocket_target());
}

Link::~Link() {
  if (client_) client_->leave();
  socket_.close();
  current_ = nullptr;
}

void Link::on_open(Time now) {
  client_.emplace(join_, maps_, socket_.send, observer_, now);
  client_->update(now, {});
}

void Link::on_message(ByteView packet, Time now) {
  if (client_) client_->receive(packet, now);
}

void Link::on_close(std::string_view reason) {
  if (!reason.empty())
    failure_ = {Reason::kicked, plain_text(reason, protocol::kMaxFarewellBytes)};
  else
    failure_ = {Reason::timed_out, client_ ? "The connection to the server was lost." : kUnreachable};
}

void Link::update(Time now, const client::Pilot& pilot) {
  if (client_) client_->update(now, pilot);
  if (!client_ && !failure_ && now - dialled_ > kOpenWithin) on_close("");
}

std::optional<ui::Trouble> Link::trouble() const {
  const std::optional<protocol::Farewell>& ending = client_ && client_->ending() ? client_->ending() : failure_;
  return ending ? std::optional(ui::Trouble{*ending}) : std::nullopt;
}

}  // namespace gridfire::web
