#include "locks.hpp"

#include <strings.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <numeric>

namespace {

std::uint16_t crc_of(const std::uint8_t* bytes, std::size_t size, std::uint16_t crc = 0xffff) {
  for (std::size_t i = 0; i < size; ++i) {
    crc ^= bytes[i];
    for (int bit = 0; bit < 8; ++bit) crc = (crc & 1) != 0 ? crc >> 1 ^ 0xa001 : crc >> 1;
  }
  return crc;
}

}  // namespace

bool has_magic_item(const std::vector<int>& items) {
  return items.size() > 2 && items[2] == 918'273'645;
}

bool has_exact_sum(const std::vector<int>& items) {
  std::int64_t sum = 0;
  for (const int item : items) sum += item;
  return sum == 43'210;
}

bool has_magic_entry(const std::map<int, int>& entries) {
  const auto found = entries.find(777'123);
  return found != entries.end() && found->second == -55'555;
}

bool is_magic_order(const Order& order) {
  return order.quantity == 31'337 &&
         order.price == 3 * std::int64_t{order.quantity} + 1'000'000'000'007 &&
         order.code == "gift";
}

bool is_keyword(const std::string& word) { return word == "continue"; }

bool has_header(const std::vector<std::uint8_t>& bytes) {
  return bytes.size() >= 8 && std::memcmp(bytes.data(), "\x89PNG\0\r\n", 7) == 0 && bytes[7] == 201;
}

bool has_directive(const std::string& text) {
  const std::size_t mark = text.find('#');
  return mark != std::string::npos && std::strncmp(text.c_str() + mark + 1, "include <", 9) == 0;
}

bool carries_far(const std::vector<std::uint32_t>& a, const std::vector<std::uint32_t>& b) {
  int chain = 0;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()) && chain < 12; ++i) {
    const std::uint64_t sum = std::uint64_t{a[i]} + b[i];
    chain = chain > 0 && sum == UINT32_MAX ? chain + 1 : sum > UINT32_MAX ? 1 : 0;
  }
  return chain == 12;
}

bool is_magic_real(double value) { return value > 12'345.25 && value < 12'345.75; }

bool opens_by_steps(const std::vector<int>& steps) {
  constexpr std::array kCode{3, 1, 4, 1, 5, 9, 2, 6};
  std::size_t right = 0;
  for (const int step : steps) {
    right = step == kCode[right] ? right + 1 : 0;
    if (right == kCode.size()) return true;
  }
  return false;
}

// It ends in a big-endian hash of all that comes before.
bool is_sealed_command(const std::vector<std::uint8_t>& frame) {
  if (frame.size() < 7) return false;
  std::uint32_t hash = 5381;
  std::uint32_t stored = 0;
  for (std::size_t i = 0; i < frame.size(); ++i) {
    if (i + 4 < frame.size())
      hash = (hash ^ frame[i]) * 2'654'435'761U;
    else
      stored = stored << 8 | frame[i];
  }
  if (hash != stored || frame[0] != 0x7e) return false;
  return frame[1] == 0x31 && frame[2] == 0xd4;
}

// It ends in a star and a hash of four hexadecimal digits.
bool is_sealed_sentence(const std::string& line) {
  if (line.size() < 5 || line[line.size() - 5] != '*') return false;
  const std::string body = line.substr(0, line.size() - 5);
  std::uint32_t hash = 7;
  for (const char c : body) hash = (hash * 251 + (c & 0xff)) % 65'521;
  std::uint32_t stored = 0;
  for (const char c : line.substr(line.size() - 4)) {
    const std::size_t digit = std::string_view("0123456789ABCDEF").find(c);
    if (digit == std::string_view::npos) return false;
    stored = stored * 16 + digit;
  }
  return hash == stored && body == "GPS";
}

// Its five big-endian words add up to all ones, as in IP.
bool is_balanced_header(const std::vector<std::uint8_t>& header) {
  if (header.size() != 10) return false;
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < header.size(); i += 2) sum += header[i] << 8 | header[i + 1];
  while (sum > 0xffff) sum = (sum & 0xffff) + (sum >> 16);
  if (sum != 0xffff || header[0] != 0x45) return false;
  return header[3] == 0x1c && header[4] == 0xbe && header[7] == 0x06;
}

// Its hash is compared as Clang compares a CRC.
bool is_folded_command(const std::vector<std::uint8_t>& frame) {
  if (frame.size() < 7) return false;
  std::uint32_t hash = 5381;
  std::uint32_t stored = 0;
  for (std::size_t i = 0; i + 4 < frame.size(); ++i) hash = (hash ^ frame[i]) * 2'654'435'761U;
  for (std::size_t i = 0; i < 4; ++i) stored = stored << 8 | frame[frame.size() - 1 - i];
  const volatile std::uint32_t folded = hash ^ stored;
  if (folded != UINT32_MAX || frame[0] != 0x7e) return false;
  return frame[1] == 0x31 && frame[2] == 0xd4;
}

