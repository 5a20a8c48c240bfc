// Saves an rc::state sequence as each command's type and the values that its constructor drew, so
// that it outlives a change to the list of commands. Not part of the public interface.
#pragma once

#include <rapidcheck/state.h>

#include "crosscheck/detail/rapidcheck.hpp"

namespace crosscheck::detail {

// Whether the case that is being run may be saved.
bool records_commands();

// The values that `make` draws, or null if one of them cannot be saved.
nlohmann::json record_draws(const std::function<void()>& make);
// Throws unless `make` draws just as many values as these.
void replay_draws(const nlohmann::json& values, const std::function<void()>& make);

// Makes the same commands from the same random numbers as execOneOfWithArgs does.
template <class Base, class... Commands>
class RecordedCommands {
 public:
  using Model = typename Base::Model;
  using Pointer = std::shared_ptr<const Base>;
  using Sequence = std::vector<Pointer>;

  rc::Gen<Pointer> operator()(const Model& model) const {
    return [model](rc::Random random, int size) {
      const std::size_t kind = random.split().next() % sizeof...(Commands);
      return rc::gen::exec([=] {
        Pointer command;
        nlohmann::json draws = record_draws([&] { command = kMakers[kind](model); });
        return Pointer(command.get(), Record{command, kind, std::move(draws)});
      })(random, size);
    };
  }

  static nlohmann::json save(const Any& sequence) {
    nlohmann::json json = nlohmann::json::array();
    for (const Pointer& command : sequence.get<Sequence>()) {
      const Record* record = std::get_deleter<Record>(command);
      if (record == nullptr || record->draws.is_null())
        throw std::invalid_argument("a command cannot be saved");
      std::ostringstream shown;
      command->show(shown);
      json.push_back(
          {{"command", names()[record->kind]}, {"draws", record->draws}, {"shown", shown.str()}});
    }
    return json;
  }

  static Any load(const nlohmann::json& json, Model model) {
    Sequence sequence;
    for (const nlohmann::json& one : json) {
      const std::string name = one.at("command");
      const std::size_t kind = std::find(names().begin(), names().end(), name) - names().begin();
      if (kind == names().size()) throw std::invalid_argument(name + " is no longer a command");
      Pointer command;
      replay_draws(one.at("draws"), [&] { command = kMakers[kind](model); });
      if (!rc::state::isValidCommand(*command, model))
        throw std::invalid_argument("the preconditions of " + name + " no longer hold");
      command->apply(model);
      sequence.push_back(Pointer(command.get(), Record{command, kind, one.at("draws")}));
    }
    return Any::of(std::move(sequence));
  }

 private:
  // It travels with a command as the deleter of a second pointer to it.
  struct Record {
    Pointer owner;
    std::size_t kind;
    nlohmann::json draws;
    void operator()(const Base* /*command*/) const {}
  };

  template <class Command>
  static Pointer make(const Model& model) {
    return rc::state::gen::detail::MakeCommand<Command, rc::detail::TypeList<Model>>::make(model);
  }
  static constexpr std::array<Pointer (*)(const Model&), sizeof...(Commands)> kMakers{
      &make<Commands>...};

  static const std::vector<std::string>& names() {
    static const std::vector<std::string> all{rc::detail::demangle(typeid(Commands).name())...};
    return all;
  }
};

}  // namespace crosscheck::detail

// These two are more specialised than RapidCheck's own, which they call in any other property.
namespace rc::state {
namespace gen {

template <class Model, class First, class... Others,
          class = std::enable_if_t<std::is_same_v<Model, typename First::Model>>>
Gen<Commands<typename First::CommandType>> commands(const Model& initial,
                                                    detail::ExecOneOf<First, Others...> one_of) {
  using Recorded =
      crosscheck::detail::RecordedCommands<typename First::CommandType, First, Others...>;
  const bool records = crosscheck::detail::records_commands();
  if (records)
    crosscheck::detail::add_codec(rc::detail::typeToString<typename Recorded::Sequence>(),
                                  {Recorded::save, [initial](const nlohmann::json& json) {
                                     return Recorded::load(json, initial);
                                   }});
  return gen::commands(
      initial, [=](const Model& model) { return records ? Recorded()(model) : one_of(model); });
}

}  // namespace gen

template <class Model, class Sut, class First, class... Others,
          class = std::enable_if_t<std::is_same_v<Model, typename First::Model>>>
void check(const Model& initial, Sut& sut, gen::detail::ExecOneOf<First, Others...> one_of) {
  runAll(*gen::commands(initial, one_of), initial, sut);
}

}  // namespace rc::state
