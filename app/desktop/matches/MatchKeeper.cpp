#include "app/desktop/matches/MatchKeeper.h"

#include "app/desktop/gallery/CardGrid.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/text/Translate.h"
#include "ui/play/PlayScreen.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"
#include "ui/theme/SceneTheme.h"
#include "ui/view/Thumbnail.h"

#include <QBuffer>
#include <QtConcurrentRun>

namespace gridfire {
namespace {

constexpr int ticksBetweenSaves = autosaveInterval.count() * ticksPerSecond;

QByteArray pngOf(const Scene& scene, const Game& game, const Level& level, const MatchSetup& setup) {
    // It is drawn at twice the size, to be sharp on any screen that the file is taken to.
    QBuffer png;
    thumbnailOf(scene, *themeOfScene(scene, game, level, setup), CardGrid::pictureSize, 2).save(&png, "PNG");
    return png.data();
}

QByteArray pngOf(const Match& match) {
    return pngOf(match.simulation().scene({}), match.game(), match.level(), match.setup());
}

} // namespace

MatchKeeper::MatchKeeper(QWidget& page, const Catalog& catalog, Source source, QString savePath)
    : m_page(page), m_catalog(catalog), m_source(std::move(source)), m_autosave(catalog, std::move(savePath)) {}

MatchKeeper::~MatchKeeper() {
    m_writing.waitForFinished();
}

void MatchKeeper::follow(PlayScreen& screen) {
    m_screen = &screen;
    connect(&screen, &PlayScreen::matchOver, this, &MatchKeeper::keep);
    const auto drawOpening = [this, &feed = screen.feed()] {
        if (const int round = feed.status().round; !m_openingPictures.contains(round)) {
            m_openingPictures[round] = pngOf(feed.scene(), feed.game(), feed.level(), feed.setup());
        }
    };
    drawOpening();
    connect(&screen, &Stage::ticksPassed, this, [this, drawOpening](int count) {
        drawOpening();
        m_ticksSinceKept += count;
        if (m_ticksSinceKept >= ticksBetweenSaves && !m_writing.isRunning()) {
            keepInBackground();
        }
    });
    connect(&m_writing, &QFutureWatcherBase::finished, &screen, [this, &screen] {
        if (const Result<> kept = m_writing.result(); !kept) {
            screen.say(tr("Autosave failed: %1").arg(translate(kept.error())));
        }
    });
}

void MatchKeeper::askToSave(const std::function<void(const QString&)>& onSaved) {
    const Match& match = m_source.match();
    const QString title = shortened(translate(titleOf(match.terms(), match.level())));
    const QString suggestion =
        match.terms().lastRound == 1 ? title : tr("%1, round %2").arg(title, QString::number(match.status().round));
    askName(&m_page, tr("Save the match"), tr("A name for this save:"), suggestion,
            [this, onSaved](const QString& name) {
                Match& now = m_source.match();
                const Result<QString> path = MatchShelf(MatchFileKind::Save).newPath();
                Result<> saved =
                    path ? saveMatch(*path, now, summaryOf(now, name, pngOf(now)), m_catalog) : failure(path.error());
                if (saved) {
                    onSaved(tr("Saved as \"%1\".").arg(shortened(name)));
                }
                return saved;
            });
}

Checkpoint MatchKeeper::checkpointOf(Match& match, const QByteArray& picture) const {
    Replay replay = m_source.replay();
    const QByteArray opening =
        replay.rounds.empty() ? QByteArray() : m_openingPictures.value(replay.rounds.front().number);
    return Checkpoint::of(match, std::move(replay), picture, opening);
}

void MatchKeeper::keepInBackground() {
    m_ticksSinceKept = 0;
    if (Match& match = m_source.match(); !m_autosave.isUpToDate(match)) {
        m_writing.setFuture(QtConcurrent::run(&Autosave::keep, &m_autosave,
                                              checkpointOf(match, m_openingPictures.value(match.status().round))));
    }
}

Result<> MatchKeeper::keep() {
    // High scores are kept with the result, and a match that is over has no save to get them from later.
    if (m_screen) {
        m_screen->showFinalResultNow();
    }
    m_writing.waitForFinished();
    Match& match = m_source.match();
    return m_autosave.keep(checkpointOf(match, pngOf(match)));
}

void MatchKeeper::withReplay(const std::function<void(const QString&)>& watch) {
    m_writing.waitForFinished();
    if (const Result<QString> path = m_autosave.replayPath(); !path) {
        showError(&m_page, tr("The replay was not kept"), path.error());
    } else if (!path->isEmpty()) {
        watch(*path);
    }
}

void MatchKeeper::leave(const std::function<void()>& then) {
    if (const Result<> kept = keep()) {
        then();
    } else {
        confirmLoss(&m_page, tr("The match was not saved"),
                    tr("%1\n\nLeave anyway, and lose the match?").arg(translateSentence(kept.error())),
                    {"leave", tr("Leave"), then});
    }
}

} // namespace gridfire
