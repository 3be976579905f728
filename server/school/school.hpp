#pragma once

#include <variant>

#include "server/rooms/rooms.hpp"
#include "server/school/classes.hpp"
#include "server/school/erasure.hpp"
#include "server/school/lesson.hpp"
#include "server/school/teachers.hpp"
#include "server/store/lessons.hpp"

namespace ludus::school {

inline constexpr size_t max_pupils_in_a_lesson = 64;
inline constexpr size_t max_knocks = 100;
inline constexpr int64_t most_idle_seats_for_new_names = 16;
inline constexpr std::chrono::hours time_until_rest{1};
inline constexpr std::chrono::minutes time_to_move{5};
inline constexpr std::chrono::minutes wait_for_knocker{10};

// Somebody who was refused, and whom the teacher can let in. It is not stored.
struct Knock {
  int64_t id = 0;
  rooms::PlayerPtr player;
  std::string reason;  // the code of the refusal
  std::string pupil;   // empty if nobody was recognised
  Instant last_seen{};
  std::vector<std::string> fits;  // the pupils who it may be, if nobody was recognised
};

struct NewActivity {
  const games::GameType* type = nullptr;
  Json options;
  std::optional<store::Scope> weak_forms;  // of the report that has them
};

// A seat in one of a lesson's rooms.
struct Place {
  rooms::Room* room = nullptr;
  games::Seat seat = 0;

  const rooms::RoomState& state() const { return room->working(); }
  const rooms::Occupant& occupant() const { return state().roster->seats[seat]; }
  bool operator==(const Place&) const = default;
};

// Teachers, classes and lessons. As with a Room, a request either throws a Refusal and changes nothing, or makes its
// changes in one commit; and all that can be read here is the working state.
class School {
 public:
  // After the rooms have been rebuilt. Throws StorageError.
  School(Runtime& runtime, store::Store& store, words::WordBank& words, rooms::Rooms& rooms);
  School(const School&) = delete;
  School& operator=(const School&) = delete;

  Teachers& teachers() { return teachers_; }
  Classes& classes() { return classes_; }
  Erasure& erasure() { return erasure_; }
  const auto& lessons() const { return lessons_.all(); }

  // school.cpp
  LessonPtr find_lesson(std::string_view code) const;  // these three give null if there is none
  LessonPtr lesson_of(std::string_view class_id) const;
  LessonPtr lesson_on_projector(std::string_view key) const;
  LessonPtr open_lesson(const std::string& class_id);
  void change_lesson(const Lesson& before, Lesson changed);  // its door, pause and standings
  void end_lesson(const Lesson& lesson);
  void class_changed(const std::string& class_id);
  void merge_pupil(const std::string& class_id, const std::string& pupil, const std::string& into);
  void drop_from_lesson(const std::string& class_id, const std::string& pupil);  // who is about to be erased

  // lifetime.cpp
  bool is_at_rest(const Lesson& lesson) const;
  void note_watched(const Lesson& lesson) { watched_[lesson.code] = runtime_.wall_time(); }
  void tick();

  // door.cpp
  void join(const Lesson& lesson, const rooms::PlayerPtr& player, bool watch);
  void stop_knocking(const rooms::Player& player);
  void admit(const Lesson& lesson, int64_t knock, std::optional<std::string_view> as_pupil);
  void dismiss(const Lesson& lesson, int64_t knock);
  void remove(const Lesson& lesson, const std::string& pupil);
  void readmit(const Lesson& lesson, const std::string& pupil);
  void allow_move(const Lesson& lesson, const std::string& pupil);
  bool is_movable(const Lesson& lesson, const std::string& pupil) const;
  const std::vector<Knock>& knocks(const Lesson& lesson) { return knocks_[lesson.code]; }
  bool needs_answer(const Lesson& lesson, const Knock& knock) const;

  // devices.cpp
  void confirm_devices(const Lesson& lesson, const std::optional<std::vector<std::string>>& only);  // or all present
  void confirm_connected_device(const std::string& class_id, const std::string& pupil);
  void reassign_device(const store::DeviceWork& work, const std::optional<std::string>& to);  // with nobody, drops it

