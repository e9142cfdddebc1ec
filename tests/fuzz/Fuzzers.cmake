# The whole build of the preset `fuzz`: gamecore and the targets, all of which tell libFuzzer what they reach.
add_subdirectory(gamecore)

add_compile_definitions(GRIDFIRE_SOURCE="${PROJECT_SOURCE_DIR}")
gridfire_library(gridfire_fuzz_targets FOLDERS tests/fuzz/targets LINKS gridfire_net gridfire_games PCH pch_core)
target_sources(gridfire_fuzz_targets PRIVATE
    app/catalog/SuiteCatalog.cpp tests/net/support/ManualClock.cpp tests/support/Computer.cpp tests/support/Support.cpp
    tests/support/ToyGame.cpp)

add_executable(gridfire-fuzz tests/fuzz/Fuzzer.cpp)
target_link_libraries(gridfire-fuzz PRIVATE gridfire_fuzz_targets)
target_link_options(gridfire-fuzz PRIVATE -fsanitize=fuzzer)
