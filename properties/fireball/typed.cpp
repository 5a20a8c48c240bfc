// Converts between fireball's description and its C++ types, and keeps the variants' histories.
#include "properties/fireball/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

crosscheck::Files fireball_manifest();

namespace fireball {
namespace {

constexpr std::int64_t kHistoryMoves = 100'000;

std::map<std::string, Showing>& showing_by_name() {
  static std::map<std::string, Showing> solvers;
  return solvers;
}

Input read(const crosscheck::Values& values) {
  Input input{static_cast<int>(values.number("N")), values.number("K"), {}};
  const auto &r = values.numbers("r"), &c = values.numbers("c"), &m = values.numbers("m"),
             &s = values.numbers("s"), &d = values.numbers("d");
  input.fireballs.reserve(r.size());
  for (std::size_t i = 0; i < r.size(); ++i)
    input.fireballs.push_back({static_cast<int>(r[i]), static_cast<int>(c[i]),
                               static_cast<Mass>(m[i]), s[i], static_cast<int>(d[i])});
  return input;
}

void write(const Input& input, crosscheck::Writer& to) {
  const auto column = [&](const char* name, auto member) {
    std::vector<std::int64_t> values;
    values.reserve(input.fireballs.size());
    for (const Fireball& ball : input.fireballs)
      values.push_back(static_cast<std::int64_t>(std::min<__int128>(ball.*member, INT64_MAX)));
    to.numbers(name, std::move(values));
  };
  to.number("N", input.size);
  to.number("M", static_cast<std::int64_t>(input.fireballs.size()));
  to.number("K", input.turns);
  column("r", &Fireball::row);
  column("c", &Fireball::col);
  column("m", &Fireball::mass);
  column("s", &Fireball::speed);
  column("d", &Fireball::direction);
}

}  // namespace

Problem::Solve showing(const std::string& name, const Showing& solve) {
  showing_by_name()[name] = solve;
  return [solve](const Input& input) { return solve(input, nullptr); };
}

std::vector<std::string> showing_variants() {
  std::vector<std::string> names;
  for (const auto& entry : showing_by_name()) names.push_back(entry.first);
  return names;
}

std::optional<History> history_of(const std::string& name, const Input& input) {
  if (!showing_by_name().contains(name)) return std::nullopt;
  History history;
  showing_by_name().at(name)(input, &history);
  for (auto& state : history) std::ranges::sort(state);
  return history;
}

Input cut_to_history(Input input) {
  input.turns = std::min<std::int64_t>(
      {input.turns, 1000, 1 + kHistoryMoves / (std::ssize(input.fireballs) + 1)});
  return input;
}

Problem typed_problem() {
  Problem problem(fireball_manifest()[0].content, read,
                  [](const Mass& mass) { return fmt::format("{}\n", mass); });
  problem.writer(write);
  add_variants(problem);
  return problem;
}

}  // namespace fireball
