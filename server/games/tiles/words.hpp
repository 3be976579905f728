#pragma once

#include <functional>
#include <memory>

#include "server/games/latin_words.hpp"
#include "server/games/tiles/face.hpp"

namespace ludus::games::tiles {

// Whether a reading is of the grammar that a level is about.
using LevelTest = std::function<bool(const latin::Reading&)>;

inline constexpr std::string_view spellings_repeat = "Some spellings are on several tiles.";

inline bool can_agree(const latin::Slot& slot) { return slot.grammatical_case && slot.number && slot.gender; }

// Whether a form has at most so many letters.
bool fits_in(size_t letters, std::string_view stem, std::string_view ending);

// The words of one room, as tiles show them.
class Words : public LatinWords {
 public:
  Words(LatinWords words, bool wants_macrons, latin::CaseOrder case_order = latin::CaseOrder::american);

  bool has_macrons() const { return has_macrons_; }

  // Those that a dealer chooses from: all that are dealt, unless it is only checking.
  const std::vector<const latin::Word*>& offered() const { return offered_; }

  // Calls a dealer's constructor to see whether it refuses. A few words from all over the list are tried first, since
  // they nearly always do, and take far less time.
  void check(const std::function<void(const Words&)>& make_dealer) const;

  // Counts a built-in word among those that are dealt.
  void borrow(const latin::Word& word) { borrowed_.push_back(&word); }

  // Whether the class has met the grammar of a reading, whatever its word.
  bool has_met(const latin::Reading& reading) const {
    return !syllabus() || syllabus()->has(*reading.word, reading.slot);
  }

  // A form as a tile shows it.
  std::string shown(std::string_view form) const;

  // Of a spelling as shown. Whatever agrees with a noun counts as an adjective. A face without words means that none
  // has that form.
  std::vector<latin::Reading> readings_of(std::string_view text, latin::Part part) const;
  Face face_of(const std::string& text, latin::Part part, const LevelTest& is_in_level) const;

  // A tile of a fixed deal, in standard spelling.
  struct Chosen {
    std::string text;
    latin::Part part;
  };

  // The same words for a fixed deal, which is played without macrons if it was typed without them. Throws a
  // `bad_option` Refusal for a form that no word has.
  Words for_fixed_deal(std::span<const Chosen> tiles) const;

 private:
  bool is_on_tiles(const latin::Word& word) const;
  Face::Word described(std::vector<latin::Reading> readings) const;

  bool has_macrons_;
  latin::CaseOrder case_order_;
  std::vector<const latin::Word*> offered_;
  std::vector<const latin::Word*> borrowed_;
};

}  // namespace ludus::games::tiles
