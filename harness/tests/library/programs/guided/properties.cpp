// Properties that only a better search than a uniform one can break, and generators that it must
// not break.
#include <climits>
#include <cstring>
#include <filesystem>
#include <set>
#include <thread>

#include "crosscheck/gtest.hpp"
// It needs GoogleTest's header first.
#include <rapidcheck/gtest.h>

#include "harness/core/support/text.hpp"
#include "locks.hpp"

namespace {

namespace gen = rc::gen;
using List = std::vector<int>;
using Limbs = std::vector<std::uint32_t>;
using Bytes = std::vector<std::uint8_t>;
using Entries = std::map<int, int>;

// With no help from a trace.

CROSSCHECK_PROPERTY(Blind, EndOfARange, ()) { RC_ASSERT(*gen::inRange(5, 1'000'003) != 1'000'002); }
CROSSCHECK_PROPERTY(Blind, EndOfAType, (std::int64_t a)) { RC_ASSERT(a != INT64_MIN); }
CROSSCHECK_PROPERTY(Blind, BesideAPowerOfTwo, (std::uint32_t a)) { RC_ASSERT(a != 65'535U); }
CROSSCHECK_PROPERTY(Blind, EqualArguments, (int a, int b)) { RC_ASSERT((a < 1000 || a != b)); }

CROSSCHECK_PROPERTY(Blind, LongRun, (const std::string& text)) {
  RC_ASSERT((text.size() < 40 || text.find(std::string(40, text[0])) == std::string::npos));
}

// Every value of the integer gets its turn, however much there is to learn of the letters.
CROSSCHECK_PROPERTY(Blind, BesideAnAlphabet, (int a)) {
  *gen::container<Bytes>(4, gen::map(gen::inRange(0, 256), [](int n) { return n * 37 % 256; }));
  RC_ASSERT(a != INT_MAX);
}

// A value that the library draws for itself may break a precondition that the case has met.
rc::Gen<char> only_c() {
  return gen::exec([] {
    const char drawn = *gen::element('a', 'b', 'c', 'd');
    RC_PRE(drawn == 'c');
    return drawn;
  });
}

CROSSCHECK_PROPERTY(Blind, LettersWithAPrecondition, ()) {
  RC_ASSERT(*gen::container<std::string>(1, only_c()) != "c");
}

TEST(Holds, AndIsTimedWithAPrecondition) {
  const auto same = [](char letter) { return letter; };
  crosscheck::compare(only_c(), same, {{"same", same}});
}

CROSSCHECK_PROPERTY(Blind, OwnLiteral, (const std::string& text)) {
  static const char* volatile entity = "&thetasym;";
  RC_ASSERT(text.find(entity) == std::string::npos);
}
CROSSCHECK_PROPERTY(Holds, AndGetsNoNameOfAFile, (const std::string& text)) {
  static const char* volatile path = "/etc/motd.d";
  RC_ASSERT(text.find(path) == std::string::npos);
}

CROSSCHECK_PROPERTY(Blind, NameOfAFolder, (const std::string& text)) {
  static const char* volatile folder = "holiday_photos";
  RC_ASSERT(text != folder);
}

CROSSCHECK_PROPERTY(Blind, PastTheUsualSize, (const List& a)) { RC_ASSERT(a.size() < 256U); }

CROSSCHECK_PROPERTY(Blind, AtADistanceFromAnEnd, (std::int64_t a)) {
  RC_ASSERT((a < INT64_MIN + 3000 || a > INT64_MIN + 50'000));
}

template <class Text>
bool has_fibonacci_word(const Text& text) {
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    Text word;
    for (const char which : std::string_view("0100101001001")) word += text[at + which - '0'];
    if (word[0] != word[1] && text.compare(at, word.size(), word) == 0) return true;
  }
  return false;
}

// Both have the same two letters, and no run of either.
CROSSCHECK_PROPERTY(Blind, TwoLetters, (const std::string& a, const std::string& b)) {
  const auto has_pattern = [&](const std::string& text) {
    std::string pattern = "xyyxyxxy";
    for (char& letter : pattern) letter = a[letter - 'x'];
    return text.find(pattern) != std::string::npos;
  };
  RC_ASSERT(!(a.size() > 1 && a[0] != a[1] && has_pattern(a) && has_pattern(b)));
}

CROSSCHECK_PROPERTY(Blind, TwoPickedLetters, ()) {
  const auto text = *gen::container<std::string>(gen::elementOf(std::string("abcdefghijklmnop")));
  RC_ASSERT(!has_fibonacci_word(text));
}
CROSSCHECK_PROPERTY(Blind, TwoPairs, (const std::vector<std::pair<int, int>>& pairs)) {
  std::u32string firsts;
  for (const auto& pair : pairs)
    firsts +=
        static_cast<char32_t>(1 + std::find(pairs.begin(), pairs.end(), pair) - pairs.begin());
  RC_ASSERT(!has_fibonacci_word(firsts));
}
CROSSCHECK_PROPERTY(Blind, TwoWideLetters, (const std::wstring& text)) {
  RC_ASSERT(!has_fibonacci_word(text));
}

CROSSCHECK_PROPERTY(Blind, ByteOrderMark, (const std::string& text)) {
  RC_ASSERT(text.rfind("\ufeff", 0) != 0U);
}

CROSSCHECK_PROPERTY(Blind, SurrogatePair, (const std::u16string& text)) {
  RC_ASSERT(text.find(u"\U0001f600") == std::u16string::npos);
}

CROSSCHECK_PROPERTY(Blind, LastCodePoint, (char32_t code)) {
  RC_ASSERT(std::uint32_t{code} != 0x10ffffU);
}

CROSSCHECK_PROPERTY(Blind, NearTheEndOfAWideInteger, (__uint128_t a)) {
  RC_ASSERT((~a < 3000U || ~a > 50'000U));
}

CROSSCHECK_PROPERTY(Blind, WellFormedUtf8, (const std::string& text)) {
  RC_ASSERT(!(crosscheck::is_utf8(text) && text.find("\xf4\x8f\xbf\xbf") != std::string::npos));
}

CROSSCHECK_PROPERTY(Blind, EncodedSurrogate, (const Bytes& bytes)) {
  const std::string text(bytes.begin(), bytes.end());
  RC_ASSERT(text.find("\xed\xbf\xbf") == std::string::npos);
}

// Stock RapidCheck's seed decides this, and linking crosscheck must not change it.
RC_GTEST_PROP(Stock, Draws, (const List& a, const std::string& text, double real)) {
  const int number = *gen::inRange(0, 1000);
  std::cout << "drew " << rc::toString(std::tuple(a, text, real, number)) << "\n";
}

// With one.

CROSSCHECK_PROPERTY(Guided, Item, (const List& a)) { RC_ASSERT(!has_magic_item(a)); }
CROSSCHECK_PROPERTY(Guided, Sum, ()) {
  RC_ASSERT(!has_exact_sum(*gen::container<List>(gen::inRange(1, 1001))));
}
CROSSCHECK_PROPERTY(Guided, Entry, (const Entries& entries)) {
  RC_ASSERT(!has_magic_entry(entries));
}
CROSSCHECK_PROPERTY(Guided, Struct, ()) {
  const Order order = *gen::build<Order>(gen::set(&Order::quantity, gen::positive<int>()),
                                         gen::set(&Order::price), gen::set(&Order::code));
  RC_ASSERT(!is_magic_order(order));
}
CROSSCHECK_PROPERTY(Guided, Keyword, (const std::string& word)) { RC_ASSERT(!is_keyword(word)); }
CROSSCHECK_PROPERTY(Guided, KeywordOfARange, ()) {
  RC_ASSERT(!is_keyword(*gen::container<std::string>(gen::inRange('a', '{'))));
}
CROSSCHECK_PROPERTY(Guided, KeywordOfAnAlphabet, ()) {
  const std::string alphabet = "qwertyuiopasdfghjklzxcvbnm";
  RC_ASSERT(!is_keyword(*gen::container<std::string>(gen::elementOf(alphabet))));
}
CROSSCHECK_PROPERTY(Guided, Memory, (const std::vector<std::uint8_t>& bytes)) {
  RC_ASSERT(!has_header(bytes));
}
CROSSCHECK_PROPERTY(Guided, Directive, (const std::string& text)) {
  RC_ASSERT(!has_directive(text));
}
CROSSCHECK_PROPERTY(Guided, Carries, (const Limbs& a, const Limbs& b)) {
  RC_ASSERT(!carries_far(a, b));
}
CROSSCHECK_PROPERTY(Guided, CaseOfASwitch, (std::int32_t tag)) {
  RC_ASSERT(meaning_of_tag(tag) != -8006);
}
CROSSCHECK_PROPERTY(Guided, Real, (double value)) { RC_ASSERT(!is_magic_real(value)); }

CROSSCHECK_PROPERTY(Text, BehindABinarySeal, (const Bytes& frame)) {
  RC_ASSERT(!is_sealed_command(frame));
}
CROSSCHECK_PROPERTY(Text, BehindAMaskedSeal, (const Bytes& frame)) {
  RC_ASSERT(!is_masked_command(frame));
}
CROSSCHECK_PROPERTY(Text, BehindTwoSeals, (const Bytes& frame)) {
  RC_ASSERT(!is_twice_sealed_command(frame));
}
CROSSCHECK_PROPERTY(Text, BehindAVarintSeal, (const Bytes& frame)) {
  RC_ASSERT(!is_command_with_a_varint(frame));
}
CROSSCHECK_PROPERTY(Text, BesideItsSeal, (const Bytes& frame, std::uint32_t seal)) {
  RC_ASSERT(!is_command_beside(frame, seal));
}
CROSSCHECK_PROPERTY(Text, BesideANarrowSeal,
                    (std::uint16_t sum, std::uint8_t kind, const Bytes& frame)) {
  RC_ASSERT(!is_command_of_a_kind(sum, kind, frame));
}
CROSSCHECK_PROPERTY(Text, CrashesBesideItsSeal, (const Bytes& frame, std::uint32_t seal)) {
  if (is_command_beside(frame, seal)) std::abort();
}
CROSSCHECK_PROPERTY(Text, BehindAWrittenSeal, (const std::string& line)) {
  RC_ASSERT(!is_sealed_sentence(line));
}
CROSSCHECK_PROPERTY(Text, BehindASum, (const Bytes& header)) {
  RC_ASSERT(!is_balanced_header(header));
}
CROSSCHECK_PROPERTY(Text, BehindAFoldedHash, (const Bytes& frame)) {
  RC_ASSERT(!is_folded_command(frame));
}
CROSSCHECK_PROPERTY(Text, BehindACrcOfItself, (const Bytes& frame)) {
  RC_ASSERT(!is_checked_request(frame));
}
CROSSCHECK_PROPERTY(Text, BehindALongLoop, (const Bytes& frame)) {
  RC_ASSERT(!is_slowly_sealed(frame));
}
CROSSCHECK_PROPERTY(Text, ComparedVarints, (const Bytes& message)) {
  RC_ASSERT(!has_magic_field(message));
}
CROSSCHECK_PROPERTY(Text, ComparedNegative, (const std::string& text)) {
  RC_ASSERT(!has_magic_offset(text));
}
// A long text fails at once, and no failing one lies between that and the keyword.
CROSSCHECK_PROPERTY(Shrinks, ToAnotherShape, (const std::string& text)) {
  RC_ASSERT((!is_keyword(text) && text.size() < 16));
}
// Once it has failed, a text of many letters crashes it. Only a restart makes one.
CROSSCHECK_PROPERTY(Shrinks, BesideAnotherBug, (const std::string& text)) {
  if (std::set(text.begin(), text.end()).size() > 16 && std::filesystem::exists("failed")) {
    std::filesystem::create_directory("crashed");
    std::abort();
  }
  if (is_keyword(text)) std::filesystem::create_directory("failed");
  RC_ASSERT(!is_keyword(text));
}
CROSSCHECK_PROPERTY(Text, BehindLengths, (const Bytes& file)) {
  RC_ASSERT(!has_third_record(file));
}
CROSSCHECK_PROPERTY(Text, ComparedDecimal, (const std::string& text)) {
  RC_ASSERT(!has_magic_decimal(text));
}
CROSSCHECK_PROPERTY(Text, InAnyCase, (const std::string& word)) {
  RC_ASSERT(!is_shouted_keyword(word));
}
CROSSCHECK_PROPERTY(Text, Searched, (const std::string& text)) { RC_ASSERT(!has_comment(text)); }
CROSSCHECK_PROPERTY(Text, SpeltInALoop, (const std::string& text)) {
  RC_ASSERT(!is_spelt_in_a_loop(text));
}
CROSSCHECK_PROPERTY(Text, HashedWord, (const std::string& word)) {
  RC_ASSERT(!names_a_hashed_word(word));
}
CROSSCHECK_PROPERTY(Text, Scanned, (const std::string& text)) { RC_ASSERT(!is_scanned(text)); }
CROSSCHECK_PROPERTY(Text, ScannedWithNoSeparator, (const std::string& text)) {
  RC_ASSERT(!is_scanned_with_no_separator(text));
}
CROSSCHECK_PROPERTY(Text, LateCaseOfASwitch, (const Bytes& header)) {
  std::int32_t tag = 0;
  if (header.size() >= sizeof tag) std::memcpy(&tag, header.data(), sizeof tag);
  RC_ASSERT(meaning_of_tag(tag) != 64'005);
}
CROSSCHECK_PROPERTY(Text, OfARange, ()) {
  RC_ASSERT(!is_spelt_in_a_loop(*gen::container<std::string>(gen::inRange(' ', '~'))));
}
CROSSCHECK_PROPERTY(Text, OfSeveralGenerators, ()) {
  const auto letter = gen::oneOf(gen::inRange('0', ':'), gen::elementOf(std::string("+-st")));
  RC_ASSERT(!has_magic_offset(
      std::get<1>(*gen::tuple(gen::arbitrary<bool>(), gen::container<std::string>(letter)))));
}
CROSSCHECK_PROPERTY(Text, OfAFixedLength, ()) {
  RC_ASSERT(!has_magic_decimal(
      *gen::container<std::string>(11, gen::elementOf(std::string("9876543210")))));
}
CROSSCHECK_PROPERTY(Text, SealedInARange, ()) {
  RC_ASSERT(!is_sealed_command(*gen::container<Bytes>(gen::inRange(0, 256))));
}
CROSSCHECK_PROPERTY(Shrinks, DigitsOfARange, ()) {
  RC_ASSERT(width_in(*gen::container<std::string>(gen::inRange('0', 'z'))) < 256U);
}
CROSSCHECK_PROPERTY(Shrinks, DigitsOfAnAlphabet, ()) {
  const auto text = *gen::container<std::string>(gen::elementOf(std::string("0123456789")));
  RC_ASSERT((text.size() != 4 || text < "1789"));
}
CROSSCHECK_PROPERTY(Text, OfAPattern, ()) {
  RC_ASSERT(!has_magic_decimal(*crosscheck::matching("[-+0-9]{0,20}")));
}
CROSSCHECK_PROPERTY(Text, OfStandardBytes, (const std::vector<std::byte>& given)) {
  Bytes frame(given.size());
  std::transform(given.begin(), given.end(), frame.begin(), std::to_integer<std::uint8_t>);
  RC_ASSERT(!is_sealed_command(frame));
}
// These five compare outside the instrumented code.
CROSSCHECK_PROPERTY(Text, LongPayload, (const Bytes& frame)) {
  RC_ASSERT(payload_size_of(frame) < 256U);
}
CROSSCHECK_PROPERTY(Text, ManyRecords, (const std::string& text)) {
  RC_ASSERT(records_in(text) < 256U);
}
CROSSCHECK_PROPERTY(Text, BoundaryInBytes, (const Bytes& header)) {
  RC_ASSERT(count_in(header) != 0x7fff'ffffU);
}
CROSSCHECK_PROPERTY(Text, BoundaryInDigits, (const std::string& text)) {
  RC_ASSERT(width_in(text) != 32'768U);
}
CROSSCHECK_PROPERTY(Text, BoundaryInHexadecimal, (const std::string& text)) {
  RC_ASSERT(code_in(text) != 0x7ff'ffff'ffffU);
}
CROSSCHECK_PROPERTY(Text, BoundaryInAWideString, (const std::u16string& text)) {
  RC_ASSERT(width_in({text.begin(), text.end()}) != 131'072U);
}
CROSSCHECK_PROPERTY(Text, StatementsInOrder, (const std::string& script)) {
  RC_ASSERT(initials_of_script(script).find("osrc") == std::string::npos);
}

// Others may come between them.
bool has_six_in_order(const std::string& initials) {
  const std::string wanted = "owswrc";
  std::size_t met = 0;
  for (const char one : initials) met += met < wanted.size() && one == wanted[met] ? 1 : 0;
  return met == wanted.size();
}
CROSSCHECK_PROPERTY(Text, WordsInOrder, (const std::string& script)) {
  RC_ASSERT(!has_six_in_order(initials_of_words(script)));
}
CROSSCHECK_PROPERTY(Text, FieldsInOrder, (const std::string& query)) {
  RC_ASSERT(!has_six_in_order(initials_of_fields(query)));
}
CROSSCHECK_PROPERTY(Text, ListInOrder, (const std::string& list)) {
  RC_ASSERT(!has_six_in_order(initials_of_list(list)));
}
CROSSCHECK_PROPERTY(Text, RecordsInOrder, (const std::vector<std::uint8_t>& file)) {
  RC_ASSERT(!has_six_in_order(initials_of_records(file)));
}

CROSSCHECK_PROPERTY(Text, NestedInOrder, (const std::string& text)) {
  RC_ASSERT(paths_in_tree(text).find("snla") == std::string::npos);
}
CROSSCHECK_PROPERTY(Text, ComparedProduct, (const std::string& text)) {
  RC_ASSERT(!has_magic_area(text));
}

struct Press : rc::state::Command<int, List> {
  int key = *gen::inRange(0, 10);
  void run(const int& /*model*/, List& keys) const override {
    keys.push_back(key);
    RC_ASSERT(!opens_by_steps(keys));
  }
  void show(std::ostream& out) const override { out << key; }
};

CROSSCHECK_PROPERTY(Guided, Commands, ()) {
  List keys;
  rc::state::check(0, keys, rc::state::gen::execOneOfWithArgs<Press>());
}

// These hold.

TEST(Defaults, CountsItsCases) {
  int cases = 0;
  CROSSCHECK([&](const List& a) {
    ++cases;
    RC_ASSERT((!has_magic_item(a) || a.size() > 2));
  });
  EXPECT_EQ(cases, 100);
}
TEST(Defaults, HasACount) {
  CROSSCHECK([](int a) { RC_ASSERT(a / 2 <= INT_MAX / 2); }, crosscheck::cases(100));
}
CROSSCHECK_PROPERTY(Defaults, DrawsNothing, ()) { RC_ASSERT(!is_keyword("break")); }

struct Tree {
  std::vector<Tree> children;
};

// It ends only by chance, and never if every choice is the first.
rc::Gen<Tree> trees() {
  return gen::oneOf(gen::construct<Tree>(gen::container<std::vector<Tree>>(2, gen::lazy(trees))),
                    gen::just(Tree()), gen::just(Tree()), gen::just(Tree()));
}

CROSSCHECK_PROPERTY(Holds, EveryValueIsTheGenerators, ()) {
  const int even = *gen::map(gen::inRange(10, 500), [](int half) { return 2 * half; });
  const auto [most, list] = *gen::mapcat(gen::inRange(1, 50), [](int n) {
    return gen::pair(gen::just(n), gen::container<List>(n, gen::inRange(0, n)));
  });
  const int odd = *gen::suchThat<int>([](int value) { return value % 2 != 0; });
  const int narrow = *gen::resize(25, gen::arbitrary<int>());
  const List few = *gen::resize(3, gen::unique<List>(gen::arbitrary<int>()));
  const std::string text = *gen::arbitrary<std::string>() + *gen::character<char>();
  RC_ASSERT((even % 2 == 0 && even >= 20 && even < 1000 && odd % 2 != 0));
  RC_ASSERT(static_cast<int>(list.size()) == most);
  RC_ASSERT(*std::max_element(list.begin(), list.end()) < most);
  RC_ASSERT((narrow >= -128 && narrow < 128 && few.size() <= 3));
  RC_ASSERT(text.find('\0') == std::string::npos);
  RC_ASSERT(std::isfinite(*gen::arbitrary<double>()));
  RC_ASSERT((*trees()).children.size() % 2 == 0U);
  has_exact_sum(list);
  is_keyword(text);
}

// The code asks for other letters than it can have.
CROSSCHECK_PROPERTY(Holds, EveryLetterIsTheGenerators, ()) {
  const std::string alphabet = *gen::element<std::string>("continu", "every scd", "e");
  const auto text = *gen::container<std::string>(gen::elementOf(alphabet));
  const auto fixed = *gen::container<Bytes>(
      6, gen::suchThat(gen::inRange(0, 256), [](int byte) { return byte % 2 == 0; }));
  RC_ASSERT(text.find_first_not_of(alphabet) == std::string::npos);
  RC_ASSERT((fixed.size() == 6 &&
             std::none_of(fixed.begin(), fixed.end(), [](int byte) { return byte % 2 != 0; })));
  RC_ASSERT((!is_keyword(text) && !is_spelt_in_a_loop(text) && !has_header(fixed)));
}

CROSSCHECK_PROPERTY(Holds, NarrowIntegers, (std::int8_t a, wchar_t b, long double c)) {
  RC_ASSERT(std::isfinite(c + a + b));
}

CROSSCHECK_PROPERTY(Holds, WideStringsHaveNoZero,
                    (const std::wstring& a, const std::vector<std::u16string>& b)) {
  RC_ASSERT(a.find(L'\0') == a.npos);
  for (const std::u16string& text : b) RC_ASSERT(text.find(u'\0') == text.npos);
}

CROSSCHECK_PROPERTY(Holds, WithAPrecondition, (int a, int b)) {
  RC_PRE(a != b && a != 0 && b != 0);
}

CROSSCHECK_PROPERTY(Large, Hangs, (const List& a)) {
  for (volatile bool stuck = a.size() > 128; stuck;) continue;
}

CROSSCHECK_PROPERTY(Large, FillsTheMemory, (const List& a)) {
  for (std::vector<List> all; a.size() > 128;) all.emplace_back(100'000, 1);
}

CROSSCHECK_PROPERTY(Holds, ButItsGeneratorAbortsAtALargeSize, ()) {
  *gen::withSize([](int size) {
    return size > 100 ? std::abort(), gen::just(List()) : gen::arbitrary<List>();
  });
}

CROSSCHECK_PROPERTY(Holds, ButItsGeneratorKnowsNoLargeSize, ()) {
  *gen::withSize([](int size) { return gen::just(List(101).at(size)); });
}

CROSSCHECK_PROPERTY(Holds, ButItsGeneratorCountsBytes, ()) {
  std::uint8_t next = 0;
  RC_ASSERT((*gen::container<Bytes>(3, gen::exec([&] { return next++; })) == Bytes{0, 1, 2}));
}

CROSSCHECK_PROPERTY(Holds, ButItsGeneratorKeepsItsValues, ()) {
  std::size_t made = 0;
  const List list =
      *gen::container<List>(gen::map(gen::arbitrary<int>(), [&](int n) { return ++made, n; }));
  RC_ASSERT(made == list.size());
}

CROSSCHECK_PROPERTY(Holds, WithThreads, (const List& a)) {
  std::thread other([&] { has_exact_sum(a); });
  has_magic_item(a);
  other.join();
}

CROSSCHECK_PROPERTY(Holds, AndShowsADraw, ()) {
  const auto value = *gen::resize(100, gen::arbitrary<std::uint64_t>());
  RC_TAG(std::to_string(value));
}

// Our own generators are steered as any other is.

CROSSCHECK_PROPERTY(Own, Any, ()) { RC_ASSERT(!has_magic_item(*crosscheck::any<List>())); }
CROSSCHECK_PROPERTY(Own, Utf8, ()) { RC_ASSERT(!is_keyword(*crosscheck::utf8())); }
CROSSCHECK_PROPERTY(Own, Matching, ()) {
  RC_ASSERT(!is_keyword(*crosscheck::matching("[a-z]{0,12}")));
}

CROSSCHECK_PROPERTY(Own, Reals, ()) { RC_ASSERT(!is_magic_real(*crosscheck::reals(-1e9, 1e9))); }

// Shrinking and saving.

CROSSCHECK_PROPERTY(Shrinks, AndMarksWhatDoesNotMatter, (const List& noise, int a, bool flag)) {
  static_cast<void>(noise);
  RC_ASSERT((a < 50 || !flag));
}

CROSSCHECK_PROPERTY(Shrinks, ThroughMapcat, ()) {
  const List list = *gen::mapcat(
      gen::inRange(1, 101), [](int n) { return gen::container<List>(n, gen::inRange(0, 1001)); });
  RC_ASSERT(*std::max_element(list.begin(), list.end()) < 900);
}

CROSSCHECK_PROPERTY(Shrinks, EachDigit, (unsigned n)) {
  RC_ASSERT((n < 1000 || n / 10 % 100 != 0 || n % 10 == 0));
}

CROSSCHECK_PROPERTY(Shrinks, ToOtherDigits, (unsigned n)) {
  RC_ASSERT((n < 3600 || n / 60 % 60 != 0 || n % 60 < 10));
}

CROSSCHECK_PROPERTY(Shrinks, ToALoneSmallValue, (std::uint32_t n)) {
  RC_ASSERT((n != 2777U && n != UINT32_MAX));
}

// Neither side can fall alone, nor two of them by the same amount.
CROSSCHECK_PROPERTY(Shrinks, SeveralNumbersAtOnce, ()) {
  const int a = *gen::inRange(1, 40);
  const int b = *gen::inRange(1, 40);
  const int c = *gen::inRange(1, 40);
  RC_ASSERT(a * a + b * b != c * c);
}

// A round has one draw or three.
CROSSCHECK_PROPERTY(Shrinks, RoundsOfALoop, ()) {
  int high = 0;
  for (int left = *gen::inRange(0, 60).as("rounds"); left > 0; --left) {
    if (*gen::inRange(0, 2) == 1)
      high += *gen::inRange(0, 100) + *gen::inRange(0, 100) > 190 ? 1 : 0;
  }
  RC_ASSERT(high == 0);
}

CROSSCHECK_PROPERTY(Shrinks, LettersByTheirClasses, (const std::string& text)) {
  const auto has = [&](int (*is_one)(int)) {
    return std::any_of(text.begin(), text.end(), [&](char c) { return is_one(c & 0xff) != 0; });
  };
  RC_ASSERT(!(has(std::isdigit) && has(std::isupper) && has(std::ispunct)));
}

CROSSCHECK_PROPERTY(Shrinks, DigitsAsOneNumber, (const std::string& text)) {
  RC_ASSERT(width_in(text) < 256U);
}

CROSSCHECK_PROPERTY(Shrinks, NestedLists, (const std::vector<List>& lists)) {
  std::size_t items = 0;
  for (const List& list : lists) items += list.size();
  RC_ASSERT(items < 4U);
}

// The only way down is its generator's own.
CROSSCHECK_PROPERTY(Shrinks, ByItsOwnShrinks, ()) {
  RC_ASSERT(*gen::shrink(gen::just(1000), [](int from) { return rc::seq::range(0, from); }) < 7);
}

// A saved case holds what no search without it would come near.
CROSSCHECK_PROPERTY(Mutates, SavedCases, ()) {
  const List a = *gen::arbitrary<List>().as("a");
  const bool has_key = std::count(a.begin(), a.end(), 123'456'789) > 0;
  RC_ASSERT((!has_key || a.size() == 1));
}

TEST(Variants, AreEachCaughtInACampaign) {
  crosscheck::agree(gen::arbitrary<List>(), [](const List&) { return false; },
                    {{"right", [](const List&) { return false; }},
                     {"early", [](const List& a) { return !a.empty(); }},
                     {"late", has_magic_item}});
}

}  // namespace
