#include "harness/core/choices/statement_guesses.hpp"

#include "harness/core/choices/operands.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr int kPiecesTried = 12;
constexpr int kWordsTried = 12;
constexpr int kStatementsLogged = 3;
constexpr int kOperandsTried = 12;  // In each of those.
constexpr int kVariationsTried = 16;
constexpr int kTriesForAShortName = 6;
constexpr std::size_t kRoomForAnEdit = 12;

}  // namespace

StatementGuesser::StatementGuesser(StatementLearner& learner, const TextMaterial& material,
                                   ComparisonPicker& picker, Dice& dice, const TextRuns& runs)
    : learner_(learner), material_(material), picker_(picker), dice_(dice), runs_(runs) {
  statements_ = learner.kinds();
  tried_.insert(statements_.begin(), statements_.end());
  try_piece(std::string(loop_.statement()));
}

void StatementGuesser::try_piece(std::string piece) {
  if (!tried_.insert(piece).second) return;
  if (std::optional<std::string> statement = learner_.learn(std::move(piece)))
    statements_.push_back(std::move(*statement));
}

// A piece of a text starts or ends with the statement's separator, which the source may lack at its
// own start or end. A record has the statement's size, or ends where the source does.
std::string StatementGuesser::cut_like(std::string_view statement, std::string source,
                                       std::size_t at) {
  if (!loop_.is_text) return source.substr(at, dice_.chance(50) ? statement.size() : source.npos);
  const char first = statement.front();
  const char last = statement.back();
  if (is_name_part(last) || (!is_name_part(first) && dice_.chance(50))) {
    const std::size_t start = source.insert(0, 1, first).rfind(first, at + 1);
    return source.substr(start, source.find(first, start + 1) - start);
  }
  const std::size_t before = source.append(1, last).rfind(last, at);
  const std::size_t start = before == source.npos ? 0 : before + 1;
  return source.substr(start, source.find(last, start) + 1 - start);
}

// The program may compare only words of one size, and then no operand shows the others.
std::string StatementGuesser::reworded(std::string statement) {
  const Piece old = token_around(statement, dice_.chance(50) ? 0 : dice_.below(statement.size()));
  if (!material_.words.empty() && dice_.chance(60))
    return statement.replace(old.at, old.size, dice_.pick(material_.words));
  if (material_.others.empty()) return statement;
  const std::string& other = dice_.pick(material_.others);
  return statement.replace(old.at, old.size,
                           token_around(other, dice_.below(other.size())).of(other));
}

// All are made before any is tried, as that takes the log.
void StatementGuesser::try_operands_in(const std::string& statement) {
  std::string bytes = loop_.with(statement, 1);
  if (runs_.logged(bytes).empty() || runs_.log.count == 0) return;
  picker_.forget_case();
  std::vector<std::string> pieces;
  for (int left = kOperandsTried; left > 0; --left) {
    if (const auto made = substitute(statement, picker_.pick(runs_.log), runs_.log, dice_))
      pieces.push_back(made->splice.applied_to(statement));
  }
  for (std::string& piece : pieces) try_piece(std::move(piece));
}

// In a text it is most often a letter or a digit that stands alone, as a variable does.
Piece StatementGuesser::pick_field(std::string_view statement) {
  if (!loop_.is_text) return {dice_.below(statement.size()), 1};
  for (int left = kTriesForAShortName;; --left) {
    const Piece token = token_around(statement, dice_.below(statement.size()));
    if (left == 0 || (token.size == 1 && is_name_part(statement[token.at]))) return token;
  }
}

// Kept cases differ in the code that they reach, and seldom in their names and values.
std::string StatementGuesser::varied(std::string statement) {
  const Piece field = pick_field(statement);
  const std::string& other = dice_.pick(statements_);
  if (dice_.chance(40))
    edit_text_once(statement, dice_,
                   {statements_, material_.words, statement.size() + kRoomForAnEdit});
  else if (dice_.chance(50))
    statement[field.at] = static_cast<char>(statement[field.at] + (dice_.chance(50) ? 1 : -1));
  else if (loop_.is_text)
    statement.replace(field.at, field.size, pick_field(other).of(other));
  else
    statement[field.at] = other[std::min(field.at, other.size() - 1)];
  return statement;
}

void StatementGuesser::try_pieces_of(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size(); ++at)
    try_piece(cut_like(loop_.statement(), std::string(bytes), at));
}

void StatementGuesser::try_at_random() {
  if (statements_.empty()) return;
  const auto any = [&] { return std::string(dice_.pick(statements_)); };
  for (int left = material_.others.empty() ? 0 : kPiecesTried; left > 0; --left) {
    const std::string& source = dice_.pick(material_.others);
    const std::size_t at = dice_.below(source.size());
    try_piece(cut_like(any(), source, at));
  }
  for (int left = kWordsTried; left > 0; --left) try_piece(reworded(any()));
  for (int left = kStatementsLogged; left > 0; --left) try_operands_in(any());
  for (int left = kVariationsTried; left > 0; --left) try_piece(varied(any()));
}

}  // namespace crosscheck
