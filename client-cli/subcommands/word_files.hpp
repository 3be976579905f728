#pragma once

#include <string>
#include <string_view>

#include "client-cli/subcommands/command_line.hpp"
#include "client-cli/text/layout.hpp"
#include "common/words/dictionary_file.hpp"

namespace ludus::client {

// These throw std::exception with a sentence for the user.

// The bytes of a file as they are, or of standard input for "-".
std::string read_input(const std::string& path);

// The same as UTF-8 text. An empty `encoding` means that the file is in UTF-8.
std::string read_text(const std::string& path, const std::string& encoding);

// The text of the command's FILE. If that is a terminal, the user is first told what to paste.
std::string read_pasted(const CommandLine& command_line, std::string_view advice);

// The columns of a table's report, and the flags that would change how it is read.
Texts describe_flag_choices(const Json& report);

// A terminal gets no control characters, and a file gets the text as it is.
void print_document(const std::string& text);

// The dictionary that mkdict makes of a word list, with what it dropped.
struct MadeDictionary {
  std::string text;
  size_t words = 0;
  std::map<std::string, Dropped> dropped;
};
MadeDictionary make_dictionary(std::string_view text, bool keep_bare_q);

// The text that an index of this file is about: the file itself if it is a dictionary, or else what mkdict makes of it.
struct IndexedText {
  std::string text;
  bool is_the_file = false;
};
IndexedText read_as_dictionary(const std::string& path, const std::string& encoding);

// The word list of --dictionary. With --index, only its words that start with one of the letters.
std::string read_own_dictionary(const CommandLine& command_line, std::string_view letters);

// "Dropped 3 names, such as "Paris" on line 7."
std::string dropped_sentence(std::string_view reason, const Dropped& dropped);

}  // namespace ludus::client
