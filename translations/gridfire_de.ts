<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated, and not reviewed by a native speaker. docs/languages.md has the glossary. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Arena</name>
    <message>
        <source>two starts have seat %1: at %2 and at %3</source>
        <translation>zwei Starts haben Platz %1: bei %2 und bei %3</translation>
    </message>
    <message>
        <source>there is no start; place one for each player</source>
        <translation>es gibt keinen Start; setze einen für jeden Spieler</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is outside the grid</source>
        <translation>„%1“ bei %2 steht nicht auf dem Boden, sondern außerhalb des Rasters</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor</source>
        <translation>„%1“ bei %2 steht nicht auf dem Boden</translation>
    </message>
    <message>
        <source>the %1 at %2 is on another object, a %3</source>
        <translation>„%1“ bei %2 steht auf einem anderen Objekt: „%3“</translation>
    </message>
    <message>
        <source>the monster sets have more monsters (%1) than there are free cells (%2)</source>
        <translation>die Monstergruppen haben mehr Monster (%1), als es freie Felder gibt (%2)</translation>
    </message>
    <message>
        <source>start %1 at %2 has no escape from its first bomb</source>
        <translation>Start %1 bei %2 hat keinen Fluchtweg vor der ersten Bombe</translation>
    </message>
    <message>
        <source>a monster is beside start %1: the %2 at %3</source>
        <translation>neben Start %1 steht ein Monster: „%2“ bei %3</translation>
    </message>
    <message>
        <source>start %1 at %2 cannot reach start %3, even with the boxes gone</source>
        <translation>von Start %1 bei %2 führt auch ohne Kisten kein Weg zu Start %3</translation>
    </message>
    <message>
        <source>plain floor at the rim, at %1, has no wall to show the edge</source>
        <translation>dem Boden am Rand, bei %1, fehlt eine Mauer, die die Kante zeigt</translation>
    </message>
    <message>
        <source>plain floor at the rim, on %2 cells from %1, has no wall to show the edge</source>
        <translation>dem Boden am Rand fehlt auf %2 Feldern ab %1 eine Mauer, die die Kante zeigt</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Ruinen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Boxes (%)</source>
        <translation>Kisten (%)</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Bare pillars</source>
        <translation>Nur Säulen</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Irrgarten</translation>
    </message>
    <message>
        <source>Brawl for eight</source>
        <translation>Getümmel zu acht</translation>
    </message>
    <message>
        <source>Monster hunt</source>
        <translation>Monsterjagd</translation>
    </message>
    <message>
        <source>%1 by %2 cells in this shape leave no room for the starts (%3) and monsters (%4)</source>
        <translation>%1 mal %2 Felder lassen in dieser Form keinen Platz für die Starts (%3) und Monster (%4)</translation>
    </message>
    <message>
        <source>Extra bomb</source>
        <translation>Extrabombe</translation>
    </message>
    <message>
        <source>One more bomb out at a time.</source>
        <translation>Eine Bombe mehr auf einmal.</translation>
    </message>
    <message>
        <source>Longer blast</source>
        <translation>Mehr Reichweite</translation>
    </message>
    <message>
        <source>Your blasts reach one cell further.</source>
        <translation>Deine Explosionen reichen ein Feld weiter.</translation>
    </message>
    <message>
        <source>Skates</source>
        <translation>Rollschuhe</translation>
    </message>
    <message>
        <source>You run a third faster.</source>
        <translation>Du läufst ein Drittel schneller.</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Tritt</translation>
    </message>
    <message>
        <source>Walk into a bomb to send it sliding.</source>
        <translation>Lauf gegen eine Bombe, und sie rutscht davon.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Press the bomb key on your own bomb to throw it, even over walls.</source>
        <translation>Drücke auf deiner Bombe die Bombentaste, um sie zu werfen, auch über Mauern.</translation>
    </message>
    <message>
        <source>Detonator</source>
        <translation>Fernzünder</translation>
    </message>
    <message>
        <source>Your bombs wait. With all of them out, the bomb key sets them off.</source>
        <translation>Deine Bomben warten. Sind alle gelegt, zündet sie die Bombentaste.</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Your second key puts a barrier underfoot. Three more may stand at once.</source>
        <translation>Deine zweite Taste baut eine Sperre unter dir. Drei mehr dürfen zugleich stehen.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>For 8 seconds no flame or monster harms you.</source>
        <translation>8 Sekunden lang schaden dir weder Flammen noch Monster.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>For 8 seconds you pass walls, boxes and bombs. Be out before it ends!</source>
        <translation>8 Sekunden lang gehst du durch Mauern, Kisten und Bomben. Sei rechtzeitig draußen!</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Fluch</translation>
    </message>
    <message>
        <source>For 10 seconds you are slow, or weak, or have no bombs, or cannot stop dropping them.</source>
        <translation>10 Sekunden lang bist du langsam, schwach, ohne Bomben, oder legst sie pausenlos.</translation>
    </message>
    <message>
        <source>Curse: slow</source>
        <translation>Fluch: langsam</translation>
    </message>
    <message>
        <source>Curse: weak</source>
        <translation>Fluch: schwach</translation>
    </message>
    <message>
        <source>Curse: jammed</source>
        <translation>Fluch: blockiert</translation>
    </message>
    <message>
        <source>Curse: dropper</source>
        <translation>Fluch: Dauerleger</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Streuner</translation>
    </message>
    <message>
        <source>Wanders about, and turns on a whim.</source>
        <translation>Wandert umher und biegt nach Laune ab.</translation>
    </message>
    <message>
        <source>Phaser</source>
        <translation>Schemen</translation>
    </message>
    <message>
        <source>Slow, but drifts straight through walls and boxes.</source>
        <translation>Langsam, schwebt aber durch Mauern und Kisten.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Fast. Whenever it turns, it turns towards you.</source>
        <translation>Schnell. Wenn er abbiegt, dann zu dir.</translation>
    </message>
    <message>
        <source>Stalker</source>
        <translation>Pirscher</translation>
    </message>
    <message>
        <source>Picks your trail at every fork, and is seldom wrong.</source>
        <translation>Sucht an jeder Gabelung deine Spur und irrt sich selten.</translation>
    </message>
    <message>
        <source>Sends a bomb on it sliding its way.</source>
        <translation>Schickt eine Bombe darauf in seine Richtung.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Freie Fläche.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Stops players and blasts for good.</source>
        <translation>Hält Spieler und Explosionen immer auf.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Burns away, and may hide an item.</source>
        <translation>Verbrennt und kann ein Extra verbergen.</translation>
    </message>
    <message>
        <source>Maybe box</source>
        <translation>Zufallskiste</translation>
    </message>
    <message>
        <source>A box in three rounds out of four.</source>
        <translation>In drei von vier Runden eine Kiste.</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außen</translation>
    </message>
    <message>
        <source>No part of the level: gives it any shape.</source>
        <translation>Gehört nicht zum Level: gibt ihm jede Form.</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Grube</translation>
    </message>
    <message>
        <source>Swallows players and bombs. Blasts cross it.</source>
        <translation>Verschluckt Spieler und Bomben. Explosionen gehen darüber.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Carries a player on, up to other floor or an obstacle.</source>
        <translation>Trägt Spieler weiter, bis zu anderem Boden oder einem Hindernis.</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Pfeil ↑</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>Pfeil →</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Pfeil ↓</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>Pfeil ←</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mörser</translation>
    </message>
    <message>
        <source>Fires a bomb on it to a random free cell, after 1.5 seconds.</source>
        <translation>Schießt eine Bombe darauf nach 1,5 Sekunden auf ein zufälliges freies Feld.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where a player begins each round.</source>
        <translation>Hier beginnt ein Spieler jede Runde.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>An item that lies there from the start.</source>
        <translation>Ein Extra, das von Anfang an daliegt.</translation>
    </message>
    <message>
        <source>Boxes with an item (%)</source>
        <translation>Kisten mit Extra (%)</translation>
    </message>
    <message>
        <source>Seconds to the ring (0: off)</source>
        <translation>Ring nach Sekunden (0: aus)</translation>
    </message>
    <message>
        <source>What boxes hide</source>
        <translation>Inhalt der Kisten</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>Gießerei</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Gletscher</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bomben</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Ring closes in</source>
        <translation>Ring kommt in</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Explodes in a cross after 2.5 seconds, burns boxes and sets off other bombs. Hide round a corner!</source>
        <translation>Explodiert nach 2,5 Sekunden im Kreuz, verbrennt Kisten und zündet andere Bomben. Ab um die Ecke!</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>Der Ring</translation>
    </message>
    <message>
        <source>When the clock runs out, the outermost cells turn to wall. Nothing survives there.</source>
        <translation>Ist die Zeit um, werden die äußersten Felder zu Mauern. Dort überlebt nichts.</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Be the last one standing. Alone, blow up every monster.</source>
        <translation>Bleib als Letzter übrig. Allein: Spreng alle Monster.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Own bomb</source>
        <translation>Eigene Bombe</translation>
    </message>
    <message>
        <source>Blown up</source>
        <translation>Gesprengt</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Erwischt</translation>
    </message>
    <message>
        <source>Crushed</source>
        <translation>Zerquetscht</translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation>Eingemauert</translation>
    </message>
    <message>
        <source>Fell</source>
        <translation>Gestürzt</translation>
    </message>
    <message>
        <source>Closing ring</source>
        <translation>Todesring</translation>
    </message>
    <message>
        <source>Curses</source>
        <translation>Flüche</translation>
    </message>
    <message>
        <source>A player&apos;s walk</source>
        <translation>Weg eines Spielers</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>the monster at %1 is sealed in, where no blast can reach it</source>
        <translation>das Monster bei %1 ist eingeschlossen, wo keine Explosion es erreicht</translation>
    </message>
    <message>
        <source>there is no opponent and no monster to beat</source>
        <translation>es gibt weder einen Gegner noch ein Monster zu besiegen</translation>
    </message>
    <message>
        <source>Walls and floors</source>
        <translation>Mauern und Böden</translation>
    </message>
    <message>
        <source>Step in and you are out, even with a shield. It swallows bombs, and blasts cross it.</source>
        <translation>Wer hineintritt, ist raus, auch mit Schild. Sie schluckt Bomben, und Explosionen gehen darüber hinweg.</translation>
    </message>
    <message>
        <source>You slide on until you reach other floor or an obstacle. You cannot steer, unless the level allows it.</source>
        <translation>Du rutschst weiter bis zu anderem Boden oder einem Hindernis. Lenken kannst du nur, wenn das Level es erlaubt.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>A bomb on it slides the way it points. It does not move you.</source>
        <translation>Eine Bombe darauf rutscht in Pfeilrichtung. Dich bewegt er nicht.</translation>
    </message>
    <message>
        <source>Steering on ice</source>
        <translation>Lenken auf Eis</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Bombs and blasts</source>
        <translation>Bomben und Flammen</translation>
    </message>
    <message>
        <source>No curses</source>
        <translation>Keine Flüche</translation>
    </message>
    <message>
        <source>Kick and throw</source>
        <translation>Kicken und werfen</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Verflucht</translation>
    </message>
    <message>
        <source>it takes %1 players</source>
        <translation>es braucht %1 Spieler</translation>
    </message>
    <message>
        <source>Bombs in all: %1</source>
        <translation>Bomben gesamt: %1</translation>
    </message>
    <message>
        <source>Carries whatever is on it its way.</source>
        <translation>Trägt alles darauf in seine Richtung.</translation>
    </message>
    <message>
        <source>Belt up</source>
        <translation>Band ↑</translation>
    </message>
    <message>
        <source>Belt right</source>
        <translation>Band →</translation>
    </message>
    <message>
        <source>Belt down</source>
        <translation>Band ↓</translation>
    </message>
    <message>
        <source>Belt left</source>
        <translation>Band ←</translation>
    </message>
    <message>
        <source>Cracked floor</source>
        <translation>Rissiger Boden</translation>
    </message>
    <message>
        <source>Becomes a pit when a player has left it.</source>
        <translation>Wird zur Grube, wenn ein Spieler ihn verlässt.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Stops feet and sliding bombs. Blasts cross it.</source>
        <translation>Stoppt Füße und rutschende Bomben. Explosionen gehen darüber.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Roter Schlüssel</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Blauer Schlüssel</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Grüner Schlüssel</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>Gelber Schlüssel</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Juwel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Push it. It stops blasts, holds a plate down and fills a pit.</source>
        <translation>Schieb ihn. Er stoppt Explosionen, beschwert eine Platte und füllt eine Grube.</translation>
    </message>
    <message>
        <source>Keg</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>A bomb without a fuse. A blast sets it off.</source>
        <translation>Eine Bombe ohne Lunte. Eine Explosion zündet sie.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>It leads to the other warp with its symbol. Sliding bombs go through too.</source>
        <translation>Führt zum anderen Portal mit seinem Symbol. Auch rutschende Bomben gehen hindurch.</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Führt zu</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Moves like a</source>
        <translation>Läuft wie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>A player&apos;s speed is 15. At 0 it stands still.</source>
        <translation>Ein Spieler hat Tempo 15. Bei 0 steht es still.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>What it summons</source>
        <translation>Was es ruft</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Hinterlässt</translation>
    </message>
    <message>
        <source>Colour of its key</source>
        <translation>Schlüsselfarbe</translation>
    </message>
    <message>
        <source>To fit a door</source>
        <translation>Passend zur Tür</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>It fills three cells by three, and has a health bar.</source>
        <translation>Füllt drei mal drei Felder und hat einen Energiebalken.</translation>
    </message>
    <message>
        <source>Also at half health</source>
        <translation>Ab halber Energie</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Bombs in all (0: any)</source>
        <translation>Alle Bomben (0: frei)</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Bombs at a time</source>
        <translation>Bomben zugleich</translation>
    </message>
    <message>
        <source>Fuse (ticks)</source>
        <translation>Lunte (Ticks)</translation>
    </message>
    <message>
        <source>Items at the start</source>
        <translation>Extras am Start</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagune</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>Villa</translation>
    </message>
    <message>
        <source>Own monster</source>
        <translation>Eigenes Monster</translation>
    </message>
    <message>
        <source>there are %1 monster sets, and a level can have %2 at most</source>
        <translation>es gibt %1 Monstergruppen, ein Level darf aber höchstens %2 haben</translation>
    </message>
    <message>
        <source>the nest at %1 is sealed in, where no blast can reach it</source>
        <translation>das Nest bei %1 ist eingeschlossen, wo keine Explosion es erreicht</translation>
    </message>
    <message>
        <source>%1 can never be defeated, since its channel never comes on</source>
        <translation>%1 ist nie zu besiegen, da ihr Kanal nie angeht</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the exit at %1</source>
        <translation>das Ziel ist unerfüllbar: kein Spieler erreicht den Ausgang bei %1</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the gem at %1</source>
        <translation>das Ziel ist unerfüllbar: kein Spieler erreicht das Juwel bei %1</translation>
    </message>
    <message>
        <source>the star for gems cannot be earned: no player can reach the gem at %1</source>
        <translation>der Stern für Juwelen ist nicht zu holen: kein Spieler erreicht das Juwel bei %1</translation>
    </message>
    <message>
        <source>the exit at %1 never opens, since a battle has no goal</source>
        <translation>der Ausgang bei %1 öffnet sich nie, da ein Kampf kein Ziel hat</translation>
    </message>
    <message>
        <source>the monsters cannot be defeated: the players have no bombs, and find none</source>
        <translation>die Monster sind nicht zu besiegen: die Spieler haben keine Bomben und finden keine</translation>
    </message>
    <message>
        <source>the zone of %1 is outside the grid</source>
        <translation>%1 hat ihre Zone außerhalb des Rasters</translation>
    </message>
    <message>
        <source>%1 has no room: a boss needs 3 by 3 cells of floor that a player or a blast can reach</source>
        <translation>%1 hat keinen Platz: ein Boss braucht 3 mal 3 Felder Boden, die ein Spieler oder eine Explosion erreicht</translation>
    </message>
    <message>
        <source>%1 has no room: it needs free floor that a player or a blast can reach</source>
        <translation>%1 hat keinen Platz: sie braucht freien Boden, den ein Spieler oder eine Explosion erreicht</translation>
    </message>
    <message>
        <source>the nest at %1 makes an unknown species, &quot;%2&quot;</source>
        <translation>das Nest bei %1 erzeugt eine unbekannte Art, „%2“</translation>
    </message>
    <message>
        <source>the species &quot;%1&quot; summons an unknown species, &quot;%2&quot;</source>
        <translation>die Art „%1“ ruft eine unbekannte Art, „%2“</translation>
    </message>
    <message>
        <source>the %1 at %2 is a boss, and has no room: it needs 3 by 3 cells of floor</source>
        <translation>%1 bei %2 ist ein Boss und hat keinen Platz: er braucht 3 mal 3 Felder Boden</translation>
    </message>
    <message>
        <source>the door at %1 has no key of its colour, %2</source>
        <translation>die Tür bei %1 hat keinen Schlüssel ihrer Farbe, %2</translation>
    </message>
    <message>
        <source>the door at %1 stays locked: too few keys of its colour, %2, are in reach</source>
        <translation>die Tür bei %1 bleibt zu: zu wenige Schlüssel ihrer Farbe, %2, sind erreichbar</translation>
    </message>
    <message>
        <source>the warp at %1 is alone: no other warp is its pair</source>
        <translation>das Portal bei %1 ist allein: kein anderes bildet mit ihm ein Paar</translation>
    </message>
    <message>
        <source>the warp at %1 leads nowhere: pair %2 has %3 warps, and it takes two</source>
        <translation>das Portal bei %1 führt nirgendwohin: Paar %2 hat %3 Portale, es braucht aber zwei</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Fliegt</translation>
    </message>
    <message>
        <source>It crosses pits and water.</source>
        <translation>Überquert Gruben und Wasser.</translation>
    </message>
    <message>
        <source>Eats bombs</source>
        <translation>Frisst Bomben</translation>
    </message>
    <message>
        <source>It swallows any bomb that it gets to.</source>
        <translation>Verschluckt jede Bombe, die es erreicht.</translation>
    </message>
    <message>
        <source>Puts bombs</source>
        <translation>Legt Bomben</translation>
    </message>
    <message>
        <source>It leaves bombs behind, which harm no monster.</source>
        <translation>Hinterlässt Bomben, die keinem Monster schaden.</translation>
    </message>
    <message>
        <source>Spits fire</source>
        <translation>Spuckt Feuer</translation>
    </message>
    <message>
        <source>It takes aim at you, and then spits fire in a line.</source>
        <translation>Zielt auf dich und spuckt dann Feuer in gerader Linie.</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Stürmt an</translation>
    </message>
    <message>
        <source>It rushes at you in a line, and is dazed when it hits something.</source>
        <translation>Stürmt geradeaus auf dich zu und ist benommen, wenn es anstößt.</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Teilt sich</translation>
    </message>
    <message>
        <source>When it dies, two small ones take its place.</source>
        <translation>Wenn es stirbt, treten zwei kleine an seine Stelle.</translation>
    </message>
    <message>
        <source>Summons</source>
        <translation>Ruft Hilfe</translation>
    </message>
    <message>
        <source>It calls small monsters, up to three at a time.</source>
        <translation>Ruft kleine Monster, bis zu drei zugleich.</translation>
    </message>
    <message>
        <source>Flees</source>
        <translation>Flieht</translation>
    </message>
    <message>
        <source>It runs away when you come near.</source>
        <translation>Läuft weg, wenn du näher kommst.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Mit Schild</translation>
    </message>
    <message>
        <source>Fire from the front does it no harm.</source>
        <translation>Feuer von vorn schadet ihm nicht.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Bombs left</source>
        <translation>Bomben übrig</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>What monsters can do</source>
        <translation>Was Monster können</translation>
    </message>
    <message>
        <source>It fills three cells by three. Each blast takes one of its health, and at half it may learn new tricks.</source>
        <translation>Füllt drei mal drei Felder. Jede Explosion kostet ihn einen Punkt Energie, und ab der Hälfte lernt er womöglich neue Tricks.</translation>
    </message>
    <message>
        <source>the goal needs the monsters of a set, but there is no place for them that a player can reach</source>
        <translation>das Ziel braucht die Monster einer Gruppe, aber es gibt für sie keinen Platz, den ein Spieler erreicht</translation>
    </message>
    <message>
        <source>no player can get the gem that the monster at %1 carries</source>
        <translation>kein Spieler kommt an das Juwel, das das Monster bei %1 trägt</translation>
    </message>
    <message>
        <source>the sign at %1 has no text</source>
        <translation>die Tafel bei %1 hat keinen Text</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Fuse (ticks, 0: none)</source>
        <translation>Lunte (Ticks, 0: keine)</translation>
    </message>
    <message>
        <source>A keg with a fuse is lit as soon as no box hides it.</source>
        <translation>Ein Fass mit Lunte wird gezündet, sobald keine Kiste es verbirgt.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>In a round for the crown, it lies here at the start. Without this, it lies in the middle.</source>
        <translation>In einer Runde um die Krone liegt sie anfangs hier. Ohne dieses Objekt liegt sie in der Mitte.</translation>
    </message>
    <message>
        <source>Timed wall</source>
        <translation>Zeitmauer</translation>
    </message>
    <message>
        <source>This cell turns to wall, or to floor, at a set time.</source>
        <translation>Dieses Feld wird zu einer festen Zeit zu Mauer oder zu Boden.</translation>
    </message>
    <message>
        <source>Turns to wall (s, 0: never)</source>
        <translation>Wird Mauer (s, 0: nie)</translation>
    </message>
    <message>
        <source>Turns to floor (s, 0: never)</source>
        <translation>Wird Boden (s, 0: nie)</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>A player without a team is alone. A match may make other teams.</source>
        <translation>Wer kein Team hat, spielt allein. Eine Partie kann andere Teams bilden.</translation>
    </message>
    <message>
        <source>Friendly fire</source>
        <translation>Teambeschuss</translation>
    </message>
    <message>
        <source>Your teammates&apos; blasts harm you. Your own always do.</source>
        <translation>Die Explosionen deines Teams verletzen dich. Deine eigenen tun es immer.</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Rache</translation>
    </message>
    <message>
        <source>The fallen ride the rim and lob bombs. A knock-out brings them back.</source>
        <translation>Gefallene fahren am Rand entlang und schleudern Bomben. Ein K. o. bringt sie zurück.</translation>
    </message>
    <message>
        <source>Scatter items</source>
        <translation>Extras verstreuen</translation>
    </message>
    <message>
        <source>A fallen player&apos;s items fly back onto the field.</source>
        <translation>Die Extras eines Gefallenen fliegen zurück aufs Spielfeld.</translation>
    </message>
    <message>
        <source>Contagious curses</source>
        <translation>Ansteckende Flüche</translation>
    </message>
    <message>
        <source>A touch passes a curse on.</source>
        <translation>Eine Berührung gibt einen Fluch weiter.</translation>
    </message>
    <message>
        <source>More curses</source>
        <translation>Mehr Flüche</translation>
    </message>
    <message>
        <source>A curse can also reverse your keys, or make you far too fast.</source>
        <translation>Ein Fluch kann auch deine Tasten umkehren oder dich viel zu schnell machen.</translation>
    </message>
    <message>
        <source>Throws stun</source>
        <translation>Würfe betäuben</translation>
    </message>
    <message>
        <source>A thrown bomb lands on a player and stuns, as a punched one does.</source>
        <translation>Eine geworfene Bombe landet auf einem Spieler und betäubt ihn, wie eine geboxte.</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stoppt</translation>
    </message>
    <message>
        <source>Explodes</source>
        <translation>Explodiert</translation>
    </message>
    <message>
        <source>Rebounds</source>
        <translation>Prallt ab</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Biegt links ab</translation>
    </message>
    <message>
        <source>Turns right</source>
        <translation>Biegt rechts ab</translation>
    </message>
    <message>
        <source>Turns at random</source>
        <translation>Biegt zufällig ab</translation>
    </message>
    <message>
        <source>Lasting curse</source>
        <translation>Dauerfluch</translation>
    </message>
    <message>
        <source>Everybody has it for the whole round.</source>
        <translation>Alle haben ihn die ganze Runde lang.</translation>
    </message>
    <message>
        <source>Each level is played as its designer made it.</source>
        <translation>Jedes Level wird so gespielt, wie es gebaut wurde.</translation>
    </message>
    <message>
        <source>Mounts and more items, revenge from the rim, and curses that spread.</source>
        <translation>Reittiere und mehr Extras, Rache vom Rand und ansteckende Flüche.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Short rounds, and everybody starts well armed.</source>
        <translation>Kurze Runden, und alle starten gut bewaffnet.</translation>
    </message>
    <message>
        <source>Pure</source>
        <translation>Pur</translation>
    </message>
    <message>
        <source>Only bombs and blasts, so that luck counts for little.</source>
        <translation>Nur Bomben und Reichweite, damit Glück wenig zählt.</translation>
    </message>
    <message>
        <source>Shape of the ring</source>
        <translation>Form des Rings</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>The level is played like this, unless the match chooses a mode.</source>
        <translation>So wird das Level gespielt, wenn die Partie keinen Modus wählt.</translation>
    </message>
    <message>
        <source>Play in the starts&apos; teams</source>
        <translation>In den Teams der Starts spielen</translation>
    </message>
    <message>
        <source>Each player is in the team of their start, unless the match has its own teams.</source>
        <translation>Jeder ist im Team seines Starts, wenn die Partie keine eigenen Teams hat.</translation>
    </message>
    <message>
        <source>Bomb hits wall</source>
        <translation>Bombe trifft Mauer</translation>
    </message>
    <message>
        <source>Bomb hits bomb</source>
        <translation>Bombe trifft Bombe</translation>
    </message>
    <message>
        <source>Knocks it on</source>
        <translation>Stößt sie weiter</translation>
    </message>
    <message>
        <source>Bomb hits player</source>
        <translation>Bombe trifft Spieler</translation>
    </message>
    <message>
        <source>Passes through</source>
        <translation>Gleitet hindurch</translation>
    </message>
    <message>
        <source>Sliding bombs</source>
        <translation>Gleitende Bomben</translation>
    </message>
    <message>
        <source>Boxes with a keg (%)</source>
        <translation>Kisten mit Fass (%)</translation>
    </message>
    <message>
        <source>This is a share of the boxes that hide nothing else.</source>
        <translation>Das ist ein Anteil der Kisten, die sonst nichts verbergen.</translation>
    </message>
    <message>
        <source>Range of those kegs</source>
        <translation>Reichweite der Fässer</translation>
    </message>
    <message>
        <source>Fuse of those kegs (ticks, 0: none)</source>
        <translation>Ihre Lunte (Ticks, 0: keine)</translation>
    </message>
    <message>
        <source>Hidden kegs</source>
        <translation>Versteckte Fässer</translation>
    </message>
    <message>
        <source>When it is up, the ring begins to close. Without a ring, the round ends.</source>
        <translation>Ist sie um, beginnt der Ring sich zu schließen. Ohne Ring endet die Runde.</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Wie im Level</translation>
    </message>
    <message>
        <source>Only these lie about or hide in boxes, in place of the level&apos;s.</source>
        <translation>Nur diese liegen herum oder stecken in Kisten, statt der Extras des Levels.</translation>
    </message>
    <message>
        <source>Starting kit</source>
        <translation>Startausrüstung</translation>
    </message>
    <message>
        <source>Everybody starts with these, on top of the level&apos;s kit.</source>
        <translation>Alle starten damit, zusätzlich zur Ausrüstung des Levels.</translation>
    </message>
    <message>
        <source>Held far back</source>
        <translation>Großer Nachteil</translation>
    </message>
    <message>
        <source>At most 2 bombs, with a range of 2.</source>
        <translation>Höchstens 2 Bomben, mit Reichweite 2.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>At most 3 bombs, with a range of 3.</source>
        <translation>Höchstens 3 Bomben, mit Reichweite 3.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Starts with a heart.</source>
        <translation>Startet mit einem Herz.</translation>
    </message>
    <message>
        <source>Big head start</source>
        <translation>Großer Vorteil</translation>
    </message>
    <message>
        <source>Starts with two hearts, an extra bomb and a longer blast.</source>
        <translation>Startet mit zwei Herzen, einer Extrabombe und mehr Reichweite.</translation>
    </message>
    <message>
        <source>there are %1 crowns, and a round has only one</source>
        <translation>es gibt %1 Kronen, eine Runde hat aber nur eine</translation>
    </message>
    <message>
        <source>the crown at %1 never appears, since the level is a mission</source>
        <translation>die Krone bei %1 erscheint nie, da das Level eine Mission ist</translation>
    </message>
    <message>
        <source>no player can reach the crown at %1</source>
        <translation>kein Spieler kann die Krone bei %1 erreichen</translation>
    </message>
    <message>
        <source>teams are on, but no start has a team</source>
        <translation>Teams sind an, aber kein Start hat ein Team</translation>
    </message>
    <message>
        <source>teams are on, but all starts are in one team, so each plays alone</source>
        <translation>Teams sind an, aber alle Starts sind in einem Team, also spielt jeder allein</translation>
    </message>
    <message>
        <source>the mode has no effect, since the level is a mission</source>
        <translation>der Modus wirkt nicht, da das Level eine Mission ist</translation>
    </message>
    <message>
        <source>teams have no effect, since a mission&apos;s players are one party</source>
        <translation>Teams wirken nicht, da die Spieler einer Mission zusammen spielen</translation>
    </message>
    <message>
        <source>revenge has no effect, since the level is a mission</source>
        <translation>Rache wirkt nicht, da das Level eine Mission ist</translation>
    </message>
    <message>
        <source>revenge has no effect in this mode, since the fallen come back</source>
        <translation>Rache wirkt in diesem Modus nicht, da Gefallene zurückkommen</translation>
    </message>
    <message>
        <source>the rules for sliding bombs have no effect: the level has no kick, air pump or arrow to make one slide</source>
        <translation>die Regeln für gleitende Bomben wirken nicht: im Level gibt es weder Tritt noch Luftpumpe noch Pfeil, um eine gleiten zu lassen</translation>
    </message>
    <message>
        <source>start %1 shares the cell %2 with start %3</source>
        <translation>Start %1 teilt das Feld %2 mit Start %3</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: it has no time</source>
        <translation>die Zeitmauer bei %1 bewirkt nichts: sie hat keine Zeit</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: a gate or a switch keeps its cell</source>
        <translation>die Zeitmauer bei %1 bewirkt nichts: ein Tor oder ein Schalter behält sein Feld</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: the level&apos;s border never goes</source>
        <translation>die Zeitmauer bei %1 bewirkt nichts: der Rand des Levels verschwindet nie</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: it comes where there is a wall already</source>
        <translation>die Zeitmauer bei %1 bewirkt nichts: sie erscheint, wo schon eine Mauer ist</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: it goes where there is no wall</source>
        <translation>die Zeitmauer bei %1 bewirkt nichts: sie verschwindet, wo keine Mauer ist</translation>
    </message>
    <message>
        <source>a timed wall buries the start at %1 in the first seconds</source>
        <translation>eine Zeitmauer begräbt den Start bei %1 in den ersten Sekunden</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>It takes one hit for you, and you are then safe for 2 seconds.</source>
        <translation>Es fängt einen Treffer für dich ab, und danach bist du 2 Sekunden sicher.</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Reittier</translation>
    </message>
    <message>
        <source>A hare, a ram or a toad hatches. It takes one hit for you, and has a trick.</source>
        <translation>Ein Hase, ein Widder oder eine Kröte schlüpft. Das Tier fängt einen Treffer für dich ab und kann einen Trick.</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>A mount. Your second key makes it jump over the cell ahead.</source>
        <translation>Ein Reittier. Mit deiner zweiten Taste springt es über das Feld vor dir.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Widder</translation>
    </message>
    <message>
        <source>A mount. Your second key makes it smash the box ahead, or stun a rival there.</source>
        <translation>Ein Reittier. Mit deiner zweiten Taste zertrümmert es die Kiste vor dir oder betäubt dort einen Gegner.</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>Kröte</translation>
    </message>
    <message>
        <source>A mount. Your second key makes it swallow a bomb up to two cells ahead.</source>
        <translation>Ein Reittier. Mit deiner zweiten Taste schluckt es eine Bombe bis zu zwei Felder vor dir.</translation>
    </message>
    <message>
        <source>Piercing blast</source>
        <translation>Durchschlag</translation>
    </message>
    <message>
        <source>Your blasts go on through boxes.</source>
        <translation>Deine Explosionen gehen durch Kisten hindurch.</translation>
    </message>
    <message>
        <source>Line of bombs</source>
        <translation>Bombenreihe</translation>
    </message>
    <message>
        <source>Press the bomb key on your own bomb to lay all the others in a row ahead.</source>
        <translation>Drücke auf deiner Bombe die Bombentaste, um alle übrigen in einer Reihe vor dir zu legen.</translation>
    </message>
    <message>
        <source>Bouncy bombs</source>
        <translation>Gummibomben</translation>
    </message>
    <message>
        <source>Your sliding bombs rebound from whatever they hit.</source>
        <translation>Deine gleitenden Bomben prallen von allem ab, was sie treffen.</translation>
    </message>
    <message>
        <source>Longest blast</source>
        <translation>Volle Reichweite</translation>
    </message>
    <message>
        <source>Your blasts reach across the level.</source>
        <translation>Deine Explosionen reichen durchs ganze Level.</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Boxhieb</translation>
    </message>
    <message>
        <source>Your second key knocks the bomb ahead three cells on. It stuns a player on whom it lands.</source>
        <translation>Deine zweite Taste boxt die Bombe vor dir drei Felder weiter. Sie betäubt den Spieler, auf dem sie landet.</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>Tarnumhang</translation>
    </message>
    <message>
        <source>Your second key hides you from your rivals for 5 seconds.</source>
        <translation>Deine zweite Taste verbirgt dich 5 Sekunden vor deinen Gegnern.</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Your second key takes you to a random free cell.</source>
        <translation>Deine zweite Taste bringt dich auf ein zufälliges freies Feld.</translation>
    </message>
    <message>
        <source>Air pump</source>
        <translation>Luftpumpe</translation>
    </message>
    <message>
        <source>Your second key blows away the bombs within two cells.</source>
        <translation>Deine zweite Taste pustet die Bomben im Umkreis von zwei Feldern weg.</translation>
    </message>
    <message>
        <source>Ignite all</source>
        <translation>Alles zünden</translation>
    </message>
    <message>
        <source>It sets off every bomb at once.</source>
        <translation>Zündet alle Bomben auf einmal.</translation>
    </message>
    <message>
        <source>Thunder</source>
        <translation>Donner</translation>
    </message>
    <message>
        <source>It stuns all your rivals.</source>
        <translation>Betäubt alle deine Gegner.</translation>
    </message>
    <message>
        <source>Grail</source>
        <translation>Gral</translation>
    </message>
    <message>
        <source>All your rivals take a hit.</source>
        <translation>Alle deine Gegner erleiden einen Treffer.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>You take a hit. Walk round it!</source>
        <translation>Du erleidest einen Treffer. Mach einen Bogen darum!</translation>
    </message>
    <message>
        <source>Mayhem</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>You get the kick and the skates at once.</source>
        <translation>Du bekommst Tritt und Rollschuhe auf einmal.</translation>
    </message>
    <message>
        <source>Curse: reversed</source>
        <translation>Fluch: verdreht</translation>
    </message>
    <message>
        <source>Curse: hasty</source>
        <translation>Fluch: hastig</translation>
    </message>
    <message>
        <source>Last one standing</source>
        <translation>Letzter Überlebender</translation>
    </message>
    <message>
        <source>Outlive all your rivals.</source>
        <translation>Überlebe alle deine Gegner.</translation>
    </message>
    <message>
        <source>Deathmatch</source>
        <translation>Deathmatch</translation>
    </message>
    <message>
        <source>Make the most knock-outs before the time is up. The fallen come back.</source>
        <translation>Erziele die meisten K. o., bevor die Zeit um ist. Gefallene kommen zurück.</translation>
    </message>
    <message>
        <source>Wear the crown for the longest. A hit or a stun knocks it off.</source>
        <translation>Trag die Krone am längsten. Wer getroffen oder betäubt wird, verliert sie.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Farbschlacht</translation>
    </message>
    <message>
        <source>Your blasts colour the floor. Have the most of it when the time is up.</source>
        <translation>Deine Explosionen färben den Boden. Hab am meisten davon, wenn die Zeit um ist.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Abprallen</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explodieren</translation>
    </message>
    <message>
        <source>Team paint</source>
        <translation>Team-Farbschlacht</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Querschläger</translation>
    </message>
    <message>
        <source>Moves and guards</source>
        <translation>Bewegung und Schutz</translation>
    </message>
    <message>
        <source>Mounts and gadgets</source>
        <translation>Reittiere und Gadgets</translation>
    </message>
    <message>
        <source>Surprises and curses</source>
        <translation>Überraschungen und Flüche</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herzen</translation>
    </message>
    <message>
        <source>Knock-outs</source>
        <translation>K. o.</translation>
    </message>
    <message>
        <source>Seconds with the crown</source>
        <translation>Sekunden mit Krone</translation>
    </message>
    <message>
        <source>Painted cells</source>
        <translation>Gefärbte Felder</translation>
    </message>
    <message>
        <source>Mounts and tricks</source>
        <translation>Reittiere und Tricks</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>In a battle</source>
        <translation>Im Kampf</translation>
    </message>
    <message>
        <source>If this is on, a curse can also reverse your keys, or make you far too fast.</source>
        <translation>Ist das an, kann ein Fluch auch deine Tasten umkehren oder dich viel zu schnell machen.</translation>
    </message>
    <message>
        <source>If this is on, touch another player to pass your curse on.</source>
        <translation>Ist das an, gibst du deinen Fluch weiter, indem du einen anderen Spieler berührst.</translation>
    </message>
    <message>
        <source>If this is on, a fallen player&apos;s items fly back onto the field.</source>
        <translation>Ist das an, fliegen die Extras eines Gefallenen zurück aufs Spielfeld.</translation>
    </message>
    <message>
        <source>Teammates share a colour and win together, even the fallen. With friendly fire off, their blasts spare you, but your own never do.</source>
        <translation>Ein Team hat eine Farbe und gewinnt gemeinsam, auch die Gefallenen. Ohne Teambeschuss verschonen dich die Explosionen der anderen, deine eigenen aber nie.</translation>
    </message>
    <message>
        <source>If this is on, the fallen ride round the rim and lob bombs with the bomb key. A knock-out brings you back.</source>
        <translation>Ist das an, fahren Gefallene am Rand entlang und schleudern mit der Bombentaste Bomben. Ein K. o. bringt dich zurück.</translation>
    </message>
    <message>
        <source>A sliding bomb stops at what it hits, unless the level makes it explode, rebound or turn. Your second key stops your own.</source>
        <translation>Eine gleitende Bombe stoppt, wenn sie anstößt, außer das Level lässt sie explodieren, abprallen oder abbiegen. Deine zweite Taste stoppt deine eigenen.</translation>
    </message>
    <message>
        <source>The spiral</source>
        <translation>Die Spirale</translation>
    </message>
    <message>
        <source>The ring may close as a spiral, one cell after another. Keep ahead of it.</source>
        <translation>Der Ring kann sich als Spirale schließen, Feld für Feld. Bleib ihm voraus.</translation>
    </message>
    <message>
        <source>Falling wall</source>
        <translation>Fallende Mauer</translation>
    </message>
    <message>
        <source>A wall lands when its shadow fills the cell. The ring&apos;s last cells fall like this, one by one.</source>
        <translation>Eine Mauer landet, wenn ihr Schatten das Feld füllt. So fallen auch die letzten Felder des Rings, eins nach dem anderen.</translation>
    </message>
    <message>
        <source>In some levels walls come or go at a set time. One that is about to go cracks and pales.</source>
        <translation>In manchen Leveln erscheinen oder verschwinden Mauern zu einer festen Zeit. Eine, die gleich verschwindet, wird rissig und blass.</translation>
    </message>
    <message>
        <source>Rider&apos;s aim</source>
        <translation>Fadenkreuz</translation>
    </message>
    <message>
        <source>A rider&apos;s bomb will land here. The second key sets the reach to 2, 4 or 6 cells.</source>
        <translation>Hier landet eine Bombe vom Rand. Die zweite Taste stellt die Weite auf 2, 4 oder 6 Felder.</translation>
    </message>
    <message>
        <source>The crown</source>
        <translation>Die Krone</translation>
    </message>
    <message>
        <source>Walk onto it to wear it. Each second with it counts for your team.</source>
        <translation>Lauf darauf, um sie aufzusetzen. Jede Sekunde mit ihr zählt für dein Team.</translation>
    </message>
    <message>
        <source>Painted floor</source>
        <translation>Gefärbter Boden</translation>
    </message>
    <message>
        <source>It counts for the team whose colour and pattern it has, until a rival&apos;s blast paints it over.</source>
        <translation>Er zählt für das Team, dessen Farbe und Muster er hat, bis ihn die Explosion eines Gegners umfärbt.</translation>
    </message>
    <message>
        <source>Sharpshooter</source>
        <translation>Scharfschütze</translation>
    </message>
    <message>
        <source>Most knock-outs</source>
        <translation>Meiste K. o.</translation>
    </message>
    <message>
        <source>Back from the rim</source>
        <translation>Zurück vom Rand</translation>
    </message>
    <message>
        <source>Most comebacks</source>
        <translation>Meiste Racheakte</translation>
    </message>
    <message>
        <source>Own worst enemy</source>
        <translation>Eigentorkönig</translation>
    </message>
    <message>
        <source>Blown up most by own bombs</source>
        <translation>Meiste Tode durch eigene Bomben</translation>
    </message>
    <message>
        <source>With friends like these</source>
        <translation>Wer solche Freunde hat</translation>
    </message>
    <message>
        <source>Most teammates hit</source>
        <translation>Meiste Treffer im eigenen Team</translation>
    </message>
    <message>
        <source>Wrecking crew</source>
        <translation>Abrissbirne</translation>
    </message>
    <message>
        <source>Most boxes burnt</source>
        <translation>Meiste Kisten verbrannt</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Elster</translation>
    </message>
    <message>
        <source>Most items taken</source>
        <translation>Meiste Extras gesammelt</translation>
    </message>
    <message>
        <source>Trigger-happy</source>
        <translation>Feuerteufel</translation>
    </message>
    <message>
        <source>Most bombs laid</source>
        <translation>Meiste Bomben gelegt</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Axolotl</source>
        <translation>Axolotl</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>%1 fell to their own bomb</source>
        <translation>%1 hat sich selbst gesprengt</translation>
    </message>
    <message>
        <source>%1 was blown up</source>
        <translation>%1 wurde gesprengt</translation>
    </message>
    <message>
        <source>A monster caught %1</source>
        <translation>Ein Monster hat %1 erwischt</translation>
    </message>
    <message>
        <source>The ring crushed %1</source>
        <translation>Der Ring hat %1 zerquetscht</translation>
    </message>
    <message>
        <source>%1 was walled in</source>
        <translation>%1 wurde eingemauert</translation>
    </message>
    <message>
        <source>%1 fell into a pit</source>
        <translation>%1 ist in eine Grube gestürzt</translation>
    </message>
    <message>
        <source>Struck down</source>
        <translation>Niedergestreckt</translation>
    </message>
    <message>
        <source>%1 was struck down</source>
        <translation>%1 wurde niedergestreckt</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Vergiftet</translation>
    </message>
    <message>
        <source>%1 was poisoned</source>
        <translation>%1 wurde vergiftet</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Smash</source>
        <translation>Rammen</translation>
    </message>
    <message>
        <source>Gulp</source>
        <translation>Schlucken</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Pusten</translation>
    </message>
    <message>
        <source>Lob</source>
        <translation>Schleudern</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Weite</translation>
    </message>
    <message>
        <source>Round time in seconds</source>
        <translation>Rundenzeit in Sekunden</translation>
    </message>
    <message>
        <source>Kind of bombs</source>
        <translation>Art der Bomben</translation>
    </message>
    <message>
        <source>Kind of kegs</source>
        <translation>Art der Fässer</translation>
    </message>
    <message>
        <source>Kind of special bombs</source>
        <translation>Art der Spezialbomben</translation>
    </message>
    <message>
        <source>Special bombs at the start</source>
        <translation>Spezialbomben am Start</translation>
    </message>
    <message>
        <source>The second key puts one, in place of an ordinary bomb.</source>
        <translation>Die zweite Taste legt eine, anstelle einer normalen Bombe.</translation>
    </message>
    <message>
        <source>Kinds of bombs</source>
        <translation>Bombenarten</translation>
    </message>
    <message>
        <source>Sliding bombs stun</source>
        <translation>Gleitende Bomben betäuben</translation>
    </message>
    <message>
        <source>A player whom a sliding bomb runs into is stunned.</source>
        <translation>Wen eine gleitende Bombe trifft, der wird betäubt.</translation>
    </message>
    <message>
        <source>New bombs slide</source>
        <translation>Neue Bomben gleiten</translation>
    </message>
    <message>
        <source>Haunting (ticks, 0: none)</source>
        <translation>Spuk (Ticks, 0: keiner)</translation>
    </message>
    <message>
        <source>A bomb at rest slides off by itself after about this long.</source>
        <translation>Eine ruhende Bombe gleitet nach etwa dieser Zeit von selbst los.</translation>
    </message>
    <message>
        <source>Walls launch bombs (%)</source>
        <translation>Bomben aus Mauern (%)</translation>
    </message>
    <message>
        <source>They come in volleys, which grow during the round. At 100 they become a hail.</source>
        <translation>Sie kommen in Salven, die im Lauf der Runde wachsen. Bei 100 werden sie zum Hagel.</translation>
    </message>
    <message>
        <source>Range of those bombs</source>
        <translation>Reichweite dieser Bomben</translation>
    </message>
    <message>
        <source>Restless bombs</source>
        <translation>Rastlose Bomben</translation>
    </message>
    <message>
        <source>Maybe boxes that appear (%)</source>
        <translation>Chance für Zufallskisten (%)</translation>
    </message>
    <message>
        <source>Safe at the start (ticks)</source>
        <translation>Schutz am Start (Ticks)</translation>
    </message>
    <message>
        <source>Returning item</source>
        <translation>Wiederkehrendes Extra</translation>
    </message>
    <message>
        <source>When one is taken or burnt, another flies to a free cell.</source>
        <translation>Wird eins genommen oder verbrannt, fliegt ein neues auf ein freies Feld.</translation>
    </message>
    <message>
        <source>Second key detonates</source>
        <translation>Zweite Taste zündet</translation>
    </message>
    <message>
        <source>With a detonator, you need not put all your bombs first.</source>
        <translation>Mit einem Fernzünder musst du nicht erst alle Bomben legen.</translation>
    </message>
    <message>
        <source>Finer points</source>
        <translation>Feinheiten</translation>
    </message>
    <message>
        <source>Special bombs</source>
        <translation>Spezialbomben</translation>
    </message>
    <message>
        <source>Your second key puts a bomb of a special kind. You get three.</source>
        <translation>Deine zweite Taste legt eine Bombe besonderer Art. Du bekommst drei.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>An ordinary bomb.</source>
        <translation>Eine gewöhnliche Bombe.</translation>
    </message>
    <message>
        <source>Napalm</source>
        <translation>Napalm</translation>
    </message>
    <message>
        <source>Shorter blasts burst from the two cells on each side, even behind a wall.</source>
        <translation>Auf je zwei Feldern zu jeder Seite brechen kürzere Explosionen aus, auch hinter einer Mauer.</translation>
    </message>
    <message>
        <source>Grenade</source>
        <translation>Granate</translation>
    </message>
    <message>
        <source>It has half the range, but fills a square with fire.</source>
        <translation>Sie hat die halbe Reichweite, füllt aber ein Quadrat mit Feuer.</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Knallfrosch</translation>
    </message>
    <message>
        <source>Small blasts crackle outwards from it, and now and then go far.</source>
        <translation>Kleine Explosionen knattern von ihm aus nach außen, ab und zu sehr weit.</translation>
    </message>
    <message>
        <source>Pyro</source>
        <translation>Irrlicht</translation>
    </message>
    <message>
        <source>A small blast that hops about until it dies out.</source>
        <translation>Eine kleine Explosion, die umherhüpft, bis sie erlischt.</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Baumeister</translation>
    </message>
    <message>
        <source>It turns into a box, and burns only one who stands on it.</source>
        <translation>Wird zur Kiste und verbrennt nur den, der darauf steht.</translation>
    </message>
    <message>
        <source>Wrecker</source>
        <translation>Mauerbrecher</translation>
    </message>
    <message>
        <source>A small blast that knocks down the walls beside it.</source>
        <translation>Eine kleine Explosion, die die Mauern daneben einreißt.</translation>
    </message>
    <message>
        <source>Shover</source>
        <translation>Schieber</translation>
    </message>
    <message>
        <source>It pushes the walls beside it one cell on, and crushes whoever is there.</source>
        <translation>Schiebt die Mauern daneben ein Feld weiter und zerquetscht jeden, der dort steht.</translation>
    </message>
    <message>
        <source>Fungus</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>A small bomb that keeps growing more of itself.</source>
        <translation>Eine kleine Bombe, die sich immer weiter vermehrt.</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Drilling</translation>
    </message>
    <message>
        <source>Two more bombs appear, two cells to its left and right.</source>
        <translation>Zwei weitere Bomben erscheinen, zwei Felder links und rechts von ihr.</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Two more bombs appear two cells away, one to the side and one above or below.</source>
        <translation>Zwei weitere Bomben erscheinen zwei Felder entfernt, eine seitlich und eine darüber oder darunter.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Napalm, a grenade, a firecracker, a pyro or a fungus, at random.</source>
        <translation>Napalm, Granate, Knallfrosch, Irrlicht oder Pilz, per Zufall.</translation>
    </message>
    <message>
        <source>Special bomb</source>
        <translation>Spezialbombe</translation>
    </message>
</context>
<context>
    <name>Author</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Which name should your levels and packs show as their author?</source>
        <translation>Welcher Name soll als Autor deiner Level und Pakete erscheinen?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You are asked only once. The editor&apos;s Help menu lets you change it.</source>
        <translation>Du wirst nur einmal gefragt. Im Hilfe-Menü des Editors kannst du ihn ändern.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Kein Name</translation>
    </message>
    <message>
        <source>Levels and packs that you have already made keep their authors.</source>
        <translation>Deine bisherigen Level und Pakete behalten ihre Autoren.</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>In hand</source>
        <translation>In der Hand</translation>
    </message>
    <message>
        <source>Second weapon</source>
        <translation>Zweitwaffe</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Am Leib</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>Lasting potions</source>
        <translation>Dauertränke</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinationen</translation>
    </message>
    <message>
        <source>%1 · %2 damage</source>
        <translation>%1 · %2 Schaden</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Zurzeit</translation>
    </message>
    <message>
        <source>%1 · level %2</source>
        <translation>%1 · Stufe %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Rage attack</source>
        <translation>Wutangriff</translation>
    </message>
</context>
<context>
    <name>CardPainter</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 low!</source>
        <translation>%1 knapp!</translation>
    </message>
    <message>
        <source>%1s</source>
        <translation>%1s</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ClearWatching</name>
    <message>
        <source>The solver</source>
        <translation>Der Löser</translation>
    </message>
    <message>
        <source>The author</source>
        <translation>Der Autor</translation>
    </message>
    <message>
        <source>Playing the clear again</source>
        <translation>Der Sieg wird nachgespielt</translation>
    </message>
    <message>
        <source>There is no clear to watch</source>
        <translation>Es gibt keinen Sieg zum Ansehen</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: Fehler: %2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: Warnung: %2</translation>
    </message>
    <message>
        <source>The pack to write, usually ending in .gfpack.</source>
        <translation>Das zu schreibende Paket, meist mit der Endung .gfpack.</translation>
    </message>
    <message>
        <source>The pack&apos;s name; otherwise that of its first level.</source>
        <translation>Der Name des Pakets; sonst der seines ersten Levels.</translation>
    </message>
    <message>
        <source>The pack&apos;s author.</source>
        <translation>Der Autor des Pakets.</translation>
    </message>
    <message>
        <source>The pack&apos;s description.</source>
        <translation>Die Beschreibung des Pakets.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3; otherwise %4.</source>
        <translation>%1: von %2 bis %3; sonst %4.</translation>
    </message>
    <message>
        <source>%1: %2; otherwise the first.</source>
        <translation>%1: %2; sonst das erste.</translation>
    </message>
    <message>
        <source>In %1, %2</source>
        <translation>In %1, %2</translation>
    </message>
    <message>
        <source>--size takes columns and rows, such as 15x13, not &quot;%1&quot;</source>
        <translation>--size erwartet Spalten und Zeilen, etwa 15x13, nicht „%1“</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eins von: %1.</translation>
    </message>
    <message>
        <source>The same seed and settings give the same level.</source>
        <translation>Gleicher Seed und gleiche Einstellungen ergeben dasselbe Level.</translation>
    </message>
    <message>
        <source>The file to write, or &quot;-&quot; to print the level.</source>
        <translation>Die zu schreibende Datei, oder „-“, um das Level auszugeben.</translation>
    </message>
    <message>
        <source>The level&apos;s name; otherwise the game&apos;s and the seed.</source>
        <translation>Der Name des Levels; sonst der des Spiels und der Seed.</translation>
    </message>
    <message>
        <source>Such as 15x13.</source>
        <translation>Etwa 15x13.</translation>
    </message>
    <message>
        <source>What the symbols of a plain grid, or the layers of a Tiled map, stand for: &apos;#=wall,X=box,S=start,.=floor&apos;.</source>
        <translation>Wofür die Symbole eines einfachen Rasters oder die Ebenen einer Tiled-Karte stehen: &apos;#=wall,X=box,S=start,.=floor&apos;.</translation>
    </message>
    <message>
        <source>--legend: %1</source>
        <translation>--legend: %1</translation>
    </message>
    <message>
        <source>imported &quot;%1&quot;</source>
        <translation>„%1“ importiert</translation>
    </message>
    <message>
        <source>skipped &quot;%1&quot;: the library has it already</source>
        <translation>„%1“ übersprungen: schon in der Bibliothek</translation>
    </message>
    <message>
        <source>imported &quot;%1&quot; as &quot;%2&quot;: its name is taken</source>
        <translation>„%1“ als „%2“ importiert: der Name ist vergeben</translation>
    </message>
    <message>
        <source>skipped &quot;%1&quot;: its name is taken</source>
        <translation>„%1“ übersprungen: der Name ist vergeben</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (defekt)</translation>
    </message>
    <message>
        <source>%1 (%2, built in)</source>
        <translation>%1 (%2, mitgeliefert)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>left out, since it is broken: %1</source>
        <translation>ausgelassen, da defekt: %1</translation>
    </message>
    <message>
        <source>the library has no level named &quot;%1&quot;</source>
        <translation>die Bibliothek hat kein Level namens „%1“</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>broken: %1</source>
        <translation>defekt: %1</translation>
    </message>
    <message>
        <source>Lists every problem of levels or packs. Only errors make it fail.</source>
        <translation>Listet alle Probleme von Leveln oder Paketen. Nur Fehler lassen es scheitern.</translation>
    </message>
    <message>
        <source>Writes a level in the format of OUT&apos;s ending; &quot;-&quot; prints its JSON.</source>
        <translation>Schreibt ein Level im Format der Endung von OUT; „-“ gibt sein JSON aus.</translation>
    </message>
    <message>
        <source>Zips levels into a pack, in this order.</source>
        <translation>Packt Level in dieser Reihenfolge in ein Paket.</translation>
    </message>
    <message>
        <source>Lists your levels and the built-in ones.</source>
        <translation>Listet deine und die mitgelieferten Level.</translation>
    </message>
    <message>
        <source>Makes up a level. --help lists its settings.</source>
        <translation>Erzeugt ein Level. --help listet die Einstellungen.</translation>
    </message>
    <message>
        <source>Plays one round from a script, and prints its state as JSON.</source>
        <translation>Spielt eine Runde nach einem Skript und gibt ihren Zustand als JSON aus.</translation>
    </message>
    <message>
        <source>Checks that a replay follows from its inputs.</source>
        <translation>Prüft, ob ein Replay aus seinen Eingaben folgt.</translation>
    </message>
    <message>
        <source>Counts the ways to play so many moves of Lasers.</source>
        <translation>Zählt die Möglichkeiten, so viele Züge Lasers zu spielen.</translation>
    </message>
    <message>
        <source>a command is missing</source>
        <translation>ein Befehl fehlt</translation>
    </message>
    <message>
        <source>the command &quot;%1&quot; is unknown</source>
        <translation>der Befehl „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>DEPTH is a number from 0 to %1, not &quot;%2&quot;</source>
        <translation>DEPTH ist eine Zahl von 0 bis %1, nicht „%2“</translation>
    </message>
    <message>
        <source>perft is for Lasers, and this is a level of %1</source>
        <translation>perft ist für Lasers, und dies ist ein Level für %1</translation>
    </message>
    <message>
        <source>Rounds: %1. Draws: %2. Seconds a round: %3.</source>
        <translation>Runden: %1. Unentschieden: %2. Sekunden pro Runde: %3.</translation>
    </message>
    <message>
        <source>Rounds: %1. Draws: %2. Moves a round: %3.</source>
        <translation>Runden: %1. Unentschieden: %2. Züge pro Runde: %3.</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>How many seats play.</source>
        <translation>Wie viele Plätze mitspielen.</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>Derselbe Seed ergibt dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Lines of TICK SEAT [ACTION...]: what a seat holds from that tick on.</source>
        <translation>Zeilen aus TICK SEAT [ACTION...]: was ein Platz ab diesem Tick gedrückt hält.</translation>
    </message>
    <message>
        <source>After how many steps to print the state.</source>
        <translation>Nach wie vielen Schritten der Zustand ausgegeben wird.</translation>
    </message>
    <message>
        <source>One bot for each: easy, normal or hard.</source>
        <translation>Je ein Bot: easy, normal oder hard.</translation>
    </message>
    <message>
        <source>The bots take each seat in turn, so that the start is what is measured.</source>
        <translation>Die Bots nehmen reihum jeden Platz ein, sodass der Start gemessen wird.</translation>
    </message>
    <message>
        <source>How many threads play; otherwise one for each core.</source>
        <translation>Wie viele Threads spielen; sonst einer pro Kern.</translation>
    </message>
    <message>
        <source>Play the inputs again, and compare every scene and hash.</source>
        <translation>Die Eingaben erneut spielen und jede Szene und jeden Hash vergleichen.</translation>
    </message>
    <message>
        <source>--verify is missing; to watch a replay, open it with gridfire</source>
        <translation>--verify fehlt; zum Ansehen öffne das Replay mit gridfire</translation>
    </message>
    <message>
        <source>%1: verified; rounds: %2</source>
        <translation>%1: bestätigt; Runden: %2</translation>
    </message>
    <message>
        <source>say what each is, as in --legend &apos;%1&apos;, with meanings from: %2</source>
        <translation>gib jede an, etwa mit --legend &apos;%1&apos;, mit Bedeutungen aus: %2</translation>
    </message>
    <message>
        <source>if one is something else, say so as in --legend &apos;%1&apos;</source>
        <translation>falls eine etwas anderes ist, gib es an, etwa mit --legend &apos;%1&apos;</translation>
    </message>
    <message>
        <source>to say where the grid is, use --grid-lines FIRST-LAST</source>
        <translation>gib mit --grid-lines FIRST-LAST an, wo das Raster steht</translation>
    </message>
    <message>
        <source>--grid-lines: expected the first and the last line, as in 2-14, found &quot;%1&quot;</source>
        <translation>--grid-lines: erste und letzte Zeile erwartet, etwa 2-14, „%1“ gefunden</translation>
    </message>
    <message>
        <source>The lines of a text file that hold its grid, counted from 1: 2-14.</source>
        <translation>Die Zeilen einer Textdatei, in denen ihr Raster steht, ab 1 gezählt: 2-14.</translation>
    </message>
    <message>
        <source>Adds levels, packs and folders of them to your library.</source>
        <translation>Fügt deiner Bibliothek Level, Pakete und Ordner mit solchen hinzu.</translation>
    </message>
    <message>
        <source>%1: the version that was replaced is kept as %2</source>
        <translation>%1: die ersetzte Version bleibt als %2 erhalten</translation>
    </message>
    <message>
        <source>it looks like an input, so it was not overwritten. Give the output&apos;s name after -o. To replace this file, put -o and its name after the inputs</source>
        <translation>sieht wie eine Eingabe aus und wurde daher nicht überschrieben. Gib den Namen der Ausgabe nach -o an. Um diese Datei zu ersetzen, setze -o und ihren Namen hinter die Eingaben</translation>
    </message>
    <message>
        <source>it is not a pack, so it was not overwritten. Give the pack&apos;s name after -o</source>
        <translation>ist kein Paket und wurde daher nicht überschrieben. Gib den Namen des Pakets nach -o an</translation>
    </message>
    <message>
        <source>Leave out --rounds, and the bots play on until the verdict is sure.</source>
        <translation>Lass --rounds weg, dann spielen die Bots weiter, bis das Urteil sicher ist.</translation>
    </message>
    <message>
        <source>A file ending in %1, or &quot;-&quot;.</source>
        <translation>Eine Datei mit der Endung %1, oder „-“.</translation>
    </message>
    <message>
        <source>only a pack can hold its theme &quot;%1&quot;</source>
        <translation>nur ein Paket kann seinen Stil „%1“ enthalten</translation>
    </message>
    <message>
        <source>NAME is a pack, even if a level has that name too.</source>
        <translation>NAME ist ein Paket, auch wenn ein Level ebenso heißt.</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by a save %4</source>
        <translation>%1: %2, gespeichert %3, beim Speichern ersetzt %4</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by an import %4</source>
        <translation>%1: %2, gespeichert %3, beim Import ersetzt %4</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by a deletion %4</source>
        <translation>%1: %2, gespeichert %3, beim Löschen ersetzt %4</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by a restore %4</source>
        <translation>%1: %2, gespeichert %3, beim Wiederherstellen ersetzt %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, revision %2</source>
        <translation>„%1“, Ausgabe %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no earlier versions</source>
        <translation>„%1“ hat keine früheren Versionen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no version &quot;%2&quot;; it has: %3</source>
        <translation>„%1“ hat keine Version „%2“; es gibt: %3</translation>
    </message>
    <message>
        <source>restored version %2 of the pack &quot;%1&quot;</source>
        <translation>Version %2 des Pakets „%1“ wiederhergestellt</translation>
    </message>
    <message>
        <source>restored version %2 as &quot;%1&quot;</source>
        <translation>Version %2 als „%1“ wiederhergestellt</translation>
    </message>
    <message>
        <source>replaced &quot;%1&quot;; the earlier version is in its history</source>
        <translation>„%1“ ersetzt; die frühere Version liegt im Verlauf</translation>
    </message>
    <message>
        <source>With --on-conflict replace, their versions take the place of your edits.</source>
        <translation>Mit --on-conflict replace ersetzen ihre Versionen deine Änderungen.</translation>
    </message>
    <message>
        <source>To take it all the same, add --on-conflict replace.</source>
        <translation>Um sie trotzdem zu übernehmen, gib --on-conflict replace an.</translation>
    </message>
    <message>
        <source>For a name that is taken, or a level that you have edited: keep-both (the default), replace or skip. With replace, an earlier revision of a pack is taken too.</source>
        <translation>Bei einem vergebenen Namen oder einem von dir bearbeiteten Level: keep-both (Standard), replace oder skip. Mit replace wird auch eine frühere Ausgabe eines Pakets übernommen.</translation>
    </message>
    <message>
        <source>Make one pack with this name of the loose levels.</source>
        <translation>Macht aus den losen Leveln ein Paket mit diesem Namen.</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; has another level named &quot;%2&quot;, which stays as it is</source>
        <translation>das Paket „%1“ hat ein anderes Level namens „%2“, das unverändert bleibt</translation>
    </message>
    <message>
        <source>%1, by %4 (revision %2; levels: %3)</source>
        <translation>%1, von %4 (Ausgabe %2; Level: %3)</translation>
    </message>
    <message>
        <source>%1 (built in; levels: %3)</source>
        <translation>%1 (mitgeliefert; Level: %3)</translation>
    </message>
    <message>
        <source>%1 (revision %2; levels: %3)</source>
        <translation>%1 (Ausgabe %2; Level: %3)</translation>
    </message>
    <message>
        <source>Zips a pack, some levels, or the whole of your library.</source>
        <translation>Packt ein Paket, einige Level oder deine ganze Bibliothek.</translation>
    </message>
    <message>
        <source>Lists your packs and the built-in ones.</source>
        <translation>Listet deine und die mitgelieferten Pakete.</translation>
    </message>
    <message>
        <source>Lists the earlier versions of a level or a pack, newest first.</source>
        <translation>Listet die früheren Versionen eines Levels oder Pakets, die neueste zuerst.</translation>
    </message>
    <message>
        <source>Brings back an earlier version of a level or a pack.</source>
        <translation>Stellt eine frühere Version eines Levels oder Pakets wieder her.</translation>
    </message>
    <message>
        <source>Checks, packs and plays Gridfire levels without a window.

Commands:
%1
LEVEL is a file, the name of a library or built-in level, or PACK/LEVEL.</source>
        <translation>Prüft, packt und spielt Gridfire-Level ohne Fenster.

Befehle:
%1
LEVEL ist eine Datei, der Name eines Levels der Bibliothek oder eines mitgelieferten, oder PACK/LEVEL.</translation>
    </message>
    <message>
        <source>Any text that all revisions of this pack share, and no other pack has.</source>
        <translation>Ein Text, den alle Ausgaben dieses Pakets teilen und kein anderes Paket hat.</translation>
    </message>
    <message>
        <source>From 1. A later revision updates a friend&apos;s copy of the pack.</source>
        <translation>Ab 1. Eine spätere Ausgabe aktualisiert das Paket bei deinen Freunden.</translation>
    </message>
    <message>
        <source>How the pack is played: party (the default) or campaign.</source>
        <translation>Wie das Paket gespielt wird: party (Standard) oder campaign.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed, so this is revision %2</source>
        <translation>„%1“ wurde geändert, darum ist dies Ausgabe %2</translation>
    </message>
    <message>
        <source>A pack of your library, by its name or its id.</source>
        <translation>Ein Paket deiner Bibliothek, mit Name oder ID.</translation>
    </message>
    <message>
        <source>All of your own packs and levels.</source>
        <translation>Alle deine eigenen Pakete und Level.</translation>
    </message>
    <message>
        <source>give --all or --pack, but not both</source>
        <translation>gib --all oder --pack an, aber nicht beides</translation>
    </message>
    <message>
        <source>Plays the proofs of missions, and names those that have none or a failing one.</source>
        <translation>Spielt die Beweise von Missionen ab und nennt die, deren Beweis fehlt oder scheitert.</translation>
    </message>
    <message>
        <source>Searches for a clear of a mission, and prints it as a script for simulate.</source>
        <translation>Sucht einen Sieg für eine Mission und gibt ihn als Skript für simulate aus.</translation>
    </message>
    <message>
        <source>impossible: %1</source>
        <translation>unmöglich: %1</translation>
    </message>
    <message>
        <source>gave up: %1</source>
        <translation>aufgegeben: %1</translation>
    </message>
    <message>
        <source>gave up after %1 s: --seconds gives it more time</source>
        <translation>nach %1 s aufgegeben: --seconds gibt mehr Zeit</translation>
    </message>
    <message>
        <source>gave up: none of the moves that the solver knows leads to a clear</source>
        <translation>aufgegeben: keiner der Züge, die der Löser kennt, führt zum Sieg</translation>
    </message>
    <message>
        <source>How many play; otherwise the fewest that the level allows.</source>
        <translation>Wie viele spielen; sonst so wenige, wie das Level erlaubt.</translation>
    </message>
    <message>
        <source>How long to search at most; otherwise %1.</source>
        <translation>Wie lange höchstens gesucht wird; sonst %1.</translation>
    </message>
    <message>
        <source>Look for a clear with every gem.</source>
        <translation>Einen Sieg mit allen Juwelen suchen.</translation>
    </message>
    <message>
        <source>Store the clear in the level&apos;s file as its proof.</source>
        <translation>Den Sieg als Beweis in der Datei des Levels speichern.</translation>
    </message>
    <message>
        <source>--write needs the JSON file of one level, which convert makes</source>
        <translation>--write braucht die JSON-Datei eines einzelnen Levels, wie convert sie erzeugt</translation>
    </message>
    <message>
        <source>it is no mission, so there is nothing to solve</source>
        <translation>es ist keine Mission, also gibt es nichts zu lösen</translation>
    </message>
    <message>
        <source>cleared in %1; players: %2; bombs: %3; stars: %4</source>
        <translation>geschafft in %1; Spieler: %2; Bomben: %3; Sterne: %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>Missions proved: %1 of %2</source>
        <translation>Bewiesene Missionen: %1 von %2</translation>
    </message>
    <message>
        <source>There is no mission here, and a battle needs no proof.</source>
        <translation>Hier gibt es keine Mission, und ein Kampf braucht keinen Beweis.</translation>
    </message>
    <message>
        <source>%1; stars: %2; bombs: %3</source>
        <translation>%1; Sterne: %2; Bomben: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2; win it with F5 in the editor, or have Solve find a proof there</source>
        <translation>„%1“: %2; gewinne sie im Editor mit F5, oder lass dort „Lösen“ einen Beweis finden</translation>
    </message>
    <message>
        <source>Name the missions that are proved too, with their times.</source>
        <translation>Auch die bewiesenen Missionen nennen, mit ihren Zeiten.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Punkte im Schnitt</translation>
    </message>
    <message>
        <source>Got seat %1</source>
        <translation>Erwischte Platz %1</translation>
    </message>
    <message>
        <source>Rounds that were stopped after ten minutes, and count as draws: %1.</source>
        <translation>Runden, die nach zehn Minuten abgebrochen wurden und als unentschieden zählen: %1.</translation>
    </message>
    <message>
        <source>Games that were stopped after 600 moves, and count as draws: %1.</source>
        <translation>Spiele, die nach 600 Zügen abgebrochen wurden und als unentschieden zählen: %1.</translation>
    </message>
    <message>
        <source>Has bots play many rounds or runs, and counts wins and deaths.</source>
        <translation>Lässt Bots viele Runden oder Läufe spielen und zählt Siege und Tode.</translation>
    </message>
    <message>
        <source>How many rounds or runs to play. Without this, bots play 100 runs, or rounds until the verdict on fairness is sure.</source>
        <translation>Wie viele Runden oder Läufe gespielt werden. Ohne Angabe spielen die Bots 100 Läufe, oder Runden, bis das Urteil über die Fairness sicher ist.</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>it is won, but is too deep for verify to confirm</source>
        <translation>es wird gewonnen, ist aber zu tief, als dass verify es bestätigen könnte</translation>
    </message>
    <message>
        <source>cleared in %1; players: %2; stars: %3</source>
        <translation>geschafft: %1; Spieler: %2; Sterne: %3</translation>
    </message>
    <message>
        <source>%1; stars: %2</source>
        <translation>%1; Sterne: %2</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message numerus="yes">
        <source>Only in one: %n cell(s)</source>
        <translation>
            <numerusform>Nur in einer: %n Feld</numerusform>
            <numerusform>Nur in einer: %n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Terrain: %n cell(s)</source>
        <translation>
            <numerusform>Gelände: %n Feld</numerusform>
            <numerusform>Gelände: %n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Objects: %n cell(s)</source>
        <translation>
            <numerusform>Objekte: %n Feld</numerusform>
            <numerusform>Objekte: %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>The two versions are the same.</source>
        <translation>Die beiden Versionen sind gleich.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Nothing is coming from %1.</source>
        <translation>Von %1 kommt nichts an.</translation>
    </message>
    <message>
        <source>The connection broke. Trying to get back…</source>
        <translation>Die Verbindung ist abgerissen. Verbinde neu&#xa0;…</translation>
    </message>
    <message>
        <source>Nothing is coming from the host. Waiting…</source>
        <translation>Vom Host kommt nichts an. Warte …</translation>
    </message>
    <message>
        <source>The host has paused the match.</source>
        <translation>Der Host hat die Partie angehalten.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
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
        <source>Bomb, fire</source>
        <translation>Bombe, Feuer</translation>
    </message>
    <message>
        <source>Second action</source>
        <translation>Zweite Aktion</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Benutzen</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>Just now</source>
        <translation>Gerade eben</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>Vor %n Minute</numerusform>
            <numerusform>Vor %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Gestern, %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A format of QDate.</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>Delay</name>
    <message>
        <source>No signal</source>
        <translation>Kein Signal</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>gridfire needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set</source>
        <translation>gridfire braucht eine Anzeige, doch weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt</translation>
    </message>
    <message>
        <source>Opens the editor, on a new level if none is given.</source>
        <translation>Öffnet den Editor, ohne Angabe mit einem neuen Level.</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mein Level</translation>
    </message>
    <message>
        <source>Starts a match at once. Without --players and --bots, one person plays against bots.</source>
        <translation>Startet sofort eine Partie. Ohne --players und --bots spielt eine Person gegen Bots.</translation>
    </message>
    <message>
        <source>How many people play.</source>
        <translation>Wie viele Personen spielen.</translation>
    </message>
    <message>
        <source>How many bots play.</source>
        <translation>Wie viele Bots spielen.</translation>
    </message>
    <message>
        <source>How the level is drawn: flat, tilted or 3d. By default, as in the settings.</source>
        <translation>Wie das Level gezeichnet wird: flat, tilted oder 3d. Sonst wie in den Optionen.</translation>
    </message>
    <message>
        <source>The same seed deals the same rounds.</source>
        <translation>Derselbe Seed ergibt dieselben Runden.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>gridfire needs a display, and none can be opened with %1. QT_DEBUG_PLUGINS=1 shows why</source>
        <translation>gridfire braucht eine Anzeige, doch mit %1 lässt sich keine öffnen. QT_DEBUG_PLUGINS=1 zeigt den Grund</translation>
    </message>
    <message>
        <source>Opens this pack of the library.</source>
        <translation>Öffnet dieses Paket der Bibliothek.</translation>
    </message>
    <message>
        <source>Plays the levels of this pack in order, in place of LEVEL.</source>
        <translation>Spielt statt LEVEL die Level dieses Pakets der Reihe nach.</translation>
    </message>
    <message>
        <source>The pack&apos;s level to begin at. By default, the first that is still to be played.</source>
        <translation>Das Level des Pakets, mit dem es losgeht. Sonst das erste, das noch zu spielen ist.</translation>
    </message>
    <message>
        <source>--from needs --pack</source>
        <translation>--from braucht --pack</translation>
    </message>
    <message>
        <source>Joins a game online. TEXT is an invitation, or the host&apos;s address.</source>
        <translation>Tritt einem Online-Spiel bei. TEXT ist eine Einladung oder die Adresse des Hosts.</translation>
    </message>
    <message>
        <source>Looks for the host at this address, and not at those of the invitation.</source>
        <translation>Sucht den Host unter dieser Adresse statt unter denen der Einladung.</translation>
    </message>
    <message>
        <source>Your name. By default, the one that you gave last time.</source>
        <translation>Dein Name. Ohne Angabe der vom letzten Mal.</translation>
    </message>
    <message>
        <source>Opens the launcher. FILE is a level to play, a pack to import, a save or a replay. It can also be an invitation, as a gridfire:// link.

Also:
  gridfire %1
  gridfire %2
  gridfire %3
  gridfire %4

LEVEL is a file, or the name of a library or built-in level.</source>
        <translation>Öffnet das Hauptfenster. FILE ist ein Level zum Spielen, ein Paket zum Importieren, ein Spielstand oder ein Replay. Es kann auch eine Einladung sein, als gridfire://-Link.

Außerdem:
  gridfire %1
  gridfire %2
  gridfire %3
  gridfire %4

LEVEL ist eine Datei oder der Name eines Levels der Bibliothek oder eines mitgelieferten.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Works</source>
        <translation>Steuert</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>Einen Sender</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Alle Sender</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>It is on while its sources are off.</source>
        <translation>Ist an, solange seine Sender aus sind.</translation>
    </message>
    <message>
        <source>Off for (ticks)</source>
        <translation>Aus für (Ticks)</translation>
    </message>
    <message>
        <source>On for (ticks)</source>
        <translation>An für (Ticks)</translation>
    </message>
    <message>
        <source>At 0 it stays on for good.</source>
        <translation>Bei 0 bleibt er für immer an.</translation>
    </message>
    <message>
        <source>Worked by</source>
        <translation>Gesteuert von</translation>
    </message>
    <message>
        <source>Delay (ticks)</source>
        <translation>Verzug (Ticks)</translation>
    </message>
    <message>
        <source>Stays on</source>
        <translation>Bleibt an</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>One every (ticks)</source>
        <translation>Eins alle (Ticks)</translation>
    </message>
    <message>
        <source>How many in all</source>
        <translation>Anzahl gesamt</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>It is on while a player, monster, bomb or block is on it.</source>
        <translation>Ist an, solange ein Spieler, ein Monster, eine Bombe oder ein Block darauf ist.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Each blast that reaches it turns it on or off.</source>
        <translation>Jede Explosion, die ihn erreicht, schaltet ihn an oder aus.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>It turns on and off by itself.</source>
        <translation>Geht von selbst an und aus.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>A wall until something with the same symbol opens it.</source>
        <translation>Eine Mauer, bis etwas mit demselben Symbol es öffnet.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>It passes a signal from one symbol on to another, at once or later.</source>
        <translation>Gibt ein Signal von einem Symbol an ein anderes weiter, sofort oder später.</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nest</translation>
    </message>
    <message>
        <source>It makes monsters until a blast destroys it.</source>
        <translation>Erzeugt Monster, bis eine Explosion es zerstört.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Gerufen von</translation>
    </message>
    <message>
        <source>When gone, works</source>
        <translation>Steuert danach</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>%1 has a wire to nowhere: channel %2 has no source</source>
        <translation>%1 hat ein Kabel ins Leere: Kanal %2 hat keinen Sender</translation>
    </message>
    <message>
        <source>%1 has no wire, so it never moves</source>
        <translation>%1 hat kein Kabel und bewegt sich darum nie</translation>
    </message>
    <message>
        <source>%1 has no wire from a source, so it never comes on</source>
        <translation>%1 hat kein Kabel von einem Sender und geht darum nie an</translation>
    </message>
    <message>
        <source>%1 has a wire to nowhere: channel %2 has no receiver</source>
        <translation>%1 hat ein Kabel ins Leere: Kanal %2 hat keinen Empfänger</translation>
    </message>
    <message>
        <source>%1 has no wire to a receiver, so it works nothing</source>
        <translation>%1 hat kein Kabel zu einem Empfänger und steuert darum nichts</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>monster set %1 (%2)</source>
        <translation>die Monstergruppe %1 (%2)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>type a name</source>
        <translation>gib einen Namen ein</translation>
    </message>
</context>
<context>
    <name>Difference</name>
    <message>
        <source>party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basiert auf</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Melodie</translation>
    </message>
    <message>
        <source>Picture added: %1</source>
        <translation>Bild hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Picture removed: %1</source>
        <translation>Bild entfernt: %1</translation>
    </message>
    <message>
        <source>Picture changed: %1</source>
        <translation>Bild geändert: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Gespielt als</translation>
    </message>
    <message>
        <source>The levels are in another order.</source>
        <translation>Die Level haben eine andere Reihenfolge.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>The theme &quot;%1&quot; looks different.</source>
        <translation>Der Stil „%1“ sieht anders aus.</translation>
    </message>
    <message>
        <source>Monster sets (%1)</source>
        <translation>Monstergruppen (%1)</translation>
    </message>
    <message>
        <source>The editor&apos;s symmetry differs.</source>
        <translation>Die Symmetrie im Editor ist anders.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>They differ only in details of their files.</source>
        <translation>Sie unterscheiden sich nur in Details ihrer Dateien.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>New world: %1</source>
        <translation>Neue Welt: %1</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Story of %1</source>
        <translation>Geschichte von %1</translation>
    </message>
    <message>
        <source>%1 begins at another level.</source>
        <translation>%1 beginnt bei einem anderen Level.</translation>
    </message>
    <message>
        <source>World removed: %1</source>
        <translation>Welt entfernt: %1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Prolog</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Epilog</translation>
    </message>
    <message>
        <source>Now optional: %1</source>
        <translation>Jetzt optional: %1</translation>
    </message>
    <message>
        <source>No longer optional: %1</source>
        <translation>Nicht mehr optional: %1</translation>
    </message>
    <message>
        <source>The names, zones or wires of the monster sets differ.</source>
        <translation>Namen, Zonen oder Kabel der Monstergruppen sind anders.</translation>
    </message>
    <message>
        <source>The monster &quot;%1&quot; is new.</source>
        <translation>Das Monster „%1“ ist neu.</translation>
    </message>
    <message>
        <source>The monster &quot;%1&quot; has changed.</source>
        <translation>Das Monster „%1“ wurde geändert.</translation>
    </message>
    <message>
        <source>The monster &quot;%1&quot; is gone.</source>
        <translation>Das Monster „%1“ ist weg.</translation>
    </message>
    <message>
        <source>It has a new proof.</source>
        <translation>Es hat einen neuen Beweis.</translation>
    </message>
    <message>
        <source>Its proof is gone.</source>
        <translation>Sein Beweis ist weg.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>it is now a level of another game</source>
        <translation>es ist jetzt ein Level eines anderen Spiels</translation>
    </message>
    <message>
        <source>the clipboard holds no part of a level</source>
        <translation>die Zwischenablage enthält keinen Teil eines Levels</translation>
    </message>
    <message>
        <source>the clipboard holds no part of a level: %1</source>
        <translation>die Zwischenablage enthält keinen Teil eines Levels: %1</translation>
    </message>
    <message>
        <source>the clipboard holds part of a level of %1, and this one is of %2</source>
        <translation>die Zwischenablage enthält einen Teil eines Levels für %1, dieses ist aber für %2</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Malen: %1</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>Ra&amp;dierer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>Fill: %1</source>
        <translation>Füllen: %1</translation>
    </message>
    <message>
        <source>Stamp %1 × %2</source>
        <translation>Stempel %1 × %2</translation>
    </message>
    <message>
        <source>Show a pat&amp;h</source>
        <translation>&amp;Weg zeigen</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>Rectangle: %1</source>
        <translation>Rechteck: %1</translation>
    </message>
    <message>
        <source>&amp;Select and move</source>
        <translation>&amp;Auswählen und verschieben</translation>
    </message>
    <message>
        <source>The usual mix</source>
        <translation>Die übliche Mischung</translation>
    </message>
    <message>
        <source>All equally</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>Drag to paint, with Shift for straight lines. A click on an object selects it.</source>
        <translation>Ziehen malt, mit Umschalt gerade Linien. Ein Klick auf ein Objekt wählt es aus.</translation>
    </message>
    <message>
        <source>E&amp;llipse</source>
        <translation>&amp;Ellipse</translation>
    </message>
    <message>
        <source>Drag from corner to corner, with Shift for a circle.</source>
        <translation>Ziehe von Ecke zu Ecke, mit Umschalt für einen Kreis.</translation>
    </message>
    <message>
        <source>Ellipse: %1</source>
        <translation>Ellipse: %1</translation>
    </message>
    <message>
        <source>Hollow ell&amp;ipse</source>
        <translation>&amp;Hohle Ellipse</translation>
    </message>
    <message>
        <source>Drag to paint the outline of an ellipse.</source>
        <translation>Ziehen malt den Umriss einer Ellipse.</translation>
    </message>
    <message>
        <source>Hollow ellipse: %1</source>
        <translation>Hohle Ellipse: %1</translation>
    </message>
    <message>
        <source>Drag to clear cells to bare floor.</source>
        <translation>Ziehen leert Felder bis auf den Boden.</translation>
    </message>
    <message>
        <source>Click to paint a connected area of one terrain.</source>
        <translation>Ein Klick malt eine zusammenhängende Fläche gleichen Geländes.</translation>
    </message>
    <message>
        <source>Rows an&amp;d columns</source>
        <translation>Zeilen und &amp;Spalten</translation>
    </message>
    <message>
        <source>Insert a &amp;row</source>
        <translation>&amp;Zeile einfügen</translation>
    </message>
    <message>
        <source>Click a cell to insert a row above it, or with Shift below it.</source>
        <translation>Klicke auf ein Feld, um darüber eine Zeile einzufügen, mit Umschalt darunter.</translation>
    </message>
    <message>
        <source>Insert a &amp;column</source>
        <translation>&amp;Spalte einfügen</translation>
    </message>
    <message>
        <source>Click a cell to insert a column to its left, or with Shift to its right.</source>
        <translation>Klicke auf ein Feld, um links davon eine Spalte einzufügen, mit Umschalt rechts.</translation>
    </message>
    <message>
        <source>Remove a ro&amp;w</source>
        <translation>Zeile &amp;entfernen</translation>
    </message>
    <message>
        <source>Click the row that is to go.</source>
        <translation>Klicke auf die Zeile, die weg soll.</translation>
    </message>
    <message>
        <source>Remove a co&amp;lumn</source>
        <translation>S&amp;palte entfernen</translation>
    </message>
    <message>
        <source>Click the column that is to go.</source>
        <translation>Klicke auf die Spalte, die weg soll.</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>Linke Hälfte</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>Rechte Hälfte</translation>
    </message>
    <message>
        <source>Top half</source>
        <translation>Obere Hälfte</translation>
    </message>
    <message>
        <source>Bottom half</source>
        <translation>Untere Hälfte</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>nothing can stand at %1</source>
        <translation>bei %1 kann nichts stehen</translation>
    </message>
    <message>
        <source>there is another object at %1</source>
        <translation>bei %1 steht ein anderes Objekt</translation>
    </message>
    <message>
        <source>the object would meet its mirror image at %1</source>
        <translation>das Objekt träfe bei %1 auf sein Spiegelbild</translation>
    </message>
    <message>
        <source>Click two cells to see the way between them.</source>
        <translation>Klicke auf zwei Felder, um den Weg dazwischen zu sehen.</translation>
    </message>
    <message>
        <source>P&amp;ointer</source>
        <translation>Ze&amp;iger</translation>
    </message>
    <message>
        <source>Click an object to edit it, or drag it to move it. N goes to the next one.</source>
        <translation>Klicke auf ein Objekt, um es zu bearbeiten, oder verschiebe es durch Ziehen. N geht zum nächsten.</translation>
    </message>
    <message>
        <source>Drag from corner to corner, with Shift for a square.</source>
        <translation>Ziehe von Ecke zu Ecke, mit Umschalt für ein Quadrat.</translation>
    </message>
    <message>
        <source>Hollo&amp;w rectangle</source>
        <translation>Hohles Re&amp;chteck</translation>
    </message>
    <message>
        <source>Drag to paint the outline of a rectangle.</source>
        <translation>Ziehen malt den Umriss eines Rechtecks.</translation>
    </message>
    <message>
        <source>Hollow rectangle: %1</source>
        <translation>Hohles Rechteck: %1</translation>
    </message>
    <message>
        <source>Select the sa&amp;me</source>
        <translation>&amp;Gleiche auswählen</translation>
    </message>
    <message>
        <source>Click to select all cells like that one, with Shift to add more. Shift+F fills them.</source>
        <translation>Ein Klick wählt alle gleichen Felder aus, mit Umschalt weitere. Umschalt+F füllt sie.</translation>
    </message>
    <message>
        <source>Drag to select, with Shift to add more. Drag the selection to move it.</source>
        <translation>Ziehen wählt aus, mit Umschalt noch mehr. Ziehe die Auswahl, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>this stamp is for %1</source>
        <translation>dieser Stempel ist für %1</translation>
    </message>
    <message>
        <source>a level can have only %1 own monsters</source>
        <translation>ein Level darf nur %1 eigene Monster haben</translation>
    </message>
    <message>
        <source>that monster has been deleted</source>
        <translation>dieses Monster wurde gelöscht</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Monster &amp;zone</source>
        <translation>&amp;Monsterzone</translation>
    </message>
    <message>
        <source>Drag out a zone for a new monster set. Drag a zone to move it, or its corner to resize it.</source>
        <translation>Ziehe eine Zone für eine neue Monstergruppe auf. Ziehe eine Zone, um sie zu verschieben, oder ihre Ecke, um die Größe zu ändern.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Own monsters</source>
        <translation>Eigene Monster</translation>
    </message>
    <message>
        <source>Monster sets</source>
        <translation>Monstergruppen</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Gruppe: %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>a level can have only %1 pairs; remove one first</source>
        <translation>ein Level darf nur %1 Paare haben; entferne erst eines</translation>
    </message>
    <message>
        <source>a level can have only %1 separate circuits; cut a wire first, or join a circuit that is there</source>
        <translation>ein Level darf nur %1 getrennte Stromkreise haben; trenne erst ein Kabel oder nutze einen vorhandenen Stromkreis</translation>
    </message>
    <message>
        <source>this can be joined only to another of its kind</source>
        <translation>das lässt sich nur mit seinesgleichen verbinden</translation>
    </message>
    <message>
        <source>this wire must end at something that can be worked</source>
        <translation>dieses Kabel muss an etwas enden, das sich steuern lässt</translation>
    </message>
    <message>
        <source>this wire must end at something that works other things</source>
        <translation>dieses Kabel muss an etwas enden, das anderes steuert</translation>
    </message>
    <message>
        <source>Wire thin&amp;gs together</source>
        <translation>Dinge &amp;verkabeln</translation>
    </message>
    <message>
        <source>Drag from one thing to another to wire them, or click both. Click a wire to cut it.</source>
        <translation>Ziehe von einem Ding zum anderen, um sie zu verkabeln, oder klicke beide an. Ein Klick auf ein Kabel trennt es.</translation>
    </message>
    <message>
        <source>T%1</source>
        <extracomment>A badge on a start. T is short for team.</extracomment>
        <translation>T%1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Select only these</source>
        <translation>Nur diese auswählen</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Ändern: %1</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
</context>
<context>
    <name>EditorHelp</name>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Klicken oder ziehen</translation>
    </message>
    <message>
        <source>Uses the tool with what is chosen in the palette.</source>
        <translation>Nutzt das Werkzeug mit dem, was in der Palette gewählt ist.</translation>
    </message>
    <message>
        <source>Edit an object</source>
        <translation>Objekt bearbeiten</translation>
    </message>
    <message>
        <source>Click it</source>
        <translation>Anklicken</translation>
    </message>
    <message>
        <source>Drag it to move it. With Shift, the brush paints over it.</source>
        <translation>Ziehen verschiebt es. Mit Umschalt übermalt es der Pinsel.</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>Gerade Linien</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>Umschalt halten</translation>
    </message>
    <message>
        <source>Drag, or click each corner.</source>
        <translation>Ziehe, oder klicke jede Ecke an.</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Right-click, or I</source>
        <translation>Rechtsklick oder I</translation>
    </message>
    <message>
        <source>Chooses what is in the cell.</source>
        <translation>Wählt, was auf dem Feld ist.</translation>
    </message>
    <message>
        <source>Capture a stamp</source>
        <translation>Stempel aufnehmen</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Rechtsziehen</translation>
    </message>
    <message>
        <source>The brush then puts down all of it.</source>
        <translation>Der Pinsel setzt dann alles davon.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Middle-drag</source>
        <translation>Mit der mittleren Taste ziehen</translation>
    </message>
    <message>
        <source>Or hold Space and drag, or turn the wheel.</source>
        <translation>Oder halte die Leertaste und ziehe, oder dreh am Mausrad.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Strg+Mausrad</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>With Ctrl it moves five cells. With Shift it drags.</source>
        <translation>Mit Strg springt er fünf Felder. Mit Umschalt zieht er.</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Am Cursor klicken</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Drops the stroke, the selection or the stamp.</source>
        <translation>Verwirft den Strich, die Auswahl oder den Stempel.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Missionen</translation>
    </message>
    <message>
        <source>Set a goal</source>
        <translation>Ziel setzen</translation>
    </message>
    <message>
        <source>Hide a thing</source>
        <translation>Etwas verstecken</translation>
    </message>
    <message>
        <source>Put a key, a gem or an exit on a box, or paint a box over it.</source>
        <translation>Setze einen Schlüssel, ein Juwel oder einen Ausgang auf eine Kiste, oder male eine Kiste darüber.</translation>
    </message>
    <message>
        <source>Join two things</source>
        <translation>Zwei Dinge verbinden</translation>
    </message>
    <message>
        <source>Drag from a plate to a gate, or click both. The arrow points at what is worked.</source>
        <translation>Ziehe von einer Platte zu einem Tor, oder klicke beide an. Der Pfeil zeigt auf das, was gesteuert wird.</translation>
    </message>
    <message>
        <source>Cut a wire</source>
        <translation>Kabel trennen</translation>
    </message>
    <message>
        <source>Click it, draw it again, or choose Cut in the Inspector.</source>
        <translation>Klicke es an, ziehe es noch einmal, oder wähle im Inspektor „Trennen“.</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>Stromkreise</translation>
    </message>
    <message>
        <source>Wires that meet share a colour, and each of their sources works each of their receivers. A relay keeps two circuits apart.</source>
        <translation>Kabel, die sich treffen, haben dieselbe Farbe, und jeder ihrer Sender steuert jeden ihrer Empfänger. Ein Relais hält zwei Stromkreise getrennt.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Drag out two zones, and wire the first to the second. The second appears when the first is gone.</source>
        <translation>Ziehe zwei Zonen auf und verkable die erste mit der zweiten. Die zweite erscheint, wenn die erste besiegt ist.</translation>
    </message>
    <message>
        <source>Own monsters</source>
        <translation>Eigene Monster</translation>
    </message>
    <message>
        <source>Make them in the workshop. The palette also offers those of the pack&apos;s other levels.</source>
        <translation>Baue sie in der Werkstatt. Die Palette bietet auch die aus den anderen Leveln des Pakets an.</translation>
    </message>
    <message>
        <source>Choose it under Round in the Level panel. The limits and the seed then appear below it.</source>
        <translation>Wähle es im Bereich Level unter Runde. Darunter erscheinen dann die Limits und der Seed.</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Set a mode</source>
        <translation>Modus festlegen</translation>
    </message>
    <message>
        <source>Choose it under Round in the Level panel. F5 and the playtest then play it.</source>
        <translation>Wähle ihn im Bereich Level unter Runde. F5 und der Testlauf spielen ihn dann.</translation>
    </message>
    <message>
        <source>Make teams</source>
        <translation>Teams bilden</translation>
    </message>
    <message>
        <source>Click a start, and then a team in the Inspector. Its mirror image joins the other side. The check box under Battle in the Level panel makes two teams at once.</source>
        <translation>Klicke auf einen Start und dann im Inspektor auf ein Team. Sein Spiegelbild kommt zur Gegenseite. Das Kästchen im Bereich Level unter Kampf bildet sofort zwei Teams.</translation>
    </message>
    <message>
        <source>Paint timed walls</source>
        <translation>Zeitmauern malen</translation>
    </message>
    <message>
        <source>Choose Timed wall in the palette, set its times below, and paint with any tool. Red marks those that come, and green those that go. The number is in seconds.</source>
        <translation>Wähle „Zeitmauer“ in der Palette, stelle darunter die Zeiten ein und male mit einem beliebigen Werkzeug. Rote erscheinen, grüne verschwinden. Die Zahl gibt die Sekunden an.</translation>
    </message>
    <message>
        <source>Erase timed walls</source>
        <translation>Zeitmauern radieren</translation>
    </message>
    <message>
        <source>A stroke that begins on one takes away only timed walls.</source>
        <translation>Ein Strich, der auf einer beginnt, entfernt nur Zeitmauern.</translation>
    </message>
    <message>
        <source>Retime or move many timed walls</source>
        <translation>Viele Zeitmauern umstellen oder verschieben</translation>
    </message>
    <message>
        <source>Click one to select all with its times, or select a rectangle. The Inspector then changes them together.</source>
        <translation>Klicke auf eine, um alle mit denselben Zeiten auszuwählen, oder wähle ein Rechteck aus. Der Inspektor ändert sie dann gemeinsam.</translation>
    </message>
    <message>
        <source>Objects that share a cell</source>
        <translation>Objekte auf demselben Feld</translation>
    </message>
    <message>
        <source>Each click selects the next one. Drag a start onto another to make them share.</source>
        <translation>Jeder Klick wählt das nächste aus. Ziehe einen Start auf einen anderen, damit sie sich das Feld teilen.</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>Optionen: %1</translation>
    </message>
    <message>
        <source>Choices: %1.</source>
        <translation>Zur Wahl: %1.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Ein Rätsel bauen</translation>
    </message>
    <message>
        <source>Set the moves to win in, in the Level panel. That also switches the symmetry off.</source>
        <translation>Stell im Bereich Level ein, in wie vielen Zügen zu gewinnen ist. Das schaltet auch die Symmetrie aus.</translation>
    </message>
    <message>
        <source>Check a puzzle</source>
        <translation>Ein Rätsel prüfen</translation>
    </message>
    <message>
        <source>Every defence is tried after each edit. Problems says if there is no solution, or a shorter one.</source>
        <translation>Nach jeder Änderung wird jede Verteidigung probiert. Unter Probleme steht, wenn es keine Lösung gibt oder eine kürzere.</translation>
    </message>
    <message>
        <source>See the solution</source>
        <translation>Die Lösung sehen</translation>
    </message>
    <message>
        <source>Solve numbers the moves on the board.</source>
        <translation>Lösen nummeriert die Züge auf dem Brett.</translation>
    </message>
</context>
<context>
    <name>Expedition</name>
    <message>
        <source>Goblin</source>
        <translation>Goblin</translation>
    </message>
    <message>
        <source>Comes in packs, which surround you. Strike first.</source>
        <translation>Kommt im Rudel und umzingelt dich. Schlag zuerst zu.</translation>
    </message>
    <message>
        <source>Brute</source>
        <translation>Grobian</translation>
    </message>
    <message>
        <source>Slow and tough, with a longer reach than a sword.</source>
        <translation>Langsam und zäh, reicht weiter als ein Schwert.</translation>
    </message>
    <message>
        <source>Slinger</source>
        <translation>Schleuderer</translation>
    </message>
    <message>
        <source>Slings stones from the back. Step out of its line.</source>
        <translation>Schleudert von hinten Steine. Tritt aus seiner Linie.</translation>
    </message>
    <message>
        <source>Shaman</source>
        <translation>Schamane</translation>
    </message>
    <message>
        <source>Casts slow hexes, and heals the others.</source>
        <translation>Wirft langsame Flüche und heilt die anderen.</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Quick and frail. It flies over pits and fences.</source>
        <translation>Flink und schwach. Fliegt über Gruben und Zäune.</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Lunges from two cells away, along a narrow line.</source>
        <translation>Sticht aus zwei Feldern Abstand zu, auf schmaler Linie.</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Oger</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Lich</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Sturdy, and best up close.</source>
        <translation>Robust und am besten im Nahkampf.</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>Magier</translation>
    </message>
    <message>
        <source>Frail, and best with staves.</source>
        <translation>Zerbrechlich und am besten mit Stäben.</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Heiler</translation>
    </message>
    <message>
        <source>The easy choice: hardy, and makes food for everyone.</source>
        <translation>Die leichte Wahl: zäh, und macht Essen für alle.</translation>
    </message>
    <message>
        <source>the top door, at %1, cannot be reached from the other doors</source>
        <translation>die obere Tür bei %1 ist von den anderen Türen aus nicht erreichbar</translation>
    </message>
    <message>
        <source>the right door, at %1, cannot be reached from the other doors</source>
        <translation>die rechte Tür bei %1 ist von den anderen Türen aus nicht erreichbar</translation>
    </message>
    <message>
        <source>the bottom door, at %1, cannot be reached from the other doors</source>
        <translation>die untere Tür bei %1 ist von den anderen Türen aus nicht erreichbar</translation>
    </message>
    <message>
        <source>the left door, at %1, cannot be reached from the other doors</source>
        <translation>die linke Tür bei %1 ist von den anderen Türen aus nicht erreichbar</translation>
    </message>
    <message>
        <source>of the room&apos;s %1 enemies, only %2 will come</source>
        <translation>von den %1 Gegnern des Raums kommen nur %2</translation>
    </message>
    <message>
        <source>the size is %1×%2, but a room must be from %3×%4 to %5×%6</source>
        <translation>die Größe ist %1×%2, aber ein Raum muss %3×%4 bis %5×%6 messen</translation>
    </message>
    <message>
        <source>the enemy at %1 (%2) is walled in, and cannot come out</source>
        <translation>der Gegner bei %1 (%2) ist eingemauert und kommt nicht heraus</translation>
    </message>
    <message>
        <source>the start at %1 is walled in</source>
        <translation>der Start bei %1 ist eingemauert</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where a hero begins when the room is played alone. In a run, heroes come through a door.</source>
        <translation>Hier beginnt ein Held, wenn der Raum allein gespielt wird. In einem Lauf kommen die Helden durch eine Tür.</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Opens at a touch, and gives gold and an item.</source>
        <translation>Öffnet sich bei Berührung und gibt Gold und ein Extra.</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Sells one item.</source>
        <translation>Verkauft ein Extra.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Freie Fläche.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Stops everything.</source>
        <translation>Hält alles auf.</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>Stops everything, until a blow breaks it.</source>
        <translation>Hält alles auf, bis ein Schlag es zerbricht.</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Grube</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>Stops feet, but not shots.</source>
        <translation>Hält Füße auf, aber keine Schüsse.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Default (Fight)</source>
        <translation>Standard (Kampf)</translation>
    </message>
    <message>
        <source>Line up, and step aside</source>
        <translation>Auf eine Linie, und zur Seite</translation>
    </message>
    <message>
        <source>Every attack goes left or right, so step up or down to dodge. A melee blow stuns; a shot does not.</source>
        <translation>Jeder Angriff geht nach links oder rechts, also weiche nach oben oder unten aus. Ein Nahkampfschlag betäubt, ein Schuss nicht.</translation>
    </message>
    <message>
        <source>When a friend falls</source>
        <translation>Wenn ein Freund fällt</translation>
    </message>
    <message>
        <source>You have 20 seconds, or 60 against a boss, to clear the room or use a life staff.</source>
        <translation>Ihr habt 20 Sekunden, gegen einen Boss 60, um den Raum zu säubern oder einen Lebensstab zu benutzen.</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Aufsteigen</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Bosse</translation>
    </message>
    <message>
        <source>Roguelike</source>
        <translation>Roguelike</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Abenteuer</translation>
    </message>
    <message>
        <source>Defeat only restarts the floor, and you keep your gear.</source>
        <translation>Eine Niederlage startet nur die Etage neu, und du behältst deine Ausrüstung.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Wave after wave in one room.</source>
        <translation>Welle um Welle in einem Raum.</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedition</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Benutzen</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>A sound blade. Its blows stun.</source>
        <translation>Eine gute Klinge. Ihre Schläge betäuben.</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dolch</translation>
    </message>
    <message>
        <source>Short, and very quick.</source>
        <translation>Kurz und sehr schnell.</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Axt</translation>
    </message>
    <message>
        <source>Slow, and very heavy.</source>
        <translation>Langsam und sehr wuchtig.</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Speer</translation>
    </message>
    <message>
        <source>Reaches two cells.</source>
        <translation>Reicht zwei Felder weit.</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Streitkolben</translation>
    </message>
    <message>
        <source>Heavier than a sword, and slower.</source>
        <translation>Wuchtiger als ein Schwert, und langsamer.</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Shoots over fences and pits.</source>
        <translation>Schießt über Zäune und Gruben.</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Armbrust</translation>
    </message>
    <message>
        <source>Its bolts go through a whole line of enemies.</source>
        <translation>Ihre Bolzen durchschlagen eine ganze Reihe Gegner.</translation>
    </message>
    <message>
        <source>Throwing knives</source>
        <translation>Wurfmesser</translation>
    </message>
    <message>
        <source>Many, but they do not fly far.</source>
        <translation>Viele, aber sie fliegen nicht weit.</translation>
    </message>
    <message>
        <source>Poison staff</source>
        <translation>Giftstab</translation>
    </message>
    <message>
        <source>Goes on hurting for four seconds.</source>
        <translation>Schadet vier Sekunden lang weiter.</translation>
    </message>
    <message>
        <source>Fire staff</source>
        <translation>Feuerstab</translation>
    </message>
    <message>
        <source>Frost staff</source>
        <translation>Froststab</translation>
    </message>
    <message>
        <source>Slows whoever it hits.</source>
        <translation>Verlangsamt, wen er trifft.</translation>
    </message>
    <message>
        <source>Lightning staff</source>
        <translation>Blitzstab</translation>
    </message>
    <message>
        <source>Strikes a whole line at once.</source>
        <translation>Trifft eine ganze Reihe auf einmal.</translation>
    </message>
    <message>
        <source>Quake staff</source>
        <translation>Bebenstab</translation>
    </message>
    <message>
        <source>Turret staff</source>
        <translation>Geschützstab</translation>
    </message>
    <message>
        <source>Sets up a turret that shoots for ten seconds.</source>
        <translation>Stellt ein Geschütz auf, das zehn Sekunden schießt.</translation>
    </message>
    <message>
        <source>Teleport staff</source>
        <translation>Teleportstab</translation>
    </message>
    <message>
        <source>Takes you four cells ahead, past anything.</source>
        <translation>Bringt dich vier Felder voran, an allem vorbei.</translation>
    </message>
    <message>
        <source>Life staff</source>
        <translation>Lebensstab</translation>
    </message>
    <message>
        <source>Revives everyone. Ready again after five rooms or a mana potion.</source>
        <translation>Belebt alle wieder. Nach fünf Räumen oder einem Manatrank wieder bereit.</translation>
    </message>
    <message>
        <source>Runestone of might</source>
        <translation>Rune der Macht</translation>
    </message>
    <message>
        <source>Your weapon does a quarter more damage.</source>
        <translation>Deine Waffe macht ein Viertel mehr Schaden.</translation>
    </message>
    <message>
        <source>Runestone of spread</source>
        <translation>Rune der Streuung</translation>
    </message>
    <message>
        <source>Your weapon also hits above and below.</source>
        <translation>Deine Waffe trifft auch darüber und darunter.</translation>
    </message>
    <message>
        <source>Runestone of mirrors</source>
        <translation>Rune der Spiegel</translation>
    </message>
    <message>
        <source>Your weapon also attacks behind you.</source>
        <translation>Deine Waffe greift auch hinter dir an.</translation>
    </message>
    <message>
        <source>Health potion</source>
        <translation>Heiltrank</translation>
    </message>
    <message>
        <source>Gives back half of your health.</source>
        <translation>Gibt dir die Hälfte deines Lebens zurück.</translation>
    </message>
    <message>
        <source>Mana potion</source>
        <translation>Manatrank</translation>
    </message>
    <message>
        <source>Potion of vigour</source>
        <translation>Trank der Kraft</translation>
    </message>
    <message>
        <source>From now on, each kill heals you.</source>
        <translation>Von nun an heilt dich jeder besiegte Gegner.</translation>
    </message>
    <message>
        <source>Potion of pride</source>
        <translation>Trank des Stolzes</translation>
    </message>
    <message>
        <source>From now on, you hit harder at full health.</source>
        <translation>Von nun an triffst du bei vollem Leben härter.</translation>
    </message>
    <message>
        <source>Potion of greed</source>
        <translation>Trank der Gier</translation>
    </message>
    <message>
        <source>From now on, your kills leave more gold until you are hit in that room.</source>
        <translation>Von nun an lassen deine Gegner mehr Gold fallen, bis du im Raum getroffen wirst.</translation>
    </message>
    <message>
        <source>Scroll of barrels</source>
        <translation>Schriftrolle der Fässer</translation>
    </message>
    <message>
        <source>Turns enemies into barrels, and a boss into one that explodes.</source>
        <translation>Verwandelt Gegner in Fässer, und einen Boss in eines, das explodiert.</translation>
    </message>
    <message>
        <source>Scroll of peace</source>
        <translation>Schriftrolle des Friedens</translation>
    </message>
    <message>
        <source>Calms every enemy but a boss.</source>
        <translation>Besänftigt jeden Gegner außer einem Boss.</translation>
    </message>
    <message>
        <source>Scroll of teleport</source>
        <translation>Schriftrolle des Teleports</translation>
    </message>
    <message>
        <source>Takes the whole party to some other room.</source>
        <translation>Bringt die ganze Gruppe in einen anderen Raum.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Fernkampf</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Wut</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>In der Hand</translation>
    </message>
    <message>
        <source>Second weapon</source>
        <translation>Zweitwaffe</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>Vigour</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Pride</source>
        <translation>Stolz</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Gier</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Etage</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Clear the room, or revive!</source>
        <translation>Säubert den Raum oder belebt wieder!</translation>
    </message>
    <message>
        <source>Damage in your hands: %1</source>
        <translation>Dein Schaden damit: %1</translation>
    </message>
    <message>
        <source>Your present weapon: %1</source>
        <translation>Deine jetzige Waffe: %1</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Take it, and drop yours</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Buy it for %1 gold</source>
        <translation>Für %1 Gold kaufen</translation>
    </message>
    <message>
        <source>It costs %1 gold, which is more than you have</source>
        <translation>Kostet %1 Gold, mehr als ihr habt</translation>
    </message>
    <message>
        <source>%1 gold</source>
        <translation>%1 Gold</translation>
    </message>
    <message>
        <source>Be this hero</source>
        <translation>Held wählen</translation>
    </message>
    <message>
        <source>Pick a hero at a statue, or go through a door</source>
        <translation>Wähle an einer Statue einen Helden, oder geh durch eine Tür</translation>
    </message>
    <message>
        <source>Go down to the next floor</source>
        <translation>Zur nächsten Etage hinab</translation>
    </message>
    <message>
        <source>Stay here to take the others along…</source>
        <translation>Bleib hier, um die anderen mitzunehmen…</translation>
    </message>
    <message>
        <source>Level up!</source>
        <translation>Stufenaufstieg!</translation>
    </message>
    <message>
        <source>Choose what to raise</source>
        <translation>Wähle, was steigen soll</translation>
    </message>
    <message>
        <source>Melee to %1</source>
        <translation>Nahkampf auf %1</translation>
    </message>
    <message>
        <source>Ranged to %1</source>
        <translation>Fernkampf auf %1</translation>
    </message>
    <message>
        <source>Magic to %1</source>
        <translation>Magie auf %1</translation>
    </message>
    <message>
        <source>Health to %1</source>
        <translation>Leben auf %1</translation>
    </message>
    <message>
        <source>+%1 gold</source>
        <translation>+%1 Gold</translation>
    </message>
    <message>
        <source>+%1 health</source>
        <translation>+%1 Leben</translation>
    </message>
    <message>
        <source>Use it when you need it</source>
        <translation>Benutze es, wenn du es brauchst</translation>
    </message>
    <message>
        <source>Drink your potion</source>
        <translation>Trink deinen Trank</translation>
    </message>
    <message>
        <source>No mana: swap weapons</source>
        <translation>Kein Mana: wechsle die Waffe</translation>
    </message>
    <message>
        <source>Rooms until it is ready: %1</source>
        <translation>Räume, bis er bereit ist: %1</translation>
    </message>
    <message>
        <source>Nobody has fallen</source>
        <translation>Niemand ist gefallen</translation>
    </message>
    <message>
        <source>Use your life staff!</source>
        <translation>Benutze deinen Lebensstab!</translation>
    </message>
    <message>
        <source>Once more, with all that you had</source>
        <translation>Noch einmal, mit allem, was du hattest</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Shut during a fight. Afterwards, walk into one to go on: the map shows where it leads.</source>
        <translation>Im Kampf verschlossen. Geh danach hinein, um weiterzuziehen: Die Karte zeigt, wohin sie führt.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Essen</translation>
    </message>
    <message>
        <source>Heals whoever is hurt and walks over it.</source>
        <translation>Heilt, wer verletzt ist und darüberläuft.</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>the enemy at %1 is walled in</source>
        <translation>der Gegner bei %1 ist eingemauert</translation>
    </message>
    <message>
        <source>Walk over it, and spend it at a stall.</source>
        <translation>Lauf darüber und gib es an einem Stand aus.</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>One room</source>
        <translation>Ein Raum</translation>
    </message>
    <message>
        <source>This room alone, as one fight.</source>
        <translation>Nur dieser Raum, als ein Kampf.</translation>
    </message>
    <message>
        <source>Hits build rage. When it is full, the special key makes the rage attack of the weapon in your hand. It works even while you are stunned.</source>
        <translation>Treffer bauen Wut auf. Ist sie voll, löst die Spezialtaste den Wutangriff der Waffe in deiner Hand aus. Das geht auch, wenn du betäubt bist.</translation>
    </message>
    <message>
        <source>Your ability</source>
        <translation>Deine Fähigkeit</translation>
    </message>
    <message>
        <source>Each hero has an ability on a key of its own. It costs nothing, and is ready again after a few seconds.</source>
        <translation>Jeder Held hat eine Fähigkeit auf einer eigenen Taste. Sie kostet nichts und ist nach ein paar Sekunden wieder bereit.</translation>
    </message>
    <message>
        <source>Your pocket</source>
        <translation>Deine Tasche</translation>
    </message>
    <message>
        <source>It holds one potion, scroll or gadget. The pocket key uses it, even while you are stunned.</source>
        <translation>Sie fasst einen Trank, eine Schriftrolle oder ein Gadget. Die Taschentaste benutzt den Inhalt, auch wenn du betäubt bist.</translation>
    </message>
    <message>
        <source>A build</source>
        <translation>Dein Build</translation>
    </message>
    <message>
        <source>Runestones and lasting potions stack. Some pairs combine into something new, and each run deals such a pair.</source>
        <translation>Runen und Dauertränke stapeln sich. Manche Paare verbinden sich zu etwas Neuem, und jeder Lauf teilt so ein Paar aus.</translation>
    </message>
    <message>
        <source>Fighting earns levels. After a fight, press the special key and raise a skill or your health. What you are skilled in drops more often.</source>
        <translation>Kämpfen bringt Stufen. Drücke nach einem Kampf die Spezialtaste und steigere eine Fertigkeit oder dein Leben. Was du gut kannst, findest du öfter.</translation>
    </message>
    <message>
        <source>A boss marks the floor where it will strike. It learns new attacks each time it loses a third of its health.</source>
        <translation>Ein Boss markiert den Boden, wo er zuschlagen wird. Mit jedem Drittel Leben, das er verliert, lernt er neue Angriffe.</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Verbündete</translation>
    </message>
    <message>
        <source>Swords: %1</source>
        <translation>Schwerter: %1</translation>
    </message>
    <message>
        <source>Daggers: %1</source>
        <translation>Dolche: %1</translation>
    </message>
    <message>
        <source>Axes: %1</source>
        <translation>Äxte: %1</translation>
    </message>
    <message>
        <source>Spears: %1</source>
        <translation>Speere: %1</translation>
    </message>
    <message>
        <source>Hammers: %1</source>
        <translation>Hämmer: %1</translation>
    </message>
    <message>
        <source>Whips: %1</source>
        <translation>Peitschen: %1</translation>
    </message>
    <message>
        <source>Bows: %1</source>
        <translation>Bögen: %1</translation>
    </message>
    <message>
        <source>Crossbows: %1</source>
        <translation>Armbrüste: %1</translation>
    </message>
    <message>
        <source>Thrown weapons: %1</source>
        <translation>Wurfwaffen: %1</translation>
    </message>
    <message>
        <source>Staves: %1</source>
        <translation>Stäbe: %1</translation>
    </message>
    <message>
        <source>Rage attacks</source>
        <translation>Wutangriffe</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>Melee weapons</source>
        <translation>Nahkampfwaffen</translation>
    </message>
    <message>
        <source>Ranged weapons</source>
        <translation>Fernkampfwaffen</translation>
    </message>
    <message>
        <source>Staves</source>
        <translation>Stäbe</translation>
    </message>
    <message>
        <source>Runestones</source>
        <translation>Runen</translation>
    </message>
    <message>
        <source>Lasting potions</source>
        <translation>Dauertränke</translation>
    </message>
    <message>
        <source>Pets</source>
        <translation>Haustiere</translation>
    </message>
    <message>
        <source>Mounts, which take three hits for you</source>
        <translation>Reittiere, die drei Treffer für dich einstecken</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinationen</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Zum Anziehen</translation>
    </message>
    <message>
        <source>Things to carry</source>
        <translation>Zum Mitnehmen</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Vergiftet</translation>
    </message>
    <message>
        <source>Loses health for a while. Poison never takes a hero&apos;s last health.</source>
        <translation>Verliert eine Weile Leben. Gift nimmt einem Helden nie das letzte.</translation>
    </message>
    <message>
        <source>Chilled</source>
        <translation>Unterkühlt</translation>
    </message>
    <message>
        <source>Moves slowly. This is all that freezing, sleep and their like do to a boss.</source>
        <translation>Bewegt sich langsam. Mehr richten Einfrieren, Schlaf und dergleichen bei einem Boss nicht aus.</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Brennend</translation>
    </message>
    <message>
        <source>Loses health for a while. Fire spreads between enemies that touch.</source>
        <translation>Verliert eine Weile Leben. Feuer springt auf Gegner über, die sich berühren.</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Can do nothing. A melee blow does double damage, and breaks the ice.</source>
        <translation>Kann nichts tun. Ein Nahkampfschlag macht doppelten Schaden und bricht das Eis.</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Verwirrt</translation>
    </message>
    <message>
        <source>Attacks other enemies.</source>
        <translation>Greift andere Gegner an.</translation>
    </message>
    <message>
        <source>Petrified</source>
        <translation>Versteinert</translation>
    </message>
    <message>
        <source>Can do nothing, and takes half damage. Knocking it down smashes it.</source>
        <translation>Kann nichts tun und nimmt halben Schaden. Zerschellt, wenn man es umwirft.</translation>
    </message>
    <message>
        <source>Scared</source>
        <translation>Verängstigt</translation>
    </message>
    <message>
        <source>Runs away.</source>
        <translation>Läuft davon.</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Takes half as much damage again.</source>
        <translation>Nimmt die Hälfte mehr Schaden.</translation>
    </message>
    <message>
        <source>Rooted</source>
        <translation>Gefesselt</translation>
    </message>
    <message>
        <source>Cannot walk, but can still attack.</source>
        <translation>Kann nicht laufen, aber noch angreifen.</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Schlafend</translation>
    </message>
    <message>
        <source>Does nothing until it is hurt.</source>
        <translation>Tut nichts, bis es verletzt wird.</translation>
    </message>
    <message>
        <source>Weakened</source>
        <translation>Geschwächt</translation>
    </message>
    <message>
        <source>Does half damage.</source>
        <translation>Macht halben Schaden.</translation>
    </message>
    <message>
        <source>Stuck with a bomb</source>
        <translation>Bombe am Leib</translation>
    </message>
    <message>
        <source>Is about to explode, which hurts the enemies near it.</source>
        <translation>Explodiert gleich und verletzt die Gegner in der Nähe.</translation>
    </message>
    <message>
        <source>Hastened</source>
        <translation>Beschleunigt</translation>
    </message>
    <message>
        <source>Walks and attacks faster.</source>
        <translation>Läuft und schlägt schneller.</translation>
    </message>
    <message>
        <source>Furious</source>
        <translation>Rasend</translation>
    </message>
    <message>
        <source>Does double damage.</source>
        <translation>Macht doppelten Schaden.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Mit Schild</translation>
    </message>
    <message>
        <source>The next hit does no harm.</source>
        <translation>Der nächste Treffer schadet nicht.</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Unsichtbar</translation>
    </message>
    <message>
        <source>Enemies take no notice.</source>
        <translation>Gegner bemerken nichts.</translation>
    </message>
    <message>
        <source>Venomous</source>
        <translation>Giftig</translation>
    </message>
    <message>
        <source>The weapon poisons.</source>
        <translation>Die Waffe vergiftet.</translation>
    </message>
    <message>
        <source>Regrowing</source>
        <translation>Genesend</translation>
    </message>
    <message>
        <source>Gains health for a while.</source>
        <translation>Gewinnt eine Weile Leben.</translation>
    </message>
    <message>
        <source>Guarding</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>Turns every blow and shot back.</source>
        <translation>Wirft jeden Schlag und Schuss zurück.</translation>
    </message>
    <message>
        <source>Warded</source>
        <translation>Beschützt</translation>
    </message>
    <message>
        <source>Cannot be hurt. Kill its minions.</source>
        <translation>Unverwundbar. Besiege seine Diener.</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>The Bigger They Are</source>
        <translation>Je größer sie sind</translation>
    </message>
    <message>
        <source>Defeat a boss.</source>
        <translation>Besiege einen Boss.</translation>
    </message>
    <message>
        <source>Far from Home</source>
        <translation>Fern der Heimat</translation>
    </message>
    <message>
        <source>Reach floor %1.</source>
        <translation>Erreiche Etage %1.</translation>
    </message>
    <message>
        <source>Home and Warm</source>
        <translation>Daheim im Warmen</translation>
    </message>
    <message>
        <source>Win a run.</source>
        <translation>Gewinne einen Lauf.</translation>
    </message>
    <message>
        <source>Tea for One</source>
        <translation>Tee für einen</translation>
    </message>
    <message>
        <source>Win a Roguelike or Party run with a single hero.</source>
        <translation>Gewinne einen Roguelike- oder Party-Lauf mit nur einem Helden.</translation>
    </message>
    <message>
        <source>All Present and Correct</source>
        <translation>Vollzählig angetreten</translation>
    </message>
    <message>
        <source>Win a Roguelike or Party run in which no hero falls.</source>
        <translation>Gewinne einen Roguelike- oder Party-Lauf, in dem kein Held fällt.</translation>
    </message>
    <message>
        <source>Back by Supper</source>
        <translation>Zum Abendbrot zurück</translation>
    </message>
    <message>
        <source>Win a Roguelike or Party run within %1 minutes.</source>
        <translation>Gewinne einen Roguelike- oder Party-Lauf in höchstens %1 Minuten.</translation>
    </message>
    <message>
        <source>Still Standing</source>
        <translation>Steht noch</translation>
    </message>
    <message>
        <source>Reach wave %1 in the Endless mode.</source>
        <translation>Erreiche Welle %1 im Modus Endlos.</translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation>Unberührbar</translation>
    </message>
    <message>
        <source>Defeat a boss without any hero being hit.</source>
        <translation>Besiege einen Boss, ohne dass ein Held getroffen wird.</translation>
    </message>
    <message>
        <source>Light on Your Feet</source>
        <translation>Leichtfüßig</translation>
    </message>
    <message>
        <source>Win %1 fights in one run without any hero being hit in them.</source>
        <translation>Gewinne in einem Lauf %1 Kämpfe, in denen kein Held getroffen wird.</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>Vorsicht, Stufe</translation>
    </message>
    <message>
        <source>Knock %1 enemies into pits in one run.</source>
        <translation>Stoße in einem Lauf %1 Gegner in Gruben.</translation>
    </message>
    <message>
        <source>Handle with Care</source>
        <translation>Vorsicht, zerbrechlich</translation>
    </message>
    <message>
        <source>Shatter %1 frozen or petrified enemies in one run.</source>
        <translation>Zerschmettere in einem Lauf %1 eingefrorene oder versteinerte Gegner.</translation>
    </message>
    <message>
        <source>Well Done</source>
        <translation>Gut durch</translation>
    </message>
    <message>
        <source>Defeat %1 burning enemies in one run.</source>
        <translation>Besiege in einem Lauf %1 brennende Gegner.</translation>
    </message>
    <message>
        <source>Behind You!</source>
        <translation>Hinter dir!</translation>
    </message>
    <message>
        <source>Stab enemies in the back %1 times in one run.</source>
        <translation>Stich Gegnern in einem Lauf %1-mal in den Rücken.</translation>
    </message>
    <message>
        <source>Not Today</source>
        <translation>Heute nicht</translation>
    </message>
    <message>
        <source>Block %1 attacks in one run.</source>
        <translation>Blocke in einem Lauf %1 Angriffe.</translation>
    </message>
    <message>
        <source>Temper, Temper</source>
        <translation>Nur die Ruhe</translation>
    </message>
    <message>
        <source>Let loose %1 rage attacks in one run.</source>
        <translation>Entfessle in einem Lauf %1 Wutangriffe.</translation>
    </message>
    <message>
        <source>That Will Leave a Mark</source>
        <translation>Das gibt eine Beule</translation>
    </message>
    <message>
        <source>Do %1 damage with one hit.</source>
        <translation>Mache %1 Schaden mit einem Treffer.</translation>
    </message>
    <message>
        <source>The Cooper&apos;s Despair</source>
        <translation>Des Küfers Kummer</translation>
    </message>
    <message>
        <source>Break %1 barrels in one run.</source>
        <translation>Zerbrich in einem Lauf %1 Fässer.</translation>
    </message>
    <message>
        <source>No Stone Unturned</source>
        <translation>Kein Stein auf dem anderen</translation>
    </message>
    <message>
        <source>Break %1 rocks in one run.</source>
        <translation>Zerbrich in einem Lauf %1 Felsen.</translation>
    </message>
    <message>
        <source>Valued Customer</source>
        <translation>Stammkunde</translation>
    </message>
    <message>
        <source>Spend %1 gold in one run.</source>
        <translation>Gib in einem Lauf %1 Gold aus.</translation>
    </message>
    <message>
        <source>What Does This One Do?</source>
        <translation>Und was macht das hier?</translation>
    </message>
    <message>
        <source>Up You Get</source>
        <translation>Hoch mit dir</translation>
    </message>
    <message>
        <source>Raise a fallen hero in mid-fight %1 times in one run.</source>
        <translation>Belebe in einem Lauf %1-mal einen gefallenen Helden mitten im Kampf wieder.</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>Zu zweit geht&apos;s besser</translation>
    </message>
    <message>
        <source>It Followed Me Home</source>
        <translation>Es ist mir zugelaufen</translation>
    </message>
    <message>
        <source>Keep %1 different pets, over all your runs.</source>
        <translation>Halte %1 verschiedene Haustiere, über alle Läufe hinweg.</translation>
    </message>
    <message>
        <source>A Walking Armoury</source>
        <translation>Wandelnde Waffenkammer</translation>
    </message>
    <message>
        <source>Wield %1 different weapons and staves, over all your runs.</source>
        <translation>Führe %1 verschiedene Waffen und Stäbe, über alle Läufe hinweg.</translation>
    </message>
    <message>
        <source>Trophy Wall</source>
        <translation>Trophäenwand</translation>
    </message>
    <message>
        <source>Defeat %1 different bosses, over all your runs.</source>
        <translation>Besiege %1 verschiedene Bosse, über alle Läufe hinweg.</translation>
    </message>
    <message>
        <source>Nothing Larger Left</source>
        <translation>Größer wird&apos;s nicht</translation>
    </message>
    <message>
        <source>Defeat all %1 bosses.</source>
        <translation>Besiege alle %1 Bosse.</translation>
    </message>
    <message>
        <source>Game for Anything</source>
        <translation>Zu allem bereit</translation>
    </message>
    <message>
        <source>Win all %1 kinds of challenge.</source>
        <translation>Gewinne alle %1 Arten von Prüfungen.</translation>
    </message>
    <message>
        <source>Good Neighbour</source>
        <translation>Gute Nachbarschaft</translation>
    </message>
    <message>
        <source>Finish all %1 quests.</source>
        <translation>Erfülle alle %1 Aufträge.</translation>
    </message>
    <message>
        <source>Many Hats</source>
        <translation>Hansdampf in allen Gassen</translation>
    </message>
    <message>
        <source>Win runs as %1 different heroes.</source>
        <translation>Gewinne Läufe mit %1 verschiedenen Helden.</translation>
    </message>
    <message>
        <source>It Takes a Village</source>
        <translation>Das ganze Dorf</translation>
    </message>
    <message>
        <source>Win a run as each of the %1 heroes.</source>
        <translation>Gewinne mit jedem der %1 Helden einen Lauf.</translation>
    </message>
    <message>
        <source>Enemies defeated</source>
        <translation>Besiegte Gegner</translation>
    </message>
    <message>
        <source>Bosses defeated</source>
        <translation>Besiegte Bosse</translation>
    </message>
    <message>
        <source>Gold found</source>
        <translation>Gefundenes Gold</translation>
    </message>
    <message>
        <source>Items carried</source>
        <translation>Getragene Extras</translation>
    </message>
    <message>
        <source>Hardest hit</source>
        <translation>Härtester Treffer</translation>
    </message>
    <message>
        <source>Heroes&apos; falls</source>
        <translation>Gefallene Helden</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Tränke</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>Reittiere</translation>
    </message>
    <message>
        <source>In the village of Kettlewick there is one hearth, and in the hearth there lives one ember. It has warmed every toe and every teapot for three hundred years.</source>
        <translation>Im Dorf Kesselwinkel gibt es einen einzigen Herd, und in dem Herd wohnt eine kleine Glut. Seit dreihundert Jahren wärmt sie jeden Zeh und jede Teekanne.</translation>
    </message>
    <message>
        <source>Then one night the North Wind, who had been cold all his life, put his arm down the chimney and helped himself.</source>
        <translation>Doch eines Nachts steckte der Nordwind, der sein Leben lang gefroren hatte, den Arm in den Schornstein und bediente sich.</translation>
    </message>
    <message>
        <source>He burnt his fingers, of course, and dropped it. Something picked it up, and something larger took it from them. By morning it was four lands away.</source>
        <translation>Natürlich verbrannte er sich die Finger und ließ sie fallen. Etwas hob sie auf, und etwas Größeres nahm sie ihm weg. Am Morgen war sie vier Länder weit fort.</translation>
    </message>
    <message>
        <source>The village met over cold porridge, and asked who would go. Everybody took one step back, except you, who had not been listening. They gave you a teapot to carry it home in.</source>
        <translation>Das Dorf beriet bei kaltem Haferbrei, wer gehen solle. Alle traten einen Schritt zurück, nur du nicht, denn du hattest nicht zugehört. Man gab dir eine Teekanne, um sie darin heimzutragen.</translation>
    </message>
    <message>
        <source>The way home took nine days. Nobody&apos;s feet were cold, and the tea was always ready.</source>
        <translation>Der Heimweg dauerte neun Tage. Niemand hatte kalte Füße, und der Tee war immer fertig.</translation>
    </message>
    <message>
        <source>It settled into the hearth as if it had only popped out for a moment. One by one, the windows of Kettlewick lit up, and that night the porridge was too hot to eat.</source>
        <translation>Sie kuschelte sich in den Herd, als wäre sie nur kurz weg gewesen. Eins nach dem anderen wurden die Fenster von Kesselwinkel hell, und an diesem Abend war der Haferbrei zu heiß zum Essen.</translation>
    </message>
    <message>
        <source>These days they keep a place by the fire for the North Wind, and somebody has knitted him a scarf. He has promised never to take the ember again. He promises that quite often.</source>
        <translation>Heute hält man dem Nordwind einen Platz am Feuer frei, und jemand hat ihm einen Schal gestrickt. Er hat versprochen, die Glut nie wieder zu nehmen. Das verspricht er ziemlich oft.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Schildwache</translation>
    </message>
    <message>
        <source>For a second, your shield stuns whoever strikes it, and sends shots back.</source>
        <translation>Eine Sekunde lang betäubt dein Schild jeden, der ihn trifft, und wirft Schüsse zurück.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Loose three arrows, and roll backwards out of harm.</source>
        <translation>Schieß drei Pfeile und roll dich rückwärts in Sicherheit.</translation>
    </message>
    <message>
        <source>Cold snap</source>
        <translation>Kälteeinbruch</translation>
    </message>
    <message>
        <source>Blessing</source>
        <translation>Segen</translation>
    </message>
    <message>
        <source>End everyone&apos;s ailments, and bless the ground so that it heals in a fight.</source>
        <translation>Beende alle Leiden der Gruppe und segne den Boden, sodass er im Kampf heilt.</translation>
    </message>
    <message>
        <source>Rogue</source>
        <translation>Schurkin</translation>
    </message>
    <message>
        <source>Stabs from behind for triple damage, and picks locks.</source>
        <translation>Sticht von hinten mit dreifachem Schaden zu und knackt Schlösser.</translation>
    </message>
    <message>
        <source>Shadow step</source>
        <translation>Schattenschritt</translation>
    </message>
    <message>
        <source>Step through an enemy and turn round, unseen for two seconds.</source>
        <translation>Schlüpf durch einen Gegner und dreh dich um, zwei Sekunden lang unsichtbar.</translation>
    </message>
    <message>
        <source>Revenant</source>
        <translation>Wiedergänger</translation>
    </message>
    <message>
        <source>Undead: cannot eat or be poisoned, and lives on kills.</source>
        <translation>Untot: isst nicht, kennt kein Gift und lebt von besiegten Gegnern.</translation>
    </message>
    <message>
        <source>Raise the dead</source>
        <translation>Totenruf</translation>
    </message>
    <message>
        <source>Two skeletons fight for you for a while.</source>
        <translation>Zwei Skelette kämpfen eine Weile für dich.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Steinmetz</translation>
    </message>
    <message>
        <source>Has a golem that draws the enemies&apos; blows.</source>
        <translation>Hat einen Golem, der die Schläge der Gegner auf sich zieht.</translation>
    </message>
    <message>
        <source>Golem drop</source>
        <translation>Golemsturz</translation>
    </message>
    <message>
        <source>Your golem lands ahead of you, as good as new, and flattens whoever is there.</source>
        <translation>Dein Golem landet wie neu vor dir und plättet, wer dort steht.</translation>
    </message>
    <message>
        <source>Berserker</source>
        <translation>Berserker</translation>
    </message>
    <message>
        <source>Hits harder when hurt, and each rage attack heals.</source>
        <translation>Trifft verletzt härter, und jeder Wutangriff heilt.</translation>
    </message>
    <message>
        <source>Blood price</source>
        <translation>Blutzoll</translation>
    </message>
    <message>
        <source>Pay some health to fill your rage at once.</source>
        <translation>Zahle etwas Leben, um deine Wut sofort zu füllen.</translation>
    </message>
    <message>
        <source>Bard</source>
        <translation>Barde</translation>
    </message>
    <message>
        <source>Haggles in shops, and sings the party on.</source>
        <translation>Feilscht im Laden und singt die Gruppe voran.</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Lied</translation>
    </message>
    <message>
        <source>Alchemist</source>
        <translation>Alchemist</translation>
    </message>
    <message>
        <source>Acid flask</source>
        <translation>Säurefläschchen</translation>
    </message>
    <message>
        <source>Weaken the enemies ahead, and leave a pool of poison.</source>
        <translation>Schwäche die Gegner vor dir und hinterlasse eine Giftpfütze.</translation>
    </message>
    <message>
        <source>Risen</source>
        <translation>Erweckter</translation>
    </message>
    <message>
        <source>A skeleton that fights for you for a while.</source>
        <translation>Ein Skelett, das eine Weile für dich kämpft.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Pounces on enemies, and stays with you until it falls.</source>
        <translation>Springt Gegner an und bleibt bei dir, bis er fällt.</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Irrlicht</translation>
    </message>
    <message>
        <source>Shoots sparks from a safe distance.</source>
        <translation>Schießt Funken aus sicherer Entfernung.</translation>
    </message>
    <message>
        <source>Sprout</source>
        <translation>Spross</translation>
    </message>
    <message>
        <source>Stays where it grew, and lashes at all who come near.</source>
        <translation>Bleibt, wo er gewachsen ist, und peitscht alle, die nahe kommen.</translation>
    </message>
    <message>
        <source>Golem</source>
        <translation>Golem</translation>
    </message>
    <message>
        <source>The mason&apos;s work: slow, sturdy, and always in the way of a blow.</source>
        <translation>Das Werk des Steinmetzen: langsam, robust und jedem Schlag im Weg.</translation>
    </message>
    <message>
        <source>Sellsword</source>
        <translation>Haudegen</translation>
    </message>
    <message>
        <source>Goes in first, and takes the blows.</source>
        <translation>Geht voran und steckt die Schläge ein.</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Scharfschütze</translation>
    </message>
    <message>
        <source>Shoots through whole lines of enemies.</source>
        <translation>Schießt durch ganze Reihen von Gegnern.</translation>
    </message>
    <message>
        <source>Medic</source>
        <translation>Feldscher</translation>
    </message>
    <message>
        <source>Patches up the party during a fight.</source>
        <translation>Flickt die Gruppe im Kampf zusammen.</translation>
    </message>
    <message>
        <source>Smashes, rolls boulders and charges. Later it brings the roof down.</source>
        <translation>Schlägt zu, rollt Felsen und stürmt an. Später bringt er die Decke zum Einsturz.</translation>
    </message>
    <message>
        <source>Breathes fire, spits it, and swoops. Later it sets the floor alight.</source>
        <translation>Speit Feuer, spuckt Feuerbälle und stürzt herab. Später setzt er den Boden in Brand.</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>Schwarzer Ritter</translation>
    </message>
    <message>
        <source>Blocks from the front, but is open after each sweep and charge.</source>
        <translation>Blockt nach vorn, ist aber nach jedem Schwung und Ansturm ungedeckt.</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Hofnarr</translation>
    </message>
    <message>
        <source>Juggles knives and appears behind you. Later half of the floor is a trap.</source>
        <translation>Jongliert mit Messern und taucht hinter dir auf. Später ist der halbe Boden eine Falle.</translation>
    </message>
    <message>
        <source>Elder oak</source>
        <translation>Uralte Eiche</translation>
    </message>
    <message>
        <source>Sends roots up in columns, so dodge sideways. It heals if you leave it alone.</source>
        <translation>Treibt Wurzeln in Spalten empor, also weiche seitlich aus. Heilt, wenn man sie in Ruhe lässt.</translation>
    </message>
    <message>
        <source>Spider queen</source>
        <translation>Spinnenkönigin</translation>
    </message>
    <message>
        <source>Webs you, and then pounces. Later she calls her brood.</source>
        <translation>Spinnt dich ein und springt dich an. Später ruft sie ihre Brut.</translation>
    </message>
    <message>
        <source>Bandit chief</source>
        <translation>Räuberhauptmann</translation>
    </message>
    <message>
        <source>Throws bombs and knives, and each of his blows costs you gold.</source>
        <translation>Wirft Bomben und Messer, und jeder seiner Schläge kostet dich Gold.</translation>
    </message>
    <message>
        <source>Toad king</source>
        <translation>Krötenkönig</translation>
    </message>
    <message>
        <source>Reels you in with his tongue, and leaves poison where he lands.</source>
        <translation>Angelt dich mit der Zunge und hinterlässt Gift, wo er landet.</translation>
    </message>
    <message>
        <source>Sandworm</source>
        <translation>Sandwurm</translation>
    </message>
    <message>
        <source>Hunts under the sand. It can be hurt only when it has come up.</source>
        <translation>Jagt unter dem Sand. Nur aufgetaucht ist er verwundbar.</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Pharao</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Sphinx</translation>
    </message>
    <message>
        <source>Sets riddles on the floor. The answer is the square that is not marked.</source>
        <translation>Stellt Rätsel auf dem Boden. Die Lösung ist das Feld ohne Markierung.</translation>
    </message>
    <message>
        <source>Efreet</source>
        <translation>Ifrit</translation>
    </message>
    <message>
        <source>Throws rings of fire and calls down meteors.</source>
        <translation>Wirft Feuerringe und ruft Meteore herab.</translation>
    </message>
    <message>
        <source>Mammoth</source>
        <translation>Mammut</translation>
    </message>
    <message>
        <source>Charges and stamps. Later it shakes icicles loose.</source>
        <translation>Stürmt an und stampft. Später rüttelt es Eiszapfen los.</translation>
    </message>
    <message>
        <source>Snow queen</source>
        <translation>Schneekönigin</translation>
    </message>
    <message>
        <source>Frost giant</source>
        <translation>Frostriese</translation>
    </message>
    <message>
        <source>Has a long club, and throws boulders. Later he raises columns of ice.</source>
        <translation>Hat eine lange Keule und wirft Felsen. Später lässt er Eissäulen wachsen.</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Its arms come up through the ice, and haul you to its beak.</source>
        <translation>Seine Arme brechen durchs Eis und zerren dich zu seinem Schnabel.</translation>
    </message>
    <message>
        <source>Raises skeletons, and sends walls of skulls. Find the gap.</source>
        <translation>Erweckt Skelette und schickt Schädelwände. Finde die Lücke.</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampir</translation>
    </message>
    <message>
        <source>Appears behind you, and heals with every bite.</source>
        <translation>Taucht hinter dir auf und heilt sich mit jedem Biss.</translation>
    </message>
    <message>
        <source>Slime king</source>
        <translation>Schleimkönig</translation>
    </message>
    <message>
        <source>Jumps on you, and later sheds slimes.</source>
        <translation>Springt auf dich und verliert später kleine Schleime.</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Schnitter</translation>
    </message>
    <message>
        <source>Its scythe goes all round it, and it mows the floor in columns.</source>
        <translation>Seine Sense kreist rings um ihn, und er mäht den Boden in Spalten.</translation>
    </message>
    <message>
        <source>Blocks from the front. Get behind it, or strike when it has swung.</source>
        <translation>Blockt nach vorn. Greif von hinten an, oder nach ihrem Hieb.</translation>
    </message>
    <message>
        <source>Mimic</source>
        <translation>Mimik</translation>
    </message>
    <message>
        <source>Looks like a chest, until it jumps at you.</source>
        <translation>Sieht aus wie eine Truhe, bis er dich anspringt.</translation>
    </message>
    <message>
        <source>Tusker</source>
        <translation>Keiler</translation>
    </message>
    <message>
        <source>Paws the ground, and charges along its line. Step aside.</source>
        <translation>Scharrt und stürmt dann seine Linie entlang. Tritt zur Seite.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Ties you down with a web, and then comes to bite.</source>
        <translation>Fesselt dich mit einem Netz und kommt dann zum Beißen.</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Giftpilz</translation>
    </message>
    <message>
        <source>Cannot walk, and lobs poison at where you stand. Keep moving.</source>
        <translation>Kann nicht laufen und schleudert Gift dorthin, wo du stehst. Bleib in Bewegung.</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Räuber</translation>
    </message>
    <message>
        <source>Steals gold and runs. Catch it to get back twice as much.</source>
        <translation>Stiehlt Gold und rennt. Fang ihn, und du bekommst das Doppelte zurück.</translation>
    </message>
    <message>
        <source>Hornet</source>
        <translation>Hornisse</translation>
    </message>
    <message>
        <source>Frail, but its sting poisons. Swat it first.</source>
        <translation>Schwach, aber ihr Stich vergiftet. Erschlag sie zuerst.</translation>
    </message>
    <message>
        <source>Treant</source>
        <translation>Baumschrat</translation>
    </message>
    <message>
        <source>Cannot be stunned, and heals if you leave it alone. Fire and poison stop that.</source>
        <translation>Lässt sich nicht betäuben und heilt, wenn man ihn in Ruhe lässt. Feuer und Gift verhindern das.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Skorpion</translation>
    </message>
    <message>
        <source>Travels under the sand. Hit it when it comes up.</source>
        <translation>Wandert unter dem Sand. Triff ihn, wenn er auftaucht.</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Mumie</translation>
    </message>
    <message>
        <source>Hauls you in with a bandage, and then strikes.</source>
        <translation>Zieht dich mit einer Binde heran und schlägt dann zu.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Sprengmeister</translation>
    </message>
    <message>
        <source>Runs up and explodes, which hurts its friends too. Shoot it, or lead it to them.</source>
        <translation>Rennt heran und explodiert, was auch seine Freunde trifft. Erschieß ihn oder lock ihn zu ihnen.</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Shoots needles all round, and pricks whoever strikes it.</source>
        <translation>Schießt ringsum Nadeln und sticht jeden, der ihn schlägt.</translation>
    </message>
    <message>
        <source>Djinn</source>
        <translation>Dschinn</translation>
    </message>
    <message>
        <source>Fans out fire, and vanishes when it is hit.</source>
        <translation>Fächert Feuer aus und verschwindet, wenn er getroffen wird.</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>Skarabäus</translation>
    </message>
    <message>
        <source>Its shell sends a shot back, and then stays open for a while.</source>
        <translation>Sein Panzer wirft einen Schuss zurück und bleibt dann eine Weile offen.</translation>
    </message>
    <message>
        <source>Frost wolf</source>
        <translation>Frostwolf</translation>
    </message>
    <message>
        <source>Pounces, bites, and howls to speed up its pack.</source>
        <translation>Springt, beißt und treibt heulend sein Rudel an.</translation>
    </message>
    <message>
        <source>Yeti</source>
        <translation>Yeti</translation>
    </message>
    <message>
        <source>Pounds the ground all round it, so stepping aside is not enough.</source>
        <translation>Hämmert ringsum auf den Boden, ein Schritt zur Seite reicht also nicht.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Schneemann</translation>
    </message>
    <message>
        <source>Lobs snowballs over everything. Watch the floor.</source>
        <translation>Schleudert Schneebälle über alles hinweg. Achte auf den Boden.</translation>
    </message>
    <message>
        <source>Shardling</source>
        <translation>Splitterling</translation>
    </message>
    <message>
        <source>Bursts into shards when it dies. Kill it from afar.</source>
        <translation>Zerspringt beim Tod in Splitter. Erledige ihn von fern.</translation>
    </message>
    <message>
        <source>Ice witch</source>
        <translation>Eishexe</translation>
    </message>
    <message>
        <source>Her beam hits her whole line at once.</source>
        <translation>Ihr Strahl trifft ihre ganze Linie auf einmal.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Walross</translation>
    </message>
    <message>
        <source>Slides at you on its belly, and leaves frost. Blows do not stop it.</source>
        <translation>Rutscht auf dem Bauch heran und hinterlässt Frost. Schläge halten es nicht auf.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Shots go through it until it attacks. Its touch weakens you.</source>
        <translation>Schüsse gehen durch ihn hindurch, bis er angreift. Seine Berührung schwächt dich.</translation>
    </message>
    <message>
        <source>Zombie</source>
        <translation>Zombie</translation>
    </message>
    <message>
        <source>Gets up once more, unless it dies burning or knocked down.</source>
        <translation>Steht noch einmal auf, außer er stirbt brennend oder umgeworfen.</translation>
    </message>
    <message>
        <source>Necromancer</source>
        <translation>Nekromant</translation>
    </message>
    <message>
        <source>Keeps raising skeletons. Go for it first.</source>
        <translation>Erweckt immer neue Skelette. Nimm ihn dir zuerst vor.</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>Splits in two when it dies.</source>
        <translation>Teilt sich beim Tod in zwei.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>A duellist who thrusts, lunges and whirls, and is open after each.</source>
        <translation>Ein Duellant, der sticht, ausfällt und wirbelt, und danach jedes Mal ungedeckt ist.</translation>
    </message>
    <message>
        <source>Runestone of fire</source>
        <translation>Rune des Feuers</translation>
    </message>
    <message>
        <source>Your weapon may set enemies on fire.</source>
        <translation>Deine Waffe kann Gegner in Brand setzen.</translation>
    </message>
    <message>
        <source>Runestone of frost</source>
        <translation>Rune des Frosts</translation>
    </message>
    <message>
        <source>Your weapon may freeze enemies.</source>
        <translation>Deine Waffe kann Gegner einfrieren.</translation>
    </message>
    <message>
        <source>Runestone of poison</source>
        <translation>Rune des Gifts</translation>
    </message>
    <message>
        <source>Your weapon poisons.</source>
        <translation>Deine Waffe vergiftet.</translation>
    </message>
    <message>
        <source>Runestone of storms</source>
        <translation>Rune der Stürme</translation>
    </message>
    <message>
        <source>Lightning may leap from your victim to two more enemies.</source>
        <translation>Ein Blitz kann von deinem Opfer auf zwei weitere Gegner springen.</translation>
    </message>
    <message>
        <source>Runestone of leeches</source>
        <translation>Rune der Egel</translation>
    </message>
    <message>
        <source>A hit with your weapon may heal you.</source>
        <translation>Ein Treffer mit deiner Waffe kann dich heilen.</translation>
    </message>
    <message>
        <source>Runestone of haste</source>
        <translation>Rune der Eile</translation>
    </message>
    <message>
        <source>Your weapon attacks a fifth faster.</source>
        <translation>Deine Waffe greift ein Fünftel schneller an.</translation>
    </message>
    <message>
        <source>Runestone of reach</source>
        <translation>Rune der Weite</translation>
    </message>
    <message>
        <source>Your weapon reaches further.</source>
        <translation>Deine Waffe reicht weiter.</translation>
    </message>
    <message>
        <source>Runestone of piercing</source>
        <translation>Rune des Durchschlags</translation>
    </message>
    <message>
        <source>Your weapon ignores shields, and its shots go through one more enemy.</source>
        <translation>Deine Waffe ignoriert Schilde, und ihre Schüsse durchschlagen einen Gegner mehr.</translation>
    </message>
    <message>
        <source>Runestone of seeking</source>
        <translation>Rune der Suche</translation>
    </message>
    <message>
        <source>Your shots bend towards enemies, and hit harder from afar.</source>
        <translation>Deine Schüsse biegen zu Gegnern ab und treffen von fern härter.</translation>
    </message>
    <message>
        <source>Runestone of fortune</source>
        <translation>Rune des Glücks</translation>
    </message>
    <message>
        <source>One hit in five does double damage.</source>
        <translation>Jeder fünfte Treffer macht doppelten Schaden.</translation>
    </message>
    <message>
        <source>Runestone of fury</source>
        <translation>Rune der Raserei</translation>
    </message>
    <message>
        <source>Your weapon builds rage faster.</source>
        <translation>Deine Waffe baut schneller Wut auf.</translation>
    </message>
    <message>
        <source>Runestone of force</source>
        <translation>Rune der Wucht</translation>
    </message>
    <message>
        <source>Your weapon pushes enemies back, and into pits.</source>
        <translation>Deine Waffe stößt Gegner zurück, auch in Gruben.</translation>
    </message>
    <message>
        <source>Runestone of dread</source>
        <translation>Rune des Grauens</translation>
    </message>
    <message>
        <source>Enemies who see one of theirs fall may run away.</source>
        <translation>Gegner, die einen der Ihren fallen sehen, können fliehen.</translation>
    </message>
    <message>
        <source>Runestone of blasts</source>
        <translation>Rune des Knalls</translation>
    </message>
    <message>
        <source>Whoever you kill explodes.</source>
        <translation>Wen du besiegst, der explodiert.</translation>
    </message>
    <message>
        <source>Giant&apos;s draught</source>
        <translation>Riesentrunk</translation>
    </message>
    <message>
        <source>From now on, you have 25 more health.</source>
        <translation>Von nun an hast du 25 Leben mehr.</translation>
    </message>
    <message>
        <source>Potion of swiftness</source>
        <translation>Trank der Flinkheit</translation>
    </message>
    <message>
        <source>From now on, you walk faster, and some attacks miss you.</source>
        <translation>Von nun an läufst du schneller, und manche Angriffe verfehlen dich.</translation>
    </message>
    <message>
        <source>Potion of thorns</source>
        <translation>Trank der Dornen</translation>
    </message>
    <message>
        <source>From now on, a hit on you hurts the enemies near you.</source>
        <translation>Von nun an verletzt ein Treffer gegen dich die Gegner in deiner Nähe.</translation>
    </message>
    <message>
        <source>Potion of wrath</source>
        <translation>Trank des Zorns</translation>
    </message>
    <message>
        <source>From now on, you hit harder the less health you have.</source>
        <translation>Von nun an triffst du umso härter, je weniger Leben du hast.</translation>
    </message>
    <message>
        <source>Potion of wisdom</source>
        <translation>Trank der Weisheit</translation>
    </message>
    <message>
        <source>From now on, you gain levels sooner.</source>
        <translation>Von nun an steigst du schneller auf.</translation>
    </message>
    <message>
        <source>Potion of focus</source>
        <translation>Trank der Sammlung</translation>
    </message>
    <message>
        <source>From now on, your mana and your ability come back sooner.</source>
        <translation>Von nun an kehren dein Mana und deine Fähigkeit schneller zurück.</translation>
    </message>
    <message>
        <source>Potion of stone</source>
        <translation>Trank des Steins</translation>
    </message>
    <message>
        <source>From now on, you take less damage.</source>
        <translation>Von nun an nimmst du weniger Schaden.</translation>
    </message>
    <message>
        <source>Potion of kinship</source>
        <translation>Trank der Treue</translation>
    </message>
    <message>
        <source>From now on, your pet acts more often.</source>
        <translation>Von nun an handelt dein Haustier öfter.</translation>
    </message>
    <message>
        <source>Potion of cruelty</source>
        <translation>Trank der Tücke</translation>
    </message>
    <message>
        <source>From now on, you hit harder at enemies that burn, freeze or ail in any way.</source>
        <translation>Von nun an triffst du Gegner härter, die brennen, frieren oder sonst leiden.</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>Dampf</translation>
    </message>
    <message>
        <source>Fire and frost: a hit may raise a cloud that confuses enemies.</source>
        <translation>Feuer und Frost: Ein Treffer kann eine Wolke erzeugen, die Gegner verwirrt.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Lauffeuer</translation>
    </message>
    <message>
        <source>Fire and poison: whoever you kill leaves burning ground.</source>
        <translation>Feuer und Gift: Wen du besiegst, der hinterlässt brennenden Boden.</translation>
    </message>
    <message>
        <source>Splinters</source>
        <translation>Splitter</translation>
    </message>
    <message>
        <source>Frost and force: whoever you kill bursts into ice.</source>
        <translation>Frost und Wucht: Wen du besiegst, der zerspringt zu Eis.</translation>
    </message>
    <message>
        <source>Tempest</source>
        <translation>Unwetter</translation>
    </message>
    <message>
        <source>Storms and haste: lightning keeps striking the nearest enemy.</source>
        <translation>Stürme und Eile: Blitze treffen immer wieder den nächsten Gegner.</translation>
    </message>
    <message>
        <source>Plague</source>
        <translation>Seuche</translation>
    </message>
    <message>
        <source>Poison and blasts: each kill poisons all who are near.</source>
        <translation>Gift und Knall: Jeder besiegte Gegner vergiftet alle in der Nähe.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Blutdurst</translation>
    </message>
    <message>
        <source>Leeches and wrath: each kill doubles your damage for a moment.</source>
        <translation>Egel und Zorn: Jeder besiegte Gegner verdoppelt kurz deinen Schaden.</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Stone and thorns: a hit on you knocks down the enemies near you.</source>
        <translation>Stein und Dornen: Ein Treffer gegen dich wirft die Gegner in deiner Nähe um.</translation>
    </message>
    <message>
        <source>Golden touch</source>
        <translation>Goldenes Händchen</translation>
    </message>
    <message>
        <source>Fortune and greed: a hit may turn an enemy to stone, and chip gold off it.</source>
        <translation>Glück und Gier: Ein Treffer kann einen Gegner versteinern und Gold von ihm abschlagen.</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Rudel</translation>
    </message>
    <message>
        <source>Kinship and vigour: a wolf joins each fight.</source>
        <translation>Treue und Kraft: Zu jedem Kampf kommt ein Wolf dazu.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Throws back and knocks down all who are near.</source>
        <translation>Schleudert alle in der Nähe zurück und wirft sie um.</translation>
    </message>
    <message>
        <source>Flurry</source>
        <translation>Stichhagel</translation>
    </message>
    <message>
        <source>Dashes through a line of enemies, and marks them.</source>
        <translation>Saust durch eine Reihe Gegner und markiert sie.</translation>
    </message>
    <message>
        <source>Cleaver</source>
        <translation>Spalter</translation>
    </message>
    <message>
        <source>Hurls a huge axe that comes back.</source>
        <translation>Schleudert eine riesige Axt, die zurückkommt.</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Spieß</translation>
    </message>
    <message>
        <source>Pierces your whole line, and pins everyone on it.</source>
        <translation>Durchbohrt deine ganze Linie und nagelt alle darauf fest.</translation>
    </message>
    <message>
        <source>Tremor</source>
        <translation>Erdstoß</translation>
    </message>
    <message>
        <source>Knocks down every enemy in the room, and breaks a rock.</source>
        <translation>Wirft jeden Gegner im Raum um und zerbricht einen Felsen.</translation>
    </message>
    <message>
        <source>Round-up</source>
        <translation>Zusammentrieb</translation>
    </message>
    <message>
        <source>Hauls everyone near to you, and weakens them.</source>
        <translation>Zerrt alle in der Nähe zu dir und schwächt sie.</translation>
    </message>
    <message>
        <source>Rain of arrows</source>
        <translation>Pfeilregen</translation>
    </message>
    <message>
        <source>Hits every enemy in the room.</source>
        <translation>Trifft jeden Gegner im Raum.</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Breitseite</translation>
    </message>
    <message>
        <source>Fires a fan of bolts that go through everything.</source>
        <translation>Feuert einen Fächer Bolzen, die alles durchschlagen.</translation>
    </message>
    <message>
        <source>Juggle</source>
        <translation>Jonglage</translation>
    </message>
    <message>
        <source>Throws blades in all directions, and they come back.</source>
        <translation>Wirft Klingen in alle Richtungen, und sie kommen zurück.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Blasts enemies and shots away, and fills your mana.</source>
        <translation>Fegt Gegner und Schüsse weg und füllt dein Mana.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>It gives back all your health.</source>
        <translation>Es gibt dir dein ganzes Leben zurück.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>It gives you 15 more health, for good.</source>
        <translation>Es gibt dir für immer 15 Leben mehr.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>It raises your best skill, for good.</source>
        <translation>Es steigert für immer deine beste Fertigkeit.</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Rausch</translation>
    </message>
    <message>
        <source>It makes you fast and strong for twenty seconds.</source>
        <translation>Es macht dich zwanzig Sekunden lang schnell und stark.</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>It freezes the enemies near you, and slows you.</source>
        <translation>Es friert die Gegner in deiner Nähe ein und verlangsamt dich.</translation>
    </message>
    <message>
        <source>Hiccup</source>
        <translation>Schluckauf</translation>
    </message>
    <message>
        <source>It explodes, which hurts enemies a lot and you a little.</source>
        <translation>Es explodiert, was Gegnern sehr wehtut und dir ein bisschen.</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>It makes you cough up gold.</source>
        <translation>Du hustest davon Gold.</translation>
    </message>
    <message>
        <source>Swill</source>
        <translation>Plörre</translation>
    </message>
    <message>
        <source>It poisons you, and your breath scares enemies off.</source>
        <translation>Es vergiftet dich, und dein Atem verscheucht Gegner.</translation>
    </message>
    <message>
        <source>Puppy</source>
        <translation>Welpe</translation>
    </message>
    <message>
        <source>Runs at enemies, and bites them.</source>
        <translation>Rennt auf Gegner los und beißt sie.</translation>
    </message>
    <message>
        <source>Kitten</source>
        <translation>Kätzchen</translation>
    </message>
    <message>
        <source>Scratches an enemy, which then takes more damage.</source>
        <translation>Kratzt einen Gegner, der dann mehr Schaden nimmt.</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>Stings enemies, and poisons them.</source>
        <translation>Sticht Gegner und vergiftet sie.</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Ziege</translation>
    </message>
    <message>
        <source>Butts an enemy over, and into a pit if it can.</source>
        <translation>Stößt einen Gegner um, am liebsten in eine Grube.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Leaves slime under enemies, which slows them.</source>
        <translation>Hinterlässt Schleim unter Gegnern, der sie bremst.</translation>
    </message>
    <message>
        <source>Skunk</source>
        <translation>Stinktier</translation>
    </message>
    <message>
        <source>Scares off the enemies that come close to you.</source>
        <translation>Verscheucht Gegner, die dir nahe kommen.</translation>
    </message>
    <message>
        <source>Dragonling</source>
        <translation>Drachenkind</translation>
    </message>
    <message>
        <source>Spits fire at the nearest enemy.</source>
        <translation>Spuckt Feuer auf den nächsten Gegner.</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Throws ice that freezes an enemy.</source>
        <translation>Wirft Eis, das einen Gegner einfriert.</translation>
    </message>
    <message>
        <source>Spiderling</source>
        <translation>Spinnchen</translation>
    </message>
    <message>
        <source>Ties an enemy to the spot.</source>
        <translation>Fesselt einen Gegner an Ort und Stelle.</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>Papagei</translation>
    </message>
    <message>
        <source>Talks at an enemy until it attacks its friends.</source>
        <translation>Redet auf einen Gegner ein, bis der seine Freunde angreift.</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>Enemies near it start counting, and fall asleep.</source>
        <translation>Gegner in seiner Nähe fangen an zu zählen und schlafen ein.</translation>
    </message>
    <message>
        <source>Basilisk chick</source>
        <translation>Basiliskenküken</translation>
    </message>
    <message>
        <source>Stares an enemy into stone.</source>
        <translation>Starrt einen Gegner zu Stein.</translation>
    </message>
    <message>
        <source>Cloudlet</source>
        <translation>Wölkchen</translation>
    </message>
    <message>
        <source>Strikes up to three enemies with lightning.</source>
        <translation>Trifft bis zu drei Gegner mit Blitzen.</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Äffchen</translation>
    </message>
    <message>
        <source>Throws sticky bombs.</source>
        <translation>Wirft Haftbomben.</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Oktopus</translation>
    </message>
    <message>
        <source>Squirts ink, which halves the damage that enemies do.</source>
        <translation>Spritzt Tinte, die den Schaden der Gegner halbiert.</translation>
    </message>
    <message>
        <source>Beaver</source>
        <translation>Biber</translation>
    </message>
    <message>
        <source>Dams the nearest enemy&apos;s way with barrels.</source>
        <translation>Baut dem nächsten Gegner einen Damm aus Fässern in den Weg.</translation>
    </message>
    <message>
        <source>Moonlet</source>
        <translation>Möndchen</translation>
    </message>
    <message>
        <source>Circles you, and bumps whoever it meets.</source>
        <translation>Umkreist dich und rempelt jeden an, den es trifft.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Swallows the shots that come near you.</source>
        <translation>Verschluckt Schüsse, die dir nahe kommen.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Lends you its shell, which takes one hit.</source>
        <translation>Leiht dir ihren Panzer, der einen Treffer abfängt.</translation>
    </message>
    <message>
        <source>Fairy</source>
        <translation>Fee</translation>
    </message>
    <message>
        <source>Heals you during a fight.</source>
        <translation>Heilt dich im Kampf.</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Glühwürmchen</translation>
    </message>
    <message>
        <source>Tops up your mana.</source>
        <translation>Füllt dein Mana nach.</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Teufelchen</translation>
    </message>
    <message>
        <source>Needles you, which builds your rage.</source>
        <translation>Piesackt dich, was deine Wut aufbaut.</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Henne</translation>
    </message>
    <message>
        <source>Lays food during a fight.</source>
        <translation>Legt im Kampf Essen.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Shoots spines all round when you are hit.</source>
        <translation>Schießt ringsum Stacheln, wenn du getroffen wirst.</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Gives the whole party a fast start to each fight.</source>
        <translation>Gibt der ganzen Gruppe in jedem Kampf einen schnellen Start.</translation>
    </message>
    <message>
        <source>Phoenix chick</source>
        <translation>Phönixküken</translation>
    </message>
    <message>
        <source>Raises you when you fall, and then sleeps for four minutes.</source>
        <translation>Belebt dich wieder, wenn du fällst, und schläft dann vier Minuten.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Goes over each fight with the party, which gains experience.</source>
        <translation>Geht jeden Kampf mit der Gruppe durch, die so Erfahrung sammelt.</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>Ferkel</translation>
    </message>
    <message>
        <source>Digs up gold after each fight.</source>
        <translation>Gräbt nach jedem Kampf Gold aus.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Maulwurf</translation>
    </message>
    <message>
        <source>After each fight, digs up food and breaks the rocks that hide loot.</source>
        <translation>Gräbt nach jedem Kampf Essen aus und zerbricht Felsen, die Beute verbergen.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Elster</translation>
    </message>
    <message>
        <source>Now and then, turns up with a key after a fight.</source>
        <translation>Kommt nach einem Kampf ab und zu mit einem Schlüssel an.</translation>
    </message>
    <message>
        <source>Nobody knows what it does until somebody drinks one.</source>
        <translation>Niemand weiß, was es tut, bis jemand eines trinkt.</translation>
    </message>
    <message>
        <source>Fills your mana, and readies your ability and a life staff.</source>
        <translation>Füllt dein Mana und macht deine Fähigkeit und einen Lebensstab bereit.</translation>
    </message>
    <message>
        <source>Rage potion</source>
        <translation>Wuttrank</translation>
    </message>
    <message>
        <source>Fills your rage.</source>
        <translation>Füllt deine Wut.</translation>
    </message>
    <message>
        <source>Potion of fury</source>
        <translation>Trank der Raserei</translation>
    </message>
    <message>
        <source>Doubles your damage for twelve seconds.</source>
        <translation>Verdoppelt zwölf Sekunden lang deinen Schaden.</translation>
    </message>
    <message>
        <source>Potion of shadows</source>
        <translation>Trank der Schatten</translation>
    </message>
    <message>
        <source>Enemies cannot see you for ten seconds.</source>
        <translation>Gegner sehen dich zehn Sekunden lang nicht.</translation>
    </message>
    <message>
        <source>Potion of regrowth</source>
        <translation>Trank der Genesung</translation>
    </message>
    <message>
        <source>Heals you bit by bit for twenty seconds of a fight.</source>
        <translation>Heilt dich zwanzig Kampfsekunden lang nach und nach.</translation>
    </message>
    <message>
        <source>Dragon&apos;s breath</source>
        <translation>Drachenatem</translation>
    </message>
    <message>
        <source>You breathe a wide fan of fire.</source>
        <translation>Du speist einen breiten Fächer aus Feuer.</translation>
    </message>
    <message>
        <source>Murky flask</source>
        <translation>Trübes Fläschchen</translation>
    </message>
    <message>
        <source>Fizzy flask</source>
        <translation>Sprudelndes Fläschchen</translation>
    </message>
    <message>
        <source>Smoking flask</source>
        <translation>Rauchendes Fläschchen</translation>
    </message>
    <message>
        <source>Golden flask</source>
        <translation>Goldenes Fläschchen</translation>
    </message>
    <message>
        <source>Inky flask</source>
        <translation>Tintiges Fläschchen</translation>
    </message>
    <message>
        <source>Rosy flask</source>
        <translation>Rosiges Fläschchen</translation>
    </message>
    <message>
        <source>Scroll of sleep</source>
        <translation>Schriftrolle des Schlafs</translation>
    </message>
    <message>
        <source>Scroll of storms</source>
        <translation>Schriftrolle der Stürme</translation>
    </message>
    <message>
        <source>Lightning strikes every enemy.</source>
        <translation>Blitze treffen jeden Gegner.</translation>
    </message>
    <message>
        <source>Scroll of maps</source>
        <translation>Schriftrolle der Karten</translation>
    </message>
    <message>
        <source>Shows every room of this floor.</source>
        <translation>Zeigt jeden Raum dieser Etage.</translation>
    </message>
    <message>
        <source>Scroll of statues</source>
        <translation>Schriftrolle der Statuen</translation>
    </message>
    <message>
        <source>Turns every enemy to stone for a while, and rains gold.</source>
        <translation>Versteinert jeden Gegner für eine Weile und lässt Gold regnen.</translation>
    </message>
    <message>
        <source>Scroll of the host</source>
        <translation>Schriftrolle des Heeres</translation>
    </message>
    <message>
        <source>Raises four skeletons that fight for you.</source>
        <translation>Erweckt vier Skelette, die für dich kämpfen.</translation>
    </message>
    <message>
        <source>Scroll of sanctuary</source>
        <translation>Schriftrolle der Zuflucht</translation>
    </message>
    <message>
        <source>Shields everyone, and blesses the ground so that it heals.</source>
        <translation>Gibt allen einen Schild und segnet den Boden, sodass er heilt.</translation>
    </message>
    <message>
        <source>Merchant&apos;s coin</source>
        <translation>Händlermünze</translation>
    </message>
    <message>
        <source>Toss it, and it leads the party to a shop.</source>
        <translation>Wirf sie, und sie führt die Gruppe zu einem Laden.</translation>
    </message>
    <message>
        <source>Powder keg</source>
        <translation>Pulverfass</translation>
    </message>
    <message>
        <source>Blows up enemies, barrels and rocks after two seconds.</source>
        <translation>Sprengt nach zwei Sekunden Gegner, Fässer und Felsen.</translation>
    </message>
    <message>
        <source>Snare</source>
        <translation>Fangeisen</translation>
    </message>
    <message>
        <source>Bites and holds the first enemy that steps on it.</source>
        <translation>Schnappt zu und hält den ersten Gegner fest, der darauftritt.</translation>
    </message>
    <message>
        <source>Hungry seed</source>
        <translation>Hungriger Samen</translation>
    </message>
    <message>
        <source>Grows into a plant that lashes at enemies, and draws their blows.</source>
        <translation>Wächst zu einer Pflanze, die Gegner peitscht und ihre Schläge auf sich zieht.</translation>
    </message>
    <message>
        <source>War horn</source>
        <translation>Kriegshorn</translation>
    </message>
    <message>
        <source>Enemies run away, and the party speeds up.</source>
        <translation>Gegner fliehen, und die Gruppe wird schneller.</translation>
    </message>
    <message>
        <source>Picnic basket</source>
        <translation>Picknickkorb</translation>
    </message>
    <message>
        <source>Spreads food for everyone.</source>
        <translation>Tischt Essen für alle auf.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Opens a locked door or chest. The party shares its keys.</source>
        <translation>Öffnet eine verschlossene Tür oder Truhe. Die Gruppe teilt ihre Schlüssel.</translation>
    </message>
    <message>
        <source>Flame blade</source>
        <translation>Flammenklinge</translation>
    </message>
    <message>
        <source>Sets enemies on fire, and fire spreads in a crowd.</source>
        <translation>Setzt Gegner in Brand, und im Gedränge greift Feuer um sich.</translation>
    </message>
    <message>
        <source>Ice brand</source>
        <translation>Eisklinge</translation>
    </message>
    <message>
        <source>Often freezes an enemy. The next blow shatters it.</source>
        <translation>Friert Gegner oft ein. Der nächste Schlag zerschmettert sie.</translation>
    </message>
    <message>
        <source>Vampire sword</source>
        <translation>Vampirschwert</translation>
    </message>
    <message>
        <source>Each blow heals you, but food does only half as much.</source>
        <translation>Jeder Schlag heilt dich, aber Essen nur noch halb so viel.</translation>
    </message>
    <message>
        <source>Wave blade</source>
        <translation>Wellenklinge</translation>
    </message>
    <message>
        <source>Each swing sends a wave along your line.</source>
        <translation>Jeder Hieb schickt eine Welle deine Linie entlang.</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Zweihänder</translation>
    </message>
    <message>
        <source>Slow, but it sweeps the lines above and below too.</source>
        <translation>Langsam, fegt aber auch über die Linien darüber und darunter.</translation>
    </message>
    <message>
        <source>Venom fang</source>
        <translation>Giftzahn</translation>
    </message>
    <message>
        <source>One prick poisons for six seconds. Stab, and move on.</source>
        <translation>Ein Stich vergiftet sechs Sekunden lang. Zustechen und weiter.</translation>
    </message>
    <message>
        <source>Cutpurse</source>
        <translation>Beutelschneider</translation>
    </message>
    <message>
        <source>Whoever falls to it drops more gold.</source>
        <translation>Wer durch ihn fällt, lässt mehr Gold fallen.</translation>
    </message>
    <message>
        <source>Shadow dirk</source>
        <translation>Schattendolch</translation>
    </message>
    <message>
        <source>A kill hides you for a moment. It bites deeper from behind.</source>
        <translation>Jeder besiegte Gegner verbirgt dich kurz. Von hinten sticht er tiefer.</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Rapier</translation>
    </message>
    <message>
        <source>Long and quick. Almost every third thrust does double damage.</source>
        <translation>Lang und schnell. Fast jeder dritte Stoß macht doppelten Schaden.</translation>
    </message>
    <message>
        <source>Blood axe</source>
        <translation>Blutaxt</translation>
    </message>
    <message>
        <source>The less health you have, the harder it hits.</source>
        <translation>Je weniger Leben du hast, desto härter trifft sie.</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Sense</translation>
    </message>
    <message>
        <source>Some of those that it reaps rise again, and fight for you.</source>
        <translation>Manche, die sie mäht, stehen wieder auf und kämpfen für dich.</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Spitzhacke</translation>
    </message>
    <message>
        <source>Goes through shields, and breaks rocks that hide loot.</source>
        <translation>Durchschlägt Schilde und zerbricht Felsen, die Beute verbergen.</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Dreizack</translation>
    </message>
    <message>
        <source>Reaches two cells, on three lines.</source>
        <translation>Reicht zwei Felder weit, auf drei Linien.</translation>
    </message>
    <message>
        <source>Storm lance</source>
        <translation>Sturmlanze</translation>
    </message>
    <message>
        <source>Lightning leaps from its tip to two more enemies.</source>
        <translation>Von ihrer Spitze springen Blitze auf zwei weitere Gegner.</translation>
    </message>
    <message>
        <source>Pitchfork</source>
        <translation>Mistgabel</translation>
    </message>
    <message>
        <source>Tosses enemies away, and into pits.</source>
        <translation>Wirft Gegner weg, auch in Gruben.</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Kriegshammer</translation>
    </message>
    <message>
        <source>Very slow, but every blow knocks down.</source>
        <translation>Sehr langsam, aber jeder Schlag wirft um.</translation>
    </message>
    <message>
        <source>Gorgon club</source>
        <translation>Gorgonenkeule</translation>
    </message>
    <message>
        <source>May turn an enemy to stone. Your rage attack then smashes it.</source>
        <translation>Kann einen Gegner versteinern. Dein Wutangriff zerschmettert ihn dann.</translation>
    </message>
    <message>
        <source>Frying pan</source>
        <translation>Bratpfanne</translation>
    </message>
    <message>
        <source>Bats shots back, and may leave an enemy confused.</source>
        <translation>Schlägt Schüsse zurück und kann Gegner verwirren.</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Peitsche</translation>
    </message>
    <message>
        <source>Reaches three cells, and hauls enemies to you.</source>
        <translation>Reicht drei Felder weit und zerrt Gegner zu dir.</translation>
    </message>
    <message>
        <source>Flail</source>
        <translation>Flegel</translation>
    </message>
    <message>
        <source>Hits in front of you and behind you.</source>
        <translation>Trifft vor dir und hinter dir.</translation>
    </message>
    <message>
        <source>Thorn whip</source>
        <translation>Dornenpeitsche</translation>
    </message>
    <message>
        <source>Ties enemies to the spot, out of their own reach.</source>
        <translation>Fesselt Gegner dort, wo sie dich nicht erreichen.</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Langbogen</translation>
    </message>
    <message>
        <source>Does far more damage from four cells away or more.</source>
        <translation>Macht ab vier Feldern Abstand viel mehr Schaden.</translation>
    </message>
    <message>
        <source>Fire bow</source>
        <translation>Feuerbogen</translation>
    </message>
    <message>
        <source>Its arrows set enemies on fire.</source>
        <translation>Seine Pfeile setzen Gegner in Brand.</translation>
    </message>
    <message>
        <source>Triple bow</source>
        <translation>Dreifachbogen</translation>
    </message>
    <message>
        <source>Looses three arrows in a fan.</source>
        <translation>Schießt drei Pfeile im Fächer.</translation>
    </message>
    <message>
        <source>Hunter&apos;s bow</source>
        <translation>Jagdbogen</translation>
    </message>
    <message>
        <source>Marks its prey, which then takes more damage from everyone.</source>
        <translation>Markiert seine Beute, die dann von allen mehr Schaden nimmt.</translation>
    </message>
    <message>
        <source>Seeker bow</source>
        <translation>Suchbogen</translation>
    </message>
    <message>
        <source>Its arrows bend towards enemies, so you need not line up.</source>
        <translation>Seine Pfeile biegen zu Gegnern ab, du musst also nicht auf ihre Linie.</translation>
    </message>
    <message>
        <source>Repeater</source>
        <translation>Repetierarmbrust</translation>
    </message>
    <message>
        <source>A hail of small bolts, but it is heavy to carry.</source>
        <translation>Ein Hagel kleiner Bolzen, aber schwer zu tragen.</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Harpune</translation>
    </message>
    <message>
        <source>Hauls an enemy to you, and pins it there.</source>
        <translation>Zerrt einen Gegner zu dir und nagelt ihn dort fest.</translation>
    </message>
    <message>
        <source>Blunderbuss</source>
        <translation>Donnerbüchse</translation>
    </message>
    <message>
        <source>A short, wide blast that throws enemies back.</source>
        <translation>Ein kurzer, breiter Knall, der Gegner zurückwirft.</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Bumerang</translation>
    </message>
    <message>
        <source>Hits everything on its way out, and again on its way back.</source>
        <translation>Trifft alles auf dem Hinweg und noch einmal auf dem Rückweg.</translation>
    </message>
    <message>
        <source>Chakram</source>
        <translation>Chakram</translation>
    </message>
    <message>
        <source>Cuts through enemies, and bounces back from walls.</source>
        <translation>Schneidet durch Gegner und prallt von Mauern zurück.</translation>
    </message>
    <message>
        <source>Blowpipe</source>
        <translation>Blasrohr</translation>
    </message>
    <message>
        <source>Sticky bombs</source>
        <translation>Haftbomben</translation>
    </message>
    <message>
        <source>Each sticks to an enemy, and blows up the crowd around it.</source>
        <translation>Jede haftet an einem Gegner und sprengt die Menge um ihn.</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>Its pebble glances off one enemy, and hits another.</source>
        <translation>Ihr Kiesel prallt von einem Gegner ab und trifft einen anderen.</translation>
    </message>
    <message>
        <source>Ice staff</source>
        <translation>Eisstab</translation>
    </message>
    <message>
        <source>Freezes an enemy solid. A melee blow then does double damage.</source>
        <translation>Friert einen Gegner ein. Ein Nahkampfschlag macht dann doppelten Schaden.</translation>
    </message>
    <message>
        <source>Staff of madness</source>
        <translation>Stab des Wahns</translation>
    </message>
    <message>
        <source>Confuses an enemy, which turns on its friends.</source>
        <translation>Verwirrt einen Gegner, der dann auf seine Freunde losgeht.</translation>
    </message>
    <message>
        <source>Gorgon staff</source>
        <translation>Gorgonenstab</translation>
    </message>
    <message>
        <source>Turns an enemy to stone. Knock it down to smash it.</source>
        <translation>Versteinert einen Gegner. Wirf ihn um, und er zerschellt.</translation>
    </message>
    <message>
        <source>Gale staff</source>
        <translation>Böenstab</translation>
    </message>
    <message>
        <source>Blows shots away, and enemies into pits.</source>
        <translation>Bläst Schüsse fort und Gegner in Gruben.</translation>
    </message>
    <message>
        <source>Knocks every enemy down, and breaks a rock that hides loot. A mage breaks three.</source>
        <translation>Wirft jeden Gegner um und zerbricht einen Felsen, der Beute verbirgt. Ein Magier zerbricht drei.</translation>
    </message>
    <message>
        <source>Meteor staff</source>
        <translation>Meteorstab</translation>
    </message>
    <message>
        <source>Drops a burning rock on the nearest enemy, on any line.</source>
        <translation>Lässt einen brennenden Fels auf den nächsten Gegner fallen, auf jeder Linie.</translation>
    </message>
    <message>
        <source>Staff of bones</source>
        <translation>Knochenstab</translation>
    </message>
    <message>
        <source>Raises up to three skeletons that fight for you.</source>
        <translation>Erweckt bis zu drei Skelette, die für dich kämpfen.</translation>
    </message>
    <message>
        <source>Wolf staff</source>
        <translation>Wolfsstab</translation>
    </message>
    <message>
        <source>Calls a wolf that stays with you until it falls.</source>
        <translation>Ruft einen Wolf, der bei dir bleibt, bis er fällt.</translation>
    </message>
    <message>
        <source>Wisp staff</source>
        <translation>Irrlichtstab</translation>
    </message>
    <message>
        <source>Lights up to two wisps that shoot sparks from behind you.</source>
        <translation>Entzündet bis zu zwei Irrlichter, die hinter dir Funken schießen.</translation>
    </message>
    <message>
        <source>Staff of haste</source>
        <translation>Stab der Eile</translation>
    </message>
    <message>
        <source>The whole party walks and attacks faster for eight seconds.</source>
        <translation>Die ganze Gruppe läuft und schlägt acht Sekunden lang schneller.</translation>
    </message>
    <message>
        <source>Staff of venom</source>
        <translation>Natternstab</translation>
    </message>
    <message>
        <source>Poisons everybody&apos;s weapon for fifteen seconds.</source>
        <translation>Macht fünfzehn Sekunden lang alle Waffen giftig.</translation>
    </message>
    <message>
        <source>Rampart staff</source>
        <translation>Wallstab</translation>
    </message>
    <message>
        <source>Raises a wall of barrels that stops enemies and their shots.</source>
        <translation>Errichtet eine Wand aus Fässern, die Gegner und ihre Schüsse aufhält.</translation>
    </message>
    <message>
        <source>Staff of mending</source>
        <translation>Stab der Linderung</translation>
    </message>
    <message>
        <source>In a fight, heals everyone a little and ends their ailments.</source>
        <translation>Heilt im Kampf alle ein wenig und beendet ihre Leiden.</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Helm</translation>
    </message>
    <message>
        <source>Wizard&apos;s hat</source>
        <translation>Zauberhut</translation>
    </message>
    <message>
        <source>Your mana comes back almost twice as fast.</source>
        <translation>Dein Mana kehrt fast doppelt so schnell zurück.</translation>
    </message>
    <message>
        <source>Paper crown</source>
        <translation>Papierkrone</translation>
    </message>
    <message>
        <source>Shopkeepers take you for royalty, and charge less.</source>
        <translation>Händler halten dich für königlich und verlangen weniger.</translation>
    </message>
    <message>
        <source>Horned helm</source>
        <translation>Hörnerhelm</translation>
    </message>
    <message>
        <source>Being hit fills a third of your rage.</source>
        <translation>Wirst du getroffen, füllt das ein Drittel deiner Wut.</translation>
    </message>
    <message>
        <source>Gorgon mask</source>
        <translation>Gorgonenmaske</translation>
    </message>
    <message>
        <source>Whoever strikes you turns to stone.</source>
        <translation>Wer dich schlägt, wird zu Stein.</translation>
    </message>
    <message>
        <source>Miner&apos;s lamp</source>
        <translation>Grubenlampe</translation>
    </message>
    <message>
        <source>You find gold in barrels, and your quakes break one more rock.</source>
        <translation>Du findest Gold in Fässern, und deine Beben zerbrechen einen Felsen mehr.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Heiligenschein</translation>
    </message>
    <message>
        <source>Heals you a little after each fight.</source>
        <translation>Heilt dich nach jedem Kampf ein wenig.</translation>
    </message>
    <message>
        <source>Chain mail</source>
        <translation>Kettenhemd</translation>
    </message>
    <message>
        <source>You take far less damage, but walk more slowly.</source>
        <translation>Du nimmst viel weniger Schaden, läufst aber langsamer.</translation>
    </message>
    <message>
        <source>Grey cloak</source>
        <translation>Grauer Umhang</translation>
    </message>
    <message>
        <source>Enemies cannot see you for the first five seconds of a fight.</source>
        <translation>In den ersten fünf Sekunden eines Kampfes sehen dich Gegner nicht.</translation>
    </message>
    <message>
        <source>Mirror plate</source>
        <translation>Spiegelpanzer</translation>
    </message>
    <message>
        <source>Half of the shots that hit you fly back.</source>
        <translation>Die Hälfte der Schüsse, die dich treffen, fliegt zurück.</translation>
    </message>
    <message>
        <source>Ember robe</source>
        <translation>Glutrobe</translation>
    </message>
    <message>
        <source>You cannot burn, and enemies next to you catch fire.</source>
        <translation>Du kannst nicht brennen, und Gegner neben dir fangen Feuer.</translation>
    </message>
    <message>
        <source>Fur coat</source>
        <translation>Pelzmantel</translation>
    </message>
    <message>
        <source>Cold cannot slow you, and whoever strikes you freezes.</source>
        <translation>Kälte bremst dich nicht, und wer dich schlägt, friert ein.</translation>
    </message>
    <message>
        <source>Cook&apos;s apron</source>
        <translation>Kochschürze</translation>
    </message>
    <message>
        <source>Food heals you twice as much.</source>
        <translation>Essen heilt dich doppelt so stark.</translation>
    </message>
    <message>
        <source>Bubble vest</source>
        <translation>Blasenweste</translation>
    </message>
    <message>
        <source>The first hit of each fight does you no harm.</source>
        <translation>Der erste Treffer in jedem Kampf schadet dir nicht.</translation>
    </message>
    <message>
        <source>Winged boots</source>
        <translation>Flügelstiefel</translation>
    </message>
    <message>
        <source>You walk a quarter faster.</source>
        <translation>Du läufst ein Viertel schneller.</translation>
    </message>
    <message>
        <source>Fire boots</source>
        <translation>Feuerstiefel</translation>
    </message>
    <message>
        <source>You leave flames behind you. Lead enemies through them.</source>
        <translation>Du hinterlässt Flammen. Lock Gegner hindurch.</translation>
    </message>
    <message>
        <source>Iron boots</source>
        <translation>Eisenstiefel</translation>
    </message>
    <message>
        <source>Brambles, quicksand, ice, spikes, vents and webs do nothing to you.</source>
        <translation>Dornen, Treibsand, Eis, Stacheln, Schlote und Netze tun dir nichts.</translation>
    </message>
    <message>
        <source>Dancing shoes</source>
        <translation>Tanzschuhe</translation>
    </message>
    <message>
        <source>One attack in five misses you.</source>
        <translation>Jeder fünfte Angriff verfehlt dich.</translation>
    </message>
    <message>
        <source>Stamping boots</source>
        <translation>Stampfstiefel</translation>
    </message>
    <message>
        <source>Your ability also knocks down the enemies near you.</source>
        <translation>Deine Fähigkeit wirft auch die Gegner in deiner Nähe um.</translation>
    </message>
    <message>
        <source>Spring boots</source>
        <translation>Federstiefel</translation>
    </message>
    <message>
        <source>Your ability is ready again much sooner.</source>
        <translation>Deine Fähigkeit ist viel früher wieder bereit.</translation>
    </message>
    <message>
        <source>Phoenix feather</source>
        <translation>Phönixfeder</translation>
    </message>
    <message>
        <source>When you fall, it burns up and raises you.</source>
        <translation>Wenn du fällst, verbrennt sie und belebt dich wieder.</translation>
    </message>
    <message>
        <source>Four-leaf clover</source>
        <translation>Glücksklee</translation>
    </message>
    <message>
        <source>Your kills leave items and food twice as often.</source>
        <translation>Deine Gegner lassen doppelt so oft Extras und Essen fallen.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Magnetstein</translation>
    </message>
    <message>
        <source>Gold flies to you from anywhere, and there is more of it.</source>
        <translation>Gold fliegt dir von überall zu, und es gibt mehr davon.</translation>
    </message>
    <message>
        <source>Necklace of fangs</source>
        <translation>Zahnkette</translation>
    </message>
    <message>
        <source>Each kill speeds you up for three seconds.</source>
        <translation>Jeder besiegte Gegner macht dich drei Sekunden lang schneller.</translation>
    </message>
    <message>
        <source>Watchful eye</source>
        <translation>Wachsames Auge</translation>
    </message>
    <message>
        <source>Enemies take more damage for the first six seconds of a fight.</source>
        <translation>In den ersten sechs Sekunden eines Kampfes nehmen Gegner mehr Schaden.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>When you are hit, every enemy slows down, and shots near you vanish.</source>
        <translation>Wirst du getroffen, werden alle Gegner langsamer, und Schüsse in deiner Nähe verschwinden.</translation>
    </message>
    <message>
        <source>War boar</source>
        <translation>Kriegseber</translation>
    </message>
    <message>
        <source>Tramples whoever you ride into.</source>
        <translation>Trampelt jeden nieder, in den du reitest.</translation>
    </message>
    <message>
        <source>Strider</source>
        <translation>Laufvogel</translation>
    </message>
    <message>
        <source>Very fast, and it steps over every hazard.</source>
        <translation>Sehr schnell, und er steigt über jede Gefahr hinweg.</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Slow, but it swipes whenever you attack.</source>
        <translation>Langsam, aber er langt zu, wann immer du angreifst.</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamander</translation>
    </message>
    <message>
        <source>Three waves</source>
        <translation>Drei Wellen</translation>
    </message>
    <message>
        <source>Defeat three waves of enemies.</source>
        <translation>Besiege drei Wellen von Gegnern.</translation>
    </message>
    <message>
        <source>Not a scratch</source>
        <translation>Kein Kratzer</translation>
    </message>
    <message>
        <source>Defeat every enemy. You lose once the party has taken as many hits as it has heroes.</source>
        <translation>Besiege alle Gegner. Ihr verliert, sobald die Gruppe so viele Treffer hat wie Helden.</translation>
    </message>
    <message>
        <source>Win unhurt! Hits to spare: %1</source>
        <translation>Siege unverletzt! Erlaubte Treffer: %1</translation>
    </message>
    <message>
        <source>Beacon race</source>
        <translation>Leuchtfeuerlauf</translation>
    </message>
    <message>
        <source>Run to each beacon as it lights, before the time is up.</source>
        <translation>Lauf zu jedem Leuchtfeuer, sobald es brennt, bevor die Zeit um ist.</translation>
    </message>
    <message>
        <source>Hold the ring</source>
        <translation>Halte den Kreis</translation>
    </message>
    <message>
        <source>Stand in the ring, and keep the enemies out of it.</source>
        <translation>Steh im Kreis und halte die Gegner draußen.</translation>
    </message>
    <message>
        <source>Totems</source>
        <translation>Totems</translation>
    </message>
    <message>
        <source>Break the totems in time. Their guards cannot be hurt.</source>
        <translation>Zerbrich die Totems rechtzeitig. Ihre Wächter sind unverwundbar.</translation>
    </message>
    <message>
        <source>The storm</source>
        <translation>Der Sturm</translation>
    </message>
    <message>
        <source>Keep off the marked ground until the storm has passed.</source>
        <translation>Meide den markierten Boden, bis der Sturm vorüber ist.</translation>
    </message>
    <message>
        <source>Dodge the storm! Hits to spare: %1</source>
        <translation>Weich dem Sturm aus! Erlaubte Treffer: %1</translation>
    </message>
    <message>
        <source>Stop, thief!</source>
        <translation>Haltet den Dieb!</translation>
    </message>
    <message>
        <source>Bring down the runner before he gets away with the prize.</source>
        <translation>Bring den Dieb zu Fall, bevor er mit dem Preis entkommt.</translation>
    </message>
    <message>
        <source>Catch the runner!</source>
        <translation>Fang den Dieb!</translation>
    </message>
    <message>
        <source>The pilgrim&apos;s road</source>
        <translation>Der Pilgerweg</translation>
    </message>
    <message>
        <source>Bring the pilgrim alive through three fights, or past the boss.</source>
        <translation>Bring den Pilger lebend durch drei Kämpfe oder am Boss vorbei.</translation>
    </message>
    <message>
        <source>Pilgrim</source>
        <translation>Pilger</translation>
    </message>
    <message>
        <source>I vowed to walk this road unarmed. I was younger then. It was Tuesday.</source>
        <translation>Ich habe gelobt, diesen Weg unbewaffnet zu gehen. Damals war ich jünger. Es war Dienstag.</translation>
    </message>
    <message>
        <source>See me through three fights, and I shall have a song made of you.</source>
        <translation>Bring mich durch drei Kämpfe, und ich lasse ein Lied auf dich dichten.</translation>
    </message>
    <message>
        <source>Lead on. I shall be right behind the largest of you.</source>
        <translation>Geh voran. Ich bleibe dicht hinter dem Größten von euch.</translation>
    </message>
    <message>
        <source>Alive, and barely chewed! I know a bard who must hear of this.</source>
        <translation>Am Leben, und kaum angeknabbert! Ich kenne einen Barden, der das hören muss.</translation>
    </message>
    <message>
        <source>I think I shall do the rest of my pilgrimage lying down.</source>
        <translation>Ich glaube, den Rest meiner Pilgerreise mache ich im Liegen.</translation>
    </message>
    <message>
        <source>The cage</source>
        <translation>Der Käfig</translation>
    </message>
    <message>
        <source>Prisoner</source>
        <translation>Gefangener</translation>
    </message>
    <message>
        <source>Psst! I am innocent. Of this one, anyway.</source>
        <translation>Psst! Ich bin unschuldig. Diesmal jedenfalls.</translation>
    </message>
    <message>
        <source>Free! Take this. It was the jailer&apos;s. My sister the rogue owes you one.</source>
        <translation>Frei! Nimm das. Es gehörte dem Wärter. Meine Schwester, die Schurkin, schuldet dir was.</translation>
    </message>
    <message>
        <source>Never mind. I was growing fond of the rats.</source>
        <translation>Macht nichts. Die Ratten sind mir gerade ans Herz gewachsen.</translation>
    </message>
    <message>
        <source>The old beast</source>
        <translation>Die alte Bestie</translation>
    </message>
    <message>
        <source>Track a great beast through the floor. It flees once when it is wounded.</source>
        <translation>Verfolge eine große Bestie durch die Etage. Verwundet flieht sie einmal.</translation>
    </message>
    <message>
        <source>Huntress</source>
        <translation>Jägerin</translation>
    </message>
    <message>
        <source>Nine years I have tracked that beast. It has begun to send me birthday cards.</source>
        <translation>Neun Jahre jage ich diese Bestie schon. Inzwischen schickt sie mir Geburtstagskarten.</translation>
    </message>
    <message>
        <source>I have marked its lair on your map. Bring it down, and my mount is yours.</source>
        <translation>Ich habe ihr Lager auf deiner Karte markiert. Erleg sie, und mein Reittier gehört dir.</translation>
    </message>
    <message>
        <source>It bolts when it bleeds. Follow the mark on your map.</source>
        <translation>Sie türmt, wenn sie blutet. Folge der Markierung auf deiner Karte.</translation>
    </message>
    <message>
        <source>So it is over. Whatever shall I do with my evenings?</source>
        <translation>Es ist also vorbei. Was mache ich jetzt bloß mit meinen Abenden?</translation>
    </message>
    <message>
        <source>Ten years, then.</source>
        <translation>Dann eben zehn Jahre.</translation>
    </message>
    <message>
        <source>A matter of honour</source>
        <translation>Ehrensache</translation>
    </message>
    <message>
        <source>One hero must defeat the champion alone.</source>
        <translation>Ein Held muss den Champion allein besiegen.</translation>
    </message>
    <message>
        <source>Ninety-nine duels, and never a hair out of place. Care to be the hundredth?</source>
        <translation>Neunundneunzig Duelle, und nie ein Haar verrutscht. Lust auf das hundertste?</translation>
    </message>
    <message>
        <source>You and I alone, until one of us sits down. Your friends may applaud.</source>
        <translation>Du und ich allein, bis einer sich hinsetzt. Deine Freunde dürfen klatschen.</translation>
    </message>
    <message>
        <source>On guard!</source>
        <translation>En garde!</translation>
    </message>
    <message>
        <source>My hair! Well fought. My old teacher, the berserker, will want to meet you.</source>
        <translation>Meine Frisur! Gut gekämpft. Mein alter Lehrer, der Berserker, wird dich kennenlernen wollen.</translation>
    </message>
    <message>
        <source>One hundred. Do keep the bruises, as a souvenir.</source>
        <translation>Einhundert. Die blauen Flecken darfst du als Andenken behalten.</translation>
    </message>
    <message>
        <source>Defeat the champion, one against one!</source>
        <translation>Besiege den Champion im Zweikampf!</translation>
    </message>
    <message>
        <source>Lost and found</source>
        <translation>Entlaufen</translation>
    </message>
    <message>
        <source>Catch the child&apos;s pet in another room, and bring it back.</source>
        <translation>Fang das Haustier des Kindes in einem anderen Raum und bring es zurück.</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>I am not lost. Biscuit is lost. I am only looking in the wrong place.</source>
        <translation>Ich hab mich nicht verlaufen. Keks hat sich verlaufen. Ich suche nur am falschen Ort.</translation>
    </message>
    <message>
        <source>Will you catch Biscuit for me? He thinks that it is a game.</source>
        <translation>Fängst du Keks für mich? Er hält das für ein Spiel.</translation>
    </message>
    <message>
        <source>He gets tired if you chase him. So do I.</source>
        <translation>Er wird müde, wenn man ihn jagt. Ich auch.</translation>
    </message>
    <message>
        <source>Biscuit! You may have his friend. Mother says that eleven are enough.</source>
        <translation>Keks! Du darfst seinen Freund haben. Mama sagt, elf sind genug.</translation>
    </message>
    <message>
        <source>He will come home when he is hungry.</source>
        <translation>Er kommt schon heim, wenn er Hunger hat.</translation>
    </message>
    <message>
        <source>Footnotes</source>
        <translation>Fußnoten</translation>
    </message>
    <message>
        <source>Find three relics in the barrels of other rooms, and bring them to the scholar.</source>
        <translation>Finde drei Relikte in den Fässern anderer Räume und bring sie dem Gelehrten.</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Gelehrter</translation>
    </message>
    <message>
        <source>I put three priceless relics somewhere safe. So safe that I cannot find them.</source>
        <translation>Ich habe drei unschätzbare Relikte sicher verwahrt. So sicher, dass ich sie nicht finde.</translation>
    </message>
    <message>
        <source>They are in barrels, in the rooms that I have marked. Do break things gently.</source>
        <translation>Sie stecken in Fässern, in den Räumen, die ich markiert habe. Bitte behutsam zertrümmern.</translation>
    </message>
    <message>
        <source>Three relics. I counted them twice, when I had them.</source>
        <translation>Drei Relikte. Ich habe zweimal nachgezählt, als ich sie noch hatte.</translation>
    </message>
    <message>
        <source>Splendid! You shall be a footnote. I will commend you to the alchemist.</source>
        <translation>Prächtig! Du bekommst eine Fußnote. Ich werde dich dem Alchemisten empfehlen.</translation>
    </message>
    <message>
        <source>I shall write that they never existed.</source>
        <translation>Ich werde schreiben, dass es sie nie gegeben hat.</translation>
    </message>
    <message>
        <source>The lady&apos;s candles</source>
        <translation>Die Kerzen der Dame</translation>
    </message>
    <message>
        <source>Watch the candles, and light them in the same order.</source>
        <translation>Beobachte die Kerzen und zünde sie in derselben Reihenfolge an.</translation>
    </message>
    <message>
        <source>Pale lady</source>
        <translation>Bleiche Dame</translation>
    </message>
    <message>
        <source>Each night I light the way for my knight. He is three hundred years late.</source>
        <translation>Jede Nacht leuchte ich meinem Ritter den Weg. Er ist dreihundert Jahre zu spät.</translation>
    </message>
    <message>
        <source>My hands pass through the wicks. Watch the candles, and light them in that order.</source>
        <translation>Meine Hände gehen durch die Dochte. Sieh auf die Kerzen und zünde sie in dieser Reihenfolge an.</translation>
    </message>
    <message>
        <source>Slowly, dear. We have all the time there is.</source>
        <translation>Langsam, Liebes. Wir haben alle Zeit der Welt.</translation>
    </message>
    <message>
        <source>I hear his armour! He has lost weight. He will walk with you, if you ask.</source>
        <translation>Ich höre seine Rüstung! Er hat abgenommen. Er geht mit dir, wenn du ihn bittest.</translation>
    </message>
    <message>
        <source>No matter. There is always tomorrow night.</source>
        <translation>Einerlei. Es gibt ja noch morgen Nacht.</translation>
    </message>
    <message>
        <source>The prize turnip</source>
        <translation>Die Preisrübe</translation>
    </message>
    <message>
        <source>Keep the farmer alive until the raid is over.</source>
        <translation>Halte den Bauern am Leben, bis der Überfall vorbei ist.</translation>
    </message>
    <message>
        <source>Farmer</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>Finest turnip in the land, this. Every monster for miles is after it.</source>
        <translation>Die feinste Rübe im Land, das hier. Jedes Monster weit und breit ist hinter ihr her.</translation>
    </message>
    <message>
        <source>Here they come again, and I am not budging. Keep them off me, will you?</source>
        <translation>Da kommen sie wieder, und ich weiche keinen Schritt. Halt sie mir vom Leib, ja?</translation>
    </message>
    <message>
        <source>Mind the leaves!</source>
        <translation>Pass auf die Blätter auf!</translation>
    </message>
    <message>
        <source>Not a bite out of it! My cousin the mason shall carve your likeness.</source>
        <translation>Kein Bissen fehlt! Mein Vetter, der Steinmetz, soll dich in Stein hauen.</translation>
    </message>
    <message>
        <source>Soup. That is all it is good for now.</source>
        <translation>Suppe. Zu mehr taugt sie jetzt nicht.</translation>
    </message>
    <message>
        <source>Keep the enemies off the farmer!</source>
        <translation>Halte die Gegner vom Bauern fern!</translation>
    </message>
    <message>
        <source>That would do nothing now</source>
        <translation>Das bringt jetzt nichts</translation>
    </message>
    <message>
        <source>%1 gold stolen!</source>
        <translation>%1 Gold gestohlen!</translation>
    </message>
    <message>
        <source>Your rage attack is ready!</source>
        <translation>Dein Wutangriff ist bereit!</translation>
    </message>
    <message>
        <source>a boss room needs a boss: one of the game&apos;s, a local boss, or a monster of your own that is one</source>
        <translation>ein Bossraum braucht einen Boss: einen des Spiels, einen heimischen Boss oder ein eigenes Monster, das einer ist</translation>
    </message>
    <message>
        <source>the gate at %1 is in the outer wall or just inside a door, where heroes arrive</source>
        <translation>das Tor bei %1 liegt in der Außenmauer oder gleich hinter einer Tür, wo die Helden ankommen</translation>
    </message>
    <message>
        <source>the nest at %1 makes an unknown enemy, &quot;%2&quot;</source>
        <translation>das Nest bei %1 erzeugt einen unbekannten Gegner, „%2“</translation>
    </message>
    <message>
        <source>nobody can walk to %1 (%2), so the game will choose another place</source>
        <translation>niemand kann nach %1 laufen (%2), also wählt das Spiel einen anderen Ort</translation>
    </message>
    <message>
        <source>the zone of %1 has no ground that can be walked to, so it is ignored</source>
        <translation>%1 hat in ihrer Zone keinen erreichbaren Boden, also wird die Zone ignoriert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes from %2 to %3 spots, but the room has %4</source>
        <translation>„%1“ braucht %2 bis %3 Stellen, aber der Raum hat %4</translation>
    </message>
    <message>
        <source>Enemies of any setting</source>
        <translation>Gegner für jedes Land</translation>
    </message>
    <message>
        <source>Shots and fliers cross it. Enemies can be thrown in.</source>
        <translation>Schüsse und Flieger überqueren sie. Gegner lassen sich hineinwerfen.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Hides loot. Only a quake, a pickaxe or a bomb breaks it.</source>
        <translation>Verbirgt Beute. Nur ein Beben, eine Spitzhacke oder eine Bombe zerbricht ihn.</translation>
    </message>
    <message>
        <source>Brambles</source>
        <translation>Dornen</translation>
    </message>
    <message>
        <source>They prick and slow whoever walks through.</source>
        <translation>Sie stechen und bremsen jeden, der hindurchgeht.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Treibsand</translation>
    </message>
    <message>
        <source>It slows greatly whoever wades in.</source>
        <translation>Er bremst jeden stark, der hineinwatet.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>It is hard to stop or turn on.</source>
        <translation>Darauf lässt sich schwer halten oder wenden.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>They rise in turns, after a warning.</source>
        <translation>Sie fahren abwechselnd aus, nach einer Warnung.</translation>
    </message>
    <message>
        <source>Vent</source>
        <translation>Schlot</translation>
    </message>
    <message>
        <source>It puffs poison now and then, after a warning.</source>
        <translation>Er stößt ab und zu Gift aus, nach einer Warnung.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verschlossen</translation>
    </message>
    <message>
        <source>It needs a key, and gives more.</source>
        <translation>Braucht einen Schlüssel und gibt mehr.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>At 0 it has its usual price.</source>
        <translation>Bei 0 gilt der übliche Preis.</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Söldner</translation>
    </message>
    <message>
        <source>Can be hired, and then fights for the party.</source>
        <translation>Lässt sich anheuern und kämpft dann für die Gruppe.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>The party picks one in a room, and does double damage to the enemy that it shows.</source>
        <translation>Die Gruppe wählt eines pro Raum und macht dem gezeigten Gegner doppelten Schaden.</translation>
    </message>
    <message>
        <source>Quest giver</source>
        <translation>Auftraggeber</translation>
    </message>
    <message>
        <source>Asks the party for help, and rewards it.</source>
        <translation>Bittet die Gruppe um Hilfe und belohnt sie.</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Gong</source>
        <translation>Gong</translation>
    </message>
    <message>
        <source>Begins the room&apos;s challenge.</source>
        <translation>Beginnt die Prüfung des Raums.</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Where a challenge or a quest puts a beacon, a ring, a totem or a candle.</source>
        <translation>Hier setzt eine Prüfung oder ein Auftrag ein Leuchtfeuer, einen Kreis, ein Totem oder eine Kerze hin.</translation>
    </message>
    <message>
        <source>It is on while anybody stands on it.</source>
        <translation>Ist an, solange jemand darauf steht.</translation>
    </message>
    <message>
        <source>A hero&apos;s blow or shot turns it on or off.</source>
        <translation>Schlag oder Schuss eines Helden schaltet ihn an oder aus.</translation>
    </message>
    <message>
        <source>It makes enemies until it is broken.</source>
        <translation>Erzeugt Gegner, bis es zerstört ist.</translation>
    </message>
    <message>
        <source>People and quests</source>
        <translation>Leute und Aufträge</translation>
    </message>
    <message>
        <source>Local enemy</source>
        <translation>Heimischer Gegner</translation>
    </message>
    <message>
        <source>One of the enemies of the floor&apos;s setting.</source>
        <translation>Einer der Gegner aus dem Land der Etage.</translation>
    </message>
    <message>
        <source>Local boss</source>
        <translation>Heimischer Boss</translation>
    </message>
    <message>
        <source>One of the bosses of the floor&apos;s setting.</source>
        <translation>Einer der Bosse aus dem Land der Etage.</translation>
    </message>
    <message>
        <source>It lies on the ground, for anybody to take.</source>
        <translation>Liegt auf dem Boden, und jeder darf es nehmen.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Default (Three waves)</source>
        <translation>Standard (Drei Wellen)</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Tresor</translation>
    </message>
    <message>
        <source>Smithy</source>
        <translation>Schmiede</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Schenke</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>A run deals the room on floors of this setting.</source>
        <translation>Ein Lauf teilt den Raum auf Etagen dieses Landes aus.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Looks and fights like</source>
        <translation>Aussehen und Kampf wie</translation>
    </message>
    <message>
        <source>It has more on deeper floors, and against a larger party.</source>
        <translation>Auf tieferen Etagen und gegen größere Gruppen hat es mehr.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>A hero&apos;s speed is 17. At 0 it stands still.</source>
        <translation>Ein Held hat Tempo 17. Bei 0 steht es still.</translation>
    </message>
    <message>
        <source>Size (%)</source>
        <translation>Größe (%)</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Further traits</source>
        <translation>Weitere Merkmale</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Hinterlässt</translation>
    </message>
    <message>
        <source>Only the usual</source>
        <translation>Nur das Übliche</translation>
    </message>
    <message>
        <source>It has phases and a health bar, and blows do not stun it.</source>
        <translation>Es hat Phasen und eine Lebensleiste, und Schläge betäuben es nicht.</translation>
    </message>
    <message>
        <source>Own monster</source>
        <translation>Eigenes Monster</translation>
    </message>
    <message>
        <source>People and places</source>
        <translation>Leute und Orte</translation>
    </message>
    <message>
        <source>Pick one in a gallery, and do double damage to that enemy for the rest of the run.</source>
        <translation>Wähle eines in einer Galerie, und mache diesem Gegner für den Rest des Laufs doppelten Schaden.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Schlösser</translation>
    </message>
    <message>
        <source>A key opens one vault or chest. A rogue needs none.</source>
        <translation>Ein Schlüssel öffnet einen Tresor oder eine Truhe. Eine Schurkin braucht keinen.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>Four floors that branch. Defeat ends the run.</source>
        <translation>Vier verzweigte Etagen. Eine Niederlage beendet den Lauf.</translation>
    </message>
    <message>
        <source>Four floors with the rooms in a line. Defeat ends the run.</source>
        <translation>Vier Etagen mit den Räumen in einer Reihe. Eine Niederlage beendet den Lauf.</translation>
    </message>
    <message>
        <source>Shopkeeper</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>Is in every land before you, with the stalls set up. Nobody has ever seen how.</source>
        <translation>Ist in jedem Land vor dir da, mit aufgebauten Ständen. Niemand hat je gesehen, wie.</translation>
    </message>
    <message>
        <source>Smith</source>
        <translation>Schmied</translation>
    </message>
    <message>
        <source>Smelts a weapon into a runestone, and says that it was never much of a weapon.</source>
        <translation>Schmilzt eine Waffe zur Rune ein und sagt, als Waffe habe sie ohnehin nie getaugt.</translation>
    </message>
    <message>
        <source>Innkeeper</source>
        <translation>Wirt</translation>
    </message>
    <message>
        <source>Keeps the tavern, where mercenaries wait for somebody else to pay.</source>
        <translation>Führt die Schenke, in der Söldner darauf warten, dass ein anderer zahlt.</translation>
    </message>
    <message>
        <source>Curator</source>
        <translation>Kurator</translation>
    </message>
    <message>
        <source>Shows you portraits of your enemies. Study one, and you do double damage to its like.</source>
        <translation>Zeigt dir Porträts deiner Gegner. Studiere eines, und du machst seinesgleichen doppelten Schaden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Draughty halls full of goblins. Spikes rise from the floor in turns.</source>
        <translation>Zugige Hallen voller Goblins. Stacheln fahren abwechselnd aus dem Boden.</translation>
    </message>
    <message>
        <source>Green, deep, and full of things that bite. Brambles prick you and slow you down.</source>
        <translation>Grün, tief und voller Dinge, die beißen. Dornen stechen und bremsen dich.</translation>
    </message>
    <message>
        <source>Sand above and sand below, with scorpions in between. Quicksand holds on to your feet.</source>
        <translation>Oben Sand, unten Sand, dazwischen Skorpione. Treibsand hält deine Füße fest.</translation>
    </message>
    <message>
        <source>Where the North Wind grew up. On the ice it is easier to start than to stop.</source>
        <translation>Hier ist der Nordwind aufgewachsen. Auf dem Eis ist Loslaufen leichter als Anhalten.</translation>
    </message>
    <message>
        <source>Everybody here has been dead for ages, and is cross about it. The vents puff poison.</source>
        <translation>Alle hier sind seit Ewigkeiten tot und nehmen das übel. Die Schlote stoßen Gift aus.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Leute</translation>
    </message>
    <message>
        <source>Lands</source>
        <translation>Länder</translation>
    </message>
    <message>
        <source>Best from afar, and hard to hit.</source>
        <translation>Am besten aus der Ferne, und schwer zu treffen.</translation>
    </message>
    <message>
        <source>The party speeds up and takes heart, and the enemies near you turn on each other.</source>
        <translation>Die Gruppe wird schneller und fasst Mut, und Gegner in deiner Nähe gehen aufeinander los.</translation>
    </message>
    <message>
        <source>Knows every flask, shares each potion, and sips a tonic after a fight.</source>
        <translation>Kennt jedes Fläschchen, teilt jeden Trank und nippt nach dem Kampf an einem Tonikum.</translation>
    </message>
    <message>
        <source>Fires beams. Later his scarabs shield him for a while. Kill them to end that.</source>
        <translation>Schießt Strahlen. Später schützen ihn seine Skarabäen eine Weile. Besiege sie, um das zu beenden.</translation>
    </message>
    <message>
        <source>Sends beams and shards. Later her shardlings shield her for a while, unless they die.</source>
        <translation>Schickt Strahlen und Splitter. Später schützen ihre Splitterlinge sie eine Weile, solange sie leben.</translation>
    </message>
    <message>
        <source>Enemies sleep for twenty seconds, or until hurt. Pick them off one by one.</source>
        <translation>Gegner schlafen zwanzig Sekunden oder bis sie verletzt werden. Nimm sie dir einzeln vor.</translation>
    </message>
    <message>
        <source>Its darts put enemies to sleep for a moment. A hit wakes them.</source>
        <translation>Seine Pfeile schläfern Gegner kurz ein. Ein Treffer weckt sie.</translation>
    </message>
    <message>
        <source>Bursts, and hurts all who are near.</source>
        <translation>Zerplatzt und verletzt alle in der Nähe.</translation>
    </message>
    <message>
        <source>Blows do not stun you, so you can strike back at once.</source>
        <translation>Schläge betäuben dich nicht, also kannst du sofort zurückschlagen.</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Totem</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nest</translation>
    </message>
    <message>
        <source>Storm spirit</source>
        <translation>Sturmgeist</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Dieb</translation>
    </message>
    <message>
        <source>Jailer</source>
        <translation>Wärter</translation>
    </message>
    <message>
        <source>Old beast</source>
        <translation>Alte Bestie</translation>
    </message>
    <message>
        <source>Defeat the waves</source>
        <translation>Besiege die Wellen</translation>
    </message>
    <message>
        <source>Run to the lit beacon!</source>
        <translation>Lauf zum brennenden Leuchtfeuer!</translation>
    </message>
    <message>
        <source>Hold the ring!</source>
        <translation>Halte den Kreis!</translation>
    </message>
    <message>
        <source>Break the totems!</source>
        <translation>Zerbrich die Totems!</translation>
    </message>
    <message>
        <source>Keep the pilgrim alive through the fights</source>
        <translation>Bring den Pilger lebend durch die Kämpfe</translation>
    </message>
    <message>
        <source>Take the key from the jailer, and bring it to the prisoner&apos;s cage in time.</source>
        <translation>Nimm dem Wärter den Schlüssel ab und bring ihn rechtzeitig zum Käfig des Gefangenen.</translation>
    </message>
    <message>
        <source>The big one has the key. I shall scream, and you do the rest. Quickly!</source>
        <translation>Der Große hat den Schlüssel. Ich schreie, du machst den Rest. Schnell!</translation>
    </message>
    <message>
        <source>Help! Guards! I am escaping!</source>
        <translation>Hilfe! Wachen! Ich breche aus!</translation>
    </message>
    <message>
        <source>Defeat the jailer!</source>
        <translation>Besiege den Wärter!</translation>
    </message>
    <message>
        <source>Hunt the beast that the map marks</source>
        <translation>Jage die Bestie, die die Karte zeigt</translation>
    </message>
    <message>
        <source>Catch the pet that the map marks</source>
        <translation>Fang das Haustier, das die Karte zeigt</translation>
    </message>
    <message>
        <source>Find the relics in the marked rooms</source>
        <translation>Finde die Relikte in den markierten Räumen</translation>
    </message>
    <message>
        <source>Light the candles in the order shown</source>
        <translation>Zünde die Kerzen wie gezeigt an</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Fliegt</translation>
    </message>
    <message>
        <source>It crosses pits and fences.</source>
        <translation>Es überquert Gruben und Zäune.</translation>
    </message>
    <message>
        <source>Keeps back</source>
        <translation>Hält Abstand</translation>
    </message>
    <message>
        <source>It stays behind those who brawl.</source>
        <translation>Es bleibt hinter denen, die sich prügeln.</translation>
    </message>
    <message>
        <source>It blocks from the front, except while it attacks or rests.</source>
        <translation>Es blockt nach vorn, außer wenn es angreift oder ruht.</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Gepanzert</translation>
    </message>
    <message>
        <source>Blows do not stun it.</source>
        <translation>Schläge betäuben es nicht.</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>Körperlos</translation>
    </message>
    <message>
        <source>Shots go through it, except while it attacks or rests.</source>
        <translation>Schüsse gehen hindurch, außer wenn es angreift oder ruht.</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Teilt sich</translation>
    </message>
    <message>
        <source>Two small ones take its place when it dies.</source>
        <translation>Stirbt es, treten zwei kleine an seine Stelle.</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Zerspringt</translation>
    </message>
    <message>
        <source>It dies in a ring of shards.</source>
        <translation>Es stirbt in einem Ring aus Splittern.</translation>
    </message>
    <message>
        <source>Undying</source>
        <translation>Unverwüstlich</translation>
    </message>
    <message>
        <source>It gets up once more.</source>
        <translation>Es steht noch einmal auf.</translation>
    </message>
    <message>
        <source>Steals</source>
        <translation>Stiehlt</translation>
    </message>
    <message>
        <source>Its blow takes gold, with which it runs.</source>
        <translation>Sein Schlag raubt Gold, mit dem es davonläuft.</translation>
    </message>
    <message>
        <source>Regrows</source>
        <translation>Wächst nach</translation>
    </message>
    <message>
        <source>It heals while it is left alone.</source>
        <translation>Es heilt, solange man es in Ruhe lässt.</translation>
    </message>
    <message>
        <source>Spiky</source>
        <translation>Stachelig</translation>
    </message>
    <message>
        <source>A blow against it hurts the hero.</source>
        <translation>Ein Schlag dagegen verletzt den Helden.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Spiegelnd</translation>
    </message>
    <message>
        <source>It sends a shot back now and then.</source>
        <translation>Es wirft ab und zu einen Schuss zurück.</translation>
    </message>
    <message>
        <source>Flickers</source>
        <translation>Flackert</translation>
    </message>
    <message>
        <source>It vanishes when it is hit.</source>
        <translation>Es verschwindet, wenn es getroffen wird.</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>Saugt</translation>
    </message>
    <message>
        <source>It heals by what its blows take.</source>
        <translation>Es heilt um das, was seine Schläge nehmen.</translation>
    </message>
    <message>
        <source>The castle</source>
        <translation>Die Burg</translation>
    </message>
    <message>
        <source>The forest</source>
        <translation>Der Wald</translation>
    </message>
    <message>
        <source>The desert</source>
        <translation>Die Wüste</translation>
    </message>
    <message>
        <source>The ice</source>
        <translation>Das Eis</translation>
    </message>
    <message>
        <source>The catacombs</source>
        <translation>Die Katakomben</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Betäubt</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>End the expedition</source>
        <translation>Die Expedition beenden</translation>
    </message>
    <message>
        <source>Talks, and knows a thing or two.</source>
        <translation>Redet gern und weiß so manches.</translation>
    </message>
    <message>
        <source>Come in! Everything has had only one careless owner.</source>
        <translation>Nur herein! Alles aus erster, unachtsamer Hand.</translation>
    </message>
    <message>
        <source>Some rocks ring hollow. A bomb or a pickaxe would tell you why.</source>
        <translation>Manche Felsen klingen hohl. Eine Bombe oder Spitzhacke verrät dir, warum.</translation>
    </message>
    <message>
        <source>Keep a key for the vault. A chest is only ever a small vault.</source>
        <translation>Heb einen Schlüssel für den Tresor auf. Eine Truhe ist doch nur ein kleiner Tresor.</translation>
    </message>
    <message>
        <source>How do I get down here before you? There is a staircase for staff.</source>
        <translation>Wie ich vor dir hier unten bin? Es gibt eine Personaltreppe.</translation>
    </message>
    <message>
        <source>Lose a challenge, and you lose only your pride. I do not stock that.</source>
        <translation>Verlierst du eine Prüfung, verlierst du nur deinen Stolz. Den führe ich nicht.</translation>
    </message>
    <message>
        <source>Runestones stack. So do my prices, further down.</source>
        <translation>Runen stapeln sich. Meine Preise weiter unten auch.</translation>
    </message>
    <message>
        <source>The monsters? Good customers. Where did you think they got the gold?</source>
        <translation>Die Monster? Gute Kunden. Was dachtest du, woher sie das Gold haben?</translation>
    </message>
    <message>
        <source>No refunds. Nobody has ever come back for one.</source>
        <translation>Kein Umtausch. Es ist auch noch nie jemand zurückgekommen.</translation>
    </message>
    <message>
        <source>Smelts weapons into runestones.</source>
        <translation>Schmilzt Waffen zu Runen ein.</translation>
    </message>
    <message>
        <source>Every weapon has a runestone asleep in it. Lay yours on the anvil.</source>
        <translation>In jeder Waffe schläft eine Rune. Leg deine auf den Amboss.</translation>
    </message>
    <message>
        <source>One for each of you, and a dagger to go home with. The coal is dear.</source>
        <translation>Eine für jeden, und einen Dolch für den Heimweg. Kohle ist teuer.</translation>
    </message>
    <message>
        <source>Half of the runes that you have set in it will live through the fire.</source>
        <translation>Die Hälfte der Runen, die du eingesetzt hast, übersteht das Feuer.</translation>
    </message>
    <message>
        <source>I made swords once. Unmaking them is quieter.</source>
        <translation>Früher habe ich Schwerter gemacht. Sie einzuschmelzen ist leiser.</translation>
    </message>
    <message>
        <source>Sells a meal that heals the whole party.</source>
        <translation>Verkauft ein Mahl, das die ganze Gruppe heilt.</translation>
    </message>
    <message>
        <source>Sit down before you fall down. The stew mends anything.</source>
        <translation>Setz dich, bevor du umfällst. Der Eintopf heilt alles.</translation>
    </message>
    <message>
        <source>That was the last of the stew. Do not ask what was the first.</source>
        <translation>Das war der letzte Rest vom Eintopf. Frag nicht, was der erste war.</translation>
    </message>
    <message>
        <source>Do hire those three. They have been nursing one drink since spring.</source>
        <translation>Heuer doch die drei an. Die sitzen seit dem Frühjahr vor einem Becher.</translation>
    </message>
    <message>
        <source>A hired sword stays until it falls. Stairs do it a world of good.</source>
        <translation>Ein Söldner bleibt, bis er fällt. Treppen tun ihm ungemein gut.</translation>
    </message>
    <message>
        <source>Explains the portraits.</source>
        <translation>Erklärt die Porträts.</translation>
    </message>
    <message>
        <source>Study one portrait, and you will know just where that creature hurts.</source>
        <translation>Studiere ein Porträt, und du weißt genau, wo es diesem Wesen wehtut.</translation>
    </message>
    <message>
        <source>One only. Art is tiring.</source>
        <translation>Nur eines. Kunst strengt an.</translation>
    </message>
    <message>
        <source>All of these live further down. They were painted from a distance.</source>
        <translation>Sie alle wohnen weiter unten. Gemalt wurden sie aus der Ferne.</translation>
    </message>
    <message>
        <source>The artist? We have his brush. We found it quite near the easel.</source>
        <translation>Der Künstler? Wir haben seinen Pinsel. Er lag ganz in der Nähe der Staffelei.</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Take on the quest</source>
        <translation>Auftrag annehmen</translation>
    </message>
    <message>
        <source>Finish your other quest first</source>
        <translation>Erledige erst deinen anderen Auftrag</translation>
    </message>
    <message>
        <source>Hire for %1 gold</source>
        <translation>Für %1 Gold anheuern</translation>
    </message>
    <message>
        <source>Heal everybody for %1 gold</source>
        <translation>Alle für %1 Gold heilen</translation>
    </message>
    <message>
        <source>Do double damage to it for the rest of the run</source>
        <translation>Doppelter Schaden dagegen für den Rest des Laufs</translation>
    </message>
    <message>
        <source>Strike the gong. Losing does not end the run</source>
        <translation>Schlag den Gong. Verlieren beendet den Lauf nicht</translation>
    </message>
    <message>
        <source>The smith would make this of it:</source>
        <translation>Der Schmied würde das daraus machen:</translation>
    </message>
    <message>
        <source>Smelt it, and get a dagger in its place</source>
        <translation>Einschmelzen und dafür einen Dolch bekommen</translation>
    </message>
    <message>
        <source>The smith has smelted a weapon for you</source>
        <translation>Der Schmied hat schon eine Waffe für dich eingeschmolzen</translation>
    </message>
    <message>
        <source>A locked vault</source>
        <translation>Ein verschlossener Tresor</translation>
    </message>
    <message>
        <source>A locked chest</source>
        <translation>Eine verschlossene Truhe</translation>
    </message>
    <message>
        <source>You have no key. Some fights leave one</source>
        <translation>Du hast keinen Schlüssel. Manche Kämpfe bringen einen</translation>
    </message>
    <message>
        <source>Use a key (you have %1)</source>
        <translation>Schlüssel benutzen (du hast %1)</translation>
    </message>
    <message>
        <source>Pick the lock</source>
        <translation>Schloss knacken</translation>
    </message>
    <message>
        <source>Light it</source>
        <translation>Anzünden</translation>
    </message>
    <message>
        <source>A shrouded statue</source>
        <translation>Eine verhüllte Statue</translation>
    </message>
    <message>
        <source>This hero joins you after the quest:</source>
        <translation>Dieser Held kommt nach dem Auftrag dazu:</translation>
    </message>
    <message>
        <source>Go back to the room that the map marks</source>
        <translation>Kehr in den markierten Raum zurück</translation>
    </message>
    <message>
        <source>Watch the order of the candles</source>
        <translation>Merk dir die Reihenfolge der Kerzen</translation>
    </message>
    <message>
        <source>Not that one. Watch once more</source>
        <translation>Die nicht. Schau noch einmal hin</translation>
    </message>
    <message>
        <source>Pick up the jailer&apos;s key!</source>
        <translation>Heb den Schlüssel des Wärters auf!</translation>
    </message>
    <message>
        <source>Take the key to the cage!</source>
        <translation>Bring den Schlüssel zum Käfig!</translation>
    </message>
    <message>
        <source>The beast has fled: follow the map</source>
        <translation>Die Bestie ist geflohen: Folge der Karte</translation>
    </message>
    <message>
        <source>Swiftness and fire: your ability also drops a comet on the nearest enemy.</source>
        <translation>Flinkheit und Feuer: Deine Fähigkeit lässt auch einen Kometen auf den nächsten Gegner fallen.</translation>
    </message>
    <message>
        <source>Keeps spitting fire ahead, and you cannot burn.</source>
        <translation>Spuckt ständig Feuer nach vorn, und du kannst nicht brennen.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Defeat the enemies, gather loot, and stay alive.</source>
        <translation>Besiege die Gegner, sammle Beute und bleib am Leben.</translation>
    </message>
    <message>
        <source>Drink a flask without knowing what it does.</source>
        <translation>Trink ein Fläschchen, ohne zu wissen, was es tut.</translation>
    </message>
    <message>
        <source>Make %1 different combinations of runestones and potions, over all your runs.</source>
        <translation>Bilde %1 verschiedene Kombinationen aus Runen und Tränken, über alle Läufe hinweg.</translation>
    </message>
    <message>
        <source>Scrolls, tools</source>
        <translation>Rollen, Werkzeug</translation>
    </message>
    <message>
        <source>Attire</source>
        <translation>Kleidung</translation>
    </message>
    <message>
        <source>And there it was, behind the last door: small, sooty, and still alight. It had a great deal to say about the journey. Then it hopped into the teapot by itself.</source>
        <translation>Und da war sie, hinter der letzten Tür: klein, rußig und immer noch glühend. Über die Reise hatte sie einiges zu sagen. Dann hüpfte sie von selbst in die Teekanne.</translation>
    </message>
    <message>
        <source>Freeze the enemies and shots near you, and shield the party for a moment.</source>
        <translation>Friere Gegner und Schüsse in deiner Nähe ein und schütze kurz die Gruppe.</translation>
    </message>
    <message>
        <source>You cannot move or attack, but your rage attack and your pocket still work.</source>
        <translation>Du kannst weder laufen noch angreifen, aber Wutangriff und Tasche gehen noch.</translation>
    </message>
    <message>
        <source>The party is defeated. Back to the camp!</source>
        <translation>Die Gruppe ist besiegt. Zurück ins Lager!</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>&quot;%1&quot; is open in the editor. Close it there first.</source>
        <translation>„%1“ ist im Editor geöffnet. Schließe es zuerst dort.</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Lose</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Broken files that were left out: %1. The first: %2</source>
        <translation>Ausgelassene defekte Dateien: %1. Die erste: %2</translation>
    </message>
    <message>
        <source>Import packs or levels</source>
        <translation>Pakete oder Level importieren</translation>
    </message>
    <message>
        <source>The level cannot be pasted</source>
        <translation>Das Level lässt sich nicht einfügen</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Exporting the library…</source>
        <translation>Bibliothek wird exportiert …</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nichts wurde exportiert</translation>
    </message>
    <message>
        <source>Export the whole library</source>
        <translation>Ganze Bibliothek exportieren</translation>
    </message>
    <message>
        <source>Zip archive (*.zip)</source>
        <translation>Zip-Archiv (*.zip)</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Wiederhergestellt.</translation>
    </message>
    <message>
        <source>The pack that you were composing is kept, but is not on the shelf yet: %1</source>
        <translation>Das Paket, das du zusammengestellt hast, bleibt erhalten, steht aber noch nicht im Regal: %1</translation>
    </message>
    <message>
        <source>The pack that you were composing, &quot;%1&quot;, is now on the shelf, under My packs.</source>
        <translation>Dein zusammengestelltes Paket „%1“ steht jetzt im Regal, unter Meine Pakete.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Gelöscht.</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>Nichts wurde gelöscht</translation>
    </message>
    <message>
        <source>It is being edited</source>
        <translation>Es wird gerade bearbeitet</translation>
    </message>
    <message>
        <source>You can restore it from Recently deleted, at the bottom of All packs.</source>
        <translation>Du kannst es bei Zuletzt gelöscht wiederherstellen, ganz unten in Alle Pakete.</translation>
    </message>
</context>
<context>
    <name>GuideSteps</name>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Choose &quot;%1&quot; in the palette, and drag over the room to paint a few walls.</source>
        <translation>Wähle „%1“ in der Palette und ziehe über den Raum, um ein paar Mauern zu malen.</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Choose &quot;%1&quot; and paint a few. Bombs break boxes, and some hide an item.</source>
        <translation>Wähle „%1“ und male ein paar. Bomben sprengen Kisten, und manche verbergen ein Extra.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starts</translation>
    </message>
    <message numerus="yes">
        <source>Choose &quot;%1&quot; and click at least %n free cell(s), far apart. Players begin there.</source>
        <translation>
            <numerusform>Wähle „%1“ und klicke auf mindestens %n freies Feld. Dort beginnen die Spieler.</numerusform>
            <numerusform>Wähle „%1“ und klicke auf mindestens %n freie Felder, weit auseinander. Dort beginnen die Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Press F5 to play your level, and F5 again to come back.</source>
        <translation>Drücke F5, um dein Level zu spielen, und noch mal F5, um zurückzukommen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Press %1 to keep the level in your library.</source>
        <translation>Drücke %1, um das Level in deiner Bibliothek zu speichern.</translation>
    </message>
    <message>
        <source>In the Level panel, under Monster sets, choose &quot;Add a set&quot;.</source>
        <translation>Wähle im Bereich Level unter Monstergruppen „Neue Gruppe“.</translation>
    </message>
</context>
<context>
    <name>HeroChoice</name>
    <message>
        <source>Choose a hero…</source>
        <translation>Held wählen…</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Reading…</source>
        <translation>Lese&#xa0;…</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Der Verlauf ist nicht lesbar</translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>gestern</translation>
    </message>
    <message>
        <source>last %1</source>
        <translation>letzten %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>am %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>dddd, d MMMM yyyy</source>
        <translation>dddd, d. MMMM yyyy</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>removed %1 by an import</source>
        <translation>%1 beim Import entfernt</translation>
    </message>
    <message>
        <source>replaced %1 by an import</source>
        <translation>%1 beim Import ersetzt</translation>
    </message>
    <message>
        <source>removed %1 by a restore</source>
        <translation>%1 beim Wiederherstellen entfernt</translation>
    </message>
    <message>
        <source>replaced %1 by a restore</source>
        <translation>%1 beim Wiederherstellen ersetzt</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>replaced %1 by a deletion</source>
        <translation>%1 beim Löschen ersetzt</translation>
    </message>
    <message>
        <source>replaced %1 by a save</source>
        <translation>%1 beim Speichern ersetzt</translation>
    </message>
    <message>
        <source>saved %1 at %2, %3</source>
        <translation>gespeichert %1 um %2, %3</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;</source>
        <translation>In „%1“</translation>
    </message>
    <message>
        <source>Saved at %1</source>
        <translation>Gespeichert um %1</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>This version</source>
        <translation>Diese Version</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>This version has no levels.</source>
        <translation>Diese Version hat keine Level.</translation>
    </message>
    <message>
        <source>Its levels are the same as now.</source>
        <translation>Ihre Level sind dieselben wie jetzt.</translation>
    </message>
    <message>
        <source>Removed since</source>
        <translation>Seither entfernt</translation>
    </message>
    <message>
        <source>Restoring brings it back.</source>
        <translation>Wiederherstellen holt es zurück.</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Seither geändert</translation>
    </message>
    <message>
        <source>Renamed since</source>
        <translation>Seither umbenannt</translation>
    </message>
    <message>
        <source>Added since</source>
        <translation>Seither hinzugefügt</translation>
    </message>
    <message>
        <source>Restoring takes it out of the pack. It stays in the history.</source>
        <translation>Wiederherstellen nimmt es aus dem Paket. Es bleibt im Verlauf.</translation>
    </message>
    <message>
        <source>Theme &quot;%1&quot;</source>
        <translation>Stil „%1“</translation>
    </message>
    <message>
        <source>About the pack</source>
        <translation>Über das Paket</translation>
    </message>
    <message>
        <source>Deleted levels and packs</source>
        <translation>Gelöschte Level und Pakete</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restoring puts one back where it was.</source>
        <translation>Wiederherstellen legt es dorthin zurück, wo es war.</translation>
    </message>
    <message>
        <source>History of &quot;%1&quot;</source>
        <translation>Verlauf von „%1“</translation>
    </message>
    <message>
        <source>Restoring loses nothing: the current version is kept here in its turn.</source>
        <translation>Beim Wiederherstellen geht nichts verloren: Die aktuelle Version wird dann hier aufbewahrt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Levels of the pack</source>
        <translation>Level des Pakets</translation>
    </message>
    <message>
        <source>Nothing has been deleted</source>
        <translation>Nichts wurde gelöscht</translation>
    </message>
    <message>
        <source>No earlier versions yet</source>
        <translation>Noch keine früheren Versionen</translation>
    </message>
    <message>
        <source>Levels and packs that you delete are kept here, so that you can bring them back.</source>
        <translation>Gelöschte Level und Pakete werden hier aufbewahrt, damit du sie zurückholen kannst.</translation>
    </message>
    <message>
        <source>Whenever a save or an import replaces a version, the old one is kept here.</source>
        <translation>Wird beim Speichern oder Importieren eine Version ersetzt, bleibt die alte hier.</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Nichts wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt …</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Cannot be imported</source>
        <translation>Nicht importierbar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>You have it already</source>
        <translation>Hast du schon</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importiere&#xa0;…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nichts wurde importiert</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese&#xa0;…</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Changed by you</source>
        <translation>Von dir geändert</translation>
    </message>
    <message>
        <source>Yours stays</source>
        <translation>Deins bleibt</translation>
    </message>
    <message>
        <source>You have edited it and they have not, so yours stays.</source>
        <translation>Nur du hast es bearbeitet, also bleibt deins.</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>You have it already.</source>
        <translation>Du hast es schon.</translation>
    </message>
    <message>
        <source>Is left out</source>
        <translation>Wird ausgelassen</translation>
    </message>
    <message>
        <source>Only their pack has it. It is left out.</source>
        <translation>Nur ihr Paket hat es. Es wird ausgelassen.</translation>
    </message>
    <message>
        <source>Comes in as &quot;%1&quot;</source>
        <translation>Kommt als „%1“</translation>
    </message>
    <message>
        <source>The name is taken, so it comes in as &quot;%1&quot;.</source>
        <translation>Der Name ist vergeben, darum kommt es als „%1“ dazu.</translation>
    </message>
    <message>
        <source>It is added to your pack.</source>
        <translation>Es kommt in dein Paket.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Was &quot;%1&quot;</source>
        <translation>Hieß „%1“</translation>
    </message>
    <message>
        <source>Their version takes the place of yours, which stays in the history.</source>
        <translation>Ihre Version ersetzt deine, die im Verlauf bleibt.</translation>
    </message>
    <message>
        <source>Changed by both</source>
        <translation>Von beiden geändert</translation>
    </message>
    <message>
        <source>Changed by them</source>
        <translation>Von ihnen geändert</translation>
    </message>
    <message>
        <source>You have edited it, and so have they.</source>
        <translation>Du hast es bearbeitet, und sie auch.</translation>
    </message>
    <message>
        <source>They have changed it.</source>
        <translation>Sie haben es geändert.</translation>
    </message>
    <message>
        <source>Both are kept</source>
        <translation>Beide bleiben</translation>
    </message>
    <message>
        <source>Both are kept: yours stays as it is, and theirs comes in as &quot;%1&quot;.</source>
        <translation>Beide bleiben: deins, wie es ist, und ihres kommt als „%1“ dazu.</translation>
    </message>
    <message>
        <source>Theirs replaces yours</source>
        <translation>Ihres ersetzt deins</translation>
    </message>
    <message>
        <source>Yours stays, and theirs is left out.</source>
        <translation>Deins bleibt, ihres wird ausgelassen.</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Umbenannt</translation>
    </message>
    <message>
        <source>It takes their name.</source>
        <translation>Es bekommt ihren Namen.</translation>
    </message>
    <message>
        <source>Your name stays</source>
        <translation>Dein Name bleibt</translation>
    </message>
    <message>
        <source>They call it &quot;%1&quot;. Your name stays.</source>
        <translation>Bei ihnen heißt es „%1“. Dein Name bleibt.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Their pack no longer has it. It leaves yours, and stays in the history.</source>
        <translation>Ihr Paket hat es nicht mehr. Es verlässt deins und bleibt im Verlauf.</translation>
    </message>
    <message>
        <source>Stays in your pack</source>
        <translation>Bleibt in deinem Paket</translation>
    </message>
    <message>
        <source>Their pack no longer has it. You have edited it, so it stays in yours.</source>
        <translation>Ihr Paket hat es nicht mehr. Du hast es bearbeitet, darum bleibt es in deinem.</translation>
    </message>
    <message>
        <source>Their pack no longer has it. It stays in yours.</source>
        <translation>Ihr Paket hat es nicht mehr. Es bleibt in deinem.</translation>
    </message>
    <message>
        <source>Older version</source>
        <translation>Ältere Version</translation>
    </message>
    <message>
        <source>This is how it was in the earlier revision. Yours stays.</source>
        <translation>So war es in der früheren Ausgabe. Deins bleibt.</translation>
    </message>
    <message>
        <source>Differs from yours</source>
        <translation>Anders als deins</translation>
    </message>
    <message>
        <source>The name is taken</source>
        <translation>Der Name ist vergeben</translation>
    </message>
    <message>
        <source>Another level has this name.</source>
        <translation>Ein anderes Level heißt schon so.</translation>
    </message>
    <message>
        <source>You have a level of this name.</source>
        <translation>Du hast ein Level mit diesem Namen.</translation>
    </message>
    <message>
        <source>Your pack &quot;%1&quot; has a level of this name.</source>
        <translation>Dein Paket „%1“ hat ein Level mit diesem Namen.</translation>
    </message>
    <message>
        <source>Both are kept: yours stays as it is, and theirs comes in as a level outside the pack.</source>
        <translation>Beide bleiben: deins, wie es ist, und ihres kommt als loses Level dazu.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Ihres nehmen</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meins behalten</translation>
    </message>
    <message numerus="yes">
        <source>Kept both versions of %n more.</source>
        <translation>
            <numerusform>Von %n weiteren beide Versionen behalten.</numerusform>
            <numerusform>Von %n weiteren beide Versionen behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>What was replaced is kept in the history.</source>
        <translation>Was ersetzt wurde, bleibt im Verlauf.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n file(s).</source>
        <translation>
            <numerusform>%n Datei ausgelassen.</numerusform>
            <numerusform>%n Dateien ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Imported the pack &quot;%1&quot;.</source>
        <translation>Paket „%1“ importiert.</translation>
    </message>
    <message>
        <source>Took &quot;%1&quot; back to revision %2.</source>
        <translation>„%1“ auf Ausgabe %2 zurückgesetzt.</translation>
    </message>
    <message>
        <source>Updated &quot;%1&quot; to revision %2.</source>
        <translation>„%1“ auf Ausgabe %2 aktualisiert.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n change(s) into &quot;%1&quot;.</source>
        <translation>
            <numerusform>%n Änderung in „%1“ übernommen.</numerusform>
            <numerusform>%n Änderungen in „%1“ übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n pack(s).</source>
        <translation>
            <numerusform>%n Paket importiert.</numerusform>
            <numerusform>%n Pakete importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s) could not be imported.</source>
        <translation>
            <numerusform>%n Paket ließ sich nicht importieren.</numerusform>
            <numerusform>%n Pakete ließen sich nicht importieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n level(s).</source>
        <translation>
            <numerusform>%n Level importiert.</numerusform>
            <numerusform>%n Level importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept both versions of &quot;%1&quot;.</source>
        <translation>Beide Versionen von „%1“ behalten.</translation>
    </message>
    <message>
        <source>Kept both versions of &quot;%1&quot;: theirs is &quot;%2&quot;.</source>
        <translation>Beide Versionen von „%1“ behalten: ihre heißt „%2“.</translation>
    </message>
    <message>
        <source>Loose levels</source>
        <translation>Lose Level</translation>
    </message>
    <message>
        <source>Flaw in a theme</source>
        <translation>Fehler in einem Stil</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deins</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Ihres</translation>
    </message>
    <message>
        <source>revision %1 → %2</source>
        <translation>Ausgabe %1 → %2</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Earlier revision</source>
        <translation>Frühere Ausgabe</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <translation>
            <numerusform>%n neu</numerusform>
            <numerusform>%n neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n geändert</numerusform>
            <numerusform>%n geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <translation>
            <numerusform>%n umbenannt</numerusform>
            <numerusform>%n umbenannt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n entfernt</numerusform>
            <numerusform>%n entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack is new to your library.</source>
        <translation>Dieses Paket ist neu in deiner Bibliothek.</translation>
    </message>
    <message>
        <source>Your pack goes back to this revision</source>
        <translation>Dein Paket geht auf diese Ausgabe zurück</translation>
    </message>
    <message>
        <source>This updates your pack</source>
        <translation>Das aktualisiert dein Paket</translation>
    </message>
    <message numerus="yes">
        <source>You have edited %n of them, so both versions are kept.</source>
        <translation>
            <numerusform>Du hast %n davon bearbeitet, darum bleiben beide Versionen.</numerusform>
            <numerusform>Du hast %n davon bearbeitet, darum bleiben beide Versionen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This copy differs from your pack</source>
        <translation>Diese Kopie weicht von deinem Paket ab</translation>
    </message>
    <message>
        <source>Nothing of yours is replaced unless you choose Take theirs.</source>
        <translation>Von dir wird nichts ersetzt, außer du wählst Ihres nehmen.</translation>
    </message>
    <message>
        <source>You have revision %1, and this is the earlier revision %2. Only what you have chosen is taken from it.</source>
        <translation>Du hast Ausgabe %1, und dies ist die frühere Ausgabe %2. Übernommen wird nur, was du gewählt hast.</translation>
    </message>
    <message>
        <source>You have revision %1, and this is the earlier revision %2, so nothing changes.</source>
        <translation>Du hast Ausgabe %1, und dies ist die frühere Ausgabe %2, also ändert sich nichts.</translation>
    </message>
    <message>
        <source>You have this pack already, so there is nothing to import.</source>
        <translation>Du hast dieses Paket schon, es gibt nichts zu importieren.</translation>
    </message>
    <message numerus="yes">
        <source>%n loose level(s)</source>
        <translation>
            <numerusform>%n loses Level</numerusform>
            <numerusform>%n lose Level</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s)</source>
        <translation>
            <numerusform>%n Paket</numerusform>
            <numerusform>%n Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>You have all of this already, so there is nothing to import.</source>
        <translation>Du hast das alles schon, es gibt nichts zu importieren.</translation>
    </message>
    <message>
        <source>There is nothing here that can be imported.</source>
        <translation>Hier ist nichts, was sich importieren lässt.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) to add.</source>
        <translation>
            <numerusform>%n Level kommt dazu.</numerusform>
            <numerusform>%n Level kommen dazu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n level(s) already.</source>
        <translation>
            <numerusform>%n Level hast du schon.</numerusform>
            <numerusform>%n Level hast du schon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) taken.</source>
        <translation>
            <numerusform>%n Name vergeben.</numerusform>
            <numerusform>%n Namen vergeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some files are left out. The rest can be imported.</source>
        <translation>Einige Dateien werden ausgelassen. Der Rest lässt sich importieren.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Update</source>
        <comment>verb</comment>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Your pack keeps its own texts and order. Theirs differ:</source>
        <translation>Dein Paket behält seine Texte und seine Reihenfolge. Ihre weichen ab:</translation>
    </message>
    <message>
        <source>Theme &quot;%1&quot;</source>
        <translation>Stil „%1“</translation>
    </message>
    <message>
        <source>Yours (revision %1)</source>
        <translation>Deins (Ausgabe %1)</translation>
    </message>
    <message>
        <source>Theirs (revision %1)</source>
        <translation>Ihres (Ausgabe %1)</translation>
    </message>
    <message>
        <source>Import as one pack</source>
        <translation>Als ein Paket importieren</translation>
    </message>
    <message>
        <source>What comes in</source>
        <translation>Was dazukommt</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>Paketname</translation>
    </message>
    <message>
        <source>For all %1:</source>
        <translation>Für alle %1:</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>For this one:</source>
        <translation>Für dieses:</translation>
    </message>
    <message>
        <source>Go back to this revision</source>
        <translation>Zurück zu dieser Ausgabe</translation>
    </message>
    <message>
        <source>Update to this revision</source>
        <translation>Auf diese Ausgabe aktualisieren</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n mission(s) proved</source>
        <translation>
            <numerusform>%1 von %n Mission bewiesen</numerusform>
            <numerusform>%1 von %n Missionen bewiesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checking the proofs of %n mission(s)…</source>
        <translation>
            <numerusform>Der Beweis von %n Mission wird geprüft …</numerusform>
            <numerusform>Die Beweise von %n Missionen werden geprüft …</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warnings in %n level(s)</source>
        <translation>
            <numerusform>Warnungen in %n Level</numerusform>
            <numerusform>Warnungen in %n Leveln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) came through without any.</source>
        <translation>
            <numerusform>%n Level kam ohne Warnung durch.</numerusform>
            <numerusform>%n Level kamen ohne Warnung durch.</numerusform>
        </translation>
    </message>
    <message>
        <source>The others are marked in the list, where each shows its own warnings.</source>
        <translation>Die anderen sind in der Liste markiert, wo jedes seine eigenen Warnungen zeigt.</translation>
    </message>
    <message>
        <source>The most common ones</source>
        <translation>Die häufigsten</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>All the way, and home again</source>
        <translation>Bis ans Ziel und wieder heim</translation>
    </message>
    <message>
        <source>Felled by: %1</source>
        <translation>Niedergestreckt von: %1</translation>
    </message>
    <message>
        <source>The road ends here</source>
        <translation>Hier endet der Weg</translation>
    </message>
    <message>
        <source>A single room earns nothing for the journal or the high scores.</source>
        <translation>Ein einzelner Raum zählt nicht für das Tagebuch und die Rekorde.</translation>
    </message>
    <message>
        <source>Only a run with just the built-in rooms counts for the journal and the high scores.</source>
        <translation>Nur ein Lauf allein mit den eingebauten Räumen zählt für das Tagebuch und die Rekorde.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Unlocked by</source>
        <translation>Freigeschaltet durch</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>Noch nicht gefunden</translation>
    </message>
    <message>
        <source>Found on your last run</source>
        <translation>Im letzten Lauf gefunden</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Noch nicht verdient</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>Schaltet frei</translation>
    </message>
    <message>
        <source>Earned on %1</source>
        <translation>Verdient am %1</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Verdient</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Seed: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>No run has been written down here yet.</source>
        <translation>Hier ist noch kein Lauf eingetragen.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this catalog, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Lasers</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the board is %1 × %2, and must be 10 × 8</source>
        <translation>das Brett ist %1 × %2 groß, muss aber 10 × 8 sein</translation>
    </message>
    <message>
        <source>the board is always the same: %1 must be &quot;%2&quot;</source>
        <translation>das Brett ist immer gleich: %1 muss „%2“ sein</translation>
    </message>
    <message>
        <source>a piece is off the board, at %1</source>
        <translation>eine Figur steht außerhalb des Bretts, bei %1</translation>
    </message>
    <message>
        <source>two pieces stand on %1</source>
        <translation>auf %1 stehen zwei Figuren</translation>
    </message>
    <message>
        <source>%1&apos;s sphinx is on %2, and must be in its corner, %3</source>
        <translation>die Sphinx von %1 steht auf %2, muss aber in ihrer Ecke stehen, %3</translation>
    </message>
    <message>
        <source>%1&apos;s sphinx on %2 must face into the board</source>
        <translation>die Sphinx von %1 auf %2 muss ins Brett blicken</translation>
    </message>
    <message>
        <source>%1 has a piece on %2, a square that is forbidden to it</source>
        <translation>%1 hat eine Figur auf %2, einem für diese Seite verbotenen Feld</translation>
    </message>
    <message>
        <source>%1 has no pharaoh</source>
        <translation>%1 hat keinen Pharao</translation>
    </message>
    <message>
        <source>%1 has no sphinx: put one on %2</source>
        <translation>%1 hat keine Sphinx: setze eine auf %2</translation>
    </message>
    <message>
        <source>%1 has %2 pharaohs, and must have one</source>
        <translation>%1 hat %2 Pharaonen, muss aber genau einen haben</translation>
    </message>
    <message>
        <source>%1 has %2 pieces of the kind %3, more than the standard %4</source>
        <translation>%1 hat %2 Figuren der Art %3, mehr als die üblichen %4</translation>
    </message>
    <message>
        <source>Silver wins with its first move, %1</source>
        <translation>Silber gewinnt mit dem ersten Zug, %1</translation>
    </message>
    <message>
        <source>Red wins with its first move, whatever Silver does</source>
        <translation>Rot gewinnt mit dem ersten Zug, was Silber auch tut</translation>
    </message>
    <message>
        <source>Anubises</source>
        <translation>Anubisse</translation>
    </message>
    <message>
        <source>Pyramids</source>
        <translation>Pyramiden</translation>
    </message>
    <message>
        <source>Scarabs</source>
        <translation>Skarabäen</translation>
    </message>
    <message>
        <source>Bare pharaohs</source>
        <translation>Nur Pharaonen</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>Full armies</source>
        <translation>Volle Heere</translation>
    </message>
    <message>
        <source>the board is always 10 × 8</source>
        <translation>das Brett ist immer 10 × 8 groß</translation>
    </message>
    <message>
        <source>Whoever&apos;s pharaoh is hit, from any side, loses. Even if it was their own beam.</source>
        <translation>Wessen Pharao getroffen wird, egal von wo, verliert. Auch durch den eigenen Strahl.</translation>
    </message>
    <message>
        <source>Fires after each of your moves, like it or not. It stays in its corner, where it can turn, and no beam harms it.</source>
        <translation>Feuert nach jedem deiner Züge, ob du willst oder nicht. Sie bleibt in ihrer Ecke, kann sich dort drehen, und kein Strahl schadet ihr.</translation>
    </message>
    <message>
        <source>A mirror on both sides, so it cannot be destroyed. It may swap places with a pyramid or an anubis beside it.</source>
        <translation>Spiegelt auf beiden Seiten und ist so unzerstörbar. Er darf mit einer Pyramide oder einem Anubis daneben tauschen.</translation>
    </message>
    <message>
        <source>Its mirror bends the beam. A beam on either of its other two sides destroys it.</source>
        <translation>Ihr Spiegel lenkt den Strahl um. Ein Strahl auf eine der beiden anderen Seiten zerstört sie.</translation>
    </message>
    <message>
        <source>Its shield stops the beam. A beam on any other side destroys it.</source>
        <translation>Sein Schild stoppt den Strahl. Ein Strahl auf jede andere Seite zerstört ihn.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>Zur Gegenseite</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Red&apos;s square</source>
        <translation>Feld von Rot</translation>
    </message>
    <message>
        <source>Silver&apos;s square</source>
        <translation>Feld von Silber</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Step one piece to a free square beside it, or give it a quarter turn. The marked squares are for their own side only. The same position three times is a draw.</source>
        <translation>Zieh eine Figur auf ein freies Nachbarfeld oder dreh sie um ein Viertel. Markierte Felder sind nur für ihre Seite. Dreimal dieselbe Stellung ist ein Remis.</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Pharao</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Sphinx</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>Skarabäus</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Anubis</source>
        <translation>Anubis</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Lasers</translation>
    </message>
    <message>
        <source>Move the mirrors until a beam hits the other side&apos;s pharaoh.</source>
        <translation>Bewege die Spiegel, bis ein Strahl den Pharao der Gegenseite trifft.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Own beam</source>
        <translation>Eigener Strahl</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Getroffen</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>The same position has arisen for the third time.</source>
        <translation>Dieselbe Stellung ist zum dritten Mal entstanden.</translation>
    </message>
    <message>
        <source>Only Silver&apos;s pieces may stand here.</source>
        <translation>Hier dürfen nur Figuren von Silber stehen.</translation>
    </message>
    <message>
        <source>Only Red&apos;s pieces may stand here.</source>
        <translation>Hier dürfen nur Figuren von Rot stehen.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oase</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>Grabmal</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>Sternenlicht</translation>
    </message>
    <message>
        <source>Puzzle: win in</source>
        <translation>Rätsel: Sieg in</translation>
    </message>
    <message>
        <source>The moves in which Silver must win against the best defence. With 0, the level is a setup for two players.</source>
        <translation>Die Züge, in denen Silber gegen die beste Verteidigung gewinnen muss. Bei 0 ist das Level eine Aufstellung für zwei Spieler.</translation>
    </message>
    <message>
        <source>%1 minutes for each side, and %2 seconds more for each move</source>
        <translation>%1 Minuten für jede Seite, und %2 Sekunden mehr pro Zug</translation>
    </message>
    <message>
        <source>Minutes on the clock</source>
        <translation>Minuten auf der Uhr</translation>
    </message>
    <message>
        <source>The time of each side. Whoever runs out of it loses. 0 is no clock.</source>
        <translation>Die Zeit jeder Seite. Wem sie ausgeht, der verliert. 0 heißt ohne Uhr.</translation>
    </message>
    <message>
        <source>Seconds added per move</source>
        <translation>Sekunden dazu pro Zug</translation>
    </message>
    <message>
        <source>If there is a clock, each move adds this to its side&apos;s time.</source>
        <translation>Gibt es eine Uhr, bringt jeder Zug seiner Seite so viel Zeit dazu.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Think for as long as you like</source>
        <translation>Denk nach, so lange du willst</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Züge übrig</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Silver has no win in one move</source>
        <translation>Silber hat keinen Sieg in einem Zug</translation>
    </message>
    <message>
        <source>Silver has no win in %1 moves against the best defence</source>
        <translation>Silber hat gegen die beste Verteidigung keinen Sieg in %1 Zügen</translation>
    </message>
    <message>
        <source>Hit Red&apos;s pharaoh in one move.</source>
        <translation>Triff den Pharao von Rot in einem Zug.</translation>
    </message>
    <message>
        <source>Hit Red&apos;s pharaoh in %1 moves, whatever Red does.</source>
        <translation>Triff den Pharao von Rot in %1 Zügen, was Rot auch tut.</translation>
    </message>
    <message>
        <source>This can be won in fewer moves, beginning with %1.</source>
        <translation>Das lässt sich in weniger Zügen gewinnen, beginnend mit %1.</translation>
    </message>
    <message>
        <source>Red can answer %1 with %2</source>
        <translation>Rot kann %1 mit %2 beantworten</translation>
    </message>
    <message>
        <source>the puzzle has a shorter solution: %1 wins in %2, and not in %3</source>
        <translation>das Rätsel hat eine kürzere Lösung: %1 gewinnt in %2 statt in %3</translation>
    </message>
    <message>
        <source>the puzzle is too deep for the checks to decide; the solver searches for longer</source>
        <translation>das Rätsel ist für die Prüfung zu tief; der Löser sucht länger</translation>
    </message>
    <message>
        <source>the puzzle has no solution: %1</source>
        <translation>das Rätsel hat keine Lösung: %1</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Saves</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
</context>
<context>
    <name>LegendForm</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>geraten</translation>
    </message>
    <message>
        <source>%1 × %2 cells. Seats: %3.</source>
        <translation>%1 × %2 Felder. Plätze: %3.</translation>
    </message>
    <message>
        <source>Say what the layers and tiles of this map stand for.</source>
        <translation>Gib an, wofür die Ebenen und Kacheln dieser Karte stehen.</translation>
    </message>
    <message>
        <source>Say what the symbols of this grid stand for.</source>
        <translation>Gib an, wofür die Symbole dieses Rasters stehen.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Use this legend</source>
        <translation>Legende verwenden</translation>
    </message>
    <message>
        <source>Lines of the grid</source>
        <translation>Zeilen des Rasters</translation>
    </message>
    <message>
        <source>Select the lines of the grid, and say what its symbols stand for.</source>
        <translation>Markiere die Zeilen des Rasters und gib an, wofür seine Symbole stehen.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>the %1 at %2 is on another object, a %3</source>
        <translation>„%1“ bei %2 steht auf einem anderen Objekt: „%3“</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is in a wall</source>
        <translation>„%1“ bei %2 steht nicht auf dem Boden, sondern in einer Mauer</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is outside the grid</source>
        <translation>„%1“ bei %2 steht nicht auf dem Boden, sondern außerhalb des Rasters</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Platz</translation>
    </message>
</context>
<context>
    <name>LevelDetails</name>
    <message>
        <source>Unfinished: %1</source>
        <translation>Unfertig: %1</translation>
    </message>
</context>
<context>
    <name>LevelDialogs</name>
    <message numerus="yes">
        <source>Export %n level(s)</source>
        <translation>
            <numerusform>%n Level exportieren</numerusform>
            <numerusform>%n Level exportieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Gridfire pack (*.gfpack *.zip)</source>
        <translation>Gridfire-Paket (*.gfpack *.zip)</translation>
    </message>
</context>
<context>
    <name>LevelFacts</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Defekte Datei</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n Platz</numerusform>
            <numerusform>%n Plätze</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>The classic: pillars, boxes and four corners. No monsters, no excuses.</source>
        <translation>Der Klassiker: Säulen, Kisten und vier Ecken. Keine Monster, keine Ausreden.</translation>
    </message>
    <message>
        <source>A leaf each, and more loot than anywhere else. Not all of it is good luck.</source>
        <translation>Für jeden ein Blatt, und mehr Beute als anderswo. Nicht alles davon bringt Glück.</translation>
    </message>
    <message>
        <source>Open ice, with a kick and a throw beside every start. Send your bombs where you would rather not stand.</source>
        <translation>Offenes Eis, mit Tritt und Wurf neben jedem Start. Schick deine Bomben dorthin, wo du lieber nicht stehst.</translation>
    </message>
    <message>
        <source>Four towers, and phasers in the walls. Turn ghost to rob the sealed vaults, but be out before it wears off.</source>
        <translation>Vier Türme, und Schemen in den Mauern. Plündere als Geist die Gewölbe, aber sei rechtzeitig draußen.</translation>
    </message>
    <message>
        <source>Everyone starts beside a detonator. Lay mines for the hunters, and for your friends.</source>
        <translation>Alle starten neben einem Fernzünder. Leg Minen für die Jäger, und für deine Freunde.</translation>
    </message>
    <message>
        <source>Eight racers on a cog, each with skates in its own tooth. What you run from comes round the other way.</source>
        <translation>Acht Läufer auf einem Zahnrad, jeder mit Rollschuhen im eigenen Zahn. Wovor du fliehst, kommt von der anderen Seite.</translation>
    </message>
    <message>
        <source>Six floes, each with a narrow bridge to the rich one in the middle. Cross before the bridges go.</source>
        <translation>Sechs Schollen, jede mit einer schmalen Brücke zur reichen in der Mitte. Geh hinüber, solange die Brücken stehen.</translation>
    </message>
    <message>
        <source>A mountain for exactly three, one to a corner. The stalker in its heart takes no sides.</source>
        <translation>Ein Berg für genau drei, einer pro Ecke. Der Pirscher in seinem Herzen hält zu keinem.</translation>
    </message>
    <message>
        <source>Every kind of monster lives in this hedge maze, the worst of them penned. Clear it alone, or let them loose on your friends.</source>
        <translation>In diesem Irrgarten lebt jede Art Monster, die schlimmsten eingepfercht. Räum allein auf oder hetz sie auf deine Freunde.</translation>
    </message>
    <message>
        <source>The edge starts to melt after twenty-five seconds. Dig for the middle, and mind who gets there first.</source>
        <translation>Nach 25 Sekunden beginnt der Rand zu schmelzen. Grab dich zur Mitte, und pass auf, wer zuerst dort ist.</translation>
    </message>
    <message>
        <source>Settle your own wing, then cross the butterfly&apos;s back. Walkers roam it, and the nectar is often cursed.</source>
        <translation>Richte dich in deinem Flügel ein, dann quere den Rücken des Falters. Dort ziehen Streuner umher, und der Nektar ist oft verflucht.</translation>
    </message>
    <message>
        <source>A brawl for eight around a furnace full of long flames. Two hunters are shut in with the prize.</source>
        <translation>Ein Getümmel zu acht um einen Ofen voller langer Flammen. Zwei Jäger sind mit der Beute eingesperrt.</translation>
    </message>
    <message>
        <source>An island with no fence, and ponds that blasts cross but you do not. Kick a rival&apos;s bomb into the water.</source>
        <translation>Eine Insel ohne Zaun, mit Teichen, die Explosionen überqueren, du aber nicht. Tritt fremde Bomben ins Wasser.</translation>
    </message>
    <message>
        <source>Once on the ice you cannot steer. It is the fast way across, but look where it ends: four of the lanes lead to a hole.</source>
        <translation>Auf dem Eis kannst du nicht lenken. Es ist der schnelle Weg, aber schau, wo er endet: Vier Bahnen führen in ein Loch.</translation>
    </message>
    <message>
        <source>A belt of arrows runs round the middle, and four feeders lead to it. Post a bomb, and somebody else signs for it.</source>
        <translation>Ein Band aus Pfeilen läuft um die Mitte, mit vier Zubringern. Gib eine Bombe auf, und jemand anderes nimmt sie an.</translation>
    </message>
    <message>
        <source>Every yard has a mortar, and arrows feed the one in the moated keep. What goes up comes down anywhere, a second before it blows.</source>
        <translation>Jeder Hof hat einen Mörser, und Pfeile füttern den im Bergfried. Was hochfliegt, landet irgendwo, eine Sekunde vor dem Knall.</translation>
    </message>
    <message>
        <source>The usual first game: both pharaohs guarded, and the scarabs face to face in the middle.</source>
        <translation>Die übliche erste Partie: beide Pharaonen bewacht, die Skarabäen in der Mitte einander gegenüber.</translation>
    </message>
    <message>
        <source>One scarab of each side starts on its back row, and the other in the middle.</source>
        <translation>Ein Skarabäus jeder Seite beginnt auf der Grundreihe, der andere in der Mitte.</translation>
    </message>
    <message>
        <source>Each pharaoh has stepped out of its back row, and the scarabs stand apart.</source>
        <translation>Beide Pharaonen haben die Grundreihe verlassen, und die Skarabäen stehen getrennt.</translation>
    </message>
    <message>
        <source>Long stacks to duck behind, bombs near home, and the big ones in the middle.</source>
        <translation>Lange Stapel als Deckung, Bomben nah am Start und die großen in der Mitte.</translation>
    </message>
    <message>
        <source>A round island with a tower in its heart. The shields wash up at its foot.</source>
        <translation>Eine runde Insel mit einem Turm im Herzen. An seinem Fuß werden die Schilde angespült.</translation>
    </message>
    <message>
        <source>Narrow aisles, small bombs by the dozen, and a bargain or a swindle at every stall.</source>
        <translation>Enge Gänge, kleine Bomben im Dutzend, und an jedem Stand ein Schnäppchen oder ein Schwindel.</translation>
    </message>
    <message>
        <source>Four sheds round an open basin, where the largest bombs lie. Know your way back to cover.</source>
        <translation>Vier Schuppen um ein offenes Becken, in dem die größten Bomben liegen. Merk dir den Weg zurück in Deckung.</translation>
    </message>
    <message>
        <source>Three bases in a small yard, and a can of fuel on each side: the place to learn to drive, shoot, and hold your aim.</source>
        <translation>Drei Basen in einem kleinen Hof, ein Kanister auf jeder Seite: Hier lernst du fahren, schießen und das Ziel halten.</translation>
    </message>
    <message>
        <source>Sally from the crossroads against four forts. Gunners watch their gates, so slip in by the back lane.</source>
        <translation>Von der Kreuzung aus gegen vier Festungen. Schützen bewachen die Tore, also nimm den Hintereingang.</translation>
    </message>
    <message>
        <source>Ring within ring, with a gravity mine in every gate. Shoot the mines from outside their pull, or rush past them.</source>
        <translation>Ring in Ring, mit einer Sogmine in jedem Tor. Schieß die Minen von außerhalb ihres Sogs ab oder ras an ihnen vorbei.</translation>
    </message>
    <message>
        <source>Six bases in the outer cells of a hive. Its swarm gathers in a wedge before it dives: shoot first, or step aside.</source>
        <translation>Sechs Basen in den äußeren Waben eines Stocks. Sein Schwarm sammelt sich vor dem Angriff im Keil: Schieß zuerst oder weich aus.</translation>
    </message>
    <message>
        <source>Nine mazes, each new and harder than the last, on four lives. Only a fallen base refuels you.</source>
        <translation>Neun Labyrinthe, jedes neu und schwerer als das letzte, mit vier Leben. Sprit gibt es nur für eine zerstörte Basis.</translation>
    </message>
    <message>
        <source>Nine ever harder mazes on four lives, with fuel cans, gravity mines, and chasers from the start.</source>
        <translation>Neun immer schwerere Labyrinthe mit vier Leben, mit Kanistern, Sogminen und Verfolgern von Anfang an.</translation>
    </message>
    <message>
        <source>Nine ever harder mazes on four lives, under waves of drones that gather in formation and dive.</source>
        <translation>Neun immer schwerere Labyrinthe mit vier Leben, unter Wellen von Drohnen, die sich formieren und herabstürzen.</translation>
    </message>
    <message>
        <source>The dead do not lie still between the tombs.</source>
        <translation>Zwischen den Gräbern liegen die Toten nicht still.</translation>
    </message>
    <message>
        <source>A chest behind a ring of barrels.</source>
        <translation>Eine Truhe hinter einem Ring aus Fässern.</translation>
    </message>
    <message>
        <source>Two chests, and one narrow way to each.</source>
        <translation>Zwei Truhen, und zu jeder ein schmaler Weg.</translation>
    </message>
    <message>
        <source>Somebody walled it up in a hurry.</source>
        <translation>Jemand hat es hastig zugemauert.</translation>
    </message>
    <message>
        <source>Three wares on a rug.</source>
        <translation>Drei Waren auf einem Teppich.</translation>
    </message>
    <message>
        <source>Four stalls round a square.</source>
        <translation>Vier Stände um einen Platz.</translation>
    </message>
    <message>
        <source>No questions asked.</source>
        <translation>Hier stellt niemand Fragen.</translation>
    </message>
    <message>
        <source>Three waves in the ring, and then a prize.</source>
        <translation>Drei Wellen im Ring, dann ein Preis.</translation>
    </message>
    <message>
        <source>The ogre smashes, rolls boulders and charges.</source>
        <translation>Der Oger schlägt zu, rollt Felsen und stürmt an.</translation>
    </message>
    <message>
        <source>The lich raises the dead. Find the gap in its wall of skulls.</source>
        <translation>Der Lich erweckt die Toten. Finde die Lücke in seiner Schädelwand.</translation>
    </message>
    <message>
        <source>The dragon breathes fire, spits it, and swoops.</source>
        <translation>Der Drache hat Feueratem, Feuerbälle und einen Sturzflug.</translation>
    </message>
    <message>
        <source>The rooms that a run is dealt from.</source>
        <translation>Die Räume, aus denen ein Lauf gemischt wird.</translation>
    </message>
    <message>
        <source>Three set-ups of mirrors, for a first game and for many more.</source>
        <translation>Drei Aufstellungen von Spiegeln, für die erste Partie und viele weitere.</translation>
    </message>
    <message>
        <source>Four corners of a harbour for two teams to fight over.</source>
        <translation>Vier Ecken eines Hafens, um die zwei Teams kämpfen.</translation>
    </message>
    <message>
        <source>Somebody has stacked boxes across the garden path.</source>
        <translation>Jemand hat Kisten quer über den Gartenweg gestapelt.</translation>
    </message>
    <message>
        <source>The exit stays shut until the snails are out of the lettuce.</source>
        <translation>Der Ausgang bleibt zu, bis die Schnecken aus dem Salat sind.</translation>
    </message>
    <message>
        <source>A magpie has made off with the key to the orchard.</source>
        <translation>Eine Elster hat den Schlüssel zum Obstgarten stibitzt.</translation>
    </message>
    <message>
        <source>A gate is open only while something rests on its plate.</source>
        <translation>Ein Tor ist nur offen, solange etwas auf seiner Platte liegt.</translation>
    </message>
    <message>
        <source>Two gardens share one hedge, and every gate is worked from the other side.</source>
        <translation>Zwei Gärten teilen sich eine Hecke, und jedes Tor wird von drüben bedient.</translation>
    </message>
    <message>
        <source>Beetles take two hits, and the second lot is waiting in the loft.</source>
        <translation>Käfer vertragen zwei Treffer, und auf dem Heuboden wartet Nachschub.</translation>
    </message>
    <message>
        <source>Every gem lies in a lane, and every lane has a piglet.</source>
        <translation>Jedes Juwel liegt in einer Gasse, und jede Gasse hat ihr Ferkel.</translation>
    </message>
    <message>
        <source>You have no bombs, and two plates to hold. The hogs are heavy, and easily annoyed.</source>
        <translation>Du hast keine Bomben und zwei Platten zu beschweren. Die Säue sind schwer und leicht zu ärgern.</translation>
    </message>
    <message>
        <source>The first lantern hangs from the tusk of a very cross boar.</source>
        <translation>Die erste Laterne hängt am Hauer eines sehr übellaunigen Keilers.</translation>
    </message>
    <message>
        <source>The crabs think that they are safe on their islets.</source>
        <translation>Die Krabben halten sich auf ihren Inselchen für sicher.</translation>
    </message>
    <message>
        <source>Two pits need two blocks, but one block has to hold the gate.</source>
        <translation>Zwei Gruben brauchen zwei Blöcke, aber ein Block muss das Tor aufhalten.</translation>
    </message>
    <message>
        <source>There are urchins on every rock and you have one bomb, so make every keg count.</source>
        <translation>Auf jedem Felsen sitzen Seeigel, und du hast eine Bombe. Da zählt jedes Fass.</translation>
    </message>
    <message>
        <source>Nobody can push a block round a corner, unless a friend is already there.</source>
        <translation>Niemand schiebt einen Block um die Ecke, es sei denn, dort wartet schon ein Freund.</translation>
    </message>
    <message>
        <source>Gulls do not need bridges, and they have seen your sandwiches.</source>
        <translation>Möwen brauchen keine Brücken, und sie haben deine Butterbrote gesehen.</translation>
    </message>
    <message>
        <source>You will never catch a sandpiper, but you can choose where it runs.</source>
        <translation>Einen Strandläufer fängst du nie, aber du bestimmst, wohin er läuft.</translation>
    </message>
    <message>
        <source>Your bombs are soaked, but the clams have fire to spare.</source>
        <translation>Deine Bomben sind klatschnass, aber die Muscheln haben Feuer übrig.</translation>
    </message>
    <message>
        <source>Two blocks, one bomb, and a plate that is right in the line of fire.</source>
        <translation>Zwei Blöcke, eine Bombe und eine Platte mitten in der Schusslinie.</translation>
    </message>
    <message>
        <source>The second lantern lights the deck of a crab who has learnt to fly.</source>
        <translation>Die zweite Laterne erhellt das Deck einer Krabbe, die fliegen gelernt hat.</translation>
    </message>
    <message>
        <source>The key is in the middle of the works, and everything around it is moving.</source>
        <translation>Der Schlüssel liegt mitten im Getriebe, und ringsum dreht sich alles.</translation>
    </message>
    <message>
        <source>Every gate here hangs on one switch, and a fuse gives you time to be elsewhere.</source>
        <translation>Alle Tore hängen an einem Schalter, und eine Lunte gibt dir Zeit, woanders zu sein.</translation>
    </message>
    <message>
        <source>The shutters keep time, and the belts all end in the melt.</source>
        <translation>Die Klappen halten den Takt, und alle Bänder enden in der Schmelze.</translation>
    </message>
    <message>
        <source>Three kegs must reach three switches, and a kicked keg slides until something stops it.</source>
        <translation>Drei Fässer müssen zu drei Schaltern, und ein gekicktes Fass rutscht, bis etwas es stoppt.</translation>
    </message>
    <message>
        <source>Nothing up here stops a keg, except a friend.</source>
        <translation>Hier oben hält nichts ein Fass auf, außer einem Freund.</translation>
    </message>
    <message>
        <source>Each batch that you scrap calls the next, and the nests never take a break.</source>
        <translation>Jede verschrottete Charge ruft die nächste, und die Nester machen nie Pause.</translation>
    </message>
    <message>
        <source>Three plates must be heard at once, and you have only two feet.</source>
        <translation>Drei Platten müssen zugleich erklingen, und du hast nur zwei Füße.</translation>
    </message>
    <message>
        <source>Somebody has to keep pressing those plates, and it cannot be you.</source>
        <translation>Irgendwer muss ständig diese Platten drücken, und du kannst es nicht sein.</translation>
    </message>
    <message>
        <source>He keeps the third lantern over his anvil, and his bombs ride the belts.</source>
        <translation>Die dritte Laterne hängt über seinem Amboss, und seine Bomben fahren Fließband.</translation>
    </message>
    <message>
        <source>On ice you stop only when something stops you.</source>
        <translation>Auf Eis hältst du erst, wenn dich etwas aufhält.</translation>
    </message>
    <message>
        <source>They say that nobody can cross all seven bridges, but you only need the gems.</source>
        <translation>Es heißt, niemand komme über alle sieben Brücken, aber du brauchst ja nur die Juwelen.</translation>
    </message>
    <message>
        <source>A walrus fears no fire that it can see coming.</source>
        <translation>Ein Walross fürchtet kein Feuer, das es kommen sieht.</translation>
    </message>
    <message>
        <source>There is nothing to stop you above the exit, until you put it there.</source>
        <translation>Über dem Ausgang hält dich nichts auf, bis du etwas hinstellst.</translation>
    </message>
    <message>
        <source>One of you skates, and the other raises the barriers.</source>
        <translation>Einer von euch schlittert, der andere stellt die Schranken.</translation>
    </message>
    <message>
        <source>They are on the far bank, and they think that you cannot reach them.</source>
        <translation>Sie stehen am anderen Ufer und glauben, du kämst nicht an sie heran.</translation>
    </message>
    <message>
        <source>The storm closes in, the cubs come out, and the gems are at the very edge.</source>
        <translation>Der Sturm zieht zu, die Jungen kommen heraus, und die Juwelen liegen ganz am Rand.</translation>
    </message>
    <message>
        <source>The cracked patches are the only brakes, and each of them works once.</source>
        <translation>Die rissigen Stellen sind die einzigen Bremsen, und jede hält nur einmal.</translation>
    </message>
    <message>
        <source>She always faces her guests, so you will have to surprise her.</source>
        <translation>Sie kehrt Gästen nie den Rücken, du musst sie also überraschen.</translation>
    </message>
    <message>
        <source>There is no walking past a mirror, but you can come back out of one.</source>
        <translation>An einem Spiegel kommt man nicht vorbei, wohl aber wieder aus ihm heraus.</translation>
    </message>
    <message>
        <source>The librarian has the key, and does not bother to walk round the shelves.</source>
        <translation>Die Bibliothekarin hat den Schlüssel und spart sich den Weg um die Regale.</translation>
    </message>
    <message>
        <source>Three guests want a keg each, and there is only one hatch.</source>
        <translation>Drei Gäste wollen je ein Fass, und es gibt nur eine Durchreiche.</translation>
    </message>
    <message>
        <source>You have one ball to pot. Some of the warps are a help, and some are in the way.</source>
        <translation>Du hast eine Kugel zu versenken. Manche Portale helfen, andere stehen im Weg.</translation>
    </message>
    <message>
        <source>Kegs block every pantry and you have no bombs. Luckily, somebody is hungry.</source>
        <translation>Fässer versperren jede Speisekammer, und du hast keine Bomben. Zum Glück hat jemand Hunger.</translation>
    </message>
    <message>
        <source>These bombs wait until you ring, so be in the right place when you do.</source>
        <translation>Diese Bomben warten, bis du läutest. Steh dann also am richtigen Ort.</translation>
    </message>
    <message>
        <source>Old Gloam keeps a piece of every place that you have been, and a key in each.</source>
        <translation>Der alte Dämmerich sammelt ein Stück von jedem Ort, an dem du warst, und in jedem einen Schlüssel.</translation>
    </message>
    <message>
        <source>Four trunks belong on four plates, and only a warp will get you behind them.</source>
        <translation>Vier Truhen gehören auf vier Platten, und nur ein Portal bringt dich hinter sie.</translation>
    </message>
    <message>
        <source>The last lantern is under his bed, and he has only just got to sleep.</source>
        <translation>Die letzte Laterne liegt unter seinem Bett, und er ist gerade erst eingeschlafen.</translation>
    </message>
    <message>
        <source>Bring the island&apos;s stolen lanterns home, through five worlds of puzzles, fights and bosses. For one to four players.</source>
        <translation>Hol die gestohlenen Laternen der Insel zurück, durch fünf Welten voller Rätsel, Kämpfe und Bosse. Für einen bis vier Spieler.</translation>
    </message>
    <message>
        <source>Find the exit. When one of you reaches it, you all win.</source>
        <translation>Finde den Ausgang. Erreicht ihn einer von euch, gewinnt ihr alle.</translation>
    </message>
    <message>
        <source>Put a bomb beside the box, then hide round a corner.</source>
        <translation>Leg eine Bombe neben die Kiste und versteck dich hinter einer Ecke.</translation>
    </message>
    <message>
        <source>Gems are not needed, but finding them all earns a star. Some lie under boxes.</source>
        <translation>Juwelen sind kein Muss, aber für alle gibt es einen Stern. Manche liegen unter Kisten.</translation>
    </message>
    <message>
        <source>Out of the Garden</source>
        <translation>Raus aus dem Garten</translation>
    </message>
    <message>
        <source>Put a bomb where a snail is heading, and let it walk into the blast.</source>
        <translation>Leg eine Bombe dorthin, wo eine Schnecke hinwill, und lass sie in die Explosion kriechen.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Snail Patch</source>
        <translation>Schneckenbeet</translation>
    </message>
    <message>
        <source>Walk into a door while you have a key of its colour. That uses up the key.</source>
        <translation>Lauf gegen eine Tür, wenn du einen Schlüssel ihrer Farbe hast. Das verbraucht den Schlüssel.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Elster</translation>
    </message>
    <message>
        <source>Magpie Orchard</source>
        <translation>Elsterngarten</translation>
    </message>
    <message>
        <source>A plate opens the gate with its symbol. A bomb is heavy enough, so put one on it and run.</source>
        <translation>Eine Platte öffnet das Tor mit ihrem Symbol. Eine Bombe ist schwer genug, also leg eine darauf und lauf.</translation>
    </message>
    <message>
        <source>This gate needs both of its plates at once.</source>
        <translation>Dieses Tor braucht beide Platten zugleich.</translation>
    </message>
    <message>
        <source>The Sheep Gate</source>
        <translation>Das Schafgatter</translation>
    </message>
    <message>
        <source>Stand on a plate to let your neighbour through.</source>
        <translation>Stell dich auf eine Platte, um deinen Nachbarn durchzulassen.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>A monster that has been hit is safe for a second. Leave a gap between your bombs.</source>
        <translation>Ein getroffenes Monster ist eine Sekunde lang geschützt. Lass zwischen deinen Bomben etwas Zeit.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Käfer</translation>
    </message>
    <message>
        <source>Beetle Barn</source>
        <translation>Käferscheune</translation>
    </message>
    <message>
        <source>A piglet charges when it sees you. Step aside, and it will be dazed for a moment.</source>
        <translation>Ein Ferkel stürmt los, wenn es dich sieht. Tritt zur Seite, und es ist kurz benommen.</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>Ferkel</translation>
    </message>
    <message>
        <source>Piglet Run</source>
        <translation>Schweinsgalopp</translation>
    </message>
    <message>
        <source>A hog charges when you cross its line, and goes back to sleep where it stops.</source>
        <translation>Eine Sau stürmt los, wenn du ihre Bahn kreuzt, und schläft dort weiter, wo sie stehen bleibt.</translation>
    </message>
    <message>
        <source>Dozing Hog</source>
        <translation>Dösende Sau</translation>
    </message>
    <message>
        <source>Hog the Plates</source>
        <translation>Schwein gehabt</translation>
    </message>
    <message>
        <source>The boar is too big for the gaps in the hedge. Let it charge, and bomb it while it is dazed.</source>
        <translation>Der Keiler ist zu dick für die Lücken in der Hecke. Lass ihn anstürmen und spreng ihn, solange er benommen ist.</translation>
    </message>
    <message>
        <source>Bramble Boar</source>
        <translation>Brombeerkeiler</translation>
    </message>
    <message>
        <source>A keg explodes when fire reaches it, and carries the blast further.</source>
        <translation>Ein Fass explodiert, wenn Feuer es erreicht, und trägt die Explosion weiter.</translation>
    </message>
    <message>
        <source>You cannot swim, but a blast crosses water. Try it from the end of a pier.</source>
        <translation>Du kannst nicht schwimmen, aber eine Explosion geht übers Wasser. Versuch es vom Ende eines Stegs.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Crab Islets</source>
        <translation>Krabbeninseln</translation>
    </message>
    <message>
        <source>A block holds a plate down. Either plate opens the gate on the bridge.</source>
        <translation>Ein Block beschwert eine Platte. Jede der beiden öffnet das Tor auf der Brücke.</translation>
    </message>
    <message>
        <source>Walk into a block to push it. It fills a pit.</source>
        <translation>Lauf gegen einen Block, um ihn zu schieben. Er füllt eine Grube.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>You have one bomb. It and every keg reach three cells, and a block stops a blast.</source>
        <translation>Du hast eine Bombe. Sie und jedes Fass reichen drei Felder weit, und ein Block stoppt eine Explosion.</translation>
    </message>
    <message>
        <source>Urchin</source>
        <translation>Seeigel</translation>
    </message>
    <message>
        <source>One Match</source>
        <translation>Ein Streichholz</translation>
    </message>
    <message>
        <source>One of you pushes. The other runs ahead, and waits behind the next corner.</source>
        <translation>Einer von euch schiebt. Der andere läuft voraus und wartet hinter der nächsten Ecke.</translation>
    </message>
    <message>
        <source>Pass the Parcel</source>
        <translation>Stille Paketpost</translation>
    </message>
    <message>
        <source>Gulls fly over water, and they follow you. Leave a bomb in their way.</source>
        <translation>Möwen fliegen übers Wasser und folgen dir. Leg ihnen eine Bombe in den Weg.</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>Möwe</translation>
    </message>
    <message>
        <source>Skua</source>
        <translation>Raubmöwe</translation>
    </message>
    <message>
        <source>Gull Rock</source>
        <translation>Möwenfelsen</translation>
    </message>
    <message>
        <source>This ring has no dead end, until you put a bomb on it and go round the other way.</source>
        <translation>Dieser Ring hat keine Sackgasse, bis du eine Bombe hineinlegst und andersherum läufst.</translation>
    </message>
    <message>
        <source>A sandpiper runs from you. Drive it into a dead end, and it will give up its key.</source>
        <translation>Ein Strandläufer flieht vor dir. Treib ihn in eine Sackgasse, und er rückt seinen Schlüssel heraus.</translation>
    </message>
    <message>
        <source>Two bombs can close two ways.</source>
        <translation>Zwei Bomben können zwei Wege sperren.</translation>
    </message>
    <message>
        <source>Sandpiper</source>
        <translation>Strandläufer</translation>
    </message>
    <message>
        <source>Sandpiper Rings</source>
        <translation>Strandläuferreigen</translation>
    </message>
    <message>
        <source>The next clam will blow itself up as soon as it sees you. Do you still need it? It cannot see through a block.</source>
        <translation>Die nächste Muschel sprengt sich selbst, sobald sie dich sieht. Brauchst du sie noch? Durch einen Block sieht sie nicht.</translation>
    </message>
    <message>
        <source>A clam spits fire at whoever it sees. Stand in front of the box, and then step aside.</source>
        <translation>Eine Muschel spuckt Feuer auf jeden, den sie sieht. Stell dich vor die Kiste und tritt dann zur Seite.</translation>
    </message>
    <message>
        <source>Clam</source>
        <translation>Muschel</translation>
    </message>
    <message>
        <source>Borrowed Fire</source>
        <translation>Hast du mal Feuer?</translation>
    </message>
    <message>
        <source>Your bomb reaches one cell, and these kegs reach seven. A shut gate stops their fire.</source>
        <translation>Deine Bombe reicht ein Feld weit, diese Fässer sieben. Ein geschlossenes Tor stoppt ihr Feuer.</translation>
    </message>
    <message>
        <source>The pits will need both blocks, so something else must hold the plate.</source>
        <translation>Die Gruben brauchen beide Blöcke, also muss etwas anderes die Platte beschweren.</translation>
    </message>
    <message>
        <source>The Powder Ship</source>
        <translation>Das Pulverschiff</translation>
    </message>
    <message>
        <source>The captain spits three cells wide, so hide behind a block. If he hits a keg, he hurts himself.</source>
        <translation>Der Käpt’n spuckt drei Felder breit, also duck dich hinter einen Block. Trifft er ein Fass, tut er sich selbst weh.</translation>
    </message>
    <message>
        <source>Captain Pinch</source>
        <translation>Käpt’n Kneif</translation>
    </message>
    <message>
        <source>A belt carries whatever is on it. Put a bomb on this one, and let it go.</source>
        <translation>Ein Band trägt alles, was darauf ist. Leg eine Bombe auf dieses und lass sie fahren.</translation>
    </message>
    <message>
        <source>Hot Slag</source>
        <translation>Heiße Schlacke</translation>
    </message>
    <message>
        <source>The Carousel</source>
        <translation>Das Karussell</translation>
    </message>
    <message>
        <source>Where do you want to be when the bomb goes off?</source>
        <translation>Wo willst du sein, wenn die Bombe hochgeht?</translation>
    </message>
    <message>
        <source>Two bombs turn a switch over twice.</source>
        <translation>Zwei Bomben legen einen Schalter zweimal um.</translation>
    </message>
    <message>
        <source>Each blast turns a switch over. Some of its gates open, and the others shut.</source>
        <translation>Jede Explosion legt einen Schalter um. Manche seiner Tore gehen auf, die anderen zu.</translation>
    </message>
    <message>
        <source>One Switch</source>
        <translation>Ein Schalter</translation>
    </message>
    <message>
        <source>A timer opens its gate again and again. Catch the first, and the others will let you by.</source>
        <translation>Ein Timer öffnet sein Tor immer wieder. Erwisch das erste, und die anderen lassen dich durch.</translation>
    </message>
    <message>
        <source>After a fall, you return at the last checkpoint. Mind the pits.</source>
        <translation>Nach einem Sturz kehrst du am letzten Checkpoint zurück. Achte auf die Gruben.</translation>
    </message>
    <message>
        <source>Boilers put bombs on the belt. Wait beside it, and go after the bang.</source>
        <translation>Kessel legen Bomben aufs Band. Warte daneben und geh nach dem Knall.</translation>
    </message>
    <message>
        <source>Boiler</source>
        <translation>Kessel</translation>
    </message>
    <message>
        <source>The Slag Chute</source>
        <translation>Die Schlackenrutsche</translation>
    </message>
    <message>
        <source>Walk into a keg or a bomb to kick it. A keg at the edge of the water can reach the switch.</source>
        <translation>Lauf gegen ein Fass oder eine Bombe, um sie zu kicken. Ein Fass am Ufer erreicht den Schalter.</translation>
    </message>
    <message>
        <source>The last gate needs both switches. One keg can stop another.</source>
        <translation>Das letzte Tor braucht beide Schalter. Ein Fass kann ein anderes stoppen.</translation>
    </message>
    <message>
        <source>Keg Alley</source>
        <translation>Fasskegelbahn</translation>
    </message>
    <message>
        <source>A kicked keg stops in front of a player. The gate needs all three of its plates.</source>
        <translation>Ein gekicktes Fass hält vor einem Spieler an. Das Tor braucht alle drei Platten.</translation>
    </message>
    <message>
        <source>Catch!</source>
        <translation>Fang!</translation>
    </message>
    <message>
        <source>A nest makes monsters until a blast destroys it.</source>
        <translation>Ein Nest erzeugt Monster, bis eine Explosion es zerstört.</translation>
    </message>
    <message>
        <source>The monsters come in three waves. Clear one, and the next begins.</source>
        <translation>Die Monster kommen in drei Wellen. Ist eine besiegt, beginnt die nächste.</translation>
    </message>
    <message>
        <source>Rivet</source>
        <translation>Niete</translation>
    </message>
    <message>
        <source>Spanner</source>
        <translation>Schrauber</translation>
    </message>
    <message>
        <source>Stoker</source>
        <translation>Heizer</translation>
    </message>
    <message>
        <source>Production Line</source>
        <translation>Am laufenden Band</translation>
    </message>
    <message>
        <source>A relay passes a signal on a little later. Rest on the plate, and then race its signal to the gate.</source>
        <translation>Ein Relais gibt ein Signal etwas später weiter. Bleib kurz auf der Platte und lauf dann mit ihrem Signal um die Wette zum Tor.</translation>
    </message>
    <message>
        <source>The last gate opens for good when three signals reach it together.</source>
        <translation>Das letzte Tor bleibt offen, wenn drei Signale es zugleich erreichen.</translation>
    </message>
    <message>
        <source>The signal with the most relays needs a head start. Rest a moment on each plate.</source>
        <translation>Das Signal mit den meisten Relais braucht Vorsprung. Bleib auf jeder Platte kurz stehen.</translation>
    </message>
    <message>
        <source>The Echo Room</source>
        <translation>Die Echokammer</translation>
    </message>
    <message>
        <source>You have one bomb, and only the keg can reach the switch. A block can stop a keg.</source>
        <translation>Du hast eine Bombe, und nur das Fass erreicht den Schalter. Ein Block kann ein Fass stoppen.</translation>
    </message>
    <message>
        <source>These gates follow the plates on the belt.</source>
        <translation>Diese Tore folgen den Platten auf dem Band.</translation>
    </message>
    <message>
        <source>Perpetual Motion</source>
        <translation>Perpetuum mobile</translation>
    </message>
    <message>
        <source>The belts do not move the foreman, but they do move his bombs. Kick yours at him from far away.</source>
        <translation>Die Bänder bewegen nicht den Meister, wohl aber seine Bomben. Kick deine von Weitem auf ihn.</translation>
    </message>
    <message>
        <source>Forge Foreman</source>
        <translation>Gießermeister</translation>
    </message>
    <message>
        <source>You cannot steer on ice. Look for something to bump into.</source>
        <translation>Auf Eis kannst du nicht lenken. Such dir etwas zum Anstoßen.</translation>
    </message>
    <message>
        <source>Work backwards from the exit. Where would you have to stop?</source>
        <translation>Denk vom Ausgang her rückwärts. Wo müsstest du anhalten?</translation>
    </message>
    <message>
        <source>First Skates</source>
        <translation>Aufs Glatteis</translation>
    </message>
    <message>
        <source>Cracked floor falls in as soon as you step off it, whichever way you go. Plan your walk first.</source>
        <translation>Rissiger Boden bricht ein, sobald du ihn verlässt, egal wohin. Plane erst deinen Weg.</translation>
    </message>
    <message>
        <source>Seven Bridges</source>
        <translation>Sieben Brücken</translation>
    </message>
    <message>
        <source>A shield stops fire from the front. Blasts cross water, so try the side.</source>
        <translation>Ein Schild stoppt Feuer von vorn. Explosionen gehen übers Wasser, also versuch es von der Seite.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Walross</translation>
    </message>
    <message>
        <source>Walrus Sentry</source>
        <translation>Walrossposten</translation>
    </message>
    <message>
        <source>Walrus Watch</source>
        <translation>Walrosswache</translation>
    </message>
    <message>
        <source>You can push a block on ice too. It moves one cell at a time, and stays where you leave it.</source>
        <translation>Auch auf Eis kannst du einen Block schieben. Er rückt Feld für Feld und bleibt, wo du ihn lässt.</translation>
    </message>
    <message>
        <source>Curling</source>
        <translation>Curling</translation>
    </message>
    <message>
        <source>These gates shut while you stand on their plates. Stop your friend in the right places.</source>
        <translation>Diese Tore sind zu, solange du auf ihren Platten stehst. Stopp deinen Freund an den richtigen Stellen.</translation>
    </message>
    <message>
        <source>Rope Team</source>
        <translation>Seilschaft</translation>
    </message>
    <message>
        <source>Press your bomb key again while you stand on your bomb, and you throw it the way that you face.</source>
        <translation>Drücke auf deiner Bombe noch einmal die Bombentaste, und du wirfst sie in Blickrichtung.</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Schneeball</translation>
    </message>
    <message>
        <source>Snow Cannon</source>
        <translation>Schneekanone</translation>
    </message>
    <message>
        <source>Snowball Fight</source>
        <translation>Schneeballschlacht</translation>
    </message>
    <message>
        <source>Stay alive until the time is up. The storm walls up the edge, so fetch the gems early.</source>
        <translation>Bleib am Leben, bis die Zeit um ist. Der Sturm mauert den Rand zu, also hol die Juwelen früh.</translation>
    </message>
    <message>
        <source>Yeti Cub</source>
        <translation>Yetijunges</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Schneetreiben</translation>
    </message>
    <message>
        <source>Cracked floor ends a slide as any floor does. Afterwards it is a pit.</source>
        <translation>Rissiger Boden bremst dich wie jeder Boden. Danach ist er eine Grube.</translation>
    </message>
    <message>
        <source>The Long Crack</source>
        <translation>Der lange Riss</translation>
    </message>
    <message>
        <source>Her shield covers her whole front. Put your bombs beside her path, and not in it.</source>
        <translation>Ihr Schild deckt ihre ganze Vorderseite. Leg deine Bomben neben ihren Weg, nicht darauf.</translation>
    </message>
    <message>
        <source>Frost Matron</source>
        <translation>Frostmatrone</translation>
    </message>
    <message>
        <source>A warp takes you to its twin, and you come out the way that you were going.</source>
        <translation>Ein Portal bringt dich zu seinem Zwilling, und du kommst in deiner Laufrichtung heraus.</translation>
    </message>
    <message>
        <source>To get past a warp, go through it, walk round its twin, and come back from the other side.</source>
        <translation>Um an einem Portal vorbeizukommen, geh hindurch, um seinen Zwilling herum und von der anderen Seite zurück.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Spiegelsaal</translation>
    </message>
    <message>
        <source>Fire cannot reach a ghost inside a wall. Bomb the aisle that it is drifting into.</source>
        <translation>Feuer erreicht kein Gespenst in einer Mauer. Spreng den Gang, in den es schwebt.</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Irrlicht</translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation>Bibliothekarin</translation>
    </message>
    <message>
        <source>The Library</source>
        <translation>Die Bibliothek</translation>
    </message>
    <message>
        <source>A kicked keg keeps its direction through a warp. One keg can stop another, so mind the order.</source>
        <translation>Ein gekicktes Fass behält im Portal seine Richtung. Ein Fass kann ein anderes stoppen, also achte auf die Reihenfolge.</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Stummer Diener</translation>
    </message>
    <message>
        <source>A keg slides past a warp while a friend stands on its twin.</source>
        <translation>Ein Fass rutscht an einem Portal vorbei, solange ein Freund auf dessen Zwilling steht.</translation>
    </message>
    <message>
        <source>The Billiard Room</source>
        <translation>Das Billardzimmer</translation>
    </message>
    <message>
        <source>A glutton swallows any bomb or keg that it passes. Let it chase you to the right places.</source>
        <translation>Ein Vielfraß verschluckt jede Bombe und jedes Fass am Weg. Lass dich von ihm an die richtigen Stellen jagen.</translation>
    </message>
    <message>
        <source>Glutton</source>
        <translation>Vielfraß</translation>
    </message>
    <message>
        <source>Midnight Feast</source>
        <translation>Mitternachtsschmaus</translation>
    </message>
    <message>
        <source>A bomb can be set off while it rides a belt.</source>
        <translation>Eine Bombe lässt sich zünden, während sie auf dem Band fährt.</translation>
    </message>
    <message>
        <source>With a detonator, a bomb has no fuse. Put it down, go where you like, and press your bomb key again.</source>
        <translation>Mit Fernzünder hat eine Bombe keine Lunte. Leg sie ab, geh, wohin du willst, und drücke noch einmal die Bombentaste.</translation>
    </message>
    <message>
        <source>The Bell Pull</source>
        <translation>Der Klingelzug</translation>
    </message>
    <message>
        <source>Four rooms hold four keys. Take them in any order, or take one each.</source>
        <translation>Vier Zimmer bergen vier Schlüssel. Holt sie in beliebiger Folge, oder jeder einen.</translation>
    </message>
    <message>
        <source>Hot Ingot</source>
        <translation>Heißer Barren</translation>
    </message>
    <message>
        <source>The Trophy Rooms</source>
        <translation>Die Trophäenzimmer</translation>
    </message>
    <message>
        <source>A block will not go through a warp, but you will.</source>
        <translation>Ein Block passt nicht durch ein Portal, du aber schon.</translation>
    </message>
    <message>
        <source>The Attic</source>
        <translation>Der Dachboden</translation>
    </message>
    <message>
        <source>The floorboards creak. He will get up three times, each time in a worse mood.</source>
        <translation>Die Dielen knarren. Er wird dreimal aufstehen, jedes Mal schlechter gelaunt.</translation>
    </message>
    <message>
        <source>Old Gloam, Drowsy</source>
        <translation>Dämmerich, schläfrig</translation>
    </message>
    <message>
        <source>Old Gloam, Hungry</source>
        <translation>Dämmerich, hungrig</translation>
    </message>
    <message>
        <source>Old Gloam, Wide Awake</source>
        <translation>Dämmerich, hellwach</translation>
    </message>
    <message>
        <source>Old Gloam</source>
        <translation>Der alte Dämmerich</translation>
    </message>
    <message>
        <source>The Five Lanterns</source>
        <translation>Die fünf Laternen</translation>
    </message>
    <message>
        <source>Once a year, the island lights its five great lanterns, and everybody stays up far too late.

This morning, the day before the festival, the five hooks were empty. A note was nailed to one: &quot;Some of us are trying to sleep. Old Gloam.&quot;

You pack a sandwich and a great many bombs, and set off.</source>
        <translation>Einmal im Jahr zündet die Insel ihre fünf großen Laternen an, und alle bleiben viel zu lange auf.

Heute Morgen, am Tag vor dem Fest, waren die fünf Haken leer. An einem hing ein Zettel: „Manche Leute wollen schlafen. Der alte Dämmerich.“

Du packst ein Butterbrot und sehr viele Bomben ein und ziehst los.</translation>
    </message>
    <message>
        <source>Clover Meadow</source>
        <translation>Kleewiese</translation>
    </message>
    <message>
        <source>The trail begins at the garden gate. It is easy to follow, since it is made of trampled lettuce.</source>
        <translation>Die Spur beginnt am Gartentor. Sie ist leicht zu verfolgen, denn sie besteht aus zertrampeltem Salat.</translation>
    </message>
    <message>
        <source>Lantern Lagoon</source>
        <translation>Laternenlagune</translation>
    </message>
    <message>
        <source>The second lantern has gone to sea with Captain Pinch. He has left a great deal of gunpowder lying about. You cannot swim, but your blasts can.</source>
        <translation>Die zweite Laterne ist mit Käpt’n Kneif in See gestochen. Er hat jede Menge Schießpulver herumliegen lassen. Du kannst nicht schwimmen, deine Explosionen schon.</translation>
    </message>
    <message>
        <source>The Old Foundry</source>
        <translation>Die Alte Gießerei</translation>
    </message>
    <message>
        <source>Nobody has told the Old Foundry that it closed. The belts still run, and the Foreman works by the light of the third lantern. Visitors are asked to touch nothing.</source>
        <translation>Niemand hat der Alten Gießerei gesagt, dass sie geschlossen ist. Die Bänder laufen noch, und der Meister arbeitet im Schein der dritten Laterne. Besucher werden gebeten, nichts anzufassen.</translation>
    </message>
    <message>
        <source>Glass Glacier</source>
        <translation>Glasgletscher</translation>
    </message>
    <message>
        <source>The Frost Matron has hung the fourth lantern at the top of the glacier. She finds that it keeps her pleasantly cold.</source>
        <translation>Die Frostmatrone hat die vierte Laterne ganz oben auf den Gletscher gehängt. Sie findet, das hält sie angenehm kalt.</translation>
    </message>
    <message>
        <source>Old Gloam hands over the last lantern, and yawns. In three hundred years, he says, nobody has thought to bring him curtains that close properly.

So the island sews him some, and sends a slice of cake as well.

That night all five lanterns shine, and you can see them from far out at sea. From the manor comes a long, contented snore.</source>
        <translation>Der alte Dämmerich gibt die letzte Laterne heraus und gähnt. In dreihundert Jahren, sagt er, sei niemand auf die Idee gekommen, ihm Vorhänge zu bringen, die richtig schließen.

Also näht ihm die Insel welche und schickt noch ein Stück Kuchen mit.

In dieser Nacht leuchten alle fünf Laternen, und man sieht sie weit draußen auf dem Meer. Aus der Villa dringt ein langes, zufriedenes Schnarchen.</translation>
    </message>
    <message>
        <source>Gloam Manor</source>
        <translation>Villa Dämmerich</translation>
    </message>
    <message>
        <source>The last lantern is in Gloam Manor, where the mirrors are doors and the walls are only a suggestion. Please wipe your feet. The owner is trying to sleep.</source>
        <translation>Die letzte Laterne ist in der Villa Dämmerich, wo Spiegel Türen sind und Wände nur ein Vorschlag. Bitte Füße abtreten. Der Hausherr möchte schlafen.</translation>
    </message>
    <message>
        <source>Everybody rides a hare: jump the brook with your second key, or dive down a burrow and come up far away.</source>
        <translation>Alle reiten einen Hasen: Spring mit deiner zweiten Taste über den Bach, oder tauch in einen Bau und komm weit weg wieder heraus.</translation>
    </message>
    <message>
        <source>Eight farms lie round a wide lake: fetch a ram from the fold, and butt your way to the neighbours.</source>
        <translation>Acht Höfe liegen um einen weiten See: Hol dir einen Widder aus dem Pferch und ramm dir den Weg zu den Nachbarn frei.</translation>
    </message>
    <message>
        <source>Kick a bomb into the bumpers and it rebounds until it blows, knocking on any other that it meets.</source>
        <translation>Kick eine Bombe in die Bumper: Sie prallt hin und her, bis sie hochgeht, und stößt jede andere an, die sie trifft.</translation>
    </message>
    <message>
        <source>Everybody runs twice as fast round the ring road, while the barriers at its crossings take turns to open.</source>
        <translation>Alle rasen doppelt so schnell über die Ringstraße, während sich die Schranken an den Kreuzungen abwechselnd öffnen.</translation>
    </message>
    <message>
        <source>Blast a switch, and every gate in the yard changes over: open your own way and shut theirs.</source>
        <translation>Triff einen Schalter, und jedes Tor im Rangierbahnhof springt um: Öffne deinen Weg und versperre ihren.</translation>
    </message>
    <message>
        <source>Skate down the arms of a giant snowflake, where you can steer on the ice, to the piercing blasts at its heart.</source>
        <translation>Gleite über die Arme einer riesigen Schneeflocke, auf deren Eis du lenken kannst, zum Durchschlag in ihrer Mitte.</translation>
    </message>
    <message>
        <source>The best things lie out on the lake, where every step that you take leaves a hole behind you.</source>
        <translation>Das Beste liegt draußen auf dem See, wo jeder deiner Schritte ein Loch hinterlässt.</translation>
    </message>
    <message>
        <source>The cave begins wide open, but icicles crash down every ten seconds until it is a maze.</source>
        <translation>Anfangs ist die Höhle weit offen, doch alle zehn Sekunden krachen Eiszapfen herab, bis sie ein Labyrinth ist.</translation>
    </message>
    <message>
        <source>Two ships lie side by side: throw bombs across, fire the kegs like cannon, or board by the planks.</source>
        <translation>Zwei Schiffe liegen Seite an Seite: Wirf Bomben hinüber, feuere die Fässer wie Kanonen ab oder entere über die Planken.</translation>
    </message>
    <message>
        <source>Currents sweep players and bombs round the eye of the whirlpool, while the rocks close in along a spiral.</source>
        <translation>Strömungen treiben Spieler und Bomben um das Auge des Strudels, während die Felsen in einer Spirale näher rücken.</translation>
    </message>
    <message>
        <source>Fight round the moat for twenty seconds, until the castle begins to crumble, and then storm it for the mounts inside.</source>
        <translation>Kämpfe zwanzig Sekunden rund um den Graben, bis die Burg zu bröckeln beginnt, und stürme sie dann: Drinnen warten Reittiere.</translation>
    </message>
    <message>
        <source>X marks the spot, but many a chest on this island hides a lit keg, so dig and stand well back.</source>
        <translation>Das X markiert die Stelle, doch so manche Truhe dieser Insel birgt ein brennendes Fass: Grabe also und geh in Deckung.</translation>
    </message>
    <message>
        <source>Everybody can punch on the back of this turtle: knock a bomb over the pools and onto a head.</source>
        <translation>Auf dem Rücken dieser Schildkröte können alle boxen: Schlag eine Bombe über die Tümpel und jemandem auf den Kopf.</translation>
    </message>
    <message>
        <source>Blasts here reach right across the lagoon, so mind who is lined up with you on the far shore.</source>
        <translation>Explosionen reichen hier quer über die Lagune, also achte darauf, wer am anderen Ufer mit dir auf einer Linie steht.</translation>
    </message>
    <message>
        <source>On this reef a kicked bomb scuttles off to its right at every rock, so you can shoot round corners.</source>
        <translation>Auf diesem Riff krabbelt eine gekickte Bombe an jedem Felsen nach rechts davon, sodass du um die Ecke schießen kannst.</translation>
    </message>
    <message>
        <source>Blowholes spit bombs anywhere, so puff them away with your air pump, and leave the poison on the spines alone.</source>
        <translation>Blaslöcher spucken überallhin Bomben: Puste sie mit deiner Luftpumpe weg, und lass das Gift auf den Stacheln liegen.</translation>
    </message>
    <message>
        <source>Left is right and up is down in here, and each warp leads to its own reflection.</source>
        <translation>Hier drin ist links rechts und oben unten, und jedes Portal führt zu seinem Spiegelbild.</translation>
    </message>
    <message>
        <source>Every guest has a cloak to vanish in, but on the polished dance floor anybody can guess where you will stop.</source>
        <translation>Jeder Gast hat einen Tarnumhang, doch auf dem blanken Tanzparkett kann jeder erraten, wo du anhältst.</translation>
    </message>
    <message>
        <source>Curses spread at a touch, and the medicine is locked up until somebody, or some bomb, stands on a plate.</source>
        <translation>Flüche stecken bei Berührung an, und die Medizin bleibt eingeschlossen, bis jemand – oder eine Bombe – auf einer Platte steht.</translation>
    </message>
    <message>
        <source>The kegs stand in rows, so one spark runs the length of the cellar: see where it ends before you light it.</source>
        <translation>Die Fässer stehen in Reihen, sodass ein Funke durch den ganzen Keller läuft: Sieh nach, wo er endet, bevor du zündest.</translation>
    </message>
    <message>
        <source>After forty seconds the clock strikes and opens its case, and the grail inside hits every rival at once.</source>
        <translation>Nach vierzig Sekunden schlägt die Uhr und öffnet ihr Gehäuse, und der Gral darin trifft alle Gegner auf einmal.</translation>
    </message>
    <message>
        <source>Nobody stays buried here: the fallen lob bombs from the wall, and a hit brings them back.</source>
        <translation>Hier bleibt niemand begraben: Gefallene schleudern Bomben von der Mauer, und ein Treffer bringt sie zurück.</translation>
    </message>
    <message>
        <source>The furniture stops any blast, so shove it about to make cover, or to shut a rival in.</source>
        <translation>Die Möbel halten jede Explosion auf: Verschiebe sie, um Deckung zu bauen oder einen Gegner einzusperren.</translation>
    </message>
    <message>
        <source>A kicked bomb goes off the moment it hits somebody, and these halls are very long and very straight.</source>
        <translation>Eine gekickte Bombe geht hoch, sobald sie jemanden trifft, und diese Säle sind sehr lang und sehr gerade.</translation>
    </message>
    <message>
        <source>Forty arenas, from a quiet garden to pirate ships, a pinball table and a masked ball.</source>
        <translation>Vierzig Arenen, vom stillen Garten bis zu Piratenschiffen, einem Flipper und einem Maskenball.</translation>
    </message>
    <message>
        <source>Four pillars, and the watch. Use a pillar to get behind a shield.</source>
        <translation>Vier Säulen und die Wache. Nutze eine Säule, um hinter einen Schild zu kommen.</translation>
    </message>
    <message>
        <source>Rows of barrels, and bats between them. Somebody has left a chest down here.</source>
        <translation>Reihen von Fässern, dazwischen Fledermäuse. Jemand hat hier unten eine Truhe vergessen.</translation>
    </message>
    <message>
        <source>The tuskers stay in their yard until you come near a gap.</source>
        <translation>Die Keiler bleiben in ihrem Hof, bis du einer Lücke nahe kommst.</translation>
    </message>
    <message>
        <source>Spiders hold the banks, and hornets need no bridge.</source>
        <translation>Spinnen halten die Ufer, und Hornissen brauchen keine Brücke.</translation>
    </message>
    <message>
        <source>The cook does not like visitors, and the meat spikes are not for show.</source>
        <translation>Der Koch mag keinen Besuch, und die Bratspieße sind keine Zierde.</translation>
    </message>
    <message>
        <source>A rage attack at the right moment throws them in.</source>
        <translation>Ein Wutangriff im rechten Moment wirft sie hinein.</translation>
    </message>
    <message>
        <source>Long lanes, with slingers at the ends. You are the target.</source>
        <translation>Lange Bahnen mit Schleuderern am Ende. Die Zielscheibe bist du.</translation>
    </message>
    <message>
        <source>Four arms, no corner to hide in, and spikes where the ways meet.</source>
        <translation>Vier Arme, keine Ecke zum Verstecken, und Stacheln, wo sich die Wege kreuzen.</translation>
    </message>
    <message>
        <source>Bats come over the holes in the floor, and the bell ringers never left.</source>
        <translation>Fledermäuse kommen über die Löcher im Boden, und die Glöckner sind nie gegangen.</translation>
    </message>
    <message>
        <source>Four totems among the stones. Their guards cannot be hurt, so do not try.</source>
        <translation>Vier Totems zwischen den Steinen. Ihre Wächter sind unverwundbar, versuch es gar nicht erst.</translation>
    </message>
    <message>
        <source>The highest place for miles, with nothing to stand under.</source>
        <translation>Der höchste Punkt weit und breit, und nichts zum Unterstellen.</translation>
    </message>
    <message>
        <source>The thief knows every corner. Cut him off through the barrels.</source>
        <translation>Der Dieb kennt jede Ecke. Schneide ihm durch die Fässer den Weg ab.</translation>
    </message>
    <message>
        <source>Thick walls, and two good reasons for them.</source>
        <translation>Dicke Mauern, und zwei gute Gründe dafür.</translation>
    </message>
    <message>
        <source>The room is cut to the shape of what was kept in it.</source>
        <translation>Der Raum hat die Form dessen, was darin verwahrt wurde.</translation>
    </message>
    <message>
        <source>He kept it under the mattress, and kept a second lock for the best.</source>
        <translation>Er hatte es unter der Matratze, und für das Beste ein zweites Schloss.</translation>
    </message>
    <message>
        <source>Four facets, and something bright in the middle.</source>
        <translation>Vier Facetten, und in der Mitte etwas Funkelndes.</translation>
    </message>
    <message>
        <source>The smith turns swords into stones, and calls it progress.</source>
        <translation>Der Schmied macht aus Schwertern Steine und nennt das Fortschritt.</translation>
    </message>
    <message>
        <source>The smith built the shop for luck, open end up.</source>
        <translation>Der Schmied hat die Werkstatt als Glücksbringer gebaut, mit der Öffnung nach oben.</translation>
    </message>
    <message>
        <source>Three portraits. The party may take a dislike to one.</source>
        <translation>Drei Porträts. Gegen eines darf die Gruppe eine Abneigung fassen.</translation>
    </message>
    <message>
        <source>Get to the necromancer, or the congregation keeps growing.</source>
        <translation>Schnapp dir den Nekromanten, sonst wächst die Gemeinde weiter.</translation>
    </message>
    <message>
        <source>The curator shows you round, since the room allows nothing else.</source>
        <translation>Der Kurator führt dich herum, denn anders lässt es der Raum nicht zu.</translation>
    </message>
    <message>
        <source>A hot meal, and three regulars who will leave for money.</source>
        <translation>Ein warmes Essen, und drei Stammgäste, die für Geld gehen.</translation>
    </message>
    <message>
        <source>The inn is built like its sign, handle and all.</source>
        <translation>Die Schenke ist gebaut wie ihr Schild, samt Henkel.</translation>
    </message>
    <message>
        <source>A pilgrim rests here, and is in no hurry to go on alone.</source>
        <translation>Hier rastet ein Pilger, der es nicht eilig hat, allein weiterzugehen.</translation>
    </message>
    <message>
        <source>All the cells are empty but one. The guards are within earshot.</source>
        <translation>Alle Zellen sind leer, bis auf eine. Die Wachen sind in Hörweite.</translation>
    </message>
    <message>
        <source>The huntress has been watching these tracks for some years.</source>
        <translation>Die Jägerin beobachtet diese Spuren schon seit einigen Jahren.</translation>
    </message>
    <message>
        <source>A roped ring, with room outside for your friends to applaud.</source>
        <translation>Ein Ring mit Seilen, und draußen Platz für den Beifall deiner Freunde.</translation>
    </message>
    <message>
        <source>The gate was left open for just a moment.</source>
        <translation>Das Gatter stand nur einen Augenblick offen.</translation>
    </message>
    <message>
        <source>The scholar has dug everywhere except in the right place.</source>
        <translation>Der Gelehrte hat überall gegraben, nur nicht an der richtigen Stelle.</translation>
    </message>
    <message>
        <source>Five candles, and a lady who can no longer hold a match.</source>
        <translation>Fünf Kerzen und eine Dame, die kein Streichholz mehr halten kann.</translation>
    </message>
    <message>
        <source>Everybody is at home, and the night watch is only asleep.</source>
        <translation>Alle sind zu Hause, und die Nachtwache schläft nur.</translation>
    </message>
    <message>
        <source>The fence has four gaps, and the farmer has one turnip.</source>
        <translation>Der Zaun hat vier Lücken, und der Bauer hat eine Rübe.</translation>
    </message>
    <message>
        <source>Rough walls, and the crop throws things.</source>
        <translation>Raue Wände, und die Ernte wirft mit Sachen.</translation>
    </message>
    <message>
        <source>Two brutes guard a chest, and a shaman patches them up.</source>
        <translation>Zwei Grobiane bewachen eine Truhe, und ein Schamane flickt sie zusammen.</translation>
    </message>
    <message>
        <source>Fences make you walk the long way. Snowballs need not.</source>
        <translation>Zäune zwingen dich zum Umweg. Schneebälle nicht.</translation>
    </message>
    <message>
        <source>Strike the gong, and see what the pillars have in store today.</source>
        <translation>Schlag den Gong und sieh, was die Säulen heute bereithalten.</translation>
    </message>
    <message>
        <source>Four chests, and the books show only two.</source>
        <translation>Vier Truhen, und in den Büchern stehen nur zwei.</translation>
    </message>
    <message>
        <source>The plate among the spikes raises the grating. What is behind it has been waiting.</source>
        <translation>Die Platte zwischen den Stacheln hebt das Gitter. Was dahinter ist, wartet schon.</translation>
    </message>
    <message>
        <source>The black squares bite. Lure the pieces onto them.</source>
        <translation>Die schwarzen Felder beißen. Lock die Figuren darauf.</translation>
    </message>
    <message>
        <source>It is a long way down on either side, even with a shield.</source>
        <translation>Auf beiden Seiten geht es tief hinab, auch mit Schild.</translation>
    </message>
    <message>
        <source>The room is a hint. The chest in it needs the rest.</source>
        <translation>Der Raum ist ein Wink. Die Truhe darin braucht den Rest.</translation>
    </message>
    <message>
        <source>The black knight charges down the lists. Step over the line, and strike from behind.</source>
        <translation>Der schwarze Ritter stürmt die Turnierbahn entlang. Tritt über die Linie und schlag von hinten zu.</translation>
    </message>
    <message>
        <source>Three points, a bell on each, and a jester who is always behind you.</source>
        <translation>Drei Zipfel, an jedem eine Schelle, und ein Narr, der immer hinter dir ist.</translation>
    </message>
    <message>
        <source>A ring of brambles, with toadstools in it. Go in by a gap, or go in bleeding.</source>
        <translation>Ein Ring aus Dornen, darin Giftpilze. Geh durch eine Lücke hinein, oder blutend.</translation>
    </message>
    <message>
        <source>One spider holds you still, and the tusker does the rest.</source>
        <translation>Eine Spinne hält dich fest, und der Keiler erledigt den Rest.</translation>
    </message>
    <message>
        <source>A cart has been left on the road. The bushes are holding their breath.</source>
        <translation>Auf der Straße steht ein verlassener Karren. Die Büsche halten den Atem an.</translation>
    </message>
    <message>
        <source>They keep coming until you break the nest, and the treant is fond of it.</source>
        <translation>Sie kommen, bis du das Nest zerstörst, und der Baumschrat hängt daran.</translation>
    </message>
    <message>
        <source>Count the rings. The treant in the middle remembers every one.</source>
        <translation>Zähl die Ringe. Der Baumschrat in der Mitte erinnert sich an jeden.</translation>
    </message>
    <message>
        <source>Three lanes, and a tusker for each. The hedges are thin enough to push through.</source>
        <translation>Drei Bahnen, und für jede ein Keiler. Die Hecken sind dünn genug zum Durchzwängen.</translation>
    </message>
    <message>
        <source>Toadstools lob from the far bank. Whoever follows you round can go for a swim.</source>
        <translation>Giftpilze schleudern vom anderen Ufer. Wer dir außen herum folgt, darf baden gehen.</translation>
    </message>
    <message>
        <source>The trees stand in rows, except for the two that do not stand still.</source>
        <translation>Die Bäume stehen in Reihen, bis auf die zwei, die nicht stillstehen.</translation>
    </message>
    <message>
        <source>Something lives in each leaf. With luck, you meet them one at a time.</source>
        <translation>In jedem Blatt wohnt etwas. Mit Glück triffst du sie einzeln.</translation>
    </message>
    <message>
        <source>The elder oak sends up its roots in columns. Keep room to step sideways.</source>
        <translation>Die uralte Eiche treibt ihre Wurzeln in Spalten empor. Lass dir Platz zur Seite.</translation>
    </message>
    <message>
        <source>The spider queen webs you, and then pounces. A trunk stops a web.</source>
        <translation>Die Spinnenkönigin spinnt dich ein und springt dich an. Ein Stamm hält ein Netz auf.</translation>
    </message>
    <message>
        <source>The bandit chief throws knives and bombs. His loot is cover against the knives.</source>
        <translation>Der Räuberhauptmann wirft Messer und Bomben. Seine Beute gibt Deckung vor den Messern.</translation>
    </message>
    <message>
        <source>The toad king&apos;s tongue is long, and dry ground is soon in short supply.</source>
        <translation>Die Zunge des Krötenkönigs ist lang, und trockener Boden wird bald knapp.</translation>
    </message>
    <message>
        <source>Everything runs to the narrow middle, and the sand slows it there.</source>
        <translation>Alles rinnt zur engen Mitte, und dort bremst es der Sand.</translation>
    </message>
    <message>
        <source>Needles fly in eight directions. Stand in a ninth.</source>
        <translation>Nadeln fliegen in acht Richtungen. Stell dich in eine neunte.</translation>
    </message>
    <message>
        <source>The sappers come running. Let them go off beside the mummy.</source>
        <translation>Die Sprengmeister kommen angerannt. Lass sie neben der Mumie hochgehen.</translation>
    </message>
    <message>
        <source>Step by step to the top, with the tenants in between.</source>
        <translation>Stufe um Stufe zur Spitze, und dazwischen die Mieter.</translation>
    </message>
    <message>
        <source>From afar, the four pools had water in them. The djinns keep vanishing too.</source>
        <translation>Von fern war Wasser in den vier Teichen. Auch die Dschinns verschwinden ständig.</translation>
    </message>
    <message>
        <source>The chest lies at the bottom of the quicksand, and you are not the first to notice.</source>
        <translation>Die Truhe liegt am Grund des Treibsands, und du bemerkst das nicht als Erster.</translation>
    </message>
    <message>
        <source>Strike the seal to open the tomb. The inscription advises against it.</source>
        <translation>Schlag auf das Siegel, um das Grab zu öffnen. Die Inschrift rät davon ab.</translation>
    </message>
    <message>
        <source>Long drifts of soft sand. Whoever is stuck in one is easy to hit, you included.</source>
        <translation>Lange Wehen aus weichem Sand. Wer darin steckt, ist leicht zu treffen, du auch.</translation>
    </message>
    <message>
        <source>The mound hatches scarabs until it is broken. Leave your bow on your back.</source>
        <translation>Aus dem Hügel schlüpfen Skarabäen, bis er zerstört ist. Lass den Bogen auf dem Rücken.</translation>
    </message>
    <message>
        <source>A mummy is the pupil. It reels you in across the cacti&apos;s line of fire.</source>
        <translation>Die Pupille ist eine Mumie. Sie zieht dich quer durch die Schusslinie der Kakteen.</translation>
    </message>
    <message>
        <source>A crack runs through the rock. Scorpions on one side, fire from the other.</source>
        <translation>Ein Riss läuft durch den Fels. Auf der einen Seite Skorpione, von der anderen Feuer.</translation>
    </message>
    <message>
        <source>The sandworm hunts from below. Stay on firm ground, and wait for it to come up.</source>
        <translation>Der Sandwurm jagt von unten. Bleib auf festem Grund und warte, bis er auftaucht.</translation>
    </message>
    <message>
        <source>The pharaoh&apos;s beams sweep the rows. The niches are not as safe as they look.</source>
        <translation>Die Strahlen des Pharaos fegen durch die Reihen. Die Nischen sind nicht so sicher, wie sie aussehen.</translation>
    </message>
    <message>
        <source>A bare square floor, on which the sphinx sets its questions.</source>
        <translation>Ein kahler, quadratischer Boden, auf dem die Sphinx ihre Fragen stellt.</translation>
    </message>
    <message>
        <source>The efreet has the run of its own lamp. Its rings of fire thin out towards the spout.</source>
        <translation>Der Ifrit ist Herr in seiner Lampe. Zur Tülle hin werden seine Feuerringe dünner.</translation>
    </message>
    <message>
        <source>Nobody can stop, and the walruses do not want to.</source>
        <translation>Niemand kann anhalten, und die Walrosse wollen gar nicht.</translation>
    </message>
    <message>
        <source>Six arms of ice, and splinters at the tips. Shatter them from afar.</source>
        <translation>Sechs Arme aus Eis, und Splitter an den Spitzen. Zerschlag sie von fern.</translation>
    </message>
    <message>
        <source>The holes are for fishing. A yeti fits, if you hit it hard enough.</source>
        <translation>Die Löcher sind zum Angeln. Ein Yeti passt hinein, wenn du fest genug zuschlägst.</translation>
    </message>
    <message>
        <source>Deal with the two at home, and the rest of the pack comes back from the hunt.</source>
        <translation>Erledige die zwei daheim, und der Rest des Rudels kommt von der Jagd zurück.</translation>
    </message>
    <message>
        <source>A snowball fight, and you are in the middle. Knock their walls down.</source>
        <translation>Eine Schneeballschlacht, und du mittendrin. Reiß ihre Wälle ein.</translation>
    </message>
    <message>
        <source>It is snug inside, and a yeti does not need much room to hit everybody.</source>
        <translation>Drinnen ist es gemütlich eng, und ein Yeti braucht wenig Platz, um alle zu treffen.</translation>
    </message>
    <message>
        <source>The witches&apos; beams cross the gap. You must use the bridges.</source>
        <translation>Die Strahlen der Hexen überqueren die Kluft. Du musst die Brücken nehmen.</translation>
    </message>
    <message>
        <source>A walrus at each end, and you are the stone in the way.</source>
        <translation>An jedem Ende ein Walross, und du bist der Stein im Weg.</translation>
    </message>
    <message>
        <source>Ice hangs from above and grows from below. A witch waits at the end of a row.</source>
        <translation>Eis hängt von oben und wächst von unten. Am Ende einer Reihe wartet eine Hexe.</translation>
    </message>
    <message>
        <source>The door of the store opens and shuts by itself. Be quick, or be kept fresh.</source>
        <translation>Die Tür des Lagers geht von selbst auf und zu. Sei schnell, oder bleib frisch.</translation>
    </message>
    <message>
        <source>It has been in the ice for a long time. Mind the eye.</source>
        <translation>Es steckt schon lange im Eis. Vorsicht mit dem Auge.</translation>
    </message>
    <message>
        <source>The mammoth charges from end to end. Do not be on the ice when you have to turn.</source>
        <translation>Das Mammut stürmt von einem Ende zum anderen. Sei nicht auf dem Eis, wenn du wenden musst.</translation>
    </message>
    <message>
        <source>The snow queen&apos;s ballroom is polished at the edges. Dance in the middle.</source>
        <translation>Der Ballsaal der Schneekönigin ist am Rand poliert. Tanz in der Mitte.</translation>
    </message>
    <message>
        <source>The frost giant has a long club, and no shortage of boulders.</source>
        <translation>Der Frostriese hat eine lange Keule und keinen Mangel an Felsen.</translation>
    </message>
    <message>
        <source>Something has taken the bait. Its arms reach every row, so keep moving.</source>
        <translation>Etwas hat angebissen. Seine Arme erreichen jede Reihe, also bleib in Bewegung.</translation>
    </message>
    <message>
        <source>Two eyes to fall into, and a row of teeth.</source>
        <translation>Zwei Augen zum Hineinfallen und eine Reihe Zähne.</translation>
    </message>
    <message>
        <source>The graves are in tidy rows. Their owners get up twice, unless you tip them back in.</source>
        <translation>Die Gräber liegen in ordentlichen Reihen. Ihre Besitzer stehen zweimal auf, außer du kippst sie wieder hinein.</translation>
    </message>
    <message>
        <source>Everything unpleasant ends up here, and then there is twice as much of it.</source>
        <translation>Alles Unangenehme landet hier, und dann gibt es doppelt so viel davon.</translation>
    </message>
    <message>
        <source>Something very large died here. Smaller things have moved in between the ribs.</source>
        <translation>Hier ist etwas sehr Großes gestorben. Zwischen den Rippen ist Kleineres eingezogen.</translation>
    </message>
    <message>
        <source>It is roomy, as they go. Whoever steps up to the chest wakes the rest of the family.</source>
        <translation>Für seine Art ist er geräumig. Wer an die Truhe tritt, weckt den Rest der Familie.</translation>
    </message>
    <message>
        <source>The vents breathe in turns. The dead do not mind.</source>
        <translation>Die Schlote atmen abwechselnd. Die Toten stört das nicht.</translation>
    </message>
    <message>
        <source>The bone heap keeps putting skeletons together. Break it first.</source>
        <translation>Der Knochenhaufen setzt immer neue Skelette zusammen. Zerschlag ihn zuerst.</translation>
    </message>
    <message>
        <source>Two landings on a black river. The ghosts do not wait for a boat.</source>
        <translation>Zwei Anleger an einem schwarzen Fluss. Die Geister warten nicht auf ein Boot.</translation>
    </message>
    <message>
        <source>The necromancer has drawn it with care. When the guests are gone, the next ones come.</source>
        <translation>Der Nekromant hat ihn sorgfältig gezeichnet. Sind die Gäste fort, kommen die nächsten.</translation>
    </message>
    <message>
        <source>The vampire appears behind you. Do not let him have a second helping.</source>
        <translation>Der Vampir taucht hinter dir auf. Gönn ihm keinen Nachschlag.</translation>
    </message>
    <message>
        <source>The slime king has outgrown the pipes. Be elsewhere when he lands.</source>
        <translation>Der Schleimkönig ist den Rohren entwachsen. Sei woanders, wenn er landet.</translation>
    </message>
    <message>
        <source>The reaper mows the floor in columns, and floats over the open graves.</source>
        <translation>Der Schnitter mäht den Boden in Spalten und schwebt über die offenen Gräber.</translation>
    </message>
    <message>
        <source>The map was not subtle.</source>
        <translation>Die Karte war nicht gerade dezent.</translation>
    </message>
    <message>
        <source>One chest rolled clear. The miners&apos; wages are still in the rocks.</source>
        <translation>Eine Truhe ist herausgerollt. Der Lohn der Bergleute steckt noch im Fels.</translation>
    </message>
    <message>
        <source>Somebody&apos;s wish has been fished out already. A key fetches the other.</source>
        <translation>Einen Wunsch hat schon jemand herausgefischt. Den anderen holt ein Schlüssel.</translation>
    </message>
    <message>
        <source>Strike both switches, and the gate lets you at the chest.</source>
        <translation>Schlag beide Schalter, und das Tor lässt dich an die Truhe.</translation>
    </message>
    <message>
        <source>The wagon lost a wheel here, so here is where the shop is.</source>
        <translation>Hier hat der Wagen ein Rad verloren, also ist hier der Laden.</translation>
    </message>
    <message>
        <source>Keys for sale, and by chance a locked chest.</source>
        <translation>Schlüssel zu verkaufen, und rein zufällig eine verschlossene Truhe.</translation>
    </message>
    <message>
        <source>A shop like a bottle. The labels fell off some time ago.</source>
        <translation>Ein Laden wie eine Flasche. Die Etiketten sind vor einiger Zeit abgefallen.</translation>
    </message>
    <message>
        <source>The crossing is free. It is only that nobody gets past the stalls.</source>
        <translation>Der Übergang ist kostenlos. Nur kommt niemand an den Ständen vorbei.</translation>
    </message>
    <message>
        <source>A clean floor, rails to dodge round, and no marks for getting hit.</source>
        <translation>Ein sauberer Boden, Geländer zum Ausweichen, und keine Punkte fürs Getroffenwerden.</translation>
    </message>
    <message>
        <source>Round one pit, across the middle, and round the other.</source>
        <translation>Um die eine Grube, durch die Mitte und um die andere.</translation>
    </message>
    <message>
        <source>The ring moves from hill to hill, and everybody wants to be king.</source>
        <translation>Der Kreis wandert von Hügel zu Hügel, und jeder will König sein.</translation>
    </message>
    <message>
        <source>Your sphinx fires after every move. It never leaves its corner, but it can turn.</source>
        <translation>Deine Sphinx feuert nach jedem Zug. Sie verlässt ihre Ecke nie, kann sich aber drehen.</translation>
    </message>
    <message>
        <source>A pyramid&apos;s mirror bends the beam. Any piece may step to a free square beside it, corners included.</source>
        <translation>Der Spiegel einer Pyramide lenkt den Strahl um. Jede Figur darf auf ein freies Nachbarfeld ziehen, auch schräg.</translation>
    </message>
    <message>
        <source>Instead of stepping, a piece may turn where it stands. One of these mirrors looks the wrong way.</source>
        <translation>Statt zu ziehen, darf sich eine Figur auf der Stelle drehen. Einer dieser Spiegel schaut falsch.</translation>
    </message>
    <message>
        <source>An anubis stops any beam that meets its shield. Find a way round it.</source>
        <translation>Ein Anubis stoppt jeden Strahl, der seinen Schild trifft. Finde einen Weg um ihn herum.</translation>
    </message>
    <message>
        <source>Your own pieces stop your beam too. The marked squares are only for their own side.</source>
        <translation>Auch deine eigenen Figuren stoppen deinen Strahl. Markierte Felder sind nur für ihre Seite.</translation>
    </message>
    <message>
        <source>A scarab is a mirror on both sides. Choose with care: your beam does not ask whose pharaoh it hits.</source>
        <translation>Ein Skarabäus spiegelt auf beiden Seiten. Wähle gut: Dein Strahl fragt nicht, wessen Pharao er trifft.</translation>
    </message>
    <message>
        <source>A mirror serves any beam. Red has laid most of this road for you.</source>
        <translation>Ein Spiegel dient jedem Strahl. Rot hat dir den Weg schon fast gebaut.</translation>
    </message>
    <message>
        <source>A scarab may swap places with a pyramid or an anubis beside it, even with one of Red&apos;s.</source>
        <translation>Ein Skarabäus darf mit einer Pyramide oder einem Anubis daneben tauschen, auch mit denen von Rot.</translation>
    </message>
    <message>
        <source>A beam may cross its own path, and meet the same scarab twice.</source>
        <translation>Ein Strahl darf seinen eigenen Weg kreuzen und denselben Skarabäus zweimal treffen.</translation>
    </message>
    <message>
        <source>Red must move, and Red must fire. Leave it no safe way to do either.</source>
        <translation>Rot muss ziehen, und Rot muss feuern. Lass ihm für beides keinen sicheren Weg.</translation>
    </message>
    <message>
        <source>Now Red answers. From beside the beam, a mirror can step in at three places, and a pharaoh runs only one square.</source>
        <translation>Jetzt antwortet Rot. Ein Spiegel neben dem Strahl kann an drei Stellen hineinziehen, und ein Pharao läuft nur ein Feld.</translation>
    </message>
    <message>
        <source>This pharaoh stands in its own sphinx&apos;s line, so it has to move. Be ready wherever it goes.</source>
        <translation>Dieser Pharao steht in der Linie seiner eigenen Sphinx, also muss er ziehen. Sei bereit, wohin er auch geht.</translation>
    </message>
    <message>
        <source>The pharaoh is a piece like any other, and can be in the way like any other.</source>
        <translation>Der Pharao ist eine Figur wie jede andere und kann wie jede andere im Weg stehen.</translation>
    </message>
    <message>
        <source>The mirrors are ready. The best move hits nothing at all.</source>
        <translation>Die Spiegel stehen bereit. Der beste Zug trifft gar nichts.</translation>
    </message>
    <message>
        <source>A pyramid that is hit from behind is gone. Take it in a way that leaves you a second shot.</source>
        <translation>Eine von hinten getroffene Pyramide ist weg. Schlag sie so, dass dir ein zweiter Schuss bleibt.</translation>
    </message>
    <message>
        <source>Red threatens to use your mirror against you. Defend with a move that attacks.</source>
        <translation>Rot droht, deinen Spiegel gegen dich zu nutzen. Verteidige dich mit einem Zug, der angreift.</translation>
    </message>
    <message>
        <source>No beam gets through that shield. But an anubis can be made to stand somewhere else.</source>
        <translation>Durch diesen Schild kommt kein Strahl. Aber einen Anubis kann man woandershin stellen.</translation>
    </message>
    <message>
        <source>One of your own pyramids is in the way, and there is no time to move it.</source>
        <translation>Eine deiner eigenen Pyramiden steht im Weg, und zum Wegziehen ist keine Zeit.</translation>
    </message>
    <message>
        <source>An anubis has only one shield. Remove the guard, and let the scarab do the rest.</source>
        <translation>Ein Anubis hat nur einen Schild. Beseitige die Wache, und lass den Skarabäus den Rest tun.</translation>
    </message>
    <message>
        <source>Your anubis has no mirror, but it can still take a square away from a pharaoh.</source>
        <translation>Dein Anubis hat keinen Spiegel, aber einem Pharao kann er trotzdem ein Feld nehmen.</translation>
    </message>
    <message>
        <source>One mirror lifts the beam, and another must wait for it upstairs.</source>
        <translation>Ein Spiegel hebt den Strahl, und ein anderer muss oben auf ihn warten.</translation>
    </message>
    <message>
        <source>Three moves now. Stay level with the pharaoh, and come one step nearer to the beam each time.</source>
        <translation>Jetzt drei Züge. Bleib auf Höhe des Pharaos und komm dem Strahl jedes Mal einen Schritt näher.</translation>
    </message>
    <message>
        <source>The chase can wait for one move, and your own pharaoh cannot.</source>
        <translation>Die Jagd kann einen Zug warten, dein eigener Pharao nicht.</translation>
    </message>
    <message>
        <source>A scarab may swap with your own pieces too, and so move two mirrors at once.</source>
        <translation>Ein Skarabäus darf auch mit deinen eigenen Figuren tauschen und so zwei Spiegel auf einmal bewegen.</translation>
    </message>
    <message>
        <source>Red&apos;s pyramid stands just where your scarab would like to be.</source>
        <translation>Die Pyramide von Rot steht genau da, wo dein Skarabäus gern wäre.</translation>
    </message>
    <message>
        <source>This anubis will not see the end of the game, but it will decide it.</source>
        <translation>Dieser Anubis wird das Ende der Partie nicht erleben, aber er entscheidet sie.</translation>
    </message>
    <message>
        <source>The guard falls whatever you do. Spend that move on bringing the scarab closer.</source>
        <translation>Die Wache fällt, was du auch tust. Nutze den Zug, um den Skarabäus näher zu bringen.</translation>
    </message>
    <message>
        <source>Four moves, and a single mirror. Only one first step keeps pace with the pharaoh all the way.</source>
        <translation>Vier Züge und ein einziger Spiegel. Nur ein erster Schritt hält bis zum Schluss mit dem Pharao mit.</translation>
    </message>
    <message>
        <source>Put the lower mirrors in order first. Then walk beside the pharaoh until it has nowhere to go.</source>
        <translation>Ordne zuerst die unteren Spiegel. Dann geh neben dem Pharao her, bis er nirgends mehr hinkann.</translation>
    </message>
    <message>
        <source>Red has a threat of its own, and guards to spare. Everything that you have learnt is in here somewhere.</source>
        <translation>Rot hat selbst eine Drohung und Wachen im Überfluss. Alles, was du gelernt hast, steckt hier irgendwo.</translation>
    </message>
    <message>
        <source>Thirty puzzles of Lasers, from a win in one move to a win in four. They teach every piece on the way.</source>
        <translation>Dreißig Rätsel für Lasers, vom Sieg in einem Zug bis zum Sieg in vier. Unterwegs lernst du jede Figur kennen.</translation>
    </message>
    <message>
        <source>A fort with five points and a moat. Cross a bridge, shoot your way in through the ice, and get round behind the heavy tanks.</source>
        <translation>Ein Fort mit fünf Spitzen und einem Graben. Nimm eine Brücke, schieß dich durchs Eis hinein und fall den schweren Panzern in den Rücken.</translation>
    </message>
    <message>
        <source>Four great lily pads on their stalks, and a base on each. The skimmers need no stalks, and with the pontoons neither do you.</source>
        <translation>Vier große Seerosenblätter an ihren Stielen, auf jedem eine Basis. Die Gleiter brauchen keine Stiele, und mit den Pontons du auch nicht.</translation>
    </message>
    <message>
        <source>Three lanes of drill: crates, a switch, a heavy tank and a locked door. Stop on a sign to read it.</source>
        <translation>Drei Übungsbahnen: Kisten, ein Schalter, ein schwerer Panzer und eine verschlossene Tür. Halte auf einer Tafel, um sie zu lesen.</translation>
    </message>
    <message>
        <source>A gorge in the shape of a key. Each of its teeth is locked, and holds a base and the key to the next.</source>
        <translation>Eine Schlucht in Form eines Schlüssels. Jeder Zahn ist verschlossen und birgt eine Basis und den Schlüssel zum nächsten.</translation>
    </message>
    <message>
        <source>Seven gems have drifted out on the floes. Dig the pontoons out of the ice, and mind the skimmers.</source>
        <translation>Sieben Juwelen sind auf den Schollen hinausgetrieben. Hol die Pontons aus dem Eis und achte auf die Gleiter.</translation>
    </message>
    <message>
        <source>The gates in the neck open and shut by the clock. Destroy the bases at both ends before the sand runs out.</source>
        <translation>Die Tore im Hals öffnen und schließen sich nach der Uhr. Zerstöre die Basen an beiden Enden, bevor der Sand verrinnt.</translation>
    </message>
    <message>
        <source>Each terrace has its guard, and the next stair opens only when that is gone. The heavy tanks wait at the top.</source>
        <translation>Jede Terrasse hat ihre Wache, und die nächste Treppe öffnet sich erst, wenn sie fort ist. Oben warten die schweren Panzer.</translation>
    </message>
    <message>
        <source>Hold out for a minute while the hangars empty, and then run for the landing stage. The walls are only ice.</source>
        <translation>Halte eine Minute durch, während sich die Hangars leeren, und flieh dann zum Anleger. Die Mauern sind nur aus Eis.</translation>
    </message>
    <message>
        <source>Land on the tail, and fight your way up the back. A switch in each hind foot opens the neck, and the last base sits between the jaws.</source>
        <translation>Lande am Schwanz und kämpf dich den Rücken hinauf. Ein Schalter in jedem Hinterfuß öffnet den Hals, und die letzte Basis sitzt im Maul.</translation>
    </message>
    <message>
        <source>Mazes to clear together, three long campaigns, and seven missions.</source>
        <translation>Labyrinthe zum gemeinsamen Räumen, drei lange Kampagnen und sieben Missionen.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Erstes Licht</translation>
    </message>
    <message>
        <source>Into the Beam</source>
        <translation>In den Strahl</translation>
    </message>
    <message>
        <source>A Quarter Turn</source>
        <translation>Eine Vierteldrehung</translation>
    </message>
    <message>
        <source>The Shield</source>
        <translation>Der Schild</translation>
    </message>
    <message>
        <source>Out of the Way</source>
        <translation>Aus dem Weg</translation>
    </message>
    <message>
        <source>Mind Your Pharaoh</source>
        <translation>Achte auf deinen Pharao</translation>
    </message>
    <message>
        <source>Borrowed Mirrors</source>
        <translation>Geliehene Spiegel</translation>
    </message>
    <message>
        <source>Changing Places</source>
        <translation>Platztausch</translation>
    </message>
    <message>
        <source>Both Faces</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>Nowhere to Look</source>
        <translation>Wohin nur schauen</translation>
    </message>
    <message>
        <source>Three Doors</source>
        <translation>Drei Türen</translation>
    </message>
    <message>
        <source>Its Own Fire</source>
        <translation>Das eigene Feuer</translation>
    </message>
    <message>
        <source>Royal Manners</source>
        <translation>Königliche Manieren</translation>
    </message>
    <message>
        <source>The Quiet Move</source>
        <translation>Der stille Zug</translation>
    </message>
    <message>
        <source>Clear the Road</source>
        <translation>Bahn frei</translation>
    </message>
    <message>
        <source>Parry and Thrust</source>
        <translation>Parade und Stoß</translation>
    </message>
    <message>
        <source>The Unwilling Guest</source>
        <translation>Gast wider Willen</translation>
    </message>
    <message>
        <source>A Small Price</source>
        <translation>Ein kleiner Preis</translation>
    </message>
    <message>
        <source>From the Flank</source>
        <translation>Von der Flanke</translation>
    </message>
    <message>
        <source>The Jackal&apos;s Errand</source>
        <translation>Der Gang des Schakals</translation>
    </message>
    <message>
        <source>Second Storey</source>
        <translation>Im Obergeschoss</translation>
    </message>
    <message>
        <source>The Shadow</source>
        <translation>Der Schatten</translation>
    </message>
    <message>
        <source>Out of Harm&apos;s Way</source>
        <translation>In Sicherheit</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Bocksprung</translation>
    </message>
    <message>
        <source>The Trespasser</source>
        <translation>Der Eindringling</translation>
    </message>
    <message>
        <source>Burnt Offering</source>
        <translation>Brandopfer</translation>
    </message>
    <message>
        <source>The Far Mirror</source>
        <translation>Der ferne Spiegel</translation>
    </message>
    <message>
        <source>The Long Stair</source>
        <translation>Die lange Treppe</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Prozession</translation>
    </message>
    <message>
        <source>The Keeper&apos;s Riddle</source>
        <translation>Das Rätsel der Hüterin</translation>
    </message>
    <message>
        <source>Two shells bring down a crate. Some crates hide things.</source>
        <translation>Zwei Granaten zerlegen eine Kiste. Manche Kisten verbergen etwas.</translation>
    </message>
    <message>
        <source>Water stops your tank, but not your shells. Shoot the switch to open the gate.</source>
        <translation>Wasser stoppt deinen Panzer, aber nicht deine Granaten. Schieß auf den Schalter, um das Tor zu öffnen.</translation>
    </message>
    <message>
        <source>Missiles find their own way. One is enough for the heavy tank ahead.</source>
        <translation>Raketen finden ihren Weg selbst. Eine reicht für den schweren Panzer da vorn.</translation>
    </message>
    <message>
        <source>The blue key lies in the middle lane. Drive into the door with it.</source>
        <translation>Der blaue Schlüssel liegt auf der mittleren Bahn. Fahr damit gegen die Tür.</translation>
    </message>
    <message>
        <source>Proving Ground</source>
        <translation>Übungsplatz</translation>
    </message>
    <message>
        <source>The switch on the island opens the shaft.</source>
        <translation>Der Schalter auf der Insel öffnet den Schaft.</translation>
    </message>
    <message>
        <source>Skeleton Key</source>
        <translation>Dietrich</translation>
    </message>
    <message>
        <source>The pontoons are frozen into the ice to the east.</source>
        <translation>Die Pontons sind im Osten im Eis eingefroren.</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>Eisschollen</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>The plate on the far side calls the first guard.</source>
        <translation>Die Platte auf der anderen Seite ruft die erste Wache.</translation>
    </message>
    <message>
        <source>Step Pyramid</source>
        <translation>Stufenpyramide</translation>
    </message>
    <message>
        <source>Shooting a hangar shuts it. The exit opens when the time is up.</source>
        <translation>Ein Treffer schließt einen Hangar. Der Ausgang öffnet sich, wenn die Zeit um ist.</translation>
    </message>
    <message>
        <source>The Last Igloo</source>
        <translation>Das letzte Iglu</translation>
    </message>
    <message>
        <source>Crocodile Island</source>
        <translation>Krokodilinsel</translation>
    </message>
    <message>
        <source>The Mirror Keeper</source>
        <translation>Die Hüterin der Spiegel</translation>
    </message>
    <message>
        <source>The old keeper of the mirrors wants to retire, and has put up a notice. You are the only one who came.

You play Silver. Hit Red&apos;s pharaoh within the moves that you are given. Red defends as well as anybody can.</source>
        <translation>Die alte Hüterin der Spiegel will in den Ruhestand und hat einen Aushang gemacht. Außer dir ist niemand gekommen.

Du spielst Silber. Triff den Pharao von Rot in den Zügen, die du bekommst. Rot verteidigt sich so gut, wie es nur geht.</translation>
    </message>
    <message>
        <source>The Temple Steps</source>
        <translation>Die Tempelstufen</translation>
    </message>
    <message>
        <source>The keeper hands you a cloth, and points at the mirrors. &quot;You move one piece. Then your sphinx fires. That is all there is to know, and it takes a lifetime.&quot;</source>
        <translation>Die Hüterin reicht dir ein Tuch und zeigt auf die Spiegel. „Du ziehst eine Figur. Dann feuert deine Sphinx. Mehr gibt es nicht zu wissen, und dafür braucht man ein Leben.“</translation>
    </message>
    <message>
        <source>The Oasis</source>
        <translation>Die Oase</translation>
    </message>
    <message>
        <source>Red&apos;s pieces have come down to the water before you. Some of them will be more help than they mean to be.</source>
        <translation>Die Figuren von Rot waren vor dir am Wasser. Manche werden mehr helfen, als ihnen lieb ist.</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>Die Dünen</translation>
    </message>
    <message>
        <source>Out here nothing stays where it was put. A threat that Red can answer is worth nothing, so make one that it cannot.</source>
        <translation>Hier draußen bleibt nichts, wo man es hingestellt hat. Eine Drohung, die Rot beantworten kann, ist nichts wert, also stell eine auf, bei der es das nicht kann.</translation>
    </message>
    <message>
        <source>The Sunken Tomb</source>
        <translation>Das versunkene Grab</translation>
    </message>
    <message>
        <source>The passages are narrow, and the guards have had a long time to practise. Count your moves, and then count Red&apos;s.</source>
        <translation>Die Gänge sind eng, und die Wachen hatten viel Zeit zum Üben. Zähl deine Züge, und dann die von Rot.</translation>
    </message>
    <message>
        <source>The Roof of Stars</source>
        <translation>Das Sternendach</translation>
    </message>
    <message>
        <source>From the top of the last pyramid you can see every mirror that you have ever polished. The keeper has climbed up too, and has brought the hardest ones.</source>
        <translation>Von der Spitze der letzten Pyramide siehst du jeden Spiegel, den du je poliert hast. Auch die Hüterin ist heraufgestiegen und hat die schwersten Rätsel mitgebracht.</translation>
    </message>
    <message>
        <source>The last beam goes out over the desert, and the keeper watches it until it is gone.

Then she gives you the key, the cloth and the stool. Somebody is coming up the steps already, with a red pharaoh under one arm.</source>
        <translation>Der letzte Strahl geht hinaus über die Wüste, und die Hüterin sieht ihm nach, bis er fort ist.

Dann gibt sie dir den Schlüssel, das Tuch und den Schemel. Schon kommt jemand die Stufen herauf, einen roten Pharao unter dem Arm.</translation>
    </message>
</context>
<context>
    <name>LibraryChooser</name>
    <message>
        <source>Your library</source>
        <translation>Deine Bibliothek</translation>
    </message>
    <message>
        <source>Nothing in your library fits.</source>
        <translation>Nichts in deiner Bibliothek passt.</translation>
    </message>
    <message numerus="yes">
        <source>Pack of %n level(s)</source>
        <translation>
            <numerusform>Paket mit %n Level</numerusform>
            <numerusform>Paket mit %n Leveln</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Search by name, pack, author or game</source>
        <translation>Nach Name, Paket, Autor oder Spiel suchen</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>As the base</source>
        <translation>Wie die Basis</translation>
    </message>
    <message>
        <source>it is no picture in a format that Gridfire reads: %1</source>
        <translation>kein Bild in einem Format, das Gridfire liest: %1</translation>
    </message>
    <message>
        <source>it is too large (%1×%2): the limit is %3 megapixels</source>
        <translation>zu groß (%1×%2): die Grenze ist %3 Megapixel</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>das ist keine Datei</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>pictures, colours and a tune of your own need a pack, and this level is in none of your library&apos;s. Choose &quot;Put in a pack&quot; in the File menu</source>
        <translation>eigene Bilder, Farben und Melodien brauchen ein Paket, und dieses Level ist in keinem deiner Bibliothek. Wähle „In ein Paket legen“ im Menü Datei</translation>
    </message>
    <message>
        <source>a theme&apos;s name is also its folder&apos;s, so keep it short, and leave out dots at its ends and these signs: %1</source>
        <translation>ein Stil heißt wie sein Ordner, also halte den Namen kurz, ohne Punkte am Anfang oder Ende und ohne diese Zeichen: %1</translation>
    </message>
    <message>
        <source>there is already a theme called &quot;%1&quot;</source>
        <translation>es gibt schon einen Stil namens „%1“</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>in %1: %2</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>Too few rounds were won to tell whether the level is fair: %1 of %2.</source>
        <translation>Zu wenige Runden wurden gewonnen, um zu sagen, ob das Level fair ist: %1 von %2.</translation>
    </message>
    <message>
        <source>The level may be unfair: start %1 won %2 times, and start %3 only %4. Chance seldom does that; more rounds would settle it.</source>
        <translation>Das Level ist vielleicht unfair: Start %1 gewann %2-mal, Start %3 nur %4-mal. Das ist selten Zufall; mehr Runden würden es klären.</translation>
    </message>
    <message>
        <source>The level is unfair: start %1 won %2 times, and start %3 only %4. That is too much for chance.</source>
        <translation>Das Level ist unfair: Start %1 gewann %2-mal, Start %3 nur %4-mal. Das ist zu viel für Zufall.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played: %2</source>
        <translation>„%1“ ist nicht spielbar: %2</translation>
    </message>
    <message>
        <source>%1 is for %2 players</source>
        <translation>%1 ist für %2 Spieler</translation>
    </message>
    <message>
        <source>%1 is for %2 to %3 players</source>
        <translation>%1 ist für %2 bis %3 Spieler</translation>
    </message>
    <message>
        <source>%1 players are too many: &quot;%2&quot; has starts for %3</source>
        <translation>%1 Spieler sind zu viele: „%2“ hat Starts für %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no start for seat %2</source>
        <translation>„%1“ hat keinen Start für Platz %2</translation>
    </message>
    <message>
        <source>on &quot;%1&quot; these players are all of one team, and it takes two</source>
        <translation>auf „%1“ sind diese Spieler alle in einem Team, es braucht aber zwei</translation>
    </message>
    <message>
        <source>a match needs a level</source>
        <translation>eine Partie braucht ein Level</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a level of another game</source>
        <translation>„%1“ ist ein Level eines anderen Spiels</translation>
    </message>
    <message>
        <source>%1 has no mode &quot;%2&quot;</source>
        <translation>%1 hat keinen Modus „%2“</translation>
    </message>
    <message>
        <source>%1 has no bots</source>
        <translation>%1 hat keine Bots</translation>
    </message>
    <message>
        <source>round %1 does not follow from its inputs: it differs at step %2</source>
        <translation>Runde %1 folgt nicht aus ihren Eingaben: sie weicht bei Schritt %2 ab</translation>
    </message>
    <message>
        <source>it was played by version %1 of the rules, and these are version %2: it can be watched, but not verified</source>
        <translation>gespielt mit Version %1 der Regeln, dies ist Version %2: ansehen geht, prüfen nicht</translation>
    </message>
    <message>
        <source>the recorded scenes are damaged</source>
        <translation>die aufgezeichneten Szenen sind beschädigt</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>%1 has no modes</source>
        <translation>%1 hat keine Modi</translation>
    </message>
    <message>
        <source>%1 has no mode &quot;%2&quot;; it has %3</source>
        <translation>%1 hat keinen Modus „%2“; es gibt %3</translation>
    </message>
    <message>
        <source>Nobody plays against another. Rounds won: %1 of %2.</source>
        <translation>Niemand spielt gegeneinander. Gewonnene Runden: %1 von %2.</translation>
    </message>
    <message>
        <source>There is no verdict yet: start %1 won %2 times, and start %3 won %4 times. That neither shows an edge nor rules one out; more rounds would.</source>
        <translation>Noch gibt es kein Urteil: Start %1 gewann %2-mal, Start %3 gewann %4-mal. Das belegt keinen Vorteil und schließt auch keinen aus; mehr Runden würden es klären.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be won with these seats: %2</source>
        <translation>„%1“ ist mit diesen Plätzen nicht zu gewinnen: %2</translation>
    </message>
    <message>
        <source>The level looks fair: %1 rounds show that no start wins %2% more often than another.</source>
        <translation>Das Level wirkt fair: %1 Runden zeigen, dass kein Start %2 % öfter gewinnt als ein anderer.</translation>
    </message>
    <message>
        <source>together</source>
        <translation>gemeinsam</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Level %1 von %2</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Shuffle levels</source>
        <translation>Level mischen</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>Runde %1 · %2</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Nötige Siege</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>Siege zum Gewinn: %1</translation>
    </message>
    <message>
        <source>Each level once</source>
        <translation>Jedes Level einmal</translation>
    </message>
    <message>
        <source>The match ends after the last level, and the most wins take it</source>
        <translation>Die Partie endet nach dem letzten Level, und die meisten Siege gewinnen</translation>
    </message>
    <message>
        <source>the option &quot;%1&quot; has a value that it cannot take</source>
        <translation>die Option „%1“ hat einen Wert, den sie nicht annehmen kann</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Bot %1</source>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Round %1 · first to %2</source>
        <translation>Runde %1 · Ziel: %2</translation>
    </message>
    <message>
        <source>the round was not played to its end</source>
        <translation>die Runde wurde nicht zu Ende gespielt</translation>
    </message>
    <message>
        <source>the players do not fit the starts of &quot;%1&quot;</source>
        <translation>die Spieler passen nicht zu den Starts von „%1“</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Pause für: %1</translation>
    </message>
    <message>
        <source>Solo round: it earns no win</source>
        <translation>Solorunde: Sie bringt keinen Sieg</translation>
    </message>
    <message>
        <source>%1 bots</source>
        <translation>%1 Bots</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 of %2, in turn</source>
        <translation>%1 von %2, abwechselnd</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a mission and &quot;%2&quot; is a battle: only a pack can play both in a row</source>
        <translation>„%1“ ist eine Mission und „%2“ ein Kampf: nur ein Paket kann beide nacheinander spielen</translation>
    </message>
    <message>
        <source>%1 players are too many: &quot;%2&quot; is a mission for up to %3</source>
        <translation>%1 Spieler sind zu viele: „%2“ ist eine Mission für höchstens %3</translation>
    </message>
    <message>
        <source>%1 has no rule &quot;%2&quot;</source>
        <translation>%1 hat keine Regel „%2“</translation>
    </message>
    <message>
        <source>%1 has no teams to choose</source>
        <translation>%1 hat keine Teams zur Wahl</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Shuffle starts</source>
        <translation>Starts mischen</translation>
    </message>
    <message>
        <source>Who starts where is drawn anew for each round.</source>
        <translation>Wer wo startet, wird für jede Runde neu ausgelost.</translation>
    </message>
    <message>
        <source>there are too many teams: &quot;%1&quot; has no starts left for team %2</source>
        <translation>es gibt zu viele Teams: „%1“ hat keine Starts mehr für Team %2</translation>
    </message>
    <message>
        <source>team %1 has %2 players, and &quot;%3&quot; has starts for %4 of them</source>
        <translation>Team %1 hat %2 Spieler, und „%3“ hat Starts für %4 davon</translation>
    </message>
    <message>
        <source>there is no handicap %1: %2 has those from %3 to %4</source>
        <translation>es gibt kein Handicap %1: in %2 reichen sie von %3 bis %4</translation>
    </message>
    <message>
        <source>there is no team %1: %2 has teams 1 to %3</source>
        <translation>es gibt kein Team %1: %2 hat die Teams 1 bis %3</translation>
    </message>
    <message>
        <source>all the players are in one team, and a match takes two</source>
        <translation>alle Spieler sind in einem Team, eine Partie braucht aber zwei</translation>
    </message>
    <message>
        <source>%1 has no handicaps</source>
        <translation>%1 hat keine Handicaps</translation>
    </message>
    <message>
        <source>each player needs a team: %1 play, and the list has %2</source>
        <translation>jeder Spieler braucht ein Team: es spielen %1, und die Liste hat %2</translation>
    </message>
    <message>
        <source>each player needs a handicap, or 0: %1 play, and the list has %2</source>
        <translation>jeder Spieler braucht ein Handicap oder 0: es spielen %1, und die Liste hat %2</translation>
    </message>
    <message>
        <source>%1 got teammate %2</source>
        <translation>%1 erwischt %2 aus dem eigenen Team</translation>
    </message>
    <message>
        <source>%1 got %2</source>
        <translation>%1 erwischt %2</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 ist raus</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>Die höchste Punktzahl gewinnt.</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1 führt</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>%1, runner-up</source>
        <translation>%1, 2. Platz</translation>
    </message>
    <message>
        <source>%1: second, with %2</source>
        <translation>%1: 2. Platz, mit %2</translation>
    </message>
    <message>
        <source>Back in %1…</source>
        <translation>Zurück in %1 …</translation>
    </message>
    <message>
        <source>Sent to the rim by %1</source>
        <translation>Von %1 an den Rand geschickt</translation>
    </message>
    <message>
        <source>On the rim</source>
        <translation>Am Rand</translation>
    </message>
    <message>
        <source>Knocked out by %1</source>
        <translation>K. o. durch %1</translation>
    </message>
    <message>
        <source>Out: %1</source>
        <translation>Raus: %1</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Raus</translation>
    </message>
    <message>
        <source>Be the last team standing.</source>
        <translation>Bleib mit deinem Team übrig.</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>%1 allein</translation>
    </message>
    <message>
        <source>Ride the rim</source>
        <translation>Am Rand fahren</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: wins %2, knock-outs %3</source>
        <translation>%1: Siege %2, K. o. %3</translation>
    </message>
    <message>
        <source>Knock-outs</source>
        <translation>K. o.</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Auszeichnungen</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>%1 has no heroes to choose</source>
        <translation>%1 hat keine Helden zur Wahl</translation>
    </message>
    <message>
        <source>there are more heroes than players: %1 play, and the list has %2</source>
        <translation>es gibt mehr Helden als Spieler: %1 spielen, und die Liste hat %2</translation>
    </message>
    <message>
        <source>%1 has no hero &quot;%2&quot;; it has %3</source>
        <translation>%1 hat keinen Helden „%2“; es gibt %3</translation>
    </message>
    <message>
        <source>its moves do not win against the best defence</source>
        <translation>seine Züge gewinnen nicht gegen die beste Verteidigung</translation>
    </message>
    <message>
        <source>its move %1 is not legal</source>
        <translation>sein Zug %1 ist nicht erlaubt</translation>
    </message>
    <message>
        <source>its script ends without a win</source>
        <translation>sein Skript endet ohne Sieg</translation>
    </message>
    <message>
        <source>its script has two moves in one tick, or a move after the end</source>
        <translation>sein Skript hat zwei Züge in einem Tick oder einen Zug nach dem Ende</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Rückblick auf den Anfang</translation>
    </message>
    <message>
        <source>Looking back at move %1, %2</source>
        <translation>Rückblick auf Zug %1, %2</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 Zug</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 Züge</translation>
    </message>
    <message>
        <source>%1!</source>
        <translation>%1!</translation>
    </message>
</context>
<context>
    <name>Mission</name>
    <message>
        <source>%1 · try %2</source>
        <translation>%1 · Versuch %2</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>Within the par of %1</source>
        <translation>In der Richtzeit von %1</translation>
    </message>
    <message>
        <source>Slower than the par of %1</source>
        <translation>Über der Richtzeit von %1</translation>
    </message>
    <message>
        <source>Every gem collected</source>
        <translation>Alle Juwelen gesammelt</translation>
    </message>
    <message>
        <source>Not every gem collected</source>
        <translation>Nicht alle Juwelen gesammelt</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Level geschafft</translation>
    </message>
    <message>
        <source>No par to beat</source>
        <translation>Keine Richtzeit</translation>
    </message>
    <message>
        <source>No gems to find</source>
        <translation>Keine Juwelen</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>No life left: %1</source>
        <translation>Kein Leben mehr: %1</translation>
    </message>
    <message>
        <source>The try was given up.</source>
        <translation>Der Versuch wurde aufgegeben.</translation>
    </message>
    <message>
        <source>Nobody is left.</source>
        <translation>Niemand ist übrig.</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Schaffe es</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Every gem</source>
        <translation>Alle Juwelen</translation>
    </message>
    <message>
        <source>It takes %1 players</source>
        <translation>Braucht %1 Spieler</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Erreiche den Ausgang.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Richtzeit %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Bombs used: %1</source>
        <translation>Gelegte Bomben: %1</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>The exit is open!</source>
        <translation>Der Ausgang ist offen!</translation>
    </message>
    <message>
        <source>%1 is back in %2</source>
        <translation>%1 ist in %2 zurück</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Roter Schlüssel</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Blauer Schlüssel</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Grüner Schlüssel</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>Gelber Schlüssel</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>Ausgang erreichen</translation>
    </message>
    <message>
        <source>Defeat every monster</source>
        <translation>Alle Monster besiegen</translation>
    </message>
    <message>
        <source>Collect every gem</source>
        <translation>Alle Juwelen sammeln</translation>
    </message>
    <message>
        <source>Survive the time limit</source>
        <translation>Zeitlimit überleben</translation>
    </message>
    <message>
        <source>Destroy every base</source>
        <translation>Alle Basen zerstören</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Time limit (s, 0: none)</source>
        <translation>Zeitlimit (s, 0: keins)</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Par (s, 0: none)</source>
        <translation>Richtzeit (s, 0: keine)</translation>
    </message>
    <message>
        <source>Players needed</source>
        <translation>Nötige Spieler</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>With a seed, every try is the same.</source>
        <translation>Mit einem Seed ist jeder Versuch gleich.</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Rote Tür</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Blaue Tür</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Grüne Tür</translation>
    </message>
    <message>
        <source>Yellow door</source>
        <translation>Gelbe Tür</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>It opens when the goal is met. A player who reaches it then wins for all.</source>
        <translation>Öffnet sich, wenn das Ziel erfüllt ist. Wer ihn dann erreicht, gewinnt für alle.</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Juwel</translation>
    </message>
    <message>
        <source>Collecting them all earns a star.</source>
        <translation>Wer alle sammelt, bekommt einen Stern.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>It opens one door of its colour.</source>
        <translation>Öffnet eine Tür seiner Farbe.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Go into it with a key of its colour.</source>
        <translation>Geh mit einem Schlüssel ihrer Farbe hinein.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>A player with a life left returns at the last one that was reached.</source>
        <translation>Wer noch ein Leben hat, kehrt am zuletzt erreichten zurück.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Stand on it to read it.</source>
        <translation>Stell dich darauf, um sie zu lesen.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Gems left</source>
        <translation>Juwelen übrig</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Defeat every monster, then reach the exit.</source>
        <translation>Besiege alle Monster, dann erreiche den Ausgang.</translation>
    </message>
    <message>
        <source>Defeat every monster.</source>
        <translation>Besiege alle Monster.</translation>
    </message>
    <message>
        <source>Collect every gem, then reach the exit.</source>
        <translation>Sammle alle Juwelen, dann erreiche den Ausgang.</translation>
    </message>
    <message>
        <source>Collect every gem.</source>
        <translation>Sammle alle Juwelen.</translation>
    </message>
    <message>
        <source>Survive for %1, then reach the exit.</source>
        <translation>Überlebe %1, dann erreiche den Ausgang.</translation>
    </message>
    <message>
        <source>Survive for %1.</source>
        <translation>Überlebe %1.</translation>
    </message>
    <message>
        <source>Destroy every base, then reach the exit.</source>
        <translation>Zerstöre alle Basen, dann erreiche den Ausgang.</translation>
    </message>
    <message>
        <source>Destroy every base.</source>
        <translation>Zerstöre alle Basen.</translation>
    </message>
    <message>
        <source>Time limit: %1</source>
        <translation>Zeitlimit: %1</translation>
    </message>
    <message>
        <source>Lives: %1</source>
        <translation>Leben: %1</translation>
    </message>
    <message>
        <source>the goal is to reach the exit, but there is no exit</source>
        <translation>das Ziel ist der Ausgang, aber es gibt keinen</translation>
    </message>
    <message>
        <source>the goal is to collect every gem, but there is no gem</source>
        <translation>das Ziel ist, alle Juwelen zu sammeln, aber es gibt keine</translation>
    </message>
    <message>
        <source>the goal is to defeat the monsters, but there is no monster</source>
        <translation>das Ziel ist, die Monster zu besiegen, aber es gibt keine</translation>
    </message>
    <message>
        <source>the goal is to survive, but there is no time limit (timeLimit)</source>
        <translation>das Ziel ist zu überleben, aber es gibt kein Zeitlimit (timeLimit)</translation>
    </message>
    <message>
        <source>The game is lost: %1</source>
        <translation>Die Partie ist verloren: %1</translation>
    </message>
    <message>
        <source>The defence has held.</source>
        <translation>Die Verteidigung hat gehalten.</translation>
    </message>
    <message>
        <source>Puzzle solved</source>
        <translation>Rätsel gelöst</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Mit Tipp</translation>
    </message>
    <message>
        <source>Not at the first try</source>
        <translation>Nicht im ersten Versuch</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Löse es</translation>
    </message>
    <message>
        <source>Without a hint</source>
        <translation>Ohne Tipp</translation>
    </message>
    <message>
        <source>At the first try</source>
        <translation>Im ersten Versuch</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Züge übrig</translation>
    </message>
    <message>
        <source>Phase %1 of %2</source>
        <translation>Phase %1 von %2</translation>
    </message>
</context>
<context>
    <name>Net</name>
    <message>
        <source>&quot;%1&quot; is no address: write a computer&apos;s name or number, as in 192.168.1.20 or den:7777</source>
        <translation>„%1“ ist keine Adresse: gib Name oder Nummer eines Computers an, etwa 192.168.1.20 oder keller:7777</translation>
    </message>
    <message>
        <source>A spectator</source>
        <translation>Ein Zuschauer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 has joined</source>
        <translation>%1 ist beigetreten</translation>
    </message>
    <message>
        <source>%1 has joined team %2</source>
        <translation>%1 ist Team %2 beigetreten</translation>
    </message>
    <message>
        <source>%1 is watching</source>
        <translation>%1 schaut zu</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 ist gegangen</translation>
    </message>
    <message>
        <source>%1 was removed by the host</source>
        <translation>%1 wurde vom Host entfernt</translation>
    </message>
    <message>
        <source>%1 has lost the connection, and may still come back</source>
        <translation>%1 hat die Verbindung verloren und kann noch zurückkommen</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 ist zurück</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 hat aufgegeben</translation>
    </message>
    <message>
        <source>The round is lost</source>
        <translation>Die Runde ist verloren</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Die Runde endet unentschieden</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 gewinnt die Partie</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gewinnt die Runde</translation>
    </message>
    <message>
        <source>the server and the client have different protocol versions</source>
        <translation>Server und Client haben verschiedene Protokollversionen</translation>
    </message>
    <message>
        <source>no server answers at that address and port</source>
        <translation>unter dieser Adresse und diesem Port antwortet kein Server</translation>
    </message>
    <message>
        <source>the password is wrong</source>
        <translation>das Passwort ist falsch</translation>
    </message>
    <message>
        <source>too late: the match has already started</source>
        <translation>zu spät: die Partie hat schon begonnen</translation>
    </message>
    <message>
        <source>the game is full</source>
        <translation>das Spiel ist voll</translation>
    </message>
    <message>
        <source>that team is full</source>
        <translation>dieses Team ist voll</translation>
    </message>
    <message>
        <source>there is no room for another team: join one of those that are there</source>
        <translation>für ein weiteres Team ist kein Platz: tritt einem vorhandenen bei</translation>
    </message>
    <message>
        <source>that name is taken</source>
        <translation>dieser Name ist vergeben</translation>
    </message>
    <message>
        <source>a player needs a name</source>
        <translation>ein Spieler braucht einen Namen</translation>
    </message>
    <message>
        <source>the server&apos;s game or level needs a newer Gridfire</source>
        <translation>das Spiel oder Level des Servers braucht ein neueres Gridfire</translation>
    </message>
    <message>
        <source>removed by the host</source>
        <translation>vom Host entfernt</translation>
    </message>
    <message>
        <source>the host has gone</source>
        <translation>der Host ist weg</translation>
    </message>
    <message>
        <source>the connection stalled</source>
        <translation>die Verbindung stockte</translation>
    </message>
    <message>
        <source>dropped for sending too much</source>
        <translation>getrennt, weil zu viel gesendet wurde</translation>
    </message>
    <message>
        <source>dropped for sending what is no Gridfire message</source>
        <translation>getrennt, weil etwas anderes als eine Gridfire-Nachricht gesendet wurde</translation>
    </message>
    <message>
        <source>too few teams: a match needs at least two</source>
        <translation>zu wenige Teams: eine Partie braucht mindestens zwei</translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation>die Verbindung ging verloren</translation>
    </message>
    <message>
        <source>the other side did not answer in time</source>
        <translation>die Gegenseite hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>what answers there is not a working Gridfire server</source>
        <translation>dort antwortet kein funktionierender Gridfire-Server</translation>
    </message>
    <message>
        <source>that is not allowed now</source>
        <translation>das ist jetzt nicht erlaubt</translation>
    </message>
    <message>
        <source>the same players have joined again by another connection</source>
        <translation>dieselben Spieler sind über eine andere Verbindung erneut beigetreten</translation>
    </message>
    <message>
        <source>all the players have left</source>
        <translation>alle Spieler sind gegangen</translation>
    </message>
    <message>
        <source>the match is over</source>
        <translation>die Partie ist vorbei</translation>
    </message>
    <message>
        <source>port %1 is in use already</source>
        <translation>Port %1 ist schon belegt</translation>
    </message>
    <message>
        <source>port %1 cannot be opened: %2</source>
        <translation>Port %1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>a server needs from 1 to %1 levels</source>
        <translation>ein Server braucht 1 bis %1 Level</translation>
    </message>
    <message>
        <source>the levels are too large to send: together they may have %1 MiB</source>
        <translation>die Level sind zu groß zum Senden: zusammen dürfen sie %1 MiB haben</translation>
    </message>
    <message>
        <source>A bot stands in for %1</source>
        <translation>Ein Bot vertritt %1</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warte auf %1</translation>
    </message>
    <message>
        <source>the host did not answer</source>
        <translation>der Host hat nicht geantwortet</translation>
    </message>
    <message>
        <source>too many are waiting for the host&apos;s answer: try again in a moment</source>
        <translation>zu viele warten auf die Antwort des Hosts: versuch es gleich noch einmal</translation>
    </message>
    <message>
        <source>the host has said no, and cannot be asked again for a minute</source>
        <translation>der Host hat abgelehnt und kann erst in einer Minute wieder gefragt werden</translation>
    </message>
    <message>
        <source>%1 share the match</source>
        <translation>%1 teilen sich den Sieg</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>too few players have come for this mission</source>
        <translation>für diese Mission sind zu wenige Spieler da</translation>
    </message>
    <message>
        <source>no temporary folder can be made: %1</source>
        <translation>es lässt sich kein temporärer Ordner anlegen: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the invitation has a typing mistake, or a part of it is missing: copy all of it again</source>
        <translation>die Einladung enthält einen Tippfehler, oder ein Teil fehlt: kopiere sie noch einmal ganz</translation>
    </message>
    <message>
        <source>the invitation is cut short: copy all of it</source>
        <translation>die Einladung ist abgeschnitten: kopiere sie ganz</translation>
    </message>
    <message>
        <source>this is no invitation: one begins with gridfire://</source>
        <translation>das ist keine Einladung: eine Einladung beginnt mit gridfire://</translation>
    </message>
    <message>
        <source>the text is too long to be an invitation: copy only the line with gridfire://</source>
        <translation>der Text ist zu lang für eine Einladung: kopiere nur die Zeile mit gridfire://</translation>
    </message>
    <message>
        <source>the invitation is from a newer Gridfire: update yours to join</source>
        <translation>die Einladung stammt von einem neueren Gridfire: aktualisiere deines, um beizutreten</translation>
    </message>
    <message>
        <source>the invitation is damaged: ask the host for a new one</source>
        <translation>die Einladung ist beschädigt: bitte den Host um eine neue</translation>
    </message>
    <message>
        <source>%1 watches, and waits for a seat</source>
        <translation>%1 schaut zu und wartet auf einen Platz</translation>
    </message>
    <message>
        <source>%1 has a seat now</source>
        <translation>%1 hat jetzt einen Platz</translation>
    </message>
    <message>
        <source>Next up: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>Der Server sagt: %1</translation>
    </message>
    <message>
        <source>what the host has sent is not one pack</source>
        <translation>was der Host gesendet hat, ist nicht genau ein Paket</translation>
    </message>
    <message>
        <source>the host has sent a different pack from the one that was offered</source>
        <translation>der Host hat ein anderes Paket gesendet als das angebotene</translation>
    </message>
    <message>
        <source>%1: level %2 of %3</source>
        <translation>%1: Level %2 von %3</translation>
    </message>
    <message>
        <source>%1: levels %2 to %3 of %4</source>
        <translation>%1: Level %2 bis %3 von %4</translation>
    </message>
    <message>
        <source>no server answers there: no computer of that name was found</source>
        <translation>dort antwortet kein Server: es wurde kein Computer dieses Namens gefunden</translation>
    </message>
    <message>
        <source>that invitation is for a game that has ended: ask the host for the new one</source>
        <translation>diese Einladung gilt für ein Spiel, das beendet ist: bitte den Host um die neue</translation>
    </message>
    <message>
        <source>the host cannot be reached: the game has ended, or the host&apos;s router lets nobody in. Ask the host for an invitation over the internet, with a relay</source>
        <translation>der Host ist nicht erreichbar: das Spiel ist beendet, oder sein Router lässt niemanden ein. Bitte den Host um eine Einladung übers Internet, mit einem Relay</translation>
    </message>
    <message>
        <source>the host cannot be reached, and the name of the host&apos;s relay is not known. Check that you are online, or ask the host for an invitation with another relay</source>
        <translation>der Host ist nicht erreichbar, und der Name seines Relays ist unbekannt. Prüfe, ob du online bist, oder bitte den Host um eine Einladung mit einem anderen Relay</translation>
    </message>
    <message>
        <source>neither the host nor the host&apos;s relay answers. Check that you are online, or ask the host for an invitation with another relay</source>
        <translation>weder der Host noch sein Relay antwortet. Prüfe, ob du online bist, oder bitte den Host um eine Einladung mit einem anderen Relay</translation>
    </message>
    <message>
        <source>the host cannot be reached, and the host&apos;s relay is of another version of Gridfire</source>
        <translation>der Host ist nicht erreichbar, und sein Relay gehört zu einer anderen Version von Gridfire</translation>
    </message>
    <message>
        <source>the host&apos;s relay does not know this game, so it has probably ended: ask the host for a new invitation</source>
        <translation>das Relay des Hosts kennt dieses Spiel nicht, es ist also wohl beendet: bitte den Host um eine neue Einladung</translation>
    </message>
    <message>
        <source>the host can be reached only by the relay, and that is full: try again in a moment</source>
        <translation>der Host ist nur über das Relay erreichbar, und das ist voll: versuch es gleich noch einmal</translation>
    </message>
    <message>
        <source>your router and the host&apos;s allow no direct connection, and the host&apos;s relay carries no games. Ask the host for an invitation with another relay</source>
        <translation>dein Router und der des Hosts erlauben keine direkte Verbindung, und sein Relay leitet keine Spiele weiter. Bitte den Host um eine Einladung mit einem anderen Relay</translation>
    </message>
    <message>
        <source>the relay knows this game, but the host does not answer: the host may be offline</source>
        <translation>das Relay kennt dieses Spiel, aber der Host antwortet nicht: vielleicht ist er offline</translation>
    </message>
    <message>
        <source>the host no longer offers that pack</source>
        <translation>der Host bietet dieses Paket nicht mehr an</translation>
    </message>
    <message>
        <source>the host&apos;s computer could not export the pack</source>
        <translation>der Computer des Hosts konnte das Paket nicht exportieren</translation>
    </message>
    <message>
        <source>the pack arrived damaged</source>
        <translation>das Paket ist beschädigt angekommen</translation>
    </message>
    <message>
        <source>the pack has been sent to you several times already</source>
        <translation>das Paket wurde dir schon mehrmals gesendet</translation>
    </message>
    <message>
        <source>this game needs a password or an invitation: ask whoever started the server</source>
        <translation>dieses Spiel braucht ein Passwort oder eine Einladung: frag die Person, die den Server gestartet hat</translation>
    </message>
    <message>
        <source>a pack that is sent may have up to %1 MiB</source>
        <translation>ein Paket, das gesendet wird, darf bis zu %1 MiB haben</translation>
    </message>
    <message>
        <source>the server did not check the password in time, probably because wrong ones have come from this address: try again in a moment</source>
        <translation>der Server hat das Passwort nicht rechtzeitig geprüft, wohl weil von dieser Adresse falsche gekommen sind: versuch es gleich noch einmal</translation>
    </message>
    <message>
        <source>%1 win the round</source>
        <translation>%1 gewinnen die Runde</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>pick levels of one game</source>
        <translation>wähle Level eines einzigen Spiels</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Gib zuerst deinen Namen ein.</translation>
    </message>
</context>
<context>
    <name>NewLevelForm</name>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Leeres Brett</translation>
    </message>
    <message>
        <source>Empty room</source>
        <translation>Leerer Raum</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mein Level</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
</context>
<context>
    <name>OpenFile</name>
    <message>
        <source>The file cannot be opened</source>
        <translation>Die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Levels and packs (%1)</source>
        <translation>Level und Pakete (%1)</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>The file cannot be opened</source>
        <translation>Die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Reading the pack</source>
        <translation>Paket wird gelesen</translation>
    </message>
    <message>
        <source>Import and open</source>
        <translation>Importieren und öffnen</translation>
    </message>
    <message>
        <source>Open mine</source>
        <translation>Meins öffnen</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Paket öffnen</translation>
    </message>
    <message>
        <source>Packs are edited in your library, which does not have &quot;%1&quot; yet.</source>
        <translation>Pakete werden in deiner Bibliothek bearbeitet, und dort fehlt „%1“ noch.</translation>
    </message>
    <message>
        <source>The file has changes that &quot;%1&quot; in your library lacks. Importing them keeps what you have edited.</source>
        <translation>Die Datei hat Änderungen, die „%1“ in deiner Bibliothek fehlen. Beim Import bleibt erhalten, was du bearbeitet hast.</translation>
    </message>
    <message>
        <source>Importing the pack</source>
        <translation>Paket wird importiert</translation>
    </message>
    <message>
        <source>This is the pack as it is in your library, and not the file.</source>
        <translation>Dies ist das Paket aus deiner Bibliothek, nicht die Datei.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open a pack or a level</source>
        <translation>Paket oder Level öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Eine Datei …</translation>
    </message>
</context>
<context>
    <name>OrbitControls</name>
    <message>
        <source>Turn: drag or [ %1 ] [ %2 ]     Tilt: [PgUp] [PgDn]     Zoom: wheel or [+] [−]     Reset: [Home]</source>
        <translation>Drehen: ziehen oder [ %1 ] [ %2 ]     Neigen: [Bild↑] [Bild↓]     Zoom: Rad oder [+] [−]     Reset: [Pos1]</translation>
    </message>
</context>
<context>
    <name>PackDialogs</name>
    <message>
        <source>My pack</source>
        <translation>Mein Paket</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message numerus="yes">
        <source>Put %n level(s) in a pack</source>
        <translation>
            <numerusform>%n Level in ein Paket legen</numerusform>
            <numerusform>%n Level in ein Paket legen</numerusform>
        </translation>
    </message>
    <message>
        <source>A new pack…</source>
        <translation>Ein neues Paket …</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>PackExport</name>
    <message>
        <source>Checking the pack</source>
        <translation>Paket wird geprüft</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Paket exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Exported your changes to revision %1 of &quot;%2&quot; to %3</source>
        <translation>Deine Änderungen an Ausgabe %1 von „%2“ nach %3 exportiert</translation>
    </message>
    <message>
        <source>Exported revision %1 of &quot;%2&quot; to %3</source>
        <translation>Ausgabe %1 von „%2“ nach %3 exportiert</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Try again</source>
        <translation>Noch mal versuchen</translation>
    </message>
    <message>
        <source>Finish the pack</source>
        <translation>Paket beenden</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Skip to the next level</source>
        <translation>Zum nächsten Level</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it is no longer in your library</source>
        <translation>es ist nicht mehr in deiner Bibliothek</translation>
    </message>
    <message>
        <source>going on with level %1; --from 1 begins again</source>
        <translation>weiter mit Level %1; --from 1 beginnt von vorn</translation>
    </message>
    <message>
        <source>its last level is number %1</source>
        <translation>sein letztes Level ist Nummer %1</translation>
    </message>
    <message>
        <source>its rooms are dealt into a run, which has no order</source>
        <translation>seine Räume werden zu einem Lauf gemischt, der keine Reihenfolge hat</translation>
    </message>
    <message>
        <source>level %1 must be won first</source>
        <translation>Level %1 muss zuerst gewonnen werden</translation>
    </message>
    <message>
        <source>a pack has at most %1 players</source>
        <translation>ein Paket hat höchstens %1 Spieler</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>ausgelassen: %1</translation>
    </message>
    <message>
        <source>Joining in: %1</source>
        <translation>Mit dabei: %1</translation>
    </message>
    <message>
        <source>Together, without the rival bots</source>
        <translation>Gemeinsam, ohne die gegnerischen Bots</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; has no levels</source>
        <translation>das Paket „%1“ hat keine Level</translation>
    </message>
    <message>
        <source>no level of the pack &quot;%1&quot; can be played: %2</source>
        <translation>kein Level des Pakets „%1“ ist spielbar: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is broken: %2</source>
        <translation>„%1“ ist defekt: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be won: %2</source>
        <translation>„%1“ lässt sich nicht gewinnen: %2</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Zurück zur Karte</translation>
    </message>
    <message>
        <source>Your progress is not on the disk yet: %1</source>
        <translation>Dein Fortschritt ist noch nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>A new star! You have %1 of 3 here.</source>
        <translation>Ein neuer Stern! Hier hast du %1 von 3.</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Neue Bestzeit!</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Deine Bestzeit: %1</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>Welt %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>L stick</source>
        <translation>L-Stick</translation>
    </message>
    <message>
        <source>R stick</source>
        <translation>R-Stick</translation>
    </message>
    <message>
        <source>LB</source>
        <translation>LB</translation>
    </message>
    <message>
        <source>RB</source>
        <translation>RB</translation>
    </message>
    <message>
        <source>Pad ↑</source>
        <translation>Kreuz ↑</translation>
    </message>
    <message>
        <source>Pad ↓</source>
        <translation>Kreuz ↓</translation>
    </message>
    <message>
        <source>Pad ←</source>
        <translation>Kreuz ←</translation>
    </message>
    <message>
        <source>Pad →</source>
        <translation>Kreuz →</translation>
    </message>
    <message>
        <source>LT</source>
        <translation>LT</translation>
    </message>
    <message>
        <source>RT</source>
        <translation>RT</translation>
    </message>
    <message>
        <source>L stick ↑</source>
        <translation>L-Stick ↑</translation>
    </message>
    <message>
        <source>L stick ↓</source>
        <translation>L-Stick ↓</translation>
    </message>
    <message>
        <source>L stick ←</source>
        <translation>L-Stick ←</translation>
    </message>
    <message>
        <source>L stick →</source>
        <translation>L-Stick →</translation>
    </message>
    <message>
        <source>R stick ↑</source>
        <translation>R-Stick ↑</translation>
    </message>
    <message>
        <source>R stick ↓</source>
        <translation>R-Stick ↓</translation>
    </message>
    <message>
        <source>R stick ←</source>
        <translation>R-Stick ←</translation>
    </message>
    <message>
        <source>R stick →</source>
        <translation>R-Stick →</translation>
    </message>
</context>
<context>
    <name>PhysicalKey</name>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>Umsch. rechts</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Umsch. links</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>Strg rechts</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>Strg links</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Alt Gr</source>
        <translation>Alt Gr</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Lost at: %1.</source>
        <translation>Verloren bei: %1.</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Etwas anderes</translation>
    </message>
    <message>
        <source>Most were lost to: %1.</source>
        <translation>Am häufigsten verloren gegen: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2 of %3)</source>
        <translation>„%1“ (%2 von %3)</translation>
    </message>
    <message>
        <source>Most were lost in: %1.</source>
        <translation>Am häufigsten verloren in: %1.</translation>
    </message>
    <message>
        <source>Run %1 got stuck at %2, with the seed %3 and the heroes %4.</source>
        <translation>Lauf %1 blieb bei %2 stecken, mit dem Seed %3 und den Helden %4.</translation>
    </message>
    <message>
        <source>%1, in &quot;%2&quot;</source>
        <translation>%1, in „%2“</translation>
    </message>
    <message>
        <source>Runs: %1. Won: %2 (%3%). Lost: %4. Stuck: %5.</source>
        <translation>Läufe: %1. Gewonnen: %2 (%3 %). Verloren: %4. Steckengeblieben: %5.</translation>
    </message>
    <message>
        <source>A won run takes %1 minutes on average, and from %2 to %3.</source>
        <translation>Ein gewonnener Lauf dauert im Schnitt %1 Minuten, und zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>A run is ended as stuck when the party has not got on for %1 minutes.</source>
        <translation>Ein Lauf wird als steckengeblieben beendet, wenn die Gruppe %1 Minuten lang nicht vorankommt.</translation>
    </message>
    <message>
        <source>Runs that were still going after %1 minutes, and were stopped: %2.</source>
        <translation>Läufe, die nach %1 Minuten noch liefen und gestoppt wurden: %2.</translation>
    </message>
    <message>
        <source>Runs that came through &quot;%1&quot;: %2. Lost there: %3.</source>
        <translation>Läufe, die durch „%1“ kamen: %2. Dort verloren: %3.</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>a preset needs a name of up to %1 letters</source>
        <translation>eine Vorlage braucht einen Namen mit bis zu %1 Zeichen</translation>
    </message>
    <message>
        <source>there is a preset called &quot;%1&quot; already</source>
        <translation>es gibt schon eine Vorlage namens „%1“</translation>
    </message>
    <message>
        <source>there are too many presets: the limit is %1</source>
        <translation>es gibt zu viele Vorlagen: die Grenze ist %1</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>plug in a gamepad, or give seat %1 keys in the settings</source>
        <translation>schließ ein Gamepad an oder gib Platz %1 in den Optionen Tasten</translation>
    </message>
    <message>
        <source>%1 plays at the first seat: choose or add another player</source>
        <translation>%1 spielt auf dem ersten Platz: wähle einen anderen Spieler oder lege einen an</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>a player needs a name</source>
        <translation>ein Spieler braucht einen Namen</translation>
    </message>
    <message>
        <source>there is a player called &quot;%1&quot; already</source>
        <translation>es gibt schon einen Spieler namens „%1“</translation>
    </message>
    <message>
        <source>there are too many players: the limit is %1</source>
        <translation>es gibt zu viele Spieler: die Grenze ist %1</translation>
    </message>
    <message>
        <source>the name is too long: the limit is %1 letters</source>
        <translation>der Name ist zu lang: die Grenze ist %1 Buchstaben</translation>
    </message>
    <message>
        <source>the only player cannot be deleted</source>
        <translation>der einzige Spieler lässt sich nicht löschen</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>the results could not be written to standard output</source>
        <translation>die Ergebnisse ließen sich nicht auf die Standardausgabe schreiben</translation>
    </message>
    <message>
        <source>For help, add --help.</source>
        <translation>Hilfe gibt es mit --help.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Usage: %1 %2</source>
        <translation>Aufruf: %1 %2</translation>
    </message>
    <message>
        <source>too few arguments; the usage is: %1</source>
        <translation>zu wenige Argumente; der Aufruf ist: %1</translation>
    </message>
    <message>
        <source>too many arguments; the usage is: %1</source>
        <translation>zu viele Argumente; der Aufruf ist: %1</translation>
    </message>
    <message>
        <source>--%1 is missing; the usage is: %2</source>
        <translation>--%1 fehlt; der Aufruf ist: %2</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;; it can be: %3</source>
        <translation>--%1 kann nicht „%2“ sein; möglich sind: %3</translation>
    </message>
    <message>
        <source>Take the password from this file&apos;s first line, so that it does not show in the process list. The variable GRIDFIRE_PASSWORD also keeps it from there.</source>
        <translation>Das Passwort aus der ersten Zeile dieser Datei lesen, damit es nicht in der Prozessliste erscheint. Auch die Variable GRIDFIRE_PASSWORD hält es dort heraus.</translation>
    </message>
    <message>
        <source>give --password or --password-file, but not both</source>
        <translation>gib --password oder --password-file an, aber nicht beides</translation>
    </message>
    <message>
        <source>its first line holds no password</source>
        <translation>die erste Zeile enthält kein Passwort</translation>
    </message>
    <message>
        <source>%1; %2 unless given.</source>
        <translation>%1; ohne Angabe %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>In Arena: deathmatch, crown, paint or last-standing. In Expedition: a run through LEVEL and the built-in levels.</source>
        <translation>In Arena: deathmatch, crown, paint oder last-standing. In Expedition: ein Lauf durch LEVEL und die integrierten Level.</translation>
    </message>
    <message>
        <source>A team for each seat, such as 1,1,2,2.</source>
        <translation>Ein Team für jeden Platz, etwa 1,1,2,2.</translation>
    </message>
    <message>
        <source>One for each seat, such as 0,0,1,-1. Above 0 it helps, and below 0 it hinders.</source>
        <translation>Eines für jeden Platz, etwa 0,0,1,-1. Über 0 hilft es, unter 0 bremst es.</translation>
    </message>
    <message>
        <source>House rules to begin with, which the options below change: %1.</source>
        <translation>Hausregeln als Grundlage, die von den Optionen unten geändert werden: %1.</translation>
    </message>
    <message>
        <source>--%1 can list at most %2 seats</source>
        <translation>--%1 kann höchstens %2 Plätze nennen</translation>
    </message>
    <message>
        <source>--%1 needs a number for each player: %2 play, and it lists %3</source>
        <translation>--%1 braucht eine Zahl für jeden Spieler: es spielen %2, genannt sind %3</translation>
    </message>
    <message>
        <source>--teams puts everybody in one team, and a match takes two</source>
        <translation>--teams steckt alle in ein Team, eine Partie braucht aber zwei</translation>
    </message>
    <message>
        <source>%1: off.</source>
        <translation>%1: aus.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>--%1 and --no-%1 cannot go together</source>
        <translation>--%1 und --no-%1 schließen sich aus</translation>
    </message>
    <message>
        <source>--%1 can have at most %2 of each</source>
        <translation>--%1 erlaubt höchstens %2 von jeder Sorte</translation>
    </message>
    <message>
        <source>In Expedition: the heroes of the first seats, such as rogue,mage.</source>
        <translation>In Expedition: die Helden der ersten Plätze, etwa rogue,mage.</translation>
    </message>
    <message>
        <source>--%1 needs --%2</source>
        <translation>--%1 braucht --%2</translation>
    </message>
</context>
<context>
    <name>ProgrammeWords</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>a saved match</source>
        <translation>ein Spielstand</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n mehr</numerusform>
            <numerusform>und %n mehr</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>the mission is not proved, since %1</source>
        <translation>die Mission ist nicht bewiesen, denn %1</translation>
    </message>
    <message>
        <source>the level is gone</source>
        <translation>das Level ist weg</translation>
    </message>
    <message>
        <source>the solver was stopped, since the level has changed</source>
        <translation>der Löser wurde gestoppt, da sich das Level geändert hat</translation>
    </message>
    <message>
        <source>the solver&apos;s route no longer wins</source>
        <translation>die Route des Lösers gewinnt nicht mehr</translation>
    </message>
    <message>
        <source>the solver was stopped before it found a way</source>
        <translation>der Löser wurde gestoppt, bevor er einen Weg fand</translation>
    </message>
    <message>
        <source>the level has an error: %1</source>
        <translation>das Level hat einen Fehler: %1</translation>
    </message>
    <message>
        <source>nobody is left after %1</source>
        <translation>nach %1 ist niemand mehr übrig</translation>
    </message>
    <message>
        <source>the time runs out after %1</source>
        <translation>nach %1 ist die Zeit um</translation>
    </message>
    <message>
        <source>it has not won after %1, which is the limit for so full a level</source>
        <translation>er hat nach %1 nicht gewonnen, und das ist die Grenze für ein so volles Level</translation>
    </message>
    <message>
        <source>the check was stopped</source>
        <translation>die Prüfung wurde gestoppt</translation>
    </message>
    <message>
        <source>cleared by the solver in %1</source>
        <translation>vom Löser geschafft: %1</translation>
    </message>
    <message>
        <source>cleared by its author in %1</source>
        <translation>vom Autor geschafft: %1</translation>
    </message>
    <message>
        <source>it has no proof</source>
        <translation>es gibt keinen Beweis</translation>
    </message>
    <message>
        <source>its proof fails: %1</source>
        <translation>der Beweis scheitert: %1</translation>
    </message>
    <message>
        <source>Cleared by the solver in %1</source>
        <translation>Vom Löser geschafft: %1</translation>
    </message>
    <message>
        <source>Cleared by its author in %1</source>
        <translation>Vom Autor geschafft: %1</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>Nicht bewiesen</translation>
    </message>
    <message>
        <source>it is no mission</source>
        <translation>es ist keine Mission</translation>
    </message>
    <message>
        <source>it is impossible: %1</source>
        <translation>es ist unmöglich: %1</translation>
    </message>
    <message>
        <source>the solver gave up: %1</source>
        <translation>der Löser hat aufgegeben: %1</translation>
    </message>
    <message>
        <source>the solver gave up, though there may be a way</source>
        <translation>der Löser hat aufgegeben, doch vielleicht gibt es einen Weg</translation>
    </message>
    <message>
        <source>its script ends without a win, or takes more than the limit of an hour</source>
        <translation>sein Skript endet ohne Sieg oder überschreitet die Grenze von einer Stunde</translation>
    </message>
    <message>
        <source>the puzzle is too deep for every defence to be tried</source>
        <translation>das Rätsel ist zu tief, um jede Verteidigung zu probieren</translation>
    </message>
</context>
<context>
    <name>Proving</name>
    <message>
        <source>Checking the proofs</source>
        <translation>Beweise werden geprüft</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… und %n weitere</numerusform>
            <numerusform>… und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Nobody has shown that these missions can be cleared:</source>
        <translation>Niemand hat gezeigt, dass diese Missionen zu schaffen sind:</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Wird gelöst</translation>
    </message>
    <message>
        <source>Solve them</source>
        <translation>Alle lösen</translation>
    </message>
    <message>
        <source>The proofs that the solver finds go into the exported file.</source>
        <translation>Die Beweise, die der Löser findet, kommen in die exportierte Datei.</translation>
    </message>
    <message>
        <source>Missions without a winning proof</source>
        <translation>Missionen ohne gültigen Beweis</translation>
    </message>
</context>
<context>
    <name>Reach</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Only this computer can reach this game.</source>
        <translation>Nur dieser Computer kann dieses Spiel erreichen.</translation>
    </message>
    <message>
        <source>This computer is directly on the internet, so friends can reach this game if its firewall lets in UDP port %1.</source>
        <translation>Dieser Computer ist direkt im Internet. Freunde können dieses Spiel also erreichen, wenn seine Firewall UDP-Port %1 durchlässt.</translation>
    </message>
    <message>
        <source>Only friends on your own network can reach this game.</source>
        <translation>Nur Freunde in deinem eigenen Netz können dieses Spiel erreichen.</translation>
    </message>
    <message>
        <source>Your router did not answer when asked to let them in.</source>
        <translation>Dein Router hat auf die Bitte, sie einzulassen, nicht geantwortet.</translation>
    </message>
    <message>
        <source>Your router has no internet address of its own: it is behind another router, or your provider shares one address among many homes.</source>
        <translation>Dein Router hat keine eigene Internetadresse: Er steht hinter einem anderen Router, oder dein Anbieter teilt eine Adresse unter vielen Haushalten auf.</translation>
    </message>
    <message>
        <source>Your router refused to let them in.</source>
        <translation>Dein Router hat es abgelehnt, sie einzulassen.</translation>
    </message>
    <message>
        <source>The relay %1 only introduces players, which does not work with every router.</source>
        <translation>Das Relay %1 macht Spieler nur miteinander bekannt, was nicht mit jedem Router klappt.</translation>
    </message>
    <message>
        <source>The relay %1 is on your own network, and not on the internet.</source>
        <translation>Das Relay %1 ist in deinem eigenen Netz und nicht im Internet.</translation>
    </message>
    <message>
        <source>The relay&apos;s name, %1, is not known.</source>
        <translation>Der Name des Relays, %1, ist unbekannt.</translation>
    </message>
    <message>
        <source>The relay %1 does not answer.</source>
        <translation>Das Relay %1 antwortet nicht.</translation>
    </message>
    <message>
        <source>The relay %1 is of another version of Gridfire.</source>
        <translation>Das Relay %1 gehört zu einer anderen Version von Gridfire.</translation>
    </message>
    <message>
        <source>The relay %1 is full.</source>
        <translation>Das Relay %1 ist voll.</translation>
    </message>
    <message>
        <source>Somebody else has taken this game&apos;s place at the relay %1.</source>
        <translation>Jemand anderes hat den Platz dieses Spiels beim Relay %1 eingenommen.</translation>
    </message>
    <message>
        <source>Use a relay, or let a friend host.</source>
        <translation>Nutze ein Relay oder lass einen Freund hosten.</translation>
    </message>
    <message>
        <source>Check the relay&apos;s address and that you are online, or use another relay.</source>
        <translation>Prüfe die Adresse des Relays und ob du online bist, oder nutze ein anderes Relay.</translation>
    </message>
    <message>
        <source>Host the game anew, which gives it a new invitation.</source>
        <translation>Hoste das Spiel neu, dann bekommt es eine neue Einladung.</translation>
    </message>
    <message>
        <source>Use another relay, or let a friend host.</source>
        <translation>Nutze ein anderes Relay oder lass einen Freund hosten.</translation>
    </message>
    <message>
        <source>Check that this computer is online, and that the game listens on all its addresses.</source>
        <translation>Prüfe, ob dieser Computer online ist und ob das Spiel auf allen seinen Adressen lauscht.</translation>
    </message>
    <message>
        <source>Switch on UPnP in your router&apos;s settings, use a relay, or let a friend host.</source>
        <translation>Schalte UPnP in den Einstellungen deines Routers ein, nutze ein Relay oder lass einen Freund hosten.</translation>
    </message>
    <message>
        <source>You can also switch on UPnP in your router&apos;s settings.</source>
        <translation>Du kannst auch UPnP in den Einstellungen deines Routers einschalten.</translation>
    </message>
    <message>
        <source>Friends may be able to reach this game, if no firewall is in the way.</source>
        <translation>Freunde können dieses Spiel vielleicht erreichen, wenn keine Firewall im Weg ist.</translation>
    </message>
    <message>
        <source>Most friends can reach this game over the internet.</source>
        <translation>Die meisten Freunde können dieses Spiel übers Internet erreichen.</translation>
    </message>
    <message>
        <source>Only friends who can reach the relay can reach this game.</source>
        <translation>Nur Freunde, die das Relay erreichen, können dieses Spiel erreichen.</translation>
    </message>
    <message>
        <source>Only friends with IPv6 may be able to reach this game over the internet.</source>
        <translation>Nur Freunde mit IPv6 können dieses Spiel vielleicht übers Internet erreichen.</translation>
    </message>
    <message>
        <source>Friends cannot reach this game over the internet.</source>
        <translation>Freunde können dieses Spiel nicht übers Internet erreichen.</translation>
    </message>
    <message>
        <source>Finding out whether friends can reach this game over the internet…</source>
        <translation>Prüfe, ob Freunde dieses Spiel übers Internet erreichen können …</translation>
    </message>
    <message>
        <source>Friends can reach this game over the internet: your router lets them in.</source>
        <translation>Freunde können dieses Spiel übers Internet erreichen: Dein Router lässt sie ein.</translation>
    </message>
    <message>
        <source>Friends can reach this game over the internet, with the help of the relay %1.</source>
        <translation>Freunde können dieses Spiel übers Internet erreichen, mit Hilfe des Relays %1.</translation>
    </message>
</context>
<context>
    <name>RecentFiles</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;%1 %2</source>
        <translation>&amp;%1 %2</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
</context>
<context>
    <name>Relay</name>
    <message>
        <source>So many games at once; %1 unless given.</source>
        <translation>So viele Spiele zugleich; ohne Angabe %1.</translation>
    </message>
    <message>
        <source>So many of them from one address; %1 unless given.</source>
        <translation>So viele davon von einer Adresse; ohne Angabe %1.</translation>
    </message>
    <message>
        <source>Carry so many guests for each game; %1 unless given. With 0, only introduce them.</source>
        <translation>So viele Gäste je Spiel weiterleiten; ohne Angabe %1. Bei 0 werden sie nur bekannt gemacht.</translation>
    </message>
    <message>
        <source>KiB a second for each guest; %1 unless given.</source>
        <translation>KiB pro Sekunde je Gast; ohne Angabe %1.</translation>
    </message>
    <message>
        <source>KiB a second for each game; %1 unless given.</source>
        <translation>KiB pro Sekunde je Spiel; ohne Angabe %1.</translation>
    </message>
    <message>
        <source>KiB a second in all; %1 unless given.</source>
        <translation>KiB pro Sekunde insgesamt; ohne Angabe %1.</translation>
    </message>
    <message>
        <source>Helps guests to reach hosts who are behind routers. It cannot read their games.</source>
        <translation>Hilft Gästen, Hosts hinter Routern zu erreichen. Es kann ihre Spiele nicht mitlesen.</translation>
    </message>
    <message>
        <source>The UDP port. Hosts assume %1, and 0 takes any that is free.</source>
        <translation>Der UDP-Port. Hosts gehen von %1 aus, und 0 nimmt einen beliebigen freien.</translation>
    </message>
    <message>
        <source>Listen on this address alone.</source>
        <translation>Nur auf dieser Adresse lauschen.</translation>
    </message>
    <message>
        <source>Relay: listening on port %1, with up to %2 rooms and %3 KiB a second</source>
        <translation>Relay: lauscht auf Port %1, mit bis zu %2 Räumen und %3 KiB pro Sekunde</translation>
    </message>
    <message>
        <source>%1 has closed its room, after %2 KiB carried and %3 KiB dropped. Rooms: %4</source>
        <translation>%1 hat seinen Raum geschlossen, nach %2 KiB weitergeleiteten und %3 KiB verworfenen Daten. Räume: %4</translation>
    </message>
    <message>
        <source>%1 was refused a room that is another&apos;s</source>
        <translation>%1 wurde ein Raum verweigert, der jemand anderem gehört</translation>
    </message>
    <message>
        <source>%1 was refused a room: all are in use</source>
        <translation>%1 wurde ein Raum verweigert: alle sind belegt</translation>
    </message>
    <message>
        <source>%1 was refused a room: its address has too many</source>
        <translation>%1 wurde ein Raum verweigert: die Adresse hat zu viele</translation>
    </message>
    <message>
        <source>%1 has opened a room. Rooms: %2</source>
        <translation>%1 hat einen Raum geöffnet. Räume: %2</translation>
    </message>
    <message>
        <source>%1 has fallen silent, after %2 KiB carried and %3 KiB dropped. Rooms: %4</source>
        <translation>%1 ist verstummt, nach %2 KiB weitergeleiteten und %3 KiB verworfenen Daten. Räume: %4</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>this computer has no OpenGL</source>
        <translation>dieser Computer hat kein OpenGL</translation>
    </message>
    <message>
        <source>it needs OpenGL 3.3, and this computer has %1.%2</source>
        <translation>sie braucht OpenGL 3.3, und dieser Computer hat %1.%2</translation>
    </message>
    <message>
        <source>OpenGL does not start</source>
        <translation>OpenGL startet nicht</translation>
    </message>
    <message>
        <source>the graphics driver refuses its shaders</source>
        <translation>der Grafiktreiber lehnt ihre Shader ab</translation>
    </message>
    <message>
        <source>the graphics driver has failed</source>
        <translation>der Grafiktreiber ist ausgefallen</translation>
    </message>
    <message>
        <source>There is no 3D view, since %1. The tilted one is used instead.</source>
        <translation>Es gibt keine 3D-Ansicht, denn %1. Stattdessen wird die schräge verwendet.</translation>
    </message>
</context>
<context>
    <name>ResizeForm</name>
    <message>
        <source>Move the border to the new edge</source>
        <translation>Umrandung an den neuen Rand verschieben</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation>Verankern</translation>
    </message>
    <message>
        <source>Green is new, and red is cut off.</source>
        <translation>Grün ist neu, Rot wird abgeschnitten.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) will be cut off.</source>
        <translation>
            <numerusform>%n Objekt wird abgeschnitten.</numerusform>
            <numerusform>%n Objekte werden abgeschnitten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quarter turn needs a square level. Here it acts as a half turn.</source>
        <translation>Eine Vierteldrehung braucht ein quadratisches Level. Hier wirkt sie als halbe Drehung.</translation>
    </message>
    <message>
        <source>Resize the level</source>
        <translation>Größe des Levels ändern</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
</context>
<context>
    <name>RuleFields</name>
    <message>
        <source>As the level says</source>
        <translation>Wie im Level</translation>
    </message>
    <message>
        <source>As the level has them</source>
        <translation>Wie im Level</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A right click, − or X takes one away.</source>
        <translation>Rechtsklick, − oder X nimmt eins weg.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Revision %1 of the level</source>
        <translation>Ausgabe %1 des Levels</translation>
    </message>
    <message>
        <source>Earlier rules</source>
        <translation>Ältere Regeln</translation>
    </message>
    <message>
        <source>Later rules</source>
        <translation>Neuere Regeln</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>Geschafft in %1</translation>
    </message>
    <message>
        <source>Lost after %1</source>
        <translation>Verloren nach %1</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 Spieler</translation>
    </message>
</context>
<context>
    <name>ScreenSaver</name>
    <message>
        <source>A match is running</source>
        <translation>Eine Partie läuft</translation>
    </message>
</context>
<context>
    <name>SeatCommands</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>The name of whoever plays with %1:</source>
        <translation>Name für %1:</translation>
    </message>
    <message>
        <source>Move %1 to this team</source>
        <translation>%1 in dieses Team verschieben</translation>
    </message>
    <message>
        <source>Add a bot: %1</source>
        <translation>Bot dazu: %1</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Add a player here</source>
        <translation>Spieler hier dazu</translation>
    </message>
    <message>
        <source>%1 only watches</source>
        <translation>%1 schaut nur zu</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>Somebody</source>
        <translation>Jemand</translation>
    </message>
    <message>
        <source>Kick %1&apos;s computer</source>
        <translation>Computer von %1 hinauswerfen</translation>
    </message>
    <message>
        <source>Nobody at %1&apos;s computer can come back until you stop hosting.</source>
        <translation>Niemand am Computer von %1 kann zurückkommen, bis du das Hosten beendest.</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Hinauswerfen</translation>
    </message>
    <message>
        <source>Character…</source>
        <translation>Figur …</translation>
    </message>
    <message>
        <source>%1&apos;s character</source>
        <translation>Figur von %1</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>What a search shows; the level&apos;s name unless given.</source>
        <translation>Was eine Suche zeigt; sonst der Name des Levels.</translation>
    </message>
    <message>
        <source>Do not answer searches.</source>
        <translation>Nicht auf Suchen antworten.</translation>
    </message>
    <message>
        <source>So many bots take free seats when the time is up.</source>
        <translation>So viele Bots nehmen freie Plätze ein, wenn die Zeit um ist.</translation>
    </message>
    <message>
        <source>Of the bots: easy, normal or hard.</source>
        <translation>Stärke der Bots: easy, normal oder hard.</translation>
    </message>
    <message>
        <source>%1 is a whole number from 0 to %2, not &quot;%3&quot;</source>
        <translation>%1 ist eine ganze Zahl von 0 bis %2, nicht „%3“</translation>
    </message>
    <message>
        <source>--listen takes an address such as 127.0.0.1, not &quot;%1&quot;</source>
        <translation>--listen erwartet eine Adresse wie 127.0.0.1, nicht „%1“</translation>
    </message>
    <message>
        <source>%1 was turned away: %2</source>
        <translation>%1 wurde abgewiesen: %2</translation>
    </message>
    <message>
        <source>Round %1 starts</source>
        <translation>Runde %1 beginnt</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>UDP port %1 cannot be opened, so a search will not find this server</source>
        <translation>UDP-Port %1 lässt sich nicht öffnen, daher findet eine Suche diesen Server nicht</translation>
    </message>
    <message>
        <source>%1 on &quot;%2&quot;: listening on port %3, and waiting %4 s for players</source>
        <translation>%1 auf „%2“: lauscht auf Port %3 und wartet %4 s auf Spieler</translation>
    </message>
    <message>
        <source>With --mode: the same seed deals the same run.</source>
        <translation>Mit --mode: Derselbe Seed ergibt denselben Lauf.</translation>
    </message>
    <message>
        <source>--seed needs --mode</source>
        <translation>--seed braucht --mode</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Listen, and answer searches, on this address alone, such as 127.0.0.1.</source>
        <translation>Nur auf dieser Adresse lauschen und Suchanfragen beantworten, etwa 127.0.0.1.</translation>
    </message>
    <message>
        <source>What players at other computers need. Unless it is given, one is made up and printed.</source>
        <translation>Was Spieler an anderen Computern brauchen. Ohne Angabe wird eins erzeugt und ausgegeben.</translation>
    </message>
    <message>
        <source>Let in anybody, with no password.</source>
        <translation>Alle einlassen, ohne Passwort.</translation>
    </message>
    <message>
        <source>--open lets in anybody, so it cannot go with a password</source>
        <translation>--open lässt alle ein und verträgt sich daher nicht mit einem Passwort</translation>
    </message>
    <message>
        <source>Password: %1</source>
        <translation>Passwort: %1</translation>
    </message>
    <message>
        <source>--%1 cannot change a saved match</source>
        <translation>--%1 kann eine gespeicherte Partie nicht ändern</translation>
    </message>
    <message>
        <source>The match is saved. To go on with it, give this as LEVEL: %1</source>
        <translation>Die Partie ist gespeichert. Gib zum Fortsetzen dies als LEVEL an: %1</translation>
    </message>
    <message>
        <source>Serve so many matches, with everybody staying between them. 0 or &quot;forever&quot; is no end.</source>
        <translation>So viele Partien ausrichten, und alle bleiben dazwischen da. 0 oder „forever“ heißt ohne Ende.</translation>
    </message>
    <message>
        <source>Serves one match, or match after match, with no window. Each starts after TIMEOUT seconds, or once the level is full.
LEVEL is a file, the name of a library or built-in level or pack, or a save to go on with. PORT 0 takes any free port.
While it runs, type help for its commands.</source>
        <translation>Richtet ohne Fenster eine Partie aus, oder eine nach der anderen. Jede beginnt nach TIMEOUT Sekunden oder sobald das Level voll ist.
LEVEL ist eine Datei, der Name eines Levels oder Pakets (aus der Bibliothek oder mitgeliefert) oder ein Spielstand, der fortgesetzt wird. PORT 0 nimmt einen beliebigen freien Port.
Gib im Betrieb help ein, um die Befehle zu sehen.</translation>
    </message>
    <message>
        <source>it does not hold exactly one pack</source>
        <translation>es enthält nicht genau ein Paket</translation>
    </message>
    <message>
        <source>--from needs a pack whose levels are played in order</source>
        <translation>--from braucht ein Paket, dessen Level der Reihe nach gespielt werden</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>Platz %1: %2</translation>
    </message>
    <message>
        <source>%1 (absent)</source>
        <translation>%1 (abwesend)</translation>
    </message>
    <message>
        <source>Shows these commands.</source>
        <translation>Zeigt diese Befehle.</translation>
    </message>
    <message>
        <source>Shows what is played, and who is here.</source>
        <translation>Zeigt, was gespielt wird und wer da ist.</translation>
    </message>
    <message>
        <source>Shows the packs and levels of the library.</source>
        <translation>Zeigt die Pakete und Level der Bibliothek.</translation>
    </message>
    <message>
        <source>Changes to a level, a pack or a save, or only the rules. See play --help.</source>
        <translation>Wechselt zu einem Level, Paket oder Spielstand oder ändert nur die Regeln. Siehe play --help.</translation>
    </message>
    <message>
        <source>Skips to what comes next.</source>
        <translation>Springt zum Nächsten.</translation>
    </message>
    <message>
        <source>Starts the match now.</source>
        <translation>Startet die Partie sofort.</translation>
    </message>
    <message>
        <source>Removes that person&apos;s computer, and keeps it out.</source>
        <translation>Entfernt den Computer dieser Person und sperrt ihn aus.</translation>
    </message>
    <message>
        <source>Writes to the chat.</source>
        <translation>Schreibt in den Chat.</translation>
    </message>
    <message>
        <source>Saves the match, and stops the server.</source>
        <translation>Speichert die Partie und beendet den Server.</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;: type help</source>
        <translation>es gibt keinen Befehl „%1“: gib help ein</translation>
    </message>
    <message>
        <source>Playing %1 on &quot;%2&quot;, with %3 of %4 seats taken</source>
        <translation>Es läuft %1 auf „%2“, %3 von %4 Plätzen sind belegt</translation>
    </message>
    <message>
        <source>Waiting to play %1 on &quot;%2&quot;, with %3 of %4 seats taken</source>
        <translation>Warte auf den Start von %1 auf „%2“, %3 von %4 Plätzen sind belegt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Danach: %1</translation>
    </message>
    <message>
        <source>As a command: &quot;play LEVEL&quot; changes what is played, and &quot;play&quot; with only these options changes the rules.</source>
        <translation>Als Befehl: „play LEVEL“ ändert, was gespielt wird, und „play“ nur mit diesen Optionen ändert die Regeln.</translation>
    </message>
    <message>
        <source>nobody here is called &quot;%1&quot;</source>
        <translation>niemand hier heißt „%1“</translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation>Paket: %1</translation>
    </message>
    <message>
        <source>the pack cannot be sent: %1</source>
        <translation>das Paket lässt sich nicht senden: %1</translation>
    </message>
    <message>
        <source>Next up: %1 on &quot;%2&quot;</source>
        <translation>Als Nächstes: %1 auf „%2“</translation>
    </message>
    <message>
        <source>The match is given up: %1</source>
        <translation>Die Partie wird abgebrochen: %1</translation>
    </message>
    <message>
        <source>standard input is not plain text, so no more commands are read from it</source>
        <translation>die Standardeingabe ist kein reiner Text, daher werden keine Befehle mehr von ihr gelesen</translation>
    </message>
    <message>
        <source>a command may have up to %1 bytes</source>
        <translation>ein Befehl darf bis zu %1 Bytes haben</translation>
    </message>
    <message>
        <source>To invite friends over the internet, add --internet, or --via and a relay.</source>
        <translation>Um Freunde übers Internet einzuladen, ergänze --internet oder --via und ein Relay.</translation>
    </message>
    <message>
        <source>To use a relay, add --via and its address.</source>
        <translation>Um ein Relay zu nutzen, ergänze --via und seine Adresse.</translation>
    </message>
    <message>
        <source>Ask the router to let in friends from the internet.</source>
        <translation>Den Router bitten, Freunde aus dem Internet einzulassen.</translation>
    </message>
    <message>
        <source>Let friends come by way of this relay. Its port is %1 unless given.</source>
        <translation>Freunde über dieses Relay kommen lassen. Sein Port ist ohne Angabe %1.</translation>
    </message>
    <message>
        <source>Be a relay for other people&apos;s games, and serve none. For its own options, add --help.</source>
        <translation>Ein Relay für die Spiele anderer sein und selbst keines ausrichten. Seine eigenen Optionen zeigt ein zusätzliches --help.</translation>
    </message>
    <message>
        <source>no game has the mode &quot;%1&quot;</source>
        <translation>kein Spiel hat den Modus „%1“</translation>
    </message>
    <message>
        <source>Another level or pack to play afterwards, of any game. It can be repeated.</source>
        <translation>Ein weiteres Level oder Paket für danach, aus einem beliebigen Spiel. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Begin a pack at its level with this number.</source>
        <translation>Ein Paket bei seinem Level mit dieser Nummer beginnen.</translation>
    </message>
    <message>
        <source>--seed is only for a run</source>
        <translation>--seed gilt nur für einen Lauf</translation>
    </message>
    <message>
        <source>%1, handicap %2</source>
        <translation>%1, Handicap %2</translation>
    </message>
    <message>
        <source>a name or a seat&apos;s number comes first, and then the value</source>
        <translation>zuerst kommt ein Name oder die Nummer eines Platzes, dann der Wert</translation>
    </message>
    <message>
        <source>teams and handicaps can be changed only before a new match</source>
        <translation>Teams und Handicaps lassen sich nur vor einer neuen Partie ändern</translation>
    </message>
    <message>
        <source>Moves a player to the team with that number or name.</source>
        <translation>Verschiebt einen Spieler in das Team mit dieser Nummer oder diesem Namen.</translation>
    </message>
    <message>
        <source>Helps a player with 1 or 2, or hinders them with -1 or -2.</source>
        <translation>Hilft einem Spieler mit 1 oder 2, oder bremst ihn mit -1 oder -2.</translation>
    </message>
    <message>
        <source>there is no team %1</source>
        <translation>es gibt kein Team %1</translation>
    </message>
    <message>
        <source>this match has no handicap &quot;%1&quot;</source>
        <translation>diese Partie hat kein Handicap „%1“</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Keys and gamepads</source>
        <translation>Tasten und Gamepads</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Blasts shake the screen</source>
        <translation>Explosionen erschüttern das Bild</translation>
    </message>
    <message>
        <source>Warnings flash and blink</source>
        <translation>Warnungen blitzen und blinken</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Vollbild (F11)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Mute (F8)</source>
        <translation>Stumm (F8)</translation>
    </message>
    <message>
        <source>No sound device was found, so the games are silent.</source>
        <translation>Kein Audiogerät gefunden, daher bleiben die Spiele stumm.</translation>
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
        <source>All but English are machine-translated. An editor or a match that is open changes fully when you next open it.</source>
        <translation>Alle außer Englisch sind maschinell übersetzt. Offene Editoren und Partien wechseln erst ganz, wenn du sie neu öffnest.</translation>
    </message>
    <message>
        <source>%1 changes the view during play. In 3D, drag to turn the camera, and use the wheel to zoom.</source>
        <translation>%1 wechselt im Spiel die Ansicht. In 3D dreht Ziehen die Kamera, das Rad zoomt.</translation>
    </message>
    <message>
        <source>Split the screen for players far apart</source>
        <translation>Bild teilen, wenn Spieler weit auseinander sind</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Nothing was copied</source>
        <translation>Nichts wurde kopiert</translation>
    </message>
    <message>
        <source>Copied as one line. A friend imports it by pasting it into Gridfire&apos;s launcher.</source>
        <translation>Als eine Zeile kopiert. Freunde importieren sie, indem sie sie in Gridfires Hauptfenster einfügen.</translation>
    </message>
    <message>
        <source>The pack&apos;s own theme does not travel in the line. Export the pack to send that too.</source>
        <translation>Der eigene Stil des Pakets ist nicht in der Zeile. Exportiere das Paket, um ihn mitzuschicken.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n character(s), which is too long for some chats.</source>
        <translation>
            <numerusform>Sie hat %n Zeichen, zu viel für manche Chats.</numerusform>
            <numerusform>Sie hat %n Zeichen, zu viel für manche Chats.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as a picture</source>
        <translation>Als Bild exportieren</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Bild (*.png)</translation>
    </message>
    <message>
        <source>The proof is left out, so that the line fits a chat. Export the level to send that too.</source>
        <translation>Der Beweis fehlt, damit die Zeile in einen Chat passt. Exportiere das Level, um ihn mitzuschicken.</translation>
    </message>
</context>
<context>
    <name>ShelfPage</name>
    <message>
        <source>round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Defekte Datei</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>the saved state is damaged at &quot;%1&quot;</source>
        <translation>der gespeicherte Zustand ist bei „%1“ beschädigt</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>nobody can get to the exit</source>
        <translation>niemand kommt zum Ausgang</translation>
    </message>
    <message>
        <source>nobody can get to the gem at %1</source>
        <translation>niemand kommt zum Juwel bei %1</translation>
    </message>
    <message>
        <source>no blast can get to the monster at %1</source>
        <translation>keine Explosion erreicht das Monster bei %1</translation>
    </message>
    <message>
        <source>the shortest walk takes longer than the time limit</source>
        <translation>der kürzeste Weg dauert länger als das Zeitlimit</translation>
    </message>
    <message>
        <source>no order of moves leads to the goal within the time limit</source>
        <translation>keine Zugfolge führt im Zeitlimit zum Ziel</translation>
    </message>
    <message>
        <source>no order of moves leads to the goal</source>
        <translation>keine Zugfolge führt zum Ziel</translation>
    </message>
    <message>
        <source>no order of moves leads to the goal within the bomb limit</source>
        <translation>keine Zugfolge führt im Bombenlimit zum Ziel</translation>
    </message>
    <message>
        <source>without a bomb</source>
        <translation>ohne Bombe</translation>
    </message>
    <message>
        <source>with one bomb</source>
        <translation>mit einer Bombe</translation>
    </message>
    <message>
        <source>with %1 bombs</source>
        <translation>mit %1 Bomben</translation>
    </message>
    <message>
        <source>without the red key</source>
        <translation>ohne den roten Schlüssel</translation>
    </message>
    <message>
        <source>without the blue key</source>
        <translation>ohne den blauen Schlüssel</translation>
    </message>
    <message>
        <source>without the green key</source>
        <translation>ohne den grünen Schlüssel</translation>
    </message>
    <message>
        <source>without the yellow key</source>
        <translation>ohne den gelben Schlüssel</translation>
    </message>
    <message>
        <source>with fewer red keys</source>
        <translation>mit weniger roten Schlüsseln</translation>
    </message>
    <message>
        <source>with fewer blue keys</source>
        <translation>mit weniger blauen Schlüsseln</translation>
    </message>
    <message>
        <source>with fewer green keys</source>
        <translation>mit weniger grünen Schlüsseln</translation>
    </message>
    <message>
        <source>with fewer yellow keys</source>
        <translation>mit weniger gelben Schlüsseln</translation>
    </message>
    <message>
        <source>This can be cleared %1.</source>
        <translation>Das ist %1 zu schaffen.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>This can be cleared %1, and %2.</source>
        <translation>Das ist %1 und %2 zu schaffen.</translation>
    </message>
    <message>
        <source>by one player</source>
        <translation>allein</translation>
    </message>
    <message>
        <source>by %1 players</source>
        <translation>mit %1 Spielern</translation>
    </message>
    <message>
        <source>without the switch at %1</source>
        <translation>ohne den Schalter bei %1</translation>
    </message>
    <message>
        <source>without %1 of the switches</source>
        <translation>ohne %1 der Schalter</translation>
    </message>
    <message>
        <source>without the plate at %1</source>
        <translation>ohne die Platte bei %1</translation>
    </message>
    <message>
        <source>without %1 of the plates</source>
        <translation>ohne %1 der Platten</translation>
    </message>
    <message>
        <source>in %1 s instead of %2 s</source>
        <translation>in %1 s statt %2 s</translation>
    </message>
    <message>
        <source>with seed 1 %1, but chance may help with another</source>
        <translation>mit Seed 1 gilt: %1, doch mit einem anderen hilft vielleicht der Zufall</translation>
    </message>
    <message>
        <source>it has tried every move that it knows, but can prove nothing about a level with &quot;%1&quot;</source>
        <translation>er hat jeden Zug versucht, den er kennt, kann aber über ein Level mit „%1“ nichts beweisen</translation>
    </message>
</context>
<context>
    <name>Squads</name>
    <message>
        <source>the level has %1×%2 cells, not 20×20: it can be played, but a text map cannot hold it, and a larger one does not fit a terminal of 80×24</source>
        <translation>das Level hat %1×%2 Felder statt 20×20: es ist spielbar, passt aber in keine Textkarte, und ein größeres passt nicht in ein Terminal mit 80×24</translation>
    </message>
    <message>
        <source>two starts have team %1 and slot %2: at %3 and at %4</source>
        <translation>zwei Starts haben Team %1 und Position %2: bei %3 und bei %4</translation>
    </message>
    <message>
        <source>there is no start; place some for two teams at least</source>
        <translation>es gibt keinen Start; setze welche für mindestens zwei Teams</translation>
    </message>
    <message>
        <source>all starts are of one team; place some for two teams at least</source>
        <translation>alle Starts gehören einem Team; setze welche für mindestens zwei Teams</translation>
    </message>
    <message>
        <source>the teams are uneven: team %1 has %2 starts, and team %3 only %4</source>
        <translation>die Teams sind ungleich: Team %1 hat %2 Starts, Team %3 nur %4</translation>
    </message>
    <message>
        <source>the spawn at %1 makes nothing; give a weight to one of the items %2</source>
        <translation>die Quelle bei %1 erzeugt nichts; gewichte eines der Extras %2</translation>
    </message>
    <message>
        <source>the spawns at %1 and %2 share the symbol &quot;%3&quot; but not their table, which a text map cannot hold</source>
        <translation>die Quellen bei %1 und %2 teilen das Symbol „%3“, aber nicht ihre Tabelle, was eine Textkarte nicht fassen kann</translation>
    </message>
    <message>
        <source>no spawn makes bombs, so nobody can be beaten</source>
        <translation>keine Quelle erzeugt Bomben, also kann niemand besiegt werden</translation>
    </message>
    <message>
        <source>the start at %1 cannot reach the start at %2</source>
        <translation>vom Start bei %1 führt kein Weg zum Start bei %2</translation>
    </message>
    <message>
        <source>nobody can reach the spawn at %1</source>
        <translation>niemand erreicht die Quelle bei %1</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Radius %1</translation>
    </message>
    <message>
        <source>Capacity +</source>
        <translation>Traglast +</translation>
    </message>
    <message>
        <source>Capacity −</source>
        <translation>Traglast −</translation>
    </message>
    <message>
        <source>Skill +</source>
        <translation>Geschick +</translation>
    </message>
    <message>
        <source>Skill −</source>
        <translation>Geschick −</translation>
    </message>
    <message>
        <source>Shield +</source>
        <translation>Schild +</translation>
    </message>
    <message>
        <source>Shield −</source>
        <translation>Schild −</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>In a text map</source>
        <translation>In Textkarten</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where a player begins. Each team has up to four slots.</source>
        <translation>Hier beginnt ein Spieler. Jedes Team hat bis zu vier Positionen.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Waits some seconds, and makes a bomb or a mystery.</source>
        <translation>Wartet ein paar Sekunden und erzeugt eine Bombe oder Wundertüte.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Freie Fläche.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Stops players, and gives cover from blasts.</source>
        <translation>Hält Spieler auf und schützt vor Explosionen.</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>Unlit bomb</source>
        <translation>Ungezündete Bombe</translation>
    </message>
    <message>
        <source>Lit bomb</source>
        <translation>Gezündete Bombe</translation>
    </message>
    <message>
        <source>The bomb key drops the oldest that you carry. It explodes after 3 seconds.</source>
        <translation>Die Bombentaste legt die älteste, die du trägst. Sie explodiert nach 3 Sekunden.</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Round, and sets off other bombs. It reaches only what it can see, so get behind a wall. It hits your friends too!</source>
        <translation>Rund, und zündet andere Bomben. Sie trifft nur, was sie sieht, also ab hinter eine Mauer. Sie trifft auch deine Freunde!</translation>
    </message>
    <message>
        <source>Mystery</source>
        <translation>Wundertüte</translation>
    </message>
    <message>
        <source>Gives you one capacity, skill or shield, or takes one away.</source>
        <translation>Gibt oder nimmt dir einen Punkt Traglast, Geschick oder Schild.</translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Makes a bomb or a mystery, a while after the last one went.</source>
        <translation>Erzeugt eine Bombe oder Wundertüte, kurz nachdem die letzte weg ist.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Schilde</translation>
    </message>
    <message>
        <source>Each takes one hit for you. With none left, the next hit is your last.</source>
        <translation>Jeder fängt einen Treffer ab. Ohne Schild ist der nächste Treffer dein letzter.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Traglast</translation>
    </message>
    <message>
        <source>How many bombs you can carry. If it falls too low, one drops at your feet, lit.</source>
        <translation>Wie viele Bomben du tragen kannst. Sinkt sie zu tief, fällt dir eine gezündet vor die Füße.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Geschick</translation>
    </message>
    <message>
        <source>Above 0, walk into a lit bomb to defuse it. Below 0, you light the bombs that you touch.</source>
        <translation>Über 0 entschärfst du gezündete Bomben, in die du läufst. Unter 0 zündest du die, die du berührst.</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>Squads</translation>
    </message>
    <message>
        <source>Fetch bombs, spare your friends, and be the last team standing.</source>
        <translation>Hol Bomben, verschone deine Freunde und bleib mit deinem Team übrig.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bomben</translation>
    </message>
    <message>
        <source>Own bomb</source>
        <translation>Eigene Bombe</translation>
    </message>
    <message>
        <source>By a friend</source>
        <translation>Durch Freund</translation>
    </message>
    <message>
        <source>Blown up</source>
        <translation>Gesprengt</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>You start with no bomb: walk into one to carry it. Its radius is 1, 3, 5 or 7, and only its carrier is told which.</source>
        <translation>Du beginnst ohne Bombe: Lauf in eine, um sie zu tragen. Ihr Radius ist 1, 3, 5 oder 7, und nur wer sie trägt, erfährt, welcher.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>A spawn that makes only bombs of this radius.</source>
        <translation>Eine Quelle, die nur Bomben mit diesem Radius erzeugt.</translation>
    </message>
    <message>
        <source>A spawn that makes only mysteries with this effect.</source>
        <translation>Eine Quelle, die nur Wundertüten mit dieser Wirkung erzeugt.</translation>
    </message>
    <message>
        <source>Any bomb</source>
        <translation>Jede Bombe</translation>
    </message>
    <message>
        <source>Big bombs</source>
        <translation>Große Bomben</translation>
    </message>
    <message>
        <source>Good mysteries</source>
        <translation>Gute Wundertüten</translation>
    </message>
    <message>
        <source>Any mystery</source>
        <translation>Jede Wundertüte</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>it cannot be saved: %1</source>
        <translation>Speichern nicht möglich: %1</translation>
    </message>
    <message>
        <source>cancelled; nothing was changed</source>
        <translation>abgebrochen; nichts wurde geändert</translation>
    </message>
    <message>
        <source>it is too large: the limit is %1 MiB</source>
        <translation>zu groß: die Grenze ist %1 MiB</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>Lesen nicht möglich: %1</translation>
    </message>
    <message>
        <source>that is a folder or a device, not a file</source>
        <translation>das ist ein Ordner oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>der Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>it cannot be moved to the trash: %1</source>
        <translation>Verschieben in den Papierkorb nicht möglich: %1</translation>
    </message>
    <message>
        <source>Gridfire has nothing for these settings, so they are left out: %1</source>
        <translation>Gridfire kennt diese Einstellungen nicht und lässt sie aus: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>it declares XML entities or attributes, which no level needs</source>
        <translation>die Datei deklariert XML-Entitäten oder -Attribute, die kein Level braucht</translation>
    </message>
    <message>
        <source>an element has too many attributes: the limit is %1</source>
        <translation>ein Element hat zu viele Attribute: die Grenze ist %1</translation>
    </message>
    <message>
        <source>the file ends too early</source>
        <translation>die Datei endet zu früh</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>das ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>it has too many elements: the limit is %1</source>
        <translation>zu viele Elemente: die Grenze ist %1</translation>
    </message>
    <message>
        <source>the entity &quot;%1&quot; is unknown</source>
        <translation>die Entität „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>it is nested too deeply: the limit is %1 levels of nesting</source>
        <translation>zu tief verschachtelt: die Grenze ist %1 Stufen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: expected a whole number from %2 to %3, found &quot;%4&quot;</source>
        <translation>„%1“: ganze Zahl von %2 bis %3 erwartet, „%4“ gefunden</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: expected a number of ordinary size, found &quot;%2&quot;</source>
        <translation>„%1“: Zahl üblicher Größe erwartet, „%2“ gefunden</translation>
    </message>
    <message>
        <source>it is a Tiled tileset: open the map that uses it</source>
        <translation>das ist ein Kachelsatz von Tiled: öffne die Karte, die ihn verwendet</translation>
    </message>
    <message>
        <source>there are no rows</source>
        <translation>es gibt keine Zeilen</translation>
    </message>
    <message>
        <source>these elements are left out: %1</source>
        <translation>diese Elemente werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>its arena cannot be read: %1</source>
        <translation>die zugehörige Arena lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>it is not a Granatier arena</source>
        <translation>das ist keine Granatier-Arena</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, the others have %3 (%4; rows count from 0)</source>
        <translation>Zeile %1 hat %2 Felder, die anderen haben %3 (%4; Zeilen zählen ab 0)</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Dateizeile %1</translation>
    </message>
    <message>
        <source>the meaning &quot;%1&quot; is unknown; it can be: %2</source>
        <translation>die Bedeutung „%1“ ist unbekannt; möglich sind: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not SYMBOL=MEANING, as in &apos;#=wall,X=box&apos;</source>
        <translation>„%1“ ist nicht SYMBOL=BEDEUTUNG, wie in &apos;#=wall,X=box&apos;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two meanings</source>
        <translation>„%1“ hat zwei Bedeutungen bekommen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>a cell is a text or a number</source>
        <translation>ein Feld ist ein Text oder eine Zahl</translation>
    </message>
    <message>
        <source>the row has no cells</source>
        <translation>die Zeile hat keine Felder</translation>
    </message>
    <message>
        <source>these keys are left out: %1</source>
        <translation>diese Schlüssel werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message>
        <source>the grid has no starts; placed far apart: %1</source>
        <translation>das Raster hat keine Starts; weit verteilt gesetzt: %1</translation>
    </message>
    <message>
        <source>it has too many different symbols: the limit is %1</source>
        <translation>zu viele verschiedene Symbole: die Grenze ist %1</translation>
    </message>
    <message>
        <source>it has too many objects: the limit is %1</source>
        <translation>zu viele Objekte: die Grenze ist %1</translation>
    </message>
    <message>
        <source>the %1 at %2: %3</source>
        <translation>„%1“ bei %2: %3</translation>
    </message>
    <message>
        <source>a %1 without &quot;%2&quot;, first at %3, is given %4</source>
        <translation>„%1“ ohne „%2“, zuerst bei %3, erhält %4</translation>
    </message>
    <message>
        <source>a level has at most %1 of the kind &quot;%2&quot;; left out: %3, from %4 on</source>
        <translation>ein Level hat höchstens %1 der Art „%2“; ausgelassen: %3, ab %4</translation>
    </message>
    <message>
        <source>these properties of objects are left out: %1</source>
        <translation>diese Eigenschaften von Objekten werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 Spalten</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>the level is too large: it has %1, and the limit is %2×%2 cells</source>
        <translation>das Level ist zu groß: es hat %1, und die Grenze ist %2×%2 Felder</translation>
    </message>
    <message>
        <source>the grid has %1 rows, and a text map has %2</source>
        <translation>das Raster hat %1 Zeilen, eine Textkarte hat %2</translation>
    </message>
    <message>
        <source>these letters are reserved, and are read as floor: %1</source>
        <translation>diese Buchstaben sind reserviert und werden als Boden gelesen: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>expected a table such as 7=b3K1,2,5, found &quot;%1&quot;</source>
        <translation>Tabelle wie 7=b3K1,2,5 erwartet, „%1“ gefunden</translation>
    </message>
    <message>
        <source>cell %1 is &quot;%2&quot;, which a text map does not have; it can be: . * 0-9 A-Z a-x</source>
        <translation>Feld %1 ist „%2“, was es in Textkarten nicht gibt; möglich sind: . * 0-9 A-Z a-x</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, and those of a text map have %3 (rows count from 0)</source>
        <translation>Zeile %1 hat %2 Felder, die einer Textkarte haben %3 (Zeilen zählen ab 0)</translation>
    </message>
    <message>
        <source>%1: expected a whole number from 0 to %2, found &quot;%3&quot;</source>
        <translation>%1: ganze Zahl von 0 bis %2 erwartet, „%3“ gefunden</translation>
    </message>
    <message>
        <source>the item &quot;%1&quot; is unknown; it can be: %2</source>
        <translation>das Extra „%1“ ist unbekannt; möglich sind: %2</translation>
    </message>
    <message>
        <source>the weight of &quot;%1&quot;</source>
        <translation>das Gewicht von „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no spawn character; those are 0-9 and A-Z</source>
        <translation>„%1“ ist kein Quellenzeichen; das sind 0-9 und A-Z</translation>
    </message>
    <message>
        <source>the least delay</source>
        <translation>die kürzeste Wartezeit</translation>
    </message>
    <message>
        <source>the most delay</source>
        <translation>die längste Wartezeit</translation>
    </message>
    <message>
        <source>the least delay of &quot;%1&quot;, %2, is more than the most, %3</source>
        <translation>die kürzeste Wartezeit von „%1“, %2, ist größer als die längste, %3</translation>
    </message>
    <message>
        <source>the spawn character &quot;%1&quot; has two different definitions</source>
        <translation>das Quellenzeichen „%1“ hat zwei verschiedene Definitionen</translation>
    </message>
    <message>
        <source>the spawn character %1 at %2 has no definition; add a line such as %3=b3K1,2,5 below the grid</source>
        <translation>das Quellenzeichen %1 bei %2 hat keine Definition; füge unter dem Raster eine Zeile wie %3=b3K1,2,5 hinzu</translation>
    </message>
    <message>
        <source>the spawn characters %1, the first at %2, have no definition; add lines such as %3=b3K1,2,5 below the grid</source>
        <translation>die Quellenzeichen %1, das erste bei %2, haben keine Definition; füge unter dem Raster Zeilen wie %3=b3K1,2,5 hinzu</translation>
    </message>
    <message>
        <source>no cell uses these tables, so they are left out: %1</source>
        <translation>kein Feld verwendet diese Tabellen, daher werden sie ausgelassen: %1</translation>
    </message>
    <message>
        <source>a text map cannot hold this level: %1</source>
        <translation>eine Textkarte kann dieses Level nicht fassen: %1</translation>
    </message>
    <message>
        <source>the spawn at %1 has the unknown item &quot;%2&quot;</source>
        <translation>die Quelle bei %1 hat das unbekannte Extra „%2“</translation>
    </message>
    <message>
        <source>the spawns at %1 and %2 share the symbol &quot;%3&quot; but not their table</source>
        <translation>die Quellen bei %1 und %2 teilen das Symbol „%3“, aber nicht ihre Tabelle</translation>
    </message>
    <message>
        <source>its spawns need more than the %1 characters that there are</source>
        <translation>seine Quellen brauchen mehr als die %1 Zeichen, die es gibt</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor</source>
        <translation>„%1“ bei %2 steht nicht auf dem Boden</translation>
    </message>
    <message>
        <source>the %1 at %2 is on another object</source>
        <translation>„%1“ bei %2 steht auf einem anderen Objekt</translation>
    </message>
    <message>
        <source>it is a level of %1, which has no text maps</source>
        <translation>es ist ein Level für %1, und dafür gibt es keine Textkarten</translation>
    </message>
    <message>
        <source>it has %1×%2 cells, not %3×%3</source>
        <translation>es hat %1×%2 Felder statt %3×%3</translation>
    </message>
    <message>
        <source>the layer has more than the %1 tiles that its size asks for</source>
        <translation>die Ebene hat mehr als die %1 Kacheln, die ihre Größe verlangt</translation>
    </message>
    <message>
        <source>the layer has %1 tiles, but its size asks for %2</source>
        <translation>die Ebene hat %1 Kacheln, ihre Größe verlangt aber %2</translation>
    </message>
    <message>
        <source>tile %1 of the layer is &quot;%2&quot;, which is no tile&apos;s number</source>
        <translation>Kachel %1 der Ebene ist „%2“, was keine Kachelnummer ist</translation>
    </message>
    <message>
        <source>the layer&apos;s compressed data is damaged</source>
        <translation>die komprimierten Daten der Ebene sind beschädigt</translation>
    </message>
    <message>
        <source>the layer&apos;s data is not valid base64</source>
        <translation>die Daten der Ebene sind kein gültiges Base64</translation>
    </message>
    <message>
        <source>the compression &quot;%1&quot; cannot be read: in Tiled&apos;s map properties, choose CSV, zlib or gzip as the tile layer format</source>
        <translation>die Kompression „%1“ lässt sich nicht lesen: wähle in Tileds Karteneigenschaften CSV, zlib oder gzip als Kachelebenenformat</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; it can be: %2</source>
        <translation>„%1“ ist unbekannt; möglich sind: %2</translation>
    </message>
    <message>
        <source>it is not a Tiled %1</source>
        <translation>das ist keine Tiled-Datei der Art „%1“</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps can be read</source>
        <translation>die Karte ist „%1“, und nur orthogonale Karten lassen sich lesen</translation>
    </message>
    <message>
        <source>these layers are hidden, and count all the same: %1</source>
        <translation>diese Ebenen sind ausgeblendet und zählen trotzdem: %1</translation>
    </message>
    <message>
        <source>these image layers are left out: %1</source>
        <translation>diese Bildebenen werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>the map is too large: the limit is %1×%1 cells, and %2 tiles in all layers</source>
        <translation>die Karte ist zu groß: die Grenze ist %1×%1 Felder und %2 Kacheln in allen Ebenen</translation>
    </message>
    <message>
        <source>the layer&apos;s offset is too large</source>
        <translation>der Versatz der Ebene ist zu groß</translation>
    </message>
    <message>
        <source>the map has too many layers: the limit is %1</source>
        <translation>die Karte hat zu viele Ebenen: die Grenze ist %1</translation>
    </message>
    <message>
        <source>the map is infinite and has no tiles, so it has no size</source>
        <translation>die Karte ist unendlich und hat keine Kacheln, also auch keine Größe</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot;: %2</source>
        <translation>die Eigenschaft „%1“: %2</translation>
    </message>
    <message>
        <source>there are too many properties: the limit is %1</source>
        <translation>zu viele Eigenschaften: die Grenze ist %1</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>erwartet: %1; gefunden: %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>these properties of the map are left out: %1</source>
        <translation>diese Eigenschaften der Karte werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>%1, so the types in it are not known</source>
        <translation>%1, daher sind die Typen darin nicht bekannt</translation>
    </message>
    <message>
        <source>its tiles and objects have too many properties</source>
        <translation>Kacheln und Objekte haben zu viele Eigenschaften</translation>
    </message>
    <message>
        <source>the layer has more tiles than the map has cells</source>
        <translation>die Ebene hat mehr Kacheln als die Karte Felder</translation>
    </message>
    <message>
        <source>the object is far outside the map</source>
        <translation>das Objekt liegt weit außerhalb der Karte</translation>
    </message>
    <message>
        <source>it refers to too many other files: the limit is %1</source>
        <translation>zu viele Verweise auf andere Dateien: die Grenze ist %1</translation>
    </message>
    <message>
        <source>a %1 cannot be read (%2)</source>
        <translation>eine Datei der Art „%1“ lässt sich nicht lesen (%2)</translation>
    </message>
    <message>
        <source>the files that it refers to are too large: the limit is %1 MiB for all</source>
        <translation>die verknüpften Dateien sind zu groß: die Grenze ist %1 MiB für alle</translation>
    </message>
    <message>
        <source>no tileset has the tile %1</source>
        <translation>kein Kachelsatz hat die Kachel %1</translation>
    </message>
    <message>
        <source>unfinished: %1</source>
        <translation>unfertig: %1</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Ende der Datei</translation>
    </message>
    <message>
        <source>the file ends too early: expected %1</source>
        <translation>die Datei endet zu früh; erwartet: %1</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON kennt keine Kommentare</translation>
    </message>
    <message>
        <source>there must be no comma before %1</source>
        <translation>vor %1 darf kein Komma stehen</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>ein Komma oder %1</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>ein Schlüssel in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice</source>
        <translation>der Schlüssel „%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>ein Doppelpunkt</translation>
    </message>
    <message>
        <source>the text has no closing quote</source>
        <translation>dem Text fehlt das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>a tab or other control character in a text must be an escape, such as \t</source>
        <translation>ein Tabulator oder anderes Steuerzeichen im Text muss als Escape-Sequenz stehen, etwa \t</translation>
    </message>
    <message>
        <source>this escape is not valid; a backslash itself is written \\</source>
        <translation>diese Escape-Sequenz ist ungültig; ein Backslash selbst wird \\ geschrieben</translation>
    </message>
    <message>
        <source>this escape is only half of a character</source>
        <translation>diese Escape-Sequenz ist nur ein halbes Zeichen</translation>
    </message>
    <message>
        <source>a JSON value</source>
        <translation>ein JSON-Wert</translation>
    </message>
    <message>
        <source>a text in double quotes</source>
        <translation>ein Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>ein Objekt in { }</translation>
    </message>
    <message>
        <source>%1, &quot;%2&quot;: %3</source>
        <translation>%1, „%2“: %3</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>der Schlüssel „%1“ fehlt</translation>
    </message>
    <message>
        <source>it has format %1, and this Gridfire reads up to format %2: a newer Gridfire is needed</source>
        <translation>die Datei hat Format %1, und dieses Gridfire liest bis Format %2: ein neueres Gridfire ist nötig</translation>
    </message>
    <message>
        <source>it is a pack of %1 levels: import it, and then name one of them</source>
        <translation>das ist ein Paket mit %1 Leveln: importiere es und nenne dann eines davon</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown; it is kept as it is</source>
        <translation>der Schlüssel „%1“ ist unbekannt; er bleibt, wie er ist</translation>
    </message>
    <message>
        <source>more unknown keys are kept as they are: %1</source>
        <translation>weitere unbekannte Schlüssel bleiben, wie sie sind: %1</translation>
    </message>
    <message>
        <source>a cell is two numbers: [column, row]</source>
        <translation>ein Feld besteht aus zwei Zahlen: [Spalte, Zeile]</translation>
    </message>
    <message>
        <source>cell %1 is &quot;%2&quot;, which is no terrain; it can be: %3</source>
        <translation>Feld %1 ist „%2“, was kein Gelände ist; möglich sind: %3</translation>
    </message>
    <message>
        <source>the rows have no cells</source>
        <translation>die Zeilen haben keine Felder</translation>
    </message>
    <message>
        <source>a level needs a name</source>
        <translation>ein Level braucht einen Namen</translation>
    </message>
    <message>
        <source>the theme &quot;%1&quot; is unknown, so the first of these is shown: %2</source>
        <translation>der Stil „%1“ ist unbekannt, daher wird der erste von diesen gezeigt: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written: %2</source>
        <translation>„%1“ lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>it is another program&apos;s level: import it instead of copying it here</source>
        <translation>das ist ein Level eines anderen Programms: importiere es, statt es hierher zu kopieren</translation>
    </message>
    <message>
        <source>the library already has a level named &quot;%1&quot;</source>
        <translation>die Bibliothek hat schon ein Level namens „%1“</translation>
    </message>
    <message>
        <source>a built-in level cannot be changed: duplicate it first</source>
        <translation>ein mitgeliefertes Level lässt sich nicht ändern: kopiere es zuerst</translation>
    </message>
    <message>
        <source>another Gridfire is changing the library; try again</source>
        <translation>ein anderes Gridfire ändert gerade die Bibliothek; versuch es noch einmal</translation>
    </message>
    <message>
        <source>there is no such file, and no level with this name in the library</source>
        <translation>es gibt weder diese Datei noch ein Level dieses Namens in der Bibliothek</translation>
    </message>
    <message>
        <source>it is damaged at &quot;%1&quot;</source>
        <translation>beschädigt bei „%1“</translation>
    </message>
    <message>
        <source>it is damaged, or is not a saved match</source>
        <translation>beschädigt oder kein Spielstand</translation>
    </message>
    <message>
        <source>it is damaged, or is not a replay</source>
        <translation>beschädigt oder kein Replay</translation>
    </message>
    <message>
        <source>it is damaged or cut short: its checksum is wrong</source>
        <translation>beschädigt oder abgeschnitten: die Prüfsumme ist falsch</translation>
    </message>
    <message>
        <source>it was played by newer rules: a newer Gridfire is needed</source>
        <translation>nach neueren Regeln gespielt: ein neueres Gridfire ist nötig</translation>
    </message>
    <message>
        <source>it has too many levels (%1): the limit is %2</source>
        <translation>zu viele Level (%1): die Grenze ist %2</translation>
    </message>
    <message>
        <source>there are no levels to put in it</source>
        <translation>es gibt keine Level dafür</translation>
    </message>
    <message>
        <source>it is missing from the archive</source>
        <translation>fehlt im Archiv</translation>
    </message>
    <message>
        <source>expected two numbers: [least, most]</source>
        <translation>zwei Zahlen erwartet: [Minimum, Maximum]</translation>
    </message>
    <message>
        <source>the least, %1, is more than the most, %2</source>
        <translation>das Minimum, %1, ist größer als das Maximum, %2</translation>
    </message>
    <message>
        <source>expected one of the characters %1, found &quot;%2&quot;</source>
        <translation>eines der Zeichen %1 erwartet, „%2“ gefunden</translation>
    </message>
    <message>
        <source>expected TICK SEAT [ACTION...] with a tick from 0 to %1, found %2</source>
        <translation>erwartet: TICK SEAT [ACTION...] mit einem Tick von 0 bis %1; gefunden: %2</translation>
    </message>
    <message>
        <source>there is no seat %1: the seats are 1 to %2</source>
        <translation>es gibt keinen Platz %1: die Plätze sind 1 bis %2</translation>
    </message>
    <message>
        <source>the action &quot;%1&quot; is unknown; it can be: %2</source>
        <translation>die Aktion „%1“ ist unbekannt; möglich sind: %2</translation>
    </message>
    <message>
        <source>the rules do not allow it</source>
        <translation>die Regeln erlauben das nicht</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>das Spiel ist vorbei</translation>
    </message>
    <message>
        <source>it is not that seat&apos;s turn</source>
        <translation>dieser Platz ist nicht am Zug</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an illegal move for seat %2 at tick %3: %4</source>
        <translation>„%1“ ist für Platz %2 bei Tick %3 kein gültiger Zug: %4</translation>
    </message>
    <message>
        <source>the settings cannot be saved</source>
        <translation>die Optionen lassen sich nicht speichern</translation>
    </message>
    <message>
        <source>%1: this is not UTF-8 text; save the file as UTF-8</source>
        <translation>%1: das ist kein UTF-8-Text; speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>it begins as %1 text, but is not valid as that</source>
        <translation>die Datei beginnt als %1-Text, ist als solcher aber ungültig</translation>
    </message>
    <message>
        <source>the archive is damaged: its directory cannot be read</source>
        <translation>das Archiv ist beschädigt: sein Verzeichnis lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>it is not a zip archive, or it is damaged or cut short</source>
        <translation>kein Zip-Archiv, oder beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the archive has too many files: the limit is %1</source>
        <translation>das Archiv hat zu viele Dateien: die Grenze ist %1</translation>
    </message>
    <message>
        <source>a name in the archive is too long: the limit is %1 bytes</source>
        <translation>ein Name im Archiv ist zu lang: die Grenze ist %1 Bytes</translation>
    </message>
    <message>
        <source>it is too large: the limit is %1 MiB unpacked</source>
        <translation>zu groß: die Grenze ist %1 MiB entpackt</translation>
    </message>
    <message>
        <source>the archive is damaged at &quot;%1&quot;</source>
        <translation>das Archiv ist bei „%1“ beschädigt</translation>
    </message>
    <message>
        <source>the archive could not be built</source>
        <translation>das Archiv ließ sich nicht erstellen</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is taken for %3</source>
        <translation>Zeile %1: „%2“ gilt als %3</translation>
    </message>
    <message>
        <source>the spaces after the right-hand wall are left out, so the map is %1 cells wide</source>
        <translation>die Leerzeichen hinter der rechten Mauer werden ausgelassen, daher ist die Karte %1 Felder breit</translation>
    </message>
    <message>
        <source>shorter rows are filled with floor up to the rim, as in BomberClone: row %1 (rows count from 0)</source>
        <translation>kürzere Zeilen werden wie in BomberClone bis zum Rand mit Boden gefüllt: Zeile %1 (Zeilen zählen ab 0)</translation>
    </message>
    <message>
        <source>the whole rim is made wall, as in BomberClone, which changes row %1 (rows count from 0)</source>
        <translation>der ganze Rand wird wie in BomberClone zur Mauer, was Zeile %1 ändert (Zeilen zählen ab 0)</translation>
    </message>
    <message>
        <source>these lines are skipped, as in BomberClone: %1 (%2)</source>
        <translation>diese Zeilen werden wie in BomberClone übersprungen: %1 (%2)</translation>
    </message>
    <message>
        <source>colCount is %1, so the missing cells of shorter rows are wall, as in Granatier: row %2 (rows count from 0)</source>
        <translation>colCount ist %1, daher sind die fehlenden Felder kürzerer Zeilen Mauer, wie in Granatier: Zeile %2 (Zeilen zählen ab 0)</translation>
    </message>
    <message>
        <source>colCount is %1, so the further cells of longer rows are left out, as in Granatier: row %2 (rows count from 0)</source>
        <translation>colCount ist %1, daher werden die überzähligen Felder längerer Zeilen ausgelassen, wie in Granatier: Zeile %2 (Zeilen zählen ab 0)</translation>
    </message>
    <message>
        <source>blank rows are read as they are written, though Granatier repeats the row above them: row %1 (rows count from 0)</source>
        <translation>leere Zeilen werden gelesen, wie sie dastehen, obwohl Granatier die Zeile darüber wiederholt: Zeile %1 (Zeilen zählen ab 0)</translation>
    </message>
    <message>
        <source>rowCount is %1, but there are %2 rows, so the missing ones are wall, as in Granatier</source>
        <translation>rowCount ist %1, aber es gibt %2 Zeilen, daher sind die fehlenden Mauer, wie in Granatier</translation>
    </message>
    <message>
        <source>rowCount is %1, but there are %2 rows, so the further ones are left out, as in Granatier</source>
        <translation>rowCount ist %1, aber es gibt %2 Zeilen, daher werden die überzähligen ausgelassen, wie in Granatier</translation>
    </message>
    <message>
        <source>the list has %1 cells, but %2×%3 asks for %4</source>
        <translation>die Liste hat %1 Felder, aber %2×%3 verlangt %4</translation>
    </message>
    <message>
        <source>on the layer &quot;%1&quot;, these types are unknown, and are taken for %3: %2</source>
        <translation>auf der Ebene „%1“ sind diese Typen unbekannt und gelten als %3: %2</translation>
    </message>
    <message>
        <source>on the layer &quot;%1&quot;, these objects are taken for %3 in spite of their names: %2</source>
        <translation>auf der Ebene „%1“ gelten diese Objekte trotz ihrer Namen als %3: %2</translation>
    </message>
    <message>
        <source>on the layer &quot;%1&quot;, these tiles have no type, and are taken for %3: %2</source>
        <translation>auf der Ebene „%1“ haben diese Kacheln keinen Typ und gelten als %3: %2</translation>
    </message>
    <message>
        <source>there is nothing on lines %1 to %2</source>
        <translation>in den Zeilen %1 bis %2 steht nichts</translation>
    </message>
    <message>
        <source>the keys before the rows are left out</source>
        <translation>die Schlüssel vor den Zeilen werden ausgelassen</translation>
    </message>
    <message>
        <source>the empty lines between lines %1 and %2 are left out</source>
        <translation>die Leerzeilen zwischen den Zeilen %1 und %2 werden ausgelassen</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>the meaning of %1 is unsure (first at cell %2); %3</source>
        <translation>die Bedeutung von %1 ist unsicher (zuerst bei Feld %2); %3</translation>
    </message>
    <message>
        <source>import the file to say what each is</source>
        <translation>importiere die Datei, um jede anzugeben</translation>
    </message>
    <message>
        <source>terrain beyond the edge of the map is left out, first at %1</source>
        <translation>Gelände jenseits des Kartenrands wird ausgelassen, zuerst bei %1</translation>
    </message>
    <message>
        <source>these properties of terrain are left out: %1</source>
        <translation>diese Eigenschaften des Geländes werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>%1 does not know these characters, and takes them for %3: %2</source>
        <translation>%1 kennt diese Zeichen nicht und liest sie als %3: %2</translation>
    </message>
    <message>
        <source>%1, so such values are left out</source>
        <translation>%1, daher werden solche Werte ausgelassen</translation>
    </message>
    <message>
        <source>these properties of layers are left out: %1</source>
        <translation>diese Eigenschaften von Ebenen werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>polygons, texts and lines are left out, on the layers %1</source>
        <translation>Polygone, Texte und Linien werden ausgelassen, auf den Ebenen %1</translation>
    </message>
    <message>
        <source>hidden objects count all the same, on the layers %1</source>
        <translation>ausgeblendete Objekte zählen trotzdem, auf den Ebenen %1</translation>
    </message>
    <message>
        <source>tiles that are larger than a cell count only for the cell they are on, on the layers %1</source>
        <translation>Kacheln, die größer als ein Feld sind, zählen nur für das Feld, auf dem sie liegen, auf den Ebenen %1</translation>
    </message>
    <message>
        <source>%1: left out: %2</source>
        <translation>%1: ausgelassen: %2</translation>
    </message>
    <message>
        <source>a pack cannot end in .%1: use .gfpack or .zip</source>
        <translation>ein Paket darf nicht auf .%1 enden: nimm .gfpack oder .zip</translation>
    </message>
    <message>
        <source>it has too many files: the limit is %1</source>
        <translation>zu viele Dateien: die Grenze ist %1</translation>
    </message>
    <message>
        <source>it is a link or a device, not an ordinary file</source>
        <translation>ist ein Link oder ein Gerät, keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>you may not read it</source>
        <translation>dir fehlt die Leseberechtigung</translation>
    </message>
    <message>
        <source>pack.json lists it, but it is missing</source>
        <translation>steht in pack.json, fehlt aber</translation>
    </message>
    <message>
        <source>it lies within too many other archives: the limit is %1</source>
        <translation>steckt in zu vielen verschachtelten Archiven: die Grenze ist %1</translation>
    </message>
    <message>
        <source>it is not a level that Gridfire can read</source>
        <translation>das ist kein Level, das Gridfire lesen kann</translation>
    </message>
    <message>
        <source>it holds a grid that may be a level; if it is one, import that file by itself</source>
        <translation>enthält ein Raster, das ein Level sein könnte; falls ja, importiere diese Datei einzeln</translation>
    </message>
    <message>
        <source>there are no levels in it</source>
        <translation>enthält keine Level</translation>
    </message>
    <message>
        <source>%1; other files left out: %2</source>
        <translation>%1; weitere ausgelassene Dateien: %2</translation>
    </message>
    <message>
        <source>it is encrypted: zip it again without a password</source>
        <translation>ist verschlüsselt: packe es noch einmal ohne Passwort</translation>
    </message>
    <message>
        <source>it is packed by an unusual method, such as LZMA: zip it again with Deflate</source>
        <translation>ist mit einem ungewöhnlichen Verfahren wie LZMA gepackt: packe es noch einmal mit Deflate</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>Auto: %1</translation>
    </message>
    <message>
        <source>it is taken for a BomberClone map, in which &quot;%1&quot; is a box</source>
        <translation>sie wird als BomberClone-Karte gelesen, in der „%1“ eine Kiste ist</translation>
    </message>
    <message>
        <source>it has no key &quot;format&quot;, as a level of Gridfire&apos;s would, and no grid: a list of rows, or a list of cells beside a &quot;width&quot;</source>
        <translation>sie hat weder den Schlüssel „format“ eines Gridfire-Levels noch ein Raster: eine Liste von Zeilen oder eine Liste von Feldern neben „width“</translation>
    </message>
    <message>
        <source>objects that are slanted, round, thin or off the grid are fitted to the cells, first at %1</source>
        <translation>Objekte, die schräg, rund, dünn oder gegen das Raster verschoben sind, werden an die Felder angepasst, zuerst bei %1</translation>
    </message>
    <message>
        <source>tiles that are drawn between cells count for the cell that holds their centre, on the layers %1</source>
        <translation>Kacheln, die zwischen Feldern gezeichnet werden, zählen für das Feld, in dem ihre Mitte liegt, auf den Ebenen %1</translation>
    </message>
    <message>
        <source>the grid is on lines %1 to %2; the other lines are left out: %3 (such as &quot;%4&quot;)</source>
        <translation>das Raster steht in den Zeilen %1 bis %2; die übrigen Zeilen werden weggelassen: %3 (etwa „%4“)</translation>
    </message>
    <message>
        <source>if its grid is on other lines, import the file by itself and select them</source>
        <translation>steht ihr Raster in anderen Zeilen, importiere die Datei einzeln und markiere sie</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>the ending tells no format: use %1</source>
        <translation>die Endung nennt kein Format: nimm %1</translation>
    </message>
    <message>
        <source>Text map</source>
        <translation>Textkarte</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled-JSON-Karte</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>a pack needs a name</source>
        <translation>ein Paket braucht einen Namen</translation>
    </message>
    <message>
        <source>the symmetry &quot;%1&quot; is unknown, and is not used; it can be: %2</source>
        <translation>die Symmetrie „%1“ ist unbekannt und wird nicht verwendet; möglich sind: %2</translation>
    </message>
    <message>
        <source>the level&apos;s line has been changed at its beginning</source>
        <translation>die Zeile des Levels wurde am Anfang verändert</translation>
    </message>
    <message>
        <source>the level&apos;s line is cut short: only its beginning is there</source>
        <translation>die Zeile des Levels ist abgeschnitten: nur ihr Anfang ist da</translation>
    </message>
    <message>
        <source>the level&apos;s line is cut short: at least %1 of its characters are missing; copy all of it</source>
        <translation>die Zeile des Levels ist abgeschnitten: es fehlen mindestens %1 ihrer Zeichen; kopiere sie ganz</translation>
    </message>
    <message>
        <source>the level&apos;s line was cut or changed on its way: have it sent again</source>
        <translation>die Zeile des Levels wurde unterwegs gekürzt oder verändert: lass sie dir noch mal schicken</translation>
    </message>
    <message>
        <source>the text holds no level&apos;s line</source>
        <translation>der Text enthält keine Zeile eines Levels</translation>
    </message>
    <message>
        <source>the level in the line cannot be read: %1</source>
        <translation>das Level in der Zeile ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>the text holds %1 levels&apos; lines, and only the first was read</source>
        <translation>der Text enthält die Zeilen von %1 Leveln, und nur die erste wurde gelesen</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>die komprimierten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>this part of the history is damaged</source>
        <translation>dieser Teil des Verlaufs ist beschädigt</translation>
    </message>
    <message>
        <source>its theme &quot;%1&quot; stays behind: import its whole pack to get that</source>
        <translation>sein Stil „%1“ kommt nicht mit: importiere dafür das ganze Paket</translation>
    </message>
    <message>
        <source>a part of it cannot be read, so the pack stays as it is</source>
        <translation>ein Teil davon ist nicht lesbar, darum bleibt das Paket, wie es ist</translation>
    </message>
    <message>
        <source>imported the pack &quot;%1&quot;, revision %2</source>
        <translation>Paket „%1“ importiert, Ausgabe %2</translation>
    </message>
    <message>
        <source>updated the pack &quot;%1&quot;</source>
        <translation>Paket „%1“ aktualisiert</translation>
    </message>
    <message>
        <source>updated the pack &quot;%1&quot; from revision %2 to revision %3</source>
        <translation>Paket „%1“ von Ausgabe %2 auf Ausgabe %3 aktualisiert</translation>
    </message>
    <message>
        <source>this copy of the pack &quot;%1&quot; differs from yours</source>
        <translation>diese Kopie des Pakets „%1“ weicht von deiner ab</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; stays at revision %2, with the changes that you took from revision %3</source>
        <translation>das Paket „%1“ bleibt bei Ausgabe %2, mit den Änderungen, die du aus Ausgabe %3 übernommen hast</translation>
    </message>
    <message>
        <source>nothing was changed: you have revision %2 of the pack &quot;%1&quot;, and this is the earlier revision %3</source>
        <translation>nichts wurde geändert: du hast Ausgabe %2 des Pakets „%1“, und dies ist die frühere Ausgabe %3</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; was not imported: %2</source>
        <translation>das Paket „%1“ wurde nicht importiert: %2</translation>
    </message>
    <message>
        <source>skipped the pack &quot;%1&quot;: the library has it already</source>
        <translation>Paket „%1“ übersprungen: die Bibliothek hat es schon</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>neu: %1</translation>
    </message>
    <message>
        <source>changed, and renamed to &quot;%2&quot;: %1</source>
        <translation>geändert und in „%2“ umbenannt: %1</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>geändert: %1</translation>
    </message>
    <message>
        <source>renamed to &quot;%2&quot;: %1</source>
        <translation>in „%2“ umbenannt: %1</translation>
    </message>
    <message>
        <source>removed: %1</source>
        <translation>entfernt: %1</translation>
    </message>
    <message>
        <source>unchanged: %1</source>
        <translation>unverändert: %1</translation>
    </message>
    <message>
        <source>the theme &quot;%1&quot;</source>
        <translation>der Stil „%1“</translation>
    </message>
    <message>
        <source>kept both yours and theirs, which is now &quot;%2&quot;: %1</source>
        <translation>deins und ihres behalten, das jetzt „%2“ heißt: %1</translation>
    </message>
    <message>
        <source>not added: %1</source>
        <translation>nicht hinzugefügt: %1</translation>
    </message>
    <message>
        <source>kept, although their pack lacks it: %1</source>
        <translation>behalten, obwohl es in ihrem Paket fehlt: %1</translation>
    </message>
    <message>
        <source>kept your name, although they call it &quot;%2&quot;: %1</source>
        <translation>deinen Namen behalten, obwohl es bei ihnen „%2“ heißt: %1</translation>
    </message>
    <message>
        <source>kept yours, and left out their version: %1</source>
        <translation>deins behalten und ihre Version ausgelassen: %1</translation>
    </message>
    <message>
        <source>kept, as you have edited it: %1</source>
        <translation>behalten, weil du es bearbeitet hast: %1</translation>
    </message>
    <message>
        <source>it is a link, so it cannot be changed safely: put the folder itself there</source>
        <translation>das ist eine Verknüpfung und lässt sich nicht sicher ändern: lege den Ordner selbst dorthin</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Mein Paket</translation>
    </message>
    <message>
        <source>your friends would lose this level, so mend or remove it first: %1</source>
        <translation>deine Freunde würden dieses Level verlieren, also repariere oder entferne es zuerst: %1</translation>
    </message>
    <message>
        <source>the pack already has a level named &quot;%1&quot;</source>
        <translation>das Paket hat schon ein Level namens „%1“</translation>
    </message>
    <message>
        <source>it cannot be deleted: %1</source>
        <translation>Löschen nicht möglich: %1</translation>
    </message>
    <message>
        <source>a change that was cut off cannot be undone</source>
        <translation>eine abgebrochene Änderung lässt sich nicht rückgängig machen</translation>
    </message>
    <message>
        <source>the library has no such pack any more</source>
        <translation>die Bibliothek hat dieses Paket nicht mehr</translation>
    </message>
    <message>
        <source>a built-in pack cannot be changed: duplicate it first</source>
        <translation>ein mitgeliefertes Paket lässt sich nicht ändern: dupliziere es zuerst</translation>
    </message>
    <message>
        <source>a zipped pack cannot be changed</source>
        <translation>ein gezipptes Paket lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>the library has no pack named &quot;%1&quot;</source>
        <translation>die Bibliothek hat kein Paket namens „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean any of these: %2</source>
        <translation>„%1“ kann jedes davon meinen: %2</translation>
    </message>
    <message>
        <source>its pack &quot;%1&quot; has been deleted: restore that first</source>
        <translation>sein Paket „%1“ wurde gelöscht: stelle zuerst das wieder her</translation>
    </message>
    <message>
        <source>neither the library nor its history has anything named &quot;%1&quot;</source>
        <translation>weder in der Bibliothek noch in ihrem Verlauf heißt etwas „%1“</translation>
    </message>
    <message>
        <source>the pack has another theme with this name</source>
        <translation>das Paket hat einen anderen Stil mit diesem Namen</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: Warnung: %2</translation>
    </message>
    <message>
        <source>it holds several packs: import it instead of copying it here</source>
        <translation>enthält mehrere Pakete: importiere die Datei, statt sie hierher zu kopieren</translation>
    </message>
    <message>
        <source>it has too many pictures (%1): the limit is %2</source>
        <translation>zu viele Bilder (%1): die Grenze ist %2</translation>
    </message>
    <message>
        <source>there are two pictures for &quot;%1&quot;</source>
        <translation>es gibt zwei Bilder für „%1“</translation>
    </message>
    <message>
        <source>it lies outside the theme&apos;s folder</source>
        <translation>liegt außerhalb des Ordners des Stils</translation>
    </message>
    <message>
        <source>it is missing, or cannot be read</source>
        <translation>fehlt oder ist nicht lesbar</translation>
    </message>
    <message>
        <source>a picture must be a PNG file</source>
        <translation>ein Bild muss eine PNG-Datei sein</translation>
    </message>
    <message>
        <source>the base &quot;%1&quot; is unknown, so the game&apos;s first theme is used; it can be: %2</source>
        <translation>die Basis „%1“ ist unbekannt, darum gilt der erste Stil des Spiels; möglich sind: %2</translation>
    </message>
    <message>
        <source>the tune &quot;%1&quot; is unknown, so the base&apos;s is used; it can be: %2</source>
        <translation>die Melodie „%1“ ist unbekannt, darum gilt die der Basis; möglich sind: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not used: a colour is written like #ff8800, not &quot;%2&quot;</source>
        <translation>„%1“ wird nicht verwendet: eine Farbe schreibt man wie #ff8800, nicht „%2“</translation>
    </message>
    <message>
        <source>no game has a terrain, an object or a monster of that name</source>
        <translation>kein Spiel hat ein Gelände, Objekt oder Monster mit diesem Namen</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is not used for &quot;%2&quot;: %3</source>
        <translation>das Bild „%1“ wird für „%2“ nicht verwendet: %3</translation>
    </message>
    <message>
        <source>a theme cannot be called &quot;%1&quot;: some systems refuse that as a folder&apos;s name</source>
        <translation>ein Stil darf nicht „%1“ heißen: manche Systeme lehnen das als Ordnernamen ab</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>it is not a PNG picture</source>
        <translation>das ist kein PNG-Bild</translation>
    </message>
    <message>
        <source>it is damaged or cut short (%1)</source>
        <translation>beschädigt oder abgeschnitten (%1)</translation>
    </message>
    <message>
        <source>it is too large (%1×%2): the limit is %3×%3 pixels</source>
        <translation>zu groß (%1×%2): die Grenze ist %3×%3 Pixel</translation>
    </message>
    <message>
        <source>it cannot be stored as a PNG picture (%1)</source>
        <translation>lässt sich nicht als PNG-Bild speichern (%1)</translation>
    </message>
    <message>
        <source>the id of a species has 1 to %1 characters</source>
        <translation>die ID einer Art hat 1 bis %1 Zeichen</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is taken by another kind or species</source>
        <translation>die ID „%1“ gehört schon einer anderen Sorte oder Art</translation>
    </message>
    <message>
        <source>there are too many species: the limit is %1</source>
        <translation>es gibt zu viele Arten: die Grenze ist %1</translation>
    </message>
    <message>
        <source>the proof has too many lines: the limit is %1</source>
        <translation>der Beweis hat zu viele Zeilen: die Grenze ist %1</translation>
    </message>
    <message>
        <source>expected four numbers: [column, row, width, height]</source>
        <translation>vier Zahlen erwartet: [Spalte, Zeile, Breite, Höhe]</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a colour such as #ff8800</source>
        <translation>eine Farbe wie #ff8800</translation>
    </message>
    <message>
        <source>the text is too long: the limit is %1 characters</source>
        <translation>der Text ist zu lang: die Grenze ist %1 Zeichen</translation>
    </message>
    <message>
        <source>it is too long: the limit is %1 letters</source>
        <translation>das ist zu lang: die Grenze ist %1 Buchstaben</translation>
    </message>
    <message>
        <source>the world &quot;%1&quot; begins at &quot;%2&quot;, which is no level of the pack</source>
        <translation>die Welt „%1“ beginnt bei „%2“, aber das ist kein Level des Pakets</translation>
    </message>
    <message>
        <source>the world &quot;%1&quot; has no levels, since &quot;%2&quot; begins at the same one</source>
        <translation>die Welt „%1“ hat keine Level, da „%2“ beim selben beginnt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is marked as optional, but is no level of the pack</source>
        <translation>„%1“ ist als optional markiert, aber kein Level des Pakets</translation>
    </message>
    <message>
        <source>it has too many worlds (%1): the limit is %2</source>
        <translation>es hat zu viele Welten (%1): die Grenze ist %2</translation>
    </message>
    <message>
        <source>%1; the value is kept as it is, and not used</source>
        <translation>%1; der Wert bleibt, wie er ist, und wird nicht verwendet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few values</source>
        <translation>„%1“ hat zu wenige Werte</translation>
    </message>
    <message>
        <source>value %1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>Wert %1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>the row &quot;-R,%1&quot; is missing</source>
        <translation>die Zeile „-R,%1“ fehlt</translation>
    </message>
    <message>
        <source>the row has %1 cells, and must have %2</source>
        <translation>die Zeile hat %1 Felder, muss aber %2 haben</translation>
    </message>
    <message>
        <source>the row &quot;-R,%1&quot; is there twice</source>
        <translation>die Zeile „-R,%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>%1 has no cell &quot;%2&quot;</source>
        <translation>%1 kennt kein Feld „%2“</translation>
    </message>
    <message>
        <source>Gridfire seats %1 players, so the starts of any more are left out</source>
        <translation>Gridfire hat Platz für %1 Spieler, daher werden weitere Starts ausgelassen</translation>
    </message>
    <message>
        <source>the wall under a start is cleared away</source>
        <translation>die Mauer unter einem Start wird entfernt</translation>
    </message>
    <message>
        <source>players do not start with a random item, as they do in Atomic Bomberman</source>
        <translation>die Spieler starten nicht mit einem zufälligen Extra, anders als in Atomic Bomberman</translation>
    </message>
    <message>
        <source>Gridfire has nothing that plays like Bombermaaan&apos;s item &quot;StrongWeak&quot;</source>
        <translation>Gridfire hat nichts, was sich wie Bombermaaans Extra „StrongWeak“ spielt</translation>
    </message>
    <message>
        <source>start %1 is there more than once, and only the first is kept</source>
        <translation>Start %1 kommt mehrmals vor, und nur der erste bleibt</translation>
    </message>
    <message>
        <source>the size must be at least 1</source>
        <translation>die Größe muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>line 1: it has version %1 of Bombermaaan&apos;s format, and Gridfire reads 1 and 2</source>
        <translation>Zeile 1: die Datei hat Version %1 von Bombermaaans Format, Gridfire liest aber 1 und 2</translation>
    </message>
    <message>
        <source>there are too many entries: the limit is %1</source>
        <translation>es gibt zu viele Einträge: die Grenze ist %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing from the section [%2]</source>
        <translation>„%1“ fehlt im Abschnitt [%2]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;</source>
        <translation>„%1“ muss eine Zahl sein, nicht „%2“</translation>
    </message>
    <message>
        <source>it is not a level that Gridfire can read: not its own, Granatier&apos;s, BomberClone&apos;s, XBlast&apos;s, Bombermaaan&apos;s, Atomic Bomberman&apos;s or Tiled&apos;s, and it holds no grid</source>
        <translation>das ist kein Level, das Gridfire lesen kann: kein eigenes, keins von Granatier, BomberClone, XBlast, Bombermaaan, Atomic Bomberman oder Tiled, und es enthält kein Raster</translation>
    </message>
    <message>
        <source>XBlast&apos;s remote control has no key here, but Gridfire&apos;s detonator works</source>
        <translation>XBlasts Fernsteuerung hat hier keine Taste, aber Gridfires Fernzünder funktioniert</translation>
    </message>
    <message>
        <source>everybody can stop their sliding bombs, without XBlast&apos;s extra &quot;stop&quot;</source>
        <translation>alle können ihre gleitenden Bomben stoppen, auch ohne XBlasts Extra „stop“</translation>
    </message>
    <message>
        <source>Gridfire has nothing that plays like XBlast&apos;s extra &quot;%1&quot;</source>
        <translation>Gridfire hat nichts, was sich wie XBlasts Extra „%1“ spielt</translation>
    </message>
    <message>
        <source>players are not cloaked for the whole round, as they are in XBlast</source>
        <translation>die Spieler sind nicht die ganze Runde getarnt, anders als in XBlast</translation>
    </message>
    <message>
        <source>a player who loses a heart keeps their kit and curse, which XBlast would change</source>
        <translation>wer ein Herz verliert, behält Ausrüstung und Fluch, die XBlast ändern würde</translation>
    </message>
    <message>
        <source>Gridfire has no curse like XBlast&apos;s lasting virus &quot;%1&quot;</source>
        <translation>Gridfire hat keinen Fluch wie XBlasts dauerhaftes Virus „%1“</translation>
    </message>
    <message>
        <source>the extra does not cure the lasting virus, as it does in XBlast</source>
        <translation>das Extra heilt das dauerhafte Virus nicht, anders als in XBlast</translation>
    </message>
    <message>
        <source>XBlast&apos;s bombs of the type &quot;%1&quot; become plain ones</source>
        <translation>XBlasts Bomben vom Typ „%1“ werden zu normalen</translation>
    </message>
    <message>
        <source>blasts do not spread in slow motion, as they do in XBlast</source>
        <translation>Explosionen breiten sich nicht in Zeitlupe aus, anders als in XBlast</translation>
    </message>
    <message>
        <source>a sliding bomb stops where XBlast&apos;s would do &quot;%1&quot;</source>
        <translation>eine gleitende Bombe stoppt, wo in XBlast „%1“ gälte</translation>
    </message>
    <message>
        <source>the walls launch their bombs from other sides, or at other times, than in XBlast</source>
        <translation>die Mauern schießen ihre Bomben von anderen Seiten oder zu anderen Zeiten als in XBlast</translation>
    </message>
    <message>
        <source>the edge of the map stops what XBlast would bring back at the other edge</source>
        <translation>der Kartenrand hält auf, was XBlast am anderen Rand zurückbrächte</translation>
    </message>
    <message>
        <source>what a start stands on in XBlast is cleared away</source>
        <translation>worauf ein Start in XBlast steht, wird entfernt</translation>
    </message>
    <message>
        <source>an item stays that XBlast would take away at a set time</source>
        <translation>ein Extra bleibt liegen, das XBlast zu einer festen Zeit entfernen würde</translation>
    </message>
    <message>
        <source>an extra that is taken returns once, and not twice as in XBlast</source>
        <translation>ein genommenes Extra kehrt einmal zurück, nicht zweimal wie in XBlast</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a column and a row, such as &quot;3 5&quot;, not &quot;%2&quot;</source>
        <translation>„%1“ muss eine Spalte und eine Zeile sein, etwa „3 5“, nicht „%2“</translation>
    </message>
    <message>
        <source>the cell %1 is outside the map</source>
        <translation>das Feld %1 liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>XBlast does not know &quot;%1&quot; for &quot;%2&quot;, and ignores it</source>
        <translation>XBlast kennt „%1“ für „%2“ nicht und ignoriert es</translation>
    </message>
    <message>
        <source>%1; the rest are dropped</source>
        <translation>%1; der Rest entfällt</translation>
    </message>
    <message>
        <source>no player has a position</source>
        <translation>kein Spieler hat eine Position</translation>
    </message>
    <message>
        <source>levels with warnings: %1; without: %2</source>
        <translation>Level mit Warnungen: %1; ohne: %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>rarer warnings: %1</source>
        <translation>seltenere Warnungen: %1</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>es muss true oder false sein</translation>
    </message>
    <message>
        <source>a day is written as YYYY-MM-DD</source>
        <translation>ein Tag wird als JJJJ-MM-TT geschrieben</translation>
    </message>
</context>
<context>
    <name>Symmetry</name>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>All four corners</source>
        <translation>Alle vier Ecken</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Vierteldrehung</translation>
    </message>
</context>
<context>
    <name>SymmetryDialog</name>
    <message>
        <source>The part to keep</source>
        <translation>Der Teil, der bleibt</translation>
    </message>
    <message>
        <source>Choose the part to keep. The rest becomes its image.</source>
        <translation>Wähle den Teil, der bleibt. Der Rest wird sein Abbild.</translation>
    </message>
    <message>
        <source>Apply the symmetry</source>
        <translation>Symmetrie anwenden</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>Tanks</name>
    <message>
        <source>there is no start; place one for each player</source>
        <translation>es gibt keinen Start; setze einen für jeden Spieler</translation>
    </message>
    <message>
        <source>there is no base; place one at least</source>
        <translation>es gibt keine Basis; setze mindestens eine</translation>
    </message>
    <message>
        <source>the monster sets have more enemies (%1) than there are free cells (%2)</source>
        <translation>die Monstergruppen haben mehr Gegner (%1), als es freie Felder gibt (%2)</translation>
    </message>
    <message>
        <source>two starts have seat %1: at %2 and at %3</source>
        <translation>zwei Starts haben Platz %1: bei %2 und bei %3</translation>
    </message>
    <message>
        <source>the start at %1 cannot reach the start at %2</source>
        <translation>vom Start bei %1 führt kein Weg zum Start bei %2</translation>
    </message>
    <message>
        <source>the base at %1 is out of reach: no way leads there from a start</source>
        <translation>die Basis bei %1 ist unerreichbar: von keinem Start führt ein Weg dorthin</translation>
    </message>
    <message>
        <source>nobody can reach the fuel at %1</source>
        <translation>niemand erreicht den Sprit bei %1</translation>
    </message>
    <message>
        <source>the base at %1 is too far for the fuel: a full tank lasts %2 cells; put fuel or another base on the way</source>
        <translation>die Basis bei %1 ist zu weit für den Sprit: ein voller Tank reicht %2 Felder; setze Sprit oder eine weitere Basis auf den Weg</translation>
    </message>
    <message>
        <source>start %1 at %2 is under fire from the %3 at %4</source>
        <translation>Start %1 bei %2 liegt unter Beschuss von „%3“ bei %4</translation>
    </message>
    <message>
        <source>start %1 at %2 is right beside the %3 at %4</source>
        <translation>Start %1 bei %2 liegt direkt neben „%3“ bei %4</translation>
    </message>
    <message>
        <source>start %1 at %2 is in the pull of the %3 at %4</source>
        <translation>Start %1 bei %2 liegt im Sog von „%3“ bei %4</translation>
    </message>
    <message>
        <source>Wall density</source>
        <translation>Mauerdichte</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Classic maze</source>
        <translation>Klassisches Labyrinth</translation>
    </message>
    <message>
        <source>Short sortie</source>
        <translation>Kurzer Einsatz</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Minenfeld</translation>
    </message>
    <message>
        <source>Swarm on the plain</source>
        <translation>Schwarm in der Ebene</translation>
    </message>
    <message>
        <source>Great labyrinth</source>
        <translation>Großer Irrgarten</translation>
    </message>
    <message>
        <source>%1 by %2 cells leave no room for six bases: a maze needs %3 by %4 at least</source>
        <translation>%1 mal %2 Felder lassen keinen Platz für sechs Basen: ein Labyrinth braucht mindestens %3 mal %4</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Makes enemies until a shell hits its core. Destroying one fills every player&apos;s tank.</source>
        <translation>Erzeugt Gegner, bis eine Granate ihren Kern trifft. Ihr Fall füllt allen Spielern den Tank.</translation>
    </message>
    <message>
        <source>Fuel can</source>
        <translation>Kanister</translation>
    </message>
    <message>
        <source>Fills your tank, which lasts for two minutes of driving. Running dry costs a life.</source>
        <translation>Füllt deinen Tank, der für zwei Minuten Fahrt reicht. Ein leerer Tank kostet ein Leben.</translation>
    </message>
    <message>
        <source>Gravity mine</source>
        <translation>Sogmine</translation>
    </message>
    <message>
        <source>Pulls in tanks that come near. Drive away from it, or shoot it.</source>
        <translation>Zieht Panzer in der Nähe an. Fahr weg oder schieß sie ab.</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>Drohne</translation>
    </message>
    <message>
        <source>Roams about, and rams a tank that it sees.</source>
        <translation>Streift umher und rammt Panzer, die sie sieht.</translation>
    </message>
    <message>
        <source>Gunner</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Stops, takes aim and fires when it has a clear line. Keep moving!</source>
        <translation>Hält an, zielt und feuert bei freier Schusslinie. Bleib in Bewegung!</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>Knows the shortest way to you, wherever you hide.</source>
        <translation>Kennt den kürzesten Weg zu dir, wo du dich auch versteckst.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where a player begins, and comes back after losing a life.</source>
        <translation>Hier beginnt ein Spieler und kehrt nach einem verlorenen Leben zurück.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Freie Fläche.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Stops tanks and shells.</source>
        <translation>Hält Panzer und Granaten auf.</translation>
    </message>
    <message>
        <source>Mazes to clear</source>
        <translation>Anzahl Labyrinthe</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>Canyon</translation>
    </message>
    <message>
        <source>Your tank</source>
        <translation>Dein Panzer</translation>
    </message>
    <message>
        <source>Drives in eight directions. Hold the fire key to keep shooting, and the second key to keep your aim while you drive another way.</source>
        <translation>Fährt in acht Richtungen. Halte die Feuertaste für Dauerfeuer, und die zweite Taste, um beim Fahren die Schussrichtung zu halten.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Rings a base. Shoot a hole in it before it heals, and do not drive into it.</source>
        <translation>Umgibt eine Basis. Schieß ein Loch hinein, bevor sie nachwächst, und fahr nicht dagegen.</translation>
    </message>
    <message>
        <source>The radar</source>
        <translation>Das Radar</translation>
    </message>
    <message>
        <source>Shows what is round you. The number in each corner says how many bases are left in that direction, however far off.</source>
        <translation>Zeigt deine Umgebung. Die Zahl in jeder Ecke sagt, wie viele Basen in dieser Richtung übrig sind, egal wie weit weg.</translation>
    </message>
    <message>
        <source>Lives and fuel</source>
        <translation>Leben und Sprit</translation>
    </message>
    <message>
        <source>You have four lives. Driving burns fuel, and running dry costs one. Every base that falls fills all tanks.</source>
        <translation>Du hast vier Leben. Fahren kostet Sprit, ein leerer Tank ein Leben. Jede zerstörte Basis füllt alle Tanks.</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>Each maze is followed by a harder one, which scores more. A friend who is out comes back there with one life.</source>
        <translation>Auf jedes Labyrinth folgt ein schwereres mit mehr Punkten. Wer ausgeschieden ist, kehrt dort mit einem Leben zurück.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Gathers in a wedge, and dives one by one. Shoot them as they wait, or step aside and let them crash.</source>
        <translation>Sammelt sich im Keil und stürzt einzeln los. Schieß sie ab, solange sie warten, oder weich aus und lass sie zerschellen.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Default (Classic)</source>
        <translation>Standard (Klassisch)</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Tanks</source>
        <translation>Tanks</translation>
    </message>
    <message>
        <source>Destroy every base before your lives and fuel run out.</source>
        <translation>Zerstöre alle Basen, bevor dir Leben und Sprit ausgehen.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Hold aim</source>
        <translation>Ziel halten</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Sprit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Rammed</source>
        <translation>Gerammt</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Abgeschossen</translation>
    </message>
    <message>
        <source>Hit a base</source>
        <translation>Basis gerammt</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Mine berührt</translation>
    </message>
    <message>
        <source>Ran dry</source>
        <translation>Tank leer</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>A chaser&apos;s path</source>
        <translation>Weg eines Verfolgers</translation>
    </message>
    <message>
        <source>the base at %1 can be reached only from a start whose seat is empty</source>
        <translation>die Basis bei %1 ist nur von einem Start erreichbar, dessen Platz leer ist</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is in a breakable wall</source>
        <translation>„%1“ bei %2 steht nicht auf dem Boden, sondern in einer brüchigen Mauer</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is in the water</source>
        <translation>„%1“ bei %2 steht nicht auf dem Boden, sondern im Wasser</translation>
    </message>
    <message>
        <source>the base at %1 is cut off by water, a door or a gate, and has no line of fire</source>
        <translation>die Basis bei %1 ist durch Wasser, eine Tür oder ein Tor abgeschnitten, und es gibt keine Schusslinie</translation>
    </message>
    <message>
        <source>Water and breakable walls</source>
        <translation>Wasser und brüchige Mauern</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Frozen outpost</source>
        <translation>Eisiger Außenposten</translation>
    </message>
    <message>
        <source>Flooded ruins</source>
        <translation>Überflutete Ruinen</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinth %1</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Wie im Level</translation>
    </message>
    <message>
        <source>From 1 to 9, in Tanks. Harder enemies score more.</source>
        <translation>Von 1 bis 9, in Tanks. Schwerere Gegner bringen mehr Punkte.</translation>
    </message>
    <message>
        <source>In Tanks, it decides which enemies come.</source>
        <translation>In Tanks bestimmt sie, welche Gegner kommen.</translation>
    </message>
    <message>
        <source>Random maze</source>
        <translation>Zufallslabyrinth</translation>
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
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>In Tanks, a maze from the seed takes the place of the level.</source>
        <translation>In Tanks tritt ein Labyrinth aus dem Seed an die Stelle des Levels.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Freie Fläche</translation>
    </message>
    <message>
        <source>Few</source>
        <translation>Wenige</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Einige</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Viele</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Irrgarten</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Nach Schwierigkeit</translation>
    </message>
    <message>
        <source>How dense a random maze is.</source>
        <translation>Wie dicht ein Zufallslabyrinth ist.</translation>
    </message>
    <message>
        <source>more than %1 monster sets have a zone or a wire</source>
        <translation>mehr als %1 Monstergruppen haben eine Zone oder ein Kabel</translation>
    </message>
    <message>
        <source>the exit at %1 never opens, since the level is no mission</source>
        <translation>der Ausgang bei %1 öffnet sich nie, da das Level keine Mission ist</translation>
    </message>
    <message>
        <source>a mission has only one maze, whatever the option mazes says</source>
        <translation>eine Mission hat nur ein Labyrinth, egal was die Option mazes sagt</translation>
    </message>
    <message>
        <source>the nest at %1 makes &quot;%2&quot;, which is no enemy</source>
        <translation>das Nest bei %1 erzeugt „%2“, und das ist kein Gegner</translation>
    </message>
    <message>
        <source>the sign at %1 has no text</source>
        <translation>die Tafel bei %1 hat keinen Text</translation>
    </message>
    <message>
        <source>%1 has no place that a player can reach</source>
        <translation>%1 hat keinen Ort, den ein Spieler erreichen kann</translation>
    </message>
    <message>
        <source>%1 can never be defeated, since its channel never comes on</source>
        <translation>%1 ist nie zu besiegen, da ihr Kanal nie angeht</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the exit at %1</source>
        <translation>das Ziel ist unerfüllbar: kein Spieler erreicht den Ausgang bei %1</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the gem at %1</source>
        <translation>das Ziel ist unerfüllbar: kein Spieler erreicht das Juwel bei %1</translation>
    </message>
    <message>
        <source>no player can reach the gem at %1</source>
        <translation>kein Spieler erreicht das Juwel bei %1</translation>
    </message>
    <message>
        <source>no player can reach the pickup at %1</source>
        <translation>kein Spieler erreicht das Extra bei %1</translation>
    </message>
    <message>
        <source>the door at %1 has no key of its colour that a player can reach</source>
        <translation>die Tür bei %1 hat keinen Schlüssel ihrer Farbe, den ein Spieler erreichen kann</translation>
    </message>
    <message>
        <source>the goal cannot be met: no shell can reach the enemy or the nest at %1</source>
        <translation>das Ziel ist unerfüllbar: keine Granate erreicht den Gegner oder das Nest bei %1</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>walls or water keep every tank from the exit at %1</source>
        <translation>Mauern oder Wasser halten jeden Panzer vom Ausgang bei %1 fern</translation>
    </message>
    <message>
        <source>walls or water keep every tank from the gem at %1</source>
        <translation>Mauern oder Wasser halten jeden Panzer vom Juwel bei %1 fern</translation>
    </message>
    <message>
        <source>hard bots did not clear it in %1 tries, though a person may well do so</source>
        <translation>schwere Bots haben es in %1 Versuchen nicht geschafft, ein Mensch kann es aber durchaus</translation>
    </message>
    <message>
        <source>Breakable wall</source>
        <translation>Brüchige Mauer</translation>
    </message>
    <message>
        <source>Two of your shells bring it down, and it may hide a pickup. Enemies cannot break it.</source>
        <translation>Zwei deiner Granaten reißen sie ein, und sie kann ein Extra verbergen. Gegner können sie nicht zerstören.</translation>
    </message>
    <message>
        <source>Battered wall</source>
        <translation>Rissige Mauer</translation>
    </message>
    <message>
        <source>A breakable wall that falls at the next hit.</source>
        <translation>Eine brüchige Mauer, die beim nächsten Treffer fällt.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Stops tanks, but not shells.</source>
        <translation>Hält Panzer auf, aber keine Granaten.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Raketen</translation>
    </message>
    <message>
        <source>Three more missiles. You can carry nine.</source>
        <translation>Drei Raketen mehr. Du kannst neun tragen.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuschuss</translation>
    </message>
    <message>
        <source>For 20 seconds you fire three ways at once.</source>
        <translation>20 Sekunden lang feuerst du in drei Richtungen zugleich.</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Querschläger</translation>
    </message>
    <message>
        <source>For 20 seconds your shells bounce off walls. Fire at a slant to hit round a corner.</source>
        <translation>20 Sekunden lang prallen deine Granaten von Mauern ab. Feuere schräg, um um die Ecke zu treffen.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>For 8 seconds nothing harms you, so drive right up to a base.</source>
        <translation>8 Sekunden lang schadet dir nichts, also fahr direkt an eine Basis heran.</translation>
    </message>
    <message>
        <source>Spare tank</source>
        <translation>Ersatzpanzer</translation>
    </message>
    <message>
        <source>One more life.</source>
        <translation>Ein Leben mehr.</translation>
    </message>
    <message>
        <source>Pontoons</source>
        <translation>Pontons</translation>
    </message>
    <message>
        <source>All your tanks can cross water, for as long as you are in this maze.</source>
        <translation>Alle eure Panzer können Wasser überqueren, solange ihr in diesem Labyrinth seid.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Missionen</translation>
    </message>
    <message>
        <source>It is on while a tank is on it, yours or an enemy&apos;s.</source>
        <translation>Ist an, solange ein Panzer darauf steht, deiner oder ein feindlicher.</translation>
    </message>
    <message>
        <source>Each burst of your shells turns it on or off.</source>
        <translation>Jede Salve deiner Granaten schaltet ihn an oder aus.</translation>
    </message>
    <message>
        <source>It makes enemies until you shoot it.</source>
        <translation>Erzeugt Gegner, bis du es abschießt.</translation>
    </message>
    <message>
        <source>Heavy tank</source>
        <translation>Schwerer Panzer</translation>
    </message>
    <message>
        <source>Fires three shells at once. It takes six hits from the front, but only two from the side or behind, or one missile.</source>
        <translation>Feuert drei Granaten auf einmal. Von vorn braucht er sechs Treffer, von der Seite oder von hinten nur zwei, oder eine Rakete.</translation>
    </message>
    <message>
        <source>Skimmer</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>A hovering tank that hunts you when you are near, straight across water.</source>
        <translation>Ein Schwebepanzer, der dich jagt, wenn du nahe bist, quer übers Wasser.</translation>
    </message>
    <message>
        <source>Missiles at the start</source>
        <translation>Raketen am Anfang</translation>
    </message>
    <message>
        <source>Walls with a pickup (%)</source>
        <translation>Mauern mit Extra (%)</translation>
    </message>
    <message>
        <source>At 0, bases leave none either.</source>
        <translation>Bei 0 hinterlassen auch Basen keines.</translation>
    </message>
    <message>
        <source>No mission</source>
        <translation>Keine Mission</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>An item that lies there from the start.</source>
        <translation>Ein Extra, das von Anfang an daliegt.</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>It homes in on the nearest enemy or base ahead, and clears enemies, armour and breakable walls all round where it bursts. You begin with two.</source>
        <translation>Sie sucht sich den nächsten Gegner oder die nächste Basis voraus und räumt rings um den Einschlag Gegner, Panzerung und brüchige Mauern weg. Du beginnst mit zwei.</translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Tundra</source>
        <translation>Tundra</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Dschungel</translation>
    </message>
    <message>
        <source>it takes %1 players</source>
        <translation>es braucht %1 Spieler</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>No handicap</source>
        <translation>Kein Handicap</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Keine Teams</translation>
    </message>
    <message>
        <source>People against bots</source>
        <translation>Menschen gegen Bots</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Zwei Teams</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>The level&apos;s teams</source>
        <translation>Teams des Levels</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>Plays in a terminal, at a gridfire-server or a match that is hosted in a window.
Those who give the same TEAM play together; a game without teams ignores it.</source>
        <translation>Spielt im Terminal, auf einem gridfire-server oder in einer Partie, die in einem Fenster gehostet wird.
Wer dasselbe TEAM angibt, spielt zusammen; ein Spiel ohne Teams ignoriert es.</translation>
    </message>
    <message>
        <source>Only watch. TEAM, or TEAM and NAME, may be left out.</source>
        <translation>Nur zuschauen. TEAM, oder TEAM und NAME, dürfen fehlen.</translation>
    </message>
    <message>
        <source>Draw in ASCII, even where the locale is UTF-8.</source>
        <translation>In ASCII zeichnen, auch wenn die Locale UTF-8 ist.</translation>
    </message>
    <message>
        <source>Draw without colour, as when NO_COLOR is set.</source>
        <translation>Ohne Farbe zeichnen, wie mit gesetztem NO_COLOR.</translation>
    </message>
    <message>
        <source>PORT is a whole number from 1 to 65535, not &quot;%1&quot;</source>
        <translation>PORT ist eine ganze Zahl von 1 bis 65535, nicht „%1“</translation>
    </message>
    <message>
        <source>--host takes a name or an address with no port, not &quot;%1&quot;</source>
        <translation>--host erwartet einen Namen oder eine Adresse ohne Port, nicht „%1“</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Blättern</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The terminal is too small: it needs %1×%2.</source>
        <translation>Das Terminal ist zu klein: nötig sind %1×%2.</translation>
    </message>
    <message>
        <source>%1 · Help</source>
        <translation>%1 · Hilfe</translation>
    </message>
    <message>
        <source>More below</source>
        <translation>Unten mehr</translation>
    </message>
    <message>
        <source>Say:</source>
        <translation>Sag:</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Quit, and give the game up?</source>
        <translation>Beenden und das Spiel aufgeben?</translation>
    </message>
    <message>
        <source>Resign the game?</source>
        <translation>Das Spiel aufgeben?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>this key is unknown</source>
        <translation>dieser Schlüssel ist unbekannt</translation>
    </message>
    <message>
        <source>a colour is a number and the name of a basic colour</source>
        <translation>eine Farbe ist eine Zahl und der Name einer Grundfarbe</translation>
    </message>
    <message>
        <source>YOU</source>
        <extracomment>On the player&apos;s own character: three letters at most.</extracomment>
        <translation>ICH</translation>
    </message>
    <message>
        <source>this text needs &quot;ascii&quot; beside it</source>
        <translation>dieser Text braucht „ascii“ daneben</translation>
    </message>
    <message>
        <source>a text has three characters</source>
        <translation>ein Text hat drei Zeichen</translation>
    </message>
    <message>
        <source>%1 cannot be played in a terminal</source>
        <translation>%1 lässt sich nicht im Terminal spielen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Absetzen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>An arrow keeps you going until you press %1.</source>
        <translation>Mit einem Pfeil läufst du weiter, bis du %1 drückst.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>Warte auf den Start durch den Host.</translation>
    </message>
    <message>
        <source>The match starts in %1 s, or once it is full.</source>
        <translation>Die Partie beginnt in %1 s oder sobald sie voll ist.</translation>
    </message>
    <message>
        <source>The match starts in %1 s, if there are two teams by then.</source>
        <translation>Die Partie beginnt in %1 s, wenn es dann zwei Teams gibt.</translation>
    </message>
    <message>
        <source>The match starts in %1 s, if there are players enough by then.</source>
        <translation>Die Partie beginnt in %1 s, wenn es dann genug Spieler gibt.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Verbunden mit %1</translation>
    </message>
    <message>
        <source>Players: %1 of %2</source>
        <translation>Spieler: %1 von %2</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Zuschauer: %1</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>%1 · Round %2</source>
        <translation>%1 · Runde %2</translation>
    </message>
    <message>
        <source>Paused by the host</source>
        <translation>Vom Host angehalten</translation>
    </message>
    <message>
        <source>Get ready: %1</source>
        <translation>Achtung: %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du schaust zu.</translation>
    </message>
    <message>
        <source>You have won!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>You are out: %1</source>
        <translation>Du bist raus: %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Du bist raus</translation>
    </message>
    <message>
        <source>Any key skips the wait.</source>
        <translation>Jede Taste überspringt das Warten.</translation>
    </message>
    <message>
        <source>Your player</source>
        <translation>Deine Figur</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Raus</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Nicht da</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Trying to get back: %1</source>
        <translation>Verbinde neu: %1</translation>
    </message>
    <message>
        <source>cannot join %1: %2</source>
        <translation>Beitritt zu %1 nicht möglich: %2</translation>
    </message>
    <message>
        <source>You have left the game</source>
        <translation>Du hast das Spiel verlassen</translation>
    </message>
    <message>
        <source>standard input is not a terminal, and the game needs one</source>
        <translation>die Standardeingabe ist kein Terminal, das Spiel braucht aber eins</translation>
    </message>
    <message>
        <source>standard output is not a terminal, and the game needs one</source>
        <translation>die Standardausgabe ist kein Terminal, das Spiel braucht aber eins</translation>
    </message>
    <message>
        <source>the terminal type &quot;%1&quot; is unknown or cannot show a game: set TERM to another, such as xterm-256color</source>
        <translation>der Terminaltyp „%1“ ist unbekannt oder kann kein Spiel zeigen: setze TERM auf einen anderen, etwa xterm-256color</translation>
    </message>
    <message>
        <source>the terminal cannot be set up</source>
        <translation>das Terminal lässt sich nicht einrichten</translation>
    </message>
    <message>
        <source>Space plays %1.</source>
        <translation>Leertaste spielt %1.</translation>
    </message>
    <message>
        <source>Go to a marked square, or turn it with X or C.</source>
        <translation>Geh auf ein markiertes Feld oder dreh mit X oder C.</translation>
    </message>
    <message>
        <source>Space picks this piece.</source>
        <translation>Leertaste wählt diese Figur.</translation>
    </message>
    <message>
        <source>Go to one of your pieces.</source>
        <translation>Geh zu einer deiner Figuren.</translation>
    </message>
    <message>
        <source>For a server on another computer. Without it, a host is asked.</source>
        <translation>Für einen Server auf einem anderen Computer. Ohne Passwort wird der Host gefragt, falls es einen gibt.</translation>
    </message>
    <message>
        <source>Waiting for the host at %1 to let you in. Ctrl-C gives up.</source>
        <translation>Warte, bis der Host unter %1 dich einlässt. Strg-C bricht ab.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 mehr</translation>
    </message>
    <message>
        <source>You sit this level out: it has too few starts.</source>
        <translation>Du setzt in diesem Level aus: Es hat zu wenige Starts.</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Setzt aus</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 mehr</translation>
    </message>
    <message>
        <source>Give up this try? The next begins when all are out.</source>
        <translation>Diesen Versuch aufgeben? Der nächste beginnt, wenn alle raus sind.</translation>
    </message>
    <message>
        <source>Press %1 to try again.</source>
        <translation>Drücke %1 für einen neuen Versuch.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>You play from the next try or level on.</source>
        <translation>Du spielst ab dem nächsten Versuch oder Level mit.</translation>
    </message>
    <message>
        <source>You are back in %1</source>
        <translation>Du bist in %1 zurück</translation>
    </message>
    <message>
        <source>The sign says:</source>
        <translation>Auf der Tafel steht:</translation>
    </message>
    <message>
        <source>%1 Time: %2. Stars: %3 of 3.</source>
        <translation>%1 Zeit: %2. Sterne: %3 von 3.</translation>
    </message>
    <message>
        <source>The server&apos;s name or address; the invitation&apos;s or localhost unless given.</source>
        <translation>Name oder Adresse des Servers; ohne Angabe die aus der Einladung oder localhost.</translation>
    </message>
    <message>
        <source>The host&apos;s gridfire:// line, which finds the server and lets you in. PORT may then be 0. The variable GRIDFIRE_INVITATION keeps it out of the process list.</source>
        <translation>Die gridfire://-Zeile des Hosts, die den Server findet und dich einlässt. PORT darf dann 0 sein. Die Variable GRIDFIRE_INVITATION hält sie aus der Prozessliste heraus.</translation>
    </message>
    <message>
        <source>If the match is full or has begun, watch it and wait for a seat.</source>
        <translation>Wenn die Partie voll ist oder begonnen hat, zuschauen und auf einen Platz warten.</translation>
    </message>
    <message>
        <source>an invitation follows --invitation, as in: gridfire-term 0 TEAM NAME --invitation TEXT</source>
        <translation>eine Einladung steht hinter --invitation, etwa: gridfire-term 0 TEAM NAME --invitation TEXT</translation>
    </message>
    <message>
        <source>the invitation names no port of the server, so --host needs a PORT</source>
        <translation>die Einladung nennt keinen Port des Servers, daher braucht --host einen PORT</translation>
    </message>
    <message>
        <source>The match starts as soon as everybody has the levels.</source>
        <translation>Die Partie beginnt, sobald alle ihre Level haben.</translation>
    </message>
    <message>
        <source>You are waiting for a seat.</source>
        <translation>Du wartest auf einen Platz.</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>Kein Signal</translation>
    </message>
    <message>
        <source>%1ms</source>
        <translation>%1ms</translation>
    </message>
    <message>
        <source>Delays: %1</source>
        <translation>Latenzen: %1</translation>
    </message>
    <message>
        <source>the invitation&apos;s server</source>
        <translation>dem Server der Einladung</translation>
    </message>
    <message>
        <source>No signal from the server</source>
        <translation>Kein Signal vom Server</translation>
    </message>
    <message>
        <source>Left/Right</source>
        <translation>Links/Rechts</translation>
    </message>
    <message>
        <source>Knock-outs</source>
        <translation>K. o.</translation>
    </message>
    <message>
        <source>%1 · Knock-outs: %2</source>
        <translation>%1 · K. o.: %2</translation>
    </message>
    <message>
        <source>%1 · %2 (%3)</source>
        <translation>%1 · %2 (%3)</translation>
    </message>
    <message>
        <source>Your handicap: %1</source>
        <translation>Dein Handicap: %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, durch %2</translation>
    </message>
    <message>
        <source>On the rim</source>
        <translation>Am Rand</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>%1s</source>
        <translation>%1s</translation>
    </message>
    <message>
        <source>%1 is full: press %2</source>
        <translation>%1 ist voll: drücke %2</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>Your hero: %1</source>
        <translation>Dein Held: %1</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>[ and ] go through the moves. Esc goes back to the game.</source>
        <translation>[ und ] blättern durch die Züge. Esc führt zurück zur Partie.</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Tilted</source>
        <translation>Schräg</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>the library has no such pack any more</source>
        <translation>die Bibliothek hat dieses Paket nicht mehr</translation>
    </message>
    <message>
        <source>the pack has no levels yet</source>
        <translation>das Paket hat noch keine Level</translation>
    </message>
    <message>
        <source>it has been deleted or moved</source>
        <translation>es wurde gelöscht oder verschoben</translation>
    </message>
    <message>
        <source>the world &quot;%1&quot; begins at that level</source>
        <translation>die Welt „%1“ beginnt bei diesem Level</translation>
    </message>
    <message>
        <source>a world needs a name</source>
        <translation>eine Welt braucht einen Namen</translation>
    </message>
</context>
<context>
    <name>gridfire::ApplicantBanner</name>
    <message>
        <source>Let in (%1)</source>
        <translation>Einlassen (%1)</translation>
    </message>
    <message>
        <source>Refuse (%1)</source>
        <translation>Ablehnen (%1)</translation>
    </message>
    <message>
        <source>Somebody</source>
        <translation>Jemand</translation>
    </message>
    <message>
        <source>From the computer at %1.</source>
        <translation>Vom Computer mit der Adresse %1.</translation>
    </message>
    <message>
        <source>You have kicked somebody at that address.</source>
        <translation>Du hast jemanden mit dieser Adresse hinausgeworfen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>%n weitere Anfrage wartet.</numerusform>
            <numerusform>%n weitere Anfragen warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let %1 in?</source>
        <translation>%1 hereinlassen?</translation>
    </message>
</context>
<context>
    <name>gridfire::BoardPanel</name>
    <message>
        <source>The position before</source>
        <translation>Vorige Stellung</translation>
    </message>
    <message>
        <source>The position after</source>
        <translation>Nächste Stellung</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Brett wenden</translation>
    </message>
    <message>
        <source>Back to the game (Esc)</source>
        <translation>Zurück zur Partie (Esc)</translation>
    </message>
    <message>
        <source>%1 (%2, or %3 on a gamepad)</source>
        <translation>%1 (%2, oder %3 am Gamepad)</translation>
    </message>
</context>
<context>
    <name>gridfire::BoardPointer</name>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Nach rechts drehen</translation>
    </message>
</context>
<context>
    <name>gridfire::BookView</name>
    <message>
        <source>Sections</source>
        <translation>Kapitel</translation>
    </message>
</context>
<context>
    <name>gridfire::BuildPage</name>
    <message>
        <source>Experience: %1/%2</source>
        <translation>Erfahrung: %1/%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
</context>
<context>
    <name>gridfire::CampaignBar</name>
    <message>
        <source>A few lines. A blank line begins a new page.</source>
        <translation>Ein paar Zeilen. Eine Leerzeile beginnt eine neue Seite.</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>Welt %1</translation>
    </message>
    <message>
        <source>Begin a &amp;world here…</source>
        <translation>&amp;Welt hier beginnen …</translation>
    </message>
    <message>
        <source>The selected level becomes the first of a new world.</source>
        <translation>Das gewählte Level wird das erste einer neuen Welt.</translation>
    </message>
    <message>
        <source>Edit its world…</source>
        <translation>Welt bearbeiten …</translation>
    </message>
    <message>
        <source>Changes the name, the story or the first level of the selected level&apos;s world.</source>
        <translation>Ändert Namen, Geschichte oder erstes Level der Welt des gewählten Levels.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>An optional level branches off the path, and nobody has to clear it.</source>
        <translation>Ein optionales Level zweigt vom Weg ab, und niemand muss es schaffen.</translation>
    </message>
    <message>
        <source>Opening and ending…</source>
        <translation>Prolog und Epilog …</translation>
    </message>
    <message>
        <source>What players read before and after the campaign.</source>
        <translation>Was die Spieler vor und nach der Kampagne lesen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>On the map, a world has the look and the tune of most of its levels.</source>
        <translation>Auf der Karte hat eine Welt das Aussehen und die Melodie der meisten ihrer Level.</translation>
    </message>
    <message>
        <source>Edit the world</source>
        <translation>Welt bearbeiten</translation>
    </message>
    <message>
        <source>New world</source>
        <translation>Neue Welt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Make the world</source>
        <translation>Welt anlegen</translation>
    </message>
    <message>
        <source>Remove the world, and keep its levels</source>
        <translation>Welt entfernen, Level behalten</translation>
    </message>
    <message>
        <source>The pack cannot be changed</source>
        <translation>Das Paket lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>The opening is told before the first level.</source>
        <translation>Der Prolog wird vor dem ersten Level erzählt.</translation>
    </message>
    <message>
        <source>The ending is told after the last required one.</source>
        <translation>Der Epilog wird nach dem letzten Pflichtlevel erzählt.</translation>
    </message>
    <message>
        <source>Opening and ending</source>
        <translation>Prolog und Epilog</translation>
    </message>
</context>
<context>
    <name>gridfire::Canvas</name>
    <message>
        <source>The level</source>
        <translation>Das Level</translation>
    </message>
</context>
<context>
    <name>gridfire::CellSelection</name>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
</context>
<context>
    <name>gridfire::CharacterGrid</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>gridfire::CharacterMenu</name>
    <message>
        <source>Play &amp;as</source>
        <translation>S&amp;pielen als</translation>
    </message>
    <message>
        <source>Play as: %1</source>
        <translation>Spielen als: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::Chat</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Schreib etwas</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
</context>
<context>
    <name>gridfire::ClearPanel</name>
    <message>
        <source>Race the ghost</source>
        <translation>Gegen das Phantom</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>gridfire::Clocks</name>
    <message>
        <source>Clocks</source>
        <translation>Uhren</translation>
    </message>
</context>
<context>
    <name>gridfire::ControlsCard</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ControlsPage</name>
    <message>
        <source>Gamepads</source>
        <translation>Gamepads</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset the controls</source>
        <translation>Steuerung zurücksetzen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Press a button or push a stick for %1. Esc or Start cancels.</source>
        <translation>Drücke einen Knopf oder bewege einen Stick für %1. Esc oder Start bricht ab.</translation>
    </message>
    <message>
        <source>Press the key for %1. Esc cancels.</source>
        <translation>Drücke die Taste für %1. Esc bricht ab.</translation>
    </message>
    <message>
        <source>The controls hold only until you quit</source>
        <translation>Die Steuerung gilt nur bis zum Beenden</translation>
    </message>
    <message>
        <source>%1 is already %2. Take it, and leave that with no key?</source>
        <translation>%1 ist schon %2. Übernehmen und die andere Aktion ohne Taste lassen?</translation>
    </message>
    <message>
        <source>%1 is already %2. Swap the two, which gives it %3?</source>
        <translation>%1 ist schon %2. Tauschen, sodass die andere Aktion %3 bekommt?</translation>
    </message>
    <message>
        <source>Already in use</source>
        <translation>Schon belegt</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>No gamepad</source>
        <translation>Kein Gamepad</translation>
    </message>
    <message>
        <source>Needs keys</source>
        <translation>Braucht Tasten</translation>
    </message>
    <message>
        <source>Choose a key, and press the one that is to take its place. Esc always pauses.</source>
        <translation>Wähle eine Taste und drücke die, die sie ersetzen soll. Esc pausiert immer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of player %2</source>
        <translation>„%1“ von Spieler %2</translation>
    </message>
    <message>
        <source>Players %1–%2</source>
        <translation>Spieler %1–%2</translation>
    </message>
    <message>
        <source>Give every player the default keys and gamepad controls?</source>
        <translation>Tasten und Gamepad-Belegung aller Spieler auf den Standard zurücksetzen?</translation>
    </message>
    <message>
        <source>Choose a button, and press what is to go there. Gamepads go to the players in the order in which they are plugged in. Start always pauses.</source>
        <translation>Wähle einen Knopf und drücke, was dorthin soll. Die Spieler bekommen die Gamepads in der Reihenfolge des Anschließens. Start pausiert immer.</translation>
    </message>
</context>
<context>
    <name>gridfire::DeathScreen</name>
    <message>
        <source>Start %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>See the death again</source>
        <translation>Tod noch mal ansehen</translation>
    </message>
    <message>
        <source>Space: pause · F5: back to the editor</source>
        <translation>Leertaste: Pause · F5: zurück zum Editor</translation>
    </message>
    <message>
        <source>Dies here</source>
        <translation>Stirbt hier</translation>
    </message>
    <message>
        <source>%1 died at [%2, %3]</source>
        <translation>%1 starb bei [%2, %3]</translation>
    </message>
    <message numerus="yes">
        <source>%1 dies in %n move(s)</source>
        <translation>
            <numerusform>%1 stirbt in %n Zug</numerusform>
            <numerusform>%1 stirbt in %n Zügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dies in %n second(s)</source>
        <translation>
            <numerusform>%1 stirbt in %n Sekunde</numerusform>
            <numerusform>%1 stirbt in %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>gridfire::DeathsView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No such deaths.</source>
        <translation>Keine solchen Tode.</translation>
    </message>
    <message>
        <source>On no cell have deaths changed by more than chance would explain.</source>
        <translation>Auf keinem Feld haben sich die Tode stärker verändert, als der Zufall erklärt.</translation>
    </message>
    <message numerus="yes">
        <source>Deaths rose on %n cell(s) (+, red)</source>
        <translation>
            <numerusform>Mehr Tode auf %n Feld (+, rot)</numerusform>
            <numerusform>Mehr Tode auf %n Feldern (+, rot)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deaths fell on %n cell(s) (−, blue)</source>
        <translation>
            <numerusform>Weniger Tode auf %n Feld (−, blau)</numerusform>
            <numerusform>Weniger Tode auf %n Feldern (−, blau)</numerusform>
        </translation>
    </message>
    <message>
        <source>Show deaths on the level</source>
        <translation>Tode im Level zeigen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Watch a round in which somebody died there. Each press shows another.</source>
        <translation>Sieh eine Runde, in der dort jemand starb. Jeder Druck zeigt eine andere.</translation>
    </message>
    <message>
        <source>Pick a cell to watch</source>
        <translation>Feld zum Ansehen wählen</translation>
    </message>
    <message>
        <source>Now click the level</source>
        <translation>Klicke jetzt ins Level</translation>
    </message>
    <message>
        <source>All starts</source>
        <translation>Alle Starts</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>Alle Ursachen</translation>
    </message>
    <message>
        <source>The level has another size now, so its cells cannot be compared.</source>
        <translation>Das Level hat jetzt eine andere Größe, darum sind die Felder nicht vergleichbar.</translation>
    </message>
    <message numerus="yes">
        <source>%n at [%1, %2]</source>
        <translation>
            <numerusform>%n bei [%1, %2]</numerusform>
            <numerusform>%n bei [%1, %2]</numerusform>
        </translation>
    </message>
    <message>
        <source>The playtest has no such death at [%1, %2].</source>
        <translation>Im Testlauf gab es bei [%1, %2] keinen solchen Tod.</translation>
    </message>
</context>
<context>
    <name>gridfire::DeckForm</name>
    <message>
        <source>Seed: random</source>
        <translation>Seed: zufällig</translation>
    </message>
    <message>
        <source>The same seed, mode and rooms give a friend the same floors</source>
        <translation>Mit gleichem Seed, Modus und Räumen bekommt ein Freund dieselben Etagen</translation>
    </message>
    <message>
        <source>built in, and my own (%1)</source>
        <translation>integrierte + %1 eigene</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>integrierte</translation>
    </message>
    <message>
        <source>my own (%1)</source>
        <translation>eigene (%1)</translation>
    </message>
    <message>
        <source>those chosen (%1)</source>
        <translation>die gewählten (%1)</translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>Modus: %1</translation>
    </message>
    <message>
        <source>Rooms: %1</source>
        <translation>Räume: %1</translation>
    </message>
    <message>
        <source>Built-in rooms stand in for: %1.</source>
        <translation>Integrierte Räume springen ein für: %1.</translation>
    </message>
</context>
<context>
    <name>gridfire::Devices</name>
    <message>
        <source>No keys or gamepad</source>
        <translation>Keine Tasten, kein Gamepad</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>gridfire::Draft</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>gridfire::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>Nichts wurde kopiert</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>Nichts wurde eingefügt</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Fill the selection</source>
        <translation>Auswahl &amp;füllen</translation>
    </message>
    <message>
        <source>&amp;Keep as a stamp</source>
        <translation>Als Ste&amp;mpel behalten</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Select the ne&amp;xt object</source>
        <translation>Nä&amp;chstes Objekt auswählen</translation>
    </message>
    <message>
        <source>Select the pre&amp;vious object</source>
        <translation>&amp;Voriges Objekt auswählen</translation>
    </message>
    <message>
        <source>&amp;Edit the object</source>
        <translation>Objekt &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>&amp;Größe ändern&#xa0;…</translation>
    </message>
    <message>
        <source>Remove the objects that are off the &amp;grid</source>
        <translation>&amp;Objekte außerhalb des Rasters entfernen</translation>
    </message>
    <message>
        <source>Remove objects</source>
        <translation>Objekte entfernen</translation>
    </message>
</context>
<context>
    <name>gridfire::EditorMenus</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the window</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>&amp;Tilted preview</source>
        <translation>&amp;Schräge Vorschau</translation>
    </message>
    <message>
        <source>&amp;3D preview</source>
        <translation>&amp;3D-Vorschau</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>Go to the &amp;level</source>
        <translation>Zum &amp;Level</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu: %1</translation>
    </message>
    <message>
        <source>&amp;Put them all back</source>
        <translation>Alle &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Bots up to</source>
        <translation>Bots bis</translation>
    </message>
    <message>
        <source>As many of these as there are starts left for</source>
        <translation>So viele davon, wie noch Starts frei sind</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>The level cannot be played yet</source>
        <translation>Das Level ist noch nicht spielbar</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>&amp;Testlauf</translation>
    </message>
    <message>
        <source>Plays the level as it is, saved or not. The same key comes back.</source>
        <translation>Spielt das Level, wie es ist, gespeichert oder nicht. Dieselbe Taste führt zurück.</translation>
    </message>
    <message>
        <source>Has bots play many rounds, to show whether the level is fair and where players die.</source>
        <translation>Lässt Bots viele Runden spielen, um zu zeigen, ob das Level fair ist und wo Spieler sterben.</translation>
    </message>
    <message>
        <source>&amp;Watch a death</source>
        <translation>Tod &amp;ansehen</translation>
    </message>
    <message>
        <source>After a playtest, shows a round in which somebody died on the current cell.</source>
        <translation>Zeigt nach einem Testlauf eine Runde, in der jemand auf dem aktuellen Feld starb.</translation>
    </message>
    <message>
        <source>Monster wor&amp;kshop…</source>
        <translation>Monsterwer&amp;kstatt …</translation>
    </message>
    <message>
        <source>Makes and changes monsters of your own, and shows them at work.</source>
        <translation>Baut und ändert eigene Monster und zeigt sie in Aktion.</translation>
    </message>
    <message>
        <source>Look &amp;up in the palette</source>
        <translation>In der Palette s&amp;uchen</translation>
    </message>
    <message>
        <source>Shows only what has the typed words in its name, hint or heading. Enter takes the best.</source>
        <translation>Zeigt nur, was die getippten Wörter in Name, Hinweis oder Überschrift hat. Enter nimmt den besten Treffer.</translation>
    </message>
</context>
<context>
    <name>gridfire::EditorWindow</name>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message numerus="yes">
        <source>Gridfire ended while %n level(s) had unsaved changes:

%1

Cancel keeps them for next time.</source>
        <translation>
            <numerusform>Gridfire wurde beendet, als %n Level ungespeicherte Änderungen hatte:

%1

Abbrechen hebt sie fürs nächste Mal auf.</numerusform>
            <numerusform>Gridfire wurde beendet, als %n Level ungespeicherte Änderungen hatten:

%1

Abbrechen hebt sie fürs nächste Mal auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>%1[*] – Gridfire editor</source>
        <translation>%1[*] – Gridfire-Editor</translation>
    </message>
    <message>
        <source>The pack cannot be unzipped, so this is a copy of its level</source>
        <translation>Das Paket lässt sich nicht entpacken, darum ist dies eine Kopie seines Levels</translation>
    </message>
    <message>
        <source>The pack cannot be opened</source>
        <translation>Das Paket lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>A built-in pack cannot be changed, so this is a copy of your own.</source>
        <translation>Ein mitgeliefertes Paket lässt sich nicht ändern, darum ist dies deine eigene Kopie.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The pack&apos;s description cannot be saved: %1</source>
        <translation>Die Beschreibung des Pakets lässt sich nicht speichern: %1</translation>
    </message>
    <message>
        <source>Close without it</source>
        <translation>Ohne sie schließen</translation>
    </message>
</context>
<context>
    <name>gridfire::EndingPage</name>
    <message>
        <source>Levels cleared</source>
        <translation>Geschaffte Level</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Your best times together</source>
        <translation>Summe deiner Bestzeiten</translation>
    </message>
    <message>
        <source>Every star is yours.</source>
        <translation>Alle Sterne gehören dir.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) still to earn.</source>
        <translation>
            <numerusform>Noch %n Stern ist zu holen.</numerusform>
            <numerusform>Noch %n Sterne sind zu holen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Zurück zur Karte</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>The campaign is won!</source>
        <translation>Die Kampagne ist gewonnen!</translation>
    </message>
</context>
<context>
    <name>gridfire::ExportForm</name>
    <message>
        <source>Save all changes first</source>
        <translation>Zuerst alle Änderungen speichern</translation>
    </message>
    <message>
        <source>Send my changes back to the pack&apos;s author</source>
        <translation>Meine Änderungen an den Autor zurückschicken</translation>
    </message>
    <message>
        <source>Publish them myself, as revision %1</source>
        <translation>Selbst veröffentlichen, als Ausgabe %1</translation>
    </message>
    <message>
        <source>What the check found</source>
        <translation>Was die Prüfung ergab</translation>
    </message>
    <message>
        <source>Your changes to revision %1 of &quot;%2&quot;</source>
        <translation>Deine Änderungen an Ausgabe %1 von „%2“</translation>
    </message>
    <message>
        <source>The author imports the file, and can take your changes level by level.</source>
        <translation>Der Autor importiert die Datei und kann deine Änderungen Level für Level übernehmen.</translation>
    </message>
    <message>
        <source>Revision %1 of &quot;%2&quot;</source>
        <translation>Ausgabe %1 von „%2“</translation>
    </message>
    <message>
        <source>The pack is yours from now on. Friends who have it get this as an update.</source>
        <translation>Das Paket ist ab jetzt deins. Freunde, die es haben, bekommen dies als Update.</translation>
    </message>
    <message>
        <source>Friends who have an earlier revision get this as an update.</source>
        <translation>Freunde mit einer früheren Ausgabe bekommen dies als Update.</translation>
    </message>
    <message>
        <source>Nothing has changed since the last export, so the revision stays the same.</source>
        <translation>Seit dem letzten Export hat sich nichts geändert, darum bleibt die Ausgabe gleich.</translation>
    </message>
    <message>
        <source>Send the file to your friends, who import it in the launcher.</source>
        <translation>Schick die Datei deinen Freunden. Sie importieren sie im Hauptfenster.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… und %n weiteres</numerusform>
            <numerusform>… und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved changes, which are saved first</source>
        <translation>Ungespeicherte Änderungen, die zuerst gespeichert werden</translation>
    </message>
    <message>
        <source>Unsaved changes, which are left out</source>
        <translation>Ungespeicherte Änderungen, die ausgelassen werden</translation>
    </message>
    <message>
        <source>Unfinished levels, which nobody can play yet</source>
        <translation>Unfertige Level, die noch niemand spielen kann</translation>
    </message>
    <message>
        <source>Broken files, which are left out</source>
        <translation>Defekte Dateien, die ausgelassen werden</translation>
    </message>
    <message>
        <source>Problems with the pack&apos;s themes</source>
        <translation>Probleme mit den Stilen des Pakets</translation>
    </message>
    <message>
        <source>Every level is saved and can be played.</source>
        <translation>Jedes Level ist gespeichert und spielbar.</translation>
    </message>
    <message>
        <source>Solve the missions without a proof</source>
        <translation>Missionen ohne Beweis lösen</translation>
    </message>
    <message>
        <source>Missions without a winning proof</source>
        <translation>Missionen ohne gültigen Beweis</translation>
    </message>
</context>
<context>
    <name>gridfire::FeatToast</name>
    <message>
        <source>Unlocked for your next run: %1</source>
        <translation>Für deinen nächsten Lauf freigeschaltet: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::FileController</name>
    <message>
        <source>This level&apos;s file is gone or cannot be read, so what you see is not saved. %1</source>
        <translation>Die Datei dieses Levels ist weg oder nicht lesbar; was du siehst, ist also nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Something else has changed this level&apos;s file, and you have unsaved changes.</source>
        <translation>Etwas anderes hat die Datei dieses Levels geändert, und du hast ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Load theirs</source>
        <translation>Datei laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meins behalten</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>Das Level lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The file changed, and was loaded again. Undo brings back what was here.</source>
        <translation>Die Datei hat sich geändert und wurde neu geladen. Rückgängig holt den alten Stand zurück.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei hat sich geändert</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>The name of your version:</source>
        <translation>Der Name deiner Fassung:</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>Das Level wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Save to the library</source>
        <translation>In der Bibliothek speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Saved to your library.</source>
        <translation>In deiner Bibliothek gespeichert.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Gespeichert unter %1</translation>
    </message>
    <message>
        <source>The name of the new level:</source>
        <translation>Der Name des neuen Levels:</translation>
    </message>
    <message>
        <source>Save to the pack</source>
        <translation>Im Paket speichern</translation>
    </message>
    <message>
        <source>Saved to the pack.</source>
        <translation>Im Paket gespeichert.</translation>
    </message>
    <message>
        <source>Something else has changed the file of &quot;%1&quot; since you opened it.</source>
        <translation>Etwas anderes hat die Datei von „%1“ geändert, seit du sie geöffnet hast.</translation>
    </message>
</context>
<context>
    <name>gridfire::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>&amp;Neues Level …</translation>
    </message>
    <message>
        <source>New pac&amp;k…</source>
        <translation>Neues &amp;Paket …</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as a new level…</source>
        <translation>&amp;Als neues Level speichern …</translation>
    </message>
    <message>
        <source>Sa&amp;ve all</source>
        <translation>A&amp;lle speichern</translation>
    </message>
    <message>
        <source>P&amp;ut in a pack…</source>
        <translation>&amp;In ein Paket legen …</translation>
    </message>
    <message>
        <source>Adds a copy of the level to one of your packs, or to a new one.</source>
        <translation>Legt eine Kopie des Levels in eins deiner Pakete oder in ein neues.</translation>
    </message>
    <message>
        <source>The level&apos;s &amp;history…</source>
        <translation>&amp;Verlauf des Levels …</translation>
    </message>
    <message>
        <source>Shows the versions that saves and imports have replaced, and restores them.</source>
        <translation>Zeigt die beim Speichern und Importieren ersetzten Versionen und stellt sie wieder her.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Expor&amp;t this level alone…</source>
        <translation>N&amp;ur dieses Level exportieren …</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Export as a &amp;picture…</source>
        <translation>Als &amp;Bild exportieren …</translation>
    </message>
    <message>
        <source>Copy as a &amp;line of text</source>
        <translation>Als &amp;Textzeile kopieren</translation>
    </message>
    <message>
        <source>For a chat. A friend pastes the line into the launcher.</source>
        <translation>Für einen Chat. Freunde fügen die Zeile im Hauptfenster ein.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Close the &amp;window</source>
        <translation>Fenste&amp;r schließen</translation>
    </message>
    <message>
        <source>The pack has a copy of the level. The original stays where it was.</source>
        <translation>Das Paket hat eine Kopie des Levels. Das Original bleibt, wo es war.</translation>
    </message>
    <message>
        <source>Only a level that is saved in your library has a history.</source>
        <translation>Nur ein Level, das in deiner Bibliothek gespeichert ist, hat einen Verlauf.</translation>
    </message>
</context>
<context>
    <name>gridfire::FormDialog</name>
    <message>
        <source>Not deleted</source>
        <translation>Nicht gelöscht</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>%1

Delete %n file(s) for good?</source>
        <translation>
            <numerusform>%1

%n Datei endgültig löschen?</numerusform>
            <numerusform>%1

%n Dateien endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; to the trash?</source>
        <translation>„%1“ in den Papierkorb verschieben?</translation>
    </message>
    <message numerus="yes">
        <source>Move %n file(s) to the trash?</source>
        <translation>
            <numerusform>%n Datei in den Papierkorb verschieben?</numerusform>
            <numerusform>%n Dateien in den Papierkorb verschieben?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>„%1“ existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>gridfire::FrontPage</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>There is no level to paste. Copy a level&apos;s line from a chat first.</source>
        <translation>Kein Level zum Einfügen da. Kopiere zuerst die Zeile eines Levels aus einem Chat.</translation>
    </message>
</context>
<context>
    <name>gridfire::Gallery</name>
    <message>
        <source>No level matches this search.</source>
        <translation>Kein Level passt zu dieser Suche.</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>Das Level lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The level was not duplicated</source>
        <translation>Das Level wurde nicht kopiert</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>Der neue Name:</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Bibliothek wird gelesen …</translation>
    </message>
    <message>
        <source>It looks at names, authors and descriptions.</source>
        <translation>Gesucht wird in Namen, Autoren und Beschreibungen.</translation>
    </message>
    <message>
        <source>No levels here yet</source>
        <translation>Hier gibt es noch keine Level</translation>
    </message>
    <message>
        <source>Click New level to draw one, or press Ctrl+V to paste one from a chat.</source>
        <translation>Klicke auf Neues Level, um eins zu zeichnen, oder füge mit Strg+V eins aus einem Chat ein.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Loose levels</source>
        <translation>Lose Level</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>Aufbrechen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play only this room</source>
        <translation>Nur diesen Raum spielen</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie ändern</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>In ein Paket</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export as picture</source>
        <translation>Als Bild exportieren</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>Added %n level(s) to this pack.</source>
        <translation>
            <numerusform>%n Level zu diesem Paket hinzugefügt.</numerusform>
            <numerusform>%n Level zu diesem Paket hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)?</source>
        <translation>
            <numerusform>%n Level löschen?</numerusform>
            <numerusform>%n Level löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Race the ghost</source>
        <translation>Gegen das Phantom</translation>
    </message>
    <message>
        <source>Watch the proof</source>
        <translation>Beweis ansehen</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>No room has this theme and this role.</source>
        <translation>Kein Raum hat diesen Stil und diese Rolle.</translation>
    </message>
</context>
<context>
    <name>gridfire::GameChanger</name>
    <message>
        <source>The level cannot be hosted</source>
        <translation>Das Level lässt sich nicht hosten</translation>
    </message>
</context>
<context>
    <name>gridfire::GamePicker</name>
    <message>
        <source>Pick its levels</source>
        <translation>Level auswählen</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Was nun?</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Level suchen</translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation>Hier ist nichts.</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Bibliothek wird gelesen …</translation>
    </message>
    <message>
        <source>Guests who lack the pack are offered it.</source>
        <translation>Gästen, denen das Paket fehlt, wird es angeboten.</translation>
    </message>
    <message>
        <source>Open the map</source>
        <translation>Karte öffnen</translation>
    </message>
    <message>
        <source>Play this pack</source>
        <translation>Dieses Paket spielen</translation>
    </message>
    <message>
        <source>Hold Ctrl to pick several levels.</source>
        <translation>Halte Strg, um mehrere Level zu wählen.</translation>
    </message>
    <message>
        <source>Play these levels</source>
        <translation>Diese Level spielen</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Dieses Level spielen</translation>
    </message>
</context>
<context>
    <name>gridfire::Gamepads</name>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
</context>
<context>
    <name>gridfire::GridLineTool</name>
    <message>
        <source>A level of this game is at most %1 × %2.</source>
        <translation>Ein Level dieses Spiels ist höchstens %1 × %2 groß.</translation>
    </message>
    <message>
        <source>A level of this game is at least %1 × %2.</source>
        <translation>Ein Level dieses Spiels ist mindestens %1 × %2 groß.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) went with it. Undo brings everything back.</source>
        <translation>
            <numerusform>%n Objekt wurde mit entfernt. Rückgängig holt alles zurück.</numerusform>
            <numerusform>%n Objekte wurden mit entfernt. Rückgängig holt alles zurück.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::Guide</name>
    <message>
        <source>My first level</source>
        <translation>Mein erstes Level</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>New to the editor? A guide can lead you through a first level in a few steps.</source>
        <translation>Neu im Editor? Eine Anleitung führt dich in wenigen Schritten zum ersten Level.</translation>
    </message>
    <message>
        <source>Start the guided level</source>
        <translation>Anleitung starten</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>That is a whole level! Shift+F5 has bots test it, and F1 explains the rest.</source>
        <translation>Das ist ein ganzes Level! Mit Umschalt+F5 testen es Bots, und F1 erklärt den Rest.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Zu tun</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>gridfire::HelpDialog</name>
    <message>
        <source>Editor help</source>
        <translation>Hilfe zum Editor</translation>
    </message>
    <message>
        <source>Search the help</source>
        <translation>Hilfe durchsuchen</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing in the help has all of these words.</source>
        <translation>Nichts in der Hilfe enthält all diese Wörter.</translation>
    </message>
</context>
<context>
    <name>gridfire::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Editor &amp;help</source>
        <translation>&amp;Hilfe zum Editor</translation>
    </message>
    <message>
        <source>&amp;Guided level</source>
        <translation>Level mit &amp;Anleitung</translation>
    </message>
    <message>
        <source>Leads you through making a level, step by step.</source>
        <translation>Führt dich Schritt für Schritt durch den Bau eines Levels.</translation>
    </message>
    <message>
        <source>Your &amp;name as author…</source>
        <translation>Dein &amp;Name als Autor …</translation>
    </message>
    <message>
        <source>Changes the name that new levels and packs get.</source>
        <translation>Ändert den Namen, den neue Level und Pakete bekommen.</translation>
    </message>
</context>
<context>
    <name>gridfire::HelpPage</name>
    <message>
        <source>How to play %1</source>
        <translation>So spielst du %1</translation>
    </message>
    <message>
        <source>Nothing matches this search.</source>
        <translation>Nichts passt zu dieser Suche.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Grundlagen</translation>
    </message>
</context>
<context>
    <name>gridfire::HeroCard</name>
    <message>
        <source>Lv %1</source>
        <translation>St. %1</translation>
    </message>
</context>
<context>
    <name>gridfire::HeroDialog</name>
    <message>
        <source>%1&apos;s hero</source>
        <translation>Held von %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Locked. To unlock: %1</source>
        <translation>Gesperrt. Zum Freischalten: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::HomePage</name>
    <message>
        <source>Level by level</source>
        <translation>Level für Level</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Pick an arena</source>
        <translation>Wähle eine Arena</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Online spielen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Meine Pakete</translation>
    </message>
    <message>
        <source>All packs</source>
        <translation>Alle Pakete</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Your shelf</source>
        <translation>Dein Regal</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Bibliothek wird gelesen …</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>Schneller Kampf</translation>
    </message>
    <message>
        <source>Whose stars and progress are shown</source>
        <translation>Wessen Sterne und Fortschritt gezeigt werden</translation>
    </message>
</context>
<context>
    <name>gridfire::HostPage</name>
    <message>
        <source>You can change the game and its rules in the lobby.</source>
        <translation>Das Spiel und seine Regeln kannst du in der Lobby ändern.</translation>
    </message>
    <message>
        <source>The saved seats belong to %1. Under another name, you begin as a spectator.</source>
        <translation>Die gespeicherten Plätze gehören %1. Unter einem anderen Namen schaust du zunächst nur zu.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Found by a search</source>
        <translation>Per Suche auffindbar</translation>
    </message>
    <message>
        <source>Open the lobby</source>
        <translation>Lobby öffnen</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Ein Spiel hosten</translation>
    </message>
    <message>
        <source>This network</source>
        <translation>Dieses Netz</translation>
    </message>
    <message>
        <source>Friends in the same home</source>
        <translation>Freunde im selben Haus</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Übers Internet</translation>
    </message>
    <message>
        <source>Friends anywhere</source>
        <translation>Freunde überall</translation>
    </message>
    <message>
        <source>Over the internet: Gridfire asks your router to open a port until you stop hosting.</source>
        <translation>Übers Internet: Gridfire bittet deinen Router, einen Port zu öffnen, bis du das Hosten beendest.</translation>
    </message>
    <message>
        <source>This network: your router is not asked for anything.</source>
        <translation>Dieses Netz: Dein Router wird um nichts gebeten.</translation>
    </message>
    <message>
        <source>It lets in a guest who has no invitation. Without it, you are asked about each.</source>
        <translation>Es lässt Gäste ohne Einladung ein. Ohne Passwort wirst du bei jedem gefragt.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Password, for guests without an invitation</source>
        <translation>Passwort, für Gäste ohne Einladung</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>Spiel von %1</translation>
    </message>
</context>
<context>
    <name>gridfire::Hosting</name>
    <message>
        <source>The invitation is not ready yet. Try again in a few seconds.</source>
        <translation>Die Einladung ist noch nicht fertig. Versuch es in ein paar Sekunden noch einmal.</translation>
    </message>
    <message>
        <source>The invitation is copied. It works only on your own network.</source>
        <translation>Die Einladung ist kopiert. Sie funktioniert nur in deinem eigenen Netz.</translation>
    </message>
    <message>
        <source>The invitation is copied. Send it to your friends.</source>
        <translation>Die Einladung ist kopiert. Schick sie deinen Freunden.</translation>
    </message>
</context>
<context>
    <name>gridfire::InsertLineTool</name>
    <message>
        <source>Insert a row</source>
        <translation>Zeile einfügen</translation>
    </message>
    <message>
        <source>Insert a column</source>
        <translation>Spalte einfügen</translation>
    </message>
</context>
<context>
    <name>gridfire::InspectorPanel</name>
    <message>
        <source>Click an object on the level to edit it here, or press N.</source>
        <translation>Klicke auf ein Objekt im Level, um es hier zu bearbeiten, oder drücke N.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>at [%1, %2]</source>
        <translation>bei [%1, %2]</translation>
    </message>
    <message numerus="yes">
        <source>It has %n mirror image(s). What you do here is mirrored.</source>
        <translation>
            <numerusform>Es hat %n Spiegelbild. Was du hier tust, wird gespiegelt.</numerusform>
            <numerusform>Es hat %n Spiegelbilder. Was du hier tust, wird gespiegelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in the workshop…</source>
        <translation>In der Werkstatt öffnen …</translation>
    </message>
    <message>
        <source>Next in this cell (%1 of %2)</source>
        <translation>Nächstes im Feld (%1 von %2)</translation>
    </message>
    <message>
        <source>Select all %1 like it</source>
        <translation>Alle %1 gleichen auswählen</translation>
    </message>
</context>
<context>
    <name>gridfire::InvitationPanel</name>
    <message>
        <source>This network</source>
        <translation>Dieses Netz</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Übers Internet</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The invitation has changed. Copy it again.</source>
        <translation>Die Einladung hat sich geändert. Kopiere sie erneut.</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Making the invitation…</source>
        <translation>Einladung wird erstellt …</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>A friend on this network can also type this address</source>
        <translation>Freunde in diesem Netz können auch diese Adresse eingeben</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Freunde einladen</translation>
    </message>
    <message>
        <source>The relay&apos;s address</source>
        <translation>Adresse des Relays</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>A relay brings friends to you when your router does not. It sees only encrypted packets. Anybody with a public address can run one, with &quot;gridfire-server --relay 7778&quot;. Type its address, or leave this empty.</source>
        <translation>Ein Relay bringt Freunde zu dir, wenn dein Router es nicht tut. Es sieht nur verschlüsselte Daten. Wer eine öffentliche Adresse hat, kann eines betreiben, mit „gridfire-server --relay 7778“. Gib seine Adresse ein oder lass das Feld leer.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relay</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Relay: %1</source>
        <translation>Relay: %1</translation>
    </message>
    <message>
        <source>Use a relay…</source>
        <translation>Relay nutzen …</translation>
    </message>
</context>
<context>
    <name>gridfire::JoinPage</name>
    <message>
        <source>Join a game</source>
        <translation>Einem Spiel beitreten</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde&#xa0;…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>Warte, bis der Host dich einlässt …</translation>
    </message>
    <message>
        <source>Not needed with an invitation</source>
        <translation>Mit Einladung nicht nötig</translation>
    </message>
    <message>
        <source>Password and team</source>
        <translation>Passwort und Team</translation>
    </message>
    <message>
        <source>You are in. Getting the levels…</source>
        <translation>Du bist drin. Level werden geladen …</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Team, in a game of teams</source>
        <translation>Team, bei Teamspielen</translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation>Einladung oder Adresse</translation>
    </message>
    <message>
        <source>gridfire://… or an address</source>
        <translation>gridfire://… oder eine Adresse</translation>
    </message>
    <message>
        <source>Got an invitation?</source>
        <translation>Hast du eine Einladung?</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Type your name, and press Enter.</source>
        <translation>Gib deinen Namen ein und drück Enter.</translation>
    </message>
    <message>
        <source>Join if you trust whoever sent this link. The host will see your name and address.</source>
        <translation>Tritt bei, wenn du der Person vertraust, die diesen Link geschickt hat. Der Host sieht deinen Namen und deine Adresse.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the invitation first.</source>
        <translation>Es gibt nichts einzufügen. Kopiere zuerst die Einladung.</translation>
    </message>
    <message>
        <source>The invitation is complete.</source>
        <translation>Die Einladung ist vollständig.</translation>
    </message>
    <message>
        <source>Paste an invitation, or search for a game.</source>
        <translation>Füge eine Einladung ein oder suche ein Spiel.</translation>
    </message>
    <message>
        <source>Looking for the host…</source>
        <translation>Suche den Host …</translation>
    </message>
</context>
<context>
    <name>gridfire::JournalKeeper</name>
    <message>
        <source>Your journal is not on the disk yet: %1</source>
        <translation>Dein Tagebuch ist noch nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>The score was not kept: %1</source>
        <translation>Die Punkte wurden nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>This run is number %1 in the high scores!</source>
        <translation>Dieser Lauf ist Nummer %1 der Rekorde!</translation>
    </message>
</context>
<context>
    <name>gridfire::JournalPage</name>
    <message>
        <source>Unlock everything</source>
        <translation>Alles freischalten</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>Epilog</translation>
    </message>
    <message>
        <source>Opens every hero and item, and every page of the book. Achievements stay to be earned.</source>
        <translation>Öffnet alle Helden und Extras und jede Seite des Buchs. Erfolge musst du weiter verdienen.</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Prolog</translation>
    </message>
    <message>
        <source>Player…</source>
        <translation>Spieler…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Journal of %1</source>
        <translation>Tagebuch von %1</translation>
    </message>
    <message>
        <source>Book %1/%2</source>
        <translation>Buch %1/%2</translation>
    </message>
    <message>
        <source>Achievements %1/%2</source>
        <translation>Erfolge %1/%2</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Win a run to read it</source>
        <translation>Gewinne einen Lauf, um ihn zu lesen</translation>
    </message>
    <message>
        <source>Only runs with just the built-in rooms count.</source>
        <translation>Es zählen nur Läufe allein mit den eingebauten Räumen.</translation>
    </message>
    <message>
        <source>The journal was not changed</source>
        <translation>Das Tagebuch wurde nicht geändert</translation>
    </message>
    <message>
        <source>Not everything was reset</source>
        <translation>Nicht alles wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>Reset everything</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>%1 loses the book, the achievements, the unlocks and the high scores of %2, and begins anew.</source>
        <translation>%1 verliert das Buch, die Erfolge, alles Freigeschaltete und die Rekorde von %2 und beginnt von vorn.</translation>
    </message>
</context>
<context>
    <name>gridfire::KeyCap</name>
    <message>
        <source>Press…</source>
        <translation>Drücke&#xa0;…</translation>
    </message>
</context>
<context>
    <name>gridfire::KeywordAdder</name>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen …</translation>
    </message>
</context>
<context>
    <name>gridfire::Launcher</name>
    <message>
        <source>Gridfire</source>
        <translation>Gridfire</translation>
    </message>
    <message>
        <source>The level cannot be played yet</source>
        <translation>Das Level ist noch nicht spielbar</translation>
    </message>
    <message>
        <source>The match cannot start</source>
        <translation>Die Partie kann nicht starten</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>The match cannot be loaded</source>
        <translation>Die Partie lässt sich nicht laden</translation>
    </message>
    <message>
        <source>The replay cannot be watched</source>
        <translation>Das Replay lässt sich nicht abspielen</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Erneut beitreten</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelCommands</name>
    <message>
        <source>The pack was not changed</source>
        <translation>Das Paket wurde nicht geändert</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>Das Level lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Add copies of levels</source>
        <translation>Kopien von Leveln hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>From files…</source>
        <translation>Aus Dateien …</translation>
    </message>
    <message>
        <source>Not every level was added</source>
        <translation>Nicht jedes Level wurde hinzugefügt</translation>
    </message>
    <message numerus="yes">
        <source>Added %n level(s) to the end of the pack.</source>
        <translation>
            <numerusform>%n Level am Ende des Pakets hinzugefügt.</numerusform>
            <numerusform>%n Level am Ende des Pakets hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The level&apos;s new name:</source>
        <translation>Der neue Name des Levels:</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from the pack?</source>
        <translation>„%1“ aus dem Paket entfernen?</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n level(s) from the pack?</source>
        <translation>
            <numerusform>%n Level aus dem Paket entfernen?</numerusform>
            <numerusform>%n Level aus dem Paket entfernen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>What you remove can be restored with Deleted in the Pack menu.</source>
        <translation>Was du entfernst, lässt sich mit Gelöschtes im Menü Paket wiederherstellen.</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelDetails</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Played in turn, or exported as one pack.</source>
        <translation>Nacheinander gespielt oder als ein Paket exportiert.</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie ändern</translation>
    </message>
    <message>
        <source>Dealt as one dungeon, or exported as one pack.</source>
        <translation>Als ein Verlies gespielt oder als ein Paket exportiert.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>Aufbrechen</translation>
    </message>
    <message>
        <source>Play only this room</source>
        <translation>Nur diesen Raum spielen</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Start a run through many rooms</source>
        <translation>Einen Lauf durch viele Räume beginnen</translation>
    </message>
    <message>
        <source>Play it with friends at other computers</source>
        <translation>Mit Freunden an anderen Computern spielen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Dieses Level spielen</translation>
    </message>
    <message>
        <source>Play these levels</source>
        <translation>Diese Level spielen</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelDocument</name>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelEditor</name>
    <message>
        <source>%1 at [%2, %3]</source>
        <translation>%1 bei [%2, %3]</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Testlauf</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 selected of %2</source>
        <translation>%1 von %2 ausgewählt</translation>
    </message>
    <message>
        <source>Click an object to edit it. Right-click picks up a cell, and a right-drag a stamp. Shift draws lines.</source>
        <translation>Klicke auf ein Objekt, um es zu bearbeiten. Rechtsklick nimmt ein Feld auf, Rechtsziehen einen Stempel. Umschalt zieht Linien.</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Automatisches Speichern fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Wiederherstellung</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot; before closing?</source>
        <translation>Die Änderungen an „%1“ vor dem Schließen speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>comes after %1 s</source>
        <translation>erscheint nach %1 s</translation>
    </message>
    <message>
        <source>goes after %1 s</source>
        <translation>verschwindet nach %1 s</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>Team %1</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelList</name>
    <message>
        <source>Levels, in the order of play</source>
        <translation>Level, in Spielreihenfolge</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Monster sets</source>
        <translation>Monstergruppen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelStrip</name>
    <message>
        <source>The pack&apos;s levels</source>
        <translation>Die Level des Pakets</translation>
    </message>
    <message>
        <source>This pack has no levels yet.
Make a new one, or add copies of levels that you have.</source>
        <translation>Dieses Paket hat noch keine Level.
Erstelle ein neues oder füge Kopien deiner Level hinzu.</translation>
    </message>
    <message>
        <source>Optional · %1</source>
        <translation>Optional · %1</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelTabs</name>
    <message>
        <source>Open levels</source>
        <translation>Offene Level</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Tab schließen</translation>
    </message>
</context>
<context>
    <name>gridfire::LinkField</name>
    <message>
        <source>Wire…</source>
        <translation>Kabel …</translation>
    </message>
    <message>
        <source>%1: add a wire</source>
        <translation>%1: Kabel hinzufügen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>%1: nothing</source>
        <translation>%1: nichts</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Cut the wire to %1</source>
        <translation>Kabel zu %1 trennen</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::LobbyPage</name>
    <message>
        <source>Add a player here</source>
        <translation>Spieler hier dazu</translation>
    </message>
    <message>
        <source>Somebody else at this computer, with the next keys or gamepad</source>
        <translation>Noch jemand an diesem Computer, mit den nächsten Tasten oder dem nächsten Gamepad</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Bot dazu</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Not ready after all</source>
        <translation>Doch nicht bereit</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Ich bin bereit</translation>
    </message>
    <message>
        <source>It starts in %1, or when it is full.</source>
        <translation>Start in %1 oder sobald alles voll ist.</translation>
    </message>
    <message>
        <source>It takes two teams.</source>
        <translation>Es braucht zwei Teams.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>Warte auf weitere Spieler.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) not ready yet.</source>
        <translation>
            <numerusform>%n Spieler ist noch nicht bereit.</numerusform>
            <numerusform>%n Spieler sind noch nicht bereit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody is ready.</source>
        <translation>Alle sind bereit.</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>Warte auf den Start durch den Host.</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Spiel wechseln</translation>
    </message>
    <message>
        <source>Click a free seat to choose the bot&apos;s skill</source>
        <translation>Klicke auf einen freien Platz, um die Stärke des Bots zu wählen</translation>
    </message>
    <message>
        <source>It starts once everybody has the levels.</source>
        <translation>Start, sobald alle die Level haben.</translation>
    </message>
    <message>
        <source>Say when you are ready.</source>
        <translation>Sag, wenn du bereit bist.</translation>
    </message>
    <message>
        <source>Waiting for a seat…</source>
        <translation>Warte auf einen Platz …</translation>
    </message>
    <message>
        <source>Random levels</source>
        <translation>Zufällige Level</translation>
    </message>
    <message>
        <source>Teams and bots…</source>
        <translation>Teams und Bots …</translation>
    </message>
    <message>
        <source>The levels were not changed</source>
        <translation>Die Level wurden nicht geändert</translation>
    </message>
</context>
<context>
    <name>gridfire::LookEditor</name>
    <message>
        <source>My theme</source>
        <translation>Mein Stil</translation>
    </message>
    <message>
        <source>The look was not changed</source>
        <translation>Das Aussehen wurde nicht geändert</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>Das Bild ist nicht verwendbar</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Choose a picture for: %1</source>
        <translation>Bild wählen für: %1</translation>
    </message>
    <message>
        <source>Take a picture away</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>New theme</source>
        <translation>Neuer Stil</translation>
    </message>
    <message>
        <source>Delete a theme</source>
        <translation>Stil löschen</translation>
    </message>
    <message>
        <source>Theme for all levels</source>
        <translation>Stil für alle Level</translation>
    </message>
    <message>
        <source>&amp;Choose a picture…</source>
        <translation>Bild &amp;wählen …</translation>
    </message>
    <message>
        <source>&amp;Take the picture away</source>
        <translation>Bild &amp;entfernen</translation>
    </message>
</context>
<context>
    <name>gridfire::LookPanel</name>
    <message>
        <source>Theme</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>New theme…</source>
        <translation>Neuer Stil …</translation>
    </message>
    <message>
        <source>New theme</source>
        <translation>Neuer Stil</translation>
    </message>
    <message>
        <source>The new theme begins as a copy of this level&apos;s look. Its name:</source>
        <translation>Der neue Stil beginnt als Kopie des Aussehens dieses Levels. Sein Name:</translation>
    </message>
    <message>
        <source>Delete the theme…</source>
        <translation>Stil löschen …</translation>
    </message>
    <message>
        <source>All levels of the pack have this theme now.</source>
        <translation>Alle Level des Pakets haben jetzt diesen Stil.</translation>
    </message>
    <message>
        <source>All of this game&apos;s levels in the pack have this theme now.</source>
        <translation>Alle Level dieses Spiels im Paket haben jetzt diesen Stil.</translation>
    </message>
    <message>
        <source>Use for all levels</source>
        <translation>Für alle Level</translation>
    </message>
    <message>
        <source>Delete the theme</source>
        <translation>Stil löschen</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;? The levels that use it get its base instead.</source>
        <translation>„%1“ löschen? Level mit diesem Stil bekommen stattdessen seine Basis.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>As the base</source>
        <translation>Wie die Basis</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Melodie</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen …</translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Drop a picture onto the palette, or onto this list.</source>
        <translation>Zieh ein Bild auf die Palette oder auf diese Liste.</translation>
    </message>
</context>
<context>
    <name>gridfire::MapPage</name>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>This world</source>
        <translation>Diese Welt</translation>
    </message>
    <message>
        <source>World %1 of %2</source>
        <translation>Welt %1 von %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>The world before (Page Up)</source>
        <translation>Vorige Welt (Bild auf)</translation>
    </message>
    <message>
        <source>The next world (Page Down)</source>
        <translation>Nächste Welt (Bild ab)</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Epilog</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Online spielen</translation>
    </message>
    <message>
        <source>Host the campaign from this level on, for friends at other computers</source>
        <translation>Die Kampagne ab diesem Level hosten, für Freunde an anderen Computern</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>%1 · Boss</source>
        <translation>%1 · Boss</translation>
    </message>
    <message>
        <source>Your progress cannot be read: %1</source>
        <translation>Dein Fortschritt ist nicht lesbar: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) left out: %1</source>
        <translation>
            <numerusform>%n Level ausgelassen: %1</numerusform>
            <numerusform>%n Level ausgelassen: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::MapView</name>
    <message>
        <source>The map</source>
        <translation>Die Karte</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchChoices</name>
    <message>
        <source>As the level says</source>
        <translation>Wie im Level</translation>
    </message>
    <message>
        <source>Each alone</source>
        <translation>Jeder für sich</translation>
    </message>
    <message>
        <source>Odd starts against even</source>
        <translation>Ungerade Starts gegen gerade</translation>
    </message>
    <message>
        <source>First half against second</source>
        <translation>Erste Hälfte gegen zweite</translation>
    </message>
    <message>
        <source>1 with 2, 3 with 4…</source>
        <translation>1 mit 2, 3 mit 4 …</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>This room alone</source>
        <translation>Nur dieser Raum</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchForm</name>
    <message>
        <source>Rules…</source>
        <translation>Regeln …</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchKeeper</name>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Automatisches Speichern fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1, round %2</source>
        <translation>%1, Runde %2</translation>
    </message>
    <message>
        <source>Save the match</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>A name for this save:</source>
        <translation>Ein Name für diesen Spielstand:</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;.</source>
        <translation>Gespeichert als „%1“.</translation>
    </message>
    <message>
        <source>The replay was not kept</source>
        <translation>Das Replay wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>The match was not saved</source>
        <translation>Die Partie wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>%1

Leave anyway, and lose the match?</source>
        <translation>%1

Trotzdem verlassen und die Partie verwerfen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchPage</name>
    <message>
        <source>Save the match…</source>
        <translation>Partie speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Leave, and continue later</source>
        <translation>Verlassen, später fortsetzen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Replay ansehen</translation>
    </message>
    <message>
        <source>Back to the levels</source>
        <translation>Zurück zu den Leveln</translation>
    </message>
</context>
<context>
    <name>gridfire::MenuPanel</name>
    <message numerus="yes">
        <source>%1 wins the match!</source>
        <translation>
            <numerusform>%1 gewinnt die Partie!</numerusform>
            <numerusform>%1 gewinnen die Partie!</numerusform>
        </translation>
    </message>
    <message>
        <source>The players left here</source>
        <translation>Hier gingen die Spieler</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>Round lost</source>
        <translation>Runde verloren</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins the round!</source>
        <translation>
            <numerusform>%1 gewinnt die Runde!</numerusform>
            <numerusform>%1 gewinnen die Runde!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>gridfire::ModeRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>gridfire::MonsterWorkshop</name>
    <message>
        <source>This level has no monster of your own yet. Choose New to make one.</source>
        <translation>Dieses Level hat noch kein eigenes Monster. Wähle „Neu“, um eines zu bauen.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Monster workshop</source>
        <translation>Monsterwerkstatt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Own monsters</source>
        <translation>Eigene Monster</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>A bot meets it here, under the game&apos;s own rules.</source>
        <translation>Hier trifft ein Bot darauf, nach den Regeln des Spiels.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>%1 (in the pack)</source>
        <translation>%1 (im Paket)</translation>
    </message>
    <message numerus="yes">
        <source>Apply to %n other level(s)</source>
        <translation>
            <numerusform>Auf %n anderes Level anwenden</numerusform>
            <numerusform>Auf %n andere Level anwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>New monster</source>
        <translation>Neues Monster</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Change a monster</source>
        <translation>Monster ändern</translation>
    </message>
    <message>
        <source>Delete a monster</source>
        <translation>Monster löschen</translation>
    </message>
    <message numerus="yes">
        <source>This level uses &quot;%1&quot; %n time(s). Its objects and sets go with it, and whatever made or summoned it makes the usual monster instead. Undo brings everything back.</source>
        <translation>
            <numerusform>Dieses Level nutzt „%1“ einmal. Seine Objekte und Gruppen verschwinden mit ihm, und was es erzeugt oder gerufen hat, erzeugt stattdessen das übliche Monster. „Rückgängig“ holt alles zurück.</numerusform>
            <numerusform>Dieses Level nutzt „%1“ %n-mal. Seine Objekte und Gruppen verschwinden mit ihm, und was es erzeugt oder gerufen hat, erzeugt stattdessen das übliche Monster. „Rückgängig“ holt alles zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) changed. The pack&apos;s history keeps what they were.</source>
        <translation>
            <numerusform>%n anderes Level geändert. Der Verlauf des Pakets bewahrt den alten Stand.</numerusform>
            <numerusform>%n andere Level geändert. Der Verlauf des Pakets bewahrt den alten Stand.</numerusform>
        </translation>
    </message>
    <message>
        <source>No level was changed</source>
        <translation>Kein Level wurde geändert</translation>
    </message>
</context>
<context>
    <name>gridfire::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>gridfire::NameCard</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Pick a name for me</source>
        <translation>Wähle einen Namen für mich</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Funke</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Lunte</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Kiesel</translation>
    </message>
    <message>
        <source>Cinder</source>
        <translation>Asche</translation>
    </message>
    <message>
        <source>Player and character…</source>
        <translation>Spieler und Figur …</translation>
    </message>
</context>
<context>
    <name>gridfire::NearbyGames</name>
    <message>
        <source>Another version of Gridfire</source>
        <translation>Andere Version von Gridfire</translation>
    </message>
    <message>
        <source>%1 of %2 seats</source>
        <translation>%1 von %2 Plätzen</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Games that were found</source>
        <translation>Gefundene Spiele</translation>
    </message>
    <message>
        <source>In the same home?</source>
        <translation>Im selben Haus?</translation>
    </message>
    <message>
        <source>Then you need no invitation. Nothing is sent until you search.</source>
        <translation>Dann brauchst du keine Einladung. Nichts wird gesendet, bevor du suchst.</translation>
    </message>
    <message>
        <source>No game was found.</source>
        <translation>Kein Spiel gefunden.</translation>
    </message>
    <message>
        <source>Has the host opened the lobby? A firewall may hide it. Then ask for the invitation.</source>
        <translation>Hat der Host die Lobby geöffnet? Eine Firewall kann sie verbergen. Frag dann nach der Einladung.</translation>
    </message>
    <message>
        <source>Search the local network</source>
        <translation>Im lokalen Netz suchen</translation>
    </message>
    <message>
        <source>Games nearby</source>
        <translation>Spiele in der Nähe</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche&#xa0;…</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Dieser Computer ist in keinem Netz.</translation>
    </message>
</context>
<context>
    <name>gridfire::NetworkPage</name>
    <message>
        <source>Save the match…</source>
        <translation>Partie speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Zurück zur Lobby</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Hosten beenden</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>This ends the match for everybody. It is saved, and Continue hosts it again.</source>
        <translation>Das beendet die Partie für alle. Sie wird gespeichert, und „Weiter“ hostet sie erneut.</translation>
    </message>
    <message>
        <source>This sends everybody away.</source>
        <translation>Das schickt alle weg.</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Partie verlassen</translation>
    </message>
    <message>
        <source>You will be out of this match for good.</source>
        <translation>Du bist dann endgültig aus dieser Partie raus.</translation>
    </message>
    <message>
        <source>A bot stands in for you. Join again under the same name to get your seat back.</source>
        <translation>Ein Bot vertritt dich. Tritt unter demselben Namen wieder bei, um deinen Platz zurückzubekommen.</translation>
    </message>
    <message>
        <source>The rules were not changed</source>
        <translation>Die Regeln wurden nicht geändert</translation>
    </message>
    <message>
        <source>Your pack cannot be sent: %1</source>
        <translation>Dein Paket lässt sich nicht senden: %1</translation>
    </message>
    <message>
        <source>Invite or kick…</source>
        <translation>Einladen oder hinauswerfen …</translation>
    </message>
    <message>
        <source>Back to the lobby…</source>
        <translation>Zurück zur Lobby …</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>You play as soon as a seat is free.</source>
        <translation>Du spielst mit, sobald ein Platz frei ist.</translation>
    </message>
    <message>
        <source>Wait for a seat</source>
        <translation>Auf Platz warten</translation>
    </message>
    <message>
        <source>Stop getting it</source>
        <translation>Laden abbrechen</translation>
    </message>
    <message>
        <source>This ends the match for everybody, and nobody is sent away.</source>
        <translation>Das beendet die Partie für alle, und niemand wird weggeschickt.</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>Leave the lobby</source>
        <translation>Lobby verlassen</translation>
    </message>
    <message>
        <source>To come back, you have to join again.</source>
        <translation>Um zurückzukommen, musst du erneut beitreten.</translation>
    </message>
    <message>
        <source>The invitation that you have copied will no longer work.</source>
        <translation>Die Einladung, die du kopiert hast, funktioniert dann nicht mehr.</translation>
    </message>
    <message>
        <source>The match was stopped before its end.</source>
        <translation>Die Partie wurde vorzeitig abgebrochen.</translation>
    </message>
</context>
<context>
    <name>gridfire::ObjectSelection</name>
    <message>
        <source>Change: %1</source>
        <translation>Ändern: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::OfferPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>gridfire::Onlookers</name>
    <message>
        <source>Somebody</source>
        <translation>Jemand</translation>
    </message>
    <message>
        <source>%1 waits for a seat</source>
        <translation>%1 wartet auf einen Platz</translation>
    </message>
    <message>
        <source>%1 watches</source>
        <translation>%1 schaut zu</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n mehr</numerusform>
            <numerusform>%n mehr</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::OverlaysForm</name>
    <message>
        <source>They differ. These are the first one&apos;s values, and a change is for all.</source>
        <translation>Sie unterscheiden sich. Dies sind die Werte des ersten Objekts, und eine Änderung gilt für alle.</translation>
    </message>
    <message>
        <source>Moving, turning, copying and deleting then leave what lies under them.</source>
        <translation>Verschieben, Drehen, Kopieren und Löschen lassen dann unberührt, was darunter liegt.</translation>
    </message>
    <message>
        <source>%1: %2 selected</source>
        <translation>%1: %2 ausgewählt</translation>
    </message>
</context>
<context>
    <name>gridfire::PackCards</name>
    <message>
        <source>Broken pack</source>
        <translation>Defektes Paket</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>%1 · revision %2</source>
        <translation>%1 · Ausgabe %2</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>%1 von %2 gewonnen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deins</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n defekt</numerusform>
            <numerusform>%n defekt</numerusform>
        </translation>
    </message>
    <message>
        <source>Loose levels</source>
        <translation>Lose Level</translation>
    </message>
    <message>
        <source>Levels that are in no pack</source>
        <translation>Level, die in keinem Paket sind</translation>
    </message>
</context>
<context>
    <name>gridfire::PackChip</name>
    <message>
        <source>Pack: %1%</source>
        <translation>Paket: %1%</translation>
    </message>
</context>
<context>
    <name>gridfire::PackEndPage</name>
    <message>
        <source>That was the last level!</source>
        <translation>Das war das letzte Level!</translation>
    </message>
    <message>
        <source>%1 wins the pack!</source>
        <translation>%1 gewinnt das Paket!</translation>
    </message>
    <message>
        <source>%1 share the pack!</source>
        <translation>%1 teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>Siege: %1</translation>
    </message>
    <message>
        <source>Levels won on this computer: %1 of %2</source>
        <translation>Auf diesem Computer gewonnene Level: %1 von %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Play the pack again</source>
        <translation>Paket noch mal spielen</translation>
    </message>
</context>
<context>
    <name>gridfire::PackForm</name>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>Paketname</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Gespielt als</translation>
    </message>
    <message>
        <source>Friends play its levels as one match.</source>
        <translation>Freunde spielen seine Level als eine Partie.</translation>
    </message>
    <message>
        <source>It is played on a map of worlds, where each clear opens the next level.</source>
        <translation>Es wird auf einer Weltkarte gespielt, auf der jeder Sieg das nächste Level öffnet.</translation>
    </message>
</context>
<context>
    <name>gridfire::PackMenu</name>
    <message>
        <source>P&amp;ack</source>
        <translation>&amp;Paket</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>&amp;Neues Level …</translation>
    </message>
    <message>
        <source>&amp;Add copies of levels…</source>
        <translation>&amp;Kopien von Leveln hinzufügen …</translation>
    </message>
    <message>
        <source>&amp;Play the pack</source>
        <translation>Paket &amp;spielen</translation>
    </message>
    <message>
        <source>&amp;Export the pack…</source>
        <translation>Paket &amp;exportieren …</translation>
    </message>
    <message>
        <source>The pack&apos;s &amp;history…</source>
        <translation>&amp;Verlauf des Pakets …</translation>
    </message>
    <message>
        <source>Dele&amp;ted…</source>
        <translation>&amp;Gelöschtes …</translation>
    </message>
    <message>
        <source>Shows the levels and packs that have been deleted, and restores them.</source>
        <translation>Zeigt die gelöschten Level und Pakete und stellt sie wieder her.</translation>
    </message>
    <message>
        <source>&amp;Open the level</source>
        <translation>Level ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Rename the level…</source>
        <translation>Level &amp;umbenennen …</translation>
    </message>
    <message>
        <source>&amp;Duplicate the level</source>
        <translation>Level &amp;duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;move from the pack…</source>
        <translation>Aus dem &amp;Paket entfernen …</translation>
    </message>
    <message>
        <source>The level&apos;s h&amp;istory…</source>
        <translation>Verlauf des &amp;Levels …</translation>
    </message>
    <message>
        <source>Move ear&amp;lier</source>
        <translation>Nach v&amp;orn</translation>
    </message>
    <message>
        <source>Mo&amp;ve later</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>Move to the &amp;beginning</source>
        <translation>An den &amp;Anfang</translation>
    </message>
    <message>
        <source>Move to the end</source>
        <translation>Ans Ende</translation>
    </message>
    <message>
        <source>&amp;Show the thumbnails with each level</source>
        <translation>&amp;Miniaturen bei jedem Level zeigen</translation>
    </message>
    <message>
        <source>&amp;Go to the pack&apos;s levels</source>
        <translation>&amp;Zu den Leveln des Pakets</translation>
    </message>
    <message>
        <source>The keys that rename, duplicate, remove and move levels work there.</source>
        <translation>Dort wirken die Tasten, die Level umbenennen, duplizieren, entfernen und verschieben.</translation>
    </message>
    <message>
        <source>Ne&amp;xt tab</source>
        <translation>Nächster &amp;Tab</translation>
    </message>
    <message>
        <source>Previo&amp;us tab</source>
        <translation>Voriger Ta&amp;b</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>Kampagne e&amp;inrichten</translation>
    </message>
</context>
<context>
    <name>gridfire::PackMonsters</name>
    <message>
        <source>Change from the pack</source>
        <translation>Änderung aus dem Paket</translation>
    </message>
</context>
<context>
    <name>gridfire::PackPage</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie ändern</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename the pack</source>
        <translation>Paket umbenennen</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>Der neue Name:</translation>
    </message>
    <message>
        <source>Copy the pack</source>
        <translation>Paket kopieren</translation>
    </message>
    <message>
        <source>A name for your copy:</source>
        <translation>Ein Name für deine Kopie:</translation>
    </message>
    <message>
        <source>Delete the pack &quot;%1&quot;, with all its levels?</source>
        <translation>Das Paket „%1“ mit allen Leveln löschen?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>This pack cannot be read</source>
        <translation>Dieses Paket ist nicht lesbar</translation>
    </message>
    <message>
        <source>Import it again, or restore a version from its history.</source>
        <translation>Importiere es neu oder stelle eine Version aus dem Verlauf wieder her.</translation>
    </message>
    <message>
        <source>This pack has no levels yet</source>
        <translation>Dieses Paket hat noch keine Level</translation>
    </message>
    <message>
        <source>Click Edit to draw its first one.</source>
        <translation>Klicke auf Bearbeiten, um das erste zu zeichnen.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
</context>
<context>
    <name>gridfire::PackPanel</name>
    <message>
        <source>It has not been exported yet.</source>
        <translation>Es wurde noch nicht exportiert.</translation>
    </message>
    <message>
        <source>Nothing has changed since it was exported.</source>
        <translation>Seit dem Export hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>It is as you got it from its author.</source>
        <translation>Es ist so, wie du es vom Autor bekommen hast.</translation>
    </message>
    <message>
        <source>It has changed, so the next export is revision %1.</source>
        <translation>Es wurde geändert, darum wird der nächste Export Ausgabe %1.</translation>
    </message>
    <message>
        <source>You have changed it. An export sends your changes back to its author.</source>
        <translation>Du hast es geändert. Ein Export schickt deine Änderungen an den Autor zurück.</translation>
    </message>
    <message>
        <source>New level…</source>
        <translation>Neues Level …</translation>
    </message>
    <message>
        <source>Add levels…</source>
        <translation>Level hinzufügen …</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Verlauf …</translation>
    </message>
    <message>
        <source>Deleted…</source>
        <translation>Gelöschtes …</translation>
    </message>
    <message>
        <source>Export the pack…</source>
        <translation>Paket exportieren …</translation>
    </message>
    <message>
        <source>Play the pack</source>
        <translation>Paket spielen</translation>
    </message>
    <message>
        <source>A pack needs a name.</source>
        <translation>Ein Paket braucht einen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>Revision %1 · %n level(s)</source>
        <translation>
            <numerusform>Ausgabe %1 · %n Level</numerusform>
            <numerusform>Ausgabe %1 · %n Level</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::PackPlayer</name>
    <message>
        <source>The pack cannot be played</source>
        <translation>Das Paket lässt sich nicht spielen</translation>
    </message>
</context>
<context>
    <name>gridfire::PackSetupPage</name>
    <message>
        <source>Begin at the first level</source>
        <translation>Beim ersten Level beginnen</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) left out: %1</source>
        <translation>
            <numerusform>%n Level ausgelassen: %1</numerusform>
            <numerusform>%n Level ausgelassen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your progress cannot be read: %1</source>
        <translation>Dein Fortschritt ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Each level is played once, in order.</source>
        <translation>Jedes Level wird einmal gespielt, der Reihe nach.</translation>
    </message>
    <message>
        <source>Go on with level %1</source>
        <translation>Weiter mit Level %1</translation>
    </message>
    <message>
        <source>Start at level %1</source>
        <translation>Bei Level %1 starten</translation>
    </message>
    <message>
        <source>Start the pack</source>
        <translation>Paket starten</translation>
    </message>
</context>
<context>
    <name>gridfire::PackShelf</name>
    <message>
        <source>All packs</source>
        <translation>Alle Pakete</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Meine Pakete</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Recently deleted</source>
        <translation>Zuletzt gelöscht</translation>
    </message>
    <message>
        <source>Export the whole library</source>
        <translation>Ganze Bibliothek exportieren</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Bibliothek wird gelesen …</translation>
    </message>
    <message>
        <source>No packs here yet</source>
        <translation>Hier gibt es noch keine Pakete</translation>
    </message>
    <message>
        <source>Click New pack to start one. Then draw its levels, and send it to your friends.</source>
        <translation>Klicke auf Neues Paket. Zeichne dann die Level und schick es deinen Freunden.</translation>
    </message>
</context>
<context>
    <name>gridfire::PackTaker</name>
    <message>
        <source>Get the pack</source>
        <translation>Paket holen</translation>
    </message>
    <message numerus="yes">
        <source>Keep the level(s)</source>
        <translation>
            <numerusform>Level behalten</numerusform>
            <numerusform>Level behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Your library lacks what is played here.</source>
        <translation>Was hier gespielt wird, fehlt in deiner Bibliothek.</translation>
    </message>
    <message>
        <source>The host has another version of &quot;%1&quot; (%2). You can play without it.</source>
        <translation>Der Host hat eine andere Version von „%1“ (%2). Du kannst auch ohne sie spielen.</translation>
    </message>
    <message>
        <source>The host offers &quot;%1&quot; (%2). You can play without it.</source>
        <translation>Der Host bietet „%1“ an (%2). Du kannst auch ohne das Paket spielen.</translation>
    </message>
    <message>
        <source>Getting the pack: %1 of %2</source>
        <translation>Paket wird geladen: %1 von %2</translation>
    </message>
    <message>
        <source>The host is packing it…</source>
        <translation>Der Host packt es ein …</translation>
    </message>
    <message>
        <source>Putting it into your library…</source>
        <translation>Es kommt in deine Bibliothek …</translation>
    </message>
    <message>
        <source>The pack has come. You can look it over after the match.</source>
        <translation>Das Paket ist da. Du kannst es dir nach der Partie ansehen.</translation>
    </message>
</context>
<context>
    <name>gridfire::PalettePanel</name>
    <message>
        <source>Scatter on (% of cells)</source>
        <translation>Streuen (% der Felder)</translation>
    </message>
    <message>
        <source>A stamp of %1 × %2. Rectangle and fill repeat it; X, Y and Z flip and turn it.</source>
        <translation>Ein Stempel von %1 × %2. Rechteck und Füllen wiederholen ihn; X, Y und Z spiegeln und drehen ihn.</translation>
    </message>
    <message>
        <source>Workshop…</source>
        <translation>Werkstatt …</translation>
    </message>
    <message>
        <source>Makes and changes monsters of your own.</source>
        <translation>Baut und ändert eigene Monster.</translation>
    </message>
    <message>
        <source>A monster of your own.</source>
        <translation>Ein eigenes Monster.</translation>
    </message>
    <message>
        <source>A monster from another level of the pack. Placing it copies it into this one.</source>
        <translation>Ein Monster aus einem anderen Level des Pakets. Beim Platzieren wird es in dieses kopiert.</translation>
    </message>
    <message>
        <source>A set of this level. Drag out its zone.</source>
        <translation>Eine Gruppe dieses Levels. Ziehe ihre Zone auf.</translation>
    </message>
    <message>
        <source>A set from another level of the pack. Drag out a zone to copy it into this one.</source>
        <translation>Eine Gruppe aus einem anderen Level des Pakets. Ziehe eine Zone auf, um sie in dieses zu kopieren.</translation>
    </message>
</context>
<context>
    <name>gridfire::PartyBar</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>Drücke %1</translation>
    </message>
    <message>
        <source>Gamepad or bot</source>
        <translation>Gamepad oder Bot</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Dein Partner</translation>
    </message>
    <message>
        <source>A bot partner</source>
        <translation>Ein Bot als Partner</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>The seat has no controls</source>
        <translation>Der Platz hat keine Steuerung</translation>
    </message>
</context>
<context>
    <name>gridfire::PathTool</name>
    <message>
        <source>%1: %L2 cells</source>
        <translation>%1: %L2 Felder</translation>
    </message>
    <message>
        <source>%1: there is none</source>
        <translation>%1: es gibt keinen</translation>
    </message>
    <message>
        <source>Now click where it is to go</source>
        <translation>Klicke jetzt auf das Ziel</translation>
    </message>
</context>
<context>
    <name>gridfire::PauseMenu</name>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Aufgeben&#xa0;…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Give this game up for %1?</source>
        <translation>Dieses Spiel für %1 aufgeben?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>End here, and keep the score?</source>
        <translation>Hier aufhören und die Punkte behalten?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Restart…</source>
        <translation>Neustart …</translation>
    </message>
    <message>
        <source>Begin this round again?</source>
        <translation>Diese Runde neu beginnen?</translation>
    </message>
    <message>
        <source>Give up this try?</source>
        <translation>Diesen Versuch aufgeben?</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
    <message>
        <source>End the run here?</source>
        <translation>Den Lauf hier beenden?</translation>
    </message>
    <message>
        <source>End here?</source>
        <translation>Hier beenden?</translation>
    </message>
</context>
<context>
    <name>gridfire::PictureButton</name>
    <message>
        <source>%1: on</source>
        <translation>%1: an</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: aus</translation>
    </message>
</context>
<context>
    <name>gridfire::PictureList</name>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>%1 · own picture</source>
        <translation>%1 · eigenes Bild</translation>
    </message>
</context>
<context>
    <name>gridfire::PictureShelf</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing has all of these words.</source>
        <translation>Nichts enthält alle diese Wörter.</translation>
    </message>
</context>
<context>
    <name>gridfire::PlayScreen</name>
    <message>
        <source>The gamepad of %1 was unplugged.</source>
        <translation>Das Gamepad von %1 wurde getrennt.</translation>
    </message>
    <message>
        <source>Fast forward. The same key slows it down.</source>
        <translation>Schnellvorlauf. Dieselbe Taste bremst wieder.</translation>
    </message>
    <message>
        <source>Only bots are left. A bomb or fire key speeds them up.</source>
        <translation>Nur noch Bots übrig. Eine Bomben- oder Feuertaste beschleunigt sie.</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>Brett ansehen</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Zurück zum Ergebnis</translation>
    </message>
    <message>
        <source>Esc: pause and help · %1: view</source>
        <translation>Esc: Pause und Hilfe · %1: Ansicht</translation>
    </message>
    <message>
        <source>Esc: pause · %1: restart · %2: view</source>
        <translation>Esc: Pause · %1: Neustart · %2: Ansicht</translation>
    </message>
    <message>
        <source>Retry (%1)</source>
        <translation>Nochmal (%1)</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Skip this level</source>
        <translation>Level überspringen</translation>
    </message>
    <message>
        <source>Try for a better time</source>
        <translation>Zeit verbessern</translation>
    </message>
    <message>
        <source>Try for more stars</source>
        <translation>Mehr Sterne holen</translation>
    </message>
</context>
<context>
    <name>gridfire::PlaytestPanel</name>
    <message>
        <source>The level has changed since.</source>
        <translation>Das Level wurde seitdem geändert.</translation>
    </message>
    <message>
        <source>Bots play the level many times, each from every start in turn, to show whether it is fair.</source>
        <translation>Bots spielen das Level viele Male, reihum von jedem Start, um zu zeigen, ob es fair ist.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Testlauf</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%v of %m rounds</source>
        <translation>%v von %m Runden</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Cancelled before a round was over.</source>
        <translation>Abgebrochen, bevor eine Runde vorbei war.</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %n round(s).</source>
        <translation>
            <numerusform>Nach %n Runde abgebrochen.</numerusform>
            <numerusform>Nach %n Runden abgebrochen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>A usual round takes %1, and eight in ten from %2 to %3.</source>
        <translation>Eine übliche Runde dauert %1, acht von zehn dauern %2 bis %3.</translation>
    </message>
    <message>
        <source>Bots play the level together many times, to show how hard it is.</source>
        <translation>Bots spielen das Level viele Male gemeinsam, um zu zeigen, wie schwer es ist.</translation>
    </message>
    <message>
        <source>The bots play at least so many rounds, and go on until the verdict is sure.</source>
        <translation>Die Bots spielen mindestens so viele Runden und machen weiter, bis das Urteil sicher ist.</translation>
    </message>
    <message>
        <source>The verdict is not sure yet, so the bots play on.</source>
        <translation>Das Urteil ist noch nicht sicher, darum spielen die Bots weiter.</translation>
    </message>
    <message numerus="yes">
        <source>The thin bars are of the last run, with %n round(s).</source>
        <translation>
            <numerusform>Die dünnen Balken zeigen den letzten Testlauf, mit %n Runde.</numerusform>
            <numerusform>Die dünnen Balken zeigen den letzten Testlauf, mit %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>It had other bots.</source>
        <translation>Er hatte andere Bots.</translation>
    </message>
    <message>
        <source>The level was the same, so any difference is chance.</source>
        <translation>Das Level war dasselbe, jeder Unterschied ist also Zufall.</translation>
    </message>
    <message>
        <source>Compare with the last run</source>
        <translation>Mit dem letzten vergleichen</translation>
    </message>
    <message>
        <source>There are no deaths to watch until a playtest has finished.</source>
        <translation>Tode lassen sich erst nach einem Testlauf ansehen.</translation>
    </message>
    <message>
        <source>Playing round %1 again</source>
        <translation>Runde %1 wird noch mal gespielt</translation>
    </message>
    <message>
        <source>The round cannot be watched</source>
        <translation>Die Runde lässt sich nicht ansehen</translation>
    </message>
    <message>
        <source>It had another mode or other teams.</source>
        <translation>Er hatte einen anderen Modus oder andere Teams.</translation>
    </message>
    <message>
        <source>%1 won %2 of %3</source>
        <translation>%1 gewann %2 von %3</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>%v of %m runs</source>
        <translation>%v von %m Läufen</translation>
    </message>
    <message>
        <source>Deaths can be watched only after a playtest of this room alone.</source>
        <translation>Tode lassen sich nur nach einem Testlauf dieses Raums allein ansehen.</translation>
    </message>
</context>
<context>
    <name>gridfire::PointerTool</name>
    <message>
        <source>Move: %1</source>
        <translation>Verschieben: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::PresetRow</name>
    <message>
        <source>More presets</source>
        <translation>Weitere Vorlagen</translation>
    </message>
</context>
<context>
    <name>gridfire::PreviewPanel</name>
    <message>
        <source>Drag to turn · the wheel zooms</source>
        <translation>Ziehen dreht · das Rad zoomt</translation>
    </message>
</context>
<context>
    <name>gridfire::ProblemsPanel</name>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… und %n weiteres</numerusform>
            <numerusform>… und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems. Press F5 to play.</source>
        <translation>Keine Probleme. Drücke F5 zum Spielen.</translation>
    </message>
</context>
<context>
    <name>gridfire::ProfileDialog</name>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Neuer Spieler …</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation>Als dieser spielen</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>The player&apos;s name:</source>
        <translation>Name des Spielers:</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Spieler umbenennen</translation>
    </message>
    <message>
        <source>The player was not deleted</source>
        <translation>Der Spieler wurde nicht gelöscht</translation>
    </message>
    <message>
        <source>Delete the player</source>
        <translation>Spieler löschen</translation>
    </message>
    <message>
        <source>Delete %1, with all their stars, best times and ghosts, in every pack?</source>
        <translation>%1 löschen, mit allen Sternen, Bestzeiten und Phantomen in allen Paketen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The seat was not taken</source>
        <translation>Der Platz wurde nicht besetzt</translation>
    </message>
    <message>
        <source>Who is player %1?</source>
        <translation>Wer ist Spieler %1?</translation>
    </message>
    <message>
        <source>Each player keeps their own character, stars, best times and ghosts.</source>
        <translation>Jeder Spieler hat seine eigene Figur und eigene Sterne, Bestzeiten und Phantome.</translation>
    </message>
    <message>
        <source>The character holds only until you quit</source>
        <translation>Die Figur gilt nur bis zum Beenden</translation>
    </message>
</context>
<context>
    <name>gridfire::ProofBar</name>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Watch the &amp;clear</source>
        <translation>Sieg a&amp;nsehen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>&amp;Keep the solver&apos;s route as the proof</source>
        <translation>&amp;Route des Lösers als Beweis behalten</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Stop the solver, or &amp;hide its route</source>
        <translation>Löser stoppen oder seine Route aus&amp;blenden</translation>
    </message>
    <message>
        <source>&amp;Remove the proof</source>
        <translation>Beweis &amp;entfernen</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Wird gelöst</translation>
    </message>
    <message>
        <source>Looks for a way to clear a mission, and shows it on the level.</source>
        <translation>Sucht einen Weg, eine Mission zu schaffen, und zeigt ihn im Level.</translation>
    </message>
    <message>
        <source>Plays the solver&apos;s route while that shows, and else the proof.</source>
        <translation>Spielt die Route des Lösers ab, solange sie zu sehen ist, sonst den Beweis.</translation>
    </message>
    <message>
        <source>Remove the proof</source>
        <translation>Beweis entfernen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Looking for a way…</source>
        <translation>Ein Weg wird gesucht …</translation>
    </message>
    <message numerus="yes">
        <source>The solver clears it in %1, with %n bomb(s).</source>
        <translation>
            <numerusform>Der Löser schafft es in %1, mit %n Bombe.</numerusform>
            <numerusform>Der Löser schafft es in %1, mit %n Bomben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing the proof again…</source>
        <translation>Der Beweis wird nachgespielt …</translation>
    </message>
    <message>
        <source>Not proved yet. Win it with F5, or solve it.</source>
        <translation>Noch nicht bewiesen. Gewinne mit F5, oder lass lösen.</translation>
    </message>
    <message>
        <source>Not proved, since %1.</source>
        <translation>Nicht bewiesen, denn %1.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>Der Löser</translation>
    </message>
    <message>
        <source>Space: pause · F5: back to the editor</source>
        <translation>Leertaste: Pause · F5: zurück zum Editor</translation>
    </message>
    <message>
        <source>Keep the solver&apos;s proof</source>
        <translation>Beweis des Lösers behalten</translation>
    </message>
    <message>
        <source>The solver wins in %1, beginning with %2.</source>
        <translation>Der Löser braucht %1 zum Sieg und beginnt mit %2.</translation>
    </message>
    <message>
        <source>The solver clears it in %1.</source>
        <translation>Der Löser schafft es in %1.</translation>
    </message>
    <message>
        <source>Trying every defence…</source>
        <translation>Jede Verteidigung wird probiert…</translation>
    </message>
</context>
<context>
    <name>gridfire::ProofKeeper</name>
    <message>
        <source>This clear is no proof, since it does not win on the level as that is now.</source>
        <translation>Dieser Sieg ist kein Beweis, da er im jetzigen Level nicht gewinnt.</translation>
    </message>
    <message>
        <source>The proof of %1 stays, since this clear does not beat it.</source>
        <translation>Der Beweis (%1) bleibt, da dieser Sieg nicht besser ist.</translation>
    </message>
    <message>
        <source>Record the proof</source>
        <translation>Beweis aufzeichnen</translation>
    </message>
    <message>
        <source>Your clear of %1 is now the mission&apos;s proof.</source>
        <translation>Dein Sieg (%1) ist jetzt der Beweis der Mission.</translation>
    </message>
</context>
<context>
    <name>gridfire::PropertyForm</name>
    <message>
        <source>%1, at least</source>
        <translation>%1, mindestens</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, höchstens</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>%1 ticks make a second</source>
        <translation>%1 Ticks sind eine Sekunde</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 (up to %2 characters)</source>
        <translation>%1 (bis zu %2 Zeichen)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Zeichnen …</translation>
    </message>
    <message>
        <source>Anywhere in the level</source>
        <translation>Überall im Level</translation>
    </message>
    <message>
        <source>%1: %2 × %3</source>
        <translation>%1: %2 × %3</translation>
    </message>
    <message>
        <source>%1: anywhere</source>
        <translation>%1: überall</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Kein Team</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
</context>
<context>
    <name>gridfire::QuickChoices</name>
    <message>
        <source>All bots</source>
        <translation>Alle Bots</translation>
    </message>
</context>
<context>
    <name>gridfire::QuickRules</name>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed and settings give a friend the same maze. Without one, it is drawn at random.</source>
        <translation>Mit demselben Seed und denselben Einstellungen bekommt ein Freund dasselbe Labyrinth. Ohne Seed wird es ausgelost.</translation>
    </message>
</context>
<context>
    <name>gridfire::Radar</name>
    <message>
        <source>Radar</source>
        <translation>Radar</translation>
    </message>
</context>
<context>
    <name>gridfire::RemoteScreen</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Warte auf den Host&#xa0;…</translation>
    </message>
    <message>
        <source>Waiting for the next round…</source>
        <translation>Warte auf die nächste Runde&#xa0;…</translation>
    </message>
    <message>
        <source>The match goes on.</source>
        <translation>Die Partie läuft weiter.</translation>
    </message>
    <message>
        <source>Esc: menu · %1: chat · %2: view</source>
        <translation>Esc: Menü · %1: Chat · %2: Ansicht</translation>
    </message>
    <message>
        <source>Esc: menu · %1: chat · %2: restart</source>
        <translation>Esc: Menü · %1: Chat · %2: Neustart</translation>
    </message>
</context>
<context>
    <name>gridfire::RemoveLineTool</name>
    <message>
        <source>Remove a row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Remove a column</source>
        <translation>Spalte entfernen</translation>
    </message>
</context>
<context>
    <name>gridfire::ReplayScreen</name>
    <message>
        <source>Pause or play (Space)</source>
        <translation>Anhalten oder abspielen (Leertaste)</translation>
    </message>
    <message>
        <source>Slower (↓)</source>
        <translation>Langsamer (↓)</translation>
    </message>
    <message>
        <source>Faster (↑)</source>
        <translation>Schneller (↑)</translation>
    </message>
    <message>
        <source>Seek (← →)</source>
        <translation>Spulen (← →)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>See the end again</source>
        <translation>Das Ende noch einmal</translation>
    </message>
    <message>
        <source>Watch from the start</source>
        <translation>Von vorn ansehen</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Space: pause · %1: view</source>
        <translation>Leertaste: Pause · %1: Ansicht</translation>
    </message>
</context>
<context>
    <name>gridfire::RoomFilter</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Every role</source>
        <translation>Jede Rolle</translation>
    </message>
</context>
<context>
    <name>gridfire::RuleSheet</name>
    <message>
        <source>Keep as a preset…</source>
        <translation>Als Vorlage speichern …</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>The host&apos;s rules</source>
        <translation>Regeln des Hosts</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>It makes no difference to this match.</source>
        <translation>Das spielt in dieser Partie keine Rolle.</translation>
    </message>
    <message>
        <source>Change %1…</source>
        <translation>%1 ändern …</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>Meine Regeln</translation>
    </message>
    <message>
        <source>Change the preset</source>
        <translation>Vorlage ändern</translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Keep the present rules as:</source>
        <translation>Aktuelle Regeln speichern als:</translation>
    </message>
    <message>
        <source>The preset was not deleted</source>
        <translation>Die Vorlage wurde nicht gelöscht</translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation>Vorlage löschen</translation>
    </message>
    <message>
        <source>Delete the preset %1? The present rules stay.</source>
        <translation>Die Vorlage %1 löschen? Die aktuellen Regeln bleiben.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>gridfire::RunSummary</name>
    <message>
        <source>Earned</source>
        <translation>Verdient</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Freigeschaltet</translation>
    </message>
    <message>
        <source>Met on the way</source>
        <translation>Unterwegs getroffen</translation>
    </message>
    <message>
        <source>New in the book</source>
        <translation>Neu im Buch</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Score: %L1</source>
        <translation>Punkte: %L1</translation>
    </message>
</context>
<context>
    <name>gridfire::ScoresPage</name>
    <message>
        <source>Nobody has scored yet.</source>
        <translation>Noch hat niemand gepunktet.</translation>
    </message>
    <message>
        <source>High scores of %1</source>
        <translation>Rekorde in %1</translation>
    </message>
    <message>
        <source>The score was not kept: %1</source>
        <translation>Die Punkte wurden nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>%1 is number %2 in the high scores of %3!</source>
        <translation>%1 ist Nummer %2 der Rekorde in %3!</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Scores of: %1</source>
        <translation>Punkte von: %1</translation>
    </message>
    <message>
        <source>everybody</source>
        <translation>allen</translation>
    </message>
</context>
<context>
    <name>gridfire::SeatButton</name>
    <message>
        <source>Move to the left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>More about this seat</source>
        <translation>Mehr zu diesem Platz</translation>
    </message>
    <message>
        <source>Move to the right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The hero before</source>
        <translation>Voriger Held</translation>
    </message>
    <message>
        <source>The next hero</source>
        <translation>Nächster Held</translation>
    </message>
</context>
<context>
    <name>gridfire::SeatCard</name>
    <message>
        <source>Bot · %1</source>
        <translation>Bot · %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>To join, press</source>
        <translation>Mitspielen mit</translation>
    </message>
    <message>
        <source>Click to fill it</source>
        <translation>Klick zum Besetzen</translation>
    </message>
</context>
<context>
    <name>gridfire::SeatGrid</name>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Click for a bot</source>
        <translation>Klick für einen Bot</translation>
    </message>
    <message>
        <source>Not here yet</source>
        <translation>Noch nicht da</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Verbindung weg</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt …</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>All bots: %1</source>
        <translation>Alle Bots: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::SeatingPage</name>
    <message>
        <source>Start the match</source>
        <translation>Partie starten</translation>
    </message>
    <message numerus="yes">
        <source>%n more seat(s) must be taken: press a seat&apos;s key, or click a seat.</source>
        <translation>
            <numerusform>Noch %n Platz muss besetzt werden: Drücke seine Taste oder klicke ihn an.</numerusform>
            <numerusform>Noch %n Plätze müssen besetzt werden: Drücke ihre Tasten oder klicke sie an.</numerusform>
        </translation>
    </message>
    <message>
        <source>All play together, and a bot is a partner.</source>
        <translation>Alle spielen zusammen, und ein Bot ist ein Partner.</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Name and character…</source>
        <translation>Name und Figur …</translation>
    </message>
    <message>
        <source>No new player was added</source>
        <translation>Es wurde kein neuer Spieler angelegt</translation>
    </message>
    <message>
        <source>To join, press the key on a card. Click a card for a bot.</source>
        <translation>Drücke zum Mitspielen die Taste auf einer Karte. Ein Klick auf eine Karte setzt einen Bot.</translation>
    </message>
    <message>
        <source>Left and right change your team.</source>
        <translation>Links und rechts wechseln dein Team.</translation>
    </message>
    <message>
        <source>%1 opens your card&apos;s menu.</source>
        <translation>%1 öffnet das Menü deiner Karte.</translation>
    </message>
    <message>
        <source>LB and RB hand a gamepad to another player.</source>
        <translation>LB und RB geben ein Gamepad an einen anderen Spieler.</translation>
    </message>
    <message>
        <source>Everybody is in one team. Move a card to another, or add a bot.</source>
        <translation>Alle sind in einem Team. Verschiebe eine Karte in ein anderes oder füge einen Bot hinzu.</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Name…</translation>
    </message>
    <message>
        <source>Left and right change your hero.</source>
        <translation>Links und rechts wechseln deinen Helden.</translation>
    </message>
</context>
<context>
    <name>gridfire::SelectTool</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>gridfire::SetsPanel</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Monster sets</source>
        <translation>Monstergruppen</translation>
    </message>
    <message>
        <source>Add a set</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>Workshop…</source>
        <translation>Werkstatt …</translation>
    </message>
    <message>
        <source>Kind of monster</source>
        <translation>Monsterart</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message numerus="yes">
        <source>Apply to %n other level(s)</source>
        <translation>
            <numerusform>Auf %n anderes Level anwenden</numerusform>
            <numerusform>Auf %n andere Level anwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a monster set</source>
        <translation>Monstergruppe hinzufügen</translation>
    </message>
    <message>
        <source>Remove a monster set</source>
        <translation>Monstergruppe entfernen</translation>
    </message>
    <message>
        <source>The set was not changed</source>
        <translation>Die Gruppe wurde nicht geändert</translation>
    </message>
    <message>
        <source>Monster set</source>
        <translation>Monstergruppe</translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) changed. The pack&apos;s history keeps what they were.</source>
        <translation>
            <numerusform>%n anderes Level geändert. Der Verlauf des Pakets bewahrt den alten Stand.</numerusform>
            <numerusform>%n andere Level geändert. Der Verlauf des Pakets bewahrt den alten Stand.</numerusform>
        </translation>
    </message>
    <message>
        <source>No level was changed</source>
        <translation>Kein Level wurde geändert</translation>
    </message>
</context>
<context>
    <name>gridfire::SettingsPage</name>
    <message>
        <source>This holds only until you quit. %1</source>
        <translation>Das gilt nur bis zum Beenden. %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>gridfire::SetupPage</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Random levels</source>
        <translation>Zufällige Level</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) for these players</source>
        <translation>
            <numerusform>%n Level für diese Spieler</numerusform>
            <numerusform>%n Level für diese Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Each round is on another of the levels that fit the players</source>
        <translation>Jede Runde läuft auf einem anderen der Level, die zu den Spielern passen</translation>
    </message>
</context>
<context>
    <name>gridfire::ShelfPage</name>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Saved matches</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Defekte Datei</translation>
    </message>
    <message>
        <source>Newer ones will push this out. Rename it to keep it.</source>
        <translation>Neuere verdrängen diesen Eintrag. Benenne ihn um, damit er bleibt.</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>Der neue Name:</translation>
    </message>
    <message>
        <source>Gridfire file (*%1)</source>
        <translation>Gridfire-Datei (*%1)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nichts wurde exportiert</translation>
    </message>
    <message>
        <source>Playing on from here replaces this save. Rename it to keep it.</source>
        <translation>Wenn du von hier weiterspielst, wird dieser Spielstand ersetzt. Benenne ihn um, damit er bleibt.</translation>
    </message>
    <message>
        <source>No saved matches yet</source>
        <translation>Noch keine Spielstände</translation>
    </message>
    <message>
        <source>No replays yet</source>
        <translation>Noch keine Replays</translation>
    </message>
    <message>
        <source>A match that you leave waits for you here. To keep a moment of one, pause with Esc and save it.</source>
        <translation>Eine Partie, die du verlässt, wartet hier auf dich. Um einen Moment festzuhalten, pausiere mit Esc und speichere.</translation>
    </message>
    <message>
        <source>Every match that you play is kept here, to watch again.</source>
        <translation>Jede deiner Partien landet hier, zum Wiederansehen.</translation>
    </message>
</context>
<context>
    <name>gridfire::Spotlight</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The match that you left</source>
        <translation>Deine unterbrochene Partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The campaign, for one to four</source>
        <translation>Die Kampagne, für einen bis vier</translation>
    </message>
</context>
<context>
    <name>gridfire::StampsPanel</name>
    <message>
        <source>Select a part of the level and keep it, to use it in any level of this game.</source>
        <translation>Wähle einen Teil des Levels aus und behalte ihn, um ihn in jedem Level dieses Spiels zu nutzen.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Keep the selection, or the stamp that is on the brush</source>
        <translation>Die Auswahl oder den Stempel am Pinsel behalten</translation>
    </message>
    <message>
        <source>The stamp was not kept</source>
        <translation>Der Stempel wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>The stamp cannot be used</source>
        <translation>Der Stempel ist nicht verwendbar</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>Stempel %1</translation>
    </message>
</context>
<context>
    <name>gridfire::Stepper</name>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>gridfire::StopPanel</name>
    <message>
        <source>Earned</source>
        <translation>Verdient</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Noch nicht verdient</translation>
    </message>
    <message>
        <source>Take a bot along</source>
        <translation>Bot mitnehmen</translation>
    </message>
    <message>
        <source>Go past it for now</source>
        <translation>Vorerst auslassen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Win it</source>
        <translation>Gewinne es</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Schaffe es</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>No par to beat</source>
        <translation>Keine Richtzeit</translation>
    </message>
    <message>
        <source>Every gem</source>
        <translation>Alle Juwelen</translation>
    </message>
    <message>
        <source>No gems to find</source>
        <translation>Keine Juwelen</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Deine Bestzeit: %1</translation>
    </message>
    <message>
        <source>Your best, before the level changed: %1</source>
        <translation>Deine Bestzeit vor der Änderung des Levels: %1</translation>
    </message>
    <message>
        <source>Clear &quot;%1&quot; to open it.</source>
        <translation>Schaffe „%1“, um es zu öffnen.</translation>
    </message>
    <message>
        <source>It takes %1 players. A friend can join in below.</source>
        <translation>Es braucht %1 Spieler. Unten kann ein Freund einsteigen.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
</context>
<context>
    <name>gridfire::StoryCard</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Weiterlesen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>gridfire::StoryPage</name>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>gridfire::TeamBoard</name>
    <message>
        <source>Move to the left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move to the right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Bot · %1</source>
        <translation>Bot · %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>gridfire::ThemeBox</name>
    <message>
        <source>Theme</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
</context>
<context>
    <name>gridfire::Toolbox</name>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>A quarter turn needs a square level. Here it acts as a half turn.</source>
        <translation>Eine Vierteldrehung braucht ein quadratisches Level. Hier wirkt sie als halbe Drehung.</translation>
    </message>
    <message>
        <source>Click, or press Enter, to put it down. X, Y and Z flip and turn it.</source>
        <translation>Klick oder Enter setzt es ab. X, Y und Z spiegeln und drehen es.</translation>
    </message>
    <message>
        <source>Turned, the selection would not fit on the level.</source>
        <translation>Gedreht würde die Auswahl nicht ins Level passen.</translation>
    </message>
</context>
<context>
    <name>gridfire::ToolsMenu</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>S&amp;catter at random</source>
        <translation>&amp;Zufällig streuen</translation>
    </message>
    <message>
        <source>Paints each cell only with the chance that is set under the palette.</source>
        <translation>Malt jedes Feld nur mit der Chance, die unter der Palette eingestellt ist.</translation>
    </message>
    <message>
        <source>&amp;Next in the palette</source>
        <translation>&amp;Nächstes in der Palette</translation>
    </message>
    <message>
        <source>&amp;Previous in the palette</source>
        <translation>V&amp;origes in der Palette</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>S&amp;ymmetrie</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Nächste</translation>
    </message>
    <message>
        <source>Goes through the ways in which all that you paint is mirrored.</source>
        <translation>Wechselt zwischen den Arten, wie alles Gemalte gespiegelt wird.</translation>
    </message>
    <message>
        <source>&amp;Apply to what is there…</source>
        <translation>&amp;Auf Vorhandenes anwenden …</translation>
    </message>
    <message>
        <source>%1 (a half turn while the level is not square)</source>
        <translation>%1 (halbe Drehung, solange das Level nicht quadratisch ist)</translation>
    </message>
    <message>
        <source>Symmetry (M): %1</source>
        <translation>Symmetrie (M): %1</translation>
    </message>
    <message>
        <source>Flip and &amp;turn</source>
        <translation>Spiege&amp;ln und drehen</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;top to bottom</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Turn clock&amp;wise</source>
        <translation>Nach re&amp;chts drehen</translation>
    </message>
    <message>
        <source>Turn &amp;anticlockwise</source>
        <translation>Nach l&amp;inks drehen</translation>
    </message>
</context>
<context>
    <name>gridfire::Trial</name>
    <message>
        <source>Back to the editor (F5)</source>
        <translation>Zurück zum Editor (F5)</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>F5: back to the editor</source>
        <translation>F5: zurück zum Editor</translation>
    </message>
    <message>
        <source>Only bots have played, so this clear is not kept as your proof.</source>
        <translation>Nur Bots haben gespielt, darum gilt dieser Sieg nicht als dein Beweis.</translation>
    </message>
    <message>
        <source>This clear is too long to be kept as a proof.</source>
        <translation>Dieser Sieg ist zu lang für einen Beweis.</translation>
    </message>
</context>
<context>
    <name>gridfire::TurnControls</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>Jetzt ziehen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: press again to play it.</source>
        <translation>%1: noch einmal drücken, um zu ziehen.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach&#xa0;…</translation>
    </message>
    <message>
        <source>Go to a marked square, or turn it with an arrow.</source>
        <translation>Geh auf ein markiertes Feld oder dreh mit einem Pfeil.</translation>
    </message>
    <message>
        <source>Click or drag one of your pieces.</source>
        <translation>Klicke oder zieh eine deiner Figuren.</translation>
    </message>
    <message>
        <source>A click skips the wait.</source>
        <translation>Ein Klick überspringt das Warten.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Hint, for a star</source>
        <translation>Tipp, kostet einen Stern</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>No move can be made in an earlier position.</source>
        <translation>In einer früheren Stellung kann nicht gezogen werden.</translation>
    </message>
    <message>
        <source>Hint: no win is left from here. Take a move back.</source>
        <translation>Tipp: Von hier gibt es keinen Sieg mehr. Nimm einen Zug zurück.</translation>
    </message>
</context>
<context>
    <name>gridfire::WeightsField</name>
    <message>
        <source>%1: preset</source>
        <translation>%1: Vorlage</translation>
    </message>
    <message>
        <source>Choose a preset…</source>
        <translation>Vorlage wählen …</translation>
    </message>
    <message>
        <source>%1, by weight:</source>
        <translation>%1, nach Gewicht:</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Nur</translation>
    </message>
    <message>
        <source>Only this one</source>
        <translation>Nur dieses</translation>
    </message>
    <message>
        <source>Only this one: %1</source>
        <translation>Nur dieses: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>%1: add</source>
        <translation>%1: hinzufügen</translation>
    </message>
</context>
<context>
    <name>gridfire::WinsChart</name>
    <message>
        <source>Start %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>%1% → %2%</source>
        <translation>%1 % → %2 %</translation>
    </message>
</context>
<context>
    <name>gridfire::WireTool</name>
    <message>
        <source>Cut the wire</source>
        <translation>Kabel trennen</translation>
    </message>
    <message numerus="yes">
        <source>Cut the wire, and %n more to the same thing</source>
        <translation>
            <numerusform>Kabel trennen, und %n weiteres zum selben Ding</numerusform>
            <numerusform>Kabel trennen, und %n weitere zum selben Ding</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They share a circuit, which makes %n more wire(s)</source>
        <translation>
            <numerusform>Sie teilen einen Stromkreis, das ergibt %n weiteres Kabel</numerusform>
            <numerusform>Sie teilen einen Stromkreis, das ergibt %n weitere Kabel</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut a wire</source>
        <translation>Kabel trennen</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Verkabeln</translation>
    </message>
    <message>
        <source>Now click the other end of the wire. Esc cancels.</source>
        <translation>Klicke jetzt das andere Ende des Kabels an. Esc bricht ab.</translation>
    </message>
    <message>
        <source>A wire begins at a device, a monster set or one of a pair.</source>
        <translation>Ein Kabel beginnt an einem Gerät, einer Monstergruppe oder einem Teil eines Paars.</translation>
    </message>
</context>
<context>
    <name>gridfire::Workshop</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Deleted…</source>
        <translation>Gelöschtes …</translation>
    </message>
    <message>
        <source>Editor &amp;help</source>
        <translation>&amp;Hilfe zum Editor</translation>
    </message>
    <message>
        <source>The pack cannot be edited now: %1</source>
        <translation>Das Paket lässt sich gerade nicht bearbeiten: %1</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message numerus="yes">
        <source>The pack is played as it is saved, and %n level(s) have unsaved changes.</source>
        <translation>
            <numerusform>Das Paket wird gespielt, wie es gespeichert ist, und %n Level hat ungespeicherte Änderungen.</numerusform>
            <numerusform>Das Paket wird gespielt, wie es gespeichert ist, und %n Level haben ungespeicherte Änderungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save all and play</source>
        <translation>Alle speichern und spielen</translation>
    </message>
    <message>
        <source>Play without them</source>
        <translation>Ohne sie spielen</translation>
    </message>
</context>
<context>
    <name>gridfire::ZoneTool</name>
    <message>
        <source>Drag out the zone in which the set&apos;s monsters appear.</source>
        <translation>Ziehe die Zone auf, in der die Monster der Gruppe erscheinen.</translation>
    </message>
    <message>
        <source>Drag out the set&apos;s zone, or click to add it without one.</source>
        <translation>Ziehe die Zone der Gruppe auf, oder klicke, um sie ohne Zone hinzuzufügen.</translation>
    </message>
    <message>
        <source>Add a monster set</source>
        <translation>Monstergruppe hinzufügen</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
</context>
</TS>
