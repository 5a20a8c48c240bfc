#include "harness/core/guide/trace.hpp"

#include "harness/core/guide/comparisons.hpp"
#include "harness/core/guide/hook_copies.hpp"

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
    return std::string(bytes.begin(), std::ranges::find(bytes, '\0'));
  };
  for (std::size_t i = 0; i < std::min<std::size_t>(file.text_count, file.texts.size()); ++i)
    trace.texts.push_back({text(file.texts[i][0]), text(file.texts[i][1])});
  return trace;
}

TraceInto in_process_tracing() {
  const CrosscheckHooks* hooks = tracing_copy();
  return hooks == nullptr ? nullptr : hooks->trace_into;
}

Tracing::Tracing(TraceFile* file) : file_(file) {
  if (file_ == nullptr) return;
  tracing_copy()->trace_into(file_);
  pause(true);
}

Tracing::~Tracing() {
  if (file_ != nullptr) tracing_copy()->trace_into(nullptr);
}

void Tracing::pause(bool pauses) { tracing_copy()->pause_trace(pauses ? 1 : 0); }

LoggedComparisons::LoggedComparisons(ComparisonLog* log) {
  if (log != nullptr) log->count = log->bytes_used = 0;
  if (const CrosscheckHooks* hooks = tracing_copy()) hooks->log_into(log);
}

LoggedComparisons::~LoggedComparisons() {
  if (const CrosscheckHooks* hooks = tracing_copy()) hooks->log_into(nullptr);
}

}  // namespace crosscheck
