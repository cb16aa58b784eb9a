# Adds to an installed program all that it needs on a system without Qt, and the licences of that.
# Qt 6.4 has no tool that deploys on Linux, and its tool for Windows runs only there, so CMake finds the
# libraries. What does not come from `windows_prefix` must be Debian's.
cmake_policy(VERSION 3.25)
set(root ${CMAKE_INSTALL_PREFIX})
set(licences ${root}/share/snakelab/licences)

set(patterns iconengines/*qsvgicon imageformats/*qsvg)
if(windows_prefix)
    list(APPEND patterns platforms/qwindows tls/qschannelbackend)
else()
    list(APPEND patterns platforms/libq[xo]* platforms/libqwayland-generic tls/libqopensslbackend
        wayland-shell-integration/libxdg-shell wayland-decoration-client/* platforminputcontexts/*)
endif()
foreach(pattern ${patterns})
    file(GLOB found ${qt_plugins}/${pattern}.so ${qt_plugins}/${pattern}.dll)
    cmake_path(GET pattern PARENT_PATH kind)
    file(COPY ${found} DESTINATION ${root}/lib/snakelab/plugins/${kind})
    list(APPEND plugins ${found})
endforeach()

if(windows_prefix)
    set(folders ${windows_prefix}/bin)
    foreach(runtime libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND ${compiler} -print-file-name=${runtime} OUTPUT_VARIABLE path)
        cmake_path(GET path PARENT_PATH folder)
        list(APPEND folders ${folder})
    endforeach()
    # CMake looks for a library by its name in lower case.
    set(lower_case ${root}/lower-case)
    file(MAKE_DIRECTORY ${lower_case})
    list(REVERSE folders)
    list(TRANSFORM folders APPEND /*.dll)
    foreach(pattern ${folders})
        file(GLOB found ${pattern})
        foreach(library ${found})
            cmake_path(GET library FILENAME name)
            string(TOLOWER ${name} name)
            file(CREATE_LINK ${library} ${lower_case}/${name} SYMBOLIC)
        endforeach()
    endforeach()
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    # What is not found there is a part of Windows.
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${root}/bin/snakelab.exe MODULES ${plugins} DIRECTORIES ${lower_case}
        RESOLVED_DEPENDENCIES_VAR links UNRESOLVED_DEPENDENCIES_VAR parts_of_windows)
    foreach(link ${links})
        file(READ_SYMLINK ${link} library)
        cmake_path(GET library FILENAME name)
        file(COPY_FILE ${library} ${root}/bin/${name})
        execute_process(COMMAND ${strip} ${root}/bin/${name})
        cmake_path(IS_PREFIX windows_prefix ${library} NORMALIZE is_from_prefix)
        if(NOT is_from_prefix)
            list(APPEND from_debian ${library})
        endif()
    endforeach()
    file(REMOVE_RECURSE ${lower_case})
    file(COPY ${windows_prefix}/share/licenses/ DESTINATION ${licences})
else()
    # Every Linux has the C and C++ libraries, and a newer system needs its own.
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${root}/bin/snakelab MODULES ${plugins}
        RESOLVED_DEPENDENCIES_VAR libraries
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")
    foreach(library ${libraries})
        cmake_path(GET library FILENAME name)
        file(COPY_FILE ${library} ${root}/lib/snakelab/${name})
        # A search path of its own would hide the program's.
        file(RPATH_REMOVE FILE ${root}/lib/snakelab/${name})
    endforeach()
endif()

file(GLOB translations ${qt_translations}/qtbase_de.qm ${qt_translations}/qtbase_ja.qm)
file(COPY ${translations} DESTINATION ${root}/share/snakelab/translations)
file(GLOB fonts /usr/share/fonts/*/inter/Inter-Regular.* /usr/share/fonts/*/inter/Inter-SemiBold.*
    /usr/share/fonts/*/inter/Inter-Bold.* /usr/share/fonts/*/dejavu/DejaVuSans.ttf
    /usr/share/fonts/*/vlgothic/VL-PGothic-Regular.ttf)
file(COPY ${fonts} DESTINATION ${root}/share/snakelab/fonts)
file(WRITE ${root}/bin/qt.conf
    "[Paths]\nPrefix=..\nPlugins=lib/snakelab/plugins\nTranslations=share/snakelab/translations\n")

file(COPY /usr/share/common-licenses DESTINATION ${licences})
if(NOT windows_prefix)
    set(from_debian ${libraries} ${plugins} ${translations})
endif()
foreach(bundled ${from_debian} ${fonts})
    # A library in /usr/lib may be listed under /lib.
    file(REAL_PATH ${bundled} path)
    string(REGEX REPLACE "^/usr" "*" pattern ${path})
    execute_process(COMMAND dpkg-query --search ${pattern} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package ${owner})
    file(COPY_FILE /usr/share/doc/${package}/copyright ${licences}/${package}.txt)
endforeach()
