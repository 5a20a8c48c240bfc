// Finding and repairing the checksums that a program folds into one operand.
#include "harness/core/choices/checksums.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <numeric>

#include "harness/core/choices/operands.hpp"

namespace crosscheck {
namespace {

// It compares a function of the bytes with 0, and goes on only if they are equal.
class FoldingProgram {
 public:
  explicit FoldingProgram(std::function<std::int64_t(const std::string&)> operand)
      : operand_(std::move(operand)) {}

  const ComparisonLog* run(const std::string& bytes) {
    const std::int64_t left = operand_(bytes);
    log_->entries[0] = {1, left, 0, Comparison::Kind::Constant, 4, left == 0};
    log_->entries[1] = {3, 0, 1, Comparison::Kind::Numbers, 4, false};
    log_->count = left == 0 ? 2 : 1;
    return log_.get();
  }

  Checksums checksums_of(const std::string& bytes) {
    const std::span own = run(bytes)->all();
    return find_checksums(bytes, {own.begin(), own.end()},
                          [&](const std::string& other) { return run(other); });
  }

  // The edited bytes, mended by what is known of the original ones.
  std::string repaired(const std::string& original, const std::string& edited) {
    const Checksums checksums = moved_checksums(checksums_of(original), original, edited);
    const std::optional<Repair> made = repair(edited, *run(edited), {}, checksums);
    return made ? made->splice.applied_to(edited) : "none";
  }

 private:
  std::function<std::int64_t(const std::string&)> operand_;
  std::unique_ptr<ComparisonLog> log_ = std::make_unique<ComparisonLog>();
};

std::int64_t small_hash(std::string_view bytes) {
  return std::accumulate(bytes.begin(), bytes.end(), 7,
                         [](int hash, char byte) { return (hash * 251 + (byte & 0xff)) % 65'521; });
}

TEST(Checksums, AreRepairedAfterAnEditThatMovesThem) {
  FoldingProgram program([](const std::string& bytes) {
    const Numeral stored{bytes.size() - 2, 2, Numeral::Form::BigEndian};
    return small_hash(bytes.substr(0, stored.at)) ^ static_cast<int>(stored.value_in(bytes));
  });
  const std::int64_t hash = small_hash("set colour");
  EXPECT_EQ(program.repaired("set x??", "set colour??"),
            std::string("set colour") + static_cast<char>(hash >> 8) + static_cast<char>(hash));
}

TEST(Checksums, MayBeHexadecimalAndComeFirst) {
  FoldingProgram program([](const std::string& bytes) {
    const Numeral stored{0, 4, Numeral::Form::Hexadecimal};
    return (small_hash(bytes.substr(4)) - static_cast<int>(stored.value_in(bytes))) & 0xffff;
  });
  EXPECT_EQ(program.repaired("1234:xyz", "1234:GPS"), "1D17:GPS");
}

TEST(Checksums, OfAPlainSumTakeAnyByte) {
  const auto sum = [](const std::string& bytes) {
    return std::accumulate(bytes.begin(), bytes.end(), 0) & 0xff;
  };
  const std::string mended = FoldingProgram(sum).repaired("stuvw", "stuzw");
  EXPECT_EQ(mended.size(), 5);
  EXPECT_EQ(sum(mended), 0);
}

// The check values are those of CRC-8/MAXIM, CRC-16/ARC and CRC-32, from the lowest byte.
TEST(Checksums, MayBeACrcThatIsRunOverItsOwnValue) {
  const auto mended = [](std::uint32_t polynomial, std::uint32_t start, std::uint32_t residue,
                         std::size_t size) {
    FoldingProgram program([=](const std::string& bytes) {
      std::uint32_t crc = start;
      for (const char byte : bytes) {
        crc ^= byte & 0xff;
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? polynomial : 0);
      }
      return static_cast<std::int32_t>(crc ^ residue);
    });
    const std::string room(size, '?');
    return program.repaired("abcde" + room, "123456789" + room);
  };
  EXPECT_EQ(mended(0x8c, 0, 0, 1), "123456789\xa1");
  EXPECT_EQ(mended(0xa001, 0, 0, 2), "123456789\x3d\xbb");
  EXPECT_EQ(mended(0xedb88320, UINT32_MAX, 0xdebb20e3, 4), "123456789\x26\x39\xf4\xcb");
}

TEST(Checksums, AreNotOtherHashesOfTheWhole) {
  EXPECT_TRUE(FoldingProgram([](const std::string& bytes) { return small_hash(bytes + "end"); })
                  .checksums_of("set colour")
                  .empty());
}

TEST(Checksums, AreNotMagicNumbersOrLengths) {
  FoldingProgram magic([](const std::string& bytes) {
    return static_cast<int>(Numeral{0, 4, Numeral::Form::LittleEndian}.value_in(bytes)) - 0x5d5d5d;
  });
  EXPECT_TRUE(magic.checksums_of(std::string("]]]\0tail", 8)).empty());
  EXPECT_TRUE(magic.checksums_of("zzzztail").empty());
}

}  // namespace
}  // namespace crosscheck
