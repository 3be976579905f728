#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/latin/unfit.hpp"
#include "common/text/ascii.hpp"
#include "server/games/target_word/latin_forms.hpp"
#include "server/games/target_word/wordbook.hpp"

namespace ludus::games::target_word {
namespace {

WordList letters_of_all(const Candidates& spellings) {
  std::vector<std::string> letters;
  letters.reserve(spellings.size());
  for (const std::string_view spelling : spellings) letters.push_back(latin::skeleton(spelling));
  return WordList({letters.begin(), letters.end()});
}

// It needs only the deal and the built-in words, so a game outlasts its list.
class LatinWordbook final : public Wordbook {
 public:
  LatinWordbook(size_t length, LatinStock stock)
      : length_(length),
        stock_(std::move(stock)),
        targets_(letters_of_all(words_in(stock_.targets))),
        suggestions_(letters_of_all(words_in(stock_.suggestions))),
        unfit_(letters_of_all(words_in(stock_.unfit))) {}

  Language language() const override { return Language::latin; }
  std::string letters_of(std::string_view typed) const override { return latin::skeleton_of_typed(typed); }

  std::string spelling_of(std::string_view letters) const override {
    const std::vector<std::string> spellings = spellings_of(letters);
    return spellings.empty() ? std::string(letters) : spellings.front();
  }

  // Voluit and volvit have the same letters, so a spelling that is right stays as it was typed.
  std::string accept(std::string_view typed, bool strict, const Library& library) const override {
    std::string word = plain_spelling(typed);
    const std::vector<std::string> spellings = spellings_of(letters_of(typed));
    if (!spellings.empty()) return std::ranges::count(spellings, word) > 0 ? word : spellings.front();
    if (is_rude_text(typed, library)) throw Refusal("unknown_word", "That is not among the words of this game.");
    if (!strict) return word;
    throw Refusal("unknown_word", "{word} is not among the Latin words that this game knows.",
                  {{"word", ascii_upper(word)}});
  }

  bool is_unfit(std::string_view word) const override {
    const std::string letters = latin::skeleton(word);
    return latin::is_unfit_spelling(letters) || unfit_.contains(letters);
  }

  const WordList& targets(const Library& /*library*/) const override { return targets_; }
  const WordList& suggestions(const Library& /*library*/) const override { return suggestions_; }

  WordList last_resorts(const Library& /*library*/) const override {
    if (stock_.has_syllabus) return {};
    const std::vector<std::string> built_in = all_forms(latin::Lexicon::built_in(), length_);
    Candidates words = words_in(stock_.own_forms);
    words.insert(words.end(), built_in.begin(), built_in.end());
    std::erase_if(words, [this](std::string_view word) { return is_unfit(word); });
    return letters_of_all(words);
  }

 private:
  // Those that the class knows come first.
  std::vector<std::string> spellings_of(std::string_view letters) const {
    const auto is_same = [](char spelt, char letter) { return (spelt == 'v' ? 'u' : spelt) == letter; };
    std::vector<std::string> spellings;
    for (const std::string* list : {&stock_.targets, &stock_.suggestions, &stock_.own_forms}) {
      for (const std::string_view word : words_in(*list)) {
        if (std::ranges::equal(word, letters, is_same)) spellings.emplace_back(word);
      }
    }
    for (const latin::Reading& reading : latin::Lexicon::built_in().readings_of(letters, latin::Match::skeleton)) {
      spellings.push_back(latin::without_macrons(reading.text()));
    }
    return spellings;
  }

  size_t length_;
  LatinStock stock_;
  WordList targets_;
  WordList suggestions_;
  WordList unfit_;
};

}  // namespace

std::shared_ptr<const Wordbook> latin_wordbook(size_t length, LatinStock stock) {
  return std::make_shared<LatinWordbook>(length, std::move(stock));
}

}  // namespace ludus::games::target_word
