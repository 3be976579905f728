ludus_command_test(Docs.links
  COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/links.mjs"
  PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
ludus_command_test(Docs.reference
  NEEDS ludus-server ludus
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/reference" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
