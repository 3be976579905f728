#pragma once

#include <set>

#include "common/random/random.hpp"
#include "server/games/verba/options.hpp"

namespace ludus::games::verba {

// The skeleton of Latin as it is shown or typed.
std::string letters_of(std::string_view latin);

// What both kinds of questioner work from.
class Stock {
 public:
  // Throws a `bad_option` Refusal if the vocabulary or a chapter is not there.
  Stock(const Options& options, const Library& library);

  const Options& options() const { return options_; }
  const LatinWords& words() const { return words_; }
  bool is_typed() const { return options_.answering == Answering::type; }

  // The words and phrases of the chosen chapters that are fit for a class.
  const std::vector<const latin::Word*>& asked_words() const { return asked_words_; }

  // Latin as players see it, with or without macrons.
  std::string shown(const std::string& text) const;
  std::string shown_form(const latin::Reading& reading) const { return shown(reading.word->spelt(reading.text())); }
  std::string shown_headword(const latin::Word& word) const { return shown(word.spelt(word.headword())); }
  std::string shown_entry(const latin::Word& word) const { return shown(latin::entry_of(word)); }

  // All that a player who is shown this form may take it for.
  std::vector<latin::Reading> readings_of_shown(const std::string& form) const;

  // Those of every form that has its letters, whatever their lengths.
  std::vector<latin::Reading> readings_of_letters(const std::string& form) const;

  // What the class has not been asked lately comes first, unless a seed is to repeat the deal.
  int64_t last_asked(const std::string& skill) const;

  // A question with the word's entry and meaning.
  Question question_about(const latin::Word& word, Kind kind) const;

 private:
  Options options_;
  Library library_;
  LatinWords words_;
  bool has_macrons_;
  std::vector<const latin::Word*> asked_words_;
};

// Makes questions of two kinds, and never the same one twice.
class Questioner {
 public:
  virtual ~Questioner() = default;

  // Nothing once it has no more of that kind. With `only_focus` it keeps to the skills of that option.
  virtual std::optional<Question> next(Kind kind, bool only_focus) = 0;

  // The same for one skill.
  virtual std::optional<Question> about(const std::string& skill, Kind kind) = 0;

 protected:
  bool is_new(const Question& question) {
    return made_.emplace(question.kind, question.prompt, question.reading.value_or("")).second;
  }

 private:
  std::set<std::tuple<Kind, std::string, std::string>> made_;
};

}  // namespace ludus::games::verba
