#include "gamecore/games/expedition/rules/beings/rows/Rows.h"

namespace gridfire::expedition {

std::vector<SpeciesKind> allyRows() {
    using namespace moves; // NOLINT(google-build-using-namespace)
    using enum Move::Kind;
    using enum Nature;
    // clang-format off
    return {
        // id, natures, health, pace, radius, worth, moves, name, hint
        {"risen", {Ally}, 24, {12, 8}, 85, 0, {blow(Strike, {18, 12, 30}, 7, 340, 110)},
         phrase("Expedition", "Risen"), phrase("Expedition", "A skeleton that fights for you for a while.")},
        {"wolf", {Ally}, 50, {17, 12}, 85, 0, {blow(Leap, {20, 10, 16}, 10, cells(4), 140), blow(Strike, {12, 10, 20}, 8, 290, 110)},
         phrase("Expedition", "Wolf"),
         phrase("Expedition", "Pounces on enemies, and stays with you until it falls.")},
        {"wisp", {Ally, Flies, KeepsBack}, 14, {14, 10}, 70, 0, {shots(Shoot, {14, 10, 26}, 8, Missile::Spark, cells(9))},
         phrase("Expedition", "Wisp"), phrase("Expedition", "Shoots sparks from a safe distance.")},
        {"sprout", {Ally}, 90, {}, 90, 0, {blow(Slam, {20, 12, 24}, 14, 480, 400)},
         phrase("Expedition", "Sprout"),
         phrase("Expedition", "Stays where it grew, and lashes at all who come near.")},
        {"golem", {Ally}, 45, {10, 7}, 115, 0, {blow(Slam, {30, 16, 50}, 8, 340, 260)},
         phrase("Expedition", "Golem"),
         phrase("Expedition", "The mason's work: slow, sturdy, and always in the way of a blow.")},
        {"sellsword", {Ally}, 170, {14, 10}, 85, 0, {blow(Strike, {14, 12, 20}, 13, 340, 130)},
         phrase("Expedition", "Sellsword"), phrase("Expedition", "Goes in first, and takes the blows.")},
        {"marksman", {Ally, KeepsBack}, 110, {13, 9}, 85, 0, {shots(Shoot, {20, 12, 30}, 15, Missile::Bolt, cells(12))},
         phrase("Expedition", "Marksman"), phrase("Expedition", "Shoots through whole lines of enemies.")},
        {"medic", {Ally, KeepsBack}, 110, {13, 9}, 85, 0,
         {blow(Mend, {40, 12, 200}, 4, cells(6), 0), shots(Shoot, {20, 12, 40}, 5, Missile::Pebble, cells(9))},
         phrase("Expedition", "Medic"), phrase("Expedition", "Patches up the party during a fight.")},
    };
    // clang-format on
}

} // namespace gridfire::expedition
