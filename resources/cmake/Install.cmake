# What `cmake --install` and CPack deliver. Themes, samples, manual and translations are inside the
# program.
include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(TARGETS snakelab)

# This code adds Qt and the other libraries to what has been installed.
set(bundle "set(qt_plugins [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}]])
    set(qt_translations [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}]])
    include([[${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake]])")

set(CPACK_PACKAGE_CONTACT "The Snakelab maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Snake game with replays, a debugger and Battlesnake tools")
set(CPACK_STRIP_FILES ON)
if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/InstallWindows.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/InstallLinux.cmake)
endif()
include(CPack)
