# Helpers that give every target the same options.

# Strict warnings apply to the source, not to the tests.
function(snakelab_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-sign-conversion
        $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
        # Designated initialisers leave fields at their defaults on purpose.
        -Wno-missing-field-initializers
        # The standard lets nested arrays do without their inner braces.
        -Wno-missing-braces
        $<$<BOOL:${SNAKELAB_WERROR}>:-Werror>)
endfunction()

# snakelab_folder(core/rules [QT] USES ... PRIVATE ...) makes the library core_rules of that folder.
function(snakelab_folder folder)
    cmake_parse_arguments(arg "QT" "" "USES;PRIVATE" ${ARGN})
    string(REPLACE "/" "_" target ${folder})
    file(GLOB sources CONFIGURE_DEPENDS
        ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_QT})
    snakelab_warnings(${target})
endfunction()
