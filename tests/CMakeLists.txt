find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS DBus Test)
pkg_check_modules(Ebur128 REQUIRED IMPORTED_TARGET libebur128)
include(GoogleTest)

add_compile_definitions(GRIDFIRE_SOURCE="${PROJECT_SOURCE_DIR}" GRIDFIRE_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

gridfire_library(gridfire_test_support FOLDERS support LINKS gridfire_catalog PCH pch_core)
gridfire_library(gridfire_net_support FOLDERS net/support LINKS gridfire_net gridfire_test_support PCH pch_core)
gridfire_library(gridfire_gui_support FOLDERS gui/support
    LINKS gridfire_desktop gridfire_test_support Qt6::Test PCH pch_widgets)
add_subdirectory(bench EXCLUDE_FROM_ALL)

# The cases spend their time in the libraries, so optimising them would only lengthen the build.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# A GoogleTest program. Each case is a test of its own, and so has a process of its own.
gridfire_pch(pch_gtest HEADERS <QtCore> <gmock/gmock.h> LINKS Qt6::Core GTest::gmock)
function(gridfire_tests name main)
    gridfire_program(${name}-tests main/${main}.cpp ${ARGN} GTest::gmock PCH pch_gtest)
    gtest_discover_tests(${name}-tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        NO_PRETTY_VALUES)
endfunction()

file(GLOB game_folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS gamecore/games/*)
gridfire_tests(core WidgetsMain FOLDERS app editor ui ui/battles ui/expedition ui/party gamecore/match
    gamecore/present ${game_folders} LINKS gridfire_test_support gridfire_common gridfire_editor PkgConfig::Ebur128)
add_dependencies(core-tests gridfire gridfire-cli)

# These feed the code bad input, so CI runs them under AddressSanitizer too. They have no user interface to build.
gridfire_tests(safety CoreMain FOLDERS contract gamecore/codec gamecore/foresight gamecore/store gamecore/store/packs
    fuzz/targets LINKS gridfire_net_support Qt6::Gui)
target_sources(safety-tests PRIVATE fuzz/FuzzTest.cpp)

# Only libFuzzer can link this file. It is compiled so that it is linted, and keeps up with the targets.
add_library(gridfire_fuzzer OBJECT fuzz/Fuzzer.cpp)
gridfire_configure(gridfire_fuzzer LINKS gridfire_net_support GTest::gmock PCH pch_gtest)

# The network's tests have no user interface either, so that they are quick to build with ThreadSanitizer.
file(GLOB net_folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS net/*)
list(REMOVE_ITEM net_folders net/support net/threads.supp)
gridfire_tests(net CoreMain FOLDERS ${net_folders} LINKS gridfire_net_support)
add_dependencies(net-tests gridfire-server)

if(TARGET gridfire-term)
    gridfire_tests(terminal CoreMain FOLDERS terminal LINKS gridfire_terminal gridfire_net_support)
    add_dependencies(terminal-tests gridfire-term)
endif()

# The real programs behind routers. Each case builds a lab of its own, and is skipped where there are no namespaces.
if(TARGET gridfire-term AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS lab/test_internet.py)
    file(STRINGS lab/test_internet.py lab_cases REGEX "def test_")
    list(TRANSFORM lab_cases REPLACE ".*def test_([a-z0-9_]+).*" "\\1")
    foreach(case IN LISTS lab_cases)
        add_test(NAME lab.${case} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/lab/test_internet.py
            $<TARGET_FILE_DIR:gridfire-server> ${case})
        set_tests_properties(lab.${case} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()
endif()

gridfire_tests(portability CoreMain FOLDERS portability LINKS gridfire_test_support)
target_compile_definitions(portability-tests PRIVATE
    GRIDFIRE_BUILD="${PROJECT_BINARY_DIR}" GRIDFIRE_CMAKE="${CMAKE_COMMAND}")
add_dependencies(portability-tests gridfire-suite)

# With windows, real clicks and real keys: one Qt Test program, which runs the class that its first argument names.
file(GLOB gui_folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS gui/*)
list(REMOVE_ITEM gui_folders gui/support)
gridfire_program(gui-tests main/GuiMain.cpp MOC FOLDERS ${gui_folders}
    LINKS gridfire_gui_support gridfire_net_support Qt6::DBus)
target_precompile_headers(gui-tests PRIVATE <QtWidgets> <QTest>)
add_dependencies(gui-tests gridfire)
file(GLOB gui_sources CONFIGURE_DEPENDS gui/*/*Test.cpp)
foreach(source IN LISTS gui_sources)
    cmake_path(GET source STEM name)
    set(environment "LC_ALL=C.UTF-8;LANGUAGE=;SDL_AUDIODRIVER=dummy")
    if(name STREQUAL "View3DTest")
        # OpenGL needs an X server, so this one brings its own. Mesa never frees its drivers.
        set(wrapper xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -nolisten tcp")
        list(APPEND environment QT_QPA_PLATFORM=xcb LIBGL_ALWAYS_SOFTWARE=1 ASAN_OPTIONS=detect_leaks=0)
    elseif(name STREQUAL "DesktopTest")
        # This one changes the keyboard's layout and plays a screen saver, so it has its own X server and session bus.
        set(wrapper xvfb-run --auto-servernum "--server-args=-screen 0 1024x640x24 -nolisten tcp" dbus-run-session)
        list(APPEND environment QT_QPA_PLATFORM=xcb XDG_CURRENT_DESKTOP= ASAN_OPTIONS=detect_leaks=0)
    else()
        set(wrapper)
        list(APPEND environment QT_QPA_PLATFORM=offscreen DISPLAY=)
    endif()
    add_test(NAME gui.${name} COMMAND ${wrapper} $<TARGET_FILE:gui-tests> ${name})
    set_tests_properties(gui.${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
