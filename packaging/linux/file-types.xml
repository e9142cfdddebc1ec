<?xml version="1.0" encoding="UTF-8"?>
<!-- A level is a plain .json file, which is not Gridfire's to claim. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridfire-pack">
    <comment>Gridfire level pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="gridfire"/>
    <glob pattern="*.gfpack"/>
  </mime-type>
  <mime-type type="application/x-gridfire-save">
    <comment>Gridfire saved match</comment>
    <icon name="gridfire"/>
    <glob pattern="*.gfsave"/>
    <magic><match type="string" offset="0" value="Gridfire save "/></magic>
  </mime-type>
  <mime-type type="application/x-gridfire-replay">
    <comment>Gridfire replay</comment>
    <icon name="gridfire"/>
    <glob pattern="*.gfreplay"/>
    <magic><match type="string" offset="0" value="Gridfire replay "/></magic>
  </mime-type>
</mime-info>
