#pragma once

#include "app/desktop/setup/SeatCard.h"
#include "gamecore/match/Match.h"
#include "gamecore/store/library/Library.h"

class QLabel;
class QPushButton;

namespace gridfire {

class RunForm;
class Stepper;

/// Who plays, to how many wins, and with what. It remembers the last choices for each game.
class SetupPage final : public QWidget {
    Q_OBJECT

public:
    /// There is at least one level, and all are of this game.
    SetupPage(const Game& game, std::vector<Level> levels, const Library& library, Devices& devices,
              QWidget* parent = nullptr);

    /// Offers each level once, in order, whatever was chosen last time.
    void offerPlayingThrough();
    /// In a game with modes: offers one of those, even for a single level.
    void offerRun();

Q_SIGNALS:
    void closed();
    /// Without a `seed`, it is left to chance.
    void startRequested(const gridfire::MatchSetup& setup, std::optional<gridfire::Seed> seed);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeSeats();
    QWidget* makeRules();
    QPushButton* makeToggle(const QString& name, const QString& label);
    QString settingOf(const QString& name) const;
    void recall();
    void remember() const;

    SeatCard* cardOf(std::optional<Slot> slot) const;
    SeatSet takenSeats() const;
    void fillSeatsThatAreNeeded();
    void showReadiness();
    void start();

    const Game& m_game;
    std::vector<Level> m_levels;
    Devices& m_devices;
    std::vector<SeatCard*> m_cards;
    /// Names the level that has fewer starts than others do; empty if there is none.
    QString m_seatNote;
    /// Null unless the game has modes.
    RunForm* m_run;
    Stepper* m_wins;
    /// By the ids of the game's switches.
    std::map<std::string, QPushButton*> m_switches;
    /// Both are null with only one level.
    QPushButton* m_shuffle = nullptr;
    QPushButton* m_through = nullptr;
    QPushButton* m_start;
    QLabel* m_hint;
};

} // namespace gridfire
