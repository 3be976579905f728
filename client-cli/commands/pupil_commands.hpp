#pragma once

// The table's commands for a pupil's card, page and homework.

#include "client-cli/commands/moment.hpp"

namespace ludus::client {

Commands pupil_commands(const Moment& now);
Command homework_again_command(const Moment& now);
Command sign_out_command(const Moment& now);

}  // namespace ludus::client
