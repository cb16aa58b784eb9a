set(precompiled standard_headers)
snakelab_folder(core/base USES Threads::Threads PRIVATE PkgConfig::zstd)
snakelab_folder(core/rules USES core_base)
snakelab_folder(core/maps USES core_rules)
snakelab_embed(core_maps core/maps/map_data.h resources/maps/figures.txt resources/maps/generator.txt)
snakelab_folder(core/replay USES core_maps)
snakelab_folder(core/bots USES core_replay)
snakelab_folder(core/engine USES core_bots)
# Without fused multiplication, a search gives the same answer on every processor.
target_compile_options(core_engine PRIVATE -ffp-contract=off)
snakelab_folder(core/json USES core_rules simdjson::simdjson
    PRIVATE ICU::uc ZLIB::ZLIB PkgConfig::zstd)
snakelab_folder(core/battlesnake USES core_json core_replay)
set(precompiled qt_core_headers)
snakelab_folder(core/platform USES core_base Qt6::Core PRIVATE ZLIB::ZLIB PkgConfig::zstd)
snakelab_folder(core/storage USES core_battlesnake core_platform)
snakelab_folder(core/review USES core_engine core_storage)
snakelab_folder(core/match USES core_engine core_battlesnake core_platform)
snakelab_folder(core/levels USES core_match core_storage)
snakelab_folder(core/puzzles USES core_review core_match core_storage)
snakelab_folder(core/arena USES core_review core_match core_storage)
snakelab_folder(core/net MOC USES core_match core_storage Qt6::Network
    PRIVATE OpenSSL::SSL "$<$<BOOL:${WIN32}>:ws2_32;mswsock>")
target_include_directories(core_net SYSTEM PRIVATE ${BOOST_HEADERS})
# Beast is slow to compile, so only a change of these two files compiles it again.
set_source_files_properties(net/http_client.cpp net/json_server.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
snakelab_folder(core/rooms MOC USES core_net Qt6::WebSockets)

# These hold the inner loops of playing and reading.
snakelab_optimise_more(core_rules core_maps core_replay core_json core_battlesnake core_storage
    core_bots core_engine core_match)
include(${PROJECT_SOURCE_DIR}/translations/Translations.cmake)

file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.level
    ${PROJECT_SOURCE_DIR}/resources/levels/daily.txt)
qt_add_resources(core_levels levels PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${levels})
qt_add_resources(core_puzzles puzzles PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/puzzles/puzzles.jsonl.zst)
