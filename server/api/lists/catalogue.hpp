#pragma once

#include "server/api/http.hpp"

namespace ludus::api {

// Answers with all the lists that the caller's classes can play.
void get_teachers_lists(Context& context, Call& call);

// The fields `vocabularies`, `target_lists` and `library` of a class.
Json lists_of_class(store::Database& database, const store::ClassRow& school_class);

// Whether a list can be copied to that teacher. One whose key has been revoked would never see it.
bool takes_copies(const store::TeacherRow& teacher);

}  // namespace ludus::api
