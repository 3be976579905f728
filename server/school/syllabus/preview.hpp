#pragma once

#include "server/school/people/classes.hpp"
#include "server/school/syllabus/class_words.hpp"

namespace ludus::school {

// What the class would get from its syllabus after that change: a sample of forms, and how each Latin game would be
// played. It is work for a pool, and throws a Refusal if the list or a chapter is not there.
Json preview_of(store::Database& database, const ClassWords& words, SchoolClass school_class, const Json& change);

}  // namespace ludus::school
