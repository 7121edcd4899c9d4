# Runs cargo, and gives its libraries their C names in the build folder. Sets the names
# (static_name, shared_name, soname, import_name) and what a user of them needs (definitions,
# native_libs, gc_flag).

find_program(LEXICADE_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
find_program(LEXICADE_RUSTC rustc HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT LEXICADE_CARGO OR NOT LEXICADE_RUSTC)
  message(FATAL_ERROR "Building Lexicade needs Rust 1.95 or later: see https://rustup.rs")
endif()
if(CMAKE_CROSSCOMPILING AND NOT LEXICADE_RUST_TARGET)
  message(FATAL_ERROR "To cross-build Lexicade, set LEXICADE_RUST_TARGET, such as to thumbv7em-none-eabihf")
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

# The parent project may have variables of these names.
foreach(name target_flag link_flags definitions native_libs gc_flag shared_name soname import_name)
  set(${name} "")
endforeach()
if(LEXICADE_RUST_TARGET)
  set(target_flag --target ${LEXICADE_RUST_TARGET})
endif()

if(is_bare)
  set(profile embedded)
  set(crate_types staticlib)
  set(features panic-${LEXICADE_PANIC})
  set(definitions LEXICADE_NO_STD)
else()
  set(profile release)
  set(crate_types staticlib,cdylib)
  set(features hosted)
endif()
if(LEXICADE_ENGLISH)
  string(APPEND features ,english)
else()
  list(APPEND definitions LEXICADE_NO_ENGLISH)
endif()
if(LEXICADE_TABLES STREQUAL "both")
  string(APPEND features ,compact)
elseif(LEXICADE_TABLES STREQUAL "compact")
  string(APPEND features ,compact-only)
endif()

# An empty library shows that the target is installed, and what the standard library links to.
set(probe "${PROJECT_BINARY_DIR}/probe")
if(is_bare)
  file(WRITE "${probe}.rs" "#![no_std]")
  set(probe_flags --crate-type rlib)
else()
  file(WRITE "${probe}.rs" "")
  set(probe_flags --crate-type staticlib --print native-static-libs)
endif()
execute_process(
  COMMAND "${LEXICADE_RUSTC}" ${target_flag} ${probe_flags} -o "${probe}.out" "${probe}.rs"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE probe_status ERROR_VARIABLE probe_log)
file(REMOVE "${probe}.rs" "${probe}.out")
if(NOT probe_status EQUAL 0)
  message(FATAL_ERROR "Rust can't build for this target:\n${probe_log}")
endif()
if(probe_log MATCHES "native-static-libs: ([^\r\n]*)")
  string(REPLACE " " ";" native_libs "${CMAKE_MATCH_1}")
  string(REPLACE "-framework;" "-framework " native_libs "${native_libs}")
  # The compiler adds these itself, in the form that suits a dynamic or a fully static link.
  list(FILTER native_libs EXCLUDE REGEX "^(-lgcc_s|-lc|-lSystem|/defaultlib:.*)$")
endif()

# Each pair is a file of cargo's, and the name to give it.
set(static_name liblexicade.a)
set(copies liblexicade_ffi.a ${static_name})
# Without this flag a static link keeps the built-in dictionary, used or not.
set(gc_flag -Wl,--gc-sections)
if(is_bare)
  # There is only the static library.
elseif(WIN32)
  set(shared_name lexicade_ffi.dll) # The import library knows it by this name.
  if(MSVC)
    set(static_name lexicade.lib)
    set(import_name lexicade.dll.lib)
    set(copies lexicade_ffi.lib ${static_name} lexicade_ffi.dll.lib ${import_name})
    set(gc_flag "")
  else()
    set(import_name liblexicade.dll.a)
    list(APPEND copies liblexicade_ffi.dll.a ${import_name})
  endif()
  list(APPEND copies ${shared_name} ${shared_name})
elseif(APPLE)
  set(shared_name liblexicade.${abi_version}.dylib)
  set(soname @rpath/${shared_name})
  set(link_name liblexicade.dylib)
  set(link_flags -- -C link-arg=-Wl,-install_name,${soname})
  set(gc_flag -Wl,-dead_strip)
  list(APPEND copies liblexicade_ffi.dylib ${shared_name})
else()
  set(shared_name liblexicade.so.${abi_version})
  set(soname ${shared_name})
  set(link_name liblexicade.so)
  set(link_flags -- -C link-arg=-Wl,-soname,${soname})
  list(APPEND copies liblexicade_ffi.so ${shared_name})
endif()

set(built "${LEXICADE_CARGO_TARGET_DIR}/${LEXICADE_RUST_TARGET}/${profile}")
set(commands "")
set(libraries "")
while(copies)
  list(POP_FRONT copies from to)
  list(APPEND libraries "${PROJECT_BINARY_DIR}/${to}")
  list(APPEND commands
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${from}" "${PROJECT_BINARY_DIR}/${to}")
endwhile()
if(soname)
  list(APPEND commands
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ${shared_name} "${PROJECT_BINARY_DIR}/${link_name}")
endif()

# It runs at every build, since only cargo knows whether there is anything to do.
add_custom_target(lexicade_cargo ALL
  COMMAND "${LEXICADE_CARGO}" rustc --locked --package lexicade-ffi --lib --profile ${profile}
    --crate-type ${crate_types} --no-default-features --features ${features}
    --target-dir "${LEXICADE_CARGO_TARGET_DIR}" ${target_flag} ${link_flags}
  ${commands}
  BYPRODUCTS ${libraries}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building liblexicade with cargo"
  VERBATIM USES_TERMINAL)
