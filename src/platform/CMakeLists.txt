# The C files here are portable. What they need from the system (os.h) comes from one subfolder.

if(WIN32)
  hopstep_layer(hopstep_platform windows hopstep_engine advapi32 comdlg32 ole32 shell32)
else()
  hopstep_layer(hopstep_platform posix hopstep_engine ${CMAKE_DL_LIBS})
endif()
file(GLOB portable CONFIGURE_DEPENDS *.c)
target_sources(hopstep_platform PRIVATE ${portable})
