// Plots for a page, as inline SVG.
#pragma once

#include "harness/core/report/markup.hpp"
#include "harness/core/timing/speed_table.hpp"

namespace crosscheck {

// A log-log plot of time against size, and the tables. `amount` names what the sizes count.
void add_speed(Element parent, const SpeedTable& table, const std::string& amount);

// How many edges had been reached after so many cases. It takes one point or more.
void add_coverage_plot(Element parent, const std::vector<std::pair<double, double>>& points);

}  // namespace crosscheck
