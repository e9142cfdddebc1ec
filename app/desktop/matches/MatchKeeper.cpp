#include "app/desktop/matches/MatchKeeper.h"

#include "app/desktop/gallery/CardGrid.h"
#include "gamecore/store/Translate.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "ui/play/PlayScreen.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QBuffer>
#include <QtConcurrentRun>

namespace gridfire {
namespace {

/// With the time that a slow disk takes, a crash then costs less than 30 seconds of play.
constexpr int ticksBetweenSaves = 20 * ticksPerSecond;

QString titleOf(const Match& match) {
    return translate(titleOf(match.setup().mode, match.level(), match.game().info()));
}

QByteArray pngOf(const Scene& scene, const Game& game, const Level& level) {
    // Twice the size, to be sharp on any screen that the file is taken to.
    QBuffer png;
    thumbnailOf(scene, Theme::of(game, level.theme), CardGrid::pictureSize, 2).save(&png, "PNG");
    return png.data();
}

QByteArray pngOf(const Match& match) {
    return pngOf(match.simulation().scene({}), match.game(), match.level());
}

} // namespace

MatchKeeper::MatchKeeper(QWidget& page, const Catalog& catalog, Source source, QString savePath)
    : m_page(page), m_catalog(catalog), m_source(std::move(source)), m_autosave(catalog, std::move(savePath)) {}

MatchKeeper::~MatchKeeper() {
    m_writing.waitForFinished();
}

void MatchKeeper::follow(PlayScreen& screen) {
    connect(&screen, &PlayScreen::matchOver, this, &MatchKeeper::keep);
    connect(&screen, &Stage::ticksPassed, this, [this, &feed = screen.feed()](int count) {
        if (const int round = feed.status().round; !m_openingPictures.contains(round)) {
            m_openingPictures[round] = pngOf(feed.scene(), feed.game(), feed.level());
        }
        m_ticksSinceKept += count;
        if (m_ticksSinceKept >= ticksBetweenSaves && !m_writing.isRunning()) {
            keepInBackground();
        }
    });
    connect(&m_writing, &QFutureWatcherBase::finished, &screen, [this, &screen] {
        if (const Result<> kept = m_writing.result(); !kept) {
            m_keptState = {};
            screen.say(tr("Autosave failed: %1").arg(translate(kept.error())));
        }
    });
}

void MatchKeeper::askToSave(const std::function<void(const QString&)>& onSaved) {
    const Match& match = m_source.match();
    const QString title = shortened(titleOf(match));
    const QString suggestion =
        match.setup().lastRound == 1 ? title : tr("%1, round %2").arg(title, QString::number(match.status().round));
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

std::function<Result<>()> MatchKeeper::prepareWriting(const QByteArray& picture) {
    Replay replay = m_source.replay();
    Match& match = m_source.match();
    const MatchSummary ofSave = summaryOf(match, tr("Auto: %1").arg(shortened(titleOf(match))), picture);
    // A replay goes by its first level, in name and in picture. A run has no such level, and shows how far it came.
    MatchSummary ofReplay = ofSave;
    if (!replay.rounds.empty() && replay.setup.mode.empty()) {
        ofReplay.levelName = toQString(replay.setup.levels.front().name);
        ofReplay.thumbnail = m_openingPictures.value(replay.rounds.front().number);
    }
    ofReplay.name = ofReplay.levelName;
    const bool isOver = match.status().phase == MatchStatus::Phase::MatchOver;
    return [this, saved = SavedMatch::of(match), replay = std::move(replay), ofSave, ofReplay, isOver] {
        Result<> result = isOver ? Result<>() : m_autosave.save(saved, ofSave);
        if (!replay.rounds.empty()) {
            m_autosave.saveReplay(replay, ofReplay);
        }
        if (isOver) {
            m_autosave.removeSave();
        }
        return result;
    };
}

void MatchKeeper::keepInBackground() {
    m_ticksSinceKept = 0;
    // Time also passes while nothing happens, as when somebody thinks about a move.
    const Match& match = m_source.match();
    if (const std::pair state(match.status().round, match.hash()); std::exchange(m_keptState, state) != state) {
        m_writing.setFuture(QtConcurrent::run(prepareWriting(m_openingPictures.value(state.first))));
    }
}

Result<> MatchKeeper::keep() {
    m_writing.waitForFinished();
    return prepareWriting(pngOf(m_source.match()))();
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
