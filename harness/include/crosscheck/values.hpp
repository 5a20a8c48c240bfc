// An input's values and limits, under the names that problem.toml gives them.
#pragma once

#include <cstdint>
#include <list>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

struct Format;
struct Input;
struct Interval;

// A character is its code, and a real is scaled: 1.25 in an x:real(2) is 125.
class Values {
 public:
  Values(const Format& format, const Input& input) : format_(&format), input_(&input) {}

  std::int64_t number(std::string_view name) const;

  // Every value of an array, a grid, or a variable in a repeat, in reading order. That takes in
  // all the branches that share the name.
  const std::vector<std::int64_t>& numbers(std::string_view name) const;
  std::vector<std::string> strings(std::string_view name) const;

  // A real as it is written, and any other number as it is.
  double real(std::string_view name) const;
  std::vector<double> reals(std::string_view name) const;

  // For a variable from 0 to 2^64 - 1. One that is signed gives the same 64 bits.
  std::uint64_t unsigned_number(std::string_view name) const;
  std::vector<std::uint64_t> unsigned_numbers(std::string_view name) const;

  // One for each turn of the innermost repeat or array around the variable. A row has its own
  // values and those of what encloses it.
  std::vector<Values> rows(std::string_view name) const;
  // Which branch of its `one of` a row took, from 0.
  std::size_t branch() const;

 private:
  const Format* format_;
  const Input* input_;
  std::size_t axis_ = 0;
  std::uint32_t row_ = 0;
  mutable std::list<std::vector<std::int64_t>> merged_;
};

// The other way: set every variable, counts included.
class Writer {
 public:
  Writer(const Format& format, Input& input) : format_(format), input_(input) {}

  void number(std::string_view name, std::int64_t value);
  void numbers(std::string_view name, std::vector<std::int64_t> values);
  void strings(std::string_view name, const std::vector<std::string>& values);

 private:
  const Format& format_;
  Input& input_;
};

// What each variable can be at most, given the profile, --where, and the size being searched.
class Bounds {
 public:
  Bounds(const Format& format, const Interval* ranges) : format_(format), ranges_(ranges) {}

  std::int64_t least(std::string_view name) const;
  std::int64_t most(std::string_view name) const;

 private:
  const Format& format_;
  const Interval* ranges_;
};

}  // namespace crosscheck
