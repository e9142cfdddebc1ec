#include "ui/clears/WatchClear.h"

#include "gamecore/match/clears/ClearViews.h"
#include "gamecore/store/proofs/Solving.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPointer>

namespace gridfire {
namespace {

struct ClearWatching {
    Q_DECLARE_TR_FUNCTIONS(ClearWatching)
};

using FeedOfClear = Result<std::unique_ptr<ReplayFeed>>;

FeedOfClear makeFeedOfClear(const Game& game, const Level& level, NamedClear shown, const Progress& progress) {
    if (shown.clear.script.empty() && game.info().isTurnBased()) {
        Result<Clear> found = findClear(game, level, {}, progress);
        if (!found) {
            return failure(found.error());
        }
        shown.clear = std::move(*found);
    }
    const Judgement judgement = judgeClear(game, level, shown.clear);
    if (!judgement.wins()) {
        return failure(describeJudgement(judgement, level));
    }
    Result<Replay> replay =
        replayOf(game, level, shown.clear, [&](int ticks) { return progress(ticks, judgement.ticks); });
    if (!replay) {
        return failure(cancelled());
    }
    replay->setup.names[seatAt(0)] = shown.name.toStdString();
    return ReplayFeed::open(std::move(*replay), game);
}

/// Keeps a cover as large as its page, and closes it before the page or its window goes.
class PageFollower final : public QObject {
public:
    PageFollower(QWidget& page, QWidget& cover, std::function<void()> close)
        : QObject(&cover), m_page(&page), m_cover(cover), m_close(std::move(close)) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Close || (watched == m_page && event->type() == QEvent::HideToParent)) {
            m_close();
        } else if (watched == m_page && event->type() == QEvent::Resize) {
            m_cover.setGeometry(m_page->geometry());
        }
        return false;
    }

private:
    QWidget* m_page;
    QWidget& m_cover;
    std::function<void()> m_close;
};

/// The page stays where it is, so that whoever owns it can still keep its match. It is only covered and disabled.
void coverWithReplay(QWidget& page, ReplayScreen* screen) {
    const auto close = [page = QPointer(&page), focus = QPointer(page.focusWidget()), screen = QPointer(screen)] {
        if (screen.isNull() || screen->isHidden() || page.isNull()) {
            return;
        }
        page->setEnabled(true);
        (focus.isNull() ? page : focus)->setFocus();
        screen->hide();
        screen->deleteLater();
    };
    QObject::connect(screen, &ReplayScreen::closed, screen, close);
    auto* follower = new PageFollower(page, *screen, close);
    page.installEventFilter(follower);
    page.window()->installEventFilter(follower);
    screen->setParent(page.parentWidget());
    screen->setAutoFillBackground(true);
    screen->setGeometry(page.geometry());
    screen->show();
    screen->setFocus();
    page.setEnabled(false);
}

} // namespace

std::optional<NamedClear> proofToShow(const Game& game, const Level& level) {
    const std::optional<Mission> mission = missionOf(game, level);
    if (!mission || (!level.proof && !mission->isPuzzle())) {
        return std::nullopt;
    }
    // The solver finds this clear once it is watched.
    if (!level.proof) {
        return NamedClear{{}, ClearWatching::tr("The solver")};
    }
    const QString name =
        level.proof->by == bySolver ? ClearWatching::tr("The solver") : ClearWatching::tr("The author");
    Result<Clear> clear = clearOf(*level.proof, game.info());
    return clear ? std::optional(NamedClear{std::move(*clear), name, clearedBy(*level.proof)}) : std::nullopt;
}

void watchClear(QWidget& parent, const Game& game, const Level& level, const NamedClear& shown,
                const PlayContext& context, const std::function<void(ReplayScreen*)>& onReady) {
    const auto feed = std::make_shared<FeedOfClear>();
    const auto work = [feed, &game, level, shown](const Progress& progress) {
        *feed = makeFeedOfClear(game, level, shown, progress);
    };
    runWithProgress(&parent, ClearWatching::tr("Playing the clear again"), work, [feed, &parent, context, onReady] {
        if (*feed) {
            onReady(new ReplayScreen(std::move(**feed), context));
        } else if (feed->error() != cancelled()) {
            showError(&parent, ClearWatching::tr("There is no clear to watch"), feed->error());
        }
    });
}

void watchClearOver(QWidget& page, const Game& game, const Level& level, const NamedClear& shown,
                    const PlayContext& context) {
    watchClear(page, game, level, shown, context, [&page](ReplayScreen* screen) {
        // A second click may have asked again, or the user may have gone on, while this was being made.
        if (page.isEnabled() && page.isVisible()) {
            coverWithReplay(page, screen);
        } else {
            delete screen;
        }
    });
}

} // namespace gridfire
