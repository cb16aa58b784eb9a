find_package(CLI11 REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
# The reports are a library, so that tests can read them without starting the program.
list(FILTER sources EXCLUDE REGEX "/reports\\.cpp$")
add_library(app_reports STATIC cli/reports.cpp)
target_link_libraries(app_reports PUBLIC core_battlesnake)
snakelab_warnings(app_reports)

add_executable(snakelab ${sources})
target_link_libraries(snakelab PRIVATE app_reports ui_shell CLI11::CLI11)
target_compile_definitions(snakelab PRIVATE SNAKELAB_VERSION="${PROJECT_VERSION}")
# The commands only read flags and print, and CLI11 is slow to optimise.
target_compile_options(snakelab PRIVATE -O1)
target_precompile_headers(snakelab PRIVATE ${qt_core_headers} <CLI/CLI.hpp>)
snakelab_warnings(snakelab)
