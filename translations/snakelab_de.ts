<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>snakelab::AnalysisBoard</name>
    <message>
        <source>%1 is out. Step back, or select another snake.</source>
        <translation>%1 ist ausgeschieden. Geh zurück, oder wähle eine andere Schlange.</translation>
    </message>
    <message>
        <source>Move on Turn %1</source>
        <translation>Ziehen in Zug %1</translation>
    </message>
    <message>
        <source>Click to send %1 %2.</source>
        <translation>Klicke, um %1 zu ziehen: %2.</translation>
    </message>
    <message>
        <source>The engine says: %1.</source>
        <translation>Die Engine sagt: %1.</translation>
    </message>
    <message>
        <source>← and → step. To try a move, click beside the head of %1, or press W, A, S or D.</source>
        <translation>← und → gehen einen Zug weiter. Um selbst zu ziehen, klicke neben den Kopf von %1, oder drücke W, A, S oder D.</translation>
    </message>
    <message>
        <source>Move on, or step back and try another. To change a rival’s answer, step back, select it and move it.</source>
        <translation>Zieh weiter, oder geh zurück und versuche etwas anderes. Um die Antwort eines Gegners zu ändern, geh zurück, wähle ihn und zieh ihn.</translation>
    </message>
    <message>
        <source>Move on, or step back and try another.</source>
        <translation>Zieh weiter, oder geh zurück und versuche etwas anderes.</translation>
    </message>
</context>
<context>
    <name>snakelab::ArenaForm</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Elo that is not better</source>
        <translation>Elo, das nicht besser ist</translation>
    </message>
    <message>
        <source>Elo that is better</source>
        <translation>Elo, das besser ist</translation>
    </message>
    <message>
        <source>All play together</source>
        <translation>Alle spielen zusammen</translation>
    </message>
    <message>
        <source>Round robin of duels</source>
        <translation>Jeder gegen jeden im Duell</translation>
    </message>
    <message>
        <source>Gauntlet: the first against each</source>
        <translation>Spießrutenlauf: die erste gegen jede</translation>
    </message>
    <message>
        <source>Compare the first with the second</source>
        <translation>Die erste mit der zweiten vergleichen</translation>
    </message>
    <message>
        <source>Further seats are rivals of both.</source>
        <translation>Weitere Plätze sind Gegner von beiden.</translation>
    </message>
    <message>
        <source>Most games</source>
        <translation>Höchstens Partien</translation>
    </message>
    <message>
        <source>Games for each pairing</source>
        <translation>Partien je Paarung</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
</context>
<context>
    <name>snakelab::ArenaWindow</name>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Einrichten…</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Folder for the Run’s Games</source>
        <translation>Ordner für die Partien des Laufs</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichert</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnet</translation>
    </message>
    <message>
        <source>The games are saved in %1.</source>
        <translation>Die Partien sind in %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>snakelab::AskPanel</name>
    <message>
        <source>Turns that differ</source>
        <translation>Abweichende Züge</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Add your snake in the Roster tab, to ask what it would do here.</source>
        <translation>Füge deine Schlange im Tab „Kader“ hinzu, um zu fragen, was sie hier täte.</translation>
    </message>
    <message>
        <source>It is asked in the place of %1. The scoreboard picks another player.</source>
        <translation>Sie wird anstelle von %1 gefragt. Einen anderen Spieler wählst du auf der Punktetafel.</translation>
    </message>
</context>
<context>
    <name>snakelab::BoardTools</name>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>Click or drag to place food, or to remove it</source>
        <translation>Klicke oder ziehe, um Futter zu legen oder zu entfernen</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahrenfeld</translation>
    </message>
    <message>
        <source>Click or drag to place hazards, or to remove them</source>
        <translation>Klicke oder ziehe, um Gefahrenfelder zu setzen oder zu entfernen</translation>
    </message>
    <message>
        <source>Draw Snake</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Drag Snake</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drag a snake to move it</source>
        <translation>Ziehe eine Schlange, um sie zu verschieben</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Add Snake</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a player, and then draw its snake</source>
        <translation>Füge einen Spieler hinzu und zeichne dann seine Schlange</translation>
    </message>
    <message>
        <source>Health </source>
        <translation>Leben </translation>
    </message>
    <message>
        <source>Set Health</source>
        <translation>Leben setzen</translation>
    </message>
    <message>
        <source>All checks pass.</source>
        <translation>Alle Prüfungen bestanden.</translation>
    </message>
    <message>
        <source>Edit the Board: %1</source>
        <translation>Brett bearbeiten: %1</translation>
    </message>
    <message>
        <source>Click or drag to remove whatever is there</source>
        <translation>Klicken oder ziehen, um zu entfernen, was dort ist</translation>
    </message>
    <message>
        <source>Click or drag to place these, or to remove them</source>
        <translation>Klicke oder ziehe, um sie zu setzen oder zu entfernen</translation>
    </message>
    <message>
        <source>Click the two ends; a board has up to nine pairs</source>
        <translation>Klicke auf die beiden Enden; ein Brett hat bis zu neun Paare</translation>
    </message>
    <message>
        <source>Click to place it</source>
        <translation>Klicke, um es zu setzen</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Drag from tail to head to lay the selected snake</source>
        <translation>Ziehe vom Schwanz zum Kopf, um die gewählte Schlange zu legen</translation>
    </message>
    <message>
        <source>Draw freely</source>
        <translation>Frei zeichnen</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Eine Linie zeichnen</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>Ein Rechteck zeichnen</translation>
    </message>
    <message>
        <source>Fill a rectangle</source>
        <translation>Ein Rechteck füllen</translation>
    </message>
    <message>
        <source>Mirror what you draw, left and right</source>
        <translation>Das Gezeichnete links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror what you draw, top and bottom</source>
        <translation>Das Gezeichnete oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Bot: %1</source>
        <translation>Bot: %1</translation>
    </message>
    <message>
        <source>Choose the Rival’s Bot</source>
        <translation>Bot des Gegners wählen</translation>
    </message>
    <message>
        <source>Length </source>
        <translation>Länge </translation>
    </message>
    <message>
        <source>What is not drawn is stacked on the tail.</source>
        <translation>Was nicht gezeichnet ist, liegt gestapelt auf dem Schwanz.</translation>
    </message>
    <message>
        <source>Set Length</source>
        <translation>Länge festlegen</translation>
    </message>
    <message>
        <source>Apple Pair</source>
        <translation>Apfelpaar</translation>
    </message>
    <message>
        <source>Click two cells, for apples that are twins with the twist Pairs</source>
        <translation>Klicke zwei Felder an: Mit dem Extra „Paare“ sind diese Äpfel Zwillinge</translation>
    </message>
    <message>
        <source>Turn Snake</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Click a snake to swap its head and tail</source>
        <translation>Klicke eine Schlange an, um Kopf und Schwanz zu tauschen</translation>
    </message>
</context>
<context>
    <name>snakelab::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>snakelab::BotQueries</name>
    <message>
        <source>Asked again: %1. The filled arrow is the answer.</source>
        <translation>Erneut gefragt: %1. Der gefüllte Pfeil ist die Antwort.</translation>
    </message>
    <message>
        <source>Asked again: %1.</source>
        <translation>Erneut gefragt: %1.</translation>
    </message>
    <message>
        <source>Add your snake to the roster first.</source>
        <translation>Füge deine Schlange zuerst dem Kader hinzu.</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>%1 wird gefragt</translation>
    </message>
    <message>
        <source>The snake’s answer: %1. The test accepts the hollow arrows.</source>
        <translation>Antwort der Schlange: %1. Der Test akzeptiert die hohlen Pfeile.</translation>
    </message>
    <message>
        <source>The test’s answer</source>
        <translation>Die Antwort im Test</translation>
    </message>
</context>
<context>
    <name>snakelab::CardList</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
</context>
<context>
    <name>snakelab::ChallengesWindow</name>
    <message>
        <source>Challenges</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Each challenge is the same seeded games every time.</source>
        <translation>Jede Aufgabe besteht immer aus denselben Partien mit festen Seeds.</translation>
    </message>
    <message>
        <source>Challenges passed: %1 of %2.</source>
        <translation>Bestandene Aufgaben: %1 von %2.</translation>
    </message>
</context>
<context>
    <name>snakelab::Chart</name>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Turns since the last meal</source>
        <translation>Züge seit der letzten Mahlzeit</translation>
    </message>
    <message>
        <source>Latency in ms</source>
        <translation>Latenz in ms</translation>
    </message>
    <message>
        <source>“%1” in the replies</source>
        <translation>„%1“ in den Antworten</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Chance of winning in %</source>
        <translation>Gewinnchance in %</translation>
    </message>
</context>
<context>
    <name>snakelab::ChartView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Turn %1 is missing</source>
        <translation>Zug %1 fehlt</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>snakelab::ChecksPanel</name>
    <message>
        <source>Violations</source>
        <translation>Verstöße</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Check the Whole Game</source>
        <translation>Ganze Partie prüfen</translation>
    </message>
    <message>
        <source>Violations: %1</source>
        <translation>Verstöße: %1</translation>
    </message>
    <message>
        <source>Seen so far: %1</source>
        <translation>Bisher gefunden: %1</translation>
    </message>
    <message>
        <source>All pass up to turn %1.</source>
        <translation>Bis Zug %1 alle bestanden.</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
    <message>
        <source>Turn %1 passes, but turn %2 fails.</source>
        <translation>Zug %1 besteht, aber Zug %2 schlägt fehl.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
</context>
<context>
    <name>snakelab::DailyCalendar</name>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Daily Boards</source>
        <translation>Bretter des Tages</translation>
    </message>
    <message>
        <source>An earlier board earns its stars, but does not mend a streak.</source>
        <translation>Ein früheres Brett bringt seine Sterne, flickt aber keine Serie.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>snakelab::DatasetDialog</name>
    <message>
        <source>Folder of games</source>
        <translation>Ordner mit Partien</translation>
    </message>
    <message>
        <source>Add the engine’s verdicts, which takes much longer</source>
        <translation>Die Urteile der Engine hinzufügen, was viel länger dauert</translation>
    </message>
    <message>
        <source>Export Training Data</source>
        <translation>Trainingsdaten exportieren</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Each decision becomes a line of JSON with the request, the move, the snake’s place and the turns that it had left. A name that ends in .gz or .zst is compressed.</source>
        <translation>Jede Entscheidung wird zu einer JSON-Zeile mit der Anfrage, dem Schritt, dem Platz der Schlange und den Zügen, die ihr blieben. Ein Name, der auf .gz oder .zst endet, wird komprimiert.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Files that could not be read: %1. The first is %2</source>
        <translation>Nicht lesbare Dateien: %1. Die erste ist %2</translation>
    </message>
</context>
<context>
    <name>snakelab::Debugger</name>
    <message>
        <source>Debugger</source>
        <translation>Debugger</translation>
    </message>
    <message>
        <source>&amp;Integrity Checks</source>
        <translation>&amp;Integritätsprüfungen</translation>
    </message>
    <message>
        <source>Check the &amp;Whole Game</source>
        <translation>&amp;Ganze Partie prüfen</translation>
    </message>
    <message>
        <source>Previous Stage</source>
        <translation>Phase zurück</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Phase vor</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Mengen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Run Until</source>
        <translation>Laufen bis</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Overlays</translation>
    </message>
    <message>
        <source>Break It</source>
        <translation>Sabotieren</translation>
    </message>
    <message>
        <source>Health Under…</source>
        <translation>Leben unter…</translation>
    </message>
    <message>
        <source>A snake’s health falls under:</source>
        <translation>Das Leben einer Schlange fällt unter:</translation>
    </message>
    <message>
        <source>&amp;Run Until</source>
        <translation>&amp;Laufen bis</translation>
    </message>
    <message>
        <source>A Turn…</source>
        <translation>Zug…</translation>
    </message>
    <message>
        <source>Turn:</source>
        <translation>Zug:</translation>
    </message>
    <message>
        <source>A Meal</source>
        <translation>Mahlzeit</translation>
    </message>
    <message>
        <source>An Elimination</source>
        <translation>Ausscheiden</translation>
    </message>
    <message>
        <source>A Failed Check</source>
        <translation>Fehlgeschlagene Prüfung</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>&amp;Overlays</translation>
    </message>
    <message>
        <source>Safe Moves of the Selected Snake</source>
        <translation>Sichere Schritte der gewählten Schlange</translation>
    </message>
    <message>
        <source>Cells Where It May Lose a Head-to-Head</source>
        <translation>Felder, auf denen sie ein Kopfduell verlieren kann</translation>
    </message>
    <message>
        <source>Space It Can Reach After Each Move</source>
        <translation>Erreichbare Fläche nach jedem Schritt</translation>
    </message>
    <message>
        <source>Who Gets to Each Cell First</source>
        <translation>Wer jedes Feld zuerst erreicht</translation>
    </message>
    <message>
        <source>&amp;Break It On Purpose</source>
        <translation>Absichtlich &amp;sabotieren</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zur Partie</translation>
    </message>
</context>
<context>
    <name>snakelab::Docks</name>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>snakelab::Editor</name>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Play &amp;On From Here…</source>
        <translation>Ab hier &amp;weiterspielen…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Stand beim Öffnen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Play On…</source>
        <translation>Weiterspielen…</translation>
    </message>
    <message>
        <source>Cut the Game After This Turn</source>
        <translation>Partie nach diesem Zug abschneiden</translation>
    </message>
    <message>
        <source>Cut After Turn</source>
        <translation>Nach Zug abschneiden</translation>
    </message>
    <message>
        <source>Start the Game at This Turn</source>
        <translation>Partie mit diesem Zug beginnen</translation>
    </message>
    <message>
        <source>Start at Turn</source>
        <translation>Mit Zug beginnen</translation>
    </message>
    <message>
        <source>Co&amp;mment on This Turn…</source>
        <translation>Diesen Zug &amp;kommentieren…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>On turn %1:</source>
        <translation>Zu Zug %1:</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Turn</source>
        <translation>&amp;Lesezeichen für diesen Zug</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Go to the Next Bookmark</source>
        <translation>Zum nächsten Lesezeichen</translation>
    </message>
    <message>
        <source>Rename the Selected Snake…</source>
        <translation>Gewählte Schlange umbenennen…</translation>
    </message>
    <message>
        <source>Rename the Snake</source>
        <translation>Schlange umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Rename Snake</source>
        <translation>Schlange umbenennen</translation>
    </message>
    <message>
        <source>Colour the Selected Snake…</source>
        <translation>Gewählte Schlange färben…</translation>
    </message>
    <message>
        <source>Colour Snake</source>
        <translation>Schlange färben</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>New &amp;Level</source>
        <translation>Neues &amp;Level</translation>
    </message>
    <message>
        <source>Paint:</source>
        <translation>Malen:</translation>
    </message>
    <message>
        <source>Type U, D, L or R to change a move, or choose an arrow and drag.</source>
        <translation>Tippe U, D, L oder R, um einen Zug zu ändern, oder wähle einen Pfeil und ziehe.</translation>
    </message>
    <message>
        <source>An old move on turn %1 would now be fatal, so the line stops there.</source>
        <translation>Ein alter Zug wäre in Zug %1 jetzt tödlich, daher endet die Variante dort.</translation>
    </message>
    <message>
        <source>The moves end on turn %1.</source>
        <translation>Die Züge enden in Zug %1.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>The Engine’s Move</source>
        <translation>Der Zug der Engine</translation>
    </message>
    <message>
        <source>&amp;Move the Selected Snake</source>
        <translation>Die gewählte Schlange &amp;ziehen</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mein Level</translation>
    </message>
</context>
<context>
    <name>snakelab::EditorDialog</name>
    <message>
        <source>Draw a snake first.</source>
        <translation>Zeichne zuerst eine Schlange.</translation>
    </message>
    <message>
        <source>The game is over on this turn. Step back to play on from an earlier one.</source>
        <translation>In diesem Zug ist die Partie vorbei. Geh zurück, um ab einem früheren weiterzuspielen.</translation>
    </message>
    <message>
        <source>Play On From Here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>Who takes each snake from turn %1? When recorded moves run out, the careful bot takes over.</source>
        <translation>Wer übernimmt ab Zug %1 welche Schlange? Gehen die aufgezeichneten Schritte aus, übernimmt der Bot careful.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Its recorded moves</source>
        <translation>Ihre aufgezeichneten Schritte</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>Its moves in this line</source>
        <translation>Ihre Schritte in dieser Variante</translation>
    </message>
</context>
<context>
    <name>snakelab::ExportActions</name>
    <message>
        <source>Export &amp;GIF…</source>
        <translation>&amp;GIF exportieren…</translation>
    </message>
    <message>
        <source>This Position as a Level…</source>
        <translation>Diese Stellung als Level…</translation>
    </message>
    <message>
        <source>Save the Level</source>
        <translation>Level speichern</translation>
    </message>
    <message>
        <source>Snakelab replay</source>
        <translation>Snakelab-Aufzeichnung</translation>
    </message>
    <message>
        <source>The Board as PNG…</source>
        <translation>Brett als PNG…</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Brett exportieren</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>The Chart Data as CSV…</source>
        <translation>Diagrammdaten als CSV…</translation>
    </message>
    <message>
        <source>Export the Chart Data</source>
        <translation>Diagrammdaten exportieren</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>The Game as Battlesnake JSONL…</source>
        <translation>Partie als Battlesnake-JSONL…</translation>
    </message>
    <message>
        <source>Export for Battlesnake</source>
        <translation>Für Battlesnake exportieren</translation>
    </message>
    <message>
        <source>Battlesnake recording</source>
        <translation>Battlesnake-Aufzeichnung</translation>
    </message>
    <message>
        <source>Another file is still being written. Wait for it, or stop it.</source>
        <translation>Eine andere Datei wird noch geschrieben. Warte darauf oder stoppe den Vorgang.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Could not save %1</source>
        <translation>Fehler beim Speichern von %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Copied turn %1 as %2 gets it. The scoreboard selects another snake.</source>
        <translation>Zug %1 wurde so kopiert, wie %2 ihn erhält. Eine andere Schlange wählst du auf der Punktetafel.</translation>
    </message>
    <message>
        <source>Copy Turn as /move &amp;Request</source>
        <translation>Zug als /move-&amp;Anfrage kopieren</translation>
    </message>
    <message>
        <source>Copy Turn as &amp;curl Command</source>
        <translation>Zug als &amp;curl-Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Text</source>
        <translation>Brett als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>Copy Board as P&amp;icture</source>
        <translation>Brett als B&amp;ild kopieren</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>The Same with Territory and Replies…</source>
        <translation>Dasselbe mit Gebiet und Antworten …</translation>
    </message>
    <message>
        <source>Snakelab level</source>
        <translation>Snakelab-Level</translation>
    </message>
    <message>
        <source>The File Has Changed</source>
        <translation>Die Datei wurde geändert</translation>
    </message>
    <message>
        <source>“%1” has been changed elsewhere since it was opened or saved here.

Save a Copy keeps both versions, and yours becomes “%2”. Reload drops your changes, and Replace drops the others.</source>
        <translation>„%1“ wurde anderswo geändert, seit die Datei hier geöffnet oder gespeichert wurde.

„Kopie speichern“ behält beide Fassungen, und deine heißt dann „%2“. „Neu laden“ verwirft deine Änderungen, „Ersetzen“ die anderen.</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Saved %1. It is under My Levels in New Game.</source>
        <translation>%1 gespeichert. Es steht unter „Meine Level“ in „Neues Spiel“.</translation>
    </message>
    <message>
        <source>The changes in this tab are not saved.</source>
        <translation>Die Änderungen in diesem Tab sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>The changes to “%1” are not saved.</source>
        <translation>Die Änderungen an „%1“ sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Discard in All Tabs</source>
        <translation>In allen Tabs verwerfen</translation>
    </message>
    <message>
        <source>The Game as a Web Page…</source>
        <translation>Die Partie als Webseite…</translation>
    </message>
    <message>
        <source>The Game as a Video…</source>
        <translation>Die Partie als Video…</translation>
    </message>
</context>
<context>
    <name>snakelab::FaultInjector</name>
    <message>
        <source>This turn gave no occasion for that fault. It strikes on the first turn that does.</source>
        <translation>Dieser Zug bot keine Gelegenheit für den Fehler. Er tritt im ersten Zug auf, der eine bietet.</translation>
    </message>
    <message>
        <source>No turn near the playhead gives occasion for that fault.</source>
        <translation>Kein Zug nahe dem aktuellen bietet Gelegenheit für diesen Fehler.</translation>
    </message>
    <message>
        <source>Broken copy</source>
        <translation>Sabotierte Kopie</translation>
    </message>
    <message>
        <source>This is a copy with a fault in turn %1. The game itself is untouched.</source>
        <translation>Dies ist eine Kopie mit einem Fehler in Zug %1. Die Partie selbst ist unverändert.</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zur Partie</translation>
    </message>
</context>
<context>
    <name>snakelab::FileDialogs</name>
    <message>
        <source>Open a Game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>%1 is the file that is open, and part of it would be lost. Choose another name.</source>
        <translation>%1 ist die geöffnete Datei, und ein Teil davon ginge verloren. Wähle einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>snakelab::FolderWindow</name>
    <message>
        <source>Reading the games</source>
        <translation>Partien werden gelesen</translation>
    </message>
    <message>
        <source>Could not open %1</source>
        <translation>Fehler beim Öffnen von %1</translation>
    </message>
    <message>
        <source>The games that %1 has lost. Choose another snake in the table above.</source>
        <translation>Die Partien, die %1 verloren hat. In der Tabelle oben kannst du eine andere Schlange wählen.</translation>
    </message>
    <message>
        <source>Folder of Games</source>
        <translation>Ordner mit Partien</translation>
    </message>
</context>
<context>
    <name>snakelab::FrontDoor</name>
    <message>
        <source>More to play</source>
        <translation>Mehr zum Spielen</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Today’s Board</source>
        <translation>Brett des Tages</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <translation>Tage in Folge: %1</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Für alle dasselbe</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Find the one right move</source>
        <translation>Finde den einen richtigen Schritt</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Mehr Spiele</translation>
    </message>
    <message>
        <source>Twists, mazes, races, rivals</source>
        <translation>Extras, Labyrinthe, Rennen, Rivalen</translation>
    </message>
    <message>
        <source>For Bot Authors</source>
        <translation>Für Bot-Autoren</translation>
    </message>
    <message>
        <source>Test your Battlesnake</source>
        <translation>Teste deine Battlesnake</translation>
    </message>
</context>
<context>
    <name>snakelab::Gallery</name>
    <message>
        <source>Kind of game</source>
        <translation>Art des Spiels</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Gegeneinander</translation>
    </message>
    <message>
        <source>Battlesnake</source>
        <translation>Battlesnake</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Today’s Board</source>
        <translation>Brett des Tages</translation>
    </message>
    <message>
        <source>Everyone gets this board today. Days in a row: %1.</source>
        <translation>Dieses Brett bekommen heute alle. Tage in Folge: %1.</translation>
    </message>
    <message>
        <source>Play on from turn %1 of %2. The score still counts.</source>
        <translation>%2 ab Zug %1 weiterspielen. Die Punkte zählen weiter.</translation>
    </message>
    <message>
        <source>Eat %1 apples. Three stars take %2 turns or fewer.</source>
        <translation>Friss %1 Äpfel. Drei Sterne gibt es für höchstens %2 Züge.</translation>
    </message>
    <message>
        <source>Clear the level before it to open this one.</source>
        <translation>Schaffe das Level davor, um dieses zu öffnen.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>%1×%2, speed %3</source>
        <translation>%1×%2, Tempo %3</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Nicht spielbar</translation>
    </message>
    <message>
        <source>Draw a level of your own.</source>
        <translation>Zeichne dein eigenes Level.</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Opens the editor</source>
        <translation>Öffnet den Editor</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Twist Campaign</source>
        <translation>Extra-Kampagne</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Maze, best %1</source>
        <translation>Labyrinth, Rekord %1</translation>
    </message>
    <message>
        <source>Continue the Last Game</source>
        <translation>Letzte Partie fortsetzen</translation>
    </message>
    <message>
        <source>Earlier Daily Boards…</source>
        <translation>Frühere Bretter des Tages…</translation>
    </message>
</context>
<context>
    <name>snakelab::GameLauncher</name>
    <message>
        <source>This is a local game: bots stand in for the others.</source>
        <translation>Dies ist eine lokale Partie: Bots vertreten die anderen.</translation>
    </message>
    <message>
        <source>Play On from Turn %1</source>
        <translation>Ab Zug %1 weiterspielen</translation>
    </message>
    <message>
        <source>Games are not being recorded (%1). You can play on, and save a game elsewhere with Save As.</source>
        <translation>Partien werden nicht aufgezeichnet (%1). Du kannst weiterspielen und eine Partie mit „Speichern unter“ woanders ablegen.</translation>
    </message>
    <message>
        <source>The game cannot be continued: %1.</source>
        <translation>Die Partie lässt sich nicht fortsetzen: %1.</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>You are trying out your level.</source>
        <translation>Du probierst dein Level aus.</translation>
    </message>
</context>
<context>
    <name>snakelab::GameList</name>
    <message>
        <source>%1 %2×%3, speed %4</source>
        <translation>%1 %2×%3, Tempo %4</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>sabotiert</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>Beispielpartie</translation>
    </message>
    <message>
        <source>changed rules %1</source>
        <translation>geänderte Regeln %1</translation>
    </message>
    <message>
        <source>first to %1 against %2</source>
        <translation>Sieg bei %1 gegen %2</translation>
    </message>
    <message>
        <source>race to %1</source>
        <translation>Rennen bis %1</translation>
    </message>
</context>
<context>
    <name>snakelab::GameSounds</name>
    <message>
        <source>&amp;Sound</source>
        <translation>T&amp;on</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Stumm</translation>
    </message>
    <message>
        <source>Volume %1 %</source>
        <translation>Lautstärke %1 %</translation>
    </message>
</context>
<context>
    <name>snakelab::GameTabs</name>
    <message>
        <source>Open games</source>
        <translation>Offene Partien</translation>
    </message>
    <message>
        <source>Close Ta&amp;b</source>
        <translation>Ta&amp;b schließen</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Trying out</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>snakelab::GamepadRouter</name>
    <message>
        <source>Gamepad %1 is ready: %2.</source>
        <translation>Gamepad %1 ist bereit: %2.</translation>
    </message>
</context>
<context>
    <name>snakelab::GifDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Export GIF</source>
        <translation>GIF exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Turns a frame</source>
        <translation>Züge pro Bild</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Feldgröße</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source> frames a second</source>
        <translation> Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>LCD</source>
        <translation>LCD</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Punktetafel</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>This cannot be exported: %1.</source>
        <translation>Der Export ist nicht möglich: %1.</translation>
    </message>
    <message>
        <source>%1×%2 pixels  ·  frames: %3  ·  %L4 s</source>
        <translation>%1×%2 Pixel  ·  Bilder: %3  ·  %L4 s</translation>
    </message>
    <message>
        <source>A time-lapse: it shows one turn in %1.</source>
        <translation>Ein Zeitraffer: Er zeigt einen von je %1 Zügen.</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Could not export %1</source>
        <translation>Fehler beim Exportieren von %1</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>%1 exportiert (%2).</translation>
    </message>
    <message>
        <source>Mistakes and chances</source>
        <translation>Fehler und Chancen</translation>
    </message>
    <message>
        <source>Crisp edges, for a smaller file</source>
        <translation>Harte Kanten, für eine kleinere Datei</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>Höchstgröße</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Judging the game</source>
        <translation>Das Spiel wird bewertet</translation>
    </message>
    <message>
        <source>The layers that are switched on</source>
        <translation>Die eingeschalteten Ebenen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Gliding snakes</source>
        <translation>Gleitende Schlangen</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM-Video</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>The Last Ten Seconds</source>
        <translation>Die letzten zehn Sekunden</translation>
    </message>
    <message>
        <source>Fit Discord and GitHub</source>
        <translation>Passend für Discord und GitHub</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportieren: %1</translation>
    </message>
    <message>
        <source>One file that opens in any browser, where the game can be played and scrubbed. It holds the whole game, with its comments and variations.</source>
        <translation>Eine Datei, die sich in jedem Browser öffnet, wo man die Partie abspielen und durchspulen kann. Sie enthält die ganze Partie mit Kommentaren und Varianten.</translation>
    </message>
