// Chooses the kind of each turn that the edits of text get, and its parent.
#pragma once

#include "harness/core/choices/text_search.hpp"
#include "harness/library/search/parents.hpp"

namespace crosscheck::library {

class TextTurns {
 public:
  using Turn = TextSearch::Turn;

  explicit TextTurns(Parents& parents);

  // It is of that kind unless another is due, or is drawn in its place.
  void take(Turn usual);

  void learn_word(const std::string& word) { texts_.learn_word(word); }
  const std::vector<std::string>& words() const { return texts_.words(); }

 private:
  void take_at_usual_size(Choices parent, Turn turn);
  void take_with_any_parent(Turn turn);
  int stretched_size();

  Parents& parents_;
  Dice& dice_ = parents_.dice;
  TextSearch texts_;
};

}  // namespace crosscheck::library
