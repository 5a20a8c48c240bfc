#include "harness/setup/undescribed.hpp"

#include <fmt/format.h>

#include "harness/generate/generator.hpp"
#include "harness/infer/infer.hpp"
#include "harness/infer/method_draft.hpp"
#include "harness/setup/setup.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/toolchain/source_text.hpp"

namespace crosscheck {
namespace {

// As a problem.toml beside the trusted files would be named, so that one can take over the corpus.
std::string name_for(const Settings& settings) {
  const fs::path file = settings.oracle.empty() ? settings.generator : settings.oracle;
  std::error_code error;
  const std::string name =
      fs::weakly_canonical(file.has_parent_path() ? file.parent_path() : ".", error).filename();
  return is_plain_name(name) ? name : "problem";
}

// The first source that has a method and reads no input. JavaScript says least of its types.
std::optional<Description> from_signature(const Settings& settings, std::string& choice) {
  std::vector<std::string> files = settings.solvers;
  files.insert(files.begin(), {settings.oracle, settings.reference});
  const std::vector<Language> languages = load_languages("", settings.languages);
  std::erase_if(files, [&](const std::string& file) {
    return !is_file(file) || language_of(languages, file) == nullptr;
  });
  std::ranges::stable_sort(files, {}, [&](const std::string& file) {
    return language_of(languages, file)->name == "javascript";
  });
  std::string sources;
  for (const std::string& file : files) sources += utf8_source(read_file(file)) + "\n";
  // With examples in hand, a helper function in a program is not to be taken for a method.
  const bool has_examples = !settings.generator.empty() || !settings.samples.empty();
  std::string complaint;
  for (const std::string& file : settings.style == "stdin" ? std::vector<std::string>() : files) {
    const Language& language = *language_of(languages, file);
    const std::string source = utf8_source(read_file(file));
    std::vector<std::string> peers;
    for (const std::string& other : files) {
      if (other != file) peers.push_back(utf8_source(read_file(other)));
    }
    const std::optional<Interface> found = read_interface(source, language.name, peers);
    if (!found ||
        (settings.style != "method" && !looks_like_method(source, language, found->main.name)) ||
        (has_examples && has_any(source, {"main(", "input", "readLine", "Scanner"}) &&
         !has_any(source, {"class Solution"})))
      continue;
    try {
      choice =
          found->left_out.empty()
              ? ""
              : fmt::format(
                    "the {} {} was tested, with no call of {}; a problem.toml can say otherwise",
                    found->calls.empty() ? "method" : "class", found->main.name,
                    join(found->left_out, " or "));
      return describe_method(*found, sources, file);
    } catch (const UserError& error) {
      complaint = error.what();
    }
  }
  if (!complaint.empty() && !has_examples) throw UserError(complaint);
  return std::nullopt;
}

// Rules that the examples keep by the way that they were made can be too much for the builder.
bool can_build(const LoadedProblem& problem) {
  Generator generator(problem, problem.manifest.profiles[0].spec);
  Dice dice{rc::Random(0)};
  return generator.try_fresh(dice, 4, 100).has_value();
}

}  // namespace

LoadedProblem with_overrides(LoadedProblem problem, const Settings& settings) {
  Manifest& manifest = problem.manifest;
  if (settings.no_oracle && !(settings.oracle + settings.reference).empty())
    throw UserError("--no-oracle goes with neither --oracle nor --reference");
  if (settings.no_oracle || !settings.oracle.empty()) problem.code.oracle = nullptr;
  if (settings.no_oracle) {
    manifest.no_oracle = true;
    manifest.oracle = manifest.reference = {};
    manifest.oracle_where.clear();
  }
  const auto take = [](Snippet& own, const std::string& given, const char* option) {
    if (!given.empty()) own = {given, option};
  };
  take(manifest.oracle, settings.oracle, "--oracle");
  take(manifest.reference, settings.reference, "--reference");
  take(manifest.generator, settings.generator, "--generator");
  take(manifest.checker, settings.checker, "--checker");
  take(manifest.validator, settings.validator, "--validator");
  if ((settings.tolerance > 0 || !settings.compare.empty()) && !manifest.checker.text.empty())
    throw UserError("a checker decides alone, so --tolerance and --compare would do nothing");
  if (!settings.compare.empty())
    manifest.order = settings.compare == "unordered" ? Order::Any : Order::AnyAtEveryLevel;
  if (settings.tolerance > 0) manifest.float_tolerance = settings.tolerance;
  return problem;
}

LoadedProblem undescribed_problem(const Settings& settings, const Events& events) {
  const std::string name = name_for(settings);
  std::string choice;
  if (const std::optional<Description> method = from_signature(settings, choice)) {
    LoadedProblem problem =
        with_overrides({parse_manifest(as_toml(*method) + method->tail,
                                       "the description drafted from the signature", name),
                        {},
                        "."},
                       settings);
    problem.inference = {Setup(problem, settings, events).examples(),
                         method->input,
                         method->constraints,
                         method->tail,
                         method->needs_value,
                         true,
                         choice};
    return problem;
  }
  if (settings.generator.empty() && settings.samples.empty())
    throw UserError(
        "with no problem.toml, say what inputs look like: add --generator gen.py, or --samples "
        "tests/; a method needs only the types of its parameters");
  LoadedProblem problem = with_overrides({verbatim_manifest(name), {}, "."}, settings);
  Settings plain = settings;
  plain.profile.clear();
  plain.where.clear();
  Inference inference{Setup(problem, plain, events).examples()};
  std::vector<std::string> texts;
  for (const Example& example : inference.examples) {
    if (example.failure.empty()) texts.push_back(example.text);
  }
  events.doing("inferring the format");
  if (const auto description = infer_description(texts, !settings.generator.empty())) {
    problem = with_overrides(
        {parse_manifest(as_toml(*description), "the inferred description", name), {}, "."},
        settings);
    inference.input = description->input;
    inference.constraints = description->constraints;
    inference.can_build = can_build(problem);
  }
  problem.inference = std::move(inference);
  return problem;
}

}  // namespace crosscheck
