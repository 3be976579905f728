# Each file of Playwright tests is one test here, run against the programs of this build.
file(GLOB specs CONFIGURE_DEPENDS *.spec.ts)
foreach(spec IN LISTS specs)
  cmake_path(GET spec STEM name)
  ludus_command_test(Playwright.${name}
    NEEDS ludus-server ludus
    COMMAND env "LUDUS_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" LUDUS_TEST_NAME=${name}
            node node_modules/@playwright/test/cli.js test "tests/${name}.spec.ts"
    # The cost makes these long tests start first.
    PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/client-web" COST 100 TIMEOUT 900)
endforeach()
