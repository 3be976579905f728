#pragma once

#include "tests/server/support/table.hpp"

namespace ludus::test {

// A Table that plays Bog.
class BogTable : public Table {
 protected:
  BogTable() { game_id = "bog"; }

  // The options, with this board:  A C D T
  //                                C R E O
  //                                V B I O
  //                                A T W L
  static Json on_known_board(Json options = Json::object()) {
    options["board"] = "acdtcreovbioatwl";
    return options;
  }

  // The points, or the error's code.
  static Json enter(Client& client, const std::string& word) { return act(client, "word", word, "points"); }

  // The status, or the error's code.
  static Json propose(Client& client, const std::string& word) { return act(client, "propose", word, "status"); }

  static void finish(Client& client) { client.ok("game.act", {{"action", {{"type", "done"}}}}); }

  static std::vector<std::string> solution_in(const Client& client) {
    std::vector<std::string> words;
    for (const Json& entry : client.at("/state/solution")) words.push_back(entry.at("word"));
    return words;
  }

  // Every word of a round that Cy plays alone.
  std::vector<std::string> words_dealt(const Json& options) {
    game({&cy}, options);
    finish(cy);
    return solution_in(cy);
  }

  static std::string letters_in(const Client& client) {
    std::string letters;
    for (const Json& row : client.at("/state/board")) {
      for (const Json& face : row) letters += face.get<std::string>().front();
    }
    return letters;
  }

  // Makes every rolled board one of the letter A alone, with the words AAA to AAAAAAAA.
  Json ranked_options_for_known_words() {
    as_admin("PUT", "dictionary", "aaa\naaaa\naaaaa\naaaaaa\naaaaaaa\naaaaaaaa\n");
    return {{"letters", "dictionary"}};
  }

  Json top_ten() { return get("/api/v1/leaderboards/bog-4").json().at("entries"); }

 private:
  static Json act(Client& client, const char* type, const std::string& word, const char* field) {
    const Json reply = client.request("game.act", {{"action", {{"type", type}, {"word", word}}}});
    return reply.at(reply.contains("code") ? "code" : field);
  }
};

}  // namespace ludus::test
