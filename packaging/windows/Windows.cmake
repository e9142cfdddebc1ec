configure_file(windows/gridfire.rc.in gridfire.rc @ONLY)
target_sources(gridfire PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/gridfire.rc)

install(TARGETS ${programs} RUNTIME_DEPENDENCY_SET libraries)
gridfire_install_manual(.)

# windeployqt copies only Qt's own libraries. This finds the others on the PATH, such as QuaZip, SDL, libsodium,
# usrsctp, miniupnpc, libnatpmp and the compiler's.
cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST path NORMALIZE)
list(TRANSFORM path REPLACE "/$" "")
install(RUNTIME_DEPENDENCY_SET libraries DIRECTORIES ${path}
    PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32")

list(TRANSFORM console_programs REPLACE ".+" "${CMAKE_INSTALL_BINDIR}/\\0.exe" OUTPUT_VARIABLE others)
gridfire_deploy_qt(${CMAKE_INSTALL_BINDIR}/gridfire.exe ${others})

set(CPACK_GENERATOR ZIP)