</context>
<context>
    <name>snakelab::Help</name>
    <message>
        <source>A recording; - is standard input</source>
        <translation>Eine Aufzeichnung; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>The id or name of the snake</source>
        <translation>ID oder Name der Schlange</translation>
    </message>
    <message>
        <source>Write the game with the escape as its main line</source>
        <translation>Die Partie mit dem Ausweg als Hauptvariante schreiben</translation>
    </message>
    <message>
        <source>Print the finding as JSON</source>
        <translation>Den Befund als JSON ausgeben</translation>
    </message>
    <message>
        <source>Run many games and rate the snakes</source>
        <translation>Viele Partien spielen und die Schlangen bewerten</translation>
    </message>
    <message>
        <source>Write every game into this folder</source>
        <translation>Jede Partie in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>Stop after this turn</source>
        <translation>Nach diesem Zug stoppen</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Send recorded turns to a snake, and compare with the recorded moves</source>
        <translation>Aufgezeichnete Züge an eine Schlange senden und mit den aufgezeichneten Schritten vergleichen</translation>
    </message>
    <message>
        <source>The snake&apos;s address</source>
        <translation>Die Adresse der Schlange</translation>
    </message>
    <message>
        <source>The player that it stands in for</source>
        <translation>Der Spieler, den sie vertritt</translation>
    </message>
    <message>
        <source>One turn; by default all</source>
        <translation>Ein Zug; standardmäßig alle</translation>
    </message>
    <message>
        <source>Run the graded challenges</source>
        <translation>Die abgestuften Aufgaben ausführen</translation>
    </message>
    <message>
        <source>One challenge; by default all</source>
        <translation>Eine Aufgabe; standardmäßig alle</translation>
    </message>
    <message>
        <source>Write each failed game into this folder</source>
        <translation>Jede nicht bestandene Partie in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>Run saved position tests</source>
        <translation>Gespeicherte Stellungstests ausführen</translation>
    </message>
    <message>
        <source>Tests, or folders of them</source>
        <translation>Tests oder Ordner mit Tests</translation>
    </message>
    <message>
        <source>The turn for .png; by default the last</source>
        <translation>Der Zug für .png; standardmäßig der letzte</translation>
    </message>
    <message>
        <source>The milliseconds that a snake has for a move; 0 means 500</source>
        <translation>Die Millisekunden, die eine Schlange für einen Schritt hat; 0 bedeutet 500</translation>
    </message>
    <message>
        <source>Wait for each move however long it takes, as at a breakpoint</source>
        <translation>Auf jeden Schritt beliebig lange warten, etwa an einem Haltepunkt</translation>
    </message>
    <message>
        <source>A seat for the snake at this address, once for each</source>
        <translation>Ein Platz für die Schlange unter dieser Adresse, einmal je Schlange</translation>
    </message>
    <message>
        <source>The snakes&apos; names, in the order of their seats</source>
        <translation>Die Namen der Schlangen in der Reihenfolge ihrer Plätze</translation>
    </message>
    <message>
        <source>Ask the snakes one after the other</source>
        <translation>Die Schlangen nacheinander fragen</translation>
    </message>
    <message>
        <source>The same seed gives the same game</source>
        <translation>Derselbe Seed ergibt dieselbe Partie</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Die Karte</translation>
    </message>
    <message>
        <source>The board&apos;s width; by default the mode&apos;s</source>
        <translation>Die Breite des Bretts; standardmäßig die des Modus</translation>
    </message>
    <message>
        <source>The board&apos;s height; by default the mode&apos;s</source>
        <translation>Die Höhe des Bretts; standardmäßig die des Modus</translation>
    </message>
    <message>
        <source>The chance of new food on a turn, in percent</source>
        <translation>Die Chance auf neues Futter pro Zug, in Prozent</translation>
    </message>
    <message>
        <source>The least food on the board</source>
        <translation>Die Mindestmenge an Futter auf dem Brett</translation>
    </message>
    <message>
        <source>The health that a hazard takes</source>
        <translation>Wie viel Leben ein Gefahrenfeld kostet</translation>
    </message>
    <message>
        <source>How often royale closes in</source>
        <translation>Wie oft das Brett in royale schrumpft</translation>
    </message>
    <message>
        <source>The port; 0 picks a free one</source>
        <translation>Der Port; 0 wählt einen freien</translation>
    </message>
    <message>
        <source>The address to listen on; 0.0.0.0 lets other machines in</source>
        <translation>Die Adresse, auf der gelauscht wird; 0.0.0.0 lässt andere Rechner zu</translation>
    </message>
    <message>
        <source>The first turn</source>
        <translation>Der erste Zug</translation>
    </message>
    <message>
        <source>The last turn</source>
        <translation>Der letzte Zug</translation>
    </message>
    <message>
        <source>Show every n-th turn, and the last</source>
        <translation>Jeden n-ten Zug und den letzten zeigen</translation>
    </message>
    <message>
        <source>Frames a second, 0.1 to 50; by default 10</source>
        <translation>Bilder pro Sekunde, 0.1 bis 50; standardmäßig 10</translation>
    </message>
    <message>
        <source>Play once</source>
        <translation>Nur einmal abspielen</translation>
    </message>
    <message>
        <source>Run a server for rooms</source>
        <translation>Einen Server für Räume betreiben</translation>
    </message>
    <message>
        <source>Summarise each game</source>
        <translation>Jede Partie zusammenfassen</translation>
    </message>
    <message>
        <source>Recordings; - is standard input</source>
        <translation>Aufzeichnungen; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>Print one JSON object for each game</source>
        <translation>Ein JSON-Objekt pro Partie ausgeben</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>The game to take from a file with several, from 1</source>
        <translation>Die Partie aus einer Datei mit mehreren, gezählt ab 1</translation>
    </message>
    <message>
        <source>Turn over a recording from 2019, whose y points down</source>
        <translation>Eine Aufzeichnung von 2019 spiegeln, deren y nach unten zeigt</translation>
    </message>
    <message>
        <source>The board, where the file states none</source>
        <translation>Das Brett, falls die Datei keines angibt</translation>
    </message>
    <message>
        <source>The mode to read a recording with</source>
        <translation>Der Modus, mit dem eine Aufzeichnung gelesen wird</translation>
    </message>
    <message>
        <source>The hazard damage to read a recording with</source>
        <translation>Der Gefahrenfeld-Schaden, mit dem eine Aufzeichnung gelesen wird</translation>
    </message>
    <message>
        <source>Let a built-in bot play one round in a room</source>
        <translation>Einen eingebauten Bot eine Runde in einem Raum spielen lassen</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>Der Server</translation>
    </message>
    <message>
        <source>The room. Without it, a duel room is made and its code printed.</source>
        <translation>Der Raum. Ohne Angabe wird ein Duellraum erstellt und sein Code ausgegeben.</translation>
    </message>
    <message>
        <source>The bot</source>
        <translation>Der Bot</translation>
    </message>
    <message>
        <source>The name that the others see</source>
        <translation>Der Name, den die anderen sehen</translation>
    </message>
    <message>
        <source>The seed of the room that is made</source>
        <translation>Der Seed des neu erstellten Raums</translation>
    </message>
    <message>
        <source>Print the summary as JSON</source>
        <translation>Die Zusammenfassung als JSON ausgeben</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>a cell is at least 1 pixel</source>
        <translation>ein Feld ist mindestens 1 Pixel groß</translation>
    </message>
    <message>
        <source>The side of a cell in pixels</source>
        <translation>Die Seitenlänge eines Felds in Pixeln</translation>
    </message>
    <message>
        <source>The look</source>
        <translation>Das Design</translation>
    </message>
    <message>
        <source>Add the scoreboard</source>
        <translation>Die Punktetafel hinzufügen</translation>
    </message>
    <message>
        <source>Add the charts of length and health</source>
        <translation>Die Diagramme für Länge und Leben hinzufügen</translation>
    </message>
    <message>
        <source>Ignored; the official program takes it</source>
        <translation>Wird ignoriert; das offizielle Programm kennt die Option</translation>
    </message>
    <message>
        <source>Milliseconds to wait after each turn</source>
        <translation>Wartezeit nach jedem Zug in Millisekunden</translation>
    </message>
    <message>
        <source>The least milliseconds that a turn takes</source>
        <translation>Mindestdauer eines Zugs in Millisekunden</translation>
    </message>
    <message>
        <source>Print the board on each turn, to standard error</source>
        <translation>Das Brett in jedem Zug auf der Standardfehlerausgabe ausgeben</translation>
    </message>
    <message>
        <source>Print that board in colour</source>
        <translation>Dieses Brett in Farbe ausgeben</translation>
    </message>
    <message>
        <source>Watch the game in the window</source>
        <translation>Der Partie im Fenster zuschauen</translation>
    </message>
    <message>
        <source>Play on from a recording. The seats take its living snakes in order; the rest, and --bot recorded, keep their moves.</source>
        <translation>Eine Aufzeichnung weiterspielen. Die Plätze übernehmen der Reihe nach ihre lebenden Schlangen; die übrigen und --bot recorded behalten ihre Schritte.</translation>
    </message>
    <message>
        <source>The turn to play on from; by default the last</source>
        <translation>Der Zug, ab dem weitergespielt wird; standardmäßig der letzte</translation>
    </message>
    <message>
        <source>Offer a built-in bot as a Battlesnake server</source>
        <translation>Einen eingebauten Bot als Battlesnake-Server anbieten</translation>
    </message>
    <message>
        <source>Print one turn as a text board or as a /move request</source>
        <translation>Einen Zug als Textbrett oder als /move-Anfrage ausgeben</translation>
    </message>
    <message>
        <source>The turn; by default the last</source>
        <translation>Der Zug; standardmäßig der letzte</translation>
    </message>
    <message>
        <source>The id or name of the snake that is asked; by default the first</source>
        <translation>ID oder Name der gefragten Schlange; standardmäßig die erste</translation>
    </message>
    <message>
        <source>Print the /move request</source>
        <translation>Die /move-Anfrage ausgeben</translation>
    </message>
    <message>
        <source>Play one turn of each request that carries &quot;moves&quot;</source>
        <translation>Für jede Anfrage, die &quot;moves&quot; enthält, einen Zug spielen</translation>
    </message>
    <message>
        <source>Requests, one a line; by default standard input</source>
        <translation>Anfragen, eine pro Zeile; standardmäßig die Standardeingabe</translation>
    </message>
    <message>
        <source>The answers are JSON with or without this</source>
        <translation>Die Antworten sind mit und ohne diese Option JSON</translation>
    </message>
    <message>
        <source>Run every integrity check on every turn</source>
        <translation>Alle Integritätsprüfungen für jeden Zug ausführen</translation>
    </message>
    <message>
        <source>The turn to open it on</source>
        <translation>Der Zug, bei dem sie geöffnet wird</translation>
    </message>
    <message>
        <source>Start with the integrity-check view on</source>
        <translation>Mit eingeschalteten Integritätsprüfungen starten</translation>
    </message>
    <message>
        <source>Play, review, debug and export Snake games. Without a command it opens the window.</source>
        <translation>Snake-Partien spielen, analysieren, debuggen und exportieren. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>The file to write; its extension chooses the format, and - writes .snake to standard output</source>
        <translation>Die zu schreibende Datei; ihre Endung wählt das Format, und - schreibt .snake auf die Standardausgabe</translation>
    </message>
    <message>
        <source>Write the game: our format to a .snake name, the official one to any other; - is standard output</source>
        <translation>Das Spiel schreiben: unser Format bei einem Namen auf .snake, sonst das offizielle; - ist die Standardausgabe</translation>
    </message>
    <message>
        <source>The turns that the engine may try for a move; by default about 10 ms of them</source>
        <translation>Die Züge, die die Engine für einen Schritt probieren darf; standardmäßig so viele wie in etwa 10 ms</translation>
    </message>
    <message>
        <source>The milliseconds that the engine thinks about a move, in place of a number of turns</source>
        <translation>Die Millisekunden, die die Engine über einen Schritt nachdenkt, statt einer Zahl von Zügen</translation>
    </message>
    <message>
        <source>The threads of the engine; with more than one, its results do not repeat</source>
        <translation>Die Threads der Engine; bei mehr als einem wiederholen sich ihre Ergebnisse nicht</translation>
    </message>
    <message>
        <source>Give each move a proof or a chance of winning</source>
        <translation>Jedem Schritt einen Beweis oder eine Gewinnchance geben</translation>
    </message>
    <message>
        <source>Judge only this turn</source>
        <translation>Nur diesen Zug bewerten</translation>
    </message>
    <message>
        <source>Add territory and the numbers in the snakes’ replies to .csv</source>
        <translation>Gebiet und die Zahlen aus den Antworten der Schlangen in .csv aufnehmen</translation>
    </message>
    <message>
        <source>Pick settings with which the file is no larger than this, such as 2MB</source>
        <translation>Einstellungen wählen, mit denen die Datei nicht größer wird, etwa 2MB</translation>
    </message>
    <message>
        <source>Add the mistakes as arrows, and the chart of the chances</source>
        <translation>Die Fehler als Pfeile und das Diagramm der Chancen hinzufügen</translation>
    </message>
    <message>
        <source>Do not smooth edges, which makes the file smaller</source>
        <translation>Kanten nicht glätten, wodurch die Datei kleiner wird</translation>
    </message>
    <message>
        <source>List the levels of the campaign</source>
        <translation>Die Level der Kampagne auflisten</translation>
    </message>
    <message>
        <source>Play a level of the campaign, or a level file</source>
        <translation>Ein Level der Kampagne oder eine Level-Datei spielen</translation>
    </message>
    <message>
        <source>Play the board of a day, such as 2027-01-31 or today</source>
        <translation>Das Brett eines Tages spielen, etwa 2027-01-31 oder today</translation>
    </message>
    <message>
        <source>List and describe the maps</source>
        <translation>Die Karten auflisten und beschreiben</translation>
    </message>
    <message>
        <source>List the names of the maps</source>
        <translation>Die Namen der Karten auflisten</translation>
    </message>
    <message>
        <source>Describe maps</source>
        <translation>Karten beschreiben</translation>
    </message>
    <message>
        <source>The maps</source>
        <translation>Die Karten</translation>
    </message>
    <message>
        <source>Describe every map</source>
        <translation>Jede Karte beschreiben</translation>
    </message>
    <message>
        <source>Play the official program’s game for the seed, and print and end as that does</source>
        <translation>Das Spiel des offiziellen Programms für den Seed spielen, mit dessen Ausgabe und Status</translation>
    </message>
    <message>
        <source>Find where a snake lost a game, or why it loses in many</source>
        <translation>Finden, wo eine Schlange eine Partie verlor oder warum sie viele verliert</translation>
    </message>
    <message>
        <source>Recordings, or folders of them; - is standard input</source>
        <translation>Aufzeichnungen oder Ordner mit solchen; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>Go on with the run that is saved in this folder, or show its results</source>
        <translation>Den in diesem Ordner gespeicherten Lauf fortsetzen oder seine Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Play duels between every two seats</source>
        <translation>Duelle zwischen je zwei Plätzen spielen</translation>
    </message>
    <message>
        <source>Play duels between the first seat and each other one</source>
        <translation>Duelle zwischen dem ersten Platz und jedem anderen spielen</translation>
    </message>
    <message>
        <source>How many games, or how many duels for each pairing</source>
        <translation>Wie viele Partien, oder wie viele Duelle je Paarung</translation>
    </message>
    <message>
        <source>Play until it is known whether the first --cmd, --url or --bot is better than the second</source>
        <translation>Spielen, bis feststeht, ob das erste --cmd, --url oder --bot besser ist als das zweite</translation>
    </message>
    <message>
        <source>The most games to play; by default 10,000</source>
        <translation>Die Höchstzahl der Partien; Vorgabe 10.000</translation>
    </message>
    <message>
        <source>The gain in Elo that does not count as better</source>
        <translation>Der Elo-Gewinn, der nicht als besser gilt</translation>
    </message>
    <message>
        <source>The gain in Elo that counts as better</source>
        <translation>Der Elo-Gewinn, der als besser gilt</translation>
    </message>
    <message>
        <source>Say which tests have changed since this output of check --json</source>
        <translation>Sagen, welche Tests sich seit dieser Ausgabe von check --json geändert haben</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML</source>
        <translation>Die Ergebnisse als JUnit-XML schreiben</translation>
    </message>
    <message>
        <source>Run one game between Battlesnake servers and built-in bots</source>
        <translation>Eine Partie zwischen Battlesnake-Servern und eingebauten Bots spielen</translation>
    </message>
    <message>
        <source>The seconds that a --cmd may take to get ready</source>
        <translation>Die Sekunden, die ein --cmd bis zur Bereitschaft brauchen darf</translation>
    </message>
    <message>
        <source>The command that starts the snake on the port in PORT or {port}</source>
        <translation>Der Befehl, der die Schlange auf dem Port in PORT oder {port} startet</translation>
    </message>
    <message>
        <source>A seat for the snake that this command starts on the port in PORT or {port}</source>
        <translation>Ein Platz für die Schlange, die dieser Befehl auf dem Port in PORT oder {port} startet</translation>
    </message>
    <message>
        <source>Print the table of causes even for a single game</source>
        <translation>Die Tabelle der Ursachen auch für eine einzelne Partie ausgeben</translation>
    </message>
    <message>
        <source>The games that run at once; by default one a core, or one with a --url</source>
        <translation>Die gleichzeitig laufenden Partien; standardmäßig eine je Kern, mit --url nur eine</translation>
    </message>
    <message>
        <source>How many turns ahead moves are proved; by default 14, or up to 60 alone</source>
        <translation>Wie viele Züge im Voraus bewiesen wird; normalerweise 14, allein bis zu 60</translation>
    </message>
    <message>
        <source>Write a position test for each decisive mistake into this folder</source>
        <translation>Für jeden entscheidenden Fehler einen Stellungstest in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>Play out a position of a recording. The seats take its living snakes in order, and champion the rest.</source>
        <translation>Eine Stellung einer Aufzeichnung ausspielen. Die Plätze übernehmen der Reihe nach ihre lebenden Schlangen, champion den Rest.</translation>
    </message>
    <message>
        <source>Draw this layer of the snakes’ replies; it may be repeated</source>
        <translation>Diese Ebene aus den Antworten der Schlangen zeichnen; mehrfach möglich</translation>
    </message>
    <message>
        <source>A recording or a folder of them to open in the window; - is standard input</source>
        <translation>Eine Aufzeichnung oder ein Ordner damit, der im Fenster geöffnet wird; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>List the puzzles, or find puzzles in games</source>
        <translation>Die Rätsel auflisten, oder Rätsel in Partien finden</translation>
    </message>
    <message>
        <source>A built-in bot</source>
        <translation>Ein eingebauter Bot</translation>
    </message>
    <message>
        <source>Race to this many apples</source>
        <translation>Ein Rennen bis zu so vielen Äpfeln</translation>
    </message>
    <message>
        <source>Twists for an arcade mode, with commas between them</source>
        <translation>Extras für einen Arcade-Modus, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>The same as --twists bonus</source>
        <translation>Dasselbe wie --twists bonus</translation>
    </message>
    <message>
        <source>The same as --twists walls</source>
        <translation>Dasselbe wie --twists walls</translation>
    </message>
    <message>
        <source>Recordings, or folders of them</source>
        <translation>Aufzeichnungen oder Ordner damit</translation>
    </message>
    <message>
        <source>Fail only for a test that passed in the output given with --since</source>
        <translation>Nur bei einem Test fehlschlagen, der in der Ausgabe von --since bestanden war</translation>
    </message>
    <message>
        <source>Write a line of JSON for each decision in recordings, as training data</source>
        <translation>Für jede Entscheidung in Aufzeichnungen eine JSON-Zeile als Trainingsdaten schreiben</translation>
    </message>
    <message>
        <source>The file to write; a name that ends in .gz or .zst is compressed</source>
        <translation>Die zu schreibende Datei; ein Name auf .gz oder .zst wird komprimiert</translation>
    </message>
    <message>
        <source>Add the engine&apos;s verdict on each position</source>
        <translation>Das Urteil der Engine zu jeder Stellung hinzufügen</translation>
    </message>
    <message>
        <source>The mode, or with --ladder several with commas between them</source>
        <translation>Der Modus, oder mit --ladder mehrere, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Rehearse the live ladder: its dialect, and the first seat with three of the others</source>
        <translation>Die Live-Rangliste proben: ihr Dialekt, und der erste Platz mit drei der anderen</translation>
    </message>
    <message>
        <source>Fetch your latest games from the live arena, with the token in BATTLESNAKE_TOKEN</source>
        <translation>Deine neuesten Partien aus der Live-Arena holen, mit dem Token in BATTLESNAKE_TOKEN</translation>
    </message>
    <message>
        <source>The folder for the games</source>
        <translation>Der Ordner für die Partien</translation>
    </message>
    <message>
        <source>One of your snakes; by default all</source>
        <translation>Eine deiner Schlangen; standardmäßig alle</translation>
    </message>
    <message>
        <source>The arena&apos;s address</source>
        <translation>Die Adresse der Arena</translation>
    </message>
    <message>
        <source>A seat for a bot, once for each, which may have a budget of nodes as in champion:300</source>
        <translation>Ein Platz für einen Bot, je einmal, der wie in champion:300 ein Knotenbudget haben darf</translation>
    </message>
    <message>
        <source>Play among these rivals: names of bots, addresses, or further seat flags</source>
        <translation>Unter diesen Gegnern spielen: Namen von Bots, Adressen oder weitere Platz-Optionen</translation>
    </message>
    <message>
        <source>Find better values for the parameters of a --cmd</source>
        <translation>Bessere Werte für die Parameter eines --cmd finden</translation>
    </message>
    <message>
        <source>A parameter, which the snake gets in place of {NAME} and in its environment</source>
        <translation>Ein Parameter, den die Schlange anstelle von {NAME} und in ihrer Umgebung erhält</translation>
    </message>
    <message>
        <source>The most games to play</source>
        <translation>Die Höchstzahl der Partien</translation>
    </message>
    <message>
        <source>Keep the tuning in this folder</source>
        <translation>Die Abstimmung in diesem Ordner aufbewahren</translation>
    </message>
    <message>
        <source>Write a game as .snake, .jsonl, .csv or a web page in .html, or one turn as .png</source>
        <translation>Eine Partie als .snake, .jsonl, .csv oder als Webseite in .html schreiben, oder einen Zug als .png</translation>
    </message>
    <message>
        <source>The first turn that .html shows</source>
        <translation>Der erste Zug, den .html zeigt</translation>
    </message>
    <message>
        <source>The last turn that .html shows</source>
        <translation>Der letzte Zug, den .html zeigt</translation>
    </message>
    <message>
        <source>Export a game as an animated GIF or a video</source>
        <translation>Eine Partie als animiertes GIF oder als Video exportieren</translation>
    </message>
    <message>
        <source>The GIF to write, or a video if the name ends in .mp4 or .webm; - is standard output</source>
        <translation>Das zu schreibende GIF, oder ein Video, wenn der Name auf .mp4 oder .webm endet; - ist die Standardausgabe</translation>
    </message>
    <message>
        <source>Draw frames between the turns, in which the snakes glide</source>
        <translation>Zwischen den Zügen Bilder zeichnen, in denen die Schlangen gleiten</translation>
    </message>
    <message>
        <source>Number the columns and the rows</source>
        <translation>Spalten und Zeilen nummerieren</translation>
    </message>
</context>
<context>
    <name>snakelab::HelpMenu</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Snakelab</source>
        <translation>Ü&amp;ber Snakelab</translation>
    </message>
    <message>
        <source>About Snakelab</source>
        <translation>Über Snakelab</translation>
    </message>
    <message>
        <source>Snakelab %1
Play, review, debug and export Snake games.
The German and Japanese texts are model-translated.</source>
        <translation>Snakelab %1
Snake-Partien spielen, analysieren, debuggen und exportieren.
Die deutschen und japanischen Texte sind KI-übersetzt.</translation>
    </message>
</context>
<context>
    <name>snakelab::HintLine</name>
    <message>
        <source>Failed %1 – %2</source>
        <translation>Fehlgeschlagen: %1 – %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The timeout is off: each turn waits for every snake. Space pauses.</source>
        <translation>Das Zeitlimit ist aus: Jeder Zug wartet auf alle Schlangen. Leertaste pausiert.</translation>
    </message>
    <message>
        <source>The game is still running. End goes back to it.</source>
        <translation>Die Partie läuft noch. Die Taste Ende führt zu ihr zurück.</translation>
    </message>
    <message>
        <source>Space pauses.</source>
        <translation>Leertaste pausiert.</translation>
    </message>
    <message>
        <source>Space resumes. Step with “.” and “,”.</source>
        <translation>Leertaste setzt fort. Zugweise geht es mit „.“ und „,“.</translation>
    </message>
    <message>
        <source>%1. Step back, and Ctrl+P plays on from there.</source>
        <translation>%1. Geh zurück, dann spielt Strg+P von dort weiter.</translation>
    </message>
    <message>
        <source>This line stops here. Ctrl+P plays on.</source>
        <translation>Diese Variante endet hier. Strg+P spielt weiter.</translation>
    </message>
    <message>
        <source>%1. Space replays the game, and R starts another.</source>
        <translation>%1. Leertaste spielt die Partie ab, R startet eine neue.</translation>
    </message>
    <message>
        <source>Looking back at turn %1 of %2. ← and → step, and End returns.</source>
        <translation>Rückblick auf Zug %1 von %2. ← und → wechseln den Zug, Ende führt zurück.</translation>
    </message>
    <message>
        <source>Space lets the bots play on.</source>
        <translation>Leertaste lässt die Bots weiterspielen.</translation>
    </message>
    <message>
        <source>Space plays, ← and → step, and End goes back to the live game.</source>
        <translation>Leertaste spielt ab, ← und → wechseln den Zug, Ende führt zur laufenden Partie.</translation>
    </message>
    <message>
        <source>Space plays, ← and → step, and Q and E go to eliminations.</source>
        <translation>Leertaste spielt ab, ← und → wechseln den Zug, Q und E springen zum Ausscheiden.</translation>
    </message>
    <message>
        <source>green: safe</source>
        <translation>grün: sicher</translation>
    </message>
    <message>
        <source>red: head-to-head risk</source>
        <translation>rot: Kopfduell droht</translation>
    </message>
    <message>
        <source>number: cells in reach</source>
        <translation>Zahl: erreichbare Felder</translation>
    </message>
    <message>
        <source>tint: there first, dot: a tie</source>
        <translation>Tönung: zuerst dort, Punkt: Gleichstand</translation>
    </message>
    <message>
        <source>Steer %1 with %2 or %3. The first key sets it going.</source>
        <translation>Steuere %1 mit %2 oder %3. Mit der ersten Taste geht es los.</translation>
    </message>
    <message>
        <source>%1. The first key starts the game.</source>
        <translation>%1. Die erste Taste startet die Partie.</translation>
    </message>
    <message>
        <source>R plays this level. Ctrl+P plays on from here in a variation.</source>
        <translation>R spielt dieses Level. Strg+P spielt von hier in einer Variante weiter.</translation>
    </message>
    <message>
        <source>There is no snake yet. Choose Draw Snake, and drag from its tail to its head.</source>
        <translation>Es gibt noch keine Schlange. Wähle „Schlange zeichnen“, und ziehe vom Schwanz zum Kopf.</translation>
    </message>
    <message>
        <source>Choose a tool, and draw on the board. R tries the level out, and Ctrl+S saves it.</source>
        <translation>Wähle ein Werkzeug, und zeichne auf dem Brett. R probiert das Level aus, und Strg+S speichert es.</translation>
    </message>
    <message>
        <source>A bad apple! Each key now does the opposite.</source>
        <translation>Ein fauler Apfel! Jede Taste bewirkt jetzt das Gegenteil.</translation>
    </message>
    <message>
        <source>The first key starts the game.</source>
        <translation>Die erste Taste startet die Partie.</translation>
    </message>
