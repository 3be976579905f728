#include "server/games/changes.hpp"

#include <algorithm>

namespace ludus::games {

// Paths are ours and never need escaping.
std::string& Changes::begin_operation(std::string& operations, std::string_view op, std::string_view path) {
  constexpr size_t usual_patch_bytes = 400;
  if (operations.empty()) operations.reserve(usual_patch_bytes);
  begin_item(operations);
  return operations.append(R"({"op":")").append(op).append(R"(","path":")").append(path) += '"';
}

std::string& Changes::own(Seat seat) {
  if (own_.size() <= seat) own_.resize(seat + 1);
  return own_[seat];
}

bool Changes::needs_view_for(std::optional<Seat> viewer) const {
  return needs_view_ || (viewer && std::ranges::count(seats_needing_views_, *viewer) > 0);
}

std::array<std::string_view, 3> Changes::parts_for(std::optional<Seat> viewer) const {
  if (!viewer) return {shared_};
  return {shared_, for_players_, *viewer < own_.size() ? std::string_view(own_[*viewer]) : ""};
}

bool Changes::has_operations_for(std::optional<Seat> viewer) const {
  return !std::ranges::all_of(parts_for(viewer), &std::string_view::empty);
}

void Changes::append_operations_for(std::optional<Seat> viewer, std::string& text) const {
  for (const std::string_view part : parts_for(viewer)) {
    if (part.empty()) continue;
    begin_item(text);
    text += part;
  }
}

}  // namespace ludus::games
