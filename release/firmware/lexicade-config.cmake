# Defines lexicade::lexicade, with the archive that suits the C compiler and CMAKE_C_FLAGS.
# LEXICADE_RUST_TARGET overrides the choice. Firmware with no C library also links lexicade::runtime.
if(TARGET lexicade::lexicade)
  return()
endif()

# The compiler's own macros tell the chip and the float ABI, however the flags spell them.
function(lexicade_pick_target result)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
    list(APPEND flags "--target=${CMAKE_C_COMPILER_TARGET}")
  endif()
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/lexicade-probe.c")
  file(TOUCH "${empty}")
  execute_process(COMMAND "${CMAKE_C_COMPILER}" ${flags} -dM -E "${empty}" OUTPUT_VARIABLE macros)

  set(target "")
  if(macros MATCHES "__ARM_ARCH_8M_BASE__")
    set(target thumbv6m-none-eabi) # A Cortex-M23 runs a Cortex-M0's code.
  elseif(macros MATCHES "__ARM_ARCH_(6M|7M|7EM|8M_MAIN)__")
    string(TOLOWER "thumbv${CMAKE_MATCH_1}-none-eabi" target)
    string(REPLACE _ . target "${target}")
    if(macros MATCHES "__ARM_PCS_VFP")
      string(APPEND target hf)
    endif()
  elseif(macros MATCHES "__riscv_xlen 32" AND macros MATCHES "__riscv_float_abi_soft"
      AND macros MATCHES "__riscv_mul" AND macros MATCHES "__riscv_compressed")
    set(target riscv32imc-unknown-none-elf)
    if(macros MATCHES "__riscv_atomic")
      set(target riscv32imac-unknown-none-elf)
    endif()
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()

function(lexicade_import_archives kit)
  set(target "${LEXICADE_RUST_TARGET}")
  if(NOT target)
    lexicade_pick_target(target)
  endif()
  if(NOT EXISTS "${kit}/lib/${target}/liblexicade.a")
    file(GLOB targets RELATIVE "${kit}/lib" "${kit}/lib/*")
    list(JOIN targets ", " targets)
    message(FATAL_ERROR "Lexicade has no archive for this chip. Put the chip's flags in CMAKE_C_FLAGS, "
      "or set LEXICADE_RUST_TARGET to one of: ${targets}")
  endif()
  message(STATUS "Lexicade: ${target}")

  add_library(lexicade::lexicade STATIC IMPORTED)
  set_target_properties(lexicade::lexicade PROPERTIES
    IMPORTED_LOCATION "${kit}/lib/${target}/liblexicade.a"
    INTERFACE_INCLUDE_DIRECTORIES "${kit}/include"
    INTERFACE_LINK_OPTIONS -Wl,--gc-sections)
  add_library(lexicade::runtime STATIC IMPORTED)
  set_target_properties(lexicade::runtime PROPERTIES
    IMPORTED_LOCATION "${kit}/lib/${target}/liblexicade_runtime.a")
endfunction()

lexicade_import_archives("${CMAKE_CURRENT_LIST_DIR}")
