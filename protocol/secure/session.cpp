#include "protocol/secure/session.h"

namespace gridfire::protocol {

Session::Opened Session::open(uint16_t counter, ByteView header, ByteView sealed, Bytes& plain) {
  constexpr int kWindow = 64;
  // The nonce is the one nearest to that expected with these low bits. For a datagram from further back than that
  // can express, the guess is wrong and decryption fails.
  const int ahead = static_cast<int16_t>(counter - expected_);
  const int age = -ahead - 1;
  if (age >= kWindow || (age >= 0 && ((seen_ >> age) & 1) != 0)) return Opened::rejected;
  if (!noise::decrypt(receive_key_, expected_ + ahead, header, sealed, plain)) return Opened::rejected;
  if (age >= 0) {
    seen_ |= uint64_t{1} << age;
    return Opened::late;
  }
  seen_ = (ahead + 1 < kWindow ? seen_ << (ahead + 1) : 0) | 1;
  expected_ += ahead + 1;
  return Opened::newest;
}

}  // namespace gridfire::protocol
