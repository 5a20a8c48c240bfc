// agree() over many types and signatures. A variant whose name starts with "right" must pass, and
// any other must fail. It is built as C++17 and as C++20.
#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <cstring>
#include <numeric>
#include <queue>
#include <unordered_map>
#include <unordered_set>
#if __cplusplus >= 202002L
#include <span>
#endif

#include "crosscheck/gtest.hpp"

namespace {

using boost::multiprecision::cpp_int;
using crosscheck::agree;
using List = std::vector<int>;

rc::Gen<int> digits() { return rc::gen::inRange(0, 10); }

TEST(Answers, KeepTheirOwnTypes) {
  agree(digits(), [](int x) { return x / 2; },
        {{"real", [](int x) { return x / 2.0; }},
         {"wraps", [](int x) { return x / 2 + (std::int64_t{1} << 32); }},
         {"right-big", [](int x) { return cpp_int(x / 2); }},
         {"right-optional", [](int x) { return std::optional<long>(x / 2); }}});
  agree(digits(), [](int x) { return x - 1; },
        {{"unsigned", [](int x) { return static_cast<std::size_t>(x) - 1; }}});
  agree(digits(), [](int x) { return INT64_MAX - x; },
        {{"rounded", [](int x) { return static_cast<double>(INT64_MAX - x); }}});
  agree(digits(), [](int x) { return List(x, 1); },
        {{"right-deque", [](int x) { return std::deque<long>(x, 1); }},
         {"halves", [](int x) { return std::vector<double>(x, 1.5); }}});
}

struct Summary {
  double mean;
  int count;
  bool operator==(const Summary& other) const { return mean == other.mean && count == other.count; }
};

// Its == would be that of its conversion.
struct Outcome {
  int value;
  operator bool() const { return true; }
};

TEST(Answers, HideNoMember) {
  agree(digits(),
        [](int n) {
          return Summary{NAN, n};
        },
        {{"right",
          [](int n) {
            return Summary{-NAN, n};
          }},
         {"miscounts", [](int n) {
            return Summary{NAN, std::max(n, 1)};
          }}});
  agree(digits(), [](int n) { return Outcome{n}; }, {{"converts", [](int) { return Outcome{0}; }}});
}

TEST(Answers, IgnoreTheOrderOfHashing) {
  using Shares = std::unordered_map<int, double>;
  const auto shares = [](double step, bool downwards) {
    return [=](int n) {
      Shares all;
      for (int i = 0; i < n; ++i)
        all[downwards ? n - 1 - i : i] = (downwards ? n - 1 - i : i) * step;
      return all;
    };
  };
  agree(digits(), shares(0.1, false),
        {{"right", shares(0.1 + 1e-12, true)}, {"drifts", shares(0.2, true)}},
        crosscheck::within(1e-9));
  using Bag = std::unordered_multiset<int>;
  agree(digits(),
        [](int) {
          return Bag{1, 1, 2};
        },
        {{"recounts",
          [](int) {
            return Bag{1, 2, 2};
          }},
         {"right-sorted", [](int) {
            return List{2, 1, 1};
          }}});
}

struct Node {
  int key;
  std::unique_ptr<Node> next;
};

std::unique_ptr<Node> chain(int length) {
  std::unique_ptr<Node> head;
  for (int key = 1; key <= length; ++key) head = std::make_unique<Node>(Node{key, std::move(head)});
  return head;
}

TEST(Answers, AreWhatTheyPointTo) {
  const auto broken = [](int length) {
    auto head = chain(length);
    if (length > 1) head->next->key = 0;
    return head;
  };
  agree(digits(), chain, {{"right", chain}, {"broken", broken}});
  agree(rc::gen::just(8000), chain, {{"right", chain}}, crosscheck::cases(1));
}

TEST(Answers, MayPointIntoTheirArguments) {
  agree([](const List& a) { return std::max_element(a.begin(), a.end()); },
        {{"right",
          [](const List& a) {
            return a.data() + (std::max_element(a.begin(), a.end()) - a.begin());
          }},
         {"last",
          [](const List& a) { return std::max_element(a.begin(), a.end(), std::less_equal()); }}});
}

const char* in_buffer(int number) {
  static std::array<char, 16> buffer;
  std::snprintf(buffer.data(), buffer.size(), "%d", number);
  return buffer.data();
}

TEST(Answers, OutliveASharedBuffer) {
  agree(digits(), in_buffer,
        {{"right", in_buffer}, {"negates", [](int x) { return in_buffer(-x); }}});
}

struct Token {
  std::string_view text;
  bool operator==(const Token& other) const { return text == other.text; }
};

class Name {
 public:
  explicit Name(std::string text) : text_(std::move(text)) {}
  void add(char letter) { text_ += letter; }
  bool operator==(const Name& other) const { return text_ == other.text_; }

