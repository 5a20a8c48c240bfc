// The corpus commands, but for prune.
#include <fmt/format.h>
#include <set>

#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/json.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/support/encoding.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

// A saved case in whichever profile admits it. Throws a UserError if it is damaged.
Case in_any_profile(const LoadedProblem& problem, const SavedCase& saved) {
  if (!saved.damage.empty()) throw UserError(saved.damage);
  const Profile* profile = problem.manifest.admitting(saved.text);
  return {problem, read_input((profile != nullptr ? *profile : problem.manifest.profiles[0]).spec,
                              saved.text, saved.path)};
}

// Whether the options that choose a scope, if any were given, take in the case.
bool is_chosen(const Setup& setup, const Case& input) {
  return (setup.settings.profile.empty() && setup.settings.where.empty()) ||
         setup.scope.admits(input.input());
}

// The oracle's answer, or beyond its reach the stored one. Throws a UserError if they disagree.
std::optional<std::string> agreed_answer(Setup& setup, const SavedCase& stored, const Case& input) {
  const SavedCase saved = setup.migrated({stored, input}).saved;
  if (!setup.judges.oracle().covers(input)) return saved.answer;
  const Observation own = setup.judges.oracle().ask(input, Start::Fresh);
  if (saved.answer && !setup.judges.oracle().agrees(input, own, *saved.answer)) {
    throw UserError(fmt::format("{}: its answer is {}, but the oracle gives {}", saved.path,
                                quote(trim(*saved.answer)), quote(trim(own.answer))));
  }
  return own.answer;
}

// The input is saved already, but its answer may be news.
void add_answer(Setup& setup, const std::string& id, const Case& input,
                const std::optional<std::string>& answer, const std::string& from) {
  const SavedCase there = setup.corpus.find_saved(id);
  setup.corpus.claim(there);
  if (!answer || (there.answer && setup.judges.oracle().covers(input))) return;
  if (!there.answer && !there.on_disk)
    setup.corpus.save(id, there.text, answer, there.origin);
  else if (!there.answer)
    write_file(beside(there.path, ".ans"), *answer);
  else if (!setup.judges.oracle().agrees(input, {.answer = *there.answer}, *answer))
    throw UserError(fmt::format("{}: its answer is {}, but the same input is saved as {} with {}",
                                from, quote(trim(*answer)), id, quote(trim(*there.answer))));
}

std::vector<SavedCase> named_in(const Corpus& corpus, const Options& options) {
  std::vector<SavedCase> named;
  for (const std::string& wanted : options.cases) {
    named.push_back(corpus.find(wanted));
    if (!named.back().in_corpus) named.back() = corpus.find_saved(wanted);
  }
  return named;
}

// As Polygon names them: 01, with its answer in 01.a.
std::vector<SavedCase> numbered_tests(const fs::path& folder) {
  std::vector<SavedCase> tests;
  for (const fs::path& file : files_below(folder)) {
    if (file.filename().string().find_first_not_of("0123456789") != std::string::npos) continue;
    SavedCase& test = tests.emplace_back(load_case(file, file.lexically_relative(folder)));
    if (is_file(beside(file, ".a"))) test.answer = load_case(beside(file, ".a"), "").text;
  }
  return tests;
}

// What was done with each file, as text or JSON.
class Account {
 public:
  explicit Account(const Options& options) : json_(options.json) {}

  void done(const std::string& file, const std::string& id, const std::string& what) {
    cases_.push_back({{"file", file}, {"id", id}});
    if (!json_ && !what.empty()) say(printable(what) + "\n");
  }

  void left_out(const std::string& file, const std::string& why) {
    left_out_.push_back({{"file", file}, {"reason", why}});
    if (!json_) warn("left out " + why);
  }

  // Returns whether nothing was left out.
  bool close(const std::string& verb) const {
    if (json_) emit(json_text({{"cases", cases_}, {"left_out", left_out_}}));
    if (!json_ && !verb.empty())
      say(fmt::format("{} {}, and left out {}\n", verb, counted(cases_.size(), "case"),
                      left_out_.size()));
    return left_out_.empty();
  }

 private:
  bool json_;
  Json cases_ = Json::array();
  Json left_out_ = Json::array();
};

