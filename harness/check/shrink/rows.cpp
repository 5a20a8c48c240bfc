// Passes that move, join or remove particular rows.
#include "harness/check/shrink/passes.hpp"
#include "harness/description/constraints/counts.hpp"
#include "harness/description/input/edit.hpp"

namespace crosscheck {
namespace {

constexpr Row kNeighbours = 12;

enum class Lists { One, Any };

// Calls visit(axis, a, b) for nearby rows a < b. The best input may change meanwhile.
void for_each_pair(Shrinker& shrinker, const std::function<void(Id, Row, Row)>& visit,
                   Lists lists = Lists::One) {
  for (Id axis = 1; axis < shrinker.format().axes.size(); ++axis) {
    for (Row a = 0; a < shrinker.best().rows(axis); ++a) {
      for (Row b = a + 1; b <= a + kNeighbours && b < shrinker.best().rows(axis); ++b) {
        if (lists == Lists::Any ||
            shrinker.best().parent(axis, a) == shrinker.best().parent(axis, b))
          visit(axis, a, b);
      }
    }
  }
}

bool can_shorten(const Format& format, Id axis) {
  return shifted_variable(format.axes[axis].count) != kNone;
}

bool consider_without(Shrinker& shrinker, Input draft, Id axis,
                      const std::function<bool(Row)>& goes) {
  std::vector<Row> rows = all_rows(draft, axis);
  std::erase_if(rows, goes);
  select_rows(shrinker.format(), draft, axis, rows);
  recount(shrinker.format(), draft, axis);
  return shrinker.consider(std::move(draft));
}

bool consider_without(Shrinker& shrinker, Input draft, Id axis, Row a, Row b) {
  return consider_without(shrinker, std::move(draft), axis,
                          [&](Row row) { return row == a || row == b; });
}

}  // namespace

void remove_pairs(Shrinker& shrinker) {
  for_each_pair(
      shrinker,
      [&](Id axis, Row a, Row b) {
        if (can_shorten(shrinker.format(), axis))
          consider_without(shrinker, shrinker.best(), axis, a, b);
      },
      Lists::Any);
}

void remove_with_limit(Shrinker& shrinker) {
  const Format& format = shrinker.format();
  for (Id limit = 0; limit < format.variables.size(); ++limit) {
    for (Id axis = 1; axis < format.axes.size(); ++axis) {
      const VariableFacts& facts = shrinker.spec().facts(limit);
      if (format.axis_of(limit) != 0 || facts.counts || facts.limits ||
          format.axes[axis].parent != 0 || !can_shorten(format, axis))
        continue;
      const auto room = [&] {
        return shrinker.best().columns[limit][0] - std::max<Wide>(facts.range.lo, 0);
      };
      const auto size = [&]() -> Wide {
        const Row rows = shrinker.best().rows(axis);
        return room() > 0 && room() < rows ? rows : 0;
      };
      for_each_stretch(shrinker, size, [&](Wide first, Wide count) {
        if (count > room()) return false;
        Input draft = shrinker.best();
        draft.columns[limit][0] -= static_cast<std::int64_t>(count);
        return consider_without(shrinker, std::move(draft), axis,
                                [&](Row row) { return row >= first && row < first + count; });
      });
    }
  }
}

void fuse_rows(Shrinker& shrinker) {
  const Format& format = shrinker.format();
  for_each_pair(shrinker, [&](Id axis, Row a, Row b) {
    for (Id variable = 0;
         variable < format.variables.size() && can_shorten(format, axis) && b <= a + 2;
         ++variable) {
      if (format.axis_of(variable) != axis ||
          format.variables[variable].kind != VariableKind::Number)
        continue;
      Input draft = shrinker.best();
      Column& column = draft.columns[variable];
      column[a] = kInt64.clamp(Wide{column[a]} + column[b]);
      if (consider_without(shrinker, std::move(draft), axis, b, b)) return;
    }
  });
}

void merge_groups(Shrinker& shrinker) {
  const Format& format = shrinker.format();
  for_each_pair(shrinker, [&](Id axis, Row a, Row b) {
    if (b != a + 1 || shrinker.best().rows(axis) > 4 * kNeighbours) return;
    Input draft = shrinker.best();
    for (Id inner = axis + 1; inner < format.axes.size(); ++inner) {
      if (format.axes[inner].parent != axis || format.axes[inner].count.axis != axis ||
          !can_shorten(format, inner))
        continue;
      draft.starts[inner][b] = draft.starts[inner][a];
      recount(format, draft, inner);
    }
    if (draft == shrinker.best() ||
        (can_shorten(format, axis) && consider_without(shrinker, draft, axis, a, a)))
      return;
    shrinker.consider(std::move(draft));
  });
}

void reshape_grids(Shrinker& shrinker) {
  const Format& format = shrinker.format();
  for (Id axis = 1; axis < format.axes.size(); ++axis) {
    const Expr& width = format.axes[axis].count;
    const Expr& height = format.axes[format.axes[axis].parent].count;
    if (width.op != Op::Variable || height.op != Op::Variable || width.axis != height.axis)
      continue;
    const Input base = shrinker.best();
    const Row cells = base.rows(axis);
    if (base.rows(width.axis) != 1 || cells == 0) continue;
    const auto works = [&](Row rows, Row cols, const std::function<Row(Row)>& origin) {
      Input draft = base;
      std::vector<Row> kept(rows * cols);
      for (Row cell = 0; cell < kept.size(); ++cell) kept[cell] = origin(cell);
      select_rows(format, draft, axis, kept);
      draft.columns[height.variable][0] = rows;
      draft.columns[width.variable][0] = cols;
      return arrange(format, draft) && shrinker.consider(std::move(draft));
    };
    const Row old_rows = base.rows(format.axes[axis].parent);
    const Row old_cols = cells / old_rows;
    bool done = works(old_cols, old_rows,
                      [&](Row cell) { return cell % old_rows * old_cols + cell / old_rows; });
    for (Row rows = 1; rows <= std::min(cells, kNeighbours) && !done; ++rows) {
      done = works(rows, (cells - 1) / rows, std::identity()) ||
             works(rows, cells / rows, std::identity());
    }
  }
}

void reorder_rows(Shrinker& shrinker) {
  for_each_pair(shrinker, [&](Id axis, Row a, Row b) {
    Input draft = shrinker.best();
    std::vector<Row> rows = all_rows(draft, axis);
    std::swap(rows[a], rows[b]);
    select_rows(shrinker.format(), draft, axis, rows);
    shrinker.consider(std::move(draft));
  });
}

}  // namespace crosscheck
