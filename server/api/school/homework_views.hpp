#pragma once

#include <set>

#include "server/api/http.hpp"

// How assignments and marks are shown, to teachers and to pupils.
namespace ludus::api {

using MarksByPupil = std::map<std::string, store::MarkRow>;

// A pupil may see these fields too.
Json summary_of_assignment(const store::AssignmentRow& assignment);

// It counts the class's pupils by their status.
Json shown_assignment(const store::AssignmentRow& assignment, const school::SchoolClass& school_class,
                      const MarksByPupil& marks);

Json shown_mark(const std::optional<store::MarkRow>& mark, const store::AssignmentRow& assignment, WallTime now);

// The starts of the days, of today and the six before it, on which the pupil finished a practice.
std::set<WallTime> days_practised(store::Database& database, const std::string& class_id, const std::string& pupil,
                                  WallTime now);

// These throw a Refusal. The year is the query's, or else the class's present one.
int64_t year_in(const school::SchoolClass& school_class, const Query& query);
store::AssignmentRow assignment_named(store::Database& database, const std::string& class_id, int64_t id);

}  // namespace ludus::api
