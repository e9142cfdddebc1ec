# A program's manual page is its own --help, followed by NAME.in and common.in.
foreach(program IN LISTS programs)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.6)
    add_custom_command(OUTPUT ${page}
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DPAGE=${page}
            -P ${CMAKE_CURRENT_LIST_DIR}/WritePage.cmake
        DEPENDS ${program} man/WritePage.cmake man/${program}.in man/common.in
        VERBATIM)
    list(APPEND pages ${page})
endforeach()
add_custom_target(gridfire-manual-pages ALL DEPENDS ${pages})
add_dependencies(gridfire-suite gridfire-manual-pages)
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
