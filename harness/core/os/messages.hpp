// Messages through a pipe. Each is its length and then its bytes, so the reader can tell a whole
// one from what a process wrote while it died.
#pragma once

#include <unistd.h>

#include <array>
#include <optional>

#include "harness/core/support/files.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck {

// The message is the two parts, joined.
inline void send_message(int fd, std::string_view first, std::string_view second = {}) {
  write_all(fd, pack(first.size() + second.size()).append(first).append(second));
}

// Takes the first message off `received`, if all of it has arrived.
inline std::optional<std::string_view> take_message(std::string_view& received) {
  if (received.size() < sizeof(std::size_t)) return std::nullopt;
  const auto size = unpack<std::size_t>(received);
  if (received.size() - sizeof size < size) return std::nullopt;
  const std::string_view message = received.substr(sizeof size, size);
  received.remove_prefix(sizeof size + size);
  return message;
}

constexpr std::size_t kReadBytes = std::size_t{64} << 10;
// A pipe holds at most 1 MB. So once a process has exited, this many reads get all that it wrote,
// and anything more comes from a process that it left behind.
constexpr int kReadsToEmptyPipe = 17;

// Reads once, and appends. Returns what read() does: 0 at the end, and -1 if nothing is waiting.
inline ssize_t read_more(int fd, std::string& text) {
  std::array<char, kReadBytes> buffer;
  const ssize_t got = read(fd, buffer.data(), buffer.size());
  if (got > 0) text.append(buffer.data(), got);
  return got;
}

}  // namespace crosscheck
