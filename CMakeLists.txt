cmake_minimum_required(VERSION 3.25)
project(snakelab VERSION 0.3.0 LANGUAGES CXX)

option(SNAKELAB_WINDOW "Build the window and the pictures, and not only the commands" ON)
option(SNAKELAB_TESTS "Build the tests" OFF)
option(SNAKELAB_WERROR "Treat warnings in the source as errors" OFF)
set(SNAKELAB_SANITIZERS "" CACHE STRING "What to pass to -fsanitize, if anything")
# A folder's files share most of their headers, so they are compiled a few at a time.
option(CMAKE_UNITY_BUILD "Compile the files of a folder together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 6)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(SNAKELAB_SANITIZERS)
    add_compile_options(-O1 -g1 -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS -DSNAKELAB_SANITIZED
        -fsanitize=${SNAKELAB_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${SNAKELAB_SANITIZERS})
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# moc reads no generated file, so it need not wait for the libraries that its target uses.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The rules and the engine count bits all the time. Every x86-64 processor since 2008 has an
# instruction for that, but compilers do not assume so. GCC clears small structures with an
# instruction that is slow to start, unless it is told to call the library.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options(-mpopcnt $<$<CXX_COMPILER_ID:GNU>:-mstringop-strategy=libcall>)
endif()

if(WIN32)
    include(resources/cmake/Windows.cmake)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network WebSockets)
# When building for another system, these tools are this machine's own.
find_package(Qt6LinguistTools REQUIRED HINTS ${QT_HOST_PATH_CMAKE_DIR} ${Qt6_DIR}/.. NO_CMAKE_FIND_ROOT_PATH)
if(Qt6_VERSION VERSION_LESS 6.5)
    # This moc cannot parse GCC's <concepts>, and has no need to: this is that header's guard.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
endif()
find_package(simdjson REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(ZLIB REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_path(BOOST_HEADERS boost/beast/http.hpp REQUIRED)
find_package(Threads REQUIRED)
if(SNAKELAB_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Gui Svg Widgets)
    pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.16)
    # On Windows, SDL would put a main function of its own in the place of ours.
    list(FILTER sdl_LINK_LIBRARIES EXCLUDE REGEX "mingw32|SDL2main")
    set_target_properties(PkgConfig::sdl PROPERTIES INTERFACE_LINK_LIBRARIES "${sdl_LINK_LIBRARIES}"
        INTERFACE_COMPILE_OPTIONS "" INTERFACE_LINK_OPTIONS "")
elseif(SNAKELAB_TESTS)
    message(FATAL_ERROR "The tests need the window. Set SNAKELAB_WINDOW, or unset SNAKELAB_TESTS.")
endif()

include(resources/cmake/Targets.cmake)
add_subdirectory(core)
if(SNAKELAB_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
include(resources/cmake/Install.cmake)

if(SNAKELAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
