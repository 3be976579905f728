#pragma once

#include "server/games/latin_options.hpp"
#include "server/store/classes.hpp"

namespace ludus::school {

// The stored list that a syllabus's name stood for when it was set.
struct ChosenList {
  int64_t id = 0;
  std::string owner;  // its kind
  std::string words;  // a hash of those in the chapters
};

// What a class has been taught.
struct ClassSyllabus {
  std::string vocabulary;             // empty for the built-in words
  std::vector<std::string> chapters;  // none for the whole list
  latin::Syllabus grammar;
  ChosenList list;

  std::string to_text() const;  // as it is stored
  Json to_json() const;         // as a teacher sends it, and is shown it

  // The keys of the object replace this one's, and one that is null gets its default. A new vocabulary starts without
  // chapters. Throws a `bad_option` Refusal, but does not look for the list.
  ClassSyllabus changed_by(const Json& change) const;

  bool is_on(std::string_view list_name) const;

  // A few lines that sum it up, such as "Nouns: nominative and accusative; singular; declensions 1 and 2".
  std::vector<std::string> summary(latin::CaseOrder order) const;
};

std::optional<ClassSyllabus> syllabus_of(const store::ClassRow& school_class);
latin::CaseOrder case_order_of(const store::ClassRow& school_class);

// Whether a game with these options, as they were sent, is played with Latin words. Its description says so.
bool is_in_latin(const games::Description& game, const Json& options);

// The options as they were sent, with what the class gives a Latin game: its order of cases, the grammar of its
// syllabus, and its words unless others are named. `"syllabus": false` leaves the syllabus out. Throws a Refusal.
Json with_syllabus(const games::Description& game, Json asked, const store::ClassRow& school_class);

}  // namespace ludus::school
