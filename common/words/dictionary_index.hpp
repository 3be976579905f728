#pragma once

#include <string>
#include <string_view>

namespace ludus {

// The text of a dictionary is sorted words, each followed by a line feed. Its index has a line for each first letter:
// the letter, and the offsets of the first and the last byte of its words.
std::string make_index(std::string_view dictionary);

// The parts of the dictionary that its index gives for these first letters. Throws std::invalid_argument, with a
// sentence for the user, if the file is not the index of this dictionary.
std::string look_up_by_index(std::string_view dictionary, std::string_view index_file, std::string_view letters);

}  // namespace ludus