</context>
<context>
    <name>snakelab::History</name>
    <message>
        <source>An edit is still being played through. Try again in a moment.</source>
        <translation>Eine Änderung wird noch durchgespielt. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Playing the later turns again</source>
        <translation>Die späteren Züge werden neu gespielt</translation>
    </message>
    <message>
        <source>%1 was refused: %2.</source>
        <translation>„%1“ wurde abgelehnt: %2.</translation>
    </message>
</context>
<context>
    <name>snakelab::Inspection</name>
    <message>
        <source>Checking</source>
        <translation>Prüfung läuft</translation>
    </message>
</context>
<context>
    <name>snakelab::JobBar</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>snakelab::JoinDialog</name>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>Join Game</source>
        <translation>Partie beitreten</translation>
    </message>
    <message>
        <source>Paste the invitation, or type HOST:PORT</source>
        <translation>Füge die Einladung ein oder tippe HOST:PORT</translation>
    </message>
    <message>
        <source>Without a code, a new duel room is made on a server that runs “snakelab host”.</source>
        <translation>Ohne Code wird auf einem Server, auf dem „snakelab host“ läuft, ein neuer Duellraum erstellt.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>To watch a room you need its code.</source>
        <translation>Zum Zuschauen brauchst du den Code des Raums.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
</context>
<context>
    <name>snakelab::KeyBindings</name>
    <message>
        <source>the arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>the keypad</source>
        <translation>Ziffernblock</translation>
    </message>
    <message>
        <source>no keys</source>
        <translation>(keine Tasten)</translation>
    </message>
</context>
<context>
    <name>snakelab::KeysDialog</name>
    <message>
        <source>Steering Keys</source>
        <translation>Steuertasten</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links abbiegen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts abbiegen</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>Person %1</translation>
    </message>
    <message>
        <source>Person %1: %2</source>
        <translation>Person %1: %2</translation>
    </message>
    <message>
        <source>Default Keys</source>
        <translation>Standardtasten</translation>
    </message>
    <message>
        <source>Use These Keys</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken…</translation>
    </message>
    <message>
        <source>Click a button, then press a key; Backspace clears it. One person alone has the first two columns.</source>
        <translation>Klicke auf eine Schaltfläche und drücke eine Taste; die Rücktaste löscht sie. Wer allein spielt, hat die ersten beiden Spalten.</translation>
    </message>
    <message>
        <source>The window needs that key. Press another, or Esc.</source>
        <translation>Diese Taste braucht das Fenster. Drücke eine andere oder Esc.</translation>
    </message>
    <message>
        <source>%1 was taken from person %2, who now lacks a key.</source>
        <translation>%1 gehörte Person %2, der jetzt eine Taste fehlt.</translation>
    </message>
</context>
<context>
    <name>snakelab::LevelSettings</name>
    <message>
        <source>Save to My Levels</source>
        <translation>In „Meine Level“ speichern</translation>
    </message>
    <message>
        <source>Try It Out</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Shown before the start</source>
        <translation>Wird vor dem Start gezeigt</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Keine Sterne</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>apples</source>
        <translation>Äpfel</translation>
    </message>
    <message>
        <source>Change the Level’s Settings</source>
        <translation>Einstellungen des Levels ändern</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>There is no goal, so the game ends as its mode does.</source>
        <translation>Es gibt kein Ziel, also endet das Spiel wie in seinem Modus.</translation>
    </message>
    <message>
        <source>What no longer fits has been taken off the board. Ctrl+Z brings it back.</source>
        <translation>Was nicht mehr passt, wurde vom Brett genommen. Strg+Z holt es zurück.</translation>
    </message>
</context>
<context>
    <name>snakelab::LibraryModel</name>
    <message>
        <source>The label could not be saved: %1</source>
        <translation>Die Beschriftung konnte nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>The game could not be moved to the trash: %1</source>
        <translation>Die Partie konnte nicht in den Papierkorb verschoben werden: %1</translation>
    </message>
    <message>
        <source>The game is in the system’s trash, from which it can be restored.</source>
        <translation>Die Partie liegt im Papierkorb des Systems und lässt sich von dort wiederherstellen.</translation>
    </message>
</context>
<context>
    <name>snakelab::LibraryPanel</name>
    <message>
        <source>Library</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Favourites Only</source>
        <translation>Nur Favoriten</translation>
    </message>
    <message>
        <source>Mode, board and speed</source>
        <translation>Modus, Brett und Tempo</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>Score in a game, and it is listed here.</source>
        <translation>Hole Punkte in einer Partie, dann steht sie hier.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Keine Partie passt.</translation>
    </message>
</context>
<context>
    <name>snakelab::LinesView</name>
    <message>
        <source>Lines</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Rename the Line</source>
        <translation>Variante umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Rename Line</source>
        <translation>Variante umbenennen</translation>
    </message>
    <message>
        <source>Previous Line</source>
        <translation>Vorherige Variante</translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>Nächste Variante</translation>
    </message>
    <message>
        <source>Rename This Line…</source>
        <translation>Diese Variante umbenennen…</translation>
    </message>
    <message>
        <source>Make This the Main Line</source>
        <translation>Zur Hauptvariante machen</translation>
    </message>
    <message>
        <source>Make the Main Line</source>
        <translation>Zur Hauptvariante machen</translation>
    </message>
    <message>
        <source>Delete This Line</source>
        <translation>Diese Variante löschen</translation>
    </message>
    <message>
        <source>Delete Line</source>
        <translation>Variante löschen</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>out on %1</source>
        <translation>raus in %1</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
</context>
<context>
    <name>snakelab::LossList</name>
    <message>
        <source>Causes of the losses</source>
        <translation>Ursachen der Niederlagen</translation>
    </message>
    <message>
        <source>Lost games</source>
        <translation>Verlorene Partien</translation>
    </message>
    <message>
        <source>Previous Loss</source>
        <translation>Vorige Niederlage</translation>
    </message>
    <message>
        <source>Next Loss</source>
        <translation>Nächste Niederlage</translation>
    </message>
    <message>
        <source>The lost games will be listed here.</source>
        <translation>Hier erscheinen die verlorenen Partien.</translation>
    </message>
    <message>
        <source>Finding the causes</source>
        <translation>Sucht die Ursachen</translation>
    </message>
    <message>
        <source>Loss %1 of %2.</source>
        <translation>Niederlage %1 von %2.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>snakelab::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>Da&amp;tei</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>Auf&amp;zeichnung</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>&amp;Debug</translation>
    </message>
    <message>
        <source>&amp;Snakes</source>
        <translation>S&amp;chlangen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Punktetafel</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Debugger</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Werkbank</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>Samm&amp;lung</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Rekorde</translation>
    </message>
    <message>
        <source>R&amp;eset the Layout</source>
        <translation>Layout z&amp;urücksetzen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>Review and Editor</source>
        <translation>Analyse und Editor</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>Berei&amp;che</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Datenverkehr</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>snakelab::ManualWindow</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>snakelab::MoveGrid</name>
    <message>
        <source>Moves</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Insert Turns</source>
        <translation>Züge einfügen</translation>
    </message>
    <message>
        <source>Delete Turns</source>
        <translation>Züge löschen</translation>
    </message>
    <message>
        <source>Copy Moves</source>
        <translation>Schritte kopieren</translation>
    </message>
    <message>
        <source>Paste Moves</source>
        <translation>Schritte einfügen</translation>
    </message>
    <message>
        <source>Change Moves from Turn %1</source>
        <translation>Schritte ab Zug %1 ändern</translation>
    </message>
    <message>
        <source>Could not paste %1</source>
        <translation>Fehler beim Einfügen aus %1</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>der Zwischenablage</translation>
    </message>
</context>
<context>
    <name>snakelab::MoveModel</name>
    <message>
        <source>This move was changed.</source>
        <translation>Dieser Schritt wurde geändert.</translation>
    </message>
</context>
<context>
    <name>snakelab::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>snakelab::OpenActions</name>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>Z&amp;uletzt geöffnet</translation>
    </message>
    <message>
        <source>This Recor&amp;ding</source>
        <translation>&amp;Diese Aufzeichnung</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;Link…</source>
        <translation>&amp;Link öffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste a Game or Link</source>
        <translation>Partie oder Link &amp;einfügen</translation>
    </message>
    <message>
        <source>There is no text, file or link to paste.</source>
        <translation>Es gibt keinen Text, keine Datei und keinen Link zum Einfügen.</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Follow the File as It Grows</source>
        <translation>Der wachsenden Datei &amp;folgen</translation>
    </message>
    <message>
        <source>Choose Another &amp;Game…</source>
        <translation>Andere &amp;Partie wählen…</translation>
    </message>
    <message>
        <source>Turn &amp;Upside Down</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Read with Other &amp;Hazard Damage…</source>
        <translation>Mit anderem &amp;Gefahrenfeld-Schaden lesen…</translation>
    </message>
    <message>
        <source>Hazard Damage</source>
        <translation>Gefahrenfeld-Schaden</translation>
    </message>
    <message>
        <source>The health that a hazard takes each turn:</source>
        <translation>So viel Leben kostet ein Gefahrenfeld pro Zug:</translation>
    </message>
    <message>
        <source>Read with the &amp;Rules Of</source>
        <translation>Lesen mit den &amp;Regeln von</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Games…</source>
        <translation>&amp;Ordner mit Partien öffnen…</translation>
    </message>
    <message>
        <source>Folder of Games</source>
        <translation>Ordner mit Partien</translation>
    </message>
</context>
<context>
    <name>snakelab::OpenDialog</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Board Size</source>
        <translation>Brettgröße</translation>
    </message>
    <message>
        <source>%1 does not state the size of its board. What was it?</source>
        <translation>%1 gibt die Größe des Bretts nicht an. Wie groß war es?</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation>Partie wählen</translation>
    </message>
    <message numerus="yes">
        <source>This file holds %n game(s).</source>
        <translation>
            <numerusform>Diese Datei enthält %n Partie.</numerusform>
            <numerusform>Diese Datei enthält %n Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>turns %1 to %2</source>
        <translation>Züge %1 bis %2</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Open a Link</source>
        <translation>Link öffnen</translation>
    </message>
    <message>
        <source>Paste a link to a Battlesnake game, or its id. Only the id is used: the game comes from the server below.</source>
        <translation>Füge den Link zu einer Battlesnake-Partie oder ihre ID ein. Nur die ID wird verwendet: Die Partie kommt vom Server unten.</translation>
    </message>
    <message>
        <source>Battlesnake’s own</source>
        <translation>Der von Battlesnake</translation>
    </message>
    <message>
        <source>Link or id</source>
        <translation>Link oder ID</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
</context>
<context>
    <name>snakelab::Opener</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>There is no game id in “%1”.</source>
        <translation>„%1“ enthält keine Partie-ID.</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>%1 wird abgerufen</translation>
    </message>
    <message>
        <source>Could not fetch game %1 from %2: %3</source>
        <translation>Partie %1 konnte nicht von %2 abgerufen werden: %3</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Could not open %1</source>
        <translation>Fehler beim Öffnen von %1</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <translation>%1, Partie %2</translation>
    </message>
    <message>
        <source>This game breaks the rules, first on turn %1 (%2). It is shown as recorded.</source>
        <translation>Diese Partie verstößt gegen die Regeln, zuerst in Zug %1 (%2). Sie wird wie aufgezeichnet gezeigt.</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Could not follow %1</source>
        <translation>Fehler beim Verfolgen von %1</translation>
    </message>
    <message>
        <source>Turn Upside Down</source>
        <translation>Auf den Kopf stellen</translation>
    </message>
    <message>
        <source>Open What Arrived</source>
        <translation>Empfangenes öffnen</translation>
    </message>
    <message>
        <source>This game is open already, with changes that are not saved.</source>
        <translation>Diese Partie ist schon offen und hat ungespeicherte Änderungen.</translation>
    </message>
</context>
<context>
    <name>snakelab::PathsChart</name>
    <message>
        <source>The path of each value</source>
        <translation>Der Verlauf jedes Werts</translation>
    </message>
</context>
<context>
    <name>snakelab::PlanForm</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Games at once</source>
        <translation>Partien zugleich</translation>
    </message>
    <message>
        <source>Rehearse the ladder</source>
        <translation>Die Rangliste proben</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic is one game on each core, or one in all if a snake has an address.</source>
        <translation>Automatisch heißt eine Partie je Kern, oder insgesamt eine, wenn eine Schlange eine Adresse hat.</translation>
    </message>
    <message>
        <source>Snakes are spoken to as in the live arena, and the first seat plays with three of the others.</source>
        <translation>Schlangen werden wie in der Live-Arena angesprochen, und der erste Platz spielt mit drei der anderen.</translation>
    </message>
    <message>
        <source>Also play:</source>
        <translation>Außerdem:</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>snakelab::PlayActions</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neue Partie…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>Rematch with the Same Seed</source>
        <translation>Revanche mit gleichem Seed</translation>
    </message>
    <message>
        <source>Re&amp;wind and Practise</source>
        <translation>&amp;Zurückspulen und üben</translation>
    </message>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>Diese Partie &amp;analysieren</translation>
    </message>
    <message>
        <source>Watch the Autopilot</source>
        <translation>Dem Autopiloten zuschauen</translation>
    </message>
    <message>
        <source>Steering &amp;Keys…</source>
        <translation>&amp;Steuertasten…</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Today’s &amp;Board</source>
        <translation>Brett des &amp;Tages</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Race This Game’s Ghost</source>
        <translation>Gegen den Geist dieser Partie antreten</translation>
    </message>
    <message>
        <source>Race My Best on Levels</source>
        <translation>In Levels gegen meinen Rekord antreten</translation>
    </message>
    <message>
        <source>Copy the Daily Result</source>
        <translation>Tagesergebnis kopieren</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Records…</source>
        <translation>Rekorde…</translation>
    </message>
    <message>
        <source>Your last game stopped on turn %1: %2.</source>
        <translation>Deine letzte Partie blieb in Zug %1 stehen: %2.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Earlier Daily Boards…</source>
        <translation>Frühere Bretter des Tages…</translation>
    </message>
    <message>
        <source>Continue the Campaign</source>
        <translation>Kampagne fortsetzen</translation>
    </message>
</context>
<context>
    <name>snakelab::PlaybackController</name>
    <message>
        <source>Searching the game</source>
        <translation>Die Partie wird durchsucht</translation>
    </message>
    <message>
        <source>That does not happen in the rest of this game.</source>
        <translation>Das kommt im Rest dieser Partie nicht vor.</translation>
    </message>
</context>
<context>
    <name>snakelab::PlayoutDialog</name>
    <message>
        <source>Tallies</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Ausspielen</translation>
    </message>
    <message>
        <source>%1 makes each move on turn %2, and the engine plays on for every snake, with new food each time.</source>
        <translation>%1 geht in Zug %2 in jede Richtung, und die Engine spielt für alle Schlangen weiter, jedes Mal mit neuem Futter.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
</context>
<context>
    <name>snakelab::PullDialog</name>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Fetch My Games</source>
        <translation>Meine Partien holen</translation>
    </message>
    <message>
        <source>All of mine</source>
        <translation>Alle meine</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Folder for Your Games</source>
        <translation>Ordner für deine Partien</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Holen</translation>
    </message>
    <message>
        <source>This fetches your latest games from the live arena, and shows why your snake loses. To get a token, open /auth/github?cli=true on the arena’s site in a browser. It goes to this server only, and is not stored.</source>
        <translation>Dies holt deine neuesten Partien aus der Live-Arena und zeigt, warum deine Schlange verliert. Ein Token bekommst du, wenn du im Browser /auth/github?cli=true auf der Website der Arena öffnest. Es geht nur an diesen Server und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>Wird geholt</translation>
    </message>
    <message>
        <source>The games could not be fetched: %1</source>
        <translation>Die Partien konnten nicht geholt werden: %1</translation>
    </message>
    <message>
        <source>Fetching has stopped: %1</source>
        <translation>Das Holen wurde beendet: %1</translation>
    </message>
</context>
<context>
    <name>snakelab::PuzzleBoard</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Zweiter Versuch</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>Press a steering key or click the board to try again.</source>
        <translation>Drücke eine Steuertaste oder klicke aufs Brett, um es noch einmal zu versuchen.</translation>
    </message>
    <message>
        <source>There is no clock. Steer with the arrow keys, or click beside your head.</source>
        <translation>Es läuft keine Uhr. Steuere mit den Pfeiltasten, oder klicke neben deinen Kopf.</translation>
    </message>
    <message>
        <source>Enter goes on. “,” and “.” step through the turns.</source>
        <translation>Mit der Eingabetaste geht es weiter. „,“ und „.“ gehen durch die Züge.</translation>
    </message>
</context>
<context>
    <name>snakelab::PuzzleChooser</name>
    <message>
        <source>Your progress in puzzles cannot be saved (%1).</source>
        <translation>Dein Fortschritt bei den Rätseln kann nicht gespeichert werden (%1).</translation>
    </message>
</context>
<context>
    <name>snakelab::PuzzlePanel</name>
    <message>
        <source>Way to play</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Gewertet</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation>So geht es</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Das war es nicht</translation>
    </message>
    <message>
        <source>Right. Keep going</source>
        <translation>Richtig. Weiter so</translation>
    </message>
    <message>
        <source>Find the win</source>
        <translation>Finde den Sieg</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <translation>Finde den Ausweg</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Finde einen besseren Zug</translation>
    </message>
    <message>
        <source>Your rival had no way out.</source>
        <translation>Dein Gegner hatte keinen Ausweg.</translation>
    </message>
    <message>
        <source>You have got away.</source>
        <translation>Du bist entkommen.</translation>
    </message>
    <message>
        <source>The engine finds no fault with that move.</source>
        <translation>Die Engine hat an diesem Zug nichts auszusetzen.</translation>
    </message>
    <message>
        <source>You are %1, with the marked head.</source>
        <translation>Du bist %1, mit dem markierten Kopf.</translation>
    </message>
    <message>
        <source>Think of: %1.</source>
        <translation>Denk an: %1.</translation>
    </message>
    <message>
        <source>The turns to win: %1.</source>
        <translation>Züge bis zum Sieg: %1.</translation>
    </message>
    <message>
        <source>The turns to look ahead: %1.</source>
        <translation>So viele Züge musst du vorausdenken: %1.</translation>
    </message>
    <message>
        <source>All snakes move at once, and if heads meet, only a longer snake lives.</source>
        <translation>Alle Schlangen ziehen gleichzeitig, und wenn sich Köpfe treffen, überlebt nur eine längere Schlange.</translation>
    </message>
    <message>
        <source>Your tail moves on as you do, but you may not follow it closely.</source>
        <translation>Dein Schwanz rückt mit dir weiter, aber du darfst ihm nicht direkt folgen.</translation>
    </message>
    <message>
        <source>Your tail moves on as you do.</source>
        <translation>Dein Schwanz rückt mit dir weiter.</translation>
    </message>
    <message>
        <source>Here the tails never move.</source>
        <translation>Hier bewegen sich die Schwänze nie.</translation>
    </message>
    <message>
        <source>The edges wrap around.</source>
        <translation>Die Ränder sind verbunden.</translation>
    </message>
    <message>
        <source>A hazard takes %1 health.</source>
        <translation>Ein Gefahrenfeld kostet %1 Gesundheit.</translation>
    </message>
    <message>
        <source>Rated %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Deine Wertung: %1</translation>
    </message>
    <message>
        <source>You have solved today’s puzzle.</source>
        <translation>Du hast das heutige Rätsel gelöst.</translation>
    </message>
    <message>
        <source>Everyone gets this puzzle today.</source>
        <translation>Heute bekommen alle dieses Rätsel.</translation>
    </message>
    <message>
        <source>The streak has ended at %1. Your best is %2.</source>
        <translation>Die Serie ist bei %1 gerissen. Dein Rekord ist %2.</translation>
    </message>
    <message>
        <source>In a row: %1. Your best is %2.</source>
        <translation>In Folge: %1. Dein Rekord ist %2.</translation>
    </message>
    <message>
        <source>Mistakes still to get right: %1</source>
        <translation>Noch offene Fehler: %1</translation>
    </message>
    <message>
        <source>The engine is looking through your games.</source>
        <translation>Die Engine sieht deine Partien durch.</translation>
    </message>
    <message>
        <source>When you lose a game by a move that looked safe, it comes back here as a puzzle.</source>
        <translation>Wenn du eine Partie durch einen Zug verlierst, der sicher aussah, kommt er hier als Rätsel zurück.</translation>
    </message>
    <message>
        <source>The next one comes back on %1.</source>
        <translation>Der nächste kommt am %1 zurück.</translation>
    </message>
    <message>
        <source>No mistake is due</source>
        <translation>Kein Fehler ist fällig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Show Move</source>
        <translation>Zug zeigen</translation>
    </message>
    <message>
        <source>Back to the Review</source>
        <translation>Zurück zur Analyse</translation>
    </message>
    <message>
        <source>New Streak</source>
        <translation>Neue Serie</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Play each move a few turns ahead in your mind.</source>
        <translation>Spiele jeden Zug im Kopf ein paar Züge weiter.</translation>
    </message>
</context>
<context>
    <name>snakelab::QuickOptions</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Äpfel</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>A Friend</source>
        <translation>Ein Freund</translation>
    </message>
    <message>
        <source>First to</source>
        <translation>Sieg bei</translation>
    </message>
    <message>
        <source>Race to</source>
        <translation>Rennen bis</translation>
    </message>
</context>
<context>
    <name>snakelab::RatingChart</name>
    <message>
        <source>Your rating over time</source>
        <translation>Deine Wertung im Verlauf</translation>
    </message>
</context>
<context>
    <name>snakelab::RatioChart</name>
    <message>
        <source>Progress of the test</source>
        <translation>Verlauf des Tests</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Not better</source>
        <translation>Nicht besser</translation>
    </message>
    <message>
        <source>Pairs of games: %1</source>
        <translation>Partiepaare: %1</translation>
    </message>
</context>
<context>
    <name>snakelab::RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>longest streak</source>
        <translation>längste Serie</translation>
    </message>
    <message>
        <source>games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>apples</source>
        <translation>Äpfel</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Beste Partien</translation>
    </message>
    <message>
        <source>Score in a game, and it is listed here.</source>
        <translation>Hole Punkte in einer Partie, dann steht sie hier.</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
</context>
<context>
    <name>snakelab::Recovery</name>
    <message>
        <source>No backup of your changes can be kept (%1). Save them soon.</source>
        <translation>Deine Änderungen können nicht gesichert werden (%1). Speichere sie bald.</translation>
    </message>
    <message>
        <source>Snakelab was stopped with unsaved changes (%1).</source>
        <translation>Snakelab wurde mit ungespeicherten Änderungen beendet (%1).</translation>
    </message>
    <message>
        <source>Recover Them</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Could not open %1</source>
        <translation>Fehler beim Öffnen von %1</translation>
    </message>
    <message>
        <source>Recovered game</source>
        <translation>Wiederhergestellte Partie</translation>
    </message>
    <message>
        <source>%1; backup %2 of %3</source>
        <translation>%1; Sicherung %2 von %3</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>snakelab::ResultCard</name>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The round was stopped</source>
        <translation>Die Runde wurde gestoppt</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Du bist ausgeschieden</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>Du hast verloren. %1.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Brett ist voll.</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Practice does not count</source>
        <translation>Übungen zählen nicht</translation>
    </message>
    <message>
        <source>A broken game does not count</source>
        <translation>Eine sabotierte Partie zählt nicht</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Gewonnene Runden: %1</translation>
    </message>
    <message>
        <source>There was still a way out on turn %1.</source>
        <translation>In Zug %1 gab es noch einen Ausweg.</translation>
    </message>
    <message>
        <source>The trap closed on turn %1.</source>
        <translation>Die Falle schnappte in Zug %1 zu.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>You won the match!</source>
        <translation>Du hast das Match gewonnen!</translation>
    </message>
    <message>
        <source>%1 won the match</source>
        <translation>%1 hat das Match gewonnen</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Level geschafft!</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Apples %1 of %2</source>
        <translation>Äpfel %1 von %2</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <translation>Äpfel %1</translation>
    </message>
    <message>
        <source>Time %1:%2</source>
        <translation>Zeit %1:%2</translation>
    </message>
    <message>
        <source>Rank %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>Best before: %1</source>
        <translation>Bisheriger Rekord: %1</translation>
    </message>
    <message>
        <source>First to %1: %2</source>
        <translation>Sieg bei %1: %2</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1, Par %2</translation>
    </message>
    <message>
        <source>Find the Way Out</source>
        <translation>Finde den Ausweg</translation>
    </message>
</context>
<context>
    <name>snakelab::ResultsWindow</name>
    <message>
        <source>Back to the Results</source>
        <translation>Zurück zu den Ergebnissen</translation>
    </message>
    <message>
        <source>%1 F4 opens the next.</source>
        <translation>%1 F4 öffnet die nächste.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>snakelab::ReviewActions</name>
    <message>
        <source>&amp;Where Was It Lost?</source>
        <translation>W&amp;o ging die Partie verloren?</translation>
    </message>
    <message>
        <source>&amp;Previous Mistake</source>
        <translation>&amp;Voriger Fehler</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>&amp;Nächster Fehler</translation>
    </message>
    <message>
        <source>Show Wh&amp;y</source>
        <translation>&amp;Grund zeigen</translation>
    </message>
    <message>
        <source>&amp;Keep as a Variation</source>
        <translation>Als Variante &amp;behalten</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>&amp;Try It Again</source>
        <translation>Noch &amp;einmal versuchen</translation>
    </message>
    <message>
        <source>Judge &amp;Every Game</source>
        <translation>&amp;Jedes Spiel bewerten</translation>
    </message>
    <message>
        <source>&amp;Stop Judging This Game</source>
        <translation>Bewertung dieses Spiels &amp;anhalten</translation>
    </message>
    <message>
        <source>&amp;Judge This Game</source>
        <translation>&amp;Dieses Spiel bewerten</translation>
    </message>
    <message>
        <source>Stop Judging</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Play It &amp;Out</source>
        <translation>A&amp;usspielen</translation>
    </message>
    <message>
        <source>No snake has lost in this game.</source>
        <translation>In dieser Partie hat keine Schlange verloren.</translation>
    </message>
</context>
<context>
    <name>snakelab::ReviewLayer</name>
    <message>
        <source>%1 goes %2 on turn %3</source>
        <translation>%1 geht in Zug %3 nach %2</translation>
    </message>
    <message>
        <source>Keep as a Variation</source>
        <translation>Als Variante behalten</translation>
    </message>
    <message>
        <source>What may follow %1: turn %2 of %3. Esc goes back.</source>
        <translation>Was auf „%1“ folgen kann: Zug %2 von %3. Esc führt zurück.</translation>
    </message>
    <message>
        <source>Why going %1 wins: turn %2 of %3. Esc goes back.</source>
        <translation>Warum „%1“ gewinnt: Zug %2 von %3. Esc führt zurück.</translation>
    </message>
    <message>
        <source>Why going %1 loses: turn %2 of %3. Esc goes back.</source>
        <translation>Warum „%1“ verliert: Zug %2 von %3. Esc führt zurück.</translation>
    </message>
    <message>
        <source>Turn %1 of that line. Click to go there.</source>
        <translation>Zug %1 dieser Variante. Klicke, um dorthin zu gehen.</translation>
    </message>
