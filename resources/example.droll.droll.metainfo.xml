<?xml version="1.0" encoding="UTF-8"?>
<!-- An id must start with a domain. Droll has none, so it uses a reserved one. -->
<component type="desktop-application">
  <id>example.droll.droll</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Droll</name>
  <summary>Rate video continuously and see where raters disagree</summary>
  <summary xml:lang="de">Videos fortlaufend bewerten und sehen, wo Rater uneins sind</summary>
  <description>
    <p>
      Annotators rate video on one or two axes with a gamepad. Researchers see where they disagree, compute
      Krippendorff's alpha and export a gold standard. Droll reads the files of DARMA, CARMA, PAGAN and NOVA.
    </p>
    <p xml:lang="de">
      Rater bewerten Videos mit einem Gamepad auf einer oder zwei Achsen. Forschende sehen, wo sie uneins sind, berechnen
      Krippendorffs Alpha und exportieren einen Goldstandard. Droll liest die Dateien von DARMA, CARMA, PAGAN und NOVA.
    </p>
    <p>With the package droll-learn it also extracts features, transcribes speech and trains models of humor.</p>
    <p xml:lang="de">Mit dem Paket droll-learn extrahiert es auch Merkmale, transkribiert und trainiert Modelle für Humor.</p>
  </description>
  <launchable type="desktop-id">droll.desktop</launchable>
  <provides>
    <binary>droll</binary>
    <mediatype>application/x-droll</mediatype>
  </provides>
  <supports>
    <control>gamepad</control>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
