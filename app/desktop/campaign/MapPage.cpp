#include "app/desktop/campaign/MapPage.h"

#include "app/desktop/WindowSize.h"
#include "app/desktop/campaign/MapView.h"
#include "app/desktop/campaign/PartyBar.h"
#include "app/desktop/campaign/StopPanel.h"
#include "app/desktop/campaign/StoryCard.h"
#include "app/desktop/campaign/Zoom.h"
#include "gamecore/store/text/Descriptions.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gridfire {
namespace {

/// The shown world's name, with its stars and those of the whole campaign.
class WorldBanner final : public QWidget {
public:
    WorldBanner(const Campaign& campaign, const MapView& map, QString packName)
        : m_campaign(campaign), m_map(map), m_packName(std::move(packName)) {
        setObjectName("world");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal zoom = zoomOf(*this);
        drawBox(painter, rect() - (QMargins() + 1), 14 * zoom, withAlpha(colour::shadow, 225), QPen(colour::line, 2));
        const Campaign::World& world = m_campaign.worlds()[m_map.world()];
        const auto count = static_cast<int>(m_campaign.worlds().size());
        QRect room = rect() - QMargins(qRound(14 * zoom), qRound(4 * zoom), qRound(12 * zoom), qRound(4 * zoom));
        paintTally(painter, room, m_campaign.tally(), MapPage::tr("In all"));
        if (count > 1) {
            paintTally(painter, room, m_campaign.tallyOf(world.begin, world.end), MapPage::tr("This world"));
        }
        const QString number = MapPage::tr("World %1 of %2").arg(m_map.world() + 1).arg(count);
        const QString pack = m_packName == world.name ? MapPage::tr("Campaign") : m_packName;
        paintLines(painter, room, count > 1 ? number + " · " + pack : pack, world.name, qRound(21 * zoom));
    }

private:
    void paintLines(QPainter& painter, const QRect& room, const QString& small, const QString& large,
                    int pixels) const {
        const int split = room.height() * 3 / 8;
        drawLine(painter, room.adjusted(0, 0, 0, split - room.height()), shortened(small, 100),
                 fontOf(qRound(11 * zoomOf(*this))), colour::dim);
        drawLine(painter, room.adjusted(0, split, 0, 0), shortened(large), fontOf(pixels, QFont::ExtraBold), Qt::white);
    }

    /// Takes what it needs from the right of `room`.
    void paintTally(QPainter& painter, QRect& room, const Campaign::Tally& tally, const QString& label) const {
        const qreal zoom = zoomOf(*this);
        const QString text = QString("%1/%2").arg(tally.stars).arg(tally.maxStars);
        const int pixels = qRound(17 * zoom);
        const int width = 4 + std::max(QFontMetrics(fontOf(pixels, QFont::ExtraBold)).horizontalAdvance(text),
                                       QFontMetrics(fontOf(qRound(11 * zoom))).horizontalAdvance(label));
        const int side = qRound(30 * zoom);
        paintLines(painter, room.adjusted(room.width() - width, 0, 0, 0), label, text, pixels);
        icon("star").paint(&painter, QRect(room.right() - width - side - 3, room.top(), side, room.height()));
        room.setWidth(room.width() - width - side - qRound(14 * zoom));
    }

    const Campaign& m_campaign;
    const MapView& m_map;
    QString m_packName;
};

} // namespace

MapPage::MapPage(Playlist playlist, Race& race, const PlayContext& context, std::optional<int> lastPlayed)
    : m_playlist(std::move(playlist)), m_context(context), m_player(m_profiles.current()),
      m_progress(m_profiles.loadWhatThereIs(m_player)), m_campaign(m_playlist, m_progress),
      m_map(new MapView(m_playlist, m_campaign, context)),
      m_panel(new StopPanel(m_playlist, m_campaign, race, *this, context)),
      m_party(new PartyBar(m_playlist.gameAt(0), m_playlist.pack(), context.devices)), m_story(new StoryCard),
      m_trouble(makeWrappedLabel({}, "news")) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    letTextsGrow(*this);
    m_trouble->setObjectName("trouble");
    auto* stage = new QGridLayout;
    stage->addWidget(m_map, 0, 0);
    stage->addLayout(makeColumn({m_trouble, stretch(1), m_story}, {.margins = QMargins(30, 0, 30, 6)}), 0, 0);
    makeColumn(
        {makeTopBar(), {makeRow({{makeColumn({{stage, 1}, m_party}, {.spacing = 2}), 1}, m_panel}, {.spacing = 8}), 1}},
        {this, QMargins(12, 10, 12, 10), 6});
    m_story->raise();
    m_trouble->raise();
    setFocusProxy(m_map);

    connect(m_map, &MapView::activated, this, &MapPage::play);
    connect(m_panel, &StopPanel::playRequested, this, &MapPage::play);
    connect(m_panel, &StopPanel::skipRequested, this, &MapPage::skip);
    connect(m_panel, &StopPanel::partnerRequested, this, [this] {
        m_party->fillUpTo(m_campaign.stop(m_map->chosen()).minPlayers);
        m_map->setFocus();
    });
    connect(m_party, &PartyBar::changed, this, &MapPage::reloadProgress);
    connect(m_story, &StoryCard::finished, this, [this] {
        setFocusProxy(m_map);
        m_map->setFocus();
    });
    const int frontier = m_campaign.frontier();
    m_map->placeAt(lastPlayed.value_or(frontier));
    if (lastPlayed && m_campaign.stop(frontier).after == lastPlayed && !m_campaign.stop(frontier).isPassed()) {
        m_map->choose(frontier);
    }
    connect(m_map, &MapView::chosenChanged, this, &MapPage::showChosen);
    showChosen();
    showTrouble();
}

