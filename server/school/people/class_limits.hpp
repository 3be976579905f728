#pragma once

#include "server/school/people/classes.hpp"

namespace ludus::school {

inline constexpr size_t max_classes_per_teacher = 100;  // that are not archived
inline constexpr size_t max_archived_classes_per_teacher = 300;

// Throws a Refusal unless the teacher may have a class with these settings beside their others.
void require_place_for(const store::ClassRow& settings, const Classes& classes);

}  // namespace ludus::school
