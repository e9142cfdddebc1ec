// The part of PlayScreen that lays menus, questions and results over the board.
#include "ui/hud/Hud.h"
#include "ui/play/HelpPage.h"
#include "ui/play/PlayScreen.h"
#include "ui/results/Results.h"
#include "ui/settings/ControlsPage.h"
#include "ui/settings/SettingsPage.h"
#include "ui/style/Widgets.h"
#include "ui/turns/TurnControls.h"

#include <QHBoxLayout>

namespace gridfire {
namespace {

using Phase = MatchStatus::Phase;

std::vector<Answer> joined(std::vector<Answer> first, const std::vector<Answer>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

void PlayScreen::showMenu(const Menu& menu) {
    auto* shown = new MenuPanel(this, menu.title, menu.content, menu.answers);
    if (menu.kind == Menu::Kind::RoundResult || menu.kind == Menu::Kind::MatchResult) {
        coverWithResult(shown);
    } else {
        cover(shown);
    }
}

void PlayScreen::showPauseMenu() {
    std::vector<Answer> own{{"resume", tr("Resume"), [this] { resume(); }},
                            {"help", tr("How to play"), [this] { showHelp(); }},
                            {"settings", tr("Settings"), [this] { showSettings(); }}};
    if (feed().game().info().isCooperative && feed().status().phase == Phase::Playing) {
        own.push_back({"resign", tr("Give up…"), [this] { askToGiveUp(); }});
    }
    showMenu({Menu::Kind::Pause, tr("Paused"), makeTurnCommands(), joined(own, m_menus.duringMatch)});
}

QWidget* PlayScreen::makeTurnCommands() {
    if (m_turns == nullptr) {
        return nullptr;
    }
    auto* commands = new QWidget;
    auto* row = new QHBoxLayout(commands);
    row->setContentsMargins(0, 0, 0, 6);
    for (const Answer& command : m_turns->commands()) {
        row->addWidget(makeButton(command.name, command.label, [this, action = command.action] {
            resume();
            action();
        }));
    }
    return commands;
}

void PlayScreen::showHelp() {
    // The HUD leaves them out when it is short of room.
    QStringList keys;
    for (const Seat seat : feed().setup().seats) {
        if (const std::optional<Seat> controls = feed().controlsOf(seat)) {
            const QStringList parts = m_devices.describe(*controls, feed().game().info());
            keys.push_back((QStringList{nameOfSeat(seat, feed().setup())} + parts).join("  ·  "));
        }
    }
    auto* help = new HelpPage(feed().game(), keys, feed().level().theme);
    connect(help, &HelpPage::closed, this, &PlayScreen::showPauseMenu);
    cover(help);
}

void PlayScreen::showSettings() {
    auto* settings = new SettingsPage(context());
    connect(settings, &SettingsPage::closed, this, &PlayScreen::showPauseMenu);
    connect(settings, &SettingsPage::controlsRequested, this, [this] {
        auto* controls = new ControlsPage(m_devices);
        connect(controls, &ControlsPage::closed, this, &PlayScreen::showSettings);
        cover(controls);
    });
    cover(settings);
}

void PlayScreen::askToResign() {
    pause();
    const int team = feed().game().teamOf(feed().level(), m_turns->resigningSeat());
    const auto resign = [this] {
        m_turns->resign();
        resume();
    };
    showMenu({Menu::Kind::Question,
              tr("Give this game up for %1?").arg(nameOfTeam(team, feed().game().info())),
              nullptr,
              {{"resume", tr("Play on"), [this] { resume(); }}, {"giveUp", tr("Resign"), resign}}});
}

void PlayScreen::askToGiveUp() {
    const auto giveUp = [this] {
        m_givesUp = true;
        resume();
    };
    showMenu({Menu::Kind::Question,
              tr("End here, and keep the score?"),
              nullptr,
              {{"resume", tr("Play on"), [this] { resume(); }}, {"giveUp", tr("Give up"), giveUp}}});
}

void PlayScreen::showResult() {
    stopForResult();
    if (std::exchange(m_isPaused, false)) {
        unpause();
    }
    m_inputs.clear();
    const bool isFinal = feed().status().phase == Phase::MatchOver;
    const std::vector<Answer> next{
        {"next", feed().game().info().isCooperative ? tr("Next level") : tr("Next round"), [this] { proceed(); }}};
    std::vector<Answer> answers = isFinal ? m_menus.afterMatch : joined(next, m_menus.duringMatch);
    if (m_turns != nullptr) {
        answers.insert(answers.begin() + 1, {"spectate", tr("See the board"), [this] { showBoard(); }});
        if (const std::optional<Answer> takeBack = m_turns->takeBackCommand()) {
            answers.insert(answers.begin() + 1, *takeBack);
        }
    }
    showMenu({isFinal ? Menu::Kind::MatchResult : Menu::Kind::RoundResult, resultTitle(feed()),
              makeResults(feed(), context().time), answers});
    Q_EMIT resultShown();
    if (isFinal) {
        Q_EMIT matchOver();
    }
}

void PlayScreen::showBoard() {
    auto* sheet = new QWidget;
    QPushButton* back = makeButton("back", tr("Back to the result"), [this] { showResult(); });
    (new QHBoxLayout(sheet))->addWidget(back, 0, Qt::AlignLeft | Qt::AlignBottom);
    sheet->setFocusProxy(back);
    cover(sheet);
}

} // namespace gridfire
