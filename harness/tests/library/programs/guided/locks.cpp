#include "locks.hpp"

#include <algorithm>
#include <array>
#include <cstring>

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
