// A generator program's calls to `random`, as choices.
//
// With CROSSCHECK_CHOICES set, a launcher writes "SITE VALUE LEAST MOST\n" for each call to a file
// in the working folder. SITE tells one place in the program from another. If the other file is
// there, its words are the values to give, in turn; a ? leaves that call to chance.
#include <fmt/format.h>

#include <set>
#include <span>
#include <sstream>

#include "harness/programs/run/generator_program.hpp"

namespace crosscheck {
namespace {

struct RandomCall {
  std::uint64_t site = 0;
  Choice choice = {.kind = Choice::Kind::Number};
};

void add_calls(std::span<const RandomCall> calls, std::uint32_t depth, Choices& choices) {
  for (std::size_t at = 0; at < calls.size();) {
    std::vector<std::size_t> rounds;  // Where each starts.
    for (std::size_t i = at; i < calls.size(); ++i) {
      if (calls[i].site == calls[at].site) rounds.push_back(i);
    }
    if (rounds.size() == 1) {
      choices.emplace_back(calls[at++].choice).depth = depth;
      continue;
    }
    std::set<std::uint64_t> inside;
    for (; at <= rounds.back(); ++at) inside.insert(calls[at].site);
    while (at < calls.size() && inside.contains(calls[at].site)) ++at;
    rounds.push_back(at);
    choices.push_back({.depth = depth});
    for (std::size_t i = 0; i + 1 < rounds.size(); ++i) {
      const auto round = calls.subspan(rounds[i], rounds[i + 1] - rounds[i]);
      if (round.size() > 1) choices.push_back({.depth = depth + 1});
      add_calls(round, depth + (round.size() > 1 ? 2 : 1), choices);
    }
  }
}

}  // namespace

Choices choices_of_calls(const std::string& made) {
  std::istringstream lines(made);
  std::vector<RandomCall> calls;
  RandomCall call;
  for (std::int64_t value = 0;
       lines >> call.site >> value >> call.choice.least >> call.choice.most;) {
    call.choice.set(value);
    calls.push_back(call);
  }
  Choices choices = no_choices(0);
  add_calls(calls, 1, choices);
  return choices;
}

std::string values_to_give(const Choices& choices) {
  std::string words;
  for (Place at = 1; at < choices.size(); ++at) {
    if (choices[at].has_value())
      words += fmt::format("{} ", choices[at].value());
    else if (end_of(choices, at) == at + 1)
      words += "? ";
  }
  return words;
}

}  // namespace crosscheck
