gridfire_library(gridfire_program FOLDERS common LINKS gridfire_store gridfire_games PRECOMPILE <QtCore>)
target_compile_definitions(gridfire_program PRIVATE GRIDFIRE_VERSION="${PROJECT_VERSION}")

file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogs} OPTIONS -silent)
qt_add_resources(gridfire_program translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

gridfire_library(gridfire_commands FOLDERS cli LINKS gridfire_program PRECOMPILE <QtCore>)
add_executable(gridfire-cli cli/main.cpp)
target_link_libraries(gridfire-cli PRIVATE gridfire_commands)

gridfire_library(gridfire_signals FOLDERS signals LINKS Qt6::Core)

add_executable(gridfire-server server/main.cpp server/Arguments.cpp server/ServerAutosave.cpp)
target_link_libraries(gridfire-server PRIVATE gridfire_net gridfire_program gridfire_signals)

gridfire_library(gridfire_desktop MOC FOLDERS desktop desktop/gallery desktop/matches desktop/network desktop/setup
    LINKS gridfire_editor gridfire_program gridfire_signals PRECOMPILE <QtWidgets>)
add_executable(gridfire WIN32 MACOSX_BUNDLE desktop/main.cpp)
target_link_libraries(gridfire PRIVATE gridfire_desktop)

if(GRIDFIRE_TERMINAL)
    set(CURSES_NEED_NCURSES ON)
    set(CURSES_NEED_WIDE ON)
    find_package(Curses REQUIRED)
    gridfire_library(gridfire_terminal FOLDERS terminal
        LINKS gridfire_net gridfire_program gridfire_signals ${CURSES_LIBRARIES} PRECOMPILE <QtCore>)
    target_include_directories(gridfire_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
    file(GLOB glyphs CONFIGURE_DEPENDS terminal/glyphs/*.json)
    qt_add_resources(gridfire_terminal glyphs PREFIX /glyphs BASE ${CMAKE_CURRENT_SOURCE_DIR}/terminal/glyphs
        FILES ${glyphs})
    add_executable(gridfire-term terminal/main.cpp)
    target_link_libraries(gridfire-term PRIVATE gridfire_terminal)
endif()
