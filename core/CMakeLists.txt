snakelab_folder(core/base)
snakelab_folder(core/rules USES core_base)
snakelab_folder(core/replay USES core_rules)
snakelab_folder(core/formats USES core_replay
    PRIVATE simdjson::simdjson ZLIB::ZLIB PkgConfig::zstd)
snakelab_folder(core/bots USES core_replay)
snakelab_folder(core/platform USES core_base Qt6::Core)
snakelab_folder(core/match USES core_bots core_formats core_platform)
snakelab_folder(core/net QT USES core_match Qt6::Network)
