#include "ui/play/BuildPage.h"

#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QScrollArea>

namespace gridfire {
namespace {

constexpr int maxBuildColumnWidth = 460;

QLabel* makeBuildText(const QString& text, const QFont& font, const char* role = nullptr) {
    QLabel* label = makeWrappedLabel(text, role);
    label->setFont(font);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLayout* makeBuildRow(const QPixmap& picture, QLabel* title, QLabel* text) {
    QLabel* icon = makeLabel();
    icon->setPixmap(picture);
    return makeRow({{icon, 0, Qt::AlignTop}, {makeColumn({title, text}, {.spacing = 0}), 1}}, {.spacing = 6});
}

QString numbersOf(const HudModel::Card& card) {
    QStringList numbers{
        BuildPage::tr("Experience: %1/%2").arg(card.build->experience).arg(card.build->experienceNeeded)};
    for (const ShownStat& stat : card.stats) {
        if (stat.is(StatSpec::Style::Gauge) || stat.is(StatSpec::Style::Count)) {
            numbers.push_back(translate(stat.labelledText()));
        }
    }
    // A line may break between two numbers, but not within one.
    return numbers.replaceInStrings(" ", QString(QChar::Nbsp)).join(" · ");
}

QWidget* makeBuildColumn(const HudModel::Card& card, const Game& game, const Devices& devices, qreal pixelRatio) {
    const Theme& theme = Theme::of(game);
    QFrame* panel = makePanel();
    panel->setMaximumWidth(maxBuildColumnWidth);
    QVBoxLayout* column =
        makeColumn({makeBuildRow(theme.picture(card.build->character, "idle", 52, pixelRatio, card.team),
                                 makeBuildText(shortened(translate(card.name), 24), fontOf(16)),
                                 makeBuildText(translate(headlineOf(*card.build, game.info())), fontOf(13))),
                    makeBuildText(numbersOf(card), fontOf(12, QFont::Normal), "dim")},
                   {panel, QMargins() + 10, 5});
    for (Phrase heading; const BuildEntry& entry : describeBuild(*card.build, card.timers, game.info())) {
        if (std::exchange(heading, entry.heading) != entry.heading) {
            const QString key =
                card.controls && entry.action ? devices.controlLabel({*card.controls, *entry.action}) : QString();
            QLabel* label = makeBuildText(
                key.isEmpty() ? translate(heading) : BuildPage::tr("%1 (%2)").arg(translate(heading), key), fontOf(12));
            label->setStyleSheet("color: " + mixed(colour::text, theme.teamColour(card.team), 0.6F).name());
            label->setContentsMargins(0, 4, 0, 0);
            column->addWidget(label);
        }
        column->addLayout(makeBuildRow(theme.picture(entry.look, entry.pose, 30, pixelRatio, card.team),
                                       makeBuildText(translate(entry.title), fontOf(13)),
                                       makeBuildText(translate(entry.text), fontOf(12, QFont::Normal), "dim")));
    }
    column->addStretch(1);
    return panel;
}

} // namespace

BuildPage::BuildPage(const Feed& feed, const Devices& devices) {
    giveWallpaper(*this);
    auto* columns = new QWidget;
    QHBoxLayout* row = makeRow({stretch()}, {columns, QMargins(), 8});
    for (const HudModel::Card& card : HudModel::of(feed).cards) {
        if (card.build) {
            row->addWidget(makeBuildColumn(card, feed.game(), devices, devicePixelRatio()), 1);
        }
    }
    row->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setProperty("role", "bare");
    scroll->setWidgetResizable(true);
    scroll->setWidget(columns);
    columns->setAutoFillBackground(false);
    makeColumn({makePageHeader(this, makeLabel(tr("Heroes"), "title"), [this] { Q_EMIT closed(); }), {scroll, 1}},
               {this, QMargins(20, 14, 20, 14), 8});
    setFocusProxy(scroll);
}

} // namespace gridfire
