#include "ui/play/PauseMenu.h"

#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/play/BriefingCard.h"
#include "ui/play/BuildPage.h"
#include "ui/play/HelpPage.h"
#include "ui/play/MenuPanel.h"
#include "ui/settings/ControlsPage.h"
#include "ui/settings/SettingsPage.h"
#include "ui/style/Widgets.h"
#include "ui/turns/TurnControls.h"

namespace gridfire {

void PauseMenu::show() {
    std::vector<Answer> own{{"resume", tr("Resume"), [this] { Q_EMIT resumed(); }}};
    const auto add = [&own](const std::vector<Answer>& more) { own.insert(own.end(), more.begin(), more.end()); };
    const MatchTerms terms = m_feed.terms();
    // A mission is made to be tried again and again. Any other round may hold much that a slip would lose.
    if (m_feed.canRetry() && terms.retriesLosses) {
        add({{"restart", tr("Restart"), [this] { Q_EMIT restartRequested(); }}});
    }
    add(turnAnswers());
    if (!m_feed.scene().parts.get<part::Builds>().all.empty()) {
        add({{"star", tr("Heroes"), [this] { showBuilds(); }}});
    }
    add({{"help", tr("How to play"), [this] { showHelp(); }},
         {"settings", tr("Settings"), [this] { showSettings(); }}});
    if (m_feed.canRetry() && !terms.retriesLosses) {
        add({{"restart", tr("Restart…"), [this] { askToRestart(); }}});
    }
    // Giving up a mission only leads to another try.
    if (!terms.hasRivals && m_feed.status().phase == MatchStatus::Phase::Playing &&
        !(terms.retriesLosses && m_feed.canRetry())) {
        add({{"resign", tr("Give up…"), [this] { askToGiveUp(); }}});
    }
    add(m_more);
    Q_EMIT menuRequested(
        {Menu::Kind::Pause, tr("Paused"), makeNarrowBriefing(Briefing::of(m_feed), MenuPanel::sideWidth), own});
}

std::vector<Answer> PauseMenu::turnAnswers() {
    std::vector<Answer> answers = m_turns != nullptr ? m_turns->commands() : std::vector<Answer>();
    for (Answer& answer : answers) {
        answer.action = [this, action = answer.action] {
            Q_EMIT resumed();
            action();
        };
    }
    return answers;
}

void PauseMenu::askToRestart() {
    const auto restart = [this] { Q_EMIT restartRequested(); };
    Q_EMIT menuRequested(
        {Menu::Kind::Question,
         tr("Begin this round again?"),
         nullptr,
         {{"resume", tr("Play on"), [this] { Q_EMIT resumed(); }}, {"restart", tr("Restart"), restart}}});
}

void PauseMenu::askToGiveUp() {
    QString question = m_feed.terms().retriesLosses ? tr("Give up this try?") : tr("End here, and keep the score?");
    // Only some runs keep a score, and their result says so.
    if (m_feed.game().info().parts.find<part::Deck>() != nullptr) {
        question = m_feed.terms().dealsFromAllLevels ? tr("End the run here?") : tr("End here?");
    }
    confirmGivingUp(question, tr("Give up"), [this] { Q_EMIT gaveUp(); });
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

void PauseMenu::showBuilds() {
    auto* page = new BuildPage(m_feed, m_context.devices);
    connect(page, &BuildPage::closed, this, &PauseMenu::show);
    Q_EMIT pageRequested(page);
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
