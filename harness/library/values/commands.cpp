// Saves and loads the commands of rc::state, for crosscheck/detail/state.hpp.
#include "harness/library/values/codecs.hpp"

namespace crosscheck::detail {

using namespace library;

SavedValues record_draws(const std::function<void()>& make) {
  std::vector<std::string> values;
  with_draws(
      [&](const rc::Gen<Any>& gen, Handler& outer) {
        Any value = outer.onGenerate(gen);
        values.push_back(json_of(value));
        return value;
      },
      make);
  return !std::ranges::contains(values, "") ? SavedValues(std::move(values)) : std::nullopt;
}

void replay_draws(const std::vector<std::string>& values, const std::function<void()>& make) {
  std::size_t next = 0;
  with_draws(
      [&](const rc::Gen<Any>& gen, Handler& /*outer*/) {
        if (next == values.size()) throw std::invalid_argument("a command now draws more values");
        Loading loading;
        return loader_for(gen(rc::Random(), rc::kNominalSize).value())(parse_json(values[next++]),
                                                                       loading);
      },
      make);
  if (next < values.size()) throw std::invalid_argument("a command now draws fewer values");
}

void offer_commands(TypeKey type, SavedCommands (*save)(const Any&),
                    std::function<Any(const SavedCommands&)> load) {
  const auto to_json = [save](const Any& sequence) {
    Json json = Json::array();
    for (const SavedCommand& command : save(sequence)) {
      Json draws = Json::array();
      for (const std::string& draw : command.draws) draws.push_back(parse_json(draw));
      json.push_back(
          {{"command", command.name}, {"draws", draws}, {"shown", save_text(command.shown)}});
    }
    return json;
  };
  const auto from_json = [load = std::move(load)](const Json& json, Loading& /*loading*/) {
    SavedCommands saved;
    for (const Json& one : json) {
      SavedCommand& command = saved.emplace_back(SavedCommand{one.at("command"), {}, ""});
      for (const Json& draw : one.at("draws")) command.draws.push_back(draw.dump());
    }
    return load(saved);
  };
  add_codec(type, {{}, to_json, from_json});
}

}  // namespace crosscheck::detail
