#pragma once

#include "gamecore/model/Catalog.h"

#include <QPushButton>
#include <QTimer>

namespace gridfire {

/// A large button that is a picture with a caption. Its picture is drawn only after the tile has been shown, so that
/// the first frame does not wait for it.
class Tile final : public QPushButton {
    Q_OBJECT

public:
    /// How large its caption is.
    enum class Size : std::uint8_t { Small, Medium, Large };

    struct Picture {
        /// It differs between pictures that differ.
        QString key;
        QColor colour;
        /// What matters must lie in the top `stageHeight` of the picture, above the caption.
        std::function<QPixmap(QSize size, int stageHeight, qreal pixelRatio)> draw;
    };

    Tile(const QString& name, Size size, const std::function<void()>& onClick);

    void setPicture(Picture picture);
    void setPoster(const QString& name, const Catalog& catalog);
    void setCaption(const QString& title, const QString& subtitle = {});
    /// Puts buttons at its foot, which take the focus in its place.
    void setButtons(QLayout* buttons);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int titlePixels() const;
    QRect face() const;
    QRect captionArea() const;
    QString artworkKey() const;
    void drawPicture();
    void paintCaption(QPainter& painter) const;

    Size m_size;
    Picture m_picture;
    QString m_title;
    QString m_subtitle;
    QLayout* m_buttons = nullptr;
    QTimer m_drawing;
};

/// Its name is "game." and the game's id.
Tile* makeGameTile(const Game& game, const Catalog& catalog, Tile::Size size, const std::function<void()>& onClick);

} // namespace gridfire
