#pragma once

#include <gmock/gmock.h>

#include "common/latin/lists/vocabulary.hpp"
#include "server/games/verba/dealer.hpp"
#include "server/games/verba/marking.hpp"
#include "server/words/lists/list.hpp"

// Deals and marks Verba's questions without a room.
namespace ludus::test {

namespace verba = games::verba;

// With the text as the vocabulary "list", and every suggestion taken.
inline games::Library library_with(const std::string& text) {
  latin::VocabularySource source{.text = text};
  source = latin::with_suggestions(source, latin::read_vocabulary(source));
  const words::List list{.name = "list", .source = source, .reading = latin::read_vocabulary(source)};
  return words::vocabularies.ready_to_play(list)(games::Library::built_in());
}

inline verba::Dealt deal_verba(const Json& options, const games::Library& library = games::Library::built_in(),
                               uint64_t seed = 1) {
  return verba::deal_questions(verba::Options::table().read(options), library, Random::seeded(seed));
}

inline Json with_all_grammar(Json options) {
  options.update({{"cases", latin::usual_case_tags},
                  {"tenses", latin::tense_tags},
                  {"moods", latin::mood_tags},
                  {"voices", latin::voice_tags}});
  return options;
}

// "right", "slip", "wrong", or the code of the refusal.
inline std::string mark_of(const verba::Dealt& deal, const verba::Question& question, const std::string& typed) {
  try {
    const verba::Mark mark = verba::mark_typed(question, deal, typed);
    if (!mark.right) return "wrong";
    return mark.slip ? "slip" : "right";
  } catch (const Refusal& refusal) {
    return std::string(refusal.code());
  }
}

}  // namespace ludus::test
