#include "ui/play/HelpPage.h"

#include "gamecore/store/text/Translate.h"
#include "ui/input/FocusMoves.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/TerrainPainter.h"
#include "ui/view/Thumbnail.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>

#include <set>

namespace gridfire {
namespace {

constexpr int usualColumns = 3;
constexpr int maxIndexWidth = 190;
/// More entries than this would be slow to draw, and too long to scroll through.
constexpr std::size_t maxEntriesOnPage = 120;
constexpr std::size_t maxEntriesFound = 60;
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

QWidget* makeEntries(const std::vector<const GuideEntry*>& listed, const Game& game, const Theme& theme,
                     qreal pixelRatio) {
    // The index of a long guide takes the room of one column.
    const int columns = usualColumns - (game.info().guide.size() > maxEntriesOnPage ? 1 : 0);
    auto* entries = new QWidget;
    auto* grid = new QGridLayout(entries);
    grid->setContentsMargins({});
    std::string heading;
    for (int place = 0; const GuideEntry* entry : listed) {
        if (std::exchange(heading, entry->heading.source()) != entry->heading.source()) {
            const int row = (place + columns - 1) / columns;
            QLabel* label = makeLabel(translate(entry->heading), "heading");
            label->setContentsMargins(0, 10, 0, 0);
            grid->addWidget(label, row, 0, 1, columns);
            place = (row + 1) * columns;
        }
        grid->addWidget(makeEntry(*entry, game.info(), theme, pixelRatio), place / columns, place % columns);
        ++place;
    }
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    if (listed.empty()) {
        grid->addWidget(makeLabel(HelpPage::tr("Nothing matches this search."), "dim"), 0, 0, 1, columns,
                        Qt::AlignHCenter);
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

HelpPage::HelpPage(const Game& game, const QStringList& keys, const Level& level)
    : m_game(game), m_theme(Theme::ofLevel(game, level)), m_scroll(new QScrollArea),
      m_sections(new QButtonGroup(this)) {
    giveWallpaper(*this);
    m_scroll->setProperty("role", "bare");
    m_scroll->setWidgetResizable(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 14);
    QLayout* header = makePageHeader(this, makeLabel(tr("How to play %1").arg(translate(game.info().title)), "title"),
                                     [this] { Q_EMIT closed(); });
    layout->addLayout(header);
    layout->addWidget(makeWrappedLabel(translate(game.info().goal), "heading"));
    if (!keys.isEmpty()) {
        QLabel* lines = makeWrappedLabel(keys.join('\n'), "dim");
        lines->setObjectName("keys");
        layout->addWidget(lines);
    }
    if (game.info().guide.size() > maxEntriesOnPage) {
        header->addWidget(makeSearchField());
        layout->addLayout(makeRow({makeIndex(), {m_scroll, 1}}, {.spacing = 10}), 1);
        m_sections->buttons().front()->click();
    } else {
        layout->addWidget(m_scroll, 1);
        showEntries([](const GuideEntry& /*entry*/) { return true; });
    }
    setFocusProxy(findChild<QPushButton*>("back"));
}

QWidget* HelpPage::makeSearchField() {
    m_search = new QLineEdit;
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setMaximumWidth(260);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textEdited, this, &HelpPage::search);
    filterEvents(*m_search, [this](QObject* /*receiver*/, QEvent* event) {
        return event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Down &&
               moveFocus(*m_search, Qt::Key_Down);
    });
    return m_search;
}

/// It scrolls too, since a window may be too low for all the sections.
QWidget* HelpPage::makeIndex() {
    auto* buttons = new QWidget;
    QVBoxLayout* column = makeColumn({}, {buttons, QMargins(), 3});
    auto* index = new QScrollArea;
    std::set<std::string> listed;
    for (const GuideEntry& entry : m_game.info().guide) {
        const std::string heading = entry.heading.source();
        if (!listed.insert(heading).second) {
            continue;
        }
        const auto open = [this, heading] {
            m_search->clear();
            showEntries([&](const GuideEntry& each) { return each.heading.source() == heading; });
        };
        QPushButton* button = makeButton("section" + QString::number(listed.size()),
                                         heading.empty() ? tr("Basics") : translate(entry.heading), open, "chip");
        button->setCheckable(true);
        button->setText(
            button->fontMetrics().elidedText(button->text().section(',', 0, 0), Qt::ElideRight, maxIndexWidth));
        filterEvents(*button, [index, button](QObject* /*receiver*/, QEvent* event) {
            if (event->type() == QEvent::FocusIn) {
                index->ensureWidgetVisible(button);
            }
            return false;
        });
        m_sections->addButton(button);
        column->addWidget(button);
    }
    column->addStretch(1);
    index->setProperty("role", "bare");
    index->setFocusPolicy(Qt::NoFocus);
    index->setWidgetResizable(true);
    index->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    index->setWidget(buttons);
    buttons->setAutoFillBackground(false);
    index->setFixedWidth(buttons->sizeHint().width() + 14);
    return index;
}

void HelpPage::showEntries(const std::function<bool(const GuideEntry&)>& passes) {
    std::vector<const GuideEntry*> listed;
    for (const GuideEntry& entry : m_game.info().guide) {
        if (passes(entry)) {
            listed.push_back(&entry);
        }
    }
    QWidget* entries = makeEntries(listed, m_game, *m_theme, devicePixelRatio());
    m_scroll->setWidget(entries);
    entries->setAutoFillBackground(false);
}

void HelpPage::search(const QString& text) {
    const QString sought = text.trimmed();
    if (sought.isEmpty()) {
        m_sections->checkedButton()->click();
        return;
    }
    const auto has = [&](const Phrase& words) { return translate(words).contains(sought, Qt::CaseInsensitive); };
    std::size_t found = 0;
    showEntries([&](const GuideEntry& entry) {
        // A letter or two would be found in every text.
        return (has(entry.title) || (sought.size() > 2 && has(entry.text))) && ++found <= maxEntriesFound;
    });
}

} // namespace gridfire
