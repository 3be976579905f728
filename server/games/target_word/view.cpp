#include <fmt/format.h>

#include <algorithm>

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

Json view_of(const std::optional<PassedTurn>& passed) {
  return passed ? object_of("seat", passed->seat, "reason", passed->has_run_out ? "time" : "away") : Json();
}

}  // namespace

Json Hunt::shown_players(std::optional<Seat> viewer) const {
  Json players = Json::array();
  for (Seat seat = 0; seat < hunters_.size(); ++seat) {
    const Hunter& hunter = hunters_[seat];
    Json probes = Json::array();
    for (const Probe& probe : hunter.probes) probes.push_back(seat == viewer ? probe : probe.in_public());
    players.push_back(object_of("probes", std::move(probes), "passes", hunter.passes, "status", status_of(hunter)));
    players.back()["target"] = hunter.outcome ? Json(hunter.target) : Json();
  }
  return players;
}

Json Hunt::shared_view() const {
  return object_of("length", length(), "turn", value_or_null(turn_), "players", shown_players(std::nullopt), "passed",
                   view_of(passed_), "list_restarted", has_restarted_list_);
}

Json Hunt::own_view(Seat seat) const {
  Json notes = Json::array();
  for (const Note& note : hunters_[seat].notes) notes.push_back(view_of(note));
  Json view = object_of("notes", std::move(notes));
  if (std::ranges::any_of(hunters_[seat].probes, &Probe::is_private)) view["players"] = shown_players(seat);
  return view;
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
      const Probe& probe = hunter.probes.back();
      const std::string path = fmt::format("/state/players/{}/probes/{}", seat, hunter.probes.size() - 1);
      changes.add(path, probe.in_public());
      if (probe.is_private()) changes.replace_for(seat, path, probe);
    } else {
      changes.replace(fmt::format("/state/players/{}/passes", seat), hunter.passes);
    }
    changes.replace("/state/turn", value_or_null(turn_));
    // Most games have no pass at all, and their patches stay short.
    if (std::ranges::any_of(hunters_, [](const Hunter& one) { return one.passes > 0; })) {
      changes.replace("/state/passed", view_of(passed_));
    }
  }
}

}  // namespace ludus::games::target_word
