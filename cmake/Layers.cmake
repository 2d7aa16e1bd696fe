# Compiler settings for the whole project, and the function that makes a folder a layer.

add_compile_definitions(_POSIX_C_SOURCE=200809L HOPSTEP_VERSION="${PROJECT_VERSION}")

if(HOPSTEP_SANITIZE)
  add_compile_options(-fsanitize=${HOPSTEP_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${HOPSTEP_SANITIZE})
endif()
if(HOPSTEP_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Tables name only the fields that they need, and leave the rest zero.
set(HOPSTEP_WARNINGS -Wall -Wextra -Wno-missing-field-initializers)
if(HOPSTEP_STRICT)
  list(APPEND HOPSTEP_WARNINGS -Werror -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla -Wundef
       -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual)
endif()

# hopstep_layer(NAME FOLDER [LIBRARY...]): a static library of every C file below FOLDER.
function(hopstep_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${name} PRIVATE ${HOPSTEP_WARNINGS})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()
