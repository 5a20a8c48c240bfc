// Moves and removes rows. The result is a draft: its counts and constraints may no longer hold.
#pragma once

#include "harness/description/input/input.hpp"

namespace crosscheck {

// Makes `rows` the rows of `axis`, each with everything under it. They may repeat and change
// places, but stay grouped by parent. Axes that are not laid out yet are left alone.
void select_rows(const Format& format, Input& input, Id axis, const std::vector<Row>& rows);

// Replaces one string, whose length is the variable `length`.
void set_string(const Format& format, Input& input, Id length, Row row, std::string_view text);

// 0, 1, ... for every row of the axis.
std::vector<Row> all_rows(const Input& input, Id axis);

}  // namespace crosscheck
