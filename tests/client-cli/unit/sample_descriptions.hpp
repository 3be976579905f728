#pragma once

#include "client-cli/server/descriptions.hpp"

namespace ludus::client {

// A part of what the server says of its games.
inline Descriptions sample_descriptions() {
  return read_as<Descriptions>(parse_json(R"([
    {"id": "target-word", "title": "Target Word", "in_turns": true, "options": [
      {"name": "length", "kind": "choice", "default": 3, "choices": [{"value": 3}, {"value": 4}, {"value": 5}, {"value": 6}]},
      {"name": "target_list", "kind": "name", "source": "target_lists", "only_in": "lessons"},
      {"name": "turn_seconds", "label": "Seconds a turn", "kind": "integer", "min": 0, "max": 600, "default": null,
       "when_empty": "no limit alone", "filled_in": [0, 60], "lesson_default": 60},
      {"name": "strict", "kind": "flag", "default": true},
      {"name": "reuse_words", "kind": "flag", "default": true},
      {"name": "seed", "kind": "integer", "secret": true},
      {"name": "targets", "kind": "words", "secret": true, "only_in": "rooms"}]},
    {"id": "bog", "title": "Bog", "options": [
      {"name": "size", "kind": "choice", "default": 4, "choices": [{"value": 4}, {"value": 5}]},
      {"name": "reuse", "kind": "choice", "default": "none", "choices": [{"value": "none"}, {"value": "any"}]},
      {"name": "board", "kind": "letters", "overrules": "size"}]},
    {"id": "dracones", "title": "Dracones", "figures": {"ms_for_one_point": 5000}, "options": [
      {"name": "cases", "kind": "choices", "choices": [{"value": "nom"}, {"value": "acc"}, {"value": "abl"}, {"value": "voc"}]},
      {"name": "declensions", "kind": "choices", "choices": [{"value": 1}, {"value": 2}, {"value": 3}]},
      {"name": "vocabulary", "kind": "name", "source": "vocabularies"},
      {"name": "chapters", "kind": "names", "source": "chapters"},
      {"name": "macrons", "kind": "flag", "default": true},
      {"name": "tiles", "kind": "json"}]},
    {"id": "parimpar", "title": "Parimpar", "figures": {"ms_for_one_point": 5000}},
    {"id": "verba", "title": "Verba", "score_unit": "points"}])"));
}

inline Options sample_options(std::string_view game) {
  return find_description(sample_descriptions(), game)->room_options();
}

}  // namespace ludus::client
