// convex(x, y): the rows are the corners of a strictly convex polygon, anticlockwise.
#include <boost/multiprecision/cpp_int.hpp>

#include <numeric>
#include <set>

#include "crosscheck/dice.hpp"
#include "harness/description/structures/structures.hpp"

namespace crosscheck {
namespace {

struct Point {
  Wide x;
  Wide y;

  Point operator-(const Point& other) const { return {x - other.x, y - other.y}; }
  auto operator<=>(const Point&) const = default;
};
using Points = std::vector<Point>;

bool turns_left(const Point& a, const Point& b) {
  using Exact = boost::multiprecision::int256_t;
  const bool small =
      std::max({magnitude(a.x), magnitude(a.y), magnitude(b.x), magnitude(b.y)}) < Wide{1} << 62;
  return small ? a.x * b.y > a.y * b.x : Exact(a.x) * Exact(b.y) > Exact(a.y) * Exact(b.x);
}

bool points_back(const Point& edge) { return edge < Point{0, 0}; }

// Every turn is to the left, and they go round once.
bool is_convex(const Points& points) {
  int rounds = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point& middle = points[(i + 1) % points.size()];
    const Point in = middle - points[i];
    const Point out = points[(i + 2) % points.size()] - middle;
    if (!turns_left(in, out)) return false;
    rounds += points_back(in) && !points_back(out) ? 1 : 0;
  }
  return rounds == 1;
}

Points points_in(const Input& input, const Expr& rule, Rows rows) {
  Points points;
  for (Row row = rows.begin; row < rows.end; ++row)
    points.push_back(
        {input.columns[rule.args[0].variable][row], input.columns[rule.args[1].variable][row]});
  return points;
}

std::optional<Flaw> check_convex(const Group& group) {
  return is_convex(points_in(group.input, group.rule, group.rows))
             ? std::nullopt
             : std::optional(Flaw{{}, "the points are no strictly convex polygon, anticlockwise"});
}

// The shortest edges of different directions, none pointing back, as many as fit in a box. Each
// stands for itself and its opposite.
Points shortest_edges(Point box, std::size_t most) {
  Points edges;
  for (std::int64_t length = 1; edges.size() < most && length <= box.x + box.y &&
                                (length < 4 || box.x + box.y >= 2 * Wide{length} - 2);
       ++length) {
    const std::size_t before = edges.size();
    // An edge and its mirror image come together, so that both sides of the box fill evenly.
    for (std::int64_t turn = 0; turn <= length; ++turn) {
      const std::int64_t x = turn % 2 == 0 ? turn / 2 : length - turn / 2;
      const std::int64_t y = length - x;
      for (const std::int64_t sign : {1, -1}) {
        if (std::gcd(x, y) != 1 || (sign < 0 && (x == 0 || y == 0)) || x > box.x || y > box.y ||
            edges.size() == most)
          continue;
        edges.push_back({x, Wide{sign} * y});
        box = box - Point{x, y};
      }
    }
    if (edges.size() == before) break;
  }
  return edges;
}

Point extent_of(const Points& edges) {
  Point extent{0, 0};
  for (const Point& edge : edges) extent = {extent.x + edge.x, extent.y + magnitude(edge.y)};
  return extent;
}

// Edges of any direction, if the box has room for that.
Points random_edges(Dice& dice, Point box, std::size_t count) {
  const std::int64_t wide = kInt64.clamp(box.x / Wide{count});
  const std::int64_t high = kInt64.clamp(box.y / Wide{count});
  std::set<Point> directions;
  Points edges;
  for (std::size_t tries = 0; tries < 4 * count + 8 && edges.size() < count; ++tries) {
    const std::int64_t x = dice.between(0, wide);
    const std::int64_t y = dice.between(x == 0 ? 0 : -high, high);
    if (const std::int64_t factor = std::gcd(x, y);
        factor != 0 && directions.insert({x / factor, y / factor}).second)
      edges.push_back({x, y});
  }
  return edges;
}

// It has more corners than are wanted where there is room, and loses some, so that it is not
// symmetric.
Points build_polygon(Dice& dice, Interval xs, Interval ys, std::size_t count) {
  const Point box{xs.width() - 1, ys.width() - 1};
  const std::size_t least = (count + 1) / 2;
  const std::size_t wanted = least + (dice.chance(70) ? dice.below(count) : 0);
  const Wide small = 2 * Wide{wanted} * dice.between(1, 8);
  Points edges =
      dice.chance(30)
          ? Points()
          : random_edges(
                dice, dice.chance(50) ? box : Point{std::min(box.x, small), std::min(box.y, small)},
                wanted);
  if (edges.size() < least) edges = shortest_edges(box, wanted);
  if (edges.size() < least) return {};
  const Point extent = extent_of(edges);
  const Point stretch = dice.chance(40) ? Point{box.x / extent.x, box.y / extent.y} : Point{1, 1};
  std::ranges::sort(edges, turns_left);
  Points corners{{0, 0}};
  for (const int sign : {1, -1}) {
    for (const Point& edge : edges)
      corners.push_back({corners.back().x + sign * edge.x * stretch.x,
                         corners.back().y + sign * edge.y * stretch.y});
  }
  corners.pop_back();
  const auto start = [&](Interval range, Wide size) {
    const Interval room{range.lo, range.hi - size};
    return dice.chance(50) ? room.clamp(-size / 2)
                           : dice.between(kInt64.clamp(room.lo), kInt64.clamp(room.hi));
  };
  const Wide left = start(xs, extent.x * stretch.x);
  const Wide bottom = start(ys, extent.y * stretch.y) - std::ranges::min(corners, {}, &Point::y).y;
  std::rotate(corners.begin(),
              corners.begin() + static_cast<std::ptrdiff_t>(dice.below(corners.size())),
              corners.end());
  Points kept;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (dice.below(corners.size() - i) < count - kept.size())
      kept.push_back({corners[i].x + left, corners[i].y + bottom});
  }
  return kept;
}

