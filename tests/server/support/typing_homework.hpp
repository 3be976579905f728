#pragma once

#include "tests/server/support/homework_class.hpp"

namespace ludus::test {

// A HomeworkClass whose pupils type the meanings of five words.
class TypingHomework : public HomeworkClass {
 protected:
  using FirstTries = std::map<std::string, std::string>;  // by the word that is asked

  TypingHomework() {
    teach("PUT", in_class("/vocabularies/Five"),
          "rēx, rēgis, m.: king\nvia, viae, f.: road\nnāvis, nāvis, f.: ship\nhortus, hortī, m.: garden\n"
          "templum, templī, n.: temple");
  }

  static Json typing() {
    return {{"kinds", Json::array({"meaning"})}, {"answering", "type"}, {"vocabulary", "Five"}, {"questions", 5}};
  }

  int64_t assign_typing(Json fields = Json::object()) {
    fields["options"] = typing();
    return assign(fields);
  }

  // Plays the client's game to its end. All is right, but for those first tries.
  void type_out(Client& client, const FirstTries& slips = {}) {
    const games::verba::Dealt deal = deal_of(client);
    while (!client.at("/state/question").is_null()) {
      const auto slip = slips.find(client.at("/state/question/prompt"));
      const bool is_slip = slip != slips.end() && client.at("/state/question/again") == false;
      is_slip ? type_in_verba(client, slip->second) : answer_verba(deal, client, true);
    }
  }

  void hand_in(const std::string& name, int64_t assignment, const FirstTries& slips = {}) {
    Client& client = signed_in(name);
    start_work(client, assignment);
    type_out(client, slips);
  }

  int64_t accept_for_rex(const std::string& text) {
    const Json ruling = {{"kind", "meaning"}, {"skill", "meaning:rēx"}, {"text", text}};
    return teach("POST", in_class("/answers/accepted"), ruling).at("mended");
  }
};

}  // namespace ludus::test
