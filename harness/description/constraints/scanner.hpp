// Input text, a line and a token at a time.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/core/support/text.hpp"

namespace crosscheck {

// A line is opened by the first token asked of it, so an empty array uses up no line.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : unread_(text) {}

  // The next token of the line, or nothing at its end.
  std::string_view token() {
    open(true);
    skip_spaces();
    std::size_t length = 0;
    while (length < line_.size() && !is_space(line_[length])) ++length;
    const std::string_view found = line_.substr(0, length);
    line_.remove_prefix(length);
    return found;
  }

  // What is left of the line, without trailing spaces. Nothing at the end of the text.
  std::optional<std::string_view> rest(bool skip_blank_lines) {
    if (open_) skip_spaces();
    if (!open(skip_blank_lines)) return std::nullopt;
    while (!line_.empty() && is_space(line_.back())) line_.remove_suffix(1);
    return std::exchange(line_, {});
  }

  // The tokens that token() would give before the end of the line.
  std::vector<std::string_view> upcoming() const {
    Scanner ahead = *this;
    return split_words(ahead.rest(true).value_or(""));
  }

  bool exhausted() const { return Scanner(*this).token().empty(); }

  // Returns the first token left over on the line, if any.
  std::string_view end_line() {
    const std::string_view extra = open_ ? token() : std::string_view();
    open_ = false;
    return extra;
  }

  // Passes over the empty line that an empty array leaves, if it is there.
  void skip_blank_line() {
    Scanner ahead = *this;
    if (!open_ && ahead.rest(false) == "") {
      *this = ahead;
      open_ = false;
    }
  }

  bool line_is_open() const { return open_; }
  std::size_t line_number() const { return number_; }

 private:
  void skip_spaces() {
    while (!line_.empty() && is_space(line_.front())) line_.remove_prefix(1);
  }

  bool open(bool skip_blank_lines) {
    while (!open_ && !unread_.empty()) {
      const std::size_t end = std::min(unread_.find('\n'), unread_.size());
      line_ = unread_.substr(0, end);
      unread_.remove_prefix(std::min(end + 1, unread_.size()));
      ++number_;
      open_ = !skip_blank_lines || !trim(line_).empty();
    }
    return open_;
  }

  std::string_view unread_;
  std::string_view line_;
  std::size_t number_ = 0;
  bool open_ = false;
};

}  // namespace crosscheck
