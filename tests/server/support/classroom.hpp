#pragma once

#include <ranges>

#include "tests/server/support/latin_table.hpp"

namespace ludus::test {

// A Table with a teacher, a class and its open lesson. Ada, Ben and Cy have yet to join.
class Classroom : public LatinTable {
 protected:
  // The target leaves out /api/v1. A text is sent as it is.
  HttpResult with_key(const std::string& bearer, const std::string& method, const std::string& target,
                      const Json& body = nullptr) {
    const std::string json = body.is_null() ? "" : to_text(body);
    return http({method, "/api/v1/" + target, "Bearer " + bearer, body.is_string() ? body.get<std::string>() : json});
  }

  // The answer to the teacher, which must be no error.
  Json teach(const std::string& method, const std::string& target, const Json& body = nullptr) {
    const HttpResult result = with_key(key, method, target, body);
    EXPECT_EQ(result.status, 200) << method << ' ' << target << ": " << result.body;
    return result.json();
  }

  // "ok", or the error's code.
  std::string attempt(const std::string& method, const std::string& target, const Json& body = nullptr) {
    const HttpResult result = with_key(key, method, target, body);
    return result.status == 200 ? "ok" : result.json().at("code").get<std::string>();
  }

  std::string in_class(const std::string& below = "") const { return "classes/" + class_id + below; }
  std::string in_lesson(const std::string& below = "") const { return "lessons/" + code + below; }
  Json lesson() { return teach("GET", in_lesson()); }
  Json projector() { return with_key(lesson().at("projector"), "GET", "projector").json(); }
  std::vector<rooms::Room*> tables() { return school().lessons().rooms_of(*school().lessons().find(code)).tables(); }

  // As the teacher's page shows that pupil.
  Json pupil(const std::string& name) {
    const Json pupils = lesson().at("pupils");
    for (const Json& one : pupils) {
      if (one.at("name") == name) return one;
    }
    throw std::out_of_range("the class has no pupil " + name);
  }

  std::string id_of_pupil(const std::string& name) { return pupil(name).at("id"); }
  std::string status_of(const std::string& name) { return pupil(name).at("status"); }
  void order(const std::string& name, const std::string& what) {
    teach("POST", in_lesson("/pupils/" + id_of_pupil(name) + "/" + what));
  }
  void set_pupil(const std::string& name, const Json& fields) {
    teach("PATCH", in_class("/pupils/" + id_of_pupil(name)), fields);
  }

  std::string knock(Client& client) const { return client.outcome("room.join", {{"room", code}}); }
  void enter(const std::vector<Client*>& clients) const {
    for (Client* client : clients) client->ok("room.join", {{"room", code}});
  }
  Client& joined(const std::string& name) {
    Client& client = player(name);
    enter({&client});
    return client;
  }
  std::string first_knock() { return in_lesson("/knocks/" + to_text(lesson().at("knocks").at(0).at("id"))); }

  Json begin(const std::string& game, const Json& options = Json::object()) {
    return teach("POST", in_lesson("/activity"), {{"game", game}, {"options", options}});
  }
  void stop() { teach("DELETE", in_lesson("/activity")); }
  void next_lesson() {
    teach("DELETE", in_lesson());
    code = teach("POST", in_class("/lessons")).at("code");
  }

  // Three pairs, in which each form has one reading: rēgis fortis, puellam bonam and servōs magnōs.
  void begin_dracones(int seconds = 0) {
    Json tiles = Json::array();
    for (const char* text : {"rēgis", "puellam", "servōs", "fortis", "bonam", "magnōs"}) {
      const size_t place = tiles.size();
      tiles.push_back({{"text", text},
                       {"kind", place < 3 ? "noun" : "adjective"},
                       {"x", place % 3 * 2},
                       {"y", place / 3 * 2},
                       {"z", 0}});
    }
    begin("dracones", {{"tiles", tiles}, {"seconds", seconds}});
  }
  static void finish_dracones(Client& client) {
    for (const char* pair : {"rēgis,fortis", "puellam,bonam", "servōs,magnōs"}) {
      EXPECT_EQ(take(client, pair).value("result", ""), "right") << pair;
    }
  }

  // The board has VAT, BRACE and DEBIT. VBIO is on it, but is no word.
  void begin_bog() { begin("bog", {{"board", "acdtcreovbioatwl"}, {"seconds", 180}}); }
  static std::string find_word(Client& client, const std::string& word, const char* type = "word") {
    return client.outcome("game.act", {{"action", {{"type", type}, {"word", word}}}});
  }

  static std::string last_parting(const Client& client) {
    for (const Json& message : client.received | std::views::reverse) {
      if (message.at("type") == "left") return message.at("reason");
    }
    return "";
  }

  // That field of every object in the list.
  static Json column(const Json& list, const char* field) {
    Json values = Json::array();
    for (const Json& entry : list) values.push_back(entry.at(field));
    return values;
  }

  std::string key = as_admin("POST", "teachers", R"({"name":"Magistra"})").json().at("key");
  std::string class_id = teach("POST", "classes", {{"name", "Latin 7b"}}).at("id");
  std::string code = teach("POST", in_class("/lessons")).at("code");
};

}  // namespace ludus::test
