<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-hopstep-race">
    <comment>Hopstep race</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hopstep"/>
    <glob pattern="*.race"/>
  </mime-type>
  <mime-type type="text/x-hopstep-pegs">
    <comment>Hopstep peg game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hopstep"/>
    <glob pattern="*.pegs"/>
    <magic>
      <match type="string" offset="0" value="hopstep pegs "/>
    </magic>
  </mime-type>
  <mime-type type="text/x-hopstep-walk">
    <comment>Hopstep walk</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hopstep"/>
    <glob pattern="*.walk"/>
    <magic>
      <match type="string" offset="0" value="hopstep walk "/>
    </magic>
  </mime-type>
</mime-info>
