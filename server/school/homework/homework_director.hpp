#pragma once

#include "server/rooms/room.hpp"
#include "server/school/homework/marks.hpp"
#include "server/school/lessons/lesson_notes.hpp"

namespace ludus::school {

// A wait between two moves counts towards a goal of minutes only up to this.
inline constexpr std::chrono::minutes longest_thought{1};

// After these, a game that nobody is playing goes. Its answers have counted, and the pupil gets a new deal.
inline constexpr std::chrono::days life_of_a_homework_game{28};
inline constexpr std::chrono::hours life_of_a_practice{12};
inline constexpr std::chrono::hours life_of_a_finished_game{1};

struct HomeworkFacts {
  std::optional<int64_t> assignment;  // nothing in practice
  std::string class_id;
  std::string teacher_name;
  std::string title;
  store::HomeworkGoal goal;
  int64_t dealt_at = 0;  // in milliseconds

  WallTime dealt() const { return WallTime(Millis(dealt_at)); }
};
BOOST_DESCRIBE_STRUCT(HomeworkFacts, (), (assignment, class_id, teacher_name, title, goal, dealt_at))

struct HomeworkNotes final : rooms::Notes {
  HomeworkFacts facts;

  explicit HomeworkNotes(HomeworkFacts of_homework) : facts(std::move(of_homework)) {}
  std::shared_ptr<Notes> copy() const override { return std::make_shared<HomeworkNotes>(*this); }
  void append_stored_fields(std::string& text) const override { append_fields(text, "homework", facts); }
};

// Directs one pupil's game of homework or practice. It has one seat, which is vacant while the game is put aside. Each
// move is stored with the mark that it leads to.
class HomeworkDirector final : public rooms::Director {
 public:
  static constexpr const char* name = "homework";

  explicit HomeworkDirector(rooms::Room& directed);

  static bool directs(const rooms::Room& room) { return room.seating().is_open && room.seating().director == name; }
  static HomeworkDirector& of(const rooms::Room& room) { return static_cast<HomeworkDirector&>(room.director()); }

  const HomeworkFacts& facts() const { return room().seating().notes.as<HomeworkNotes>().facts; }
  const rooms::Occupant& occupant() const { return room().seating().seats.front(); }
  const std::string& pupil() const { return pupil_of(occupant()); }
  bool is_running() const { return room().working().phase() == rooms::Phase::playing; }

  void use_library(games::Library library) { library_ = std::move(library); }

  // Makes the mark anew, and tells the pupil once it is stored.
  void update_mark();

  const std::string& name_in_charge(const rooms::Seating& seating) const override {
    return seating.notes.as<HomeworkNotes>().facts.teacher_name;
  }
  const games::Library* own_library() const override { return library_ ? &*library_ : nullptr; }
  void append_shared_fields(std::string& text, const rooms::RoomState& state) const override;
  void append_result_fields(std::string& text, const rooms::RoomState& state, games::Seat seat) const override;
  void read_notes(const Json& stored, rooms::Seating& seating) const override;
  void after_restart() override { last_try_ = room().clock().game_time(); }
  void before_action(games::Seat /*seat*/) override { count_time(); }
  void after_action(games::Seat seat, const games::Decision& decision) override;
  void on_commit(const rooms::Change& change) override;
  void on_stored(const rooms::Change& change) override;
  void tick() override;

 private:
  void write_for_work(std::function<void(store::Database&, const store::Work&)> write) const;
  void write_skip() const;
  void count_time();
  void write_step();
  bool has_outlived_its_use() const;

  std::optional<games::Library> library_;
  games::GameTime last_try_{};
  games::GameTime unsaved_time_{};
  std::string told_mark_;
};

}  // namespace ludus::school
