#include "app/desktop/matches/MatchKeeper.h"

#include "app/desktop/gallery/CardGrid.h"
#include "gamecore/store/Translate.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/matches/MatchStore.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QBuffer>
#include <QFile>

namespace gridfire {
namespace {

constexpr int mostAutomaticSaves = 10;
constexpr int mostAutomaticReplays = 30;

QString titleOf(const Match& match) {
    return translate(titleOf(match.setup().mode, match.level(), match.game().info()));
}

} // namespace

MatchKeeper::MatchKeeper(QWidget& page, const Catalog& catalog, Source source, QString savePath)
    : m_page(page), m_catalog(catalog), m_source(std::move(source)), m_savePath(std::move(savePath)) {}

MatchSummary MatchKeeper::summary(const Match& match, const QString& name) const {
    // Twice the size, to be sharp on any screen that the file is taken to.
    QBuffer png;
    thumbnailOf(match.simulation().scene({}), Theme::of(m_catalog.gameOf(match.level()), match.level().theme),
                CardGrid::pictureSize, 2)
        .save(&png, "PNG");
    return summaryOf(match, name, png.data());
}

Result<> MatchKeeper::save(const Result<QString>& path, const QString& name) const {
    Match& match = m_source.match();
    return path ? saveMatch(*path, match, summary(match, name), m_catalog) : failure(path.error());
}

void MatchKeeper::askToSave(const std::function<void(const QString&)>& onSaved) {
    const Match& match = m_source.match();
    const QString title = shortened(titleOf(match));
    const QString suggestion =
        match.setup().lastRound == 1 ? title : tr("%1, round %2").arg(title, QString::number(match.status().round));
    askName(&m_page, tr("Save the match"), tr("A name for this save:"), suggestion,
            [this, onSaved](const QString& name) {
                Result<> saved = save(MatchShelf(MatchFileKind::Save).newPath(), name);
                if (saved) {
                    onSaved(tr("Saved as \"%1\".").arg(shortened(name)));
                }
                return saved;
            });
}

Result<> MatchKeeper::saveAutomatically() {
    const MatchShelf shelf(MatchFileKind::Save);
    const Result<QString> path = shelf.newAutomaticPath();
    Result<> saved = save(path, tr("Auto: %1").arg(shortened(titleOf(m_source.match()))));
    if (saved) {
        forgetAutomaticSave();
        m_savePath = *path;
        shelf.prune(mostAutomaticSaves);
    }
    return saved;
}

/// The automatic save that this match was continued from has been overtaken.
void MatchKeeper::forgetAutomaticSave() {
    if (MatchShelf(MatchFileKind::Save).automaticPaths().contains(m_savePath)) {
        QFile::remove(m_savePath);
    }
}

void MatchKeeper::keepReplay() {
    const Replay replay = m_source.replay();
    if (replay.rounds.empty()) {
        return;
    }
    const MatchShelf shelf(MatchFileKind::Replay);
    if (!m_replayPath || m_replayPath->isEmpty()) {
        m_replayPath = shelf.newAutomaticPath();
    }
    if (m_replayPath) {
        if (const Result<> saved =
                saveReplay(*m_replayPath, replay,
                           summary(m_source.match(), translate(titleOf(replay.setup.mode, replay.setup.levels.front(),
                                                                       m_source.match().game().info()))),
                           m_catalog);
            !saved) {
            m_replayPath = failure(saved.error());
        }
    }
    shelf.prune(mostAutomaticReplays);
}

void MatchKeeper::noteMatchOver() {
    keepReplay();
    forgetAutomaticSave();
}

void MatchKeeper::withReplay(const std::function<void(const QString&)>& watch) {
    if (!m_replayPath) {
        showError(&m_page, tr("The replay was not kept"), m_replayPath.error());
    } else if (!m_replayPath->isEmpty()) {
        watch(*m_replayPath);
    }
}

void MatchKeeper::leave(const std::function<void()>& then) {
    if (m_source.match().status().phase == MatchStatus::Phase::MatchOver) {
        noteMatchOver();
        then();
        return;
    }
    const Result<> saved = saveAutomatically();
    keepReplay();
    if (saved) {
        then();
    } else {
        ask(&m_page, tr("The match was not saved"),
            tr("%1\n\nLeave anyway, and lose the match?").arg(translateSentence(saved.error())),
            {{"leave", tr("Leave"), then}});
    }
}

} // namespace gridfire
