# What Linux desktops need beside the program, and the Debian package.
set(id org.snakelab.Snakelab)
install(FILES ${desktop}/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/mime.xml RENAME ${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/snakelab.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/snakelab.svg RENAME ${id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(side 64 256)
    install(FILES ${desktop}/icon-${side}.png RENAME ${id}.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${side}x${side}/apps)
endforeach()

# The archive for any Linux has its libraries there. Unlike a RUNPATH, an RPATH also holds for the
# libraries that those need, and for Qt's plugins.
if(SNAKELAB_WINDOW)
    set_target_properties(snakelab PROPERTIES INSTALL_RPATH $ORIGIN/../lib/snakelab)
    target_link_options(snakelab PRIVATE -Wl,--disable-new-dtags)
    install(CODE "${bundle}" COMPONENT libraries EXCLUDE_FROM_ALL)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Play Snake alone, with friends or against bots, scrub and edit any replay,\nexport it as a GIF, and find out why a Battlesnake died.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the program runs, so no scan of its libraries finds them.
# Debian 12 still has the SVG plugins in the library's own package.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-dejavu-core, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-cjk | fonts-vlgothic, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
