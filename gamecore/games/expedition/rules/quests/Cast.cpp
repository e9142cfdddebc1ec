#include "gamecore/games/expedition/rules/quests/Cast.h"

#include "gamecore/games/expedition/rules/beings/rows/Rows.h"

namespace gridfire::expedition {

const std::vector<SpeciesKind>& extras() {
    using namespace moves; // NOLINT(google-build-using-namespace)
    using enum Move::Kind;
    using enum Nature;
    // clang-format off
    static const std::vector<SpeciesKind> kinds{
        {.id = "totem", .natures = {Armoured}, .health = 65, .radius = 100, .label = phrase("Expedition", "Totem")},
        {.id = "nest", .natures = {Armoured}, .health = 60, .radius = 100, .worth = 4, .label = phrase("Expedition", "Nest")},
        {.id = "storm", .natures = {Armoured, Flies}, .health = 1,
         .moves = {blow(Lob, {60, 10, 12}, 4, anywhere, 170).times(7), trick(Columns, {60, 10, 12}, 4).times(3, cells(3)),
                   blow(Lob, {60, 10, 12}, 4, anywhere, 170).times(7), trick(Cross, {60, 10, 12}, 4)},
         .label = phrase("Expedition", "Storm spirit"), .look = "djinn", .tint = 0x8fa8d8, .sizePercent = 150},
        {.id = "runner", .natures = {Armoured, Flickers}, .health = 190, .pace = {16, 11}, .worth = 8,
         .moves = {blow(Strike, {30, 12, 60}, 4, 280, 110)},
         .label = phrase("Expedition", "Runner"), .look = "bandit", .tint = 0xf0c030},
        {.id = "jailer", .natures = {Armoured}, .health = 220, .pace = {9, 6}, .radius = 120, .worth = 12,
         .moves = {blow(Strike, {38, 16, 50}, 16, 460, 190), blow(Drag, {44, 14, 20}, 5, cells(5), 90)},
         .label = phrase("Expedition", "Jailer"), .look = "brute", .tint = 0x606878, .sizePercent = 115},
        {.id = "beast", .natures = {Armoured}, .health = 240, .pace = {10, 7}, .radius = 160, .worth = 25,
         .moves = {blow(Charge, {48, 34, 70}, 16, cells(7), 170), blow(Slam, {50, 16, 60}, 14, 460, 380)},
         .label = phrase("Expedition", "Old beast"), .look = "tusker", .tint = 0xd8d8d0, .sizePercent = 165},
        {.id = "pilgrim", .natures = {Ally}, .health = 110, .pace = {14, 10}, .label = phrase("Expedition", "Pilgrim")},
        {.id = "farmer", .natures = {Ally}, .health = 130, .label = phrase("Expedition", "Farmer")},
    };
    // clang-format on
    return kinds;
}

} // namespace gridfire::expedition
