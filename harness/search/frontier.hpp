// The cases worth building on: those that reached something new, brought a comparison closer, or
// did either at less cost. What a unit finds stays apart until its update is learned.
#pragma once

#include <unordered_map>

#include "crosscheck/dice.hpp"
#include "harness/input/input.hpp"
#include "harness/run/trace.hpp"

namespace crosscheck {

class Frontier {
 public:
  struct Entry {
    std::uint64_t key;
    std::uint64_t value;
  };

  struct Update {
    std::vector<Input> inputs;
    std::vector<Entry> scores;
    std::vector<Entry> attempts;
    static void fields(auto& self, auto visit) { visit(self.inputs, self.scores, self.attempts); }
  };

  // Keeps the input if the trace, from the tracer with this index, beats a score.
  void consider(const Input& input, std::size_t tracer, const Trace& trace);

  // Null if nothing is kept. Later and smaller inputs are likelier.
  const Input* pick(Dice& dice) const;
  const std::vector<Input>& inputs() const { return learned_.inputs; }

  // How much an attempt on the comparison is worth. It falls with each that has been made.
  std::uint64_t promise(std::size_t tracer, const Site& site) const;
  void attempt(std::size_t tracer, const Site& site);

  // Ends the unit.
  Update update();
  void learn(Update update);

 private:
  using Table = std::unordered_map<std::uint64_t, std::uint64_t>;

  struct Knowledge {
    std::vector<Input> inputs;
    Table scores;  // For each feature, the least so far.
    Table attempts;
  };

  bool improve(std::uint64_t feature, std::uint64_t score);

  Knowledge learned_;
  Knowledge unit_;
};

}  // namespace crosscheck
