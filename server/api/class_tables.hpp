#pragma once

#include "protocol/json.hpp"
#include "server/store/leaderboards.hpp"

namespace ludus::api {

// On each board a class has the table of the standard game, and one for each of the settings that it has played on its
// syllabus. This turns the query to the table with that id, or else to the one that was played last. It gives the
// fields of the answer that say which it is, and throws a Refusal if there is no such table.
Json choose_class_table(store::Database& database, store::LeaderboardQuery& query, Json board,
                        const std::string& settings);

}  // namespace ludus::api
