#include "harness/programs/toolchain/languages.hpp"

#include <algorithm>
#include "harness/core/support/resources.hpp"

namespace crosscheck {
namespace {

void read_words(const TomlTable& table, const std::string& key, Words& words) {
  if (table.has(key)) words = table.texts(key);
}

void read_invocation(const TomlTable& table, Invocation& invocation) {
  read_words(table, "compile", invocation.compile);
  read_words(table, "run", invocation.run);
  // A warm runner that goes with another `run` would judge a different program.
  if (table.has("run")) invocation.warm.clear();
  read_words(table, "warm", invocation.warm);
}

// clang-format off
constexpr std::array<std::pair<const char*, Words Language::*>, 11> kWordKeys{{
    {"extensions", &Language::extensions},   {"flags", &Language::flags},
    {"sanitize", &Language::sanitize},       {"locate", &Language::locate},
    {"version", &Language::version},         {"environment", &Language::environment},
    {"reads_input", &Language::reads_input}, {"program_marks", &Language::program_marks},
    {"imports", &Language::imports},         {"helper_environment", &Language::helper_environment},
    {"environment_with_own_run", &Language::environment_with_own_run}}};
// clang-format on

void read_instrumenting(const TomlTable& table, InstrumentOptions& options) {
  options.tool = table.text("tool", options.tool);
  read_words(table, "flags", options.flags);
  read_words(table, "clang_flags", options.clang_flags);
  read_words(table, "rewrite", options.rewrite);
  read_words(table, "disassemble", options.disassemble);
  read_words(table, "numbers", options.numbers);
  read_words(table, "words", options.words);
  options.counts_library = table.flag("counts_library").value_or(options.counts_library);
}

void read_language(const TomlTable& table, bool is_built_in, Language& language) {
  Words keys{"support",       "source_name",    "compile",
             "run",           "warm",           "method",
             "time_factor",   "extra_seconds",  "extra_megabytes",
             "tool",          "other_versions", "list_reads",
             "trace",         "precompile",     "overflow",
             "empty_program", "follows_links",  "warm_forks",
             "errors",        "signatures",     "line_comment",
             "preprocessor"};
  for (const auto& [key, member] : kWordKeys) {
    keys.emplace_back(key);
    read_words(table, key, language.*member);
  }
  if (is_built_in) keys.emplace_back("like");
  table.allow(keys);
  // Whoever chooses the flags has chosen the version.
  if (table.has("flags") || table.has("compile")) language.other_versions.clear();
  read_words(table, "other_versions", language.other_versions);
  if (table.has("compile")) language.list_reads.clear();
  read_words(table, "list_reads", language.list_reads);
  if (!is_built_in && table.has("run") && !table.has("environment"))
    language.environment.append_range(language.environment_with_own_run);
  if (const auto errors = table.table("errors")) language.errors.read(*errors, !is_built_in);
  if (table.has("signatures")) {
    const Words names(kSignatureSyntaxNames.begin(), kSignatureSyntaxNames.end());
    language.signatures = static_cast<SignatureSyntax>(
        std::ranges::find(names, table.choice("signatures", names)) - names.begin());
  }
  language.line_comment = table.text("line_comment", language.line_comment);
  language.preprocessor = table.flag("preprocessor").value_or(language.preprocessor);
  language.precompile = table.text("precompile", table.has("compile") ? "" : language.precompile);
  language.empty_program = table.text("empty_program", language.empty_program);
  language.follows_links = table.flag("follows_links").value_or(language.follows_links);
  language.warm_forks =
      table.flag("warm_forks").value_or(language.warm_forks && !table.has("warm"));
  language.tool = table.text("tool", language.tool);
  language.support = table.text("support", language.support);
  language.source_name = table.text("source_name", language.source_name);
  read_invocation(table, language.program);
  if (const auto method = table.table("method")) {
    method->allow({"compile", "run", "warm"});
    read_invocation(*method, language.method);
  }
  // Instrumenting goes with the built-in commands.
  if (table.has("run"))
    language.trace = {.numbers = language.trace.numbers, .words = language.trace.words};
  if (table.has("run")) language.overflow = {};
  if (const auto overflow = table.table("overflow")) {
    overflow->allow({"tool", "flags", "rewrite"});
    read_instrumenting(*overflow, language.overflow);
  }
  if (const auto trace = table.table("trace")) {
    trace->allow(
        {"flags", "clang_flags", "rewrite", "disassemble", "numbers", "words", "counts_library"});
    read_instrumenting(*trace, language.trace);
  }
  ExtraLimits& allowance = language.allowance;
  allowance = {table.number("time_factor").value_or(allowance.time_factor),
               table.number("extra_seconds").value_or(allowance.extra_seconds),
               table.number("extra_megabytes").value_or(allowance.extra_megabytes)};
  if (language.extensions.empty() || language.program.run.empty()) {
    table.fail("run", "a language needs extensions and run",
               R"(as in extensions = [".rb"] and run = ["ruby", "{source}"])");
  }
}

void merge(const TomlTable& root, std::vector<Language>& languages, bool is_built_in = false) {
  for (const std::string& name : root.keys()) {
    const TomlTable table = *root.table(name);
    auto known = std::ranges::find(languages, name, &Language::name);
    if (known == languages.end()) {
      const auto like = std::ranges::find(languages, table.text("like", ""), &Language::name);
      known = languages.insert(languages.begin(), like == languages.end() ? Language() : *like);
      known->name = name;
    }
    read_language(table, is_built_in, *known);
  }
}

}  // namespace

std::vector<Language> load_languages(const std::string& site, const std::string& extra) {
  std::vector<Language> languages;
  merge(TomlTable::parse(std::string(resource("languages.toml")), "the built-in languages.toml"),
        languages, true);
  const fs::path config = environment("XDG_CONFIG_HOME");
  const fs::path own = (config.is_absolute() ? config : fs::path(environment("HOME")) / ".config") /
                       "crosscheck/languages.toml";
  if (own.is_absolute() && is_file(own)) merge(TomlTable::parse(read_file(own), own), languages);
  if (!site.empty()) merge(*site_settings(site).table("languages"), languages);
  if (!extra.empty()) merge(TomlTable::parse(read_file(extra), extra), languages);
  const ErrorPatterns any = errors_of_any(languages);
  for (Language& language : languages) {
    if (language.errors.patterns.empty()) language.errors.add(any);
  }
  return languages;
}

ErrorPatterns errors_of_any(const std::vector<Language>& languages) {
  ErrorPatterns all;
  for (const Language& language : languages) all.add(language.errors);
  return all;
}

TomlTable site_settings(const std::string& site) {
  return *TomlTable::parse(std::string(resource("sites.toml")), "the built-in sites.toml")
              .table(site);
}

const Language* language_of(const std::vector<Language>& languages, const fs::path& file) {
  const auto found = std::ranges::find_if(languages, [&](const Language& language) {
    return std::ranges::contains(language.extensions, file.extension().string());
  });
  return found == languages.end() ? nullptr : &*found;
}

Words fill_in(const Words& words, const std::map<std::string, std::string>& values) {
  Words filled = words;
  for (std::string& word : filled) {
    for (std::size_t open = word.find('{'); open != std::string::npos;
         open = word.find('{', open)) {
      const std::size_t close = word.find('}', open);
      const auto value = close == std::string::npos
                             ? values.end()
                             : values.find(word.substr(open + 1, close - open - 1));
      if (value != values.end()) word.replace(open, close - open + 1, value->second);
      open += value == values.end() ? 1 : value->second.size();
    }
  }
  return filled;
}

Words with_memory(const Words& words, double megabytes, const ExtraLimits& allowance) {
  // Java refuses a stack above 1 GB, and V8 must stop short of the real one.
  const auto whole = static_cast<std::int64_t>(std::max(16.0, megabytes));
  const std::int64_t stack = std::min<std::int64_t>(whole, 1024) * 1000;
  const std::int64_t heap = std::max(
      {std::int64_t{16}, whole / 4, whole - static_cast<std::int64_t>(allowance.extra_megabytes)});
  return fill_in(words,
                 {{"megabytes", std::to_string(heap)}, {"stack_kilobytes", std::to_string(stack)}});
}

}  // namespace crosscheck
