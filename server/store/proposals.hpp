#pragma once

#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

struct ProposalRow {
  std::string word;
  std::string status;  // pending, approved or rejected; or added or banned, for a word of the admin's
  int64_t times = 0;
  WallTime first_at{};
};

std::vector<ProposalRow> load_proposals(Database& database);
void save_proposal(Database& database, const ProposalRow& proposal);
void delete_proposal(Database& database, const std::string& word);

}  // namespace ludus::store