</context>
<context>
    <name>snakelab::ReviewPanel</name>
    <message>
        <source>%1 is out</source>
        <translation>%1 ist ausgeschieden</translation>
    </message>
    <message>
        <source>%1: %2 safe</source>
        <translation>%1: zu %2 sicher</translation>
    </message>
    <message>
        <source>%1: %2 to win</source>
        <translation>%1: %2 Chance</translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespielt</translation>
    </message>
    <message>
        <source>best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>win %1</source>
        <translation>Sieg %1</translation>
    </message>
    <message>
        <source>live %1</source>
        <translation>lebt %1</translation>
    </message>
    <message>
        <source>If the rivals played together, this move would lose in %1.</source>
        <translation>Spielten die Gegner zusammen, würde dieser Zug in %1 verlieren.</translation>
    </message>
    <message>
        <source>bot %1</source>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>The chance of winning, and of being alive %1 turns later. Click to make the move.</source>
        <translation>Die Chance zu gewinnen, und %1 Züge später noch zu leben. Klicke, um den Zug zu machen.</translation>
    </message>
</context>
<context>
    <name>snakelab::ReviewSummary</name>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>%1 on turn %2</source>
        <translation>%1 in Zug %2</translation>
    </message>
    <message>
        <source>decisive</source>
        <translation>entscheidend</translation>
    </message>
    <message>
        <source>Lost the race</source>
        <translation>Rennen verloren</translation>
    </message>
    <message>
        <source>%1 from turn %2</source>
        <translation>%1 ab Zug %2</translation>
    </message>
    <message>
        <source>Out on %1</source>
        <translation>Raus in %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>Genauigkeit %1</translation>
    </message>
    <message>
        <source>Apple %1</source>
        <translation>Apfel %1</translation>
    </message>
</context>
<context>
    <name>snakelab::RoomActions</name>
    <message>
        <source>&amp;Host Game…</source>
        <translation>Partie &amp;hosten…</translation>
    </message>
    <message>
        <source>&amp;Join Game…</source>
        <translation>Partie bei&amp;treten…</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Raum verlassen</translation>
    </message>
    <message>
        <source>Host Game</source>
        <translation>Partie hosten</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hosten</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Ein Gast</translation>
    </message>
    <message>
        <source>Let other machines in</source>
        <translation>Andere Rechner zulassen</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Any machine that can reach this one can connect, and enters with the code. Nothing is encrypted. A firewall may need to let the port through.</source>
        <translation>Jeder Rechner, der diesen erreicht, kann sich verbinden und mit dem Code beitreten. Nichts wird verschlüsselt. Eventuell muss eine Firewall den Port freigeben.</translation>
    </message>
    <message>
        <source>Only programs on this machine can join. Friends elsewhere need the box ticked.</source>
        <translation>Nur Programme auf diesem Rechner können beitreten. Für Freunde anderswo musst du das Häkchen setzen.</translation>
    </message>
    <message>
        <source>This ends the round for everyone.</source>
        <translation>Das beendet die Runde für alle.</translation>
    </message>
</context>
<context>
    <name>snakelab::RoomController</name>
    <message>
        <source>This round is not being recorded: %1</source>
        <translation>Diese Runde wird nicht aufgezeichnet: %1</translation>
    </message>
    <message>
        <source>%1 The round so far is in your library.</source>
        <translation>%1 Die bisherige Runde liegt in deiner Sammlung.</translation>
    </message>
</context>
<context>
    <name>snakelab::RoomLayer</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du schaust zu.</translation>
    </message>
    <message>
        <source>R says that you are ready for the room’s next round.</source>
        <translation>Mit R meldest du dich bereit für die nächste Runde im Raum.</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>Warten auf die anderen.</translation>
    </message>
    <message>
        <source>The game is still running. End goes back to it.</source>
        <translation>Die Partie läuft noch. Die Taste Ende führt zu ihr zurück.</translation>
    </message>
    <message>
        <source>You are %1. Steer with %2 or %3.</source>
        <translation>Du bist %1. Steuere mit %2 oder %3.</translation>
    </message>
    <message>
        <source>You are out. The round goes on.</source>
        <translation>Du bist ausgeschieden. Die Runde geht weiter.</translation>
    </message>
    <message>
        <source>The room’s round is running in its own tab.</source>
        <translation>Die Runde des Raums läuft in ihrem eigenen Tab.</translation>
    </message>
</context>
<context>
    <name>snakelab::RoomPanel</name>
    <message>
        <source>Room code</source>
        <translation>Raumcode</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Zurück zur Runde</translation>
    </message>
    <message>
        <source>Empty Seats</source>
        <translation>Leere Plätze</translation>
    </message>
    <message>
        <source>Waiting for a guest</source>
        <translation>Wartet auf einen Gast</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Bereit</translation>
    </message>
    <message>
        <source>Away; the seat is kept</source>
        <translation>Abwesend; der Platz bleibt reserviert</translation>
    </message>
    <message>
        <source>Bot: %1</source>
        <translation>Bot: %1</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Leerer Platz</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Gewonnene Runden: %1</translation>
    </message>
    <message>
        <source>The connection broke. Connecting again…</source>
        <translation>Die Verbindung ist abgebrochen. Neuer Versuch…</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du schaust zu.</translation>
    </message>
    <message>
        <source>A round cannot be paused.</source>
        <translation>Eine Runde lässt sich nicht pausieren.</translation>
    </message>
    <message>
        <source>Send the invitation to a friend. The round begins when every seat is taken and ready.</source>
        <translation>Schicke die Einladung an Freunde. Die Runde beginnt, wenn alle Plätze besetzt und bereit sind.</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>Warten auf die anderen.</translation>
    </message>
    <message>
        <source>The round begins when all are ready.</source>
        <translation>Die Runde beginnt, wenn alle bereit sind.</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>Platz %1: %2</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Ein Gast</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n schaut zu</numerusform>
            <numerusform>%n schauen zu</numerusform>
        </translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Ready  (R)</source>
        <translation>Bereit  (R)</translation>
    </message>
</context>
<context>
    <name>snakelab::Roster</name>
    <message>
        <source>A saved run holds no address and no command. To go on, the roster needs exactly one snake named “%1”.</source>
        <translation>Ein gespeicherter Lauf enthält weder Adresse noch Befehl. Zum Fortsetzen muss genau eine Schlange namens „%1“ im Kader sein.</translation>
    </message>
</context>
<context>
    <name>snakelab::RosterPanel</name>
    <message>
        <source>Filter by name or tag</source>
        <translation>Nach Name oder Tag filtern</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Kader</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Add your Battlesnake here, with its address or with the command that starts it. It can then take a seat in any game, and be asked and tested.</source>
        <translation>Füge hier deine Battlesnake hinzu, mit ihrer Adresse oder dem Befehl, der sie startet. Sie kann dann in jeder Partie mitspielen, befragt und getestet werden.</translation>
    </message>
</context>
<context>
    <name>snakelab::RulesForm</name>
    <message>
        <source>Timeout</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>ms a move</source>
        <translation>ms pro Schritt</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>Durchlässig</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>%1: %2 ms a turn</source>
        <translation>%1: %2 ms pro Zug</translation>
    </message>
    <message>
        <source>Start length</source>
        <translation>Startlänge</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>on the board</source>
        <translation>auf dem Brett</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Für jede Partie ein neuer</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>Ein Seed ist eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Schwanz</translation>
    </message>
    <message>
        <source>The cell it leaves is fatal</source>
        <translation>Das Feld, das er verlässt, ist tödlich</translation>
    </message>
    <message>
        <source>Grow every</source>
        <translation>Wachsen alle</translation>
    </message>
    <message>
        <source>turns; 0 for never</source>
        <translation>Züge; 0 für nie</translation>
    </message>
    <message>
        <source>Start cell</source>
        <translation>Startfeld</translation>
    </message>
    <message>
        <source>More food</source>
        <translation>Mehr Futter</translation>
    </message>
    <message>
        <source>% chance a turn</source>
        <translation>% Chance pro Zug</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>Gefahrenfelder</translation>
    </message>
    <message>
        <source>Close in from the sides</source>
        <translation>Rücken von den Seiten vor</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>health a turn</source>
        <translation>Leben pro Zug</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>%1, second value</source>
        <translation>%1, zweiter Wert</translation>
    </message>
    <message>
        <source>First to</source>
        <translation>Sieg bei</translation>
    </message>
    <message>
        <source>rounds won</source>
        <translation>gewonnenen Runden</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Change every</source>
        <translation>Ändern alle</translation>
    </message>
    <message>
        <source>Race to</source>
        <translation>Rennen bis</translation>
    </message>
    <message>
        <source>apples</source>
        <translation>Äpfel</translation>
    </message>
</context>
<context>
    <name>snakelab::ScorePainter</name>
    <message>
        <source>Not on the board</source>
        <translation>Nicht auf dem Brett</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Gewonnene Runden: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>Länge: %1</translation>
    </message>
    <message>
        <source>Health: %1</source>
        <translation>Leben: %1</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Apples: %1 of %2</source>
        <translation>Äpfel: %1 von %2</translation>
    </message>
</context>
<context>
    <name>snakelab::Scoreboard</name>
    <message>
        <source>Snakes</source>
        <translation>Schlangen</translation>
    </message>
    <message>
        <source>speed %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>No best score yet</source>
        <translation>Noch kein Rekord</translation>
    </message>
    <message>
        <source>Click its picture to hide it in the charts, or double-click to single it out.</source>
        <translation>Klicke auf ihr Bild, um sie in den Diagrammen auszublenden, oder doppelt, um nur sie zu zeigen.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>Sieg bei %1</translation>
    </message>
    <message>
        <source>Turn %1, par %2</source>
        <translation>Zug %1, Par %2</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
</context>
<context>
    <name>snakelab::SeatBox</name>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Bot: %1</source>
        <translation>Bot: %1</translation>
    </message>
    <message>
        <source>Your Snake…</source>
        <translation>Deine Schlange…</translation>
    </message>
    <message>
        <source>The engine with fewer nodes for each move</source>
        <translation>Die Engine mit weniger Knoten für jeden Schritt</translation>
    </message>
</context>
<context>
    <name>snakelab::SeatsForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remove This Seat</source>
        <translation>Diesen Platz entfernen</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Schwanz</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>%1 head</source>
        <translation>Kopf: %1</translation>
    </message>
    <message>
        <source>%1 tail</source>
        <translation>Schwanz: %1</translation>
    </message>
</context>
<context>
    <name>snakelab::SetsPanel</name>
    <message>
        <source>Sets</source>
        <translation>Mengen</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Entered</source>
        <translation>Hinzu</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Vacant</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>Gefahrenfelder</translation>
    </message>
    <message>
        <source>Body: %1</source>
        <translation>Körper: %1</translation>
    </message>
    <message>
        <source>The box tints these cells on the board.</source>
        <translation>Das Häkchen tönt diese Felder auf dem Brett.</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Felder</translation>
    </message>
    <message>
        <source>Keys waiting for %1: %2</source>
        <translation>Wartende Tasten für %1: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Exited</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>snake %1 + vacant %2</source>
        <translation>Schlange %1 + frei %2</translation>
    </message>
    <message>
        <source>%1 = %2 cells</source>
        <translation>%1 = %2 Felder</translation>
    </message>
    <message>
        <source>%1 ≠ %2 cells</source>
        <translation>%1 ≠ %2 Felder</translation>
    </message>
    <message>
        <source>%1 + wall %2</source>
        <translation>%1 + Mauer %2</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Schlösser</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Bad apples</source>
        <translation>Faule Äpfel</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Fliegend</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Resting heads</source>
        <translation>Ruhende Köpfe</translation>
    </message>
</context>
<context>
    <name>snakelab::SetupDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Add a Seat</source>
        <translation>Platz hinzufügen</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>This is the level that is open. Choose a mode to play that instead.</source>
        <translation>Das ist das geöffnete Level. Wähle einen Modus, um stattdessen ihn zu spielen.</translation>
    </message>
</context>
<context>
    <name>snakelab::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>Person %1</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Auf dem Brett</translation>
    </message>
    <message>
        <source>Select a cell</source>
        <translation>Ein Feld wählen</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Use the editor’s tool on it</source>
        <translation>Das Werkzeug des Editors darauf anwenden</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Drag on from it</source>
        <translation>Von dort weiterziehen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+arrows</source>
        <translation>Strg+Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>In the move grid</source>
        <translation>In der Schritttabelle</translation>
    </message>
    <message>
        <source>Set a move</source>
        <translation>Einen Schritt setzen</translation>
    </message>
    <message>
        <source>Insert Turns</source>
        <translation>Züge einfügen</translation>
    </message>
    <message>
        <source>Delete Turns</source>
        <translation>Züge löschen</translation>
    </message>
    <message>
        <source>In the library</source>
        <translation>In der Sammlung</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Zum nächsten Bedienelement</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go back to the board</source>
        <translation>Zurück zum Brett</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>snakelab::SnakeChooser</name>
    <message>
        <source>The snake to ask</source>
        <translation>Die Schlange, die gefragt wird</translation>
    </message>
</context>
<context>
    <name>snakelab::SnakeDialog</name>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Optional, with commas between them</source>
        <translation>Optional, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Snakelab starts it</source>
        <translation>Snakelab startet sie</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>Deine Schlange</translation>
    </message>
    <message>
        <source>It runs at an address</source>
        <translation>Sie läuft unter einer Adresse</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>The snake gets its port in PORT, and in place of {port}.</source>
        <translation>Die Schlange erhält ihren Port in PORT und anstelle von {port}.</translation>
    </message>
</context>
<context>
    <name>snakelab::SplitsView</name>
    <message>
        <source>Level with your best</source>
        <translation>Gleichauf mit deinem Rekord</translation>
    </message>
    <message>
        <source>Apple %1: %2</source>
        <translation>Apfel %1: %2</translation>
    </message>
</context>
<context>
    <name>snakelab::StagesPanel</name>
    <message>
        <source>Stages</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>No recorded turn leads here. Step forward.</source>
        <translation>Kein aufgezeichneter Zug führt hierher. Geh einen Zug vor.</translation>
    </message>
    <message>
        <source>From turn %1 to %2</source>
        <translation>Von Zug %1 zu %2</translation>
    </message>
</context>
<context>
    <name>snakelab::TestsPanel</name>
    <message>
        <source>Save Position as Test</source>
        <translation>Stellung als Test speichern</translation>
    </message>
    <message>
        <source>Which moves are acceptable for %1 on turn %2?</source>
        <translation>Welche Schritte sind für %1 in Zug %2 akzeptabel?</translation>
    </message>
    <message>
        <source>crashes at once</source>
        <translation>kollidiert sofort</translation>
    </message>
    <message>
        <source>the recorded move</source>
        <translation>der aufgezeichnete Schritt</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Position tests</source>
        <translation>Stellungstests</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Save Position…</source>
        <translation>Neuer Test…</translation>
    </message>
    <message>
        <source>%1 is out on this turn. Step back, or pick another player.</source>
        <translation>%1 ist in diesem Zug schon ausgeschieden. Geh zurück oder wähle einen anderen Spieler.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Folder of Position Tests</source>
        <translation>Ordner der Stellungstests</translation>
    </message>
    <message>
        <source>A test is a position with the moves that are acceptable in it. Save one, or choose a folder of them.</source>
        <translation>Ein Test ist eine Stellung mit den Schritten, die darin akzeptabel sind. Speichere einen oder wähle einen Ordner mit Tests.</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Ordner: %1</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>Die Schritte werden bewertet</translation>
    </message>