 private:
  std::string text_;
};

TEST(Answers, OutliveASharedBufferThoughTheyHaveAnEquality) {
  const auto token = [](int step) { return [=](int x) { return Token{in_buffer(x + step)}; }; };
  agree(digits(), token(10), {{"right", token(10)}, {"next", token(11)}});
  static Name shared("");
  const auto name = [](const char* text) {
    return [=](int) -> const Name& { return shared = Name(text); };
  };
  agree(digits(), name("a"), {{"right", name("a")}, {"other", name("b")}});
  agree(digits(), [](int) { return L"abc"; }, {{"wide", [](int) { return L"abd"; }}});
}

class Matrix {
 public:
  Matrix(int rows, double item) : rows_(rows), items_(6, item) {}
  auto begin() { return items_.begin(); }
  auto end() { return items_.end(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }
  bool operator==(const Matrix& other) const {
    return rows_ == other.rows_ && items_ == other.items_;
  }

 private:
  int rows_;
  std::vector<double> items_;
};

TEST(Tolerances, HideNothingButItems) {
  agree(
      digits(), [](int) { return Matrix(2, 0.3); },
      {{"right", [](int) { return Matrix(2, 0.1 + 0.2); }},
       {"turned", [](int) { return Matrix(3, 0.1 + 0.2); }}},
      crosscheck::ulps(4));
}

TEST(Tolerances, AreFour) {
  const auto times = [](double factor) { return [=](double x) { return x * factor; }; };
  const auto small = crosscheck::reals(1e-12, 1e-9);
  agree(small, times(1), {{"right-zero", times(0)}}, crosscheck::absolute(1e-9));
  agree(small, times(1), {{"zero", times(0)}, {"right", times(1 + 1e-7)}},
        crosscheck::relative(1e-6));
  agree(small, times(1),
        {{"right-next", [](double x) { return std::nextafter(x, 1); }},
         {"right-float", [](double x) { return static_cast<float>(x); }},
         {"far", times(1 + 1e-15)}},
        crosscheck::ulps(1));
  agree(crosscheck::reals(0, 1e9), times(1),
        {{"right-either", [](double x) { return x * (1 + 1e-7) + 1e-12; }}}, crosscheck::cases(300),
        crosscheck::relative(1e-6), crosscheck::absolute(1e-9));
}

void sorts(List& list) { std::sort(list.begin(), list.end()); }

TEST(Arguments, ArePartOfTheAnswer) {
  agree(sorts, {{"right", [](List& list) { std::stable_sort(list.begin(), list.end()); }},
                {"right-generic", [](auto& list) { sorts(list); }},
                {"idle", [](List&) {}},
                {"copies", [](List list) { sorts(list); }}});
  agree([](const List& list) { return list.size(); },
        {{"spoils", [](List& list) { return sorts(list), list.size(); }}});
}

TEST(Arguments, AreComparedAfterAnException) {
  const auto appends = [](bool checks_first) {
    return [=](List& list, int item) {
      if (!checks_first || item >= 0) list.push_back(item);
      if (item < 0) throw std::domain_error("negative");
    };
  };
  agree(appends(true), {{"right", appends(true)}, {"hasty", appends(false)}});
  const auto stops = [](int letters) {
    return [=](const char*& at) {
      if (*at == 'a') return;
      at += letters;
      throw std::domain_error("no a");
    };
  };
  agree(crosscheck::matching("[ab]c"), stops(0), {{"right", stops(0)}, {"past", stops(1)}});
}

TEST(Arguments, AreNeverShared) {
  using Handle = std::shared_ptr<List>;
  const auto in_place = [](const Handle& list) { return sorts(*list), *list; };
  const auto idle = [](const Handle& list) { return *list; };
  agree(rc::gen::makeShared<List>(rc::gen::arbitrary<List>()), in_place,
        {{"right", in_place}, {"idle", idle}});
  agree(rc::gen::just(std::make_shared<List>(List{2, 1})), in_place,
        {{"right", in_place}, {"idle", idle}});
}

// A copy shares its items, and nothing shows that.
class Handle {
 public:
  explicit Handle(List items) : items_(std::make_shared<List>(std::move(items))) {}
  List& items() const { return *items_; }

