// Where our own generators get their numbers. They say what each is for, so that the search need
// not guess, and they shrink by those numbers alone.
#pragma once

#include "crosscheck/detail/recipes.hpp"
#include "harness/library/record/recorder.hpp"

namespace crosscheck::library {

// What the advice keeps to throughout a case.
enum class Mood : std::uint8_t {
  RealReach,
  RealExtremes,
  RealSigns,
  FewLetters,
  ShareOfAscii,
  Repeats,
  ArgumentRoom,
  AllCalls,
  CallWeight
};

// A node in the tree of choices. Each number and each part is its next child.
//
// `usual` is only advice, for a number that has to be drawn anew. A recorded one keeps its value,
// and an edit may take it anywhere in the whole range. So advice never changes what choices mean.
class Source {
 public:
  struct Session;

  // A child, for `repeat`.
  struct Mark {
    std::uint32_t node;
    std::uint64_t key;
  };

  Source(Session& session, Recorder::Cursor cursor, std::uint64_t key)
      : session_(session), cursor_(cursor), key_(key), dice_(Dice::from_bits(key)) {}

  Source part();
  Wide number(Interval all, Interval usual, Choice::Kind kind = Choice::Kind::Number);
  Wide number(Interval all) { return number(all, all); }
  // Only these values of the next number differ in effect. `values` is called only if that matters.
  void keep_to(const std::function<std::vector<Wide>()>& values);
  // The latest number has made this character, which is a member of `alphabet`.
  void note_letter(char letter, std::string_view alphabet) const;
  // For a generator of the user's.
  rc::Random random();

  // It must be the first child. Calls `item()` from `least` to `least + more` times, and each of
  // those must take one child.
  void list(std::size_t least, std::size_t more, Interval usual_more,
            const std::function<void(std::size_t count)>& item);

  Mark next_mark();
  // If the next child is to be drawn anew, it gets the choices of an earlier one.
  void repeat(const Mark& earlier);

  // Our own lists are kept short while a size is probed. A generator of the user's gets it whole.
  int size() const;
  int whole_size() const;
  // For advice.
  Dice& dice() { return dice_; }
  // From 0 to count - 1, and the same throughout a case.
  std::uint64_t mood(Mood topic, std::uint64_t count, std::uint64_t index = 0) const;

 private:
  Mark take();

  Session& session_;
  Recorder::Cursor cursor_;
  std::uint64_t key_;
  std::uint64_t children_ = 0;
  std::optional<std::uint64_t> repeated_key_;
  Dice dice_;
};

// Where choices are not recorded, as under stock RapidCheck, it has shrinks of its own.
rc::Gen<detail::Made> generator(std::function<detail::Value(Source&)> make);

// What the generator gives, to be made afresh each time that it is built.
detail::Value given_by(const detail::Supply& supply, const rc::Random& random, int size);
detail::Value given_as(detail::Drawn drawn, detail::Emplace emplace);

}  // namespace crosscheck::library
