// new: starts a problem from the template, or drafts one from the files in hand.
#include <fmt/format.h>

#include "harness/cli/commands.hpp"
#include "harness/engine/undescribed.hpp"
#include "harness/infer/infer.hpp"
#include "harness/report/json.hpp"
#include "harness/report/layout.hpp"
#include "harness/report/terminal.hpp"
#include "harness/support/resources.hpp"
#include "harness/support/text.hpp"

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

// A line that names a program, or a comment that shows how to.
std::string program_key(const char* key, const std::string& file, const fs::path& folder,
                        const char* example) {
  if (file.empty()) return fmt::format("# {} = \"{}\"\n", key, example);
  if (!is_file(file)) throw UserError(quote(file) + " is not a file");
  return fmt::format("{} = {}\n", key,
                     toml_string(fs::proximate(fs::absolute(file), fs::absolute(folder))));
}

// A source among the files is a generator, and the rest are samples.
std::string drafted(const Options& options) {
  Settings settings{.jobs = options.jobs};
  const std::vector<Language> languages = load_languages("", "");
  for (const std::string& file : options.from) {
    if (language_of(languages, file) == nullptr || is_folder(file)) {
      settings.samples.push_back(file);
    } else if (!std::exchange(settings.generator, file).empty()) {
      throw UserError("--from takes one program at most");
    }
  }
  // A pattern such as tests/* matches the answers too.
  std::erase_if(settings.samples, [](const std::string& file) {
    return has_ending(file, ".ans") || has_ending(file, ".out");
  });
  if (settings.samples.empty() && settings.generator.empty())
    throw UserError("--from takes inputs, and these are answers");
  const Inference inference =
      undescribed_problem(settings, terminal_events()).inference.value_or(Inference());
  if (inference.input.empty()) {
    for (const Example& example : inference.examples) {
      if (!example.generated && trim(example.text).empty())
        throw UserError(example.name + " is empty");
    }
    throw UserError(
        "no format fits these inputs, so nothing was written; `new DIR` starts one that you can "
        "edit");
  }
  return fmt::format(
      "# Drafted from {}. A guessed line says only what they all have in common, so correct it "
      "from\n"
      "# the statement: nothing outside these constraints is ever tried.\n{}\n"
      "time_limit = 2.0    # guessed; seconds\nmemory_limit = 512  # guessed; MB\n\n{}"
      "# oracle_where = [\"n <= 10\"]  # Once the limits are beyond the oracle.\n{}",
      counted(inference.examples.size(), "input"),
      as_toml({inference.input, inference.constraints}),
      program_key("oracle", options.oracle, options.out, "brute.py"),
      program_key("generator", settings.generator, options.out, "gen.py"));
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
  const Texts files =
      options.from.empty() ? template_files(options.out) : Texts{{manifest, drafted(options)}};
  std::vector<std::string> names;
  for (const auto& file : files) spare(names.emplace_back(file.first));
  write_new_files(files);
  if (options.json) {
    emit(json_text({{"files", names}}));
    return kAgreed;
  }
  // A bare name could be a built-in problem's.
  const bool bare = options.out.find('/') == std::string::npos && options.out != ".";
  const std::string check =
      shell_word(options.program) + " check " + shell_word((bare ? "./" : "") + options.out);
  say(field("wrote", printable(join(names, "\n"))) +
      (options.from.empty()
           ? field("try", check)
           : field("next", "correct each line marked `guessed`, from the statement") +
                 field("then",
                       check + " SOLVER" + (options.oracle.empty() ? " --oracle FILE" : ""))));
  return kAgreed;
}

}  // namespace crosscheck
