#include "tests/e2e/server/hosted.h"

#include <utility>

#include "protocol/http/client.h"

namespace gridfire::test {

protocol::Address at(const std::string& ip, int port) { return {*protocol::parse_ip(ip), static_cast<uint16_t>(port)}; }

Words server_command(const ScratchFolder& state, const Words& flags) {
  Words command{"gridfire-server", "--port", "0", "--state-dir", state.path()};
  command.insert(command.end(), flags.begin(), flags.end());
  return command;
}

Hosted::Hosted(const ScratchFolder& state, const Words& flags, const Words& environment)
    : state_dir(state.path()),
      process(server_command(state, flags), environment),
      game(at("127.0.0.1", std::stoi(process.await(R"(:(\d+)/udp)")))),
      ops(at("127.0.0.1", std::stoi(process.await(R"(http://[\d.]+:(\d+))")))),
      fingerprint(process.await("#([0-9a-f]{32})")) {}

http::Response Hosted::get(const std::string& target) const {
  return http::fetch(ops, {.target = target}, std::chrono::seconds(20));
}

double Hosted::metric(const std::string& series) const {
  const std::string page = get("/metrics").body;
  const size_t start = page.find('\n' + series + ' ');
  if (start == std::string::npos) throw std::runtime_error("there is no " + series);
  return std::stod(page.substr(start + series.size() + 2));
}

Finished Hosted::admin(Words words) const {
  words.insert(words.begin(), {"gridfire-server", "admin"});
  return run(words, {"GRIDFIRE_STATE_DIR=" + state_dir, "GRIDFIRE_PORT=0"});
}

Guest::Guest(const protocol::Address& server, const protocol::Join& join, std::function<void()> meanwhile)
    : chore(std::move(meanwhile)), client({server}, {.join = join}, maps, {}, Clock::now()) {
  keep_playing_until([&] { return playing() || client.link().ending(); });
}

bool Guest::playing() {
  const client::SecureClient& link = client.link();
  return link.client() != nullptr && !link.ending() && link.client()->view() != nullptr;
}

bool Guest::keep_playing_until(const std::function<bool()>& done) {
  return eventually([&] {
    chore();
    client.read();
    client.link().update(Clock::now(), [](const View& /*view*/, Command& /*command*/) {});
    return done();
  });
}

protocol::Farewell Guest::farewell() {
  keep_playing_until([&] { return client.link().ending().has_value(); });
  return client.link().ending().value();
}

std::vector<protocol::Datagram> arrivals(protocol::Socket& socket) {
  std::vector<protocol::Datagram> batch(protocol::kBatchSize);
  batch.resize(socket.read(batch));
  return batch;
}

}  // namespace gridfire::test
