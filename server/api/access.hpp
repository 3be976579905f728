#pragma once

#include "server/api/http.hpp"

namespace ludus::api {

// Who may call a route. The admin counts as a teacher, and as the teacher of every class.
enum class Access {
  anybody,                  // any site's page may read the answer too
  anybody_but_other_sites,  // the answer tells of this machine or this browser, so it has no cross-origin header
  admin,
  teacher,
  teacher_of_class,           // the path's first parameter is the class
  teacher_of_lesson,          // the path's first parameter is the lesson's code
  teacher_or_pupil_of_class,  // a pupil must be in the class's lesson, while it shows standings
  projector,
};

// Throws a Refusal unless the caller may call such a route. Returns the class that it is about, or an empty id.
std::string check_access(Context& context, Access access, const Caller& caller,
                         const std::vector<std::string>& parameters);

// This part of the check asks only for the right kind of key.
void check_key(Access access, const Caller& caller);

// A teacher is told the same of another's class or lesson as of one that does not exist.
Refusal no_such_class(std::string_view id);
Refusal no_such_lesson(std::string_view code);

}  // namespace ludus::api
