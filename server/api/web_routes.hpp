#pragma once

#include "server/api/http.hpp"

namespace ludus::api {

// The page with status 404, if a request that has no route comes from a person at a browser.
std::optional<net::HttpResponse> page_for_mistyped_link(const Context& context, const net::HttpRequest& request);

}  // namespace ludus::api
