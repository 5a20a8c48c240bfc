// Puts many statements or records in a row, for faults that need them in some order.
//
// It remembers the program's loops, and the kinds of statement that each reads. A turn works on one
// loop: it learns more kinds, and then joins them at random. Each *join* keeps to a few kinds, so
// that those meet often.
#pragma once

#include "harness/core/choices/choices.hpp"
#include "harness/core/choices/statement_guesses.hpp"

namespace crosscheck {

class Joins {
 public:
  explicit Joins(Dice& dice) : dice_(dice) {}

  // These bytes have reached new code, so each loop is to try their pieces.
  void add_find(const std::string& bytes);
  // The case of a known loop, for the next turn. Null if that is to look for a loop in any case.
  const Choices* pick_parent() const;
  // `bytes` are those of a list in `parent`. They are not empty, and reach `sites`.
  void take_turn(const Choices& parent, std::string_view bytes, std::span<const Site> sites,
                 const TextMaterial& material, const TextRuns& runs);

  // Of a search's work. The more kinds a loop has, the more orders there are to try.
  std::uint64_t share_in_percent() const;

 private:
  struct KnownLoop {
    Choices parent;
    std::string parents_bytes;
    Loop loop;
    Statements statements = {};
    std::size_t finds_read = 0;

    double promise() const;
    double merit() const;
  };

  void work_on(KnownLoop& known, StatementLearner& learner, const TextMaterial& material,
               const TextRuns& runs);
  void work_on_new(KnownLoop fresh, const TextMaterial& material, const TextRuns& runs);

  Dice& dice_;
  ComparisonPicker picker_{dice_};
  std::vector<KnownLoop> loops_;
  std::vector<std::string> finds_;
  std::size_t most_simple_kinds_ = 0;  // In one loop.
};

}  // namespace crosscheck
