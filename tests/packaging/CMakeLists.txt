# These install this build into a folder of their own. scripts/check/packages tries the packages themselves.
foreach(name IN ITEMS layout manuals notices)
  ludus_command_test(Installed.${name}
    NEEDS ludus-server ludus ludus_manuals ludus_notices
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${PROJECT_BINARY_DIR}"
    PROPERTIES TIMEOUT 300 RESOURCE_LOCK install_manifest)
endforeach()

ludus_command_test(Source.checkout
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/checkout"
  PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
