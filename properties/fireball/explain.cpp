// The grid turn by turn, and the first turn at which a solver departs.
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "oracles/fireball/oracle.hpp"
#include "properties/fireball/board.hpp"
#include "properties/fireball/problem.hpp"
#include "properties/fireball/story.hpp"

namespace fireball {
namespace {

using crosscheck::Step;

constexpr std::size_t kMostSteps = 200;
constexpr std::size_t kMergesTold = 6;
constexpr std::int64_t kTurnsAsked = 40;

struct Departure {
  std::int64_t turn;
  std::string how;
  std::optional<Balls> state = {};
};

// Names the first cell on which two sorted states differ.
std::string difference(const Balls& expected, const Balls& actual) {
  Balls odd;
  std::ranges::set_symmetric_difference(expected, actual, std::back_inserter(odd));
  const auto cell = [&](Balls balls) {
    std::erase_if(balls, [&](const Fireball& ball) {
      return ball.row != odd[0].row || ball.col != odd[0].col;
    });
    return balls.empty() ? "nothing" : show(balls);
  };
  return fmt::format("at r{} c{} it has {}, and the oracle {}", odd[0].row, odd[0].col,
                     cell(actual), cell(expected));
}

std::optional<Departure> departure_in_state(const Input& input, const std::string& solver) {
  const Input cut = cut_to_history(input);
  const std::optional<History> actual = history_of(solver, cut);
  if (!actual) return std::nullopt;
  History expected;
  literal_oracle(cut, &expected);
  for (std::size_t turn = 0; turn < std::min(actual->size(), expected.size()); ++turn) {
    std::ranges::sort(expected[turn]);
    if (expected[turn] != (*actual)[turn])
      return Departure{static_cast<std::int64_t>(turn) + 1,
                       difference(expected[turn], (*actual)[turn]), (*actual)[turn]};
  }
  return std::nullopt;
}

// Runs the solver with smaller K: each of the first values, and after those by bisection.
std::optional<Departure> departure_in_answer(const Input& input,
                                             const crosscheck::Witness<Input>& witness) {
  const auto departs = [&](std::int64_t turns) -> std::optional<Departure> {
    const Input cut{input.size, turns, input.fireballs};
    const std::optional<std::string> answer = witness.answer(cut);
    std::string token;
    std::string extra;
    std::istringstream(answer.value_or("")) >> token >> extra;
    const std::string expected = oracle(cut);
    if (!answer || (token == expected && extra.empty())) return std::nullopt;
    return Departure{
        turns,
        fmt::format("with K = {} it answers {}, and the oracle {}", turns,
                    token.empty() ? "nothing" : token.substr(0, 60) + (extra.empty() ? "" : " ..."),
                    expected)};
  };
  std::optional<Departure> found = departs(input.turns);
  for (std::int64_t turns = 0; found && turns < std::min(input.turns, kTurnsAsked); ++turns) {
    if (auto earlier = departs(turns)) return earlier;
  }
  for (std::int64_t right = kTurnsAsked - 1; found && right + 1 < found->turn;) {
    const std::int64_t middle = right + (found->turn - right) / 2;
    auto earlier = departs(middle);
    earlier ? void(found = earlier) : void(right = middle);
  }
  return found;
}

std::string tell(const Merge& merge) {
  std::string members;
  for (std::size_t i = 0; i < std::min<std::size_t>(merge.members.size(), 8); ++i)
    members += (i == 0 ? "" : " + ") + show({merge.members[i].ball});
  const std::size_t count = merge.members.size();
  const std::string start = fmt::format(
      "r{} c{}: {}{}; mass {} / 5 = {}", merge.part.row, merge.part.col, members,
      count > 8 ? fmt::format(" and {} more", count - 8) : "", merge.mass, merge.part.mass);
  if (merge.part.mass == 0) return start + ", so they vanish";
  const char* parity = merge.part.direction == 1 ? "mixed directions, so ↗↘↙↖"
                       : merge.members[0].ball.direction % 2 == 0 ? "all even, so ↑→↓←"
                                                                  : "all odd, so ↑→↓←";
  return fmt::format("{}; speed {} / {} = {}; {}", start, merge.speed, count, merge.part.speed,
                     parity);
}

class Narrator {
 public:
  Narrator(const Input& input, std::optional<Departure> departure)
      : input_(input), departure_(std::move(departure)), balls_(input.fireballs) {}

