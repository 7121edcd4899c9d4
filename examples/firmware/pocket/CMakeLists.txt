# The pocket game with CMake, and none of Lexicade's options but the target.
cmake_minimum_required(VERSION 3.21)
get_filename_component(common ../common ABSOLUTE)
get_filename_component(lexicade_dir ../../.. ABSOLUTE)
set(CMAKE_TOOLCHAIN_FILE "${common}/cortex-m0.cmake" CACHE FILEPATH "")
project(pocket C)

set(LEXICADE_RUST_TARGET thumbv6m-none-eabi CACHE STRING "")
add_subdirectory("${lexicade_dir}" lexicade)

add_custom_command(OUTPUT table.h
  COMMAND "${LEXICADE_CARGO}" run --locked --package lexicade-cli --
    table build --lengths 4-5 --compact --format c --name table --output "${PROJECT_BINARY_DIR}/table.h"
  DEPENDS "${lexicade_dir}/core/data/english-2.lxt"
  WORKING_DIRECTORY "${lexicade_dir}"
  VERBATIM USES_TERMINAL)

set(sources runtime.c start.c store.c terminal.c nrf51/board.c)
list(TRANSFORM sources PREPEND "${common}/")
add_executable(nrf51.elf main.c table.h ${sources})
target_include_directories(nrf51.elf PRIVATE "${common}" "${PROJECT_BINARY_DIR}")
target_compile_options(nrf51.elf PRIVATE -Os -g -ffunction-sections -fconserve-stack -Wall -Wextra)
target_link_options(nrf51.elf PRIVATE -nostdlib -Wl,-z,noexecstack,--defsym=flash_size=128K
  "-T${common}/nrf51/memory.ld" "-T${common}/sections.ld")
target_link_libraries(nrf51.elf PRIVATE lexicade::lexicade gcc)
