#pragma once

#include <optional>
#include <vector>

#include "client-cli/games/target_word/state.hpp"
#include "client-cli/ui/canvas.hpp"
#include "client-cli/ui/key.hpp"

namespace ludus::client::target_word {

// The alphabet once for each position of the word, with letters crossed out or pinned.
class NotesGrid {
 public:
  static constexpr int width = 29;

  // A Latin one has no J or V, which are I and U.
  explicit NotesGrid(bool is_latin = false) : is_latin_(is_latin) {}

  size_t position() const { return position_; }

  // Moves between positions, or gives the new note for the present one.
  std::optional<Note> press(Key key, const std::vector<Note>& notes);

  // Six positions need 14 rows.
  void draw(const Area& area, const std::vector<Note>& notes, bool focused) const;

 private:
  bool is_latin_;
  size_t position_ = 0;
};

}  // namespace ludus::client::target_word
