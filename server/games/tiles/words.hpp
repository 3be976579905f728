#pragma once

#include <functional>
#include <memory>

#include "server/games/latin_words.hpp"
#include "server/games/tiles/face.hpp"

namespace ludus::games::tiles {

// Whether a reading is of the grammar that a level is about.
using LevelTest = std::function<bool(const latin::Reading&)>;

inline bool is_plainly_declined(const latin::Slot& slot) {
  return slot == slot.agreement() && slot.gender && slot.number && slot.grammatical_case < latin::Case::locative;
}

// The words of one room, as tiles show them.
class Words : public LatinWords {
 public:
  Words(LatinWords words, bool wants_macrons);

  bool has_macrons() const { return has_macrons_; }

  // A form as a tile shows it.
  std::string shown(std::string_view form) const;

  // Of a spelling as shown. A face without words means that none has that form.
  std::vector<latin::Reading> readings_of(std::string_view text, latin::Part part) const;
  Face face_of(const std::string& text, latin::Part part, const LevelTest& is_inside) const;

  // A tile of a fixed deal, in standard spelling.
  struct Chosen {
    std::string text;
    latin::Part part;
  };

  // The same words for a fixed deal, which is played without macrons if it was typed without them. Throws a
  // `bad_option` Refusal for a form that no word has.
  Words for_fixed_deal(std::span<const Chosen> tiles) const;

 private:
  bool has_macrons_;
};

}  // namespace ludus::games::tiles
