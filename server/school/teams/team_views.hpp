#pragma once

#include "server/school/lessons/entrants.hpp"
#include "server/school/people/classes.hpp"

// Teams list their pupils by name, so that the order says nothing of how they were dealt.
namespace ludus::school {

Json teams_for_teacher(const Lesson& lesson, const LessonRooms& its, const SchoolClass& school_class,
                       std::span<const Entrant> entrants);
Json teams_for_projector(const Lesson& lesson, const LessonRooms& its, const SchoolClass& school_class,
                         std::span<const Entrant> entrants);

// It is null unless the class works together.
Json shown_goal(const Lesson& lesson, std::span<const Entrant> entrants);

}  // namespace ludus::school
