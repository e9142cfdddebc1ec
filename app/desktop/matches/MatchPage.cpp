#include "app/desktop/matches/MatchPage.h"

#include "app/desktop/gallery/CardGrid.h"
#include "gamecore/store/Translate.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/matches/MatchStore.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QBuffer>
#include <QFile>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr int mostAutomaticSaves = 10;
constexpr int mostAutomaticReplays = 30;

} // namespace

MatchPage::MatchPage(Match match, const QString& savePath, const Catalog& catalog, const PlayContext& context,
                     QWidget* parent)
    : QWidget(parent), m_catalog(catalog), m_savePath(savePath), m_feed(std::move(match)) {
    const auto watch = [this] {
        if (!m_replayPath) {
            showError(this, tr("The replay was not kept"), m_replayPath.error());
        } else if (!m_replayPath->isEmpty()) {
            Q_EMIT replayRequested(*m_replayPath);
        }
    };
    PlayScreen::Menus menus{
        .duringMatch = {{"save", tr("Save the match…"), [this] { askToSave(); }},
                        {"home", tr("Leave, and continue later"), [this] { leave([this] { Q_EMIT closed(); }); }}},
        .afterMatch = {{"again", tr("Play again"), [this] { Q_EMIT rematchRequested(m_feed.setup()); }},
                       {"replay", tr("Watch the replay"), watch},
                       {"home", tr("Back to the levels"), [this] { Q_EMIT closed(); }}}};
    m_screen = std::make_unique<PlayScreen>(m_feed, context, std::move(menus), this);
    connect(m_screen.get(), &PlayScreen::matchOver, this, [this] {
        keepReplay();
        forgetAutomaticSave();
    });
    connect(m_screen.get(), &PlayScreen::dismissed, this, &MatchPage::closed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_screen.get());
    setFocusProxy(m_screen.get());
    if (!savePath.isEmpty()) {
        m_screen->pause();
    }
}

MatchSummary MatchPage::summary(const QString& name) {
    // Twice the size, to be sharp on any screen that the file is taken to.
    QBuffer png;
    thumbnailOf(m_feed.scene(), Theme::of(m_feed.game(), m_feed.level().theme), CardGrid::pictureSize, 2)
        .save(&png, "PNG");
    return summaryOf(m_feed.match(), name, png.data());
}

void MatchPage::askToSave() {
    const QString suggestion =
        tr("%1, round %2").arg(shortened(toQString(m_feed.level().name)), QString::number(m_feed.status().round));
    askName(this, tr("Save the match"), tr("A name for this save:"), suggestion, [this](const QString& name) {
        const Result<QString> path = MatchShelf(MatchFileKind::Save).newPath();
        Result<> saved = path ? saveMatch(*path, m_feed.match(), summary(name), m_catalog) : failure(path.error());
        if (saved) {
            m_screen->panel()->setNote(tr("Saved as \"%1\".").arg(shortened(name)));
        }
        return saved;
    });
}

Result<> MatchPage::saveAutomatically() {
    const MatchShelf shelf(MatchFileKind::Save);
    const Result<QString> path = shelf.newAutomaticPath();
    Result<> saved = path ? saveMatch(*path, m_feed.match(),
                                      summary(tr("Auto: %1").arg(shortened(toQString(m_feed.level().name)))), m_catalog)
                          : failure(path.error());
    if (saved) {
        forgetAutomaticSave();
        m_savePath = *path;
        shelf.prune(mostAutomaticSaves);
    }
    return saved;
}

/// The automatic save that this match was continued from has been overtaken.
void MatchPage::forgetAutomaticSave() {
    if (MatchShelf(MatchFileKind::Save).automaticPaths().contains(m_savePath)) {
        QFile::remove(m_savePath);
    }
}

void MatchPage::keepReplay() {
    const Replay replay = m_feed.replay();
    if (replay.rounds.empty()) {
        return;
    }
    const MatchShelf shelf(MatchFileKind::Replay);
    if (!m_replayPath || m_replayPath->isEmpty()) {
        m_replayPath = shelf.newAutomaticPath();
    }
    if (m_replayPath) {
        if (const Result<> saved =
                saveReplay(*m_replayPath, replay, summary(toQString(replay.setup.levels.front().name)), m_catalog);
            !saved) {
            m_replayPath = failure(saved.error());
        }
    }
    shelf.prune(mostAutomaticReplays);
}

void MatchPage::leave(const std::function<void()>& then) {
    m_screen->pause();
    const bool isOver = m_feed.status().phase == MatchStatus::Phase::MatchOver;
    const Result<> saved = isOver ? Result<>() : saveAutomatically();
    keepReplay();
    if (isOver) {
        forgetAutomaticSave();
    }
    if (saved) {
        then();
    } else {
        ask(this, tr("The match was not saved"),
            tr("%1\n\nLeave anyway, and lose the match?").arg(translateSentence(saved.error())),
            {{"leave", tr("Leave"), then}});
    }
}

} // namespace gridfire
