#pragma once

#include "server/school/school.hpp"

// The end of a class's year. Each function either throws a Refusal and changes nothing, or makes one commit.
namespace ludus::school {

inline constexpr int64_t max_years_of_a_class = 50;

// Saves a new class or new settings. If they archive it, its lesson, its sign-ins and its games of homework end.
void save_settings(School& school, const store::ClassRow& settings);

// The class keeps all that it has. Only the old year's homework closes.
void move_up(School& school, const std::string& class_id, const std::string& name);

}  // namespace ludus::school
