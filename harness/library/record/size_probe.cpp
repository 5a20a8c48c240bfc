#include "harness/library/record/size_probe.hpp"

#include "harness/core/isolation/sanitizers.hpp"
#include "harness/core/support/hash.hpp"

namespace crosscheck::library {
namespace {

constexpr std::uint64_t kProbeSeeds = 8;
constexpr std::uint64_t kProbedLengths = 3;

thread_local std::set<int>* noted_sizes = nullptr;

}  // namespace

SizeProbe*& SizeProbe::current() {
  thread_local SizeProbe* probe = nullptr;
  return probe;
}

std::uint64_t SizeProbe::next(std::uint64_t random) {
  ++taken;
  return random / period * period + 1 + random % kProbedLengths;
}

NotingSizes::NotingSizes(std::set<int>* into) { noted_sizes = into; }
NotingSizes::~NotingSizes() { noted_sizes = nullptr; }

void note_size(int size) {
  if (SizeProbe* probe = SizeProbe::current()) {
    const int capped = std::clamp(size, 0, probe->usual);
    probe->sizes.insert(capped);
    probe->trail = mix(probe->trail, capped);
  } else if (noted_sizes != nullptr) {
    noted_sizes->insert(size);
  }
}

SizeEffect effect_of_size(const rc::Gen<detail::Any>& gen, int usual, int large,
                          std::string (*text)(const detail::Any&), bool& is_past_usual) {
  const auto run = [&](std::uint64_t seed, int size, bool shows) {
    SizeProbe probe{usual, (usual + std::uint64_t{1}) * (large + std::uint64_t{1})};
    SizeProbe::current() = &probe;
    is_past_usual = size > usual;
    try {
      const detail::Any value = gen(rc::Random(seed), size).value();
      if (shows) probe.value = text(value);
    } catch (...) {
      probe.trail = ~probe.trail;
    }
    SizeProbe::current() = nullptr;
    is_past_usual = false;
    if (take_sanitizer_report()) probe.trail = mix(probe.trail, size);
    return probe;
  };
  if (const SizeProbe first = run(0, usual, false); first.taken <= first.numbers)
    return {false, !first.sizes.empty() && first.sizes != run(0, large, false).sizes};
  for (std::uint64_t seed = 0; seed < kProbeSeeds; ++seed) {
    const SizeProbe before = run(seed, usual, true);
    const SizeProbe after = run(seed, large, true);
    if (before.trail != after.trail || before.taken != after.taken || before.value != after.value)
      return {false, !before.sizes.empty() && !after.sizes.empty() && before.sizes != after.sizes};
  }
  return {};
}

}  // namespace crosscheck::library
