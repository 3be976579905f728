#include "server/games/verba/skills.hpp"

#include <algorithm>

#include "common/latin/topic.hpp"
#include "server/games/verba/dealer.hpp"
#include "server/games/verba/form_questions.hpp"
#include "server/games/verba/word_questions.hpp"

namespace ludus::games::verba {

std::string skill_of_word(const latin::Word& word) {
  return std::string(family_of_words) + word.spelt(word.headword());
}

Skills::Skills(const Stock& stock) {
  const std::vector<Kind> kinds = possible_kinds(stock);
  asks_meanings_ = has_words(kinds);
  Random random = Random::seeded(0);
  FormQuestioner forms(stock, random);
  for (const latin::TopicGrid* grid : {&latin::noun_grid(stock.options().latin.case_order), &latin::verb_grid()}) {
    for (const latin::Heading& row : grid->rows) {
      for (const latin::Heading& column : grid->columns) {
        const std::string skill = latin::Topic{row.id, column.id}.skill();
        const std::vector<const latin::Word*> words = forms.words_with(skill);
        // A class that knows only one form of a word cannot be offered a wrong one.
        if (!forms.about(skill, Kind::parse) && !forms.about(skill, Kind::form)) continue;
        for (const latin::Word* word : words) endings_[word].push_back(skill);
      }
    }
  }
  if (!asks_meanings_ && endings_.empty()) {
    throw stock.words().too_small_for("questions with a wrong answer to choose. Give its words meanings.",
                                      Json::object());
  }
}

bool Skills::has_meaning_of(const latin::Word& word) const { return asks_meanings_ && has_a_meaning(word); }

std::span<const std::string> Skills::endings_of(const latin::Word& word) const {
  const auto found = endings_.find(&word);
  return found == endings_.end() ? std::span<const std::string>() : found->second;
}

}  // namespace ludus::games::verba
