name: lexicade
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
