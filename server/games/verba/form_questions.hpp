#pragma once

#include <deque>

#include "server/games/verba/cells.hpp"

namespace ludus::games::verba {

// Asks for forms and their readings. Every topic has its turn before any has a second, so that a short game tells as
// much as it can.
class FormQuestioner final : public Questioner {
 public:
  FormQuestioner(const Stock& stock, Random& random);

  std::optional<Question> next(Kind kind, bool only_focus) override;
  std::optional<Question> about(const std::string& skill, Kind kind) override;

  // The words that have forms of that skill, until one is asked.
  std::vector<const latin::Word*> words_with(const std::string& skill) const;

 private:
  struct Topic {
    std::string skill;
    std::array<std::vector<const latin::Word*>, 2> words;  // those that may have a question left, by kind
    size_t turns_in_focus = 0;
  };

  bool is_asked(const latin::Reading& reading) const;
  std::optional<Question> ask_topic(Topic& topic, Kind kind);
  std::optional<Question> ask_about(const latin::Word& word, const std::string& skill, Kind kind);
  std::optional<Question> ask_reading(const Cells& cells, const latin::Reading& cell) const;
  std::optional<Question> ask_form(const Cells& cells, const latin::Reading& cell) const;
  std::vector<latin::Reading> neighbours_of(const Cells& cells, const latin::Reading& cell) const;
  Parsing parsing_of(const latin::Reading& reading, std::span<const latin::Reading> all) const;
  void add_decoy(Question& question, const Cells& cells, const latin::Reading& other) const;

  const Stock& stock_;
  Random& random_;
  latin::Syllabus grammar_;
  std::deque<Topic> topics_;  // in the order of their turns
  std::set<std::pair<const latin::Word*, latin::Slot>> asked_cells_;
};

}  // namespace ludus::games::verba
