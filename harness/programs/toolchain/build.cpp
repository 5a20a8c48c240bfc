#include "harness/programs/toolchain/build.hpp"

#include <fmt/format.h>

#include "harness/core/os/environment.hpp"
#include "harness/core/os/supervise.hpp"
#include "harness/core/os/workspace.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/resources.hpp"
#include "harness/core/support/text.hpp"
#include "harness/programs/toolchain/cache.hpp"
#include "harness/programs/toolchain/modules.hpp"
#include "harness/programs/toolchain/places.hpp"
#include "harness/programs/toolchain/precompiled.hpp"
#include "harness/programs/toolchain/preload.hpp"
#include "harness/programs/toolchain/source_text.hpp"

namespace crosscheck {
namespace {

constexpr ExtraLimits kSanitized{5, 1, 1024};

// In its folder, a build may list the files that it read, and leave a remark for the report.
constexpr const char* kDependsFile = ".crosscheck/depends";
constexpr const char* kRemarkFile = ".crosscheck/remark";
constexpr const char* kSecondsFile = ".crosscheck/seconds";

constexpr const char* kLinesFile = ".crosscheck/lines";

// What a helper command prints, or "" if it fails.
std::string ask(Words words) {
  static std::map<Words, std::string> answers;
  if (words.empty() || (words[0] = find_executable(words[0])).empty()) return "";
  if (answers.contains(words)) return answers.at(words);
  const Exit exit = run_command({words, environment_with({}), "."}, "", kCompileLimits);
  return answers[words] = exit.clean() ? trim(exit.out) : "";
}

class SourceBuild {
 public:
  SourceBuild(const std::vector<fs::path>& sources, const Language& language,
              const BuildOptions& options, const Method* method, bool is_empty = false)
      : file_(sources[0]),
        linked_(sources.begin() + 1, sources.end()),
        language_(language),
        is_empty_(is_empty),
        bytes_(is_empty ? language.empty_program : read_file(file_)),
        text_(utf8_source(bytes_)),
        sanitized_(options.sanitize && !language.sanitize.empty()),
        traced_(options.instrument),
        instrumenting_(traced_                           ? language.trace
                       : options.overflow && !sanitized_ ? language.overflow
                                                         : InstrumentOptions()) {
    const bool is_method = method != nullptr && looks_like_method(text_, language, method->name);
    if (options.style == "method" ||
        (options.style == "auto" && is_method && !language.method.run.empty())) {
      if (method == nullptr)
        throw UserError("--style method needs a [function] table in problem.toml");
      if (language.method.run.empty())
        throw UserError(fmt::format("{}: there is no driver for method-style solutions in {}",
                                    file_.string(), language.name));
      method_ = method;
    }
    if (options.style == "auto" && method != nullptr && !language.method.run.empty()) {
      const std::string mark = mark_of_reading(text_, language);
      if (method_ != nullptr)
        guess_ = "it was taken for a method; if it is a whole program, add --style stdin";
      else if (has_any(text_, {method->name}))
        guess_ = fmt::format(
            "it was taken for a whole program, as it has {}; if it is a method, add --style method",
            quote(mark));
    }
    name_ = language.source_name.empty() ? file_.filename().string() : language.source_name;
    const std::string located = ask(fill_in(language_.locate, {{"tool", tool_}}));
    if (is_file(located)) tool_ = located;
  }

  Words key() const {
    Words key = steering_entries(environment_with({}));
    for (const Words& part :
         {compile_command(invocation(), ""), language_.environment, language_.other_versions,
          language_.list_reads, instrumenting_.rewrite, instrumenting_.disassemble})
      key.append_range(part);
    key.insert(key.end(),
               {name_, text_, signature(), ask(fill_in(language_.version, {{"tool", tool_}}))});
    for (const File& file : support()) key.emplace_back(file.content);
    return key;
  }

