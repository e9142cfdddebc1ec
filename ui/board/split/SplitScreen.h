#pragma once

#include "ui/board/Framing.h"

namespace gridfire {

/// Decides how a view is divided among the people at one computer. It knows no widget.
///
/// The view has as few panes as show everybody at `minSide` pixels a cell. A pane that no longer holds its people
/// splits at once. Panes join, or change places, only with room to spare and after a rest, so nothing flickers.
class SplitScreen {
public:
    static constexpr qreal minSide = Framing::sideAtStep(3);
    static constexpr int restTicks = 3 * ticksPerSecond / 2;
    /// Whoever is out for good keeps their pane for this long, to see why.
    static constexpr int lingerTicks = 3 * ticksPerSecond / 2;

    struct Pane {
        SeatSet seats;
        /// The panes tile the viewport.
        QRect area;

        bool operator==(const Pane&) const = default;
    };

    /// What the panes are fitted to.
    struct Screen {
        QSizeF level;
        QSize viewport;
        Slant slant = Slant::Flat;
        /// This is as in Orbit. The panes lie as the players seem to from there.
        qreal yawDegrees = 0;
    };

    /// A tick passes. With `atOnce` the past counts for nothing, as at the start of a round.
    void update(const std::vector<Whereabouts>& people, const Screen& screen, bool atOnce);

    /// There are none while one camera shows everybody, and otherwise at least two.
    const std::vector<Pane>& panes() const { return m_panes; }
    /// Returns the bounds of where these people are, or were last, in cells.
    QRectF placeOf(SeatSet seats) const;
    /// All panes have cells of this one width, so that sprites are rasterised once.
    qreal side() const { return m_side; }

private:
    enum class Fit : std::uint8_t { Just, WithRoomToSpare };

    void notePlaces(const std::vector<Whereabouts>& people, bool atOnce);
    bool holds(const Pane& pane, Fit fit) const;
    std::vector<SeatSet> withNearestJoined(std::vector<SeatSet> groups) const;
    QPointF seenPlaceOf(SeatSet seats) const;
    qreal disorderOf(const std::vector<Pane>& panes) const;
    std::vector<Pane> bestPanesFor(const std::vector<SeatSet>& groups) const;
    std::vector<Pane> plan() const;
    bool isBetter(const std::vector<Pane>& panes) const;
    bool showsEverybody() const;
    void zoom(bool atOnce);

    Screen m_screen;
    /// Those who are in play, or have only just left it.
    SeatSet m_people;
    PerSeat<QPointF> m_places;
    PerSeat<int> m_ticksGone;
    std::vector<Pane> m_panes;
    int m_ticksUnchanged = 0;
    qreal m_side = minSide;
};

} // namespace gridfire
