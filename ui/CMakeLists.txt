set(precompiled qt_core_headers)
snakelab_folder(ui/render USES core_review Qt6::Gui PRIVATE Qt6::Svg)
# The loops over the pixels of a GIF need the vectoriser, and inlining in spite of Qt's -fPIC.
snakelab_optimise_more(ui_render)
target_compile_options(ui_render PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
snakelab_folder(ui/devices MOC USES core_base Qt6::Core PkgConfig::sdl)
snakelab_folder(ui/settings MOC USES core_levels ui_render)
snakelab_folder(ui/session MOC USES ui_settings)
set(precompiled qt_widgets_headers)
snakelab_folder(ui/widgets MOC USES ui_session Qt6::Widgets)
foreach(feature debugger export library help review)
    snakelab_folder(ui/${feature} MOC USES ui_widgets)
endforeach()
snakelab_folder(ui/setup MOC USES ui_widgets core_net)
snakelab_folder(ui/timeline MOC USES ui_debugger ui_review)
snakelab_folder(ui/open MOC USES ui_debugger core_net)
snakelab_folder(ui/editor MOC USES ui_debugger ui_review ui_setup)
snakelab_folder(ui/rooms MOC USES ui_setup core_rooms)
snakelab_folder(ui/gallery MOC USES ui_library)
snakelab_folder(ui/puzzles MOC USES ui_library core_puzzles)
snakelab_folder(ui/play  MOC USES ui_gallery ui_devices ui_debugger ui_review ui_library ui_rooms)
snakelab_folder(ui/workbench MOC USES ui_setup core_arena)
snakelab_folder(ui/shell MOC USES ui_editor ui_play
    ui_timeline ui_debugger ui_export ui_library ui_help ui_open ui_rooms ui_workbench ui_puzzles)

# What the program carries inside.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE carried CONFIGURE_DEPENDS
    ${resources}/art/* ${resources}/icons/* ${resources}/themes/* ${resources}/samples/*.snake
    ${resources}/web/page.*)
qt_add_resources(ui_render carried PREFIX / BASE ${resources} FILES ${carried})
file(GLOB manual CONFIGURE_DEPENDS ${resources}/manual/*.md ${resources}/manual/images/*.png)
qt_add_resources(ui_help manual PREFIX / BASE ${resources} FILES ${manual})
