// Searches for a layout a statement at a time.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "harness/core/support/interrupt.hpp"
#include "harness/description/infer/layout.hpp"

namespace crosscheck {
namespace {

using Kind = Statement::Kind;
using Form = Count::Form;
using State = Position::State;

// A cost is roughly how surprising a part is in a judge's problem. A length that nothing states
// explains nothing, so it is the last resort.
constexpr double kLineCost = 1;
constexpr double kScalarCost = 0.4;
constexpr double kArrayCost = 0.6;
constexpr double kLoopCost = 1;
constexpr double kInnerBlockCost = 1.5;
constexpr double kChoiceCost = 3.5;
constexpr double kTextCost = 4;
constexpr double kEndLineCost = 2;
constexpr double kUnstatedCost = 10;
constexpr double kMixedCost = 3;
// Many lines that nothing counts. If another layout explains them, that is no accident.
constexpr double kUncountedCost = 6;
constexpr std::size_t kManyLines = 40;
constexpr double kReuseCost = 0.1;
constexpr std::array kFormCosts{0.0, 0.7, 1.6, 1.6, 3.0, 3.0, 2.5, 3.5, 3.0, kUnstatedCost};

constexpr std::size_t kMostSteps = 40'000;
// If there are too many cheap layouts to try, those that explain more of the lines go first.
constexpr double kUnexplainedCost = 40;
constexpr std::size_t kMostStatements = 28;
constexpr std::size_t kMostDepth = 3;
constexpr std::size_t kMostKinds = 10;
constexpr std::size_t kMostGuides = 12;
constexpr std::size_t kLongInput = 400;  // Lines.

bool is_end_line(const Tokens& line) {
  return !line.empty() && std::ranges::all_of(line, [](std::string_view token) {
    return token == "0" || token == "-1" || !is_number(token);
  });
}

// What the tokens of one column say against a layout. Of two ways to cut up the same numbers, the
// one that keeps small ones apart from large ones wins.
struct ColumnCost {
  double numbers = 0;
  double words = 0;
  std::size_t longest = 0;

  void add(std::string_view token) {
    ++(is_number(token) ? numbers : words);
    longest = std::max(longest, token.size());
  }
};

// Whether the first token of these lines tells how many follow.
bool is_choice(const std::vector<const Tokens*>& lines) {
  std::map<std::string_view, std::size_t> widths;
  for (const Tokens* line : lines) {
    if (line->size() > kMostScalars ||
        widths.try_emplace(line->front(), line->size()).first->second != line->size())
      return false;
  }
  return widths.size() > 1 && widths.size() <= kMostKinds && 3 * widths.size() <= 2 * lines.size();
}

bool is_text(const std::vector<const Tokens*>& lines) {
  ColumnCost all;
  for (const Tokens* line : lines) {
    for (const std::string_view token : *line) all.add(token);
  }
  return all.words * 3 > all.numbers;
}

// Cheapest first. A few of the inputs guide it, and a whole layout must fit them all.
class Search {
 public:
  explicit Search(const std::vector<Lines>& inputs) : inputs_(inputs) {
    std::vector<const Lines*> sorted;
    sorted.reserve(inputs.size());
    for (const Lines& input : inputs) sorted.push_back(&input);
    std::ranges::stable_sort(sorted, {}, [](const Lines* input) { return input->size(); });
    while (sorted.size() > 2 && sorted.back()->size() > kLongInput) sorted.pop_back();
    const std::size_t guides = std::min(sorted.size(), kMostGuides);
    for (std::size_t i = 0; i < guides; ++i)
      guides_.push_back(sorted[sorted.size() - 1 - i * sorted.size() / guides]);
  }

  std::optional<Layout> run() {
    explore(0, kMostSteps);
    if (!best_ && !waiting_.empty()) explore(kUnexplainedCost, kMostSteps / 8);
    return best_;
  }

 private:
  struct Partial {
    double cost = 0;
    double unexplained = 1;  // The part of the lines that comes after its last closed statement.
    Layout layout = {};
  };

