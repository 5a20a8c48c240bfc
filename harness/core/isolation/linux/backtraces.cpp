// The part of frames.hpp that reads a program's symbols.
#include <dlfcn.h>

#include "harness/core/isolation/frames.hpp"

// GCC keeps libbacktrace inside libstdc++exp, under these names and with no header. Its
// std::stacktrace would give only the innermost of the calls that are inlined at an address, and
// so lose a user's function that crashes in a vector's [].
extern "C" {
using BacktraceError = void (*)(void* data, const char* message, int number);
void* __glibcxx_backtrace_create_state(const char* program, int is_threaded, BacktraceError, void*);
int __glibcxx_backtrace_pcinfo(void* state, std::uintptr_t address,
                               int (*take)(void* data, std::uintptr_t address, const char* file,
                                           int line, const char* function),
                               BacktraceError, void* data);
int __glibcxx_backtrace_syminfo(void* state, std::uintptr_t address,
                                void (*take)(void* data, std::uintptr_t address, const char* symbol,
                                             std::uintptr_t start, std::uintptr_t size),
                                BacktraceError, void* data);
}

namespace crosscheck {
namespace {

constexpr std::size_t kMostFrames = 12;

#ifdef CROSSCHECK_BACKTRACES
// A frame for each inlined call at the address, and last one for the function that holds them.
// Without a line, a call is known by its address. A signal may strike at any of the instructions
// that one statement became, so it is known by the address of the function.
std::vector<Frame> frames_at(std::uintptr_t address, bool is_call) {
  const BacktraceError ignore = [](void*, const char*, int) {};
  static void* const state = __glibcxx_backtrace_create_state(nullptr, 0, ignore, nullptr);
  std::vector<Frame> frames;
  __glibcxx_backtrace_pcinfo(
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
  __glibcxx_backtrace_syminfo(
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

}  // namespace crosscheck
