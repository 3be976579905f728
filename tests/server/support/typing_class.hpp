#pragma once

#include "tests/server/support/erasing.hpp"

namespace ludus::test {

// A Classroom whose pupils type the meanings of five words in Verba.
class TypingClass : public Erasing {
 protected:
  using Typed = std::map<std::string, std::string>;  // by the word that is asked

  static constexpr const char* five_words =
      "rēx, rēgis, m.: king\nvia, viae, f.: road\nnāvis, nāvis, f.: ship\nhortus, hortī, m.: garden\n"
      "templum, templī, n.: temple";

  static Json typing(Json more = Json::object()) {
    more.emplace("kinds", Json::array({"meaning"}));
    more.update({{"answering", "type"}, {"vocabulary", "Five"}, {"questions", 5}});
    return more;
  }

  void begin_typing(const Json& more = Json::object()) {
    as_admin("PUT", "vocabularies/Five", five_words);
    begin("verba", typing(more));
  }

  static std::string asked_of(const Client& client) { return client.at("/state/question/prompt"); }

  // Gives the result. The key lets the room remember its reply.
  std::string type(Client& client, const std::string& text) {
    const Json action = {{"type", "answer"}, {"question", client.at("/state/question/id")}, {"text", text}};
    return client.ok("game.act", {{"action", action}, {"key", std::to_string(++keys_)}}).value("result", "");
  }

  // Answers rightly until that word is asked.
  void play_until(Client& client, const std::string& word) {
    while (asked_of(client) != word) type(client, meaning_of(asked_of(client)));
  }

  // Plays to the end. All is right, but for those first tries.
  void play(Client& client, const Typed& first_tries = {}) {
    while (!client.at("/state/question").is_null()) {
      const auto own = first_tries.find(asked_of(client));
      const bool is_own = own != first_tries.end() && client.at("/state/question/again") == false;
      type(client, is_own ? own->second : meaning_of(asked_of(client)));
    }
  }

  static std::string meaning_of(const std::string& word) {
    return Typed{{"rēx", "king"}, {"via", "road"}, {"nāvis", "ship"}, {"hortus", "garden"}, {"templum", "temple"}}.at(
        word);
  }

  static Json ruling(const std::string& text, const std::string& word = "rēx") {
    return {{"kind", "meaning"}, {"skill", "meaning:" + word}, {"text", text}};
  }

  // Gives the number of marks that were mended.
  int64_t accept(const std::string& text, const std::string& word = "rēx") {
    return teach("POST", in_class("/answers/accepted"), ruling(text, word)).value("mended", int64_t{-1});
  }

 private:
  int keys_ = 0;
};

}  // namespace ludus::test
