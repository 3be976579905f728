#include "bench/load/play/site.hpp"

#include "bench/load/fault.hpp"
#include "bench/load/net/http.hpp"

namespace ludus::load {

Task<std::string> Site::text(std::string method, std::string target, Json body) const {
  const HttpRequest request{std::move(method), "/api/v1" + std::move(target), admin_token,
                            body.is_null() ? "" : to_text(body)};
  while (true) {
    while (port == 0) co_await sleep_for(retry_delay);
    const size_t kills_before = kills;
    HttpAnswer answer = co_await fetch(port, request);
    if (answer.status / 100 == 2) co_return std::move(answer.body);
    if (answer.status != 0) fault("{} {} got {} {}", request.method, request.target, answer.status, answer.body);
    if (kills == kills_before) fault("{} {} got no answer", request.method, request.target);
  }
}

Task<Json> Site::json(std::string method, std::string target, Json body) const {
  const std::string answer = co_await text(std::move(method), std::move(target), std::move(body));
  co_return answer.empty() ? Json() : Json::parse(answer);
}

}  // namespace ludus::load
