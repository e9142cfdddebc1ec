#pragma once

#include <QWidget>

class QButtonGroup;
class QScrollArea;

namespace gridfire {

/// Buttons that scroll a long panel to each of its sections, and that mark the one in sight. They are named
/// section0, section1 and so on.
class SectionBar final : public QWidget {
    Q_OBJECT

public:
    struct Section {
        QString title;
        /// The first widget of the section, which is a child of the area's widget.
        QWidget* top = nullptr;
    };

    SectionBar(QScrollArea& area, std::vector<Section> sections);

private:
    void jumpTo(int index);
    void markSectionInSight();

    QScrollArea& m_area;
    std::vector<Section> m_sections;
    QButtonGroup* m_buttons;
};

} // namespace gridfire
