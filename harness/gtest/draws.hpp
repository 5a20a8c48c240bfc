// A case of a property is the draws that it makes. Each draw comes from the case's seed, and then
// follows its own path of shrinks. So shrinking one keeps what the later ones have gained, and each
// is still a value that its generator can give.
#pragma once

#include "crosscheck/detail/property.hpp"
#include "harness/run/observation.hpp"

namespace crosscheck {

struct Draw {
  std::vector<std::size_t> path = {};  // At each step, which of the shrinks to take.
  std::string name = {};               // Its generator's, if that has one.
  std::string type = {};
  std::string shown = {};
  std::string json = {};  // Empty if its type cannot be saved.

  static void fields(auto& self, auto visit) {
    visit(self.path, self.name, self.type, self.shown, self.json);
  }
};

struct DrawnCase {
  std::uint64_t seed = 0;
  std::uint64_t number = 0;
  int size = 0;
  std::vector<Draw> draws = {};
  bool saved = false;  // Then each draw must be the value that was saved.

  static void fields(auto& self, auto visit) {
    visit(self.seed, self.number, self.size, self.draws, self.saved);
  }
};

// Whether the text says what the value is. RapidCheck has a mark for what it cannot print.
inline bool is_readable(const std::string& shown) { return shown.find("<?") == std::string::npos; }

// Fills in all but the name and the path.
void describe(const detail::Any& value, Draw& draw);

using Tree = rc::Shrinkable<detail::Any>;

class Drawer : public detail::DrawSource {
 public:
  // Ends a case that has made all the draws that were wanted of it.
  struct Enough {};

  explicit Drawer(const DrawnCase& plan) : plan_(plan), random_({plan.seed, plan.number, 0, 0}) {}

  std::vector<Tree>
      trees;  // Of the draws so far. Those that are here at the start are used as they are.
  bool keeps_trees = false;
  std::size_t most_draws = SIZE_MAX;
  std::function<void(const Draw&)> tell;
  std::string stale;  // Why the case is not the one that was saved.

  std::size_t count() const { return next_; }
  detail::Any draw(const rc::Gen<detail::Any>& gen) override;

 private:
  detail::Any as_saved(const Draw& saved, detail::Any value);

  const DrawnCase& plan_;
  rc::Random random_;
  std::size_t next_ = 0;
};

}  // namespace crosscheck
