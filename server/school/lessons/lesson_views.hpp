#pragma once

#include "server/school/school.hpp"

namespace ludus::school {

Json pupil_of_class(const SchoolClass& school_class, const Pupil& pupil);

// It has all that the teacher sees, but for the time at which it started.
Json view_for_teacher(School& school, const Lesson& lesson);

// It has only what the whole class may see: no secret, no mistake, and nobody's pace.
Json view_for_projector(School& school, const Lesson& lesson);

// Makes the entries for the room list of the lessons whose teachers want them there.
Json listed_lessons(School& school);

}  // namespace ludus::school
