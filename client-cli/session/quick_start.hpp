#pragma once

#include "client-cli/session/session.hpp"

namespace ludus::client {

// Takes the next step towards the session's `quick_start`, and clears that after the last. Call it only while the party
// is online and idle. A refusal is thrown from the event loop, as std::runtime_error.
void carry_out_quick_start(Session& session);

}  // namespace ludus::client
