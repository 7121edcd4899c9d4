// A check that reports its line and carries on.
#pragma once

#include <cstdio>

inline int checks = 0, failures = 0;

inline void check(bool holds, const char* text, const char* file, int line) {
  ++checks;
  if (holds) return;
  ++failures;
  std::fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
}

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

/// The exit status.
inline int summary() {
  std::printf("%d of %d checks hold\n", checks - failures, checks);
  return failures != 0;
}
