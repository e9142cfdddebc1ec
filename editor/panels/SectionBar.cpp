#include "editor/panels/SectionBar.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace gridfire {
namespace {

constexpr int roomAboveSection = 6;

} // namespace

SectionBar::SectionBar(QScrollArea& area, std::vector<Section> sections)
    : QWidget(&area), m_area(area), m_sections(std::move(sections)), m_buttons(new QButtonGroup(this)) {
    constexpr int buttonsInRow = 4;
    setStyleSheet("QToolButton { padding: 0; font-size: 11px; }");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 2, 4, 2);
    grid->setSpacing(0);
    for (int index = 0; const Section& section : m_sections) {
        auto* button = new QToolButton;
        button->setObjectName(QString("section%1").arg(index));
        button->setText(section.title);
        button->setToolTip(section.title);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, index / buttonsInRow, index % buttonsInRow);
        m_buttons->addButton(button, index++);
    }
    connect(m_buttons, &QButtonGroup::idClicked, this, &SectionBar::jumpTo);
    connect(area.verticalScrollBar(), &QScrollBar::valueChanged, this, &SectionBar::markSectionInSight);
    m_buttons->button(0)->setChecked(true);
}

void SectionBar::jumpTo(int index) {
    m_area.verticalScrollBar()->setValue(index == 0 ? 0 : m_sections[index].top->y() - roomAboveSection);
    // The last sections may be too short to come to the top.
    m_buttons->button(index)->setChecked(true);
}

void SectionBar::markSectionInSight() {
    const int line = m_area.verticalScrollBar()->value() + (4 * roomAboveSection);
    const auto passed =
        std::ranges::count_if(m_sections, [line](const Section& each) { return each.top->y() <= line; });
    m_buttons->button(std::max(static_cast<int>(passed) - 1, 0))->setChecked(true);
}

} // namespace gridfire
