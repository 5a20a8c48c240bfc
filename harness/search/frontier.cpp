#include "harness/search/frontier.hpp"

#include "harness/input/interval.hpp"
#include "harness/support/hash.hpp"
#include "harness/support/wire.hpp"

namespace crosscheck {
namespace {

// These keep memory flat, and an update within its slot.
constexpr std::size_t kMostInputs = 512;
constexpr std::size_t kMostKeptValues = 2000;
constexpr std::size_t kMostKept = 1 << 16;
constexpr std::size_t kMostUnitEntries = 2000;
constexpr std::size_t kMostUpdateBytes = std::size_t{64} << 10;

enum class Feature { Hits, Equal, Side };

std::uint64_t key_of(std::size_t tracer, const Site& site, Feature feature, std::uint64_t detail) {
  return hash_value(static_cast<std::int64_t>(site.id),
                    tracer << 16 | detail << 2 | static_cast<unsigned>(feature));
}

}  // namespace

bool Frontier::improve(std::uint64_t feature, std::uint64_t score) {
  for (const Table* scores : {&learned_.scores, &unit_.scores}) {
    if (const auto best = scores->find(feature); best != scores->end() && best->second <= score)
      return false;
  }
  if (unit_.scores.size() >= kMostUnitEntries || learned_.scores.size() >= kMostKept) return false;
  unit_.scores[feature] = score;
  return true;
}

void Frontier::consider(const Input& input, std::size_t tracer, const Trace& trace) {
  if (volume(input) > kMostKeptValues) return;
  const std::uint64_t cost = std::bit_width(volume(input) + trace.steps / 256);
  bool better = false;
  for (const Site& site : trace.sites) {
    const auto offer = [&](Feature feature, std::uint64_t detail, std::uint64_t score) {
      better |= improve(key_of(tracer, site, feature, detail), score * 64 + cost);
    };
    if (!site.is_comparison()) offer(Feature::Hits, std::bit_width(site.hits), 0);
    if (site.equal > 0) offer(Feature::Equal, std::min<std::uint64_t>(site.equal, 3), 0);
    if (site.distance != 0)
      offer(Feature::Side, site.distance > 0 ? 1 : 0,
            std::bit_width(static_cast<std::uint64_t>(magnitude(site.distance))));
  }
  if (better && (unit_.inputs.empty() || unit_.inputs.back() != input))
    unit_.inputs.push_back(input);
}

const Input* Frontier::pick(Dice& dice) const {
  const std::vector<Input>& inputs =
      learned_.inputs.empty() || (!unit_.inputs.empty() && dice.chance(30)) ? unit_.inputs
                                                                            : learned_.inputs;
  if (inputs.empty()) return nullptr;
  const Input& late = inputs[inputs.size() - 1 - dice.skewed(inputs.size() - 1)];
  const Input& any = dice.pick(inputs);
  return dice.chance(30) || volume(late) < volume(any) ? &late : &any;
}

std::uint64_t Frontier::promise(std::size_t tracer, const Site& site) const {
  std::uint64_t attempts = 0;
  bool was_equal = false;
  for (const Knowledge* known : {&learned_, &unit_}) {
    const auto made = known->attempts.find(key_of(tracer, site, Feature::Hits, 0));
    attempts += made == known->attempts.end() ? 0 : made->second;
    was_equal |= known->scores.contains(key_of(tracer, site, Feature::Equal, 1));
  }
  return (was_equal ? 1 << 16 : 1 << 18) / (2 + attempts) + 1;
}

void Frontier::attempt(std::size_t tracer, const Site& site) {
  ++unit_.attempts[key_of(tracer, site, Feature::Hits, 0)];
}

Frontier::Update Frontier::update() {
  Knowledge unit = std::exchange(unit_, {});
  Update update;
  std::size_t bytes = 0;
  std::ranges::stable_sort(unit.inputs, {}, volume);
  for (Input& input : unit.inputs) {
    bytes += pack(input).size();
    if (bytes <= kMostUpdateBytes) update.inputs.push_back(std::move(input));
  }
  for (const auto& [key, score] : unit.scores) update.scores.push_back({key, score});
  for (const auto& [key, count] : unit.attempts) update.attempts.push_back({key, count});
  return update;
}

void Frontier::learn(Update update) {
  for (const auto& [key, score] : update.scores) {
    std::uint64_t& best = learned_.scores.try_emplace(key, score).first->second;
    best = std::min(best, score);
  }
  for (const auto& [key, count] : update.attempts) {
    if (learned_.attempts.size() < kMostKept) learned_.attempts[key] += count;
  }
  std::vector<Input>& inputs = learned_.inputs;
  for (Input& input : update.inputs) {
    if (inputs.size() == kMostInputs)
      inputs.erase(inputs.begin() + static_cast<std::ptrdiff_t>(hash_input(input) % kMostInputs));
    inputs.push_back(std::move(input));
  }
}

}  // namespace crosscheck
