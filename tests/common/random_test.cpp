#include "common/random/random.hpp"

#include <gtest/gtest.h>

#include <array>

#include "common/random/token.hpp"

namespace ludus::test {
namespace {

TEST(Random, ASeedGivesTheSplitMix64Sequence) {
  Random random = Random::seeded(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4);
}

TEST(Random, BelowReachesEveryValueEvenly) {
  Random random = Random::seeded(1);
  std::array<int, 7> counts{};
  for (int draw = 0; draw < 7000; ++draw) ++counts.at(random.below(counts.size()));
  for (const int count : counts) EXPECT_NEAR(count, 1000, 120);
}

TEST(Token, TokensDifferAndAreHashedWithSha256) {
  EXPECT_EQ(new_token().size(), 32U);
  EXPECT_NE(new_token(), new_token());
  EXPECT_EQ(hash_token("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

}  // namespace
}  // namespace ludus::test