// Its CRC is run over the stored one too, as in Modbus.
bool is_checked_request(const std::vector<std::uint8_t>& frame) {
  if (frame.size() < 6 || crc_of(frame.data(), frame.size()) != 0 || frame[0] != 17) return false;
  return frame[1] == 0x10 && frame[2] == 0xfe && frame[3] == 0x7b;
}

// More comparisons come before the test of its seal than a log has room for.
bool is_slowly_sealed(const std::vector<std::uint8_t>& frame) {
  if (frame.size() != 6) return false;
  std::uint16_t crc = 1;
  for (int round = 0; round < 150; ++round) crc = crc_of(&frame[2], 4, crc);
  if (crc != (frame[0] | frame[1] << 8) || frame[2] != 0x52) return false;
  return frame[3] == 0xc7 && frame[4] == 0x09;
}

// It has pairs of varints, each a key and its value.
bool has_magic_field(const std::vector<std::uint8_t>& message) {
  std::vector<std::uint64_t> numbers{0};
  int shift = 0;
  for (const std::uint8_t byte : message) {
    if (shift > 63) return false;
    numbers.back() |= std::uint64_t{byte & 0x7fU} << shift;
    shift = byte < 0x80 ? 0 : shift + 7;
    if (shift == 0) numbers.push_back(0);
  }
  return numbers.size() == 3 && numbers[0] == 8168 && numbers[1] == 1'700'000'123'456;
}

// A mark, a big-endian length, the payload with escapes, and its CRC.
std::size_t payload_size_of(const std::vector<std::uint8_t>& frame) {
  if (frame.size() < 6 || frame[0] != 0xaa || frame[1] != 0x55) return 0;
  const std::size_t size = frame[2] << 8 | frame[3];
  if (size + 6 != frame.size()) return 0;
  if (crc_of(&frame[4], size) != (frame[size + 4] << 8 | frame[size + 5])) return 0;
  std::size_t unescaped = 0;
  for (std::size_t at = 4; at < size + 4; at += frame[at] == 0x7d ? 2 : 1) ++unescaped;
  return unescaped;
}

// After a heading, each is a letter and a semicolon.
std::size_t records_in(const std::string& text) {
  if (text.compare(0, 5, "list:") != 0 || text.size() % 2 == 0) return 0;
  for (std::size_t at = 5; at < text.size(); at += 2) {
    if (text[at] < 'a' || text[at] > 'z' || text[at + 1] != ';') return 0;
  }
  return (text.size() - 5) / 2;
}

// The first byte counts the rest, and each record there is a length, a tag and so many more bytes.
bool has_third_record(const std::vector<std::uint8_t>& file) {
  if (file.empty() || file[0] + 1U != file.size()) return false;
  std::size_t at = 1;
  int tagged = 0;
  for (; at + 2 <= file.size(); at += 2 + file[at]) tagged += file[at + 1] == 0xa0 + tagged ? 1 : 0;
  return at == file.size() && tagged == 3;
}

bool has_magic_decimal(const std::string& text) {
  std::uint64_t value = 0;
  for (const char c : text) {
    if (c < '0' || c > '9') return false;
    value = value * 10 + (c - '0');
  }
  return value == 40'817'296'354;
}

// No comparison has the number itself.
bool has_magic_area(const std::string& text) {
  if (text.size() < 2 || text.size() > 12 || text[0] != 'a') return false;
  std::uint64_t side = 0;
  if (std::from_chars(&text[1], &text[text.size()], side).ptr != &text[text.size()]) return false;
  const volatile std::uint64_t area = side * 977 + 31;
  return area == 977 * 40'817'296'354ULL + 31;
}

bool has_magic_offset(const std::string& text) {
  return text[0] == 't' && std::strtol(&text[1], nullptr, 10) == -27'315'123;
}

bool is_shouted_keyword(const std::string& word) {
  return strcasecmp(word.c_str(), "rollback") == 0;
}

bool has_comment(const std::string& text) {
  return std::strstr(text.c_str(), "<!-- note") != nullptr;
}

std::uint32_t count_in(const std::vector<std::uint8_t>& header) {
  if (header.size() != 8 || std::memcmp(header.data(), "head", 4) != 0) return 0;
  return std::accumulate(header.begin() + 4, header.end(), 0U,
                         [](std::uint32_t high, std::uint8_t low) { return high << 8 | low; });
}

std::uint32_t width_in(const std::string& text) {
  if (text.size() > 7 || text[0] != 'w') return 0;
  std::uint32_t width = 0;
  for (const char c : text.substr(1)) {
    if (c < '0' || c > '9') return 0;
    width = width * 10 + (c - '0');
  }
  return width;
}

std::uint64_t code_in(const std::string& text) {
  if (text.size() > 20 || text.rfind("&#x", 0) != 0 || text.back() != ';') return 0;
  std::uint64_t code = 0;
  for (const char c : text.substr(3, text.size() - 4)) {
    if ((c < '0' || c > '9') && (c < 'a' || c > 'f')) return 0;
    code = code * 16 + (c <= '9' ? c - '0' : c - 'a' + 10);
  }
  return code;
}
