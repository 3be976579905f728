#pragma once

#include "server/games/tiles/dracones/options.hpp"

namespace ludus::games::dracones {

// What a tile holds on a screen of 80 columns.
inline constexpr size_t longest_dealt_form = 14;

// With fewer different nouns, or things to go with them, even the small layout is no game.
inline constexpr size_t fewest_spellings = 4;

// The ways in which a noun and an adjective can agree, numbered.
inline constexpr size_t slot_count =
    latin::usual_case_tags.size() * latin::number_tags.size() * latin::gender_tags.size();

inline size_t place_of(const latin::Slot& slot) {
  const size_t cell =
      static_cast<size_t>(*slot.grammatical_case) * latin::number_tags.size() + static_cast<size_t>(*slot.number);
  return cell * latin::gender_tags.size() + static_cast<size_t>(*slot.gender);
}

// A form that may be dealt. It points into its lexicon, since only a few of thousands are ever written out.
struct Spelling {
  std::string_view stem;
  std::string_view ending;
  uint8_t slot = 0;
  Modifier kind = Modifier::adjective;  // of a noun too
  std::optional<uint8_t> topic;         // its place in the focus

  std::string text() const { return std::string(stem).append(ending); }
};

// The forms that a deal is chosen from. Each has a partner. Where the words have too few adjectives, it borrows some.
class Stock {
 public:
  // Throws a `bad_option` Refusal that says what the words lack.
  Stock(const Options& options, tiles::Words words);

  const tiles::Words& words() const { return words_; }  // with those that were borrowed
  const std::vector<Spelling>& nouns() const { return nouns_; }
  const std::vector<Spelling>& modifiers() const { return modifiers_; }
  const std::vector<std::string>& adjustments() const { return adjustments_; }

  // How many different texts the scarcer of the two has, counted up to a limit.
  size_t variety(size_t most) const { return std::min(count_texts(nouns_, most), count_texts(modifiers_, most)); }

 private:
  size_t count_texts(const std::vector<Spelling>& spellings, size_t most) const;
  void gather_nouns(const Options& options);
  size_t gather(Modifier kind, const Options& options, std::vector<const latin::Word*> words, Random& random);
  bool add_modifiers(const latin::Word& word, Modifier kind, const Options& options);
  std::vector<std::string> borrow(std::string_view headwords, Modifier kind, const Options& options);
  void borrow_adjectives(Options options);
  void require_enough(const std::vector<Spelling>& spellings, latin::Part part) const;

  tiles::Words words_;
  std::vector<Spelling> nouns_;
  std::bitset<slot_count> noun_slots_;
  std::vector<Spelling> modifiers_;
  std::vector<std::string> adjustments_;
};

}  // namespace ludus::games::dracones
