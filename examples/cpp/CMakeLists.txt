# cmake -S examples/cpp -B build && cmake --build build && build/classic scores.txt
cmake_minimum_required(VERSION 3.21)
project(classic LANGUAGES CXX)

add_subdirectory(../.. lexicade)

add_executable(classic classic.cpp)
target_compile_features(classic PRIVATE cxx_std_17)
target_link_libraries(classic PRIVATE lexicade::lexicade)
