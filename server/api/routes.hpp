#pragma once

#include <optional>
#include <span>

#include "server/api/http.hpp"

namespace ludus::api {

struct Route {
  std::string_view method;
  std::string_view path;  // as in openapi.json
  void (*handle)(Context& context, Call& call);
  bool (*takes)(std::string_view parameter) = nullptr;  // null if the parameter can be anything

  // If the path is this route's, its parameters.
  std::optional<std::vector<std::string>> match(std::string_view requested) const;
};

std::span<const Route> routes();
const Route* find_route(std::string_view method, std::string_view path);

// web_routes.cpp
void get_welcome(Context& context, Call& call);
void get_page(Context& context, Call& call);
void get_teacher_page(Context& context, Call& call);
void get_asset(Context& context, Call& call);

// The page with status 404, if a request that has no route comes from a person at a browser.
std::optional<net::HttpResponse> page_for_mistyped_link(const Context& context, const net::HttpRequest& request);

// operation_routes.cpp
void get_health(Context& context, Call& call);
void get_metrics(Context& context, Call& call);
void get_backup(Context& context, Call& call);

// invitation_routes.cpp
void get_invitation(Context& context, Call& call);

// leaderboard_routes.cpp
void get_boards(Context& context, Call& call);
void get_leaderboard(Context& context, Call& call);
void get_rank(Context& context, Call& call);
void get_class_leaderboard(Context& context, Call& call);
void remove_result(Context& context, Call& call);
void remove_public_result(Context& context, Call& call);

// dictionary_routes.cpp
void get_dictionary(Context& context, Call& call);
void get_dictionary_words(Context& context, Call& call);
void replace_dictionary(Context& context, Call& call);
void restore_dictionary(Context& context, Call& call);
void add_word_list(Context& context, Call& call);

// word_routes.cpp
void get_admins_words(Context& context, Call& call);
void get_word(Context& context, Call& call);
void add_word(Context& context, Call& call);
void ban_word(Context& context, Call& call);
void forget_word(Context& context, Call& call);

// proposal_routes.cpp
void get_proposals(Context& context, Call& call);
void approve_proposal(Context& context, Call& call);
void reject_proposal(Context& context, Call& call);
void remove_proposal(Context& context, Call& call);

// target_routes.cpp
size_t target_length(std::string_view text);  // throws a Refusal
void get_target_counts(Context& context, Call& call);
void get_target_words(Context& context, Call& call);
void add_targets(Context& context, Call& call);
void erase_targets(Context& context, Call& call);
void clear_target_marks(Context& context, Call& call);
void restore_targets(Context& context, Call& call);

}  // namespace ludus::api
