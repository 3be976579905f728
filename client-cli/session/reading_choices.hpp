#pragma once

#include <string>
#include <string_view>

namespace ludus::client {

// How the user wants a file read. A text that was not given is empty.
struct ReadingChoices {
  std::string encoding;
  std::string columns;  // roles, with commas between them
  std::string macrons;  // "ask" or "optional"
  std::string confirm;  // "all"

  // The choices that the server carries out, from the question mark on. The client does the decoding itself.
  std::string query() const;
};

// Takes settings such as "columns=entry,meaning" off the end of what was typed into the running client. They have the
// names of the flags, and what is not typed stays as in `choices`.
ReadingChoices take_reading_choices(std::string& typed, ReadingChoices choices);

inline constexpr const char* how_to_type_encoding =
    "To name it, end the line with encoding=NAME, or start ludus with --encoding.";

// The bytes of the file of that name as text. Throws std::invalid_argument with a sentence, which offers `how_to_name`
// if the encoding is at fault.
std::string text_of_file(const std::string& name, std::string_view bytes, const std::string& encoding,
                         std::string_view how_to_name);

}  // namespace ludus::client
