<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.hopstep.Hopstep</id>
  <name>Hopstep</name>
  <summary>Race replays, peg solitaire with a coach, and random walks</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Hopstep authors</developer_name>
  <description>
    <p>
      Hopstep is three boards with one timeline, on which you can step back and forth and see the
      reason for every step.
    </p>
    <ul>
      <li>Race: open a data set and watch two racers follow its instructions across a grid</li>
      <li>Pegs: play peg solitaire with a coach that knows which jumps can still win</li>
      <li>Walk: make lettered random walks, check them, and work out their odds</li>
    </ul>
  </description>
  <launchable type="desktop-id">hopstep.desktop</launchable>
  <provides>
    <binary>hopstep</binary>
    <mediatype>text/x-hopstep-race</mediatype>
    <mediatype>text/x-hopstep-pegs</mediatype>
    <mediatype>text/x-hopstep-walk</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
