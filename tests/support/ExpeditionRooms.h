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

/// What came of one run of bots.
struct BotRun {
    bool isWon = false;
    /// The party was in one room for four minutes.
    bool isStuck = false;
    int floor = 0;
    int ticks = 0;
    std::vector<std::string> heroes;
    /// The names of the rooms that were dealt, and the ids of the items and of the bosses.
    std::set<std::string> rooms;
    std::set<std::string> items;
    std::set<std::string> bosses;
};

/// Plays whole runs of bots alone through the built-in rooms, with the seeds from 1 on. The ten heroes take turns.
std::vector<BotRun> sendCompanions(int heroes, Skill skill, int runs);

/// Returns the share of what a won run has seen that the next won run has seen too, on average.
double sharedBetweenWins(const std::vector<BotRun>& runs, std::set<std::string> BotRun::* seen);

} // namespace gridfire::test
