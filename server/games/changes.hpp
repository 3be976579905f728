#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/json.hpp"

namespace ludus::games {

using Seat = size_t;

// The latest values of standings that have yet to be sent, by path.
using Standings = std::map<std::string, Json>;

// What a change does to the views of a room, as RFC 6902 operations. Each is serialised once, however many see it.
// Paths start at the top of the view, so a game's begin with /state.
class Changes {
 public:
  void add(std::string_view path, const Json& value);
  void replace(std::string_view path, const Json& value);
  void add_for(Seat seat, std::string_view path, const Json& value);
  void replace_for(Seat seat, std::string_view path, const Json& value);
  void remove_for(Seat seat, std::string_view path);

  // For a value that tells everybody how one seat is doing. That seat is told at once. The others are too, unless
  // standings are being held back: then the value waits there, where a later one replaces it.
  void replace_standing(Seat seat, const std::string& path, const Json& value);
  void hold_standings_in(Standings& held) { held_ = &held; }

  // For rare changes that touch much: everybody gets a new view instead of a patch.
  void resend_view() { needs_view_ = true; }
  bool needs_view() const { return needs_view_; }

  // The operations that one viewer may see, joined by commas. Empty if there are none.
  std::string operations_for(std::optional<Seat> viewer) const;

 private:
  std::string& own(Seat seat);

  std::string shared_;
  std::vector<std::string> own_;  // by seat
  Standings* held_ = nullptr;
  bool needs_view_ = false;
};

}  // namespace ludus::games
