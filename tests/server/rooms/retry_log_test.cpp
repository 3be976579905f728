#include "server/rooms/retry_log.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace ludus::test {
namespace {

// Of many lengths, and with all that JSON escapes.
store::Retry numbered_retry(size_t number) {
  return {.player = number % 2 == 0 ? "ada" : "ben",
          .key = fmt::format("\"k{}\\\n\"", number),
          .reply = fmt::format(R"({{"text":"é],[{}"}})", std::string(number * 7 % 90, 'x'))};
}

TEST(RetryLog, KeepsEachPlayersLatestActionsAlsoAsText) {
  constexpr size_t kept = 2 * rooms::RetryLog::remembered_per_player;
  rooms::RetryLog log;
  for (size_t count = 1; count <= 3 * kept; ++count) {
    log.remember(numbered_retry(count - 1));
    if (count % 50 != 0) continue;
    const rooms::RetryLog stored = rooms::RetryLog::parse(log.to_text());
    for (size_t number = 0; number < count; ++number) {
      const store::Retry retry = numbered_retry(number);
      const auto reply = number + kept >= count ? std::optional(retry.reply) : std::nullopt;
      EXPECT_EQ(log.reply_to(retry.player, retry.key), reply) << number << " of " << count;
      EXPECT_EQ(stored.reply_to(retry.player, retry.key), reply) << number << " of " << count;
      EXPECT_EQ(log.reply_to(retry.player, numbered_retry(number + 1).key), std::nullopt);
    }
  }
}

TEST(RetryLog, ACopyAndItsOriginalGoTheirOwnWays) {
  rooms::RetryLog log;
  log.remember({"ada", "a", "1"});
  log.remember({"ben", "b", "2"});
  rooms::RetryLog copy = log;
  log.remember({"ada", "c", "3"});
  copy.remember({"ben", "d", "4"});
  EXPECT_EQ(log.to_text(), R"({"ada":[["a","1"],["c","3"]],"ben":[["b","2"]]})");
  EXPECT_EQ(copy.to_text(), R"({"ada":[["a","1"]],"ben":[["b","2"],["d","4"]]})");
}

}  // namespace
}  // namespace ludus::test
