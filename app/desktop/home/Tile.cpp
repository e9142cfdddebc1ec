#include "app/desktop/home/Tile.h"

#include "app/desktop/WindowSize.h"
#include "app/desktop/gallery/Artwork.h"
#include "app/desktop/home/Poster.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QPainterPath>

namespace gridfire {
namespace {

constexpr int tileRadius = 15;
constexpr int tileMargin = 12;

} // namespace

Tile::Tile(const QString& name, Size size, const std::function<void()>& onClick) : m_size(size) {
    setObjectName(name);
    setAutoDefault(true); // so that Enter works it
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &QPushButton::clicked, this, onClick);
    m_drawing.setSingleShot(true);
    connect(&m_drawing, &QTimer::timeout, this, &Tile::drawPicture);
}

void Tile::setPicture(Picture picture) {
    m_picture = std::move(picture);
    update();
}

void Tile::setPoster(const QString& name, const Catalog& catalog) {
    const Poster poster(name, catalog);
    setPicture({name, poster.colour(), std::bind_front(&Poster::draw, poster)});
}

void Tile::setCaption(const QString& title, const QString& subtitle) {
    m_title = title;
    m_subtitle = subtitle;
    setAccessibleName(title);
    setAccessibleDescription(subtitle);
    update();
}

void Tile::setButtons(QLayout* buttons) {
    m_buttons = buttons;
    setFocusPolicy(Qt::NoFocus);
    makeColumn({stretch(1), buttons}, {this, QMargins() + tileMargin});
}

QSize Tile::minimumSizeHint() const {
    const QSize smallest = m_size == Size::Small ? QSize(90, 64) : QSize(130, 90);
    return layout() != nullptr ? layout()->minimumSize().expandedTo(smallest) : smallest;
}

int Tile::titlePixels() const {
    constexpr std::array pixels{13, 19, 24};
    return qRound(pixels[static_cast<std::size_t>(m_size)] * zoomOf(*this));
}

QRect Tile::face() const {
    return rect() - (QMargins() + 2);
}

QRect Tile::captionArea() const {
    const int bottom = m_buttons != nullptr ? m_buttons->geometry().top() - 5 : face().bottom() - (titlePixels() / 3);
    const int height = (titlePixels() * 4 / 3) + (m_subtitle.isEmpty() ? 0 : qRound(18 * zoomOf(*this)));
    const int margin = m_size == Size::Small ? 4 : 8;
    return {face().left() + margin, bottom - height, face().width() - (2 * margin), height};
}

QString Tile::artworkKey() const {
    return QString("tile|%1|%2|").arg(static_cast<int>(m_size)).arg(height() - captionArea().top()) + m_picture.key;
}

void Tile::drawPicture() {
    if (!isVisible() || !m_picture.draw) {
        return;
    }
    const QSize size = face().size();
    const int captionTop = captionArea().top() - face().top();
    // The figures' feet reach a little into the caption's shade.
    QPixmap picture = m_picture.draw(size, captionTop + (titlePixels() / 3), devicePixelRatio());
    {
        const QColor dark = mixed(m_picture.colour, colour::shadow, 0.78F);
        QLinearGradient shade(0, captionTop - (titlePixels() * 0.4), 0, captionTop + (titlePixels() * 1.3));
        shade.setStops({{0, withAlpha(dark, 0)}, {1, withAlpha(dark, 238)}});
        QPainter(&picture).fillRect(QRect({}, size), shade);
    }
    keepArtwork(artworkKey(), {.picture = picture, .pixels = size * devicePixelRatio()}, tileRadius);
    update();
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const Artwork* artwork = findArtwork(artworkKey());
    if (artwork == nullptr || artwork->pixels != face().size() * devicePixelRatio()) {
        // While the window is being resized, the old picture is stretched.
        constexpr int restMilliseconds = 60;
        m_drawing.start(artwork == nullptr ? 0 : restMilliseconds);
    }
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (artwork != nullptr) {
        painter.drawPixmap(face(), artwork->picture);
    } else {
        drawBox(painter, face(), tileRadius, mixed(m_picture.colour, colour::shadow, 0.5F));
    }
    const bool isResting = isCheckable() && !isChecked() && !underMouse() && !hasFocus();
    QColor veil = withAlpha(Qt::white, underMouse() ? 22 : 0);
    if (isResting || isDown()) {
        veil = withAlpha(colour::shadow, 110);
    }
    QColor edge = isChecked() ? colour::accent : mixed(m_picture.colour, Qt::white, underMouse() ? 0.5F : 0.1F);
    if (hasFocus() || isResting) {
        edge = isResting ? colour::line : QColor(Qt::white);
    }
    drawBox(painter, face(), tileRadius, veil, QPen(edge, hasFocus() ? 4 : 3));
    paintCaption(painter);
}

void Tile::paintCaption(QPainter& painter) const {
    const QRect area = captionArea();
    // A long word shrinks before it is cut short.
    QFont font = fontOf(titlePixels(), QFont::ExtraBold);
    while (QFontMetrics(font).horizontalAdvance(m_title) > area.width() && font.pixelSize() > titlePixels() * 2 / 3) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    const QFontMetrics metrics(font);
    const QString title = metrics.elidedText(m_title, Qt::ElideRight, area.width());
    QPainterPath letters;
    letters.addText(area.center().x() - (metrics.horizontalAdvance(title) / 2.0), area.top() + titlePixels(), font,
                    title);
    painter.strokePath(letters, QPen(colour::shadow, titlePixels() / 4.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, Qt::white);
    drawLine(painter, area.adjusted(0, titlePixels() * 4 / 3, 0, 0), m_subtitle,
             fontOf(qRound(12 * zoomOf(*this)), QFont::Normal), colour::text, Qt::AlignHCenter);
}

Tile* makeGameTile(const Game& game, const Catalog& catalog, Tile::Size size, const std::function<void()>& onClick) {
    const QString id = QString::fromStdString(game.info().id);
    auto* tile = new Tile("game." + id, size, onClick);
    tile->setPoster(id, catalog);
    tile->setCaption(translate(game.info().title));
    tile->setToolTip(plainToolTip(translate(game.info().goal)));
    return tile;
}

} // namespace gridfire
