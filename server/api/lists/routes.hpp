#pragma once

#include "server/api/http.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::api {

// Whose lists a route is about: the server's, the caller's, or those of the class in its path.
enum class Whose { server, teacher, school_class };

struct ListRoute {
  Whose whose;
  const words::ListKind& kind;
};

// list_routes.cpp
void preview_list(const ListRoute& route, Context& context, Call& call);
void get_list(const ListRoute& route, Context& context, Call& call);
void get_list_text(const ListRoute& route, Context& context, Call& call);
void put_list(const ListRoute& route, Context& context, Call& call);
void remove_list(const ListRoute& route, Context& context, Call& call);
void copy_list(const ListRoute& route, Context& context, Call& call);

// catalogue_routes.cpp
void get_vocabularies(Context& context, Call& call);
void get_teachers_lists(Context& context, Call& call);

// The fields `vocabularies`, `target_lists` and `library` of a class.
Json lists_of_class(store::Database& database, const store::ClassRow& school_class);

// Whether a list can be copied to that teacher. One whose key has been revoked would never see it.
bool takes_copies(const store::TeacherRow& teacher);

}  // namespace ludus::api