  Built build() const {
    const Cached cached =
        cached_build(key(), [&](const fs::path& folder) { return make(folder, invocation()); });

    Built built{command(invocation().run, cached.folder),
                command(invocation().warm, cached.folder),
                fill_in(language_.environment, values(cached.folder)),
                sanitized_ ? kSanitized : language_.allowance,
                method_,
                cached.folder,
                text_,
                cached.reads.own_files()};
    built.environment.push_back("CROSSCHECK_FOLDER=" + values(cached.folder).at("folder"));
    if (is_file(cached.folder / kRemarkFile))
      built.remark = trim(read_file(cached.folder / kRemarkFile));
    if (method_ == nullptr && built.remark.empty()) built.remark = guess_;
    built.warm_forks = language_.warm_forks;
    built.errors = language_.errors;
    if (is_file(cached.folder / kSecondsFile))
      built.build_seconds = std::atof(read_file(cached.folder / kSecondsFile).c_str());
    if (invocation().run == Words{"{program}"}) add_preloaded_runner(built);
    if (method_ != nullptr && !method_->call.empty())
      built.environment.push_back("CROSSCHECK_CALL=" + method_->call);
    if (traced_ && instrumenting_.instruments()) built.lines = cached.folder / kLinesFile;
    built.is_checked = sanitized_ || (!traced_ && instrumenting_.instruments());
    if (sanitized_) built.environment.emplace_back("ASAN_OPTIONS=detect_leaks=0:handle_abort=1");
    // Without our hook, a report has no mark, and can be believed only if it ends the run.
    const bool marks_reports = std::ranges::contains(added_words(), "{support}/report.c");
    if (built.is_checked)
      built.environment.push_back(
          fmt::format("UBSAN_OPTIONS=print_stacktrace=1:halt_on_error={:d}", !marks_reports));
    return built;
  }

 private:
  const Invocation& invocation() const {
    return method_ != nullptr ? language_.method : language_.program;
  }
  bool is_clang() const { return has_any(fs::path(tool_).filename().string(), {"clang"}); }

  bool is_gcc() const {
    std::error_code error;
    const std::string name = fs::canonical(find_executable(tool_), error).filename();
    return has_any(name, {"gcc", "g++"}) && !has_any(name, {"clang"});
  }

  // Only where the header is read first anyway, so that nothing can change what it means.
  std::optional<Cached> precompiled_header(const std::optional<Preamble>& preamble) const {
    const std::string& header = language_.precompile;
    if (header.empty() || is_clang() || is_file(fs::absolute(file_).parent_path() / header) ||
        (method_ == nullptr && !preamble))
      return std::nullopt;
    Words words = command({"{tool}", "{flags}"}, ".");
    if (has_any(join(words, " "), {" -include", " -imacros", " @"})) return std::nullopt;
    // It defines a macro, which the header reads.
    if (std::ranges::contains(invocation().compile, "-pthread")) words.emplace_back("-pthread");
    std::ranges::copy_if(added_words(), std::back_inserter(words),
                         [](const std::string& word) { return !word.starts_with("{support}"); });
    return precompiled(header, preamble ? preamble->pragmas : "", std::move(words));
  }

  std::vector<File> support() const {
    std::vector<File> files;
    for (const File& file : harness_resources()) {
      if (fs::path(file.path).parent_path() == language_.support && !language_.support.empty())
        files.push_back(file);
    }
    return files;
  }

  std::map<std::string, std::string> values(const fs::path& folder) const {
    const fs::path original = language_.follows_links && !is_empty_ && fs::is_symlink(file_)
                                  ? fs::canonical(file_)
                                  : fs::absolute(file_);
    return {
        {"tool", tool_},
        {"source", folder / name_},
        {"original",
         !is_empty_ && is_utf8(bytes_) && is_utf8(original.native()) ? original : folder / name_},
        {"name", file_.filename()},
        {"folder", original.parent_path()},
        {"versions", language_.other_versions.empty() ? "fixed" : "any"},
        {"original_folder", is_utf8(original.native()) ? original.parent_path() : folder},
        {"program", folder / ".crosscheck/program"},
        {"support", folder / ".crosscheck"},
        {"depends", folder / kDependsFile},
        {"lines", folder / kLinesFile},
        {"method", method_ != nullptr ? method_->name : ""}};
  }

  Words command(const Words& pattern, const fs::path& folder) const {
    Words words;
    for (const std::string& word : pattern) {
      const Words more = word == "{flags}" ? language_.flags : Words{word};
      words.append_range(more);
    }
    words = fill_in(words, values(folder));
    if (words.empty() || pattern[0] == "{program}") return words;
    const fs::path found = find_executable(words[0]);
    if (found.empty()) {
      throw UserError(fmt::format(
          "{} needs {}, which is not installed; install it, or name another with --languages",
          file_.string(), words[0]));
    }
    words[0] = found;
    return words;
  }

  // What this build's command has beyond the plain one's.
  Words added_words() const {
    Words words = sanitized_ ? language_.sanitize : Words();
    for (const Words& more :
         {instrumenting_.flags, is_clang() ? instrumenting_.clang_flags : Words()})
      words.append_range(more);
    return words;
  }

