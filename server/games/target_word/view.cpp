#include <fmt/format.h>

#include "server/games/target_word/hunt.hpp"

namespace ludus::games::target_word {
namespace {

const char* status_of(const Hunter& hunter) {
  if (!hunter.outcome) return "playing";
  return hunter.outcome == Outcome::finished ? "found" : "quit";
}

Json view_of(const Note& note) {
  return object_of("crossed", note.crossed, "pinned", note.pinned.empty() ? Json() : Json(note.pinned));
}

}  // namespace

Json Hunt::shared_view() const {
  Json players = Json::array();
  for (const Hunter& hunter : hunters_) {
    players.push_back(object_of("probes", hunter.probes, "passes", hunter.passes, "status", status_of(hunter)));
    players.back()["target"] = hunter.outcome ? Json(hunter.target) : Json();
  }
  return object_of("length", length(), "turn", value_or_null(turn_), "players", std::move(players));
}

Json Hunt::own_view(Seat seat) const {
  Json notes = Json::array();
  for (const Note& note : hunters_[seat].notes) notes.push_back(view_of(note));
  return object_of("notes", std::move(notes));
}

void Hunt::describe(const Event& event, Changes& changes) const {
  if (Timing::is_own(event)) return changes.resend_view();
  const auto& type = event.at("type").get_ref<const std::string&>();
  const auto seat = event.at("seat").get<Seat>();
  const Hunter& hunter = hunters_[seat];
  if (hunter.outcome) {
    changes.resend_view();
  } else if (type == "notes") {
    const auto position = event.at("position").get<size_t>();
    changes.replace_for(seat, fmt::format("/state/notes/{}", position), view_of(hunter.notes[position]));
  } else {
    if (type == "probe") {
      changes.add(fmt::format("/state/players/{}/probes/{}", seat, hunter.probes.size() - 1), hunter.probes.back());
    } else {
      changes.replace(fmt::format("/state/players/{}/passes", seat), hunter.passes);
    }
    changes.replace("/state/turn", value_or_null(turn_));
  }
}

}  // namespace ludus::games::target_word
