// Comes before a method-style solution: what such judges include, and the driver that calls it.
#include <bits/stdc++.h>

#include "signature"
#include "warm.c"

#ifdef CROSSCHECK_SUPPLY_ListNode
struct ListNode {
  int val;
  ListNode* next;
  ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};
#endif
#ifdef CROSSCHECK_SUPPLY_TreeNode
struct TreeNode {
  int val;
  TreeNode* left;
  TreeNode* right;
  TreeNode(int value = 0, TreeNode* first = nullptr, TreeNode* second = nullptr)
      : val(value), left(first), right(second) {}
};
#endif

namespace crosscheck_driver {

inline int answer_fd;
inline int arguments_fd;

// Whatever the solution prints is not its answer, and the arguments are not its to read.
__attribute__((constructor(102))) static void divert() {
  arguments_fd = dup(0);
  answer_fd = dup(1);
  dup2(2, 1);
}

// Nodes are told by their members, since a solution may define its own.
template <class Value, class = void>
constexpr bool kIsList = false;
template <class Value>
constexpr bool kIsList<Value*, std::void_t<decltype(Value::val), decltype(Value::next)>> = true;
template <class Value, class = void>
constexpr bool kIsTree = false;
template <class Value>
constexpr bool kIsTree<Value*, std::void_t<decltype(Value::val), decltype(Value::left)>> = true;
template <class Value>
constexpr bool kIsPair = false;
template <class First, class Second>
constexpr bool kIsPair<std::pair<First, Second>> = true;

template <class Value>
void parse(char*& at, Value& value);

// Both kinds are filled in level order, a list having one place below each node.
template <class Node>
void parse_nodes(char*& at, Node*& root) {
  const bool tagged = *at == '{';
  std::deque<Node**> places{&root};
  for (at = std::strchr(at, '[') + 1; *at != ']'; at += *at == ',', places.pop_front()) {
    if (*at == 'n') {
      at += 4;
      continue;
    }
    decltype(root->val) value{};
    parse(at, value);
    Node* const node = *places.front() = new Node(value);
    if constexpr (kIsTree<Node*>) {
      places.insert(places.end(), {&node->left, &node->right});
    } else {
      places.push_back(&node->next);
    }
  }
  at += tagged ? 2 : 1;
}

template <class Value>
void parse(char*& at, Value& value) {
  if constexpr (kIsList<Value> || kIsTree<Value>) {
    parse_nodes(at, value);
  } else if constexpr (kIsPair<Value>) {
    parse(++at, value.first);
    parse(++at, value.second);
    ++at;
  } else if constexpr (std::is_same_v<Value, char>) {
    at += at[1] == '\\' ? 2 : 1;
    value = *at;
    at += 2;
  } else if constexpr (std::is_floating_point_v<Value>) {
    value = std::strtold(at, &at);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    char* const start = at;
    __int128 number = *at == 't';
    for (; *at != ',' && *at != ']' && *at != '\n'; ++at) {
      if (std::isdigit(*at) && number >> 100 == 0) number = 10 * number + (*at - '0');
    }
    if (start[*start == '"'] == '-') number = -number;
    value = static_cast<Value>(number);
    // A negative number stands for the same 64 bits without a sign.
    if (std::memchr(start, '.', at - start) ||
        (value != number &&
         (sizeof value != 8 || static_cast<long long>(value) != number || number >= 0)))
      throw std::range_error(std::string(start, at) + " does not fit the method's parameter");
  } else {
    const char end = *at++ == '"' ? '"' : ']';
    while (*at != end) {
      typename Value::value_type item{};
      if (end == ']') {
        parse(at, item);
        if (*at == ',') ++at;
      } else if constexpr (std::is_arithmetic_v<decltype(item)>) {
        if (*at == '\\') ++at;
        item = *at++;
      } else {
        throw std::invalid_argument("a string does not fit the method's parameter");
      }
      value.push_back(std::move(item));
    }
    ++at;
  }
}

template <class Node>
void print_nodes(std::ostream& out, const Node* root) {
  std::unordered_set<const Node*> seen;
  std::size_t nulls = 0;
  const char* separator = "[";
  for (std::deque<const Node*> waiting{root}; !waiting.empty(); waiting.pop_front()) {
    const Node* const node = waiting.front();
    nulls += node == nullptr;
    if (node == nullptr) continue;
    for (; nulls > 0; --nulls) out << ",null";
    // Subtrees may be shared, so only a tree that never ends has a cycle.
    if (kIsTree<Node*> ? out.tellp() > 1 << 24 : !seen.insert(node).second) {
      out << ",\"a cycle\"";
      break;
    }
    out << std::exchange(separator, ",") << node->val;
    if constexpr (kIsTree<Node*>) {
      waiting.insert(waiting.end(), {node->left, node->right});
    } else {
      waiting.push_back(node->next);
    }
  }
  out << (root == nullptr ? "null" : "]");
}

template <class Value, class = void>
constexpr bool kIsHashed = false;
template <class Value>
constexpr bool kIsHashed<Value, std::void_t<typename Value::hasher>> = true;

template <class Value>
void print(std::ostream& out, const Value& value) {
  if constexpr (kIsList<Value> || kIsTree<Value>) {
    print_nodes(out, value);
  } else if constexpr (kIsPair<Value>) {
    print(out << '[', value.first);
    print(out << ',', value.second);
    out << ']';
  } else if constexpr (std::is_same_v<Value, char>) {
    print(out, std::string(1, value));
  } else if constexpr (std::is_convertible_v<Value, std::string>) {
    out << '"';
    for (const char c : std::string(value)) {
      if (c == '"' || c == '\\' || c == '\n') out << '\\';
      out << (c == '\n' ? 'n' : c);
    }
    out << '"';
  } else if constexpr (std::is_arithmetic_v<Value>) {
    out << value;
  } else if constexpr (kIsHashed<Value>) {
    if constexpr (std::is_same_v<typename Value::key_type, typename Value::value_type>) {
      print(out, std::multiset(value.begin(), value.end()));
    } else {
      print(out, std::multimap(value.begin(), value.end()));
    }
  } else {
    const char* separator = "";
    out << '[';
    for (const auto& item : value)
      print<typename Value::value_type>(out << std::exchange(separator, ","), item);
    out << ']';
  }
}

// How many lists deep a type is, and what lies at the bottom. A string is a list of characters.
template <class Value, class = void>
struct Layout {
  static constexpr int depth = 0;
  using Item = Value;
};
template <class Value>
struct Layout<Value, std::void_t<decltype(std::declval<Value&>().push_back(
                         std::declval<typename Value::value_type>()))>>
    : Layout<typename Value::value_type> {
  static constexpr int depth = Layout<typename Value::value_type>::depth + 1;
};

template <class First, class Second>
struct Layout<std::pair<First, Second>> : Layout<std::vector<First>> {};
template <class Node>
struct Layout<Node*, std::enable_if_t<kIsList<Node*> || kIsTree<Node*>>>
    : Layout<std::vector<int>> {};

// Becomes whichever type the parameter has, so that the compiler chooses among overloads and fills
// in default arguments. `Kind` is 'i' for integers, 'r' for reals and 't' for text. If `Strict`, it
// becomes only a type of its own kind and depth.
template <bool Strict, char Kind, int Depth>
struct Argument {
  template <class Value, class Item = typename Layout<Value>::Item>
  static constexpr bool fits = std::is_arithmetic_v<Item> &&
                               (!Strict || (Layout<Value>::depth == Depth &&
                                            std::is_same_v<Item, char> == (Kind == 't') &&
                                            std::is_floating_point_v<Item> == (Kind == 'r')));

