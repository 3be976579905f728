// The public top tens as plain pages. An https site may not fetch from a server without TLS, but it may link to these.

#include <fmt/format.h>

#include <array>

#include "server/api/routes.hpp"

namespace ludus::api {
namespace {

constexpr const char* top_ten_style =
    ":root{color-scheme:light dark}body{font:1.1rem/1.5 system-ui,sans-serif;max-width:36rem;margin:auto;padding:1rem}"
    "nav{display:flex;flex-wrap:wrap;gap:.5rem 1.25rem;margin:1rem 0}[aria-current]{font-weight:bold;color:inherit}"
    "li{margin:.5rem 0}table{width:100%;border-collapse:collapse}"
    "th,td{padding:.4rem;text-align:left;border-bottom:1px solid #8886}td bdi{overflow-wrap:anywhere}"
    "time{white-space:nowrap}th::first-letter{text-transform:uppercase}"
    "@media(max-width:30rem){tr>:last-child{display:none}}";

std::string as_html(const Json& text) {
  std::string html;
  for (const char c : text.get_ref<const std::string&>()) {
    html += std::string_view("&<>\"'").find(c) == std::string_view::npos ? std::string(1, c)
                                                                         : fmt::format("&#{};", static_cast<int>(c));
  }
  return html;
}

std::string html_page(std::string_view title, std::string_view content) {
  return fmt::format(
      "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"robots\" content=\"noindex\">"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><title>{0} - Ludus</title>"
      "<style>{1}</style>\n<main><h1>{0}</h1>\n{2}</main>\n",
      title, top_ten_style, content);
}

std::string boards_page(const Json& answer) {
  std::string items;
  for (const Json& board : answer.at("boards")) {
    items += fmt::format("<li><a href=\"/top/{}\">{}</a>\n", as_html(board.at("id")), as_html(board.at("title")));
  }
  return html_page("Top tens", fmt::format("<ul>\n{}</ul>", items));
}

std::string period_links(const Json& shown) {
  constexpr auto periods = std::to_array<std::pair<const char*, const char*>>(
      {{"day", "Today"}, {"week", "This week"}, {"month", "This month"}, {"all", "All time"}});
  std::string links;
  for (const auto& [period, label] : periods) {
    links +=
        fmt::format("<a href=\"?period={}\"{}>{}</a>", period, shown == period ? " aria-current=\"page\"" : "", label);
  }
  return fmt::format("<nav aria-label=\"Period\">{}</nav>\n", links);
}

std::string top_ten_table(const Json& entries, const Json& unit) {
  if (entries.empty()) return "<p>Nobody has a score here yet.";
  std::string rows;
  for (const Json& entry : entries) {
    const std::string at = as_html(entry.at("at"));
    rows += fmt::format("<tr><td>{}<td><bdi>{}</bdi><td>{}<td><time>{}</time>\n", to_text(entry.at("rank")),
                        as_html(entry.at("name")), to_text(entry.at("score")), at.substr(0, at.find('T')));
  }
  return fmt::format("<table><tr><th>Place<th>Name<th>{}<th>Date\n{}</table>", as_html(unit), rows);
}

std::string top_ten_page(const Json& answer) {
  const Json& board = answer.at("board");
  return html_page(as_html(board.at("title")), period_links(answer.at("period")) +
                                                   top_ten_table(answer.at("entries"), board.at("unit")) +
                                                   "<p><a href=\"/top\">All top tens</a>");
}

std::string fault_page(const Json& error) {
  return html_page("No such table", "<p>" + as_html(error.at("message")) + "<p><a href=\"/top\">All top tens</a>");
}

// A page is drawn from the answer of the JSON route, so the two cannot differ in what they show.
void send_as_page(Context& context, Call& call, const std::string& json_path, std::string (*draw)(const Json&)) {
  Call inner = call;
  inner.responder = Responder(context.store, [outer = call.responder, draw](net::HttpResponse response) {
    response.body = (response.refusal.empty() ? draw : fault_page)(Json::parse(response.body));
    response.content_type = "text/html; charset=utf-8";
    response.headers.emplace_back("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
    outer.send(std::move(response));
  });
  inner.responder.run_or_refuse([&] { find_route("GET", json_path)->handle(context, inner); });
}

void get_boards_page(Context& context, Call& call) { send_as_page(context, call, "/api/v1/leaderboards", boards_page); }

void get_top_ten_page(Context& context, Call& call) {
  send_as_page(context, call, "/api/v1/leaderboards/{id}", top_ten_page);
}

}  // namespace

Routes top_ten_page_routes() {
  return {
      {"GET", "/top", Access::anybody, get_boards_page},
      {"GET", "/top/{id}", Access::anybody, get_top_ten_page},
  };
}

}  // namespace ludus::api
