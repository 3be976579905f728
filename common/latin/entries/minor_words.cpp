#include "common/latin/entries/minor_words.hpp"

#include <algorithm>

#include "common/latin/entries/small_words.hpp"
#include "common/latin/entry.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

constexpr size_t most_spellings = 4;

// Books list these words under another form or spelling.
constexpr auto other_heads = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"sui", "se"},
    {"nil", "nihil"},
    {"quicunque", "quicumque"},
    {"quinam", "quisnam"},
    {"plerus plerusque", "plerique"},
});

bool is_whole_form_of(const Token& typed, const TabledWord& tabled) {
  const std::string letters = skeleton(typed.text);
  return std::ranges::any_of(tabled.forms, [&letters](const Form& form) { return skeleton(form.text) == letters; });
}

// The words after the head, less the marks.
std::vector<const Token*> further_words(const Candidate& candidate, size_t end) {
  std::vector<const Token*> words;
  for (size_t place = 1; place < end; ++place) {
    const Token& token = candidate.tokens()[place];
    if (!candidate.is_mark(place) && !token.is_gap()) words.push_back(&token);
  }
  return words;
}

// "quī-, quae-, quodcumque" gives the end of the word only once.
const TabledWord* tabled_word_shortened(const Token& head, std::span<const Token* const> words) {
  if (words.empty() || (!head.is_stem && words.front()->piece == head.piece)) return nullptr;
  const TabledWord* own = tabled_word_headed(head.text);
  if (own && is_whole_form_of(*words.back(), *own)) return own;
  const auto found = std::ranges::find_if(tabled_words(), [&](const TabledWord& tabled) {
    return skeleton(tabled.word.headword()).starts_with(skeleton(head.text)) && is_whole_form_of(*words.back(), tabled);
  });
  return found == tabled_words().end() ? nullptr : &*found;
}

bool is_same_preposition(const std::string& head, const std::string& word) {
  return (is_one_of(head, "a ab") && is_one_of(word, "a ab abs")) ||
         (is_one_of(head, "e ex") && is_one_of(word, "e ex"));
}

// Whether a word follows another with nothing between them, as in "sē recipere" but not in "ā ab" or "hic haec hoc".
bool has_words_in_a_row(const Token& head, std::span<const Token* const> words, const TabledWord* tabled) {
  const auto is_form = [tabled](const Token* word) { return tabled && is_form_of(*word, *tabled); };
  // After three forms, a stray word is a remark or a slip.
  if (words.size() > 1 && is_form(words[0]) && is_form(words[1])) return false;
  return std::ranges::any_of(words, [&](const Token* word) {
    const bool stands_apart = word->follows_comma || word->follows_slash || word->has_hyphen || word->is_bracketed();
    return !stands_apart && !is_form(word) && !is_same_preposition(head.text, word->text);
  });
}

// A label may deny that the word is the one with the table, as in "quī (adv.)", unless its forms follow.
bool is_tabled(const TabledWord& tabled, const Token& head, std::span<const Token* const> words, Part part) {
  if (!words.empty() && is_form_of(*words.front(), tabled)) return true;
  if (is_one_of(head.text, "sui") && !words.empty() && !words.front()->is_bracketed()) return false;
  return part == Part::pronoun || part == Part::numeral || part == Part::other;
}

// "hīc" alone is the adverb, though some books print the pronoun so.
bool is_here(const Candidate& candidate, const MinorEntry& entry) {
  if (!is_one_of(candidate.head().text, "hic") || entry.is_part_given || entry.end > 1) return false;
  return candidate.head().text == "hīc" ||
         is_listed(fold(entry.meaning.substr(0, entry.meaning.find_first_of(",; "))), "here hier ici qui");
}

// What follows a small word may as well be a remark or a meaning, as in "in, into" and "necesse (est)".
bool is_further_spelling(const std::string& head, const Token& word) {
  if (word.has_hyphen || !looks_latin(word.text) || letter_count(word.text) > longest_word) return false;
  if (class_of_small_word(word.text) && skeleton(word.text).front() == skeleton(head).front()) return true;
  const bool is_alike = letter_count(head) > 2 && skeleton(word.text).starts_with(skeleton(first_letters(head, 3)));
  return !word.is_bracketed() && (is_alike || is_one_of(word.text, "melius optime peius pessime plus plurimum minus"));
}

std::vector<std::string> spellings_of(const std::string& head, std::span<const Token* const> words) {
  std::vector<std::string> spellings{head};
  const auto add = [&spellings](const std::string& spelling) {
    if (std::ranges::count(spellings, spelling) == 0 && spellings.size() < most_spellings)
      spellings.push_back(spelling);
  };
  for (const Token* word : words) {
    // Brackets may hold letters that the word sometimes has. The vowel of "ā(b)" is short before them.
    const std::string longer = (letter_count(head) == 1 ? without_macrons(head) : head) + word->text;
    if (word->is_bracketed() && class_of_small_word(longer)) {
      add(longer);
    } else if (is_further_spelling(head, *word)) {
      add(word->text);
    }
  }
  return spellings;
}

