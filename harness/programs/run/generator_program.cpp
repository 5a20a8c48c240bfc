#include "harness/programs/run/generator_program.hpp"

#include <fmt/format.h>

#include "harness/core/support/encoding.hpp"
#include "harness/core/support/text.hpp"
#include "harness/programs/run/observation.hpp"

namespace crosscheck {
namespace {

constexpr Limits kLimits{10, 2048, kMaxFileBytes};

Built recording_choices(Built built) {
  built.environment.emplace_back("CROSSCHECK_CHOICES=1");
  return built;
}

}  // namespace

GeneratorProgram::GeneratorProgram(std::string name, Words arguments, Built built, bool cold)
    : name_(std::move(name)),
      arguments_(std::move(arguments)),
      tool_(recording_choices(std::move(built)), kLimits, cold) {
  if (!has_any(join(arguments_, " "), {"{seed}"})) arguments_.emplace_back("{seed}");
}

Example GeneratorProgram::run(std::uint64_t seed, const Choices& given) {
  const fs::path folder = tool_.empty_folder();
  if (!given.empty()) write_file(folder / kChoicesGiven, values_to_give(given));
  const Observation seen = observation_of(tool_.run(arguments_, fmt::format("{}\n", seed), true),
                                          kLimits, tool_.built());
  const std::string words = join(fill_in(arguments_, {{"seed", std::to_string(seed)}}), " ");
  Example output{.name = name_ + " " + (given.empty() ? words : "with other random numbers"),
                 .generated = true,
                 .seed = seed};
  if (seen.verdict != Verdict::Passed)
    output.failure = seen.detail;
  else if (trim(seen.answer).empty())
    output.failure = "it printed nothing; a generator writes one input to standard output";
  else
    output.text = decode_text(seen.answer);
  if (is_file(folder / kChoicesMade))
    output.choices = choices_of_calls(read_file(folder / kChoicesMade));
  return output;
}

}  // namespace crosscheck
