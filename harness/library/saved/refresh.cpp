#include "harness/library/saved/refresh.hpp"

#include <fmt/format.h>

namespace crosscheck::library {
namespace {

// The draws that took a saved value, as they are now named.
std::vector<Draw> taken_draws(const Outcome& outcome) {
  std::vector<Draw> draws = outcome.draws;
  std::erase_if(draws, [](const Draw& draw) { return draw.source == kNoDraw; });
  return draws;
}

DrawnCase as_it_ran(const Replayed& run, const Subject& subject) {
  const DrawnCase& old = run.plan;
  DrawnCase fresh{.seed = old.seed,
                  .number = old.number,
                  .size = old.size,
                  .draws = taken_draws(run.outcome),
                  .usual_size = old.usual_size};
  const std::optional<Choices> recovered =
      old.choices.empty() ? recovered_choices(subject, old) : std::nullopt;
  const Choices choices = recovered.value_or(old.choices);
  const std::vector<Place> trees = choices.empty() ? std::vector<Place>() : children_of(choices, 0);
  if (!choices.empty()) fresh.choices = no_choices(fresh.size = size_of(choices));
  for (Draw& draw : fresh.draws) {
    draw.path = recovered ? std::vector<std::size_t>() : old.draws[draw.source].path;
    if (choices.empty()) continue;
    const Place tree =
        trees.at(recovered ? std::ranges::find(run.outcome.draws, draw.source, &Draw::source) -
                                 run.outcome.draws.begin()
                           : draw.source);
    replace(fresh.choices, fresh.choices.size(), fresh.choices.size(),
            part_of(choices, tree, end_of(choices, tree), 1));
  }
  return fresh;
}

bool is_hash(const std::string& name) {
  constexpr std::size_t kDigits = 12;
  return name.size() == kDigits && name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

}  // namespace

std::string refresh(CaseFile& file, const Replayed& run, const Subject& subject,
                    const PropertyFolder& folder) {
  Origin origin = folder.origin;
  origin.kind = file.origin().kind;
  origin.variant = file.origin().variant;
  const DrawnCase drawn = as_it_ran(run, subject);
  CaseFile fresh = case_file_for(folder.path, drawn, origin);
  if (const fs::path named = folder.path / file.path.filename();
      !is_hash(file.path.stem().string()) && (named == file.path || !is_entry(named)))
    fresh.path = named;
  if (fresh.path == file.path && fresh.json == file.json) return "";
  const std::vector<Draw> again =
      taken_draws(replay_saved(subject, fresh.drawn(), origin.compiler).outcome);
  if (drawn.draws.size() < run.plan.draws.size() ||
      !std::ranges::equal(again, drawn.draws, {}, &Draw::text, &Draw::text))
    return fmt::format("{} is left as it is, since today's form would not keep its values\n",
                       path_text(file.path));
  write_file(fresh.path, fresh.text());
  const fs::path old = std::exchange(file, std::move(fresh)).path;
  if (old == file.path) return fmt::format("{} is rewritten\n", path_text(old));
  remove_tree(old);
  std::error_code unless_empty;
  fs::remove(old.parent_path(), unless_empty);
  return fmt::format("{} is rewritten as {}\n", path_text(old), path_text(file.path));
}

}  // namespace crosscheck::library
