/* The part of trace.c that starts and ends a trace inside a test's process, and takes its steps.
   Hooks take about a third of a search's time. So each has a short way for a known site, which
   calls nothing. */

static struct Trace* open_trace;
static uintptr_t top_frame, lowest_frame;

PLAIN static void pause_trace(int pauses) {
  previous = 0;
  last_step = UINT64_MAX;
  trace = pauses || steps_left < 0 ? 0 : open_trace;
}

/* Where there are too many sites, each kind gets at least half of the room. */
PLAIN static void fill_in(struct Trace* file) {
  file->steps = kMostSteps - steps_left;
  file->cut = steps_left < 0;
  file->depth = lowest_frame < top_frame ? top_frame - lowest_frame : 0;
  file->site_count = 0;
  const uint64_t comparisons = reached_end[kComparison] - reached[kComparison];
  move_sites(kEdge, file, kSites - (comparisons < kSites / 2 ? comparisons : kSites / 2));
  move_sites(kComparison, file, kSites);
}

PLAIN static void trace_into(void* file) {
  if (open_trace) fill_in(open_trace);
  open_trace = (struct Trace*)file;
  if (file) find_libraries();
  start_tallies();
  steps_left = kMostSteps;
  lowest_frame = UINTPTR_MAX;
  pause_trace(0);
}

/* A fiber's stack lies elsewhere, and is not measured. */
OUTLINE void take_any_step(uintptr_t before, uintptr_t frame) {
  if (lowest_frame == UINTPTR_MAX) top_frame = frame;
  if (frame < lowest_frame && top_frame - frame < kMostDepth) lowest_frame = frame;
  count_hit(tally_of(before, previous, kEdge), kEdge);
  if (steps_left < 0) trace = 0;
}

HOOK(trace_pc)(void) {
  UNLESS_TRACING_PASS_ON(trace_pc, )
  const uintptr_t before = previous, frame = (uintptr_t)__builtin_frame_address(0);
  previous = place(__builtin_return_address(0));
  const uint64_t key = key_of(before, previous);
  struct Tally* tally = likely_tally(key);
  if (SELDOM(--steps_left < 0) || SELDOM(frame < lowest_frame) || SELDOM(tally->key != key))
    return take_any_step(before, frame);
  count_hit(tally, kEdge);
}

PLAIN static inline const struct Tally* compare(uintptr_t context, uintptr_t code, int64_t left,
                                                int64_t right) {
  struct Tally* tally = likely_tally(key_of(context, code));
  if (SELDOM(tally->key != key_of(context, code))) tally = tally_of(context, code, kComparison);
  count_comparison(tally, left, right);
  return tally;
}

OUTLINE void hear_any_numbers(uintptr_t context, uintptr_t code, int64_t left, int64_t right,
                              uint8_t kind, uint8_t width) {
  log_numbers(compare(context, code, left, right), left, right, kind, width);
}

INLINE void hear_numbers(uintptr_t context, uintptr_t code, int64_t left, int64_t right,
                         uint8_t kind, uint8_t width) {
  struct Tally* tally = likely_tally(key_of(context, code));
  if (SELDOM(tally->key != key_of(context, code)))
    return hear_any_numbers(context, code, left, right, kind, width);
  count_comparison(tally, left, right);
  log_numbers(tally, left, right, kind, width);
}
