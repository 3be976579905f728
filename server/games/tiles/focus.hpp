#pragma once

#include "server/games/aiming.hpp"

namespace ludus::games::tiles {

// The topics that a deal leans towards, each once. Most deals have none.
using Focus = std::vector<latin::Topic>;

// The topics that a game is about.
enum class TopicKind { nouns, verbs };

// The option `focus`. Throws a `bad_option` Refusal.
Focus read_focus(const Fields& options, TopicKind kind);
Json ids_of(const Focus& focus);

// The place in the focus of a reading's topic.
std::optional<size_t> place_in(const Focus& focus, const latin::Reading& reading);

// The first few of a class's weak topics that are among a level's. Throws a `no_weak_forms` Refusal if none is.
Focus focus_on(std::span<const latin::Topic> weak, TopicKind kind, const std::vector<latin::Topic>& in_level);

}  // namespace ludus::games::tiles
