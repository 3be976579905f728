file(GLOB sources CONFIGURE_DEPENDS *.cpp)
ludus_library(ludus_target_word SOURCES ${sources} PUBLIC ludus_game_base)
