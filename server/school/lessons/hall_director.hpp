#pragma once

#include "server/school/lessons/lesson_notes.hpp"

namespace ludus::school {

// The protocol wants a game and options in every view and every entry of the room list, even where it says that they
// mean nothing. These fill those fields.
const games::Options& filler_options();

// Directs the room in which a lesson's pupils wait for a seat at a table. It has no game.
class HallDirector final : public rooms::Director {
 public:
  static constexpr const char* name = "hall";

  explicit HallDirector(rooms::Room& directed) : Director(directed, lesson_customs) {}

  const std::string& name_in_charge(const rooms::Seating& seating) const override {
    return facts_of(seating).teacher_name;
  }
  void append_shared_fields(std::string& text, const rooms::RoomState& state) const override;
  void append_own_fields(std::string& text, const rooms::RoomState& state, const rooms::Player& viewer,
                         std::optional<games::Seat> seat) const override;
  void read_notes(const Json& stored, rooms::Seating& seating) const override { read_lesson_notes(stored, seating); }
};

}  // namespace ludus::school
