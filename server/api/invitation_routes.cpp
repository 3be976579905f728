#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/api/qr_code.hpp"
#include "server/api/routes.hpp"
#include "server/rooms/room_code.hpp"

namespace ludus::api {
namespace {

// No room is looked up, or this would be a way to search for private ones.
std::string path_to_room(const Query& query) {
  const auto room = query.find("room");
  if (room == query.end()) return "";
  if (!rooms::is_shaped_like_code(room->second)) {
    throw Refusal("bad_request", "\"{room}\" is not a room code.", {{"room", excerpt(room->second)}});
  }
  return "/" + ascii_upper(room->second);
}

void get_invitation(Context& context, Call& call) {
  const auto invite = [site = context.site, asked = call.headers, path = path_to_room(call.query)] {
    const Origin origin = site.origin_for_others(asked.host, asked.is_https);
    const std::string url = origin.url() + path;
    return json_response({{"address", origin.short_text()},
                          {"url", url},
                          {"local_only", is_local_host(origin.host)},
                          {"qr", qr_code_of(url)}});
  };
  context.runtime.in_background(invite, call.responder.sender(), Pool::queries);
}

}  // namespace

Routes invitation_routes() { return {{"GET", "/api/v1/invitation", Access::anybody_but_other_sites, get_invitation}}; }

}  // namespace ludus::api
