#include "client-cli/ui/late_keys.hpp"

#include <gtest/gtest.h>

namespace ludus::client {
namespace {

constexpr LateKeys::Time round_end{std::chrono::hours(1)};
constexpr Key rematch_key{.character = U'r'};

TEST(LateKeys, AWordIsDroppedHoweverSlowlyItIsFinished) {
  LateKeys late;
  late.note({.character = U'b'});
  late.begin(round_end);
  const auto much_later = round_end + std::chrono::minutes(1);
  EXPECT_TRUE(late.take(rematch_key, much_later));
  EXPECT_TRUE(late.take({.code = Key::enter}, much_later));
  EXPECT_FALSE(late.take(rematch_key, much_later + LateKeys::quiet_spell));
}

TEST(LateKeys, SoAreWordsThatFollowWithoutAPause) {
  LateKeys late;
  late.begin(round_end);
  for (int second = 1; second < 10; ++second) {
    EXPECT_TRUE(
        late.take(second % 2 == 0 ? rematch_key : Key{.character = U' '}, round_end + std::chrono::seconds(second)));
  }
}

TEST(LateKeys, AnArrowEndsThemAtOnce) {
  LateKeys late;
  late.note({.character = U'b'});
  late.begin(round_end);
  EXPECT_FALSE(late.take({.code = Key::down}, round_end));
  EXPECT_FALSE(late.take(rematch_key, round_end));
}

}  // namespace
}  // namespace ludus::client