  void explore(double greed, std::size_t steps) {
    greed_ = greed;
    waiting_ = {{0, Partial()}};
    for (; steps > 0 && !waiting_.empty() && waiting_.begin()->first < least_ + greed; --steps) {
      check_interrupt();
      Partial next = std::move(waiting_.extract(waiting_.begin()).mapped());
      cost_ = next.cost;
      unexplained_ = next.unexplained;
      layout_ = std::move(next.layout);
      if (!locate()) continue;
      if (open_.empty()) unexplained_ = unexplained();
      extend();
    }
  }

  double unexplained() const {
    double left = 0;
    for (const Guide& place : places_)
      left += static_cast<double>(place.left()) / static_cast<double>(place.lines->size());
    return left / static_cast<double>(places_.size());
  }

  struct Guide {
    const Lines* lines;
    Position position;

    std::int64_t left() const { return static_cast<std::int64_t>(lines->size() - position.line); }
    std::int64_t width() const { return left() == 0 ? 0 : std::ssize((*lines)[position.line]); }
  };

  // Finds where each guide stands, and which slots can be read from there.
  bool locate() {
    places_.clear();
    for (const Lines* guide : guides_) {
      Position position = follow_layout(layout_, *guide);
      if (position.state == State::Mismatch) return false;
      if (position.state == State::Reached) places_.push_back({guide, std::move(position)});
    }
    open_.clear();
    visible_.clear();
    next_slot_ = counted_ = 0;
    for (const Statement& statement : layout_) {
      if (statement.opens()) open_.push_back(visible_.size());
      if (statement.kind == Kind::End) {
        visible_.resize(open_.back());
        open_.pop_back();
      }
      for (std::size_t i = 0; i < statement.before + statement.after; ++i)
        visible_.push_back(next_slot_++);
      if (statement.count && statement.count->reads_slots())
        counted_ |= std::uint64_t{1} << statement.count->a | std::uint64_t{1} << statement.count->b;
    }
    return !places_.empty();
  }

  void add(Statement statement, double cost) {
    statement.slot = next_slot_;
    if (cost_ + cost >= least_ || next_slot_ + statement.before + statement.after > kMostSlots)
      return;
    Layout longer = layout_;
    longer.push_back(std::move(statement));
    waiting_.emplace(cost_ + cost + greed_ * unexplained_,
                     Partial{cost_ + cost, unexplained_, std::move(longer)});
  }

  bool everywhere(const auto& holds) const { return std::ranges::all_of(places_, holds); }

  std::ptrdiff_t free_arrays() const {
    return std::ranges::count_if(
        layout_, [](const Statement& one) { return one.count && one.count->form == Form::Free; });
  }

  // A value that counts nothing may be the count that is being missed.
  bool may_go_unstated() const {
    if (std::ranges::contains(layout_, Kind::Until, &Statement::kind)) return false;
    return std::ranges::all_of(visible_, [&](std::size_t slot) {
      return (counted_ >> slot & 1) != 0 ||
             everywhere([&](const Guide& place) { return place.position.slots[slot] < 0; });
    });
  }

  void extend() {
    const bool ended = everywhere([](const Guide& place) { return place.left() == 0; });
    if (ended && open_.empty()) return complete();
    const bool starts_loop = !layout_.empty() && layout_.back().opens();
    if (!open_.empty() && !starts_loop) add({Kind::End}, 0);
    if (ended || layout_.size() >= kMostStatements) return;
    // Few loops hold several lines, other than the one over the tests.
    if (!open_.empty() && !starts_loop && layout_[layout_.size() - 2].opens() && layout_.size() > 3)
      cost_ += kInnerBlockCost;

    const std::int64_t width = places_[0].width();
    const bool even = everywhere([&](const Guide& place) { return place.width() == width; });
    const auto items = static_cast<std::size_t>(width);
    if (even && items <= kMostScalars)
      add({.kind = Kind::Line, .before = items},
          kLineCost + kScalarCost * static_cast<double>(width));
    if (even && items > 4)
      add({.kind = Kind::Line, .count = Count{Form::Fixed, items}}, kLineCost + kArrayCost + 1.3);
    add_arrays();
    if (everywhere([](const Guide& place) { return place.width() > 0; })) {
      if (starts_loop) add({Kind::Choice}, kChoiceCost);
      if (std::ranges::any_of(places_, [](const Guide& place) {
            return !std::ranges::all_of((*place.lines)[place.position.line], is_number);
          }))
        add({Kind::Text}, kTextCost);
    }
    if (open_.size() < kMostDepth) add_loops();
  }