 private:
  std::shared_ptr<List> items_;
};

TEST(Arguments, AreMadeAfreshIfTheyAreOpaque) {
  const auto in_place = [](const Handle& handle) { return sorts(handle.items()), handle.items(); };
  agree(rc::gen::construct<Handle, List>(), in_place,
        {{"right", in_place}, {"idle", [](const Handle& handle) { return handle.items(); }}});
}

struct ShownHandle : Handle {
  using Handle::Handle;
  friend std::ostream& operator<<(std::ostream& out, const ShownHandle& handle) {
    return out << "first " << handle.items().front();
  }
};

TEST(Arguments, AreRefusedIfACallChangesTheGeneratorsOwn) {
  const auto in_place = [](const Handle& handle) { return sorts(handle.items()), handle.items(); };
  const auto idle = [](const Handle& handle) { return handle.items(); };
  agree(rc::gen::just(ShownHandle({2, 1})), in_place, {{"idle", idle}});
  agree(rc::gen::just(ShownHandle({2, 1})), idle, {{"right", idle}});
}

TEST(Arguments, AreComparedUnderAGenericFunction) {
  const auto adds = [](char letter) { return [=](auto&& name) { name.add(letter); }; };
  agree(rc::gen::construct<Name, std::string>(), adds('x'),
        {{"right", adds('x')}, {"other", adds('y')}});
  const auto size = [](auto& handle) { return handle.items().size(); };
  agree(rc::gen::construct<Handle, List>(), size, {{"right", size}});
}

struct Page {
  int used;
  std::uint8_t bytes[4096];  // NOLINT(modernize-avoid-c-arrays)
};

TEST(Arguments, MayBeLarge) {
  agree([](const Page& page) { return page.bytes[4000]; },
        {{"zero", [](const Page&) { return 0; }}});
}

int length_of(std::unique_ptr<Node> head) {
  return head == nullptr ? 0 : 1 + length_of(std::move(head->next));
}

TEST(Arguments, MayBeMoveOnly) {
  agree(length_of, {{"right", length_of}, {"short", [](std::unique_ptr<Node> head) {
                                             return std::min(2, length_of(std::move(head)));
                                           }}});
}

enum class Side : std::int16_t { Buy = -1, Sell = 404 };
struct Order {
  Side side;
  std::optional<std::string> note;
  std::variant<int, std::vector<double>> price;
  std::array<std::uint8_t, 2> flags;
  short levels[2];  // NOLINT(modernize-avoid-c-arrays)
  cpp_int id;
  std::map<char, bool> marks;
};

TEST(Arguments, MayBePlainStructs) {
  const auto is_odd = [](const Order& order, bool) {
    return order.side == Side::Sell && order.note && order.price.index() == 1 &&
           order.levels[1] > 0 && order.id > UINT64_MAX;
  };
  agree([](const Order&, bool) { return false; }, {{"odd", is_odd}}, crosscheck::cases(2000));
}

std::size_t find_plainly(std::string_view text, std::string_view word) { return text.find(word); }

TEST(Views, EndWhereTheirItemsDo) {
  const auto reads_on = [](std::string_view text, std::string_view word) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      std::size_t k = 0;
      while (k < word.size() && *(text.data() + at + k) == word[k]) ++k;
      if (k == word.size()) return at;
    }
    return std::string_view::npos;
  };
  const auto by_c = [](const char* text, const char* word) {
    const char* found = std::strstr(text, word);
    return found == nullptr ? std::string_view::npos : static_cast<std::size_t>(found - text);
  };
  agree(rc::gen::tuple(crosscheck::matching("[ab]{0,200}"), crosscheck::matching("[ab]{1,8}")),
        find_plainly, {{"right", by_c}, {"reads-on", reads_on}});
}

TEST(Views, MayBeCursorsOrHaveWideCharacters) {
  const auto skips = [](int letters) { return [=](const char*& at) { at += letters; }; };
  agree(crosscheck::matching("ab"), skips(1), {{"right", skips(1)}, {"stays", skips(0)}});
  agree(rc::gen::just(std::wstring(L"ab")), [](const std::wstring& text) { return text.size(); },
        {{"right", [](const wchar_t* text) { return std::wcslen(text); }}});
  const auto find = [](std::string_view text, char letter) -> const void* {
    return std::memchr(text.data(), letter, text.size());
  };
  agree(find, {{"right", find}});
}

TEST(Views, KeepTheirTerminator) {
  const auto shouts = [](std::size_t more) {
    return [=](char* text) { std::fill_n(text, std::strlen(text) + more, '!'); };
  };
  agree(crosscheck::matching("a*"), shouts(0), {{"right", shouts(0)}, {"endless", shouts(1)}});
}

TEST(Views, LieAtEveryAlignment) {
  const auto is_aligned = [](const int* items) {
    return reinterpret_cast<std::uintptr_t>(items) % 16 == 0;
  };
  const auto fours = rc::gen::container<List>(4, digits());
  agree(fours, [](const List&) { return true; }, {{"aligned", is_aligned}});
}

