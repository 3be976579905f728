file(GLOB sources CONFIGURE_DEPENDS *.cpp)
ludus_library(ludus_rooms SOURCES ${sources} PUBLIC ludus_words PRIVATE spdlog::spdlog)
