#include "server/school/lessons/knocks.hpp"

#include "server/rooms/audience.hpp"
#include "server/school/lessons/lesson_notes.hpp"

namespace ludus::school {

void Knocks::add(const Lesson& lesson, Knock knock) {
  drop(lesson, [&knock](const Knock& other) { return other.player == knock.player; });
  std::vector<Knock>& all = by_code_[lesson.code];
  if (all.size() >= max_knocks) all.erase(all.begin());
  knock.id = ++last_id_;
  knock.last_seen = services_.runtime.now();
  all.push_back(std::move(knock));
}

void Knocks::drop(const rooms::Player& player) {
  for (auto& [code, all] : by_code_) {
    std::erase_if(all, [&player](const Knock& knock) { return knock.player.get() == &player; });
  }
}

void Knocks::send_away(const Lesson& lesson, const Filter& is_meant) {
  for (const Knock& knock : at(lesson)) {
    if (is_meant(knock)) tell(lesson, knock, rooms::LeaveReason::removed, "Your teacher has not let you in.");
  }
  drop(lesson, is_meant);
}

void Knocks::send_all_away_at_end(const Lesson& lesson) {
  constexpr auto reason = rooms::LeaveReason::closed;
  for (const Knock& knock : at(lesson)) tell(lesson, knock, reason, lesson_customs.farewell(reason));
  by_code_.erase(lesson.code);
}

void Knocks::tell(const Lesson& lesson, const Knock& knock, rooms::LeaveReason reason, const char* message) const {
  services_.store.when_settled([player = knock.player, code = lesson.code, reason, message](bool stored) {
    if (stored && player->link && !player->shown_room) rooms::push_left(*player, code, reason, message);
  });
}

void Knocks::forget_old() {
  const Instant now = services_.runtime.now();
  for (auto& [code, all] : by_code_) {
    for (Knock& knock : all) {
      if (knock.player->link) knock.last_seen = now;
    }
    std::erase_if(all, [now](const Knock& knock) { return now - knock.last_seen >= wait_for_knocker; });
  }
}

}  // namespace ludus::school
