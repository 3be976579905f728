file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
ludus_library(ludus_school SOURCES ${sources} PUBLIC ludus_hosting)
