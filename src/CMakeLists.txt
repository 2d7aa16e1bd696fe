hopstep_layer(hopstep_engine engine Threads::Threads m)
add_subdirectory(platform)
hopstep_layer(hopstep_cli cli hopstep_engine hopstep_platform PkgConfig::CJSON)

add_executable(hopstep main.c)
target_compile_options(hopstep PRIVATE ${HOPSTEP_WARNINGS})
target_link_libraries(hopstep PRIVATE hopstep_cli)
set_target_properties(hopstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
