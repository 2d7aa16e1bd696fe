# Tests are found by name: a new file in one of these folders needs no entry here.

set(TEST_DEFINITIONS FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
include_directories(${CMAKE_CURRENT_SOURCE_DIR})
add_compile_options(-Wall -Wextra)

# hopstep_tests(FOLDER LIBRARY...): each test_NAME.c in FOLDER is a cmocka program, run as the test
# FOLDER/NAME and linked with the folder's other C files.
function(hopstep_tests folder)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  string(REPLACE / _ prefix ${folder})
  set(libraries ${ARGN} PkgConfig::CMOCKA)
  if(helpers)
    add_library(${prefix}_helpers STATIC ${helpers})
    target_compile_definitions(${prefix}_helpers PRIVATE ${TEST_DEFINITIONS})
    target_link_libraries(${prefix}_helpers PUBLIC ${libraries})
    set(libraries ${prefix}_helpers)
  endif()
  foreach(program ${programs})
    string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" name ${program})
    add_executable(${prefix}_${name} ${program})
    target_compile_definitions(${prefix}_${name} PRIVATE ${TEST_DEFINITIONS})
    target_link_libraries(${prefix}_${name} PRIVATE ${libraries})
    add_test(NAME ${folder}/${name} COMMAND ${prefix}_${name})
  endforeach()
endfunction()

# hopstep_script_tests(FOLDER): each test_NAME.sh in FOLDER is given the command that runs Hopstep.
function(hopstep_script_tests folder)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.sh)
  foreach(script ${scripts})
    string(REGEX REPLACE ".*/test_(.*)\\.sh$" "\\1" name ${script})
    add_test(NAME ${folder}/${name}
             COMMAND bash ${script} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:hopstep>)
  endforeach()
endfunction()

if(HOPSTEP_TESTS)
  pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET GLOBAL cmocka)
  foreach(engine common race pegs walk)
    hopstep_tests(engine/${engine} hopstep_engine)
  endforeach()
  hopstep_tests(platform hopstep_platform)
  hopstep_script_tests(cli)
endif()

if(HOPSTEP_TESTS OR HOPSTEP_FUZZ)
  add_subdirectory(fuzz)
endif()
if(HOPSTEP_BENCH)
  add_subdirectory(bench)
endif()
