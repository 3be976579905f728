file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench_practice ${sources})
target_link_libraries(bench_practice PRIVATE ludus_school)

if(NOT LUDUS_TESTS)
  set_target_properties(bench_practice PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
