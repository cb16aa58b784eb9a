# Each snakelab_LANGUAGE.ts here is compiled into the program. The English one holds plurals only.
# The German and Japanese ones are model-translated.
file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(core_platform translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# The titles and hints of the campaign are handed to lupdate as if they stood in code.
file(GLOB level_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.level)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${level_files})
set(level_words "")
foreach(level ${level_files})
    file(STRINGS ${level} lines REGEX "^(title|hint): " ENCODING UTF-8)
    list(TRANSFORM lines REPLACE "^[a-z]+: (.*)" "QT_TRANSLATE_NOOP(\"snakelab::Text\", \"\\1\")\n")
    string(APPEND level_words ${lines})
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/level_words.cpp "${level_words}")

set(lupdate $<TARGET_FILE:Qt6::lupdate> app core ui ${CMAKE_CURRENT_BINARY_DIR}/level_words.cpp -I . -locations none -no-obsolete
    -disable-heuristic similartext
    -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=SNAKELAB_TR_CONTEXT)
if(Qt6_VERSION VERSION_LESS 6.5)
    list(APPEND lupdate -disable-heuristic number)
endif()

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
