# Adds to an installed program all that it needs on a Linux without Qt, and the licences of that.
# Qt 6.4 has no tool that deploys on Linux, so CMake finds the libraries. They must be Debian's.
cmake_policy(VERSION 3.25)
set(root ${CMAKE_INSTALL_PREFIX})
set(libraries_folder ${root}/lib/snakelab)

file(GLOB plugins RELATIVE ${qt_plugins}
    ${qt_plugins}/platforms/libq[xo]*.so ${qt_plugins}/platforms/libqwayland-generic.so
    ${qt_plugins}/wayland-shell-integration/libxdg-shell.so ${qt_plugins}/wayland-decoration-client/*.so
    ${qt_plugins}/platforminputcontexts/*.so ${qt_plugins}/tls/libqopensslbackend.so
    ${qt_plugins}/iconengines/libqsvgicon.so ${qt_plugins}/imageformats/libqsvg.so)
foreach(plugin ${plugins})
    cmake_path(GET plugin PARENT_PATH kind)
    file(COPY ${qt_plugins}/${plugin} DESTINATION ${libraries_folder}/plugins/${kind})
endforeach()
list(TRANSFORM plugins PREPEND ${qt_plugins}/)

# Every Linux has the C and C++ libraries, and a newer system needs its own.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${root}/bin/snakelab MODULES ${plugins}
    RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")
foreach(library ${libraries})
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${libraries_folder}/${name})
    # A search path of its own would hide the program's.
    file(RPATH_REMOVE FILE ${libraries_folder}/${name})
endforeach()

file(GLOB translations ${qt_translations}/qtbase_de.qm ${qt_translations}/qtbase_ja.qm)
file(COPY ${translations} DESTINATION ${root}/share/snakelab/translations)
file(GLOB fonts /usr/share/fonts/*/inter/Inter-Regular.* /usr/share/fonts/*/inter/Inter-SemiBold.*
    /usr/share/fonts/*/inter/Inter-Bold.* /usr/share/fonts/*/dejavu/DejaVuSans.ttf
    /usr/share/fonts/*/vlgothic/VL-PGothic-Regular.ttf)
file(COPY ${fonts} DESTINATION ${root}/share/snakelab/fonts)
file(WRITE ${root}/bin/qt.conf
    "[Paths]\nPrefix=..\nPlugins=lib/snakelab/plugins\nTranslations=share/snakelab/translations\n")

set(licences ${root}/share/snakelab/licences)
file(COPY /usr/share/common-licenses DESTINATION ${licences})
foreach(bundled ${libraries} ${plugins} ${translations} ${fonts})
    # A library in /usr/lib may be listed under /lib.
    file(REAL_PATH ${bundled} path)
    string(REGEX REPLACE "^/usr" "*" pattern ${path})
    execute_process(COMMAND dpkg-query --search ${pattern} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package ${owner})
    file(COPY_FILE /usr/share/doc/${package}/copyright ${licences}/${package}.txt)
endforeach()
