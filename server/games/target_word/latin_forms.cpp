#include "server/games/target_word/latin_forms.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::games::target_word {

std::string plain_spelling(std::string_view typed) {
  // The skeleton has one u for each u or v that was typed, in their order.
  std::string either = latin::without_macrons(latin::standard_spelling(typed));
  std::erase_if(either, [](char letter) { return letter != 'u' && letter != 'v'; });
  std::string spelling = latin::skeleton_of_typed(typed);
  size_t next = 0;
  for (char& letter : spelling) {
    if (letter == 'u' && next < either.size()) letter = either[next++];
  }
  return spelling;
}

bool is_rude_text(std::string_view typed, const Library& library) {
  const std::array readings{ascii_lower(trim(typed)), plain_spelling(typed), latin::skeleton_of_typed(typed)};
  return std::ranges::any_of(readings, [&library](const std::string& text) {
    return is_lower_letters(text) && (library.keeps_from_table(text) || Library::is_unfit(text));
  });
}

void for_each_form_of_length(const latin::Lexicon& lexicon, const latin::Word& word, size_t length,
                             const std::function<void(const latin::Reading&, std::string)>& visit) {
  const std::span<const std::string> stems = lexicon.stems_of(word);
  std::vector<size_t> stem_lengths(stems.size());
  std::ranges::transform(stems, stem_lengths.begin(), latin::letter_count);
  for (const latin::Lexicon::Ending& ending : lexicon.endings_of(word)) {
    // Most are ruled out by their bytes, of which a letter has one or two.
    const size_t stem_length = stem_lengths[ending.stem];
    if (stem_length + (ending.text.size() / 2) > length || stem_length + latin::letter_count(ending.text) != length)
      continue;
    const latin::Reading reading{&word, ending.slot, ending.use, stems[ending.stem], ending.text};
    std::string spelling = latin::without_macrons(reading.text());
    if (is_lower_letters(spelling)) visit(reading, std::move(spelling));
  }
}

std::vector<std::string> all_forms(const latin::Lexicon& lexicon, size_t length) {
  std::vector<std::string> forms;
  for (const latin::Word& word : lexicon.words()) {
    for_each_form_of_length(lexicon, word, length,
                            [&forms](const latin::Reading&, std::string form) { forms.push_back(std::move(form)); });
  }
  sort_without_repeats(forms);
  return forms;
}

void sort_without_repeats(std::vector<std::string>& words) {
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
}

std::vector<std::string_view> words_in(std::string_view list) {
  return list.empty() ? std::vector<std::string_view>() : split(list, ' ');
}

}  // namespace ludus::games::target_word
