# Finds the font to embed: Inter, else DejaVu Sans. Set the three variables to use another.

set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
                 $ENV{HOME}/Library/Fonts /Library/Fonts)
set(font_search PATHS ${font_folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH PATH_SUFFIXES
    opentype/inter truetype/inter inter rsms-inter-fonts truetype/dejavu dejavu dejavu-sans-fonts
    truetype OTF TTF)

find_file(HOPSTEP_FONT_REGULAR NAMES Inter-Regular.otf Inter-Regular.ttf DejaVuSans.ttf
          ${font_search} DOC "The font for ordinary text")
find_file(HOPSTEP_FONT_BOLD NAMES Inter-SemiBold.otf Inter-SemiBold.ttf DejaVuSans-Bold.ttf
          ${font_search} DOC "The font for headings")
if(NOT HOPSTEP_FONT_REGULAR)
  message(FATAL_ERROR "No font found. Install Inter or DejaVu Sans, "
                      "or pass -DHOPSTEP_FONT_REGULAR=FILE and -DHOPSTEP_FONT_BOLD=FILE.")
endif()
if(NOT HOPSTEP_FONT_BOLD)
  set(HOPSTEP_FONT_BOLD ${HOPSTEP_FONT_REGULAR})
endif()

if(HOPSTEP_FONT_REGULAR MATCHES "/Inter[^/]*$")
  set(font_licences doc/fonts-inter licenses/inter-font licenses/rsms-inter-fonts)
elseif(HOPSTEP_FONT_REGULAR MATCHES "/DejaVu[^/]*$")
  set(font_licences doc/fonts-dejavu-core licenses/ttf-dejavu licenses/dejavu-sans-fonts)
endif()
find_file(HOPSTEP_FONT_LICENSE NAMES copyright LICENSE LICENSE.txt PATHS /usr/share
          PATH_SUFFIXES ${font_licences} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          DOC "The font's licence, which packages carry")
