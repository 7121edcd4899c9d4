# What `cmake --install` lays down. Its files find each other by relative paths, so it can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

file(RELATIVE_PATH lib_to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(RELATIVE_PATH lib_to_bin "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_BINDIR}")
set(lexicade_lib_dir "\${CMAKE_CURRENT_LIST_DIR}/../..")
set(lexicade_include_dir "${lexicade_lib_dir}/${lib_to_include}")
set(lexicade_bin_dir "${lexicade_lib_dir}")
set(lexicade_scope "")
set(lexicade_user_dir "\${CMAKE_CURRENT_SOURCE_DIR}")

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES "${PROJECT_BINARY_DIR}/${static_name}" TYPE LIB)
if(runtime_name)
  install(FILES "${PROJECT_BINARY_DIR}/${runtime_name}" TYPE LIB)
endif()
if(soname)
  install(PROGRAMS "${PROJECT_BINARY_DIR}/${shared_name}" "${PROJECT_BINARY_DIR}/${link_name}" TYPE LIB)
elseif(shared_name)
  set(lexicade_bin_dir "${lexicade_lib_dir}/${lib_to_bin}")
  install(PROGRAMS "${PROJECT_BINARY_DIR}/${shared_name}" TYPE BIN)
  install(FILES "${PROJECT_BINARY_DIR}/${import_name}" TYPE LIB)
endif()
install(FILES LICENSE core/data/NOTICE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/lexicade")

set(package "${PROJECT_BINARY_DIR}/package")
configure_file(cmake/targets.cmake.in "${package}/lexicade-config.cmake" @ONLY)
# The version file checks the size of a pointer. That is Rust's, as the C compiler may be this machine's.
execute_process(COMMAND "${LEXICADE_RUSTC}" --print cfg ${target_flag}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE rust_cfg)
string(REGEX MATCH "target_pointer_width=\"([0-9]+)" rust_cfg "${rust_cfg}")
math(EXPR CMAKE_SIZEOF_VOID_P "${CMAKE_MATCH_1} / 8")
write_basic_package_version_file("${package}/lexicade-config-version.cmake" COMPATIBILITY AnyNewerVersion)
install(FILES "${package}/lexicade-config.cmake" "${package}/lexicade-config-version.cmake"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/lexicade")

list(TRANSFORM definitions PREPEND -D OUTPUT_VARIABLE pc_definitions)
list(JOIN pc_definitions " " pc_definitions)
list(JOIN native_libs " " pc_native_libs)
configure_file(cmake/lexicade.pc.in "${package}/lexicade.pc" @ONLY)
install(FILES "${package}/lexicade.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
