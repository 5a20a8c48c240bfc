// Flat arrays, and work only for live fireballs. Every path repeats after N turns, so it stops
// after N turns without a merge, or at once if all fireballs move alike. Any K. O(turns until then
// · fireballs). Sizes up to 32,767.
#include <algorithm>

#include "solvers/fireball/fireball.hpp"

namespace fireball {
namespace {

// What a turn without a merge touches is kept apart from what only a merge does.
struct Motion {
  std::uint16_t row, col, down, right;
};

struct Cargo {
  Mass mass;
  std::uint64_t speed;
  unsigned parity;  // 1 for an even direction, and 2 for an odd one.
};

struct Pile {
  Mass mass = 0;
  Mass speed = 0;
  unsigned count = 0;
  unsigned parities = 0;
  Motion place = {};
};

class Swarm {
 public:
  explicit Swarm(const Input& input) : n_(input.size), landed_(n_ * n_), pile_of_(n_ * n_) {
    for (const Fireball& ball : input.fireballs)
      add(ball.row - 1, ball.col - 1, ball.mass, ball.speed, ball.speed % n_, ball.direction);
  }

  bool in_convoy() const {
    return std::all_of(motions_.begin(), motions_.end(), [&](const Motion& m) {
      return m.down == motions_[0].down && m.right == motions_[0].right;
    });
  }

  // Returns whether any fireballs met.
  bool turn() {
    const unsigned n = n_;
    const std::uint32_t alone = stamp_ += 2;
    std::uint32_t* const landed = landed_.data();
    bool met = false;
    for (Motion& m : motions_) {
      const unsigned row = m.row + m.down;
      const unsigned col = m.col + m.right;
      m.row = std::min(row, row - n);
      m.col = std::min(col, col - n);
      std::uint32_t& mark = landed[m.row * n + m.col];
      const bool taken = mark >= alone;
      mark = alone + (taken ? 1 : 0);
      met |= taken;
    }
    if (met) merge(alone);
    if (stamp_ > 1U << 31) std::fill(landed_.begin(), landed_.end(), stamp_ = 0);
    return met;
  }

  Mass total() const {
    Mass sum = 0;
    for (const Cargo& cargo : cargoes_) sum += cargo.mass;
    return sum;
  }

 private:
  void add(unsigned row, unsigned col, Mass mass, std::uint64_t speed, unsigned stride,
           int direction) {
    const unsigned back = stride == 0 ? 0 : n_ - stride;
    const unsigned down =
        (0b00111000 >> direction & 1) * stride + (0b10000011 >> direction & 1) * back;
    const unsigned right =
        (0b00001110 >> direction & 1) * stride + (0b11100000 >> direction & 1) * back;
    motions_.push_back({static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(col),
                        static_cast<std::uint16_t>(down), static_cast<std::uint16_t>(right)});
    cargoes_.push_back({mass, speed, 1U << (direction & 1)});
  }

  void merge(std::uint32_t alone) {
    piles_.clear();
    std::size_t live = motions_.size();
    for (std::size_t i = live; i-- > 0;) {
      const unsigned cell = motions_[i].row * n_ + motions_[i].col;
      if (landed_[cell] == alone) continue;
      if (pile_of_[cell] == 0) {
        piles_.push_back({.place = motions_[i]});
        pile_of_[cell] = static_cast<std::uint32_t>(piles_.size());
      }
      Pile& pile = piles_[pile_of_[cell] - 1];
      pile.mass += cargoes_[i].mass;
      pile.speed += cargoes_[i].speed;
      pile.parities |= cargoes_[i].parity;
      ++pile.count;
      motions_[i] = motions_[--live];
      cargoes_[i] = cargoes_[live];
    }
    motions_.resize(live);
    cargoes_.resize(live);
    for (const Pile& pile : piles_) {
      pile_of_[pile.place.row * n_ + pile.place.col] = 0;
      if (pile.mass < 5) continue;
      const Mass mass = pile.mass / 5;
      const auto speed = static_cast<std::uint64_t>(pile.speed / pile.count);
      const auto stride = static_cast<unsigned>(speed % n_);
      for (int direction = pile.parities == 3 ? 1 : 0; direction < 8; direction += 2)
        add(pile.place.row, pile.place.col, mass, speed, stride, direction);
    }
  }

  unsigned n_;
  std::vector<Motion> motions_;
  std::vector<Cargo> cargoes_;
  std::vector<std::uint32_t>
      landed_;  // The turn's stamp if one fireball is there, plus 1 if more are.
  std::vector<std::uint32_t> pile_of_;
  std::vector<Pile> piles_;
  std::uint32_t stamp_ = 0;
};

}  // namespace

Mass fast(const Input& input) {
  Swarm swarm(input);
  for (std::int64_t turn = 0, quiet = 0; turn < input.turns && quiet < input.size; ++turn) {
    quiet = swarm.turn() ? 0 : quiet + 1;
    if (quiet == 1 && swarm.in_convoy()) break;
  }
  return swarm.total();
}

}  // namespace fireball
