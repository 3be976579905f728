# What `cmake --install` puts under its prefix. The tree can be moved, since nothing in it names the prefix.
set(ludus_programs "")
if(LUDUS_CLIENT)
  list(APPEND ludus_programs ludus)
endif()
if(LUDUS_SERVER)
  list(APPEND ludus_programs ludus-server)
endif()

# The tarball brings libraries of its own in lib/ludus.
set_target_properties(${ludus_programs} PROPERTIES
  INSTALL_RPATH "$ORIGIN/../lib/ludus" INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
# They share a folder, where the client looks first for its private server.
install(TARGETS ${ludus_programs} DESTINATION bin)
if(LUDUS_CLIENT)
  foreach(command IN ITEMS bog mkdict mkindex)
    install(FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${command}" DESTINATION bin)
  endforeach()
endif()

set(manuals "${PROJECT_BINARY_DIR}/manuals")
file(GLOB manual_inputs CONFIGURE_DEPENDS packaging/completions/* packaging/man/* scripts/lib/manuals/*)
list(TRANSFORM ludus_programs PREPEND "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/" OUTPUT_VARIABLE program_files)
add_custom_command(
  OUTPUT "${manuals}/zsh/_ludus"
  COMMAND "${PROJECT_SOURCE_DIR}/scripts/lib/manuals/make" "${manuals}" "${PROJECT_VERSION}" ${program_files}
  DEPENDS ${ludus_programs} ${manual_inputs}
  COMMENT "Making the man pages and shell completions"
  VERBATIM)
add_custom_target(ludus_manuals ALL DEPENDS "${manuals}/zsh/_ludus")
install(DIRECTORY "${manuals}/man" DESTINATION share)
install(DIRECTORY "${manuals}/bash/" DESTINATION share/bash-completion/completions)
install(DIRECTORY "${manuals}/zsh/" DESTINATION share/zsh/site-functions)
install(DIRECTORY "${manuals}/fish/" DESTINATION share/fish/vendor_completions.d)

install(FILES CHANGELOG.md LICENSE README.md "${LUDUS_NOTICES}" DESTINATION share/doc/ludus)
install(DIRECTORY docs DESTINATION share/doc/ludus)

if(LUDUS_SERVER)
  install(FILES packaging/systemd/ludus.service DESTINATION lib/systemd/system)
  install(FILES packaging/systemd/ludus.conf DESTINATION lib/sysusers.d)
  install(FILES packaging/systemd/settings packaging/systemd/published packaging/nginx/ludus.conf
    DESTINATION share/doc/ludus/examples)
endif()