// They refer to the playlist and the campaign, which would otherwise be gone first.
MapPage::~MapPage() {
    setFocusProxy(nullptr);
    delete m_banner;
    delete m_panel;
    delete m_party;
    delete m_map;
}

QLayout* MapPage::makeTopBar() {
    m_banner = new WorldBanner(m_campaign, *m_map, titleOf(m_playlist.pack()));
    const auto makeArrow = [this](const QString& name, const QString& sign, const QString& label, int step) {
        QPushButton* button = makeButton(name, {}, [this, step] { m_map->stepWorld(step); });
        button->setIcon(icon(sign));
        button->setAccessibleName(label);
        button->setToolTip(label);
        return button;
    };
    m_earlier = makeArrow("earlierWorld", "chevron-left", tr("The world before (Page Up)"), -1);
    m_later = makeArrow("laterWorld", "chevron-right", tr("The next world (Page Down)"), 1);
    m_retell = makeButton("story", tr("Story"), [this] { tellStories(true); });
    m_retell->setIcon(icon("chat"));
    m_ending = makeButton("trophy", tr("Ending"), [this] { Q_EMIT endingRequested(m_party->table().seats); });
    m_host = makeButton("host", tr("Play online"), [this] { Q_EMIT hostRequested(m_map->chosen()); });
    m_host->setToolTip(tr("Host the campaign from this level on, for friends at other computers"));
    return makeRow({makeButton("back", tr("Back"), [this] { Q_EMIT closed(); }),
                    m_earlier,
                    {m_banner, 1},
                    m_later,
                    m_retell,
                    m_ending,
                    m_host},
                   {.spacing = 6});
}

void MapPage::chooseForLobby() {
    m_isForLobby = true;
    m_party->hide();
    m_host->hide();
    m_panel->offerOnlyChoosing();
    showChosen();
}

void MapPage::reloadProgress() {
    const bool isAnother = m_player != m_profiles.current();
    m_player = m_profiles.current();
    m_progress = m_profiles.loadWhatThereIs(m_player);
    m_campaign = Campaign(m_playlist, m_progress);
    if (isAnother) {
        m_shownWorld = -1;
        m_map->placeAt(m_campaign.frontier());
    }
    showChosen();
    showTrouble();
}

QString MapPage::captionOf(int stop) const {
    const WorldPlan::Spot& spot = m_map->plan().spot(stop);
    const QString world = m_campaign.worlds().size() > 1 ? QString::number(m_map->world() + 1) + '-' : QString();
    const QString place = spot.number > 0 ? tr("Level %1").arg(world + QString::number(spot.number)) : tr("Optional");
    return spot.boss ? tr("%1 · Boss").arg(place) : place;
}

void MapPage::showChosen() {
    const int stop = m_map->chosen();
    const Campaign::World& world = m_campaign.worlds()[m_map->world()];
    const SeatSet party = m_party->table().seats;
    m_map->setParty(party);
    m_map->setAccessibleDescription(shownNameOf(m_playlist.entryAt(stop)));
    m_panel->showStop(stop, captionOf(stop), m_isForLobby ? maxSeats : party.size());
    m_banner->setAccessibleName(world.name);
    const bool isEntered = m_campaign.stop(world.begin).isOpen || m_campaign.stop(stop).isOpen;
    const bool hasOpening = m_map->world() == 0 && !m_playlist.pack().info.storyline.opening.empty();
    m_retell->setVisible(isEntered && (hasOpening || !world.story.isEmpty()));
    m_ending->setVisible(m_campaign.isFinished() && !m_isForLobby);
    m_host->setEnabled(m_campaign.stop(stop).isOpen);
    for (const auto& [arrow, end] :
         {std::pair(m_earlier, &m_campaign.worlds().front()), {m_later, &m_campaign.worlds().back()}}) {
        if (&world == end && arrow->hasFocus()) {
            m_map->setFocus();
        }
        arrow->setEnabled(&world != end);
        arrow->setVisible(m_campaign.worlds().size() > 1);
    }
    if (std::exchange(m_shownWorld, m_map->world()) != m_map->world()) {
        m_context.speaker.accompany(*this, m_map->plan().theme->tune());
        m_story->finish();
        if (isEntered) {
            tellStories(false);
        }
    }
    update();
}

