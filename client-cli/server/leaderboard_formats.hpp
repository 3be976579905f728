#pragma once

#include <string>
#include <vector>

#include "client-cli/server/descriptions.hpp"
#include "client-cli/server/leaderboards.hpp"
#include "client-cli/text/layout.hpp"

namespace ludus::client {

// A line of column titles and one for each entry; or one line that says that there are none.
Texts as_table(const Leaderboard& board, bool with_ids = false);

// A heading, and a sentence for each entry.
Texts as_sentences(const Leaderboard& board, const Descriptions& games);

// RFC 4180, with a header. A name that a spreadsheet would run as a formula gets an apostrophe in front.
std::string as_csv(const std::vector<Leaderboard>& boards);

}  // namespace ludus::client
