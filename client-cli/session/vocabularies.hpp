#pragma once

// The Latin word lists that the server keeps.

#include <functional>
#include <string>

#include "client-cli/session/reading_choices.hpp"
#include "client-cli/session/session.hpp"

namespace ludus::client {

// What the user is told before they paste a list.
inline constexpr const char* how_to_write_entries =
    "Give one dictionary entry a line, with its meaning if you like: \"rēx, rēgis, m. - king\", \"bonus, -a, -um\", "
    "\"amō, amāre, amāvī, amātum\".";

struct VocabularyAnswer {
  Json fields;          // as docs/reference/http.md has them; a list that was refused has its `problems` too
  std::string problem;  // a sentence; empty if all went well
};

using OnVocabularyAnswer = std::function<void(const VocabularyAnswer&)>;

// These work in the background. The first answers with the catalogue, which has the fields `vocabularies` and
// `built_in`, and the second with the list's report.
void request_vocabularies(Session& session, OnVocabularyAnswer done);
void store_vocabulary(Session& session, const std::string& name, std::string text, const ReadingChoices& choices,
                      OnVocabularyAnswer done);

// Answers with a stored list's report.
void request_vocabulary(Session& session, const std::string& name, OnVocabularyAnswer done);

// The stored lists of a catalogue. One that could not be fetched has none.
Json lists_in(const Json& catalogue);

// Whether one of the server's lists has that name, in any case.
bool has_list_called(const Json& lists, const std::string& name);

// A sentence if the user cannot store lists on this server; else empty.
std::string why_lists_cannot_be_stored(const Session& session);

// What became of a list, as paragraphs; "# " starts a heading.
Texts describe_storing(const VocabularyAnswer& answer);

}  // namespace ludus::client
