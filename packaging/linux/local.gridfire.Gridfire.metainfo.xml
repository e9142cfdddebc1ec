<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id is a domain in reverse. Gridfire has none, and nobody can own one in .local. -->
  <id>local.gridfire.Gridfire</id>
  <!-- Of this file alone: software centres take no description that they may not copy. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Gridfire</name>
  <summary>Design grid games and play them together</summary>
  <description>
    <p>
      Gridfire is a suite of games on a grid, with bombs, lasers, tanks and dungeons, and one level editor for all.
      Design a level, send it to a friend as a pack, and play it together, at one computer or over the internet.
    </p>
    <ul>
      <li>Keyboards, gamepads, and bots at three skills</li>
      <li>Encrypted play with friends, by an invitation and with no accounts</li>
      <li>A flat, a tilted and a 3D view</li>
      <li>Saves at any moment, and a replay of every match</li>
      <li>An editor with symmetry, generators and playtests by bots</li>
    </ul>
  </description>
  <launchable type="desktop-id">gridfire.desktop</launchable>
  <provides>
    <binary>gridfire</binary>
    <binary>gridfire-cli</binary>
    <binary>gridfire-server</binary>
    <mediatype>application/x-gridfire-pack</mediatype>
    <mediatype>application/x-gridfire-save</mediatype>
    <mediatype>application/x-gridfire-replay</mediatype>
    <mediatype>x-scheme-handler/gridfire</mediatype>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
  </recommends>
  <supports>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
