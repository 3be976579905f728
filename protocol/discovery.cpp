#include "protocol/discovery.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/text/name.hpp"

namespace ludus::discovery {
namespace {

constexpr std::string_view query_heading = "LUDUS? 1";
constexpr std::string_view reply_heading = "LUDUS! 1";

bool is_identifier(std::string_view text) {
  return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool is_visible_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; });
}

}  // namespace

std::string write_query(std::string_view nonce) {
  std::string packet = fmt::format("{}\n{}\n", query_heading, nonce);
  packet.resize(packet_bytes, '\0');
  return packet;
}

std::string write_reply(const Reply& reply) {
  return fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n", reply_heading, reply.nonce, reply.server_id, reply.port, reply.name,
                     reply.public_url);
}

std::optional<std::string> read_query(std::string_view packet) {
  if (packet.size() != packet_bytes) return std::nullopt;
  const auto lines = split(packet, '\n');
  if (lines.size() < 3 || lines[0] != query_heading || !is_identifier(lines[1])) return std::nullopt;
  return std::string(lines[1]);
}

// What follows the sixth line is left for later releases.
std::optional<Reply> read_reply(std::string_view packet) {
  if (packet.size() > packet_bytes) return std::nullopt;
  const auto lines = split(packet, '\n');
  if (lines.size() < 7 || lines[0] != reply_heading || !is_identifier(lines[1]) || !is_identifier(lines[2])) {
    return std::nullopt;
  }
  const int64_t port = parse_integer(lines[3]).value_or(0);
  CheckedName checked = check_name(lines[4], max_server_name_characters);
  if (port < 1 || port > UINT16_MAX || !checked.problem.empty() || !is_visible_ascii(lines[5])) return std::nullopt;
  return Reply{.nonce = std::string(lines[1]),
               .server_id = std::string(lines[2]),
               .port = static_cast<uint16_t>(port),
               .name = std::move(checked.name),
               .public_url = std::string(lines[5])};
}

}  // namespace ludus::discovery
