#pragma once

#include "server/hosting/ranked_director.hpp"
#include "server/school/lessons/attention.hpp"
#include "server/school/lessons/lesson_notes.hpp"

namespace ludus::school {

inline constexpr std::chrono::minutes wait_for_last_pupils{5};  // a teacher may be finding them another device

// Gives the seat's outcome, or "timed_out" if its clock stopped it. Gives nothing while the class sees it playing.
std::optional<std::string> outcome_for_class(const rooms::RoomState& state, games::Seat seat);

// Directs one game of a lesson's activity. It stores attempts and results as the pupils' own, and hides the standings.
class TableDirector final : public hosting::RankedDirector {
 public:
  static constexpr const char* name = "table";

  TableDirector(rooms::Room& directed, hosting::Competition& shared)
      : RankedDirector(directed, lesson_customs, shared, hosting::Supervised::yes) {}

  static TableDirector& of(const rooms::Room& table) { return static_cast<TableDirector&>(table.director()); }

  void use_library(std::optional<games::Library> library) { library_ = std::move(library); }
  const Attention& attention() const { return attention_; }
  WallTime last_move() const { return last_move_; }  // since the server started

  const std::string& name_in_charge(const rooms::Seating& seating) const override {
    return facts_of(seating).teacher_name;
  }
  std::string class_id() const override { return facts_of(room().seating()).class_id; }
  const games::Library* own_library() const override { return library_ ? &*library_ : nullptr; }
  bool hides_standings(const rooms::RoomState& state) const override;
  void append_shared_fields(std::string& text, const rooms::RoomState& state) const override;
  void append_own_fields(std::string& text, const rooms::RoomState& state, const rooms::Player& viewer,
                         std::optional<games::Seat> seat) const override;
  void read_notes(const Json& stored, rooms::Seating& seating) const override { read_lesson_notes(stored, seating); }
  void before_action(games::Seat seat) override;
  void after_action(games::Seat seat, const games::Decision& decision) override;
  void on_commit(const rooms::Change& change) override;
  void tick() override;
  bool is_calm() const override { return false; }

 protected:
  std::optional<store::ResultRow> result_row(games::Seat seat) const override;

 private:
  void write_attempts(const games::Events& events) const;
  std::vector<games::Seat> follow_seating(const rooms::Change& change) const;

  std::optional<games::Library> library_;
  Attention attention_;
  WallTime last_move_{};
};

}  // namespace ludus::school
