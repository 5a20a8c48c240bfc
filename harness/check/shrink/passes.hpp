// The shrink passes. Each proposes drafts, and Shrinker::consider mends and judges them.
#pragma once

#include "harness/check/shrink/shrinker.hpp"

namespace crosscheck {

// slices.cpp

// Lowers a count and removes that slice of everything it counts: halves first, single rows last.
void remove_slices(Shrinker& shrinker);
// For a large input: bisects for the shortest start of each list, and then the shortest end, that
// fails.
void trim_lists(Shrinker& shrinker);
// Merges the two ends of edges, which keeps a tree a tree and a graph connected.
void contract_edges(Shrinker& shrinker);

// rows.cpp

// Removes two rows that are not neighbours, for failures that need them both or neither.
void remove_pairs(Shrinker& shrinker);
// Removes rows, and lowers a single value by as many, such as a capacity that they must fill.
void remove_with_limit(Shrinker& shrinker);
// Removes a row and adds its value to another, for failures that depend on a total.
void fuse_rows(Shrinker& shrinker);
// Pours one inner list into the next.
void merge_groups(Shrinker& shrinker);
void reorder_rows(Shrinker& shrinker);
// Transposes a grid, or pours its values into another shape.
void reshape_grids(Shrinker& shrinker);

// values.cpp

// Sets whole stretches of a column to its simplest value.
void flatten_columns(Shrinker& shrinker);
// Replaces values by their ranks, which keeps every comparison between them.
void compress_columns(Shrinker& shrinker);
// Moves a whole column, which keeps every difference.
void shift_columns(Shrinker& shrinker);
void lower_equal_values(Shrinker& shrinker);
void lower_values(Shrinker& shrinker);
// Lowers one value while another keeps their difference or their sum, or trades places with it.
void move_pairs(Shrinker& shrinker);

// pointers.cpp

// Removes rows of a parent array. What pointed at one points where it did, and later rows are
// renamed.
void splice_rows(Shrinker& shrinker);

// bigints.cpp
void lower_bigints(Shrinker& shrinker);

// rebalance.cpp

// Removes rows, and steers the values that remain back to an equality that the failing run had.
void rebalance(Shrinker& shrinker);

// regenerate.cpp

// Generates inputs with a smaller count or limit, for failures that no local step carries over.
void regenerate_smaller(Shrinker& shrinker);

// Calls remove(first, count) on ever smaller stretches of `size()` items, from the end. Unless the
// shrinker is thorough, it moves on to smaller stretches after a few misses in a row.
void for_each_stretch(Shrinker& shrinker, const std::function<Wide()>& size,
                      const std::function<bool(Wide, Wide)>& remove);

}  // namespace crosscheck