  // activities.cpp
  void start_activity(const Lesson& lesson, NewActivity request, rooms::Later later);
  void end_activity(const Lesson& lesson);
  void add_time(const Lesson& lesson, std::chrono::seconds more) const;
  bool is_playing(const Lesson& lesson) const;  // as the class sees it
  bool is_anybody_playing(const Lesson& lesson) const;
  bool can_add_time(const Lesson& lesson) const;
  std::set<std::string> pending_proposals(const Lesson& lesson) const;

  // seating.cpp
  rooms::Room& hall(const Lesson& lesson) const { return rooms_.at(lesson.code); }
  std::vector<rooms::Room*> tables(const Lesson& lesson) const;
  std::vector<Place> present(const Lesson& lesson) const;
  std::vector<Place> all_seats(const Lesson& lesson) const;               // in the activity, the vacated ones too
  std::map<std::string, Place> latest_seats(const Lesson& lesson) const;  // the one that counts, by pupil

 private:
  enum class Vouched { no, yes };  // whether the teacher has said who it is

  struct LateDeal {
    rooms::Room* table;  // null for a new one
    games::Deal deal;
  };
  using Seating = std::variant<Place, LateDeal>;  // the pupil's old seat, or a new one

  LessonPtr save(Lesson lesson);  // as just used
  LessonPtr put(Lesson lesson);

  // lifetime.cpp
  WallTime last_used(const Lesson& lesson) const;
  LessonPtr note_attendance(const LessonPtr& lesson);

  // entering.cpp
  void enter(const Lesson& before, const rooms::PlayerPtr& player, std::string pupil_id, Vouched vouched);
  Place place_to_yield(const Lesson& lesson, bool is_for_stranger) const;
  void forget_passers_by(Lesson& lesson, const std::string& newcomer);

  // devices.cpp
  void reassign_in_lesson(const Lesson& lesson, const store::DeviceWork& work, const std::optional<std::string>& to);

  // door.cpp
  bool is_name_held(const Lesson& lesson, const std::string& pupil) const;
  [[noreturn]] void turn_away(const Lesson& lesson, Knock knock, const std::string& message);
  void try_knocks_again(const std::string& code, const std::function<bool(const Knock&)>& is_meant);
  void send_knockers_away(const Lesson& lesson, rooms::Parting parting,
                          const std::function<bool(const Knock&)>& is_meant);
  void forget_old_knocks();

  // activities.cpp
  void require_playing(const Lesson& lesson) const;
  void require_ready(const Lesson& lesson) const;
  void seat_everybody(const Lesson& before, Activity activity, const games::Library& library,
                      const games::Event& prepared);

  // seating.cpp
  std::vector<rooms::Room*> rooms_of(const Lesson& lesson) const;  // the hall, and then the tables
  std::optional<Place> place_of(const Lesson& lesson, std::string_view pupil) const;
  rooms::Roster roster_for(const Lesson& lesson, int64_t table) const;
  void open_table(const Lesson& lesson, int64_t table, std::vector<rooms::Occupant> seats, games::Event deal);
  void seat(const std::string& code, rooms::Occupant occupant, bool is_readmitted);
  std::optional<Seating> find_seat(const Lesson& lesson, const rooms::Occupant& occupant, bool is_readmitted) const;
  void take_seat(const Lesson& lesson, rooms::Occupant occupant, const Seating& seating);
  std::optional<LateDeal> deal_to_latecomer(const Lesson& lesson, const rooms::Occupant& occupant) const;
  void seat_latecomer(const Lesson& lesson, rooms::Occupant occupant, const LateDeal& late);
  void seat_those_waiting(const Lesson& lesson);
  void refresh(const Lesson& lesson);

  Runtime& runtime_;
  store::Store& store_;
  words::WordBank& words_;
  rooms::Rooms& rooms_;
  Teachers teachers_;
  Classes classes_;
  Erasure erasure_{store_, rooms_, *this};
  store::Registry<Lesson> lessons_;                   // by code
  std::map<std::string, std::vector<Knock>> knocks_;  // by code, oldest first
  int64_t last_lesson_id_;
  int64_t last_knock_id_;
  std::map<std::string, WallTime> watched_;  // by code
  WallTime awake_since_;
  Millis clock_gap_;  // between the two clocks, which grows while the server sleeps
};

}  // namespace ludus::school
