#include "gamecore/games/expedition/rules/beings/rows/Rows.h"

namespace gridfire::expedition {

std::vector<SpeciesKind> enemyRows() {
    using namespace moves; // NOLINT(google-build-using-namespace)
    using enum Move::Kind;
    using enum Nature;
    std::vector<SpeciesKind> all;
    // clang-format off
    // id, natures, health, pace, radius, worth, moves, name, hint, minion
    settle(all, Setting::Castle, {
        {"goblin", {}, 30, {13, 9}, 85, 3, {blow(Strike, {23, 12, 36}, 10, 290, 110)},
         phrase("Expedition", "Goblin"), phrase("Expedition", "Comes in packs, which surround you. Strike first.")},
        {"brute", {}, 85, {9, 6}, 110, 7, {blow(Strike, {34, 16, 46}, 22, 430, 190)},
         phrase("Expedition", "Brute"), phrase("Expedition", "Slow and tough, with a longer reach than a sword.")},
        {"slinger", {KeepsBack}, 24, {10, 7}, 85, 4, {shots(Shoot, {28, 12, 56}, 9, Missile::Stone, cells(9))},
         phrase("Expedition", "Slinger"),
         phrase("Expedition", "Slings stones from the back. Step out of its line.")},
        {"shaman", {KeepsBack}, 32, {7, 5}, 85, 6,
         {shots(Shoot, {36, 12, 60}, 13, Missile::Hex, cells(11)), blow(Mend, {44, 12, 50}, 16, cells(6), 0)},
         phrase("Expedition", "Shaman"), phrase("Expedition", "Casts slow hexes, and heals the others.")},
        {"guard", {Shielded}, 44, {9, 6}, 95, 6, {blow(Strike, {30, 14, 60}, 14, 340, 110)},
         phrase("Expedition", "Guard"),
         phrase("Expedition", "Blocks from the front. Get behind it, or strike when it has swung.")},
        {"mimic", {Lurks}, 70, {10, 7}, 100, 8, {blow(Leap, {42, 14, 60}, 18, cells(4), 170)},
         phrase("Expedition", "Mimic"), phrase("Expedition", "Looks like a chest, until it jumps at you.")},
    });
    settle(all, Setting::Forest, {
        {"tusker", {}, 44, {10, 7}, 100, 5, {blow(Charge, {42, 26, 70}, 14, cells(5), 120)},
         phrase("Expedition", "Tusker"),
         phrase("Expedition", "Paws the ground, and charges along its line. Step aside.")},
        {"spider", {KeepsBack}, 28, {12, 8}, 85, 4,
         {shots(Shoot, {30, 12, 40}, 5, Missile::Web, cells(8)), blow(Strike, {24, 12, 40}, 11, 280, 110)},
         phrase("Expedition", "Spider"), phrase("Expedition", "Ties you down with a web, and then comes to bite.")},
        {"toadstool", {}, 36, {}, 85, 4, {blow(Lob, {56, 12, 130}, 7, cells(14), halfCell).leaving(Litter::Poison)},
         phrase("Expedition", "Toadstool"),
         phrase("Expedition", "Cannot walk, and lobs poison at where you stand. Keep moving.")},
        {"bandit", {Steals}, 30, {14, 10}, 85, 4, {blow(Strike, {23, 12, 36}, 9, 280, 110)},
         phrase("Expedition", "Bandit"),
         phrase("Expedition", "Steals gold and runs. Catch it to get back twice as much.")},
        {"hornet", {Flies}, 13, {16, 11}, 70, 2, {blow(Strike, {26, 10, 70}, 3, 240, 100).giving(Condition::Poisoned)},
         phrase("Expedition", "Hornet"), phrase("Expedition", "Frail, but its sting poisons. Swat it first.")},
        {"treant", {Armoured, Regrows}, 90, {6, 4}, 115, 8, {blow(Slam, {48, 16, 60}, 18, 400, 330)},
         phrase("Expedition", "Treant"),
         phrase("Expedition", "Cannot be stunned, and heals if you leave it alone. Fire and poison stop that.")},
    });
    settle(all, Setting::Desert, {
        {"scorpion", {Burrows}, 30, {13, 9}, 85, 4, {blow(Strike, {32, 12, 60}, 11, 290, 110)},
         phrase("Expedition", "Scorpion"), phrase("Expedition", "Travels under the sand. Hit it when it comes up.")},
        {"mummy", {}, 66, {7, 5}, 95, 7,
         {blow(Drag, {40, 14, 10}, 6, cells(5), 90), blow(Strike, {34, 14, 50}, 18, 320, 130)},
         phrase("Expedition", "Mummy"), phrase("Expedition", "Hauls you in with a bandage, and then strikes.")},
        {"sapper", {}, 16, {14, 10}, 80, 3, {blow(Explode, {50, 1, 0}, 22, 380, 380)},
         phrase("Expedition", "Sapper"),
         phrase("Expedition", "Runs up and explodes, which hurts its friends too. Shoot it, or lead it to them.")},
        {"cactus", {Spiky}, 40, {}, 90, 4, {shots(Ring, {44, 12, 130}, 8, Missile::Needle, cells(9)).times(8)},
         phrase("Expedition", "Cactus"),
         phrase("Expedition", "Shoots needles all round, and pricks whoever strikes it.")},
        {"djinn", {Flies, KeepsBack, Flickers}, 30, {9, 6}, 85, 6, {shots(Fan, {38, 12, 80}, 7, Missile::Ember, cells(8)).times(3)},
         phrase("Expedition", "Djinn"), phrase("Expedition", "Fans out fire, and vanishes when it is hit.")},
        {"scarab", {Mirrored}, 30, {11, 8}, 80, 3, {blow(Strike, {25, 12, 40}, 10, 270, 110)},
         phrase("Expedition", "Scarab"),
         phrase("Expedition", "Its shell sends a shot back, and then stays open for a while.")},
    });
    settle(all, Setting::Ice, {
        {"frostwolf", {}, 30, {14, 10}, 85, 4,
         {blow(Leap, {40, 12, 40}, 10, cells(3), 140), blow(Strike, {23, 12, 36}, 10, 280, 110), blow(Rally, {40, 12, 20}, 0, cells(6), 0)},
         phrase("Expedition", "Frost wolf"),
         phrase("Expedition", "Pounces, bites, and howls to speed up its pack.")},
        {"yeti", {}, 85, {9, 6}, 115, 7, {blow(Slam, {40, 16, 56}, 18, 420, 300).giving(Condition::Chilled)},
         phrase("Expedition", "Yeti"),
         phrase("Expedition", "Pounds the ground all round it, so stepping aside is not enough.")},
        {"snowman", {KeepsBack}, 30, {6, 4}, 90, 4, {blow(Lob, {48, 12, 90}, 10, cells(9), halfCell).times(2)},
         phrase("Expedition", "Snowman"), phrase("Expedition", "Lobs snowballs over everything. Watch the floor.")},
        {"shardling", {Bursts}, 14, {14, 10}, 70, 2, {blow(Strike, {24, 10, 50}, 6, 240, 100)},
         phrase("Expedition", "Shardling"),
         phrase("Expedition", "Bursts into shards when it dies. Kill it from afar.")},
        {"witch", {KeepsBack}, 30, {8, 6}, 85, 6, {blow(Beam, {50, 14, 90}, 12, cells(12), 100).giving(Condition::Chilled)},
         phrase("Expedition", "Ice witch"), phrase("Expedition", "Her beam hits her whole line at once.")},
        {"walrus", {Armoured}, 64, {6, 4}, 115, 6, {blow(Charge, {48, 34, 90}, 15, cells(6), 140).leaving(Litter::Frost)},
         phrase("Expedition", "Walrus"),
         phrase("Expedition", "Slides at you on its belly, and leaves frost. Blows do not stop it.")},
    });
    settle(all, Setting::Catacombs, {
        {"bat", {Flies}, 14, {17, 12}, 75, 2, {blow(Strike, {24, 10, 55}, 6, 240, 100)},
         phrase("Expedition", "Bat"), phrase("Expedition", "Quick and frail. It flies over pits and fences.")},
        {"skeleton", {}, 46, {11, 8}, 85, 5, {blow(Strike, {27, 14, 50}, 14, 520, 90)},
         phrase("Expedition", "Skeleton"), phrase("Expedition", "Lunges from two cells away, along a narrow line.")},
        {"ghost", {Flies, Phantom}, 26, {9, 6}, 85, 4, {blow(Strike, {32, 12, 70}, 11, 300, 120).giving(Condition::Weakened)},
         phrase("Expedition", "Ghost"),
         phrase("Expedition", "Shots go through it until it attacks. Its touch weakens you.")},
        {"zombie", {Undying}, 38, {7, 5}, 90, 5, {blow(Strike, {32, 14, 40}, 16, 300, 130)},
         phrase("Expedition", "Zombie"),
         phrase("Expedition", "Gets up once more, unless it dies burning or knocked down.")},
        {"necromancer", {KeepsBack}, 36, {7, 5}, 85, 7,
         {trick(Summon, {60, 12, 90}), shots(Fan, {36, 12, 70}, 10, Missile::Orb, cells(9)).times(3)},
         phrase("Expedition", "Necromancer"), phrase("Expedition", "Keeps raising skeletons. Go for it first."), "skeleton"},
        {"slime", {Splits}, 34, {8, 6}, 95, 5, {blow(Slam, {34, 12, 50}, 10, 280, 230)},
         phrase("Expedition", "Slime"), phrase("Expedition", "Splits in two when it dies.")},
    });
    all.push_back(
        {"champion", {Armoured}, 220, {12, 8}, 95, 20,
         {blow(Strike, {28, 12, 30}, 13, 360, 120), blow(Charge, {40, 22, 50}, 13, cells(4), 110), blow(Slam, {42, 14, 60}, 13, 380, 300)},
         phrase("Expedition", "Champion"),
         phrase("Expedition", "A duellist who thrusts, lunges and whirls, and is open after each.")});
    // clang-format on
    return all;
}

} // namespace gridfire::expedition
