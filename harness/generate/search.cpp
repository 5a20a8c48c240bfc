#include "harness/generate/search.hpp"

namespace crosscheck {
namespace {

// The first episode grows from the smallest inputs, and has these at full size.
constexpr std::size_t kRamp = 16;
constexpr std::size_t kLargestAt = 40;
constexpr std::size_t kDeepestAt = 56;

constexpr std::size_t kParentVolume = 600;

}  // namespace

Search::Search(const Task& task, const Spec& scope, SearchSetup setup)
    : task_(task), setup_(std::move(setup)) {
  generators_.emplace_back(task, scope);
  if (setup_.reach) generators_.emplace_back(task, *setup_.reach);
  for (const Spec& domain : setup_.domains) generators_.emplace_back(task, domain);
  std::erase_if(setup_.saved, [&](const Input& input) { return volume(input) > kParentVolume; });
  made_.reserve(kEpisode);
}

void Search::start(std::uint64_t episode) {
  dice_ = Dice(rc::Random({setup_.seed, episode, 0, 0}));
  episode_ = episode;
  made_.clear();
  hashes_.clear();
  parents_.clear();
  summit_.reset();
  climbing_ = episode;
}

const Case& Search::next() {
  // A large case is not built on, so it need not be kept.
  if (!made_.empty() && (parents_.empty() || parents_.back() + 1 != made_.size())) made_.pop_back();
  for (int tries = 0;; ++tries) {
    Case made = make();
    const std::uint64_t hash = hash_input(made.input());
    if (tries < 3 && std::find(hashes_.begin(), hashes_.end(), hash) != hashes_.end()) continue;
    hashes_.push_back(hash);
    if (volume(made.input()) <= kParentVolume) parents_.push_back(made_.size());
    return made_.emplace_back(std::move(made));
  }
}

Generator& Search::choose_generator(bool large) {
  const std::size_t domains = setup_.domains.size();
  if (domains > 0 && !large && dice_.chance(35))
    return generators_[generators_.size() - 1 - dice_.below(domains)];
  return generators_[setup_.reach && !large && dice_.chance(90) ? 1 : 0];
}

Case Search::make() {
  const std::size_t position = hashes_.size();
  const bool opening = episode_ == 0;
  const bool largest =
      (position == kLargestAt || (position == kDeepestAt && generators_[0].builder().nests())) &&
      (opening || episode_ % 64 == 3);
  std::int64_t scale = largest ? kFullScale : draw_scale(dice_);
  if (opening && position < kLargestAt)
    scale = std::min<std::int64_t>(scale, position < kRamp ? 1 + position / 4 : position);
  const bool large = scale > 64;
  Generator& generator = choose_generator(large);

  const std::uint64_t kind = large || position < kRamp / 2 ? 100 : dice_.below(100);
  if (auto varied = kind < 20 ? vary(generator) : kind < 40 ? climb(generator) : std::nullopt)
    return std::move(*varied);
  std::optional<Case> made =
      &generator == &generators_[0] ? std::nullopt : generator.try_fresh(dice_, scale, 30);
  if (!made)
    made = generators_[0].fresh(dice_, scale,
                                !largest                 ? Extreme::None
                                : position == kLargestAt ? Extreme::Broad
                                                         : Extreme::Deep);
  return dice_.chance(largest && opening ? 0 : 55) ? generator.planted(dice_, std::move(*made))
                                                   : std::move(*made);
}

std::optional<Case> Search::vary(Generator& generator) {
  const bool from_saved = !setup_.saved.empty() && dice_.chance(40);
  if (!from_saved && parents_.empty()) return std::nullopt;
  std::optional<Case> varied = from_saved
                                   ? generator.mutated(dice_, Case(task_, dice_.pick(setup_.saved)))
                                   : generator.mutated(dice_, made_[dice_.pick(parents_)]);
  while (varied && dice_.chance(40)) varied = generator.mutated(dice_, *varied);
  return varied;
}

// Measures need no solver, so several steps are taken for each case that is run. The case is one
// more change away from the summit, which gives the rare event a chance to matter.
std::optional<Case> Search::climb(Generator& generator) {
  if (parents_.empty() || made_[0].measures() == 0) return std::nullopt;
  const std::size_t measure = climbing_ % made_[0].measures();
  const auto offer = [&](const Case& offered) {
    if (volume(offered.input()) > kParentVolume) return;
    const double height = offered.measure(measure);
    if (!summit_ || height >= summit_->second) summit_.emplace(offered, height);
  };
  offer(made_[dice_.pick(parents_)]);
  const std::size_t steps = 1 + (setup_.costly ? 600 : 30) / (30 + volume(summit_->first.input()));
  for (std::size_t step = 0; step < steps; ++step) {
    if (const auto next = generator.mutated(dice_, summit_->first)) offer(*next);
  }
  return generator.mutated(dice_, summit_->first);
}

}  // namespace crosscheck
