#pragma once

#include "common/latin/lexicon.hpp"
#include "common/latin/topic.hpp"
#include "protocol/fields.hpp"

// What the games that can be aimed at a class's weak skills share.
namespace ludus::games {

latin::Topic topic_of(const latin::Reading& reading);

bool has_syllabus(const Json& options);

// The options, with those of these names that they leave open taken from the newest game that was played.
Json continuing(Json options, std::span<const Json> played, std::initializer_list<const char*> names);

// The same for the vocabulary and its macrons. The chapters are all those of it that were played. A syllabus
// has settled the words already.
Json with_words_played(const Json& given, std::span<const Json> played);

}  // namespace ludus::games
