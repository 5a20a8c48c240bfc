// Everything that a problem.toml says.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/description/language/parse.hpp"
#include "harness/description/problem/method.hpp"

namespace crosscheck {

struct Profile {
  std::string name;
  Spec spec;
  double time_limit;                  // Seconds.
  double memory_limit;                // MB.
  std::optional<double> points = {};  // If it is a subtask.
};

// By the ranges of their variables.
inline bool is_narrower(const Spec& inner, const Spec& outer) {
  for (Id variable = 0; variable < inner.format().variables.size(); ++variable) {
    if (!inner.facts(variable).range.within(outer.facts(variable).range)) return false;
  }
  return true;
}

// How a checker or validator is called, and what its exit status means.
enum class Convention { Testlib, Kattis, Either };

// Of the items of an answer.
enum class Order { Kept, Any, AnyAtEveryLevel };

inline std::vector<std::string> site_names() {
  return {"boj", "codeforces", "atcoder", "kattis", "leetcode"};
}

// A program that serves the search, with the arguments that follow its name.
struct ToolName : Snippet {
  std::vector<std::string> arguments = {};
  std::optional<Convention> style = {};  // In place of the one for its role.
};

struct Manifest {
  std::string name;
  bool named = false;  // By the key, and not after its folder.
  std::shared_ptr<const Format> format;
  std::vector<Profile> profiles;  // "default" comes first.

  // Programs, as paths relative to the file. The text is empty if there is none.
  Snippet oracle;
  Snippet reference;
  ToolName checker;
  ToolName interactor;
  ToolName generator;
  std::vector<ToolName> validators;
  std::vector<Snippet> solvers;
  std::vector<Snippet> faulty;

  bool no_oracle = false;  // The user has said that there is none.
  std::vector<Snippet> oracle_where;
  Convention checker_style = Convention::Testlib;
  Convention interactor_style = Convention::Testlib;
  Convention validator_style = Convention::Either;
  std::string judge;  // The site whose settings apply, if any.
  Order order = Order::Kept;
  // Only a package can set these. The shares are those of an absolute and a relative error.
  bool keeps_spaces = false;
  std::array<double, 2> tolerance_shares{1, 1};
  std::optional<double> full_marks;
  std::optional<double> output_megabytes;
  std::string input_file;
  std::string output_file;
  std::optional<bool> ignore_case;
  std::optional<double> float_tolerance;
  std::string answer_separators;  // Characters that count as spaces in an answer.
  std::optional<Method> method;
  std::vector<std::pair<std::string, Expr>> measures;
  std::vector<std::pair<std::string, Rules>> classes;

  bool is_interactive() const { return !interactor.text.empty(); }
  // All that it names but for the solvers.
  std::vector<Snippet> trusted() const;

  // Throws a UserError, with a suggestion, for an unknown name.
  const Profile& profile(const std::string& wanted) const;

  // The first profile in which the text is a valid input, or null.
  const Profile* admitting(std::string_view text) const;
};

Manifest parse_manifest(const std::string& text, const std::string& file,
                        const std::string& default_name = "problem");

// Its inputs are any text at all.
Manifest verbatim_manifest(const std::string& name);

// read_input, with the error naming a profile that would admit the text.
Input read_in_profile(const Manifest& manifest, const Profile& profile, std::string_view text,
                      const std::string& file);

// Whether a name is safe as one component of a path.
bool is_plain_name(std::string_view name);

}  // namespace crosscheck
