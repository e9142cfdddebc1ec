<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated, and not reviewed by a native speaker. docs/languages.md has the glossary. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Arena</name>
    <message>
        <source>two starts have seat %1: at %2 and at %3</source>
        <translation>dos inicios tienen el puesto %1: en %2 y en %3</translation>
    </message>
    <message>
        <source>there is no start; place one for each player</source>
        <translation>no hay ningún inicio; pon uno por jugador</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is outside the grid</source>
        <translation>«%1» en %2 no está en el suelo: queda fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor</source>
        <translation>«%1» en %2 no está en el suelo</translation>
    </message>
    <message>
        <source>the %1 at %2 is on another object, a %3</source>
        <translation>«%1» en %2 está sobre otro objeto: «%3»</translation>
    </message>
    <message>
        <source>the monster sets have more monsters (%1) than there are free cells (%2)</source>
        <translation>los grupos tienen más monstruos (%1) que casillas libres hay (%2)</translation>
    </message>
    <message>
        <source>start %1 at %2 has no escape from its first bomb</source>
        <translation>el inicio %1 en %2 no tiene escape de su primera bomba</translation>
    </message>
    <message>
        <source>a monster is beside start %1: the %2 at %3</source>
        <translation>hay un monstruo junto al inicio %1: «%2» en %3</translation>
    </message>
    <message>
        <source>start %1 at %2 cannot reach start %3, even with the boxes gone</source>
        <translation>desde el inicio %1 en %2 no se llega al inicio %3, ni siquiera sin cajas</translation>
    </message>
    <message>
        <source>plain floor at the rim, at %1, has no wall to show the edge</source>
        <translation>el suelo del borde, en %1, no tiene un muro que marque el límite</translation>
    </message>
    <message>
        <source>plain floor at the rim, on %2 cells from %1, has no wall to show the edge</source>
        <translation>el suelo del borde, en %2 casillas desde %1, no tiene un muro que marque el límite</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redonda</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Ruinas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Boxes (%)</source>
        <translation>Cajas (%)</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Inicios</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstruos</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Bare pillars</source>
        <translation>Solo pilares</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Dédalo</translation>
    </message>
    <message>
        <source>Brawl for eight</source>
        <translation>Pelea para ocho</translation>
    </message>
    <message>
        <source>Monster hunt</source>
        <translation>Caza de monstruos</translation>
    </message>
    <message>
        <source>%1 by %2 cells in this shape leave no room for the starts (%3) and monsters (%4)</source>
        <translation>en %1 por %2 casillas con esta forma no caben los inicios (%3) y los monstruos (%4)</translation>
    </message>
    <message>
        <source>Extra bomb</source>
        <translation>Bomba extra</translation>
    </message>
    <message>
        <source>One more bomb out at a time.</source>
        <translation>Una bomba más a la vez.</translation>
    </message>
    <message>
        <source>Longer blast</source>
        <translation>Más alcance</translation>
    </message>
    <message>
        <source>Your blasts reach one cell further.</source>
        <translation>Tus explosiones llegan una casilla más lejos.</translation>
    </message>
    <message>
        <source>Skates</source>
        <translation>Patines</translation>
    </message>
    <message>
        <source>You run a third faster.</source>
        <translation>Corres un tercio más rápido.</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Patada</translation>
    </message>
    <message>
        <source>Walk into a bomb to send it sliding.</source>
        <translation>Choca con una bomba para que se deslice.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Press the bomb key on your own bomb to throw it, even over walls.</source>
        <translation>Pulsa la tecla de bomba sobre tu bomba para lanzarla, incluso sobre muros.</translation>
    </message>
    <message>
        <source>Detonator</source>
        <translation>Detonador</translation>
    </message>
    <message>
        <source>Your bombs wait. With all of them out, the bomb key sets them off.</source>
        <translation>Tus bombas esperan. Con todas puestas, la tecla de bomba las detona.</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Obstáculos</translation>
    </message>
    <message>
        <source>Your second key puts a barrier underfoot. Three more may stand at once.</source>
        <translation>Tu segunda tecla pone una barrera a tus pies. Puede haber tres más a la vez.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>For 8 seconds no flame or monster harms you.</source>
        <translation>Durante 8 segundos no te dañan llamas ni monstruos.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>For 8 seconds you pass walls, boxes and bombs. Be out before it ends!</source>
        <translation>Durante 8 segundos atraviesas muros, cajas y bombas. ¡Sal antes de que acabe!</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Maldición</translation>
    </message>
    <message>
        <source>For 10 seconds you are slow, or weak, or have no bombs, or cannot stop dropping them.</source>
        <translation>Durante 10 segundos vas lento, eres débil, no tienes bombas o no paras de soltarlas.</translation>
    </message>
    <message>
        <source>Curse: slow</source>
        <translation>Maldición: lentitud</translation>
    </message>
    <message>
        <source>Curse: weak</source>
        <translation>Maldición: debilidad</translation>
    </message>
    <message>
        <source>Curse: jammed</source>
        <translation>Maldición: atasco</translation>
    </message>
    <message>
        <source>Curse: dropper</source>
        <translation>Maldición: goteo</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Caminante</translation>
    </message>
    <message>
        <source>Wanders about, and turns on a whim.</source>
        <translation>Deambula y gira a su antojo.</translation>
    </message>
    <message>
        <source>Phaser</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Slow, but drifts straight through walls and boxes.</source>
        <translation>Lento, pero atraviesa muros y cajas.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Cazador</translation>
    </message>
    <message>
        <source>Fast. Whenever it turns, it turns towards you.</source>
        <translation>Rápido. Siempre que gira, lo hace hacia ti.</translation>
    </message>
    <message>
        <source>Stalker</source>
        <translation>Acechador</translation>
    </message>
    <message>
        <source>Picks your trail at every fork, and is seldom wrong.</source>
        <translation>Busca tu rastro en cada cruce y rara vez falla.</translation>
    </message>
    <message>
        <source>Sends a bomb on it sliding its way.</source>
        <translation>Desliza en su dirección la bomba que tenga encima.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Terreno libre.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Stops players and blasts for good.</source>
        <translation>Detiene siempre a jugadores y explosiones.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Burns away, and may hide an item.</source>
        <translation>Se quema y puede ocultar un ítem.</translation>
    </message>
    <message>
        <source>Maybe box</source>
        <translation>Caja al azar</translation>
    </message>
    <message>
        <source>A box in three rounds out of four.</source>
        <translation>Una caja en tres de cada cuatro rondas.</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Exterior</translation>
    </message>
    <message>
        <source>No part of the level: gives it any shape.</source>
        <translation>No es parte del nivel: le da cualquier forma.</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Foso</translation>
    </message>
    <message>
        <source>Swallows players and bombs. Blasts cross it.</source>
        <translation>Se traga jugadores y bombas. Las explosiones lo cruzan.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Carries a player on, up to other floor or an obstacle.</source>
        <translation>Arrastra al jugador hasta otro suelo o un obstáculo.</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Flecha ↑</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>Flecha →</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Flecha ↓</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>Flecha ←</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mortero</translation>
    </message>
    <message>
        <source>Fires a bomb on it to a random free cell, after 1.5 seconds.</source>
        <translation>Tras 1,5 segundos, dispara la bomba que tenga a una casilla libre al azar.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Ítem</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where a player begins each round.</source>
        <translation>Donde empieza un jugador cada ronda.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Ítem</translation>
    </message>
    <message>
        <source>An item that lies there from the start.</source>
        <translation>Un ítem que está ahí desde el principio.</translation>
    </message>
    <message>
        <source>Boxes with an item (%)</source>
        <translation>Cajas con ítem (%)</translation>
    </message>
    <message>
        <source>Seconds to the ring (0: off)</source>
        <translation>Segundos al cerco (0: no)</translation>
    </message>
    <message>
        <source>What boxes hide</source>
        <translation>Qué ocultan las cajas</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>Fundición</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Glaciar</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombas</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Ring closes in</source>
        <translation>Cerco en</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Explodes in a cross after 2.5 seconds, burns boxes and sets off other bombs. Hide round a corner!</source>
        <translation>Explota en cruz a los 2,5 segundos, quema cajas y detona otras bombas. ¡Escóndete tras una esquina!</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>El cerco</translation>
    </message>
    <message>
        <source>When the clock runs out, the outermost cells turn to wall. Nothing survives there.</source>
        <translation>Al acabarse el tiempo, las casillas exteriores se vuelven muro. Ahí nada sobrevive.</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Be the last one standing. Alone, blow up every monster.</source>
        <translation>Sé el último en pie. A solas, acaba con todos los monstruos.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Own bomb</source>
        <translation>Bomba propia</translation>
    </message>
    <message>
        <source>Blown up</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Atrapado</translation>
    </message>
    <message>
        <source>Crushed</source>
        <translation>Aplastado</translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation>Emparedado</translation>
    </message>
    <message>
        <source>Fell</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Closing ring</source>
        <translation>Cerco</translation>
    </message>
    <message>
        <source>Curses</source>
        <translation>Maldiciones</translation>
    </message>
    <message>
        <source>A player&apos;s walk</source>
        <translation>Camino de un jugador</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Ítems</translation>
    </message>
    <message>
        <source>the monster at %1 is sealed in, where no blast can reach it</source>
        <translation>el monstruo en %1 está encerrado donde ninguna explosión lo alcanza</translation>
    </message>
    <message>
        <source>there is no opponent and no monster to beat</source>
        <translation>no hay ningún rival ni monstruo al que vencer</translation>
    </message>
    <message>
        <source>Walls and floors</source>
        <translation>Muros y suelos</translation>
    </message>
    <message>
        <source>Step in and you are out, even with a shield. It swallows bombs, and blasts cross it.</source>
        <translation>Si lo pisas, quedas fuera, incluso con escudo. Se traga las bombas, y las explosiones lo cruzan.</translation>
    </message>
    <message>
        <source>You slide on until you reach other floor or an obstacle. You cannot steer, unless the level allows it.</source>
        <translation>Te deslizas hasta llegar a otro suelo o a un obstáculo. No puedes girar, salvo que el nivel lo permita.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>A bomb on it slides the way it points. It does not move you.</source>
        <translation>Una bomba encima se desliza hacia donde apunta. A ti no te mueve.</translation>
    </message>
    <message>
        <source>Steering on ice</source>
        <translation>Girar en el hielo</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Bombs and blasts</source>
        <translation>Bombas y explosiones</translation>
    </message>
    <message>
        <source>No curses</source>
        <translation>Sin maldiciones</translation>
    </message>
    <message>
        <source>Kick and throw</source>
        <translation>Patear y lanzar</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Maldito</translation>
    </message>
    <message>
        <source>it takes %1 players</source>
        <translation>hacen falta %1 jugadores</translation>
    </message>
    <message>
        <source>Bombs in all: %1</source>
        <translation>Bombas en total: %1</translation>
    </message>
    <message>
        <source>Carries whatever is on it its way.</source>
        <translation>Lleva en su dirección lo que tenga encima.</translation>
    </message>
    <message>
        <source>Belt up</source>
        <translation>Cinta ↑</translation>
    </message>
    <message>
        <source>Belt right</source>
        <translation>Cinta →</translation>
    </message>
    <message>
        <source>Belt down</source>
        <translation>Cinta ↓</translation>
    </message>
    <message>
        <source>Belt left</source>
        <translation>Cinta ←</translation>
    </message>
    <message>
        <source>Cracked floor</source>
        <translation>Suelo agrietado</translation>
    </message>
    <message>
        <source>Becomes a pit when a player has left it.</source>
        <translation>Se vuelve un foso cuando un jugador lo deja.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Stops feet and sliding bombs. Blasts cross it.</source>
        <translation>Detiene pies y bombas que se deslizan. Las explosiones la cruzan.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Llave roja</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Llave azul</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Llave verde</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>Llave amarilla</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Push it. It stops blasts, holds a plate down and fills a pit.</source>
        <translation>Empújalo. Detiene explosiones, pisa una placa y rellena un foso.</translation>
    </message>
    <message>
        <source>Keg</source>
        <translation>Barril</translation>
    </message>
    <message>
        <source>A bomb without a fuse. A blast sets it off.</source>
        <translation>Una bomba sin mecha. Una explosión la detona.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>It leads to the other warp with its symbol. Sliding bombs go through too.</source>
        <translation>Lleva al otro portal con su símbolo. Las bombas que se deslizan también pasan.</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Lleva a</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Cosas</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Moves like a</source>
        <translation>Se mueve como</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>A player&apos;s speed is 15. At 0 it stands still.</source>
        <translation>La de un jugador es 15. Con 0 no se mueve.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>What it summons</source>
        <translation>Qué invoca</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Suelta</translation>
    </message>
    <message>
        <source>Colour of its key</source>
        <translation>Color de su llave</translation>
    </message>
    <message>
        <source>To fit a door</source>
        <translation>Según la puerta</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>It fills three cells by three, and has a health bar.</source>
        <translation>Ocupa tres casillas por tres y tiene barra de salud.</translation>
    </message>
    <message>
        <source>Also at half health</source>
        <translation>Con media salud</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Bombs in all (0: any)</source>
        <translation>Total bombas (0: libre)</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Misión</translation>
    </message>
    <message>
        <source>Bombs at a time</source>
        <translation>Bombas a la vez</translation>
    </message>
    <message>
        <source>Fuse (ticks)</source>
        <translation>Mecha (tics)</translation>
    </message>
    <message>
        <source>Items at the start</source>
        <translation>Ítems iniciales</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Equipamiento</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Laguna</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>Mansión</translation>
    </message>
    <message>
        <source>Own monster</source>
        <translation>Monstruo propio</translation>
    </message>
    <message>
        <source>there are %1 monster sets, and a level can have %2 at most</source>
        <translation>hay %1 grupos de monstruos, y un nivel admite %2 como máximo</translation>
    </message>
    <message>
        <source>the nest at %1 is sealed in, where no blast can reach it</source>
        <translation>el nido en %1 está encerrado donde ninguna explosión lo alcanza</translation>
    </message>
    <message>
        <source>%1 can never be defeated, since its channel never comes on</source>
        <translation>%1 nunca podrá ser derrotado, porque su canal nunca se activa</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the exit at %1</source>
        <translation>el objetivo no se puede cumplir: nadie puede llegar a la salida en %1</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the gem at %1</source>
        <translation>el objetivo no se puede cumplir: nadie puede llegar a la gema en %1</translation>
    </message>
    <message>
        <source>the star for gems cannot be earned: no player can reach the gem at %1</source>
        <translation>la estrella de las gemas no se puede ganar: nadie puede llegar a la gema en %1</translation>
    </message>
    <message>
        <source>the exit at %1 never opens, since a battle has no goal</source>
        <translation>la salida en %1 nunca se abre, porque una batalla no tiene objetivo</translation>
    </message>
    <message>
        <source>the monsters cannot be defeated: the players have no bombs, and find none</source>
        <translation>no se puede derrotar a los monstruos: los jugadores no tienen bombas ni las encuentran</translation>
    </message>
    <message>
        <source>the zone of %1 is outside the grid</source>
        <translation>%1 tiene su zona fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>%1 has no room: a boss needs 3 by 3 cells of floor that a player or a blast can reach</source>
        <translation>%1 no tiene sitio: un jefe necesita 3 por 3 casillas de suelo al alcance de un jugador o una explosión</translation>
    </message>
    <message>
        <source>%1 has no room: it needs free floor that a player or a blast can reach</source>
        <translation>%1 no tiene sitio: necesita suelo libre al alcance de un jugador o una explosión</translation>
    </message>
    <message>
        <source>the nest at %1 makes an unknown species, &quot;%2&quot;</source>
        <translation>el nido en %1 crea una especie desconocida, «%2»</translation>
    </message>
    <message>
        <source>the species &quot;%1&quot; summons an unknown species, &quot;%2&quot;</source>
        <translation>la especie «%1» invoca una especie desconocida, «%2»</translation>
    </message>
    <message>
        <source>the %1 at %2 is a boss, and has no room: it needs 3 by 3 cells of floor</source>
        <translation>%1 en %2 es un jefe y no tiene sitio: necesita 3 por 3 casillas de suelo</translation>
    </message>
    <message>
        <source>the door at %1 has no key of its colour, %2</source>
        <translation>la puerta en %1 no tiene llave de su color, %2</translation>
    </message>
    <message>
        <source>the door at %1 stays locked: too few keys of its colour, %2, are in reach</source>
        <translation>la puerta en %1 queda cerrada: faltan llaves de su color, %2, al alcance</translation>
    </message>
    <message>
        <source>the warp at %1 is alone: no other warp is its pair</source>
        <translation>el portal en %1 está solo: ningún otro es su pareja</translation>
    </message>
    <message>
        <source>the warp at %1 leads nowhere: pair %2 has %3 warps, and it takes two</source>
        <translation>el portal en %1 no lleva a ningún sitio: la pareja %2 tiene %3 portales, y deben ser dos</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Vuela</translation>
    </message>
    <message>
        <source>It crosses pits and water.</source>
        <translation>Cruza fosos y agua.</translation>
    </message>
    <message>
        <source>Eats bombs</source>
        <translation>Come bombas</translation>
    </message>
    <message>
        <source>It swallows any bomb that it gets to.</source>
        <translation>Se traga toda bomba que alcanza.</translation>
    </message>
    <message>
        <source>Puts bombs</source>
        <translation>Pone bombas</translation>
    </message>
    <message>
        <source>It leaves bombs behind, which harm no monster.</source>
        <translation>Va dejando bombas, que no dañan a los monstruos.</translation>
    </message>
    <message>
        <source>Spits fire</source>
        <translation>Escupe fuego</translation>
    </message>
    <message>
        <source>It takes aim at you, and then spits fire in a line.</source>
        <translation>Te apunta y luego escupe fuego en línea recta.</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Embiste</translation>
    </message>
    <message>
        <source>It rushes at you in a line, and is dazed when it hits something.</source>
        <translation>Corre hacia ti en línea recta y se aturde al chocar.</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Se divide</translation>
    </message>
    <message>
        <source>When it dies, two small ones take its place.</source>
        <translation>Al morir, dos pequeños ocupan su lugar.</translation>
    </message>
    <message>
        <source>Summons</source>
        <translation>Invoca</translation>
    </message>
    <message>
        <source>It calls small monsters, up to three at a time.</source>
        <translation>Llama a monstruos pequeños, hasta tres a la vez.</translation>
    </message>
    <message>
        <source>Flees</source>
        <translation>Huye</translation>
    </message>
    <message>
        <source>It runs away when you come near.</source>
        <translation>Escapa cuando te acercas.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Con escudo</translation>
    </message>
    <message>
        <source>Fire from the front does it no harm.</source>
        <translation>El fuego de frente no le hace daño.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Bombs left</source>
        <translation>Bombas rest.</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Cinta</translation>
    </message>
    <message>
        <source>What monsters can do</source>
        <translation>Qué hacen los monstruos</translation>
    </message>
    <message>
        <source>It fills three cells by three. Each blast takes one of its health, and at half it may learn new tricks.</source>
        <translation>Ocupa tres casillas por tres. Cada explosión le quita un punto de salud, y a la mitad puede aprender trucos nuevos.</translation>
    </message>
    <message>
        <source>the goal needs the monsters of a set, but there is no place for them that a player can reach</source>
        <translation>el objetivo necesita los monstruos de un grupo, pero no hay sitio para ellos al alcance de un jugador</translation>
    </message>
    <message>
        <source>no player can get the gem that the monster at %1 carries</source>
        <translation>nadie puede conseguir la gema que lleva el monstruo en %1</translation>
    </message>
    <message>
        <source>the sign at %1 has no text</source>
        <translation>el cartel en %1 no tiene texto</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>Fuse (ticks, 0: none)</source>
        <translation>Mecha (tics, 0: ninguna)</translation>
    </message>
    <message>
        <source>A keg with a fuse is lit as soon as no box hides it.</source>
        <translation>Un barril con mecha se enciende en cuanto no lo oculta ninguna caja.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>In a round for the crown, it lies here at the start. Without this, it lies in the middle.</source>
        <translation>En una ronda por la corona, esta empieza aquí. Sin este objeto, empieza en el centro.</translation>
    </message>
    <message>
        <source>Timed wall</source>
        <translation>Muro temporizado</translation>
    </message>
    <message>
        <source>This cell turns to wall, or to floor, at a set time.</source>
        <translation>Esta casilla se vuelve muro, o suelo, en un momento fijado.</translation>
    </message>
    <message>
        <source>Turns to wall (s, 0: never)</source>
        <translation>A muro (s, 0: nunca)</translation>
    </message>
    <message>
        <source>Turns to floor (s, 0: never)</source>
        <translation>A suelo (s, 0: nunca)</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>A player without a team is alone. A match may make other teams.</source>
        <translation>Un jugador sin equipo va por libre. Una partida puede formar otros equipos.</translation>
    </message>
    <message>
        <source>Friendly fire</source>
        <translation>Fuego amigo</translation>
    </message>
    <message>
        <source>Your teammates&apos; blasts harm you. Your own always do.</source>
        <translation>Las explosiones de tus compañeros te dañan. Las tuyas, siempre.</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Venganza</translation>
    </message>
    <message>
        <source>The fallen ride the rim and lob bombs. A knock-out brings them back.</source>
        <translation>Los caídos recorren el borde y arrojan bombas. Un KO los devuelve al juego.</translation>
    </message>
    <message>
        <source>Scatter items</source>
        <translation>Esparcir ítems</translation>
    </message>
    <message>
        <source>A fallen player&apos;s items fly back onto the field.</source>
        <translation>Los ítems de un jugador caído vuelven volando al campo.</translation>
    </message>
    <message>
        <source>Contagious curses</source>
        <translation>Maldiciones contagiosas</translation>
    </message>
    <message>
        <source>A touch passes a curse on.</source>
        <translation>Una maldición se contagia al tocarse.</translation>
    </message>
    <message>
        <source>More curses</source>
        <translation>Más maldiciones</translation>
    </message>
    <message>
        <source>A curse can also reverse your keys, or make you far too fast.</source>
        <translation>Una maldición también puede invertir tus teclas o hacerte demasiado rápido.</translation>
    </message>
    <message>
        <source>Throws stun</source>
        <translation>Lanzar aturde</translation>
    </message>
    <message>
        <source>A thrown bomb lands on a player and stuns, as a punched one does.</source>
        <translation>Una bomba lanzada cae sobre un jugador y lo aturde, como la de un puñetazo.</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Se para</translation>
    </message>
    <message>
        <source>Explodes</source>
        <translation>Explota</translation>
    </message>
    <message>
        <source>Rebounds</source>
        <translation>Rebota</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Gira a la izquierda</translation>
    </message>
    <message>
        <source>Turns right</source>
        <translation>Gira a la derecha</translation>
    </message>
    <message>
        <source>Turns at random</source>
        <translation>Gira al azar</translation>
    </message>
    <message>
        <source>Lasting curse</source>
        <translation>Maldición fija</translation>
    </message>
    <message>
        <source>Everybody has it for the whole round.</source>
        <translation>Todos la sufren durante toda la ronda.</translation>
    </message>
    <message>
        <source>Each level is played as its designer made it.</source>
        <translation>Cada nivel se juega tal como lo hizo su autor.</translation>
    </message>
    <message>
        <source>Mounts and more items, revenge from the rim, and curses that spread.</source>
        <translation>Monturas y más ítems, venganza desde el borde y maldiciones contagiosas.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Short rounds, and everybody starts well armed.</source>
        <translation>Rondas cortas, y todos empiezan bien armados.</translation>
    </message>
    <message>
        <source>Pure</source>
        <translation>Puro</translation>
    </message>
    <message>
        <source>Only bombs and blasts, so that luck counts for little.</source>
        <translation>Solo bombas y alcance, para que la suerte cuente poco.</translation>
    </message>
    <message>
        <source>Shape of the ring</source>
        <translation>Forma del cerco</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>The level is played like this, unless the match chooses a mode.</source>
        <translation>El nivel se juega así, salvo que la partida elija un modo.</translation>
    </message>
    <message>
        <source>Play in the starts&apos; teams</source>
        <translation>Usar los equipos de los inicios</translation>
    </message>
    <message>
        <source>Each player is in the team of their start, unless the match has its own teams.</source>
        <translation>Cada jugador va en el equipo de su inicio, salvo que la partida tenga sus propios equipos.</translation>
    </message>
    <message>
        <source>Bomb hits wall</source>
        <translation>Bomba contra muro</translation>
    </message>
    <message>
        <source>Bomb hits bomb</source>
        <translation>Bomba contra bomba</translation>
    </message>
    <message>
        <source>Knocks it on</source>
        <translation>La empuja</translation>
    </message>
    <message>
        <source>Bomb hits player</source>
        <translation>Bomba contra jugador</translation>
    </message>
    <message>
        <source>Passes through</source>
        <translation>Lo atraviesa</translation>
    </message>
    <message>
        <source>Sliding bombs</source>
        <translation>Bombas deslizantes</translation>
    </message>
    <message>
        <source>Boxes with a keg (%)</source>
        <translation>Cajas con barril (%)</translation>
    </message>
    <message>
        <source>This is a share of the boxes that hide nothing else.</source>
        <translation>Es una parte de las cajas que no ocultan nada más.</translation>
    </message>
    <message>
        <source>Range of those kegs</source>
        <translation>Alcance de esos barriles</translation>
    </message>
    <message>
        <source>Fuse of those kegs (ticks, 0: none)</source>
        <translation>Su mecha (tics, 0: ninguna)</translation>
    </message>
    <message>
        <source>Hidden kegs</source>
        <translation>Barriles ocultos</translation>
    </message>
    <message>
        <source>When it is up, the ring begins to close. Without a ring, the round ends.</source>
        <translation>Al agotarse, el cerco empieza a cerrarse. Sin cerco, la ronda termina.</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Según el nivel</translation>
    </message>
    <message>
        <source>Only these lie about or hide in boxes, in place of the level&apos;s.</source>
        <translation>Solo estos aparecen sueltos o en cajas, en lugar de los del nivel.</translation>
    </message>
    <message>
        <source>Starting kit</source>
        <translation>Equipamiento inicial</translation>
    </message>
    <message>
        <source>Everybody starts with these, on top of the level&apos;s kit.</source>
        <translation>Todos empiezan con estos, además del equipamiento del nivel.</translation>
    </message>
    <message>
        <source>Held far back</source>
        <translation>Gran desventaja</translation>
    </message>
    <message>
        <source>At most 2 bombs, with a range of 2.</source>
        <translation>Como mucho 2 bombas, con alcance 2.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Desventaja</translation>
    </message>
    <message>
        <source>At most 3 bombs, with a range of 3.</source>
        <translation>Como mucho 3 bombas, con alcance 3.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Starts with a heart.</source>
        <translation>Empieza con un corazón.</translation>
    </message>
    <message>
        <source>Big head start</source>
        <translation>Gran ventaja</translation>
    </message>
    <message>
        <source>Starts with two hearts, an extra bomb and a longer blast.</source>
        <translation>Empieza con dos corazones, una bomba extra y más alcance.</translation>
    </message>
    <message>
        <source>there are %1 crowns, and a round has only one</source>
        <translation>hay %1 coronas, y una ronda solo tiene una</translation>
    </message>
    <message>
        <source>the crown at %1 never appears, since the level is a mission</source>
        <translation>la corona en %1 nunca aparece, porque el nivel es una misión</translation>
    </message>
    <message>
        <source>no player can reach the crown at %1</source>
        <translation>ningún jugador puede llegar a la corona en %1</translation>
    </message>
    <message>
        <source>teams are on, but no start has a team</source>
        <translation>los equipos están activados, pero ningún inicio tiene equipo</translation>
    </message>
    <message>
        <source>teams are on, but all starts are in one team, so each plays alone</source>
        <translation>los equipos están activados, pero todos los inicios son del mismo, así que cada uno va por libre</translation>
    </message>
    <message>
        <source>the mode has no effect, since the level is a mission</source>
        <translation>el modo no tiene efecto, porque el nivel es una misión</translation>
    </message>
    <message>
        <source>teams have no effect, since a mission&apos;s players are one party</source>
        <translation>los equipos no tienen efecto, porque en una misión todos juegan juntos</translation>
    </message>
    <message>
        <source>revenge has no effect, since the level is a mission</source>
        <translation>la venganza no tiene efecto, porque el nivel es una misión</translation>
    </message>
    <message>
        <source>revenge has no effect in this mode, since the fallen come back</source>
        <translation>la venganza no tiene efecto en este modo, porque los caídos vuelven</translation>
    </message>
    <message>
        <source>the rules for sliding bombs have no effect: the level has no kick, air pump or arrow to make one slide</source>
        <translation>las reglas de las bombas deslizantes no tienen efecto: el nivel no tiene patada, fuelle ni flecha que las haga deslizarse</translation>
    </message>
    <message>
        <source>start %1 shares the cell %2 with start %3</source>
        <translation>el inicio %1 comparte la casilla %2 con el inicio %3</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: it has no time</source>
        <translation>el muro temporizado en %1 no hace nada: no tiene ningún tiempo fijado</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: a gate or a switch keeps its cell</source>
        <translation>el muro temporizado en %1 no hace nada: una reja o un interruptor conserva su casilla</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: the level&apos;s border never goes</source>
        <translation>el muro temporizado en %1 no hace nada: el borde del nivel nunca desaparece</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: it comes where there is a wall already</source>
        <translation>el muro temporizado en %1 no hace nada: aparece donde ya hay un muro</translation>
    </message>
    <message>
        <source>the timed wall at %1 does nothing: it goes where there is no wall</source>
        <translation>el muro temporizado en %1 no hace nada: desaparece donde no hay muro</translation>
    </message>
    <message>
        <source>a timed wall buries the start at %1 in the first seconds</source>
        <translation>un muro temporizado sepulta el inicio en %1 en los primeros segundos</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>It takes one hit for you, and you are then safe for 2 seconds.</source>
        <translation>Recibe un golpe por ti, y luego estás a salvo 2 segundos.</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Montura</translation>
    </message>
    <message>
        <source>A hare, a ram or a toad hatches. It takes one hit for you, and has a trick.</source>
        <translation>Nace una liebre, un carnero o un sapo. Recibe un golpe por ti y sabe un truco.</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Liebre</translation>
    </message>
    <message>
        <source>A mount. Your second key makes it jump over the cell ahead.</source>
        <translation>Una montura. Con tu segunda tecla salta la casilla de delante.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Carnero</translation>
    </message>
    <message>
        <source>A mount. Your second key makes it smash the box ahead, or stun a rival there.</source>
        <translation>Una montura. Con tu segunda tecla rompe la caja de delante o aturde al rival que esté ahí.</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>A mount. Your second key makes it swallow a bomb up to two cells ahead.</source>
        <translation>Una montura. Con tu segunda tecla se traga una bomba hasta dos casillas por delante.</translation>
    </message>
    <message>
        <source>Piercing blast</source>
        <translation>Explosión perforante</translation>
    </message>
    <message>
        <source>Your blasts go on through boxes.</source>
        <translation>Tus explosiones atraviesan las cajas.</translation>
    </message>
    <message>
        <source>Line of bombs</source>
        <translation>Fila de bombas</translation>
    </message>
    <message>
        <source>Press the bomb key on your own bomb to lay all the others in a row ahead.</source>
        <translation>Pulsa la tecla de bomba sobre tu bomba para poner todas las demás en fila ante ti.</translation>
    </message>
    <message>
        <source>Bouncy bombs</source>
        <translation>Bombas de goma</translation>
    </message>
    <message>
        <source>Your sliding bombs rebound from whatever they hit.</source>
        <translation>Al deslizarse, tus bombas rebotan en todo lo que tocan.</translation>
    </message>
    <message>
        <source>Longest blast</source>
        <translation>Alcance máximo</translation>
    </message>
    <message>
        <source>Your blasts reach across the level.</source>
        <translation>Tus explosiones cruzan todo el nivel.</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Puñetazo</translation>
    </message>
    <message>
        <source>Your second key knocks the bomb ahead three cells on. It stuns a player on whom it lands.</source>
        <translation>Tu segunda tecla manda la bomba de delante tres casillas más allá. Aturde al jugador sobre el que cae.</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Your second key hides you from your rivals for 5 seconds.</source>
        <translation>Tu segunda tecla te oculta de tus rivales durante 5 segundos.</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teletransporte</translation>
    </message>
    <message>
        <source>Your second key takes you to a random free cell.</source>
        <translation>Tu segunda tecla te lleva a una casilla libre al azar.</translation>
    </message>
    <message>
        <source>Air pump</source>
        <translation>Fuelle</translation>
    </message>
    <message>
        <source>Your second key blows away the bombs within two cells.</source>
        <translation>Tu segunda tecla aleja de un soplo las bombas a dos casillas o menos.</translation>
    </message>
    <message>
        <source>Ignite all</source>
        <translation>Detonar todo</translation>
    </message>
    <message>
        <source>It sets off every bomb at once.</source>
        <translation>Detona todas las bombas a la vez.</translation>
    </message>
    <message>
        <source>Thunder</source>
        <translation>Trueno</translation>
    </message>
    <message>
        <source>It stuns all your rivals.</source>
        <translation>Aturde a todos tus rivales.</translation>
    </message>
    <message>
        <source>Grail</source>
        <translation>Grial</translation>
    </message>
    <message>
        <source>All your rivals take a hit.</source>
        <translation>Todos tus rivales reciben un golpe.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>You take a hit. Walk round it!</source>
        <translation>Recibes un golpe. ¡Esquívalo!</translation>
    </message>
    <message>
        <source>Mayhem</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>You get the kick and the skates at once.</source>
        <translation>Consigues la patada y los patines a la vez.</translation>
    </message>
    <message>
        <source>Curse: reversed</source>
        <translation>Maldición: inversión</translation>
    </message>
    <message>
        <source>Curse: hasty</source>
        <translation>Maldición: prisa</translation>
    </message>
    <message>
        <source>Last one standing</source>
        <translation>Último en pie</translation>
    </message>
    <message>
        <source>Outlive all your rivals.</source>
        <translation>Sobrevive a todos tus rivales.</translation>
    </message>
    <message>
        <source>Deathmatch</source>
        <translation>A muerte</translation>
    </message>
    <message>
        <source>Make the most knock-outs before the time is up. The fallen come back.</source>
        <translation>Logra más KO que nadie antes de que acabe el tiempo. Los caídos vuelven.</translation>
    </message>
    <message>
        <source>Wear the crown for the longest. A hit or a stun knocks it off.</source>
        <translation>Lleva la corona más tiempo que nadie. Se te cae si te golpean o te aturden.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintura</translation>
    </message>
    <message>
        <source>Your blasts colour the floor. Have the most of it when the time is up.</source>
        <translation>Tus explosiones pintan el suelo. Ten más que nadie cuando acabe el tiempo.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Se paran</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rebotan</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explotan</translation>
    </message>
    <message>
        <source>Team paint</source>
        <translation>Pintura por equipos</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Carambola</translation>
    </message>
    <message>
        <source>Moves and guards</source>
        <translation>Movimiento y defensa</translation>
    </message>
    <message>
        <source>Mounts and gadgets</source>
        <translation>Monturas y artilugios</translation>
    </message>
    <message>
        <source>Surprises and curses</source>
        <translation>Sorpresas y maldiciones</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Corazones</translation>
    </message>
    <message>
        <source>Knock-outs</source>
        <translation>KO</translation>
    </message>
    <message>
        <source>Seconds with the crown</source>
        <translation>Segundos con corona</translation>
    </message>
    <message>
        <source>Painted cells</source>
        <translation>Casillas pintadas</translation>
    </message>
    <message>
        <source>Mounts and tricks</source>
        <translation>Monturas y trucos</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>In a battle</source>
        <translation>En una batalla</translation>
    </message>
    <message>
        <source>If this is on, a curse can also reverse your keys, or make you far too fast.</source>
        <translation>Si está activado, una maldición también puede invertir tus teclas o hacerte demasiado rápido.</translation>
    </message>
    <message>
        <source>If this is on, touch another player to pass your curse on.</source>
        <translation>Si está activado, toca a otro jugador para contagiarle tu maldición.</translation>
    </message>
    <message>
        <source>If this is on, a fallen player&apos;s items fly back onto the field.</source>
        <translation>Si está activado, los ítems de un jugador caído vuelven volando al campo.</translation>
    </message>
    <message>
        <source>Teammates share a colour and win together, even the fallen. With friendly fire off, their blasts spare you, but your own never do.</source>
        <translation>Los compañeros comparten color y ganan juntos, incluso los caídos. Sin fuego amigo, sus explosiones no te dañan, pero las tuyas siempre lo hacen.</translation>
    </message>
    <message>
        <source>If this is on, the fallen ride round the rim and lob bombs with the bomb key. A knock-out brings you back.</source>
        <translation>Si está activado, los caídos recorren el borde y arrojan bombas con la tecla de bomba. Un KO te devuelve al juego.</translation>
    </message>
    <message>
        <source>A sliding bomb stops at what it hits, unless the level makes it explode, rebound or turn. Your second key stops your own.</source>
        <translation>Una bomba que se desliza se para al chocar, salvo que el nivel la haga explotar, rebotar o girar. Tu segunda tecla para las tuyas.</translation>
    </message>
    <message>
        <source>The spiral</source>
        <translation>La espiral</translation>
    </message>
    <message>
        <source>The ring may close as a spiral, one cell after another. Keep ahead of it.</source>
        <translation>El cerco puede cerrarse en espiral, casilla a casilla. Que no te alcance.</translation>
    </message>
    <message>
        <source>Falling wall</source>
        <translation>Muro que cae</translation>
    </message>
    <message>
        <source>A wall lands when its shadow fills the cell. The ring&apos;s last cells fall like this, one by one.</source>
        <translation>Un muro cae cuando su sombra llena la casilla. Las últimas casillas del cerco caen así, una a una.</translation>
    </message>
    <message>
        <source>In some levels walls come or go at a set time. One that is about to go cracks and pales.</source>
        <translation>En algunos niveles, los muros aparecen o desaparecen en un momento fijado. El que va a desaparecer se agrieta y palidece.</translation>
    </message>
    <message>
        <source>Rider&apos;s aim</source>
        <translation>Mira desde el borde</translation>
    </message>
    <message>
        <source>A rider&apos;s bomb will land here. The second key sets the reach to 2, 4 or 6 cells.</source>
        <translation>Aquí caerá la bomba arrojada desde el borde. La segunda tecla fija la distancia en 2, 4 o 6 casillas.</translation>
    </message>
    <message>
        <source>The crown</source>
        <translation>La corona</translation>
    </message>
    <message>
        <source>Walk onto it to wear it. Each second with it counts for your team.</source>
        <translation>Písala para ponértela. Cada segundo con ella cuenta para tu equipo.</translation>
    </message>
    <message>
        <source>Painted floor</source>
        <translation>Suelo pintado</translation>
    </message>
    <message>
        <source>It counts for the team whose colour and pattern it has, until a rival&apos;s blast paints it over.</source>
        <translation>Cuenta para el equipo cuyo color y dibujo tiene, hasta que lo repinte la explosión de un rival.</translation>
    </message>
    <message>
        <source>Sharpshooter</source>
        <translation>Ojo de halcón</translation>
    </message>
    <message>
        <source>Most knock-outs</source>
        <translation>Más KO</translation>
    </message>
    <message>
        <source>Back from the rim</source>
        <translation>De vuelta del borde</translation>
    </message>
    <message>
        <source>Most comebacks</source>
        <translation>Más venganzas</translation>
    </message>
    <message>
        <source>Own worst enemy</source>
        <translation>Su peor enemigo</translation>
    </message>
    <message>
        <source>Blown up most by own bombs</source>
        <translation>Más caídas por bomba propia</translation>
    </message>
    <message>
        <source>With friends like these</source>
        <translation>Con amigos así</translation>
    </message>
    <message>
        <source>Most teammates hit</source>
        <translation>Más compañeros alcanzados</translation>
    </message>
    <message>
        <source>Wrecking crew</source>
        <translation>Bola de demolición</translation>
    </message>
    <message>
        <source>Most boxes burnt</source>
        <translation>Más cajas quemadas</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Urraca</translation>
    </message>
    <message>
        <source>Most items taken</source>
        <translation>Más ítems recogidos</translation>
    </message>
    <message>
        <source>Trigger-happy</source>
        <translation>Gatillo fácil</translation>
    </message>
    <message>
        <source>Most bombs laid</source>
        <translation>Más bombas puestas</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Axolotl</source>
        <translation>Ajolote</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>%1 fell to their own bomb</source>
        <translation>%1 cayó por su propia bomba</translation>
    </message>
    <message>
        <source>%1 was blown up</source>
        <translation>%1 saltó por los aires</translation>
    </message>
    <message>
        <source>A monster caught %1</source>
        <translation>Un monstruo atrapó a %1</translation>
    </message>
    <message>
        <source>The ring crushed %1</source>
        <translation>El cerco aplastó a %1</translation>
    </message>
    <message>
        <source>%1 was walled in</source>
        <translation>%1 se quedó dentro de un muro</translation>
    </message>
    <message>
        <source>%1 fell into a pit</source>
        <translation>%1 cayó a un foso</translation>
    </message>
    <message>
        <source>Struck down</source>
        <translation>Fulminado</translation>
    </message>
    <message>
        <source>%1 was struck down</source>
        <translation>El grial fulminó a %1</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Envenenado</translation>
    </message>
    <message>
        <source>%1 was poisoned</source>
        <translation>%1 se envenenó</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Smash</source>
        <translation>Embestir</translation>
    </message>
    <message>
        <source>Gulp</source>
        <translation>Tragar</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Soplar</translation>
    </message>
    <message>
        <source>Lob</source>
        <translation>Arrojar</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Round time in seconds</source>
        <translation>Tiempo de ronda en segundos</translation>
    </message>
    <message>
        <source>Kind of bombs</source>
        <translation>Tipo de bombas</translation>
    </message>
    <message>
        <source>Kind of kegs</source>
        <translation>Tipo de barriles</translation>
    </message>
    <message>
        <source>Kind of special bombs</source>
        <translation>Tipo de bombas especiales</translation>
    </message>
    <message>
        <source>Special bombs at the start</source>
        <translation>Bombas especiales iniciales</translation>
    </message>
    <message>
        <source>The second key puts one, in place of an ordinary bomb.</source>
        <translation>La segunda tecla pone una, en lugar de una bomba normal.</translation>
    </message>
    <message>
        <source>Kinds of bombs</source>
        <translation>Tipos de bombas</translation>
    </message>
    <message>
        <source>Sliding bombs stun</source>
        <translation>Las bombas deslizantes aturden</translation>
    </message>
    <message>
        <source>A player whom a sliding bomb runs into is stunned.</source>
        <translation>Una bomba que se desliza aturde al jugador con el que choca.</translation>
    </message>
    <message>
        <source>New bombs slide</source>
        <translation>Deslizar bombas nuevas</translation>
    </message>
    <message>
        <source>Haunting (ticks, 0: none)</source>
        <translation>Embrujo (tics, 0: ninguno)</translation>
    </message>
    <message>
        <source>A bomb at rest slides off by itself after about this long.</source>
        <translation>Una bomba quieta se desliza sola al cabo de más o menos este tiempo.</translation>
    </message>
    <message>
        <source>Walls launch bombs (%)</source>
        <translation>Bombas desde muros (%)</translation>
    </message>
    <message>
        <source>They come in volleys, which grow during the round. At 100 they become a hail.</source>
        <translation>Llegan en andanadas, que crecen durante la ronda. Con 100 son un diluvio.</translation>
    </message>
    <message>
        <source>Range of those bombs</source>
        <translation>Alcance de esas bombas</translation>
    </message>
    <message>
        <source>Restless bombs</source>
        <translation>Bombas inquietas</translation>
    </message>
    <message>
        <source>Maybe boxes that appear (%)</source>
        <translation>Cajas al azar que salen (%)</translation>
    </message>
    <message>
        <source>Safe at the start (ticks)</source>
        <translation>A salvo al empezar (tics)</translation>
    </message>
    <message>
        <source>Returning item</source>
        <translation>Ítem que vuelve</translation>
    </message>
    <message>
        <source>When one is taken or burnt, another flies to a free cell.</source>
        <translation>Cuando uno se recoge o se quema, otro vuela a una casilla libre.</translation>
    </message>
    <message>
        <source>Second key detonates</source>
        <translation>La segunda tecla detona</translation>
    </message>
    <message>
        <source>With a detonator, you need not put all your bombs first.</source>
        <translation>Con un detonador, no hace falta poner antes todas tus bombas.</translation>
    </message>
    <message>
        <source>Finer points</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Special bombs</source>
        <translation>Bombas especiales</translation>
    </message>
    <message>
        <source>Your second key puts a bomb of a special kind. You get three.</source>
        <translation>Tu segunda tecla pone una bomba de un tipo especial. Consigues tres.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>An ordinary bomb.</source>
        <translation>Una bomba corriente.</translation>
    </message>
    <message>
        <source>Napalm</source>
        <translation>Napalm</translation>
    </message>
    <message>
        <source>Shorter blasts burst from the two cells on each side, even behind a wall.</source>
        <translation>De las dos casillas de cada lado brotan explosiones más cortas, incluso tras un muro.</translation>
    </message>
    <message>
        <source>Grenade</source>
        <translation>Granada</translation>
    </message>
    <message>
        <source>It has half the range, but fills a square with fire.</source>
        <translation>Tiene la mitad de alcance, pero llena de fuego un cuadrado.</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Petardo</translation>
    </message>
    <message>
        <source>Small blasts crackle outwards from it, and now and then go far.</source>
        <translation>Suelta una traca de pequeñas explosiones, que a veces llegan lejos.</translation>
    </message>
    <message>
        <source>Pyro</source>
        <translation>Fuego fatuo</translation>
    </message>
    <message>
        <source>A small blast that hops about until it dies out.</source>
        <translation>Una pequeña explosión que va saltando hasta apagarse.</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Constructora</translation>
    </message>
    <message>
        <source>It turns into a box, and burns only one who stands on it.</source>
        <translation>Se convierte en caja, y solo quema a quien esté encima.</translation>
    </message>
    <message>
        <source>Wrecker</source>
        <translation>Demoledora</translation>
    </message>
    <message>
        <source>A small blast that knocks down the walls beside it.</source>
        <translation>Una pequeña explosión que derriba los muros contiguos.</translation>
    </message>
    <message>
        <source>Shover</source>
        <translation>Empujadora</translation>
    </message>
    <message>
        <source>It pushes the walls beside it one cell on, and crushes whoever is there.</source>
        <translation>Empuja una casilla los muros contiguos y aplasta a quien esté allí.</translation>
    </message>
    <message>
        <source>Fungus</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>A small bomb that keeps growing more of itself.</source>
        <translation>Una bomba pequeña que no para de multiplicarse.</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Two more bombs appear, two cells to its left and right.</source>
        <translation>Aparecen dos bombas más, a dos casillas a su izquierda y a su derecha.</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Two more bombs appear two cells away, one to the side and one above or below.</source>
        <translation>Aparecen dos bombas más a dos casillas, una a un lado y otra arriba o abajo.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Napalm, a grenade, a firecracker, a pyro or a fungus, at random.</source>
        <translation>Napalm, granada, petardo, fuego fatuo u hongo, al azar.</translation>
    </message>
    <message>
        <source>Special bomb</source>
        <translation>Bomba especial</translation>
    </message>
</context>
<context>
    <name>Author</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Which name should your levels and packs show as their author?</source>
        <translation>¿Qué nombre de autor deben mostrar tus niveles y paquetes?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>You are asked only once. The editor&apos;s Help menu lets you change it.</source>
        <translation>Solo se pregunta una vez. Puedes cambiarlo en el menú Ayuda del editor.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Levels and packs that you have already made keep their authors.</source>
        <translation>Los niveles y paquetes que ya has hecho conservan sus autores.</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>In hand</source>
        <translation>En mano</translation>
    </message>
    <message>
        <source>Second weapon</source>
        <translation>Segunda arma</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Bolsillo</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Compañeros</translation>
    </message>
    <message>
        <source>Lasting potions</source>
        <translation>Pociones duraderas</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <source>%1 · %2 damage</source>
        <translation>%1 · %2 de daño</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>¡Hecho!</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Ahora mismo</translation>
    </message>
    <message>
        <source>%1 · level %2</source>
        <translation>%1 · rango %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Rango %1</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Rage attack</source>
        <translation>Ataque de furia</translation>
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
        <translation>¡%1 al mínimo!</translation>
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
        <translation>El solucionador</translation>
    </message>
    <message>
        <source>The author</source>
        <translation>El autor</translation>
    </message>
    <message>
        <source>Playing the clear again</source>
        <translation>Repitiendo la victoria</translation>
    </message>
    <message>
        <source>There is no clear to watch</source>
        <translation>No hay ninguna victoria que ver</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: error: %2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: aviso: %2</translation>
    </message>
    <message>
        <source>The pack to write, usually ending in .gfpack.</source>
        <translation>El paquete que se escribe, normalmente terminado en .gfpack.</translation>
    </message>
    <message>
        <source>The pack&apos;s name; otherwise that of its first level.</source>
        <translation>El nombre del paquete; si no, el de su primer nivel.</translation>
    </message>
    <message>
        <source>The pack&apos;s author.</source>
        <translation>El autor del paquete.</translation>
    </message>
    <message>
        <source>The pack&apos;s description.</source>
        <translation>La descripción del paquete.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3; otherwise %4.</source>
        <translation>%1: de %2 a %3; si no, %4.</translation>
    </message>
    <message>
        <source>%1: %2; otherwise the first.</source>
        <translation>%1: %2; si no, el primero.</translation>
    </message>
    <message>
        <source>In %1, %2</source>
        <translation>En %1, %2</translation>
    </message>
    <message>
        <source>--size takes columns and rows, such as 15x13, not &quot;%1&quot;</source>
        <translation>--size espera columnas y filas, como 15x13, no «%1»</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de: %1.</translation>
    </message>
    <message>
        <source>The same seed and settings give the same level.</source>
        <translation>La misma semilla y los mismos ajustes dan el mismo nivel.</translation>
    </message>
    <message>
        <source>The file to write, or &quot;-&quot; to print the level.</source>
        <translation>El archivo que se escribe, o «-» para imprimir el nivel.</translation>
    </message>
    <message>
        <source>The level&apos;s name; otherwise the game&apos;s and the seed.</source>
        <translation>El nombre del nivel; si no, el del juego y la semilla.</translation>
    </message>
    <message>
        <source>Such as 15x13.</source>
        <translation>Por ejemplo, 15x13.</translation>
    </message>
    <message>
        <source>What the symbols of a plain grid, or the layers of a Tiled map, stand for: &apos;#=wall,X=box,S=start,.=floor&apos;.</source>
        <translation>Qué representan los símbolos de una cuadrícula simple o las capas de un mapa de Tiled: &apos;#=wall,X=box,S=start,.=floor&apos;.</translation>
    </message>
    <message>
        <source>--legend: %1</source>
        <translation>--legend: %1</translation>
    </message>
    <message>
        <source>imported &quot;%1&quot;</source>
        <translation>importado «%1»</translation>
    </message>
    <message>
        <source>skipped &quot;%1&quot;: the library has it already</source>
        <translation>omitido «%1»: ya está en la biblioteca</translation>
    </message>
    <message>
        <source>imported &quot;%1&quot; as &quot;%2&quot;: its name is taken</source>
        <translation>importado «%1» como «%2»: su nombre ya existe</translation>
    </message>
    <message>
        <source>skipped &quot;%1&quot;: its name is taken</source>
        <translation>omitido «%1»: su nombre ya existe</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (dañado)</translation>
    </message>
    <message>
        <source>%1 (%2, built in)</source>
        <translation>%1 (%2, incluido)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>left out, since it is broken: %1</source>
        <translation>omitido por estar dañado: %1</translation>
    </message>
    <message>
        <source>the library has no level named &quot;%1&quot;</source>
        <translation>la biblioteca no tiene ningún nivel llamado «%1»</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>broken: %1</source>
        <translation>dañado: %1</translation>
    </message>
    <message>
        <source>Lists every problem of levels or packs. Only errors make it fail.</source>
        <translation>Lista los problemas de niveles o paquetes. Solo falla si hay errores.</translation>
    </message>
    <message>
        <source>Writes a level in the format of OUT&apos;s ending; &quot;-&quot; prints its JSON.</source>
        <translation>Escribe un nivel en el formato de la extensión de OUT; «-» imprime su JSON.</translation>
    </message>
    <message>
        <source>Zips levels into a pack, in this order.</source>
        <translation>Comprime niveles en un paquete, en este orden.</translation>
    </message>
    <message>
        <source>Lists your levels and the built-in ones.</source>
        <translation>Lista tus niveles y los incluidos.</translation>
    </message>
    <message>
        <source>Makes up a level. --help lists its settings.</source>
        <translation>Genera un nivel. --help lista sus ajustes.</translation>
    </message>
    <message>
        <source>Plays one round from a script, and prints its state as JSON.</source>
        <translation>Juega una ronda según un guion e imprime su estado en JSON.</translation>
    </message>
    <message>
        <source>Checks that a replay follows from its inputs.</source>
        <translation>Comprueba que una repetición se deriva de sus entradas.</translation>
    </message>
    <message>
        <source>Counts the ways to play so many moves of Lasers.</source>
        <translation>Cuenta las formas de hacer tantas jugadas en Lasers.</translation>
    </message>
    <message>
        <source>a command is missing</source>
        <translation>falta una orden</translation>
    </message>
    <message>
        <source>the command &quot;%1&quot; is unknown</source>
        <translation>la orden «%1» es desconocida</translation>
    </message>
    <message>
        <source>DEPTH is a number from 0 to %1, not &quot;%2&quot;</source>
        <translation>DEPTH es un número de 0 a %1, no «%2»</translation>
    </message>
    <message>
        <source>perft is for Lasers, and this is a level of %1</source>
        <translation>perft es para Lasers, y este nivel es de %1</translation>
    </message>
    <message>
        <source>Rounds: %1. Draws: %2. Seconds a round: %3.</source>
        <translation>Rondas: %1. Empates: %2. Segundos por ronda: %3.</translation>
    </message>
    <message>
        <source>Rounds: %1. Draws: %2. Moves a round: %3.</source>
        <translation>Rondas: %1. Empates: %2. Jugadas por ronda: %3.</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>How many seats play.</source>
        <translation>Cuántos puestos juegan.</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>La misma semilla da el mismo resultado.</translation>
    </message>
    <message>
        <source>Lines of TICK SEAT [ACTION...]: what a seat holds from that tick on.</source>
        <translation>Líneas TICK SEAT [ACTION...]: lo que un puesto mantiene pulsado desde ese tic.</translation>
    </message>
    <message>
        <source>After how many steps to print the state.</source>
        <translation>Tras cuántos pasos se imprime el estado.</translation>
    </message>
    <message>
        <source>One bot for each: easy, normal or hard.</source>
        <translation>Un bot por cada uno: easy, normal o hard.</translation>
    </message>
    <message>
        <source>The bots take each seat in turn, so that the start is what is measured.</source>
        <translation>Los bots rotan por los puestos, de modo que se mide el inicio.</translation>
    </message>
    <message>
        <source>How many threads play; otherwise one for each core.</source>
        <translation>Cuántos hilos juegan; si no, uno por núcleo.</translation>
    </message>
    <message>
        <source>Play the inputs again, and compare every scene and hash.</source>
        <translation>Vuelve a jugar las entradas y compara cada escena y cada hash.</translation>
    </message>
    <message>
        <source>--verify is missing; to watch a replay, open it with gridfire</source>
        <translation>falta --verify; para ver una repetición, ábrela con gridfire</translation>
    </message>
    <message>
        <source>%1: verified; rounds: %2</source>
        <translation>%1: verificada; rondas: %2</translation>
    </message>
    <message>
        <source>say what each is, as in --legend &apos;%1&apos;, with meanings from: %2</source>
        <translation>indica qué es cada uno, como en --legend &apos;%1&apos;, con significados de: %2</translation>
    </message>
    <message>
        <source>if one is something else, say so as in --legend &apos;%1&apos;</source>
        <translation>si alguno es otra cosa, indícalo como en --legend &apos;%1&apos;</translation>
    </message>
    <message>
        <source>to say where the grid is, use --grid-lines FIRST-LAST</source>
        <translation>para indicar dónde está la cuadrícula, usa --grid-lines FIRST-LAST</translation>
    </message>
    <message>
        <source>--grid-lines: expected the first and the last line, as in 2-14, found &quot;%1&quot;</source>
        <translation>--grid-lines: se esperaban la primera y la última línea, como en 2-14, pero hay «%1»</translation>
    </message>
    <message>
        <source>The lines of a text file that hold its grid, counted from 1: 2-14.</source>
        <translation>Las líneas de un archivo de texto que contienen su cuadrícula, contadas desde 1: 2-14.</translation>
    </message>
    <message>
        <source>Adds levels, packs and folders of them to your library.</source>
        <translation>Añade a tu biblioteca niveles, paquetes y carpetas que los contengan.</translation>
    </message>
    <message>
        <source>%1: the version that was replaced is kept as %2</source>
        <translation>%1: la versión reemplazada se conserva como %2</translation>
    </message>
    <message>
        <source>it looks like an input, so it was not overwritten. Give the output&apos;s name after -o. To replace this file, put -o and its name after the inputs</source>
        <translation>parece una entrada, así que no se ha sobrescrito. Indica el nombre de la salida tras -o. Para reemplazar este archivo, pon -o y su nombre después de las entradas</translation>
    </message>
    <message>
        <source>it is not a pack, so it was not overwritten. Give the pack&apos;s name after -o</source>
        <translation>no es un paquete, así que no se ha sobrescrito. Indica el nombre del paquete tras -o</translation>
    </message>
    <message>
        <source>Leave out --rounds, and the bots play on until the verdict is sure.</source>
        <translation>Omite --rounds y los bots seguirán jugando hasta que el veredicto sea seguro.</translation>
    </message>
    <message>
        <source>A file ending in %1, or &quot;-&quot;.</source>
        <translation>Un archivo terminado en %1, o «-».</translation>
    </message>
    <message>
        <source>only a pack can hold its theme &quot;%1&quot;</source>
        <translation>solo un paquete puede contener su tema «%1»</translation>
    </message>
    <message>
        <source>NAME is a pack, even if a level has that name too.</source>
        <translation>NAME es un paquete, aunque un nivel se llame igual.</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by a save %4</source>
        <translation>%1: %2, guardada %3, sustituida al guardar %4</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by an import %4</source>
        <translation>%1: %2, guardada %3, sustituida al importar %4</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by a deletion %4</source>
        <translation>%1: %2, guardada %3, sustituida al eliminar %4</translation>
    </message>
    <message>
        <source>%1: %2, saved %3, replaced by a restore %4</source>
        <translation>%1: %2, guardada %3, sustituida al restaurar %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, revision %2</source>
        <translation>«%1», revisión %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no earlier versions</source>
        <translation>«%1» no tiene versiones anteriores</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no version &quot;%2&quot;; it has: %3</source>
        <translation>«%1» no tiene la versión «%2»; tiene: %3</translation>
    </message>
    <message>
        <source>restored version %2 of the pack &quot;%1&quot;</source>
        <translation>restaurada la versión %2 del paquete «%1»</translation>
    </message>
    <message>
        <source>restored version %2 as &quot;%1&quot;</source>
        <translation>restaurada la versión %2 como «%1»</translation>
    </message>
    <message>
        <source>replaced &quot;%1&quot;; the earlier version is in its history</source>
        <translation>se sustituyó «%1»; la versión anterior está en su historial</translation>
    </message>
    <message>
        <source>With --on-conflict replace, their versions take the place of your edits.</source>
        <translation>Con --on-conflict replace, sus versiones sustituyen tus cambios.</translation>
    </message>
    <message>
        <source>To take it all the same, add --on-conflict replace.</source>
        <translation>Para aceptarla de todos modos, añade --on-conflict replace.</translation>
    </message>
    <message>
        <source>For a name that is taken, or a level that you have edited: keep-both (the default), replace or skip. With replace, an earlier revision of a pack is taken too.</source>
        <translation>Para un nombre ocupado o un nivel que has editado: keep-both (por defecto), replace o skip. Con replace se acepta también una revisión anterior de un paquete.</translation>
    </message>
    <message>
        <source>Make one pack with this name of the loose levels.</source>
        <translation>Crea con los niveles sueltos un paquete con este nombre.</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; has another level named &quot;%2&quot;, which stays as it is</source>
        <translation>el paquete «%1» tiene otro nivel llamado «%2», que queda como está</translation>
    </message>
    <message>
        <source>%1, by %4 (revision %2; levels: %3)</source>
        <translation>%1, de %4 (revisión %2; niveles: %3)</translation>
    </message>
    <message>
        <source>%1 (built in; levels: %3)</source>
        <translation>%1 (incluido; niveles: %3)</translation>
    </message>
    <message>
        <source>%1 (revision %2; levels: %3)</source>
        <translation>%1 (revisión %2; niveles: %3)</translation>
    </message>
    <message>
        <source>Zips a pack, some levels, or the whole of your library.</source>
        <translation>Comprime un paquete, algunos niveles o toda tu biblioteca.</translation>
    </message>
    <message>
        <source>Lists your packs and the built-in ones.</source>
        <translation>Lista tus paquetes y los incluidos.</translation>
    </message>
    <message>
        <source>Lists the earlier versions of a level or a pack, newest first.</source>
        <translation>Lista las versiones anteriores de un nivel o paquete, la más reciente primero.</translation>
    </message>
    <message>
        <source>Brings back an earlier version of a level or a pack.</source>
        <translation>Restaura una versión anterior de un nivel o paquete.</translation>
    </message>
    <message>
        <source>Checks, packs and plays Gridfire levels without a window.

Commands:
%1
LEVEL is a file, the name of a library or built-in level, or PACK/LEVEL.</source>
        <translation>Comprueba, empaqueta y juega niveles de Gridfire sin ventana.

Comandos:
%1
LEVEL es un archivo, el nombre de un nivel de la biblioteca o incluido, o PACK/LEVEL.</translation>
    </message>
    <message>
        <source>Any text that all revisions of this pack share, and no other pack has.</source>
        <translation>Un texto común a todas las revisiones de este paquete, y que ningún otro tenga.</translation>
    </message>
    <message>
        <source>From 1. A later revision updates a friend&apos;s copy of the pack.</source>
        <translation>Desde 1. Una revisión posterior actualiza la copia de un amigo.</translation>
    </message>
    <message>
        <source>How the pack is played: party (the default) or campaign.</source>
        <translation>Cómo se juega el paquete: party (por defecto) o campaign.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed, so this is revision %2</source>
        <translation>«%1» ha cambiado, así que esta es la revisión %2</translation>
    </message>
    <message>
        <source>A pack of your library, by its name or its id.</source>
        <translation>Un paquete de tu biblioteca, por su nombre o su id.</translation>
    </message>
    <message>
        <source>All of your own packs and levels.</source>
        <translation>Todos tus paquetes y niveles propios.</translation>
    </message>
    <message>
        <source>give --all or --pack, but not both</source>
        <translation>indica --all o --pack, pero no ambos</translation>
    </message>
    <message>
        <source>Plays the proofs of missions, and names those that have none or a failing one.</source>
        <translation>Juega las demostraciones de las misiones y nombra las que no tienen o cuya demostración falla.</translation>
    </message>
    <message>
        <source>Searches for a clear of a mission, and prints it as a script for simulate.</source>
        <translation>Busca cómo superar una misión y lo imprime como guion para simulate.</translation>
    </message>
    <message>
        <source>impossible: %1</source>
        <translation>imposible: %1</translation>
    </message>
    <message>
        <source>gave up: %1</source>
        <translation>se rindió: %1</translation>
    </message>
    <message>
        <source>gave up after %1 s: --seconds gives it more time</source>
        <translation>se rindió tras %1 s: --seconds le da más tiempo</translation>
    </message>
    <message>
        <source>gave up: none of the moves that the solver knows leads to a clear</source>
        <translation>se rindió: ninguna jugada que conoce el solucionador lleva a la victoria</translation>
    </message>
    <message>
        <source>How many play; otherwise the fewest that the level allows.</source>
        <translation>Cuántos juegan; si no, el mínimo que permita el nivel.</translation>
    </message>
    <message>
        <source>How long to search at most; otherwise %1.</source>
        <translation>Cuánto buscar como máximo; si no, %1.</translation>
    </message>
    <message>
        <source>Look for a clear with every gem.</source>
        <translation>Busca una victoria con todas las gemas.</translation>
    </message>
    <message>
        <source>Store the clear in the level&apos;s file as its proof.</source>
        <translation>Guarda la victoria en el archivo del nivel como su demostración.</translation>
    </message>
    <message>
        <source>--write needs the JSON file of one level, which convert makes</source>
        <translation>--write necesita el archivo JSON de un solo nivel, que se crea con convert</translation>
    </message>
    <message>
        <source>it is no mission, so there is nothing to solve</source>
        <translation>no es una misión, así que no hay nada que resolver</translation>
    </message>
    <message>
        <source>cleared in %1; players: %2; bombs: %3; stars: %4</source>
        <translation>superada en %1; jugadores: %2; bombas: %3; estrellas: %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>Missions proved: %1 of %2</source>
        <translation>Misiones demostradas: %1 de %2</translation>
    </message>
    <message>
        <source>There is no mission here, and a battle needs no proof.</source>
        <translation>Aquí no hay misiones, y una batalla no necesita demostración.</translation>
    </message>
    <message>
        <source>%1; stars: %2; bombs: %3</source>
        <translation>%1; estrellas: %2; bombas: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2; win it with F5 in the editor, or have Solve find a proof there</source>
        <translation>«%1»: %2; gánala con F5 en el editor, o busca allí una demostración con Resolver</translation>
    </message>
    <message>
        <source>Name the missions that are proved too, with their times.</source>
        <translation>Nombra también las misiones demostradas, con sus tiempos.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Puntos de media</translation>
    </message>
    <message>
        <source>Got seat %1</source>
        <translation>KO al puesto %1</translation>
    </message>
    <message>
        <source>Rounds that were stopped after ten minutes, and count as draws: %1.</source>
        <translation>Rondas detenidas a los diez minutos, que cuentan como empate: %1.</translation>
    </message>
    <message>
        <source>Games that were stopped after 600 moves, and count as draws: %1.</source>
        <translation>Partidas detenidas tras 600 jugadas, que cuentan como empate: %1.</translation>
    </message>
    <message>
        <source>Has bots play many rounds or runs, and counts wins and deaths.</source>
        <translation>Hace que los bots jueguen muchas rondas o recorridos, y cuenta victorias y muertes.</translation>
    </message>
    <message>
        <source>How many rounds or runs to play. Without this, bots play 100 runs, or rounds until the verdict on fairness is sure.</source>
        <translation>Cuántas rondas o recorridos jugar. Sin esto, los bots juegan 100 recorridos, o rondas hasta que el veredicto sobre la equidad sea seguro.</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héroe</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Recorridos</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>it is won, but is too deep for verify to confirm</source>
        <translation>se gana, pero es demasiado profundo para que verify lo confirme</translation>
    </message>
    <message>
        <source>cleared in %1; players: %2; stars: %3</source>
        <translation>superada en %1; jugadores: %2; estrellas: %3</translation>
    </message>
    <message>
        <source>%1; stars: %2</source>
        <translation>%1; estrellas: %2</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message numerus="yes">
        <source>Only in one: %n cell(s)</source>
        <translation>
            <numerusform>Solo en una: %n casilla</numerusform>
            <numerusform>Solo en una: %n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Terrain: %n cell(s)</source>
        <translation>
            <numerusform>Terreno: %n casilla</numerusform>
            <numerusform>Terreno: %n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Objects: %n cell(s)</source>
        <translation>
            <numerusform>Objetos: %n casilla</numerusform>
            <numerusform>Objetos: %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>The two versions are the same.</source>
        <translation>Las dos versiones son iguales.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Nothing is coming from %1.</source>
        <translation>No llega nada de %1.</translation>
    </message>
    <message>
        <source>The connection broke. Trying to get back…</source>
        <translation>Se cortó la conexión. Intentando volver…</translation>
    </message>
    <message>
        <source>Nothing is coming from the host. Waiting…</source>
        <translation>No llega nada del anfitrión. Esperando…</translation>
    </message>
    <message>
        <source>The host has paused the match.</source>
        <translation>El anfitrión ha pausado la partida.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bomb, fire</source>
        <translation>Bomba, fuego</translation>
    </message>
    <message>
        <source>Second action</source>
        <translation>Segunda acción</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Bolsillo</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Habilidad</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>Just now</source>
        <translation>Ahora mismo</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>Hace %n minuto</numerusform>
            <numerusform>Hace %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Ayer, %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A format of QDate.</extracomment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
</context>
<context>
    <name>Delay</name>
    <message>
        <source>No signal</source>
        <translation>Sin señal</translation>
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
        <translation>gridfire necesita una pantalla, y no están definidas DISPLAY ni WAYLAND_DISPLAY</translation>
    </message>
    <message>
        <source>Opens the editor, on a new level if none is given.</source>
        <translation>Abre el editor, con un nivel nuevo si no se indica ninguno.</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mi nivel</translation>
    </message>
    <message>
        <source>Starts a match at once. Without --players and --bots, one person plays against bots.</source>
        <translation>Empieza una partida al instante. Sin --players ni --bots, una persona juega contra bots.</translation>
    </message>
    <message>
        <source>How many people play.</source>
        <translation>Cuántas personas juegan.</translation>
    </message>
    <message>
        <source>How many bots play.</source>
        <translation>Cuántos bots juegan.</translation>
    </message>
    <message>
        <source>How the level is drawn: flat, tilted or 3d. By default, as in the settings.</source>
        <translation>Cómo se dibuja el nivel: flat, tilted o 3d. Por defecto, como en los ajustes.</translation>
    </message>
    <message>
        <source>The same seed deals the same rounds.</source>
        <translation>La misma semilla da las mismas rondas.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>gridfire needs a display, and none can be opened with %1. QT_DEBUG_PLUGINS=1 shows why</source>
        <translation>gridfire necesita una pantalla, y no se puede abrir ninguna con %1. QT_DEBUG_PLUGINS=1 muestra el motivo</translation>
    </message>
    <message>
        <source>Opens this pack of the library.</source>
        <translation>Abre este paquete de la biblioteca.</translation>
    </message>
    <message>
        <source>Plays the levels of this pack in order, in place of LEVEL.</source>
        <translation>Juega en orden los niveles de este paquete, en lugar de LEVEL.</translation>
    </message>
    <message>
        <source>The pack&apos;s level to begin at. By default, the first that is still to be played.</source>
        <translation>El nivel del paquete por el que empezar. Por defecto, el primero pendiente.</translation>
    </message>
    <message>
        <source>--from needs --pack</source>
        <translation>--from necesita --pack</translation>
    </message>
    <message>
        <source>Joins a game online. TEXT is an invitation, or the host&apos;s address.</source>
        <translation>Se une a una partida en línea. TEXT es una invitación o la dirección del anfitrión.</translation>
    </message>
    <message>
        <source>Looks for the host at this address, and not at those of the invitation.</source>
        <translation>Busca al anfitrión en esta dirección, y no en las de la invitación.</translation>
    </message>
    <message>
        <source>Your name. By default, the one that you gave last time.</source>
        <translation>Tu nombre. Si no se indica, el que diste la última vez.</translation>
    </message>
    <message>
        <source>Opens the launcher. FILE is a level to play, a pack to import, a save or a replay. It can also be an invitation, as a gridfire:// link.

Also:
  gridfire %1
  gridfire %2
  gridfire %3
  gridfire %4

LEVEL is a file, or the name of a library or built-in level.</source>
        <translation>Abre la ventana principal. FILE es un nivel para jugar, un paquete para importar, una partida guardada o una repetición. También puede ser una invitación, como enlace gridfire://.

También:
  gridfire %1
  gridfire %2
  gridfire %3
  gridfire %4

LEVEL es un archivo o el nombre de un nivel de la biblioteca o incluido.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Works</source>
        <translation>Acciona</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Necesita</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>Algún emisor</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Todos los emisores</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Invertido</translation>
    </message>
    <message>
        <source>It is on while its sources are off.</source>
        <translation>Está activo mientras sus emisores están apagados.</translation>
    </message>
    <message>
        <source>Off for (ticks)</source>
        <translation>Apagado (tics)</translation>
    </message>
    <message>
        <source>On for (ticks)</source>
        <translation>Activo (tics)</translation>
    </message>
    <message>
        <source>At 0 it stays on for good.</source>
        <translation>Con 0 queda activo para siempre.</translation>
    </message>
    <message>
        <source>Worked by</source>
        <translation>Lo acciona</translation>
    </message>
    <message>
        <source>Delay (ticks)</source>
        <translation>Retardo (tics)</translation>
    </message>
    <message>
        <source>Stays on</source>
        <translation>Queda activo</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Crea</translation>
    </message>
    <message>
        <source>One every (ticks)</source>
        <translation>Uno cada (tics)</translation>
    </message>
    <message>
        <source>How many in all</source>
        <translation>Cuántos en total</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>It is on while a player, monster, bomb or block is on it.</source>
        <translation>Está activa mientras tenga encima un jugador, un monstruo, una bomba o un bloque.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Each blast that reaches it turns it on or off.</source>
        <translation>Cada explosión que lo alcanza lo activa o lo apaga.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Temporizador</translation>
    </message>
    <message>
        <source>It turns on and off by itself.</source>
        <translation>Se activa y se apaga solo.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Reja</translation>
    </message>
    <message>
        <source>A wall until something with the same symbol opens it.</source>
        <translation>Un muro hasta que algo con el mismo símbolo la abre.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relé</translation>
    </message>
    <message>
        <source>It passes a signal from one symbol on to another, at once or later.</source>
        <translation>Pasa una señal de un símbolo a otro, al instante o más tarde.</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nido</translation>
    </message>
    <message>
        <source>It makes monsters until a blast destroys it.</source>
        <translation>Crea monstruos hasta que una explosión lo destruye.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Mecanismos</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Lo llama</translation>
    </message>
    <message>
        <source>When gone, works</source>
        <translation>Al caer, acciona</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>%1 has a wire to nowhere: channel %2 has no source</source>
        <translation>%1 tiene un cable suelto: el canal %2 no tiene emisor</translation>
    </message>
    <message>
        <source>%1 has no wire, so it never moves</source>
        <translation>%1 no tiene cable, así que nunca se mueve</translation>
    </message>
    <message>
        <source>%1 has no wire from a source, so it never comes on</source>
        <translation>%1 no tiene cable desde un emisor, así que nunca se activa</translation>
    </message>
    <message>
        <source>%1 has a wire to nowhere: channel %2 has no receiver</source>
        <translation>%1 tiene un cable suelto: el canal %2 no tiene receptor</translation>
    </message>
    <message>
        <source>%1 has no wire to a receiver, so it works nothing</source>
        <translation>%1 no tiene cable a un receptor, así que no acciona nada</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>monster set %1 (%2)</source>
        <translation>el grupo de monstruos %1 (%2)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>type a name</source>
        <translation>escribe un nombre</translation>
    </message>
</context>
<context>
    <name>Difference</name>
    <message>
        <source>party</source>
        <translation>fiesta</translation>
    </message>
    <message>
        <source>campaign</source>
        <translation>campaña</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basado en</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Melodía</translation>
    </message>
    <message>
        <source>Picture added: %1</source>
        <translation>Imagen añadida: %1</translation>
    </message>
    <message>
        <source>Picture removed: %1</source>
        <translation>Imagen quitada: %1</translation>
    </message>
    <message>
        <source>Picture changed: %1</source>
        <translation>Imagen cambiada: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Se juega como</translation>
    </message>
    <message>
        <source>The levels are in another order.</source>
        <translation>Los niveles están en otro orden.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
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
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>The theme &quot;%1&quot; looks different.</source>
        <translation>El tema «%1» tiene otro aspecto.</translation>
    </message>
    <message>
        <source>Monster sets (%1)</source>
        <translation>Grupos de monstruos (%1)</translation>
    </message>
    <message>
        <source>The editor&apos;s symmetry differs.</source>
        <translation>La simetría del editor es distinta.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>They differ only in details of their files.</source>
        <translation>Solo difieren en detalles de sus archivos.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>New world: %1</source>
        <translation>Mundo nuevo: %1</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Story of %1</source>
        <translation>Historia de %1</translation>
    </message>
    <message>
        <source>%1 begins at another level.</source>
        <translation>%1 empieza en otro nivel.</translation>
    </message>
    <message>
        <source>World removed: %1</source>
        <translation>Mundo quitado: %1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Prólogo</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Epílogo</translation>
    </message>
    <message>
        <source>Now optional: %1</source>
        <translation>Ahora opcional: %1</translation>
    </message>
    <message>
        <source>No longer optional: %1</source>
        <translation>Ya no es opcional: %1</translation>
    </message>
    <message>
        <source>The names, zones or wires of the monster sets differ.</source>
        <translation>Cambian los nombres, las zonas o los cables de los grupos de monstruos.</translation>
    </message>
    <message>
        <source>The monster &quot;%1&quot; is new.</source>
        <translation>El monstruo «%1» es nuevo.</translation>
    </message>
    <message>
        <source>The monster &quot;%1&quot; has changed.</source>
        <translation>El monstruo «%1» ha cambiado.</translation>
    </message>
    <message>
        <source>The monster &quot;%1&quot; is gone.</source>
        <translation>El monstruo «%1» ya no está.</translation>
    </message>
    <message>
        <source>It has a new proof.</source>
        <translation>Tiene una demostración nueva.</translation>
    </message>
    <message>
        <source>Its proof is gone.</source>
        <translation>Ya no tiene demostración.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>it is now a level of another game</source>
        <translation>ahora es un nivel de otro juego</translation>
    </message>
    <message>
        <source>the clipboard holds no part of a level</source>
        <translation>el portapapeles no contiene parte de un nivel</translation>
    </message>
    <message>
        <source>the clipboard holds no part of a level: %1</source>
        <translation>el portapapeles no contiene parte de un nivel: %1</translation>
    </message>
    <message>
        <source>the clipboard holds part of a level of %1, and this one is of %2</source>
        <translation>el portapapeles contiene parte de un nivel de %1, y este es de %2</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Pintar: %1</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Borrador</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>Re&amp;llenar</translation>
    </message>
    <message>
        <source>Fill: %1</source>
        <translation>Rellenar: %1</translation>
    </message>
    <message>
        <source>Stamp %1 × %2</source>
        <translation>Sello de %1 × %2</translation>
    </message>
    <message>
        <source>Show a pat&amp;h</source>
        <translation>Mostrar un &amp;camino</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectángulo</translation>
    </message>
    <message>
        <source>Rectangle: %1</source>
        <translation>Rectángulo: %1</translation>
    </message>
    <message>
        <source>&amp;Select and move</source>
        <translation>&amp;Seleccionar y mover</translation>
    </message>
    <message>
        <source>The usual mix</source>
        <translation>La mezcla habitual</translation>
    </message>
    <message>
        <source>All equally</source>
        <translation>Todos por igual</translation>
    </message>
    <message>
        <source>Drag to paint, with Shift for straight lines. A click on an object selects it.</source>
        <translation>Arrastra para pintar; con Mayús, líneas rectas. Un clic en un objeto lo selecciona.</translation>
    </message>
    <message>
        <source>E&amp;llipse</source>
        <translation>El&amp;ipse</translation>
    </message>
    <message>
        <source>Drag from corner to corner, with Shift for a circle.</source>
        <translation>Arrastra de esquina a esquina; con Mayús, un círculo.</translation>
    </message>
    <message>
        <source>Ellipse: %1</source>
        <translation>Elipse: %1</translation>
    </message>
    <message>
        <source>Hollow ell&amp;ipse</source>
        <translation>Elipse &amp;hueca</translation>
    </message>
    <message>
        <source>Drag to paint the outline of an ellipse.</source>
        <translation>Arrastra para pintar el contorno de una elipse.</translation>
    </message>
    <message>
        <source>Hollow ellipse: %1</source>
        <translation>Elipse hueca: %1</translation>
    </message>
    <message>
        <source>Drag to clear cells to bare floor.</source>
        <translation>Arrastra para dejar solo el suelo en las casillas.</translation>
    </message>
    <message>
        <source>Click to paint a connected area of one terrain.</source>
        <translation>Haz clic para pintar una zona continua de un mismo terreno.</translation>
    </message>
    <message>
        <source>Rows an&amp;d columns</source>
        <translation>&amp;Filas y columnas</translation>
    </message>
    <message>
        <source>Insert a &amp;row</source>
        <translation>Insertar una &amp;fila</translation>
    </message>
    <message>
        <source>Click a cell to insert a row above it, or with Shift below it.</source>
        <translation>Haz clic en una casilla para insertar una fila encima; con Mayús, debajo.</translation>
    </message>
    <message>
        <source>Insert a &amp;column</source>
        <translation>Insertar una &amp;columna</translation>
    </message>
    <message>
        <source>Click a cell to insert a column to its left, or with Shift to its right.</source>
        <translation>Haz clic en una casilla para insertar una columna a su izquierda; con Mayús, a su derecha.</translation>
    </message>
    <message>
        <source>Remove a ro&amp;w</source>
        <translation>&amp;Quitar una fila</translation>
    </message>
    <message>
        <source>Click the row that is to go.</source>
        <translation>Haz clic en la fila que quieres quitar.</translation>
    </message>
    <message>
        <source>Remove a co&amp;lumn</source>
        <translation>Quitar una co&amp;lumna</translation>
    </message>
    <message>
        <source>Click the column that is to go.</source>
        <translation>Haz clic en la columna que quieres quitar.</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>Mitad izquierda</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>Mitad derecha</translation>
    </message>
    <message>
        <source>Top half</source>
        <translation>Mitad superior</translation>
    </message>
    <message>
        <source>Bottom half</source>
        <translation>Mitad inferior</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>nothing can stand at %1</source>
        <translation>no puede haber nada en %1</translation>
    </message>
    <message>
        <source>there is another object at %1</source>
        <translation>hay otro objeto en %1</translation>
    </message>
    <message>
        <source>the object would meet its mirror image at %1</source>
        <translation>el objeto chocaría con su reflejo en %1</translation>
    </message>
    <message>
        <source>Click two cells to see the way between them.</source>
        <translation>Haz clic en dos casillas para ver el camino entre ellas.</translation>
    </message>
    <message>
        <source>P&amp;ointer</source>
        <translation>P&amp;untero</translation>
    </message>
    <message>
        <source>Click an object to edit it, or drag it to move it. N goes to the next one.</source>
        <translation>Haz clic en un objeto para editarlo o arrástralo para moverlo. N pasa al siguiente.</translation>
    </message>
    <message>
        <source>Drag from corner to corner, with Shift for a square.</source>
        <translation>Arrastra de esquina a esquina; con Mayús, un cuadrado.</translation>
    </message>
    <message>
        <source>Hollo&amp;w rectangle</source>
        <translation>Rectá&amp;ngulo hueco</translation>
    </message>
    <message>
        <source>Drag to paint the outline of a rectangle.</source>
        <translation>Arrastra para pintar el contorno de un rectángulo.</translation>
    </message>
    <message>
        <source>Hollow rectangle: %1</source>
        <translation>Rectángulo hueco: %1</translation>
    </message>
    <message>
        <source>Select the sa&amp;me</source>
        <translation>Seleccion&amp;ar iguales</translation>
    </message>
    <message>
        <source>Click to select all cells like that one, with Shift to add more. Shift+F fills them.</source>
        <translation>Haz clic para seleccionar todas las casillas iguales; con Mayús, añades más. Mayús+F las rellena.</translation>
    </message>
    <message>
        <source>Drag to select, with Shift to add more. Drag the selection to move it.</source>
        <translation>Arrastra para seleccionar; con Mayús, añades más. Arrastra la selección para moverla.</translation>
    </message>
    <message>
        <source>this stamp is for %1</source>
        <translation>este sello es para %1</translation>
    </message>
    <message>
        <source>a level can have only %1 own monsters</source>
        <translation>un nivel solo puede tener %1 monstruos propios</translation>
    </message>
    <message>
        <source>that monster has been deleted</source>
        <translation>ese monstruo se ha eliminado</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Monster &amp;zone</source>
        <translation>&amp;Zona de monstruos</translation>
    </message>
    <message>
        <source>Drag out a zone for a new monster set. Drag a zone to move it, or its corner to resize it.</source>
        <translation>Traza una zona para un nuevo grupo de monstruos. Arrastra una zona para moverla, o su esquina para cambiar su tamaño.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Ítems</translation>
    </message>
    <message>
        <source>Own monsters</source>
        <translation>Monstruos propios</translation>
    </message>
    <message>
        <source>Monster sets</source>
        <translation>Grupos de monstruos</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Grupo: %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>a level can have only %1 pairs; remove one first</source>
        <translation>un nivel solo puede tener %1 parejas; quita una primero</translation>
    </message>
    <message>
        <source>a level can have only %1 separate circuits; cut a wire first, or join a circuit that is there</source>
        <translation>un nivel solo puede tener %1 circuitos separados; corta un cable primero, o únete a un circuito que ya exista</translation>
    </message>
    <message>
        <source>this can be joined only to another of its kind</source>
        <translation>esto solo se puede unir a otro de su clase</translation>
    </message>
    <message>
        <source>this wire must end at something that can be worked</source>
        <translation>este cable debe acabar en algo que se pueda accionar</translation>
    </message>
    <message>
        <source>this wire must end at something that works other things</source>
        <translation>este cable debe acabar en algo que accione otras cosas</translation>
    </message>
    <message>
        <source>Wire thin&amp;gs together</source>
        <translation>C&amp;onectar cosas</translation>
    </message>
    <message>
        <source>Drag from one thing to another to wire them, or click both. Click a wire to cut it.</source>
        <translation>Arrastra de una cosa a otra para conectarlas, o haz clic en ambas. Haz clic en un cable para cortarlo.</translation>
    </message>
    <message>
        <source>T%1</source>
        <extracomment>A badge on a start. T is short for team.</extracomment>
        <translation>E%1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Select only these</source>
        <translation>Seleccionar solo estos</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Cambiar: %1</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otros</translation>
    </message>
</context>
<context>
    <name>EditorHelp</name>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Ratón y teclas</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Clic o arrastrar</translation>
    </message>
    <message>
        <source>Uses the tool with what is chosen in the palette.</source>
        <translation>Usa la herramienta con lo elegido en la paleta.</translation>
    </message>
    <message>
        <source>Edit an object</source>
        <translation>Editar un objeto</translation>
    </message>
    <message>
        <source>Click it</source>
        <translation>Haz clic en él</translation>
    </message>
    <message>
        <source>Drag it to move it. With Shift, the brush paints over it.</source>
        <translation>Arrástralo para moverlo. Con Mayús, el pincel pinta encima.</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>Líneas rectas</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>Mantén Mayús</translation>
    </message>
    <message>
        <source>Drag, or click each corner.</source>
        <translation>Arrastra o haz clic en cada esquina.</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Tomar</translation>
    </message>
    <message>
        <source>Right-click, or I</source>
        <translation>Clic derecho o I</translation>
    </message>
    <message>
        <source>Chooses what is in the cell.</source>
        <translation>Elige lo que hay en la casilla.</translation>
    </message>
    <message>
        <source>Capture a stamp</source>
        <translation>Capturar un sello</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Arrastre derecho</translation>
    </message>
    <message>
        <source>The brush then puts down all of it.</source>
        <translation>Después el pincel lo pone entero.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Middle-drag</source>
        <translation>Arrastre central</translation>
    </message>
    <message>
        <source>Or hold Space and drag, or turn the wheel.</source>
        <translation>O mantén Espacio y arrastra, o gira la rueda.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+rueda</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>With Ctrl it moves five cells. With Shift it drags.</source>
        <translation>Con Ctrl avanza cinco casillas. Con Mayús arrastra.</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Clic en el cursor</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Drops the stroke, the selection or the stamp.</source>
        <translation>Descarta el trazo, la selección o el sello.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Misiones</translation>
    </message>
    <message>
        <source>Set a goal</source>
        <translation>Fijar un objetivo</translation>
    </message>
    <message>
        <source>Hide a thing</source>
        <translation>Esconder algo</translation>
    </message>
    <message>
        <source>Put a key, a gem or an exit on a box, or paint a box over it.</source>
        <translation>Pon una llave, una gema o una salida sobre una caja, o pinta una caja encima.</translation>
    </message>
    <message>
        <source>Join two things</source>
        <translation>Unir dos cosas</translation>
    </message>
    <message>
        <source>Drag from a plate to a gate, or click both. The arrow points at what is worked.</source>
        <translation>Arrastra de una placa a una reja, o haz clic en ambas. La flecha apunta a lo que se acciona.</translation>
    </message>
    <message>
        <source>Cut a wire</source>
        <translation>Cortar un cable</translation>
    </message>
    <message>
        <source>Click it, draw it again, or choose Cut in the Inspector.</source>
        <translation>Haz clic en él, trázalo otra vez o elige Cortar en el Inspector.</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>Circuitos</translation>
    </message>
    <message>
        <source>Wires that meet share a colour, and each of their sources works each of their receivers. A relay keeps two circuits apart.</source>
        <translation>Los cables que se juntan comparten color, y cada uno de sus emisores acciona todos sus receptores. Un relé separa dos circuitos.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Oleadas</translation>
    </message>
    <message>
        <source>Drag out two zones, and wire the first to the second. The second appears when the first is gone.</source>
        <translation>Traza dos zonas y conecta la primera a la segunda. La segunda aparece cuando cae la primera.</translation>
    </message>
    <message>
        <source>Own monsters</source>
        <translation>Monstruos propios</translation>
    </message>
    <message>
        <source>Make them in the workshop. The palette also offers those of the pack&apos;s other levels.</source>
        <translation>Créalos en el taller. La paleta también ofrece los de los otros niveles del paquete.</translation>
    </message>
    <message>
        <source>Choose it under Round in the Level panel. The limits and the seed then appear below it.</source>
        <translation>Elígelo en el panel Nivel, bajo Ronda. Debajo aparecen entonces los límites y la semilla.</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batallas</translation>
    </message>
    <message>
        <source>Set a mode</source>
        <translation>Fijar un modo</translation>
    </message>
    <message>
        <source>Choose it under Round in the Level panel. F5 and the playtest then play it.</source>
        <translation>Elígelo en el panel Nivel, bajo Ronda. F5 y la prueba lo usan entonces.</translation>
    </message>
    <message>
        <source>Make teams</source>
        <translation>Formar equipos</translation>
    </message>
    <message>
        <source>Click a start, and then a team in the Inspector. Its mirror image joins the other side. The check box under Battle in the Level panel makes two teams at once.</source>
        <translation>Haz clic en un inicio y luego en un equipo del Inspector. Su reflejo pasa al otro bando. La casilla de verificación bajo Batalla, en el panel Nivel, forma dos equipos de una vez.</translation>
    </message>
    <message>
        <source>Paint timed walls</source>
        <translation>Pintar muros temporizados</translation>
    </message>
    <message>
        <source>Choose Timed wall in the palette, set its times below, and paint with any tool. Red marks those that come, and green those that go. The number is in seconds.</source>
        <translation>Elige «Muro temporizado» en la paleta, fija debajo sus tiempos y pinta con cualquier herramienta. El rojo marca los que aparecen, y el verde los que desaparecen. El número son segundos.</translation>
    </message>
    <message>
        <source>Erase timed walls</source>
        <translation>Borrar muros temporizados</translation>
    </message>
    <message>
        <source>A stroke that begins on one takes away only timed walls.</source>
        <translation>Un trazo que empieza en uno quita solo muros temporizados.</translation>
    </message>
    <message>
        <source>Retime or move many timed walls</source>
        <translation>Reajustar o mover muchos muros temporizados</translation>
    </message>
    <message>
        <source>Click one to select all with its times, or select a rectangle. The Inspector then changes them together.</source>
        <translation>Haz clic en uno para seleccionar todos los de sus mismos tiempos, o selecciona un rectángulo. El Inspector los cambia entonces a la vez.</translation>
    </message>
    <message>
        <source>Objects that share a cell</source>
        <translation>Objetos que comparten casilla</translation>
    </message>
    <message>
        <source>Each click selects the next one. Drag a start onto another to make them share.</source>
        <translation>Cada clic selecciona el siguiente. Arrastra un inicio sobre otro para que compartan casilla.</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>Opciones: %1</translation>
    </message>
    <message>
        <source>Choices: %1.</source>
        <translation>Valores: %1.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Crear un puzle</translation>
    </message>
    <message>
        <source>Set the moves to win in, in the Level panel. That also switches the symmetry off.</source>
        <translation>Indica en el panel Nivel en cuántas jugadas hay que ganar. Eso también desactiva la simetría.</translation>
    </message>
    <message>
        <source>Check a puzzle</source>
        <translation>Comprobar un puzle</translation>
    </message>
    <message>
        <source>Every defence is tried after each edit. Problems says if there is no solution, or a shorter one.</source>
        <translation>Tras cada cambio se prueban todas las defensas. Problemas indica si no hay solución, o si hay una más corta.</translation>
    </message>
    <message>
        <source>See the solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Solve numbers the moves on the board.</source>
        <translation>Resolver numera las jugadas en el tablero.</translation>
    </message>
</context>
<context>
    <name>Expedition</name>
    <message>
        <source>Goblin</source>
        <translation>Trasgo</translation>
    </message>
    <message>
        <source>Comes in packs, which surround you. Strike first.</source>
        <translation>Viene en grupo y te rodea. Golpea primero.</translation>
    </message>
    <message>
        <source>Brute</source>
        <translation>Bruto</translation>
    </message>
    <message>
        <source>Slow and tough, with a longer reach than a sword.</source>
        <translation>Lento y resistente, llega más lejos que una espada.</translation>
    </message>
    <message>
        <source>Slinger</source>
        <translation>Hondero</translation>
    </message>
    <message>
        <source>Slings stones from the back. Step out of its line.</source>
        <translation>Lanza piedras desde atrás. Sal de su línea.</translation>
    </message>
    <message>
        <source>Shaman</source>
        <translation>Chamán</translation>
    </message>
    <message>
        <source>Casts slow hexes, and heals the others.</source>
        <translation>Lanza maleficios lentos y cura a los demás.</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Quick and frail. It flies over pits and fences.</source>
        <translation>Rápido y frágil. Vuela sobre fosos y vallas.</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Esqueleto</translation>
    </message>
    <message>
        <source>Lunges from two cells away, along a narrow line.</source>
        <translation>Embiste desde dos casillas, en una línea estrecha.</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Ogro</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Liche</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballero</translation>
    </message>
    <message>
        <source>Sturdy, and best up close.</source>
        <translation>Robusto, y mejor de cerca.</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Arquero</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Frail, and best with staves.</source>
        <translation>Frágil, y mejor con bastones.</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Sanador</translation>
    </message>
    <message>
        <source>The easy choice: hardy, and makes food for everyone.</source>
        <translation>La opción fácil: resistente, y hace comida para todos.</translation>
    </message>
    <message>
        <source>the top door, at %1, cannot be reached from the other doors</source>
        <translation>la puerta de arriba, en %1, no se alcanza desde las otras puertas</translation>
    </message>
    <message>
        <source>the right door, at %1, cannot be reached from the other doors</source>
        <translation>la puerta derecha, en %1, no se alcanza desde las otras puertas</translation>
    </message>
    <message>
        <source>the bottom door, at %1, cannot be reached from the other doors</source>
        <translation>la puerta de abajo, en %1, no se alcanza desde las otras puertas</translation>
    </message>
    <message>
        <source>the left door, at %1, cannot be reached from the other doors</source>
        <translation>la puerta izquierda, en %1, no se alcanza desde las otras puertas</translation>
    </message>
    <message>
        <source>of the room&apos;s %1 enemies, only %2 will come</source>
        <translation>de los %1 enemigos de la sala solo vendrán %2</translation>
    </message>
    <message>
        <source>the size is %1×%2, but a room must be from %3×%4 to %5×%6</source>
        <translation>el tamaño es %1×%2, pero una sala debe medir de %3×%4 a %5×%6</translation>
    </message>
    <message>
        <source>the enemy at %1 (%2) is walled in, and cannot come out</source>
        <translation>el enemigo en %1 (%2) está encerrado y no puede salir</translation>
    </message>
    <message>
        <source>the start at %1 is walled in</source>
        <translation>el inicio en %1 está encerrado</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where a hero begins when the room is played alone. In a run, heroes come through a door.</source>
        <translation>Donde empieza un héroe si la sala se juega sola. En un recorrido, los héroes entran por una puerta.</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Cofre</translation>
    </message>
    <message>
        <source>Opens at a touch, and gives gold and an item.</source>
        <translation>Se abre al tocarlo, y da oro y un ítem.</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Tenderete</translation>
    </message>
    <message>
        <source>Sells one item.</source>
        <translation>Vende un ítem.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Terreno libre.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Stops everything.</source>
        <translation>Lo detiene todo.</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Barril</translation>
    </message>
    <message>
        <source>Stops everything, until a blow breaks it.</source>
        <translation>Lo detiene todo, hasta que un golpe lo rompe.</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Foso</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Valla</translation>
    </message>
    <message>
        <source>Stops feet, but not shots.</source>
        <translation>Detiene los pasos, pero no los disparos.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Default (Fight)</source>
        <translation>Por defecto (Combate)</translation>
    </message>
    <message>
        <source>Line up, and step aside</source>
        <translation>Alinéate y apártate</translation>
    </message>
    <message>
        <source>Every attack goes left or right, so step up or down to dodge. A melee blow stuns; a shot does not.</source>
        <translation>Todo ataque va a izquierda o derecha, así que esquiva hacia arriba o abajo. Un golpe cuerpo a cuerpo aturde; un disparo no.</translation>
    </message>
    <message>
        <source>When a friend falls</source>
        <translation>Cuando cae un amigo</translation>
    </message>
    <message>
        <source>You have 20 seconds, or 60 against a boss, to clear the room or use a life staff.</source>
        <translation>Tienes 20 segundos, o 60 contra un jefe, para despejar la sala o usar un bastón de vida.</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Crecer</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Jefes</translation>
    </message>
    <message>
        <source>Roguelike</source>
        <translation>Roguelike</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>Defeat only restarts the floor, and you keep your gear.</source>
        <translation>La derrota solo reinicia la planta, y conservas tu equipo.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Wave after wave in one room.</source>
        <translation>Oleada tras oleada en una sala.</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedition</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Caído</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Espada</translation>
    </message>
    <message>
        <source>A sound blade. Its blows stun.</source>
        <translation>Una buena hoja. Sus golpes aturden.</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Daga</translation>
    </message>
    <message>
        <source>Short, and very quick.</source>
        <translation>Corta y muy rápida.</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Hacha</translation>
    </message>
    <message>
        <source>Slow, and very heavy.</source>
        <translation>Lenta y muy pesada.</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Lanza</translation>
    </message>
    <message>
        <source>Reaches two cells.</source>
        <translation>Alcanza dos casillas.</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Maza</translation>
    </message>
    <message>
        <source>Heavier than a sword, and slower.</source>
        <translation>Más pesada que una espada, y más lenta.</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Shoots over fences and pits.</source>
        <translation>Dispara sobre vallas y fosos.</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Ballesta</translation>
    </message>
    <message>
        <source>Its bolts go through a whole line of enemies.</source>
        <translation>Sus virotes atraviesan toda una fila de enemigos.</translation>
    </message>
    <message>
        <source>Throwing knives</source>
        <translation>Cuchillos arrojadizos</translation>
    </message>
    <message>
        <source>Many, but they do not fly far.</source>
        <translation>Muchos, pero no llegan lejos.</translation>
    </message>
    <message>
        <source>Poison staff</source>
        <translation>Bastón de veneno</translation>
    </message>
    <message>
        <source>Goes on hurting for four seconds.</source>
        <translation>Sigue dañando durante cuatro segundos.</translation>
    </message>
    <message>
        <source>Fire staff</source>
        <translation>Bastón de fuego</translation>
    </message>
    <message>
        <source>Frost staff</source>
        <translation>Bastón de escarcha</translation>
    </message>
    <message>
        <source>Slows whoever it hits.</source>
        <translation>Ralentiza a quien alcanza.</translation>
    </message>
    <message>
        <source>Lightning staff</source>
        <translation>Bastón de rayos</translation>
    </message>
    <message>
        <source>Strikes a whole line at once.</source>
        <translation>Golpea toda una fila a la vez.</translation>
    </message>
    <message>
        <source>Quake staff</source>
        <translation>Bastón sísmico</translation>
    </message>
    <message>
        <source>Turret staff</source>
        <translation>Bastón de torreta</translation>
    </message>
    <message>
        <source>Sets up a turret that shoots for ten seconds.</source>
        <translation>Coloca una torreta que dispara diez segundos.</translation>
    </message>
    <message>
        <source>Teleport staff</source>
        <translation>Bastón de teletransporte</translation>
    </message>
    <message>
        <source>Takes you four cells ahead, past anything.</source>
        <translation>Te lleva cuatro casillas adelante, a través de todo.</translation>
    </message>
    <message>
        <source>Life staff</source>
        <translation>Bastón de vida</translation>
    </message>
    <message>
        <source>Revives everyone. Ready again after five rooms or a mana potion.</source>
        <translation>Revive a todos. Vuelve a estar listo tras cinco salas o una poción de maná.</translation>
    </message>
    <message>
        <source>Runestone of might</source>
        <translation>Runa de poder</translation>
    </message>
    <message>
        <source>Your weapon does a quarter more damage.</source>
        <translation>Tu arma hace un cuarto más de daño.</translation>
    </message>
    <message>
        <source>Runestone of spread</source>
        <translation>Runa de dispersión</translation>
    </message>
    <message>
        <source>Your weapon also hits above and below.</source>
        <translation>Tu arma también golpea arriba y abajo.</translation>
    </message>
    <message>
        <source>Runestone of mirrors</source>
        <translation>Runa de espejos</translation>
    </message>
    <message>
        <source>Your weapon also attacks behind you.</source>
        <translation>Tu arma también ataca a tu espalda.</translation>
    </message>
    <message>
        <source>Health potion</source>
        <translation>Poción de salud</translation>
    </message>
    <message>
        <source>Gives back half of your health.</source>
        <translation>Te devuelve la mitad de tu salud.</translation>
    </message>
    <message>
        <source>Mana potion</source>
        <translation>Poción de maná</translation>
    </message>
    <message>
        <source>Potion of vigour</source>
        <translation>Poción de vigor</translation>
    </message>
    <message>
        <source>From now on, each kill heals you.</source>
        <translation>Desde ahora, cada baja te cura.</translation>
    </message>
    <message>
        <source>Potion of pride</source>
        <translation>Poción de orgullo</translation>
    </message>
    <message>
        <source>From now on, you hit harder at full health.</source>
        <translation>Desde ahora, golpeas más fuerte con la salud llena.</translation>
    </message>
    <message>
        <source>Potion of greed</source>
        <translation>Poción de codicia</translation>
    </message>
    <message>
        <source>From now on, your kills leave more gold until you are hit in that room.</source>
        <translation>Desde ahora, tus bajas dejan más oro hasta que te golpeen en esa sala.</translation>
    </message>
    <message>
        <source>Scroll of barrels</source>
        <translation>Pergamino de barriles</translation>
    </message>
    <message>
        <source>Turns enemies into barrels, and a boss into one that explodes.</source>
        <translation>Convierte a los enemigos en barriles, y a un jefe en uno que explota.</translation>
    </message>
    <message>
        <source>Scroll of peace</source>
        <translation>Pergamino de paz</translation>
    </message>
    <message>
        <source>Calms every enemy but a boss.</source>
        <translation>Calma a todo enemigo que no sea un jefe.</translation>
    </message>
    <message>
        <source>Scroll of teleport</source>
        <translation>Pergamino de teletransporte</translation>
    </message>
    <message>
        <source>Takes the whole party to some other room.</source>
        <translation>Lleva a todo el grupo a otra sala.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>A distancia</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Maná</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Furia</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>En mano</translation>
    </message>
    <message>
        <source>Second weapon</source>
        <translation>Segunda arma</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Bolsillo</translation>
    </message>
    <message>
        <source>Vigour</source>
        <translation>Vigor</translation>
    </message>
    <message>
        <source>Pride</source>
        <translation>Orgullo</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Codicia</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Clear the room, or revive!</source>
        <translation>¡Despeja la sala o revive!</translation>
    </message>
    <message>
        <source>Damage in your hands: %1</source>
        <translation>Daño en tus manos: %1</translation>
    </message>
    <message>
        <source>Your present weapon: %1</source>
        <translation>Tu arma actual: %1</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Cogerlo</translation>
    </message>
    <message>
        <source>Take it, and drop yours</source>
        <translation>Cogerlo y soltar el tuyo</translation>
    </message>
    <message>
        <source>Buy it for %1 gold</source>
        <translation>Comprar por %1 de oro</translation>
    </message>
    <message>
        <source>It costs %1 gold, which is more than you have</source>
        <translation>Cuesta %1 de oro, más de lo que tienes</translation>
    </message>
    <message>
        <source>%1 gold</source>
        <translation>%1 de oro</translation>
    </message>
    <message>
        <source>Be this hero</source>
        <translation>Ser este héroe</translation>
    </message>
    <message>
        <source>Pick a hero at a statue, or go through a door</source>
        <translation>Elige un héroe en una estatua, o cruza una puerta</translation>
    </message>
    <message>
        <source>Go down to the next floor</source>
        <translation>Bajar a la siguiente planta</translation>
    </message>
    <message>
        <source>Stay here to take the others along…</source>
        <translation>Quédate aquí para llevarte a los demás…</translation>
    </message>
    <message>
        <source>Level up!</source>
        <translation>¡Subes de rango!</translation>
    </message>
    <message>
        <source>Choose what to raise</source>
        <translation>Elige qué mejorar</translation>
    </message>
    <message>
        <source>Melee to %1</source>
        <translation>Cuerpo a cuerpo a %1</translation>
    </message>
    <message>
        <source>Ranged to %1</source>
        <translation>A distancia a %1</translation>
    </message>
    <message>
        <source>Magic to %1</source>
        <translation>Magia a %1</translation>
    </message>
    <message>
        <source>Health to %1</source>
        <translation>Salud a %1</translation>
    </message>
    <message>
        <source>+%1 gold</source>
        <translation>+%1 de oro</translation>
    </message>
    <message>
        <source>+%1 health</source>
        <translation>+%1 de salud</translation>
    </message>
    <message>
        <source>Use it when you need it</source>
        <translation>Úsalo cuando lo necesites</translation>
    </message>
    <message>
        <source>Drink your potion</source>
        <translation>Bebe tu poción</translation>
    </message>
    <message>
        <source>No mana: swap weapons</source>
        <translation>Sin maná: cambia de arma</translation>
    </message>
    <message>
        <source>Rooms until it is ready: %1</source>
        <translation>Salas hasta que esté listo: %1</translation>
    </message>
    <message>
        <source>Nobody has fallen</source>
        <translation>Nadie ha caído</translation>
    </message>
    <message>
        <source>Use your life staff!</source>
        <translation>¡Usa tu bastón de vida!</translation>
    </message>
    <message>
        <source>Once more, with all that you had</source>
        <translation>Otra vez, con todo lo que tenías</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Shut during a fight. Afterwards, walk into one to go on: the map shows where it leads.</source>
        <translation>Cerrada durante un combate. Después, crúzala para seguir: el mapa muestra adónde lleva.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Heals whoever is hurt and walks over it.</source>
        <translation>Cura a quien esté herido y pase por encima.</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>the enemy at %1 is walled in</source>
        <translation>el enemigo en %1 está encerrado</translation>
    </message>
    <message>
        <source>Walk over it, and spend it at a stall.</source>
        <translation>Pasa por encima y gástalo en un tenderete.</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>Obstáculos</translation>
    </message>
    <message>
        <source>One room</source>
        <translation>Una sala</translation>
    </message>
    <message>
        <source>This room alone, as one fight.</source>
        <translation>Solo esta sala, como un único combate.</translation>
    </message>
    <message>
        <source>Hits build rage. When it is full, the special key makes the rage attack of the weapon in your hand. It works even while you are stunned.</source>
        <translation>Los golpes acumulan furia. Al llenarse, la tecla especial lanza el ataque de furia del arma que empuñas. Funciona aunque estés aturdido.</translation>
    </message>
    <message>
        <source>Your ability</source>
        <translation>Tu habilidad</translation>
    </message>
    <message>
        <source>Each hero has an ability on a key of its own. It costs nothing, and is ready again after a few seconds.</source>
        <translation>Cada héroe tiene una habilidad con su propia tecla. No cuesta nada, y vuelve a estar lista en unos segundos.</translation>
    </message>
    <message>
        <source>Your pocket</source>
        <translation>Tu bolsillo</translation>
    </message>
    <message>
        <source>It holds one potion, scroll or gadget. The pocket key uses it, even while you are stunned.</source>
        <translation>Guarda una poción, un pergamino o un artilugio. La tecla del bolsillo lo usa, aunque estés aturdido.</translation>
    </message>
    <message>
        <source>A build</source>
        <translation>Tu repertorio</translation>
    </message>
    <message>
        <source>Runestones and lasting potions stack. Some pairs combine into something new, and each run deals such a pair.</source>
        <translation>Las runas y las pociones duraderas se acumulan. Algunas parejas se combinan en algo nuevo, y cada recorrido reparte una de ellas.</translation>
    </message>
    <message>
        <source>Fighting earns levels. After a fight, press the special key and raise a skill or your health. What you are skilled in drops more often.</source>
        <translation>Luchar da rangos. Tras un combate, pulsa la tecla especial y mejora una destreza o tu salud. Lo que dominas aparece más a menudo.</translation>
    </message>
    <message>
        <source>A boss marks the floor where it will strike. It learns new attacks each time it loses a third of its health.</source>
        <translation>Un jefe marca el suelo donde va a golpear. Aprende ataques nuevos cada vez que pierde un tercio de su salud.</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Aliados</translation>
    </message>
    <message>
        <source>Swords: %1</source>
        <translation>Espadas: %1</translation>
    </message>
    <message>
        <source>Daggers: %1</source>
        <translation>Dagas: %1</translation>
    </message>
    <message>
        <source>Axes: %1</source>
        <translation>Hachas: %1</translation>
    </message>
    <message>
        <source>Spears: %1</source>
        <translation>Lanzas: %1</translation>
    </message>
    <message>
        <source>Hammers: %1</source>
        <translation>Martillos: %1</translation>
    </message>
    <message>
        <source>Whips: %1</source>
        <translation>Látigos: %1</translation>
    </message>
    <message>
        <source>Bows: %1</source>
        <translation>Arcos: %1</translation>
    </message>
    <message>
        <source>Crossbows: %1</source>
        <translation>Ballestas: %1</translation>
    </message>
    <message>
        <source>Thrown weapons: %1</source>
        <translation>Armas arrojadizas: %1</translation>
    </message>
    <message>
        <source>Staves: %1</source>
        <translation>Bastones: %1</translation>
    </message>
    <message>
        <source>Rage attacks</source>
        <translation>Ataques de furia</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>Melee weapons</source>
        <translation>Armas cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>Ranged weapons</source>
        <translation>Armas a distancia</translation>
    </message>
    <message>
        <source>Staves</source>
        <translation>Bastones</translation>
    </message>
    <message>
        <source>Runestones</source>
        <translation>Runas</translation>
    </message>
    <message>
        <source>Lasting potions</source>
        <translation>Pociones duraderas</translation>
    </message>
    <message>
        <source>Pets</source>
        <translation>Mascotas</translation>
    </message>
    <message>
        <source>Mounts, which take three hits for you</source>
        <translation>Monturas, que encajan tres golpes por ti</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Para ponerse</translation>
    </message>
    <message>
        <source>Things to carry</source>
        <translation>Para llevar</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Envenenado</translation>
    </message>
    <message>
        <source>Loses health for a while. Poison never takes a hero&apos;s last health.</source>
        <translation>Pierde salud un rato. El veneno nunca le quita la última a un héroe.</translation>
    </message>
    <message>
        <source>Chilled</source>
        <translation>Aterido</translation>
    </message>
    <message>
        <source>Moves slowly. This is all that freezing, sleep and their like do to a boss.</source>
        <translation>Se mueve despacio. Es todo lo que el hielo, el sueño y demás le hacen a un jefe.</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>En llamas</translation>
    </message>
    <message>
        <source>Loses health for a while. Fire spreads between enemies that touch.</source>
        <translation>Pierde salud un rato. El fuego pasa entre enemigos que se tocan.</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Congelado</translation>
    </message>
    <message>
        <source>Can do nothing. A melee blow does double damage, and breaks the ice.</source>
        <translation>No puede hacer nada. Un golpe cuerpo a cuerpo hace el doble de daño y rompe el hielo.</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Confuso</translation>
    </message>
    <message>
        <source>Attacks other enemies.</source>
        <translation>Ataca a otros enemigos.</translation>
    </message>
    <message>
        <source>Petrified</source>
        <translation>Petrificado</translation>
    </message>
    <message>
        <source>Can do nothing, and takes half damage. Knocking it down smashes it.</source>
        <translation>No puede hacer nada, y recibe la mitad de daño. Si lo derribas, se hace añicos.</translation>
    </message>
    <message>
        <source>Scared</source>
        <translation>Asustado</translation>
    </message>
    <message>
        <source>Runs away.</source>
        <translation>Huye.</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Marcado</translation>
    </message>
    <message>
        <source>Takes half as much damage again.</source>
        <translation>Recibe la mitad más de daño.</translation>
    </message>
    <message>
        <source>Rooted</source>
        <translation>Inmovilizado</translation>
    </message>
    <message>
        <source>Cannot walk, but can still attack.</source>
        <translation>No puede andar, pero sí atacar.</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Dormido</translation>
    </message>
    <message>
        <source>Does nothing until it is hurt.</source>
        <translation>No hace nada hasta que lo hieren.</translation>
    </message>
    <message>
        <source>Weakened</source>
        <translation>Debilitado</translation>
    </message>
    <message>
        <source>Does half damage.</source>
        <translation>Hace la mitad de daño.</translation>
    </message>
    <message>
        <source>Stuck with a bomb</source>
        <translation>Con bomba pegada</translation>
    </message>
    <message>
        <source>Is about to explode, which hurts the enemies near it.</source>
        <translation>Está a punto de explotar y herir a los enemigos cercanos.</translation>
    </message>
    <message>
        <source>Hastened</source>
        <translation>Acelerado</translation>
    </message>
    <message>
        <source>Walks and attacks faster.</source>
        <translation>Anda y ataca más rápido.</translation>
    </message>
    <message>
        <source>Furious</source>
        <translation>Enfurecido</translation>
    </message>
    <message>
        <source>Does double damage.</source>
        <translation>Hace el doble de daño.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Con escudo</translation>
    </message>
    <message>
        <source>The next hit does no harm.</source>
        <translation>El próximo golpe no hace daño.</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Enemies take no notice.</source>
        <translation>Los enemigos no se enteran.</translation>
    </message>
    <message>
        <source>Venomous</source>
        <translation>Venenoso</translation>
    </message>
    <message>
        <source>The weapon poisons.</source>
        <translation>El arma envenena.</translation>
    </message>
    <message>
        <source>Regrowing</source>
        <translation>Regenerándose</translation>
    </message>
    <message>
        <source>Gains health for a while.</source>
        <translation>Gana salud un rato.</translation>
    </message>
    <message>
        <source>Guarding</source>
        <translation>En guardia</translation>
    </message>
    <message>
        <source>Turns every blow and shot back.</source>
        <translation>Devuelve todo golpe y disparo.</translation>
    </message>
    <message>
        <source>Warded</source>
        <translation>Protegido</translation>
    </message>
    <message>
        <source>Cannot be hurt. Kill its minions.</source>
        <translation>Es invulnerable. Mata a sus esbirros.</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>The Bigger They Are</source>
        <translation>Más dura será la caída</translation>
    </message>
    <message>
        <source>Defeat a boss.</source>
        <translation>Derrota a un jefe.</translation>
    </message>
    <message>
        <source>Far from Home</source>
        <translation>Lejos de casa</translation>
    </message>
    <message>
        <source>Reach floor %1.</source>
        <translation>Llega a la planta %1.</translation>
    </message>
    <message>
        <source>Home and Warm</source>
        <translation>Al calor del hogar</translation>
    </message>
    <message>
        <source>Win a run.</source>
        <translation>Gana un recorrido.</translation>
    </message>
    <message>
        <source>Tea for One</source>
        <translation>Té para uno</translation>
    </message>
    <message>
        <source>Win a Roguelike or Party run with a single hero.</source>
        <translation>Gana un recorrido Roguelike o Fiesta con un solo héroe.</translation>
    </message>
    <message>
        <source>All Present and Correct</source>
        <translation>Todos presentes</translation>
    </message>
    <message>
        <source>Win a Roguelike or Party run in which no hero falls.</source>
        <translation>Gana un recorrido Roguelike o Fiesta sin que caiga ningún héroe.</translation>
    </message>
    <message>
        <source>Back by Supper</source>
        <translation>En casa para la cena</translation>
    </message>
    <message>
        <source>Win a Roguelike or Party run within %1 minutes.</source>
        <translation>Gana un recorrido Roguelike o Fiesta en %1 minutos o menos.</translation>
    </message>
    <message>
        <source>Still Standing</source>
        <translation>Aún en pie</translation>
    </message>
    <message>
        <source>Reach wave %1 in the Endless mode.</source>
        <translation>Llega a la oleada %1 en el modo Sin fin.</translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation>Intocable</translation>
    </message>
    <message>
        <source>Defeat a boss without any hero being hit.</source>
        <translation>Derrota a un jefe sin que golpeen a ningún héroe.</translation>
    </message>
    <message>
        <source>Light on Your Feet</source>
        <translation>Pies ligeros</translation>
    </message>
    <message>
        <source>Win %1 fights in one run without any hero being hit in them.</source>
        <translation>Gana en un recorrido %1 combates en los que no golpeen a ningún héroe.</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>Cuidado con el hueco</translation>
    </message>
    <message>
        <source>Knock %1 enemies into pits in one run.</source>
        <translation>Tira a %1 enemigos a fosos en un recorrido.</translation>
    </message>
    <message>
        <source>Handle with Care</source>
        <translation>Muy frágil</translation>
    </message>
    <message>
        <source>Shatter %1 frozen or petrified enemies in one run.</source>
        <translation>Haz añicos a %1 enemigos congelados o petrificados en un recorrido.</translation>
    </message>
    <message>
        <source>Well Done</source>
        <translation>Muy hecho</translation>
    </message>
    <message>
        <source>Defeat %1 burning enemies in one run.</source>
        <translation>Derrota a %1 enemigos en llamas en un recorrido.</translation>
    </message>
    <message>
        <source>Behind You!</source>
        <translation>¡Detrás de ti!</translation>
    </message>
    <message>
        <source>Stab enemies in the back %1 times in one run.</source>
        <translation>Apuñala por la espalda %1 veces en un recorrido.</translation>
    </message>
    <message>
        <source>Not Today</source>
        <translation>Hoy no</translation>
    </message>
    <message>
        <source>Block %1 attacks in one run.</source>
        <translation>Bloquea %1 ataques en un recorrido.</translation>
    </message>
    <message>
        <source>Temper, Temper</source>
        <translation>Menudo genio</translation>
    </message>
    <message>
        <source>Let loose %1 rage attacks in one run.</source>
        <translation>Desata %1 ataques de furia en un recorrido.</translation>
    </message>
    <message>
        <source>That Will Leave a Mark</source>
        <translation>Eso dejará marca</translation>
    </message>
    <message>
        <source>Do %1 damage with one hit.</source>
        <translation>Haz %1 de daño de un solo golpe.</translation>
    </message>
    <message>
        <source>The Cooper&apos;s Despair</source>
        <translation>La ruina del tonelero</translation>
    </message>
    <message>
        <source>Break %1 barrels in one run.</source>
        <translation>Rompe %1 barriles en un recorrido.</translation>
    </message>
    <message>
        <source>No Stone Unturned</source>
        <translation>Ni piedra sobre piedra</translation>
    </message>
    <message>
        <source>Break %1 rocks in one run.</source>
        <translation>Rompe %1 rocas en un recorrido.</translation>
    </message>
    <message>
        <source>Valued Customer</source>
        <translation>Cliente distinguido</translation>
    </message>
    <message>
        <source>Spend %1 gold in one run.</source>
        <translation>Gasta %1 de oro en un recorrido.</translation>
    </message>
    <message>
        <source>What Does This One Do?</source>
        <translation>¿Y este qué hace?</translation>
    </message>
    <message>
        <source>Up You Get</source>
        <translation>Arriba ese cuerpo</translation>
    </message>
    <message>
        <source>Raise a fallen hero in mid-fight %1 times in one run.</source>
        <translation>Revive a un héroe caído en pleno combate %1 veces en un recorrido.</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>Mejor juntos</translation>
    </message>
    <message>
        <source>It Followed Me Home</source>
        <translation>Me siguió hasta casa</translation>
    </message>
    <message>
        <source>Keep %1 different pets, over all your runs.</source>
        <translation>Ten %1 mascotas distintas, entre todos tus recorridos.</translation>
    </message>
    <message>
        <source>A Walking Armoury</source>
        <translation>Armería andante</translation>
    </message>
    <message>
        <source>Wield %1 different weapons and staves, over all your runs.</source>
        <translation>Empuña %1 armas y bastones distintos, entre todos tus recorridos.</translation>
    </message>
    <message>
        <source>Trophy Wall</source>
        <translation>Sala de trofeos</translation>
    </message>
    <message>
        <source>Defeat %1 different bosses, over all your runs.</source>
        <translation>Derrota a %1 jefes distintos, entre todos tus recorridos.</translation>
    </message>
    <message>
        <source>Nothing Larger Left</source>
        <translation>No quedan más grandes</translation>
    </message>
    <message>
        <source>Defeat all %1 bosses.</source>
        <translation>Derrota a los %1 jefes.</translation>
    </message>
    <message>
        <source>Game for Anything</source>
        <translation>Me apunto a todo</translation>
    </message>
    <message>
        <source>Win all %1 kinds of challenge.</source>
        <translation>Gana los %1 tipos de desafío.</translation>
    </message>
    <message>
        <source>Good Neighbour</source>
        <translation>Buen vecino</translation>
    </message>
    <message>
        <source>Finish all %1 quests.</source>
        <translation>Cumple los %1 encargos.</translation>
    </message>
    <message>
        <source>Many Hats</source>
        <translation>Chico para todo</translation>
    </message>
    <message>
        <source>Win runs as %1 different heroes.</source>
        <translation>Gana recorridos con %1 héroes distintos.</translation>
    </message>
    <message>
        <source>It Takes a Village</source>
        <translation>Todos a una</translation>
    </message>
    <message>
        <source>Win a run as each of the %1 heroes.</source>
        <translation>Gana un recorrido con cada uno de los %1 héroes.</translation>
    </message>
    <message>
        <source>Enemies defeated</source>
        <translation>Enemigos derrotados</translation>
    </message>
    <message>
        <source>Bosses defeated</source>
        <translation>Jefes derrotados</translation>
    </message>
    <message>
        <source>Gold found</source>
        <translation>Oro encontrado</translation>
    </message>
    <message>
        <source>Items carried</source>
        <translation>Ítems llevados</translation>
    </message>
    <message>
        <source>Hardest hit</source>
        <translation>Golpe más fuerte</translation>
    </message>
    <message>
        <source>Heroes&apos; falls</source>
        <translation>Caídas de héroes</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armas</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Pociones</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>Monturas</translation>
    </message>
    <message>
        <source>In the village of Kettlewick there is one hearth, and in the hearth there lives one ember. It has warmed every toe and every teapot for three hundred years.</source>
        <translation>En la aldea de Villatetera hay un solo hogar, y en el hogar vive una sola brasa. Lleva trescientos años calentando cada pie y cada tetera.</translation>
    </message>
    <message>
        <source>Then one night the North Wind, who had been cold all his life, put his arm down the chimney and helped himself.</source>
        <translation>Hasta que una noche el Viento del Norte, que llevaba toda la vida con frío, metió el brazo por la chimenea y se sirvió.</translation>
    </message>
    <message>
        <source>He burnt his fingers, of course, and dropped it. Something picked it up, and something larger took it from them. By morning it was four lands away.</source>
        <translation>Se quemó los dedos, claro, y la soltó. Algo la recogió, y algo más grande se la quitó. Al amanecer estaba a cuatro tierras de distancia.</translation>
    </message>
    <message>
        <source>The village met over cold porridge, and asked who would go. Everybody took one step back, except you, who had not been listening. They gave you a teapot to carry it home in.</source>
        <translation>La aldea se reunió ante unas gachas frías y preguntó quién iría. Todos dieron un paso atrás menos tú, que no estabas escuchando. Te dieron una tetera para traerla a casa.</translation>
    </message>
    <message>
        <source>The way home took nine days. Nobody&apos;s feet were cold, and the tea was always ready.</source>
        <translation>La vuelta duró nueve días. Nadie tuvo los pies fríos, y el té siempre estaba listo.</translation>
    </message>
    <message>
        <source>It settled into the hearth as if it had only popped out for a moment. One by one, the windows of Kettlewick lit up, and that night the porridge was too hot to eat.</source>
        <translation>Se acomodó en el hogar como si solo hubiera salido un momento. Una a una se encendieron las ventanas de Villatetera, y esa noche las gachas quemaban tanto que no había quien las comiera.</translation>
    </message>
    <message>
        <source>These days they keep a place by the fire for the North Wind, and somebody has knitted him a scarf. He has promised never to take the ember again. He promises that quite often.</source>
        <translation>Hoy le guardan un sitio junto al fuego al Viento del Norte, y alguien le ha tejido una bufanda. Ha prometido no volver a llevarse la brasa. Lo promete bastante a menudo.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>For a second, your shield stuns whoever strikes it, and sends shots back.</source>
        <translation>Durante un segundo, tu escudo aturde a quien lo golpee y devuelve los disparos.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Voltereta</translation>
    </message>
    <message>
        <source>Loose three arrows, and roll backwards out of harm.</source>
        <translation>Suelta tres flechas y rueda hacia atrás para ponerte a salvo.</translation>
    </message>
    <message>
        <source>Cold snap</source>
        <translation>Ola de frío</translation>
    </message>
    <message>
        <source>Blessing</source>
        <translation>Bendición</translation>
    </message>
    <message>
        <source>End everyone&apos;s ailments, and bless the ground so that it heals in a fight.</source>
        <translation>Cura los males de todos y bendice el suelo para que sane en combate.</translation>
    </message>
    <message>
        <source>Rogue</source>
        <translation>Pícara</translation>
    </message>
    <message>
        <source>Stabs from behind for triple damage, and picks locks.</source>
        <translation>Apuñala por la espalda con triple daño, y fuerza cerraduras.</translation>
    </message>
    <message>
        <source>Shadow step</source>
        <translation>Paso sombrío</translation>
    </message>
    <message>
        <source>Step through an enemy and turn round, unseen for two seconds.</source>
        <translation>Atraviesa a un enemigo y date la vuelta, invisible durante dos segundos.</translation>
    </message>
    <message>
        <source>Revenant</source>
        <translation>Aparecido</translation>
    </message>
    <message>
        <source>Undead: cannot eat or be poisoned, and lives on kills.</source>
        <translation>No muerto: ni come ni se envenena, y vive de sus bajas.</translation>
    </message>
    <message>
        <source>Raise the dead</source>
        <translation>Alzar muertos</translation>
    </message>
    <message>
        <source>Two skeletons fight for you for a while.</source>
        <translation>Dos esqueletos luchan por ti un rato.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Cantero</translation>
    </message>
    <message>
        <source>Has a golem that draws the enemies&apos; blows.</source>
        <translation>Tiene un gólem que atrae los golpes enemigos.</translation>
    </message>
    <message>
        <source>Golem drop</source>
        <translation>Gólem va</translation>
    </message>
    <message>
        <source>Your golem lands ahead of you, as good as new, and flattens whoever is there.</source>
        <translation>Tu gólem cae delante de ti, como nuevo, y aplasta a quien esté allí.</translation>
    </message>
    <message>
        <source>Berserker</source>
        <translation>Berserker</translation>
    </message>
    <message>
        <source>Hits harder when hurt, and each rage attack heals.</source>
        <translation>Herido golpea más fuerte, y cada ataque de furia lo cura.</translation>
    </message>
    <message>
        <source>Blood price</source>
        <translation>Pago en sangre</translation>
    </message>
    <message>
        <source>Pay some health to fill your rage at once.</source>
        <translation>Paga algo de salud para llenar tu furia al instante.</translation>
    </message>
    <message>
        <source>Bard</source>
        <translation>Bardo</translation>
    </message>
    <message>
        <source>Haggles in shops, and sings the party on.</source>
        <translation>Regatea en las tiendas, y anima al grupo cantando.</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>Alchemist</source>
        <translation>Alquimista</translation>
    </message>
    <message>
        <source>Acid flask</source>
        <translation>Frasco de ácido</translation>
    </message>
    <message>
        <source>Weaken the enemies ahead, and leave a pool of poison.</source>
        <translation>Debilita a los enemigos de delante y deja un charco de veneno.</translation>
    </message>
    <message>
        <source>Risen</source>
        <translation>Alzado</translation>
    </message>
    <message>
        <source>A skeleton that fights for you for a while.</source>
        <translation>Un esqueleto que lucha por ti un rato.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Lobo</translation>
    </message>
    <message>
        <source>Pounces on enemies, and stays with you until it falls.</source>
        <translation>Salta sobre los enemigos, y sigue contigo hasta que cae.</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Fuego fatuo</translation>
    </message>
    <message>
        <source>Shoots sparks from a safe distance.</source>
        <translation>Lanza chispas desde una distancia prudente.</translation>
    </message>
    <message>
        <source>Sprout</source>
        <translation>Brote</translation>
    </message>
    <message>
        <source>Stays where it grew, and lashes at all who come near.</source>
        <translation>Se queda donde creció, y azota a todo el que se acerca.</translation>
    </message>
    <message>
        <source>Golem</source>
        <translation>Gólem</translation>
    </message>
    <message>
        <source>The mason&apos;s work: slow, sturdy, and always in the way of a blow.</source>
        <translation>Obra del cantero: lento, robusto y siempre en medio del golpe.</translation>
    </message>
    <message>
        <source>Sellsword</source>
        <translation>Espadachín</translation>
    </message>
    <message>
        <source>Goes in first, and takes the blows.</source>
        <translation>Va el primero, y encaja los golpes.</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Tirador</translation>
    </message>
    <message>
        <source>Shoots through whole lines of enemies.</source>
        <translation>Atraviesa filas enteras de enemigos.</translation>
    </message>
    <message>
        <source>Medic</source>
        <translation>Médico</translation>
    </message>
    <message>
        <source>Patches up the party during a fight.</source>
        <translation>Remienda al grupo durante el combate.</translation>
    </message>
    <message>
        <source>Smashes, rolls boulders and charges. Later it brings the roof down.</source>
        <translation>Aplasta, hace rodar rocas y carga. Luego derrumba el techo.</translation>
    </message>
    <message>
        <source>Breathes fire, spits it, and swoops. Later it sets the floor alight.</source>
        <translation>Exhala fuego, lo escupe y se lanza en picado. Luego incendia el suelo.</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>Caballero negro</translation>
    </message>
    <message>
        <source>Blocks from the front, but is open after each sweep and charge.</source>
        <translation>Bloquea de frente, pero queda expuesto tras cada barrido y carga.</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Bufón</translation>
    </message>
    <message>
        <source>Juggles knives and appears behind you. Later half of the floor is a trap.</source>
        <translation>Hace malabares con cuchillos y aparece a tu espalda. Luego medio suelo es una trampa.</translation>
    </message>
    <message>
        <source>Elder oak</source>
        <translation>Roble anciano</translation>
    </message>
    <message>
        <source>Sends roots up in columns, so dodge sideways. It heals if you leave it alone.</source>
        <translation>Saca raíces en columnas, así que esquiva de lado. Se cura si lo dejas en paz.</translation>
    </message>
    <message>
        <source>Spider queen</source>
        <translation>Reina araña</translation>
    </message>
    <message>
        <source>Webs you, and then pounces. Later she calls her brood.</source>
        <translation>Te enreda y salta sobre ti. Luego llama a su prole.</translation>
    </message>
    <message>
        <source>Bandit chief</source>
        <translation>Jefe bandido</translation>
    </message>
    <message>
        <source>Throws bombs and knives, and each of his blows costs you gold.</source>
        <translation>Lanza bombas y cuchillos, y cada golpe suyo te cuesta oro.</translation>
    </message>
    <message>
        <source>Toad king</source>
        <translation>Rey sapo</translation>
    </message>
    <message>
        <source>Reels you in with his tongue, and leaves poison where he lands.</source>
        <translation>Te pesca con la lengua, y deja veneno donde cae.</translation>
    </message>
    <message>
        <source>Sandworm</source>
        <translation>Gusano de arena</translation>
    </message>
    <message>
        <source>Hunts under the sand. It can be hurt only when it has come up.</source>
        <translation>Caza bajo la arena. Solo se le puede herir cuando asoma.</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Faraón</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Esfinge</translation>
    </message>
    <message>
        <source>Sets riddles on the floor. The answer is the square that is not marked.</source>
        <translation>Plantea acertijos en el suelo. La respuesta es la casilla sin marcar.</translation>
    </message>
    <message>
        <source>Efreet</source>
        <translation>Efrit</translation>
    </message>
    <message>
        <source>Throws rings of fire and calls down meteors.</source>
        <translation>Lanza anillos de fuego e invoca meteoros.</translation>
    </message>
    <message>
        <source>Mammoth</source>
        <translation>Mamut</translation>
    </message>
    <message>
        <source>Charges and stamps. Later it shakes icicles loose.</source>
        <translation>Carga y pisotea. Luego hace caer carámbanos.</translation>
    </message>
    <message>
        <source>Snow queen</source>
        <translation>Reina de las nieves</translation>
    </message>
    <message>
        <source>Frost giant</source>
        <translation>Gigante de escarcha</translation>
    </message>
    <message>
        <source>Has a long club, and throws boulders. Later he raises columns of ice.</source>
        <translation>Tiene un garrote largo y lanza rocas. Luego alza columnas de hielo.</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>Kraken</translation>
    </message>
    <message>
        <source>Its arms come up through the ice, and haul you to its beak.</source>
        <translation>Sus brazos salen del hielo y te arrastran hasta su pico.</translation>
    </message>
    <message>
        <source>Raises skeletons, and sends walls of skulls. Find the gap.</source>
        <translation>Alza esqueletos y envía muros de calaveras. Busca el hueco.</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampiro</translation>
    </message>
    <message>
        <source>Appears behind you, and heals with every bite.</source>
        <translation>Aparece a tu espalda, y se cura con cada mordisco.</translation>
    </message>
    <message>
        <source>Slime king</source>
        <translation>Rey limo</translation>
    </message>
    <message>
        <source>Jumps on you, and later sheds slimes.</source>
        <translation>Salta sobre ti, y luego suelta limos.</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Segador</translation>
    </message>
    <message>
        <source>Its scythe goes all round it, and it mows the floor in columns.</source>
        <translation>Su guadaña gira a su alrededor, y siega el suelo en columnas.</translation>
    </message>
    <message>
        <source>Blocks from the front. Get behind it, or strike when it has swung.</source>
        <translation>Bloquea de frente. Rodéalo, o golpea tras su ataque.</translation>
    </message>
    <message>
        <source>Mimic</source>
        <translation>Mímico</translation>
    </message>
    <message>
        <source>Looks like a chest, until it jumps at you.</source>
        <translation>Parece un cofre, hasta que te salta encima.</translation>
    </message>
    <message>
        <source>Tusker</source>
        <translation>Colmilludo</translation>
    </message>
    <message>
        <source>Paws the ground, and charges along its line. Step aside.</source>
        <translation>Escarba y carga por su línea. Apártate.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araña</translation>
    </message>
    <message>
        <source>Ties you down with a web, and then comes to bite.</source>
        <translation>Te atrapa con una telaraña y viene a morderte.</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>Cannot walk, and lobs poison at where you stand. Keep moving.</source>
        <translation>No anda, y arroja veneno adonde estás. No te pares.</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandido</translation>
    </message>
    <message>
        <source>Steals gold and runs. Catch it to get back twice as much.</source>
        <translation>Roba oro y huye. Atrápalo y recuperarás el doble.</translation>
    </message>
    <message>
        <source>Hornet</source>
        <translation>Avispón</translation>
    </message>
    <message>
        <source>Frail, but its sting poisons. Swat it first.</source>
        <translation>Frágil, pero su aguijón envenena. Aplástalo primero.</translation>
    </message>
    <message>
        <source>Treant</source>
        <translation>Arbóreo</translation>
    </message>
    <message>
        <source>Cannot be stunned, and heals if you leave it alone. Fire and poison stop that.</source>
        <translation>No se aturde, y se cura si lo dejas en paz. El fuego y el veneno lo impiden.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Escorpión</translation>
    </message>
    <message>
        <source>Travels under the sand. Hit it when it comes up.</source>
        <translation>Viaja bajo la arena. Golpéalo cuando asome.</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Momia</translation>
    </message>
    <message>
        <source>Hauls you in with a bandage, and then strikes.</source>
        <translation>Te arrastra con una venda, y luego golpea.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Zapador</translation>
    </message>
    <message>
        <source>Runs up and explodes, which hurts its friends too. Shoot it, or lead it to them.</source>
        <translation>Se acerca corriendo y explota, hiriendo también a los suyos. Dispárale, o llévalo hasta ellos.</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Shoots needles all round, and pricks whoever strikes it.</source>
        <translation>Dispara espinas alrededor, y pincha a quien lo golpea.</translation>
    </message>
    <message>
        <source>Djinn</source>
        <translation>Genio</translation>
    </message>
    <message>
        <source>Fans out fire, and vanishes when it is hit.</source>
        <translation>Lanza fuego en abanico, y se esfuma si lo golpean.</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>Escarabajo</translation>
    </message>
    <message>
        <source>Its shell sends a shot back, and then stays open for a while.</source>
        <translation>Su caparazón devuelve un disparo, y luego queda abierto un rato.</translation>
    </message>
    <message>
        <source>Frost wolf</source>
        <translation>Lobo de escarcha</translation>
    </message>
    <message>
        <source>Pounces, bites, and howls to speed up its pack.</source>
        <translation>Salta, muerde y aúlla para acelerar a su manada.</translation>
    </message>
    <message>
        <source>Yeti</source>
        <translation>Yeti</translation>
    </message>
    <message>
        <source>Pounds the ground all round it, so stepping aside is not enough.</source>
        <translation>Aporrea el suelo a su alrededor, así que apartarse no basta.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Muñeco de nieve</translation>
    </message>
    <message>
        <source>Lobs snowballs over everything. Watch the floor.</source>
        <translation>Arroja bolas de nieve por encima de todo. Vigila el suelo.</translation>
    </message>
    <message>
        <source>Shardling</source>
        <translation>Esquirlín</translation>
    </message>
    <message>
        <source>Bursts into shards when it dies. Kill it from afar.</source>
        <translation>Estalla en esquirlas al morir. Mátalo de lejos.</translation>
    </message>
    <message>
        <source>Ice witch</source>
        <translation>Bruja de hielo</translation>
    </message>
    <message>
        <source>Her beam hits her whole line at once.</source>
        <translation>Su rayo alcanza toda su línea a la vez.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Morsa</translation>
    </message>
    <message>
        <source>Slides at you on its belly, and leaves frost. Blows do not stop it.</source>
        <translation>Se desliza hacia ti sobre la panza, y deja escarcha. Los golpes no la paran.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Shots go through it until it attacks. Its touch weakens you.</source>
        <translation>Los disparos lo atraviesan hasta que ataca. Su roce te debilita.</translation>
    </message>
    <message>
        <source>Zombie</source>
        <translation>Zombi</translation>
    </message>
    <message>
        <source>Gets up once more, unless it dies burning or knocked down.</source>
        <translation>Se levanta una vez más, salvo que muera en llamas o derribado.</translation>
    </message>
    <message>
        <source>Necromancer</source>
        <translation>Nigromante</translation>
    </message>
    <message>
        <source>Keeps raising skeletons. Go for it first.</source>
        <translation>No para de alzar esqueletos. Ve primero a por él.</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Limo</translation>
    </message>
    <message>
        <source>Splits in two when it dies.</source>
        <translation>Se parte en dos al morir.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>A duellist who thrusts, lunges and whirls, and is open after each.</source>
        <translation>Un duelista que da estocadas, embiste y gira, y queda expuesto cada vez.</translation>
    </message>
    <message>
        <source>Runestone of fire</source>
        <translation>Runa de fuego</translation>
    </message>
    <message>
        <source>Your weapon may set enemies on fire.</source>
        <translation>Tu arma puede prender a los enemigos.</translation>
    </message>
    <message>
        <source>Runestone of frost</source>
        <translation>Runa de escarcha</translation>
    </message>
    <message>
        <source>Your weapon may freeze enemies.</source>
        <translation>Tu arma puede congelar a los enemigos.</translation>
    </message>
    <message>
        <source>Runestone of poison</source>
        <translation>Runa de veneno</translation>
    </message>
    <message>
        <source>Your weapon poisons.</source>
        <translation>Tu arma envenena.</translation>
    </message>
    <message>
        <source>Runestone of storms</source>
        <translation>Runa de tormentas</translation>
    </message>
    <message>
        <source>Lightning may leap from your victim to two more enemies.</source>
        <translation>Un rayo puede saltar de tu víctima a otros dos enemigos.</translation>
    </message>
    <message>
        <source>Runestone of leeches</source>
        <translation>Runa de sanguijuelas</translation>
    </message>
    <message>
        <source>A hit with your weapon may heal you.</source>
        <translation>Un golpe de tu arma puede curarte.</translation>
    </message>
    <message>
        <source>Runestone of haste</source>
        <translation>Runa de premura</translation>
    </message>
    <message>
        <source>Your weapon attacks a fifth faster.</source>
        <translation>Tu arma ataca un quinto más rápido.</translation>
    </message>
    <message>
        <source>Runestone of reach</source>
        <translation>Runa de alcance</translation>
    </message>
    <message>
        <source>Your weapon reaches further.</source>
        <translation>Tu arma llega más lejos.</translation>
    </message>
    <message>
        <source>Runestone of piercing</source>
        <translation>Runa de perforación</translation>
    </message>
    <message>
        <source>Your weapon ignores shields, and its shots go through one more enemy.</source>
        <translation>Tu arma ignora los escudos, y sus disparos atraviesan a un enemigo más.</translation>
    </message>
    <message>
        <source>Runestone of seeking</source>
        <translation>Runa de rastreo</translation>
    </message>
    <message>
        <source>Your shots bend towards enemies, and hit harder from afar.</source>
        <translation>Tus disparos se curvan hacia los enemigos, y pegan más de lejos.</translation>
    </message>
    <message>
        <source>Runestone of fortune</source>
        <translation>Runa de fortuna</translation>
    </message>
    <message>
        <source>One hit in five does double damage.</source>
        <translation>Uno de cada cinco golpes hace el doble de daño.</translation>
    </message>
    <message>
        <source>Runestone of fury</source>
        <translation>Runa de furor</translation>
    </message>
    <message>
        <source>Your weapon builds rage faster.</source>
        <translation>Tu arma acumula furia más rápido.</translation>
    </message>
    <message>
        <source>Runestone of force</source>
        <translation>Runa de empuje</translation>
    </message>
    <message>
        <source>Your weapon pushes enemies back, and into pits.</source>
        <translation>Tu arma empuja a los enemigos, también a los fosos.</translation>
    </message>
    <message>
        <source>Runestone of dread</source>
        <translation>Runa de pavor</translation>
    </message>
    <message>
        <source>Enemies who see one of theirs fall may run away.</source>
        <translation>Los enemigos que ven caer a uno de los suyos pueden huir.</translation>
    </message>
    <message>
        <source>Runestone of blasts</source>
        <translation>Runa de estallidos</translation>
    </message>
    <message>
        <source>Whoever you kill explodes.</source>
        <translation>Tus víctimas explotan.</translation>
    </message>
    <message>
        <source>Giant&apos;s draught</source>
        <translation>Trago de gigante</translation>
    </message>
    <message>
        <source>From now on, you have 25 more health.</source>
        <translation>Desde ahora, tienes 25 más de salud.</translation>
    </message>
    <message>
        <source>Potion of swiftness</source>
        <translation>Poción de presteza</translation>
    </message>
    <message>
        <source>From now on, you walk faster, and some attacks miss you.</source>
        <translation>Desde ahora, andas más rápido y algunos ataques no te dan.</translation>
    </message>
    <message>
        <source>Potion of thorns</source>
        <translation>Poción de espinas</translation>
    </message>
    <message>
        <source>From now on, a hit on you hurts the enemies near you.</source>
        <translation>Desde ahora, si te golpean, sufren los enemigos cercanos.</translation>
    </message>
    <message>
        <source>Potion of wrath</source>
        <translation>Poción de ira</translation>
    </message>
    <message>
        <source>From now on, you hit harder the less health you have.</source>
        <translation>Desde ahora, cuanta menos salud tengas, más fuerte golpeas.</translation>
    </message>
    <message>
        <source>Potion of wisdom</source>
        <translation>Poción de sabiduría</translation>
    </message>
    <message>
        <source>From now on, you gain levels sooner.</source>
        <translation>Desde ahora, subes antes de rango.</translation>
    </message>
    <message>
        <source>Potion of focus</source>
        <translation>Poción de concentración</translation>
    </message>
    <message>
        <source>From now on, your mana and your ability come back sooner.</source>
        <translation>Desde ahora, tu maná y tu habilidad vuelven antes.</translation>
    </message>
    <message>
        <source>Potion of stone</source>
        <translation>Poción de piedra</translation>
    </message>
    <message>
        <source>From now on, you take less damage.</source>
        <translation>Desde ahora, recibes menos daño.</translation>
    </message>
    <message>
        <source>Potion of kinship</source>
        <translation>Poción de afinidad</translation>
    </message>
    <message>
        <source>From now on, your pet acts more often.</source>
        <translation>Desde ahora, tu mascota actúa más a menudo.</translation>
    </message>
    <message>
        <source>Potion of cruelty</source>
        <translation>Poción de crueldad</translation>
    </message>
    <message>
        <source>From now on, you hit harder at enemies that burn, freeze or ail in any way.</source>
        <translation>Desde ahora, golpeas más fuerte a los enemigos que arden, se hielan o sufren algún mal.</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>Vapor</translation>
    </message>
    <message>
        <source>Fire and frost: a hit may raise a cloud that confuses enemies.</source>
        <translation>Fuego y escarcha: un golpe puede levantar una nube que confunde a los enemigos.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Incendio</translation>
    </message>
    <message>
        <source>Fire and poison: whoever you kill leaves burning ground.</source>
        <translation>Fuego y veneno: tus víctimas dejan el suelo en llamas.</translation>
    </message>
    <message>
        <source>Splinters</source>
        <translation>Esquirlas</translation>
    </message>
    <message>
        <source>Frost and force: whoever you kill bursts into ice.</source>
        <translation>Escarcha y empuje: tus víctimas estallan en hielo.</translation>
    </message>
    <message>
        <source>Tempest</source>
        <translation>Tempestad</translation>
    </message>
    <message>
        <source>Storms and haste: lightning keeps striking the nearest enemy.</source>
        <translation>Tormentas y premura: caen rayos sin parar sobre el enemigo más cercano.</translation>
    </message>
    <message>
        <source>Plague</source>
        <translation>Peste</translation>
    </message>
    <message>
        <source>Poison and blasts: each kill poisons all who are near.</source>
        <translation>Veneno y estallidos: cada baja envenena a todos los que estén cerca.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Sed de sangre</translation>
    </message>
    <message>
        <source>Leeches and wrath: each kill doubles your damage for a moment.</source>
        <translation>Sanguijuelas e ira: cada baja duplica tu daño un momento.</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Baluarte</translation>
    </message>
    <message>
        <source>Stone and thorns: a hit on you knocks down the enemies near you.</source>
        <translation>Piedra y espinas: si te golpean, caen derribados los enemigos cercanos.</translation>
    </message>
    <message>
        <source>Golden touch</source>
        <translation>Toque de oro</translation>
    </message>
    <message>
        <source>Fortune and greed: a hit may turn an enemy to stone, and chip gold off it.</source>
        <translation>Fortuna y codicia: un golpe puede petrificar a un enemigo y arrancarle oro.</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Manada</translation>
    </message>
    <message>
        <source>Kinship and vigour: a wolf joins each fight.</source>
        <translation>Afinidad y vigor: un lobo se une a cada combate.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>Throws back and knocks down all who are near.</source>
        <translation>Repele y derriba a todos los que estén cerca.</translation>
    </message>
    <message>
        <source>Flurry</source>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Dashes through a line of enemies, and marks them.</source>
        <translation>Cruza a toda prisa una fila de enemigos, y los marca.</translation>
    </message>
    <message>
        <source>Cleaver</source>
        <translation>Hendedora</translation>
    </message>
    <message>
        <source>Hurls a huge axe that comes back.</source>
        <translation>Lanza un hacha enorme que vuelve.</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Brocheta</translation>
    </message>
    <message>
        <source>Pierces your whole line, and pins everyone on it.</source>
        <translation>Atraviesa toda tu línea, y clava a todos los que estén en ella.</translation>
    </message>
    <message>
        <source>Tremor</source>
        <translation>Temblor</translation>
    </message>
    <message>
        <source>Knocks down every enemy in the room, and breaks a rock.</source>
        <translation>Derriba a todos los enemigos de la sala, y rompe una roca.</translation>
    </message>
    <message>
        <source>Round-up</source>
        <translation>Rodeo</translation>
    </message>
    <message>
        <source>Hauls everyone near to you, and weakens them.</source>
        <translation>Arrastra hacia ti a todos los cercanos, y los debilita.</translation>
    </message>
    <message>
        <source>Rain of arrows</source>
        <translation>Lluvia de flechas</translation>
    </message>
    <message>
        <source>Hits every enemy in the room.</source>
        <translation>Alcanza a todos los enemigos de la sala.</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Andanada</translation>
    </message>
    <message>
        <source>Fires a fan of bolts that go through everything.</source>
        <translation>Dispara un abanico de virotes que lo atraviesan todo.</translation>
    </message>
    <message>
        <source>Juggle</source>
        <translation>Malabares</translation>
    </message>
    <message>
        <source>Throws blades in all directions, and they come back.</source>
        <translation>Lanza hojas en todas direcciones, y vuelven.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Blasts enemies and shots away, and fills your mana.</source>
        <translation>Barre enemigos y disparos, y llena tu maná.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>It gives back all your health.</source>
        <translation>Te devuelve toda la salud.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>It gives you 15 more health, for good.</source>
        <translation>Te da 15 más de salud, para siempre.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>It raises your best skill, for good.</source>
        <translation>Mejora tu mayor destreza, para siempre.</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Frenesí</translation>
    </message>
    <message>
        <source>It makes you fast and strong for twenty seconds.</source>
        <translation>Te da rapidez y fuerza durante veinte segundos.</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Invierno</translation>
    </message>
    <message>
        <source>It freezes the enemies near you, and slows you.</source>
        <translation>Congela a los enemigos cercanos, y a ti te ralentiza.</translation>
    </message>
    <message>
        <source>Hiccup</source>
        <translation>Hipo</translation>
    </message>
    <message>
        <source>It explodes, which hurts enemies a lot and you a little.</source>
        <translation>Explota, y hace mucho daño a los enemigos y un poco a ti.</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>It makes you cough up gold.</source>
        <translation>Te hace toser oro.</translation>
    </message>
    <message>
        <source>Swill</source>
        <translation>Bazofia</translation>
    </message>
    <message>
        <source>It poisons you, and your breath scares enemies off.</source>
        <translation>Te envenena, y tu aliento espanta a los enemigos.</translation>
    </message>
    <message>
        <source>Puppy</source>
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>Runs at enemies, and bites them.</source>
        <translation>Corre hacia los enemigos y los muerde.</translation>
    </message>
    <message>
        <source>Kitten</source>
        <translation>Gatito</translation>
    </message>
    <message>
        <source>Scratches an enemy, which then takes more damage.</source>
        <translation>Araña a un enemigo, que luego recibe más daño.</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>Stings enemies, and poisons them.</source>
        <translation>Pica a los enemigos y los envenena.</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Cabra</translation>
    </message>
    <message>
        <source>Butts an enemy over, and into a pit if it can.</source>
        <translation>Tumba a un enemigo de un topetazo, a un foso si puede.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Leaves slime under enemies, which slows them.</source>
        <translation>Deja baba bajo los enemigos, y los ralentiza.</translation>
    </message>
    <message>
        <source>Skunk</source>
        <translation>Mofeta</translation>
    </message>
    <message>
        <source>Scares off the enemies that come close to you.</source>
        <translation>Espanta a los enemigos que se te acercan.</translation>
    </message>
    <message>
        <source>Dragonling</source>
        <translation>Dragoncito</translation>
    </message>
    <message>
        <source>Spits fire at the nearest enemy.</source>
        <translation>Escupe fuego al enemigo más cercano.</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Throws ice that freezes an enemy.</source>
        <translation>Lanza hielo que congela a un enemigo.</translation>
    </message>
    <message>
        <source>Spiderling</source>
        <translation>Arañita</translation>
    </message>
    <message>
        <source>Ties an enemy to the spot.</source>
        <translation>Ata a un enemigo al sitio.</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>Loro</translation>
    </message>
    <message>
        <source>Talks at an enemy until it attacks its friends.</source>
        <translation>Da la lata a un enemigo hasta que ataca a los suyos.</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Oveja</translation>
    </message>
    <message>
        <source>Enemies near it start counting, and fall asleep.</source>
        <translation>Los enemigos cercanos se ponen a contar, y se duermen.</translation>
    </message>
    <message>
        <source>Basilisk chick</source>
        <translation>Cría de basilisco</translation>
    </message>
    <message>
        <source>Stares an enemy into stone.</source>
        <translation>Petrifica a un enemigo con la mirada.</translation>
    </message>
    <message>
        <source>Cloudlet</source>
        <translation>Nubecita</translation>
    </message>
    <message>
        <source>Strikes up to three enemies with lightning.</source>
        <translation>Fulmina con rayos hasta a tres enemigos.</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>Throws sticky bombs.</source>
        <translation>Lanza bombas lapa.</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pulpo</translation>
    </message>
    <message>
        <source>Squirts ink, which halves the damage that enemies do.</source>
        <translation>Echa tinta, que reduce a la mitad el daño de los enemigos.</translation>
    </message>
    <message>
        <source>Beaver</source>
        <translation>Castor</translation>
    </message>
    <message>
        <source>Dams the nearest enemy&apos;s way with barrels.</source>
        <translation>Corta el paso al enemigo más cercano con un dique de barriles.</translation>
    </message>
    <message>
        <source>Moonlet</source>
        <translation>Lunita</translation>
    </message>
    <message>
        <source>Circles you, and bumps whoever it meets.</source>
        <translation>Gira a tu alrededor, y choca con quien encuentra.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Swallows the shots that come near you.</source>
        <translation>Se traga los disparos que se te acercan.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Lends you its shell, which takes one hit.</source>
        <translation>Te presta su caparazón, que para un golpe.</translation>
    </message>
    <message>
        <source>Fairy</source>
        <translation>Hada</translation>
    </message>
    <message>
        <source>Heals you during a fight.</source>
        <translation>Te cura durante el combate.</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Luciérnaga</translation>
    </message>
    <message>
        <source>Tops up your mana.</source>
        <translation>Te repone el maná.</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Diablillo</translation>
    </message>
    <message>
        <source>Needles you, which builds your rage.</source>
        <translation>Te chincha, y eso aumenta tu furia.</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Gallina</translation>
    </message>
    <message>
        <source>Lays food during a fight.</source>
        <translation>Pone comida durante el combate.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Erizo</translation>
    </message>
    <message>
        <source>Shoots spines all round when you are hit.</source>
        <translation>Dispara púas alrededor cuando te golpean.</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Liebre</translation>
    </message>
    <message>
        <source>Gives the whole party a fast start to each fight.</source>
        <translation>Da a todo el grupo una salida rápida en cada combate.</translation>
    </message>
    <message>
        <source>Phoenix chick</source>
        <translation>Cría de fénix</translation>
    </message>
    <message>
        <source>Raises you when you fall, and then sleeps for four minutes.</source>
        <translation>Te revive cuando caes, y luego duerme cuatro minutos.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Goes over each fight with the party, which gains experience.</source>
        <translation>Repasa cada combate con el grupo, que gana experiencia.</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>Cerdito</translation>
    </message>
    <message>
        <source>Digs up gold after each fight.</source>
        <translation>Desentierra oro tras cada combate.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>After each fight, digs up food and breaks the rocks that hide loot.</source>
        <translation>Tras cada combate, desentierra comida y rompe las rocas que ocultan botín.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Urraca</translation>
    </message>
    <message>
        <source>Now and then, turns up with a key after a fight.</source>
        <translation>De vez en cuando, aparece con una llave tras un combate.</translation>
    </message>
    <message>
        <source>Nobody knows what it does until somebody drinks one.</source>
        <translation>Nadie sabe qué hace hasta que alguien bebe uno.</translation>
    </message>
    <message>
        <source>Fills your mana, and readies your ability and a life staff.</source>
        <translation>Llena tu maná, y deja listos tu habilidad y un bastón de vida.</translation>
    </message>
    <message>
        <source>Rage potion</source>
        <translation>Poción de furia</translation>
    </message>
    <message>
        <source>Fills your rage.</source>
        <translation>Llena tu furia.</translation>
    </message>
    <message>
        <source>Potion of fury</source>
        <translation>Poción de furor</translation>
    </message>
    <message>
        <source>Doubles your damage for twelve seconds.</source>
        <translation>Duplica tu daño durante doce segundos.</translation>
    </message>
    <message>
        <source>Potion of shadows</source>
        <translation>Poción de sombras</translation>
    </message>
    <message>
        <source>Enemies cannot see you for ten seconds.</source>
        <translation>Los enemigos no te ven durante diez segundos.</translation>
    </message>
    <message>
        <source>Potion of regrowth</source>
        <translation>Poción de regeneración</translation>
    </message>
    <message>
        <source>Heals you bit by bit for twenty seconds of a fight.</source>
        <translation>Te cura poco a poco durante veinte segundos de combate.</translation>
    </message>
    <message>
        <source>Dragon&apos;s breath</source>
        <translation>Aliento de dragón</translation>
    </message>
    <message>
        <source>You breathe a wide fan of fire.</source>
        <translation>Exhalas un amplio abanico de fuego.</translation>
    </message>
    <message>
        <source>Murky flask</source>
        <translation>Frasco turbio</translation>
    </message>
    <message>
        <source>Fizzy flask</source>
        <translation>Frasco burbujeante</translation>
    </message>
    <message>
        <source>Smoking flask</source>
        <translation>Frasco humeante</translation>
    </message>
    <message>
        <source>Golden flask</source>
        <translation>Frasco dorado</translation>
    </message>
    <message>
        <source>Inky flask</source>
        <translation>Frasco negruzco</translation>
    </message>
    <message>
        <source>Rosy flask</source>
        <translation>Frasco rosado</translation>
    </message>
    <message>
        <source>Scroll of sleep</source>
        <translation>Pergamino de sueño</translation>
    </message>
    <message>
        <source>Scroll of storms</source>
        <translation>Pergamino de tormentas</translation>
    </message>
    <message>
        <source>Lightning strikes every enemy.</source>
        <translation>Cae un rayo sobre cada enemigo.</translation>
    </message>
    <message>
        <source>Scroll of maps</source>
        <translation>Pergamino de mapas</translation>
    </message>
    <message>
        <source>Shows every room of this floor.</source>
        <translation>Muestra todas las salas de esta planta.</translation>
    </message>
    <message>
        <source>Scroll of statues</source>
        <translation>Pergamino de estatuas</translation>
    </message>
    <message>
        <source>Turns every enemy to stone for a while, and rains gold.</source>
        <translation>Petrifica un rato a todos los enemigos, y hace llover oro.</translation>
    </message>
    <message>
        <source>Scroll of the host</source>
        <translation>Pergamino de la hueste</translation>
    </message>
    <message>
        <source>Raises four skeletons that fight for you.</source>
        <translation>Alza cuatro esqueletos que luchan por ti.</translation>
    </message>
    <message>
        <source>Scroll of sanctuary</source>
        <translation>Pergamino de refugio</translation>
    </message>
    <message>
        <source>Shields everyone, and blesses the ground so that it heals.</source>
        <translation>Escuda a todos, y bendice el suelo para que sane.</translation>
    </message>
    <message>
        <source>Merchant&apos;s coin</source>
        <translation>Moneda de mercader</translation>
    </message>
    <message>
        <source>Toss it, and it leads the party to a shop.</source>
        <translation>Lánzala, y llevará al grupo a una tienda.</translation>
    </message>
    <message>
        <source>Powder keg</source>
        <translation>Barril de pólvora</translation>
    </message>
    <message>
        <source>Blows up enemies, barrels and rocks after two seconds.</source>
        <translation>Vuela enemigos, barriles y rocas a los dos segundos.</translation>
    </message>
    <message>
        <source>Snare</source>
        <translation>Cepo</translation>
    </message>
    <message>
        <source>Bites and holds the first enemy that steps on it.</source>
        <translation>Muerde y retiene al primer enemigo que lo pisa.</translation>
    </message>
    <message>
        <source>Hungry seed</source>
        <translation>Semilla hambrienta</translation>
    </message>
    <message>
        <source>Grows into a plant that lashes at enemies, and draws their blows.</source>
        <translation>Da una planta que azota a los enemigos y atrae sus golpes.</translation>
    </message>
    <message>
        <source>War horn</source>
        <translation>Cuerno de guerra</translation>
    </message>
    <message>
        <source>Enemies run away, and the party speeds up.</source>
        <translation>Los enemigos huyen, y el grupo se acelera.</translation>
    </message>
    <message>
        <source>Picnic basket</source>
        <translation>Cesta de pícnic</translation>
    </message>
    <message>
        <source>Spreads food for everyone.</source>
        <translation>Sirve comida para todos.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Opens a locked door or chest. The party shares its keys.</source>
        <translation>Abre una puerta o un cofre con cerradura. El grupo comparte las llaves.</translation>
    </message>
    <message>
        <source>Flame blade</source>
        <translation>Hoja llameante</translation>
    </message>
    <message>
        <source>Sets enemies on fire, and fire spreads in a crowd.</source>
        <translation>Prende a los enemigos, y el fuego se propaga en el gentío.</translation>
    </message>
    <message>
        <source>Ice brand</source>
        <translation>Filo de hielo</translation>
    </message>
    <message>
        <source>Often freezes an enemy. The next blow shatters it.</source>
        <translation>A menudo congela a un enemigo. El siguiente golpe lo hace añicos.</translation>
    </message>
    <message>
        <source>Vampire sword</source>
        <translation>Espada vampírica</translation>
    </message>
    <message>
        <source>Each blow heals you, but food does only half as much.</source>
        <translation>Cada golpe te cura, pero la comida solo la mitad.</translation>
    </message>
    <message>
        <source>Wave blade</source>
        <translation>Hoja de las olas</translation>
    </message>
    <message>
        <source>Each swing sends a wave along your line.</source>
        <translation>Cada tajo envía una onda por tu línea.</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Mandoble</translation>
    </message>
    <message>
        <source>Slow, but it sweeps the lines above and below too.</source>
        <translation>Lento, pero barre también las líneas de arriba y abajo.</translation>
    </message>
    <message>
        <source>Venom fang</source>
        <translation>Colmillo venenoso</translation>
    </message>
    <message>
        <source>One prick poisons for six seconds. Stab, and move on.</source>
        <translation>Un pinchazo envenena seis segundos. Pincha y sigue.</translation>
    </message>
    <message>
        <source>Cutpurse</source>
        <translation>Cortabolsas</translation>
    </message>
    <message>
        <source>Whoever falls to it drops more gold.</source>
        <translation>Sus víctimas sueltan más oro.</translation>
    </message>
    <message>
        <source>Shadow dirk</source>
        <translation>Puñal sombrío</translation>
    </message>
    <message>
        <source>A kill hides you for a moment. It bites deeper from behind.</source>
        <translation>Una baja te oculta un momento. Se clava más por la espalda.</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Estoque</translation>
    </message>
    <message>
        <source>Long and quick. Almost every third thrust does double damage.</source>
        <translation>Largo y rápido. Casi una de cada tres estocadas hace el doble de daño.</translation>
    </message>
    <message>
        <source>Blood axe</source>
        <translation>Hacha de sangre</translation>
    </message>
    <message>
        <source>The less health you have, the harder it hits.</source>
        <translation>Cuanta menos salud tengas, más fuerte golpea.</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Guadaña</translation>
    </message>
    <message>
        <source>Some of those that it reaps rise again, and fight for you.</source>
        <translation>Algunos de los que siega se alzan y luchan por ti.</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Goes through shields, and breaks rocks that hide loot.</source>
        <translation>Atraviesa escudos, y rompe rocas que ocultan botín.</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Tridente</translation>
    </message>
    <message>
        <source>Reaches two cells, on three lines.</source>
        <translation>Alcanza dos casillas, en tres líneas.</translation>
    </message>
    <message>
        <source>Storm lance</source>
        <translation>Lanza de tormenta</translation>
    </message>
    <message>
        <source>Lightning leaps from its tip to two more enemies.</source>
        <translation>De su punta saltan rayos a otros dos enemigos.</translation>
    </message>
    <message>
        <source>Pitchfork</source>
        <translation>Horca</translation>
    </message>
    <message>
        <source>Tosses enemies away, and into pits.</source>
        <translation>Lanza lejos a los enemigos, también a los fosos.</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Martillo de guerra</translation>
    </message>
    <message>
        <source>Very slow, but every blow knocks down.</source>
        <translation>Muy lento, pero cada golpe derriba.</translation>
    </message>
    <message>
        <source>Gorgon club</source>
        <translation>Garrote de gorgona</translation>
    </message>
    <message>
        <source>May turn an enemy to stone. Your rage attack then smashes it.</source>
        <translation>Puede petrificar a un enemigo. Luego tu ataque de furia lo hace añicos.</translation>
    </message>
    <message>
        <source>Frying pan</source>
        <translation>Sartén</translation>
    </message>
    <message>
        <source>Bats shots back, and may leave an enemy confused.</source>
        <translation>Devuelve los disparos, y puede dejar confuso a un enemigo.</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Látigo</translation>
    </message>
    <message>
        <source>Reaches three cells, and hauls enemies to you.</source>
        <translation>Alcanza tres casillas, y arrastra a los enemigos hacia ti.</translation>
    </message>
    <message>
        <source>Flail</source>
        <translation>Mangual</translation>
    </message>
    <message>
        <source>Hits in front of you and behind you.</source>
        <translation>Golpea por delante y por detrás.</translation>
    </message>
    <message>
        <source>Thorn whip</source>
        <translation>Látigo de espinas</translation>
    </message>
    <message>
        <source>Ties enemies to the spot, out of their own reach.</source>
        <translation>Ata a los enemigos al sitio, donde no te alcanzan.</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Arco largo</translation>
    </message>
    <message>
        <source>Does far more damage from four cells away or more.</source>
        <translation>Hace mucho más daño a cuatro casillas o más.</translation>
    </message>
    <message>
        <source>Fire bow</source>
        <translation>Arco de fuego</translation>
    </message>
    <message>
        <source>Its arrows set enemies on fire.</source>
        <translation>Sus flechas prenden a los enemigos.</translation>
    </message>
    <message>
        <source>Triple bow</source>
        <translation>Arco triple</translation>
    </message>
    <message>
        <source>Looses three arrows in a fan.</source>
        <translation>Suelta tres flechas en abanico.</translation>
    </message>
    <message>
        <source>Hunter&apos;s bow</source>
        <translation>Arco de cazador</translation>
    </message>
    <message>
        <source>Marks its prey, which then takes more damage from everyone.</source>
        <translation>Marca a su presa, que luego recibe más daño de todos.</translation>
    </message>
    <message>
        <source>Seeker bow</source>
        <translation>Arco rastreador</translation>
    </message>
    <message>
        <source>Its arrows bend towards enemies, so you need not line up.</source>
        <translation>Sus flechas se curvan hacia los enemigos: no hace falta alinearse.</translation>
    </message>
    <message>
        <source>Repeater</source>
        <translation>Repetidora</translation>
    </message>
    <message>
        <source>A hail of small bolts, but it is heavy to carry.</source>
        <translation>Una lluvia de virotes pequeños, pero pesa mucho.</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Arpón</translation>
    </message>
    <message>
        <source>Hauls an enemy to you, and pins it there.</source>
        <translation>Arrastra a un enemigo hacia ti, y lo clava allí.</translation>
    </message>
    <message>
        <source>Blunderbuss</source>
        <translation>Trabuco</translation>
    </message>
    <message>
        <source>A short, wide blast that throws enemies back.</source>
        <translation>Una descarga corta y ancha que repele a los enemigos.</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Bumerán</translation>
    </message>
    <message>
        <source>Hits everything on its way out, and again on its way back.</source>
        <translation>Golpea todo a la ida, y otra vez a la vuelta.</translation>
    </message>
    <message>
        <source>Chakram</source>
        <translation>Chakram</translation>
    </message>
    <message>
        <source>Cuts through enemies, and bounces back from walls.</source>
        <translation>Atraviesa a los enemigos, y rebota en los muros.</translation>
    </message>
    <message>
        <source>Blowpipe</source>
        <translation>Cerbatana</translation>
    </message>
    <message>
        <source>Sticky bombs</source>
        <translation>Bombas lapa</translation>
    </message>
    <message>
        <source>Each sticks to an enemy, and blows up the crowd around it.</source>
        <translation>Cada una se pega a un enemigo, y vuela a los que lo rodean.</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Honda</translation>
    </message>
    <message>
        <source>Its pebble glances off one enemy, and hits another.</source>
        <translation>Su guijarro rebota en un enemigo y da a otro.</translation>
    </message>
    <message>
        <source>Ice staff</source>
        <translation>Bastón de hielo</translation>
    </message>
    <message>
        <source>Freezes an enemy solid. A melee blow then does double damage.</source>
        <translation>Congela a un enemigo. Un golpe cuerpo a cuerpo hace entonces el doble de daño.</translation>
    </message>
    <message>
        <source>Staff of madness</source>
        <translation>Bastón de locura</translation>
    </message>
    <message>
        <source>Confuses an enemy, which turns on its friends.</source>
        <translation>Confunde a un enemigo, que se vuelve contra los suyos.</translation>
    </message>
    <message>
        <source>Gorgon staff</source>
        <translation>Bastón de gorgona</translation>
    </message>
    <message>
        <source>Turns an enemy to stone. Knock it down to smash it.</source>
        <translation>Petrifica a un enemigo. Derríbalo para hacerlo añicos.</translation>
    </message>
    <message>
        <source>Gale staff</source>
        <translation>Bastón de vendaval</translation>
    </message>
    <message>
        <source>Blows shots away, and enemies into pits.</source>
        <translation>Se lleva los disparos, y tira a los enemigos a los fosos.</translation>
    </message>
    <message>
        <source>Knocks every enemy down, and breaks a rock that hides loot. A mage breaks three.</source>
        <translation>Derriba a todos los enemigos, y rompe una roca que oculta botín. Un mago rompe tres.</translation>
    </message>
    <message>
        <source>Meteor staff</source>
        <translation>Bastón de meteoros</translation>
    </message>
    <message>
        <source>Drops a burning rock on the nearest enemy, on any line.</source>
        <translation>Deja caer una roca ardiente sobre el enemigo más cercano, en cualquier línea.</translation>
    </message>
    <message>
        <source>Staff of bones</source>
        <translation>Bastón de huesos</translation>
    </message>
    <message>
        <source>Raises up to three skeletons that fight for you.</source>
        <translation>Alza hasta tres esqueletos que luchan por ti.</translation>
    </message>
    <message>
        <source>Wolf staff</source>
        <translation>Bastón de lobo</translation>
    </message>
    <message>
        <source>Calls a wolf that stays with you until it falls.</source>
        <translation>Llama a un lobo que sigue contigo hasta que cae.</translation>
    </message>
    <message>
        <source>Wisp staff</source>
        <translation>Bastón fatuo</translation>
    </message>
    <message>
        <source>Lights up to two wisps that shoot sparks from behind you.</source>
        <translation>Enciende hasta dos fuegos fatuos que lanzan chispas desde detrás de ti.</translation>
    </message>
    <message>
        <source>Staff of haste</source>
        <translation>Bastón de premura</translation>
    </message>
    <message>
        <source>The whole party walks and attacks faster for eight seconds.</source>
        <translation>Todo el grupo anda y ataca más rápido durante ocho segundos.</translation>
    </message>
    <message>
        <source>Staff of venom</source>
        <translation>Bastón de ponzoña</translation>
    </message>
    <message>
        <source>Poisons everybody&apos;s weapon for fifteen seconds.</source>
        <translation>Envenena las armas de todos durante quince segundos.</translation>
    </message>
    <message>
        <source>Rampart staff</source>
        <translation>Bastón de muralla</translation>
    </message>
    <message>
        <source>Raises a wall of barrels that stops enemies and their shots.</source>
        <translation>Alza un muro de barriles que detiene a los enemigos y sus disparos.</translation>
    </message>
    <message>
        <source>Staff of mending</source>
        <translation>Bastón de alivio</translation>
    </message>
    <message>
        <source>In a fight, heals everyone a little and ends their ailments.</source>
        <translation>En combate, cura un poco a todos y acaba con sus males.</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Wizard&apos;s hat</source>
        <translation>Sombrero de mago</translation>
    </message>
    <message>
        <source>Your mana comes back almost twice as fast.</source>
        <translation>Tu maná vuelve casi el doble de rápido.</translation>
    </message>
    <message>
        <source>Paper crown</source>
        <translation>Corona de papel</translation>
    </message>
    <message>
        <source>Shopkeepers take you for royalty, and charge less.</source>
        <translation>Los tenderos te creen de la realeza, y cobran menos.</translation>
    </message>
    <message>
        <source>Horned helm</source>
        <translation>Yelmo con cuernos</translation>
    </message>
    <message>
        <source>Being hit fills a third of your rage.</source>
        <translation>Recibir un golpe llena un tercio de tu furia.</translation>
    </message>
    <message>
        <source>Gorgon mask</source>
        <translation>Máscara de gorgona</translation>
    </message>
    <message>
        <source>Whoever strikes you turns to stone.</source>
        <translation>Quien te golpea se vuelve de piedra.</translation>
    </message>
    <message>
        <source>Miner&apos;s lamp</source>
        <translation>Lámpara de minero</translation>
    </message>
    <message>
        <source>You find gold in barrels, and your quakes break one more rock.</source>
        <translation>Encuentras oro en los barriles, y tus seísmos rompen una roca más.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Aureola</translation>
    </message>
    <message>
        <source>Heals you a little after each fight.</source>
        <translation>Te cura un poco tras cada combate.</translation>
    </message>
    <message>
        <source>Chain mail</source>
        <translation>Cota de malla</translation>
    </message>
    <message>
        <source>You take far less damage, but walk more slowly.</source>
        <translation>Recibes mucho menos daño, pero andas más despacio.</translation>
    </message>
    <message>
        <source>Grey cloak</source>
        <translation>Capa gris</translation>
    </message>
    <message>
        <source>Enemies cannot see you for the first five seconds of a fight.</source>
        <translation>Los enemigos no te ven en los primeros cinco segundos de un combate.</translation>
    </message>
    <message>
        <source>Mirror plate</source>
        <translation>Coraza de espejo</translation>
    </message>
    <message>
        <source>Half of the shots that hit you fly back.</source>
        <translation>La mitad de los disparos que te dan rebotan.</translation>
    </message>
    <message>
        <source>Ember robe</source>
        <translation>Túnica de brasas</translation>
    </message>
    <message>
        <source>You cannot burn, and enemies next to you catch fire.</source>
        <translation>No puedes arder, y los enemigos a tu lado se prenden.</translation>
    </message>
    <message>
        <source>Fur coat</source>
        <translation>Abrigo de piel</translation>
    </message>
    <message>
        <source>Cold cannot slow you, and whoever strikes you freezes.</source>
        <translation>El frío no te frena, y quien te golpea se congela.</translation>
    </message>
    <message>
        <source>Cook&apos;s apron</source>
        <translation>Delantal</translation>
    </message>
    <message>
        <source>Food heals you twice as much.</source>
        <translation>La comida te cura el doble.</translation>
    </message>
    <message>
        <source>Bubble vest</source>
        <translation>Chaleco de burbujas</translation>
    </message>
    <message>
        <source>The first hit of each fight does you no harm.</source>
        <translation>El primer golpe de cada combate no te hace daño.</translation>
    </message>
    <message>
        <source>Winged boots</source>
        <translation>Botas aladas</translation>
    </message>
    <message>
        <source>You walk a quarter faster.</source>
        <translation>Andas un cuarto más rápido.</translation>
    </message>
    <message>
        <source>Fire boots</source>
        <translation>Botas de fuego</translation>
    </message>
    <message>
        <source>You leave flames behind you. Lead enemies through them.</source>
        <translation>Dejas llamas a tu paso. Lleva a los enemigos por ellas.</translation>
    </message>
    <message>
        <source>Iron boots</source>
        <translation>Botas de hierro</translation>
    </message>
    <message>
        <source>Brambles, quicksand, ice, spikes, vents and webs do nothing to you.</source>
        <translation>Zarzas, arenas movedizas, hielo, pinchos, fumarolas y telarañas no te afectan.</translation>
    </message>
    <message>
        <source>Dancing shoes</source>
        <translation>Zapatos de baile</translation>
    </message>
    <message>
        <source>One attack in five misses you.</source>
        <translation>Uno de cada cinco ataques no te da.</translation>
    </message>
    <message>
        <source>Stamping boots</source>
        <translation>Botas de pisotón</translation>
    </message>
    <message>
        <source>Your ability also knocks down the enemies near you.</source>
        <translation>Tu habilidad también derriba a los enemigos cercanos.</translation>
    </message>
    <message>
        <source>Spring boots</source>
        <translation>Botas de muelles</translation>
    </message>
    <message>
        <source>Your ability is ready again much sooner.</source>
        <translation>Tu habilidad vuelve a estar lista mucho antes.</translation>
    </message>
    <message>
        <source>Phoenix feather</source>
        <translation>Pluma de fénix</translation>
    </message>
    <message>
        <source>When you fall, it burns up and raises you.</source>
        <translation>Cuando caes, arde y te revive.</translation>
    </message>
    <message>
        <source>Four-leaf clover</source>
        <translation>Trébol de la suerte</translation>
    </message>
    <message>
        <source>Your kills leave items and food twice as often.</source>
        <translation>Tus bajas dejan ítems y comida el doble de veces.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Piedra imán</translation>
    </message>
    <message>
        <source>Gold flies to you from anywhere, and there is more of it.</source>
        <translation>El oro vuela hacia ti desde cualquier sitio, y hay más.</translation>
    </message>
    <message>
        <source>Necklace of fangs</source>
        <translation>Collar de colmillos</translation>
    </message>
    <message>
        <source>Each kill speeds you up for three seconds.</source>
        <translation>Cada baja te acelera tres segundos.</translation>
    </message>
    <message>
        <source>Watchful eye</source>
        <translation>Ojo vigilante</translation>
    </message>
    <message>
        <source>Enemies take more damage for the first six seconds of a fight.</source>
        <translation>Los enemigos reciben más daño en los primeros seis segundos de un combate.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>When you are hit, every enemy slows down, and shots near you vanish.</source>
        <translation>Cuando te golpean, todo enemigo se ralentiza y los disparos cercanos desaparecen.</translation>
    </message>
    <message>
        <source>War boar</source>
        <translation>Jabalí de guerra</translation>
    </message>
    <message>
        <source>Tramples whoever you ride into.</source>
        <translation>Arrolla a quien se cruce en tu camino.</translation>
    </message>
    <message>
        <source>Strider</source>
        <translation>Zancudo</translation>
    </message>
    <message>
        <source>Very fast, and it steps over every hazard.</source>
        <translation>Muy rápido, y pasa sobre cualquier peligro.</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Slow, but it swipes whenever you attack.</source>
        <translation>Lento, pero da un zarpazo cada vez que atacas.</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamandra</translation>
    </message>
    <message>
        <source>Three waves</source>
        <translation>Tres oleadas</translation>
    </message>
    <message>
        <source>Defeat three waves of enemies.</source>
        <translation>Derrota a tres oleadas de enemigos.</translation>
    </message>
    <message>
        <source>Not a scratch</source>
        <translation>Ni un rasguño</translation>
    </message>
    <message>
        <source>Defeat every enemy. You lose once the party has taken as many hits as it has heroes.</source>
        <translation>Derrota a todos los enemigos. Pierdes cuando el grupo recibe tantos golpes como héroes tiene.</translation>
    </message>
    <message>
        <source>Win unhurt! Hits to spare: %1</source>
        <translation>¡Gana ileso! Golpes de margen: %1</translation>
    </message>
    <message>
        <source>Beacon race</source>
        <translation>Carrera de balizas</translation>
    </message>
    <message>
        <source>Run to each beacon as it lights, before the time is up.</source>
        <translation>Corre a cada baliza cuando se encienda, antes de que acabe el tiempo.</translation>
    </message>
    <message>
        <source>Hold the ring</source>
        <translation>Defiende el círculo</translation>
    </message>
    <message>
        <source>Stand in the ring, and keep the enemies out of it.</source>
        <translation>Quédate en el círculo, y que no entren los enemigos.</translation>
    </message>
    <message>
        <source>Totems</source>
        <translation>Tótems</translation>
    </message>
    <message>
        <source>Break the totems in time. Their guards cannot be hurt.</source>
        <translation>Rompe los tótems a tiempo. Sus guardias son invulnerables.</translation>
    </message>
    <message>
        <source>The storm</source>
        <translation>La tormenta</translation>
    </message>
    <message>
        <source>Keep off the marked ground until the storm has passed.</source>
        <translation>Evita el suelo marcado hasta que pase la tormenta.</translation>
    </message>
    <message>
        <source>Dodge the storm! Hits to spare: %1</source>
        <translation>¡Esquiva la tormenta! Golpes de margen: %1</translation>
    </message>
    <message>
        <source>Stop, thief!</source>
        <translation>¡Al ladrón!</translation>
    </message>
    <message>
        <source>Bring down the runner before he gets away with the prize.</source>
        <translation>Abate al fugitivo antes de que escape con el premio.</translation>
    </message>
    <message>
        <source>Catch the runner!</source>
        <translation>¡Atrapa al fugitivo!</translation>
    </message>
    <message>
        <source>The pilgrim&apos;s road</source>
        <translation>El camino del peregrino</translation>
    </message>
    <message>
        <source>Bring the pilgrim alive through three fights, or past the boss.</source>
        <translation>Lleva al peregrino con vida a través de tres combates, o más allá del jefe.</translation>
    </message>
    <message>
        <source>Pilgrim</source>
        <translation>Peregrino</translation>
    </message>
    <message>
        <source>I vowed to walk this road unarmed. I was younger then. It was Tuesday.</source>
        <translation>Juré recorrer este camino sin armas. Entonces era más joven. Fue el martes.</translation>
    </message>
    <message>
        <source>See me through three fights, and I shall have a song made of you.</source>
        <translation>Sácame vivo de tres combates, y haré que te compongan una canción.</translation>
    </message>
    <message>
        <source>Lead on. I shall be right behind the largest of you.</source>
        <translation>Adelante. Iré justo detrás del más grande de vosotros.</translation>
    </message>
    <message>
        <source>Alive, and barely chewed! I know a bard who must hear of this.</source>
        <translation>¡Vivo, y apenas mordisqueado! Conozco a un bardo que tiene que oír esto.</translation>
    </message>
    <message>
        <source>I think I shall do the rest of my pilgrimage lying down.</source>
        <translation>Creo que haré el resto de la peregrinación tumbado.</translation>
    </message>
    <message>
        <source>The cage</source>
        <translation>La jaula</translation>
    </message>
    <message>
        <source>Prisoner</source>
        <translation>Prisionero</translation>
    </message>
    <message>
        <source>Psst! I am innocent. Of this one, anyway.</source>
        <translation>¡Chist! Soy inocente. De esto, al menos.</translation>
    </message>
    <message>
        <source>Free! Take this. It was the jailer&apos;s. My sister the rogue owes you one.</source>
        <translation>¡Libre! Toma esto. Era del carcelero. Mi hermana, la pícara, te debe una.</translation>
    </message>
    <message>
        <source>Never mind. I was growing fond of the rats.</source>
        <translation>No importa. Ya les estaba cogiendo cariño a las ratas.</translation>
    </message>
    <message>
        <source>The old beast</source>
        <translation>La vieja bestia</translation>
    </message>
    <message>
        <source>Track a great beast through the floor. It flees once when it is wounded.</source>
        <translation>Rastrea a una gran bestia por la planta. Huye una vez al verse herida.</translation>
    </message>
    <message>
        <source>Huntress</source>
        <translation>Cazadora</translation>
    </message>
    <message>
        <source>Nine years I have tracked that beast. It has begun to send me birthday cards.</source>
        <translation>Nueve años llevo tras esa bestia. Ya me felicita por mi cumpleaños.</translation>
    </message>
    <message>
        <source>I have marked its lair on your map. Bring it down, and my mount is yours.</source>
        <translation>He marcado su guarida en tu mapa. Abátela, y mi montura es tuya.</translation>
    </message>
    <message>
        <source>It bolts when it bleeds. Follow the mark on your map.</source>
        <translation>Sale huyendo cuando sangra. Sigue la marca de tu mapa.</translation>
    </message>
    <message>
        <source>So it is over. Whatever shall I do with my evenings?</source>
        <translation>Así que se acabó. ¿Y qué hago yo ahora por las tardes?</translation>
    </message>
    <message>
        <source>Ten years, then.</source>
        <translation>Pues diez años.</translation>
    </message>
    <message>
        <source>A matter of honour</source>
        <translation>Cuestión de honor</translation>
    </message>
    <message>
        <source>One hero must defeat the champion alone.</source>
        <translation>Un héroe debe derrotar al campeón a solas.</translation>
    </message>
    <message>
        <source>Ninety-nine duels, and never a hair out of place. Care to be the hundredth?</source>
        <translation>Noventa y nueve duelos, y sin despeinarme. ¿Te apetece ser el número cien?</translation>
    </message>
    <message>
        <source>You and I alone, until one of us sits down. Your friends may applaud.</source>
        <translation>Tú y yo solos, hasta que uno se siente. Tus amigos pueden aplaudir.</translation>
    </message>
    <message>
        <source>On guard!</source>
        <translation>¡En guardia!</translation>
    </message>
    <message>
        <source>My hair! Well fought. My old teacher, the berserker, will want to meet you.</source>
        <translation>¡Mi pelo! Bien luchado. Mi viejo maestro, el berserker, querrá conocerte.</translation>
    </message>
    <message>
        <source>One hundred. Do keep the bruises, as a souvenir.</source>
        <translation>Cien. Quédate los moratones, de recuerdo.</translation>
    </message>
    <message>
        <source>Defeat the champion, one against one!</source>
        <translation>¡Derrota al campeón, uno contra uno!</translation>
    </message>
    <message>
        <source>Lost and found</source>
        <translation>Objetos perdidos</translation>
    </message>
    <message>
        <source>Catch the child&apos;s pet in another room, and bring it back.</source>
        <translation>Atrapa a la mascota del niño en otra sala, y tráela de vuelta.</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Niño</translation>
    </message>
    <message>
        <source>I am not lost. Biscuit is lost. I am only looking in the wrong place.</source>
        <translation>Yo no me he perdido. Se ha perdido Bizcocho. Yo solo busco donde no es.</translation>
    </message>
    <message>
        <source>Will you catch Biscuit for me? He thinks that it is a game.</source>
        <translation>¿Me atrapas a Bizcocho? Se cree que es un juego.</translation>
    </message>
    <message>
        <source>He gets tired if you chase him. So do I.</source>
        <translation>Se cansa si lo persigues. Yo también.</translation>
    </message>
    <message>
        <source>Biscuit! You may have his friend. Mother says that eleven are enough.</source>
        <translation>¡Bizcocho! Quédate con su amigo. Mamá dice que con once basta.</translation>
    </message>
    <message>
        <source>He will come home when he is hungry.</source>
        <translation>Volverá a casa cuando tenga hambre.</translation>
    </message>
    <message>
        <source>Footnotes</source>
        <translation>Notas al pie</translation>
    </message>
    <message>
        <source>Find three relics in the barrels of other rooms, and bring them to the scholar.</source>
        <translation>Encuentra tres reliquias en los barriles de otras salas, y llévaselas al erudito.</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Erudito</translation>
    </message>
    <message>
        <source>I put three priceless relics somewhere safe. So safe that I cannot find them.</source>
        <translation>Guardé tres reliquias inestimables en lugar seguro. Tan seguro que no las encuentro.</translation>
    </message>
    <message>
        <source>They are in barrels, in the rooms that I have marked. Do break things gently.</source>
        <translation>Están en barriles, en las salas que he marcado. Rompe con delicadeza, por favor.</translation>
    </message>
    <message>
        <source>Three relics. I counted them twice, when I had them.</source>
        <translation>Tres reliquias. Las conté dos veces, cuando las tenía.</translation>
    </message>
    <message>
        <source>Splendid! You shall be a footnote. I will commend you to the alchemist.</source>
        <translation>¡Espléndido! Serás una nota al pie. Te recomendaré al alquimista.</translation>
    </message>
    <message>
        <source>I shall write that they never existed.</source>
        <translation>Escribiré que nunca existieron.</translation>
    </message>
    <message>
        <source>The lady&apos;s candles</source>
        <translation>Las velas de la dama</translation>
    </message>
    <message>
        <source>Watch the candles, and light them in the same order.</source>
        <translation>Observa las velas, y enciéndelas en el mismo orden.</translation>
    </message>
    <message>
        <source>Pale lady</source>
        <translation>Dama pálida</translation>
    </message>
    <message>
        <source>Each night I light the way for my knight. He is three hundred years late.</source>
        <translation>Cada noche alumbro el camino a mi caballero. Lleva trescientos años de retraso.</translation>
    </message>
    <message>
        <source>My hands pass through the wicks. Watch the candles, and light them in that order.</source>
        <translation>Mis manos atraviesan las mechas. Observa las velas, y enciéndelas en ese orden.</translation>
    </message>
    <message>
        <source>Slowly, dear. We have all the time there is.</source>
        <translation>Despacio, cielo. Tenemos todo el tiempo del mundo.</translation>
    </message>
    <message>
        <source>I hear his armour! He has lost weight. He will walk with you, if you ask.</source>
        <translation>¡Oigo su armadura! Ha adelgazado. Irá contigo, si se lo pides.</translation>
    </message>
    <message>
        <source>No matter. There is always tomorrow night.</source>
        <translation>No importa. Siempre queda mañana por la noche.</translation>
    </message>
    <message>
        <source>The prize turnip</source>
        <translation>El nabo campeón</translation>
    </message>
    <message>
        <source>Keep the farmer alive until the raid is over.</source>
        <translation>Mantén vivo al granjero hasta que acabe el asalto.</translation>
    </message>
    <message>
        <source>Farmer</source>
        <translation>Granjero</translation>
    </message>
    <message>
        <source>Finest turnip in the land, this. Every monster for miles is after it.</source>
        <translation>El mejor nabo del país, este. Todos los monstruos de la comarca van tras él.</translation>
    </message>
    <message>
        <source>Here they come again, and I am not budging. Keep them off me, will you?</source>
        <translation>Ahí vienen otra vez, y yo no me muevo. Quítamelos de encima, ¿quieres?</translation>
    </message>
    <message>
        <source>Mind the leaves!</source>
        <translation>¡Ojo con las hojas!</translation>
    </message>
    <message>
        <source>Not a bite out of it! My cousin the mason shall carve your likeness.</source>
        <translation>¡Ni un mordisco! Mi primo, el cantero, te hará una estatua.</translation>
    </message>
    <message>
        <source>Soup. That is all it is good for now.</source>
        <translation>Sopa. Ya no sirve para otra cosa.</translation>
    </message>
    <message>
        <source>Keep the enemies off the farmer!</source>
        <translation>¡Aleja a los enemigos del granjero!</translation>
    </message>
    <message>
        <source>That would do nothing now</source>
        <translation>Ahora no serviría de nada</translation>
    </message>
    <message>
        <source>%1 gold stolen!</source>
        <translation>¡%1 de oro robado!</translation>
    </message>
    <message>
        <source>Your rage attack is ready!</source>
        <translation>¡Tu ataque de furia está listo!</translation>
    </message>
    <message>
        <source>a boss room needs a boss: one of the game&apos;s, a local boss, or a monster of your own that is one</source>
        <translation>una sala de jefe necesita un jefe: uno del juego, un jefe local o un monstruo propio que lo sea</translation>
    </message>
    <message>
        <source>the gate at %1 is in the outer wall or just inside a door, where heroes arrive</source>
        <translation>la reja en %1 está en el muro exterior o justo tras una puerta, donde llegan los héroes</translation>
    </message>
    <message>
        <source>the nest at %1 makes an unknown enemy, &quot;%2&quot;</source>
        <translation>el nido en %1 crea un enemigo desconocido, «%2»</translation>
    </message>
    <message>
        <source>nobody can walk to %1 (%2), so the game will choose another place</source>
        <translation>nadie puede llegar andando a %1 (%2), así que el juego elegirá otro sitio</translation>
    </message>
    <message>
        <source>the zone of %1 has no ground that can be walked to, so it is ignored</source>
        <translation>%1 no tiene en su zona suelo al que llegar andando, así que la zona se ignora</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes from %2 to %3 spots, but the room has %4</source>
        <translation>«%1» necesita de %2 a %3 puntos, pero la sala tiene %4</translation>
    </message>
    <message>
        <source>Enemies of any setting</source>
        <translation>Enemigos de cualquier tierra</translation>
    </message>
    <message>
        <source>Shots and fliers cross it. Enemies can be thrown in.</source>
        <translation>Los disparos y los voladores lo cruzan. Se puede tirar dentro a los enemigos.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Hides loot. Only a quake, a pickaxe or a bomb breaks it.</source>
        <translation>Oculta botín. Solo la rompe un seísmo, un pico o una bomba.</translation>
    </message>
    <message>
        <source>Brambles</source>
        <translation>Zarzas</translation>
    </message>
    <message>
        <source>They prick and slow whoever walks through.</source>
        <translation>Pinchan y frenan a quien las cruza.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Arenas movedizas</translation>
    </message>
    <message>
        <source>It slows greatly whoever wades in.</source>
        <translation>Frenan mucho a quien se mete.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>It is hard to stop or turn on.</source>
        <translation>Cuesta frenar o girar sobre él.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Pinchos</translation>
    </message>
    <message>
        <source>They rise in turns, after a warning.</source>
        <translation>Suben por turnos, tras un aviso.</translation>
    </message>
    <message>
        <source>Vent</source>
        <translation>Fumarola</translation>
    </message>
    <message>
        <source>It puffs poison now and then, after a warning.</source>
        <translation>Suelta veneno de vez en cuando, tras un aviso.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Ítem</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Con cerradura</translation>
    </message>
    <message>
        <source>It needs a key, and gives more.</source>
        <translation>Necesita una llave, y da más.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>At 0 it has its usual price.</source>
        <translation>Con 0 tiene su precio habitual.</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Mercenario</translation>
    </message>
    <message>
        <source>Can be hired, and then fights for the party.</source>
        <translation>Se le puede contratar, y entonces lucha por el grupo.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>The party picks one in a room, and does double damage to the enemy that it shows.</source>
        <translation>El grupo elige uno por sala, y hace el doble de daño al enemigo retratado.</translation>
    </message>
    <message>
        <source>Quest giver</source>
        <translation>Solicitante</translation>
    </message>
    <message>
        <source>Asks the party for help, and rewards it.</source>
        <translation>Pide ayuda al grupo, y lo recompensa.</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Encargo</translation>
    </message>
    <message>
        <source>Gong</source>
        <translation>Gong</translation>
    </message>
    <message>
        <source>Begins the room&apos;s challenge.</source>
        <translation>Inicia el desafío de la sala.</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Where a challenge or a quest puts a beacon, a ring, a totem or a candle.</source>
        <translation>Donde un desafío o un encargo pone una baliza, un círculo, un tótem o una vela.</translation>
    </message>
    <message>
        <source>It is on while anybody stands on it.</source>
        <translation>Está activa mientras alguien la pisa.</translation>
    </message>
    <message>
        <source>A hero&apos;s blow or shot turns it on or off.</source>
        <translation>El golpe o disparo de un héroe lo activa o desactiva.</translation>
    </message>
    <message>
        <source>It makes enemies until it is broken.</source>
        <translation>Crea enemigos hasta que lo rompen.</translation>
    </message>
    <message>
        <source>People and quests</source>
        <translation>Gente y encargos</translation>
    </message>
    <message>
        <source>Local enemy</source>
        <translation>Enemigo local</translation>
    </message>
    <message>
        <source>One of the enemies of the floor&apos;s setting.</source>
        <translation>Uno de los enemigos de la tierra de esa planta.</translation>
    </message>
    <message>
        <source>Local boss</source>
        <translation>Jefe local</translation>
    </message>
    <message>
        <source>One of the bosses of the floor&apos;s setting.</source>
        <translation>Uno de los jefes de la tierra de esa planta.</translation>
    </message>
    <message>
        <source>It lies on the ground, for anybody to take.</source>
        <translation>Está en el suelo, para quien lo quiera.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Default (Three waves)</source>
        <translation>Por defecto (Tres oleadas)</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Smithy</source>
        <translation>Herrería</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Taberna</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>A run deals the room on floors of this setting.</source>
        <translation>Un recorrido reparte la sala en las plantas de esta tierra.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Looks and fights like</source>
        <translation>Se ve y lucha como</translation>
    </message>
    <message>
        <source>It has more on deeper floors, and against a larger party.</source>
        <translation>Tiene más en plantas más profundas, y contra un grupo mayor.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>A hero&apos;s speed is 17. At 0 it stands still.</source>
        <translation>La velocidad de un héroe es 17. Con 0 no se mueve.</translation>
    </message>
    <message>
        <source>Size (%)</source>
        <translation>Tamaño (%)</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Further traits</source>
        <translation>Otros rasgos</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Suelta</translation>
    </message>
    <message>
        <source>Only the usual</source>
        <translation>Solo lo habitual</translation>
    </message>
    <message>
        <source>It has phases and a health bar, and blows do not stun it.</source>
        <translation>Tiene fases y barra de salud, y los golpes no lo aturden.</translation>
    </message>
    <message>
        <source>Own monster</source>
        <translation>Monstruo propio</translation>
    </message>
    <message>
        <source>People and places</source>
        <translation>Gente y lugares</translation>
    </message>
    <message>
        <source>Pick one in a gallery, and do double damage to that enemy for the rest of the run.</source>
        <translation>Elige uno en una galería, y haz el doble de daño a ese enemigo el resto del recorrido.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Cerraduras</translation>
    </message>
    <message>
        <source>A key opens one vault or chest. A rogue needs none.</source>
        <translation>Una llave abre una cámara o un cofre. Una pícara no la necesita.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Desafíos</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Encargos</translation>
    </message>
    <message>
        <source>Four floors that branch. Defeat ends the run.</source>
        <translation>Cuatro plantas que se ramifican. La derrota acaba el recorrido.</translation>
    </message>
    <message>
        <source>Four floors with the rooms in a line. Defeat ends the run.</source>
        <translation>Cuatro plantas con las salas en fila. La derrota acaba el recorrido.</translation>
    </message>
    <message>
        <source>Shopkeeper</source>
        <translation>Tendero</translation>
    </message>
    <message>
        <source>Is in every land before you, with the stalls set up. Nobody has ever seen how.</source>
        <translation>Llega a cada tierra antes que tú, con los tenderetes montados. Nadie ha visto nunca cómo.</translation>
    </message>
    <message>
        <source>Smith</source>
        <translation>Herrero</translation>
    </message>
    <message>
        <source>Smelts a weapon into a runestone, and says that it was never much of a weapon.</source>
        <translation>Funde un arma para hacer una runa, y dice que como arma nunca valió gran cosa.</translation>
    </message>
    <message>
        <source>Innkeeper</source>
        <translation>Posadero</translation>
    </message>
    <message>
        <source>Keeps the tavern, where mercenaries wait for somebody else to pay.</source>
        <translation>Lleva la taberna, donde los mercenarios esperan a que pague otro.</translation>
    </message>
    <message>
        <source>Curator</source>
        <translation>Conservador</translation>
    </message>
    <message>
        <source>Shows you portraits of your enemies. Study one, and you do double damage to its like.</source>
        <translation>Te enseña retratos de tus enemigos. Estudia uno, y harás el doble de daño a los de su clase.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Draughty halls full of goblins. Spikes rise from the floor in turns.</source>
        <translation>Salones con corriente, llenos de trasgos. Del suelo salen pinchos por turnos.</translation>
    </message>
    <message>
        <source>Green, deep, and full of things that bite. Brambles prick you and slow you down.</source>
        <translation>Verde, profundo y lleno de cosas que muerden. Las zarzas te pinchan y te frenan.</translation>
    </message>
    <message>
        <source>Sand above and sand below, with scorpions in between. Quicksand holds on to your feet.</source>
        <translation>Arena arriba y arena abajo, con escorpiones en medio. Las arenas movedizas te agarran los pies.</translation>
    </message>
    <message>
        <source>Where the North Wind grew up. On the ice it is easier to start than to stop.</source>
        <translation>Donde se crio el Viento del Norte. En el hielo es más fácil arrancar que parar.</translation>
    </message>
    <message>
        <source>Everybody here has been dead for ages, and is cross about it. The vents puff poison.</source>
        <translation>Aquí todos llevan siglos muertos, y están de mal humor por ello. Las fumarolas sueltan veneno.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Gente</translation>
    </message>
    <message>
        <source>Lands</source>
        <translation>Tierras</translation>
    </message>
    <message>
        <source>Best from afar, and hard to hit.</source>
        <translation>Mejor de lejos, y difícil de alcanzar.</translation>
    </message>
    <message>
        <source>The party speeds up and takes heart, and the enemies near you turn on each other.</source>
        <translation>El grupo se acelera y cobra ánimo, y los enemigos cercanos se atacan entre sí.</translation>
    </message>
    <message>
        <source>Knows every flask, shares each potion, and sips a tonic after a fight.</source>
        <translation>Conoce cada frasco, comparte cada poción y sorbe un tónico tras el combate.</translation>
    </message>
    <message>
        <source>Fires beams. Later his scarabs shield him for a while. Kill them to end that.</source>
        <translation>Dispara rayos. Luego sus escarabajos lo protegen un rato. Mátalos para impedirlo.</translation>
    </message>
    <message>
        <source>Sends beams and shards. Later her shardlings shield her for a while, unless they die.</source>
        <translation>Lanza rayos y esquirlas. Luego sus esquirlines la protegen un rato, salvo que mueran.</translation>
    </message>
    <message>
        <source>Enemies sleep for twenty seconds, or until hurt. Pick them off one by one.</source>
        <translation>Los enemigos duermen veinte segundos, o hasta que los hieren. Acaba con ellos uno a uno.</translation>
    </message>
    <message>
        <source>Its darts put enemies to sleep for a moment. A hit wakes them.</source>
        <translation>Sus dardos duermen un momento a los enemigos. Un golpe los despierta.</translation>
    </message>
    <message>
        <source>Bursts, and hurts all who are near.</source>
        <translation>Estalla y hiere a todos los que estén cerca.</translation>
    </message>
    <message>
        <source>Blows do not stun you, so you can strike back at once.</source>
        <translation>Los golpes no te aturden, así que puedes responder al instante.</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Tótem</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nido</translation>
    </message>
    <message>
        <source>Storm spirit</source>
        <translation>Espíritu de tormenta</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Fugitivo</translation>
    </message>
    <message>
        <source>Jailer</source>
        <translation>Carcelero</translation>
    </message>
    <message>
        <source>Old beast</source>
        <translation>Vieja bestia</translation>
    </message>
    <message>
        <source>Defeat the waves</source>
        <translation>Derrota a las oleadas</translation>
    </message>
    <message>
        <source>Run to the lit beacon!</source>
        <translation>¡Corre a la baliza encendida!</translation>
    </message>
    <message>
        <source>Hold the ring!</source>
        <translation>¡Defiende el círculo!</translation>
    </message>
    <message>
        <source>Break the totems!</source>
        <translation>¡Rompe los tótems!</translation>
    </message>
    <message>
        <source>Keep the pilgrim alive through the fights</source>
        <translation>Mantén vivo al peregrino en los combates</translation>
    </message>
    <message>
        <source>Take the key from the jailer, and bring it to the prisoner&apos;s cage in time.</source>
        <translation>Quítale la llave al carcelero, y llévala a tiempo a la jaula del prisionero.</translation>
    </message>
    <message>
        <source>The big one has the key. I shall scream, and you do the rest. Quickly!</source>
        <translation>El grandullón tiene la llave. Yo grito, y tú haces el resto. ¡Rápido!</translation>
    </message>
    <message>
        <source>Help! Guards! I am escaping!</source>
        <translation>¡Socorro! ¡Guardias! ¡Que me escapo!</translation>
    </message>
    <message>
        <source>Defeat the jailer!</source>
        <translation>¡Derrota al carcelero!</translation>
    </message>
    <message>
        <source>Hunt the beast that the map marks</source>
        <translation>Caza a la bestia marcada en el mapa</translation>
    </message>
    <message>
        <source>Catch the pet that the map marks</source>
        <translation>Atrapa a la mascota marcada en el mapa</translation>
    </message>
    <message>
        <source>Find the relics in the marked rooms</source>
        <translation>Busca las reliquias en las salas marcadas</translation>
    </message>
    <message>
        <source>Light the candles in the order shown</source>
        <translation>Enciende las velas en el orden mostrado</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Vuela</translation>
    </message>
    <message>
        <source>It crosses pits and fences.</source>
        <translation>Cruza fosos y vallas.</translation>
    </message>
    <message>
        <source>Keeps back</source>
        <translation>Se queda atrás</translation>
    </message>
    <message>
        <source>It stays behind those who brawl.</source>
        <translation>Se queda detrás de los que pelean.</translation>
    </message>
    <message>
        <source>It blocks from the front, except while it attacks or rests.</source>
        <translation>Bloquea de frente, salvo cuando ataca o descansa.</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Acorazado</translation>
    </message>
    <message>
        <source>Blows do not stun it.</source>
        <translation>Los golpes no lo aturden.</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>Incorpóreo</translation>
    </message>
    <message>
        <source>Shots go through it, except while it attacks or rests.</source>
        <translation>Los disparos lo atraviesan, salvo cuando ataca o descansa.</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Se divide</translation>
    </message>
    <message>
        <source>Two small ones take its place when it dies.</source>
        <translation>Al morir, lo sustituyen dos pequeños.</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Estalla</translation>
    </message>
    <message>
        <source>It dies in a ring of shards.</source>
        <translation>Muere en un anillo de esquirlas.</translation>
    </message>
    <message>
        <source>Undying</source>
        <translation>Imperecedero</translation>
    </message>
    <message>
        <source>It gets up once more.</source>
        <translation>Se levanta una vez más.</translation>
    </message>
    <message>
        <source>Steals</source>
        <translation>Roba</translation>
    </message>
    <message>
        <source>Its blow takes gold, with which it runs.</source>
        <translation>Su golpe quita oro, y huye con él.</translation>
    </message>
    <message>
        <source>Regrows</source>
        <translation>Se regenera</translation>
    </message>
    <message>
        <source>It heals while it is left alone.</source>
        <translation>Se cura mientras lo dejan en paz.</translation>
    </message>
    <message>
        <source>Spiky</source>
        <translation>Espinoso</translation>
    </message>
    <message>
        <source>A blow against it hurts the hero.</source>
        <translation>Golpearlo hiere al héroe.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Reflectante</translation>
    </message>
    <message>
        <source>It sends a shot back now and then.</source>
        <translation>Devuelve un disparo de vez en cuando.</translation>
    </message>
    <message>
        <source>Flickers</source>
        <translation>Se esfuma</translation>
    </message>
    <message>
        <source>It vanishes when it is hit.</source>
        <translation>Desaparece cuando lo golpean.</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>Drena</translation>
    </message>
    <message>
        <source>It heals by what its blows take.</source>
        <translation>Se cura con lo que quitan sus golpes.</translation>
    </message>
    <message>
        <source>The castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>The forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>The desert</source>
        <translation>Desierto</translation>
    </message>
    <message>
        <source>The ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>The catacombs</source>
        <translation>Catacumbas</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Aturdido</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>End the expedition</source>
        <translation>Terminar la expedición</translation>
    </message>
    <message>
        <source>Talks, and knows a thing or two.</source>
        <translation>Habla, y sabe un par de cosas.</translation>
    </message>
    <message>
        <source>Come in! Everything has had only one careless owner.</source>
        <translation>¡Pasa! Todo ha tenido un único dueño descuidado.</translation>
    </message>
    <message>
        <source>Some rocks ring hollow. A bomb or a pickaxe would tell you why.</source>
        <translation>Algunas rocas suenan a hueco. Una bomba o un pico te dirían por qué.</translation>
    </message>
    <message>
        <source>Keep a key for the vault. A chest is only ever a small vault.</source>
        <translation>Guarda una llave para la cámara. Un cofre no es más que una cámara pequeña.</translation>
    </message>
    <message>
        <source>How do I get down here before you? There is a staircase for staff.</source>
        <translation>¿Que cómo llego antes que tú? Hay una escalera de servicio.</translation>
    </message>
    <message>
        <source>Lose a challenge, and you lose only your pride. I do not stock that.</source>
        <translation>Si pierdes un desafío, solo pierdes el orgullo. De eso no vendo.</translation>
    </message>
    <message>
        <source>Runestones stack. So do my prices, further down.</source>
        <translation>Las runas se acumulan. Mis precios también, más abajo.</translation>
    </message>
    <message>
        <source>The monsters? Good customers. Where did you think they got the gold?</source>
        <translation>¿Los monstruos? Buenos clientes. ¿De dónde creías que sacaban el oro?</translation>
    </message>
    <message>
        <source>No refunds. Nobody has ever come back for one.</source>
        <translation>No hay devoluciones. Nadie ha vuelto nunca a pedir una.</translation>
    </message>
    <message>
        <source>Smelts weapons into runestones.</source>
        <translation>Funde armas para hacer runas.</translation>
    </message>
    <message>
        <source>Every weapon has a runestone asleep in it. Lay yours on the anvil.</source>
        <translation>En toda arma duerme una runa. Pon la tuya en el yunque.</translation>
    </message>
    <message>
        <source>One for each of you, and a dagger to go home with. The coal is dear.</source>
        <translation>Una por cabeza, y una daga para volver a casa. El carbón está caro.</translation>
    </message>
    <message>
        <source>Half of the runes that you have set in it will live through the fire.</source>
        <translation>La mitad de las runas que le hayas engastado sobrevivirá al fuego.</translation>
    </message>
    <message>
        <source>I made swords once. Unmaking them is quieter.</source>
        <translation>Antes hacía espadas. Deshacerlas es más tranquilo.</translation>
    </message>
    <message>
        <source>Sells a meal that heals the whole party.</source>
        <translation>Vende una comida que cura a todo el grupo.</translation>
    </message>
    <message>
        <source>Sit down before you fall down. The stew mends anything.</source>
        <translation>Siéntate antes de que te caigas. El guiso lo cura todo.</translation>
    </message>
    <message>
        <source>That was the last of the stew. Do not ask what was the first.</source>
        <translation>Eso era lo último del guiso. No preguntes qué fue lo primero.</translation>
    </message>
    <message>
        <source>Do hire those three. They have been nursing one drink since spring.</source>
        <translation>Contrata a esos tres, anda. Llevan con la misma copa desde primavera.</translation>
    </message>
    <message>
        <source>A hired sword stays until it falls. Stairs do it a world of good.</source>
        <translation>Un mercenario se queda hasta que cae. Las escaleras le sientan de maravilla.</translation>
    </message>
    <message>
        <source>Explains the portraits.</source>
        <translation>Explica los retratos.</translation>
    </message>
    <message>
        <source>Study one portrait, and you will know just where that creature hurts.</source>
        <translation>Estudia un retrato, y sabrás justo dónde le duele a esa criatura.</translation>
    </message>
    <message>
        <source>One only. Art is tiring.</source>
        <translation>Solo uno. El arte cansa.</translation>
    </message>
    <message>
        <source>All of these live further down. They were painted from a distance.</source>
        <translation>Todos estos viven más abajo. Los pintaron de lejos.</translation>
    </message>
    <message>
        <source>The artist? We have his brush. We found it quite near the easel.</source>
        <translation>¿El artista? Tenemos su pincel. Apareció bastante cerca del caballete.</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Hablar</translation>
    </message>
    <message>
        <source>Take on the quest</source>
        <translation>Aceptar el encargo</translation>
    </message>
    <message>
        <source>Finish your other quest first</source>
        <translation>Acaba antes tu otro encargo</translation>
    </message>
    <message>
        <source>Hire for %1 gold</source>
        <translation>Contratar por %1 de oro</translation>
    </message>
    <message>
        <source>Heal everybody for %1 gold</source>
        <translation>Curar a todos por %1 de oro</translation>
    </message>
    <message>
        <source>Do double damage to it for the rest of the run</source>
        <translation>Hazle el doble de daño el resto del recorrido</translation>
    </message>
    <message>
        <source>Strike the gong. Losing does not end the run</source>
        <translation>Toca el gong. Perder no acaba el recorrido</translation>
    </message>
    <message>
        <source>The smith would make this of it:</source>
        <translation>El herrero lo convertiría en esto:</translation>
    </message>
    <message>
        <source>Smelt it, and get a dagger in its place</source>
        <translation>Fundirla, y recibir una daga a cambio</translation>
    </message>
    <message>
        <source>The smith has smelted a weapon for you</source>
        <translation>El herrero ya te ha fundido un arma</translation>
    </message>
    <message>
        <source>A locked vault</source>
        <translation>Una cámara cerrada</translation>
    </message>
    <message>
        <source>A locked chest</source>
        <translation>Un cofre cerrado</translation>
    </message>
    <message>
        <source>You have no key. Some fights leave one</source>
        <translation>No tienes llave. Algunos combates dejan una</translation>
    </message>
    <message>
        <source>Use a key (you have %1)</source>
        <translation>Usar una llave (tienes %1)</translation>
    </message>
    <message>
        <source>Pick the lock</source>
        <translation>Forzar la cerradura</translation>
    </message>
    <message>
        <source>Light it</source>
        <translation>Encenderla</translation>
    </message>
    <message>
        <source>A shrouded statue</source>
        <translation>Una estatua tapada</translation>
    </message>
    <message>
        <source>This hero joins you after the quest:</source>
        <translation>Este héroe se te une tras el encargo:</translation>
    </message>
    <message>
        <source>Go back to the room that the map marks</source>
        <translation>Vuelve a la sala marcada en el mapa</translation>
    </message>
    <message>
        <source>Watch the order of the candles</source>
        <translation>Observa el orden de las velas</translation>
    </message>
    <message>
        <source>Not that one. Watch once more</source>
        <translation>Esa no. Mira otra vez</translation>
    </message>
    <message>
        <source>Pick up the jailer&apos;s key!</source>
        <translation>¡Recoge la llave del carcelero!</translation>
    </message>
    <message>
        <source>Take the key to the cage!</source>
        <translation>¡Lleva la llave a la jaula!</translation>
    </message>
    <message>
        <source>The beast has fled: follow the map</source>
        <translation>La bestia ha huido: sigue el mapa</translation>
    </message>
    <message>
        <source>Swiftness and fire: your ability also drops a comet on the nearest enemy.</source>
        <translation>Presteza y fuego: tu habilidad también deja caer un cometa sobre el enemigo más cercano.</translation>
    </message>
    <message>
        <source>Keeps spitting fire ahead, and you cannot burn.</source>
        <translation>Escupe fuego hacia delante sin parar, y tú no puedes arder.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Mecanismos</translation>
    </message>
    <message>
        <source>Defeat the enemies, gather loot, and stay alive.</source>
        <translation>Derrota a los enemigos, reúne botín y sigue con vida.</translation>
    </message>
    <message>
        <source>Drink a flask without knowing what it does.</source>
        <translation>Bebe un frasco sin saber qué hace.</translation>
    </message>
    <message>
        <source>Make %1 different combinations of runestones and potions, over all your runs.</source>
        <translation>Forma %1 combinaciones distintas de runas y pociones, entre todos tus recorridos.</translation>
    </message>
    <message>
        <source>Scrolls, tools</source>
        <translation>Pergaminos, útiles</translation>
    </message>
    <message>
        <source>Attire</source>
        <translation>Atuendo</translation>
    </message>
    <message>
        <source>And there it was, behind the last door: small, sooty, and still alight. It had a great deal to say about the journey. Then it hopped into the teapot by itself.</source>
        <translation>Y allí estaba, tras la última puerta: pequeña, tiznada y aún encendida. Tenía mucho que decir sobre el viaje. Luego saltó ella sola a la tetera.</translation>
    </message>
    <message>
        <source>Freeze the enemies and shots near you, and shield the party for a moment.</source>
        <translation>Congela a los enemigos y disparos cercanos, y escuda un momento al grupo.</translation>
    </message>
    <message>
        <source>You cannot move or attack, but your rage attack and your pocket still work.</source>
        <translation>No puedes moverte ni atacar, pero tu ataque de furia y tu bolsillo siguen funcionando.</translation>
    </message>
    <message>
        <source>The party is defeated. Back to the camp!</source>
        <translation>El grupo ha sido derrotado. ¡Al campamento!</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>&quot;%1&quot; is open in the editor. Close it there first.</source>
        <translation>«%1» está abierto en el editor. Ciérralo allí primero.</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Suelto</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Broken files that were left out: %1. The first: %2</source>
        <translation>Archivos dañados omitidos: %1. El primero: %2</translation>
    </message>
    <message>
        <source>Import packs or levels</source>
        <translation>Importar paquetes o niveles</translation>
    </message>
    <message>
        <source>The level cannot be pasted</source>
        <translation>No se puede pegar el nivel</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Exporting the library…</source>
        <translation>Exportando la biblioteca…</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>No se exportó nada</translation>
    </message>
    <message>
        <source>Export the whole library</source>
        <translation>Exportar toda la biblioteca</translation>
    </message>
    <message>
        <source>Zip archive (*.zip)</source>
        <translation>Archivo zip (*.zip)</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Restaurado.</translation>
    </message>
    <message>
        <source>The pack that you were composing is kept, but is not on the shelf yet: %1</source>
        <translation>El paquete que componías se conserva, pero aún no está en el estante: %1</translation>
    </message>
    <message>
        <source>The pack that you were composing, &quot;%1&quot;, is now on the shelf, under My packs.</source>
        <translation>El paquete que componías, «%1», está ahora en el estante, en Mis paquetes.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Eliminado.</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>No se eliminó nada</translation>
    </message>
    <message>
        <source>It is being edited</source>
        <translation>Se está editando</translation>
    </message>
    <message>
        <source>You can restore it from Recently deleted, at the bottom of All packs.</source>
        <translation>Puedes restaurarlo desde Eliminados, al final de la página Todos.</translation>
    </message>
</context>
<context>
    <name>GuideSteps</name>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Choose &quot;%1&quot; in the palette, and drag over the room to paint a few walls.</source>
        <translation>Elige «%1» en la paleta y arrastra por la sala para pintar unos muros.</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Choose &quot;%1&quot; and paint a few. Bombs break boxes, and some hide an item.</source>
        <translation>Elige «%1» y pinta unas cuantas. Las bombas rompen cajas, y algunas esconden un ítem.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Inicios</translation>
    </message>
    <message numerus="yes">
        <source>Choose &quot;%1&quot; and click at least %n free cell(s), far apart. Players begin there.</source>
        <translation>
            <numerusform>Elige «%1» y haz clic en al menos %n casilla libre. Ahí empiezan los jugadores.</numerusform>
            <numerusform>Elige «%1» y haz clic en al menos %n casillas libres, bien separadas. Ahí empiezan los jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstruos</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Pruébalo</translation>
    </message>
    <message>
        <source>Press F5 to play your level, and F5 again to come back.</source>
        <translation>Pulsa F5 para jugar tu nivel, y F5 otra vez para volver.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Press %1 to keep the level in your library.</source>
        <translation>Pulsa %1 para guardar el nivel en tu biblioteca.</translation>
    </message>
    <message>
        <source>In the Level panel, under Monster sets, choose &quot;Add a set&quot;.</source>
        <translation>En el panel Nivel, bajo Grupos de monstruos, elige «Añadir grupo».</translation>
    </message>
</context>
<context>
    <name>HeroChoice</name>
    <message>
        <source>Choose a hero…</source>
        <translation>Elegir un héroe…</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>No se puede leer el historial</translation>
    </message>
    <message>
        <source>today</source>
        <translation>hoy</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>ayer</translation>
    </message>
    <message>
        <source>last %1</source>
        <translation>el %1 pasado</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>el %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>dddd, d MMMM yyyy</source>
        <translation>dddd, d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>removed %1 by an import</source>
        <translation>quitada %1 al importar</translation>
    </message>
    <message>
        <source>replaced %1 by an import</source>
        <translation>sustituida %1 al importar</translation>
    </message>
    <message>
        <source>removed %1 by a restore</source>
        <translation>quitada %1 al restaurar</translation>
    </message>
    <message>
        <source>replaced %1 by a restore</source>
        <translation>sustituida %1 al restaurar</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>eliminada %1</translation>
    </message>
    <message>
        <source>replaced %1 by a deletion</source>
        <translation>sustituida %1 al eliminar</translation>
    </message>
    <message>
        <source>replaced %1 by a save</source>
        <translation>sustituida %1 al guardar</translation>
    </message>
    <message>
        <source>saved %1 at %2, %3</source>
        <translation>guardada %1 a las %2, %3</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;</source>
        <translation>En «%1»</translation>
    </message>
    <message>
        <source>Saved at %1</source>
        <translation>Guardada a las %1</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>revisión %1</translation>
    </message>
    <message>
        <source>This version</source>
        <translation>Esta versión</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>This version has no levels.</source>
        <translation>Esta versión no tiene niveles.</translation>
    </message>
    <message>
        <source>Its levels are the same as now.</source>
        <translation>Sus niveles son los mismos que ahora.</translation>
    </message>
    <message>
        <source>Removed since</source>
        <translation>Quitado después</translation>
    </message>
    <message>
        <source>Restoring brings it back.</source>
        <translation>Al restaurar, vuelve.</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Cambiado después</translation>
    </message>
    <message>
        <source>Renamed since</source>
        <translation>Renombrado después</translation>
    </message>
    <message>
        <source>Added since</source>
        <translation>Añadido después</translation>
    </message>
    <message>
        <source>Restoring takes it out of the pack. It stays in the history.</source>
        <translation>Al restaurar, sale del paquete. Queda en el historial.</translation>
    </message>
    <message>
        <source>Theme &quot;%1&quot;</source>
        <translation>Tema «%1»</translation>
    </message>
    <message>
        <source>About the pack</source>
        <translation>Sobre el paquete</translation>
    </message>
    <message>
        <source>Deleted levels and packs</source>
        <translation>Niveles y paquetes eliminados</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restoring puts one back where it was.</source>
        <translation>Al restaurar uno, vuelve a donde estaba.</translation>
    </message>
    <message>
        <source>History of &quot;%1&quot;</source>
        <translation>Historial de «%1»</translation>
    </message>
    <message>
        <source>Restoring loses nothing: the current version is kept here in its turn.</source>
        <translation>Al restaurar no se pierde nada: la versión actual pasa a guardarse aquí.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Levels of the pack</source>
        <translation>Niveles del paquete</translation>
    </message>
    <message>
        <source>Nothing has been deleted</source>
        <translation>No se ha eliminado nada</translation>
    </message>
    <message>
        <source>No earlier versions yet</source>
        <translation>Aún no hay versiones anteriores</translation>
    </message>
    <message>
        <source>Levels and packs that you delete are kept here, so that you can bring them back.</source>
        <translation>Los niveles y paquetes que eliminas se guardan aquí, para que puedas recuperarlos.</translation>
    </message>
    <message>
        <source>Whenever a save or an import replaces a version, the old one is kept here.</source>
        <translation>Cuando se sustituye una versión al guardar o importar, la antigua queda aquí.</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>No se restauró nada</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Cannot be imported</source>
        <translation>No se puede importar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>You have it already</source>
        <translation>Ya lo tienes</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n archivo</numerusform>
            <numerusform>%n archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>No se importó nada</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Se omite</translation>
    </message>
    <message>
        <source>Changed by you</source>
        <translation>Cambiado por ti</translation>
    </message>
    <message>
        <source>Yours stays</source>
        <translation>Se queda el tuyo</translation>
    </message>
    <message>
        <source>You have edited it and they have not, so yours stays.</source>
        <translation>Solo tú lo has editado, así que se queda el tuyo.</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>You have it already.</source>
        <translation>Ya lo tienes.</translation>
    </message>
    <message>
        <source>Is left out</source>
        <translation>Se omite</translation>
    </message>
    <message>
        <source>Only their pack has it. It is left out.</source>
        <translation>Solo está en su paquete. Se omite.</translation>
    </message>
    <message>
        <source>Comes in as &quot;%1&quot;</source>
        <translation>Entra como «%1»</translation>
    </message>
    <message>
        <source>The name is taken, so it comes in as &quot;%1&quot;.</source>
        <translation>El nombre está ocupado, así que entra como «%1».</translation>
    </message>
    <message>
        <source>It is added to your pack.</source>
        <translation>Se añade a tu paquete.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>Was &quot;%1&quot;</source>
        <translation>Antes «%1»</translation>
    </message>
    <message>
        <source>Their version takes the place of yours, which stays in the history.</source>
        <translation>Su versión sustituye a la tuya, que queda en el historial.</translation>
    </message>
    <message>
        <source>Changed by both</source>
        <translation>Cambiado por ambos</translation>
    </message>
    <message>
        <source>Changed by them</source>
        <translation>Cambiado por ellos</translation>
    </message>
    <message>
        <source>You have edited it, and so have they.</source>
        <translation>Lo has editado tú, y ellos también.</translation>
    </message>
    <message>
        <source>They have changed it.</source>
        <translation>Lo han cambiado.</translation>
    </message>
    <message>
        <source>Both are kept</source>
        <translation>Se conservan ambos</translation>
    </message>
    <message>
        <source>Both are kept: yours stays as it is, and theirs comes in as &quot;%1&quot;.</source>
        <translation>Se conservan ambos: el tuyo queda igual y el suyo entra como «%1».</translation>
    </message>
    <message>
        <source>Theirs replaces yours</source>
        <translation>El suyo sustituye al tuyo</translation>
    </message>
    <message>
        <source>Yours stays, and theirs is left out.</source>
        <translation>Se queda el tuyo y se omite el suyo.</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Renombrado</translation>
    </message>
    <message>
        <source>It takes their name.</source>
        <translation>Toma el nombre que le dan ellos.</translation>
    </message>
    <message>
        <source>Your name stays</source>
        <translation>Se queda tu nombre</translation>
    </message>
    <message>
        <source>They call it &quot;%1&quot;. Your name stays.</source>
        <translation>Ellos lo llaman «%1». Se queda tu nombre.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitado</translation>
    </message>
    <message>
        <source>Their pack no longer has it. It leaves yours, and stays in the history.</source>
        <translation>Ya no está en su paquete. Sale del tuyo y queda en el historial.</translation>
    </message>
    <message>
        <source>Stays in your pack</source>
        <translation>Sigue en tu paquete</translation>
    </message>
    <message>
        <source>Their pack no longer has it. You have edited it, so it stays in yours.</source>
        <translation>Ya no está en su paquete. Lo has editado, así que sigue en el tuyo.</translation>
    </message>
    <message>
        <source>Their pack no longer has it. It stays in yours.</source>
        <translation>Ya no está en su paquete. Sigue en el tuyo.</translation>
    </message>
    <message>
        <source>Older version</source>
        <translation>Versión anterior</translation>
    </message>
    <message>
        <source>This is how it was in the earlier revision. Yours stays.</source>
        <translation>Así era en la revisión anterior. Se queda el tuyo.</translation>
    </message>
    <message>
        <source>Differs from yours</source>
        <translation>Difiere del tuyo</translation>
    </message>
    <message>
        <source>The name is taken</source>
        <translation>El nombre está ocupado</translation>
    </message>
    <message>
        <source>Another level has this name.</source>
        <translation>Otro nivel tiene este nombre.</translation>
    </message>
    <message>
        <source>You have a level of this name.</source>
        <translation>Tienes un nivel con este nombre.</translation>
    </message>
    <message>
        <source>Your pack &quot;%1&quot; has a level of this name.</source>
        <translation>Tu paquete «%1» tiene un nivel con este nombre.</translation>
    </message>
    <message>
        <source>Both are kept: yours stays as it is, and theirs comes in as a level outside the pack.</source>
        <translation>Se conservan ambos: el tuyo queda igual y el suyo entra como nivel suelto.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Añadirlo</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarlo</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Tomar el suyo</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Omitirlo</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar lo mío</translation>
    </message>
    <message numerus="yes">
        <source>Kept both versions of %n more.</source>
        <translation>
            <numerusform>Se conservan ambas versiones de %n más.</numerusform>
            <numerusform>Se conservan ambas versiones de %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>What was replaced is kept in the history.</source>
        <translation>Lo sustituido queda en el historial.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n file(s).</source>
        <translation>
            <numerusform>%n archivo omitido.</numerusform>
            <numerusform>%n archivos omitidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>Imported the pack &quot;%1&quot;.</source>
        <translation>Paquete «%1» importado.</translation>
    </message>
    <message>
        <source>Took &quot;%1&quot; back to revision %2.</source>
        <translation>«%1» ha vuelto a la revisión %2.</translation>
    </message>
    <message>
        <source>Updated &quot;%1&quot; to revision %2.</source>
        <translation>«%1» actualizado a la revisión %2.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n change(s) into &quot;%1&quot;.</source>
        <translation>
            <numerusform>%n cambio incorporado a «%1».</numerusform>
            <numerusform>%n cambios incorporados a «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n pack(s).</source>
        <translation>
            <numerusform>%n paquete importado.</numerusform>
            <numerusform>%n paquetes importados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s) could not be imported.</source>
        <translation>
            <numerusform>No se pudo importar %n paquete.</numerusform>
            <numerusform>No se pudieron importar %n paquetes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n level(s).</source>
        <translation>
            <numerusform>%n nivel importado.</numerusform>
            <numerusform>%n niveles importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept both versions of &quot;%1&quot;.</source>
        <translation>Se conservan ambas versiones de «%1».</translation>
    </message>
    <message>
        <source>Kept both versions of &quot;%1&quot;: theirs is &quot;%2&quot;.</source>
        <translation>Se conservan ambas versiones de «%1»: la suya es «%2».</translation>
    </message>
    <message>
        <source>Loose levels</source>
        <translation>Niveles sueltos</translation>
    </message>
    <message>
        <source>Flaw in a theme</source>
        <translation>Fallo en un tema</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluido</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuyo</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Suyo</translation>
    </message>
    <message>
        <source>revision %1 → %2</source>
        <translation>revisión %1 → %2</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>revisión %1</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>Earlier revision</source>
        <translation>Revisión anterior</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualización</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <translation>
            <numerusform>%n nuevo</numerusform>
            <numerusform>%n nuevos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n cambiado</numerusform>
            <numerusform>%n cambiados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <translation>
            <numerusform>%n renombrado</numerusform>
            <numerusform>%n renombrados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n quitado</numerusform>
            <numerusform>%n quitados</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack is new to your library.</source>
        <translation>Este paquete es nuevo en tu biblioteca.</translation>
    </message>
    <message>
        <source>Your pack goes back to this revision</source>
        <translation>Tu paquete vuelve a esta revisión</translation>
    </message>
    <message>
        <source>This updates your pack</source>
        <translation>Esto actualiza tu paquete</translation>
    </message>
    <message numerus="yes">
        <source>You have edited %n of them, so both versions are kept.</source>
        <translation>
            <numerusform>Has editado %n de ellos, así que se conservan ambas versiones.</numerusform>
            <numerusform>Has editado %n de ellos, así que se conservan ambas versiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>This copy differs from your pack</source>
        <translation>Esta copia difiere de tu paquete</translation>
    </message>
    <message>
        <source>Nothing of yours is replaced unless you choose Take theirs.</source>
        <translation>No se sustituye nada tuyo salvo que elijas Tomar el suyo.</translation>
    </message>
    <message>
        <source>You have revision %1, and this is the earlier revision %2. Only what you have chosen is taken from it.</source>
        <translation>Tienes la revisión %1 y esta es la %2, anterior. Solo se toma de ella lo que has elegido.</translation>
    </message>
    <message>
        <source>You have revision %1, and this is the earlier revision %2, so nothing changes.</source>
        <translation>Tienes la revisión %1 y esta es la %2, anterior, así que nada cambia.</translation>
    </message>
    <message>
        <source>You have this pack already, so there is nothing to import.</source>
        <translation>Ya tienes este paquete, así que no hay nada que importar.</translation>
    </message>
    <message numerus="yes">
        <source>%n loose level(s)</source>
        <translation>
            <numerusform>%n nivel suelto</numerusform>
            <numerusform>%n niveles sueltos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s)</source>
        <translation>
            <numerusform>%n paquete</numerusform>
            <numerusform>%n paquetes</numerusform>
        </translation>
    </message>
    <message>
        <source>You have all of this already, so there is nothing to import.</source>
        <translation>Ya tienes todo esto, así que no hay nada que importar.</translation>
    </message>
    <message>
        <source>There is nothing here that can be imported.</source>
        <translation>Aquí no hay nada que se pueda importar.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) to add.</source>
        <translation>
            <numerusform>%n nivel por añadir.</numerusform>
            <numerusform>%n niveles por añadir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n level(s) already.</source>
        <translation>
            <numerusform>Ya tienes %n nivel.</numerusform>
            <numerusform>Ya tienes %n niveles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) taken.</source>
        <translation>
            <numerusform>%n nombre ocupado.</numerusform>
            <numerusform>%n nombres ocupados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some files are left out. The rest can be imported.</source>
        <translation>Se omiten algunos archivos. El resto se puede importar.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Update</source>
        <comment>verb</comment>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Your pack keeps its own texts and order. Theirs differ:</source>
        <translation>Tu paquete conserva sus textos y su orden. Los suyos difieren:</translation>
    </message>
    <message>
        <source>Theme &quot;%1&quot;</source>
        <translation>Tema «%1»</translation>
    </message>
    <message>
        <source>Yours (revision %1)</source>
        <translation>Tuyo (revisión %1)</translation>
    </message>
    <message>
        <source>Theirs (revision %1)</source>
        <translation>Suyo (revisión %1)</translation>
    </message>
    <message>
        <source>Import as one pack</source>
        <translation>Importar como un paquete</translation>
    </message>
    <message>
        <source>What comes in</source>
        <translation>Lo que entra</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>Nombre del paquete</translation>
    </message>
    <message>
        <source>For all %1:</source>
        <translation>Para los %1:</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>For this one:</source>
        <translation>Para este:</translation>
    </message>
    <message>
        <source>Go back to this revision</source>
        <translation>Volver a esta revisión</translation>
    </message>
    <message>
        <source>Update to this revision</source>
        <translation>Actualizar a esta revisión</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n mission(s) proved</source>
        <translation>
            <numerusform>%1 de %n misión demostrada</numerusform>
            <numerusform>%1 de %n misiones demostradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checking the proofs of %n mission(s)…</source>
        <translation>
            <numerusform>Comprobando la demostración de %n misión…</numerusform>
            <numerusform>Comprobando las demostraciones de %n misiones…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warnings in %n level(s)</source>
        <translation>
            <numerusform>Avisos en %n nivel</numerusform>
            <numerusform>Avisos en %n niveles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) came through without any.</source>
        <translation>
            <numerusform>%n nivel pasó sin ninguno.</numerusform>
            <numerusform>%n niveles pasaron sin ninguno.</numerusform>
        </translation>
    </message>
    <message>
        <source>The others are marked in the list, where each shows its own warnings.</source>
        <translation>Los demás están marcados en la lista, donde cada uno muestra sus propios avisos.</translation>
    </message>
    <message>
        <source>The most common ones</source>
        <translation>Los más frecuentes</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>All the way, and home again</source>
        <translation>Hasta el final, y de vuelta a casa</translation>
    </message>
    <message>
        <source>Felled by: %1</source>
        <translation>Te abatió: %1</translation>
    </message>
    <message>
        <source>The road ends here</source>
        <translation>El camino acaba aquí</translation>
    </message>
    <message>
        <source>A single room earns nothing for the journal or the high scores.</source>
        <translation>Una sala suelta no cuenta para el diario ni para los récords.</translation>
    </message>
    <message>
        <source>Only a run with just the built-in rooms counts for the journal and the high scores.</source>
        <translation>Solo un recorrido con únicamente las salas incluidas cuenta para el diario y los récords.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Unlocked by</source>
        <translation>Se desbloquea con</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>Aún sin encontrar</translation>
    </message>
    <message>
        <source>Found on your last run</source>
        <translation>Hallado en tu último recorrido</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Aún sin conseguir</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>Desbloquea</translation>
    </message>
    <message>
        <source>Earned on %1</source>
        <translation>Conseguido el %1</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Conseguido</translation>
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
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Semilla: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Encargos</translation>
    </message>
    <message>
        <source>No run has been written down here yet.</source>
        <translation>Aquí aún no se ha anotado ningún recorrido.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this catalog, in that language.</extracomment>
        <translation>Español</translation>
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
        <translation>el tablero es de %1 × %2, y debe ser de 10 × 8</translation>
    </message>
    <message>
        <source>the board is always the same: %1 must be &quot;%2&quot;</source>
        <translation>el tablero es siempre igual: %1 debe ser «%2»</translation>
    </message>
    <message>
        <source>a piece is off the board, at %1</source>
        <translation>hay una pieza fuera del tablero, en %1</translation>
    </message>
    <message>
        <source>two pieces stand on %1</source>
        <translation>hay dos piezas en %1</translation>
    </message>
    <message>
        <source>%1&apos;s sphinx is on %2, and must be in its corner, %3</source>
        <translation>la esfinge de %1 está en %2, y debe estar en su esquina, %3</translation>
    </message>
    <message>
        <source>%1&apos;s sphinx on %2 must face into the board</source>
        <translation>la esfinge de %1 en %2 debe mirar hacia el tablero</translation>
    </message>
    <message>
        <source>%1 has a piece on %2, a square that is forbidden to it</source>
        <translation>%1 tiene una pieza en %2, una casilla que tiene prohibida</translation>
    </message>
    <message>
        <source>%1 has no pharaoh</source>
        <translation>%1 no tiene faraón</translation>
    </message>
    <message>
        <source>%1 has no sphinx: put one on %2</source>
        <translation>%1 no tiene esfinge: pon una en %2</translation>
    </message>
    <message>
        <source>%1 has %2 pharaohs, and must have one</source>
        <translation>%1 tiene %2 faraones, y debe tener uno</translation>
    </message>
    <message>
        <source>%1 has %2 pieces of the kind %3, more than the standard %4</source>
        <translation>%1 tiene %2 piezas del tipo %3, más que las %4 habituales</translation>
    </message>
    <message>
        <source>Silver wins with its first move, %1</source>
        <translation>Plata gana con su primera jugada, %1</translation>
    </message>
    <message>
        <source>Red wins with its first move, whatever Silver does</source>
        <translation>Rojo gana con su primera jugada, haga lo que haga Plata</translation>
    </message>
    <message>
        <source>Anubises</source>
        <translation>Anubis</translation>
    </message>
    <message>
        <source>Pyramids</source>
        <translation>Pirámides</translation>
    </message>
    <message>
        <source>Scarabs</source>
        <translation>Escarabajos</translation>
    </message>
    <message>
        <source>Bare pharaohs</source>
        <translation>Solo faraones</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escaramuza</translation>
    </message>
    <message>
        <source>Full armies</source>
        <translation>Ejércitos completos</translation>
    </message>
    <message>
        <source>the board is always 10 × 8</source>
        <translation>el tablero es siempre de 10 × 8</translation>
    </message>
    <message>
        <source>Whoever&apos;s pharaoh is hit, from any side, loses. Even if it was their own beam.</source>
        <translation>Pierde quien recibe un rayo en su faraón, por cualquier lado. Aunque sea el suyo.</translation>
    </message>
    <message>
        <source>Fires after each of your moves, like it or not. It stays in its corner, where it can turn, and no beam harms it.</source>
        <translation>Dispara tras cada jugada tuya, quieras o no. Se queda en su esquina, donde puede girar, y ningún rayo la daña.</translation>
    </message>
    <message>
        <source>A mirror on both sides, so it cannot be destroyed. It may swap places with a pyramid or an anubis beside it.</source>
        <translation>Tiene espejo por ambos lados, así que es indestructible. Puede cambiar de sitio con una pirámide o un anubis contiguo.</translation>
    </message>
    <message>
        <source>Its mirror bends the beam. A beam on either of its other two sides destroys it.</source>
        <translation>Su espejo desvía el rayo. Un rayo en cualquiera de sus otros dos lados la destruye.</translation>
    </message>
    <message>
        <source>Its shield stops the beam. A beam on any other side destroys it.</source>
        <translation>Su escudo detiene el rayo. Un rayo en cualquier otro lado lo destruye.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Noreste</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Sureste</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Suroeste</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Noroeste</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>Hacia el rival</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Red&apos;s square</source>
        <translation>Casilla de Rojo</translation>
    </message>
    <message>
        <source>Silver&apos;s square</source>
        <translation>Casilla de Plata</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>Step one piece to a free square beside it, or give it a quarter turn. The marked squares are for their own side only. The same position three times is a draw.</source>
        <translation>Mueve una pieza a una casilla libre contigua o gírala un cuarto de vuelta. Las casillas marcadas son solo para su bando. La misma posición tres veces es empate.</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Faraón</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Esfinge</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>Escarabajo</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pirámide</translation>
    </message>
    <message>
        <source>Anubis</source>
        <translation>Anubis</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Lasers</translation>
    </message>
    <message>
        <source>Move the mirrors until a beam hits the other side&apos;s pharaoh.</source>
        <translation>Mueve los espejos hasta que un rayo alcance al faraón rival.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izq.</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la der.</translation>
    </message>
    <message>
        <source>Own beam</source>
        <translation>Rayo propio</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Alcanzado</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Rendición</translation>
    </message>
    <message>
        <source>The same position has arisen for the third time.</source>
        <translation>La misma posición se ha dado por tercera vez.</translation>
    </message>
    <message>
        <source>Only Silver&apos;s pieces may stand here.</source>
        <translation>Aquí solo puede haber piezas de Plata.</translation>
    </message>
    <message>
        <source>Only Red&apos;s pieces may stand here.</source>
        <translation>Aquí solo puede haber piezas de Rojo.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oasis</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunas</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>Tumba</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>Luz de estrellas</translation>
    </message>
    <message>
        <source>Puzzle: win in</source>
        <translation>Puzle: ganar en</translation>
    </message>
    <message>
        <source>The moves in which Silver must win against the best defence. With 0, the level is a setup for two players.</source>
        <translation>Las jugadas en que Plata debe ganar contra la mejor defensa. Con 0, el nivel es una disposición para dos jugadores.</translation>
    </message>
    <message>
        <source>%1 minutes for each side, and %2 seconds more for each move</source>
        <translation>%1 minutos por bando, y %2 segundos más por jugada</translation>
    </message>
    <message>
        <source>Minutes on the clock</source>
        <translation>Minutos en el reloj</translation>
    </message>
    <message>
        <source>The time of each side. Whoever runs out of it loses. 0 is no clock.</source>
        <translation>El tiempo de cada bando. Pierde quien lo agota. Con 0 no hay reloj.</translation>
    </message>
    <message>
        <source>Seconds added per move</source>
        <translation>Segundos extra por jugada</translation>
    </message>
    <message>
        <source>If there is a clock, each move adds this to its side&apos;s time.</source>
        <translation>Si hay reloj, cada jugada suma esto al tiempo de su bando.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Think for as long as you like</source>
        <translation>Piensa cuanto quieras</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Relámpago</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Larga</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Jugadas rest.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Sin tiempo</translation>
    </message>
    <message>
        <source>Silver has no win in one move</source>
        <translation>Plata no gana en una jugada</translation>
    </message>
    <message>
        <source>Silver has no win in %1 moves against the best defence</source>
        <translation>Plata no gana en %1 jugadas contra la mejor defensa</translation>
    </message>
    <message>
        <source>Hit Red&apos;s pharaoh in one move.</source>
        <translation>Alcanza al faraón de Rojo en una jugada.</translation>
    </message>
    <message>
        <source>Hit Red&apos;s pharaoh in %1 moves, whatever Red does.</source>
        <translation>Alcanza al faraón de Rojo en %1 jugadas, haga lo que haga.</translation>
    </message>
    <message>
        <source>This can be won in fewer moves, beginning with %1.</source>
        <translation>Se puede ganar en menos jugadas, empezando por %1.</translation>
    </message>
    <message>
        <source>Red can answer %1 with %2</source>
        <translation>Rojo puede responder a %1 con %2</translation>
    </message>
    <message>
        <source>the puzzle has a shorter solution: %1 wins in %2, and not in %3</source>
        <translation>el puzle tiene una solución más corta: %1 gana en %2, y no en %3</translation>
    </message>
    <message>
        <source>the puzzle is too deep for the checks to decide; the solver searches for longer</source>
        <translation>el puzle es demasiado profundo para las comprobaciones; el solucionador busca más tiempo</translation>
    </message>
    <message>
        <source>the puzzle has no solution: %1</source>
        <translation>el puzle no tiene solución: %1</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Saves</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>LegendForm</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>supuesto</translation>
    </message>
    <message>
        <source>%1 × %2 cells. Seats: %3.</source>
        <translation>%1 × %2 casillas. Puestos: %3.</translation>
    </message>
    <message>
        <source>Say what the layers and tiles of this map stand for.</source>
        <translation>Indica qué representan las capas y los patrones de este mapa.</translation>
    </message>
    <message>
        <source>Say what the symbols of this grid stand for.</source>
        <translation>Indica qué representan los símbolos de esta cuadrícula.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Use this legend</source>
        <translation>Usar esta leyenda</translation>
    </message>
    <message>
        <source>Lines of the grid</source>
        <translation>Líneas de la cuadrícula</translation>
    </message>
    <message>
        <source>Select the lines of the grid, and say what its symbols stand for.</source>
        <translation>Selecciona las líneas de la cuadrícula e indica qué representan sus símbolos.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>the %1 at %2 is on another object, a %3</source>
        <translation>«%1» en %2 está sobre otro objeto: «%3»</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is in a wall</source>
        <translation>«%1» en %2 no está en el suelo: está en un muro</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is outside the grid</source>
        <translation>«%1» en %2 no está en el suelo: queda fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Puesto</translation>
    </message>
</context>
<context>
    <name>LevelDetails</name>
    <message>
        <source>Unfinished: %1</source>
        <translation>Sin terminar: %1</translation>
    </message>
</context>
<context>
    <name>LevelDialogs</name>
    <message numerus="yes">
        <source>Export %n level(s)</source>
        <translation>
            <numerusform>Exportar %n nivel</numerusform>
            <numerusform>Exportar %n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Gridfire pack (*.gfpack *.zip)</source>
        <translation>Paquete de Gridfire (*.gfpack *.zip)</translation>
    </message>
</context>
<context>
    <name>LevelFacts</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Archivo dañado</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n puesto</numerusform>
            <numerusform>%n puestos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>The classic: pillars, boxes and four corners. No monsters, no excuses.</source>
        <translation>El clásico: pilares, cajas y cuatro esquinas. Sin monstruos, sin excusas.</translation>
    </message>
    <message>
        <source>A leaf each, and more loot than anywhere else. Not all of it is good luck.</source>
        <translation>Una hoja para cada uno y más botín que en ningún sitio. No todo trae suerte.</translation>
    </message>
    <message>
        <source>Open ice, with a kick and a throw beside every start. Send your bombs where you would rather not stand.</source>
        <translation>Hielo abierto, con patada y lanzamiento junto a cada inicio. Manda tus bombas adonde prefieras no estar.</translation>
    </message>
    <message>
        <source>Four towers, and phasers in the walls. Turn ghost to rob the sealed vaults, but be out before it wears off.</source>
        <translation>Cuatro torres y espectros en los muros. Hazte fantasma para saquear las cámaras, pero sal a tiempo.</translation>
    </message>
    <message>
        <source>Everyone starts beside a detonator. Lay mines for the hunters, and for your friends.</source>
        <translation>Todos empiezan junto a un detonador. Pon minas para los cazadores, y para tus amigos.</translation>
    </message>
    <message>
        <source>Eight racers on a cog, each with skates in its own tooth. What you run from comes round the other way.</source>
        <translation>Ocho corredores en un engranaje, cada uno con patines en su diente. Aquello de lo que huyes llega por el otro lado.</translation>
    </message>
    <message>
        <source>Six floes, each with a narrow bridge to the rich one in the middle. Cross before the bridges go.</source>
        <translation>Seis témpanos, cada uno con un puente estrecho al más rico, en el centro. Cruza antes de que caigan los puentes.</translation>
    </message>
    <message>
        <source>A mountain for exactly three, one to a corner. The stalker in its heart takes no sides.</source>
        <translation>Una montaña para tres justos, uno por esquina. El acechador de su interior no toma partido.</translation>
    </message>
    <message>
        <source>Every kind of monster lives in this hedge maze, the worst of them penned. Clear it alone, or let them loose on your friends.</source>
        <translation>En este laberinto de setos vive todo tipo de monstruos, los peores encerrados. Límpialo a solas o suéltalos contra tus amigos.</translation>
    </message>
    <message>
        <source>The edge starts to melt after twenty-five seconds. Dig for the middle, and mind who gets there first.</source>
        <translation>El borde empieza a derretirse a los 25 segundos. Ábrete paso al centro y vigila quién llega antes.</translation>
    </message>
    <message>
        <source>Settle your own wing, then cross the butterfly&apos;s back. Walkers roam it, and the nectar is often cursed.</source>
        <translation>Asegura tu ala y cruza el lomo de la mariposa. Por él vagan caminantes, y el néctar suele estar maldito.</translation>
    </message>
    <message>
        <source>A brawl for eight around a furnace full of long flames. Two hunters are shut in with the prize.</source>
        <translation>Una pelea para ocho en torno a un horno lleno de llamas largas. Dos cazadores están encerrados con el premio.</translation>
    </message>
    <message>
        <source>An island with no fence, and ponds that blasts cross but you do not. Kick a rival&apos;s bomb into the water.</source>
        <translation>Una isla sin valla, con estanques que las explosiones cruzan y tú no. Patea al agua la bomba de un rival.</translation>
    </message>
    <message>
        <source>Once on the ice you cannot steer. It is the fast way across, but look where it ends: four of the lanes lead to a hole.</source>
        <translation>En el hielo no puedes girar. Es la vía rápida, pero mira dónde acaba: cuatro carriles llevan a un agujero.</translation>
    </message>
    <message>
        <source>A belt of arrows runs round the middle, and four feeders lead to it. Post a bomb, and somebody else signs for it.</source>
        <translation>Una cinta de flechas rodea el centro, con cuatro accesos. Envía una bomba y otro firmará la entrega.</translation>
    </message>
    <message>
        <source>Every yard has a mortar, and arrows feed the one in the moated keep. What goes up comes down anywhere, a second before it blows.</source>
        <translation>Cada patio tiene un mortero, y unas flechas cargan el de la torre. Lo que sube cae en cualquier parte, un segundo antes de estallar.</translation>
    </message>
    <message>
        <source>The usual first game: both pharaohs guarded, and the scarabs face to face in the middle.</source>
        <translation>La primera partida habitual: ambos faraones protegidos y los escarabajos cara a cara en el centro.</translation>
    </message>
    <message>
        <source>One scarab of each side starts on its back row, and the other in the middle.</source>
        <translation>Un escarabajo de cada bando empieza en su última fila, y el otro en el centro.</translation>
    </message>
    <message>
        <source>Each pharaoh has stepped out of its back row, and the scarabs stand apart.</source>
        <translation>Cada faraón ha salido de su última fila, y los escarabajos están separados.</translation>
    </message>
    <message>
        <source>Long stacks to duck behind, bombs near home, and the big ones in the middle.</source>
        <translation>Largas pilas tras las que cubrirse, bombas cerca de casa y las grandes en el centro.</translation>
    </message>
    <message>
        <source>A round island with a tower in its heart. The shields wash up at its foot.</source>
        <translation>Una isla redonda con una torre en el centro. El mar deja los escudos a sus pies.</translation>
    </message>
    <message>
        <source>Narrow aisles, small bombs by the dozen, and a bargain or a swindle at every stall.</source>
        <translation>Pasillos estrechos, bombas pequeñas a docenas y una ganga o un timo en cada puesto.</translation>
    </message>
    <message>
        <source>Four sheds round an open basin, where the largest bombs lie. Know your way back to cover.</source>
        <translation>Cuatro naves en torno a una dársena abierta con las bombas más grandes. Ten claro cómo volver a cubierto.</translation>
    </message>
    <message>
        <source>Three bases in a small yard, and a can of fuel on each side: the place to learn to drive, shoot, and hold your aim.</source>
        <translation>Tres bases en un patio pequeño y un bidón a cada lado: el sitio para aprender a conducir, disparar y fijar la mira.</translation>
    </message>
    <message>
        <source>Sally from the crossroads against four forts. Gunners watch their gates, so slip in by the back lane.</source>
        <translation>Sal de la encrucijada contra cuatro fuertes. Hay artilleros en sus puertas, así que cuélate por detrás.</translation>
    </message>
    <message>
        <source>Ring within ring, with a gravity mine in every gate. Shoot the mines from outside their pull, or rush past them.</source>
        <translation>Anillo tras anillo, con una mina gravitatoria en cada puerta. Dispárales desde lejos o pasa a toda prisa.</translation>
    </message>
    <message>
        <source>Six bases in the outer cells of a hive. Its swarm gathers in a wedge before it dives: shoot first, or step aside.</source>
        <translation>Seis bases en las celdas exteriores de una colmena. Su enjambre forma una cuña antes de atacar: dispara primero o apártate.</translation>
    </message>
    <message>
        <source>Nine mazes, each new and harder than the last, on four lives. Only a fallen base refuels you.</source>
        <translation>Nueve laberintos, cada uno nuevo y más difícil, con cuatro vidas. Solo repostas al destruir una base.</translation>
    </message>
    <message>
        <source>Nine ever harder mazes on four lives, with fuel cans, gravity mines, and chasers from the start.</source>
        <translation>Nueve laberintos cada vez más difíciles con cuatro vidas, con bidones, minas y perseguidores desde el principio.</translation>
    </message>
    <message>
        <source>Nine ever harder mazes on four lives, under waves of drones that gather in formation and dive.</source>
        <translation>Nueve laberintos cada vez más difíciles con cuatro vidas, bajo oleadas de drones que se agrupan y atacan.</translation>
    </message>
    <message>
        <source>The dead do not lie still between the tombs.</source>
        <translation>Los muertos no descansan entre las tumbas.</translation>
    </message>
    <message>
        <source>A chest behind a ring of barrels.</source>
        <translation>Un cofre tras un anillo de barriles.</translation>
    </message>
    <message>
        <source>Two chests, and one narrow way to each.</source>
        <translation>Dos cofres, y un camino estrecho a cada uno.</translation>
    </message>
    <message>
        <source>Somebody walled it up in a hurry.</source>
        <translation>Alguien lo tapió con prisa.</translation>
    </message>
    <message>
        <source>Three wares on a rug.</source>
        <translation>Tres mercancías sobre una alfombra.</translation>
    </message>
    <message>
        <source>Four stalls round a square.</source>
        <translation>Cuatro tenderetes en torno a una plaza.</translation>
    </message>
    <message>
        <source>No questions asked.</source>
        <translation>Aquí nadie hace preguntas.</translation>
    </message>
    <message>
        <source>Three waves in the ring, and then a prize.</source>
        <translation>Tres oleadas en el ruedo, y luego un premio.</translation>
    </message>
    <message>
        <source>The ogre smashes, rolls boulders and charges.</source>
        <translation>El ogro aplasta, hace rodar rocas y carga.</translation>
    </message>
    <message>
        <source>The lich raises the dead. Find the gap in its wall of skulls.</source>
        <translation>El liche alza a los muertos. Busca el hueco en su muro de calaveras.</translation>
    </message>
    <message>
        <source>The dragon breathes fire, spits it, and swoops.</source>
        <translation>El dragón exhala fuego, lo escupe y se lanza en picado.</translation>
    </message>
    <message>
        <source>The rooms that a run is dealt from.</source>
        <translation>Las salas con las que se forma un recorrido.</translation>
    </message>
    <message>
        <source>Three set-ups of mirrors, for a first game and for many more.</source>
        <translation>Tres disposiciones de espejos, para la primera partida y muchas más.</translation>
    </message>
    <message>
        <source>Four corners of a harbour for two teams to fight over.</source>
        <translation>Cuatro rincones de un puerto que se disputan dos equipos.</translation>
    </message>
    <message>
        <source>Somebody has stacked boxes across the garden path.</source>
        <translation>Alguien ha apilado cajas en medio del sendero del jardín.</translation>
    </message>
    <message>
        <source>The exit stays shut until the snails are out of the lettuce.</source>
        <translation>La salida no se abre hasta que los caracoles dejen la lechuga.</translation>
    </message>
    <message>
        <source>A magpie has made off with the key to the orchard.</source>
        <translation>Una urraca se ha llevado la llave del huerto.</translation>
    </message>
    <message>
        <source>A gate is open only while something rests on its plate.</source>
        <translation>Una reja solo está abierta mientras algo pisa su placa.</translation>
    </message>
    <message>
        <source>Two gardens share one hedge, and every gate is worked from the other side.</source>
        <translation>Dos jardines comparten seto, y cada reja se abre desde el otro lado.</translation>
    </message>
    <message>
        <source>Beetles take two hits, and the second lot is waiting in the loft.</source>
        <translation>Los escarabajos aguantan dos golpes, y la segunda tanda espera en el pajar.</translation>
    </message>
    <message>
        <source>Every gem lies in a lane, and every lane has a piglet.</source>
        <translation>Cada gema está en una calle, y cada calle tiene su cerdito.</translation>
    </message>
    <message>
        <source>You have no bombs, and two plates to hold. The hogs are heavy, and easily annoyed.</source>
        <translation>No tienes bombas y hay dos placas que pisar. Los cerdos pesan mucho y aguantan poco.</translation>
    </message>
    <message>
        <source>The first lantern hangs from the tusk of a very cross boar.</source>
        <translation>El primer farol cuelga del colmillo de un jabalí con muy malas pulgas.</translation>
    </message>
    <message>
        <source>The crabs think that they are safe on their islets.</source>
        <translation>Los cangrejos se creen a salvo en sus islotes.</translation>
    </message>
    <message>
        <source>Two pits need two blocks, but one block has to hold the gate.</source>
        <translation>Dos fosos piden dos bloques, pero uno tiene que mantener abierta la reja.</translation>
    </message>
    <message>
        <source>There are urchins on every rock and you have one bomb, so make every keg count.</source>
        <translation>Hay erizos en cada roca y tienes una sola bomba: que no sobre ni un barril.</translation>
    </message>
    <message>
        <source>Nobody can push a block round a corner, unless a friend is already there.</source>
        <translation>Nadie dobla una esquina con un bloque, salvo que un amigo ya esté allí.</translation>
    </message>
    <message>
        <source>Gulls do not need bridges, and they have seen your sandwiches.</source>
        <translation>Las gaviotas no necesitan puentes, y han visto tus bocadillos.</translation>
    </message>
    <message>
        <source>You will never catch a sandpiper, but you can choose where it runs.</source>
        <translation>Nunca atraparás a un correlimos, pero puedes elegir hacia dónde corre.</translation>
    </message>
    <message>
        <source>Your bombs are soaked, but the clams have fire to spare.</source>
        <translation>Tus bombas están empapadas, pero a las almejas les sobra fuego.</translation>
    </message>
    <message>
        <source>Two blocks, one bomb, and a plate that is right in the line of fire.</source>
        <translation>Dos bloques, una bomba y una placa en plena línea de fuego.</translation>
    </message>
    <message>
        <source>The second lantern lights the deck of a crab who has learnt to fly.</source>
        <translation>El segundo farol alumbra la cubierta de un cangrejo que ha aprendido a volar.</translation>
    </message>
    <message>
        <source>The key is in the middle of the works, and everything around it is moving.</source>
        <translation>La llave está en el centro de la maquinaria, y todo gira a su alrededor.</translation>
    </message>
    <message>
        <source>Every gate here hangs on one switch, and a fuse gives you time to be elsewhere.</source>
        <translation>Todas las rejas dependen de un interruptor, y la mecha te da tiempo para estar en otra parte.</translation>
    </message>
    <message>
        <source>The shutters keep time, and the belts all end in the melt.</source>
        <translation>Las compuertas llevan el compás, y todas las cintas acaban en el crisol.</translation>
    </message>
    <message>
        <source>Three kegs must reach three switches, and a kicked keg slides until something stops it.</source>
        <translation>Tres barriles deben llegar a tres interruptores, y un barril pateado se desliza hasta que algo lo para.</translation>
    </message>
    <message>
        <source>Nothing up here stops a keg, except a friend.</source>
        <translation>Aquí arriba nada para un barril, salvo un amigo.</translation>
    </message>
    <message>
        <source>Each batch that you scrap calls the next, and the nests never take a break.</source>
        <translation>Cada lote que desguazas llama al siguiente, y los nidos nunca descansan.</translation>
    </message>
    <message>
        <source>Three plates must be heard at once, and you have only two feet.</source>
        <translation>Tres placas deben sonar a la vez, y solo tienes dos pies.</translation>
    </message>
    <message>
        <source>Somebody has to keep pressing those plates, and it cannot be you.</source>
        <translation>Alguien tiene que seguir pisando esas placas, y no puedes ser tú.</translation>
    </message>
    <message>
        <source>He keeps the third lantern over his anvil, and his bombs ride the belts.</source>
        <translation>Tiene el tercer farol sobre su yunque, y sus bombas viajan en cinta.</translation>
    </message>
    <message>
        <source>On ice you stop only when something stops you.</source>
        <translation>En el hielo solo paras cuando algo te para.</translation>
    </message>
    <message>
        <source>They say that nobody can cross all seven bridges, but you only need the gems.</source>
        <translation>Dicen que nadie puede cruzar los siete puentes, pero tú solo necesitas las gemas.</translation>
    </message>
    <message>
        <source>A walrus fears no fire that it can see coming.</source>
        <translation>Una morsa no teme al fuego que ve venir.</translation>
    </message>
    <message>
        <source>There is nothing to stop you above the exit, until you put it there.</source>
        <translation>Nada te frena encima de la salida, hasta que tú lo pongas.</translation>
    </message>
    <message>
        <source>One of you skates, and the other raises the barriers.</source>
        <translation>Uno patina y el otro levanta las barreras.</translation>
    </message>
    <message>
        <source>They are on the far bank, and they think that you cannot reach them.</source>
        <translation>Están en la otra orilla y creen que no puedes alcanzarlos.</translation>
    </message>
    <message>
        <source>The storm closes in, the cubs come out, and the gems are at the very edge.</source>
        <translation>La ventisca se cierra, salen los cachorros y las gemas están justo en el borde.</translation>
    </message>
    <message>
        <source>The cracked patches are the only brakes, and each of them works once.</source>
        <translation>Las grietas son los únicos frenos, y cada una sirve una sola vez.</translation>
    </message>
    <message>
        <source>She always faces her guests, so you will have to surprise her.</source>
        <translation>Nunca da la espalda a sus invitados, así que tendrás que sorprenderla.</translation>
    </message>
    <message>
        <source>There is no walking past a mirror, but you can come back out of one.</source>
        <translation>No hay forma de pasar de largo un espejo, pero sí de volver a salir de él.</translation>
    </message>
    <message>
        <source>The librarian has the key, and does not bother to walk round the shelves.</source>
        <translation>La bibliotecaria tiene la llave, y no se molesta en rodear las estanterías.</translation>
    </message>
    <message>
        <source>Three guests want a keg each, and there is only one hatch.</source>
        <translation>Tres invitados quieren un barril cada uno, y solo hay una trampilla.</translation>
    </message>
    <message>
        <source>You have one ball to pot. Some of the warps are a help, and some are in the way.</source>
        <translation>Tienes una bola que meter. Unos portales ayudan y otros estorban.</translation>
    </message>
    <message>
        <source>Kegs block every pantry and you have no bombs. Luckily, somebody is hungry.</source>
        <translation>Hay barriles ante cada despensa y no tienes bombas. Por suerte, alguien tiene hambre.</translation>
    </message>
    <message>
        <source>These bombs wait until you ring, so be in the right place when you do.</source>
        <translation>Estas bombas esperan a que llames, así que hazlo desde el sitio adecuado.</translation>
    </message>
    <message>
        <source>Old Gloam keeps a piece of every place that you have been, and a key in each.</source>
        <translation>Don Penumbra guarda un trozo de cada lugar que has pisado, y una llave en cada uno.</translation>
    </message>
    <message>
        <source>Four trunks belong on four plates, and only a warp will get you behind them.</source>
        <translation>Cuatro baúles van en cuatro placas, y solo un portal te pondrá detrás de ellos.</translation>
    </message>
    <message>
        <source>The last lantern is under his bed, and he has only just got to sleep.</source>
        <translation>El último farol está bajo su cama, y él acaba de dormirse.</translation>
    </message>
    <message>
        <source>Bring the island&apos;s stolen lanterns home, through five worlds of puzzles, fights and bosses. For one to four players.</source>
        <translation>Recupera los faroles robados de la isla a través de cinco mundos de puzles, combates y jefes. De uno a cuatro jugadores.</translation>
    </message>
    <message>
        <source>Find the exit. When one of you reaches it, you all win.</source>
        <translation>Busca la salida. Cuando uno llega, ganáis todos.</translation>
    </message>
    <message>
        <source>Put a bomb beside the box, then hide round a corner.</source>
        <translation>Pon una bomba junto a la caja y escóndete tras una esquina.</translation>
    </message>
    <message>
        <source>Gems are not needed, but finding them all earns a star. Some lie under boxes.</source>
        <translation>Las gemas no son obligatorias, pero hallarlas todas da una estrella. Algunas están bajo cajas.</translation>
    </message>
    <message>
        <source>Out of the Garden</source>
        <translation>Fuera del jardín</translation>
    </message>
    <message>
        <source>Put a bomb where a snail is heading, and let it walk into the blast.</source>
        <translation>Pon una bomba adonde va un caracol y deja que se meta en la explosión.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Snail Patch</source>
        <translation>Huerta de caracoles</translation>
    </message>
    <message>
        <source>Walk into a door while you have a key of its colour. That uses up the key.</source>
        <translation>Camina hacia una puerta con una llave de su color. Eso gasta la llave.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Urraca</translation>
    </message>
    <message>
        <source>Magpie Orchard</source>
        <translation>El huerto de la urraca</translation>
    </message>
    <message>
        <source>A plate opens the gate with its symbol. A bomb is heavy enough, so put one on it and run.</source>
        <translation>Una placa abre la reja con su símbolo. Una bomba pesa lo suficiente: pon una encima y corre.</translation>
    </message>
    <message>
        <source>This gate needs both of its plates at once.</source>
        <translation>Esta reja necesita sus dos placas a la vez.</translation>
    </message>
    <message>
        <source>The Sheep Gate</source>
        <translation>La reja del redil</translation>
    </message>
    <message>
        <source>Stand on a plate to let your neighbour through.</source>
        <translation>Pisa una placa para dejar pasar a tu vecino.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinos</translation>
    </message>
    <message>
        <source>A monster that has been hit is safe for a second. Leave a gap between your bombs.</source>
        <translation>Un monstruo alcanzado está a salvo un segundo. Deja una pausa entre tus bombas.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Escarabajo</translation>
    </message>
    <message>
        <source>Beetle Barn</source>
        <translation>Granero de escarabajos</translation>
    </message>
    <message>
        <source>A piglet charges when it sees you. Step aside, and it will be dazed for a moment.</source>
        <translation>Un cerdito embiste al verte. Apártate y quedará aturdido un momento.</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>Cerdito</translation>
    </message>
    <message>
        <source>Piglet Run</source>
        <translation>Carrera de cerditos</translation>
    </message>
    <message>
        <source>A hog charges when you cross its line, and goes back to sleep where it stops.</source>
        <translation>Un cerdo embiste si cruzas su línea, y vuelve a dormirse donde se para.</translation>
    </message>
    <message>
        <source>Dozing Hog</source>
        <translation>Cerdo dormilón</translation>
    </message>
    <message>
        <source>Hog the Plates</source>
        <translation>Cerdo al plato</translation>
    </message>
    <message>
        <source>The boar is too big for the gaps in the hedge. Let it charge, and bomb it while it is dazed.</source>
        <translation>El jabalí no cabe por los huecos del seto. Déjalo embestir y ponle una bomba mientras está aturdido.</translation>
    </message>
    <message>
        <source>Bramble Boar</source>
        <translation>Jabalí del Zarzal</translation>
    </message>
    <message>
        <source>A keg explodes when fire reaches it, and carries the blast further.</source>
        <translation>Un barril estalla cuando lo alcanza el fuego, y lleva la explosión más lejos.</translation>
    </message>
    <message>
        <source>You cannot swim, but a blast crosses water. Try it from the end of a pier.</source>
        <translation>No sabes nadar, pero una explosión cruza el agua. Prueba desde la punta de un muelle.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Crab Islets</source>
        <translation>Islotes de cangrejos</translation>
    </message>
    <message>
        <source>A block holds a plate down. Either plate opens the gate on the bridge.</source>
        <translation>Un bloque mantiene pisada una placa. Cualquiera de las dos abre la reja del puente.</translation>
    </message>
    <message>
        <source>Walk into a block to push it. It fills a pit.</source>
        <translation>Camina hacia un bloque para empujarlo. Rellena un foso.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>De piedra en piedra</translation>
    </message>
    <message>
        <source>You have one bomb. It and every keg reach three cells, and a block stops a blast.</source>
        <translation>Tienes una bomba. Ella y cada barril alcanzan tres casillas, y un bloque detiene la explosión.</translation>
    </message>
    <message>
        <source>Urchin</source>
        <translation>Erizo de mar</translation>
    </message>
    <message>
        <source>One Match</source>
        <translation>Una sola cerilla</translation>
    </message>
    <message>
        <source>One of you pushes. The other runs ahead, and waits behind the next corner.</source>
        <translation>Uno empuja. El otro se adelanta y espera tras la siguiente esquina.</translation>
    </message>
    <message>
        <source>Pass the Parcel</source>
        <translation>De mano en mano</translation>
    </message>
    <message>
        <source>Gulls fly over water, and they follow you. Leave a bomb in their way.</source>
        <translation>Las gaviotas vuelan sobre el agua y te siguen. Deja una bomba en su camino.</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>Gaviota</translation>
    </message>
    <message>
        <source>Skua</source>
        <translation>Págalo</translation>
    </message>
    <message>
        <source>Gull Rock</source>
        <translation>Peñón de las gaviotas</translation>
    </message>
    <message>
        <source>This ring has no dead end, until you put a bomb on it and go round the other way.</source>
        <translation>Este anillo no tiene callejón sin salida, hasta que pones una bomba y das la vuelta por el otro lado.</translation>
    </message>
    <message>
        <source>A sandpiper runs from you. Drive it into a dead end, and it will give up its key.</source>
        <translation>Un correlimos huye de ti. Acorrálalo y soltará su llave.</translation>
    </message>
    <message>
        <source>Two bombs can close two ways.</source>
        <translation>Dos bombas pueden cerrar dos caminos.</translation>
    </message>
    <message>
        <source>Sandpiper</source>
        <translation>Correlimos</translation>
    </message>
    <message>
        <source>Sandpiper Rings</source>
        <translation>Corro de correlimos</translation>
    </message>
    <message>
        <source>The next clam will blow itself up as soon as it sees you. Do you still need it? It cannot see through a block.</source>
        <translation>La próxima almeja se hará volar en cuanto te vea. ¿Aún la necesitas? No ve a través de un bloque.</translation>
    </message>
    <message>
        <source>A clam spits fire at whoever it sees. Stand in front of the box, and then step aside.</source>
        <translation>Una almeja escupe fuego a quien ve. Ponte delante de la caja y luego apártate.</translation>
    </message>
    <message>
        <source>Clam</source>
        <translation>Almeja</translation>
    </message>
    <message>
        <source>Borrowed Fire</source>
        <translation>¿Tienes fuego?</translation>
    </message>
    <message>
        <source>Your bomb reaches one cell, and these kegs reach seven. A shut gate stops their fire.</source>
        <translation>Tu bomba alcanza una casilla, y estos barriles, siete. Una reja cerrada detiene su fuego.</translation>
    </message>
    <message>
        <source>The pits will need both blocks, so something else must hold the plate.</source>
        <translation>Los fosos necesitarán los dos bloques, así que otra cosa debe pisar la placa.</translation>
    </message>
    <message>
        <source>The Powder Ship</source>
        <translation>El barco de la pólvora</translation>
    </message>
    <message>
        <source>The captain spits three cells wide, so hide behind a block. If he hits a keg, he hurts himself.</source>
        <translation>El capitán escupe con tres casillas de ancho: escóndete tras un bloque. Si da a un barril, se hace daño.</translation>
    </message>
    <message>
        <source>Captain Pinch</source>
        <translation>Capitán Pellizco</translation>
    </message>
    <message>
        <source>A belt carries whatever is on it. Put a bomb on this one, and let it go.</source>
        <translation>Una cinta lleva lo que tenga encima. Pon una bomba en esta y déjala ir.</translation>
    </message>
    <message>
        <source>Hot Slag</source>
        <translation>Escoria ardiente</translation>
    </message>
    <message>
        <source>The Carousel</source>
        <translation>El tiovivo</translation>
    </message>
    <message>
        <source>Where do you want to be when the bomb goes off?</source>
        <translation>¿Dónde quieres estar cuando estalle la bomba?</translation>
    </message>
    <message>
        <source>Two bombs turn a switch over twice.</source>
        <translation>Dos bombas cambian un interruptor dos veces.</translation>
    </message>
    <message>
        <source>Each blast turns a switch over. Some of its gates open, and the others shut.</source>
        <translation>Cada explosión cambia un interruptor. Unas de sus rejas se abren y las otras se cierran.</translation>
    </message>
    <message>
        <source>One Switch</source>
        <translation>Un solo interruptor</translation>
    </message>
    <message>
        <source>A timer opens its gate again and again. Catch the first, and the others will let you by.</source>
        <translation>Un temporizador abre su reja una y otra vez. Pasa la primera a tiempo y las demás te dejarán seguir.</translation>
    </message>
    <message>
        <source>After a fall, you return at the last checkpoint. Mind the pits.</source>
        <translation>Tras una caída, vuelves en el último punto de control. Ojo con los fosos.</translation>
    </message>
    <message>
        <source>Boilers put bombs on the belt. Wait beside it, and go after the bang.</source>
        <translation>Las calderas ponen bombas en la cinta. Espera al lado y pasa tras el estallido.</translation>
    </message>
    <message>
        <source>Boiler</source>
        <translation>Caldera</translation>
    </message>
    <message>
        <source>The Slag Chute</source>
        <translation>El tobogán de escoria</translation>
    </message>
    <message>
        <source>Walk into a keg or a bomb to kick it. A keg at the edge of the water can reach the switch.</source>
        <translation>Camina hacia un barril o una bomba para patearlos. Un barril al borde del agua alcanza el interruptor.</translation>
    </message>
    <message>
        <source>The last gate needs both switches. One keg can stop another.</source>
        <translation>La última reja necesita los dos interruptores. Un barril puede parar a otro.</translation>
    </message>
    <message>
        <source>Keg Alley</source>
        <translation>Bolera de barriles</translation>
    </message>
    <message>
        <source>A kicked keg stops in front of a player. The gate needs all three of its plates.</source>
        <translation>Un barril pateado se para ante un jugador. La reja necesita sus tres placas.</translation>
    </message>
    <message>
        <source>Catch!</source>
        <translation>¡Cógelo!</translation>
    </message>
    <message>
        <source>A nest makes monsters until a blast destroys it.</source>
        <translation>Un nido crea monstruos hasta que una explosión lo destruye.</translation>
    </message>
    <message>
        <source>The monsters come in three waves. Clear one, and the next begins.</source>
        <translation>Los monstruos llegan en tres oleadas. Acaba con una y empieza la siguiente.</translation>
    </message>
    <message>
        <source>Rivet</source>
        <translation>Remache</translation>
    </message>
    <message>
        <source>Spanner</source>
        <translation>Llave inglesa</translation>
    </message>
    <message>
        <source>Stoker</source>
        <translation>Fogonero</translation>
    </message>
    <message>
        <source>Production Line</source>
        <translation>Cadena de montaje</translation>
    </message>
    <message>
        <source>A relay passes a signal on a little later. Rest on the plate, and then race its signal to the gate.</source>
        <translation>Un relé pasa una señal un poco más tarde. Quédate en la placa y luego echa una carrera a su señal hasta la reja.</translation>
    </message>
    <message>
        <source>The last gate opens for good when three signals reach it together.</source>
        <translation>La última reja se abre para siempre cuando le llegan tres señales a la vez.</translation>
    </message>
    <message>
        <source>The signal with the most relays needs a head start. Rest a moment on each plate.</source>
        <translation>La señal con más relés necesita ventaja. Quédate un momento en cada placa.</translation>
    </message>
    <message>
        <source>The Echo Room</source>
        <translation>La sala del eco</translation>
    </message>
    <message>
        <source>You have one bomb, and only the keg can reach the switch. A block can stop a keg.</source>
        <translation>Tienes una bomba, y solo el barril alcanza el interruptor. Un bloque puede parar un barril.</translation>
    </message>
    <message>
        <source>These gates follow the plates on the belt.</source>
        <translation>Estas rejas siguen a las placas de la cinta.</translation>
    </message>
    <message>
        <source>Perpetual Motion</source>
        <translation>Movimiento perpetuo</translation>
    </message>
    <message>
        <source>The belts do not move the foreman, but they do move his bombs. Kick yours at him from far away.</source>
        <translation>Las cintas no mueven al capataz, pero sí sus bombas. Patea las tuyas hacia él desde lejos.</translation>
    </message>
    <message>
        <source>Forge Foreman</source>
        <translation>Capataz de la Forja</translation>
    </message>
    <message>
        <source>You cannot steer on ice. Look for something to bump into.</source>
        <translation>En el hielo no puedes girar. Busca algo con lo que chocar.</translation>
    </message>
    <message>
        <source>Work backwards from the exit. Where would you have to stop?</source>
        <translation>Piensa hacia atrás desde la salida. ¿Dónde tendrías que parar?</translation>
    </message>
    <message>
        <source>First Skates</source>
        <translation>Primeros patines</translation>
    </message>
    <message>
        <source>Cracked floor falls in as soon as you step off it, whichever way you go. Plan your walk first.</source>
        <translation>El suelo agrietado se hunde en cuanto lo dejas, vayas adonde vayas. Planea antes tu ruta.</translation>
    </message>
    <message>
        <source>Seven Bridges</source>
        <translation>Siete puentes</translation>
    </message>
    <message>
        <source>A shield stops fire from the front. Blasts cross water, so try the side.</source>
        <translation>Un escudo detiene el fuego de frente. Las explosiones cruzan el agua: prueba por el lado.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Morsa</translation>
    </message>
    <message>
        <source>Walrus Sentry</source>
        <translation>Morsa centinela</translation>
    </message>
    <message>
        <source>Walrus Watch</source>
        <translation>Guardia de morsas</translation>
    </message>
    <message>
        <source>You can push a block on ice too. It moves one cell at a time, and stays where you leave it.</source>
        <translation>También puedes empujar un bloque en el hielo. Avanza casilla a casilla y se queda donde lo dejas.</translation>
    </message>
    <message>
        <source>Curling</source>
        <translation>Curling</translation>
    </message>
    <message>
        <source>These gates shut while you stand on their plates. Stop your friend in the right places.</source>
        <translation>Estas rejas se cierran mientras pisas sus placas. Frena a tu amigo en los sitios adecuados.</translation>
    </message>
    <message>
        <source>Rope Team</source>
        <translation>Cordada</translation>
    </message>
    <message>
        <source>Press your bomb key again while you stand on your bomb, and you throw it the way that you face.</source>
        <translation>Pulsa otra vez la tecla de bomba sobre tu bomba y la lanzarás hacia donde miras.</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Bola de nieve</translation>
    </message>
    <message>
        <source>Snow Cannon</source>
        <translation>Cañón de nieve</translation>
    </message>
    <message>
        <source>Snowball Fight</source>
        <translation>Guerra de nieve</translation>
    </message>
    <message>
        <source>Stay alive until the time is up. The storm walls up the edge, so fetch the gems early.</source>
        <translation>Sigue con vida hasta que acabe el tiempo. La ventisca tapia el borde: ve pronto a por las gemas.</translation>
    </message>
    <message>
        <source>Yeti Cub</source>
        <translation>Cachorro de yeti</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Ventisca</translation>
    </message>
    <message>
        <source>Cracked floor ends a slide as any floor does. Afterwards it is a pit.</source>
        <translation>El suelo agrietado te frena como cualquier suelo. Después es un foso.</translation>
    </message>
    <message>
        <source>The Long Crack</source>
        <translation>La gran grieta</translation>
    </message>
    <message>
        <source>Her shield covers her whole front. Put your bombs beside her path, and not in it.</source>
        <translation>Su escudo le cubre todo el frente. Pon tus bombas junto a su camino, no en él.</translation>
    </message>
    <message>
        <source>Frost Matron</source>
        <translation>Doña Escarcha</translation>
    </message>
    <message>
        <source>A warp takes you to its twin, and you come out the way that you were going.</source>
        <translation>Un portal te lleva a su gemelo, y sales en la dirección en que ibas.</translation>
    </message>
    <message>
        <source>To get past a warp, go through it, walk round its twin, and come back from the other side.</source>
        <translation>Para pasar un portal, crúzalo, rodea a su gemelo y vuelve por el otro lado.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Galería de los espejos</translation>
    </message>
    <message>
        <source>Fire cannot reach a ghost inside a wall. Bomb the aisle that it is drifting into.</source>
        <translation>El fuego no alcanza a un espectro dentro de un muro. Bombardea el pasillo hacia el que flota.</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Fuego fatuo</translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation>Bibliotecaria</translation>
    </message>
    <message>
        <source>The Library</source>
        <translation>La biblioteca</translation>
    </message>
    <message>
        <source>A kicked keg keeps its direction through a warp. One keg can stop another, so mind the order.</source>
        <translation>Un barril pateado mantiene su dirección al cruzar un portal. Un barril puede parar a otro: cuida el orden.</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>El montaplatos</translation>
    </message>
    <message>
        <source>A keg slides past a warp while a friend stands on its twin.</source>
        <translation>Un barril pasa de largo un portal mientras un amigo pisa su gemelo.</translation>
    </message>
    <message>
        <source>The Billiard Room</source>
        <translation>La sala de billar</translation>
    </message>
    <message>
        <source>A glutton swallows any bomb or keg that it passes. Let it chase you to the right places.</source>
        <translation>Un glotón se traga toda bomba o barril que encuentra. Deja que te persiga hasta los sitios adecuados.</translation>
    </message>
    <message>
        <source>Glutton</source>
        <translation>Glotón</translation>
    </message>
    <message>
        <source>Midnight Feast</source>
        <translation>Festín de medianoche</translation>
    </message>
    <message>
        <source>A bomb can be set off while it rides a belt.</source>
        <translation>Una bomba se puede detonar mientras viaja en una cinta.</translation>
    </message>
    <message>
        <source>With a detonator, a bomb has no fuse. Put it down, go where you like, and press your bomb key again.</source>
        <translation>Con un detonador, la bomba no tiene mecha. Ponla, ve adonde quieras y pulsa otra vez la tecla de bomba.</translation>
    </message>
    <message>
        <source>The Bell Pull</source>
        <translation>La campanilla</translation>
    </message>
    <message>
        <source>Four rooms hold four keys. Take them in any order, or take one each.</source>
        <translation>Cuatro salas guardan cuatro llaves. Cogedlas en cualquier orden, o una cada uno.</translation>
    </message>
    <message>
        <source>Hot Ingot</source>
        <translation>Lingote al rojo</translation>
    </message>
    <message>
        <source>The Trophy Rooms</source>
        <translation>Las salas de trofeos</translation>
    </message>
    <message>
        <source>A block will not go through a warp, but you will.</source>
        <translation>Un bloque no cruza un portal, pero tú sí.</translation>
    </message>
    <message>
        <source>The Attic</source>
        <translation>El desván</translation>
    </message>
    <message>
        <source>The floorboards creak. He will get up three times, each time in a worse mood.</source>
        <translation>El suelo cruje. Se levantará tres veces, cada una de peor humor.</translation>
    </message>
    <message>
        <source>Old Gloam, Drowsy</source>
        <translation>Don Penumbra, adormilado</translation>
    </message>
    <message>
        <source>Old Gloam, Hungry</source>
        <translation>Don Penumbra, hambriento</translation>
    </message>
    <message>
        <source>Old Gloam, Wide Awake</source>
        <translation>Don Penumbra, desvelado</translation>
    </message>
    <message>
        <source>Old Gloam</source>
        <translation>Don Penumbra</translation>
    </message>
    <message>
        <source>The Five Lanterns</source>
        <translation>Los cinco faroles</translation>
    </message>
    <message>
        <source>Once a year, the island lights its five great lanterns, and everybody stays up far too late.

This morning, the day before the festival, the five hooks were empty. A note was nailed to one: &quot;Some of us are trying to sleep. Old Gloam.&quot;

You pack a sandwich and a great many bombs, and set off.</source>
        <translation>Una vez al año, la isla enciende sus cinco grandes faroles y todo el mundo se acuesta tardísimo.

Esta mañana, víspera de la fiesta, los cinco ganchos estaban vacíos. En uno había una nota clavada: «Algunos intentamos dormir. Don Penumbra».

Metes en la mochila un bocadillo y muchísimas bombas, y te pones en marcha.</translation>
    </message>
    <message>
        <source>Clover Meadow</source>
        <translation>Pradera del Trébol</translation>
    </message>
    <message>
        <source>The trail begins at the garden gate. It is easy to follow, since it is made of trampled lettuce.</source>
        <translation>El rastro empieza en la verja del jardín. Es fácil de seguir, porque está hecho de lechuga pisoteada.</translation>
    </message>
    <message>
        <source>Lantern Lagoon</source>
        <translation>Laguna del Farol</translation>
    </message>
    <message>
        <source>The second lantern has gone to sea with Captain Pinch. He has left a great deal of gunpowder lying about. You cannot swim, but your blasts can.</source>
        <translation>El segundo farol se ha hecho a la mar con el Capitán Pellizco, que ha dejado muchísima pólvora por ahí. Tú no sabes nadar, pero tus explosiones sí.</translation>
    </message>
    <message>
        <source>The Old Foundry</source>
        <translation>La Vieja Fundición</translation>
    </message>
    <message>
        <source>Nobody has told the Old Foundry that it closed. The belts still run, and the Foreman works by the light of the third lantern. Visitors are asked to touch nothing.</source>
        <translation>Nadie le ha dicho a la Vieja Fundición que cerró. Las cintas siguen en marcha, y el Capataz trabaja a la luz del tercer farol. Se ruega a los visitantes no tocar nada.</translation>
    </message>
    <message>
        <source>Glass Glacier</source>
        <translation>Glaciar de Cristal</translation>
    </message>
    <message>
        <source>The Frost Matron has hung the fourth lantern at the top of the glacier. She finds that it keeps her pleasantly cold.</source>
        <translation>Doña Escarcha ha colgado el cuarto farol en lo alto del glaciar. Dice que le da un frío de lo más agradable.</translation>
    </message>
    <message>
        <source>Old Gloam hands over the last lantern, and yawns. In three hundred years, he says, nobody has thought to bring him curtains that close properly.

So the island sews him some, and sends a slice of cake as well.

That night all five lanterns shine, and you can see them from far out at sea. From the manor comes a long, contented snore.</source>
        <translation>Don Penumbra entrega el último farol y bosteza. En trescientos años, dice, a nadie se le ha ocurrido traerle unas cortinas que cierren bien.

Así que la isla le cose unas, y le manda además un trozo de tarta.

Esa noche brillan los cinco faroles, y se ven desde mar adentro. De la mansión llega un largo ronquido de satisfacción.</translation>
    </message>
    <message>
        <source>Gloam Manor</source>
        <translation>Mansión Penumbra</translation>
    </message>
    <message>
        <source>The last lantern is in Gloam Manor, where the mirrors are doors and the walls are only a suggestion. Please wipe your feet. The owner is trying to sleep.</source>
        <translation>El último farol está en la Mansión Penumbra, donde los espejos son puertas y las paredes, una mera sugerencia. Límpiate los pies, por favor. El dueño intenta dormir.</translation>
    </message>
    <message>
        <source>Everybody rides a hare: jump the brook with your second key, or dive down a burrow and come up far away.</source>
        <translation>Todos montan una liebre: salta el arroyo con tu segunda tecla, o métete en una madriguera y sal muy lejos.</translation>
    </message>
    <message>
        <source>Eight farms lie round a wide lake: fetch a ram from the fold, and butt your way to the neighbours.</source>
        <translation>Ocho granjas rodean un gran lago: saca un carnero del redil y ábrete paso a topetazos hasta los vecinos.</translation>
    </message>
    <message>
        <source>Kick a bomb into the bumpers and it rebounds until it blows, knocking on any other that it meets.</source>
        <translation>Patea una bomba contra los topes y rebotará hasta estallar, empujando a cualquier otra que encuentre.</translation>
    </message>
    <message>
        <source>Everybody runs twice as fast round the ring road, while the barriers at its crossings take turns to open.</source>
        <translation>Todos corren el doble por la circunvalación, mientras las barreras de los cruces se abren por turnos.</translation>
    </message>
    <message>
        <source>Blast a switch, and every gate in the yard changes over: open your own way and shut theirs.</source>
        <translation>Dale a un interruptor con una explosión y todas las rejas de la estación cambian: abre tu camino y cierra el suyo.</translation>
    </message>
    <message>
        <source>Skate down the arms of a giant snowflake, where you can steer on the ice, to the piercing blasts at its heart.</source>
        <translation>Patina por los brazos de un copo de nieve gigante, en cuyo hielo puedes girar, hasta las explosiones perforantes de su centro.</translation>
    </message>
    <message>
        <source>The best things lie out on the lake, where every step that you take leaves a hole behind you.</source>
        <translation>Lo mejor está en mitad del lago, donde cada paso que das deja un agujero detrás.</translation>
    </message>
    <message>
        <source>The cave begins wide open, but icicles crash down every ten seconds until it is a maze.</source>
        <translation>La cueva empieza despejada, pero cada diez segundos caen carámbanos hasta convertirla en un laberinto.</translation>
    </message>
    <message>
        <source>Two ships lie side by side: throw bombs across, fire the kegs like cannon, or board by the planks.</source>
        <translation>Dos barcos, costado con costado: lanza bombas al otro, dispara los barriles como cañones o ve al abordaje por las pasarelas.</translation>
    </message>
    <message>
        <source>Currents sweep players and bombs round the eye of the whirlpool, while the rocks close in along a spiral.</source>
        <translation>Las corrientes arrastran a jugadores y bombas en torno al ojo del remolino, mientras las rocas se cierran en espiral.</translation>
    </message>
    <message>
        <source>Fight round the moat for twenty seconds, until the castle begins to crumble, and then storm it for the mounts inside.</source>
        <translation>Lucha veinte segundos en torno al foso, hasta que el castillo empiece a desmoronarse, y luego asáltalo para llevarte sus monturas.</translation>
    </message>
    <message>
        <source>X marks the spot, but many a chest on this island hides a lit keg, so dig and stand well back.</source>
        <translation>La X marca el lugar, pero más de un cofre de esta isla esconde un barril encendido, así que cava y apártate bien.</translation>
    </message>
    <message>
        <source>Everybody can punch on the back of this turtle: knock a bomb over the pools and onto a head.</source>
        <translation>Sobre esta tortuga todos dan puñetazos: manda una bomba por encima de las charcas hasta alguna cabeza.</translation>
    </message>
    <message>
        <source>Blasts here reach right across the lagoon, so mind who is lined up with you on the far shore.</source>
        <translation>Aquí las explosiones cruzan toda la laguna, así que vigila quién se alinea contigo en la otra orilla.</translation>
    </message>
    <message>
        <source>On this reef a kicked bomb scuttles off to its right at every rock, so you can shoot round corners.</source>
        <translation>En este arrecife, una bomba pateada se escabulle a su derecha en cada roca, así que puedes tirar doblando esquinas.</translation>
    </message>
    <message>
        <source>Blowholes spit bombs anywhere, so puff them away with your air pump, and leave the poison on the spines alone.</source>
        <translation>Los bufaderos escupen bombas por todas partes: aléjalas con tu fuelle y no toques el veneno de las púas.</translation>
    </message>
    <message>
        <source>Left is right and up is down in here, and each warp leads to its own reflection.</source>
        <translation>Aquí la izquierda es la derecha y arriba es abajo, y cada portal lleva a su propio reflejo.</translation>
    </message>
    <message>
        <source>Every guest has a cloak to vanish in, but on the polished dance floor anybody can guess where you will stop.</source>
        <translation>Cada invitado tiene una capa para esfumarse, pero en la pulida pista de baile cualquiera adivina dónde te pararás.</translation>
    </message>
    <message>
        <source>Curses spread at a touch, and the medicine is locked up until somebody, or some bomb, stands on a plate.</source>
        <translation>Las maldiciones se contagian al tocarse, y la medicina sigue encerrada hasta que alguien, o alguna bomba, pise una placa.</translation>
    </message>
    <message>
        <source>The kegs stand in rows, so one spark runs the length of the cellar: see where it ends before you light it.</source>
        <translation>Los barriles están en fila, así que una chispa recorre toda la bodega: mira dónde acaba antes de prenderla.</translation>
    </message>
    <message>
        <source>After forty seconds the clock strikes and opens its case, and the grail inside hits every rival at once.</source>
        <translation>A los cuarenta segundos, el reloj da la hora y abre su caja, y el grial que guarda golpea a todos los rivales a la vez.</translation>
    </message>
    <message>
        <source>Nobody stays buried here: the fallen lob bombs from the wall, and a hit brings them back.</source>
        <translation>Aquí nadie se queda enterrado: los caídos arrojan bombas desde la tapia, y un acierto los devuelve al juego.</translation>
    </message>
    <message>
        <source>The furniture stops any blast, so shove it about to make cover, or to shut a rival in.</source>
        <translation>Los muebles paran cualquier explosión, así que empújalos para cubrirte o para encerrar a un rival.</translation>
    </message>
    <message>
        <source>A kicked bomb goes off the moment it hits somebody, and these halls are very long and very straight.</source>
        <translation>Una bomba pateada estalla en cuanto toca a alguien, y estas galerías son muy largas y muy rectas.</translation>
    </message>
    <message>
        <source>Forty arenas, from a quiet garden to pirate ships, a pinball table and a masked ball.</source>
        <translation>Cuarenta arenas, desde un jardín tranquilo hasta barcos piratas, un pinball y un baile de máscaras.</translation>
    </message>
    <message>
        <source>Four pillars, and the watch. Use a pillar to get behind a shield.</source>
        <translation>Cuatro pilares, y la guardia. Usa un pilar para ponerte detrás de un escudo.</translation>
    </message>
    <message>
        <source>Rows of barrels, and bats between them. Somebody has left a chest down here.</source>
        <translation>Filas de barriles, y murciélagos entre ellos. Alguien se dejó un cofre aquí abajo.</translation>
    </message>
    <message>
        <source>The tuskers stay in their yard until you come near a gap.</source>
        <translation>Los colmilludos no salen de su corral hasta que te acercas a un hueco.</translation>
    </message>
    <message>
        <source>Spiders hold the banks, and hornets need no bridge.</source>
        <translation>Las arañas dominan las orillas, y los avispones no necesitan puente.</translation>
    </message>
    <message>
        <source>The cook does not like visitors, and the meat spikes are not for show.</source>
        <translation>Al cocinero no le gustan las visitas, y los pinchos no son de adorno.</translation>
    </message>
    <message>
        <source>A rage attack at the right moment throws them in.</source>
        <translation>Un ataque de furia en el momento justo los tira dentro.</translation>
    </message>
    <message>
        <source>Long lanes, with slingers at the ends. You are the target.</source>
        <translation>Calles largas, con honderos al fondo. La diana eres tú.</translation>
    </message>
    <message>
        <source>Four arms, no corner to hide in, and spikes where the ways meet.</source>
        <translation>Cuatro brazos, ningún rincón donde esconderse, y pinchos en el cruce.</translation>
    </message>
    <message>
        <source>Bats come over the holes in the floor, and the bell ringers never left.</source>
        <translation>Los murciélagos cruzan los agujeros del suelo, y los campaneros nunca se fueron.</translation>
    </message>
    <message>
        <source>Four totems among the stones. Their guards cannot be hurt, so do not try.</source>
        <translation>Cuatro tótems entre las piedras. Sus guardias son invulnerables, así que ni lo intentes.</translation>
    </message>
    <message>
        <source>The highest place for miles, with nothing to stand under.</source>
        <translation>El punto más alto en leguas, y nada bajo lo que resguardarse.</translation>
    </message>
    <message>
        <source>The thief knows every corner. Cut him off through the barrels.</source>
        <translation>El ladrón conoce cada esquina. Córtale el paso a través de los barriles.</translation>
    </message>
    <message>
        <source>Thick walls, and two good reasons for them.</source>
        <translation>Muros gruesos, y dos buenas razones para ello.</translation>
    </message>
    <message>
        <source>The room is cut to the shape of what was kept in it.</source>
        <translation>La sala tiene la forma de lo que se guardaba en ella.</translation>
    </message>
    <message>
        <source>He kept it under the mattress, and kept a second lock for the best.</source>
        <translation>Lo guardaba bajo el colchón, con una segunda cerradura para lo mejor.</translation>
    </message>
    <message>
        <source>Four facets, and something bright in the middle.</source>
        <translation>Cuatro facetas, y algo brillante en el centro.</translation>
    </message>
    <message>
        <source>The smith turns swords into stones, and calls it progress.</source>
        <translation>El herrero convierte espadas en piedras, y lo llama progreso.</translation>
    </message>
    <message>
        <source>The smith built the shop for luck, open end up.</source>
        <translation>El herrero hizo el taller para dar suerte, con las puntas hacia arriba.</translation>
    </message>
    <message>
        <source>Three portraits. The party may take a dislike to one.</source>
        <translation>Tres retratos. El grupo puede cogerle manía a uno.</translation>
    </message>
    <message>
        <source>Get to the necromancer, or the congregation keeps growing.</source>
        <translation>Llega hasta el nigromante, o la parroquia seguirá creciendo.</translation>
    </message>
    <message>
        <source>The curator shows you round, since the room allows nothing else.</source>
        <translation>El conservador te da una vuelta, porque la sala no permite otra cosa.</translation>
    </message>
    <message>
        <source>A hot meal, and three regulars who will leave for money.</source>
        <translation>Comida caliente, y tres parroquianos que se irían por dinero.</translation>
    </message>
    <message>
        <source>The inn is built like its sign, handle and all.</source>
        <translation>La posada tiene la forma de su letrero, con asa y todo.</translation>
    </message>
    <message>
        <source>A pilgrim rests here, and is in no hurry to go on alone.</source>
        <translation>Aquí descansa un peregrino, sin ninguna prisa por seguir solo.</translation>
    </message>
    <message>
        <source>All the cells are empty but one. The guards are within earshot.</source>
        <translation>Todas las celdas están vacías menos una. Los guardias lo oyen todo.</translation>
    </message>
    <message>
        <source>The huntress has been watching these tracks for some years.</source>
        <translation>La cazadora lleva unos años vigilando estas huellas.</translation>
    </message>
    <message>
        <source>A roped ring, with room outside for your friends to applaud.</source>
        <translation>Un cuadrilátero con cuerdas, y sitio fuera para que aplaudan tus amigos.</translation>
    </message>
    <message>
        <source>The gate was left open for just a moment.</source>
        <translation>La verja se quedó abierta solo un momento.</translation>
    </message>
    <message>
        <source>The scholar has dug everywhere except in the right place.</source>
        <translation>El erudito ha cavado en todas partes menos en la buena.</translation>
    </message>
    <message>
        <source>Five candles, and a lady who can no longer hold a match.</source>
        <translation>Cinco velas, y una dama que ya no puede sostener una cerilla.</translation>
    </message>
    <message>
        <source>Everybody is at home, and the night watch is only asleep.</source>
        <translation>Todos están en casa, y la guardia nocturna solo duerme.</translation>
    </message>
    <message>
        <source>The fence has four gaps, and the farmer has one turnip.</source>
        <translation>La valla tiene cuatro huecos, y el granjero, un nabo.</translation>
    </message>
    <message>
        <source>Rough walls, and the crop throws things.</source>
        <translation>Paredes toscas, y la cosecha tira cosas.</translation>
    </message>
    <message>
        <source>Two brutes guard a chest, and a shaman patches them up.</source>
        <translation>Dos brutos guardan un cofre, y un chamán los remienda.</translation>
    </message>
    <message>
        <source>Fences make you walk the long way. Snowballs need not.</source>
        <translation>Las vallas te obligan a dar un rodeo. A las bolas de nieve, no.</translation>
    </message>
    <message>
        <source>Strike the gong, and see what the pillars have in store today.</source>
        <translation>Toca el gong, y mira qué deparan hoy los pilares.</translation>
    </message>
    <message>
        <source>Four chests, and the books show only two.</source>
        <translation>Cuatro cofres, y en los libros solo constan dos.</translation>
    </message>
    <message>
        <source>The plate among the spikes raises the grating. What is behind it has been waiting.</source>
        <translation>La placa entre los pinchos alza la reja. Lo que hay detrás lleva tiempo esperando.</translation>
    </message>
    <message>
        <source>The black squares bite. Lure the pieces onto them.</source>
        <translation>Las casillas negras muerden. Atrae a las piezas hacia ellas.</translation>
    </message>
    <message>
        <source>It is a long way down on either side, even with a shield.</source>
        <translation>La caída es larga por ambos lados, incluso con escudo.</translation>
    </message>
    <message>
        <source>The room is a hint. The chest in it needs the rest.</source>
        <translation>La sala es una pista. Su cofre necesita el resto.</translation>
    </message>
    <message>
        <source>The black knight charges down the lists. Step over the line, and strike from behind.</source>
        <translation>El caballero negro carga por la liza. Cruza la línea, y golpea por detrás.</translation>
    </message>
    <message>
        <source>Three points, a bell on each, and a jester who is always behind you.</source>
        <translation>Tres puntas, un cascabel en cada una, y un bufón que siempre está a tu espalda.</translation>
    </message>
    <message>
        <source>A ring of brambles, with toadstools in it. Go in by a gap, or go in bleeding.</source>
        <translation>Un corro de zarzas, con setas dentro. Entra por un hueco, o entra sangrando.</translation>
    </message>
    <message>
        <source>One spider holds you still, and the tusker does the rest.</source>
        <translation>Una araña te sujeta, y el colmilludo hace el resto.</translation>
    </message>
    <message>
        <source>A cart has been left on the road. The bushes are holding their breath.</source>
        <translation>Han dejado un carro en el camino. Los arbustos contienen el aliento.</translation>
    </message>
    <message>
        <source>They keep coming until you break the nest, and the treant is fond of it.</source>
        <translation>No dejan de venir hasta que rompes el nido, y el arbóreo le tiene cariño.</translation>
    </message>
    <message>
        <source>Count the rings. The treant in the middle remembers every one.</source>
        <translation>Cuenta los anillos. El arbóreo del centro los recuerda todos.</translation>
    </message>
    <message>
        <source>Three lanes, and a tusker for each. The hedges are thin enough to push through.</source>
        <translation>Tres calles, y un colmilludo en cada una. Los setos son tan ralos que se pueden cruzar.</translation>
    </message>
    <message>
        <source>Toadstools lob from the far bank. Whoever follows you round can go for a swim.</source>
        <translation>Las setas disparan desde la otra orilla. Quien te siga en el rodeo puede darse un baño.</translation>
    </message>
    <message>
        <source>The trees stand in rows, except for the two that do not stand still.</source>
        <translation>Los árboles están en fila, salvo los dos que no se están quietos.</translation>
    </message>
    <message>
        <source>Something lives in each leaf. With luck, you meet them one at a time.</source>
        <translation>En cada hoja vive algo. Con suerte, los conocerás de uno en uno.</translation>
    </message>
    <message>
        <source>The elder oak sends up its roots in columns. Keep room to step sideways.</source>
        <translation>El roble anciano saca sus raíces en columnas. Déjate sitio para ir de lado.</translation>
    </message>
    <message>
        <source>The spider queen webs you, and then pounces. A trunk stops a web.</source>
        <translation>La reina araña te enreda y salta sobre ti. Un tronco detiene la telaraña.</translation>
    </message>
    <message>
        <source>The bandit chief throws knives and bombs. His loot is cover against the knives.</source>
        <translation>El jefe bandido lanza cuchillos y bombas. Su botín te cubre de los cuchillos.</translation>
    </message>
    <message>
        <source>The toad king&apos;s tongue is long, and dry ground is soon in short supply.</source>
        <translation>El rey sapo tiene la lengua larga, y pronto escasea el suelo seco.</translation>
    </message>
    <message>
        <source>Everything runs to the narrow middle, and the sand slows it there.</source>
        <translation>Todo corre hacia el estrecho centro, y allí lo frena la arena.</translation>
    </message>
    <message>
        <source>Needles fly in eight directions. Stand in a ninth.</source>
        <translation>Las espinas vuelan en ocho direcciones. Ponte en la novena.</translation>
    </message>
    <message>
        <source>The sappers come running. Let them go off beside the mummy.</source>
        <translation>Los zapadores vienen corriendo. Que estallen junto a la momia.</translation>
    </message>
    <message>
        <source>Step by step to the top, with the tenants in between.</source>
        <translation>Escalón a escalón hasta la cima, con los inquilinos en medio.</translation>
    </message>
    <message>
        <source>From afar, the four pools had water in them. The djinns keep vanishing too.</source>
        <translation>De lejos, las cuatro charcas tenían agua. Los genios también se esfuman.</translation>
    </message>
    <message>
        <source>The chest lies at the bottom of the quicksand, and you are not the first to notice.</source>
        <translation>El cofre está al fondo de las arenas movedizas, y no eres el primero en verlo.</translation>
    </message>
    <message>
        <source>Strike the seal to open the tomb. The inscription advises against it.</source>
        <translation>Golpea el sello para abrir la tumba. La inscripción lo desaconseja.</translation>
    </message>
    <message>
        <source>Long drifts of soft sand. Whoever is stuck in one is easy to hit, you included.</source>
        <translation>Largos bancos de arena blanda. Quien se atasca es un blanco fácil, tú incluido.</translation>
    </message>
    <message>
        <source>The mound hatches scarabs until it is broken. Leave your bow on your back.</source>
        <translation>Del montículo salen escarabajos hasta que lo rompes. Deja el arco a la espalda.</translation>
    </message>
    <message>
        <source>A mummy is the pupil. It reels you in across the cacti&apos;s line of fire.</source>
        <translation>La pupila es una momia. Te arrastra por la línea de tiro de los cactus.</translation>
    </message>
    <message>
        <source>A crack runs through the rock. Scorpions on one side, fire from the other.</source>
        <translation>Una grieta cruza la roca. Escorpiones a un lado, fuego desde el otro.</translation>
    </message>
    <message>
        <source>The sandworm hunts from below. Stay on firm ground, and wait for it to come up.</source>
        <translation>El gusano de arena caza desde abajo. Quédate en suelo firme, y espera a que asome.</translation>
    </message>
    <message>
        <source>The pharaoh&apos;s beams sweep the rows. The niches are not as safe as they look.</source>
        <translation>Los rayos del faraón barren las filas. Los nichos no son tan seguros como parecen.</translation>
    </message>
    <message>
        <source>A bare square floor, on which the sphinx sets its questions.</source>
        <translation>Un suelo cuadrado y desnudo, en el que la esfinge plantea sus preguntas.</translation>
    </message>
    <message>
        <source>The efreet has the run of its own lamp. Its rings of fire thin out towards the spout.</source>
        <translation>El efrit campa a sus anchas en su lámpara. Sus anillos de fuego clarean hacia el pico.</translation>
    </message>
    <message>
        <source>Nobody can stop, and the walruses do not want to.</source>
        <translation>Nadie puede parar, y las morsas no quieren.</translation>
    </message>
    <message>
        <source>Six arms of ice, and splinters at the tips. Shatter them from afar.</source>
        <translation>Seis brazos de hielo, y esquirlas en las puntas. Rómpelas de lejos.</translation>
    </message>
    <message>
        <source>The holes are for fishing. A yeti fits, if you hit it hard enough.</source>
        <translation>Los agujeros son para pescar. Cabe un yeti, si le das lo bastante fuerte.</translation>
    </message>
    <message>
        <source>Deal with the two at home, and the rest of the pack comes back from the hunt.</source>
        <translation>Acaba con los dos que hay en casa, y el resto de la manada volverá de la caza.</translation>
    </message>
    <message>
        <source>A snowball fight, and you are in the middle. Knock their walls down.</source>
        <translation>Una guerra de bolas de nieve, y tú en medio. Derriba sus muros.</translation>
    </message>
    <message>
        <source>It is snug inside, and a yeti does not need much room to hit everybody.</source>
        <translation>Dentro se está recogido, y un yeti no necesita mucho sitio para dar a todos.</translation>
    </message>
    <message>
        <source>The witches&apos; beams cross the gap. You must use the bridges.</source>
        <translation>Los rayos de las brujas cruzan la grieta. Tú tienes que usar los puentes.</translation>
    </message>
    <message>
        <source>A walrus at each end, and you are the stone in the way.</source>
        <translation>Una morsa en cada extremo, y tú eres la piedra que estorba.</translation>
    </message>
    <message>
        <source>Ice hangs from above and grows from below. A witch waits at the end of a row.</source>
        <translation>El hielo cuelga de arriba y crece de abajo. Una bruja espera al final de una fila.</translation>
    </message>
    <message>
        <source>The door of the store opens and shuts by itself. Be quick, or be kept fresh.</source>
        <translation>La puerta de la despensa se abre y se cierra sola. Date prisa, o te conservarás fresco.</translation>
    </message>
    <message>
        <source>It has been in the ice for a long time. Mind the eye.</source>
        <translation>Lleva mucho tiempo en el hielo. Cuidado con el ojo.</translation>
    </message>
    <message>
        <source>The mammoth charges from end to end. Do not be on the ice when you have to turn.</source>
        <translation>El mamut carga de punta a punta. No estés sobre el hielo cuando tengas que girar.</translation>
    </message>
    <message>
        <source>The snow queen&apos;s ballroom is polished at the edges. Dance in the middle.</source>
        <translation>El salón de baile de la reina de las nieves está pulido por los bordes. Baila en el centro.</translation>
    </message>
    <message>
        <source>The frost giant has a long club, and no shortage of boulders.</source>
        <translation>El gigante de escarcha tiene un garrote largo, y rocas no le faltan.</translation>
    </message>
    <message>
        <source>Something has taken the bait. Its arms reach every row, so keep moving.</source>
        <translation>Algo ha picado. Sus brazos llegan a todas las filas, así que no te pares.</translation>
    </message>
    <message>
        <source>Two eyes to fall into, and a row of teeth.</source>
        <translation>Dos ojos en los que caer, y una fila de dientes.</translation>
    </message>
    <message>
        <source>The graves are in tidy rows. Their owners get up twice, unless you tip them back in.</source>
        <translation>Las tumbas están bien alineadas. Sus dueños se levantan dos veces, salvo que los vuelvas a meter.</translation>
    </message>
    <message>
        <source>Everything unpleasant ends up here, and then there is twice as much of it.</source>
        <translation>Todo lo desagradable acaba aquí, y luego hay el doble.</translation>
    </message>
    <message>
        <source>Something very large died here. Smaller things have moved in between the ribs.</source>
        <translation>Aquí murió algo muy grande. Entre sus costillas se han instalado cosas más pequeñas.</translation>
    </message>
    <message>
        <source>It is roomy, as they go. Whoever steps up to the chest wakes the rest of the family.</source>
        <translation>Es espacioso, para lo que es. Quien se acerca al cofre despierta al resto de la familia.</translation>
    </message>
    <message>
        <source>The vents breathe in turns. The dead do not mind.</source>
        <translation>Las fumarolas respiran por turnos. A los muertos no les importa.</translation>
    </message>
    <message>
        <source>The bone heap keeps putting skeletons together. Break it first.</source>
        <translation>El montón de huesos no para de montar esqueletos. Rómpelo primero.</translation>
    </message>
    <message>
        <source>Two landings on a black river. The ghosts do not wait for a boat.</source>
        <translation>Dos embarcaderos en un río negro. Los fantasmas no esperan a la barca.</translation>
    </message>
    <message>
        <source>The necromancer has drawn it with care. When the guests are gone, the next ones come.</source>
        <translation>El nigromante lo ha trazado con esmero. Cuando se van los invitados, llegan los siguientes.</translation>
    </message>
    <message>
        <source>The vampire appears behind you. Do not let him have a second helping.</source>
        <translation>El vampiro aparece a tu espalda. No le dejes repetir.</translation>
    </message>
    <message>
        <source>The slime king has outgrown the pipes. Be elsewhere when he lands.</source>
        <translation>Al rey limo se le han quedado pequeñas las cañerías. No estés donde aterrice.</translation>
    </message>
    <message>
        <source>The reaper mows the floor in columns, and floats over the open graves.</source>
        <translation>El segador siega el suelo en columnas, y flota sobre las tumbas abiertas.</translation>
    </message>
    <message>
        <source>The map was not subtle.</source>
        <translation>El mapa no era nada sutil.</translation>
    </message>
    <message>
        <source>One chest rolled clear. The miners&apos; wages are still in the rocks.</source>
        <translation>Un cofre salió rodando. La paga de los mineros sigue entre las rocas.</translation>
    </message>
    <message>
        <source>Somebody&apos;s wish has been fished out already. A key fetches the other.</source>
        <translation>Ya han pescado el deseo de alguien. Una llave saca el otro.</translation>
    </message>
    <message>
        <source>Strike both switches, and the gate lets you at the chest.</source>
        <translation>Golpea los dos interruptores, y la reja te dejará llegar al cofre.</translation>
    </message>
    <message>
        <source>The wagon lost a wheel here, so here is where the shop is.</source>
        <translation>El carro perdió aquí una rueda, así que aquí está la tienda.</translation>
    </message>
    <message>
        <source>Keys for sale, and by chance a locked chest.</source>
        <translation>Se venden llaves, y casualmente hay un cofre cerrado.</translation>
    </message>
    <message>
        <source>A shop like a bottle. The labels fell off some time ago.</source>
        <translation>Una tienda como una botella. Las etiquetas se cayeron hace tiempo.</translation>
    </message>
    <message>
        <source>The crossing is free. It is only that nobody gets past the stalls.</source>
        <translation>Cruzar es gratis. Lo que pasa es que nadie pasa de los tenderetes.</translation>
    </message>
    <message>
        <source>A clean floor, rails to dodge round, and no marks for getting hit.</source>
        <translation>Suelo limpio, barandillas para esquivar, y ningún punto por recibir golpes.</translation>
    </message>
    <message>
        <source>Round one pit, across the middle, and round the other.</source>
        <translation>Rodea un foso, cruza por el centro y rodea el otro.</translation>
    </message>
    <message>
        <source>The ring moves from hill to hill, and everybody wants to be king.</source>
        <translation>El círculo va de colina en colina, y todos quieren ser el rey.</translation>
    </message>
    <message>
        <source>Your sphinx fires after every move. It never leaves its corner, but it can turn.</source>
        <translation>Tu esfinge dispara tras cada jugada. Nunca sale de su esquina, pero puede girar.</translation>
    </message>
    <message>
        <source>A pyramid&apos;s mirror bends the beam. Any piece may step to a free square beside it, corners included.</source>
        <translation>El espejo de una pirámide desvía el rayo. Toda pieza puede ir a una casilla libre contigua, también en diagonal.</translation>
    </message>
    <message>
        <source>Instead of stepping, a piece may turn where it stands. One of these mirrors looks the wrong way.</source>
        <translation>En vez de moverse, una pieza puede girar en su sitio. Uno de estos espejos mira al lado equivocado.</translation>
    </message>
    <message>
        <source>An anubis stops any beam that meets its shield. Find a way round it.</source>
        <translation>Un anubis detiene todo rayo que da en su escudo. Busca cómo rodearlo.</translation>
    </message>
    <message>
        <source>Your own pieces stop your beam too. The marked squares are only for their own side.</source>
        <translation>Tus propias piezas también detienen tu rayo. Las casillas marcadas son solo para su bando.</translation>
    </message>
    <message>
        <source>A scarab is a mirror on both sides. Choose with care: your beam does not ask whose pharaoh it hits.</source>
        <translation>Un escarabajo es espejo por ambos lados. Elige bien: tu rayo no pregunta de quién es el faraón.</translation>
    </message>
    <message>
        <source>A mirror serves any beam. Red has laid most of this road for you.</source>
        <translation>Un espejo sirve a cualquier rayo. Rojo te ha tendido casi todo el camino.</translation>
    </message>
    <message>
        <source>A scarab may swap places with a pyramid or an anubis beside it, even with one of Red&apos;s.</source>
        <translation>Un escarabajo puede cambiar de sitio con una pirámide o un anubis contiguo, aunque sea de Rojo.</translation>
    </message>
    <message>
        <source>A beam may cross its own path, and meet the same scarab twice.</source>
        <translation>Un rayo puede cruzar su propio camino, y dar dos veces en el mismo escarabajo.</translation>
    </message>
    <message>
        <source>Red must move, and Red must fire. Leave it no safe way to do either.</source>
        <translation>Rojo debe mover, y Rojo debe disparar. No le dejes forma segura de hacerlo.</translation>
    </message>
    <message>
        <source>Now Red answers. From beside the beam, a mirror can step in at three places, and a pharaoh runs only one square.</source>
        <translation>Ahora Rojo responde. Un espejo junto al rayo puede entrar por tres sitios, y un faraón solo huye una casilla.</translation>
    </message>
    <message>
        <source>This pharaoh stands in its own sphinx&apos;s line, so it has to move. Be ready wherever it goes.</source>
        <translation>Este faraón está en la línea de su propia esfinge, así que debe moverse. Espéralo vaya donde vaya.</translation>
    </message>
    <message>
        <source>The pharaoh is a piece like any other, and can be in the way like any other.</source>
        <translation>El faraón es una pieza como las demás, y puede estorbar como las demás.</translation>
    </message>
    <message>
        <source>The mirrors are ready. The best move hits nothing at all.</source>
        <translation>Los espejos están listos. La mejor jugada no alcanza nada.</translation>
    </message>
    <message>
        <source>A pyramid that is hit from behind is gone. Take it in a way that leaves you a second shot.</source>
        <translation>Una pirámide alcanzada por detrás desaparece. Captúrala de modo que te quede un segundo disparo.</translation>
    </message>
    <message>
        <source>Red threatens to use your mirror against you. Defend with a move that attacks.</source>
        <translation>Rojo amenaza con usar tu espejo contra ti. Defiéndete con una jugada que ataque.</translation>
    </message>
    <message>
        <source>No beam gets through that shield. But an anubis can be made to stand somewhere else.</source>
        <translation>Ningún rayo atraviesa ese escudo. Pero a un anubis se le puede cambiar de sitio.</translation>
    </message>
    <message>
        <source>One of your own pyramids is in the way, and there is no time to move it.</source>
        <translation>Una de tus pirámides estorba, y no hay tiempo para moverla.</translation>
    </message>
    <message>
        <source>An anubis has only one shield. Remove the guard, and let the scarab do the rest.</source>
        <translation>Un anubis solo tiene un escudo. Elimina al guardia, y deja el resto al escarabajo.</translation>
    </message>
    <message>
        <source>Your anubis has no mirror, but it can still take a square away from a pharaoh.</source>
        <translation>Tu anubis no tiene espejo, pero puede quitarle una casilla a un faraón.</translation>
    </message>
    <message>
        <source>One mirror lifts the beam, and another must wait for it upstairs.</source>
        <translation>Un espejo sube el rayo, y otro debe esperarlo arriba.</translation>
    </message>
    <message>
        <source>Three moves now. Stay level with the pharaoh, and come one step nearer to the beam each time.</source>
        <translation>Ahora, tres jugadas. Mantente a la altura del faraón, y acércate un paso al rayo cada vez.</translation>
    </message>
    <message>
        <source>The chase can wait for one move, and your own pharaoh cannot.</source>
        <translation>La caza puede esperar una jugada, y tu faraón no.</translation>
    </message>
    <message>
        <source>A scarab may swap with your own pieces too, and so move two mirrors at once.</source>
        <translation>Un escarabajo también puede cambiarse con tus piezas, y mover así dos espejos a la vez.</translation>
    </message>
    <message>
        <source>Red&apos;s pyramid stands just where your scarab would like to be.</source>
        <translation>La pirámide de Rojo está justo donde querría estar tu escarabajo.</translation>
    </message>
    <message>
        <source>This anubis will not see the end of the game, but it will decide it.</source>
        <translation>Este anubis no verá el final de la partida, pero la decidirá.</translation>
    </message>
    <message>
        <source>The guard falls whatever you do. Spend that move on bringing the scarab closer.</source>
        <translation>El guardia cae hagas lo que hagas. Usa esa jugada para acercar el escarabajo.</translation>
    </message>
    <message>
        <source>Four moves, and a single mirror. Only one first step keeps pace with the pharaoh all the way.</source>
        <translation>Cuatro jugadas, y un solo espejo. Solo un primer paso sigue el ritmo del faraón hasta el final.</translation>
    </message>
    <message>
        <source>Put the lower mirrors in order first. Then walk beside the pharaoh until it has nowhere to go.</source>
        <translation>Ordena primero los espejos de abajo. Luego camina junto al faraón hasta que no tenga adónde ir.</translation>
    </message>
    <message>
        <source>Red has a threat of its own, and guards to spare. Everything that you have learnt is in here somewhere.</source>
        <translation>Rojo tiene su propia amenaza, y guardias de sobra. Todo lo que has aprendido está por aquí.</translation>
    </message>
    <message>
        <source>Thirty puzzles of Lasers, from a win in one move to a win in four. They teach every piece on the way.</source>
        <translation>Treinta puzles de Lasers, desde ganar en una jugada hasta ganar en cuatro. De paso enseñan cada pieza.</translation>
    </message>
    <message>
        <source>A fort with five points and a moat. Cross a bridge, shoot your way in through the ice, and get round behind the heavy tanks.</source>
        <translation>Un fuerte de cinco puntas con foso. Cruza un puente, ábrete paso a tiros por el hielo y rodea a los tanques pesados.</translation>
    </message>
    <message>
        <source>Four great lily pads on their stalks, and a base on each. The skimmers need no stalks, and with the pontoons neither do you.</source>
        <translation>Cuatro grandes nenúfares con sus tallos, y una base en cada uno. Los deslizadores no necesitan tallos, y tú con los pontones tampoco.</translation>
    </message>
    <message>
        <source>Three lanes of drill: crates, a switch, a heavy tank and a locked door. Stop on a sign to read it.</source>
        <translation>Tres calles de instrucción: cajas, un interruptor, un tanque pesado y una puerta cerrada. Párate en un cartel para leerlo.</translation>
    </message>
    <message>
        <source>A gorge in the shape of a key. Each of its teeth is locked, and holds a base and the key to the next.</source>
        <translation>Un desfiladero con forma de llave. Cada diente está cerrado, y guarda una base y la llave del siguiente.</translation>
    </message>
    <message>
        <source>Seven gems have drifted out on the floes. Dig the pontoons out of the ice, and mind the skimmers.</source>
        <translation>Siete gemas se han ido a la deriva en los témpanos. Saca los pontones del hielo, y ojo con los deslizadores.</translation>
    </message>
    <message>
        <source>The gates in the neck open and shut by the clock. Destroy the bases at both ends before the sand runs out.</source>
        <translation>Las rejas del cuello se abren y cierran con el reloj. Destruye las bases de ambos extremos antes de que se acabe la arena.</translation>
    </message>
    <message>
        <source>Each terrace has its guard, and the next stair opens only when that is gone. The heavy tanks wait at the top.</source>
        <translation>Cada terraza tiene su guardia, y la siguiente escalera solo se abre cuando cae. Los tanques pesados esperan arriba.</translation>
    </message>
    <message>
        <source>Hold out for a minute while the hangars empty, and then run for the landing stage. The walls are only ice.</source>
        <translation>Aguanta un minuto mientras se vacían los hangares, y luego corre al embarcadero. Los muros son solo de hielo.</translation>
    </message>
    <message>
        <source>Land on the tail, and fight your way up the back. A switch in each hind foot opens the neck, and the last base sits between the jaws.</source>
        <translation>Desembarca en la cola y sube luchando por el lomo. Un interruptor en cada pata trasera abre el cuello, y la última base está entre las fauces.</translation>
    </message>
    <message>
        <source>Mazes to clear together, three long campaigns, and seven missions.</source>
        <translation>Laberintos para despejar juntos, tres largas campañas y siete misiones.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Primera luz</translation>
    </message>
    <message>
        <source>Into the Beam</source>
        <translation>Hacia el rayo</translation>
    </message>
    <message>
        <source>A Quarter Turn</source>
        <translation>Un cuarto de vuelta</translation>
    </message>
    <message>
        <source>The Shield</source>
        <translation>El escudo</translation>
    </message>
    <message>
        <source>Out of the Way</source>
        <translation>Fuera de en medio</translation>
    </message>
    <message>
        <source>Mind Your Pharaoh</source>
        <translation>Cuida tu faraón</translation>
    </message>
    <message>
        <source>Borrowed Mirrors</source>
        <translation>Espejos prestados</translation>
    </message>
    <message>
        <source>Changing Places</source>
        <translation>Cambio de sitio</translation>
    </message>
    <message>
        <source>Both Faces</source>
        <translation>Las dos caras</translation>
    </message>
    <message>
        <source>Nowhere to Look</source>
        <translation>Sin dónde mirar</translation>
    </message>
    <message>
        <source>Three Doors</source>
        <translation>Tres puertas</translation>
    </message>
    <message>
        <source>Its Own Fire</source>
        <translation>Su propio fuego</translation>
    </message>
    <message>
        <source>Royal Manners</source>
        <translation>Modales regios</translation>
    </message>
    <message>
        <source>The Quiet Move</source>
        <translation>La jugada tranquila</translation>
    </message>
    <message>
        <source>Clear the Road</source>
        <translation>Despeja el camino</translation>
    </message>
    <message>
        <source>Parry and Thrust</source>
        <translation>Parada y estocada</translation>
    </message>
    <message>
        <source>The Unwilling Guest</source>
        <translation>Invitado a la fuerza</translation>
    </message>
    <message>
        <source>A Small Price</source>
        <translation>Un pequeño precio</translation>
    </message>
    <message>
        <source>From the Flank</source>
        <translation>Por el flanco</translation>
    </message>
    <message>
        <source>The Jackal&apos;s Errand</source>
        <translation>El recado del chacal</translation>
    </message>
    <message>
        <source>Second Storey</source>
        <translation>El piso de arriba</translation>
    </message>
    <message>
        <source>The Shadow</source>
        <translation>La sombra</translation>
    </message>
    <message>
        <source>Out of Harm&apos;s Way</source>
        <translation>A salvo</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Salto de pídola</translation>
    </message>
    <message>
        <source>The Trespasser</source>
        <translation>El intruso</translation>
    </message>
    <message>
        <source>Burnt Offering</source>
        <translation>Ofrenda al fuego</translation>
    </message>
    <message>
        <source>The Far Mirror</source>
        <translation>El espejo lejano</translation>
    </message>
    <message>
        <source>The Long Stair</source>
        <translation>La larga escalera</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Procesión</translation>
    </message>
    <message>
        <source>The Keeper&apos;s Riddle</source>
        <translation>El enigma de la guardiana</translation>
    </message>
    <message>
        <source>Two shells bring down a crate. Some crates hide things.</source>
        <translation>Dos proyectiles derriban una caja. Algunas ocultan cosas.</translation>
    </message>
    <message>
        <source>Water stops your tank, but not your shells. Shoot the switch to open the gate.</source>
        <translation>El agua detiene tu tanque, pero no tus proyectiles. Dispara al interruptor para abrir la reja.</translation>
    </message>
    <message>
        <source>Missiles find their own way. One is enough for the heavy tank ahead.</source>
        <translation>Los misiles se guían solos. Basta uno para el tanque pesado de delante.</translation>
    </message>
    <message>
        <source>The blue key lies in the middle lane. Drive into the door with it.</source>
        <translation>La llave azul está en la calle central. Ve con ella hacia la puerta.</translation>
    </message>
    <message>
        <source>Proving Ground</source>
        <translation>Campo de pruebas</translation>
    </message>
    <message>
        <source>The switch on the island opens the shaft.</source>
        <translation>El interruptor de la isla abre la caña de la llave.</translation>
    </message>
    <message>
        <source>Skeleton Key</source>
        <translation>Llave maestra</translation>
    </message>
    <message>
        <source>The pontoons are frozen into the ice to the east.</source>
        <translation>Los pontones están atrapados en el hielo, al este.</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>Témpanos</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>The plate on the far side calls the first guard.</source>
        <translation>La placa del otro lado llama a la primera guardia.</translation>
    </message>
    <message>
        <source>Step Pyramid</source>
        <translation>Pirámide escalonada</translation>
    </message>
    <message>
        <source>Shooting a hangar shuts it. The exit opens when the time is up.</source>
        <translation>Disparar a un hangar lo cierra. La salida se abre al acabar el tiempo.</translation>
    </message>
    <message>
        <source>The Last Igloo</source>
        <translation>El último iglú</translation>
    </message>
    <message>
        <source>Crocodile Island</source>
        <translation>Isla Cocodrilo</translation>
    </message>
    <message>
        <source>The Mirror Keeper</source>
        <translation>La guardiana de los espejos</translation>
    </message>
    <message>
        <source>The old keeper of the mirrors wants to retire, and has put up a notice. You are the only one who came.

You play Silver. Hit Red&apos;s pharaoh within the moves that you are given. Red defends as well as anybody can.</source>
        <translation>La vieja guardiana de los espejos quiere jubilarse, y ha puesto un anuncio. No ha venido nadie más que tú.

Juegas con Plata. Alcanza al faraón de Rojo en las jugadas que se te dan. Rojo se defiende lo mejor posible.</translation>
    </message>
    <message>
        <source>The Temple Steps</source>
        <translation>La escalinata del templo</translation>
    </message>
    <message>
        <source>The keeper hands you a cloth, and points at the mirrors. &quot;You move one piece. Then your sphinx fires. That is all there is to know, and it takes a lifetime.&quot;</source>
        <translation>La guardiana te da un paño y señala los espejos. «Mueves una pieza. Luego tu esfinge dispara. No hay más que saber, y se tarda toda una vida».</translation>
    </message>
    <message>
        <source>The Oasis</source>
        <translation>El oasis</translation>
    </message>
    <message>
        <source>Red&apos;s pieces have come down to the water before you. Some of them will be more help than they mean to be.</source>
        <translation>Las piezas de Rojo han bajado al agua antes que tú. Algunas ayudarán más de lo que pretenden.</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>Las dunas</translation>
    </message>
    <message>
        <source>Out here nothing stays where it was put. A threat that Red can answer is worth nothing, so make one that it cannot.</source>
        <translation>Aquí fuera nada se queda donde se puso. Una amenaza a la que Rojo puede responder no vale nada, así que haz una a la que no pueda.</translation>
    </message>
    <message>
        <source>The Sunken Tomb</source>
        <translation>La tumba hundida</translation>
    </message>
    <message>
        <source>The passages are narrow, and the guards have had a long time to practise. Count your moves, and then count Red&apos;s.</source>
        <translation>Los pasadizos son estrechos, y los guardias han tenido mucho tiempo para practicar. Cuenta tus jugadas, y luego las de Rojo.</translation>
    </message>
    <message>
        <source>The Roof of Stars</source>
        <translation>El techo de estrellas</translation>
    </message>
    <message>
        <source>From the top of the last pyramid you can see every mirror that you have ever polished. The keeper has climbed up too, and has brought the hardest ones.</source>
        <translation>Desde lo alto de la última pirámide ves todos los espejos que has pulido. La guardiana también ha subido, y trae los puzles más difíciles.</translation>
    </message>
    <message>
        <source>The last beam goes out over the desert, and the keeper watches it until it is gone.

Then she gives you the key, the cloth and the stool. Somebody is coming up the steps already, with a red pharaoh under one arm.</source>
        <translation>El último rayo se aleja sobre el desierto, y la guardiana lo mira hasta que se pierde.

Luego te da la llave, el paño y el taburete. Alguien sube ya por la escalinata, con un faraón rojo bajo el brazo.</translation>
    </message>
</context>
<context>
    <name>LibraryChooser</name>
    <message>
        <source>Your library</source>
        <translation>Tu biblioteca</translation>
    </message>
    <message>
        <source>Nothing in your library fits.</source>
        <translation>Nada de tu biblioteca coincide.</translation>
    </message>
    <message numerus="yes">
        <source>Pack of %n level(s)</source>
        <translation>
            <numerusform>Paquete de %n nivel</numerusform>
            <numerusform>Paquete de %n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Search by name, pack, author or game</source>
        <translation>Buscar por nombre, paquete, autor o juego</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>As the base</source>
        <translation>Como la base</translation>
    </message>
    <message>
        <source>it is no picture in a format that Gridfire reads: %1</source>
        <translation>no es una imagen en un formato que Gridfire lea: %1</translation>
    </message>
    <message>
        <source>it is too large (%1×%2): the limit is %3 megapixels</source>
        <translation>es demasiado grande (%1×%2): el límite es %3 megapíxeles</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>está dañada o incompleta</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>no es un archivo</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>pictures, colours and a tune of your own need a pack, and this level is in none of your library&apos;s. Choose &quot;Put in a pack&quot; in the File menu</source>
        <translation>las imágenes, los colores y la melodía propios necesitan un paquete, y este nivel no está en ninguno de tu biblioteca. Elige «Meter en un paquete» en el menú Archivo</translation>
    </message>
    <message>
        <source>a theme&apos;s name is also its folder&apos;s, so keep it short, and leave out dots at its ends and these signs: %1</source>
        <translation>el nombre de un tema es también el de su carpeta: que sea corto, sin puntos en los extremos y sin estos signos: %1</translation>
    </message>
    <message>
        <source>there is already a theme called &quot;%1&quot;</source>
        <translation>ya hay un tema llamado «%1»</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>en %1: %2</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>Too few rounds were won to tell whether the level is fair: %1 of %2.</source>
        <translation>Se ganaron muy pocas rondas para saber si el nivel es justo: %1 de %2.</translation>
    </message>
    <message>
        <source>The level may be unfair: start %1 won %2 times, and start %3 only %4. Chance seldom does that; more rounds would settle it.</source>
        <translation>El nivel puede ser injusto: el inicio %1 ganó %2 veces, y el inicio %3 solo %4. El azar rara vez hace eso; más rondas lo aclararían.</translation>
    </message>
    <message>
        <source>The level is unfair: start %1 won %2 times, and start %3 only %4. That is too much for chance.</source>
        <translation>El nivel es injusto: el inicio %1 ganó %2 veces, y el inicio %3 solo %4. Es demasiado para ser azar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played: %2</source>
        <translation>no se puede jugar «%1»: %2</translation>
    </message>
    <message>
        <source>%1 is for %2 players</source>
        <translation>%1 es para %2 jugadores</translation>
    </message>
    <message>
        <source>%1 is for %2 to %3 players</source>
        <translation>%1 admite de %2 a %3 jugadores</translation>
    </message>
    <message>
        <source>%1 players are too many: &quot;%2&quot; has starts for %3</source>
        <translation>%1 jugadores son demasiados: «%2» tiene inicios para %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no start for seat %2</source>
        <translation>«%1» no tiene inicio para el puesto %2</translation>
    </message>
    <message>
        <source>on &quot;%1&quot; these players are all of one team, and it takes two</source>
        <translation>en «%1» estos jugadores son todos de un equipo, y hacen falta dos</translation>
    </message>
    <message>
        <source>a match needs a level</source>
        <translation>una partida necesita un nivel</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a level of another game</source>
        <translation>«%1» es un nivel de otro juego</translation>
    </message>
    <message>
        <source>%1 has no mode &quot;%2&quot;</source>
        <translation>%1 no tiene el modo «%2»</translation>
    </message>
    <message>
        <source>%1 has no bots</source>
        <translation>%1 no tiene bots</translation>
    </message>
    <message>
        <source>round %1 does not follow from its inputs: it differs at step %2</source>
        <translation>la ronda %1 no se deriva de sus entradas: difiere en el paso %2</translation>
    </message>
    <message>
        <source>it was played by version %1 of the rules, and these are version %2: it can be watched, but not verified</source>
        <translation>se jugó con la versión %1 de las reglas, y estas son la versión %2: se puede ver, pero no verificar</translation>
    </message>
    <message>
        <source>the recorded scenes are damaged</source>
        <translation>las escenas grabadas están dañadas</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>%1 has no modes</source>
        <translation>%1 no tiene modos</translation>
    </message>
    <message>
        <source>%1 has no mode &quot;%2&quot;; it has %3</source>
        <translation>%1 no tiene el modo «%2»; tiene %3</translation>
    </message>
    <message>
        <source>Nobody plays against another. Rounds won: %1 of %2.</source>
        <translation>Nadie juega contra otro. Rondas ganadas: %1 de %2.</translation>
    </message>
    <message>
        <source>There is no verdict yet: start %1 won %2 times, and start %3 won %4 times. That neither shows an edge nor rules one out; more rounds would.</source>
        <translation>Aún no hay veredicto: el inicio %1 ganó %2 veces, y el inicio %3 ganó %4. Eso ni demuestra ni descarta una ventaja; más rondas lo aclararían.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be won with these seats: %2</source>
        <translation>«%1» no se puede ganar con estos puestos: %2</translation>
    </message>
    <message>
        <source>The level looks fair: %1 rounds show that no start wins %2% more often than another.</source>
        <translation>El nivel parece justo: %1 rondas muestran que ningún inicio gana un %2 % más que otro.</translation>
    </message>
    <message>
        <source>together</source>
        <translation>cooperativo</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Nivel %1 de %2</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>¡Superado!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Shuffle levels</source>
        <translation>Barajar niveles</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>Ronda %1 · %2</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>victorias necesarias: %1</translation>
    </message>
    <message>
        <source>Each level once</source>
        <translation>Cada nivel una vez</translation>
    </message>
    <message>
        <source>The match ends after the last level, and the most wins take it</source>
        <translation>La partida acaba tras el último nivel y gana quien tenga más victorias</translation>
    </message>
    <message>
        <source>the option &quot;%1&quot; has a value that it cannot take</source>
        <translation>la opción «%1» tiene un valor que no admite</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>Bot %1</source>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Round %1 · first to %2</source>
        <translation>Ronda %1 · meta: %2</translation>
    </message>
    <message>
        <source>the round was not played to its end</source>
        <translation>la ronda no se jugó hasta el final</translation>
    </message>
    <message>
        <source>the players do not fit the starts of &quot;%1&quot;</source>
        <translation>los jugadores no encajan en los inicios de «%1»</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Sin jugar: %1</translation>
    </message>
    <message>
        <source>Solo round: it earns no win</source>
        <translation>Ronda en solitario: no da victoria</translation>
    </message>
    <message>
        <source>%1 bots</source>
        <translation>%1 bots</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 of %2, in turn</source>
        <translation>%1 de %2, por turnos</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a mission and &quot;%2&quot; is a battle: only a pack can play both in a row</source>
        <translation>«%1» es una misión y «%2» una batalla: solo un paquete puede jugarlas seguidas</translation>
    </message>
    <message>
        <source>%1 players are too many: &quot;%2&quot; is a mission for up to %3</source>
        <translation>%1 jugadores son demasiados: «%2» es una misión para %3 como máximo</translation>
    </message>
    <message>
        <source>%1 has no rule &quot;%2&quot;</source>
        <translation>%1 no tiene la regla «%2»</translation>
    </message>
    <message>
        <source>%1 has no teams to choose</source>
        <translation>%1 no tiene equipos que elegir</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Shuffle starts</source>
        <translation>Barajar inicios</translation>
    </message>
    <message>
        <source>Who starts where is drawn anew for each round.</source>
        <translation>En cada ronda se sortea de nuevo quién empieza dónde.</translation>
    </message>
    <message>
        <source>there are too many teams: &quot;%1&quot; has no starts left for team %2</source>
        <translation>hay demasiados equipos: a «%1» no le quedan inicios para el equipo %2</translation>
    </message>
    <message>
        <source>team %1 has %2 players, and &quot;%3&quot; has starts for %4 of them</source>
        <translation>el equipo %1 tiene %2 jugadores, y «%3» tiene inicios para %4 de ellos</translation>
    </message>
    <message>
        <source>there is no handicap %1: %2 has those from %3 to %4</source>
        <translation>no existe el hándicap %1: en %2 van de %3 a %4</translation>
    </message>
    <message>
        <source>there is no team %1: %2 has teams 1 to %3</source>
        <translation>no existe el equipo %1: %2 tiene los equipos de 1 a %3</translation>
    </message>
    <message>
        <source>all the players are in one team, and a match takes two</source>
        <translation>todos los jugadores están en un equipo, y una partida necesita dos</translation>
    </message>
    <message>
        <source>%1 has no handicaps</source>
        <translation>%1 no tiene hándicaps</translation>
    </message>
    <message>
        <source>each player needs a team: %1 play, and the list has %2</source>
        <translation>cada jugador necesita un equipo: juegan %1, y la lista tiene %2</translation>
    </message>
    <message>
        <source>each player needs a handicap, or 0: %1 play, and the list has %2</source>
        <translation>cada jugador necesita un hándicap, o 0: juegan %1, y la lista tiene %2</translation>
    </message>
    <message>
        <source>%1 got teammate %2</source>
        <translation>%1 eliminó a %2, de su equipo</translation>
    </message>
    <message>
        <source>%1 got %2</source>
        <translation>%1 eliminó a %2</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 está fuera</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>Gana la puntuación más alta.</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1 va en cabeza</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1, runner-up</source>
        <translation>%1, 2.º lugar</translation>
    </message>
    <message>
        <source>%1: second, with %2</source>
        <translation>%1: 2.º lugar, con %2</translation>
    </message>
    <message>
        <source>Back in %1…</source>
        <translation>Vuelve en %1…</translation>
    </message>
    <message>
        <source>Sent to the rim by %1</source>
        <translation>Al borde por %1</translation>
    </message>
    <message>
        <source>On the rim</source>
        <translation>En el borde</translation>
    </message>
    <message>
        <source>Knocked out by %1</source>
        <translation>KO por %1</translation>
    </message>
    <message>
        <source>Out: %1</source>
        <translation>Fuera: %1</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Be the last team standing.</source>
        <translation>Sed el último equipo en pie.</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>%1 en solitario</translation>
    </message>
    <message>
        <source>Ride the rim</source>
        <translation>Recorrer el borde</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: wins %2, knock-outs %3</source>
        <translation>%1: victorias %2, KO %3</translation>
    </message>
    <message>
        <source>Knock-outs</source>
        <translation>KO</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>%1 has no heroes to choose</source>
        <translation>%1 no tiene héroes que elegir</translation>
    </message>
    <message>
        <source>there are more heroes than players: %1 play, and the list has %2</source>
        <translation>hay más héroes que jugadores: juegan %1, y la lista tiene %2</translation>
    </message>
    <message>
        <source>%1 has no hero &quot;%2&quot;; it has %3</source>
        <translation>%1 no tiene el héroe «%2»; tiene %3</translation>
    </message>
    <message>
        <source>its moves do not win against the best defence</source>
        <translation>sus jugadas no ganan contra la mejor defensa</translation>
    </message>
    <message>
        <source>its move %1 is not legal</source>
        <translation>su jugada %1 no es legal</translation>
    </message>
    <message>
        <source>its script ends without a win</source>
        <translation>su guion termina sin victoria</translation>
    </message>
    <message>
        <source>its script has two moves in one tick, or a move after the end</source>
        <translation>su guion tiene dos jugadas en un tic, o una jugada tras el final</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Repasando el inicio</translation>
    </message>
    <message>
        <source>Looking back at move %1, %2</source>
        <translation>Repasando la jugada %1, %2</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 jugada</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 jugadas</translation>
    </message>
    <message>
        <source>%1!</source>
        <translation>¡%1!</translation>
    </message>
</context>
<context>
    <name>Mission</name>
    <message>
        <source>%1 · try %2</source>
        <translation>%1 · intento %2</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>Within the par of %1</source>
        <translation>Dentro de la marca de %1</translation>
    </message>
    <message>
        <source>Slower than the par of %1</source>
        <translation>Fuera de la marca de %1</translation>
    </message>
    <message>
        <source>Every gem collected</source>
        <translation>Todas las gemas recogidas</translation>
    </message>
    <message>
        <source>Not every gem collected</source>
        <translation>Faltan gemas por recoger</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Nivel superado</translation>
    </message>
    <message>
        <source>No par to beat</source>
        <translation>Sin marca que batir</translation>
    </message>
    <message>
        <source>No gems to find</source>
        <translation>No hay gemas</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Se rindió</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>No life left: %1</source>
        <translation>Sin vidas: %1</translation>
    </message>
    <message>
        <source>The try was given up.</source>
        <translation>Se abandonó el intento.</translation>
    </message>
    <message>
        <source>Nobody is left.</source>
        <translation>No queda nadie.</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Supéralo</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Every gem</source>
        <translation>Todas las gemas</translation>
    </message>
    <message>
        <source>It takes %1 players</source>
        <translation>Requiere %1 jugadores</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Llega a la salida.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Marca %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Bombs used: %1</source>
        <translation>Bombas usadas: %1</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Intento %1</translation>
    </message>
    <message>
        <source>The exit is open!</source>
        <translation>¡La salida está abierta!</translation>
    </message>
    <message>
        <source>%1 is back in %2</source>
        <translation>%1 vuelve en %2</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Llave roja</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Llave azul</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Llave verde</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>Llave amarilla</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>Llegar a la salida</translation>
    </message>
    <message>
        <source>Defeat every monster</source>
        <translation>Derrotar a los monstruos</translation>
    </message>
    <message>
        <source>Collect every gem</source>
        <translation>Recoger las gemas</translation>
    </message>
    <message>
        <source>Survive the time limit</source>
        <translation>Sobrevivir hasta el final</translation>
    </message>
    <message>
        <source>Destroy every base</source>
        <translation>Destruir las bases</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Time limit (s, 0: none)</source>
        <translation>Límite (s, 0: ninguno)</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Par (s, 0: none)</source>
        <translation>Marca (s, 0: ninguna)</translation>
    </message>
    <message>
        <source>Players needed</source>
        <translation>Mín. de jugadores</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>With a seed, every try is the same.</source>
        <translation>Con una semilla, todos los intentos son iguales.</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Puerta roja</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Puerta azul</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Puerta verde</translation>
    </message>
    <message>
        <source>Yellow door</source>
        <translation>Puerta amarilla</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>It opens when the goal is met. A player who reaches it then wins for all.</source>
        <translation>Se abre al cumplir el objetivo. Quien llegue entonces gana por todos.</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>Collecting them all earns a star.</source>
        <translation>Recogerlas todas da una estrella.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>It opens one door of its colour.</source>
        <translation>Abre una puerta de su color.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Go into it with a key of its colour.</source>
        <translation>Ve hacia ella con una llave de su color.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Punto de control</translation>
    </message>
    <message>
        <source>A player with a life left returns at the last one that was reached.</source>
        <translation>Quien aún tenga una vida vuelve en el último alcanzado.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <source>Stand on it to read it.</source>
        <translation>Ponte encima para leerlo.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Gems left</source>
        <translation>Gemas rest.</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Defeat every monster, then reach the exit.</source>
        <translation>Derrota a todos los monstruos y llega a la salida.</translation>
    </message>
    <message>
        <source>Defeat every monster.</source>
        <translation>Derrota a todos los monstruos.</translation>
    </message>
    <message>
        <source>Collect every gem, then reach the exit.</source>
        <translation>Recoge todas las gemas y llega a la salida.</translation>
    </message>
    <message>
        <source>Collect every gem.</source>
        <translation>Recoge todas las gemas.</translation>
    </message>
    <message>
        <source>Survive for %1, then reach the exit.</source>
        <translation>Sobrevive %1 y llega a la salida.</translation>
    </message>
    <message>
        <source>Survive for %1.</source>
        <translation>Sobrevive %1.</translation>
    </message>
    <message>
        <source>Destroy every base, then reach the exit.</source>
        <translation>Destruye todas las bases y llega a la salida.</translation>
    </message>
    <message>
        <source>Destroy every base.</source>
        <translation>Destruye todas las bases.</translation>
    </message>
    <message>
        <source>Time limit: %1</source>
        <translation>Tiempo límite: %1</translation>
    </message>
    <message>
        <source>Lives: %1</source>
        <translation>Vidas: %1</translation>
    </message>
    <message>
        <source>the goal is to reach the exit, but there is no exit</source>
        <translation>el objetivo es llegar a la salida, pero no hay ninguna</translation>
    </message>
    <message>
        <source>the goal is to collect every gem, but there is no gem</source>
        <translation>el objetivo es recoger todas las gemas, pero no hay ninguna</translation>
    </message>
    <message>
        <source>the goal is to defeat the monsters, but there is no monster</source>
        <translation>el objetivo es derrotar a los monstruos, pero no hay ninguno</translation>
    </message>
    <message>
        <source>the goal is to survive, but there is no time limit (timeLimit)</source>
        <translation>el objetivo es sobrevivir, pero no hay tiempo límite (timeLimit)</translation>
    </message>
    <message>
        <source>The game is lost: %1</source>
        <translation>La partida está perdida: %1</translation>
    </message>
    <message>
        <source>The defence has held.</source>
        <translation>La defensa ha aguantado.</translation>
    </message>
    <message>
        <source>Puzzle solved</source>
        <translation>Puzle resuelto</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Con pista</translation>
    </message>
    <message>
        <source>Not at the first try</source>
        <translation>No al primer intento</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Resuélvelo</translation>
    </message>
    <message>
        <source>Without a hint</source>
        <translation>Sin pista</translation>
    </message>
    <message>
        <source>At the first try</source>
        <translation>Al primer intento</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Jugadas rest.</translation>
    </message>
    <message>
        <source>Phase %1 of %2</source>
        <translation>Fase %1 de %2</translation>
    </message>
</context>
<context>
    <name>Net</name>
    <message>
        <source>&quot;%1&quot; is no address: write a computer&apos;s name or number, as in 192.168.1.20 or den:7777</source>
        <translation>«%1» no es una dirección: escribe el nombre o número de un ordenador, como 192.168.1.20 o sala:7777</translation>
    </message>
    <message>
        <source>A spectator</source>
        <translation>Un espectador</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 has joined</source>
        <translation>%1 se ha unido</translation>
    </message>
    <message>
        <source>%1 has joined team %2</source>
        <translation>%1 se ha unido al equipo %2</translation>
    </message>
    <message>
        <source>%1 is watching</source>
        <translation>%1 está mirando</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 se ha ido</translation>
    </message>
    <message>
        <source>%1 was removed by the host</source>
        <translation>el anfitrión ha expulsado a %1</translation>
    </message>
    <message>
        <source>%1 has lost the connection, and may still come back</source>
        <translation>%1 ha perdido la conexión y aún puede volver</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 ha vuelto</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 se ha rendido</translation>
    </message>
    <message>
        <source>The round is lost</source>
        <translation>Ronda perdida</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>La ronda acaba en empate</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 gana la partida</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gana la ronda</translation>
    </message>
    <message>
        <source>the server and the client have different protocol versions</source>
        <translation>el servidor y el cliente tienen distintas versiones del protocolo</translation>
    </message>
    <message>
        <source>no server answers at that address and port</source>
        <translation>ningún servidor responde en esa dirección y puerto</translation>
    </message>
    <message>
        <source>the password is wrong</source>
        <translation>la contraseña es incorrecta</translation>
    </message>
    <message>
        <source>too late: the match has already started</source>
        <translation>demasiado tarde: la partida ya ha empezado</translation>
    </message>
    <message>
        <source>the game is full</source>
        <translation>la partida está llena</translation>
    </message>
    <message>
        <source>that team is full</source>
        <translation>ese equipo está lleno</translation>
    </message>
    <message>
        <source>there is no room for another team: join one of those that are there</source>
        <translation>no cabe otro equipo: únete a uno de los que hay</translation>
    </message>
    <message>
        <source>that name is taken</source>
        <translation>ese nombre ya está en uso</translation>
    </message>
    <message>
        <source>a player needs a name</source>
        <translation>un jugador necesita un nombre</translation>
    </message>
    <message>
        <source>the server&apos;s game or level needs a newer Gridfire</source>
        <translation>el juego o el nivel del servidor necesita un Gridfire más reciente</translation>
    </message>
    <message>
        <source>removed by the host</source>
        <translation>expulsado por el anfitrión</translation>
    </message>
    <message>
        <source>the host has gone</source>
        <translation>el anfitrión se ha ido</translation>
    </message>
    <message>
        <source>the connection stalled</source>
        <translation>la conexión se atascó</translation>
    </message>
    <message>
        <source>dropped for sending too much</source>
        <translation>desconectado por enviar demasiado</translation>
    </message>
    <message>
        <source>dropped for sending what is no Gridfire message</source>
        <translation>desconectado por enviar algo que no es un mensaje de Gridfire</translation>
    </message>
    <message>
        <source>too few teams: a match needs at least two</source>
        <translation>faltan equipos: una partida necesita al menos dos</translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation>se perdió la conexión</translation>
    </message>
    <message>
        <source>the other side did not answer in time</source>
        <translation>el otro lado no respondió a tiempo</translation>
    </message>
    <message>
        <source>what answers there is not a working Gridfire server</source>
        <translation>lo que responde ahí no es un servidor de Gridfire que funcione</translation>
    </message>
    <message>
        <source>that is not allowed now</source>
        <translation>eso no está permitido ahora</translation>
    </message>
    <message>
        <source>the same players have joined again by another connection</source>
        <translation>los mismos jugadores han vuelto a entrar por otra conexión</translation>
    </message>
    <message>
        <source>all the players have left</source>
        <translation>todos los jugadores se han ido</translation>
    </message>
    <message>
        <source>the match is over</source>
        <translation>la partida ha terminado</translation>
    </message>
    <message>
        <source>port %1 is in use already</source>
        <translation>el puerto %1 ya está en uso</translation>
    </message>
    <message>
        <source>port %1 cannot be opened: %2</source>
        <translation>no se puede abrir el puerto %1: %2</translation>
    </message>
    <message>
        <source>a server needs from 1 to %1 levels</source>
        <translation>un servidor necesita de 1 a %1 niveles</translation>
    </message>
    <message>
        <source>the levels are too large to send: together they may have %1 MiB</source>
        <translation>los niveles son demasiado grandes para enviarlos: juntos pueden ocupar %1 MiB</translation>
    </message>
    <message>
        <source>A bot stands in for %1</source>
        <translation>Un bot sustituye a %1</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando a %1</translation>
    </message>
    <message>
        <source>the host did not answer</source>
        <translation>el anfitrión no ha respondido</translation>
    </message>
    <message>
        <source>too many are waiting for the host&apos;s answer: try again in a moment</source>
        <translation>hay demasiados esperando la respuesta del anfitrión: inténtalo de nuevo en un momento</translation>
    </message>
    <message>
        <source>the host has said no, and cannot be asked again for a minute</source>
        <translation>el anfitrión ha dicho que no, y no se le puede volver a preguntar durante un minuto</translation>
    </message>
    <message>
        <source>%1 share the match</source>
        <translation>%1 comparten la victoria</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>too few players have come for this mission</source>
        <translation>han venido muy pocos jugadores para esta misión</translation>
    </message>
    <message>
        <source>no temporary folder can be made: %1</source>
        <translation>no se puede crear una carpeta temporal: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the invitation has a typing mistake, or a part of it is missing: copy all of it again</source>
        <translation>la invitación tiene una errata o le falta una parte: vuelve a copiarla entera</translation>
    </message>
    <message>
        <source>the invitation is cut short: copy all of it</source>
        <translation>la invitación está cortada: cópiala entera</translation>
    </message>
    <message>
        <source>this is no invitation: one begins with gridfire://</source>
        <translation>esto no es una invitación: las invitaciones empiezan por gridfire://</translation>
    </message>
    <message>
        <source>the text is too long to be an invitation: copy only the line with gridfire://</source>
        <translation>el texto es demasiado largo para ser una invitación: copia solo la línea con gridfire://</translation>
    </message>
    <message>
        <source>the invitation is from a newer Gridfire: update yours to join</source>
        <translation>la invitación es de un Gridfire más reciente: actualiza el tuyo para unirte</translation>
    </message>
    <message>
        <source>the invitation is damaged: ask the host for a new one</source>
        <translation>la invitación está dañada: pide otra al anfitrión</translation>
    </message>
    <message>
        <source>%1 watches, and waits for a seat</source>
        <translation>%1 mira y espera un puesto</translation>
    </message>
    <message>
        <source>%1 has a seat now</source>
        <translation>%1 ya tiene puesto</translation>
    </message>
    <message>
        <source>Next up: %1</source>
        <translation>A continuación: %1</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>El servidor dice: %1</translation>
    </message>
    <message>
        <source>what the host has sent is not one pack</source>
        <translation>lo que ha enviado el anfitrión no es un único paquete</translation>
    </message>
    <message>
        <source>the host has sent a different pack from the one that was offered</source>
        <translation>el anfitrión ha enviado un paquete distinto del que ofreció</translation>
    </message>
    <message>
        <source>%1: level %2 of %3</source>
        <translation>%1: nivel %2 de %3</translation>
    </message>
    <message>
        <source>%1: levels %2 to %3 of %4</source>
        <translation>%1: niveles %2 a %3 de %4</translation>
    </message>
    <message>
        <source>no server answers there: no computer of that name was found</source>
        <translation>ahí no responde ningún servidor: no se encontró ningún ordenador con ese nombre</translation>
    </message>
    <message>
        <source>that invitation is for a game that has ended: ask the host for the new one</source>
        <translation>esa invitación es de una partida que ya ha terminado: pide la nueva al anfitrión</translation>
    </message>
    <message>
        <source>the host cannot be reached: the game has ended, or the host&apos;s router lets nobody in. Ask the host for an invitation over the internet, with a relay</source>
        <translation>no se puede llegar al anfitrión: la partida ha terminado, o su router no deja entrar a nadie. Pídele una invitación por internet, con un retransmisor</translation>
    </message>
    <message>
        <source>the host cannot be reached, and the name of the host&apos;s relay is not known. Check that you are online, or ask the host for an invitation with another relay</source>
        <translation>no se puede llegar al anfitrión, y el nombre de su retransmisor es desconocido. Comprueba que tienes conexión, o pídele una invitación con otro retransmisor</translation>
    </message>
    <message>
        <source>neither the host nor the host&apos;s relay answers. Check that you are online, or ask the host for an invitation with another relay</source>
        <translation>no responden ni el anfitrión ni su retransmisor. Comprueba que tienes conexión, o pídele una invitación con otro retransmisor</translation>
    </message>
    <message>
        <source>the host cannot be reached, and the host&apos;s relay is of another version of Gridfire</source>
        <translation>no se puede llegar al anfitrión, y su retransmisor es de otra versión de Gridfire</translation>
    </message>
    <message>
        <source>the host&apos;s relay does not know this game, so it has probably ended: ask the host for a new invitation</source>
        <translation>el retransmisor del anfitrión no conoce esta partida, así que probablemente ha terminado: pide otra invitación al anfitrión</translation>
    </message>
    <message>
        <source>the host can be reached only by the relay, and that is full: try again in a moment</source>
        <translation>solo se puede llegar al anfitrión por el retransmisor, y está lleno: inténtalo de nuevo en un momento</translation>
    </message>
    <message>
        <source>your router and the host&apos;s allow no direct connection, and the host&apos;s relay carries no games. Ask the host for an invitation with another relay</source>
        <translation>tu router y el del anfitrión no permiten una conexión directa, y su retransmisor no transmite partidas. Pídele una invitación con otro retransmisor</translation>
    </message>
    <message>
        <source>the relay knows this game, but the host does not answer: the host may be offline</source>
        <translation>el retransmisor conoce esta partida, pero el anfitrión no responde: puede que no tenga conexión</translation>
    </message>
    <message>
        <source>the host no longer offers that pack</source>
        <translation>el anfitrión ya no ofrece ese paquete</translation>
    </message>
    <message>
        <source>the host&apos;s computer could not export the pack</source>
        <translation>el ordenador del anfitrión no pudo exportar el paquete</translation>
    </message>
    <message>
        <source>the pack arrived damaged</source>
        <translation>el paquete llegó dañado</translation>
    </message>
    <message>
        <source>the pack has been sent to you several times already</source>
        <translation>el paquete ya se te ha enviado varias veces</translation>
    </message>
    <message>
        <source>this game needs a password or an invitation: ask whoever started the server</source>
        <translation>esta partida necesita contraseña o invitación: pídesela a quien inició el servidor</translation>
    </message>
    <message>
        <source>a pack that is sent may have up to %1 MiB</source>
        <translation>un paquete que se envía puede ocupar hasta %1 MiB</translation>
    </message>
    <message>
        <source>the server did not check the password in time, probably because wrong ones have come from this address: try again in a moment</source>
        <translation>el servidor no comprobó la contraseña a tiempo, probablemente porque han llegado contraseñas incorrectas desde esta dirección: inténtalo de nuevo en un momento</translation>
    </message>
    <message>
        <source>%1 win the round</source>
        <translation>%1 ganan la ronda</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>pick levels of one game</source>
        <translation>elige niveles de un solo juego</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Escribe primero tu nombre.</translation>
    </message>
</context>
<context>
    <name>NewLevelForm</name>
    <message>
        <source>Templates</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Tablero vacío</translation>
    </message>
    <message>
        <source>Empty room</source>
        <translation>Sala vacía</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mi nivel</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Misión</translation>
    </message>
</context>
<context>
    <name>OpenFile</name>
    <message>
        <source>The file cannot be opened</source>
        <translation>No se puede abrir el archivo</translation>
    </message>
    <message>
        <source>Levels and packs (%1)</source>
        <translation>Niveles y paquetes (%1)</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>The file cannot be opened</source>
        <translation>No se puede abrir el archivo</translation>
    </message>
    <message>
        <source>Reading the pack</source>
        <translation>Leyendo el paquete</translation>
    </message>
    <message>
        <source>Import and open</source>
        <translation>Importar y abrir</translation>
    </message>
    <message>
        <source>Open mine</source>
        <translation>Abrir el mío</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Abrir un paquete</translation>
    </message>
    <message>
        <source>Packs are edited in your library, which does not have &quot;%1&quot; yet.</source>
        <translation>Los paquetes se editan en tu biblioteca, que aún no tiene «%1».</translation>
    </message>
    <message>
        <source>The file has changes that &quot;%1&quot; in your library lacks. Importing them keeps what you have edited.</source>
        <translation>El archivo tiene cambios que faltan en «%1» de tu biblioteca. Al importarlos se conserva lo que has editado.</translation>
    </message>
    <message>
        <source>Importing the pack</source>
        <translation>Importando el paquete</translation>
    </message>
    <message>
        <source>This is the pack as it is in your library, and not the file.</source>
        <translation>Este es el paquete de tu biblioteca, no el archivo.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Open a pack or a level</source>
        <translation>Abrir un paquete o un nivel</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Un archivo…</translation>
    </message>
</context>
<context>
    <name>OrbitControls</name>
    <message>
        <source>Turn: drag or [ %1 ] [ %2 ]     Tilt: [PgUp] [PgDn]     Zoom: wheel or [+] [−]     Reset: [Home]</source>
        <translation>Girar: arrastra o [ %1 ] [ %2 ]     Inclinar: [RePág] [AvPág]     Zoom: rueda o [+] [−]     Restablecer: [Inicio]</translation>
    </message>
</context>
<context>
    <name>PackDialogs</name>
    <message>
        <source>My pack</source>
        <translation>Mi paquete</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message numerus="yes">
        <source>Put %n level(s) in a pack</source>
        <translation>
            <numerusform>Meter %n nivel en un paquete</numerusform>
            <numerusform>Meter %n niveles en un paquete</numerusform>
        </translation>
    </message>
    <message>
        <source>A new pack…</source>
        <translation>Un paquete nuevo…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>PackExport</name>
    <message>
        <source>Checking the pack</source>
        <translation>Comprobando el paquete</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Exportar el paquete</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Exported your changes to revision %1 of &quot;%2&quot; to %3</source>
        <translation>Tus cambios en la revisión %1 de «%2» se exportaron a %3</translation>
    </message>
    <message>
        <source>Exported revision %1 of &quot;%2&quot; to %3</source>
        <translation>La revisión %1 de «%2» se exportó a %3</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Finish the pack</source>
        <translation>Terminar el paquete</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Skip to the next level</source>
        <translation>Saltar al siguiente nivel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it is no longer in your library</source>
        <translation>ya no está en tu biblioteca</translation>
    </message>
    <message>
        <source>going on with level %1; --from 1 begins again</source>
        <translation>se sigue con el nivel %1; --from 1 empieza de nuevo</translation>
    </message>
    <message>
        <source>its last level is number %1</source>
        <translation>su último nivel es el número %1</translation>
    </message>
    <message>
        <source>its rooms are dealt into a run, which has no order</source>
        <translation>sus salas se reparten en un recorrido, que no tiene orden</translation>
    </message>
    <message>
        <source>level %1 must be won first</source>
        <translation>antes hay que ganar el nivel %1</translation>
    </message>
    <message>
        <source>a pack has at most %1 players</source>
        <translation>un paquete admite como máximo %1 jugadores</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>se omite: %1</translation>
    </message>
    <message>
        <source>Joining in: %1</source>
        <translation>Se suma a la partida: %1</translation>
    </message>
    <message>
        <source>Together, without the rival bots</source>
        <translation>Juntos, sin los bots rivales</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; has no levels</source>
        <translation>el paquete «%1» no tiene niveles</translation>
    </message>
    <message>
        <source>no level of the pack &quot;%1&quot; can be played: %2</source>
        <translation>no se puede jugar ningún nivel del paquete «%1»: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is broken: %2</source>
        <translation>«%1» está dañado: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be won: %2</source>
        <translation>«%1» no se puede ganar: %2</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Volver al mapa</translation>
    </message>
    <message>
        <source>Your progress is not on the disk yet: %1</source>
        <translation>Tu progreso aún no está en el disco: %1</translation>
    </message>
    <message>
        <source>A new star! You have %1 of 3 here.</source>
        <translation>¡Una estrella nueva! Aquí tienes %1 de 3.</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>¡Nuevo mejor tiempo!</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu mejor tiempo: %1</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>Mundo %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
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
        <translation>Stick I</translation>
    </message>
    <message>
        <source>R stick</source>
        <translation>Stick D</translation>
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
        <translation>Cruceta ↑</translation>
    </message>
    <message>
        <source>Pad ↓</source>
        <translation>Cruceta ↓</translation>
    </message>
    <message>
        <source>Pad ←</source>
        <translation>Cruceta ←</translation>
    </message>
    <message>
        <source>Pad →</source>
        <translation>Cruceta →</translation>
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
        <translation>Stick I ↑</translation>
    </message>
    <message>
        <source>L stick ↓</source>
        <translation>Stick I ↓</translation>
    </message>
    <message>
        <source>L stick ←</source>
        <translation>Stick I ←</translation>
    </message>
    <message>
        <source>L stick →</source>
        <translation>Stick I →</translation>
    </message>
    <message>
        <source>R stick ↑</source>
        <translation>Stick D ↑</translation>
    </message>
    <message>
        <source>R stick ↓</source>
        <translation>Stick D ↓</translation>
    </message>
    <message>
        <source>R stick ←</source>
        <translation>Stick D ←</translation>
    </message>
    <message>
        <source>R stick →</source>
        <translation>Stick D →</translation>
    </message>
</context>
<context>
    <name>PhysicalKey</name>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>Mayús der.</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Mayús izq.</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>Ctrl der.</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>Ctrl izq.</translation>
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
        <translation>Tecla %1</translation>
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
        <translation>Perdidos en: %1.</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Otra cosa</translation>
    </message>
    <message>
        <source>Most were lost to: %1.</source>
        <translation>La mayoría se perdió ante: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2 of %3)</source>
        <translation>«%1» (%2 de %3)</translation>
    </message>
    <message>
        <source>Most were lost in: %1.</source>
        <translation>La mayoría se perdió en: %1.</translation>
    </message>
    <message>
        <source>Run %1 got stuck at %2, with the seed %3 and the heroes %4.</source>
        <translation>El recorrido %1 se atascó en %2, con la semilla %3 y los héroes %4.</translation>
    </message>
    <message>
        <source>%1, in &quot;%2&quot;</source>
        <translation>%1, en «%2»</translation>
    </message>
    <message>
        <source>Runs: %1. Won: %2 (%3%). Lost: %4. Stuck: %5.</source>
        <translation>Recorridos: %1. Ganados: %2 (%3 %). Perdidos: %4. Atascados: %5.</translation>
    </message>
    <message>
        <source>A won run takes %1 minutes on average, and from %2 to %3.</source>
        <translation>Un recorrido ganado dura %1 minutos de media, y entre %2 y %3.</translation>
    </message>
    <message>
        <source>A run is ended as stuck when the party has not got on for %1 minutes.</source>
        <translation>Un recorrido se da por atascado cuando el grupo lleva %1 minutos sin avanzar.</translation>
    </message>
    <message>
        <source>Runs that were still going after %1 minutes, and were stopped: %2.</source>
        <translation>Recorridos que seguían tras %1 minutos, y se detuvieron: %2.</translation>
    </message>
    <message>
        <source>Runs that came through &quot;%1&quot;: %2. Lost there: %3.</source>
        <translation>Recorridos que pasaron por «%1»: %2. Perdidos allí: %3.</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>a preset needs a name of up to %1 letters</source>
        <translation>un preajuste necesita un nombre de hasta %1 caracteres</translation>
    </message>
    <message>
        <source>there is a preset called &quot;%1&quot; already</source>
        <translation>ya hay un preajuste llamado «%1»</translation>
    </message>
    <message>
        <source>there are too many presets: the limit is %1</source>
        <translation>hay demasiados preajustes: el límite es %1</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>plug in a gamepad, or give seat %1 keys in the settings</source>
        <translation>conecta un mando, o asigna teclas al puesto %1 en los ajustes</translation>
    </message>
    <message>
        <source>%1 plays at the first seat: choose or add another player</source>
        <translation>%1 juega en el primer puesto: elige o añade otro jugador</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>a player needs a name</source>
        <translation>un jugador necesita un nombre</translation>
    </message>
    <message>
        <source>there is a player called &quot;%1&quot; already</source>
        <translation>ya hay un jugador llamado «%1»</translation>
    </message>
    <message>
        <source>there are too many players: the limit is %1</source>
        <translation>hay demasiados jugadores: el límite es %1</translation>
    </message>
    <message>
        <source>the name is too long: the limit is %1 letters</source>
        <translation>el nombre es demasiado largo: el límite es de %1 letras</translation>
    </message>
    <message>
        <source>the only player cannot be deleted</source>
        <translation>no se puede eliminar al único jugador</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>the results could not be written to standard output</source>
        <translation>no se pudieron escribir los resultados en la salida estándar</translation>
    </message>
    <message>
        <source>For help, add --help.</source>
        <translation>Para ver la ayuda, añade --help.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Usage: %1 %2</source>
        <translation>Uso: %1 %2</translation>
    </message>
    <message>
        <source>too few arguments; the usage is: %1</source>
        <translation>faltan argumentos; el uso es: %1</translation>
    </message>
    <message>
        <source>too many arguments; the usage is: %1</source>
        <translation>sobran argumentos; el uso es: %1</translation>
    </message>
    <message>
        <source>--%1 is missing; the usage is: %2</source>
        <translation>falta --%1; el uso es: %2</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 espera un número entero de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;; it can be: %3</source>
        <translation>--%1 no puede ser «%2»; puede ser: %3</translation>
    </message>
    <message>
        <source>Take the password from this file&apos;s first line, so that it does not show in the process list. The variable GRIDFIRE_PASSWORD also keeps it from there.</source>
        <translation>Toma la contraseña de la primera línea de este archivo, para que no aparezca en la lista de procesos. La variable GRIDFIRE_PASSWORD también lo evita.</translation>
    </message>
    <message>
        <source>give --password or --password-file, but not both</source>
        <translation>indica --password o --password-file, pero no ambas</translation>
    </message>
    <message>
        <source>its first line holds no password</source>
        <translation>su primera línea no contiene ninguna contraseña</translation>
    </message>
    <message>
        <source>%1; %2 unless given.</source>
        <translation>%1; %2 si no se indica.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>In Arena: deathmatch, crown, paint or last-standing. In Expedition: a run through LEVEL and the built-in levels.</source>
        <translation>En Arena: deathmatch, crown, paint o last-standing. En Expedition: un recorrido por LEVEL y los niveles incluidos.</translation>
    </message>
    <message>
        <source>A team for each seat, such as 1,1,2,2.</source>
        <translation>Un equipo para cada puesto, como 1,1,2,2.</translation>
    </message>
    <message>
        <source>One for each seat, such as 0,0,1,-1. Above 0 it helps, and below 0 it hinders.</source>
        <translation>Uno para cada puesto, como 0,0,1,-1. Por encima de 0 ayuda, y por debajo estorba.</translation>
    </message>
    <message>
        <source>House rules to begin with, which the options below change: %1.</source>
        <translation>Reglas de la casa iniciales, que las opciones siguientes cambian: %1.</translation>
    </message>
    <message>
        <source>--%1 can list at most %2 seats</source>
        <translation>--%1 admite como mucho %2 puestos</translation>
    </message>
    <message>
        <source>--%1 needs a number for each player: %2 play, and it lists %3</source>
        <translation>--%1 necesita un número por jugador: juegan %2, y la lista tiene %3</translation>
    </message>
    <message>
        <source>--teams puts everybody in one team, and a match takes two</source>
        <translation>--teams pone a todos en un equipo, y una partida necesita dos</translation>
    </message>
    <message>
        <source>%1: off.</source>
        <translation>%1: no.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>--%1 and --no-%1 cannot go together</source>
        <translation>--%1 y --no-%1 no pueden ir juntos</translation>
    </message>
    <message>
        <source>--%1 can have at most %2 of each</source>
        <translation>--%1 admite como mucho %2 de cada uno</translation>
    </message>
    <message>
        <source>In Expedition: the heroes of the first seats, such as rogue,mage.</source>
        <translation>En Expedition: los héroes de los primeros puestos, como rogue,mage.</translation>
    </message>
    <message>
        <source>--%1 needs --%2</source>
        <translation>--%1 necesita --%2</translation>
    </message>
</context>
<context>
    <name>ProgrammeWords</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>a saved match</source>
        <translation>una partida guardada</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>the mission is not proved, since %1</source>
        <translation>la misión no está demostrada, porque %1</translation>
    </message>
    <message>
        <source>the level is gone</source>
        <translation>el nivel ya no está</translation>
    </message>
    <message>
        <source>the solver was stopped, since the level has changed</source>
        <translation>el solucionador se detuvo porque el nivel ha cambiado</translation>
    </message>
    <message>
        <source>the solver&apos;s route no longer wins</source>
        <translation>la ruta del solucionador ya no gana</translation>
    </message>
    <message>
        <source>the solver was stopped before it found a way</source>
        <translation>el solucionador se detuvo antes de hallar un camino</translation>
    </message>
    <message>
        <source>the level has an error: %1</source>
        <translation>el nivel tiene un error: %1</translation>
    </message>
    <message>
        <source>nobody is left after %1</source>
        <translation>no queda nadie tras %1</translation>
    </message>
    <message>
        <source>the time runs out after %1</source>
        <translation>el tiempo se acaba tras %1</translation>
    </message>
    <message>
        <source>it has not won after %1, which is the limit for so full a level</source>
        <translation>no ha ganado tras %1, que es el límite para un nivel tan lleno</translation>
    </message>
    <message>
        <source>the check was stopped</source>
        <translation>se detuvo la comprobación</translation>
    </message>
    <message>
        <source>cleared by the solver in %1</source>
        <translation>superada por el solucionador en %1</translation>
    </message>
    <message>
        <source>cleared by its author in %1</source>
        <translation>superada por su autor en %1</translation>
    </message>
    <message>
        <source>it has no proof</source>
        <translation>no tiene demostración</translation>
    </message>
    <message>
        <source>its proof fails: %1</source>
        <translation>su demostración falla: %1</translation>
    </message>
    <message>
        <source>Cleared by the solver in %1</source>
        <translation>Superada por el solucionador en %1</translation>
    </message>
    <message>
        <source>Cleared by its author in %1</source>
        <translation>Superada por su autor en %1</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>Sin demostrar</translation>
    </message>
    <message>
        <source>it is no mission</source>
        <translation>no es una misión</translation>
    </message>
    <message>
        <source>it is impossible: %1</source>
        <translation>es imposible: %1</translation>
    </message>
    <message>
        <source>the solver gave up: %1</source>
        <translation>el solucionador se rindió: %1</translation>
    </message>
    <message>
        <source>the solver gave up, though there may be a way</source>
        <translation>el solucionador se rindió, aunque quizá haya un camino</translation>
    </message>
    <message>
        <source>its script ends without a win, or takes more than the limit of an hour</source>
        <translation>su guion termina sin victoria, o supera el límite de una hora</translation>
    </message>
    <message>
        <source>the puzzle is too deep for every defence to be tried</source>
        <translation>el puzle es demasiado profundo para probar todas las defensas</translation>
    </message>
</context>
<context>
    <name>Proving</name>
    <message>
        <source>Checking the proofs</source>
        <translation>Comprobando las demostraciones</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… y %n más</numerusform>
            <numerusform>… y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Exportar igualmente</translation>
    </message>
    <message>
        <source>Nobody has shown that these missions can be cleared:</source>
        <translation>Nadie ha demostrado que estas misiones se puedan superar:</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Resolviendo</translation>
    </message>
    <message>
        <source>Solve them</source>
        <translation>Resolverlas</translation>
    </message>
    <message>
        <source>The proofs that the solver finds go into the exported file.</source>
        <translation>Las demostraciones que halle el solucionador van al archivo exportado.</translation>
    </message>
    <message>
        <source>Missions without a winning proof</source>
        <translation>Misiones sin demostración válida</translation>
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
        <translation>Solo este ordenador puede llegar a esta partida.</translation>
    </message>
    <message>
        <source>This computer is directly on the internet, so friends can reach this game if its firewall lets in UDP port %1.</source>
        <translation>Este ordenador está conectado directamente a internet, así que tus amigos pueden llegar a esta partida si su cortafuegos deja pasar el puerto UDP %1.</translation>
    </message>
    <message>
        <source>Only friends on your own network can reach this game.</source>
        <translation>Solo los amigos de tu propia red pueden llegar a esta partida.</translation>
    </message>
    <message>
        <source>Your router did not answer when asked to let them in.</source>
        <translation>Tu router no respondió cuando se le pidió que los dejara entrar.</translation>
    </message>
    <message>
        <source>Your router has no internet address of its own: it is behind another router, or your provider shares one address among many homes.</source>
        <translation>Tu router no tiene dirección de internet propia: está detrás de otro router, o tu proveedor comparte una dirección entre muchos hogares.</translation>
    </message>
    <message>
        <source>Your router refused to let them in.</source>
        <translation>Tu router se negó a dejarlos entrar.</translation>
    </message>
    <message>
        <source>The relay %1 only introduces players, which does not work with every router.</source>
        <translation>El retransmisor %1 solo pone en contacto a los jugadores, lo que no funciona con todos los routers.</translation>
    </message>
    <message>
        <source>The relay %1 is on your own network, and not on the internet.</source>
        <translation>El retransmisor %1 está en tu propia red, y no en internet.</translation>
    </message>
    <message>
        <source>The relay&apos;s name, %1, is not known.</source>
        <translation>El nombre del retransmisor, %1, es desconocido.</translation>
    </message>
    <message>
        <source>The relay %1 does not answer.</source>
        <translation>El retransmisor %1 no responde.</translation>
    </message>
    <message>
        <source>The relay %1 is of another version of Gridfire.</source>
        <translation>El retransmisor %1 es de otra versión de Gridfire.</translation>
    </message>
    <message>
        <source>The relay %1 is full.</source>
        <translation>El retransmisor %1 está lleno.</translation>
    </message>
    <message>
        <source>Somebody else has taken this game&apos;s place at the relay %1.</source>
        <translation>Otra persona ha ocupado el lugar de esta partida en el retransmisor %1.</translation>
    </message>
    <message>
        <source>Use a relay, or let a friend host.</source>
        <translation>Usa un retransmisor, o deja que un amigo sea el anfitrión.</translation>
    </message>
    <message>
        <source>Check the relay&apos;s address and that you are online, or use another relay.</source>
        <translation>Comprueba la dirección del retransmisor y que tienes conexión, o usa otro retransmisor.</translation>
    </message>
    <message>
        <source>Host the game anew, which gives it a new invitation.</source>
        <translation>Vuelve a alojar la partida, y tendrá una invitación nueva.</translation>
    </message>
    <message>
        <source>Use another relay, or let a friend host.</source>
        <translation>Usa otro retransmisor, o deja que un amigo sea el anfitrión.</translation>
    </message>
    <message>
        <source>Check that this computer is online, and that the game listens on all its addresses.</source>
        <translation>Comprueba que este ordenador tiene conexión y que la partida escucha en todas sus direcciones.</translation>
    </message>
    <message>
        <source>Switch on UPnP in your router&apos;s settings, use a relay, or let a friend host.</source>
        <translation>Activa UPnP en los ajustes de tu router, usa un retransmisor, o deja que un amigo sea el anfitrión.</translation>
    </message>
    <message>
        <source>You can also switch on UPnP in your router&apos;s settings.</source>
        <translation>También puedes activar UPnP en los ajustes de tu router.</translation>
    </message>
    <message>
        <source>Friends may be able to reach this game, if no firewall is in the way.</source>
        <translation>Puede que tus amigos lleguen a esta partida, si ningún cortafuegos lo impide.</translation>
    </message>
    <message>
        <source>Most friends can reach this game over the internet.</source>
        <translation>La mayoría de tus amigos puede llegar a esta partida por internet.</translation>
    </message>
    <message>
        <source>Only friends who can reach the relay can reach this game.</source>
        <translation>Solo los amigos que lleguen al retransmisor pueden llegar a esta partida.</translation>
    </message>
    <message>
        <source>Only friends with IPv6 may be able to reach this game over the internet.</source>
        <translation>Solo los amigos con IPv6 podrían llegar a esta partida por internet.</translation>
    </message>
    <message>
        <source>Friends cannot reach this game over the internet.</source>
        <translation>Tus amigos no pueden llegar a esta partida por internet.</translation>
    </message>
    <message>
        <source>Finding out whether friends can reach this game over the internet…</source>
        <translation>Comprobando si tus amigos pueden llegar a esta partida por internet…</translation>
    </message>
    <message>
        <source>Friends can reach this game over the internet: your router lets them in.</source>
        <translation>Tus amigos pueden llegar a esta partida por internet: tu router los deja entrar.</translation>
    </message>
    <message>
        <source>Friends can reach this game over the internet, with the help of the relay %1.</source>
        <translation>Tus amigos pueden llegar a esta partida por internet, con ayuda del retransmisor %1.</translation>
    </message>
</context>
<context>
    <name>RecentFiles</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;%1 %2</source>
        <translation>&amp;%1 %2</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún ninguno</translation>
    </message>
</context>
<context>
    <name>Relay</name>
    <message>
        <source>So many games at once; %1 unless given.</source>
        <translation>Tantas partidas a la vez; si no se indica, %1.</translation>
    </message>
    <message>
        <source>So many of them from one address; %1 unless given.</source>
        <translation>Tantas de ellas desde una misma dirección; si no se indica, %1.</translation>
    </message>
    <message>
        <source>Carry so many guests for each game; %1 unless given. With 0, only introduce them.</source>
        <translation>Retransmite a tantos invitados por partida; si no se indica, %1. Con 0, solo los pone en contacto.</translation>
    </message>
    <message>
        <source>KiB a second for each guest; %1 unless given.</source>
        <translation>KiB por segundo para cada invitado; si no se indica, %1.</translation>
    </message>
    <message>
        <source>KiB a second for each game; %1 unless given.</source>
        <translation>KiB por segundo para cada partida; si no se indica, %1.</translation>
    </message>
    <message>
        <source>KiB a second in all; %1 unless given.</source>
        <translation>KiB por segundo en total; si no se indica, %1.</translation>
    </message>
    <message>
        <source>Helps guests to reach hosts who are behind routers. It cannot read their games.</source>
        <translation>Ayuda a los invitados a llegar a anfitriones que están detrás de un router. No puede leer sus partidas.</translation>
    </message>
    <message>
        <source>The UDP port. Hosts assume %1, and 0 takes any that is free.</source>
        <translation>El puerto UDP. Los anfitriones suponen %1, y 0 toma cualquiera libre.</translation>
    </message>
    <message>
        <source>Listen on this address alone.</source>
        <translation>Escucha solo en esta dirección.</translation>
    </message>
    <message>
        <source>Relay: listening on port %1, with up to %2 rooms and %3 KiB a second</source>
        <translation>Retransmisor: escuchando en el puerto %1, con hasta %2 salas y %3 KiB por segundo</translation>
    </message>
    <message>
        <source>%1 has closed its room, after %2 KiB carried and %3 KiB dropped. Rooms: %4</source>
        <translation>%1 ha cerrado su sala, tras %2 KiB transmitidos y %3 KiB descartados. Salas: %4</translation>
    </message>
    <message>
        <source>%1 was refused a room that is another&apos;s</source>
        <translation>se negó a %1 una sala que es de otro</translation>
    </message>
    <message>
        <source>%1 was refused a room: all are in use</source>
        <translation>se negó una sala a %1: todas están en uso</translation>
    </message>
    <message>
        <source>%1 was refused a room: its address has too many</source>
        <translation>se negó una sala a %1: su dirección tiene demasiadas</translation>
    </message>
    <message>
        <source>%1 has opened a room. Rooms: %2</source>
        <translation>%1 ha abierto una sala. Salas: %2</translation>
    </message>
    <message>
        <source>%1 has fallen silent, after %2 KiB carried and %3 KiB dropped. Rooms: %4</source>
        <translation>%1 ha dejado de dar señal, tras %2 KiB transmitidos y %3 KiB descartados. Salas: %4</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>this computer has no OpenGL</source>
        <translation>este ordenador no tiene OpenGL</translation>
    </message>
    <message>
        <source>it needs OpenGL 3.3, and this computer has %1.%2</source>
        <translation>necesita OpenGL 3.3, y este ordenador tiene %1.%2</translation>
    </message>
    <message>
        <source>OpenGL does not start</source>
        <translation>OpenGL no arranca</translation>
    </message>
    <message>
        <source>the graphics driver refuses its shaders</source>
        <translation>el controlador gráfico rechaza sus shaders</translation>
    </message>
    <message>
        <source>the graphics driver has failed</source>
        <translation>el controlador gráfico ha fallado</translation>
    </message>
    <message>
        <source>There is no 3D view, since %1. The tilted one is used instead.</source>
        <translation>No hay vista 3D porque %1. Se usa la inclinada en su lugar.</translation>
    </message>
</context>
<context>
    <name>ResizeForm</name>
    <message>
        <source>Move the border to the new edge</source>
        <translation>Mover el borde al nuevo límite</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation>Anclar</translation>
    </message>
    <message>
        <source>Green is new, and red is cut off.</source>
        <translation>Lo verde es nuevo y lo rojo se recorta.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) will be cut off.</source>
        <translation>
            <numerusform>%n objeto quedará fuera.</numerusform>
            <numerusform>%n objetos quedarán fuera.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quarter turn needs a square level. Here it acts as a half turn.</source>
        <translation>Un cuarto de vuelta necesita un nivel cuadrado. Aquí actúa como media vuelta.</translation>
    </message>
    <message>
        <source>Resize the level</source>
        <translation>Cambiar el tamaño del nivel</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
</context>
<context>
    <name>RuleFields</name>
    <message>
        <source>As the level says</source>
        <translation>Según el nivel</translation>
    </message>
    <message>
        <source>As the level has them</source>
        <translation>Según el nivel</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>A right click, − or X takes one away.</source>
        <translation>Clic derecho, − o X quita uno.</translation>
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
        <translation>Revisión %1 del nivel</translation>
    </message>
    <message>
        <source>Earlier rules</source>
        <translation>Reglas anteriores</translation>
    </message>
    <message>
        <source>Later rules</source>
        <translation>Reglas posteriores</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>Superado en %1</translation>
    </message>
    <message>
        <source>Lost after %1</source>
        <translation>Perdido tras %1</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 jugadores</translation>
    </message>
</context>
<context>
    <name>ScreenSaver</name>
    <message>
        <source>A match is running</source>
        <translation>Hay una partida en curso</translation>
    </message>
</context>
<context>
    <name>SeatCommands</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>The name of whoever plays with %1:</source>
        <translation>El nombre de quien juega con %1:</translation>
    </message>
    <message>
        <source>Move %1 to this team</source>
        <translation>Mover a %1 a este equipo</translation>
    </message>
    <message>
        <source>Add a bot: %1</source>
        <translation>Añadir bot: %1</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Ocupar un puesto</translation>
    </message>
    <message>
        <source>Add a player here</source>
        <translation>Añadir jugador aquí</translation>
    </message>
    <message>
        <source>%1 only watches</source>
        <translation>%1 solo mira</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar a %1</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Dejar de esperar</translation>
    </message>
    <message>
        <source>Somebody</source>
        <translation>Alguien</translation>
    </message>
    <message>
        <source>Kick %1&apos;s computer</source>
        <translation>Expulsar el ordenador de %1</translation>
    </message>
    <message>
        <source>Nobody at %1&apos;s computer can come back until you stop hosting.</source>
        <translation>Nadie del ordenador de %1 podrá volver hasta que dejes de alojar.</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Expulsar</translation>
    </message>
    <message>
        <source>Character…</source>
        <translation>Personaje…</translation>
    </message>
    <message>
        <source>%1&apos;s character</source>
        <translation>Personaje de %1</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>What a search shows; the level&apos;s name unless given.</source>
        <translation>Lo que muestra una búsqueda; si no se indica, el nombre del nivel.</translation>
    </message>
    <message>
        <source>Do not answer searches.</source>
        <translation>No responde a las búsquedas.</translation>
    </message>
    <message>
        <source>So many bots take free seats when the time is up.</source>
        <translation>Tantos bots ocupan puestos libres al acabarse el tiempo.</translation>
    </message>
    <message>
        <source>Of the bots: easy, normal or hard.</source>
        <translation>Habilidad de los bots: easy, normal o hard.</translation>
    </message>
    <message>
        <source>%1 is a whole number from 0 to %2, not &quot;%3&quot;</source>
        <translation>%1 es un número entero de 0 a %2, no «%3»</translation>
    </message>
    <message>
        <source>--listen takes an address such as 127.0.0.1, not &quot;%1&quot;</source>
        <translation>--listen espera una dirección como 127.0.0.1, no «%1»</translation>
    </message>
    <message>
        <source>%1 was turned away: %2</source>
        <translation>se rechazó a %1: %2</translation>
    </message>
    <message>
        <source>Round %1 starts</source>
        <translation>Empieza la ronda %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>UDP port %1 cannot be opened, so a search will not find this server</source>
        <translation>no se puede abrir el puerto UDP %1, así que una búsqueda no encontrará este servidor</translation>
    </message>
    <message>
        <source>%1 on &quot;%2&quot;: listening on port %3, and waiting %4 s for players</source>
        <translation>%1 en «%2»: escuchando en el puerto %3 y esperando jugadores durante %4 s</translation>
    </message>
    <message>
        <source>With --mode: the same seed deals the same run.</source>
        <translation>Con --mode: la misma semilla da el mismo recorrido.</translation>
    </message>
    <message>
        <source>--seed needs --mode</source>
        <translation>--seed necesita --mode</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>Listen, and answer searches, on this address alone, such as 127.0.0.1.</source>
        <translation>Escucha y responde a las búsquedas solo en esta dirección, como 127.0.0.1.</translation>
    </message>
    <message>
        <source>What players at other computers need. Unless it is given, one is made up and printed.</source>
        <translation>La que necesitan los jugadores de otros ordenadores. Si no se indica, se genera una y se muestra.</translation>
    </message>
    <message>
        <source>Let in anybody, with no password.</source>
        <translation>Deja entrar a cualquiera, sin contraseña.</translation>
    </message>
    <message>
        <source>--open lets in anybody, so it cannot go with a password</source>
        <translation>--open deja entrar a cualquiera, así que no se puede combinar con una contraseña</translation>
    </message>
    <message>
        <source>Password: %1</source>
        <translation>Contraseña: %1</translation>
    </message>
    <message>
        <source>--%1 cannot change a saved match</source>
        <translation>--%1 no puede cambiar una partida guardada</translation>
    </message>
    <message>
        <source>The match is saved. To go on with it, give this as LEVEL: %1</source>
        <translation>La partida está guardada. Para continuarla, indica esto como LEVEL: %1</translation>
    </message>
    <message>
        <source>Serve so many matches, with everybody staying between them. 0 or &quot;forever&quot; is no end.</source>
        <translation>Sirve tantas partidas, y todos se quedan entre una y otra. 0 o «forever» es sin fin.</translation>
    </message>
    <message>
        <source>Serves one match, or match after match, with no window. Each starts after TIMEOUT seconds, or once the level is full.
LEVEL is a file, the name of a library or built-in level or pack, or a save to go on with. PORT 0 takes any free port.
While it runs, type help for its commands.</source>
        <translation>Sirve una partida, o una tras otra, sin ventana. Cada una empieza tras TIMEOUT segundos o cuando el nivel se llena.
LEVEL es un archivo, el nombre de un nivel o paquete de la biblioteca o incluido, o una partida guardada que continuar. PORT 0 toma cualquier puerto libre.
Mientras se ejecuta, escribe help para ver sus comandos.</translation>
    </message>
    <message>
        <source>it does not hold exactly one pack</source>
        <translation>no contiene exactamente un paquete</translation>
    </message>
    <message>
        <source>--from needs a pack whose levels are played in order</source>
        <translation>--from necesita un paquete cuyos niveles se jueguen en orden</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>Puesto %1: %2</translation>
    </message>
    <message>
        <source>%1 (absent)</source>
        <translation>%1 (ausente)</translation>
    </message>
    <message>
        <source>Shows these commands.</source>
        <translation>Muestra estos comandos.</translation>
    </message>
    <message>
        <source>Shows what is played, and who is here.</source>
        <translation>Muestra qué se juega y quién está.</translation>
    </message>
    <message>
        <source>Shows the packs and levels of the library.</source>
        <translation>Muestra los paquetes y niveles de la biblioteca.</translation>
    </message>
    <message>
        <source>Changes to a level, a pack or a save, or only the rules. See play --help.</source>
        <translation>Cambia a un nivel, un paquete o una partida guardada, o solo cambia las reglas. Consulta play --help.</translation>
    </message>
    <message>
        <source>Skips to what comes next.</source>
        <translation>Salta a lo siguiente.</translation>
    </message>
    <message>
        <source>Starts the match now.</source>
        <translation>Empieza la partida ahora.</translation>
    </message>
    <message>
        <source>Removes that person&apos;s computer, and keeps it out.</source>
        <translation>Expulsa el ordenador de esa persona y no lo deja volver.</translation>
    </message>
    <message>
        <source>Writes to the chat.</source>
        <translation>Escribe en el chat.</translation>
    </message>
    <message>
        <source>Saves the match, and stops the server.</source>
        <translation>Guarda la partida y detiene el servidor.</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;: type help</source>
        <translation>no existe el comando «%1»: escribe help</translation>
    </message>
    <message>
        <source>Playing %1 on &quot;%2&quot;, with %3 of %4 seats taken</source>
        <translation>Jugando a %1 en «%2», con %3 de %4 puestos ocupados</translation>
    </message>
    <message>
        <source>Waiting to play %1 on &quot;%2&quot;, with %3 of %4 seats taken</source>
        <translation>Esperando para jugar a %1 en «%2», con %3 de %4 puestos ocupados</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message>
        <source>As a command: &quot;play LEVEL&quot; changes what is played, and &quot;play&quot; with only these options changes the rules.</source>
        <translation>Como comando: «play LEVEL» cambia lo que se juega, y «play» solo con estas opciones cambia las reglas.</translation>
    </message>
    <message>
        <source>nobody here is called &quot;%1&quot;</source>
        <translation>aquí nadie se llama «%1»</translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation>Paquete: %1</translation>
    </message>
    <message>
        <source>the pack cannot be sent: %1</source>
        <translation>no se puede enviar el paquete: %1</translation>
    </message>
    <message>
        <source>Next up: %1 on &quot;%2&quot;</source>
        <translation>A continuación: %1 en «%2»</translation>
    </message>
    <message>
        <source>The match is given up: %1</source>
        <translation>Se abandona la partida: %1</translation>
    </message>
    <message>
        <source>standard input is not plain text, so no more commands are read from it</source>
        <translation>la entrada estándar no es texto plano, así que no se leen más comandos de ella</translation>
    </message>
    <message>
        <source>a command may have up to %1 bytes</source>
        <translation>un comando puede tener hasta %1 bytes</translation>
    </message>
    <message>
        <source>To invite friends over the internet, add --internet, or --via and a relay.</source>
        <translation>Para invitar a amigos por internet, añade --internet, o --via y un retransmisor.</translation>
    </message>
    <message>
        <source>To use a relay, add --via and its address.</source>
        <translation>Para usar un retransmisor, añade --via y su dirección.</translation>
    </message>
    <message>
        <source>Ask the router to let in friends from the internet.</source>
        <translation>Pide al router que deje entrar a amigos desde internet.</translation>
    </message>
    <message>
        <source>Let friends come by way of this relay. Its port is %1 unless given.</source>
        <translation>Deja que tus amigos lleguen por este retransmisor. Si no se indica, su puerto es %1.</translation>
    </message>
    <message>
        <source>Be a relay for other people&apos;s games, and serve none. For its own options, add --help.</source>
        <translation>Hace de retransmisor para partidas ajenas, sin servir ninguna. Para ver sus opciones, añade --help.</translation>
    </message>
    <message>
        <source>no game has the mode &quot;%1&quot;</source>
        <translation>ningún juego tiene el modo «%1»</translation>
    </message>
    <message>
        <source>Another level or pack to play afterwards, of any game. It can be repeated.</source>
        <translation>Otro nivel o paquete para jugar después, de cualquier juego. Se puede repetir.</translation>
    </message>
    <message>
        <source>Begin a pack at its level with this number.</source>
        <translation>Empieza un paquete en su nivel con este número.</translation>
    </message>
    <message>
        <source>--seed is only for a run</source>
        <translation>--seed es solo para un recorrido</translation>
    </message>
    <message>
        <source>%1, handicap %2</source>
        <translation>%1, hándicap %2</translation>
    </message>
    <message>
        <source>a name or a seat&apos;s number comes first, and then the value</source>
        <translation>primero va un nombre o un número de puesto, y luego el valor</translation>
    </message>
    <message>
        <source>teams and handicaps can be changed only before a new match</source>
        <translation>los equipos y los hándicaps solo se pueden cambiar antes de una partida nueva</translation>
    </message>
    <message>
        <source>Moves a player to the team with that number or name.</source>
        <translation>Mueve a un jugador al equipo con ese número o nombre.</translation>
    </message>
    <message>
        <source>Helps a player with 1 or 2, or hinders them with -1 or -2.</source>
        <translation>Da ventaja a un jugador con 1 o 2, o desventaja con -1 o -2.</translation>
    </message>
    <message>
        <source>there is no team %1</source>
        <translation>no existe el equipo %1</translation>
    </message>
    <message>
        <source>this match has no handicap &quot;%1&quot;</source>
        <translation>esta partida no tiene el hándicap «%1»</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Keys and gamepads</source>
        <translation>Teclas y mandos</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Blasts shake the screen</source>
        <translation>Las explosiones sacuden la pantalla</translation>
    </message>
    <message>
        <source>Warnings flash and blink</source>
        <translation>Los avisos destellan y parpadean</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Pantalla completa (F11)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Mute (F8)</source>
        <translation>Silenciar (F8)</translation>
    </message>
    <message>
        <source>No sound device was found, so the games are silent.</source>
        <translation>No se encontró un dispositivo de sonido, así que los juegos no suenan.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>All but English are machine-translated. An editor or a match that is open changes fully when you next open it.</source>
        <translation>Salvo el inglés, son traducciones automáticas. Un editor o una partida abiertos cambian del todo al reabrirlos.</translation>
    </message>
    <message>
        <source>%1 changes the view during play. In 3D, drag to turn the camera, and use the wheel to zoom.</source>
        <translation>%1 cambia la vista al jugar. En 3D, arrastra para girar la cámara y usa la rueda para el zoom.</translation>
    </message>
    <message>
        <source>Split the screen for players far apart</source>
        <translation>Dividir la pantalla si los jugadores se alejan</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Nothing was copied</source>
        <translation>No se copió nada</translation>
    </message>
    <message>
        <source>Copied as one line. A friend imports it by pasting it into Gridfire&apos;s launcher.</source>
        <translation>Copiado en una línea. Un amigo lo importa pegándola en la ventana principal de Gridfire.</translation>
    </message>
    <message>
        <source>The pack&apos;s own theme does not travel in the line. Export the pack to send that too.</source>
        <translation>El tema propio del paquete no va en la línea. Exporta el paquete para enviarlo también.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n character(s), which is too long for some chats.</source>
        <translation>
            <numerusform>Tiene %n carácter, demasiado para algunos chats.</numerusform>
            <numerusform>Tiene %n caracteres, demasiado para algunos chats.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as a picture</source>
        <translation>Exportar como imagen</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Imagen (*.png)</translation>
    </message>
    <message>
        <source>The proof is left out, so that the line fits a chat. Export the level to send that too.</source>
        <translation>Se omite la demostración para que la línea quepa en un chat. Exporta el nivel para enviarla también.</translation>
    </message>
</context>
<context>
    <name>ShelfPage</name>
    <message>
        <source>round %1</source>
        <translation>ronda %1</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Archivo dañado</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Autoguardado</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservada</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>the saved state is damaged at &quot;%1&quot;</source>
        <translation>el estado guardado está dañado en «%1»</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>nobody can get to the exit</source>
        <translation>nadie puede llegar a la salida</translation>
    </message>
    <message>
        <source>nobody can get to the gem at %1</source>
        <translation>nadie puede llegar a la gema en %1</translation>
    </message>
    <message>
        <source>no blast can get to the monster at %1</source>
        <translation>ninguna explosión alcanza al monstruo en %1</translation>
    </message>
    <message>
        <source>the shortest walk takes longer than the time limit</source>
        <translation>el camino más corto dura más que el tiempo límite</translation>
    </message>
    <message>
        <source>no order of moves leads to the goal within the time limit</source>
        <translation>ningún orden de jugadas lleva al objetivo dentro del tiempo límite</translation>
    </message>
    <message>
        <source>no order of moves leads to the goal</source>
        <translation>ningún orden de jugadas lleva al objetivo</translation>
    </message>
    <message>
        <source>no order of moves leads to the goal within the bomb limit</source>
        <translation>ningún orden de jugadas lleva al objetivo dentro del límite de bombas</translation>
    </message>
    <message>
        <source>without a bomb</source>
        <translation>sin bombas</translation>
    </message>
    <message>
        <source>with one bomb</source>
        <translation>con una bomba</translation>
    </message>
    <message>
        <source>with %1 bombs</source>
        <translation>con %1 bombas</translation>
    </message>
    <message>
        <source>without the red key</source>
        <translation>sin la llave roja</translation>
    </message>
    <message>
        <source>without the blue key</source>
        <translation>sin la llave azul</translation>
    </message>
    <message>
        <source>without the green key</source>
        <translation>sin la llave verde</translation>
    </message>
    <message>
        <source>without the yellow key</source>
        <translation>sin la llave amarilla</translation>
    </message>
    <message>
        <source>with fewer red keys</source>
        <translation>con menos llaves rojas</translation>
    </message>
    <message>
        <source>with fewer blue keys</source>
        <translation>con menos llaves azules</translation>
    </message>
    <message>
        <source>with fewer green keys</source>
        <translation>con menos llaves verdes</translation>
    </message>
    <message>
        <source>with fewer yellow keys</source>
        <translation>con menos llaves amarillas</translation>
    </message>
    <message>
        <source>This can be cleared %1.</source>
        <translation>Esto se puede superar %1.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>This can be cleared %1, and %2.</source>
        <translation>Esto se puede superar %1 y %2.</translation>
    </message>
    <message>
        <source>by one player</source>
        <translation>con un solo jugador</translation>
    </message>
    <message>
        <source>by %1 players</source>
        <translation>con %1 jugadores</translation>
    </message>
    <message>
        <source>without the switch at %1</source>
        <translation>sin el interruptor en %1</translation>
    </message>
    <message>
        <source>without %1 of the switches</source>
        <translation>sin %1 de los interruptores</translation>
    </message>
    <message>
        <source>without the plate at %1</source>
        <translation>sin la placa en %1</translation>
    </message>
    <message>
        <source>without %1 of the plates</source>
        <translation>sin %1 de las placas</translation>
    </message>
    <message>
        <source>in %1 s instead of %2 s</source>
        <translation>en %1 s en vez de %2 s</translation>
    </message>
    <message>
        <source>with seed 1 %1, but chance may help with another</source>
        <translation>con la semilla 1 %1, pero con otra el azar podría ayudar</translation>
    </message>
    <message>
        <source>it has tried every move that it knows, but can prove nothing about a level with &quot;%1&quot;</source>
        <translation>ha probado todas las jugadas que conoce, pero no puede demostrar nada sobre un nivel con «%1»</translation>
    </message>
</context>
<context>
    <name>Squads</name>
    <message>
        <source>the level has %1×%2 cells, not 20×20: it can be played, but a text map cannot hold it, and a larger one does not fit a terminal of 80×24</source>
        <translation>el nivel tiene %1×%2 casillas, no 20×20: se puede jugar, pero no cabe en un mapa de texto, y uno mayor no cabe en una terminal de 80×24</translation>
    </message>
    <message>
        <source>two starts have team %1 and slot %2: at %3 and at %4</source>
        <translation>dos inicios tienen el equipo %1 y la plaza %2: en %3 y en %4</translation>
    </message>
    <message>
        <source>there is no start; place some for two teams at least</source>
        <translation>no hay ningún inicio; pon algunos para dos equipos al menos</translation>
    </message>
    <message>
        <source>all starts are of one team; place some for two teams at least</source>
        <translation>todos los inicios son de un equipo; pon algunos para dos equipos al menos</translation>
    </message>
    <message>
        <source>the teams are uneven: team %1 has %2 starts, and team %3 only %4</source>
        <translation>los equipos son desiguales: el equipo %1 tiene %2 inicios, y el equipo %3 solo %4</translation>
    </message>
    <message>
        <source>the spawn at %1 makes nothing; give a weight to one of the items %2</source>
        <translation>el generador en %1 no crea nada; da peso a uno de los ítems %2</translation>
    </message>
    <message>
        <source>the spawns at %1 and %2 share the symbol &quot;%3&quot; but not their table, which a text map cannot hold</source>
        <translation>los generadores en %1 y %2 comparten el símbolo «%3» pero no su tabla, algo que un mapa de texto no admite</translation>
    </message>
    <message>
        <source>no spawn makes bombs, so nobody can be beaten</source>
        <translation>ningún generador crea bombas, así que no se puede vencer a nadie</translation>
    </message>
    <message>
        <source>the start at %1 cannot reach the start at %2</source>
        <translation>desde el inicio en %1 no se llega al inicio en %2</translation>
    </message>
    <message>
        <source>nobody can reach the spawn at %1</source>
        <translation>nadie puede llegar al generador en %1</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Radio %1</translation>
    </message>
    <message>
        <source>Capacity +</source>
        <translation>Capacidad +</translation>
    </message>
    <message>
        <source>Capacity −</source>
        <translation>Capacidad −</translation>
    </message>
    <message>
        <source>Skill +</source>
        <translation>Destreza +</translation>
    </message>
    <message>
        <source>Skill −</source>
        <translation>Destreza −</translation>
    </message>
    <message>
        <source>Shield +</source>
        <translation>Escudo +</translation>
    </message>
    <message>
        <source>Shield −</source>
        <translation>Escudo −</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Ítems</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>In a text map</source>
        <translation>En mapa de texto</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where a player begins. Each team has up to four slots.</source>
        <translation>Donde empieza un jugador. Cada equipo tiene hasta cuatro plazas.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Plaza</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Waits some seconds, and makes a bomb or a mystery.</source>
        <translation>Espera unos segundos y crea una bomba o una sorpresa.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Terreno libre.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Stops players, and gives cover from blasts.</source>
        <translation>Detiene a los jugadores y protege de las explosiones.</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Unlit bomb</source>
        <translation>Bomba apagada</translation>
    </message>
    <message>
        <source>Lit bomb</source>
        <translation>Bomba encendida</translation>
    </message>
    <message>
        <source>The bomb key drops the oldest that you carry. It explodes after 3 seconds.</source>
        <translation>La tecla de bomba suelta la más antigua que llevas. Explota a los 3 segundos.</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Round, and sets off other bombs. It reaches only what it can see, so get behind a wall. It hits your friends too!</source>
        <translation>Es redonda y detona otras bombas. Solo alcanza lo que ve, así que ponte tras un muro. ¡También da a tus amigos!</translation>
    </message>
    <message>
        <source>Mystery</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Gives you one capacity, skill or shield, or takes one away.</source>
        <translation>Te da o te quita un punto de capacidad, destreza o escudo.</translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Makes a bomb or a mystery, a while after the last one went.</source>
        <translation>Crea una bomba o una sorpresa poco después de irse la anterior.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Escudos</translation>
    </message>
    <message>
        <source>Each takes one hit for you. With none left, the next hit is your last.</source>
        <translation>Cada uno para un golpe. Sin ninguno, el siguiente golpe es el último.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>How many bombs you can carry. If it falls too low, one drops at your feet, lit.</source>
        <translation>Cuántas bombas puedes llevar. Si baja demasiado, una cae a tus pies, encendida.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Above 0, walk into a lit bomb to defuse it. Below 0, you light the bombs that you touch.</source>
        <translation>Por encima de 0, pasa sobre una bomba encendida para desactivarla. Por debajo de 0, enciendes las que tocas.</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>Squads</translation>
    </message>
    <message>
        <source>Fetch bombs, spare your friends, and be the last team standing.</source>
        <translation>Recoge bombas, cuida de tus amigos y sed el último equipo en pie.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombas</translation>
    </message>
    <message>
        <source>Own bomb</source>
        <translation>Bomba propia</translation>
    </message>
    <message>
        <source>By a friend</source>
        <translation>Fuego amigo</translation>
    </message>
    <message>
        <source>Blown up</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>You start with no bomb: walk into one to carry it. Its radius is 1, 3, 5 or 7, and only its carrier is told which.</source>
        <translation>Empiezas sin bombas: pasa sobre una para llevarla. Su radio es 1, 3, 5 o 7, y solo quien la lleva sabe cuál.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>then</source>
        <translation>luego</translation>
    </message>
    <message>
        <source>A spawn that makes only bombs of this radius.</source>
        <translation>Un generador que solo crea bombas de este radio.</translation>
    </message>
    <message>
        <source>A spawn that makes only mysteries with this effect.</source>
        <translation>Un generador que solo crea sorpresas con este efecto.</translation>
    </message>
    <message>
        <source>Any bomb</source>
        <translation>Cualquier bomba</translation>
    </message>
    <message>
        <source>Big bombs</source>
        <translation>Bombas grandes</translation>
    </message>
    <message>
        <source>Good mysteries</source>
        <translation>Sorpresas buenas</translation>
    </message>
    <message>
        <source>Any mystery</source>
        <translation>Cualquier sorpresa</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>it cannot be saved: %1</source>
        <translation>no se puede guardar: %1</translation>
    </message>
    <message>
        <source>cancelled; nothing was changed</source>
        <translation>cancelado; no se cambió nada</translation>
    </message>
    <message>
        <source>it is too large: the limit is %1 MiB</source>
        <translation>es demasiado grande: el límite es %1 MiB</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>that is a folder or a device, not a file</source>
        <translation>es una carpeta o un dispositivo, no un archivo</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>no se puede crear la carpeta: %1</translation>
    </message>
    <message>
        <source>it cannot be moved to the trash: %1</source>
        <translation>no se puede mover a la papelera: %1</translation>
    </message>
    <message>
        <source>Gridfire has nothing for these settings, so they are left out: %1</source>
        <translation>Gridfire no tiene equivalente para estos ajustes, así que se omiten: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>it declares XML entities or attributes, which no level needs</source>
        <translation>declara entidades o atributos XML, que ningún nivel necesita</translation>
    </message>
    <message>
        <source>an element has too many attributes: the limit is %1</source>
        <translation>un elemento tiene demasiados atributos: el límite es %1</translation>
    </message>
    <message>
        <source>the file ends too early</source>
        <translation>el archivo termina antes de tiempo</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>no es XML válido: %1</translation>
    </message>
    <message>
        <source>it has too many elements: the limit is %1</source>
        <translation>tiene demasiados elementos: el límite es %1</translation>
    </message>
    <message>
        <source>the entity &quot;%1&quot; is unknown</source>
        <translation>la entidad «%1» es desconocida</translation>
    </message>
    <message>
        <source>it is nested too deeply: the limit is %1 levels of nesting</source>
        <translation>el anidamiento es demasiado profundo: el límite es %1 niveles</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>falta «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: expected a whole number from %2 to %3, found &quot;%4&quot;</source>
        <translation>«%1»: se esperaba un número entero de %2 a %3, pero hay «%4»</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: expected a number of ordinary size, found &quot;%2&quot;</source>
        <translation>«%1»: se esperaba un número de tamaño normal, pero hay «%2»</translation>
    </message>
    <message>
        <source>it is a Tiled tileset: open the map that uses it</source>
        <translation>es un conjunto de patrones de Tiled: abre el mapa que lo usa</translation>
    </message>
    <message>
        <source>there are no rows</source>
        <translation>no hay filas</translation>
    </message>
    <message>
        <source>these elements are left out: %1</source>
        <translation>se omiten estos elementos: %1</translation>
    </message>
    <message>
        <source>its arena cannot be read: %1</source>
        <translation>no se puede leer su arena: %1</translation>
    </message>
    <message>
        <source>it is not a Granatier arena</source>
        <translation>no es una arena de Granatier</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, the others have %3 (%4; rows count from 0)</source>
        <translation>la fila %1 tiene %2 casillas, las demás tienen %3 (%4; las filas cuentan desde 0)</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>the meaning &quot;%1&quot; is unknown; it can be: %2</source>
        <translation>el significado «%1» es desconocido; puede ser: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not SYMBOL=MEANING, as in &apos;#=wall,X=box&apos;</source>
        <translation>«%1» no es SÍMBOLO=SIGNIFICADO, como en &apos;#=wall,X=box&apos;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two meanings</source>
        <translation>«%1» tiene dos significados</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>a cell is a text or a number</source>
        <translation>una casilla es un texto o un número</translation>
    </message>
    <message>
        <source>the row has no cells</source>
        <translation>la fila no tiene casillas</translation>
    </message>
    <message>
        <source>these keys are left out: %1</source>
        <translation>se omiten estas claves: %1</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, así que %2</translation>
    </message>
    <message>
        <source>the grid has no starts; placed far apart: %1</source>
        <translation>la cuadrícula no tiene inicios; colocados bien separados: %1</translation>
    </message>
    <message>
        <source>it has too many different symbols: the limit is %1</source>
        <translation>tiene demasiados símbolos distintos: el límite es %1</translation>
    </message>
    <message>
        <source>it has too many objects: the limit is %1</source>
        <translation>tiene demasiados objetos: el límite es %1</translation>
    </message>
    <message>
        <source>the %1 at %2: %3</source>
        <translation>«%1» en %2: %3</translation>
    </message>
    <message>
        <source>a %1 without &quot;%2&quot;, first at %3, is given %4</source>
        <translation>«%1» sin «%2», primero en %3, recibe %4</translation>
    </message>
    <message>
        <source>a level has at most %1 of the kind &quot;%2&quot;; left out: %3, from %4 on</source>
        <translation>un nivel tiene como máximo %1 del tipo «%2»; omitidos: %3, desde %4</translation>
    </message>
    <message>
        <source>these properties of objects are left out: %1</source>
        <translation>se omiten estas propiedades de objetos: %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 columnas</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>the level is too large: it has %1, and the limit is %2×%2 cells</source>
        <translation>el nivel es demasiado grande: tiene %1, y el límite es %2×%2 casillas</translation>
    </message>
    <message>
        <source>the grid has %1 rows, and a text map has %2</source>
        <translation>la cuadrícula tiene %1 filas, y un mapa de texto tiene %2</translation>
    </message>
    <message>
        <source>these letters are reserved, and are read as floor: %1</source>
        <translation>estas letras están reservadas y se leen como suelo: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>expected a table such as 7=b3K1,2,5, found &quot;%1&quot;</source>
        <translation>se esperaba una tabla como 7=b3K1,2,5, pero hay «%1»</translation>
    </message>
    <message>
        <source>cell %1 is &quot;%2&quot;, which a text map does not have; it can be: . * 0-9 A-Z a-x</source>
        <translation>la casilla %1 es «%2», que no existe en un mapa de texto; puede ser: . * 0-9 A-Z a-x</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, and those of a text map have %3 (rows count from 0)</source>
        <translation>la fila %1 tiene %2 casillas, y las de un mapa de texto tienen %3 (las filas cuentan desde 0)</translation>
    </message>
    <message>
        <source>%1: expected a whole number from 0 to %2, found &quot;%3&quot;</source>
        <translation>%1: se esperaba un número entero de 0 a %2, pero hay «%3»</translation>
    </message>
    <message>
        <source>the item &quot;%1&quot; is unknown; it can be: %2</source>
        <translation>el ítem «%1» es desconocido; puede ser: %2</translation>
    </message>
    <message>
        <source>the weight of &quot;%1&quot;</source>
        <translation>el peso de «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no spawn character; those are 0-9 and A-Z</source>
        <translation>«%1» no es un carácter de generador; lo son 0-9 y A-Z</translation>
    </message>
    <message>
        <source>the least delay</source>
        <translation>la espera mínima</translation>
    </message>
    <message>
        <source>the most delay</source>
        <translation>la espera máxima</translation>
    </message>
    <message>
        <source>the least delay of &quot;%1&quot;, %2, is more than the most, %3</source>
        <translation>la espera mínima de «%1», %2, supera la máxima, %3</translation>
    </message>
    <message>
        <source>the spawn character &quot;%1&quot; has two different definitions</source>
        <translation>el carácter de generador «%1» tiene dos definiciones distintas</translation>
    </message>
    <message>
        <source>the spawn character %1 at %2 has no definition; add a line such as %3=b3K1,2,5 below the grid</source>
        <translation>el carácter de generador %1 en %2 no tiene definición; añade bajo la cuadrícula una línea como %3=b3K1,2,5</translation>
    </message>
    <message>
        <source>the spawn characters %1, the first at %2, have no definition; add lines such as %3=b3K1,2,5 below the grid</source>
        <translation>los caracteres de generador %1, el primero en %2, no tienen definición; añade bajo la cuadrícula líneas como %3=b3K1,2,5</translation>
    </message>
    <message>
        <source>no cell uses these tables, so they are left out: %1</source>
        <translation>ninguna casilla usa estas tablas, así que se omiten: %1</translation>
    </message>
    <message>
        <source>a text map cannot hold this level: %1</source>
        <translation>este nivel no cabe en un mapa de texto: %1</translation>
    </message>
    <message>
        <source>the spawn at %1 has the unknown item &quot;%2&quot;</source>
        <translation>el generador en %1 tiene el ítem desconocido «%2»</translation>
    </message>
    <message>
        <source>the spawns at %1 and %2 share the symbol &quot;%3&quot; but not their table</source>
        <translation>los generadores en %1 y %2 comparten el símbolo «%3» pero no su tabla</translation>
    </message>
    <message>
        <source>its spawns need more than the %1 characters that there are</source>
        <translation>sus generadores necesitan más de los %1 caracteres que hay</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor</source>
        <translation>«%1» en %2 no está en el suelo</translation>
    </message>
    <message>
        <source>the %1 at %2 is on another object</source>
        <translation>«%1» en %2 está sobre otro objeto</translation>
    </message>
    <message>
        <source>it is a level of %1, which has no text maps</source>
        <translation>es un nivel de %1, que no tiene mapas de texto</translation>
    </message>
    <message>
        <source>it has %1×%2 cells, not %3×%3</source>
        <translation>tiene %1×%2 casillas, no %3×%3</translation>
    </message>
    <message>
        <source>the layer has more than the %1 tiles that its size asks for</source>
        <translation>la capa tiene más de los %1 patrones que pide su tamaño</translation>
    </message>
    <message>
        <source>the layer has %1 tiles, but its size asks for %2</source>
        <translation>la capa tiene %1 patrones, pero su tamaño pide %2</translation>
    </message>
    <message>
        <source>tile %1 of the layer is &quot;%2&quot;, which is no tile&apos;s number</source>
        <translation>el patrón %1 de la capa es «%2», que no es un número de patrón</translation>
    </message>
    <message>
        <source>the layer&apos;s compressed data is damaged</source>
        <translation>los datos comprimidos de la capa están dañados</translation>
    </message>
    <message>
        <source>the layer&apos;s data is not valid base64</source>
        <translation>los datos de la capa no son base64 válido</translation>
    </message>
    <message>
        <source>the compression &quot;%1&quot; cannot be read: in Tiled&apos;s map properties, choose CSV, zlib or gzip as the tile layer format</source>
        <translation>no se puede leer la compresión «%1»: en las propiedades del mapa de Tiled, elige CSV, zlib o gzip como formato de capa de patrones</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; it can be: %2</source>
        <translation>«%1» es desconocido; puede ser: %2</translation>
    </message>
    <message>
        <source>it is not a Tiled %1</source>
        <translation>no es un archivo de Tiled del tipo «%1»</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps can be read</source>
        <translation>el mapa es «%1», y solo se pueden leer mapas ortogonales</translation>
    </message>
    <message>
        <source>these layers are hidden, and count all the same: %1</source>
        <translation>estas capas están ocultas y cuentan igualmente: %1</translation>
    </message>
    <message>
        <source>these image layers are left out: %1</source>
        <translation>se omiten estas capas de imagen: %1</translation>
    </message>
    <message>
        <source>the map is too large: the limit is %1×%1 cells, and %2 tiles in all layers</source>
        <translation>el mapa es demasiado grande: el límite es %1×%1 casillas y %2 patrones entre todas las capas</translation>
    </message>
    <message>
        <source>the layer&apos;s offset is too large</source>
        <translation>el desplazamiento de la capa es demasiado grande</translation>
    </message>
    <message>
        <source>the map has too many layers: the limit is %1</source>
        <translation>el mapa tiene demasiadas capas: el límite es %1</translation>
    </message>
    <message>
        <source>the map is infinite and has no tiles, so it has no size</source>
        <translation>el mapa es infinito y no tiene patrones, así que no tiene tamaño</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot;: %2</source>
        <translation>la propiedad «%1»: %2</translation>
    </message>
    <message>
        <source>there are too many properties: the limit is %1</source>
        <translation>hay demasiadas propiedades: el límite es %1</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>se esperaba %1, pero hay %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>these properties of the map are left out: %1</source>
        <translation>se omiten estas propiedades del mapa: %1</translation>
    </message>
    <message>
        <source>%1, so the types in it are not known</source>
        <translation>%1, así que no se conocen sus tipos</translation>
    </message>
    <message>
        <source>its tiles and objects have too many properties</source>
        <translation>sus patrones y objetos tienen demasiadas propiedades</translation>
    </message>
    <message>
        <source>the layer has more tiles than the map has cells</source>
        <translation>la capa tiene más patrones que casillas el mapa</translation>
    </message>
    <message>
        <source>the object is far outside the map</source>
        <translation>el objeto está muy lejos del mapa</translation>
    </message>
    <message>
        <source>it refers to too many other files: the limit is %1</source>
        <translation>remite a demasiados archivos: el límite es %1</translation>
    </message>
    <message>
        <source>a %1 cannot be read (%2)</source>
        <translation>no se puede leer un archivo del tipo «%1» (%2)</translation>
    </message>
    <message>
        <source>the files that it refers to are too large: the limit is %1 MiB for all</source>
        <translation>los archivos a los que remite son demasiado grandes: el límite es %1 MiB en total</translation>
    </message>
    <message>
        <source>no tileset has the tile %1</source>
        <translation>ningún conjunto tiene el patrón %1</translation>
    </message>
    <message>
        <source>unfinished: %1</source>
        <translation>sin terminar: %1</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>el final del archivo</translation>
    </message>
    <message>
        <source>the file ends too early: expected %1</source>
        <translation>el archivo termina antes de tiempo: se esperaba %1</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON no admite comentarios</translation>
    </message>
    <message>
        <source>there must be no comma before %1</source>
        <translation>no debe haber coma antes de %1</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>una coma o %1</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>una clave entre comillas dobles</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice</source>
        <translation>la clave «%1» aparece dos veces</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>un signo de dos puntos</translation>
    </message>
    <message>
        <source>the text has no closing quote</source>
        <translation>al texto le faltan las comillas de cierre</translation>
    </message>
    <message>
        <source>a tab or other control character in a text must be an escape, such as \t</source>
        <translation>un tabulador u otro carácter de control en un texto debe ir como secuencia de escape, por ejemplo \t</translation>
    </message>
    <message>
        <source>this escape is not valid; a backslash itself is written \\</source>
        <translation>esta secuencia de escape no es válida; la barra invertida se escribe \\</translation>
    </message>
    <message>
        <source>this escape is only half of a character</source>
        <translation>esta secuencia de escape es solo medio carácter</translation>
    </message>
    <message>
        <source>a JSON value</source>
        <translation>un valor JSON</translation>
    </message>
    <message>
        <source>a text in double quotes</source>
        <translation>un texto entre comillas dobles</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>una lista entre [ ]</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>un objeto entre { }</translation>
    </message>
    <message>
        <source>%1, &quot;%2&quot;: %3</source>
        <translation>%1, «%2»: %3</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>falta la clave «%1»</translation>
    </message>
    <message>
        <source>it has format %1, and this Gridfire reads up to format %2: a newer Gridfire is needed</source>
        <translation>tiene el formato %1, y este Gridfire lee hasta el formato %2: hace falta un Gridfire más reciente</translation>
    </message>
    <message>
        <source>it is a pack of %1 levels: import it, and then name one of them</source>
        <translation>es un paquete de %1 niveles: impórtalo y luego nombra uno de ellos</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown; it is kept as it is</source>
        <translation>la clave «%1» es desconocida; se conserva tal cual</translation>
    </message>
    <message>
        <source>more unknown keys are kept as they are: %1</source>
        <translation>más claves desconocidas se conservan tal cual: %1</translation>
    </message>
    <message>
        <source>a cell is two numbers: [column, row]</source>
        <translation>una casilla son dos números: [columna, fila]</translation>
    </message>
    <message>
        <source>cell %1 is &quot;%2&quot;, which is no terrain; it can be: %3</source>
        <translation>la casilla %1 es «%2», que no es un terreno; puede ser: %3</translation>
    </message>
    <message>
        <source>the rows have no cells</source>
        <translation>las filas no tienen casillas</translation>
    </message>
    <message>
        <source>a level needs a name</source>
        <translation>un nivel necesita un nombre</translation>
    </message>
    <message>
        <source>the theme &quot;%1&quot; is unknown, so the first of these is shown: %2</source>
        <translation>el tema «%1» es desconocido, así que se muestra el primero de estos: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written: %2</source>
        <translation>no se puede escribir «%1»: %2</translation>
    </message>
    <message>
        <source>it is another program&apos;s level: import it instead of copying it here</source>
        <translation>es un nivel de otro programa: impórtalo en vez de copiarlo aquí</translation>
    </message>
    <message>
        <source>the library already has a level named &quot;%1&quot;</source>
        <translation>la biblioteca ya tiene un nivel llamado «%1»</translation>
    </message>
    <message>
        <source>a built-in level cannot be changed: duplicate it first</source>
        <translation>un nivel incluido no se puede cambiar: duplícalo primero</translation>
    </message>
    <message>
        <source>another Gridfire is changing the library; try again</source>
        <translation>otro Gridfire está cambiando la biblioteca; inténtalo de nuevo</translation>
    </message>
    <message>
        <source>there is no such file, and no level with this name in the library</source>
        <translation>no existe ese archivo ni un nivel con ese nombre en la biblioteca</translation>
    </message>
    <message>
        <source>it is damaged at &quot;%1&quot;</source>
        <translation>hay daños en «%1»</translation>
    </message>
    <message>
        <source>it is damaged, or is not a saved match</source>
        <translation>está dañado o no es una partida guardada</translation>
    </message>
    <message>
        <source>it is damaged, or is not a replay</source>
        <translation>está dañado o no es una repetición</translation>
    </message>
    <message>
        <source>it is damaged or cut short: its checksum is wrong</source>
        <translation>está dañado o truncado: su suma de comprobación es incorrecta</translation>
    </message>
    <message>
        <source>it was played by newer rules: a newer Gridfire is needed</source>
        <translation>se jugó con reglas más recientes: hace falta un Gridfire más reciente</translation>
    </message>
    <message>
        <source>it has too many levels (%1): the limit is %2</source>
        <translation>tiene demasiados niveles (%1): el límite es %2</translation>
    </message>
    <message>
        <source>there are no levels to put in it</source>
        <translation>no hay niveles que meter en él</translation>
    </message>
    <message>
        <source>it is missing from the archive</source>
        <translation>falta en el archivo comprimido</translation>
    </message>
    <message>
        <source>expected two numbers: [least, most]</source>
        <translation>se esperaban dos números: [mínimo, máximo]</translation>
    </message>
    <message>
        <source>the least, %1, is more than the most, %2</source>
        <translation>el mínimo, %1, supera el máximo, %2</translation>
    </message>
    <message>
        <source>expected one of the characters %1, found &quot;%2&quot;</source>
        <translation>se esperaba uno de los caracteres %1, pero hay «%2»</translation>
    </message>
    <message>
        <source>expected TICK SEAT [ACTION...] with a tick from 0 to %1, found %2</source>
        <translation>se esperaba TICK SEAT [ACTION...] con un tic de 0 a %1, pero hay %2</translation>
    </message>
    <message>
        <source>there is no seat %1: the seats are 1 to %2</source>
        <translation>no existe el puesto %1: los puestos van de 1 a %2</translation>
    </message>
    <message>
        <source>the action &quot;%1&quot; is unknown; it can be: %2</source>
        <translation>la acción «%1» es desconocida; puede ser: %2</translation>
    </message>
    <message>
        <source>the rules do not allow it</source>
        <translation>las reglas no lo permiten</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>el juego ha terminado</translation>
    </message>
    <message>
        <source>it is not that seat&apos;s turn</source>
        <translation>no es el turno de ese puesto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an illegal move for seat %2 at tick %3: %4</source>
        <translation>«%1» es una jugada ilegal para el puesto %2 en el tic %3: %4</translation>
    </message>
    <message>
        <source>the settings cannot be saved</source>
        <translation>no se pueden guardar los ajustes</translation>
    </message>
    <message>
        <source>%1: this is not UTF-8 text; save the file as UTF-8</source>
        <translation>%1: esto no es texto UTF-8; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>it begins as %1 text, but is not valid as that</source>
        <translation>empieza como texto %1, pero no es válido como tal</translation>
    </message>
    <message>
        <source>the archive is damaged: its directory cannot be read</source>
        <translation>el archivo comprimido está dañado: no se puede leer su índice</translation>
    </message>
    <message>
        <source>it is not a zip archive, or it is damaged or cut short</source>
        <translation>no es un archivo zip, o está dañado o truncado</translation>
    </message>
    <message>
        <source>the archive has too many files: the limit is %1</source>
        <translation>el archivo comprimido tiene demasiados archivos: el límite es %1</translation>
    </message>
    <message>
        <source>a name in the archive is too long: the limit is %1 bytes</source>
        <translation>un nombre del archivo comprimido es demasiado largo: el límite es %1 bytes</translation>
    </message>
    <message>
        <source>it is too large: the limit is %1 MiB unpacked</source>
        <translation>es demasiado grande: el límite es %1 MiB sin comprimir</translation>
    </message>
    <message>
        <source>the archive is damaged at &quot;%1&quot;</source>
        <translation>el archivo comprimido está dañado en «%1»</translation>
    </message>
    <message>
        <source>the archive could not be built</source>
        <translation>no se pudo crear el archivo comprimido</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is taken for %3</source>
        <translation>línea %1: «%2» se interpreta como %3</translation>
    </message>
    <message>
        <source>the spaces after the right-hand wall are left out, so the map is %1 cells wide</source>
        <translation>se omiten los espacios tras el muro derecho, así que el mapa tiene %1 casillas de ancho</translation>
    </message>
    <message>
        <source>shorter rows are filled with floor up to the rim, as in BomberClone: row %1 (rows count from 0)</source>
        <translation>las filas más cortas se rellenan de suelo hasta el borde, como en BomberClone: fila %1 (las filas cuentan desde 0)</translation>
    </message>
    <message>
        <source>the whole rim is made wall, as in BomberClone, which changes row %1 (rows count from 0)</source>
        <translation>todo el borde se convierte en muro, como en BomberClone, lo que cambia la fila %1 (las filas cuentan desde 0)</translation>
    </message>
    <message>
        <source>these lines are skipped, as in BomberClone: %1 (%2)</source>
        <translation>se saltan estas líneas, como en BomberClone: %1 (%2)</translation>
    </message>
    <message>
        <source>colCount is %1, so the missing cells of shorter rows are wall, as in Granatier: row %2 (rows count from 0)</source>
        <translation>colCount es %1, así que las casillas que faltan en las filas más cortas son muro, como en Granatier: fila %2 (las filas cuentan desde 0)</translation>
    </message>
    <message>
        <source>colCount is %1, so the further cells of longer rows are left out, as in Granatier: row %2 (rows count from 0)</source>
        <translation>colCount es %1, así que se omiten las casillas sobrantes de las filas más largas, como en Granatier: fila %2 (las filas cuentan desde 0)</translation>
    </message>
    <message>
        <source>blank rows are read as they are written, though Granatier repeats the row above them: row %1 (rows count from 0)</source>
        <translation>las filas en blanco se leen tal como están escritas, aunque Granatier repite la fila de encima: fila %1 (las filas cuentan desde 0)</translation>
    </message>
    <message>
        <source>rowCount is %1, but there are %2 rows, so the missing ones are wall, as in Granatier</source>
        <translation>rowCount es %1, pero hay %2 filas, así que las que faltan son muro, como en Granatier</translation>
    </message>
    <message>
        <source>rowCount is %1, but there are %2 rows, so the further ones are left out, as in Granatier</source>
        <translation>rowCount es %1, pero hay %2 filas, así que se omiten las sobrantes, como en Granatier</translation>
    </message>
    <message>
        <source>the list has %1 cells, but %2×%3 asks for %4</source>
        <translation>la lista tiene %1 casillas, pero %2×%3 requiere %4</translation>
    </message>
    <message>
        <source>on the layer &quot;%1&quot;, these types are unknown, and are taken for %3: %2</source>
        <translation>en la capa «%1», estos tipos son desconocidos y se interpretan como %3: %2</translation>
    </message>
    <message>
        <source>on the layer &quot;%1&quot;, these objects are taken for %3 in spite of their names: %2</source>
        <translation>en la capa «%1», estos objetos se interpretan como %3 a pesar de sus nombres: %2</translation>
    </message>
    <message>
        <source>on the layer &quot;%1&quot;, these tiles have no type, and are taken for %3: %2</source>
        <translation>en la capa «%1», estos patrones no tienen tipo y se interpretan como %3: %2</translation>
    </message>
    <message>
        <source>there is nothing on lines %1 to %2</source>
        <translation>no hay nada en las líneas %1 a %2</translation>
    </message>
    <message>
        <source>the keys before the rows are left out</source>
        <translation>se omiten las claves que preceden a las filas</translation>
    </message>
    <message>
        <source>the empty lines between lines %1 and %2 are left out</source>
        <translation>se omiten las líneas vacías entre las líneas %1 y %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>the meaning of %1 is unsure (first at cell %2); %3</source>
        <translation>el significado de %1 es dudoso (primero en la casilla %2); %3</translation>
    </message>
    <message>
        <source>import the file to say what each is</source>
        <translation>importa el archivo para indicar qué es cada uno</translation>
    </message>
    <message>
        <source>terrain beyond the edge of the map is left out, first at %1</source>
        <translation>se omite el terreno más allá del borde del mapa, primero en %1</translation>
    </message>
    <message>
        <source>these properties of terrain are left out: %1</source>
        <translation>se omiten estas propiedades del terreno: %1</translation>
    </message>
    <message>
        <source>%1 does not know these characters, and takes them for %3: %2</source>
        <translation>%1 no conoce estos caracteres y los interpreta como %3: %2</translation>
    </message>
    <message>
        <source>%1, so such values are left out</source>
        <translation>%1, así que se omiten esos valores</translation>
    </message>
    <message>
        <source>these properties of layers are left out: %1</source>
        <translation>se omiten estas propiedades de capas: %1</translation>
    </message>
    <message>
        <source>polygons, texts and lines are left out, on the layers %1</source>
        <translation>se omiten los polígonos, los textos y las líneas de las capas %1</translation>
    </message>
    <message>
        <source>hidden objects count all the same, on the layers %1</source>
        <translation>los objetos ocultos cuentan igualmente en las capas %1</translation>
    </message>
    <message>
        <source>tiles that are larger than a cell count only for the cell they are on, on the layers %1</source>
        <translation>en las capas %1, los patrones mayores que una casilla solo cuentan para la casilla en la que están</translation>
    </message>
    <message>
        <source>%1: left out: %2</source>
        <translation>%1: se omite: %2</translation>
    </message>
    <message>
        <source>a pack cannot end in .%1: use .gfpack or .zip</source>
        <translation>un paquete no puede terminar en .%1: usa .gfpack o .zip</translation>
    </message>
    <message>
        <source>it has too many files: the limit is %1</source>
        <translation>tiene demasiados archivos: el límite es %1</translation>
    </message>
    <message>
        <source>it is a link or a device, not an ordinary file</source>
        <translation>es un enlace o un dispositivo, no un archivo normal</translation>
    </message>
    <message>
        <source>you may not read it</source>
        <translation>no tienes permiso para leerlo</translation>
    </message>
    <message>
        <source>pack.json lists it, but it is missing</source>
        <translation>figura en pack.json, pero falta</translation>
    </message>
    <message>
        <source>it lies within too many other archives: the limit is %1</source>
        <translation>está dentro de demasiados archivos comprimidos anidados: el límite es %1</translation>
    </message>
    <message>
        <source>it is not a level that Gridfire can read</source>
        <translation>no es un nivel que Gridfire pueda leer</translation>
    </message>
    <message>
        <source>it holds a grid that may be a level; if it is one, import that file by itself</source>
        <translation>contiene una cuadrícula que podría ser un nivel; si lo es, importa ese archivo por separado</translation>
    </message>
    <message>
        <source>there are no levels in it</source>
        <translation>no contiene niveles</translation>
    </message>
    <message>
        <source>%1; other files left out: %2</source>
        <translation>%1; otros archivos omitidos: %2</translation>
    </message>
    <message>
        <source>it is encrypted: zip it again without a password</source>
        <translation>está cifrado: comprímelo de nuevo sin contraseña</translation>
    </message>
    <message>
        <source>it is packed by an unusual method, such as LZMA: zip it again with Deflate</source>
        <translation>usa un método de compresión poco habitual, como LZMA: comprímelo de nuevo con Deflate</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>Auto: %1</translation>
    </message>
    <message>
        <source>it is taken for a BomberClone map, in which &quot;%1&quot; is a box</source>
        <translation>se toma por un mapa de BomberClone, en el que «%1» es una caja</translation>
    </message>
    <message>
        <source>it has no key &quot;format&quot;, as a level of Gridfire&apos;s would, and no grid: a list of rows, or a list of cells beside a &quot;width&quot;</source>
        <translation>no tiene la clave «format» de un nivel de Gridfire, ni una cuadrícula: una lista de filas, o una lista de casillas junto a «width»</translation>
    </message>
    <message>
        <source>objects that are slanted, round, thin or off the grid are fitted to the cells, first at %1</source>
        <translation>los objetos inclinados, redondos, finos o desalineados se ajustan a las casillas, primero en %1</translation>
    </message>
    <message>
        <source>tiles that are drawn between cells count for the cell that holds their centre, on the layers %1</source>
        <translation>en las capas %1, los patrones dibujados entre casillas cuentan para la casilla que contiene su centro</translation>
    </message>
    <message>
        <source>the grid is on lines %1 to %2; the other lines are left out: %3 (such as &quot;%4&quot;)</source>
        <translation>la cuadrícula está en las líneas %1 a %2; se omiten las demás líneas: %3 (como «%4»)</translation>
    </message>
    <message>
        <source>if its grid is on other lines, import the file by itself and select them</source>
        <translation>si su cuadrícula está en otras líneas, importa el archivo por separado y selecciónalas</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>the ending tells no format: use %1</source>
        <translation>la extensión no indica un formato: usa %1</translation>
    </message>
    <message>
        <source>Text map</source>
        <translation>Mapa de texto</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa de Tiled</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Mapa JSON de Tiled</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>a pack needs a name</source>
        <translation>un paquete necesita un nombre</translation>
    </message>
    <message>
        <source>the symmetry &quot;%1&quot; is unknown, and is not used; it can be: %2</source>
        <translation>la simetría «%1» es desconocida y no se usa; puede ser: %2</translation>
    </message>
    <message>
        <source>the level&apos;s line has been changed at its beginning</source>
        <translation>la línea del nivel se ha cambiado al principio</translation>
    </message>
    <message>
        <source>the level&apos;s line is cut short: only its beginning is there</source>
        <translation>la línea del nivel está cortada: solo está su principio</translation>
    </message>
    <message>
        <source>the level&apos;s line is cut short: at least %1 of its characters are missing; copy all of it</source>
        <translation>la línea del nivel está cortada: faltan al menos %1 de sus caracteres; cópiala entera</translation>
    </message>
    <message>
        <source>the level&apos;s line was cut or changed on its way: have it sent again</source>
        <translation>la línea del nivel se cortó o cambió por el camino: pide que te la reenvíen</translation>
    </message>
    <message>
        <source>the text holds no level&apos;s line</source>
        <translation>el texto no contiene la línea de ningún nivel</translation>
    </message>
    <message>
        <source>the level in the line cannot be read: %1</source>
        <translation>no se puede leer el nivel de la línea: %1</translation>
    </message>
    <message>
        <source>the text holds %1 levels&apos; lines, and only the first was read</source>
        <translation>el texto contiene las líneas de %1 niveles, y solo se leyó la primera</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>sus datos comprimidos están dañados</translation>
    </message>
    <message>
        <source>this part of the history is damaged</source>
        <translation>esta parte del historial está dañada</translation>
    </message>
    <message>
        <source>its theme &quot;%1&quot; stays behind: import its whole pack to get that</source>
        <translation>su tema «%1» no viene con él: importa el paquete entero para tenerlo</translation>
    </message>
    <message>
        <source>a part of it cannot be read, so the pack stays as it is</source>
        <translation>una parte no se puede leer, así que el paquete queda como está</translation>
    </message>
    <message>
        <source>imported the pack &quot;%1&quot;, revision %2</source>
        <translation>importado el paquete «%1», revisión %2</translation>
    </message>
    <message>
        <source>updated the pack &quot;%1&quot;</source>
        <translation>actualizado el paquete «%1»</translation>
    </message>
    <message>
        <source>updated the pack &quot;%1&quot; from revision %2 to revision %3</source>
        <translation>actualizado el paquete «%1» de la revisión %2 a la %3</translation>
    </message>
    <message>
        <source>this copy of the pack &quot;%1&quot; differs from yours</source>
        <translation>esta copia del paquete «%1» difiere de la tuya</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; stays at revision %2, with the changes that you took from revision %3</source>
        <translation>el paquete «%1» sigue en la revisión %2, con los cambios que tomaste de la %3</translation>
    </message>
    <message>
        <source>nothing was changed: you have revision %2 of the pack &quot;%1&quot;, and this is the earlier revision %3</source>
        <translation>no se cambió nada: tienes la revisión %2 del paquete «%1» y esta es la %3, anterior</translation>
    </message>
    <message>
        <source>the pack &quot;%1&quot; was not imported: %2</source>
        <translation>no se importó el paquete «%1»: %2</translation>
    </message>
    <message>
        <source>skipped the pack &quot;%1&quot;: the library has it already</source>
        <translation>omitido el paquete «%1»: ya está en la biblioteca</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>nuevo: %1</translation>
    </message>
    <message>
        <source>changed, and renamed to &quot;%2&quot;: %1</source>
        <translation>cambiado y renombrado a «%2»: %1</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>cambiado: %1</translation>
    </message>
    <message>
        <source>renamed to &quot;%2&quot;: %1</source>
        <translation>renombrado a «%2»: %1</translation>
    </message>
    <message>
        <source>removed: %1</source>
        <translation>quitado: %1</translation>
    </message>
    <message>
        <source>unchanged: %1</source>
        <translation>sin cambios: %1</translation>
    </message>
    <message>
        <source>the theme &quot;%1&quot;</source>
        <translation>el tema «%1»</translation>
    </message>
    <message>
        <source>kept both yours and theirs, which is now &quot;%2&quot;: %1</source>
        <translation>se conservan el tuyo y el suyo, que ahora es «%2»: %1</translation>
    </message>
    <message>
        <source>not added: %1</source>
        <translation>no añadido: %1</translation>
    </message>
    <message>
        <source>kept, although their pack lacks it: %1</source>
        <translation>conservado, aunque falta en su paquete: %1</translation>
    </message>
    <message>
        <source>kept your name, although they call it &quot;%2&quot;: %1</source>
        <translation>se conserva tu nombre, aunque ellos lo llaman «%2»: %1</translation>
    </message>
    <message>
        <source>kept yours, and left out their version: %1</source>
        <translation>se conserva el tuyo y se omite su versión: %1</translation>
    </message>
    <message>
        <source>kept, as you have edited it: %1</source>
        <translation>conservado, porque lo has editado: %1</translation>
    </message>
    <message>
        <source>it is a link, so it cannot be changed safely: put the folder itself there</source>
        <translation>es un enlace, así que no se puede cambiar con seguridad: pon ahí la propia carpeta</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Mi paquete</translation>
    </message>
    <message>
        <source>your friends would lose this level, so mend or remove it first: %1</source>
        <translation>tus amigos perderían este nivel, así que arréglalo o quítalo antes: %1</translation>
    </message>
    <message>
        <source>the pack already has a level named &quot;%1&quot;</source>
        <translation>el paquete ya tiene un nivel llamado «%1»</translation>
    </message>
    <message>
        <source>it cannot be deleted: %1</source>
        <translation>no se puede eliminar: %1</translation>
    </message>
    <message>
        <source>a change that was cut off cannot be undone</source>
        <translation>no se puede deshacer un cambio que se interrumpió</translation>
    </message>
    <message>
        <source>the library has no such pack any more</source>
        <translation>la biblioteca ya no tiene ese paquete</translation>
    </message>
    <message>
        <source>a built-in pack cannot be changed: duplicate it first</source>
        <translation>un paquete incluido no se puede cambiar: duplícalo antes</translation>
    </message>
    <message>
        <source>a zipped pack cannot be changed</source>
        <translation>un paquete comprimido no se puede cambiar</translation>
    </message>
    <message>
        <source>the library has no pack named &quot;%1&quot;</source>
        <translation>la biblioteca no tiene ningún paquete llamado «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean any of these: %2</source>
        <translation>«%1» puede ser cualquiera de estos: %2</translation>
    </message>
    <message>
        <source>its pack &quot;%1&quot; has been deleted: restore that first</source>
        <translation>su paquete «%1» se eliminó: restáuralo antes</translation>
    </message>
    <message>
        <source>neither the library nor its history has anything named &quot;%1&quot;</source>
        <translation>ni la biblioteca ni su historial tienen nada llamado «%1»</translation>
    </message>
    <message>
        <source>the pack has another theme with this name</source>
        <translation>el paquete tiene otro tema con este nombre</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: aviso: %2</translation>
    </message>
    <message>
        <source>it holds several packs: import it instead of copying it here</source>
        <translation>contiene varios paquetes: impórtalo en vez de copiarlo aquí</translation>
    </message>
    <message>
        <source>it has too many pictures (%1): the limit is %2</source>
        <translation>tiene demasiadas imágenes (%1): el límite es %2</translation>
    </message>
    <message>
        <source>there are two pictures for &quot;%1&quot;</source>
        <translation>hay dos imágenes para «%1»</translation>
    </message>
    <message>
        <source>it lies outside the theme&apos;s folder</source>
        <translation>está fuera de la carpeta del tema</translation>
    </message>
    <message>
        <source>it is missing, or cannot be read</source>
        <translation>falta o no se puede leer</translation>
    </message>
    <message>
        <source>a picture must be a PNG file</source>
        <translation>una imagen debe ser un archivo PNG</translation>
    </message>
    <message>
        <source>the base &quot;%1&quot; is unknown, so the game&apos;s first theme is used; it can be: %2</source>
        <translation>la base «%1» es desconocida, así que se usa el primer tema del juego; puede ser: %2</translation>
    </message>
    <message>
        <source>the tune &quot;%1&quot; is unknown, so the base&apos;s is used; it can be: %2</source>
        <translation>la melodía «%1» es desconocida, así que se usa la de la base; puede ser: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not used: a colour is written like #ff8800, not &quot;%2&quot;</source>
        <translation>«%1» no se usa: un color se escribe como #ff8800, no «%2»</translation>
    </message>
    <message>
        <source>no game has a terrain, an object or a monster of that name</source>
        <translation>ningún juego tiene un terreno, objeto o monstruo con ese nombre</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is not used for &quot;%2&quot;: %3</source>
        <translation>la imagen «%1» no se usa para «%2»: %3</translation>
    </message>
    <message>
        <source>a theme cannot be called &quot;%1&quot;: some systems refuse that as a folder&apos;s name</source>
        <translation>un tema no puede llamarse «%1»: algunos sistemas lo rechazan como nombre de carpeta</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>it is not a PNG picture</source>
        <translation>no es una imagen PNG</translation>
    </message>
    <message>
        <source>it is damaged or cut short (%1)</source>
        <translation>está dañada o incompleta (%1)</translation>
    </message>
    <message>
        <source>it is too large (%1×%2): the limit is %3×%3 pixels</source>
        <translation>es demasiado grande (%1×%2): el límite es %3×%3 píxeles</translation>
    </message>
    <message>
        <source>it cannot be stored as a PNG picture (%1)</source>
        <translation>no se puede guardar como imagen PNG (%1)</translation>
    </message>
    <message>
        <source>the id of a species has 1 to %1 characters</source>
        <translation>el id de una especie tiene de 1 a %1 caracteres</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is taken by another kind or species</source>
        <translation>el id «%1» ya lo usa otro tipo u otra especie</translation>
    </message>
    <message>
        <source>there are too many species: the limit is %1</source>
        <translation>hay demasiadas especies: el límite es %1</translation>
    </message>
    <message>
        <source>the proof has too many lines: the limit is %1</source>
        <translation>la demostración tiene demasiadas líneas: el límite es %1</translation>
    </message>
    <message>
        <source>expected four numbers: [column, row, width, height]</source>
        <translation>se esperaban cuatro números: [columna, fila, ancho, alto]</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a colour such as #ff8800</source>
        <translation>un color como #ff8800</translation>
    </message>
    <message>
        <source>the text is too long: the limit is %1 characters</source>
        <translation>el texto es demasiado largo: el límite es de %1 caracteres</translation>
    </message>
    <message>
        <source>it is too long: the limit is %1 letters</source>
        <translation>es demasiado largo: el límite es de %1 letras</translation>
    </message>
    <message>
        <source>the world &quot;%1&quot; begins at &quot;%2&quot;, which is no level of the pack</source>
        <translation>el mundo «%1» empieza en «%2», que no es un nivel del paquete</translation>
    </message>
    <message>
        <source>the world &quot;%1&quot; has no levels, since &quot;%2&quot; begins at the same one</source>
        <translation>el mundo «%1» no tiene niveles, porque «%2» empieza en el mismo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is marked as optional, but is no level of the pack</source>
        <translation>«%1» está marcado como opcional, pero no es un nivel del paquete</translation>
    </message>
    <message>
        <source>it has too many worlds (%1): the limit is %2</source>
        <translation>tiene demasiados mundos (%1): el límite es %2</translation>
    </message>
    <message>
        <source>%1; the value is kept as it is, and not used</source>
        <translation>%1; el valor se conserva tal cual y no se usa</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few values</source>
        <translation>a «%1» le faltan valores</translation>
    </message>
    <message>
        <source>value %1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>el valor %1 debe ser un número entero de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>the row &quot;-R,%1&quot; is missing</source>
        <translation>falta la fila «-R,%1»</translation>
    </message>
    <message>
        <source>the row has %1 cells, and must have %2</source>
        <translation>la fila tiene %1 casillas, y debe tener %2</translation>
    </message>
    <message>
        <source>the row &quot;-R,%1&quot; is there twice</source>
        <translation>la fila «-R,%1» aparece dos veces</translation>
    </message>
    <message>
        <source>%1 has no cell &quot;%2&quot;</source>
        <translation>%1 no tiene la casilla «%2»</translation>
    </message>
    <message>
        <source>Gridfire seats %1 players, so the starts of any more are left out</source>
        <translation>Gridfire admite %1 jugadores, así que se omiten los inicios de los demás</translation>
    </message>
    <message>
        <source>the wall under a start is cleared away</source>
        <translation>se quita el muro que hay bajo un inicio</translation>
    </message>
    <message>
        <source>players do not start with a random item, as they do in Atomic Bomberman</source>
        <translation>los jugadores no empiezan con un ítem al azar, a diferencia de Atomic Bomberman</translation>
    </message>
    <message>
        <source>Gridfire has nothing that plays like Bombermaaan&apos;s item &quot;StrongWeak&quot;</source>
        <translation>Gridfire no tiene nada que funcione como el ítem «StrongWeak» de Bombermaaan</translation>
    </message>
    <message>
        <source>start %1 is there more than once, and only the first is kept</source>
        <translation>el inicio %1 aparece más de una vez, y solo se conserva el primero</translation>
    </message>
    <message>
        <source>the size must be at least 1</source>
        <translation>el tamaño debe ser al menos 1</translation>
    </message>
    <message>
        <source>line 1: it has version %1 of Bombermaaan&apos;s format, and Gridfire reads 1 and 2</source>
        <translation>línea 1: tiene la versión %1 del formato de Bombermaaan, y Gridfire lee la 1 y la 2</translation>
    </message>
    <message>
        <source>there are too many entries: the limit is %1</source>
        <translation>hay demasiadas entradas: el límite es %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing from the section [%2]</source>
        <translation>falta «%1» en la sección [%2]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;</source>
        <translation>«%1» debe ser un número, no «%2»</translation>
    </message>
    <message>
        <source>it is not a level that Gridfire can read: not its own, Granatier&apos;s, BomberClone&apos;s, XBlast&apos;s, Bombermaaan&apos;s, Atomic Bomberman&apos;s or Tiled&apos;s, and it holds no grid</source>
        <translation>no es un nivel que Gridfire pueda leer: no es suyo, ni de Granatier, BomberClone, XBlast, Bombermaaan, Atomic Bomberman o Tiled, y no contiene una cuadrícula</translation>
    </message>
    <message>
        <source>XBlast&apos;s remote control has no key here, but Gridfire&apos;s detonator works</source>
        <translation>el control remoto de XBlast no tiene tecla aquí, pero el detonador de Gridfire funciona</translation>
    </message>
    <message>
        <source>everybody can stop their sliding bombs, without XBlast&apos;s extra &quot;stop&quot;</source>
        <translation>todos pueden parar sus bombas deslizantes, sin el extra «stop» de XBlast</translation>
    </message>
    <message>
        <source>Gridfire has nothing that plays like XBlast&apos;s extra &quot;%1&quot;</source>
        <translation>Gridfire no tiene nada que funcione como el extra «%1» de XBlast</translation>
    </message>
    <message>
        <source>players are not cloaked for the whole round, as they are in XBlast</source>
        <translation>los jugadores no son invisibles toda la ronda, a diferencia de XBlast</translation>
    </message>
    <message>
        <source>a player who loses a heart keeps their kit and curse, which XBlast would change</source>
        <translation>quien pierde un corazón conserva su equipamiento y su maldición, que XBlast cambiaría</translation>
    </message>
    <message>
        <source>Gridfire has no curse like XBlast&apos;s lasting virus &quot;%1&quot;</source>
        <translation>Gridfire no tiene ninguna maldición como el virus permanente «%1» de XBlast</translation>
    </message>
    <message>
        <source>the extra does not cure the lasting virus, as it does in XBlast</source>
        <translation>el extra no cura el virus permanente, a diferencia de XBlast</translation>
    </message>
    <message>
        <source>XBlast&apos;s bombs of the type &quot;%1&quot; become plain ones</source>
        <translation>las bombas de XBlast del tipo «%1» pasan a ser normales</translation>
    </message>
    <message>
        <source>blasts do not spread in slow motion, as they do in XBlast</source>
        <translation>las explosiones no se extienden a cámara lenta, a diferencia de XBlast</translation>
    </message>
    <message>
        <source>a sliding bomb stops where XBlast&apos;s would do &quot;%1&quot;</source>
        <translation>una bomba deslizante se para donde la de XBlast haría «%1»</translation>
    </message>
    <message>
        <source>the walls launch their bombs from other sides, or at other times, than in XBlast</source>
        <translation>los muros lanzan sus bombas desde otros lados, o en otros momentos, que en XBlast</translation>
    </message>
    <message>
        <source>the edge of the map stops what XBlast would bring back at the other edge</source>
        <translation>el borde del mapa detiene lo que XBlast devolvería por el borde opuesto</translation>
    </message>
    <message>
        <source>what a start stands on in XBlast is cleared away</source>
        <translation>se quita lo que hay bajo un inicio en XBlast</translation>
    </message>
    <message>
        <source>an item stays that XBlast would take away at a set time</source>
        <translation>se queda un ítem que XBlast quitaría en un momento fijado</translation>
    </message>
    <message>
        <source>an extra that is taken returns once, and not twice as in XBlast</source>
        <translation>un extra recogido vuelve una vez, y no dos como en XBlast</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a column and a row, such as &quot;3 5&quot;, not &quot;%2&quot;</source>
        <translation>«%1» debe ser una columna y una fila, como «3 5», no «%2»</translation>
    </message>
    <message>
        <source>the cell %1 is outside the map</source>
        <translation>la casilla %1 está fuera del mapa</translation>
    </message>
    <message>
        <source>XBlast does not know &quot;%1&quot; for &quot;%2&quot;, and ignores it</source>
        <translation>XBlast no conoce «%1» para «%2», y lo ignora</translation>
    </message>
    <message>
        <source>%1; the rest are dropped</source>
        <translation>%1; el resto se descarta</translation>
    </message>
    <message>
        <source>no player has a position</source>
        <translation>ningún jugador tiene posición</translation>
    </message>
    <message>
        <source>levels with warnings: %1; without: %2</source>
        <translation>niveles con avisos: %1; sin ellos: %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>rarer warnings: %1</source>
        <translation>avisos menos frecuentes: %1</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>debe ser true o false</translation>
    </message>
    <message>
        <source>a day is written as YYYY-MM-DD</source>
        <translation>un día se escribe AAAA-MM-DD</translation>
    </message>
</context>
<context>
    <name>Symmetry</name>
    <message>
        <source>No symmetry</source>
        <translation>Sin simetría</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>All four corners</source>
        <translation>Las cuatro esquinas</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Cuarto de vuelta</translation>
    </message>
</context>
<context>
    <name>SymmetryDialog</name>
    <message>
        <source>The part to keep</source>
        <translation>La parte que se conserva</translation>
    </message>
    <message>
        <source>Choose the part to keep. The rest becomes its image.</source>
        <translation>Elige la parte que se conserva. El resto será su reflejo.</translation>
    </message>
    <message>
        <source>Apply the symmetry</source>
        <translation>Aplicar la simetría</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>Tanks</name>
    <message>
        <source>there is no start; place one for each player</source>
        <translation>no hay ningún inicio; pon uno por jugador</translation>
    </message>
    <message>
        <source>there is no base; place one at least</source>
        <translation>no hay ninguna base; pon al menos una</translation>
    </message>
    <message>
        <source>the monster sets have more enemies (%1) than there are free cells (%2)</source>
        <translation>los grupos tienen más enemigos (%1) que casillas libres hay (%2)</translation>
    </message>
    <message>
        <source>two starts have seat %1: at %2 and at %3</source>
        <translation>dos inicios tienen el puesto %1: en %2 y en %3</translation>
    </message>
    <message>
        <source>the start at %1 cannot reach the start at %2</source>
        <translation>desde el inicio en %1 no se llega al inicio en %2</translation>
    </message>
    <message>
        <source>the base at %1 is out of reach: no way leads there from a start</source>
        <translation>la base en %1 es inalcanzable: no hay camino desde ningún inicio</translation>
    </message>
    <message>
        <source>nobody can reach the fuel at %1</source>
        <translation>nadie puede llegar a la gasolina en %1</translation>
    </message>
    <message>
        <source>the base at %1 is too far for the fuel: a full tank lasts %2 cells; put fuel or another base on the way</source>
        <translation>la base en %1 queda demasiado lejos: un depósito lleno dura %2 casillas; pon gasolina u otra base en el camino</translation>
    </message>
    <message>
        <source>start %1 at %2 is under fire from the %3 at %4</source>
        <translation>el inicio %1 en %2 está bajo el fuego de «%3» en %4</translation>
    </message>
    <message>
        <source>start %1 at %2 is right beside the %3 at %4</source>
        <translation>el inicio %1 en %2 está justo al lado de «%3» en %4</translation>
    </message>
    <message>
        <source>start %1 at %2 is in the pull of the %3 at %4</source>
        <translation>el inicio %1 en %2 está en la atracción de «%3» en %4</translation>
    </message>
    <message>
        <source>Wall density</source>
        <translation>Densidad de muros</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Inicios</translation>
    </message>
    <message>
        <source>Classic maze</source>
        <translation>Laberinto clásico</translation>
    </message>
    <message>
        <source>Short sortie</source>
        <translation>Incursión breve</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Campo de minas</translation>
    </message>
    <message>
        <source>Swarm on the plain</source>
        <translation>Enjambre en la llanura</translation>
    </message>
    <message>
        <source>Great labyrinth</source>
        <translation>Gran laberinto</translation>
    </message>
    <message>
        <source>%1 by %2 cells leave no room for six bases: a maze needs %3 by %4 at least</source>
        <translation>en %1 por %2 casillas no caben seis bases: un laberinto necesita al menos %3 por %4</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Makes enemies until a shell hits its core. Destroying one fills every player&apos;s tank.</source>
        <translation>Crea enemigos hasta que un proyectil alcanza su núcleo. Destruir una llena el depósito de todos.</translation>
    </message>
    <message>
        <source>Fuel can</source>
        <translation>Bidón</translation>
    </message>
    <message>
        <source>Fills your tank, which lasts for two minutes of driving. Running dry costs a life.</source>
        <translation>Llena tu depósito, que dura dos minutos de marcha. Quedarte sin gasolina cuesta una vida.</translation>
    </message>
    <message>
        <source>Gravity mine</source>
        <translation>Mina gravitatoria</translation>
    </message>
    <message>
        <source>Pulls in tanks that come near. Drive away from it, or shoot it.</source>
        <translation>Atrae a los tanques cercanos. Aléjate o dispárale.</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>Dron</translation>
    </message>
    <message>
        <source>Roams about, and rams a tank that it sees.</source>
        <translation>Vaga por ahí y embiste al tanque que ve.</translation>
    </message>
    <message>
        <source>Gunner</source>
        <translation>Artillero</translation>
    </message>
    <message>
        <source>Stops, takes aim and fires when it has a clear line. Keep moving!</source>
        <translation>Se para, apunta y dispara si tiene línea libre. ¡No te detengas!</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>Perseguidor</translation>
    </message>
    <message>
        <source>Knows the shortest way to you, wherever you hide.</source>
        <translation>Conoce el camino más corto hasta ti, te escondas donde te escondas.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where a player begins, and comes back after losing a life.</source>
        <translation>Donde un jugador empieza y reaparece tras perder una vida.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Terreno libre.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Stops tanks and shells.</source>
        <translation>Detiene tanques y proyectiles.</translation>
    </message>
    <message>
        <source>Mazes to clear</source>
        <translation>Laberintos que superar</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Your tank</source>
        <translation>Tu tanque</translation>
    </message>
    <message>
        <source>Drives in eight directions. Hold the fire key to keep shooting, and the second key to keep your aim while you drive another way.</source>
        <translation>Va en ocho direcciones. Mantén la tecla de fuego para seguir disparando, y la segunda para fijar la mira mientras vas hacia otro lado.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Blindaje</translation>
    </message>
    <message>
        <source>Rings a base. Shoot a hole in it before it heals, and do not drive into it.</source>
        <translation>Rodea una base. Ábrele un hueco antes de que se regenere, y no choques con él.</translation>
    </message>
    <message>
        <source>The radar</source>
        <translation>El radar</translation>
    </message>
    <message>
        <source>Shows what is round you. The number in each corner says how many bases are left in that direction, however far off.</source>
        <translation>Muestra lo que te rodea. El número de cada esquina dice cuántas bases quedan en esa dirección, por lejos que estén.</translation>
    </message>
    <message>
        <source>Lives and fuel</source>
        <translation>Vidas y gasolina</translation>
    </message>
    <message>
        <source>You have four lives. Driving burns fuel, and running dry costs one. Every base that falls fills all tanks.</source>
        <translation>Tienes cuatro vidas. Conducir gasta gasolina, y agotarla cuesta una. Cada base que cae llena todos los depósitos.</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campañas</translation>
    </message>
    <message>
        <source>Each maze is followed by a harder one, which scores more. A friend who is out comes back there with one life.</source>
        <translation>A cada laberinto le sigue otro más difícil, que da más puntos. Un amigo eliminado vuelve allí con una vida.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Enjambre</translation>
    </message>
    <message>
        <source>Gathers in a wedge, and dives one by one. Shoot them as they wait, or step aside and let them crash.</source>
        <translation>Se agrupa en cuña y ataca de uno en uno. Dispárales mientras esperan, o apártate y deja que se estrellen.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderno</translation>
    </message>
    <message>
        <source>Default (Classic)</source>
        <translation>Por defecto (Clásico)</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Tanks</source>
        <translation>Tanks</translation>
    </message>
    <message>
        <source>Destroy every base before your lives and fuel run out.</source>
        <translation>Destruye todas las bases antes de quedarte sin vidas ni gasolina.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Hold aim</source>
        <translation>Fijar mira</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Gasolina</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Rammed</source>
        <translation>Embestido</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Abatido</translation>
    </message>
    <message>
        <source>Hit a base</source>
        <translation>Choque con base</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Ran dry</source>
        <translation>Sin gasolina</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>A chaser&apos;s path</source>
        <translation>Camino de un perseguidor</translation>
    </message>
    <message>
        <source>the base at %1 can be reached only from a start whose seat is empty</source>
        <translation>la base en %1 solo se puede alcanzar desde un inicio cuyo puesto está vacío</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is in a breakable wall</source>
        <translation>«%1» en %2 no está en el suelo: está en un muro rompible</translation>
    </message>
    <message>
        <source>the %1 at %2 is not on the floor: it is in the water</source>
        <translation>«%1» en %2 no está en el suelo: está en el agua</translation>
    </message>
    <message>
        <source>the base at %1 is cut off by water, a door or a gate, and has no line of fire</source>
        <translation>la base en %1 está aislada por agua, una puerta o una reja, y no hay línea de tiro</translation>
    </message>
    <message>
        <source>Water and breakable walls</source>
        <translation>Agua y muros rompibles</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Frozen outpost</source>
        <translation>Avanzada helada</translation>
    </message>
    <message>
        <source>Flooded ruins</source>
        <translation>Ruinas inundadas</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Laberinto %1</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Según el nivel</translation>
    </message>
    <message>
        <source>From 1 to 9, in Tanks. Harder enemies score more.</source>
        <translation>De 1 a 9, en Tanks. Los enemigos más duros dan más puntos.</translation>
    </message>
    <message>
        <source>In Tanks, it decides which enemies come.</source>
        <translation>En Tanks, decide qué enemigos vienen.</translation>
    </message>
    <message>
        <source>Random maze</source>
        <translation>Laberinto al azar</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>In Tanks, a maze from the seed takes the place of the level.</source>
        <translation>En Tanks, un laberinto creado con la semilla sustituye al nivel.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Terreno libre</translation>
    </message>
    <message>
        <source>Few</source>
        <translation>Pocos</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Algunos</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Muchos</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Dédalo</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Según la dificultad</translation>
    </message>
    <message>
        <source>How dense a random maze is.</source>
        <translation>Lo denso que es un laberinto al azar.</translation>
    </message>
    <message>
        <source>more than %1 monster sets have a zone or a wire</source>
        <translation>más de %1 grupos de monstruos tienen zona o cable</translation>
    </message>
    <message>
        <source>the exit at %1 never opens, since the level is no mission</source>
        <translation>la salida en %1 nunca se abre, porque el nivel no es una misión</translation>
    </message>
    <message>
        <source>a mission has only one maze, whatever the option mazes says</source>
        <translation>una misión solo tiene un laberinto, diga lo que diga la opción mazes</translation>
    </message>
    <message>
        <source>the nest at %1 makes &quot;%2&quot;, which is no enemy</source>
        <translation>el nido en %1 crea «%2», que no es un enemigo</translation>
    </message>
    <message>
        <source>the sign at %1 has no text</source>
        <translation>el cartel en %1 no tiene texto</translation>
    </message>
    <message>
        <source>%1 has no place that a player can reach</source>
        <translation>%1 no tiene ningún sitio al que pueda llegar un jugador</translation>
    </message>
    <message>
        <source>%1 can never be defeated, since its channel never comes on</source>
        <translation>%1 nunca podrá ser derrotado, porque su canal nunca se activa</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the exit at %1</source>
        <translation>el objetivo no se puede cumplir: nadie puede llegar a la salida en %1</translation>
    </message>
    <message>
        <source>the goal cannot be met: no player can reach the gem at %1</source>
        <translation>el objetivo no se puede cumplir: nadie puede llegar a la gema en %1</translation>
    </message>
    <message>
        <source>no player can reach the gem at %1</source>
        <translation>nadie puede llegar a la gema en %1</translation>
    </message>
    <message>
        <source>no player can reach the pickup at %1</source>
        <translation>nadie puede llegar al ítem en %1</translation>
    </message>
    <message>
        <source>the door at %1 has no key of its colour that a player can reach</source>
        <translation>la puerta en %1 no tiene una llave de su color a la que se pueda llegar</translation>
    </message>
    <message>
        <source>the goal cannot be met: no shell can reach the enemy or the nest at %1</source>
        <translation>el objetivo no se puede cumplir: ningún proyectil llega al enemigo o al nido en %1</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Suministros</translation>
    </message>
    <message>
        <source>walls or water keep every tank from the exit at %1</source>
        <translation>muros o agua impiden a todo tanque llegar a la salida en %1</translation>
    </message>
    <message>
        <source>walls or water keep every tank from the gem at %1</source>
        <translation>muros o agua impiden a todo tanque llegar a la gema en %1</translation>
    </message>
    <message>
        <source>hard bots did not clear it in %1 tries, though a person may well do so</source>
        <translation>los bots difíciles no la superaron en %1 intentos, aunque una persona bien podría</translation>
    </message>
    <message>
        <source>Breakable wall</source>
        <translation>Muro rompible</translation>
    </message>
    <message>
        <source>Two of your shells bring it down, and it may hide a pickup. Enemies cannot break it.</source>
        <translation>Dos proyectiles tuyos lo derriban, y puede ocultar un ítem. Los enemigos no pueden romperlo.</translation>
    </message>
    <message>
        <source>Battered wall</source>
        <translation>Muro agrietado</translation>
    </message>
    <message>
        <source>A breakable wall that falls at the next hit.</source>
        <translation>Un muro rompible que cae con el próximo impacto.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Stops tanks, but not shells.</source>
        <translation>Detiene los tanques, pero no los proyectiles.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Misiles</translation>
    </message>
    <message>
        <source>Three more missiles. You can carry nine.</source>
        <translation>Tres misiles más. Puedes llevar nueve.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Abanico</translation>
    </message>
    <message>
        <source>For 20 seconds you fire three ways at once.</source>
        <translation>Durante 20 segundos disparas en tres direcciones a la vez.</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>For 20 seconds your shells bounce off walls. Fire at a slant to hit round a corner.</source>
        <translation>Durante 20 segundos tus proyectiles rebotan en los muros. Dispara en diagonal para acertar tras una esquina.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>For 8 seconds nothing harms you, so drive right up to a base.</source>
        <translation>Durante 8 segundos nada te daña, así que acércate del todo a una base.</translation>
    </message>
    <message>
        <source>Spare tank</source>
        <translation>Tanque de repuesto</translation>
    </message>
    <message>
        <source>One more life.</source>
        <translation>Una vida más.</translation>
    </message>
    <message>
        <source>Pontoons</source>
        <translation>Pontones</translation>
    </message>
    <message>
        <source>All your tanks can cross water, for as long as you are in this maze.</source>
        <translation>Todos tus tanques pueden cruzar el agua mientras sigas en este laberinto.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Misiones</translation>
    </message>
    <message>
        <source>It is on while a tank is on it, yours or an enemy&apos;s.</source>
        <translation>Está activa mientras hay un tanque encima, tuyo o enemigo.</translation>
    </message>
    <message>
        <source>Each burst of your shells turns it on or off.</source>
        <translation>Cada ráfaga de tus proyectiles lo activa o desactiva.</translation>
    </message>
    <message>
        <source>It makes enemies until you shoot it.</source>
        <translation>Crea enemigos hasta que le disparas.</translation>
    </message>
    <message>
        <source>Heavy tank</source>
        <translation>Tanque pesado</translation>
    </message>
    <message>
        <source>Fires three shells at once. It takes six hits from the front, but only two from the side or behind, or one missile.</source>
        <translation>Dispara tres proyectiles a la vez. Hacen falta seis impactos de frente, pero solo dos de lado o por detrás, o un misil.</translation>
    </message>
    <message>
        <source>Skimmer</source>
        <translation>Deslizador</translation>
    </message>
    <message>
        <source>A hovering tank that hunts you when you are near, straight across water.</source>
        <translation>Un tanque flotante que te persigue si estás cerca, cruzando el agua.</translation>
    </message>
    <message>
        <source>Missiles at the start</source>
        <translation>Misiles al empezar</translation>
    </message>
    <message>
        <source>Walls with a pickup (%)</source>
        <translation>Muros con ítem (%)</translation>
    </message>
    <message>
        <source>At 0, bases leave none either.</source>
        <translation>Con 0, las bases tampoco dejan ninguno.</translation>
    </message>
    <message>
        <source>No mission</source>
        <translation>Sin misión</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Ítem</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Ítem</translation>
    </message>
    <message>
        <source>An item that lies there from the start.</source>
        <translation>Un ítem que está ahí desde el principio.</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Misil</translation>
    </message>
    <message>
        <source>It homes in on the nearest enemy or base ahead, and clears enemies, armour and breakable walls all round where it bursts. You begin with two.</source>
        <translation>Busca al enemigo o la base más cercanos por delante, y arrasa enemigos, blindaje y muros rompibles alrededor de donde estalla. Empiezas con dos.</translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation>Ítems</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>Tundra</source>
        <translation>Tundra</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Selva</translation>
    </message>
    <message>
        <source>it takes %1 players</source>
        <translation>hacen falta %1 jugadores</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>No handicap</source>
        <translation>Sin hándicap</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sin equipos</translation>
    </message>
    <message>
        <source>People against bots</source>
        <translation>Personas contra bots</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Dos equipos</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>The level&apos;s teams</source>
        <translation>Equipos del nivel</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>Plays in a terminal, at a gridfire-server or a match that is hosted in a window.
Those who give the same TEAM play together; a game without teams ignores it.</source>
        <translation>Juega en una terminal, en un gridfire-server o en una partida alojada en una ventana.
Quienes indican el mismo TEAM juegan juntos; un juego sin equipos lo ignora.</translation>
    </message>
    <message>
        <source>Only watch. TEAM, or TEAM and NAME, may be left out.</source>
        <translation>Solo mirar. Se puede omitir TEAM, o TEAM y NAME.</translation>
    </message>
    <message>
        <source>Draw in ASCII, even where the locale is UTF-8.</source>
        <translation>Dibuja en ASCII, aunque la configuración regional sea UTF-8.</translation>
    </message>
    <message>
        <source>Draw without colour, as when NO_COLOR is set.</source>
        <translation>Dibuja sin color, como cuando NO_COLOR está definida.</translation>
    </message>
    <message>
        <source>PORT is a whole number from 1 to 65535, not &quot;%1&quot;</source>
        <translation>PORT es un número entero de 1 a 65535, no «%1»</translation>
    </message>
    <message>
        <source>--host takes a name or an address with no port, not &quot;%1&quot;</source>
        <translation>--host espera un nombre o una dirección sin puerto, no «%1»</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>The terminal is too small: it needs %1×%2.</source>
        <translation>La terminal es demasiado pequeña: necesita %1×%2.</translation>
    </message>
    <message>
        <source>%1 · Help</source>
        <translation>%1 · Ayuda</translation>
    </message>
    <message>
        <source>More below</source>
        <translation>Más abajo</translation>
    </message>
    <message>
        <source>Say:</source>
        <translation>Di:</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Quit, and give the game up?</source>
        <translation>¿Salir y abandonar la partida?</translation>
    </message>
    <message>
        <source>Resign the game?</source>
        <translation>¿Rendirse?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>this key is unknown</source>
        <translation>esta clave es desconocida</translation>
    </message>
    <message>
        <source>a colour is a number and the name of a basic colour</source>
        <translation>un color es un número y el nombre de un color básico</translation>
    </message>
    <message>
        <source>YOU</source>
        <extracomment>On the player&apos;s own character: three letters at most.</extracomment>
        <translation>TÚ!</translation>
    </message>
    <message>
        <source>this text needs &quot;ascii&quot; beside it</source>
        <translation>este texto necesita «ascii» a su lado</translation>
    </message>
    <message>
        <source>a text has three characters</source>
        <translation>un texto tiene tres caracteres</translation>
    </message>
    <message>
        <source>%1 cannot be played in a terminal</source>
        <translation>%1 no se puede jugar en una terminal</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>An arrow keeps you going until you press %1.</source>
        <translation>Una flecha te mantiene en marcha hasta que pulses %1.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>Esperando a que el anfitrión empiece.</translation>
    </message>
    <message>
        <source>The match starts in %1 s, or once it is full.</source>
        <translation>La partida empieza en %1 s, o cuando se llene.</translation>
    </message>
    <message>
        <source>The match starts in %1 s, if there are two teams by then.</source>
        <translation>La partida empieza en %1 s, si para entonces hay dos equipos.</translation>
    </message>
    <message>
        <source>The match starts in %1 s, if there are players enough by then.</source>
        <translation>La partida empieza en %1 s, si para entonces hay bastantes jugadores.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Conectado a %1</translation>
    </message>
    <message>
        <source>Players: %1 of %2</source>
        <translation>Jugadores: %1 de %2</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Espectadores: %1</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No listo</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>%1 · Round %2</source>
        <translation>%1 · Ronda %2</translation>
    </message>
    <message>
        <source>Paused by the host</source>
        <translation>Pausa del anfitrión</translation>
    </message>
    <message>
        <source>Get ready: %1</source>
        <translation>Prepárate: %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Estás mirando.</translation>
    </message>
    <message>
        <source>You have won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>You are out: %1</source>
        <translation>Estás fuera: %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Estás fuera</translation>
    </message>
    <message>
        <source>Any key skips the wait.</source>
        <translation>Cualquier tecla salta la espera.</translation>
    </message>
    <message>
        <source>Your player</source>
        <translation>Tu jugador</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>No está</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Trying to get back: %1</source>
        <translation>Intentando volver: %1</translation>
    </message>
    <message>
        <source>cannot join %1: %2</source>
        <translation>no se puede entrar en %1: %2</translation>
    </message>
    <message>
        <source>You have left the game</source>
        <translation>Has salido de la partida</translation>
    </message>
    <message>
        <source>standard input is not a terminal, and the game needs one</source>
        <translation>la entrada estándar no es una terminal, y el juego necesita una</translation>
    </message>
    <message>
        <source>standard output is not a terminal, and the game needs one</source>
        <translation>la salida estándar no es una terminal, y el juego necesita una</translation>
    </message>
    <message>
        <source>the terminal type &quot;%1&quot; is unknown or cannot show a game: set TERM to another, such as xterm-256color</source>
        <translation>el tipo de terminal «%1» es desconocido o no puede mostrar un juego: pon otro en TERM, como xterm-256color</translation>
    </message>
    <message>
        <source>the terminal cannot be set up</source>
        <translation>no se puede preparar la terminal</translation>
    </message>
    <message>
        <source>Space plays %1.</source>
        <translation>Espacio juega %1.</translation>
    </message>
    <message>
        <source>Go to a marked square, or turn it with X or C.</source>
        <translation>Ve a una casilla marcada, o gírala con X o C.</translation>
    </message>
    <message>
        <source>Space picks this piece.</source>
        <translation>Espacio elige esta pieza.</translation>
    </message>
    <message>
        <source>Go to one of your pieces.</source>
        <translation>Ve a una de tus piezas.</translation>
    </message>
    <message>
        <source>For a server on another computer. Without it, a host is asked.</source>
        <translation>Para un servidor en otro ordenador. Sin ella, se pregunta al anfitrión, si lo hay.</translation>
    </message>
    <message>
        <source>Waiting for the host at %1 to let you in. Ctrl-C gives up.</source>
        <translation>Esperando a que el anfitrión en %1 te deje entrar. Ctrl-C cancela.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>You sit this level out: it has too few starts.</source>
        <translation>Descansas en este nivel: tiene muy pocos inicios.</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Give up this try? The next begins when all are out.</source>
        <translation>¿Abandonar este intento? El siguiente empieza cuando caigan todos.</translation>
    </message>
    <message>
        <source>Press %1 to try again.</source>
        <translation>Pulsa %1 para reintentar.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>You play from the next try or level on.</source>
        <translation>Juegas a partir del próximo intento o nivel.</translation>
    </message>
    <message>
        <source>You are back in %1</source>
        <translation>Vuelves en %1</translation>
    </message>
    <message>
        <source>The sign says:</source>
        <translation>El cartel dice:</translation>
    </message>
    <message>
        <source>%1 Time: %2. Stars: %3 of 3.</source>
        <translation>%1 Tiempo: %2. Estrellas: %3 de 3.</translation>
    </message>
    <message>
        <source>The server&apos;s name or address; the invitation&apos;s or localhost unless given.</source>
        <translation>El nombre o la dirección del servidor; si no se indica, la de la invitación o localhost.</translation>
    </message>
    <message>
        <source>The host&apos;s gridfire:// line, which finds the server and lets you in. PORT may then be 0. The variable GRIDFIRE_INVITATION keeps it out of the process list.</source>
        <translation>La línea gridfire:// del anfitrión, que encuentra el servidor y te deja entrar. PORT puede ser entonces 0. La variable GRIDFIRE_INVITATION la mantiene fuera de la lista de procesos.</translation>
    </message>
    <message>
        <source>If the match is full or has begun, watch it and wait for a seat.</source>
        <translation>Si la partida está llena o ha empezado, la mira y espera un puesto.</translation>
    </message>
    <message>
        <source>an invitation follows --invitation, as in: gridfire-term 0 TEAM NAME --invitation TEXT</source>
        <translation>la invitación va después de --invitation, como en: gridfire-term 0 TEAM NAME --invitation TEXT</translation>
    </message>
    <message>
        <source>the invitation names no port of the server, so --host needs a PORT</source>
        <translation>la invitación no indica ningún puerto del servidor, así que --host necesita un PORT</translation>
    </message>
    <message>
        <source>The match starts as soon as everybody has the levels.</source>
        <translation>La partida empieza en cuanto todos tengan sus niveles.</translation>
    </message>
    <message>
        <source>You are waiting for a seat.</source>
        <translation>Estás esperando un puesto.</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>Sin señal</translation>
    </message>
    <message>
        <source>%1ms</source>
        <translation>%1ms</translation>
    </message>
    <message>
        <source>Delays: %1</source>
        <translation>Latencias: %1</translation>
    </message>
    <message>
        <source>the invitation&apos;s server</source>
        <translation>la partida de la invitación</translation>
    </message>
    <message>
        <source>No signal from the server</source>
        <translation>Sin señal del servidor</translation>
    </message>
    <message>
        <source>Left/Right</source>
        <translation>Izq./Der.</translation>
    </message>
    <message>
        <source>Knock-outs</source>
        <translation>KO</translation>
    </message>
    <message>
        <source>%1 · Knock-outs: %2</source>
        <translation>%1 · KO: %2</translation>
    </message>
    <message>
        <source>%1 · %2 (%3)</source>
        <translation>%1 · %2 (%3)</translation>
    </message>
    <message>
        <source>Your handicap: %1</source>
        <translation>Tu hándicap: %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, por %2</translation>
    </message>
    <message>
        <source>On the rim</source>
        <translation>En el borde</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>%1s</source>
        <translation>%1s</translation>
    </message>
    <message>
        <source>%1 is full: press %2</source>
        <translation>%1 al máximo: pulsa %2</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>PX</translation>
    </message>
    <message>
        <source>Your hero: %1</source>
        <translation>Tu héroe: %1</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héroe</translation>
    </message>
    <message>
        <source>[ and ] go through the moves. Esc goes back to the game.</source>
        <translation>[ y ] recorren las jugadas. Esc vuelve a la partida.</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Flat</source>
        <translation>Plana</translation>
    </message>
    <message>
        <source>Tilted</source>
        <translation>Inclinada</translation>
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
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>the library has no such pack any more</source>
        <translation>la biblioteca ya no tiene ese paquete</translation>
    </message>
    <message>
        <source>the pack has no levels yet</source>
        <translation>el paquete aún no tiene niveles</translation>
    </message>
    <message>
        <source>it has been deleted or moved</source>
        <translation>se ha eliminado o movido</translation>
    </message>
    <message>
        <source>the world &quot;%1&quot; begins at that level</source>
        <translation>el mundo «%1» empieza en ese nivel</translation>
    </message>
    <message>
        <source>a world needs a name</source>
        <translation>un mundo necesita un nombre</translation>
    </message>
</context>
<context>
    <name>gridfire::ApplicantBanner</name>
    <message>
        <source>Let in (%1)</source>
        <translation>Admitir (%1)</translation>
    </message>
    <message>
        <source>Refuse (%1)</source>
        <translation>Rechazar (%1)</translation>
    </message>
    <message>
        <source>Somebody</source>
        <translation>Alguien</translation>
    </message>
    <message>
        <source>From the computer at %1.</source>
        <translation>Desde el ordenador con la dirección %1.</translation>
    </message>
    <message>
        <source>You have kicked somebody at that address.</source>
        <translation>Has expulsado a alguien con esa dirección.</translation>
    </message>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>%n más en espera.</numerusform>
            <numerusform>%n más en espera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let %1 in?</source>
        <translation>¿Dejar entrar a %1?</translation>
    </message>
</context>
<context>
    <name>gridfire::BoardPanel</name>
    <message>
        <source>The position before</source>
        <translation>Posición anterior</translation>
    </message>
    <message>
        <source>The position after</source>
        <translation>Posición siguiente</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Voltear el tablero</translation>
    </message>
    <message>
        <source>Back to the game (Esc)</source>
        <translation>Volver a la partida (Esc)</translation>
    </message>
    <message>
        <source>%1 (%2, or %3 on a gamepad)</source>
        <translation>%1 (%2, o %3 en un mando)</translation>
    </message>
</context>
<context>
    <name>gridfire::BoardPointer</name>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Girar a la derecha</translation>
    </message>
</context>
<context>
    <name>gridfire::BookView</name>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
</context>
<context>
    <name>gridfire::BuildPage</name>
    <message>
        <source>Experience: %1/%2</source>
        <translation>Experiencia: %1/%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
</context>
<context>
    <name>gridfire::CampaignBar</name>
    <message>
        <source>A few lines. A blank line begins a new page.</source>
        <translation>Unas líneas. Una línea en blanco empieza otra página.</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>Mundo %1</translation>
    </message>
    <message>
        <source>Begin a &amp;world here…</source>
        <translation>Empezar &amp;mundo aquí…</translation>
    </message>
    <message>
        <source>The selected level becomes the first of a new world.</source>
        <translation>El nivel seleccionado pasa a ser el primero de un mundo nuevo.</translation>
    </message>
    <message>
        <source>Edit its world…</source>
        <translation>Editar su mundo…</translation>
    </message>
    <message>
        <source>Changes the name, the story or the first level of the selected level&apos;s world.</source>
        <translation>Cambia el nombre, la historia o el primer nivel del mundo del nivel seleccionado.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>An optional level branches off the path, and nobody has to clear it.</source>
        <translation>Un nivel opcional se desvía del camino, y nadie tiene que superarlo.</translation>
    </message>
    <message>
        <source>Opening and ending…</source>
        <translation>Prólogo y epílogo…</translation>
    </message>
    <message>
        <source>What players read before and after the campaign.</source>
        <translation>Lo que leen los jugadores antes y después de la campaña.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>On the map, a world has the look and the tune of most of its levels.</source>
        <translation>En el mapa, un mundo tiene el aspecto y la melodía de la mayoría de sus niveles.</translation>
    </message>
    <message>
        <source>Edit the world</source>
        <translation>Editar el mundo</translation>
    </message>
    <message>
        <source>New world</source>
        <translation>Mundo nuevo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Make the world</source>
        <translation>Crear el mundo</translation>
    </message>
    <message>
        <source>Remove the world, and keep its levels</source>
        <translation>Quitar el mundo y conservar sus niveles</translation>
    </message>
    <message>
        <source>The pack cannot be changed</source>
        <translation>No se puede cambiar el paquete</translation>
    </message>
    <message>
        <source>The opening is told before the first level.</source>
        <translation>El prólogo se cuenta antes del primer nivel.</translation>
    </message>
    <message>
        <source>The ending is told after the last required one.</source>
        <translation>El epílogo se cuenta tras el último obligatorio.</translation>
    </message>
    <message>
        <source>Opening and ending</source>
        <translation>Prólogo y epílogo</translation>
    </message>
</context>
<context>
    <name>gridfire::Canvas</name>
    <message>
        <source>The level</source>
        <translation>El nivel</translation>
    </message>
</context>
<context>
    <name>gridfire::CellSelection</name>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
</context>
<context>
    <name>gridfire::CharacterGrid</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>gridfire::CharacterMenu</name>
    <message>
        <source>Play &amp;as</source>
        <translation>Jugar &amp;como</translation>
    </message>
    <message>
        <source>Play as: %1</source>
        <translation>Jugar como: %1</translation>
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
        <translation>Di algo</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
</context>
<context>
    <name>gridfire::ClearPanel</name>
    <message>
        <source>Race the ghost</source>
        <translation>Contra la sombra</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>gridfire::Clocks</name>
    <message>
        <source>Clocks</source>
        <translation>Relojes</translation>
    </message>
</context>
<context>
    <name>gridfire::ControlsCard</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ControlsPage</name>
    <message>
        <source>Gamepads</source>
        <translation>Mandos</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset the controls</source>
        <translation>Restablecer los controles</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Press a button or push a stick for %1. Esc or Start cancels.</source>
        <translation>Pulsa un botón o mueve un stick para %1. Esc o Start cancela.</translation>
    </message>
    <message>
        <source>Press the key for %1. Esc cancels.</source>
        <translation>Pulsa la tecla para %1. Esc cancela.</translation>
    </message>
    <message>
        <source>The controls hold only until you quit</source>
        <translation>Los controles solo valen hasta que salgas</translation>
    </message>
    <message>
        <source>%1 is already %2. Take it, and leave that with no key?</source>
        <translation>%1 ya es %2. ¿Tomarla y dejar esa acción sin tecla?</translation>
    </message>
    <message>
        <source>%1 is already %2. Swap the two, which gives it %3?</source>
        <translation>%1 ya es %2. ¿Intercambiarlas, de modo que esa acción reciba %3?</translation>
    </message>
    <message>
        <source>Already in use</source>
        <translation>Ya está en uso</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Tomarla</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>No gamepad</source>
        <translation>Sin mando</translation>
    </message>
    <message>
        <source>Needs keys</source>
        <translation>Faltan teclas</translation>
    </message>
    <message>
        <source>Choose a key, and press the one that is to take its place. Esc always pauses.</source>
        <translation>Elige una tecla y pulsa la que deba sustituirla. Esc siempre pausa.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of player %2</source>
        <translation>«%1» del jugador %2</translation>
    </message>
    <message>
        <source>Players %1–%2</source>
        <translation>Jugadores %1–%2</translation>
    </message>
    <message>
        <source>Give every player the default keys and gamepad controls?</source>
        <translation>¿Dar a todos los jugadores las teclas y los controles de mando predeterminados?</translation>
    </message>
    <message>
        <source>Choose a button, and press what is to go there. Gamepads go to the players in the order in which they are plugged in. Start always pauses.</source>
        <translation>Elige un botón y pulsa lo que deba ir ahí. Los mandos se asignan a los jugadores en el orden en que se conectan. Start siempre pausa.</translation>
    </message>
</context>
<context>
    <name>gridfire::DeathScreen</name>
    <message>
        <source>Start %1</source>
        <translation>Inicio %1</translation>
    </message>
    <message>
        <source>See the death again</source>
        <translation>Ver la muerte otra vez</translation>
    </message>
    <message>
        <source>Space: pause · F5: back to the editor</source>
        <translation>Espacio: pausa · F5: volver al editor</translation>
    </message>
    <message>
        <source>Dies here</source>
        <translation>Muere aquí</translation>
    </message>
    <message>
        <source>%1 died at [%2, %3]</source>
        <translation>%1 murió en [%2, %3]</translation>
    </message>
    <message numerus="yes">
        <source>%1 dies in %n move(s)</source>
        <translation>
            <numerusform>%1 muere en %n jugada</numerusform>
            <numerusform>%1 muere en %n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dies in %n second(s)</source>
        <translation>
            <numerusform>%1 muere en %n segundo</numerusform>
            <numerusform>%1 muere en %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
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
        <translation>No hay muertes así.</translation>
    </message>
    <message>
        <source>On no cell have deaths changed by more than chance would explain.</source>
        <translation>En ninguna casilla cambiaron las muertes más de lo que explica el azar.</translation>
    </message>
    <message numerus="yes">
        <source>Deaths rose on %n cell(s) (+, red)</source>
        <translation>
            <numerusform>Más muertes en %n casilla (+, rojo)</numerusform>
            <numerusform>Más muertes en %n casillas (+, rojo)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deaths fell on %n cell(s) (−, blue)</source>
        <translation>
            <numerusform>Menos muertes en %n casilla (−, azul)</numerusform>
            <numerusform>Menos muertes en %n casillas (−, azul)</numerusform>
        </translation>
    </message>
    <message>
        <source>Show deaths on the level</source>
        <translation>Mostrar muertes en el nivel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Watch a round in which somebody died there. Each press shows another.</source>
        <translation>Mira una ronda en la que alguien murió ahí. Cada pulsación muestra otra.</translation>
    </message>
    <message>
        <source>Pick a cell to watch</source>
        <translation>Elegir una casilla</translation>
    </message>
    <message>
        <source>Now click the level</source>
        <translation>Haz clic en el nivel</translation>
    </message>
    <message>
        <source>All starts</source>
        <translation>Todos los inicios</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Inicio %1</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>Todas las causas</translation>
    </message>
    <message>
        <source>The level has another size now, so its cells cannot be compared.</source>
        <translation>El nivel tiene ahora otro tamaño, así que no se pueden comparar sus casillas.</translation>
    </message>
    <message numerus="yes">
        <source>%n at [%1, %2]</source>
        <translation>
            <numerusform>%n en [%1, %2]</numerusform>
            <numerusform>%n en [%1, %2]</numerusform>
        </translation>
    </message>
    <message>
        <source>The playtest has no such death at [%1, %2].</source>
        <translation>La prueba no tiene ninguna muerte así en [%1, %2].</translation>
    </message>
</context>
<context>
    <name>gridfire::DeckForm</name>
    <message>
        <source>Seed: random</source>
        <translation>Semilla: al azar</translation>
    </message>
    <message>
        <source>The same seed, mode and rooms give a friend the same floors</source>
        <translation>La misma semilla, modo y salas dan a un amigo las mismas plantas</translation>
    </message>
    <message>
        <source>built in, and my own (%1)</source>
        <translation>incluidas y mías (%1)</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>incluidas</translation>
    </message>
    <message>
        <source>my own (%1)</source>
        <translation>las mías (%1)</translation>
    </message>
    <message>
        <source>those chosen (%1)</source>
        <translation>las elegidas (%1)</translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>Modo: %1</translation>
    </message>
    <message>
        <source>Rooms: %1</source>
        <translation>Salas: %1</translation>
    </message>
    <message>
        <source>Built-in rooms stand in for: %1.</source>
        <translation>Las salas incluidas suplen a: %1.</translation>
    </message>
</context>
<context>
    <name>gridfire::Devices</name>
    <message>
        <source>No keys or gamepad</source>
        <translation>Sin teclas ni mando</translation>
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
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>gridfire::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>No se copió nada</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>No se pegó nada</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>&amp;Fill the selection</source>
        <translation>Re&amp;llenar la selección</translation>
    </message>
    <message>
        <source>&amp;Keep as a stamp</source>
        <translation>&amp;Guardar como sello</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>No seleccionar &amp;nada</translation>
    </message>
    <message>
        <source>Select the ne&amp;xt object</source>
        <translation>Seleccionar el objeto s&amp;iguiente</translation>
    </message>
    <message>
        <source>Select the pre&amp;vious object</source>
        <translation>Seleccionar el objeto &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Edit the object</source>
        <translation>Editar el &amp;objeto</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>Cambiar ta&amp;maño…</translation>
    </message>
    <message>
        <source>Remove the objects that are off the &amp;grid</source>
        <translation>&amp;Quitar los objetos fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>Remove objects</source>
        <translation>Quitar objetos</translation>
    </message>
</context>
<context>
    <name>gridfire::EditorMenus</name>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit the window</source>
        <translation>Ajustar a la &amp;ventana</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Tilted preview</source>
        <translation>Vista previa &amp;inclinada</translation>
    </message>
    <message>
        <source>&amp;3D preview</source>
        <translation>Vista previa &amp;3D</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>Go to the &amp;level</source>
        <translation>Ir al &amp;nivel</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
    <message>
        <source>&amp;Put them all back</source>
        <translation>&amp;Restablecer todos</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Bots up to</source>
        <translation>Bots hasta</translation>
    </message>
    <message>
        <source>As many of these as there are starts left for</source>
        <translation>Tantos como inicios queden libres</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>The level cannot be played yet</source>
        <translation>El nivel aún no se puede jugar</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>&amp;Prueba</translation>
    </message>
    <message>
        <source>Plays the level as it is, saved or not. The same key comes back.</source>
        <translation>Juega el nivel tal como está, guardado o no. Con la misma tecla vuelves.</translation>
    </message>
    <message>
        <source>Has bots play many rounds, to show whether the level is fair and where players die.</source>
        <translation>Los bots juegan muchas rondas para mostrar si el nivel es justo y dónde se muere.</translation>
    </message>
    <message>
        <source>&amp;Watch a death</source>
        <translation>&amp;Ver una muerte</translation>
    </message>
    <message>
        <source>After a playtest, shows a round in which somebody died on the current cell.</source>
        <translation>Tras una prueba, muestra una ronda en la que alguien murió en la casilla actual.</translation>
    </message>
    <message>
        <source>Monster wor&amp;kshop…</source>
        <translation>Taller &amp;de monstruos…</translation>
    </message>
    <message>
        <source>Makes and changes monsters of your own, and shows them at work.</source>
        <translation>Crea y cambia tus propios monstruos, y los muestra en acción.</translation>
    </message>
    <message>
        <source>Look &amp;up in the palette</source>
        <translation>Bús&amp;queda en la paleta</translation>
    </message>
    <message>
        <source>Shows only what has the typed words in its name, hint or heading. Enter takes the best.</source>
        <translation>Muestra solo lo que tiene las palabras escritas en su nombre, pista o encabezado. Intro elige lo mejor.</translation>
    </message>
</context>
<context>
    <name>gridfire::EditorWindow</name>
    <message>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message numerus="yes">
        <source>Gridfire ended while %n level(s) had unsaved changes:

%1

Cancel keeps them for next time.</source>
        <translation>
            <numerusform>Gridfire terminó cuando %n nivel tenía cambios sin guardar:

%1

Cancelar los conserva para la próxima vez.</numerusform>
            <numerusform>Gridfire terminó cuando %n niveles tenían cambios sin guardar:

%1

Cancelar los conserva para la próxima vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>%1[*] – Gridfire editor</source>
        <translation>%1[*] – Editor de Gridfire</translation>
    </message>
    <message>
        <source>The pack cannot be unzipped, so this is a copy of its level</source>
        <translation>No se puede descomprimir el paquete, así que esto es una copia de su nivel</translation>
    </message>
    <message>
        <source>The pack cannot be opened</source>
        <translation>No se puede abrir el paquete</translation>
    </message>
    <message>
        <source>A built-in pack cannot be changed, so this is a copy of your own.</source>
        <translation>Un paquete incluido no se puede cambiar, así que esta es una copia tuya.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>The pack&apos;s description cannot be saved: %1</source>
        <translation>No se puede guardar la descripción del paquete: %1</translation>
    </message>
    <message>
        <source>Close without it</source>
        <translation>Cerrar sin ella</translation>
    </message>
</context>
<context>
    <name>gridfire::EndingPage</name>
    <message>
        <source>Levels cleared</source>
        <translation>Niveles superados</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Your best times together</source>
        <translation>Suma de tus mejores tiempos</translation>
    </message>
    <message>
        <source>Every star is yours.</source>
        <translation>Todas las estrellas son tuyas.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) still to earn.</source>
        <translation>
            <numerusform>Queda %n estrella por ganar.</numerusform>
            <numerusform>Quedan %n estrellas por ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Volver al mapa</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The campaign is won!</source>
        <translation>¡Campaña ganada!</translation>
    </message>
</context>
<context>
    <name>gridfire::ExportForm</name>
    <message>
        <source>Save all changes first</source>
        <translation>Guardar antes todos los cambios</translation>
    </message>
    <message>
        <source>Send my changes back to the pack&apos;s author</source>
        <translation>Enviar mis cambios al autor del paquete</translation>
    </message>
    <message>
        <source>Publish them myself, as revision %1</source>
        <translation>Publicarlos yo, como revisión %1</translation>
    </message>
    <message>
        <source>What the check found</source>
        <translation>Resultado de la comprobación</translation>
    </message>
    <message>
        <source>Your changes to revision %1 of &quot;%2&quot;</source>
        <translation>Tus cambios en la revisión %1 de «%2»</translation>
    </message>
    <message>
        <source>The author imports the file, and can take your changes level by level.</source>
        <translation>El autor importa el archivo y puede aceptar tus cambios nivel a nivel.</translation>
    </message>
    <message>
        <source>Revision %1 of &quot;%2&quot;</source>
        <translation>Revisión %1 de «%2»</translation>
    </message>
    <message>
        <source>The pack is yours from now on. Friends who have it get this as an update.</source>
        <translation>El paquete es tuyo desde ahora. Los amigos que lo tengan recibirán esto como actualización.</translation>
    </message>
    <message>
        <source>Friends who have an earlier revision get this as an update.</source>
        <translation>Los amigos con una revisión anterior recibirán esto como actualización.</translation>
    </message>
    <message>
        <source>Nothing has changed since the last export, so the revision stays the same.</source>
        <translation>Nada ha cambiado desde la última exportación, así que la revisión es la misma.</translation>
    </message>
    <message>
        <source>Send the file to your friends, who import it in the launcher.</source>
        <translation>Envía el archivo a tus amigos, que lo importan en la ventana principal.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… y %n más</numerusform>
            <numerusform>… y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved changes, which are saved first</source>
        <translation>Cambios sin guardar, que se guardan antes</translation>
    </message>
    <message>
        <source>Unsaved changes, which are left out</source>
        <translation>Cambios sin guardar, que se omiten</translation>
    </message>
    <message>
        <source>Unfinished levels, which nobody can play yet</source>
        <translation>Niveles sin terminar, que aún no se pueden jugar</translation>
    </message>
    <message>
        <source>Broken files, which are left out</source>
        <translation>Archivos dañados, que se omiten</translation>
    </message>
    <message>
        <source>Problems with the pack&apos;s themes</source>
        <translation>Problemas con los temas del paquete</translation>
    </message>
    <message>
        <source>Every level is saved and can be played.</source>
        <translation>Todos los niveles están guardados y se pueden jugar.</translation>
    </message>
    <message>
        <source>Solve the missions without a proof</source>
        <translation>Resolver las misiones sin demostración</translation>
    </message>
    <message>
        <source>Missions without a winning proof</source>
        <translation>Misiones sin demostración válida</translation>
    </message>
</context>
<context>
    <name>gridfire::FeatToast</name>
    <message>
        <source>Unlocked for your next run: %1</source>
        <translation>Desbloqueado para tu próximo recorrido: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::FileController</name>
    <message>
        <source>This level&apos;s file is gone or cannot be read, so what you see is not saved. %1</source>
        <translation>El archivo de este nivel ya no está o no se puede leer, así que lo que ves no está guardado. %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Something else has changed this level&apos;s file, and you have unsaved changes.</source>
        <translation>Algo ha cambiado el archivo de este nivel, y tienes cambios sin guardar.</translation>
    </message>
    <message>
        <source>Load theirs</source>
        <translation>Cargar el archivo</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar lo mío</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>No se puede abrir el nivel</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>The file changed, and was loaded again. Undo brings back what was here.</source>
        <translation>El archivo cambió y se volvió a cargar. Deshacer recupera lo que había.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>The name of your version:</source>
        <translation>El nombre de tu versión:</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>No se guardó el nivel</translation>
    </message>
    <message>
        <source>Save to the library</source>
        <translation>Guardar en la biblioteca</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Saved to your library.</source>
        <translation>Guardado en tu biblioteca.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Guardado en %1</translation>
    </message>
    <message>
        <source>The name of the new level:</source>
        <translation>El nombre del nuevo nivel:</translation>
    </message>
    <message>
        <source>Save to the pack</source>
        <translation>Guardar en el paquete</translation>
    </message>
    <message>
        <source>Saved to the pack.</source>
        <translation>Guardado en el paquete.</translation>
    </message>
    <message>
        <source>Something else has changed the file of &quot;%1&quot; since you opened it.</source>
        <translation>Algo ha cambiado el archivo de «%1» desde que lo abriste.</translation>
    </message>
</context>
<context>
    <name>gridfire::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>&amp;Nuevo nivel…</translation>
    </message>
    <message>
        <source>New pac&amp;k…</source>
        <translation>Nuevo &amp;paquete…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as a new level…</source>
        <translation>Guardar c&amp;omo nivel nuevo…</translation>
    </message>
    <message>
        <source>Sa&amp;ve all</source>
        <translation>Guardar &amp;todo</translation>
    </message>
    <message>
        <source>P&amp;ut in a pack…</source>
        <translation>&amp;Meter en un paquete…</translation>
    </message>
    <message>
        <source>Adds a copy of the level to one of your packs, or to a new one.</source>
        <translation>Añade una copia del nivel a uno de tus paquetes o a uno nuevo.</translation>
    </message>
    <message>
        <source>The level&apos;s &amp;history…</source>
        <translation>&amp;Historial del nivel…</translation>
    </message>
    <message>
        <source>Shows the versions that saves and imports have replaced, and restores them.</source>
        <translation>Muestra las versiones sustituidas al guardar o importar, y las restaura.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Expor&amp;t this level alone…</source>
        <translation>E&amp;xportar solo este nivel…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Export as a &amp;picture…</source>
        <translation>Exportar como &amp;imagen…</translation>
    </message>
    <message>
        <source>Copy as a &amp;line of text</source>
        <translation>Copiar como &amp;línea de texto</translation>
    </message>
    <message>
        <source>For a chat. A friend pastes the line into the launcher.</source>
        <translation>Para un chat. Un amigo pega la línea en la ventana principal.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Close the &amp;window</source>
        <translation>Cerrar la &amp;ventana</translation>
    </message>
    <message>
        <source>The pack has a copy of the level. The original stays where it was.</source>
        <translation>El paquete tiene una copia del nivel. El original sigue donde estaba.</translation>
    </message>
    <message>
        <source>Only a level that is saved in your library has a history.</source>
        <translation>Solo un nivel guardado en tu biblioteca tiene historial.</translation>
    </message>
</context>
<context>
    <name>gridfire::FormDialog</name>
    <message>
        <source>Not deleted</source>
        <translation>No se eliminó</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
        <source>%1

Delete %n file(s) for good?</source>
        <translation>
            <numerusform>%1

¿Eliminar %n archivo para siempre?</numerusform>
            <numerusform>%1

¿Eliminar %n archivos para siempre?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Eliminar para siempre</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; to the trash?</source>
        <translation>¿Mover «%1» a la papelera?</translation>
    </message>
    <message numerus="yes">
        <source>Move %n file(s) to the trash?</source>
        <translation>
            <numerusform>¿Mover %n archivo a la papelera?</numerusform>
            <numerusform>¿Mover %n archivos a la papelera?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>gridfire::FrontPage</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>There is no level to paste. Copy a level&apos;s line from a chat first.</source>
        <translation>No hay nivel que pegar. Copia antes la línea de un nivel de un chat.</translation>
    </message>
</context>
<context>
    <name>gridfire::Gallery</name>
    <message>
        <source>No level matches this search.</source>
        <translation>Ningún nivel coincide con la búsqueda.</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>No se puede abrir el nivel</translation>
    </message>
    <message>
        <source>The level was not duplicated</source>
        <translation>No se duplicó el nivel</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>Renombrar el nivel</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>El nuevo nombre:</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Leyendo la biblioteca…</translation>
    </message>
    <message>
        <source>It looks at names, authors and descriptions.</source>
        <translation>Se busca en nombres, autores y descripciones.</translation>
    </message>
    <message>
        <source>No levels here yet</source>
        <translation>Aún no hay niveles aquí</translation>
    </message>
    <message>
        <source>Click New level to draw one, or press Ctrl+V to paste one from a chat.</source>
        <translation>Haz clic en Nuevo nivel para dibujar uno, o pega uno de un chat con Ctrl+V.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Loose levels</source>
        <translation>Niveles sueltos</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play only this room</source>
        <translation>Jugar solo esta sala</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar copia</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Añadir a un paquete</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export as picture</source>
        <translation>Exportar como imagen</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
        <source>Added %n level(s) to this pack.</source>
        <translation>
            <numerusform>%n nivel añadido a este paquete.</numerusform>
            <numerusform>%n niveles añadidos a este paquete.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)?</source>
        <translation>
            <numerusform>¿Eliminar %n nivel?</numerusform>
            <numerusform>¿Eliminar %n niveles?</numerusform>
        </translation>
    </message>
    <message>
        <source>Race the ghost</source>
        <translation>Contra la sombra</translation>
    </message>
    <message>
        <source>Watch the proof</source>
        <translation>Ver la demostración</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>No room has this theme and this role.</source>
        <translation>Ninguna sala tiene este tema y esta función.</translation>
    </message>
</context>
<context>
    <name>gridfire::GameChanger</name>
    <message>
        <source>The level cannot be hosted</source>
        <translation>No se puede alojar el nivel</translation>
    </message>
</context>
<context>
    <name>gridfire::GamePicker</name>
    <message>
        <source>Pick its levels</source>
        <translation>Elegir sus niveles</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>¿Y ahora qué?</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Buscar niveles</translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation>Aquí no hay nada.</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Leyendo la biblioteca…</translation>
    </message>
    <message>
        <source>Guests who lack the pack are offered it.</source>
        <translation>El paquete se ofrece a los invitados que no lo tienen.</translation>
    </message>
    <message>
        <source>Open the map</source>
        <translation>Abrir el mapa</translation>
    </message>
    <message>
        <source>Play this pack</source>
        <translation>Jugar este paquete</translation>
    </message>
    <message>
        <source>Hold Ctrl to pick several levels.</source>
        <translation>Mantén Ctrl para elegir varios niveles.</translation>
    </message>
    <message>
        <source>Play these levels</source>
        <translation>Jugar estos niveles</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Jugar este nivel</translation>
    </message>
</context>
<context>
    <name>gridfire::Gamepads</name>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
</context>
<context>
    <name>gridfire::GridLineTool</name>
    <message>
        <source>A level of this game is at most %1 × %2.</source>
        <translation>Un nivel de este juego mide como máximo %1 × %2.</translation>
    </message>
    <message>
        <source>A level of this game is at least %1 × %2.</source>
        <translation>Un nivel de este juego mide como mínimo %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) went with it. Undo brings everything back.</source>
        <translation>
            <numerusform>También se quitó %n objeto. Deshacer lo recupera todo.</numerusform>
            <numerusform>También se quitaron %n objetos. Deshacer lo recupera todo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::Guide</name>
    <message>
        <source>My first level</source>
        <translation>Mi primer nivel</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>New to the editor? A guide can lead you through a first level in a few steps.</source>
        <translation>¿Primera vez en el editor? Una guía te lleva a tu primer nivel en pocos pasos.</translation>
    </message>
    <message>
        <source>Start the guided level</source>
        <translation>Empezar el nivel guiado</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>That is a whole level! Shift+F5 has bots test it, and F1 explains the rest.</source>
        <translation>¡Ya es un nivel completo! Con Mayús+F5 lo prueban los bots, y F1 explica el resto.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>gridfire::HelpDialog</name>
    <message>
        <source>Editor help</source>
        <translation>Ayuda del editor</translation>
    </message>
    <message>
        <source>Search the help</source>
        <translation>Buscar en la ayuda</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Apartados</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Nothing in the help has all of these words.</source>
        <translation>Nada en la ayuda contiene todas estas palabras.</translation>
    </message>
</context>
<context>
    <name>gridfire::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Editor &amp;help</source>
        <translation>&amp;Ayuda del editor</translation>
    </message>
    <message>
        <source>&amp;Guided level</source>
        <translation>Nivel &amp;guiado</translation>
    </message>
    <message>
        <source>Leads you through making a level, step by step.</source>
        <translation>Te guía paso a paso para crear un nivel.</translation>
    </message>
    <message>
        <source>Your &amp;name as author…</source>
        <translation>Tu &amp;nombre de autor…</translation>
    </message>
    <message>
        <source>Changes the name that new levels and packs get.</source>
        <translation>Cambia el nombre que llevan los niveles y paquetes nuevos.</translation>
    </message>
</context>
<context>
    <name>gridfire::HelpPage</name>
    <message>
        <source>How to play %1</source>
        <translation>Cómo jugar a %1</translation>
    </message>
    <message>
        <source>Nothing matches this search.</source>
        <translation>Nada coincide con esta búsqueda.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Lo básico</translation>
    </message>
</context>
<context>
    <name>gridfire::HeroCard</name>
    <message>
        <source>Lv %1</source>
        <translation>Rg. %1</translation>
    </message>
</context>
<context>
    <name>gridfire::HeroDialog</name>
    <message>
        <source>%1&apos;s hero</source>
        <translation>Héroe de %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Locked. To unlock: %1</source>
        <translation>Bloqueado. Para desbloquear: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::HomePage</name>
    <message>
        <source>Level by level</source>
        <translation>Nivel a nivel</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Pick an arena</source>
        <translation>Elige una arena</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Jugar en línea</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Mis paquetes</translation>
    </message>
    <message>
        <source>All packs</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Your shelf</source>
        <translation>Tu estante</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Leyendo la biblioteca…</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campañas</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>Batalla rápida</translation>
    </message>
    <message>
        <source>Whose stars and progress are shown</source>
        <translation>De quién son las estrellas y el progreso que se muestran</translation>
    </message>
</context>
<context>
    <name>gridfire::HostPage</name>
    <message>
        <source>You can change the game and its rules in the lobby.</source>
        <translation>Puedes cambiar el juego y sus reglas en la sala.</translation>
    </message>
    <message>
        <source>The saved seats belong to %1. Under another name, you begin as a spectator.</source>
        <translation>Los puestos guardados son de %1. Con otro nombre, empiezas como espectador.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Found by a search</source>
        <translation>Visible al buscar</translation>
    </message>
    <message>
        <source>Open the lobby</source>
        <translation>Abrir la sala</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Alojar una partida</translation>
    </message>
    <message>
        <source>This network</source>
        <translation>Esta red</translation>
    </message>
    <message>
        <source>Friends in the same home</source>
        <translation>Amigos en la misma casa</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Por internet</translation>
    </message>
    <message>
        <source>Friends anywhere</source>
        <translation>Amigos en cualquier lugar</translation>
    </message>
    <message>
        <source>Over the internet: Gridfire asks your router to open a port until you stop hosting.</source>
        <translation>Por internet: Gridfire pide a tu router que abra un puerto hasta que dejes de alojar.</translation>
    </message>
    <message>
        <source>This network: your router is not asked for anything.</source>
        <translation>Esta red: no se le pide nada a tu router.</translation>
    </message>
    <message>
        <source>It lets in a guest who has no invitation. Without it, you are asked about each.</source>
        <translation>Deja entrar a quien no tiene invitación. Sin contraseña, se te pregunta por cada uno.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Password, for guests without an invitation</source>
        <translation>Contraseña, para quien no tenga invitación</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>Partida de %1</translation>
    </message>
</context>
<context>
    <name>gridfire::Hosting</name>
    <message>
        <source>The invitation is not ready yet. Try again in a few seconds.</source>
        <translation>La invitación aún no está lista. Inténtalo de nuevo en unos segundos.</translation>
    </message>
    <message>
        <source>The invitation is copied. It works only on your own network.</source>
        <translation>Invitación copiada. Solo funciona en tu propia red.</translation>
    </message>
    <message>
        <source>The invitation is copied. Send it to your friends.</source>
        <translation>Invitación copiada. Envíasela a tus amigos.</translation>
    </message>
</context>
<context>
    <name>gridfire::InsertLineTool</name>
    <message>
        <source>Insert a row</source>
        <translation>Insertar una fila</translation>
    </message>
    <message>
        <source>Insert a column</source>
        <translation>Insertar una columna</translation>
    </message>
</context>
<context>
    <name>gridfire::InspectorPanel</name>
    <message>
        <source>Click an object on the level to edit it here, or press N.</source>
        <translation>Haz clic en un objeto del nivel para editarlo aquí, o pulsa N.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>at [%1, %2]</source>
        <translation>en [%1, %2]</translation>
    </message>
    <message numerus="yes">
        <source>It has %n mirror image(s). What you do here is mirrored.</source>
        <translation>
            <numerusform>Tiene %n reflejo. Lo que hagas aquí se refleja.</numerusform>
            <numerusform>Tiene %n reflejos. Lo que hagas aquí se refleja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in the workshop…</source>
        <translation>Abrir en el taller…</translation>
    </message>
    <message>
        <source>Next in this cell (%1 of %2)</source>
        <translation>Siguiente en la casilla (%1 de %2)</translation>
    </message>
    <message>
        <source>Select all %1 like it</source>
        <translation>Seleccionar los %1 iguales</translation>
    </message>
</context>
<context>
    <name>gridfire::InvitationPanel</name>
    <message>
        <source>This network</source>
        <translation>Esta red</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Por internet</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The invitation has changed. Copy it again.</source>
        <translation>La invitación ha cambiado. Vuelve a copiarla.</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Making the invitation…</source>
        <translation>Creando la invitación…</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>A friend on this network can also type this address</source>
        <translation>Un amigo de esta red también puede escribir esta dirección</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Invitar a amigos</translation>
    </message>
    <message>
        <source>The relay&apos;s address</source>
        <translation>Dirección del retransmisor</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>A relay brings friends to you when your router does not. It sees only encrypted packets. Anybody with a public address can run one, with &quot;gridfire-server --relay 7778&quot;. Type its address, or leave this empty.</source>
        <translation>Un retransmisor trae a tus amigos cuando tu router no lo hace. Solo ve datos cifrados. Cualquiera con una dirección pública puede poner uno en marcha, con «gridfire-server --relay 7778». Escribe su dirección o deja esto vacío.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Retransmisor</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Relay: %1</source>
        <translation>Retransmisor: %1</translation>
    </message>
    <message>
        <source>Use a relay…</source>
        <translation>Retransmisor…</translation>
    </message>
</context>
<context>
    <name>gridfire::JoinPage</name>
    <message>
        <source>Join a game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>Esperando a que el anfitrión te deje entrar…</translation>
    </message>
    <message>
        <source>Not needed with an invitation</source>
        <translation>No hace falta con invitación</translation>
    </message>
    <message>
        <source>Password and team</source>
        <translation>Contraseña y equipo</translation>
    </message>
    <message>
        <source>You are in. Getting the levels…</source>
        <translation>Estás dentro. Recibiendo los niveles…</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Team, in a game of teams</source>
        <translation>Equipo, si hay equipos</translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation>Invitación o dirección</translation>
    </message>
    <message>
        <source>gridfire://… or an address</source>
        <translation>gridfire://… o una dirección</translation>
    </message>
    <message>
        <source>Got an invitation?</source>
        <translation>¿Tienes una invitación?</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Type your name, and press Enter.</source>
        <translation>Escribe tu nombre y pulsa Intro.</translation>
    </message>
    <message>
        <source>Join if you trust whoever sent this link. The host will see your name and address.</source>
        <translation>Únete si confías en quien envió este enlace. El anfitrión verá tu nombre y tu dirección.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the invitation first.</source>
        <translation>No hay nada que pegar. Copia primero la invitación.</translation>
    </message>
    <message>
        <source>The invitation is complete.</source>
        <translation>La invitación está completa.</translation>
    </message>
    <message>
        <source>Paste an invitation, or search for a game.</source>
        <translation>Pega una invitación o busca una partida.</translation>
    </message>
    <message>
        <source>Looking for the host…</source>
        <translation>Buscando al anfitrión…</translation>
    </message>
</context>
<context>
    <name>gridfire::JournalKeeper</name>
    <message>
        <source>Your journal is not on the disk yet: %1</source>
        <translation>Tu diario aún no está en el disco: %1</translation>
    </message>
    <message>
        <source>The score was not kept: %1</source>
        <translation>No se guardó la puntuación: %1</translation>
    </message>
    <message>
        <source>This run is number %1 in the high scores!</source>
        <translation>¡Este recorrido es el número %1 de los récords!</translation>
    </message>
</context>
<context>
    <name>gridfire::JournalPage</name>
    <message>
        <source>Unlock everything</source>
        <translation>Desbloquear todo</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>Epílogo</translation>
    </message>
    <message>
        <source>Opens every hero and item, and every page of the book. Achievements stay to be earned.</source>
        <translation>Abre todos los héroes e ítems, y todas las páginas del libro. Los logros aún hay que conseguirlos.</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Prólogo</translation>
    </message>
    <message>
        <source>Player…</source>
        <translation>Jugador…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Reiniciar…</translation>
    </message>
    <message>
        <source>Journal of %1</source>
        <translation>Diario de %1</translation>
    </message>
    <message>
        <source>Book %1/%2</source>
        <translation>Libro %1/%2</translation>
    </message>
    <message>
        <source>Achievements %1/%2</source>
        <translation>Logros %1/%2</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Win a run to read it</source>
        <translation>Gana un recorrido para leerlo</translation>
    </message>
    <message>
        <source>Only runs with just the built-in rooms count.</source>
        <translation>Solo cuentan los recorridos con únicamente las salas incluidas.</translation>
    </message>
    <message>
        <source>The journal was not changed</source>
        <translation>El diario no se cambió</translation>
    </message>
    <message>
        <source>Not everything was reset</source>
        <translation>No se reinició todo</translation>
    </message>
    <message>
        <source>Reset everything</source>
        <translation>Reiniciar todo</translation>
    </message>
    <message>
        <source>%1 loses the book, the achievements, the unlocks and the high scores of %2, and begins anew.</source>
        <translation>%1 pierde el libro, los logros, lo desbloqueado y los récords de %2, y empieza de nuevo.</translation>
    </message>
</context>
<context>
    <name>gridfire::KeyCap</name>
    <message>
        <source>Press…</source>
        <translation>Pulsa…</translation>
    </message>
</context>
<context>
    <name>gridfire::KeywordAdder</name>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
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
        <translation>El nivel aún no se puede jugar</translation>
    </message>
    <message>
        <source>The match cannot start</source>
        <translation>La partida no puede empezar</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>The match cannot be loaded</source>
        <translation>No se puede cargar la partida</translation>
    </message>
    <message>
        <source>The replay cannot be watched</source>
        <translation>No se puede ver la repetición</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Volver a unirse</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelCommands</name>
    <message>
        <source>The pack was not changed</source>
        <translation>No se cambió el paquete</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>No se puede abrir el nivel</translation>
    </message>
    <message>
        <source>Add copies of levels</source>
        <translation>Añadir copias de niveles</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>From files…</source>
        <translation>Desde archivos…</translation>
    </message>
    <message>
        <source>Not every level was added</source>
        <translation>No se añadieron todos los niveles</translation>
    </message>
    <message numerus="yes">
        <source>Added %n level(s) to the end of the pack.</source>
        <translation>
            <numerusform>%n nivel añadido al final del paquete.</numerusform>
            <numerusform>%n niveles añadidos al final del paquete.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>The level&apos;s new name:</source>
        <translation>El nuevo nombre del nivel:</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from the pack?</source>
        <translation>¿Quitar «%1» del paquete?</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n level(s) from the pack?</source>
        <translation>
            <numerusform>¿Quitar %n nivel del paquete?</numerusform>
            <numerusform>¿Quitar %n niveles del paquete?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>What you remove can be restored with Deleted in the Pack menu.</source>
        <translation>Lo que quites se puede restaurar con Eliminados, en el menú Paquete.</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelDetails</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Played in turn, or exported as one pack.</source>
        <translation>Se juegan por turno o se exportan como un paquete.</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar copia</translation>
    </message>
    <message>
        <source>Dealt as one dungeon, or exported as one pack.</source>
        <translation>Se juegan como una mazmorra o se exportan como un paquete.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Play only this room</source>
        <translation>Jugar solo esta sala</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Start a run through many rooms</source>
        <translation>Empezar un recorrido por muchas salas</translation>
    </message>
    <message>
        <source>Play it with friends at other computers</source>
        <translation>Juégalo con amigos en otros ordenadores</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Jugar este nivel</translation>
    </message>
    <message>
        <source>Play these levels</source>
        <translation>Jugar estos niveles</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelDocument</name>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelEditor</name>
    <message>
        <source>%1 at [%2, %3]</source>
        <translation>%1 en [%2, %3]</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Al abrir</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Sellos</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 selected of %2</source>
        <translation>Selección de %1 en %2</translation>
    </message>
    <message>
        <source>Click an object to edit it. Right-click picks up a cell, and a right-drag a stamp. Shift draws lines.</source>
        <translation>Haz clic en un objeto para editarlo. Clic derecho copia una casilla; arrastrar con él, un sello. Mayús traza líneas.</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Falló el guardado automático: %1</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot; before closing?</source>
        <translation>¿Guardar los cambios de «%1» antes de cerrar?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>comes after %1 s</source>
        <translation>aparece a los %1 s</translation>
    </message>
    <message>
        <source>goes after %1 s</source>
        <translation>desaparece a los %1 s</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>equipo %1</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelList</name>
    <message>
        <source>Levels, in the order of play</source>
        <translation>Niveles, en orden de juego</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelPanel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Monster sets</source>
        <translation>Grupos de monstruos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstruos</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelStrip</name>
    <message>
        <source>The pack&apos;s levels</source>
        <translation>Los niveles del paquete</translation>
    </message>
    <message>
        <source>This pack has no levels yet.
Make a new one, or add copies of levels that you have.</source>
        <translation>Este paquete aún no tiene niveles.
Crea uno nuevo o añade copias de los que tienes.</translation>
    </message>
    <message>
        <source>Optional · %1</source>
        <translation>Opcional · %1</translation>
    </message>
</context>
<context>
    <name>gridfire::LevelTabs</name>
    <message>
        <source>Open levels</source>
        <translation>Niveles abiertos</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Cerrar la pestaña</translation>
    </message>
</context>
<context>
    <name>gridfire::LinkField</name>
    <message>
        <source>Wire…</source>
        <translation>Cable…</translation>
    </message>
    <message>
        <source>%1: add a wire</source>
        <translation>%1: añadir un cable</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>%1: nothing</source>
        <translation>%1: nada</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Cut the wire to %1</source>
        <translation>Cortar el cable a %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::LobbyPage</name>
    <message>
        <source>Add a player here</source>
        <translation>Añadir jugador aquí</translation>
    </message>
    <message>
        <source>Somebody else at this computer, with the next keys or gamepad</source>
        <translation>Alguien más en este ordenador, con las siguientes teclas o el siguiente mando</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Añadir bot</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Ocupar un puesto</translation>
    </message>
    <message>
        <source>Not ready after all</source>
        <translation>Aún no estoy listo</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Estoy listo</translation>
    </message>
    <message>
        <source>It starts in %1, or when it is full.</source>
        <translation>Empieza en %1, o cuando se llene.</translation>
    </message>
    <message>
        <source>It takes two teams.</source>
        <translation>Hacen falta dos equipos.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>Esperando a más jugadores.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) not ready yet.</source>
        <translation>
            <numerusform>%n jugador aún no está listo.</numerusform>
            <numerusform>%n jugadores aún no están listos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody is ready.</source>
        <translation>Todos están listos.</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>Esperando a que el anfitrión empiece.</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Cambiar de juego</translation>
    </message>
    <message>
        <source>Click a free seat to choose the bot&apos;s skill</source>
        <translation>Haz clic en un puesto libre para elegir la habilidad del bot</translation>
    </message>
    <message>
        <source>It starts once everybody has the levels.</source>
        <translation>Empieza cuando todos tengan los niveles.</translation>
    </message>
    <message>
        <source>Say when you are ready.</source>
        <translation>Avisa cuando estés listo.</translation>
    </message>
    <message>
        <source>Waiting for a seat…</source>
        <translation>Esperando un puesto…</translation>
    </message>
    <message>
        <source>Random levels</source>
        <translation>Niveles al azar</translation>
    </message>
    <message>
        <source>Teams and bots…</source>
        <translation>Equipos y bots…</translation>
    </message>
    <message>
        <source>The levels were not changed</source>
        <translation>No se cambiaron los niveles</translation>
    </message>
</context>
<context>
    <name>gridfire::LookEditor</name>
    <message>
        <source>My theme</source>
        <translation>Mi tema</translation>
    </message>
    <message>
        <source>The look was not changed</source>
        <translation>No se cambió el aspecto</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>No se puede usar la imagen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Choose a picture for: %1</source>
        <translation>Elige una imagen para: %1</translation>
    </message>
    <message>
        <source>Take a picture away</source>
        <translation>Quitar una imagen</translation>
    </message>
    <message>
        <source>New theme</source>
        <translation>Nuevo tema</translation>
    </message>
    <message>
        <source>Delete a theme</source>
        <translation>Eliminar un tema</translation>
    </message>
    <message>
        <source>Theme for all levels</source>
        <translation>Tema para todos los niveles</translation>
    </message>
    <message>
        <source>&amp;Choose a picture…</source>
        <translation>&amp;Elegir imagen…</translation>
    </message>
    <message>
        <source>&amp;Take the picture away</source>
        <translation>&amp;Quitar la imagen</translation>
    </message>
</context>
<context>
    <name>gridfire::LookPanel</name>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>New theme…</source>
        <translation>Nuevo tema…</translation>
    </message>
    <message>
        <source>New theme</source>
        <translation>Nuevo tema</translation>
    </message>
    <message>
        <source>The new theme begins as a copy of this level&apos;s look. Its name:</source>
        <translation>El tema nuevo empieza como copia del aspecto de este nivel. Su nombre:</translation>
    </message>
    <message>
        <source>Delete the theme…</source>
        <translation>Eliminar el tema…</translation>
    </message>
    <message>
        <source>All levels of the pack have this theme now.</source>
        <translation>Todos los niveles del paquete tienen ya este tema.</translation>
    </message>
    <message>
        <source>All of this game&apos;s levels in the pack have this theme now.</source>
        <translation>Todos los niveles de este juego en el paquete tienen ya este tema.</translation>
    </message>
    <message>
        <source>Use for all levels</source>
        <translation>Usar en todos</translation>
    </message>
    <message>
        <source>Delete the theme</source>
        <translation>Eliminar el tema</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;? The levels that use it get its base instead.</source>
        <translation>¿Eliminar «%1»? Los niveles que lo usan pasarán a su base.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>As the base</source>
        <translation>Como la base</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Melodía</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Elegir imagen…</translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Drop a picture onto the palette, or onto this list.</source>
        <translation>Suelta una imagen en la paleta o en esta lista.</translation>
    </message>
</context>
<context>
    <name>gridfire::MapPage</name>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>This world</source>
        <translation>Este mundo</translation>
    </message>
    <message>
        <source>World %1 of %2</source>
        <translation>Mundo %1 de %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>The world before (Page Up)</source>
        <translation>Mundo anterior (Re Pág)</translation>
    </message>
    <message>
        <source>The next world (Page Down)</source>
        <translation>Mundo siguiente (Av Pág)</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Epílogo</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Jugar en línea</translation>
    </message>
    <message>
        <source>Host the campaign from this level on, for friends at other computers</source>
        <translation>Aloja la campaña desde este nivel, para amigos en otros ordenadores</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>%1 · Boss</source>
        <translation>%1 · Jefe</translation>
    </message>
    <message>
        <source>Your progress cannot be read: %1</source>
        <translation>No se puede leer tu progreso: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) left out: %1</source>
        <translation>
            <numerusform>%n nivel omitido: %1</numerusform>
            <numerusform>%n niveles omitidos: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::MapView</name>
    <message>
        <source>The map</source>
        <translation>El mapa</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchChoices</name>
    <message>
        <source>As the level says</source>
        <translation>Según el nivel</translation>
    </message>
    <message>
        <source>Each alone</source>
        <translation>Todos contra todos</translation>
    </message>
    <message>
        <source>Odd starts against even</source>
        <translation>Inicios impares contra pares</translation>
    </message>
    <message>
        <source>First half against second</source>
        <translation>Primera mitad contra segunda</translation>
    </message>
    <message>
        <source>1 with 2, 3 with 4…</source>
        <translation>1 con 2, 3 con 4…</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>This room alone</source>
        <translation>Solo esta sala</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchForm</name>
    <message>
        <source>Rules…</source>
        <translation>Reglas…</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchKeeper</name>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Falló el guardado automático: %1</translation>
    </message>
    <message>
        <source>%1, round %2</source>
        <translation>%1, ronda %2</translation>
    </message>
    <message>
        <source>Save the match</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>A name for this save:</source>
        <translation>Un nombre para esta partida:</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;.</source>
        <translation>Guardada como «%1».</translation>
    </message>
    <message>
        <source>The replay was not kept</source>
        <translation>No se guardó la repetición</translation>
    </message>
    <message>
        <source>The match was not saved</source>
        <translation>No se guardó la partida</translation>
    </message>
    <message>
        <source>%1

Leave anyway, and lose the match?</source>
        <translation>%1

¿Salir de todos modos y descartar la partida?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>gridfire::MatchPage</name>
    <message>
        <source>Save the match…</source>
        <translation>Guardar la partida…</translation>
    </message>
    <message>
        <source>Leave, and continue later</source>
        <translation>Salir y continuar luego</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>Back to the levels</source>
        <translation>Volver a los niveles</translation>
    </message>
</context>
<context>
    <name>gridfire::MenuPanel</name>
    <message numerus="yes">
        <source>%1 wins the match!</source>
        <translation>
            <numerusform>¡%1 gana la partida!</numerusform>
            <numerusform>¡%1 ganan la partida!</numerusform>
        </translation>
    </message>
    <message>
        <source>The players left here</source>
        <translation>Los jugadores lo dejaron aquí</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>Round lost</source>
        <translation>Ronda perdida</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins the round!</source>
        <translation>
            <numerusform>¡%1 gana la ronda!</numerusform>
            <numerusform>¡%1 ganan la ronda!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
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
        <translation>Este nivel aún no tiene monstruos propios. Elige Nuevo para crear uno.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>Colocarlo</translation>
    </message>
    <message>
        <source>Monster workshop</source>
        <translation>Taller de monstruos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Own monsters</source>
        <translation>Monstruos propios</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>A bot meets it here, under the game&apos;s own rules.</source>
        <translation>Aquí se enfrenta a un bot, con las reglas del propio juego.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>%1 (in the pack)</source>
        <translation>%1 (en el paquete)</translation>
    </message>
    <message numerus="yes">
        <source>Apply to %n other level(s)</source>
        <translation>
            <numerusform>Aplicar a %n nivel más</numerusform>
            <numerusform>Aplicar a %n niveles más</numerusform>
        </translation>
    </message>
    <message>
        <source>New monster</source>
        <translation>Monstruo nuevo</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
    <message>
        <source>Change a monster</source>
        <translation>Cambiar un monstruo</translation>
    </message>
    <message>
        <source>Delete a monster</source>
        <translation>Eliminar un monstruo</translation>
    </message>
    <message numerus="yes">
        <source>This level uses &quot;%1&quot; %n time(s). Its objects and sets go with it, and whatever made or summoned it makes the usual monster instead. Undo brings everything back.</source>
        <translation>
            <numerusform>Este nivel usa «%1» una vez. Sus objetos y grupos se van con él, y lo que lo creaba o invocaba creará el monstruo habitual. Deshacer lo recupera todo.</numerusform>
            <numerusform>Este nivel usa «%1» %n veces. Sus objetos y grupos se van con él, y lo que lo creaba o invocaba creará el monstruo habitual. Deshacer lo recupera todo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) changed. The pack&apos;s history keeps what they were.</source>
        <translation>
            <numerusform>Se cambió %n nivel más. El historial del paquete guarda cómo era.</numerusform>
            <numerusform>Se cambiaron %n niveles más. El historial del paquete guarda cómo eran.</numerusform>
        </translation>
    </message>
    <message>
        <source>No level was changed</source>
        <translation>No se cambió ningún nivel</translation>
    </message>
</context>
<context>
    <name>gridfire::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>gridfire::NameCard</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Pick a name for me</source>
        <translation>Elige un nombre por mí</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Brasa</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Mecha</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Guijarro</translation>
    </message>
    <message>
        <source>Cinder</source>
        <translation>Ceniza</translation>
    </message>
    <message>
        <source>Player and character…</source>
        <translation>Jugador y personaje…</translation>
    </message>
</context>
<context>
    <name>gridfire::NearbyGames</name>
    <message>
        <source>Another version of Gridfire</source>
        <translation>Otra versión de Gridfire</translation>
    </message>
    <message>
        <source>%1 of %2 seats</source>
        <translation>%1 de %2 puestos</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Games that were found</source>
        <translation>Partidas encontradas</translation>
    </message>
    <message>
        <source>In the same home?</source>
        <translation>¿En la misma casa?</translation>
    </message>
    <message>
        <source>Then you need no invitation. Nothing is sent until you search.</source>
        <translation>Entonces no necesitas invitación. No se envía nada hasta que busques.</translation>
    </message>
    <message>
        <source>No game was found.</source>
        <translation>No se encontró ninguna partida.</translation>
    </message>
    <message>
        <source>Has the host opened the lobby? A firewall may hide it. Then ask for the invitation.</source>
        <translation>¿Ha abierto la sala el anfitrión? Un cortafuegos puede ocultarla. Pide entonces la invitación.</translation>
    </message>
    <message>
        <source>Search the local network</source>
        <translation>Buscar en la red local</translation>
    </message>
    <message>
        <source>Games nearby</source>
        <translation>Partidas cercanas</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Este ordenador no está en ninguna red.</translation>
    </message>
</context>
<context>
    <name>gridfire::NetworkPage</name>
    <message>
        <source>Save the match…</source>
        <translation>Guardar la partida…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Dejar de alojar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>This ends the match for everybody. It is saved, and Continue hosts it again.</source>
        <translation>Esto termina la partida para todos. Se guarda, y «Continuar» vuelve a alojarla.</translation>
    </message>
    <message>
        <source>This sends everybody away.</source>
        <translation>Esto desconecta a todos.</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Salir de la partida</translation>
    </message>
    <message>
        <source>You will be out of this match for good.</source>
        <translation>Quedarás fuera de esta partida para siempre.</translation>
    </message>
    <message>
        <source>A bot stands in for you. Join again under the same name to get your seat back.</source>
        <translation>Un bot te sustituye. Vuelve a unirte con el mismo nombre para recuperar tu puesto.</translation>
    </message>
    <message>
        <source>The rules were not changed</source>
        <translation>No se cambiaron las reglas</translation>
    </message>
    <message>
        <source>Your pack cannot be sent: %1</source>
        <translation>No se puede enviar tu paquete: %1</translation>
    </message>
    <message>
        <source>Invite or kick…</source>
        <translation>Invitar o expulsar…</translation>
    </message>
    <message>
        <source>Back to the lobby…</source>
        <translation>Volver a la sala…</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>You play as soon as a seat is free.</source>
        <translation>Jugarás en cuanto haya un puesto libre.</translation>
    </message>
    <message>
        <source>Wait for a seat</source>
        <translation>Esperar un puesto</translation>
    </message>
    <message>
        <source>Stop getting it</source>
        <translation>Detener la descarga</translation>
    </message>
    <message>
        <source>This ends the match for everybody, and nobody is sent away.</source>
        <translation>Esto termina la partida para todos, sin desconectar a nadie.</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>Leave the lobby</source>
        <translation>Salir de la sala</translation>
    </message>
    <message>
        <source>To come back, you have to join again.</source>
        <translation>Para volver, tendrás que unirte de nuevo.</translation>
    </message>
    <message>
        <source>The invitation that you have copied will no longer work.</source>
        <translation>La invitación que has copiado dejará de funcionar.</translation>
    </message>
    <message>
        <source>The match was stopped before its end.</source>
        <translation>La partida se detuvo antes de terminar.</translation>
    </message>
</context>
<context>
    <name>gridfire::ObjectSelection</name>
    <message>
        <source>Change: %1</source>
        <translation>Cambiar: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::OfferPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>gridfire::Onlookers</name>
    <message>
        <source>Somebody</source>
        <translation>Alguien</translation>
    </message>
    <message>
        <source>%1 waits for a seat</source>
        <translation>%1 espera un puesto</translation>
    </message>
    <message>
        <source>%1 watches</source>
        <translation>%1 mira</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::OverlaysForm</name>
    <message>
        <source>They differ. These are the first one&apos;s values, and a change is for all.</source>
        <translation>Son distintos. Estos son los valores del primero, y un cambio vale para todos.</translation>
    </message>
    <message>
        <source>Moving, turning, copying and deleting then leave what lies under them.</source>
        <translation>Así, mover, girar, copiar y eliminar no afectan a lo que hay debajo.</translation>
    </message>
    <message>
        <source>%1: %2 selected</source>
        <translation>%1: %2 en la selección</translation>
    </message>
</context>
<context>
    <name>gridfire::PackCards</name>
    <message>
        <source>Broken pack</source>
        <translation>Paquete dañado</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revisión %1</translation>
    </message>
    <message>
        <source>%1 · revision %2</source>
        <translation>%1 · revisión %2</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>Ganados: %1 de %2</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluido</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuyo</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editado</translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n dañado</numerusform>
            <numerusform>%n dañados</numerusform>
        </translation>
    </message>
    <message>
        <source>Loose levels</source>
        <translation>Niveles sueltos</translation>
    </message>
    <message>
        <source>Levels that are in no pack</source>
        <translation>Niveles que no están en ningún paquete</translation>
    </message>
</context>
<context>
    <name>gridfire::PackChip</name>
    <message>
        <source>Pack: %1%</source>
        <translation>Paquete: %1%</translation>
    </message>
</context>
<context>
    <name>gridfire::PackEndPage</name>
    <message>
        <source>That was the last level!</source>
        <translation>¡Ese era el último nivel!</translation>
    </message>
    <message>
        <source>%1 wins the pack!</source>
        <translation>¡%1 gana el paquete!</translation>
    </message>
    <message>
        <source>%1 share the pack!</source>
        <translation>¡%1 comparten la victoria!</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>Victorias: %1</translation>
    </message>
    <message>
        <source>Levels won on this computer: %1 of %2</source>
        <translation>Niveles ganados en este ordenador: %1 de %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Play the pack again</source>
        <translation>Repetir el paquete</translation>
    </message>
</context>
<context>
    <name>gridfire::PackForm</name>
    <message>
        <source>Party</source>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>Nombre del paquete</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>Se juega como</translation>
    </message>
    <message>
        <source>Friends play its levels as one match.</source>
        <translation>Los amigos juegan sus niveles como una sola partida.</translation>
    </message>
    <message>
        <source>It is played on a map of worlds, where each clear opens the next level.</source>
        <translation>Se juega en un mapa de mundos, donde cada victoria abre el siguiente nivel.</translation>
    </message>
</context>
<context>
    <name>gridfire::PackMenu</name>
    <message>
        <source>P&amp;ack</source>
        <translation>Pa&amp;quete</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>&amp;Nuevo nivel…</translation>
    </message>
    <message>
        <source>&amp;Add copies of levels…</source>
        <translation>Añadir &amp;copias de niveles…</translation>
    </message>
    <message>
        <source>&amp;Play the pack</source>
        <translation>&amp;Jugar el paquete</translation>
    </message>
    <message>
        <source>&amp;Export the pack…</source>
        <translation>&amp;Exportar el paquete…</translation>
    </message>
    <message>
        <source>The pack&apos;s &amp;history…</source>
        <translation>&amp;Historial del paquete…</translation>
    </message>
    <message>
        <source>Dele&amp;ted…</source>
        <translation>E&amp;liminados…</translation>
    </message>
    <message>
        <source>Shows the levels and packs that have been deleted, and restores them.</source>
        <translation>Muestra los niveles y paquetes eliminados, y los restaura.</translation>
    </message>
    <message>
        <source>&amp;Open the level</source>
        <translation>&amp;Abrir el nivel</translation>
    </message>
    <message>
        <source>&amp;Rename the level…</source>
        <translation>&amp;Renombrar el nivel…</translation>
    </message>
    <message>
        <source>&amp;Duplicate the level</source>
        <translation>&amp;Duplicar el nivel</translation>
    </message>
    <message>
        <source>Re&amp;move from the pack…</source>
        <translation>&amp;Quitar del paquete…</translation>
    </message>
    <message>
        <source>The level&apos;s h&amp;istory…</source>
        <translation>Historial del ni&amp;vel…</translation>
    </message>
    <message>
        <source>Move ear&amp;lier</source>
        <translation>Mover an&amp;tes</translation>
    </message>
    <message>
        <source>Mo&amp;ve later</source>
        <translation>Mover de&amp;spués</translation>
    </message>
    <message>
        <source>Move to the &amp;beginning</source>
        <translation>Mover al &amp;principio</translation>
    </message>
    <message>
        <source>Move to the end</source>
        <translation>Mover al final</translation>
    </message>
    <message>
        <source>&amp;Show the thumbnails with each level</source>
        <translation>&amp;Mostrar las miniaturas con cada nivel</translation>
    </message>
    <message>
        <source>&amp;Go to the pack&apos;s levels</source>
        <translation>&amp;Ir a los niveles del paquete</translation>
    </message>
    <message>
        <source>The keys that rename, duplicate, remove and move levels work there.</source>
        <translation>Ahí funcionan las teclas para renombrar, duplicar, quitar y mover niveles.</translation>
    </message>
    <message>
        <source>Ne&amp;xt tab</source>
        <translation>Pestaña si&amp;guiente</translation>
    </message>
    <message>
        <source>Previo&amp;us tab</source>
        <translation>Pestaña anteri&amp;or</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>Campa&amp;ña</translation>
    </message>
</context>
<context>
    <name>gridfire::PackMonsters</name>
    <message>
        <source>Change from the pack</source>
        <translation>Cambio desde el paquete</translation>
    </message>
</context>
<context>
    <name>gridfire::PackPage</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar copia</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Rename the pack</source>
        <translation>Renombrar el paquete</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>El nuevo nombre:</translation>
    </message>
    <message>
        <source>Copy the pack</source>
        <translation>Copiar el paquete</translation>
    </message>
    <message>
        <source>A name for your copy:</source>
        <translation>Un nombre para tu copia:</translation>
    </message>
    <message>
        <source>Delete the pack &quot;%1&quot;, with all its levels?</source>
        <translation>¿Eliminar el paquete «%1» con todos sus niveles?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>This pack cannot be read</source>
        <translation>No se puede leer este paquete</translation>
    </message>
    <message>
        <source>Import it again, or restore a version from its history.</source>
        <translation>Impórtalo de nuevo o restaura una versión de su historial.</translation>
    </message>
    <message>
        <source>This pack has no levels yet</source>
        <translation>Este paquete aún no tiene niveles</translation>
    </message>
    <message>
        <source>Click Edit to draw its first one.</source>
        <translation>Haz clic en Editar para dibujar el primero.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
</context>
<context>
    <name>gridfire::PackPanel</name>
    <message>
        <source>It has not been exported yet.</source>
        <translation>Aún no se ha exportado.</translation>
    </message>
    <message>
        <source>Nothing has changed since it was exported.</source>
        <translation>Nada ha cambiado desde que se exportó.</translation>
    </message>
    <message>
        <source>It is as you got it from its author.</source>
        <translation>Está tal como lo recibiste de su autor.</translation>
    </message>
    <message>
        <source>It has changed, so the next export is revision %1.</source>
        <translation>Ha cambiado, así que la próxima exportación será la revisión %1.</translation>
    </message>
    <message>
        <source>You have changed it. An export sends your changes back to its author.</source>
        <translation>Lo has cambiado. Una exportación envía tus cambios a su autor.</translation>
    </message>
    <message>
        <source>New level…</source>
        <translation>Nuevo nivel…</translation>
    </message>
    <message>
        <source>Add levels…</source>
        <translation>Añadir niveles…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Historial…</translation>
    </message>
    <message>
        <source>Deleted…</source>
        <translation>Eliminados…</translation>
    </message>
    <message>
        <source>Export the pack…</source>
        <translation>Exportar el paquete…</translation>
    </message>
    <message>
        <source>Play the pack</source>
        <translation>Jugar el paquete</translation>
    </message>
    <message>
        <source>A pack needs a name.</source>
        <translation>Un paquete necesita un nombre.</translation>
    </message>
    <message numerus="yes">
        <source>Revision %1 · %n level(s)</source>
        <translation>
            <numerusform>Revisión %1 · %n nivel</numerusform>
            <numerusform>Revisión %1 · %n niveles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::PackPlayer</name>
    <message>
        <source>The pack cannot be played</source>
        <translation>No se puede jugar el paquete</translation>
    </message>
</context>
<context>
    <name>gridfire::PackSetupPage</name>
    <message>
        <source>Begin at the first level</source>
        <translation>Empezar por el primer nivel</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) left out: %1</source>
        <translation>
            <numerusform>%n nivel omitido: %1</numerusform>
            <numerusform>%n niveles omitidos: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your progress cannot be read: %1</source>
        <translation>No se puede leer tu progreso: %1</translation>
    </message>
    <message>
        <source>Each level is played once, in order.</source>
        <translation>Cada nivel se juega una vez, en orden.</translation>
    </message>
    <message>
        <source>Go on with level %1</source>
        <translation>Seguir con el nivel %1</translation>
    </message>
    <message>
        <source>Start at level %1</source>
        <translation>Empezar en el nivel %1</translation>
    </message>
    <message>
        <source>Start the pack</source>
        <translation>Empezar el paquete</translation>
    </message>
</context>
<context>
    <name>gridfire::PackShelf</name>
    <message>
        <source>All packs</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campañas</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batallas</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Mis paquetes</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Recently deleted</source>
        <translation>Eliminados</translation>
    </message>
    <message>
        <source>Export the whole library</source>
        <translation>Exportar toda la biblioteca</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Leyendo la biblioteca…</translation>
    </message>
    <message>
        <source>No packs here yet</source>
        <translation>Aún no hay paquetes aquí</translation>
    </message>
    <message>
        <source>Click New pack to start one. Then draw its levels, and send it to your friends.</source>
        <translation>Haz clic en Nuevo paquete. Luego dibuja sus niveles y envíalo a tus amigos.</translation>
    </message>
</context>
<context>
    <name>gridfire::PackTaker</name>
    <message>
        <source>Get the pack</source>
        <translation>Obtener paquete</translation>
    </message>
    <message numerus="yes">
        <source>Keep the level(s)</source>
        <translation>
            <numerusform>Conservar el nivel</numerusform>
            <numerusform>Conservar los niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Your library lacks what is played here.</source>
        <translation>Tu biblioteca no tiene lo que se juega aquí.</translation>
    </message>
    <message>
        <source>The host has another version of &quot;%1&quot; (%2). You can play without it.</source>
        <translation>El anfitrión tiene otra versión de «%1» (%2). Puedes jugar sin ella.</translation>
    </message>
    <message>
        <source>The host offers &quot;%1&quot; (%2). You can play without it.</source>
        <translation>El anfitrión ofrece «%1» (%2). Puedes jugar sin él.</translation>
    </message>
    <message>
        <source>Getting the pack: %1 of %2</source>
        <translation>Recibiendo el paquete: %1 de %2</translation>
    </message>
    <message>
        <source>The host is packing it…</source>
        <translation>El anfitrión lo está empaquetando…</translation>
    </message>
    <message>
        <source>Putting it into your library…</source>
        <translation>Guardándolo en tu biblioteca…</translation>
    </message>
    <message>
        <source>The pack has come. You can look it over after the match.</source>
        <translation>El paquete ha llegado. Puedes revisarlo después de la partida.</translation>
    </message>
</context>
<context>
    <name>gridfire::PalettePanel</name>
    <message>
        <source>Scatter on (% of cells)</source>
        <translation>Esparcir (% de casillas)</translation>
    </message>
    <message>
        <source>A stamp of %1 × %2. Rectangle and fill repeat it; X, Y and Z flip and turn it.</source>
        <translation>Un sello de %1 × %2. Rectángulo y rellenar lo repiten; X, Y y Z lo voltean y giran.</translation>
    </message>
    <message>
        <source>Workshop…</source>
        <translation>Taller…</translation>
    </message>
    <message>
        <source>Makes and changes monsters of your own.</source>
        <translation>Crea y cambia tus propios monstruos.</translation>
    </message>
    <message>
        <source>A monster of your own.</source>
        <translation>Un monstruo propio.</translation>
    </message>
    <message>
        <source>A monster from another level of the pack. Placing it copies it into this one.</source>
        <translation>Un monstruo de otro nivel del paquete. Al colocarlo se copia en este.</translation>
    </message>
    <message>
        <source>A set of this level. Drag out its zone.</source>
        <translation>Un grupo de este nivel. Traza su zona.</translation>
    </message>
    <message>
        <source>A set from another level of the pack. Drag out a zone to copy it into this one.</source>
        <translation>Un grupo de otro nivel del paquete. Traza una zona para copiarlo en este.</translation>
    </message>
</context>
<context>
    <name>gridfire::PartyBar</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>Pulsa %1</translation>
    </message>
    <message>
        <source>Gamepad or bot</source>
        <translation>Mando o bot</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Tu compañero</translation>
    </message>
    <message>
        <source>A bot partner</source>
        <translation>Un bot de compañero</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>The seat has no controls</source>
        <translation>El puesto no tiene controles</translation>
    </message>
</context>
<context>
    <name>gridfire::PathTool</name>
    <message>
        <source>%1: %L2 cells</source>
        <translation>%1: %L2 casillas</translation>
    </message>
    <message>
        <source>%1: there is none</source>
        <translation>%1: no hay ninguno</translation>
    </message>
    <message>
        <source>Now click where it is to go</source>
        <translation>Ahora haz clic en el destino</translation>
    </message>
</context>
<context>
    <name>gridfire::PauseMenu</name>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Abandonar…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Give this game up for %1?</source>
        <translation>¿Rendirse en nombre de %1?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>End here, and keep the score?</source>
        <translation>¿Terminar aquí y conservar los puntos?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Restart…</source>
        <translation>Reiniciar…</translation>
    </message>
    <message>
        <source>Begin this round again?</source>
        <translation>¿Empezar de nuevo esta ronda?</translation>
    </message>
    <message>
        <source>Give up this try?</source>
        <translation>¿Abandonar este intento?</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
    <message>
        <source>End the run here?</source>
        <translation>¿Terminar aquí el recorrido?</translation>
    </message>
    <message>
        <source>End here?</source>
        <translation>¿Terminar aquí?</translation>
    </message>
</context>
<context>
    <name>gridfire::PictureButton</name>
    <message>
        <source>%1: on</source>
        <translation>%1: sí</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: no</translation>
    </message>
</context>
<context>
    <name>gridfire::PictureList</name>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>%1 · own picture</source>
        <translation>%1 · imagen propia</translation>
    </message>
</context>
<context>
    <name>gridfire::PictureShelf</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing has all of these words.</source>
        <translation>Nada contiene todas estas palabras.</translation>
    </message>
</context>
<context>
    <name>gridfire::PlayScreen</name>
    <message>
        <source>The gamepad of %1 was unplugged.</source>
        <translation>Se desconectó el mando de %1.</translation>
    </message>
    <message>
        <source>Fast forward. The same key slows it down.</source>
        <translation>Avance rápido. La misma tecla lo frena.</translation>
    </message>
    <message>
        <source>Only bots are left. A bomb or fire key speeds them up.</source>
        <translation>Solo quedan bots. Una tecla de bomba o fuego los acelera.</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>Ver el tablero</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Volver al resultado</translation>
    </message>
    <message>
        <source>Esc: pause and help · %1: view</source>
        <translation>Esc: pausa y ayuda · %1: vista</translation>
    </message>
    <message>
        <source>Esc: pause · %1: restart · %2: view</source>
        <translation>Esc: pausa · %1: reiniciar · %2: vista</translation>
    </message>
    <message>
        <source>Retry (%1)</source>
        <translation>Reintentar (%1)</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Skip this level</source>
        <translation>Saltar este nivel</translation>
    </message>
    <message>
        <source>Try for a better time</source>
        <translation>Mejorar el tiempo</translation>
    </message>
    <message>
        <source>Try for more stars</source>
        <translation>A por más estrellas</translation>
    </message>
</context>
<context>
    <name>gridfire::PlaytestPanel</name>
    <message>
        <source>The level has changed since.</source>
        <translation>El nivel ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>Bots play the level many times, each from every start in turn, to show whether it is fair.</source>
        <translation>Los bots juegan el nivel muchas veces, rotando por los inicios, para ver si es justo.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variada</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%v of %m rounds</source>
        <translation>%v de %m rondas</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Cancelled before a round was over.</source>
        <translation>Cancelada antes de acabar una ronda.</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %n round(s).</source>
        <translation>
            <numerusform>Cancelada tras %n ronda.</numerusform>
            <numerusform>Cancelada tras %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A usual round takes %1, and eight in ten from %2 to %3.</source>
        <translation>Una ronda normal dura %1, y ocho de cada diez, de %2 a %3.</translation>
    </message>
    <message>
        <source>Bots play the level together many times, to show how hard it is.</source>
        <translation>Los bots juegan juntos el nivel muchas veces, para mostrar su dificultad.</translation>
    </message>
    <message>
        <source>The bots play at least so many rounds, and go on until the verdict is sure.</source>
        <translation>Los bots juegan al menos estas rondas y siguen hasta que el veredicto sea seguro.</translation>
    </message>
    <message>
        <source>The verdict is not sure yet, so the bots play on.</source>
        <translation>El veredicto aún no es seguro, así que los bots siguen jugando.</translation>
    </message>
    <message numerus="yes">
        <source>The thin bars are of the last run, with %n round(s).</source>
        <translation>
            <numerusform>Las barras finas son de la última prueba, de %n ronda.</numerusform>
            <numerusform>Las barras finas son de la última prueba, de %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It had other bots.</source>
        <translation>Tenía otros bots.</translation>
    </message>
    <message>
        <source>The level was the same, so any difference is chance.</source>
        <translation>El nivel era el mismo, así que toda diferencia es azar.</translation>
    </message>
    <message>
        <source>Compare with the last run</source>
        <translation>Comparar con la anterior</translation>
    </message>
    <message>
        <source>There are no deaths to watch until a playtest has finished.</source>
        <translation>No hay muertes que ver hasta que termine una prueba.</translation>
    </message>
    <message>
        <source>Playing round %1 again</source>
        <translation>Repitiendo la ronda %1</translation>
    </message>
    <message>
        <source>The round cannot be watched</source>
        <translation>No se puede ver la ronda</translation>
    </message>
    <message>
        <source>It had another mode or other teams.</source>
        <translation>Tenía otro modo u otros equipos.</translation>
    </message>
    <message>
        <source>%1 won %2 of %3</source>
        <translation>%1 ganó %2 de %3</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Recorridos</translation>
    </message>
    <message>
        <source>%v of %m runs</source>
        <translation>%v de %m recorridos</translation>
    </message>
    <message>
        <source>Deaths can be watched only after a playtest of this room alone.</source>
        <translation>Las muertes solo se pueden ver tras una prueba de esta sala sola.</translation>
    </message>
</context>
<context>
    <name>gridfire::PointerTool</name>
    <message>
        <source>Move: %1</source>
        <translation>Mover: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::PresetRow</name>
    <message>
        <source>More presets</source>
        <translation>Más preajustes</translation>
    </message>
</context>
<context>
    <name>gridfire::PreviewPanel</name>
    <message>
        <source>Drag to turn · the wheel zooms</source>
        <translation>Arrastra para girar · rueda: zoom</translation>
    </message>
</context>
<context>
    <name>gridfire::ProblemsPanel</name>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… y %n más</numerusform>
            <numerusform>… y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems. Press F5 to play.</source>
        <translation>Sin problemas. Pulsa F5 para jugar.</translation>
    </message>
</context>
<context>
    <name>gridfire::ProfileDialog</name>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nuevo jugador…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation>Jugar con este</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>The player&apos;s name:</source>
        <translation>Nombre del jugador:</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Renombrar al jugador</translation>
    </message>
    <message>
        <source>The player was not deleted</source>
        <translation>No se eliminó al jugador</translation>
    </message>
    <message>
        <source>Delete the player</source>
        <translation>Eliminar al jugador</translation>
    </message>
    <message>
        <source>Delete %1, with all their stars, best times and ghosts, in every pack?</source>
        <translation>¿Eliminar a %1, con todas sus estrellas, mejores tiempos y sombras, en todos los paquetes?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>The seat was not taken</source>
        <translation>No se ocupó el puesto</translation>
    </message>
    <message>
        <source>Who is player %1?</source>
        <translation>¿Quién es el jugador %1?</translation>
    </message>
    <message>
        <source>Each player keeps their own character, stars, best times and ghosts.</source>
        <translation>Cada jugador conserva su personaje, sus estrellas, sus mejores tiempos y sus sombras.</translation>
    </message>
    <message>
        <source>The character holds only until you quit</source>
        <translation>El personaje solo vale hasta que salgas</translation>
    </message>
</context>
<context>
    <name>gridfire::ProofBar</name>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Watch the &amp;clear</source>
        <translation>Ver &amp;la victoria</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>&amp;Keep the solver&apos;s route as the proof</source>
        <translation>&amp;Guardar la ruta del solucionador como demostración</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Stop the solver, or &amp;hide its route</source>
        <translation>&amp;Detener el solucionador u ocultar su ruta</translation>
    </message>
    <message>
        <source>&amp;Remove the proof</source>
        <translation>&amp;Quitar la demostración</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Resolviendo</translation>
    </message>
    <message>
        <source>Looks for a way to clear a mission, and shows it on the level.</source>
        <translation>Busca cómo superar una misión y lo muestra en el nivel.</translation>
    </message>
    <message>
        <source>Plays the solver&apos;s route while that shows, and else the proof.</source>
        <translation>Reproduce la ruta del solucionador si está a la vista, y si no, la demostración.</translation>
    </message>
    <message>
        <source>Remove the proof</source>
        <translation>Quitar la demostración</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Looking for a way…</source>
        <translation>Buscando un camino…</translation>
    </message>
    <message numerus="yes">
        <source>The solver clears it in %1, with %n bomb(s).</source>
        <translation>
            <numerusform>El solucionador la supera en %1, con %n bomba.</numerusform>
            <numerusform>El solucionador la supera en %1, con %n bombas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing the proof again…</source>
        <translation>Repitiendo la demostración…</translation>
    </message>
    <message>
        <source>Not proved yet. Win it with F5, or solve it.</source>
        <translation>Aún sin demostrar. Gánala con F5 o resuélvela.</translation>
    </message>
    <message>
        <source>Not proved, since %1.</source>
        <translation>Sin demostrar, porque %1.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>El solucionador</translation>
    </message>
    <message>
        <source>Space: pause · F5: back to the editor</source>
        <translation>Espacio: pausa · F5: volver al editor</translation>
    </message>
    <message>
        <source>Keep the solver&apos;s proof</source>
        <translation>Guardar la demostración del solucionador</translation>
    </message>
    <message>
        <source>The solver wins in %1, beginning with %2.</source>
        <translation>El solucionador gana en %1, empezando por %2.</translation>
    </message>
    <message>
        <source>The solver clears it in %1.</source>
        <translation>El solucionador la supera en %1.</translation>
    </message>
    <message>
        <source>Trying every defence…</source>
        <translation>Probando todas las defensas…</translation>
    </message>
</context>
<context>
    <name>gridfire::ProofKeeper</name>
    <message>
        <source>This clear is no proof, since it does not win on the level as that is now.</source>
        <translation>Esta victoria no sirve de demostración, porque no gana en el nivel tal como está ahora.</translation>
    </message>
    <message>
        <source>The proof of %1 stays, since this clear does not beat it.</source>
        <translation>Se mantiene la demostración de %1, porque esta victoria no la mejora.</translation>
    </message>
    <message>
        <source>Record the proof</source>
        <translation>Grabar la demostración</translation>
    </message>
    <message>
        <source>Your clear of %1 is now the mission&apos;s proof.</source>
        <translation>Tu victoria en %1 es ahora la demostración de la misión.</translation>
    </message>
</context>
<context>
    <name>gridfire::PropertyForm</name>
    <message>
        <source>%1, at least</source>
        <translation>%1, como mínimo</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, como máximo</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>%1 ticks make a second</source>
        <translation>%1 tics son un segundo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 (up to %2 characters)</source>
        <translation>%1 (hasta %2 caracteres)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Trazar…</translation>
    </message>
    <message>
        <source>Anywhere in the level</source>
        <translation>En todo el nivel</translation>
    </message>
    <message>
        <source>%1: %2 × %3</source>
        <translation>%1: %2 × %3</translation>
    </message>
    <message>
        <source>%1: anywhere</source>
        <translation>%1: todo el nivel</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Sin equipo</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
</context>
<context>
    <name>gridfire::QuickChoices</name>
    <message>
        <source>All bots</source>
        <translation>Todos los bots</translation>
    </message>
</context>
<context>
    <name>gridfire::QuickRules</name>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed and settings give a friend the same maze. Without one, it is drawn at random.</source>
        <translation>La misma semilla y los mismos ajustes dan a un amigo el mismo laberinto. Sin semilla, se crea al azar.</translation>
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
        <translation>Menú</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Esperando al anfitrión…</translation>
    </message>
    <message>
        <source>Waiting for the next round…</source>
        <translation>Esperando la siguiente ronda…</translation>
    </message>
    <message>
        <source>The match goes on.</source>
        <translation>La partida continúa.</translation>
    </message>
    <message>
        <source>Esc: menu · %1: chat · %2: view</source>
        <translation>Esc: menú · %1: chat · %2: vista</translation>
    </message>
    <message>
        <source>Esc: menu · %1: chat · %2: restart</source>
        <translation>Esc: menú · %1: chat · %2: reiniciar</translation>
    </message>
</context>
<context>
    <name>gridfire::RemoveLineTool</name>
    <message>
        <source>Remove a row</source>
        <translation>Quitar una fila</translation>
    </message>
    <message>
        <source>Remove a column</source>
        <translation>Quitar una columna</translation>
    </message>
</context>
<context>
    <name>gridfire::ReplayScreen</name>
    <message>
        <source>Pause or play (Space)</source>
        <translation>Pausar o reproducir (Espacio)</translation>
    </message>
    <message>
        <source>Slower (↓)</source>
        <translation>Más lento (↓)</translation>
    </message>
    <message>
        <source>Faster (↑)</source>
        <translation>Más rápido (↑)</translation>
    </message>
    <message>
        <source>Seek (← →)</source>
        <translation>Desplazarse (← →)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>See the end again</source>
        <translation>Ver el final otra vez</translation>
    </message>
    <message>
        <source>Watch from the start</source>
        <translation>Ver desde el principio</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Space: pause · %1: view</source>
        <translation>Espacio: pausa · %1: vista</translation>
    </message>
</context>
<context>
    <name>gridfire::RoomFilter</name>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Every role</source>
        <translation>Toda función</translation>
    </message>
</context>
<context>
    <name>gridfire::RuleSheet</name>
    <message>
        <source>Keep as a preset…</source>
        <translation>Guardar preajuste…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>The host&apos;s rules</source>
        <translation>Reglas del anfitrión</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>It makes no difference to this match.</source>
        <translation>No influye en esta partida.</translation>
    </message>
    <message>
        <source>Change %1…</source>
        <translation>Cambiar %1…</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>Mis reglas</translation>
    </message>
    <message>
        <source>Change the preset</source>
        <translation>Cambiar el preajuste</translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation>Guardar como preajuste</translation>
    </message>
    <message>
        <source>Keep the present rules as:</source>
        <translation>Guardar las reglas actuales como:</translation>
    </message>
    <message>
        <source>The preset was not deleted</source>
        <translation>No se eliminó el preajuste</translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation>Eliminar el preajuste</translation>
    </message>
    <message>
        <source>Delete the preset %1? The present rules stay.</source>
        <translation>¿Eliminar el preajuste %1? Las reglas actuales se mantienen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>gridfire::RunSummary</name>
    <message>
        <source>Earned</source>
        <translation>Conseguido</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Desbloqueado</translation>
    </message>
    <message>
        <source>Met on the way</source>
        <translation>Encuentros del camino</translation>
    </message>
    <message>
        <source>New in the book</source>
        <translation>Nuevo en el libro</translation>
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
        <translation>Puntos: %L1</translation>
    </message>
</context>
<context>
    <name>gridfire::ScoresPage</name>
    <message>
        <source>Nobody has scored yet.</source>
        <translation>Aún no ha puntuado nadie.</translation>
    </message>
    <message>
        <source>High scores of %1</source>
        <translation>Récords de %1</translation>
    </message>
    <message>
        <source>The score was not kept: %1</source>
        <translation>No se guardó la puntuación: %1</translation>
    </message>
    <message>
        <source>%1 is number %2 in the high scores of %3!</source>
        <translation>¡%1 es el número %2 en los récords de %3!</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Scores of: %1</source>
        <translation>Puntuaciones de: %1</translation>
    </message>
    <message>
        <source>everybody</source>
        <translation>todos</translation>
    </message>
</context>
<context>
    <name>gridfire::SeatButton</name>
    <message>
        <source>Move to the left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>More about this seat</source>
        <translation>Más sobre este puesto</translation>
    </message>
    <message>
        <source>Move to the right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The hero before</source>
        <translation>Héroe anterior</translation>
    </message>
    <message>
        <source>The next hero</source>
        <translation>Héroe siguiente</translation>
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
        <translation>Vacío</translation>
    </message>
    <message>
        <source>To join, press</source>
        <translation>Para unirte, pulsa</translation>
    </message>
    <message>
        <source>Click to fill it</source>
        <translation>Clic para ocuparlo</translation>
    </message>
</context>
<context>
    <name>gridfire::SeatGrid</name>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Click for a bot</source>
        <translation>Clic para un bot</translation>
    </message>
    <message>
        <source>Not here yet</source>
        <translation>Aún no está</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No listo</translation>
    </message>
    <message>
        <source>All bots: %1</source>
        <translation>Todos los bots: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::SeatingPage</name>
    <message>
        <source>Start the match</source>
        <translation>Empezar la partida</translation>
    </message>
    <message numerus="yes">
        <source>%n more seat(s) must be taken: press a seat&apos;s key, or click a seat.</source>
        <translation>
            <numerusform>Falta ocupar %n puesto: pulsa su tecla o haz clic en él.</numerusform>
            <numerusform>Falta ocupar %n puestos: pulsa sus teclas o haz clic en ellos.</numerusform>
        </translation>
    </message>
    <message>
        <source>All play together, and a bot is a partner.</source>
        <translation>Todos juegan juntos, y un bot es un compañero.</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Name and character…</source>
        <translation>Nombre y personaje…</translation>
    </message>
    <message>
        <source>No new player was added</source>
        <translation>No se añadió ningún jugador nuevo</translation>
    </message>
    <message>
        <source>To join, press the key on a card. Click a card for a bot.</source>
        <translation>Para unirte, pulsa la tecla de una tarjeta. Haz clic en una para poner un bot.</translation>
    </message>
    <message>
        <source>Left and right change your team.</source>
        <translation>Izquierda y derecha te cambian de equipo.</translation>
    </message>
    <message>
        <source>%1 opens your card&apos;s menu.</source>
        <translation>%1 abre el menú de tu tarjeta.</translation>
    </message>
    <message>
        <source>LB and RB hand a gamepad to another player.</source>
        <translation>LB y RB pasan un mando a otro jugador.</translation>
    </message>
    <message>
        <source>Everybody is in one team. Move a card to another, or add a bot.</source>
        <translation>Todos están en un equipo. Mueve una tarjeta a otro o añade un bot.</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Nombre…</translation>
    </message>
    <message>
        <source>Left and right change your hero.</source>
        <translation>Izquierda y derecha cambian tu héroe.</translation>
    </message>
</context>
<context>
    <name>gridfire::SelectTool</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>gridfire::SetsPanel</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Monster sets</source>
        <translation>Grupos de monstruos</translation>
    </message>
    <message>
        <source>Add a set</source>
        <translation>Añadir grupo</translation>
    </message>
    <message>
        <source>Workshop…</source>
        <translation>Taller…</translation>
    </message>
    <message>
        <source>Kind of monster</source>
        <translation>Tipo de monstruo</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cuántos</translation>
    </message>
    <message numerus="yes">
        <source>Apply to %n other level(s)</source>
        <translation>
            <numerusform>Aplicar a %n nivel más</numerusform>
            <numerusform>Aplicar a %n niveles más</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a monster set</source>
        <translation>Añadir un grupo de monstruos</translation>
    </message>
    <message>
        <source>Remove a monster set</source>
        <translation>Quitar un grupo de monstruos</translation>
    </message>
    <message>
        <source>The set was not changed</source>
        <translation>No se cambió el grupo</translation>
    </message>
    <message>
        <source>Monster set</source>
        <translation>Grupo de monstruos</translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) changed. The pack&apos;s history keeps what they were.</source>
        <translation>
            <numerusform>Se cambió %n nivel más. El historial del paquete guarda cómo era.</numerusform>
            <numerusform>Se cambiaron %n niveles más. El historial del paquete guarda cómo eran.</numerusform>
        </translation>
    </message>
    <message>
        <source>No level was changed</source>
        <translation>No se cambió ningún nivel</translation>
    </message>
</context>
<context>
    <name>gridfire::SettingsPage</name>
    <message>
        <source>This holds only until you quit. %1</source>
        <translation>Esto solo vale hasta que salgas. %1</translation>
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
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Random levels</source>
        <translation>Niveles al azar</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) for these players</source>
        <translation>
            <numerusform>%n nivel para estos jugadores</numerusform>
            <numerusform>%n niveles para estos jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Each round is on another of the levels that fit the players</source>
        <translation>Cada ronda se juega en otro de los niveles en los que caben los jugadores</translation>
    </message>
</context>
<context>
    <name>gridfire::ShelfPage</name>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Saved matches</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Archivo dañado</translation>
    </message>
    <message>
        <source>Newer ones will push this out. Rename it to keep it.</source>
        <translation>Las más nuevas la desplazarán. Renómbrala para conservarla.</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>El nuevo nombre:</translation>
    </message>
    <message>
        <source>Gridfire file (*%1)</source>
        <translation>Archivo de Gridfire (*%1)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>No se exportó nada</translation>
    </message>
    <message>
        <source>Playing on from here replaces this save. Rename it to keep it.</source>
        <translation>Seguir jugando desde aquí reemplaza esta partida guardada. Renómbrala para conservarla.</translation>
    </message>
    <message>
        <source>No saved matches yet</source>
        <translation>Aún no hay partidas guardadas</translation>
    </message>
    <message>
        <source>No replays yet</source>
        <translation>Aún no hay repeticiones</translation>
    </message>
    <message>
        <source>A match that you leave waits for you here. To keep a moment of one, pause with Esc and save it.</source>
        <translation>Si dejas una partida, te espera aquí. Para conservar un momento, pausa con Esc y guárdala.</translation>
    </message>
    <message>
        <source>Every match that you play is kept here, to watch again.</source>
        <translation>Cada partida que juegas queda aquí, para volver a verla.</translation>
    </message>
</context>
<context>
    <name>gridfire::Spotlight</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The match that you left</source>
        <translation>La partida que dejaste</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The campaign, for one to four</source>
        <translation>La campaña, de uno a cuatro</translation>
    </message>
</context>
<context>
    <name>gridfire::StampsPanel</name>
    <message>
        <source>Select a part of the level and keep it, to use it in any level of this game.</source>
        <translation>Selecciona una parte del nivel y guárdala para usarla en cualquier nivel de este juego.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Fortaleza</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Sellos</translation>
    </message>
    <message>
        <source>Keep the selection, or the stamp that is on the brush</source>
        <translation>Guardar la selección o el sello del pincel</translation>
    </message>
    <message>
        <source>The stamp was not kept</source>
        <translation>No se guardó el sello</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>The stamp cannot be used</source>
        <translation>No se puede usar el sello</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>Sello %1</translation>
    </message>
</context>
<context>
    <name>gridfire::Stepper</name>
    <message>
        <source>Fewer</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>gridfire::StopPanel</name>
    <message>
        <source>Earned</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Aún sin ganar</translation>
    </message>
    <message>
        <source>Take a bot along</source>
        <translation>Llevar un bot</translation>
    </message>
    <message>
        <source>Go past it for now</source>
        <translation>Saltarlo por ahora</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Win it</source>
        <translation>Gánalo</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Supéralo</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>No par to beat</source>
        <translation>Sin marca que batir</translation>
    </message>
    <message>
        <source>Every gem</source>
        <translation>Todas las gemas</translation>
    </message>
    <message>
        <source>No gems to find</source>
        <translation>No hay gemas</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu mejor tiempo: %1</translation>
    </message>
    <message>
        <source>Your best, before the level changed: %1</source>
        <translation>Tu mejor tiempo antes de cambiar el nivel: %1</translation>
    </message>
    <message>
        <source>Clear &quot;%1&quot; to open it.</source>
        <translation>Supera «%1» para abrirlo.</translation>
    </message>
    <message>
        <source>It takes %1 players. A friend can join in below.</source>
        <translation>Hacen falta %1 jugadores. Un amigo puede unirse abajo.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
</context>
<context>
    <name>gridfire::StoryCard</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>gridfire::StoryPage</name>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>gridfire::TeamBoard</name>
    <message>
        <source>Move to the left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move to the right</source>
        <translation>Mover a la derecha</translation>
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
        <translation>Tema</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
</context>
<context>
    <name>gridfire::Toolbox</name>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>A quarter turn needs a square level. Here it acts as a half turn.</source>
        <translation>Un cuarto de vuelta necesita un nivel cuadrado. Aquí actúa como media vuelta.</translation>
    </message>
    <message>
        <source>Click, or press Enter, to put it down. X, Y and Z flip and turn it.</source>
        <translation>Haz clic o pulsa Intro para soltarlo. X, Y y Z lo voltean y giran.</translation>
    </message>
    <message>
        <source>Turned, the selection would not fit on the level.</source>
        <translation>Girada, la selección no cabría en el nivel.</translation>
    </message>
</context>
<context>
    <name>gridfire::ToolsMenu</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>S&amp;catter at random</source>
        <translation>&amp;Esparcir al azar</translation>
    </message>
    <message>
        <source>Paints each cell only with the chance that is set under the palette.</source>
        <translation>Pinta cada casilla solo con la probabilidad fijada bajo la paleta.</translation>
    </message>
    <message>
        <source>&amp;Next in the palette</source>
        <translation>Si&amp;guiente de la paleta</translation>
    </message>
    <message>
        <source>&amp;Previous in the palette</source>
        <translation>An&amp;terior de la paleta</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>Si&amp;metría</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>Goes through the ways in which all that you paint is mirrored.</source>
        <translation>Recorre las formas de reflejar todo lo que pintas.</translation>
    </message>
    <message>
        <source>&amp;Apply to what is there…</source>
        <translation>&amp;Aplicar a lo que hay…</translation>
    </message>
    <message>
        <source>%1 (a half turn while the level is not square)</source>
        <translation>%1 (media vuelta mientras el nivel no sea cuadrado)</translation>
    </message>
    <message>
        <source>Symmetry (M): %1</source>
        <translation>Simetría (M): %1</translation>
    </message>
    <message>
        <source>Flip and &amp;turn</source>
        <translation>&amp;Voltear y girar</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;top to bottom</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Turn clock&amp;wise</source>
        <translation>Girar a l&amp;a derecha</translation>
    </message>
    <message>
        <source>Turn &amp;anticlockwise</source>
        <translation>Girar a la i&amp;zquierda</translation>
    </message>
</context>
<context>
    <name>gridfire::Trial</name>
    <message>
        <source>Back to the editor (F5)</source>
        <translation>Volver al editor (F5)</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>F5: back to the editor</source>
        <translation>F5: volver al editor</translation>
    </message>
    <message>
        <source>Only bots have played, so this clear is not kept as your proof.</source>
        <translation>Solo han jugado bots, así que esta victoria no se guarda como tu demostración.</translation>
    </message>
    <message>
        <source>This clear is too long to be kept as a proof.</source>
        <translation>Esta victoria es demasiado larga para guardarla como demostración.</translation>
    </message>
</context>
<context>
    <name>gridfire::TurnControls</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>Jugar ya</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: press again to play it.</source>
        <translation>%1: pulsa otra vez para jugarla.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Go to a marked square, or turn it with an arrow.</source>
        <translation>Ve a una casilla marcada, o gírala con una flecha.</translation>
    </message>
    <message>
        <source>Click or drag one of your pieces.</source>
        <translation>Haz clic en una de tus piezas o arrástrala.</translation>
    </message>
    <message>
        <source>A click skips the wait.</source>
        <translation>Un clic salta la espera.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Hint, for a star</source>
        <translation>Pista, por una estrella</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>No move can be made in an earlier position.</source>
        <translation>No se puede jugar en una posición anterior.</translation>
    </message>
    <message>
        <source>Hint: no win is left from here. Take a move back.</source>
        <translation>Pista: desde aquí ya no se puede ganar. Deshaz una jugada.</translation>
    </message>
</context>
<context>
    <name>gridfire::WeightsField</name>
    <message>
        <source>%1: preset</source>
        <translation>%1: preajuste</translation>
    </message>
    <message>
        <source>Choose a preset…</source>
        <translation>Elegir preajuste…</translation>
    </message>
    <message>
        <source>%1, by weight:</source>
        <translation>%1, por peso:</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Only this one</source>
        <translation>Solo este</translation>
    </message>
    <message>
        <source>Only this one: %1</source>
        <translation>Solo este: %1</translation>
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
        <translation>%1: añadir</translation>
    </message>
</context>
<context>
    <name>gridfire::WinsChart</name>
    <message>
        <source>Start %1</source>
        <translation>Inicio %1</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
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
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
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
        <translation>Cortar el cable</translation>
    </message>
    <message numerus="yes">
        <source>Cut the wire, and %n more to the same thing</source>
        <translation>
            <numerusform>Cortar el cable y %n más a la misma cosa</numerusform>
            <numerusform>Cortar el cable y %n más a la misma cosa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They share a circuit, which makes %n more wire(s)</source>
        <translation>
            <numerusform>Comparten circuito, lo que crea %n cable más</numerusform>
            <numerusform>Comparten circuito, lo que crea %n cables más</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut a wire</source>
        <translation>Cortar un cable</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Now click the other end of the wire. Esc cancels.</source>
        <translation>Ahora haz clic en el otro extremo del cable. Esc cancela.</translation>
    </message>
    <message>
        <source>A wire begins at a device, a monster set or one of a pair.</source>
        <translation>Un cable empieza en un mecanismo, un grupo de monstruos o un miembro de una pareja.</translation>
    </message>
</context>
<context>
    <name>gridfire::Workshop</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Deleted…</source>
        <translation>Eliminados…</translation>
    </message>
    <message>
        <source>Editor &amp;help</source>
        <translation>&amp;Ayuda del editor</translation>
    </message>
    <message>
        <source>The pack cannot be edited now: %1</source>
        <translation>Ahora no se puede editar el paquete: %1</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message numerus="yes">
        <source>The pack is played as it is saved, and %n level(s) have unsaved changes.</source>
        <translation>
            <numerusform>El paquete se juega tal como está guardado, y %n nivel tiene cambios sin guardar.</numerusform>
            <numerusform>El paquete se juega tal como está guardado, y %n niveles tienen cambios sin guardar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save all and play</source>
        <translation>Guardar todo y jugar</translation>
    </message>
    <message>
        <source>Play without them</source>
        <translation>Jugar sin ellos</translation>
    </message>
</context>
<context>
    <name>gridfire::ZoneTool</name>
    <message>
        <source>Drag out the zone in which the set&apos;s monsters appear.</source>
        <translation>Traza la zona donde aparecen los monstruos del grupo.</translation>
    </message>
    <message>
        <source>Drag out the set&apos;s zone, or click to add it without one.</source>
        <translation>Traza la zona del grupo, o haz clic para añadirlo sin zona.</translation>
    </message>
    <message>
        <source>Add a monster set</source>
        <translation>Añadir un grupo de monstruos</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
</context>
</TS>