  // Each word of `version` replaces the flag with the same name, or is added.
  Words compile_command(const Invocation& invocation, const std::string& version) const {
    Words words = command(invocation.compile, ".");
    if (const auto source = std::ranges::find(words, "./" + name_);
        source != words.end() && !is_empty_ && method_ == nullptr) {
      const std::vector<fs::path> modules =
          linked_.empty() ? linked_modules(file_, text_, language_) : linked_;
      words.insert(source + 1, modules.begin(), modules.end());
    }
    for (const std::string_view flag : split_words(version)) {
      const std::string_view name = flag.substr(0, flag.find('=') + 1);
      std::erase_if(
          words, [&](const std::string& word) { return !name.empty() && word.starts_with(name); });
      words.emplace_back(flag);
    }
    words.append_range(fill_in(added_words(), values(".")));
    // Or else it lists a link's target as what it read, and we miss that the link has changed.
    if (std::ranges::contains(words, "-MD") && is_gcc())
      words.emplace_back("-fno-canonical-system-headers");
    return words;
  }

  std::string signature() const {
    if (method_ == nullptr) return "";
    std::string text = method_->signature;
    for (const std::string node : {"ListNode", "TreeNode"})
      text += lacks_definition(text_, node) ? "#define CROSSCHECK_SUPPLY_" + node + "\n" : "";
    return text;
  }

  void instrument(Command step) const {
    const auto output_of = [&](const Words& pattern) {
      step.words = command(pattern, ".");
      Exit exit =
          run_command(step, "", {kCompileLimits.seconds, kCompileLimits.megabytes, kMaxFileBytes});
      if (!exit.clean())
        throw UserError(exit.err.empty() ? describe(exit, kCompileLimits) : exit.err);
      return std::move(exit.out);
    };
    if (!instrumenting_.rewrite.empty()) output_of(instrumenting_.rewrite);
    if (!instrumenting_.disassemble.empty())
      write_file(step.folder / kLinesFile,
                 listing_of(output_of(instrumenting_.disassemble), name_));
  }

  Reads make(const fs::path& folder, const Invocation& invocation) const {
    const double started = now();
    write_file(folder / name_, text_);
    write_file(folder / ".crosscheck/signature", signature());
    for (const File& file : support())
      write_file(folder / ".crosscheck" / fs::path(file.path).filename(), file.content);
    if (invocation.compile.empty()) return {};
    Words variables =
        with_memory(fill_in(language_.environment, values(folder)), kCompileLimits.megabytes);
    variables.push_back(workspace_mark());
    // A compiler needs room too, and a build lands in the workspace when the cache has none.
    variables.push_back("TMPDIR=" + workspace().string());
    if (folder.parent_path() == workspace())
      variables.push_back("XDG_CACHE_HOME=" + workspace().string());
    Command compile{compile_command(invocation, ""), environment_with(variables), folder};
    Command quick = compile;
    const std::optional<Preamble> preamble =
        method_ == nullptr ? preamble_of(text_, language_.precompile) : std::nullopt;
    const std::optional<Cached> header = precompiled_header(preamble);
    const bool moves_header = header && preamble && !preamble->pragmas.empty();
    if (moves_header) write_file(folder / name_, preamble->header_first);
    if (header && method_ != nullptr)
      quick.words.insert(quick.words.begin() + 1, {"-include", language_.precompile});
    if (header) quick.words.insert(quick.words.begin() + 1, {"-I", header->folder});
    const Exit first = run_command(quick, "", kCompileLimits);
    if (moves_header) write_file(folder / name_, text_);
    Exit exit = first;
    for (const std::string& version : language_.other_versions) {
      if (exit.clean() || first.overrun != Overrun::None || version == "own") break;
      compile.words = compile_command(invocation, version);
      exit = run_command(compile, "", kCompileLimits);
      if (exit.clean())
        write_file(folder / kRemarkFile,
                   "it compiles only with " + version + ", so it was built that way");
    }
    const bool lists = std::ranges::contains(compile.words, "/dev/stdout");
    if (!exit.clean()) {
      const std::string said = first.overrun == Overrun::None
                                   ? first.err + (lists ? "" : first.out)
                                   : "the compiler took " + describe(first, kCompileLimits);
      throw CompileError(
          fmt::format("{} does not compile:\n{}{}", file_.string(),
                      abridge(replace_all(said, "./" + name_, file_.string()), 40, 300),
                      guess_.empty() ? "" : "\n" + guess_));
    }
    instrument(compile);
    write_file(folder / kSecondsFile, std::to_string(now() - started));
    Reads reads;
    if (header) reads.add(header->reads);
    reads.add_command(compile.words, search_paths(compile.environment));
    reads.add_probes(text_);
    if (lists) reads.add_listing(exit.out, workspace());
    if (is_file(folder / kDependsFile))
      reads.add_listing(read_file(folder / kDependsFile), workspace());
    compile.words = command(language_.list_reads, ".");
    if (!compile.words.empty())
      reads.add_listing(run_command(compile, "", kCompileLimits).out, folder);
    return reads;
  }

