# Run by `cmake --install`: tells the desktop about the file types. Without the tools there is no desktop to tell.
if("$ENV{DESTDIR}" STREQUAL "")
    cmake_path(ABSOLUTE_PATH share BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    execute_process(COMMAND update-mime-database "${share}/mime")
    execute_process(COMMAND update-desktop-database "${share}/applications")
endif()
