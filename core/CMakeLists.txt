snakelab_folder(core/base)
snakelab_folder(core/rules USES core_base)
snakelab_folder(core/maps USES core_rules)
snakelab_folder(core/replay USES core_maps)
snakelab_folder(core/bots USES core_replay)
snakelab_folder(core/engine USES core_bots Threads::Threads)
snakelab_folder(core/json USES core_rules simdjson::simdjson Threads::Threads
    PRIVATE ICU::uc ZLIB::ZLIB PkgConfig::zstd)
snakelab_folder(core/battlesnake USES core_json core_replay)
snakelab_folder(core/platform USES core_base Qt6::Core PRIVATE ZLIB::ZLIB PkgConfig::zstd)
snakelab_folder(core/storage USES core_battlesnake core_platform)
snakelab_folder(core/review USES core_engine core_json core_platform)
snakelab_folder(core/match USES core_engine core_battlesnake core_platform)
snakelab_folder(core/levels USES core_match core_storage)
snakelab_folder(core/arena USES core_match core_storage)
snakelab_folder(core/net QT USES core_match core_storage Qt6::Network)
target_include_directories(core_net SYSTEM PRIVATE ${BOOST_HEADERS})
snakelab_folder(core/rooms QT USES core_match core_storage Qt6::WebSockets)

# The rules and the engine count bits all the time. Every x86-64 processor since 2008 has an
# instruction for that, but compilers do not assume so. GCC clears small structures with an
# instruction that is slow to start, unless it is told to call the library.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set(x86_options -mpopcnt $<$<CXX_COMPILER_ID:GNU>:-mstringop-strategy=libcall>)
endif()

# These hold the inner loops of playing and reading, which need the further inlining. With it, GCC 12
# warns falsely inside std::string.
foreach(target core_rules core_maps core_replay core_json core_battlesnake core_storage core_bots
        core_engine core_match)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3> ${x86_options}
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endforeach()
include(${PROJECT_SOURCE_DIR}/translations/Translations.cmake)

file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.level)
qt_add_resources(core_levels levels PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${levels})