  template <class Value, class = std::enable_if_t<fits<std::remove_cv_t<Value>>>>
  operator Value&() {
    const auto value = std::make_shared<std::remove_cv_t<Value>>();
    parse(text, *value);
    show = [value](std::ostream& out) { print(out, *value); };
    return *value;
  }

  char* text;
  std::function<void(std::ostream&)> show;
};

template <bool Strict>
using Arguments = std::tuple<CROSSCHECK_ARGUMENTS>;

// Points each argument at its text, which a comma or a line break ends.
template <class... Given>
void find_arguments(char*& at, Given&... given) {
  [[maybe_unused]] const auto skip = [&] {
    char* const start = at;
    bool quoted = false;
    for (int depth = 0; quoted || depth > 0 || (*at != ',' && *at != ']' && *at != '\n'); ++at) {
      quoted ^= *at == '"';
      at += *at == '\\';
      depth += quoted ? 0 : (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    ++at;
    return start;
  };
  ((given.text = skip()), ...);
}

inline std::string read_arguments() {
  if (write(answer_fd, "\x1e", 1) != 1) std::abort();
  std::string text;
  std::array<char, 4096> buffer;
  for (ssize_t got = 0; (got = read(arguments_fd, buffer.data(), buffer.size())) > 0;)
    text.append(buffer.data(), got);
  return text;
}

// See run/method.hpp for what is read and written.
struct Answer : std::ostringstream {
  Answer() { *this << std::boolalpha << std::setprecision(17); }
  void send() {
    const std::string text = str();
    FILE* file = fdopen(answer_fd, "w");
    std::fwrite(text.data(), 1, text.size(), file);
    std::fflush(file);
  }
};

#ifdef CROSSCHECK_CALLS
template <class Given, class Call>
void call_one(char* at, std::ostream& out, Call call) {
  // An object may keep a reference to an argument.
  static std::deque<Given> kept;
  std::apply(
      [&](auto&... given) {
        find_arguments(at, given...);
        if constexpr (std::is_void_v<decltype(call(given...))>) {
          call(given...);
          out << ",null";
        } else {
          print(out << ',', call(given...));
        }
      },
      kept.emplace_back());
}

#define CROSSCHECK_CALL(method, ...)           \
  if (name == #method)                         \
    call_one<std::tuple<__VA_ARGS__>>(at, out, \
                                      [&](auto&... given) { return object->method(given...); });

template <class Class, bool Strict = false>
void call_all() {
  std::string text = read_arguments();
  char* at = text.data();
  Arguments<Strict> arguments;
  const auto object = std::apply(
      [&](auto&... given) {
        find_arguments(at, given...);
        return std::make_unique<Class>(given...);
      },
      arguments);
  Answer out;
  for (out << "[null"; *at != '\0'; at = std::strchr(at - 1, '\n') + 1) {
    const std::string name(at + 2, std::strchr(at + 2, '"'));
    at += name.size() + 4;
    CROSSCHECK_CALLS
  }
  out << "]\n\n";
  out.send();
}
#else

template <class Class, class Given, class = void>
constexpr bool kTakes = false;
template <class Class, class... Given>
constexpr bool kTakes<
    Class, std::tuple<Given...>,
    std::void_t<decltype(std::declval<Class&>().CROSSCHECK_METHOD(std::declval<Given&>()...))>> =
    true;

template <class Class, class... Given>
void call_with(char* at, Given&... given) {
  find_arguments(at, given...);
  Answer out;
  const auto solution = std::make_unique<Class>();
  bool in_place = true;
  if constexpr (std::is_void_v<decltype(solution->CROSSCHECK_METHOD(given...))>) {
    solution->CROSSCHECK_METHOD(given...);
  } else {
    print(out, solution->CROSSCHECK_METHOD(given...));
#ifndef CROSSCHECK_IN_PLACE
    in_place = false;
#endif
  }
  const char* separator = "\n[";
  if (in_place) (given.show(out << std::exchange(separator, ",")), ...);
  out << (in_place ? "]\n" : "\n\n");
  out.send();
}

template <class Class>
void call() {
  std::string text = read_arguments();
  Arguments<kTakes<Class, Arguments<true>>> arguments;
  static_assert(kTakes<Class, decltype(arguments)>,
                "class Solution has no one public method that takes the arguments in [function]");
  std::apply([&](auto&... given) { call_with<Class>(text.data(), given...); }, arguments);
}
#endif

}  // namespace crosscheck_driver

using namespace std;

// A main() that shows examples is never run.
#define main crosscheck_unused_main
