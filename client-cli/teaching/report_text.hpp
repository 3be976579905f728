#pragma once

#include "client-cli/text/layout.hpp"
#include "protocol/json.hpp"

namespace ludus::client::teaching {

// The report of a class, a lesson or a pupil, in lines to print. A part with nothing to tell is left out.
Texts describe_report(const Json& report);

}  // namespace ludus::client::teaching
