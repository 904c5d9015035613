<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>droll::Tr</name>
    <message>
        <source>Lags</source>
        <translation>Verzögerungen</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>Rater</translation>
    </message>
    <message>
        <source>Lag (s)</source>
        <translation>Verzögerung (s)</translation>
    </message>
    <message>
        <source>No take looks inverted, idle or drifting.</source>
        <translation>Keine Bewertung wirkt invertiert, untätig oder driftend.</translation>
    </message>
    <message>
        <source>This study is simulated.</source>
        <translation>Diese Studie ist simuliert.</translation>
    </message>
    <message>
        <source>Recipe: %1</source>
        <translation>Rezept: %1</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>undefined: %1</source>
        <translation>undefiniert: %1</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha</source>
        <translation>Krippendorffs Alpha</translation>
    </message>
    <message>
        <source>Wrote %1 (rows: %2) and %3</source>
        <translation>%1 (Zeilen: %2) und %3 geschrieben</translation>
    </message>
    <message>
        <source>The study has no stored predictions of %1.</source>
        <translation>Die Studie hat keine gespeicherten Vorhersagen für %1.</translation>
    </message>
    <message>
        <source>Give a file with --predictions, and add --store NAME to keep it.</source>
        <translation>Geben Sie mit --predictions eine Datei an, und ergänzen Sie --store NAME, um sie zu speichern.</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>%1, predicting %2</source>
        <translation>%1, Vorhersage von %2</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Human mark</source>
        <translation>Rater-Niveau</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>Gewertet</translation>
    </message>
    <message>
        <source>Average precision: %1</source>
        <translation>Mittlere Präzision: %1</translation>
    </message>
    <message>
        <source>At the threshold %1, which has the best F1 on these data: precision %2, recall %3, F1 %4</source>
        <translation>Bei der Schwelle %1, die auf diesen Daten den besten F1-Wert hat: Präzision %2, Recall %3, F1 %4</translation>
    </message>
    <message>
        <source>At the threshold %1: precision %2, recall %3, F1 %4</source>
        <translation>Bei der Schwelle %1: Präzision %2, Recall %3, F1 %4</translation>
    </message>
    <message>
        <source>Recall by style: %1</source>
        <translation>Recall nach Stil: %1</translation>
    </message>
    <message>
        <source>%1 minus %2 at %3, where both predict</source>
        <translation>%1 minus %2 bei %3, wo beide vorhersagen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Gold standard: recipe %1.</source>
        <translation>Goldstandard: Rezept %1.</translation>
    </message>
    <message>
        <source>Gold standard: snapshot “%1”, recipe %2.</source>
        <translation>Goldstandard: Momentaufnahme „%1“, Rezept %2.</translation>
    </message>
    <message>
        <source>The study is simulated.</source>
        <translation>Die Studie ist simuliert.</translation>
    </message>
    <message>
        <source>The researcher&apos;s rulings are applied.</source>
        <translation>Die Entscheidungen der Studienleitung sind angewendet.</translation>
    </message>
    <message>
        <source>The researcher&apos;s rulings are left out; --with-rulings applies them.</source>
        <translation>Die Entscheidungen der Studienleitung bleiben außen vor; --with-rulings wendet sie an.</translation>
    </message>
    <message>
        <source>Froze the snapshot “%1” with the recipe %2.</source>
        <translation>Momentaufnahme „%1“ mit dem Rezept %2 eingefroren.</translation>
    </message>
    <message>
        <source>Up to date.</source>
        <translation>Aktuell.</translation>
    </message>
    <message>
        <source>The study has no snapshots.</source>
        <translation>Die Studie hat keine Momentaufnahmen.</translation>
    </message>
    <message>
        <source>Scheme: %1 (%2) at %3 Hz</source>
        <translation>Schema: %1 (%2) mit %3 Hz</translation>
    </message>
    <message>
        <source>video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>media</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>takes</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlend</translation>
    </message>
    <message>
        <source>rater</source>
        <translation>Rater</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>Videos: %1</source>
        <translation>Videos: %1</translation>
    </message>
    <message>
        <source>Raters: %1</source>
        <translation>Rater: %1</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 angelegt</translation>
    </message>
    <message>
        <source>The media of “%1” is missing; its ratings are safe.</source>
        <translation>Die Mediendatei von „%1“ fehlt; die Ratings sind sicher.</translation>
    </message>
    <message>
        <source>Run droll add with its new place, and Droll knows it by its content.</source>
        <translation>Rufen Sie droll add mit dem neuen Ort auf; Droll erkennt die Datei am Inhalt.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger Platz ist.</translation>
    </message>
    <message>
        <source>Snapshot: %1</source>
        <translation>Momentaufnahme: %1</translation>
    </message>
    <message>
        <source>The program %1 could not be run.</source>
        <translation>Das Programm %1 konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>It belongs in the same folder as droll. Build or install Droll again.</source>
        <translation>Es gehört in denselben Ordner wie droll. Bauen oder installieren Sie Droll neu.</translation>
    </message>
    <message>
        <source>There is no display for the window.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster.</translation>
    </message>
    <message>
        <source>Run Droll on a desktop, or see droll --help for the commands.</source>
        <translation>Starten Sie Droll auf einem Desktop, oder lassen Sie sich mit droll --help die Befehle zeigen.</translation>
    </message>
    <message>
        <source>Wrote the demo study. Its videos and ratings are simulated.</source>
        <translation>Demo-Studie geschrieben. Ihre Videos und Ratings sind simuliert.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Each rater&apos;s mean alpha with the others, by subject</source>
        <translation>Mittleres Alpha jedes Raters mit den anderen, nach Person</translation>
    </message>
    <message>
        <source>Weights for %1</source>
        <translation>Gewichte für %1</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Agreement on %1</source>
        <translation>Übereinstimmung bei %1</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Alpha by subject</source>
        <translation>Alpha nach Person</translation>
    </message>
    <message>
        <source>Alpha by video</source>
        <translation>Alpha nach Video</translation>
    </message>
    <message>
        <source>Alpha of each pair of raters</source>
        <translation>Alpha je Raterpaar</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>Rater</translation>
    </message>
    <message>
        <source>Mean alpha</source>
        <translation>Mittleres Alpha</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Bewertet</translation>
    </message>
    <message>
        <source>Off centre</source>
        <translation>Ausgelenkt</translation>
    </message>
    <message>
        <source>Episodes a minute</source>
        <translation>Episoden/Minute</translation>
    </message>
    <message>
        <source>Episode (s)</source>
        <translation>Episode (s)</translation>
    </message>
    <message>
        <source>Alpha without each rater</source>
        <translation>Alpha ohne den jeweiligen Rater</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>%1 change</source>
        <translation>Änderung %1</translation>
    </message>
    <message>
        <source>Suspect takes</source>
        <translation>Auffällige Bewertungen</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Anzeichen</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>all videos</source>
        <translation>alle Videos</translation>
    </message>
    <message>
        <source>Exclusions</source>
        <translation>Ausschlüsse</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>nominal alpha</source>
        <translation>nominales Alpha</translation>
    </message>
    <message>
        <source>ordinal alpha</source>
        <translation>ordinales Alpha</translation>
    </message>
    <message>
        <source>interval alpha</source>
        <translation>Intervall-Alpha</translation>
    </message>
    <message>
        <source>ratio alpha</source>
        <translation>Verhältnis-Alpha</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The two gold standards differ in their frame rate or their dimensions.</source>
        <translation>Die beiden Goldstandards unterscheiden sich in der Framerate oder in den Dimensionen.</translation>
    </message>
    <message>
        <source>Compare two that were made with the same scheme.</source>
        <translation>Vergleichen Sie zwei, die mit demselben Schema erstellt wurden.</translation>
    </message>
    <message>
        <source>The two gold standards have different windows, so none can be matched.</source>
        <translation>Die beiden Goldstandards haben verschiedene Fenster, daher lässt sich keines zuordnen.</translation>
    </message>
    <message>
        <source>Give both recipes the same window length and step.</source>
        <translation>Geben Sie beiden Rezepten dieselbe Fensterlänge und Schrittweite.</translation>
    </message>
    <message>
        <source>Gains humor</source>
        <translation>Humor kommt hinzu</translation>
    </message>
    <message>
        <source>Loses humor</source>
        <translation>Humor entfällt</translation>
    </message>
    <message>
        <source>Changes style</source>
        <translation>Anderer Stil</translation>
    </message>
    <message>
        <source>Changes value</source>
        <translation>Anderer Wert</translation>
    </message>
    <message>
        <source>Becomes known</source>
        <translation>Wird bekannt</translation>
    </message>
    <message>
        <source>Becomes unknown</source>
        <translation>Wird unbekannt</translation>
    </message>
    <message>
        <source>Resampling the ratings</source>
        <translation>Stichproben der Ratings werden gezogen</translation>
    </message>
    <message>
        <source>The ratings of %1 run against the others&apos; (r = %2).</source>
        <translation>Die Ratings für %1 laufen denen der anderen entgegen (r = %2).</translation>
    </message>
    <message>
        <source>The stick never moved in any take, while the others&apos; did.</source>
        <translation>Der Stick wurde in keiner Bewertung bewegt, die der anderen schon.</translation>
    </message>
    <message>
        <source>The stick never moved, while the others marked about %1 moments each.</source>
        <translation>Der Stick wurde nie bewegt, während die anderen je etwa %1 Momente markierten.</translation>
    </message>
    <message>
        <source>The stick never moved, while most of the others&apos; did.</source>
        <translation>Der Stick wurde nie bewegt, die der meisten anderen schon.</translation>
    </message>
    <message>
        <source>The stick rested at %1 on %2. Cleaning has removed that.</source>
        <translation>Der Stick ruhte für %2 bei %1. Die Bereinigung hat das entfernt.</translation>
    </message>
    <message>
        <source>The stick rested at %1 on %2, and that counts as a rating.</source>
        <translation>Der Stick ruhte für %2 bei %1, und das zählt als Rating.</translation>
    </message>
    <message>
        <source>Inverted axis</source>
        <translation>Invertierte Achse</translation>
    </message>
    <message>
        <source>Idle rater</source>
        <translation>Untätiger Rater</translation>
    </message>
    <message>
        <source>Idle take</source>
        <translation>Untätige Bewertung</translation>
    </message>
    <message>
        <source>Drifting stick</source>
        <translation>Driftender Stick</translation>
    </message>
    <message>
        <source>There is only one rater, %1, so agreement is undefined and the gold standard is that rater&apos;s own ratings.</source>
        <translation>Es gibt nur einen Rater, %1. Daher ist die Übereinstimmung undefiniert, und der Goldstandard besteht aus dessen Ratings.</translation>
    </message>
    <message>
        <source>Have a second person rate the same videos, or import their files.</source>
        <translation>Lassen Sie einen zweiten Rater dieselben Videos bewerten, oder importieren Sie dessen Dateien.</translation>
    </message>
    <message>
        <source>Nobody ever moved the stick: after cleaning, every rating is at the centre.</source>
        <translation>Niemand hat je den Stick bewegt: Nach der Bereinigung liegt jedes Rating in der Mitte.</translation>
    </message>
    <message>
        <source>Check the device and its dead zone, the range given at import, and the recipe&apos;s threshold.</source>
        <translation>Prüfen Sie das Gerät und seine Totzone, den beim Import angegebenen Wertebereich und die Schwelle des Rezepts.</translation>
    </message>
    <message>
        <source>Scoring each rater against the others</source>
        <translation>Jeder Rater wird an den anderen gemessen</translation>
    </message>
    <message>
        <source>There are too few ratings for intervals.</source>
        <translation>Für Intervalle gibt es zu wenige Ratings.</translation>
    </message>
    <message>
        <source>The 95 % intervals come from %1 bootstrap draws of the %2 videos.</source>
        <translation>Die 95-%-Intervalle stammen aus %1 Bootstrap-Stichproben der %2 Videos.</translation>
    </message>
    <message>
        <source>The 95 % intervals come from %1 bootstrap draws of %2 blocks of the videos.</source>
        <translation>Die 95-%-Intervalle stammen aus %1 Bootstrap-Stichproben von %2 Blöcken der Videos.</translation>
    </message>
    <message>
        <source>Windows scored: %1 of %2 (%3).</source>
        <translation>Gewertete Fenster: %1 von %2 (%3).</translation>
    </message>
    <message>
        <source>Humorous windows scored: %1 of %2 (%3).</source>
        <translation>Gewertete Humorfenster: %1 von %2 (%3).</translation>
    </message>
    <message>
        <source>Frames scored: %1 of %2 (%3).</source>
        <translation>Gewertete Frames: %1 von %2 (%3).</translation>
    </message>
    <message>
        <source>The rows are window predictions: each counts for its own window only.</source>
        <translation>Die Zeilen sind Vorhersagen für Fenster: Jede zählt nur für ihr eigenes Fenster.</translation>
    </message>
    <message>
        <source>A window takes the overlap-weighted mean of the rows that cover at least half of it.</source>
        <translation>Ein Fenster erhält das nach Überlappung gewichtete Mittel der Zeilen, die es mindestens zur Hälfte abdecken.</translation>
    </message>
    <message>
        <source>The rows are frame predictions: each counts for its own frame only.</source>
        <translation>Die Zeilen sind Vorhersagen für Frames: Jede zählt nur für ihren eigenen Frame.</translation>
    </message>
    <message>
        <source>A frame takes the overlap-weighted mean of the rows that cover at least half of it.</source>
        <translation>Ein Frame erhält das nach Überlappung gewichtete Mittel der Zeilen, die ihn mindestens zur Hälfte abdecken.</translation>
    </message>
    <message>
        <source>The recipe excludes the rater “%1”, who is not in the study.</source>
        <translation>Das Rezept schließt den Rater „%1“ aus, den es in der Studie nicht gibt.</translation>
    </message>
    <message>
        <source>Correct or remove the exclusion. The raters are: %1.</source>
        <translation>Korrigieren oder entfernen Sie den Ausschluss. Die Rater sind: %1.</translation>
    </message>
    <message>
        <source>The recipe excludes a take of “%1”, which is not a video of the study.</source>
        <translation>Das Rezept schließt eine Bewertung von „%1“ aus, doch das ist kein Video der Studie.</translation>
    </message>
    <message>
        <source>Correct or remove the exclusion.</source>
        <translation>Korrigieren oder entfernen Sie den Ausschluss.</translation>
    </message>
    <message>
        <source>There are clips, but these rated videos have none: %1.</source>
        <translation>Es gibt Clips, aber diese bewerteten Videos haben keine: %1.</translation>
    </message>
    <message>
        <source>Correct their names in the clips, or decide whether videos without clips are taken whole or left out (--without-clips whole|skip).</source>
        <translation>Korrigieren Sie ihre Namen in den Clips, oder legen Sie fest, ob Videos ohne Clips ganz verwendet oder ausgelassen werden (--without-clips whole|skip).</translation>
    </message>
    <message>
        <source>The study has no ratings yet.</source>
        <translation>Die Studie hat noch keine Ratings.</translation>
    </message>
    <message>
        <source>Rate a video, or import rating files.</source>
        <translation>Bewerten Sie ein Video, oder importieren Sie Rating-Dateien.</translation>
    </message>
    <message>
        <source>No rated frame is left to analyse.</source>
        <translation>Für die Analyse bleibt kein bewerteter Frame übrig.</translation>
    </message>
    <message>
        <source>Check the exclusions and the practice video, and that the clips lie where people rated.</source>
        <translation>Prüfen Sie die Ausschlüsse und das Übungsvideo, und ob die Clips dort liegen, wo bewertet wurde.</translation>
    </message>
    <message>
        <source>The study is too large: %1 raters × %2 frames × %3 dimensions is over %4 values.</source>
        <translation>Die Studie ist zu groß: %1 Rater × %2 Frames × %3 Dimensionen sind mehr als %4 Werte.</translation>
    </message>
    <message>
        <source>Lower the frame rate, or split the study.</source>
        <translation>Senken Sie die Framerate, oder teilen Sie die Studie auf.</translation>
    </message>
    <message>
        <source>95 % interval: %1</source>
        <translation>95-%-Intervall: %1</translation>
    </message>
    <message>
        <source>Too few ratings for an interval.</source>
        <translation>Zu wenige Ratings für ein Intervall.</translation>
    </message>
    <message>
        <source>No frame was scored.</source>
        <translation>Kein Frame wurde gewertet.</translation>
    </message>
    <message>
        <source>The gold standard does not vary over the scored frames.</source>
        <translation>Der Goldstandard variiert in den gewerteten Frames nicht.</translation>
    </message>
    <message>
        <source>No window was scored.</source>
        <translation>Kein Fenster wurde gewertet.</translation>
    </message>
    <message>
        <source>No humorous window was scored.</source>
        <translation>Kein Humorfenster wurde gewertet.</translation>
    </message>
    <message>
        <source>All scored windows have the same sign, and AUC needs both.</source>
        <translation>Alle gewerteten Fenster haben dasselbe Vorzeichen, die AUC braucht aber beide.</translation>
    </message>
    <message>
        <source>No scored window is humorous, and AUC needs both classes.</source>
        <translation>Kein gewertetes Fenster enthält Humor, die AUC braucht aber beide Klassen.</translation>
    </message>
    <message>
        <source>Every scored window is humorous, and AUC needs both classes.</source>
        <translation>Jedes gewertete Fenster enthält Humor, die AUC braucht aber beide Klassen.</translation>
    </message>
    <message>
        <source>No subject has a score.</source>
        <translation>Keine Person hat einen Score.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Gepoolt</translation>
    </message>
    <message>
        <source>Too few frames were rated by two or more people. Have a second rater rate the same video.</source>
        <translation>Zu wenige Frames wurden von mindestens zwei Ratern bewertet. Lassen Sie einen zweiten Rater dasselbe Video bewerten.</translation>
    </message>
    <message>
        <source>The ratings do not vary, so there is nothing to agree on. Check that the sticks were moved.</source>
        <translation>Die Ratings variieren nicht, also gibt es nichts, worin sie übereinstimmen könnten. Prüfen Sie, ob die Sticks bewegt wurden.</translation>
    </message>
    <message>
        <source>The ratio level needs a scale without negative values. Choose the interval level.</source>
        <translation>Das Verhältnisniveau braucht eine Skala ohne negative Werte. Wählen Sie das Intervallniveau.</translation>
    </message>
    <message>
        <source>This coefficient needs the rating scale, which z-scores have left. Switch them off.</source>
        <translation>Dieser Koeffizient braucht die Ratingskala, die bei z-Werten verloren geht. Schalten Sie diese aus.</translation>
    </message>
    <message>
        <source>Share of each subject&apos;s windows, by style</source>
        <translation>Anteil der Fenster jeder Person, nach Stil</translation>
    </message>
    <message>
        <source>Share of each subject&apos;s frames, by quadrant</source>
        <translation>Anteil der Frames jeder Person, nach Quadrant</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Styles</source>
        <translation>Stile</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Mean of subjects</source>
        <translation>Mittel der Personen</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>low</source>
        <translation>niedrig</translation>
    </message>
    <message>
        <source>The gold standard of the recipe %1 has no “%2” to predict.</source>
        <translation>Im Goldstandard des Rezepts %1 gibt es „%2“ nicht als Vorhersageziel.</translation>
    </message>
    <message>
        <source>Choose another recipe, or one of these tasks: %1.</source>
        <translation>Wählen Sie ein anderes Rezept oder eine dieser Aufgaben: %1.</translation>
    </message>
    <message>
        <source>Start or pause</source>
        <translation>Start oder Pause</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Neu ansehen</translation>
    </message>
    <message>
        <source>Rate again</source>
        <translation>Neu bewerten</translation>
    </message>
    <message>
        <source>Mark the moment</source>
        <translation>Moment markieren</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Previous video</source>
        <translation>Voriges Video</translation>
    </message>
    <message>
        <source>Next video</source>
        <translation>Nächstes Video</translation>
    </message>
    <message>
        <source>Step left</source>
        <translation>Schritt links</translation>
    </message>
    <message>
        <source>Step right</source>
        <translation>Schritt rechts</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>Schritt abwärts</translation>
    </message>
    <message>
        <source>Step up</source>
        <translation>Schritt aufwärts</translation>
    </message>
    <message>
        <source>Back to the centre</source>
        <translation>Zurück zur Mitte</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Drawing the demo&apos;s videos</source>
        <translation>Die Videos der Demo werden gezeichnet</translation>
    </message>
    <message>
        <source>A study of this name exists already, and the demo does not replace it.</source>
        <translation>Eine Studie dieses Namens gibt es schon, und die Demo ersetzt sie nicht.</translation>
    </message>
    <message>
        <source>Open it, or choose another folder for a fresh demo.</source>
        <translation>Öffnen Sie sie, oder wählen Sie für eine neue Demo einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The demo cannot be written to this folder.</source>
        <translation>Die Demo kann nicht in diesen Ordner geschrieben werden.</translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation>Wählen Sie einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>unnamed axes: %1</source>
        <translation>unbenannte Achsen: %1</translation>
    </message>
    <message>
        <source>Its axes (%1) conflict with those of %2 (%3).</source>
        <translation>Ihre Achsen (%1) widersprechen denen von %2 (%3).</translation>
    </message>
    <message>
        <source>Import them into different studies, or give them the same labels.</source>
        <translation>Importieren Sie sie in verschiedene Studien, oder beschriften Sie sie gleich.</translation>
    </message>
    <message>
        <source>The files rate more than two dimensions: %1.</source>
        <translation>Die Dateien bewerten mehr als zwei Dimensionen: %1.</translation>
    </message>
    <message>
        <source>Choose the files of one or two of them.</source>
        <translation>Wählen Sie die Dateien von einer oder zwei davon.</translation>
    </message>
    <message>
        <source>Both axes are labelled “%1”.</source>
        <translation>Beide Achsen sind mit „%1“ beschriftet.</translation>
    </message>
    <message>
        <source>Correct one label.</source>
        <translation>Korrigieren Sie eine Beschriftung.</translation>
    </message>
    <message>
        <source>The scheme has one dimension, so the axis “%1” was left out.</source>
        <translation>Das Schema hat nur eine Dimension, daher wurde die Achse „%1“ ausgelassen.</translation>
    </message>
    <message>
        <source>Import it into a study of its own.</source>
        <translation>Importieren Sie sie in eine eigene Studie.</translation>
    </message>
    <message>
        <source>The one unnamed axis was taken as %1.</source>
        <translation>Die einzige unbenannte Achse wurde als %1 gelesen.</translation>
    </message>
    <message>
        <source>If that is wrong, name its column after its dimension.</source>
        <translation>Falls das nicht stimmt, benennen Sie ihre Spalte nach ihrer Dimension.</translation>
    </message>
    <message>
        <source>The axis “%1” was taken as %2.</source>
        <translation>Die Achse „%1“ wurde als %2 gelesen.</translation>
    </message>
    <message>
        <source>The minimum value is not a number under the maximum value.</source>
        <translation>Das Minimum ist keine Zahl unter dem Maximum.</translation>
    </message>
    <message>
        <source>Write the two ends of the rating scale there.</source>
        <translation>Tragen Sie dort die beiden Enden der Ratingskala ein.</translation>
    </message>
    <message>
        <source>The header of this CARMA file is damaged.</source>
        <translation>Der Kopf dieser CARMA-Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>It needs the rows Minimum Value and Maximum Value, and a last row of %%%%%%.</source>
        <translation>Er braucht die Zeilen Minimum Value und Maximum Value und eine letzte Zeile mit %%%%%%.</translation>
    </message>
    <message>
        <source>It is CARMA&apos;s mean of several raters, not one rater&apos;s take.</source>
        <translation>Sie enthält CARMAs Mittel mehrerer Rater, nicht die Bewertung eines Raters.</translation>
    </message>
    <message>
        <source>The minimum or the maximum value differs from that of the rows above.</source>
        <translation>Das Minimum oder das Maximum weicht von dem der Zeilen darüber ab.</translation>
    </message>
    <message>
        <source>The clip names no video.</source>
        <translation>Der Clip nennt kein Video.</translation>
    </message>
    <message>
        <source>Fill in the video on every row.</source>
        <translation>Tragen Sie in jeder Zeile das Video ein.</translation>
    </message>
    <message>
        <source>The clip ends at %1, which is not after its start at %2.</source>
        <translation>Der Clip endet bei %1, also nicht nach seinem Start bei %2.</translation>
    </message>
    <message>
        <source>Correct the times, or delete the row.</source>
        <translation>Korrigieren Sie die Zeiten, oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The folder holds no clips.</source>
        <translation>Der Ordner enthält keine Clips.</translation>
    </message>
    <message>
        <source>The file holds no clips.</source>
        <translation>Die Datei enthält keine Clips.</translation>
    </message>
    <message>
        <source>Give a table with the columns video, start and end, an ELAN or subtitle file, or a folder of ELAN or subtitle files.</source>
        <translation>Geben Sie eine Tabelle mit den Spalten video, start und end an, eine ELAN- oder Untertiteldatei oder einen Ordner mit solchen Dateien.</translation>
    </message>
    <message>
        <source>The magnitude “%1” is not a plain number above 0.</source>
        <translation>Die Magnitude „%1“ ist keine einfache Zahl über 0.</translation>
    </message>
    <message>
        <source>Write the largest possible rating there, such as 1000.</source>
        <translation>Tragen Sie dort das größtmögliche Rating ein, etwa 1000.</translation>
    </message>
    <message>
        <source>The header of this DARMA file is damaged.</source>
        <translation>Der Kopf dieser DARMA-Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>It needs five rows: the date, the media file, the magnitude, four labels, and %%%%%% four times.</source>
        <translation>Er braucht fünf Zeilen: das Datum, die Mediendatei, die Magnitude, vier Beschriftungen und viermal %%%%%%.</translation>
    </message>
    <message>
        <source>The row has more cells than the header.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile.</translation>
    </message>
    <message>
        <source>Put quotes around cells with a separator in them.</source>
        <translation>Setzen Sie Zellen, die ein Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The row names no annotation file.</source>
        <translation>Die Zeile nennt keine Annotationsdatei.</translation>
    </message>
    <message>
        <source>Fill it in on every row.</source>
        <translation>Füllen Sie das in jeder Zeile aus.</translation>
    </message>
    <message>
        <source>It is DARMA&apos;s mean of several raters, not one rater&apos;s take.</source>
        <translation>Sie enthält DARMAs Mittel mehrerer Rater, nicht die Bewertung eines Raters.</translation>
    </message>
    <message>
        <source>A comma in a label leaves it unclear which label is whose.</source>
        <translation>Wegen eines Kommas in einer Beschriftung ist unklar, welche Beschriftung wohin gehört.</translation>
    </message>
    <message>
        <source>Remove the comma, or put quotes around the label.</source>
        <translation>Entfernen Sie das Komma, oder setzen Sie die Beschriftung in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The annotation file named in this row has the same second more than once.</source>
        <translation>Die in dieser Zeile genannte Annotationsdatei enthält dieselbe Sekunde mehrmals.</translation>
    </message>
    <message>
        <source>Import the files that the combined file was made from.</source>
        <translation>Importieren Sie die Dateien, aus denen die kombinierte Datei erstellt wurde.</translation>
    </message>
    <message>
        <source>The libmagic library cannot load its database.</source>
        <translation>Die Bibliothek libmagic kann ihre Datenbank nicht laden.</translation>
    </message>
    <message>
        <source>Install libmagic again.</source>
        <translation>Installieren Sie libmagic neu.</translation>
    </message>
    <message>
        <source>The file is not text, or it is damaged or mixes encodings.</source>
        <translation>Die Datei ist kein Text, ist beschädigt oder mischt Kodierungen.</translation>
    </message>
    <message>
        <source>The file has no tier “%1” with times of its own. It has: %2.</source>
        <translation>Die Datei hat keine Spur „%1“ mit eigenen Zeiten. Sie hat: %2.</translation>
    </message>
    <message>
        <source>Name the tier “clips” in ELAN, or add #TIER to the path.</source>
        <translation>Nennen Sie die Spur in ELAN „clips“, oder hängen Sie #TIER mit dem Namen der Spur an den Pfad an.</translation>
    </message>
    <message>
        <source>This annotation has no start and later end within the video.</source>
        <translation>Diese Annotation hat keinen Start und kein späteres Ende innerhalb des Videos.</translation>
    </message>
    <message>
        <source>Align it in ELAN, or choose another tier.</source>
        <translation>Richten Sie sie in ELAN aus, oder wählen Sie eine andere Spur.</translation>
    </message>
    <message>
        <source>Two columns are named “%1”.</source>
        <translation>Zwei Spalten heißen „%1“.</translation>
    </message>
    <message>
        <source>Rename or delete one.</source>
        <translation>Benennen Sie eine um, oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>The table has no column “%1”.</source>
        <translation>Die Tabelle hat keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Give the column that name, or copy the file again from its source.</source>
        <translation>Geben Sie der Spalte diesen Namen, oder kopieren Sie die Datei erneut von ihrer Quelle.</translation>
    </message>
    <message>
        <source>The column “%1” has a unit of time that Droll does not know.</source>
        <translation>Die Spalte „%1“ hat eine Zeiteinheit, die Droll nicht kennt.</translation>
    </message>
    <message>
        <source>Give the times in s, ms or min.</source>
        <translation>Geben Sie die Zeiten in s, ms oder min an.</translation>
    </message>
    <message>
        <source>The cell under “%1” is empty.</source>
        <translation>Die Zelle unter „%1“ ist leer.</translation>
    </message>
    <message>
        <source>The file has a header but no ratings under it.</source>
        <translation>Die Datei hat einen Kopf, aber keine Ratings darunter.</translation>
    </message>
    <message>
        <source>Copy the file again from its source, or take it out.</source>
        <translation>Kopieren Sie die Datei erneut von ihrer Quelle, oder nehmen Sie sie heraus.</translation>
    </message>
    <message>
        <source>The segment “%1” does not say where it lies.</source>
        <translation>Das Segment „%1“ gibt nicht an, wo es liegt.</translation>
    </message>
    <message>
        <source>Name it VIDEO_START_END, with times in milliseconds.</source>
        <translation>Nennen Sie es VIDEO_START_END, mit Zeiten in Millisekunden.</translation>
    </message>
    <message>
        <source>Choose a file of labels.</source>
        <translation>Wählen Sie eine Datei mit Labels.</translation>
    </message>
    <message>
        <source>The row&apos;s end is not after its start.</source>
        <translation>Das Ende der Zeile liegt nicht nach ihrem Start.</translation>
    </message>
    <message>
        <source>Correct the two times.</source>
        <translation>Korrigieren Sie die beiden Zeiten.</translation>
    </message>
    <message>
        <source>The label “%1” is neither 0 nor 1.</source>
        <translation>Das Label „%1“ ist weder 0 noch 1.</translation>
    </message>
    <message>
        <source>There are no labels here.</source>
        <translation>Hier gibt es keine Labels.</translation>
    </message>
    <message>
        <source>The NOVA header has no usable “%1”: it reads “%2”.</source>
        <translation>Der NOVA-Kopf hat keine brauchbare Angabe „%1“: Dort steht „%2“.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it.</source>
        <translation>Speichern Sie die Datei erneut mit dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>It is not a continuous NOVA annotation.</source>
        <translation>Sie ist keine kontinuierliche NOVA-Annotation.</translation>
    </message>
    <message>
        <source>The header states %1 samples, but this file has %2.</source>
        <translation>Der Kopf nennt %1 Abtastwerte, diese Datei hat aber %2.</translation>
    </message>
    <message>
        <source>Copy both files again from their source.</source>
        <translation>Kopieren Sie beide Dateien erneut von ihrer Quelle.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a number.</source>
        <translation>„%1“ in Spalte %2 ist keine Zahl.</translation>
    </message>
    <message>
        <source>Write a plain number such as -1234.5, with no thousands separator or unit.</source>
        <translation>Schreiben Sie eine einfache Zahl wie -1234.5, ohne Tausendertrennzeichen und Einheit.</translation>
    </message>
    <message>
        <source>“%1” may have a decimal mark or a thousands separator.</source>
        <translation>„%1“ kann ein Dezimal- oder ein Tausendertrennzeichen enthalten.</translation>
    </message>
    <message>
        <source>Remove thousands separators and keep to one decimal mark, or add a 0 after the decimals.</source>
        <translation>Entfernen Sie Tausendertrennzeichen und bleiben Sie bei einem Dezimalzeichen, oder hängen Sie eine 0 an die Nachkommastellen an.</translation>
    </message>
    <message>
        <source>“%1” is not a time in the video.</source>
        <translation>„%1“ ist keine Zeit im Video.</translation>
    </message>
    <message>
        <source>Write seconds, m:ss or h:mm:ss.</source>
        <translation>Schreiben Sie Sekunden, m:ss oder h:mm:ss.</translation>
    </message>
    <message>
        <source>The time in column %1 is missing.</source>
        <translation>Die Zeit in Spalte %1 fehlt.</translation>
    </message>
    <message>
        <source>Fill it in, or delete the row.</source>
        <translation>Tragen Sie sie ein, oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The time “%1” is not between 0 and %2 hours.</source>
        <translation>Die Zeit „%1“ liegt nicht zwischen 0 und %2 Stunden.</translation>
    </message>
    <message>
        <source>Count from the video&apos;s start. If these are milliseconds, add “(ms)” to the column&apos;s name.</source>
        <translation>Zählen Sie ab dem Start des Videos. Falls es Millisekunden sind, ergänzen Sie „(ms)“ im Namen der Spalte.</translation>
    </message>
    <message>
        <source>Each PAGAN trace was divided by its own largest magnitude.</source>
        <translation>Jeder PAGAN-Verlauf wurde durch seinen eigenen größten Betrag geteilt.</translation>
    </message>
    <message>
        <source>If the scale had fixed ends, give the range.</source>
        <translation>Falls die Skala feste Enden hatte, geben Sie den Wertebereich an.</translation>
    </message>
    <message>
        <source>Sessions that ended as they began, and so have no ratings: %1.</source>
        <translation>Sitzungen, die sofort endeten und daher keine Ratings haben: %1.</translation>
    </message>
    <message>
        <source>The pattern “%1” cannot be used.</source>
        <translation>Das Muster „%1“ ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>Use {rater}, {video} and {subject}, each once at most, as in {rater}/{video}.</source>
        <translation>Verwenden Sie {rater}, {video} und {subject} höchstens je einmal, wie in {rater}/{video}.</translation>
    </message>
    <message>
        <source>The path does not fit the pattern “%1”.</source>
        <translation>Der Pfad passt nicht zum Muster „%1“.</translation>
    </message>
    <message>
        <source>Rename the file, or change the pattern.</source>
        <translation>Benennen Sie die Datei um, oder ändern Sie das Muster.</translation>
    </message>
    <message>
        <source>The table has times but no column of ratings.</source>
        <translation>Die Tabelle hat Zeiten, aber keine Spalte mit Ratings.</translation>
    </message>
    <message>
        <source>Add a column of numbers, named after what was rated.</source>
        <translation>Ergänzen Sie eine Spalte mit Zahlen, benannt nach dem, was bewertet wurde.</translation>
    </message>
    <message>
        <source>The table has more than %1 columns of ratings.</source>
        <translation>Die Tabelle hat mehr als %1 Spalten mit Ratings.</translation>
    </message>
    <message>
        <source>Check that it holds ratings, with one column for each rater.</source>
        <translation>Prüfen Sie, ob sie Ratings enthält, mit einer Spalte je Rater.</translation>
    </message>
    <message>
        <source>Column %1 has no name.</source>
        <translation>Spalte %1 hat keinen Namen.</translation>
    </message>
    <message>
        <source>Name it, or delete it.</source>
        <translation>Benennen oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>It is not clear which of these columns are the ratings: %1.</source>
        <translation>Es ist unklar, welche dieser Spalten die Ratings sind: %1.</translation>
    </message>
    <message>
        <source>Keep two at most, or name them after the dimensions of the study&apos;s scheme.</source>
        <translation>Behalten Sie höchstens zwei, oder benennen Sie sie nach den Dimensionen im Schema der Studie.</translation>
    </message>
    <message>
        <source>The table has a column of raters, so it is a long table.</source>
        <translation>Die Tabelle hat eine Spalte mit Ratern, steht also im Langformat.</translation>
    </message>
    <message>
        <source>Leave the layout to Droll, or choose long.</source>
        <translation>Überlassen Sie Droll die Tabellenform, oder wählen Sie das Langformat (long).</translation>
    </message>
    <message>
        <source>It holds features or labels of segments.</source>
        <translation>Sie enthält Merkmale oder Labels von Segmenten.</translation>
    </message>
    <message>
        <source>It holds stretches of video with no rater, such as clips or a gold standard.</source>
        <translation>Sie enthält Videoabschnitte ohne Rater, etwa Clips oder einen Goldstandard.</translation>
    </message>
    <message>
        <source>The table has ratings but no column of times.</source>
        <translation>Die Tabelle hat Ratings, aber keine Zeitspalte.</translation>
    </message>
    <message>
        <source>Name that column “time”, or give the columns start and end.</source>
        <translation>Nennen Sie diese Spalte „time“, oder geben Sie die Spalten start und end an.</translation>
    </message>
    <message>
        <source>The table has numbers but no header.</source>
        <translation>Die Tabelle hat Zahlen, aber keine Kopfzeile.</translation>
    </message>
    <message>
        <source>Add a first row that names the columns, such as time,value.</source>
        <translation>Ergänzen Sie eine erste Zeile, die die Spalten benennt, etwa time,value.</translation>
    </message>
    <message>
        <source>These columns were not read as ratings: %1.</source>
        <translation>Diese Spalten wurden nicht als Ratings gelesen: %1.</translation>
    </message>
    <message>
        <source>The two columns of ratings were taken as two dimensions of one rater.</source>
        <translation>Die beiden Spalten mit Ratings wurden als zwei Dimensionen eines Raters gelesen.</translation>
    </message>
    <message>
        <source>If they are two raters, choose the wide layout.</source>
        <translation>Falls es zwei Rater sind, wählen Sie das Breitformat (wide).</translation>
    </message>
    <message>
        <source>The table names videos but no rater.</source>
        <translation>Die Tabelle nennt Videos, aber keinen Rater.</translation>
    </message>
    <message>
        <source>Add a column “rater”, or give a pattern with {rater}.</source>
        <translation>Ergänzen Sie eine Spalte „rater“, oder geben Sie ein Muster mit {rater} an.</translation>
    </message>
    <message>
        <source>The table has more than %1 million ratings.</source>
        <translation>Die Tabelle hat mehr als %1 Millionen Ratings.</translation>
    </message>
    <message>
        <source>Split it into several files.</source>
        <translation>Teilen Sie sie in mehrere Dateien auf.</translation>
    </message>
    <message>
        <source>The last row has no line end, so its last number may be cut off.</source>
        <translation>Die letzte Zeile hat kein Zeilenende, ihre letzte Zahl ist also vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>Check that the file is complete.</source>
        <translation>Prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>Two rows of “%1” on “%2” overlap at %3 s.</source>
        <translation>Zwei Zeilen von „%1“ zu „%2“ überlappen sich bei %3 s.</translation>
    </message>
    <message>
        <source>Let each row end before the next starts.</source>
        <translation>Lassen Sie jede Zeile enden, bevor die nächste beginnt.</translation>
    </message>
    <message>
        <source>The times are %1 apart, which may be seconds or milliseconds.</source>
        <translation>Die Zeiten liegen %1 auseinander; das können Sekunden oder Millisekunden sein.</translation>
    </message>
    <message>
        <source>Give the time unit, or add “(s)” or “(ms)” to the column&apos;s name.</source>
        <translation>Geben Sie die Zeiteinheit an, oder ergänzen Sie „(s)“ oder „(ms)“ im Namen der Spalte.</translation>
    </message>
    <message>
        <source>The prediction ends at %1, which is not after its start at %2.</source>
        <translation>Die Vorhersage endet bei %1, also nicht nach ihrem Start bei %2.</translation>
    </message>
    <message>
        <source>The file holds no predictions.</source>
        <translation>Die Datei enthält keine Vorhersagen.</translation>
    </message>
    <message>
        <source>Give a table with the columns video, start, end and prediction, or a predictions file of the MuSe-Humor baseline.</source>
        <translation>Geben Sie eine Tabelle mit den Spalten video, start, end und prediction an oder eine Vorhersagedatei der MuSe-Humor-Baseline.</translation>
    </message>
    <message>
        <source>None of the file&apos;s videos is in the study: %1.</source>
        <translation>Keines der Videos in der Datei gehört zur Studie: %1.</translation>
    </message>
    <message>
        <source>Name the videos as the study does: %1.</source>
        <translation>Benennen Sie die Videos wie in der Studie: %1.</translation>
    </message>
    <message>
        <source>Every prediction for the study&apos;s videos is empty.</source>
        <translation>Alle Vorhersagen für die Videos der Studie sind leer.</translation>
    </message>
    <message>
        <source>Put a number in the column prediction.</source>
        <translation>Tragen Sie in der Spalte prediction eine Zahl ein.</translation>
    </message>
    <message>
        <source>The file has more than %1 predictions.</source>
        <translation>Die Datei hat mehr als %1 Vorhersagen.</translation>
    </message>
    <message>
        <source>Predict at a longer step.</source>
        <translation>Wählen Sie für die Vorhersagen eine größere Schrittweite.</translation>
    </message>
    <message>
        <source>The prediction names no video.</source>
        <translation>Die Vorhersage nennt kein Video.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a MuSe clip.</source>
        <translation>„%1“ ist kein Name eines MuSe-Clips.</translation>
    </message>
    <message>
        <source>Name a clip by its video, start and end in milliseconds, such as coach01_01_4000_19500.</source>
        <translation>Benennen Sie einen Clip nach Video, Start und Ende in Millisekunden, etwa coach01_01_4000_19500.</translation>
    </message>
    <message>
        <source>An earlier row has another prediction for “%1” from %2 to %3.</source>
        <translation>Eine frühere Zeile hat eine andere Vorhersage für „%1“ von %2 bis %3.</translation>
    </message>
    <message>
        <source>Give each model, task and seed a file of its own.</source>
        <translation>Verwenden Sie für jedes Modell, jede Aufgabe und jeden Seed eine eigene Datei.</translation>
    </message>
    <message>
        <source>It is hidden, or a program&apos;s lock file.</source>
        <translation>Sie ist versteckt oder die Sperrdatei eines Programms.</translation>
    </message>
    <message>
        <source>It is a README.</source>
        <translation>Sie ist eine README-Datei.</translation>
    </message>
    <message>
        <source>It is a media file.</source>
        <translation>Sie ist eine Mediendatei.</translation>
    </message>
    <message>
        <source>Its extension is not that of a table.</source>
        <translation>Ihre Endung ist nicht die einer Tabelle.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Der Ordner kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Sie ist leer.</translation>
    </message>
    <message>
        <source>It has no DARMA header and no column of times.</source>
        <translation>Sie hat keinen DARMA-Kopf und keine Zeitspalte.</translation>
    </message>
    <message>
        <source>A file among the rating files holds no ratings and was skipped.</source>
        <translation>Eine der Rating-Dateien enthält keine Ratings und wurde übersprungen.</translation>
    </message>
    <message>
        <source>Check that it is not a take that was lost or cut off.</source>
        <translation>Stellen Sie sicher, dass es keine verlorene oder abgeschnittene Bewertung ist.</translation>
    </message>
    <message>
        <source>Some takes are stamped at the end of each bin, but not that of “%1” on “%2”.</source>
        <translation>Bei manchen Bewertungen stehen die Zeitstempel am Ende jedes Bins, nicht aber bei der von „%1“ zu „%2“.</translation>
    </message>
    <message>
        <source>If they all come from one tool, say what the time stamps mark.</source>
        <translation>Falls alle aus demselben Programm stammen, geben Sie an, was die Zeitstempel bezeichnen.</translation>
    </message>
    <message>
        <source>Choose DARMA, CARMA, PAGAN or NOVA files, or tables with a time column and columns of ratings.</source>
        <translation>Wählen Sie Dateien aus DARMA, CARMA, PAGAN oder NOVA oder Tabellen mit einer Zeitspalte und Spalten mit Ratings.</translation>
    </message>
    <message>
        <source>The folder holds no ratings.</source>
        <translation>Der Ordner enthält keine Ratings.</translation>
    </message>
    <message>
        <source>The file holds no ratings. %1</source>
        <translation>Die Datei enthält keine Ratings. %1</translation>
    </message>
    <message>
        <source>Other files in its folder state the same media file, so their names were taken as raters.</source>
        <translation>Andere Dateien im selben Ordner nennen dieselbe Mediendatei, daher wurden ihre Namen als Rater gelesen.</translation>
    </message>
    <message>
        <source>If they are copies or repeats, take them out.</source>
        <translation>Falls es Kopien oder Wiederholungen sind, nehmen Sie sie heraus.</translation>
    </message>
    <message>
        <source>The path names no rater or no video.</source>
        <translation>Der Pfad nennt keinen Rater oder kein Video.</translation>
    </message>
    <message>
        <source>Put the file in a folder named after its rater, or give a pattern.</source>
        <translation>Legen Sie die Datei in einen Ordner, der nach ihrem Rater heißt, oder geben Sie ein Muster an.</translation>
    </message>
    <message>
        <source>The ratings of “%1” on “%2” are also in %3, with other values.</source>
        <translation>Die Ratings von „%1“ zu „%2“ stehen auch in %3, mit anderen Werten.</translation>
    </message>
    <message>
        <source>Take one of the two out, or give a pattern that tells them apart.</source>
        <translation>Nehmen Sie eine der beiden Dateien heraus, oder geben Sie ein Muster an, das sie unterscheidet.</translation>
    </message>
    <message>
        <source>There is nothing to read.</source>
        <translation>Es gibt nichts zu lesen.</translation>
    </message>
    <message>
        <source>Choose rating files, or a folder of them.</source>
        <translation>Wählen Sie Rating-Dateien oder einen Ordner damit.</translation>
    </message>
    <message>
        <source>The range&apos;s low end is not under its high end.</source>
        <translation>Das untere Ende des Wertebereichs liegt nicht unter dem oberen.</translation>
    </message>
    <message>
        <source>Give one such as 0:100.</source>
        <translation>Geben Sie etwa 0:100 an.</translation>
    </message>
    <message>
        <source>Reading ratings</source>
        <translation>Ratings werden gelesen</translation>
    </message>
    <message>
        <source>The row has more than %1 cells.</source>
        <translation>Die Zeile hat mehr als %1 Zellen.</translation>
    </message>
    <message>
        <source>Check that the file is a table with one row on each line.</source>
        <translation>Prüfen Sie, ob die Datei eine Tabelle mit einem Datensatz je Zeile ist.</translation>
    </message>
    <message>
        <source>The row is longer than %1 MB.</source>
        <translation>Die Zeile ist länger als %1 MB.</translation>
    </message>
    <message>
        <source>The row is cut short: it has %1 of %2 cells.</source>
        <translation>Die Zeile ist unvollständig: Sie hat %1 von %2 Zellen.</translation>
    </message>
    <message>
        <source>Complete or delete the row, or copy the file again from its source.</source>
        <translation>Ergänzen oder löschen Sie die Zeile, oder kopieren Sie die Datei erneut von ihrer Quelle.</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the header has %2.</source>
        <translation>Die Zeile hat %1 Zellen, die Kopfzeile aber %2.</translation>
    </message>
    <message>
        <source>Put quotes around cells with a separator in them, or name every column.</source>
        <translation>Setzen Sie Zellen, die ein Trennzeichen enthalten, in Anführungszeichen, oder benennen Sie jede Spalte.</translation>
    </message>
    <message>
        <source>The last row seems to hold totals.</source>
        <translation>Die letzte Zeile scheint Summen zu enthalten.</translation>
    </message>
    <message>
        <source>Delete it.</source>
        <translation>Löschen Sie sie.</translation>
    </message>
    <message>
        <source>“%1” is not a start and a later end.</source>
        <translation>„%1“ ist kein Start mit einem späteren Ende.</translation>
    </message>
    <message>
        <source>Write the times as in 00:01:02,500 --&gt; 00:01:04,000.</source>
        <translation>Schreiben Sie die Zeiten wie in 00:01:02,500 --&gt; 00:01:04,000.</translation>
    </message>
    <message>
        <source>This is not a file.</source>
        <translation>Das ist keine Datei.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>If it is a table, split it into several files.</source>
        <translation>Falls es eine Tabelle ist, teilen Sie sie in mehrere Dateien auf.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Check its permissions, and close it in other programs.</source>
        <translation>Prüfen Sie die Zugriffsrechte, und schließen Sie die Datei in anderen Programmen.</translation>
    </message>
    <message>
        <source>This is a binary xls workbook, or one with a password, which Droll does not read.</source>
        <translation>Das ist eine binäre xls-Arbeitsmappe oder eine mit Passwort; beides liest Droll nicht.</translation>
    </message>
    <message>
        <source>Open it and save it as xlsx or CSV.</source>
        <translation>Öffnen Sie sie, und speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The table cannot be written: %1.</source>
        <translation>Die Tabelle kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Make room on the disk, or choose another place.</source>
        <translation>Schaffen Sie Platz auf dem Datenträger, oder wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Over a quarter of the ratings lie past the range %1:%2; they run from %3 to %4.</source>
        <translation>Mehr als ein Viertel der Ratings liegt außerhalb des Wertebereichs %1:%2; sie reichen von %3 bis %4.</translation>
    </message>
    <message>
        <source>Give the range, which seems to be %1:%2. If the file states a magnitude or a range, correct that.</source>
        <translation>Geben Sie den Wertebereich an, vermutlich %1:%2. Falls die Datei eine Magnitude oder einen Wertebereich nennt, korrigieren Sie diese Angabe.</translation>
    </message>
    <message>
        <source>The ratings were not read on the given range, because the files state their own.</source>
        <translation>Die Ratings wurden nicht mit dem angegebenen Wertebereich gelesen, weil die Dateien ihren eigenen nennen.</translation>
    </message>
    <message>
        <source>No rating is below 0, yet the range was taken as -1:1.</source>
        <translation>Kein Rating liegt unter 0, dennoch wurde der Wertebereich -1:1 angenommen.</translation>
    </message>
    <message>
        <source>If the scale runs from 0 to 1, give the range 0:1.</source>
        <translation>Falls die Skala von 0 bis 1 reicht, geben Sie den Wertebereich 0:1 an.</translation>
    </message>
    <message>
        <source>The video “%1” has two subjects, “%2” and “%3”.</source>
        <translation>Das Video „%1“ hat zwei Personen, „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>Give each video one subject, and different videos different names.</source>
        <translation>Geben Sie jedem Video eine Person und verschiedenen Videos verschiedene Namen.</translation>
    </message>
    <message>
        <source>%1, sheet “%2”</source>
        <translation>%1, Blatt „%2“</translation>
    </message>
    <message>
        <source>This is not an xlsx workbook, or it is damaged.</source>
        <translation>Das ist keine xlsx-Arbeitsmappe, oder sie ist beschädigt.</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than %1 MB.</source>
        <translation>Entpackt ist die Arbeitsmappe größer als %1 MB.</translation>
    </message>
    <message>
        <source>Save its tables as CSV.</source>
        <translation>Speichern Sie ihre Tabellen als CSV.</translation>
    </message>
    <message>
        <source>The file is not valid XML (%1).</source>
        <translation>Die Datei ist kein gültiges XML (%1).</translation>
    </message>
    <message>
        <source>This is not a video or sound file that Droll can read, or it is damaged.</source>
        <translation>Das ist keine Video- oder Audiodatei, die Droll lesen kann, oder sie ist beschädigt.</translation>
    </message>
    <message>
        <source>Check that it plays in another player. If it was cut short, copy it again from its source.</source>
        <translation>Prüfen Sie, ob ein anderer Player sie abspielt. Falls sie unvollständig ist, kopieren Sie sie erneut von ihrer Quelle.</translation>
    </message>
    <message>
        <source>The media file cannot be read: %1.</source>
        <translation>Die Mediendatei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Check that its drive is connected.</source>
        <translation>Prüfen Sie, ob ihr Laufwerk angeschlossen ist.</translation>
    </message>
    <message>
        <source>The media file does not exist.</source>
        <translation>Die Mediendatei gibt es nicht.</translation>
    </message>
    <message>
        <source>Check whether it was moved or renamed, and whether its drive is connected.</source>
        <translation>Prüfen Sie, ob sie verschoben oder umbenannt wurde und ob ihr Laufwerk angeschlossen ist.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a media file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Mediendatei.</translation>
    </message>
    <message>
        <source>Choose a video or sound file.</source>
        <translation>Wählen Sie eine Video- oder Audiodatei.</translation>
    </message>
    <message>
        <source>The media file cannot be read.</source>
        <translation>Die Mediendatei kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Check that you have permission to read it.</source>
        <translation>Prüfen Sie, ob Sie sie lesen dürfen.</translation>
    </message>
    <message>
        <source>The media file is empty.</source>
        <translation>Die Mediendatei ist leer.</translation>
    </message>
    <message>
        <source>Copy it again from its source.</source>
        <translation>Kopieren Sie die Datei erneut von ihrer Quelle.</translation>
    </message>
    <message>
        <source>The media file cannot be written: %1.</source>
        <translation>Die Mediendatei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write to the folder.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger Platz ist und ob Sie in den Ordner schreiben dürfen.</translation>
    </message>
    <message>
        <source>There is no encoder for “%1” here.</source>
        <translation>Hier gibt es keinen Encoder für „%1“.</translation>
    </message>
    <message>
        <source>Install a complete build of FFmpeg&apos;s libraries.</source>
        <translation>Installieren Sie eine vollständige Fassung der FFmpeg-Bibliotheken.</translation>
    </message>
    <message>
        <source>No picture of this video can be decoded.</source>
        <translation>Kein Bild dieses Videos lässt sich dekodieren.</translation>
    </message>
    <message>
        <source>The file is damaged. Copy it again from its source.</source>
        <translation>Die Datei ist beschädigt. Kopieren Sie sie erneut von ihrer Quelle.</translation>
    </message>
    <message>
        <source>The video&apos;s pictures are in a form that cannot be shown.</source>
        <translation>Die Bilder des Videos haben ein Format, das sich nicht anzeigen lässt.</translation>
    </message>
    <message>
        <source>Convert it to MP4 with H.264 and AAC.</source>
        <translation>Wandeln Sie die Datei in MP4 mit H.264 und AAC um.</translation>
    </message>
    <message>
        <source>The media file&apos;s clock jumps, as when recordings are joined end to end.</source>
        <translation>Die Zeitstempel der Mediendatei springen, wie bei aneinandergehängten Aufnahmen.</translation>
    </message>
    <message>
        <source>Add the parts one by one, or convert the file to MP4 with H.264 and AAC.</source>
        <translation>Fügen Sie die Teile einzeln hinzu, oder wandeln Sie die Datei in MP4 mit H.264 und AAC um.</translation>
    </message>
    <message>
        <source>The media file holds neither picture nor sound.</source>
        <translation>Die Mediendatei enthält weder Bild noch Ton.</translation>
    </message>
    <message>
        <source>The media file is longer than %1 hours, or its time stamps are damaged.</source>
        <translation>Die Mediendatei ist länger als %1 Stunden, oder ihre Zeitstempel sind beschädigt.</translation>
    </message>
    <message>
        <source>Split it, or convert it to MP4 with H.264 and AAC.</source>
        <translation>Teilen Sie sie auf, oder wandeln Sie sie in MP4 mit H.264 und AAC um.</translation>
    </message>
    <message>
        <source>The media file has no picture.</source>
        <translation>Die Mediendatei hat kein Bild.</translation>
    </message>
    <message>
        <source>The media file has no sound.</source>
        <translation>Die Mediendatei hat keinen Ton.</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The media file uses the codec “%1”, which cannot be decoded here.</source>
        <translation>Die Mediendatei verwendet den Codec „%1“, der sich hier nicht dekodieren lässt.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Close other programs, or split the study.</source>
        <translation>Schließen Sie andere Programme, oder teilen Sie die Studie auf.</translation>
    </message>
    <message>
        <source>Droll met a fault of its own: %1.</source>
        <translation>In Droll ist ein interner Fehler aufgetreten: %1.</translation>
    </message>
    <message>
        <source>Please report it with the steps that led here.</source>
        <translation>Bitte melden Sie ihn mit den Schritten, die dazu geführt haben.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Schreiben Sie true oder false.</translation>
    </message>
    <message>
        <source>Write a number, without quotes.</source>
        <translation>Schreiben Sie eine Zahl, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write a text in quotes.</source>
        <translation>Schreiben Sie einen Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write a list of objects: [{…}, {…}].</source>
        <translation>Schreiben Sie eine Liste von Objekten: [{…}, {…}].</translation>
    </message>
    <message>
        <source>Write an object: {…}.</source>
        <translation>Schreiben Sie ein Objekt: {…}.</translation>
    </message>
    <message>
        <source>The field “%1” has the wrong kind of value.</source>
        <translation>Das Feld „%1“ hat einen Wert der falschen Art.</translation>
    </message>
    <message>
        <source>The field “%1” is %2, which is out of range.</source>
        <translation>Das Feld „%1“ ist %2 und liegt damit außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>Write a number from %1 to %2.</source>
        <translation>Schreiben Sie eine Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>The field “%1” is %2.</source>
        <translation>Das Feld „%1“ ist %2.</translation>
    </message>
    <message>
        <source>Write a whole number.</source>
        <translation>Schreiben Sie eine ganze Zahl.</translation>
    </message>
    <message>
        <source>The field “%1” cannot be “%2”.</source>
        <translation>Das Feld „%1“ kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation>Es gibt kein Feld „%1“.</translation>
    </message>
    <message>
        <source>The fields here are: %1.</source>
        <translation>Die Felder hier sind: %1.</translation>
    </message>
    <message>
        <source>A dimension cannot be named “%1”.</source>
        <translation>Eine Dimension kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>Name it after what is rated, such as valence.</source>
        <translation>Benennen Sie sie nach dem, was bewertet wird, etwa Valenz.</translation>
    </message>
    <message>
        <source>A scheme needs one or two dimensions with different names.</source>
        <translation>Ein Schema braucht eine oder zwei Dimensionen mit verschiedenen Namen.</translation>
    </message>
    <message>
        <source>Give each dimension a name of its own.</source>
        <translation>Geben Sie jeder Dimension einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The scale&apos;s low end is not under its high end.</source>
        <translation>Das untere Ende der Skala liegt nicht unter dem oberen.</translation>
    </message>
    <message>
        <source>Swap or correct the two.</source>
        <translation>Vertauschen oder korrigieren Sie die beiden.</translation>
    </message>
    <message>
        <source>The study has no video “%1”.</source>
        <translation>Die Studie hat kein Video „%1“.</translation>
    </message>
    <message>
        <source>Its videos are: %1.</source>
        <translation>Ihre Videos sind: %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>A frame rate of %1 Hz is out of range.</source>
        <translation>Eine Framerate von %1 Hz liegt außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>Choose one from %1 to %2 Hz.</source>
        <translation>Wählen Sie eine von %1 bis %2 Hz.</translation>
    </message>
    <message>
        <source>This step cannot be undone or redone, because later work builds on it.</source>
        <translation>Dieser Schritt lässt sich nicht rückgängig machen oder wiederherstellen, weil spätere Arbeit darauf aufbaut.</translation>
    </message>
    <message>
        <source>The study is as it was. Make the change by hand.</source>
        <translation>Die Studie ist unverändert. Nehmen Sie die Änderung von Hand vor.</translation>
    </message>
    <message>
        <source>The study file is damaged (%1).</source>
        <translation>Die Studiendatei ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>Droll has not changed it. Open a backup, or copy it again from where it came.</source>
        <translation>Droll hat sie nicht verändert. Öffnen Sie eine Sicherung, oder kopieren Sie die Datei erneut von ihrer Quelle.</translation>
    </message>
    <message>
        <source>This is not a Droll study, or its beginning is damaged.</source>
        <translation>Das ist keine Droll-Studie, oder ihr Anfang ist beschädigt.</translation>
    </message>
    <message>
        <source>Choose a .droll file, or a backup of it. Rating files are imported into a study.</source>
        <translation>Wählen Sie eine .droll-Datei oder eine Sicherung davon. Rating-Dateien werden in eine Studie importiert.</translation>
    </message>
    <message>
        <source>The study cannot be changed, because it or its folder is read-only.</source>
        <translation>Die Studie lässt sich nicht ändern, weil sie oder ihr Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>Copy it to a folder where you may write, or change the permissions.</source>
        <translation>Kopieren Sie sie in einen Ordner, in den Sie schreiben dürfen, oder ändern Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>The study file, or the journal beside it, cannot be opened.</source>
        <translation>Die Studiendatei oder das Journal daneben lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Check that it is still there, that you may use it and its folder, and that the disk has room.</source>
        <translation>Prüfen Sie, ob die Datei noch da ist, ob Sie auf sie und ihren Ordner zugreifen dürfen und ob auf dem Datenträger Platz ist.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Free some space. What was saved before is safe.</source>
        <translation>Geben Sie Speicherplatz frei. Was zuvor gespeichert wurde, ist sicher.</translation>
    </message>
    <message>
        <source>The disk did not take or give the data (%1).</source>
        <translation>Der Datenträger konnte die Daten nicht schreiben oder lesen (%1).</translation>
    </message>
    <message>
        <source>Check that it has room and is still connected. What was saved before is safe.</source>
        <translation>Prüfen Sie, ob er Platz hat und noch angeschlossen ist. Was zuvor gespeichert wurde, ist sicher.</translation>
    </message>
    <message>
        <source>Another program is keeping the study locked.</source>
        <translation>Ein anderes Programm hält die Studie gesperrt.</translation>
    </message>
    <message>
        <source>Let it finish or close it, then try again.</source>
        <translation>Warten Sie, bis es fertig ist, oder schließen Sie es, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The change does not fit the study as it is now (%1).</source>
        <translation>Die Änderung passt nicht zum jetzigen Stand der Studie (%1).</translation>
    </message>
    <message>
        <source>It may have been changed elsewhere. Open it again, then repeat the step.</source>
        <translation>Vielleicht wurde sie anderswo geändert. Öffnen Sie sie erneut, und wiederholen Sie den Schritt.</translation>
    </message>
    <message>
        <source>“%1” has ratings, and Droll deletes none.</source>
        <translation>„%1“ hat Ratings, und Droll löscht keine.</translation>
    </message>
    <message>
        <source>Exclude its takes from the recipe instead.</source>
        <translation>Schließen Sie stattdessen die Bewertungen im Rezept aus.</translation>
    </message>
    <message>
        <source>The rater has no name.</source>
        <translation>Der Rater hat keinen Namen.</translation>
    </message>
    <message>
        <source>Type a name or a code.</source>
        <translation>Geben Sie einen Namen oder ein Kürzel ein.</translation>
    </message>
    <message>
        <source>A recipe cannot be named “%1”.</source>
        <translation>Ein Rezept kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>Choose a name that no method has.</source>
        <translation>Wählen Sie einen Namen, den keine Methode trägt.</translation>
    </message>
    <message>
        <source>the ratings of “%1” by %2 belong to nothing</source>
        <translation>die Ratings von %2 zu „%1“ sind nirgends zugeordnet</translation>
    </message>
    <message>
        <source>the ratings of “%1” by %2 are not as they were stored</source>
        <translation>die Ratings von %2 zu „%1“ sind nicht mehr so, wie sie gespeichert wurden</translation>
    </message>
    <message>
        <source>Reading the study</source>
        <translation>Studie wird gelesen</translation>
    </message>
    <message>
        <source>The study has no snapshot “%1”.</source>
        <translation>Die Studie hat keine Momentaufnahme „%1“.</translation>
    </message>
    <message>
        <source>Freeze a gold standard first.</source>
        <translation>Frieren Sie zuerst einen Goldstandard ein.</translation>
    </message>
    <message>
        <source>Its snapshots are: %1.</source>
        <translation>Ihre Momentaufnahmen sind: %1.</translation>
    </message>
    <message>
        <source>A snapshot needs a name.</source>
        <translation>Eine Momentaufnahme braucht einen Namen.</translation>
    </message>
    <message>
        <source>Name it after what it is for.</source>
        <translation>Benennen Sie sie nach ihrem Zweck.</translation>
    </message>
    <message>
        <source>There is a snapshot “%1” already, and a snapshot never changes.</source>
        <translation>Eine Momentaufnahme „%1“ gibt es schon, und Momentaufnahmen ändern sich nie.</translation>
    </message>
    <message>
        <source>Choose another name, or remove that snapshot first.</source>
        <translation>Wählen Sie einen anderen Namen, oder entfernen Sie zuerst jene Momentaufnahme.</translation>
    </message>
    <message>
        <source>the snapshot “%1” is not as it was stored</source>
        <translation>die Momentaufnahme „%1“ ist nicht mehr so, wie sie gespeichert wurde</translation>
    </message>
    <message>
        <source>The study has no predictions of %1 by “%2”.</source>
        <translation>Die Studie hat keine Vorhersagen für %1 von „%2“.</translation>
    </message>
    <message>
        <source>Import them.</source>
        <translation>Importieren Sie sie.</translation>
    </message>
    <message>
        <source>The stored predictions of “%1” for “%2” are damaged.</source>
        <translation>Die gespeicherten Vorhersagen von „%1“ für „%2“ sind beschädigt.</translation>
    </message>
    <message>
        <source>Import them again, or remove them.</source>
        <translation>Importieren Sie sie erneut, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The model has no name.</source>
        <translation>Das Modell hat keinen Namen.</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>Geben Sie ihm einen.</translation>
    </message>
    <message>
        <source>A file of this name exists already.</source>
        <translation>Eine Datei dieses Namens gibt es schon.</translation>
    </message>
    <message>
        <source>Choose another name. Droll never replaces a study.</source>
        <translation>Wählen Sie einen anderen Namen. Droll ersetzt nie eine Studie.</translation>
    </message>
    <message>
        <source>The study cannot be created (%1).</source>
        <translation>Die Studie kann nicht angelegt werden (%1).</translation>
    </message>
    <message>
        <source>Choose a folder where you may write.</source>
        <translation>Wählen Sie einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>This is a folder, not a study.</source>
        <translation>Das ist ein Ordner, keine Studie.</translation>
    </message>
    <message>
        <source>There is no such study.</source>
        <translation>Diese Studie gibt es nicht.</translation>
    </message>
    <message>
        <source>Check the name of the .droll file, or create a new study.</source>
        <translation>Prüfen Sie den Namen der .droll-Datei, oder legen Sie eine neue Studie an.</translation>
    </message>
    <message>
        <source>The study is in format %1, which a newer Droll wrote; this one reads format %2.</source>
        <translation>Die Studie hat das Format %1 einer neueren Droll-Version; diese Version liest Format %2.</translation>
    </message>
    <message>
        <source>Update Droll. The file has not been changed.</source>
        <translation>Aktualisieren Sie Droll. Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>the setting “%1” is unreadable</source>
        <translation>die Einstellung „%1“ ist unlesbar</translation>
    </message>
    <message>
        <source>This file lasts %1, but “%2” was rated on one that lasts %3.</source>
        <translation>Diese Datei dauert %1, aber „%2“ wurde mit einer bewertet, die %3 dauert.</translation>
    </message>
    <message>
        <source>Choose the file that was rated, or rename this one to add it as another video.</source>
        <translation>Wählen Sie die bewertete Datei, oder benennen Sie diese um, um sie als weiteres Video hinzuzufügen.</translation>
    </message>
    <message>
        <source>Measuring the media</source>
        <translation>Medien werden vermessen</translation>
    </message>
    <message>
        <source>This folder holds no video or sound file.</source>
        <translation>Dieser Ordner enthält keine Video- oder Audiodatei.</translation>
    </message>
    <message>
        <source>Choose the folder that does.</source>
        <translation>Wählen Sie den Ordner, der sie enthält.</translation>
    </message>
    <message>
        <source>The video “%1” has another file already: %2.</source>
        <translation>Das Video „%1“ hat schon eine andere Datei: %2.</translation>
    </message>
    <message>
        <source>Rename one of the two, since a video is known by its file&apos;s name.</source>
        <translation>Benennen Sie eine der beiden um, denn ein Video wird am Dateinamen erkannt.</translation>
    </message>
    <message>
        <source>Looking for the media</source>
        <translation>Medien werden gesucht</translation>
    </message>
    <message>
        <source>None of the missing media is in this folder.</source>
        <translation>Keine der fehlenden Mediendateien liegt in diesem Ordner.</translation>
    </message>
    <message>
        <source>Choose another folder, or choose the file of one video.</source>
        <translation>Wählen Sie einen anderen Ordner oder die Datei eines einzelnen Videos.</translation>
    </message>
    <message>
        <source>Replaced what “%1” predicts of %2.</source>
        <translation>Vorhersagen von „%1“ für %2 ersetzt.</translation>
    </message>
    <message>
        <source>Stored what “%1” predicts of %2.</source>
        <translation>Vorhersagen von „%1“ für %2 gespeichert.</translation>
    </message>
    <message>
        <source>Predictions for videos that the study did not have were left out: %1.</source>
        <translation>Vorhersagen für Videos, die die Studie nicht hatte, wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>If a name is misspelt, correct it and read the file again.</source>
        <translation>Falls ein Name falsch geschrieben ist, korrigieren Sie ihn, und lesen Sie die Datei erneut ein.</translation>
    </message>
    <message>
        <source>The rows overlap each other, but most are not windows of the gold standard, so they were averaged. That smooths them, and can raise the score.</source>
        <translation>Die Zeilen überlappen sich, sind aber meist keine Fenster des Goldstandards und wurden daher gemittelt. Das glättet sie und kann den Score erhöhen.</translation>
    </message>
    <message>
        <source>To compare with window predictions, predict for the start and end of each row of the exported gold standard.</source>
        <translation>Für einen Vergleich mit Vorhersagen für Fenster verwenden Sie Start und Ende jeder Zeile des exportierten Goldstandards.</translation>
    </message>
    <message>
        <source>The predictions cover %1 of the gold standard.</source>
        <translation>Die Vorhersagen decken %1 des Goldstandards ab.</translation>
    </message>
    <message>
        <source>The predictions cover %1 of the gold standard, and none is for %2.</source>
        <translation>Die Vorhersagen decken %1 des Goldstandards ab, und für %2 gibt es keine.</translation>
    </message>
    <message>
        <source>The scores hold for that part alone.</source>
        <translation>Die Scores gelten nur für diesen Teil.</translation>
    </message>
    <message>
        <source>The gold standard has no window with a known %1.</source>
        <translation>Der Goldstandard hat kein Fenster, in dem %1 bekannt ist.</translation>
    </message>
    <message>
        <source>Check the ratings and the recipe.</source>
        <translation>Prüfen Sie die Ratings und das Rezept.</translation>
    </message>
    <message>
        <source>No prediction falls on a part of a video that has a gold standard.</source>
        <translation>Keine Vorhersage fällt auf einen Videoabschnitt, der einen Goldstandard hat.</translation>
    </message>
    <message>
        <source>Check that the videos are rated, that times are seconds from the video&apos;s start, and that the rows cover at least half of a window.</source>
        <translation>Prüfen Sie, ob die Videos bewertet sind, ob die Zeiten Sekunden ab dem Start des Videos sind und ob die Zeilen mindestens ein halbes Fenster abdecken.</translation>
    </message>
    <message>
        <source>The export would replace this file, which no export wrote or which has been changed since.</source>
        <translation>Der Export würde diese Datei ersetzen, die aus keinem Export stammt oder seitdem geändert wurde.</translation>
    </message>
    <message>
        <source>Choose another folder, or move the file away.</source>
        <translation>Wählen Sie einen anderen Ordner, oder verschieben Sie die Datei.</translation>
    </message>
    <message>
        <source>The export cannot be written here.</source>
        <translation>Der Export kann hier nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Choose a folder where you may write and that has room, and close its files in other programs.</source>
        <translation>Wählen Sie einen Ordner mit Schreibrecht und genug Platz, und schließen Sie seine Dateien in anderen Programmen.</translation>
    </message>
    <message>
        <source>Two names in the study give the same file name on this disk.</source>
        <translation>Zwei Namen in der Studie ergeben auf diesem Datenträger denselben Dateinamen.</translation>
    </message>
    <message>
        <source>Export in a format of one table, or to a disk that tells letter case apart.</source>
        <translation>Exportieren Sie in ein Format mit nur einer Tabelle oder auf einen Datenträger, der Groß- und Kleinschreibung unterscheidet.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>Die Datei kann nicht geschrieben werden (%1).</translation>
    </message>
    <message>
        <source>Writing the gold standard</source>
        <translation>Goldstandard wird geschrieben</translation>
    </message>
    <message>
        <source>DARMA cannot hold the scale %1 to %2, so it was mapped to -%3 to %3.</source>
        <translation>DARMA kann die Skala %1 bis %2 nicht speichern, daher wurde sie auf -%3 bis %3 abgebildet.</translation>
    </message>
    <message>
        <source>Windows that too few people rated have the label NaN: %1.</source>
        <translation>Fenster, die zu wenige Rater bewertet haben, tragen das Label NaN: %1.</translation>
    </message>
    <message>
        <source>Leave them out of training and scoring, or have them rated.</source>
        <translation>Lassen Sie sie bei Training und Auswertung aus, oder lassen Sie sie bewerten.</translation>
    </message>
    <message>
        <source>An export needs a known format and a folder.</source>
        <translation>Ein Export braucht ein bekanntes Format und einen Ordner.</translation>
    </message>
    <message>
        <source>Choose both.</source>
        <translation>Wählen Sie beides.</translation>
    </message>
    <message>
        <source>Passau&apos;s table holds sentiment and direction, but this study rates %1.</source>
        <translation>Die Passau-Tabelle enthält Sentiment und Richtung, diese Studie bewertet aber %1.</translation>
    </message>
    <message>
        <source>Choose another format.</source>
        <translation>Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>This format holds labelled windows, and the recipe “%1” gives none.</source>
        <translation>Dieses Format enthält Fenster mit Labels, und das Rezept „%1“ liefert keine.</translation>
    </message>
    <message>
        <source>Choose the recipe “passau”, or another format.</source>
        <translation>Wählen Sie das Rezept „passau“ oder ein anderes Format.</translation>
    </message>
    <message>
        <source>Each rater&apos;s ratings, in a file for each video</source>
        <translation>Die Ratings jedes Raters, in einer Datei je Video</translation>
    </message>
    <message>
        <source>Long table</source>
        <translation>Lange Tabelle</translation>
    </message>
    <message>
        <source>All ratings in one table, for R, pandas or a spreadsheet</source>
        <translation>Alle Ratings in einer Tabelle, für R, pandas oder eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>The gold standard&apos;s labels for each clip, with a partition of the subjects</source>
        <translation>Die Labels des Goldstandards für jeden Clip, mit einer Aufteilung der Personen</translation>
    </message>
    <message>
        <source>The gold standard&apos;s humor, sentiment and direction in one table</source>
        <translation>Humor, Sentiment und Richtung des Goldstandards in einer Tabelle</translation>
    </message>
    <message>
        <source>The gold standard, the raters, clips and notes as tiers, with curves</source>
        <translation>Goldstandard, Rater, Clips und Notizen als Spuren, mit Kurven</translation>
    </message>
    <message>
        <source>Each rater&apos;s ratings as continuous annotations</source>
        <translation>Die Ratings jedes Raters als kontinuierliche Annotationen</translation>
    </message>
    <message>
        <source>Files written to %1: %2 (%3)</source>
        <translation>Nach %1 geschriebene Dateien: %2 (%3)</translation>
    </message>
    <message>
        <source>Writing the export</source>
        <translation>Export wird geschrieben</translation>
    </message>
    <message>
        <source>This snapshot was made by a newer version of Droll.</source>
        <translation>Diese Momentaufnahme stammt aus einer neueren Droll-Version.</translation>
    </message>
    <message>
        <source>Update Droll to use it.</source>
        <translation>Aktualisieren Sie Droll, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>None of these clips is of a known video: they name %1.</source>
        <translation>Keiner dieser Clips gehört zu einem bekannten Video: Sie nennen %1.</translation>
    </message>
    <message>
        <source>Add the videos or import their ratings first.</source>
        <translation>Fügen Sie zuerst die Videos hinzu, oder importieren Sie deren Ratings.</translation>
    </message>
    <message>
        <source>Correct the names. The videos are %1.</source>
        <translation>Korrigieren Sie die Namen. Die Videos sind %1.</translation>
    </message>
    <message>
        <source>Clips name videos that the study does not have: %1.</source>
        <translation>Clips nennen Videos, die die Studie nicht hat: %1.</translation>
    </message>
    <message>
        <source>They were left out; check their spelling.</source>
        <translation>Sie wurden ausgelassen; prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Storing the ratings</source>
        <translation>Ratings werden gespeichert</translation>
    </message>
    <message>
        <source>The study had other ratings for these takes, and the new ones now count: %1.</source>
        <translation>Die Studie hatte für diese Bewertungen andere Ratings, und nun zählen die neuen: %1.</translation>
    </message>
    <message>
        <source>The earlier ones are kept. Undo, or import the earlier files, to go back.</source>
        <translation>Die früheren bleiben erhalten. Um zurückzukehren, machen Sie den Import rückgängig, oder importieren Sie die früheren Dateien.</translation>
    </message>
    <message>
        <source>A study is read alone, and has its own scheme, range and names.</source>
        <translation>Eine Studie wird allein gelesen und bringt Schema, Wertebereich und Namen selbst mit.</translation>
    </message>
    <message>
        <source>Leave out the other files, --scheme, --range and --pattern, or import the files first.</source>
        <translation>Lassen Sie die anderen Dateien, --scheme, --range und --pattern weg, oder importieren Sie die Dateien zuerst.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1 from “%2”</source>
        <translation>%1 aus „%2“</translation>
    </message>
    <message>
        <source>starts of bins (takes: %1)</source>
        <translation>Bin-Anfänge (Bewertungen: %1)</translation>
    </message>
    <message>
        <source>ends of bins (takes: %1)</source>
        <translation>Bin-Enden (Bewertungen: %1)</translation>
    </message>
    <message>
        <source>samples, each held until the next (takes: %1)</source>
        <translation>Abtastwerte, jeweils gültig bis zum nächsten (Bewertungen: %1)</translation>
    </message>
    <message>
        <source>Subjects: %1, guessed from the videos&apos; names up to the first underscore</source>
        <translation>Personen: %1, vermutet aus den Videonamen bis zum ersten Unterstrich</translation>
    </message>
    <message>
        <source>Subjects: %1</source>
        <translation>Personen: %1</translation>
    </message>
    <message>
        <source>Files: %1 (%2)</source>
        <translation>Dateien: %1 (%2)</translation>
    </message>
    <message>
        <source>Takes: %1, of which the study had %2 already</source>
        <translation>Bewertungen: %1, davon schon in der Studie: %2</translation>
    </message>
    <message>
        <source>Takes: %1</source>
        <translation>Bewertungen: %1</translation>
    </message>
    <message>
        <source>Raters: %1 (%2)</source>
        <translation>Rater: %1 (%2)</translation>
    </message>
    <message>
        <source>Axes: %1</source>
        <translation>Achsen: %1</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Wertebereich: %1</translation>
    </message>
    <message>
        <source>Time stamps: %1</source>
        <translation>Zeitstempel: %1</translation>
    </message>
    <message>
        <source>Values: %1 read, %2 missing, %3 clamped to the range</source>
        <translation>Werte: %1 gelesen, %2 fehlend, %3 auf den Wertebereich begrenzt</translation>
    </message>
    <message>
        <source>Clips: %1</source>
        <translation>Clips: %1</translation>
    </message>
    <message>
        <source>Skipped files: %1</source>
        <translation>Übersprungene Dateien: %1</translation>
    </message>
    <message>
        <source>This folder holds no .droll file, so it is not a pack.</source>
        <translation>Dieser Ordner enthält keine .droll-Datei und ist daher kein Paket.</translation>
    </message>
    <message>
        <source>Choose the folder that the rater sent back, or the .droll file in it.</source>
        <translation>Wählen Sie den Ordner, den der Rater zurückgeschickt hat, oder die .droll-Datei darin.</translation>
    </message>
    <message>
        <source>This is the study itself, not a pack.</source>
        <translation>Das ist die Studie selbst, kein Paket.</translation>
    </message>
    <message>
        <source>Choose a pack that a rater sent back.</source>
        <translation>Wählen Sie ein Paket, das ein Rater zurückgeschickt hat.</translation>
    </message>
    <message>
        <source>This belongs to another study.</source>
        <translation>Das gehört zu einer anderen Studie.</translation>
    </message>
    <message>
        <source>Merge it into the study that it was made from.</source>
        <translation>Führen Sie es mit der Studie zusammen, aus der es erstellt wurde.</translation>
    </message>
    <message>
        <source>This is a copy of the study, not a pack.</source>
        <translation>Das ist eine Kopie der Studie, kein Paket.</translation>
    </message>
    <message>
        <source>The pack was rated on %1, but the study has %2.</source>
        <translation>Im Paket wurde %1 bewertet, die Studie hat aber %2.</translation>
    </message>
    <message>
        <source>If they mean the same, give the study&apos;s dimensions the pack&apos;s names for the merge.</source>
        <translation>Falls dasselbe gemeint ist, geben Sie den Dimensionen der Studie für das Zusammenführen die Namen aus dem Paket.</translation>
    </message>
    <message>
        <source>The pack also has work under other names than its rater&apos;s, which was kept: %1.</source>
        <translation>Das Paket enthält auch Arbeit unter anderen Namen als dem seines Raters; sie wurde übernommen: %1.</translation>
    </message>
    <message>
        <source>Ask the rater whose it is, and exclude it if it should not count.</source>
        <translation>Fragen Sie den Rater, von wem sie stammt, und schließen Sie sie aus, falls sie nicht zählen soll.</translation>
    </message>
    <message>
        <source>The pack has work on videos that the study lacks, so they were added: %1.</source>
        <translation>Das Paket enthält Arbeit an Videos, die der Studie fehlten; sie wurden hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>Locate their media, or exclude their takes.</source>
        <translation>Suchen Sie ihre Medien, oder schließen Sie ihre Bewertungen aus.</translation>
    </message>
    <message>
        <source>These videos were rated on another file than the study has: %1.</source>
        <translation>Diese Videos wurden mit einer anderen Datei bewertet, als die Studie hat: %1.</translation>
    </message>
    <message>
        <source>Check that both show the same recording from the same start.</source>
        <translation>Prüfen Sie, ob beide dieselbe Aufnahme ab demselben Start zeigen.</translation>
    </message>
    <message>
        <source>New passes: %1. Updated passes: %2. Videos: %3.</source>
        <translation>Neue Durchgänge: %1. Aktualisierte Durchgänge: %2. Videos: %3.</translation>
    </message>
    <message>
        <source>New marks: %1.</source>
        <translation>Neue Markierungen: %1.</translation>
    </message>
    <message>
        <source>The reaction time came along.</source>
        <translation>Die Reaktionszeit wurde übernommen.</translation>
    </message>
    <message>
        <source>Nothing is new.</source>
        <translation>Nichts ist neu.</translation>
    </message>
    <message>
        <source>This is a pack, and packs are merged into their study.</source>
        <translation>Das ist ein Paket, und Pakete werden mit ihrer Studie zusammengeführt.</translation>
    </message>
    <message>
        <source>Name the study first, then the packs.</source>
        <translation>Nennen Sie zuerst die Studie, dann die Pakete.</translation>
    </message>
    <message>
        <source>Merging the packs</source>
        <translation>Pakete werden zusammengeführt</translation>
    </message>
    <message>
        <source>This is a file, not a folder.</source>
        <translation>Das ist eine Datei, kein Ordner.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>This is the name of a study or of a file that was read, and an export must not replace it.</source>
        <translation>So heißt eine Studie oder eine eingelesene Datei, und ein Export darf sie nicht ersetzen.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Choose a file in a folder where you may write and that has room, and close it in other programs.</source>
        <translation>Wählen Sie eine Datei in einem Ordner mit Schreibrecht und genug Platz, und schließen Sie sie in anderen Programmen.</translation>
    </message>
    <message>
        <source>The study has no video to pack.</source>
        <translation>Die Studie hat kein Video für ein Paket.</translation>
    </message>
    <message>
        <source>Add the videos first.</source>
        <translation>Fügen Sie zuerst die Videos hinzu.</translation>
    </message>
    <message>
        <source>Copying the media</source>
        <translation>Medien werden kopiert</translation>
    </message>
    <message>
        <source>This is a pack itself.</source>
        <translation>Das ist selbst ein Paket.</translation>
    </message>
    <message>
        <source>Make packs from the study that it came from.</source>
        <translation>Erstellen Sie Pakete aus der Studie, aus der es stammt.</translation>
    </message>
    <message>
        <source>The folder has no name.</source>
        <translation>Der Ordner hat keinen Namen.</translation>
    </message>
    <message>
        <source>Choose a new folder for each pack.</source>
        <translation>Wählen Sie für jedes Paket einen neuen Ordner.</translation>
    </message>
    <message>
        <source>The folder is not empty, and a pack never replaces anything.</source>
        <translation>Der Ordner ist nicht leer, und ein Paket ersetzt nie etwas.</translation>
    </message>
    <message>
        <source>Packed for %1: %2</source>
        <translation>Paket für %1: %2</translation>
    </message>
    <message>
        <source>Videos: %1 (%2)</source>
        <translation>Videos: %1 (%2)</translation>
    </message>
    <message>
        <source>Media files copied: %1</source>
        <translation>Kopierte Mediendateien: %1</translation>
    </message>
    <message>
        <source>The media is not in the pack.</source>
        <translation>Die Medien sind nicht im Paket.</translation>
    </message>
    <message>
        <source>Earlier passes of this rater: %1</source>
        <translation>Frühere Durchgänge dieses Raters: %1</translation>
    </message>
    <message>
        <source>The study lacks the media of these videos: %1.</source>
        <translation>Der Studie fehlen die Medien dieser Videos: %1.</translation>
    </message>
    <message>
        <source>Add or locate it, choose other videos, or pack without media.</source>
        <translation>Fügen Sie sie hinzu oder suchen Sie sie, wählen Sie andere Videos, oder erstellen Sie das Paket ohne Medien.</translation>
    </message>
    <message>
        <source>The rater will need these files.</source>
        <translation>Der Rater wird diese Dateien brauchen.</translation>
    </message>
    <message>
        <source>The pack cannot be given its name.</source>
        <translation>Das Paket kann nicht benannt werden.</translation>
    </message>
    <message>
        <source>“%1” is neither a known name nor a JSON file that can be read.</source>
        <translation>„%1“ ist weder ein bekannter Name noch eine lesbare JSON-Datei.</translation>
    </message>
    <message>
        <source>Give a file, or one of: %1.</source>
        <translation>Geben Sie eine Datei an oder einen dieser Namen: %1.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>Das ist kein gültiges JSON (%1).</translation>
    </message>
    <message>
        <source>This JSON is a list, not an object.</source>
        <translation>Dieses JSON ist eine Liste, kein Objekt.</translation>
    </message>
    <message>
        <source>Correct it, or start from the .recipe.json file beside an export.</source>
        <translation>Korrigieren Sie es, oder gehen Sie von der .recipe.json-Datei neben einem Export aus.</translation>
    </message>
    <message>
        <source>The ratings have changed in: %1.</source>
        <translation>Die Ratings haben sich geändert in: %1.</translation>
    </message>
    <message>
        <source>The clips have changed in: %1.</source>
        <translation>Die Clips haben sich geändert in: %1.</translation>
    </message>
    <message>
        <source>The subject has changed for: %1.</source>
        <translation>Die Person hat sich geändert bei: %1.</translation>
    </message>
    <message>
        <source>The rulings have changed in: %1.</source>
        <translation>Die Entscheidungen haben sich geändert in: %1.</translation>
    </message>
    <message>
        <source>The study has moved on since the snapshot “%1” was frozen. %2</source>
        <translation>Die Studie hat sich geändert, seit die Momentaufnahme „%1“ eingefroren wurde. %2</translation>
    </message>
    <message>
        <source>Freeze a new one to take that in.</source>
        <translation>Frieren Sie eine neue ein, um das aufzunehmen.</translation>
    </message>
    <message>
        <source>Include %1 again</source>
        <translation>%1 wieder einbeziehen</translation>
    </message>
    <message>
        <source>Include this take again</source>
        <translation>Diese Bewertung wieder einbeziehen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Why? The reason is kept with the recipe, and the ratings stay in the study.</source>
        <translation>Warum? Der Grund wird mit dem Rezept gespeichert, und die Ratings bleiben in der Studie.</translation>
    </message>
    <message>
        <source>Exclude this take…</source>
        <translation>Diese Bewertung ausschließen…</translation>
    </message>
    <message>
        <source>Exclude %1 from the whole study…</source>
        <translation>%1 aus der ganzen Studie ausschließen…</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Choose the clips</source>
        <translation>Clips wählen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Stop and tell me</source>
        <translation>Anhalten und melden</translation>
    </message>
    <message>
        <source>Take them whole</source>
        <translation>Ganz verwenden</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Long: rater, video, time</source>
        <translation>Lang: Rater, Video, Zeit</translation>
    </message>
    <message>
        <source>Wide: a column per rater</source>
        <translation>Breit: eine Spalte je Rater</translation>
    </message>
    <message>
        <source>One trace per file</source>
        <translation>Ein Verlauf je Datei</translation>
    </message>
    <message>
        <source>Starts of bins</source>
        <translation>Bin-Anfänge</translation>
    </message>
    <message>
        <source>Ends of bins</source>
        <translation>Bin-Enden</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Abtastwerte</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>New study from ratings</source>
        <translation>Neue Studie aus Ratings</translation>
    </message>
    <message>
        <source>Import ratings or clips</source>
        <translation>Ratings oder Clips importieren</translation>
    </message>
    <message>
        <source>What the files hold</source>
        <translation>Inhalt der Dateien</translation>
    </message>
    <message>
        <source>Add files or a folder, and what they hold appears here.</source>
        <translation>Fügen Sie Dateien oder einen Ordner hinzu; ihr Inhalt erscheint dann hier.</translation>
    </message>
    <message>
        <source>Rating files</source>
        <translation>Rating-Dateien</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Choose rating files</source>
        <translation>Rating-Dateien wählen</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Choose a folder of ratings</source>
        <translation>Ordner mit Ratings wählen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clips (optional)</source>
        <translation>Clips (optional)</translation>
    </message>
    <message>
        <source>Videos without clips</source>
        <translation>Videos ohne Clips</translation>
    </message>
    <message>
        <source>Names in the paths</source>
        <translation>Namen in den Pfaden</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wertebereich</translation>
    </message>
    <message>
        <source>Shape of tables</source>
        <translation>Tabellenform</translation>
    </message>
    <message>
        <source>Time stamps</source>
        <translation>Zeitstempel</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Framerate</translation>
    </message>
    <message>
        <source>Save the study as</source>
        <translation>Studie speichern als</translation>
    </message>
    <message>
        <source>“%1” is not a range.</source>
        <translation>„%1“ ist kein Wertebereich.</translation>
    </message>
    <message>
        <source>Write the lowest and the highest value, such as 0:100.</source>
        <translation>Schreiben Sie den niedrigsten und den höchsten Wert, etwa 0:100.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The new study needs a name that no file has.</source>
        <translation>Die neue Studie braucht einen Namen, den noch keine Datei hat.</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>Neue Studie</translation>
    </message>
    <message>
        <source>Humor: direction and sentiment</source>
        <translation>Humor: Richtung und Sentiment</translation>
    </message>
    <message>
        <source>Valence and arousal</source>
        <translation>Valenz und Erregung</translation>
    </message>
    <message>
        <source>One axis</source>
        <translation>Eine Achse</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>What is rated</source>
        <translation>Was bewertet wird</translation>
    </message>
    <message>
        <source>Names, poles and the rate can be changed later on the Study page.</source>
        <translation>Namen, Pole und Framerate lassen sich später auf der Seite „Studie“ ändern.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Study file</source>
        <translation>Studiendatei</translation>
    </message>
    <message>
        <source>Droll studies (*.droll)</source>
        <translation>Droll-Studien (*.droll)</translation>
    </message>
    <message>
        <source>Video and sound (*.mp4 *.m4v *.mov *.mkv *.webm *.avi *.wmv *.mpg *.mpeg *.ts *.mts *.m2ts *.wav *.flac *.mp3 *.m4a *.ogg *.opus);;All files (*)</source>
        <translation>Video und Audio (*.mp4 *.m4v *.mov *.mkv *.webm *.avi *.wmv *.mpg *.mpeg *.ts *.mts *.m2ts *.wav *.flac *.mp3 *.m4a *.ogg *.opus);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>Neue Studie…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Demo öffnen</translation>
    </message>
    <message>
        <source>New study from ratings…</source>
        <translation>Neue Studie aus Ratings…</translation>
    </message>
    <message>
        <source>Import ratings or clips…</source>
        <translation>Ratings/Clips importieren…</translation>
    </message>
    <message>
        <source>Add videos…</source>
        <translation>Videos hinzufügen…</translation>
    </message>
    <message>
        <source>Add videos</source>
        <translation>Videos hinzufügen</translation>
    </message>
    <message>
        <source>Locate media…</source>
        <translation>Medien suchen…</translation>
    </message>
    <message>
        <source>Choose the folder with the media</source>
        <translation>Ordner mit den Medien wählen</translation>
    </message>
    <message>
        <source>Locate media</source>
        <translation>Medien suchen</translation>
    </message>
    <message>
        <source>Media files found: %1.</source>
        <translation>Gefundene Mediendateien: %1.</translation>
    </message>
    <message>
        <source>Imported. Takes: %1, clips: %2.</source>
        <translation>Importiert. Bewertungen: %1, Clips: %2.</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>Länge: %1</translation>
    </message>
    <message>
        <source>Exclusions: %1</source>
        <translation>Ausschlüsse: %1</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>95 % interval
%1</source>
        <translation>95-%-Intervall
%1</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>Bericht erstellen…</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Save the report as PDF or HTML</source>
        <translation>Bericht als PDF oder HTML speichern</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>Berichte (*.pdf *.html)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Computing the agreement…</source>
        <translation>Übereinstimmung wird berechnet…</translation>
    </message>
    <message>
        <source>There are no ratings yet</source>
        <translation>Es gibt noch keine Ratings</translation>
    </message>
    <message>
        <source>Import rating files, or have two or more people rate the same video.</source>
        <translation>Importieren Sie Rating-Dateien, oder lassen Sie mindestens zwei Rater dasselbe Video bewerten.</translation>
    </message>
    <message>
        <source>Import ratings…</source>
        <translation>Ratings importieren…</translation>
    </message>
    <message>
        <source>Agreement cannot be computed yet</source>
        <translation>Die Übereinstimmung lässt sich noch nicht berechnen</translation>
    </message>
    <message>
        <source>Go to Study</source>
        <translation>Zur Studie</translation>
    </message>
    <message>
        <source>Take back the last exclusion</source>
        <translation>Letzten Ausschluss zurücknehmen</translation>
    </message>
    <message>
        <source>Inverted, idle or drifting.
Corrected by cleaning: %1</source>
        <translation>Invertiert, untätig oder driftend.
Durch Bereinigung behoben: %1</translation>
    </message>
    <message>
        <source>Inverted, idle or drifting.</source>
        <translation>Invertiert, untätig oder driftend.</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Plot as PNG, SVG or PDF…</source>
        <translation>Diagramm als PNG, SVG oder PDF…</translation>
    </message>
    <message>
        <source>Numbers as CSV…</source>
        <translation>Zahlen als CSV…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Include again</source>
        <translation>Wieder einbeziehen</translation>
    </message>
    <message>
        <source>An exclusion is part of the recipe, and every report gives its reason. No rating is deleted.</source>
        <translation>Ein Ausschluss gehört zum Rezept, und jeder Bericht nennt seinen Grund. Kein Rating wird gelöscht.</translation>
    </message>
    <message>
        <source>Rater to exclude</source>
        <translation>Auszuschließender Rater</translation>
    </message>
    <message>
        <source>Why is this rater left out?</source>
        <translation>Warum wird dieser Rater ausgeschlossen?</translation>
    </message>
    <message>
        <source>Choose a rater</source>
        <translation>Rater wählen</translation>
    </message>
    <message>
        <source>Show in Review</source>
        <translation>In Durchsicht zeigen</translation>
    </message>
    <message>
        <source>Exclude the rater</source>
        <translation>Rater ausschließen</translation>
    </message>
    <message>
        <source>Exclude the take</source>
        <translation>Bewertung ausschließen</translation>
    </message>
    <message>
        <source>These are suspicions, so look before you exclude. Undo takes an exclusion back.</source>
        <translation>Das sind Verdachtsfälle: Sehen Sie nach, bevor Sie ausschließen. „Rückgängig“ nimmt einen Ausschluss zurück.</translation>
    </message>
    <message>
        <source>Not shown here, but in the CSV file: %1</source>
        <translation>Nicht hier, aber in der CSV-Datei: %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Exclude %1…</source>
        <translation>%1 ausschließen…</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Koeffizienten</translation>
    </message>
    <message>
        <source>Subjects and videos</source>
        <translation>Personen und Videos</translation>
    </message>
    <message>
        <source>Low and high are the ends of the 95 % interval, which a short video lacks. Click a heading to sort, and double-click a video to see it in Review.</source>
        <translation>„Unten“ und „oben“ sind die Grenzen des 95-%-Intervalls, das bei kurzen Videos fehlt. Ein Klick auf eine Überschrift sortiert, ein Doppelklick auf ein Video zeigt es in der Durchsicht.</translation>
    </message>
    <message>
        <source>After cleaning. An episode is a run of frames with the stick off the centre.</source>
        <translation>Nach der Bereinigung. Eine Episode ist eine Folge von Frames mit ausgelenktem Stick.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>No study is open</source>
        <translation>Keine Studie geöffnet</translation>
    </message>
    <message>
        <source>Open the study or the pack that you were given.</source>
        <translation>Öffnen Sie die Studie oder das Paket, das Sie erhalten haben.</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translation>Zum Start</translation>
    </message>
    <message>
        <source>There is nothing to rate yet</source>
        <translation>Es gibt noch nichts zu bewerten</translation>
    </message>
    <message>
        <source>Add videos to the study first.</source>
        <translation>Fügen Sie der Studie zuerst Videos hinzu.</translation>
    </message>
    <message>
        <source>No video is assigned to %1</source>
        <translation>%1 ist kein Video zugewiesen</translation>
    </message>
    <message>
        <source>Ask the researcher, or check that this is your name.</source>
        <translation>Fragen Sie die Studienleitung, oder prüfen Sie, ob das Ihr Name ist.</translation>
    </message>
    <message>
        <source>Change the rater</source>
        <translation>Rater wechseln</translation>
    </message>
    <message>
        <source>Your latest ratings are not saved yet. Keep Droll open: it saves them as soon as it can. %1</source>
        <translation>Ihre letzten Ratings sind noch nicht gespeichert. Lassen Sie Droll geöffnet: Es speichert sie, sobald es geht. %1</translation>
    </message>
    <message>
        <source>Nothing can be rated now. %1</source>
        <translation>Zurzeit kann nichts bewertet werden. %1</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1, not rated yet. Click to go there.</source>
        <translation>%1, noch nicht bewertet. Ein Klick springt dorthin.</translation>
    </message>
    <message>
        <source>%1. Click to watch from there.</source>
        <translation>%1. Ein Klick spielt ab dort ab.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Rating desk</source>
        <translation>Bewertungsplatz</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>F switches to full screen and back.</source>
        <translation>F wechselt zum Vollbild und zurück.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Set up the device</source>
        <translation>Gerät einrichten</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Vollbild beenden</translation>
    </message>
    <message>
        <source>Video %1 of %2</source>
        <translation>Video %1 von %2</translation>
    </message>
    <message>
        <source>Rater: %1</source>
        <translation>Rater: %1</translation>
    </message>
    <message>
        <source>This video cannot be played.</source>
        <translation>Dieses Video lässt sich nicht abspielen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>There is no sound: this computer has no device to play it. Connect headphones or speakers before you rate.</source>
        <translation>Kein Ton: Dieser Computer hat kein Audiogerät. Schließen Sie Kopfhörer oder Lautsprecher an, bevor Sie bewerten.</translation>
    </message>
    <message>
        <source>There is no sound in this video.</source>
        <translation>Dieses Video hat keinen Ton.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>button %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>Playlist</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Moments of the practice video</source>
        <translation>Momente des Übungsvideos</translation>
    </message>
    <message>
        <source>How the practice went</source>
        <translation>So lief die Übung</translation>
    </message>
    <message>
        <source>Moments rated like the reference: %1 of %2. Click one to watch it, with the reference as the small dot.</source>
        <translation>Wie die Referenz bewertete Momente: %1 von %2. Klicken Sie auf einen, um ihn anzusehen; der kleine Punkt ist die Referenz.</translation>
    </message>
    <message>
        <source>%1  Like the reference</source>
        <translation>%1  Wie die Referenz</translation>
    </message>
    <message>
        <source>%1  Only the reference moved</source>
        <translation>%1  Nur die Referenz reagierte</translation>
    </message>
    <message>
        <source>%1  In another direction</source>
        <translation>%1  In eine andere Richtung</translation>
    </message>
    <message>
        <source>%1  Only you moved</source>
        <translation>%1  Nur Sie reagierten</translation>
    </message>
    <message>
        <source>Your name or code</source>
        <translation>Ihr Name oder Kürzel</translation>
    </message>
    <message>
        <source>Who is rating?</source>
        <translation>Wer bewertet?</translation>
    </message>
    <message>
        <source>Use the same name each time. You see only your own work, and carry on where you stopped.</source>
        <translation>Verwenden Sie immer denselben Namen. Sie sehen nur Ihre eigene Arbeit und machen dort weiter, wo Sie aufgehört haben.</translation>
    </message>
    <message>
        <source>Carry on as %1</source>
        <translation>Als %1 fortsetzen</translation>
    </message>
    <message>
        <source>Begin as a new rater, %1</source>
        <translation>Als neuer Rater %1 beginnen</translation>
    </message>
    <message>
        <source>Start the test</source>
        <translation>Test starten</translation>
    </message>
    <message>
        <source>Rings so far</source>
        <translation>Bisherige Ringe</translation>
    </message>
    <message>
        <source>A short reaction test</source>
        <translation>Ein kurzer Reaktionstest</translation>
    </message>
    <message>
        <source>When a ring appears, move the dot towards it, then back to the centre. It takes about 20 seconds, and helps to line your ratings up with the video.</source>
        <translation>Wenn ein Ring erscheint, bewegen Sie den Punkt dorthin und dann zurück zur Mitte. Das dauert etwa 20 Sekunden und hilft, Ihre Ratings zeitlich am Video auszurichten.</translation>
    </message>
    <message>
        <source>Not recording</source>
        <translation>Keine Aufnahme</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Gleich geht es los</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Rating again</source>
        <translation>Neu bewerten</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>The stick was not at rest in the countdown. If the dot is off-centre when you let go, calibrate.</source>
        <translation>Der Stick war beim Countdown nicht in Ruhe. Steht der Punkt nach dem Loslassen nicht in der Mitte, kalibrieren Sie.</translation>
    </message>
    <message>
        <source>The device changed, so the video paused. Press %1 to carry on.</source>
        <translation>Das Gerät hat gewechselt, daher pausiert das Video. Weiter mit %1.</translation>
    </message>
    <message>
        <source>The computer fell behind, so the video went back a little.</source>
        <translation>Der Computer kam nicht nach, daher ist das Video etwas zurückgesprungen.</translation>
    </message>
    <message>
        <source>The hatched parts are not rated yet. Press %1 to rate them.</source>
        <translation>Die schraffierten Teile sind noch nicht bewertet. Mit %1 bewerten Sie sie.</translation>
    </message>
    <message>
        <source>What you rated last is undone. Press %1 to bring it back.</source>
        <translation>Was Sie zuletzt bewertet haben, ist zurückgenommen. Mit %1 stellen Sie es wieder her.</translation>
    </message>
    <message>
        <source>What you undid is back.</source>
        <translation>Das Zurückgenommene ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Press %1 to start.</source>
        <translation>Drücken Sie %1, um zu beginnen.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Everything is saved. Press %1 to carry on.</source>
        <translation>Alles ist gespeichert. Weiter mit %1.</translation>
    </message>
    <message>
        <source>All your videos are rated and saved. Thank you!</source>
        <translation>Alle Ihre Videos sind bewertet und gespeichert. Vielen Dank!</translation>
    </message>
    <message>
        <source>This video is rated and saved. Earlier ones are not finished yet.</source>
        <translation>Dieses Video ist bewertet und gespeichert. Frühere sind noch nicht fertig.</translation>
    </message>
    <message>
        <source>This video is rated and saved. Press %1 for the next.</source>
        <translation>Dieses Video ist bewertet und gespeichert. Zum nächsten mit %1.</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>Video wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 is unplugged. Nothing is lost: plug it in again, or choose another device.</source>
        <translation>%1 ist getrennt. Nichts ist verloren: Schließen Sie das Gerät wieder an, oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Let go of the stick, so that its centre is measured.</source>
        <translation>Lassen Sie den Stick los, damit seine Mitte gemessen wird.</translation>
    </message>
    <message>
        <source>Rate along already. Recording starts in %1 s.</source>
        <translation>Bewerten Sie schon mit. Die Aufnahme beginnt in %1 s.</translation>
    </message>
    <message>
        <source>Nothing is recorded. Press %1 to rate this again.</source>
        <translation>Es wird nichts aufgenommen. Mit %1 bewerten Sie diese Stelle neu.</translation>
    </message>
    <message>
        <source>This replaces your earlier rating until you press %1.</source>
        <translation>Das ersetzt Ihr früheres Rating, bis Sie %1 drücken.</translation>
    </message>
    <message>
        <source>The device&apos;s axes</source>
        <translation>Achsen des Geräts</translation>
    </message>
    <message>
        <source>Press…</source>
        <translation>Drücken…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Step 1 of 2: let go of the stick, or put a slider in its middle.</source>
        <translation>Schritt 1 von 2: Lassen Sie den Stick los, oder stellen Sie einen Regler in die Mitte.</translation>
    </message>
    <message>
        <source>Step 2 of 2: move the stick all the way round its edge, twice.</source>
        <translation>Schritt 2 von 2: Führen Sie den Stick zweimal ganz am Rand entlang.</translation>
    </message>
    <message>
        <source>The stick has not reached every side yet. Move it further, or cancel and choose other axes.</source>
        <translation>Der Stick hat noch nicht jede Seite erreicht. Bewegen Sie ihn weiter, oder brechen Sie ab und wählen Sie andere Achsen.</translation>
    </message>
    <message>
        <source>Centre and range are stored for this device.</source>
        <translation>Mitte und Ausschlag sind für dieses Gerät gespeichert.</translation>
    </message>
    <message>
        <source>Calibrate if the dot rests off-centre or does not reach the edges.</source>
        <translation>Kalibrieren Sie, wenn der Punkt nicht in der Mitte ruht oder die Ränder nicht erreicht.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go to Annotate</source>
        <translation>Zum Bewerten</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Try it here</source>
        <translation>Hier ausprobieren</translation>
    </message>
    <message>
        <source>A stick or slider</source>
        <translation>Stick oder Regler</translation>
    </message>
    <message>
        <source>Buttons, in steps</source>
        <translation>Tasten, schrittweise</translation>
    </message>
    <message>
        <source>Rate with</source>
        <translation>Bewerten mit</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>A tilt smaller than this counts as 0.</source>
        <translation>Eine kleinere Auslenkung zählt als 0.</translation>
    </message>
    <message>
        <source>Stretch a round stick&apos;s reach into the corners</source>
        <translation>Runden Stickbereich bis in die Ecken dehnen</translation>
    </message>
    <message>
        <source>It returns to the centre when I let go</source>
        <translation>Kehrt beim Loslassen zur Mitte zurück</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertieren</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>To change one, click it here and then press it on the device.</source>
        <translation>Zum Ändern klicken Sie hier auf eine Taste und drücken sie dann am Gerät.</translation>
    </message>
    <message>
        <source>Plug the device in again, or choose another.</source>
        <translation>Schließen Sie das Gerät wieder an, oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Axis for %1</source>
        <translation>Achse für %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Achse %1</translation>
    </message>
    <message>
        <source>Gamepads and joysticks cannot be read (%1).</source>
        <translation>Gamepads und Joysticks lassen sich nicht auslesen (%1).</translation>
    </message>
    <message>
        <source>Rate with the mouse or the keyboard.</source>
        <translation>Bewerten Sie mit der Maus oder der Tastatur.</translation>
    </message>
    <message>
        <source>Change the recipe</source>
        <translation>Rezept ändern</translation>
    </message>
    <message>
        <source>Nominal alpha on whether the stick was moved; 0 is chance.</source>
        <translation>Nominales Alpha dafür, ob der Stick bewegt wurde; 0 ist Zufall.</translation>
    </message>
    <message>
        <source>Interval alpha, averaged over the dimensions; a steady offset between raters takes it below 0.</source>
        <translation>Intervall-Alpha, über die Dimensionen gemittelt; ein konstanter Versatz zwischen Ratern drückt es unter 0.</translation>
    </message>
    <message>
        <source>A low column is a rater who differs, a low row a subject who is hard to rate.</source>
        <translation>Eine niedrige Spalte ist ein abweichender Rater, eine niedrige Zeile eine schwer zu bewertende Person.</translation>
    </message>
    <message>
        <source>Each rater&apos;s share in the gold standard. A row sums to 1.</source>
        <translation>Der Anteil jedes Raters am Goldstandard. Eine Zeile ergibt in der Summe 1.</translation>
    </message>
    <message>
        <source>This recipe does not weight the raters.</source>
        <translation>Dieses Rezept gewichtet die Rater nicht.</translation>
    </message>
    <message>
        <source>With 95 % intervals where a subject has enough ratings. The dashed line is the whole study.</source>
        <translation>Mit 95-%-Intervallen, wo eine Person genug Ratings hat. Die gestrichelte Linie ist die ganze Studie.</translation>
    </message>
    <message>
        <source>The dashed line is alpha with everyone. Right of it are the raters who lower it.</source>
        <translation>Die gestrichelte Linie ist Alpha mit allen. Rechts davon stehen die Rater, die es senken.</translation>
    </message>
    <message>
        <source>Each rater&apos;s agreement and lag</source>
        <translation>Übereinstimmung und Verzögerung je Rater</translation>
    </message>
    <message>
        <source>The mean of the rater&apos;s pairwise alphas, and how late they react. Ratings show only how lags differ: the quickest rater&apos;s comes from the recipe or the reaction test, and is otherwise 0.</source>
        <translation>Das Mittel der paarweisen Alphas des Raters und wie spät er reagiert. Ratings zeigen nur Unterschiede der Verzögerung: Die des schnellsten Raters stammt aus dem Rezept oder dem Reaktionstest und ist sonst 0.</translation>
    </message>
    <message>
        <source>In the gold standard after the rulings. What nobody rated is left out.</source>
        <translation>Im Goldstandard nach den Entscheidungen. Was niemand bewertet hat, ist ausgelassen.</translation>
    </message>
    <message>
        <source>In the gold standard. What nobody rated is left out.</source>
        <translation>Im Goldstandard. Was niemand bewertet hat, ist ausgelassen.</translation>
    </message>
    <message>
        <source>Shares of all that lies in a quadrant, over the study and as the subjects&apos; mean and standard deviation.</source>
        <translation>Anteile an allem, was in einem Quadranten liegt, über die Studie sowie als Mittel und Standardabweichung der Personen.</translation>
    </message>
    <message>
        <source>CCC and r are means over pairs of raters. The ICCs and rWG use the frames that everyone rated.</source>
        <translation>CCC und r sind Mittel über Raterpaare. Die ICCs und rWG nutzen die Frames, die alle bewertet haben.</translation>
    </message>
    <message>
        <source>%1 with its 95 % interval</source>
        <translation>%1 mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>Difference in %1 with its 95 % interval</source>
        <translation>Differenz in %1 mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>Each rater</source>
        <translation>Einzelne Rater</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Rater</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstes</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweites</translation>
    </message>
    <message>
        <source>%1 low</source>
        <translation>%1 unten</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>%1 oben</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC-Kurve</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Präzision und Recall</translation>
    </message>
    <message>
        <source>False-alarm rate</source>
        <translation>Fehlalarmrate</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall by style</source>
        <translation>Recall nach Stil</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Mean difference: %1</source>
        <translation>Mittlere Differenz: %1</translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Nichts ändert sich.</translation>
    </message>
    <message>
        <source>Changes by video</source>
        <translation>Änderungen nach Video</translation>
    </message>
    <message>
        <source>Effect of the recipe</source>
        <translation>Wirkung des Rezepts</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>snapshot %1</source>
        <translation>Momentaufnahme %1</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>Other exports</source>
        <translation>Weitere Exporte</translation>
    </message>
    <message>
        <source>Gold standard</source>
        <translation>Goldstandard</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Recipes and snapshots</source>
        <translation>Rezepte und Momentaufnahmen</translation>
    </message>
    <message>
        <source>Gold standard as CSV…</source>
        <translation>Goldstandard als CSV…</translation>
    </message>
    <message>
        <source>Fused frames as CSV…</source>
        <translation>Fusionierte Frames als CSV…</translation>
    </message>
    <message>
        <source>Go to the Study page</source>
        <translation>Zur Seite „Studie“</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Export the gold standard</source>
        <translation>Goldstandard exportieren</translation>
    </message>
    <message>
        <source>Choose where to put the export&apos;s folder</source>
        <translation>Ort für den Exportordner wählen</translation>
    </message>
    <message>
        <source>windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>humorous (%1)</source>
        <translation>mit Humor (%1)</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>alpha of %1</source>
        <translation>Alpha für %1</translation>
    </message>
    <message>
        <source>Longest lag (s)</source>
        <translation>Max. Verzögerung (s)</translation>
    </message>
    <message>
        <source>The largest difference between two raters&apos; lags that is looked for.</source>
        <translation>Der größte Unterschied zwischen den Verzögerungen zweier Rater, nach dem gesucht wird.</translation>
    </message>
    <message>
        <source>Fastest lag (s)</source>
        <translation>Min. Verzögerung (s)</translation>
    </message>
    <message>
        <source>The fastest rater&apos;s own lag, which ratings cannot tell. Reaction tests replace it.</source>
        <translation>Die Verzögerung des schnellsten Raters, die sich aus Ratings nicht ablesen lässt. Reaktionstests ersetzen sie.</translation>
    </message>
    <message>
        <source>Rest limit</source>
        <translation>Ruhegrenze</translation>
    </message>
    <message>
        <source>A take&apos;s median is where the stick rested. It is subtracted if it is smaller than this.</source>
        <translation>Der Median einer Bewertung ist die Ruhelage des Sticks. Er wird abgezogen, wenn er kleiner ist als dieser Wert.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Smaller ratings become 0.</source>
        <translation>Kleinere Ratings werden zu 0.</translation>
    </message>
    <message>
        <source>Clamp (SD)</source>
        <translation>Begrenzung (SD)</translation>
    </message>
    <message>
        <source>A rater&apos;s magnitudes are clamped this many SD above their mean. 0 is no clamp.</source>
        <translation>Die Beträge eines Raters werden so viele SD über ihrem Mittel begrenzt. Bei 0 wird nicht begrenzt.</translation>
    </message>
    <message>
        <source>Smoothing (s)</source>
        <translation>Glättung (s)</translation>
    </message>
    <message>
        <source>The width of a moving average over each take.</source>
        <translation>Die Breite eines gleitenden Mittels über jede Bewertung.</translation>
    </message>
    <message>
        <source>Smallest panel</source>
        <translation>Kleinste Gruppe</translation>
    </message>
    <message>
        <source>Fewer raters than this are neither weighted nor dropped.</source>
        <translation>Bei weniger Ratern wird keiner gewichtet oder gestrichen.</translation>
    </message>
    <message>
        <source>Coverage to vote</source>
        <translation>Mindestabdeckung</translation>
    </message>
    <message>
        <source>A voter has rated at least this share of the video&apos;s fullest take.</source>
        <translation>Abstimmen darf, wer mindestens diesen Anteil der vollständigsten Bewertung des Videos bewertet hat.</translation>
    </message>
    <message>
        <source>Drop one in</source>
        <translation>Streichen: 1 von</translation>
    </message>
    <message>
        <source>Of this many raters, the least agreeing one does not vote. 0 drops nobody.</source>
        <translation>Von so vielen Ratern stimmt der mit der geringsten Übereinstimmung nicht ab. Bei 0 wird niemand gestrichen.</translation>
    </message>
    <message>
        <source>Share of votes</source>
        <translation>Stimmenanteil</translation>
    </message>
    <message>
        <source>The share of the voters that makes a window humorous.</source>
        <translation>Der Anteil der Abstimmenden, ab dem ein Fenster als Humor gilt.</translation>
    </message>
    <message>
        <source>Fewest votes</source>
        <translation>Mindeststimmen</translation>
    </message>
    <message>
        <source>So many votes are always needed, if there are as many voters.</source>
        <translation>So viele Stimmen sind immer nötig, sofern es so viele Abstimmende gibt.</translation>
    </message>
    <message>
        <source>Humor from</source>
        <translation>Humor ab</translation>
    </message>
    <message>
        <source>A window with this probability or more is humorous.</source>
        <translation>Ein Fenster mit mindestens dieser Wahrscheinlichkeit gilt als Humor.</translation>
    </message>
    <message>
        <source>Window (s)</source>
        <translation>Fenster (s)</translation>
    </message>
    <message>
        <source>The length of a window.</source>
        <translation>Die Länge eines Fensters.</translation>
    </message>
    <message>
        <source>Step (s)</source>
        <translation>Schrittweite (s)</translation>
    </message>
    <message>
        <source>From the start of one window to the next.</source>
        <translation>Vom Start eines Fensters bis zum nächsten.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>passau: a vote on sparse ratings</source>
        <translation>passau: Votum, seltene Ratings</translation>
    </message>
    <message>
        <source>continuous: dense ratings</source>
        <translation>continuous: dichte Ratings</translation>
    </message>
    <message>
        <source>aligned: without the raters&apos; lags</source>
        <translation>aligned: ohne Verzögerungen</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Back to the standard values</source>
        <translation>Zurück zu den Standardwerten</translation>
    </message>
    <message>
        <source>Sparse ratings, which give windows</source>
        <translation>Seltene Ratings, die Fenster ergeben</translation>
    </message>
    <message>
        <source>Fusion</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>weighted mean</source>
        <translation>gewichtetes Mittel</translation>
    </message>
    <message>
        <source>plain mean</source>
        <translation>einfaches Mittel</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Level of alpha</source>
        <translation>Skalenniveau</translation>
    </message>
    <message>
        <source>nominal</source>
        <translation>Nominal</translation>
    </message>
    <message>
        <source>ordinal</source>
        <translation>Ordinal</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Scale each rater to their largest value</source>
        <translation>Jeden Rater auf sein Maximum skalieren</translation>
    </message>
    <message>
        <source>Turn each rater into z-scores</source>
        <translation>Jeden Rater z-standardisieren</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Einbeziehen</translation>
    </message>
    <message>
        <source>Named recipes</source>
        <translation>Benannte Rezepte</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Momentaufnahmen</translation>
    </message>
    <message>
        <source>Keep this recipe…</source>
        <translation>Rezept speichern…</translation>
    </message>
    <message>
        <source>Keep this recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove a recipe</source>
        <translation>Rezept entfernen</translation>
    </message>
    <message>
        <source>Freeze this gold standard…</source>
        <translation>Goldstandard einfrieren…</translation>
    </message>
    <message>
        <source>Freeze this gold standard</source>
        <translation>Goldstandard einfrieren</translation>
    </message>
    <message>
        <source>A snapshot stays as it is when ratings are added. Its name:</source>
        <translation>Eine Momentaufnahme bleibt unverändert, wenn Ratings hinzukommen. Name:</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Remove a snapshot</source>
        <translation>Momentaufnahme entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Since then</source>
        <translation>Seitdem</translation>
    </message>
    <message>
        <source>The study is unchanged.</source>
        <translation>Die Studie ist unverändert.</translation>
    </message>
    <message>
        <source>%1 (unplugged)</source>
        <translation>%1 (getrennt)</translation>
    </message>
    <message>
        <source>Hold the mouse button and drag on the pad. Let go to return to the centre.</source>
        <translation>Ziehen Sie mit gedrückter Maustaste im Feld. Loslassen führt zur Mitte zurück.</translation>
    </message>
    <message>
        <source>Click or drag on the pad. A right click returns to the centre.</source>
        <translation>Klicken oder ziehen Sie im Feld. Ein Rechtsklick führt zur Mitte zurück.</translation>
    </message>
    <message>
        <source>Hold the arrow keys. Let go to return to the centre.</source>
        <translation>Halten Sie die Pfeiltasten gedrückt. Loslassen führt zur Mitte zurück.</translation>
    </message>
    <message>
        <source>The arrow keys move the dot, and it stays there. C returns it to the centre.</source>
        <translation>Die Pfeiltasten bewegen den Punkt, und er bleibt dort. C setzt ihn in die Mitte zurück.</translation>
    </message>
    <message>
        <source>Each press of a button moves the dot one step.</source>
        <translation>Jeder Tastendruck bewegt den Punkt um einen Schritt.</translation>
    </message>
    <message>
        <source>Tilt the stick. The further you tilt, the stronger the rating.</source>
        <translation>Neigen Sie den Stick. Je weiter, desto stärker das Rating.</translation>
    </message>
    <message>
        <source>No subject has a score where both models predict.</source>
        <translation>Keine Person hat einen Score, wo beide Modelle vorhersagen.</translation>
    </message>
    <message>
        <source>These data do not tell the two apart: the difference in mean %1 is %2.</source>
        <translation>Diese Daten unterscheiden die beiden nicht: Die Differenz der mittleren %1-Werte beträgt %2.</translation>
    </message>
    <message>
        <source>“%1” is ahead: the difference in mean %2 is %3.</source>
        <translation>„%1“ liegt vorn: Die Differenz der mittleren %2-Werte beträgt %3.</translation>
    </message>
    <message>
        <source>Difference between two models</source>
        <translation>Differenz zweier Modelle</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>Zweites Modell</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Import a second model&apos;s predictions of %1 to compare the two.</source>
        <translation>Importieren Sie die Vorhersagen eines zweiten Modells für %1, um beide zu vergleichen.</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Wird berechnet</translation>
    </message>
    <message>
        <source>First is “%1”, second is “%2”. Both are scored only where both predict (%3 of %4), and on the same bootstrap draws.</source>
        <translation>Das erste ist „%1“, das zweite „%2“. Beide werden nur gewertet, wo beide vorhersagen (%3 von %4), und auf denselben Bootstrap-Stichproben.</translation>
    </message>
    <message>
        <source>The mean over the subjects that have a score.</source>
        <translation>Das Mittel über die Personen, die einen Score haben.</translation>
    </message>
    <message>
        <source>One score over everything, whatever the subject.</source>
        <translation>Ein Score über alles, unabhängig von der Person.</translation>
    </message>
    <message>
        <source>Each rater is scored like a model, against the gold standard of the other raters. This is the mean of their means over subjects, where this model predicts.</source>
        <translation>Jeder Rater wird wie ein Modell am Goldstandard der anderen Rater gemessen. Dies ist das Mittel ihrer Mittel über die Personen, wo dieses Modell vorhersagt.</translation>
    </message>
    <message>
        <source>What has no prediction is left out of the scores. It never counts as 0.</source>
        <translation>Was keine Vorhersage hat, geht nicht in die Scores ein. Es zählt nie als 0.</translation>
    </message>
    <message>
        <source>95 %: %1</source>
        <translation>95 %: %1</translation>
    </message>
    <message>
        <source>Undefined</source>
        <translation>Undefiniert</translation>
    </message>
    <message>
        <source>Too few data for an interval</source>
        <translation>Kein Intervall: wenig Daten</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>%1 im Mittel</translation>
    </message>
    <message>
        <source>Pooled %1</source>
        <translation>%1 gepoolt</translation>
    </message>
    <message>
        <source>Windows scored</source>
        <translation>Gewertete Fenster</translation>
    </message>
    <message>
        <source>Humorous windows scored</source>
        <translation>Gewertete Humorfenster</translation>
    </message>
    <message>
        <source>Frames scored</source>
        <translation>Gewertete Frames</translation>
    </message>
    <message>
        <source>It takes two raters</source>
        <translation>Braucht zwei Rater</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>%1 · covers %2</source>
        <translation>%1 · %2 erfasst</translation>
    </message>
    <message>
        <source>%1 · not scored</source>
        <translation>%1 · nicht gewertet</translation>
    </message>
    <message>
        <source>Import predictions of %1…</source>
        <translation>Vorhersagen für %1 importieren…</translation>
    </message>
    <message>
        <source>Low and high bound a 95 % bootstrap interval over whole videos or long blocks. The human mark is what a rater scores against the gold standard of the others.</source>
        <translation>„Unten“ und „Oben“ begrenzen ein 95-%-Bootstrap-Intervall über ganze Videos oder lange Blöcke. Das Rater-Niveau ist der Score eines Raters am Goldstandard der anderen.</translation>
    </message>
    <message>
        <source>Apply my rulings</source>
        <translation>Mit Entscheidungen</translation>
    </message>
    <message>
        <source>Scores by subject</source>
        <translation>Scores nach Person</translation>
    </message>
    <message>
        <source>Import predictions</source>
        <translation>Vorhersagen importieren</translation>
    </message>
    <message>
        <source>Remove from the study</source>
        <translation>Aus der Studie entfernen</translation>
    </message>
    <message>
        <source>Rulings are left out of the scores, since they may have been made with predictions in view.</source>
        <translation>Entscheidungen gehen nicht in die Scores ein, da sie mit Blick auf Vorhersagen getroffen sein könnten.</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Threshold and mistakes</source>
        <translation>Schwelle und Fehler</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Models are held against a gold standard</source>
        <translation>Modelle werden an einem Goldstandard gemessen</translation>
    </message>
    <message>
        <source>It is being computed.</source>
        <translation>Er wird gerade berechnet.</translation>
    </message>
    <message>
        <source>Open a study, or the demo, on the Start page.</source>
        <translation>Öffnen Sie auf der Seite „Start“ eine Studie oder die Demo.</translation>
    </message>
    <message>
        <source>See where a model fails, and for whom</source>
        <translation>Sehen Sie, wo ein Modell versagt und bei wem</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>Aus %1.</translation>
    </message>
    <message>
        <source>These predictions cannot be scored</source>
        <translation>Diese Vorhersagen lassen sich nicht werten</translation>
    </message>
    <message>
        <source>The model&apos;s name. Use the same one for all of its tasks.</source>
        <translation>Der Name des Modells. Verwenden Sie für alle seine Aufgaben denselben.</translation>
    </message>
    <message>
        <source>Import predictions of %1</source>
        <translation>Vorhersagen für %1 importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.xlsx);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Remove predictions</source>
        <translation>Vorhersagen entfernen</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Threshold: %1</source>
        <translation>Schwelle: %1</translation>
    </message>
    <message>
        <source>Kind of mistake</source>
        <translation>Art des Fehlers</translation>
    </message>
    <message>
        <source>The worst come first. Click one to watch it.</source>
        <translation>Die gröbsten stehen oben. Ein Klick zeigt die Stelle.</translation>
    </message>
    <message>
        <source>Best F1</source>
        <translation>Bester F1</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>The threshold with the best F1 on these very data. On new data, expect less.</source>
        <translation>Die Schwelle mit dem besten F1-Wert auf genau diesen Daten. Auf neuen Daten ist weniger zu erwarten.</translation>
    </message>
    <message>
        <source>Precision %1 · recall %2 · F1 %3</source>
        <translation>Präzision %1 · Recall %2 · F1 %3</translation>
    </message>
    <message>
        <source>Misses: %1</source>
        <translation>Verpasst: %1</translation>
    </message>
    <message>
        <source>Positive, taken for negative: %1</source>
        <translation>Positiv, für negativ gehalten: %1</translation>
    </message>
    <message>
        <source>False alarms: %1</source>
        <translation>Fehlalarme: %1</translation>
    </message>
    <message>
        <source>Negative, taken for positive: %1</source>
        <translation>Negativ, für positiv gehalten: %1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>This recording has sound only.</source>
        <translation>Diese Aufnahme hat nur Ton.</translation>
    </message>
    <message>
        <source>The ratings of %1 were continuous in time and binned at %2 Hz (raters: %3; videos: %4; subjects: %5).</source>
        <translation>Die Ratings für %1 waren zeitkontinuierlich und wurden mit %2 Hz zu Frames zusammengefasst (Rater: %3; Videos: %4; Personen: %5).</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>Only the clips in which the subject speaks were analysed, %1 minutes in all.</source>
        <translation>Analysiert wurden nur die Clips, in denen die Person spricht, insgesamt %1 Minuten.</translation>
    </message>
    <message>
        <source>The videos were analysed whole, %1 minutes in all.</source>
        <translation>Die Videos wurden vollständig analysiert, insgesamt %1 Minuten.</translation>
    </message>
    <message>
        <source>Some ratings were excluded beforehand (whole raters: %1; single takes: %2).</source>
        <translation>Einige Ratings wurden vorab ausgeschlossen (ganze Rater: %1; einzelne Bewertungen: %2).</translation>
    </message>
    <message>
        <source>On a scale from −1 to 1, each take&apos;s median was subtracted as the stick&apos;s resting position where its magnitude was under %1.</source>
        <translation>Auf einer Skala von −1 bis 1 wurde der Median jeder Bewertung als Ruhelage des Sticks abgezogen, sofern sein Betrag unter %1 lag.</translation>
    </message>
    <message>
        <source>Each take was smoothed by a centred moving average of %1 s.</source>
        <translation>Jede Bewertung wurde mit einem zentrierten gleitenden Mittel von %1 s geglättet.</translation>
    </message>
    <message>
        <source>Magnitudes under %1 were set to 0.</source>
        <translation>Beträge unter %1 wurden auf 0 gesetzt.</translation>
    </message>
    <message>
        <source>Each rater&apos;s non-zero magnitudes were clamped %1 SD above their mean.</source>
        <translation>Die von 0 verschiedenen Beträge jedes Raters wurden bei %1 SD über ihrem Mittel begrenzt.</translation>
    </message>
    <message>
        <source>Each rater&apos;s values were divided by their largest magnitude.</source>
        <translation>Die Werte jedes Raters wurden durch ihren größten Betrag geteilt.</translation>
    </message>
    <message>
        <source>Each rater&apos;s values were standardised over the whole study.</source>
        <translation>Die Werte jedes Raters wurden über die ganze Studie standardisiert.</translation>
    </message>
    <message>
        <source>Each rater&apos;s reaction lag was estimated from their cross-correlation with the others (%1 to %2 s) and taken out, before agreement was computed.</source>
        <translation>Die Reaktionsverzögerung jedes Raters wurde aus der Kreuzkorrelation mit den anderen geschätzt (%1 bis %2 s) und vor der Berechnung der Übereinstimmung herausgerechnet.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>%1 on whether the stick was moved</source>
        <translation>%1 für das Bewegen des Sticks</translation>
    </message>
    <message>
        <source>%1 on the sign of %2</source>
        <translation>%1 für das Vorzeichen von %2</translation>
    </message>
    <message>
        <source>%1 on %2 (%3)</source>
        <translation>%1 für %2 (%3)</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha was %1.</source>
        <translation>Krippendorffs Alpha betrug %1.</translation>
    </message>
    <message>
        <source>Within videos, %1 had a mean pairwise CCC of %2 and a mean ICC(A,k) of %3.</source>
        <translation>Innerhalb der Videos hatte %1 einen mittleren paarweisen CCC von %2 und einen mittleren ICC(A,k) von %3.</translation>
    </message>
    <message>
        <source>The gold standard is the raters&apos; median in each frame.</source>
        <translation>Der Goldstandard ist der Median der Rater in jedem Frame.</translation>
    </message>
    <message>
        <source>The gold standard is the raters&apos; mean in each frame.</source>
        <translation>Der Goldstandard ist das Mittel der Rater in jedem Frame.</translation>
    </message>
    <message>
        <source>The gold standard is the raters&apos; mean, weighted per video and dimension by their mean concordance (CCC) with the others, divided by their mean squared distance from the others&apos; mean.</source>
        <translation>Der Goldstandard ist das Mittel der Rater, je Video und Dimension gewichtet nach ihrer mittleren Konkordanz (CCC) mit den anderen, geteilt durch ihren mittleren quadratischen Abstand vom Mittel der anderen.</translation>
    </message>
    <message>
        <source>The gold standard is the raters&apos; mean, weighted per subject and dimension by their concordance (CCC) with the others in value and in magnitude, after Christ et al., “Towards Multimodal Prediction of Spontaneous Humor”.</source>
        <translation>Der Goldstandard ist das Mittel der Rater, je Person und Dimension gewichtet nach ihrer Konkordanz (CCC) mit den anderen in Wert und Betrag, nach Christ et al., „Towards Multimodal Prediction of Spontaneous Humor“.</translation>
    </message>
    <message>
        <source>The gold standard is the raters&apos; mean, weighted per video and dimension by their mean concordance (CCC) with the others.</source>
        <translation>Der Goldstandard ist das Mittel der Rater, je Video und Dimension gewichtet nach ihrer mittleren Konkordanz (CCC) mit den anderen.</translation>
    </message>
    <message>
        <source>In each video the least agreeing raters, one in %1, had no vote.</source>
        <translation>In jedem Video hatten die Rater mit der geringsten Übereinstimmung, je einer von %1, keine Stimme.</translation>
    </message>
    <message>
        <source>A window counted as humorous if at least %1 of %2 voters moved the stick in it.</source>
        <translation>Ein Fenster galt als Humor, wenn darin mindestens %1 von %2 Abstimmenden den Stick bewegten.</translation>
    </message>
    <message>
        <source>Where takes were missing (videos: %1), the number of voters and votes was adjusted.</source>
        <translation>Wo Bewertungen fehlten (Videos: %1), wurde die Zahl der Abstimmenden und der Stimmen angepasst.</translation>
    </message>
    <message>
        <source>Nothing could be learned about the raters, so a window counted as humorous if anyone moved the stick in it.</source>
        <translation>Über die Rater ließ sich nichts lernen, daher galt ein Fenster als Humor, wenn darin jemand den Stick bewegte.</translation>
    </message>
    <message>
        <source>A window counted as humorous from a probability of %1, in a model of humorous moments whose length (%2 s on average) and whose hit and false-alarm rates per rater were learned from the ratings by expectation-maximisation.</source>
        <translation>Ein Fenster galt ab einer Wahrscheinlichkeit von %1 als Humor, in einem Modell humorvoller Momente, deren Länge (im Mittel %2 s) und deren Treffer- und Fehlalarmraten je Rater mit dem EM-Algorithmus aus den Ratings gelernt wurden.</translation>
    </message>
    <message>
        <source>Of %1 labelled windows, %2 (%3) were humorous.</source>
        <translation>Von %1 Fenstern mit Label enthielten %2 (%3) Humor.</translation>
    </message>
    <message>
        <source>That includes the researcher&apos;s rulings (windows: %1), which entered no coefficient.</source>
        <translation>Darin enthalten sind die Entscheidungen der Studienleitung (Fenster: %1), die in keinen Koeffizienten eingingen.</translation>
    </message>
    <message>
        <source>Windows of %1 s started every %2 s.</source>
        <translation>Fenster von %1 s begannen alle %2 s.</translation>
    </message>
    <message>
        <source>All was computed with Droll %1 and its recipe “%2”.</source>
        <translation>Alles wurde mit Droll %1 und dessen Rezept „%2“ berechnet.</translation>
    </message>
    <message>
        <source>Drawing the report</source>
        <translation>Bericht wird gezeichnet</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>A report is an HTML or a PDF file.</source>
        <translation>Ein Bericht ist eine HTML- oder PDF-Datei.</translation>
    </message>
    <message>
        <source>End the name in .html or .pdf.</source>
        <translation>Lassen Sie den Namen auf .html oder .pdf enden.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Rulings: %1</source>
        <translation>Entscheidungen: %1</translation>
    </message>
    <message>
        <source>This is the snapshot “%1” of %2. Lags, drifting sticks, notes and the human mark may draw on the study as it is now.</source>
        <translation>Dies ist die Momentaufnahme „%1“ vom %2. Verzögerungen, driftende Sticks, Notizen und das Rater-Niveau können auf dem jetzigen Stand der Studie beruhen.</translation>
    </message>
    <message>
        <source>This is the snapshot “%1” of %2. The study has not moved on since.</source>
        <translation>Dies ist die Momentaufnahme „%1“ vom %2. Die Studie hat sich seitdem nicht geändert.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Notes and rulings</source>
        <translation>Notizen und Entscheidungen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>humor</source>
        <translation>Humor</translation>
    </message>
    <message>
        <source>no humor</source>
        <translation>kein Humor</translation>
    </message>
    <message>
        <source>Rulings stay out of the scores. The human mark is the mean score of each rater against the gold standard of the others.</source>
        <translation>Entscheidungen gehen nicht in die Scores ein. Das Rater-Niveau ist der mittlere Score jedes Raters am Goldstandard der anderen.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Scores of %1 on %2</source>
        <translation>Scores von %1 für %2</translation>
    </message>
    <message>
        <source>%1 minus %2, on %3</source>
        <translation>%1 minus %2, für %3</translation>
    </message>
    <message>
        <source>The paired difference, on the windows that both models cover.</source>
        <translation>Die gepaarte Differenz auf den Fenstern, die beide Modelle abdecken.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Anhang</translation>
    </message>
    <message>
        <source>SD %1</source>
        <translation>SD %1</translation>
    </message>
    <message>
        <source>Disputed moments</source>
        <translation>Strittige Momente</translation>
    </message>
    <message>
        <source>What is disputed</source>
        <translation>Was strittig ist</translation>
    </message>
    <message>
        <source>Whether it is humor</source>
        <translation>Ob es Humor ist</translation>
    </message>
    <message>
        <source>Whether anything happens</source>
        <translation>Ob etwas geschieht</translation>
    </message>
    <message>
        <source>Its %1</source>
        <translation>Dimension %1</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>verpasst</translation>
    </message>
    <message>
        <source>a false alarm</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>The threshold is %1; drag its line to move it.</source>
        <translation>Die Schwelle ist %1; ziehen Sie ihre Linie, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>humor, in the raters&apos; style</source>
        <translation>Humor, im Stil laut Ratern</translation>
    </message>
    <message>
        <source>Note or ruling</source>
        <translation>Notiz oder Entscheidung</translation>
    </message>
    <message>
        <source>none: the raters decide</source>
        <translation>keine: die Rater entscheiden</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, von %2 bis %3</translation>
    </message>
    <message>
        <source>A ruling decides the windows that lie more than half inside the span. It changes no rating, never enters agreement, and is marked in exports.</source>
        <translation>Eine Entscheidung gilt für die Fenster, die zu mehr als der Hälfte im Abschnitt liegen. Sie ändert kein Rating, geht nie in die Übereinstimmung ein und ist in Exporten gekennzeichnet.</translation>
    </message>
    <message>
        <source>Notes and marks</source>
        <translation>Notizen und Markierungen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove a note</source>
        <translation>Notiz entfernen</translation>
    </message>
    <message>
        <source>marked by %1</source>
        <translation>markiert von %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>There is no sound device, so the video plays in silence.</source>
        <translation>Es gibt kein Audiogerät, daher läuft das Video ohne Ton.</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Noch nichts durchzusehen</translation>
    </message>
    <message>
        <source>Add videos and rate them, or import the ratings that you have.</source>
        <translation>Fügen Sie Videos hinzu und bewerten Sie sie, oder importieren Sie vorhandene Ratings.</translation>
    </message>
    <message>
        <source>No media. The ratings play without it.</source>
        <translation>Keine Mediendatei. Die Ratings laufen auch ohne sie.</translation>
    </message>
    <message>
        <source>Show Droll the folder that it is in now.</source>
        <translation>Zeigen Sie Droll den Ordner, in dem die Datei jetzt liegt.</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>%1, by your ruling</source>
        <translation>%1, laut Ihrer Entscheidung</translation>
    </message>
    <message>
        <source>Edit clips</source>
        <translation>Clips bearbeiten</translation>
    </message>
    <message>
        <source>Space. The arrows step a frame, and with Shift five seconds.</source>
        <translation>Leertaste. Die Pfeiltasten springen einen Frame, mit Umschalt fünf Sekunden.</translation>
    </message>
    <message>
        <source>Note or rule…</source>
        <translation>Notiz/Entscheidung…</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Make the selection a clip</source>
        <translation>Auswahl zum Clip machen</translation>
    </message>
    <message>
        <source>Cut the selection out of the clips</source>
        <translation>Auswahl aus den Clips schneiden</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the whole video</source>
        <translation>Ganzes Video zeigen</translation>
    </message>
    <message>
        <source>Select from the playhead</source>
        <translation>Ab der Abspielposition auswählen</translation>
    </message>
    <message>
        <source>Select up to the playhead</source>
        <translation>Bis zur Abspielposition auswählen</translation>
    </message>
    <message>
        <source>Video in full screen</source>
        <translation>Video im Vollbild</translation>
    </message>
    <message>
        <source>Show ratings as rated, not as cleaned</source>
        <translation>Ratings unbereinigt zeigen</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Save as PNG, SVG or PDF…</source>
        <translation>Als PNG, SVG oder PDF speichern…</translation>
    </message>
    <message>
        <source>Videos by subject</source>
        <translation>Videos nach Person</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo:</source>
        <translation>Rückgängig:</translation>
    </message>
    <message>
        <source>Redo:</source>
        <translation>Wiederherstellen:</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>The language changes when Droll is next started.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Droll.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About Droll</source>
        <translation>Über Droll</translation>
    </message>
    <message>
        <source>Droll %1 is free software under the GNU General Public License, version 3 or later. It is built on Qt, FFmpeg, SDL, SQLite and QCustomPlot.</source>
        <translation>Droll %1 ist freie Software unter der GNU General Public License, Version 3 oder später. Es baut auf Qt, FFmpeg, SDL, SQLite und QCustomPlot auf.</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>Some ratings could not be saved yet, and closing now would lose them.</source>
        <translation>Einige Ratings konnten noch nicht gespeichert werden und gingen beim Schließen verloren.</translation>
    </message>
    <message>
        <source>Droll keeps trying.</source>
        <translation>Droll versucht es weiter.</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>Schließen und verwerfen</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Umsehen</translation>
    </message>
    <message>
        <source>A simulated study with three speakers and nine raters. Rate a video, and see where the raters differ.</source>
        <translation>Eine simulierte Studie mit drei Personen und neun Ratern. Bewerten Sie ein Video, und sehen Sie, wo die Rater abweichen.</translation>
    </message>
    <message>
        <source>Start rating</source>
        <translation>Selbst bewerten</translation>
    </message>
    <message>
        <source>Choose what is rated, add videos, and rate them with a gamepad, a mouse or the keyboard.</source>
        <translation>Wählen Sie, was bewertet wird, fügen Sie Videos hinzu, und bewerten Sie mit Gamepad, Maus oder Tastatur.</translation>
    </message>
    <message>
        <source>Bring your ratings</source>
        <translation>Ratings mitbringen</translation>
    </message>
    <message>
        <source>Files from DARMA, CARMA, PAGAN or NOVA, or your own tables, as they were saved.</source>
        <translation>Dateien aus DARMA, CARMA, PAGAN oder NOVA oder eigene Tabellen, so wie sie gespeichert wurden.</translation>
    </message>
    <message>
        <source>A study of your own, or the pack that a researcher gave you.</source>
        <translation>Eine eigene Studie oder das Paket, das Sie von der Studienleitung erhalten haben.</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>Zuletzt geöffnete Studien</translation>
    </message>
    <message>
        <source>Rate video continuously, see where raters disagree, and export a gold standard. Studies, videos and rating files can be dropped anywhere on this window.</source>
        <translation>Videos kontinuierlich bewerten, sehen, wo Rater uneins sind, und einen Goldstandard exportieren. Studien, Videos und Rating-Dateien können Sie einfach in dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Shuffle the videos for each rater</source>
        <translation>Videos für jeden Rater mischen</translation>
    </message>
    <message>
        <source>Let raters change the speed</source>
        <translation>Rater dürfen das Tempo ändern</translation>
    </message>
    <message>
        <source>Skip what lies outside clips</source>
        <translation>Alles außerhalb der Clips überspringen</translation>
    </message>
    <message>
        <source>Begin with a short reaction test</source>
        <translation>Mit kurzem Reaktionstest beginnen</translation>
    </message>
    <message>
        <source>Instructions that every rater reads before they begin.</source>
        <translation>Anleitung, die jeder Rater vor dem Beginn liest.</translation>
    </message>
    <message>
        <source>Seed of the order</source>
        <translation>Seed der Reihenfolge</translation>
    </message>
    <message>
        <source>Practice video</source>
        <translation>Übungsvideo</translation>
    </message>
    <message>
        <source>Reference rater</source>
        <translation>Referenz-Rater</translation>
    </message>
    <message>
        <source>Raters do the practice video first, and then see their rating beside the reference rater&apos;s take of it. It is left out of every analysis.</source>
        <translation>Rater bewerten zuerst das Übungsvideo und sehen dann ihr Rating neben der Bewertung des Referenz-Raters. Es geht in keine Analyse ein.</translation>
    </message>
    <message>
        <source>Edit the sittings</source>
        <translation>Sitzungen bearbeiten</translation>
    </message>
    <message>
        <source>Videos begun</source>
        <translation>Begonnene Videos</translation>
    </message>
    <message>
        <source>Videos assigned</source>
        <translation>Zugewiesene Videos</translation>
    </message>
    <message>
        <source>Reaction time (s)</source>
        <translation>Reaktionszeit (s)</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Make a pack</source>
        <translation>Paket erstellen</translation>
    </message>
    <message>
        <source>With the media…</source>
        <translation>Mit Medien…</translation>
    </message>
    <message>
        <source>Without the media…</source>
        <translation>Ohne Medien…</translation>
    </message>
    <message>
        <source>Assign videos…</source>
        <translation>Videos zuweisen…</translation>
    </message>
    <message>
        <source>Merge packs…</source>
        <translation>Pakete zusammenführen…</translation>
    </message>
    <message>
        <source>Choose the packs that came back</source>
        <translation>Zurückgeschickte Pakete wählen</translation>
    </message>
    <message>
        <source>Merge packs</source>
        <translation>Pakete zusammenführen</translation>
    </message>
    <message>
        <source>Add a rater…</source>
        <translation>Rater hinzufügen…</translation>
    </message>
    <message>
        <source>A pack is a folder that one rater takes to their own computer, with their videos and nobody else&apos;s ratings. Merge it back as often as you like.</source>
        <translation>Ein Paket ist ein Ordner, den ein Rater auf den eigenen Computer mitnimmt, mit seinen Videos und ohne die Ratings der anderen. Sie können es beliebig oft mit der Studie zusammenführen.</translation>
    </message>
    <message>
        <source>Add a rater</source>
        <translation>Rater hinzufügen</translation>
    </message>
    <message>
        <source>A name or a code:</source>
        <translation>Name oder Kürzel:</translation>
    </message>
    <message>
        <source>Assign videos</source>
        <translation>Videos zuweisen</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>The videos that %1 is to rate:</source>
        <translation>Die Videos, die %1 bewerten soll:</translation>
    </message>
    <message>
        <source>All or none</source>
        <translation>Alle oder keine</translation>
    </message>
    <message>
        <source>Choose where to put the pack</source>
        <translation>Ort für das Paket wählen</translation>
    </message>
    <message>
        <source>Two axes</source>
        <translation>Zwei Achsen</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Senkrechte Achse</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>Upper quadrants</source>
        <translation>Obere Quadranten</translation>
    </message>
    <message>
        <source>Lower quadrants</source>
        <translation>Untere Quadranten</translation>
    </message>
    <message>
        <source>Ratings are kept as they were made, so the rate can change at any time. Renaming an axis does not move its ratings, and the number of axes is fixed once anyone has rated.</source>
        <translation>Ratings bleiben gespeichert, wie sie entstanden sind, daher lässt sich die Framerate jederzeit ändern. Das Umbenennen einer Achse verschiebt ihre Ratings nicht, und die Zahl der Achsen steht fest, sobald jemand bewertet hat.</translation>
    </message>
    <message>
        <source>Edit the scheme</source>
        <translation>Schema bearbeiten</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>ganz</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>nicht bewertet</translation>
    </message>
    <message>
        <source>not assigned</source>
        <translation>nicht zugewiesen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>The study has no videos yet</source>
        <translation>Die Studie hat noch keine Videos</translation>
    </message>
    <message>
        <source>Add the videos to be rated, or import ratings, which need no media. Files can also be dropped here.</source>
        <translation>Fügen Sie die zu bewertenden Videos hinzu, oder importieren Sie Ratings, die keine Medien brauchen. Sie können Dateien auch hierher ziehen.</translation>
    </message>
    <message>
        <source>Right-click a video or a take for more.</source>
        <translation>Rechtsklick auf ein Video oder eine Bewertung zeigt mehr.</translation>
    </message>
    <message>
        <source>The media of these videos is missing, and their ratings are safe: %1.</source>
        <translation>Die Medien dieser Videos fehlen, ihre Ratings sind sicher: %1.</translation>
    </message>
    <message>
        <source>There is no gold standard until they have clips or you decide.</source>
        <translation>Einen Goldstandard gibt es erst, wenn sie Clips haben oder Sie entscheiden.</translation>
    </message>
    <message>
        <source>Subjects in grey are guessed from the videos&apos; names, and they decide the raters&apos; weights. Double-click one to change it.</source>
        <translation>Graue Personen sind aus den Videonamen vermutet und bestimmen die Gewichte der Rater. Ein Doppelklick ändert sie.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Sie stimmen</translation>
    </message>
    <message>
        <source>Confirm subjects</source>
        <translation>Personen bestätigen</translation>
    </message>
    <message>
        <source>Set the subject…</source>
        <translation>Person festlegen…</translation>
    </message>
    <message>
        <source>Choose its media file…</source>
        <translation>Mediendatei wählen…</translation>
    </message>
    <message>
        <source>Choose the media of “%1”</source>
        <translation>Mediendatei von „%1“ wählen</translation>
    </message>
    <message>
        <source>Take it whole</source>
        <translation>Ganz verwenden</translation>
    </message>
    <message>
        <source>Leave it out of the analysis</source>
        <translation>Bei der Analyse auslassen</translation>
    </message>
    <message>
        <source>Remove the video</source>
        <translation>Video entfernen</translation>
    </message>
    <message>
        <source>Who is on screen in %1?</source>
        <translation>Wer ist in %1 zu sehen?</translation>
    </message>
    <message>
        <source>Set the subject</source>
        <translation>Person festlegen</translation>
    </message>
    <message>
        <source>raters</source>
        <translation>Rater</translation>
    </message>
    <message>
        <source>%1 (excluded)</source>
        <translation>%1 (ausgeschlossen)</translation>
    </message>
    <message>
        <source>fused: %1</source>
        <translation>fusioniert: %1</translation>
    </message>
    <message>
        <source>unknown: too few rated here</source>
        <translation>unbekannt: hier haben zu wenige bewertet</translation>
    </message>
    <message>
        <source>votes: %1 of %2</source>
        <translation>Stimmen: %1 von %2</translation>
    </message>
    <message>
        <source>disagreement</source>
        <translation>Uneinigkeit</translation>
    </message>
    <message>
        <source>gold standard</source>
        <translation>Goldstandard</translation>
    </message>
    <message>
        <source>overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Outside clips. Select a span to make it one.</source>
        <translation>Außerhalb der Clips. Wählen Sie einen Abschnitt aus, um ihn zum Clip zu machen.</translation>
    </message>
    <message>
        <source>Clip from %1 to %2. Drag an edge to move it.</source>
        <translation>Clip von %1 bis %2. Ziehen Sie einen Rand, um ihn zu verschieben.</translation>
    </message>
    <message>
        <source>Show all, in the standard order</source>
        <translation>Alle zeigen, in Standardreihenfolge</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A plot cannot be saved as “%1”.</source>
        <translation>Ein Diagramm kann nicht als „%1“ gespeichert werden.</translation>
    </message>
    <message>
        <source>End the name in .png, .svg or .pdf.</source>
        <translation>Lassen Sie den Namen auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>Save the plot as PNG, SVG or PDF</source>
        <translation>Diagramm als PNG, SVG oder PDF speichern</translation>
    </message>
    <message>
        <source>Pictures (*.png *.svg *.pdf)</source>
        <translation>Bilder (*.png *.svg *.pdf)</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>sentiment</source>
        <translation>Sentiment</translation>
    </message>
    <message>
        <source>self</source>
        <translation>selbst</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativ</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positiv</translation>
    </message>
    <message>
        <source>affiliative</source>
        <translation>verbindend</translation>
    </message>
    <message>
        <source>self-enhancing</source>
        <translation>selbstaufwertend</translation>
    </message>
    <message>
        <source>self-defeating</source>
        <translation>selbstabwertend</translation>
    </message>
    <message>
        <source>aggressive</source>
        <translation>aggressiv</translation>
    </message>
    <message>
        <source>unclear</source>
        <translation>unklar</translation>
    </message>
    <message>
        <source>valence</source>
        <translation>Valenz</translation>
    </message>
    <message>
        <source>arousal</source>
        <translation>Erregung</translation>
    </message>
    <message>
        <source>unpleasant</source>
        <translation>unangenehm</translation>
    </message>
    <message>
        <source>pleasant</source>
        <translation>angenehm</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>ruhig</translation>
    </message>
    <message>
        <source>activated</source>
        <translation>aktiviert</translation>
    </message>
    <message>
        <source>excited</source>
        <translation>begeistert</translation>
    </message>
    <message>
        <source>tense</source>
        <translation>angespannt</translation>
    </message>
    <message>
        <source>sad</source>
        <translation>traurig</translation>
    </message>
    <message>
        <source>relaxed</source>
        <translation>entspannt</translation>
    </message>
    <message>
        <source>Quadrant pad</source>
        <translation>Quadrantenfeld</translation>
    </message>
    <message>
        <source>The snapshot “%1” holds labels alone, so there are no raters to compare.</source>
        <translation>Die Momentaufnahme „%1“ enthält nur Labels, daher gibt es keine Rater zu vergleichen.</translation>
    </message>
    <message>
        <source>Use it with “droll gold” or “droll evaluate”.</source>
        <translation>Verwenden Sie sie mit „droll gold“ oder „droll evaluate“.</translation>
    </message>
    <message>
        <source>These videos have no rows, because their ratings end before their first clip: %1.</source>
        <translation>Diese Videos haben keine Zeilen, weil ihre Ratings vor ihrem ersten Clip enden: %1.</translation>
    </message>
    <message>
        <source>Check that the clips&apos; times are in seconds.</source>
        <translation>Prüfen Sie, ob die Zeiten der Clips in Sekunden angegeben sind.</translation>
    </message>
    <message>
        <source>No lag could be estimated, so nothing was shifted.</source>
        <translation>Es ließ sich keine Verzögerung schätzen, daher wurde nichts verschoben.</translation>
    </message>
    <message>
        <source>Lags need many moments that two or more raters reacted to.</source>
        <translation>Dafür braucht es viele Momente, auf die mindestens zwei Rater reagiert haben.</translation>
    </message>
    <message>
        <source>If that is wrong, import it into a study with that dimension: “droll new --scheme” makes one.</source>
        <translation>Falls das nicht stimmt, importieren Sie sie in eine Studie mit dieser Dimension: „droll new --scheme“ legt eine an.</translation>
    </message>
    <message>
        <source>The videos “%1” and “%2” state the same media file, %3.</source>
        <translation>Die Videos „%1“ und „%2“ nennen dieselbe Mediendatei, %3.</translation>
    </message>
    <message>
        <source>If they are one video, give their rating files the same name.</source>
        <translation>Falls es dasselbe Video ist, geben Sie den Rating-Dateien denselben Namen.</translation>
    </message>
    <message>
        <source>All ratings lie between -1 and 1, yet they were read on the study&apos;s range, %1:%2.</source>
        <translation>Alle Ratings liegen zwischen -1 und 1, wurden aber mit dem Wertebereich der Studie gelesen, %1:%2.</translation>
    </message>
    <message>
        <source>If their scale is another, import them again with its range.</source>
        <translation>Falls sie eine andere Skala haben, importieren Sie sie erneut mit deren Wertebereich.</translation>
    </message>
    <message>
        <source>This file lasts %1, but the ratings of “%2” run to %3.</source>
        <translation>Diese Datei dauert %1, die Ratings zu „%2“ reichen aber bis %3.</translation>
    </message>
    <message>
        <source>Check that it is the file that was rated. Another can take its place.</source>
        <translation>Prüfen Sie, ob es die bewertete Datei ist. Sie lässt sich durch eine andere ersetzen.</translation>
    </message>
    <message>
        <source>A segment of “%1” names no video or no possible times.</source>
        <translation>Ein Segment von „%1“ nennt kein Video oder keine gültigen Zeiten.</translation>
    </message>
    <message>
        <source>The window of “%1” at %2 is labelled twice.</source>
        <translation>Das Fenster von „%1“ bei %2 hat zwei Labels.</translation>
    </message>
    <message>
        <source>Take one of the two rows out.</source>
        <translation>Entfernen Sie eine der beiden Zeilen.</translation>
    </message>
    <message>
        <source>The snapshot “%1” holds imported labels and no ratings.</source>
        <translation>Die Momentaufnahme „%1“ enthält importierte Labels und keine Ratings.</translation>
    </message>
    <message>
        <source>It has no votes and no agreement, and its recipe does not say how it was made.</source>
        <translation>Sie hat weder Stimmen noch Übereinstimmung, und ihr Rezept sagt nicht, wie sie entstanden ist.</translation>
    </message>
    <message>
        <source>These are gold labels, not ratings.</source>
        <translation>Das sind Goldstandard-Labels, keine Ratings.</translation>
    </message>
    <message>
        <source>Import them by themselves with “droll import STUDY %1”, then give “STUDY --snapshot %2”.</source>
        <translation>Importieren Sie sie gesondert mit „droll import STUDY %1“, und geben Sie dann „STUDY --snapshot %2“ an.</translation>
    </message>
    <message>
        <source>Passau&apos;s labels have sentiment and direction, which this study&apos;s scheme lacks.</source>
        <translation>Die Passau-Labels haben Sentiment und Richtung, die dem Schema dieser Studie fehlen.</translation>
    </message>
    <message>
        <source>Import them into a study with the humor scheme.</source>
        <translation>Importieren Sie sie in eine Studie mit dem Humor-Schema.</translation>
    </message>
    <message>
        <source>The study has a snapshot “%1” with other labels.</source>
        <translation>Die Studie hat eine Momentaufnahme „%1“ mit anderen Labels.</translation>
    </message>
    <message>
        <source>Rename the folder, or remove that snapshot first.</source>
        <translation>Benennen Sie den Ordner um, oder entfernen Sie zuerst jene Momentaufnahme.</translation>
    </message>
    <message>
        <source>Labelled windows: %1 (%2)</source>
        <translation>Fenster mit Label: %1 (%2)</translation>
    </message>
    <message>
        <source>The study had these gold labels already, as the snapshot “%1”.</source>
        <translation>Die Studie hatte diese Goldstandard-Labels schon, als Momentaufnahme „%1“.</translation>
    </message>
    <message>
        <source>These are gold labels, not ratings. They are kept as the snapshot “%1”.</source>
        <translation>Das sind Goldstandard-Labels, keine Ratings. Sie werden als Momentaufnahme „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Clips start after the end of their video or of its ratings, so they hold nothing: %1.</source>
        <translation>Clips beginnen nach dem Ende ihres Videos oder seiner Ratings und enthalten daher nichts: %1.</translation>
    </message>
    <message>
        <source>If their times are milliseconds, name the columns start_ms and end_ms and import them again.</source>
        <translation>Falls ihre Zeiten Millisekunden sind, nennen Sie die Spalten start_ms und end_ms, und importieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 looks like the clips, and is not being read.</source>
        <translation>%1 scheint die Clips zu enthalten und wird nicht gelesen.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Raters only, for a shared computer</source>
        <translation>Nur Rater, für gemeinsam genutzte Computer</translation>
    </message>
    <message>
        <source>set</source>
        <translation>Merkmalssatz</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Feature sets: %1</source>
        <translation>Merkmalssätze: %1</translation>
    </message>
    <message>
        <source>The features “%1” are damaged or out of date for these videos: %2.</source>
        <translation>Die Merkmale „%1“ sind für diese Videos beschädigt oder veraltet: %2.</translation>
    </message>
    <message>
        <source>Extract or import them again.</source>
        <translation>Extrahieren oder importieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Fusioniert</translation>
    </message>
    <message>
        <source>“%1” has no transcript.</source>
        <translation>„%1“ hat kein Transkript.</translation>
    </message>
    <message>
        <source>Import one, or transcribe the video.</source>
        <translation>Importieren Sie eines, oder transkribieren Sie das Video.</translation>
    </message>
    <message>
        <source>sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Removed the transcript of “%1”.</source>
        <translation>Das Transkript von „%1“ wurde entfernt.</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>The model needs the feature set “%1”, which is not here.</source>
        <translation>Das Modell braucht den Merkmalssatz „%1“, den es hier nicht gibt.</translation>
    </message>
    <message>
        <source>Extract or import it. If it has another name here, give that with --features.</source>
        <translation>Extrahieren oder importieren Sie ihn. Heißt er hier anders, geben Sie den Namen mit --features an.</translation>
    </message>
    <message>
        <source>The model was trained on subjects of these names: %1.</source>
        <translation>Das Modell wurde mit Personen dieser Namen trainiert: %1.</translation>
    </message>
    <message>
        <source>If they are the same people, their scores will be too high.</source>
        <translation>Sind es dieselben Personen, fallen ihre Werte zu hoch aus.</translation>
    </message>
    <message>
        <source>The model was trained on simulated data.</source>
        <translation>Das Modell wurde mit simulierten Daten trainiert.</translation>
    </message>
    <message>
        <source>Its predictions for real videos mean nothing.</source>
        <translation>Seine Vorhersagen für echte Videos bedeuten nichts.</translation>
    </message>
    <message>
        <source>These videos keep the clips that they had: %1.</source>
        <translation>Diese Videos behalten ihre bisherigen Clips: %1.</translation>
    </message>
    <message>
        <source>Add --replace to replace them.</source>
        <translation>Geben Sie --replace an, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Videos that now have the proposed clips: %1</source>
        <translation>Videos, die jetzt die vorgeschlagenen Clips haben: %1</translation>
    </message>
    <message>
        <source>“%1” has no equals sign between a name and its value.</source>
        <translation>In „%1“ fehlt das Gleichheitszeichen zwischen Name und Wert.</translation>
    </message>
    <message>
        <source>Name the data as SOURCE, and a folder for the results with -o.</source>
        <translation>Nennen Sie die Daten als SOURCE und mit -o einen Ordner für die Ergebnisse.</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3, %4. Jobs to do: %5 of %6.</source>
        <translation>Lauf %1 von %2: %3, %4. Offene Jobs: %5 von %6.</translation>
    </message>
    <message>
        <source>Computed by Droll from %1.</source>
        <translation>Von Droll aus %1 berechnet.</translation>
    </message>
    <message>
        <source>Changed settings: %1.</source>
        <translation>Geänderte Einstellungen: %1.</translation>
    </message>
    <message>
        <source>The tables and predictions are in %1.</source>
        <translation>Die Tabellen und Vorhersagen liegen in %1.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Subject on screen</source>
        <translation>Person im Bild</translation>
    </message>
    <message>
        <source>Tables written to %1: %2</source>
        <translation>Nach %1 geschriebene Tabellen: %2</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Merkmalssatz</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Extracted</source>
        <translation>Extrahiert</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>The study has no features yet.</source>
        <translation>Die Studie hat noch keine Merkmale.</translation>
    </message>
    <message>
        <source>To extract with --set:</source>
        <translation>Mit --set zu extrahieren:</translation>
    </message>
    <message>
        <source>Fold %1, seed %2, epoch %3: loss %4, validation %5</source>
        <translation>Fold %1, Seed %2, Epoche %3: Verlust %4, Validierung %5</translation>
    </message>
    <message>
        <source>A study stores no predictions of traits.</source>
        <translation>Eine Studie speichert keine Vorhersagen von Eigenschaften.</translation>
    </message>
    <message>
        <source>Predict for each media file.</source>
        <translation>Lassen Sie für jede Mediendatei einzeln vorhersagen.</translation>
    </message>
    <message>
        <source>No video is left to predict.</source>
        <translation>Es bleibt kein Video für eine Vorhersage übrig.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>It calls a text humorous from a probability of %1 on.</source>
        <translation>Es nennt einen Text ab einer Wahrscheinlichkeit von %1 humorvoll.</translation>
    </message>
    <message>
        <source>This model has no decision tree.</source>
        <translation>Dieses Modell hat keinen Entscheidungsbaum.</translation>
    </message>
    <message>
        <source>Train “trees” to see features, or “ensemble” to see words.</source>
        <translation>Trainieren Sie „trees“, um Merkmale zu sehen, oder „ensemble“, um Wörter zu sehen.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>Log-Odds</translation>
    </message>
    <message>
        <source>Probability of humor: %1</source>
        <translation>Wahrscheinlichkeit für Humor: %1</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Mean size of its push</source>
        <translation>Mittlere Größe des Beitrags</translation>
    </message>
    <message>
        <source>%1: %2 humorous of %3</source>
        <translation>%1: %2 humorvoll von %3</translation>
    </message>
    <message>
        <source>%1 or missing</source>
        <translation>%1 oder fehlend</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>These are scores of sentences. “droll evaluate” gives those of the gold windows.</source>
        <translation>Dies sind Werte für Sätze. „droll evaluate“ gibt die für die Fenster des Goldstandards an.</translation>
    </message>
    <message>
        <source>%1 (in-sample)</source>
        <translation>%1 (in-sample)</translation>
    </message>
    <message>
        <source>Resuming the run “%1”. Finished before: %2 of %3.</source>
        <translation>Der Lauf „%1“ wird fortgesetzt. Bereits fertig: %2 von %3.</translation>
    </message>
    <message>
        <source>The run is kept in %1.</source>
        <translation>Der Lauf liegt in %1.</translation>
    </message>
    <message>
        <source>The study is read-only, so the predictions were not stored in it.</source>
        <translation>Die Studie ist schreibgeschützt, daher wurden die Vorhersagen nicht darin gespeichert.</translation>
    </message>
    <message>
        <source>Make it writable and repeat the command, which trains nothing again.</source>
        <translation>Heben Sie den Schreibschutz auf und wiederholen Sie den Befehl; dabei wird nichts neu trainiert.</translation>
    </message>
    <message>
        <source>Chosen by the search</source>
        <translation>Von der Suche gewählt</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Run “%1”. Task: %2. Protocol: %3. Seeds: %4. Parameters: %5.</source>
        <translation>Lauf „%1“. Aufgabe: %2. Protokoll: %3. Seeds: %4. Parameter: %5.</translation>
    </message>
    <message>
        <source>Frames that have features: %1.</source>
        <translation>Frames mit Merkmalen: %1.</translation>
    </message>
    <message>
        <source>The data are simulated.</source>
        <translation>Die Daten sind simuliert.</translation>
    </message>
    <message>
        <source>The file differs from the study&apos;s transcript, and was kept.</source>
        <translation>Die Datei weicht vom Transkript der Studie ab und wurde beibehalten.</translation>
    </message>
    <message>
        <source>Remove it to have it written anew.</source>
        <translation>Entfernen Sie sie, damit sie neu geschrieben wird.</translation>
    </message>
    <message>
        <source>transcribed</source>
        <translation>transkribiert</translation>
    </message>
    <message>
        <source>aligned</source>
        <translation>ausgerichtet</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>beibehalten</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>The speech is taken to be English. For another language, give --language.</source>
        <translation>Es wird angenommen, dass Englisch gesprochen wird. Geben Sie für eine andere Sprache --language an.</translation>
    </message>
    <message>
        <source>Measuring the voice</source>
        <translation>Stimme wird gemessen</translation>
    </message>
    <message>
        <source>The sound is longer than 100 hours.</source>
        <translation>Der Ton ist länger als 100 Stunden.</translation>
    </message>
    <message>
        <source>Split the file into shorter ones.</source>
        <translation>Teilen Sie die Datei in kürzere auf.</translation>
    </message>
    <message>
        <source>The sound track holds nothing but silence.</source>
        <translation>Die Tonspur enthält nur Stille.</translation>
    </message>
    <message>
        <source>Check that the file was exported with its sound.</source>
        <translation>Prüfen Sie, ob die Datei mit Ton exportiert wurde.</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>Die Datei wurde während des Lesens geändert.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Finding speech</source>
        <translation>Gesprochenes wird gesucht</translation>
    </message>
    <message>
        <source>The features “%1” are lacking or out of date for all of these videos: %2.</source>
        <translation>Die Merkmale „%1“ fehlen für alle diese Videos oder sind veraltet: %2.</translation>
    </message>
    <message>
        <source>Writing the features</source>
        <translation>Merkmale werden geschrieben</translation>
    </message>
    <message>
        <source>%1; no commercial use</source>
        <translation>%1; keine kommerzielle Nutzung</translation>
    </message>
    <message>
        <source>Those of the weights that you give</source>
        <translation>Die der Gewichte, die Sie angeben</translation>
    </message>
    <message>
        <source>88 measures of pitch, loudness, voice quality and spectrum.</source>
        <translation>88 Maße für Tonhöhe, Lautheit, Stimmqualität und Spektrum.</translation>
    </message>
    <message>
        <source>Facial expression</source>
        <translation>Gesichtsausdruck</translation>
    </message>
    <message>
        <source>Smile, mouth, brows, eyes and head pose of the subject&apos;s face.</source>
        <translation>Lächeln, Mund, Brauen, Augen und Kopfhaltung der Person.</translation>
    </message>
    <message>
        <source>What is said, in German.</source>
        <translation>Was gesagt wird, auf Deutsch.</translation>
    </message>
    <message>
        <source>What is said, in German, by a model tuned for sentiment.</source>
        <translation>Was gesagt wird, auf Deutsch, mit einem auf Sentiment abgestimmten Modell.</translation>
    </message>
    <message>
        <source>What is said, in any of 104 languages.</source>
        <translation>Was gesagt wird, in einer von 104 Sprachen.</translation>
    </message>
    <message>
        <source>Linguistic features</source>
        <translation>Linguistische Merkmale</translation>
    </message>
    <message>
        <source>Syntax, ambiguity and sound of English sentences, and with a lexicon their emotions.</source>
        <translation>Syntax, Mehrdeutigkeit und Klang englischer Sätze, mit einem Lexikon auch ihre Emotionen.</translation>
    </message>
    <message>
        <source>2 s of speech, by a model that transcribes German.</source>
        <translation>2 s Sprache, mit einem Modell, das Deutsch transkribiert.</translation>
    </message>
    <message>
        <source>3 s of speech, by a model tuned for emotion.</source>
        <translation>3 s Sprache, mit einem auf Emotionen abgestimmten Modell.</translation>
    </message>
    <message>
        <source>The spectrogram of 1 s of sound, as DenseNet121 sees it.</source>
        <translation>Das Spektrogramm von 1 s Ton, wie DenseNet121 es sieht.</translation>
    </message>
    <message>
        <source>The subject&apos;s face, by a model tuned for expressions.</source>
        <translation>Das Gesicht der Person, mit einem auf Mimik abgestimmten Modell.</translation>
    </message>
    <message>
        <source>The subject&apos;s face, by a model trained on faces and their captions.</source>
        <translation>Das Gesicht der Person, mit einem Modell, das an Gesichtern und ihren Bildunterschriften trainiert wurde.</translation>
    </message>
    <message>
        <source>The subject&apos;s face, by a model that recognises people.</source>
        <translation>Das Gesicht der Person, mit einem Modell, das Menschen wiedererkennt.</translation>
    </message>
    <message>
        <source>Choose another name, or remove that set first.</source>
        <translation>Wählen Sie einen anderen Namen, oder entfernen Sie zuerst diesen Merkmalssatz.</translation>
    </message>
    <message>
        <source>The study has a feature set “%1” that was not imported.</source>
        <translation>Die Studie hat einen Merkmalssatz „%1“, der nicht importiert wurde.</translation>
    </message>
    <message>
        <source>The study&apos;s feature set “%1” has other columns: it is %2 wide, and these features are %3 wide.</source>
        <translation>Der Merkmalssatz „%1“ der Studie hat andere Spalten: Er hat die Breite %2, diese Merkmale haben die Breite %3.</translation>
    </message>
    <message>
        <source>No frame of the features “%1” has a value.</source>
        <translation>Kein Frame der Merkmale „%1“ hat einen Wert.</translation>
    </message>
    <message>
        <source>Check the files, and the unit of their times.</source>
        <translation>Prüfen Sie die Dateien und die Einheit ihrer Zeiten.</translation>
    </message>
    <message>
        <source>Feature set: %1, %2 wide</source>
        <translation>Merkmalssatz: %1, Breite %2</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>Spalten: %1</translation>
    </message>
    <message>
        <source>Videos: %1, of which the study had %2 already</source>
        <translation>Videos: %1, davon schon in der Studie: %2</translation>
    </message>
    <message>
        <source>Frames at %1 Hz: %2, of which %3 are missing</source>
        <translation>Frames bei %1 Hz: %2, davon fehlend: %3</translation>
    </message>
    <message>
        <source>The set “%1” had other values for these videos, and the new ones now count: %2.</source>
        <translation>Der Merkmalssatz „%1“ hatte für diese Videos andere Werte; nun gelten die neuen: %2.</translation>
    </message>
    <message>
        <source>Import the earlier files to go back.</source>
        <translation>Importieren Sie die früheren Dateien, um zurückzukehren.</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>extracted</source>
        <translation>extrahiert</translation>
    </message>
    <message>
        <source>The study has no feature set “%1”.</source>
        <translation>Die Studie hat keinen Merkmalssatz „%1“.</translation>
    </message>
    <message>
        <source>Extract or import features first. If the study was moved, copied or renamed, do the same with its folder of features, which belongs here.</source>
        <translation>Extrahieren oder importieren Sie zuerst Merkmale. Wurde die Studie verschoben, kopiert oder umbenannt, tun Sie dasselbe mit ihrem Merkmalsordner, der hierher gehört.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The feature set cannot be removed.</source>
        <translation>Der Merkmalssatz lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>Check that you may write to this folder, and that no other program uses it.</source>
        <translation>Prüfen Sie, ob Sie in diesen Ordner schreiben dürfen und kein anderes Programm ihn benutzt.</translation>
    </message>
    <message>
        <source>The name of a feature set must not be empty or hold a comma.</source>
        <translation>Der Name eines Merkmalssatzes darf weder leer sein noch ein Komma enthalten.</translation>
    </message>
    <message>
        <source>The features are %1 wide, and Droll takes 1 to %2.</source>
        <translation>Die Merkmale haben die Breite %1; Droll nimmt 1 bis %2.</translation>
    </message>
    <message>
        <source>Choose other features.</source>
        <translation>Wählen Sie andere Merkmale.</translation>
    </message>
    <message>
        <source>The rows of “%1” are not %2 wide.</source>
        <translation>Die Zeilen von „%1“ haben nicht die Breite %2.</translation>
    </message>
    <message>
        <source>The features “%1” have an infinite value at %2.</source>
        <translation>Die Merkmale „%1“ haben bei %2 einen unendlichen Wert.</translation>
    </message>
    <message>
        <source>The subjects were guessed from the videos&apos; names, and there is only one: %1.</source>
        <translation>Die Personen wurden aus den Namen der Videos erraten, und es gibt nur eine: %1.</translation>
    </message>
    <message>
        <source>The subjects were guessed from the videos&apos; names, and each video has its own: %1. If a person is in two videos, a model is tested on someone that it was trained on.</source>
        <translation>Die Personen wurden aus den Namen der Videos erraten, und jedes Video hat seine eigene: %1. Kommt jemand in zwei Videos vor, wird ein Modell an einer Person geprüft, an der es trainiert wurde.</translation>
    </message>
    <message>
        <source>Correct or confirm the subjects on the Study page. On the command line, import clips with a subject column, or run “droll import STUDY --confirm-subjects”.</source>
        <translation>Korrigieren oder bestätigen Sie die Personen auf der Seite Studie. Auf der Kommandozeile importieren Sie Clips mit einer Spalte subject oder rufen „droll import STUDY --confirm-subjects“ auf.</translation>
    </message>
    <message>
        <source>The features end at %1, but “%2” ends at %3.</source>
        <translation>Die Merkmale enden bei %1, „%2“ endet aber bei %3.</translation>
    </message>
    <message>
        <source>Check that the file belongs to it, and its rate. If the times are milliseconds, add “(ms)” to the column&apos;s name.</source>
        <translation>Prüfen Sie, ob die Datei dazugehört, und ihre Rate. Sind die Zeiten Millisekunden, ergänzen Sie „(ms)“ im Namen der Spalte.</translation>
    </message>
    <message>
        <source>%1 has features for the same part of “%2”.</source>
        <translation>%1 hat Merkmale für denselben Teil von „%2“.</translation>
    </message>
    <message>
        <source>Import each kind of features as a set of its own.</source>
        <translation>Importieren Sie jede Art von Merkmalen als eigenen Merkmalssatz.</translation>
    </message>
    <message>
        <source>Moments with several faces: %1. The widest of Py-Feat&apos;s faces was taken, and of OpenFace&apos;s the one that it followed longest.</source>
        <translation>Momente mit mehreren Gesichtern: %1. Bei Py-Feat wurde das breiteste genommen, bei OpenFace das am längsten verfolgte.</translation>
    </message>
    <message>
        <source>If that is not the subject, take the other faces&apos; rows out.</source>
        <translation>Ist das nicht die Person, nehmen Sie die Zeilen der anderen Gesichter heraus.</translation>
    </message>
    <message>
        <source>Reading the features “%1”</source>
        <translation>Die Merkmale „%1“ werden gelesen</translation>
    </message>
    <message>
        <source>There are no features here.</source>
        <translation>Hier gibt es keine Merkmale.</translation>
    </message>
    <message>
        <source>Choose tables or .npy files, or a folder of them.</source>
        <translation>Wählen Sie Tabellen oder .npy-Dateien oder einen Ordner damit.</translation>
    </message>
    <message>
        <source>Add videos or import ratings first.</source>
        <translation>Fügen Sie zuerst Videos hinzu, oder importieren Sie Ratings.</translation>
    </message>
    <message>
        <source>Name the files as the study does its videos: %1.</source>
        <translation>Benennen Sie die Dateien wie die Videos der Studie: %1.</translation>
    </message>
    <message>
        <source>The features are for no video of the study: %1.</source>
        <translation>Die Merkmale gehören zu keinem Video der Studie: %1.</translation>
    </message>
    <message>
        <source>These files have no rows: %1.</source>
        <translation>Diese Dateien haben keine Zeilen: %1.</translation>
    </message>
    <message>
        <source>Check whether their extraction failed.</source>
        <translation>Prüfen Sie, ob ihre Extraktion fehlgeschlagen ist.</translation>
    </message>
    <message>
        <source>Features for videos that the study does not have were left out: %1.</source>
        <translation>Merkmale für Videos, die die Studie nicht hat, wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The feature set “%1” was left out. %2</source>
        <translation>Der Merkmalssatz „%1“ wurde weggelassen. %2</translation>
    </message>
    <message>
        <source>Each is a subject of its own, and has its traits in a note. To train on them, give the package.</source>
        <translation>Jedes ist eine eigene Person und hat ihre Eigenschaften in einer Notiz. Um darauf zu trainieren, geben Sie das Datenpaket an.</translation>
    </message>
    <message>
        <source>The features “%1” are lacking or out of date for these videos: %2.</source>
        <translation>Die Merkmale „%1“ fehlen für diese Videos oder sind veraltet: %2.</translation>
    </message>
    <message>
        <source>Their frames count as missing until you extract or import them.</source>
        <translation>Ihre Frames gelten als fehlend, bis Sie die Merkmale extrahieren oder importieren.</translation>
    </message>
    <message>
        <source>Models learn from labelled windows, and the recipe %1 gives none.</source>
        <translation>Modelle lernen aus Fenstern mit Labels, und das Rezept %1 liefert keine.</translation>
    </message>
    <message>
        <source>Choose the recipe passau, or aligned for sparse ratings.</source>
        <translation>Wählen Sie das Rezept passau oder aligned für spärliche Ratings.</translation>
    </message>
    <message>
        <source>This is neither a study nor a package.</source>
        <translation>Das ist weder eine Studie noch ein Datenpaket.</translation>
    </message>
    <message>
        <source>Choose a .droll file, or the folder that has label_segments (MuSe-Humor), labels.csv and feature_segments (MuSe-Perception), or labels/gold_standard.csv (Passau-SFCH).</source>
        <translation>Wählen Sie eine .droll-Datei oder den Ordner mit label_segments (MuSe-Humor), labels.csv und feature_segments (MuSe-Perception) oder labels/gold_standard.csv (Passau-SFCH).</translation>
    </message>
    <message>
        <source>A package has no snapshots.</source>
        <translation>Ein Datenpaket hat keine Momentaufnahmen.</translation>
    </message>
    <message>
        <source>Leave the snapshot out.</source>
        <translation>Lassen Sie die Momentaufnahme weg.</translation>
    </message>
    <message>
        <source>The features cannot be written (%1).</source>
        <translation>Die Merkmale lassen sich nicht schreiben (%1).</translation>
    </message>
    <message>
        <source>Check that you may write to this folder and that the disk has room.</source>
        <translation>Prüfen Sie, ob Sie in diesen Ordner schreiben dürfen und der Datenträger Platz hat.</translation>
    </message>
    <message>
        <source>The package has no labels for the task “%1”.</source>
        <translation>Das Datenpaket hat keine Labels für die Aufgabe „%1“.</translation>
    </message>
    <message>
        <source>These subjects have labels and are in no partition: %1.</source>
        <translation>Diese Personen haben Labels und gehören zu keiner Partition: %1.</translation>
    </message>
    <message>
        <source>Add them to this file, or training by partition leaves them out.</source>
        <translation>Tragen Sie sie in diese Datei ein, sonst lässt das Training nach Partitionen sie weg.</translation>
    </message>
    <message>
        <source>Put each set&apos;s files into a folder for each subject.</source>
        <translation>Legen Sie die Dateien jedes Merkmalssatzes in einen Ordner pro Person.</translation>
    </message>
    <message>
        <source>The window at %1 lies outside its clip.</source>
        <translation>Das Fenster bei %1 liegt außerhalb seines Clips.</translation>
    </message>
    <message>
        <source>Check that MuSe&apos;s labels count from the clip&apos;s start and Passau&apos;s from the video&apos;s.</source>
        <translation>Prüfen Sie, ob die Labels bei MuSe ab dem Anfang des Clips zählen und bei Passau ab dem des Videos.</translation>
    </message>
    <message>
        <source>The features do not match the labels: the labels are for “%1” and others, the features for “%2” and others.</source>
        <translation>Die Merkmale passen nicht zu den Labels: Die Labels gehören zu „%1“ und anderen, die Merkmale zu „%2“ und anderen.</translation>
    </message>
    <message>
        <source>Take both from the same package, and name each feature file after its clip.</source>
        <translation>Nehmen Sie beides aus demselben Datenpaket, und benennen Sie jede Merkmalsdatei nach ihrem Clip.</translation>
    </message>
    <message>
        <source>Those frames count as missing. If that is not meant, copy the package again.</source>
        <translation>Diese Frames gelten als fehlend. Ist das nicht gewollt, kopieren Sie das Datenpaket erneut.</translation>
    </message>
    <message>
        <source>Of %1 labelled clips, these have no feature file: %2.</source>
        <translation>Von %1 Clips mit Labels haben diese keine Merkmalsdatei: %2.</translation>
    </message>
    <message>
        <source>The features end before the labels do in these clips: %1.</source>
        <translation>In diesen Clips enden die Merkmale vor den Labels: %1.</translation>
    </message>
    <message>
        <source>The package has no feature set “%1”.</source>
        <translation>Das Datenpaket hat keinen Merkmalssatz „%1“.</translation>
    </message>
    <message>
        <source>Put a folder for each set here.</source>
        <translation>Legen Sie hier für jeden Merkmalssatz einen Ordner ab.</translation>
    </message>
    <message>
        <source>The set has another file for “%1”.</source>
        <translation>Der Merkmalssatz hat eine weitere Datei für „%1“.</translation>
    </message>
    <message>
        <source>Take one of the two out.</source>
        <translation>Nehmen Sie eine der beiden heraus.</translation>
    </message>
    <message>
        <source>The feature set has no tables.</source>
        <translation>Der Merkmalssatz hat keine Tabellen.</translation>
    </message>
    <message>
        <source>Copy the package again from its source.</source>
        <translation>Kopieren Sie das Datenpaket erneut von seiner Quelle.</translation>
    </message>
    <message>
        <source>Droll cannot run the architecture &quot;%1&quot;.</source>
        <translation>Droll kann die Architektur „%1“ nicht ausführen.</translation>
    </message>
    <message>
        <source>This file is neither TorchScript nor a checkpoint of CLIP.</source>
        <translation>Diese Datei ist weder TorchScript noch ein Checkpoint von CLIP.</translation>
    </message>
    <message>
        <source>Name the model&apos;s folder with its config.json, or save the model with torch.jit.save.</source>
        <translation>Nennen Sie den Ordner des Modells mit seiner config.json, oder speichern Sie das Modell mit torch.jit.save.</translation>
    </message>
    <message>
        <source>Droll cannot run a model whose setting &quot;%1&quot; is %2.</source>
        <translation>Droll kann kein Modell ausführen, dessen Einstellung „%1“ den Wert %2 hat.</translation>
    </message>
    <message>
        <source>Choose another model, or export this one as a TorchScript file.</source>
        <translation>Wählen Sie ein anderes Modell, oder exportieren Sie dieses als TorchScript-Datei.</translation>
    </message>
    <message>
        <source>This model cannot transcribe: it has no CTC head with an alphabet.</source>
        <translation>Dieses Modell kann nicht transkribieren: Es hat keinen CTC-Kopf mit Alphabet.</translation>
    </message>
    <message>
        <source>Choose a Wav2Vec2 model that is tuned for speech recognition in your language.</source>
        <translation>Wählen Sie ein Wav2Vec2-Modell, das für Spracherkennung in Ihrer Sprache trainiert ist.</translation>
    </message>
    <message>
        <source>This model takes no sound.</source>
        <translation>Dieses Modell verarbeitet keinen Ton.</translation>
    </message>
    <message>
        <source>Choose a Wav2Vec2 model or a TorchScript file.</source>
        <translation>Wählen Sie ein Wav2Vec2-Modell oder eine TorchScript-Datei.</translation>
    </message>
    <message>
        <source>This model takes no pictures.</source>
        <translation>Dieses Modell verarbeitet keine Bilder.</translation>
    </message>
    <message>
        <source>Choose a ViT, CLIP, ResNet or DenseNet model, or a TorchScript file.</source>
        <translation>Wählen Sie ein ViT-, CLIP-, ResNet- oder DenseNet-Modell oder eine TorchScript-Datei.</translation>
    </message>
    <message>
        <source>LibTorch cannot load this TorchScript file (%1).</source>
        <translation>LibTorch kann diese TorchScript-Datei nicht laden (%1).</translation>
    </message>
    <message>
        <source>Export it with a PyTorch that is no newer than Droll&apos;s LibTorch.</source>
        <translation>Exportieren Sie sie mit einem PyTorch, das nicht neuer ist als das LibTorch von Droll.</translation>
    </message>
    <message>
        <source>The TorchScript file fails on an input of shape %1 (%2).</source>
        <translation>Die TorchScript-Datei scheitert an einer Eingabe der Form %1 (%2).</translation>
    </message>
    <message>
        <source>It must take one picture or one window of sound. A preprocessor_config.json beside it sets the picture&apos;s size.</source>
        <translation>Sie muss ein Bild oder ein Fenster mit Ton annehmen. Eine preprocessor_config.json daneben legt die Bildgröße fest.</translation>
    </message>
    <message>
        <source>The TorchScript file gives no values.</source>
        <translation>Die TorchScript-Datei liefert keine Werte.</translation>
    </message>
    <message>
        <source>Let it return one tensor.</source>
        <translation>Lassen Sie sie einen Tensor zurückgeben.</translation>
    </message>
    <message>
        <source>The number of values that the TorchScript file gives changes with its input.</source>
        <translation>Die Zahl der Werte, die die TorchScript-Datei liefert, ändert sich mit der Eingabe.</translation>
    </message>
    <message>
        <source>Let it pool over time, or return [1, time, values].</source>
        <translation>Lassen Sie sie über die Zeit mitteln oder [1, Zeit, Werte] zurückgeben.</translation>
    </message>
    <message>
        <source>This model takes no text.</source>
        <translation>Dieses Modell verarbeitet keinen Text.</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; is missing, is not in floating point, or does not fit the model&apos;s settings.</source>
        <translation>Das Gewicht „%1“ fehlt, liegt nicht in Gleitkommazahlen vor oder passt nicht zu den Einstellungen des Modells.</translation>
    </message>
    <message>
        <source>Check that config.json and the weights belong together and are not quantised.</source>
        <translation>Prüfen Sie, ob config.json und die Gewichte zusammengehören und nicht quantisiert sind.</translation>
    </message>
    <message>
        <source>This LibTorch has no device &quot;%1&quot;.</source>
        <translation>Dieses LibTorch hat kein Gerät „%1“.</translation>
    </message>
    <message>
        <source>Use the device cpu, or build Droll with a LibTorch for your graphics card.</source>
        <translation>Verwenden Sie das Gerät cpu, oder bauen Sie Droll mit einem LibTorch für Ihre Grafikkarte.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Der Encoder rechnet</translation>
    </message>
    <message>
        <source>The experiment has no table “%1”.</source>
        <translation>Das Experiment hat keine Tabelle „%1“.</translation>
    </message>
    <message>
        <source>Choose one of %1.</source>
        <translation>Wählen Sie aus: %1.</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>Es gibt keine Vorlage „%1“.</translation>
    </message>
    <message>
        <source>Correct it, or start from a preset: droll experiment passau-sfch --print.</source>
        <translation>Korrigieren Sie die Datei, oder gehen Sie von einer Vorlage aus: droll experiment passau-sfch --print.</translation>
    </message>
    <message>
        <source>No run of the experiment uses the feature set “%1”.</source>
        <translation>Kein Lauf des Experiments verwendet den Merkmalssatz „%1“.</translation>
    </message>
    <message>
        <source>No run of the experiment suits these data.</source>
        <translation>Kein Lauf des Experiments passt zu diesen Daten.</translation>
    </message>
    <message>
        <source>Some rows of the tables stay empty.</source>
        <translation>Einige Zeilen der Tabellen bleiben leer.</translation>
    </message>
    <message>
        <source>The data have no feature set %1.</source>
        <translation>Die Daten haben keinen Merkmalssatz %1.</translation>
    </message>
    <message>
        <source>Extract or import features first.</source>
        <translation>Extrahieren oder importieren Sie zuerst Merkmale.</translation>
    </message>
    <message>
        <source>They have %1. To take one for another, add --feature NAME=SET.</source>
        <translation>Vorhanden: %1. Mit --feature NAME=SET nehmen Sie einen Satz anstelle eines anderen.</translation>
    </message>
    <message>
        <source>The data have no labels for %1.</source>
        <translation>Die Daten haben keine Labels für %1.</translation>
    </message>
    <message>
        <source>The feature set %1 stands in for %2.</source>
        <translation>Der Merkmalssatz %1 steht für %2.</translation>
    </message>
    <message>
        <source>“%1” must be a name or a list of names.</source>
        <translation>„%1“ muss ein Name oder eine Liste von Namen sein.</translation>
    </message>
    <message>
        <source>Write names in double quotes, and a list in square brackets.</source>
        <translation>Schreiben Sie Namen in doppelte Anführungszeichen und eine Liste in eckige Klammern.</translation>
    </message>
    <message>
        <source>The run names no model.</source>
        <translation>Der Lauf nennt kein Modell.</translation>
    </message>
    <message>
        <source>Give “model” here or in the defaults.</source>
        <translation>Geben Sie „model“ hier oder unter „defaults“ an.</translation>
    </message>
    <message>
        <source>No run and no group of runs above it in this table is named “%1”.</source>
        <translation>Kein Lauf und keine Gruppe von Läufen weiter oben in dieser Tabelle heißt „%1“.</translation>
    </message>
    <message>
        <source>List the runs first, then their fusion.</source>
        <translation>Führen Sie erst die Läufe auf, dann ihre Fusion.</translation>
    </message>
    <message>
        <source>The model %1 is a fusion of models already.</source>
        <translation>Das Modell %1 ist bereits eine Fusion von Modellen.</translation>
    </message>
    <message>
        <source>Fuse runs of single models.</source>
        <translation>Fusionieren Sie Läufe einzelner Modelle.</translation>
    </message>
    <message>
        <source>The runs of a fusion differ in their task, protocol or seeds.</source>
        <translation>Die Läufe einer Fusion unterscheiden sich in Aufgabe, Protokoll oder Seeds.</translation>
    </message>
    <message>
        <source>Give these in the table&apos;s defaults.</source>
        <translation>Geben Sie diese unter „defaults“ der Tabelle an.</translation>
    </message>
    <message>
        <source>“fuse” must be a list of 2 to %1 parts.</source>
        <translation>„fuse“ muss eine Liste von 2 bis %1 Teilen sein.</translation>
    </message>
    <message>
        <source>A part is the name of a run or a group, or the settings of a run.</source>
        <translation>Ein Teil ist der Name eines Laufs oder einer Gruppe, oder er besteht aus den Einstellungen eines Laufs.</translation>
    </message>
    <message>
        <source>The run has no variant “%1”.</source>
        <translation>Der Lauf hat keine Variante „%1“.</translation>
    </message>
    <message>
        <source>Two runs of the table are named “%1”.</source>
        <translation>Zwei Läufe der Tabelle heißen „%1“.</translation>
    </message>
    <message>
        <source>Give each a “name” of its own.</source>
        <translation>Vergeben Sie mit „name“ jeweils einen eigenen Namen.</translation>
    </message>
    <message>
        <source>No table above this one is named “%1”.</source>
        <translation>Keine Tabelle vor dieser heißt „%1“.</translation>
    </message>
    <message>
        <source>List the tables with runs first.</source>
        <translation>Führen Sie zuerst die Tabellen mit Läufen auf.</translation>
    </message>
    <message>
        <source>No run of the table is in the group “%1”.</source>
        <translation>Kein Lauf der Tabelle gehört zur Gruppe „%1“.</translation>
    </message>
    <message>
        <source>Check the spelling.</source>
        <translation>Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>The table&apos;s layout does not suit the run “%1”.</source>
        <translation>Das Layout der Tabelle passt nicht zum Lauf „%1“.</translation>
    </message>
    <message>
        <source>“partitions” needs the partition protocol, “traits” that and the task perception, and “subjects” another task.</source>
        <translation>„partitions“ braucht das Protokoll partition, „traits“ zusätzlich die Aufgabe perception und „subjects“ eine andere Aufgabe.</translation>
    </message>
    <message>
        <source>The table&apos;s name is empty, or another table has it.</source>
        <translation>Der Name der Tabelle ist leer, oder eine andere Tabelle trägt ihn.</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>There are no runs.</source>
        <translation>Es gibt keine Läufe.</translation>
    </message>
    <message>
        <source>List them under “runs”.</source>
        <translation>Führen Sie sie unter „runs“ auf.</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>The runs of the fusion predict different windows.</source>
        <translation>Die Läufe der Fusion sagen verschiedene Fenster vorher.</translation>
    </message>
    <message>
        <source>Give every video all the feature sets.</source>
        <translation>Sorgen Sie dafür, dass jedes Video alle Merkmalssätze hat.</translation>
    </message>
    <message>
        <source>Some folds have no validation score by which to choose and weigh the runs.</source>
        <translation>Einigen Folds fehlt ein Validierungswert, nach dem sich die Läufe wählen und gewichten ließen.</translation>
    </message>
    <message>
        <source>Each part is then its first run. Set a patience above 0.</source>
        <translation>Für jeden Teil gilt dann sein erster Lauf. Setzen Sie patience über 0.</translation>
    </message>
    <message>
        <source>Pearson&apos;s r over the traits, each the mean of its seeds.</source>
        <translation>Pearsons r über die Eigenschaften, jeweils als Mittel der Seeds.</translation>
    </message>
    <message>
        <source>AUC over the held-out subjects, each the mean of its seeds.</source>
        <translation>AUC über die zurückgehaltenen Personen, jeweils als Mittel der Seeds.</translation>
    </message>
    <message>
        <source>Mean (SD)</source>
        <translation>Mittel (SD)</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Above chance</source>
        <translation>Über Zufall</translation>
    </message>
    <message>
        <source>Mean Pearson&apos;s r of the seed that is best on devel, then mean ± SD over the seeds.</source>
        <translation>Mittleres Pearson-r des auf devel besten Seeds, dann Mittel ± SD über die Seeds.</translation>
    </message>
    <message>
        <source>Pooled AUC of the seed that is best on devel, then mean ± SD over the seeds.</source>
        <translation>Gepoolte AUC des auf devel besten Seeds, dann Mittel ± SD über die Seeds.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Each subject&apos;s highest AUC in each group of runs. It is chosen on that subject, so it overstates what a new one would get.</source>
        <translation>Die höchste AUC jeder Person in jeder Gruppe von Läufen. Sie ist an dieser Person gewählt und überschätzt daher, was eine neue erreichen würde.</translation>
    </message>
    <message>
        <source>Each subject&apos;s AUC, as the mean of its seeds.</source>
        <translation>Die AUC jeder Person, als Mittel der Seeds.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Each trait&apos;s Pearson&apos;s r, as the mean of its seeds.</source>
        <translation>Pearsons r jeder Eigenschaft, als Mittel der Seeds.</translation>
    </message>
    <message>
        <source>Agentive</source>
        <translation>Agentisch</translation>
    </message>
    <message>
        <source>Communal</source>
        <translation>Kommunal</translation>
    </message>
    <message>
        <source>The model of facial landmarks cannot be read.</source>
        <translation>Das Modell der Gesichtspunkte lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Install the package libdlib-data.</source>
        <translation>Installieren Sie das Paket libdlib-data.</translation>
    </message>
    <message>
        <source>The reference picture cannot be read.</source>
        <translation>Das Referenzbild lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Choose a JPEG or PNG file.</source>
        <translation>Wählen Sie eine JPEG- oder PNG-Datei.</translation>
    </message>
    <message>
        <source>There is no face at that place at %1.</source>
        <translation>Bei %1 ist an dieser Stelle kein Gesicht.</translation>
    </message>
    <message>
        <source>Choose a time at which the face is seen from the front.</source>
        <translation>Wählen Sie eine Zeit, zu der das Gesicht von vorn zu sehen ist.</translation>
    </message>
    <message>
        <source>The faces are at: %1.</source>
        <translation>Die Gesichter sind bei: %1.</translation>
    </message>
    <message>
        <source>Only a model can tell how alike two faces are.</source>
        <translation>Nur ein Modell kann sagen, wie ähnlich zwei Gesichter sind.</translation>
    </message>
    <message>
        <source>Name one with --embedder.</source>
        <translation>Nennen Sie eines mit --embedder.</translation>
    </message>
    <message>
        <source>Extracting %1 from %2</source>
        <translation>%1 wird aus %2 extrahiert</translation>
    </message>
    <message>
        <source>The video has no transcript.</source>
        <translation>Das Video hat kein Transkript.</translation>
    </message>
    <message>
        <source>Transcribe it, or import its transcript.</source>
        <translation>Transkribieren Sie es, oder importieren Sie sein Transkript.</translation>
    </message>
    <message>
        <source>The subject&apos;s face was not found in any frame, so all frames are missing.</source>
        <translation>Das Gesicht der Person wurde in keinem Frame gefunden, daher fehlen alle Frames.</translation>
    </message>
    <message>
        <source>A face must be seen from the front, and fill a tenth of the picture&apos;s height.</source>
        <translation>Ein Gesicht muss von vorn zu sehen sein und ein Zehntel der Bildhöhe füllen.</translation>
    </message>
    <message>
        <source>All frames are missing in the feature set “%1”.</source>
        <translation>Im Merkmalssatz „%1“ fehlen alle Frames.</translation>
    </message>
    <message>
        <source>The linguistic features are for English.</source>
        <translation>Die linguistischen Merkmale sind für Englisch.</translation>
    </message>
    <message>
        <source>Check that the media and the transcript belong to this video.</source>
        <translation>Prüfen Sie, ob Mediendatei und Transkript zu diesem Video gehören.</translation>
    </message>
    <message>
        <source>Finding the faces in %1</source>
        <translation>Gesichter in %1 werden gesucht</translation>
    </message>
    <message>
        <source>The faces that were found have been removed or damaged since.</source>
        <translation>Die gefundenen Gesichter wurden inzwischen entfernt oder beschädigt.</translation>
    </message>
    <message>
        <source>No face was found in the reference picture.</source>
        <translation>Im Referenzbild wurde kein Gesicht gefunden.</translation>
    </message>
    <message>
        <source>Choose one that shows the subject from the front.</source>
        <translation>Wählen Sie eines, das die Person von vorn zeigt.</translation>
    </message>
    <message>
        <source>Nobody in the video is like the reference picture.</source>
        <translation>Niemand im Video ähnelt dem Referenzbild.</translation>
    </message>
    <message>
        <source>Lower --likeness, or point at the subject&apos;s face.</source>
        <translation>Senken Sie --likeness, oder zeigen Sie auf das Gesicht der Person.</translation>
    </message>
    <message>
        <source>This is not the lexicon that the feature set “%1” was made with.</source>
        <translation>Dies ist nicht das Lexikon, mit dem der Merkmalssatz „%1“ erstellt wurde.</translation>
    </message>
    <message>
        <source>This is not the model that the feature set “%1” was made with.</source>
        <translation>Dies ist nicht das Modell, mit dem der Merkmalssatz „%1“ erstellt wurde.</translation>
    </message>
    <message>
        <source>Put that one back, or extract the whole set anew by giving this one with --model.</source>
        <translation>Stellen Sie jenes wieder her, oder extrahieren Sie den ganzen Merkmalssatz neu, indem Sie dieses mit --model angeben.</translation>
    </message>
    <message>
        <source>No temporary folder can be made.</source>
        <translation>Es lässt sich kein temporärer Ordner anlegen.</translation>
    </message>
    <message>
        <source>The model&apos;s feature set “%1” was extracted by another version of Droll.</source>
        <translation>Der Merkmalssatz „%1“ des Modells wurde von einer anderen Version von Droll extrahiert.</translation>
    </message>
    <message>
        <source>Use that version, or extract the features again and train a new model.</source>
        <translation>Verwenden Sie jene Version, oder extrahieren Sie die Merkmale erneut und trainieren Sie ein neues Modell.</translation>
    </message>
    <message>
        <source>The model was trained on the feature set “%1”, which was made elsewhere and cannot be extracted.</source>
        <translation>Das Modell wurde am Merkmalssatz „%1“ trainiert, der anderswo erstellt wurde und sich nicht extrahieren lässt.</translation>
    </message>
    <message>
        <source>Add the video to a study, import these features there, and predict for that study.</source>
        <translation>Fügen Sie das Video einer Studie hinzu, importieren Sie dort diese Merkmale und lassen Sie für diese Studie vorhersagen.</translation>
    </message>
    <message>
        <source>The model has no feature set “%1” that needs a pretrained model.</source>
        <translation>Das Modell hat keinen Merkmalssatz „%1“, der ein vortrainiertes Modell braucht.</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Lassen Sie die Angabe weg.</translation>
    </message>
    <message>
        <source>Applying the model</source>
        <translation>Das Modell wird angewendet</translation>
    </message>
    <message>
        <source>The speech was transcribed with %1.</source>
        <translation>Die Sprache wurde mit %1 transkribiert.</translation>
    </message>
    <message>
        <source>If it is in another language, give --language.</source>
        <translation>Ist sie in einer anderen Sprache, geben Sie --language an.</translation>
    </message>
    <message>
        <source>The video has none of the model&apos;s features, so it gets no predictions.</source>
        <translation>Das Video hat keines der Merkmale des Modells und erhält daher keine Vorhersagen.</translation>
    </message>
    <message>
        <source>The predictions were made without these features: %1.</source>
        <translation>Die Vorhersagen entstanden ohne diese Merkmale: %1.</translation>
    </message>
    <message>
        <source>Trust them less than the others.</source>
        <translation>Vertrauen Sie ihnen weniger als den anderen.</translation>
    </message>
    <message>
        <source>The file has no clip within the video “%1”.</source>
        <translation>Die Datei hat keinen Clip innerhalb des Videos „%1“.</translation>
    </message>
    <message>
        <source>Name the video in it as its media file is named.</source>
        <translation>Benennen Sie das Video darin so wie seine Mediendatei.</translation>
    </message>
    <message>
        <source>The subject&apos;s face was not found, so the clips follow the voice alone.</source>
        <translation>Das Gesicht der Person wurde nicht gefunden, daher folgen die Clips allein der Stimme.</translation>
    </message>
    <message>
        <source>Remove those in which someone else speaks.</source>
        <translation>Entfernen Sie die, in denen jemand anderes spricht.</translation>
    </message>
    <message>
        <source>The subject does not seem to speak in this video.</source>
        <translation>Die Person scheint in diesem Video nicht zu sprechen.</translation>
    </message>
    <message>
        <source>Check which face is taken for the subject&apos;s, or mark the clips yourself.</source>
        <translation>Prüfen Sie, welches Gesicht als das der Person gilt, oder markieren Sie die Clips selbst.</translation>
    </message>
    <message>
        <source>Finding the speech in %1</source>
        <translation>Sprache in %1 wird gesucht</translation>
    </message>
    <message>
        <source>A TorchScript file does not say what it takes.</source>
        <translation>Eine TorchScript-Datei sagt nicht, welche Eingabe sie erwartet.</translation>
    </message>
    <message>
        <source>Add --input face, picture, spectrogram or audio.</source>
        <translation>Geben Sie --input face, picture, spectrogram oder audio an.</translation>
    </message>
    <message>
        <source>The study&apos;s feature set “%1” was made elsewhere, and extracting would replace it.</source>
        <translation>Der Merkmalssatz „%1“ der Studie wurde anderswo erstellt, und das Extrahieren würde ihn ersetzen.</translation>
    </message>
    <message>
        <source>Remove that set first, or choose another name.</source>
        <translation>Entfernen Sie zuerst diesen Merkmalssatz, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no feature set “%1”.</source>
        <translation>Es gibt keinen Merkmalssatz „%1“.</translation>
    </message>
    <message>
        <source>Choose from %1, or give a model of your own with --model.</source>
        <translation>Wählen Sie aus %1, oder geben Sie mit --model ein eigenes Modell an.</translation>
    </message>
    <message>
        <source>%1 does not apply to the feature set “%2”.</source>
        <translation>%1 gilt nicht für den Merkmalssatz „%2“.</translation>
    </message>
    <message>
        <source>The weights for “%1” are not on Hugging Face in a form that Droll reads.</source>
        <translation>Die Gewichte für „%1“ gibt es auf Hugging Face in keiner Form, die Droll liest.</translation>
    </message>
    <message>
        <source>Get them from their makers, and give their file or folder with --model.</source>
        <translation>Beziehen Sie sie von ihren Urhebern, und geben Sie ihre Datei oder ihren Ordner mit --model an.</translation>
    </message>
    <message>
        <source>The study has no videos.</source>
        <translation>Die Studie hat keine Videos.</translation>
    </message>
    <message>
        <source>Add videos first.</source>
        <translation>Fügen Sie zuerst Videos hinzu.</translation>
    </message>
    <message>
        <source>Add a file with sound, if there is one.</source>
        <translation>Fügen Sie eine Datei mit Ton hinzu, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Add a file with a picture, if there is one.</source>
        <translation>Fügen Sie eine Datei mit Bild hinzu, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Choose another file, or save this one again as plain text or CSV in UTF-8.</source>
        <translation>Wählen Sie eine andere Datei, oder speichern Sie diese erneut als reinen Text oder CSV in UTF-8.</translation>
    </message>
    <message>
        <source>plain table</source>
        <translation>einfache Tabelle</translation>
    </message>
    <message>
        <source>The columns have no names to choose by.</source>
        <translation>Die Spalten haben keine Namen, nach denen sich wählen ließe.</translation>
    </message>
    <message>
        <source>Take all columns.</source>
        <translation>Nehmen Sie alle Spalten.</translation>
    </message>
    <message>
        <source>The table has no columns of features.</source>
        <translation>Die Tabelle hat keine Spalten mit Merkmalen.</translation>
    </message>
    <message>
        <source>No column is named like %1.</source>
        <translation>Kein Spaltenname passt zu %1.</translation>
    </message>
    <message>
        <source>Check the file and the names of its columns.</source>
        <translation>Prüfen Sie die Datei und die Namen ihrer Spalten.</translation>
    </message>
    <message>
        <source>The frame number is missing or negative.</source>
        <translation>Die Bildnummer fehlt oder ist negativ.</translation>
    </message>
    <message>
        <source>An empty row in a table without times may be a step or not.</source>
        <translation>Eine leere Zeile in einer Tabelle ohne Zeiten kann ein Zeitschritt sein oder auch nicht.</translation>
    </message>
    <message>
        <source>Write NaN in its cells, or delete it.</source>
        <translation>Schreiben Sie NaN in ihre Zellen, oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>These columns hold words and were left out: %1.</source>
        <translation>Diese Spalten enthalten Wörter und wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The value in column %1 is infinite or too large.</source>
        <translation>Der Wert in Spalte %1 ist unendlich oder zu groß.</translation>
    </message>
    <message>
        <source>Make the features again, or write NaN where a value is missing.</source>
        <translation>Erzeugen Sie die Merkmale neu, oder schreiben Sie NaN, wo ein Wert fehlt.</translation>
    </message>
    <message>
        <source>Make all files of a feature set with the same settings.</source>
        <translation>Erzeugen Sie alle Dateien eines Merkmalssatzes mit denselben Einstellungen.</translation>
    </message>
    <message>
        <source>The features are %1 wide here, but %2 wide in %3.</source>
        <translation>Die Merkmale haben hier die Breite %1, aber die Breite %2 in %3.</translation>
    </message>
    <message>
        <source>The column “%1” stands where %2 has “%3”.</source>
        <translation>Die Spalte „%1“ steht dort, wo %2 „%3“ hat.</translation>
    </message>
    <message>
        <source>The video has between %1 and %2 frames per second, and %3 were assumed.</source>
        <translation>Das Video hat zwischen %1 und %2 Bilder pro Sekunde; angenommen wurden %3.</translation>
    </message>
    <message>
        <source>If that is wrong, import again with the rate (--feature-rate).</source>
        <translation>Ist das falsch, importieren Sie erneut mit der Rate (--feature-rate).</translation>
    </message>
    <message>
        <source>The file does not say at what times its rows lie.</source>
        <translation>Die Datei sagt nicht, zu welchen Zeiten ihre Zeilen gehören.</translation>
    </message>
    <message>
        <source>Give the video&apos;s frames per second (--feature-rate).</source>
        <translation>Geben Sie die Bilder pro Sekunde des Videos an (--feature-rate).</translation>
    </message>
    <message>
        <source>Give the rows per second (--feature-rate), or add a column “time”.</source>
        <translation>Geben Sie die Zeilen pro Sekunde an (--feature-rate), oder ergänzen Sie eine Spalte „time“.</translation>
    </message>
    <message>
        <source>At %1 Hz the rows would last over %2 hours.</source>
        <translation>Bei %1 Hz würden die Zeilen über %2 Stunden dauern.</translation>
    </message>
    <message>
        <source>Check the rate.</source>
        <translation>Prüfen Sie die Rate.</translation>
    </message>
    <message>
        <source>frame numbers at %1 Hz</source>
        <translation>Bildnummern bei %1 Hz</translation>
    </message>
    <message>
        <source>rows at %1 Hz</source>
        <translation>Zeilen bei %1 Hz</translation>
    </message>
    <message>
        <source>An earlier row has the same time, %1.</source>
        <translation>Eine frühere Zeile hat dieselbe Zeit, %1.</translation>
    </message>
    <message>
        <source>Give each video a file of its own, or name it in a column “video”.</source>
        <translation>Geben Sie jedem Video eine eigene Datei, oder nennen Sie es in einer Spalte „video“.</translation>
    </message>
    <message>
        <source>There is one row for the whole recording.</source>
        <translation>Es gibt nur eine Zeile für die ganze Aufnahme.</translation>
    </message>
    <message>
        <source>Extract features frame by frame, or over a sliding window.</source>
        <translation>Extrahieren Sie die Merkmale Frame für Frame oder über ein gleitendes Fenster.</translation>
    </message>
    <message>
        <source>samples, each held until the next</source>
        <translation>Messwerte, jeder bis zum nächsten gehalten</translation>
    </message>
    <message>
        <source>ends of steps of %1 s</source>
        <translation>Enden von Schritten zu %1 s</translation>
    </message>
    <message>
        <source>starts of steps of %1 s</source>
        <translation>Anfänge von Schritten zu %1 s</translation>
    </message>
    <message>
        <source>a start and an end for each row</source>
        <translation>Anfang und Ende für jede Zeile</translation>
    </message>
    <message>
        <source>This is not a whole .npy file.</source>
        <translation>Das ist keine vollständige .npy-Datei.</translation>
    </message>
    <message>
        <source>Copy it again from its source, or save the array with numpy.save.</source>
        <translation>Kopieren Sie sie erneut von ihrer Quelle, oder speichern Sie das Array mit numpy.save.</translation>
    </message>
    <message>
        <source>The array does not hold plain numbers.</source>
        <translation>Das Array enthält keine einfachen Zahlen.</translation>
    </message>
    <message>
        <source>Save it as float32.</source>
        <translation>Speichern Sie es als float32.</translation>
    </message>
    <message>
        <source>The array is not a table of 1 to %1 columns.</source>
        <translation>Das Array ist keine Tabelle mit 1 bis %1 Spalten.</translation>
    </message>
    <message>
        <source>Give it one row per time step and one column per feature.</source>
        <translation>Geben Sie ihm eine Zeile pro Zeitschritt und eine Spalte pro Merkmal.</translation>
    </message>
    <message>
        <source>The value in row %1, column %2 is infinite or too large.</source>
        <translation>Der Wert in Zeile %1, Spalte %2 ist unendlich oder zu groß.</translation>
    </message>
    <message>
        <source>The subject “%1” is listed twice.</source>
        <translation>Die Person „%1“ ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>The row belongs to the clip “%1”, but the file is named after “%2”.</source>
        <translation>Die Zeile gehört zum Clip „%1“, die Datei ist aber nach „%2“ benannt.</translation>
    </message>
    <message>
        <source>Copy the file again from its source, or give it the name of its clip.</source>
        <translation>Kopieren Sie die Datei erneut von ihrer Quelle, oder geben Sie ihr den Namen ihres Clips.</translation>
    </message>
    <message>
        <source>Give the table the columns Id and Partition, and each subject one of the three.</source>
        <translation>Geben Sie der Tabelle die Spalten Id und Partition und jeder Person eine der drei.</translation>
    </message>
    <message>
        <source>The row&apos;s partition is not train, devel or test.</source>
        <translation>Die Partition der Zeile ist nicht train, devel oder test.</translation>
    </message>
    <message>
        <source>No subject is in train, devel or test.</source>
        <translation>Keine Person ist in train, devel oder test.</translation>
    </message>
    <message>
        <source>A trait lies outside 0 to 1.</source>
        <translation>Eine Eigenschaft liegt außerhalb von 0 bis 1.</translation>
    </message>
    <message>
        <source>Scale the labels to 0 to 1.</source>
        <translation>Skalieren Sie die Labels auf 0 bis 1.</translation>
    </message>
    <message>
        <source>The table does not start with a time stamp and a name, followed by features.</source>
        <translation>Die Tabelle beginnt nicht mit einem Zeitstempel und einem Namen, gefolgt von Merkmalen.</translation>
    </message>
    <message>
        <source>Give it the columns timestamp, segment_id and then the values.</source>
        <translation>Geben Sie ihr die Spalten timestamp, segment_id und dann die Werte.</translation>
    </message>
    <message>
        <source>The row is stamped %1, but the clip ends after %2.</source>
        <translation>Die Zeile trägt die Zeit %1, der Clip endet aber nach %2.</translation>
    </message>
    <message>
        <source>Stamp the rows in milliseconds from the clip&apos;s start.</source>
        <translation>Geben Sie die Zeiten in Millisekunden ab dem Anfang des Clips an.</translation>
    </message>
    <message>
        <source>An earlier row lies in the same half second.</source>
        <translation>Eine frühere Zeile liegt in derselben halben Sekunde.</translation>
    </message>
    <message>
        <source>Give a package one row every 500 ms. A study imports features at any rate.</source>
        <translation>Ein Datenpaket braucht eine Zeile alle 500 ms. Eine Studie importiert Merkmale mit jeder Rate.</translation>
    </message>
    <message>
        <source>This is a media file, not a table or a text.</source>
        <translation>Das ist eine Mediendatei, keine Tabelle und kein Text.</translation>
    </message>
    <message>
        <source>The TextGrid ends too early.</source>
        <translation>Das TextGrid endet zu früh.</translation>
    </message>
    <message>
        <source>This does not belong here in a TextGrid.</source>
        <translation>Das gehört in einem TextGrid nicht an diese Stelle.</translation>
    </message>
    <message>
        <source>Save it again from Praat, as a text file.</source>
        <translation>Speichern Sie es in Praat erneut, als Textdatei.</translation>
    </message>
    <message>
        <source>This is not a TextGrid in Praat&apos;s long or short text format.</source>
        <translation>Dies ist kein TextGrid in Praats langem oder kurzem Textformat.</translation>
    </message>
    <message>
        <source>%1 is not in the cache, and HF_HUB_OFFLINE forbids a download.</source>
        <translation>%1 ist nicht im Cache, und HF_HUB_OFFLINE verbietet das Herunterladen.</translation>
    </message>
    <message>
        <source>Unset HF_HUB_OFFLINE for the first use, or name a folder that holds the model.</source>
        <translation>Entfernen Sie HF_HUB_OFFLINE für die erste Verwendung, oder nennen Sie einen Ordner, der das Modell enthält.</translation>
    </message>
    <message>
        <source>%1 is not in the cache, and %2 cannot be reached (%3).</source>
        <translation>%1 ist nicht im Cache, und %2 ist nicht erreichbar (%3).</translation>
    </message>
    <message>
        <source>Check the network and the proxy settings, or name a folder that holds the model.</source>
        <translation>Prüfen Sie das Netzwerk und die Proxy-Einstellungen, oder nennen Sie einen Ordner, der das Modell enthält.</translation>
    </message>
    <message>
        <source>This model is gated: its authors ask you to accept their terms.</source>
        <translation>Dieses Modell ist zugangsbeschränkt: Seine Urheber verlangen, dass Sie ihren Bedingungen zustimmen.</translation>
    </message>
    <message>
        <source>Accept them on the model&apos;s page, and set HF_TOKEN to your access token.</source>
        <translation>Stimmen Sie auf der Seite des Modells zu, und setzen Sie HF_TOKEN auf Ihr Zugriffstoken.</translation>
    </message>
    <message>
        <source>The model has no revision &quot;%1&quot;.</source>
        <translation>Das Modell hat keine Revision „%1“.</translation>
    </message>
    <message>
        <source>Check what follows the @, or leave it out.</source>
        <translation>Prüfen Sie, was auf das @ folgt, oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>There is no such folder, and %1 knows no public model of this name.</source>
        <translation>Einen solchen Ordner gibt es nicht, und %1 kennt kein öffentliches Modell dieses Namens.</translation>
    </message>
    <message>
        <source>Check the spelling. For a private model, set HF_TOKEN to a valid access token.</source>
        <translation>Prüfen Sie die Schreibweise. Setzen Sie für ein privates Modell HF_TOKEN auf ein gültiges Zugriffstoken.</translation>
    </message>
    <message>
        <source>%1 refuses access to this model.</source>
        <translation>%1 verweigert den Zugriff auf dieses Modell.</translation>
    </message>
    <message>
        <source>Check HF_TOKEN and HF_ENDPOINT, or name a folder that holds the model.</source>
        <translation>Prüfen Sie HF_TOKEN und HF_ENDPOINT, oder nennen Sie einen Ordner, der das Modell enthält.</translation>
    </message>
    <message>
        <source>%1 answered the request for %2 with status %3.</source>
        <translation>%1 hat die Anfrage nach %2 mit dem Status %3 beantwortet.</translation>
    </message>
    <message>
        <source>Try again later, or check HF_ENDPOINT.</source>
        <translation>Versuchen Sie es später noch einmal, oder prüfen Sie HF_ENDPOINT.</translation>
    </message>
    <message>
        <source>Downloading %1 of %2</source>
        <translation>%1 von %2 wird heruntergeladen</translation>
    </message>
    <message>
        <source>The download cannot be stored (%1).</source>
        <translation>Der Download lässt sich nicht speichern (%1).</translation>
    </message>
    <message>
        <source>Free some space, or set HF_HOME to a folder that you may write to.</source>
        <translation>Schaffen Sie Platz, oder setzen Sie HF_HOME auf einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>%1 does not answer as a model hub does.</source>
        <translation>%1 antwortet nicht wie ein Modell-Hub.</translation>
    </message>
    <message>
        <source>Check HF_ENDPOINT, and whether this network asks you to log in.</source>
        <translation>Prüfen Sie HF_ENDPOINT und ob dieses Netzwerk eine Anmeldung verlangt.</translation>
    </message>
    <message>
        <source>The download of %1 broke off after %2.</source>
        <translation>Der Download von %1 ist nach %2 abgebrochen.</translation>
    </message>
    <message>
        <source>Check the network and try again; it continues where it stopped.</source>
        <translation>Prüfen Sie das Netzwerk und versuchen Sie es noch einmal; er geht an derselben Stelle weiter.</translation>
    </message>
    <message>
        <source>%1 arrived damaged: its checksum is not the published one.</source>
        <translation>%1 ist beschädigt angekommen: Die Prüfsumme ist nicht die veröffentlichte.</translation>
    </message>
    <message>
        <source>Try again; it is downloaded afresh.</source>
        <translation>Versuchen Sie es noch einmal; die Datei wird neu heruntergeladen.</translation>
    </message>
    <message>
        <source>This file of the model cannot be read (%1).</source>
        <translation>Diese Datei des Modells lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>Prüfen Sie, ob Sie sie lesen dürfen.</translation>
    </message>
    <message>
        <source>This is only Git&apos;s placeholder for a large file.</source>
        <translation>Dies ist nur der Platzhalter von Git für eine große Datei.</translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot; in its folder, or name the model by its id.</source>
        <translation>Führen Sie in seinem Ordner „git lfs pull“ aus, oder nennen Sie das Modell mit seiner ID.</translation>
    </message>
    <message>
        <source>This file of the model is cut short or damaged.</source>
        <translation>Diese Datei des Modells ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>Copy it again, or delete it if it is in the cache, so that it is downloaded afresh.</source>
        <translation>Kopieren Sie sie noch einmal, oder löschen Sie sie, falls sie im Cache liegt, damit sie neu heruntergeladen wird.</translation>
    </message>
    <message>
        <source>There is no such file or folder, and it is not a Hugging Face id.</source>
        <translation>Eine solche Datei oder einen solchen Ordner gibt es nicht, und es ist keine ID von Hugging Face.</translation>
    </message>
    <message>
        <source>Name a model&apos;s folder, a TorchScript file, or an id such as google/vit-base-patch16-224.</source>
        <translation>Nennen Sie den Ordner eines Modells, eine TorchScript-Datei oder eine ID wie google/vit-base-patch16-224.</translation>
    </message>
    <message>
        <source>its folder is full or read-only</source>
        <translation>sein Ordner ist voll oder schreibgeschützt</translation>
    </message>
    <message>
        <source>Waiting for another download of %1</source>
        <translation>Warten auf einen anderen Download von %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a file inside the model.</source>
        <translation>„%1“ ist nicht der Name einer Datei innerhalb des Modells.</translation>
    </message>
    <message>
        <source>Get the model again from its publisher.</source>
        <translation>Holen Sie das Modell noch einmal von seinem Herausgeber.</translation>
    </message>
    <message>
        <source>The model has no file %1.</source>
        <translation>Das Modell hat keine Datei %1.</translation>
    </message>
    <message>
        <source>Name a whole model, as save_pretrained writes it together with its tokenizer or processor.</source>
        <translation>Nennen Sie ein vollständiges Modell, wie save_pretrained es mit seinem Tokenizer oder Prozessor schreibt.</translation>
    </message>
    <message>
        <source>The model has neither model.safetensors nor pytorch_model.bin.</source>
        <translation>Das Modell hat weder model.safetensors noch pytorch_model.bin.</translation>
    </message>
    <message>
        <source>Choose a model with weights for PyTorch.</source>
        <translation>Wählen Sie ein Modell mit Gewichten für PyTorch.</translation>
    </message>
    <message>
        <source>The model has no WordPiece tokenizer, which is the kind that Droll reads.</source>
        <translation>Das Modell hat keinen WordPiece-Tokenizer, und nur diese Art liest Droll.</translation>
    </message>
    <message>
        <source>Choose a BERT or ELECTRA model with tokenizer.json or vocab.txt.</source>
        <translation>Wählen Sie ein BERT- oder ELECTRA-Modell mit tokenizer.json oder vocab.txt.</translation>
    </message>
    <message>
        <source>The model %1 does not predict %2.</source>
        <translation>Das Modell %1 sagt %2 nicht vorher.</translation>
    </message>
    <message>
        <source>A model of traits applies to MuSe-Perception packages only, and no other model does.</source>
        <translation>Ein Modell für Eigenschaften passt nur zu MuSe-Perception-Datenpaketen, und zu diesen passt kein anderes.</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>There is no device “%1”.</source>
        <translation>Es gibt kein Gerät „%1“.</translation>
    </message>
    <message>
        <source>CUDA is not available: this Droll was built on a LibTorch without it, or no GPU was found.</source>
        <translation>CUDA ist nicht verfügbar: Dieses Droll wurde mit einem LibTorch ohne CUDA gebaut, oder es wurde keine GPU gefunden.</translation>
    </message>
    <message>
        <source>Use the device cpu, or build Droll with Torch_DIR set to a LibTorch that has CUDA.</source>
        <translation>Verwenden Sie das Gerät cpu, oder bauen Sie Droll mit Torch_DIR auf einem LibTorch mit CUDA.</translation>
    </message>
    <message>
        <source>GPUs are numbered from 0.</source>
        <translation>GPUs werden ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The network&apos;s numbers are no longer finite.</source>
        <translation>Die Zahlen des Netzes sind nicht mehr endlich.</translation>
    </message>
    <message>
        <source>Train it with a lower learning rate.</source>
        <translation>Trainieren Sie es mit einer kleineren Lernrate.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>The run has no job %1.</source>
        <translation>Der Lauf hat keinen Job %1.</translation>
    </message>
    <message>
        <source>Its jobs are numbered from 0 to %1.</source>
        <translation>Seine Jobs haben die Nummern 0 bis %1.</translation>
    </message>
    <message>
        <source>HMF-MD needs two clips or more to train on.</source>
        <translation>HMF-MD braucht zum Trainieren mindestens zwei Clips.</translation>
    </message>
    <message>
        <source>Add clips or videos, or choose another model.</source>
        <translation>Fügen Sie Clips oder Videos hinzu, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation>LibTorch ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>If memory ran out, use fewer threads or a smaller batch.</source>
        <translation>Falls der Speicher ausging, verwenden Sie weniger Threads oder einen kleineren Batch.</translation>
    </message>
    <message>
        <source>“%1” is neither 0 nor 1.</source>
        <translation>„%1“ ist weder 0 noch 1.</translation>
    </message>
    <message>
        <source>Use the word-level NRC Emotion Lexicon, not one with intensities.</source>
        <translation>Verwenden Sie das NRC Emotion Lexicon auf Wortebene, keines mit Intensitäten.</translation>
    </message>
    <message>
        <source>The file links no word to an emotion.</source>
        <translation>Die Datei ordnet keinem Wort eine Emotion zu.</translation>
    </message>
    <message>
        <source>Use the word-level NRC Emotion Lexicon, whose rows are a word, an emotion and 0 or 1.</source>
        <translation>Verwenden Sie das NRC Emotion Lexicon auf Wortebene, dessen Zeilen ein Wort, eine Emotion und 0 oder 1 enthalten.</translation>
    </message>
    <message>
        <source>There is no emotion lexicon, so the ten emotion features are left out.</source>
        <translation>Es gibt kein Emotionslexikon, daher werden die zehn Emotionsmerkmale ausgelassen.</translation>
    </message>
    <message>
        <source>Parsing the texts</source>
        <translation>Texte werden zerlegt</translation>
    </message>
    <message>
        <source>Texts in another language than English, which get no linguistic features: %1.</source>
        <translation>Texte in einer anderen Sprache als Englisch, die keine linguistischen Merkmale erhalten: %1.</translation>
    </message>
    <message>
        <source>Link Grammar&apos;s English dictionary could not be read.</source>
        <translation>Das englische Wörterbuch von Link Grammar konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Install the package %1.</source>
        <translation>Installieren Sie das Paket %1.</translation>
    </message>
    <message>
        <source>WordNet could not be read.</source>
        <translation>WordNet konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The CMU Pronouncing Dictionary could not be read.</source>
        <translation>Das CMU Pronouncing Dictionary konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The file is no whole word2vec file.</source>
        <translation>Die Datei ist keine vollständige word2vec-Datei.</translation>
    </message>
    <message>
        <source>Its first line must give the number of words and their width. Unpack it if it is compressed.</source>
        <translation>Ihre erste Zeile muss die Zahl der Wörter und deren Breite nennen. Entpacken Sie sie, falls sie komprimiert ist.</translation>
    </message>
    <message>
        <source>The word vectors could not be read: %1</source>
        <translation>Die Wortvektoren konnten nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The video has no media file.</source>
        <translation>Das Video hat keine Mediendatei.</translation>
    </message>
    <message>
        <source>The file %1 has changed since it was added.</source>
        <translation>Die Datei %1 hat sich geändert, seit sie hinzugefügt wurde.</translation>
    </message>
    <message>
        <source>A width of %1 cannot be divided among %2 attention heads.</source>
        <translation>Eine Breite von %1 lässt sich nicht auf %2 Attention-Köpfe aufteilen.</translation>
    </message>
    <message>
        <source>Make the width a multiple of the heads.</source>
        <translation>Wählen Sie als Breite ein Vielfaches der Köpfe.</translation>
    </message>
    <message>
        <source>There is no network named %1.</source>
        <translation>Es gibt kein Netz namens %1.</translation>
    </message>
    <message>
        <source>If a newer Droll saved this model, use that version.</source>
        <translation>Falls ein neueres Droll dieses Modell gespeichert hat, verwenden Sie jene Version.</translation>
    </message>
    <message>
        <source>The network %1 cannot take this number of feature sets: %2.</source>
        <translation>Das Netz %1 kann diese Anzahl von Merkmalssätzen nicht verarbeiten: %2.</translation>
    </message>
    <message>
        <source>Name one feature set each for audio, text and video, in that order.</source>
        <translation>Nennen Sie je einen Merkmalssatz für Audio, Text und Video, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>The network %1 has a size below 1.</source>
        <translation>Das Netz %1 hat eine Größe unter 1.</translation>
    </message>
    <message>
        <source>Check its width, layers, heads and rank.</source>
        <translation>Prüfen Sie Breite, Schichten, Köpfe und Rang.</translation>
    </message>
    <message>
        <source>A dropout of %1 is not possible.</source>
        <translation>Ein Dropout von %1 ist nicht möglich.</translation>
    </message>
    <message>
        <source>Choose a share from 0 to below 1.</source>
        <translation>Wählen Sie einen Anteil von 0 bis unter 1.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2, with a decimal point.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 an, mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>“%1” is no value for the setting %2.</source>
        <translation>„%1“ ist kein Wert für die Einstellung %2.</translation>
    </message>
    <message>
        <source>The setting %1 cannot be searched.</source>
        <translation>Über die Einstellung %1 kann nicht gesucht werden.</translation>
    </message>
    <message>
        <source>Give it one value.</source>
        <translation>Geben Sie ihr einen einzigen Wert.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>How often each fold is trained, each time from another seed.</source>
        <translation>Wie oft jeder Fold trainiert wird, jedes Mal mit einem anderen Seed.</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Erster Seed</translation>
    </message>
    <message>
        <source>The others count up from it.</source>
        <translation>Die übrigen zählen von ihm an aufwärts.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>The most passes over the training data.</source>
        <translation>Die Höchstzahl der Durchgänge durch die Trainingsdaten.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Stops after this many epochs without a better validation score. With 0 there is no validation.</source>
        <translation>Hört nach so vielen Epochen ohne besseren Validierungswert auf. Bei 0 gibt es keine Validierung.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Windows per step, or clips for a model that reads whole clips.</source>
        <translation>Fenster je Schritt, oder Clips bei einem Modell, das ganze Clips liest.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The size of Adam&apos;s steps.</source>
        <translation>Die Schrittweite von Adam.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Gewichtsabnahme</translation>
    </message>
    <message>
        <source>As in AdamW. With 0 it is plain Adam.</source>
        <translation>Wie bei AdamW. Bei 0 ist es einfaches Adam.</translation>
    </message>
    <message>
        <source>Weighted classes</source>
        <translation>Gewichtete Klassen</translation>
    </message>
    <message>
        <source>Whether both classes weigh the same in the loss.</source>
        <translation>Ob beide Klassen im Verlust gleich viel wiegen.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>The share of values that are dropped in training.</source>
        <translation>Der Anteil der Werte, die im Training entfallen.</translation>
    </message>
    <message>
        <source>The width of the hidden layers.</source>
        <translation>Die Breite der verborgenen Schichten.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>How many layers are stacked.</source>
        <translation>Wie viele Schichten übereinanderliegen.</translation>
    </message>
    <message>
        <source>Both directions</source>
        <translation>Beide Richtungen</translation>
    </message>
    <message>
        <source>Whether the frames are also read backwards.</source>
        <translation>Ob die Frames auch rückwärts gelesen werden.</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>Attention-Köpfe</translation>
    </message>
    <message>
        <source>Their number must divide the width.</source>
        <translation>Ihre Zahl muss die Breite teilen.</translation>
    </message>
    <message>
        <source>The rank of the fusion.</source>
        <translation>Der Rang der Fusion.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Both stages of HMF-MD, the first alone, or the first without its Transformer layer.</source>
        <translation>Beide Stufen von HMF-MD, nur die erste, oder die erste ohne ihre Transformer-Schicht.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The kernel of the SVM.</source>
        <translation>Der Kernel der SVM.</translation>
    </message>
    <message>
        <source>Cost C</source>
        <translation>Kosten C</translation>
    </message>
    <message>
        <source>What a margin error costs the SVM.</source>
        <translation>Was eine Verletzung des Randes die SVM kostet.</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>Es gibt keine Einstellung „%1“.</translation>
    </message>
    <message>
        <source>A GRU in both directions over the frames of a window, as in the Passau-SFCH paper.</source>
        <translation>Eine GRU in beiden Richtungen über die Frames eines Fensters, wie im Artikel zu Passau-SFCH.</translation>
    </message>
    <message>
        <source>The small GRU of the MuSe 2024 baseline.</source>
        <translation>Die kleine GRU der Baseline von MuSe 2024.</translation>
    </message>
    <message>
        <source>A support vector machine on the mean frame of each humorous window.</source>
        <translation>Eine Support Vector Machine auf dem mittleren Frame jedes humorvollen Fensters.</translation>
    </message>
    <message>
        <source>A model for each feature set, and the weighted sum of their predictions.</source>
        <translation>Ein Modell je Merkmalssatz und die gewichtete Summe ihrer Vorhersagen.</translation>
    </message>
    <message>
        <source>Low-rank fusion of audio, text and video within a window.</source>
        <translation>Fusion niedrigen Ranges von Audio, Text und Video innerhalb eines Fensters.</translation>
    </message>
    <message>
        <source>Fuses what audio, text and video share and what each has alone, within a window.</source>
        <translation>Vereint innerhalb eines Fensters, was Audio, Text und Video teilen und was jedes allein hat.</translation>
    </message>
    <message>
        <source>Attention between audio, text and video within a window.</source>
        <translation>Attention zwischen Audio, Text und Video innerhalb eines Fensters.</translation>
    </message>
    <message>
        <source>Attention between audio, text and video over whole clips.</source>
        <translation>Attention zwischen Audio, Text und Video über ganze Clips.</translation>
    </message>
    <message>
        <source>Attention between video and a blend of audio and text, over whole clips.</source>
        <translation>Attention zwischen Video und einer Mischung aus Audio und Text, über ganze Clips.</translation>
    </message>
    <message>
        <source>Scores each modality, then fuses features and scores; three variants vote.</source>
        <translation>Bewertet jede Modalität und vereint dann Merkmale und Werte; drei Varianten stimmen ab.</translation>
    </message>
    <message>
        <source>There is no model “%1”.</source>
        <translation>Es gibt kein Modell „%1“.</translation>
    </message>
    <message>
        <source>This is not a whole model: it is damaged, of a newer Droll, or another kind of file.</source>
        <translation>Dies ist kein vollständiges Modell: Es ist beschädigt, stammt von einem neueren Droll oder ist eine andere Art von Datei.</translation>
    </message>
    <message>
        <source>Copy the file again, or train the model again and save it.</source>
        <translation>Kopieren Sie die Datei erneut, oder trainieren und speichern Sie das Modell noch einmal.</translation>
    </message>
    <message>
        <source>These folds had too few clips with both classes for a validation score: %1.</source>
        <translation>Diese Folds hatten für einen Validierungswert zu wenige Clips mit beiden Klassen: %1.</translation>
    </message>
    <message>
        <source>Their stopping points and settings are a rough guess. More clips would help.</source>
        <translation>Ihre Abbruchpunkte und Einstellungen sind grob geschätzt. Mehr Clips würden helfen.</translation>
    </message>
    <message>
        <source>So there is no score, and the mean is that of the others.</source>
        <translation>Daher gibt es keinen Wert, und der Mittelwert ist der der übrigen.</translation>
    </message>
    <message>
        <source>Test has no score, so the result is that of devel.</source>
        <translation>Für test gibt es keinen Wert, daher ist das Ergebnis das von devel.</translation>
    </message>
    <message>
        <source>It is too high wherever devel also chose the epoch or the settings.</source>
        <translation>Es fällt zu hoch aus, wo devel auch die Epoche oder die Einstellungen bestimmt hat.</translation>
    </message>
    <message>
        <source>The fold %1 with seed %2 is unfinished, or its files are damaged.</source>
        <translation>Der Fold %1 mit Seed %2 ist unfertig, oder seine Dateien sind beschädigt.</translation>
    </message>
    <message>
        <source>Start the same run again to resume it.</source>
        <translation>Starten Sie denselben Lauf erneut, um ihn fortzusetzen.</translation>
    </message>
    <message>
        <source>The run&apos;s folder is gone or cannot be written.</source>
        <translation>Der Ordner des Laufs fehlt oder ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>Check that you may write there and that the disk has room.</source>
        <translation>Prüfen Sie, ob Sie dort schreiben dürfen und ob der Datenträger Platz hat.</translation>
    </message>
    <message>
        <source>Training and feature extraction need the program droll-learn, which could not be run.</source>
        <translation>Training und Merkmalsextraktion brauchen das Programm droll-learn, das sich nicht starten ließ.</translation>
    </message>
    <message>
        <source>The worker droll-learn was killed or crashed. That happens when memory runs out.</source>
        <translation>Der Arbeitsprozess droll-learn wurde beendet oder ist abgestürzt. Das geschieht, wenn der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>The study is unharmed and finished parts are kept. Start the same work again to resume it.</source>
        <translation>Die Studie ist unversehrt, und Fertiges bleibt erhalten. Starten Sie dieselbe Arbeit erneut, um sie fortzusetzen.</translation>
    </message>
    <message>
        <source>The worker droll-learn failed: %1</source>
        <translation>Der Arbeitsprozess droll-learn ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Check the settings, and that Droll is installed whole.</source>
        <translation>Prüfen Sie die Einstellungen und ob Droll vollständig installiert ist.</translation>
    </message>
    <message>
        <source>Leaving one subject out takes two subjects or more that have labels.</source>
        <translation>Um je eine Person zurückzuhalten, braucht es mindestens zwei Personen mit Labels.</translation>
    </message>
    <message>
        <source>Check the subject of each video, or rate videos of other subjects.</source>
        <translation>Prüfen Sie die Person jedes Videos, oder bewerten Sie Videos anderer Personen.</translation>
    </message>
    <message>
        <source>The partition protocol needs labelled subjects in train, and others in devel or test.</source>
        <translation>Das Protokoll partition braucht Personen mit Labels in train und weitere in devel oder test.</translation>
    </message>
    <message>
        <source>Check the partitions, or leave one subject out instead.</source>
        <translation>Prüfen Sie die Partitionen, oder halten Sie stattdessen je eine Person zurück.</translation>
    </message>
    <message>
        <source>Without %1, the training data have only one class of %2, or no labels.</source>
        <translation>Ohne %1 haben die Trainingsdaten nur eine Klasse von %2 oder keine Labels.</translation>
    </message>
    <message>
        <source>The training data have only one class of %1, or no labels.</source>
        <translation>Die Trainingsdaten haben nur eine Klasse von %1 oder keine Labels.</translation>
    </message>
    <message>
        <source>A model needs examples of both classes. Rate more videos, or check the recipe.</source>
        <translation>Ein Modell braucht Beispiele beider Klassen. Bewerten Sie mehr Videos, oder prüfen Sie das Rezept.</translation>
    </message>
    <message>
        <source>Droll does not write into a package.</source>
        <translation>Droll schreibt nicht in ein Datenpaket.</translation>
    </message>
    <message>
        <source>Choose a folder outside it.</source>
        <translation>Wählen Sie einen Ordner außerhalb davon.</translation>
    </message>
    <message>
        <source>No humorous window has a positive or negative value.</source>
        <translation>Kein Humorfenster hat einen positiven oder negativen Wert.</translation>
    </message>
    <message>
        <source>There are no labels, or they are withheld.</source>
        <translation>Es gibt keine Labels, oder sie sind nicht freigegeben.</translation>
    </message>
    <message>
        <source>The labels or the predictions do not vary.</source>
        <translation>Die Labels oder die Vorhersagen variieren nicht.</translation>
    </message>
    <message>
        <source>There is only one class: every window is positive.</source>
        <translation>Es gibt nur eine Klasse: Jedes Fenster ist positiv.</translation>
    </message>
    <message>
        <source>There is only one class: no window is positive.</source>
        <translation>Es gibt nur eine Klasse: Kein Fenster ist positiv.</translation>
    </message>
    <message>
        <source>Name three: audio, text and video, in that order.</source>
        <translation>Nennen Sie drei: Audio, Text und Video, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Name from %1 to %2.</source>
        <translation>Nennen Sie %1 bis %2.</translation>
    </message>
    <message>
        <source>The model %1 cannot use this number of feature sets: %2.</source>
        <translation>Das Modell %1 kann diese Zahl von Merkmalssätzen nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>Name one, or choose late-fusion for several.</source>
        <translation>Nennen Sie einen, oder wählen Sie late-fusion für mehrere.</translation>
    </message>
    <message>
        <source>A feature set is named twice, or its name is empty.</source>
        <translation>Ein Merkmalssatz ist doppelt genannt, oder sein Name ist leer.</translation>
    </message>
    <message>
        <source>Name each set once.</source>
        <translation>Nennen Sie jeden Merkmalssatz einmal.</translation>
    </message>
    <message>
        <source>The grid has %1 points, and %2 is the most.</source>
        <translation>Das Gitter hat %1 Punkte; höchstens %2 sind möglich.</translation>
    </message>
    <message>
        <source>Give fewer values.</source>
        <translation>Geben Sie weniger Werte an.</translation>
    </message>
    <message>
        <source>Only late fusion has a base model.</source>
        <translation>Nur die späte Fusion hat ein Basismodell.</translation>
    </message>
    <message>
        <source>Leave the base out.</source>
        <translation>Lassen Sie das Basismodell weg.</translation>
    </message>
    <message>
        <source>Choose another model, or one of its tasks: %1.</source>
        <translation>Wählen Sie ein anderes Modell oder eine seiner Aufgaben: %1.</translation>
    </message>
    <message>
        <source>The model %1 has no setting %2 for this task.</source>
        <translation>Das Modell %1 hat für diese Aufgabe keine Einstellung %2.</translation>
    </message>
    <message>
        <source>Leave the setting out.</source>
        <translation>Lassen Sie die Einstellung weg.</translation>
    </message>
    <message>
        <source>Pearson&apos;s r over the traits</source>
        <translation>Pearsons r über die Eigenschaften</translation>
    </message>
    <message>
        <source>AUC over held-out subjects</source>
        <translation>AUC über zurückgehaltene Personen</translation>
    </message>
    <message>
        <source>Pearson&apos;s r by trait</source>
        <translation>Pearsons r je Eigenschaft</translation>
    </message>
    <message>
        <source>AUC by subject</source>
        <translation>AUC je Person</translation>
    </message>
    <message>
        <source>Mean Pearson&apos;s r by partition</source>
        <translation>Mittleres Pearsons r je Partition</translation>
    </message>
    <message>
        <source>Pooled AUC by partition</source>
        <translation>Gepoolte AUC je Partition</translation>
    </message>
    <message>
        <source>The model needs these feature sets: %1.</source>
        <translation>Das Modell braucht diese Merkmalssätze: %1.</translation>
    </message>
    <message>
        <source>Name one set for each of them, in that order.</source>
        <translation>Nennen Sie für jeden davon einen Merkmalssatz, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>The model was trained at %1 frames a second, and these features have %2.</source>
        <translation>Das Modell wurde mit %1 Frames je Sekunde trainiert, diese Merkmale haben %2.</translation>
    </message>
    <message>
        <source>Apply it to a study with the same frame rate.</source>
        <translation>Wenden Sie es auf eine Studie mit derselben Framerate an.</translation>
    </message>
    <message>
        <source>Make the features as those for training were made, or train a new model.</source>
        <translation>Erzeugen Sie die Merkmale so wie die für das Training, oder trainieren Sie ein neues Modell.</translation>
    </message>
    <message>
        <source>The feature set “%1” is %2 wide, and the model was trained on a width of %3.</source>
        <translation>Der Merkmalssatz „%1“ hat die Breite %2, das Modell wurde aber mit der Breite %3 trainiert.</translation>
    </message>
    <message>
        <source>The feature set “%1” was made in another way than the one that the model was trained on, or has its columns in another order.</source>
        <translation>Der Merkmalssatz „%1“ wurde anders erzeugt als der, mit dem das Modell trainiert wurde, oder seine Spalten stehen in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>There is no model file here that can be read.</source>
        <translation>Hier gibt es keine lesbare Modelldatei.</translation>
    </message>
    <message>
        <source>Check the path. Saving a trained model makes such a file.</source>
        <translation>Prüfen Sie den Pfad. Eine solche Datei entsteht, wenn Sie ein trainiertes Modell speichern.</translation>
    </message>
    <message>
        <source>%1: jobs submitted to Slurm: %2. In its queue from before: %3.</source>
        <translation>%1: an Slurm übergebene Jobs: %2. Von zuvor in der Warteschlange: %3.</translation>
    </message>
    <message>
        <source>Slurm still has jobs with these settings, but for other data. To end them: %1</source>
        <translation>Slurm hat noch Jobs mit diesen Einstellungen, aber für andere Daten. So beenden Sie sie: %1</translation>
    </message>
    <message>
        <source>Slurm cannot write logs into a folder that has a backslash in its path.</source>
        <translation>Slurm kann keine Protokolle in einen Ordner schreiben, dessen Pfad einen Backslash enthält.</translation>
    </message>
    <message>
        <source>Rename it, or keep the run elsewhere with -o.</source>
        <translation>Benennen Sie ihn um, oder legen Sie den Lauf mit -o anderswo ab.</translation>
    </message>
    <message>
        <source>Ctrl+C only stops the waiting: the jobs go on, and the same command gathers them later. To end them: %1</source>
        <translation>Strg+C beendet nur das Warten: Die Jobs laufen weiter, und derselbe Befehl sammelt sie später ein. So beenden Sie sie: %1</translation>
    </message>
    <message>
        <source>Jobs without a result: %1 of %2.</source>
        <translation>Jobs ohne Ergebnis: %1 von %2.</translation>
    </message>
    <message>
        <source>%1 (%2, fold %3, seed %4)</source>
        <translation>%1 (%2, Fold %3, Seed %4)</translation>
    </message>
    <message>
        <source>The job %1 ended as %2, without a result.</source>
        <translation>Der Job %1 endete als %2, ohne Ergebnis.</translation>
    </message>
    <message>
        <source>The job %1 ran out of time.</source>
        <translation>Die Zeit des Jobs %1 ist abgelaufen.</translation>
    </message>
    <message>
        <source>Allow more, as with --sbatch=--time=4:00:00.</source>
        <translation>Erlauben Sie mehr, etwa mit --sbatch=--time=4:00:00.</translation>
    </message>
    <message>
        <source>The job %1 ran out of memory.</source>
        <translation>Dem Job %1 ging der Speicher aus.</translation>
    </message>
    <message>
        <source>Allow more, as with --sbatch=--mem=8G.</source>
        <translation>Erlauben Sie mehr, etwa mit --sbatch=--mem=8G.</translation>
    </message>
    <message>
        <source>The job %1 was cancelled.</source>
        <translation>Der Job %1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Its log ends with “%1”.</source>
        <translation>Sein Protokoll endet mit „%1“.</translation>
    </message>
    <message>
        <source>It left no log, so check that the nodes see this folder.</source>
        <translation>Er hat kein Protokoll hinterlassen; prüfen Sie, ob die Knoten diesen Ordner sehen.</translation>
    </message>
    <message>
        <source>Repeating the command submits only what is missing.</source>
        <translation>Wenn Sie den Befehl wiederholen, wird nur übergeben, was fehlt.</translation>
    </message>
    <message>
        <source>Done: %1 of %2. Running: %3. Waiting: %4. Failed: %5.</source>
        <translation>Fertig: %1 von %2. Laufend: %3. Wartend: %4. Fehlgeschlagen: %5.</translation>
    </message>
    <message>
        <source>Slurm&apos;s program %1 was not found.</source>
        <translation>Das Slurm-Programm %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Run this on the cluster&apos;s login node, with Slurm on the PATH, or leave --slurm out.</source>
        <translation>Führen Sie dies auf dem Login-Knoten des Clusters aus, mit Slurm im PATH, oder lassen Sie --slurm weg.</translation>
    </message>
    <message>
        <source>Slurm does not answer (%1).</source>
        <translation>Slurm antwortet nicht (%1).</translation>
    </message>
    <message>
        <source>Repeat the command when the cluster is back. Queued jobs stay queued.</source>
        <translation>Wiederholen Sie den Befehl, sobald der Cluster wieder erreichbar ist. Eingereihte Jobs bleiben eingereiht.</translation>
    </message>
    <message>
        <source>This cluster allows no job arrays.</source>
        <translation>Dieser Cluster erlaubt keine Job-Arrays.</translation>
    </message>
    <message>
        <source>Ask for a MaxArraySize above 0.</source>
        <translation>Bitten Sie um eine MaxArraySize über 0.</translation>
    </message>
    <message>
        <source>Slurm refused the jobs (%1).</source>
        <translation>Slurm hat die Jobs abgelehnt (%1).</translation>
    </message>
    <message>
        <source>Check the options of --sbatch and your limits, then repeat the command.</source>
        <translation>Prüfen Sie die Optionen von --sbatch und Ihre Limits, und wiederholen Sie den Befehl.</translation>
    </message>
    <message>
        <source>The model gives none of the sentences a score.</source>
        <translation>Das Modell gibt keinem der Sätze einen Wert.</translation>
    </message>
    <message>
        <source>The linguistic features are for English. Choose the model “ensemble” or “ngrams”.</source>
        <translation>Die linguistischen Merkmale sind für Englisch. Wählen Sie das Modell „ensemble“ oder „ngrams“.</translation>
    </message>
    <message>
        <source>The reasons for these scores are gone or damaged.</source>
        <translation>Die Gründe für diese Werte fehlen oder sind beschädigt.</translation>
    </message>
    <message>
        <source>Keep this folder beside the study, or score the sentences again.</source>
        <translation>Lassen Sie diesen Ordner neben der Studie, oder bewerten Sie die Sätze erneut.</translation>
    </message>
    <message>
        <source>This folder holds no run that this version of Droll can read.</source>
        <translation>Dieser Ordner enthält keinen Lauf, den diese Version von Droll lesen kann.</translation>
    </message>
    <message>
        <source>Name a folder that training has made.</source>
        <translation>Nennen Sie einen Ordner, den das Training angelegt hat.</translation>
    </message>
    <message>
        <source>The run “%1” is being trained.</source>
        <translation>Der Lauf „%1“ wird gerade trainiert.</translation>
    </message>
    <message>
        <source>Cancel it, or wait until it has finished.</source>
        <translation>Brechen Sie ihn ab, oder warten Sie, bis er fertig ist.</translation>
    </message>
    <message>
        <source>The run was planned by Droll %1, and this is Droll %2.</source>
        <translation>Der Lauf wurde von Droll %1 geplant, dies ist aber Droll %2.</translation>
    </message>
    <message>
        <source>Start the training again, which makes a new run.</source>
        <translation>Starten Sie das Training erneut; dabei entsteht ein neuer Lauf.</translation>
    </message>
    <message>
        <source>The labels, the features or the subjects have changed since the run was planned.</source>
        <translation>Die Labels, die Merkmale oder die Personen haben sich geändert, seit der Lauf geplant wurde.</translation>
    </message>
    <message>
        <source>The text has no letter that the speech model knows.</source>
        <translation>Der Text enthält keinen Buchstaben, den das Sprachmodell kennt.</translation>
    </message>
    <message>
        <source>Choose a model for the text&apos;s language.</source>
        <translation>Wählen Sie ein Modell für die Sprache des Textes.</translation>
    </message>
    <message>
        <source>The text is too long to be spoken in %1.</source>
        <translation>Der Text ist zu lang, um in %1 gesprochen zu werden.</translation>
    </message>
    <message>
        <source>Check that it belongs to this video.</source>
        <translation>Prüfen Sie, ob er zu diesem Video gehört.</translation>
    </message>
    <message>
        <source>Only %1% of the text could be heard in the sound.</source>
        <translation>Nur %1 % des Textes waren im Ton zu hören.</translation>
    </message>
    <message>
        <source>Check that the text belongs to this video, and that the model is for its language.</source>
        <translation>Prüfen Sie, ob der Text zu diesem Video gehört und das Modell zu seiner Sprache passt.</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Wird transkribiert</translation>
    </message>
    <message>
        <source>No speech was heard in the sound.</source>
        <translation>Im Ton war nichts Gesprochenes zu hören.</translation>
    </message>
    <message>
        <source>Aligning the text</source>
        <translation>Text wird ausgerichtet</translation>
    </message>
    <message>
        <source>The text has no words.</source>
        <translation>Der Text enthält keine Wörter.</translation>
    </message>
    <message>
        <source>Choose the file with what is said in the video.</source>
        <translation>Wählen Sie die Datei mit dem, was im Video gesagt wird.</translation>
    </message>
    <message>
        <source>It is not clear which video the text belongs to.</source>
        <translation>Es ist unklar, zu welchem Video der Text gehört.</translation>
    </message>
    <message>
        <source>Name one video with --video, or give a folder with a text for each video.</source>
        <translation>Nennen Sie mit --video ein Video, oder geben Sie einen Ordner mit einem Text für jedes Video an.</translation>
    </message>
    <message>
        <source>No video of the study has this text&apos;s name.</source>
        <translation>Kein Video der Studie trägt den Namen dieses Textes.</translation>
    </message>
    <message>
        <source>Name it after its video.</source>
        <translation>Benennen Sie ihn nach seinem Video.</translation>
    </message>
    <message>
        <source>The folder has no text that is named after a video of the study.</source>
        <translation>Der Ordner enthält keinen Text, der nach einem Video der Studie benannt ist.</translation>
    </message>
    <message>
        <source>Name each text after its video, as in “%1.txt”.</source>
        <translation>Benennen Sie jeden Text nach seinem Video, etwa „%1.txt“.</translation>
    </message>
    <message>
        <source>The study has no videos to transcribe.</source>
        <translation>Die Studie enthält keine Videos zum Transkribieren.</translation>
    </message>
    <message>
        <source>There is no text for this video.</source>
        <translation>Für dieses Video gibt es keinen Text.</translation>
    </message>
    <message>
        <source>The video has an imported or corrected transcript, which was kept.</source>
        <translation>Das Video hat ein importiertes oder korrigiertes Transkript, das beibehalten wurde.</translation>
    </message>
    <message>
        <source>Add --replace to align the text in its place.</source>
        <translation>Geben Sie --replace an, um an seiner Stelle den Text auszurichten.</translation>
    </message>
    <message>
        <source>Words of the text that were not heard, and are timed by their neighbours: %1 of %2.</source>
        <translation>Wörter des Textes, die nicht zu hören waren und ihre Zeit von den Nachbarwörtern haben: %1 von %2.</translation>
    </message>
    <message>
        <source>Check that the text has only what is said in this video.</source>
        <translation>Prüfen Sie, ob der Text nur enthält, was in diesem Video gesagt wird.</translation>
    </message>
    <message>
        <source>The study needs a newer format to be changed, but its backup cannot be written: %1</source>
        <translation>Für Änderungen braucht die Studie ein neueres Format, aber ihre Sicherungskopie lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>Check that its folder has room for a copy. The study has not been changed.</source>
        <translation>Prüfen Sie, ob ihr Ordner Platz für eine Kopie hat. Die Studie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>The stored transcript of “%1” is damaged.</source>
        <translation>Das gespeicherte Transkript von „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>Import it again, or remove it and transcribe the video.</source>
        <translation>Importieren Sie es erneut, oder entfernen Sie es und transkribieren Sie das Video.</translation>
    </message>
    <message>
        <source>This is a rater&apos;s pack, and a pack holds no transcripts.</source>
        <translation>Dies ist das Paket eines Raters, und ein Paket enthält keine Transkripte.</translation>
    </message>
    <message>
        <source>Open the study that it came from.</source>
        <translation>Öffnen Sie die Studie, aus der es stammt.</translation>
    </message>
    <message>
        <source>The study has no transcripts yet.</source>
        <translation>Die Studie hat noch keine Transkripte.</translation>
    </message>
    <message>
        <source>Import some, or transcribe the videos.</source>
        <translation>Importieren Sie welche, oder transkribieren Sie die Videos.</translation>
    </message>
    <message>
        <source>Train or import another model first.</source>
        <translation>Trainieren oder importieren Sie zuerst ein weiteres Modell.</translation>
    </message>
    <message>
        <source>A fusion takes two models or more.</source>
        <translation>Eine Fusion braucht mindestens zwei Modelle.</translation>
    </message>
    <message>
        <source>The fusion would replace “%1”, which is one of its parts.</source>
        <translation>Die Fusion würde „%1“ ersetzen, das einer ihrer Teile ist.</translation>
    </message>
    <message>
        <source>Give it another name.</source>
        <translation>Geben Sie ihr einen anderen Namen.</translation>
    </message>
    <message>
        <source>The other windows are fused without them.</source>
        <translation>Die übrigen Fenster werden ohne sie fusioniert.</translation>
    </message>
    <message>
        <source>There is no SRT, WebVTT, TextGrid or ELAN file here.</source>
        <translation>Hier gibt es keine SRT-, WebVTT-, TextGrid- oder ELAN-Datei.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A video has one transcript, but there are several files: %1.</source>
        <translation>Ein Video hat ein Transkript, aber es sind mehrere Dateien: %1.</translation>
    </message>
    <message>
        <source>Choose one of them, or let their names say which videos they belong to.</source>
        <translation>Wählen Sie eine davon, oder lassen Sie die Dateinamen bestimmen, zu welchen Videos sie gehören.</translation>
    </message>
    <message>
        <source>Name the file after its video, or name the video with --video.</source>
        <translation>Benennen Sie die Datei nach ihrem Video, oder nennen Sie das Video mit --video.</translation>
    </message>
    <message>
        <source>Tiers taken: %1. The file has: %2.</source>
        <translation>Übernommene Spuren: %1. Die Datei hat: %2.</translation>
    </message>
    <message>
        <source>“%1” has a corrected transcript, which was kept.</source>
        <translation>„%1“ hat ein korrigiertes Transkript; es wurde behalten.</translation>
    </message>
    <message>
        <source>To replace it, import this file alone with --video.</source>
        <translation>Um es zu ersetzen, importieren Sie diese Datei allein mit --video.</translation>
    </message>
    <message>
        <source>%1, from %2. Sentences: %3. Words: %4.</source>
        <translation>%1, aus %2. Sätze: %3. Wörter: %4.</translation>
    </message>
    <message>
        <source>It replaces the earlier transcript.</source>
        <translation>Es ersetzt das bisherige Transkript.</translation>
    </message>
    <message>
        <source>The transcript goes on until %1, but “%2” ends at %3.</source>
        <translation>Das Transkript reicht bis %1, aber „%2“ endet bei %3.</translation>
    </message>
    <message>
        <source>Check that it belongs to this video and starts with it.</source>
        <translation>Prüfen Sie, ob es zu diesem Video gehört und mit ihm beginnt.</translation>
    </message>
    <message>
        <source>Reading the transcripts</source>
        <translation>Die Transkripte werden gelesen</translation>
    </message>
    <message>
        <source>Several files belong to “%1”, such as %2 and %3, so none was taken.</source>
        <translation>Zu „%1“ gehören mehrere Dateien, etwa %2 und %3; daher wurde keine übernommen.</translation>
    </message>
    <message>
        <source>Import one of them.</source>
        <translation>Importieren Sie eine davon.</translation>
    </message>
    <message>
        <source>XGBoost failed: %1</source>
        <translation>XGBoost ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Encoding the texts</source>
        <translation>Texte werden kodiert</translation>
    </message>
    <message>
        <source>the text as a whole</source>
        <translation>der Text als Ganzes</translation>
    </message>
    <message>
        <source>The model “%1” is one network, whose score is no sum of parts.</source>
        <translation>Das Modell „%1“ ist ein einziges Netz, dessen Score keine Summe von Teilen ist.</translation>
    </message>
    <message>
        <source>These videos have no transcript, and get no scores: %1.</source>
        <translation>Diese Videos haben kein Transkript und erhalten keine Werte: %1.</translation>
    </message>
    <message>
        <source>Transcribe them, or import their transcripts.</source>
        <translation>Transkribieren Sie sie, oder importieren Sie ihre Transkripte.</translation>
    </message>
    <message>
        <source>Transcribe its videos, or import their transcripts.</source>
        <translation>Transkribieren Sie ihre Videos, oder importieren Sie deren Transkripte.</translation>
    </message>
    <message>
        <source>Each subject is held out in turn, so it takes rated sentences of two. Subjects that have some: %1.</source>
        <translation>Jede Person wird einmal zurückgehalten, daher braucht es bewertete Sätze von zweien. Personen mit solchen Sätzen: %1.</translation>
    </message>
    <message>
        <source>Rate and transcribe videos of more subjects, or train on a table.</source>
        <translation>Bewerten und transkribieren Sie Videos weiterer Personen, oder trainieren Sie mit einer Tabelle.</translation>
    </message>
    <message>
        <source>Empty texts, which get no score: %1.</source>
        <translation>Leere Texte, die keinen Score erhalten: %1.</translation>
    </message>
    <message>
        <source>Texts without English words, which get no linguistic features: %1.</source>
        <translation>Texte ohne englische Wörter, die keine linguistischen Merkmale erhalten: %1.</translation>
    </message>
    <message>
        <source>The trees give them no score; the model “ensemble” takes any language.</source>
        <translation>Die Bäume geben ihnen keinen Score; das Modell „ensemble“ nimmt jede Sprache.</translation>
    </message>
    <message>
        <source>The model learned from texts in the language “%1”, and most of these are in “%2”.</source>
        <translation>Das Modell hat von Texten in der Sprache „%1“ gelernt, und diese sind überwiegend in „%2“.</translation>
    </message>
    <message>
        <source>Its scores mean little here. Train a model on texts in this language.</source>
        <translation>Seine Scores sagen hier wenig. Trainieren Sie ein Modell mit Texten in dieser Sprache.</translation>
    </message>
    <message>
        <source>The emotion lexicon is not there.</source>
        <translation>Das Emotionslexikon ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>The lexicon or the word vectors are not those that the model was trained with.</source>
        <translation>Das Lexikon oder die Wortvektoren sind nicht die, mit denen das Modell trainiert wurde.</translation>
    </message>
    <message>
        <source>Name those with --lexicon or --word-vectors, or train the model again.</source>
        <translation>Geben Sie jene mit --lexicon oder --word-vectors an, oder trainieren Sie das Modell neu.</translation>
    </message>
    <message>
        <source>This is not the encoder that the model was trained with.</source>
        <translation>Das ist nicht der Encoder, mit dem das Modell trainiert wurde.</translation>
    </message>
    <message>
        <source>Name that one with --encoder, or train the model again.</source>
        <translation>Geben Sie jenen mit --encoder an, oder trainieren Sie das Modell neu.</translation>
    </message>
    <message>
        <source>The encoder has only %1 layers.</source>
        <translation>Der Encoder hat nur %1 Schichten.</translation>
    </message>
    <message>
        <source>Tune fewer of them.</source>
        <translation>Trainieren Sie weniger davon nach.</translation>
    </message>
    <message>
        <source>Name the column with %1.</source>
        <translation>Geben Sie die Spalte mit %1 an.</translation>
    </message>
    <message>
        <source>“%1” does not say whether the text is humorous.</source>
        <translation>„%1“ sagt nicht, ob der Text humorvoll ist.</translation>
    </message>
    <message>
        <source>Write 1 or 0, or true or false, or leave the cell empty.</source>
        <translation>Schreiben Sie 1 oder 0 oder wahr oder falsch, oder lassen Sie die Zelle leer.</translation>
    </message>
    <message>
        <source>The column “%1” holds labels, which would give the answer away.</source>
        <translation>Die Spalte „%1“ enthält Labels, die die Antwort verraten würden.</translation>
    </message>
    <message>
        <source>The table has more than %1 texts.</source>
        <translation>Die Tabelle hat mehr als %1 Texte.</translation>
    </message>
    <message>
        <source>More than one sheet holds texts.</source>
        <translation>Mehr als ein Blatt enthält Texte.</translation>
    </message>
    <message>
        <source>Save the one that is meant by itself.</source>
        <translation>Speichern Sie das gemeinte Blatt für sich allein.</translation>
    </message>
    <message>
        <source>There are too few texts to learn from: %1 humorous and %2 others.</source>
        <translation>Es gibt zu wenige Texte zum Lernen: %1 humorvolle und %2 andere.</translation>
    </message>
    <message>
        <source>A model needs at least %1 different ones of each kind, and a good one some thousands.</source>
        <translation>Ein Modell braucht mindestens %1 verschiedene jeder Art, ein gutes einige Tausend.</translation>
    </message>
    <message>
        <source>Funniness was not learned: it takes %1 rated humorous texts.</source>
        <translation>Die Witzigkeit wurde nicht gelernt: Dafür braucht es %1 bewertete humorvolle Texte.</translation>
    </message>
    <message>
        <source>Train on a part of it.</source>
        <translation>Trainieren Sie mit einem Teil davon.</translation>
    </message>
    <message>
        <source>The linguistic features are for English, and most of these texts are in “%1”.</source>
        <translation>Die linguistischen Merkmale gelten für Englisch, und diese Texte sind überwiegend in „%1“.</translation>
    </message>
    <message>
        <source>Choose the model “ensemble” or “colbert”.</source>
        <translation>Wählen Sie das Modell „ensemble“ oder „colbert“.</translation>
    </message>
    <message>
        <source>Texts that are empty or have no label, and were not learned from: %1.</source>
        <translation>Texte, die leer sind oder kein Label haben und aus denen nicht gelernt wurde: %1.</translation>
    </message>
    <message>
        <source>imported from %1</source>
        <translation>importiert aus %1</translation>
    </message>
    <message>
        <source>transcribed by %1</source>
        <translation>transkribiert mit %1</translation>
    </message>
    <message>
        <source>corrected, aligned by %1</source>
        <translation>korrigiert, ausgerichtet mit %1</translation>
    </message>
    <message>
        <source>Correct its times, or choose another tier.</source>
        <translation>Korrigieren Sie ihre Zeiten, oder wählen Sie eine andere Spur.</translation>
    </message>
    <message>
        <source>The file holds no text with times.</source>
        <translation>Die Datei enthält keinen Text mit Zeiten.</translation>
    </message>
    <message>
        <source>Choose an SRT, WebVTT, TextGrid or ELAN file. A plain text gets its times by aligning.</source>
        <translation>Wählen Sie eine SRT-, WebVTT-, TextGrid- oder ELAN-Datei. Ein reiner Text erhält seine Zeiten durch Ausrichten.</translation>
    </message>
    <message>
        <source>The file has no tier “%1” with text. It has: %2.</source>
        <translation>Die Datei hat keine Spur „%1“ mit Text. Sie hat: %2.</translation>
    </message>
    <message>
        <source>Choose one of these.</source>
        <translation>Wählen Sie eine davon.</translation>
    </message>
    <message>
        <source>No tier of the file looks like speech. It has: %1.</source>
        <translation>Keine Spur der Datei sieht nach Gesprochenem aus. Sie hat: %1.</translation>
    </message>
    <message>
        <source>If one is, choose it with --tier.</source>
        <translation>Falls doch, wählen Sie sie mit --tier.</translation>
    </message>
    <message>
        <source>The subtitles hold no spoken words.</source>
        <translation>Die Untertitel enthalten keine gesprochenen Wörter.</translation>
    </message>
    <message>
        <source>Emotion lexicon (optional)</source>
        <translation>Emotionslexikon (optional)</translation>
    </message>
    <message>
        <source>Choose your copy of the NRC Emotion Lexicon</source>
        <translation>Ihre Kopie des NRC Emotion Lexicon wählen</translation>
    </message>
    <message>
        <source>New study from a package…</source>
        <translation>Neue Studie aus Datenpaket…</translation>
    </message>
    <message>
        <source>Choose the folder of a MuSe or Passau-SFCH package</source>
        <translation>Ordner eines MuSe- oder Passau-SFCH-Datenpakets wählen</translation>
    </message>
    <message>
        <source>Imported. Labelled windows: %1, clips: %2.</source>
        <translation>Importiert. Fenster mit Labels: %1, Clips: %2.</translation>
    </message>
    <message>
        <source>Imported the package&apos;s labels and features.</source>
        <translation>Die Labels und Merkmale des Datenpakets wurden importiert.</translation>
    </message>
    <message>
        <source>The study has imported labels and no ratings.</source>
        <translation>Die Studie hat importierte Labels und keine Ratings.</translation>
    </message>
    <message>
        <source>Extracting “%1”</source>
        <translation>Extraktion von „%1“</translation>
    </message>
    <message>
        <source>Some videos gave no “%1”. The Models page says why, under Features.</source>
        <translation>Einige Videos ergaben kein „%1“. Die Seite Modelle nennt unter Merkmale den Grund.</translation>
    </message>
    <message>
        <source>Importing “%1”</source>
        <translation>Import von „%1“</translation>
    </message>
    <message>
        <source>Exporting “%1”</source>
        <translation>Export von „%1“</translation>
    </message>
    <message>
        <source>Exported to %1. Tables: %2.</source>
        <translation>Nach %1 exportiert. Tabellen: %2.</translation>
    </message>
    <message>
        <source>Removing “%1”</source>
        <translation>Entfernen von „%1“</translation>
    </message>
    <message>
        <source>Proposing clips</source>
        <translation>Suche nach Clips</translation>
    </message>
    <message>
        <source>No speech was found, so there are no clips to propose.</source>
        <translation>Es wurde keine Sprache gefunden, daher gibt es keine Clips vorzuschlagen.</translation>
    </message>
    <message>
        <source>Accept proposed clips</source>
        <translation>Vorgeschlagene Clips übernehmen</translation>
    </message>
    <message>
        <source>The clips are stored. Correct them in Review: drag their edges, or select a stretch and press Clip.</source>
        <translation>Die Clips sind gespeichert. Korrigieren Sie sie in der Durchsicht: Ziehen Sie ihre Ränder, oder wählen Sie einen Abschnitt und drücken Sie Clip.</translation>
    </message>
    <message>
        <source>Each video&apos;s sound.</source>
        <translation>Den Ton jedes Videos.</translation>
    </message>
    <message>
        <source>Each video&apos;s transcript. Import or make one in Review.</source>
        <translation>Das Transkript jedes Videos. Importieren oder erstellen Sie es in der Durchsicht.</translation>
    </message>
    <message>
        <source>The subject&apos;s face in the picture.</source>
        <translation>Das Gesicht der Person im Bild.</translation>
    </message>
    <message>
        <source>Each video&apos;s picture.</source>
        <translation>Das Bild jedes Videos.</translation>
    </message>
    <message>
        <source>Extract features</source>
        <translation>Merkmale extrahieren</translation>
    </message>
    <message>
        <source>A model of your own</source>
        <translation>Ein eigenes Modell</translation>
    </message>
    <message>
        <source>A BERT, ELECTRA, Wav2Vec2, ViT, CLIP, ResNet or DenseNet model, by its Hugging Face id or its folder, or any TorchScript file.</source>
        <translation>Ein BERT-, ELECTRA-, Wav2Vec2-, ViT-, CLIP-, ResNet- oder DenseNet-Modell, über seine Hugging-Face-ID oder seinen Ordner, oder eine beliebige TorchScript-Datei.</translation>
    </message>
    <message>
        <source>Those of its makers.</source>
        <translation>Die seiner Urheber.</translation>
    </message>
    <message>
        <source>Feature sets</source>
        <translation>Merkmalssätze</translation>
    </message>
    <message>
        <source>The sound</source>
        <translation>Den Ton</translation>
    </message>
    <message>
        <source>A spectrogram of the sound</source>
        <translation>Ein Spektrogramm des Tons</translation>
    </message>
    <message>
        <source>The subject&apos;s face</source>
        <translation>Das Gesicht der Person</translation>
    </message>
    <message>
        <source>The whole picture</source>
        <translation>Das ganze Bild</translation>
    </message>
    <message>
        <source>The transcript&apos;s sentences</source>
        <translation>Die Sätze des Transkripts</translation>
    </message>
    <message>
        <source>[CLS] of the last layer</source>
        <translation>[CLS] der letzten Schicht</translation>
    </message>
    <message>
        <source>[CLS], mean of the last four layers</source>
        <translation>[CLS], Mittel der letzten vier Schichten</translation>
    </message>
    <message>
        <source>Mean of the last layer&apos;s tokens</source>
        <translation>Mittel der Tokens der letzten Schicht</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>It reads</source>
        <translation>Es liest</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>Sound around a frame</source>
        <translation>Ton um einen Frame</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrahieren</translation>
    </message>
    <message>
        <source>Id, folder or file</source>
        <translation>ID, Ordner oder Datei</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Choose the model&apos;s folder</source>
        <translation>Ordner des Modells wählen</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Choose a TorchScript file</source>
        <translation>TorchScript-Datei wählen</translation>
    </message>
    <message>
        <source>It is part of Droll.</source>
        <translation>Es ist Teil von Droll.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keiner.</translation>
    </message>
    <message>
        <source>Once, if you name the model by its id.</source>
        <translation>Einmalig, wenn Sie das Modell über seine ID angeben.</translation>
    </message>
    <message>
        <source>Get the model yourself, and name its folder or file below.</source>
        <translation>Besorgen Sie das Modell selbst, und geben Sie unten seinen Ordner oder seine Datei an.</translation>
    </message>
    <message>
        <source>About %1 MB from Hugging Face, on first use.</source>
        <translation>Etwa %1 MB von Hugging Face, bei der ersten Verwendung.</translation>
    </message>
    <message>
        <source>This set needs a model.</source>
        <translation>Dieser Merkmalssatz braucht ein Modell.</translation>
    </message>
    <message>
        <source>Name its id, folder or file.</source>
        <translation>Geben Sie seine ID, seinen Ordner oder seine Datei an.</translation>
    </message>
    <message>
        <source>The set needs a name.</source>
        <translation>Der Merkmalssatz braucht einen Namen.</translation>
    </message>
    <message>
        <source>The study has a set “%1” that was made in another way.</source>
        <translation>Die Studie hat einen Merkmalssatz „%1“, der anders erzeugt wurde.</translation>
    </message>
    <message>
        <source>Remove that one first, or choose another name.</source>
        <translation>Entfernen Sie ihn zuerst, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Choose the subject&apos;s face</source>
        <translation>Gesicht der Person wählen</translation>
    </message>
    <message>
        <source>The choice is stored, and Ctrl+Z takes it back. When you are done, bring the face&apos;s features up to date on the Models page.</source>
        <translation>Die Wahl ist gespeichert, und Strg+Z nimmt sie zurück. Aktualisieren Sie danach die Merkmale des Gesichts auf der Seite Modelle.</translation>
    </message>
    <message>
        <source>This is the subject</source>
        <translation>Das ist die Person</translation>
    </message>
    <message>
        <source>This is the subject too</source>
        <translation>Auch das ist die Person</translation>
    </message>
    <message>
        <source>This is not the subject</source>
        <translation>Das ist nicht die Person</translation>
    </message>
    <message>
        <source>Import features</source>
        <translation>Merkmale importieren</translation>
    </message>
    <message>
        <source>From the files&apos; times</source>
        <translation>Aus den Zeiten der Dateien</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Rows per second</source>
        <translation>Zeilen pro Sekunde</translation>
    </message>
    <message>
        <source>Each file is named after its video. Give the rate for files that have no times, such as .npy.</source>
        <translation>Jede Datei heißt wie ihr Video. Geben Sie die Rate für Dateien ohne Zeiten an, etwa für .npy.</translation>
    </message>
    <message>
        <source>The study has a set of this name. These files replace their videos&apos; rows in it.</source>
        <translation>Die Studie hat einen Merkmalssatz dieses Namens. Diese Dateien ersetzen darin die Zeilen ihrer Videos.</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Name des Merkmalssatzes</translation>
    </message>
    <message>
        <source>Import features: a file for each video</source>
        <translation>Merkmale importieren: eine Datei je Video</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>proposed clips</source>
        <translation>Clip-Vorschläge</translation>
    </message>
    <message>
        <source>The whole set</source>
        <translation>Der ganze Merkmalssatz</translation>
    </message>
    <message>
        <source>Face boxes</source>
        <translation>Gesichtsrahmen</translation>
    </message>
    <message>
        <source>Make the next face the subject&apos;s</source>
        <translation>Nächstes Gesicht als das der Person wählen</translation>
    </message>
    <message>
        <source>%1: missing</source>
        <translation>%1: fehlend</translation>
    </message>
    <message>
        <source>%1: %2
In this video from %3 to %4.</source>
        <translation>%1: %2
In diesem Video von %3 bis %4.</translation>
    </message>
    <message>
        <source>components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>all values</source>
        <translation>alle Werte</translation>
    </message>
    <message>
        <source>Principal component %1</source>
        <translation>Hauptkomponente %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>%1: %2 SD from its mean in this video</source>
        <translation>%1: %2 SD vom Mittel in diesem Video</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The share of frames that have values; of those in clips if the study has any.</source>
        <translation>Der Anteil der Frames mit Werten; der Frames in Clips, falls die Studie welche hat.</translation>
    </message>
    <message>
        <source>Extract…</source>
        <translation>Extrahieren…</translation>
    </message>
    <message>
        <source>Propose clips</source>
        <translation>Clips vorschlagen</translation>
    </message>
    <message>
        <source>Finds the stretches where the subject speaks. Nothing is stored until you accept them.</source>
        <translation>Findet die Abschnitte, in denen die Person spricht. Gespeichert wird erst, wenn Sie sie übernehmen.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export the set…</source>
        <translation>Merkmalssatz exportieren…</translation>
    </message>
    <message>
        <source>Choose a folder for a table per video</source>
        <translation>Ordner für eine Tabelle je Video wählen</translation>
    </message>
    <message>
        <source>Remove the set</source>
        <translation>Merkmalssatz entfernen</translation>
    </message>
    <message>
        <source>Features come from videos</source>
        <translation>Merkmale stammen aus Videos</translation>
    </message>
    <message>
        <source>The study has none yet.</source>
        <translation>Die Studie hat noch keine.</translation>
    </message>
    <message>
        <source>Features are what a model learns from</source>
        <translation>Aus Merkmalen lernt ein Modell</translation>
    </message>
    <message>
        <source>Extract them from the videos&apos; sound, faces and words, or import tables from openSMILE, Py-Feat or OpenFace, or .npy files. Extracting needs the videos&apos; media files.</source>
        <translation>Extrahieren Sie sie aus Ton, Gesichtern und Worten der Videos, oder importieren Sie Tabellen von openSMILE, Py-Feat oder OpenFace oder .npy-Dateien. Zum Extrahieren braucht es die Mediendateien der Videos.</translation>
    </message>
    <message>
        <source>Proposed clips: %1, in videos: %2.</source>
        <translation>Vorgeschlagene Clips: %1, in Videos: %2.</translation>
    </message>
    <message>
        <source>Videos among them that have clips already: %1.</source>
        <translation>Videos darunter, die schon Clips haben: %1.</translation>
    </message>
    <message>
        <source>Look at them</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Accept where there are none</source>
        <translation>Übernehmen, wo keine sind</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Replace the clips</source>
        <translation>Clips ersetzen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Removing “%1” deletes its files, and cannot be undone.</source>
        <translation>Das Entfernen von „%1“ löscht seine Dateien und lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Its transcript or its subject&apos;s face has changed since.</source>
        <translation>Sein Transkript oder das Gesicht seiner Person hat sich seither geändert.</translation>
    </message>
    <message>
        <source>Its rows are damaged, or were made from other media or with other settings.</source>
        <translation>Seine Zeilen sind beschädigt oder stammen aus anderen Medien oder anderen Einstellungen.</translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation>Es hat keine Zeilen.</translation>
    </message>
    <message>
        <source>Not extracted yet.</source>
        <translation>Noch nicht extrahiert.</translation>
    </message>
    <message>
        <source>It has no media file to extract from.</source>
        <translation>Es hat keine Mediendatei zum Extrahieren.</translation>
    </message>
    <message>
        <source>Bring up to date</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Features by video</source>
        <translation>Merkmale nach Video</translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation>Spalte suchen</translation>
    </message>
    <message>
        <source>Tracks in Review</source>
        <translation>Spuren in der Durchsicht</translation>
    </message>
    <message>
        <source>“%1” by video</source>
        <translation>„%1“ nach Video</translation>
    </message>
    <message>
        <source>Frames with values</source>
        <translation>Frames mit Werten</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Fuse models</source>
        <translation>Modelle fusionieren</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Name (optional)</translation>
    </message>
    <message>
        <source>For each subject, a model counts by how well it does on the other subjects. Where it has no value, the other models decide.</source>
        <translation>Bei jeder Person zählt ein Modell danach, wie gut es bei den anderen Personen abschneidet. Wo es keinen Wert hat, entscheiden die übrigen Modelle.</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Fusionieren</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Find humor</source>
        <translation>Humor finden</translation>
    </message>
    <message>
        <source>Extracts voice and face features, trains a model on the rated videos, and shows its predictions for all videos. Nothing is downloaded.</source>
        <translation>Extrahiert Merkmale von Stimme und Gesicht, trainiert ein Modell auf den bewerteten Videos und zeigt seine Vorhersagen für alle Videos. Nichts wird heruntergeladen.</translation>
    </message>
    <message>
        <source>Fuse with other models…</source>
        <translation>Mit anderen fusionieren…</translation>
    </message>
    <message>
        <source>Find humor extracts voice and face features, trains a model on the rated videos, and shows its predictions. Or import those of your own model: a table with the columns video, start, end and prediction, at any step, or a predictions file of the MuSe-Humor baseline.</source>
        <translation>„Humor finden“ extrahiert Merkmale von Stimme und Gesicht, trainiert ein Modell auf den bewerteten Videos und zeigt seine Vorhersagen. Oder importieren Sie die Ihres eigenen Modells: eine Tabelle mit den Spalten video, start, end und prediction, in beliebigem Schritt, oder eine Vorhersagedatei der MuSe-Humor-Baseline.</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>Noch etwa %1 s</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>Noch etwa %1 min</translation>
    </message>
    <message>
        <source>About %1 h %2 min left</source>
        <translation>Noch etwa %1 h %2 min</translation>
    </message>
    <message>
        <source>Paused, so that it cannot disturb the recording.</source>
        <translation>Pausiert, damit die Aufzeichnung nicht gestört wird.</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>Wartend: %1</translation>
    </message>
    <message>
        <source>%1 has stopped.</source>
        <translation>%1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 was cancelled. What was finished is kept.</source>
        <translation>%1 wurde abgebrochen. Was fertig war, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Bring a corpus</source>
        <translation>Korpus mitbringen</translation>
    </message>
    <message>
        <source>A MuSe-Humor package or the Passau-SFCH release, with its labels and features.</source>
        <translation>Ein MuSe-Humor-Datenpaket oder die Passau-SFCH-Ausgabe, mit Labels und Merkmalen.</translation>
    </message>
    <message>
        <source>SHAP summary</source>
        <translation>SHAP-Übersicht</translation>
    </message>
    <message>
        <source>Push on a sentence&apos;s log-odds of humor</source>
        <translation>Beitrag zu den Log-Odds für Humor eines Satzes</translation>
    </message>
    <message>
        <source>Mean size of the push over all sentences; to the right where it speaks for humor</source>
        <translation>Mittlere Größe des Beitrags über alle Sätze; nach rechts, wo er für Humor spricht</translation>
    </message>
    <message>
        <source>low value</source>
        <translation>niedriger Wert</translation>
    </message>
    <message>
        <source>high value</source>
        <translation>hoher Wert</translation>
    </message>
    <message>
        <source>Reasons for the sentence&apos;s score</source>
        <translation>Gründe für den Wert des Satzes</translation>
    </message>
    <message>
        <source>The base and the pushes sum to the log-odds of humor. A bar to the right raises the score.</source>
        <translation>Basis und Beiträge ergeben zusammen die Log-Odds für Humor. Ein Balken nach rechts erhöht den Wert.</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>It has no English words, so the model gives it no score.</source>
        <translation>Er enthält keine englischen Wörter, daher gibt ihm das Modell keinen Wert.</translation>
    </message>
    <message>
        <source>Probability of humor, held out: %1.</source>
        <translation>Wahrscheinlichkeit für Humor, zurückgehalten: %1.</translation>
    </message>
    <message>
        <source>Probability of humor: %1.</source>
        <translation>Wahrscheinlichkeit für Humor: %1.</translation>
    </message>
    <message>
        <source>Funniness: %1.</source>
        <translation>Witzigkeit: %1.</translation>
    </message>
    <message>
        <source>The transcript has changed since it was scored.</source>
        <translation>Das Transkript wurde seit der Vorhersage geändert.</translation>
    </message>
    <message>
        <source>Text model</source>
        <translation>Textmodell</translation>
    </message>
    <message>
        <source>Select a sentence to see what pushed its score up or down.</source>
        <translation>Wählen Sie einen Satz, um zu sehen, was seinen Wert erhöht oder gesenkt hat.</translation>
    </message>
    <message>
        <source>BERT and n-grams, in any language. It explains by words.</source>
        <translation>BERT und N-Gramme, in jeder Sprache. Es erklärt anhand von Wörtern.</translation>
    </message>
    <message>
        <source>Runs of letters and words, in any language. It is quick, needs no download, and explains by words.</source>
        <translation>Buchstaben- und Wortfolgen, in jeder Sprache. Es ist schnell, braucht keinen Download und erklärt anhand von Wörtern.</translation>
    </message>
    <message>
        <source>XGBoost on linguistic features of English. It explains by features, and has a decision tree.</source>
        <translation>XGBoost mit linguistischen Merkmalen des Englischen. Es erklärt anhand von Merkmalen und hat einen Entscheidungsbaum.</translation>
    </message>
    <message>
        <source>A network on BERT, in any language. It gives no reasons.</source>
        <translation>Ein Netz auf BERT, in jeder Sprache. Es nennt keine Gründe.</translation>
    </message>
    <message>
        <source>ColBERT with linguistic features of English. It gives no reasons.</source>
        <translation>ColBERT mit linguistischen Merkmalen des Englischen. Es nennt keine Gründe.</translation>
    </message>
    <message>
        <source>This study&apos;s sentences</source>
        <translation>Sätze dieser Studie</translation>
    </message>
    <message>
        <source>A table of texts</source>
        <translation>Tabelle mit Texten</translation>
    </message>
    <message>
        <source>By the language</source>
        <translation>Je nach Sprache</translation>
    </message>
    <message>
        <source>A Hugging Face id or a folder. Without one, BERT for the language is downloaded on first use: 440 to 710 MB.</source>
        <translation>Eine Hugging-Face-ID oder ein Ordner. Ohne Angabe wird beim ersten Gebrauch BERT für die Sprache heruntergeladen: 440 bis 710 MB.</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen aus</translation>
    </message>
    <message>
        <source>Encoder (downloaded on first use)</source>
        <translation>Encoder (wird einmal heruntergeladen)</translation>
    </message>
    <message>
        <source>Droll models (*.model);;All files (*)</source>
        <translation>Droll-Modelle (*.model);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Sentences: %1.</source>
        <translation>Sätze: %1.</translation>
    </message>
    <message>
        <source>Each was scored by a model that never saw its subject.</source>
        <translation>Jeder erhielt seinen Wert von einem Modell, das die Person nie gesehen hat.</translation>
    </message>
    <message>
        <source>Select a sentence in Review to see its reasons.</source>
        <translation>Wählen Sie in der Durchsicht einen Satz, um seine Gründe zu sehen.</translation>
    </message>
    <message>
        <source>These transcripts have changed since: %1.</source>
        <translation>Diese Transkripte wurden seither geändert: %1.</translation>
    </message>
    <message>
        <source>Save the model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Save the figure…</source>
        <translation>Abbildung speichern…</translation>
    </message>
    <message>
        <source>Train the text model</source>
        <translation>Textmodell trainieren</translation>
    </message>
    <message>
        <source>Score with a saved model…</source>
        <translation>Gespeichertes Modell anwenden…</translation>
    </message>
    <message>
        <source>Score the transcripts with a saved text model</source>
        <translation>Ein gespeichertes Textmodell auf die Transkripte anwenden</translation>
    </message>
    <message>
        <source>New text model</source>
        <translation>Neues Textmodell</translation>
    </message>
    <message>
        <source>The model that learned from all subjects, for use on other studies.</source>
        <translation>Das Modell, das von allen Personen gelernt hat, für andere Studien.</translation>
    </message>
    <message>
        <source>Show its scores</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>No text model yet</source>
        <translation>Noch kein Textmodell</translation>
    </message>
    <message>
        <source>Train one on this study&apos;s rated sentences or on a table of texts. It scores every sentence on the timeline, and says why.</source>
        <translation>Trainieren Sie eines mit den bewerteten Sätzen dieser Studie oder mit einer Tabelle von Texten. Es gibt jedem Satz auf der Zeitleiste einen Wert und nennt die Gründe.</translation>
    </message>
    <message>
        <source>A text model needs transcripts</source>
        <translation>Ein Textmodell braucht Transkripte</translation>
    </message>
    <message>
        <source>Import or make them in Review, under Transcript.</source>
        <translation>Importieren oder erstellen Sie sie in der Durchsicht unter Transkript.</translation>
    </message>
    <message>
        <source>Go to Review</source>
        <translation>Zur Durchsicht</translation>
    </message>
    <message>
        <source>Training “%1”</source>
        <translation>Training von „%1“</translation>
    </message>
    <message>
        <source>Choose a table with the columns text and humor</source>
        <translation>Eine Tabelle mit den Spalten text und humor wählen</translation>
    </message>
    <message>
        <source>Save the text model</source>
        <translation>Textmodell speichern</translation>
    </message>
    <message>
        <source>On the table&apos;s held-out texts, F1 is %1 and AUC is %2.</source>
        <translation>Bei den zurückgehaltenen Texten der Tabelle ist F1 %1 und AUC %2.</translation>
    </message>
    <message>
        <source>Applying %1</source>
        <translation>Anwendung von %1</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Entscheidungsbaum</translation>
    </message>
    <message>
        <source>A leaf gives the humorous share of the training texts that reach it. * also where the value is missing</source>
        <translation>Ein Blatt nennt den humorvollen Anteil der Trainingstexte, die es erreichen. * auch bei fehlendem Wert</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Lernkurven</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Validation AUC</source>
        <translation>Validierungs-AUC</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Each fold and seed is faint. Their mean is bold, for as long as half of them train.</source>
        <translation>Jeder Fold und Seed ist blass. Ihr Mittel ist fett, solange die Hälfte von ihnen trainiert.</translation>
    </message>
    <message>
        <source>With patience 0 there is no validation.</source>
        <translation>Mit Geduld 0 gibt es keine Validierung.</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Base model</source>
        <translation>Basismodell</translation>
    </message>
    <message>
        <source>Features to fuse</source>
        <translation>Zu fusionierende Merkmale</translation>
    </message>
    <message>
        <source>Several values with commas between them are searched, on the training subjects.</source>
        <translation>Mehrere durch Kommas getrennte Werte werden an den Trainingspersonen durchsucht.</translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation>Name des Laufs</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>More settings (changed: %1)</source>
        <translation>Weitere Einstellungen (geändert: %1)</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>training: %1 of %2</source>
        <translation>trainiert: %1 von %2</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>unfinished: %1 of %2</source>
        <translation>unfertig: %1 von %2</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Leave one subject out</source>
        <translation>Je eine Person auslassen</translation>
    </message>
    <message>
        <source>Train, devel and test</source>
        <translation>Train, Devel und Test</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Each fold counts once for each seed.</source>
        <translation>Jeder Fold zählt einmal je Seed.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Runs side by side</source>
        <translation>Läufe nebeneinander</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Apply a saved model…</source>
        <translation>Gespeichertes Modell anwenden…</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Trains it once more, on all subjects, for use on other videos.</source>
        <translation>Trainiert es noch einmal mit allen Personen, zur Verwendung bei anderen Videos.</translation>
    </message>
    <message>
        <source>Select several runs with Ctrl or Shift to compare them.</source>
        <translation>Zum Vergleichen mehrere Läufe mit Strg oder Umschalt wählen.</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Choose a model and its features, and press Train. Each subject is predicted by a model that has never seen them.</source>
        <translation>Wählen Sie ein Modell und seine Merkmale, und drücken Sie Trainieren. Jede Person wird von einem Modell vorhergesagt, das sie nie gesehen hat.</translation>
    </message>
    <message>
        <source>A model needs features</source>
        <translation>Ein Modell braucht Merkmale</translation>
    </message>
    <message>
        <source>Extract or import some first. A saved model extracts what it needs by itself.</source>
        <translation>Extrahieren oder importieren Sie zuerst welche. Ein gespeichertes Modell extrahiert selbst, was es braucht.</translation>
    </message>
    <message>
        <source>Go to Features</source>
        <translation>Zu den Merkmalen</translation>
    </message>
    <message>
        <source>Restore its predictions</source>
        <translation>Vorhersagen wiederherstellen</translation>
    </message>
    <message>
        <source>An SVM has no epochs.</source>
        <translation>Eine SVM hat keine Epochen.</translation>
    </message>
    <message>
        <source>The first epoch is under way.</source>
        <translation>Die erste Epoche läuft.</translation>
    </message>
    <message>
        <source>No fold has finished.</source>
        <translation>Kein Fold ist fertig.</translation>
    </message>
    <message>
        <source>Apply a saved model to this study</source>
        <translation>Gespeichertes Modell auf diese Studie anwenden</translation>
    </message>
    <message>
        <source>Save a model trained on all subjects</source>
        <translation>Ein mit allen Personen trainiertes Modell speichern</translation>
    </message>
    <message>
        <source>This deletes the weights and curves of %1 for good, and takes their predictions out of the study.</source>
        <translation>Dies löscht die Gewichte und Kurven von %1 endgültig und entfernt ihre Vorhersagen aus der Studie.</translation>
    </message>
    <message>
        <source>No feature set has values for enough of the study.</source>
        <translation>Kein Merkmalssatz hat Werte für einen ausreichenden Teil der Studie.</translation>
    </message>
    <message>
        <source>Add or locate media with sound or faces, or import features.</source>
        <translation>Fügen Sie Medien mit Ton oder Gesichtern hinzu oder suchen Sie sie, oder importieren Sie Merkmale.</translation>
    </message>
    <message>
        <source>The predictions of “%1” are on the timeline in Review.</source>
        <translation>Die Vorhersagen von „%1“ stehen auf der Zeitleiste in der Durchsicht.</translation>
    </message>
    <message>
        <source>A model learns from rated videos, and the study has no videos yet.</source>
        <translation>Ein Modell lernt aus bewerteten Videos, und die Studie hat noch keine Videos.</translation>
    </message>
    <message>
        <source>A model learns from rated videos, and nobody has rated one yet.</source>
        <translation>Ein Modell lernt aus bewerteten Videos, und noch niemand hat eines bewertet.</translation>
    </message>
    <message>
        <source>A model learns from the raters&apos; vote, and this recipe has none.</source>
        <translation>Ein Modell lernt aus der Abstimmung der Rater, und dieses Rezept hat keine.</translation>
    </message>
    <message>
        <source>Choose another recipe</source>
        <translation>Anderes Rezept wählen</translation>
    </message>
    <message>
        <source>Subjects: %1.</source>
        <translation>Personen: %1.</translation>
    </message>
    <message>
        <source>Set the subjects</source>
        <translation>Personen festlegen</translation>
    </message>
    <message>
        <source>Training “%1” on all subjects</source>
        <translation>Training von „%1“ mit allen Personen</translation>
    </message>
    <message>
        <source>The model is saved as %1. It can be applied to any study.</source>
        <translation>Das Modell ist als %1 gespeichert. Es lässt sich auf jede Studie anwenden.</translation>
    </message>
    <message>
        <source>%1 (applied)</source>
        <translation>%1 (angewandt)</translation>
    </message>
    <message>
        <source>Looking at the media</source>
        <translation>Prüfung der Medien</translation>
    </message>
    <message>
        <source>Learning to find humor</source>
        <translation>Training der Humorsuche</translation>
    </message>
    <message>
        <source>Check that the folder for temporary files has room.</source>
        <translation>Prüfen Sie, ob der Ordner für temporäre Dateien Platz hat.</translation>
    </message>
    <message>
        <source>Import a transcript…</source>
        <translation>Transkript importieren…</translation>
    </message>
    <message>
        <source>Transcribe…</source>
        <translation>Transkribieren…</translation>
    </message>
    <message>
        <source>Correct the text and align it…</source>
        <translation>Text korrigieren und ausrichten…</translation>
    </message>
    <message>
        <source>Export the transcript…</source>
        <translation>Transkript exportieren…</translation>
    </message>
    <message>
        <source>Remove the transcript</source>
        <translation>Transkript entfernen</translation>
    </message>
    <message>
        <source>Import a folder of transcripts…</source>
        <translation>Ordner mit Transkripten importieren…</translation>
    </message>
    <message>
        <source>Import transcripts that are named after their videos</source>
        <translation>Transkripte importieren, die nach ihren Videos benannt sind</translation>
    </message>
    <message>
        <source>Show captions</source>
        <translation>Untertitel anzeigen</translation>
    </message>
    <message>
        <source>Transcripts (%1)</source>
        <translation>Transkripte (%1)</translation>
    </message>
    <message>
        <source>Import the transcript of %1</source>
        <translation>Transkript von %1 importieren</translation>
    </message>
    <message>
        <source>Import transcripts</source>
        <translation>Transkripte importieren</translation>
    </message>
    <message>
        <source>Transcripts imported: %1</source>
        <translation>Importierte Transkripte: %1</translation>
    </message>
    <message>
        <source>Transcribing %1</source>
        <translation>%1 wird transkribiert</translation>
    </message>
    <message>
        <source>Aligning the text of %1</source>
        <translation>Der Text von %1 wird ausgerichtet</translation>
    </message>
    <message>
        <source>The text of %1 is being aligned already.</source>
        <translation>Der Text von %1 wird bereits ausgerichtet.</translation>
    </message>
    <message>
        <source>Align this one when that has ended.</source>
        <translation>Richten Sie diesen aus, wenn das beendet ist.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Transkribieren</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Export the transcript as SRT, WebVTT or plain text</source>
        <translation>Transkript als SRT, WebVTT oder reinen Text exportieren</translation>
    </message>
    <message>
        <source>The file&apos;s name does not say which format it should have.</source>
        <translation>Der Name der Datei sagt nicht, welches Format sie haben soll.</translation>
    </message>
    <message>
        <source>End it in .srt, .vtt or .txt.</source>
        <translation>Lassen Sie ihn auf .srt, .vtt oder .txt enden.</translation>
    </message>
    <message>
        <source>Speech model</source>
        <translation>Spracherkennungsmodell</translation>
    </message>
    <message>
        <source>A Wav2Vec2 model of the spoken language, by its Hugging Face id or its folder. It is downloaded on first use.</source>
        <translation>Ein Wav2Vec2-Modell der gesprochenen Sprache, als Hugging-Face-ID oder Ordner. Es wird bei der ersten Verwendung heruntergeladen.</translation>
    </message>
    <message>
        <source>Which tiers hold the speech?</source>
        <translation>Welche Spuren enthalten das Gesprochene?</translation>
    </message>
    <message>
        <source>Choose one for each speaker whose words should count.</source>
        <translation>Wählen Sie eine für jede Person, deren Worte zählen sollen.</translation>
    </message>
    <message>
        <source>Transcribe %1</source>
        <translation>%1 transkribieren</translation>
    </message>
    <message>
        <source>The new transcript replaces the one that this video has. You can undo that.</source>
        <translation>Das neue Transkript ersetzt das bisherige dieses Videos. Sie können das rückgängig machen.</translation>
    </message>
    <message>
        <source>The sound stays on this computer. You can correct the text afterwards.</source>
        <translation>Der Ton bleibt auf diesem Computer. Sie können den Text danach korrigieren.</translation>
    </message>
    <message>
        <source>Correct the text of %1</source>
        <translation>Text von %1 korrigieren</translation>
    </message>
    <message>
        <source>Write what is said, with punctuation to end the sentences. Droll then finds each word in the sound.</source>
        <translation>Schreiben Sie, was gesagt wird, mit Satzzeichen am Ende der Sätze. Droll findet dann jedes Wort im Ton.</translation>
    </message>
    <message>
        <source>transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Search all videos</source>
        <translation>Alle Videos durchsuchen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>This video has no transcript yet.</source>
        <translation>Dieses Video hat noch kein Transkript.</translation>
    </message>
    <message>
        <source>Hits: %1. The first %2 are listed.</source>
        <translation>Treffer: %1. Die ersten %2 werden aufgeführt.</translation>
    </message>
    <message>
        <source>Put that one back, or extract the whole set anew with this one as the lexicon.</source>
        <translation>Legen Sie jenes zurück, oder extrahieren Sie den ganzen Merkmalssatz mit diesem Lexikon neu.</translation>
    </message>
    <message>
        <source>Get the NRC Emotion Lexicon from its authors, and give its file as the lexicon.</source>
        <translation>Beziehen Sie das NRC Emotion Lexicon von seinen Autoren, und geben Sie seine Datei als Lexikon an.</translation>
    </message>
    <message>
        <source>.</source>
        <extracomment>The decimal mark.</extracomment>
        <translation>,</translation>
    </message>
    <message>
        <source>Still to rate: %1 of %2. Marks: %3.</source>
        <translation>Noch zu bewerten: %1 von %2. Markierungen: %3.</translation>
    </message>
    <message>
        <source>The moment is marked. Pause there and press %1 to remove the mark.</source>
        <translation>Der Moment ist markiert. Halten Sie dort an und drücken Sie %1, um die Markierung zu entfernen.</translation>
    </message>
    <message>
        <source>The mark is removed.</source>
        <translation>Die Markierung ist entfernt.</translation>
    </message>
    <message>
        <source>State of the recording</source>
        <translation>Stand der Aufnahme</translation>
    </message>
    <message>
        <source>Face %1 from the left</source>
        <translation>Gesicht %1 von links</translation>
    </message>
    <message>
        <source>Features (*.csv *.tsv *.txt *.xlsx *.arff *.npy);;All files (*)</source>
        <translation>Merkmale (*.csv *.tsv *.txt *.xlsx *.arff *.npy);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>From a text model.</source>
        <translation>Aus einem Textmodell.</translation>
    </message>
    <message>
        <source>From a training run.</source>
        <translation>Aus einem Trainingslauf.</translation>
    </message>
    <message>
        <source>Remove a mark</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>Drag to select. Ctrl+wheel zooms.</source>
        <translation>Ziehen wählt aus. Strg+Rad zoomt.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Go to a page, from 1 to 8</source>
        <translation>Zu einer Seite gehen, von 1 bis 8</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Nächster Reiter</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Zum nächsten oder vorigen Bedienelement</translation>
    </message>
    <message>
        <source>Switch between the list of pages and the page</source>
        <translation>Zwischen Seitenliste und Seite wechseln</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Schaltfläche drücken</translation>
    </message>
    <message>
        <source>Open the context menu, which also sorts and saves</source>
        <translation>Kontextmenü öffnen, auch zum Sortieren und Speichern</translation>
    </message>
    <message>
        <source>Show what the pointer would show here</source>
        <translation>Zeigen, was der Mauszeiger hier zeigen würde</translation>
    </message>
    <message>
        <source>Go to the next divider, which the arrows then move</source>
        <translation>Zur nächsten Trennlinie; die Pfeiltasten verschieben sie</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Go 5 s back or on</source>
        <translation>5 s zurück oder vor</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>Zum Anfang oder zum Ende</translation>
    </message>
    <message>
        <source>Go to the previous or the next mark</source>
        <translation>Zur vorigen oder nächsten Markierung</translation>
    </message>
    <message>
        <source>Mark the moment, or in a pause remove its mark</source>
        <translation>Moment markieren oder, in einer Pause, die Markierung entfernen</translation>
    </message>
    <message>
        <source>Go back from a control to rating</source>
        <translation>Von einem Bedienelement zurück zum Bewerten</translation>
    </message>
    <message>
        <source>Step a frame, or with Shift 5 s</source>
        <translation>Ein Bild weiter oder zurück, mit Umschalt 5 s</translation>
    </message>
    <message>
        <source>Select from or up to the playhead</source>
        <translation>Ab oder bis zur Abspielposition auswählen</translation>
    </message>
    <message>
        <source>Loop the selection</source>
        <translation>Auswahl in Schleife abspielen</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, or show the whole video</source>
        <translation>Vergrößern, verkleinern oder das ganze Video zeigen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ausschnitt verschieben</translation>
    </message>
    <message>
        <source>Choose a track, or with Ctrl move it</source>
        <translation>Spur wählen oder mit Strg verschieben</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Voriger Reiter</translation>
    </message>
    <message>
        <source>Selected: %1 to %2</source>
        <translation>Auswahl: %1 bis %2</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>These videos failed: %1.</source>
        <translation>Diese Videos sind fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The warnings say why. All other results are complete.</source>
        <translation>Die Warnungen nennen den Grund. Alle anderen Ergebnisse sind vollständig.</translation>
    </message>
    <message>
        <source>The recipe&apos;s windows are more than %1 times as long as their step.</source>
        <translation>Die Fenster des Rezepts sind mehr als %1-mal so lang wie ihr Schritt.</translation>
    </message>
    <message>
        <source>Choose shorter windows or a longer step.</source>
        <translation>Wählen Sie kürzere Fenster oder einen längeren Schritt.</translation>
    </message>
    <message>
        <source>The videos span %1 frames, most of them unrated or unchanged for hours.</source>
        <translation>Die Videos umfassen %1 Frames, von denen die meisten ohne Rating oder über Stunden unverändert sind.</translation>
    </message>
    <message>
        <source>Check that the times count from each video&apos;s start, or give clips.</source>
        <translation>Prüfen Sie, ob die Zeiten ab dem Anfang des jeweiligen Videos zählen, oder geben Sie Clips an.</translation>
    </message>
    <message>
        <source>There are more than %1 clips.</source>
        <translation>Es sind mehr als %1 Clips.</translation>
    </message>
    <message>
        <source>Check that these are clips, and not ratings or features.</source>
        <translation>Prüfen Sie, ob dies Clips sind und keine Ratings oder Merkmale.</translation>
    </message>
    <message>
        <source>The button was pressed in DARMA, and its presses were not imported.</source>
        <translation>In DARMA wurde die Taste gedrückt; die Tastendrücke wurden nicht importiert.</translation>
    </message>
    <message>
        <source>Keep the files if you need them.</source>
        <translation>Bewahren Sie die Dateien auf, falls Sie sie brauchen.</translation>
    </message>
    <message>
        <source>%1 frames of %2 features are more than %3 million values for one video.</source>
        <translation>%1 Frames mit je %2 Merkmalen sind mehr als %3 Millionen Werte für ein Video.</translation>
    </message>
    <message>
        <source>Check the unit of the times. If it is right, lower the frame rate or take fewer columns.</source>
        <translation>Prüfen Sie die Einheit der Zeiten. Wenn sie stimmt, senken Sie die Framerate oder nehmen Sie weniger Spalten.</translation>
    </message>
    <message>
        <source>No row starts here for %1. Such gaps would fill more than %2 million values.</source>
        <translation>Hier beginnt %1 lang keine Zeile. Solche Lücken würden mehr als %2 Millionen Werte füllen.</translation>
    </message>
    <message>
        <source>Check the unit of the times, and that they count from each video&apos;s start.</source>
        <translation>Prüfen Sie die Einheit der Zeiten und ob sie ab dem Anfang des jeweiligen Videos zählen.</translation>
    </message>
    <message>
        <source>The files hold more than %1 takes.</source>
        <translation>Die Dateien enthalten mehr als %1 Bewertungen.</translation>
    </message>
    <message>
        <source>Check which columns name the rater and the video.</source>
        <translation>Prüfen Sie, welche Spalten den Rater und das Video nennen.</translation>
    </message>
    <message>
        <source>The same table is also there as %1.</source>
        <translation>Dieselbe Tabelle liegt auch als %1 vor.</translation>
    </message>
    <message>
        <source>The row names no subject.</source>
        <translation>Die Zeile nennt keine Person.</translation>
    </message>
    <message>
        <source>An earlier sheet of the workbook may be the one that is meant, too.</source>
        <translation>Auch ein früheres Blatt der Arbeitsmappe könnte gemeint sein.</translation>
    </message>
    <message>
        <source>The file has more than %1 million rows.</source>
        <translation>Die Datei hat mehr als %1 Millionen Zeilen.</translation>
    </message>
    <message>
        <source>Add its file, or locate the folder that it is in.</source>
        <translation>Fügen Sie seine Datei hinzu, oder suchen Sie den Ordner, in dem sie liegt.</translation>
    </message>
    <message>
        <source>The media file is missing: %1.</source>
        <translation>Die Mediendatei fehlt: %1.</translation>
    </message>
    <message>
        <source>Connect its drive, or locate it where it is now. Adding it again does that too.</source>
        <translation>Schließen Sie ihr Laufwerk an, oder suchen Sie sie dort, wo sie jetzt liegt. Erneutes Hinzufügen tut dasselbe.</translation>
    </message>
    <message>
        <source>Put the original back, or locate it. If this file is the right one, add it to the study again.</source>
        <translation>Legen Sie das Original zurück, oder suchen Sie es. Wenn diese Datei die richtige ist, fügen Sie sie der Studie erneut hinzu.</translation>
    </message>
    <message>
        <source>There would be more than %1 videos.</source>
        <translation>Es wären mehr als %1 Videos.</translation>
    </message>
    <message>
        <source>Check what names the videos, or split the study.</source>
        <translation>Prüfen Sie, woher die Namen der Videos stammen, oder teilen Sie die Studie auf.</translation>
    </message>
    <message>
        <source>There would be more than %1 raters.</source>
        <translation>Es wären mehr als %1 Rater.</translation>
    </message>
    <message>
        <source>Check what names the raters, or split the study.</source>
        <translation>Prüfen Sie, woher die Namen der Rater stammen, oder teilen Sie die Studie auf.</translation>
    </message>
    <message>
        <source>At %1 Hz, there would be more than %2 million frames in all.</source>
        <translation>Bei %1 Hz wären es insgesamt mehr als %2 Millionen Frames.</translation>
    </message>
    <message>
        <source>Check that the times count from each video&apos;s start. If they do, lower the frame rate or split the study.</source>
        <translation>Prüfen Sie, ob die Zeiten ab dem Anfang des jeweiligen Videos zählen. Wenn ja, senken Sie die Framerate oder teilen Sie die Studie auf.</translation>
    </message>
    <message>
        <source>Nothing changes here for %1. At %2 Hz, such gaps would fill more than %3 million frames.</source>
        <translation>Hier ändert sich %1 lang nichts. Bei %2 Hz würden solche Lücken mehr als %3 Millionen Frames füllen.</translation>
    </message>
    <message>
        <source>Training, features and transcribing need droll-learn, which is not installed.</source>
        <translation>Training, Merkmale und Transkribieren brauchen droll-learn, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>Install the package droll-learn, or build Droll with it.</source>
        <translation>Installieren Sie das Paket droll-learn, oder bauen Sie Droll damit.</translation>
    </message>
    <message>
        <source>This is a text model, not a model of features.</source>
        <translation>Dies ist ein Textmodell, kein Modell für Merkmale.</translation>
    </message>
    <message>
        <source>Use it with “droll text predict”, or on the Models page under Text.</source>
        <translation>Verwenden Sie es mit „droll text predict“ oder auf der Seite Modelle unter Text.</translation>
    </message>
    <message>
        <source>This is a model of features, not a text model.</source>
        <translation>Dies ist ein Modell für Merkmale, kein Textmodell.</translation>
    </message>
    <message>
        <source>Use it with “droll predict” or “droll apply”, or on the Models page under Training.</source>
        <translation>Verwenden Sie es mit „droll predict“ oder „droll apply“ oder auf der Seite Modelle unter Training.</translation>
    </message>
    <message>
        <source>a clip, mark or note lies outside any video</source>
        <translation>ein Clip, eine Markierung oder eine Notiz liegt außerhalb jedes Videos</translation>
    </message>
    <message>
        <source>A pass of “%1” by %2 contradicts the study&apos;s copy of it.</source>
        <translation>Ein Durchgang zu „%1“ von %2 widerspricht seiner Kopie in der Studie.</translation>
    </message>
    <message>
        <source>Ask the rater for the pack again. The study has not been changed.</source>
        <translation>Lassen Sie sich das Paket noch einmal schicken. Die Studie wurde nicht geändert.</translation>
    </message>
    <message>
        <source>As the subjects are grouped now, the model has learned from the subjects of these videos, so they are not scored: %1.</source>
        <translation>So wie die Personen jetzt gruppiert sind, hat das Modell von den Personen dieser Videos gelernt, daher werden sie nicht ausgewertet: %1.</translation>
    </message>
    <message>
        <source>Train or fuse the model again to hold them out.</source>
        <translation>Trainieren oder fusionieren Sie das Modell erneut, um sie zurückzuhalten.</translation>
    </message>
    <message>
        <source>a name is empty, or a time lies outside any video</source>
        <translation>ein Name ist leer, oder eine Zeit liegt außerhalb jedes Videos</translation>
    </message>
    <message>
        <source>The transcript has more than %1 million words.</source>
        <translation>Das Transkript hat mehr als %1 Millionen Wörter.</translation>
    </message>
    <message>
        <source>To train models and extract features, install the package droll-learn and start Droll again. All else works without it.</source>
        <translation>Um Modelle zu trainieren und Merkmale zu extrahieren, installieren Sie das Paket droll-learn und starten Sie Droll neu. Alles andere funktioniert auch ohne.</translation>
    </message>
    <message>
        <source>Choose a BERT, ELECTRA, XLM-RoBERTa, Wav2Vec2, ViT, CLIP, ResNet or DenseNet model, or export this one as a TorchScript file.</source>
        <translation>Wählen Sie ein Modell vom Typ BERT, ELECTRA, XLM-RoBERTa, Wav2Vec2, ViT, CLIP, ResNet oder DenseNet, oder exportieren Sie dieses als TorchScript-Datei.</translation>
    </message>
    <message>
        <source>Choose a BERT, ELECTRA or XLM-RoBERTa model.</source>
        <translation>Wählen Sie ein Modell vom Typ BERT, ELECTRA oder XLM-RoBERTa.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer is not that of XLM-RoBERTa: it has no “%1”.</source>
        <translation>Der Tokenizer des Modells ist nicht der von XLM-RoBERTa: Ihm fehlt „%1“.</translation>
    </message>
    <message>
        <source>Save the tokenizer beside the model, as tokenizer.json.</source>
        <translation>Speichern Sie den Tokenizer als tokenizer.json neben dem Modell.</translation>
    </message>
    <message>
        <source>Try another seed, or leave the encoder frozen with --tune 0.</source>
        <translation>Versuchen Sie einen anderen Seed, oder lassen Sie den Encoder mit --tune 0 unverändert.</translation>
    </message>
    <message>
        <source>Tuning the encoder</source>
        <translation>Der Encoder wird nachtrainiert</translation>
    </message>
</context>
</TS>
