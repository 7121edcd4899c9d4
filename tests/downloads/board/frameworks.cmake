# Runs FILE with stand-ins for the commands of Zephyr and ESP-IDF, and prints the archive that it imports.
cmake_minimum_required(VERSION 3.21)
get_filename_component(folder "${FILE}" DIRECTORY)

function(zephyr_include_directories path)
  get_filename_component(path "${path}" ABSOLUTE BASE_DIR "${folder}")
  if(NOT EXISTS "${path}/lexicade.h")
    message(FATAL_ERROR "${path} has no header")
  endif()
endfunction()

function(zephyr_library_import name path)
  get_filename_component(path "${path}" ABSOLUTE BASE_DIR "${folder}")
  message("${path}")
endfunction()

function(idf_component_register keyword path)
  zephyr_include_directories("${path}")
endfunction()

function(add_prebuilt_library name path)
  zephyr_library_import(${name} "${path}")
endfunction()

function(target_link_libraries)
endfunction()

include("${FILE}")
