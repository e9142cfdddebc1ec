#include "gamecore/games/arena/design/Descriptions.h"

namespace gridfire::arena {

std::vector<Described<Item>> describeItems() {
    return {
        {Item::Bomb, phrase("Arena", "Extra bomb"), phrase("Arena", "One more bomb out at a time.")},
        {Item::Range, phrase("Arena", "Longer blast"), phrase("Arena", "Your blasts reach one cell further.")},
        {Item::Skates, phrase("Arena", "Skates"), phrase("Arena", "You run a third faster.")},
        {Item::Kick, phrase("Arena", "Kick"), phrase("Arena", "Walk into a bomb to send it sliding.")},
        {Item::Throw, phrase("Arena", "Throw"),
         phrase("Arena", "Press the bomb key on your own bomb to throw it, even over walls.")},
        {Item::Detonator, phrase("Arena", "Detonator"),
         phrase("Arena", "Your bombs wait. With all of them out, the bomb key sets them off.")},
        {Item::Obstacle, phrase("Arena", "Obstacles"),
         phrase("Arena", "Your second key puts a barrier underfoot. Three more may stand at once.")},
        {Item::Invincible, phrase("Arena", "Shield"), phrase("Arena", "For 8 seconds no flame or monster harms you.")},
        {Item::Ghost, phrase("Arena", "Ghost"),
         phrase("Arena", "For 8 seconds you pass walls, boxes and bombs. Be out before it ends!")},
        {Item::Heart, phrase("Arena", "Heart"),
         phrase("Arena", "It takes one hit for you, and you are then safe for 2 seconds.")},
        {Item::Mount, phrase("Arena", "Mount"),
         phrase("Arena", "A hare, a ram or a toad hatches. It takes one hit for you, and has a trick.")},
        {Item::Hare, phrase("Arena", "Hare"),
         phrase("Arena", "A mount. Your second key makes it jump over the cell ahead.")},
        {Item::Ram, phrase("Arena", "Ram"),
         phrase("Arena", "A mount. Your second key makes it smash the box ahead, or stun a rival there.")},
        {Item::Toad, phrase("Arena", "Toad"),
         phrase("Arena", "A mount. Your second key makes it swallow a bomb up to two cells ahead.")},
        {Item::Pierce, phrase("Arena", "Piercing blast"), phrase("Arena", "Your blasts go on through boxes.")},
        {Item::Line, phrase("Arena", "Line of bombs"),
         phrase("Arena", "Press the bomb key on your own bomb to lay all the others in a row ahead.")},
        {Item::Bouncy, phrase("Arena", "Bouncy bombs"),
         phrase("Arena", "Your sliding bombs rebound from whatever they hit.")},
        {Item::MaxRange, phrase("Arena", "Longest blast"), phrase("Arena", "Your blasts reach across the level.")},
        {Item::Punch, phrase("Arena", "Punch"),
         phrase("Arena", "Your second key knocks the bomb ahead three cells on. It stuns a player on whom it lands.")},
        {Item::Cloak, phrase("Arena", "Cloak"),
         phrase("Arena", "Your second key hides you from your rivals for 5 seconds.")},
        {Item::Teleport, phrase("Arena", "Teleport"),
         phrase("Arena", "Your second key takes you to a random free cell.")},
        {Item::Pump, phrase("Arena", "Air pump"),
         phrase("Arena", "Your second key blows away the bombs within two cells.")},
        {Item::IgniteAll, phrase("Arena", "Ignite all"), phrase("Arena", "It sets off every bomb at once.")},
        {Item::Thunder, phrase("Arena", "Thunder"), phrase("Arena", "It stuns all your rivals.")},
        {Item::Grail, phrase("Arena", "Grail"), phrase("Arena", "All your rivals take a hit.")},
        {Item::Poison, phrase("Arena", "Poison"), phrase("Arena", "You take a hit. Walk round it!")},
        {Item::Mayhem, phrase("Arena", "Mayhem"), phrase("Arena", "You get the kick and the skates at once.")},
        {Item::SpecialBomb, phrase("Arena", "Special bombs"),
         phrase("Arena", "Your second key puts a bomb of a special kind. You get three.")},
        {Item::Curse, phrase("Arena", "Curse"),
         phrase("Arena", "For 10 seconds you are slow, or weak, or have no bombs, or cannot stop dropping them.")},
        {Item::Slow, phrase("Arena", "Curse: slow")},
        {Item::Weak, phrase("Arena", "Curse: weak")},
        {Item::Jammed, phrase("Arena", "Curse: jammed")},
        {Item::Dropper, phrase("Arena", "Curse: dropper")},
        {Item::Reversed, phrase("Arena", "Curse: reversed")},
        {Item::Hasty, phrase("Arena", "Curse: hasty")},
    };
}

std::vector<Keyword> itemKeywords() {
    std::vector<Keyword> keywords;
    for (const auto& item : describeItems()) {
        // The particular curses look like any curse, so that players cannot tell them apart.
        keywords.push_back({item.id(), item.label, item.text, word::pickup,
                            isCurse(item.what) ? std::string(nameOf(Item::Curse)) : item.id()});
    }
    return keywords;
}

std::vector<Described<BombKind>> describeBombKinds() {
    return {
        {BombKind::Plain, phrase("Arena", "Plain"), phrase("Arena", "An ordinary bomb.")},
        {BombKind::Napalm, phrase("Arena", "Napalm"),
         phrase("Arena", "Shorter blasts burst from the two cells on each side, even behind a wall.")},
        {BombKind::Grenade, phrase("Arena", "Grenade"),
         phrase("Arena", "It has half the range, but fills a square with fire.")},
        {BombKind::Firecracker, phrase("Arena", "Firecracker"),
         phrase("Arena", "Small blasts crackle outwards from it, and now and then go far.")},
        {BombKind::Pyro, phrase("Arena", "Pyro"), phrase("Arena", "A small blast that hops about until it dies out.")},
        {BombKind::Builder, phrase("Arena", "Builder"),
         phrase("Arena", "It turns into a box, and burns only one who stands on it.")},
        {BombKind::Wrecker, phrase("Arena", "Wrecker"),
         phrase("Arena", "A small blast that knocks down the walls beside it.")},
        {BombKind::Shover, phrase("Arena", "Shover"),
         phrase("Arena", "It pushes the walls beside it one cell on, and crushes whoever is there.")},
        {BombKind::Fungus, phrase("Arena", "Fungus"),
         phrase("Arena", "A small bomb that keeps growing more of itself.")},
        {BombKind::Triple, phrase("Arena", "Triple"),
         phrase("Arena", "Two more bombs appear, two cells to its left and right.")},
        {BombKind::Triangle, phrase("Arena", "Triangle"),
         phrase("Arena", "Two more bombs appear two cells away, one to the side and one above or below.")},
        {BombKind::Surprise, phrase("Arena", "Surprise"),
         phrase("Arena", "Napalm, a grenade, a firecracker, a pyro or a fungus, at random.")},
    };
}

std::vector<Described<Mode>> describeModes() {
    return {
        {Mode::LastStanding, phrase("Arena", "Last one standing"), phrase("Arena", "Outlive all your rivals.")},
        {Mode::Deathmatch, phrase("Arena", "Deathmatch"),
         phrase("Arena", "Make the most knock-outs before the time is up. The fallen come back.")},
        {Mode::Crown, phrase("Arena", "Crown"),
         phrase("Arena", "Wear the crown for the longest. A hit or a stun knocks it off.")},
        {Mode::Paint, phrase("Arena", "Paint"),
         phrase("Arena", "Your blasts colour the floor. Have the most of it when the time is up.")},
    };
}

std::vector<Described<Habit>> describeHabits() {
    return {
        {Habit::Walker, phrase("Arena", "Walker"), phrase("Arena", "Wanders about, and turns on a whim.")},
        {Habit::Phaser, phrase("Arena", "Phaser"),
         phrase("Arena", "Slow, but drifts straight through walls and boxes.")},
        {Habit::Hunter, phrase("Arena", "Hunter"), phrase("Arena", "Fast. Whenever it turns, it turns towards you.")},
        {Habit::Stalker, phrase("Arena", "Stalker"),
         phrase("Arena", "Picks your trail at every fork, and is seldom wrong.")},
    };
}

std::vector<Described<Ability>> describeAbilities() {
    return {
        {Ability::Flies, phrase("Arena", "Flies"), phrase("Arena", "It crosses pits and water.")},
        {Ability::EatsBombs, phrase("Arena", "Eats bombs"), phrase("Arena", "It swallows any bomb that it gets to.")},
        {Ability::PutsBombs, phrase("Arena", "Puts bombs"),
         phrase("Arena", "It leaves bombs behind, which harm no monster.")},
        {Ability::Spits, phrase("Arena", "Spits fire"),
         phrase("Arena", "It takes aim at you, and then spits fire in a line.")},
        {Ability::Charges, phrase("Arena", "Charges"),
         phrase("Arena", "It rushes at you in a line, and is dazed when it hits something.")},
        {Ability::Splits, phrase("Arena", "Splits"), phrase("Arena", "When it dies, two small ones take its place.")},
        {Ability::Summons, phrase("Arena", "Summons"),
         phrase("Arena", "It calls small monsters, up to three at a time.")},
        {Ability::Flees, phrase("Arena", "Flees"), phrase("Arena", "It runs away when you come near.")},
        {Ability::Shielded, phrase("Arena", "Shielded"), phrase("Arena", "Fire from the front does it no harm.")},
    };
}

std::vector<Described<KeyColour>> describeKeyColours() {
    return {{KeyColour::Red, phrase("Arena", "Red"), phrase("Arena", "Red key")},
            {KeyColour::Blue, phrase("Arena", "Blue"), phrase("Arena", "Blue key")},
            {KeyColour::Green, phrase("Arena", "Green"), phrase("Arena", "Green key")},
            {KeyColour::Yellow, phrase("Arena", "Yellow"), phrase("Arena", "Yellow key")}};
}

} // namespace gridfire::arena
