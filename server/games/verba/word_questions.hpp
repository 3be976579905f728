#pragma once

#include <deque>

#include "server/games/verba/glossary.hpp"
#include "server/games/verba/stock.hpp"

namespace ludus::games::verba {

inline bool has_a_meaning(const latin::Word& word) {
  return word.meaning.find_first_not_of(" ,;") != std::string::npos;
}

// Asks for meanings, both ways. Every word has its turn before any has a second.
class WordQuestioner final : public Questioner {
 public:
  WordQuestioner(const Stock& stock, Random& random);

  std::optional<Question> next(Kind kind, bool only_focus) override;
  std::optional<Question> about(const std::string& skill, Kind kind) override;

  bool is_english() const { return glossary_.is_english(); }

  // The words that were asked last, and others of their chapters.
  std::vector<Entry> likely_words() const;

 private:
  struct Candidate {
    const latin::Word* word = nullptr;
    std::string skill;
    std::string letters;
    uint32_t letter_set = 0;
    bool is_in_focus = false;
    int64_t last_asked = 0;
    std::array<bool, 2> was_tried{};  // by kind
  };

  static int likeness(const Candidate& first, const Candidate& second);
  std::optional<Question> ask_first(Kind kind, const std::function<bool(const Candidate&)>& is_wanted);
  Question ask_meaning(const Candidate& asked) const;
  Question ask_latin(const Candidate& asked) const;
  std::vector<const latin::Word*> words_spelt(const std::string& headword) const;
  std::vector<const latin::Word*> near_misses(const Candidate& asked,
                                              const std::vector<const latin::Word*>& right) const;
  bool is_in_a_degree(const latin::Word& word, const std::string& form) const;
  std::string name_of(const latin::Word& word) const;
  Texts dictionary_forms(const latin::Word& word) const;
  Decoy decoy_of(const latin::Word& word, Kind kind) const;

  const Stock& stock_;
  Random& random_;
  Glossary glossary_;
  std::vector<Candidate> candidates_;
  std::deque<Candidate*> turns_;
};

}  // namespace ludus::games::verba
