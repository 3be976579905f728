#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/json.hpp"

namespace ludus::games {

using Seat = size_t;

// What a change does to the views of a room, as RFC 6902 operations. Each is serialised once, however many see it.
// Paths start at the top of the view, so a game's begin with /state.
class Changes {
 public:
  void add(std::string_view path, const Json& value);
  void replace(std::string_view path, const Json& value);
  void replace_for(Seat seat, std::string_view path, const Json& value);

  // For rare changes that touch much: everybody gets a new view instead of a patch.
  void resend_view() { needs_view_ = true; }
  bool needs_view() const { return needs_view_; }

  // The operations that one viewer may see, joined by commas. Empty if there are none.
  std::string operations_for(std::optional<Seat> viewer) const;

 private:
  std::string shared_;
  std::vector<std::string> own_;  // by seat
  bool needs_view_ = false;
};

}  // namespace ludus::games
