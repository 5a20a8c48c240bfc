#include "harness/core/report/plot.hpp"

#include <fmt/format.h>
#include <cmath>

#include "harness/core/report/page.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr double kPlotWidth = 640;
constexpr double kPlotHeight = 340;
constexpr double kPlotLeft = 70;
constexpr double kPlotRight = 30;
constexpr double kPlotTop = 12;
constexpr double kPlotBottom = 44;
constexpr std::size_t kLineStyles = 6;  // As many as page.css has.

constexpr int kLinearSteps = 4;

// Whole powers of ten, or else equal steps from 0, mapped onto a stretch of the plot.
struct Axis {
  double from;
  double to;
  std::string (*text)(double);
  bool is_linear = false;
  int least = INT32_MAX;
  int most = INT32_MIN;
  double step = 1;

  void cover(double value) {
    if (is_linear) {
      const double unit =
          std::pow(10.0, std::max(0.0, std::floor(std::log10(value / kLinearSteps))));
      step = std::max(step, std::ceil(value / kLinearSteps / unit) * unit);
      std::tie(least, most) = std::pair(0, kLinearSteps);
      return;
    }
    least = std::min(least, static_cast<int>(std::floor(std::log10(value))));
    most = std::max({most, static_cast<int>(std::ceil(std::log10(value))), least + 1});
  }
  double mark(int number) const { return is_linear ? number * step : std::pow(10.0, number); }
  std::string place(double value, double shift = 0) const {
    const double marks = is_linear ? value / step : std::log10(value);
    return fmt::format("{:.1f}", shift + std::lerp(from, to, (marks - least) / (most - least)));
  }
};

struct PlotPoint {
  double x;
  double y;
  std::string title;
};

struct Series {
  std::string name;
  std::vector<PlotPoint> points = {};
};

std::string count_text(double count) {
  return count < 1e7 ? with_commas(std::llround(count))
                     : fmt::format("1e{:.0f}", std::log10(count));
}

std::string style_of(std::size_t series) {
  return fmt::format("series series-{}", series % kLineStyles);
}

void add_grid(Element plot, const Axis& x, const Axis& y, const std::string& label) {
  const auto text = [](double number) { return fmt::format("{:g}", number); };
  for (int number = x.least; number <= x.most; ++number) {
    const double value = x.mark(number);
    add(plot, "path", "",
        {{"class", "grid"}, {"d", fmt::format("M{} {}V{}", x.place(value), y.from, y.to)}});
    add(plot, "text", x.text(value),
        {{"x", x.place(value)}, {"y", text(y.from + 18)}, {"text-anchor", "middle"}});
  }
  for (int number = y.least; number <= y.most; ++number) {
    const double value = y.mark(number);
    add(plot, "path", "",
        {{"class", "grid"}, {"d", fmt::format("M{} {}H{}", x.from, y.place(value), x.to)}});
    add(plot, "text", y.text(value),
        {{"x", text(x.from - 8)}, {"y", y.place(value, 4)}, {"text-anchor", "end"}});
  }
  add(plot, "text", label,
      {{"x", text((x.from + x.to) / 2)}, {"y", text(kPlotHeight - 6)}, {"text-anchor", "middle"}});
}

// `amount` names what runs along it, on a logarithmic axis.
void add_plot(Element parent, const std::string& description, const std::string& amount, Axis y,
              const std::vector<Series>& all) {
  Axis x{kPlotLeft, kPlotWidth - kPlotRight, count_text};
  for (const Series& series : all) {
    for (const PlotPoint& point : series.points) {
      x.cover(point.x);
      y.cover(point.y);
    }
  }
  Element plot = add(parent, "svg", "",
                     {{"class", "plot"},
                      {"role", "img"},
                      {"aria-label", description},
                      {"viewBox", fmt::format("0 0 {} {}", kPlotWidth, kPlotHeight)}});
  add_grid(plot, x, y, amount);
  Element legend = add(parent, "p", "", {{"class", "legend"}});
  for (std::size_t i = 0; i < all.size(); ++i) {
    Element series = add(plot, "g", "", {{"class", style_of(i)}});
    std::string points;
    for (const PlotPoint& point : all[i].points) {
      points += fmt::format("{},{} ", x.place(point.x), y.place(point.y));
      add(add(series, "circle", "",
              {{"cx", x.place(point.x)}, {"cy", y.place(point.y)}, {"r", "4"}}),
          "title", point.title);
    }
    add(series, "polyline", "", {{"points", points}});
    Element entry = add(legend, "span");
    add(add(entry, "svg", "",
            {{"class", style_of(i)}, {"viewBox", "0 0 36 10"}, {"aria-hidden", "true"}}),
        "polyline", "", {{"points", "0,5 36,5"}});
    add(entry, "code", all[i].name);
  }
}

}  // namespace

void add_speed(Element parent, const SpeedTable& table, const std::string& amount) {
  std::vector<Series> all;
  for (const std::string& solver : table.solvers) {
    Series series{solver};
    for (const SpeedTable::Size& size : table.sizes) {
      if (size.rounds[all.size()].empty()) continue;
      const double seconds = median(size.rounds[all.size()]);
      series.points.push_back(
          {size.amount, seconds,
           fmt::format("{} at {}: {}", solver, size.label, duration_text(seconds))});
    }
    all.push_back(std::move(series));
  }
  Element card = add(parent, "section", "", {{"class", "card"}});
  add(card, "h3", "Speed");
  add_rows(card, table.summary_rows());
  add_plot(card, "Median time against size, on logarithmic axes", amount,
           {kPlotHeight - kPlotBottom, kPlotTop, duration_text}, all);
  add_rows(card, table.rows());
}

void add_coverage_plot(Element parent, const std::vector<std::pair<double, double>>& points) {
  Series series{"edges reached"};
  for (const auto& [cases, edges] : points)
    series.points.push_back({cases, edges, fmt::format("{:.0f} after case {:.0f}", edges, cases)});
  add_plot(parent, "Edges reached against cases run", "cases",
           {kPlotHeight - kPlotBottom, kPlotTop, count_text, true}, {series});
}

}  // namespace crosscheck
