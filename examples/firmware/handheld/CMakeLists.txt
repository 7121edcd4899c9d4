# A handheld with five buttons and a 21 by 8 screen, for QEMU's Cortex-M4 board.
cmake_minimum_required(VERSION 3.21)
set(CMAKE_TOOLCHAIN_FILE "${CMAKE_CURRENT_SOURCE_DIR}/cortex-m4.cmake" CACHE FILEPATH "")
project(handheld C)

get_filename_component(lexicade_dir ../../.. ABSOLUTE)
set(LEXICADE_RUST_TARGET thumbv7em-none-eabihf CACHE STRING "")
set(LEXICADE_PANIC hook CACHE STRING "")
add_subdirectory("${lexicade_dir}" lexicade)

add_custom_command(OUTPUT table.h
  COMMAND "${LEXICADE_CARGO}" run --locked --package lexicade-cli --
    table build --lengths 3-5 --no-index
    --format c --name table --output "${PROJECT_BINARY_DIR}/table.h"
  DEPENDS "${lexicade_dir}/core/data/english-2.lxt"
  WORKING_DIRECTORY "${lexicade_dir}"
  VERBATIM USES_TERMINAL)

add_executable(handheld.elf board.c hidden_word.c main.c screen.c word_morph.c table.h)
set_target_properties(handheld.elf PROPERTIES
  C_STANDARD 11 LINK_DEPENDS "${PROJECT_SOURCE_DIR}/mps2-an386.ld")
target_include_directories(handheld.elf PRIVATE "${PROJECT_BINARY_DIR}")
target_compile_options(handheld.elf PRIVATE -Os -g -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
target_link_options(handheld.elf PRIVATE -nostdlib -Wl,-z,noexecstack -T "${PROJECT_SOURCE_DIR}/mps2-an386.ld")
target_link_libraries(handheld.elf PRIVATE lexicade::lexicade)