  std::vector<Count> counts_from(const std::vector<std::size_t>& slots) const {
    std::vector<Count> counts;
    for (const std::size_t a : slots) {
      for (const Form form :
           {Form::Value, Form::OneLess, Form::OneMore, Form::Twice, Form::Pairs, Form::PowerOfTwo})
        counts.push_back({form, a});
      for (const std::size_t b : slots) {
        if (a <= b && b <= a + 2) counts.push_back({Form::Product, a, b});
        if (a < b && b <= a + 2) counts.push_back({Form::Sum, a, b});
      }
    }
    return counts;
  }

  // Values tend to count things in the order in which they come, and each only once.
  double cost_of(const Count& count) const {
    const auto passed_over = std::ranges::count_if(
        visible_, [&](std::size_t slot) { return slot < count.a && (counted_ >> slot & 1) == 0; });
    // Of n - 1 edges and m queries, and n edges and m - 1 queries, the first is the usual one.
    const double lateness = count.form == Form::Value ? 0 : static_cast<double>(count.a) / 20;
    return kFormCosts[static_cast<std::size_t>(count.form)] + lateness +
           kReuseCost * (static_cast<double>(passed_over) / 2 +
                         static_cast<double>(counted_ >> count.a & 1));
  }

  void add_arrays() {
    if (may_go_unstated() && free_arrays() < 2)
      add({.kind = Kind::Line, .count = Count{Form::Free}}, kLineCost + kUnstatedCost);
    for (std::size_t before = 0; before <= 3 && next_slot_ + before + 1 < kMostSlots; ++before) {
      std::vector<std::size_t> slots = visible_;
      for (std::size_t i = 0; i < before; ++i) slots.push_back(next_slot_ + i);
      for (std::size_t after = 0; after <= 1; ++after) {
        const auto scalars = static_cast<std::int64_t>(before + after);
        if (!everywhere([&](const Guide& place) { return place.width() >= scalars; })) break;
        add_arrays_between(before, after, slots);
      }
    }
  }

  void add_arrays_between(std::size_t before, std::size_t after,
                          const std::vector<std::size_t>& slots) {
    const auto scalars = static_cast<std::int64_t>(before + after);
    for (Guide& place : places_) {
      for (std::size_t i = 0; i < before; ++i) {
        const std::string_view token = (*place.lines)[place.position.line][i];
        place.position.slots[next_slot_ + i] =
            is_whole_number(token) && token.size() < 9 ? std::stol(std::string(token)) : -1;
      }
    }
    for (const Count& count : counts_from(slots)) {
      const auto items = [&](const Guide& place) { return value_of(count, place.position.slots); };
      if (!everywhere([&](const Guide& place) {
            return items(place) >= 0 &&
                   (place.width() == scalars + items(place) || scalars + items(place) == 0);
          }))
        continue;
      // Two or three numbers may well be an edge, though a count always happens to match.
      const bool doubtful = everywhere([&](const Guide& place) {
        return items(place) == items(places_[0]) && items(place) <= 3;
      });
      const double placing = after > 0 ? 1.5 : before > 0 && count.a < next_slot_ ? 1 : 0;
      add({.kind = Kind::Line, .before = before, .after = after, .count = count},
          kLineCost + kArrayCost + kScalarCost * static_cast<double>(scalars) + cost_of(count) +
              placing + (doubtful ? 0.7 : 0));
    }
  }

