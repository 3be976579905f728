file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
ludus_library(ludus_words SOURCES ${sources} PUBLIC ludus_games ludus_store PRIVATE spdlog::spdlog)