  std::vector<Step> narrate() {
    add_step("start", {});
    std::vector<Merge> merges;
    follow(
        input_, [&](const Merge& merge) { merges.push_back(merge); },
        [&](std::int64_t turn, std::span<const Actor> actors) {
          if (merges.empty()) return true;
          drift_to(turn - 1);
          turn_ = turn;
          balls_.clear();
          for (const Actor& actor : actors) balls_.push_back(actor.ball);
          add_step(fmt::format("turn {}", turn), std::exchange(merges, {}));
          return true;
        });
    drift_to(input_.turns);
    return std::move(steps_);
  }

 private:
  // Folds the quiet turns up to `last`, but gives a departure among them a step of its own.
  void drift_to(std::int64_t last) {
    const std::int64_t split = departure_ ? departure_->turn : 0;
    for (const std::int64_t end : {std::min(split - 1, last), std::min(split, last), last}) {
      if (end <= turn_) continue;
      for (Fireball& ball : balls_) ball = moved(ball, input_.size, end - turn_);
      const std::int64_t first = std::exchange(turn_, end) + 1;
      add_step(first == end ? fmt::format("turn {}, no merge", end)
                            : fmt::format("turns {} to {}, no merge", first, end),
               {});
    }
  }

  void add_step(const std::string& when, const std::vector<Merge>& merges) {
    const bool departs = departure_ && departure_->turn == turn_;
    if (steps_.size() >= kMostSteps && !departs && turn_ != input_.turns) return;
    Mass total = 0;
    for (const Fireball& ball : balls_) total += ball.mass;
    Step step{.title = fmt::format("{}: {} fireball{}, mass {}", when, balls_.size(),
                                   balls_.size() == 1 ? "" : "s", total),
              .departs = departs};

    Balls focus;
    std::ranges::sort(balls_);
    if (departs && departure_->state)
      std::ranges::set_symmetric_difference(balls_, *departure_->state, std::back_inserter(focus));
    for (const Merge& merge : merges) focus.push_back(merge.part);
    focus.append_range(balls_);
    const Window window(input_.size, focus);
    step.expected = window.draw(balls_);
    if (departs && departure_->state) step.actual = window.draw(*departure_->state);

    for (const Merge& merge : merges) {
      const bool in_view = std::ranges::binary_search(window.rows, merge.part.row) &&
                           std::ranges::binary_search(window.cols, merge.part.col);
      if (in_view && step.notes.size() < kMergesTold) step.notes.push_back(tell(merge));
    }
    if (merges.size() > step.notes.size())
      step.notes.push_back(fmt::format("merges not shown: {}", merges.size() - step.notes.size()));
    if (departs) step.notes.push_back(departure_->how);
    steps_.push_back(std::move(step));
  }

  const Input& input_;
  std::optional<Departure> departure_;
  Balls balls_;
  std::int64_t turn_ = 0;
  std::vector<Step> steps_;
};

}  // namespace

crosscheck::Explanation explain(const Input& input, const crosscheck::Witness<Input>& witness) {
  std::optional<Departure> departure = departure_in_state(input, witness.name);
  if (!departure) departure = departure_in_answer(input, witness);
  crosscheck::Explanation explanation{
      {},
      "5→2 is mass 5, heading right, speed 2. Each grid is the oracle's, after its turn.",
      Narrator(input, departure).narrate()};
  if (input.size > 8)
    explanation.legend += " Only the rows and columns that matter most are drawn.";
  if (departure && departure->state) {
    explanation.summary.push_back(fmt::format("{} first departs at turn {}: {}.", witness.name,
                                              departure->turn, departure->how));
  } else if (departure) {
    explanation.summary.push_back(fmt::format(
        "Only the answers of {} were compared, so its fireballs may go wrong before turn {}: {}.",
        witness.name, departure->turn, departure->how));
  }
  return explanation;
}

}  // namespace fireball
