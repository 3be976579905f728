#pragma once

#include "server/api/calendar.hpp"
#include "tests/server/support/erasing.hpp"
#include "tests/server/support/verba_player.hpp"

namespace ludus::test {

// A Classroom whose lesson has ended. Ada, Ben and Cy are on its register, and each has a card.
class HomeworkClass : public Erasing {
 protected:
  HomeworkClass() {
    teach("DELETE", in_lesson());
    enrol("Ada\nBen\nCy\n");
  }

  void enrol(const std::string& roster) {
    teach("POST", in_class("/roster"), roster);
    issue_cards();
  }

  void issue_cards(const Json& body = Json::object()) {
    const Json issued = teach("POST", in_class("/cards"), body);
    for (const Json& card : issued.at("cards")) cards[card.at("name")] = card;
  }

  std::string id_of(const std::string& name) const { return cards.at(name).at("pupil"); }
  std::string from_now(Millis time) { return api::format_time(runtime().wall_time() + time); }

  // A new device that is signed in as that pupil.
  Client& signed_in(const std::string& name, bool is_own = false) {
    Client& client = player("Pupil");
    client.ok("class.enter", {{"code", cards.at(name).at("code")}, {"own", is_own}});
    return client;
  }

  // By default it is one game of Verba with five questions, due in a week. Gives its id.
  int64_t assign(const Json& fields = Json::object()) {
    Json body = {{"game", "verba"}, {"due", from_now(std::chrono::days(7))}};
    if (!fields.contains("game")) body["options"] = {{"questions", 5}};
    body.update(fields);
    return teach("POST", in_class("/assignments"), body).at("id");
  }

  static void start_work(Client& client, int64_t assignment) {
    client.ok("assignment.start", {{"assignment", assignment}});
  }

  // That of the game of Verba in which the client sits.
  games::verba::Dealt deal_of(const Client& client) {
    store::Rows rows = database().query(
        "SELECT coalesce((SELECT events -> 0 FROM journal WHERE game = games.id ORDER BY id LIMIT 1),"
        " record -> '$[0][1][0]') FROM games WHERE room = ?",
        client.at("/code").get<std::string>());
    if (!rows.next()) throw std::logic_error("the client has no game");
    return Json::parse(rows.text(0)).get<games::verba::Dealt>();
  }

  void answer_next(Client& client, bool rightly, int times = 1) {
    const games::verba::Dealt deal = deal_of(client);
    for (int done = 0; done < times; ++done) answer_verba(deal, client, rightly);
  }

  // Plays the client's game of Verba to its end. The first few answers are wrong, and at most three.
  void play_out(Client& client, int wrong = 0) {
    const games::verba::Dealt deal = deal_of(client);
    while (client.at("/phase") == "playing") answer_verba(deal, client, wrong-- <= 0);
  }

  // The assignment as the pupil's own page has it, or null.
  static Json on_page(Client& client, int64_t assignment) {
    const Json page = client.ok("class.page");
    for (const Json& one : page.at("assignments")) {
      if (one.at("id") == assignment) return one;
    }
    return nullptr;
  }

  // The latest push of that type, or null.
  static Json last_push(const Client& client, const char* type) {
    for (const Json& message : client.received | std::views::reverse) {
      if (message.at("type") == type) return message;
    }
    return nullptr;
  }

  std::map<std::string, Json> cards;  // by name
};

}  // namespace ludus::test
