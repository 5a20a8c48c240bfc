// The part of the page that shows what `compare` measured.
#pragma once

#include "harness/commands/report/markup.hpp"
#include "harness/core/timing/speed_table.hpp"

namespace crosscheck {

// A log-log plot of time against size, and the tables.
void add_speed(pugi::xml_node parent, const SpeedTable& table);

}  // namespace crosscheck
