#pragma once

#include <string>
#include <vector>

#include "common/latin/word.hpp"

namespace ludus::client {

// Prints the readings of a form, or for "-" of each line of standard input, among these words and the built-in ones.
// Gives the exit status, or throws std::exception with a sentence for the user.
int run_parse(const std::string& typed, std::vector<latin::Word> words, const std::string& encoding);

}  // namespace ludus::client
