#pragma once

#include "server/api/http.hpp"

// The public top tens as plain pages. An https site may not fetch from a server without TLS, but it may link to these.
namespace ludus::api {

void get_boards_page(Context& context, Call& call);
void get_top_ten_page(Context& context, Call& call);

}  // namespace ludus::api
