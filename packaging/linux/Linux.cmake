# So that they find a Qt outside the system's own folders.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})
gridfire_install_manual(${CMAKE_INSTALL_DATADIR}/doc/gridfire)

install(FILES linux/gridfire.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/local.gridfire.Gridfire.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES linux/file-types.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME gridfire.xml)
# systemd looks in lib, whatever the folder for libraries is called.
install(FILES linux/gridfire-relay.service DESTINATION lib/systemd/system)

set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/app.svg DESTINATION ${icons}/scalable/apps RENAME gridfire.svg)
foreach(size 48 128)
    install(FILES icons/${size}.png DESTINATION ${icons}/${size}x${size}/apps RENAME gridfire.png)
endforeach()

# A package manager does this for its packages, so it is a component that CPack leaves out.
install(CODE "set(share \"${CMAKE_INSTALL_DATADIR}\")" COMPONENT caches)
install(SCRIPT linux/UpdateCaches.cmake COMPONENT caches)

if(NOT CMAKE_CROSSCOMPILING)
    include(man/ManualPages.cmake)
endif()
