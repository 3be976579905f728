#pragma once

#include "server/school/people/classes.hpp"

// These tell which pupil of a class somebody is, by the name that they typed.
namespace ludus::school {

std::vector<const Pupil*> pupils_that_fit(const SchoolClass& school_class, const std::string& typed);

// Gives null if that is nobody, or could be several.
const Pupil* recognise(const SchoolClass& school_class, const std::string& player, const std::string& typed);

// The teacher chooses from the ids of those that fit or, failing any, of those that nearly do.
std::vector<std::string> likely_pupils(const SchoolClass& school_class, const std::string& typed);

}  // namespace ludus::school
