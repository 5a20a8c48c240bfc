#include "harness/core/isolation/frames.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <algorithm>

#include "harness/core/support/files.hpp"

#ifdef CROSSCHECK_BACKTRACE_HEADER
#include CROSSCHECK_BACKTRACE_HEADER
#endif

namespace crosscheck {
namespace {

constexpr std::size_t kMostFrames = 12;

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
  static const std::string harness = fs::path(__FILE__).parent_path().parent_path().parent_path();
  return file.starts_with(harness + "/core/") || file.starts_with(harness + "/library/") ||
         is_support_file(file) ||
         has_any(file, {"/include/c++/", "/include/crosscheck/", "/include/rapidcheck/",
                        "/include/gtest/", "/include/catch2/", "/include/doctest/", "/sysdeps/",
                        "/libsanitizer/"});
}

bool is_runtime(const std::string& module) {
  const std::string name = fs::path(module).filename();
  return std::ranges::any_of(std::array{"libc.so", "libstdc++.so", "libc++", "libgcc_s.so",
                                        "libasan.so", "libubsan.so", "libtsan.so", "linux-vdso"},
                             [&](const char* start) { return name.starts_with(start); });
}

#ifdef CROSSCHECK_BACKTRACE_HEADER
// A frame for each inlined call at the address, and last one for the function that holds them.
// Without a line, a call is known by its address. A signal may strike at any of the instructions
// that one statement became, so it is known by the address of the function.
std::vector<Frame> frames_at(std::uintptr_t address, bool is_call) {
  const backtrace_error_callback ignore = [](void*, const char*, int) {};
  static backtrace_state* const state = backtrace_create_state(nullptr, 0, ignore, nullptr);
  std::vector<Frame> frames;
  backtrace_pcinfo(
      state, address,
      [](void* all, std::uintptr_t, const char* file, int line, const char* function) {
        const std::string name = function == nullptr ? "" : function;
        static_cast<std::vector<Frame>*>(all)->push_back(
            {name.starts_with("_Z") ? demangled(function) : name,
             {file == nullptr ? "" : file, line}});
        return 0;
      },
      ignore, &frames);
  if (frames.empty()) frames.emplace_back();
  Frame& outermost = frames.back();
  backtrace_syminfo(
      state, address,
      [](void* frame, std::uintptr_t, const char* symbol, std::uintptr_t start, std::uintptr_t) {
        if (symbol == nullptr) return;
        Frame& own = *static_cast<Frame*>(frame);
        own.function = std::string_view(symbol).starts_with("_Z") ? demangled(symbol) : symbol;
        if (own.place.line == 0) own.place.address = start;
      },
      ignore, &outermost);
  if (is_call && outermost.place.address != 0) outermost.place.address = address;
  return frames;
}
#else
std::vector<Frame> frames_at(std::uintptr_t /*address*/, bool /*is_call*/) { return {}; }
#endif

}  // namespace

bool is_support_file(std::string_view path) {
  return path.starts_with(".crosscheck/") || has_any(path, {"/.crosscheck/"});
}

bool is_users(const Frame& frame) {
  return !is_foreign_function(frame.function) && !is_foreign_file(frame.place.file) &&
         !is_runtime(frame.module);
}

std::vector<Frame> users_frames(const Stack& stack) {
  std::vector<Frame> kept;
  for (std::size_t i = 0; i < stack.size && kept.size() < kMostFrames; ++i) {
    Dl_info module{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    if (dladdr(reinterpret_cast<void*>(stack.addresses[i]), &module) == 0 ||
        is_runtime(module.dli_fname))
      continue;
    for (Frame& frame : frames_at(stack.addresses[i], i > 0 || !stack.is_interrupted)) {
      if (frame.place.is_known() && is_users(frame)) kept.push_back(std::move(frame));
    }
  }
  kept.resize(std::min(kept.size(), kMostFrames));
  return kept;
}

Frame frame_of_call(std::uintptr_t return_address) {
  std::vector<Frame> frames = frames_at(return_address - 1, true);
  return frames.empty() ? Frame() : std::move(frames[0]);
}

std::string frame_text(const Frame& frame, std::string_view before_file) {
  if (frame.place.line == 0) return frame.function.empty() ? frame.module : frame.function;
  return fmt::format("{}{}{}:{}", frame.function, frame.function.empty() ? "" : before_file,
                     frame.place.file, frame.place.line);
}

}  // namespace crosscheck
