#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "server/games/tiles/dracones/solitaire.hpp"

namespace ludus::games::dracones {

std::string Solitaire::title() const { return fmt::format("Dracones, {} tiles", dealt_->tiles.size()); }

Json Solitaire::setting() const {
  const auto positions = dealt_->layout.positions();
  return {{"width", std::ranges::max(positions, {}, &Position::x).x + 2},
          {"height", std::ranges::max(positions, {}, &Position::y).y + 1}};
}

Json Solitaire::shown_tile(TileId id, const Remaining& remaining) const {
  const Layout& layout = dealt_->layout;
  const Position& position = layout.positions()[id];
  const Tile& tile = dealt_->tiles[id];
  const bool is_covered = layout.is_covered(id, remaining);
  Json shown = object_of("id", id, "x", position.x, "y", position.y, "z", position.z);
  shown["free"] = layout.is_free(id, remaining);
  shown["text"] = is_covered ? Json() : Json(tile.face.text);
  shown["kind"] = is_covered ? Json() : Json(kind_names.at(static_cast<size_t>(tile.kind)));
  return shown;
}

Json Solitaire::table_view(std::optional<Seat> seat) const {
  Json shown = Json::array();
  for (TileId id = 0; seat && id < dealt_->tiles.size(); ++id) {
    if (remaining_[*seat][id]) shown.push_back(shown_tile(id, remaining_[*seat]));
  }
  return {{"tiles", std::move(shown)}};
}

void Solitaire::describe_move(Seat seat, const Event& move, Changes& changes) const {
  if (move.at("type") != "match" || move.at("result") != "right") return;
  const Layout& layout = dealt_->layout;
  const Remaining& now = remaining_[seat];
  Remaining before = now;
  for (const Json& id : move.at("tiles")) before.set(id.get<TileId>());

  size_t place = 0;
  const auto path = [&place] { return fmt::format("/state/tiles/{}", place); };
  for (TileId id = 0; id < dealt_->tiles.size(); ++id) {
    if (before[id] && !now[id]) changes.remove_for(seat, path());
    if (!now[id]) continue;
    if (layout.is_covered(id, before) != layout.is_covered(id, now) ||
        layout.is_free(id, before) != layout.is_free(id, now)) {
      changes.replace_for(seat, path(), shown_tile(id, now));
    }
    ++place;
  }
}

std::string Solitaire::verdict_on(const Judgement& wrong_match) const {
  const auto reading = [&](size_t place) {
    return fmt::format("{} as {}", dealt_->tiles[wrong_match.tiles[place]].face.text,
                       latin::name_of(wrong_match.readings[place]));
  };
  return fmt::format("They differ in {}, even with {} and {}.", list_of(wrong_match.fails), reading(0), reading(1));
}

}  // namespace ludus::games::dracones
