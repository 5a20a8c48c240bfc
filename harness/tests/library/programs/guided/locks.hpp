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
bool is_sealed_command(const std::vector<std::uint8_t>& frame);
bool is_sealed_sentence(const std::string& line);
bool is_balanced_header(const std::vector<std::uint8_t>& header);
bool is_folded_command(const std::vector<std::uint8_t>& frame);
bool is_masked_command(const std::vector<std::uint8_t>& frame);
bool is_twice_sealed_command(const std::vector<std::uint8_t>& frame);
bool is_command_with_a_varint(const std::vector<std::uint8_t>& frame);
bool is_command_beside(const std::vector<std::uint8_t>& frame, std::uint32_t seal);
// The sum has 16 bits, and is small unless the frame is long.
bool is_command_of_a_kind(std::uint16_t sum, std::uint8_t kind,
                          const std::vector<std::uint8_t>& frame);
bool is_checked_request(const std::vector<std::uint8_t>& frame);
bool is_slowly_sealed(const std::vector<std::uint8_t>& frame);
bool has_magic_field(const std::vector<std::uint8_t>& message);
bool has_third_record(const std::vector<std::uint8_t>& file);
bool has_magic_decimal(const std::string& text);
bool has_magic_area(const std::string& text);
bool has_magic_offset(const std::string& text);
bool is_shouted_keyword(const std::string& word);
bool has_comment(const std::string& text);
bool is_spelt_in_a_loop(const std::string& text);
bool names_a_hashed_word(const std::string& word);
bool is_scanned(const std::string& text);
bool is_scanned_with_no_separator(const std::string& text);
// A switch of 96 cases, of either sign. 0 for any other.
int meaning_of_tag(std::int32_t tag);
// 0 unless the frame is well formed, as for the next.
std::size_t payload_size_of(const std::vector<std::uint8_t>& frame);
std::size_t records_in(const std::string& text);
// The 32 bits after a tag, big-endian, or 0.
std::uint32_t count_in(const std::vector<std::uint8_t>& header);
// 0 for a text that is not "w" and then a number of at most six digits.
std::uint32_t width_in(const std::string& text);
// The same for "&#x", up to 16 small hexadecimal digits, and ";".
std::uint64_t code_in(const std::string& text);
// Empty unless each statement is known, and ends in a newline.
std::string initials_of_script(const std::string& script);
// The same for words between spaces, for "key=value&key=value", and for a count and its records.
std::string initials_of_words(const std::string& script);
std::string initials_of_fields(const std::string& query);
std::string initials_of_records(const std::vector<std::uint8_t>& file);
// The same for words that have a comma between each two, and none after the last.
std::string initials_of_list(const std::string& list);
// For each letter of a text such as "all(x,not [y])", the initials of what it lies in: "a anl ".
// Empty unless the text is well formed.
std::string paths_in_tree(const std::string& text);
