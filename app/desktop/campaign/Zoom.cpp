#include "app/desktop/campaign/Zoom.h"

#include "app/desktop/WindowSize.h"
#include "ui/style/Widgets.h"

#include <QEvent>
#include <QRegularExpression>
#include <QWidget>

#include <cmath>

namespace gridfire {
namespace {

QString sheetAt(qreal zoom) {
    const QString sheet = R"(
        QLabel, QPushButton { font-size: 13px; }
        QLabel[role="title"] { font-size: 26px; }
        QLabel[role="heading"] { font-size: 19px; }
        QLabel[role="prose"] { font-size: 16px; }
        QLabel[role="star"] { min-height: 22px; }
        QPushButton { padding: 6px 12px; border-radius: 9px; icon-size: 18px; }
        QPushButton[role="small"] { padding: 3px 6px; }
        QPushButton[role="primary"] { font-size: 19px; padding: 10px 22px; })";
    static const QRegularExpression length(R"((\d+)px)");
    QString zoomed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(sheet)) {
        zoomed +=
            sheet.mid(done, match.capturedStart() - done) + QString::number(qRound(match.captured(1).toInt() * zoom));
        done = match.capturedEnd(1);
    }
    return zoomed + sheet.mid(done);
}

} // namespace

void letTextsGrow(QWidget& page) {
    page.setStyleSheet(sheetAt(1));
    filterEvents(page, [&page](QObject* /*page*/, QEvent* event) {
        if (event->type() == QEvent::Resize) {
            // It goes in steps, since each new sheet restyles the whole page.
            if (const QString sheet = sheetAt(std::floor(zoomOf(page) * 8) / 8); sheet != page.styleSheet()) {
                page.setStyleSheet(sheet);
            }
        }
        return false;
    });
}

} // namespace gridfire
