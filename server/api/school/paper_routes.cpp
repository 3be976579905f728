#include "server/api/routes.hpp"

namespace ludus::api {

Routes paper_routes() { return {}; }

}  // namespace ludus::api
