#include "harness/core/guide/trace.hpp"

#include <cstring>

extern "C" __attribute__((weak)) void crosscheck_trace_into(void* file);

namespace crosscheck {

Trace read_trace(const TraceFile& file) {
  Trace trace{{file.sites.begin(), file.sites.begin() + file.site_count},
              file.steps,
              {},
              file.cut != 0,
              file.depth,
              file.heap};
  std::ranges::sort(trace.sites, {}, &Site::id);
  const auto text = [](const auto& bytes) {
    return std::string(bytes.data(), strnlen(bytes.data(), bytes.size()));
  };
  for (std::size_t i = 0; i < std::min<std::size_t>(file.text_count, file.texts.size()); ++i)
    trace.texts.push_back({text(file.texts[i][0]), text(file.texts[i][1])});
  return trace;
}

TraceInto in_process_tracing() { return crosscheck_trace_into; }

}  // namespace crosscheck
