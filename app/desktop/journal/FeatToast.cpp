#include "app/desktop/journal/FeatToast.h"

#include "gamecore/store/text/Translate.h"
#include "ui/results/Keepsakes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QEvent>
#include <QPainter>
#include <QPointer>

namespace gridfire {

FeatToast::FeatToast(const Game& game, QWidget& parent) : QWidget(&parent), m_game(game) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedSize(360, 84);
    hide();
    filterEvents(parent, [toast = QPointer(this)](QObject* /*parent*/, QEvent* event) {
        if (toast && event->type() == QEvent::Resize) {
            toast->place();
        }
        return false;
    });
}

void FeatToast::announce(const Feat& feat) {
    m_waiting.push_back(&feat);
    if (m_waiting.size() == 1) {
        showFirst();
    }
}

void FeatToast::passTicks(int count) {
    if (m_waiting.empty()) {
        return;
    }
    m_ticksLeft -= count;
    if (m_ticksLeft <= 0) {
        m_waiting.pop_front();
        m_waiting.empty() ? hide() : showFirst();
    }
}

void FeatToast::clear() {
    m_waiting.clear();
    hide();
}

void FeatToast::showFirst() {
    constexpr int shownTicks = 5 * ticksPerSecond;
    const Feat& feat = *m_waiting.front();
    m_ticksLeft = shownTicks;
    m_picture = pictureOf(feat);
    setAccessibleName(translate(feat.words.label));
    setAccessibleDescription(detailOf(feat));
    place();
    show();
    raise();
    update();
    Q_EMIT appeared();
}

void FeatToast::place() {
    constexpr int margin = 10;
    move(parentWidget()->width() - width() - margin, parentWidget()->height() - height() - margin);
}

QString FeatToast::detailOf(const Feat& feat) const {
    QStringList names;
    for (const std::string& id : feat.unlocks) {
        if (const Keyword* entry = m_game.info().parts.get<part::Journal>().findEntry(id)) {
            names.push_back(translate(entry->label));
        }
    }
    return names.isEmpty() ? translate(feat.words.hint) : tr("Unlocked for your next run: %1").arg(names.join(", "));
}

QPixmap FeatToast::pictureOf(const Feat& feat) const {
    QPixmap picture(size() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, rect().adjusted(1, 1, -1, -1), 14, withAlpha(colour::shadow, 235), QPen(colour::accent, 2));
    drawMedal(painter, {9, 9, 66, 66}, feat.words, m_game, true);
    const QRect words = rect().adjusted(84, 8, -10, -6);
    drawLine(painter, {words.topLeft(), QSize(words.width(), 26)}, translate(feat.words.label),
             fontOf(18, QFont::ExtraBold), colour::accent);
    painter.setFont(fontOf(13, QFont::Normal));
    painter.setPen(colour::text);
    painter.drawText(words.adjusted(0, 27, 0, 0), Qt::TextWordWrap, detailOf(feat));
    painter.end();
    return picture;
}

void FeatToast::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawPixmap(0, 0, m_picture);
}

} // namespace gridfire
