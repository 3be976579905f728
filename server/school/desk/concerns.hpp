#pragma once

#include <boost/describe/enum.hpp>

#include "server/school/people/classes.hpp"

namespace ludus::school {

// The most urgent comes first.
BOOST_DEFINE_ENUM_CLASS(ConcernKind, syllabus, list, pupils, cards, due_soon, overdue, answers, marked)

// Something in a class that its teacher should look at. Each goes when it is dealt with, or else after a few days.
struct Concern {
  ConcernKind kind{};
  std::string text;
  std::optional<int64_t> assignment;
};

// It is work for a pool, and reads no list and no move but the typed answers of homework that has just been due.
std::vector<Concern> concerns_of(store::Database& database, const SchoolClass& school_class,
                                 size_t pupils_without_cards, WallTime now);

}  // namespace ludus::school
