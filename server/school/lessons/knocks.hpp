#pragma once

#include "server/rooms/room_state.hpp"
#include "server/rooms/services.hpp"
#include "server/school/lessons/lesson.hpp"

namespace ludus::school {

inline constexpr size_t max_knocks = 100;
inline constexpr std::chrono::minutes wait_for_knocker{10};

// Somebody was refused, and the teacher can let them in.
struct Knock {
  int64_t id = 0;
  rooms::PlayerPtr player;
  std::string reason;  // the code of the refusal
  std::string pupil;   // empty if nobody was recognised
  Instant last_seen{};
  std::vector<std::string> fits;  // the pupils who it may be, if nobody was recognised
};

// Keeps those who wait at each lesson's door, oldest first. They are not stored.
class Knocks {
 public:
  using Filter = std::function<bool(const Knock&)>;

  // Ids start from the time, so that a page from before a restart does not name a later knock.
  explicit Knocks(rooms::Services& services)
      : services_(services), last_id_(services.runtime.wall_time().time_since_epoch().count()) {}

  const std::vector<Knock>& at(const Lesson& lesson) { return by_code_[lesson.code]; }
  void add(const Lesson& lesson, Knock knock);

  // Only those who are sent away are told.
  void drop(const Lesson& lesson, const Filter& is_meant) { std::erase_if(by_code_[lesson.code], is_meant); }
  void drop(const rooms::Player& player);
  void send_away(const Lesson& lesson, const Filter& is_meant);
  void send_all_away_at_end(const Lesson& lesson);
  void forget_old();

 private:
  void tell(const Lesson& lesson, const Knock& knock, rooms::LeaveReason reason, const char* message) const;

  rooms::Services& services_;
  std::map<std::string, std::vector<Knock>> by_code_;
  int64_t last_id_;
};

}  // namespace ludus::school
