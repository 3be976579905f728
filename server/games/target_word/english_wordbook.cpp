#include "common/text/ascii.hpp"
#include "server/games/target_word/wordbook.hpp"

namespace ludus::games::target_word {
namespace {

// It has no words of its own, so a game follows the admin's changes to the library.
class EnglishWordbook final : public Wordbook {
 public:
  explicit EnglishWordbook(size_t length) : length_(length) {}

  Language language() const override { return Language::english; }
  std::string letters_of(std::string_view typed) const override { return ascii_lower(trim(typed)); }
  std::string spelling_of(std::string_view letters) const override { return std::string(letters); }

  std::string accept(std::string_view typed, bool strict, const Library& library) const override {
    std::string word = letters_of(typed);
    if (library.keeps_from_table(word)) throw Refusal("unknown_word", "That is not in the dictionary.");
    if (strict && !library.knows(word)) {
      throw Refusal("unknown_word", "{word} is not in the dictionary.", {{"word", ascii_upper(word)}});
    }
    return word;
  }

  bool is_unfit(std::string_view word) const override { return Library::is_unfit(word); }

  const WordList& targets(const Library& library) const override { return library.targets(length_); }
  const WordList& suggestions(const Library& library) const override { return library.suggestions(length_); }

  WordList last_resorts(const Library& library) const override {
    Candidates words = Library::dictionary(length_).words();
    std::ranges::copy(library.added_words().words(), std::back_inserter(words));
    std::erase_if(words, [&](std::string_view word) { return word.size() != length_ || library.refuses(word); });
    return WordList(std::move(words));
  }

 private:
  size_t length_;
};

}  // namespace

std::shared_ptr<const Wordbook> english_wordbook(size_t length) { return std::make_shared<EnglishWordbook>(length); }

}  // namespace ludus::games::target_word
