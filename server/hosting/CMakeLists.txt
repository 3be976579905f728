file(GLOB sources CONFIGURE_DEPENDS *.cpp)
ludus_library(ludus_hosting SOURCES ${sources} PUBLIC ludus_rooms PRIVATE spdlog::spdlog)
