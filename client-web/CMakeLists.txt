# Builds the page and its assets into one file, which the server embeds. tools/bundle.js describes its format.
find_program(LUDUS_NODE node REQUIRED)

set(LUDUS_WEB_BUNDLE "${CMAKE_CURRENT_BINARY_DIR}/web.bundle" CACHE INTERNAL "")
set(LUDUS_WEB_NOTICES "${CMAKE_CURRENT_BINARY_DIR}/web-notices.txt" CACHE INTERNAL "")

file(GLOB_RECURSE inputs CONFIGURE_DEPENDS src/* tools/*)
add_custom_command(
  OUTPUT "${LUDUS_WEB_BUNDLE}" "${LUDUS_WEB_NOTICES}"
  COMMAND "${PROJECT_SOURCE_DIR}/scripts/lib/install-web-packages" build
  COMMAND "${LUDUS_NODE}" tools/build.js "${LUDUS_WEB_BUNDLE}" "${LUDUS_WEB_NOTICES}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  DEPENDS ${inputs} package-lock.json tsconfig.json
  COMMENT "Building the browser client"
  VERBATIM)
add_custom_target(ludus_web DEPENDS "${LUDUS_WEB_BUNDLE}" "${LUDUS_WEB_NOTICES}")
