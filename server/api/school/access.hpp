#pragma once

#include "protocol/fields.hpp"
#include "server/api/http.hpp"

namespace ludus::api {

// These throw a Refusal. What belongs to another teacher is `not_found`.
school::ClassPtr class_in(Context& context, const Call& call);
school::LessonPtr lesson_in(Context& context, const Call& call);

// The body, which must be a JSON object. An empty one counts as {}.
Json body_of(const Call& call);

// A name from a field, as it is kept.
std::optional<std::string> name_field(const Fields& fields, size_t max_characters);
std::string required_name(const Fields& fields, size_t max_characters);

int64_t number_in(std::string_view text, std::string_view what);

// What the query's or the body's `lesson` and `pupil` narrow a report to.
store::Scope scope_of(const school::SchoolClass& school_class, std::optional<int64_t> lesson,
                      std::optional<std::string_view> pupil);

void send_done(const Call& call);

// The same once an erasure has reached every file, or after a few seconds if big copies are still being scrubbed.
void send_once_erased(Context& context, const Call& call);

// The class as it now stands.
void send_class(Context& context, const Call& call, const std::string& id);

// A pupil of a class, with their nicknames and devices.
Json shown_pupil(const school::SchoolClass& school_class, const school::Pupil& pupil);
void send_pupil(Context& context, const Call& call, std::string_view id);

}  // namespace ludus::api
