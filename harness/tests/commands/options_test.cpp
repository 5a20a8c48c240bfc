#include "harness/commands/cli/commands.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

TEST(Options, AloneAndNoReplayLeaveOutTheirStages) {
  const Options options =
      parse_options({"crosscheck", "check", "p", "--alone", "--no-replay", "--without", "large"})
          .value();
  EXPECT_EQ(options.without, (Texts{"large", kSecondOpinionPart, kReplayPart}));
}

TEST(Options, EveryNameInTheTableOfCommandsIsAnOption) {
  for (const CliCommand& command : command_table()) {
    const std::string names = command.required + " " + command.optional;
    for (const std::string_view name : split_words(names))
      EXPECT_EQ(std::ranges::count(option_table(), name, &Option::name), 1) << name;
  }
}

}  // namespace
}  // namespace crosscheck
