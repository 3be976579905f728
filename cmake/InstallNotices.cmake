# LUDUS_NOTICES is one text with our licence and the notices of all that the programs hold or link. It is installed, and
# the server embeds it. A new library needs a line here.
set(notice_parts "")
set(notice_inputs "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/scripts/lib/make-notices")

# A header leads to the library's package, and so to its notice.
macro(ludus_notice name header)
  string(MAKE_C_IDENTIFIER "LUDUS_HEADER_${name}" found)
  find_file(${found} ${header})
  mark_as_advanced(${found})
  if(${found})
    list(APPEND notice_parts "${name}=${${found}}")
    list(APPEND notice_inputs "${${found}}")
  else()
    list(APPEND notice_parts "${name}=${header}")
  endif()
endmacro()

ludus_notice(Boost boost/version.hpp)
ludus_notice(CLI11 CLI/CLI.hpp)
ludus_notice(fmt fmt/format.h)
ludus_notice(Gumbo gumbo.h)
ludus_notice(libcsv csv.h)
ludus_notice(nlohmann-json nlohmann/json.hpp)
ludus_notice(OpenSSL openssl/crypto.h)
ludus_notice(utf8proc utf8proc.h)
if(LUDUS_CLIENT)
  ludus_notice(ncurses curses.h)
endif()
if(LUDUS_SERVER)
  ludus_notice(mimalloc mimalloc.h)
  ludus_notice(prometheus-cpp prometheus/registry.h)
  ludus_notice(qrcodegen qrcodegen/qrcodegen.hpp)
  ludus_notice(spdlog spdlog/spdlog.h)
  ludus_notice(SQLite sqlite3.h)
  ludus_notice(zlib zlib.h)
  list(APPEND notice_parts "SCOWL=${LUDUS_SCOWL_NOTICE}" "The browser client=${LUDUS_WEB_NOTICES}")
  list(APPEND notice_inputs "${LUDUS_SCOWL_NOTICE}" "${LUDUS_WEB_NOTICES}")
endif()

add_custom_command(
  OUTPUT "${LUDUS_NOTICES}"
  COMMAND "${PROJECT_SOURCE_DIR}/scripts/lib/make-notices" "${LUDUS_NOTICES}" ${notice_parts}
  DEPENDS ${notice_inputs}
  COMMENT "Gathering the notices"
  VERBATIM)
add_custom_target(ludus_notices ALL DEPENDS "${LUDUS_NOTICES}")
if(LUDUS_SERVER)
  add_dependencies(ludus_notices ludus_web)
  add_dependencies(ludus-server ludus_notices)
endif()
