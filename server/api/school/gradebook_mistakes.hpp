#pragma once

#include "protocol/json.hpp"
#include "server/store/lessons.hpp"

namespace ludus::api {

// A wrong answer, a wrong match or an overlooked one, in words for the teacher.
Json shown_mistake(const store::AttemptRow& row);

}  // namespace ludus::api
