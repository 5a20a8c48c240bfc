// A case of a property is the draws that it makes. Each draw comes from the case's choices, or else
// from its seed, and then follows its own path of shrinks. So shrinking one keeps what the later
// ones have gained, and each is still a value that its generator can give.
#pragma once

#include <climits>

#include "harness/core/isolation/sanitizers.hpp"
#include "harness/library/record/recorder.hpp"
#include "harness/library/values/codecs.hpp"

namespace crosscheck::library {

constexpr std::size_t kNoDraw = SIZE_MAX;

struct Draw {
  std::vector<std::size_t> path = {};  // At each step, which of the shrinks to take.
  std::string name = {};               // The argument's, or the generator's, if it has one.
  std::string generator = {};  // With no name: a hash of what its generator gives for fixed seeds.
  std::string type = {};
  std::string shown = {};
  std::string json = {};        // Empty if it cannot be saved as a value.
  std::string text = {};        // For a report.
  std::string code = {};        // As example() would take it, if it can be written so.
  std::vector<int> sizes = {};  // That the generators inside its own were given.
  Choices recovered = {};  // A case of one draw that makes its saved value, if that was asked for.
  const detail::ExampleValue* given =
      nullptr;                   // For an example's value that has no JSON. Forks inherit it.
  std::size_t source = kNoDraw;  // The saved draw whose value it took.
  bool has_choices = false;      // For a saved draw: whether the case has them.
  std::size_t readings = 1;      // In how many ways the saved value that it took can be read.
  bool is_irrelevant = false;    // To a failure.

  // It says where a view lies. Only some variants need that, so a saved one may go unused.
  bool is_placement() const { return type == rc::detail::typeToString<detail::Placement>(); }

  // What tells it from the property's other draws, wherever it moves.
  std::string identity() const {
    return name.empty() && !generator.empty() ? "#" + generator : name;
  }

  static void fields(auto& self, auto visit) {
    visit(self.path, self.name, self.generator, self.type, self.shown, self.json, self.text,
          self.source, self.has_choices, self.readings, self.code, self.sizes, self.recovered);
  }
};

// A draw takes the first unused saved draw of its identity. These loosen that; see replay.hpp.
struct Matching {
  std::vector<std::size_t> by_type = {};  // Saved draws that any other draw of their type may take.
  std::vector<std::size_t> by_order = {};  // Those of them that may be loaded as another type.
  std::size_t delayed = kNoDraw;           // This saved draw lets `delay` draws go by first.
  std::size_t delay = 0;
  // The saved draws have no identities, so the first draw that fits one is taken for it.
  bool is_by_position = false;
  // The saved draws in the order in which they are offered, if that is not their own.
  std::vector<std::size_t> order = {};
  std::size_t reading = 0;  // See Loading.
  // The case may be another property's, so each value must be one that its generator can give.
  bool must_be_legal = false;
  bool recovers_choices = false;

  static void fields(auto& self, auto visit) {
    visit(self.by_type, self.by_order, self.delayed, self.delay, self.is_by_position, self.order,
          self.reading, self.must_be_legal, self.recovers_choices);
  }
};

struct DrawnCase {
  std::uint64_t seed = 0;
  std::uint64_t number = 0;
  int size = 0;
  std::vector<Draw> draws = {};
  bool saved = false;  // Then `draws` has values to give, and not paths to follow in order.
  Matching matching = {};
  Choices choices = {};  // The root has this size, and a child for each draw. It may be empty.
  Style style = {};      // For any that are missing.
  bool has_stock_arguments = false;  // It was saved in one of the formats 1 to 3.
  // A draw gets a greater size than this only if that merely lengthens its lists.
  int usual_size = INT_MAX;
  bool only_probes = false;  // It finds out whether that is so, and gets the usual size anyway.

  bool is_large() const { return size > usual_size; }

  // Each draw splits off its own part of this, unless there are choices.
  rc::Random seeded() const { return rc::Random({seed, number, 0, 0}); }
  bool has_values() const { return !std::ranges::all_of(draws, &std::string::empty, &Draw::json); }