  fs::path file_;
  std::vector<fs::path> linked_;
  const Language& language_;
  bool is_empty_;  // It is the language's empty program, and no file.
  std::string bytes_;
  std::string text_;
  bool sanitized_;
  bool traced_;
  InstrumentOptions instrumenting_;  // Empty for a plain build.
  const Method* method_ = nullptr;
  std::string guess_;  // Of its style, if that could be wrong.
  std::string name_;
  std::string tool_ = instrumenting_.tool.empty() ? language_.tool : instrumenting_.tool;
};

std::vector<fs::path> sources_for(const fs::path& file, const BuildOptions& options) {
  return options.sources ? options.sources(file) : std::vector{file};
}

// The options have one language.
std::string empty_programs_failure(const BuildOptions& options, const Limits& limits,
                                   const fs::path& folder) {
  const Language& language = options.languages[0];
  if (language.empty_program.empty()) return "";
  try {
    const Built empty = SourceBuild({"/nonexistent/empty" + language.extensions[0]}, language,
                                    options, nullptr, true)
                            .build();
    const Exit exit = run_command(empty.command(empty.run, limits.megabytes, folder), "", limits);
    if (exit.clean() || (exit.overrun != Overrun::None && exit.overrun != Overrun::Memory))
      return "";
    return fmt::format("even an empty program fails, with {}\n{}", describe(exit, limits),
                       abridge(trim(exit.err.empty() ? exit.out : exit.err), 12, 300));
  } catch (const UserError&) {
    return "";  // The user's own flags may need something of every program.
  }
}

}  // namespace

Command Built::command(const Words& words, double megabytes, const fs::path& in,
                       const Words& more) const {
  Words variables = environment;
  variables.push_back(workspace_mark());
  variables.append_range(more);
  return {with_memory(words, megabytes, allowance),
          environment_with(with_memory(variables, megabytes, allowance)), in};
}

Command Built::warm_command(const Words& arguments, double megabytes, const fs::path& in,
                            Words more) const {
  more.emplace_back("CROSSCHECK_WARM=1");
  more.append_range(preloading);
  Command start = command(warm, megabytes, in, more);
  start.words.append_range(arguments);
  return start;
}

bool needs_compiling(const fs::path& file, const BuildOptions& options, const Method* method) {
  const Language* language = language_of(options.languages, file);
  return language != nullptr && !language->program.compile.empty() &&
         !find_build(SourceBuild(sources_for(file, options), *language, options, method).key());
}

Built build_file(const fs::path& file, const BuildOptions& options, const Method* method) {
  Built built;
  const std::vector<fs::path> sources = sources_for(file, options);
  if (const Language* language = language_of(options.languages, file)) {
    const BuildOptions same{
        {*language}, options.sanitize, "stdin", options.instrument, options.overflow};
    const auto start_failure = [same](const Limits& limits, const fs::path& folder) {
      return empty_programs_failure(same, limits, folder);
    };
    try {
      built = SourceBuild(sources, *language, options, method).build();
    } catch (const UserError&) {
      // A method is compiled with our driver, which a runtime that is too old rejects.
      const std::string why = method == nullptr ? "" : start_failure(kCompileLimits, workspace());
      if (why.empty()) throw;
      throw UserError(fmt::format("{} cannot be judged here: {}", file.string(), why));
    }
    built.start_failure = start_failure;
  } else if (const fs::path executable = find_executable(fs::absolute(sources[0]));
             !executable.empty()) {
    built.run = {executable};
    built.errors = errors_of_any(options.languages);
    add_preloaded_runner(built);
  } else {
    Words known;
    for (const Language& other : options.languages) known.push_back(other.extensions[0]);
    throw UserError(
        fmt::format("{} is neither executable nor a known kind of source ({}); use --command, or "
                    "add its language with --languages",
                    file.string(), join(known, " ")));
  }
  built.watched.push_back(file);
  return built;
}

}  // namespace crosscheck
