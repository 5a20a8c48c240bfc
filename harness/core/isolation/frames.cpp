#include "harness/core/isolation/frames.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "harness/core/support/files.hpp"

namespace crosscheck {
namespace {

// "void ns::f<std::string>(int)" gives "ns::f".
std::string qualified_name(const std::string& function) {
  std::string name;
  int depth = 0;
  for (const char c : replace_all(function, "(anonymous namespace)::", "")) {
    depth += c == '<' ? 1 : 0;
    if (depth == 0 && c == '(') break;
    if (depth == 0 && c == ' ' && !name.ends_with("operator"))
      name.clear();  // That was the type which it returns.
    else if (depth == 0)
      name += c;
    depth -= c == '>' && depth > 0 ? 1 : 0;
  }
  return name;
}

bool is_foreign_function(const std::string& function) {
  for (const char* own : {"abort", "raise", "pthread_kill", "_start"}) {
    if (function == own) return true;
  }
  // The demangler gives up on some long names. Those start with the length of their namespace.
  if (function.starts_with("_Z")) {
    const std::string_view scope = std::string_view(function).substr(
        std::min(function.find_first_not_of("_ZNK"), function.size()));
    return scope.starts_with("St") || scope.starts_with("2rc") || scope.starts_with("10crosscheck");
  }
  const std::string name = qualified_name(function);

  return std::ranges::any_of(std::array{"__", "std::", "rc::", "crosscheck::", "testing::",
                                        "Catch::", "doctest::", "operator new", "operator delete"},
                             [&](const char* start) { return name.starts_with(start); });
}

// An inlined function has only its bare name, so its file must tell.
bool is_foreign_file(const std::string& file) {
  static const std::string harness =
      fs::path(__FILE__).parent_path().parent_path().parent_path().generic_string();
  return file.starts_with(harness + "/core/") || file.starts_with(harness + "/library/") ||
         is_support_file(file) ||
         has_any(file, {"/include/c++/", "/include/crosscheck/", "/include/rapidcheck/",
                        "/include/gtest/", "/include/catch2/", "/include/doctest/", "/sysdeps/",
                        "/libsanitizer/"});
}

}  // namespace

bool is_support_file(std::string_view path) {
  return path.starts_with(".crosscheck/") || has_any(path, {"/.crosscheck/"});
}

bool is_runtime(const std::string& module) {
  const std::string name = fs::path(module).filename().string();
  return std::ranges::any_of(std::array{"libc.so", "libstdc++.so", "libc++", "libgcc_s.so",
                                        "libasan.so", "libubsan.so", "libtsan.so", "linux-vdso"},
                             [&](const char* start) { return name.starts_with(start); });
}

bool is_users(const Frame& frame) {
  return !is_foreign_function(frame.function) && !is_foreign_file(frame.place.file) &&
         !is_runtime(frame.module);
}

std::string frame_text(const Frame& frame, std::string_view before_file) {
  if (frame.place.line == 0) return frame.function.empty() ? frame.module : frame.function;
  return fmt::format("{}{}{}:{}", frame.function, frame.function.empty() ? "" : before_file,
                     frame.place.file, frame.place.line);
}

}  // namespace crosscheck
