#include "harness/commands/report/speed_plot.hpp"

#include <fmt/format.h>
#include <cmath>

namespace crosscheck {
namespace {

constexpr double kPlotWidth = 640;
constexpr double kPlotHeight = 340;
constexpr double kPlotLeft = 70;
constexpr double kPlotRight = 30;
constexpr double kPlotTop = 12;
constexpr double kPlotBottom = 44;
constexpr std::size_t kLineStyles = 6;  // As many as page.css has.

// Whole powers of ten, mapped onto a stretch of the plot.
struct LogAxis {
  double from;
  double to;
  int least = INT32_MAX;
  int most = INT32_MIN;

  void cover(double value) {
    least = std::min(least, static_cast<int>(std::floor(std::log10(value))));
    most = std::max({most, static_cast<int>(std::ceil(std::log10(value))), least + 1});
  }
  std::string place(double value, double shift = 0) const {
    return fmt::format("{:.1f}",
                       shift + std::lerp(from, to, (std::log10(value) - least) / (most - least)));
  }
};

std::string style_of(std::size_t solver) {
  return fmt::format("series series-{}", solver % kLineStyles);
}

void add_grid(pugi::xml_node plot, const LogAxis& x, const LogAxis& y, const std::string& unit) {
  const auto text = [](double number) { return fmt::format("{:g}", number); };
  for (int power = x.least; power <= x.most; ++power) {
    const double value = std::pow(10.0, power);
    add(plot, "path", "",
        {{"class", "grid"}, {"d", fmt::format("M{} {}V{}", x.place(value), y.from, y.to)}});
    add(plot, "text", power < 7 ? with_commas(std::llround(value)) : fmt::format("1e{}", power),
        {{"x", x.place(value)}, {"y", text(y.from + 18)}, {"text-anchor", "middle"}});
  }
  for (int power = y.least; power <= y.most; ++power) {
    const double value = std::pow(10.0, power);
    add(plot, "path", "",
        {{"class", "grid"}, {"d", fmt::format("M{} {}H{}", x.from, y.place(value), x.to)}});
    add(plot, "text", duration_text(value),
        {{"x", text(x.from - 8)}, {"y", y.place(value, 4)}, {"text-anchor", "end"}});
  }
  add(plot, "text", unit == "size" ? "size of the input, in tokens" : "greatest value in the input",
      {{"x", text((x.from + x.to) / 2)}, {"y", text(kPlotHeight - 6)}, {"text-anchor", "middle"}});
}

void add_plot(pugi::xml_node parent, const SpeedTable& table) {
  LogAxis x{kPlotLeft, kPlotWidth - kPlotRight};
  LogAxis y{kPlotHeight - kPlotBottom, kPlotTop};
  for (const SpeedTable::Size& size : table.sizes) {
    x.cover(size.amount);
    for (const Rounds& rounds : size.rounds) {
      if (!rounds.empty()) y.cover(median(rounds));
    }
  }
  pugi::xml_node plot = add(parent, "svg", "",
                            {{"class", "plot"},
                             {"role", "img"},
                             {"aria-label", "Median time against size, on logarithmic axes"},
                             {"viewBox", fmt::format("0 0 {} {}", kPlotWidth, kPlotHeight)}});
  add_grid(plot, x, y, table.unit);
  pugi::xml_node legend = add(parent, "p", "", {{"class", "legend"}});
  for (std::size_t i = 0; i < table.solvers.size(); ++i) {
    pugi::xml_node series = add(plot, "g", "", {{"class", style_of(i)}});
    std::string points;
    for (const SpeedTable::Size& size : table.sizes) {
      if (size.rounds[i].empty()) continue;
      const double seconds = median(size.rounds[i]);
      points += fmt::format("{},{} ", x.place(size.amount), y.place(seconds));
      add(add(series, "circle", "",
              {{"cx", x.place(size.amount)}, {"cy", y.place(seconds)}, {"r", "4"}}),
          "title",
          fmt::format("{} at {}: {}", table.solvers[i], size.label, duration_text(seconds)));
    }
    add(series, "polyline", "", {{"points", points}});
    pugi::xml_node entry = add(legend, "span");
    add(add(entry, "svg", "",
            {{"class", style_of(i)}, {"viewBox", "0 0 36 10"}, {"aria-hidden", "true"}}),
        "polyline", "", {{"points", "0,5 36,5"}});
    add(entry, "code", table.solvers[i]);
  }
}

void add_rows(pugi::xml_node parent, const std::vector<std::vector<std::string>>& rows) {
  pugi::xml_node table = add(add(parent, "div", "", {{"class", "scroll"}, {"tabindex", "0"}}),
                             "table", "", {{"class", "times"}});
  for (const auto& row : rows) {
    pugi::xml_node line = add(table, "tr");
    for (const std::string& cell : row) add(line, &row == rows.data() ? "th" : "td", cell);
  }
}

}  // namespace

void add_speed(pugi::xml_node parent, const SpeedTable& table) {
  pugi::xml_node card = add(parent, "section", "", {{"class", "card"}});
  add(card, "h3", "Speed");
  add_rows(card, table.summary_rows());
  add_plot(card, table);
  add_rows(card, table.rows());
}

}  // namespace crosscheck
