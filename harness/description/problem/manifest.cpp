#include "harness/description/problem/manifest.hpp"

#include <fmt/format.h>
#include <numeric>

#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"
#include "harness/description/language/bigints.hpp"
#include "harness/description/language/resolve.hpp"
#include "harness/description/problem/toml.hpp"

namespace crosscheck {
namespace {

constexpr double kDefaultSeconds = 2;
constexpr double kDefaultMegabytes = 512;

double limit(const TomlTable& table, const std::string& key, double fallback) {
  const double value = table.number(key).value_or(fallback);
  if (value <= 0 || value > 1e6)
    table.fail(key, key + " must be above 0 and at most 1,000,000",
               "time is in seconds, and memory in MB");
  return value;
}

void read_profiles(const TomlTable& root, Manifest& manifest) {
  const auto stated_in = [&](const TomlTable& table) {
    return stated_spec(manifest.format, table.snippets("constraints"));
  };
  const Profile base{"default", stated_in(root), limit(root, "time_limit", kDefaultSeconds),
                     limit(root, "memory_limit", kDefaultMegabytes)};
  manifest.profiles.push_back(base);
  const auto profiles = root.table("profiles");
  if (!profiles) return;
  for (const std::string& name : profiles->keys()) {
    if (name == base.name)
      profiles->fail(name, "the default profile is the top of the file",
                     "give this one another name");
    const TomlTable table = *profiles->table(name);
    table.allow({"where", "constraints", "time_limit", "memory_limit", "points"});
    const Spec spec = table.has("constraints") ? stated_in(table) : base.spec;
    manifest.profiles.push_back(
        {name, narrowed(spec, table.snippets("where")), limit(table, "time_limit", base.time_limit),
         limit(table, "memory_limit", base.memory_limit), table.number("points")});
  }
}

Promotions promotions_in(const TomlTable& root) {
  Promotions promotions{names_beyond_64_bits(root.snippets("constraints"))};
  if (const auto profiles = root.table("profiles")) {
    for (const std::string& name : profiles->keys())
      promotions.bigints.merge(
          names_beyond_64_bits(profiles->table(name)->snippets("constraints")));
  }
  if (const auto function = root.table("function")) promotions.trees = trees_in(*function);
  return promotions;
}

Convention read_convention(const TomlTable& root, const std::string& key, Convention fallback) {
  if (!root.has(key)) return fallback;
  return root.choice(key, {"testlib", "kattis"}) == "kattis" ? Convention::Kattis
                                                             : Convention::Testlib;
}

}  // namespace

bool is_plain_name(std::string_view name) {
  return !name.empty() && name.size() <= 100 && name[0] != '.' && name[0] != '-' &&
         printable(name) == name && name.find_first_of("/\\\n\t") == std::string_view::npos;
}

Manifest parse_manifest(const std::string& text, const std::string& file,
                        const std::string& default_name) {
  const TomlTable root = TomlTable::parse(text, file);
  root.allow({"name",
              "input",
              "constraints",
              "time_limit",
              "memory_limit",
              "profiles",
              "oracle",
              "oracle_where",
              "checker",
              "checker_style",
              "validator",
              "validator_style",
              "float_tolerance",
              "answer_separators",
              "solvers",
              "faulty",
              "function",
              "measures",
              "classes",
              "judge",
              "ignore_case",
              "reference",
              "generator",
              "compare",
              "interactor",
              "interactor_style"});
  Manifest manifest;
  manifest.named = root.has("name");
  manifest.name = root.text("name", default_name);
  if (!is_plain_name(manifest.name))
    root.fail("name", "this name cannot name a corpus folder", "use letters, digits and dashes");
  const auto input = root.snippet("input");
  if (!input)
    root.fail("input", "the key 'input' is missing",
              R"(describe the input, as in input = "n\na[n]")");
  Format parsed = parse_format(*input, promotions_in(root));
  if (const auto table = root.table("function")) manifest.method = read_method(*table, parsed);
  manifest.format = std::make_shared<const Format>(std::move(parsed));
  const Format& format = *manifest.format;
  read_profiles(root, manifest);
  const Rules& context = manifest.profiles[0].spec.rules();

  manifest.oracle = root.snippet("oracle").value_or(Snippet{});
  manifest.reference = root.snippet("reference").value_or(Snippet{});
  manifest.generator = {root.snippet("generator").value_or(Snippet{})};
  manifest.checker = {root.snippet("checker").value_or(Snippet{})};
  manifest.interactor = {root.snippet("interactor").value_or(Snippet{})};
  if (const auto name = root.snippet("validator"); name && !name->text.empty())
    manifest.validators.push_back({*name});
  manifest.solvers = root.snippets("solvers");
  manifest.faulty = root.snippets("faulty");
  manifest.oracle_where = root.snippets("oracle_where");
  narrowed(manifest.profiles[0].spec, manifest.oracle_where);  // Only to report its mistakes now.
  manifest.checker_style = read_convention(root, "checker_style", Convention::Testlib);
  manifest.interactor_style = read_convention(root, "interactor_style", Convention::Testlib);
  manifest.validator_style = read_convention(root, "validator_style", Convention::Either);
  if (root.has("judge")) manifest.judge = root.choice("judge", site_names());
  manifest.ignore_case = root.flag("ignore_case");
  manifest.float_tolerance = root.number("float_tolerance");
  for (const std::string key : {"float_tolerance", "ignore_case", "compare"}) {
    if (root.has(key) && root.has("checker"))
      root.fail(key, "a checker decides alone", "remove " + key + " or checker");
  }
  manifest.answer_separators = root.text("answer_separators");
  if (root.has("compare")) {
    const std::string order = root.choice("compare", {"ordered", "unordered", "unordered-deep"});
    manifest.order = order == "ordered"     ? Order::Kept
                     : order == "unordered" ? Order::Any
                                            : Order::AnyAtEveryLevel;
  }
  if (const auto table = root.table("measures")) {
    for (const std::string& name : table->keys())
      manifest.measures.emplace_back(name, resolve_measure(format, *table->snippet(name)));
  }
  if (const auto table = root.table("classes")) {
    for (const std::string& name : table->keys())
      manifest.classes.emplace_back(name, parse_rules(format, table->snippets(name), context));
  }
  return manifest;
}

Manifest verbatim_manifest(const std::string& name) {
  Format format = parse_format({"text:line"});
  format.body.pop_back();
  format.verbatim = true;
  Manifest manifest{.name = name, .format = std::make_shared<const Format>(std::move(format))};
  Rules rules = parse_rules(*manifest.format,
                            {{fmt::format("0 <= len(text) <= {}", kMaxRows)}, {"text in [a]"}});
  std::vector<std::int64_t>& bytes = rules.back().condition.values;
  bytes.resize(256);
  std::ranges::iota(bytes, 0);
  manifest.profiles.push_back(
      {"default", Spec(manifest.format, std::move(rules)), kDefaultSeconds, kDefaultMegabytes});
  return manifest;
}

std::vector<Snippet> Manifest::trusted() const {
  std::vector<Snippet> names{oracle, reference, checker, interactor, generator};
  names.append_range(validators);
  std::erase_if(names, [](const Snippet& one) { return one.text.empty(); });
  return names;
}

const Profile& Manifest::profile(const std::string& wanted) const {
  std::vector<std::string> names;
  for (const Profile& candidate : profiles) {
    if (candidate.name == wanted) return candidate;
    names.push_back(candidate.name);
  }
  throw UserError(
      fmt::format("{} has no profile {}; {}", name, quote(wanted), suggest(wanted, names)));
}

const Profile* Manifest::admitting(std::string_view text) const {
  for (const Profile& candidate : profiles) {
    try {
      read_input(candidate.spec, text, "");
      return &candidate;
    } catch (const InvalidInput&) {
      continue;
    }
  }
  return nullptr;
}

Input read_in_profile(const Manifest& manifest, const Profile& profile, std::string_view text,
                      const std::string& file) {
  try {
    return read_input(profile.spec, text, file);
  } catch (const InvalidInput& error) {
    const Profile* other = manifest.admitting(text);
    if (other == nullptr || other->name == profile.name) throw;
    throw InvalidInput(
        fmt::format("{}; --profile {} admits it", error.what(), shell_word(other->name)));
  }
}

}  // namespace crosscheck
