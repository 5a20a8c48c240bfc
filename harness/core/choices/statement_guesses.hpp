// Guesses at more statements of a loop, from those that it is known to read.
#pragma once

#include "harness/core/choices/comparison_picker.hpp"
#include "harness/core/choices/statements.hpp"
#include "harness/core/choices/text_edits.hpp"

namespace crosscheck {

// For one turn. Each guess goes to the learner.
class StatementGuesser {
 public:
  StatementGuesser(StatementLearner& learner, const TextMaterial& material,
                   ComparisonPicker& picker, Dice& dice, const TextRuns& runs);

  // Tries every piece of these bytes that is cut as the loop's sample is.
  void try_pieces_of(std::string_view bytes);
  // Tries pieces of kept cases, and edits of statements.
  void try_at_random();

  std::size_t guesses() const { return tried_.size(); }
  // The known kinds, and each guess that proved to be a statement.
  const std::vector<std::string>& statements() const { return statements_; }

 private:
  void try_piece(std::string piece);
  std::string cut_like(std::string_view statement, std::string source, std::size_t at);
  std::string reworded(std::string statement);
  void try_operands_in(const std::string& statement);
  Piece pick_field(std::string_view statement);
  std::string varied(std::string statement);

  StatementLearner& learner_;
  const Loop& loop_ = learner_.loop();
  const TextMaterial& material_;
  ComparisonPicker& picker_;
  Dice& dice_;
  const TextRuns& runs_;
  std::unordered_set<std::string> tried_;
  std::vector<std::string> statements_;
};

}  // namespace crosscheck
