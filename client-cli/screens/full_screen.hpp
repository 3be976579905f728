#pragma once

#include "client-cli/mode/command.hpp"
#include "client-cli/session/session.hpp"

namespace ludus::client {

// Runs until the user quits, a signal asks it to, or the terminal goes away. Returns the exit status.
int run_full_screen(Session& session, CommandTable table);

}  // namespace ludus::client
