// Flat arrays, and work only for live fireballs. Every path repeats after N turns, so it stops
// after N turns without a merge, or at once if all fireballs move alike. Any K. O(turns until then
// · fireballs). Sizes up to 32,767.
#include <algorithm>
#include <span>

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

// Dividing 128 bits is a slow library call, and the judge's limits never need it.
Mass divide(Mass amount, std::uint32_t parts) {
  return amount >> 32 == 0 ? static_cast<std::uint32_t>(amount) / parts : amount / parts;
}

class Swarm {
 public:
  explicit Swarm(const Input& input)
      : n_(input.size),
        motions_(input.fireballs.size()),
        cargoes_(motions_.size()),
        landed_(n_ * n_),
        pile_of_(n_ * n_) {
    for (const Fireball& ball : input.fireballs) {
      const Motion place{static_cast<std::uint16_t>(ball.row - 1),
                         static_cast<std::uint16_t>(ball.col - 1), 0, 0};
      put(live_++, place,
          {ball.mass, static_cast<std::uint64_t>(ball.speed), 1U << ball.direction % 2},
          ball.speed % n_, ball.direction);
    }
  }

  bool in_convoy() {
    return std::ranges::all_of(live_motions(), [&](const Motion& m) {
      return m.down == motions_[0].down && m.right == motions_[0].right;
    });
  }

  // Returns whether any fireballs met.
  bool turn() {
    const unsigned n = n_;
    const std::uint32_t alone = stamp_ += 2;
    std::uint32_t* const landed = landed_.data();
    bool met = false;
    for (Motion& m : live_motions()) {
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
    for (const Cargo& cargo : std::span(cargoes_).first(live_)) sum += cargo.mass;
    return sum;
  }

 private:
  std::span<Motion> live_motions() { return {motions_.data(), live_}; }

  void put(std::size_t index, Motion place, const Cargo& cargo, unsigned stride,
           unsigned direction) {
    const unsigned back = stride == 0 ? 0 : n_ - stride;
    const unsigned down =
        (0b00111000 >> direction & 1) * stride + (0b10000011 >> direction & 1) * back;
    const unsigned right =
        (0b00001110 >> direction & 1) * stride + (0b11100000 >> direction & 1) * back;
    motions_[index] = {place.row, place.col, static_cast<std::uint16_t>(down),
                       static_cast<std::uint16_t>(right)};
    cargoes_[index] = cargo;
  }

  void merge(std::uint32_t alone) {
    piles_.clear();
    std::size_t live = live_;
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
    if (motions_.size() < live + 4 * piles_.size()) {
      motions_.resize(live + 4 * piles_.size());
      cargoes_.resize(motions_.size());
    }
    for (const Pile& pile : piles_) {
      pile_of_[pile.place.row * n_ + pile.place.col] = 0;
      if (pile.mass < 5) continue;
      const Cargo part{divide(pile.mass, 5),
                       static_cast<std::uint64_t>(divide(pile.speed, pile.count)),
                       pile.parities == 3 ? 2U : 1U};
      const auto stride = static_cast<unsigned>(part.speed - divide(part.speed, n_) * n_);
      for (unsigned quarter = 0; quarter < 4; ++quarter)
        put(live++, pile.place, part, stride, 2 * quarter + part.parity - 1);
    }
    live_ = live;
  }

  unsigned n_;
  std::size_t live_ = 0;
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
