# Makes the import library of lexicade.dll, since cargo's own names lexicade_ffi.dll. Sets import_name.

set(header "${PROJECT_SOURCE_DIR}/include/lexicade.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" exports)
string(REGEX MATCHALL "\n[a-z][a-z0-9_ *]*[ *]lexicade_[a-z0-9_]+\\(" exports "${exports}")
list(TRANSFORM exports REPLACE ".*[ *](lexicade_[a-z0-9_]+)\\(" "\\1")
list(REMOVE_ITEM exports lexicade_panic_hook)
list(JOIN exports "\n" exports)
set(definition "${PROJECT_BINARY_DIR}/lexicade.def")
file(CONFIGURE OUTPUT "${definition}" CONTENT "LIBRARY ${shared_name}\nEXPORTS\n${exports}\n")

if(triple MATCHES "-msvc$")
  set(import_name lexicade.dll.lib)
  set(command "${CMAKE_LINKER}" /lib /nologo /def:lexicade.def /out:${import_name}
    /machine:${CMAKE_C_COMPILER_ARCHITECTURE_ID})
else()
  set(import_name liblexicade.dll.a)
  set(command "${CMAKE_DLLTOOL}" -d lexicade.def -l ${import_name})
endif()
add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/${import_name}"
  COMMAND ${command} DEPENDS "${definition}" WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" VERBATIM)