</context>
<context>
    <name>snakelab::Text</name>
    <message>
        <source>the bot %1 does not play in this run</source>
        <translation>der Bot %1 spielt in diesem Lauf nicht mit</translation>
    </message>
    <message>
        <source>Games without that snake were passed over: %1. The first is %2</source>
        <translation>Partien ohne diese Schlange wurden übergangen: %1. Die erste ist %2</translation>
    </message>
    <message>
        <source>There is no escape, so %1 was not written.</source>
        <translation>Es gibt keinen Ausweg, daher wurde %1 nicht geschrieben.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
    <message>
        <source>Game %1. %2</source>
        <translation>Partie %1. %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>pass  %1: %2</source>
        <translation>OK      %1: %2</translation>
    </message>
    <message>
        <source>FAIL  %1: %2</source>
        <translation>FEHLER  %1: %2</translation>
    </message>
    <message>
        <source>--save DIR keeps the replay of each failed game</source>
        <translation>--save DIR speichert die Aufzeichnung jeder nicht bestandenen Partie</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>%1; give it with --size, such as --size 11x11</source>
        <translation>%1; gib sie mit --size an, etwa --size 11x11</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>--turn applies to .png only, so the whole game is written.</source>
        <translation>--turn gilt nur für .png, daher wird die ganze Partie geschrieben.</translation>
    </message>
    <message>
        <source>--bot: “%1” is not one of %2</source>
        <translation>--bot: „%1“ gehört nicht zu %2</translation>
    </message>
    <message>
        <source>the seed is a whole number of 64 bits, not “%1”</source>
        <translation>der Seed ist eine ganze Zahl mit 64 Bit, nicht „%1“</translation>
    </message>
    <message>
        <source>there are more names (%1) than snakes (%2)</source>
        <translation>es gibt mehr Namen (%1) als Schlangen (%2)</translation>
    </message>
    <message>
        <source>This makes %1 frames. --every %2 would make a time-lapse.</source>
        <translation>Das ergibt %1 Bilder. Mit --every %2 entstünde ein Zeitraffer.</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 11x11, with 1 to %2 a side</source>
        <translation>„%1“ ist keine Größe wie 11x11 mit 1 bis %2 pro Seite</translation>
    </message>
    <message>
        <source>there is no game %1: the file has games 1 to %2</source>
        <translation>es gibt keine Partie %1: Die Datei enthält die Partien 1 bis %2</translation>
    </message>
    <message>
        <source>%1 holds %2 games. This is the first; --game picks another.</source>
        <translation>%1 enthält %2 Partien. Dies ist die erste; --game wählt eine andere.</translation>
    </message>
    <message>
        <source>there is no turn %1: the game has turns %2 to %3</source>
        <translation>es gibt keinen Zug %1: Die Partie hat die Züge %2 bis %3</translation>
    </message>
    <message>
        <source>turn %1 is missing from the recording; the nearest are %2 and %3</source>
        <translation>Zug %1 fehlt in der Aufzeichnung; am nächsten liegen %2 und %3</translation>
    </message>
    <message>
        <source>the game is over on turn %1; give an earlier one with --turn</source>
        <translation>in Zug %1 ist die Partie vorbei; gib mit --turn einen früheren an</translation>
    </message>
    <message>
        <source>there are more seats (%1) than living snakes (%2)</source>
        <translation>es gibt mehr Plätze (%1) als lebende Schlangen (%2)</translation>
    </message>
    <message>
        <source>%1 is ignored</source>
        <translation>%1 wird ignoriert</translation>
    </message>
    <message>
        <source>there is no display, so the game is played without the window</source>
        <translation>es gibt kein Display, daher läuft die Partie ohne Fenster</translation>
    </message>
    <message>
        <source>There are so many violations that checking stopped at turn %1.</source>
        <translation>Es gibt so viele Verstöße, dass die Prüfung bei Zug %1 gestoppt wurde.</translation>
    </message>
    <message>
        <source>there is no display for the window; snakelab --help lists the commands that need none</source>
        <translation>es gibt kein Display für das Fenster; snakelab --help nennt die Befehle, die keines brauchen</translation>
    </message>
    <message>
        <source>“%1” is no command and no file (see snakelab --help)</source>
        <translation>„%1“ ist weder Befehl noch Datei (siehe snakelab --help)</translation>
    </message>
    <message>
        <source>%1 (see snakelab %2--help)</source>
        <translation>%1 (siehe snakelab %2--help)</translation>
    </message>
    <message>
        <source>the results could not be written to standard output</source>
        <translation>die Ergebnisse konnten nicht auf die Standardausgabe geschrieben werden</translation>
    </message>
    <message>
        <source>Games: %1. Turns: %2. Draws: %3. Unfinished: %4. First seed: %5.</source>
        <translation>Partien: %1. Züge: %2. Unentschieden: %3. Nicht beendet: %4. Erster Seed: %5.</translation>
    </message>
    <message>
        <source>Turn %1: %2, after a failed answer (%3)</source>
        <translation>Zug %1: %2, nach einer Fehlantwort (%3)</translation>
    </message>
    <message>
        <source>still in, without a win</source>
        <translation>noch dabei, ohne Sieg</translation>
    </message>
    <message>
        <source>%1 of %2, with %3 needed</source>
        <translation>%1 von %2, nötig: %3</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>ms: p50 / p95 / p99 / max</source>
        <translation>ms: p50 / p95 / p99 / max</translation>
    </message>
    <message>
        <source>Failed answers</source>
        <translation>Fehlantworten</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>never went out</source>
        <translation>nie ausgeschieden</translation>
    </message>
    <message>
        <source>Avoid the walls</source>
        <translation>Meide die Wände</translation>
    </message>
    <message>
        <source>Make 100 moves alone on an empty board.</source>
        <translation>Mache allein auf einem leeren Brett 100 Schritte.</translation>
    </message>
    <message>
        <source>Avoid yourself</source>
        <translation>Meide dich selbst</translation>
    </message>
    <message>
        <source>Make 100 moves alone with a body of 10.</source>
        <translation>Mache allein 100 Schritte mit Länge 10.</translation>
    </message>
    <message>
        <source>Avoid another snake</source>
        <translation>Meide eine andere Schlange</translation>
    </message>
    <message>
        <source>Make 100 moves beside another snake, both with a body of 10.</source>
        <translation>Mache 100 Schritte neben einer anderen Schlange, beide mit Länge 10.</translation>
    </message>
    <message>
        <source>Find food</source>
        <translation>Finde Futter</translation>
    </message>
    <message>
        <source>Stay alive for 199 turns, which takes at least one meal.</source>
        <translation>Überlebe 199 Züge, wofür mindestens eine Mahlzeit nötig ist.</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>Besiege %1</translation>
    </message>
    <message>
        <source>Win 14 of 20 standard duels.</source>
        <translation>Gewinne 14 von 20 Standardduellen.</translation>
    </message>
    <message>
        <source>bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>platinum</source>
        <translation>Platin</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>Any move that does not crash at once</source>
        <translation>Jeder Schritt, der nicht sofort zur Kollision führt</translation>
    </message>
    <message>
        <source>Shuns dead ends and eats only when hungry</source>
        <translation>Meidet Sackgassen und frisst nur bei Hunger</translation>
    </message>
    <message>
        <source>Races for food that it can get away from</source>
        <translation>Eilt zu Futter, von dem er wieder wegkommt</translation>
    </message>
    <message>
        <source>Searches ahead and fights for space</source>
        <translation>Rechnet voraus und kämpft um Fläche</translation>
    </message>
    <message>
        <source>The autopilot: alone, it fills the whole board</source>
        <translation>Der Autopilot: Allein füllt er das ganze Brett</translation>
    </message>
    <message>
        <source>%1 was not eliminated.</source>
        <translation>%1 ist nicht ausgeschieden.</translation>
    </message>
    <message>
        <source>%1 went out on turn %2. Going %3 from turn %4 would have lasted to turn %5.</source>
        <translation>%1 schied in Zug %2 aus. Ein Schritt nach %3 in Zug %4 hätte bis Zug %5 gereicht.</translation>
    </message>
    <message>
        <source>All later turns were searched fully and have no escape.</source>
        <translation>Alle späteren Züge wurden vollständig durchsucht und bieten keinen Ausweg.</translation>
    </message>
    <message>
        <source>Later turns could not all be searched fully, so they may have one too.</source>
        <translation>Nicht alle späteren Züge konnten vollständig durchsucht werden; auch sie bieten vielleicht einen.</translation>
    </message>
    <message>
        <source>They were searched fully.</source>
        <translation>Sie wurden vollständig durchsucht.</translation>
    </message>
    <message>
        <source>They could not all be searched fully.</source>
        <translation>Nicht alle konnten vollständig durchsucht werden.</translation>
    </message>
    <message>
        <source>The file states a board of %1×%2, so the size given was not used.</source>
        <translation>Die Datei nennt ein Brett von %1×%2, daher wurde die angegebene Größe nicht verwendet.</translation>
    </message>
    <message>
        <source>it does not state the size of the board</source>
        <translation>die Größe des Bretts ist nicht angegeben</translation>
    </message>
    <message>
        <source>The file states no board size; %1×%2 was given.</source>
        <translation>Die Datei nennt keine Brettgröße; angegeben wurde %1×%2.</translation>
    </message>
    <message>
        <source>Read with the rules of %1, as asked.</source>
        <translation>Wie gewünscht mit den Regeln von %1 gelesen.</translation>
    </message>
    <message>
        <source>The file names no mode; %1 fits best and is assumed.</source>
        <translation>Die Datei nennt keinen Modus; %1 passt am besten und wird angenommen.</translation>
    </message>
    <message>
        <source>The mode “%1” is unknown. It is shown as recorded and checked as %2.</source>
        <translation>Der Modus „%1“ ist unbekannt. Die Partie wird wie aufgezeichnet gezeigt und als %2 geprüft.</translation>
    </message>
    <message>
        <source>Read with a hazard damage of %1, as asked.</source>
        <translation>Wie gewünscht mit einem Gefahrenfeld-Schaden von %1 gelesen.</translation>
    </message>
    <message>
        <source>The file names no hazard damage; %1 fits best and is assumed.</source>
        <translation>Die Datei nennt keinen Gefahrenfeld-Schaden; %1 passt am besten und wird angenommen.</translation>
    </message>
    <message>
        <source>An earlier game in the file has the same ids but other boards, so this one is kept apart.</source>
        <translation>Eine frühere Partie in der Datei hat dieselben IDs, aber andere Bretter, daher wird diese getrennt geführt.</translation>
    </message>
    <message>
        <source>Boards without a turn number were numbered in order.</source>
        <translation>Bretter ohne Zugnummer wurden der Reihe nach nummeriert.</translation>
    </message>
    <message>
        <source>Snakes without an id of their own were told apart by where they are.</source>
        <translation>Schlangen ohne eigene ID wurden anhand ihrer Lage unterschieden.</translation>
    </message>
    <message>
        <source>Where health is missing, 100 is assumed.</source>
        <translation>Wo das Leben fehlt, wird 100 angenommen.</translation>
    </message>
    <message>
        <source>Repeats of a turn were skipped: %1.</source>
        <translation>Wiederholungen eines Zugs wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>The turns were out of order and have been sorted.</source>
        <translation>Die Züge waren ungeordnet und wurden sortiert.</translation>
    </message>
    <message>
        <source>Missing turns: %1.</source>
        <translation>Fehlende Züge: %1.</translation>
    </message>
    <message>
        <source>The game was not finished when it was recorded.</source>
        <translation>Die Partie war beim Aufzeichnen nicht beendet.</translation>
    </message>
    <message>
        <source>The file names a winner that is not in the game.</source>
        <translation>Die Datei nennt einen Sieger, der nicht in der Partie vorkommt.</translation>
    </message>
    <message>
        <source>The file leaves out the game’s last turn.</source>
        <translation>Die Datei lässt den letzten Zug der Partie aus.</translation>
    </message>
    <message>
        <source>The recording stops before the game’s end.</source>
        <translation>Die Aufzeichnung endet vor dem Ende der Partie.</translation>
    </message>
    <message>
        <source>The result that the file states is not what its last turn shows.</source>
        <translation>Das Ergebnis, das die Datei nennt, passt nicht zu ihrem letzten Zug.</translation>
    </message>
    <message>
        <source>the request has no board with snakes</source>
        <translation>die Anfrage enthält kein Brett mit Schlangen</translation>
    </message>
    <message>
        <source>Turned upside down, as asked.</source>
        <translation>Wie gewünscht vertikal gespiegelt.</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>“%1” must be a whole number</source>
        <translation>„%1“ muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>“%1” is %2, outside the limit of %3 to %4</source>
        <translation>„%1“ ist %2, außerhalb der Grenzen von %3 bis %4</translation>
    </message>
    <message>
        <source>each cell in “%1” needs an x and a y</source>
        <translation>jedes Feld in „%1“ braucht ein x und ein y</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>„%1“ muss eine Liste sein</translation>
    </message>
    <message>
        <source>“%1” must be one of %2</source>
        <translation>„%1“ muss einer dieser Werte sein: %2</translation>
    </message>
    <message>
        <source>the JSON is damaged near the start of the line</source>
        <translation>das JSON ist nahe dem Zeilenanfang beschädigt</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1</source>
        <translation>das JSON ist tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>the JSON is damaged: the line ends too early</source>
        <translation>das JSON ist beschädigt: Die Zeile endet zu früh</translation>
    </message>
    <message>
        <source>the JSON is damaged: %1</source>
        <translation>das JSON ist beschädigt: %1</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>das ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>a comma or “%1” is missing</source>
        <translation>ein Komma oder „%1“ fehlt</translation>
    </message>
    <message>
        <source>a key in quotes is missing</source>
        <translation>ein Schlüssel in Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>a colon is missing</source>
        <translation>ein Doppelpunkt fehlt</translation>
    </message>
    <message>
        <source>a string is not closed</source>
        <translation>eine Zeichenkette ist nicht geschlossen</translation>
    </message>
    <message>
        <source>a string holds an unknown escape</source>
        <translation>eine Zeichenkette enthält eine unbekannte Escape-Sequenz</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>ein Wert fehlt</translation>
    </message>
    <message>
        <source>“%1” is not a value</source>
        <translation>„%1“ ist kein Wert</translation>
    </message>
    <message>
        <source>a test needs “state”, a request with “board” and “you”</source>
        <translation>ein Test braucht „state“, eine Anfrage mit „board“ und „you“</translation>
    </message>
    <message>
        <source>a test needs “expected”, a list of at least one move</source>
        <translation>ein Test braucht „expected“, eine Liste mit mindestens einem Schritt</translation>
    </message>
    <message>
        <source>the file is damaged: this is not JSON</source>
        <translation>die Datei ist beschädigt: Das ist kein JSON</translation>
    </message>
    <message>
        <source>it holds no test</source>
        <translation>enthält keinen Test</translation>
    </message>
    <message>
        <source>the archive is cut off</source>
        <translation>das Archiv ist abgeschnitten</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>the boards of its games have more than the limit of %1 cells together</source>
        <translation>die Bretter der Partien überschreiten zusammen die Grenze von %1 Feldern</translation>
    </message>
    <message>
        <source>it is cut off before its first whole turn</source>
        <translation>ist vor dem ersten vollständigen Zug abgeschnitten</translation>
    </message>
    <message>
        <source>it is not a .snake file or a Battlesnake recording: it holds no JSON object</source>
        <translation>ist weder eine .snake-Datei noch eine Battlesnake-Aufzeichnung: kein JSON-Objekt enthalten</translation>
    </message>
    <message>
        <source>its JSON holds no board with snakes</source>
        <translation>das JSON enthält kein Brett mit Schlangen</translation>
    </message>
    <message>
        <source>The file is cut off. It was read up to its last whole turn.</source>
        <translation>Die Datei ist abgeschnitten. Sie wurde bis zum letzten vollständigen Zug gelesen.</translation>
    </message>
    <message>
        <source>Lines that are not JSON were skipped: %1, the first being line %2.</source>
        <translation>Zeilen, die kein JSON sind, wurden übersprungen: %1, zuerst Zeile %2.</translation>
    </message>
    <message>
        <source>Entries that hold no board were skipped: %1, the first on line %2.</source>
        <translation>Einträge ohne Brett wurden übersprungen: %1, der erste in Zeile %2.</translation>
    </message>
    <message>
        <source>A .snake file states its own board and rules, so those given were not used.</source>
        <translation>Eine .snake-Datei nennt Brett und Regeln selbst, daher wurden die angegebenen nicht verwendet.</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 MiB</source>
        <translation>der Inhalt überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 bytes</source>
        <translation>der Inhalt überschreitet die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>the game goes past the limit of %1 turns</source>
        <translation>die Partie überschreitet die Grenze von %1 Zügen</translation>
    </message>
    <message>
        <source>it has %1 snakes, outside the limit of 1 to %2</source>
        <translation>die Partie hat %1 Schlangen, außerhalb der Grenzen von 1 bis %2</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>zum Lesen reicht der Arbeitsspeicher nicht</translation>
    </message>
    <message>
        <source>A room has 2 to %1 seats.</source>
        <translation>Ein Raum hat 2 bis %1 Plätze.</translation>
    </message>
    <message>
        <source>a message has an unknown “type”</source>
        <translation>eine Nachricht hat einen unbekannten „type“</translation>
    </message>
    <message>
        <source>the lobby needs one state for each player</source>
        <translation>die Lobby braucht einen Status für jeden Spieler</translation>
    </message>
    <message>
        <source>it is not one round of a room</source>
        <translation>das ist keine einzelne Runde eines Raums</translation>
    </message>
    <message>
        <source>each turn needs one move for each snake</source>
        <translation>jeder Zug braucht einen Schritt für jede Schlange</translation>
    </message>
    <message>
        <source>it uses the Battlesnake API of 2017, which is not supported</source>
        <translation>verwendet die Battlesnake-API von 2017, die nicht unterstützt wird</translation>
    </message>
    <message>
        <source>it does not record the snakes’ bodies, so the board cannot be rebuilt</source>
        <translation>die Körper der Schlangen sind nicht aufgezeichnet, daher lässt sich das Brett nicht rekonstruieren</translation>
    </message>
    <message>
        <source>the snake “%1” has no body</source>
        <translation>die Schlange „%1“ hat keinen Körper</translation>
    </message>
    <message>
        <source>“you” is not one of the snakes on the board</source>
        <translation>„you“ ist keine der Schlangen auf dem Brett</translation>
    </message>
    <message>
        <source>a living snake has no body</source>
        <translation>eine lebende Schlange hat keinen Körper</translation>
    </message>
    <message>
        <source>there must be one latency for each move</source>
        <translation>zu jedem Schritt muss es eine Latenz geben</translation>
    </message>
    <message>
        <source>turn %1 cannot follow turn %2</source>
        <translation>Zug %1 kann nicht auf Zug %2 folgen</translation>
    </message>
    <message>
        <source>the game was changed or damaged: turn %1 does not match its hash</source>
        <translation>die Partie wurde verändert oder beschädigt: Zug %1 passt nicht zu seinem Hash</translation>
    </message>
    <message>
        <source>a variation needs a parent and an id of its own</source>
        <translation>eine Variante braucht eine übergeordnete Variante und eine eigene ID</translation>
    </message>
    <message>
        <source>it is in version %1 of the .snake format, and this program reads up to version %2</source>
        <translation>die Datei hat Version %1 des .snake-Formats, dieses Programm liest aber nur bis Version %2</translation>
    </message>
    <message>
        <source>this line holds no moves, variation, comment or result</source>
        <translation>diese Zeile enthält weder Schritte noch Variante, Kommentar oder Ergebnis</translation>
    </message>
    <message>
        <source>the request needs “moves”, an object from snake id to direction</source>
        <translation>die Anfrage braucht „moves“, ein Objekt, das Schlangen-IDs Richtungen zuordnet</translation>
    </message>
    <message>
        <source>this is not a JSON request</source>
        <translation>das ist keine JSON-Anfrage</translation>
    </message>
    <message>
        <source>At most %1 people can share the keyboard.</source>
        <translation>Höchstens %1 Personen können sich die Tastatur teilen.</translation>
    </message>
    <message>
        <source>%1 has no move to make on turn %2</source>
        <translation>%1 hat in Zug %2 keinen Schritt zu machen</translation>
    </message>
    <message>
        <source>there is no .json file in %1</source>
        <translation>in %1 gibt es keine .json-Datei</translation>
    </message>
    <message>
        <source>%1; no move is recorded</source>
        <translation>%1; kein Schritt aufgezeichnet</translation>
    </message>
    <message>
        <source>%1; recorded: %2, after a failed answer (%3)</source>
        <translation>%1; aufgezeichnet: %2, nach einer Fehlantwort (%3)</translation>
    </message>
    <message>
        <source>%1; recorded: %2</source>
        <translation>%1; aufgezeichnet: %2</translation>
    </message>
    <message>
        <source>%1, as recorded</source>
        <translation>%1, wie aufgezeichnet</translation>
    </message>
    <message>
        <source>Turns that differ: %1 of %2.</source>
        <translation>Abweichende Züge: %1 von %2.</translation>
    </message>
    <message>
        <source>%1 Failed answers: %2.</source>
        <translation>%1 Fehlantworten: %2.</translation>
    </message>
    <message>
        <source>%1; expected: %2</source>
        <translation>%1; erwartet: %2</translation>
    </message>
    <message>
        <source>Tests passed: %1 of %2.</source>
        <translation>Bestandene Tests: %1 von %2.</translation>
    </message>
    <message>
        <source>cannot listen on %1, port %2: %3</source>
        <translation>Lauschen auf %1, Port %2 nicht möglich: %3</translation>
    </message>
    <message>
        <source>the server did not answer in time</source>
        <translation>der Server hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>the server’s address must begin with http:// or https://</source>
        <translation>die Adresse des Servers muss mit http:// oder https:// beginnen</translation>
    </message>
    <message>
        <source>the frames from number %1 on could not be fetched: %2</source>
        <translation>die Frames ab Nummer %1 konnten nicht abgerufen werden: %2</translation>
    </message>
    <message>
        <source>the server has no such game</source>
        <translation>der Server kennt diese Partie nicht</translation>
    </message>
    <message>
        <source>the server answered HTTP %1</source>
        <translation>der Server hat mit HTTP %1 geantwortet</translation>
    </message>
    <message>
        <source>the game has no frames yet</source>
        <translation>die Partie hat noch keine Frames</translation>
    </message>
    <message>
        <source>the server’s answer is not a game</source>
        <translation>die Antwort des Servers ist keine Partie</translation>
    </message>
    <message>
        <source>the server’s answer is not a page of frames</source>
        <translation>die Antwort des Servers ist keine Seite mit Frames</translation>
    </message>
    <message>
        <source>the server sends the same page again and again</source>
        <translation>der Server sendet immer wieder dieselbe Seite</translation>
    </message>
    <message>
        <source>GET / of %1: %2</source>
        <translation>GET / von %1: %2</translation>
    </message>
    <message>
        <source>“%1” is not an address such as http://localhost:8000</source>
        <translation>„%1“ ist keine Adresse wie http://localhost:8000</translation>
    </message>
    <message>
        <source>answered, but %1</source>
        <translation>hat geantwortet, aber: %1</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>der Ordner %1 existiert nicht</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>no move leads to the first turn</source>
        <translation>zum ersten Zug führt kein Schritt</translation>
    </message>
    <message>
        <source>the turns before turn %1 are missing, so no move leads to it</source>
        <translation>die Züge vor Zug %1 fehlen, daher führt kein Schritt zu ihm</translation>
    </message>
    <message>
        <source>the game has changed since this edit began</source>
        <translation>die Partie hat sich seit Beginn dieser Änderung verändert</translation>
    </message>
    <message>
        <source>a game has at most %1 snakes</source>
        <translation>eine Partie hat höchstens %1 Schlangen</translation>
    </message>
    <message>
        <source>Skip Adding the Head to the Snake Set</source>
        <translation>Kopf nicht zur Schlangenmenge hinzufügen</translation>
    </message>
    <message>
        <source>Skip Taking the Head from the Vacant Set</source>
        <translation>Kopf nicht aus der freien Menge entfernen</translation>
    </message>
    <message>
        <source>Skip Taking the Tail from the Snake Set</source>
        <translation>Schwanz nicht aus der Schlangenmenge entfernen</translation>
    </message>
    <message>
        <source>Skip Adding the Tail to the Vacant Set</source>
        <translation>Schwanz nicht zur freien Menge hinzufügen</translation>
    </message>
    <message>
        <source>Put Food on a Snake</source>
        <translation>Futter auf eine Schlange legen</translation>
    </message>
    <message>
        <source>Put Food off the Board</source>
        <translation>Futter neben das Brett legen</translation>
    </message>
    <message>
        <source>Put Food Twice on a Cell</source>
        <translation>Futter doppelt auf ein Feld legen</translation>
    </message>
    <message>
        <source>Jump the Head</source>
        <translation>Kopf springen lassen</translation>
    </message>
    <message>
        <source>Pass Through a Wall</source>
        <translation>Durch eine Wand gehen</translation>
    </message>
    <message>
        <source>Pass Through a Body</source>
        <translation>Durch einen Körper gehen</translation>
    </message>
    <message>
        <source>Corrupt Health</source>
        <translation>Leben verfälschen</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1 (ID %2)</translation>
    </message>
    <message>
        <source>no snake is called “%1”; there are %2</source>
        <translation>keine Schlange heißt „%1“; es gibt %2</translation>
    </message>
    <message>
        <source>several snakes are called “%1”, so give an id: %2</source>
        <translation>mehrere Schlangen heißen „%1“, gib daher eine ID an: %2</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a move: use U, D, L, R or -</source>
        <translation>„%1“ in Spalte %2 ist kein Schritt: Verwende U, D, L, R oder -</translation>
    </message>
    <message>
        <source>there are no moves in it</source>
        <translation>es sind keine Schritte enthalten</translation>
    </message>
    <message>
        <source>%1 probably moved %2 to %3.</source>
        <translation>%1 ging vermutlich nach %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 moved %2 to %3.</source>
        <translation>%1 ging nach %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 went on %2 to %3.</source>
        <translation>%1 ging weiter nach %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 %2 at %3 and is out.</source>
        <translation>%1 schied bei %3 aus: %2.</translation>
    </message>
    <message>
        <source>%1 ate the food at %2 and grew to %3.</source>
        <translation>%1 fraß das Futter bei %2 und wuchs auf Länge %3.</translation>
    </message>
    <message>
        <source>%1 grew to %2.</source>
        <translation>%1 wuchs auf Länge %2.</translation>
    </message>
    <message>
        <source>%1: health %2 → %3.</source>
        <translation>%1: Leben %2 → %3.</translation>
    </message>
    <message>
        <source>Food appeared at %1.</source>
        <translation>Futter erschien bei %1.</translation>
    </message>
    <message>
        <source>The hazards changed: %1 before, %2 now.</source>
        <translation>Die Gefahrenfelder änderten sich: vorher %1, jetzt %2.</translation>
    </message>
    <message>
        <source>Then the position was edited.</source>
        <translation>Dann wurde die Stellung bearbeitet.</translation>
    </message>
    <message>
        <source>Then a fault was injected on purpose.</source>
        <translation>Dann wurde absichtlich ein Fehler eingebaut.</translation>
    </message>
    <message>
        <source>The recording differs from what the rules give, and is shown as recorded.</source>
        <translation>Die Aufzeichnung weicht von dem ab, was die Regeln ergeben, und wird unverändert gezeigt.</translation>
    </message>
    <message>
        <source>No snake is left to move.</source>
        <translation>Keine Schlange ist mehr übrig, die sich bewegen könnte.</translation>
    </message>
    <message>
        <source>Nobody lost health.</source>
        <translation>Niemand verlor Leben.</translation>
    </message>
    <message>
        <source>This mode has no health.</source>
        <translation>In diesem Modus gibt es kein Leben.</translation>
    </message>
    <message>
        <source>No hazard had an effect.</source>
        <translation>Kein Gefahrenfeld hatte eine Wirkung.</translation>
    </message>
    <message>
        <source>Nobody ate.</source>
        <translation>Niemand fraß.</translation>
    </message>
    <message>
        <source>Nobody crashed or starved.</source>
        <translation>Niemand kollidierte oder verhungerte.</translation>
    </message>
    <message>
        <source>No new food or hazards.</source>
        <translation>Weder neues Futter noch neue Gefahrenfelder.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>Gefahrenfelder</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>Eliminations</source>
        <translation>Ausscheiden</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Die Welt</translation>
    </message>
    <message>
        <source>Recorded game</source>
        <translation>Aufgezeichnete Partie</translation>
    </message>
    <message>
        <source>From turn %1</source>
        <translation>Ab Zug %1</translation>
    </message>
    <message>
        <source>hit the wall</source>
        <translation>gegen die Wand geprallt</translation>
    </message>
    <message>
        <source>ran into itself</source>
        <translation>gegen sich selbst geprallt</translation>
    </message>
    <message>
        <source>ran into %1</source>
        <translation>gegen %1 geprallt</translation>
    </message>
    <message>
        <source>lost a head-to-head with %1</source>
        <translation>Kopfduell gegen %1 verloren</translation>
    </message>
    <message>
        <source>starved</source>
        <translation>verhungert</translation>
    </message>
    <message>
        <source>was worn down by a hazard</source>
        <translation>im Gefahrenfeld verendet</translation>
    </message>
    <message>
        <source>went out for an unknown reason</source>
        <translation>aus unbekanntem Grund ausgeschieden</translation>
    </message>
    <message>
        <source>probably %1</source>
        <translation>%1 (vermutlich)</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie vorbei</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeitlimit überschritten</translation>
    </message>
    <message>
        <source>answered HTTP %1</source>
        <translation>mit HTTP %1 geantwortet</translation>
    </message>
    <message>
        <source>answered with bad JSON</source>
        <translation>mit fehlerhaftem JSON geantwortet</translation>
    </message>
    <message>
        <source>answered with an invalid move</source>
        <translation>mit ungültigem Schritt geantwortet</translation>
    </message>
    <message>
        <source>failed to answer: %1</source>
        <translation>nicht geantwortet: %1</translation>
    </message>
    <message>
        <source>another snake</source>
        <translation>eine andere Schlange</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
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
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Borderless</source>
        <translation>Randlos</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Royale</source>
        <translation>Royale</translation>
    </message>
    <message>
        <source>Constrictor</source>
        <translation>Constrictor</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>Wrapped</translation>
    </message>
    <message>
        <source>Wrapped Constrictor</source>
        <translation>Wrapped Constrictor</translation>
    </message>
    <message>
        <source>Eat, grow, and keep clear of the walls and yourself. Fill the board to win.</source>
        <translation>Friss, wachse und meide die Wände und dich selbst. Fülle das Brett, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Classic without walls: leave by one edge and come back by the other.</source>
        <translation>Klassisch ohne Wände: an einem Rand hinaus, am anderen wieder herein.</translation>
    </message>
    <message>
        <source>There is no food, and you grow anyway. Last as long as you can.</source>
        <translation>Es gibt kein Futter, und du wächst trotzdem. Halte durch, solange du kannst.</translation>
    </message>
    <message>
        <source>Two to four snakes and one food. The last one left wins the round.</source>
        <translation>Zwei bis vier Schlangen und ein Stück Futter. Wer übrig bleibt, gewinnt die Runde.</translation>
    </message>
    <message>
        <source>Battlesnake: health runs down until you eat, and the longer snake wins a head-to-head.</source>
        <translation>Battlesnake: Dein Leben sinkt, bis du frisst, und im Kopfduell gewinnt die längere Schlange.</translation>
    </message>
    <message>
        <source>Battlesnake on your own: stay fed and last as many turns as you can.</source>
        <translation>Battlesnake allein: Bleib satt und überstehe möglichst viele Züge.</translation>
    </message>
    <message>
        <source>Battlesnake with hazards that close in from the sides and drain health.</source>
        <translation>Battlesnake mit Gefahrenfeldern, die von den Seiten vorrücken und Leben kosten.</translation>
    </message>
    <message>
        <source>Every snake grows on every turn. Wall the others in.</source>
        <translation>Jede Schlange wächst in jedem Zug. Sperre die anderen ein.</translation>
    </message>
    <message>
        <source>Battlesnake with edges that wrap.</source>
        <translation>Battlesnake mit durchlässigen Rändern.</translation>
    </message>
    <message>
        <source>Constrictor with edges that wrap.</source>
        <translation>Constrictor mit durchlässigen Rändern.</translation>
    </message>
    <message>
        <source>the head of %1</source>
        <translation>Kopf von %1</translation>
    </message>
    <message>
        <source>segment %1 of %2 of %3</source>
        <translation>Segment %1/%2 von %3</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>hazard</source>
        <translation>Gefahrenfeld</translation>
    </message>
    <message>
        <source>“%1” is not an address such as 192.168.1.5:7654</source>
        <translation>„%1“ ist keine Adresse wie 192.168.1.5:7654</translation>
    </message>
    <message>
        <source>A room plays Duel or a Battlesnake mode.</source>
        <translation>In einem Raum wird Duell oder ein Battlesnake-Modus gespielt.</translation>
    </message>
    <message>
        <source>In a room, the board’s sides and the start length are at most %1.</source>
        <translation>In einem Raum betragen die Seiten des Bretts und die Startlänge höchstens %1.</translation>
    </message>
    <message>
        <source>A room’s seats are for guests and built-in bots, and one is a guest’s.</source>
        <translation>Die Plätze eines Raums sind für Gäste und eingebaute Bots, und einer muss für einen Gast sein.</translation>
    </message>
    <message>
        <source>There is no room with that code. Check it with the host.</source>
        <translation>Es gibt keinen Raum mit diesem Code. Frage beim Host nach.</translation>
    </message>
    <message>
        <source>The room is full. You can still join to watch, if there is a place.</source>
        <translation>Der Raum ist voll. Du kannst noch zuschauen, falls dafür Platz ist.</translation>
    </message>
    <message>
        <source>The host speaks another version of the room protocol. Update the older program.</source>
        <translation>Der Host verwendet eine andere Version des Raumprotokolls. Aktualisiere das ältere Programm.</translation>
    </message>
    <message>
        <source>The server has no place for another room or connection.</source>
        <translation>Der Server kann keine weiteren Räume oder Verbindungen aufnehmen.</translation>
    </message>
    <message>
        <source>Your seat was taken back from another connection.</source>
        <translation>Dein Platz wurde über eine andere Verbindung wieder eingenommen.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Der Host hat den Raum geschlossen.</translation>
    </message>
    <message>
        <source>The host dropped this connection for sending too much.</source>
        <translation>Der Host hat diese Verbindung getrennt, weil sie zu viel gesendet hat.</translation>
    </message>
    <message>
        <source>The host refused: %1</source>
        <translation>Der Host hat abgelehnt: %1</translation>
    </message>
    <message>
        <source>a message came out of order</source>
        <translation>eine Nachricht kam außer der Reihe</translation>
    </message>
    <message>
        <source>The host sent something that cannot be used: %1.</source>
        <translation>Der Host hat etwas Unbrauchbares gesendet: %1.</translation>
    </message>
    <message>
        <source>more than %1 rounds in a minute</source>
        <translation>mehr als %1 Runden in einer Minute</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>%1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Die Verbindung zum Host ist abgebrochen.</translation>
    </message>
    <message>
        <source>“create” or “join” comes first, and only until the welcome</source>
        <translation>„create“ oder „join“ kommt zuerst, und nur bis zur Begrüßung</translation>
    </message>
    <message>
        <source>food lies off the board</source>
        <translation>Futter liegt außerhalb des Bretts</translation>
    </message>
    <message>
        <source>a cell holds food twice</source>
        <translation>auf einem Feld liegt Futter doppelt</translation>
    </message>
    <message>
        <source>the food count is %1 and should be %2</source>
        <translation>die Futteranzahl ist %1 statt %2</translation>
    </message>
    <message>
        <source>food lies under a snake</source>
        <translation>Futter liegt unter einer Schlange</translation>
    </message>
    <message>
        <source>a segment lies off the board</source>
        <translation>ein Segment liegt außerhalb des Bretts</translation>
    </message>
    <message>
        <source>the body is broken</source>
        <translation>der Körper ist unterbrochen</translation>
    </message>
    <message>
        <source>two segments share a cell</source>
        <translation>zwei Segmente teilen sich ein Feld</translation>
    </message>
    <message>
        <source>health is %1, outside 1 to 100</source>
        <translation>das Leben ist %1, außerhalb von 1 bis 100</translation>
    </message>
    <message>
        <source>the snake set differs from the bodies</source>
        <translation>die Schlangenmenge weicht von den Körpern ab</translation>
    </message>
    <message>
        <source>the vacant set differs from the free cells</source>
        <translation>die freie Menge weicht von den freien Feldern ab</translation>
    </message>
    <message>
        <source>a cell is in both sets</source>
        <translation>ein Feld ist in beiden Mengen</translation>
    </message>
    <message>
        <source>a cell is in neither set</source>
        <translation>ein Feld ist in keiner der Mengen</translation>
    </message>
    <message>
        <source>the snake is in, but the rules put it out (%1)</source>
        <translation>die Schlange ist noch dabei, scheidet aber nach den Regeln aus (%1)</translation>
    </message>
    <message>
        <source>the snake is out, but no rule puts it out</source>
        <translation>die Schlange ist ausgeschieden, obwohl keine Regel das verlangt</translation>
    </message>
    <message>
        <source>length is %1, but the rules give %2</source>
        <translation>die Länge ist %1, die Regeln ergeben aber %2</translation>
    </message>
    <message>
        <source>no move leads to this body</source>
        <translation>kein Schritt führt zu diesem Körper</translation>
    </message>
    <message>
        <source>health is %1, but the rules give %2</source>
        <translation>das Leben ist %1, die Regeln ergeben aber %2</translation>
    </message>
    <message>
        <source>No cell holds two foods, and none is missing or extra.</source>
        <translation>Kein Futter liegt doppelt, fehlt oder ist zu viel.</translation>
    </message>
    <message>
        <source>No food lies under a snake.</source>
        <translation>Kein Futter liegt unter einer Schlange.</translation>
    </message>
    <message>
        <source>Each segment touches the one before.</source>
        <translation>Jedes Segment berührt das vorige.</translation>
    </message>
    <message>
        <source>Only a stacked tail shares a cell.</source>
        <translation>Nur ein gestapelter Schwanz teilt sich ein Feld.</translation>
    </message>
    <message>
        <source>Health is 1 to 100, in modes that have it.</source>
        <translation>Das Leben ist 1 bis 100, wenn der Modus es kennt.</translation>
    </message>
    <message>
        <source>The snake set equals the cells of the bodies.</source>
        <translation>Die Schlangenmenge gleicht den Feldern der Körper.</translation>
    </message>
    <message>
        <source>Together the sets are the whole board.</source>
        <translation>Zusammen ergeben die Mengen das ganze Brett.</translation>
    </message>
    <message>
        <source>This turn follows from the one before.</source>
        <translation>Dieser Zug folgt aus dem vorigen.</translation>
    </message>
    <message>
        <source>food is gone that nobody ate</source>
        <translation>es fehlt Futter, das niemand gefressen hat</translation>
    </message>
    <message>
        <source>This mode has a start for one snake only, not for %1.</source>
        <translation>Dieser Modus hat nur ein Startfeld für eine Schlange, nicht für %1.</translation>
    </message>
    <message>
        <source>A snake of length %1 is longer than the board, which is %2 wide.</source>
        <translation>Eine Schlange der Länge %1 ist länger als das Brett, das %2 breit ist.</translation>
    </message>
    <message>
        <source>The start cell %1 is not on the board.</source>
        <translation>Das Startfeld %1 liegt nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>A snake of length %1 does not fit to the left of the start cell %2.</source>
        <translation>Eine Schlange der Länge %1 passt nicht links neben das Startfeld %2.</translation>
    </message>
    <message>
        <source>The snake fills the whole board, so it has no room to move.</source>
        <translation>Die Schlange füllt das ganze Brett und kann sich daher nicht bewegen.</translation>
    </message>
    <message>
        <source>This mode has starts for 2 to 4 snakes, not for %1.</source>
        <translation>Dieser Modus hat Startfelder für 2 bis 4 Schlangen, nicht für %1.</translation>
    </message>
    <message>
        <source>%1 snakes of length %2 do not fit on this board.</source>
        <translation>%1 Schlangen der Länge %2 passen nicht auf dieses Brett.</translation>
    </message>
    <message>
        <source>There are more snakes (%1) than this board has starts (%2).</source>
        <translation>Es gibt mehr Schlangen (%1), als dieses Brett Startfelder hat (%2).</translation>
    </message>
    <message>
        <source>On this board the start length is 1 to %1, not %2.</source>
        <translation>Auf diesem Brett beträgt die Startlänge 1 bis %1, nicht %2.</translation>
    </message>
    <message>
        <source>Take exactly one seat yourself.</source>
        <translation>Nimm selbst genau einen Platz ein.</translation>
    </message>
    <message>
        <source>There is no turn %1, so turn %2 is shown.</source>
        <translation>Es gibt keinen Zug %1, daher wird Zug %2 gezeigt.</translation>
    </message>
    <message>
        <source>the first turn, %1, is after the last, %2: choose both from %3 to %4, in order</source>
        <translation>der erste Zug, %1, liegt nach dem letzten, %2: Wähle beide aufsteigend von %3 bis %4</translation>
    </message>
    <message>
        <source>the step between turns is 1 or more, not %1</source>
        <translation>der Abstand zwischen den Zügen ist mindestens 1, nicht %1</translation>
    </message>
    <message>
        <source>the speed is 0.1 to 50 frames a second</source>
        <translation>das Tempo beträgt 0.1 bis 50 Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>turns %1 to %2 are all missing from the recording</source>
        <translation>die Züge %1 bis %2 fehlen alle in der Aufzeichnung</translation>
    </message>
    <message>
        <source>Browsers cannot play a GIF faster than 50 frames a second, so it gets 50. To go faster, show every second turn.</source>
        <translation>Browser spielen ein GIF mit höchstens 50 Bildern pro Sekunde ab, daher bekommt es 50. Schneller wird es, wenn du nur jeden zweiten Zug zeigst.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 schlägt fehl</translation>
    </message>
    <message>
        <source>asked again as %1, the snake answers otherwise</source>
        <translation>erneut als %1 gefragt, antwortet die Schlange anders</translation>
    </message>
    <message>
        <source>%1 ate</source>
        <translation>%1 fraß</translation>
    </message>
    <message>
        <source>a picture is at most %1 pixels a side, so a cell of this board is 1 to %2 pixels, not %3</source>
        <translation>ein Bild hat höchstens %1 Pixel pro Seite, ein Feld dieses Bretts also 1 bis %2 Pixel, nicht %3</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Good games</source>
        <translation>Gute Partien</translation>
    </message>
    <message>
        <source>✓ passed</source>
        <translation>✓ bestanden</translation>
    </message>
    <message>
        <source>✗ failed</source>
        <translation>✗ fehlgeschlagen</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>„%1“ gehört nicht zu %2</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>the gzip data is damaged (%1)</source>
        <translation>die gzip-Daten sind beschädigt (%1)</translation>
    </message>
    <message>
        <source>the zstd data is damaged (%1)</source>
        <translation>die zstd-Daten sind beschädigt (%1)</translation>
    </message>
    <message>
        <source>a request is JSON of at most %1 MiB</source>
        <translation>eine Anfrage ist JSON mit höchstens %1 MiB</translation>
    </message>
    <message>
        <source>refused the connection</source>
        <translation>Verbindung abgelehnt</translation>
    </message>
    <message>
        <source>could not be reached, or broke the connection</source>
        <translation>nicht erreichbar oder Verbindung abgebrochen</translation>
    </message>
    <message>
        <source>A game has %1 to %2 snakes, not %3.</source>
        <translation>Eine Partie hat %1 bis %2 Schlangen, nicht %3.</translation>
    </message>
    <message>
        <source>A board has %1 to %2 cells a side, not %3×%4.</source>
        <translation>Ein Brett hat %1 bis %2 Felder pro Seite, nicht %3×%4.</translation>
    </message>
    <message>
        <source>Seat %1 is “%2”, which cannot play here.</source>
        <translation>Platz %1 ist „%2“ und kann hier nicht spielen.</translation>
    </message>
    <message>
        <source>The games of an earlier run were moved to %1.</source>
        <translation>Die Spiele eines früheren Laufs wurden nach %1 verschoben.</translation>
    </message>
    <message>
        <source>it is the file being read, and part of it would be lost; choose another name</source>
        <translation>es ist die gelesene Datei, und ein Teil davon ginge verloren; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>It looks like the API of 2019, in which y points down. If the board is upside down, read it with --flip-y.</source>
        <translation>Das sieht nach der API von 2019 aus, in der y nach unten zeigt. Steht das Brett auf dem Kopf, lies es mit --flip-y.</translation>
    </message>
    <message>
        <source>In the API of 2018 y points down, so the board was turned over.</source>
        <translation>In der API von 2018 zeigt y nach unten, daher wurde das Brett umgedreht.</translation>
    </message>
    <message>
        <source>the board is larger than the limit of %1 cells a side</source>
        <translation>das Brett überschreitet die Grenze von %1 Feldern je Seite</translation>
    </message>
    <message>
        <source>two snakes have the head “%1”</source>
        <translation>zwei Schlangen haben den Kopf „%1“</translation>
    </message>
    <message>
        <source>“%1” at %2 is not part of a snake</source>
        <translation>„%1“ bei %2 gehört zu keiner Schlange</translation>
    </message>
    <message>
        <source>the server is busy</source>
        <translation>der Server ist ausgelastet</translation>
    </message>
    <message>
        <source>it is not an HTTP request</source>
        <translation>es ist keine HTTP-Anfrage</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the recording has no one “you”; there are %1</source>
        <translation>die Aufzeichnung hat kein eindeutiges „you“; es gibt %1</translation>
    </message>
    <message>
        <source>%1 was written, but Snakelab cannot open it again: %2. A .snake file is far smaller.</source>
        <translation>%1 wurde geschrieben, aber Snakelab kann die Datei nicht wieder öffnen: %2. Eine .snake-Datei ist viel kleiner.</translation>
    </message>
    <message>
        <source>It looks like the API of 2019, in which y points down.</source>
        <translation>Das sieht nach der API von 2019 aus, in der y nach unten zeigt.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Platz mehr auf dem Datenträger</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Die Datei ist zu groß</translation>
    </message>
    <message>
        <source>moves are written with the letters %1 only</source>
        <translation>Schritte werden nur mit den Buchstaben %1 geschrieben</translation>
    </message>
    <message>
        <source>%1 is not in the game on turn %2</source>
        <translation>%1 ist in Zug %2 nicht im Spiel</translation>
    </message>
    <message>
        <source>%1 went out on turn %2. Going %3 from turn %4 would have won on turn %5.</source>
        <translation>%1 schied in Zug %2 aus. Ein Schritt nach %3 in Zug %4 hätte in Zug %5 gewonnen.</translation>
    </message>
    <message>
        <source>turn %1 is broken, so it cannot be searched (%2)</source>
        <translation>Zug %1 ist fehlerhaft und kann nicht durchsucht werden (%2)</translation>
    </message>
    <message>
        <source>wins in %1</source>
        <translation>gewinnt in %1</translation>
    </message>
    <message>
        <source>loses in %1</source>
        <translation>verliert in %1</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>On turn %1 %2 %3, so it was moved %4</source>
        <translation>In Zug %1 wurde %2 nach %4 bewegt (%3)</translation>
    </message>
    <message>
        <source>On turn %1 %2 went %3</source>
        <translation>In Zug %1 ging %2 nach %3</translation>
    </message>
    <message>
        <source>%1 and lost a guess: every move could lose, but each to a different reply.</source>
        <translation>%1 und riet falsch: Jeder Schritt konnte verlieren, aber jeder gegen eine andere Antwort.</translation>
    </message>
    <message>
        <source>%1, which loses at once.</source>
        <translation>%1, was sofort verliert.</translation>
    </message>
    <message>
        <source>Going %1 was better.</source>
        <translation>Nach %1 war besser.</translation>
    </message>
    <message>
        <source>The engine that reviews games, and the strongest rival</source>
        <translation>Die Engine, die Partien analysiert, und der stärkste Gegner</translation>
    </message>
    <message>
        <source>--extras applies to .csv only.</source>
        <translation>--extras gilt nur für .csv.</translation>
    </message>
    <message>
        <source>%1, and missed a move that wins by force in %2.</source>
        <translation>%1 und übersah einen Schritt, der in %2 zwingend gewinnt.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Grober Fehler</translation>
    </message>
    <message>
        <source>Failed answer</source>
        <translation>Fehlgeschlagene Antwort</translation>
    </message>
    <message>
        <source>Lost guess</source>
        <translation>Falsch geraten</translation>
    </message>
    <message>
        <source>Outplayed</source>
        <translation>Überspielt</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>Verpasster Sieg</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>Ratesache</translation>
    </message>
    <message>
        <source>no settings fit into %1 bytes, not even cells of %2 pixels with one turn in %3; allow more, or export fewer turns</source>
        <translation>keine Einstellung passt in %1 Bytes, nicht einmal Felder von %2 Pixeln mit einem von %3 Zügen; erlaube mehr oder exportiere weniger Züge</translation>
    </message>
    <message>
        <source>It fits into %1 bytes with cells of %2 pixels, %3 and %4.</source>
        <translation>Es passt in %1 Bytes. Felder von %2 Pixeln, %3, %4.</translation>
    </message>
    <message>
        <source>crisp edges</source>
        <translation>harte Kanten</translation>
    </message>
    <message>
        <source>smooth edges</source>
        <translation>glatte Kanten</translation>
    </message>
    <message>
        <source>every turn</source>
        <translation>jeder Zug</translation>
    </message>
    <message>
        <source>one turn in %1</source>
        <translation>einer von %1 Zügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>the game would replace the level that it is played on</source>
        <translation>die Partie würde das Level ersetzen, auf dem sie gespielt wird</translation>
    </message>
    <message>
        <source>--daily: “%1” is not a date such as 2027-01-31</source>
        <translation>--daily: „%1“ ist kein Datum wie 2027-01-31</translation>
    </message>
    <message>
        <source>“%1” is not a symbol of a board</source>
        <translation>„%1“ ist kein Zeichen eines Bretts</translation>
    </message>
    <message>
        <source>the portal “%1” needs two ends, and has %2</source>
        <translation>das Portal „%1“ braucht zwei Enden und hat %2</translation>
    </message>
    <message>
        <source>Daily board %1</source>
        <translation>Brett vom %1</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>Neue Mauern</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>Immer schneller</translation>
    </message>
    <message>
        <source>Snakelab %1 %2 %3 apples in %4 turns (par %5), streak %6</source>
        <translation>Snakelab %1 %2 %3 Äpfel in %4 Zügen (Par %5), Serie %6</translation>
    </message>
    <message>
        <source>These rules belong to a level, and have no start without it.</source>
        <translation>Diese Regeln gehören zu einem Level und haben ohne es keinen Start.</translation>
    </message>
    <message>
        <source>The number of snakes in this level is %1, and the number of seats is %2.</source>
        <translation>Die Zahl der Schlangen in diesem Level ist %1, die der Plätze %2.</translation>
    </message>
    <message>
        <source>This level has no snake.</source>
        <translation>Dieses Level hat keine Schlange.</translation>
    </message>
    <message>
        <source>This level cannot be played: %1 at %2.</source>
        <translation>Dieses Level ist nicht spielbar: %1 bei %2.</translation>
    </message>
    <message>
        <source>Put Food in a Wall</source>
        <translation>Futter in eine Mauer legen</translation>
    </message>
    <message>
        <source>Skip Taking a Wall from the Vacant Set</source>
        <translation>Eine Mauer nicht aus der freien Menge nehmen</translation>
    </message>
    <message>
        <source>%1 caught the bonus at %2 and grew to %3.</source>
        <translation>%1 fing den Bonus bei %2 und wuchs auf %3.</translation>
    </message>
    <message>
        <source>A bonus appeared at %1.</source>
        <translation>Bei %1 erschien ein Bonus.</translation>
    </message>
    <message>
        <source>A wall appeared at %1.</source>
        <translation>Bei %1 erschien eine Mauer.</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>bonus (turns left: %1)</source>
        <translation>Bonus (übrige Züge: %1)</translation>
    </message>
    <message>
        <source>In a room, a level has at most %1 cells.</source>
        <translation>In einem Raum hat ein Level höchstens %1 Felder.</translation>
    </message>
    <message>
        <source>food lies in a wall</source>
        <translation>Futter liegt in einer Mauer</translation>
    </message>
    <message>
        <source>a segment lies in a wall</source>
        <translation>ein Segment liegt in einer Mauer</translation>
    </message>
    <message>
        <source>Every food is on the board, and not in a wall.</source>
        <translation>Jedes Futter liegt auf dem Brett und nicht in einer Mauer.</translation>
    </message>
    <message>
        <source>Every segment is on the board, and not in a wall.</source>
        <translation>Jedes Segment liegt auf dem Brett und nicht in einer Mauer.</translation>
    </message>
    <message>
        <source>The vacant set equals the cells without a body or a wall.</source>
        <translation>Die freie Menge entspricht den Feldern ohne Körper und Mauer.</translation>
    </message>
    <message>
        <source>No cell is in two of the sets.</source>
        <translation>Kein Feld ist in zwei der Mengen.</translation>
    </message>
    <message>
        <source>a wall is gone</source>
        <translation>eine Mauer ist verschwunden</translation>
    </message>
    <message>
        <source>a level file cannot show this position, because things lie on one another; a .snake file can</source>
        <translation>eine Level-Datei kann diese Stellung nicht zeigen, weil Dinge übereinander liegen; eine .snake-Datei kann es</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>“%1” is no setting of a level; there are %2</source>
        <translation>„%1“ ist keine Einstellung eines Levels; es gibt %2</translation>
    </message>
    <message>
        <source>“%1” is set twice</source>
        <translation>„%1“ ist zweimal gesetzt</translation>
    </message>
    <message>
        <source>the level has no board</source>
        <translation>das Level hat kein Brett</translation>
    </message>
    <message>
        <source>the board has no snake; draw one such as &gt; &gt; A</source>
        <translation>das Brett hat keine Schlange; zeichne eine wie &gt; &gt; A</translation>
    </message>
    <message>
        <source>the board has fewer rivals (%1) than are named here</source>
        <translation>das Brett hat weniger Gegner (%1), als hier genannt sind</translation>
    </message>
    <message>
        <source>a snake lies across an edge that does not wrap</source>
        <translation>eine Schlange liegt über einem Rand, der nicht offen ist</translation>
    </message>
    <message>
        <source>it is being played in another window</source>
        <translation>sie wird in einem anderen Fenster gespielt</translation>
    </message>
    <message>
        <source>it is not an unfinished game</source>
        <translation>es ist keine unbeendete Partie</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Der erste Bissen</translation>
    </message>
    <message>
        <source>Steer to the apples, and keep clear of the edge.</source>
        <translation>Steuere zu den Äpfeln und meide den Rand.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Walls are as hard as the edge. Go round them.</source>
        <translation>Mauern sind so hart wie der Rand. Umfahre sie.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Obstgarten</translation>
    </message>
    <message>
        <source>With many apples, the shortest round wins the stars.</source>
        <translation>Bei vielen Äpfeln bringt die kürzeste Runde die Sterne.</translation>
    </message>
    <message>
        <source>No Edges</source>
        <translation>Ohne Rand</translation>
    </message>
    <message>
        <source>Leave by one side, and come back by the other.</source>
        <translation>Verlasse das Brett auf einer Seite und komm auf der anderen zurück.</translation>
    </message>
    <message>
        <source>The Divide</source>
        <translation>Die Trennwand</translation>
    </message>
    <message>
        <source>Line up with a gap before you get to it.</source>
        <translation>Richte dich auf eine Lücke aus, bevor du sie erreichst.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Käfer</translation>
    </message>
    <message>
        <source>The beetle counts as an apple, but it does not wait.</source>
        <translation>Der Käfer zählt als Apfel, aber er wartet nicht.</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Go into one portal, and come out of the other, heading the same way.</source>
        <translation>Geh in ein Portal und komm in derselben Richtung aus dem anderen heraus.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Cut through the middle when it is free.</source>
        <translation>Kürze durch die Mitte ab, wenn sie frei ist.</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Gesellschaft</translation>
    </message>
    <message>
        <source>Another snake wants the same apples. Be the first to the goal.</source>
        <translation>Eine andere Schlange will dieselben Äpfel. Sei zuerst am Ziel.</translation>
    </message>
    <message>
        <source>Quickening</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Every apple makes you faster.</source>
        <translation>Jeder Apfel macht dich schneller.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Vier Zimmer</translation>
    </message>
    <message>
        <source>Each room has two doors. Your tail may still be in one.</source>
        <translation>Jedes Zimmer hat zwei Türen. In einer steckt vielleicht noch dein Schwanz.</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Baumeister</translation>
    </message>
    <message>
        <source>Every apple leaves a new wall somewhere.</source>
        <translation>Jeder Apfel hinterlässt irgendwo eine neue Mauer.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>The short way is often across the edge.</source>
        <translation>Der kurze Weg führt oft über den Rand.</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Your health runs down until you eat, and the marsh drains it fast.</source>
        <translation>Deine Gesundheit sinkt, bis du frisst, und im Sumpf sinkt sie schnell.</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Schaltzentrale</translation>
    </message>
    <message>
        <source>There are no doors. Portals with the same number belong together.</source>
        <translation>Es gibt keine Türen. Portale mit derselben Zahl gehören zusammen.</translation>
    </message>
    <message>
        <source>The Race</source>
        <translation>Das Rennen</translation>
    </message>
    <message>
        <source>This rival is hungry. Go for the apples that are nearer to you.</source>
        <translation>Dieser Gegner ist hungrig. Hol dir die Äpfel, die näher bei dir liegen.</translation>
    </message>
    <message>
        <source>The Comb</source>
        <translation>Der Kamm</translation>
    </message>
    <message>
        <source>Go up one side of a gap, and leave the other for the way back.</source>
        <translation>Geh auf einer Seite der Gasse hinein und lass die andere für den Rückweg.</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>The way in is long. The portal is the short way out.</source>
        <translation>Der Weg hinein ist lang. Das Portal ist der kurze Weg hinaus.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>It starts fast, and gets faster.</source>
        <translation>Es beginnt schnell und wird schneller.</translation>
    </message>
    <message>
        <source>Three’s a Crowd</source>
        <translation>Drei sind einer zu viel</translation>
    </message>
    <message>
        <source>Two rivals share the field. When heads meet, the longer snake wins.</source>
        <translation>Zwei Gegner teilen sich das Feld. Treffen Köpfe aufeinander, gewinnt die längere Schlange.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>The lanes are one cell wide. Do not meet your own tail in one.</source>
        <translation>Die Gänge sind ein Feld breit. Triff darin nicht auf deinen Schwanz.</translation>
    </message>
    <message>
        <source>The Hunter</source>
        <translation>Der Jäger</translation>
    </message>
    <message>
        <source>This one looks ahead, and will cut you off if it can.</source>
        <translation>Dieser Gegner denkt voraus und schneidet dir den Weg ab, wenn er kann.</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Erdrutsch</translation>
    </message>
    <message>
        <source>More walls and more speed with every apple. The beetle brings no wall.</source>
        <translation>Mit jedem Apfel mehr Mauern und mehr Tempo. Der Käfer bringt keine Mauer.</translation>
    </message>
    <message>
        <source>The Champion</source>
        <translation>Der Champion</translation>
    </message>
    <message>
        <source>It is the engine itself. Keep your distance, and eat faster.</source>
        <translation>Das ist die Engine selbst. Halte Abstand und friss schneller.</translation>
    </message>
    <message>
        <source>This level is over before its first turn.</source>
        <translation>Dieses Level ist vor seinem ersten Zug vorbei.</translation>
    </message>
    <message>
        <source>it is not a level of the campaign (see snakelab levels), and as a file: %1</source>
        <translation>es ist kein Level der Kampagne (siehe snakelab levels), und als Datei: %1</translation>
    </message>
    <message>
        <source>The file names no map, and its hazards are the trails of Snail Mode.</source>
        <translation>Die Datei nennt keine Karte, und ihre Gefahrenfelder sind die Spuren des Schneckenmodus.</translation>
    </message>
    <message>
        <source>The map %1 goes with the Battlesnake modes only.</source>
        <translation>Die Karte %1 passt nur zu den Battlesnake-Modi.</translation>
    </message>
    <message>
        <source>The map %1 needs a board of at least %2, not %3×%4.</source>
        <translation>Die Karte %1 braucht ein Brett von mindestens %2, nicht %3×%4.</translation>
    </message>
    <message>
        <source>The map %1 needs one of the boards %2, not %3×%4.</source>
        <translation>Die Karte %1 braucht eines der Bretter %2, nicht %3×%4.</translation>
    </message>
    <message>
        <source>The map %1 takes 1 snake, not %2.</source>
        <translation>Die Karte %1 ist für 1 Schlange, nicht für %2.</translation>
    </message>
    <message>
        <source>The map %1 takes 1 to %2 snakes, not %3.</source>
        <translation>Die Karte %1 ist für 1 bis %2 Schlangen, nicht für %3.</translation>
    </message>
    <message>
        <source>Hazards cannot close in every 0 turns.</source>
        <translation>Gefahrenfelder können nicht alle 0 Züge vorrücken.</translation>
    </message>
    <message>
        <source>At this width the map needs a board that is at least %1 high.</source>
        <translation>Bei dieser Breite braucht die Karte ein Brett, das mindestens %1 hoch ist.</translation>
    </message>
    <message>
        <source>The pits cannot fill every 0 turns.</source>
        <translation>Die Gruben können sich nicht alle 0 Züge füllen.</translation>
    </message>
    <message>
        <source>Inner Wall</source>
        <translation>Innenmauer</translation>
    </message>
    <message>
        <source>A wall of hazards runs one cell in from the edge.</source>
        <translation>Eine Mauer aus Gefahrenfeldern verläuft ein Feld vom Rand entfernt.</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Rings of hazards lie inside one another.</source>
        <translation>Ringe aus Gefahrenfeldern liegen ineinander.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Hazards stand on every other cell of every other row.</source>
        <translation>Gefahrenfelder stehen auf jedem zweiten Feld jeder zweiten Reihe.</translation>
    </message>
    <message>
        <source>Sinkhole</source>
        <translation>Erdloch</translation>
    </message>
    <message>
        <source>A hole in the middle grows wider and deeper.</source>
        <translation>Ein Loch in der Mitte wird breiter und tiefer.</translation>
    </message>
    <message>
        <source>Healing Pools</source>
        <translation>Heilquellen</translation>
    </message>
    <message>
        <source>Pools heal if the hazard damage is negative, and dry up one by one.</source>
        <translation>Quellen heilen, wenn der Schaden negativ ist, und versiegen nach und nach.</translation>
    </message>
    <message>
        <source>Hazard Pits</source>
        <translation>Gruben</translation>
    </message>
    <message>
        <source>Pits fill up with hazards, drain, and fill again.</source>
        <translation>Gruben füllen sich mit Gefahren, leeren sich und füllen sich wieder.</translation>
    </message>
    <message>
        <source>An open board with food here and there.</source>
        <translation>Ein freies Brett mit Futter hier und da.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>There is no food at all.</source>
        <translation>Es gibt überhaupt kein Futter.</translation>
    </message>
    <message>
        <source>Hazards close in from the sides.</source>
        <translation>Gefahrenfelder rücken von den Seiten vor.</translation>
    </message>
    <message>
        <source>Snail Mode</source>
        <translation>Schneckenmodus</translation>
    </message>
    <message>
        <source>Each snake leaves a trail of hazards, as deep as the snake is long.</source>
        <translation>Jede Schlange hinterlässt eine Spur aus Gefahrenfeldern, so tief wie sie lang ist.</translation>
    </message>
    <message>
        <source>Hazards cannot close in on this map, because it keeps its level in them.</source>
        <translation>Auf dieser Karte können Gefahrenfelder nicht vorrücken, weil sie ihre Stufe darin speichert.</translation>
    </message>
    <message>
        <source>Solo Maze</source>
        <translation>Solo-Labyrinth</translation>
    </message>
    <message>
        <source>One snake seeks the food in a maze, and each meal brings a larger maze.</source>
        <translation>Eine Schlange sucht das Futter im Labyrinth, und jede Mahlzeit bringt ein größeres.</translation>
    </message>
    <message>
        <source>A spiral of hazards winds outward, by one cell in three turns.</source>
        <translation>Eine Spirale aus Gefahrenfeldern windet sich nach außen, alle drei Züge um ein Feld.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>A hazard falls on a random cell on every other turn.</source>
        <translation>In jedem zweiten Zug wird ein zufälliges Feld gefährlich.</translation>
    </message>
    <message>
        <source>Growing Box</source>
        <translation>Wachsender Kasten</translation>
    </message>
    <message>
        <source>A box of hazards grows on one side every 12 turns.</source>
        <translation>Ein Kasten aus Gefahrenfeldern wächst alle 12 Züge an einer Seite.</translation>
    </message>
    <message>
        <source>Expanding Box</source>
        <translation>Schwellender Kasten</translation>
    </message>
    <message>
        <source>A box of hazards grows on all sides every 20 turns.</source>
        <translation>Ein Kasten aus Gefahrenfeldern wächst alle 20 Züge an allen Seiten.</translation>
    </message>
    <message>
        <source>Expanding Scatter</source>
        <translation>Wachsende Streuung</translation>
    </message>
    <message>
        <source>Hazards spread from one cell, ring by ring.</source>
        <translation>Gefahrenfelder breiten sich von einem Feld aus, Ring für Ring.</translation>
    </message>
    <message>
        <source>Arcade Maze</source>
        <translation>Arcade-Labyrinth</translation>
    </message>
    <message>
        <source>A maze of corridors, with food on fixed spots.</source>
        <translation>Ein Labyrinth aus Gängen, mit Futter an festen Stellen.</translation>
    </message>
    <message>
        <source>A wall surrounds the middle, and food appears only in its gates.</source>
        <translation>Eine Mauer umgibt die Mitte, und Futter erscheint nur in ihren Toren.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Large Castle</source>
        <translation>Große Burg</translation>
    </message>
    <message>
        <source>Huge Castle</source>
        <translation>Riesige Burg</translation>
    </message>
    <message>
        <source>Hazards part the board into four, with bridges between the parts.</source>
        <translation>Gefahrenfelder teilen das Brett in vier Teile, mit Brücken dazwischen.</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>Flüsse</translation>
    </message>
    <message>
        <source>Large Rivers</source>
        <translation>Große Flüsse</translation>
    </message>
    <message>
        <source>Huge Rivers</source>
        <translation>Riesige Flüsse</translation>
    </message>
    <message>
        <source>Large Islands</source>
        <translation>Große Inseln</translation>
    </message>
    <message>
        <source>%1 starts again in a new maze.</source>
        <translation>%1 beginnt in einem neuen Labyrinth von vorn.</translation>
    </message>
    <message>
        <source>The food at %1 was taken away.</source>
        <translation>Das Futter auf %1 wurde entfernt.</translation>
    </message>
    <message>
        <source>The map “%1” is not known on this board. In a variation its hazards keep their recorded schedule wherever the snakes go, and then stay as they are.</source>
        <translation>Die Karte „%1“ ist auf diesem Brett nicht bekannt. In einer Variante folgen ihre Gefahrenfelder der Aufzeichnung, wohin die Schlangen auch ziehen, und bleiben danach, wie sie sind.</translation>
    </message>
    <message>
        <source>Blunders with a test in %1: %2.</source>
        <translation>Grobe Fehler mit einem Test in %1: %2.</translation>
    </message>
    <message>
        <source>Games: %1. Losses: %2.</source>
        <translation>Partien: %1. Niederlagen: %2.</translation>
    </message>
    <message>
        <source>there is no recording in this folder</source>
        <translation>in diesem Ordner ist keine Aufzeichnung</translation>
    </message>
    <message>
        <source>not better |%1| better   LLR %2</source>
        <translation>nicht besser |%1| besser   LLR %2</translation>
    </message>
    <message>
        <source>give the number of games with --games</source>
        <translation>gib die Zahl der Partien mit --games an</translation>
    </message>
    <message>
        <source>give two seats, the new version and then the old one, and any rivals after --against</source>
        <translation>gib zwei Plätze an, erst die neue und dann die alte Version, und Gegner nach --against</translation>
    </message>
    <message>
        <source>only built-in bots play in this run</source>
        <translation>in diesem Lauf spielen nur eingebaute Bots</translation>
    </message>
    <message>
        <source>to go on, give a --url or a --cmd for each of these, in this order: %1</source>
        <translation>gib zum Fortsetzen für jede von diesen ein --url oder --cmd an, in dieser Reihenfolge: %1</translation>
    </message>
    <message>
        <source>%1 is not a comparison; go on with “arena --resume”</source>
        <translation>%1 ist kein Vergleich; setze den Lauf mit „arena --resume“ fort</translation>
    </message>
    <message>
        <source>--resume %1 goes on from here</source>
        <translation>--resume %1 macht hier weiter</translation>
    </message>
    <message>
        <source>give one --url, --cmd or --bot</source>
        <translation>gib genau ein --url, --cmd oder --bot an</translation>
    </message>
    <message>
        <source>Its last output:</source>
        <translation>Die letzte Ausgabe:</translation>
    </message>
    <message>
        <source>give a --url, a --cmd or a --bot for each snake; the bots are %1</source>
        <translation>gib für jede Schlange ein --url, --cmd oder --bot an; die Bots sind %1</translation>
    </message>
    <message>
        <source>give the snake with --url or --cmd</source>
        <translation>gib die Schlange mit --url oder --cmd an</translation>
    </message>
    <message>
        <source>the window cannot be opened, because the display does not answer or Qt has no plugin for it (for Wayland, that is the package qt6-wayland): %1</source>
        <translation>das Fenster lässt sich nicht öffnen, weil die Anzeige nicht antwortet oder Qt kein Plugin dafür hat (für Wayland ist das das Paket qt6-wayland): %1</translation>
    </message>
    <message>
        <source>There are too few seats for these games.</source>
        <translation>Für diese Partien gibt es zu wenige Plätze.</translation>
    </message>
    <message>
        <source>The gain that counts as better (elo1) must be above the one that does not (elo0).</source>
        <translation>Der Gewinn, der als besser gilt (elo1), muss über dem liegen, der es nicht tut (elo0).</translation>
    </message>
    <message>
        <source>not sure</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>Points against</source>
        <translation>Punkte gegen</translation>
    </message>
    <message>
        <source>%1 is better than %2.</source>
        <translation>%1 ist besser als %2.</translation>
    </message>
    <message>
        <source>%1 is not shown to be better than %2: a clear gain is ruled out.</source>
        <translation>%1 ist nicht nachweislich besser als %2: Ein deutlicher Gewinn ist ausgeschlossen.</translation>
    </message>
    <message>
        <source>The test has not yet decided whether %1 is better than %2.</source>
        <translation>Der Test hat noch nicht entschieden, ob %1 besser ist als %2.</translation>
    </message>
    <message>
        <source>%1 Difference: %2 Elo (95 % interval %3 to %4).</source>
        <translation>%1 Unterschied: %2 Elo (95-%-Intervall %3 bis %4).</translation>
    </message>
    <message>
        <source>The run was stopped, because %1 failed %2 of its last %3 answers: it %4.</source>
        <translation>Der Lauf wurde angehalten, weil bei %1 %2 der letzten %3 Antworten fehlschlugen: %4.</translation>
    </message>
    <message>
        <source>its games do not say which run they belong to</source>
        <translation>seine Partien sagen nicht, zu welchem Lauf sie gehören</translation>
    </message>
    <message>
        <source>there is no saved run in it, or the run’s first game is missing</source>
        <translation>darin ist kein gespeicherter Lauf, oder seine erste Partie fehlt</translation>
    </message>
    <message>
        <source>%1 belongs to another run</source>
        <translation>%1 gehört zu einem anderen Lauf</translation>
    </message>
    <message>
        <source>A Battlesnake server cannot play here, because the Battlesnake API has no way to tell it about portals.</source>
        <translation>Ein Battlesnake-Server kann hier nicht spielen, weil die Battlesnake-API keine Portale kennt.</translation>
    </message>
    <message>
        <source>A Battlesnake server cannot play here, because walls are told to it as hazards, and these hazards do no harm.</source>
        <translation>Ein Battlesnake-Server kann hier nicht spielen, weil ihm Mauern als Gefahrenfelder gemeldet werden und diese nicht schaden.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Blunder, then crashed or trapped</source>
        <translation>Grober Fehler, dann Aufprall oder Falle</translation>
    </message>
    <message>
        <source>Blunder, then lost a head-to-head</source>
        <translation>Grober Fehler, dann Kopf an Kopf verloren</translation>
    </message>
    <message>
        <source>Blunder, then starved</source>
        <translation>Grober Fehler, dann verhungert</translation>
    </message>
    <message>
        <source>Could be seen 1 turn ahead</source>
        <translation>1 Zug im Voraus zu sehen</translation>
    </message>
    <message>
        <source>Could be seen %1 to %2 turns ahead</source>
        <translation>%1 bis %2 Züge im Voraus zu sehen</translation>
    </message>
    <message>
        <source>Could be seen 8 or more turns ahead</source>
        <translation>8 oder mehr Züge im Voraus zu sehen</translation>
    </message>
    <message>
        <source>Shorter at death</source>
        <translation>Beim Tod kürzer</translation>
    </message>
    <message>
        <source>Less room at the mistake</source>
        <translation>Beim Fehler weniger Raum</translation>
    </message>
    <message>
        <source>Starving at the mistake</source>
        <translation>Beim Fehler am Verhungern</translation>
    </message>
    <message>
        <source>%1 (%2); recorded: %3 (%4)</source>
        <translation>%1 (%2); aufgezeichnet: %3 (%4)</translation>
    </message>
    <message>
        <source>newly passing</source>
        <translation>neu bestanden</translation>
    </message>
    <message>
        <source>newly failing</source>
        <translation>neu fehlgeschlagen</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 Newly failing: %2. Newly passing: %3.</source>
        <translation>%1 Neu fehlgeschlagen: %2. Neu bestanden: %3.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>it ended with status %1 before it answered</source>
        <translation>der Prozess endete mit Status %1, bevor er antwortete</translation>
    </message>
    <message>
        <source>it was not ready within %1 s on the port that it was given in PORT: it %2</source>
        <translation>der Prozess war auf dem Port aus PORT nicht binnen %1 s bereit: %2</translation>
    </message>
    <message>
        <source>it holds no result of “check --json”</source>
        <translation>sie enthält kein Ergebnis von „check --json“</translation>
    </message>
    <message>
        <source>that snake is in the roster already</source>
        <translation>diese Schlange ist schon im Kader</translation>
    </message>
    <message>
        <source>Choose the folder that the snake’s code is in.</source>
        <translation>Wähle den Ordner, in dem der Code der Schlange liegt.</translation>
    </message>
    <message>
        <source>All losses</source>
        <translation>Alle Niederlagen</translation>
    </message>
    <message>
        <source>--output goes with one game only; --game picks one from a file</source>
        <translation>--output gilt nur für eine Partie; --game wählt eine aus einer Datei</translation>
    </message>
    <message>
        <source>%1, so the game was saved as %2</source>
        <translation>%1, daher wurde die Partie als %2 gespeichert</translation>
    </message>
    <message>
        <source>The game was stopped on turn %1, because nobody has eaten for a long time. The apples or the goal may be out of reach; --max-turns plays on regardless.</source>
        <translation>Die Partie wurde in Zug %1 angehalten, weil lange niemand gefressen hat. Die Äpfel oder das Ziel sind vielleicht unerreichbar; mit --max-turns wird trotzdem weitergespielt.</translation>
    </message>
    <message>
        <source>the folder %1 no longer holds the games of this run</source>
        <translation>der Ordner %1 enthält nicht mehr die Partien dieses Laufs</translation>
    </message>
    <message>
        <source>“V” would be the head of a snake; a segment that points down is a small “v”</source>
        <translation>„V“ wäre der Kopf einer Schlange; ein Segment, das nach unten zeigt, ist ein kleines „v“</translation>
    </message>
    <message>
        <source>it has too many unclosed brackets to find the boards in it</source>
        <translation>sie hat zu viele offene Klammern, um die Spielfelder darin zu finden</translation>
    </message>
    <message>
        <source>the game is over, but the server has no frames of it: it has been archived, or failed to start</source>
        <translation>die Partie ist vorbei, aber der Server hat keine Frames davon: Sie wurde archiviert oder ist nicht gestartet</translation>
    </message>
    <message>
        <source>that is not a game’s id, which is a UUID such as 01234567-89ab-cdef-0123-456789abcdef</source>
        <translation>das ist keine Partie-ID; eine solche ist eine UUID wie 01234567-89ab-cdef-0123-456789abcdef</translation>
    </message>
    <message>
        <source>the certificate is self-signed</source>
        <translation>das Zertifikat ist selbst signiert</translation>
    </message>
    <message>
        <source>the certificate has expired</source>
        <translation>das Zertifikat ist abgelaufen</translation>
    </message>
    <message>
        <source>the certificate is not valid yet</source>
        <translation>das Zertifikat ist noch nicht gültig</translation>
    </message>
    <message>
        <source>the certificate is for another host</source>
        <translation>das Zertifikat gilt für einen anderen Host</translation>
    </message>
    <message>
        <source>the certificate’s issuer is not trusted</source>
        <translation>dem Aussteller des Zertifikats wird nicht vertraut</translation>
    </message>
    <message>
        <source>TLS handshake failed: %1</source>
        <translation>TLS-Handshake fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>the server does not speak TLS on this port, or only an outdated version</source>
        <translation>der Server spricht auf diesem Port kein TLS oder nur eine veraltete Version</translation>
    </message>
    <message>
        <source>a %1 file cannot be written; use .gz or .zst</source>
        <translation>eine %1-Datei kann nicht geschrieben werden; möglich sind .gz und .zst</translation>
    </message>
    <message>
        <source>the folder %1 is in use by another run; wait for that, or choose another folder</source>
        <translation>der Ordner %1 wird von einem anderen Lauf benutzt; warte darauf oder wähle einen anderen Ordner</translation>
    </message>
    <message>
        <source>it has changed since it was read</source>
        <translation>sie wurde seit dem Lesen geändert</translation>
    </message>
    <message>
        <source>the folder %1 is not writable: %2</source>
        <translation>der Ordner %1 ist nicht beschreibbar: %2</translation>
    </message>
    <message>
        <source>%1 and went out</source>
        <translation>%1 und ausgeschieden</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>ended with status %1</source>
        <translation>mit Status %1 beendet</translation>
    </message>
    <message>
        <source>failed to answer</source>
        <translation>nicht geantwortet</translation>
    </message>
    <message>
        <source>Free for All</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Some of what the snakes printed is missing, because the game’s private file could not be read: %1.</source>
        <translation>Ein Teil der Ausgaben der Schlangen fehlt, weil die private Datei der Partie nicht lesbar war: %1.</translation>
    </message>
    <message>
        <source>this line is not a setting such as “goal: 8”, or a comment that begins with #</source>
        <translation>diese Zeile ist weder eine Einstellung wie „goal: 8“ noch ein Kommentar, der mit # beginnt</translation>
    </message>
    <message>
        <source>“%1” is a small letter; the heads are the capitals A, B, C and so on, and A is the player’s</source>
        <translation>„%1“ ist ein Kleinbuchstabe; die Köpfe sind die Großbuchstaben A, B, C und so weiter, und A gehört dem Spieler</translation>
    </message>
    <message>
        <source>it is needed for what the snakes printed, but holds something else</source>
        <translation>sie wird für die Ausgaben der Schlangen gebraucht, enthält aber etwas anderes</translation>
    </message>
    <message>
        <source>a board has at most one %1</source>
        <translation>ein Brett hat höchstens einmal %1</translation>
    </message>
    <message>
        <source>“%1” must be up to %2 pairs of cells</source>
        <translation>„%1“ muss aus höchstens %2 Paaren von Feldern bestehen</translation>
    </message>
    <message>
        <source>On turn %1 %2 %3, so on turn %4 it was moved %5</source>
        <translation>In Zug %4 wurde %2 nach %5 bewegt (Zug %1: %3)</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>A portal appeared at %1.</source>
        <translation>Bei %1 erschien ein Portal.</translation>
    </message>
    <message>
        <source>settings belong above the board</source>
        <translation>Einstellungen gehören über das Brett</translation>
    </message>
    <message>
        <source>“%1” would be the head of a snake; a wall is # and an apple is *</source>
        <translation>„%1“ wäre der Kopf einer Schlange; eine Mauer ist # und ein Apfel ist *</translation>
    </message>
    <message>
        <source>Blunder, then killed by a hazard</source>
        <translation>Grober Fehler, dann auf einem Gefahrenfeld gestorben</translation>
    </message>
    <message>
        <source>Lost the race</source>
        <translation>Rennen verloren</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Worn down by hazards</source>
        <translation>Von Gefahrenfeldern zermürbt</translation>
    </message>
    <message>
        <source>It was shorter than its rival from turn %1.</source>
        <translation>Ab Zug %1 war sie kürzer als ihr Gegner.</translation>
    </message>
    <message>
        <source>It had less room than a rival from turn %1.</source>
        <translation>Ab Zug %1 hatte sie weniger Platz als ein Gegner.</translation>
    </message>
    <message>
        <source>Hazards wore it down from turn %1.</source>
        <translation>Ab Zug %1 zermürbten sie die Gefahrenfelder.</translation>
    </message>
    <message>
        <source>It was behind in the race from turn %1.</source>
        <translation>Ab Zug %1 lag sie im Rennen zurück.</translation>
    </message>
    <message>
        <source>It ate nothing after turn %1.</source>
        <translation>Nach Zug %1 fraß sie nichts mehr.</translation>
    </message>
    <message>
        <source>No single move cost %1 much.</source>
        <translation>Kein einzelner Zug hat %1 viel gekostet.</translation>
    </message>
    <message>
        <source>%1, with %2 to win. Going %3 had %4.</source>
        <translation>%1, mit %2 Siegchance. Nach %3 wären es %4 gewesen.</translation>
    </message>
    <message>
        <source>%1, with %2 to survive. Going %3 had %4.</source>
        <translation>%1, mit %2 Überlebenschance. Nach %3 wären es %4 gewesen.</translation>
    </message>
    <message>
        <source>%1 lost the race on turn %2.</source>
        <translation>%1 verlor das Rennen in Zug %2.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>%1 (played)</source>
        <translation>%1 (gespielt)</translation>
    </message>
    <message>
        <source>No snake has answered the last turn, so it has no layers. --turn picks another.</source>
        <translation>Keine Schlange hat auf den letzten Zug geantwortet, daher hat er keine Ebenen. --turn wählt einen anderen.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Games: %1.</source>
        <translation>Partien: %1.</translation>
    </message>
    <message>
        <source>Games: %1. Files that could not be read: %2. The first is %3</source>
        <translation>Partien: %1. Nicht lesbare Dateien: %2. Die erste ist %3</translation>
    </message>
    <message>
        <source>The goal cannot be reached: the snake can get to only %1 of the %2 apples that it needs, and no more will appear.</source>
        <translation>Das Ziel ist unerreichbar: Die Schlange kommt nur an %1 der %2 nötigen Äpfel, und es erscheinen keine weiteren.</translation>
    </message>
    <message>
        <source>No bot has reached the goal. Try the level out to see whether it can be done.</source>
        <translation>Kein Bot hat das Ziel erreicht. Probiere das Level aus, um zu sehen, ob es zu schaffen ist.</translation>
    </message>
    <message>
        <source>there is no layer “%1”, because no reply in this game has any</source>
        <translation>es gibt keine Ebene „%1“, denn keine Antwort in dieser Partie hat eine</translation>
    </message>
    <message>
        <source>there is no layer “%1”; the layers are %2</source>
        <translation>es gibt keine Ebene „%1“; die Ebenen sind %2</translation>
    </message>
    <message>
        <source>--save does not apply to puzzles; snakelab puzzles --json gives them as tests for check</source>
        <translation>--save gilt nicht für Rätsel; snakelab puzzles --json gibt sie als Tests für check aus</translation>
    </message>
    <message>
        <source>%1: %2 wins in %3, rated %4 (%5)</source>
        <translation>%1: %2 gewinnt in %3, Wertung %4 (%5)</translation>
    </message>
    <message>
        <source>%1: %2 escapes a loss in %3, rated %4 (%5)</source>
        <translation>%1: %2 entgeht einer Niederlage in %3, Wertung %4 (%5)</translation>
    </message>
    <message>
        <source>%1, turn %2, %3</source>
        <translation>%1, Zug %2, %3</translation>
    </message>
    <message>
        <source>No position in these games makes a puzzle.</source>
        <translation>Keine Stellung in diesen Partien ergibt ein Rätsel.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Failed answers, which count as wrong: %1.</source>
        <translation>Fehlgeschlagene Antworten, die als falsch zählen: %1.</translation>
    </message>
    <message>
        <source>the snake failed most of its answers, so this says nothing about its play</source>
        <translation>die meisten Antworten der Schlange sind fehlgeschlagen, daher sagt das nichts über ihr Spiel</translation>
    </message>
    <message>
        <source>Cutting off</source>
        <translation>Abschneiden</translation>
    </message>
    <message>
        <source>Squeezing along a wall</source>
        <translation>An die Wand drängen</translation>
    </message>
    <message>
        <source>A head-to-head threat</source>
        <translation>Drohendes Kopf-an-Kopf</translation>
    </message>
    <message>
        <source>Following a tail</source>
        <translation>Einem Schwanz folgen</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Eine Sackgasse</translation>
    </message>
    <message>
        <source>Refusing food</source>
        <translation>Auf Futter verzichten</translation>
    </message>
    <message>
        <source>A meal in time</source>
        <translation>Rechtzeitig fressen</translation>
    </message>
    <message>
        <source>Starving the rival</source>
        <translation>Den Gegner aushungern</translation>
    </message>
    <message>
        <source>Through a portal</source>
        <translation>Durch ein Portal</translation>
    </message>
    <message>
        <source>Across the edge</source>
        <translation>Über den Rand</translation>
    </message>
    <message>
        <source>the puzzle is damaged</source>
        <translation>das Rätsel ist beschädigt</translation>
    </message>
    <message>
        <source>Going %1 does not hold: it %2.</source>
        <translation>Der Zug „%1“ hält nicht: Er %2.</translation>
    </message>
    <message>
        <source>Going %1 costs %2 by the engine’s estimate. This is what may follow.</source>
        <translation>Der Zug „%1“ kostet nach Schätzung der Engine %2. So könnte es weitergehen.</translation>
    </message>
    <message>
        <source>Going %1 loses at once.</source>
        <translation>Der Zug „%1“ verliert sofort.</translation>
    </message>
    <message>
        <source>Going %1 loses in %2 turns.</source>
        <translation>Der Zug „%1“ verliert in %2 Zügen.</translation>
    </message>
    <message>
        <source>Going %1 lets the win slip.</source>
        <translation>Der Zug „%1“ vergibt den Sieg.</translation>
    </message>
    <message>
        <source>stopped after %1 of %2 {game|games}</source>
        <translation>nach %1 von %2 {Partie|Partien} gestoppt</translation>
    </message>
    <message>
        <source>“%1” is no twist; there are %2</source>
        <translation>„%1“ ist kein Extra; es gibt %2</translation>
    </message>
    <message>
        <source>--twists, --bonus and --walls go with the modes classic, borderless, survival and duel</source>
        <translation>--twists, --bonus und --walls gehören zu den Modi classic, borderless, survival und duel</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Rating %1, with %2 of %3 {puzzle|puzzles} solved.</source>
        <translation>Wertung %1, mit %2 von %3 gelösten Rätseln.</translation>
    </message>
    <message>
        <source>A Battlesnake server cannot play here, because the Battlesnake API has no way to tell it about these twists.</source>
        <translation>Ein Battlesnake-Server kann hier nicht spielen, weil die Battlesnake-API ihm diese Extras nicht mitteilen kann.</translation>
    </message>
    <message>
        <source>this row has %1 {cell|cells}, but the first has %2</source>
        <translation>diese Reihe hat %1 {Feld|Felder}, die erste aber %2</translation>
    </message>
    <message>
        <source>The goal cannot be reached: the snake would be %1 long, and it can get to only %2 {cell|cells}.</source>
        <translation>Das Ziel ist unerreichbar: Die Schlange wäre %1 lang und kommt nur auf %2 {Feld|Felder}.</translation>
    </message>
    <message>
        <source>Race to %1</source>
        <translation>Rennen bis %1</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Two People</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Eat the apples in as few turns as you can, with split times against your best.</source>
        <translation>Friss die Äpfel in möglichst wenigen Zügen, mit Zwischenzeiten gegen deinen Rekord.</translation>
    </message>
    <message>
        <source>Mix any of the twists below.</source>
        <translation>Mische beliebige der Extras unten.</translation>
    </message>
    <message>
        <source>On this board a snake can eat at most %1 {apple|apples}, not %2.</source>
        <translation>Auf diesem Brett kann eine Schlange höchstens %1 {Apfel|Äpfel} fressen, nicht %2.</translation>
    </message>
    <message>
        <source>it has moves for %1 {snake|snakes} a line, and from this column on there are %2</source>
        <translation>jede Zeile hat Schritte für %1 {Schlange|Schlangen}, ab dieser Spalte gibt es aber %2</translation>
    </message>
    <message>
        <source>a line is one turn, so it has at most %1 {move|moves}</source>
        <translation>eine Zeile ist ein Zug und hat daher höchstens %1 {Schritt|Schritte}</translation>
    </message>
    <message>
        <source>it has %1 {move|moves}, but the first line has %2</source>
        <translation>die Zeile hat %1 {Schritt|Schritte}, die erste aber %2</translation>
    </message>
    <message>
        <source>%1 waited at %2.</source>
        <translation>%1 wartete auf %2.</translation>
    </message>
    <message>
        <source>%1 ate a bad apple, which reverses its steering.</source>
        <translation>%1 fraß einen faulen Apfel, der die Steuerung umkehrt.</translation>
    </message>
    <message>
        <source>%1 picked up a key.</source>
        <translation>%1 hob einen Schlüssel auf.</translation>
    </message>
    <message>
        <source>The head of %1 is now at %2.</source>
        <translation>Der Kopf von %1 ist jetzt auf %2.</translation>
    </message>
    <message>
        <source>%1 is shut in, and drew up its tail.</source>
        <translation>%1 ist eingeschlossen und zog den Schwanz nach.</translation>
    </message>
    <message>
        <source>The way opened at %1.</source>
        <translation>Der Weg öffnete sich auf %1.</translation>
    </message>
    <message>
        <source>Food flew to %1.</source>
        <translation>Futter flog nach %1.</translation>
    </message>
    <message>
        <source>%1 {turn|turns}</source>
        <translation>%1 {Zug|Züge}</translation>
    </message>
    <message>
        <source>%1 {apple|apples}</source>
        <translation>%1 {Apfel|Äpfel}</translation>
    </message>
    <message>
        <source>%1 went out on turn %2. Escape: none found within %3 {turn|turns}.</source>
        <translation>%1 schied in Zug %2 aus. Ausweg: innerhalb von %3 {Zug|Zügen} keiner gefunden.</translation>
    </message>
    <message>
        <source>%1, which is certain death within %2 {turn|turns}.</source>
        <translation>%1, was binnen %2 {Zug|Zügen} den sicheren Tod bedeutet.</translation>
    </message>
    <message>
        <source>%1, which loses by force in %2 {turn|turns}.</source>
        <translation>%1, was in %2 {Zug|Zügen} zwingend verliert.</translation>
    </message>
    <message>
        <source>Apple %1 took %2 turns. From turn %3 there was a way in %4.</source>
        <translation>Apfel %1 dauerte %2 Züge. Ab Zug %3 gab es einen Weg in %4.</translation>
    </message>
    <message>
        <source>No turn was wasted</source>
        <translation>Kein Zug wurde verschenkt</translation>
    </message>
    <message>
        <source>%1 {turn was|turns were} wasted</source>
        <translation>%1 {Zug wurde|Züge wurden} verschenkt</translation>
    </message>
    <message>
        <source>%1 is %2, but the twists allow at most %3</source>
        <translation>%1 ist %2, aber die Extras erlauben höchstens %3</translation>
    </message>
    <message>
        <source>a lock or a pair of wings has no food</source>
        <translation>ein Schloss oder ein Flügelpaar hat kein Futter</translation>
    </message>
    <message>
        <source>no key opens the lock</source>
        <translation>kein Schlüssel öffnet das Schloss</translation>
    </message>
    <message>
        <source>the twists leave the snake in another condition</source>
        <translation>die Extras lassen die Schlange in einem anderen Zustand</translation>
    </message>
    <message>
        <source>Every lock and every pair of wings has its food.</source>
        <translation>Jedes Schloss und jedes Flügelpaar hat sein Futter.</translation>
    </message>
    <message>
        <source>While there is a lock, there is a key.</source>
        <translation>Solange es ein Schloss gibt, gibt es einen Schlüssel.</translation>
    </message>
    <message>
        <source>A snake rests, jumps and leaves stone only as its twists allow.</source>
        <translation>Eine Schlange ruht, springt und hinterlässt Stein nur, wie es ihre Extras erlauben.</translation>
    </message>
    <message>
        <source>Locked Apple</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>A lock appeared at %1.</source>
        <translation>Ein Schloss erschien auf %1.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>A key appeared at %1.</source>
        <translation>Ein Schlüssel erschien auf %1.</translation>
    </message>
    <message>
        <source>Bad Apple</source>
        <translation>Fauler Apfel</translation>
    </message>
    <message>
        <source>bad apple</source>
        <translation>fauler Apfel</translation>
    </message>
    <message>
        <source>A bad apple appeared at %1.</source>
        <translation>Ein fauler Apfel erschien auf %1.</translation>
    </message>
    <message>
        <source>Flying Apple</source>
        <translation>Flugapfel</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>The food at %1 got wings.</source>
        <translation>Das Futter auf %1 bekam Flügel.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>stone (meals left: %1)</source>
        <translation>Stein (Mahlzeiten übrig: %1)</translation>
    </message>
    <message>
        <source>A stone appeared at %1.</source>
        <translation>Ein Stein erschien auf %1.</translation>
    </message>
    <message>
        <source>A beetle comes now and then. Catch it before it leaves.</source>
        <translation>Ab und zu kommt ein Käfer. Fang ihn, bevor er geht.</translation>
    </message>
    <message>
        <source>Each meal brings a new wall.</source>
        <translation>Jede Mahlzeit bringt eine neue Mauer.</translation>
    </message>
    <message>
        <source>The longer the snake, the faster it goes.</source>
        <translation>Je länger die Schlange, desto schneller ist sie.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Friedlich</translation>
    </message>
    <message>
        <source>Nothing is fatal: a snake that cannot move waits. Fill the board in the fewest turns.</source>
        <translation>Nichts ist tödlich: Eine Schlange, die nicht weiterkann, wartet. Fülle das Brett in möglichst wenigen Zügen.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The apple lies in a locked block. Fetch its key first.</source>
        <translation>Der Apfel liegt in einem verschlossenen Block. Hol zuerst seinen Schlüssel.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>Each apple comes with a bad one, which reverses your steering for a while.</source>
        <translation>Zu jedem Apfel kommt ein fauler, der deine Steuerung eine Weile umkehrt.</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Fliegend</translation>
    </message>
    <message>
        <source>Apples fly, and bounce off walls and snakes.</source>
        <translation>Äpfel fliegen und prallen von Mauern und Schlangen ab.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>After each meal, head and tail change places.</source>
        <translation>Nach jeder Mahlzeit tauschen Kopf und Schwanz die Plätze.</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>Statuen</translation>
    </message>
    <message>
        <source>Each meal leaves your shape behind as stone, which crumbles three meals later.</source>
        <translation>Jede Mahlzeit hinterlässt deine Gestalt als Stein, der drei Mahlzeiten später zerfällt.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Apples come in pairs. Eat one, and you come out of the other.</source>
        <translation>Äpfel kommen paarweise. Friss einen, und du kommst aus dem anderen heraus.</translation>
    </message>
    <message>
        <source>a snake starts at %1, where something else is</source>
        <translation>eine Schlange beginnt auf %1, wo schon etwas anderes ist</translation>
    </message>
    <message>
        <source>The warp %1 does not have two ends, and was left out.</source>
        <translation>Der Warp %1 hat nicht zwei Enden und wurde weggelassen.</translation>
    </message>
    <message>
        <source>Warps became portals of one cell, which lead both ways.</source>
        <translation>Aus Warps wurden Portale von einem Feld, die in beide Richtungen führen.</translation>
    </message>
    <message>
        <source>the board of an nSnake level needs a line “end” below it</source>
        <translation>unter dem Brett eines nSnake-Levels muss eine Zeile „end“ stehen</translation>
    </message>
    <message>
        <source>“%1” is not one of the letters W, A, B and S with a cell of the board, such as W4,2</source>
        <translation>„%1“ ist keiner der Buchstaben W, A, B und S mit einem Feld des Bretts, wie W4,2</translation>
    </message>
    <message>
        <source>Snakelab has no boxes to push, so %1 {was|were} left out.</source>
        <translation>Snakelab hat keine Kisten zum Schieben; %1 {wurde|wurden} weggelassen.</translation>
    </message>
    <message>
        <source>“pairs” must name each of the %1 apples once</source>
        <translation>„pairs“ muss jeden der %1 Äpfel einmal nennen</translation>
    </message>
    <message>
        <source>the position has %1 {snake|snakes} for %2 {player|players}</source>
        <translation>die Stellung hat %1 {Schlange|Schlangen} für %2 Spieler</translation>
    </message>
    <message>
        <source>A bot reaches the goal in %1 {turn|turns}.</source>
        <translation>Ein Bot erreicht das Ziel in %1 {Zug|Zügen}.</translation>
    </message>
    <message>
        <source>Eat %1 {apple|apples}. The first key starts the game.</source>
        <translation>Friss %1 {Apfel|Äpfel}. Die erste Taste startet die Partie.</translation>
    </message>
    <message>
        <source>%1 {turn|turns} ahead</source>
        <translation>%1 {Zug|Züge} voraus</translation>
    </message>
    <message>
        <source>%1 {turn|turns} behind</source>
        <translation>%1 {Zug|Züge} zurück</translation>
    </message>
    <message>
        <source>Alive after %1 {turn|turns}</source>
        <translation>Lebt nach %1 {Zug|Zügen}</translation>
    </message>
    <message>
        <source>%1 {turn|turns} wasted</source>
        <translation>%1 {Zug|Züge} verschenkt</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Nothing can hurt you here. A snake that is shut in draws up its tail, and that costs turns.</source>
        <translation>Hier kann dir nichts passieren. Eine eingeschlossene Schlange zieht ihren Schwanz nach, und das kostet Züge.</translation>
    </message>
    <message>
        <source>Tight Fit</source>
        <translation>Maßarbeit</translation>
    </message>
    <message>
        <source>There is hardly room for you at the end. Lay your body down in tidy rows.</source>
        <translation>Am Ende ist kaum noch Platz für dich. Lege deinen Körper in ordentliche Reihen.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>Schlosser</translation>
    </message>
    <message>
        <source>The lock is as hard as a wall until you have its key.</source>
        <translation>Das Schloss ist hart wie eine Mauer, bis du seinen Schlüssel hast.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Der Tresor</translation>
    </message>
    <message>
        <source>Plan the way to the key so that you leave it facing the apple.</source>
        <translation>Plane den Weg zum Schlüssel so, dass du danach auf den Apfel zuläufst.</translation>
    </message>
    <message>
        <source>Key Ring</source>
        <translation>Schlüsselbund</translation>
    </message>
    <message>
        <source>A key opens the lock that is nearest to it.</source>
        <translation>Ein Schlüssel öffnet das Schloss, das ihm am nächsten liegt.</translation>
    </message>
    <message>
        <source>Sour</source>
        <translation>Sauer</translation>
    </message>
    <message>
        <source>A bad apple makes each key do the opposite, until the ring round your head runs out.</source>
        <translation>Ein fauler Apfel kehrt jede Taste um, bis der Ring um deinen Kopf abgelaufen ist.</translation>
    </message>
    <message>
        <source>Bad Harvest</source>
        <translation>Missernte</translation>
    </message>
    <message>
        <source>Each meal clears away the bad apple that is nearest.</source>
        <translation>Jede Mahlzeit räumt den nächsten faulen Apfel weg.</translation>
    </message>
    <message>
        <source>First Flight</source>
        <translation>Erstflug</translation>
    </message>
    <message>
        <source>Head for where the apple will be. It holds still once you are next to it.</source>
        <translation>Steuere dorthin, wo der Apfel sein wird. Neben deinem Kopf hält er still.</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>Voliere</translation>
    </message>
    <message>
        <source>Apples bounce off you too. Herd them into a corner.</source>
        <translation>Äpfel prallen auch von dir ab. Treibe sie in eine Ecke.</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>Kehrt marsch</translation>
    </message>
    <message>
        <source>After each meal you go on from your tail. Look there before you bite.</source>
        <translation>Nach jeder Mahlzeit geht es an deinem Schwanz weiter. Sieh dorthin, bevor du zubeißt.</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Korridore</translation>
    </message>
    <message>
        <source>Leave your tail somewhere with a way out.</source>
        <translation>Lass deinen Schwanz dort, wo es einen Ausweg gibt.</translation>
    </message>
    <message>
        <source>Sculptor</source>
        <translation>Bildhauer</translation>
    </message>
    <message>
        <source>Where you lay at a meal, stone is left behind. It crumbles three meals later.</source>
        <translation>Wo du bei einer Mahlzeit lagst, bleibt Stein zurück. Drei Mahlzeiten später zerfällt er.</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Steinbruch</translation>
    </message>
    <message>
        <source>The old stones go after your third meal, but by then you have made your own.</source>
        <translation>Die alten Steine gehen nach deiner dritten Mahlzeit, aber bis dahin hast du eigene gemacht.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Eat one apple, and you come out of the other, going the same way.</source>
        <translation>Friss einen Apfel, und du kommst in derselben Richtung aus dem anderen heraus.</translation>
    </message>
    <message>
        <source>Two Gardens</source>
        <translation>Zwei Gärten</translation>
    </message>
    <message>
        <source>The gate is a long way round. The right apple is a short cut.</source>
        <translation>Das Tor ist ein weiter Umweg. Der richtige Apfel ist eine Abkürzung.</translation>
    </message>
    <message>
        <source>Jailbird</source>
        <translation>Ausbrecher</translation>
    </message>
    <message>
        <source>The key sets the apple free, and off it flies.</source>
        <translation>Der Schlüssel befreit den Apfel, und schon fliegt er davon.</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Spiegelland</translation>
    </message>
    <message>
        <source>Your ends change places, and after a bad apple so do your keys.</source>
        <translation>Deine Enden tauschen die Plätze, und nach einem faulen Apfel auch deine Tasten.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>Jump from apple to apple, and your statues come in pieces.</source>
        <translation>Spring von Apfel zu Apfel, und deine Statuen entstehen in Stücken.</translation>
    </message>
    <message>
        <source>Truce</source>
        <translation>Waffenruhe</translation>
    </message>
    <message>
        <source>Nobody can be hurt, but you can still be in each other’s way.</source>
        <translation>Niemand kann verletzt werden, aber im Weg sein könnt ihr euch trotzdem.</translation>
    </message>
    <message>
        <source>Key Thief</source>
        <translation>Schlüsseldieb</translation>
    </message>
    <message>
        <source>A lock opens for everyone. Let your rival fetch the key, and wait at the apple.</source>
        <translation>Ein Schloss öffnet sich für alle. Lass den Rivalen den Schlüssel holen, und warte am Apfel.</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Vogelzug</translation>
    </message>
    <message>
        <source>The apples fly across the edges, and you get faster with each one.</source>
        <translation>Die Äpfel fliegen über die Ränder, und du wirst mit jedem schneller.</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Ruinen</translation>
    </message>
    <message>
        <source>The stone crumbles, but the new walls stay.</source>
        <translation>Der Stein zerfällt, aber die neuen Mauern bleiben.</translation>
    </message>
    <message>
        <source>Mirror Match</source>
        <translation>Spiegelduell</translation>
    </message>
    <message>
        <source>Neither of you stays where the other expects. Be the first to the goal.</source>
        <translation>Keiner von euch bleibt, wo der andere ihn erwartet. Sei zuerst am Ziel.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles zusammen</translation>
    </message>
    <message>
        <source>Six twists at once. Take them one at a time.</source>
        <translation>Sechs Extras auf einmal. Nimm sie dir nacheinander vor.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>Four gates lead out, and in again on the other side.</source>
        <translation>Vier Tore führen hinaus und auf der anderen Seite wieder herein.</translation>
    </message>
    <message>
        <source>Canal</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Two long banks, and edges that wrap.</source>
        <translation>Zwei lange Ufer und offene Ränder.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Windrad</translation>
    </message>
    <message>
        <source>Four blades, with a crossing in the middle.</source>
        <translation>Vier Flügel mit einer Kreuzung in der Mitte.</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>Abstellgleise</translation>
    </message>
    <message>
        <source>Short tracks side by side. Keep one free for the way back.</source>
        <translation>Kurze Gleise nebeneinander. Halte eines für den Rückweg frei.</translation>
    </message>
    <message>
        <source>Mansion</source>
        <translation>Herrenhaus</translation>
    </message>
    <message>
        <source>Six rooms with wide doors, and a secret passage.</source>
        <translation>Sechs Zimmer mit breiten Türen und ein Geheimgang.</translation>
    </message>
    <message>
        <source>-g takes several modes only with --ladder</source>
        <translation>-g nimmt mehrere Modi nur mit --ladder</translation>
    </message>
    <message>
        <source>a game is either the official program’s or the ladder’s</source>
        <translation>eine Partie ist entweder die des offiziellen Programms oder die der Rangliste</translation>
    </message>
    <message>
        <source>put your token for the live arena into the variable %1; the manual says how to get one</source>
        <translation>lege dein Token für die Live-Arena in die Variable %1; das Handbuch sagt, wie du eines bekommst</translation>
    </message>
    <message>
        <source>give the snake to tune with --cmd, as the first seat</source>
        <translation>gib die abzustimmende Schlange mit --cmd als ersten Platz an</translation>
    </message>
    <message>
        <source>give one snake to tune, and any rivals after --against</source>
        <translation>gib eine Schlange zum Abstimmen an, und Gegner nach --against</translation>
    </message>
    <message>
        <source>An earlier tuning was moved to %1.</source>
        <translation>Eine frühere Abstimmung wurde nach %1 verschoben.</translation>
    </message>
    <message>
        <source>--resume %1, with the same --cmd, goes on from here</source>
        <translation>--resume %1 macht mit demselben --cmd hier weiter</translation>
    </message>
    <message>
        <source>This command tests the gain in new games:</source>
        <translation>Dieser Befehl prüft den Gewinn in neuen Partien:</translation>
    </message>
    <message>
        <source>The ladder has no round robin and no gauntlet.</source>
        <translation>Die Rangliste kennt weder Jeder-gegen-jeden noch Spießrutenlauf.</translation>
    </message>
    <message>
        <source>Games that were stopped once the snake under test was out: %1.</source>
        <translation>Partien, die gestoppt wurden, sobald die geprüfte Schlange ausschied: %1.</translation>
    </message>
    <message>
        <source>%1 has an accuracy of %2 %, and a move costs it %3 points on average, over %4 judged {move|moves}.</source>
        <translation>%1 hat eine Genauigkeit von %2 %, und ein Schritt kostet im Mittel %3 Punkte, über %4 {beurteilten Schritt|beurteilte Schritte}.</translation>
    </message>
    <message>
        <source>it is among the files that are read; choose a name outside their folder</source>
        <translation>sie gehört zu den gelesenen Dateien; wähle einen Namen außerhalb ihres Ordners</translation>
    </message>
    <message>
        <source>no file has a game %1</source>
        <translation>keine Datei hat eine Partie %1</translation>
    </message>
    <message>
        <source>Rows: %1. Games: %2.</source>
        <translation>Zeilen: %1. Partien: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a parameter such as food=1.0:0..5, which is NAME=START:LOW..HIGH</source>
        <translation>„%1“ ist kein Parameter wie food=1.0:0..5, also NAME=START:LOW..HIGH</translation>
    </message>
    <message>
        <source>a parameter cannot be called %1, since the snake gets its port by that name</source>
        <translation>ein Parameter darf nicht %1 heißen, da die Schlange unter diesem Namen ihren Port erhält</translation>
    </message>
    <message>
        <source>in “%1”, LOW must be below HIGH, START between them, and none beyond ±1e15</source>
        <translation>in „%1“ muss LOW unter HIGH liegen, START dazwischen, und keines jenseits von ±1e15</translation>
    </message>
    <message>
        <source>give 1 to %1 parameters, such as food=1.0:0..5</source>
        <translation>gib 1 bis %1 Parameter an, etwa food=1.0:0..5</translation>
    </message>
    <message>
        <source>there are two parameters called %1</source>
        <translation>es gibt zwei Parameter namens %1</translation>
    </message>
    <message>
        <source>its run has too many modes</source>
        <translation>sein Lauf hat zu viele Modi</translation>
    </message>
    <message>
        <source>“%1” is not a number within its range</source>
        <translation>„%1“ ist keine Zahl innerhalb ihres Bereichs</translation>
    </message>
    <message>
        <source>it was saved by a later release of Snakelab</source>
        <translation>es wurde von einer späteren Version von Snakelab gespeichert</translation>
    </message>
    <message>
        <source>a step does not have one value for each parameter</source>
        <translation>ein Schritt hat nicht für jeden Parameter einen Wert</translation>
    </message>
    <message>
        <source>there is no saved tuning in it</source>
        <translation>darin ist keine gespeicherte Abstimmung</translation>
    </message>
    <message>
        <source>The first seat must be a snake that Snakelab starts with a command.</source>
        <translation>Der erste Platz muss eine Schlange sein, die Snakelab mit einem Befehl startet.</translation>
    </message>
    <message>
        <source>The command has “%1”, which is no parameter, and lacks “%2”.</source>
        <translation>Der Befehl enthält „%1“, was kein Parameter ist, und ihm fehlt „%2“.</translation>
    </message>
    <message>
        <source>A tuning takes at most %1 rivals.</source>
        <translation>Eine Abstimmung nimmt höchstens %1 Gegner.</translation>
    </message>
    <message>
        <source>Games: %1 of %2. The values have not been checked yet.</source>
        <translation>Partien: %1 von %2. Die Werte sind noch nicht geprüft.</translation>
    </message>
    <message>
        <source>Games: %1. In the last %2, the tuned values proved better than the first ones.</source>
        <translation>Partien: %1. In den letzten %2 erwiesen sich die abgestimmten Werte als besser als die ersten.</translation>
    </message>
    <message>
        <source>Games: %1. The last %2 did not prove that the tuned values are better than the first ones.</source>
        <translation>Partien: %1. Die letzten %2 haben nicht bewiesen, dass die abgestimmten Werte besser sind als die ersten.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Tuned value</source>
        <translation>Abgestimmter Wert</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>the server did not accept the token (HTTP %1); it may be mistyped or revoked</source>
        <translation>der Server hat das Token nicht angenommen (HTTP %1); es ist vielleicht vertippt oder widerrufen</translation>
    </message>
    <message>
        <source>the server sent the request on to another address, which is not given the token</source>
        <translation>der Server hat die Anfrage an eine andere Adresse verwiesen, die das Token nicht bekommt</translation>
    </message>
    <message>
        <source>the server’s answer broke off</source>
        <translation>die Antwort des Servers brach ab</translation>
    </message>
    <message>
        <source>the server cannot be reached: %1</source>
        <translation>der Server ist nicht erreichbar: %1</translation>
    </message>
    <message>
        <source>that is not a token, which is one word of 64 letters and digits</source>
        <translation>das ist kein Token; ein Token ist ein Wort aus 64 Buchstaben und Ziffern</translation>
    </message>
    <message>
        <source>with http:// others could read the token on its way, so give an address with https://</source>
        <translation>mit http:// könnten andere das Token unterwegs lesen; gib eine Adresse mit https:// an</translation>
    </message>
    <message>
        <source>it failed on the server</source>
        <translation>sie ist auf dem Server fehlgeschlagen</translation>
    </message>
    <message>
        <source>it is not over yet</source>
        <translation>sie ist noch nicht zu Ende</translation>
    </message>
    <message>
        <source>the server’s answer is not one of the live arena</source>
        <translation>die Antwort des Servers ist keine der Live-Arena</translation>
    </message>
    <message>
        <source>this account has no snakes</source>
        <translation>dieses Konto hat keine Schlangen</translation>
    </message>
    <message>
        <source>none of your snakes is called “%1”; there are %2</source>
        <translation>keine deiner Schlangen heißt „%1“; es gibt %2</translation>
    </message>
    <message>
        <source>it is saved, but which snake is yours could not be told</source>
        <translation>sie ist gespeichert, aber welche Schlange deine ist, ließ sich nicht erkennen</translation>
    </message>
    <message>
        <source>it has been archived, so the server has no frames of it</source>
        <translation>sie wurde archiviert, daher hat der Server keine Frames von ihr</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partie %1: %2</translation>
    </message>
    <message>
        <source>New games: %1. Already there: %2.</source>
        <translation>Neue Partien: %1. Schon vorhanden: %2.</translation>
    </message>
    <message>
        <source>Failed, archived or not over: %1.</source>
        <translation>Fehlgeschlagen, archiviert oder nicht zu Ende: %1.</translation>
    </message>
    <message>
        <source>Some games are still missing. Fetching again goes on with them.</source>
        <translation>Einige Partien fehlen noch. Erneutes Holen macht mit ihnen weiter.</translation>
    </message>
    <message>
        <source>%1 does not search, so it takes no budget; hunter and champion do</source>
        <translation>%1 sucht nicht und nimmt daher kein Budget; hunter und champion schon</translation>
    </message>
    <message>
        <source>a budget is a number of nodes from 1 to %1, not “%2”</source>
        <translation>ein Budget ist eine Knotenzahl von 1 bis %1, nicht „%2“</translation>
    </message>
    <message>
        <source>a bot in a room cannot have a budget</source>
        <translation>ein Bot in einem Raum kann kein Budget haben</translation>
    </message>
    <message>
        <source>it has none of these tests, so no regression could show; a test is known by its path</source>
        <translation>sie enthält keinen dieser Tests, daher könnte sich kein Rückschritt zeigen; ein Test wird an seinem Pfad erkannt</translation>
    </message>
    <message>
        <source>the name must end in .snake, .jsonl, .csv or .png, or in .html for a web page</source>
        <translation>der Name muss auf .snake, .jsonl, .csv oder .png enden, oder für eine Webseite auf .html</translation>
    </message>
    <message>
        <source>--first and --last apply to .html only.</source>
        <translation>--first und --last gelten nur für .html.</translation>
    </message>
    <message>
        <source>--layer applies to .png and .html only.</source>
        <translation>--layer gilt nur für .png und .html.</translation>
    </message>
    <message>
        <source>that is the name of a game; choose one that ends in .jsonl</source>
        <translation>das ist der Name einer Partie; wähle einen, der auf .jsonl endet</translation>
    </message>
    <message>
        <source>%1 Answers that the snake failed at, which may have misled the search: %2.</source>
        <translation>%1 Fehlgeschlagene Antworten der Schlange, die die Suche irregeführt haben könnten: %2.</translation>
    </message>
    <message>
        <source>the web page is cut off</source>
        <translation>die Webseite ist abgeschnitten</translation>
    </message>
    <message>
        <source>gliding snakes</source>
        <translation>gleitenden Schlangen</translation>
    </message>
    <message>
        <source>a web page shows at most %1 things on a board, and turn %2 has more</source>
        <translation>eine Webseite zeigt höchstens %1 Dinge auf einem Brett, und Zug %2 hat mehr</translation>
    </message>
    <message>
        <source>the web page would be larger than %1 MB; export fewer turns or layers</source>
        <translation>die Webseite wäre größer als %1 MB; exportiere weniger Züge oder Ebenen</translation>
    </message>
    <message>
        <source>ffmpeg has failed: %1</source>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg, which was not found; install it, for example with “sudo apt install ffmpeg”, or export a GIF</source>
        <translation>ein Video braucht das Programm ffmpeg, das nicht gefunden wurde; installiere es, etwa mit „sudo apt install ffmpeg“, oder exportiere ein GIF</translation>
    </message>
    <message>
        <source>the video does not fit into %1 bytes; allow more, or export fewer turns</source>
        <translation>das Video passt nicht in %1 Bytes; erlaube mehr oder exportiere weniger Züge</translation>
    </message>
    <message>
        <source>a web page shows at most %1 turns, and these are %2; choose a first and a last turn, as with --first %3</source>
        <translation>eine Webseite zeigt höchstens %1 Züge, und dies sind %2; wähle einen ersten und einen letzten Zug, etwa mit --first %3</translation>
    </message>
    <message>
        <source>this build has no window and draws no pictures; snakelab --help lists its commands</source>
        <translation>dieser Build hat kein Fenster und zeichnet keine Bilder; snakelab --help listet seine Befehle auf</translation>
    </message>
