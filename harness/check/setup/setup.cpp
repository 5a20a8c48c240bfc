#include "harness/check/setup/setup.hpp"

#include "harness/core/support/encoding.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"

namespace crosscheck {
namespace {

const Profile& choose_profile(const Manifest& manifest, const std::string& name,
                              const SavedCase* wanted) {
  if (!name.empty()) return manifest.profile(name);
  const Profile* admitting = wanted == nullptr ? nullptr : manifest.admitting(wanted->text);
  return admitting != nullptr ? *admitting : manifest.profiles[0];
}

}  // namespace

Corpus corpus_of(const LoadedProblem& problem, const Settings& settings) {
  return {(fs::path(settings.corpus) / problem.name()).lexically_normal(), problem.code.corpus,
          problem.is_folder && !problem.manifest.named ? problem.folder : fs::path()};
}

Setup::Setup(const LoadedProblem& problem, const Settings& settings, Events events,
             const SavedCase* wanted)
    : Selection{problem, settings, std::move(events),
                choose_profile(problem.manifest, settings.profile, wanted)} {}

ParsedCase Setup::load(SavedCase saved) {
  Case input = reader.parse_to_run(saved);
  return migrated({std::move(saved), std::move(input)});
}

// The first corpora have a blank answer for a method that returned nothing, or null. It says
// nothing of the arguments, which are such a method's answer, so the oracle gives that afresh.
ParsedCase Setup::migrated(ParsedCase one) {
  if (problem.manifest.method && one.saved.answer && trim(*one.saved.answer).empty() &&
      judges.oracle().returns_nothing(one.input))
    one.saved.answer.reset();
  return one;
}

Case Setup::read(const std::string& file) {
  const std::string shown = file == "-" ? "standard input" : file;
  Case input = reader.parse({.path = shown, .text = decode_text(read_file(file))});
  if (const auto said = judges.objection(input)) throw InvalidInput(shown + ": " + *said);
  return input;
}

}  // namespace crosscheck
