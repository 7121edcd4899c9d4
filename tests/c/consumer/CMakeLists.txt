# Builds SOURCE against a library that is fetched from REPOSITORY, or else installed.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(lexicade SOURCE_DIR "${REPOSITORY}")
  FetchContent_MakeAvailable(lexicade)
else()
  find_package(lexicade 1 REQUIRED)
endif()

foreach(kind lexicade static shared)
  add_executable(with_${kind} "${SOURCE}")
  target_link_libraries(with_${kind} PRIVATE lexicade::${kind})
endforeach()