void MapPage::showTrouble() {
    QStringList lines;
    if (const Result<PackProgress> loaded = m_profiles.load(m_player); !loaded) {
        lines.push_back(tr("Your progress cannot be read: %1").arg(translate(loaded.error())));
    }
    if (const QStringList causes = translateAll(m_playlist.leftOut()); !causes.isEmpty()) {
        lines.push_back(tr("%n level(s) left out: %1", nullptr, static_cast<int>(causes.size())).arg(causes.front()));
    }
    constexpr int maxLetters = 200;
    constexpr int maxDetails = 20;
    m_trouble->setText(shortened(lines.join(' '), maxLetters));
    m_trouble->setToolTip(plainToolTip((lines + translateAll(m_playlist.leftOut())).mid(0, maxDetails).join('\n')));
    m_trouble->setVisible(!lines.isEmpty());
}

void MapPage::tellStories(bool isAskedFor) {
    const PackEntry& pack = m_playlist.pack();
    const Campaign::World& world = m_campaign.worlds()[m_map->world()];
    const std::string& opening = pack.info.storyline.opening;
    std::vector<StoryCard::Story> stories;
    const auto offer = [&](const std::string& key, const QString& title, const QString& text) {
        if (!text.trimmed().isEmpty() && (isAskedFor || !m_progress.hasSeen(pack, key))) {
            stories.push_back({title, text});
            m_progress.noteSeen(pack, key);
            // At worst, a story is told once more.
            std::ignore = m_profiles.change(m_player, [pack, key](PackProgress& all) { all.noteSeen(pack, key); });
        }
    };
    if (m_map->world() == 0) {
        offer("opening\n" + opening, titleOf(pack), inUsersLanguage(opening, pack));
    }
    offer(world.storyKey, world.name, world.story);
    m_story->tell(stories);
    setFocusProxy(m_story->isHidden() ? static_cast<QWidget*>(m_map) : m_story);
}

void MapPage::play() {
    const Campaign::Stop& stop = m_campaign.stop(m_map->chosen());
    if (m_isForLobby && stop.isOpen) {
        Q_EMIT hostRequested(m_map->chosen());
    } else if (const MatchSetup table = m_party->table(); stop.isOpen && table.seats.size() >= stop.minPlayers) {
        Q_EMIT playRequested(m_map->chosen(), table);
    } else {
        m_context.speaker.play("refused");
    }
}

void MapPage::skip() {
    const int stop = m_map->chosen();
    const LibraryEntry& level = m_playlist.entryAt(stop);
    const LevelRecord record{progressKeyOf(m_playlist.pack()), level.digest, level.name, {}, {}, 0, true};
    // If it cannot be written now, it holds all the same.
    std::ignore = m_profiles.change(m_player, [record](PackProgress& progress) { progress.add(record); });
    reloadProgress();
    m_map->setFocus();
    m_map->choose(m_campaign.nextRequired(stop).value_or(stop));
}

bool MapPage::event(QEvent* event) {
    PadEvent* pad = PadEvent::from(event);
    if (pad == nullptr) {
        return Page::event(event);
    }
    const bool turns =
        pad->isDown && (pad->control == PadControl::LeftShoulder || pad->control == PadControl::RightShoulder);
    pad->setAccepted((!m_isForLobby && m_party->usePad(*pad)) || turns);
    if (turns) {
        m_map->stepWorld(pad->control == PadControl::LeftShoulder ? -1 : 1);
    }
    return true;
}

void MapPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_story->isHidden() ? Q_EMIT closed() : m_story->finish();
    } else if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        m_map->stepWorld(event->key() == Qt::Key_PageUp ? -1 : 1);
    } else if (m_isForLobby || !m_party->useKey(*event)) {
        Page::keyPressEvent(event);
    }
}

void MapPage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_map->paintWorld(painter);
}

void MapPage::resizeEvent(QResizeEvent* /*event*/) {
    const qreal zoom = zoomOf(*this);
    m_panel->setFixedWidth(qRound((width() < 1200 ? 256 : 290) * zoom));
    m_party->setFixedHeight(qRound(54 * zoom));
    m_banner->setFixedHeight(qRound(54 * zoom));
}

} // namespace gridfire
