// The least that a 60 Hz encrypted UDP server can cost on this machine: for every client and tick, receive and
// decrypt one input, then encrypt and send one snapshot. There is no game. Linux, loopback only, about 3 seconds.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <thread>
#include <vector>

#include <netinet/in.h>
#include <sodium.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

using Clock = std::chrono::steady_clock;
using Datagram = std::array<unsigned char, 1200>;

constexpr int kTicks = 180;
constexpr int kBatch = 64;
constexpr int kInputBytes = 40;
constexpr int kSnapshotBytes = 176;
constexpr std::chrono::nanoseconds kTick{1'000'000'000 / 60};

// A model of the cost, not a protocol: the nonce never changes.
constexpr std::array<unsigned char, 32> kKey{1};
constexpr std::array<unsigned char, 12> kNonce{};

void require(bool ok, const char* what) {
  if (ok) return;
  std::perror(what);
  std::exit(1);
}

size_t seal(Datagram& out, size_t bytes) {
  static const Datagram plain{};
  unsigned long long size = 0;
  crypto_aead_chacha20poly1305_ietf_encrypt(out.data(), &size, plain.data(), bytes, nullptr, 0, nullptr, kNonce.data(),
                                            kKey.data());
  return size;
}

bool opens(const Datagram& sealed, size_t size) {
  static Datagram plain;
  return crypto_aead_chacha20poly1305_ietf_decrypt(plain.data(), nullptr, nullptr, sealed.data(), size, nullptr, 0,
                                                   kNonce.data(), kKey.data()) == 0;
}

struct Socket {
  int fd = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};

  Socket() {
    socklen_t size = sizeof address;
    require(bind(fd, reinterpret_cast<sockaddr*>(&address), size) == 0, "bind");
    getsockname(fd, reinterpret_cast<sockaddr*>(&address), &size);
  }
};

/// Inputs are spread evenly over each tick, as independent players' are.
void run_clients(const std::vector<Socket>& clients, const Socket& server) {
  Datagram input;
  Datagram ignored;
  const size_t size = seal(input, kInputBytes);
  const int poller = epoll_create1(0);
  for (const Socket& client : clients) {
    epoll_event wanted{EPOLLIN, {.fd = client.fd}};
    epoll_ctl(poller, EPOLL_CTL_ADD, client.fd, &wanted);
  }
  const auto start = Clock::now();
  const int64_t count = std::ssize(clients);
  for (int64_t sent = 0; sent < count * (kTicks + 6);) {
    for (const int64_t due = (Clock::now() - start) * count / kTick; sent < due; ++sent)
      sendto(clients[sent % count].fd, input.data(), size, 0, reinterpret_cast<const sockaddr*>(&server.address),
             sizeof server.address);
    std::array<epoll_event, kBatch> ready;
    for (int i = epoll_wait(poller, ready.data(), kBatch, 0); i-- > 0;)
      recv(ready[i].data.fd, ignored.data(), ignored.size(), 0);
  }
}

/// Returns the number of inputs received.
int run_server(std::vector<Socket>& clients, const Socket& server) {
  static std::array<Datagram, kBatch> buffers;
  std::array<mmsghdr, kBatch> messages;
  std::array<iovec, kBatch> spans;
  std::array<sockaddr_in, kBatch> senders;
  const auto prepare = [&](int i, size_t size, sockaddr_in* peer) {
    spans[i] = {buffers[i].data(), size};
    messages[i] = {{peer, sizeof *peer, &spans[i], 1, nullptr, 0, 0}, 0};
  };
  int inputs = 0;
  auto due = Clock::now();
  for (int tick = 0; tick < kTicks; ++tick) {
    std::this_thread::sleep_until(due += kTick);
    for (int got = kBatch; got == kBatch;) {
      for (int i = 0; i < kBatch; ++i) prepare(i, sizeof(Datagram), &senders[i]);
      got = recvmmsg(server.fd, messages.data(), kBatch, 0, nullptr);
      for (int i = 0; i < got; ++i) inputs += opens(buffers[i], messages[i].msg_len) ? 1 : 0;
    }
    for (size_t first = 0; first < clients.size(); first += kBatch) {
      const int count = static_cast<int>(std::min<size_t>(kBatch, clients.size() - first));
      for (int i = 0; i < count; ++i) prepare(i, seal(buffers[i], kSnapshotBytes), &clients[first + i].address);
      require(sendmmsg(server.fd, messages.data(), count, 0) == count, "sendmmsg");
    }
  }
  return inputs;
}

}  // namespace

int main(int argc, char** argv) {
  const int count = argc == 2 ? static_cast<int>(std::strtol(argv[1], nullptr, 10)) : 0;
  if (count < 1 || count > 2048) {
    std::fputs("usage: udp-floor CLIENTS (1 to 2048)\n", stderr);
    return 2;
  }
  const rlimit files{4096, 4096};
  require(setrlimit(RLIMIT_NOFILE, &files) == 0 && sodium_init() >= 0, "set-up");
  const Socket server;
  const int buffer_bytes = 4 << 20;
  setsockopt(server.fd, SOL_SOCKET, SO_RCVBUF, &buffer_bytes, sizeof buffer_bytes);
  std::vector<Socket> clients(count);

  if (fork() == 0) {
    run_clients(clients, server);
    _exit(0);
  }
  const std::clock_t start = std::clock();
  const int inputs = run_server(clients, server);
  const double microseconds = 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  wait(nullptr);
  std::printf("{\"clients\": %d, \"cpu_us_per_client_tick\": %.2f, \"inputs_per_client_tick\": %.3f}\n", count,
              microseconds / kTicks / count, static_cast<double>(inputs) / kTicks / count);
}
