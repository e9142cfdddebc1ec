#pragma once

#include "gamecore/match/Feed.h"
#include "ui/input/Devices.h"
#include "ui/theme/Theme.h"

class QPainter;

/// The words that are written over the board.
namespace gridfire {

/// Says where on the screen a character at a position is drawn.
using CharacterArea = std::function<QRectF(Point)>;
/// Says whether what belongs to a position is shown in one part of the screen.
using PlaceFilter = std::function<bool(Point)>;

/// What a play screen says over the board. Each part may be empty.
struct Captions {
    /// Points at a character.
    struct Tag {
        Point position;
        QString text;
        QColor colour;

        bool operator==(const Tag&) const = default;
    };

    /// The banner is large, and in the middle unless something is in its way there.
    QString banner;
    std::vector<Tag> tags;
    /// The footnote is small, and along the bottom.
    QString footnote;
    /// The part of the view that a card lies over. The banner keeps clear of it.
    QRect covered;

    /// Returns a tag for each person at this computer, with their keys.
    static std::vector<Tag> keysOfPeople(const Feed& feed, const Devices& devices, const Theme& theme);

    bool operator==(const Captions&) const = default;

    /// Returns the tags that pass the filter, and if asked what belongs to no position.
    Captions only(const PlaceFilter& isShown, bool withTheRest) const;
    /// Returns what the tags and their characters take of a view.
    std::vector<QRectF> areasOfTags(const QRect& view, const CharacterArea& areaOf) const;
    /// Returns a place for the banner that is clear of what is `taken`. In a crowded view it is smaller.
    QRectF areaOfBanner(const QRect& view, std::vector<QRectF> taken) const;
    /// Paints all but the banner.
    void paint(QPainter& painter, const QRect& view, const CharacterArea& areaOf) const;
    void paintBanner(QPainter& painter, const QRectF& area) const;
};

/// What a scene says in words over the board: its remarks and signs, who is about to return, how to ride the rim, and a
/// stat that is an alarm.
struct Notices {
    struct Line {
        /// The key names what to press, and may be empty.
        QString key;
        QString text;
        bool isPicked = false;

        bool operator==(const Line&) const = default;
    };

    struct Bubble {
        Point position;
        QColor colour;
        std::vector<Line> lines;

        bool operator==(const Bubble&) const = default;
    };

    struct Sign {
        Point position;
        QString text;

        bool operator==(const Sign&) const = default;
    };

    std::vector<Bubble> bubbles;
    std::vector<Sign> signs;
    QString alarm;
    QString alarmLabel;

    /// With no `devices` it tells nobody's keys.
    static Notices of(const Feed& feed, const Devices* devices, const Theme& theme);

    bool operator==(const Notices&) const = default;

    /// This is as in Captions.
    Notices only(const PlaceFilter& isShown, bool withTheRest) const;
    void paint(QPainter& painter, const QRect& view, const CharacterArea& areaOf) const;
};

} // namespace gridfire
