#include "app/desktop/Launcher.h"

#include "app/desktop/WindowSize.h"
#include "app/desktop/gallery/LibraryCommands.h"
#include "app/desktop/home/FrontPage.h"
#include "app/desktop/journal/JournalPage.h"
#include "app/desktop/matches/MatchPage.h"
#include "app/desktop/matches/ScoresPage.h"
#include "app/desktop/matches/ShelfPage.h"
#include "app/desktop/network/NetworkPage.h"
#include "app/desktop/playlist/PackPlayer.h"
#include "app/desktop/setup/RandomLevels.h"
#include "app/desktop/setup/SetupPage.h"
#include "editor/foreign/OpenFile.h"
#include "editor/window/EditorRequests.h"
#include "editor/window/EditorWindow.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/match/seating/FewestSeats.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/progress/Profiles.h"
#include "gamecore/store/progress/Unlocks.h"
#include "gamecore/store/text/Translate.h"
#include "ui/clears/WatchClear.h"
#include "ui/play/HelpPage.h"
#include "ui/play/ReplayScreen.h"
#include "ui/settings/ControlsPage.h"
#include "ui/settings/SettingsPage.h"
#include "ui/settings/WindowPreferences.h"
#include "ui/sound/MenuSounds.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Fade.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QShortcut>
#include <QWindow>

