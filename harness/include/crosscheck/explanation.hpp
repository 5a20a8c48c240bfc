// What `explain` and the HTML page show about a case.
#pragma once

#include <string>
#include <vector>

namespace crosscheck {

// A table of short texts. The first row and the first column are headings.
using Board = std::vector<std::vector<std::string>>;

struct Step {
  std::string title;
  std::vector<std::string> notes = {};
  Board expected = {};
  Board actual = {};     // The solver's, with the same shape, if it is known.
  bool departs = false;  // The solver first goes wrong here.
};

struct Explanation {
  std::vector<std::string> summary;
  std::string legend;
  std::vector<Step> steps;
};

}  // namespace crosscheck