</context>
<context>
    <name>snakelab::Timeline</name>
    <message>
        <source>Turns a second</source>
        <translation>Züge pro Sekunde</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source> /s</source>
        <translation> /s</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Abspielen oder pausieren</translation>
    </message>
    <message>
        <source>One Turn &amp;Back</source>
        <translation>Einen Zug &amp;zurück</translation>
    </message>
    <message>
        <source>One Turn &amp;Forward</source>
        <translation>Einen Zug &amp;vor</translation>
    </message>
    <message>
        <source>First Turn</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Last Turn</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Before the Previous Elimination</source>
        <translation>Vor das vorige Ausscheiden</translation>
    </message>
    <message>
        <source>Before the Next Elimination</source>
        <translation>Vor das nächste Ausscheiden</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Schleife</translation>
    </message>
    <message>
        <source>Show the Whole Game</source>
        <translation>Ganze Partie zeigen</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Select from Here</source>
        <translation>Ab hier auswählen</translation>
    </message>
    <message>
        <source>Select up to Here</source>
        <translation>Bis hier auswählen</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>%1 to %2 selected</source>
        <translation>%1 bis %2 ausgewählt</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>&amp;Diagramme</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
</context>
<context>
    <name>snakelab::TrafficPanel</name>
    <message>
        <source>Request and reply</source>
        <translation>Anfrage und Antwort</translation>
    </message>
    <message>
        <source>no move is recorded</source>
        <translation>kein Schritt aufgezeichnet</translation>
    </message>
    <message>
        <source>%1, after %2 ms</source>
        <translation>%1, nach %2 ms</translation>
    </message>
    <message>
        <source>%1 is out, and is sent nothing.</source>
        <translation>%1 ist ausgeschieden und erhält nichts.</translation>
    </message>
    <message>
        <source>No reply body is recorded.</source>
        <translation>Kein Antwortinhalt aufgezeichnet.</translation>
    </message>
    <message>
        <source>Reply:</source>
        <translation>Antwort:</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>Ausgabe:</translation>
    </message>
    <message>
        <source>Whose reply is shown</source>
        <translation>Wessen Antwort gezeigt wird</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>%1 on turn %2: %3</source>
        <translation>%1 in Zug %2: %3</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie aufgezeichnet</translation>
    </message>
    <message>
        <source>Asked again: %1</source>
        <translation>Erneut gefragt: %1</translation>
    </message>
