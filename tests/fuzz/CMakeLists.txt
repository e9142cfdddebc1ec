# The fuzzers' targets in an ordinary build, where they run their seeds and the cases that were kept.
gridfire_library(gridfire_fuzz_targets FOLDERS targets LINKS gridfire_net_support PRECOMPILE <QtCore>)

add_executable(fuzz-tests ../net/main.cpp FuzzTest.cpp)
target_link_libraries(fuzz-tests PRIVATE gridfire_fuzz_targets GTest::gmock)
set_target_properties(fuzz-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
gtest_discover_tests(fuzz-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

# Only libFuzzer can link this. It is compiled so that it is linted, and keeps up with the targets.
add_library(gridfire_fuzzer OBJECT Fuzzer.cpp)
target_link_libraries(gridfire_fuzzer PRIVATE gridfire_fuzz_targets)
