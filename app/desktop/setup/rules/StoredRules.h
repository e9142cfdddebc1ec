#pragma once

#include "gamecore/match/MatchRules.h"

#include <QString>

/// Keeps the rules that a match has in any format (commonOptionsOf) in the settings.
namespace gridfire {

/// Returns those of the values that are such rules, fit them, and differ from their defaults.
Properties commonRulesIn(const Properties& values, const GameInfo& game);

QString textOfRules(const Properties& values);
/// What cannot be read, or does not fit the game, is left out.
Properties rulesFromText(const QString& text, const GameInfo& game);

/// Rules that the user has kept under a name.
struct OwnPreset {
    QString name;
    Properties values;
};

/// A game's own presets. It holds nothing itself, so every call sees what other windows have kept.
class OwnPresets {
public:
    static constexpr int maxPresets = 12;
    static constexpr int maxNameLetters = 16;

    explicit OwnPresets(const Game& game) : m_game(game) {}

    /// The one that was kept last comes first.
    std::vector<OwnPreset> all() const;
    /// It fails for the name of another preset, unless that is `replaced`.
    Result<> keep(const QString& name, const Properties& values, const QString& replaced = {}) const;
    Result<> remove(const QString& name) const;

private:
    Result<> store(const std::vector<OwnPreset>& presets) const;

    const Game& m_game;
};

} // namespace gridfire
