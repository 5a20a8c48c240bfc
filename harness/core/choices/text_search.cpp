#include "harness/core/choices/text_search.hpp"

#include <cmath>

#include "harness/core/choices/stretching.hpp"
#include "harness/core/choices/text_edits.hpp"
#include "harness/core/guide/literals.hpp"
#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostWords = 200;
constexpr std::size_t kMostOthers = 16;
constexpr int kOthersForAShowcase = 4;
// Until then, the frontier has more new code to lead to.
constexpr std::uint64_t kRunsBeforeShowcases = 20'000;
constexpr std::size_t kLargestShowcase = 1000;  // In choices, with all the other draws.
// Finding that the bytes hold neither operand costs no run.
constexpr int kPicksForOneSubstitution = 3;
constexpr int kChildren = 15;
constexpr int kChildrenOfAClimb = 60;
constexpr unsigned kRepeatPercent = 10;  // Of children that may not have been repaired before.
constexpr std::size_t kRoomToClimb = 40;
constexpr int kTurnsAfterATrim = 4;  // Of substitutions, and of mutations.
constexpr std::size_t kLongestTrimmed = 300;
constexpr std::size_t kWidestSlid = 4;  // A piece that is no wider is tried at every place.
// Of the runs, for finding checksums: in any case, and in one that is known to have some.
constexpr std::uint64_t kPercentProbing = 2;
constexpr std::uint64_t kPercentProbingKnown = 30;
constexpr std::size_t kMostProbedCases = 20'000;
constexpr std::uint64_t kQuickSteps = 500;

// A case that is four times as long must have twice the worth.
double merit_of(std::size_t worth, std::string_view bytes) {
  return static_cast<double>(worth) / std::sqrt(bytes.size() + 8);
}

// Of all the case but that list.
std::uint64_t hash_around(const Choices& choices, const ByteList& list) {
  std::uint64_t hash = list.first;
  for (Place at = 1; at < choices.size(); ++at) {
    if (at != list.length && (at < list.first || at >= list.end))
      hash = mix(hash, choices[at].bits);
  }
  return hash;
}

}  // namespace

std::size_t TextSearch::worth_of(std::span<const Site> sites) {
  const SiteRecords::Reach reach = records_.add_run(sites_ = sites);
  edges_ = reach.edges;
  return reach.worth;
}

const Choices* TextSearch::pick_rich() {
  if (records_.runs() < kRunsBeforeShowcases || dice_.chance(50)) return rich_.pick(dice_);
  const Showcases::Showcase* one = showcases_.pick(dice_);
  return one == nullptr ? nullptr : &one->choices;
}

const Choices* TextSearch::pick_showcase() {
  if (records_.runs() < kRunsBeforeShowcases) return nullptr;
  const Showcases::Showcase* one = showcases_.pick(dice_);
  if (one == nullptr) return nullptr;
  for (int left = kOthersForAShowcase; left > 0; --left) {
    if (const Showcases::Showcase* other = showcases_.pick(dice_))
      keep_among(others_, kMostOthers, other->bytes, dice_);
  }
  return &one->choices;
}

void TextSearch::learn_word(const std::string& word) {
  if (word.empty() || std::ranges::contains(words_, word)) return;
  keep_among(words_, kMostWords, word, dice_);
}

void TextSearch::offer(const Choices& other) {
  if (std::vector<ByteList> lists = byte_lists(other); !lists.empty())
    keep_among(others_, kMostOthers, std::move(dice_.pick(lists).bytes), dice_);
}

std::optional<std::string> TextSearch::substituted(const Parent& parent) {
  const ComparisonLog& log = *parents_log_;
  for (int left = log.count == 0 ? 0 : kPicksForOneSubstitution; left > 0; --left) {
    if (const auto made = substitute(parent.bytes, picker_.pick(log), log, dice_)) {
      if (made->is_word) learn_word(made->splice.added);
      return made->splice.applied_to(parent.bytes);
    }
  }
  return std::nullopt;
}