// Of the known words that are spelt so, the one that the entry's part of speech or meaning points to.
const Word* likeliest_namesake(const Word& word, const MinorEntry& entry, const KnownWords& known) {
  const std::string& head = word.headword();
  std::vector<const Word*> namesakes = known.minor_words_spelt(head);
  std::erase_if(namesakes, [&](const Word* other) {
    return has_paradigm(*other) || (has_macron(head) && std::ranges::count(other->parts, head) == 0);
  });
  const auto fit = [&](const Word* other) {
    const bool is_meant = !entry.meaning.empty() && may_mean(*other, entry.meaning);
    const bool is_of_part = other->part == word.part;
    return entry.is_part_given ? std::pair(is_of_part, is_meant) : std::pair(is_meant, is_of_part);
  };
  const auto best = std::ranges::max_element(namesakes, {}, fit);
  return best == namesakes.end() ? nullptr : *best;
}

void complete_from(const Word& known, const MinorEntry& entry, Word& word) {
  const bool is_meant = !entry.meaning.empty() && may_mean(known, entry.meaning);
  if (!entry.is_part_given && (is_meant || word.part == Part::other)) word.part = known.part;
  for (std::string& spelling : word.parts) {
    const auto same = std::ranges::find(known.parts, skeleton(spelling), skeleton);
    if (same != known.parts.end() && !has_macron(spelling)) spelling = *same;
  }
  word.is_name = known.is_name;
  if (known.part != word.part) return;
  word.meaning = known.meaning;
  if (word.governs.empty()) word.governs = known.governs;
}

std::string cases_after(const Marks& marks) {
  if (!marks.takes_accusative) return marks.governs;
  return marks.governs.empty() ? "acc" : "acc./" + marks.governs;
}

Word tabled_with_meaning(const TabledWord& tabled, const KnownWords& known) {
  Word word = tabled.word;
  for (const Word* namesake : known.minor_words_spelt(word.headword())) {
    if (namesake->part == word.part) word.meaning = namesake->meaning;
  }
  return word;
}

bool is_pattern(const Candidate& candidate, size_t end) {
  const std::string text = candidate.text_between(0, end);
  const std::string_view latin = std::string_view(text).substr(0, text.find('('));
  return std::ranges::any_of(std::array{"...", "…", ". . ."},
                             [latin](const char* dots) { return latin.find(dots) != std::string_view::npos; });
}

}  // namespace

const TabledWord* tabled_word_headed(std::string_view head) {
  const auto* const other =
      std::ranges::find_if(other_heads, [head](const auto& heads) { return is_one_of(head, heads.first); });
  return tabled_word_called(other == other_heads.end() ? head : other->second);
}

bool is_form_of(const Token& typed, const TabledWord& tabled) {
  const bool may_be_ending = typed.has_hyphen || is_one_of(typed.text, "a ud um");
  if (!may_be_ending) return is_whole_form_of(typed, tabled);
  return std::ranges::any_of(tabled.forms, [&typed](const Form& form) { return is_end_of(&typed, form.text); });
}

std::optional<Word> minor_word_of(const Candidate& candidate, const MinorEntry& entry, const KnownWords& known) {
  const Token& head = candidate.head();
  if (head.has_hyphen || !is_latin_word(head.text) || letter_count(head.text) > longest_word) return std::nullopt;
  const std::vector<const Token*> words = further_words(candidate, entry.end);
  if (const TabledWord* shortened = tabled_word_shortened(head, words)) return tabled_with_meaning(*shortened, known);
  const TabledWord* tabled = tabled_word_headed(head.text);
  if (has_words_in_a_row(head, words, tabled) || is_pattern(candidate, entry.end)) return std::nullopt;

  const bool is_adverb = is_here(candidate, entry);
  if (tabled && !is_adverb && is_tabled(*tabled, head, words, entry.part)) return tabled_with_meaning(*tabled, known);
  if (head.is_stem) return std::nullopt;

  Word word{.part = is_adverb ? Part::adverb : entry.part,
            .parts = spellings_of(is_adverb ? "hīc" : head.text, words),
            .is_name = head.has_capital && entry.part == Part::other && !class_of_small_word(head.text)};
  if (word.part == Part::preposition) word.governs = cases_after(candidate.marks_before(entry.end));
  if (const Word* namesake = likeliest_namesake(word, entry, known)) complete_from(*namesake, entry, word);
  return word;
}

}  // namespace ludus::latin
