<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated, and not reviewed by a native speaker. docs/languages.md has the glossary. -->
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Arena</name>
    <message>
        <source>two starts have seat %1: at %2 and at %3</source>
        <translation>két rajté is ez a hely: %1 (itt: %2 és %3)</translation>
    </message>
    <message>
        <source>there is no start; place one for each player</source>
        <translation>nincs rajt; tegyél le egyet minden játékosnak</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is outside the grid</source>
        <translation>„%1” %2 nem a padlón áll, hanem a rácson kívül</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor</source>
        <translation>„%1” %2 nem a padlón áll</translation>
    </message>
    <message>
        <source>the %1 at %2 is on another object, a %3</source>
        <translation>„%1” %2 egy másik objektumon áll: „%3”</translation>
    </message>
    <message>
        <source>the monster sets have more monsters (%1) than there are free cells (%2)</source>
        <translation>a szörnycsoportokban több a szörny (%1), mint a szabad mező (%2)</translation>
    </message>
    <message>
        <source>start %1 at %2 has no escape from its first bomb</source>
        <translation>%1. rajt %2: nincs hová menekülni az első bomba elől</translation>
    </message>
    <message>
        <source>a monster is beside start %1: the %2 at %3</source>
        <translation>%1. rajt: szörny áll mellette, „%2” %3</translation>
    </message>
    <message>
        <source>start %1 at %2 cannot reach start %3, even with the boxes gone</source>
        <translation>%1. rajt %2: innen ládák nélkül sem érhető el ez: %3. rajt</translation>
    </message>
    <message>
        <source>plain floor at the rim, at %1, has no wall to show the edge</source>
        <translation>a pálya szélén nem jelzi fal a padló végét itt: %1</translation>
    </message>
    <message>
        <source>plain floor at the rim, on %2 cells from %1, has no wall to show the edge</source>
        <translation>a pálya szélén %2 mezőn nem jelzi fal a padló végét, innentől: %1</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Alak</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Téglalap</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Kör</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombusz</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kereszt</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Gyűrű</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Falak</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Oszlopok</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Útvesztő</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Romok</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nincs</translation>
    </message>
    <message>
        <source>Boxes (%)</source>
        <translation>Ládák (%)</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Szimmetria</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Rajtok</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Szörnyek</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasszikus</translation>
    </message>
    <message>
        <source>Bare pillars</source>
        <translation>Csak oszlopok</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Párbaj</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Keresztút</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirintus</translation>
    </message>
    <message>
        <source>Brawl for eight</source>
        <translation>Nyolcfős csata</translation>
    </message>
    <message>
        <source>Monster hunt</source>
        <translation>Szörnyvadászat</translation>
    </message>
    <message>
        <source>%1 by %2 cells in this shape leave no room for the starts (%3) and monsters (%4)</source>
        <translation>%1×%2 mezőn ebben az alakban nem férnek el a rajtok (%3) és a szörnyek (%4)</translation>
    </message>
    <message>
        <source>Extra bomb</source>
        <translation>Extra bomba</translation>
    </message>
    <message>
        <source>One more bomb out at a time.</source>
        <translation>Egyszerre eggyel több bombát rakhatsz le.</translation>
    </message>
    <message>
        <source>Longer blast</source>
        <translation>Nagyobb robbanás</translation>
    </message>
    <message>
        <source>Your blasts reach one cell further.</source>
        <translation>A robbanásaid egy mezővel messzebb érnek.</translation>
    </message>
    <message>
        <source>Skates</source>
        <translation>Görkorcsolya</translation>
    </message>
    <message>
        <source>You run a third faster.</source>
        <translation>Harmadával gyorsabban futsz.</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Rúgás</translation>
    </message>
    <message>
        <source>Walk into a bomb to send it sliding.</source>
        <translation>Menj neki egy bombának, és elcsúszik.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Dobás</translation>
    </message>
    <message>
        <source>Press the bomb key on your own bomb to throw it, even over walls.</source>
        <translation>A saját bombádon állva a bombagombbal eldobhatod, akár a falakon túlra is.</translation>
    </message>
    <message>
        <source>Detonator</source>
        <translation>Detonátor</translation>
    </message>
    <message>
        <source>Your bombs wait. With all of them out, the bomb key sets them off.</source>
        <translation>A bombáid várnak. Ha mind lent van, a bombagomb felrobbantja őket.</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Akadályok</translation>
    </message>
    <message>
        <source>Your second key puts a barrier underfoot. Three more may stand at once.</source>
        <translation>A második gombod akadályt tesz alád. Egyszerre hárommal több állhat.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Pajzs</translation>
    </message>
    <message>
        <source>For 8 seconds no flame or monster harms you.</source>
        <translation>8 másodpercig sem láng, sem szörny nem árt neked.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Szellem</translation>
    </message>
    <message>
        <source>For 8 seconds you pass walls, boxes and bombs. Be out before it ends!</source>
        <translation>8 másodpercig átjársz falon, ládán és bombán. Érj ki, mielőtt lejár!</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Átok</translation>
    </message>
    <message>
        <source>For 10 seconds you are slow, or weak, or have no bombs, or cannot stop dropping them.</source>
        <translation>10 másodpercig lassú vagy gyenge leszel, nem lesz bombád, vagy folyton potyogtatod őket.</translation>
    </message>
    <message>
        <source>Curse: slow</source>
        <translation>Átok: lassú</translation>
    </message>
    <message>
        <source>Curse: weak</source>
        <translation>Átok: gyenge</translation>
    </message>
    <message>
        <source>Curse: jammed</source>
        <translation>Átok: beragadt</translation>
    </message>
    <message>
        <source>Curse: dropper</source>
        <translation>Átok: potyogtató</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Kóborló</translation>
    </message>
    <message>
        <source>Wanders about, and turns on a whim.</source>
        <translation>Csak kószál, és kedve szerint fordul.</translation>
    </message>
    <message>
        <source>Phaser</source>
        <translation>Lidérc</translation>
    </message>
    <message>
        <source>Slow, but drifts straight through walls and boxes.</source>
        <translation>Lassú, de átlebeg a falakon és a ládákon.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Vadász</translation>
    </message>
    <message>
        <source>Fast. Whenever it turns, it turns towards you.</source>
        <translation>Gyors. Ha fordul, mindig feléd fordul.</translation>
    </message>
    <message>
        <source>Stalker</source>
        <translation>Nyomkövető</translation>
    </message>
    <message>
        <source>Picks your trail at every fork, and is seldom wrong.</source>
        <translation>Minden elágazásnál a nyomodat keresi, és ritkán téved.</translation>
    </message>
    <message>
        <source>Sends a bomb on it sliding its way.</source>
        <translation>A rákerülő bombát a maga irányába csúsztatja.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Padló</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Szabad terület.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Fal</translation>
    </message>
    <message>
        <source>Stops players and blasts for good.</source>
        <translation>Végleg megállítja a játékosokat és a robbanásokat.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Láda</translation>
    </message>
    <message>
        <source>Burns away, and may hide an item.</source>
        <translation>Elég, és tárgyat rejthet.</translation>
    </message>
    <message>
        <source>Maybe box</source>
        <translation>Véletlen láda</translation>
    </message>
    <message>
        <source>A box in three rounds out of four.</source>
        <translation>Négy körből háromban láda.</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Külső rész</translation>
    </message>
    <message>
        <source>No part of the level: gives it any shape.</source>
        <translation>Nem része a pályának: bármilyen alakot adhat neki.</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Gödör</translation>
    </message>
    <message>
        <source>Swallows players and bombs. Blasts cross it.</source>
        <translation>Elnyeli a játékosokat és a bombákat. A robbanás átér rajta.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Jég</translation>
    </message>
    <message>
        <source>Carries a player on, up to other floor or an obstacle.</source>
        <translation>Továbbviszi a játékost más padlóig vagy akadályig.</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Nyíl ↑</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>Nyíl →</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Nyíl ↓</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>Nyíl ←</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mozsár</translation>
    </message>
    <message>
        <source>Fires a bomb on it to a random free cell, after 1.5 seconds.</source>
        <translation>A rákerülő bombát 1,5 másodperc múlva egy véletlen szabad mezőre lövi.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Tárgy</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Irány</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Észak</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Kelet</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Dél</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Nyugat</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Rajt</translation>
    </message>
    <message>
        <source>Where a player begins each round.</source>
        <translation>Innen indul egy játékos minden körben.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Tárgy</translation>
    </message>
    <message>
        <source>An item that lies there from the start.</source>
        <translation>Tárgy, amely kezdettől ott hever.</translation>
    </message>
    <message>
        <source>Boxes with an item (%)</source>
        <translation>Ládák tárggyal (%)</translation>
    </message>
    <message>
        <source>Seconds to the ring (0: off)</source>
        <translation>Gyűrű ideje, mp (0: ki)</translation>
    </message>
    <message>
        <source>What boxes hide</source>
        <translation>A ládák tartalma</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Rét</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>Öntöde</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Gleccser</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombák</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Hatótáv</translation>
    </message>
    <message>
        <source>Ring closes in</source>
        <translation>A gyűrűig</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Explodes in a cross after 2.5 seconds, burns boxes and sets off other bombs. Hide round a corner!</source>
        <translation>2,5 másodperc múlva kereszt alakban robban, ládákat éget és bombákat gyújt be. Bújj a sarok mögé!</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>A gyűrű</translation>
    </message>
    <message>
        <source>When the clock runs out, the outermost cells turn to wall. Nothing survives there.</source>
        <translation>Ha lejár az idő, a legkülső mezők fallá válnak. Ott semmi sem marad életben.</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Be the last one standing. Alone, blow up every monster.</source>
        <translation>Maradj talpon utolsóként. Egyedül: robbants fel minden szörnyet.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Akadály</translation>
    </message>
    <message>
        <source>Own bomb</source>
        <translation>Saját bomba</translation>
    </message>
    <message>
        <source>Blown up</source>
        <translation>Felrobbant</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Elkapták</translation>
    </message>
    <message>
        <source>Crushed</source>
        <translation>Összenyomták</translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation>Befalazták</translation>
    </message>
    <message>
        <source>Fell</source>
        <translation>Leesett</translation>
    </message>
    <message>
        <source>Closing ring</source>
        <translation>Záruló gyűrű</translation>
    </message>
    <message>
        <source>Curses</source>
        <translation>Átkok</translation>
    </message>
    <message>
        <source>A player&apos;s walk</source>
        <translation>Egy játékos útja</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Tárgyak</translation>
    </message>
    <message>
        <source>the monster at %1 is sealed in, where no blast can reach it</source>
        <translation>a szörny (%1) el van zárva, így semmilyen robbanás nem éri el</translation>
    </message>
    <message>
        <source>there is no opponent and no monster to beat</source>
        <translation>nincs legyőzhető ellenfél vagy szörny</translation>
    </message>
    <message>
        <source>Walls and floors</source>
        <translation>Falak és padlók</translation>
    </message>
    <message>
        <source>Step in and you are out, even with a shield. It swallows bombs, and blasts cross it.</source>
        <translation>Ha belelépsz, kiesel, még pajzzsal is. A bombákat elnyeli, a robbanás átmegy fölötte.</translation>
    </message>
    <message>
        <source>You slide on until you reach other floor or an obstacle. You cannot steer, unless the level allows it.</source>
        <translation>Addig csúszol, amíg másféle padlóhoz vagy akadályhoz nem érsz. Csak akkor kanyarodhatsz, ha a pálya engedi.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Nyíl</translation>
    </message>
    <message>
        <source>A bomb on it slides the way it points. It does not move you.</source>
        <translation>A rákerülő bomba a nyíl irányába csúszik. Téged nem mozdít el.</translation>
    </message>
    <message>
        <source>Steering on ice</source>
        <translation>Kanyarodás jégen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Igen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nem</translation>
    </message>
    <message>
        <source>Bombs and blasts</source>
        <translation>Bombák és robbanások</translation>
    </message>
    <message>
        <source>No curses</source>
        <translation>Átkok nélkül</translation>
    </message>
    <message>
        <source>Kick and throw</source>
        <translation>Rúgás és dobás</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Átkozott</translation>
    </message>
    <message>
        <source>it takes %1 players</source>
        <translation>%1 játékos kell hozzá</translation>
    </message>
    <message>
        <source>Bombs in all: %1</source>
        <translation>Összes bomba: %1</translation>
    </message>
    <message>
        <source>Carries whatever is on it its way.</source>
        <translation>Mindent a maga irányába visz, ami rajta van.</translation>
    </message>
    <message>
        <source>Belt up</source>
        <translation>Szalag ↑</translation>
    </message>
    <message>
        <source>Belt right</source>
        <translation>Szalag →</translation>
    </message>
    <message>
        <source>Belt down</source>
        <translation>Szalag ↓</translation>
    </message>
    <message>
        <source>Belt left</source>
        <translation>Szalag ←</translation>
    </message>
    <message>
        <source>Cracked floor</source>
        <translation>Repedt padló</translation>
    </message>
    <message>
        <source>Becomes a pit when a player has left it.</source>
        <translation>Gödör lesz belőle, ha a játékos lelép róla.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Víz</translation>
    </message>
    <message>
        <source>Stops feet and sliding bombs. Blasts cross it.</source>
        <translation>Megállítja a lábat és a csúszó bombát. A robbanás átér rajta.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Piros kulcs</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Kék kulcs</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Zöld kulcs</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>Sárga kulcs</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Drágakő</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Kulcs</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Kőtömb</translation>
    </message>
    <message>
        <source>Push it. It stops blasts, holds a plate down and fills a pit.</source>
        <translation>Told el. Megállítja a robbanást, lenyomja a nyomólapot, és betömi a gödröt.</translation>
    </message>
    <message>
        <source>Keg</source>
        <translation>Hordó</translation>
    </message>
    <message>
        <source>A bomb without a fuse. A blast sets it off.</source>
        <translation>Kanóc nélküli bomba. Robbanás indítja be.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Portál</translation>
    </message>
    <message>
        <source>It leads to the other warp with its symbol. Sliding bombs go through too.</source>
        <translation>Az azonos jelű másik portálhoz visz. A csúszó bombák is átmennek rajta.</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Ide visz</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Dolgok</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Semmi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Moves like a</source>
        <translation>Mozgása</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Sebesség</translation>
    </message>
    <message>
        <source>A player&apos;s speed is 15. At 0 it stands still.</source>
        <translation>A játékos sebessége 15. Ha 0, egy helyben áll.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Életerő</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Árnyalat</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Képességek</translation>
    </message>
    <message>
        <source>What it summons</source>
        <translation>Mit idéz meg</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Elejti</translation>
    </message>
    <message>
        <source>Colour of its key</source>
        <translation>Kulcsának színe</translation>
    </message>
    <message>
        <source>To fit a door</source>
        <translation>Ajtóhoz illő</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Főellenség</translation>
    </message>
    <message>
        <source>It fills three cells by three, and has a health bar.</source>
        <translation>Háromszor három mezőt foglal el, és életerőcsíkja van.</translation>
    </message>
    <message>
        <source>Also at half health</source>
        <translation>Fél életerőtől még</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Csata</translation>
    </message>
    <message>
        <source>Bombs in all (0: any)</source>
        <translation>Összes bomba (0: ∞)</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Életek</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Küldetés</translation>
    </message>
    <message>
        <source>Bombs at a time</source>
        <translation>Bomba egyszerre</translation>
    </message>
    <message>
        <source>Fuse (ticks)</source>
        <translation>Kanóc (ütem)</translation>
    </message>
    <message>
        <source>Items at the start</source>
        <translation>Kezdő tárgyak</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Felszerelés</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagúna</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>Kúria</translation>
    </message>
    <message>
        <source>Own monster</source>
        <translation>Saját szörny</translation>
    </message>
    <message>
        <source>there are %1 monster sets, and a level can have %2 at most</source>
        <translation>%1 szörnycsoport van, de egy pályán legfeljebb %2 lehet</translation>
    </message>
    <message>
        <source>the nest at %1 is sealed in, where no blast can reach it</source>
        <translation>a fészek (%1) el van zárva, így semmilyen robbanás nem éri el</translation>
    </message>
    <message>
        <source>%1 can never be defeated, since its channel never comes on</source>
        <translation>%1 sosem győzhető le, mert a csatornája sosem kapcsol be</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the exit at %1</source>
        <translation>a cél nem teljesíthető: senki sem éri el a kijáratot (%1)</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the gem at %1</source>
        <translation>a cél nem teljesíthető: senki sem éri el a drágakövet (%1)</translation>
    </message>
    <message>
        <source>the star for gems cannot be earned: no player can reach the gem at %1</source>
        <translation>a drágakövekért járó csillag nem szerezhető meg: senki sem éri el a drágakövet (%1)</translation>
    </message>
    <message>
        <source>the exit at %1 never opens, since a battle has no goal</source>
        <translation>a kijárat (%1) sosem nyílik ki, mert a csatának nincs célja</translation>
    </message>
    <message>
        <source>the monsters cannot be defeated: the players have no bombs, and find none</source>
        <translation>a szörnyek nem győzhetők le: a játékosoknak nincs bombájuk, és nem is találnak</translation>
    </message>
    <message>
        <source>the zone of %1 is outside the grid</source>
        <translation>%1 zónája a rácson kívül van</translation>
    </message>
    <message>
        <source>%1 has no room: a boss needs 3 by 3 cells of floor that a player or a blast can reach</source>
        <translation>%1 nem fér el: a főellenségnek 3×3 mezőnyi padló kell, amelyet játékos vagy robbanás elér</translation>
    </message>
    <message>
        <source>%1 has no room: it needs free floor that a player or a blast can reach</source>
        <translation>%1 nem fér el: szabad padló kell neki, amelyet játékos vagy robbanás elér</translation>
    </message>
    <message>
        <source>the nest at %1 makes an unknown species, &quot;%2&quot;</source>
        <translation>a fészek (%1) ismeretlen fajt költ ki: „%2”</translation>
    </message>
    <message>
        <source>the species &quot;%1&quot; summons an unknown species, &quot;%2&quot;</source>
        <translation>„%1” faj ismeretlen fajt idéz meg: „%2”</translation>
    </message>
    <message>
        <source>the %1 at %2 is a boss, and has no room: it needs 3 by 3 cells of floor</source>
        <translation>%1 (%2) főellenség, és nem fér el: 3×3 mezőnyi padló kell neki</translation>
    </message>
    <message>
        <source>the door at %1 has no key of its colour, %2</source>
        <translation>az ajtóhoz (%1) nincs ilyen színű kulcs: %2</translation>
    </message>
    <message>
        <source>the door at %1 stays locked: too few keys of its colour, %2, are in reach</source>
        <translation>az ajtó (%1) zárva marad: túl kevés ilyen színű kulcs (%2) érhető el</translation>
    </message>
    <message>
        <source>the warp at %1 is alone: no other warp is its pair</source>
        <translation>a portál (%1) egyedül van: nincs párja</translation>
    </message>
    <message>
        <source>the warp at %1 leads nowhere: pair %2 has %3 warps, and it takes two</source>
        <translation>a portál (%1) sehová sem visz: a(z) %2. párban %3 portál van, pedig kettő kell</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Repül</translation>
    </message>
    <message>
        <source>It crosses pits and water.</source>
        <translation>Átkel a gödrök és a víz felett.</translation>
    </message>
    <message>
        <source>Eats bombs</source>
        <translation>Bombát eszik</translation>
    </message>
    <message>
        <source>It swallows any bomb that it gets to.</source>
        <translation>Minden bombát lenyel, amelyhez odaér.</translation>
    </message>
    <message>
        <source>Puts bombs</source>
        <translation>Bombát rak</translation>
    </message>
    <message>
        <source>It leaves bombs behind, which harm no monster.</source>
        <translation>Bombákat hagy maga után, amelyek a szörnyeknek nem ártanak.</translation>
    </message>
    <message>
        <source>Spits fire</source>
        <translation>Tüzet köp</translation>
    </message>
    <message>
        <source>It takes aim at you, and then spits fire in a line.</source>
        <translation>Célba vesz, majd egyenes vonalban tüzet köp.</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Rohamoz</translation>
    </message>
    <message>
        <source>It rushes at you in a line, and is dazed when it hits something.</source>
        <translation>Egyenesen neked ront, és elkábul, ha nekimegy valaminek.</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Osztódik</translation>
    </message>
    <message>
        <source>When it dies, two small ones take its place.</source>
        <translation>Ha elpusztul, két kicsi lép a helyére.</translation>
    </message>
    <message>
        <source>Summons</source>
        <translation>Idéz</translation>
    </message>
    <message>
        <source>It calls small monsters, up to three at a time.</source>
        <translation>Kis szörnyeket hív, egyszerre legfeljebb hármat.</translation>
    </message>
    <message>
        <source>Flees</source>
        <translation>Menekül</translation>
    </message>
    <message>
        <source>It runs away when you come near.</source>
        <translation>Elszalad, ha a közelébe érsz.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Pajzsos</translation>
    </message>
    <message>
        <source>Fire from the front does it no harm.</source>
        <translation>A szemből jövő tűz nem árt neki.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Piros</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Kék</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zöld</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Sárga</translation>
    </message>
    <message>
        <source>Bombs left</source>
        <translation>Maradék bomba</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Futószalag</translation>
    </message>
    <message>
        <source>What monsters can do</source>
        <translation>Mit tudnak a szörnyek</translation>
    </message>
    <message>
        <source>It fills three cells by three. Each blast takes one of its health, and at half it may learn new tricks.</source>
        <translation>Háromszor három mezőt foglal el. Minden robbanás egy életerőt vesz el tőle, és a felénél új trükköket tanulhat.</translation>
    </message>
    <message>
        <source>the goal needs the monsters of a set, but there is no place for them that a player can reach</source>
        <translation>a célhoz kellenek egy csoport szörnyei, de nincs számukra olyan hely, amelyet játékos elérhet</translation>
    </message>
    <message>
        <source>no player can get the gem that the monster at %1 carries</source>
        <translation>senki sem szerezheti meg a szörnynél (%1) lévő drágakövet</translation>
    </message>
    <message>
        <source>the sign at %1 has no text</source>
        <translation>a táblán (%1) nincs szöveg</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Buli</translation>
    </message>
    <message>
        <source>Fuse (ticks, 0: none)</source>
        <translation>Kanóc (ütem, 0: nincs)</translation>
    </message>
    <message>
        <source>A keg with a fuse is lit as soon as no box hides it.</source>
        <translation>A kanócos hordó meggyullad, amint nem rejti láda.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Korona</translation>
    </message>
    <message>
        <source>In a round for the crown, it lies here at the start. Without this, it lies in the middle.</source>
        <translation>A koronáért vívott kör elején itt hever a korona. Enélkül középre kerül.</translation>
    </message>
    <message>
        <source>Timed wall</source>
        <translation>Időzített fal</translation>
    </message>
    <message>
        <source>This cell turns to wall, or to floor, at a set time.</source>
        <translation>Ez a mező a megadott időben fallá vagy padlóvá válik.</translation>
    </message>
    <message>
        <source>Turns to wall (s, 0: never)</source>
        <translation>Fal lesz (mp, 0: soha)</translation>
    </message>
    <message>
        <source>Turns to floor (s, 0: never)</source>
        <translation>Padló lesz (mp, 0: soha)</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Gyűrűk</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Csapat</translation>
    </message>
    <message>
        <source>A player without a team is alone. A match may make other teams.</source>
        <translation>Akinek nincs csapata, egyedül játszik. A meccs más csapatokat is alakíthat.</translation>
    </message>
    <message>
        <source>Friendly fire</source>
        <translation>Baráti tűz</translation>
    </message>
    <message>
        <source>Your teammates&apos; blasts harm you. Your own always do.</source>
        <translation>A csapattársaid robbanásai is sebeznek. A sajátjaid mindig.</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Bosszú</translation>
    </message>
    <message>
        <source>The fallen ride the rim and lob bombs. A knock-out brings them back.</source>
        <translation>A kiesettek a peremen köröznek, és bombát hajigálnak. Egy kiütéssel visszatérnek.</translation>
    </message>
    <message>
        <source>Scatter items</source>
        <translation>Tárgyak szétszórása</translation>
    </message>
    <message>
        <source>A fallen player&apos;s items fly back onto the field.</source>
        <translation>A kiesett játékos tárgyai visszarepülnek a pályára.</translation>
    </message>
    <message>
        <source>Contagious curses</source>
        <translation>Ragályos átkok</translation>
    </message>
    <message>
        <source>A touch passes a curse on.</source>
        <translation>Az átok érintéssel terjed.</translation>
    </message>
    <message>
        <source>More curses</source>
        <translation>Több átok</translation>
    </message>
    <message>
        <source>A curse can also reverse your keys, or make you far too fast.</source>
        <translation>Az átok meg is fordíthatja az irányítást, vagy túl gyorssá tehet.</translation>
    </message>
    <message>
        <source>Throws stun</source>
        <translation>A dobás kábít</translation>
    </message>
    <message>
        <source>A thrown bomb lands on a player and stuns, as a punched one does.</source>
        <translation>Az eldobott bomba ráesik a játékosra, és elkábítja, akárcsak az elütött.</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Megáll</translation>
    </message>
    <message>
        <source>Explodes</source>
        <translation>Felrobban</translation>
    </message>
    <message>
        <source>Rebounds</source>
        <translation>Visszapattan</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Balra fordul</translation>
    </message>
    <message>
        <source>Turns right</source>
        <translation>Jobbra fordul</translation>
    </message>
    <message>
        <source>Turns at random</source>
        <translation>Találomra fordul</translation>
    </message>
    <message>
        <source>Lasting curse</source>
        <translation>Tartós átok</translation>
    </message>
    <message>
        <source>Everybody has it for the whole round.</source>
        <translation>Mindenkit sújt az egész kör alatt.</translation>
    </message>
    <message>
        <source>Each level is played as its designer made it.</source>
        <translation>Minden pálya úgy megy, ahogy a készítője megalkotta.</translation>
    </message>
    <message>
        <source>Mounts and more items, revenge from the rim, and curses that spread.</source>
        <translation>Hátasok és több tárgy, bosszú a peremről és ragályos átkok.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Gyors</translation>
    </message>
    <message>
        <source>Short rounds, and everybody starts well armed.</source>
        <translation>Rövid körök, és mindenki jól felfegyverezve indul.</translation>
    </message>
    <message>
        <source>Pure</source>
        <translation>Tiszta</translation>
    </message>
    <message>
        <source>Only bombs and blasts, so that luck counts for little.</source>
        <translation>Csak bombák és hatótáv, így alig számít a szerencse.</translation>
    </message>
    <message>
        <source>Shape of the ring</source>
        <translation>A gyűrű alakja</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirál</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mód</translation>
    </message>
    <message>
        <source>The level is played like this, unless the match chooses a mode.</source>
        <translation>A pálya így játszható, hacsak a meccs nem választ módot.</translation>
    </message>
    <message>
        <source>Play in the starts&apos; teams</source>
        <translation>Játék a rajtok csapataiban</translation>
    </message>
    <message>
        <source>Each player is in the team of their start, unless the match has its own teams.</source>
        <translation>Mindenki a rajtja csapatába kerül, hacsak a meccsnek nincsenek saját csapatai.</translation>
    </message>
    <message>
        <source>Bomb hits wall</source>
        <translation>Bomba falnak</translation>
    </message>
    <message>
        <source>Bomb hits bomb</source>
        <translation>Bomba bombának</translation>
    </message>
    <message>
        <source>Knocks it on</source>
        <translation>Továbblöki</translation>
    </message>
    <message>
        <source>Bomb hits player</source>
        <translation>Bomba játékosnak</translation>
    </message>
    <message>
        <source>Passes through</source>
        <translation>Átsiklik rajta</translation>
    </message>
    <message>
        <source>Sliding bombs</source>
        <translation>Csúszó bombák</translation>
    </message>
    <message>
        <source>Boxes with a keg (%)</source>
        <translation>Ládák hordóval (%)</translation>
    </message>
    <message>
        <source>This is a share of the boxes that hide nothing else.</source>
        <translation>Azoknak a ládáknak a hányada, amelyek mást nem rejtenek.</translation>
    </message>
    <message>
        <source>Range of those kegs</source>
        <translation>E hordók hatótávja</translation>
    </message>
    <message>
        <source>Fuse of those kegs (ticks, 0: none)</source>
        <translation>Kanócuk (ütem, 0: nincs)</translation>
    </message>
    <message>
        <source>Hidden kegs</source>
        <translation>Rejtett hordók</translation>
    </message>
    <message>
        <source>When it is up, the ring begins to close. Without a ring, the round ends.</source>
        <translation>Ha lejár, a gyűrű záródni kezd. Gyűrű nélkül véget ér a kör.</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>A pálya szerint</translation>
    </message>
    <message>
        <source>Only these lie about or hide in boxes, in place of the level&apos;s.</source>
        <translation>Csak ezek hevernek szerte vagy lapulnak a ládákban, a pálya tárgyai helyett.</translation>
    </message>
    <message>
        <source>Starting kit</source>
        <translation>Kezdő felszerelés</translation>
    </message>
    <message>
        <source>Everybody starts with these, on top of the level&apos;s kit.</source>
        <translation>Mindenki ezekkel indul, a pálya felszerelésén felül.</translation>
    </message>
    <message>
        <source>Held far back</source>
        <translation>Nagy hátrány</translation>
    </message>
    <message>
        <source>At most 2 bombs, with a range of 2.</source>
        <translation>Legfeljebb 2 bomba, 2-es hatótávval.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Hátrány</translation>
    </message>
    <message>
        <source>At most 3 bombs, with a range of 3.</source>
        <translation>Legfeljebb 3 bomba, 3-as hatótávval.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Előny</translation>
    </message>
    <message>
        <source>Starts with a heart.</source>
        <translation>Egy szívvel indul.</translation>
    </message>
    <message>
        <source>Big head start</source>
        <translation>Nagy előny</translation>
    </message>
    <message>
        <source>Starts with two hearts, an extra bomb and a longer blast.</source>
        <translation>Két szívvel, egy extra bombával és nagyobb robbanással indul.</translation>
    </message>
    <message>
        <source>there are %1 crowns, and a round has only one</source>
        <translation>%1 korona van, pedig egy körben csak egy lehet</translation>
    </message>
    <message>
        <source>the crown at %1 never appears, since the level is a mission</source>
        <translation>a korona (%1) sosem jelenik meg, mert a pálya küldetés</translation>
    </message>
    <message>
        <source>no player can reach the crown at %1</source>
        <translation>egy játékos sem éri el a koronát (%1)</translation>
    </message>
    <message>
        <source>teams are on, but no start has a team</source>
        <translation>a csapatjáték be van kapcsolva, de egy rajtnak sincs csapata</translation>
    </message>
    <message>
        <source>teams are on, but all starts are in one team, so each plays alone</source>
        <translation>a csapatjáték be van kapcsolva, de minden rajt egy csapaté, így mindenki egyedül játszik</translation>
    </message>
    <message>
        <source>the mode has no effect, since the level is a mission</source>
        <translation>a módnak nincs hatása, mert a pálya küldetés</translation>
    </message>
    <message>
        <source>teams have no effect, since a mission&apos;s players are one party</source>
        <translation>a csapatoknak nincs hatásuk, mert a küldetésben mindenki együtt játszik</translation>
    </message>
    <message>
        <source>revenge has no effect, since the level is a mission</source>
        <translation>a bosszúnak nincs hatása, mert a pálya küldetés</translation>
    </message>
    <message>
        <source>revenge has no effect in this mode, since the fallen come back</source>
        <translation>a bosszúnak ebben a módban nincs hatása, mert a kiesettek visszatérnek</translation>
    </message>
    <message>
        <source>the rules for sliding bombs have no effect: the level has no kick, air pump or arrow to make one slide</source>
        <translation>a csúszó bombák szabályainak nincs hatásuk: a pályán nincs rúgás, pumpa vagy nyíl, amitől a bomba csúszna</translation>
    </message>
    <message>
        <source>start %1 shares the cell %2 with start %3</source>
        <translation>két rajt (%1 és %3) ugyanazon a mezőn van: %2</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: it has no time</source>
        <translation>az időzített fal (%1) hatástalan: nincs megadva az ideje</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: a gate or a switch keeps its cell</source>
        <translation>az időzített fal (%1) hatástalan: kapu vagy kapcsoló mezője nem változik</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: the level&apos;s border never goes</source>
        <translation>az időzített fal (%1) hatástalan: a pálya széle sosem tűnik el</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: it comes where there is a wall already</source>
        <translation>az időzített fal (%1) hatástalan: ott jelenik meg, ahol már fal van</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: it goes where there is no wall</source>
        <translation>az időzített fal (%1) hatástalan: ott tűnik el, ahol nincs fal</translation>
    </message>
    <message>
        <source>a timed wall buries the start at %1 in the first seconds</source>
        <translation>egy időzített fal az első másodpercekben betemeti a rajtot (%1)</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Szív</translation>
    </message>
    <message>
        <source>It takes one hit for you, and you are then safe for 2 seconds.</source>
        <translation>Felfog helyetted egy találatot, és utána 2 másodpercig védett vagy.</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Hátas</translation>
    </message>
    <message>
        <source>A hare, a ram or a toad hatches. It takes one hit for you, and has a trick.</source>
        <translation>Nyúl, kos vagy varangy kel ki belőle. Felfog helyetted egy találatot, és tud egy trükköt.</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Nyúl</translation>
    </message>
    <message>
        <source>A mount. Your second key makes it jump over the cell ahead.</source>
        <translation>Hátas. A második gombodra átugorja az előtted lévő mezőt.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Kos</translation>
    </message>
    <message>
        <source>A mount. Your second key makes it smash the box ahead, or stun a rival there.</source>
        <translation>Hátas. A második gombodra összetöri az előtted lévő ládát, vagy elkábítja az ott álló ellenfelet.</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>Varangy</translation>
    </message>
    <message>
        <source>A mount. Your second key makes it swallow a bomb up to two cells ahead.</source>
        <translation>Hátas. A második gombodra lenyel egy bombát legfeljebb két mezővel előtted.</translation>
    </message>
    <message>
        <source>Piercing blast</source>
        <translation>Átütő robbanás</translation>
    </message>
    <message>
        <source>Your blasts go on through boxes.</source>
        <translation>A robbanásaid áthatolnak a ládákon.</translation>
    </message>
    <message>
        <source>Line of bombs</source>
        <translation>Bombasor</translation>
    </message>
    <message>
        <source>Press the bomb key on your own bomb to lay all the others in a row ahead.</source>
        <translation>A saját bombádon állva a bombagombbal sorban magad elé rakod az összes többit.</translation>
    </message>
    <message>
        <source>Bouncy bombs</source>
        <translation>Pattogó bombák</translation>
    </message>
    <message>
        <source>Your sliding bombs rebound from whatever they hit.</source>
        <translation>A csúszó bombáid mindenről visszapattannak.</translation>
    </message>
    <message>
        <source>Longest blast</source>
        <translation>Legnagyobb robbanás</translation>
    </message>
    <message>
        <source>Your blasts reach across the level.</source>
        <translation>A robbanásaid átérik a pályát.</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Ütés</translation>
    </message>
    <message>
        <source>Your second key knocks the bomb ahead three cells on. It stuns a player on whom it lands.</source>
        <translation>A második gombod három mezővel arrébb üti az előtted lévő bombát. Akire ráesik, elkábul.</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>Köpeny</translation>
    </message>
    <message>
        <source>Your second key hides you from your rivals for 5 seconds.</source>
        <translation>A második gombod 5 másodpercre elrejt az ellenfeleid elől.</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Your second key takes you to a random free cell.</source>
        <translation>A második gombod egy véletlen szabad mezőre visz.</translation>
    </message>
    <message>
        <source>Air pump</source>
        <translation>Pumpa</translation>
    </message>
    <message>
        <source>Your second key blows away the bombs within two cells.</source>
        <translation>A második gombod elfújja a két mezőn belüli bombákat.</translation>
    </message>
    <message>
        <source>Ignite all</source>
        <translation>Mindent gyújt</translation>
    </message>
    <message>
        <source>It sets off every bomb at once.</source>
        <translation>Egyszerre felrobbantja az összes bombát.</translation>
    </message>
    <message>
        <source>Thunder</source>
        <translation>Mennydörgés</translation>
    </message>
    <message>
        <source>It stuns all your rivals.</source>
        <translation>Minden ellenfeledet elkábítja.</translation>
    </message>
    <message>
        <source>Grail</source>
        <translation>Grál</translation>
    </message>
    <message>
        <source>All your rivals take a hit.</source>
        <translation>Minden ellenfeled találatot kap.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Méreg</translation>
    </message>
    <message>
        <source>You take a hit. Walk round it!</source>
        <translation>Találatot kapsz. Kerüld ki!</translation>
    </message>
    <message>
        <source>Mayhem</source>
        <translation>Felfordulás</translation>
    </message>
    <message>
        <source>You get the kick and the skates at once.</source>
        <translation>Egyszerre kapod meg a rúgást és a görkorcsolyát.</translation>
    </message>
    <message>
        <source>Curse: reversed</source>
        <translation>Átok: fordított</translation>
    </message>
    <message>
        <source>Curse: hasty</source>
        <translation>Átok: kapkodó</translation>
    </message>
    <message>
        <source>Last one standing</source>
        <translation>Utolsó túlélő</translation>
    </message>
    <message>
        <source>Outlive all your rivals.</source>
        <translation>Éld túl minden ellenfeledet.</translation>
    </message>
    <message>
        <source>Deathmatch</source>
        <translation>Deathmatch</translation>
    </message>
    <message>
        <source>Make the most knock-outs before the time is up. The fallen come back.</source>
        <translation>Szerezd a legtöbb kiütést, mielőtt lejár az idő. A kiesettek visszatérnek.</translation>
    </message>
    <message>
        <source>Wear the crown for the longest. A hit or a stun knocks it off.</source>
        <translation>Viseld te a legtovább a koronát. Találattól vagy kábítástól leesik.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Festés</translation>
    </message>
    <message>
        <source>Your blasts colour the floor. Have the most of it when the time is up.</source>
        <translation>A robbanásaid befestik a padlót. Legyen a tiéd a legtöbb, amikor lejár az idő.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Csapatok</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Kettő</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Megállnak</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Visszapattannak</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Felrobbannak</translation>
    </message>
    <message>
        <source>Team paint</source>
        <translation>Csapatfestés</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Geller</translation>
    </message>
    <message>
        <source>Moves and guards</source>
        <translation>Mozgás és védelem</translation>
    </message>
    <message>
        <source>Mounts and gadgets</source>
        <translation>Hátasok és kütyük</translation>
    </message>
    <message>
        <source>Surprises and curses</source>
        <translation>Meglepetések és átkok</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Ládák</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Csúszás</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Szívek</translation>
    </message>
    <message>
        <source>Knock-outs</source>
        <translation>Kiütések</translation>
    </message>
    <message>
        <source>Seconds with the crown</source>
        <translation>Koronás másodpercek</translation>
    </message>
    <message>
        <source>Painted cells</source>
        <translation>Festett mezők</translation>
    </message>
    <message>
        <source>Mounts and tricks</source>
        <translation>Hátasok és trükkök</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Módok</translation>
    </message>
    <message>
        <source>In a battle</source>
        <translation>Csatában</translation>
    </message>
    <message>
        <source>If this is on, a curse can also reverse your keys, or make you far too fast.</source>
        <translation>Ha be van kapcsolva, az átok meg is fordíthatja az irányítást, vagy túl gyorssá tehet.</translation>
    </message>
    <message>
        <source>If this is on, touch another player to pass your curse on.</source>
        <translation>Ha be van kapcsolva, érints meg egy másik játékost, és ő is elkapja az átkodat.</translation>
    </message>
    <message>
        <source>If this is on, a fallen player&apos;s items fly back onto the field.</source>
        <translation>Ha be van kapcsolva, a kiesett játékos tárgyai visszarepülnek a pályára.</translation>
    </message>
    <message>
        <source>Teammates share a colour and win together, even the fallen. With friendly fire off, their blasts spare you, but your own never do.</source>
        <translation>A csapattársak színe közös, és együtt nyernek, a kiesettek is. Baráti tűz nélkül az ő robbanásaik nem sebeznek, de a sajátjaid mindig.</translation>
    </message>
    <message>
        <source>If this is on, the fallen ride round the rim and lob bombs with the bomb key. A knock-out brings you back.</source>
        <translation>Ha be van kapcsolva, a kiesettek a peremen köröznek, és a bombagombbal bombát hajítanak. Egy kiütéssel visszatérsz.</translation>
    </message>
    <message>
        <source>A sliding bomb stops at what it hits, unless the level makes it explode, rebound or turn. Your second key stops your own.</source>
        <translation>A csúszó bomba ütközéskor megáll, hacsak a pálya szerint fel nem robban, vissza nem pattan vagy el nem fordul. A sajátjaidat a második gombod megállítja.</translation>
    </message>
    <message>
        <source>The spiral</source>
        <translation>A spirál</translation>
    </message>
    <message>
        <source>The ring may close as a spiral, one cell after another. Keep ahead of it.</source>
        <translation>A gyűrű spirálban is záródhat, mezőről mezőre. Maradj előtte.</translation>
    </message>
    <message>
        <source>Falling wall</source>
        <translation>Zuhanó fal</translation>
    </message>
    <message>
        <source>A wall lands when its shadow fills the cell. The ring&apos;s last cells fall like this, one by one.</source>
        <translation>A fal akkor ér földet, amikor az árnyéka kitölti a mezőt. A gyűrű utolsó mezői is így hullanak le, egyenként.</translation>
    </message>
    <message>
        <source>In some levels walls come or go at a set time. One that is about to go cracks and pales.</source>
        <translation>Egyes pályákon adott időben falak jelennek meg vagy tűnnek el. Amelyik eltűnni készül, megreped és kifakul.</translation>
    </message>
    <message>
        <source>Rider&apos;s aim</source>
        <translation>Célkereszt</translation>
    </message>
    <message>
        <source>A rider&apos;s bomb will land here. The second key sets the reach to 2, 4 or 6 cells.</source>
        <translation>Ide esik a peremről hajított bomba. A második gomb 2, 4 vagy 6 mezőre állítja a távot.</translation>
    </message>
    <message>
        <source>The crown</source>
        <translation>A korona</translation>
    </message>
    <message>
        <source>Walk onto it to wear it. Each second with it counts for your team.</source>
        <translation>Lépj rá, hogy felvedd. Minden vele töltött másodperc a csapatodnak számít.</translation>
    </message>
    <message>
        <source>Painted floor</source>
        <translation>Festett padló</translation>
    </message>
    <message>
        <source>It counts for the team whose colour and pattern it has, until a rival&apos;s blast paints it over.</source>
        <translation>Annak a csapatnak számít, amelynek a színét és mintáját viseli, amíg egy ellenfél robbanása át nem festi.</translation>
    </message>
    <message>
        <source>Sharpshooter</source>
        <translation>Mesterlövész</translation>
    </message>
    <message>
        <source>Most knock-outs</source>
        <translation>Legtöbb kiütés</translation>
    </message>
    <message>
        <source>Back from the rim</source>
        <translation>Vissza a peremről</translation>
    </message>
    <message>
        <source>Most comebacks</source>
        <translation>Legtöbb bosszú</translation>
    </message>
    <message>
        <source>Own worst enemy</source>
        <translation>Öngólkirály</translation>
    </message>
    <message>
        <source>Blown up most by own bombs</source>
        <translation>Legtöbb kiesés saját bombától</translation>
    </message>
    <message>
        <source>With friends like these</source>
        <translation>Ilyen barátok mellett</translation>
    </message>
    <message>
        <source>Most teammates hit</source>
        <translation>Legtöbb eltalált csapattárs</translation>
    </message>
    <message>
        <source>Wrecking crew</source>
        <translation>Bontóbrigád</translation>
    </message>
    <message>
        <source>Most boxes burnt</source>
        <translation>Legtöbb elégetett láda</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Szarka</translation>
    </message>
    <message>
        <source>Most items taken</source>
        <translation>Legtöbb felvett tárgy</translation>
    </message>
    <message>
        <source>Trigger-happy</source>
        <translation>Piromán</translation>
    </message>
    <message>
        <source>Most bombs laid</source>
        <translation>Legtöbb lerakott bomba</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Róka</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Egér</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Oroszlán</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefánt</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Bagoly</translation>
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
        <translation>Kutya</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Sárkány</translation>
    </message>
    <message>
        <source>%1 fell to their own bomb</source>
        <translation>%1 felrobbantotta magát</translation>
    </message>
    <message>
        <source>%1 was blown up</source>
        <translation>%1 felrobbant</translation>
    </message>
    <message>
        <source>A monster caught %1</source>
        <translation>%1 szörny áldozata lett</translation>
    </message>
    <message>
        <source>The ring crushed %1</source>
        <translation>%1 a gyűrű áldozata lett</translation>
    </message>
    <message>
        <source>%1 was walled in</source>
        <translation>%1 a falban rekedt</translation>
    </message>
    <message>
        <source>%1 fell into a pit</source>
        <translation>%1 gödörbe esett</translation>
    </message>
    <message>
        <source>Struck down</source>
        <translation>Lesújtották</translation>
    </message>
    <message>
        <source>%1 was struck down</source>
        <translation>%1 a grál áldozata lett</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Megmérgezték</translation>
    </message>
    <message>
        <source>%1 was poisoned</source>
        <translation>%1 mérgezést kapott</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Ugrás</translation>
    </message>
    <message>
        <source>Smash</source>
        <translation>Öklelés</translation>
    </message>
    <message>
        <source>Gulp</source>
        <translation>Nyelés</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Fújás</translation>
    </message>
    <message>
        <source>Lob</source>
        <translation>Hajítás</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Táv</translation>
    </message>
    <message>
        <source>Round time in seconds</source>
        <translation>Köridő másodpercben</translation>
    </message>
    <message>
        <source>Kind of bombs</source>
        <translation>Bombák fajtája</translation>
    </message>
    <message>
        <source>Kind of kegs</source>
        <translation>Hordók fajtája</translation>
    </message>
    <message>
        <source>Kind of special bombs</source>
        <translation>Különleges bombák fajtája</translation>
    </message>
    <message>
        <source>Special bombs at the start</source>
        <translation>Kezdő különleges bombák</translation>
    </message>
    <message>
        <source>The second key puts one, in place of an ordinary bomb.</source>
        <translation>A második gomb rak le egyet, a sima bomba helyett.</translation>
    </message>
    <message>
        <source>Kinds of bombs</source>
        <translation>Bombafajták</translation>
    </message>
    <message>
        <source>Sliding bombs stun</source>
        <translation>A csúszó bomba kábít</translation>
    </message>
    <message>
        <source>A player whom a sliding bomb runs into is stunned.</source>
        <translation>Akinek csúszó bomba ütközik, az elkábul.</translation>
    </message>
    <message>
        <source>New bombs slide</source>
        <translation>Az új bombák csúsznak</translation>
    </message>
    <message>
        <source>Haunting (ticks, 0: none)</source>
        <translation>Kísértetjárás (ütem, 0: nincs)</translation>
    </message>
    <message>
        <source>A bomb at rest slides off by itself after about this long.</source>
        <translation>Az álló bomba nagyjából ennyi idő után magától csúszni kezd.</translation>
    </message>
    <message>
        <source>Walls launch bombs (%)</source>
        <translation>Bombák a falakból (%)</translation>
    </message>
    <message>
        <source>They come in volleys, which grow during the round. At 100 they become a hail.</source>
        <translation>Sorozatokban jönnek, amelyek a kör során erősödnek. 100-nál már záporoznak.</translation>
    </message>
    <message>
        <source>Range of those bombs</source>
        <translation>E bombák hatótávja</translation>
    </message>
    <message>
        <source>Restless bombs</source>
        <translation>Nyughatatlan bombák</translation>
    </message>
    <message>
        <source>Maybe boxes that appear (%)</source>
        <translation>Véletlen ládák esélye (%)</translation>
    </message>
    <message>
        <source>Safe at the start (ticks)</source>
        <translation>Kezdeti védelem (ütem)</translation>
    </message>
    <message>
        <source>Returning item</source>
        <translation>Visszatérő tárgy</translation>
    </message>
    <message>
        <source>When one is taken or burnt, another flies to a free cell.</source>
        <translation>Ha egyet felvesznek vagy elégetnek, újabb repül egy szabad mezőre.</translation>
    </message>
    <message>
        <source>Second key detonates</source>
        <translation>A második gomb robbant</translation>
    </message>
    <message>
        <source>With a detonator, you need not put all your bombs first.</source>
        <translation>Detonátorral nem kell előbb az összes bombádat leraknod.</translation>
    </message>
    <message>
        <source>Finer points</source>
        <translation>Finomságok</translation>
    </message>
    <message>
        <source>Special bombs</source>
        <translation>Különleges bombák</translation>
    </message>
    <message>
        <source>Your second key puts a bomb of a special kind. You get three.</source>
        <translation>A második gombod különleges bombát rak le. Hármat kapsz.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Sima</translation>
    </message>
    <message>
        <source>An ordinary bomb.</source>
        <translation>Közönséges bomba.</translation>
    </message>
    <message>
        <source>Napalm</source>
        <translation>Napalm</translation>
    </message>
    <message>
        <source>Shorter blasts burst from the two cells on each side, even behind a wall.</source>
        <translation>Minden irányban két-két mezőn rövidebb robbanások törnek ki, még fal mögött is.</translation>
    </message>
    <message>
        <source>Grenade</source>
        <translation>Gránát</translation>
    </message>
    <message>
        <source>It has half the range, but fills a square with fire.</source>
        <translation>Feleakkora a hatótávja, de egy egész négyzetet lángba borít.</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Petárda</translation>
    </message>
    <message>
        <source>Small blasts crackle outwards from it, and now and then go far.</source>
        <translation>Kis robbanások pattognak szét belőle, olykor egész messzire.</translation>
    </message>
    <message>
        <source>Pyro</source>
        <translation>Lidércfény</translation>
    </message>
    <message>
        <source>A small blast that hops about until it dies out.</source>
        <translation>Kis robbanás, amely addig ugrál, míg ki nem alszik.</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Építő</translation>
    </message>
    <message>
        <source>It turns into a box, and burns only one who stands on it.</source>
        <translation>Ládává változik, és csak azt égeti meg, aki rajta áll.</translation>
    </message>
    <message>
        <source>Wrecker</source>
        <translation>Faltörő</translation>
    </message>
    <message>
        <source>A small blast that knocks down the walls beside it.</source>
        <translation>Kis robbanás, amely ledönti a szomszédos falakat.</translation>
    </message>
    <message>
        <source>Shover</source>
        <translation>Faltoló</translation>
    </message>
    <message>
        <source>It pushes the walls beside it one cell on, and crushes whoever is there.</source>
        <translation>Egy mezővel arrébb tolja a szomszédos falakat, és összenyomja, aki ott áll.</translation>
    </message>
    <message>
        <source>Fungus</source>
        <translation>Gomba</translation>
    </message>
    <message>
        <source>A small bomb that keeps growing more of itself.</source>
        <translation>Kis bomba, amely folyton szaporodik.</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tripla</translation>
    </message>
    <message>
        <source>Two more bombs appear, two cells to its left and right.</source>
        <translation>Két újabb bomba jelenik meg, tőle két mezővel balra és jobbra.</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Háromszög</translation>
    </message>
    <message>
        <source>Two more bombs appear two cells away, one to the side and one above or below.</source>
        <translation>Két újabb bomba jelenik meg két mezőre tőle, egy oldalt, egy pedig felette vagy alatta.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Meglepetés</translation>
    </message>
    <message>
        <source>Napalm, a grenade, a firecracker, a pyro or a fungus, at random.</source>
        <translation>Napalm, gránát, petárda, lidércfény vagy gomba, véletlenszerűen.</translation>
    </message>
    <message>
        <source>Special bomb</source>
        <translation>Különleges bomba</translation>
    </message>
</context>
<context>
    <name>Author</name>
    <message>
        <source>Your name</source>
        <translation>A neved</translation>
    </message>
    <message>
        <source>Which name should your levels and packs show as their author?</source>
        <translation>Milyen név szerepeljen szerzőként a pályáidon és csomagjaidon?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You are asked only once. The editor&apos;s Help menu lets you change it.</source>
        <translation>Csak egyszer kérdezzük. A szerkesztő Súgó menüjében módosíthatod.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Név nélkül</translation>
    </message>
    <message>
        <source>Levels and packs that you have already made keep their authors.</source>
        <translation>A már elkészült pályáid és csomagjaid szerzője nem változik.</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>In hand</source>
        <translation>Kézben</translation>
    </message>
    <message>
        <source>Second weapon</source>
        <translation>Második fegyver</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Zseb</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Viselet</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Kísérők</translation>
    </message>
    <message>
        <source>Lasting potions</source>
        <translation>Tartós italok</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinációk</translation>
    </message>
    <message>
        <source>%1 · %2 damage</source>
        <translation>%1 · %2 sebzés</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>Kész!</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nem sikerült</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Képesség</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Éppen most</translation>
    </message>
    <message>
        <source>%1 · level %2</source>
        <translation>%1 · %2. szint</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1. szint</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Mindig</translation>
    </message>
    <message>
        <source>Rage attack</source>
        <translation>Dühroham</translation>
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
        <translation>%1: kevés!</translation>
    </message>
    <message>
        <source>%1s</source>
        <translation>%1mp</translation>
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
        <translation>A megoldó</translation>
    </message>
    <message>
        <source>The author</source>
        <translation>A szerző</translation>
    </message>
    <message>
        <source>Playing the clear again</source>
        <translation>A teljesítés újrajátszása</translation>
    </message>
    <message>
        <source>There is no clear to watch</source>
        <translation>Nincs megnézhető teljesítés</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: hiba: %2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: figyelmeztetés: %2</translation>
    </message>
    <message>
        <source>The pack to write, usually ending in .gfpack.</source>
        <translation>Az írandó csomag, általában .gfpack végű.</translation>
    </message>
    <message>
        <source>The pack&apos;s name; otherwise that of its first level.</source>
        <translation>A csomag neve; egyébként az első pályájáé.</translation>
    </message>
    <message>
        <source>The pack&apos;s author.</source>
        <translation>A csomag szerzője.</translation>
    </message>
    <message>
        <source>The pack&apos;s description.</source>
        <translation>A csomag leírása.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3; otherwise %4.</source>
        <translation>%1: %2 és %3 között; egyébként %4.</translation>
    </message>
    <message>
        <source>%1: %2; otherwise the first.</source>
        <translation>%1: %2; egyébként az első.</translation>
    </message>
    <message>
        <source>In %1, %2</source>
        <translation>%1 esetén %2</translation>
    </message>
    <message>
        <source>--size takes columns and rows, such as 15x13, not &quot;%1&quot;</source>
        <translation>a --size oszlopokat és sorokat vár, például 15x13, nem ezt: „%1”</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Ezek egyike: %1.</translation>
    </message>
    <message>
        <source>The same seed and settings give the same level.</source>
        <translation>Azonos seed és beállítások ugyanazt a pályát adják.</translation>
    </message>
    <message>
        <source>The file to write, or &quot;-&quot; to print the level.</source>
        <translation>Az írandó fájl, vagy „-” a pálya kiírásához.</translation>
    </message>
    <message>
        <source>The level&apos;s name; otherwise the game&apos;s and the seed.</source>
        <translation>A pálya neve; egyébként a játéké és a seed.</translation>
    </message>
    <message>
        <source>Such as 15x13.</source>
        <translation>Például 15x13.</translation>
    </message>
    <message>
        <source>What the symbols of a plain grid, or the layers of a Tiled map, stand for: &apos;#=wall,X=box,S=start,.=floor&apos;.</source>
        <translation>Mit jelentenek egy egyszerű rács jelei vagy egy Tiled-térkép rétegei: &apos;#=wall,X=box,S=start,.=floor&apos;.</translation>
    </message>
    <message>
        <source>--legend: %1</source>
        <translation>--legend: %1</translation>
    </message>
    <message>
        <source>imported &quot;%1&quot;</source>
        <translation>„%1” importálva</translation>
    </message>
    <message>
        <source>skipped &quot;%1&quot;: the library has it already</source>
        <translation>„%1” kihagyva: már megvan a gyűjteményben</translation>
    </message>
    <message>
        <source>imported &quot;%1&quot; as &quot;%2&quot;: its name is taken</source>
        <translation>„%1” importálva „%2” néven: a neve foglalt</translation>
    </message>
    <message>
        <source>skipped &quot;%1&quot;: its name is taken</source>
        <translation>„%1” kihagyva: a neve foglalt</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (hibás)</translation>
    </message>
    <message>
        <source>%1 (%2, built in)</source>
        <translation>%1 (%2, beépített)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>left out, since it is broken: %1</source>
        <translation>kimarad, mert hibás: %1</translation>
    </message>
    <message>
        <source>the library has no level named &quot;%1&quot;</source>
        <translation>a gyűjteményben nincs „%1” nevű pálya</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON kiírása.</translation>
    </message>
    <message>
        <source>broken: %1</source>
        <translation>hibás: %1</translation>
    </message>
    <message>
        <source>Lists every problem of levels or packs. Only errors make it fail.</source>
        <translation>Felsorolja a pályák vagy csomagok gondjait. Csak hiba esetén sikertelen.</translation>
    </message>
    <message>
        <source>Writes a level in the format of OUT&apos;s ending; &quot;-&quot; prints its JSON.</source>
        <translation>Az OUT végződésének formátumában ír ki egy pályát; a „-” JSON-t ír ki.</translation>
    </message>
    <message>
        <source>Zips levels into a pack, in this order.</source>
        <translation>Pályákat tömörít csomagba, ebben a sorrendben.</translation>
    </message>
    <message>
        <source>Lists your levels and the built-in ones.</source>
        <translation>Felsorolja a saját és a beépített pályákat.</translation>
    </message>
    <message>
        <source>Makes up a level. --help lists its settings.</source>
        <translation>Pályát generál. A --help felsorolja a beállításait.</translation>
    </message>
    <message>
        <source>Plays one round from a script, and prints its state as JSON.</source>
        <translation>Lejátszik egy kört szkriptből, és JSON-ként kiírja az állapotát.</translation>
    </message>
    <message>
        <source>Checks that a replay follows from its inputs.</source>
        <translation>Ellenőrzi, hogy egy felvétel következik-e a bemeneteiből.</translation>
    </message>
    <message>
        <source>Counts the ways to play so many moves of Lasers.</source>
        <translation>Megszámolja, hányféleképp tehető ennyi lépés a Lasersben.</translation>
    </message>
    <message>
        <source>a command is missing</source>
        <translation>hiányzik a parancs</translation>
    </message>
    <message>
        <source>the command &quot;%1&quot; is unknown</source>
        <translation>ismeretlen parancs: „%1”</translation>
    </message>
    <message>
        <source>DEPTH is a number from 0 to %1, not &quot;%2&quot;</source>
        <translation>a DEPTH 0 és %1 közötti szám, nem „%2”</translation>
    </message>
    <message>
        <source>perft is for Lasers, and this is a level of %1</source>
        <translation>a perft a Lasershez való, ez pedig %1-pálya</translation>
    </message>
    <message>
        <source>Rounds: %1. Draws: %2. Seconds a round: %3.</source>
        <translation>Körök: %1. Döntetlenek: %2. Másodperc körönként: %3.</translation>
    </message>
    <message>
        <source>Rounds: %1. Draws: %2. Moves a round: %3.</source>
        <translation>Körök: %1. Döntetlenek: %2. Lépés körönként: %3.</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Hely</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Győzelem</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Mind</translation>
    </message>
    <message>
        <source>How many seats play.</source>
        <translation>Hány hely játszik.</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>Azonos seed azonos eredményt ad.</translation>
    </message>
    <message>
        <source>Lines of TICK SEAT [ACTION...]: what a seat holds from that tick on.</source>
        <translation>TICK SEAT [ACTION...] sorok: mit tart nyomva egy hely attól az ütemtől.</translation>
    </message>
    <message>
        <source>After how many steps to print the state.</source>
        <translation>Hány lépés után írja ki az állapotot.</translation>
    </message>
    <message>
        <source>One bot for each: easy, normal or hard.</source>
        <translation>Mindegyikhez egy bot: easy, normal vagy hard.</translation>
    </message>
    <message>
        <source>The bots take each seat in turn, so that the start is what is measured.</source>
        <translation>A botok sorra minden helyre beülnek, így a mérés a rajtról szól.</translation>
    </message>
    <message>
        <source>How many threads play; otherwise one for each core.</source>
        <translation>Hány szál játsszon; egyébként magonként egy.</translation>
    </message>
    <message>
        <source>Play the inputs again, and compare every scene and hash.</source>
        <translation>Újrajátssza a bemeneteket, és összevet minden jelenetet és hasht.</translation>
    </message>
    <message>
        <source>--verify is missing; to watch a replay, open it with gridfire</source>
        <translation>hiányzik a --verify; ha megnéznéd a felvételt, nyisd meg a gridfire programmal</translation>
    </message>
    <message>
        <source>%1: verified; rounds: %2</source>
        <translation>%1: igazolva; körök: %2</translation>
    </message>
    <message>
        <source>say what each is, as in --legend &apos;%1&apos;, with meanings from: %2</source>
        <translation>add meg mindegyiket, például --legend &apos;%1&apos;, ezekből a jelentésekből: %2</translation>
    </message>
    <message>
        <source>if one is something else, say so as in --legend &apos;%1&apos;</source>
        <translation>ha valamelyik mást jelent, add meg így: --legend &apos;%1&apos;</translation>
    </message>
    <message>
        <source>to say where the grid is, use --grid-lines FIRST-LAST</source>
        <translation>a rács helyét így adhatod meg: --grid-lines FIRST-LAST</translation>
    </message>
    <message>
        <source>--grid-lines: expected the first and the last line, as in 2-14, found &quot;%1&quot;</source>
        <translation>--grid-lines: az első és az utolsó sor kellene, például 2-14, de ez áll itt: „%1”</translation>
    </message>
    <message>
        <source>The lines of a text file that hold its grid, counted from 1: 2-14.</source>
        <translation>A szövegfájl rácsot tartalmazó sorai, 1-től számozva: 2-14.</translation>
    </message>
    <message>
        <source>Adds levels, packs and folders of them to your library.</source>
        <translation>Pályákat, csomagokat és ezek mappáit adja a gyűjteményedhez.</translation>
    </message>
    <message>
        <source>%1: the version that was replaced is kept as %2</source>
        <translation>%1: a lecserélt változat megmarad ezen a néven: %2</translation>
    </message>
    <message>
        <source>it looks like an input, so it was not overwritten. Give the output&apos;s name after -o. To replace this file, put -o and its name after the inputs</source>
        <translation>bemenetnek tűnik, ezért nem lett felülírva. A kimenet nevét a -o után add meg. Ha ezt a fájlt akarod lecserélni, a -o és a fájl neve a bemenetek után álljon</translation>
    </message>
    <message>
        <source>it is not a pack, so it was not overwritten. Give the pack&apos;s name after -o</source>
        <translation>nem csomag, ezért nem lett felülírva. A csomag nevét a -o után add meg</translation>
    </message>
    <message>
        <source>Leave out --rounds, and the bots play on until the verdict is sure.</source>
        <translation>Hagyd el a --rounds kapcsolót, és a botok addig játszanak, amíg biztos nem lesz az eredmény.</translation>
    </message>
    <message>
        <source>A file ending in %1, or &quot;-&quot;.</source>
        <translation>Egy %1 végű fájl, vagy „-”.</translation>
    </message>
    <message>
        <source>only a pack can hold its theme &quot;%1&quot;</source>
        <translation>a témáját („%1”) csak csomag tárolhatja</translation>
    </message>
    <message>
        <source>NAME is a pack, even if a level has that name too.</source>
        <translation>A NAME csomag, akkor is, ha van ilyen nevű pálya.</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by a save %4</source>
        <translation>%1: %2, mentve: %3, mentés cserélte le: %4</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by an import %4</source>
        <translation>%1: %2, mentve: %3, importálás cserélte le: %4</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by a deletion %4</source>
        <translation>%1: %2, mentve: %3, törlés cserélte le: %4</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by a restore %4</source>
        <translation>%1: %2, mentve: %3, visszaállítás cserélte le: %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, revision %2</source>
        <translation>„%1”, %2. kiadás</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no earlier versions</source>
        <translation>„%1”: nincs korábbi változata</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no version &quot;%2&quot;; it has: %3</source>
        <translation>„%1”: nincs „%2” változata; ezek vannak: %3</translation>
    </message>
    <message>
        <source>restored version %2 of the pack &quot;%1&quot;</source>
        <translation>„%1” csomag visszaállítva, változat: %2</translation>
    </message>
    <message>
        <source>restored version %2 as &quot;%1&quot;</source>
        <translation>visszaállítva „%1” néven, változat: %2</translation>
    </message>
    <message>
        <source>replaced &quot;%1&quot;; the earlier version is in its history</source>
        <translation>„%1” lecserélve; a korábbi változat az előzményekben van</translation>
    </message>
    <message>
        <source>With --on-conflict replace, their versions take the place of your edits.</source>
        <translation>A --on-conflict replace hatására az ő változataik lépnek a módosításaid helyére.</translation>
    </message>
    <message>
        <source>To take it all the same, add --on-conflict replace.</source>
        <translation>Ha mégis kéred, add hozzá: --on-conflict replace.</translation>
    </message>
    <message>
        <source>For a name that is taken, or a level that you have edited: keep-both (the default), replace or skip. With replace, an earlier revision of a pack is taken too.</source>
        <translation>Foglalt név vagy általad szerkesztett pálya esetén: keep-both (alapértelmezett), replace vagy skip. A replace a csomag korábbi kiadását is átveszi.</translation>
    </message>
    <message>
        <source>Make one pack with this name of the loose levels.</source>
        <translation>Ilyen nevű csomagot készít a különálló pályákból.</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; has another level named &quot;%2&quot;, which stays as it is</source>
        <translation>„%1” csomagban van egy másik „%2” nevű pálya, az nem változik</translation>
    </message>
    <message>
        <source>%1, by %4 (revision %2; levels: %3)</source>
        <translation>%1, szerző: %4 (%2. kiadás; pályák: %3)</translation>
    </message>
    <message>
        <source>%1 (built in; levels: %3)</source>
        <translation>%1 (beépített; pályák: %3)</translation>
    </message>
    <message>
        <source>%1 (revision %2; levels: %3)</source>
        <translation>%1 (%2. kiadás; pályák: %3)</translation>
    </message>
    <message>
        <source>Zips a pack, some levels, or the whole of your library.</source>
        <translation>Tömörít egy csomagot, néhány pályát vagy az egész gyűjteményed.</translation>
    </message>
    <message>
        <source>Lists your packs and the built-in ones.</source>
        <translation>Felsorolja a saját és a beépített csomagokat.</translation>
    </message>
    <message>
        <source>Lists the earlier versions of a level or a pack, newest first.</source>
        <translation>Felsorolja egy pálya vagy csomag korábbi változatait, a legújabbal kezdve.</translation>
    </message>
    <message>
        <source>Brings back an earlier version of a level or a pack.</source>
        <translation>Visszaállítja egy pálya vagy csomag korábbi változatát.</translation>
    </message>
    <message>
        <source>Checks, packs and plays Gridfire levels without a window.

Commands:
%1
LEVEL is a file, the name of a library or built-in level, or PACK/LEVEL.</source>
        <translation>Gridfire-pályákat ellenőriz, csomagol és játszik ablak nélkül.

Parancsok:
%1
A LEVEL egy fájl, egy gyűjteménybeli vagy beépített pálya neve, vagy PACK/LEVEL.</translation>
    </message>
    <message>
        <source>Any text that all revisions of this pack share, and no other pack has.</source>
        <translation>Bármilyen szöveg, amely a csomag minden kiadásában azonos, és más csomagé nem.</translation>
    </message>
    <message>
        <source>From 1. A later revision updates a friend&apos;s copy of the pack.</source>
        <translation>1-től. A későbbi kiadás frissíti a barátaid példányát.</translation>
    </message>
    <message>
        <source>How the pack is played: party (the default) or campaign.</source>
        <translation>A csomag játékmódja: party (alapértelmezett) vagy campaign.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed, so this is revision %2</source>
        <translation>„%1” megváltozott, így ez már %2. kiadás</translation>
    </message>
    <message>
        <source>A pack of your library, by its name or its id.</source>
        <translation>A gyűjteményed egy csomagja, névvel vagy azonosítóval.</translation>
    </message>
    <message>
        <source>All of your own packs and levels.</source>
        <translation>Minden saját csomagod és pályád.</translation>
    </message>
    <message>
        <source>give --all or --pack, but not both</source>
        <translation>a --all és a --pack közül csak az egyiket add meg</translation>
    </message>
    <message>
        <source>Plays the proofs of missions, and names those that have none or a failing one.</source>
        <translation>Lejátssza a küldetések igazolását, és megnevezi azokat, amelyeké hiányzik vagy hibás.</translation>
    </message>
    <message>
        <source>Searches for a clear of a mission, and prints it as a script for simulate.</source>
        <translation>Megkeresi egy küldetés teljesítését, és kiírja a simulate szkriptjeként.</translation>
    </message>
    <message>
        <source>impossible: %1</source>
        <translation>lehetetlen: %1</translation>
    </message>
    <message>
        <source>gave up: %1</source>
        <translation>feladta: %1</translation>
    </message>
    <message>
        <source>gave up after %1 s: --seconds gives it more time</source>
        <translation>%1 mp után feladta: a --seconds több időt ad neki</translation>
    </message>
    <message>
        <source>gave up: none of the moves that the solver knows leads to a clear</source>
        <translation>feladta: a megoldó által ismert lépések egyike sem vezet célhoz</translation>
    </message>
    <message>
        <source>How many play; otherwise the fewest that the level allows.</source>
        <translation>Hányan játszanak; különben a legkevesebb, amit a pálya enged.</translation>
    </message>
    <message>
        <source>How long to search at most; otherwise %1.</source>
        <translation>Legfeljebb meddig keressen; különben %1.</translation>
    </message>
    <message>
        <source>Look for a clear with every gem.</source>
        <translation>Olyan teljesítés keresése, amelyben minden drágakő megvan.</translation>
    </message>
    <message>
        <source>Store the clear in the level&apos;s file as its proof.</source>
        <translation>A teljesítés mentése igazolásként a pálya fájljába.</translation>
    </message>
    <message>
        <source>--write needs the JSON file of one level, which convert makes</source>
        <translation>a --write egyetlen pálya JSON-fájlját várja, ilyet a convert készít</translation>
    </message>
    <message>
        <source>it is no mission, so there is nothing to solve</source>
        <translation>ez nem küldetés, így nincs mit megoldani</translation>
    </message>
    <message>
        <source>cleared in %1; players: %2; bombs: %3; stars: %4</source>
        <translation>teljesítve %1 alatt; játékos: %2; bomba: %3; csillag: %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>„%1”: %2</translation>
    </message>
    <message>
        <source>Missions proved: %1 of %2</source>
        <translation>Igazolt küldetések: %1/%2</translation>
    </message>
    <message>
        <source>There is no mission here, and a battle needs no proof.</source>
        <translation>Itt nincs küldetés, a csatához pedig nem kell igazolás.</translation>
    </message>
    <message>
        <source>%1; stars: %2; bombs: %3</source>
        <translation>%1; csillag: %2; bomba: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2; win it with F5 in the editor, or have Solve find a proof there</source>
        <translation>„%1”: %2; nyerd meg a szerkesztőben az F5-tel, vagy kerestess ott igazolást a Megoldás paranccsal</translation>
    </message>
    <message>
        <source>Name the missions that are proved too, with their times.</source>
        <translation>Az igazolt küldetések felsorolása is, az idejükkel.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Csapat</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Átlagpont</translation>
    </message>
    <message>
        <source>Got seat %1</source>
        <translation>Kiütötte: %1. hely</translation>
    </message>
    <message>
        <source>Rounds that were stopped after ten minutes, and count as draws: %1.</source>
        <translation>Tíz perc után leállított, döntetlennek számító körök: %1.</translation>
    </message>
    <message>
        <source>Games that were stopped after 600 moves, and count as draws: %1.</source>
        <translation>600 lépés után leállított, döntetlennek számító játékok: %1.</translation>
    </message>
    <message>
        <source>Has bots play many rounds or runs, and counts wins and deaths.</source>
        <translation>Botokkal sok kört vagy kalandot játszat, és számolja a győzelmeket és a halálokat.</translation>
    </message>
    <message>
        <source>How many rounds or runs to play. Without this, bots play 100 runs, or rounds until the verdict on fairness is sure.</source>
        <translation>Hány kört vagy kalandot játsszanak. Enélkül a botok 100 kalandot játszanak, vagy annyi kört, hogy biztos legyen az ítélet az esélyegyenlőségről.</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Hős</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Kalandok</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Arány</translation>
    </message>
    <message>
        <source>it is won, but is too deep for verify to confirm</source>
        <translation>megnyerhető, de túl mély ahhoz, hogy a verify igazolja</translation>
    </message>
    <message>
        <source>cleared in %1; players: %2; stars: %3</source>
        <translation>teljesítve %1 alatt; játékos: %2; csillag: %3</translation>
    </message>
    <message>
        <source>%1; stars: %2</source>
        <translation>%1; csillag: %2</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Differences</source>
        <translation>Eltérések</translation>
    </message>
    <message numerus="yes">
        <source>Only in one: %n cell(s)</source>
        <translation>
            <numerusform>Csak az egyikben: %n mező</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Terrain: %n cell(s)</source>
        <translation>
            <numerusform>Terep: %n mező</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Objects: %n cell(s)</source>
        <translation>
            <numerusform>Objektumok: %n mező</numerusform>
        </translation>
    </message>
    <message>
        <source>The two versions are the same.</source>
        <translation>A két változat azonos.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Nothing is coming from %1.</source>
        <translation>Nem jön jel tőle: %1.</translation>
    </message>
    <message>
        <source>The connection broke. Trying to get back…</source>
        <translation>A kapcsolat megszakadt. Újrakapcsolódás…</translation>
    </message>
    <message>
        <source>Nothing is coming from the host. Waiting…</source>
        <translation>Nem jön jel a házigazdától. Várakozás…</translation>
    </message>
    <message>
        <source>The host has paused the match.</source>
        <translation>A házigazda szünetelteti a meccset.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Up</source>
        <translation>Fel</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Le</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Balra</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Jobbra</translation>
    </message>
    <message>
        <source>Bomb, fire</source>
        <translation>Bomba, tűz</translation>
    </message>
    <message>
        <source>Second action</source>
        <translation>Második művelet</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Használat</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Váltás</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Zseb</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Képesség</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>Just now</source>
        <translation>Épp most</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n perce</numerusform>
        </translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Ma, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Tegnap, %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A format of QDate.</extracomment>
        <translation>yyyy. MMMM d.</translation>
    </message>
</context>
<context>
    <name>Delay</name>
    <message>
        <source>No signal</source>
        <translation>Nincs jel</translation>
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
        <translation>a gridfire kijelzőt igényel, de sem a DISPLAY, sem a WAYLAND_DISPLAY nincs beállítva</translation>
    </message>
    <message>
        <source>Opens the editor, on a new level if none is given.</source>
        <translation>Megnyitja a szerkesztőt; ha nincs megadva pálya, egy újjal.</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Saját pálya</translation>
    </message>
    <message>
        <source>Starts a match at once. Without --players and --bots, one person plays against bots.</source>
        <translation>Azonnal meccset indít. --players és --bots nélkül egy ember játszik botok ellen.</translation>
    </message>
    <message>
        <source>How many people play.</source>
        <translation>Hány ember játszik.</translation>
    </message>
    <message>
        <source>How many bots play.</source>
        <translation>Hány bot játszik.</translation>
    </message>
    <message>
        <source>How the level is drawn: flat, tilted or 3d. By default, as in the settings.</source>
        <translation>A pálya nézete: flat, tilted vagy 3d. Alapból a beállítások szerint.</translation>
    </message>
    <message>
        <source>The same seed deals the same rounds.</source>
        <translation>Azonos seed azonos köröket ad.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>nincs ilyen fájl</translation>
    </message>
    <message>
        <source>gridfire needs a display, and none can be opened with %1. QT_DEBUG_PLUGINS=1 shows why</source>
        <translation>a gridfire kijelzőt igényel, de ezzel egy sem nyitható meg: %1. A QT_DEBUG_PLUGINS=1 megmutatja az okát</translation>
    </message>
    <message>
        <source>Opens this pack of the library.</source>
        <translation>Megnyitja a gyűjtemény e csomagját.</translation>
    </message>
    <message>
        <source>Plays the levels of this pack in order, in place of LEVEL.</source>
        <translation>A LEVEL helyett e csomag pályáit játssza sorban.</translation>
    </message>
    <message>
        <source>The pack&apos;s level to begin at. By default, the first that is still to be played.</source>
        <translation>A csomag kezdőpályája. Alapból az első, amelyik még hátravan.</translation>
    </message>
    <message>
        <source>--from needs --pack</source>
        <translation>a --from mellé --pack is kell</translation>
    </message>
    <message>
        <source>Joins a game online. TEXT is an invitation, or the host&apos;s address.</source>
        <translation>Csatlakozik egy online játékhoz. A TEXT egy meghívó vagy a házigazda címe.</translation>
    </message>
    <message>
        <source>Looks for the host at this address, and not at those of the invitation.</source>
        <translation>Ezen a címen keresi a házigazdát, nem a meghívóban lévőkön.</translation>
    </message>
    <message>
        <source>Your name. By default, the one that you gave last time.</source>
        <translation>A neved. Alapból az, amelyet legutóbb megadtál.</translation>
    </message>
    <message>
        <source>Opens the launcher. FILE is a level to play, a pack to import, a save or a replay. It can also be an invitation, as a gridfire:// link.

Also:
  gridfire %1
  gridfire %2
  gridfire %3
  gridfire %4

LEVEL is a file, or the name of a library or built-in level.</source>
        <translation>Megnyitja a főablakot. A FILE játszandó pálya, importálandó csomag, mentés vagy felvétel. Lehet meghívó is, gridfire:// hivatkozásként.

Továbbá:
  gridfire %1
  gridfire %2
  gridfire %3
  gridfire %4

A LEVEL egy fájl, vagy egy gyűjteménybeli vagy beépített pálya neve.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Works</source>
        <translation>Vezérli</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Kell hozzá</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>Bármely jeladó</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Minden jeladó</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Fordított</translation>
    </message>
    <message>
        <source>It is on while its sources are off.</source>
        <translation>Akkor van bekapcsolva, amikor a jeladói nincsenek.</translation>
    </message>
    <message>
        <source>Off for (ticks)</source>
        <translation>Kikapcsolva (ütem)</translation>
    </message>
    <message>
        <source>On for (ticks)</source>
        <translation>Bekapcsolva (ütem)</translation>
    </message>
    <message>
        <source>At 0 it stays on for good.</source>
        <translation>Ha 0, végleg bekapcsolva marad.</translation>
    </message>
    <message>
        <source>Worked by</source>
        <translation>Vezérlője</translation>
    </message>
    <message>
        <source>Delay (ticks)</source>
        <translation>Késés (ütem)</translation>
    </message>
    <message>
        <source>Stays on</source>
        <translation>Úgy marad</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Kikölti</translation>
    </message>
    <message>
        <source>One every (ticks)</source>
        <translation>Időköz (ütem)</translation>
    </message>
    <message>
        <source>How many in all</source>
        <translation>Összesen hány</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Nyomólap</translation>
    </message>
    <message>
        <source>It is on while a player, monster, bomb or block is on it.</source>
        <translation>Be van kapcsolva, amíg játékos, szörny, bomba vagy kőtömb van rajta.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Kapcsoló</translation>
    </message>
    <message>
        <source>Each blast that reaches it turns it on or off.</source>
        <translation>Minden robbanás, amely eléri, be- vagy kikapcsolja.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Időzítő</translation>
    </message>
    <message>
        <source>It turns on and off by itself.</source>
        <translation>Magától kapcsol be és ki.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Kapu</translation>
    </message>
    <message>
        <source>A wall until something with the same symbol opens it.</source>
        <translation>Fal, amíg valami azonos jelű ki nem nyitja.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relé</translation>
    </message>
    <message>
        <source>It passes a signal from one symbol on to another, at once or later.</source>
        <translation>Továbbadja a jelzést egyik jelről a másikra, azonnal vagy később.</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Fészek</translation>
    </message>
    <message>
        <source>It makes monsters until a blast destroys it.</source>
        <translation>Szörnyeket költ, amíg egy robbanás el nem pusztítja.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Szerkezetek</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Hívója</translation>
    </message>
    <message>
        <source>When gone, works</source>
        <translation>Utána vezérli</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zóna</translation>
    </message>
    <message>
        <source>%1 has a wire to nowhere: channel %2 has no source</source>
        <translation>%1 vezetéke sehová sem vezet: a(z) %2. csatornának nincs jeladója</translation>
    </message>
    <message>
        <source>%1 has no wire, so it never moves</source>
        <translation>%1 nincs bekötve, így sosem mozdul</translation>
    </message>
    <message>
        <source>%1 has no wire from a source, so it never comes on</source>
        <translation>%1 nincs jeladóhoz kötve, így sosem kapcsol be</translation>
    </message>
    <message>
        <source>%1 has a wire to nowhere: channel %2 has no receiver</source>
        <translation>%1 vezetéke sehová sem vezet: a(z) %2. csatornának nincs vevője</translation>
    </message>
    <message>
        <source>%1 has no wire to a receiver, so it works nothing</source>
        <translation>%1 nincs vevőhöz kötve, így semmit sem vezérel</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>monster set %1 (%2)</source>
        <translation>a(z) %1. szörnycsoport (%2)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>type a name</source>
        <translation>írj be egy nevet</translation>
    </message>
</context>
<context>
    <name>Difference</name>
    <message>
        <source>party</source>
        <translation>buli</translation>
    </message>
    <message>
        <source>campaign</source>
        <translation>hadjárat</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Alapja</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Árnyalat</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Háttér</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Dallam</translation>
    </message>
    <message>
        <source>Picture added: %1</source>
        <translation>Kép hozzáadva: %1</translation>
    </message>
    <message>
        <source>Picture removed: %1</source>
        <translation>Kép eltávolítva: %1</translation>
    </message>
    <message>
        <source>Picture changed: %1</source>
        <translation>Kép módosítva: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Szerző</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Leírás</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Játékmód</translation>
    </message>
    <message>
        <source>The levels are in another order.</source>
        <translation>A pályák sorrendje más.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>be</translation>
    </message>
    <message>
        <source>off</source>
        <translation>ki</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1–%2</translation>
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
        <translation>Méret</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Téma</translation>
    </message>
    <message>
        <source>The theme &quot;%1&quot; looks different.</source>
        <translation>„%1” téma másképp néz ki.</translation>
    </message>
    <message>
        <source>Monster sets (%1)</source>
        <translation>Szörnycsoportok (%1)</translation>
    </message>
    <message>
        <source>The editor&apos;s symmetry differs.</source>
        <translation>A szerkesztő szimmetriája eltér.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>They differ only in details of their files.</source>
        <translation>Csak a fájljaik részleteiben térnek el.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nincs</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>New world: %1</source>
        <translation>Új világ: %1</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Világ</translation>
    </message>
    <message>
        <source>Story of %1</source>
        <translation>%1 története</translation>
    </message>
    <message>
        <source>%1 begins at another level.</source>
        <translation>%1 másik pályánál kezdődik.</translation>
    </message>
    <message>
        <source>World removed: %1</source>
        <translation>Törölt világ: %1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Előszó</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Utószó</translation>
    </message>
    <message>
        <source>Now optional: %1</source>
        <translation>Mostantól választható: %1</translation>
    </message>
    <message>
        <source>No longer optional: %1</source>
        <translation>Mostantól kötelező: %1</translation>
    </message>
    <message>
        <source>The names, zones or wires of the monster sets differ.</source>
        <translation>A szörnycsoportok neve, zónája vagy vezetéke eltér.</translation>
    </message>
    <message>
        <source>The monster &quot;%1&quot; is new.</source>
        <translation>Új szörny: „%1”.</translation>
    </message>
    <message>
        <source>The monster &quot;%1&quot; has changed.</source>
        <translation>Megváltozott szörny: „%1”.</translation>
    </message>
    <message>
        <source>The monster &quot;%1&quot; is gone.</source>
        <translation>Eltűnt szörny: „%1”.</translation>
    </message>
    <message>
        <source>It has a new proof.</source>
        <translation>Új igazolása van.</translation>
    </message>
    <message>
        <source>Its proof is gone.</source>
        <translation>Az igazolása eltűnt.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>it is now a level of another game</source>
        <translation>ez most már egy másik játék pályája</translation>
    </message>
    <message>
        <source>the clipboard holds no part of a level</source>
        <translation>a vágólapon nincs pályarészlet</translation>
    </message>
    <message>
        <source>the clipboard holds no part of a level: %1</source>
        <translation>a vágólapon nincs pályarészlet: %1</translation>
    </message>
    <message>
        <source>the clipboard holds part of a level of %1, and this one is of %2</source>
        <translation>a vágólapon %1-pálya részlete van, ez pedig %2-pálya</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Ecset</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Festés: %1</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Radír</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radírozás</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Kitöltés</translation>
    </message>
    <message>
        <source>Fill: %1</source>
        <translation>Kitöltés: %1</translation>
    </message>
    <message>
        <source>Stamp %1 × %2</source>
        <translation>Bélyeg: %1 × %2</translation>
    </message>
    <message>
        <source>Show a pat&amp;h</source>
        <translation>Útv&amp;onal mutatása</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Téglalap</translation>
    </message>
    <message>
        <source>Rectangle: %1</source>
        <translation>Téglalap: %1</translation>
    </message>
    <message>
        <source>&amp;Select and move</source>
        <translation>Ki&amp;jelölés és áthelyezés</translation>
    </message>
    <message>
        <source>The usual mix</source>
        <translation>A szokásos keverék</translation>
    </message>
    <message>
        <source>All equally</source>
        <translation>Mind egyformán</translation>
    </message>
    <message>
        <source>Drag to paint, with Shift for straight lines. A click on an object selects it.</source>
        <translation>Húzással festesz, Shifttel egyenest. Az objektumot kattintással jelölöd ki.</translation>
    </message>
    <message>
        <source>E&amp;llipse</source>
        <translation>E&amp;llipszis</translation>
    </message>
    <message>
        <source>Drag from corner to corner, with Shift for a circle.</source>
        <translation>Húzd saroktól sarokig; Shifttel kör lesz.</translation>
    </message>
    <message>
        <source>Ellipse: %1</source>
        <translation>Ellipszis: %1</translation>
    </message>
    <message>
        <source>Hollow ell&amp;ipse</source>
        <translation>Üres ell&amp;ipszis</translation>
    </message>
    <message>
        <source>Drag to paint the outline of an ellipse.</source>
        <translation>Húzással ellipszis körvonalát fested.</translation>
    </message>
    <message>
        <source>Hollow ellipse: %1</source>
        <translation>Üres ellipszis: %1</translation>
    </message>
    <message>
        <source>Drag to clear cells to bare floor.</source>
        <translation>Húzással csupasz padlóig törlöd a mezőket.</translation>
    </message>
    <message>
        <source>Click to paint a connected area of one terrain.</source>
        <translation>Kattintással egy összefüggő, azonos terepű részt festesz be.</translation>
    </message>
    <message>
        <source>Rows an&amp;d columns</source>
        <translation>Sorok és os&amp;zlopok</translation>
    </message>
    <message>
        <source>Insert a &amp;row</source>
        <translation>&amp;Sor beszúrása</translation>
    </message>
    <message>
        <source>Click a cell to insert a row above it, or with Shift below it.</source>
        <translation>Kattints egy mezőre, hogy sort szúrj be fölé, Shifttel alá.</translation>
    </message>
    <message>
        <source>Insert a &amp;column</source>
        <translation>&amp;Oszlop beszúrása</translation>
    </message>
    <message>
        <source>Click a cell to insert a column to its left, or with Shift to its right.</source>
        <translation>Kattints egy mezőre, hogy oszlopot szúrj be tőle balra, Shifttel jobbra.</translation>
    </message>
    <message>
        <source>Remove a ro&amp;w</source>
        <translation>Sor &amp;törlése</translation>
    </message>
    <message>
        <source>Click the row that is to go.</source>
        <translation>Kattints a törlendő sorra.</translation>
    </message>
    <message>
        <source>Remove a co&amp;lumn</source>
        <translation>Osz&amp;lop törlése</translation>
    </message>
    <message>
        <source>Click the column that is to go.</source>
        <translation>Kattints a törlendő oszlopra.</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>Bal fél</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>Jobb fél</translation>
    </message>
    <message>
        <source>Top half</source>
        <translation>Felső fél</translation>
    </message>
    <message>
        <source>Bottom half</source>
        <translation>Alsó fél</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Bal felső</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Jobb felső</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Bal alsó</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Jobb alsó</translation>
    </message>
    <message>
        <source>nothing can stand at %1</source>
        <translation>itt semmi sem állhat: %1</translation>
    </message>
    <message>
        <source>there is another object at %1</source>
        <translation>itt másik objektum van: %1</translation>
    </message>
    <message>
        <source>the object would meet its mirror image at %1</source>
        <translation>az objektum itt a tükörképébe ütközne: %1</translation>
    </message>
    <message>
        <source>Click two cells to see the way between them.</source>
        <translation>Kattints két mezőre, hogy lásd köztük az utat.</translation>
    </message>
    <message>
        <source>P&amp;ointer</source>
        <translation>M&amp;utató</translation>
    </message>
    <message>
        <source>Click an object to edit it, or drag it to move it. N goes to the next one.</source>
        <translation>Kattintással szerkeszted, húzással áthelyezed az objektumot. Az N a következőre lép.</translation>
    </message>
    <message>
        <source>Drag from corner to corner, with Shift for a square.</source>
        <translation>Húzd saroktól sarokig; Shifttel négyzet lesz.</translation>
    </message>
    <message>
        <source>Hollo&amp;w rectangle</source>
        <translation>Üres té&amp;glalap</translation>
    </message>
    <message>
        <source>Drag to paint the outline of a rectangle.</source>
        <translation>Húzással téglalap körvonalát fested.</translation>
    </message>
    <message>
        <source>Hollow rectangle: %1</source>
        <translation>Üres téglalap: %1</translation>
    </message>
    <message>
        <source>Select the sa&amp;me</source>
        <translation>&amp;Azonosak kijelölése</translation>
    </message>
    <message>
        <source>Click to select all cells like that one, with Shift to add more. Shift+F fills them.</source>
        <translation>Kattintással minden ilyen mezőt kijelölsz, Shifttel bővítesz. A Shift+F kitölti őket.</translation>
    </message>
    <message>
        <source>Drag to select, with Shift to add more. Drag the selection to move it.</source>
        <translation>Húzással jelölsz ki, Shifttel bővítesz. A kijelölést húzással helyezed át.</translation>
    </message>
    <message>
        <source>this stamp is for %1</source>
        <translation>ez a bélyeg ehhez való: %1</translation>
    </message>
    <message>
        <source>a level can have only %1 own monsters</source>
        <translation>egy pályán csak %1 saját szörny lehet</translation>
    </message>
    <message>
        <source>that monster has been deleted</source>
        <translation>ezt a szörnyet törölték</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Monster &amp;zone</source>
        <translation>Ször&amp;nyzóna</translation>
    </message>
    <message>
        <source>Drag out a zone for a new monster set. Drag a zone to move it, or its corner to resize it.</source>
        <translation>Húzz ki egy zónát egy új szörnycsoportnak. A zónát húzva áthelyezed, a sarkát húzva átméretezed.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terep</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objektumok</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Tárgyak</translation>
    </message>
    <message>
        <source>Own monsters</source>
        <translation>Saját szörnyek</translation>
    </message>
    <message>
        <source>Monster sets</source>
        <translation>Szörnycsoportok</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Csoport: %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>a level can have only %1 pairs; remove one first</source>
        <translation>egy pályán csak %1 pár lehet; előbb törölj egyet</translation>
    </message>
    <message>
        <source>a level can have only %1 separate circuits; cut a wire first, or join a circuit that is there</source>
        <translation>egy pályán csak %1 külön áramkör lehet; előbb vágj el egy vezetéket, vagy csatlakozz egy meglévő áramkörhöz</translation>
    </message>
    <message>
        <source>this can be joined only to another of its kind</source>
        <translation>ez csak egy ugyanilyennel köthető össze</translation>
    </message>
    <message>
        <source>this wire must end at something that can be worked</source>
        <translation>ennek a vezetéknek vezérelhető dologban kell végződnie</translation>
    </message>
    <message>
        <source>this wire must end at something that works other things</source>
        <translation>ennek a vezetéknek olyasmiben kell végződnie, ami mást vezérel</translation>
    </message>
    <message>
        <source>Wire thin&amp;gs together</source>
        <translation>&amp;Dolgok összekötése</translation>
    </message>
    <message>
        <source>Drag from one thing to another to wire them, or click both. Click a wire to cut it.</source>
        <translation>Az összekötéshez húzz egyik dologtól a másikig, vagy kattints mindkettőre. A vezetékre kattintva elvágod.</translation>
    </message>
    <message>
        <source>T%1</source>
        <extracomment>A badge on a start. T is short for team.</extracomment>
        <translation>Cs%1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Select only these</source>
        <translation>Csak ezek kijelölése</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Módosítás: %1</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Egyéb</translation>
    </message>
</context>
<context>
    <name>EditorHelp</name>
    <message>
        <source> or </source>
        <translation> vagy </translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terep</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Egér és billentyűk</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Festés</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Kattintás vagy húzás</translation>
    </message>
    <message>
        <source>Uses the tool with what is chosen in the palette.</source>
        <translation>Az eszközt a palettán választott elemmel használja.</translation>
    </message>
    <message>
        <source>Edit an object</source>
        <translation>Objektum szerkesztése</translation>
    </message>
    <message>
        <source>Click it</source>
        <translation>Kattints rá</translation>
    </message>
    <message>
        <source>Drag it to move it. With Shift, the brush paints over it.</source>
        <translation>Húzással áthelyezed. Shifttel az ecset átfesti.</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>Egyenes vonalak</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>Tartsd a Shiftet</translation>
    </message>
    <message>
        <source>Drag, or click each corner.</source>
        <translation>Húzd, vagy kattints minden sarokra.</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Felvétel</translation>
    </message>
    <message>
        <source>Right-click, or I</source>
        <translation>Jobb kattintás vagy I</translation>
    </message>
    <message>
        <source>Chooses what is in the cell.</source>
        <translation>Kiválasztja, ami a mezőn van.</translation>
    </message>
    <message>
        <source>Capture a stamp</source>
        <translation>Bélyeg felvétele</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Jobb húzás</translation>
    </message>
    <message>
        <source>The brush then puts down all of it.</source>
        <translation>Az ecset ezután az egészet lerakja.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Nézet mozgatása</translation>
    </message>
    <message>
        <source>Middle-drag</source>
        <translation>Húzás középső gombbal</translation>
    </message>
    <message>
        <source>Or hold Space and drag, or turn the wheel.</source>
        <translation>Vagy húzd a Szóközt nyomva tartva, vagy görgess.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Nagyítás</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+görgő</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Kurzor mozgatása</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Nyilak</translation>
    </message>
    <message>
        <source>With Ctrl it moves five cells. With Shift it drags.</source>
        <translation>Ctrl-lal öt mezőt lép. Shifttel húz.</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Kattintás a kurzornál</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Drops the stroke, the selection or the stamp.</source>
        <translation>Elveti a vonást, a kijelölést vagy a bélyeget.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Küldetések</translation>
    </message>
    <message>
        <source>Set a goal</source>
        <translation>Cél megadása</translation>
    </message>
    <message>
        <source>Hide a thing</source>
        <translation>Dolog elrejtése</translation>
    </message>
    <message>
        <source>Put a key, a gem or an exit on a box, or paint a box over it.</source>
        <translation>Tegyél kulcsot, drágakövet vagy kijáratot egy ládára, vagy fess rá ládát.</translation>
    </message>
    <message>
        <source>Join two things</source>
        <translation>Két dolog összekötése</translation>
    </message>
    <message>
        <source>Drag from a plate to a gate, or click both. The arrow points at what is worked.</source>
        <translation>Húzz egy nyomólaptól egy kapuig, vagy kattints mindkettőre. A nyíl a vezérelt dologra mutat.</translation>
    </message>
    <message>
        <source>Cut a wire</source>
        <translation>Vezeték elvágása</translation>
    </message>
    <message>
        <source>Click it, draw it again, or choose Cut in the Inspector.</source>
        <translation>Kattints rá, húzd meg újra, vagy válaszd az Elvágás gombot a Vizsgáló panelen.</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>Áramkörök</translation>
    </message>
    <message>
        <source>Wires that meet share a colour, and each of their sources works each of their receivers. A relay keeps two circuits apart.</source>
        <translation>A találkozó vezetékek színe közös, és minden jeladójuk minden vevőjüket vezérli. A relé elválaszt két áramkört.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Hullámok</translation>
    </message>
    <message>
        <source>Drag out two zones, and wire the first to the second. The second appears when the first is gone.</source>
        <translation>Húzz ki két zónát, és kösd az elsőt a másodikhoz. A második akkor jelenik meg, amikor az első elfogyott.</translation>
    </message>
    <message>
        <source>Own monsters</source>
        <translation>Saját szörnyek</translation>
    </message>
    <message>
        <source>Make them in the workshop. The palette also offers those of the pack&apos;s other levels.</source>
        <translation>A műhelyben készítheted el őket. A paletta a csomag többi pályájáét is felkínálja.</translation>
    </message>
    <message>
        <source>Choose it under Round in the Level panel. The limits and the seed then appear below it.</source>
        <translation>Válaszd ki a Pálya panel Kör részében. Ekkor alatta megjelennek a korlátok és a seed.</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Csaták</translation>
    </message>
    <message>
        <source>Set a mode</source>
        <translation>Mód megadása</translation>
    </message>
    <message>
        <source>Choose it under Round in the Level panel. F5 and the playtest then play it.</source>
        <translation>Válaszd ki a Pálya panel Kör részében. Az F5 és a próbajáték ezután ezt használja.</translation>
    </message>
    <message>
        <source>Make teams</source>
        <translation>Csapatok alakítása</translation>
    </message>
    <message>
        <source>Click a start, and then a team in the Inspector. Its mirror image joins the other side. The check box under Battle in the Level panel makes two teams at once.</source>
        <translation>Kattints egy rajtra, majd egy csapatra a Vizsgáló panelen. A tükörképe az ellenfélhez kerül. A Pálya panel Csata részének jelölőnégyzete rögtön két csapatot alakít.</translation>
    </message>
    <message>
        <source>Paint timed walls</source>
        <translation>Időzített falak festése</translation>
    </message>
    <message>
        <source>Choose Timed wall in the palette, set its times below, and paint with any tool. Red marks those that come, and green those that go. The number is in seconds.</source>
        <translation>Válaszd a palettán az Időzített falat, állítsd be alatta az időket, és fess bármelyik eszközzel. A piros a megjelenőket, a zöld az eltűnőket jelöli. A szám másodpercben értendő.</translation>
    </message>
    <message>
        <source>Erase timed walls</source>
        <translation>Időzített falak törlése</translation>
    </message>
    <message>
        <source>A stroke that begins on one takes away only timed walls.</source>
        <translation>Az ilyen falon kezdett vonás csak időzített falakat töröl.</translation>
    </message>
    <message>
        <source>Retime or move many timed walls</source>
        <translation>Több időzített fal átállítása vagy mozgatása</translation>
    </message>
    <message>
        <source>Click one to select all with its times, or select a rectangle. The Inspector then changes them together.</source>
        <translation>Kattints egyre az azonos idejűek kijelöléséhez, vagy jelölj ki egy téglalapot. A Vizsgáló ezután együtt módosítja őket.</translation>
    </message>
    <message>
        <source>Objects that share a cell</source>
        <translation>Objektumok közös mezőn</translation>
    </message>
    <message>
        <source>Each click selects the next one. Drag a start onto another to make them share.</source>
        <translation>Minden kattintás a következőt jelöli ki. Húzz egy rajtot egy másikra, hogy közös mezőre kerüljenek.</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>Beállítások: %1</translation>
    </message>
    <message>
        <source>Choices: %1.</source>
        <translation>Lehetőségek: %1.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Feladványok</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Feladvány készítése</translation>
    </message>
    <message>
        <source>Set the moves to win in, in the Level panel. That also switches the symmetry off.</source>
        <translation>Add meg a Pálya panelen, hány lépésben kell nyerni. Ez a szimmetriát is kikapcsolja.</translation>
    </message>
    <message>
        <source>Check a puzzle</source>
        <translation>Feladvány ellenőrzése</translation>
    </message>
    <message>
        <source>Every defence is tried after each edit. Problems says if there is no solution, or a shorter one.</source>
        <translation>Minden módosítás után minden védekezés sorra kerül. A Gondok panel jelzi, ha nincs megoldás, vagy van rövidebb.</translation>
    </message>
    <message>
        <source>See the solution</source>
        <translation>A megoldás megtekintése</translation>
    </message>
    <message>
        <source>Solve numbers the moves on the board.</source>
        <translation>A Megoldás megszámozza a lépéseket a táblán.</translation>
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
        <translation>Falkában jön, és bekerít. Üss elsőként.</translation>
    </message>
    <message>
        <source>Brute</source>
        <translation>Behemót</translation>
    </message>
    <message>
        <source>Slow and tough, with a longer reach than a sword.</source>
        <translation>Lassú és szívós, a kardnál messzebb ér el.</translation>
    </message>
    <message>
        <source>Slinger</source>
        <translation>Parittyás</translation>
    </message>
    <message>
        <source>Slings stones from the back. Step out of its line.</source>
        <translation>Hátulról kövekkel lő. Lépj ki a vonalából.</translation>
    </message>
    <message>
        <source>Shaman</source>
        <translation>Sámán</translation>
    </message>
    <message>
        <source>Casts slow hexes, and heals the others.</source>
        <translation>Lassú átkokat szór, és gyógyítja a többieket.</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Denevér</translation>
    </message>
    <message>
        <source>Quick and frail. It flies over pits and fences.</source>
        <translation>Fürge és törékeny. Átrepül a gödrök és kerítések felett.</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Csontváz</translation>
    </message>
    <message>
        <source>Lunges from two cells away, along a narrow line.</source>
        <translation>Két mezőről szúr, keskeny vonalban.</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Ogre</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Lidérc</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Sárkány</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Lovag</translation>
    </message>
    <message>
        <source>Sturdy, and best up close.</source>
        <translation>Strapabíró, közelről a legjobb.</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Íjász</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>Mágus</translation>
    </message>
    <message>
        <source>Frail, and best with staves.</source>
        <translation>Törékeny, a botokkal a legjobb.</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Gyógyító</translation>
    </message>
    <message>
        <source>The easy choice: hardy, and makes food for everyone.</source>
        <translation>A könnyű választás: szívós, és mindenkinek ételt készít.</translation>
    </message>
    <message>
        <source>the top door, at %1, cannot be reached from the other doors</source>
        <translation>a felső ajtó (%1) nem érhető el a többi ajtótól</translation>
    </message>
    <message>
        <source>the right door, at %1, cannot be reached from the other doors</source>
        <translation>a jobb oldali ajtó (%1) nem érhető el a többi ajtótól</translation>
    </message>
    <message>
        <source>the bottom door, at %1, cannot be reached from the other doors</source>
        <translation>az alsó ajtó (%1) nem érhető el a többi ajtótól</translation>
    </message>
    <message>
        <source>the left door, at %1, cannot be reached from the other doors</source>
        <translation>a bal oldali ajtó (%1) nem érhető el a többi ajtótól</translation>
    </message>
    <message>
        <source>of the room&apos;s %1 enemies, only %2 will come</source>
        <translation>a terem %1 ellenségéből csak %2 jön elő</translation>
    </message>
    <message>
        <source>the size is %1×%2, but a room must be from %3×%4 to %5×%6</source>
        <translation>a méret %1×%2, de egy terem %3×%4 és %5×%6 között lehet</translation>
    </message>
    <message>
        <source>the enemy at %1 (%2) is walled in, and cannot come out</source>
        <translation>az ellenség (%2) itt: %1 be van falazva, és nem tud kijönni</translation>
    </message>
    <message>
        <source>the start at %1 is walled in</source>
        <translation>a rajt (%1) be van falazva</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Rajt</translation>
    </message>
    <message>
        <source>Where a hero begins when the room is played alone. In a run, heroes come through a door.</source>
        <translation>Itt kezd a hős, ha a termet önmagában játsszák. Kaland közben a hősök ajtón érkeznek.</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Kincsesláda</translation>
    </message>
    <message>
        <source>Opens at a touch, and gives gold and an item.</source>
        <translation>Érintésre nyílik, aranyat és egy tárgyat ad.</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Sells one item.</source>
        <translation>Egy tárgyat árul.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Padló</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Szabad terület.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Fal</translation>
    </message>
    <message>
        <source>Stops everything.</source>
        <translation>Mindent megállít.</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Hordó</translation>
    </message>
    <message>
        <source>Stops everything, until a blow breaks it.</source>
        <translation>Mindent megállít, amíg egy ütés szét nem töri.</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Gödör</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Kerítés</translation>
    </message>
    <message>
        <source>Stops feet, but not shots.</source>
        <translation>A lábat megállítja, a lövést nem.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Szerep</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Harc</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Kincs</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Bolt</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Próba</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Főellenség</translation>
    </message>
    <message>
        <source>Default (Fight)</source>
        <translation>Alapértelmezett (Harc)</translation>
    </message>
    <message>
        <source>Line up, and step aside</source>
        <translation>Állj vonalba, és lépj félre</translation>
    </message>
    <message>
        <source>Every attack goes left or right, so step up or down to dodge. A melee blow stuns; a shot does not.</source>
        <translation>Minden támadás balra vagy jobbra megy, ezért fel vagy le térj ki. A közelharci ütés elkábít, a lövés nem.</translation>
    </message>
    <message>
        <source>When a friend falls</source>
        <translation>Ha egy társad elesik</translation>
    </message>
    <message>
        <source>You have 20 seconds, or 60 against a boss, to clear the room or use a life staff.</source>
        <translation>20 másodperced van, főellenség ellen 60, hogy megtisztítsd a termet, vagy életbotot használj.</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Fejlődés</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Főellenségek</translation>
    </message>
    <message>
        <source>Roguelike</source>
        <translation>Roguelike</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Buli</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Felfedezés</translation>
    </message>
    <message>
        <source>Defeat only restarts the floor, and you keep your gear.</source>
        <translation>A vereség csak az emeletet indítja újra, a felszerelésed megmarad.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Végtelen</translation>
    </message>
    <message>
        <source>Wave after wave in one room.</source>
        <translation>Hullám hullám után egyetlen teremben.</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedition</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Támadás</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Használat</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Csere</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Elesett</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Kilépett</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Kard</translation>
    </message>
    <message>
        <source>A sound blade. Its blows stun.</source>
        <translation>Megbízható penge. Az ütései elkábítanak.</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Tőr</translation>
    </message>
    <message>
        <source>Short, and very quick.</source>
        <translation>Rövid és nagyon gyors.</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Fejsze</translation>
    </message>
    <message>
        <source>Slow, and very heavy.</source>
        <translation>Lassú és nagyon súlyos.</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Lándzsa</translation>
    </message>
    <message>
        <source>Reaches two cells.</source>
        <translation>Két mezőre ér el.</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Buzogány</translation>
    </message>
    <message>
        <source>Heavier than a sword, and slower.</source>
        <translation>Súlyosabb a kardnál, és lassabb.</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Íj</translation>
    </message>
    <message>
        <source>Shoots over fences and pits.</source>
        <translation>Átlő a kerítések és gödrök felett.</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Számszeríj</translation>
    </message>
    <message>
        <source>Its bolts go through a whole line of enemies.</source>
        <translation>A vesszői egy egész sor ellenségen átmennek.</translation>
    </message>
    <message>
        <source>Throwing knives</source>
        <translation>Dobókések</translation>
    </message>
    <message>
        <source>Many, but they do not fly far.</source>
        <translation>Sok van, de nem repülnek messzire.</translation>
    </message>
    <message>
        <source>Poison staff</source>
        <translation>Méregbot</translation>
    </message>
    <message>
        <source>Goes on hurting for four seconds.</source>
        <translation>Négy másodpercig tovább sebez.</translation>
    </message>
    <message>
        <source>Fire staff</source>
        <translation>Tűzbot</translation>
    </message>
    <message>
        <source>Frost staff</source>
        <translation>Fagybot</translation>
    </message>
    <message>
        <source>Slows whoever it hits.</source>
        <translation>Lelassítja, akit eltalál.</translation>
    </message>
    <message>
        <source>Lightning staff</source>
        <translation>Villámbot</translation>
    </message>
    <message>
        <source>Strikes a whole line at once.</source>
        <translation>Egyszerre egy egész sorba csap.</translation>
    </message>
    <message>
        <source>Quake staff</source>
        <translation>Rengésbot</translation>
    </message>
    <message>
        <source>Turret staff</source>
        <translation>Toronybot</translation>
    </message>
    <message>
        <source>Sets up a turret that shoots for ten seconds.</source>
        <translation>Lőtornyot állít, amely tíz másodpercig lő.</translation>
    </message>
    <message>
        <source>Teleport staff</source>
        <translation>Teleportbot</translation>
    </message>
    <message>
        <source>Takes you four cells ahead, past anything.</source>
        <translation>Négy mezővel előrevisz, bármin át.</translation>
    </message>
    <message>
        <source>Life staff</source>
        <translation>Életbot</translation>
    </message>
    <message>
        <source>Revives everyone. Ready again after five rooms or a mana potion.</source>
        <translation>Mindenkit feltámaszt. Öt terem vagy egy manaital után újra használható.</translation>
    </message>
    <message>
        <source>Runestone of might</source>
        <translation>Az erő rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon does a quarter more damage.</source>
        <translation>A fegyvered negyedével többet sebez.</translation>
    </message>
    <message>
        <source>Runestone of spread</source>
        <translation>A szórás rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon also hits above and below.</source>
        <translation>A fegyvered feljebb és lejjebb is talál.</translation>
    </message>
    <message>
        <source>Runestone of mirrors</source>
        <translation>A tükrök rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon also attacks behind you.</source>
        <translation>A fegyvered hátrafelé is támad.</translation>
    </message>
    <message>
        <source>Health potion</source>
        <translation>Gyógyital</translation>
    </message>
    <message>
        <source>Gives back half of your health.</source>
        <translation>Visszaadja az életerőd felét.</translation>
    </message>
    <message>
        <source>Mana potion</source>
        <translation>Manaital</translation>
    </message>
    <message>
        <source>Potion of vigour</source>
        <translation>Az életkedv itala</translation>
    </message>
    <message>
        <source>From now on, each kill heals you.</source>
        <translation>Mostantól minden legyőzött ellenség gyógyít.</translation>
    </message>
    <message>
        <source>Potion of pride</source>
        <translation>A büszkeség itala</translation>
    </message>
    <message>
        <source>From now on, you hit harder at full health.</source>
        <translation>Mostantól teljes életerővel nagyobbat ütsz.</translation>
    </message>
    <message>
        <source>Potion of greed</source>
        <translation>A kapzsiság itala</translation>
    </message>
    <message>
        <source>From now on, your kills leave more gold until you are hit in that room.</source>
        <translation>Mostantól több aranyat hagynak, akiket legyőzöl, amíg abban a teremben el nem találnak.</translation>
    </message>
    <message>
        <source>Scroll of barrels</source>
        <translation>Hordótekercs</translation>
    </message>
    <message>
        <source>Turns enemies into barrels, and a boss into one that explodes.</source>
        <translation>Hordóvá változtatja az ellenséget, a főellenséget pedig robbanó hordóvá.</translation>
    </message>
    <message>
        <source>Scroll of peace</source>
        <translation>Béketekercs</translation>
    </message>
    <message>
        <source>Calms every enemy but a boss.</source>
        <translation>A főellenségen kívül mindenkit lecsillapít.</translation>
    </message>
    <message>
        <source>Scroll of teleport</source>
        <translation>Teleporttekercs</translation>
    </message>
    <message>
        <source>Takes the whole party to some other room.</source>
        <translation>Az egész csapatot egy másik terembe viszi.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Közelharc</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Távharc</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Mágia</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Életerő</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Düh</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>Kézben</translation>
    </message>
    <message>
        <source>Second weapon</source>
        <translation>Második fegyver</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Zseb</translation>
    </message>
    <message>
        <source>Vigour</source>
        <translation>Életkedv</translation>
    </message>
    <message>
        <source>Pride</source>
        <translation>Büszkeség</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Kapzsiság</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontszám</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Emelet</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Hullám</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Arany</translation>
    </message>
    <message>
        <source>Clear the room, or revive!</source>
        <translation>Tisztítsd meg a termet, vagy támassz fel!</translation>
    </message>
    <message>
        <source>Damage in your hands: %1</source>
        <translation>Sebzés a kezedben: %1</translation>
    </message>
    <message>
        <source>Your present weapon: %1</source>
        <translation>A mostani fegyvered: %1</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Felveszem</translation>
    </message>
    <message>
        <source>Take it, and drop yours</source>
        <translation>Felveszem, a sajátomat eldobom</translation>
    </message>
    <message>
        <source>Buy it for %1 gold</source>
        <translation>Megveszem %1 aranyért</translation>
    </message>
    <message>
        <source>It costs %1 gold, which is more than you have</source>
        <translation>%1 aranyba kerül, ennyid nincs</translation>
    </message>
    <message>
        <source>%1 gold</source>
        <translation>%1 arany</translation>
    </message>
    <message>
        <source>Be this hero</source>
        <translation>Ez a hős leszek</translation>
    </message>
    <message>
        <source>Pick a hero at a statue, or go through a door</source>
        <translation>Válassz hőst egy szobornál, vagy menj át egy ajtón</translation>
    </message>
    <message>
        <source>Go down to the next floor</source>
        <translation>Le a következő emeletre</translation>
    </message>
    <message>
        <source>Stay here to take the others along…</source>
        <translation>Maradj itt, hogy a többiek is veled jöjjenek…</translation>
    </message>
    <message>
        <source>Level up!</source>
        <translation>Szintlépés!</translation>
    </message>
    <message>
        <source>Choose what to raise</source>
        <translation>Válaszd ki, mi nőjön</translation>
    </message>
    <message>
        <source>Melee to %1</source>
        <translation>Közelharc: %1</translation>
    </message>
    <message>
        <source>Ranged to %1</source>
        <translation>Távharc: %1</translation>
    </message>
    <message>
        <source>Magic to %1</source>
        <translation>Mágia: %1</translation>
    </message>
    <message>
        <source>Health to %1</source>
        <translation>Életerő: %1</translation>
    </message>
    <message>
        <source>+%1 gold</source>
        <translation>+%1 arany</translation>
    </message>
    <message>
        <source>+%1 health</source>
        <translation>+%1 életerő</translation>
    </message>
    <message>
        <source>Use it when you need it</source>
        <translation>Használd, amikor kell</translation>
    </message>
    <message>
        <source>Drink your potion</source>
        <translation>Idd meg az italod</translation>
    </message>
    <message>
        <source>No mana: swap weapons</source>
        <translation>Nincs mana: válts fegyvert</translation>
    </message>
    <message>
        <source>Rooms until it is ready: %1</source>
        <translation>Hátralévő termek: %1</translation>
    </message>
    <message>
        <source>Nobody has fallen</source>
        <translation>Senki sem esett el</translation>
    </message>
    <message>
        <source>Use your life staff!</source>
        <translation>Használd az életbotod!</translation>
    </message>
    <message>
        <source>Once more, with all that you had</source>
        <translation>Még egyszer, mindennel, amid volt</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Ajtó</translation>
    </message>
    <message>
        <source>Shut during a fight. Afterwards, walk into one to go on: the map shows where it leads.</source>
        <translation>Harc közben zárva. Utána lépj be rajta: a térkép mutatja, hova vezet.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Étel</translation>
    </message>
    <message>
        <source>Heals whoever is hurt and walks over it.</source>
        <translation>Meggyógyítja a sebesültet, aki rálép.</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Hősök</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Ellenségek</translation>
    </message>
    <message>
        <source>the enemy at %1 is walled in</source>
        <translation>az ellenség (%1) be van falazva</translation>
    </message>
    <message>
        <source>Walk over it, and spend it at a stall.</source>
        <translation>Lépj rá, és költsd el egy standnál.</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>Akadályok</translation>
    </message>
    <message>
        <source>One room</source>
        <translation>Egy terem</translation>
    </message>
    <message>
        <source>This room alone, as one fight.</source>
        <translation>Csak ez a terem, egyetlen harcként.</translation>
    </message>
    <message>
        <source>Hits build rage. When it is full, the special key makes the rage attack of the weapon in your hand. It works even while you are stunned.</source>
        <translation>A találatok dühöt gyűjtenek. Ha megtelt, a különleges gomb elindítja a kezedben lévő fegyver dührohamát. Kábultan is működik.</translation>
    </message>
    <message>
        <source>Your ability</source>
        <translation>A képességed</translation>
    </message>
    <message>
        <source>Each hero has an ability on a key of its own. It costs nothing, and is ready again after a few seconds.</source>
        <translation>Minden hősnek van egy képessége, külön gombon. Ingyen van, és pár másodperc múlva újra használható.</translation>
    </message>
    <message>
        <source>Your pocket</source>
        <translation>A zsebed</translation>
    </message>
    <message>
        <source>It holds one potion, scroll or gadget. The pocket key uses it, even while you are stunned.</source>
        <translation>Egy ital, tekercs vagy kütyü fér bele. A zseb gombjával használhatod, kábultan is.</translation>
    </message>
    <message>
        <source>A build</source>
        <translation>Összeállítás</translation>
    </message>
    <message>
        <source>Runestones and lasting potions stack. Some pairs combine into something new, and each run deals such a pair.</source>
        <translation>A rúnakövek és a tartós italok hatása összeadódik. Egyes párokból valami új születik, és minden kalandban akad ilyen pár.</translation>
    </message>
    <message>
        <source>Fighting earns levels. After a fight, press the special key and raise a skill or your health. What you are skilled in drops more often.</source>
        <translation>A harc szinteket ad. Harc után nyomd meg a különleges gombot, és növeld egy jártasságod vagy az életerőd. Amihez értesz, az gyakrabban esik.</translation>
    </message>
    <message>
        <source>A boss marks the floor where it will strike. It learns new attacks each time it loses a third of its health.</source>
        <translation>A főellenség megjelöli a padlón, hova fog csapni. Valahányszor elveszti életereje harmadát, új támadásokat tanul.</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Szövetségesek</translation>
    </message>
    <message>
        <source>Swords: %1</source>
        <translation>Kardok: %1</translation>
    </message>
    <message>
        <source>Daggers: %1</source>
        <translation>Tőrök: %1</translation>
    </message>
    <message>
        <source>Axes: %1</source>
        <translation>Fejszék: %1</translation>
    </message>
    <message>
        <source>Spears: %1</source>
        <translation>Lándzsák: %1</translation>
    </message>
    <message>
        <source>Hammers: %1</source>
        <translation>Kalapácsok: %1</translation>
    </message>
    <message>
        <source>Whips: %1</source>
        <translation>Ostorok: %1</translation>
    </message>
    <message>
        <source>Bows: %1</source>
        <translation>Íjak: %1</translation>
    </message>
    <message>
        <source>Crossbows: %1</source>
        <translation>Számszeríjak: %1</translation>
    </message>
    <message>
        <source>Thrown weapons: %1</source>
        <translation>Dobófegyverek: %1</translation>
    </message>
    <message>
        <source>Staves: %1</source>
        <translation>Botok: %1</translation>
    </message>
    <message>
        <source>Rage attacks</source>
        <translation>Dührohamok</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Állapotok</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>Melee weapons</source>
        <translation>Közelharci fegyverek</translation>
    </message>
    <message>
        <source>Ranged weapons</source>
        <translation>Távharci fegyverek</translation>
    </message>
    <message>
        <source>Staves</source>
        <translation>Botok</translation>
    </message>
    <message>
        <source>Runestones</source>
        <translation>Rúnakövek</translation>
    </message>
    <message>
        <source>Lasting potions</source>
        <translation>Tartós italok</translation>
    </message>
    <message>
        <source>Pets</source>
        <translation>Kedvencek</translation>
    </message>
    <message>
        <source>Mounts, which take three hits for you</source>
        <translation>Hátasok, amelyek három találatot felfognak</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinációk</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Viselhető holmik</translation>
    </message>
    <message>
        <source>Things to carry</source>
        <translation>Zsebbe való holmik</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Mérgezett</translation>
    </message>
    <message>
        <source>Loses health for a while. Poison never takes a hero&apos;s last health.</source>
        <translation>Egy ideig fogy az életereje. A méreg sosem veszi el egy hős utolsó életerejét.</translation>
    </message>
    <message>
        <source>Chilled</source>
        <translation>Átfagyott</translation>
    </message>
    <message>
        <source>Moves slowly. This is all that freezing, sleep and their like do to a boss.</source>
        <translation>Lassan mozog. A fagyasztás, az altatás és társaik csak ennyit ártanak egy főellenségnek.</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Lángoló</translation>
    </message>
    <message>
        <source>Loses health for a while. Fire spreads between enemies that touch.</source>
        <translation>Egy ideig fogy az életereje. A tűz átterjed az összeérő ellenségekre.</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Jégbe fagyott</translation>
    </message>
    <message>
        <source>Can do nothing. A melee blow does double damage, and breaks the ice.</source>
        <translation>Semmit sem tehet. A közelharci ütés duplán sebzi, és megtöri a jeget.</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Zavarodott</translation>
    </message>
    <message>
        <source>Attacks other enemies.</source>
        <translation>A többi ellenségre támad.</translation>
    </message>
    <message>
        <source>Petrified</source>
        <translation>Kővé vált</translation>
    </message>
    <message>
        <source>Can do nothing, and takes half damage. Knocking it down smashes it.</source>
        <translation>Semmit sem tehet, és feleannyit sebződik. Ha ledöntöd, összetörik.</translation>
    </message>
    <message>
        <source>Scared</source>
        <translation>Rémült</translation>
    </message>
    <message>
        <source>Runs away.</source>
        <translation>Elmenekül.</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Megjelölt</translation>
    </message>
    <message>
        <source>Takes half as much damage again.</source>
        <translation>Másfélszer annyit sebződik.</translation>
    </message>
    <message>
        <source>Rooted</source>
        <translation>Földhöz kötött</translation>
    </message>
    <message>
        <source>Cannot walk, but can still attack.</source>
        <translation>Járni nem tud, de támadni igen.</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Alvó</translation>
    </message>
    <message>
        <source>Does nothing until it is hurt.</source>
        <translation>Semmit sem tesz, míg meg nem sebzik.</translation>
    </message>
    <message>
        <source>Weakened</source>
        <translation>Legyengült</translation>
    </message>
    <message>
        <source>Does half damage.</source>
        <translation>Feleannyit sebez.</translation>
    </message>
    <message>
        <source>Stuck with a bomb</source>
        <translation>Bomba tapad rá</translation>
    </message>
    <message>
        <source>Is about to explode, which hurts the enemies near it.</source>
        <translation>Mindjárt felrobban, és megsebzi a közeli ellenségeket.</translation>
    </message>
    <message>
        <source>Hastened</source>
        <translation>Felgyorsult</translation>
    </message>
    <message>
        <source>Walks and attacks faster.</source>
        <translation>Gyorsabban jár és támad.</translation>
    </message>
    <message>
        <source>Furious</source>
        <translation>Tomboló</translation>
    </message>
    <message>
        <source>Does double damage.</source>
        <translation>Duplán sebez.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Pajzsos</translation>
    </message>
    <message>
        <source>The next hit does no harm.</source>
        <translation>A következő találat nem árt.</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Láthatatlan</translation>
    </message>
    <message>
        <source>Enemies take no notice.</source>
        <translation>Az ellenség nem veszi észre.</translation>
    </message>
    <message>
        <source>Venomous</source>
        <translation>Mérgező</translation>
    </message>
    <message>
        <source>The weapon poisons.</source>
        <translation>A fegyvere mérgez.</translation>
    </message>
    <message>
        <source>Regrowing</source>
        <translation>Gyógyuló</translation>
    </message>
    <message>
        <source>Gains health for a while.</source>
        <translation>Egy ideig nő az életereje.</translation>
    </message>
    <message>
        <source>Guarding</source>
        <translation>Védekező</translation>
    </message>
    <message>
        <source>Turns every blow and shot back.</source>
        <translation>Minden ütést és lövést visszaver.</translation>
    </message>
    <message>
        <source>Warded</source>
        <translation>Oltalmazott</translation>
    </message>
    <message>
        <source>Cannot be hurt. Kill its minions.</source>
        <translation>Sebezhetetlen. Öld meg a csatlósait.</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Képesség</translation>
    </message>
    <message>
        <source>The Bigger They Are</source>
        <translation>Nagy fa nagyot dől</translation>
    </message>
    <message>
        <source>Defeat a boss.</source>
        <translation>Győzz le egy főellenséget.</translation>
    </message>
    <message>
        <source>Far from Home</source>
        <translation>Messze az otthontól</translation>
    </message>
    <message>
        <source>Reach floor %1.</source>
        <translation>Érd el ezt az emeletet: %1.</translation>
    </message>
    <message>
        <source>Home and Warm</source>
        <translation>Otthon, a jó melegben</translation>
    </message>
    <message>
        <source>Win a run.</source>
        <translation>Nyerj meg egy kalandot.</translation>
    </message>
    <message>
        <source>Tea for One</source>
        <translation>Egyszemélyes tea</translation>
    </message>
    <message>
        <source>Win a Roguelike or Party run with a single hero.</source>
        <translation>Nyerj meg egy Roguelike vagy Buli kalandot egyetlen hőssel.</translation>
    </message>
    <message>
        <source>All Present and Correct</source>
        <translation>Hiányzó nincs</translation>
    </message>
    <message>
        <source>Win a Roguelike or Party run in which no hero falls.</source>
        <translation>Nyerj meg egy Roguelike vagy Buli kalandot úgy, hogy egy hős sem esik el.</translation>
    </message>
    <message>
        <source>Back by Supper</source>
        <translation>Vacsorára otthon</translation>
    </message>
    <message>
        <source>Win a Roguelike or Party run within %1 minutes.</source>
        <translation>Nyerj meg egy Roguelike vagy Buli kalandot %1 percen belül.</translation>
    </message>
    <message>
        <source>Still Standing</source>
        <translation>Még talpon</translation>
    </message>
    <message>
        <source>Reach wave %1 in the Endless mode.</source>
        <translation>Érj el %1 hullámot Végtelen módban.</translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation>Érinthetetlen</translation>
    </message>
    <message>
        <source>Defeat a boss without any hero being hit.</source>
        <translation>Győzz le egy főellenséget úgy, hogy egy hőst sem ér találat.</translation>
    </message>
    <message>
        <source>Light on Your Feet</source>
        <translation>Könnyű léptek</translation>
    </message>
    <message>
        <source>Win %1 fights in one run without any hero being hit in them.</source>
        <translation>Nyerj egy kalandban %1 olyan harcot, amelyben egy hőst sem ér találat.</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>Aki másnak vermet ás</translation>
    </message>
    <message>
        <source>Knock %1 enemies into pits in one run.</source>
        <translation>Lökj gödörbe %1 ellenséget egy kalandban.</translation>
    </message>
    <message>
        <source>Handle with Care</source>
        <translation>Vigyázat, törékeny</translation>
    </message>
    <message>
        <source>Shatter %1 frozen or petrified enemies in one run.</source>
        <translation>Törj össze %1 jégbe fagyott vagy kővé vált ellenséget egy kalandban.</translation>
    </message>
    <message>
        <source>Well Done</source>
        <translation>Jól átsütve</translation>
    </message>
    <message>
        <source>Defeat %1 burning enemies in one run.</source>
        <translation>Győzz le %1 lángoló ellenséget egy kalandban.</translation>
    </message>
    <message>
        <source>Behind You!</source>
        <translation>Mögötted!</translation>
    </message>
    <message>
        <source>Stab enemies in the back %1 times in one run.</source>
        <translation>Szúrj hátba ellenséget %1 alkalommal egy kalandban.</translation>
    </message>
    <message>
        <source>Not Today</source>
        <translation>Ma nem</translation>
    </message>
    <message>
        <source>Block %1 attacks in one run.</source>
        <translation>Védj ki %1 támadást egy kalandban.</translation>
    </message>
    <message>
        <source>Temper, Temper</source>
        <translation>Csak nyugalom</translation>
    </message>
    <message>
        <source>Let loose %1 rage attacks in one run.</source>
        <translation>Indíts %1 dührohamot egy kalandban.</translation>
    </message>
    <message>
        <source>That Will Leave a Mark</source>
        <translation>Ennek nyoma marad</translation>
    </message>
    <message>
        <source>Do %1 damage with one hit.</source>
        <translation>Okozz %1 sebzést egyetlen találattal.</translation>
    </message>
    <message>
        <source>The Cooper&apos;s Despair</source>
        <translation>A kádár bánata</translation>
    </message>
    <message>
        <source>Break %1 barrels in one run.</source>
        <translation>Törj szét %1 hordót egy kalandban.</translation>
    </message>
    <message>
        <source>No Stone Unturned</source>
        <translation>Kő kövön nem marad</translation>
    </message>
    <message>
        <source>Break %1 rocks in one run.</source>
        <translation>Törj szét %1 sziklát egy kalandban.</translation>
    </message>
    <message>
        <source>Valued Customer</source>
        <translation>Törzsvásárló</translation>
    </message>
    <message>
        <source>Spend %1 gold in one run.</source>
        <translation>Költs el %1 aranyat egy kalandban.</translation>
    </message>
    <message>
        <source>What Does This One Do?</source>
        <translation>És ez mit csinál?</translation>
    </message>
    <message>
        <source>Up You Get</source>
        <translation>Talpra, pajtás</translation>
    </message>
    <message>
        <source>Raise a fallen hero in mid-fight %1 times in one run.</source>
        <translation>Támassz fel elesett hőst harc közben %1 alkalommal egy kalandban.</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>Együtt jobb</translation>
    </message>
    <message>
        <source>It Followed Me Home</source>
        <translation>Csak úgy hozzám szegődött</translation>
    </message>
    <message>
        <source>Keep %1 different pets, over all your runs.</source>
        <translation>Tarts %1 különböző kedvencet az összes kalandod során.</translation>
    </message>
    <message>
        <source>A Walking Armoury</source>
        <translation>Két lábon járó fegyvertár</translation>
    </message>
    <message>
        <source>Wield %1 different weapons and staves, over all your runs.</source>
        <translation>Forgass %1 különböző fegyvert és botot az összes kalandod során.</translation>
    </message>
    <message>
        <source>Trophy Wall</source>
        <translation>Trófeafal</translation>
    </message>
    <message>
        <source>Defeat %1 different bosses, over all your runs.</source>
        <translation>Győzz le %1 különböző főellenséget az összes kalandod során.</translation>
    </message>
    <message>
        <source>Nothing Larger Left</source>
        <translation>Nincs már nagyobb</translation>
    </message>
    <message>
        <source>Defeat all %1 bosses.</source>
        <translation>Győzz le minden főellenséget (%1).</translation>
    </message>
    <message>
        <source>Game for Anything</source>
        <translation>Mindenre kapható</translation>
    </message>
    <message>
        <source>Win all %1 kinds of challenge.</source>
        <translation>Állj ki minden fajta próbát (%1).</translation>
    </message>
    <message>
        <source>Good Neighbour</source>
        <translation>Jó szomszéd</translation>
    </message>
    <message>
        <source>Finish all %1 quests.</source>
        <translation>Teljesíts minden megbízást (%1).</translation>
    </message>
    <message>
        <source>Many Hats</source>
        <translation>Ezermester</translation>
    </message>
    <message>
        <source>Win runs as %1 different heroes.</source>
        <translation>Nyerj kalandot %1 különböző hőssel.</translation>
    </message>
    <message>
        <source>It Takes a Village</source>
        <translation>A falu apraja-nagyja</translation>
    </message>
    <message>
        <source>Win a run as each of the %1 heroes.</source>
        <translation>Nyerj kalandot minden hőssel (%1).</translation>
    </message>
    <message>
        <source>Enemies defeated</source>
        <translation>Legyőzött ellenségek</translation>
    </message>
    <message>
        <source>Bosses defeated</source>
        <translation>Legyőzött főellenségek</translation>
    </message>
    <message>
        <source>Gold found</source>
        <translation>Talált arany</translation>
    </message>
    <message>
        <source>Items carried</source>
        <translation>Felvett tárgyak</translation>
    </message>
    <message>
        <source>Hardest hit</source>
        <translation>Legnagyobb ütés</translation>
    </message>
    <message>
        <source>Heroes&apos; falls</source>
        <translation>Elesett hősök</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Fegyverek</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Italok</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>Hátasok</translation>
    </message>
    <message>
        <source>In the village of Kettlewick there is one hearth, and in the hearth there lives one ember. It has warmed every toe and every teapot for three hundred years.</source>
        <translation>Kannafalván egyetlen tűzhely van, és a tűzhelyben egyetlen parázs lakik. Háromszáz éve melenget minden lábujjat és minden teáskannát.</translation>
    </message>
    <message>
        <source>Then one night the North Wind, who had been cold all his life, put his arm down the chimney and helped himself.</source>
        <translation>Aztán egy éjjel az Északi Szél, aki világéletében fázott, benyúlt a kéményen, és kiszolgálta magát.</translation>
    </message>
    <message>
        <source>He burnt his fingers, of course, and dropped it. Something picked it up, and something larger took it from them. By morning it was four lands away.</source>
        <translation>Persze megégette az ujját, és elejtette. Valami felkapta, attól meg elvette valami nagyobb. Reggelre négy vidéken is túl járt.</translation>
    </message>
    <message>
        <source>The village met over cold porridge, and asked who would go. Everybody took one step back, except you, who had not been listening. They gave you a teapot to carry it home in.</source>
        <translation>A falu összeült a hideg kása mellett, hogy ki menjen érte. Mindenki hátralépett egyet, csak te nem, mert nem figyeltél. Kaptál egy teáskannát, hogy legyen miben hazahozni.</translation>
    </message>
    <message>
        <source>The way home took nine days. Nobody&apos;s feet were cold, and the tea was always ready.</source>
        <translation>A hazaút kilenc napig tartott. Senkinek sem fázott a lába, és mindig volt kész tea.</translation>
    </message>
    <message>
        <source>It settled into the hearth as if it had only popped out for a moment. One by one, the windows of Kettlewick lit up, and that night the porridge was too hot to eat.</source>
        <translation>Úgy fészkelte be magát a tűzhelybe, mintha csak egy percre ugrott volna ki. Kannafalva ablakai sorra kigyúltak, és aznap este olyan forró volt a kása, hogy enni sem lehetett.</translation>
    </message>
    <message>
        <source>These days they keep a place by the fire for the North Wind, and somebody has knitted him a scarf. He has promised never to take the ember again. He promises that quite often.</source>
        <translation>Azóta az Északi Szélnek is tartanak helyet a tűz mellett, és valaki sálat kötött neki. Megígérte, hogy soha többé nem viszi el a parazsat. Elég gyakran megígéri.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Strázsa</translation>
    </message>
    <message>
        <source>For a second, your shield stuns whoever strikes it, and sends shots back.</source>
        <translation>A pajzsod egy másodpercig elkábítja, aki ráüt, és visszaveri a lövéseket.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Bukfenc</translation>
    </message>
    <message>
        <source>Loose three arrows, and roll backwards out of harm.</source>
        <translation>Lőj ki három nyilat, és gurulj hátra a baj elől.</translation>
    </message>
    <message>
        <source>Cold snap</source>
        <translation>Hirtelen fagy</translation>
    </message>
    <message>
        <source>Blessing</source>
        <translation>Áldás</translation>
    </message>
    <message>
        <source>End everyone&apos;s ailments, and bless the ground so that it heals in a fight.</source>
        <translation>Szüntesd meg mindenki bajait, és áldd meg a földet, hogy harcban gyógyítson.</translation>
    </message>
    <message>
        <source>Rogue</source>
        <translation>Zsivány</translation>
    </message>
    <message>
        <source>Stabs from behind for triple damage, and picks locks.</source>
        <translation>Hátulról háromszoros sebzéssel szúr, és feltöri a zárakat.</translation>
    </message>
    <message>
        <source>Shadow step</source>
        <translation>Árnyléptek</translation>
    </message>
    <message>
        <source>Step through an enemy and turn round, unseen for two seconds.</source>
        <translation>Lépj át egy ellenségen, és fordulj meg; két másodpercig láthatatlan vagy.</translation>
    </message>
    <message>
        <source>Revenant</source>
        <translation>Hazajáró</translation>
    </message>
    <message>
        <source>Undead: cannot eat or be poisoned, and lives on kills.</source>
        <translation>Élőhalott: nem eszik, nem fog rajta méreg, és a legyőzöttekből él.</translation>
    </message>
    <message>
        <source>Raise the dead</source>
        <translation>Holtidézés</translation>
    </message>
    <message>
        <source>Two skeletons fight for you for a while.</source>
        <translation>Két csontváz harcol érted egy ideig.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Kőfaragó</translation>
    </message>
    <message>
        <source>Has a golem that draws the enemies&apos; blows.</source>
        <translation>Góleme magára vonja az ellenség ütéseit.</translation>
    </message>
    <message>
        <source>Golem drop</source>
        <translation>Gólemzuhanás</translation>
    </message>
    <message>
        <source>Your golem lands ahead of you, as good as new, and flattens whoever is there.</source>
        <translation>A gólemed eléd zuhan, mintha új volna, és kilapítja, aki ott áll.</translation>
    </message>
    <message>
        <source>Berserker</source>
        <translation>Berzerker</translation>
    </message>
    <message>
        <source>Hits harder when hurt, and each rage attack heals.</source>
        <translation>Sebesülten nagyobbat üt, és minden dühroham gyógyítja.</translation>
    </message>
    <message>
        <source>Blood price</source>
        <translation>Vérdíj</translation>
    </message>
    <message>
        <source>Pay some health to fill your rage at once.</source>
        <translation>Egy kis életerőért azonnal megtelik a dühöd.</translation>
    </message>
    <message>
        <source>Bard</source>
        <translation>Bárd</translation>
    </message>
    <message>
        <source>Haggles in shops, and sings the party on.</source>
        <translation>Alkuszik a boltban, és dallal buzdítja a csapatot.</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Dal</translation>
    </message>
    <message>
        <source>Alchemist</source>
        <translation>Alkimista</translation>
    </message>
    <message>
        <source>Acid flask</source>
        <translation>Savas üvegcse</translation>
    </message>
    <message>
        <source>Weaken the enemies ahead, and leave a pool of poison.</source>
        <translation>Gyengítsd le az előtted állókat, és hagyj ott egy méregtócsát.</translation>
    </message>
    <message>
        <source>Risen</source>
        <translation>Feltámadott</translation>
    </message>
    <message>
        <source>A skeleton that fights for you for a while.</source>
        <translation>Csontváz, amely egy ideig érted harcol.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Farkas</translation>
    </message>
    <message>
        <source>Pounces on enemies, and stays with you until it falls.</source>
        <translation>Ráveti magát az ellenségre, és veled marad, míg el nem esik.</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Bolygótűz</translation>
    </message>
    <message>
        <source>Shoots sparks from a safe distance.</source>
        <translation>Biztos távolból szikrákat lő.</translation>
    </message>
    <message>
        <source>Sprout</source>
        <translation>Hajtás</translation>
    </message>
    <message>
        <source>Stays where it grew, and lashes at all who come near.</source>
        <translation>Ott marad, ahol kinőtt, és odacsap mindenkinek, aki közel jön.</translation>
    </message>
    <message>
        <source>Golem</source>
        <translation>Gólem</translation>
    </message>
    <message>
        <source>The mason&apos;s work: slow, sturdy, and always in the way of a blow.</source>
        <translation>A kőfaragó műve: lassú, strapabíró, és mindig az ütés útjában áll.</translation>
    </message>
    <message>
        <source>Sellsword</source>
        <translation>Kardforgató</translation>
    </message>
    <message>
        <source>Goes in first, and takes the blows.</source>
        <translation>Elöl megy, és állja az ütéseket.</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Mesterlövész</translation>
    </message>
    <message>
        <source>Shoots through whole lines of enemies.</source>
        <translation>Egész sor ellenségen átlő.</translation>
    </message>
    <message>
        <source>Medic</source>
        <translation>Felcser</translation>
    </message>
    <message>
        <source>Patches up the party during a fight.</source>
        <translation>Harc közben befoltozza a csapatot.</translation>
    </message>
    <message>
        <source>Smashes, rolls boulders and charges. Later it brings the roof down.</source>
        <translation>Zúz, sziklát gurít és rohamoz. Később a mennyezetet is leszakítja.</translation>
    </message>
    <message>
        <source>Breathes fire, spits it, and swoops. Later it sets the floor alight.</source>
        <translation>Tüzet okád, tüzet köp és lecsap. Később a padlót is felgyújtja.</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>Fekete lovag</translation>
    </message>
    <message>
        <source>Blocks from the front, but is open after each sweep and charge.</source>
        <translation>Elölről véd, de minden suhintás és roham után fedezetlen.</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Udvari bolond</translation>
    </message>
    <message>
        <source>Juggles knives and appears behind you. Later half of the floor is a trap.</source>
        <translation>Késekkel zsonglőrködik, és mögötted terem. Később a fél padló csapda.</translation>
    </message>
    <message>
        <source>Elder oak</source>
        <translation>Vén tölgy</translation>
    </message>
    <message>
        <source>Sends roots up in columns, so dodge sideways. It heals if you leave it alone.</source>
        <translation>Oszlopokban tör fel a gyökere, ezért oldalra térj ki. Gyógyul, ha békén hagyod.</translation>
    </message>
    <message>
        <source>Spider queen</source>
        <translation>Pókkirálynő</translation>
    </message>
    <message>
        <source>Webs you, and then pounces. Later she calls her brood.</source>
        <translation>Behálóz, aztán rád ugrik. Később az ivadékait is hívja.</translation>
    </message>
    <message>
        <source>Bandit chief</source>
        <translation>Haramiavezér</translation>
    </message>
    <message>
        <source>Throws bombs and knives, and each of his blows costs you gold.</source>
        <translation>Bombát és kést dobál, és minden ütése aranyadba kerül.</translation>
    </message>
    <message>
        <source>Toad king</source>
        <translation>Varangykirály</translation>
    </message>
    <message>
        <source>Reels you in with his tongue, and leaves poison where he lands.</source>
        <translation>A nyelvével beránt, és mérget hagy, ahol földet ér.</translation>
    </message>
    <message>
        <source>Sandworm</source>
        <translation>Homokféreg</translation>
    </message>
    <message>
        <source>Hunts under the sand. It can be hurt only when it has come up.</source>
        <translation>A homok alatt vadászik. Csak akkor sebezhető, ha feljött.</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Fáraó</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Szfinx</translation>
    </message>
    <message>
        <source>Sets riddles on the floor. The answer is the square that is not marked.</source>
        <translation>Rejtvényt ad fel a padlón. A megfejtés a jelöletlen mező.</translation>
    </message>
    <message>
        <source>Efreet</source>
        <translation>Ifrit</translation>
    </message>
    <message>
        <source>Throws rings of fire and calls down meteors.</source>
        <translation>Tűzgyűrűket dob, és meteorokat hív le.</translation>
    </message>
    <message>
        <source>Mammoth</source>
        <translation>Mamut</translation>
    </message>
    <message>
        <source>Charges and stamps. Later it shakes icicles loose.</source>
        <translation>Rohamoz és dobbant. Később jégcsapokat ráz le.</translation>
    </message>
    <message>
        <source>Snow queen</source>
        <translation>Hókirálynő</translation>
    </message>
    <message>
        <source>Frost giant</source>
        <translation>Fagyóriás</translation>
    </message>
    <message>
        <source>Has a long club, and throws boulders. Later he raises columns of ice.</source>
        <translation>Hosszú a bunkója, és sziklát hajít. Később jégoszlopokat emel.</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>Kraken</translation>
    </message>
    <message>
        <source>Its arms come up through the ice, and haul you to its beak.</source>
        <translation>A karjai áttörik a jeget, és a csőréhez rántanak.</translation>
    </message>
    <message>
        <source>Raises skeletons, and sends walls of skulls. Find the gap.</source>
        <translation>Csontvázakat támaszt és koponyafalakat küld. Keresd a rést.</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vámpír</translation>
    </message>
    <message>
        <source>Appears behind you, and heals with every bite.</source>
        <translation>Mögötted terem, és minden harapástól gyógyul.</translation>
    </message>
    <message>
        <source>Slime king</source>
        <translation>Nyálkakirály</translation>
    </message>
    <message>
        <source>Jumps on you, and later sheds slimes.</source>
        <translation>Rád ugrik, később nyálkákat potyogtat.</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Kaszás</translation>
    </message>
    <message>
        <source>Its scythe goes all round it, and it mows the floor in columns.</source>
        <translation>A kaszája körbejár, és oszlopokban aratja a padlót.</translation>
    </message>
    <message>
        <source>Blocks from the front. Get behind it, or strike when it has swung.</source>
        <translation>Elölről véd. Kerülj mögé, vagy üss, miután lesújtott.</translation>
    </message>
    <message>
        <source>Mimic</source>
        <translation>Mimik</translation>
    </message>
    <message>
        <source>Looks like a chest, until it jumps at you.</source>
        <translation>Kincsesládának látszik, míg rád nem ugrik.</translation>
    </message>
    <message>
        <source>Tusker</source>
        <translation>Agyaras</translation>
    </message>
    <message>
        <source>Paws the ground, and charges along its line. Step aside.</source>
        <translation>Kapar, aztán végigrohan a során. Lépj félre.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Pók</translation>
    </message>
    <message>
        <source>Ties you down with a web, and then comes to bite.</source>
        <translation>Hálóval leköt, aztán jön harapni.</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Galóca</translation>
    </message>
    <message>
        <source>Cannot walk, and lobs poison at where you stand. Keep moving.</source>
        <translation>Nem tud járni, és oda hajít mérget, ahol állsz. Maradj mozgásban.</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Haramia</translation>
    </message>
    <message>
        <source>Steals gold and runs. Catch it to get back twice as much.</source>
        <translation>Aranyat lop és elszalad. Kapd el, és a dupláját kapod vissza.</translation>
    </message>
    <message>
        <source>Hornet</source>
        <translation>Lódarázs</translation>
    </message>
    <message>
        <source>Frail, but its sting poisons. Swat it first.</source>
        <translation>Törékeny, de a csípése mérgez. Őt csapd le először.</translation>
    </message>
    <message>
        <source>Treant</source>
        <translation>Faember</translation>
    </message>
    <message>
        <source>Cannot be stunned, and heals if you leave it alone. Fire and poison stop that.</source>
        <translation>Nem kábul el, és gyógyul, ha békén hagyod. A tűz és a méreg ezt megakadályozza.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Skorpió</translation>
    </message>
    <message>
        <source>Travels under the sand. Hit it when it comes up.</source>
        <translation>A homok alatt jár. Üsd meg, amikor feljön.</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Múmia</translation>
    </message>
    <message>
        <source>Hauls you in with a bandage, and then strikes.</source>
        <translation>A pólyájával magához ránt, aztán üt.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Utász</translation>
    </message>
    <message>
        <source>Runs up and explodes, which hurts its friends too. Shoot it, or lead it to them.</source>
        <translation>Odaszalad és felrobban, ami a társait is sebzi. Lődd le, vagy csald közéjük.</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktusz</translation>
    </message>
    <message>
        <source>Shoots needles all round, and pricks whoever strikes it.</source>
        <translation>Tüskéket lő körbe, és megszúrja, aki megüti.</translation>
    </message>
    <message>
        <source>Djinn</source>
        <translation>Dzsinn</translation>
    </message>
    <message>
        <source>Fans out fire, and vanishes when it is hit.</source>
        <translation>Legyezőben szór tüzet, és eltűnik, ha eltalálják.</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>Szkarabeusz</translation>
    </message>
    <message>
        <source>Its shell sends a shot back, and then stays open for a while.</source>
        <translation>A páncélja visszaver egy lövést, aztán egy ideig nyitva marad.</translation>
    </message>
    <message>
        <source>Frost wolf</source>
        <translation>Fagyfarkas</translation>
    </message>
    <message>
        <source>Pounces, bites, and howls to speed up its pack.</source>
        <translation>Ugrik, harap, és üvöltve gyorsítja a falkáját.</translation>
    </message>
    <message>
        <source>Yeti</source>
        <translation>Jeti</translation>
    </message>
    <message>
        <source>Pounds the ground all round it, so stepping aside is not enough.</source>
        <translation>Körös-körül veri a földet, így nem elég félrelépni.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Hóember</translation>
    </message>
    <message>
        <source>Lobs snowballs over everything. Watch the floor.</source>
        <translation>Mindenen áthajítja a hógolyóit. Figyeld a padlót.</translation>
    </message>
    <message>
        <source>Shardling</source>
        <translation>Szilánkmanó</translation>
    </message>
    <message>
        <source>Bursts into shards when it dies. Kill it from afar.</source>
        <translation>Halálakor szilánkokra robban. Távolról végezz vele.</translation>
    </message>
    <message>
        <source>Ice witch</source>
        <translation>Jégboszorka</translation>
    </message>
    <message>
        <source>Her beam hits her whole line at once.</source>
        <translation>A sugara egyszerre éri az egész sorát.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Rozmár</translation>
    </message>
    <message>
        <source>Slides at you on its belly, and leaves frost. Blows do not stop it.</source>
        <translation>Hason csúszik feléd, és deret hagy maga után. Az ütés nem állítja meg.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Szellem</translation>
    </message>
    <message>
        <source>Shots go through it until it attacks. Its touch weakens you.</source>
        <translation>A lövések átmennek rajta, míg nem támad. Az érintése legyengít.</translation>
    </message>
    <message>
        <source>Zombie</source>
        <translation>Zombi</translation>
    </message>
    <message>
        <source>Gets up once more, unless it dies burning or knocked down.</source>
        <translation>Még egyszer felkel, hacsak nem lángolva vagy ledöntve pusztul el.</translation>
    </message>
    <message>
        <source>Necromancer</source>
        <translation>Halottidéző</translation>
    </message>
    <message>
        <source>Keeps raising skeletons. Go for it first.</source>
        <translation>Folyton csontvázakat támaszt. Vele kezdd.</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Nyálka</translation>
    </message>
    <message>
        <source>Splits in two when it dies.</source>
        <translation>Halálakor kettéválik.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Bajnok</translation>
    </message>
    <message>
        <source>A duellist who thrusts, lunges and whirls, and is open after each.</source>
        <translation>Párbajhős, aki szúr, kitör és pörög, és mindegyik után fedezetlen.</translation>
    </message>
    <message>
        <source>Runestone of fire</source>
        <translation>A tűz rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon may set enemies on fire.</source>
        <translation>A fegyvered felgyújthatja az ellenséget.</translation>
    </message>
    <message>
        <source>Runestone of frost</source>
        <translation>A fagy rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon may freeze enemies.</source>
        <translation>A fegyvered megfagyaszthatja az ellenséget.</translation>
    </message>
    <message>
        <source>Runestone of poison</source>
        <translation>A méreg rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon poisons.</source>
        <translation>A fegyvered mérgez.</translation>
    </message>
    <message>
        <source>Runestone of storms</source>
        <translation>A vihar rúnaköve</translation>
    </message>
    <message>
        <source>Lightning may leap from your victim to two more enemies.</source>
        <translation>Az áldozatodról villám ugorhat át még két ellenségre.</translation>
    </message>
    <message>
        <source>Runestone of leeches</source>
        <translation>A pióca rúnaköve</translation>
    </message>
    <message>
        <source>A hit with your weapon may heal you.</source>
        <translation>A fegyvered találata gyógyíthat téged.</translation>
    </message>
    <message>
        <source>Runestone of haste</source>
        <translation>A sietség rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon attacks a fifth faster.</source>
        <translation>A fegyvered ötödével gyorsabban támad.</translation>
    </message>
    <message>
        <source>Runestone of reach</source>
        <translation>A messzeség rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon reaches further.</source>
        <translation>A fegyvered messzebb ér.</translation>
    </message>
    <message>
        <source>Runestone of piercing</source>
        <translation>Az átütés rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon ignores shields, and its shots go through one more enemy.</source>
        <translation>A fegyvered átüti a pajzsot, a lövései pedig eggyel több ellenségen mennek át.</translation>
    </message>
    <message>
        <source>Runestone of seeking</source>
        <translation>A követés rúnaköve</translation>
    </message>
    <message>
        <source>Your shots bend towards enemies, and hit harder from afar.</source>
        <translation>A lövéseid az ellenség felé kanyarodnak, és távolról nagyobbat sebeznek.</translation>
    </message>
    <message>
        <source>Runestone of fortune</source>
        <translation>A szerencse rúnaköve</translation>
    </message>
    <message>
        <source>One hit in five does double damage.</source>
        <translation>Ötből egy találat duplán sebez.</translation>
    </message>
    <message>
        <source>Runestone of fury</source>
        <translation>A tombolás rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon builds rage faster.</source>
        <translation>A fegyvered gyorsabban gyűjt dühöt.</translation>
    </message>
    <message>
        <source>Runestone of force</source>
        <translation>A lökés rúnaköve</translation>
    </message>
    <message>
        <source>Your weapon pushes enemies back, and into pits.</source>
        <translation>A fegyvered hátralöki az ellenséget, akár gödörbe is.</translation>
    </message>
    <message>
        <source>Runestone of dread</source>
        <translation>A rettegés rúnaköve</translation>
    </message>
    <message>
        <source>Enemies who see one of theirs fall may run away.</source>
        <translation>Az ellenség megfutamodhat, ha látja elesni egy társát.</translation>
    </message>
    <message>
        <source>Runestone of blasts</source>
        <translation>A robbanás rúnaköve</translation>
    </message>
    <message>
        <source>Whoever you kill explodes.</source>
        <translation>Akit megölsz, felrobban.</translation>
    </message>
    <message>
        <source>Giant&apos;s draught</source>
        <translation>Óriáskorty</translation>
    </message>
    <message>
        <source>From now on, you have 25 more health.</source>
        <translation>Mostantól 25-tel több az életerőd.</translation>
    </message>
    <message>
        <source>Potion of swiftness</source>
        <translation>A fürgeség itala</translation>
    </message>
    <message>
        <source>From now on, you walk faster, and some attacks miss you.</source>
        <translation>Mostantól gyorsabban jársz, és néhány támadás elkerül.</translation>
    </message>
    <message>
        <source>Potion of thorns</source>
        <translation>A tövisek itala</translation>
    </message>
    <message>
        <source>From now on, a hit on you hurts the enemies near you.</source>
        <translation>Mostantól, ha eltalálnak, a közeli ellenségek is sebződnek.</translation>
    </message>
    <message>
        <source>Potion of wrath</source>
        <translation>A harag itala</translation>
    </message>
    <message>
        <source>From now on, you hit harder the less health you have.</source>
        <translation>Mostantól minél kevesebb az életerőd, annál nagyobbat ütsz.</translation>
    </message>
    <message>
        <source>Potion of wisdom</source>
        <translation>A bölcsesség itala</translation>
    </message>
    <message>
        <source>From now on, you gain levels sooner.</source>
        <translation>Mostantól hamarabb lépsz szintet.</translation>
    </message>
    <message>
        <source>Potion of focus</source>
        <translation>Az összpontosítás itala</translation>
    </message>
    <message>
        <source>From now on, your mana and your ability come back sooner.</source>
        <translation>Mostantól hamarabb töltődik a manád és a képességed.</translation>
    </message>
    <message>
        <source>Potion of stone</source>
        <translation>A kő itala</translation>
    </message>
    <message>
        <source>From now on, you take less damage.</source>
        <translation>Mostantól kevesebbet sebződsz.</translation>
    </message>
    <message>
        <source>Potion of kinship</source>
        <translation>A barátság itala</translation>
    </message>
    <message>
        <source>From now on, your pet acts more often.</source>
        <translation>Mostantól a kedvenced gyakrabban segít.</translation>
    </message>
    <message>
        <source>Potion of cruelty</source>
        <translation>A kegyetlenség itala</translation>
    </message>
    <message>
        <source>From now on, you hit harder at enemies that burn, freeze or ail in any way.</source>
        <translation>Mostantól nagyobbat ütsz arra, aki ég, fagyott, vagy más baja van.</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>Gőz</translation>
    </message>
    <message>
        <source>Fire and frost: a hit may raise a cloud that confuses enemies.</source>
        <translation>Tűz és fagy: a találat felhőt kelthet, amely összezavarja az ellenséget.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Futótűz</translation>
    </message>
    <message>
        <source>Fire and poison: whoever you kill leaves burning ground.</source>
        <translation>Tűz és méreg: akit megölsz, égő földet hagy maga után.</translation>
    </message>
    <message>
        <source>Splinters</source>
        <translation>Szilánkok</translation>
    </message>
    <message>
        <source>Frost and force: whoever you kill bursts into ice.</source>
        <translation>Fagy és lökés: akit megölsz, jégdarabokra robban.</translation>
    </message>
    <message>
        <source>Tempest</source>
        <translation>Égiháború</translation>
    </message>
    <message>
        <source>Storms and haste: lightning keeps striking the nearest enemy.</source>
        <translation>Vihar és sietség: újra meg újra villám csap a legközelebbi ellenségbe.</translation>
    </message>
    <message>
        <source>Plague</source>
        <translation>Dögvész</translation>
    </message>
    <message>
        <source>Poison and blasts: each kill poisons all who are near.</source>
        <translation>Méreg és robbanás: akit megölsz, megmérgez mindenkit a közelben.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Vérszomj</translation>
    </message>
    <message>
        <source>Leeches and wrath: each kill doubles your damage for a moment.</source>
        <translation>Pióca és harag: minden ölés rövid időre megduplázza a sebzésed.</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Erőd</translation>
    </message>
    <message>
        <source>Stone and thorns: a hit on you knocks down the enemies near you.</source>
        <translation>Kő és tövisek: ha eltalálnak, a közeli ellenségek ledőlnek.</translation>
    </message>
    <message>
        <source>Golden touch</source>
        <translation>Aranykéz</translation>
    </message>
    <message>
        <source>Fortune and greed: a hit may turn an enemy to stone, and chip gold off it.</source>
        <translation>Szerencse és kapzsiság: a találat kővé változtathatja az ellenséget, és aranyat pattint le róla.</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Üstökös</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Falka</translation>
    </message>
    <message>
        <source>Kinship and vigour: a wolf joins each fight.</source>
        <translation>Barátság és életkedv: minden harcba beszáll egy farkas.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Forgószél</translation>
    </message>
    <message>
        <source>Throws back and knocks down all who are near.</source>
        <translation>Hátraveti és ledönti a közelben állókat.</translation>
    </message>
    <message>
        <source>Flurry</source>
        <translation>Szúrászápor</translation>
    </message>
    <message>
        <source>Dashes through a line of enemies, and marks them.</source>
        <translation>Átsuhan egy sor ellenségen, és megjelöli őket.</translation>
    </message>
    <message>
        <source>Cleaver</source>
        <translation>Hasító</translation>
    </message>
    <message>
        <source>Hurls a huge axe that comes back.</source>
        <translation>Hatalmas fejszét hajít, amely visszatér.</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Nyárs</translation>
    </message>
    <message>
        <source>Pierces your whole line, and pins everyone on it.</source>
        <translation>Átdöfi az egész sorodat, és mindenkit odaszegez.</translation>
    </message>
    <message>
        <source>Tremor</source>
        <translation>Földlökés</translation>
    </message>
    <message>
        <source>Knocks down every enemy in the room, and breaks a rock.</source>
        <translation>Minden ellenséget ledönt a teremben, és széttör egy sziklát.</translation>
    </message>
    <message>
        <source>Round-up</source>
        <translation>Terelés</translation>
    </message>
    <message>
        <source>Hauls everyone near to you, and weakens them.</source>
        <translation>Magadhoz rántod és legyengíted a közelben állókat.</translation>
    </message>
    <message>
        <source>Rain of arrows</source>
        <translation>Nyílzápor</translation>
    </message>
    <message>
        <source>Hits every enemy in the room.</source>
        <translation>Minden ellenséget eltalál a teremben.</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Sortűz</translation>
    </message>
    <message>
        <source>Fires a fan of bolts that go through everything.</source>
        <translation>Legyezőben lő vesszőket, amelyek mindenen átmennek.</translation>
    </message>
    <message>
        <source>Juggle</source>
        <translation>Zsonglőrszám</translation>
    </message>
    <message>
        <source>Throws blades in all directions, and they come back.</source>
        <translation>Pengéket szór minden irányba, és azok visszatérnek.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nóva</translation>
    </message>
    <message>
        <source>Blasts enemies and shots away, and fills your mana.</source>
        <translation>Elsöpri az ellenséget és a lövéseket, és feltölti a manádat.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Élet</translation>
    </message>
    <message>
        <source>It gives back all your health.</source>
        <translation>Visszaadja az összes életerőd.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Növekedés</translation>
    </message>
    <message>
        <source>It gives you 15 more health, for good.</source>
        <translation>Végleg 15-tel növeli az életerőd.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Jártasság</translation>
    </message>
    <message>
        <source>It raises your best skill, for good.</source>
        <translation>Végleg növeli a legjobb jártasságod.</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Őrjöngés</translation>
    </message>
    <message>
        <source>It makes you fast and strong for twenty seconds.</source>
        <translation>Húsz másodpercre gyorssá és erőssé tesz.</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Tél</translation>
    </message>
    <message>
        <source>It freezes the enemies near you, and slows you.</source>
        <translation>Megfagyasztja a közeli ellenségeket, téged pedig lelassít.</translation>
    </message>
    <message>
        <source>Hiccup</source>
        <translation>Csuklás</translation>
    </message>
    <message>
        <source>It explodes, which hurts enemies a lot and you a little.</source>
        <translation>Felrobban, ami az ellenségnek nagyon fáj, neked kicsit.</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Érmék</translation>
    </message>
    <message>
        <source>It makes you cough up gold.</source>
        <translation>Aranyat köhögsz tőle.</translation>
    </message>
    <message>
        <source>Swill</source>
        <translation>Lötty</translation>
    </message>
    <message>
        <source>It poisons you, and your breath scares enemies off.</source>
        <translation>Megmérgez, a leheleted pedig elijeszti az ellenséget.</translation>
    </message>
    <message>
        <source>Puppy</source>
        <translation>Kiskutya</translation>
    </message>
    <message>
        <source>Runs at enemies, and bites them.</source>
        <translation>Nekiszalad az ellenségnek, és megharapja.</translation>
    </message>
    <message>
        <source>Kitten</source>
        <translation>Kiscica</translation>
    </message>
    <message>
        <source>Scratches an enemy, which then takes more damage.</source>
        <translation>Megkarmol egy ellenséget, aki ezután többet sebződik.</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Méhecske</translation>
    </message>
    <message>
        <source>Stings enemies, and poisons them.</source>
        <translation>Megcsípi és megmérgezi az ellenséget.</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Kecske</translation>
    </message>
    <message>
        <source>Butts an enemy over, and into a pit if it can.</source>
        <translation>Felöklel egy ellenséget, ha lehet, egyenesen a gödörbe.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Csiga</translation>
    </message>
    <message>
        <source>Leaves slime under enemies, which slows them.</source>
        <translation>Nyálkát ken az ellenség alá, ami lelassítja.</translation>
    </message>
    <message>
        <source>Skunk</source>
        <translation>Bűzösborz</translation>
    </message>
    <message>
        <source>Scares off the enemies that come close to you.</source>
        <translation>Elijeszti az ellenséget, ha a közeledbe jön.</translation>
    </message>
    <message>
        <source>Dragonling</source>
        <translation>Sárkányfióka</translation>
    </message>
    <message>
        <source>Spits fire at the nearest enemy.</source>
        <translation>Tüzet köp a legközelebbi ellenségre.</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingvin</translation>
    </message>
    <message>
        <source>Throws ice that freezes an enemy.</source>
        <translation>Jeget dob, amely megfagyaszt egy ellenséget.</translation>
    </message>
    <message>
        <source>Spiderling</source>
        <translation>Pókocska</translation>
    </message>
    <message>
        <source>Ties an enemy to the spot.</source>
        <translation>Földhöz köt egy ellenséget.</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>Papagáj</translation>
    </message>
    <message>
        <source>Talks at an enemy until it attacks its friends.</source>
        <translation>Addig szövegel egy ellenségnek, míg az a társaira támad.</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Bárány</translation>
    </message>
    <message>
        <source>Enemies near it start counting, and fall asleep.</source>
        <translation>A közelében az ellenség számolni kezd, és elalszik.</translation>
    </message>
    <message>
        <source>Basilisk chick</source>
        <translation>Baziliszkuszcsibe</translation>
    </message>
    <message>
        <source>Stares an enemy into stone.</source>
        <translation>Kővé bámul egy ellenséget.</translation>
    </message>
    <message>
        <source>Cloudlet</source>
        <translation>Felhőcske</translation>
    </message>
    <message>
        <source>Strikes up to three enemies with lightning.</source>
        <translation>Akár három ellenségbe is belecsap a villáma.</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Majom</translation>
    </message>
    <message>
        <source>Throws sticky bombs.</source>
        <translation>Tapadóbombákat dobál.</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Polip</translation>
    </message>
    <message>
        <source>Squirts ink, which halves the damage that enemies do.</source>
        <translation>Tintát spriccel, ami megfelezi az ellenség sebzését.</translation>
    </message>
    <message>
        <source>Beaver</source>
        <translation>Hód</translation>
    </message>
    <message>
        <source>Dams the nearest enemy&apos;s way with barrels.</source>
        <translation>Hordókból gátat épít a legközelebbi ellenség útjába.</translation>
    </message>
    <message>
        <source>Moonlet</source>
        <translation>Holdacska</translation>
    </message>
    <message>
        <source>Circles you, and bumps whoever it meets.</source>
        <translation>Körülötted kering, és nekikoccan, akivel találkozik.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Béka</translation>
    </message>
    <message>
        <source>Swallows the shots that come near you.</source>
        <translation>Lenyeli a feléd tartó lövéseket.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Teknős</translation>
    </message>
    <message>
        <source>Lends you its shell, which takes one hit.</source>
        <translation>Kölcsönadja a páncélját, amely egy találatot felfog.</translation>
    </message>
    <message>
        <source>Fairy</source>
        <translation>Tündér</translation>
    </message>
    <message>
        <source>Heals you during a fight.</source>
        <translation>Harc közben gyógyít.</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Szentjánosbogár</translation>
    </message>
    <message>
        <source>Tops up your mana.</source>
        <translation>Utántölti a manádat.</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Ördögfióka</translation>
    </message>
    <message>
        <source>Needles you, which builds your rage.</source>
        <translation>Piszkál, amitől gyűlik a dühöd.</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Tyúk</translation>
    </message>
    <message>
        <source>Lays food during a fight.</source>
        <translation>Harc közben ételt tojik.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Süni</translation>
    </message>
    <message>
        <source>Shoots spines all round when you are hit.</source>
        <translation>Tüskéket lő körbe, ha eltalálnak.</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Nyúl</translation>
    </message>
    <message>
        <source>Gives the whole party a fast start to each fight.</source>
        <translation>Minden harc elején felgyorsítja az egész csapatot.</translation>
    </message>
    <message>
        <source>Phoenix chick</source>
        <translation>Főnixfióka</translation>
    </message>
    <message>
        <source>Raises you when you fall, and then sleeps for four minutes.</source>
        <translation>Feltámaszt, ha elesel, aztán négy percig alszik.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Bagoly</translation>
    </message>
    <message>
        <source>Goes over each fight with the party, which gains experience.</source>
        <translation>Minden harcot átbeszél a csapattal, amely így tapasztalatot szerez.</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>Malac</translation>
    </message>
    <message>
        <source>Digs up gold after each fight.</source>
        <translation>Minden harc után aranyat túr ki.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Vakond</translation>
    </message>
    <message>
        <source>After each fight, digs up food and breaks the rocks that hide loot.</source>
        <translation>Minden harc után ételt ás ki, és széttöri a zsákmányt rejtő sziklákat.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Szarka</translation>
    </message>
    <message>
        <source>Now and then, turns up with a key after a fight.</source>
        <translation>Harc után néha egy kulccsal állít be.</translation>
    </message>
    <message>
        <source>Nobody knows what it does until somebody drinks one.</source>
        <translation>Senki sem tudja, mit csinál, míg valaki meg nem iszik egyet.</translation>
    </message>
    <message>
        <source>Fills your mana, and readies your ability and a life staff.</source>
        <translation>Feltölti a manádat, a képességedet és az életbotot.</translation>
    </message>
    <message>
        <source>Rage potion</source>
        <translation>Dühital</translation>
    </message>
    <message>
        <source>Fills your rage.</source>
        <translation>Feltölti a dühödet.</translation>
    </message>
    <message>
        <source>Potion of fury</source>
        <translation>A tombolás itala</translation>
    </message>
    <message>
        <source>Doubles your damage for twelve seconds.</source>
        <translation>Tizenkét másodpercre megduplázza a sebzésed.</translation>
    </message>
    <message>
        <source>Potion of shadows</source>
        <translation>Az árnyak itala</translation>
    </message>
    <message>
        <source>Enemies cannot see you for ten seconds.</source>
        <translation>Az ellenség tíz másodpercig nem lát.</translation>
    </message>
    <message>
        <source>Potion of regrowth</source>
        <translation>A gyógyulás itala</translation>
    </message>
    <message>
        <source>Heals you bit by bit for twenty seconds of a fight.</source>
        <translation>Húsz másodpercnyi harcon át apránként gyógyít.</translation>
    </message>
    <message>
        <source>Dragon&apos;s breath</source>
        <translation>Sárkánylehelet</translation>
    </message>
    <message>
        <source>You breathe a wide fan of fire.</source>
        <translation>Széles legyezőben tüzet okádsz.</translation>
    </message>
    <message>
        <source>Murky flask</source>
        <translation>Zavaros üvegcse</translation>
    </message>
    <message>
        <source>Fizzy flask</source>
        <translation>Pezsgő üvegcse</translation>
    </message>
    <message>
        <source>Smoking flask</source>
        <translation>Füstölgő üvegcse</translation>
    </message>
    <message>
        <source>Golden flask</source>
        <translation>Arany üvegcse</translation>
    </message>
    <message>
        <source>Inky flask</source>
        <translation>Tintás üvegcse</translation>
    </message>
    <message>
        <source>Rosy flask</source>
        <translation>Rózsás üvegcse</translation>
    </message>
    <message>
        <source>Scroll of sleep</source>
        <translation>Álomtekercs</translation>
    </message>
    <message>
        <source>Scroll of storms</source>
        <translation>Vihartekercs</translation>
    </message>
    <message>
        <source>Lightning strikes every enemy.</source>
        <translation>Minden ellenségbe villám csap.</translation>
    </message>
    <message>
        <source>Scroll of maps</source>
        <translation>Térképtekercs</translation>
    </message>
    <message>
        <source>Shows every room of this floor.</source>
        <translation>Megmutatja az emelet összes termét.</translation>
    </message>
    <message>
        <source>Scroll of statues</source>
        <translation>Szobortekercs</translation>
    </message>
    <message>
        <source>Turns every enemy to stone for a while, and rains gold.</source>
        <translation>Egy időre minden ellenséget kővé változtat, és aranyesőt hoz.</translation>
    </message>
    <message>
        <source>Scroll of the host</source>
        <translation>Seregtekercs</translation>
    </message>
    <message>
        <source>Raises four skeletons that fight for you.</source>
        <translation>Négy csontvázat támaszt, akik érted harcolnak.</translation>
    </message>
    <message>
        <source>Scroll of sanctuary</source>
        <translation>Menedéktekercs</translation>
    </message>
    <message>
        <source>Shields everyone, and blesses the ground so that it heals.</source>
        <translation>Mindenkinek pajzsot ad, és megáldja a földet, hogy gyógyítson.</translation>
    </message>
    <message>
        <source>Merchant&apos;s coin</source>
        <translation>Kalmárérme</translation>
    </message>
    <message>
        <source>Toss it, and it leads the party to a shop.</source>
        <translation>Dobd fel, és egy bolthoz vezeti a csapatot.</translation>
    </message>
    <message>
        <source>Powder keg</source>
        <translation>Puskaporos hordó</translation>
    </message>
    <message>
        <source>Blows up enemies, barrels and rocks after two seconds.</source>
        <translation>Két másodperc múlva ellenséget, hordót és sziklát robbant.</translation>
    </message>
    <message>
        <source>Snare</source>
        <translation>Csapóvas</translation>
    </message>
    <message>
        <source>Bites and holds the first enemy that steps on it.</source>
        <translation>Megharapja és fogva tartja az első ellenséget, aki rálép.</translation>
    </message>
    <message>
        <source>Hungry seed</source>
        <translation>Éhes mag</translation>
    </message>
    <message>
        <source>Grows into a plant that lashes at enemies, and draws their blows.</source>
        <translation>Növény nő belőle, amely csapkodja az ellenséget, és magára vonja az ütéseit.</translation>
    </message>
    <message>
        <source>War horn</source>
        <translation>Harci kürt</translation>
    </message>
    <message>
        <source>Enemies run away, and the party speeds up.</source>
        <translation>Az ellenség menekül, a csapat felgyorsul.</translation>
    </message>
    <message>
        <source>Picnic basket</source>
        <translation>Piknikkosár</translation>
    </message>
    <message>
        <source>Spreads food for everyone.</source>
        <translation>Mindenkinek ételt terít.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Kulcs</translation>
    </message>
    <message>
        <source>Opens a locked door or chest. The party shares its keys.</source>
        <translation>Kinyit egy lezárt ajtót vagy kincsesládát. A csapat kulcsai közösek.</translation>
    </message>
    <message>
        <source>Flame blade</source>
        <translation>Lángpenge</translation>
    </message>
    <message>
        <source>Sets enemies on fire, and fire spreads in a crowd.</source>
        <translation>Felgyújtja az ellenséget, és a tömegben terjed a tűz.</translation>
    </message>
    <message>
        <source>Ice brand</source>
        <translation>Jégpenge</translation>
    </message>
    <message>
        <source>Often freezes an enemy. The next blow shatters it.</source>
        <translation>Gyakran megfagyasztja az ellenséget. A következő ütés összetöri.</translation>
    </message>
    <message>
        <source>Vampire sword</source>
        <translation>Vámpírkard</translation>
    </message>
    <message>
        <source>Each blow heals you, but food does only half as much.</source>
        <translation>Minden ütés gyógyít, de az étel csak feleannyit ér.</translation>
    </message>
    <message>
        <source>Wave blade</source>
        <translation>Hullámpenge</translation>
    </message>
    <message>
        <source>Each swing sends a wave along your line.</source>
        <translation>Minden suhintás hullámot küld végig a sorodon.</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Pallos</translation>
    </message>
    <message>
        <source>Slow, but it sweeps the lines above and below too.</source>
        <translation>Lassú, de a fenti és a lenti sort is végigsöpri.</translation>
    </message>
    <message>
        <source>Venom fang</source>
        <translation>Méregfog</translation>
    </message>
    <message>
        <source>One prick poisons for six seconds. Stab, and move on.</source>
        <translation>Egy szúrás hat másodpercre mérgez. Szúrj, és menj tovább.</translation>
    </message>
    <message>
        <source>Cutpurse</source>
        <translation>Zsebmetsző</translation>
    </message>
    <message>
        <source>Whoever falls to it drops more gold.</source>
        <translation>Akit leterít, több aranyat ejt el.</translation>
    </message>
    <message>
        <source>Shadow dirk</source>
        <translation>Árnytőr</translation>
    </message>
    <message>
        <source>A kill hides you for a moment. It bites deeper from behind.</source>
        <translation>Ölés után egy pillanatra elrejt. Hátulról mélyebbre szúr.</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Vívótőr</translation>
    </message>
    <message>
        <source>Long and quick. Almost every third thrust does double damage.</source>
        <translation>Hosszú és gyors. Majdnem minden harmadik döfés duplán sebez.</translation>
    </message>
    <message>
        <source>Blood axe</source>
        <translation>Vérfejsze</translation>
    </message>
    <message>
        <source>The less health you have, the harder it hits.</source>
        <translation>Minél kevesebb az életerőd, annál nagyobbat üt.</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Kasza</translation>
    </message>
    <message>
        <source>Some of those that it reaps rise again, and fight for you.</source>
        <translation>Akiket learat, néha felkelnek, és érted harcolnak.</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Csákány</translation>
    </message>
    <message>
        <source>Goes through shields, and breaks rocks that hide loot.</source>
        <translation>Átüti a pajzsot, és széttöri a zsákmányt rejtő sziklákat.</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Háromágú szigony</translation>
    </message>
    <message>
        <source>Reaches two cells, on three lines.</source>
        <translation>Két mezőre ér el, három sorban.</translation>
    </message>
    <message>
        <source>Storm lance</source>
        <translation>Viharkopja</translation>
    </message>
    <message>
        <source>Lightning leaps from its tip to two more enemies.</source>
        <translation>A hegyéről villám ugrik még két ellenségre.</translation>
    </message>
    <message>
        <source>Pitchfork</source>
        <translation>Vasvilla</translation>
    </message>
    <message>
        <source>Tosses enemies away, and into pits.</source>
        <translation>Elhajítja az ellenséget, akár gödörbe is.</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Harci pöröly</translation>
    </message>
    <message>
        <source>Very slow, but every blow knocks down.</source>
        <translation>Nagyon lassú, de minden ütése ledönt.</translation>
    </message>
    <message>
        <source>Gorgon club</source>
        <translation>Gorgóbunkó</translation>
    </message>
    <message>
        <source>May turn an enemy to stone. Your rage attack then smashes it.</source>
        <translation>Kővé változtathatja az ellenséget. A dührohamod aztán összetöri.</translation>
    </message>
    <message>
        <source>Frying pan</source>
        <translation>Serpenyő</translation>
    </message>
    <message>
        <source>Bats shots back, and may leave an enemy confused.</source>
        <translation>Visszaüti a lövéseket, és összezavarhatja az ellenséget.</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Ostor</translation>
    </message>
    <message>
        <source>Reaches three cells, and hauls enemies to you.</source>
        <translation>Három mezőre ér el, és hozzád rántja az ellenséget.</translation>
    </message>
    <message>
        <source>Flail</source>
        <translation>Cséphadaró</translation>
    </message>
    <message>
        <source>Hits in front of you and behind you.</source>
        <translation>Előtted és mögötted is üt.</translation>
    </message>
    <message>
        <source>Thorn whip</source>
        <translation>Tövisostor</translation>
    </message>
    <message>
        <source>Ties enemies to the spot, out of their own reach.</source>
        <translation>Földhöz köti az ellenséget ott, ahonnan nem ér el.</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Hosszúíj</translation>
    </message>
    <message>
        <source>Does far more damage from four cells away or more.</source>
        <translation>Legalább négy mezőről sokkal többet sebez.</translation>
    </message>
    <message>
        <source>Fire bow</source>
        <translation>Tűzíj</translation>
    </message>
    <message>
        <source>Its arrows set enemies on fire.</source>
        <translation>A nyilai felgyújtják az ellenséget.</translation>
    </message>
    <message>
        <source>Triple bow</source>
        <translation>Hármas íj</translation>
    </message>
    <message>
        <source>Looses three arrows in a fan.</source>
        <translation>Három nyilat lő ki legyezőben.</translation>
    </message>
    <message>
        <source>Hunter&apos;s bow</source>
        <translation>Vadászíj</translation>
    </message>
    <message>
        <source>Marks its prey, which then takes more damage from everyone.</source>
        <translation>Megjelöli a prédát, amelyet ezután mindenki jobban sebez.</translation>
    </message>
    <message>
        <source>Seeker bow</source>
        <translation>Követőíj</translation>
    </message>
    <message>
        <source>Its arrows bend towards enemies, so you need not line up.</source>
        <translation>A nyilai az ellenség felé kanyarodnak, így nem kell vonalba állnod.</translation>
    </message>
    <message>
        <source>Repeater</source>
        <translation>Ismétlő számszeríj</translation>
    </message>
    <message>
        <source>A hail of small bolts, but it is heavy to carry.</source>
        <translation>Apró vesszők zápora, de nehéz cipelni.</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Szigony</translation>
    </message>
    <message>
        <source>Hauls an enemy to you, and pins it there.</source>
        <translation>Hozzád ránt egy ellenséget, és odaszegezi.</translation>
    </message>
    <message>
        <source>Blunderbuss</source>
        <translation>Mordály</translation>
    </message>
    <message>
        <source>A short, wide blast that throws enemies back.</source>
        <translation>Rövid, széles dörrenés, amely hátraveti az ellenséget.</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Bumeráng</translation>
    </message>
    <message>
        <source>Hits everything on its way out, and again on its way back.</source>
        <translation>Mindent eltalál odafelé, aztán visszafelé is.</translation>
    </message>
    <message>
        <source>Chakram</source>
        <translation>Csakram</translation>
    </message>
    <message>
        <source>Cuts through enemies, and bounces back from walls.</source>
        <translation>Átvág az ellenségen, és visszapattan a falról.</translation>
    </message>
    <message>
        <source>Blowpipe</source>
        <translation>Fúvócső</translation>
    </message>
    <message>
        <source>Sticky bombs</source>
        <translation>Tapadóbombák</translation>
    </message>
    <message>
        <source>Each sticks to an enemy, and blows up the crowd around it.</source>
        <translation>Rátapad egy ellenségre, és felrobbantja a körülötte állókat.</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Parittya</translation>
    </message>
    <message>
        <source>Its pebble glances off one enemy, and hits another.</source>
        <translation>A kavicsa lepattan az egyik ellenségről, és eltalál egy másikat.</translation>
    </message>
    <message>
        <source>Ice staff</source>
        <translation>Jégbot</translation>
    </message>
    <message>
        <source>Freezes an enemy solid. A melee blow then does double damage.</source>
        <translation>Jégbe fagyaszt egy ellenséget. A közelharci ütés ekkor duplán sebez.</translation>
    </message>
    <message>
        <source>Staff of madness</source>
        <translation>Tébolybot</translation>
    </message>
    <message>
        <source>Confuses an enemy, which turns on its friends.</source>
        <translation>Összezavar egy ellenséget, aki a társai ellen fordul.</translation>
    </message>
    <message>
        <source>Gorgon staff</source>
        <translation>Gorgóbot</translation>
    </message>
    <message>
        <source>Turns an enemy to stone. Knock it down to smash it.</source>
        <translation>Kővé változtat egy ellenséget. Döntsd le, és összetörik.</translation>
    </message>
    <message>
        <source>Gale staff</source>
        <translation>Szélvészbot</translation>
    </message>
    <message>
        <source>Blows shots away, and enemies into pits.</source>
        <translation>Elfújja a lövéseket, az ellenséget pedig a gödörbe.</translation>
    </message>
    <message>
        <source>Knocks every enemy down, and breaks a rock that hides loot. A mage breaks three.</source>
        <translation>Minden ellenséget ledönt, és széttör egy zsákmányt rejtő sziklát. A mágus hármat.</translation>
    </message>
    <message>
        <source>Meteor staff</source>
        <translation>Meteorbot</translation>
    </message>
    <message>
        <source>Drops a burning rock on the nearest enemy, on any line.</source>
        <translation>Égő sziklát ejt a legközelebbi ellenségre, bármelyik sorban áll.</translation>
    </message>
    <message>
        <source>Staff of bones</source>
        <translation>Csontbot</translation>
    </message>
    <message>
        <source>Raises up to three skeletons that fight for you.</source>
        <translation>Legfeljebb három csontvázat támaszt, akik érted harcolnak.</translation>
    </message>
    <message>
        <source>Wolf staff</source>
        <translation>Farkasbot</translation>
    </message>
    <message>
        <source>Calls a wolf that stays with you until it falls.</source>
        <translation>Farkast hív, amely veled marad, míg el nem esik.</translation>
    </message>
    <message>
        <source>Wisp staff</source>
        <translation>Bolygótűzbot</translation>
    </message>
    <message>
        <source>Lights up to two wisps that shoot sparks from behind you.</source>
        <translation>Legfeljebb két bolygótüzet gyújt, amelyek mögüled szikrákat lőnek.</translation>
    </message>
    <message>
        <source>Staff of haste</source>
        <translation>Sietségbot</translation>
    </message>
    <message>
        <source>The whole party walks and attacks faster for eight seconds.</source>
        <translation>Az egész csapat nyolc másodpercig gyorsabban jár és támad.</translation>
    </message>
    <message>
        <source>Staff of venom</source>
        <translation>Viperabot</translation>
    </message>
    <message>
        <source>Poisons everybody&apos;s weapon for fifteen seconds.</source>
        <translation>Tizenöt másodpercre mindenki fegyverét mérgezővé teszi.</translation>
    </message>
    <message>
        <source>Rampart staff</source>
        <translation>Sáncbot</translation>
    </message>
    <message>
        <source>Raises a wall of barrels that stops enemies and their shots.</source>
        <translation>Hordófalat emel, amely megállítja az ellenséget és a lövéseit.</translation>
    </message>
    <message>
        <source>Staff of mending</source>
        <translation>Gyógybot</translation>
    </message>
    <message>
        <source>In a fight, heals everyone a little and ends their ailments.</source>
        <translation>Harcban mindenkit gyógyít egy kicsit, és megszünteti a bajaikat.</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Sisak</translation>
    </message>
    <message>
        <source>Wizard&apos;s hat</source>
        <translation>Varázslósüveg</translation>
    </message>
    <message>
        <source>Your mana comes back almost twice as fast.</source>
        <translation>A manád majdnem kétszer olyan gyorsan töltődik.</translation>
    </message>
    <message>
        <source>Paper crown</source>
        <translation>Papírkorona</translation>
    </message>
    <message>
        <source>Shopkeepers take you for royalty, and charge less.</source>
        <translation>A boltosok királyi vérnek néznek, és kevesebbet kérnek.</translation>
    </message>
    <message>
        <source>Horned helm</source>
        <translation>Szarvas sisak</translation>
    </message>
    <message>
        <source>Being hit fills a third of your rage.</source>
        <translation>Ha eltalálnak, megtelik a dühöd harmada.</translation>
    </message>
    <message>
        <source>Gorgon mask</source>
        <translation>Gorgóálarc</translation>
    </message>
    <message>
        <source>Whoever strikes you turns to stone.</source>
        <translation>Aki megüt, kővé válik.</translation>
    </message>
    <message>
        <source>Miner&apos;s lamp</source>
        <translation>Bányászlámpa</translation>
    </message>
    <message>
        <source>You find gold in barrels, and your quakes break one more rock.</source>
        <translation>Aranyat találsz a hordókban, és a rengéseid eggyel több sziklát törnek szét.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Glória</translation>
    </message>
    <message>
        <source>Heals you a little after each fight.</source>
        <translation>Minden harc után gyógyít egy kicsit.</translation>
    </message>
    <message>
        <source>Chain mail</source>
        <translation>Láncing</translation>
    </message>
    <message>
        <source>You take far less damage, but walk more slowly.</source>
        <translation>Sokkal kevesebbet sebződsz, de lassabban jársz.</translation>
    </message>
    <message>
        <source>Grey cloak</source>
        <translation>Szürke köpeny</translation>
    </message>
    <message>
        <source>Enemies cannot see you for the first five seconds of a fight.</source>
        <translation>A harc első öt másodpercében nem lát az ellenség.</translation>
    </message>
    <message>
        <source>Mirror plate</source>
        <translation>Tükörvért</translation>
    </message>
    <message>
        <source>Half of the shots that hit you fly back.</source>
        <translation>A téged érő lövések fele visszarepül.</translation>
    </message>
    <message>
        <source>Ember robe</source>
        <translation>Parázsköntös</translation>
    </message>
    <message>
        <source>You cannot burn, and enemies next to you catch fire.</source>
        <translation>Nem gyulladsz meg, a melletted álló ellenség viszont igen.</translation>
    </message>
    <message>
        <source>Fur coat</source>
        <translation>Bunda</translation>
    </message>
    <message>
        <source>Cold cannot slow you, and whoever strikes you freezes.</source>
        <translation>A hideg nem lassít, és aki megüt, megfagy.</translation>
    </message>
    <message>
        <source>Cook&apos;s apron</source>
        <translation>Szakácskötény</translation>
    </message>
    <message>
        <source>Food heals you twice as much.</source>
        <translation>Az étel kétszer annyit gyógyít.</translation>
    </message>
    <message>
        <source>Bubble vest</source>
        <translation>Buborékmellény</translation>
    </message>
    <message>
        <source>The first hit of each fight does you no harm.</source>
        <translation>Minden harcban az első találat nem árt neked.</translation>
    </message>
    <message>
        <source>Winged boots</source>
        <translation>Szárnyas csizma</translation>
    </message>
    <message>
        <source>You walk a quarter faster.</source>
        <translation>Negyedével gyorsabban jársz.</translation>
    </message>
    <message>
        <source>Fire boots</source>
        <translation>Tűzcsizma</translation>
    </message>
    <message>
        <source>You leave flames behind you. Lead enemies through them.</source>
        <translation>Lángokat hagysz magad után. Csald beléjük az ellenséget.</translation>
    </message>
    <message>
        <source>Iron boots</source>
        <translation>Vascsizma</translation>
    </message>
    <message>
        <source>Brambles, quicksand, ice, spikes, vents and webs do nothing to you.</source>
        <translation>Bozót, futóhomok, jég, tüskék, kürtők és hálók nem ártanak neked.</translation>
    </message>
    <message>
        <source>Dancing shoes</source>
        <translation>Tánccipő</translation>
    </message>
    <message>
        <source>One attack in five misses you.</source>
        <translation>Ötből egy támadás elkerül.</translation>
    </message>
    <message>
        <source>Stamping boots</source>
        <translation>Dobbantócsizma</translation>
    </message>
    <message>
        <source>Your ability also knocks down the enemies near you.</source>
        <translation>A képességed a közeli ellenségeket is ledönti.</translation>
    </message>
    <message>
        <source>Spring boots</source>
        <translation>Rugós csizma</translation>
    </message>
    <message>
        <source>Your ability is ready again much sooner.</source>
        <translation>A képességed sokkal hamarabb használható újra.</translation>
    </message>
    <message>
        <source>Phoenix feather</source>
        <translation>Főnixtoll</translation>
    </message>
    <message>
        <source>When you fall, it burns up and raises you.</source>
        <translation>Ha elesel, elég, és feltámaszt.</translation>
    </message>
    <message>
        <source>Four-leaf clover</source>
        <translation>Négylevelű lóhere</translation>
    </message>
    <message>
        <source>Your kills leave items and food twice as often.</source>
        <translation>Akiket legyőzöl, kétszer olyan gyakran hagynak tárgyat és ételt.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Mágneskő</translation>
    </message>
    <message>
        <source>Gold flies to you from anywhere, and there is more of it.</source>
        <translation>Az arany bárhonnan hozzád repül, és több is van belőle.</translation>
    </message>
    <message>
        <source>Necklace of fangs</source>
        <translation>Agyarnyaklánc</translation>
    </message>
    <message>
        <source>Each kill speeds you up for three seconds.</source>
        <translation>Minden ölés három másodpercre felgyorsít.</translation>
    </message>
    <message>
        <source>Watchful eye</source>
        <translation>Éber szem</translation>
    </message>
    <message>
        <source>Enemies take more damage for the first six seconds of a fight.</source>
        <translation>A harc első hat másodpercében többet sebződik az ellenség.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Homokóra</translation>
    </message>
    <message>
        <source>When you are hit, every enemy slows down, and shots near you vanish.</source>
        <translation>Ha eltalálnak, minden ellenség lelassul, a közeli lövések pedig eltűnnek.</translation>
    </message>
    <message>
        <source>War boar</source>
        <translation>Harci vadkan</translation>
    </message>
    <message>
        <source>Tramples whoever you ride into.</source>
        <translation>Letapossa, akinek nekihajtasz.</translation>
    </message>
    <message>
        <source>Strider</source>
        <translation>Futómadár</translation>
    </message>
    <message>
        <source>Very fast, and it steps over every hazard.</source>
        <translation>Nagyon gyors, és minden veszélyen átlép.</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Medve</translation>
    </message>
    <message>
        <source>Slow, but it swipes whenever you attack.</source>
        <translation>Lassú, de odacsap, valahányszor támadsz.</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Szalamandra</translation>
    </message>
    <message>
        <source>Three waves</source>
        <translation>Három hullám</translation>
    </message>
    <message>
        <source>Defeat three waves of enemies.</source>
        <translation>Győzd le az ellenség három hullámát.</translation>
    </message>
    <message>
        <source>Not a scratch</source>
        <translation>Karcolás nélkül</translation>
    </message>
    <message>
        <source>Defeat every enemy. You lose once the party has taken as many hits as it has heroes.</source>
        <translation>Győzz le minden ellenséget. Vesztetek, ha a csapatot annyi találat éri, ahány hősből áll.</translation>
    </message>
    <message>
        <source>Win unhurt! Hits to spare: %1</source>
        <translation>Győzz sértetlenül! Még belefér: %1</translation>
    </message>
    <message>
        <source>Beacon race</source>
        <translation>Jelzőtűzfutam</translation>
    </message>
    <message>
        <source>Run to each beacon as it lights, before the time is up.</source>
        <translation>Fuss oda minden kigyúló jelzőtűzhöz, mielőtt lejár az idő.</translation>
    </message>
    <message>
        <source>Hold the ring</source>
        <translation>Tartsd a kört</translation>
    </message>
    <message>
        <source>Stand in the ring, and keep the enemies out of it.</source>
        <translation>Állj a körbe, és ne engedd be az ellenséget.</translation>
    </message>
    <message>
        <source>Totems</source>
        <translation>Totemek</translation>
    </message>
    <message>
        <source>Break the totems in time. Their guards cannot be hurt.</source>
        <translation>Törd szét időben a totemeket. Az őreik sebezhetetlenek.</translation>
    </message>
    <message>
        <source>The storm</source>
        <translation>A vihar</translation>
    </message>
    <message>
        <source>Keep off the marked ground until the storm has passed.</source>
        <translation>Kerüld a megjelölt padlót, míg el nem vonul a vihar.</translation>
    </message>
    <message>
        <source>Dodge the storm! Hits to spare: %1</source>
        <translation>Térj ki a vihar elől! Még belefér: %1</translation>
    </message>
    <message>
        <source>Stop, thief!</source>
        <translation>Fogják meg, tolvaj!</translation>
    </message>
    <message>
        <source>Bring down the runner before he gets away with the prize.</source>
        <translation>Terítsd le a tolvajt, mielőtt meglép a jutalommal.</translation>
    </message>
    <message>
        <source>Catch the runner!</source>
        <translation>Kapd el a tolvajt!</translation>
    </message>
    <message>
        <source>The pilgrim&apos;s road</source>
        <translation>A zarándok útja</translation>
    </message>
    <message>
        <source>Bring the pilgrim alive through three fights, or past the boss.</source>
        <translation>Juttasd át élve a zarándokot három harcon vagy a főellenségen.</translation>
    </message>
    <message>
        <source>Pilgrim</source>
        <translation>Zarándok</translation>
    </message>
    <message>
        <source>I vowed to walk this road unarmed. I was younger then. It was Tuesday.</source>
        <translation>Megfogadtam, hogy fegyvertelenül járom végig ezt az utat. Akkor még fiatalabb voltam. Kedden történt.</translation>
    </message>
    <message>
        <source>See me through three fights, and I shall have a song made of you.</source>
        <translation>Kísérj át három harcon, és dalt íratok rólad.</translation>
    </message>
    <message>
        <source>Lead on. I shall be right behind the largest of you.</source>
        <translation>Csak előre. Én a legnagyobbikotok mögött leszek.</translation>
    </message>
    <message>
        <source>Alive, and barely chewed! I know a bard who must hear of this.</source>
        <translation>Élek, és alig rágtak meg! Ismerek egy bárdot, akinek ezt hallania kell.</translation>
    </message>
    <message>
        <source>I think I shall do the rest of my pilgrimage lying down.</source>
        <translation>Azt hiszem, a zarándoklat hátralévő részét fekve teszem meg.</translation>
    </message>
    <message>
        <source>The cage</source>
        <translation>A ketrec</translation>
    </message>
    <message>
        <source>Prisoner</source>
        <translation>Rab</translation>
    </message>
    <message>
        <source>Psst! I am innocent. Of this one, anyway.</source>
        <translation>Pszt! Ártatlan vagyok. Legalábbis ebben.</translation>
    </message>
    <message>
        <source>Free! Take this. It was the jailer&apos;s. My sister the rogue owes you one.</source>
        <translation>Szabad vagyok! Fogd ezt. A börtönőré volt. A nővérem, a zsivány, tartozik neked eggyel.</translation>
    </message>
    <message>
        <source>Never mind. I was growing fond of the rats.</source>
        <translation>Nem baj. Már úgyis kezdtem megszeretni a patkányokat.</translation>
    </message>
    <message>
        <source>The old beast</source>
        <translation>A vén fenevad</translation>
    </message>
    <message>
        <source>Track a great beast through the floor. It flees once when it is wounded.</source>
        <translation>Kövesd egy nagy fenevad nyomát az emeleten. Ha megsebesül, egyszer elmenekül.</translation>
    </message>
    <message>
        <source>Huntress</source>
        <translation>Vadásznő</translation>
    </message>
    <message>
        <source>Nine years I have tracked that beast. It has begun to send me birthday cards.</source>
        <translation>Kilenc éve követem azt a fenevadat. Már képeslapot küld a születésnapomra.</translation>
    </message>
    <message>
        <source>I have marked its lair on your map. Bring it down, and my mount is yours.</source>
        <translation>Bejelöltem a tanyáját a térképeden. Ejtsd el, és tiéd a hátasom.</translation>
    </message>
    <message>
        <source>It bolts when it bleeds. Follow the mark on your map.</source>
        <translation>Ha vérzik, megugrik. Kövesd a jelet a térképeden.</translation>
    </message>
    <message>
        <source>So it is over. Whatever shall I do with my evenings?</source>
        <translation>Hát vége. Mihez kezdek most az estéimmel?</translation>
    </message>
    <message>
        <source>Ten years, then.</source>
        <translation>Akkor tíz év lesz.</translation>
    </message>
    <message>
        <source>A matter of honour</source>
        <translation>Becsületbeli ügy</translation>
    </message>
    <message>
        <source>One hero must defeat the champion alone.</source>
        <translation>Egy hősnek egyedül kell legyőznie a bajnokot.</translation>
    </message>
    <message>
        <source>Ninety-nine duels, and never a hair out of place. Care to be the hundredth?</source>
        <translation>Kilencvenkilenc párbaj, és a hajam szála sem görbült. Lennél a századik?</translation>
    </message>
    <message>
        <source>You and I alone, until one of us sits down. Your friends may applaud.</source>
        <translation>Csak te meg én, míg egyikünk le nem ül. A barátaid tapsolhatnak.</translation>
    </message>
    <message>
        <source>On guard!</source>
        <translation>Védd magad!</translation>
    </message>
    <message>
        <source>My hair! Well fought. My old teacher, the berserker, will want to meet you.</source>
        <translation>A frizurám! Szép küzdelem volt. Öreg mesterem, a berzerker, látni akar majd.</translation>
    </message>
    <message>
        <source>One hundred. Do keep the bruises, as a souvenir.</source>
        <translation>Száz. A kék foltokat tartsd meg emlékbe.</translation>
    </message>
    <message>
        <source>Defeat the champion, one against one!</source>
        <translation>Győzd le a bajnokot párviadalban!</translation>
    </message>
    <message>
        <source>Lost and found</source>
        <translation>Elveszett, megkerült</translation>
    </message>
    <message>
        <source>Catch the child&apos;s pet in another room, and bring it back.</source>
        <translation>Fogd meg a gyerek kedvencét egy másik teremben, és hozd vissza.</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Gyerek</translation>
    </message>
    <message>
        <source>I am not lost. Biscuit is lost. I am only looking in the wrong place.</source>
        <translation>Nem én vesztem el. Keksz veszett el. Én csak rossz helyen keresem.</translation>
    </message>
    <message>
        <source>Will you catch Biscuit for me? He thinks that it is a game.</source>
        <translation>Megfogod nekem Kekszet? Azt hiszi, ez játék.</translation>
    </message>
    <message>
        <source>He gets tired if you chase him. So do I.</source>
        <translation>Elfárad, ha kergetik. Én is.</translation>
    </message>
    <message>
        <source>Biscuit! You may have his friend. Mother says that eleven are enough.</source>
        <translation>Keksz! A barátja a tiéd lehet. Anya szerint tizenegy elég.</translation>
    </message>
    <message>
        <source>He will come home when he is hungry.</source>
        <translation>Majd hazajön, ha megéhezik.</translation>
    </message>
    <message>
        <source>Footnotes</source>
        <translation>Lábjegyzetek</translation>
    </message>
    <message>
        <source>Find three relics in the barrels of other rooms, and bring them to the scholar.</source>
        <translation>Keress meg három ereklyét más termek hordóiban, és vidd el a tudósnak.</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Tudós</translation>
    </message>
    <message>
        <source>I put three priceless relics somewhere safe. So safe that I cannot find them.</source>
        <translation>Három felbecsülhetetlen ereklyét biztos helyre tettem. Olyan biztosra, hogy nem találom.</translation>
    </message>
    <message>
        <source>They are in barrels, in the rooms that I have marked. Do break things gently.</source>
        <translation>Hordókban vannak, a megjelölt termekben. Kérlek, finoman törj-zúzz.</translation>
    </message>
    <message>
        <source>Three relics. I counted them twice, when I had them.</source>
        <translation>Három ereklye. Kétszer is megszámoltam, amikor még megvoltak.</translation>
    </message>
    <message>
        <source>Splendid! You shall be a footnote. I will commend you to the alchemist.</source>
        <translation>Pompás! Lábjegyzet lesz belőled. Beajánllak az alkimistának.</translation>
    </message>
    <message>
        <source>I shall write that they never existed.</source>
        <translation>Majd azt írom, hogy sosem léteztek.</translation>
    </message>
    <message>
        <source>The lady&apos;s candles</source>
        <translation>A hölgy gyertyái</translation>
    </message>
    <message>
        <source>Watch the candles, and light them in the same order.</source>
        <translation>Figyeld a gyertyákat, és gyújtsd meg őket ugyanabban a sorrendben.</translation>
    </message>
    <message>
        <source>Pale lady</source>
        <translation>Sápadt hölgy</translation>
    </message>
    <message>
        <source>Each night I light the way for my knight. He is three hundred years late.</source>
        <translation>Minden éjjel világítok a lovagomnak. Háromszáz évet késik.</translation>
    </message>
    <message>
        <source>My hands pass through the wicks. Watch the candles, and light them in that order.</source>
        <translation>A kezem átsiklik a kanócon. Figyeld a gyertyákat, és abban a sorrendben gyújtsd meg őket.</translation>
    </message>
    <message>
        <source>Slowly, dear. We have all the time there is.</source>
        <translation>Csak lassan, kedvesem. Miénk a világ minden ideje.</translation>
    </message>
    <message>
        <source>I hear his armour! He has lost weight. He will walk with you, if you ask.</source>
        <translation>Hallom a páncélját! Lefogyott. Veled tart, ha megkéred.</translation>
    </message>
    <message>
        <source>No matter. There is always tomorrow night.</source>
        <translation>Nem tesz semmit. Holnap is lesz éjszaka.</translation>
    </message>
    <message>
        <source>The prize turnip</source>
        <translation>A díjnyertes répa</translation>
    </message>
    <message>
        <source>Keep the farmer alive until the raid is over.</source>
        <translation>Tartsd életben a gazdát, míg véget nem ér a rajtaütés.</translation>
    </message>
    <message>
        <source>Farmer</source>
        <translation>Gazda</translation>
    </message>
    <message>
        <source>Finest turnip in the land, this. Every monster for miles is after it.</source>
        <translation>Ez ám az ország legszebb répája. Hét határból minden szörny erre pályázik.</translation>
    </message>
    <message>
        <source>Here they come again, and I am not budging. Keep them off me, will you?</source>
        <translation>Már megint jönnek, én meg nem tágítok. Tartsd távol őket, jó?</translation>
    </message>
    <message>
        <source>Mind the leaves!</source>
        <translation>Vigyázz a levelére!</translation>
    </message>
    <message>
        <source>Not a bite out of it! My cousin the mason shall carve your likeness.</source>
        <translation>Egy harapás sem hiányzik! A kőfaragó unokabátyám szobrot farag rólad.</translation>
    </message>
    <message>
        <source>Soup. That is all it is good for now.</source>
        <translation>Leves. Másra már nem jó.</translation>
    </message>
    <message>
        <source>Keep the enemies off the farmer!</source>
        <translation>Tartsd távol az ellenséget a gazdától!</translation>
    </message>
    <message>
        <source>That would do nothing now</source>
        <translation>Ez most semmit sem érne</translation>
    </message>
    <message>
        <source>%1 gold stolen!</source>
        <translation>Elloptak %1 aranyat!</translation>
    </message>
    <message>
        <source>Your rage attack is ready!</source>
        <translation>Kész a dührohamod!</translation>
    </message>
    <message>
        <source>a boss room needs a boss: one of the game&apos;s, a local boss, or a monster of your own that is one</source>
        <translation>a főellenség termébe főellenség kell: a játék egyike, egy helyi főellenség, vagy egy ilyen saját szörny</translation>
    </message>
    <message>
        <source>the gate at %1 is in the outer wall or just inside a door, where heroes arrive</source>
        <translation>a kapu (%1) a külső falban vagy közvetlenül egy ajtó mögött van, ahová a hősök érkeznek</translation>
    </message>
    <message>
        <source>the nest at %1 makes an unknown enemy, &quot;%2&quot;</source>
        <translation>a fészek (%1) ismeretlen ellenséget ad: „%2”</translation>
    </message>
    <message>
        <source>nobody can walk to %1 (%2), so the game will choose another place</source>
        <translation>ide senki sem jut el: %1 (%2), ezért a játék más helyet választ</translation>
    </message>
    <message>
        <source>the zone of %1 has no ground that can be walked to, so it is ignored</source>
        <translation>%1 zónájában nincs elérhető padló, ezért a zóna nem számít</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes from %2 to %3 spots, but the room has %4</source>
        <translation>„%1”: %2–%3 pont kell hozzá, de a teremben %4 van</translation>
    </message>
    <message>
        <source>Enemies of any setting</source>
        <translation>Bármely vidék ellenségei</translation>
    </message>
    <message>
        <source>Shots and fliers cross it. Enemies can be thrown in.</source>
        <translation>A lövések és a repülők átjutnak felette. Az ellenség belelökhető.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Szikla</translation>
    </message>
    <message>
        <source>Hides loot. Only a quake, a pickaxe or a bomb breaks it.</source>
        <translation>Zsákmányt rejt. Csak rengés, csákány vagy bomba töri szét.</translation>
    </message>
    <message>
        <source>Brambles</source>
        <translation>Bozót</translation>
    </message>
    <message>
        <source>They prick and slow whoever walks through.</source>
        <translation>Megszúrja és lelassítja, aki átmegy rajta.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Futóhomok</translation>
    </message>
    <message>
        <source>It slows greatly whoever wades in.</source>
        <translation>Nagyon lelassítja, aki belegázol.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Jég</translation>
    </message>
    <message>
        <source>It is hard to stop or turn on.</source>
        <translation>Nehéz rajta megállni vagy fordulni.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Tüskék</translation>
    </message>
    <message>
        <source>They rise in turns, after a warning.</source>
        <translation>Felváltva ugranak ki, előtte jeleznek.</translation>
    </message>
    <message>
        <source>Vent</source>
        <translation>Kürtő</translation>
    </message>
    <message>
        <source>It puffs poison now and then, after a warning.</source>
        <translation>Időnként mérget pöfög, előtte jelez.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Tárgy</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Véletlenszerű</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Lezárt</translation>
    </message>
    <message>
        <source>It needs a key, and gives more.</source>
        <translation>Kulcs kell hozzá, és többet ad.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Ár</translation>
    </message>
    <message>
        <source>At 0 it has its usual price.</source>
        <translation>Ha 0, a szokásos az ára.</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>Sorban mindegyik</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Zsoldos</translation>
    </message>
    <message>
        <source>Can be hired, and then fights for the party.</source>
        <translation>Felbérelhető, és akkor a csapatért harcol.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Ki</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Arckép</translation>
    </message>
    <message>
        <source>The party picks one in a room, and does double damage to the enemy that it shows.</source>
        <translation>A csapat termenként egyet választ, és duplán sebzi a rajta látható ellenséget.</translation>
    </message>
    <message>
        <source>Quest giver</source>
        <translation>Megbízó</translation>
    </message>
    <message>
        <source>Asks the party for help, and rewards it.</source>
        <translation>Segítséget kér a csapattól, és megjutalmazza.</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Megbízás</translation>
    </message>
    <message>
        <source>Gong</source>
        <translation>Gong</translation>
    </message>
    <message>
        <source>Begins the room&apos;s challenge.</source>
        <translation>Elindítja a terem próbáját.</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Where a challenge or a quest puts a beacon, a ring, a totem or a candle.</source>
        <translation>Ide tesz a próba vagy a megbízás jelzőtüzet, kört, totemet vagy gyertyát.</translation>
    </message>
    <message>
        <source>It is on while anybody stands on it.</source>
        <translation>Be van kapcsolva, amíg valaki rajta áll.</translation>
    </message>
    <message>
        <source>A hero&apos;s blow or shot turns it on or off.</source>
        <translation>Egy hős ütése vagy lövése be- vagy kikapcsolja.</translation>
    </message>
    <message>
        <source>It makes enemies until it is broken.</source>
        <translation>Ellenségeket ad, amíg szét nem törik.</translation>
    </message>
    <message>
        <source>People and quests</source>
        <translation>Emberek és megbízások</translation>
    </message>
    <message>
        <source>Local enemy</source>
        <translation>Helyi ellenség</translation>
    </message>
    <message>
        <source>One of the enemies of the floor&apos;s setting.</source>
        <translation>Az emelet vidékének egyik ellensége.</translation>
    </message>
    <message>
        <source>Local boss</source>
        <translation>Helyi főellenség</translation>
    </message>
    <message>
        <source>One of the bosses of the floor&apos;s setting.</source>
        <translation>Az emelet vidékének egyik főellensége.</translation>
    </message>
    <message>
        <source>It lies on the ground, for anybody to take.</source>
        <translation>A földön hever, bárki felveheti.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Bármelyik</translation>
    </message>
    <message>
        <source>Default (Three waves)</source>
        <translation>Alapértelmezett (Három hullám)</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Kincstár</translation>
    </message>
    <message>
        <source>Smithy</source>
        <translation>Kovácsműhely</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Képtár</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Fogadó</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Vidék</translation>
    </message>
    <message>
        <source>A run deals the room on floors of this setting.</source>
        <translation>A kaland ennek a vidéknek az emeletein osztja ki a termet.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Looks and fights like</source>
        <translation>Kinézete és harca</translation>
    </message>
    <message>
        <source>It has more on deeper floors, and against a larger party.</source>
        <translation>Mélyebb emeleten és nagyobb csapat ellen több van neki.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Sebesség</translation>
    </message>
    <message>
        <source>A hero&apos;s speed is 17. At 0 it stands still.</source>
        <translation>Egy hős sebessége 17. Ha 0, egy helyben áll.</translation>
    </message>
    <message>
        <source>Size (%)</source>
        <translation>Méret (%)</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Árnyalat</translation>
    </message>
    <message>
        <source>Further traits</source>
        <translation>További jellemzők</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Elejti</translation>
    </message>
    <message>
        <source>Only the usual</source>
        <translation>Csak a szokásosat</translation>
    </message>
    <message>
        <source>It has phases and a health bar, and blows do not stun it.</source>
        <translation>Fázisai és életerőcsíkja van, és az ütés nem kábítja el.</translation>
    </message>
    <message>
        <source>Own monster</source>
        <translation>Saját szörny</translation>
    </message>
    <message>
        <source>People and places</source>
        <translation>Emberek és helyek</translation>
    </message>
    <message>
        <source>Pick one in a gallery, and do double damage to that enemy for the rest of the run.</source>
        <translation>Válassz egyet a képtárban, és a kaland végéig duplán sebzed azt az ellenséget.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Zárak</translation>
    </message>
    <message>
        <source>A key opens one vault or chest. A rogue needs none.</source>
        <translation>Egy kulcs egy kincstárat vagy kincsesládát nyit. A zsiványnak nem kell.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Próbák</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Megbízások</translation>
    </message>
    <message>
        <source>Four floors that branch. Defeat ends the run.</source>
        <translation>Négy elágazó emelet. A vereség véget vet a kalandnak.</translation>
    </message>
    <message>
        <source>Four floors with the rooms in a line. Defeat ends the run.</source>
        <translation>Négy emelet, sorba fűzött termekkel. A vereség véget vet a kalandnak.</translation>
    </message>
    <message>
        <source>Shopkeeper</source>
        <translation>Boltos</translation>
    </message>
    <message>
        <source>Is in every land before you, with the stalls set up. Nobody has ever seen how.</source>
        <translation>Minden vidékre előtted ér oda, és már állnak a standjai. Senki sem látta még, hogyan.</translation>
    </message>
    <message>
        <source>Smith</source>
        <translation>Kovács</translation>
    </message>
    <message>
        <source>Smelts a weapon into a runestone, and says that it was never much of a weapon.</source>
        <translation>Rúnakővé olvasztja a fegyvert, és közli, hogy fegyvernek úgysem volt valami nagy szám.</translation>
    </message>
    <message>
        <source>Innkeeper</source>
        <translation>Fogadós</translation>
    </message>
    <message>
        <source>Keeps the tavern, where mercenaries wait for somebody else to pay.</source>
        <translation>Övé a fogadó, ahol a zsoldosok arra várnak, hogy más fizessen.</translation>
    </message>
    <message>
        <source>Curator</source>
        <translation>Kurátor</translation>
    </message>
    <message>
        <source>Shows you portraits of your enemies. Study one, and you do double damage to its like.</source>
        <translation>Megmutatja ellenségeid arcképeit. Tanulmányozz egyet, és duplán sebzed a fajtáját.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>Draughty halls full of goblins. Spikes rise from the floor in turns.</source>
        <translation>Huzatos csarnokok, tele goblinnal. A padlóból felváltva tüskék ugranak ki.</translation>
    </message>
    <message>
        <source>Green, deep, and full of things that bite. Brambles prick you and slow you down.</source>
        <translation>Zöld, sűrű, és tele van harapós dolgokkal. A bozót szúr és lassít.</translation>
    </message>
    <message>
        <source>Sand above and sand below, with scorpions in between. Quicksand holds on to your feet.</source>
        <translation>Fent homok, lent homok, közte skorpiók. A futóhomok nem ereszti a lábad.</translation>
    </message>
    <message>
        <source>Where the North Wind grew up. On the ice it is easier to start than to stop.</source>
        <translation>Itt nőtt fel az Északi Szél. A jégen könnyebb elindulni, mint megállni.</translation>
    </message>
    <message>
        <source>Everybody here has been dead for ages, and is cross about it. The vents puff poison.</source>
        <translation>Itt mindenki réges-rég halott, és zokon is veszi. A kürtők mérget pöfögnek.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Emberek</translation>
    </message>
    <message>
        <source>Lands</source>
        <translation>Vidékek</translation>
    </message>
    <message>
        <source>Best from afar, and hard to hit.</source>
        <translation>Távolról a legjobb, és nehéz eltalálni.</translation>
    </message>
    <message>
        <source>The party speeds up and takes heart, and the enemies near you turn on each other.</source>
        <translation>A csapat felgyorsul és erőre kap, a közeli ellenségek pedig egymásnak esnek.</translation>
    </message>
    <message>
        <source>Knows every flask, shares each potion, and sips a tonic after a fight.</source>
        <translation>Minden üvegcsét ismer, minden italt megoszt, és harc után erősítőt kortyol.</translation>
    </message>
    <message>
        <source>Fires beams. Later his scarabs shield him for a while. Kill them to end that.</source>
        <translation>Sugarakat lő. Később a szkarabeuszai egy ideig oltalmazzák. Öld meg őket, és ennek vége.</translation>
    </message>
    <message>
        <source>Sends beams and shards. Later her shardlings shield her for a while, unless they die.</source>
        <translation>Sugarakat és szilánkokat küld. Később a szilánkmanói egy ideig oltalmazzák, amíg élnek.</translation>
    </message>
    <message>
        <source>Enemies sleep for twenty seconds, or until hurt. Pick them off one by one.</source>
        <translation>Az ellenség húsz másodpercig alszik, vagy míg meg nem sebzik. Szedd le őket egyenként.</translation>
    </message>
    <message>
        <source>Its darts put enemies to sleep for a moment. A hit wakes them.</source>
        <translation>A tüskéi rövid időre elaltatják az ellenséget. A találat felébreszti.</translation>
    </message>
    <message>
        <source>Bursts, and hurts all who are near.</source>
        <translation>Szétrobban, és megsebez mindenkit a közelben.</translation>
    </message>
    <message>
        <source>Blows do not stun you, so you can strike back at once.</source>
        <translation>Az ütések nem kábítanak el, így rögtön visszaüthetsz.</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Totem</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Fészek</translation>
    </message>
    <message>
        <source>Storm spirit</source>
        <translation>Viharszellem</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Tolvaj</translation>
    </message>
    <message>
        <source>Jailer</source>
        <translation>Börtönőr</translation>
    </message>
    <message>
        <source>Old beast</source>
        <translation>Vén fenevad</translation>
    </message>
    <message>
        <source>Defeat the waves</source>
        <translation>Győzd le a hullámokat</translation>
    </message>
    <message>
        <source>Run to the lit beacon!</source>
        <translation>Fuss az égő jelzőtűzhöz!</translation>
    </message>
    <message>
        <source>Hold the ring!</source>
        <translation>Tartsd a kört!</translation>
    </message>
    <message>
        <source>Break the totems!</source>
        <translation>Törd szét a totemeket!</translation>
    </message>
    <message>
        <source>Keep the pilgrim alive through the fights</source>
        <translation>Juttasd át élve a zarándokot a harcokon</translation>
    </message>
    <message>
        <source>Take the key from the jailer, and bring it to the prisoner&apos;s cage in time.</source>
        <translation>Szerezd meg a kulcsot a börtönőrtől, és vidd el időben a rab ketrecéhez.</translation>
    </message>
    <message>
        <source>The big one has the key. I shall scream, and you do the rest. Quickly!</source>
        <translation>A nagydarabnál van a kulcs. Én sikítok, a többi a te dolgod. Gyorsan!</translation>
    </message>
    <message>
        <source>Help! Guards! I am escaping!</source>
        <translation>Segítség! Őrök! Szököm!</translation>
    </message>
    <message>
        <source>Defeat the jailer!</source>
        <translation>Győzd le a börtönőrt!</translation>
    </message>
    <message>
        <source>Hunt the beast that the map marks</source>
        <translation>Ejtsd el a térképen jelölt fenevadat</translation>
    </message>
    <message>
        <source>Catch the pet that the map marks</source>
        <translation>Fogd meg a térképen jelölt kedvencet</translation>
    </message>
    <message>
        <source>Find the relics in the marked rooms</source>
        <translation>Keresd meg az ereklyéket a jelölt termekben</translation>
    </message>
    <message>
        <source>Light the candles in the order shown</source>
        <translation>Gyújtsd meg a gyertyákat a látott sorrendben</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Repül</translation>
    </message>
    <message>
        <source>It crosses pits and fences.</source>
        <translation>Átjut a gödrök és kerítések felett.</translation>
    </message>
    <message>
        <source>Keeps back</source>
        <translation>Hátul marad</translation>
    </message>
    <message>
        <source>It stays behind those who brawl.</source>
        <translation>A verekedők mögött marad.</translation>
    </message>
    <message>
        <source>It blocks from the front, except while it attacks or rests.</source>
        <translation>Elölről véd, kivéve amikor támad vagy pihen.</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Páncélos</translation>
    </message>
    <message>
        <source>Blows do not stun it.</source>
        <translation>Az ütés nem kábítja el.</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>Testetlen</translation>
    </message>
    <message>
        <source>Shots go through it, except while it attacks or rests.</source>
        <translation>A lövések átmennek rajta, kivéve amikor támad vagy pihen.</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Osztódik</translation>
    </message>
    <message>
        <source>Two small ones take its place when it dies.</source>
        <translation>Halálakor két kicsi lép a helyére.</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Szétrobban</translation>
    </message>
    <message>
        <source>It dies in a ring of shards.</source>
        <translation>Halálakor szilánkokat szór körbe.</translation>
    </message>
    <message>
        <source>Undying</source>
        <translation>Elnyűhetetlen</translation>
    </message>
    <message>
        <source>It gets up once more.</source>
        <translation>Még egyszer felkel.</translation>
    </message>
    <message>
        <source>Steals</source>
        <translation>Lop</translation>
    </message>
    <message>
        <source>Its blow takes gold, with which it runs.</source>
        <translation>Az ütésével aranyat vesz el, és elszalad vele.</translation>
    </message>
    <message>
        <source>Regrows</source>
        <translation>Gyógyul</translation>
    </message>
    <message>
        <source>It heals while it is left alone.</source>
        <translation>Gyógyul, amíg békén hagyják.</translation>
    </message>
    <message>
        <source>Spiky</source>
        <translation>Szúrós</translation>
    </message>
    <message>
        <source>A blow against it hurts the hero.</source>
        <translation>Megsebzi a hőst, aki megüti.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Tükrös</translation>
    </message>
    <message>
        <source>It sends a shot back now and then.</source>
        <translation>Időnként visszaver egy lövést.</translation>
    </message>
    <message>
        <source>Flickers</source>
        <translation>Illanó</translation>
    </message>
    <message>
        <source>It vanishes when it is hit.</source>
        <translation>Eltűnik, ha eltalálják.</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>Életszívó</translation>
    </message>
    <message>
        <source>It heals by what its blows take.</source>
        <translation>Annyit gyógyul, amennyit az ütései elvesznek.</translation>
    </message>
    <message>
        <source>The castle</source>
        <translation>A vár</translation>
    </message>
    <message>
        <source>The forest</source>
        <translation>Az erdő</translation>
    </message>
    <message>
        <source>The desert</source>
        <translation>A sivatag</translation>
    </message>
    <message>
        <source>The ice</source>
        <translation>A jégmező</translation>
    </message>
    <message>
        <source>The catacombs</source>
        <translation>A katakombák</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Kábult</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Kulcsok</translation>
    </message>
    <message>
        <source>End the expedition</source>
        <translation>Az expedíció befejezése</translation>
    </message>
    <message>
        <source>Talks, and knows a thing or two.</source>
        <translation>Beszédes, és tud egyet s mást.</translation>
    </message>
    <message>
        <source>Come in! Everything has had only one careless owner.</source>
        <translation>Kerülj beljebb! Minden első, gondatlan tulajdonostól.</translation>
    </message>
    <message>
        <source>Some rocks ring hollow. A bomb or a pickaxe would tell you why.</source>
        <translation>Némelyik szikla üregesen kong. Egy bomba vagy csákány elárulná, miért.</translation>
    </message>
    <message>
        <source>Keep a key for the vault. A chest is only ever a small vault.</source>
        <translation>Tartogass egy kulcsot a kincstárhoz. A láda csak egy kicsi kincstár.</translation>
    </message>
    <message>
        <source>How do I get down here before you? There is a staircase for staff.</source>
        <translation>Hogy érek le előtted? Van személyzeti lépcső.</translation>
    </message>
    <message>
        <source>Lose a challenge, and you lose only your pride. I do not stock that.</source>
        <translation>Ha elbuksz egy próbát, csak a büszkeséged vész oda. Azt nem tartok.</translation>
    </message>
    <message>
        <source>Runestones stack. So do my prices, further down.</source>
        <translation>A rúnakövek összeadódnak. Lejjebb az áraim is.</translation>
    </message>
    <message>
        <source>The monsters? Good customers. Where did you think they got the gold?</source>
        <translation>A szörnyek? Jó vevők. Mit gondoltál, honnan van aranyuk?</translation>
    </message>
    <message>
        <source>No refunds. Nobody has ever come back for one.</source>
        <translation>Pénzt nem adok vissza. Még senki sem jött vissza érte.</translation>
    </message>
    <message>
        <source>Smelts weapons into runestones.</source>
        <translation>Rúnakővé olvasztja a fegyvereket.</translation>
    </message>
    <message>
        <source>Every weapon has a runestone asleep in it. Lay yours on the anvil.</source>
        <translation>Minden fegyverben egy rúnakő alszik. Tedd a tiédet az üllőre.</translation>
    </message>
    <message>
        <source>One for each of you, and a dagger to go home with. The coal is dear.</source>
        <translation>Fejenként egyet, meg egy tőrt a hazaútra. Drága a szén.</translation>
    </message>
    <message>
        <source>Half of the runes that you have set in it will live through the fire.</source>
        <translation>A belefoglalt rúnák fele túléli a tüzet.</translation>
    </message>
    <message>
        <source>I made swords once. Unmaking them is quieter.</source>
        <translation>Régen kardokat kovácsoltam. Beolvasztani csendesebb.</translation>
    </message>
    <message>
        <source>Sells a meal that heals the whole party.</source>
        <translation>Ebédet árul, amely az egész csapatot meggyógyítja.</translation>
    </message>
    <message>
        <source>Sit down before you fall down. The stew mends anything.</source>
        <translation>Ülj le, mielőtt összeesel. A pörkölt mindent helyrehoz.</translation>
    </message>
    <message>
        <source>That was the last of the stew. Do not ask what was the first.</source>
        <translation>Ez volt a pörkölt vége. Ne kérdezd, mi volt az eleje.</translation>
    </message>
    <message>
        <source>Do hire those three. They have been nursing one drink since spring.</source>
        <translation>Béreld már fel azt a hármat. Tavasz óta egy pohár mellett ülnek.</translation>
    </message>
    <message>
        <source>A hired sword stays until it falls. Stairs do it a world of good.</source>
        <translation>A zsoldos marad, míg el nem esik. A lépcsőzés csodát tesz vele.</translation>
    </message>
    <message>
        <source>Explains the portraits.</source>
        <translation>Bemutatja az arcképeket.</translation>
    </message>
    <message>
        <source>Study one portrait, and you will know just where that creature hurts.</source>
        <translation>Tanulmányozz egy arcképet, és pontosan tudni fogod, hol fáj annak a lénynek.</translation>
    </message>
    <message>
        <source>One only. Art is tiring.</source>
        <translation>Csak egyet. A művészet fárasztó.</translation>
    </message>
    <message>
        <source>All of these live further down. They were painted from a distance.</source>
        <translation>Ezek mind lejjebb laknak. Messziről festették őket.</translation>
    </message>
    <message>
        <source>The artist? We have his brush. We found it quite near the easel.</source>
        <translation>A művész? Az ecsetje megvan. Egész közel találtuk az állványhoz.</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Beszélgetek</translation>
    </message>
    <message>
        <source>Take on the quest</source>
        <translation>Elvállalom</translation>
    </message>
    <message>
        <source>Finish your other quest first</source>
        <translation>Előbb fejezd be a másik megbízást</translation>
    </message>
    <message>
        <source>Hire for %1 gold</source>
        <translation>Felbérelem %1 aranyért</translation>
    </message>
    <message>
        <source>Heal everybody for %1 gold</source>
        <translation>Mindenki gyógyítása %1 aranyért</translation>
    </message>
    <message>
        <source>Do double damage to it for the rest of the run</source>
        <translation>A kaland végéig duplán sebzed</translation>
    </message>
    <message>
        <source>Strike the gong. Losing does not end the run</source>
        <translation>Üsd meg a gongot. A kudarc nem a kaland vége</translation>
    </message>
    <message>
        <source>The smith would make this of it:</source>
        <translation>A kovács ezt készítené belőle:</translation>
    </message>
    <message>
        <source>Smelt it, and get a dagger in its place</source>
        <translation>Beolvasztom, és tőrt kapok helyette</translation>
    </message>
    <message>
        <source>The smith has smelted a weapon for you</source>
        <translation>A kovács már beolvasztott neked egy fegyvert</translation>
    </message>
    <message>
        <source>A locked vault</source>
        <translation>Lezárt kincstár</translation>
    </message>
    <message>
        <source>A locked chest</source>
        <translation>Lezárt kincsesláda</translation>
    </message>
    <message>
        <source>You have no key. Some fights leave one</source>
        <translation>Nincs kulcsod. Némelyik harc után marad egy</translation>
    </message>
    <message>
        <source>Use a key (you have %1)</source>
        <translation>Kulccsal nyitom (%1 van)</translation>
    </message>
    <message>
        <source>Pick the lock</source>
        <translation>Feltöröm a zárat</translation>
    </message>
    <message>
        <source>Light it</source>
        <translation>Meggyújtom</translation>
    </message>
    <message>
        <source>A shrouded statue</source>
        <translation>Letakart szobor</translation>
    </message>
    <message>
        <source>This hero joins you after the quest:</source>
        <translation>Ez a hős e megbízás után csatlakozik:</translation>
    </message>
    <message>
        <source>Go back to the room that the map marks</source>
        <translation>Menj vissza a térképen jelölt terembe</translation>
    </message>
    <message>
        <source>Watch the order of the candles</source>
        <translation>Figyeld a gyertyák sorrendjét</translation>
    </message>
    <message>
        <source>Not that one. Watch once more</source>
        <translation>Nem az. Nézd meg még egyszer</translation>
    </message>
    <message>
        <source>Pick up the jailer&apos;s key!</source>
        <translation>Vedd fel a börtönőr kulcsát!</translation>
    </message>
    <message>
        <source>Take the key to the cage!</source>
        <translation>Vidd a kulcsot a ketrechez!</translation>
    </message>
    <message>
        <source>The beast has fled: follow the map</source>
        <translation>A fenevad elmenekült: kövesd a térképet</translation>
    </message>
    <message>
        <source>Swiftness and fire: your ability also drops a comet on the nearest enemy.</source>
        <translation>Fürgeség és tűz: a képességed üstököst is ejt a legközelebbi ellenségre.</translation>
    </message>
    <message>
        <source>Keeps spitting fire ahead, and you cannot burn.</source>
        <translation>Folyton tüzet köp előre, te pedig nem gyulladsz meg.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Szerkezetek</translation>
    </message>
    <message>
        <source>Defeat the enemies, gather loot, and stay alive.</source>
        <translation>Győzd le az ellenséget, gyűjts zsákmányt, és maradj életben.</translation>
    </message>
    <message>
        <source>Drink a flask without knowing what it does.</source>
        <translation>Igyál meg egy üvegcsét úgy, hogy nem tudod, mit csinál.</translation>
    </message>
    <message>
        <source>Make %1 different combinations of runestones and potions, over all your runs.</source>
        <translation>Alkoss %1 különböző kombinációt rúnakövekből és italokból az összes kalandod során.</translation>
    </message>
    <message>
        <source>Scrolls, tools</source>
        <translation>Tekercs, eszköz</translation>
    </message>
    <message>
        <source>Attire</source>
        <translation>Öltözék</translation>
    </message>
    <message>
        <source>And there it was, behind the last door: small, sooty, and still alight. It had a great deal to say about the journey. Then it hopped into the teapot by itself.</source>
        <translation>És ott volt az utolsó ajtó mögött: kicsi, kormos, és még mindig izzott. Bőven volt mondanivalója az útról. Aztán magától beugrott a teáskannába.</translation>
    </message>
    <message>
        <source>Freeze the enemies and shots near you, and shield the party for a moment.</source>
        <translation>Fagyaszd meg a közeli ellenségeket és lövéseket, és adj rövid időre pajzsot a csapatnak.</translation>
    </message>
    <message>
        <source>You cannot move or attack, but your rage attack and your pocket still work.</source>
        <translation>Nem tudsz mozogni és támadni, de a dührohamod és a zsebed használható.</translation>
    </message>
    <message>
        <source>The party is defeated. Back to the camp!</source>
        <translation>A csapat vereséget szenvedett. Vissza a táborba!</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>&quot;%1&quot; is open in the editor. Close it there first.</source>
        <translation>„%1” nyitva van a szerkesztőben. Előbb zárd be ott.</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Különálló</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Győzelem</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportálva ide: %1</translation>
    </message>
    <message>
        <source>Broken files that were left out: %1. The first: %2</source>
        <translation>Kihagyott hibás fájlok: %1. Az első: %2</translation>
    </message>
    <message>
        <source>Import packs or levels</source>
        <translation>Csomagok vagy pályák importálása</translation>
    </message>
    <message>
        <source>The level cannot be pasted</source>
        <translation>A pálya nem illeszthető be</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Beillesztett szöveg</translation>
    </message>
    <message>
        <source>Exporting the library…</source>
        <translation>Gyűjtemény exportálása…</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Semmi sem lett exportálva</translation>
    </message>
    <message>
        <source>Export the whole library</source>
        <translation>Teljes gyűjtemény exportálása</translation>
    </message>
    <message>
        <source>Zip archive (*.zip)</source>
        <translation>Zip-archívum (*.zip)</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Visszaállítva.</translation>
    </message>
    <message>
        <source>The pack that you were composing is kept, but is not on the shelf yet: %1</source>
        <translation>A félkész csomagod megvan, de még nincs a polcon: %1</translation>
    </message>
    <message>
        <source>The pack that you were composing, &quot;%1&quot;, is now on the shelf, under My packs.</source>
        <translation>A félkész csomagod („%1”) már a polcon van, a Csomagjaim között.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Törölve.</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>Semmi sem törlődött</translation>
    </message>
    <message>
        <source>It is being edited</source>
        <translation>Épp szerkesztés alatt áll</translation>
    </message>
    <message>
        <source>You can restore it from Recently deleted, at the bottom of All packs.</source>
        <translation>A Minden csomag oldal alján, a Nemrég törölt gombbal visszaállíthatod.</translation>
    </message>
</context>
<context>
    <name>GuideSteps</name>
    <message>
        <source>Walls</source>
        <translation>Falak</translation>
    </message>
    <message>
        <source>Choose &quot;%1&quot; in the palette, and drag over the room to paint a few walls.</source>
        <translation>Válaszd ezt a palettán: „%1”, és húzással fess néhány falat a terembe.</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Ládák</translation>
    </message>
    <message>
        <source>Choose &quot;%1&quot; and paint a few. Bombs break boxes, and some hide an item.</source>
        <translation>Válaszd ezt: „%1”, és fess néhányat. A bombák széttörik a ládákat, némelyik tárgyat rejt.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Rajtok</translation>
    </message>
    <message numerus="yes">
        <source>Choose &quot;%1&quot; and click at least %n free cell(s), far apart. Players begin there.</source>
        <translation>
            <numerusform>Válaszd ezt: „%1”, és kattints legalább %n szabad mezőre, egymástól távol. Ott kezdenek a játékosok.</numerusform>
        </translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Szörnyek</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Próbáld ki</translation>
    </message>
    <message>
        <source>Press F5 to play your level, and F5 again to come back.</source>
        <translation>Az F5-tel kipróbálod a pályád, újabb F5-tel visszatérsz.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Press %1 to keep the level in your library.</source>
        <translation>Mentsd a pályát a gyűjteményedbe ezzel: %1.</translation>
    </message>
    <message>
        <source>In the Level panel, under Monster sets, choose &quot;Add a set&quot;.</source>
        <translation>A Pálya panel Szörnycsoportok részében válaszd ezt: „Új csoport”.</translation>
    </message>
</context>
<context>
    <name>HeroChoice</name>
    <message>
        <source>Choose a hero…</source>
        <translation>Hős választása…</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Reading…</source>
        <translation>Olvasás…</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Az előzmények nem olvashatók</translation>
    </message>
    <message>
        <source>today</source>
        <translation>ma</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>tegnap</translation>
    </message>
    <message>
        <source>last %1</source>
        <translation>múlt %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy. MMM d.</translation>
    </message>
    <message>
        <source>dddd, d MMMM yyyy</source>
        <translation>yyyy. MMMM d., dddd</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>removed %1 by an import</source>
        <translation>importálás távolította el: %1</translation>
    </message>
    <message>
        <source>replaced %1 by an import</source>
        <translation>importálás cserélte le: %1</translation>
    </message>
    <message>
        <source>removed %1 by a restore</source>
        <translation>visszaállítás távolította el: %1</translation>
    </message>
    <message>
        <source>replaced %1 by a restore</source>
        <translation>visszaállítás cserélte le: %1</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>törölve: %1</translation>
    </message>
    <message>
        <source>replaced %1 by a deletion</source>
        <translation>törlés cserélte le: %1</translation>
    </message>
    <message>
        <source>replaced %1 by a save</source>
        <translation>mentés cserélte le: %1</translation>
    </message>
    <message>
        <source>saved %1 at %2, %3</source>
        <translation>mentve: %1 %2, %3</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Csomag</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Pálya</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;</source>
        <translation>Ebben: „%1”</translation>
    </message>
    <message>
        <source>Saved at %1</source>
        <translation>Mentve: %1</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>%1. kiadás</translation>
    </message>
    <message>
        <source>This version</source>
        <translation>Ez a változat</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Most</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nem olvasható</translation>
    </message>
    <message>
        <source>This version has no levels.</source>
        <translation>Ebben a változatban nincs pálya.</translation>
    </message>
    <message>
        <source>Its levels are the same as now.</source>
        <translation>A pályái ugyanazok, mint most.</translation>
    </message>
    <message>
        <source>Removed since</source>
        <translation>Azóta eltávolítva</translation>
    </message>
    <message>
        <source>Restoring brings it back.</source>
        <translation>A visszaállítás visszahozza.</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Azóta módosult</translation>
    </message>
    <message>
        <source>Renamed since</source>
        <translation>Azóta átnevezve</translation>
    </message>
    <message>
        <source>Added since</source>
        <translation>Azóta hozzáadva</translation>
    </message>
    <message>
        <source>Restoring takes it out of the pack. It stays in the history.</source>
        <translation>A visszaállítás kiveszi a csomagból. Az előzményekben megmarad.</translation>
    </message>
    <message>
        <source>Theme &quot;%1&quot;</source>
        <translation>„%1” téma</translation>
    </message>
    <message>
        <source>About the pack</source>
        <translation>A csomagról</translation>
    </message>
    <message>
        <source>Deleted levels and packs</source>
        <translation>Törölt pályák és csomagok</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Előzmények</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Visszaállítás</translation>
    </message>
    <message>
        <source>Restoring puts one back where it was.</source>
        <translation>A visszaállítás a régi helyére teszi.</translation>
    </message>
    <message>
        <source>History of &quot;%1&quot;</source>
        <translation>„%1” előzményei</translation>
    </message>
    <message>
        <source>Restoring loses nothing: the current version is kept here in its turn.</source>
        <translation>A visszaállítással semmi sem vész el: a mostani változat is ide kerül.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Változatok</translation>
    </message>
    <message>
        <source>Levels of the pack</source>
        <translation>A csomag pályái</translation>
    </message>
    <message>
        <source>Nothing has been deleted</source>
        <translation>Még nem töröltél semmit</translation>
    </message>
    <message>
        <source>No earlier versions yet</source>
        <translation>Még nincs korábbi változat</translation>
    </message>
    <message>
        <source>Levels and packs that you delete are kept here, so that you can bring them back.</source>
        <translation>A törölt pályák és csomagok ide kerülnek, hogy visszahozhasd őket.</translation>
    </message>
    <message>
        <source>Whenever a save or an import replaces a version, the old one is kept here.</source>
        <translation>Ha egy mentés vagy importálás lecserél egy változatot, a régi ide kerül.</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Semmi sem állt vissza</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Visszaállítás…</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Cannot be imported</source>
        <translation>Nem importálható</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Új</translation>
    </message>
    <message>
        <source>You have it already</source>
        <translation>Már megvan</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Maradjon mindkettő</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Figyelmeztetések</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n fájl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n pálya</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importálás</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importálás…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Semmi sem lett importálva</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Olvasás…</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Kimarad</translation>
    </message>
    <message>
        <source>Changed by you</source>
        <translation>Te módosítottad</translation>
    </message>
    <message>
        <source>Yours stays</source>
        <translation>A tiéd marad</translation>
    </message>
    <message>
        <source>You have edited it and they have not, so yours stays.</source>
        <translation>Csak te szerkesztetted, így a tiéd marad.</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Változatlan</translation>
    </message>
    <message>
        <source>You have it already.</source>
        <translation>Már megvan neked.</translation>
    </message>
    <message>
        <source>Is left out</source>
        <translation>Kimarad</translation>
    </message>
    <message>
        <source>Only their pack has it. It is left out.</source>
        <translation>Csak az ő csomagjukban van meg. Kimarad.</translation>
    </message>
    <message>
        <source>Comes in as &quot;%1&quot;</source>
        <translation>„%1” néven kerül be</translation>
    </message>
    <message>
        <source>The name is taken, so it comes in as &quot;%1&quot;.</source>
        <translation>A név foglalt, ezért „%1” néven kerül be.</translation>
    </message>
    <message>
        <source>It is added to your pack.</source>
        <translation>Bekerül a csomagodba.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Módosult</translation>
    </message>
    <message>
        <source>Was &quot;%1&quot;</source>
        <translation>Korábban: „%1”</translation>
    </message>
    <message>
        <source>Their version takes the place of yours, which stays in the history.</source>
        <translation>Az ő változatuk lép a tiéd helyére, a tiéd megmarad az előzményekben.</translation>
    </message>
    <message>
        <source>Changed by both</source>
        <translation>Mindketten módosítottátok</translation>
    </message>
    <message>
        <source>Changed by them</source>
        <translation>Ők módosították</translation>
    </message>
    <message>
        <source>You have edited it, and so have they.</source>
        <translation>Te is szerkesztetted, ők is.</translation>
    </message>
    <message>
        <source>They have changed it.</source>
        <translation>Ők módosították.</translation>
    </message>
    <message>
        <source>Both are kept</source>
        <translation>Mindkettő megmarad</translation>
    </message>
    <message>
        <source>Both are kept: yours stays as it is, and theirs comes in as &quot;%1&quot;.</source>
        <translation>Mindkettő megmarad: a tiéd változatlanul, az övék pedig „%1” néven kerül be.</translation>
    </message>
    <message>
        <source>Theirs replaces yours</source>
        <translation>Az övék váltja a tiédet</translation>
    </message>
    <message>
        <source>Yours stays, and theirs is left out.</source>
        <translation>A tiéd marad, az övék kimarad.</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Átnevezve</translation>
    </message>
    <message>
        <source>It takes their name.</source>
        <translation>Az általuk adott nevet kapja.</translation>
    </message>
    <message>
        <source>Your name stays</source>
        <translation>A te elnevezésed marad</translation>
    </message>
    <message>
        <source>They call it &quot;%1&quot;. Your name stays.</source>
        <translation>Náluk „%1” a neve. A te elnevezésed marad.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Eltávolítva</translation>
    </message>
    <message>
        <source>Their pack no longer has it. It leaves yours, and stays in the history.</source>
        <translation>Az ő csomagjukban már nincs. A tiédből is kikerül, de az előzményekben megmarad.</translation>
    </message>
    <message>
        <source>Stays in your pack</source>
        <translation>A csomagodban marad</translation>
    </message>
    <message>
        <source>Their pack no longer has it. You have edited it, so it stays in yours.</source>
        <translation>Az ő csomagjukban már nincs. Te szerkesztetted, ezért a tiédben megmarad.</translation>
    </message>
    <message>
        <source>Their pack no longer has it. It stays in yours.</source>
        <translation>Az ő csomagjukban már nincs. A tiédben megmarad.</translation>
    </message>
    <message>
        <source>Older version</source>
        <translation>Régebbi változat</translation>
    </message>
    <message>
        <source>This is how it was in the earlier revision. Yours stays.</source>
        <translation>Ilyen volt a korábbi kiadásban. A tiéd marad.</translation>
    </message>
    <message>
        <source>Differs from yours</source>
        <translation>Eltér a tiédtől</translation>
    </message>
    <message>
        <source>The name is taken</source>
        <translation>A név foglalt</translation>
    </message>
    <message>
        <source>Another level has this name.</source>
        <translation>Egy másik pályának is ez a neve.</translation>
    </message>
    <message>
        <source>You have a level of this name.</source>
        <translation>Van ilyen nevű pályád.</translation>
    </message>
    <message>
        <source>Your pack &quot;%1&quot; has a level of this name.</source>
        <translation>„%1” csomagodban van ilyen nevű pálya.</translation>
    </message>
    <message>
        <source>Both are kept: yours stays as it is, and theirs comes in as a level outside the pack.</source>
        <translation>Mindkettő megmarad: a tiéd változatlanul, az övék pedig különálló pályaként kerül be.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Hozzáadás</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Eltávolítás</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Legyen az övék</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Kihagyás</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Maradjon</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Maradjon az enyém</translation>
    </message>
    <message numerus="yes">
        <source>Kept both versions of %n more.</source>
        <translation>
            <numerusform>További %n esetben maradt meg mindkét változat.</numerusform>
        </translation>
    </message>
    <message>
        <source>What was replaced is kept in the history.</source>
        <translation>Ami lecserélődött, megmarad az előzményekben.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n file(s).</source>
        <translation>
            <numerusform>%n fájl kimaradt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Semmi sem változott.</translation>
    </message>
    <message>
        <source>Imported the pack &quot;%1&quot;.</source>
        <translation>„%1” csomag importálva.</translation>
    </message>
    <message>
        <source>Took &quot;%1&quot; back to revision %2.</source>
        <translation>„%1” visszaállt erre: %2. kiadás.</translation>
    </message>
    <message>
        <source>Updated &quot;%1&quot; to revision %2.</source>
        <translation>„%1” frissült erre: %2. kiadás.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n change(s) into &quot;%1&quot;.</source>
        <translation>
            <numerusform>„%1”: %n módosítás átvéve.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n pack(s).</source>
        <translation>
            <numerusform>%n csomag importálva.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s) could not be imported.</source>
        <translation>
            <numerusform>%n csomagot nem sikerült importálni.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n level(s).</source>
        <translation>
            <numerusform>%n pálya importálva.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept both versions of &quot;%1&quot;.</source>
        <translation>„%1” mindkét változata megmaradt.</translation>
    </message>
    <message>
        <source>Kept both versions of &quot;%1&quot;: theirs is &quot;%2&quot;.</source>
        <translation>„%1” mindkét változata megmaradt, az övék: „%2”.</translation>
    </message>
    <message>
        <source>Loose levels</source>
        <translation>Különálló pályák</translation>
    </message>
    <message>
        <source>Flaw in a theme</source>
        <translation>Hiba egy témában</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Beépített</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>A tiéd</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Az övék</translation>
    </message>
    <message>
        <source>revision %1 → %2</source>
        <translation>%1. → %2. kiadás</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>%1. kiadás</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Új csomag</translation>
    </message>
    <message>
        <source>Earlier revision</source>
        <translation>Korábbi kiadás</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Frissítés</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Szerző: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <translation>
            <numerusform>%n új</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n módosult</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <translation>
            <numerusform>%n átnevezve</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n eltávolítva</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack is new to your library.</source>
        <translation>Ez a csomag új a gyűjteményedben.</translation>
    </message>
    <message>
        <source>Your pack goes back to this revision</source>
        <translation>A csomagod visszaáll erre a kiadásra</translation>
    </message>
    <message>
        <source>This updates your pack</source>
        <translation>Ez frissíti a csomagodat</translation>
    </message>
    <message numerus="yes">
        <source>You have edited %n of them, so both versions are kept.</source>
        <translation>
            <numerusform>Ezek közül %n pályát szerkesztettél, így mindkét változat megmarad.</numerusform>
        </translation>
    </message>
    <message>
        <source>This copy differs from your pack</source>
        <translation>Ez a példány eltér a csomagodtól</translation>
    </message>
    <message>
        <source>Nothing of yours is replaced unless you choose Take theirs.</source>
        <translation>Semmid sem cserélődik le, hacsak nem ezt választod: Legyen az övék.</translation>
    </message>
    <message>
        <source>You have revision %1, and this is the earlier revision %2. Only what you have chosen is taken from it.</source>
        <translation>A tiéd %1. kiadás, ez pedig a korábbi, %2. kiadás. Csak az kerül át belőle, amit kiválasztottál.</translation>
    </message>
    <message>
        <source>You have revision %1, and this is the earlier revision %2, so nothing changes.</source>
        <translation>A tiéd %1. kiadás, ez pedig a korábbi, %2. kiadás, így semmi sem változik.</translation>
    </message>
    <message>
        <source>You have this pack already, so there is nothing to import.</source>
        <translation>Ez a csomag már megvan, nincs mit importálni.</translation>
    </message>
    <message numerus="yes">
        <source>%n loose level(s)</source>
        <translation>
            <numerusform>%n különálló pálya</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s)</source>
        <translation>
            <numerusform>%n csomag</numerusform>
        </translation>
    </message>
    <message>
        <source>You have all of this already, so there is nothing to import.</source>
        <translation>Mindez már megvan, nincs mit importálni.</translation>
    </message>
    <message>
        <source>There is nothing here that can be imported.</source>
        <translation>Itt nincs semmi importálható.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) to add.</source>
        <translation>
            <numerusform>%n pálya kerül be.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n level(s) already.</source>
        <translation>
            <numerusform>%n pálya már megvan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) taken.</source>
        <translation>
            <numerusform>%n név foglalt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some files are left out. The rest can be imported.</source>
        <translation>Néhány fájl kimarad. A többi importálható.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Visszaállás</translation>
    </message>
    <message>
        <source>Update</source>
        <comment>verb</comment>
        <translation>Frissítés</translation>
    </message>
    <message>
        <source>Your pack keeps its own texts and order. Theirs differ:</source>
        <translation>A csomagod szövegei és sorrendje megmaradnak. Az övék eltérnek:</translation>
    </message>
    <message>
        <source>Theme &quot;%1&quot;</source>
        <translation>„%1” téma</translation>
    </message>
    <message>
        <source>Yours (revision %1)</source>
        <translation>A tiéd (%1. kiadás)</translation>
    </message>
    <message>
        <source>Theirs (revision %1)</source>
        <translation>Az övék (%1. kiadás)</translation>
    </message>
    <message>
        <source>Import as one pack</source>
        <translation>Importálás egy csomagként</translation>
    </message>
    <message>
        <source>What comes in</source>
        <translation>Ami bekerül</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>Csomag neve</translation>
    </message>
    <message>
        <source>For all %1:</source>
        <translation>Mindre (%1):</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>For this one:</source>
        <translation>Erre:</translation>
    </message>
    <message>
        <source>Go back to this revision</source>
        <translation>Vissza erre a kiadásra</translation>
    </message>
    <message>
        <source>Update to this revision</source>
        <translation>Frissítés erre a kiadásra</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n mission(s) proved</source>
        <translation>
            <numerusform>%n küldetésből %1 igazolt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checking the proofs of %n mission(s)…</source>
        <translation>
            <numerusform>%n küldetés igazolásának ellenőrzése…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warnings in %n level(s)</source>
        <translation>
            <numerusform>Figyelmeztetések %n pályán</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) came through without any.</source>
        <translation>
            <numerusform>%n pályánál egy sem volt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The others are marked in the list, where each shows its own warnings.</source>
        <translation>A többi meg van jelölve a listában, ahol mindegyik a saját figyelmeztetéseit mutatja.</translation>
    </message>
    <message>
        <source>The most common ones</source>
        <translation>A leggyakoribbak</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>All the way, and home again</source>
        <translation>Végig az úton, és újra otthon</translation>
    </message>
    <message>
        <source>Felled by: %1</source>
        <translation>A vesztedet okozta: %1</translation>
    </message>
    <message>
        <source>The road ends here</source>
        <translation>Itt véget ér az út</translation>
    </message>
    <message>
        <source>A single room earns nothing for the journal or the high scores.</source>
        <translation>Egyetlen terem nem számít be a naplóba és a rekordokba.</translation>
    </message>
    <message>
        <source>Only a run with just the built-in rooms counts for the journal and the high scores.</source>
        <translation>Csak a kizárólag beépített termekből álló kaland számít be a naplóba és a rekordokba.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Zárolva</translation>
    </message>
    <message>
        <source>Unlocked by</source>
        <translation>Feloldja</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>Még nem találtad meg</translation>
    </message>
    <message>
        <source>Found on your last run</source>
        <translation>A legutóbbi kalandban találtad</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Még nincs meg</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>Ezt oldja fel</translation>
    </message>
    <message>
        <source>Earned on %1</source>
        <translation>Megszerezve: %1</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Megvan</translation>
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
        <translation>Győzelem</translation>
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
        <translation>Érdemek</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Megbízások</translation>
    </message>
    <message>
        <source>No run has been written down here yet.</source>
        <translation>Ide még egy kalandot sem jegyeztek fel.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this catalog, in that language.</extracomment>
        <translation>Magyar</translation>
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
        <translation>a tábla %1 × %2 méretű, pedig 10 × 8 kell legyen</translation>
    </message>
    <message>
        <source>the board is always the same: %1 must be &quot;%2&quot;</source>
        <translation>a tábla mindig ugyanaz: %1 csak „%2” lehet</translation>
    </message>
    <message>
        <source>a piece is off the board, at %1</source>
        <translation>egy bábu a táblán kívül áll: %1</translation>
    </message>
    <message>
        <source>two pieces stand on %1</source>
        <translation>két bábu áll ezen a mezőn: %1</translation>
    </message>
    <message>
        <source>%1&apos;s sphinx is on %2, and must be in its corner, %3</source>
        <translation>%1 szfinxe itt áll: %2, pedig a sarkában a helye: %3</translation>
    </message>
    <message>
        <source>%1&apos;s sphinx on %2 must face into the board</source>
        <translation>%1 szfinxének (%2) a tábla felé kell néznie</translation>
    </message>
    <message>
        <source>%1 has a piece on %2, a square that is forbidden to it</source>
        <translation>%1 egyik bábuja számára tiltott mezőn áll: %2</translation>
    </message>
    <message>
        <source>%1 has no pharaoh</source>
        <translation>%1 fáraója hiányzik</translation>
    </message>
    <message>
        <source>%1 has no sphinx: put one on %2</source>
        <translation>%1 szfinxe hiányzik: tegyél egyet ide: %2</translation>
    </message>
    <message>
        <source>%1 has %2 pharaohs, and must have one</source>
        <translation>%1 oldalán %2 fáraó van, pedig egy kell</translation>
    </message>
    <message>
        <source>%1 has %2 pieces of the kind %3, more than the standard %4</source>
        <translation>%1 oldalán %2 %3 van, több a szokásosnál (%4)</translation>
    </message>
    <message>
        <source>Silver wins with its first move, %1</source>
        <translation>Ezüst az első lépésével nyer: %1</translation>
    </message>
    <message>
        <source>Red wins with its first move, whatever Silver does</source>
        <translation>Piros az első lépésével nyer, bármit lép Ezüst</translation>
    </message>
    <message>
        <source>Anubises</source>
        <translation>Anubiszok</translation>
    </message>
    <message>
        <source>Pyramids</source>
        <translation>Piramisok</translation>
    </message>
    <message>
        <source>Scarabs</source>
        <translation>Szkarabeuszok</translation>
    </message>
    <message>
        <source>Bare pharaohs</source>
        <translation>Csak fáraók</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Csetepaté</translation>
    </message>
    <message>
        <source>Full armies</source>
        <translation>Teljes seregek</translation>
    </message>
    <message>
        <source>the board is always 10 × 8</source>
        <translation>a tábla mindig 10 × 8 méretű</translation>
    </message>
    <message>
        <source>Whoever&apos;s pharaoh is hit, from any side, loses. Even if it was their own beam.</source>
        <translation>Akinek a fáraóját bármely oldalról eltalálják, veszít. Akkor is, ha a saját sugara volt.</translation>
    </message>
    <message>
        <source>Fires after each of your moves, like it or not. It stays in its corner, where it can turn, and no beam harms it.</source>
        <translation>Minden lépésed után tüzel, ha akarod, ha nem. A sarkában marad, ott foroghat, és nem árt neki sugár.</translation>
    </message>
    <message>
        <source>A mirror on both sides, so it cannot be destroyed. It may swap places with a pyramid or an anubis beside it.</source>
        <translation>Mindkét oldala tükör, így elpusztíthatatlan. Helyet cserélhet egy szomszédos piramissal vagy anubisszal.</translation>
    </message>
    <message>
        <source>Its mirror bends the beam. A beam on either of its other two sides destroys it.</source>
        <translation>A tükre eltéríti a sugarat. A másik két oldalát érő sugár elpusztítja.</translation>
    </message>
    <message>
        <source>Its shield stops the beam. A beam on any other side destroys it.</source>
        <translation>A pajzsa megállítja a sugarat. A többi oldalát érő sugár elpusztítja.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Észak</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Kelet</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Dél</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Nyugat</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Északkelet</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Délkelet</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Délnyugat</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Északnyugat</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>Az ellenfél felé</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Irány</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Mező</translation>
    </message>
    <message>
        <source>Red&apos;s square</source>
        <translation>Piros mezője</translation>
    </message>
    <message>
        <source>Silver&apos;s square</source>
        <translation>Ezüst mezője</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templom</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Oldal</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Egy lépés</translation>
    </message>
    <message>
        <source>Step one piece to a free square beside it, or give it a quarter turn. The marked squares are for their own side only. The same position three times is a draw.</source>
        <translation>Lépj egy bábuval egy szabad szomszédos mezőre, vagy fordítsd el negyed fordulattal. A jelölt mezők csak a saját oldaluké. Háromszori állásismétlés döntetlen.</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Fáraó</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Szfinx</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>Szkarabeusz</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Piramis</translation>
    </message>
    <message>
        <source>Anubis</source>
        <translation>Anubisz</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Ezüst</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Piros</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Lasers</translation>
    </message>
    <message>
        <source>Move the mirrors until a beam hits the other side&apos;s pharaoh.</source>
        <translation>Mozgasd a tükröket, míg egy sugár el nem találja az ellenfél fáraóját.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Választás</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Forgatás balra</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Forgatás jobbra</translation>
    </message>
    <message>
        <source>Own beam</source>
        <translation>Saját sugár</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Eltalálták</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Feladta</translation>
    </message>
    <message>
        <source>The same position has arisen for the third time.</source>
        <translation>Harmadszor állt elő ugyanaz az állás.</translation>
    </message>
    <message>
        <source>Only Silver&apos;s pieces may stand here.</source>
        <translation>Itt csak Ezüst bábui állhatnak.</translation>
    </message>
    <message>
        <source>Only Red&apos;s pieces may stand here.</source>
        <translation>Itt csak Piros bábui állhatnak.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oázis</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dűnék</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>Sírkamra</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>Csillagfény</translation>
    </message>
    <message>
        <source>Puzzle: win in</source>
        <translation>Feladvány lépésszáma</translation>
    </message>
    <message>
        <source>The moves in which Silver must win against the best defence. With 0, the level is a setup for two players.</source>
        <translation>Ennyi lépésben kell Ezüstnek nyernie a legjobb védekezés ellen. Ha 0, a pálya kétszemélyes felállás.</translation>
    </message>
    <message>
        <source>%1 minutes for each side, and %2 seconds more for each move</source>
        <translation>Oldalanként %1 perc, és lépésenként még %2 másodperc</translation>
    </message>
    <message>
        <source>Minutes on the clock</source>
        <translation>Percek az órán</translation>
    </message>
    <message>
        <source>The time of each side. Whoever runs out of it loses. 0 is no clock.</source>
        <translation>Az egyes oldalak ideje. Akié elfogy, veszít. Ha 0, nincs óra.</translation>
    </message>
    <message>
        <source>Seconds added per move</source>
        <translation>Másodperc lépésenként</translation>
    </message>
    <message>
        <source>If there is a clock, each move adds this to its side&apos;s time.</source>
        <translation>Ha van óra, minden lépés ennyivel növeli a lépő idejét.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Óra nélkül</translation>
    </message>
    <message>
        <source>Think for as long as you like</source>
        <translation>Gondolkodj, ameddig akarsz</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Villám</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Rapid</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Hosszú</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Óra</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Maradék lépés</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Lejárt az ideje</translation>
    </message>
    <message>
        <source>Silver has no win in one move</source>
        <translation>Ezüst nem nyer egy lépésben</translation>
    </message>
    <message>
        <source>Silver has no win in %1 moves against the best defence</source>
        <translation>Ezüst nem nyer %1 lépésben a legjobb védekezés ellen</translation>
    </message>
    <message>
        <source>Hit Red&apos;s pharaoh in one move.</source>
        <translation>Találd el Piros fáraóját egy lépésben.</translation>
    </message>
    <message>
        <source>Hit Red&apos;s pharaoh in %1 moves, whatever Red does.</source>
        <translation>Találd el Piros fáraóját %1 lépésben, bármit lép is.</translation>
    </message>
    <message>
        <source>This can be won in fewer moves, beginning with %1.</source>
        <translation>Ez kevesebb lépésben is megnyerhető, így kezdve: %1.</translation>
    </message>
    <message>
        <source>Red can answer %1 with %2</source>
        <translation>%1 után Piros ezt felelheti: %2</translation>
    </message>
    <message>
        <source>the puzzle has a shorter solution: %1 wins in %2, and not in %3</source>
        <translation>a feladványnak van rövidebb megoldása: %1 %3 helyett %2 lépésben nyer</translation>
    </message>
    <message>
        <source>the puzzle is too deep for the checks to decide; the solver searches for longer</source>
        <translation>a feladvány túl mély az ellenőrzésnek; a megoldó tovább keres</translation>
    </message>
    <message>
        <source>the puzzle has no solution: %1</source>
        <translation>a feladványnak nincs megoldása: %1</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Saves</source>
        <translation>Mentések</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Felvételek</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Útmutató</translation>
    </message>
</context>
<context>
    <name>LegendForm</name>
    <message>
        <source>Preview</source>
        <translation>Előnézet</translation>
    </message>
    <message>
        <source>space</source>
        <translation>szóköz</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>tipp</translation>
    </message>
    <message>
        <source>%1 × %2 cells. Seats: %3.</source>
        <translation>%1 × %2 mező. Helyek: %3.</translation>
    </message>
    <message>
        <source>Say what the layers and tiles of this map stand for.</source>
        <translation>Add meg, mit jelentenek a térkép rétegei és csempéi.</translation>
    </message>
    <message>
        <source>Say what the symbols of this grid stand for.</source>
        <translation>Add meg, mit jelentenek a rács jelei.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Jelmagyarázat</translation>
    </message>
    <message>
        <source>Use this legend</source>
        <translation>Jelmagyarázat használata</translation>
    </message>
    <message>
        <source>Lines of the grid</source>
        <translation>A rács sorai</translation>
    </message>
    <message>
        <source>Select the lines of the grid, and say what its symbols stand for.</source>
        <translation>Jelöld ki a rács sorait, és add meg, mit jelentenek a jelei.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>the %1 at %2 is on another object, a %3</source>
        <translation>„%1” %2 egy másik objektumon áll: „%3”</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is in a wall</source>
        <translation>„%1” %2 nem a padlón áll, hanem a falban</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is outside the grid</source>
        <translation>„%1” %2 nem a padlón áll, hanem a rácson kívül</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Hely</translation>
    </message>
</context>
<context>
    <name>LevelDetails</name>
    <message>
        <source>Unfinished: %1</source>
        <translation>Befejezetlen: %1</translation>
    </message>
</context>
<context>
    <name>LevelDialogs</name>
    <message numerus="yes">
        <source>Export %n level(s)</source>
        <translation>
            <numerusform>%n pálya exportálása</numerusform>
        </translation>
    </message>
    <message>
        <source>Gridfire pack (*.gfpack *.zip)</source>
        <translation>Gridfire-csomag (*.gfpack *.zip)</translation>
    </message>
</context>
<context>
    <name>LevelFacts</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n pálya</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Hibás fájl</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n hely</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>The classic: pillars, boxes and four corners. No monsters, no excuses.</source>
        <translation>A klasszikus: oszlopok, ládák és négy sarok. Se szörny, se kifogás.</translation>
    </message>
    <message>
        <source>A leaf each, and more loot than anywhere else. Not all of it is good luck.</source>
        <translation>Mindenkinek egy levél, és több zsákmány, mint bárhol. Nem mind hoz szerencsét.</translation>
    </message>
    <message>
        <source>Open ice, with a kick and a throw beside every start. Send your bombs where you would rather not stand.</source>
        <translation>Nyílt jég, minden rajt mellett rúgás és dobás. Küldd a bombáidat oda, ahol te nem állnál szívesen.</translation>
    </message>
    <message>
        <source>Four towers, and phasers in the walls. Turn ghost to rob the sealed vaults, but be out before it wears off.</source>
        <translation>Négy torony, a falakban lidércek. Szellemként fosztd ki a lezárt kamrákat, de érj ki időben.</translation>
    </message>
    <message>
        <source>Everyone starts beside a detonator. Lay mines for the hunters, and for your friends.</source>
        <translation>Mindenki egy detonátor mellől indul. Rakj aknát a vadászoknak, meg a barátaidnak.</translation>
    </message>
    <message>
        <source>Eight racers on a cog, each with skates in its own tooth. What you run from comes round the other way.</source>
        <translation>Nyolc versenyző egy fogaskeréken, minden fogban egy görkorcsolya. Ami elől futsz, az szembejön.</translation>
    </message>
    <message>
        <source>Six floes, each with a narrow bridge to the rich one in the middle. Cross before the bridges go.</source>
        <translation>Hat jégtábla, mindegyikről keskeny híd visz a gazdag középsőre. Kelj át, amíg állnak a hidak.</translation>
    </message>
    <message>
        <source>A mountain for exactly three, one to a corner. The stalker in its heart takes no sides.</source>
        <translation>Egy hegy pontosan három főre, sarkonként eggyel. A mélyén lakó nyomkövető senkinek sem fogja pártját.</translation>
    </message>
    <message>
        <source>Every kind of monster lives in this hedge maze, the worst of them penned. Clear it alone, or let them loose on your friends.</source>
        <translation>E sövénylabirintusban mindenféle szörny él, a legrosszabbak elzárva. Tisztítsd meg egyedül, vagy ereszd őket a barátaidra.</translation>
    </message>
    <message>
        <source>The edge starts to melt after twenty-five seconds. Dig for the middle, and mind who gets there first.</source>
        <translation>A széle 25 másodperc után olvadni kezd. Törj a közepe felé, és figyeld, ki ér oda először.</translation>
    </message>
    <message>
        <source>Settle your own wing, then cross the butterfly&apos;s back. Walkers roam it, and the nectar is often cursed.</source>
        <translation>Rendezkedj be a saját szárnyadon, majd kelj át a pillangó hátán. Kóborlók járják, és a nektár gyakran átkozott.</translation>
    </message>
    <message>
        <source>A brawl for eight around a furnace full of long flames. Two hunters are shut in with the prize.</source>
        <translation>Nyolcfős csata egy hosszú lángokkal teli kohó körül. A zsákmány mellé két vadászt zártak.</translation>
    </message>
    <message>
        <source>An island with no fence, and ponds that blasts cross but you do not. Kick a rival&apos;s bomb into the water.</source>
        <translation>Sziget kerítés nélkül, a tavain a robbanás átér, te nem. Rúgd vízbe az ellenfél bombáját.</translation>
    </message>
    <message>
        <source>Once on the ice you cannot steer. It is the fast way across, but look where it ends: four of the lanes lead to a hole.</source>
        <translation>A jégen nem tudsz kanyarodni. Ez a gyors út, de nézd meg, hová visz: négy sáv lyukban végződik.</translation>
    </message>
    <message>
        <source>A belt of arrows runs round the middle, and four feeders lead to it. Post a bomb, and somebody else signs for it.</source>
        <translation>Nyilakból álló szalag fut körbe középen, négy bekötővel. Adj fel egy bombát, és más veszi át.</translation>
    </message>
    <message>
        <source>Every yard has a mortar, and arrows feed the one in the moated keep. What goes up comes down anywhere, a second before it blows.</source>
        <translation>Minden udvarban van mozsár, a toronyét nyilak etetik. Ami felrepül, bárhol leeshet, egy másodperccel a robbanás előtt.</translation>
    </message>
    <message>
        <source>The usual first game: both pharaohs guarded, and the scarabs face to face in the middle.</source>
        <translation>A szokásos első játszma: mindkét fáraót őrzik, a szkarabeuszok középen néznek farkasszemet.</translation>
    </message>
    <message>
        <source>One scarab of each side starts on its back row, and the other in the middle.</source>
        <translation>Mindkét oldal egyik szkarabeusza az alapsoron kezd, a másik középen.</translation>
    </message>
    <message>
        <source>Each pharaoh has stepped out of its back row, and the scarabs stand apart.</source>
        <translation>Mindkét fáraó kilépett az alapsorról, a szkarabeuszok pedig külön állnak.</translation>
    </message>
    <message>
        <source>Long stacks to duck behind, bombs near home, and the big ones in the middle.</source>
        <translation>Hosszú rakások fedezéknek, bombák a rajt közelében, a nagyok pedig középen.</translation>
    </message>
    <message>
        <source>A round island with a tower in its heart. The shields wash up at its foot.</source>
        <translation>Kerek sziget, a közepén torony. A pajzsokat a tövébe mossa a víz.</translation>
    </message>
    <message>
        <source>Narrow aisles, small bombs by the dozen, and a bargain or a swindle at every stall.</source>
        <translation>Szűk sorok, kis bombák tucatszám, és minden standon jó vétel vagy átverés.</translation>
    </message>
    <message>
        <source>Four sheds round an open basin, where the largest bombs lie. Know your way back to cover.</source>
        <translation>Négy hangár egy nyílt medence körül, ahol a legnagyobb bombák hevernek. Tudd, merre van a fedezék.</translation>
    </message>
    <message>
        <source>Three bases in a small yard, and a can of fuel on each side: the place to learn to drive, shoot, and hold your aim.</source>
        <translation>Három bázis egy kis udvarban, mindkét oldalon egy kanna: itt tanulhatsz vezetni, lőni és célt tartani.</translation>
    </message>
    <message>
        <source>Sally from the crossroads against four forts. Gunners watch their gates, so slip in by the back lane.</source>
        <translation>Törj ki a keresztútról négy erőd ellen. A kapukat lövészek őrzik, ezért hátulról osonj be.</translation>
    </message>
    <message>
        <source>Ring within ring, with a gravity mine in every gate. Shoot the mines from outside their pull, or rush past them.</source>
        <translation>Gyűrű a gyűrűben, minden kapuban gravitációs akna. Lődd ki őket a vonzásukon kívülről, vagy száguldj el mellettük.</translation>
    </message>
    <message>
        <source>Six bases in the outer cells of a hive. Its swarm gathers in a wedge before it dives: shoot first, or step aside.</source>
        <translation>Hat bázis egy kaptár külső sejtjeiben. A raj ékbe gyűlik, mielőtt lecsap: lőj előbb, vagy térj ki.</translation>
    </message>
    <message>
        <source>Nine mazes, each new and harder than the last, on four lives. Only a fallen base refuels you.</source>
        <translation>Kilenc új, egyre nehezebb útvesztő négy élettel. Csak a kilőtt bázisokért jár benzin.</translation>
    </message>
    <message>
        <source>Nine ever harder mazes on four lives, with fuel cans, gravity mines, and chasers from the start.</source>
        <translation>Kilenc egyre nehezebb útvesztő négy élettel, kezdettől kannákkal, gravitációs aknákkal és üldözőkkel.</translation>
    </message>
    <message>
        <source>Nine ever harder mazes on four lives, under waves of drones that gather in formation and dive.</source>
        <translation>Kilenc egyre nehezebb útvesztő négy élettel, alakzatba gyűlő és lecsapó drónhullámok alatt.</translation>
    </message>
    <message>
        <source>The dead do not lie still between the tombs.</source>
        <translation>A holtak nem nyugszanak a sírok között.</translation>
    </message>
    <message>
        <source>A chest behind a ring of barrels.</source>
        <translation>Kincsesláda egy hordógyűrű mögött.</translation>
    </message>
    <message>
        <source>Two chests, and one narrow way to each.</source>
        <translation>Két kincsesláda, mindkettőhöz egy keskeny út.</translation>
    </message>
    <message>
        <source>Somebody walled it up in a hurry.</source>
        <translation>Valaki sietve befalazta.</translation>
    </message>
    <message>
        <source>Three wares on a rug.</source>
        <translation>Három portéka egy szőnyegen.</translation>
    </message>
    <message>
        <source>Four stalls round a square.</source>
        <translation>Négy stand egy tér körül.</translation>
    </message>
    <message>
        <source>No questions asked.</source>
        <translation>Itt senki sem kérdez.</translation>
    </message>
    <message>
        <source>Three waves in the ring, and then a prize.</source>
        <translation>Három hullám a porondon, aztán a jutalom.</translation>
    </message>
    <message>
        <source>The ogre smashes, rolls boulders and charges.</source>
        <translation>Az ogre zúz, sziklát gurít és rohamoz.</translation>
    </message>
    <message>
        <source>The lich raises the dead. Find the gap in its wall of skulls.</source>
        <translation>A lidérc feltámasztja a holtakat. Keresd a rést a koponyafalán.</translation>
    </message>
    <message>
        <source>The dragon breathes fire, spits it, and swoops.</source>
        <translation>A sárkány tüzet okád, tüzet köp és lecsap.</translation>
    </message>
    <message>
        <source>The rooms that a run is dealt from.</source>
        <translation>A termek, amelyekből a kaland összeáll.</translation>
    </message>
    <message>
        <source>Three set-ups of mirrors, for a first game and for many more.</source>
        <translation>Három tükörfelállás, az első meccshez és még sok továbbihoz.</translation>
    </message>
    <message>
        <source>Four corners of a harbour for two teams to fight over.</source>
        <translation>Egy kikötő négy szeglete, amelyért két csapat küzd.</translation>
    </message>
    <message>
        <source>Somebody has stacked boxes across the garden path.</source>
        <translation>Valaki ládákat tornyozott a kerti útra.</translation>
    </message>
    <message>
        <source>The exit stays shut until the snails are out of the lettuce.</source>
        <translation>A kijárat zárva marad, amíg csiga van a salátában.</translation>
    </message>
    <message>
        <source>A magpie has made off with the key to the orchard.</source>
        <translation>Egy szarka elcsente a gyümölcsös kulcsát.</translation>
    </message>
    <message>
        <source>A gate is open only while something rests on its plate.</source>
        <translation>A kapu csak addig van nyitva, amíg valami a nyomólapján pihen.</translation>
    </message>
    <message>
        <source>Two gardens share one hedge, and every gate is worked from the other side.</source>
        <translation>Két kert, egy sövény, és minden kapu a túloldalról nyílik.</translation>
    </message>
    <message>
        <source>Beetles take two hits, and the second lot is waiting in the loft.</source>
        <translation>A bogaraknak két találat kell, és a padláson vár a második adag.</translation>
    </message>
    <message>
        <source>Every gem lies in a lane, and every lane has a piglet.</source>
        <translation>Minden drágakő egy ösvényen hever, és minden ösvényre jut egy malac.</translation>
    </message>
    <message>
        <source>You have no bombs, and two plates to hold. The hogs are heavy, and easily annoyed.</source>
        <translation>Bombád nincs, nyomólap viszont kettő is. A disznók nehezek, és könnyű felbosszantani őket.</translation>
    </message>
    <message>
        <source>The first lantern hangs from the tusk of a very cross boar.</source>
        <translation>Az első lámpás egy igen morcos vadkan agyarán lóg.</translation>
    </message>
    <message>
        <source>The crabs think that they are safe on their islets.</source>
        <translation>A rákok azt hiszik, biztonságban vannak a szigetecskéiken.</translation>
    </message>
    <message>
        <source>Two pits need two blocks, but one block has to hold the gate.</source>
        <translation>Két gödörbe két kőtömb kell, de az egyiknek nyitva kell tartania a kaput.</translation>
    </message>
    <message>
        <source>There are urchins on every rock and you have one bomb, so make every keg count.</source>
        <translation>Minden sziklán tengeri sün ül, bombád pedig egy van, úgyhogy minden hordó számít.</translation>
    </message>
    <message>
        <source>Nobody can push a block round a corner, unless a friend is already there.</source>
        <translation>Kőtömböt senki sem tol be a sarkon, hacsak nem vár ott egy barát.</translation>
    </message>
    <message>
        <source>Gulls do not need bridges, and they have seen your sandwiches.</source>
        <translation>A sirályoknak nem kell híd, és meglátták a szendvicseidet.</translation>
    </message>
    <message>
        <source>You will never catch a sandpiper, but you can choose where it runs.</source>
        <translation>A partfutót sosem éred utol, de te döntöd el, merre fut.</translation>
    </message>
    <message>
        <source>Your bombs are soaked, but the clams have fire to spare.</source>
        <translation>A bombáid eláztak, de a kagylóknak van tüzük bőven.</translation>
    </message>
    <message>
        <source>Two blocks, one bomb, and a plate that is right in the line of fire.</source>
        <translation>Két kőtömb, egy bomba, és egy nyomólap épp a tűzvonalban.</translation>
    </message>
    <message>
        <source>The second lantern lights the deck of a crab who has learnt to fly.</source>
        <translation>A második lámpás egy olyan rák fedélzetén világít, aki megtanult repülni.</translation>
    </message>
    <message>
        <source>The key is in the middle of the works, and everything around it is moving.</source>
        <translation>A kulcs a gépezet közepén van, és körülötte minden mozog.</translation>
    </message>
    <message>
        <source>Every gate here hangs on one switch, and a fuse gives you time to be elsewhere.</source>
        <translation>Itt minden kapu egy kapcsolón múlik, a kanóc pedig időt ad, hogy máshol legyél.</translation>
    </message>
    <message>
        <source>The shutters keep time, and the belts all end in the melt.</source>
        <translation>A zsilipek tartják az ütemet, és minden szalag az olvasztóban végződik.</translation>
    </message>
    <message>
        <source>Three kegs must reach three switches, and a kicked keg slides until something stops it.</source>
        <translation>Három hordónak három kapcsolóhoz kell eljutnia, és az elrúgott hordó addig csúszik, amíg valami meg nem állítja.</translation>
    </message>
    <message>
        <source>Nothing up here stops a keg, except a friend.</source>
        <translation>Idefent semmi sem állítja meg a hordót, csak egy barát.</translation>
    </message>
    <message>
        <source>Each batch that you scrap calls the next, and the nests never take a break.</source>
        <translation>Minden leselejtezett széria hívja a következőt, a fészkek pedig sosem tartanak szünetet.</translation>
    </message>
    <message>
        <source>Three plates must be heard at once, and you have only two feet.</source>
        <translation>Három nyomólapnak egyszerre kell szólnia, neked pedig csak két lábad van.</translation>
    </message>
    <message>
        <source>Somebody has to keep pressing those plates, and it cannot be you.</source>
        <translation>Valakinek folyton nyomkodnia kell azokat a lapokat, és az nem te leszel.</translation>
    </message>
    <message>
        <source>He keeps the third lantern over his anvil, and his bombs ride the belts.</source>
        <translation>A harmadik lámpást az üllője fölött tartja, a bombái pedig futószalagon járnak.</translation>
    </message>
    <message>
        <source>On ice you stop only when something stops you.</source>
        <translation>Jégen csak akkor állsz meg, ha valami megállít.</translation>
    </message>
    <message>
        <source>They say that nobody can cross all seven bridges, but you only need the gems.</source>
        <translation>Azt mondják, mind a hét hídon senki sem jut át, de neked csak a drágakövek kellenek.</translation>
    </message>
    <message>
        <source>A walrus fears no fire that it can see coming.</source>
        <translation>A rozmár nem fél a tűztől, ha látja jönni.</translation>
    </message>
    <message>
        <source>There is nothing to stop you above the exit, until you put it there.</source>
        <translation>A kijárat fölött semmi sem állít meg, amíg oda nem teszed.</translation>
    </message>
    <message>
        <source>One of you skates, and the other raises the barriers.</source>
        <translation>Egyikőtök korcsolyázik, a másik a sorompókat kezeli.</translation>
    </message>
    <message>
        <source>They are on the far bank, and they think that you cannot reach them.</source>
        <translation>A túlparton vannak, és azt hiszik, nem éred el őket.</translation>
    </message>
    <message>
        <source>The storm closes in, the cubs come out, and the gems are at the very edge.</source>
        <translation>Közeleg a vihar, előbújnak a kölykök, a drágakövek pedig a legszélén vannak.</translation>
    </message>
    <message>
        <source>The cracked patches are the only brakes, and each of them works once.</source>
        <translation>Csak a repedt foltok fékeznek, és mindegyik csak egyszer.</translation>
    </message>
    <message>
        <source>She always faces her guests, so you will have to surprise her.</source>
        <translation>Sosem fordít hátat a vendégeinek, úgyhogy meg kell lepned.</translation>
    </message>
    <message>
        <source>There is no walking past a mirror, but you can come back out of one.</source>
        <translation>A tükör mellett nem lehet elmenni, de kijönni belőle igen.</translation>
    </message>
    <message>
        <source>The librarian has the key, and does not bother to walk round the shelves.</source>
        <translation>A kulcs a könyvtárosnál van, aki nem fárad azzal, hogy megkerülje a polcokat.</translation>
    </message>
    <message>
        <source>Three guests want a keg each, and there is only one hatch.</source>
        <translation>Három vendég kér egy-egy hordót, és csak egy kiadóablak van.</translation>
    </message>
    <message>
        <source>You have one ball to pot. Some of the warps are a help, and some are in the way.</source>
        <translation>Egy golyót kell eltenned. Némelyik portál segít, némelyik útban van.</translation>
    </message>
    <message>
        <source>Kegs block every pantry and you have no bombs. Luckily, somebody is hungry.</source>
        <translation>Minden kamrát hordók torlaszolnak el, bombád pedig nincs. Szerencsére valaki éhes.</translation>
    </message>
    <message>
        <source>These bombs wait until you ring, so be in the right place when you do.</source>
        <translation>Ezek a bombák megvárják, míg csengetsz, úgyhogy jó helyen állj, amikor megteszed.</translation>
    </message>
    <message>
        <source>Old Gloam keeps a piece of every place that you have been, and a key in each.</source>
        <translation>Homály apó minden helyből őriz egy darabot, ahol jártál, és mindegyikben egy kulcsot.</translation>
    </message>
    <message>
        <source>Four trunks belong on four plates, and only a warp will get you behind them.</source>
        <translation>Négy koffer való négy nyomólapra, és csak portálon át kerülhetsz mögéjük.</translation>
    </message>
    <message>
        <source>The last lantern is under his bed, and he has only just got to sleep.</source>
        <translation>Az utolsó lámpás az ágya alatt van, ő pedig épp csak elaludt.</translation>
    </message>
    <message>
        <source>Bring the island&apos;s stolen lanterns home, through five worlds of puzzles, fights and bosses. For one to four players.</source>
        <translation>Hozd haza a sziget ellopott lámpásait öt világ fejtörőin, harcain és főellenségein át. Egy–négy játékosnak.</translation>
    </message>
    <message>
        <source>Find the exit. When one of you reaches it, you all win.</source>
        <translation>Keresd meg a kijáratot. Ha egyikőtök eléri, mind nyertek.</translation>
    </message>
    <message>
        <source>Put a bomb beside the box, then hide round a corner.</source>
        <translation>Tegyél bombát a láda mellé, aztán bújj el egy sarok mögé.</translation>
    </message>
    <message>
        <source>Gems are not needed, but finding them all earns a star. Some lie under boxes.</source>
        <translation>A drágakövek nem kötelezők, de ha mind megvan, csillag jár. Némelyik láda alatt lapul.</translation>
    </message>
    <message>
        <source>Out of the Garden</source>
        <translation>Ki a kertből</translation>
    </message>
    <message>
        <source>Put a bomb where a snail is heading, and let it walk into the blast.</source>
        <translation>Tedd a bombát oda, amerre a csiga tart, és hagyd, hogy belemásszon a robbanásba.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Csiga</translation>
    </message>
    <message>
        <source>Snail Patch</source>
        <translation>Csigaágyás</translation>
    </message>
    <message>
        <source>Walk into a door while you have a key of its colour. That uses up the key.</source>
        <translation>Menj neki az ajtónak, ha van azonos színű kulcsod. A kulcs ezzel elfogy.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Szarka</translation>
    </message>
    <message>
        <source>Magpie Orchard</source>
        <translation>Szarkás kert</translation>
    </message>
    <message>
        <source>A plate opens the gate with its symbol. A bomb is heavy enough, so put one on it and run.</source>
        <translation>A nyomólap az azonos jelű kaput nyitja. A bomba elég nehéz: tegyél rá egyet, és fuss.</translation>
    </message>
    <message>
        <source>This gate needs both of its plates at once.</source>
        <translation>Ehhez a kapuhoz egyszerre kell mindkét nyomólap.</translation>
    </message>
    <message>
        <source>The Sheep Gate</source>
        <translation>A karám kapuja</translation>
    </message>
    <message>
        <source>Stand on a plate to let your neighbour through.</source>
        <translation>Állj egy nyomólapra, hogy átengedd a szomszédot.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Szomszédok</translation>
    </message>
    <message>
        <source>A monster that has been hit is safe for a second. Leave a gap between your bombs.</source>
        <translation>Az eltalált szörny egy másodpercig sérthetetlen. Hagyj szünetet a bombáid között.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Bogár</translation>
    </message>
    <message>
        <source>Beetle Barn</source>
        <translation>Bogaras pajta</translation>
    </message>
    <message>
        <source>A piglet charges when it sees you. Step aside, and it will be dazed for a moment.</source>
        <translation>A malac neked ront, ha meglát. Lépj félre, és egy pillanatra elkábul.</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>Malac</translation>
    </message>
    <message>
        <source>Piglet Run</source>
        <translation>Malacfuttatás</translation>
    </message>
    <message>
        <source>A hog charges when you cross its line, and goes back to sleep where it stops.</source>
        <translation>A disznó neked ront, ha keresztezed az útját, és ott alszik tovább, ahol megáll.</translation>
    </message>
    <message>
        <source>Dozing Hog</source>
        <translation>Szundító disznó</translation>
    </message>
    <message>
        <source>Hog the Plates</source>
        <translation>Disznótál</translation>
    </message>
    <message>
        <source>The boar is too big for the gaps in the hedge. Let it charge, and bomb it while it is dazed.</source>
        <translation>A vadkan nem fér át a sövény résein. Hadd rohamozzon, és robbants, amíg kábult.</translation>
    </message>
    <message>
        <source>Bramble Boar</source>
        <translation>Szedres Vadkan</translation>
    </message>
    <message>
        <source>A keg explodes when fire reaches it, and carries the blast further.</source>
        <translation>A hordó felrobban, ha tűz éri, és továbbviszi a robbanást.</translation>
    </message>
    <message>
        <source>You cannot swim, but a blast crosses water. Try it from the end of a pier.</source>
        <translation>Úszni nem tudsz, de a robbanás átér a vízen. Próbáld ki egy móló végéről.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Rák</translation>
    </message>
    <message>
        <source>Crab Islets</source>
        <translation>Rákszigetek</translation>
    </message>
    <message>
        <source>A block holds a plate down. Either plate opens the gate on the bridge.</source>
        <translation>A kőtömb lenyomva tartja a nyomólapot. A híd kapuját bármelyik lap kinyitja.</translation>
    </message>
    <message>
        <source>Walk into a block to push it. It fills a pit.</source>
        <translation>Menj neki a kőtömbnek, hogy eltold. Betömi a gödröt.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Kőről kőre</translation>
    </message>
    <message>
        <source>You have one bomb. It and every keg reach three cells, and a block stops a blast.</source>
        <translation>Egy bombád van. Ez is, minden hordó is három mezőre hat, a kőtömb pedig megállítja a robbanást.</translation>
    </message>
    <message>
        <source>Urchin</source>
        <translation>Tengeri sün</translation>
    </message>
    <message>
        <source>One Match</source>
        <translation>Egy szál gyufa</translation>
    </message>
    <message>
        <source>One of you pushes. The other runs ahead, and waits behind the next corner.</source>
        <translation>Egyikőtök tol. A másik előreszalad, és a következő sarok mögött vár.</translation>
    </message>
    <message>
        <source>Pass the Parcel</source>
        <translation>Add tovább!</translation>
    </message>
    <message>
        <source>Gulls fly over water, and they follow you. Leave a bomb in their way.</source>
        <translation>A sirályok átrepülnek a vízen, és követnek. Hagyj bombát az útjukban.</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>Sirály</translation>
    </message>
    <message>
        <source>Skua</source>
        <translation>Halfarkas</translation>
    </message>
    <message>
        <source>Gull Rock</source>
        <translation>Sirályszirt</translation>
    </message>
    <message>
        <source>This ring has no dead end, until you put a bomb on it and go round the other way.</source>
        <translation>Ebben a körben nincs zsákutca, amíg le nem teszel egy bombát, és meg nem kerülöd a másik irányból.</translation>
    </message>
    <message>
        <source>A sandpiper runs from you. Drive it into a dead end, and it will give up its key.</source>
        <translation>A partfutó menekül előled. Tereld zsákutcába, és megválik a kulcsától.</translation>
    </message>
    <message>
        <source>Two bombs can close two ways.</source>
        <translation>Két bomba két utat zárhat le.</translation>
    </message>
    <message>
        <source>Sandpiper</source>
        <translation>Partfutó</translation>
    </message>
    <message>
        <source>Sandpiper Rings</source>
        <translation>Partfutók körtánca</translation>
    </message>
    <message>
        <source>The next clam will blow itself up as soon as it sees you. Do you still need it? It cannot see through a block.</source>
        <translation>A következő kagyló felrobbantja magát, amint meglát. Kell még neked? A kőtömbön nem lát át.</translation>
    </message>
    <message>
        <source>A clam spits fire at whoever it sees. Stand in front of the box, and then step aside.</source>
        <translation>A kagyló tüzet köp arra, akit meglát. Állj a láda elé, aztán lépj félre.</translation>
    </message>
    <message>
        <source>Clam</source>
        <translation>Kagyló</translation>
    </message>
    <message>
        <source>Borrowed Fire</source>
        <translation>Van tüzed?</translation>
    </message>
    <message>
        <source>Your bomb reaches one cell, and these kegs reach seven. A shut gate stops their fire.</source>
        <translation>A bombád egy mezőre hat, ezek a hordók hétre. A zárt kapu megállítja a tüzüket.</translation>
    </message>
    <message>
        <source>The pits will need both blocks, so something else must hold the plate.</source>
        <translation>A gödrökbe mindkét kőtömb kell, úgyhogy másnak kell lenyomnia a lapot.</translation>
    </message>
    <message>
        <source>The Powder Ship</source>
        <translation>A lőporos hajó</translation>
    </message>
    <message>
        <source>The captain spits three cells wide, so hide behind a block. If he hits a keg, he hurts himself.</source>
        <translation>A kapitány három mező szélesen köp, úgyhogy bújj kőtömb mögé. Ha hordót talál el, magának árt.</translation>
    </message>
    <message>
        <source>Captain Pinch</source>
        <translation>Ollós kapitány</translation>
    </message>
    <message>
        <source>A belt carries whatever is on it. Put a bomb on this one, and let it go.</source>
        <translation>A futószalag mindent elvisz, ami rajta van. Tegyél rá egy bombát, és engedd útjára.</translation>
    </message>
    <message>
        <source>Hot Slag</source>
        <translation>Izzó salak</translation>
    </message>
    <message>
        <source>The Carousel</source>
        <translation>A körhinta</translation>
    </message>
    <message>
        <source>Where do you want to be when the bomb goes off?</source>
        <translation>Hol szeretnél lenni, amikor a bomba felrobban?</translation>
    </message>
    <message>
        <source>Two bombs turn a switch over twice.</source>
        <translation>Két bomba kétszer billenti át a kapcsolót.</translation>
    </message>
    <message>
        <source>Each blast turns a switch over. Some of its gates open, and the others shut.</source>
        <translation>Minden robbanás átbillenti a kapcsolót. Egyes kapui kinyílnak, a többi bezárul.</translation>
    </message>
    <message>
        <source>One Switch</source>
        <translation>Egyetlen kapcsoló</translation>
    </message>
    <message>
        <source>A timer opens its gate again and again. Catch the first, and the others will let you by.</source>
        <translation>Az időzítő újra meg újra kinyitja a kapuját. Csípd el az elsőt, és a többi átenged.</translation>
    </message>
    <message>
        <source>After a fall, you return at the last checkpoint. Mind the pits.</source>
        <translation>Ha leesel, az utolsó ellenőrzőpontnál térsz vissza. Vigyázz a gödrökkel.</translation>
    </message>
    <message>
        <source>Boilers put bombs on the belt. Wait beside it, and go after the bang.</source>
        <translation>A kazánok bombát raknak a szalagra. Várj mellette, és a durranás után indulj.</translation>
    </message>
    <message>
        <source>Boiler</source>
        <translation>Kazán</translation>
    </message>
    <message>
        <source>The Slag Chute</source>
        <translation>A salakcsúszda</translation>
    </message>
    <message>
        <source>Walk into a keg or a bomb to kick it. A keg at the edge of the water can reach the switch.</source>
        <translation>Menj neki a hordónak vagy a bombának, hogy elrúgd. A víz szélén álló hordó eléri a kapcsolót.</translation>
    </message>
    <message>
        <source>The last gate needs both switches. One keg can stop another.</source>
        <translation>Az utolsó kapuhoz mindkét kapcsoló kell. Egyik hordó megállíthatja a másikat.</translation>
    </message>
    <message>
        <source>Keg Alley</source>
        <translation>Hordóteke</translation>
    </message>
    <message>
        <source>A kicked keg stops in front of a player. The gate needs all three of its plates.</source>
        <translation>Az elrúgott hordó megáll a játékos előtt. A kapuhoz mindhárom nyomólap kell.</translation>
    </message>
    <message>
        <source>Catch!</source>
        <translation>Kapd el!</translation>
    </message>
    <message>
        <source>A nest makes monsters until a blast destroys it.</source>
        <translation>A fészek szörnyeket költ, amíg egy robbanás el nem pusztítja.</translation>
    </message>
    <message>
        <source>The monsters come in three waves. Clear one, and the next begins.</source>
        <translation>A szörnyek három hullámban jönnek. Ha végzel eggyel, indul a következő.</translation>
    </message>
    <message>
        <source>Rivet</source>
        <translation>Szegecs</translation>
    </message>
    <message>
        <source>Spanner</source>
        <translation>Villáskulcs</translation>
    </message>
    <message>
        <source>Stoker</source>
        <translation>Fűtő</translation>
    </message>
    <message>
        <source>Production Line</source>
        <translation>Sorozatgyártás</translation>
    </message>
    <message>
        <source>A relay passes a signal on a little later. Rest on the plate, and then race its signal to the gate.</source>
        <translation>A relé kicsit később adja tovább a jelzést. Pihenj a nyomólapon, aztán fuss versenyt a jelzésével a kapuig.</translation>
    </message>
    <message>
        <source>The last gate opens for good when three signals reach it together.</source>
        <translation>Az utolsó kapu végleg kinyílik, ha három jelzés egyszerre ér oda.</translation>
    </message>
    <message>
        <source>The signal with the most relays needs a head start. Rest a moment on each plate.</source>
        <translation>A legtöbb relén átmenő jelzésnek előny kell. Minden nyomólapon időzz egy kicsit.</translation>
    </message>
    <message>
        <source>The Echo Room</source>
        <translation>A visszhangterem</translation>
    </message>
    <message>
        <source>You have one bomb, and only the keg can reach the switch. A block can stop a keg.</source>
        <translation>Egy bombád van, és csak a hordó éri el a kapcsolót. A kőtömb megállíthatja a hordót.</translation>
    </message>
    <message>
        <source>These gates follow the plates on the belt.</source>
        <translation>Ezek a kapuk a szalagon lévő nyomólapokat követik.</translation>
    </message>
    <message>
        <source>Perpetual Motion</source>
        <translation>Örökmozgó</translation>
    </message>
    <message>
        <source>The belts do not move the foreman, but they do move his bombs. Kick yours at him from far away.</source>
        <translation>A szalagok a művezetőt nem viszik el, de a bombáit igen. A tieidet messziről rúgd felé.</translation>
    </message>
    <message>
        <source>Forge Foreman</source>
        <translation>A Művezető</translation>
    </message>
    <message>
        <source>You cannot steer on ice. Look for something to bump into.</source>
        <translation>Jégen nem tudsz kanyarodni. Keress valamit, aminek nekimehetsz.</translation>
    </message>
    <message>
        <source>Work backwards from the exit. Where would you have to stop?</source>
        <translation>Gondolkodj visszafelé a kijárattól. Hol kellene megállnod?</translation>
    </message>
    <message>
        <source>First Skates</source>
        <translation>Az első korcsolya</translation>
    </message>
    <message>
        <source>Cracked floor falls in as soon as you step off it, whichever way you go. Plan your walk first.</source>
        <translation>A repedt padló beszakad, amint lelépsz róla, bármerre mész. Előbb tervezd meg az utad.</translation>
    </message>
    <message>
        <source>Seven Bridges</source>
        <translation>Hét híd</translation>
    </message>
    <message>
        <source>A shield stops fire from the front. Blasts cross water, so try the side.</source>
        <translation>A pajzs felfogja a szemből jövő tüzet. A robbanás átér a vízen, próbáld hát oldalról.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Rozmár</translation>
    </message>
    <message>
        <source>Walrus Sentry</source>
        <translation>Rozmárőrszem</translation>
    </message>
    <message>
        <source>Walrus Watch</source>
        <translation>Rozmárőrség</translation>
    </message>
    <message>
        <source>You can push a block on ice too. It moves one cell at a time, and stays where you leave it.</source>
        <translation>A kőtömböt jégen is tolhatod. Mezőnként halad, és ott marad, ahol hagyod.</translation>
    </message>
    <message>
        <source>Curling</source>
        <translation>Curling</translation>
    </message>
    <message>
        <source>These gates shut while you stand on their plates. Stop your friend in the right places.</source>
        <translation>Ezek a kapuk bezárulnak, amíg a nyomólapjukon állsz. Állítsd meg a barátodat a megfelelő helyeken.</translation>
    </message>
    <message>
        <source>Rope Team</source>
        <translation>Egy kötélen</translation>
    </message>
    <message>
        <source>Press your bomb key again while you stand on your bomb, and you throw it the way that you face.</source>
        <translation>A bombádon állva nyomd meg újra a bombagombot, és eldobod, amerre nézel.</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Hógolyó</translation>
    </message>
    <message>
        <source>Snow Cannon</source>
        <translation>Hóágyú</translation>
    </message>
    <message>
        <source>Snowball Fight</source>
        <translation>Hógolyócsata</translation>
    </message>
    <message>
        <source>Stay alive until the time is up. The storm walls up the edge, so fetch the gems early.</source>
        <translation>Maradj életben, amíg lejár az idő. A vihar befalazza a pálya szélét, úgyhogy korán szedd fel a drágaköveket.</translation>
    </message>
    <message>
        <source>Yeti Cub</source>
        <translation>Jetikölyök</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Hóförgeteg</translation>
    </message>
    <message>
        <source>Cracked floor ends a slide as any floor does. Afterwards it is a pit.</source>
        <translation>A repedt padló úgy állítja meg a csúszást, mint bármely padló. Utána gödör lesz.</translation>
    </message>
    <message>
        <source>The Long Crack</source>
        <translation>A hosszú repedés</translation>
    </message>
    <message>
        <source>Her shield covers her whole front. Put your bombs beside her path, and not in it.</source>
        <translation>A pajzsa elölről teljesen fedezi. A bombáidat az útja mellé tedd, ne az útjába.</translation>
    </message>
    <message>
        <source>Frost Matron</source>
        <translation>Dér asszonyság</translation>
    </message>
    <message>
        <source>A warp takes you to its twin, and you come out the way that you were going.</source>
        <translation>A portál a párjához visz, és arra jössz ki, amerre tartottál.</translation>
    </message>
    <message>
        <source>To get past a warp, go through it, walk round its twin, and come back from the other side.</source>
        <translation>Ha túl akarsz jutni egy portálon, menj át rajta, kerüld meg a párját, és gyere vissza a másik oldalról.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Tükörterem</translation>
    </message>
    <message>
        <source>Fire cannot reach a ghost inside a wall. Bomb the aisle that it is drifting into.</source>
        <translation>A falban a tűz nem éri el a kísértetet. Azt a folyosót robbantsd, amelyik felé lebeg.</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Bolygótűz</translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation>Könyvtáros</translation>
    </message>
    <message>
        <source>The Library</source>
        <translation>A könyvtár</translation>
    </message>
    <message>
        <source>A kicked keg keeps its direction through a warp. One keg can stop another, so mind the order.</source>
        <translation>Az elrúgott hordó a portálon át is tartja az irányát. Egyik hordó megállíthatja a másikat, úgyhogy ügyelj a sorrendre.</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Az étellift</translation>
    </message>
    <message>
        <source>A keg slides past a warp while a friend stands on its twin.</source>
        <translation>A hordó átcsúszik a portál fölött, amíg egy barát áll a párján.</translation>
    </message>
    <message>
        <source>The Billiard Room</source>
        <translation>A biliárdszoba</translation>
    </message>
    <message>
        <source>A glutton swallows any bomb or keg that it passes. Let it chase you to the right places.</source>
        <translation>A haspók minden bombát és hordót lenyel, ami az útjába kerül. Hagyd, hogy a megfelelő helyekre kergessen.</translation>
    </message>
    <message>
        <source>Glutton</source>
        <translation>Haspók</translation>
    </message>
    <message>
        <source>Midnight Feast</source>
        <translation>Éjféli lakoma</translation>
    </message>
    <message>
        <source>A bomb can be set off while it rides a belt.</source>
        <translation>A bomba akkor is felrobbantható, amikor a szalagon utazik.</translation>
    </message>
    <message>
        <source>With a detonator, a bomb has no fuse. Put it down, go where you like, and press your bomb key again.</source>
        <translation>Detonátorral a bombának nincs kanóca. Tedd le, menj, ahová tetszik, és nyomd meg újra a bombagombot.</translation>
    </message>
    <message>
        <source>The Bell Pull</source>
        <translation>A csengőzsinór</translation>
    </message>
    <message>
        <source>Four rooms hold four keys. Take them in any order, or take one each.</source>
        <translation>Négy szoba négy kulcsot rejt. Bármilyen sorrendben elhozhatjátok, vagy mindenki egyet.</translation>
    </message>
    <message>
        <source>Hot Ingot</source>
        <translation>Izzó öntvény</translation>
    </message>
    <message>
        <source>The Trophy Rooms</source>
        <translation>A trófeaszobák</translation>
    </message>
    <message>
        <source>A block will not go through a warp, but you will.</source>
        <translation>A kőtömb nem megy át a portálon, de te igen.</translation>
    </message>
    <message>
        <source>The Attic</source>
        <translation>A padlás</translation>
    </message>
    <message>
        <source>The floorboards creak. He will get up three times, each time in a worse mood.</source>
        <translation>Nyikorog a padló. Háromszor fog felkelni, egyre rosszabb kedvvel.</translation>
    </message>
    <message>
        <source>Old Gloam, Drowsy</source>
        <translation>Homály apó, álmosan</translation>
    </message>
    <message>
        <source>Old Gloam, Hungry</source>
        <translation>Homály apó, éhesen</translation>
    </message>
    <message>
        <source>Old Gloam, Wide Awake</source>
        <translation>Homály apó, éberen</translation>
    </message>
    <message>
        <source>Old Gloam</source>
        <translation>Homály apó</translation>
    </message>
    <message>
        <source>The Five Lanterns</source>
        <translation>Az öt lámpás</translation>
    </message>
    <message>
        <source>Once a year, the island lights its five great lanterns, and everybody stays up far too late.

This morning, the day before the festival, the five hooks were empty. A note was nailed to one: &quot;Some of us are trying to sleep. Old Gloam.&quot;

You pack a sandwich and a great many bombs, and set off.</source>
        <translation>Évente egyszer a sziget meggyújtja öt nagy lámpását, és mindenki túl sokáig marad fenn.

Ma reggel, az ünnep előtti napon, az öt kampó üres volt. Az egyikre cédulát szögeztek: „Van, aki aludni szeretne. Homály apó.”

Elcsomagolsz egy szendvicset meg rengeteg bombát, és útnak indulsz.</translation>
    </message>
    <message>
        <source>Clover Meadow</source>
        <translation>Lóherés rét</translation>
    </message>
    <message>
        <source>The trail begins at the garden gate. It is easy to follow, since it is made of trampled lettuce.</source>
        <translation>A nyom a kertkapunál kezdődik. Könnyű követni, mert letaposott salátából van.</translation>
    </message>
    <message>
        <source>Lantern Lagoon</source>
        <translation>Lámpás-lagúna</translation>
    </message>
    <message>
        <source>The second lantern has gone to sea with Captain Pinch. He has left a great deal of gunpowder lying about. You cannot swim, but your blasts can.</source>
        <translation>A második lámpás tengerre szállt Ollós kapitánnyal, aki rengeteg lőport hagyott szanaszét. Te nem tudsz úszni, de a robbanásaid igen.</translation>
    </message>
    <message>
        <source>The Old Foundry</source>
        <translation>Az Öreg Öntöde</translation>
    </message>
    <message>
        <source>Nobody has told the Old Foundry that it closed. The belts still run, and the Foreman works by the light of the third lantern. Visitors are asked to touch nothing.</source>
        <translation>Az Öreg Öntödének senki sem szólt, hogy bezárt. A szalagok még járnak, a Művezető pedig a harmadik lámpás fényénél dolgozik. Kérjük a látogatókat, semmihez ne nyúljanak.</translation>
    </message>
    <message>
        <source>Glass Glacier</source>
        <translation>Üveggleccser</translation>
    </message>
    <message>
        <source>The Frost Matron has hung the fourth lantern at the top of the glacier. She finds that it keeps her pleasantly cold.</source>
        <translation>Dér asszonyság a gleccser csúcsára akasztotta a negyedik lámpást. Úgy találja, kellemesen hidegen tartja.</translation>
    </message>
    <message>
        <source>Old Gloam hands over the last lantern, and yawns. In three hundred years, he says, nobody has thought to bring him curtains that close properly.

So the island sews him some, and sends a slice of cake as well.

That night all five lanterns shine, and you can see them from far out at sea. From the manor comes a long, contented snore.</source>
        <translation>Homály apó átadja az utolsó lámpást, és ásít. Háromszáz év alatt, mondja, senkinek sem jutott eszébe olyan függönyt hozni neki, amely rendesen záródik.

A sziget hát varr neki egyet, és küld mellé egy szelet tortát is.

Aznap éjjel mind az öt lámpás ragyog, messze a tengerről is látni őket. A kúriából hosszú, elégedett horkolás hallatszik.</translation>
    </message>
    <message>
        <source>Gloam Manor</source>
        <translation>Homály-kúria</translation>
    </message>
    <message>
        <source>The last lantern is in Gloam Manor, where the mirrors are doors and the walls are only a suggestion. Please wipe your feet. The owner is trying to sleep.</source>
        <translation>Az utolsó lámpás a Homály-kúriában van, ahol a tükrök ajtók, a falak pedig csak ajánlások. Kérjük, törölj lábat. A ház ura aludni szeretne.</translation>
    </message>
    <message>
        <source>Everybody rides a hare: jump the brook with your second key, or dive down a burrow and come up far away.</source>
        <translation>Mindenki nyúlháton ül: ugord át a patakot a második gomboddal, vagy bújj be egy üregbe, és bukkanj fel jó messze.</translation>
    </message>
    <message>
        <source>Eight farms lie round a wide lake: fetch a ram from the fold, and butt your way to the neighbours.</source>
        <translation>Nyolc tanya fekszik egy nagy tó körül: hozz egy kost a karámból, és öklelj utat a szomszédokig.</translation>
    </message>
    <message>
        <source>Kick a bomb into the bumpers and it rebounds until it blows, knocking on any other that it meets.</source>
        <translation>Rúgj egy bombát az ütközők közé: addig pattog, míg fel nem robban, és továbblök minden útjába kerülő bombát.</translation>
    </message>
    <message>
        <source>Everybody runs twice as fast round the ring road, while the barriers at its crossings take turns to open.</source>
        <translation>Mindenki kétszer olyan gyorsan száguld a körgyűrűn, a kereszteződések sorompói pedig felváltva nyílnak.</translation>
    </message>
    <message>
        <source>Blast a switch, and every gate in the yard changes over: open your own way and shut theirs.</source>
        <translation>Robbants rá egy kapcsolóra, és a rendező minden kapuja átvált: nyisd meg a magad útját, és zárd el az övékét.</translation>
    </message>
    <message>
        <source>Skate down the arms of a giant snowflake, where you can steer on the ice, to the piercing blasts at its heart.</source>
        <translation>Siklj végig egy óriási hópehely ágain, ahol a jégen is kanyarodhatsz, a közepén váró átütő robbanásokig.</translation>
    </message>
    <message>
        <source>The best things lie out on the lake, where every step that you take leaves a hole behind you.</source>
        <translation>A legjobb dolgok kint hevernek a tavon, ahol minden lépésed léket hagy mögötted.</translation>
    </message>
    <message>
        <source>The cave begins wide open, but icicles crash down every ten seconds until it is a maze.</source>
        <translation>A barlang eleinte tágas, de tíz másodpercenként jégcsapok zuhannak le, míg útvesztő nem lesz belőle.</translation>
    </message>
    <message>
        <source>Two ships lie side by side: throw bombs across, fire the kegs like cannon, or board by the planks.</source>
        <translation>Két hajó áll egymás mellett: dobj át bombákat, süsd el a hordókat, mint az ágyúkat, vagy rohanj át a pallókon.</translation>
    </message>
    <message>
        <source>Currents sweep players and bombs round the eye of the whirlpool, while the rocks close in along a spiral.</source>
        <translation>Az áramlatok az örvény szeme körül sodorják a játékosokat és a bombákat, a sziklák pedig spirálban közelednek.</translation>
    </message>
    <message>
        <source>Fight round the moat for twenty seconds, until the castle begins to crumble, and then storm it for the mounts inside.</source>
        <translation>Harcolj húsz másodpercig a várárok körül, míg a vár omlani nem kezd, aztán rohamozd meg a benti hátasokért.</translation>
    </message>
    <message>
        <source>X marks the spot, but many a chest on this island hides a lit keg, so dig and stand well back.</source>
        <translation>X jelöli a helyet, de a sziget sok ládája égő hordót rejt, úgyhogy áss, aztán állj jó messzire.</translation>
    </message>
    <message>
        <source>Everybody can punch on the back of this turtle: knock a bomb over the pools and onto a head.</source>
        <translation>Ennek a teknősnek a hátán mindenki tud ütni: üss át egy bombát a tócsák felett, egyenesen valaki fejére.</translation>
    </message>
    <message>
        <source>Blasts here reach right across the lagoon, so mind who is lined up with you on the far shore.</source>
        <translation>Itt a robbanások átérik a lagúnát, úgyhogy figyeld, ki áll veled egy vonalban a túlparton.</translation>
    </message>
    <message>
        <source>On this reef a kicked bomb scuttles off to its right at every rock, so you can shoot round corners.</source>
        <translation>Ezen a zátonyon az elrúgott bomba minden sziklánál jobbra iszkol, így a sarkon túlra is lőhetsz.</translation>
    </message>
    <message>
        <source>Blowholes spit bombs anywhere, so puff them away with your air pump, and leave the poison on the spines alone.</source>
        <translation>A kürtők mindenfelé bombát köpnek: fújd el őket a pumpáddal, a tüskéken lévő mérget pedig hagyd békén.</translation>
    </message>
    <message>
        <source>Left is right and up is down in here, and each warp leads to its own reflection.</source>
        <translation>Idebent a bal a jobb, a fent a lent, és minden portál a saját tükörképéhez visz.</translation>
    </message>
    <message>
        <source>Every guest has a cloak to vanish in, but on the polished dance floor anybody can guess where you will stop.</source>
        <translation>Minden vendégnek van köpenye, amelyben eltűnhet, de a fényes táncparketten bárki kitalálja, hol állsz meg.</translation>
    </message>
    <message>
        <source>Curses spread at a touch, and the medicine is locked up until somebody, or some bomb, stands on a plate.</source>
        <translation>Az átkok érintéssel terjednek, az orvosság pedig zár alatt van, amíg valaki – vagy egy bomba – nyomólapra nem áll.</translation>
    </message>
    <message>
        <source>The kegs stand in rows, so one spark runs the length of the cellar: see where it ends before you light it.</source>
        <translation>A hordók sorban állnak, így egy szikra végigfut a pincén: nézd meg, hol a vége, mielőtt meggyújtod.</translation>
    </message>
    <message>
        <source>After forty seconds the clock strikes and opens its case, and the grail inside hits every rival at once.</source>
        <translation>Negyven másodperc után üt az óra, és kinyílik a szekrénye, a benne rejlő grál pedig egyszerre sújt le minden ellenfélre.</translation>
    </message>
    <message>
        <source>Nobody stays buried here: the fallen lob bombs from the wall, and a hit brings them back.</source>
        <translation>Itt senki sem marad a sírban: a kiesettek a falról hajigálnak bombákat, és egy találattal visszatérnek.</translation>
    </message>
    <message>
        <source>The furniture stops any blast, so shove it about to make cover, or to shut a rival in.</source>
        <translation>A bútorok minden robbanást felfognak, úgyhogy tologasd őket fedezéknek, vagy zárj be velük egy ellenfelet.</translation>
    </message>
    <message>
        <source>A kicked bomb goes off the moment it hits somebody, and these halls are very long and very straight.</source>
        <translation>Az elrúgott bomba azonnal robban, ha eltalál valakit, ezek a termek pedig nagyon hosszúak és nagyon egyenesek.</translation>
    </message>
    <message>
        <source>Forty arenas, from a quiet garden to pirate ships, a pinball table and a masked ball.</source>
        <translation>Negyven aréna a csendes kerttől a kalózhajókon és a flipperasztalon át az álarcosbálig.</translation>
    </message>
    <message>
        <source>Four pillars, and the watch. Use a pillar to get behind a shield.</source>
        <translation>Négy oszlop és az őrség. Egy oszlopot megkerülve a pajzs mögé juthatsz.</translation>
    </message>
    <message>
        <source>Rows of barrels, and bats between them. Somebody has left a chest down here.</source>
        <translation>Hordósorok, köztük denevérek. Valaki itt felejtett egy kincsesládát.</translation>
    </message>
    <message>
        <source>The tuskers stay in their yard until you come near a gap.</source>
        <translation>Az agyarasok a karámban maradnak, míg egy rés közelébe nem érsz.</translation>
    </message>
    <message>
        <source>Spiders hold the banks, and hornets need no bridge.</source>
        <translation>A partokat pókok őrzik, a lódarazsaknak meg nem kell híd.</translation>
    </message>
    <message>
        <source>The cook does not like visitors, and the meat spikes are not for show.</source>
        <translation>A szakács nem szereti a látogatókat, és a nyársak nem dísznek vannak.</translation>
    </message>
    <message>
        <source>A rage attack at the right moment throws them in.</source>
        <translation>Egy jól időzített dühroham belelöki őket.</translation>
    </message>
    <message>
        <source>Long lanes, with slingers at the ends. You are the target.</source>
        <translation>Hosszú sávok, a végükön parittyások. Te vagy a céltábla.</translation>
    </message>
    <message>
        <source>Four arms, no corner to hide in, and spikes where the ways meet.</source>
        <translation>Négy ág, sehol egy búvózug, a kereszteződésben pedig tüskék.</translation>
    </message>
    <message>
        <source>Bats come over the holes in the floor, and the bell ringers never left.</source>
        <translation>A padló lyukai felett denevérek jönnek, a harangozók pedig sosem mentek el.</translation>
    </message>
    <message>
        <source>Four totems among the stones. Their guards cannot be hurt, so do not try.</source>
        <translation>Négy totem a kövek között. Az őreik sebezhetetlenek, meg se próbáld.</translation>
    </message>
    <message>
        <source>The highest place for miles, with nothing to stand under.</source>
        <translation>A környék legmagasabb pontja, és nincs mi alá beállni.</translation>
    </message>
    <message>
        <source>The thief knows every corner. Cut him off through the barrels.</source>
        <translation>A tolvaj minden sarkot ismer. Vágj elé a hordókon át.</translation>
    </message>
    <message>
        <source>Thick walls, and two good reasons for them.</source>
        <translation>Vastag falak, és két jó ok rájuk.</translation>
    </message>
    <message>
        <source>The room is cut to the shape of what was kept in it.</source>
        <translation>A termet arra szabták, amit benne őriztek.</translation>
    </message>
    <message>
        <source>He kept it under the mattress, and kept a second lock for the best.</source>
        <translation>A matrac alatt tartotta, a javát pedig egy második zár mögött.</translation>
    </message>
    <message>
        <source>Four facets, and something bright in the middle.</source>
        <translation>Négy csiszolt lap, középen valami fényes.</translation>
    </message>
    <message>
        <source>The smith turns swords into stones, and calls it progress.</source>
        <translation>A kovács kardból követ csinál, és ezt haladásnak hívja.</translation>
    </message>
    <message>
        <source>The smith built the shop for luck, open end up.</source>
        <translation>A kovács szerencsehozónak építette a műhelyt, a nyitott végével felfelé.</translation>
    </message>
    <message>
        <source>Three portraits. The party may take a dislike to one.</source>
        <translation>Három arckép. Az egyiket megutálhatja a csapat.</translation>
    </message>
    <message>
        <source>Get to the necromancer, or the congregation keeps growing.</source>
        <translation>Juss el a halottidézőig, különben egyre nő a gyülekezet.</translation>
    </message>
    <message>
        <source>The curator shows you round, since the room allows nothing else.</source>
        <translation>A kurátor körbevezet, mert a teremben másképp nem is lehet.</translation>
    </message>
    <message>
        <source>A hot meal, and three regulars who will leave for money.</source>
        <translation>Meleg étel, és három törzsvendég, aki pénzért hajlandó távozni.</translation>
    </message>
    <message>
        <source>The inn is built like its sign, handle and all.</source>
        <translation>A fogadó olyan, mint a cégére, fülestül.</translation>
    </message>
    <message>
        <source>A pilgrim rests here, and is in no hurry to go on alone.</source>
        <translation>Egy zarándok pihen itt, és nem siet egyedül továbbmenni.</translation>
    </message>
    <message>
        <source>All the cells are empty but one. The guards are within earshot.</source>
        <translation>Egy kivételével minden cella üres. Az őrök hallótávolságban vannak.</translation>
    </message>
    <message>
        <source>The huntress has been watching these tracks for some years.</source>
        <translation>A vadásznő jó pár éve figyeli ezeket a nyomokat.</translation>
    </message>
    <message>
        <source>A roped ring, with room outside for your friends to applaud.</source>
        <translation>Kötéllel kerített szorító, kívül pedig hely a tapsoló barátaidnak.</translation>
    </message>
    <message>
        <source>The gate was left open for just a moment.</source>
        <translation>Csak egy pillanatra maradt nyitva a kapu.</translation>
    </message>
    <message>
        <source>The scholar has dug everywhere except in the right place.</source>
        <translation>A tudós mindenhol ásott, csak a jó helyen nem.</translation>
    </message>
    <message>
        <source>Five candles, and a lady who can no longer hold a match.</source>
        <translation>Öt gyertya, és egy hölgy, aki már nem tudja megfogni a gyufát.</translation>
    </message>
    <message>
        <source>Everybody is at home, and the night watch is only asleep.</source>
        <translation>Mindenki itthon van, az éjjeli őrség pedig csak alszik.</translation>
    </message>
    <message>
        <source>The fence has four gaps, and the farmer has one turnip.</source>
        <translation>A kerítésen négy rés van, a gazdának meg egy répája.</translation>
    </message>
    <message>
        <source>Rough walls, and the crop throws things.</source>
        <translation>Durva falak, és a termés dobálózik.</translation>
    </message>
    <message>
        <source>Two brutes guard a chest, and a shaman patches them up.</source>
        <translation>Két behemót őriz egy kincsesládát, egy sámán pedig foltozgatja őket.</translation>
    </message>
    <message>
        <source>Fences make you walk the long way. Snowballs need not.</source>
        <translation>A kerítések miatt kerülnöd kell. A hógolyóknak nem.</translation>
    </message>
    <message>
        <source>Strike the gong, and see what the pillars have in store today.</source>
        <translation>Üsd meg a gongot, és lásd, mit tartogatnak ma az oszlopok.</translation>
    </message>
    <message>
        <source>Four chests, and the books show only two.</source>
        <translation>Négy kincsesláda, de a könyvelésben csak kettő szerepel.</translation>
    </message>
    <message>
        <source>The plate among the spikes raises the grating. What is behind it has been waiting.</source>
        <translation>A tüskék közti nyomólap felhúzza a rácsot. Ami mögötte van, már régóta vár.</translation>
    </message>
    <message>
        <source>The black squares bite. Lure the pieces onto them.</source>
        <translation>A fekete mezők harapnak. Csald rájuk a bábukat.</translation>
    </message>
    <message>
        <source>It is a long way down on either side, even with a shield.</source>
        <translation>Mindkét oldalon nagyot lehet esni, még pajzzsal is.</translation>
    </message>
    <message>
        <source>The room is a hint. The chest in it needs the rest.</source>
        <translation>A terem maga a célzás. A benne álló ládához kell a többi.</translation>
    </message>
    <message>
        <source>The black knight charges down the lists. Step over the line, and strike from behind.</source>
        <translation>A fekete lovag végigvágtat a küzdőtéren. Lépj át a vonalon, és üss hátulról.</translation>
    </message>
    <message>
        <source>Three points, a bell on each, and a jester who is always behind you.</source>
        <translation>Három csúcs, mindegyiken csörgő, és egy bolond, aki mindig mögötted van.</translation>
    </message>
    <message>
        <source>A ring of brambles, with toadstools in it. Go in by a gap, or go in bleeding.</source>
        <translation>Bozótgyűrű, benne galócák. Vagy egy résen mész be, vagy vérezve.</translation>
    </message>
    <message>
        <source>One spider holds you still, and the tusker does the rest.</source>
        <translation>Egy pók lefog, a többit elintézi az agyaras.</translation>
    </message>
    <message>
        <source>A cart has been left on the road. The bushes are holding their breath.</source>
        <translation>Valaki az úton hagyott egy szekeret. A bokrok visszafojtják a lélegzetüket.</translation>
    </message>
    <message>
        <source>They keep coming until you break the nest, and the treant is fond of it.</source>
        <translation>Addig jönnek, míg szét nem töröd a fészket, a faember pedig ragaszkodik hozzá.</translation>
    </message>
    <message>
        <source>Count the rings. The treant in the middle remembers every one.</source>
        <translation>Számold meg az évgyűrűket. A faember középen mindre emlékszik.</translation>
    </message>
    <message>
        <source>Three lanes, and a tusker for each. The hedges are thin enough to push through.</source>
        <translation>Három ösvény, mindegyikre egy agyaras. A sövényen át lehet furakodni.</translation>
    </message>
    <message>
        <source>Toadstools lob from the far bank. Whoever follows you round can go for a swim.</source>
        <translation>A túlpartról galócák dobálnak. Aki körbe követ, mehet fürödni.</translation>
    </message>
    <message>
        <source>The trees stand in rows, except for the two that do not stand still.</source>
        <translation>A fák sorban állnak, kivéve azt a kettőt, amelyik nem áll meg.</translation>
    </message>
    <message>
        <source>Something lives in each leaf. With luck, you meet them one at a time.</source>
        <translation>Minden levélben lakik valami. Ha szerencséd van, egyenként találkoztok.</translation>
    </message>
    <message>
        <source>The elder oak sends up its roots in columns. Keep room to step sideways.</source>
        <translation>A vén tölgy gyökerei oszlopokban törnek fel. Hagyj helyet oldalra lépni.</translation>
    </message>
    <message>
        <source>The spider queen webs you, and then pounces. A trunk stops a web.</source>
        <translation>A pókkirálynő behálóz, aztán rád ugrik. A fatörzs megfogja a hálót.</translation>
    </message>
    <message>
        <source>The bandit chief throws knives and bombs. His loot is cover against the knives.</source>
        <translation>A haramiavezér kést és bombát dobál. A zsákmánya fedezék a kések ellen.</translation>
    </message>
    <message>
        <source>The toad king&apos;s tongue is long, and dry ground is soon in short supply.</source>
        <translation>A varangykirály nyelve hosszú, és a száraz föld hamar fogytán lesz.</translation>
    </message>
    <message>
        <source>Everything runs to the narrow middle, and the sand slows it there.</source>
        <translation>Minden a szűk közép felé pereg, és ott lelassítja a homok.</translation>
    </message>
    <message>
        <source>Needles fly in eight directions. Stand in a ninth.</source>
        <translation>A tüskék nyolc irányba repülnek. Állj a kilencedikbe.</translation>
    </message>
    <message>
        <source>The sappers come running. Let them go off beside the mummy.</source>
        <translation>Az utászok futva jönnek. Hadd robbanjanak a múmia mellett.</translation>
    </message>
    <message>
        <source>Step by step to the top, with the tenants in between.</source>
        <translation>Lépcsőről lépcsőre a csúcsig, közben a lakókkal.</translation>
    </message>
    <message>
        <source>From afar, the four pools had water in them. The djinns keep vanishing too.</source>
        <translation>Messziről még víz volt a négy tóban. A dzsinnek is folyton eltűnnek.</translation>
    </message>
    <message>
        <source>The chest lies at the bottom of the quicksand, and you are not the first to notice.</source>
        <translation>A kincsesláda a futóhomok mélyén van, és nem te vetted észre elsőként.</translation>
    </message>
    <message>
        <source>Strike the seal to open the tomb. The inscription advises against it.</source>
        <translation>Üss a pecsétre, és kinyílik a sír. A felirat nem javasolja.</translation>
    </message>
    <message>
        <source>Long drifts of soft sand. Whoever is stuck in one is easy to hit, you included.</source>
        <translation>Hosszú, puha homokbuckák. Aki beleragad, könnyű célpont, te is.</translation>
    </message>
    <message>
        <source>The mound hatches scarabs until it is broken. Leave your bow on your back.</source>
        <translation>A halomból szkarabeuszok kelnek ki, míg szét nem töröd. Az íjad maradjon a hátadon.</translation>
    </message>
    <message>
        <source>A mummy is the pupil. It reels you in across the cacti&apos;s line of fire.</source>
        <translation>A pupilla egy múmia. A kaktuszok tűzvonalán át ránt magához.</translation>
    </message>
    <message>
        <source>A crack runs through the rock. Scorpions on one side, fire from the other.</source>
        <translation>Hasadék fut át a sziklán. Az egyik oldalon skorpiók, a másikról tűz.</translation>
    </message>
    <message>
        <source>The sandworm hunts from below. Stay on firm ground, and wait for it to come up.</source>
        <translation>A homokféreg alulról vadászik. Maradj szilárd talajon, és várd meg, míg feljön.</translation>
    </message>
    <message>
        <source>The pharaoh&apos;s beams sweep the rows. The niches are not as safe as they look.</source>
        <translation>A fáraó sugarai végigsöprik a sorokat. A fülkék nem olyan biztonságosak, mint hinnéd.</translation>
    </message>
    <message>
        <source>A bare square floor, on which the sphinx sets its questions.</source>
        <translation>Csupasz, négyzetes padló, amelyen a szfinx felteszi a kérdéseit.</translation>
    </message>
    <message>
        <source>The efreet has the run of its own lamp. Its rings of fire thin out towards the spout.</source>
        <translation>Az ifrit úr a saját lámpásában. A tűzgyűrűi a lámpa csőre felé ritkulnak.</translation>
    </message>
    <message>
        <source>Nobody can stop, and the walruses do not want to.</source>
        <translation>Senki sem tud megállni, a rozmárok nem is akarnak.</translation>
    </message>
    <message>
        <source>Six arms of ice, and splinters at the tips. Shatter them from afar.</source>
        <translation>Hat jégág, a végükön szilánkok. Távolról törd össze őket.</translation>
    </message>
    <message>
        <source>The holes are for fishing. A yeti fits, if you hit it hard enough.</source>
        <translation>A lékek horgászni valók. Egy jeti is belefér, ha elég nagyot ütsz rá.</translation>
    </message>
    <message>
        <source>Deal with the two at home, and the rest of the pack comes back from the hunt.</source>
        <translation>Intézd el a két otthon maradtat, és a falka többi tagja megjön a vadászatból.</translation>
    </message>
    <message>
        <source>A snowball fight, and you are in the middle. Knock their walls down.</source>
        <translation>Hógolyócsata, te pedig a közepén. Döntsd le a falaikat.</translation>
    </message>
    <message>
        <source>It is snug inside, and a yeti does not need much room to hit everybody.</source>
        <translation>Bent meghitt a hangulat, és egy jetinek nem kell sok hely, hogy mindenkit eltaláljon.</translation>
    </message>
    <message>
        <source>The witches&apos; beams cross the gap. You must use the bridges.</source>
        <translation>A boszorkák sugarai átérnek a szakadékon. Neked a hidakon kell menned.</translation>
    </message>
    <message>
        <source>A walrus at each end, and you are the stone in the way.</source>
        <translation>Mindkét végén egy rozmár, és te vagy az útban lévő kő.</translation>
    </message>
    <message>
        <source>Ice hangs from above and grows from below. A witch waits at the end of a row.</source>
        <translation>A jég fentről lóg és lentről nő. Az egyik sor végén boszorka vár.</translation>
    </message>
    <message>
        <source>The door of the store opens and shuts by itself. Be quick, or be kept fresh.</source>
        <translation>A kamra ajtaja magától nyílik és csukódik. Siess, különben sokáig friss maradsz.</translation>
    </message>
    <message>
        <source>It has been in the ice for a long time. Mind the eye.</source>
        <translation>Régóta van a jégben. Vigyázz a szemével.</translation>
    </message>
    <message>
        <source>The mammoth charges from end to end. Do not be on the ice when you have to turn.</source>
        <translation>A mamut faltól falig rohamoz. Ne a jégen légy, amikor fordulnod kell.</translation>
    </message>
    <message>
        <source>The snow queen&apos;s ballroom is polished at the edges. Dance in the middle.</source>
        <translation>A hókirálynő bálterme a szélein tükörsima. Középen táncolj.</translation>
    </message>
    <message>
        <source>The frost giant has a long club, and no shortage of boulders.</source>
        <translation>A fagyóriásnak hosszú a bunkója, és sziklából sincs hiány.</translation>
    </message>
    <message>
        <source>Something has taken the bait. Its arms reach every row, so keep moving.</source>
        <translation>Valami ráharapott a csalira. A karjai minden sort elérnek, maradj mozgásban.</translation>
    </message>
    <message>
        <source>Two eyes to fall into, and a row of teeth.</source>
        <translation>Két szem, amelybe bele lehet esni, és egy sor fog.</translation>
    </message>
    <message>
        <source>The graves are in tidy rows. Their owners get up twice, unless you tip them back in.</source>
        <translation>A sírok takaros sorokban állnak. A gazdáik kétszer kelnek fel, hacsak vissza nem borítod őket.</translation>
    </message>
    <message>
        <source>Everything unpleasant ends up here, and then there is twice as much of it.</source>
        <translation>Minden, ami undok, itt köt ki, aztán kétszer annyi lesz belőle.</translation>
    </message>
    <message>
        <source>Something very large died here. Smaller things have moved in between the ribs.</source>
        <translation>Valami nagyon nagy múlt ki itt. A bordái közé kisebbek költöztek.</translation>
    </message>
    <message>
        <source>It is roomy, as they go. Whoever steps up to the chest wakes the rest of the family.</source>
        <translation>A maga nemében tágas. Aki a kincsesládához lép, felébreszti a család többi tagját.</translation>
    </message>
    <message>
        <source>The vents breathe in turns. The dead do not mind.</source>
        <translation>A kürtők felváltva lélegeznek. A holtakat nem zavarja.</translation>
    </message>
    <message>
        <source>The bone heap keeps putting skeletons together. Break it first.</source>
        <translation>A csonthalom folyton csontvázakat rak össze. Azt törd szét először.</translation>
    </message>
    <message>
        <source>Two landings on a black river. The ghosts do not wait for a boat.</source>
        <translation>Két rév egy fekete folyón. A szellemek nem várnak csónakra.</translation>
    </message>
    <message>
        <source>The necromancer has drawn it with care. When the guests are gone, the next ones come.</source>
        <translation>A halottidéző gondosan rajzolta meg. Ha elfogytak a vendégek, jönnek a következők.</translation>
    </message>
    <message>
        <source>The vampire appears behind you. Do not let him have a second helping.</source>
        <translation>A vámpír mögötted terem. Ne hagyd, hogy repetázzon.</translation>
    </message>
    <message>
        <source>The slime king has outgrown the pipes. Be elsewhere when he lands.</source>
        <translation>A nyálkakirály kinőtte a csöveket. Légy máshol, amikor földet ér.</translation>
    </message>
    <message>
        <source>The reaper mows the floor in columns, and floats over the open graves.</source>
        <translation>A kaszás oszlopokban aratja a padlót, és átlebeg a nyitott sírok felett.</translation>
    </message>
    <message>
        <source>The map was not subtle.</source>
        <translation>A térkép nem sokat kertelt.</translation>
    </message>
    <message>
        <source>One chest rolled clear. The miners&apos; wages are still in the rocks.</source>
        <translation>Egy kincsesláda kigurult. A bányászok bére még a sziklákban van.</translation>
    </message>
    <message>
        <source>Somebody&apos;s wish has been fished out already. A key fetches the other.</source>
        <translation>Valakinek a kívánságát már kihalászták. A másikhoz kulcs kell.</translation>
    </message>
    <message>
        <source>Strike both switches, and the gate lets you at the chest.</source>
        <translation>Üsd meg mindkét kapcsolót, és a kapu odaenged a kincsesládához.</translation>
    </message>
    <message>
        <source>The wagon lost a wheel here, so here is where the shop is.</source>
        <translation>Itt esett ki a szekér kereke, úgyhogy itt van a bolt.</translation>
    </message>
    <message>
        <source>Keys for sale, and by chance a locked chest.</source>
        <translation>Eladó kulcsok, és merő véletlenségből egy lezárt kincsesláda.</translation>
    </message>
    <message>
        <source>A shop like a bottle. The labels fell off some time ago.</source>
        <translation>Palack formájú bolt. A címkék jó ideje leestek.</translation>
    </message>
    <message>
        <source>The crossing is free. It is only that nobody gets past the stalls.</source>
        <translation>Az átkelés ingyenes. Csak éppen senki sem jut túl a standokon.</translation>
    </message>
    <message>
        <source>A clean floor, rails to dodge round, and no marks for getting hit.</source>
        <translation>Tiszta padló, kerülgethető korlátok, és a bekapott ütésért nem jár pont.</translation>
    </message>
    <message>
        <source>Round one pit, across the middle, and round the other.</source>
        <translation>Az egyik gödör körül, át a közepén, aztán a másik körül.</translation>
    </message>
    <message>
        <source>The ring moves from hill to hill, and everybody wants to be king.</source>
        <translation>A kör dombról dombra vándorol, és mindenki király akar lenni.</translation>
    </message>
    <message>
        <source>Your sphinx fires after every move. It never leaves its corner, but it can turn.</source>
        <translation>A szfinxed minden lépés után tüzel. A sarkát sosem hagyja el, de foroghat.</translation>
    </message>
    <message>
        <source>A pyramid&apos;s mirror bends the beam. Any piece may step to a free square beside it, corners included.</source>
        <translation>A piramis tükre eltéríti a sugarat. Bármely bábu léphet szabad szomszédos mezőre, átlósan is.</translation>
    </message>
    <message>
        <source>Instead of stepping, a piece may turn where it stands. One of these mirrors looks the wrong way.</source>
        <translation>Lépés helyett a bábu helyben el is fordulhat. Az egyik tükör rossz felé néz.</translation>
    </message>
    <message>
        <source>An anubis stops any beam that meets its shield. Find a way round it.</source>
        <translation>Az anubisz minden sugarat megállít, amely a pajzsát éri. Kerüld meg.</translation>
    </message>
    <message>
        <source>Your own pieces stop your beam too. The marked squares are only for their own side.</source>
        <translation>A saját bábuid is megállítják a sugaradat. A jelölt mezők csak a saját oldaluké.</translation>
    </message>
    <message>
        <source>A scarab is a mirror on both sides. Choose with care: your beam does not ask whose pharaoh it hits.</source>
        <translation>A szkarabeusz mindkét oldala tükör. Jól válassz: a sugarad nem kérdezi, kinek a fáraóját találja el.</translation>
    </message>
    <message>
        <source>A mirror serves any beam. Red has laid most of this road for you.</source>
        <translation>A tükör bármely sugarat szolgál. Az út javát Piros rakta le neked.</translation>
    </message>
    <message>
        <source>A scarab may swap places with a pyramid or an anubis beside it, even with one of Red&apos;s.</source>
        <translation>A szkarabeusz helyet cserélhet egy szomszédos piramissal vagy anubisszal, akár Piroséval is.</translation>
    </message>
    <message>
        <source>A beam may cross its own path, and meet the same scarab twice.</source>
        <translation>A sugár keresztezheti a saját útját, és kétszer is érheti ugyanazt a szkarabeuszt.</translation>
    </message>
    <message>
        <source>Red must move, and Red must fire. Leave it no safe way to do either.</source>
        <translation>Pirosnak lépnie kell, és tüzelnie is. Egyikre se hagyj neki biztonságos módot.</translation>
    </message>
    <message>
        <source>Now Red answers. From beside the beam, a mirror can step in at three places, and a pharaoh runs only one square.</source>
        <translation>Most már Piros is felel. A sugár mellől a tükör három helyen léphet be, a fáraó viszont csak egy mezőt fut.</translation>
    </message>
    <message>
        <source>This pharaoh stands in its own sphinx&apos;s line, so it has to move. Be ready wherever it goes.</source>
        <translation>Ez a fáraó a saját szfinxe vonalában áll, tehát lépnie kell. Várd felkészülten, bárhová megy.</translation>
    </message>
    <message>
        <source>The pharaoh is a piece like any other, and can be in the way like any other.</source>
        <translation>A fáraó olyan bábu, mint a többi, és ugyanúgy útban lehet.</translation>
    </message>
    <message>
        <source>The mirrors are ready. The best move hits nothing at all.</source>
        <translation>A tükrök készen állnak. A legjobb lépés semmit sem talál el.</translation>
    </message>
    <message>
        <source>A pyramid that is hit from behind is gone. Take it in a way that leaves you a second shot.</source>
        <translation>A hátulról eltalált piramisnak vége. Úgy üsd le, hogy maradjon egy második lövésed.</translation>
    </message>
    <message>
        <source>Red threatens to use your mirror against you. Defend with a move that attacks.</source>
        <translation>Piros azzal fenyeget, hogy ellened fordítja a tükrödet. Védekezz támadó lépéssel.</translation>
    </message>
    <message>
        <source>No beam gets through that shield. But an anubis can be made to stand somewhere else.</source>
        <translation>Azon a pajzson nem jut át sugár. De az anubiszt máshová is lehet állítani.</translation>
    </message>
    <message>
        <source>One of your own pyramids is in the way, and there is no time to move it.</source>
        <translation>Az egyik saját piramisod útban van, és nincs idő ellépni vele.</translation>
    </message>
    <message>
        <source>An anubis has only one shield. Remove the guard, and let the scarab do the rest.</source>
        <translation>Az anubisznak csak egy pajzsa van. Szedd le az őrt, a többit bízd a szkarabeuszra.</translation>
    </message>
    <message>
        <source>Your anubis has no mirror, but it can still take a square away from a pharaoh.</source>
        <translation>Az anubiszodnak nincs tükre, de egy mezőt így is elvehet a fáraótól.</translation>
    </message>
    <message>
        <source>One mirror lifts the beam, and another must wait for it upstairs.</source>
        <translation>Az egyik tükör felküldi a sugarat, a másiknak odafent kell várnia.</translation>
    </message>
    <message>
        <source>Three moves now. Stay level with the pharaoh, and come one step nearer to the beam each time.</source>
        <translation>Most három lépés. Maradj egy vonalban a fáraóval, és mindig lépj eggyel közelebb a sugárhoz.</translation>
    </message>
    <message>
        <source>The chase can wait for one move, and your own pharaoh cannot.</source>
        <translation>Az üldözés várhat egy lépést, a saját fáraód nem.</translation>
    </message>
    <message>
        <source>A scarab may swap with your own pieces too, and so move two mirrors at once.</source>
        <translation>A szkarabeusz a saját bábuiddal is cserélhet, így egyszerre két tükör mozdul.</translation>
    </message>
    <message>
        <source>Red&apos;s pyramid stands just where your scarab would like to be.</source>
        <translation>Piros piramisa épp ott áll, ahol a szkarabeuszod szeretne lenni.</translation>
    </message>
    <message>
        <source>This anubis will not see the end of the game, but it will decide it.</source>
        <translation>Ez az anubisz nem éri meg a játszma végét, de ő dönti el.</translation>
    </message>
    <message>
        <source>The guard falls whatever you do. Spend that move on bringing the scarab closer.</source>
        <translation>Az őr elesik, bármit teszel. Azzal a lépéssel hozd közelebb a szkarabeuszt.</translation>
    </message>
    <message>
        <source>Four moves, and a single mirror. Only one first step keeps pace with the pharaoh all the way.</source>
        <translation>Négy lépés, egyetlen tükör. Csak egy kezdéssel lehet végig lépést tartani a fáraóval.</translation>
    </message>
    <message>
        <source>Put the lower mirrors in order first. Then walk beside the pharaoh until it has nowhere to go.</source>
        <translation>Előbb rendezd el az alsó tükröket. Aztán kísérd a fáraót, míg nem lesz hová mennie.</translation>
    </message>
    <message>
        <source>Red has a threat of its own, and guards to spare. Everything that you have learnt is in here somewhere.</source>
        <translation>Piros maga is fenyeget, és őre is van bőven. Minden, amit tanultál, itt van valahol.</translation>
    </message>
    <message>
        <source>Thirty puzzles of Lasers, from a win in one move to a win in four. They teach every piece on the way.</source>
        <translation>Harminc Lasers-feladvány, az egylépésestől a négylépésesig. Közben minden bábut megtanítanak.</translation>
    </message>
    <message>
        <source>A fort with five points and a moat. Cross a bridge, shoot your way in through the ice, and get round behind the heavy tanks.</source>
        <translation>Ötágú erőd vizesárokkal. Kelj át egy hídon, lődd át magad a jégen, és kerülj a nehéztankok mögé.</translation>
    </message>
    <message>
        <source>Four great lily pads on their stalks, and a base on each. The skimmers need no stalks, and with the pontoons neither do you.</source>
        <translation>Négy nagy tavirózsalevél a szárán, mindegyiken egy bázis. A siklóknak nem kell szár, és pontonnal neked sem.</translation>
    </message>
    <message>
        <source>Three lanes of drill: crates, a switch, a heavy tank and a locked door. Stop on a sign to read it.</source>
        <translation>Három gyakorlósáv: ládák, egy kapcsoló, egy nehéztank és egy zárt ajtó. Állj meg a táblán, hogy elolvasd.</translation>
    </message>
    <message>
        <source>A gorge in the shape of a key. Each of its teeth is locked, and holds a base and the key to the next.</source>
        <translation>Kulcs alakú szurdok. Minden foga zárva van, és egy bázist rejt, meg a következő kulcsát.</translation>
    </message>
    <message>
        <source>Seven gems have drifted out on the floes. Dig the pontoons out of the ice, and mind the skimmers.</source>
        <translation>Hét drágakő elsodródott a jégtáblákon. Ásd ki a pontonokat a jégből, és vigyázz a siklókkal.</translation>
    </message>
    <message>
        <source>The gates in the neck open and shut by the clock. Destroy the bases at both ends before the sand runs out.</source>
        <translation>A szűkület kapui óra szerint nyílnak és zárulnak. Pusztítsd el a bázisokat mindkét végén, mielőtt lepereg a homok.</translation>
    </message>
    <message>
        <source>Each terrace has its guard, and the next stair opens only when that is gone. The heavy tanks wait at the top.</source>
        <translation>Minden terasznak megvan az őrsége, és a következő lépcső csak utána nyílik. A nehéztankok a tetőn várnak.</translation>
    </message>
    <message>
        <source>Hold out for a minute while the hangars empty, and then run for the landing stage. The walls are only ice.</source>
        <translation>Tarts ki egy percig, míg kiürülnek a hangárok, aztán irány a kikötő. A falak csak jégből vannak.</translation>
    </message>
    <message>
        <source>Land on the tail, and fight your way up the back. A switch in each hind foot opens the neck, and the last base sits between the jaws.</source>
        <translation>Szállj partra a farkánál, és küzdd fel magad a hátán. A nyakát a két hátsó lábában lévő kapcsoló nyitja, az utolsó bázis pedig a szájában ül.</translation>
    </message>
    <message>
        <source>Mazes to clear together, three long campaigns, and seven missions.</source>
        <translation>Együtt kitakarítható útvesztők, három hosszú hadjárat és hét küldetés.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Első fény</translation>
    </message>
    <message>
        <source>Into the Beam</source>
        <translation>Be a sugárba</translation>
    </message>
    <message>
        <source>A Quarter Turn</source>
        <translation>Negyed fordulat</translation>
    </message>
    <message>
        <source>The Shield</source>
        <translation>A pajzs</translation>
    </message>
    <message>
        <source>Out of the Way</source>
        <translation>El az útból</translation>
    </message>
    <message>
        <source>Mind Your Pharaoh</source>
        <translation>Vigyázz a fáraódra</translation>
    </message>
    <message>
        <source>Borrowed Mirrors</source>
        <translation>Kölcsöntükrök</translation>
    </message>
    <message>
        <source>Changing Places</source>
        <translation>Helycsere</translation>
    </message>
    <message>
        <source>Both Faces</source>
        <translation>Mindkét oldal</translation>
    </message>
    <message>
        <source>Nowhere to Look</source>
        <translation>Nincs hová nézni</translation>
    </message>
    <message>
        <source>Three Doors</source>
        <translation>Három ajtó</translation>
    </message>
    <message>
        <source>Its Own Fire</source>
        <translation>A saját tüze</translation>
    </message>
    <message>
        <source>Royal Manners</source>
        <translation>Királyi modor</translation>
    </message>
    <message>
        <source>The Quiet Move</source>
        <translation>A csendes lépés</translation>
    </message>
    <message>
        <source>Clear the Road</source>
        <translation>Szabad az út</translation>
    </message>
    <message>
        <source>Parry and Thrust</source>
        <translation>Hárítás és döfés</translation>
    </message>
    <message>
        <source>The Unwilling Guest</source>
        <translation>A kelletlen vendég</translation>
    </message>
    <message>
        <source>A Small Price</source>
        <translation>Csekély ár</translation>
    </message>
    <message>
        <source>From the Flank</source>
        <translation>Oldalba támadva</translation>
    </message>
    <message>
        <source>The Jackal&apos;s Errand</source>
        <translation>A sakál dolga</translation>
    </message>
    <message>
        <source>Second Storey</source>
        <translation>A felső szint</translation>
    </message>
    <message>
        <source>The Shadow</source>
        <translation>Az árnyék</translation>
    </message>
    <message>
        <source>Out of Harm&apos;s Way</source>
        <translation>Biztos helyen</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Bakugrás</translation>
    </message>
    <message>
        <source>The Trespasser</source>
        <translation>A betolakodó</translation>
    </message>
    <message>
        <source>Burnt Offering</source>
        <translation>Égőáldozat</translation>
    </message>
    <message>
        <source>The Far Mirror</source>
        <translation>A távoli tükör</translation>
    </message>
    <message>
        <source>The Long Stair</source>
        <translation>A hosszú lépcső</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Körmenet</translation>
    </message>
    <message>
        <source>The Keeper&apos;s Riddle</source>
        <translation>Az őrző rejtvénye</translation>
    </message>
    <message>
        <source>Two shells bring down a crate. Some crates hide things.</source>
        <translation>Két lövedék szétlő egy ládát. Némelyik rejt valamit.</translation>
    </message>
    <message>
        <source>Water stops your tank, but not your shells. Shoot the switch to open the gate.</source>
        <translation>A víz megállítja a tankodat, de a lövedékeidet nem. Lőj a kapcsolóra, hogy kinyíljon a kapu.</translation>
    </message>
    <message>
        <source>Missiles find their own way. One is enough for the heavy tank ahead.</source>
        <translation>A rakéta magától célba talál. Egy is elég az előtted lévő nehéztankra.</translation>
    </message>
    <message>
        <source>The blue key lies in the middle lane. Drive into the door with it.</source>
        <translation>A kék kulcs a középső sávban van. Hajts vele az ajtónak.</translation>
    </message>
    <message>
        <source>Proving Ground</source>
        <translation>Gyakorlótér</translation>
    </message>
    <message>
        <source>The switch on the island opens the shaft.</source>
        <translation>A szigeten lévő kapcsoló nyitja a kulcs szárát.</translation>
    </message>
    <message>
        <source>Skeleton Key</source>
        <translation>Tolvajkulcs</translation>
    </message>
    <message>
        <source>The pontoons are frozen into the ice to the east.</source>
        <translation>A pontonok keleten, a jégbe fagyva várnak.</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>Jégtáblák</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Homokóra</translation>
    </message>
    <message>
        <source>The plate on the far side calls the first guard.</source>
        <translation>A túloldali nyomólap hívja az első őrséget.</translation>
    </message>
    <message>
        <source>Step Pyramid</source>
        <translation>Lépcsős piramis</translation>
    </message>
    <message>
        <source>Shooting a hangar shuts it. The exit opens when the time is up.</source>
        <translation>A kilőtt hangár bezár. A kijárat akkor nyílik, ha lejár az idő.</translation>
    </message>
    <message>
        <source>The Last Igloo</source>
        <translation>Az utolsó iglu</translation>
    </message>
    <message>
        <source>Crocodile Island</source>
        <translation>Krokodil-sziget</translation>
    </message>
    <message>
        <source>The Mirror Keeper</source>
        <translation>A tükrök őrzője</translation>
    </message>
    <message>
        <source>The old keeper of the mirrors wants to retire, and has put up a notice. You are the only one who came.

You play Silver. Hit Red&apos;s pharaoh within the moves that you are given. Red defends as well as anybody can.</source>
        <translation>A tükrök öreg őrzője nyugalomba vonulna, ezért kitett egy hirdetést. Csak te jöttél el.

Ezüsttel játszol. Találd el Piros fáraóját a megadott számú lépésben. Piros a lehető legjobban védekezik.</translation>
    </message>
    <message>
        <source>The Temple Steps</source>
        <translation>A templom lépcsője</translation>
    </message>
    <message>
        <source>The keeper hands you a cloth, and points at the mirrors. &quot;You move one piece. Then your sphinx fires. That is all there is to know, and it takes a lifetime.&quot;</source>
        <translation>Az őrző a kezedbe nyom egy rongyot, és a tükrökre mutat. „Lépsz egy bábuval. Aztán a szfinxed tüzel. Ennyi az egész, és egy élet kell hozzá.”</translation>
    </message>
    <message>
        <source>The Oasis</source>
        <translation>Az oázis</translation>
    </message>
    <message>
        <source>Red&apos;s pieces have come down to the water before you. Some of them will be more help than they mean to be.</source>
        <translation>Piros bábui előtted értek le a vízhez. Némelyik többet segít majd, mint szeretné.</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>A dűnék</translation>
    </message>
    <message>
        <source>Out here nothing stays where it was put. A threat that Red can answer is worth nothing, so make one that it cannot.</source>
        <translation>Idekint semmi sem marad ott, ahová tették. Az a fenyegetés, amelyre Pirosnak van válasza, semmit sem ér, hát találj olyat, amelyre nincs.</translation>
    </message>
    <message>
        <source>The Sunken Tomb</source>
        <translation>Az elsüllyedt sír</translation>
    </message>
    <message>
        <source>The passages are narrow, and the guards have had a long time to practise. Count your moves, and then count Red&apos;s.</source>
        <translation>A járatok szűkek, az őröknek pedig bőven volt idejük gyakorolni. Számold meg a lépéseidet, aztán Pirosét is.</translation>
    </message>
    <message>
        <source>The Roof of Stars</source>
        <translation>A csillagtető</translation>
    </message>
    <message>
        <source>From the top of the last pyramid you can see every mirror that you have ever polished. The keeper has climbed up too, and has brought the hardest ones.</source>
        <translation>Az utolsó piramis csúcsáról minden tükröt látsz, amelyet valaha kifényesítettél. Az őrző is felmászott, és elhozta a legnehezebb feladványokat.</translation>
    </message>
    <message>
        <source>The last beam goes out over the desert, and the keeper watches it until it is gone.

Then she gives you the key, the cloth and the stool. Somebody is coming up the steps already, with a red pharaoh under one arm.</source>
        <translation>Az utolsó sugár kifut a sivatag fölé, és az őrző addig nézi, míg el nem tűnik.

Aztán átadja a kulcsot, a rongyot és a sámlit. Valaki máris jön fel a lépcsőn, hóna alatt egy piros fáraóval.</translation>
    </message>
</context>
<context>
    <name>LibraryChooser</name>
    <message>
        <source>Your library</source>
        <translation>A gyűjteményed</translation>
    </message>
    <message>
        <source>Nothing in your library fits.</source>
        <translation>Nincs találat a gyűjteményedben.</translation>
    </message>
    <message numerus="yes">
        <source>Pack of %n level(s)</source>
        <translation>
            <numerusform>%n pályás csomag</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Ebben: %1</translation>
    </message>
    <message>
        <source>Search by name, pack, author or game</source>
        <translation>Keresés név, csomag, szerző vagy játék szerint</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>As the base</source>
        <translation>Mint az alap</translation>
    </message>
    <message>
        <source>it is no picture in a format that Gridfire reads: %1</source>
        <translation>nem olyan formátumú kép, amelyet a Gridfire olvas: %1</translation>
    </message>
    <message>
        <source>it is too large (%1×%2): the limit is %3 megapixels</source>
        <translation>túl nagy (%1×%2): a korlát %3 megapixel</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>sérült vagy csonka</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>ez nem fájl</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Képek (%1)</translation>
    </message>
    <message>
        <source>pictures, colours and a tune of your own need a pack, and this level is in none of your library&apos;s. Choose &quot;Put in a pack&quot; in the File menu</source>
        <translation>saját képekhez, színekhez és dallamhoz csomag kell, ez a pálya pedig a gyűjteményed egyik csomagjában sincs. Válaszd a Fájl menü „Csomagba helyezés” pontját</translation>
    </message>
    <message>
        <source>a theme&apos;s name is also its folder&apos;s, so keep it short, and leave out dots at its ends and these signs: %1</source>
        <translation>a téma neve a mappájáé is, ezért legyen rövid, ne legyen pont az elején vagy a végén, és hagyd ki ezeket a jeleket: %1</translation>
    </message>
    <message>
        <source>there is already a theme called &quot;%1&quot;</source>
        <translation>már van „%1” nevű téma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Téma</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>a(z) %1 fájlban: %2</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>Too few rounds were won to tell whether the level is fair: %1 of %2.</source>
        <translation>Túl kevés körnek lett győztese ahhoz, hogy kiderüljön, igazságos-e a pálya: %1 / %2.</translation>
    </message>
    <message>
        <source>The level may be unfair: start %1 won %2 times, and start %3 only %4. Chance seldom does that; more rounds would settle it.</source>
        <translation>A pálya talán igazságtalan: %1. rajt: %2 győzelem, %3. rajt: csak %4. Ez ritkán véletlen; több kör eldöntené.</translation>
    </message>
    <message>
        <source>The level is unfair: start %1 won %2 times, and start %3 only %4. That is too much for chance.</source>
        <translation>A pálya igazságtalan: %1. rajt: %2 győzelem, %3. rajt: csak %4. Ez már nem lehet véletlen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played: %2</source>
        <translation>„%1” nem játszható: %2</translation>
    </message>
    <message>
        <source>%1 is for %2 players</source>
        <translation>%1: %2 játékos kell hozzá</translation>
    </message>
    <message>
        <source>%1 is for %2 to %3 players</source>
        <translation>%1: %2–%3 játékos kell hozzá</translation>
    </message>
    <message>
        <source>%1 players are too many: &quot;%2&quot; has starts for %3</source>
        <translation>%1 játékos túl sok: „%2” csak %3 játékosnak ad rajtot</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no start for seat %2</source>
        <translation>„%1”: nincs rajt ehhez a helyhez: %2</translation>
    </message>
    <message>
        <source>on &quot;%1&quot; these players are all of one team, and it takes two</source>
        <translation>„%1”: ezek a játékosok mind egy csapatban vannak, pedig kettő kell</translation>
    </message>
    <message>
        <source>a match needs a level</source>
        <translation>a meccshez pálya kell</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a level of another game</source>
        <translation>„%1” egy másik játék pályája</translation>
    </message>
    <message>
        <source>%1 has no mode &quot;%2&quot;</source>
        <translation>%1: nincs „%2” mód</translation>
    </message>
    <message>
        <source>%1 has no bots</source>
        <translation>%1: ebben a játékban nincsenek botok</translation>
    </message>
    <message>
        <source>round %1 does not follow from its inputs: it differs at step %2</source>
        <translation>%1. kör: nem következik a bemeneteiből, az eltérés helye: %2. lépés</translation>
    </message>
    <message>
        <source>it was played by version %1 of the rules, and these are version %2: it can be watched, but not verified</source>
        <translation>a szabályok %1. változatával játszották, a mostani pedig %2. változat: megnézhető, de nem igazolható</translation>
    </message>
    <message>
        <source>the recorded scenes are damaged</source>
        <translation>a rögzített jelenetek sérültek</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Könnyű</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normál</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Nehéz</translation>
    </message>
    <message>
        <source>%1 has no modes</source>
        <translation>%1: nincsenek módok</translation>
    </message>
    <message>
        <source>%1 has no mode &quot;%2&quot;; it has %3</source>
        <translation>%1: nincs „%2” mód; ezek vannak: %3</translation>
    </message>
    <message>
        <source>Nobody plays against another. Rounds won: %1 of %2.</source>
        <translation>Senki sem játszik a másik ellen. Megnyert körök: %1 / %2.</translation>
    </message>
    <message>
        <source>There is no verdict yet: start %1 won %2 times, and start %3 won %4 times. That neither shows an edge nor rules one out; more rounds would.</source>
        <translation>Még nincs eredmény: %1. rajt: %2 győzelem, %3. rajt: %4 győzelem. Ez nem bizonyít előnyt, de nem is zárja ki; több kör eldöntené.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be won with these seats: %2</source>
        <translation>„%1” ezekkel a helyekkel nem nyerhető meg: %2</translation>
    </message>
    <message>
        <source>The level looks fair: %1 rounds show that no start wins %2% more often than another.</source>
        <translation>A pálya igazságosnak tűnik: %1 kör alapján egyik rajt sem nyer %2%-kal gyakrabban egy másiknál.</translation>
    </message>
    <message>
        <source>together</source>
        <translation>közösen</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Következő pálya</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>%1. pálya / %2</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>Teljesítve!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Vége a játéknak</translation>
    </message>
    <message>
        <source>Shuffle levels</source>
        <translation>Pályák keverése</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>%1. kör / %2</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>%1. kör · %2</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Következő kör</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Győzelmek</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>%1 győzelemig</translation>
    </message>
    <message>
        <source>Each level once</source>
        <translation>Minden pálya egyszer</translation>
    </message>
    <message>
        <source>The match ends after the last level, and the most wins take it</source>
        <translation>A meccs az utolsó pálya után ér véget, és a legtöbb győzelem dönt</translation>
    </message>
    <message>
        <source>the option &quot;%1&quot; has a value that it cannot take</source>
        <translation>a(z) „%1” beállítás értéke nem megengedett</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>%1 csapat</translation>
    </message>
    <message>
        <source>Bot %1</source>
        <translation>%1. bot</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>%1. játékos</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Round %1 · first to %2</source>
        <translation>%1. kör · cél: %2</translation>
    </message>
    <message>
        <source>the round was not played to its end</source>
        <translation>a kört nem játszották végig</translation>
    </message>
    <message>
        <source>the players do not fit the starts of &quot;%1&quot;</source>
        <translation>a játékosok nem illenek „%1” rajtjaihoz</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Kimarad: %1</translation>
    </message>
    <message>
        <source>Solo round: it earns no win</source>
        <translation>Egyéni kör: nem ér győzelmet</translation>
    </message>
    <message>
        <source>%1 bots</source>
        <translation>%1 bot</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 of %2, in turn</source>
        <translation>%2 közül %1, felváltva</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Most nem sikerült</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a mission and &quot;%2&quot; is a battle: only a pack can play both in a row</source>
        <translation>„%1” küldetés, „%2” pedig csata: egymás után csak csomagban játszhatók</translation>
    </message>
    <message>
        <source>%1 players are too many: &quot;%2&quot; is a mission for up to %3</source>
        <translation>%1 játékos túl sok: „%2” legfeljebb %3 fős küldetés</translation>
    </message>
    <message>
        <source>%1 has no rule &quot;%2&quot;</source>
        <translation>%1: nincs „%2” szabály</translation>
    </message>
    <message>
        <source>%1 has no teams to choose</source>
        <translation>%1: nincsenek választható csapatok</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1. kör</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nincs</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>off</source>
        <translation>ki</translation>
    </message>
    <message>
        <source>Shuffle starts</source>
        <translation>Rajtok keverése</translation>
    </message>
    <message>
        <source>Who starts where is drawn anew for each round.</source>
        <translation>Minden körben új sorsolás dönti el, ki honnan indul.</translation>
    </message>
    <message>
        <source>there are too many teams: &quot;%1&quot; has no starts left for team %2</source>
        <translation>túl sok a csapat: a(z) „%1” pályán nem maradt rajt a(z) %2. csapatnak</translation>
    </message>
    <message>
        <source>team %1 has %2 players, and &quot;%3&quot; has starts for %4 of them</source>
        <translation>a(z) %1. csapatban %2 játékos van, de a(z) „%3” pályán csak %4 rajt jut nekik</translation>
    </message>
    <message>
        <source>there is no handicap %1: %2 has those from %3 to %4</source>
        <translation>nincs ilyen hendikep: %1 (%2: %3 és %4 között lehet)</translation>
    </message>
    <message>
        <source>there is no team %1: %2 has teams 1 to %3</source>
        <translation>nincs %1. csapat: %2 csapatai: 1–%3</translation>
    </message>
    <message>
        <source>all the players are in one team, and a match takes two</source>
        <translation>minden játékos egy csapatban van, pedig a meccshez kettő kell</translation>
    </message>
    <message>
        <source>%1 has no handicaps</source>
        <translation>%1: nincs hendikep</translation>
    </message>
    <message>
        <source>each player needs a team: %1 play, and the list has %2</source>
        <translation>minden játékosnak kell csapat: %1 játékos van, a lista pedig %2 elemű</translation>
    </message>
    <message>
        <source>each player needs a handicap, or 0: %1 play, and the list has %2</source>
        <translation>minden játékosnak kell hendikep vagy 0: %1 játékos van, a lista pedig %2 elemű</translation>
    </message>
    <message>
        <source>%1 got teammate %2</source>
        <translation>%1 kiütötte a társát: %2</translation>
    </message>
    <message>
        <source>%1 got %2</source>
        <translation>%1 kiütötte: %2</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 kiesett</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>A legtöbb pont nyer.</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1 vezet</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Holtverseny</translation>
    </message>
    <message>
        <source>%1, runner-up</source>
        <translation>%1, 2. helyezett</translation>
    </message>
    <message>
        <source>%1: second, with %2</source>
        <translation>%1: 2. helyezett (%2)</translation>
    </message>
    <message>
        <source>Back in %1…</source>
        <translation>Visszatér: %1…</translation>
    </message>
    <message>
        <source>Sent to the rim by %1</source>
        <translation>%1 a peremre küldte</translation>
    </message>
    <message>
        <source>On the rim</source>
        <translation>A peremen</translation>
    </message>
    <message>
        <source>Knocked out by %1</source>
        <translation>%1 ütötte ki</translation>
    </message>
    <message>
        <source>Out: %1</source>
        <translation>Kiesett: %1</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Kiesett</translation>
    </message>
    <message>
        <source>Be the last team standing.</source>
        <translation>Maradjatok talpon utolsóként.</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>%1 egyedül</translation>
    </message>
    <message>
        <source>Ride the rim</source>
        <translation>Mozgás a peremen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: wins %2, knock-outs %3</source>
        <translation>%1: %2 győzelem, %3 kiütés</translation>
    </message>
    <message>
        <source>Knock-outs</source>
        <translation>Kiütések</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Díjak</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Kör</translation>
    </message>
    <message>
        <source>%1 has no heroes to choose</source>
        <translation>%1: nincs választható hős</translation>
    </message>
    <message>
        <source>there are more heroes than players: %1 play, and the list has %2</source>
        <translation>több a hős, mint a játékos: %1 játszik, a listán pedig %2 van</translation>
    </message>
    <message>
        <source>%1 has no hero &quot;%2&quot;; it has %3</source>
        <translation>%1: nincs „%2” nevű hős; ezek vannak: %3</translation>
    </message>
    <message>
        <source>its moves do not win against the best defence</source>
        <translation>a lépései nem nyernek a legjobb védekezés ellen</translation>
    </message>
    <message>
        <source>its move %1 is not legal</source>
        <translation>ez a lépése szabálytalan: %1</translation>
    </message>
    <message>
        <source>its script ends without a win</source>
        <translation>a szkriptje győzelem nélkül ér véget</translation>
    </message>
    <message>
        <source>its script has two moves in one tick, or a move after the end</source>
        <translation>a szkriptjében két lépés esik egy ütemre, vagy a vége után is van lépés</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Visszatekintés a kezdőállásra</translation>
    </message>
    <message>
        <source>Looking back at move %1, %2</source>
        <translation>Visszatekintés: %1. lépés, %2</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 lépés</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 lépés</translation>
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
        <translation>%1 · %2. kísérlet</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>Within the par of %1</source>
        <translation>Szintidőn (%1) belül</translation>
    </message>
    <message>
        <source>Slower than the par of %1</source>
        <translation>Szintidőn (%1) túl</translation>
    </message>
    <message>
        <source>Every gem collected</source>
        <translation>Minden drágakő megvan</translation>
    </message>
    <message>
        <source>Not every gem collected</source>
        <translation>Nincs meg minden drágakő</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Pálya teljesítve</translation>
    </message>
    <message>
        <source>No par to beat</source>
        <translation>Nincs szintidő</translation>
    </message>
    <message>
        <source>No gems to find</source>
        <translation>Nincs drágakő</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Feladta</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Lejárt az idő.</translation>
    </message>
    <message>
        <source>No life left: %1</source>
        <translation>Nincs több élet: %1</translation>
    </message>
    <message>
        <source>The try was given up.</source>
        <translation>A kísérlet feladva.</translation>
    </message>
    <message>
        <source>Nobody is left.</source>
        <translation>Senki sem maradt.</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Teljesítsd</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>%1 alatt</translation>
    </message>
    <message>
        <source>Every gem</source>
        <translation>Minden drágakő</translation>
    </message>
    <message>
        <source>It takes %1 players</source>
        <translation>%1 játékos kell hozzá</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Érd el a kijáratot.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Szintidő %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Idő</translation>
    </message>
    <message>
        <source>Bombs used: %1</source>
        <translation>Elhasznált bomba: %1</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1. kísérlet</translation>
    </message>
    <message>
        <source>The exit is open!</source>
        <translation>Nyitva a kijárat!</translation>
    </message>
    <message>
        <source>%1 is back in %2</source>
        <translation>%1 visszatér: %2</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Piros kulcs</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Kék kulcs</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Zöld kulcs</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>Sárga kulcs</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Szín</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>A kijárat elérése</translation>
    </message>
    <message>
        <source>Defeat every monster</source>
        <translation>Minden szörny legyőzése</translation>
    </message>
    <message>
        <source>Collect every gem</source>
        <translation>Minden drágakő</translation>
    </message>
    <message>
        <source>Survive the time limit</source>
        <translation>Túlélés az idő végéig</translation>
    </message>
    <message>
        <source>Destroy every base</source>
        <translation>Minden bázis elpusztítása</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cél</translation>
    </message>
    <message>
        <source>Time limit (s, 0: none)</source>
        <translation>Időkorlát (mp, 0: nincs)</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Életek</translation>
    </message>
    <message>
        <source>Par (s, 0: none)</source>
        <translation>Szintidő (mp, 0: nincs)</translation>
    </message>
    <message>
        <source>Players needed</source>
        <translation>Min. létszám</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>With a seed, every try is the same.</source>
        <translation>Seeddel minden kísérlet egyforma.</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Piros ajtó</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Kék ajtó</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Zöld ajtó</translation>
    </message>
    <message>
        <source>Yellow door</source>
        <translation>Sárga ajtó</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Kijárat</translation>
    </message>
    <message>
        <source>It opens when the goal is met. A player who reaches it then wins for all.</source>
        <translation>Kinyílik, ha teljesül a cél. Aki ekkor eléri, mindenkinek nyer.</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Drágakő</translation>
    </message>
    <message>
        <source>Collecting them all earns a star.</source>
        <translation>Ha mind megvan, csillag jár érte.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Kulcs</translation>
    </message>
    <message>
        <source>It opens one door of its colour.</source>
        <translation>Egy vele azonos színű ajtót nyit.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Ajtó</translation>
    </message>
    <message>
        <source>Go into it with a key of its colour.</source>
        <translation>Menj neki egy azonos színű kulccsal.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Ellenőrzőpont</translation>
    </message>
    <message>
        <source>A player with a life left returns at the last one that was reached.</source>
        <translation>Akinek maradt élete, a legutóbb elértnél tér vissza.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Tábla</translation>
    </message>
    <message>
        <source>Stand on it to read it.</source>
        <translation>Állj rá, hogy elolvasd.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Szöveg</translation>
    </message>
    <message>
        <source>Gems left</source>
        <translation>Maradék kő</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Hátralévő idő</translation>
    </message>
    <message>
        <source>Defeat every monster, then reach the exit.</source>
        <translation>Győzz le minden szörnyet, majd érd el a kijáratot.</translation>
    </message>
    <message>
        <source>Defeat every monster.</source>
        <translation>Győzz le minden szörnyet.</translation>
    </message>
    <message>
        <source>Collect every gem, then reach the exit.</source>
        <translation>Gyűjts össze minden drágakövet, majd érd el a kijáratot.</translation>
    </message>
    <message>
        <source>Collect every gem.</source>
        <translation>Gyűjts össze minden drágakövet.</translation>
    </message>
    <message>
        <source>Survive for %1, then reach the exit.</source>
        <translation>Élj túl ennyi időt: %1, majd érd el a kijáratot.</translation>
    </message>
    <message>
        <source>Survive for %1.</source>
        <translation>Élj túl ennyi időt: %1.</translation>
    </message>
    <message>
        <source>Destroy every base, then reach the exit.</source>
        <translation>Pusztíts el minden bázist, majd érd el a kijáratot.</translation>
    </message>
    <message>
        <source>Destroy every base.</source>
        <translation>Pusztíts el minden bázist.</translation>
    </message>
    <message>
        <source>Time limit: %1</source>
        <translation>Időkorlát: %1</translation>
    </message>
    <message>
        <source>Lives: %1</source>
        <translation>Életek: %1</translation>
    </message>
    <message>
        <source>the goal is to reach the exit, but there is no exit</source>
        <translation>a cél a kijárat elérése, de nincs kijárat</translation>
    </message>
    <message>
        <source>the goal is to collect every gem, but there is no gem</source>
        <translation>a cél a drágakövek összegyűjtése, de nincs drágakő</translation>
    </message>
    <message>
        <source>the goal is to defeat the monsters, but there is no monster</source>
        <translation>a cél a szörnyek legyőzése, de nincs szörny</translation>
    </message>
    <message>
        <source>the goal is to survive, but there is no time limit (timeLimit)</source>
        <translation>a cél a túlélés, de nincs időkorlát (timeLimit)</translation>
    </message>
    <message>
        <source>The game is lost: %1</source>
        <translation>A játszma elveszett: %1</translation>
    </message>
    <message>
        <source>The defence has held.</source>
        <translation>A védelem kitartott.</translation>
    </message>
    <message>
        <source>Puzzle solved</source>
        <translation>Feladvány megoldva</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Tippel</translation>
    </message>
    <message>
        <source>Not at the first try</source>
        <translation>Nem elsőre</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Oldd meg</translation>
    </message>
    <message>
        <source>Without a hint</source>
        <translation>Tipp nélkül</translation>
    </message>
    <message>
        <source>At the first try</source>
        <translation>Elsőre</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Maradék lépés</translation>
    </message>
    <message>
        <source>Phase %1 of %2</source>
        <translation>%1/%2. fázis</translation>
    </message>
</context>
<context>
    <name>Net</name>
    <message>
        <source>&quot;%1&quot; is no address: write a computer&apos;s name or number, as in 192.168.1.20 or den:7777</source>
        <translation>„%1” nem cím: egy gép nevét vagy számát írd be, például 192.168.1.20 vagy szoba:7777</translation>
    </message>
    <message>
        <source>A spectator</source>
        <translation>Egy néző</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 has joined</source>
        <translation>%1 csatlakozott</translation>
    </message>
    <message>
        <source>%1 has joined team %2</source>
        <translation>%1 csatlakozott ehhez a csapathoz: %2</translation>
    </message>
    <message>
        <source>%1 is watching</source>
        <translation>%1 nézi a játékot</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 kilépett</translation>
    </message>
    <message>
        <source>%1 was removed by the host</source>
        <translation>%1 kikerült: a házigazda eltávolította</translation>
    </message>
    <message>
        <source>%1 has lost the connection, and may still come back</source>
        <translation>%1 kapcsolata megszakadt, de még visszatérhet</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 visszatért</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 feladta</translation>
    </message>
    <message>
        <source>The round is lost</source>
        <translation>A kör elveszett</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>A kör döntetlen</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 nyerte a meccset</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 nyerte a kört</translation>
    </message>
    <message>
        <source>the server and the client have different protocol versions</source>
        <translation>a szerver és a kliens protokollverziója eltér</translation>
    </message>
    <message>
        <source>no server answers at that address and port</source>
        <translation>ezen a címen és porton nem válaszol szerver</translation>
    </message>
    <message>
        <source>the password is wrong</source>
        <translation>hibás a jelszó</translation>
    </message>
    <message>
        <source>too late: the match has already started</source>
        <translation>késő: a meccs már elkezdődött</translation>
    </message>
    <message>
        <source>the game is full</source>
        <translation>a játék megtelt</translation>
    </message>
    <message>
        <source>that team is full</source>
        <translation>ez a csapat megtelt</translation>
    </message>
    <message>
        <source>there is no room for another team: join one of those that are there</source>
        <translation>nincs hely újabb csapatnak: csatlakozz egy meglévőhöz</translation>
    </message>
    <message>
        <source>that name is taken</source>
        <translation>ez a név foglalt</translation>
    </message>
    <message>
        <source>a player needs a name</source>
        <translation>a játékosnak név kell</translation>
    </message>
    <message>
        <source>the server&apos;s game or level needs a newer Gridfire</source>
        <translation>a szerver játékához vagy pályájához újabb Gridfire kell</translation>
    </message>
    <message>
        <source>removed by the host</source>
        <translation>a házigazda eltávolította</translation>
    </message>
    <message>
        <source>the host has gone</source>
        <translation>a házigazda elment</translation>
    </message>
    <message>
        <source>the connection stalled</source>
        <translation>a kapcsolat elakadt</translation>
    </message>
    <message>
        <source>dropped for sending too much</source>
        <translation>lekapcsolva túl sok küldött adat miatt</translation>
    </message>
    <message>
        <source>dropped for sending what is no Gridfire message</source>
        <translation>lekapcsolva, mert nem Gridfire-üzenetet küldött</translation>
    </message>
    <message>
        <source>too few teams: a match needs at least two</source>
        <translation>kevés a csapat: egy meccshez legalább kettő kell</translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation>a kapcsolat megszakadt</translation>
    </message>
    <message>
        <source>the other side did not answer in time</source>
        <translation>a másik fél nem válaszolt időben</translation>
    </message>
    <message>
        <source>what answers there is not a working Gridfire server</source>
        <translation>ami ott válaszol, az nem működő Gridfire-szerver</translation>
    </message>
    <message>
        <source>that is not allowed now</source>
        <translation>ezt most nem lehet</translation>
    </message>
    <message>
        <source>the same players have joined again by another connection</source>
        <translation>ugyanezek a játékosok egy másik kapcsolaton újra csatlakoztak</translation>
    </message>
    <message>
        <source>all the players have left</source>
        <translation>minden játékos kilépett</translation>
    </message>
    <message>
        <source>the match is over</source>
        <translation>a meccs véget ért</translation>
    </message>
    <message>
        <source>port %1 is in use already</source>
        <translation>ez a port már foglalt: %1</translation>
    </message>
    <message>
        <source>port %1 cannot be opened: %2</source>
        <translation>a port (%1) nem nyitható meg: %2</translation>
    </message>
    <message>
        <source>a server needs from 1 to %1 levels</source>
        <translation>egy szerverhez 1–%1 pálya kell</translation>
    </message>
    <message>
        <source>the levels are too large to send: together they may have %1 MiB</source>
        <translation>a pályák túl nagyok a küldéshez: együtt legfeljebb %1 MiB lehetnek</translation>
    </message>
    <message>
        <source>A bot stands in for %1</source>
        <translation>%1 helyett bot játszik</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Várakozás: %1</translation>
    </message>
    <message>
        <source>the host did not answer</source>
        <translation>a házigazda nem válaszolt</translation>
    </message>
    <message>
        <source>too many are waiting for the host&apos;s answer: try again in a moment</source>
        <translation>túl sokan várnak a házigazda válaszára: próbáld újra kicsit később</translation>
    </message>
    <message>
        <source>the host has said no, and cannot be asked again for a minute</source>
        <translation>a házigazda nemet mondott, és egy percig nem kérdezhető meg újra</translation>
    </message>
    <message>
        <source>%1 share the match</source>
        <translation>%1 osztoznak a győzelmen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>too few players have come for this mission</source>
        <translation>túl kevés játékos jött ehhez a küldetéshez</translation>
    </message>
    <message>
        <source>no temporary folder can be made: %1</source>
        <translation>nem hozható létre ideiglenes mappa: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the invitation has a typing mistake, or a part of it is missing: copy all of it again</source>
        <translation>a meghívóban elírás van, vagy hiányzik egy része: másold ki újra az egészet</translation>
    </message>
    <message>
        <source>the invitation is cut short: copy all of it</source>
        <translation>a meghívó csonka: másold ki az egészet</translation>
    </message>
    <message>
        <source>this is no invitation: one begins with gridfire://</source>
        <translation>ez nem meghívó: a meghívó így kezdődik: gridfire://</translation>
    </message>
    <message>
        <source>the text is too long to be an invitation: copy only the line with gridfire://</source>
        <translation>a szöveg túl hosszú meghívónak: csak azt a sort másold ki, amelyben ez áll: gridfire://</translation>
    </message>
    <message>
        <source>the invitation is from a newer Gridfire: update yours to join</source>
        <translation>a meghívó újabb Gridfire-ből való: a csatlakozáshoz frissítsd a tiédet</translation>
    </message>
    <message>
        <source>the invitation is damaged: ask the host for a new one</source>
        <translation>a meghívó sérült: kérj újat a házigazdától</translation>
    </message>
    <message>
        <source>%1 watches, and waits for a seat</source>
        <translation>%1 nézi a játékot, és helyre vár</translation>
    </message>
    <message>
        <source>%1 has a seat now</source>
        <translation>%1 helyet kapott</translation>
    </message>
    <message>
        <source>Next up: %1</source>
        <translation>Következik: %1</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>A szerver üzeni: %1</translation>
    </message>
    <message>
        <source>what the host has sent is not one pack</source>
        <translation>amit a házigazda küldött, az nem pontosan egy csomag</translation>
    </message>
    <message>
        <source>the host has sent a different pack from the one that was offered</source>
        <translation>a házigazda nem azt a csomagot küldte, amelyet felkínált</translation>
    </message>
    <message>
        <source>%1: level %2 of %3</source>
        <translation>%1: %2. pálya (összesen %3)</translation>
    </message>
    <message>
        <source>%1: levels %2 to %3 of %4</source>
        <translation>%1: %2–%3. pálya (összesen %4)</translation>
    </message>
    <message>
        <source>no server answers there: no computer of that name was found</source>
        <translation>ott nem válaszol szerver: nem található ilyen nevű gép</translation>
    </message>
    <message>
        <source>that invitation is for a game that has ended: ask the host for the new one</source>
        <translation>ez a meghívó egy már véget ért játékra szól: kérd el az újat a házigazdától</translation>
    </message>
    <message>
        <source>the host cannot be reached: the game has ended, or the host&apos;s router lets nobody in. Ask the host for an invitation over the internet, with a relay</source>
        <translation>a házigazda nem érhető el: a játék véget ért, vagy a routere senkit sem enged be. Kérj tőle internetes meghívót, közvetítővel</translation>
    </message>
    <message>
        <source>the host cannot be reached, and the name of the host&apos;s relay is not known. Check that you are online, or ask the host for an invitation with another relay</source>
        <translation>a házigazda nem érhető el, a közvetítőjének neve pedig ismeretlen. Ellenőrizd az internetkapcsolatod, vagy kérj tőle meghívót másik közvetítővel</translation>
    </message>
    <message>
        <source>neither the host nor the host&apos;s relay answers. Check that you are online, or ask the host for an invitation with another relay</source>
        <translation>sem a házigazda, sem a közvetítője nem válaszol. Ellenőrizd az internetkapcsolatod, vagy kérj tőle meghívót másik közvetítővel</translation>
    </message>
    <message>
        <source>the host cannot be reached, and the host&apos;s relay is of another version of Gridfire</source>
        <translation>a házigazda nem érhető el, a közvetítője pedig a Gridfire másik verzióját futtatja</translation>
    </message>
    <message>
        <source>the host&apos;s relay does not know this game, so it has probably ended: ask the host for a new invitation</source>
        <translation>a házigazda közvetítője nem ismeri ezt a játékot, így az valószínűleg véget ért: kérj új meghívót a házigazdától</translation>
    </message>
    <message>
        <source>the host can be reached only by the relay, and that is full: try again in a moment</source>
        <translation>a házigazda csak a közvetítőn át érhető el, az pedig megtelt: próbáld újra kicsit később</translation>
    </message>
    <message>
        <source>your router and the host&apos;s allow no direct connection, and the host&apos;s relay carries no games. Ask the host for an invitation with another relay</source>
        <translation>a te routered és a házigazdáé nem enged közvetlen kapcsolatot, a közvetítője pedig nem továbbít játékokat. Kérj tőle meghívót másik közvetítővel</translation>
    </message>
    <message>
        <source>the relay knows this game, but the host does not answer: the host may be offline</source>
        <translation>a közvetítő ismeri ezt a játékot, de a házigazda nem válaszol: lehet, hogy nincs internetkapcsolata</translation>
    </message>
    <message>
        <source>the host no longer offers that pack</source>
        <translation>a házigazda már nem kínálja ezt a csomagot</translation>
    </message>
    <message>
        <source>the host&apos;s computer could not export the pack</source>
        <translation>a házigazda gépe nem tudta exportálni a csomagot</translation>
    </message>
    <message>
        <source>the pack arrived damaged</source>
        <translation>a csomag sérülten érkezett meg</translation>
    </message>
    <message>
        <source>the pack has been sent to you several times already</source>
        <translation>a csomagot már többször elküldték neked</translation>
    </message>
    <message>
        <source>this game needs a password or an invitation: ask whoever started the server</source>
        <translation>ehhez a játékhoz jelszó vagy meghívó kell: kérd el attól, aki a szervert indította</translation>
    </message>
    <message>
        <source>a pack that is sent may have up to %1 MiB</source>
        <translation>a küldött csomag legfeljebb %1 MiB lehet</translation>
    </message>
    <message>
        <source>the server did not check the password in time, probably because wrong ones have come from this address: try again in a moment</source>
        <translation>a szerver nem ellenőrizte időben a jelszót, valószínűleg azért, mert erről a címről hibás jelszavak érkeztek: próbáld újra kicsit később</translation>
    </message>
    <message>
        <source>%1 win the round</source>
        <translation>%1 nyerték a kört</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>pick levels of one game</source>
        <translation>egyetlen játék pályái közül válassz</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Előbb írd be a neved.</translation>
    </message>
</context>
<context>
    <name>NewLevelForm</name>
    <message>
        <source>Templates</source>
        <translation>Sablonok</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Üres tábla</translation>
    </message>
    <message>
        <source>Empty room</source>
        <translation>Üres terem</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Oszlopok</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Sorok</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Másikat</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Saját pálya</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Létrehozás</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Új pálya</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Küldetés</translation>
    </message>
</context>
<context>
    <name>OpenFile</name>
    <message>
        <source>The file cannot be opened</source>
        <translation>A fájl nem nyitható meg</translation>
    </message>
    <message>
        <source>Levels and packs (%1)</source>
        <translation>Pályák és csomagok (%1)</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>The file cannot be opened</source>
        <translation>A fájl nem nyitható meg</translation>
    </message>
    <message>
        <source>Reading the pack</source>
        <translation>Csomag beolvasása</translation>
    </message>
    <message>
        <source>Import and open</source>
        <translation>Importálás és megnyitás</translation>
    </message>
    <message>
        <source>Open mine</source>
        <translation>Az enyém megnyitása</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Csomag megnyitása</translation>
    </message>
    <message>
        <source>Packs are edited in your library, which does not have &quot;%1&quot; yet.</source>
        <translation>A csomagokat a gyűjteményedben szerkeszted, de „%1” még nincs benne.</translation>
    </message>
    <message>
        <source>The file has changes that &quot;%1&quot; in your library lacks. Importing them keeps what you have edited.</source>
        <translation>A fájlban olyan módosítások vannak, amelyek a gyűjteményed „%1” csomagjából hiányoznak. Importáláskor megmarad, amit szerkesztettél.</translation>
    </message>
    <message>
        <source>Importing the pack</source>
        <translation>Csomag importálása</translation>
    </message>
    <message>
        <source>This is the pack as it is in your library, and not the file.</source>
        <translation>Ez a gyűjteményedben lévő csomag, nem a fájl.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Fájl megnyitása</translation>
    </message>
    <message>
        <source>Open a pack or a level</source>
        <translation>Csomag vagy pálya megnyitása</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Megnyitás</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Fájl…</translation>
    </message>
</context>
<context>
    <name>OrbitControls</name>
    <message>
        <source>Turn: drag or [ %1 ] [ %2 ]     Tilt: [PgUp] [PgDn]     Zoom: wheel or [+] [−]     Reset: [Home]</source>
        <translation>Forgatás: húzás vagy [ %1 ] [ %2 ]     Döntés: [PgUp] [PgDn]     Nagyítás: görgő vagy [+] [−]     Vissza: [Home]</translation>
    </message>
</context>
<context>
    <name>PackDialogs</name>
    <message>
        <source>My pack</source>
        <translation>Saját csomag</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Új csomag</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Létrehozás</translation>
    </message>
    <message numerus="yes">
        <source>Put %n level(s) in a pack</source>
        <translation>
            <numerusform>%n pálya csomagba helyezése</numerusform>
        </translation>
    </message>
    <message>
        <source>A new pack…</source>
        <translation>Új csomag…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hozzáadás</translation>
    </message>
</context>
<context>
    <name>PackExport</name>
    <message>
        <source>Checking the pack</source>
        <translation>Csomag ellenőrzése</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Csomag exportálása</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportálás…</translation>
    </message>
    <message>
        <source>Exported your changes to revision %1 of &quot;%2&quot; to %3</source>
        <translation>Módosításaid („%2”, %1. kiadás) exportálva ide: %3</translation>
    </message>
    <message>
        <source>Exported revision %1 of &quot;%2&quot; to %3</source>
        <translation>„%2” %1. kiadása exportálva ide: %3</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Try again</source>
        <translation>Újrapróbálás</translation>
    </message>
    <message>
        <source>Finish the pack</source>
        <translation>Csomag befejezése</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Következő pálya</translation>
    </message>
    <message>
        <source>Skip to the next level</source>
        <translation>Ugrás a következő pályára</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it is no longer in your library</source>
        <translation>már nincs a gyűjteményedben</translation>
    </message>
    <message>
        <source>going on with level %1; --from 1 begins again</source>
        <translation>folytatás: %1. pálya; a --from 1 elölről kezdi</translation>
    </message>
    <message>
        <source>its last level is number %1</source>
        <translation>az utolsó pályájának száma %1</translation>
    </message>
    <message>
        <source>its rooms are dealt into a run, which has no order</source>
        <translation>a termeiből kaland készül, annak pedig nincs sorrendje</translation>
    </message>
    <message>
        <source>level %1 must be won first</source>
        <translation>előbb ezt kell megnyerni: %1. pálya</translation>
    </message>
    <message>
        <source>a pack has at most %1 players</source>
        <translation>egy csomagot legfeljebb %1 játékos játszhat</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>kimaradt: %1</translation>
    </message>
    <message>
        <source>Joining in: %1</source>
        <translation>Beszáll: %1</translation>
    </message>
    <message>
        <source>Together, without the rival bots</source>
        <translation>Együtt, az ellenfél botok nélkül</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; has no levels</source>
        <translation>„%1” csomagban nincs pálya</translation>
    </message>
    <message>
        <source>no level of the pack &quot;%1&quot; can be played: %2</source>
        <translation>„%1” csomag egyik pályája sem játszható: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is broken: %2</source>
        <translation>„%1” hibás: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be won: %2</source>
        <translation>„%1” nem nyerhető meg: %2</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Vissza a térképre</translation>
    </message>
    <message>
        <source>Your progress is not on the disk yet: %1</source>
        <translation>A haladásod még nincs a lemezen: %1</translation>
    </message>
    <message>
        <source>A new star! You have %1 of 3 here.</source>
        <translation>Új csillag! Itt 3-ból %1 a tiéd.</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Új legjobb idő!</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Legjobb időd: %1</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>%1. világ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Folytatás</translation>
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
        <translation>Bal kar</translation>
    </message>
    <message>
        <source>R stick</source>
        <translation>Jobb kar</translation>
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
        <translation>D-pad ↑</translation>
    </message>
    <message>
        <source>Pad ↓</source>
        <translation>D-pad ↓</translation>
    </message>
    <message>
        <source>Pad ←</source>
        <translation>D-pad ←</translation>
    </message>
    <message>
        <source>Pad →</source>
        <translation>D-pad →</translation>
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
        <translation>Bal kar ↑</translation>
    </message>
    <message>
        <source>L stick ↓</source>
        <translation>Bal kar ↓</translation>
    </message>
    <message>
        <source>L stick ←</source>
        <translation>Bal kar ←</translation>
    </message>
    <message>
        <source>L stick →</source>
        <translation>Bal kar →</translation>
    </message>
    <message>
        <source>R stick ↑</source>
        <translation>Jobb kar ↑</translation>
    </message>
    <message>
        <source>R stick ↓</source>
        <translation>Jobb kar ↓</translation>
    </message>
    <message>
        <source>R stick ←</source>
        <translation>Jobb kar ←</translation>
    </message>
    <message>
        <source>R stick →</source>
        <translation>Jobb kar →</translation>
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
        <translation>Jobb Shift</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Bal Shift</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>Jobb Ctrl</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>Bal Ctrl</translation>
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
        <translation>%1. gomb</translation>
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
        <translation>A vereségek helye: %1.</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Valami más</translation>
    </message>
    <message>
        <source>Most were lost to: %1.</source>
        <translation>A legtöbb vereség okozója: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2 of %3)</source>
        <translation>„%1” (%2/%3)</translation>
    </message>
    <message>
        <source>Most were lost in: %1.</source>
        <translation>A legtöbb vereség terme: %1.</translation>
    </message>
    <message>
        <source>Run %1 got stuck at %2, with the seed %3 and the heroes %4.</source>
        <translation>%1. kaland: elakadt itt: %2; seed: %3, hősök: %4.</translation>
    </message>
    <message>
        <source>%1, in &quot;%2&quot;</source>
        <translation>%1, „%2” terem</translation>
    </message>
    <message>
        <source>Runs: %1. Won: %2 (%3%). Lost: %4. Stuck: %5.</source>
        <translation>Kalandok: %1. Győzelem: %2 (%3%). Vereség: %4. Elakadt: %5.</translation>
    </message>
    <message>
        <source>A won run takes %1 minutes on average, and from %2 to %3.</source>
        <translation>Egy megnyert kaland átlagosan %1 percig tart, %2 és %3 között.</translation>
    </message>
    <message>
        <source>A run is ended as stuck when the party has not got on for %1 minutes.</source>
        <translation>A kaland elakadtként ér véget, ha a csapat %1 percig nem jut előbbre.</translation>
    </message>
    <message>
        <source>Runs that were still going after %1 minutes, and were stopped: %2.</source>
        <translation>%1 perc után még tartó, ezért leállított kalandok: %2.</translation>
    </message>
    <message>
        <source>Runs that came through &quot;%1&quot;: %2. Lost there: %3.</source>
        <translation>„%1” termet érintő kalandok: %2. Ott elveszítve: %3.</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>a preset needs a name of up to %1 letters</source>
        <translation>a sablonnak legfeljebb %1 karakteres név kell</translation>
    </message>
    <message>
        <source>there is a preset called &quot;%1&quot; already</source>
        <translation>már van „%1” nevű sablon</translation>
    </message>
    <message>
        <source>there are too many presets: the limit is %1</source>
        <translation>túl sok a sablon: legfeljebb %1 lehet</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>plug in a gamepad, or give seat %1 keys in the settings</source>
        <translation>csatlakoztass kontrollert, vagy adj billentyűket a(z) %1. helynek a beállításokban</translation>
    </message>
    <message>
        <source>%1 plays at the first seat: choose or add another player</source>
        <translation>%1 az első helyen játszik: válassz vagy adj hozzá másik játékost</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>%1. játékos</translation>
    </message>
    <message>
        <source>a player needs a name</source>
        <translation>a játékosnak név kell</translation>
    </message>
    <message>
        <source>there is a player called &quot;%1&quot; already</source>
        <translation>már van „%1” nevű játékos</translation>
    </message>
    <message>
        <source>there are too many players: the limit is %1</source>
        <translation>túl sok a játékos: legfeljebb %1 lehet</translation>
    </message>
    <message>
        <source>the name is too long: the limit is %1 letters</source>
        <translation>a név túl hosszú: legfeljebb %1 betű lehet</translation>
    </message>
    <message>
        <source>the only player cannot be deleted</source>
        <translation>az egyetlen játékos nem törölhető</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>the results could not be written to standard output</source>
        <translation>az eredményeket nem sikerült a szabványos kimenetre írni</translation>
    </message>
    <message>
        <source>For help, add --help.</source>
        <translation>Súgóért add meg a --help kapcsolót.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>A súgó megjelenítése.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>A verzió megjelenítése.</translation>
    </message>
    <message>
        <source>Usage: %1 %2</source>
        <translation>Használat: %1 %2</translation>
    </message>
    <message>
        <source>too few arguments; the usage is: %1</source>
        <translation>túl kevés argumentum; a használat: %1</translation>
    </message>
    <message>
        <source>too many arguments; the usage is: %1</source>
        <translation>túl sok argumentum; a használat: %1</translation>
    </message>
    <message>
        <source>--%1 is missing; the usage is: %2</source>
        <translation>hiányzik: --%1; a használat: %2</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1: %2 és %3 közötti egész szám kell, nem „%4”</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;; it can be: %3</source>
        <translation>--%1 nem lehet „%2”; lehet: %3</translation>
    </message>
    <message>
        <source>Take the password from this file&apos;s first line, so that it does not show in the process list. The variable GRIDFIRE_PASSWORD also keeps it from there.</source>
        <translation>A jelszót e fájl első sorából vegye, hogy ne látsszon a folyamatlistában. A GRIDFIRE_PASSWORD változóval megadva sem látszik ott.</translation>
    </message>
    <message>
        <source>give --password or --password-file, but not both</source>
        <translation>a --password és a --password-file közül csak az egyiket add meg</translation>
    </message>
    <message>
        <source>its first line holds no password</source>
        <translation>az első sorában nincs jelszó</translation>
    </message>
    <message>
        <source>%1; %2 unless given.</source>
        <translation>%1; alapértéke %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>In Arena: deathmatch, crown, paint or last-standing. In Expedition: a run through LEVEL and the built-in levels.</source>
        <translation>Az Arenában: deathmatch, crown, paint vagy last-standing. Az Expeditionben: kaland a LEVEL pályán és a beépített pályákon át.</translation>
    </message>
    <message>
        <source>A team for each seat, such as 1,1,2,2.</source>
        <translation>Minden helyhez egy csapat, például 1,1,2,2.</translation>
    </message>
    <message>
        <source>One for each seat, such as 0,0,1,-1. Above 0 it helps, and below 0 it hinders.</source>
        <translation>Minden helyhez egy, például 0,0,1,-1. 0 felett előny, 0 alatt hátrány.</translation>
    </message>
    <message>
        <source>House rules to begin with, which the options below change: %1.</source>
        <translation>Kiinduló házi szabályok, amelyeket az alábbi kapcsolók módosítanak: %1.</translation>
    </message>
    <message>
        <source>--%1 can list at most %2 seats</source>
        <translation>--%1 legfeljebb %2 helyet sorolhat fel</translation>
    </message>
    <message>
        <source>--%1 needs a number for each player: %2 play, and it lists %3</source>
        <translation>--%1: minden játékoshoz kell egy szám; %2 játékos van, a lista pedig %3 elemű</translation>
    </message>
    <message>
        <source>--teams puts everybody in one team, and a match takes two</source>
        <translation>a --teams mindenkit egy csapatba tesz, pedig a meccshez kettő kell</translation>
    </message>
    <message>
        <source>%1: off.</source>
        <translation>%1: ki.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>--%1 and --no-%1 cannot go together</source>
        <translation>--%1 és --no-%1 nem használható együtt</translation>
    </message>
    <message>
        <source>--%1 can have at most %2 of each</source>
        <translation>--%1: mindegyikből legfeljebb %2 lehet</translation>
    </message>
    <message>
        <source>In Expedition: the heroes of the first seats, such as rogue,mage.</source>
        <translation>Az Expeditionben: az első helyek hősei, például rogue,mage.</translation>
    </message>
    <message>
        <source>--%1 needs --%2</source>
        <translation>--%1 csak ezzel együtt adható meg: --%2</translation>
    </message>
</context>
<context>
    <name>ProgrammeWords</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 és még %n</numerusform>
        </translation>
    </message>
    <message>
        <source>a saved match</source>
        <translation>mentett meccs</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>és még %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>the mission is not proved, since %1</source>
        <translation>a küldetés nincs igazolva, mert %1</translation>
    </message>
    <message>
        <source>the level is gone</source>
        <translation>a pálya eltűnt</translation>
    </message>
    <message>
        <source>the solver was stopped, since the level has changed</source>
        <translation>a megoldó leállt, mert a pálya megváltozott</translation>
    </message>
    <message>
        <source>the solver&apos;s route no longer wins</source>
        <translation>a megoldó útvonala már nem nyer</translation>
    </message>
    <message>
        <source>the solver was stopped before it found a way</source>
        <translation>a megoldó leállt, mielőtt utat talált volna</translation>
    </message>
    <message>
        <source>the level has an error: %1</source>
        <translation>a pálya hibás: %1</translation>
    </message>
    <message>
        <source>nobody is left after %1</source>
        <translation>%1 után senki sem marad</translation>
    </message>
    <message>
        <source>the time runs out after %1</source>
        <translation>%1 után lejár az idő</translation>
    </message>
    <message>
        <source>it has not won after %1, which is the limit for so full a level</source>
        <translation>%1 után sem nyert, és ilyen zsúfolt pályán ez a határ</translation>
    </message>
    <message>
        <source>the check was stopped</source>
        <translation>az ellenőrzés leállt</translation>
    </message>
    <message>
        <source>cleared by the solver in %1</source>
        <translation>a megoldó %1 alatt teljesítette</translation>
    </message>
    <message>
        <source>cleared by its author in %1</source>
        <translation>a szerzője %1 alatt teljesítette</translation>
    </message>
    <message>
        <source>it has no proof</source>
        <translation>nincs igazolása</translation>
    </message>
    <message>
        <source>its proof fails: %1</source>
        <translation>az igazolása nem sikerül: %1</translation>
    </message>
    <message>
        <source>Cleared by the solver in %1</source>
        <translation>A megoldó %1 alatt teljesítette</translation>
    </message>
    <message>
        <source>Cleared by its author in %1</source>
        <translation>A szerzője %1 alatt teljesítette</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>Nincs igazolva</translation>
    </message>
    <message>
        <source>it is no mission</source>
        <translation>ez nem küldetés</translation>
    </message>
    <message>
        <source>it is impossible: %1</source>
        <translation>lehetetlen: %1</translation>
    </message>
    <message>
        <source>the solver gave up: %1</source>
        <translation>a megoldó feladta: %1</translation>
    </message>
    <message>
        <source>the solver gave up, though there may be a way</source>
        <translation>a megoldó feladta, bár lehet, hogy van megoldás</translation>
    </message>
    <message>
        <source>its script ends without a win, or takes more than the limit of an hour</source>
        <translation>a szkriptje győzelem nélkül ér véget, vagy túllépi az egyórás határt</translation>
    </message>
    <message>
        <source>the puzzle is too deep for every defence to be tried</source>
        <translation>a feladvány túl mély ahhoz, hogy minden védekezés sorra kerüljön</translation>
    </message>
</context>
<context>
    <name>Proving</name>
    <message>
        <source>Checking the proofs</source>
        <translation>Az igazolások ellenőrzése</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… és még %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Exportálás mégis</translation>
    </message>
    <message>
        <source>Nobody has shown that these missions can be cleared:</source>
        <translation>Senki sem mutatta meg, hogy ezek a küldetések teljesíthetők:</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Megoldás folyamatban</translation>
    </message>
    <message>
        <source>Solve them</source>
        <translation>Megoldásuk</translation>
    </message>
    <message>
        <source>The proofs that the solver finds go into the exported file.</source>
        <translation>A megoldó által talált igazolások az exportált fájlba kerülnek.</translation>
    </message>
    <message>
        <source>Missions without a winning proof</source>
        <translation>Küldetések érvényes igazolás nélkül</translation>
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
        <translation>Ezt a játékot csak ez a gép éri el.</translation>
    </message>
    <message>
        <source>This computer is directly on the internet, so friends can reach this game if its firewall lets in UDP port %1.</source>
        <translation>Ez a gép közvetlenül az interneten van, így a barátaid elérik a játékot, ha a tűzfala átengedi ezt az UDP-portot: %1.</translation>
    </message>
    <message>
        <source>Only friends on your own network can reach this game.</source>
        <translation>Ezt a játékot csak a saját hálózatodon lévő barátaid érik el.</translation>
    </message>
    <message>
        <source>Your router did not answer when asked to let them in.</source>
        <translation>A routered nem válaszolt a kérésre, hogy engedje be őket.</translation>
    </message>
    <message>
        <source>Your router has no internet address of its own: it is behind another router, or your provider shares one address among many homes.</source>
        <translation>A routerednek nincs saját internetes címe: egy másik router mögött van, vagy a szolgáltatód egy címet oszt meg sok otthon között.</translation>
    </message>
    <message>
        <source>Your router refused to let them in.</source>
        <translation>A routered nem volt hajlandó beengedni őket.</translation>
    </message>
    <message>
        <source>The relay %1 only introduces players, which does not work with every router.</source>
        <translation>A közvetítő (%1) csak bemutatja egymásnak a játékosokat, ami nem minden routerrel működik.</translation>
    </message>
    <message>
        <source>The relay %1 is on your own network, and not on the internet.</source>
        <translation>A közvetítő (%1) a saját hálózatodon van, nem az interneten.</translation>
    </message>
    <message>
        <source>The relay&apos;s name, %1, is not known.</source>
        <translation>A közvetítő neve (%1) ismeretlen.</translation>
    </message>
    <message>
        <source>The relay %1 does not answer.</source>
        <translation>A közvetítő (%1) nem válaszol.</translation>
    </message>
    <message>
        <source>The relay %1 is of another version of Gridfire.</source>
        <translation>A közvetítő (%1) a Gridfire másik verzióját futtatja.</translation>
    </message>
    <message>
        <source>The relay %1 is full.</source>
        <translation>A közvetítő (%1) megtelt.</translation>
    </message>
    <message>
        <source>Somebody else has taken this game&apos;s place at the relay %1.</source>
        <translation>Valaki más foglalta el ennek a játéknak a helyét a közvetítőn (%1).</translation>
    </message>
    <message>
        <source>Use a relay, or let a friend host.</source>
        <translation>Használj közvetítőt, vagy legyen egy barátod a házigazda.</translation>
    </message>
    <message>
        <source>Check the relay&apos;s address and that you are online, or use another relay.</source>
        <translation>Ellenőrizd a közvetítő címét és az internetkapcsolatod, vagy használj másik közvetítőt.</translation>
    </message>
    <message>
        <source>Host the game anew, which gives it a new invitation.</source>
        <translation>Nyisd meg újra a játékot, így új meghívót kap.</translation>
    </message>
    <message>
        <source>Use another relay, or let a friend host.</source>
        <translation>Használj másik közvetítőt, vagy legyen egy barátod a házigazda.</translation>
    </message>
    <message>
        <source>Check that this computer is online, and that the game listens on all its addresses.</source>
        <translation>Ellenőrizd, hogy van-e internetkapcsolata ennek a gépnek, és hogy a játék minden címén figyel-e.</translation>
    </message>
    <message>
        <source>Switch on UPnP in your router&apos;s settings, use a relay, or let a friend host.</source>
        <translation>Kapcsold be a UPnP-t a routered beállításaiban, használj közvetítőt, vagy legyen egy barátod a házigazda.</translation>
    </message>
    <message>
        <source>You can also switch on UPnP in your router&apos;s settings.</source>
        <translation>A UPnP-t is bekapcsolhatod a routered beállításaiban.</translation>
    </message>
    <message>
        <source>Friends may be able to reach this game, if no firewall is in the way.</source>
        <translation>A barátaid talán elérik ezt a játékot, ha nem áll tűzfal az útban.</translation>
    </message>
    <message>
        <source>Most friends can reach this game over the internet.</source>
        <translation>A legtöbb barátod eléri ezt a játékot az interneten.</translation>
    </message>
    <message>
        <source>Only friends who can reach the relay can reach this game.</source>
        <translation>Ezt a játékot csak azok a barátaid érik el, akik a közvetítőt is elérik.</translation>
    </message>
    <message>
        <source>Only friends with IPv6 may be able to reach this game over the internet.</source>
        <translation>Ezt a játékot legfeljebb az IPv6-ot használó barátaid érhetik el az interneten.</translation>
    </message>
    <message>
        <source>Friends cannot reach this game over the internet.</source>
        <translation>A barátaid nem érik el ezt a játékot az interneten.</translation>
    </message>
    <message>
        <source>Finding out whether friends can reach this game over the internet…</source>
        <translation>Ellenőrzés: elérik-e a barátaid ezt a játékot az interneten…</translation>
    </message>
    <message>
        <source>Friends can reach this game over the internet: your router lets them in.</source>
        <translation>A barátaid elérik ezt a játékot az interneten: a routered beengedi őket.</translation>
    </message>
    <message>
        <source>Friends can reach this game over the internet, with the help of the relay %1.</source>
        <translation>A barátaid elérik ezt a játékot az interneten, a közvetítő (%1) segítségével.</translation>
    </message>
</context>
<context>
    <name>RecentFiles</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Legutóbbiak</translation>
    </message>
    <message>
        <source>&amp;%1 %2</source>
        <translation>&amp;%1 %2</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Még nincs</translation>
    </message>
</context>
<context>
    <name>Relay</name>
    <message>
        <source>So many games at once; %1 unless given.</source>
        <translation>Ennyi játék egyszerre; alapból %1.</translation>
    </message>
    <message>
        <source>So many of them from one address; %1 unless given.</source>
        <translation>Ebből ennyi egy címről; alapból %1.</translation>
    </message>
    <message>
        <source>Carry so many guests for each game; %1 unless given. With 0, only introduce them.</source>
        <translation>Játékonként ennyi vendég forgalmát továbbítsa; alapból %1. Ha 0, csak bemutatja őket.</translation>
    </message>
    <message>
        <source>KiB a second for each guest; %1 unless given.</source>
        <translation>KiB másodpercenként egy vendégre; alapból %1.</translation>
    </message>
    <message>
        <source>KiB a second for each game; %1 unless given.</source>
        <translation>KiB másodpercenként egy játékra; alapból %1.</translation>
    </message>
    <message>
        <source>KiB a second in all; %1 unless given.</source>
        <translation>KiB másodpercenként összesen; alapból %1.</translation>
    </message>
    <message>
        <source>Helps guests to reach hosts who are behind routers. It cannot read their games.</source>
        <translation>Segít a vendégeknek elérni a router mögötti házigazdákat. A játékaikba nem lát bele.</translation>
    </message>
    <message>
        <source>The UDP port. Hosts assume %1, and 0 takes any that is free.</source>
        <translation>Az UDP-port. A házigazdák ezt feltételezik: %1. A 0 bármelyik szabadot választja.</translation>
    </message>
    <message>
        <source>Listen on this address alone.</source>
        <translation>Csak ezen a címen figyeljen.</translation>
    </message>
    <message>
        <source>Relay: listening on port %1, with up to %2 rooms and %3 KiB a second</source>
        <translation>Közvetítő: a figyelt port %1, legfeljebb %2 szoba és másodpercenként %3 KiB</translation>
    </message>
    <message>
        <source>%1 has closed its room, after %2 KiB carried and %3 KiB dropped. Rooms: %4</source>
        <translation>%1 bezárta a szobáját; továbbítva %2 KiB, eldobva %3 KiB. Szobák: %4</translation>
    </message>
    <message>
        <source>%1 was refused a room that is another&apos;s</source>
        <translation>%1 nem kapta meg a szobát, mert az másé</translation>
    </message>
    <message>
        <source>%1 was refused a room: all are in use</source>
        <translation>%1 nem kapott szobát: mind foglalt</translation>
    </message>
    <message>
        <source>%1 was refused a room: its address has too many</source>
        <translation>%1 nem kapott szobát: a címéhez már túl sok tartozik</translation>
    </message>
    <message>
        <source>%1 has opened a room. Rooms: %2</source>
        <translation>%1 szobát nyitott. Szobák: %2</translation>
    </message>
    <message>
        <source>%1 has fallen silent, after %2 KiB carried and %3 KiB dropped. Rooms: %4</source>
        <translation>%1 elhallgatott; továbbítva %2 KiB, eldobva %3 KiB. Szobák: %4</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>this computer has no OpenGL</source>
        <translation>ezen a gépen nincs OpenGL</translation>
    </message>
    <message>
        <source>it needs OpenGL 3.3, and this computer has %1.%2</source>
        <translation>OpenGL 3.3 kell hozzá, ezen a gépen pedig %1.%2 van</translation>
    </message>
    <message>
        <source>OpenGL does not start</source>
        <translation>az OpenGL nem indul el</translation>
    </message>
    <message>
        <source>the graphics driver refuses its shaders</source>
        <translation>a grafikus illesztőprogram elutasítja a shadereit</translation>
    </message>
    <message>
        <source>the graphics driver has failed</source>
        <translation>a grafikus illesztőprogram hibát jelzett</translation>
    </message>
    <message>
        <source>There is no 3D view, since %1. The tilted one is used instead.</source>
        <translation>Nincs 3D nézet, mert %1. Helyette a döntött nézet látszik.</translation>
    </message>
</context>
<context>
    <name>ResizeForm</name>
    <message>
        <source>Move the border to the new edge</source>
        <translation>A keret kerüljön az új szélre</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Oszlopok</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Sorok</translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation>Rögzítés</translation>
    </message>
    <message>
        <source>Green is new, and red is cut off.</source>
        <translation>A zöld új, a piros le lesz vágva.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) will be cut off.</source>
        <translation>
            <numerusform>%n objektum kívül reked.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quarter turn needs a square level. Here it acts as a half turn.</source>
        <translation>A negyedfordulathoz négyzetes pálya kell. Itt félfordulatként működik.</translation>
    </message>
    <message>
        <source>Resize the level</source>
        <translation>A pálya átméretezése</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Átméretezés</translation>
    </message>
</context>
<context>
    <name>RuleFields</name>
    <message>
        <source>As the level says</source>
        <translation>A pálya szerint</translation>
    </message>
    <message>
        <source>As the level has them</source>
        <translation>A pálya szerint</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Mind</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Egyik sem</translation>
    </message>
    <message>
        <source>A right click, − or X takes one away.</source>
        <translation>A jobb kattintás, a − vagy az X elvesz egyet.</translation>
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
        <translation>A pálya %1. kiadása</translation>
    </message>
    <message>
        <source>Earlier rules</source>
        <translation>Korábbi szabályok</translation>
    </message>
    <message>
        <source>Later rules</source>
        <translation>Újabb szabályok</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>Teljesítve %1 alatt</translation>
    </message>
    <message>
        <source>Lost after %1</source>
        <translation>Vereség %1 után</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 játékos</translation>
    </message>
</context>
<context>
    <name>ScreenSaver</name>
    <message>
        <source>A match is running</source>
        <translation>Meccs van folyamatban</translation>
    </message>
</context>
<context>
    <name>SeatCommands</name>
    <message>
        <source>Player %1</source>
        <translation>%1. játékos</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Játékos hozzáadása</translation>
    </message>
    <message>
        <source>The name of whoever plays with %1:</source>
        <translation>Annak a neve, aki ezzel játszik (%1):</translation>
    </message>
    <message>
        <source>Move %1 to this team</source>
        <translation>%1 áthelyezése ebbe a csapatba</translation>
    </message>
    <message>
        <source>Add a bot: %1</source>
        <translation>Új bot: %1</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Beszállok</translation>
    </message>
    <message>
        <source>Add a player here</source>
        <translation>Új játékos itt</translation>
    </message>
    <message>
        <source>%1 only watches</source>
        <translation>%1 csak néző</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 eltávolítása</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nem várok tovább</translation>
    </message>
    <message>
        <source>Somebody</source>
        <translation>Valaki</translation>
    </message>
    <message>
        <source>Kick %1&apos;s computer</source>
        <translation>%1 gépének kirúgása</translation>
    </message>
    <message>
        <source>Nobody at %1&apos;s computer can come back until you stop hosting.</source>
        <translation>%1 gépéről senki sem jöhet vissza, amíg le nem állítod a szervert.</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Kirúgás</translation>
    </message>
    <message>
        <source>Character…</source>
        <translation>Figura…</translation>
    </message>
    <message>
        <source>%1&apos;s character</source>
        <translation>%1 figurája</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>What a search shows; the level&apos;s name unless given.</source>
        <translation>Amit a keresés mutat; egyébként a pálya neve.</translation>
    </message>
    <message>
        <source>Do not answer searches.</source>
        <translation>Ne válaszoljon a keresésekre.</translation>
    </message>
    <message>
        <source>So many bots take free seats when the time is up.</source>
        <translation>Ennyi bot ül a szabad helyekre, ha lejár az idő.</translation>
    </message>
    <message>
        <source>Of the bots: easy, normal or hard.</source>
        <translation>A botok szintje: easy, normal vagy hard.</translation>
    </message>
    <message>
        <source>%1 is a whole number from 0 to %2, not &quot;%3&quot;</source>
        <translation>%1: 0 és %2 közötti egész szám kell, nem „%3”</translation>
    </message>
    <message>
        <source>--listen takes an address such as 127.0.0.1, not &quot;%1&quot;</source>
        <translation>a --listen címet vár, például 127.0.0.1, nem ezt: „%1”</translation>
    </message>
    <message>
        <source>%1 was turned away: %2</source>
        <translation>%1 elutasítva: %2</translation>
    </message>
    <message>
        <source>Round %1 starts</source>
        <translation>Indul: %1. kör</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Leállítva</translation>
    </message>
    <message>
        <source>UDP port %1 cannot be opened, so a search will not find this server</source>
        <translation>az UDP-port (%1) nem nyitható meg, így a keresés nem találja meg ezt a szervert</translation>
    </message>
    <message>
        <source>%1 on &quot;%2&quot;: listening on port %3, and waiting %4 s for players</source>
        <translation>%1, „%2”: a figyelt port %3, várakozás a játékosokra: %4 mp</translation>
    </message>
    <message>
        <source>With --mode: the same seed deals the same run.</source>
        <translation>A --mode mellett: ugyanaz a seed ugyanazt a kalandot adja.</translation>
    </message>
    <message>
        <source>--seed needs --mode</source>
        <translation>a --seed csak a --mode mellett adható meg</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed: %1</translation>
    </message>
    <message>
        <source>Listen, and answer searches, on this address alone, such as 127.0.0.1.</source>
        <translation>Csak ezen a címen figyeljen és válaszoljon a keresésekre, például 127.0.0.1.</translation>
    </message>
    <message>
        <source>What players at other computers need. Unless it is given, one is made up and printed.</source>
        <translation>Ez kell a más gépeken játszóknak. Ha nem adod meg, a szerver kitalál egyet, és kiírja.</translation>
    </message>
    <message>
        <source>Let in anybody, with no password.</source>
        <translation>Bárkit engedjen be, jelszó nélkül.</translation>
    </message>
    <message>
        <source>--open lets in anybody, so it cannot go with a password</source>
        <translation>a --open bárkit beenged, ezért nem használható jelszóval</translation>
    </message>
    <message>
        <source>Password: %1</source>
        <translation>Jelszó: %1</translation>
    </message>
    <message>
        <source>--%1 cannot change a saved match</source>
        <translation>a --%1 nem módosíthat mentett meccset</translation>
    </message>
    <message>
        <source>The match is saved. To go on with it, give this as LEVEL: %1</source>
        <translation>A meccs el van mentve. A folytatáshoz ezt add meg LEVEL-ként: %1</translation>
    </message>
    <message>
        <source>Serve so many matches, with everybody staying between them. 0 or &quot;forever&quot; is no end.</source>
        <translation>Ennyi meccset szolgáljon ki úgy, hogy közöttük mindenki marad. 0 vagy „forever”: vég nélkül.</translation>
    </message>
    <message>
        <source>Serves one match, or match after match, with no window. Each starts after TIMEOUT seconds, or once the level is full.
LEVEL is a file, the name of a library or built-in level or pack, or a save to go on with. PORT 0 takes any free port.
While it runs, type help for its commands.</source>
        <translation>Egy meccset vagy meccsek sorát szolgálja ki ablak nélkül. Mindegyik TIMEOUT másodperc múlva indul, vagy amint a pálya megtelt.
A LEVEL egy fájl, egy gyűjteménybeli vagy beépített pálya vagy csomag neve, vagy egy folytatandó mentés. A 0-s PORT bármelyik szabad portot választja.
Futás közben a help beírása megmutatja a parancsait.</translation>
    </message>
    <message>
        <source>it does not hold exactly one pack</source>
        <translation>nem pontosan egy csomagot tartalmaz</translation>
    </message>
    <message>
        <source>--from needs a pack whose levels are played in order</source>
        <translation>a --from csak olyan csomaggal adható meg, amelynek a pályái sorban következnek</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>%1. hely: %2</translation>
    </message>
    <message>
        <source>%1 (absent)</source>
        <translation>%1 (távol)</translation>
    </message>
    <message>
        <source>Shows these commands.</source>
        <translation>Megmutatja ezeket a parancsokat.</translation>
    </message>
    <message>
        <source>Shows what is played, and who is here.</source>
        <translation>Megmutatja, mi a játék, és ki van itt.</translation>
    </message>
    <message>
        <source>Shows the packs and levels of the library.</source>
        <translation>Megmutatja a gyűjtemény csomagjait és pályáit.</translation>
    </message>
    <message>
        <source>Changes to a level, a pack or a save, or only the rules. See play --help.</source>
        <translation>Pályára, csomagra vagy mentésre vált, vagy csak a szabályokat módosítja. Lásd: play --help.</translation>
    </message>
    <message>
        <source>Skips to what comes next.</source>
        <translation>A következőre ugrik.</translation>
    </message>
    <message>
        <source>Starts the match now.</source>
        <translation>Azonnal elindítja a meccset.</translation>
    </message>
    <message>
        <source>Removes that person&apos;s computer, and keeps it out.</source>
        <translation>Eltávolítja az illető gépét, és nem engedi vissza.</translation>
    </message>
    <message>
        <source>Writes to the chat.</source>
        <translation>Ír a csevegésbe.</translation>
    </message>
    <message>
        <source>Saves the match, and stops the server.</source>
        <translation>Menti a meccset, és leállítja a szervert.</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;: type help</source>
        <translation>nincs „%1” parancs: írd be, hogy help</translation>
    </message>
    <message>
        <source>Playing %1 on &quot;%2&quot;, with %3 of %4 seats taken</source>
        <translation>Folyamatban: %1, „%2”, foglalt helyek: %3 / %4</translation>
    </message>
    <message>
        <source>Waiting to play %1 on &quot;%2&quot;, with %3 of %4 seats taken</source>
        <translation>Indulásra vár: %1, „%2”, foglalt helyek: %3 / %4</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Utána: %1</translation>
    </message>
    <message>
        <source>As a command: &quot;play LEVEL&quot; changes what is played, and &quot;play&quot; with only these options changes the rules.</source>
        <translation>Parancsként: a „play LEVEL” másik játékra vált, a „play” pedig csak ezekkel a kapcsolókkal a szabályokat módosítja.</translation>
    </message>
    <message>
        <source>nobody here is called &quot;%1&quot;</source>
        <translation>nincs itt senki „%1” néven</translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation>Csomag: %1</translation>
    </message>
    <message>
        <source>the pack cannot be sent: %1</source>
        <translation>a csomag nem küldhető el: %1</translation>
    </message>
    <message>
        <source>Next up: %1 on &quot;%2&quot;</source>
        <translation>Következik: %1, „%2”</translation>
    </message>
    <message>
        <source>The match is given up: %1</source>
        <translation>A meccs félbeszakadt: %1</translation>
    </message>
    <message>
        <source>standard input is not plain text, so no more commands are read from it</source>
        <translation>a szabványos bemenet nem egyszerű szöveg, ezért a szerver nem olvas róla több parancsot</translation>
    </message>
    <message>
        <source>a command may have up to %1 bytes</source>
        <translation>egy parancs legfeljebb %1 bájt lehet</translation>
    </message>
    <message>
        <source>To invite friends over the internet, add --internet, or --via and a relay.</source>
        <translation>Ha az interneten át hívnál barátokat, add meg az --internet kapcsolót, vagy a --via kapcsolót és egy közvetítőt.</translation>
    </message>
    <message>
        <source>To use a relay, add --via and its address.</source>
        <translation>Közvetítő használatához add meg a --via kapcsolót és a közvetítő címét.</translation>
    </message>
    <message>
        <source>Ask the router to let in friends from the internet.</source>
        <translation>Kérje meg a routert, hogy engedje be a barátokat az internetről.</translation>
    </message>
    <message>
        <source>Let friends come by way of this relay. Its port is %1 unless given.</source>
        <translation>A barátok ezen a közvetítőn át jöhessenek. A portja alapból %1.</translation>
    </message>
    <message>
        <source>Be a relay for other people&apos;s games, and serve none. For its own options, add --help.</source>
        <translation>Mások játékainak közvetítője legyen, és ne szolgáljon ki sajátot. A kapcsolóihoz add meg ezt is: --help.</translation>
    </message>
    <message>
        <source>no game has the mode &quot;%1&quot;</source>
        <translation>egyik játéknak sincs „%1” módja</translation>
    </message>
    <message>
        <source>Another level or pack to play afterwards, of any game. It can be repeated.</source>
        <translation>Ezután játszandó további pálya vagy csomag, bármelyik játékból. Többször is megadható.</translation>
    </message>
    <message>
        <source>Begin a pack at its level with this number.</source>
        <translation>A csomagot az ilyen sorszámú pályájánál kezdje.</translation>
    </message>
    <message>
        <source>--seed is only for a run</source>
        <translation>a --seed csak kalandhoz használható</translation>
    </message>
    <message>
        <source>%1, handicap %2</source>
        <translation>%1, hendikep: %2</translation>
    </message>
    <message>
        <source>a name or a seat&apos;s number comes first, and then the value</source>
        <translation>előbb a név vagy a hely száma jön, utána az érték</translation>
    </message>
    <message>
        <source>teams and handicaps can be changed only before a new match</source>
        <translation>a csapatok és a hendikepek csak új meccs előtt módosíthatók</translation>
    </message>
    <message>
        <source>Moves a player to the team with that number or name.</source>
        <translation>Áthelyez egy játékost az adott számú vagy nevű csapatba.</translation>
    </message>
    <message>
        <source>Helps a player with 1 or 2, or hinders them with -1 or -2.</source>
        <translation>Előnyt (1 vagy 2) vagy hátrányt (-1 vagy -2) ad egy játékosnak.</translation>
    </message>
    <message>
        <source>there is no team %1</source>
        <translation>nincs ilyen csapat: %1</translation>
    </message>
    <message>
        <source>this match has no handicap &quot;%1&quot;</source>
        <translation>ebben a meccsben nincs „%1” hendikep</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Szabályok: %1</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Keys and gamepads</source>
        <translation>Billentyűk és kontrollerek</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Kép</translation>
    </message>
    <message>
        <source>Blasts shake the screen</source>
        <translation>A robbanások megrázzák a képet</translation>
    </message>
    <message>
        <source>Warnings flash and blink</source>
        <translation>A figyelmeztetések villognak</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Teljes képernyő (F11)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effektek</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Zene</translation>
    </message>
    <message>
        <source>Mute (F8)</source>
        <translation>Némítás (F8)</translation>
    </message>
    <message>
        <source>No sound device was found, so the games are silent.</source>
        <translation>Nincs hangeszköz, ezért a játékok némák.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>A rendszeré</translation>
    </message>
    <message>
        <source>All but English are machine-translated. An editor or a match that is open changes fully when you next open it.</source>
        <translation>Az angolon kívül mind gépi fordítás. A nyitott szerkesztő vagy meccs újranyitáskor vált teljesen.</translation>
    </message>
    <message>
        <source>%1 changes the view during play. In 3D, drag to turn the camera, and use the wheel to zoom.</source>
        <translation>Nézetváltás játék közben: %1. 3D-ben húzással forog a kamera, a görgő nagyít.</translation>
    </message>
    <message>
        <source>Split the screen for players far apart</source>
        <translation>Osztott képernyő, ha a játékosok eltávolodnak</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Nothing was copied</source>
        <translation>Semmi sem lett másolva</translation>
    </message>
    <message>
        <source>Copied as one line. A friend imports it by pasting it into Gridfire&apos;s launcher.</source>
        <translation>Egy sorként másolva. A barátod úgy importálja, hogy beilleszti a Gridfire főablakába.</translation>
    </message>
    <message>
        <source>The pack&apos;s own theme does not travel in the line. Export the pack to send that too.</source>
        <translation>A csomag saját témája nincs benne a sorban. Ha azt is küldenéd, exportáld a csomagot.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n character(s), which is too long for some chats.</source>
        <translation>
            <numerusform>%n karakter, ami egyes csevegőknek túl hosszú.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as a picture</source>
        <translation>Exportálás képként</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportálva ide: %1</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Kép (*.png)</translation>
    </message>
    <message>
        <source>The proof is left out, so that the line fits a chat. Export the level to send that too.</source>
        <translation>Az igazolás kimaradt, hogy a sor elférjen egy csevegésben. Ha azt is elküldenéd, exportáld a pályát.</translation>
    </message>
</context>
<context>
    <name>ShelfPage</name>
    <message>
        <source>round %1</source>
        <translation>%1. kör</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Hibás fájl</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Automatikus</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Megőrizve</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>the saved state is damaged at &quot;%1&quot;</source>
        <translation>a mentett állapot sérült itt: „%1”</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>nobody can get to the exit</source>
        <translation>senki sem jut el a kijárathoz</translation>
    </message>
    <message>
        <source>nobody can get to the gem at %1</source>
        <translation>senki sem jut el a drágakőhöz (%1)</translation>
    </message>
    <message>
        <source>no blast can get to the monster at %1</source>
        <translation>semmilyen robbanás nem éri el a szörnyet (%1)</translation>
    </message>
    <message>
        <source>the shortest walk takes longer than the time limit</source>
        <translation>a legrövidebb út is tovább tart az időkorlátnál</translation>
    </message>
    <message>
        <source>no order of moves leads to the goal within the time limit</source>
        <translation>semmilyen lépéssor nem vezet célhoz az időkorláton belül</translation>
    </message>
    <message>
        <source>no order of moves leads to the goal</source>
        <translation>semmilyen lépéssor nem vezet célhoz</translation>
    </message>
    <message>
        <source>no order of moves leads to the goal within the bomb limit</source>
        <translation>semmilyen lépéssor nem vezet célhoz a bombakorláton belül</translation>
    </message>
    <message>
        <source>without a bomb</source>
        <translation>bomba nélkül</translation>
    </message>
    <message>
        <source>with one bomb</source>
        <translation>egy bombával</translation>
    </message>
    <message>
        <source>with %1 bombs</source>
        <translation>%1 bombával</translation>
    </message>
    <message>
        <source>without the red key</source>
        <translation>a piros kulcs nélkül</translation>
    </message>
    <message>
        <source>without the blue key</source>
        <translation>a kék kulcs nélkül</translation>
    </message>
    <message>
        <source>without the green key</source>
        <translation>a zöld kulcs nélkül</translation>
    </message>
    <message>
        <source>without the yellow key</source>
        <translation>a sárga kulcs nélkül</translation>
    </message>
    <message>
        <source>with fewer red keys</source>
        <translation>kevesebb piros kulccsal</translation>
    </message>
    <message>
        <source>with fewer blue keys</source>
        <translation>kevesebb kék kulccsal</translation>
    </message>
    <message>
        <source>with fewer green keys</source>
        <translation>kevesebb zöld kulccsal</translation>
    </message>
    <message>
        <source>with fewer yellow keys</source>
        <translation>kevesebb sárga kulccsal</translation>
    </message>
    <message>
        <source>This can be cleared %1.</source>
        <translation>Ez teljesíthető %1.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>This can be cleared %1, and %2.</source>
        <translation>Ez teljesíthető %1 és %2.</translation>
    </message>
    <message>
        <source>by one player</source>
        <translation>egy játékossal</translation>
    </message>
    <message>
        <source>by %1 players</source>
        <translation>%1 játékossal</translation>
    </message>
    <message>
        <source>without the switch at %1</source>
        <translation>a kapcsoló (%1) nélkül</translation>
    </message>
    <message>
        <source>without %1 of the switches</source>
        <translation>%1 kapcsoló kihagyásával</translation>
    </message>
    <message>
        <source>without the plate at %1</source>
        <translation>a nyomólap (%1) nélkül</translation>
    </message>
    <message>
        <source>without %1 of the plates</source>
        <translation>%1 nyomólap kihagyásával</translation>
    </message>
    <message>
        <source>in %1 s instead of %2 s</source>
        <translation>%2 mp helyett %1 mp alatt</translation>
    </message>
    <message>
        <source>with seed 1 %1, but chance may help with another</source>
        <translation>az 1-es seeddel %1, de egy másikkal segíthet a véletlen</translation>
    </message>
    <message>
        <source>it has tried every move that it knows, but can prove nothing about a level with &quot;%1&quot;</source>
        <translation>minden ismert lépést kipróbált, de semmit sem tud igazolni olyan pályáról, amelyen ez van: „%1”</translation>
    </message>
</context>
<context>
    <name>Squads</name>
    <message>
        <source>the level has %1×%2 cells, not 20×20: it can be played, but a text map cannot hold it, and a larger one does not fit a terminal of 80×24</source>
        <translation>a pálya %1×%2 mezős, nem 20×20: játszható, de szöveges térképbe nem írható, a nagyobb pedig nem fér el egy 80×24-es terminálban</translation>
    </message>
    <message>
        <source>two starts have team %1 and slot %2: at %3 and at %4</source>
        <translation>két rajtnak is %1 a csapata és %2 a sorszáma: %3 és %4</translation>
    </message>
    <message>
        <source>there is no start; place some for two teams at least</source>
        <translation>nincs rajt; tegyél le legalább két csapatnak</translation>
    </message>
    <message>
        <source>all starts are of one team; place some for two teams at least</source>
        <translation>minden rajt egy csapaté; tegyél le legalább két csapatnak</translation>
    </message>
    <message>
        <source>the teams are uneven: team %1 has %2 starts, and team %3 only %4</source>
        <translation>a csapatok egyenlőtlenek: %1. csapat: %2 rajt, %3. csapat: csak %4</translation>
    </message>
    <message>
        <source>the spawn at %1 makes nothing; give a weight to one of the items %2</source>
        <translation>a forrás %1 semmit sem ad; adj súlyt e tárgyak egyikének: %2</translation>
    </message>
    <message>
        <source>the spawns at %1 and %2 share the symbol &quot;%3&quot; but not their table, which a text map cannot hold</source>
        <translation>két forrás, %1 és %2 jele egyaránt „%3”, de a táblázatuk más, ez pedig nem írható szöveges térképbe</translation>
    </message>
    <message>
        <source>no spawn makes bombs, so nobody can be beaten</source>
        <translation>egyik forrás sem ad bombát, így senkit sem lehet legyőzni</translation>
    </message>
    <message>
        <source>the start at %1 cannot reach the start at %2</source>
        <translation>nincs út e két rajt között: %1 és %2</translation>
    </message>
    <message>
        <source>nobody can reach the spawn at %1</source>
        <translation>senki sem éri el ezt a forrást: %1</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Sugár: %1</translation>
    </message>
    <message>
        <source>Capacity +</source>
        <translation>Teherbírás +</translation>
    </message>
    <message>
        <source>Capacity −</source>
        <translation>Teherbírás −</translation>
    </message>
    <message>
        <source>Skill +</source>
        <translation>Ügyesség +</translation>
    </message>
    <message>
        <source>Skill −</source>
        <translation>Ügyesség −</translation>
    </message>
    <message>
        <source>Shield +</source>
        <translation>Pajzs +</translation>
    </message>
    <message>
        <source>Shield −</source>
        <translation>Pajzs −</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Tárgyak</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Másodperc</translation>
    </message>
    <message>
        <source>In a text map</source>
        <translation>Szöveges térképen</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Bármelyik</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Rajt</translation>
    </message>
    <message>
        <source>Where a player begins. Each team has up to four slots.</source>
        <translation>Innen indul egy játékos. Csapatonként legfeljebb négy lehet.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Csapat</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Sorszám</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Forrás</translation>
    </message>
    <message>
        <source>Waits some seconds, and makes a bomb or a mystery.</source>
        <translation>Vár pár másodpercet, majd bombát vagy meglepetést ad.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Padló</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Szabad terület.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Fal</translation>
    </message>
    <message>
        <source>Stops players, and gives cover from blasts.</source>
        <translation>Megállítja a játékosokat, és fedezéket ad a robbanások ellen.</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Kikötő</translation>
    </message>
    <message>
        <source>Unlit bomb</source>
        <translation>Gyújtatlan bomba</translation>
    </message>
    <message>
        <source>Lit bomb</source>
        <translation>Égő bomba</translation>
    </message>
    <message>
        <source>The bomb key drops the oldest that you carry. It explodes after 3 seconds.</source>
        <translation>A bombagomb a legrégebben felvettet rakja le. 3 másodperc múlva robban.</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Robbanás</translation>
    </message>
    <message>
        <source>Round, and sets off other bombs. It reaches only what it can see, so get behind a wall. It hits your friends too!</source>
        <translation>Kerek, és begyújtja a többi bombát. Csak azt éri el, amire rálát, ezért bújj fal mögé. A társaidat is eltalálja!</translation>
    </message>
    <message>
        <source>Mystery</source>
        <translation>Meglepetés</translation>
    </message>
    <message>
        <source>Gives you one capacity, skill or shield, or takes one away.</source>
        <translation>Ad vagy elvesz egy teherbírást, ügyességet vagy pajzsot.</translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation>Forrás</translation>
    </message>
    <message>
        <source>Makes a bomb or a mystery, a while after the last one went.</source>
        <translation>Bombát vagy meglepetést ad, nem sokkal azután, hogy az előző eltűnt.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Pajzsok</translation>
    </message>
    <message>
        <source>Each takes one hit for you. With none left, the next hit is your last.</source>
        <translation>Mindegyik felfog egy találatot. Ha elfogytak, a következő találat az utolsó.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Teherbírás</translation>
    </message>
    <message>
        <source>How many bombs you can carry. If it falls too low, one drops at your feet, lit.</source>
        <translation>Ennyi bombát vihetsz. Ha túlságosan lecsökken, egy égő bomba a lábad elé esik.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Ügyesség</translation>
    </message>
    <message>
        <source>Above 0, walk into a lit bomb to defuse it. Below 0, you light the bombs that you touch.</source>
        <translation>0 fölött hatástalanítod az égő bombát, ha rálépsz. 0 alatt meggyújtod, amelyikhez hozzáérsz.</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>Squads</translation>
    </message>
    <message>
        <source>Fetch bombs, spare your friends, and be the last team standing.</source>
        <translation>Szerezz bombát, kíméld a társaidat, és maradjatok talpon utolsóként.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Állj</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombák</translation>
    </message>
    <message>
        <source>Own bomb</source>
        <translation>Saját bomba</translation>
    </message>
    <message>
        <source>By a friend</source>
        <translation>Társ bombája</translation>
    </message>
    <message>
        <source>Blown up</source>
        <translation>Felrobbant</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Kilépett</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Piros</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Kék</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Sárga</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zöld</translation>
    </message>
    <message>
        <source>You start with no bomb: walk into one to carry it. Its radius is 1, 3, 5 or 7, and only its carrier is told which.</source>
        <translation>Bomba nélkül indulsz: lépj rá egyre, hogy felvedd. A sugara 1, 3, 5 vagy 7, de csak az tudja, melyik, akinél van.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Sugár</translation>
    </message>
    <message>
        <source>then</source>
        <translation>majd</translation>
    </message>
    <message>
        <source>A spawn that makes only bombs of this radius.</source>
        <translation>Forrás, amely csak ilyen sugarú bombákat ad.</translation>
    </message>
    <message>
        <source>A spawn that makes only mysteries with this effect.</source>
        <translation>Forrás, amely csak ilyen hatású meglepetéseket ad.</translation>
    </message>
    <message>
        <source>Any bomb</source>
        <translation>Bármely bomba</translation>
    </message>
    <message>
        <source>Big bombs</source>
        <translation>Nagy bombák</translation>
    </message>
    <message>
        <source>Good mysteries</source>
        <translation>Jó meglepetések</translation>
    </message>
    <message>
        <source>Any mystery</source>
        <translation>Bármely meglepetés</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>it cannot be saved: %1</source>
        <translation>nem menthető: %1</translation>
    </message>
    <message>
        <source>cancelled; nothing was changed</source>
        <translation>megszakítva; semmi sem változott</translation>
    </message>
    <message>
        <source>it is too large: the limit is %1 MiB</source>
        <translation>túl nagy: a korlát %1 MiB</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>ez mappa, nem fájl</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>nem olvasható: %1</translation>
    </message>
    <message>
        <source>that is a folder or a device, not a file</source>
        <translation>ez mappa vagy eszköz, nem fájl</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>a mappa nem hozható létre: %1</translation>
    </message>
    <message>
        <source>it cannot be moved to the trash: %1</source>
        <translation>nem helyezhető a kukába: %1</translation>
    </message>
    <message>
        <source>Gridfire has nothing for these settings, so they are left out: %1</source>
        <translation>ezeknek a beállításoknak nincs megfelelőjük a Gridfire-ben, ezért kimaradnak: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1. sor, %2. oszlop</translation>
    </message>
    <message>
        <source>it declares XML entities or attributes, which no level needs</source>
        <translation>XML-entitásokat vagy -attribútumokat deklarál, amelyek egy pályához sem kellenek</translation>
    </message>
    <message>
        <source>an element has too many attributes: the limit is %1</source>
        <translation>egy elemnek túl sok attribútuma van: a korlát %1</translation>
    </message>
    <message>
        <source>the file ends too early</source>
        <translation>a fájl túl korán ér véget</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>ez nem érvényes XML: %1</translation>
    </message>
    <message>
        <source>it has too many elements: the limit is %1</source>
        <translation>túl sok az elem: a korlát %1</translation>
    </message>
    <message>
        <source>the entity &quot;%1&quot; is unknown</source>
        <translation>ismeretlen entitás: „%1”</translation>
    </message>
    <message>
        <source>it is nested too deeply: the limit is %1 levels of nesting</source>
        <translation>túl mély az egymásba ágyazás: a korlát %1 szint</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>„%1” hiányzik</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: expected a whole number from %2 to %3, found &quot;%4&quot;</source>
        <translation>„%1”: %2 és %3 közötti egész szám kellene, de ez áll itt: „%4”</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: expected a number of ordinary size, found &quot;%2&quot;</source>
        <translation>„%1”: szokásos nagyságú szám kellene, de ez áll itt: „%2”</translation>
    </message>
    <message>
        <source>it is a Tiled tileset: open the map that uses it</source>
        <translation>ez egy Tiled-csempekészlet: azt a térképet nyisd meg, amelyik használja</translation>
    </message>
    <message>
        <source>there are no rows</source>
        <translation>nincsenek sorok</translation>
    </message>
    <message>
        <source>these elements are left out: %1</source>
        <translation>ezek az elemek kimaradnak: %1</translation>
    </message>
    <message>
        <source>its arena cannot be read: %1</source>
        <translation>az arénája nem olvasható: %1</translation>
    </message>
    <message>
        <source>it is not a Granatier arena</source>
        <translation>ez nem Granatier-aréna</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, the others have %3 (%4; rows count from 0)</source>
        <translation>%1. sor: %2 mezője van, a többinek %3 (%4; a sorok 0-tól számozódnak)</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>a fájl %1. sora</translation>
    </message>
    <message>
        <source>the meaning &quot;%1&quot; is unknown; it can be: %2</source>
        <translation>ismeretlen jelentés: „%1”; lehet: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not SYMBOL=MEANING, as in &apos;#=wall,X=box&apos;</source>
        <translation>„%1” nem JEL=JELENTÉS alakú, mint ez: &apos;#=wall,X=box&apos;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two meanings</source>
        <translation>„%1” két jelentést kapott</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Kihagyás</translation>
    </message>
    <message>
        <source>a cell is a text or a number</source>
        <translation>egy mező szöveg vagy szám lehet</translation>
    </message>
    <message>
        <source>the row has no cells</source>
        <translation>a sorban nincsenek mezők</translation>
    </message>
    <message>
        <source>these keys are left out: %1</source>
        <translation>ezek a kulcsok kimaradnak: %1</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, ezért %2</translation>
    </message>
    <message>
        <source>the grid has no starts; placed far apart: %1</source>
        <translation>a rácsban nincs rajt; egymástól távol lerakva: %1</translation>
    </message>
    <message>
        <source>it has too many different symbols: the limit is %1</source>
        <translation>túl sokféle a jel: a korlát %1</translation>
    </message>
    <message>
        <source>it has too many objects: the limit is %1</source>
        <translation>túl sok az objektum: a korlát %1</translation>
    </message>
    <message>
        <source>the %1 at %2: %3</source>
        <translation>„%1” %2: %3</translation>
    </message>
    <message>
        <source>a %1 without &quot;%2&quot;, first at %3, is given %4</source>
        <translation>„%1” (először itt: %3) hiányzó „%2” értéke ez lesz: %4</translation>
    </message>
    <message>
        <source>a level has at most %1 of the kind &quot;%2&quot;; left out: %3, from %4 on</source>
        <translation>egy pályán legfeljebb %1 „%2” lehet; kimarad %3, innentől: %4</translation>
    </message>
    <message>
        <source>these properties of objects are left out: %1</source>
        <translation>az objektumok e tulajdonságai kimaradnak: %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>nincs ilyen fájl</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 oszlop</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 sor</translation>
    </message>
    <message>
        <source>the level is too large: it has %1, and the limit is %2×%2 cells</source>
        <translation>a pálya túl nagy: %1 van benne, a korlát pedig %2×%2 mező</translation>
    </message>
    <message>
        <source>the grid has %1 rows, and a text map has %2</source>
        <translation>a rácsnak %1 sora van, egy szöveges térképnek pedig %2</translation>
    </message>
    <message>
        <source>these letters are reserved, and are read as floor: %1</source>
        <translation>ezek a betűk fenntartottak, és padlónak számítanak: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1. sor: %2</translation>
    </message>
    <message>
        <source>expected a table such as 7=b3K1,2,5, found &quot;%1&quot;</source>
        <translation>táblázat kellene, például 7=b3K1,2,5, de ez áll itt: „%1”</translation>
    </message>
    <message>
        <source>cell %1 is &quot;%2&quot;, which a text map does not have; it can be: . * 0-9 A-Z a-x</source>
        <translation>%1 mező: „%2” nem szerepelhet szöveges térképen; lehet: . * 0-9 A-Z a-x</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, and those of a text map have %3 (rows count from 0)</source>
        <translation>%1. sor: %2 mezője van, a szöveges térkép sorainak pedig %3 (a sorok 0-tól számozódnak)</translation>
    </message>
    <message>
        <source>%1: expected a whole number from 0 to %2, found &quot;%3&quot;</source>
        <translation>%1: 0 és %2 közötti egész szám kellene, de ez áll itt: „%3”</translation>
    </message>
    <message>
        <source>the item &quot;%1&quot; is unknown; it can be: %2</source>
        <translation>ismeretlen tárgy: „%1”; lehet: %2</translation>
    </message>
    <message>
        <source>the weight of &quot;%1&quot;</source>
        <translation>„%1” súlya</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no spawn character; those are 0-9 and A-Z</source>
        <translation>„%1” nem forrásjel; azok ezek: 0-9 és A-Z</translation>
    </message>
    <message>
        <source>the least delay</source>
        <translation>a legrövidebb várakozás</translation>
    </message>
    <message>
        <source>the most delay</source>
        <translation>a leghosszabb várakozás</translation>
    </message>
    <message>
        <source>the least delay of &quot;%1&quot;, %2, is more than the most, %3</source>
        <translation>„%1” legrövidebb várakozása (%2) több, mint a leghosszabb (%3)</translation>
    </message>
    <message>
        <source>the spawn character &quot;%1&quot; has two different definitions</source>
        <translation>ennek a forrásjelnek két eltérő meghatározása van: „%1”</translation>
    </message>
    <message>
        <source>the spawn character %1 at %2 has no definition; add a line such as %3=b3K1,2,5 below the grid</source>
        <translation>ez a forrásjel nincs meghatározva: %1 (itt: %2); írj a rács alá egy ilyen sort: %3=b3K1,2,5</translation>
    </message>
    <message>
        <source>the spawn characters %1, the first at %2, have no definition; add lines such as %3=b3K1,2,5 below the grid</source>
        <translation>ezek a forrásjelek nincsenek meghatározva: %1 (az első itt: %2); írj a rács alá ilyen sorokat: %3=b3K1,2,5</translation>
    </message>
    <message>
        <source>no cell uses these tables, so they are left out: %1</source>
        <translation>ezeket a táblázatokat egy mező sem használja, ezért kimaradnak: %1</translation>
    </message>
    <message>
        <source>a text map cannot hold this level: %1</source>
        <translation>ez a pálya nem írható szöveges térképbe: %1</translation>
    </message>
    <message>
        <source>the spawn at %1 has the unknown item &quot;%2&quot;</source>
        <translation>a forrásban %1 ismeretlen tárgy van: „%2”</translation>
    </message>
    <message>
        <source>the spawns at %1 and %2 share the symbol &quot;%3&quot; but not their table</source>
        <translation>két forrás, %1 és %2 jele egyaránt „%3”, de a táblázatuk más</translation>
    </message>
    <message>
        <source>its spawns need more than the %1 characters that there are</source>
        <translation>a forrásaihoz nem elég a meglévő %1 jel</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor</source>
        <translation>„%1” %2 nem a padlón áll</translation>
    </message>
    <message>
        <source>the %1 at %2 is on another object</source>
        <translation>„%1” %2 egy másik objektumon áll</translation>
    </message>
    <message>
        <source>it is a level of %1, which has no text maps</source>
        <translation>ez %1-pálya, ahhoz pedig nincs szöveges térkép</translation>
    </message>
    <message>
        <source>it has %1×%2 cells, not %3×%3</source>
        <translation>%1×%2 mezős, nem %3×%3</translation>
    </message>
    <message>
        <source>the layer has more than the %1 tiles that its size asks for</source>
        <translation>a rétegen több csempe van, mint amennyit a mérete kíván (%1)</translation>
    </message>
    <message>
        <source>the layer has %1 tiles, but its size asks for %2</source>
        <translation>a rétegen %1 csempe van, de a méretéhez %2 kell</translation>
    </message>
    <message>
        <source>tile %1 of the layer is &quot;%2&quot;, which is no tile&apos;s number</source>
        <translation>a réteg %1. csempéje „%2”, ami nem csempeszám</translation>
    </message>
    <message>
        <source>the layer&apos;s compressed data is damaged</source>
        <translation>a réteg tömörített adatai sérültek</translation>
    </message>
    <message>
        <source>the layer&apos;s data is not valid base64</source>
        <translation>a réteg adata nem érvényes base64</translation>
    </message>
    <message>
        <source>the compression &quot;%1&quot; cannot be read: in Tiled&apos;s map properties, choose CSV, zlib or gzip as the tile layer format</source>
        <translation>ez a tömörítés nem olvasható: „%1”; a Tiled térképtulajdonságainál válassz CSV, zlib vagy gzip csemperéteg-formátumot</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; it can be: %2</source>
        <translation>„%1” ismeretlen; lehet: %2</translation>
    </message>
    <message>
        <source>it is not a Tiled %1</source>
        <translation>ez nem „%1” típusú Tiled-fájl</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps can be read</source>
        <translation>a térkép „%1”, de csak ortogonális térkép olvasható</translation>
    </message>
    <message>
        <source>these layers are hidden, and count all the same: %1</source>
        <translation>ezek a rétegek rejtettek, de így is számítanak: %1</translation>
    </message>
    <message>
        <source>these image layers are left out: %1</source>
        <translation>ezek a képrétegek kimaradnak: %1</translation>
    </message>
    <message>
        <source>the map is too large: the limit is %1×%1 cells, and %2 tiles in all layers</source>
        <translation>a térkép túl nagy: a korlát %1×%1 mező, és a rétegeken összesen %2 csempe</translation>
    </message>
    <message>
        <source>the layer&apos;s offset is too large</source>
        <translation>a réteg eltolása túl nagy</translation>
    </message>
    <message>
        <source>the map has too many layers: the limit is %1</source>
        <translation>a térképnek túl sok rétege van: a korlát %1</translation>
    </message>
    <message>
        <source>the map is infinite and has no tiles, so it has no size</source>
        <translation>a térkép végtelen, és nincs rajta csempe, így mérete sincs</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot;: %2</source>
        <translation>„%1” tulajdonság: %2</translation>
    </message>
    <message>
        <source>there are too many properties: the limit is %1</source>
        <translation>túl sok a tulajdonság: a korlát %1</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>%1 kellene, de ez áll itt: %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 és %2 közötti egész szám</translation>
    </message>
    <message>
        <source>these properties of the map are left out: %1</source>
        <translation>a térkép e tulajdonságai kimaradnak: %1</translation>
    </message>
    <message>
        <source>%1, so the types in it are not known</source>
        <translation>%1, ezért a benne lévő típusok ismeretlenek</translation>
    </message>
    <message>
        <source>its tiles and objects have too many properties</source>
        <translation>a csempéinek és objektumainak túl sok a tulajdonsága</translation>
    </message>
    <message>
        <source>the layer has more tiles than the map has cells</source>
        <translation>a rétegen több a csempe, mint a térképen a mező</translation>
    </message>
    <message>
        <source>the object is far outside the map</source>
        <translation>az objektum messze a térképen kívül van</translation>
    </message>
    <message>
        <source>it refers to too many other files: the limit is %1</source>
        <translation>túl sok más fájlra hivatkozik: a korlát %1</translation>
    </message>
    <message>
        <source>a %1 cannot be read (%2)</source>
        <translation>egy „%1” típusú fájl nem olvasható (%2)</translation>
    </message>
    <message>
        <source>the files that it refers to are too large: the limit is %1 MiB for all</source>
        <translation>a hivatkozott fájlok túl nagyok: a korlát összesen %1 MiB</translation>
    </message>
    <message>
        <source>no tileset has the tile %1</source>
        <translation>egyik csempekészletben sincs ilyen csempe: %1</translation>
    </message>
    <message>
        <source>unfinished: %1</source>
        <translation>befejezetlen: %1</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>üres</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>a fájl vége</translation>
    </message>
    <message>
        <source>the file ends too early: expected %1</source>
        <translation>a fájl túl korán ér véget: %1 kellene</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>a JSON-ban nincsenek megjegyzések</translation>
    </message>
    <message>
        <source>there must be no comma before %1</source>
        <translation>%1 előtt nem állhat vessző</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>vessző vagy %1</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>idézőjelek közé tett kulcs</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice</source>
        <translation>ez a kulcs kétszer szerepel: „%1”</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>kettőspont</translation>
    </message>
    <message>
        <source>the text has no closing quote</source>
        <translation>a szövegnek nincs záró idézőjele</translation>
    </message>
    <message>
        <source>a tab or other control character in a text must be an escape, such as \t</source>
        <translation>szövegben a tabulátort és más vezérlőkaraktert escape-szekvenciával kell írni, például \t</translation>
    </message>
    <message>
        <source>this escape is not valid; a backslash itself is written \\</source>
        <translation>ez az escape-szekvencia érvénytelen; maga a fordított perjel így írandó: \\</translation>
    </message>
    <message>
        <source>this escape is only half of a character</source>
        <translation>ez az escape-szekvencia csak egy karakter fele</translation>
    </message>
    <message>
        <source>a JSON value</source>
        <translation>JSON-érték</translation>
    </message>
    <message>
        <source>a text in double quotes</source>
        <translation>idézőjelek közé tett szöveg</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] közé tett lista</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ } közé tett objektum</translation>
    </message>
    <message>
        <source>%1, &quot;%2&quot;: %3</source>
        <translation>%1, „%2”: %3</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>hiányzik ez a kulcs: „%1”</translation>
    </message>
    <message>
        <source>it has format %1, and this Gridfire reads up to format %2: a newer Gridfire is needed</source>
        <translation>a formátuma %1, ez a Gridfire pedig legfeljebb ezt olvassa: %2; újabb Gridfire kell</translation>
    </message>
    <message>
        <source>it is a pack of %1 levels: import it, and then name one of them</source>
        <translation>ez egy %1 pályás csomag: importáld, aztán nevezd meg az egyiket</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown; it is kept as it is</source>
        <translation>ismeretlen kulcs: „%1”; változatlanul megmarad</translation>
    </message>
    <message>
        <source>more unknown keys are kept as they are: %1</source>
        <translation>további ismeretlen kulcsok is változatlanul megmaradnak: %1</translation>
    </message>
    <message>
        <source>a cell is two numbers: [column, row]</source>
        <translation>egy mező két szám: [oszlop, sor]</translation>
    </message>
    <message>
        <source>cell %1 is &quot;%2&quot;, which is no terrain; it can be: %3</source>
        <translation>%1 mező: „%2” nem terep; lehet: %3</translation>
    </message>
    <message>
        <source>the rows have no cells</source>
        <translation>a sorokban nincsenek mezők</translation>
    </message>
    <message>
        <source>a level needs a name</source>
        <translation>a pályának név kell</translation>
    </message>
    <message>
        <source>the theme &quot;%1&quot; is unknown, so the first of these is shown: %2</source>
        <translation>„%1” ismeretlen téma, ezért ezek közül az első látszik: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written: %2</source>
        <translation>„%1” nem írható: %2</translation>
    </message>
    <message>
        <source>it is another program&apos;s level: import it instead of copying it here</source>
        <translation>ez egy másik program pályája: importáld, ne ide másold</translation>
    </message>
    <message>
        <source>the library already has a level named &quot;%1&quot;</source>
        <translation>a gyűjteményben már van „%1” nevű pálya</translation>
    </message>
    <message>
        <source>a built-in level cannot be changed: duplicate it first</source>
        <translation>beépített pálya nem módosítható: előbb másold le</translation>
    </message>
    <message>
        <source>another Gridfire is changing the library; try again</source>
        <translation>egy másik Gridfire épp módosítja a gyűjteményt; próbáld újra</translation>
    </message>
    <message>
        <source>there is no such file, and no level with this name in the library</source>
        <translation>nincs ilyen fájl, és ilyen nevű pálya sincs a gyűjteményben</translation>
    </message>
    <message>
        <source>it is damaged at &quot;%1&quot;</source>
        <translation>sérült itt: „%1”</translation>
    </message>
    <message>
        <source>it is damaged, or is not a saved match</source>
        <translation>sérült, vagy nem mentett meccs</translation>
    </message>
    <message>
        <source>it is damaged, or is not a replay</source>
        <translation>sérült, vagy nem felvétel</translation>
    </message>
    <message>
        <source>it is damaged or cut short: its checksum is wrong</source>
        <translation>sérült vagy csonka: hibás az ellenőrzőösszege</translation>
    </message>
    <message>
        <source>it was played by newer rules: a newer Gridfire is needed</source>
        <translation>újabb szabályokkal játszották: újabb Gridfire kell</translation>
    </message>
    <message>
        <source>it has too many levels (%1): the limit is %2</source>
        <translation>túl sok a pálya (%1): a korlát %2</translation>
    </message>
    <message>
        <source>there are no levels to put in it</source>
        <translation>nincs beletehető pálya</translation>
    </message>
    <message>
        <source>it is missing from the archive</source>
        <translation>hiányzik az archívumból</translation>
    </message>
    <message>
        <source>expected two numbers: [least, most]</source>
        <translation>két szám kellene: [legkisebb, legnagyobb]</translation>
    </message>
    <message>
        <source>the least, %1, is more than the most, %2</source>
        <translation>a legkisebb (%1) több, mint a legnagyobb (%2)</translation>
    </message>
    <message>
        <source>expected one of the characters %1, found &quot;%2&quot;</source>
        <translation>e karakterek egyike kellene: %1, de ez áll itt: „%2”</translation>
    </message>
    <message>
        <source>expected TICK SEAT [ACTION...] with a tick from 0 to %1, found %2</source>
        <translation>TICK SEAT [ACTION...] kellene 0 és %1 közötti ütemmel, de ez áll itt: %2</translation>
    </message>
    <message>
        <source>there is no seat %1: the seats are 1 to %2</source>
        <translation>nincs %1. hely: a helyek 1–%2</translation>
    </message>
    <message>
        <source>the action &quot;%1&quot; is unknown; it can be: %2</source>
        <translation>ismeretlen művelet: „%1”; lehet: %2</translation>
    </message>
    <message>
        <source>the rules do not allow it</source>
        <translation>a szabályok nem engedik</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>a játéknak vége</translation>
    </message>
    <message>
        <source>it is not that seat&apos;s turn</source>
        <translation>nem ez a hely következik</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an illegal move for seat %2 at tick %3: %4</source>
        <translation>„%1” szabálytalan lépés (%2. hely, %3. ütem): %4</translation>
    </message>
    <message>
        <source>the settings cannot be saved</source>
        <translation>a beállítások nem menthetők</translation>
    </message>
    <message>
        <source>%1: this is not UTF-8 text; save the file as UTF-8</source>
        <translation>%1: ez nem UTF-8 szöveg; mentsd a fájlt UTF-8 kódolással</translation>
    </message>
    <message>
        <source>it begins as %1 text, but is not valid as that</source>
        <translation>%1 szövegként kezdődik, de annak nem érvényes</translation>
    </message>
    <message>
        <source>the archive is damaged: its directory cannot be read</source>
        <translation>az archívum sérült: a tartalomjegyzéke nem olvasható</translation>
    </message>
    <message>
        <source>it is not a zip archive, or it is damaged or cut short</source>
        <translation>nem zip-archívum, vagy sérült, vagy csonka</translation>
    </message>
    <message>
        <source>the archive has too many files: the limit is %1</source>
        <translation>túl sok fájl van az archívumban: a korlát %1</translation>
    </message>
    <message>
        <source>a name in the archive is too long: the limit is %1 bytes</source>
        <translation>egy név túl hosszú az archívumban: a korlát %1 bájt</translation>
    </message>
    <message>
        <source>it is too large: the limit is %1 MiB unpacked</source>
        <translation>túl nagy: a korlát kicsomagolva %1 MiB</translation>
    </message>
    <message>
        <source>the archive is damaged at &quot;%1&quot;</source>
        <translation>az archívum sérült itt: „%1”</translation>
    </message>
    <message>
        <source>the archive could not be built</source>
        <translation>az archívumot nem sikerült elkészíteni</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is taken for %3</source>
        <translation>%1. sor: „%2” így értendő: %3</translation>
    </message>
    <message>
        <source>the spaces after the right-hand wall are left out, so the map is %1 cells wide</source>
        <translation>a jobb oldali fal utáni szóközök kimaradnak, így a térkép %1 mező széles</translation>
    </message>
    <message>
        <source>shorter rows are filled with floor up to the rim, as in BomberClone: row %1 (rows count from 0)</source>
        <translation>a rövidebb sorokat a pálya széléig padló tölti ki, mint a BomberClone-ban; érintett sor: %1 (a sorok 0-tól számozódnak)</translation>
    </message>
    <message>
        <source>the whole rim is made wall, as in BomberClone, which changes row %1 (rows count from 0)</source>
        <translation>a pálya széle végig fal lesz, mint a BomberClone-ban; érintett sor: %1 (a sorok 0-tól számozódnak)</translation>
    </message>
    <message>
        <source>these lines are skipped, as in BomberClone: %1 (%2)</source>
        <translation>ezek a sorok kimaradnak, mint a BomberClone-ban: %1 (%2)</translation>
    </message>
    <message>
        <source>colCount is %1, so the missing cells of shorter rows are wall, as in Granatier: row %2 (rows count from 0)</source>
        <translation>a colCount %1, ezért a rövidebb sorok hiányzó mezői falak lesznek, mint a Granatierben; érintett sor: %2 (a sorok 0-tól számozódnak)</translation>
    </message>
    <message>
        <source>colCount is %1, so the further cells of longer rows are left out, as in Granatier: row %2 (rows count from 0)</source>
        <translation>a colCount %1, ezért a hosszabb sorok további mezői kimaradnak, mint a Granatierben; érintett sor: %2 (a sorok 0-tól számozódnak)</translation>
    </message>
    <message>
        <source>blank rows are read as they are written, though Granatier repeats the row above them: row %1 (rows count from 0)</source>
        <translation>az üres sorok úgy maradnak, ahogy le vannak írva, bár a Granatier a fölöttük lévő sort ismétli; érintett sor: %1 (a sorok 0-tól számozódnak)</translation>
    </message>
    <message>
        <source>rowCount is %1, but there are %2 rows, so the missing ones are wall, as in Granatier</source>
        <translation>a rowCount %1, de %2 sor van, ezért a hiányzók falak lesznek, mint a Granatierben</translation>
    </message>
    <message>
        <source>rowCount is %1, but there are %2 rows, so the further ones are left out, as in Granatier</source>
        <translation>a rowCount %1, de %2 sor van, ezért a továbbiak kimaradnak, mint a Granatierben</translation>
    </message>
    <message>
        <source>the list has %1 cells, but %2×%3 asks for %4</source>
        <translation>a listában %1 mező van, de %2×%3 mérethez %4 kell</translation>
    </message>
    <message>
        <source>on the layer &quot;%1&quot;, these types are unknown, and are taken for %3: %2</source>
        <translation>„%1” réteg: ezek a típusok ismeretlenek, ezért %3 lesz belőlük: %2</translation>
    </message>
    <message>
        <source>on the layer &quot;%1&quot;, these objects are taken for %3 in spite of their names: %2</source>
        <translation>„%1” réteg: ezekből az objektumokból a nevük ellenére %3 lesz: %2</translation>
    </message>
    <message>
        <source>on the layer &quot;%1&quot;, these tiles have no type, and are taken for %3: %2</source>
        <translation>„%1” réteg: ezeknek a csempéknek nincs típusuk, ezért %3 lesz belőlük: %2</translation>
    </message>
    <message>
        <source>there is nothing on lines %1 to %2</source>
        <translation>nincs semmi ezekben a sorokban: %1–%2</translation>
    </message>
    <message>
        <source>the keys before the rows are left out</source>
        <translation>a sorok előtti kulcsok kimaradnak</translation>
    </message>
    <message>
        <source>the empty lines between lines %1 and %2 are left out</source>
        <translation>a fájl %1. és %2. sora közötti üres sorok kimaradnak</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>the meaning of %1 is unsure (first at cell %2); %3</source>
        <translation>%1 jelentése bizonytalan (először itt: %2); %3</translation>
    </message>
    <message>
        <source>import the file to say what each is</source>
        <translation>importáld a fájlt, hogy megadhasd, melyik mit jelent</translation>
    </message>
    <message>
        <source>terrain beyond the edge of the map is left out, first at %1</source>
        <translation>a térkép szélén túli terep kimarad, először itt: %1</translation>
    </message>
    <message>
        <source>these properties of terrain are left out: %1</source>
        <translation>a terep e tulajdonságai kimaradnak: %1</translation>
    </message>
    <message>
        <source>%1 does not know these characters, and takes them for %3: %2</source>
        <translation>a %1 nem ismeri ezeket a karaktereket, ezért %3 lesz belőlük: %2</translation>
    </message>
    <message>
        <source>%1, so such values are left out</source>
        <translation>%1, ezért az ilyen értékek kimaradnak</translation>
    </message>
    <message>
        <source>these properties of layers are left out: %1</source>
        <translation>a rétegek e tulajdonságai kimaradnak: %1</translation>
    </message>
    <message>
        <source>polygons, texts and lines are left out, on the layers %1</source>
        <translation>a sokszögek, a szövegek és a vonalak kimaradnak ezeken a rétegeken: %1</translation>
    </message>
    <message>
        <source>hidden objects count all the same, on the layers %1</source>
        <translation>a rejtett objektumok is számítanak ezeken a rétegeken: %1</translation>
    </message>
    <message>
        <source>tiles that are larger than a cell count only for the cell they are on, on the layers %1</source>
        <translation>az egy mezőnél nagyobb csempék csak a saját mezőjükön számítanak ezeken a rétegeken: %1</translation>
    </message>
    <message>
        <source>%1: left out: %2</source>
        <translation>%1: kimarad: %2</translation>
    </message>
    <message>
        <source>a pack cannot end in .%1: use .gfpack or .zip</source>
        <translation>csomag kiterjesztése nem lehet .%1: legyen .gfpack vagy .zip</translation>
    </message>
    <message>
        <source>it has too many files: the limit is %1</source>
        <translation>túl sok benne a fájl: a korlát %1</translation>
    </message>
    <message>
        <source>it is a link or a device, not an ordinary file</source>
        <translation>ez link vagy eszköz, nem közönséges fájl</translation>
    </message>
    <message>
        <source>you may not read it</source>
        <translation>nincs jogod olvasni</translation>
    </message>
    <message>
        <source>pack.json lists it, but it is missing</source>
        <translation>szerepel a pack.json fájlban, de hiányzik</translation>
    </message>
    <message>
        <source>it lies within too many other archives: the limit is %1</source>
        <translation>túl sok egymásba ágyazott archívumban van: a korlát %1</translation>
    </message>
    <message>
        <source>it is not a level that Gridfire can read</source>
        <translation>ez nem olyan pálya, amelyet a Gridfire olvasni tud</translation>
    </message>
    <message>
        <source>it holds a grid that may be a level; if it is one, import that file by itself</source>
        <translation>olyan rács van benne, amely pálya is lehet; ha az, importáld ezt a fájlt külön</translation>
    </message>
    <message>
        <source>there are no levels in it</source>
        <translation>nincs benne pálya</translation>
    </message>
    <message>
        <source>%1; other files left out: %2</source>
        <translation>%1; további kimaradt fájlok: %2</translation>
    </message>
    <message>
        <source>it is encrypted: zip it again without a password</source>
        <translation>titkosított: tömörítsd újra jelszó nélkül</translation>
    </message>
    <message>
        <source>it is packed by an unusual method, such as LZMA: zip it again with Deflate</source>
        <translation>szokatlan módszerrel (például LZMA) van tömörítve: tömörítsd újra Deflate módszerrel</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>Auto: %1</translation>
    </message>
    <message>
        <source>it is taken for a BomberClone map, in which &quot;%1&quot; is a box</source>
        <translation>BomberClone-térképnek számít, amelyben a „%1” láda</translation>
    </message>
    <message>
        <source>it has no key &quot;format&quot;, as a level of Gridfire&apos;s would, and no grid: a list of rows, or a list of cells beside a &quot;width&quot;</source>
        <translation>nincs benne sem a Gridfire-pályák „format” kulcsa, sem rács: sorok listája, vagy mezők listája egy „width” mellett</translation>
    </message>
    <message>
        <source>objects that are slanted, round, thin or off the grid are fitted to the cells, first at %1</source>
        <translation>a ferde, kerek, vékony vagy a rácstól elcsúszott objektumok a mezőkhöz igazodnak, először itt: %1</translation>
    </message>
    <message>
        <source>tiles that are drawn between cells count for the cell that holds their centre, on the layers %1</source>
        <translation>a mezők közé rajzolt csempék a középpontjukat tartalmazó mezőn számítanak ezeken a rétegeken: %1</translation>
    </message>
    <message>
        <source>the grid is on lines %1 to %2; the other lines are left out: %3 (such as &quot;%4&quot;)</source>
        <translation>a rács a(z) %1–%2. sorban van; a többi sor kimarad: %3 (például „%4”)</translation>
    </message>
    <message>
        <source>if its grid is on other lines, import the file by itself and select them</source>
        <translation>ha a rácsa más sorokban van, importáld a fájlt külön, és jelöld ki őket</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 vagy %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Pálya</translation>
    </message>
    <message>
        <source>the ending tells no format: use %1</source>
        <translation>a végződésből nem derül ki a formátum: legyen %1</translation>
    </message>
    <message>
        <source>Text map</source>
        <translation>Szöveges térkép</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-térkép</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled JSON-térkép</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>a pack needs a name</source>
        <translation>a csomagnak név kell</translation>
    </message>
    <message>
        <source>the symmetry &quot;%1&quot; is unknown, and is not used; it can be: %2</source>
        <translation>ismeretlen szimmetria, ezért kimarad: „%1”; lehet: %2</translation>
    </message>
    <message>
        <source>the level&apos;s line has been changed at its beginning</source>
        <translation>a pálya sorának eleje megváltozott</translation>
    </message>
    <message>
        <source>the level&apos;s line is cut short: only its beginning is there</source>
        <translation>a pálya sora csonka: csak az eleje van meg</translation>
    </message>
    <message>
        <source>the level&apos;s line is cut short: at least %1 of its characters are missing; copy all of it</source>
        <translation>a pálya sora csonka: legalább %1 karaktere hiányzik; másold ki az egészet</translation>
    </message>
    <message>
        <source>the level&apos;s line was cut or changed on its way: have it sent again</source>
        <translation>a pálya sora útközben megcsonkult vagy megváltozott: kérd el újra</translation>
    </message>
    <message>
        <source>the text holds no level&apos;s line</source>
        <translation>a szövegben nincs pályasor</translation>
    </message>
    <message>
        <source>the level in the line cannot be read: %1</source>
        <translation>a sorban lévő pálya nem olvasható: %1</translation>
    </message>
    <message>
        <source>the text holds %1 levels&apos; lines, and only the first was read</source>
        <translation>a szövegben %1 pálya sora van, és csak az első lett beolvasva</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>a tömörített adatai sérültek</translation>
    </message>
    <message>
        <source>this part of the history is damaged</source>
        <translation>az előzmények e része sérült</translation>
    </message>
    <message>
        <source>its theme &quot;%1&quot; stays behind: import its whole pack to get that</source>
        <translation>a témája („%1”) nem jön vele: ahhoz importáld az egész csomagot</translation>
    </message>
    <message>
        <source>a part of it cannot be read, so the pack stays as it is</source>
        <translation>egy része nem olvasható, ezért a csomag nem változik</translation>
    </message>
    <message>
        <source>imported the pack &quot;%1&quot;, revision %2</source>
        <translation>„%1” csomag importálva, %2. kiadás</translation>
    </message>
    <message>
        <source>updated the pack &quot;%1&quot;</source>
        <translation>„%1” csomag frissítve</translation>
    </message>
    <message>
        <source>updated the pack &quot;%1&quot; from revision %2 to revision %3</source>
        <translation>„%1” csomag frissítve %2. kiadásról %3. kiadásra</translation>
    </message>
    <message>
        <source>this copy of the pack &quot;%1&quot; differs from yours</source>
        <translation>„%1” csomag e példánya eltér a tiédtől</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; stays at revision %2, with the changes that you took from revision %3</source>
        <translation>„%1” csomag %2. kiadás marad, az innen átvett módosításokkal: %3. kiadás</translation>
    </message>
    <message>
        <source>nothing was changed: you have revision %2 of the pack &quot;%1&quot;, and this is the earlier revision %3</source>
        <translation>semmi sem változott: neked „%1” csomag %2. kiadása van meg, ez pedig a korábbi, %3. kiadás</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; was not imported: %2</source>
        <translation>„%1” csomag nem lett importálva: %2</translation>
    </message>
    <message>
        <source>skipped the pack &quot;%1&quot;: the library has it already</source>
        <translation>„%1” csomag kihagyva: már megvan a gyűjteményben</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>új: %1</translation>
    </message>
    <message>
        <source>changed, and renamed to &quot;%2&quot;: %1</source>
        <translation>módosult, új neve „%2”: %1</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>módosult: %1</translation>
    </message>
    <message>
        <source>renamed to &quot;%2&quot;: %1</source>
        <translation>új neve „%2”: %1</translation>
    </message>
    <message>
        <source>removed: %1</source>
        <translation>eltávolítva: %1</translation>
    </message>
    <message>
        <source>unchanged: %1</source>
        <translation>változatlan: %1</translation>
    </message>
    <message>
        <source>the theme &quot;%1&quot;</source>
        <translation>„%1” téma</translation>
    </message>
    <message>
        <source>kept both yours and theirs, which is now &quot;%2&quot;: %1</source>
        <translation>megmaradt a tiéd és az övék is, ez most „%2”: %1</translation>
    </message>
    <message>
        <source>not added: %1</source>
        <translation>nem került be: %1</translation>
    </message>
    <message>
        <source>kept, although their pack lacks it: %1</source>
        <translation>megmaradt, bár az ő csomagjukban nincs: %1</translation>
    </message>
    <message>
        <source>kept your name, although they call it &quot;%2&quot;: %1</source>
        <translation>a te elnevezésed maradt, bár náluk „%2”: %1</translation>
    </message>
    <message>
        <source>kept yours, and left out their version: %1</source>
        <translation>a tiéd maradt, az ő változatuk kimaradt: %1</translation>
    </message>
    <message>
        <source>kept, as you have edited it: %1</source>
        <translation>megmaradt, mert szerkesztetted: %1</translation>
    </message>
    <message>
        <source>it is a link, so it cannot be changed safely: put the folder itself there</source>
        <translation>ez hivatkozás, így nem módosítható biztonságosan: tedd oda magát a mappát</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Saját csomag</translation>
    </message>
    <message>
        <source>your friends would lose this level, so mend or remove it first: %1</source>
        <translation>a barátaid elveszítenék ezt a pályát, ezért előbb javítsd ki vagy vedd ki: %1</translation>
    </message>
    <message>
        <source>the pack already has a level named &quot;%1&quot;</source>
        <translation>a csomagban már van „%1” nevű pálya</translation>
    </message>
    <message>
        <source>it cannot be deleted: %1</source>
        <translation>nem törölhető: %1</translation>
    </message>
    <message>
        <source>a change that was cut off cannot be undone</source>
        <translation>egy félbeszakadt módosítás nem vonható vissza</translation>
    </message>
    <message>
        <source>the library has no such pack any more</source>
        <translation>a gyűjteményben már nincs ilyen csomag</translation>
    </message>
    <message>
        <source>a built-in pack cannot be changed: duplicate it first</source>
        <translation>beépített csomag nem módosítható: előbb készíts másolatot</translation>
    </message>
    <message>
        <source>a zipped pack cannot be changed</source>
        <translation>tömörített csomag nem módosítható</translation>
    </message>
    <message>
        <source>the library has no pack named &quot;%1&quot;</source>
        <translation>a gyűjteményben nincs „%1” nevű csomag</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean any of these: %2</source>
        <translation>„%1” ezek bármelyike lehet: %2</translation>
    </message>
    <message>
        <source>its pack &quot;%1&quot; has been deleted: restore that first</source>
        <translation>a csomagját („%1”) törölték: előbb azt állítsd vissza</translation>
    </message>
    <message>
        <source>neither the library nor its history has anything named &quot;%1&quot;</source>
        <translation>sem a gyűjteményben, sem az előzményeiben nincs „%1” nevű elem</translation>
    </message>
    <message>
        <source>the pack has another theme with this name</source>
        <translation>a csomagban van másik ilyen nevű téma</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: figyelmeztetés: %2</translation>
    </message>
    <message>
        <source>it holds several packs: import it instead of copying it here</source>
        <translation>több csomag van benne: importáld, ne ide másold</translation>
    </message>
    <message>
        <source>it has too many pictures (%1): the limit is %2</source>
        <translation>túl sok képe van (%1): a korlát %2</translation>
    </message>
    <message>
        <source>there are two pictures for &quot;%1&quot;</source>
        <translation>két kép is van ehhez: „%1”</translation>
    </message>
    <message>
        <source>it lies outside the theme&apos;s folder</source>
        <translation>a téma mappáján kívül van</translation>
    </message>
    <message>
        <source>it is missing, or cannot be read</source>
        <translation>hiányzik vagy nem olvasható</translation>
    </message>
    <message>
        <source>a picture must be a PNG file</source>
        <translation>a képnek PNG-fájlnak kell lennie</translation>
    </message>
    <message>
        <source>the base &quot;%1&quot; is unknown, so the game&apos;s first theme is used; it can be: %2</source>
        <translation>ismeretlen alap: „%1”, ezért a játék első témája érvényes; lehet: %2</translation>
    </message>
    <message>
        <source>the tune &quot;%1&quot; is unknown, so the base&apos;s is used; it can be: %2</source>
        <translation>ismeretlen dallam: „%1”, ezért az alapé szól; lehet: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not used: a colour is written like #ff8800, not &quot;%2&quot;</source>
        <translation>„%1” kimarad: a színt így kell írni: #ff8800, nem így: „%2”</translation>
    </message>
    <message>
        <source>no game has a terrain, an object or a monster of that name</source>
        <translation>egyik játékban sincs ilyen nevű terep, objektum vagy szörny</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is not used for &quot;%2&quot;: %3</source>
        <translation>„%1” kép nem használható ehhez: „%2”: %3</translation>
    </message>
    <message>
        <source>a theme cannot be called &quot;%1&quot;: some systems refuse that as a folder&apos;s name</source>
        <translation>a téma neve nem lehet „%1”: egyes rendszereken ez nem lehet mappanév</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>it is not a PNG picture</source>
        <translation>ez nem PNG-kép</translation>
    </message>
    <message>
        <source>it is damaged or cut short (%1)</source>
        <translation>sérült vagy csonka (%1)</translation>
    </message>
    <message>
        <source>it is too large (%1×%2): the limit is %3×%3 pixels</source>
        <translation>túl nagy (%1×%2): a korlát %3×%3 képpont</translation>
    </message>
    <message>
        <source>it cannot be stored as a PNG picture (%1)</source>
        <translation>nem menthető PNG-képként (%1)</translation>
    </message>
    <message>
        <source>the id of a species has 1 to %1 characters</source>
        <translation>egy faj azonosítója 1–%1 karakter lehet</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is taken by another kind or species</source>
        <translation>„%1” azonosítót már másik típus vagy faj használja</translation>
    </message>
    <message>
        <source>there are too many species: the limit is %1</source>
        <translation>túl sok a faj: legfeljebb %1 lehet</translation>
    </message>
    <message>
        <source>the proof has too many lines: the limit is %1</source>
        <translation>az igazolás túl sok sorból áll: legfeljebb %1 lehet</translation>
    </message>
    <message>
        <source>expected four numbers: [column, row, width, height]</source>
        <translation>négy szám kellene: [oszlop, sor, szélesség, magasság]</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true vagy false</translation>
    </message>
    <message>
        <source>a colour such as #ff8800</source>
        <translation>egy szín, például #ff8800</translation>
    </message>
    <message>
        <source>the text is too long: the limit is %1 characters</source>
        <translation>a szöveg túl hosszú: legfeljebb %1 karakter lehet</translation>
    </message>
    <message>
        <source>it is too long: the limit is %1 letters</source>
        <translation>túl hosszú: legfeljebb %1 betű lehet</translation>
    </message>
    <message>
        <source>the world &quot;%1&quot; begins at &quot;%2&quot;, which is no level of the pack</source>
        <translation>„%1” világ kezdete „%2”, de ez nem a csomag pályája</translation>
    </message>
    <message>
        <source>the world &quot;%1&quot; has no levels, since &quot;%2&quot; begins at the same one</source>
        <translation>„%1” világnak nincs pályája, mert „%2” ugyanott kezdődik</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is marked as optional, but is no level of the pack</source>
        <translation>„%1” választhatónak van jelölve, de nem a csomag pályája</translation>
    </message>
    <message>
        <source>it has too many worlds (%1): the limit is %2</source>
        <translation>túl sok világa van (%1): legfeljebb %2 lehet</translation>
    </message>
    <message>
        <source>%1; the value is kept as it is, and not used</source>
        <translation>%1; az érték változatlanul megmarad, de nincs használatban</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few values</source>
        <translation>„%1”: túl kevés az érték</translation>
    </message>
    <message>
        <source>value %1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>a(z) %1. érték %2 és %3 közötti egész szám legyen, nem „%4”</translation>
    </message>
    <message>
        <source>the row &quot;-R,%1&quot; is missing</source>
        <translation>hiányzik ez a sor: „-R,%1”</translation>
    </message>
    <message>
        <source>the row has %1 cells, and must have %2</source>
        <translation>a sorban %1 mező van, pedig %2 kell</translation>
    </message>
    <message>
        <source>the row &quot;-R,%1&quot; is there twice</source>
        <translation>kétszer szerepel ez a sor: „-R,%1”</translation>
    </message>
    <message>
        <source>%1 has no cell &quot;%2&quot;</source>
        <translation>%1: nincs „%2” mező</translation>
    </message>
    <message>
        <source>Gridfire seats %1 players, so the starts of any more are left out</source>
        <translation>a Gridfire-ben %1 játékos fér el, ezért a többiek rajtjai kimaradnak</translation>
    </message>
    <message>
        <source>the wall under a start is cleared away</source>
        <translation>a rajt alatti fal eltűnik</translation>
    </message>
    <message>
        <source>players do not start with a random item, as they do in Atomic Bomberman</source>
        <translation>a játékosok nem kapnak induláskor véletlen tárgyat, pedig az Atomic Bombermanben igen</translation>
    </message>
    <message>
        <source>Gridfire has nothing that plays like Bombermaaan&apos;s item &quot;StrongWeak&quot;</source>
        <translation>a Gridfire-ben nincs megfelelője a Bombermaaan „StrongWeak” tárgyának</translation>
    </message>
    <message>
        <source>start %1 is there more than once, and only the first is kept</source>
        <translation>a(z) %1. rajt többször szerepel, és csak az első marad meg</translation>
    </message>
    <message>
        <source>the size must be at least 1</source>
        <translation>a méret legalább 1 legyen</translation>
    </message>
    <message>
        <source>line 1: it has version %1 of Bombermaaan&apos;s format, and Gridfire reads 1 and 2</source>
        <translation>1. sor: a Bombermaaan-formátum változata %1, a Gridfire pedig az 1-est és a 2-est olvassa</translation>
    </message>
    <message>
        <source>there are too many entries: the limit is %1</source>
        <translation>túl sok a bejegyzés: legfeljebb %1 lehet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing from the section [%2]</source>
        <translation>„%1” hiányzik ebből a szakaszból: [%2]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;</source>
        <translation>„%1” szám legyen, nem „%2”</translation>
    </message>
    <message>
        <source>it is not a level that Gridfire can read: not its own, Granatier&apos;s, BomberClone&apos;s, XBlast&apos;s, Bombermaaan&apos;s, Atomic Bomberman&apos;s or Tiled&apos;s, and it holds no grid</source>
        <translation>ezt a Gridfire nem tudja pályaként olvasni: nem saját, nem Granatier-, BomberClone-, XBlast-, Bombermaaan-, Atomic Bomberman- vagy Tiled-pálya, és rács sincs benne</translation>
    </message>
    <message>
        <source>XBlast&apos;s remote control has no key here, but Gridfire&apos;s detonator works</source>
        <translation>az XBlast távirányítójának itt nincs gombja, de a Gridfire detonátora működik</translation>
    </message>
    <message>
        <source>everybody can stop their sliding bombs, without XBlast&apos;s extra &quot;stop&quot;</source>
        <translation>mindenki megállíthatja a csúszó bombáit, az XBlast „stop” extrája nélkül is</translation>
    </message>
    <message>
        <source>Gridfire has nothing that plays like XBlast&apos;s extra &quot;%1&quot;</source>
        <translation>a Gridfire-ben nincs megfelelője az XBlast „%1” extrájának</translation>
    </message>
    <message>
        <source>players are not cloaked for the whole round, as they are in XBlast</source>
        <translation>a játékosok nem láthatatlanok az egész körben, pedig az XBlastban igen</translation>
    </message>
    <message>
        <source>a player who loses a heart keeps their kit and curse, which XBlast would change</source>
        <translation>aki szívet veszít, megtartja a felszerelését és az átkát, pedig az XBlast megváltoztatná őket</translation>
    </message>
    <message>
        <source>Gridfire has no curse like XBlast&apos;s lasting virus &quot;%1&quot;</source>
        <translation>a Gridfire-ben nincs olyan átok, mint az XBlast „%1” tartós vírusa</translation>
    </message>
    <message>
        <source>the extra does not cure the lasting virus, as it does in XBlast</source>
        <translation>az extra nem gyógyítja a tartós vírust, pedig az XBlastban igen</translation>
    </message>
    <message>
        <source>XBlast&apos;s bombs of the type &quot;%1&quot; become plain ones</source>
        <translation>az XBlast „%1” típusú bombáiból sima bombák lesznek</translation>
    </message>
    <message>
        <source>blasts do not spread in slow motion, as they do in XBlast</source>
        <translation>a robbanások nem lassítva terjednek, pedig az XBlastban igen</translation>
    </message>
    <message>
        <source>a sliding bomb stops where XBlast&apos;s would do &quot;%1&quot;</source>
        <translation>a csúszó bomba megáll ott, ahol az XBlastban ezt tenné: „%1”</translation>
    </message>
    <message>
        <source>the walls launch their bombs from other sides, or at other times, than in XBlast</source>
        <translation>a falak más oldalról vagy máskor lövik ki a bombáikat, mint az XBlastban</translation>
    </message>
    <message>
        <source>the edge of the map stops what XBlast would bring back at the other edge</source>
        <translation>a térkép széle megállítja azt, amit az XBlast a túloldalon visszahozna</translation>
    </message>
    <message>
        <source>what a start stands on in XBlast is cleared away</source>
        <translation>eltűnik az, amin a rajt az XBlastban áll</translation>
    </message>
    <message>
        <source>an item stays that XBlast would take away at a set time</source>
        <translation>megmarad egy tárgy, amelyet az XBlast adott időben elvenne</translation>
    </message>
    <message>
        <source>an extra that is taken returns once, and not twice as in XBlast</source>
        <translation>a felvett extra egyszer tér vissza, nem kétszer, mint az XBlastban</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a column and a row, such as &quot;3 5&quot;, not &quot;%2&quot;</source>
        <translation>„%1” egy oszlop és egy sor legyen, például „3 5”, nem „%2”</translation>
    </message>
    <message>
        <source>the cell %1 is outside the map</source>
        <translation>a mező (%1) a térképen kívül van</translation>
    </message>
    <message>
        <source>XBlast does not know &quot;%1&quot; for &quot;%2&quot;, and ignores it</source>
        <translation>az XBlast nem ismeri a(z) „%1” értéket ehhez: „%2”, ezért figyelmen kívül hagyja</translation>
    </message>
    <message>
        <source>%1; the rest are dropped</source>
        <translation>%1; a többi kimarad</translation>
    </message>
    <message>
        <source>no player has a position</source>
        <translation>egy játékosnak sincs pozíciója</translation>
    </message>
    <message>
        <source>levels with warnings: %1; without: %2</source>
        <translation>pályák figyelmeztetéssel: %1; anélkül: %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>rarer warnings: %1</source>
        <translation>ritkább figyelmeztetések: %1</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>csak true vagy false lehet</translation>
    </message>
    <message>
        <source>a day is written as YYYY-MM-DD</source>
        <translation>a dátum alakja ÉÉÉÉ-HH-NN</translation>
    </message>
</context>
<context>
    <name>Symmetry</name>
    <message>
        <source>No symmetry</source>
        <translation>Nincs szimmetria</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Bal és jobb</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Fent és lent</translation>
    </message>
    <message>
        <source>All four corners</source>
        <translation>Mind a négy sarok</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Félfordulat</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Negyedfordulat</translation>
    </message>
</context>
<context>
    <name>SymmetryDialog</name>
    <message>
        <source>The part to keep</source>
        <translation>A megmaradó rész</translation>
    </message>
    <message>
        <source>Choose the part to keep. The rest becomes its image.</source>
        <translation>Válaszd ki a megmaradó részt. A többi ennek a képe lesz.</translation>
    </message>
    <message>
        <source>Apply the symmetry</source>
        <translation>Szimmetria alkalmazása</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Alkalmazás</translation>
    </message>
</context>
<context>
    <name>Tanks</name>
    <message>
        <source>there is no start; place one for each player</source>
        <translation>nincs rajt; tegyél le egyet minden játékosnak</translation>
    </message>
    <message>
        <source>there is no base; place one at least</source>
        <translation>nincs bázis; tegyél le legalább egyet</translation>
    </message>
    <message>
        <source>the monster sets have more enemies (%1) than there are free cells (%2)</source>
        <translation>a szörnycsoportokban több az ellenség (%1), mint a szabad mező (%2)</translation>
    </message>
    <message>
        <source>two starts have seat %1: at %2 and at %3</source>
        <translation>két rajté is ez a hely: %1 (itt: %2 és %3)</translation>
    </message>
    <message>
        <source>the start at %1 cannot reach the start at %2</source>
        <translation>nincs út e két rajt között: %1 és %2</translation>
    </message>
    <message>
        <source>the base at %1 is out of reach: no way leads there from a start</source>
        <translation>a bázis %1 elérhetetlen: egyik rajttól sem vezet oda út</translation>
    </message>
    <message>
        <source>nobody can reach the fuel at %1</source>
        <translation>senki sem éri el ezt a benzint: %1</translation>
    </message>
    <message>
        <source>the base at %1 is too far for the fuel: a full tank lasts %2 cells; put fuel or another base on the way</source>
        <translation>a bázis %1 túl messze van: egy teli tank %2 mezőre elég; tegyél az útba benzint vagy másik bázist</translation>
    </message>
    <message>
        <source>start %1 at %2 is under fire from the %3 at %4</source>
        <translation>%1. rajt %2: tűz alatt tartja ez: „%3” %4</translation>
    </message>
    <message>
        <source>start %1 at %2 is right beside the %3 at %4</source>
        <translation>%1. rajt %2: közvetlenül mellette áll ez: „%3” %4</translation>
    </message>
    <message>
        <source>start %1 at %2 is in the pull of the %3 at %4</source>
        <translation>%1. rajt %2: vonzza ez: „%3” %4</translation>
    </message>
    <message>
        <source>Wall density</source>
        <translation>Falsűrűség</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Rajtok</translation>
    </message>
    <message>
        <source>Classic maze</source>
        <translation>Klasszikus útvesztő</translation>
    </message>
    <message>
        <source>Short sortie</source>
        <translation>Rövid bevetés</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Aknamező</translation>
    </message>
    <message>
        <source>Swarm on the plain</source>
        <translation>Raj a síkságon</translation>
    </message>
    <message>
        <source>Great labyrinth</source>
        <translation>Nagy labirintus</translation>
    </message>
    <message>
        <source>%1 by %2 cells leave no room for six bases: a maze needs %3 by %4 at least</source>
        <translation>%1×%2 mezőn nem fér el hat bázis: egy útvesztőhöz legalább %3×%4 kell</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Bázis</translation>
    </message>
    <message>
        <source>Makes enemies until a shell hits its core. Destroying one fills every player&apos;s tank.</source>
        <translation>Ellenségeket gyárt, míg lövedék nem éri a magját. Ha elpusztul, mindenki teletankol.</translation>
    </message>
    <message>
        <source>Fuel can</source>
        <translation>Kanna</translation>
    </message>
    <message>
        <source>Fills your tank, which lasts for two minutes of driving. Running dry costs a life.</source>
        <translation>Teletölti a tankodat, ami két perc vezetésre elég. Ha kifogy, egy életedbe kerül.</translation>
    </message>
    <message>
        <source>Gravity mine</source>
        <translation>Gravitációs akna</translation>
    </message>
    <message>
        <source>Pulls in tanks that come near. Drive away from it, or shoot it.</source>
        <translation>Magához húzza a közeli tankokat. Hajts el tőle, vagy lődd ki.</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>Drón</translation>
    </message>
    <message>
        <source>Roams about, and rams a tank that it sees.</source>
        <translation>Kóborol, és nekimegy a tanknak, amelyet meglát.</translation>
    </message>
    <message>
        <source>Gunner</source>
        <translation>Lövész</translation>
    </message>
    <message>
        <source>Stops, takes aim and fires when it has a clear line. Keep moving!</source>
        <translation>Megáll, céloz és tüzel, ha rád lát. Maradj mozgásban!</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>Üldöző</translation>
    </message>
    <message>
        <source>Knows the shortest way to you, wherever you hide.</source>
        <translation>Tudja a legrövidebb utat hozzád, bárhová bújsz.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Rajt</translation>
    </message>
    <message>
        <source>Where a player begins, and comes back after losing a life.</source>
        <translation>Innen indul a játékos, és ide tér vissza, ha életet veszít.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Padló</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Szabad terület.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Fal</translation>
    </message>
    <message>
        <source>Stops tanks and shells.</source>
        <translation>Megállítja a tankokat és a lövedékeket.</translation>
    </message>
    <message>
        <source>Mazes to clear</source>
        <translation>Útvesztők száma</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>Kanyon</translation>
    </message>
    <message>
        <source>Your tank</source>
        <translation>A tankod</translation>
    </message>
    <message>
        <source>Drives in eight directions. Hold the fire key to keep shooting, and the second key to keep your aim while you drive another way.</source>
        <translation>Nyolc irányba megy. Tartsd nyomva a tűzgombot a folyamatos lövéshez, a második gombot pedig, hogy a cső irányban maradjon, míg másfelé hajtasz.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Páncél</translation>
    </message>
    <message>
        <source>Rings a base. Shoot a hole in it before it heals, and do not drive into it.</source>
        <translation>A bázist veszi körül. Lőj rá rést, mielőtt visszanő, és ne hajts neki.</translation>
    </message>
    <message>
        <source>The radar</source>
        <translation>A radar</translation>
    </message>
    <message>
        <source>Shows what is round you. The number in each corner says how many bases are left in that direction, however far off.</source>
        <translation>A környékedet mutatja. A sarkokban álló szám azt jelzi, hány bázis maradt arrafelé, bármilyen messze.</translation>
    </message>
    <message>
        <source>Lives and fuel</source>
        <translation>Életek és benzin</translation>
    </message>
    <message>
        <source>You have four lives. Driving burns fuel, and running dry costs one. Every base that falls fills all tanks.</source>
        <translation>Négy életed van. A vezetés benzint éget, és ha kifogy, oda egy élet. Minden kilőtt bázis után mindenki teletankol.</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Hadjáratok</translation>
    </message>
    <message>
        <source>Each maze is followed by a harder one, which scores more. A friend who is out comes back there with one life.</source>
        <translation>Minden útvesztőt nehezebb követ, amely több pontot ér. A kiesett társ ott egy élettel visszatér.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Raj</translation>
    </message>
    <message>
        <source>Gathers in a wedge, and dives one by one. Shoot them as they wait, or step aside and let them crash.</source>
        <translation>Ék alakba gyűlik, és egyenként csap le. Lődd ki őket, míg várnak, vagy térj ki, hadd csapódjanak be.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Változat</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasszikus</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Default (Classic)</source>
        <translation>Alap (Klasszikus)</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Nehézség</translation>
    </message>
    <message>
        <source>Tanks</source>
        <translation>Tanks</translation>
    </message>
    <message>
        <source>Destroy every base before your lives and fuel run out.</source>
        <translation>Pusztíts el minden bázist, mielőtt elfogy az életed és a benzined.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tűz</translation>
    </message>
    <message>
        <source>Hold aim</source>
        <translation>Céltartás</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Életek</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Benzin</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontszám</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Bázisok</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Útvesztő</translation>
    </message>
    <message>
        <source>Rammed</source>
        <translation>Legázolták</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Kilőtték</translation>
    </message>
    <message>
        <source>Hit a base</source>
        <translation>Bázisnak ment</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Aknára futott</translation>
    </message>
    <message>
        <source>Ran dry</source>
        <translation>Kifogyott</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Kilépett</translation>
    </message>
    <message>
        <source>A chaser&apos;s path</source>
        <translation>Egy üldöző útja</translation>
    </message>
    <message>
        <source>the base at %1 can be reached only from a start whose seat is empty</source>
        <translation>a bázis (%1) csak olyan rajtról érhető el, amelynek a helye üres</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is in a breakable wall</source>
        <translation>„%1” (%2) nem a padlón áll, hanem törhető falban</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is in the water</source>
        <translation>„%1” (%2) nem a padlón áll, hanem a vízben</translation>
    </message>
    <message>
        <source>the base at %1 is cut off by water, a door or a gate, and has no line of fire</source>
        <translation>a bázist (%1) víz, ajtó vagy kapu zárja el, és nem lehet rálőni</translation>
    </message>
    <message>
        <source>Water and breakable walls</source>
        <translation>Víz és törhető falak</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Téma</translation>
    </message>
    <message>
        <source>Frozen outpost</source>
        <translation>Jeges előőrs</translation>
    </message>
    <message>
        <source>Flooded ruins</source>
        <translation>Elárasztott romok</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>%1. útvesztő</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>A pálya szerint</translation>
    </message>
    <message>
        <source>From 1 to 9, in Tanks. Harder enemies score more.</source>
        <translation>1 és 9 között, a Tanksben. A nehezebb ellenség több pontot ér.</translation>
    </message>
    <message>
        <source>In Tanks, it decides which enemies come.</source>
        <translation>A Tanksben ez dönti el, milyen ellenségek jönnek.</translation>
    </message>
    <message>
        <source>Random maze</source>
        <translation>Véletlen útvesztő</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Kicsi</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Közepes</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Nagy</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nem</translation>
    </message>
    <message>
        <source>In Tanks, a maze from the seed takes the place of the level.</source>
        <translation>A Tanksben a seedből készült útvesztő lép a pálya helyére.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Falak</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Nyílt terep</translation>
    </message>
    <message>
        <source>Few</source>
        <translation>Kevés</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Közepes</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Sok</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirintus</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Nehézség szerint</translation>
    </message>
    <message>
        <source>How dense a random maze is.</source>
        <translation>Milyen sűrű a véletlen útvesztő.</translation>
    </message>
    <message>
        <source>more than %1 monster sets have a zone or a wire</source>
        <translation>több mint %1 szörnycsoportnak van zónája vagy vezetéke</translation>
    </message>
    <message>
        <source>the exit at %1 never opens, since the level is no mission</source>
        <translation>a kijárat (%1) sosem nyílik ki, mert a pálya nem küldetés</translation>
    </message>
    <message>
        <source>a mission has only one maze, whatever the option mazes says</source>
        <translation>a küldetésben csak egy útvesztő van, bármit mond is a mazes beállítás</translation>
    </message>
    <message>
        <source>the nest at %1 makes &quot;%2&quot;, which is no enemy</source>
        <translation>a fészek (%1) ezt adja: „%2”, ami nem ellenség</translation>
    </message>
    <message>
        <source>the sign at %1 has no text</source>
        <translation>a táblán (%1) nincs szöveg</translation>
    </message>
    <message>
        <source>%1 has no place that a player can reach</source>
        <translation>%1 egyetlen helyét sem éri el játékos</translation>
    </message>
    <message>
        <source>%1 can never be defeated, since its channel never comes on</source>
        <translation>%1 sosem győzhető le, mert a csatornája sosem kapcsol be</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the exit at %1</source>
        <translation>a cél nem teljesíthető: senki sem éri el a kijáratot (%1)</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the gem at %1</source>
        <translation>a cél nem teljesíthető: senki sem éri el a drágakövet (%1)</translation>
    </message>
    <message>
        <source>no player can reach the gem at %1</source>
        <translation>senki sem éri el a drágakövet (%1)</translation>
    </message>
    <message>
        <source>no player can reach the pickup at %1</source>
        <translation>senki sem éri el a tárgyat (%1)</translation>
    </message>
    <message>
        <source>the door at %1 has no key of its colour that a player can reach</source>
        <translation>az ajtóhoz (%1) nincs elérhető, azonos színű kulcs</translation>
    </message>
    <message>
        <source>the goal cannot be met: no shell can reach the enemy or the nest at %1</source>
        <translation>a cél nem teljesíthető: lövedék nem éri el az ellenséget vagy a fészket (%1)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Kör</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Utánpótlás</translation>
    </message>
    <message>
        <source>walls or water keep every tank from the exit at %1</source>
        <translation>fal vagy víz minden tankot elzár a kijárattól (%1)</translation>
    </message>
    <message>
        <source>walls or water keep every tank from the gem at %1</source>
        <translation>fal vagy víz minden tankot elzár a drágakőtől (%1)</translation>
    </message>
    <message>
        <source>hard bots did not clear it in %1 tries, though a person may well do so</source>
        <translation>a nehéz botok %1 kísérletből sem teljesítették, de embernek még sikerülhet</translation>
    </message>
    <message>
        <source>Breakable wall</source>
        <translation>Törhető fal</translation>
    </message>
    <message>
        <source>Two of your shells bring it down, and it may hide a pickup. Enemies cannot break it.</source>
        <translation>Két lövedéked ledönti, és tárgyat rejthet. Az ellenség nem tudja áttörni.</translation>
    </message>
    <message>
        <source>Battered wall</source>
        <translation>Repedt fal</translation>
    </message>
    <message>
        <source>A breakable wall that falls at the next hit.</source>
        <translation>Törhető fal, amely a következő találattól ledől.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Víz</translation>
    </message>
    <message>
        <source>Stops tanks, but not shells.</source>
        <translation>A tankot megállítja, a lövedéket nem.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Rakéták</translation>
    </message>
    <message>
        <source>Three more missiles. You can carry nine.</source>
        <translation>Még három rakéta. Kilenc lehet nálad.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Szórás</translation>
    </message>
    <message>
        <source>For 20 seconds you fire three ways at once.</source>
        <translation>20 másodpercig egyszerre három irányba lősz.</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Geller</translation>
    </message>
    <message>
        <source>For 20 seconds your shells bounce off walls. Fire at a slant to hit round a corner.</source>
        <translation>20 másodpercig lepattannak a lövedékeid a falról. Lőj ferdén, és a sarkon túl is találsz.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Pajzs</translation>
    </message>
    <message>
        <source>For 8 seconds nothing harms you, so drive right up to a base.</source>
        <translation>8 másodpercig semmi sem árt neked, hajts hát egészen a bázisig.</translation>
    </message>
    <message>
        <source>Spare tank</source>
        <translation>Tartalék tank</translation>
    </message>
    <message>
        <source>One more life.</source>
        <translation>Még egy élet.</translation>
    </message>
    <message>
        <source>Pontoons</source>
        <translation>Pontonok</translation>
    </message>
    <message>
        <source>All your tanks can cross water, for as long as you are in this maze.</source>
        <translation>Minden tankod átkelhet a vízen, amíg ebben az útvesztőben vagy.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Küldetések</translation>
    </message>
    <message>
        <source>It is on while a tank is on it, yours or an enemy&apos;s.</source>
        <translation>Be van kapcsolva, amíg tank áll rajta, a tiéd vagy az ellenségé.</translation>
    </message>
    <message>
        <source>Each burst of your shells turns it on or off.</source>
        <translation>Minden sorozatod be- vagy kikapcsolja.</translation>
    </message>
    <message>
        <source>It makes enemies until you shoot it.</source>
        <translation>Ellenségeket ad, amíg ki nem lövöd.</translation>
    </message>
    <message>
        <source>Heavy tank</source>
        <translation>Nehéztank</translation>
    </message>
    <message>
        <source>Fires three shells at once. It takes six hits from the front, but only two from the side or behind, or one missile.</source>
        <translation>Egyszerre három lövedéket lő. Szemből hat találat kell neki, oldalról vagy hátulról csak kettő, vagy egy rakéta.</translation>
    </message>
    <message>
        <source>Skimmer</source>
        <translation>Sikló</translation>
    </message>
    <message>
        <source>A hovering tank that hunts you when you are near, straight across water.</source>
        <translation>Lebegő tank, amely üldözőbe vesz, ha közel vagy, akár a vízen át is.</translation>
    </message>
    <message>
        <source>Missiles at the start</source>
        <translation>Rakéták induláskor</translation>
    </message>
    <message>
        <source>Walls with a pickup (%)</source>
        <translation>Tárgyat rejtő falak (%)</translation>
    </message>
    <message>
        <source>At 0, bases leave none either.</source>
        <translation>Ha 0, a bázisok sem hagynak.</translation>
    </message>
    <message>
        <source>No mission</source>
        <translation>Nem küldetés</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Tárgy</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Tárgy</translation>
    </message>
    <message>
        <source>An item that lies there from the start.</source>
        <translation>Tárgy, amely kezdettől ott hever.</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Rakéta</translation>
    </message>
    <message>
        <source>It homes in on the nearest enemy or base ahead, and clears enemies, armour and breakable walls all round where it bursts. You begin with two.</source>
        <translation>Rááll az előtted lévő legközelebbi ellenségre vagy bázisra, és a robbanás körül elsöpri az ellenséget, a páncélt és a törhető falakat. Kettővel indulsz.</translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation>Tárgyak</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Ellenségek</translation>
    </message>
    <message>
        <source>Tundra</source>
        <translation>Tundra</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Dzsungel</translation>
    </message>
    <message>
        <source>it takes %1 players</source>
        <translation>%1 játékos kell hozzá</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>No handicap</source>
        <translation>Nincs hendikep</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Csapatok nélkül</translation>
    </message>
    <message>
        <source>People against bots</source>
        <translation>Emberek a botok ellen</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Két csapat</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Párok</translation>
    </message>
    <message>
        <source>The level&apos;s teams</source>
        <translation>A pálya csapatai</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>Plays in a terminal, at a gridfire-server or a match that is hosted in a window.
Those who give the same TEAM play together; a game without teams ignores it.</source>
        <translation>Terminálban játszik, egy gridfire-serveren vagy egy ablakból indított hálózati meccsen.
Akik azonos TEAM nevet adnak meg, együtt játszanak; csapatok nélküli játékban ez nem számít.</translation>
    </message>
    <message>
        <source>Only watch. TEAM, or TEAM and NAME, may be left out.</source>
        <translation>Csak nézőként. A TEAM, vagy a TEAM és a NAME elhagyható.</translation>
    </message>
    <message>
        <source>Draw in ASCII, even where the locale is UTF-8.</source>
        <translation>ASCII-rajz, UTF-8 területi beállítás mellett is.</translation>
    </message>
    <message>
        <source>Draw without colour, as when NO_COLOR is set.</source>
        <translation>Rajz színek nélkül, mint a NO_COLOR beállításakor.</translation>
    </message>
    <message>
        <source>PORT is a whole number from 1 to 65535, not &quot;%1&quot;</source>
        <translation>a PORT 1 és 65535 közötti egész szám, nem „%1”</translation>
    </message>
    <message>
        <source>--host takes a name or an address with no port, not &quot;%1&quot;</source>
        <translation>a --host nevet vagy címet vár port nélkül, nem ezt: „%1”</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Görgetés</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Kilépés</translation>
    </message>
    <message>
        <source>The terminal is too small: it needs %1×%2.</source>
        <translation>A terminál túl kicsi: %1×%2 kell.</translation>
    </message>
    <message>
        <source>%1 · Help</source>
        <translation>%1 · Súgó</translation>
    </message>
    <message>
        <source>More below</source>
        <translation>Lent folytatódik</translation>
    </message>
    <message>
        <source>Say:</source>
        <translation>Üzenet:</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Küldés</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Quit, and give the game up?</source>
        <translation>Kilépsz, és feladod a játékot?</translation>
    </message>
    <message>
        <source>Resign the game?</source>
        <translation>Feladod a játékot?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Igen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nem</translation>
    </message>
    <message>
        <source>this key is unknown</source>
        <translation>ez a kulcs ismeretlen</translation>
    </message>
    <message>
        <source>a colour is a number and the name of a basic colour</source>
        <translation>egy szín egy számból és egy alapszín nevéből áll</translation>
    </message>
    <message>
        <source>YOU</source>
        <extracomment>On the player&apos;s own character: three letters at most.</extracomment>
        <translation>TE!</translation>
    </message>
    <message>
        <source>this text needs &quot;ascii&quot; beside it</source>
        <translation>e szöveg mellé „ascii” is kell</translation>
    </message>
    <message>
        <source>a text has three characters</source>
        <translation>egy szöveg három karakterből áll</translation>
    </message>
    <message>
        <source>%1 cannot be played in a terminal</source>
        <translation>%1: terminálban nem játszható</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Szóköz</translation>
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
        <translation>Nyilak</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mozgás</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Kurzor</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Állj</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Letesz</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Előnézet</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Feladás</translation>
    </message>
    <message>
        <source>An arrow keeps you going until you press %1.</source>
        <translation>A nyíllal addig mész, míg meg nem nyomod ezt: %1.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Csevegés</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Súgó</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>Várakozás, hogy a házigazda indítson.</translation>
    </message>
    <message>
        <source>The match starts in %1 s, or once it is full.</source>
        <translation>A meccs %1 mp múlva indul, vagy amint megtelt.</translation>
    </message>
    <message>
        <source>The match starts in %1 s, if there are two teams by then.</source>
        <translation>A meccs %1 mp múlva indul, ha addigra lesz két csapat.</translation>
    </message>
    <message>
        <source>The match starts in %1 s, if there are players enough by then.</source>
        <translation>A meccs %1 mp múlva indul, ha addigra lesz elég játékos.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Kapcsolódva: %1</translation>
    </message>
    <message>
        <source>Players: %1 of %2</source>
        <translation>Játékosok: %1 / %2</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Nézők: %1</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nem kész</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>%1 · Round %2</source>
        <translation>%1 · %2. kör</translation>
    </message>
    <message>
        <source>Paused by the host</source>
        <translation>A házigazda szünetelteti</translation>
    </message>
    <message>
        <source>Get ready: %1</source>
        <translation>Készülj: %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te lépsz</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 lép</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Néző vagy.</translation>
    </message>
    <message>
        <source>You have won!</source>
        <translation>Győztél!</translation>
    </message>
    <message>
        <source>You are out: %1</source>
        <translation>Kiestél: %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Kiestél</translation>
    </message>
    <message>
        <source>Any key skips the wait.</source>
        <translation>Bármely gomb átugorja a várakozást.</translation>
    </message>
    <message>
        <source>Your player</source>
        <translation>A te figurád</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Kiesett</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Nincs itt</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Te</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Trying to get back: %1</source>
        <translation>Újrakapcsolódás: %1</translation>
    </message>
    <message>
        <source>cannot join %1: %2</source>
        <translation>nem lehet csatlakozni ide: %1: %2</translation>
    </message>
    <message>
        <source>You have left the game</source>
        <translation>Kiléptél a játékból</translation>
    </message>
    <message>
        <source>standard input is not a terminal, and the game needs one</source>
        <translation>a szabványos bemenet nem terminál, pedig a játékhoz az kell</translation>
    </message>
    <message>
        <source>standard output is not a terminal, and the game needs one</source>
        <translation>a szabványos kimenet nem terminál, pedig a játékhoz az kell</translation>
    </message>
    <message>
        <source>the terminal type &quot;%1&quot; is unknown or cannot show a game: set TERM to another, such as xterm-256color</source>
        <translation>„%1”: ez a termináltípus ismeretlen, vagy nem tud játékot mutatni; állítsd a TERM értékét másra, például xterm-256color</translation>
    </message>
    <message>
        <source>the terminal cannot be set up</source>
        <translation>a terminál nem állítható be</translation>
    </message>
    <message>
        <source>Space plays %1.</source>
        <translation>A szóköz ezt lépi: %1.</translation>
    </message>
    <message>
        <source>Go to a marked square, or turn it with X or C.</source>
        <translation>Menj egy jelölt mezőre, vagy forgass: X vagy C.</translation>
    </message>
    <message>
        <source>Space picks this piece.</source>
        <translation>A szóköz kiválasztja ezt a bábut.</translation>
    </message>
    <message>
        <source>Go to one of your pieces.</source>
        <translation>Menj az egyik bábudra.</translation>
    </message>
    <message>
        <source>For a server on another computer. Without it, a host is asked.</source>
        <translation>Másik gépen futó szerverhez. Enélkül a házigazda dönt, ha van.</translation>
    </message>
    <message>
        <source>Waiting for the host at %1 to let you in. Ctrl-C gives up.</source>
        <translation>Várakozás, hogy a házigazda (%1) beengedjen. Megszakítás: Ctrl-C.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>és még %1</translation>
    </message>
    <message>
        <source>You sit this level out: it has too few starts.</source>
        <translation>Ebből a pályából kimaradsz: kevés rajta a rajt.</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Kimarad</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 és még %2</translation>
    </message>
    <message>
        <source>Give up this try? The next begins when all are out.</source>
        <translation>Feladod ezt a kísérletet? A következő akkor indul, ha mindenki kiesett.</translation>
    </message>
    <message>
        <source>Press %1 to try again.</source>
        <translation>Új kísérlet: %1.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Újra</translation>
    </message>
    <message>
        <source>You play from the next try or level on.</source>
        <translation>A következő kísérlettől vagy pályától játszol.</translation>
    </message>
    <message>
        <source>You are back in %1</source>
        <translation>Visszatérsz: %1</translation>
    </message>
    <message>
        <source>The sign says:</source>
        <translation>A táblán ez áll:</translation>
    </message>
    <message>
        <source>%1 Time: %2. Stars: %3 of 3.</source>
        <translation>%1 Idő: %2. Csillag: %3/3.</translation>
    </message>
    <message>
        <source>The server&apos;s name or address; the invitation&apos;s or localhost unless given.</source>
        <translation>A szerver neve vagy címe; alapból a meghívóban lévő vagy a localhost.</translation>
    </message>
    <message>
        <source>The host&apos;s gridfire:// line, which finds the server and lets you in. PORT may then be 0. The variable GRIDFIRE_INVITATION keeps it out of the process list.</source>
        <translation>A házigazda gridfire:// sora, amely megtalálja a szervert, és beenged. A PORT ilyenkor 0 is lehet. A GRIDFIRE_INVITATION változóban megadva nem látszik a folyamatlistában.</translation>
    </message>
    <message>
        <source>If the match is full or has begun, watch it and wait for a seat.</source>
        <translation>Ha a meccs megtelt vagy elkezdődött, nézőként várjon helyre.</translation>
    </message>
    <message>
        <source>an invitation follows --invitation, as in: gridfire-term 0 TEAM NAME --invitation TEXT</source>
        <translation>a meghívó az --invitation után áll, például: gridfire-term 0 TEAM NAME --invitation TEXT</translation>
    </message>
    <message>
        <source>the invitation names no port of the server, so --host needs a PORT</source>
        <translation>a meghívóban nincs benne a szerver portja, ezért a --host mellé PORT is kell</translation>
    </message>
    <message>
        <source>The match starts as soon as everybody has the levels.</source>
        <translation>A meccs indul, amint mindenki megkapta a pályáit.</translation>
    </message>
    <message>
        <source>You are waiting for a seat.</source>
        <translation>Helyre vársz.</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>Nincs jel</translation>
    </message>
    <message>
        <source>%1ms</source>
        <translation>%1ms</translation>
    </message>
    <message>
        <source>Delays: %1</source>
        <translation>Késések: %1</translation>
    </message>
    <message>
        <source>the invitation&apos;s server</source>
        <translation>a meghívó szervere</translation>
    </message>
    <message>
        <source>No signal from the server</source>
        <translation>Nincs jel a szervertől</translation>
    </message>
    <message>
        <source>Left/Right</source>
        <translation>Bal/Jobb</translation>
    </message>
    <message>
        <source>Knock-outs</source>
        <translation>Kiütések</translation>
    </message>
    <message>
        <source>%1 · Knock-outs: %2</source>
        <translation>%1 · Kiütések: %2</translation>
    </message>
    <message>
        <source>%1 · %2 (%3)</source>
        <translation>%1 · %2 (%3)</translation>
    </message>
    <message>
        <source>Your handicap: %1</source>
        <translation>A hendikeped: %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Csapat</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1 (%2 ütött ki)</translation>
    </message>
    <message>
        <source>On the rim</source>
        <translation>A peremen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Megfordítás</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Visszanézés</translation>
    </message>
    <message>
        <source>%1s</source>
        <translation>%1mp</translation>
    </message>
    <message>
        <source>%1 is full: press %2</source>
        <translation>%1 megtelt, nyomd meg: %2</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Your hero: %1</source>
        <translation>A hősöd: %1</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Hős</translation>
    </message>
    <message>
        <source>[ and ] go through the moves. Esc goes back to the game.</source>
        <translation>[ és ]: léptetés a lépések között. Esc: vissza a játszmához.</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Flat</source>
        <translation>Lapos</translation>
    </message>
    <message>
        <source>Tilted</source>
        <translation>Döntött</translation>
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
        <translation>Vissza</translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>the library has no such pack any more</source>
        <translation>a gyűjteményben már nincs ilyen csomag</translation>
    </message>
    <message>
        <source>the pack has no levels yet</source>
        <translation>a csomagban még nincs pálya</translation>
    </message>
    <message>
        <source>it has been deleted or moved</source>
        <translation>törölték vagy áthelyezték</translation>
    </message>
    <message>
        <source>the world &quot;%1&quot; begins at that level</source>
        <translation>„%1” világ ennél a pályánál kezdődik</translation>
    </message>
    <message>
        <source>a world needs a name</source>
        <translation>a világnak név kell</translation>
    </message>
</context>
<context>
    <name>gridfire::ApplicantBanner</name>
    <message>
        <source>Let in (%1)</source>
        <translation>Beengedés (%1)</translation>
    </message>
    <message>
        <source>Refuse (%1)</source>
        <translation>Elutasítás (%1)</translation>
    </message>
    <message>
        <source>Somebody</source>
        <translation>Valaki</translation>
    </message>
    <message>
        <source>From the computer at %1.</source>
        <translation>A gép címe: %1.</translation>
    </message>
    <message>
        <source>You have kicked somebody at that address.</source>
        <translation>Erről a címről már kirúgtál valakit.</translation>
    </message>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>Még %n várakozó.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let %1 in?</source>
        <translation>Beengeded: %1?</translation>
    </message>
</context>
<context>
    <name>gridfire::BoardPanel</name>
    <message>
        <source>The position before</source>
        <translation>Előző állás</translation>
    </message>
    <message>
        <source>The position after</source>
        <translation>Következő állás</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>A tábla megfordítása</translation>
    </message>
    <message>
        <source>Back to the game (Esc)</source>
        <translation>Vissza a játszmához (Esc)</translation>
    </message>
    <message>
        <source>%1 (%2, or %3 on a gamepad)</source>
        <translation>%1 (%2, kontrolleren %3)</translation>
    </message>
</context>
<context>
    <name>gridfire::BoardPointer</name>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Forgatás balra</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Forgatás jobbra</translation>
    </message>
</context>
<context>
    <name>gridfire::BookView</name>
    <message>
        <source>Sections</source>
        <translation>Fejezetek</translation>
    </message>
</context>
<context>
    <name>gridfire::BuildPage</name>
    <message>
        <source>Experience: %1/%2</source>
        <translation>Tapasztalat: %1/%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Hősök</translation>
    </message>
</context>
<context>
    <name>gridfire::CampaignBar</name>
    <message>
        <source>A few lines. A blank line begins a new page.</source>
        <translation>Néhány sor. Az üres sor új oldalt kezd.</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>%1. világ</translation>
    </message>
    <message>
        <source>Begin a &amp;world here…</source>
        <translation>Új &amp;világ innen…</translation>
    </message>
    <message>
        <source>The selected level becomes the first of a new world.</source>
        <translation>A kijelölt pálya egy új világ első pályája lesz.</translation>
    </message>
    <message>
        <source>Edit its world…</source>
        <translation>Világ szerkesztése…</translation>
    </message>
    <message>
        <source>Changes the name, the story or the first level of the selected level&apos;s world.</source>
        <translation>Módosítja a kijelölt pálya világának nevét, történetét vagy első pályáját.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Választható</translation>
    </message>
    <message>
        <source>An optional level branches off the path, and nobody has to clear it.</source>
        <translation>A választható pálya leágazik az útról, és nem kötelező teljesíteni.</translation>
    </message>
    <message>
        <source>Opening and ending…</source>
        <translation>Előszó és utószó…</translation>
    </message>
    <message>
        <source>What players read before and after the campaign.</source>
        <translation>Amit a játékosok a hadjárat előtt és után olvasnak.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Történet</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>Kezdete</translation>
    </message>
    <message>
        <source>On the map, a world has the look and the tune of most of its levels.</source>
        <translation>A térképen a világ kinézete és dallama az, ami a legtöbb pályájáé.</translation>
    </message>
    <message>
        <source>Edit the world</source>
        <translation>A világ szerkesztése</translation>
    </message>
    <message>
        <source>New world</source>
        <translation>Új világ</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Make the world</source>
        <translation>Világ létrehozása</translation>
    </message>
    <message>
        <source>Remove the world, and keep its levels</source>
        <translation>A világ törlése, a pályái maradnak</translation>
    </message>
    <message>
        <source>The pack cannot be changed</source>
        <translation>A csomag nem módosítható</translation>
    </message>
    <message>
        <source>The opening is told before the first level.</source>
        <translation>Az előszó az első pálya előtt hangzik el.</translation>
    </message>
    <message>
        <source>The ending is told after the last required one.</source>
        <translation>Az utószó az utolsó kötelező pálya után hangzik el.</translation>
    </message>
    <message>
        <source>Opening and ending</source>
        <translation>Előszó és utószó</translation>
    </message>
</context>
<context>
    <name>gridfire::Canvas</name>
    <message>
        <source>The level</source>
        <translation>A pálya</translation>
    </message>
</context>
<context>
    <name>gridfire::CellSelection</name>
    <message>
        <source>Turn</source>
        <translation>Forgatás</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Tükrözés</translation>
    </message>
</context>
<context>
    <name>gridfire::CharacterGrid</name>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
</context>
<context>
    <name>gridfire::CharacterMenu</name>
    <message>
        <source>Play &amp;as</source>
        <translation>Játék e&amp;zzel</translation>
    </message>
    <message>
        <source>Play as: %1</source>
        <translation>Játék ezzel: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::Chat</name>
    <message>
        <source>Chat</source>
        <translation>Csevegés</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Írj valamit</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Küldés</translation>
    </message>
</context>
<context>
    <name>gridfire::ClearPanel</name>
    <message>
        <source>Race the ghost</source>
        <translation>A fantom ellen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Lejátszás</translation>
    </message>
</context>
<context>
    <name>gridfire::Clocks</name>
    <message>
        <source>Clocks</source>
        <translation>Órák</translation>
    </message>
</context>
<context>
    <name>gridfire::ControlsCard</name>
    <message>
        <source>Player %1</source>
        <translation>%1. játékos</translation>
    </message>
</context>
<context>
    <name>gridfire::ControlsPage</name>
    <message>
        <source>Gamepads</source>
        <translation>Kontrollerek</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Billentyűzet</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Irányítás</translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation>Alaphelyzet</translation>
    </message>
    <message>
        <source>Reset the controls</source>
        <translation>Az irányítás visszaállítása</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Visszaállítás</translation>
    </message>
    <message>
        <source>Press a button or push a stick for %1. Esc or Start cancels.</source>
        <translation>Nyomj meg egy gombot vagy mozdíts egy kart ehhez: %1. Esc vagy Start: mégse.</translation>
    </message>
    <message>
        <source>Press the key for %1. Esc cancels.</source>
        <translation>Nyomd meg a billentyűt ehhez: %1. Esc: mégse.</translation>
    </message>
    <message>
        <source>The controls hold only until you quit</source>
        <translation>Az irányítás csak kilépésig érvényes</translation>
    </message>
    <message>
        <source>%1 is already %2. Take it, and leave that with no key?</source>
        <translation>%1 már foglalt: %2. Átveszed, és az gomb nélkül marad?</translation>
    </message>
    <message>
        <source>%1 is already %2. Swap the two, which gives it %3?</source>
        <translation>%1 már foglalt: %2. Megcseréled őket, hogy az ezt kapja: %3?</translation>
    </message>
    <message>
        <source>Already in use</source>
        <translation>Már foglalt</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Átveszem</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Csere</translation>
    </message>
    <message>
        <source>No gamepad</source>
        <translation>Nincs kontroller</translation>
    </message>
    <message>
        <source>Needs keys</source>
        <translation>Billentyűk kellenek</translation>
    </message>
    <message>
        <source>Choose a key, and press the one that is to take its place. Esc always pauses.</source>
        <translation>Válassz egy billentyűt, és nyomd meg, amelyik a helyére kerül. Az Esc mindig szünetet tart.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of player %2</source>
        <translation>„%1” (%2. játékos)</translation>
    </message>
    <message>
        <source>Players %1–%2</source>
        <translation>%1–%2. játékos</translation>
    </message>
    <message>
        <source>Give every player the default keys and gamepad controls?</source>
        <translation>Minden játékos az alapértelmezett billentyűket és kontrollerkiosztást kapja?</translation>
    </message>
    <message>
        <source>Choose a button, and press what is to go there. Gamepads go to the players in the order in which they are plugged in. Start always pauses.</source>
        <translation>Válassz egy gombot, és nyomd meg, amit oda szánsz. A játékosok a csatlakoztatás sorrendjében kapják a kontrollereket. A Start mindig szünetelteti a játékot.</translation>
    </message>
</context>
<context>
    <name>gridfire::DeathScreen</name>
    <message>
        <source>Start %1</source>
        <translation>%1. rajt</translation>
    </message>
    <message>
        <source>See the death again</source>
        <translation>Halál újranézése</translation>
    </message>
    <message>
        <source>Space: pause · F5: back to the editor</source>
        <translation>Szóköz: szünet · F5: vissza a szerkesztőbe</translation>
    </message>
    <message>
        <source>Dies here</source>
        <translation>Itt hal meg</translation>
    </message>
    <message>
        <source>%1 died at [%2, %3]</source>
        <translation>%1 itt halt meg: [%2, %3]</translation>
    </message>
    <message numerus="yes">
        <source>%1 dies in %n move(s)</source>
        <translation>
            <numerusform>%1 %n lépés múlva meghal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dies in %n second(s)</source>
        <translation>
            <numerusform>%1 %n másodperc múlva meghal</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1. kör</translation>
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
        <translation>Nincs ilyen halál.</translation>
    </message>
    <message>
        <source>On no cell have deaths changed by more than chance would explain.</source>
        <translation>Egy mezőn sem változott jobban a halálok száma, mint amit a véletlen magyaráz.</translation>
    </message>
    <message numerus="yes">
        <source>Deaths rose on %n cell(s) (+, red)</source>
        <translation>
            <numerusform>Több halál %n mezőn (+, piros)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deaths fell on %n cell(s) (−, blue)</source>
        <translation>
            <numerusform>Kevesebb halál %n mezőn (−, kék)</numerusform>
        </translation>
    </message>
    <message>
        <source>Show deaths on the level</source>
        <translation>Halálok a pályán</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Rajt</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ok</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Helyszín</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Lejátszás</translation>
    </message>
    <message>
        <source>Watch a round in which somebody died there. Each press shows another.</source>
        <translation>Nézz meg egy kört, amelyben ott meghalt valaki. Minden nyomásra másikat mutat.</translation>
    </message>
    <message>
        <source>Pick a cell to watch</source>
        <translation>Mező kiválasztása</translation>
    </message>
    <message>
        <source>Now click the level</source>
        <translation>Kattints a pályára</translation>
    </message>
    <message>
        <source>All starts</source>
        <translation>Minden rajt</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1. rajt</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>Minden ok</translation>
    </message>
    <message>
        <source>The level has another size now, so its cells cannot be compared.</source>
        <translation>A pálya mérete megváltozott, így a mezői nem hasonlíthatók össze.</translation>
    </message>
    <message numerus="yes">
        <source>%n at [%1, %2]</source>
        <translation>
            <numerusform>%n itt: [%1, %2]</numerusform>
        </translation>
    </message>
    <message>
        <source>The playtest has no such death at [%1, %2].</source>
        <translation>A próbajátékban nem volt ilyen halál itt: [%1, %2].</translation>
    </message>
</context>
<context>
    <name>gridfire::DeckForm</name>
    <message>
        <source>Seed: random</source>
        <translation>Seed: véletlen</translation>
    </message>
    <message>
        <source>The same seed, mode and rooms give a friend the same floors</source>
        <translation>Azonos seed, mód és termek a barátodnak is ugyanezeket az emeleteket adják</translation>
    </message>
    <message>
        <source>built in, and my own (%1)</source>
        <translation>beépített és saját (%1)</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>beépített</translation>
    </message>
    <message>
        <source>my own (%1)</source>
        <translation>saját (%1)</translation>
    </message>
    <message>
        <source>those chosen (%1)</source>
        <translation>a kijelöltek (%1)</translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>Mód: %1</translation>
    </message>
    <message>
        <source>Rooms: %1</source>
        <translation>Termek: %1</translation>
    </message>
    <message>
        <source>Built-in rooms stand in for: %1.</source>
        <translation>Beépített termek pótolják ezeket: %1.</translation>
    </message>
</context>
<context>
    <name>gridfire::Devices</name>
    <message>
        <source>No keys or gamepad</source>
        <translation>Nincs billentyű vagy kontroller</translation>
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
        <translation>Névtelen</translation>
    </message>
</context>
<context>
    <name>gridfire::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>S&amp;zerkesztés</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Visszavonás</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Ú&amp;jra</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Visszavonás: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>Ú&amp;jra: %1</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>Semmi sem lett másolva</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Kivágás</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Kivágás</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Másolás</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Beillesztés</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>Semmi sem lett beillesztve</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Törlés</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>&amp;Fill the selection</source>
        <translation>Kijelölés k&amp;itöltése</translation>
    </message>
    <message>
        <source>&amp;Keep as a stamp</source>
        <translation>Megőrzés bé&amp;lyegként</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Min&amp;den kijelölése</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>Kijelölés me&amp;gszüntetése</translation>
    </message>
    <message>
        <source>Select the ne&amp;xt object</source>
        <translation>Következő objektum kijelölé&amp;se</translation>
    </message>
    <message>
        <source>Select the pre&amp;vious object</source>
        <translation>&amp;Előző objektum kijelölése</translation>
    </message>
    <message>
        <source>&amp;Edit the object</source>
        <translation>Objektum sze&amp;rkesztése</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>Átmérete&amp;zés…</translation>
    </message>
    <message>
        <source>Remove the objects that are off the &amp;grid</source>
        <translation>A rácson kívüli &amp;objektumok törlése</translation>
    </message>
    <message>
        <source>Remove objects</source>
        <translation>Objektumok törlése</translation>
    </message>
</context>
<context>
    <name>gridfire::EditorMenus</name>
    <message>
        <source>Commands</source>
        <translation>Parancsok</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Eszközök</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Nézet</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Nagyítás</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Kicsinyítés</translation>
    </message>
    <message>
        <source>&amp;Fit the window</source>
        <translation>&amp;Ablakhoz igazítás</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Rács</translation>
    </message>
    <message>
        <source>&amp;Tilted preview</source>
        <translation>&amp;Döntött előnézet</translation>
    </message>
    <message>
        <source>&amp;3D preview</source>
        <translation>&amp;3D előnézet</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panelek</translation>
    </message>
    <message>
        <source>Go to the &amp;level</source>
        <translation>Ugrás a &amp;pályára</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ugrás ide: %1</translation>
    </message>
    <message>
        <source>&amp;Put them all back</source>
        <translation>Mind &amp;vissza a helyére</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Emberek</translation>
    </message>
    <message>
        <source>Bots up to</source>
        <translation>Botok max.</translation>
    </message>
    <message>
        <source>As many of these as there are starts left for</source>
        <translation>Annyi, ahánynak még jut rajt</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>&amp;Játék</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Játék</translation>
    </message>
    <message>
        <source>The level cannot be played yet</source>
        <translation>A pálya még nem játszható</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>&amp;Próbajáték</translation>
    </message>
    <message>
        <source>Plays the level as it is, saved or not. The same key comes back.</source>
        <translation>Elindítja a pályát, ahogy van, mentve vagy sem. Ugyanez a billentyű hoz vissza.</translation>
    </message>
    <message>
        <source>Has bots play many rounds, to show whether the level is fair and where players die.</source>
        <translation>Botokkal sok kört játszat, hogy kiderüljön, igazságos-e a pálya, és hol halnak meg a játékosok.</translation>
    </message>
    <message>
        <source>&amp;Watch a death</source>
        <translation>&amp;Halál megnézése</translation>
    </message>
    <message>
        <source>After a playtest, shows a round in which somebody died on the current cell.</source>
        <translation>Próbajáték után megmutat egy kört, amelyben valaki az aktuális mezőn halt meg.</translation>
    </message>
    <message>
        <source>Monster wor&amp;kshop…</source>
        <translation>Szörnymű&amp;hely…</translation>
    </message>
    <message>
        <source>Makes and changes monsters of your own, and shows them at work.</source>
        <translation>Saját szörnyeket készít és módosít, és működés közben is megmutatja őket.</translation>
    </message>
    <message>
        <source>Look &amp;up in the palette</source>
        <translation>Keres&amp;és a palettán</translation>
    </message>
    <message>
        <source>Shows only what has the typed words in its name, hint or heading. Enter takes the best.</source>
        <translation>Csak azt mutatja, aminek a nevében, leírásában vagy címsorában szerepelnek a beírt szavak. Az Enter a legjobbat választja.</translation>
    </message>
</context>
<context>
    <name>gridfire::EditorWindow</name>
    <message>
        <source>Unsaved work</source>
        <translation>Mentetlen munka</translation>
    </message>
    <message numerus="yes">
        <source>Gridfire ended while %n level(s) had unsaved changes:

%1

Cancel keeps them for next time.</source>
        <translation>
            <numerusform>A Gridfire úgy állt le, hogy %n pályán mentetlen változások voltak:

%1

A Mégse megőrzi őket a következő alkalomra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Helyreállítás</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Elvetés</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Mentetlen változások</translation>
    </message>
    <message>
        <source>%1[*] – Gridfire editor</source>
        <translation>%1[*] – Gridfire-szerkesztő</translation>
    </message>
    <message>
        <source>The pack cannot be unzipped, so this is a copy of its level</source>
        <translation>A csomag nem bontható ki, ezért ez a pályájának másolata</translation>
    </message>
    <message>
        <source>The pack cannot be opened</source>
        <translation>A csomag nem nyitható meg</translation>
    </message>
    <message>
        <source>A built-in pack cannot be changed, so this is a copy of your own.</source>
        <translation>Beépített csomag nem módosítható, ezért ez a saját másolatod.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fájl</translation>
    </message>
    <message>
        <source>The pack&apos;s description cannot be saved: %1</source>
        <translation>A csomag leírása nem menthető: %1</translation>
    </message>
    <message>
        <source>Close without it</source>
        <translation>Bezárás nélküle</translation>
    </message>
</context>
<context>
    <name>gridfire::EndingPage</name>
    <message>
        <source>Levels cleared</source>
        <translation>Teljesített pályák</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Csillagok</translation>
    </message>
    <message>
        <source>Your best times together</source>
        <translation>Legjobb időid összesen</translation>
    </message>
    <message>
        <source>Every star is yours.</source>
        <translation>Minden csillag a tiéd.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) still to earn.</source>
        <translation>
            <numerusform>Még %n csillag szerezhető.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Vissza a térképre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>The campaign is won!</source>
        <translation>A hadjárat megnyerve!</translation>
    </message>
</context>
<context>
    <name>gridfire::ExportForm</name>
    <message>
        <source>Save all changes first</source>
        <translation>Előbb minden módosítás mentése</translation>
    </message>
    <message>
        <source>Send my changes back to the pack&apos;s author</source>
        <translation>Visszaküldöm a módosításaimat a szerzőnek</translation>
    </message>
    <message>
        <source>Publish them myself, as revision %1</source>
        <translation>Magam adom ki, %1. kiadásként</translation>
    </message>
    <message>
        <source>What the check found</source>
        <translation>Az ellenőrzés eredménye</translation>
    </message>
    <message>
        <source>Your changes to revision %1 of &quot;%2&quot;</source>
        <translation>Módosításaid: „%2”, %1. kiadás</translation>
    </message>
    <message>
        <source>The author imports the file, and can take your changes level by level.</source>
        <translation>A szerző importálja a fájlt, és pályánként átveheti a módosításaidat.</translation>
    </message>
    <message>
        <source>Revision %1 of &quot;%2&quot;</source>
        <translation>„%2”, %1. kiadás</translation>
    </message>
    <message>
        <source>The pack is yours from now on. Friends who have it get this as an update.</source>
        <translation>A csomag mostantól a tiéd. Akinek megvan, frissítésként kapja ezt.</translation>
    </message>
    <message>
        <source>Friends who have an earlier revision get this as an update.</source>
        <translation>Akinek korábbi kiadása van, frissítésként kapja ezt.</translation>
    </message>
    <message>
        <source>Nothing has changed since the last export, so the revision stays the same.</source>
        <translation>A legutóbbi exportálás óta semmi sem változott, így a kiadás ugyanaz marad.</translation>
    </message>
    <message>
        <source>Send the file to your friends, who import it in the launcher.</source>
        <translation>Küldd el a fájlt a barátaidnak, ők a főablakban importálják.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… és még %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved changes, which are saved first</source>
        <translation>Mentetlen módosítások, amelyek előbb mentésre kerülnek</translation>
    </message>
    <message>
        <source>Unsaved changes, which are left out</source>
        <translation>Mentetlen módosítások, amelyek kimaradnak</translation>
    </message>
    <message>
        <source>Unfinished levels, which nobody can play yet</source>
        <translation>Befejezetlen, még nem játszható pályák</translation>
    </message>
    <message>
        <source>Broken files, which are left out</source>
        <translation>Hibás fájlok, amelyek kimaradnak</translation>
    </message>
    <message>
        <source>Problems with the pack&apos;s themes</source>
        <translation>Gondok a csomag témáival</translation>
    </message>
    <message>
        <source>Every level is saved and can be played.</source>
        <translation>Minden pálya mentve van és játszható.</translation>
    </message>
    <message>
        <source>Solve the missions without a proof</source>
        <translation>Az igazolatlan küldetések megoldása</translation>
    </message>
    <message>
        <source>Missions without a winning proof</source>
        <translation>Küldetések érvényes igazolás nélkül</translation>
    </message>
</context>
<context>
    <name>gridfire::FeatToast</name>
    <message>
        <source>Unlocked for your next run: %1</source>
        <translation>Feloldva a következő kalandodra: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::FileController</name>
    <message>
        <source>This level&apos;s file is gone or cannot be read, so what you see is not saved. %1</source>
        <translation>A pálya fájlja eltűnt vagy olvashatatlan, így amit látsz, nincs elmentve. %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Something else has changed this level&apos;s file, and you have unsaved changes.</source>
        <translation>Valami más módosította a pálya fájlját, neked pedig mentetlen változásaid vannak.</translation>
    </message>
    <message>
        <source>Load theirs</source>
        <translation>Fájl betöltése</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Maradjon az enyém</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>A pálya nem nyitható meg</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Újratöltés</translation>
    </message>
    <message>
        <source>The file changed, and was loaded again. Undo brings back what was here.</source>
        <translation>A fájl megváltozott, és újra betöltődött. A visszavonás visszahozza, ami itt volt.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>A fájl megváltozott</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Maradjon mindkettő</translation>
    </message>
    <message>
        <source>The name of your version:</source>
        <translation>A te változatod neve:</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Felülírás</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>A pálya nem lett elmentve</translation>
    </message>
    <message>
        <source>Save to the library</source>
        <translation>Mentés a gyűjteménybe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Saved to your library.</source>
        <translation>Elmentve a gyűjteményedbe.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Mentve ide: %1</translation>
    </message>
    <message>
        <source>The name of the new level:</source>
        <translation>Az új pálya neve:</translation>
    </message>
    <message>
        <source>Save to the pack</source>
        <translation>Mentés a csomagba</translation>
    </message>
    <message>
        <source>Saved to the pack.</source>
        <translation>Mentve a csomagba.</translation>
    </message>
    <message>
        <source>Something else has changed the file of &quot;%1&quot; since you opened it.</source>
        <translation>Valami más módosította a(z) „%1” fájlját, amióta megnyitottad.</translation>
    </message>
</context>
<context>
    <name>gridfire::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fájl</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>Ú&amp;j pálya…</translation>
    </message>
    <message>
        <source>New pac&amp;k…</source>
        <translation>Új &amp;csomag…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Megnyitás…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Menté&amp;s</translation>
    </message>
    <message>
        <source>Save &amp;as a new level…</source>
        <translation>Mentés új &amp;pályaként…</translation>
    </message>
    <message>
        <source>Sa&amp;ve all</source>
        <translation>Min&amp;den mentése</translation>
    </message>
    <message>
        <source>P&amp;ut in a pack…</source>
        <translation>Cs&amp;omagba helyezés…</translation>
    </message>
    <message>
        <source>Adds a copy of the level to one of your packs, or to a new one.</source>
        <translation>A pálya másolatát egy meglévő vagy új csomagodba teszi.</translation>
    </message>
    <message>
        <source>The level&apos;s &amp;history…</source>
        <translation>A pálya elő&amp;zményei…</translation>
    </message>
    <message>
        <source>Shows the versions that saves and imports have replaced, and restores them.</source>
        <translation>Megmutatja és visszaállítja a mentéskor és importáláskor lecserélt változatokat.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportálva ide: %1</translation>
    </message>
    <message>
        <source>Expor&amp;t this level alone…</source>
        <translation>Csak &amp;a pálya exportálása…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportálás…</translation>
    </message>
    <message>
        <source>Export as a &amp;picture…</source>
        <translation>Exportálás &amp;képként…</translation>
    </message>
    <message>
        <source>Copy as a &amp;line of text</source>
        <translation>Másolás szöve&amp;gsorként</translation>
    </message>
    <message>
        <source>For a chat. A friend pastes the line into the launcher.</source>
        <translation>Csevegéshez. A barátod a főablakba illeszti be a sort.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Bezárás</translation>
    </message>
    <message>
        <source>Close the &amp;window</source>
        <translation>Ablak bezá&amp;rása</translation>
    </message>
    <message>
        <source>The pack has a copy of the level. The original stays where it was.</source>
        <translation>A csomagba a pálya másolata került. Az eredeti a helyén marad.</translation>
    </message>
    <message>
        <source>Only a level that is saved in your library has a history.</source>
        <translation>Csak a gyűjteményedbe mentett pályának vannak előzményei.</translation>
    </message>
</context>
<context>
    <name>gridfire::FormDialog</name>
    <message>
        <source>Not deleted</source>
        <translation>Nem lett törölve</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message numerus="yes">
        <source>%1

Delete %n file(s) for good?</source>
        <translation>
            <numerusform>%1

Végleg törölsz %n fájlt?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Végleges törlés</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; to the trash?</source>
        <translation>„%1” a kukába kerüljön?</translation>
    </message>
    <message numerus="yes">
        <source>Move %n file(s) to the trash?</source>
        <translation>
            <numerusform>%n fájl a kukába kerüljön?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>Kukába</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Minden fájl (*)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>„%1” már létezik. Lecseréled?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Csere</translation>
    </message>
</context>
<context>
    <name>gridfire::FrontPage</name>
    <message>
        <source>Search</source>
        <translation>Keresés</translation>
    </message>
    <message>
        <source>There is no level to paste. Copy a level&apos;s line from a chat first.</source>
        <translation>Nincs beilleszthető pálya. Előbb másold ki egy pálya sorát egy csevegésből.</translation>
    </message>
</context>
<context>
    <name>gridfire::Gallery</name>
    <message>
        <source>No level matches this search.</source>
        <translation>Egy pálya sem felel meg a keresésnek.</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>A pálya nem nyitható meg</translation>
    </message>
    <message>
        <source>The level was not duplicated</source>
        <translation>A pálya nem lett lemásolva</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportálva ide: %1</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>A pálya átnevezése</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>Az új név:</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Rekordok</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Új pálya</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importálás</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Gyűjtemény beolvasása…</translation>
    </message>
    <message>
        <source>It looks at names, authors and descriptions.</source>
        <translation>A nevekben, a szerzőkben és a leírásokban keres.</translation>
    </message>
    <message>
        <source>No levels here yet</source>
        <translation>Itt még nincs pálya</translation>
    </message>
    <message>
        <source>Click New level to draw one, or press Ctrl+V to paste one from a chat.</source>
        <translation>Rajzolj egyet az Új pálya gombbal, vagy illessz be egyet csevegésből a Ctrl+V-vel.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Keresés</translation>
    </message>
    <message>
        <source>Loose levels</source>
        <translation>Különálló pályák</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>Indulás</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Play only this room</source>
        <translation>Csak ez a terem</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Házigazda</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Szerkesztés</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Új változat</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Átnevezés</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Másolat</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Csomagba</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Előzmények</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export as picture</source>
        <translation>Exportálás képként</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Másolás szövegként</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message numerus="yes">
        <source>Added %n level(s) to this pack.</source>
        <translation>
            <numerusform>%n pálya bekerült a csomagba.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>Törlöd ezt: „%1”?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)?</source>
        <translation>
            <numerusform>Törölsz %n pályát?</numerusform>
        </translation>
    </message>
    <message>
        <source>Race the ghost</source>
        <translation>A fantom ellen</translation>
    </message>
    <message>
        <source>Watch the proof</source>
        <translation>Igazolás megnézése</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Könyv</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Érdemek</translation>
    </message>
    <message>
        <source>No room has this theme and this role.</source>
        <translation>Nincs ilyen témájú és szerepű terem.</translation>
    </message>
</context>
<context>
    <name>gridfire::GameChanger</name>
    <message>
        <source>The level cannot be hosted</source>
        <translation>A pálya nem nyitható meg hálózati játékra</translation>
    </message>
</context>
<context>
    <name>gridfire::GamePicker</name>
    <message>
        <source>Pick its levels</source>
        <translation>Pályák választása</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Mi jöjjön?</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Csomagok</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Pályák keresése</translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation>Itt nincs semmi.</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Gyűjtemény beolvasása…</translation>
    </message>
    <message>
        <source>Guests who lack the pack are offered it.</source>
        <translation>Akinek nincs meg a csomag, annak a játék felkínálja.</translation>
    </message>
    <message>
        <source>Open the map</source>
        <translation>Térkép megnyitása</translation>
    </message>
    <message>
        <source>Play this pack</source>
        <translation>Játék a csomaggal</translation>
    </message>
    <message>
        <source>Hold Ctrl to pick several levels.</source>
        <translation>Több pálya választásához tartsd nyomva a Ctrl-t.</translation>
    </message>
    <message>
        <source>Play these levels</source>
        <translation>Játék e pályákon</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Játék ezen a pályán</translation>
    </message>
</context>
<context>
    <name>gridfire::Gamepads</name>
    <message>
        <source>Gamepad</source>
        <translation>Kontroller</translation>
    </message>
</context>
<context>
    <name>gridfire::GridLineTool</name>
    <message>
        <source>A level of this game is at most %1 × %2.</source>
        <translation>E játék pályái legfeljebb %1 × %2 méretűek.</translation>
    </message>
    <message>
        <source>A level of this game is at least %1 × %2.</source>
        <translation>E játék pályái legalább %1 × %2 méretűek.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) went with it. Undo brings everything back.</source>
        <translation>
            <numerusform>%n objektum is törlődött. A Visszavonás mindent visszahoz.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::Guide</name>
    <message>
        <source>My first level</source>
        <translation>Az első pályám</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Köszi, nem</translation>
    </message>
    <message>
        <source>New to the editor? A guide can lead you through a first level in a few steps.</source>
        <translation>Új neked a szerkesztő? Az útmutató pár lépésben végigvezet az első pályádon.</translation>
    </message>
    <message>
        <source>Start the guided level</source>
        <translation>Útmutató indítása</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Kihagyás</translation>
    </message>
    <message>
        <source>That is a whole level! Shift+F5 has bots test it, and F1 explains the rest.</source>
        <translation>Kész egy egész pálya! A Shift+F5-re botok próbálják ki, az F1 pedig elmondja a többit.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Teendő</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
</context>
<context>
    <name>gridfire::HelpDialog</name>
    <message>
        <source>Editor help</source>
        <translation>A szerkesztő súgója</translation>
    </message>
    <message>
        <source>Search the help</source>
        <translation>Keresés a súgóban</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Témakörök</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Nothing in the help has all of these words.</source>
        <translation>A súgóban sehol sem szerepel együtt minden szó.</translation>
    </message>
</context>
<context>
    <name>gridfire::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Súgó</translation>
    </message>
    <message>
        <source>Editor &amp;help</source>
        <translation>A szerkesztő &amp;súgója</translation>
    </message>
    <message>
        <source>&amp;Guided level</source>
        <translation>&amp;Pálya útmutatóval</translation>
    </message>
    <message>
        <source>Leads you through making a level, step by step.</source>
        <translation>Lépésről lépésre végigvezet egy pálya elkészítésén.</translation>
    </message>
    <message>
        <source>Your &amp;name as author…</source>
        <translation>Szerzői &amp;neved…</translation>
    </message>
    <message>
        <source>Changes the name that new levels and packs get.</source>
        <translation>Módosítja az új pályákra és csomagokra kerülő nevet.</translation>
    </message>
</context>
<context>
    <name>gridfire::HelpPage</name>
    <message>
        <source>How to play %1</source>
        <translation>Így játszd: %1</translation>
    </message>
    <message>
        <source>Nothing matches this search.</source>
        <translation>Nincs találat erre a keresésre.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Keresés</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Alapok</translation>
    </message>
</context>
<context>
    <name>gridfire::HeroCard</name>
    <message>
        <source>Lv %1</source>
        <translation>%1. sz.</translation>
    </message>
</context>
<context>
    <name>gridfire::HeroDialog</name>
    <message>
        <source>%1&apos;s hero</source>
        <translation>%1 hőse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Zárolva</translation>
    </message>
    <message>
        <source>Locked. To unlock: %1</source>
        <translation>Zárolva. Feloldása: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::HomePage</name>
    <message>
        <source>Level by level</source>
        <translation>Pályáról pályára</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Csata</translation>
    </message>
    <message>
        <source>Pick an arena</source>
        <translation>Válassz arénát</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Online játék</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Belépés</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Házigazda</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Alkotás</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Új pálya</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Új csomag</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Csomagjaim</translation>
    </message>
    <message>
        <source>All packs</source>
        <translation>Minden csomag</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importálás</translation>
    </message>
    <message>
        <source>Your shelf</source>
        <translation>A polcod</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Gyűjtemény beolvasása…</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Hadjáratok</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>Gyors csata</translation>
    </message>
    <message>
        <source>Whose stars and progress are shown</source>
        <translation>Kinek a csillagai és haladása látszik</translation>
    </message>
</context>
<context>
    <name>gridfire::HostPage</name>
    <message>
        <source>You can change the game and its rules in the lobby.</source>
        <translation>A játékot és a szabályait a váróban módosíthatod.</translation>
    </message>
    <message>
        <source>The saved seats belong to %1. Under another name, you begin as a spectator.</source>
        <translation>A mentett helyek gazdái: %1. Más néven nézőként kezdesz.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nincs</translation>
    </message>
    <message>
        <source>Found by a search</source>
        <translation>Látható a keresésben</translation>
    </message>
    <message>
        <source>Open the lobby</source>
        <translation>Váró megnyitása</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Hálózati játék nyitása</translation>
    </message>
    <message>
        <source>This network</source>
        <translation>Ez a hálózat</translation>
    </message>
    <message>
        <source>Friends in the same home</source>
        <translation>Barátok egy otthonban</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Interneten át</translation>
    </message>
    <message>
        <source>Friends anywhere</source>
        <translation>Barátok bárhol</translation>
    </message>
    <message>
        <source>Over the internet: Gridfire asks your router to open a port until you stop hosting.</source>
        <translation>Interneten át: a Gridfire megkéri a routered, hogy nyisson egy portot, amíg le nem állítod a szervert.</translation>
    </message>
    <message>
        <source>This network: your router is not asked for anything.</source>
        <translation>Ez a hálózat: a Gridfire semmit sem kér a routeredtől.</translation>
    </message>
    <message>
        <source>It lets in a guest who has no invitation. Without it, you are asked about each.</source>
        <translation>Beengedi azt a vendéget, akinek nincs meghívója. Jelszó nélkül mindegyikről te döntesz.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatikus</translation>
    </message>
    <message>
        <source>Password, for guests without an invitation</source>
        <translation>Jelszó a meghívó nélküli vendégeknek</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>További beállítások</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>%1 játéka</translation>
    </message>
</context>
<context>
    <name>gridfire::Hosting</name>
    <message>
        <source>The invitation is not ready yet. Try again in a few seconds.</source>
        <translation>A meghívó még nincs kész. Próbáld újra pár másodperc múlva.</translation>
    </message>
    <message>
        <source>The invitation is copied. It works only on your own network.</source>
        <translation>A meghívó a vágólapon van. Csak a saját hálózatodon működik.</translation>
    </message>
    <message>
        <source>The invitation is copied. Send it to your friends.</source>
        <translation>A meghívó a vágólapon van. Küldd el a barátaidnak.</translation>
    </message>
</context>
<context>
    <name>gridfire::InsertLineTool</name>
    <message>
        <source>Insert a row</source>
        <translation>Sor beszúrása</translation>
    </message>
    <message>
        <source>Insert a column</source>
        <translation>Oszlop beszúrása</translation>
    </message>
</context>
<context>
    <name>gridfire::InspectorPanel</name>
    <message>
        <source>Click an object on the level to edit it here, or press N.</source>
        <translation>Kattints egy objektumra a pályán, hogy itt szerkeszd, vagy nyomj N-t.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>at [%1, %2]</source>
        <translation>helye: [%1, %2]</translation>
    </message>
    <message numerus="yes">
        <source>It has %n mirror image(s). What you do here is mirrored.</source>
        <translation>
            <numerusform>%n tükörképe van. Amit itt teszel, tükröződik.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in the workshop…</source>
        <translation>Megnyitás a műhelyben…</translation>
    </message>
    <message>
        <source>Next in this cell (%1 of %2)</source>
        <translation>Következő a mezőn (%1/%2)</translation>
    </message>
    <message>
        <source>Select all %1 like it</source>
        <translation>Minden ilyen kijelölése (%1)</translation>
    </message>
</context>
<context>
    <name>gridfire::InvitationPanel</name>
    <message>
        <source>This network</source>
        <translation>Ez a hálózat</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Interneten át</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Másolás</translation>
    </message>
    <message>
        <source>The invitation has changed. Copy it again.</source>
        <translation>A meghívó megváltozott. Másold ki újra.</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Meghívó</translation>
    </message>
    <message>
        <source>Making the invitation…</source>
        <translation>Készül a meghívó…</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Meghívó másolása</translation>
    </message>
    <message>
        <source>A friend on this network can also type this address</source>
        <translation>Ezen a hálózaton a barátaid ezt a címet is beírhatják</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Barátok meghívása</translation>
    </message>
    <message>
        <source>The relay&apos;s address</source>
        <translation>A közvetítő címe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nincs</translation>
    </message>
    <message>
        <source>A relay brings friends to you when your router does not. It sees only encrypted packets. Anybody with a public address can run one, with &quot;gridfire-server --relay 7778&quot;. Type its address, or leave this empty.</source>
        <translation>A közvetítő akkor is elhozza hozzád a barátaidat, ha a routered nem. Csak titkosított adatokat lát. Bárki futtathat egyet, akinek nyilvános címe van, ezzel: „gridfire-server --relay 7778”. Írd be a címét, vagy hagyd üresen.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Közvetítő</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Relay: %1</source>
        <translation>Közvetítő: %1</translation>
    </message>
    <message>
        <source>Use a relay…</source>
        <translation>Közvetítő…</translation>
    </message>
</context>
<context>
    <name>gridfire::JoinPage</name>
    <message>
        <source>Join a game</source>
        <translation>Csatlakozás egy játékhoz</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Jelszó</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Belépés</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Csak nézem</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Kapcsolódás…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>Várakozás, hogy a házigazda beengedjen…</translation>
    </message>
    <message>
        <source>Not needed with an invitation</source>
        <translation>Meghívóval nem kell</translation>
    </message>
    <message>
        <source>Password and team</source>
        <translation>Jelszó és csapat</translation>
    </message>
    <message>
        <source>You are in. Getting the levels…</source>
        <translation>Bent vagy. Pályák letöltése…</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Bármelyik</translation>
    </message>
    <message>
        <source>Team, in a game of teams</source>
        <translation>Csapat (csapatjátékban)</translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation>Meghívó vagy cím</translation>
    </message>
    <message>
        <source>gridfire://… or an address</source>
        <translation>gridfire://… vagy egy cím</translation>
    </message>
    <message>
        <source>Got an invitation?</source>
        <translation>Van meghívód?</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Beillesztés</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Type your name, and press Enter.</source>
        <translation>Írd be a neved, és nyomj Entert.</translation>
    </message>
    <message>
        <source>Join if you trust whoever sent this link. The host will see your name and address.</source>
        <translation>Akkor csatlakozz, ha megbízol a hivatkozás küldőjében. A házigazda látni fogja a neved és a címed.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the invitation first.</source>
        <translation>Nincs mit beilleszteni. Előbb másold ki a meghívót.</translation>
    </message>
    <message>
        <source>The invitation is complete.</source>
        <translation>A meghívó hiánytalan.</translation>
    </message>
    <message>
        <source>Paste an invitation, or search for a game.</source>
        <translation>Illessz be egy meghívót, vagy keress játékot.</translation>
    </message>
    <message>
        <source>Looking for the host…</source>
        <translation>A házigazda keresése…</translation>
    </message>
</context>
<context>
    <name>gridfire::JournalKeeper</name>
    <message>
        <source>Your journal is not on the disk yet: %1</source>
        <translation>A naplód még nincs a lemezen: %1</translation>
    </message>
    <message>
        <source>The score was not kept: %1</source>
        <translation>A pontszám nem lett elmentve: %1</translation>
    </message>
    <message>
        <source>This run is number %1 in the high scores!</source>
        <translation>Ez a kaland %1. helyezett a rekordok között!</translation>
    </message>
</context>
<context>
    <name>gridfire::JournalPage</name>
    <message>
        <source>Unlock everything</source>
        <translation>Minden feloldása</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>Utószó</translation>
    </message>
    <message>
        <source>Opens every hero and item, and every page of the book. Achievements stay to be earned.</source>
        <translation>Megnyit minden hőst és tárgyat, és a könyv minden lapját. Az érdemeket továbbra is ki kell vívni.</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Előszó</translation>
    </message>
    <message>
        <source>Player…</source>
        <translation>Játékos…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Törlés…</translation>
    </message>
    <message>
        <source>Journal of %1</source>
        <translation>%1 naplója</translation>
    </message>
    <message>
        <source>Book %1/%2</source>
        <translation>Könyv %1/%2</translation>
    </message>
    <message>
        <source>Achievements %1/%2</source>
        <translation>Érdemek %1/%2</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Rekordok</translation>
    </message>
    <message>
        <source>Win a run to read it</source>
        <translation>Nyerj meg egy kalandot, hogy elolvashasd</translation>
    </message>
    <message>
        <source>Only runs with just the built-in rooms count.</source>
        <translation>Csak a kizárólag beépített termekből álló kalandok számítanak.</translation>
    </message>
    <message>
        <source>The journal was not changed</source>
        <translation>A napló nem változott</translation>
    </message>
    <message>
        <source>Not everything was reset</source>
        <translation>Nem sikerült mindent törölni</translation>
    </message>
    <message>
        <source>Reset everything</source>
        <translation>Minden törlése</translation>
    </message>
    <message>
        <source>%1 loses the book, the achievements, the unlocks and the high scores of %2, and begins anew.</source>
        <translation>%1 elveszíti a könyvet, az érdemeket, a feloldásokat és a rekordokat (%2), és elölről kezdi.</translation>
    </message>
</context>
<context>
    <name>gridfire::KeyCap</name>
    <message>
        <source>Press…</source>
        <translation>Nyomd…</translation>
    </message>
</context>
<context>
    <name>gridfire::KeywordAdder</name>
    <message>
        <source>Add…</source>
        <translation>Hozzáadás…</translation>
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
        <translation>A pálya még nem játszható</translation>
    </message>
    <message>
        <source>The match cannot start</source>
        <translation>A meccs nem indítható</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Vége</translation>
    </message>
    <message>
        <source>The match cannot be loaded</source>
        <translation>A meccs nem tölthető be</translation>
    </message>
    <message>
        <source>The replay cannot be watched</source>
        <translation>A felvétel nem nézhető meg</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Újracsatlakozás</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelCommands</name>
    <message>
        <source>The pack was not changed</source>
        <translation>A csomag nem változott</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>A pálya nem nyitható meg</translation>
    </message>
    <message>
        <source>Add copies of levels</source>
        <translation>Pályamásolatok hozzáadása</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hozzáadás</translation>
    </message>
    <message>
        <source>From files…</source>
        <translation>Fájlokból…</translation>
    </message>
    <message>
        <source>Not every level was added</source>
        <translation>Nem minden pálya került be</translation>
    </message>
    <message numerus="yes">
        <source>Added %n level(s) to the end of the pack.</source>
        <translation>
            <numerusform>%n pálya került a csomag végére.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Átnevezés</translation>
    </message>
    <message>
        <source>The level&apos;s new name:</source>
        <translation>A pálya új neve:</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from the pack?</source>
        <translation>Kiveszed a csomagból ezt: „%1”?</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n level(s) from the pack?</source>
        <translation>
            <numerusform>Kiveszel %n pályát a csomagból?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eltávolítás</translation>
    </message>
    <message>
        <source>What you remove can be restored with Deleted in the Pack menu.</source>
        <translation>Amit kiveszel, a Csomag menü Törölt elemek pontjával visszaállíthatod.</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelDetails</name>
    <message>
        <source>Edit</source>
        <translation>Szerkesztés</translation>
    </message>
    <message>
        <source>Played in turn, or exported as one pack.</source>
        <translation>Sorban játszhatók, vagy egy csomagként exportálhatók.</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Új változat</translation>
    </message>
    <message>
        <source>Dealt as one dungeon, or exported as one pack.</source>
        <translation>Egy kazamataként játszható, vagy egy csomagként exportálható.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>Indulás</translation>
    </message>
    <message>
        <source>Play only this room</source>
        <translation>Csak ez a terem</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Házigazda</translation>
    </message>
    <message>
        <source>Start a run through many rooms</source>
        <translation>Kaland indítása sok termen át</translation>
    </message>
    <message>
        <source>Play it with friends at other computers</source>
        <translation>Játék más gépeknél ülő barátokkal</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Játék ezen a pályán</translation>
    </message>
    <message>
        <source>Play these levels</source>
        <translation>Játék e pályákon</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelDocument</name>
    <message>
        <source>Paint</source>
        <translation>Festés</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelEditor</name>
    <message>
        <source>%1 at [%2, %3]</source>
        <translation>%1 itt: [%2, %3]</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paletta</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Pálya</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Kistérkép</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Megnyitáskor</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Előzmények</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Bélyegek</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Vizsgáló</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Kinézet</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Próbajáték</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Gondok</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n mező</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 selected of %2</source>
        <translation>Kijelölve: %1 / %2</translation>
    </message>
    <message>
        <source>Click an object to edit it. Right-click picks up a cell, and a right-drag a stamp. Shift draws lines.</source>
        <translation>Kattintás: objektum szerkesztése. Jobb kattintás: mező felvétele, jobb húzás: bélyeg. Shift: vonal.</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Az automatikus mentés nem sikerült: %1</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Helyreállítás</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Mentetlen változások</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot; before closing?</source>
        <translation>Bezárás előtt mented „%1” változásait?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Elvetés</translation>
    </message>
    <message>
        <source>comes after %1 s</source>
        <translation>%1 mp után megjelenik</translation>
    </message>
    <message>
        <source>goes after %1 s</source>
        <translation>%1 mp után eltűnik</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>%1. csapat</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelList</name>
    <message>
        <source>Levels, in the order of play</source>
        <translation>Pályák, játéksorrendben</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelPanel</name>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Szerző</translation>
    </message>
    <message>
        <source>Monster sets</source>
        <translation>Szörnycsoportok</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Leírás</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Leírás</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Téma</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Pálya</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Szörnyek</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelStrip</name>
    <message>
        <source>The pack&apos;s levels</source>
        <translation>A csomag pályái</translation>
    </message>
    <message>
        <source>This pack has no levels yet.
Make a new one, or add copies of levels that you have.</source>
        <translation>Ebben a csomagban még nincs pálya.
Készíts újat, vagy add hozzá a meglévők másolatát.</translation>
    </message>
    <message>
        <source>Optional · %1</source>
        <translation>Választható · %1</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelTabs</name>
    <message>
        <source>Open levels</source>
        <translation>Megnyitott pályák</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Lap bezárása</translation>
    </message>
</context>
<context>
    <name>gridfire::LinkField</name>
    <message>
        <source>Wire…</source>
        <translation>Vezeték…</translation>
    </message>
    <message>
        <source>%1: add a wire</source>
        <translation>%1: vezeték hozzáadása</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Elvágás</translation>
    </message>
    <message>
        <source>%1: nothing</source>
        <translation>%1: semmi</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Cut the wire to %1</source>
        <translation>Vezeték elvágása: %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>és még %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::LobbyPage</name>
    <message>
        <source>Add a player here</source>
        <translation>Új játékos itt</translation>
    </message>
    <message>
        <source>Somebody else at this computer, with the next keys or gamepad</source>
        <translation>Még valaki ennél a gépnél, a következő billentyűkkel vagy kontrollerrel</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Új bot</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Meccs indítása</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Beszállok</translation>
    </message>
    <message>
        <source>Not ready after all</source>
        <translation>Mégsem vagyok kész</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Kész vagyok</translation>
    </message>
    <message>
        <source>It starts in %1, or when it is full.</source>
        <translation>%1 múlva indul, vagy amint megtelt.</translation>
    </message>
    <message>
        <source>It takes two teams.</source>
        <translation>Két csapat kell.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>Várakozás további játékosokra.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) not ready yet.</source>
        <translation>
            <numerusform>%n játékos még nincs kész.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody is ready.</source>
        <translation>Mindenki kész.</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>Várakozás, hogy a házigazda indítson.</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Történet</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Pályák</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Térkép</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Játékváltás</translation>
    </message>
    <message>
        <source>Click a free seat to choose the bot&apos;s skill</source>
        <translation>Kattints egy szabad helyre a bot szintjének kiválasztásához</translation>
    </message>
    <message>
        <source>It starts once everybody has the levels.</source>
        <translation>Indul, amint mindenkinél megvannak a pályák.</translation>
    </message>
    <message>
        <source>Say when you are ready.</source>
        <translation>Jelezd, ha kész vagy.</translation>
    </message>
    <message>
        <source>Waiting for a seat…</source>
        <translation>Várakozás helyre…</translation>
    </message>
    <message>
        <source>Random levels</source>
        <translation>Véletlen pályák</translation>
    </message>
    <message>
        <source>Teams and bots…</source>
        <translation>Csapatok és botok…</translation>
    </message>
    <message>
        <source>The levels were not changed</source>
        <translation>A pályák nem változtak</translation>
    </message>
</context>
<context>
    <name>gridfire::LookEditor</name>
    <message>
        <source>My theme</source>
        <translation>Saját téma</translation>
    </message>
    <message>
        <source>The look was not changed</source>
        <translation>A kinézet nem változott</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>A kép nem használható</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Kép</translation>
    </message>
    <message>
        <source>Choose a picture for: %1</source>
        <translation>Válassz képet ehhez: %1</translation>
    </message>
    <message>
        <source>Take a picture away</source>
        <translation>Kép eltávolítása</translation>
    </message>
    <message>
        <source>New theme</source>
        <translation>Új téma</translation>
    </message>
    <message>
        <source>Delete a theme</source>
        <translation>Téma törlése</translation>
    </message>
    <message>
        <source>Theme for all levels</source>
        <translation>Téma minden pályához</translation>
    </message>
    <message>
        <source>&amp;Choose a picture…</source>
        <translation>Kép &amp;választása…</translation>
    </message>
    <message>
        <source>&amp;Take the picture away</source>
        <translation>Kép &amp;eltávolítása</translation>
    </message>
</context>
<context>
    <name>gridfire::LookPanel</name>
    <message>
        <source>Theme</source>
        <translation>Téma</translation>
    </message>
    <message>
        <source>New theme…</source>
        <translation>Új téma…</translation>
    </message>
    <message>
        <source>New theme</source>
        <translation>Új téma</translation>
    </message>
    <message>
        <source>The new theme begins as a copy of this level&apos;s look. Its name:</source>
        <translation>Az új téma e pálya kinézetének másolataként indul. A neve:</translation>
    </message>
    <message>
        <source>Delete the theme…</source>
        <translation>Téma törlése…</translation>
    </message>
    <message>
        <source>All levels of the pack have this theme now.</source>
        <translation>A csomag minden pályája ezt a témát kapta.</translation>
    </message>
    <message>
        <source>All of this game&apos;s levels in the pack have this theme now.</source>
        <translation>A csomagban e játék minden pályája ezt a témát kapta.</translation>
    </message>
    <message>
        <source>Use for all levels</source>
        <translation>Minden pályához</translation>
    </message>
    <message>
        <source>Delete the theme</source>
        <translation>Téma törlése</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;? The levels that use it get its base instead.</source>
        <translation>Törlöd ezt: „%1”? Az ezt használó pályák az alapját kapják helyette.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Bázis</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Árnyalat</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nincs</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Háttér</translation>
    </message>
    <message>
        <source>As the base</source>
        <translation>Mint az alap</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Dallam</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Lejátszás</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Kép választása…</translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation>Kép eltávolítása</translation>
    </message>
    <message>
        <source>Drop a picture onto the palette, or onto this list.</source>
        <translation>Húzz egy képet a palettára vagy erre a listára.</translation>
    </message>
</context>
<context>
    <name>gridfire::MapPage</name>
    <message>
        <source>In all</source>
        <translation>Összesen</translation>
    </message>
    <message>
        <source>This world</source>
        <translation>Ez a világ</translation>
    </message>
    <message>
        <source>World %1 of %2</source>
        <translation>%1. világ / %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Hadjárat</translation>
    </message>
    <message>
        <source>The world before (Page Up)</source>
        <translation>Előző világ (Page Up)</translation>
    </message>
    <message>
        <source>The next world (Page Down)</source>
        <translation>Következő világ (Page Down)</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Történet</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Utószó</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Online játék</translation>
    </message>
    <message>
        <source>Host the campaign from this level on, for friends at other computers</source>
        <translation>Legyél a hadjárat házigazdája ettől a pályától, más gépeknél ülő barátoknak</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1. pálya</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Választható</translation>
    </message>
    <message>
        <source>%1 · Boss</source>
        <translation>%1 · Főellenség</translation>
    </message>
    <message>
        <source>Your progress cannot be read: %1</source>
        <translation>A haladásod nem olvasható: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) left out: %1</source>
        <translation>
            <numerusform>%n pálya kimaradt: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::MapView</name>
    <message>
        <source>The map</source>
        <translation>A térkép</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchChoices</name>
    <message>
        <source>As the level says</source>
        <translation>A pálya szerint</translation>
    </message>
    <message>
        <source>Each alone</source>
        <translation>Mindenki egyedül</translation>
    </message>
    <message>
        <source>Odd starts against even</source>
        <translation>Páratlan rajtok a párosak ellen</translation>
    </message>
    <message>
        <source>First half against second</source>
        <translation>Első fele a második ellen</translation>
    </message>
    <message>
        <source>1 with 2, 3 with 4…</source>
        <translation>1 és 2, 3 és 4…</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mód</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Csapatok</translation>
    </message>
    <message>
        <source>This room alone</source>
        <translation>Csak ez a terem</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchForm</name>
    <message>
        <source>Rules…</source>
        <translation>Szabályok…</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchKeeper</name>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Az automatikus mentés nem sikerült: %1</translation>
    </message>
    <message>
        <source>%1, round %2</source>
        <translation>%1, %2. kör</translation>
    </message>
    <message>
        <source>Save the match</source>
        <translation>Meccs mentése</translation>
    </message>
    <message>
        <source>A name for this save:</source>
        <translation>A mentés neve:</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;.</source>
        <translation>Mentve „%1” néven.</translation>
    </message>
    <message>
        <source>The replay was not kept</source>
        <translation>A felvétel nem lett elmentve</translation>
    </message>
    <message>
        <source>The match was not saved</source>
        <translation>A meccs nem lett elmentve</translation>
    </message>
    <message>
        <source>%1

Leave anyway, and lose the match?</source>
        <translation>%1

Mégis kilépsz, és elveted a meccset?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Kilépés</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchPage</name>
    <message>
        <source>Save the match…</source>
        <translation>Meccs mentése…</translation>
    </message>
    <message>
        <source>Leave, and continue later</source>
        <translation>Kilépés, folytatás később</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Felvétel megnézése</translation>
    </message>
    <message>
        <source>Back to the levels</source>
        <translation>Vissza a pályákhoz</translation>
    </message>
</context>
<context>
    <name>gridfire::MenuPanel</name>
    <message numerus="yes">
        <source>%1 wins the match!</source>
        <translation>
            <numerusform>%1 nyerte a meccset!</numerusform>
        </translation>
    </message>
    <message>
        <source>The players left here</source>
        <translation>A játékosok itt hagyták abba</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Döntetlen!</translation>
    </message>
    <message>
        <source>Round lost</source>
        <translation>A kör elveszett</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins the round!</source>
        <translation>
            <numerusform>%1 nyerte a kört!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Kistérkép</translation>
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
        <translation>Ezen a pályán még nincs saját szörny. Az Új gombbal készíthetsz egyet.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Másolat</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>Elhelyezés</translation>
    </message>
    <message>
        <source>Monster workshop</source>
        <translation>Szörnyműhely</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Own monsters</source>
        <translation>Saját szörnyek</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Új</translation>
    </message>
    <message>
        <source>A bot meets it here, under the game&apos;s own rules.</source>
        <translation>Itt egy bottal találkozik, a játék saját szabályai szerint.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Újra</translation>
    </message>
    <message>
        <source>%1 (in the pack)</source>
        <translation>%1 (a csomagban)</translation>
    </message>
    <message numerus="yes">
        <source>Apply to %n other level(s)</source>
        <translation>
            <numerusform>Alkalmazás még %n pályára</numerusform>
        </translation>
    </message>
    <message>
        <source>New monster</source>
        <translation>Új szörny</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Szörny</translation>
    </message>
    <message>
        <source>Change a monster</source>
        <translation>Szörny módosítása</translation>
    </message>
    <message>
        <source>Delete a monster</source>
        <translation>Szörny törlése</translation>
    </message>
    <message numerus="yes">
        <source>This level uses &quot;%1&quot; %n time(s). Its objects and sets go with it, and whatever made or summoned it makes the usual monster instead. Undo brings everything back.</source>
        <translation>
            <numerusform>Ez a pálya %n helyen használja ezt: „%1”. Az objektumai és csoportjai vele együtt eltűnnek, és ami eddig kiköltötte vagy megidézte, az a szokásos szörnyet hozza helyette. A Visszavonás mindent visszahoz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) changed. The pack&apos;s history keeps what they were.</source>
        <translation>
            <numerusform>Még %n pálya megváltozott. A korábbi állapotot a csomag előzményei őrzik.</numerusform>
        </translation>
    </message>
    <message>
        <source>No level was changed</source>
        <translation>Egy pálya sem változott</translation>
    </message>
</context>
<context>
    <name>gridfire::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Lépések</translation>
    </message>
</context>
<context>
    <name>gridfire::NameCard</name>
    <message>
        <source>Your name</source>
        <translation>A neved</translation>
    </message>
    <message>
        <source>Pick a name for me</source>
        <translation>Válassz nekem nevet</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Szikra</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Parázs</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Kanóc</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Üstökös</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Kavics</translation>
    </message>
    <message>
        <source>Cinder</source>
        <translation>Hamu</translation>
    </message>
    <message>
        <source>Player and character…</source>
        <translation>Játékos és figura…</translation>
    </message>
</context>
<context>
    <name>gridfire::NearbyGames</name>
    <message>
        <source>Another version of Gridfire</source>
        <translation>A Gridfire másik verziója</translation>
    </message>
    <message>
        <source>%1 of %2 seats</source>
        <translation>%1 / %2 hely</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Folyamatban</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Jelszó</translation>
    </message>
    <message>
        <source>Games that were found</source>
        <translation>Talált játékok</translation>
    </message>
    <message>
        <source>In the same home?</source>
        <translation>Egy otthonban vagytok?</translation>
    </message>
    <message>
        <source>Then you need no invitation. Nothing is sent until you search.</source>
        <translation>Akkor nem kell meghívó. Amíg nem keresel, semmi sem megy ki a hálózatra.</translation>
    </message>
    <message>
        <source>No game was found.</source>
        <translation>Nincs találat.</translation>
    </message>
    <message>
        <source>Has the host opened the lobby? A firewall may hide it. Then ask for the invitation.</source>
        <translation>Megnyitotta a házigazda a várót? Tűzfal is elrejtheti. Ilyenkor kérd el a meghívót.</translation>
    </message>
    <message>
        <source>Search the local network</source>
        <translation>Keresés a helyi hálózaton</translation>
    </message>
    <message>
        <source>Games nearby</source>
        <translation>Közeli játékok</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Keresés…</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Ez a gép nincs hálózaton.</translation>
    </message>
</context>
<context>
    <name>gridfire::NetworkPage</name>
    <message>
        <source>Save the match…</source>
        <translation>Meccs mentése…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Vissza a váróba</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Szerver leállítása</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Kilépés</translation>
    </message>
    <message>
        <source>This ends the match for everybody. It is saved, and Continue hosts it again.</source>
        <translation>Ezzel mindenkinek véget ér a meccs. Mentés készül róla, és a Folytatás újra megnyitja.</translation>
    </message>
    <message>
        <source>This sends everybody away.</source>
        <translation>Ezzel mindenkit elküldesz.</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Kilépés a meccsből</translation>
    </message>
    <message>
        <source>You will be out of this match for good.</source>
        <translation>Végleg kiszállsz ebből a meccsből.</translation>
    </message>
    <message>
        <source>A bot stands in for you. Join again under the same name to get your seat back.</source>
        <translation>Bot játszik helyetted. Csatlakozz újra ugyanazzal a névvel, és visszakapod a helyed.</translation>
    </message>
    <message>
        <source>The rules were not changed</source>
        <translation>A szabályok nem változtak</translation>
    </message>
    <message>
        <source>Your pack cannot be sent: %1</source>
        <translation>A csomagod nem küldhető el: %1</translation>
    </message>
    <message>
        <source>Invite or kick…</source>
        <translation>Meghívás vagy kirúgás…</translation>
    </message>
    <message>
        <source>Back to the lobby…</source>
        <translation>Vissza a váróba…</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Meghívó másolása</translation>
    </message>
    <message>
        <source>You play as soon as a seat is free.</source>
        <translation>Beszállsz, amint felszabadul egy hely.</translation>
    </message>
    <message>
        <source>Wait for a seat</source>
        <translation>Várok egy helyre</translation>
    </message>
    <message>
        <source>Stop getting it</source>
        <translation>Letöltés leállítása</translation>
    </message>
    <message>
        <source>This ends the match for everybody, and nobody is sent away.</source>
        <translation>Ezzel mindenkinek véget ér a meccs, de senkit sem küldesz el.</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Meccs befejezése</translation>
    </message>
    <message>
        <source>Leave the lobby</source>
        <translation>Kilépés a váróból</translation>
    </message>
    <message>
        <source>To come back, you have to join again.</source>
        <translation>A visszatéréshez újra csatlakoznod kell.</translation>
    </message>
    <message>
        <source>The invitation that you have copied will no longer work.</source>
        <translation>A kimásolt meghívó többé nem fog működni.</translation>
    </message>
    <message>
        <source>The match was stopped before its end.</source>
        <translation>A meccset a vége előtt leállították.</translation>
    </message>
</context>
<context>
    <name>gridfire::ObjectSelection</name>
    <message>
        <source>Change: %1</source>
        <translation>Módosítás: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::OfferPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
</context>
<context>
    <name>gridfire::Onlookers</name>
    <message>
        <source>Somebody</source>
        <translation>Valaki</translation>
    </message>
    <message>
        <source>%1 waits for a seat</source>
        <translation>%1 helyre vár</translation>
    </message>
    <message>
        <source>%1 watches</source>
        <translation>%1 nézi a játékot</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>még %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::OverlaysForm</name>
    <message>
        <source>They differ. These are the first one&apos;s values, and a change is for all.</source>
        <translation>Eltérnek egymástól. Ezek az első értékei, a módosítás pedig mindre érvényes.</translation>
    </message>
    <message>
        <source>Moving, turning, copying and deleting then leave what lies under them.</source>
        <translation>Így a mozgatás, a forgatás, a másolás és a törlés nem érinti, ami alattuk van.</translation>
    </message>
    <message>
        <source>%1: %2 selected</source>
        <translation>%1: %2 kijelölve</translation>
    </message>
</context>
<context>
    <name>gridfire::PackCards</name>
    <message>
        <source>Broken pack</source>
        <translation>Hibás csomag</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>%1. kiadás</translation>
    </message>
    <message>
        <source>%1 · revision %2</source>
        <translation>%1 · %2. kiadás</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>%1/%2 megnyerve</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Beépített</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>A tiéd</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Szerkesztve</translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n hibás</numerusform>
        </translation>
    </message>
    <message>
        <source>Loose levels</source>
        <translation>Különálló pályák</translation>
    </message>
    <message>
        <source>Levels that are in no pack</source>
        <translation>Csomagon kívüli pályák</translation>
    </message>
</context>
<context>
    <name>gridfire::PackChip</name>
    <message>
        <source>Pack: %1%</source>
        <translation>Csomag: %1%</translation>
    </message>
</context>
<context>
    <name>gridfire::PackEndPage</name>
    <message>
        <source>That was the last level!</source>
        <translation>Ez volt az utolsó pálya!</translation>
    </message>
    <message>
        <source>%1 wins the pack!</source>
        <translation>%1 nyerte a csomagot!</translation>
    </message>
    <message>
        <source>%1 share the pack!</source>
        <translation>%1 osztoznak a győzelmen!</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>Győzelmek: %1</translation>
    </message>
    <message>
        <source>Levels won on this computer: %1 of %2</source>
        <translation>Ezen a gépen megnyert pályák: %1/%2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>Play the pack again</source>
        <translation>Csomag újrajátszása</translation>
    </message>
</context>
<context>
    <name>gridfire::PackForm</name>
    <message>
        <source>Party</source>
        <translation>Buli</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Hadjárat</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>Csomag neve</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Szerző</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Leírás</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Játékmód</translation>
    </message>
    <message>
        <source>Friends play its levels as one match.</source>
        <translation>A barátok egy meccsként játsszák a pályáit.</translation>
    </message>
    <message>
        <source>It is played on a map of worlds, where each clear opens the next level.</source>
        <translation>Világok térképén játszható, ahol minden teljesítés megnyitja a következő pályát.</translation>
    </message>
</context>
<context>
    <name>gridfire::PackMenu</name>
    <message>
        <source>P&amp;ack</source>
        <translation>&amp;Csomag</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>Ú&amp;j pálya…</translation>
    </message>
    <message>
        <source>&amp;Add copies of levels…</source>
        <translation>Pályamásolatok &amp;hozzáadása…</translation>
    </message>
    <message>
        <source>&amp;Play the pack</source>
        <translation>&amp;Csomag indítása</translation>
    </message>
    <message>
        <source>&amp;Export the pack…</source>
        <translation>Csomag &amp;exportálása…</translation>
    </message>
    <message>
        <source>The pack&apos;s &amp;history…</source>
        <translation>A csomag elő&amp;zményei…</translation>
    </message>
    <message>
        <source>Dele&amp;ted…</source>
        <translation>&amp;Törölt elemek…</translation>
    </message>
    <message>
        <source>Shows the levels and packs that have been deleted, and restores them.</source>
        <translation>Megmutatja és visszaállítja a törölt pályákat és csomagokat.</translation>
    </message>
    <message>
        <source>&amp;Open the level</source>
        <translation>Pálya &amp;megnyitása</translation>
    </message>
    <message>
        <source>&amp;Rename the level…</source>
        <translation>Pálya át&amp;nevezése…</translation>
    </message>
    <message>
        <source>&amp;Duplicate the level</source>
        <translation>Pálya &amp;duplikálása</translation>
    </message>
    <message>
        <source>Re&amp;move from the pack…</source>
        <translation>&amp;Kivétel a csomagból…</translation>
    </message>
    <message>
        <source>The level&apos;s h&amp;istory…</source>
        <translation>A &amp;pálya előzményei…</translation>
    </message>
    <message>
        <source>Move ear&amp;lier</source>
        <translation>Mozgatás elő&amp;rébb</translation>
    </message>
    <message>
        <source>Mo&amp;ve later</source>
        <translation>Mozgatás hátré&amp;bb</translation>
    </message>
    <message>
        <source>Move to the &amp;beginning</source>
        <translation>Mozgatás &amp;az elejére</translation>
    </message>
    <message>
        <source>Move to the end</source>
        <translation>Mozgatás a végére</translation>
    </message>
    <message>
        <source>&amp;Show the thumbnails with each level</source>
        <translation>&amp;Indexképek minden pálya mellett</translation>
    </message>
    <message>
        <source>&amp;Go to the pack&apos;s levels</source>
        <translation>&amp;Ugrás a csomag pályáira</translation>
    </message>
    <message>
        <source>The keys that rename, duplicate, remove and move levels work there.</source>
        <translation>Ott működnek a pályákat átnevező, duplikáló, kivevő és mozgató billentyűk.</translation>
    </message>
    <message>
        <source>Ne&amp;xt tab</source>
        <translation>Kö&amp;vetkező lap</translation>
    </message>
    <message>
        <source>Previo&amp;us tab</source>
        <translation>Előző &amp;lap</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>Hadj&amp;árat</translation>
    </message>
</context>
<context>
    <name>gridfire::PackMonsters</name>
    <message>
        <source>Change from the pack</source>
        <translation>Módosítás a csomagból</translation>
    </message>
</context>
<context>
    <name>gridfire::PackPage</name>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Házigazda</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Új változat</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Szerkesztés</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Átnevezés</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Másolat</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Előzmények</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Rename the pack</source>
        <translation>Csomag átnevezése</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>Az új név:</translation>
    </message>
    <message>
        <source>Copy the pack</source>
        <translation>Csomag másolása</translation>
    </message>
    <message>
        <source>A name for your copy:</source>
        <translation>A másolatod neve:</translation>
    </message>
    <message>
        <source>Delete the pack &quot;%1&quot;, with all its levels?</source>
        <translation>Törlöd ezt a csomagot minden pályájával: „%1”?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Több</translation>
    </message>
    <message>
        <source>This pack cannot be read</source>
        <translation>Ez a csomag nem olvasható</translation>
    </message>
    <message>
        <source>Import it again, or restore a version from its history.</source>
        <translation>Importáld újra, vagy állíts vissza egy változatot az előzményeiből.</translation>
    </message>
    <message>
        <source>This pack has no levels yet</source>
        <translation>Ebben a csomagban még nincs pálya</translation>
    </message>
    <message>
        <source>Click Edit to draw its first one.</source>
        <translation>Az első megrajzolásához kattints a Szerkesztés gombra.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Hadjárat</translation>
    </message>
</context>
<context>
    <name>gridfire::PackPanel</name>
    <message>
        <source>It has not been exported yet.</source>
        <translation>Még nem volt exportálva.</translation>
    </message>
    <message>
        <source>Nothing has changed since it was exported.</source>
        <translation>Az exportálás óta semmi sem változott.</translation>
    </message>
    <message>
        <source>It is as you got it from its author.</source>
        <translation>Olyan, ahogy a szerzőjétől kaptad.</translation>
    </message>
    <message>
        <source>It has changed, so the next export is revision %1.</source>
        <translation>Megváltozott, így a következő exportálás %1. kiadás lesz.</translation>
    </message>
    <message>
        <source>You have changed it. An export sends your changes back to its author.</source>
        <translation>Módosítottad. Exportálással visszaküldheted a módosításaidat a szerzőnek.</translation>
    </message>
    <message>
        <source>New level…</source>
        <translation>Új pálya…</translation>
    </message>
    <message>
        <source>Add levels…</source>
        <translation>Pályák hozzáadása…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Előzmények…</translation>
    </message>
    <message>
        <source>Deleted…</source>
        <translation>Törölt elemek…</translation>
    </message>
    <message>
        <source>Export the pack…</source>
        <translation>Csomag exportálása…</translation>
    </message>
    <message>
        <source>Play the pack</source>
        <translation>Csomag indítása</translation>
    </message>
    <message>
        <source>A pack needs a name.</source>
        <translation>A csomagnak név kell.</translation>
    </message>
    <message numerus="yes">
        <source>Revision %1 · %n level(s)</source>
        <translation>
            <numerusform>%1. kiadás · %n pálya</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::PackPlayer</name>
    <message>
        <source>The pack cannot be played</source>
        <translation>A csomag nem játszható</translation>
    </message>
</context>
<context>
    <name>gridfire::PackSetupPage</name>
    <message>
        <source>Begin at the first level</source>
        <translation>Kezdés az első pályán</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) left out: %1</source>
        <translation>
            <numerusform>%n pálya kimarad: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your progress cannot be read: %1</source>
        <translation>A haladásod nem olvasható: %1</translation>
    </message>
    <message>
        <source>Each level is played once, in order.</source>
        <translation>Minden pálya egyszer kerül sorra, sorrendben.</translation>
    </message>
    <message>
        <source>Go on with level %1</source>
        <translation>Folytatás: %1. pálya</translation>
    </message>
    <message>
        <source>Start at level %1</source>
        <translation>Kezdés: %1. pálya</translation>
    </message>
    <message>
        <source>Start the pack</source>
        <translation>Csomag indítása</translation>
    </message>
</context>
<context>
    <name>gridfire::PackShelf</name>
    <message>
        <source>All packs</source>
        <translation>Minden csomag</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Hadjáratok</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Csaták</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Csomagjaim</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Új pálya</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Új csomag</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importálás</translation>
    </message>
    <message>
        <source>Recently deleted</source>
        <translation>Nemrég törölt</translation>
    </message>
    <message>
        <source>Export the whole library</source>
        <translation>Teljes gyűjtemény exportálása</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Gyűjtemény beolvasása…</translation>
    </message>
    <message>
        <source>No packs here yet</source>
        <translation>Itt még nincs csomag</translation>
    </message>
    <message>
        <source>Click New pack to start one. Then draw its levels, and send it to your friends.</source>
        <translation>Kattints az Új csomag gombra. Aztán rajzold meg a pályáit, és küldd el a barátaidnak.</translation>
    </message>
</context>
<context>
    <name>gridfire::PackTaker</name>
    <message>
        <source>Get the pack</source>
        <translation>Csomag letöltése</translation>
    </message>
    <message numerus="yes">
        <source>Keep the level(s)</source>
        <translation>
            <numerusform>Megtartás</numerusform>
        </translation>
    </message>
    <message>
        <source>Your library lacks what is played here.</source>
        <translation>Amit itt játszanak, nincs meg a gyűjteményedben.</translation>
    </message>
    <message>
        <source>The host has another version of &quot;%1&quot; (%2). You can play without it.</source>
        <translation>A házigazdánál „%1” másik változata van (%2). Nélküle is játszhatsz.</translation>
    </message>
    <message>
        <source>The host offers &quot;%1&quot; (%2). You can play without it.</source>
        <translation>A házigazda ezt kínálja: „%1” (%2). Nélküle is játszhatsz.</translation>
    </message>
    <message>
        <source>Getting the pack: %1 of %2</source>
        <translation>Csomag letöltése: %1 / %2</translation>
    </message>
    <message>
        <source>The host is packing it…</source>
        <translation>A házigazda csomagolja…</translation>
    </message>
    <message>
        <source>Putting it into your library…</source>
        <translation>Bekerül a gyűjteményedbe…</translation>
    </message>
    <message>
        <source>The pack has come. You can look it over after the match.</source>
        <translation>A csomag megérkezett. A meccs után átnézheted.</translation>
    </message>
</context>
<context>
    <name>gridfire::PalettePanel</name>
    <message>
        <source>Scatter on (% of cells)</source>
        <translation>Szórás (a mezők %-a)</translation>
    </message>
    <message>
        <source>A stamp of %1 × %2. Rectangle and fill repeat it; X, Y and Z flip and turn it.</source>
        <translation>%1 × %2 méretű bélyeg. A téglalap és a kitöltés ismétli; az X, Y és Z tükrözi és forgatja.</translation>
    </message>
    <message>
        <source>Workshop…</source>
        <translation>Műhely…</translation>
    </message>
    <message>
        <source>Makes and changes monsters of your own.</source>
        <translation>Saját szörnyeket készít és módosít.</translation>
    </message>
    <message>
        <source>A monster of your own.</source>
        <translation>Saját szörny.</translation>
    </message>
    <message>
        <source>A monster from another level of the pack. Placing it copies it into this one.</source>
        <translation>Szörny a csomag egy másik pályájáról. Ha elhelyezed, ide másolódik.</translation>
    </message>
    <message>
        <source>A set of this level. Drag out its zone.</source>
        <translation>Ennek a pályának egy csoportja. Húzd ki a zónáját.</translation>
    </message>
    <message>
        <source>A set from another level of the pack. Drag out a zone to copy it into this one.</source>
        <translation>Csoport a csomag egy másik pályájáról. Húzz ki egy zónát, hogy ide másold.</translation>
    </message>
</context>
<context>
    <name>gridfire::PartyBar</name>
    <message>
        <source>Player %1</source>
        <translation>%1. játékos</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Beszállás</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>Nyomd meg: %1</translation>
    </message>
    <message>
        <source>Gamepad or bot</source>
        <translation>Kontroller vagy bot</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>A társad</translation>
    </message>
    <message>
        <source>A bot partner</source>
        <translation>Bot társnak</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Senki</translation>
    </message>
    <message>
        <source>The seat has no controls</source>
        <translation>A helynek nincs irányítása</translation>
    </message>
</context>
<context>
    <name>gridfire::PathTool</name>
    <message>
        <source>%1: %L2 cells</source>
        <translation>%1: %L2 mező</translation>
    </message>
    <message>
        <source>%1: there is none</source>
        <translation>%1: nincs ilyen</translation>
    </message>
    <message>
        <source>Now click where it is to go</source>
        <translation>Most kattints a célra</translation>
    </message>
</context>
<context>
    <name>gridfire::PauseMenu</name>
    <message>
        <source>Resume</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Útmutató</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Feladás…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Szünet</translation>
    </message>
    <message>
        <source>Give this game up for %1?</source>
        <translation>Feladod a játékot %1 nevében?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Játszom tovább</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Feladás</translation>
    </message>
    <message>
        <source>End here, and keep the score?</source>
        <translation>Befejezed itt, és megtartod a pontokat?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Feladás</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Újrakezdés</translation>
    </message>
    <message>
        <source>Restart…</source>
        <translation>Újrakezdés…</translation>
    </message>
    <message>
        <source>Begin this round again?</source>
        <translation>Újrakezded ezt a kört?</translation>
    </message>
    <message>
        <source>Give up this try?</source>
        <translation>Feladod ezt a kísérletet?</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Hősök</translation>
    </message>
    <message>
        <source>End the run here?</source>
        <translation>Itt befejezed a kalandot?</translation>
    </message>
    <message>
        <source>End here?</source>
        <translation>Itt befejezed?</translation>
    </message>
</context>
<context>
    <name>gridfire::PictureButton</name>
    <message>
        <source>%1: on</source>
        <translation>%1: be</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: ki</translation>
    </message>
</context>
<context>
    <name>gridfire::PictureList</name>
    <message>
        <source>Pictures</source>
        <translation>Képek</translation>
    </message>
    <message>
        <source>%1 · own picture</source>
        <translation>%1 · saját kép</translation>
    </message>
</context>
<context>
    <name>gridfire::PictureShelf</name>
    <message>
        <source>Search</source>
        <translation>Keresés</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing has all of these words.</source>
        <translation>Semmiben sincs meg az összes szó.</translation>
    </message>
</context>
<context>
    <name>gridfire::PlayScreen</name>
    <message>
        <source>The gamepad of %1 was unplugged.</source>
        <translation>%1 kontrollerét kihúzták.</translation>
    </message>
    <message>
        <source>Fast forward. The same key slows it down.</source>
        <translation>Gyorsítás. Ugyanez a gomb lelassítja.</translation>
    </message>
    <message>
        <source>Only bots are left. A bomb or fire key speeds them up.</source>
        <translation>Csak botok maradtak. A bomba- vagy tűzgomb felgyorsítja őket.</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Rajt!</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>A tábla megnézése</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Vissza az eredményhez</translation>
    </message>
    <message>
        <source>Esc: pause and help · %1: view</source>
        <translation>Esc: szünet és súgó · %1: nézet</translation>
    </message>
    <message>
        <source>Esc: pause · %1: restart · %2: view</source>
        <translation>Esc: szünet · %1: újra · %2: nézet</translation>
    </message>
    <message>
        <source>Retry (%1)</source>
        <translation>Újra (%1)</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Újra</translation>
    </message>
    <message>
        <source>Skip this level</source>
        <translation>Pálya kihagyása</translation>
    </message>
    <message>
        <source>Try for a better time</source>
        <translation>Újra, jobb időért</translation>
    </message>
    <message>
        <source>Try for more stars</source>
        <translation>Újra, több csillagért</translation>
    </message>
</context>
<context>
    <name>gridfire::PlaytestPanel</name>
    <message>
        <source>The level has changed since.</source>
        <translation>A pálya azóta megváltozott.</translation>
    </message>
    <message>
        <source>Bots play the level many times, each from every start in turn, to show whether it is fair.</source>
        <translation>A botok sokszor lejátsszák a pályát, sorra minden rajtról, hogy kiderüljön, igazságos-e.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Körök</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Vegyes</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Próbajáték</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>%v of %m rounds</source>
        <translation>%v / %m kör</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Botok</translation>
    </message>
    <message>
        <source>Cancelled before a round was over.</source>
        <translation>Megszakítva az első kör vége előtt.</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %n round(s).</source>
        <translation>
            <numerusform>Megszakítva %n kör után.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n lépés</numerusform>
        </translation>
    </message>
    <message>
        <source>A usual round takes %1, and eight in ten from %2 to %3.</source>
        <translation>Egy szokásos kör hossza %1, tízből nyolcé %2 és %3 között van.</translation>
    </message>
    <message>
        <source>Bots play the level together many times, to show how hard it is.</source>
        <translation>A botok sokszor együtt végigjátsszák a pályát, hogy kiderüljön, milyen nehéz.</translation>
    </message>
    <message>
        <source>The bots play at least so many rounds, and go on until the verdict is sure.</source>
        <translation>A botok legalább ennyi kört játszanak, és addig folytatják, amíg biztos nem lesz az eredmény.</translation>
    </message>
    <message>
        <source>The verdict is not sure yet, so the bots play on.</source>
        <translation>Az ítélet még nem biztos, ezért a botok tovább játszanak.</translation>
    </message>
    <message numerus="yes">
        <source>The thin bars are of the last run, with %n round(s).</source>
        <translation>
            <numerusform>A vékony sávok az előző, %n körös próbajátékot mutatják.</numerusform>
        </translation>
    </message>
    <message>
        <source>It had other bots.</source>
        <translation>Abban más botok játszottak.</translation>
    </message>
    <message>
        <source>The level was the same, so any difference is chance.</source>
        <translation>A pálya ugyanaz volt, így minden eltérés véletlen.</translation>
    </message>
    <message>
        <source>Compare with the last run</source>
        <translation>Összevetés az előzővel</translation>
    </message>
    <message>
        <source>There are no deaths to watch until a playtest has finished.</source>
        <translation>Amíg nem ért véget egy próbajáték, nincs megnézhető halál.</translation>
    </message>
    <message>
        <source>Playing round %1 again</source>
        <translation>%1. kör újrajátszása</translation>
    </message>
    <message>
        <source>The round cannot be watched</source>
        <translation>A kör nem nézhető meg</translation>
    </message>
    <message>
        <source>It had another mode or other teams.</source>
        <translation>Más volt a mód, vagy mások voltak a csapatok.</translation>
    </message>
    <message>
        <source>%1 won %2 of %3</source>
        <translation>%1: %2/%3 győzelem</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Kalandok</translation>
    </message>
    <message>
        <source>%v of %m runs</source>
        <translation>%v/%m kaland</translation>
    </message>
    <message>
        <source>Deaths can be watched only after a playtest of this room alone.</source>
        <translation>A halálokat csak akkor lehet megnézni, ha a próbajáték csak erre a teremre szólt.</translation>
    </message>
</context>
<context>
    <name>gridfire::PointerTool</name>
    <message>
        <source>Move: %1</source>
        <translation>Áthelyezés: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::PresetRow</name>
    <message>
        <source>More presets</source>
        <translation>További sablonok</translation>
    </message>
</context>
<context>
    <name>gridfire::PreviewPanel</name>
    <message>
        <source>Drag to turn · the wheel zooms</source>
        <translation>Húzás: forgatás · görgő: nagyítás</translation>
    </message>
</context>
<context>
    <name>gridfire::ProblemsPanel</name>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… és még %n</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems. Press F5 to play.</source>
        <translation>Nincs gond. Az F5 indítja a játékot.</translation>
    </message>
</context>
<context>
    <name>gridfire::ProfileDialog</name>
    <message>
        <source>Delete…</source>
        <translation>Törlés…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Játékosok</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Új játékos…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Átnevezés…</translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation>Játék vele</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Ki játszik?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Új játékos</translation>
    </message>
    <message>
        <source>The player&apos;s name:</source>
        <translation>A játékos neve:</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>A játékos átnevezése</translation>
    </message>
    <message>
        <source>The player was not deleted</source>
        <translation>A játékos nem törlődött</translation>
    </message>
    <message>
        <source>Delete the player</source>
        <translation>A játékos törlése</translation>
    </message>
    <message>
        <source>Delete %1, with all their stars, best times and ghosts, in every pack?</source>
        <translation>Törlöd őt: %1, minden csillagával, legjobb idejével és fantomjával, minden csomagban?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>The seat was not taken</source>
        <translation>A helyet nem sikerült elfoglalni</translation>
    </message>
    <message>
        <source>Who is player %1?</source>
        <translation>Ki a(z) %1. játékos?</translation>
    </message>
    <message>
        <source>Each player keeps their own character, stars, best times and ghosts.</source>
        <translation>Minden játékosnak saját figurája, csillagai, legjobb idői és fantomjai vannak.</translation>
    </message>
    <message>
        <source>The character holds only until you quit</source>
        <translation>A figura csak kilépésig érvényes</translation>
    </message>
</context>
<context>
    <name>gridfire::ProofBar</name>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Megoldás</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Megoldás</translation>
    </message>
    <message>
        <source>Watch the &amp;clear</source>
        <translation>&amp;Teljesítés megnézése</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Lejátszás</translation>
    </message>
    <message>
        <source>&amp;Keep the solver&apos;s route as the proof</source>
        <translation>A megoldó út&amp;vonala legyen az igazolás</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Megtartás</translation>
    </message>
    <message>
        <source>Stop the solver, or &amp;hide its route</source>
        <translation>A megoldó &amp;leállítása vagy útvonalának elrejtése</translation>
    </message>
    <message>
        <source>&amp;Remove the proof</source>
        <translation>Az &amp;igazolás törlése</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Megoldás folyamatban</translation>
    </message>
    <message>
        <source>Looks for a way to clear a mission, and shows it on the level.</source>
        <translation>Megkeresi, hogyan teljesíthető a küldetés, és megmutatja a pályán.</translation>
    </message>
    <message>
        <source>Plays the solver&apos;s route while that shows, and else the proof.</source>
        <translation>Lejátssza a megoldó útvonalát, ha az látszik, különben az igazolást.</translation>
    </message>
    <message>
        <source>Remove the proof</source>
        <translation>Az igazolás törlése</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Leállítás</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Elrejtés</translation>
    </message>
    <message>
        <source>Looking for a way…</source>
        <translation>Útkeresés…</translation>
    </message>
    <message numerus="yes">
        <source>The solver clears it in %1, with %n bomb(s).</source>
        <translation>
            <numerusform>A megoldó %1 alatt teljesíti, %n bombával.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing the proof again…</source>
        <translation>Az igazolás újrajátszása…</translation>
    </message>
    <message>
        <source>Not proved yet. Win it with F5, or solve it.</source>
        <translation>Még nincs igazolva. Nyerd meg az F5-tel, vagy oldasd meg.</translation>
    </message>
    <message>
        <source>Not proved, since %1.</source>
        <translation>Nincs igazolva, mert %1.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>A megoldó</translation>
    </message>
    <message>
        <source>Space: pause · F5: back to the editor</source>
        <translation>Szóköz: szünet · F5: vissza a szerkesztőbe</translation>
    </message>
    <message>
        <source>Keep the solver&apos;s proof</source>
        <translation>A megoldó igazolásának megtartása</translation>
    </message>
    <message>
        <source>The solver wins in %1, beginning with %2.</source>
        <translation>A megoldó %1 alatt nyer, így kezdve: %2.</translation>
    </message>
    <message>
        <source>The solver clears it in %1.</source>
        <translation>A megoldó %1 alatt teljesíti.</translation>
    </message>
    <message>
        <source>Trying every defence…</source>
        <translation>Minden védekezés kipróbálása…</translation>
    </message>
</context>
<context>
    <name>gridfire::ProofKeeper</name>
    <message>
        <source>This clear is no proof, since it does not win on the level as that is now.</source>
        <translation>Ez a teljesítés nem igazolás, mert a pálya mostani állapotában nem nyer.</translation>
    </message>
    <message>
        <source>The proof of %1 stays, since this clear does not beat it.</source>
        <translation>A korábbi igazolás (%1) marad, mert ez a teljesítés nem jobb nála.</translation>
    </message>
    <message>
        <source>Record the proof</source>
        <translation>Az igazolás rögzítése</translation>
    </message>
    <message>
        <source>Your clear of %1 is now the mission&apos;s proof.</source>
        <translation>Mostantól a te teljesítésed (%1) a küldetés igazolása.</translation>
    </message>
</context>
<context>
    <name>gridfire::PropertyForm</name>
    <message>
        <source>%1, at least</source>
        <translation>%1, legalább</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, legfeljebb</translation>
    </message>
    <message>
        <source>to</source>
        <translation>–</translation>
    </message>
    <message>
        <source>%1 ticks make a second</source>
        <translation>%1 ütem egy másodperc</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 mp</translation>
    </message>
    <message>
        <source>%1 (up to %2 characters)</source>
        <translation>%1 (legfeljebb %2 karakter)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nincs</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Új</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Rajzolás…</translation>
    </message>
    <message>
        <source>Anywhere in the level</source>
        <translation>Bárhol a pályán</translation>
    </message>
    <message>
        <source>%1: %2 × %3</source>
        <translation>%1: %2 × %3</translation>
    </message>
    <message>
        <source>%1: anywhere</source>
        <translation>%1: bárhol</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Nincs csapat</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>%1. csapat</translation>
    </message>
</context>
<context>
    <name>gridfire::QuickChoices</name>
    <message>
        <source>All bots</source>
        <translation>Minden bot</translation>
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
        <translation>Ugyanazzal a seeddel és beállításokkal a barátod ugyanazt az útvesztőt kapja. Seed nélkül véletlenszerű.</translation>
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
        <translation>Várakozás a házigazdára…</translation>
    </message>
    <message>
        <source>Waiting for the next round…</source>
        <translation>Várakozás a következő körre…</translation>
    </message>
    <message>
        <source>The match goes on.</source>
        <translation>A meccs közben megy tovább.</translation>
    </message>
    <message>
        <source>Esc: menu · %1: chat · %2: view</source>
        <translation>Esc: menü · %1: csevegés · %2: nézet</translation>
    </message>
    <message>
        <source>Esc: menu · %1: chat · %2: restart</source>
        <translation>Esc: menü · %1: csevegés · %2: újra</translation>
    </message>
</context>
<context>
    <name>gridfire::RemoveLineTool</name>
    <message>
        <source>Remove a row</source>
        <translation>Sor törlése</translation>
    </message>
    <message>
        <source>Remove a column</source>
        <translation>Oszlop törlése</translation>
    </message>
</context>
<context>
    <name>gridfire::ReplayScreen</name>
    <message>
        <source>Pause or play (Space)</source>
        <translation>Szünet vagy lejátszás (szóköz)</translation>
    </message>
    <message>
        <source>Slower (↓)</source>
        <translation>Lassabban (↓)</translation>
    </message>
    <message>
        <source>Faster (↑)</source>
        <translation>Gyorsabban (↑)</translation>
    </message>
    <message>
        <source>Seek (← →)</source>
        <translation>Tekerés (← →)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>See the end again</source>
        <translation>A vége még egyszer</translation>
    </message>
    <message>
        <source>Watch from the start</source>
        <translation>Lejátszás elölről</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Space: pause · %1: view</source>
        <translation>Szóköz: szünet · %1: nézet</translation>
    </message>
</context>
<context>
    <name>gridfire::RoomFilter</name>
    <message>
        <source>All</source>
        <translation>Mind</translation>
    </message>
    <message>
        <source>Every role</source>
        <translation>Minden szerep</translation>
    </message>
</context>
<context>
    <name>gridfire::RuleSheet</name>
    <message>
        <source>Keep as a preset…</source>
        <translation>Mentés sablonként…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Törlés…</translation>
    </message>
    <message>
        <source>The host&apos;s rules</source>
        <translation>A házigazda szabályai</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>It makes no difference to this match.</source>
        <translation>Ebben a meccsben nincs hatása.</translation>
    </message>
    <message>
        <source>Change %1…</source>
        <translation>%1 módosítása…</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>Saját szabályok</translation>
    </message>
    <message>
        <source>Change the preset</source>
        <translation>Sablon módosítása</translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation>Mentés sablonként</translation>
    </message>
    <message>
        <source>Keep the present rules as:</source>
        <translation>A jelenlegi szabályok mentése ezen a néven:</translation>
    </message>
    <message>
        <source>The preset was not deleted</source>
        <translation>A sablon nem törlődött</translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation>Sablon törlése</translation>
    </message>
    <message>
        <source>Delete the preset %1? The present rules stay.</source>
        <translation>Törlöd ezt a sablont: %1? A jelenlegi szabályok megmaradnak.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
</context>
<context>
    <name>gridfire::RunSummary</name>
    <message>
        <source>Earned</source>
        <translation>Megszerezve</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Feloldva</translation>
    </message>
    <message>
        <source>Met on the way</source>
        <translation>Útközben megismerve</translation>
    </message>
    <message>
        <source>New in the book</source>
        <translation>Új a könyvben</translation>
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
        <translation>Pontszám: %L1</translation>
    </message>
</context>
<context>
    <name>gridfire::ScoresPage</name>
    <message>
        <source>Nobody has scored yet.</source>
        <translation>Még senki sem szerzett pontot.</translation>
    </message>
    <message>
        <source>High scores of %1</source>
        <translation>Rekordok: %1</translation>
    </message>
    <message>
        <source>The score was not kept: %1</source>
        <translation>A pontszám nem lett elmentve: %1</translation>
    </message>
    <message>
        <source>%1 is number %2 in the high scores of %3!</source>
        <translation>%1 %2. helyezett a rekordlistán (%3)!</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Táblázatok</translation>
    </message>
    <message>
        <source>Scores of: %1</source>
        <translation>Kinek a pontjai: %1</translation>
    </message>
    <message>
        <source>everybody</source>
        <translation>mindenki</translation>
    </message>
</context>
<context>
    <name>gridfire::SeatButton</name>
    <message>
        <source>Move to the left</source>
        <translation>Mozgatás balra</translation>
    </message>
    <message>
        <source>More about this seat</source>
        <translation>A hely további beállításai</translation>
    </message>
    <message>
        <source>Move to the right</source>
        <translation>Mozgatás jobbra</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The hero before</source>
        <translation>Előző hős</translation>
    </message>
    <message>
        <source>The next hero</source>
        <translation>Következő hős</translation>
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
        <translation>Üres</translation>
    </message>
    <message>
        <source>To join, press</source>
        <translation>Beszállás:</translation>
    </message>
    <message>
        <source>Click to fill it</source>
        <translation>Kattints ide</translation>
    </message>
</context>
<context>
    <name>gridfire::SeatGrid</name>
    <message>
        <source>Free</source>
        <translation>Szabad</translation>
    </message>
    <message>
        <source>Click for a bot</source>
        <translation>Kattints botért</translation>
    </message>
    <message>
        <source>Not here yet</source>
        <translation>Még nincs itt</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Nincs kapcsolat</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Betöltés…</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Házigazda</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nem kész</translation>
    </message>
    <message>
        <source>All bots: %1</source>
        <translation>Minden bot: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::SeatingPage</name>
    <message>
        <source>Start the match</source>
        <translation>Meccs indítása</translation>
    </message>
    <message numerus="yes">
        <source>%n more seat(s) must be taken: press a seat&apos;s key, or click a seat.</source>
        <translation>
            <numerusform>Még %n helyet be kell tölteni: nyomd meg egy hely gombját, vagy kattints rá.</numerusform>
        </translation>
    </message>
    <message>
        <source>All play together, and a bot is a partner.</source>
        <translation>Mindenki együtt játszik, a bot is társ.</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Senki</translation>
    </message>
    <message>
        <source>Name and character…</source>
        <translation>Név és figura…</translation>
    </message>
    <message>
        <source>No new player was added</source>
        <translation>Nem jött létre új játékos</translation>
    </message>
    <message>
        <source>To join, press the key on a card. Click a card for a bot.</source>
        <translation>Beszálláshoz nyomd meg a kártyán látható gombot. Botért kattints egy kártyára.</translation>
    </message>
    <message>
        <source>Left and right change your team.</source>
        <translation>Balra és jobbra csapatot váltasz.</translation>
    </message>
    <message>
        <source>%1 opens your card&apos;s menu.</source>
        <translation>A kártyád menüje: %1.</translation>
    </message>
    <message>
        <source>LB and RB hand a gamepad to another player.</source>
        <translation>Az LB és az RB másik játékosnak adja a kontrollert.</translation>
    </message>
    <message>
        <source>Everybody is in one team. Move a card to another, or add a bot.</source>
        <translation>Mindenki egy csapatban van. Tegyél át egy kártyát egy másikba, vagy adj hozzá egy botot.</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Név…</translation>
    </message>
    <message>
        <source>Left and right change your hero.</source>
        <translation>Balra és jobbra hőst válthatsz.</translation>
    </message>
</context>
<context>
    <name>gridfire::SelectTool</name>
    <message>
        <source>Move</source>
        <translation>Áthelyezés</translation>
    </message>
</context>
<context>
    <name>gridfire::SetsPanel</name>
    <message>
        <source>Remove</source>
        <translation>Eltávolítás</translation>
    </message>
    <message>
        <source>Monster sets</source>
        <translation>Szörnycsoportok</translation>
    </message>
    <message>
        <source>Add a set</source>
        <translation>Új csoport</translation>
    </message>
    <message>
        <source>Workshop…</source>
        <translation>Műhely…</translation>
    </message>
    <message>
        <source>Kind of monster</source>
        <translation>A szörny fajtája</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Darab</translation>
    </message>
    <message numerus="yes">
        <source>Apply to %n other level(s)</source>
        <translation>
            <numerusform>Alkalmazás még %n pályára</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a monster set</source>
        <translation>Szörnycsoport hozzáadása</translation>
    </message>
    <message>
        <source>Remove a monster set</source>
        <translation>Szörnycsoport törlése</translation>
    </message>
    <message>
        <source>The set was not changed</source>
        <translation>A csoport nem változott</translation>
    </message>
    <message>
        <source>Monster set</source>
        <translation>Szörnycsoport</translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) changed. The pack&apos;s history keeps what they were.</source>
        <translation>
            <numerusform>Még %n pálya megváltozott. A korábbi állapotot a csomag előzményei őrzik.</numerusform>
        </translation>
    </message>
    <message>
        <source>No level was changed</source>
        <translation>Egy pálya sem változott</translation>
    </message>
</context>
<context>
    <name>gridfire::SettingsPage</name>
    <message>
        <source>This holds only until you quit. %1</source>
        <translation>Ez csak kilépésig érvényes. %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>gridfire::SetupPage</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 és még %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Random levels</source>
        <translation>Véletlen pályák</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) for these players</source>
        <translation>
            <numerusform>%n pálya ezeknek a játékosoknak</numerusform>
        </translation>
    </message>
    <message>
        <source>Each round is on another of the levels that fit the players</source>
        <translation>Minden kör másik pályán zajlik azok közül, amelyeken elférnek a játékosok</translation>
    </message>
</context>
<context>
    <name>gridfire::ShelfPage</name>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Átnevezés</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Betöltés</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Lejátszás</translation>
    </message>
    <message>
        <source>Saved matches</source>
        <translation>Mentett meccsek</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Felvételek</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Hibás fájl</translation>
    </message>
    <message>
        <source>Newer ones will push this out. Rename it to keep it.</source>
        <translation>Az újabbak kiszorítják. Nevezd át, hogy megmaradjon.</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>Az új név:</translation>
    </message>
    <message>
        <source>Gridfire file (*%1)</source>
        <translation>Gridfire-fájl (*%1)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportálva ide: %1</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Semmi sem lett exportálva</translation>
    </message>
    <message>
        <source>Playing on from here replaces this save. Rename it to keep it.</source>
        <translation>Ha innen folytatod, ez a mentés lecserélődik. Nevezd át, hogy megmaradjon.</translation>
    </message>
    <message>
        <source>No saved matches yet</source>
        <translation>Még nincs mentés</translation>
    </message>
    <message>
        <source>No replays yet</source>
        <translation>Még nincs felvétel</translation>
    </message>
    <message>
        <source>A match that you leave waits for you here. To keep a moment of one, pause with Esc and save it.</source>
        <translation>A félbehagyott meccs itt vár rád. Ha megőriznéd egy pillanatát, állítsd meg az Esc-kel, és mentsd el.</translation>
    </message>
    <message>
        <source>Every match that you play is kept here, to watch again.</source>
        <translation>Minden meccsed ide kerül, hogy újranézhesd.</translation>
    </message>
</context>
<context>
    <name>gridfire::Spotlight</name>
    <message>
        <source>Continue</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>The match that you left</source>
        <translation>A félbehagyott meccsed</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>The campaign, for one to four</source>
        <translation>A hadjárat, egy–négy főre</translation>
    </message>
</context>
<context>
    <name>gridfire::StampsPanel</name>
    <message>
        <source>Select a part of the level and keep it, to use it in any level of this game.</source>
        <translation>Jelöld ki a pálya egy részét, és őrizd meg, hogy e játék bármely pályáján használhasd.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Vár</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eltávolítás</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Bélyegek</translation>
    </message>
    <message>
        <source>Keep the selection, or the stamp that is on the brush</source>
        <translation>A kijelölés vagy az ecseten lévő bélyeg megőrzése</translation>
    </message>
    <message>
        <source>The stamp was not kept</source>
        <translation>A bélyeg nem lett megőrizve</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Olvashatatlan</translation>
    </message>
    <message>
        <source>The stamp cannot be used</source>
        <translation>A bélyeg nem használható</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>Bélyeg: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::Stepper</name>
    <message>
        <source>Fewer</source>
        <translation>Kevesebb</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Több</translation>
    </message>
</context>
<context>
    <name>gridfire::StopPanel</name>
    <message>
        <source>Earned</source>
        <translation>Megvan</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Még nincs meg</translation>
    </message>
    <message>
        <source>Take a bot along</source>
        <translation>Jöjjön egy bot</translation>
    </message>
    <message>
        <source>Go past it for now</source>
        <translation>Most kihagyom</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Win it</source>
        <translation>Nyerd meg</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Teljesítsd</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>%1 alatt</translation>
    </message>
    <message>
        <source>No par to beat</source>
        <translation>Nincs szintidő</translation>
    </message>
    <message>
        <source>Every gem</source>
        <translation>Minden drágakő</translation>
    </message>
    <message>
        <source>No gems to find</source>
        <translation>Nincs drágakő</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Legjobb időd: %1</translation>
    </message>
    <message>
        <source>Your best, before the level changed: %1</source>
        <translation>Legjobb időd a pálya változása előtt: %1</translation>
    </message>
    <message>
        <source>Clear &quot;%1&quot; to open it.</source>
        <translation>A megnyitásához teljesítsd ezt: „%1”.</translation>
    </message>
    <message>
        <source>It takes %1 players. A friend can join in below.</source>
        <translation>%1 játékos kell hozzá. Lent beszállhat egy barátod.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Választás</translation>
    </message>
</context>
<context>
    <name>gridfire::StoryCard</name>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
</context>
<context>
    <name>gridfire::StoryPage</name>
    <message>
        <source>Skip</source>
        <translation>Kihagyás</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Vége</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Tovább</translation>
    </message>
</context>
<context>
    <name>gridfire::TeamBoard</name>
    <message>
        <source>Move to the left</source>
        <translation>Mozgatás balra</translation>
    </message>
    <message>
        <source>Move to the right</source>
        <translation>Mozgatás jobbra</translation>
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
        <translation>Téma</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (hiányzik)</translation>
    </message>
</context>
<context>
    <name>gridfire::Toolbox</name>
    <message>
        <source>Symmetry</source>
        <translation>Szimmetria</translation>
    </message>
    <message>
        <source>A quarter turn needs a square level. Here it acts as a half turn.</source>
        <translation>A negyedfordulathoz négyzetes pálya kell. Itt félfordulatként működik.</translation>
    </message>
    <message>
        <source>Click, or press Enter, to put it down. X, Y and Z flip and turn it.</source>
        <translation>Kattintással vagy Enterrel teheted le. Az X, Y és Z tükrözi és forgatja.</translation>
    </message>
    <message>
        <source>Turned, the selection would not fit on the level.</source>
        <translation>Elforgatva a kijelölés nem férne el a pályán.</translation>
    </message>
</context>
<context>
    <name>gridfire::ToolsMenu</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Eszközök</translation>
    </message>
    <message>
        <source>S&amp;catter at random</source>
        <translation>Véletlen &amp;szórás</translation>
    </message>
    <message>
        <source>Paints each cell only with the chance that is set under the palette.</source>
        <translation>Minden mezőt csak a paletta alatt megadott eséllyel fest be.</translation>
    </message>
    <message>
        <source>&amp;Next in the palette</source>
        <translation>Kö&amp;vetkező a palettán</translation>
    </message>
    <message>
        <source>&amp;Previous in the palette</source>
        <translation>Előző a &amp;palettán</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>Szi&amp;mmetria</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Következő</translation>
    </message>
    <message>
        <source>Goes through the ways in which all that you paint is mirrored.</source>
        <translation>Sorra veszi, hogyan tükröződhet, amit festesz.</translation>
    </message>
    <message>
        <source>&amp;Apply to what is there…</source>
        <translation>&amp;Alkalmazás a meglévőre…</translation>
    </message>
    <message>
        <source>%1 (a half turn while the level is not square)</source>
        <translation>%1 (félfordulat, amíg a pálya nem négyzetes)</translation>
    </message>
    <message>
        <source>Symmetry (M): %1</source>
        <translation>Szimmetria (M): %1</translation>
    </message>
    <message>
        <source>Flip and &amp;turn</source>
        <translation>Tükrözés és &amp;forgatás</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>Tükrözés vízsz&amp;intesen</translation>
    </message>
    <message>
        <source>Flip &amp;top to bottom</source>
        <translation>Tükrözés &amp;függőlegesen</translation>
    </message>
    <message>
        <source>Turn clock&amp;wise</source>
        <translation>Forgatás jobbr&amp;a</translation>
    </message>
    <message>
        <source>Turn &amp;anticlockwise</source>
        <translation>Forgatás ba&amp;lra</translation>
    </message>
</context>
<context>
    <name>gridfire::Trial</name>
    <message>
        <source>Back to the editor (F5)</source>
        <translation>Vissza a szerkesztőbe (F5)</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>F5: back to the editor</source>
        <translation>F5: vissza a szerkesztőbe</translation>
    </message>
    <message>
        <source>Only bots have played, so this clear is not kept as your proof.</source>
        <translation>Csak botok játszottak, így ez a teljesítés nem lesz az igazolásod.</translation>
    </message>
    <message>
        <source>This clear is too long to be kept as a proof.</source>
        <translation>Ez a teljesítés túl hosszú ahhoz, hogy igazolás legyen.</translation>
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
        <translation>Lépjen most</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Előnézet</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Feladás</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: press again to play it.</source>
        <translation>%1: nyomd meg újra a lépéshez.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodik…</translation>
    </message>
    <message>
        <source>Go to a marked square, or turn it with an arrow.</source>
        <translation>Menj egy jelölt mezőre, vagy forgass egy nyíllal.</translation>
    </message>
    <message>
        <source>Click or drag one of your pieces.</source>
        <translation>Kattints egy bábudra, vagy húzd el.</translation>
    </message>
    <message>
        <source>A click skips the wait.</source>
        <translation>Egy kattintás átugorja a várakozást.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 lép</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Vége a játéknak</translation>
    </message>
    <message>
        <source>Hint, for a star</source>
        <translation>Tipp egy csillagért</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Újra</translation>
    </message>
    <message>
        <source>No move can be made in an earlier position.</source>
        <translation>Korábbi állásban nem lehet lépni.</translation>
    </message>
    <message>
        <source>Hint: no win is left from here. Take a move back.</source>
        <translation>Tipp: innen már nem lehet nyerni. Vonj vissza egy lépést.</translation>
    </message>
</context>
<context>
    <name>gridfire::WeightsField</name>
    <message>
        <source>%1: preset</source>
        <translation>%1: sablon</translation>
    </message>
    <message>
        <source>Choose a preset…</source>
        <translation>Válassz sablont…</translation>
    </message>
    <message>
        <source>%1, by weight:</source>
        <translation>%1, súly szerint:</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Csak</translation>
    </message>
    <message>
        <source>Only this one</source>
        <translation>Csak ez</translation>
    </message>
    <message>
        <source>Only this one: %1</source>
        <translation>Csak ez: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2%)</translation>
    </message>
    <message>
        <source>%1: add</source>
        <translation>%1: hozzáadás</translation>
    </message>
</context>
<context>
    <name>gridfire::WinsChart</name>
    <message>
        <source>Start %1</source>
        <translation>%1. rajt</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Döntetlen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2%)</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Győzelem</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Vereség</translation>
    </message>
    <message>
        <source>%1% → %2%</source>
        <translation>%1% → %2%</translation>
    </message>
</context>
<context>
    <name>gridfire::WireTool</name>
    <message>
        <source>Cut the wire</source>
        <translation>A vezeték elvágása</translation>
    </message>
    <message numerus="yes">
        <source>Cut the wire, and %n more to the same thing</source>
        <translation>
            <numerusform>A vezeték elvágása, és még %n másiké ugyanoda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They share a circuit, which makes %n more wire(s)</source>
        <translation>
            <numerusform>Közös az áramkörük, így még %n vezeték keletkezik</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut a wire</source>
        <translation>Vezeték elvágása</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Összekötés</translation>
    </message>
    <message>
        <source>Now click the other end of the wire. Esc cancels.</source>
        <translation>Most kattints a vezeték másik végére. Esc: mégse.</translation>
    </message>
    <message>
        <source>A wire begins at a device, a monster set or one of a pair.</source>
        <translation>A vezeték szerkezetnél, szörnycsoportnál vagy egy pár egyik tagjánál kezdődik.</translation>
    </message>
</context>
<context>
    <name>gridfire::Workshop</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Súgó</translation>
    </message>
    <message>
        <source>Deleted…</source>
        <translation>Törölt elemek…</translation>
    </message>
    <message>
        <source>Editor &amp;help</source>
        <translation>A szerkesztő &amp;súgója</translation>
    </message>
    <message>
        <source>The pack cannot be edited now: %1</source>
        <translation>A csomag most nem szerkeszthető: %1</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Mentetlen változások</translation>
    </message>
    <message numerus="yes">
        <source>The pack is played as it is saved, and %n level(s) have unsaved changes.</source>
        <translation>
            <numerusform>A csomag a mentett állapotában indul, és %n pályán mentetlen módosítás van.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save all and play</source>
        <translation>Mentés és játék</translation>
    </message>
    <message>
        <source>Play without them</source>
        <translation>Játék nélkülük</translation>
    </message>
</context>
<context>
    <name>gridfire::ZoneTool</name>
    <message>
        <source>Drag out the zone in which the set&apos;s monsters appear.</source>
        <translation>Húzd ki a zónát, ahol a csoport szörnyei megjelennek.</translation>
    </message>
    <message>
        <source>Drag out the set&apos;s zone, or click to add it without one.</source>
        <translation>Húzd ki a csoport zónáját, vagy kattints, hogy zóna nélkül add hozzá.</translation>
    </message>
    <message>
        <source>Add a monster set</source>
        <translation>Szörnycsoport hozzáadása</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zóna</translation>
    </message>
</context>
</TS>
