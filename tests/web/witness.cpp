// witness PORT: a UDP player on loopback who stands still, and prints what it knows as lines of JSON. The checks in a
// real browser use it to see what the browser's player does to others.
#include <cstdio>
#include <thread>

#include <fmt/core.h>

#include "client/link/udp_client.h"

int main(int argc, char** argv) {
  using namespace gridfire;
  if (argc != 2) return 2;
  client::MapStore maps;
  client::UdpClient udp({{protocol::Ip::from_v4({127, 0, 0, 1}), static_cast<uint16_t>(std::stoi(argv[1]))}},
                        {.join = {"Witness"}}, maps, {}, Clock::now());
  const auto report = [](const View& view, Command& /*command*/) {
    if (view.others.empty()) return;
    const SeenPlayer& other = view.others.front();
    fmt::print("{{\"health\":{},\"hurts\":{},\"x\":{},\"y\":{},\"degrees\":{},\"bearing\":{}}}\n", view.vitals.health,
               view.vitals.hurts, other.position.x.to_double(), other.position.y.to_double(), other.facing.degrees(),
               angle_of(view.self.position - other.position).degrees());
    std::fflush(stdout);
  };
  while (!udp.link().ending()) {
    udp.read();
    udp.link().update(Clock::now(), report);
    std::this_thread::sleep_until(udp.link().next_update());
  }
  return 0;
}
