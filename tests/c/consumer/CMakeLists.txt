# Builds SOURCE against a library that is fetched as the file DECLARATION says, or is in CHECKOUT,
# or else is installed.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(DECLARATION)
  include(FetchContent)
  include("${DECLARATION}")
  FetchContent_MakeAvailable(lexicade)
elseif(CHECKOUT)
  add_subdirectory("${CHECKOUT}" lexicade)
else()
  find_package(lexicade 1 REQUIRED)
endif()

foreach(kind lexicade static shared)
  if(TARGET lexicade::${kind})
    add_executable(with_${kind} "${SOURCE}")
    target_link_libraries(with_${kind} PRIVATE lexicade::${kind} ${LIBRARIES})
  endif()
endforeach()
