#pragma once

#include "gamecore/store/proofs/Proofs.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test::puzzles {

using Picture = std::vector<std::string>;
using Verdict = Solution::Verdict;

/// What the letters of a picture stand for. Terrain is as in files.
inline const std::map<char, LevelObject>& legend() {
    const auto thing = [](const char* kind, Properties properties = {}) {
        return LevelObject{kind, {}, std::move(properties)};
    };
    static const std::map<char, LevelObject> all{
        {'1', thing("start", {{"seat", 1}})},
        {'2', thing("start", {{"seat", 2}})},
        {'X', thing("exit")},
        {'*', thing("gem")},
        {'B', thing("block")},
        {'K', thing("keg", {{"range", 3}})},
        {'C', thing("checkpoint")},
        {'w', thing("warp", {{"pair", 1}})},
        {'r', thing("key", {{"colour", "red"}})},
        {'R', thing("door", {{"colour", "red"}})},
        {'u', thing("key", {{"colour", "blue"}})},
        {'U', thing("door", {{"colour", "blue"}})},
        {'p', thing("plate", {{"channel", 1}})},
        {'s', thing("switch", {{"channel", 1}})},
        {'t', thing("timer", {{"channel", 1}, {"offTicks", 400}, {"onTicks", 30}})},
        {'G', thing("gate", {{"channel", 1}})},
        {'A', thing("gate", {{"channel", 1}, {"needs", "all"}})},
        {'I', thing("gate", {{"channel", 1}, {"inverted", 1}})},
        {'y', thing("relay", {{"from", 1}, {"channel", 2}, {"delayTicks", 300}})},
        {'q', thing("plate", {{"channel", 2}})},
        {'H', thing("gate", {{"channel", 2}})},
        {'k', thing("pickup", {{"item", "kick"}})},
        {'h', thing("pickup", {{"item", "throw"}})},
        {'g', thing("pickup", {{"item", "ghost"}})},
        {'d', thing("pickup", {{"item", "detonator"}})},
        {'b', thing("pickup", {{"item", "bomb"}})},
        {'a', thing("pickup", {{"item", "range"}})},
        {'f', thing("pickup", {{"item", "skates"}})},
        {'i', thing("pickup", {{"item", "invincible"}})},
        {'m', thing("walker")},
        {'z', thing("stalker")},
        {'n', thing("nest", {{"monster", "walker"}, {"everyTicks", 120}, {"count", 3}})}};
    return all;
}

/// A mission with a seed and the goal `exit`, whose boxes hide nothing, unless the options say otherwise.
inline Level puzzle(Picture picture, const Properties& options = {}) {
    std::vector<LevelObject> objects;
    for (const Cell cell : cellsOf({static_cast<int>(picture.front().size()), static_cast<int>(picture.size())})) {
        if (char& letter = picture[cell.y].at(cell.x); legend().contains(letter)) {
            objects.push_back(legend().at(std::exchange(letter, '.')));
            objects.back().at = cell;
        }
    }
    Level level = arenaLevel(Picture(picture.size(), std::string(picture.front().size(), '.')), "Puzzle");
    for (const Cell cell : level.terrain.cells()) {
        level.terrain[cell] = picture[cell.y][cell.x];
    }
    level.objects = std::move(objects);
    level.options = options;
    level.options.insert({{"goal", "exit"}, {"dropChance", 0}, {"seed", 1}});
    return level;
}

/// It stops at the first clear if `isHasty`, and in any case after this many positions.
inline SolveRequest requestFor(int players, std::int64_t mostPositions = 200'000, bool isHasty = false) {
    return {players,
            [=](std::int64_t positions, bool hasClear) { return positions < mostPositions && !(isHasty && hasClear); }};
}

inline Solution solved(const Level& level, const SolveRequest& request = requestFor(1)) {
    return arenaGame().missions()->solve(level, request);
}

/// Turns the clear into the lines of a script, reads those back, and plays them in a match.
inline Judgement judged(Level level, const Solution& solution) {
    level.proof = proofOf(solution.clear, arenaGame().info(), bySolver);
    return solution.verdict == Verdict::Solved ? judgeProof(arenaGame(), level) : Judgement();
}

} // namespace gridfire::test::puzzles
