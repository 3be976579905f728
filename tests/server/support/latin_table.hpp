#pragma once

#include "common/text/ascii.hpp"
#include "tests/server/support/table.hpp"

namespace ludus::test {

// A Table that plays Dracones or Parimpar, and names tiles by their texts.
class LatinTable : public Table {
 protected:
  // The whole reply.
  static Json act(Client& client, const Json& action) { return client.request("game.act", {{"action", action}}); }

  static Json id_of(const Client& client, std::string_view text, const Json& except = Json::array()) {
    for (const Json& tile : client.at("/state/tiles")) {
      if (tile.at("text") == text && std::count(except.begin(), except.end(), tile.at("id")) == 0) return tile.at("id");
    }
    ADD_FAILURE() << "no tile shows " << text;
    return -1;
  }

  // The texts are separated by commas.
  static Json take(Client& client, std::string_view texts) {
    Json ids = Json::array();
    for (const std::string_view text : split(texts, ',')) ids.push_back(id_of(client, text, ids));
    return act(client, {{"type", ids.size() == 2 ? "match" : "group"}, {"tiles", ids}});
  }

  static Json claim(Client& client) { return act(client, {{"type", "no_more"}}); }

  // "right 80", "wrong -20", or an error's code.
  static std::string verdict(const Json& reply) {
    return reply.contains("code") ? reply.value("code", "")
                                  : reply.value("result", "") + " " + to_text(reply.at("points"));
  }

  // The message of the refusal.
  std::string refusal_of(const Json& options) {
    const Json reply = cy.request("room.create", {{"game", game_id}, {"options", options}});
    EXPECT_EQ(reply.value("code", "ok"), "bad_option") << to_text(options);
    return reply.value("message", "");
  }

  // Clears the latest deal with a solver that reads it from the database.
  void clear(Client& client);

  Json leaders(const std::string& board) { return get("/api/v1/leaderboards/" + board).json().at("entries"); }
};

}  // namespace ludus::test
