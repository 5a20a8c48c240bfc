// new: starts a problem from the template, or drafts one from the files in hand.
#include <fmt/format.h>

#include "harness/check/setup/undescribed.hpp"
#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/json.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/resources.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/infer/infer.hpp"
#include "harness/description/infer/signature.hpp"
#include "harness/programs/toolchain/source_text.hpp"

namespace crosscheck {
namespace {

using Texts = std::vector<std::pair<fs::path, std::string>>;

Texts template_files(const fs::path& folder) {
  Texts files;
  for (const File& file : harness_resources()) {
    if (file.path.starts_with("new/"))
      files.emplace_back(folder / fs::path(file.path).filename(), file.content);
  }
  return files;
}

std::string relative_literal(const std::string& file, const fs::path& folder) {
  if (!is_file(file)) throw UserError(quote(file) + " is not a file");
  return toml_string(fs::proximate(fs::absolute(file), fs::absolute(folder)));
}

// A line that names a program, or a comment that shows how to.
std::string program_key(const char* key, const std::string& file, const fs::path& folder,
                        const char* example) {
  if (file.empty()) return fmt::format("# {} = \"{}\"\n", key, example);
  return fmt::format("{} = {}\n", key, relative_literal(file, folder));
}

// A generator may have functions too, but it prints.
bool is_method(const std::string& source, const Language& language) {
  const std::optional<Interface> found = read_interface(source, language.signatures);
  return found && looks_like_method(source, language, found->main.name) &&
         (!found->calls.empty() ||
          has_any(source, {"class Solution", "struct Solution", "@param"}) ||
          !has_any(source, {"print", "argv"}));
}

// Samples from some file systems are executable too.
bool is_program(const std::string& file) {
  if (find_executable(fs::absolute(file)).empty()) return false;
  const std::string bytes = read_file(file);
  return bytes.starts_with("#!/") || bytes.starts_with("\177ELF");
}

// Of the first count, or else of the first variable.
std::string example_limit(const LoadedProblem& problem) {
  const Spec& spec = problem.manifest.profiles[0].spec;
  const Format& format = problem.format();
  Id id = 0;
  while (id < format.variables.size() && !spec.facts(id).counts) ++id;
  if (id == format.variables.size()) id = 0;
  return fmt::format("{} <= {}", format.label(id),
                     show_value(format.variables[id], kInt64.clamp(spec.facts(id).range.hi)));
}

// A source among the files is a method or a generator, and the rest are samples.
Settings sorted_files(const Options& options) {
  Settings settings{.jobs = options.jobs};
  const std::vector<Language> languages = load_languages("", "");
  for (const std::string& file : options.from) {
    if (language_of(languages, file) == nullptr && !is_folder(file) &&
        language_of(languages, lower_case(file)) != nullptr)
      throw UserError(file + " looks like a source, whose ending must be in lower case");
    if (language_of(languages, file) == nullptr && is_program(file)) {
      if (!std::exchange(settings.generator, file).empty())
        throw UserError("--from takes one program at most");
    } else if (language_of(languages, file) == nullptr || is_folder(file)) {
      settings.samples.push_back(file);
    } else if (const std::string source = utf8_source(read_file(file));
               is_method(source, *language_of(languages, file))) {
      settings.solvers.push_back(file);
    } else if (!std::exchange(settings.generator, file).empty()) {
      throw UserError("--from takes one program at most");
    }
  }
  // A pattern such as tests/* matches the answers too.
  std::erase_if(settings.samples, [](const std::string& file) {
    return has_ending(file, ".ans") || has_ending(file, ".out");
  });
  if (settings.samples.empty() && settings.generator.empty() && settings.solvers.empty())
    throw UserError("--from takes inputs, and these are answers");
  return settings;
}

std::string drafted(const Options& options, const Settings& settings) {
  const LoadedProblem problem = undescribed_problem(settings, terminal_events());
  const Inference& inference = problem.inference.value();
  if (inference.input.empty()) {
    for (const Example& example : inference.examples) {
      if (!example.generated && trim(example.text).empty())
        throw UserError(example.name + " is empty");
    }
    throw UserError(
        "no format fits these inputs, so nothing was written; `new DIR` starts one that you can "
        "edit");
  }
  std::vector<std::string> solvers;
  for (const std::string& file : settings.solvers)
    solvers.push_back(relative_literal(file, options.out));
  return fmt::format(
      "# Drafted from {}. Correct each guessed line from the statement, since nothing outside\n"
      "# these constraints is ever tried.\n{}\n"
      "time_limit = 2.0    # guessed; seconds\nmemory_limit = 512  # guessed; MB\n\n{}"
      "# oracle_where = [{}]  # Once the limits are beyond the oracle.\n{}",
      solvers.empty() ? counted(inference.examples.size(), "input") : "a signature",
      as_toml({inference.input, inference.constraints}),
      program_key("oracle", options.oracle, options.out, "brute.py"),
      toml_string(example_limit(problem)),
      solvers.empty() ? program_key("generator", settings.generator, options.out, "gen.py")
                      : fmt::format("solvers = [{}]\n{}", join(solvers, ", "), inference.tail));
}

}  // namespace

ExitStatus start_problem(const Options& options, const Problems& /*problems*/) {
  if (options.from.empty() && !options.oracle.empty()) throw UserError("--oracle goes with --from");
  const auto spare = [](const fs::path& path) {
    if (is_entry(path))
      throw UserError(path.string() + " exists, so nothing was written; choose another folder");
  };
  const fs::path manifest = fs::path(options.out) / "problem.toml";
  spare(manifest);
  const Settings from = options.from.empty() ? Settings() : sorted_files(options);
  const Texts files = options.from.empty() ? template_files(options.out)
                                           : Texts{{manifest, drafted(options, from)}};
  std::vector<std::string> names;
  for (const auto& file : files) spare(names.emplace_back(file.first));
  write_new_files(files);
  if (options.json) {
    emit(json_text({{"files", names}}));
    return kAgreed;
  }
  // A bare name could be a built-in problem's.
  const bool bare = !options.out.contains('/') && options.out != ".";
  const std::string check =
      shell_word(options.program) + " check " + shell_word((bare ? "./" : "") + options.out);
  say(field("wrote", printable(join(names, "\n"))) +
      (options.from.empty()
           ? field("try", check)
           : field("next", "correct each line marked `guessed`, from the statement") +
                 field("then", check + (from.solvers.empty() ? " SOLVER" : "") +
                                   (options.oracle.empty() ? " --oracle FILE" : ""))));
  return kAgreed;
}

}  // namespace crosscheck
