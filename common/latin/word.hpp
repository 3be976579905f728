#pragma once

#include <string>
#include <vector>

#include "common/latin/grammar.hpp"

namespace ludus::latin {

enum class Numbers : uint8_t { both, rare_plural, singular_only, plural_only };

// Whether a verb has a personal passive. An entry does not show it, so it may well be unknown.
enum class Passive : uint8_t { unknown, usual, rare, none };

// The regular ones, and then each irregular verb with its compounds.
enum class Conjugation : uint8_t {
  first,
  second,
  third,
  third_io,
  fourth,
  dare,
  edere,
  esse,
  ferre,
  fieri,
  ire,
  malle,
  nolle,
  oriri,
  posse,
  velle
};

// The places of a verb's parts.
enum VerbPart : uint8_t { first_person, infinitive, perfect, supine };

// A dictionary entry, with everything written out.
struct Word {
  Part part = Part::noun;

  // A noun has its nominative and genitive. An adjective has its different nominatives, or the only one and the
  // genitive. A verb has four parts, of which any may be empty; a deponent's perfect is two words. A pronoun has the
  // forms that a dictionary gives, and a word that does not inflect has its spellings.
  std::vector<std::string> parts;
  std::string stem;  // what the endings of the genitive or the present system go on
  std::string meaning;

  bool is_name = false;       // it is written with a capital
  bool shows_lengths = true;  // false if the entry was typed without the macrons that it needs

  int declension = 0;  // 1 to 5; for an adjective 1 (first and second) or 3
  std::vector<Gender> genders;
  Numbers numbers = Numbers::both;
  bool is_place = false;  // a town or a small island, which has a locative

  // The words of a noun such as rēs pūblica. Each is a noun, an adjective, or of `Part::other` if it never changes.
  std::vector<Word> members;
  bool may_be_joined = false;  // as one word too

  Conjugation conjugation = Conjugation::first;
  Passive passive = Passive::unknown;
  std::string other_perfect;
  std::string governs;  // the tag of a verb's case, unless it is the accusative; a preposition's may be "acc./abl"

  const std::string& headword() const;
  bool is_deponent() const;
  bool is_impersonal() const;

  // A part or form of it as it is printed.
  std::string spelt(std::string_view text) const;
};

// This gives the entry as a textbook prints it: "cīvis, cīvis, m./f.".
std::string entry_of(const Word& word);

// This adds the marks that a list needs: "amō, amāre, amāvī, amātum [passive]".
std::string marked_entry_of(const Word& word);

}  // namespace ludus::latin
