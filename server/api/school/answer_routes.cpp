#include "server/api/routes.hpp"

namespace ludus::api {

Routes answer_routes() { return {}; }

}  // namespace ludus::api
