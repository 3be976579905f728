#include "server/store/proposals.hpp"

namespace ludus::store {

std::vector<ProposalRow> load_proposals(Database& database) {
  std::vector<ProposalRow> proposals;
  for (Rows rows = database.query("SELECT word, status, times, first_at FROM proposals"); rows.next();) {
    proposals.push_back({rows.text(0), rows.text(1), rows.integer(2), WallTime(Millis(rows.integer(3)))});
  }
  return proposals;
}

void save_proposal(Database& database, const ProposalRow& proposal) {
  database.run("REPLACE INTO proposals (word, status, times, first_at) VALUES (?, ?, ?, ?)", proposal.word,
               proposal.status, proposal.times, proposal.first_at);
}

void delete_proposal(Database& database, const std::string& word) {
  database.run("DELETE FROM proposals WHERE word = ?", word);
}

}  // namespace ludus::store
