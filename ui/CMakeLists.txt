snakelab_folder(ui/render USES core_bots core_platform Qt6::Gui PRIVATE Qt6::Svg PkgConfig::cgif)
snakelab_folder(ui/document QT USES core_match ui_render)
snakelab_folder(ui/widgets QT USES ui_document Qt6::Widgets)
foreach(feature editor play timeline debugger export library)
    snakelab_folder(ui/${feature} QT USES ui_widgets)
endforeach()
snakelab_folder(ui/open QT USES ui_widgets core_net)
snakelab_folder(ui/shell QT USES ui_editor ui_play
    ui_timeline ui_debugger ui_export ui_library ui_open)

# What the program carries inside.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE carried CONFIGURE_DEPENDS
    ${resources}/art/* ${resources}/icons/* ${resources}/themes/* ${resources}/samples/*.snake)
qt_add_resources(ui_render carried PREFIX / BASE ${resources} FILES ${carried})