Json cases_of_properties(const fs::path& corpus, ExitStatus& status) {
  Json cases = Json::array();
  for (const fs::path& file : files_below(corpus)) {
    if (file.extension() != ".json" || file.lexically_relative(corpus) == file.filename()) continue;
    try {
      const Json saved = Json::parse(decode_text(read_file(file)));
      Json values = saved.value("values", Json::array());
      for (const Json& draw : values.empty() ? saved.at("draws") : Json::array())
        values.push_back(draw.contains("value") ? draw["value"] : draw.at("shown"));
      cases.push_back({{"property", printable(file.lexically_relative(corpus).begin()->string())},
                       {"id", printable(file.stem().string())},
                       {"path", printable(file.string())},
                       {"kind", saved.value("kind", "")},
                       {"values", values}});
    } catch (const Json::exception& error) {
      warn(fmt::format("{} is damaged: {}", file.string(), error.what()));
      status = kBadCall;
    }
  }
  return cases;
}

}  // namespace

ExitStatus corpus_list(const Options& options, const Problems& problems) {
  ExitStatus status = kAgreed;
  const Json of_properties =
      options.problem.empty() ? cases_of_properties(options.corpus, status) : Json::array();
  Json cases = Json::array();
  std::vector<std::vector<std::string>> rows{
      {"problem", "id", "tokens", "profile", "kind", "solver"}};
  for (const LoadedProblem& problem : problems) {
    const Setup setup(problem, options);
    std::vector<std::string> warnings;
    const std::vector<SavedCase> all = setup.corpus.load(&warnings);
    for (const std::string& warning : warnings) warn(warning);
    for (const SavedCase& saved : all) {
      try {
        const Case input = in_any_profile(problem, saved);
        // A project that has cases of its own has no use for those that are built in.
        if (!is_chosen(setup, input) || (!saved.on_disk && !of_properties.empty())) continue;
        const std::size_t tokens = size_of(problem.format(), input.input()).tokens;
        const Origin& origin = saved.origin;
        rows.push_back({problem.name(), saved.id, with_commas(tokens), origin.profile, origin.kind,
                        origin.solver});
        cases.push_back({{"problem", problem.name()},
                         {"id", saved.id},
                         {"path", saved.on_disk ? Json(saved.path) : Json()},
                         {"tokens", tokens},
                         {"profile", origin.profile},
                         {"solver", origin.solver},
                         {"kind", origin.kind},
                         {"seed", origin.seed}});
      } catch (const UserError& error) {
        warn(std::string(saved.foreign ? "" : "a saved case is damaged: ") + error.what());
        status = kBadCall;
      }
    }
  }
  std::vector<std::string> tables;
  if (!cases.empty()) tables.push_back(join(align(rows), "\n"));
  rows = {{"property", "id", "kind", "values"}};
  for (const Json& one : of_properties)
    rows.push_back({one["property"], one["id"], one["kind"], abridge(one["values"].dump(), 1, 60)});
  if (!of_properties.empty()) tables.push_back(join(align(rows), "\n"));
  if (options.json) emit(json_text({{"cases", cases}, {"cases_of_properties", of_properties}}));
  if (!options.json)
    say(tables.empty() ? "there are no saved cases\n" : printable(join(tables, "\n\n")) + "\n");
  return status;
}

ExitStatus corpus_add(const Options& options, const Problems& problems) {
  if (!options.name.empty() && (!is_plain_name(options.name) || options.files.size() > 1))
    throw UserError("--name takes a plain file name, and one input");
  Setup setup(problems[0], options);
  std::vector<Case> inputs;
  inputs.reserve(options.files.size());
  for (const std::string& file : options.files) inputs.push_back(setup.read(file));
  Account account(options);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::string id = options.name.empty() ? id_of(inputs[i].text()) : options.name;
    const std::string& file = options.files[i];
    const std::optional<std::string> answer =
        setup.judges.oracle().covers(inputs[i]) || !is_file(file)
            ? setup.judges.oracle().answer(inputs[i])
            : load_case(file, "").answer;
    const bool added =
        setup.corpus.save(id, inputs[i].text(), answer, {setup.profile.name}).has_value();
    if (!added) add_answer(setup, id, inputs[i], answer, file);
    account.done(options.files[i], id,
                 (added ? "saved " : "already saved as ") + setup.corpus.path_of(id).string());
  }
  account.close("");
  return kAgreed;
}

ExitStatus corpus_remove(const Options& options, const Problems& problems) {
  const std::vector<SavedCase> named = named_in(corpus_of(problems[0], options), options);
  for (const SavedCase& saved : named) {
    if (saved.foreign) throw UserError(saved.damage);
    if (!saved.on_disk)
      throw UserError(saved.path + " is built into the program, so nothing was removed");
  }
  Account account(options);
  for (const SavedCase& saved : named) {
    remove_case(saved.path);
    account.done(saved.path, saved.id, "removed " + saved.path);
  }
  account.close("");
  return kAgreed;
}

