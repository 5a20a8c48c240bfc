// Searches by editing the texts and lists of bytes of cases. It learns the program's words from the
// comparisons that it sees.
//
// Most edits break a format, and so do nearly all stacks of them, so each child has one edit. In a
// short case it is likelier to hit what matters, so a case that reaches new code is *trimmed*
// first. A *climb* goes on from each child that has its parent's *worth* for its length: the edges
// that it reaches, with more for those that few cases do. That leads to cases which are well formed
// and use many features at once.
#pragma once

#include <functional>
#include <memory>
#include <unordered_map>

#include "harness/core/choices/alphabets.hpp"
#include "harness/core/choices/comparison_picker.hpp"
#include "harness/core/choices/joins.hpp"
#include "harness/core/choices/keywords.hpp"
#include "harness/core/choices/number_sweeps.hpp"
#include "harness/core/choices/operands.hpp"
#include "harness/core/choices/rewriting.hpp"
#include "harness/core/choices/rich_cases.hpp"
#include "harness/core/choices/showcases.hpp"
#include "harness/core/choices/site_records.hpp"
#include "harness/core/choices/slopes.hpp"
#include "harness/core/choices/spelling.hpp"
#include "harness/core/choices/turn_shares.hpp"
#include "harness/core/guide/trace.hpp"
#include "harness/core/support/recent_hashes.hpp"

namespace crosscheck {

class TextSearch {
 public:
  // Runs a case, with a log for its comparisons or with null. Returns the sites that it reached,
  // or none if it is not to be built on.
  using Run = std::function<std::span<const Site>(Choices, ComparisonLog*)>;
  // The latest case, with the kinds and ranges of its choices.
  using Made = std::function<Choices()>;

  using Turn = TextTurn;

  TextSearch(Dice& dice, Run run, Made made)
      : dice_(dice), run_(std::move(run)), made_(std::move(made)) {}

  void take_turn(Choices parent, Turn turn, int most_size);
  // Some kinds of turn have a share of the search. Returns one that is behind its share.
  std::optional<Turn> turn_due() const;

  // Of much worth for its length: a showcase, or a case at which a climb ended. It may be null, and
  // lasts until the next turn.
  const Choices* pick_rich();
  // The same, but always a showcase. Pieces of a few others may go into its children.
  const Choices* pick_showcase();
  // The case that joins go on from, or null if any will do.
  const Choices* pick_for_joins() const { return joins_.pick_parent(); }
  // Pieces of it may go into later cases.
  void offer(const Choices& other);
  void learn_word(const std::string& word);
  const std::vector<std::string>& words() const { return words_; }

 private:
  // The case that children are made from. Its choices have the bytes that the turn began with.
  struct Parent {
    Choices choices;
    ByteList list;
    int most_size;
    std::string bytes;
    std::size_t worth;
    std::vector<Site> sites = {};  // That it began with, if its turn needs them.
    std::vector<Seal> seals = {};
    Checksums checksums = {};
  };

  std::size_t worth_of(std::span<const Site> sites);
  std::optional<std::string> substituted(const Parent& parent);
  bool is_too_slow(std::span<const Site> sites);
  std::optional<Parent> run_parent(Choices given, Turn turn, int most_size);
  LoggedRun logged_run(const Parent& parent);
  Checksums checksums_of(const Parent& parent);
  std::optional<std::size_t> run_child(const Parent& parent, const std::string& bytes, bool logs);
  std::size_t run_repaired(const Parent& parent, std::string& bytes, const Checksums& checksums,
                           bool logs);
  void move_on(Parent& parent, std::string bytes, Checksums checksums, std::size_t worth);
  void trim(Parent& parent);
  void run_children(Parent& parent, Turn turn);
  RunBytes repaired_run(const Parent& parent, bool logs = false);
  void trim_and_edit(Parent& parent);
  void edit(Parent& parent, Turn turn);

  Dice& dice_;
  Run run_;
  Made made_;
  ComparisonPicker picker_{dice_};
  GuidedSpeller speller_{dice_};
  KnownKeywords keywords_;
  Alphabets alphabets_;
  std::unique_ptr<ComparisonLog> parents_log_;
  std::unique_ptr<ComparisonLog> childs_log_;
  SiteRecords records_;
  TurnShares shares_;
  std::size_t literals_tried_ = 0;
  std::uint64_t usual_steps_ = 0;  // Near the median of the parents.
  std::span<const Site> sites_;    // Of the latest run.
  std::size_t edges_ = 0;          // Among those.
  std::vector<Seal> seals_;        // Of the parent, to be repaired in the latest child.
  std::array<std::uint64_t, 2> probing_runs_{};  // In any case, and in those known to have some.
  std::unordered_map<std::uint64_t, Checksums> checksums_;  // By the hash of their bytes.
  std::vector<std::string> words_;
  std::vector<std::string> others_;
  Joins joins_{dice_};
  NumberSweeps sweeps_{dice_};
  Rewriter rewriter_{dice_};
  SlopeSolver slopes_{dice_};
  RecentHashes tried_;  // Children.
  RichCases rich_;
  Showcases showcases_;
};

}  // namespace crosscheck
