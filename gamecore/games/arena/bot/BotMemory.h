#pragma once

#include "gamecore/games/arena/bot/Trail.h"
#include "gamecore/games/arena/bot/tricks/Stunt.h"
#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// All that a bot keeps from one tick to the next, and so all that a save holds of it.
struct BotMemory {
    /// A cell where the bot found nothing to do, and which it leaves alone for a while.
    struct AvoidedCell {
        Cell cell;
        int until = 0;
    };

    Random random;
    bool isWalking = false;
    /// Whether the bot has been reckless in this round. It then stays so.
    bool isBold = false;
    Direction heading = Direction::South;
    Cell nextCell;
    Cell goal;
    /// The steps that lead on from `nextCell` towards the goal.
    Trail trail;
    int thinksAt = 0;
    int bombsAt = 0;
    /// A checksum that changes whenever a bomb appears, goes or is set moving.
    int bombsSeen = 0;
    int movedAt = 0;
    /// How many players were alive when the bot last looked, and since when that has been so.
    int livingSeen = 0;
    int calmSince = 0;
    Stunt stunt;
    int stuntsAt = 0;
    std::array<AvoidedCell, 6> avoided;

    void fields(Archive& archive, Size size) {
        archive.field("bot.random", random);
        archive.field("bot.isWalking", isWalking);
        archive.field("bot.isBold", isBold);
        archive.field("bot.heading", heading);
        archive.field("bot.nextCell", nextCell, size);
        archive.field("bot.goal", goal, size);
        trail.fields(archive);
        archive.field("bot.thinksAt", thinksAt, 0, never);
        archive.field("bot.bombsAt", bombsAt, 0, never);
        archive.field("bot.bombsSeen", bombsSeen, 0, never);
        archive.field("bot.movedAt", movedAt, 0, never);
        archive.field("bot.livingSeen", livingSeen, 0, maxSeats);
        archive.field("bot.calmSince", calmSince, 0, never);
        stunt.fields(archive);
        archive.field("bot.stuntsAt", stuntsAt, 0, never);
        for (AvoidedCell& each : avoided) {
            archive.field("bot.letdown.cell", each.cell, size);
            archive.field("bot.letdown.until", each.until, 0, never);
        }
    }
};

} // namespace gridfire::arena
