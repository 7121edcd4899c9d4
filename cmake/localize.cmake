# Copies a static library of cargo's, leaving only lexicade_* global. Otherwise Rust's own sqrt,
# memcpy and so on would replace those of the program that links it.
#
#   cmake -DINPUT=liblexicade_ffi.a -DOUTPUT=liblexicade.a -DTARGET=<Rust target> -P localize.cmake
#
# What the library itself calls stays inside it, so it still needs no C library on bare metal.
# Where this can't be done, it says so and makes a plain copy. Options:
#   -DREQUIRED=ON     Fail instead.
#   -DSTRIP_DEBUG=ON  Leave out the debugging information.
#   -DRUNTIME=<file>  Also write Rust's memcpy and arithmetic, for firmware that has no others.
#   -DRUSTC=, -DAR=   The tools, if they are not on the PATH.
cmake_minimum_required(VERSION 3.21)

foreach(argument INPUT OUTPUT TARGET)
  if("${${argument}}" STREQUAL "")
    message(FATAL_ERROR "localize.cmake needs -D${argument}=")
  endif()
endforeach()
if(NOT EXISTS "${INPUT}")
  message(FATAL_ERROR "There is no ${INPUT}")
endif()
set(triple "${TARGET}") # TARGET is a keyword of if().
set(work "${OUTPUT}.parts")
set(archive "${work}/lexicade.a")
set(object "${work}/lexicade.o")

set(unwanted -R .llvmbc -R .llvmcmd -R .llvm_addrsig)
if(triple MATCHES "-none")
  # GCC's bare-metal objects lack this note, and its linker warns of a mixture.
  list(APPEND unwanted -R .note.GNU-stack)
  # Nothing unwinds, and a linker script may have no place for these.
  list(APPEND unwanted -R .ARM.exidx* -R .ARM.extab*)
  # Older linkers, such as GCC 8's, refuse the names of extensions in it.
  list(APPEND unwanted -R .riscv.attributes)
endif()
if(STRIP_DEBUG)
  list(APPEND unwanted --strip-debug)
endif()

# Runs a command, unless an earlier one has set `obstacle`.
macro(run)
  if(NOT obstacle)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE printed ERROR_VARIABLE log)
    if(NOT status EQUAL 0)
      set(obstacle "${ARGV0} failed (${status}): ${log}")
    endif()
  endif()
endmacro()

# need(VARIABLE NAME...): finds a tool, or sets `obstacle`.
macro(need variable)
  if(NOT ${variable})
    find_program(${variable}_path NAMES ${ARGN} HINTS ${rust_tools})
    set(${variable} "${${variable}_path}")
  endif()
  if(NOT ${variable})
    string(REPLACE ";" " or " obstacle "there is no ${ARGN}")
  endif()
endmacro()

# Rust comes with a linker and an objcopy that know every processor.
macro(find_rust_tools)
  if(NOT RUSTC)
    set(RUSTC rustc)
  endif()
  execute_process(COMMAND "${RUSTC}" --print target-libdir
    OUTPUT_VARIABLE rust_tools OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  get_filename_component(rust_tools "${rust_tools}/../bin" ABSOLUTE)
  # They need Rust's LLVM, which rustup puts on the search path only for rustc.
  get_filename_component(sysroot "${rust_tools}/../../../.." ABSOLUTE)
  if(CMAKE_HOST_WIN32)
    set(ENV{PATH} "${sysroot}/bin;$ENV{PATH}")
  elseif(CMAKE_HOST_APPLE)
    set(ENV{DYLD_FALLBACK_LIBRARY_PATH} "${sysroot}/lib")
  else()
    string(JOIN : search_path $ENV{LD_LIBRARY_PATH} "${sysroot}/lib")
    set(ENV{LD_LIBRARY_PATH} "${search_path}")
  endif()
endmacro()

# Links what the exports reach into one object, whose other symbols can then be local.
macro(localize_elf)
  need(LLD rust-lld lld)
  need(OBJCOPY rust-objcopy llvm-objcopy)
  need(AR ar llvm-ar)
  if(triple MATCHES "-musl")
    # A musl toolchain may have no unwinder, so Rust brings one.
    file(GLOB unwinder "${rust_tools}/../../${triple}/lib/self-contained/libunwind.a")
  endif()
  run("${LLD}" -flavor gnu --relocatable --undefined-glob=lexicade_* "${INPUT}" ${unwinder} -o "${object}")
  # A group could be dropped for its namesake in another Rust library, which a local symbol can't reach.
  run("${OBJCOPY}" ${unwanted} -R .group --wildcard --keep-global-symbol=lexicade_* "${object}")
  run("${AR}" rcs "${archive}" "${object}")
endmacro()

# MinGW's linker can't join Rust's objects. But libgcc and the C library have all of Rust's helpers,
# so those can go, which leaves no name that a C program uses.
macro(drop_helpers)
  need(OBJCOPY rust-objcopy llvm-objcopy)
  string(REGEX REPLACE "-.*" -w64-mingw32-ar cross_ar "${triple}")
  need(AR ${cross_ar} llvm-ar ar)
  run("${OBJCOPY}" ${unwanted} "${INPUT}" "${archive}")
  run("${AR}" t "${archive}")
  string(REGEX REPLACE "\r?\n" ";" helpers "${printed}")
  list(FILTER helpers INCLUDE REGEX "^compiler_builtins-|^[0-9a-f]+-[a-z0-9_]+\\.o$")
  list(JOIN helpers "\n" helpers)
  file(WRITE "${work}/helpers" "${helpers}") # They are too many for a command line on Windows.
  run("${AR}" ds "${archive}" "@${work}/helpers")
  if(NOT obstacle)
    message(STATUS "Rust's own names stay global in ${OUTPUT}, but none of the C library's")
  endif()
endmacro()

# Rust's helpers are every member but the library's own.
macro(write_runtime)
  run("${OBJCOPY}" ${unwanted} --strip-debug "${INPUT}" "${RUNTIME}")
  run("${AR}" t "${RUNTIME}")
  string(REGEX MATCHALL "lexicade[^\r\n]*\\.o" own_members "${printed}")
  run("${AR}" ds "${RUNTIME}" ${own_members})
endmacro()

file(REMOVE_RECURSE "${work}")
file(MAKE_DIRECTORY "${work}")
find_rust_tools()
if(triple MATCHES "-windows-gnu$")
  drop_helpers()
elseif(triple MATCHES "-apple-|-windows-|-uefi|-aix|^wasm")
  set(obstacle "that is not supported for ${triple}")
else()
  localize_elf()
endif()
if(RUNTIME)
  write_runtime()
endif()
if(NOT obstacle)
  file(RENAME "${archive}" "${OUTPUT}")
endif()
file(REMOVE_RECURSE "${work}")

if(obstacle AND REQUIRED)
  message(FATAL_ERROR "Rust's symbols can't be hidden in ${OUTPUT}: ${obstacle}")
elseif(obstacle)
  message(NOTICE "Rust's symbols stay global in ${OUTPUT}, and may replace the C library's: ${obstacle}")
  foreach(copy IN ITEMS "${OUTPUT}" ${RUNTIME})
    file(COPY_FILE "${INPUT}" "${copy}")
  endforeach()
endif()
