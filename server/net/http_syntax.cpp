#include "server/net/http_syntax.hpp"

#include <fmt/chrono.h>

#include <boost/url/parse.hpp>
#include <stdexcept>

#include "common/text/ascii.hpp"

namespace ludus::net {
namespace {

bool has_http_scheme(std::string_view text) {
  const std::string start = ascii_lower(text.substr(0, std::size("https://")));
  return start.starts_with("http://") || start.starts_with("https://");
}

}  // namespace

HttpUrl read_url(std::string_view text) {
  if (!has_http_scheme(text)) throw std::invalid_argument("it must start with http:// or https://");
  // Boost 1.81 cuts a name such as 10.0.0.5.example short, unless a letter comes first.
  const size_t start = text.find("//") + 2;
  const std::string_view letter = text.substr(start).starts_with('[') ? "" : "x";
  const std::string guarded = std::string(text).insert(start, letter);
  const auto url = boost::urls::parse_uri(guarded);
  if (!url || url->has_userinfo() || url->encoded_host().size() == letter.size() ||
      (!url->encoded_path().empty() && !url->is_path_absolute())) {
    throw std::invalid_argument(
        "the host must be a name, an IPv4 address, or an IPv6 address in brackets, and the port must be a number");
  }
  return {.is_https = url->scheme_id() == boost::urls::scheme::https,
          .host = std::string(url->encoded_host()).substr(letter.size()),
          .port = url->has_port() ? std::optional(std::string(url->port())) : std::nullopt,
          .rest = std::string(url->encoded_resource())};
}

Target read_target(std::string_view target, const std::optional<std::string>& host_header, bool needs_host_header) {
  constexpr std::string_view in_a_host = "abcdefghijklmnopqrstuvwxyz0123456789-._~%!$&'()*+,;=:[]";
  if (!host_header && needs_host_header) throw std::invalid_argument("it has no Host header");
  if (host_header && ascii_lower(*host_header).find_first_not_of(in_a_host) != std::string::npos) {
    throw std::invalid_argument("it must name one host, as NAME or NAME:PORT");
  }
  if (!has_http_scheme(target)) return {host_header.value_or(""), std::string(target)};
  const HttpUrl url = read_url(target);
  return {url.port ? url.host + ':' + *url.port : url.host, (url.rest.starts_with('/') ? "" : "/") + url.rest};
}

std::string http_date(WallTime time) {
  return fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace ludus::net
