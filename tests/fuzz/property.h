#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

// Stops the fuzzer, which then saves the input.
inline void require(bool holds, const char* property) {
  if (holds) return;
  static_cast<void>(std::fprintf(stderr, "Broken property: %s\n", property));
  std::abort();
}

// Each target defines this.
void check(std::string_view input);

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry, once in each target
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  check({data, size});
  return 0;
}
