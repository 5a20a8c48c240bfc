// Comes before a method-style solution: what such judges include, and the driver that calls it.
#include <bits/stdc++.h>

#include "warm.c"

namespace crosscheck_driver {

inline int answer_fd;
inline int arguments_fd;

// Whatever the solution prints is not its answer, and the arguments are not its to read.
__attribute__((constructor(102))) static void divert() {
  arguments_fd = dup(0);
  answer_fd = dup(1);
  dup2(2, 1);
}

template <class Value>
void parse(char*& at, Value& value) {
  if constexpr (std::is_same_v<Value, char>) {
    at += at[1] == '\\' ? 2 : 1;
    value = *at;
    at += 2;
  } else if constexpr (std::is_floating_point_v<Value>) {
    value = std::strtold(at, &at);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    const long long number = std::strtoll(at, &at, 10);
    value = static_cast<Value>(number);
    if (static_cast<long long>(value) != number)
      throw std::range_error(std::to_string(number) + " does not fit the method's parameter");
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

template <class Value>
constexpr bool kIsWord = std::is_arithmetic_v<Value> || std::is_convertible_v<Value, std::string>;

template <class Value>
void print(std::ostream& out, const Value& value) {
  if constexpr (kIsWord<Value>) {
    out << value;
  } else {
    using Item = typename Value::value_type;
    bool first = true;
    for (const auto& item : value) {
      if (!std::exchange(first, false)) out << (kIsWord<Item> ? ' ' : '\n');
      print<Item>(out, item);
    }
  }
}

template <class... Parameters, class Call>
void drive(Call call) {
  std::string text;
  std::array<char, 4096> buffer;
  for (ssize_t got = 0; (got = read(arguments_fd, buffer.data(), buffer.size())) > 0;)
    text.append(buffer.data(), got);
  if (std::count(text.begin(), text.end(), '\n') != sizeof...(Parameters))
    throw std::invalid_argument("the method does not take the arguments that [function] lists");
  std::tuple<std::decay_t<Parameters>...> arguments;
  char* at = text.data();
  std::apply([&](auto&... argument) { ((parse(at, argument), ++at), ...); }, arguments);
  std::ostringstream out;
  out << std::boolalpha << std::setprecision(17);
  print(out, std::apply(call, arguments));
  dprintf(answer_fd, "%s\n", out.str().c_str());
}

template <class Class, class Result, class... Parameters>
void call(Result (Class::*method)(Parameters...)) {
  drive<Parameters...>(
      [&](auto&... arguments) { return (std::make_unique<Class>().get()->*method)(arguments...); });
}

template <class Class, class Result, class... Parameters>
void call(Result (Class::*method)(Parameters...) const) {
  drive<Parameters...>(
      [&](auto&... arguments) { return (std::make_unique<Class>().get()->*method)(arguments...); });
}

template <class Result, class... Parameters>
void call(Result (*method)(Parameters...)) {
  drive<Parameters...>(method);
}

}  // namespace crosscheck_driver

using namespace std;

// A main() that shows examples is never run.
#define main crosscheck_unused_main
