#pragma once

#include <string>

#include "server/settings.hpp"

namespace ludus {

std::string quoted_for_shell(const std::string& text);

// Programs wait for this, and read the port from it.
std::string listening_line(const api::Site& site);

// The URL at which this machine reaches a server that listens on the address.
std::string local_url(const std::string& address, uint16_t port);

// What the server prints once it listens: where players find it, and how to administer it.
std::string banner(const Settings& settings, const api::Site& site, const std::string& teacher_key, bool in_colour);

}  // namespace ludus
