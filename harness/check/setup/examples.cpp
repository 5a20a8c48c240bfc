#include "harness/check/setup/examples.hpp"

#include <fmt/format.h>

#include "harness/check/search/shares.hpp"
#include "harness/check/setup/samples.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/description/constraints/read.hpp"

namespace crosscheck {
namespace {

// The first seeds are dealt out in so many parts.
constexpr std::uint64_t kExampleParts = 4;
constexpr double kPartSeconds = 3;
constexpr std::size_t kPartBytes = std::size_t{1} << 20;

// One part. It ends early if the generator is slow, or its inputs are large.
std::vector<Example> first_outputs(GeneratorProgram& generator, std::uint64_t part,
                                   const Settings& settings) {
  std::vector<Example> outputs;
  const double share = kShares.first_outputs * settings.seconds *
                       static_cast<double>(std::min(settings.jobs, kExampleParts)) / kExampleParts;
  const double end = now() + (share > 0 ? std::min(kPartSeconds, share) : kPartSeconds);
  const std::uint64_t last = generator.is_quick() ? kFirstSeeds : kFirstSeeds / 4;
  std::size_t bytes = 0;
  for (std::uint64_t seed = 1 + part; seed <= last && bytes < kPartBytes && now() < end;
       seed += kExampleParts) {
    const double started = now();
    try {
      // Nothing can be done without one input.
      const Deadline deadline(share > 0 && seed > 1 ? std::max(end, started) + share / 2 : kNever);
      outputs.push_back(generator.run(seed));
    } catch (const OutOfTime&) {
      if (!outputs.empty()) outputs.back().seconds += now() - started;
      break;
    }
    outputs.back().seconds = now() - started;
    bytes += outputs.back().text.size();
  }
  return outputs;
}

}  // namespace

void FirstComplaint::add(const std::string& text) const {
  if (!kept_->taken.exchange(true)) text.copy(kept_->text.data(), kept_->text.size() - 1);
}

GeneratorProgram* Examples::generator() {
  const ToolName& name = problem_.manifest.generator;
  if (!generator_ && !name.text.empty())
    generator_.emplace(problem_.path_of(name), name.arguments,
                       build_file(problem_.path_of(name), builds_.trusted_options(), nullptr),
                       settings_.cold);
  return generator_ ? &*generator_ : nullptr;
}

const std::vector<Example>& Examples::all() {
  if (problem_.inference) return problem_.inference->examples;
  if (examples_) return *examples_;
  std::vector<Example> found = load_samples(settings_.samples);
  if (problem_.manifest.generator.text.empty()) return examples_.emplace(std::move(found));
  std::vector<std::vector<Example>> parts(kExampleParts);
  selection_.events.doing("running " + problem_.manifest.generator.text);
  builds_.build_ahead(solvers_.files(false),
                      {.units = kExampleParts,
                       .work =
                           [&](const WorkUnit& unit) {
                             unit.send(pack(first_outputs(*generator(), unit.number, settings_)));
                             return true;
                           },
                       .receive =
                           [&](std::uint64_t part, std::string_view message) {
                             parts[part] = unpack<std::vector<Example>>(message);
                           }});
  const Example first = parts[0][0];
  for (std::size_t turn = 0; turn < kFirstSeeds; ++turn) {
    std::vector<Example>& part = parts[turn % kExampleParts];
    if (turn / kExampleParts < part.size()) found.push_back(std::move(part[turn / kExampleParts]));
  }
  if (std::ranges::none_of(found,
                           [](const Example& one) { return one.generated && one.failure.empty(); }))
    throw HarnessError(fmt::format("the generator failed, as `{}` and with every other seed: {}",
                                   first.name, first.failure));
  return examples_.emplace(std::move(found));
}

double Examples::generating_seconds() {
  if (problem_.manifest.generator.text.empty()) return 0;
  double seconds = 0;
  for (const Example& example : all()) seconds += example.seconds;
  return seconds / static_cast<double>(std::min(settings_.jobs, kExampleParts));
}

std::optional<Case> Examples::generated(std::uint64_t seed, const Choices& given) {
  const Example example = generator()->run(seed, given);
  try {
    Case input = reader_.parse(example);
    input.is_edited = !given.empty();
    const auto is_broken = [&](const Rule& rule) {
      return !rule.is_limit() && find_violation(problem_.format(), {rule}, input.input());
    };
    if (input.is_edited && problem_.inference && settings_.no_guess &&
        std::ranges::any_of(selection_.scope.rules(), is_broken))
      return std::nullopt;
    return input;
  } catch (const InvalidInput& error) {
    if (given.empty() && !reader_.lies_elsewhere(example.text)) complaint.add(error.what());
    return std::nullopt;
  }
}

}  // namespace crosscheck
