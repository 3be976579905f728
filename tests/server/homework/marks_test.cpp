#include "server/store/homework.hpp"
#include "tests/server/support/rig.hpp"

namespace ludus::test {
namespace {

using StoredMark = Rig;

TEST_F(StoredMark, KeepsTheTimeAtWhichTheGoalWasFirstReached) {
  const WallTime start(1000h);
  const store::Work work{store::insert_assignment(database(), {.goal = {store::GoalUnit::minutes, 2}}), "ada"};
  store::begin_homework_game(database(), work, 1, start);
  EXPECT_FALSE(store::update_mark(database(), work));

  for (const auto minute : {1min, 2min, 3min}) {
    store::save_homework_step(database(), {.game = 1, .at = start + minute, .active_time = 1min});
    store::update_mark(database(), work);
  }
  EXPECT_EQ(store::find_mark(database(), work), (store::MarkRow{.progress = 2, .done = start + 2min}));
}

}  // namespace
}  // namespace ludus::test
