#pragma once

#include <array>

#include "server/games/latin_words.hpp"
#include "server/games/target_word/messages.hpp"

namespace ludus::games::target_word {

inline constexpr size_t pupils_in_a_class = 30;

// A class that knows fewer forms of a length cannot probe with words alone.
inline constexpr size_t fewest_forms_to_probe_with = 50;

// More than this would hardly make the server's advice better, and a deal has to hold them.
inline constexpr size_t most_suggestions = 400;

// The Latin words that a room can hunt: the dictionary forms that its class has met.
class LatinTargets {
 public:
  // Throws a `bad_option` Refusal if the vocabulary or a chapter is not there.
  LatinTargets(const LatinOptions& options, const Library& library);

  const LatinWords& words() const { return words_; }
  size_t count(size_t length) const { return by_length_.at(length).size(); }

  // If the class has met no dictionary form at all, the forms that it has met are the targets.
  bool are_dictionary_forms() const { return are_dictionary_forms_; }

  // The shortest that has a target for each pupil of a class, or else the one that has most.
  size_t best_length() const;

  // Throws a `bad_option` Refusal that names the lengths which have some.
  void require_some(size_t length) const;

  // Both take some milliseconds.
  LatinStock stock(size_t length) const;
  bool has_too_few_probes(size_t length) const;

  // Of a target that is drawn, it is those of the words whose dictionary form that is.
  Meanings meanings_of(std::string_view target) const;

 private:
  bool is_dictionary_form_met(const latin::Word& word) const;
  std::vector<std::string> known_forms(size_t length) const;  // or a sample, if there are many
  std::vector<std::string> unfit_forms(size_t length) const;

  LatinWords words_;
  std::array<std::vector<std::string>, longest_target + 1> by_length_;
  bool are_dictionary_forms_ = true;
};

}  // namespace ludus::games::target_word
