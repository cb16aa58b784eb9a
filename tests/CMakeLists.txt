find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(GIF REQUIRED)

# Wine shows this machine's files as a drive.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(source_drive Z:)
endif()

# Few executables keep the build short. Each NAME_test.cpp is still a test of its own for ctest.
# A test's label is the target that it needs.
function(snakelab_tests target)
    cmake_parse_arguments(arg "" "" "FOLDERS;HEADERS;USES" ${ARGN})
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    snakelab_sources(sources ${arg_FOLDERS})
    snakelab_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE test_support ${arg_USES})
    target_compile_options(${target} PRIVATE -O1)
    set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 4)
    target_precompile_headers(${target} PRIVATE ${arg_HEADERS} <QJsonArray> <QJsonDocument> <QJsonObject> <QTest>)
    foreach(source ${sources})
        if(source MATCHES "/([a-z_]+)_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 1200 LABELS ${target}
                SKIP_REGULAR_EXPRESSION "SKIP .*SNAKELAB_CORPUS is not set")
        endif()
    endforeach()
endfunction()

snakelab_sources(support support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC core_review core_levels core_puzzles core_arena core_net core_rooms app_reports Qt6::Test)
target_compile_definitions(test_support PRIVATE SNAKELAB_SOURCE_DIR="${source_drive}${PROJECT_SOURCE_DIR}")

add_library(fuzz_targets STATIC fuzz/targets.cpp fuzz/entry.cpp)
target_link_libraries(fuzz_targets PUBLIC core_arena core_rooms app_reports)
if(SNAKELAB_SANITIZERS MATCHES fuzzer)
    add_executable(fuzzer fuzz/entry.cpp fuzz/targets.cpp)
    target_link_libraries(fuzzer PRIVATE core_arena core_rooms app_reports -fsanitize=fuzzer)
endif()

add_executable(puzzle_maker puzzle_maker/main.cpp)
target_link_libraries(puzzle_maker PRIVATE core_puzzles core_levels)

add_executable(tuner tuner/main.cpp tuner/learner.cpp tuner/self_play.cpp)
target_link_libraries(tuner PRIVATE core_levels)
# Without fused multiplication, the same seed gives the same weights on every processor.
target_compile_options(tuner PRIVATE -O3 -march=native -fno-math-errno -fno-trapping-math -ffp-contract=off)

snakelab_tests(core_tests FOLDERS core HEADERS ${qt_core_headers}
    USES fuzz_targets rapidcheck ZLIB::ZLIB PkgConfig::zstd)
get_target_property(qt_headers Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
list(GET qt_headers 0 qt_headers)
target_compile_definitions(core_tests PRIVATE QT_HEADERS="${qt_headers}/..")

snakelab_tests(ui_tests FOLDERS ui e2e HEADERS ${qt_widgets_headers}
    USES ui_shell GIF::GIF PkgConfig::zstd)

target_precompile_headers(test_support REUSE_FROM qt_core_headers)

function(snakelab_uses_program target)
    target_compile_definitions(${target} PRIVATE SNAKELAB_PROGRAM="${source_drive}$<TARGET_FILE:snakelab>")
    add_dependencies(${target} snakelab)
endfunction()
snakelab_uses_program(ui_tests)

if(UNIX)
    find_package(benchmark REQUIRED)
    file(GLOB benchmark_sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(benchmarks ${benchmark_sources})
    target_link_libraries(benchmarks PRIVATE test_support ui_shell simdjson::simdjson benchmark::benchmark)
    target_precompile_headers(benchmarks REUSE_FROM qt_widgets_headers)
    snakelab_uses_program(benchmarks)

    add_test(NAME tuner COMMAND sh -c [[test "$("$0" 7 2 6)" = "$("$0" 7 2 6)" &&
        test "$("$0" 7 2 6 | tail -n 9)" != "$("$0" 8 2 6 | tail -n 9)"]] $<TARGET_FILE:tuner>)
    set_tests_properties(tuner PROPERTIES LABELS tuner)
endif()
