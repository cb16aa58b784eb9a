# Each snakelab_LANGUAGE.ts here is compiled into the program. The English one holds plurals only.
# The German and Japanese ones are model-translated.
file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(core_platform translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

set(lupdate $<TARGET_FILE:Qt6::lupdate> app core ui -I . -locations none -no-obsolete
    -disable-heuristic number -disable-heuristic similartext
    -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=SNAKELAB_TR_CONTEXT)

# `cmake --build build --target update_translations` brings the catalogues up to date.
add_custom_target(update_translations)
foreach(catalogue ${catalogues})
    string(REGEX MATCH "_en\\.ts$" is_english ${catalogue})
    add_custom_command(TARGET update_translations POST_BUILD
        COMMAND ${lupdate} $<$<BOOL:${is_english}>:-pluralonly> -ts ${catalogue}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_EXPAND_LISTS)
endforeach()

add_custom_target(check_translations
    COMMAND python3 resources/setup/check_translations.py ${PROJECT_SOURCE_DIR} ${lupdate}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
