cmake_minimum_required(VERSION 3.25)
project(Gridfire VERSION 0.1.0 LANGUAGES CXX)

option(GRIDFIRE_QT "Build the programs; without it, only the libraries that need no Qt" ON)
option(GRIDFIRE_TERMINAL "Build gridfire-term, which needs POSIX and ncurses" ${UNIX})
option(GRIDFIRE_TESTS "Build the tests" OFF)
option(GRIDFIRE_FUZZERS "Build the fuzzers, which need Clang, and nothing else" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one file, which takes less than half the time" ON)
option(GRIDFIRE_WERROR "Treat warnings as errors" OFF)
set(GRIDFIRE_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GRIDFIRE_WERROR})
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF) # with them, the moc of Qt 6.4 enters <concepts> and cannot parse it

# A build folder keeps its first answer, since a ccache that is installed later would have everything compiled again.
if(NOT DEFINED GRIDFIRE_CCACHE)
    find_program(CCACHE ccache)
    set(GRIDFIRE_CCACHE ${CCACHE} CACHE FILEPATH "The ccache to compile through, if any")
endif()
if(GRIDFIRE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let files that use precompiled headers hit the cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${GRIDFIRE_CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        -Wno-missing-field-initializers) # designated initialisers leave defaults out on purpose
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Qt needs position-independent code, in which GCC would otherwise inline no function that another file can call.
    add_compile_options(-fno-semantic-interposition)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict -Wno-stringop-overflow) # GCC bug 105651: false alarms inside std::string
endif()
if(GRIDFIRE_SANITIZERS)
    add_compile_options(-fsanitize=${GRIDFIRE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer
        $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>) # instrumented code gives false alarms
    add_link_options(-fsanitize=${GRIDFIRE_SANITIZERS})
endif()
if(GRIDFIRE_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Threads REQUIRED)
if(GRIDFIRE_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Network OpenGL Widgets Svg LinguistTools)
    find_package(QuaZip-Qt6 REQUIRED)
    find_package(SDL2 REQUIRED)
    find_package(PNG REQUIRED)
    find_package(ZLIB REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Network REQUIRED libsodium miniupnpc usrsctp)
    find_library(NATPMP_LIBRARY natpmp REQUIRED)
endif()
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII)

include(cmake/Targets.cmake)
if(GRIDFIRE_QT)
    gridfire_pch(pch_core HEADERS <QtCore> LINKS Qt6::Core)
    gridfire_pch(pch_widgets HEADERS <QtWidgets> LINKS Qt6::Widgets)
endif()

if(GRIDFIRE_FUZZERS)
    include(tests/fuzz/Fuzzers.cmake)
    return()
endif()

add_subdirectory(gamecore)
if(NOT GRIDFIRE_QT)
    return()
endif()
add_subdirectory(ui)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(packaging)
if(GRIDFIRE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
