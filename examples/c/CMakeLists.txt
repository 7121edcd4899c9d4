cmake_minimum_required(VERSION 3.21)
project(game C)

add_subdirectory(../.. lexicade)
add_executable(game game.c)
target_link_libraries(game PRIVATE lexicade::lexicade)
