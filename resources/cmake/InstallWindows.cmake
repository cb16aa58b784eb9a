# The zip and the installer for Windows.
if(NOT SNAKELAB_WINDOW)
    return()
endif()
install(TARGETS snakelabw)
install(CODE "set(windows_prefix [[${WINDOWS_PREFIX}]])
    set(compiler [[${CMAKE_CXX_COMPILER}]])
    set(strip [[${CMAKE_STRIP}]])
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND [[${CMAKE_OBJDUMP}]])
    ${bundle}")

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_FILE_NAME snakelab-${PROJECT_VERSION}-windows-x86_64)
set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
set(CPACK_PACKAGE_INSTALL_DIRECTORY Snakelab)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Snakelab)
set(CPACK_PACKAGE_EXECUTABLES snakelabw Snakelab)
set(CPACK_NSIS_PACKAGE_NAME Snakelab)
set(CPACK_NSIS_DISPLAY_NAME Snakelab)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_MUI_ICON ${desktop}/snakelab.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\snakelabw.exe]])
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)

# The installer has Explorer open these kinds of file in Snakelab, and the uninstaller undoes that.
function(snakelab_associate extension description)
    string(CONFIGURE [[
        WriteRegStr SHCTX "Software\Classes\.@extension@" "" "Snakelab.@extension@"
        WriteRegStr SHCTX "Software\Classes\Snakelab.@extension@" "" "@description@"
        WriteRegStr SHCTX "Software\Classes\Snakelab.@extension@\DefaultIcon" "" "$INSTDIR\bin\snakelabw.exe,0"
        WriteRegStr SHCTX "Software\Classes\Snakelab.@extension@\shell\open\command" "" '"$INSTDIR\bin\snakelabw.exe" "%1"'
    ]] adding @ONLY)
    string(CONFIGURE [[
        DeleteRegKey SHCTX "Software\Classes\Snakelab.@extension@"
        ReadRegStr $0 SHCTX "Software\Classes\.@extension@" ""
        StrCmp $0 "Snakelab.@extension@" 0 +2
        DeleteRegKey SHCTX "Software\Classes\.@extension@"
    ]] removing @ONLY)
    set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "${adding}${CPACK_NSIS_EXTRA_INSTALL_COMMANDS}" PARENT_SCOPE)
    set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "${removing}${CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS}" PARENT_SCOPE)
endfunction()
# This tells Explorer that associations have changed.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "System::Call 'shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)'")
snakelab_associate(snake "Snakelab replay")
snakelab_associate(level "Snakelab level")