LoggedRun TextSearch::logged_run(const Parent& parent) {
  return [this, &parent](const std::string& bytes) -> const ComparisonLog* {
    std::optional<Choices> child = with_bytes(parent.choices, parent.list, bytes, parent.most_size);
    if (!child) return nullptr;
    worth_of(run_(std::move(*child), childs_log_.get()));
    return childs_log_.get();
  };
}

// It takes a run for each byte, so most cases go without.
Checksums TextSearch::checksums_of(const Parent& parent) {
  const std::uint64_t key = hash_text(parent.bytes);
  if (const auto known = checksums_.find(key); known != checksums_.end()) return known->second;
  const std::span own = parents_log_->all();
  const bool has_some = records_.has_checksum(own);
  std::uint64_t& spent = probing_runs_[has_some ? 1 : 0];
  if (own.empty() || 100 * (spent + parent.bytes.size()) >
                         records_.runs() * (has_some ? kPercentProbingKnown : kPercentProbing))
    return {};
  if (checksums_.size() == kMostProbedCases) checksums_.clear();
  const std::uint64_t before = records_.runs();
  const Checksums found =
      find_checksums(parent.bytes, {own.begin(), own.end()}, logged_run(parent));
  spent += records_.runs() - before;
  for (const Checksum& one : found) records_.add_checksum(one.site);
  return checksums_[key] = found;
}

// Returns its worth, or nothing if the bytes do not fit.
std::optional<std::size_t> TextSearch::run_child(const Parent& parent, const std::string& bytes,
                                                 bool logs) {
  std::optional<Choices> child = with_bytes(parent.choices, parent.list, bytes, parent.most_size);
  if (!child) return std::nullopt;
  const bool is_small = child->size() <= kLargestShowcase;
  const std::size_t worth = worth_of(run_(std::move(*child), logs ? childs_log_.get() : nullptr));
  if (is_small && worth > 0) showcases_.offer(bytes, sites_, edges_, dice_, made_);
  rewriter_.notice(bytes, sites_);
  return worth;
}

// Returns the worth of its last run. Most seals are none, and cost a log and a search of the bytes.
// So those to be repaired are chosen before the first run.
std::size_t TextSearch::run_repaired(const Parent& parent, std::string& bytes,
                                     const Checksums& checksums, bool logs) {
  seals_.clear();
  std::ranges::copy_if(parent.seals, std::back_inserter(seals_), [&](const Seal& seal) {
    return records_.repairs_at(seal.site).is_to_repair(dice_);
  });
  if (seals_.empty() && checksums.empty()) return run_child(parent, bytes, logs).value_or(0);
  // Each site, with the worth before its repair.
  std::array<std::pair<std::uint64_t, std::size_t>, kMostRepairs> repairs;
  std::size_t count = 0;
  std::optional<std::size_t> worth = run_child(parent, bytes, true);
  while (worth && count < repairs.size()) {
    const std::optional<Repair> next = repair(bytes, *childs_log_, seals_, checksums);
    if (!next) break;
    const bool is_chosen = count == 0 && std::ranges::contains(seals_, next->site, &Seal::site);
    if (!is_chosen && !records_.repairs_at(next->site).is_to_repair(dice_)) break;
    repairs[count++] = {next->site, *worth};
    bytes = next->splice.applied_to(std::move(bytes));
    worth = bytes == parent.bytes ? std::nullopt : run_child(parent, bytes, true);
  }
  // To repair a seal may break another around it, so only the end tells what was useful.
  for (const auto& [site, before] : std::span(repairs).first(count))
    records_.repairs_at(site).add(worth.value_or(0) > before);
  return worth.value_or(0);
}

// The child that has just run, with a log, takes its parent's place.
void TextSearch::move_on(Parent& parent, std::string bytes, Checksums checksums,
                         std::size_t worth) {
  std::swap(parents_log_, childs_log_);
  parent.bytes = std::move(bytes);
  parent.checksums = std::move(checksums);
  parent.worth = worth;
  picker_.forget_case();
}