TEST(Views, AreNotWrittenPast) {
  const auto sized = rc::gen::map(rc::gen::arbitrary<List>(),
                                  [](const List& list) { return std::tuple(list, list.size()); });
  const auto fill = [](std::size_t more) {
    return [=](int* items, std::size_t count) { std::fill_n(items, count + more, 7); };
  };
  agree(sized, fill(0),
        {{"right", [](List& list, std::size_t count) { list.assign(count, 7); }},
         {"one-more", fill(1)}});
}

#if __cplusplus >= 202002L
struct Ends {
  int low;
  int high;
};
struct TurnedEnds {
  int high;
  int low;
};

TEST(Answers, MatchTheirMembersByName) {
  agree(digits(),
        [](int x) {
          return Ends{0, x};
        },
        {{"right", [](int x) { return TurnedEnds{.high = x, .low = 0}; }},
         {"swapped", [](int x) { return TurnedEnds{.high = 0, .low = x}; }}});
}

struct Job {
  std::span<int> out;
  std::unique_ptr<int> fill;
};

TEST(Views, OutlastAnArgumentThatIsMoved) {
  const auto fills = [](int with) { return [=](Job job) { std::ranges::fill(job.out, with); }; };
  agree(fills(7), {{"right", fills(7)},
                   {"right-in-place", [](Job& job) { std::ranges::fill(job.out, 7); }},
                   {"other", fills(8)}});
}

TEST(Views, MayBeSpans) {
  agree(
      [](std::span<int> items) { std::ranges::sort(items); },
      {{"right", sorts}, {"skips-last", [](std::span<int> items) {
                            std::ranges::sort(items.first(items.size() - (items.empty() ? 0 : 1)));
                          }}});
  const auto end = [](const List& list) { return list.data() + list.size(); };
  agree(end, {{"right", [](std::span<const int> items) { return items.data() + items.size(); }}});
  const auto first = [](std::span<const std::string, 2> words) { return words[0]; };
  agree(first, {{"right", first},
                {"second", [](std::span<const std::string> words) { return words[1]; }}});
}
#endif

TEST(Lists, MaySkipAVariant) {
  const auto twice = [](int x) { return 2 * x; };
  agree(digits(), twice,
        {{"right", twice, true}, {"skipped", [](int) -> int { std::abort(); }, false}});
  const std::vector<crosscheck::Candidate<int, int>> listed{{"right-listed", twice}};
  agree(digits(), twice, listed);
}

TEST(Skips, Everything) {
  agree(digits(), [](int x) { return x; }, {{"wide", [](int x) { return x; }, false}});
}

TEST(Speed, TakesWhatAgreeTakes) {
  const auto idle = [](List&) {};
  const auto times =
      crosscheck::compare(sorts, {{"same", sorts}, {"absent", idle, false}}, crosscheck::cases(10));
  EXPECT_GT(times.ratio("same", "the oracle"), 0);
  EXPECT_TRUE(std::isnan(times.seconds("absent")));
  crosscheck::compare(
      {{"narrow", [](short x) { return x; }}, {"wide", [](short x) { return 1.0 * x; }}});
}

TEST(Speed, TakesNoZeroForASmallAnswer) {
  crosscheck::compare(digits(),
                      {{"small", [](int) { return 1e-9; }}, {"zero", [](int) { return 0.0; }}});
}

struct Port {
  int number;
};
void PrintTo(const Port& port, std::ostream* out) {
  *out << "port " << port.number;
}  // NOLINT(readability-identifier-naming)

class Celsius {
 public:
  explicit Celsius(int degrees) : degrees_(degrees) {}
  int degrees() const { return degrees_; }

 private:
  int degrees_;
};

}  // namespace

template <>
struct fmt::formatter<Celsius> : fmt::formatter<int> {
  auto format(const Celsius& it, fmt::format_context& context) const {
    return fmt::format_to(context.out(), "{} C", it.degrees());
  }
};

namespace {

CROSSCHECK_PROPERTY(Properties, ShowWhatOthersCanPrint, ()) {
  const auto both = *rc::gen::just(std::pair(Port{8123}, Celsius(21)));
  const Side side = *rc::gen::just(Side::Buy);
  RC_ASSERT(side == (both.first.number > 0 ? Side::Sell : Side::Buy));
}

CROSSCHECK_PROPERTY(Properties, TakeEveryFiniteReal,
                    (const std::map<int, std::vector<double>>& table)) {
  for (const auto& [key, reals] : table) {
    for (const double real : reals) RC_ASSERT(real < 1e100);
  }
}

CROSSCHECK_PROPERTY(Properties, TakeTypesWithNoArbitrary,
                    (const std::vector<Port>& ports, std::string_view name)) {
  for (const Port& port : ports) RC_ASSERT(port.number < 5 || name.empty());
}

TEST(Properties, TakeANumberOfCases) {
  CROSSCHECK([](float real) { RC_ASSERT(std::isfinite(real)); }, crosscheck::cases(777));
}

}  // namespace
