#include "server/store/given_texts.hpp"

#include <map>

namespace ludus::store {
namespace {

// The events of the journal's rows that may hold an answer, by id.
std::map<int64_t, Json> moves_with_answers(Database& database, int64_t game) {
  std::map<int64_t, Json> moves;
  Rows rows = database.query(R"(SELECT id, events FROM journal WHERE game = ? AND instr(events, '"given"'))", game);
  while (rows.next()) moves[rows.integer(0)] = Json::parse(rows.text(1));
  return moves;
}

Json record_with_answers(Database& database, int64_t game) {
  Rows rows = database.query(R"(SELECT record FROM games WHERE id = ? AND instr(record, '"given"'))", game);
  return rows.next() ? Json::parse(rows.text(0)) : Json::array();
}

bool is_answer_of(const Json& event, const SeatNumbers& seats) {
  return event.contains("given") && seats.contains(event.at("seat").get<size_t>());
}

// Says whether there were any.
bool blank_answers(Json& events, const SeatNumbers& seats) {
  bool has_any = false;
  for (Json& event : events) {
    if (!is_answer_of(event, seats)) continue;
    event["given"] = "";
    has_any = true;
  }
  return has_any;
}

}  // namespace

void erase_given_texts(Database& database, int64_t game, const SeatNumbers& seats) {
  for (auto& [id, events] : moves_with_answers(database, game)) {
    if (!blank_answers(events, seats)) continue;
    database.run("UPDATE journal SET events = ?, player = NULL, retry_key = NULL, reply = NULL WHERE id = ?",
                 to_text(events), id);
  }
  Json record = record_with_answers(database, game);
  bool has_changed = false;
  for (Json& entry : record) has_changed |= blank_answers(entry.at(1), seats);
  if (has_changed) database.run("UPDATE games SET record = ? WHERE id = ?", to_text(record), game);
}

}  // namespace ludus::store
