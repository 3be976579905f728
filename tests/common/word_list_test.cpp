#include "common/words/word_list.hpp"

#include <gmock/gmock.h>

namespace ludus::test {
namespace {

using testing::ElementsAre;

TEST(WordList, HoldsEachWordOnceInOrder) {
  const WordList list({"pear", "fig", "pear", "apple"});
  EXPECT_THAT(list.words(), ElementsAre("apple", "fig", "pear"));
  EXPECT_TRUE(list.contains("fig"));
  EXPECT_FALSE(list.contains("pea"));
  EXPECT_FALSE(WordList().contains("fig"));
}

}  // namespace
}  // namespace ludus::test
