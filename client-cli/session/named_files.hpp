#pragma once

// Files whose names the user types into the client, with no shell to help.

#include <string>

namespace ludus::client {

// The path with the home folder in place of a leading "~/".
std::string expand_home(std::string path);

// The file's bytes. Throws std::invalid_argument with a sentence.
std::string read_named_file(const std::string& typed_path);

}  // namespace ludus::client
