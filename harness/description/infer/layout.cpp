#include "harness/description/infer/layout.hpp"

#include <algorithm>
#include <charconv>

namespace crosscheck {
namespace {

using State = Position::State;

std::int64_t as_count(std::string_view token) {
  std::int32_t value = -1;
  const auto [end, error] = std::from_chars(token.begin(), token.end(), value);
  return error == std::errc() && end == token.end() && value >= 0 ? value : -1;
}

class Follower {
 public:
  Follower(const Layout& layout, const Lines& lines, std::vector<Matched>* matched)
      : layout_(layout), lines_(lines), matched_(matched), slots_(kMostSlots, -1) {}

  Position follow() {
    const State state = block(0, layout_.size());
    return {state, at_, std::move(slots_)};
  }

 private:
  State block(std::size_t first, std::size_t last) {
    for (std::size_t index = first; index < last; ++index) {
      if (!layout_[index].opens()) {
        if (!line(index)) return State::Mismatch;
        continue;
      }
      const std::size_t end = end_of(layout_, index);
      if (const State state = loop(index, end); state != State::Reached) return state;
      index = end;
    }
    return State::Reached;
  }

  State loop(std::size_t open, std::size_t end) {
    const Statement& head = layout_[open];
    const std::int64_t rounds = head.count ? value_of(*head.count, slots_) : 0;
    if (rounds < 0 || rounds > std::ssize(lines_) - static_cast<std::int64_t>(at_))
      return State::Mismatch;
    const auto is_over = [&](std::int64_t round) {
      return head.count
                 ? round == rounds
                 : at_ == lines_.size() || (!head.end_line.empty() && lines_[at_] == head.end_line);
    };
    if (end == layout_.size()) return is_over(0) ? State::Skipped : block(open + 1, end);
    for (std::int64_t round = 0; !is_over(round); ++round) {
      const std::size_t before = at_;
      if (block(open + 1, end) != State::Reached || at_ == before) return State::Mismatch;
    }
    return head.end_line.empty() || at_++ < lines_.size() ? State::Reached : State::Mismatch;
  }

  bool line(std::size_t index) {
    static const Tokens nothing;
    const Statement& statement = layout_[index];
    const Tokens* tokens = at_ < lines_.size() ? &lines_[at_] : &nothing;
    const std::size_t scalars = statement.before + statement.after;
    if (statement.kind != Statement::Kind::Line) {
      if (tokens->empty()) return false;
    } else {
      if (tokens->size() < scalars) return false;
      for (std::size_t i = 0; i < scalars; ++i)
        slots_[statement.slot + i] =
            as_count((*tokens)[i < statement.before ? i : tokens->size() - scalars + i]);
      const std::int64_t held = std::ssize(*tokens) - static_cast<std::int64_t>(scalars);
      const std::int64_t items = !statement.count ? 0
                                 : statement.count->form == Count::Form::Free
                                     ? held
                                     : value_of(*statement.count, slots_);
      // An empty array need not leave an empty line.
      if (statement.count && scalars == 0 && items == 0 && held > 0) return true;
      if (held != items) return false;
    }
    at_ += tokens == &nothing ? 0 : 1;
    if (matched_ != nullptr) note((*matched_)[index], *tokens);
    return true;
  }

  void note(Matched& matched, const Tokens& tokens) const {
    matched.lines.push_back(&tokens);
    for (std::size_t i = 0; i < std::min(tokens.size(), kMostScalars); ++i) {
      for (std::size_t slot = 0; slot < kMostSlots && matched.lengths[i] != 0; ++slot) {
        if (slots_[slot] != std::ssize(tokens[i]))
          matched.lengths[i] &= ~(std::uint64_t{1} << slot);
      }
    }
  }

  const Layout& layout_;
  const Lines& lines_;
  std::vector<Matched>* matched_;
  Slots slots_;
  std::size_t at_ = 0;
};

}  // namespace

bool is_whole_number(std::string_view token) {
  if (token.starts_with('-')) token.remove_prefix(1);
  return !token.empty() && token.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_number(std::string_view token) {
  const std::size_t point = token.find('.');
  return is_whole_number(token.substr(0, point)) &&
         (point == std::string_view::npos ||
          (is_whole_number(token.substr(point + 1)) && token[point + 1] != '-'));
}

std::int64_t value_of(const Count& count, const Slots& slots) {
  const std::int64_t a = count.reads_slots() ? slots[count.a] : static_cast<std::int64_t>(count.a);
  const std::int64_t b = count.reads_slots() ? slots[count.b] : 0;
  if (a < 0 || b < 0) return -1;
  switch (count.form) {
    case Count::Form::Value:
    case Count::Form::Fixed: return a;
    case Count::Form::OneLess: return a - 1;
    case Count::Form::OneMore: return a + 1;
    case Count::Form::Twice: return 2 * a;
    case Count::Form::Pairs: return a * (a - 1) / 2;
    case Count::Form::PowerOfTwo: return a < 30 ? std::int64_t{1} << a : -1;
    case Count::Form::Product: return a * b;
    case Count::Form::Sum: return a + b;
    case Count::Form::Free: break;
  }
  return -1;
}

std::size_t end_of(const Layout& layout, std::size_t open) {
  int depth = 0;
  for (; open < layout.size(); ++open) {
    depth += layout[open].opens() ? 1 : layout[open].kind == Statement::Kind::End ? -1 : 0;
    if (depth == 0) break;
  }
  return open;
}

Position follow_layout(const Layout& layout, const Lines& lines, std::vector<Matched>* matched) {
  return Follower(layout, lines, matched).follow();
}

}  // namespace crosscheck
