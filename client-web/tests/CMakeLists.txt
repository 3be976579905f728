# Each file of Playwright tests is one test here, run against the programs of this build.
file(GLOB specs CONFIGURE_DEPENDS *.spec.ts)
foreach(spec IN LISTS specs)
  cmake_path(GET spec STEM name)
  add_test(NAME Playwright.${name}
           COMMAND node node_modules/@playwright/test/cli.js test "tests/${name}.spec.ts"
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/client-web")
  # The cost makes these long tests start first.
  set_tests_properties(Playwright.${name} PROPERTIES
                       ENVIRONMENT "LUDUS_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};LUDUS_TEST_NAME=${name}"
                       COST 100
                       LABELS browser
                       TIMEOUT 900)
endforeach()
