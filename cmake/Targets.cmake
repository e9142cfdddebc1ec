# The functions that every library and program of the project is made with.

# Adds the sources below FOLDERS (relative to the caller) to a target, except for any main.cpp.
#
# In a unity build each of the folders is compiled as one file, together with those of its subfolders that are not
# named after it. The files of such a unit must not give the same name to two private functions or constants.
function(gridfire_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        string(MAKE_C_IDENTIFIER ${folder} unit)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

# Precompiles HEADERS once, for all the targets that name this one as their PCH. It may link only what all of them do,
# since the compiler refuses a precompiled header that was made with other definitions.
function(gridfire_pch name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${arg_LINKS} Threads::Threads)
    target_precompile_headers(${name} PRIVATE <algorithm> <expected> <functional> <ranges> <set> <span> ${arg_HEADERS})
endfunction()

function(gridfire_configure target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC;LIGHT" "PCH" "FOLDERS;LINKS")
    gridfire_sources(${target} ${arg_FOLDERS})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
    if(arg_LIGHT AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    if(arg_PCH)
        target_precompile_headers(${target} REUSE_FROM ${arg_PCH})
    endif()
endfunction()

# gridfire_library(NAME [MOC] [LIGHT] FOLDERS ... LINKS ... [PCH TARGET])
# One layer of the architecture. It may use only what it links. LIGHT is for code that spends its time waiting or in
# libraries: it is optimised less, and so compiles in three quarters of the time.
function(gridfire_library name)
    add_library(${name} STATIC EXCLUDE_FROM_ALL)
    gridfire_configure(${name} ${ARGN})
endfunction()

# gridfire_program(NAME MAIN_FILE ...) takes the same arguments after its file.
function(gridfire_program name main)
    add_executable(${name} ${main})
    gridfire_configure(${name} ${ARGN})
endfunction()

# Builds every file below FOLDER (relative to the project) into TARGET, as :/FOLDER/...
function(gridfire_embed target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX /${folder} BASE ${PROJECT_SOURCE_DIR}/${folder} FILES ${files})
endfunction()