</context>
<context>
    <name>snakelab::TuningForm</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Further arguments</source>
        <translation>Weitere Argumente</translation>
    </message>
    <message>
        <source>The first seat is tuned, and further seats are its rivals. It gets each NAME=START:LOW..HIGH in its environment, and in place of {NAME} in its command and in the further arguments.</source>
        <translation>Der erste Platz wird abgestimmt, weitere Plätze sind seine Gegner. Er erhält jedes NAME=START:LOW..HIGH in seiner Umgebung und anstelle von {NAME} in seinem Befehl und den weiteren Argumenten.</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Abstimmen</translation>
    </message>
</context>
<context>
    <name>snakelab::TuningWindow</name>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Einrichten…</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Copy the Command to Compare</source>
        <translation>Befehl zum Vergleichen kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>Could not open %1</source>
        <translation>Fehler beim Öffnen von %1</translation>
    </message>
    <message>
        <source>The snake’s command, with any {NAME} that it had:</source>
        <translation>Der Befehl der Schlange, mit jedem {NAME}, das er hatte:</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Folder for the Tuning</source>
        <translation>Ordner für die Abstimmung</translation>
    </message>
    <message>
        <source>The tuning is saved in %1.</source>
        <translation>Die Abstimmung ist in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Tune as Long Again</source>
        <translation>Noch einmal so lange abstimmen</translation>
    </message>
