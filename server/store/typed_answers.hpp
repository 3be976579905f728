#pragma once

#include "server/store/lessons.hpp"

// What pupils have typed that was marked wrong, and what their teachers have accepted of it.
namespace ludus::store {

// It stands for all texts that are marked alike, in questions of one kind about one skill.
struct TypedAnswer {
  std::string kind;
  std::string skill;
  std::string key;
  std::string text;
  std::string prompt;
};

struct WrongAnswer : TypedAnswer {
  std::string expected;
  std::string taken_for;
  int64_t count = 0;
  int64_t pupils = 0;
};

struct AcceptedAnswer : TypedAnswer {
  int64_t id = 0;
  WallTime accepted{};
};

// Those of the most pupils come first. Each has the spelling of its first attempt, so later ones do not change it.
std::vector<WrongAnswer> load_wrong_answers(Database& database, const Scope& scope, int64_t most);

// Counts the assignment's wrong answers that several pupils gave, and that are not known to be something else.
int64_t count_doubtful_answers(Database& database, int64_t assignment);

// Finds an attempt of the class with that kind, skill and text, even if it has been mended since.
std::optional<TypedAnswer> find_typed_answer(Database& database, const std::string& class_id, const TypedAnswer& asked);

// The latest come first.
std::vector<AcceptedAnswer> load_accepted_answers(Database& database, const std::string& teacher, int64_t most);

// Counts all but that one.
int64_t count_other_accepted_answers(Database& database, const std::string& teacher, const TypedAnswer& answer);

// Does nothing if the teacher has accepted it already.
void save_accepted_answer(Database& database, const std::string& teacher, const TypedAnswer& answer, WallTime now);

// Says whether the teacher had it.
bool delete_accepted_answer(Database& database, const std::string& teacher, int64_t id);

// Makes those attempts right in all the teacher's classes, and mends the results and the marks of homework. Gives the
// number of attempts.
int64_t mend_marks(Database& database, const std::string& teacher, const TypedAnswer& answer);

}  // namespace ludus::store
