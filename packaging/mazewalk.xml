<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazewalk">
    <comment>Maze</comment>
    <icon name="mazewalk"/>
    <glob pattern="*.maze"/>
    <magic>
      <match type="string" offset="0" value="\x89MAZE\r\n\x1a"/>
    </magic>
  </mime-type>
</mime-info>