// Points that are all corners of their hull only need to be put in order.
Points in_order(Points points) {
  const Point first = points[0];
  const auto [least, most] = std::ranges::minmax(points);
  const auto upper =
      std::partition(points.begin(), points.end(), [low = least, high = most](const Point& point) {
        return !turns_left(high - low, point - low);
      });
  std::sort(points.begin(), upper);
  std::sort(upper, points.end(), std::greater());
  std::rotate(points.begin(), std::ranges::find(points, first), points.end());
  return points;
}

void make_convex(const Construction& made, const Expr& rule) {
  const Format& format = made.spec.format();
  const Id x = rule.args[0].variable;
  const Id y = rule.args[1].variable;
  for_each_row(format, made.input, rule.axis, [&](const Cursor& group) {
    const Rows rows =
        rows_under(format, made.input, rule.over, rule.axis, group[format.depth(rule.axis)]);
    if (rows.size() < 3) return false;
    Points points = in_order(points_in(made.input, rule, rows));
    if (made.dice != nullptr && !is_convex(points)) {
      const Cursor first = cursor_at(format, made.input, rule.over, rows.begin);
      const Interval xs = made.narrower.foresee(x, std::min(x, y), rule.over, first);
      points = build_polygon(
          *made.dice, xs, made.narrower.foresee(y, std::min(x, y), rule.over, first), rows.size());
    }
    for (Row i = 0; i < points.size(); ++i) {
      made.input.columns[x][rows.begin + i] = kInt64.clamp(points[i].x);
      made.input.columns[y][rows.begin + i] = kInt64.clamp(points[i].y);
    }
    return !points.empty();
  });
}

void plan_convex(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  plan[rule.needs - 1].finishers.emplace_back(
      [&](const Construction& made) { make_convex(made, rule); });
  const Expr& count = spec.format().axes[rule.over].count;
  if (count.op != Op::Variable) return;
  const Point box{spec.facts(rule.args[0].variable).range.width() - 1,
                  spec.facts(rule.args[1].variable).range.width() - 1};
  const Wide most =
      2 * Wide{shortest_edges(
                   box, Interval{2, 1 << 20}.clamp(spec.facts(count.variable).range.hi / 2 + 1))
                   .size()};
  // A box holds only so many corners, whatever the count's own bound is.
  plan_ceiling(plan[count.variable], most);
}

void imply_convex(Implied& implied) {
  if (implied.rows.axis == implied.rule.axis)
    implied.require(Op::AtMost, constant(3), implied.rows);
}

}  // namespace

const Structure kConvex{"convex", Arguments::Points, check_convex, plan_convex, imply_convex};

}  // namespace crosscheck
