#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/json_struct.hpp"

namespace ludus::games {

using Seat = size_t;

// The latest values of standings that have yet to be sent, as JSON text, by path.
using HeldPatches = std::map<std::string, std::string>;

// What a change does to the views of a room, as RFC 6902 operations. Each is serialised once, however many see it.
// Paths start at the top of the view, so a game's begin with /state. A value is anything that `append_value` takes.
class Changes {
 public:
  void add(std::string_view path, const auto& value) { append(shared_, "add", path, value); }
  void replace(std::string_view path, const auto& value) { append(shared_, "replace", path, value); }
  void replace_for_players(std::string_view path, const auto& value) { append(for_players_, "replace", path, value); }
  void add_for(Seat seat, std::string_view path, const auto& value) { append(own(seat), "add", path, value); }
  void replace_for(Seat seat, std::string_view path, const auto& value) { append(own(seat), "replace", path, value); }
  void remove_for(Seat seat, std::string_view path) { begin_operation(own(seat), "remove", path) += '}'; }

  // For a value that tells everybody how one seat is doing. That seat is told at once. The others are too, unless
  // standings are being held back: then the value waits there, where a later one replaces it.
  void replace_standing(Seat seat, const std::string& path, const auto& value) {
    if (are_standings_hidden_) return replace_for(seat, path, value);
    if (!held_) return replace(path, value);
    replace_for(seat, path, JsonText{(*held_)[path] = json_text(value)});
  }
  void hold_standings_in(HeldPatches& held) { held_ = &held; }
  bool holds_standings() const { return held_ != nullptr; }
  void hide_standings() { are_standings_hidden_ = true; }  // from then on, only that seat is told

  // For rare changes that touch much: everybody, or one seat, gets a new view instead of a patch.
  void resend_view() { needs_view_ = true; }
  void resend_view_for(Seat seat) { seats_needing_views_.push_back(seat); }
  bool needs_view() const { return needs_view_; }
  bool needs_any_view() const { return needs_view_ || !seats_needing_views_.empty(); }
  bool needs_view_for(std::optional<Seat> viewer) const;

  // The operations that one viewer may see, joined by commas.
  bool has_operations_for(std::optional<Seat> viewer) const;
  void append_operations_for(std::optional<Seat> viewer, std::string& text) const;

 private:
  static std::string& begin_operation(std::string& operations, std::string_view op, std::string_view path);
  static void append(std::string& operations, std::string_view op, std::string_view path, const auto& value) {
    append_fields(begin_operation(operations, op, path), "value", value);
    operations += '}';
  }

  std::string& own(Seat seat);
  std::array<std::string_view, 3> parts_for(std::optional<Seat> viewer) const;

  std::string shared_;
  std::string for_players_;
  std::vector<std::string> own_;  // by seat
  HeldPatches* held_ = nullptr;
  std::vector<Seat> seats_needing_views_;
  bool needs_view_ = false;
  bool are_standings_hidden_ = false;
};

}  // namespace ludus::games
