# `cpack` makes a .deb and a tarball of what Install.cmake lists.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/InstallStaged.cmake")
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/cmake/InstallMaintainer.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)

string(CONCAT CPACK_PACKAGE_DESCRIPTION
  "Ludus has two word games in English or Latin, Target Word and Bog, two\n"
  "games of Latin forms, Dracones and Parimpar, and the vocabulary game Verba.\n"
  "Pupils join by a short code.\n\n")
if(LUDUS_SERVER)
  set(CPACK_PACKAGE_NAME ludus)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game server for the classroom")
  string(APPEND CPACK_PACKAGE_DESCRIPTION
    "This package has the server, with its browser client and a systemd\nservice, and the terminal client.")
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "systemd | systemd-standalone-sysusers | systemd-sysusers, tzdata")
  foreach(relation IN ITEMS CONFLICTS PROVIDES REPLACES)
    set(CPACK_DEBIAN_PACKAGE_${relation} ludus-client)
  endforeach()
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst postrm prerm)
  list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND "${PROJECT_SOURCE_DIR}/packaging/debian/")
else()
  set(CPACK_PACKAGE_NAME ludus-client)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "terminal client of a game server for the classroom")
  string(APPEND CPACK_PACKAGE_DESCRIPTION
    "This package has the terminal client alone, which plays on a server\nelsewhere.")
endif()
set(CPACK_PACKAGE_FILE_NAME "${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")

include(CPack)
