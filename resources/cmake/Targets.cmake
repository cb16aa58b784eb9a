# Helpers that give every target the same options.

# Strict warnings apply to the source, not to the tests.
function(snakelab_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-sign-conversion
        $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
        # Designated initialisers leave fields at their defaults on purpose.
        -Wno-missing-field-initializers
        # The standard lets nested arrays do without their inner braces.
        -Wno-missing-braces
        $<$<BOOL:${SNAKELAB_WERROR}>:-Werror>)
endfunction()

# Lets GCC inline and vectorise more, which makes GCC 12 warn falsely inside std::string. Clang is
# left alone, because it takes precompiled headers only at the level that they were made with.
function(snakelab_optimise_more)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        foreach(target ${ARGN})
            target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3> -Wno-restrict)
        endforeach()
    endif()
endfunction()

# Other people's headers cost more to compile than our code, so they are compiled once in three sets:
# standard_headers, qt_core_headers and qt_widgets_headers.
set(standard_headers <algorithm> <array> <chrono> <cmath> <deque> <functional> <map> <memory> <mutex>
    <optional> <set> <span> <string> <thread> <unordered_map> <variant> <vector>)
set(qt_core_headers ${standard_headers} <filesystem> <QCoreApplication> <QDateTime> <QDir>
    <QRegularExpression> <QTimer> <QUrl>)
set(qt_widgets_headers ${qt_core_headers} <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog>
    <QKeyEvent> <QLabel> <QListView> <QMainWindow> <QMenu> <QPainter> <QPushButton> <QSpinBox>)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(name standard_headers qt_core_headers qt_widgets_headers)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_precompile_headers(${name} PRIVATE ${${name}})
endforeach()
target_link_libraries(qt_core_headers PRIVATE Qt6::Core)
target_link_libraries(qt_widgets_headers PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::Widgets>)

# Finds source files. Of those with _posix or _windows in their names, it keeps this system's own.
function(snakelab_sources variable)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
    if(WIN32)
        list(FILTER found EXCLUDE REGEX "_posix[^/]*$")
    else()
        list(FILTER found EXCLUDE REGEX "_windows[^/]*$")
    endif()
    set(${variable} ${found} PARENT_SCOPE)
    # The macros of windows.h must not reach other files.
    list(FILTER found INCLUDE REGEX "_windows[^/]*$")
    set_source_files_properties(${found} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

function(snakelab_executable target)
    add_executable(${target} ${ARGN})
    if(WIN32)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:windows_resources>)
    endif()
endfunction()

# snakelab_folder(core/rules [MOC] USES ... PRIVATE ...) makes the library core_rules of that folder.
# It is compiled with the set of headers that the variable `precompiled` names.
function(snakelab_folder folder)
    cmake_parse_arguments(arg "MOC" "" "USES;PRIVATE" ${ARGN})
    string(REPLACE "/" "_" target ${folder})
    snakelab_sources(sources ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
    target_precompile_headers(${target} REUSE_FROM ${precompiled})
    snakelab_warnings(${target})
endfunction()

# Gives a target that has no Qt, and so no resources, a header with the text of some files. The text
# of name.txt is called nameText, and has lost its lines that begin with #.
function(snakelab_embed target header)
    set(content "#pragma once\n")
    foreach(file ${ARGN})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
        file(READ ${PROJECT_SOURCE_DIR}/${file} text)
        string(REGEX REPLACE "#[^\n]*\n" "" text "${text}")
        cmake_path(GET file STEM name)
        string(APPEND content "inline constexpr const char* ${name}Text = R\"(${text})\";\n")
    endforeach()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${header} CONTENT "${content}" @ONLY)
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()
