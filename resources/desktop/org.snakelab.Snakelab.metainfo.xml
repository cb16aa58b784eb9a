<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.snakelab.Snakelab</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Snakelab</name>
  <summary>Play, review, debug and export Snake games</summary>
  <description>
    <p>
      Snakelab plays ten modes of Snake, from the phone classic to Battlesnake's royale: alone, against
      bots, on one keyboard or over the network. Every game is a replay that can be scrubbed, edited and
      exported as a GIF.
    </p>
    <p>
      Battlesnake authors can seat their snake by its address, ask it again about any recorded position,
      keep positions as tests, and measure it in an arena.
    </p>
  </description>
  <launchable type="desktop-id">org.snakelab.Snakelab.desktop</launchable>
  <provides>
    <binary>snakelab</binary>
    <mediatype>application/x-snakelab-replay</mediatype>
    <mediatype>application/x-snakelab-level</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2026-12-31"/>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
