#include "ui/play/PauseMenu.h"

#include "gamecore/model/parts/Missions.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/play/HelpPage.h"
#include "ui/settings/ControlsPage.h"
#include "ui/settings/SettingsPage.h"
#include "ui/style/Widgets.h"
#include "ui/turns/TurnControls.h"

#include <QHBoxLayout>

namespace gridfire {

std::vector<Answer> PauseMenu::missionAnswers(Menu::Kind kind) const {
    std::vector<Answer> answers;
    if (missionOf(m_feed.game(), m_feed.level())) {
        for (const Extras& extras : m_extras) {
            std::ranges::move(extras(kind), std::back_inserter(answers));
        }
    }
    return answers;
}

void PauseMenu::show() {
    std::vector<Answer> own{{"resume", tr("Resume"), [this] { Q_EMIT resumed(); }},
                            {"help", tr("How to play"), [this] { showHelp(); }},
                            {"settings", tr("Settings"), [this] { showSettings(); }}};
    if (!m_feed.terms().hasRivals && m_feed.status().phase == MatchStatus::Phase::Playing) {
        const auto askToGiveUp = [this] {
            confirmGivingUp(tr("End here, and keep the score?"), tr("Give up"), [this] { Q_EMIT gaveUp(); });
        };
        own.push_back({"resign", tr("Give up…"), askToGiveUp});
    }
    std::ranges::move(missionAnswers(Menu::Kind::Pause), std::back_inserter(own));
    own.insert(own.end(), m_more.begin(), m_more.end());
    Q_EMIT menuRequested({Menu::Kind::Pause, tr("Paused"), makeTurnCommands(), own});
}

QWidget* PauseMenu::makeTurnCommands() {
    if (m_turns == nullptr) {
        return nullptr;
    }
    auto* commands = new QWidget;
    auto* row = new QHBoxLayout(commands);
    row->setContentsMargins(0, 0, 0, 6);
    for (const Answer& command : m_turns->commands()) {
        row->addWidget(makeButton(command.name, command.label, [this, action = command.action] {
            Q_EMIT resumed();
            action();
        }));
    }
    return commands;
}

void PauseMenu::showHelp() {
    // The HUD leaves the players' keys out when it is short of room.
    QStringList keys;
    for (const Seat seat : m_feed.setup().seats) {
        if (const std::optional<Seat> controls = m_feed.controlsOf(seat)) {
            const QStringList parts = m_context.devices.describe(*controls, m_feed.game().info());
            keys.push_back((QStringList{translate(nameOfSeat(seat, m_feed.setup()))} + parts).join("  ·  "));
        }
    }
    auto* help = new HelpPage(m_feed.game(), keys, m_feed.level());
    connect(help, &HelpPage::closed, this, &PauseMenu::show);
    Q_EMIT pageRequested(help);
}

void PauseMenu::showSettings() {
    auto* settings = new SettingsPage(m_context);
    connect(settings, &SettingsPage::closed, this, &PauseMenu::show);
    connect(settings, &SettingsPage::controlsRequested, this, [this] {
        auto* controls = new ControlsPage(m_context.devices, m_feed.game());
        connect(controls, &ControlsPage::closed, this, &PauseMenu::showSettings);
        Q_EMIT pageRequested(controls);
    });
    Q_EMIT pageRequested(settings);
}

void PauseMenu::askToResign() {
    const int team = m_feed.game().teamOf(m_feed.level(), m_feed.status().lineup.startOf(m_turns->resigningSeat()));
    confirmGivingUp(tr("Give this game up for %1?").arg(translate(nameOfTeam(team, m_feed.game().info()))),
                    tr("Resign"), [this] { m_turns->resign(); });
}

void PauseMenu::confirmGivingUp(const QString& question, const QString& label, const std::function<void()>& giveUp) {
    const auto confirm = [this, giveUp] {
        giveUp();
        Q_EMIT resumed();
    };
    Q_EMIT menuRequested({Menu::Kind::Question,
                          question,
                          nullptr,
                          {{"resume", tr("Play on"), [this] { Q_EMIT resumed(); }}, {"giveUp", label, confirm}}});
}

} // namespace gridfire
