snakelab_folder(core/base)
snakelab_folder(core/rules USES core_base)
snakelab_folder(core/replay USES core_rules)
snakelab_folder(core/formats USES core_replay
    PRIVATE simdjson::simdjson ZLIB::ZLIB PkgConfig::zstd)
snakelab_folder(core/bots USES core_replay)
snakelab_folder(core/platform USES core_base Qt6::Core)
snakelab_folder(core/match USES core_bots core_formats core_platform)
snakelab_folder(core/arena USES core_match)
snakelab_folder(core/net QT USES core_match Qt6::Network PRIVATE PkgConfig::httplib)
snakelab_folder(core/rooms QT USES core_match Qt6::WebSockets)

# These hold the inner loops of playing and reading, which need the further inlining. With it, GCC 12
# warns falsely inside std::string.
foreach(target core_rules core_replay core_formats core_bots core_match)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3 -Wno-restrict>)
endforeach()
include(${PROJECT_SOURCE_DIR}/translations/Translations.cmake)
