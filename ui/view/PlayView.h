#pragma once

#include "ui/view/SceneView.h"

namespace gridfire {

/// A scene in motion: animation, passing effects, and a camera that shows the whole level or, on a large one, follows
/// the players.
class PlayView final : public SceneView {
    Q_OBJECT

public:
    /// Text that points at a character.
    struct Tag {
        Point position;
        QString text;
        QColor colour;

        bool operator==(const Tag&) const = default;
    };

    /// Each part may be empty.
    struct Captions {
        /// Large, in the middle.
        QString banner;
        std::vector<Tag> tags;
        /// Small, along the bottom.
        QString footnote;

        bool operator==(const Captions&) const = default;
    };

    PlayView(const Theme& theme, QWidget* parent);

    /// The camera keeps these seats in view while any of them lives, and after that the others.
    void follow(SeatSet seats) { m_followed = seats; }

    /// Shows a scene that does not follow from the last: a new round, or a seek.
    void cutTo(const Scene& scene);
    /// One tick passes, which brought `scene`, or nothing new if that is null. Nothing is drawn until present().
    void advance(const Scene* scene);
    void present();

    void setCaptions(Captions captions);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRectF cellsOfInterest() const;
    void aimCamera(bool atOnce);
    void drawTag(QPainter& painter, const Tag& tag) const;

    SeatSet m_followed;
    Moment m_moment;
    std::vector<Effect> m_effects;
    int m_lastSerial = 0;
    /// In cells.
    QPointF m_camera;
    Captions m_captions;
};

} // namespace gridfire
