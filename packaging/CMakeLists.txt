# What `cmake --install` puts where, and how CPack wraps it up.

set(CPACK_PACKAGE_NAME hopstep)
set(CPACK_PACKAGE_VENDOR "The Hopstep authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
string(TOLOWER hopstep-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
       CPACK_PACKAGE_FILE_NAME)

if(HOPSTEP_WINDOW AND NOT HOPSTEP_FONT_LICENSE)
  message(WARNING "Packages will lack the font's licence: pass -DHOPSTEP_FONT_LICENSE=FILE.")
endif()

if(WIN32)
  include(windows/Install.cmake)
else()
  include(unix/Install.cmake)
endif()
include(CPack)
