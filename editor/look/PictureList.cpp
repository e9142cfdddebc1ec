#include "editor/look/PictureList.h"

#include "ui/style/Style.h"
#include "ui/view/TerrainPainter.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {
namespace {

constexpr int slotIconSide = 24;

} // namespace

PictureList::PictureList(LookEditor& editor) : m_document(editor.document()) {
    setObjectName("look.pictures");
    setAccessibleName(tr("Pictures"));
    setProperty("role", "roomy");
    setIconSize({slotIconSide, slotIconSide});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(3 * slotIconSide);
    listSlots();
    connect(&m_document, &LevelDocument::detailsChanged, this, &PictureList::drawPictures);
    connect(this, &QListWidget::itemActivated, &editor, [this, &editor] { editor.askForPicture(currentKey()); });
}

void PictureList::listSlots() {
    const int row = std::max(currentRow(), 0);
    clear();
    m_species = m_document.level().species;
    m_slots = pictureSlotsOf(m_document.game(), m_document.level());
    m_drawnTheme.reset();
    for (const PictureSlot& slot : m_slots) {
        addItem(translate(slot.label));
    }
    setCurrentRow(std::min(row, count() - 1));
}

void PictureList::setCurrentKey(const std::string& key) {
    if (const auto found = std::ranges::find(m_slots, key, &PictureSlot::key); found != m_slots.end()) {
        setCurrentRow(static_cast<int>(found - m_slots.begin()));
    }
}

std::optional<std::string> PictureList::keyAt(QPoint point) const {
    const int row = indexAt(point).row();
    return row >= 0 ? std::optional(m_slots[row].key) : std::nullopt;
}

void PictureList::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    drawPictures();
    scrollToItem(currentItem());
}

void PictureList::drawPictures() {
    const Level& level = m_document.level();
    if (level.species != m_species) {
        listSlots();
    }
    const std::shared_ptr<const Theme> theme = Theme::ofLevel(m_document.game(), level);
    if (!isVisible() || std::exchange(m_drawnTheme, theme) == theme) {
        return;
    }
    TerrainPainter terrain(*theme, {qRound(slotIconSide * devicePixelRatio()), devicePixelRatio()});
    for (int row = 0; const PictureSlot& slot : m_slots) {
        const auto* object = std::get_if<LevelObject>(&slot.sample);
        const QPixmap picture = object != nullptr ? pictureOf(*object, m_document.game(), *theme, slotIconSide,
                                                              devicePixelRatio(), level.species)
                                                  : terrain.sample(std::get<char>(slot.sample));
        QIcon untinted(picture);
        untinted.addPixmap(picture, QIcon::Selected);
        const bool isOwn = level.packTheme && level.packTheme->pictures.contains(slot.key);
        QListWidgetItem& entry = *item(row++);
        entry.setIcon(untinted);
        entry.setText(isOwn ? tr("%1 · own picture").arg(translate(slot.label)) : translate(slot.label));
        entry.setForeground(isOwn ? QBrush(colour::accent) : QBrush());
    }
}

} // namespace gridfire
