/* The part of trace.c that hears a switch, inside a test's process. A parser may have one of
   hundreds of cases for each byte, so the value is compared only with those around it. */

/* The first case that is not less. They are in the order of their type, whose sign is not told, so
   each counts by its distance from the first. */
PLAIN static inline uint64_t first_case_from(uint64_t value, const uint64_t* cases,
                                             uint64_t count) {
  uint64_t first = 0;
  for (; count > 1; count -= count / 2)
    first += cases[first + count / 2 - 1] - cases[0] < value - cases[0] ? count / 2 : 0;
  return first + (cases[first] - cases[0] < value - cases[0]);
}

/* The table has the number of cases, the bits of their type, and then the cases. */
HOOK(trace_switch)(uint64_t value, void* table) {
  UNLESS_TRACING_PASS_ON(trace_switch, value, table)
  const uint64_t* head = (uint64_t*)table;
  const uint64_t count = head[0], *cases = head + 2;
  if (count == 0) return;
  const uint64_t here = place(__builtin_return_address(0));
  const uint64_t at = first_case_from(value, cases, count);
  const int is_case = at < count && cases[at] == value;
  /* A value below the first case counts as past the last, so the first follows the last, unless it
     has been compared already. */
  uint64_t hits = 0;
  for (uint64_t i = at - (at > 0); i <= at + is_case; ++i) {
    const uint64_t near = i < count ? i : 0;
    if (near == i || at > 1) hits = compare(ordinal(near), here, value, cases[near])->hits;
  }
  if (has_room_for(hits)) {
    const struct Comparison entry = {
        fixed_place(here) << 1 | 1, (int64_t)value,  (int64_t)table, kSwitch,
        (uint8_t)(head[1] / 8),     (uint8_t)is_case};
    operands->entries[operands->count++] = entry;
  }
}
