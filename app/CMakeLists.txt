gridfire_library(gridfire_program FOLDERS common LINKS gridfire_store gridfire_games PRECOMPILE <QtCore>)
target_compile_definitions(gridfire_program PRIVATE GRIDFIRE_VERSION="${PROJECT_VERSION}")

file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogs} OPTIONS -silent)
qt_add_resources(gridfire_program translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

gridfire_library(gridfire_commands FOLDERS cli LINKS gridfire_program PRECOMPILE <QtCore>)
add_executable(gridfire-cli cli/main.cpp)
target_link_libraries(gridfire-cli PRIVATE gridfire_commands)

add_executable(gridfire-server server/main.cpp server/Arguments.cpp server/StopSignals.cpp)
target_link_libraries(gridfire-server PRIVATE gridfire_net gridfire_program)

gridfire_library(gridfire_desktop MOC FOLDERS desktop desktop/gallery desktop/matches desktop/setup
    LINKS gridfire_editor gridfire_program PRECOMPILE <QtWidgets>)
add_executable(gridfire WIN32 desktop/main.cpp)
target_link_libraries(gridfire PRIVATE gridfire_desktop)
