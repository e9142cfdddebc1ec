#include "app/desktop/campaign/StopPanel.h"

#include "app/desktop/WindowSize.h"
#include "app/desktop/gallery/Artwork.h"
#include "app/desktop/playlist/PackMenus.h"
#include "gamecore/present/MissionModel.h"
#include "gamecore/present/Stats.h"
#include "gamecore/store/text/Descriptions.h"
#include "gamecore/store/text/Translate.h"
#include "ui/clears/ClearPanel.h"
#include "ui/clears/ProofCache.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gridfire {

/// Fills whatever room is left with a picture of the level. One that is locked can only be guessed at.
class StopPicture final : public QWidget {
public:
    StopPicture() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); }

    void setLevel(const Level& level, const Game& game, bool isLocked) {
        m_picture = &level == m_level ? m_picture : QPixmap();
        m_level = &level;
        m_game = &game;
        m_isLocked = isLocked;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int leastHeight = 40;
        if (m_level == nullptr || height() < leastHeight) {
            return;
        }
        const qreal radius = 10 * zoomOf(*this);
        if (m_picture.size() != size() * devicePixelRatio()) {
            m_picture =
                withRoundCorners(thumbnailOf(*m_level, *m_game, size(), devicePixelRatio(), Slant::Tilted), radius);
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawPixmap(0, 0, m_picture);
        if (m_isLocked) {
            drawBox(painter, rect(), radius, withAlpha(colour::shadow, 200));
            icon("padlock").paint(&painter, rect() - (QMargins() + (std::min(width(), height()) / 3)));
        }
    }

private:
    const Level* m_level = nullptr;
    const Game* m_game = nullptr;
    bool m_isLocked = false;
    QPixmap m_picture;
};

/// A star, and what earns it.
class StarLine final : public QLabel {
public:
    StarLine() {
        setTextFormat(Qt::PlainText);
        setProperty("role", "star");
    }

    void setStar(bool isEarned, const QString& text) {
        m_isEarned = isEarned;
        setText(text);
        setAccessibleDescription(isEarned ? StopPanel::tr("Earned") : StopPanel::tr("Not earned yet"));
        setVisible(!text.isEmpty());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        icon(m_isEarned ? "star" : "star-empty").paint(&painter, QRect(0, 0, height(), height()));
        drawLine(painter, rect().adjusted(height() * 5 / 4, 0, 0, 0), text(), font(),
                 m_isEarned ? colour::text : colour::dim);
    }

private:
    bool m_isEarned = false;
};

StopPanel::StopPanel(const Playlist& playlist, const Campaign& campaign, Race& race, QWidget& page,
                     const PlayContext& context)
    : m_playlist(playlist), m_campaign(campaign), m_race(race), m_page(page), m_context(context),
      m_caption(makeLabel({}, "chapter")), m_name(makeWrappedLabel({}, "heading")), m_picture(new StopPicture),
      m_description(makeWrappedLabel({}, "dim")), m_goal(makeWrappedLabel()),
      m_stars{new StarLine, new StarLine, new StarLine}, m_best(makeWrappedLabel()),
      m_proof(makeWrappedLabel({}, "dim")), m_obstacle(makeWrappedLabel({}, "news")),
      m_partner(makeButton("bot", tr("Take a bot along"), [this] { Q_EMIT partnerRequested(); })),
      m_skip(makeButton("skip", tr("Go past it for now"), [this] { Q_EMIT skipRequested(); })),
      m_play(makeButton("start", {}, [this] { Q_EMIT playRequested(); }, "primary")) {
    setProperty("role", "card");
    // A long word must not widen the panel.
    m_name->setMinimumWidth(1);
    m_description->setMinimumWidth(1);
    m_name->setObjectName("stopName");
    m_best->setObjectName("best");
    m_proof->setObjectName("proof");
    m_obstacle->setObjectName("obstacle");
    makeColumn({m_caption,
                m_name,
                {m_picture, 100},
                m_description,
                stretch(1),
                m_goal,
                makeColumn({m_stars[0], m_stars[1], m_stars[2]}, {.spacing = 1}),
                makeColumn({m_best, m_proof}, {.spacing = 1}),
                m_obstacle,
                m_partner,
                m_skip,
                m_play},
               {this, QMargins(14, 12, 14, 14), 7});
    connect(&ProofCache::instance(), &ProofCache::judged, this, &StopPanel::showProof);
}

StopPanel::~StopPanel() = default;

void StopPanel::resizeEvent(QResizeEvent* /*event*/) {
    // Levels are wider than they are high, and in a low window the goal matters more than the description.
    constexpr int leastHeightForDescription = 560;
    m_picture->setMaximumHeight(width() * 3 / 4);
    m_description->setVisible(height() >= leastHeightForDescription);
}

