# Builds the sketch SKETCH on the firmware kit, which has to pick its archive from the flags.
cmake_minimum_required(VERSION 3.21)
project(board C CXX)

find_package(lexicade REQUIRED)
add_executable(game.elf board.cpp "${SKETCH}")
set_source_files_properties("${SKETCH}" PROPERTIES LANGUAGE CXX)
target_compile_options(game.elf PRIVATE -Os -fno-exceptions -include "${PROJECT_SOURCE_DIR}/Arduino.h")
target_link_options(game.elf PRIVATE -nostdlib -Wl,--fatal-warnings -T "${PROJECT_SOURCE_DIR}/board.ld")
target_link_libraries(game.elf PRIVATE lexicade::lexicade lexicade::runtime)
