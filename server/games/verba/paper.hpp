#pragma once

#include "server/games/adapter.hpp"
#include "server/games/options.hpp"
#include "server/games/verba/question.hpp"

// Verba's questions as a test to print.
namespace ludus::games::verba {

struct PaperQuestion {
  Kind kind = Kind::meaning;
  std::string prompt;
  std::optional<std::string> reading;
  std::string ask;
  std::string note;
  std::optional<Texts> choices;
  std::optional<size_t> choice;  // the place of the right one
  Texts answers;
};
BOOST_DESCRIBE_STRUCT(PaperQuestion, (), (kind, prompt, reading, ask, note, choices, choice, answers))

struct PaperVersion {
  std::string name;
  std::vector<PaperQuestion> questions;  // those of a kind stand together
};
BOOST_DESCRIBE_STRUCT(PaperVersion, (), (name, questions))

struct Paper {
  std::string title;
  std::vector<PaperVersion> versions;
  Texts adjustments;  // only those that paper adds to the deal's
};
BOOST_DESCRIBE_STRUCT(Paper, (), (title, versions, adjustments))

// Two versions of a prepared deal. Unless there is only one question, none has the same number in both. A letter that
// is copied from the same number of the other version is wrong. The options' seed fixes both orders.
Paper paper_of(const games::Options& options, const Event& prepared);

}  // namespace ludus::games::verba
