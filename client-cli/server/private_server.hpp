#pragma once

#include "client-cli/net/address.hpp"
#include "protocol/data_folder.hpp"

namespace ludus::client {

// Where the server that only this user's clients use keeps its games and scores.
DataFolder private_folder();

// The address of the private server, which is started if it is not running. It outlives this process, and ends by
// itself once nobody is connected. Blocks. Throws std::runtime_error with a sentence for the user.
Address reach_private_server();

}  // namespace ludus::client
