#pragma once

#include "server/school/people/classes.hpp"
#include "server/school/syllabus/class_words.hpp"
#include "server/store/lessons.hpp"

namespace ludus::school {

struct NewActivity {
  const games::GameType* type = nullptr;
  Json options;
  std::optional<store::Scope> weak_forms;  // of the report that has them
};

struct PreparedActivity {
  games::Options options;
  games::Library library;
  games::Event deal;
  std::vector<std::string> adjustments;  // for the teacher
};

// All that is slow in starting a game for a class, with its syllabus, lists, levels and weak forms. It is work for a
// pool, changes nothing, and throws a Refusal.
PreparedActivity prepare_activity(store::Database& database, const ClassWords& words, const SchoolClass& school_class,
                                  const NewActivity& request);

}  // namespace ludus::school