  static void fields(auto& self, auto visit) {
    visit(self.seed, self.number, self.size, self.draws, self.saved, self.choices, self.style,
          self.usual_size, self.only_probes);
    if (self.saved) visit(self.matching, self.has_stock_arguments);
  }
};

// Fills in the type, and the value in its three forms.
void describe(const detail::Any& value, Draw& draw);

// Where a case's draws get their numbers.
struct Randomness {
  Recorder* recorder;  // Null if the case has no choices.
  rc::Random root;
};

// What was drawn from the recorder's last case must not be used again.
Randomness start_case(const DrawnCase& plan, Recorder* recorder);

using Tree = rc::Shrinkable<detail::Any>;

// One of a property's first draws, whose generator is the same in every case.
struct Argument {
  std::string name;                           // It may be empty.
  std::optional<rc::Gen<detail::Any>> stock;  // See DrawnProperty.
  bool takes_any_value = false;
  mutable std::map<int, bool> takes_size = {};  // For the large ones that have been probed.
};

class Drawer : public detail::DrawSource {
 public:
  // Ends a case that has made all the draws that were wanted of it.
  struct Enough {};

  // For many cases it needs no randomness, and each lies between `start` and `finish`.
  Drawer(const DrawnCase& given, const std::vector<Argument>& arguments,
         const Randomness& from = {})
      : plan(given), arguments_(arguments), from_(from), beside_saved_(plan.seeded()) {}

  // On what the plan is now.
  void start(Recorder* recorder);
  // Lets go of the values that it drew.
  void finish();

  const DrawnCase& plan;
  // Of the draws so far, if it keeps them. Those that are here at the start are used as they are.
  std::vector<Tree> trees;
  bool keeps_trees = false;
  bool identifies = false;  // Whether `tell` hears of each unnamed draw's generator.
  std::size_t most_draws = SIZE_MAX;
  std::function<void(const Draw&)> tell;
  // Hears of each draw, with its number and what made it.
  using Inspector = std::function<void(std::size_t, const rc::Gen<detail::Any>&, const rc::Random&,
                                       const detail::Any&)>;
  const Inspector* inspect = nullptr;
  std::string stale;                      // Why the case is not the one that was saved.
  std::optional<SanitizerReport> report;  // That a large case has met so far.
  bool is_traced = false;                 // In all but the draws. Its owner then has a Tracing.

  std::size_t count() const { return next_; }
  // The case as far as it has been drawn, with no choice left to chance.
  DrawnCase recorded() const;
  // The values so far, if it keeps no trees or the case is a saved one.
  std::vector<Draw> described() const;
  void set_tracing(bool on) const;
  detail::Any draw(const rc::Gen<detail::Any>& gen) override;
  bool draw_unseen(const Make& make) override;
  // Gives the latest draw's value once more, each time that it is called.
  std::function<detail::Any()> latest() const;

 private:
  auto while_drawing(const auto& work);
  detail::Any make(const rc::Gen<detail::Any>& gen);
  int size_for(const rc::Gen<detail::Any>& gen) const;
  Tree made_again(const rc::Gen<detail::Any>& gen, std::size_t source) const;
  bool is_legal(const rc::Gen<detail::Any>& gen, const Draw& made) const;
  Tree new_beside_saved(const rc::Gen<detail::Any>& gen, const rc::Random& random) const;
  std::size_t choose_saved(const Draw& made);
  detail::Any as_saved(const rc::Gen<detail::Any>& gen, const detail::Any& sample, Draw& made);

  const std::vector<Argument>& arguments_;
  // Each draw splits off its part of the root. That of a saved case stays whole, and this is split.
  Randomness from_;
  rc::Random beside_saved_;
  std::size_t next_ = 0;
  // In place of `trees`. As under stock RapidCheck, a value may point into its tree.
  std::vector<detail::HeldTree> held_;
  std::optional<Tree> latest_;  // If it keeps trees.
  std::vector<bool> used_;      // For each saved draw.
  std::size_t waited_ = 0;
};

}  // namespace crosscheck::library
