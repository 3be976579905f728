#pragma once

#include "common/latin/lexicon.hpp"
#include "common/latin/topic.hpp"
#include "protocol/fields.hpp"

namespace ludus::games::tiles {

// The topics that a deal leans towards, each once. Most deals have none.
using Focus = std::vector<latin::Topic>;

// The topics that a game is about.
enum class TopicKind { nouns, verbs };

// The option `focus`. Throws a `bad_option` Refusal.
Focus read_focus(const Fields& options, TopicKind kind);
Json ids_of(const Focus& focus);

latin::Topic topic_of(const latin::Reading& reading);

// The place in the focus of a reading's topic.
std::optional<size_t> place_in(const Focus& focus, const latin::Reading& reading);

bool has_syllabus(const Json& options);

// The options, with those of these names that they leave open taken from the newest game that was played.
Json continuing(Json options, std::span<const Json> played, std::initializer_list<const char*> names);

// The same for the vocabulary and its macrons. The chapters are all those of it that were played. A syllabus
// has settled the words already.
Json with_words_played(const Json& given, std::span<const Json> played);

// The first few of a class's weak topics that are among a level's. Throws a `no_weak_forms` Refusal if none is.
Focus focus_on(std::span<const latin::Topic> weak, TopicKind kind, const std::vector<latin::Topic>& in_level);

}  // namespace ludus::games::tiles
