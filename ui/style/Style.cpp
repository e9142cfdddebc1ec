#include "ui/style/Style.h"

#include "ui/style/ScreenFit.h"

#include <QApplication>
#include <QFile>
#include <QHash>
#include <QPalette>
#include <QProxyStyle>
#include <QWidget>

namespace gridfire {
namespace {

class SuiteStyle final : public QProxyStyle {
public:
    SuiteStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        // Whatever the desktop prefers: a single click in the gallery selects, and must not start a match.
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ItemView_ActivateItemOnSingleClick) {
            return 0;
        }
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QPalette suitePalette() {
    QPalette palette(colour::raised, colour::window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colour::text);
        palette.setColor(QPalette::Disabled, role, colour::line.lighter(140));
    }
    palette.setColor(QPalette::Base, colour::shadow);
    palette.setColor(QPalette::AlternateBase, colour::panel);
    palette.setColor(QPalette::Highlight, colour::line);
    palette.setColor(QPalette::PlaceholderText, colour::dim);
    return palette;
}

QString iconPath(const QString& name) {
    return ":/resources/icons/" + name + ".svg";
}

QString styleSheet() {
    QFile file(":/resources/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@shadow", colour::shadow}, {"@panel", colour::panel},  {"@raised", colour::raised},
        {"@line", colour::line},     {"@text", colour::text},    {"@dim", colour::dim},
        {"@accent", colour::accent}, {"@danger", colour::danger}};
    for (const auto& [name, value] : colours) {
        sheet.replace(name, value.name());
    }
    return sheet;
}

} // namespace

void applyStyle() {
    QApplication::setStyle(new SuiteStyle);
    QApplication::setPalette(suitePalette());
    QApplication::setWindowIcon(icon("app"));
    qApp->setStyleSheet(styleSheet());
    fitDialogsToScreen();
}

void giveWallpaper(QWidget& page) {
    constexpr QSize tileSize{240, 240};
    QPalette palette = page.palette();
    // In a role of its own, or scroll areas and dialogs would paint it again, out of step.
    palette.setBrush(QPalette::AlternateBase, icon("backdrop").pixmap(tileSize, page.devicePixelRatio()));
    page.setPalette(palette);
    page.setBackgroundRole(QPalette::AlternateBase);
    page.setAutoFillBackground(true);
}

QIcon icon(const QString& name) {
    // An icon keeps what it has rendered, so it is worth keeping the icon.
    static QHash<QString, QIcon> icons;
    if (icons.isEmpty()) {
        qAddPostRoutine([] { icons.clear(); });
    }
    if (!icons.contains(name)) {
        icons.insert(name, QIcon(iconPath(name)));
    }
    return icons.value(name);
}

QIcon iconIfAny(const QString& name) {
    return QFile::exists(iconPath(name)) ? icon(name) : QIcon();
}

QFont fontOf(int pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QColor mixed(const QColor& colour, const QColor& tint, float share) {
    return QColor::fromRgbF(std::lerp(colour.redF(), tint.redF(), share),
                            std::lerp(colour.greenF(), tint.greenF(), share),
                            std::lerp(colour.blueF(), tint.blueF(), share));
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void drawBox(QPainter& painter, const QRectF& area, qreal radius, const QBrush& fill, const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(area, radius, radius);
}

void drawText(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter), text);
}

void drawLine(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment) {
    drawText(painter, area, QFontMetrics(font).elidedText(text, Qt::ElideRight, area.width()), font, colour, alignment);
}

qreal ratioOf(const QPainter& painter) {
    return painter.deviceTransform().m11();
}

} // namespace gridfire