</context>
<context>
    <name>snakelab::ViewMenu</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>&amp;Debug</translation>
    </message>
    <message>
        <source>&amp;Workbench</source>
        <translation>&amp;Werkbank</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie im &amp;System</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>L&amp;CD</source>
        <translation>L&amp;CD</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>D&amp;esign</translation>
    </message>
    <message>
        <source>The language changes when Snakelab is next started.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Snakelab.</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (KI-übersetzt)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>A&amp;nimationen reduzieren</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>&amp;Koordinaten</translation>
    </message>
    <message>
        <source>D&amp;irection Pad</source>
        <translation>Steuerkreu&amp;z</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>Level-&amp;Editor</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Rät&amp;sel</translation>
    </message>
</context>
<context>
    <name>snakelab::Workbench</name>
    <message>
        <source>Workbench</source>
        <translation>Werkbank</translation>
    </message>
    <message>
        <source>Ask About This &amp;Position</source>
        <translation>Zu dieser &amp;Stellung fragen</translation>
    </message>
    <message>
        <source>Ask About the Whole &amp;Game</source>
        <translation>Zur ganzen &amp;Partie fragen</translation>
    </message>
    <message>
        <source>Ask This Position</source>
        <translation>Zur Stellung</translation>
    </message>
    <message>
        <source>Ask Whole Game</source>
        <translation>Ganze Partie</translation>
    </message>
    <message>
        <source>Wait Without &amp;Timeout</source>
        <translation>Ohne &amp;Zeitlimit warten</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Kader</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>&amp;Roster</source>
        <translation>&amp;Kader</translation>
    </message>
    <message>
        <source>Tra&amp;ffic</source>
        <translation>Daten&amp;verkehr</translation>
    </message>
    <message>
        <source>&amp;Save Position as Test…</source>
        <translation>Stellung als &amp;Test speichern…</translation>
    </message>
    <message>
        <source>R&amp;un Position Tests</source>
        <translation>Stellungstests a&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Challenges…</source>
        <translation>Auf&amp;gaben…</translation>
    </message>
    <message>
        <source>&amp;Arena…</source>
        <translation>&amp;Arena…</translation>
    </message>
    <message>
        <source>R&amp;estart Snake and Test</source>
        <translation>Schlange n&amp;eu starten und testen</translation>
    </message>
    <message>
        <source>Co&amp;mpare Two Versions…</source>
        <translation>Z&amp;wei Versionen vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Next Loss</source>
        <translation>&amp;Nächste Niederlage</translation>
    </message>
    <message>
        <source>Pre&amp;vious Loss</source>
        <translation>V&amp;orige Niederlage</translation>
    </message>
    <message>
        <source>Tune Va&amp;lues…</source>
        <translation>Werte a&amp;bstimmen…</translation>
    </message>
    <message>
        <source>Fetc&amp;h My Games…</source>
        <translation>Meine Partien &amp;holen…</translation>
    </message>
    <message>
        <source>Export Training &amp;Data…</source>
        <translation>Trainings&amp;daten exportieren…</translation>
    </message>
</context>
</TS>
