#include "server/school/lessons/hall_director.hpp"

#include "server/games/catalogue.hpp"
#include "server/rooms/views.hpp"

namespace ludus::school {

const games::Options& filler_options() {
  static const games::Options options = games::catalogue().front()->read(Json::object());
  return options;
}

void HallDirector::append_shared_fields(std::string& text, const rooms::RoomState& state) const {
  append_lesson_fields(text, *state.seating);
  rooms::append_game_fields(text, filler_options(), 0);
  append_fields(text, "max_seats", max_pupils_in_a_lesson, "board", filler_options().board().id, "fixed_deal", false);
  append_fields(text, "ranked", true, "unranked_reason", Json());
}

void HallDirector::append_own_fields(std::string& text, const rooms::RoomState& state, const rooms::Player& /*viewer*/,
                                     std::optional<games::Seat> seat) const {
  append_own_lesson_fields(text, state, seat, !facts_of(*state.seating).shows_standings);
}

}  // namespace ludus::school
