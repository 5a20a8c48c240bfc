// list.

#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/json.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {

ExitStatus list(const Options& options, const Problems& problems) {
  Json listed = Json::array();
  std::vector<std::string> texts;
  for (const LoadedProblem& problem : problems) {
    std::vector<std::string> profiles;
    for (const Profile& profile : problem.manifest.profiles) profiles.push_back(profile.name);
    std::vector<std::string> properties;
    for (const detail::Property& property : problem.code.properties)
      properties.push_back(property.name);
    Json domains = Json::object();
    std::vector<std::vector<std::string>> solvers;
    for (const std::string& name : problem.solver_names(false)) {
      solvers.push_back({name});
      for (const detail::Variant& variant : problem.code.variants) {
        if (variant.name != name || variant.domain.empty()) continue;
        domains[name] = variant.domain;
        solvers.back().push_back("where " + join(variant.domain, ", "));
      }
    }
    listed.push_back({{"name", problem.name()},
                      {"profiles", profiles},
                      {"solvers", problem.solver_names(false)},
                      {"domains", domains},
                      {"faulty", problem.solver_names(true)},
                      {"properties", properties}});
    texts.push_back(problem.name() + "\n" + field("profiles", join(profiles, ", ")) +
                    field("solvers", join(align(solvers), "\n")) +
                    field("properties", join(properties, "\n")) +
                    field("faulty", join(problem.solver_names(true), "\n")));
  }
  options.json ? emit(json_text({{"problems", listed}})) : say(printable(join(texts, "\n")));
  return kAgreed;
}

}  // namespace crosscheck
