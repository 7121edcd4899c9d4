# The kit as an ESP-IDF component. One archive suits every RISC-V chip that has no FPU.
idf_component_register(INCLUDE_DIRS ../../include)

if(NOT CONFIG_IDF_TARGET_ARCH_RISCV OR CONFIG_SOC_CPU_HAS_FPU)
  message(FATAL_ERROR "Lexicade has no archive for the ${CONFIG_IDF_TARGET}: it needs RISC-V with no FPU, such as the ESP32-C3")
endif()
add_prebuilt_library(lexicade_archive ../../lib/riscv32imc-unknown-none-elf/liblexicade.a)
target_link_libraries(${COMPONENT_LIB} INTERFACE lexicade_archive)
