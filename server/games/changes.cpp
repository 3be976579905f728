#include "server/games/changes.hpp"

#include <algorithm>

namespace ludus::games {
namespace {

constexpr size_t usual_patch_bytes = 400;

// Paths are ours and never need escaping.
template <class Value>
void append_operation(std::string& operations, std::string_view op, std::string_view path, const Value& value) {
  if (operations.empty()) operations.reserve(usual_patch_bytes);
  begin_item(operations);
  operations.append(R"({"op":")").append(op).append(R"(","path":")").append(path).append(R"(","value":)");
  append_value(operations, value);
  operations += '}';
}

}  // namespace

void Changes::add(std::string_view path, const Json& value) { append_operation(shared_, "add", path, value); }

void Changes::replace(std::string_view path, const Json& value) { append_operation(shared_, "replace", path, value); }

void Changes::replace(std::string_view path, JsonText value) { append_operation(shared_, "replace", path, value); }

void Changes::replace_for_players(std::string_view path, const Json& value) {
  append_operation(for_players_, "replace", path, value);
}

std::string& Changes::own(Seat seat) {
  if (own_.size() <= seat) own_.resize(seat + 1);
  return own_[seat];
}

void Changes::add_for(Seat seat, std::string_view path, const Json& value) {
  append_operation(own(seat), "add", path, value);
}

void Changes::replace_for(Seat seat, std::string_view path, const Json& value) {
  append_operation(own(seat), "replace", path, value);
}

void Changes::replace_for(Seat seat, std::string_view path, JsonText value) {
  append_operation(own(seat), "replace", path, value);
}

void Changes::remove_for(Seat seat, std::string_view path) {
  std::string& operations = own(seat);
  begin_item(operations);
  operations.append(R"({"op":"remove","path":")").append(path).append("\"}");
}

void Changes::replace_standing(Seat seat, const std::string& path, const Json& value) {
  if (are_standings_hidden_) return replace_for(seat, path, value);
  if (!held_) return replace(path, value);
  replace_for(seat, path, JsonText{(*held_)[path] = to_text(value)});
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
