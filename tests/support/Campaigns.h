#pragma once

#include "tests/support/PackFolders.h"

namespace gridfire::test {

/// A mission that is cleared by walking to the right, in well under its par. Its gem lies below the start.
inline Level hallway(const std::string& name, int length = 3, int minPlayers = 1) {
    Level level = arenaLevel({'1' + std::string(length, '.'), '.' + std::string(length, '#')}, name);
    level.description = name;
    level.objects.push_back({"exit", {length, 0}});
    level.objects.push_back({"gem", {0, 1}});
    level.options = {{"goal", "exit"}, {"parSeconds", 5}, {"minPlayers", minPlayers}};
    return level;
}

/// Returns the path that putPackFolder and createPack give a level with this name.
inline QString listedAs(const QString& name) {
    return "levels/" + fileStemFor(name) + ".json";
}

/// Two worlds: Hills has A, the optional Side, and B, and Caves has C and D.
inline PackInfo questInfo() {
    PackInfo info{.name = "Quest", .id = "quest", .play = PlayStyle::Campaign};
    info.storyline = {.worlds = {{"Hills", "Up you go.", listedAs("A")}, {"Caves", "Down you go.", listedAs("C")}},
                      .optional = {listedAs("Side")},
                      .opening = "Once.\n\nTwice.",
                      .ending = "Home at last."};
    return info;
}

inline std::vector<Level> questLevels() {
    return {hallway("A"), hallway("Side"), hallway("B"), hallway("C"), hallway("D")};
}

/// Returns the pack's worlds and levels as "Hills: A (Side) B | Caves: C D".
inline std::string outlineOfCampaign(const PackEntry& pack) {
    const Chapters chapters = chaptersOf(pack.info.storyline, pack.manifest().levels);
    std::string text;
    for (const Chapters::Chapter& chapter : chapters.all) {
        text +=
            (text.empty() ? "" : " | ") + (chapter.world ? pack.info.storyline.worlds[*chapter.world].name : "") + ':';
        for (int place = chapter.begin; place < chapter.end; ++place) {
            const std::string name = pack.levels[place].name.toStdString();
            text += ' ' + (chapters.isOptional[place] ? '(' + name + ')' : name);
        }
    }
    return text;
}

} // namespace gridfire::test
