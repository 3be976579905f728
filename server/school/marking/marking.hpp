#pragma once

#include "server/school/homework/homework.hpp"
#include "server/school/lessons/lessons.hpp"
#include "server/store/typed_answers.hpp"

namespace ludus::school {

inline constexpr int64_t max_accepted_answers = 5000;  // of one teacher

// What a teacher has accepted, as a deal takes it.
std::vector<games::Ruling> rulings_of(store::Database& database, const std::string& teacher);

// Finds what a pupil of the class has typed. Throws a Refusal if nobody has, or if the teacher may accept no more.
store::TypedAnswer answer_to_accept(store::Database& database, const store::ClassRow& school_class,
                                    const store::TypedAnswer& asked);

// Makes the answer right for good in all the teacher's classes, and mends their marks and open games in one commit.
// Once that is stored, the number says how many marks there were.
std::shared_ptr<const int64_t> accept_answer(Lessons& lessons, const Homework& homework, const Classes& classes,
                                             const std::string& teacher, const store::TypedAnswer& answer);

}  // namespace ludus::school
