file(GLOB sources CONFIGURE_DEPENDS *.cpp)
ludus_library(ludus_verba SOURCES ${sources} PUBLIC ludus_game_base)
