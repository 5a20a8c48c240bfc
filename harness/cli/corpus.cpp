// corpus list, add, import and export.
#include <fmt/format.h>

#include "harness/cli/commands.hpp"
#include "harness/format/print.hpp"
#include "harness/format/read.hpp"
#include "harness/report/json.hpp"
#include "harness/report/layout.hpp"
#include "harness/report/terminal.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// A saved case in whichever profile admits it. Throws a UserError if it is damaged.
Case in_any_profile(const Task& task, const SavedCase& saved) {
  if (!saved.damage.empty()) throw UserError(saved.damage);
  const Profile* profile = task.manifest.admitting(saved.text);
  return {task, read_input((profile != nullptr ? *profile : task.manifest.profiles[0]).spec,
                           saved.text, saved.path)};
}

// Whether the options that choose a scope, if any were given, take in the case.
bool is_chosen(const Session& session, const Case& input) {
  return (session.options.profile.empty() && session.options.where.empty()) ||
         session.scope.admits(input.input());
}

// The oracle's answer, or beyond its reach the stored one. Throws a UserError if they disagree.
std::optional<std::string> agreed_answer(Session& session, const SavedCase& saved,
                                         const Case& input) {
  const std::optional<std::string> expected = session.judge().expect(input, Start::Fresh).text;
  if (expected && saved.answer && session.judge().fault_in(input, *expected, *saved.answer)) {
    throw UserError(fmt::format("{}: its answer is {}, but the oracle gives {}", saved.path,
                                quote(trim(*saved.answer)), quote(trim(*expected))));
  }
  return expected ? expected : saved.answer;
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

}  // namespace

ExitStatus corpus_list(const Options& options, const Tasks& tasks) {
  ExitStatus status = kAgreed;
  Json cases = Json::array();
  std::vector<std::vector<std::string>> rows{
      {"problem", "id", "tokens", "profile", "kind", "solver"}};
  for (const Task& task : tasks) {
    const Session session(task, options);
    for (const SavedCase& saved : session.corpus.load()) {
      try {
        const Case input = in_any_profile(task, saved);
        if (!is_chosen(session, input)) continue;
        const std::size_t tokens = size_of(task.format(), input.input()).tokens;
        const Origin& origin = saved.origin;
        rows.push_back({task.name(), saved.id, with_commas(tokens), origin.profile, origin.kind,
                        origin.solver});
        cases.push_back({{"problem", task.name()},
                         {"id", saved.id},
                         {"path", saved.on_disk ? Json(saved.path) : Json()},
                         {"tokens", tokens},
                         {"profile", origin.profile},
                         {"solver", origin.solver},
                         {"kind", origin.kind},
                         {"seed", origin.seed}});
      } catch (const UserError& error) {
        warn(std::string("a saved case is damaged: ") + error.what());
        status = kBadCall;
      }
    }
  }
  if (options.json) emit(json_text({{"cases", cases}}));
  if (!options.json)
    say(cases.empty() ? "there are no saved cases\n" : printable(join(align(rows), "\n")) + "\n");
  return status;
}

ExitStatus corpus_add(const Options& options, const Tasks& tasks) {
  if (!options.name.empty() && (!is_plain_name(options.name) || options.files.size() > 1))
    throw UserError("--name takes a plain file name, and one input");
  Session session(tasks[0], options);
  std::vector<Case> inputs;
  inputs.reserve(options.files.size());
  for (const std::string& file : options.files) inputs.push_back(session.read(file));
  Account account(options);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::string id = options.name.empty() ? id_of(inputs[i].text()) : options.name;
    const bool added = session.corpus.save(id, inputs[i].text(),
                                           session.judge().expect(inputs[i], Start::Fresh).text,
                                           {session.profile.name});
    account.done(options.files[i], id,
                 (added ? "saved " : "already saved as ") + session.corpus.path_of(id).string());
  }
  account.close("");
  return kAgreed;
}

ExitStatus corpus_import(const Options& options, const Tasks& tasks) {
  Session session(tasks[0], options);
  const std::vector<SavedCase> found = load_folder(options.out);
  if (found.empty()) throw UserError(fmt::format("there are no .in files in {}", options.out));
  std::map<std::string, std::string> known;  // From the hash of each input to its id.
  std::set<std::string> taken;
  for (const SavedCase& saved : session.corpus.load()) {
    known.emplace(id_of(saved.text), saved.id);
    taken.insert(saved.id);
  }
  Account account(options);
  for (const SavedCase& saved : found) {
    check_interrupt();
    try {
      const Case input = session.parse(saved);
      if (const auto objection = session.judge().objection(input))
        throw UserError(saved.path + ": " + *objection);
      const std::optional<std::string> answer = agreed_answer(session, saved, input);
      const std::string hash = id_of(input.text());
      const std::string name = replace_all(saved.id, "/", "-");
      const auto [entry, added] =
          known.emplace(hash, is_plain_name(name) && taken.insert(name).second ? name : hash);
      if (added) session.corpus.save(entry->second, input.text(), answer, {session.profile.name});
      account.done(
          saved.path, entry->second,
          added ? "" : fmt::format("{} is already saved as {}", saved.path, entry->second));
    } catch (const UserError& error) {
      account.left_out(saved.path, error.what());
    }
  }
  return account.close("imported") ? kAgreed : kSolverFailed;
}

ExitStatus corpus_export(const Options& options, const Tasks& tasks) {
  Session session(tasks[0], options);
  Account account(options);
  std::vector<std::pair<fs::path, std::string>> files;
  std::set<std::string> names;
  for (const SavedCase& saved : session.corpus.load()) {
    check_interrupt();
    try {
      const Case input = in_any_profile(session.task, saved);
      if (!is_chosen(session, input)) continue;
      const std::optional<std::string> answer = agreed_answer(session, saved, input);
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
