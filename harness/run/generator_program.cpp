#include "harness/run/generator_program.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "harness/os/environment.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr Limits kLimits{10, 2048, kMaxFileBytes};

}  // namespace

GeneratorProgram::GeneratorProgram(std::string name, Built built)
    : name_(std::move(name)),
      built_(std::move(built)),
      is_python_(!built_.warm.empty() && is_file(built_.folder / ".crosscheck/launch.py")) {
  built_.environment.push_back(workspace_mark());
}

std::string GeneratorProgram::label(std::uint64_t seed) const {
  return fmt::format("{} {}", name_, seed);
}

Command GeneratorProgram::command(const Words& words, const Words& variables) {
  Words all = built_.environment;
  all.insert(all.end(), variables.begin(), variables.end());
  return {with_memory(words, kLimits.megabytes / 2),
          environment_with(with_memory(all, kLimits.megabytes / 2)), scratch_.emptied()};
}

Observation GeneratorProgram::run(std::uint64_t seed) {
  const std::string line = fmt::format("{}\n", seed);
  // A fork of the process that owned the runner must not share it.
  if (is_python_ && std::exchange(owner_, getpid()) != getpid())
    runner_.emplace(command(built_.warm, {"CROSSCHECK_WARM=1", "CROSSCHECK_GENERATOR=1"}),
                    kLimits.megabytes);
  Observation seen;
  if (!runner_ || runner_->run(line, kLimits, seen.answer) != WarmRunner::Result::Answered) {
    runner_.reset();
    Words words = built_.run;
    words.push_back(std::to_string(seed));
    seen = observation_of(run_command(command(words), line, kLimits), kLimits);
    if (!built_.folder.empty())
      seen.detail = replace_all(seen.detail, built_.folder.string() + "/", "");
  }
  seen.answer = decode_text(seen.answer);
  return seen;
}

}  // namespace crosscheck
