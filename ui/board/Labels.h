#pragma once

#include "ui/board/Notices.h"

namespace gridfire {

/// Returns dark or light, whichever is read better on this colour.
QColor inkOn(const QColor& background);

/// What says over the board who is who, and who got whom.
struct Labels {
    /// One who plays at this computer, as the panes of a split screen name them.
    struct Person {
        Seat seat{};
        QString name;
        /// The name's first letter, or the number of their keys if that would not tell who it is.
        QString initial;
        QColor colour;

        bool operator==(const Person&) const = default;
    };

    /// It stands over a person whose teammates wear the same colour.
    struct NameTag {
        Point position;
        QString name;
        QColor colour;
        bool isOwn = false;

        bool operator==(const NameTag&) const = default;
    };

    struct News {
        QString text;
        /// The first is invalid if nobody gets the credit.
        QColor credited;
        QColor victim;

        bool operator==(const News&) const = default;
    };

    std::vector<Person> people;
    std::vector<NameTag> nameTags;
    /// The oldest comes first.
    std::vector<News> news;

    static Labels of(const Feed& feed, const Theme& theme);

    bool operator==(const Labels&) const = default;

    void paintNameTags(QPainter& painter, const CharacterArea& areaOf, const PlaceFilter& isShown) const;
    /// The news run along the top, where a level has its wall. The oldest give way if there is no room.
    void paintNews(QPainter& painter, const QRect& view) const;
};

} // namespace gridfire
