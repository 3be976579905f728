#include "server/games/verba/stock.hpp"

#include "common/latin/spelling.hpp"
#include "common/latin/unfit.hpp"
#include "server/games/verba/meanings.hpp"

namespace ludus::games::verba {

std::string letters_of(std::string_view latin) { return latin::skeleton(latin::standard_spelling(latin)); }

Stock::Stock(const Options& options, const Library& library)
    : options_(options),
      library_(library),
      words_(options.latin, library, LatinWords::Unchosen::all_words),
      has_macrons_(options.macrons && words_.listed().shows_lengths()),
      asked_words_(words_.dealt()) {
  std::erase_if(asked_words_, [](const latin::Word* word) { return latin::is_unfit(*word); });
  asked_words_.insert(asked_words_.end(), words_.phrases().begin(), words_.phrases().end());
}

std::string Stock::shown(const std::string& text) const {
  if (has_macrons_) return text;
  std::u32string letters = to_code_points(decompose(text));
  std::erase_if(letters, is_accent);
  return to_utf8(letters);
}

std::vector<latin::Reading> Stock::readings_of_shown(const std::string& form) const {
  return words_.readings_of(latin::standard_spelling(form),
                            has_macrons_ ? latin::Match::exact : latin::Match::without_macrons);
}

std::vector<latin::Reading> Stock::readings_of_letters(const std::string& form) const {
  return words_.readings_of(letters_of(form), latin::Match::skeleton);
}

int64_t Stock::last_asked(const std::string& skill) const {
  const auto found = library_.last_asked().find(skill);
  return options_.seed || found == library_.last_asked().end() ? 0 : found->second;
}

Question Stock::question_about(const latin::Word& word, Kind kind) const {
  Question question;
  question.kind = kind;
  question.entry = shown_entry(word);
  question.meaning = shortened(word.meaning);
  return question;
}

}  // namespace ludus::games::verba
