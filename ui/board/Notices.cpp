#include "ui/board/Notices.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QPainter>
#include <QPainterPath>

namespace gridfire {
namespace {

constexpr qreal padding = 6;
constexpr qreal gap = 4;

/// A bubble's lines, measured. The first is its title.
class Sheet {
public:
    Sheet(const Notices::Bubble& bubble, int pixels)
        : m_bubble(bubble), m_strong(fontOf(pixels)), m_plain(fontOf(pixels, QFont::Normal)), m_pitch(pixels + 7) {}

    QSizeF size() const {
        qreal width = 0;
        for (const Notices::Line& line : m_bubble.lines) {
            width = std::max(width, keyWidthOf(line) + QFontMetricsF(fontFor(line)).horizontalAdvance(line.text));
        }
        return {width + (2 * padding), (m_pitch * static_cast<qreal>(m_bubble.lines.size())) + padding};
    }

    void paint(QPainter& painter, const QRectF& box) const {
        painter.setPen(QPen(m_bubble.colour, 1.5));
        painter.setBrush(withAlpha(colour::shadow, 225));
        painter.drawRoundedRect(box, padding, padding);
        QRectF row(box.left() + padding, box.top() + (padding / 2), box.width() - (2 * padding), m_pitch);
        for (const Notices::Line& line : m_bubble.lines) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour::accent);
            if (line.isPicked) {
                painter.drawRoundedRect(row.adjusted(-3, 0, 3, 0), gap, gap);
            }
            if (!line.key.isEmpty()) {
                const QRectF cap(row.left(), row.top() + 2, keyWidthOf(line) - gap, m_pitch - 4);
                painter.drawRoundedRect(cap, gap, gap);
                painter.setFont(m_strong);
                painter.setPen(colour::shadow);
                painter.drawText(cap, Qt::AlignCenter, line.key);
            }
            painter.setFont(fontFor(line));
            painter.setPen(line.isPicked ? colour::shadow : colour::text);
            painter.drawText(row.adjusted(keyWidthOf(line), 0, padding, 0), Qt::AlignVCenter, line.text);
            row.translate(0, m_pitch);
        }
    }

private:
    const QFont& fontFor(const Notices::Line& line) const {
        return &line == m_bubble.lines.data() || line.isPicked || !line.key.isEmpty() ? m_strong : m_plain;
    }
    qreal keyWidthOf(const Notices::Line& line) const {
        return line.key.isEmpty() ? 0 : QFontMetricsF(m_strong).horizontalAdvance(line.key) + (3 * gap);
    }

    const Notices::Bubble& m_bubble;
    QFont m_strong;
    QFont m_plain;
    qreal m_pitch;
};

/// Over the character if there is room, else under it, and clear of the bubbles before it.
QRectF placeFor(QSizeF size, const QRectF& character, const QRect& view, const std::vector<QRectF>& taken) {
    QRectF box(
        {std::max(gap, std::min(character.center().x() - (size.width() / 2), view.width() - size.width() - gap)), 0},
        size);
    for (const bool isOver : {true, false}) {
        box.moveTop(isOver ? character.top() - size.height() - (2 * gap) : character.bottom() + gap);
        for (std::size_t pass = 0; pass < taken.size(); ++pass) {
            const auto other = std::ranges::find_if(taken, [&](const QRectF& each) { return each.intersects(box); });
            if (other != taken.end()) {
                box.moveTop(isOver ? other->top() - size.height() - gap : other->bottom() + gap);
            }
        }
        if (box.top() >= 0) {
            break;
        }
    }
    return box;
}

void paintAlarm(QPainter& painter, const Notices& notices, const QRect& view) {
    const auto write = [&](const QString& text, int pixels, qreal top, const QColor& fill) {
        QPainterPath letters;
        letters.addText(0, 0, fontOf(pixels, QFont::Black), text);
        letters.translate(view.center().x() - letters.boundingRect().center().x(), top + (pixels * 0.8));
        painter.strokePath(letters, QPen(colour::shadow, pixels / 5.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(letters, fill);
    };
    const int large = std::max(view.height() / 7, 1);
    write(notices.alarm, large, 2 * padding, colour::danger);
    write(notices.alarmLabel, std::max(large / 5, 1), large + padding, colour::text);
}

} // namespace

Notices Notices::of(const Feed& feed, const Devices* devices, const Theme& theme) {
    const GameInfo& game = feed.game().info();
    Notices notices;
    const Remark* last = nullptr;
    for (const Remark& remark : feed.scene().remarks) {
        // What several are told alike, with no key of their own, is shown once.
        if (last != nullptr && last->position == remark.position && last->lines == remark.lines &&
            !remark.lines.empty() && !remark.lines.back().action) {
            continue;
        }
        last = &remark;
        const std::optional<Seat> controls = devices != nullptr ? feed.controlsOf(remark.seat) : std::nullopt;
        Bubble& bubble = notices.bubbles.emplace_back(remark.position,
                                                      theme.teamColour(feed.game().teamOf(feed.level(), remark.seat)));
        for (const Remark::Line& line : remark.lines) {
            if (const Keyword* saying = game.findSaying(line.saying)) {
                bubble.lines.push_back(
                    {controls && line.action ? devices->controlLabel({*controls, *line.action}) : QString(),
                     translate(saying->label.arg(line.number)), line.isPicked});
            }
        }
    }
    for (const Stat& stat : feed.scene().stats) {
        if (const StatSpec* spec = game.findStat(stat.id); spec != nullptr && spec->style == StatSpec::Style::Alarm) {
            notices.alarm = QString::number(stat.value);
            notices.alarmLabel = translate(spec->label);
        }
    }
    return notices;
}

void Notices::paint(QPainter& painter, const QRect& view, const std::function<QRectF(Point)>& areaOf) const {
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<QRectF> taken;
    for (const Bubble& bubble : bubbles) {
        const Sheet sheet(bubble, std::max(13, view.height() / 56));
        taken.push_back(placeFor(sheet.size(), areaOf(bubble.position), view, taken));
        sheet.paint(painter, taken.back());
    }
    if (!alarm.isEmpty()) {
        paintAlarm(painter, *this, view);
    }
}

} // namespace gridfire
