set(contents Gridfire.app/Contents)

set_target_properties(gridfire PROPERTIES OUTPUT_NAME Gridfire
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
set_target_properties(${programs} PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

# The other programs go into the bundle too, to share its Qt.
install(TARGETS ${programs} BUNDLE DESTINATION . RUNTIME DESTINATION ${contents}/MacOS)
install(FILES icons/gridfire.icns DESTINATION ${contents}/Resources)
gridfire_install_manual(${contents}/Resources)

list(TRANSFORM console_programs PREPEND ${contents}/MacOS/ OUTPUT_VARIABLE others)
gridfire_deploy_qt(Gridfire.app ${others})

set(CPACK_GENERATOR DragNDrop)
