#include "editor/history/ComparisonPane.h"

#include "editor/history/ChangeMarks.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QPainterPath>

namespace gridfire {

ComparisonPane::ComparisonPane(const Catalog& catalog) : m_catalog(catalog) {
    setMinimumSize(160, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    hide();
}

void ComparisonPane::showLevel(const QString& caption, Result<Level> level, std::optional<Size> frame,
                               Grid<CellChange> changes) {
    m_caption = caption;
    m_level = std::move(level);
    m_frame = frame;
    m_changes = std::move(changes);
    m_picture = {};
    setAccessibleName(m_caption);
    setAccessibleDescription(m_level ? QString() : translateSentence(m_level.error()));
    update();
}

void ComparisonPane::paintEvent(QPaintEvent* /*event*/) {
    constexpr int radius = 10;
    const int captionHeight = m_caption.isEmpty() ? 0 : 24;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, rect(), radius, colour::shadow);
    drawLine(painter, {radius, 0, width() - (2 * radius), captionHeight}, m_caption, fontOf(13), colour::text,
             Qt::AlignHCenter);
    const QRect area = rect().adjusted(0, captionHeight, 0, 0);
    if (!m_level) {
        painter.setFont(fontOf(13, QFont::Normal));
        painter.setPen(colour::danger);
        painter.drawText(area.adjusted(radius, 0, -radius, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         shortened(accessibleDescription(), 400));
        return;
    }
    if (m_picture.size() != area.size() * devicePixelRatio()) {
        m_picture = drawLevel(*m_level, area.size());
    }
    QPainterPath rounded;
    rounded.addRoundedRect(rect(), radius, radius);
    painter.setClipPath(rounded);
    painter.drawPixmap(area.topLeft(), m_picture);
}

QPixmap ComparisonPane::drawLevel(const Level& level, QSize size) const {
    const Game& game = m_catalog.gameOf(level);
    if (!m_frame) {
        return thumbnailOf(level, game, size, devicePixelRatio());
    }
    constexpr qreal maxCellSide = 64;
    const QMargins margins = QMargins() + thumbnailMargin;
    const QSizeF room = size.shrunkBy(margins);
    const qreal side = std::min({room.width() / m_frame->width, room.height() / m_frame->height, maxCellSide});
    const QSize shown = (QSizeF(level.terrain.width(), level.terrain.height()) * side).toSize().expandedTo({1, 1});
    const QRect area(QPoint(size.width() - shown.width(), size.height() - shown.height()) / 2, shown);

    const std::shared_ptr<const Theme> theme = Theme::ofLevel(game, level);
    QPixmap picture(size * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(theme->backdrop());
    QPainter painter(&picture);
    // The preview is drawn, and not the start of a round, since that would put random things on unchanged cells.
    painter.drawPixmap(area.marginsAdded(margins).topLeft(),
                       thumbnailOf(game.preview(level), *theme, shown.grownBy(margins), devicePixelRatio()));
    if (m_changes.size().area() > 0) {
        paintChangeMarks(painter, area, m_changes);
    }
    return picture;
}

} // namespace gridfire
