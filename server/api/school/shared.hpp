#pragma once

#include "server/api/http.hpp"

// What the routes of classes and lessons have in common.
namespace ludus::api {

// The class or lesson to which the route's Access let the caller in. These throw a Refusal if it has gone meanwhile.
school::ClassPtr class_in(Context& context, const Call& call);
school::LessonPtr lesson_in(Context& context, const Call& call);

// What the body's or the query's `lesson`, `assignment` and `pupil` narrow a report to.
store::Scope scope_in(const school::SchoolClass& school_class, const Fields& body);
store::Scope scope_in(const school::SchoolClass& school_class, const Query& query);

// Answers "done" once an erasure has reached every file, or after a few seconds if big copies are still being scrubbed.
void send_once_erased(Context& context, const Call& call);

void send_class(Context& context, const Call& call, const std::string& id);

// A pupil of a class, with their nicknames, devices and card.
Json shown_pupil(const Context& context, const school::SchoolClass& school_class, const school::Pupil& pupil);
void send_pupil(Context& context, const Call& call, std::string_view id);

}  // namespace ludus::api
