#pragma once

#include "gamecore/store/formats/gridfire/LevelJson.h"

#include <QString>

namespace gridfire {

/// A level of Arena that is being made from the file of another bombing game. The store knows no game, so this works
/// with the words of Arena's level files, and keeps every number within the bounds of its schema.
class BattleDraft {
public:
    static constexpr char floor = '.';
    static constexpr char wall = '#';
    static constexpr char box = '+';
    static constexpr char maybeBox = '?';
    static constexpr char water = '_';
    static constexpr char outside = ' ';

    /// The level begins as all wall.
    BattleDraft(const Game& game, std::string fallbackName, Size size);

    /// An empty name leaves the fallback. Control characters become spaces.
    void setTexts(const QString& name, const QString& author, const QString& description);
    void setNumber(const char* option, int value);
    /// An empty keyword leaves the option unset.
    void setKeyword(const char* option, std::string_view keyword);
    void addToKit(std::string_view item, int count = 1);
    void addPickup(Cell cell, std::string_view item);
    void addStart(Cell cell, int seat, int team = 0);

    /// Makes this percentage of the boxes hide an item.
    void hideItems(Weights drops, int percent);
    /// Hides about this many of each item, in tenths, among the boxes that a round will have.
    void hideItemsByCount(const Weights& tenths);

    /// Adds a warning, unless the draft has it already.
    void warn(Phrase warning);
    LoadedLevel finish() &&;

    Level level;

private:
    const Schema& m_schema;
    std::vector<Phrase> m_warnings;
};

} // namespace gridfire
