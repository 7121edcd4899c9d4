#!/usr/bin/env bash
# Prints each Cortex-M0 budget beside its measurement, and fails if one is exceeded.
#   --symbols      also lists the largest symbols of the measured images
#   --stacks       only lists the bound of every export's stack
#   --update-docs  writes the tables into docs/firmware.md
# shellcheck source=tests/firmware/tools.sh
. "$(dirname "$0")/tools.sh"

build_measured_images
bash tests/suites/no-panic.sh
python3 tests/firmware/budgets.py "$@"
