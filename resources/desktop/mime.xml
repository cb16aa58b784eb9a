<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snakelab-replay">
    <comment>Snakelab replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.snakelab.Snakelab"/>
    <glob pattern="*.snake"/>
    <magic priority="60">
      <match type="string" offset="0" value='{"format":"snakelab-replay"'/>
    </magic>
  </mime-type>
  <mime-type type="application/x-snakelab-level">
    <comment>Snakelab level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.snakelab.Snakelab"/>
    <glob pattern="*.level"/>
  </mime-type>
</mime-info>
