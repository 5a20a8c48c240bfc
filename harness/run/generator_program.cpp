#include "harness/run/generator_program.hpp"

#include <fmt/format.h>

#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr Limits kLimits{10, 2048, kMaxFileBytes};

}  // namespace

GeneratorProgram::GeneratorProgram(std::string name, Built built, bool cold)
    : name_(std::move(name)), tool_(std::move(built), kLimits, cold) {}

std::string GeneratorProgram::label(std::uint64_t seed) const {
  return fmt::format("{} {}", name_, seed);
}

Observation GeneratorProgram::run(std::uint64_t seed) {
  tool_.empty_folder();
  Observation seen =
      observation_of(tool_.run({"{seed}"}, fmt::format("{}\n", seed), true), kLimits);
  if (const fs::path& folder = tool_.built().folder; !folder.empty())
    seen.detail = replace_all(seen.detail, folder.string() + "/", "");
  seen.answer = decode_text(seen.answer);
  return seen;
}

}  // namespace crosscheck
