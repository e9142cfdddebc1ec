#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::test {

const Game& expeditionGame();

/// A room as a picture: terrain as in files, a digit for each start, C for a chest, S for a stall, and for enemies
/// g (goblin), B (brute), s (slinger), h (shaman), b (bat), k (skeleton), O (ogre), L (lich) and D (dragon).
Level expeditionRoom(const std::vector<std::string>& rows, const std::string& role = "fight");

/// A playable fight of random shape and content.
Level randomExpeditionRoom(Random& random);

/// The built-in ones.
const std::vector<Level>& expeditionDeck();

struct Expeditions {
    int pastFirstFloor = 0;
    int won = 0;
    /// Runs in which the party was in one room for four minutes.
    int stuck = 0;
    long long ticks = 0;
};

/// Whole runs of bots alone through the built-in rooms, with the seeds from `firstSeed` on.
Expeditions sendCompanions(SeatSet seats, Skill skill, int runs, Seed firstSeed = 0);

} // namespace gridfire::test