  void add_loops() {
    for (const Count& count : counts_from(visible_)) {
      const auto rounds = [&](const Guide& place) { return value_of(count, place.position.slots); };
      if (everywhere([&](const Guide& place) {
            return rounds(place) >= 0 && rounds(place) <= place.left();
          }) &&
          (!open_.empty() || !everywhere([&](const Guide& place) { return rounds(place) < 2; })))
        add({.kind = Kind::Repeat, .count = count}, kLoopCost + cost_of(count));
    }
    add_fixed_loop();
    const Tokens& last = guides_[0]->back();
    if (open_.empty() && is_end_line(last) &&
        everywhere([&](const Guide& place) { return place.lines->back() == last; }))
      add({.kind = Kind::Until, .end_line = last}, kEndLineCost);
    if (open_.empty() && may_go_unstated() && free_arrays() == 0)
      add({Kind::Until}, kLoopCost + kUnstatedCost);
  }

  // As many lines of one width in every input, such as a chess board.
  void add_fixed_loop() {
    std::size_t rounds = kLongInput;
    for (const Guide& place : places_) {
      const auto first = place.lines->begin() + static_cast<std::ptrdiff_t>(place.position.line);
      const auto other = std::find_if(first, place.lines->end(), [&](const Tokens& line) {
        return std::ssize(line) != place.width();
      });
      rounds = std::min<std::size_t>(rounds, other - first);
    }
    if (rounds >= 3)
      add({.kind = Kind::Repeat, .count = Count{Form::Fixed, rounds}},
          kLoopCost + kFormCosts[static_cast<std::size_t>(Form::Fixed)]);
  }

  void complete() {
    std::vector<Matched> matched(layout_.size());
    for (const Lines& input : inputs_) {
      const Position position = follow_layout(layout_, input, &matched);
      if (position.state != State::Reached || position.line != input.size()) return;
    }
    double cost = cost_;
    double digits = 0;
    double tokens = 1;
    for (std::size_t index = 0; index < layout_.size(); ++index) {
      const Statement& statement = layout_[index];
      const std::vector<const Tokens*>& lines = matched[index].lines;
      if ((statement.kind == Kind::Choice && !is_choice(lines)) ||
          (statement.kind == Kind::Text && !is_text(lines)))
        return;
      if (statement.kind == Kind::Until && end_of(layout_, index) == index + 2 &&
          matched[index + 1].lines.size() >= kManyLines && !layout_[index + 1].count)
        cost += kUncountedCost;
      if (statement.kind != Kind::Line) continue;
      std::vector<ColumnCost> columns(statement.before + 1);
      for (const Tokens* line : lines) {
        for (std::size_t i = 0; i < line->size(); ++i)
          columns[std::min(i, statement.before)].add((*line)[i]);
      }
      for (const ColumnCost& column : columns) {
        cost += column.numbers > 0 && column.words > 0 ? kMixedCost : 0;
        digits +=
            (column.numbers + column.words) * std::log2(static_cast<double>(column.longest) + 1);
        tokens += column.numbers + column.words;
      }
    }
    cost += kReuseCost * digits / tokens;
    if (cost >= least_) return;
    least_ = cost;
    best_ = layout_;
  }

  const std::vector<Lines>& inputs_;
  std::vector<const Lines*> guides_;
  std::multimap<double, Partial> waiting_;
  double greed_ = 0;
  std::optional<Layout> best_;
  double least_ = INFINITY;

  // The layout in hand.
  Layout layout_;
  double cost_ = 0;
  double unexplained_ = 1;
  std::vector<Guide> places_;
  std::vector<std::size_t> open_;  // For each open loop, how many slots were visible before it.
  std::vector<std::size_t> visible_;
  std::size_t next_slot_ = 0;
  std::uint64_t counted_ = 0;  // A bit for each slot that counts something.
};

}  // namespace

std::optional<Layout> find_layout(const std::vector<Lines>& inputs) { return Search(inputs).run(); }

}  // namespace crosscheck