namespace gridfire {
namespace {

QStringList localFilesOf(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.push_back(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

Launcher::Launcher(const Library& library, const PlayContext& context)
    : m_catalog(library.catalog()), m_context(context), m_front(new FrontPage(library, context, exits())) {
    setWindowTitle(tr("Gridfire"));
    giveWallpaper(*this);
    setAcceptDrops(true);
    setMinimumSize(960, 560);
    rememberSize(*this, "launcher");
    addWidget(m_front);
    showPage(nullptr);
    connect(this, &Launcher::firstFrameShown, this, [this] {
        m_front->start();
        // The offer must not interrupt a match that the command line has started.
        if (currentIndex() == 0) {
            EditorWindow::offerRecovery(this, m_front->library().get(), m_context);
        }
    });
    m_packPlayer =
        new PackPlayer(*this, [this]() -> const Library& { return m_front->library().get(); }, m_race, context);
    connect(m_packPlayer, &PackPlayer::pageMade, this, [this](Page* page) { open(page); });
    connect(m_packPlayer, &PackPlayer::packLost, this, [this] { showPage(nullptr); });
    connect(m_packPlayer, &PackPlayer::matchRequested, this, &Launcher::startMatch);
    connect(m_packPlayer, &PackPlayer::hostingRequested, this, &Launcher::host);
    new MenuSounds(context.speaker, this);
    followWindowPreferences(*this, context.preferences);
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, this, [this] { close(); });
    connect(&EditorRequests::instance(), &EditorRequests::playRequested, this, &Launcher::playForEditor);
}

// A match would answer the closing of the window by pausing, in a window that is half gone.
Launcher::~Launcher() {
    delete widget(1);
    Profiles().writeUnsaved();
}

Exits Launcher::exits() {
    return {.playLevels = std::bind_front(&Launcher::setUpMatch, this),
            .playPack = std::bind_front(&Launcher::playPack, this),
            .loadSave = std::bind_front(&Launcher::loadSave, this),
            .join = std::bind_front(&Launcher::join, this),
            .showMatches = std::bind_front(&Launcher::showShelf, this),
            .showScores = [this](const Game& game) { open(new ScoresPage(game)); },
            .showJournal = [this](const Game& game,
                                  JournalPart part) { open(new JournalPage(game, part, m_catalog, m_context)); },
            .showHelp = [this](const Game& game) { open(new HelpPage(game)); },
            .showSettings = [this] { showSettings(); }};
}

Library& Launcher::library() {
    return m_front->library().get();
}

void Launcher::showPage(QWidget* page) {
    const QPixmap picture = m_context.pictureToFade(*this);
    QWidget* old = widget(1);
    if (page == nullptr) {
        m_front->refresh();
    } else {
        m_front->tell({});
    }
    setCurrentIndex(page != nullptr ? addWidget(page) : 0);
    currentWidget()->setFocus();
    if (old != nullptr) {
        removeWidget(old);
        old->deleteLater();
    }
    fadeFrom(picture, *this);
}

template <typename Widget>
Widget* Launcher::open(Widget* page) {
    connect(page, &Widget::closed, this, [this] { showPage(nullptr); });
    showPage(page);
    return page;
}

void Launcher::showSettings() {
    connect(open(new SettingsPage(m_context)), &SettingsPage::controlsRequested, this, [this] {
        auto* controls = new ControlsPage(m_context.devices, *m_catalog.games().front());
        connect(controls, &ControlsPage::closed, this, &Launcher::showSettings);
        showPage(controls);
    });
}

void Launcher::openFile(const QString& path) {
    if (const auto kind = matchFileKindOf(path)) {
        (this->*(kind == MatchFileKind::Save ? &Launcher::loadSave : &Launcher::watchReplay))(path);
    } else if (isPackFile(path)) {
        importFiles(*m_front, {path});
    } else {
        openLevelFile(this, path, m_catalog,
                      [this](const NamedLevel& named) { setUpMatch({named.loaded.level}, PlayRequest::AsLastTime); });
    }
}

void Launcher::setUpMatch(const std::vector<Level>& levels, PlayRequest request) {
    if (request == PlayRequest::Host) {
        host(HostChoice::ofLevels(levels, library()));
        return;
    }
    const Game& game = m_catalog.gameOf(levels.front());
    for (const Level& level : levels) {
        if (const Result<> playable = checkPlayable(game, level, firstSeats(fewestSeatsOn(game, level))); !playable) {
            showError(this, tr("The level cannot be played yet"), playable.error());
            return;
        }
    }
    if (const auto proof = request == PlayRequest::RaceTheProof ? proofToShow(game, levels.front()) : std::nullopt) {
        m_race.choose(levels.front(), proof->clear);
    }
    SetupPage* page = showSetup(levels, request == PlayRequest::QuickBattle && SetupPage::wereLevelsRandom(game));
    if (request == PlayRequest::Run) {
        page->form().offerRun();
    } else if (request == PlayRequest::EachOnce) {
        page->form().offerPlayingThrough();
    }
}

SetupPage* Launcher::showSetup(const std::vector<Level>& chosen, bool areRandom) {
    const Game& game = m_catalog.gameOf(chosen.front());
    const std::vector<Level> pool = areRandom ? battleLevels(library(), game) : std::vector<Level>();
    SetupPage* page = open(new SetupPage(game, pool.empty() ? chosen : pool, library(), m_context, !pool.empty()));
    page->offerClears(m_race);
    connect(page, &SetupPage::startRequested, this, &Launcher::startMatch);
    connect(page, &SetupPage::randomLevelsToggled, this, [this, chosen](bool isOn) { showSetup(chosen, isOn); });
    return page;
}

void Launcher::playPack(const QString& packPath, PlayRequest request) {
    request == PlayRequest::Host ? m_packPlayer->host(packPath) : m_packPlayer->setUp(packPath);
}

void Launcher::playForEditor(const QString& packPath) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    // The page must not be taken from under one of its dialogs.
    if (const QWidget* dialog = QApplication::activeModalWidget();
        dialog != nullptr && dialog->parentWidget() != nullptr && dialog->parentWidget()->window() == this) {
        return;
    }
    const auto setUp = [this, packPath] {
        showPage(nullptr);
        playPack(packPath, PlayRequest::EachOnce);
    };
    if (auto* match = qobject_cast<PlayPage*>(currentWidget())) {
        match->leave(setUp);
    } else {
        setUp();
    }
}

void Launcher::startMatch(MatchSetup setup) {
    const Game& game = m_catalog.gameOf(setup.levels.front());
    // The last run may have unlocked something.
    setup.locked = lockedFor(game.info(), setup);
    Result<Match> match = createWinnableMatch(game, std::move(setup));
    if (!match) {
        showError(this, tr("The match cannot start"), match.error());
    } else if (match->terms().dealsFromAllLevels && !match->setup().people().empty() && takeFirstOpening(game.info())) {
        tellOpening(match->setup());
    } else {
        play(std::move(*match));
    }
}

void Launcher::tellOpening(const MatchSetup& setup) {
    std::vector<std::string> party;
    for (const Seat seat : setup.seats) {
        party.push_back(setup.characters[seat]);
    }
    auto* story = new StoryPage(StoryPage::Tale::Opening, m_catalog.gameOf(setup.levels.front()), party, m_context);
    connect(story, &Page::closed, this, [this, setup] { startMatch(setup); }, Qt::SingleShotConnection);
    showPage(story);
}

void Launcher::play(Match match, const QString& savePath) {
    const MatchSetup played = match.setup();
    auto* page = new MatchPage(std::move(match), savePath, m_catalog, m_race, m_context);
    connect(page, &Page::closed, this, [this, played] { goBackFrom(played); });
    showPage(page);
    connect(page, &MatchPage::rematchRequested, this, [this](MatchSetup setup) {
        setup.setSeed(m_catalog.gameOf(setup.levels.front()).info(), m_context.newSeed());
        startMatch(std::move(setup));
    });
    connect(page, &MatchPage::packStepRequested, m_packPlayer, &PackPlayer::proceed);
    connect(page, &MatchPage::replayRequested, this, &Launcher::watchReplay);
}

void Launcher::goBackFrom(const MatchSetup& setup) {
    setup.playthrough&& setup.playthrough->isCampaign ? m_packPlayer->returnToMap(setup) : showPage(nullptr);
}

Result<> Launcher::keepWork() {
    Profiles().writeUnsaved();
    auto* page = qobject_cast<PlayPage*>(currentWidget());
    return page != nullptr ? page->keepWork() : Result<>();
}

void Launcher::host(const HostChoice& choice) {
    auto* page = new NetworkPage(m_front->library(), m_context);
    page->askToHost(choice);
    visit(page, choice.setup);
}

void Launcher::join(const std::optional<Destination>& destination) {
    auto* page = new NetworkPage(m_front->library(), m_context);
    page->askToJoin(destination);
    visit(page, {});
}

void Launcher::visit(NetworkPage* page, const MatchSetup& chosen) {
    connect(page, &Page::closed, this,
            [this, page, chosen] { goBackFrom(page->hosted() != nullptr ? *page->hosted() : chosen); });
    connect(page, &NetworkPage::cutOff, this, [this](const Phrase& cause, const std::optional<Destination>& wayBack) {
        showPage(nullptr);
        if (wayBack) {
            ask(this, tr("Ended"), translateSentence(cause),
                {{"rejoin", tr("Join again"), [this, wayBack] { join(wayBack); }}});
        } else {
            showError(this, tr("Ended"), cause);
        }
    });
    showPage(page);
}

void Launcher::showShelf(MatchFileKind kind) {
    connect(open(new ShelfPage(kind, m_catalog)), &ShelfPage::openRequested, this,
            kind == MatchFileKind::Save ? &Launcher::loadSave : &Launcher::watchReplay);
}

void Launcher::loadSave(const QString& path) {
    Result<Match> match = loadMatch(path, m_catalog);
    if (!match) {
        showError(this, tr("The match cannot be loaded"), match.error());
    } else if (match->setup().venue == MatchSetup::Venue::Network) {
        host(HostChoice::ofSave(match->setup(), path, library()));
    } else {
        play(std::move(*match), path);
    }
}

void Launcher::watchReplay(const QString& path) {
    const Result<Replay> replay = loadReplay(path, m_catalog);
    auto feed = replay ? naming(path, ReplayFeed::open(*replay, m_catalog.gameOf(replay->setup.levels.front())))
                       : failure(replay.error());
    if (!feed) {
        showError(this, tr("The replay cannot be watched"), feed.error());
        return;
    }
    auto* screen = new ReplayScreen(std::move(*feed), m_context);
    connect(screen, &ReplayScreen::closed, this, [this] { showShelf(MatchFileKind::Replay); });
    showPage(screen);
}

bool Launcher::event(QEvent* event) {
    if (event->type() == QEvent::Show) {
        windowHandle()->installEventFilter(this);
    } else if (event->type() == QEvent::WindowActivate && m_front->library().isLoaded()) {
        // A file that another program changed in place does not show in its folder.
        m_front->library().reload();
    }
    return QStackedWidget::event(event);
}

// This watches for Expose, since the window itself gets no Paint while a match covers all of it.
bool Launcher::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Expose && windowHandle()->isExposed() && !std::exchange(m_hasPainted, true)) {
        QMetaObject::invokeMethod(this, &Launcher::firstFrameShown, Qt::QueuedConnection);
    }
    return QStackedWidget::eventFilter(watched, event);
}

void Launcher::closeEvent(QCloseEvent* event) {
    if (auto* match = qobject_cast<PlayPage*>(currentWidget())) {
        event->ignore();
        match->leave([this] {
            showPage(nullptr);
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    }
}

void Launcher::dragEnterEvent(QDragEnterEvent* event) {
    if (qobject_cast<PlayPage*>(currentWidget()) == nullptr && !localFilesOf(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void Launcher::dropEvent(QDropEvent* event) {
    const QStringList paths = localFilesOf(*event);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (paths.size() == 1 && matchFileKindOf(paths.front())) {
        openFile(paths.front());
    } else {
        showPage(nullptr);
        importFiles(*m_front, paths);
    }
}

} // namespace gridfire
