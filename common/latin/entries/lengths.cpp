#include "common/latin/entries/lengths.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

// Whether a final -ō or -ī that must be long was typed short.
bool lacks_final_macron(const Word& word, const Candidate& candidate, size_t used) {
  for (size_t place = 0; place < used; ++place) {
    const Token& token = *candidate.part(place);
    const bool must_be_long = std::ranges::any_of(word.parts, [&token](const std::string& part) {
      return (part.ends_with("ō") || part.ends_with("ī")) && is_end_of(&token, part);
    });
    if (must_be_long && !token.is_supplied && (token.text.ends_with('o') || token.text.ends_with('i'))) return true;
  }
  return false;
}

}  // namespace

std::string long_vowels_marked(std::string_view word) {
  std::string letters = skeleton(word);
  for (char& plain : letters) {
    const std::string letter = first_letters(word, 1);
    if (has_macron(letter)) plain = '_';
    word.remove_prefix(letter.size());
  }
  return letters;
}

std::string audible_lengths(std::string_view word) {
  const std::string letters = without_macrons(word);
  std::string lengths = long_vowels_marked(word);
  for (size_t place = 0; place + 1 < letters.size(); ++place) {
    const char next = letters[place + 1];
    const bool has_two = place + 2 < letters.size();
    const bool is_before_i = has_two && next == 'i' && is_vowel(letters[place + 2]);
    const bool is_closed = next == 'x' || (has_two && !is_vowel(next) && !is_vowel(letters[place + 2]));
    if (lengths[place] == '_' && (is_before_i || is_closed)) lengths[place] = letters[place];
  }
  return lengths;
}

const Word* contradicting_word(const Word& word, const KnownWords& known) {
  const Word* found = nullptr;
  for (const Word* other : known.called(word.headword())) {
    if (other->part != word.part || skeleton(other->parts[1]) != skeleton(word.parts[1])) continue;
    const auto sounds_alike = [](const std::string& mine, const std::string& theirs) {
      return skeleton(mine) != skeleton(theirs) || audible_lengths(mine) == audible_lengths(theirs);
    };
    if (std::ranges::equal(word.parts, other->parts, sounds_alike)) return nullptr;
    found = other;
  }
  return found;
}

bool lacks_macrons(const Word& word, const Candidate& candidate, size_t used) {
  if (candidate.has_macrons(used)) return false;
  for (size_t place = 0; place < used; ++place) {
    const Token* token = candidate.part(place);
    const auto has_more = [token](const std::string& part) {
      const std::string first = part.substr(0, part.find(' '));
      return is_end_of(token, first) && has_macron(first.substr(drop_letters(first, letter_count(token->text)).size()));
    };
    if (!token->is_supplied && std::ranges::any_of(word.parts, has_more)) return true;
  }
  return false;
}

void note_macrons(ReadEntry& entry, const Candidate& candidate, size_t used, const KnownWords& known) {
  if (!candidate.has_macrons(used)) {
    entry.macrons = lacks_macrons(*entry.word, candidate, used) ? Macrons::missing : Macrons::not_needed;
    return;
  }
  entry.other_lengths = contradicting_word(*entry.word, known);
  const bool is_partial = entry.other_lengths || lacks_final_macron(*entry.word, candidate, used);
  entry.macrons = is_partial ? Macrons::partial : Macrons::given;
}

}  // namespace ludus::latin
