#pragma once

#include <set>

#include "common/random/random.hpp"
#include "server/games/bog/options.hpp"
#include "server/games/latin_words.hpp"

namespace ludus::games::bog {

// The Latin forms that a room's players can be expected to find: the usual ones of its words, within its syllabus.
class KnownForms {
 public:
  // Throws a `bad_option` Refusal.
  KnownForms(const Options& options, const Library& library);

  const LatinWords& words() const { return words_; }

  // Whether a list, chapters or a syllabus have left some of the built-in Latin out.
  bool are_narrowed() const { return are_narrowed_; }

  bool has(const latin::Reading& reading) const;

  // The skeletons of those that could be on a board. It stops soon after it has `enough`.
  std::set<std::string> up_to(size_t enough) const;

  // Some of those, several of a word. Where there are few, it is all of them.
  std::vector<std::string> sample(Random& random) const;

  // Throws a `bad_option` Refusal if they are too few for a game.
  void require_enough() const;

 private:
  std::vector<std::string> forms_of(const latin::Word& word) const;

  LatinWords words_;
  bool are_narrowed_;
  size_t min_length_;
  size_t cells_;
};

// Whether a pupil would think of the form. It is not rare, a second form of its cell, or a participle's vocative.
bool is_usual(const latin::Reading& reading);

}  // namespace ludus::games::bog
