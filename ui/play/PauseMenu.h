#pragma once

#include "gamecore/match/Feed.h"
#include "ui/play/PlayContext.h"
#include "ui/style/Dialogs.h"

namespace gridfire {

class TurnControls;

/// What a play screen lays over its board.
struct Menu {
    enum class Kind : std::uint8_t { Pause, RoundResult, MatchResult, Question };

    Kind kind{};
    QString title;
    QWidget* content = nullptr;
    std::vector<Answer> answers;
};

/// The pause menu, with the pages and questions that it leads to. It asks its screen to show them.
class PauseMenu final : public QObject {
    Q_OBJECT

public:
    /// `turns` is null unless the game is turn-based. The menu ends with the answers in `more`.
    PauseMenu(const Feed& feed, const PlayContext& context, TurnControls* turns, std::vector<Answer> more,
              QObject* parent)
        : QObject(parent), m_feed(feed), m_context(context), m_turns(turns), m_more(std::move(more)) {}

    void show();
    void askToResign();

Q_SIGNALS:
    void menuRequested(const gridfire::Menu& menu);
    void pageRequested(QWidget* page);
    void resumed();
    void restartRequested();
    /// All players give up together. The signal `resumed` follows.
    void gaveUp();

private:
    /// Returns what a turn-based game offers just now, or nothing for any other game.
    std::vector<Answer> turnAnswers();
    void askToRestart();
    void askToGiveUp();
    void showBuilds();
    void showHelp();
    void showSettings();
    void confirmGivingUp(const QString& question, const QString& label, const std::function<void()>& giveUp);

    const Feed& m_feed;
    PlayContext m_context;
    TurnControls* m_turns;
    std::vector<Answer> m_more;
};

} // namespace gridfire
