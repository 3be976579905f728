#pragma once

#include <span>

// Keeps tokens and keys from the other users of the machine.
namespace ludus {

// Overwrites the value of --admin-token, since everybody can list a process's arguments.
void hide_admin_token(std::span<char*> arguments);

// Takes the others' rights away from a file that is standard output. Returns false if they can read it all the same, as
// they can the system's journal.
bool make_output_private();

}  // namespace ludus
