#pragma once

#include "editor/document/LevelDocument.h"
#include "gamecore/match/playtest/Playtest.h"

#include <QWidget>

class QComboBox;

namespace gridfire {

/// Chooses a mode and teams for a playtest, in place of the level's own, or a kind of run through it. It hides itself
/// if the level has no choice.
class MatchChoices final : public QWidget {
    Q_OBJECT

public:
    explicit MatchChoices(const LevelDocument& document);

    /// The set-up has its skills.
    void applyTo(PlaytestSetup& setup) const;
    bool playsRuns() const;

Q_SIGNALS:
    void modeChanged();

private:
    bool hasChoice() const;

    const LevelDocument& m_document;
    QComboBox* m_mode;
    QComboBox* m_teams;
};

} // namespace gridfire
