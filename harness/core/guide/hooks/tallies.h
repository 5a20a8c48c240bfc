/* The part of trace.c that counts at each site, inside a test's process.

   A site is some code and its context: the code before it, its caller, or an ordinal. Its
   *tally* lasts from run to run, so its id is worked out once. The tally's index is the site's
   number. The first tally takes all that is not to be reported. */

#define INLINE PLAIN __attribute__((always_inline)) static inline
#define OUTLINE PLAIN __attribute__((noinline)) static

enum { kSlotBits = 16, kSlots = 1 << kSlotBits, kTallies = kSlots / 2 };
enum SiteKind { kEdge, kComparison };

static struct Tally {
  uint64_t key;
  uint32_t hits, equal;
  uint64_t nearness; /* See count_comparison. */
  int64_t right;
} tallies[kTallies];
static uint64_t ids[kTallies];
static uint16_t slots[kSlots];
static uint32_t tally_count = 1;

/* Those that this run has hit, of each kind, in the order of their first hits. */
static struct Tally *reached[2][kTallies], **reached_end[2];

INLINE uint64_t key_of(uintptr_t context, uintptr_t code) { return (context << 32) + code; }
INLINE uint64_t slot_of(uint64_t key) { return key * 0x9e3779b97f4a7c15 >> (64 - kSlotBits); }

/* Nearly always it is the key's own. */
INLINE struct Tally* likely_tally(uint64_t key) { return &tallies[slots[slot_of(key)]]; }

PLAIN static struct Tally* tally_of(uintptr_t context, uintptr_t code, enum SiteKind kind) {
  const uint64_t key = key_of(context, code);
  uint64_t at = slot_of(key);
  for (; slots[at] != 0; at = (at + 1) % kSlots) {
    if (tallies[slots[at]].key == key) return &tallies[slots[at]];
  }
  const uint64_t before = fixed_place(context), here = fixed_place(code);
  if (here == 0 || tally_count == kTallies) return tallies;
  if (before == 0 && key != key_of(0, code)) return tally_of(0, code, kind);
  ids[tally_count] = before << 32 | here << 1 | kind;
  tallies[tally_count].key = key;
  slots[at] = tally_count;
  return &tallies[tally_count++];
}

/* A full table is emptied, as the sites that matter now may be others. */
PLAIN static void start_tallies(void) {
  if (tally_count == kTallies) {
    __builtin_memset(slots, 0, sizeof slots);
    tally_count = 1;
  }
  tallies[0].hits = 1;
  reached_end[kEdge] = reached[kEdge];
  reached_end[kComparison] = reached[kComparison];
}

INLINE void count_hit(struct Tally* tally, enum SiteKind kind) {
  if (tally->hits++ == 0) *reached_end[kind]++ = tally;
}

/* Nearness is the distance in zigzag code, negated. So it is greatest at -1, and least at 0. */
INLINE void count_comparison(struct Tally* tally, int64_t left, int64_t right) {
  const int64_t distance = distance_between(left, right);
  const uint64_t nearness = -((uint64_t)distance << 1 ^ (uint64_t)(distance >> 63));
  count_hit(tally, kComparison);
  if (distance == 0) {
    ++tally->equal;
  } else if (nearness > tally->nearness) {
    tally->nearness = nearness;
    tally->right = right;
  }
}

/* Adds the run's sites of one kind to the file, until it has `most`, and clears their tallies. */
INLINE void move_sites(enum SiteKind kind, struct Trace* file, uint64_t most) {
  uint64_t count = file->site_count;
  for (struct Tally **at = reached[kind], **end = reached_end[kind]; at < end; ++at) {
    struct Tally* tally = *at;
    const uint32_t number = tally - tallies;
    struct Site site = {ids[number], tally->hits, 0, number, 0, 0};
    tally->hits = 0;
    if (kind == kComparison) {
      const uint64_t zigzag = -tally->nearness;
      site.equal = tally->equal;
      site.distance = (int64_t)(zigzag >> 1 ^ -(zigzag & 1));
      site.right = tally->right;
      tally->equal = tally->nearness = tally->right = 0;
    }
    if (!SELDOM(count == most)) file->sites[count++] = site;
  }
  file->site_count = count;
}
