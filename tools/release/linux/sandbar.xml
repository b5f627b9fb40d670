<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandbar">
    <comment>Sandbar game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sandbar"/>
    <glob pattern="*.sandbar"/>
  </mime-type>
</mime-info>
