// Saves an rc::state sequence as each command's type and the values that its constructor drew, so
// that it outlives a change to the list of commands. Not part of the public interface.
#pragma once

#include "crosscheck/detail/stock.hpp"

#include <rapidcheck/state.h>
#include <optional>

#include "crosscheck/detail/identity.hpp"
#include "crosscheck/detail/ranges.hpp"
#include "crosscheck/detail/rapidcheck.hpp"

namespace crosscheck::detail {

// Whether the case that is being run may be saved.
bool records_commands();

// Each value that `make` draws, as JSON. Nothing if one of them cannot be saved.
using SavedValues = std::optional<std::vector<std::string>>;
SavedValues record_draws(const std::function<void()>& make);
// Throws unless `make` draws just as many values as these.
void replay_draws(const std::vector<std::string>& values, const std::function<void()>& make);

struct SavedCommand {
  std::string name;
  std::vector<std::string> draws;
  std::string shown;
};
using SavedCommands = std::vector<SavedCommand>;

// Draws of this type are saved as commands from then on.
void offer_commands(TypeKey type, SavedCommands (*save)(const Any&),
                    std::function<Any(const SavedCommands&)> load);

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
        SavedValues draws = record_draws([&] { command = kMakers[kind](model); });
        return Pointer(command.get(), Record{command, kind, std::move(draws)});
      })(random, size);
    };
  }

  // The sequence that RapidCheck makes from these numbers. It builds no shrinks on the way, and
  // never copies the model.
  static Sequence draw(Model model, rc::Random random, int size) {
    constexpr int kMostTries = 100;
    Sequence sequence(random.split().next() % (static_cast<std::uint64_t>(size) + 1) + 1);
    for (Pointer& command : sequence) {
      rc::Random tries = random.split();
      // One that draws nothing would only be refused again, at the cost of an exception.
      std::array<bool, sizeof...(Commands)> is_refused{};
      for (int left = kMostTries; command == nullptr; --left) {
        if (left == 0) throw rc::GenerationFailure("Failed to generate command after 100 tries.");
        SplitDraws draws(tries.split(), size);
        const std::size_t kind = draws.random.split().next() % sizeof...(Commands);
        if (!is_refused[kind]) command = valid_command(kind, model, draws);
        is_refused[kind] = !draws.has_drawn();
      }
      command->apply(model);
    }
    return sequence;
  }

  static SavedCommands save(const Any& sequence) {
    SavedCommands saved;
    for (const Pointer& command : sequence.get<Sequence>()) {
      const Record* record = record_of(command);
      if (record == nullptr || !record->draws)
        throw std::invalid_argument("a command cannot be saved");
      std::ostringstream shown;
      command->show(shown);
      saved.push_back({names()[record->kind], *record->draws, shown.str()});
    }
    return saved;
  }

  static Any load(const SavedCommands& saved, Model model) {
    Sequence sequence;
    for (const SavedCommand& one : saved) {
      const std::string& name = one.name;
      const std::size_t kind = std::find(names().begin(), names().end(), name) - names().begin();
      if (kind == names().size()) throw std::invalid_argument(name + " is no longer a command");
      Pointer command;
      replay_draws(one.draws, [&] { command = kMakers[kind](model); });
      if (!rc::state::isValidCommand(*command, model))
        throw std::invalid_argument("the preconditions of " + name + " no longer hold");
      command->apply(model);
      sequence.push_back(Pointer(command.get(), Record{command, kind, one.draws}));
    }
    return Any::of(std::move(sequence));
  }

 private:
  // It travels with a command as the deleter of a second pointer to it.
  struct Record {
    Pointer owner;
    std::size_t kind;
    SavedValues draws;
    void operator()(const Base* /*command*/) const {}
  };

  // Without RTTI a deleter cannot be read, and the sequence is saved as its choices.
  static const Record* record_of([[maybe_unused]] const Pointer& command) {
#ifdef RC_DONT_USE_RTTI
    return nullptr;
#else
    return std::get_deleter<Record>(command);
#endif
  }

  template <class Command>
  static Pointer make(const Model& model) {
    return rc::state::gen::detail::MakeCommand<Command, rc::detail::TypeList<Model>>::make(model);
  }
  static constexpr std::array<Pointer (*)(const Model&), sizeof...(Commands)> kMakers{
      &make<Commands>...};

  static Pointer valid_command(std::size_t kind, const Model& model, SplitDraws& draws) {
    try {
      Pointer command = draws.during([&] { return kMakers[kind](model); });
      return rc::state::isValidCommand(*command, model) ? command : nullptr;
    } catch (const rc::GenerationFailure&) {
      return nullptr;
    } catch (const CaseEnding& ending) {
      if (!is_discard(ending)) throw;
      return nullptr;
    }
  }

  static const std::vector<std::string>& names() {
    static const std::vector<std::string> all{full_name_of<Commands>()...};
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
    crosscheck::detail::offer_commands(crosscheck::detail::key_of<typename Recorded::Sequence>(),
                                       Recorded::save,
                                       [initial](const crosscheck::detail::SavedCommands& saved) {
                                         return Recorded::load(saved, initial);
                                       });
  auto stock = gen::commands(
      initial, [=](const Model& model) { return records ? Recorded()(model) : one_of(model); });
  if (records) return stock;
  return [initial, stock = std::move(stock)](const Random& random, int size) {
    if (!crosscheck::detail::is_recorded(random)) return stock(random, size);
    return shrinkable::lambda(fn::constant(Recorded::draw(initial, random, size)),
                              [stock, random, size] { return stock(random, size).shrinks(); });
  };
}

}  // namespace gen

template <class Model, class Sut, class First, class... Others,
          class = std::enable_if_t<std::is_same_v<Model, typename First::Model>>>
void check(const Model& initial, Sut& sut, gen::detail::ExecOneOf<First, Others...> one_of) {
  runAll(*gen::commands(initial, one_of), initial, sut);
}

}  // namespace rc::state