ExitStatus corpus_refresh(const Options& options, const Problems& problems) {
  Setup setup(problems[0], options);
  Oracle& oracle = setup.judges.oracle();
  Account account(options);
  for (const SavedCase& saved :
       options.cases.empty() ? setup.corpus.load() : named_in(setup.corpus, options)) {
    check_interrupt();
    try {
      const Case input = in_any_profile(setup.problem, saved);
      if (!saved.on_disk || !is_chosen(setup, input) || (!saved.answer && !oracle.covers(input)))
        continue;
      if (!oracle.covers(input))
        throw UserError(saved.path +
                        ": it is beyond oracle_where, so its answer may be out of date");
      const Observation own = oracle.ask(input, Start::Fresh);
      if (saved.answer == own.answer) continue;
      oracle.examine(input, own);
      const bool as_out =
          !is_file(beside(saved.path, ".ans")) && is_file(beside(saved.path, ".out"));
      write_file(beside(saved.path, as_out ? ".out" : ".ans"), own.answer);
      account.done(saved.path, saved.id,
                   fmt::format("{}: {} is now {}", saved.path,
                               saved.answer ? quote(trim(*saved.answer)) : "no answer",
                               quote(trim(own.answer))));
    } catch (const UserError& error) {
      account.left_out(saved.path, error.what());
    }
  }
  return account.close("refreshed") ? kAgreed : kBadCall;
}

ExitStatus corpus_import(const Options& options, const Problems& problems) {
  Setup setup(problems[0], options);
  std::vector<SavedCase> found = load_folder(options.out);
  if (found.empty() && is_folder(options.out)) found = numbered_tests(options.out);
  const std::size_t others =
      std::erase_if(found, [](const SavedCase& saved) { return tests_a_validator(saved.id); });
  if (others > 0)
    warn(fmt::format("passed over {} that the package keeps to test its validators",
                     counted(others, "input")));
  if (found.empty()) throw UserError(fmt::format("there are no .in files in {}", options.out));
  std::map<std::string, std::string> known;  // From the hash of each input to its id.
  std::set<std::string> taken;
  for (const SavedCase& saved : setup.corpus.load()) {
    if (saved.foreign) throw UserError(saved.damage);
    known.emplace(id_of(saved.text), saved.id);
    taken.insert(saved.id);
  }
  Account account(options);
  for (const SavedCase& saved : found) {
    check_interrupt();
    try {
      const Case input = setup.reader.parse(saved);
      if (const auto objection = setup.judges.objection(input))
        throw UserError(saved.path + ": " + *objection);
      const std::optional<std::string> answer = agreed_answer(setup, saved, input);
      const std::string hash = id_of(input.text());
      const std::string name = replace_all(saved.id, "/", "-");
      const auto [entry, added] =
          known.emplace(hash, is_plain_name(name) && taken.insert(name).second ? name : hash);
      if (added) setup.corpus.save(entry->second, input.text(), answer, {setup.profile.name});
      if (!added) add_answer(setup, entry->second, input, answer, saved.path);
      account.done(
          saved.path, entry->second,
          added ? "" : fmt::format("{} is already saved as {}", saved.path, entry->second));
    } catch (const UserError& error) {
      account.left_out(saved.path, error.what());
    }
  }
  return account.close("imported") ? kAgreed : kSolverFailed;
}

ExitStatus corpus_export(const Options& options, const Problems& problems) {
  Setup setup(problems[0], options);
  Account account(options);
  std::vector<std::pair<fs::path, std::string>> files;
  std::set<std::string> names;
  for (const SavedCase& saved : setup.corpus.load()) {
    check_interrupt();
    try {
      const Case input = in_any_profile(setup.problem, saved);
      if (!is_chosen(setup, input)) continue;
      const std::optional<std::string> answer = agreed_answer(setup, saved, input);
      if (!answer) throw UserError(saved.path + ": it has no answer, and is beyond oracle_where");
      std::string name = replace_all(saved.id, "/", "-");
      if (!names.insert(name).second) name += "-" + id_of(input.text());
      files.emplace_back(fs::path(options.out) / (name + ".in"), input.text());
      account.done(files.back().first, saved.id, "");
      files.emplace_back(
          fs::path(options.out) / (name + (options.format == "oj" ? ".out" : ".ans")), *answer);
    } catch (const UserError& error) {
      account.left_out(saved.path, error.what());
    }
  }
  write_new_files(files);
  return account.close("exported") ? kAgreed : kBadCall;
}

}  // namespace crosscheck
