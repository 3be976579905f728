#pragma once

// A lesson as its teacher sees it, in lines to print.

#include "client-cli/text/layout.hpp"
#include "protocol/json.hpp"

namespace ludus::client::teaching {

// Everything. What calls for the teacher comes last, where it stays in sight below a long class.
Texts describe_lesson(const Json& lesson);

std::string door_sentence(const Json& lesson);
std::string standings_sentence(const Json& lesson);

// "Activity 2 is Bog: 2:41 left."
std::string activity_sentence(const Json& lesson);

// "27 playing, 2 stuck (Ada and Cy) and 1 absent."
std::string attendance_sentence(const Json& lesson);

// Who is on a device that the teacher has yet to confirm. Those who wait for extra time get a line each.
Texts describe_new_devices(const Json& lesson);
Texts describe_knocks(const Json& lesson);
Texts describe_proposals(const Json& lesson);

// What has happened between two answers.
Texts lesson_changes(const Json& before, const Json& after);

}  // namespace ludus::client::teaching
