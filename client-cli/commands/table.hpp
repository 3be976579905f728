#pragma once

#include "client-cli/mode/command.hpp"

namespace ludus::client {

// Every command of both modes, as it stands at this moment, in the order of the menus and of `help`.
Commands command_table(const Mode& mode);

}  // namespace ludus::client
