snakelab_folder(ui/render USES core_bots core_platform Qt6::Gui PRIVATE Qt6::Svg)
snakelab_folder(ui/document QT USES core_net core_rooms ui_render)
snakelab_folder(ui/widgets QT USES ui_document Qt6::Widgets)
foreach(feature setup timeline debugger export library open help)
    snakelab_folder(ui/${feature} QT USES ui_widgets)
endforeach()
foreach(feature editor play rooms)
    snakelab_folder(ui/${feature} QT USES ui_setup)
endforeach()
snakelab_folder(ui/workbench QT USES ui_setup core_arena)
snakelab_folder(ui/shell QT USES ui_editor ui_play
    ui_timeline ui_debugger ui_export ui_library ui_help ui_open ui_rooms ui_workbench)

# What the program carries inside.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE carried CONFIGURE_DEPENDS
    ${resources}/art/* ${resources}/icons/* ${resources}/themes/* ${resources}/samples/*.snake)
qt_add_resources(ui_render carried PREFIX / BASE ${resources} FILES ${carried})
file(GLOB manual CONFIGURE_DEPENDS ${resources}/manual/*.md ${resources}/manual/images/*.png)
qt_add_resources(ui_help manual PREFIX / BASE ${resources} FILES ${manual})
