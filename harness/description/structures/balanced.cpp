// balanced(s): each of ( [ { is closed by its own kind, in order. Other characters may stand
// anywhere.
#include "harness/description/structures/spelling.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view kOpeners = "([{";
constexpr std::string_view kClosers = ")]}";

bool is_one_of(std::string_view marks, std::int64_t letter) {
  return marks.contains(static_cast<char>(letter));
}
char closer_of(std::int64_t opener) { return kClosers[kOpeners.find(static_cast<char>(opener))]; }

class Brackets : public Speller {
 public:
  explicit Brackets(const Column& alphabet) {
    for (const std::int64_t letter : alphabet) {
      has_others_ |= !is_one_of(kOpeners, letter) && !is_one_of(kClosers, letter);
      if (is_one_of(kClosers, letter)) closers_ += static_cast<char>(letter);
    }
  }

  void restart() override { awaited_.clear(); }

  bool allows(std::int64_t letter, Row left) override {
    std::size_t open = awaited_.size();
    if (is_one_of(kClosers, letter) && (open-- == 0 || awaited_.back() != letter)) return false;
    if (is_one_of(kOpeners, letter) && (++open > left || !is_one_of(closers_, closer_of(letter))))
      return false;
    return open <= left && (has_others_ || (left - open) % 2 == 0);
  }

  void take(std::int64_t letter) override {
    if (is_one_of(kOpeners, letter)) awaited_ += closer_of(letter);
    if (is_one_of(kClosers, letter) && !awaited_.empty()) awaited_.pop_back();
  }

  Wide next_length(Wide from) override { return has_others_ ? from : from + from % 2; }

 private:
  std::string awaited_;
  std::string closers_;
  bool has_others_ = false;
};

bool accepts_balanced(const Expr& /*rule*/, std::span<const std::int64_t> word) {
  Brackets brackets({' ', ')', ']', '}'});
  auto left = static_cast<Row>(word.size());
  for (const std::int64_t letter : word) {
    if (!brackets.allows(letter, --left)) return false;
    brackets.take(letter);
  }
  return true;
}

std::optional<Flaw> check_balanced(const Group& group) {
  return accepts_balanced(group.rule, spelled_in(group))
             ? std::nullopt
             : std::optional(Flaw{{}, "the brackets do not pair up"});
}

void plan_balanced(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  plan_spelling(
      spec, rule, plan,
      [](const Expr&, const Column& alphabet) -> std::unique_ptr<Speller> {
        return std::make_unique<Brackets>(alphabet);
      },
      accepts_balanced);
}

}  // namespace

const Structure kBalanced{"balanced", Arguments::Spelling, check_balanced, plan_balanced};

}  // namespace crosscheck
