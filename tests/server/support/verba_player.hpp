#pragma once

#include "server/games/verba/messages.hpp"
#include "tests/server/support/rig.hpp"

// Plays Verba in the Rig, by looking into the deal.
namespace ludus::test {

// That of the latest game of Verba.
inline games::verba::Dealt verba_deal(Rig& rig) {
  store::Rows rows = rig.database().query(
      "SELECT coalesce((SELECT events -> 0 FROM journal WHERE game = games.id ORDER BY id LIMIT 1), record -> "
      "'$[0][1][0]')"
      " FROM games WHERE type = 'verba' ORDER BY id DESC");
  if (!rows.next()) throw std::logic_error("no game of Verba has been dealt");
  return Json::parse(rows.text(0)).get<games::verba::Dealt>();
}

// The action that answers a view's question. A wrong one is a near miss, where the question has one.
inline Json verba_action(const games::verba::Dealt& deal, const Json& shown, bool rightly) {
  const games::verba::Question& question = deal.questions.at(shown.at("id"));
  const std::string wrong = question.decoys.empty() ? "xyzzy" : question.decoys.front().text;
  const std::string text = rightly ? question.answers.front() : wrong;
  Json action = {{"type", "answer"}, {"question", shown.at("id")}};
  const Json& choices = shown.at("choices");
  if (choices.is_null()) {
    action["text"] = text;
  } else {
    action["choice"] = std::find(choices.begin(), choices.end(), text) - choices.begin();
  }
  return action;
}

// These answer the client's present question, and give the reply.
inline Json answer_verba(const games::verba::Dealt& deal, Client& client, bool rightly) {
  return client.ok("game.act", {{"action", verba_action(deal, client.at("/state/question"), rightly)}});
}

inline Json type_in_verba(Client& client, const std::string& text) {
  return client.request(
      "game.act", {{"action", {{"type", "answer"}, {"question", client.at("/state/question/id")}, {"text", text}}}});
}

}  // namespace ludus::test
