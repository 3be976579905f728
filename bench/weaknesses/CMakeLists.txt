file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench_weaknesses ${sources})
target_link_libraries(bench_weaknesses PRIVATE ludus_school)

if(NOT LUDUS_TESTS)
  set_target_properties(bench_weaknesses PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
