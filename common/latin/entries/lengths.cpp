#include "common/latin/entries/lengths.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

// The word with a macron only where an ear can tell. Books differ before two consonants, or before a consonantal i.
std::string audible_lengths(std::string_view word) {
  const std::string letters = without_macrons(word);
  std::string lengths = letters;
  for (size_t place = 0; place < letters.size(); ++place) {
    const std::string next = letters.substr(place + 1, 2);
    const bool is_hidden = next.starts_with('x') || (next.size() == 2 && is_vowel(next[1]) == (next[0] == 'i') &&
                                                     (next[0] == 'i' || !is_vowel(next[0])));
    if (!is_hidden && has_macron(first_letters(word, place + 1).substr(first_letters(word, place).size())))
      lengths[place] = '_';
  }
  return lengths;
}

// A known word that is spelt the same but has other lengths, unless another has these.
const Word* contradicting_word(const Word& word, const KnownWords& known) {
  const Word* found = nullptr;
  for (const Word* other : known.called(word.headword())) {
    if (other->part != word.part || skeleton(other->parts[1]) != skeleton(word.parts[1])) continue;
    const auto sounds_alike = [](const std::string& mine, const std::string& theirs) {
      return skeleton(mine) != skeleton(theirs) || skeleton(audible_lengths(mine)) == skeleton(audible_lengths(theirs));
    };
    if (std::ranges::equal(word.parts, other->parts, sounds_alike)) return nullptr;
    found = other;
  }
  return found;
}

// Whether a final -ō or -ī that must be long was typed short.
bool lacks_final_macron(const ReadEntry& entry, const Draft& draft) {
  for (size_t place = 0; place < entry.parts_read; ++place) {
    const Token& token = *draft.part(place);
    const bool must_be_long = std::ranges::any_of(entry.word->parts, [&token](const std::string& part) {
      return (part.ends_with("ō") || part.ends_with("ī")) && is_end_of(&token, part);
    });
    if (must_be_long && !token.is_supplied && (token.text.ends_with('o') || token.text.ends_with('i'))) return true;
  }
  return false;
}

}  // namespace

void note_macrons(ReadEntry& entry, const Draft& draft, const KnownWords& known) {
  const Word& word = *entry.word;
  if (!draft.has_macrons(entry.parts_read)) {
    const auto should_have_one = [&](const Token* token) {
      return std::ranges::any_of(word.parts, [token](const std::string& part) {
        return is_end_of(token, part) && has_macron(part.substr(drop_letters(part, letter_count(token->text)).size()));
      });
    };
    bool lacks_one = !word.shows_lengths;
    for (size_t place = 0; place < entry.parts_read; ++place) {
      lacks_one = lacks_one || (!draft.part(place)->is_supplied && should_have_one(draft.part(place)));
    }
    entry.macrons = lacks_one ? Macrons::missing : Macrons::not_needed;
    return;
  }
  const Word* other = contradicting_word(word, known);
  entry.macrons = other || lacks_final_macron(entry, draft) ? Macrons::partial : Macrons::given;
  if (other) entry.remark_on_lengths = fmt::format("The built-in vocabulary has \"{}\".", entry_of(*other));
}

}  // namespace ludus::latin
