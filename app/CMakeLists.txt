gridfire_library(gridfire_catalog FOLDERS catalog LINKS gridfire_store gridfire_games PCH pch_core)
# Only the programs that export levels link this, so that the server and the terminal client need no GUI library.
gridfire_library(gridfire_tiles FOLDERS tiles LINKS gridfire_store Qt6::Gui PCH pch_core)

gridfire_library(gridfire_common LIGHT FOLDERS common LINKS gridfire_catalog PCH pch_core)
target_compile_definitions(gridfire_common PRIVATE GRIDFIRE_VERSION="${PROJECT_VERSION}")

file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogs} OPTIONS -silent)
qt_add_resources(gridfire_common translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

gridfire_program(gridfire-cli cli/main.cpp LIGHT FOLDERS cli LINKS gridfire_common gridfire_tiles PCH pch_core)

gridfire_library(gridfire_signals FOLDERS signals LINKS Qt6::Core PCH pch_core)

gridfire_program(gridfire-server server/main.cpp LIGHT FOLDERS server
    LINKS gridfire_net gridfire_common gridfire_signals PCH pch_core)

gridfire_library(gridfire_desktop MOC LIGHT
    FOLDERS desktop desktop/campaign desktop/gallery desktop/home desktop/import desktop/journal desktop/network desktop/playlist
        desktop/setup
    LINKS gridfire_editor gridfire_common gridfire_signals gridfire_tiles PCH pch_widgets)
gridfire_program(gridfire desktop/main.cpp LINKS gridfire_desktop PCH pch_widgets)
set_target_properties(gridfire PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON)

if(GRIDFIRE_TERMINAL)
    set(CURSES_NEED_NCURSES ON)
    set(CURSES_NEED_WIDE ON)
    find_package(Curses REQUIRED)
    gridfire_library(gridfire_terminal FOLDERS terminal
        LINKS gridfire_net gridfire_common gridfire_signals ${CURSES_LIBRARIES} PCH pch_core)
    # The macros of ncurses would rewrite words such as "erase" in the files that follow it in a unit.
    set_source_files_properties(terminal/screen/Terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_include_directories(gridfire_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
    file(GLOB glyphs CONFIGURE_DEPENDS terminal/glyphs/*.json)
    qt_add_resources(gridfire_terminal glyphs PREFIX /glyphs BASE ${CMAKE_CURRENT_SOURCE_DIR}/terminal/glyphs
        FILES ${glyphs})
    gridfire_program(gridfire-term terminal/main.cpp LINKS gridfire_terminal PCH pch_core)
endif()
