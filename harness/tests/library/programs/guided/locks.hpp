// Each function is true for a few inputs that no random draw would find. They are instrumented.
#pragma once

#include <cstdint>
#include <map>
#include <ostream>
#include <string>
#include <vector>

struct Order {
  int quantity;
  std::int64_t price;
  std::string code;

  friend std::ostream& operator<<(std::ostream& out, const Order& order) {
    return out << order.quantity << " at " << order.price << " for " << order.code;
  }
};

bool has_magic_item(const std::vector<int>& items);
bool has_exact_sum(const std::vector<int>& items);
bool has_magic_entry(const std::map<int, int>& entries);
bool is_magic_order(const Order& order);
bool is_keyword(const std::string& word);
bool has_header(const std::vector<std::uint8_t>& bytes);
bool has_directive(const std::string& text);
bool carries_far(const std::vector<std::uint32_t>& a, const std::vector<std::uint32_t>& b);
bool is_magic_real(double value);
bool opens_by_steps(const std::vector<int>& steps);
