# What `cmake --install` and CPack deliver. Levels, art and translations are inside the programs.
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME gridfire)
set(summary "Design grid games and play them together")

set(console_programs gridfire-cli gridfire-server)
if(GRIDFIRE_TERMINAL)
    list(APPEND console_programs gridfire-term)
endif()
set(programs gridfire ${console_programs})

# All that is installed, without the tests.
add_custom_target(gridfire-suite)
add_dependencies(gridfire-suite ${programs})

function(gridfire_install_manual destination)
    install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${destination})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${destination})
endfunction()

# Puts Qt, its plugins and whatever else the programs load beside them. The paths are relative to the prefix.
function(gridfire_deploy_qt executable)
    if(Qt6_VERSION VERSION_LESS 6.5)
        message(WARNING "Installing will not copy Qt beside the programs: that needs Qt 6.5 or later")
        return()
    endif()
    list(JOIN ARGN " " others)
    qt_generate_deploy_script(TARGET gridfire OUTPUT_SCRIPT script CONTENT
        "qt_deploy_runtime_dependencies(EXECUTABLE ${executable} ADDITIONAL_EXECUTABLES ${others} GENERATE_QT_CONF)")
    install(SCRIPT ${script})
endfunction()

if(WIN32)
    include(windows/Windows.cmake)
elseif(APPLE)
    include(macos/MacOS.cmake)
else()
    include(linux/Linux.cmake)
    include(debian/Debian.cmake)
endif()

set(CPACK_PACKAGE_NAME gridfire)
set(CPACK_PACKAGE_VENDOR Gridfire)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${summary})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} gridfire /)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
