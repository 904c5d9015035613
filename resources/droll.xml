<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-droll">
    <comment>Droll study</comment>
    <comment xml:lang="de">Droll-Studie</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="droll"/>
    <glob pattern="*.droll"/>
    <!-- SQLite keeps the application id at byte 68. The priority is above that of any SQLite file. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Drol"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
