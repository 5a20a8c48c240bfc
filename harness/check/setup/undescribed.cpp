#include "harness/check/setup/undescribed.hpp"

#include <fmt/format.h>

#include "harness/check/setup/loosening.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"
#include "harness/description/generate/generator.hpp"
#include "harness/description/infer/infer.hpp"
#include "harness/description/infer/method_draft.hpp"
#include "harness/description/infer/promises.hpp"
#include "harness/description/infer/site_page.hpp"
#include "harness/programs/toolchain/source_text.hpp"

namespace crosscheck {
namespace {

// As a problem.toml beside the trusted files would be named, so that one can take over the corpus.
std::string name_for(const Settings& settings) {
  const std::string& tool = settings.interactor.empty() ? settings.generator : settings.interactor;
  const fs::path file = !settings.oracle.empty() ? settings.oracle
                        : is_file(tool)          ? tool
                                                 : tool.substr(0, tool.find(' '));
  std::error_code error;
  const std::string name =
      fs::weakly_canonical(file.has_parent_path() ? file.parent_path() : ".", error).filename();
  return is_plain_name(name) ? name : "problem";
}

// The first source that has a method and reads no input.
std::optional<Description> from_signature(const Settings& settings, std::string& choice) {
  std::vector<std::string> files = settings.solvers;
  files.insert(files.begin(), {settings.oracle, settings.reference});
  const std::vector<Language> languages = load_languages("", settings.languages);
  std::erase_if(files, [&](const std::string& file) {
    return !is_file(file) || language_of(languages, file) == nullptr;
  });
  std::ranges::stable_sort(files, {}, [&](const std::string& file) {
    return language_of(languages, file)->signatures == SignatureSyntax::JsDoc;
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
    const std::optional<Interface> found = read_interface(source, language.signatures, peers);
    if (!found ||
        (settings.style != "method" && !looks_like_method(source, language, found->main.name)) ||
        (has_examples && has_any_of(source, language.program_marks) &&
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

// Its programs and limits stay as they are.
void redescribe(LoadedProblem& problem, const Inference& inference) {
  Manifest drafted =
      parse_manifest(as_toml({inference.input, inference.constraints}) + inference.tail,
                     "the inferred description", problem.name());
  Manifest& manifest = problem.manifest;
  const auto has = [&](char gap) {
    return std::ranges::any_of(inference.examples,
                               [&](const Example& one) { return one.text.contains(gap); });
  };
  if (has('\t') && !has(' ')) std::const_pointer_cast<Format>(drafted.format)->gap = '\t';
  manifest.format = std::move(drafted.format);
  manifest.profiles[0].spec = std::move(drafted.profiles[0].spec);
  manifest.method = std::move(drafted.method);
  problem.inference = inference;
}

std::vector<Input> inputs_of(const Format& format, const std::vector<Example>& examples) {
  std::vector<Input> inputs;
  for (const Example& example : examples) {
    try {
      if (example.failure.empty()) inputs.push_back(read_layout(format, example.text, ""));
    } catch (const InvalidInput&) {
      continue;  // It is reported when it is run.
    }
  }
  return inputs;
}

// Keeps what the user has stated and what the examples have in common, and then gives up what the
// oracle or a validator shows to be chance.
void settle_guesses(LoadedProblem& problem, Inference inference, const Constraints& stated,
                    Settings settings) {
  redescribe(problem, inference);
  if (!stated.empty()) {
    inference.constraints = overridden(problem, inference.constraints, stated);
    redescribe(problem, inference);
  }
  std::erase_if(inference.common, [&](const std::string& guess) {
    return !std::ranges::contains(inference.constraints, guess);
  });
  if (!settings.no_guess && !inference.examples.empty()) {
    settings.profile.clear();
    settings.where = stated;
    Setup setup(problem, settings);
    if (inference.tail.empty()) loosen_tests(setup, inference.examples, inference.constraints);
    loosen_by_validators(setup, inference.constraints);
    if (problem.package) raise_by_validators(setup, inference.constraints);
  }
  redescribe(problem, inference);
  const std::vector<Input> inputs = inputs_of(problem.format(), inference.examples);
  if (inputs.size() < kManyInputs && problem.manifest.generator.text.empty() &&
      problem.manifest.validators.empty()) {
    inference.loosenings = likely_loosenings(problem, inference.constraints, inputs);
    std::erase_if(inference.loosenings, [&](const Loosening& one) {
      return !std::ranges::contains(inference.common, one.guess);
    });
  }
  inference.can_build = can_build(problem);
  problem.inference = std::move(inference);
}

LoadedProblem method_problem(const Description& method, const std::string& choice,
                             const Settings& settings, const Events& events) {
  LoadedProblem problem = with_overrides(
      {parse_manifest(as_toml(method) + method.tail, "the description drafted from the signature",
                      name_for(settings)),
       {},
       "."},
      settings);
  Settings plain = settings;
  plain.where.clear();
  Inference inference{Setup(problem, plain, events).examples.all(), method.input,
                      method.constraints, method.tail, method.needs_value};
  if (!choice.empty()) inference.notes.push_back(choice);
  const Spec& spec = problem.manifest.profiles[0].spec;
  const std::vector<Input> inputs = inputs_of(problem.format(), inference.examples);
  std::vector<std::string> lines;
  for (const Example& example : inference.examples) lines.append_range(example.stated);
  Translation page = translate_constraints(spec, lines, inputs);
  if (!page.not_understood.empty())
    inference.notes.push_back(
        "these constraints were not understood, so inputs may break them; --where or --validator "
        "can say them:\n" +
        join(page.not_understood, "\n"));
  // A statement lists its promises, so what else its few examples keep is chance.
  if (lines.empty() && !inputs.empty())
    inference.common = relations_of(problem.manifest.format, inputs);
  page.constraints.append_range(settings.where);
  for (const std::string& promise : inference.common) {
    inference.constraints.push_back(promise);
    if (!try_narrowing(spec, snippets_of(inference.constraints, "")))
      inference.constraints.pop_back();
  }
  settle_guesses(problem, std::move(inference), page.constraints, settings);
  return problem;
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
  const auto take_tool = [](ToolName& own, const std::string& given, const char* option) {
    if (!given.empty()) own = {{given, option}};
  };
  take_tool(manifest.generator, settings.generator, "--generator");
  take_tool(manifest.checker, settings.checker, "--checker");
  take_tool(manifest.interactor, settings.interactor, "--interactor");
  if (!settings.validator.empty()) manifest.validators = {{{settings.validator, "--validator"}}};
  if (!settings.interactor_style.empty())
    manifest.interactor_style =
        settings.interactor_style == "kattis" ? Convention::Kattis : Convention::Testlib;
  problem.split_arguments();
  if ((settings.tolerance > 0 || !settings.compare.empty() || settings.ignore_case) &&
      !manifest.checker.text.empty())
    throw UserError(
        "a checker decides alone, so --tolerance, --compare and --ignore-case would do nothing");
  if (settings.ignore_case) manifest.ignore_case = true;
  if (!settings.compare.empty())
    manifest.order = settings.compare == "unordered" ? Order::Any : Order::AnyAtEveryLevel;
  if (settings.tolerance > 0) manifest.float_tolerance = settings.tolerance;
  if (settings.tolerance > 0) manifest.tolerance_shares = {1, 1};
  return problem;
}

LoadedProblem inferred_from(std::vector<Example> examples, LoadedProblem problem,
                            const Settings& settings) {
  Inference inference{std::move(examples)};
  std::vector<std::string> texts;
  for (const Example& example : inference.examples) {
    if (example.failure.empty()) texts.push_back(example.text);
  }
  const auto description = infer_description(texts, !problem.manifest.generator.text.empty());
  if (!description) {
    problem.inference = std::move(inference);
    return problem;
  }
  inference.input = description->input;
  inference.common = inference.constraints = description->constraints;
  settle_guesses(problem, std::move(inference), settings.where, settings);
  return problem;
}

LoadedProblem undescribed_problem(const Settings& settings, const Events& events) {
  std::string choice;
  if (const std::optional<Description> method = from_signature(settings, choice))
    return method_problem(*method, choice, settings, events);
  if (settings.generator.empty() && settings.samples.empty())
    throw UserError(
        "with no problem.toml, say what inputs look like: add --generator gen.py, or --samples "
        "tests/; a method needs only the types of its parameters");
  LoadedProblem problem =
      with_overrides({verbatim_manifest(name_for(settings)), {}, "."}, settings);
  std::vector<Example> examples = Setup(problem, settings.unnarrowed(), events).examples.all();
  events.doing("inferring the format");
  return inferred_from(std::move(examples), std::move(problem), settings);
}

}  // namespace crosscheck