void StopPanel::showStop(int stop, const QString& caption, int partySize) {
    const Campaign::Stop& state = m_campaign.stop(stop);
    const Level& level = m_playlist.levels()[stop];
    m_caption->setText(caption);
    m_name->setText(shortened(shownNameOf(m_playlist.entryAt(stop)), 48));
    m_picture->setLevel(level, m_playlist.gameAt(stop), !state.isOpen);
    m_description->setText(state.isOpen ? shortened(descriptionOf(m_playlist.entryAt(stop)), 110) : QString());
    showGoal(stop);
    showClears(stop);
    const bool isShort = state.isOpen && partySize < state.minPlayers;
    m_obstacle->setText(obstacleOf(stop, partySize));
    m_obstacle->setVisible(!m_obstacle->text().isEmpty());
    m_partner->setVisible(isShort && m_playlist.gameAt(stop).bots() != nullptr);
    m_skip->setVisible(isShort && !state.isOptional && !state.isPassed());
    m_play->setVisible(!isShort);
    m_play->setEnabled(state.isOpen);
    const QString play = state.isCleared() ? tr("Play again") : tr("Play");
    m_play->setText(m_isOnlyForChoosing ? tr("Choose") : play);
}

void StopPanel::showGoal(int stop) {
    const Game& game = m_playlist.gameAt(stop);
    const EarnedStars& stars = m_campaign.stop(stop).standing.stars;
    const std::optional<Mission> mission = missionOf(game, m_playlist.levels()[stop]);
    if (!mission) {
        m_goal->setText(translate(phrase("Packs", "%1: %2").arg(game.info().title).arg(game.info().goal)));
        m_stars[0]->setStar(stars.isCleared, tr("Win it"));
        m_stars[1]->hide();
        m_stars[2]->hide();
        return;
    }
    const QString limits = translateAll(mission->limits).join(" · ");
    m_goal->setText(translate(mission->goal) + (limits.isEmpty() ? limits : '\n' + limits));
    if (mission->isPuzzle()) {
        const QStringList needs = translateAll(starsOfPuzzle());
        m_stars[0]->setStar(stars.isCleared, needs[0]);
        m_stars[1]->setStar(stars.isWithinPar, needs[1]);
        m_stars[2]->setStar(stars.hasEveryGem, needs[2]);
        return;
    }
    m_stars[0]->setStar(stars.isCleared, tr("Clear it"));
    m_stars[1]->setStar(stars.isWithinPar, mission->parSeconds > 0
                                               ? tr("Within %1").arg(translate(clockText(mission->parSeconds)))
                                               : tr("No par to beat"));
    m_stars[2]->setStar(stars.hasEveryGem, mission->hasGems ? tr("Every gem") : tr("No gems to find"));
}

void StopPanel::showClears(int stop) {
    const Campaign::Stop& state = m_campaign.stop(stop);
    const Level& level = m_playlist.levels()[stop];
    const Game& game = m_playlist.gameAt(stop);
    m_clears.reset();
    m_shelf.reset();
    std::optional<TimedClear> ghost;
    if (state.isOpen && !m_isOnlyForChoosing && missionOf(game, level)) {
        ghost = bestClearOf(Profiles().current(), level, state.standing, m_playlist.library().catalog());
        m_shelf = std::make_unique<ClearShelf>(game, level);
        for (NamedClear& own : asOwnClears(ghost)) {
            m_shelf->add(std::move(own));
        }
        m_clears = std::make_unique<ClearPanel>(*m_shelf, m_race, m_page, m_context, Qt::Horizontal);
        m_clears->makeCompact();
        auto* column = static_cast<QVBoxLayout*>(layout());
        column->insertWidget(column->indexOf(m_obstacle), m_clears.get());
    }
    // A ghost has its own line, with its time.
    const LevelStanding& standing = state.standing;
    const QString best = standing.ticks > 0 ? tr("Your best: %1") : tr("Your best, before the level changed: %1");
    const int ticks = standing.ticks > 0 ? standing.ticks : standing.earlierTicks;
    m_best->setText(best.arg(translate(clockText(ticks / ticksPerSecond))));
    m_best->setVisible(ticks > 0 && (!ghost || (standing.ticks > 0 && standing.ticks < ghost->ticks)));
    m_digest = m_playlist.entryAt(stop).digest;
    ProofCache::instance().request(m_digest, game, level);
    showProof();
}

void StopPanel::showProof() {
    // So has a proof that wins.
    const std::optional<ProofLine> proof = m_shelf != nullptr ? ProofCache::instance().find(m_digest) : std::nullopt;
    m_proof->setText(proof ? translate(proof->headline) : QString());
    m_proof->setVisible(proof && !proof->wins);
}

QString StopPanel::obstacleOf(int stop, int partySize) const {
    const Campaign::Stop& state = m_campaign.stop(stop);
    if (!state.isOpen && state.after) {
        return tr("Clear \"%1\" to open it.").arg(shortened(shownNameOf(m_playlist.entryAt(*state.after)), 32));
    }
    return partySize < state.minPlayers ? tr("It takes %1 players. A friend can join in below.").arg(state.minPlayers)
                                        : QString();
}

} // namespace gridfire