// Removes what the case can lose and still reach its rarest edge.
void TextSearch::trim(Parent& parent) {
  const std::uint64_t rarest = records_.rarest_edge(parent.sites);
  const auto removes = [&](std::size_t at, std::size_t width) {
    std::string bytes = Splice{at, width, ""}.applied_to(parent.bytes);
    Checksums checksums = moved_checksums(parent.checksums, parent.bytes, bytes);
    const std::size_t worth = run_repaired(parent, bytes, checksums, true);
    if (worth == 0 || bytes.empty() || bytes.size() >= parent.bytes.size() ||
        !std::ranges::contains(sites_, rarest, &Site::id))
      return false;
    move_on(parent, std::move(bytes), std::move(checksums), worth);
    return true;
  };
  for (std::size_t width = std::bit_floor(parent.bytes.size()); width > 0;
       width = width > kWidestSlid ? width / 2 : width - 1) {
    for (std::size_t end = parent.bytes.size(); end >= width && parent.bytes.size() > width;) {
      end -= removes(end - width, width) || width > kWidestSlid ? width : 1;
      end = std::min(end, parent.bytes.size());
    }
  }
}

void TextSearch::run_children(Parent& parent, Turn turn) {
  const bool climbs = turn == Turn::Climb;
  const unsigned substitution_percent = climbs ? 25 : turn == Turn::Substitutions ? 70 : 12;
  std::size_t longest = std::max<std::size_t>(parent.most_size, parent.bytes.size());
  if (climbs) longest = std::min(longest, parent.bytes.size() + dice_.below(kRoomToClimb));
  // The same child may get further once more can be repaired, or has more room.
  const std::size_t guards = parent.seals.size() + parent.checksums.size();
  const std::uint64_t rest =
      mix(hash_around(parent.choices, parent.list), mix(guards, parent.most_size));
  for (int left = climbs ? kChildrenOfAClimb : kChildren; left > 0; --left) {
    std::optional<std::string> bytes =
        dice_.chance(substitution_percent) ? substituted(parent) : std::nullopt;
    if (!bytes) {
      // With no trace, no child is kept for a second edit.
      const auto change = parent.worth == 0 ? mutate_text : edit_text_once;
      change(bytes.emplace(parent.bytes), dice_, {others_, words_, longest});
    }
    if (!tried_.is_new(hash_text(*bytes, rest)) && !(guards > 0 && dice_.chance(kRepeatPercent)))
      continue;
    Checksums checksums = moved_checksums(parent.checksums, parent.bytes, *bytes);
    const std::size_t worth = run_repaired(parent, *bytes, checksums, climbs);
    if (climbs && worth > 0 && !bytes->empty() && bytes->size() <= longest &&
        merit_of(worth, *bytes) >= merit_of(parent.worth, parent.bytes))
      move_on(parent, std::move(*bytes), std::move(checksums), worth);
  }
  if (!climbs) return;
  rich_.offer(parent.bytes.size(), parent.worth, dice_, [&] {
    return with_bytes(parent.choices, parent.list, parent.bytes, parent.most_size);
  });
}

RunBytes TextSearch::repaired_run(const Parent& parent, bool logs) {
  return [this, &parent, logs](std::string& bytes) {
    const Checksums checksums = moved_checksums(parent.checksums, parent.bytes, bytes);
    return run_repaired(parent, bytes, checksums, logs) > 0 ? sites_ : std::span<const Site>();
  };
}

void TextSearch::trim_and_edit(Parent& parent) {
  if (parent.bytes.size() > kLongestTrimmed) return;
  trim(parent);
  joins_.add_find(parent.bytes);
  const RunBytes run = repaired_run(parent);
  const std::uint64_t rest = hash_around(parent.choices, parent.list);
  for (const Splice& splice : overflowing_numbers(parent.bytes, dice_)) {
    if (std::string bytes = splice.applied_to(parent.bytes); tried_.is_new(hash_text(bytes, rest)))
      run(bytes);
  }
  for (int left = kTurnsAfterATrim; left > 0; --left) {
    run_children(parent, Turn::Mutations);
    run_children(parent, Turn::Substitutions);
  }
}

