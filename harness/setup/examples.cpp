#include "harness/setup/examples.hpp"

#include <fmt/format.h>

#include "harness/corpus/case_files.hpp"
#include "harness/support/clock.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr double kPartSeconds = 3;
constexpr std::size_t kPartBytes = std::size_t{1} << 20;

// The .in files. Without any, names such as 01, input1.txt and in/1.txt.
std::vector<fs::path> inputs_in(const fs::path& folder) {
  std::vector<fs::path> files = files_below(folder);
  std::erase_if(files, [&](const fs::path& file) {
    return has_any("/" + file.lexically_relative(folder).string(), {"/."});
  });
  const auto is_in_file = [](const fs::path& file) { return has_ending(file, ".in"); };
  const bool marked = std::ranges::any_of(files, is_in_file);
  std::erase_if(files, [&](const fs::path& file) {
    return marked ? !is_in_file(file)
                  : has_any(lower_case(file.lexically_relative(folder)),
                            {"out", "ans", "expected", "readme"}) ||
                        (file.has_extension() && !has_ending(file, ".txt")) || !is_file(file);
  });
  if (files.empty())
    throw UserError(fmt::format(
        "there is no sample in {}; an input's name ends in .in or .txt, or has no ending",
        folder.string()));
  return files;
}

}  // namespace

std::vector<Example> load_samples(const std::vector<std::string>& paths) {
  std::vector<Example> samples;
  for (const std::string& path : paths) {
    for (const fs::path& file : is_folder(path) ? inputs_in(path) : std::vector<fs::path>{path}) {
      SavedCase saved = load_case(file, "");
      if (!saved.damage.empty()) throw UserError(saved.damage);
      samples.push_back({std::move(saved.path), std::move(saved.text), std::move(saved.answer)});
    }
  }
  return samples;
}

std::vector<Example> first_outputs(GeneratorProgram& generator, std::uint64_t part) {
  std::vector<Example> outputs;
  const double end = now() + kPartSeconds;
  const std::uint64_t last = generator.is_quick() ? kFirstSeeds : kFirstSeeds / 4;
  std::size_t bytes = 0;
  for (std::uint64_t seed = 1 + part; seed <= last && bytes < kPartBytes && now() < end;
       seed += kExampleParts) {
    Observation seen = generator.run(seed);
    bytes += seen.answer.size();
    Example& output =
        outputs.emplace_back(Example{.name = generator.label(seed), .generated = true});
    if (seen.verdict != Verdict::Passed) {
      output.failure = seen.detail;
    } else if (trim(seen.answer).empty()) {
      output.failure = "it printed nothing; a generator writes one input to standard output";
    } else {
      output.text = std::move(seen.answer);
    }
  }
  return outputs;
}

void FirstComplaint::add(const std::string& text) const {
  if (!kept_->taken.exchange(true)) text.copy(kept_->text.data(), kept_->text.size() - 1);
}

}  // namespace crosscheck
