find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(GIF REQUIRED)

# Few executables keep the build short. Each NAME_test.cpp is still a test of its own for ctest.
function(snakelab_tests target)
    cmake_parse_arguments(arg "" "" "FOLDERS;USES" ${ARGN})
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE test_support ${arg_USES})
    target_compile_options(${target} PRIVATE -O1)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    foreach(source ${sources})
        if(source MATCHES "/([a-z_]+)_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600
                SKIP_REGULAR_EXPRESSION "SKIP .*SNAKELAB_CORPUS is not set")
        endif()
    endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC core_arena core_net Qt6::Test)
target_compile_definitions(test_support PRIVATE SNAKELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

snakelab_tests(core_tests FOLDERS core USES rapidcheck ZLIB::ZLIB PkgConfig::zstd)
get_target_property(qt_headers Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
list(GET qt_headers 0 qt_headers)
target_compile_definitions(core_tests PRIVATE QT_HEADERS="${qt_headers}/..")

snakelab_tests(ui_tests FOLDERS ui e2e USES ui_shell GIF::GIF)
target_compile_definitions(ui_tests PRIVATE SNAKELAB_PROGRAM="$<TARGET_FILE:snakelab>")
add_dependencies(ui_tests snakelab)

find_package(benchmark REQUIRED)
add_executable(benchmarks bench/bench.cpp)
target_link_libraries(benchmarks PRIVATE test_support ui_shell benchmark::benchmark)
