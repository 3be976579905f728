#pragma once

#include "client-cli/mode/command.hpp"
#include "client-cli/session/session.hpp"

namespace ludus::client {

// Plays line by line on standard input and output, until the user quits or the input has ended and been answered.
void run_plain(Session& session, CommandTable table);

}  // namespace ludus::client
