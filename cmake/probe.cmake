# Builds empty libraries to learn about the target. Sets native_libs, which Rust's standard library
# needs, is_shared_possible, and link_flags for rustc.

set(probe "${PROJECT_BINARY_DIR}/probe")
file(WRITE "${probe}/Cargo.toml"
  "[package]\nname = 'probe'\nversion = '0.0.0'\nedition = '2021'\n[lib]\npath = 'lib.rs'\n[workspace]\n")

# It goes through cargo, so that the user's own settings count. Sets probe_status and probe_log.
macro(lexicade_probe crate_type)
  execute_process(
    COMMAND "${LEXICADE_CARGO}" rustc --quiet --color never --manifest-path "${probe}/Cargo.toml"
      --target-dir "${probe}/target" --crate-type ${crate_type} ${target_flag} -- ${ARGN}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE probe_status ERROR_VARIABLE probe_log)
endmacro()

if(is_bare)
  file(WRITE "${probe}/lib.rs" "#![no_std]")
  lexicade_probe(rlib)
else()
  file(WRITE "${probe}/lib.rs" "")
  lexicade_probe(staticlib --print "native-static-libs=${probe}/libs")
endif()
if(NOT probe_status EQUAL 0)
  message(FATAL_ERROR "Rust can't build for ${triple}:\n${probe_log}")
endif()

set(native_libs "")
if(NOT is_bare)
  file(STRINGS "${probe}/libs" native_libs)
  string(REPLACE " " ";" native_libs "${native_libs}")
  string(REPLACE "-framework;" "-framework " native_libs "${native_libs}")
  # The compiler adds these itself, in the form that suits a dynamic or a fully static link.
  list(FILTER native_libs EXCLUDE REGEX "^(-lgcc_s|-lc|-lSystem|/defaultlib:.*)$")
  if(triple MATCHES "-musl")
    list(REMOVE_ITEM native_libs -lunwind) # localize.cmake puts it in the library.
  endif()
endif()

# Left to itself, Rust links for another processor with this machine's `cc`.
set(link_flags "")
string(MAKE_C_IDENTIFIER "CARGO_TARGET_${triple}_LINKER" linker_variable)
string(TOUPPER "${linker_variable}" linker_variable)
if(CMAKE_CROSSCOMPILING AND NOT is_bare AND NOT triple MATCHES "-msvc$" AND NOT DEFINED ENV{${linker_variable}})
  set(link_flags -C "linker=${CMAKE_C_COMPILER}")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
    list(APPEND link_flags -C "link-arg=--target=${CMAKE_C_COMPILER_TARGET}")
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND link_flags -C "link-arg=--sysroot=${CMAKE_SYSROOT}")
  endif()
endif()

set(is_shared_possible OFF)
if(NOT is_bare)
  lexicade_probe(cdylib ${link_flags})
  if(probe_status EQUAL 0)
    set(is_shared_possible ON)
  elseif(BUILD_SHARED_LIBS)
    message(WARNING "Lexicade will be static, as Rust can't link a shared library for ${triple}:\n${probe_log}")
  else()
    message(STATUS "Lexicade will be static only, as Rust can't link a shared library for ${triple}")
  endif()
endif()
file(REMOVE_RECURSE "${probe}")
