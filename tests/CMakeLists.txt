find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS DBus Test)
include(GoogleTest)

add_compile_definitions(GRIDFIRE_SOURCE="${PROJECT_SOURCE_DIR}" GRIDFIRE_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

gridfire_library(gridfire_test_support FOLDERS support LINKS gridfire_store gridfire_games PRECOMPILE <QtCore>)

# Without a window: GoogleTest. Each case is a test of its own, and so has a process of its own.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS app/*.cpp contract/*.cpp editor/*.cpp gamecore/*.cpp ui/*.cpp)
add_executable(core-tests main.cpp ${core_sources})
target_link_libraries(core-tests PRIVATE gridfire_test_support gridfire_editor GTest::gmock)
target_precompile_headers(core-tests PRIVATE <QtCore> <gmock/gmock.h>)
add_dependencies(core-tests gridfire gridfire-cli)
gtest_discover_tests(core-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

# The network's are a program of their own, with no user interface, so that it is quick to build with ThreadSanitizer.
gridfire_library(gridfire_net_support FOLDERS net/support LINKS gridfire_net gridfire_test_support PRECOMPILE <QtCore>)

file(GLOB net_sources CONFIGURE_DEPENDS net/*.cpp)
add_executable(net-tests ${net_sources})
target_link_libraries(net-tests PRIVATE gridfire_net_support GTest::gmock)
target_precompile_headers(net-tests PRIVATE <QtCore> <QtNetwork> <gmock/gmock.h>)
set_target_properties(net-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(net-tests gridfire-server)
gtest_discover_tests(net-tests TEST_PREFIX net. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

# So are the terminal client's, which run the real program on a pseudo-terminal.
if(TARGET gridfire-term)
    file(GLOB_RECURSE terminal_sources CONFIGURE_DEPENDS terminal/*.cpp)
    add_executable(terminal-tests net/main.cpp ${terminal_sources})
    target_link_libraries(terminal-tests PRIVATE gridfire_terminal gridfire_net_support GTest::gmock)
    target_precompile_headers(terminal-tests PRIVATE <QtCore> <gmock/gmock.h>)
    set_target_properties(terminal-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(terminal-tests gridfire-term)
    gtest_discover_tests(terminal-tests TEST_PREFIX terminal. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        NO_PRETTY_VALUES)
endif()

add_subdirectory(portability)
add_subdirectory(fuzz)

# With windows, real clicks and real keys: Qt Test, one program a file.
gridfire_library(gridfire_gui_support FOLDERS gui/support
    LINKS gridfire_desktop gridfire_test_support Qt6::Test PRECOMPILE <QtWidgets> <QTest>)
file(GLOB gui_sources CONFIGURE_DEPENDS gui/*.cpp)
foreach(source IN LISTS gui_sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE gridfire_gui_support)
    # Precompiling takes longer than a test does to compile, so the first does it for all.
    if(first_gui_test)
        target_precompile_headers(${name} REUSE_FROM ${first_gui_test})
    else()
        target_precompile_headers(${name} PRIVATE <QtWidgets> <QTest>)
        set(first_gui_test ${name})
    endif()
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    set(environment "LC_ALL=C.UTF-8;LANGUAGE=;SDL_AUDIODRIVER=dummy")
    if(name STREQUAL "SolidViewTest")
        # OpenGL needs an X server, so this one brings its own. Mesa never frees its drivers.
        add_test(NAME gui.${name} COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -nolisten tcp"
            $<TARGET_FILE:${name}>)
        list(APPEND environment QT_QPA_PLATFORM=xcb LIBGL_ALWAYS_SOFTWARE=1 ASAN_OPTIONS=detect_leaks=0)
    elseif(name STREQUAL "DesktopTest")
        # This one changes the keyboard's layout and plays a screen saver, so it has its own X server and session bus.
        target_link_libraries(${name} PRIVATE Qt6::DBus)
        add_dependencies(${name} gridfire)
        add_test(NAME gui.${name} COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1024x640x24 -nolisten tcp"
            dbus-run-session $<TARGET_FILE:${name}>)
        list(APPEND environment QT_QPA_PLATFORM=xcb XDG_CURRENT_DESKTOP= ASAN_OPTIONS=detect_leaks=0)
    else()
        add_test(NAME gui.${name} COMMAND ${name})
        list(APPEND environment QT_QPA_PLATFORM=offscreen DISPLAY=)
    endif()
    set_tests_properties(gui.${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()

add_executable(gridfire-bench bench/Bench.cpp bench/Compare.cpp bench/Frames.cpp)
target_link_libraries(gridfire-bench PRIVATE gridfire_gui_support)
set_target_properties(core-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(gridfire-net-bench bench/Network.cpp)
target_link_libraries(gridfire-net-bench PRIVATE gridfire_net_support)

add_executable(gridfire-ticks bench/Ticks.cpp)
target_link_libraries(gridfire-ticks PRIVATE gridfire_test_support)

add_executable(gridfire-lasers-bench bench/Lasers.cpp)
target_link_libraries(gridfire-lasers-bench PRIVATE gridfire_test_support)

add_executable(gridfire-tanks-bench bench/Tanks.cpp)
target_link_libraries(gridfire-tanks-bench PRIVATE gridfire_test_support)

add_executable(gridfire-expedition-bench bench/Expedition.cpp)
target_link_libraries(gridfire-expedition-bench PRIVATE gridfire_test_support)
