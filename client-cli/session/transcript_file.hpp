#pragma once

#include <filesystem>
#include <string>

#include "client-cli/session/room.hpp"

namespace ludus::client {

// A file name in the working folder that is not in use, such as "target-word-HRMC.txt".
std::string suggest_transcript_name(const Room& room);

// Writes a new file, and says where. A leading ~/ is the home folder. Never overwrites: throws std::runtime_error with
// a sentence for the user.
std::string save_transcript(const std::string& typed_path, const Texts& lines);

}  // namespace ludus::client
