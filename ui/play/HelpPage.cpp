#include "ui/play/HelpPage.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/TerrainPainter.h"
#include "ui/view/Thumbnail.h"

#include <QGridLayout>
#include <QScrollArea>

namespace gridfire {
namespace {

constexpr int columns = 3;
constexpr int pictureSide = 52;
constexpr QSize exampleSize{142, 142};

/// With some floor round it, without which a pit would be a dark square on a dark page.
QPixmap pictureOfTerrain(char symbol, char floor, const Theme& theme, qreal pixelRatio) {
    constexpr Cell middle{1, 1};
    constexpr int cellSide = pictureSide - 14;
    Grid<char> terrain({3, 3}, floor);
    terrain[middle] = symbol;
    const CellScale scale{qRound(cellSide * pixelRatio), pixelRatio};
    QRectF area(0, 0, pictureSide, pictureSide);
    area.moveCenter(scale.rectOf(middle).center());
    QPixmap picture(QSize(pictureSide, pictureSide) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    QPainter painter(&picture);
    painter.translate(-area.topLeft());
    TerrainPainter(theme, scale).paint(painter, terrain, area);
    return picture;
}

QWidget* makeEntry(const GuideEntry& entry, const GameInfo& game, const Theme& theme, qreal pixelRatio) {
    QLabel* picture = makeLabel();
    picture->setPixmap(pictureOf(entry, game, theme, pixelRatio));
    QLabel* title = makeLabel(translate(entry.title));
    title->setFont(fontOf(14));
    QLabel* text = makeWrappedLabel(translate(entry.text), "dim");
    text->setFont(fontOf(12, QFont::Normal));
    text->setAlignment(Qt::AlignTop);
    QFrame* panel = makePanel();
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(10, 6, 10, 6);
    grid->setVerticalSpacing(1);
    grid->addWidget(picture, 0, 0, 2, 1, Qt::AlignTop);
    grid->addWidget(title, 0, 1);
    grid->addWidget(text, 1, 1);
    if (!entry.examples.empty()) {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(0, 4, 0, 4);
        for (const Scene& scene : entry.examples) {
            QLabel* example = makeLabel();
            example->setPixmap(thumbnailOf(scene, theme, exampleSize, pixelRatio));
            row->addWidget(example, 0, Qt::AlignCenter);
        }
        grid->addLayout(row, 2, 0, 1, 2);
    }
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(grid->rowCount() - 1, 1);
    grid->setHorizontalSpacing(10);
    return panel;
}

QWidget* makeEntries(const Game& game, const Theme& theme, qreal pixelRatio) {
    auto* entries = new QWidget;
    auto* grid = new QGridLayout(entries);
    grid->setContentsMargins({});
    std::string heading;
    for (int place = 0; const GuideEntry& entry : game.info().guide) {
        if (std::exchange(heading, entry.heading.source()) != entry.heading.source()) {
            const int row = (place + columns - 1) / columns;
            QLabel* label = makeLabel(translate(entry.heading), "heading");
            label->setContentsMargins(0, 10, 0, 0);
            grid->addWidget(label, row, 0, 1, columns);
            place = (row + 1) * columns;
        }
        grid->addWidget(makeEntry(entry, game.info(), theme, pixelRatio), place / columns, place % columns);
        grid->setColumnStretch(place++ % columns, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return entries;
}

} // namespace

QPixmap pictureOf(const GuideEntry& entry, const GameInfo& game, const Theme& theme, qreal pixelRatio) {
    // A device is shown in the colour, and with the symbol, that it has in its example.
    for (const Scene& example : entry.examples) {
        const auto shown = std::ranges::find(example.entities, entry.look, &Entity::look);
        if (shown != example.entities.end() && shown->styling) {
            return pictureOf(*shown, theme, pictureSide, pixelRatio);
        }
    }
    const auto terrain = std::ranges::find(game.schema.terrain, entry.look, &TerrainKind::id);
    return terrain != game.schema.terrain.end()
               ? pictureOfTerrain(terrain->symbol, game.schema.floor, theme, pixelRatio)
               : theme.picture(entry.look, entry.pose, pictureSide, pixelRatio, 1);
}

HelpPage::HelpPage(const Game& game, const QStringList& keys, const Level& level) {
    giveWallpaper(*this);
    QWidget* entries = makeEntries(game, *Theme::ofLevel(game, level), devicePixelRatio());
    auto* scroll = new QScrollArea;
    scroll->setProperty("role", "bare");
    scroll->setWidgetResizable(true);
    scroll->setWidget(entries);
    entries->setAutoFillBackground(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 14);
    layout->addLayout(makePageHeader(this, makeLabel(tr("How to play %1").arg(translate(game.info().title)), "title"),
                                     [this] { Q_EMIT closed(); }));
    layout->addWidget(makeWrappedLabel(translate(game.info().goal), "heading"));
    if (!keys.isEmpty()) {
        QLabel* lines = makeWrappedLabel(keys.join('\n'), "dim");
        lines->setObjectName("keys");
        layout->addWidget(lines);
    }
    layout->addWidget(scroll, 1);
    setFocusProxy(findChild<QPushButton*>("back"));
}

} // namespace gridfire
