#pragma once

#include "gamecore/present/HudModel.h"
#include "ui/hud/Delay.h"
#include "ui/input/Devices.h"
#include "ui/theme/Theme.h"

#include <QCoreApplication>

class QPainter;

namespace gridfire {

/// Paints the ground of a card.
void paintPlate(QPainter& painter, const QRect& area, const QColor& team, bool isAlive);

/// Puts as many of a seat's keys on each line of a card as fit.
QStringList linesOfKeys(const QStringList& keys, int width);

/// Paints a star for each win, and an empty one for each that is still needed. Where they do not fit, it writes
/// only the number of wins, since a match through many levels has no number to reach.
void paintWins(QPainter& painter, const QRect& area, int wins, int winsNeeded);

/// Paints a score at the right end of the row, and returns the width that it took. The leader's stands out.
int paintScore(QPainter& painter, const QRect& row, int score, bool leads);

/// Paints the HUD's cards of seats and of teams. It lives for one paint event.
class CardPainter {
    Q_DECLARE_TR_FUNCTIONS(CardPainter)

public:
    using Card = HudModel::Card;
    static constexpr int groupHeadHeight = 21;

    /// Without `devices` it shows nobody's keys.
    CardPainter(QPainter& painter, const HudModel& model, const GameInfo& game, const Theme& theme,
                const Devices* devices, const Delays& delays)
        : m_painter(painter), m_model(model), m_game(game), m_theme(theme), m_devices(devices), m_delays(delays) {}

    /// The height leaves room for two rows of stats.
    int heightFor(const Card& card, int width) const;
    void paintCard(const Card& card, const QRect& area) const;
    /// Paints one card for a whole team.
    void paintTeam(int team, const QRect& area) const;
    /// Whether the card lies with its teammates' on one plate, whose head has their wins and their score.
    bool isInGroup(const Card& card) const;
    void paintGroup(int team, const QRect& area) const;
    void paintGauge(const ShownStat& stat, const QRect& area) const;

private:
    QStringList keysOf(const Card& card) const;
    QString hintOf(const Card& card) const;
    void paintKeys(const Card& card, const QRect& area) const;
    void paintNameRow(const Card& card, QRect row, bool isTall, bool showsHint) const;
    int paintScoreOf(int team, const QRect& row) const;
    QPixmap pictureOf(const std::string& look, const std::string& pose, int side, int team = 0) const;
    QPixmap pictureOfItem(const ShownStat& stat) const;
    int paintDelayOf(const Card& card, const QRect& row, bool hasRoom) const;
    void paintSlots(const std::vector<ShownStat>& items, const QRect& area) const;
    void paintStanding(const Card& card, const QRect& area) const;
    QRect paintGauges(const Card& card, QRect area) const;
    int paintStats(const Card& card, bool listsItems, const QRect& area) const;

    QPainter& m_painter;
    const HudModel& m_model;
    const GameInfo& m_game;
    const Theme& m_theme;
    const Devices* m_devices;
    const Delays& m_delays;
};

} // namespace gridfire
