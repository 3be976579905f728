#pragma once

#include "tests/client-cli/unit/sample_view.hpp"

namespace ludus::client {

// Without choices, the answer is typed.
inline Json sample_question(int id, const char* prompt, const Json& choices) {
  return {{"id", id},   {"kind", "meaning"},  {"prompt", prompt}, {"reading", nullptr}, {"ask", "Give the meaning"},
          {"note", ""}, {"choices", choices}, {"again", false}};
}

inline Json sample_choices() { return Json::array({"law", "king", "queen", "flock"}); }

// The first seat's view of a game of Verba that has just started. Each later seat has ten points more.
inline Json sample_verba_view(size_t players = 1, const Json& choices = sample_choices()) {
  Json view = sample_view();
  view.update(parse_json(R"({
    "game": "verba", "options": {}, "seats": [], "max_seats": 64,
    "state": {"last": null, "total": 20, "left": 20, "right": 0, "wrong": 0, "score": 0, "streak": 0, "best_streak": 0,
              "cost": 5, "players": [], "led": null, "adjustments": []}})"));
  view["state"]["question"] = sample_question(7, "rēx", choices);
  for (size_t seat = 0; seat < players; ++seat) {
    view["seats"].push_back({{"name", "P" + std::to_string(seat)}, {"connected", true}});
    view["state"]["players"].push_back({{"score", 10 * seat}, {"status", "playing"}});
  }
  return view;
}

inline Json right_verdict() {
  return parse_json(R"({
    "result": "right", "kind": "meaning", "prompt": "rēx", "reading": null, "given": "king", "answers": ["king"],
    "entry": "rēx, rēgis, m.", "meaning": "king", "points": 10, "comes_back": false, "explanation": "rēx means king."})");
}

inline Json wrong_form_verdict() {
  return parse_json(R"({
    "result": "wrong", "kind": "form", "prompt": "rēx", "reading": "genitive plural", "given": "rēgī",
    "answers": ["rēgum"], "entry": "rēx, rēgis, m.", "meaning": "king", "taken_for": "rēgī: dative singular",
    "points": -5, "comes_back": true, "explanation": "The genitive plural of rēx is rēgum.",
    "table": {"title": "", "columns": ["singular", "plural"], "row": 1, "column": 1,
              "rows": [{"name": "nominative", "cells": ["rēx", "rēgēs"]}, {"name": "genitive", "cells": ["rēgis", "rēgum"]},
                       {"name": "dative", "cells": ["rēgī", "rēgibus"]}]}})");
}

// The same view once that verdict has been given, with the next question.
inline Json after_verdict(Json view, const Json& verdict) {
  Json& state = view["state"];
  state["last"] = verdict;
  state["score"] = verdict.at("points");
  state[verdict.at("result").get<std::string>()] = 1;
  if (verdict.at("result") == "right") state.update({{"streak", 1}, {"left", 19}});
  state["question"].update({{"id", 3}, {"prompt", "lēx"}});
  return view;
}

inline Json led_by_teacher(const Json& race, const Json& given = nullptr, const Json& verdict = nullptr) {
  Json view = in_lesson(race);
  view["state"]["led"] = {{"number", 4}, {"revealed", !verdict.is_null()}, {"given", given}};
  view["state"]["last"] = verdict;
  return view;
}

// The last seat has won, and the first is last.
inline Json at_the_end(Json view) {
  view["phase"] = "finished";
  view["state"]["question"] = nullptr;
  const size_t players = view.at("seats").size();
  for (size_t rank = 1; rank <= players; ++rank) {
    view["results"].push_back(
        {{"seat", players - rank}, {"score", 10 * (players - rank)}, {"rank", rank}, {"outcome", "finished"}});
  }
  return view;
}

}  // namespace ludus::client
