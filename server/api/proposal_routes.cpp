#include "common/text/ascii.hpp"
#include "server/api/calendar.hpp"
#include "server/api/routes.hpp"

namespace ludus::api {
namespace {

Json shown_proposal(const store::ProposalRow& proposal) {
  return {{"word", proposal.word},
          {"status", proposal.status},
          {"times", proposal.times},
          {"at", format_time(proposal.first_at)}};
}

void rule_on_proposal(Context& context, const Call& call, bool is_approved) {
  const std::string word = ascii_lower(call.parameter());
  context.rooms.rule_on(word, is_approved);
  call.responder.send_once_stored(json_response(shown_proposal(context.words.proposals().named(word))));
}

void get_proposals(Context& context, Call& call) {
  const std::string wanted = call.query.contains("status") ? call.query.at("status") : "all";
  if (wanted != "all" && wanted != "pending" && wanted != "approved" && wanted != "rejected") {
    throw Refusal("bad_request", "The status must be pending, approved, rejected or all.");
  }
  std::vector<store::ProposalRow> rows;
  for (const auto& [word, row] : context.words.proposals().all()) {
    if (words::Proposals::is_admins(row)) continue;
    if (wanted == "all" || row.status == wanted) rows.push_back(row);
  }
  call.responder.send_once_stored(context.runtime, [rows = std::move(rows)] {
    Json proposals = Json::array();
    for (const store::ProposalRow& row : rows) proposals.push_back(shown_proposal(row));
    return json_response({{"proposals", std::move(proposals)}});
  });
}

void approve_proposal(Context& context, Call& call) { rule_on_proposal(context, call, true); }

void reject_proposal(Context& context, Call& call) { rule_on_proposal(context, call, false); }

void remove_proposal(Context& context, Call& call) {
  const std::string word = ascii_lower(call.parameter());
  const Json removed = shown_proposal(context.words.proposals().named(word));
  context.words.proposals().remove(word);
  call.responder.send_once_stored(json_response(removed));
}

}  // namespace

Routes proposal_routes() {
  return {
      {"GET", "/api/v1/admin/proposals", Access::admin, get_proposals},
      {"POST", "/api/v1/admin/proposals/{word}/approve", Access::admin, approve_proposal},
      {"POST", "/api/v1/admin/proposals/{word}/reject", Access::admin, reject_proposal},
      {"DELETE", "/api/v1/admin/proposals/{word}", Access::admin, remove_proposal},
  };
}

}  // namespace ludus::api
