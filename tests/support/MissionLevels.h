#pragma once

#include "gamecore/model/Level.h"

namespace gridfire::test {

/// What a letter of a picture stands for.
struct Drawn {
    std::string kind;
    Properties properties;
    char terrain = '.';
};

using Legend = std::map<char, Drawn>;

/// An Arena mission as a picture, which gets a wall all round: its first cell is [1, 1]. Terrain is as in files, and a
/// digit is a start. Unless `legend` says otherwise, these letters are objects:
///
///     X exit     * gem       k red key    D red door    B block    K keg    @ warp of pair 1    C checkpoint
///     p plate    s switch    G gate       (all three on channel 1)
///     w walker   m monster of the species "own"         (both face east)
///
/// Boxes hide nothing, and the goal is to survive ten minutes, unless `options` say otherwise.
Level missionLevel(const std::vector<std::string>& rows, const Properties& options = {}, const Legend& legend = {});

/// Adds a species, which is a walker unless its properties say otherwise.
Level withSpecies(Level level, Properties properties, const std::string& id = "own");

/// A small Arena mission without errors, with every kind of terrain, thing, device and monster, wired at random. Few of
/// them can be cleared.
Level randomArenaMission(Random& random);

} // namespace gridfire::test
