# Runs cargo, and makes the C libraries from its files, in the build folder. Sets their names
# (static_name, runtime_name, shared_name, soname, import_name) and what a user of them needs
# (definitions, native_libs, gc_flag).

find_program(LEXICADE_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
find_program(LEXICADE_RUSTC rustc HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT LEXICADE_CARGO OR NOT LEXICADE_RUSTC)
  message(FATAL_ERROR "Building Lexicade needs Rust 1.89 or later: see https://rustup.rs")
endif()
if(NOT LEXICADE_PANIC MATCHES "^(halt|hook|proof)$")
  message(FATAL_ERROR "LEXICADE_PANIC is halt, hook or proof, not '${LEXICADE_PANIC}'")
endif()
if(NOT LEXICADE_TABLES MATCHES "^(both|plain|compact)$")
  message(FATAL_ERROR "LEXICADE_TABLES is both, plain or compact, not '${LEXICADE_TABLES}'")
elseif(NOT LEXICADE_TABLES STREQUAL "both" AND NOT is_bare)
  message(FATAL_ERROR "Only a bare-metal build can leave out an encoding: set LEXICADE_TABLES to both")
elseif(LEXICADE_TABLES STREQUAL "compact" AND LEXICADE_ENGLISH)
  message(FATAL_ERROR "The built-in table is plain: with LEXICADE_TABLES=compact, turn LEXICADE_ENGLISH off")
endif()
if(LEXICADE_ENGLISH AND NOT (LEXICADE_UNICODE AND LEXICADE_WRITTEN))
  message(FATAL_ERROR "The built-in words and riddles need LEXICADE_UNICODE and LEXICADE_WRITTEN: turn LEXICADE_ENGLISH off")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/target.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/probe.cmake")

# The parent project may have variables of these names.
foreach(name definitions runtime_name shared_name soname import_name commands libraries)
  set(${name} "")
endforeach()

set(profile release)
set(features hosted)
if(is_bare)
  set(profile embedded)
  set(features panic-${LEXICADE_PANIC})
  set(definitions LEXICADE_NO_STD)
elseif(LEXICADE_FORMATS)
  string(APPEND features ,formats)
endif()
if(LEXICADE_ENGLISH)
  string(APPEND features ,english)
else()
  list(APPEND definitions LEXICADE_NO_ENGLISH)
endif()
foreach(feature languages unicode written)
  string(TOUPPER LEXICADE_${feature} option)
  if(${option})
    string(APPEND features ,${feature})
  endif()
endforeach()
if(LEXICADE_TABLES STREQUAL "both")
  string(APPEND features ,plain,compact)
else()
  string(APPEND features ,${LEXICADE_TABLES})
endif()

set(built "${LEXICADE_CARGO_TARGET_DIR}/${profile}")
if(target_flag)
  set(built "${LEXICADE_CARGO_TARGET_DIR}/${triple}/${profile}")
endif()

# Has a file of cargo's copied to the build folder, under another name.
macro(lexicade_copy from to)
  list(APPEND libraries "${PROJECT_BINARY_DIR}/${to}")
  list(APPEND commands
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${from}" "${PROJECT_BINARY_DIR}/${to}")
endmacro()

set(static_name liblexicade.a)
set(cargo_static_name liblexicade_ffi.a)
# Without this flag a static link keeps the built-in dictionary, used or not.
set(gc_flag -Wl,--gc-sections)
if(triple MATCHES "-msvc$")
  set(static_name lexicade.lib)
  set(cargo_static_name lexicade_ffi.lib)
  set(gc_flag "")
elseif(triple MATCHES "-apple-")
  set(gc_flag -Wl,-dead_strip)
endif()
lexicade_copy(${cargo_static_name} ${cargo_static_name})

set(crate_types staticlib,cdylib)
if(NOT is_shared_possible)
  set(crate_types staticlib)
elseif(triple MATCHES "-windows-")
  set(shared_name lexicade.dll)
  lexicade_copy(lexicade_ffi.dll ${shared_name})
  include("${CMAKE_CURRENT_LIST_DIR}/import-library.cmake")
elseif(triple MATCHES "-apple-")
  set(shared_name liblexicade.${abi_version}.dylib)
  set(soname @rpath/${shared_name})
  set(link_name liblexicade.dylib)
  list(APPEND link_flags -C link-arg=-Wl,-install_name,${soname})
  lexicade_copy(liblexicade_ffi.dylib ${shared_name})
else()
  set(shared_name liblexicade.so.${abi_version})
  set(soname ${shared_name})
  set(link_name liblexicade.so)
  list(APPEND link_flags -C link-arg=-Wl,-soname,${soname})
  lexicade_copy(liblexicade_ffi.so ${shared_name})
endif()
if(soname)
  list(APPEND commands
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ${shared_name} "${PROJECT_BINARY_DIR}/${link_name}")
endif()

# It runs at every build, since only cargo knows whether there is anything to do.
add_custom_target(lexicade_rust
  COMMAND "${LEXICADE_CARGO}" rustc --locked --package lexicade-ffi --lib --profile ${profile}
    --crate-type ${crate_types} --no-default-features --features ${features}
    --target-dir "${LEXICADE_CARGO_TARGET_DIR}" ${target_flag} -- ${link_flags}
  ${commands}
  BYPRODUCTS ${libraries}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building liblexicade with cargo"
  VERBATIM USES_TERMINAL)

set(archives "${PROJECT_BINARY_DIR}/${static_name}")
set(localize_options "-DOUTPUT=${archives}" "-DRUSTC=${LEXICADE_RUSTC}" "-DAR=${CMAKE_AR}")
if(triple MATCHES "-none")
  set(runtime_name liblexicade_runtime.a)
  list(APPEND archives "${PROJECT_BINARY_DIR}/${runtime_name}")
  list(APPEND localize_options "-DRUNTIME=${PROJECT_BINARY_DIR}/${runtime_name}")
endif()
add_custom_command(OUTPUT ${archives}
  COMMAND "${CMAKE_COMMAND}" "-DINPUT=${PROJECT_BINARY_DIR}/${cargo_static_name}" -DTARGET=${triple}
    ${localize_options} -P "${CMAKE_CURRENT_LIST_DIR}/localize.cmake"
  DEPENDS "${PROJECT_BINARY_DIR}/${cargo_static_name}" "${CMAKE_CURRENT_LIST_DIR}/localize.cmake"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)
if(import_name)
  list(APPEND archives "${PROJECT_BINARY_DIR}/${import_name}")
endif()
add_custom_target(lexicade_cargo ALL DEPENDS ${archives})
add_dependencies(lexicade_cargo lexicade_rust)