void TextSearch::edit(Parent& parent, Turn turn) {
  const auto most = static_cast<std::size_t>(parent.most_size);
  std::vector<std::string> words;
  switch (turn) {
    case Turn::Trim: return trim_and_edit(parent);
    case Turn::Mutations:
    case Turn::Substitutions:
    case Turn::Climb: return run_children(parent, turn);
    case Turn::Joins:
      return joins_.take_turn(parent.choices, parent.bytes, parent.sites, {others_, words_, most},
                              {repaired_run(parent, true), *childs_log_, repaired_run(parent)});
    case Turn::Numbers: return sweeps_.take_turn(parent.bytes, parent.sites, repaired_run(parent));
    case Turn::Rewriting:
      return rewriter_.take_turn(parent.bytes, parent.sites, {others_, words_, most},
                                 repaired_run(parent));
    case Turn::Slopes:
      return slopes_.take_turn(parent.bytes, *parents_log_,
                               {repaired_run(parent, true), *childs_log_, repaired_run(parent)});
    case Turn::Stretch:
      return run_stretches(parent.bytes, parent.sites, most, dice_, repaired_run(parent));
    case Turn::Literals:
      return put_literals(parent.bytes, short_literals(), literals_tried_, dice_,
                          repaired_run(parent));
    case Turn::Spelling: words = speller_.spell(parent.bytes, most, logged_run(parent)); break;
    case Turn::Keywords:
      words = find_keywords(parent.bytes, literal_words(), keywords_, dice_, repaired_run(parent));
  }
  for (const std::string& word : words) learn_word(word);
}

// A parent's children are about as slow as it is. So one that takes many more steps than most do
// gets its turn that much less often.
bool TextSearch::is_too_slow(std::span<const Site> sites) {
  std::uint64_t steps = 1;
  for (const Site& site : sites) steps += site.is_comparison() ? 0 : site.hits;
  if (usual_steps_ == 0) usual_steps_ = steps;
  usual_steps_ += steps > usual_steps_ ? usual_steps_ / 8 + 1 : -(usual_steps_ / 8);
  return dice_.below(steps) > 2 * usual_steps_ + kQuickSteps;
}

std::optional<TextSearch::Parent> TextSearch::run_parent(Choices given, Turn turn, int most_size) {
  // An empty list has nothing to edit, and may be all that the frontier has.
  for (Choice& choice : given) {
    if (choice.kind == Choice::Kind::Length && choice.value() == 0 && dice_.chance(50))
      choice.set(1);
  }
  const std::size_t worth = worth_of(run_(std::move(given), parents_log_.get()));
  if (is_too_slow(sites_)) return std::nullopt;
  picker_.forget_case();
  Choices made = made_();
  const std::vector<ByteList> lists = byte_lists(made);
  if (lists.empty()) return std::nullopt;
  if (lists.size() > 1) offer(made);
  const ByteList& list = dice_.pick(lists);
  Parent parent{std::move(made), list, most_size, list.bytes, worth};
  if (turn == Turn::Trim || turn >= Turn::Joins) parent.sites.assign(sites_.begin(), sites_.end());
  parent.list.more_letters =
      alphabets_.letters_for(parent.choices, list, most_size, dice_, [&](Choices random) {
        worth_of(run_(std::move(random), nullptr));
        return made_();
      });
  parent.seals = seals_of(list.bytes, *parents_log_);
  parent.checksums = checksums_of(parent);
  return parent;
}

std::optional<TextSearch::Turn> TextSearch::turn_due() const {
  return shares_.due({records_.runs(), records_.work()}, joins_.share_in_percent());
}

void TextSearch::take_turn(Choices given, Turn turn, int most_size) {
  if (parents_log_ == nullptr) {
    parents_log_ = std::make_unique<ComparisonLog>();
    childs_log_ = std::make_unique<ComparisonLog>();
  }
  const std::uint64_t runs = records_.runs();
  const std::uint64_t work = records_.work();
  if (std::optional<Parent> parent = run_parent(std::move(given), turn, most_size))
    edit(*parent, turn);
  shares_.charge(turn, {records_.runs() - runs, records_.work() - work},
                 rewriter_.share_in_percent(records_.runs()));
}

}  // namespace crosscheck
