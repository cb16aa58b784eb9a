# What every program needs when it is built for Windows with MinGW.
enable_language(RC)
add_compile_definitions(_FILE_OFFSET_BITS=64 _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED)
# GCC does not align the stack for AVX on Windows, and objects may have more than 32,768 sections.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
# Threads get as much stack as they have on Linux.
add_link_options(-Wl,--stack,8388608)

# The manifest makes arguments, variables and the names of files UTF-8.
add_library(windows_resources OBJECT resources/desktop/snakelab.rc)
target_include_directories(windows_resources PRIVATE resources/desktop)
set_target_properties(windows_resources PROPERTIES COMPILE_DEFINITIONS
    "MAJOR=${PROJECT_VERSION_MAJOR};MINOR=${PROJECT_VERSION_MINOR};PATCH=${PROJECT_VERSION_PATCH}")
