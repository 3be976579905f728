#pragma once

#include "server/games/latin_words.hpp"
#include "server/school/syllabus/class_syllabus.hpp"
#include "server/words/word_bank.hpp"

namespace ludus::school {

// What has happened to a syllabus's list since the syllabus was set.
struct SyllabusWarning {
  std::string text;
  bool stops_games = false;

  Refusal as_refusal() const { return {"bad_option", "{warning}", {{"warning", text}}}; }
};

// The words that one class can play. It is made on the main thread, and its functions are work for a pool.
class ClassWords {
 public:
  ClassWords(words::WordBank& bank, const store::ClassRow& school_class);

  // The server's library, with the lists that the options name. For typed answers it has the teacher's rulings too.
  games::Library library_for(store::Database& database, const Json& options) const;

  // The words of those chapters of the list, in every form. Throws a Refusal if the list or a chapter is not there.
  games::LatinWords latin_words(store::Database& database, const games::LatinOptions& options) const;

  // The class's syllabus, or else the default one, after a teacher's change. If that names a list or chapters, the
  // syllabus is tied to the list as it now is. Throws a Refusal.
  ClassSyllabus syllabus_after(store::Database& database, const Json& change) const;

  std::optional<SyllabusWarning> warning_about(store::Database& database, const ClassSyllabus& syllabus) const;

 private:
  std::optional<store::ListHead> find_vocabulary(store::Database& database, const std::string& name) const;
  ClassSyllabus checked(store::Database& database, ClassSyllabus syllabus) const;

  store::ClassRow class_;
  words::ListLoader* loader_;
  games::Library library_;
  std::vector<store::ListOwner> owners_;
};

}  // namespace ludus::school
