snakelab_folder(ui/render USES core_bots core_platform Qt6::Gui PRIVATE Qt6::Svg PkgConfig::cgif)

# What the program carries inside.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE carried CONFIGURE_DEPENDS
    ${resources}/art/* ${resources}/icons/* ${resources}/themes/* ${resources}/samples/*.snake)
qt_add_resources(ui_render carried PREFIX / BASE ${resources} FILES ${carried})
