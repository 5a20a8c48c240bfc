#include "harness/check/setup/samples.hpp"

#include <fmt/format.h>
#include <set>

#include "harness/check/corpus/case_files.hpp"
#include "harness/core/support/encoding.hpp"
#include "harness/core/support/file_names.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/pasted.hpp"
#include "harness/description/infer/site_page.hpp"
#include "harness/programs/run/method.hpp"

namespace crosscheck {
namespace {

// In the order in which they are looked for.
constexpr std::array kAnswerEndings{".ans",      ".out", ".a",   ".answer", ".output",
                                    ".expected", ".exp", ".sol", ".ok"};
constexpr std::array kAnswerWords{"output", "out", "answer", "ans", "expected"};

// 1.ans for 1.txt, 01.a for 01, output1.txt for input1.txt, and out/1.txt for in/1.txt.
std::optional<fs::path> answer_file_of(const fs::path& input) {
  std::vector<fs::path> names;
  for (const char* ending : kAnswerEndings)
    names.insert(names.end(), {beside(input, ending), input.string() + ending});
  const std::string folder = input.parent_path().filename();
  const std::string name = input.filename();
  for (const char* from : {"input", "in", "Input", "In", "INPUT", "IN"}) {
    for (std::string to : kAnswerWords) {
      for (std::size_t i = 0; i < to.size() && std::isupper(from[std::min<std::size_t>(i, 1)]) != 0;
           ++i)
        to[i] = static_cast<char>(std::toupper(to[i]));
      const std::string other = replace_all(name, from, to);
      names.push_back(input.parent_path() / other);
      const fs::path there = input.parent_path().parent_path() / replace_all(folder, from, to);
      names.insert(names.end(), {there / name, there / other});
      for (const char* ending : {".ans", ".out"})
        names.push_back(there / fs::path(name).replace_extension(ending));
    }
  }
  const auto found = std::ranges::find_if(names, [&](const fs::path& file) {
    return file.lexically_normal() != input.lexically_normal() && is_file(file);
  });
  return found == names.end() ? std::nullopt : std::optional(*found);
}

std::vector<fs::path> visible_files(const fs::path& folder) {
  std::vector<fs::path> files = files_below(folder);
  std::erase_if(files, [&](const fs::path& file) {
    const std::string name = "/" + lower_case(file.lexically_relative(folder));
    return has_any(name, {"/.", "/readme"}) || tests_a_validator(name);
  });
  return files;
}

// The .in files. Without any, names such as 01, input1.txt and in/1.txt.
std::vector<fs::path> inputs_in(const fs::path& folder) {
  std::vector<fs::path> files = visible_files(folder);
  const auto is_in_file = [](const fs::path& file) { return has_ending(file, ".in"); };
  const bool marked = std::ranges::any_of(files, is_in_file);
  std::erase_if(files, [&](const fs::path& file) {
    return marked ? !is_in_file(file)
                  : names_an_answer(file.lexically_relative(folder).string()) ||
                        (file.has_extension() && !has_ending(file, ".txt")) || !is_file(file);
  });
  // A name that runs its words together is an answer's if it has an input, as myout1 has in myin1.
  std::set<fs::path> answers;
  for (const fs::path& file : marked ? std::vector<fs::path>() : files)
    answers.insert(answer_file_of(file).value_or("").lexically_normal());
  std::erase_if(files,
                [&](const fs::path& file) { return answers.contains(file.lexically_normal()); });
  if (files.empty())
    throw UserError(fmt::format(
        "there is no sample in {}; an input's name ends in .in or .txt, or has no ending",
        folder.string()));
  return files;
}

// A file is one sample, or a problem's page with several.
void add_samples_in(SavedCase file, std::vector<Example>& samples) {
  SitePage page = file.answer ? SitePage() : read_page(file.text);
  if (page.examples.empty()) page.examples = {std::move(file.text)};
  for (std::size_t i = 0; i < page.examples.size(); ++i) {
    Example& sample = samples.emplace_back(Example{
        page.examples.size() == 1 ? file.path : fmt::format("{}, example {}", file.path, i + 1),
        std::move(page.examples[i]), file.answer});
    if (const auto value = sample.answer ? std::nullopt : pasted_output(sample.text))
      sample.answer = text_of(*value);
    sample.stated = std::exchange(page.constraints, {});
  }
}

}  // namespace

std::vector<Example> load_samples(const std::vector<std::string>& paths) {
  std::vector<Example> samples;
  for (const std::string& path : paths) {
    for (const fs::path& file : is_folder(path) ? inputs_in(path) : std::vector<fs::path>{path}) {
      SavedCase saved = load_case(file, "");
      if (!saved.damage.empty()) throw UserError(saved.damage);
      if (const auto answer = saved.answer ? std::nullopt : answer_file_of(file))
        saved.answer = decode_text(read_file(*answer));
      add_samples_in(std::move(saved), samples);
    }
  }
  return samples;
}

std::vector<std::string> unused_beside_samples(const std::vector<std::string>& paths) {
  std::vector<std::string> unused;
  for (const std::string& path : paths) {
    if (!is_folder(path)) continue;
    std::set<fs::path> used;
    for (const fs::path& file : inputs_in(path)) {
      for (const fs::path& one :
           {file, answer_file_of(file).value_or(file), beside(file, ".out"), beside(file, ".toml")})
        used.insert(one.lexically_normal());
    }
    for (const fs::path& file : visible_files(path)) {
      if (!used.contains(file.lexically_normal())) unused.push_back(file);
    }
  }
  return unused;
}

}  // namespace crosscheck
