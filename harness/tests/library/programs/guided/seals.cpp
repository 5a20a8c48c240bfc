// One command, behind a hash that is stored in several ways.
#include "locks.hpp"

namespace {

using Bytes = std::vector<std::uint8_t>;

std::uint32_t hash_of(const Bytes& frame, std::size_t from, std::size_t to) {
  std::uint32_t hash = 5381;
  for (; from < to; ++from) hash = (hash ^ frame[from]) * 2'654'435'761U;
  return hash;
}

std::uint32_t word_at(const Bytes& frame, std::size_t at) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < 4; ++i) word = word << 8 | frame[at + i];
  return word;
}

bool has_command_at(const Bytes& frame, std::size_t at) {
  if (frame.size() < at + 3 || frame[at] != 0x7e) return false;
  return frame[at + 1] == 0x31 && frame[at + 2] == 0xd4;
}

}  // namespace

bool is_masked_command(const Bytes& frame) {
  if (frame.size() < 7) return false;
  // Or else the compiler may move the mask to the other side.
  const volatile std::uint32_t stored = word_at(frame, 0) ^ 0x5a3c96e1U;
  return stored == hash_of(frame, 4, frame.size()) && has_command_at(frame, 4);
}

bool is_twice_sealed_command(const Bytes& frame) {
  const std::size_t size = frame.size();
  return size >= 11 && word_at(frame, 0) == hash_of(frame, 4, size) &&
         word_at(frame, size - 4) == hash_of(frame, 4, size - 4) && has_command_at(frame, 4);
}

bool is_command_with_a_varint(const Bytes& frame) {
  std::uint64_t stored = 0;
  for (std::size_t at = 0; at < frame.size() && at < 5; ++at) {
    stored |= std::uint64_t{frame[at] & 0x7fU} << 7 * at;
    if (frame[at] < 0x80)
      return stored == hash_of(frame, at + 1, frame.size()) && has_command_at(frame, at + 1);
  }
  return false;
}

bool is_command_of_a_kind(std::uint16_t sum, std::uint8_t kind, const Bytes& frame) {
  std::uint16_t own = kind;
  for (const std::uint8_t byte : frame) own = static_cast<std::uint16_t>(own * 33 + byte);
  return sum == own && kind == 9 && has_command_at(frame, 0);
}

bool is_command_beside(const Bytes& frame, std::uint32_t seal) {
  return seal == hash_of(frame, 0, frame.size()) && has_command_at(frame, 0);
}
