# What holds on every compiler and system, and what an install leaves. They need no user interface.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(portability-tests ../net/main.cpp ${sources})
target_link_libraries(portability-tests PRIVATE gridfire_test_support GTest::gmock)
target_compile_definitions(portability-tests PRIVATE
    GRIDFIRE_BUILD="${PROJECT_BINARY_DIR}" GRIDFIRE_CMAKE="${CMAKE_COMMAND}")
set_target_properties(portability-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(portability-tests gridfire-suite)
gtest_discover_tests(portability-tests TEST_PREFIX portability. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    NO_PRETTY_VALUES)
