#pragma once

#include "gamecore/model/parts/Designing.h"

#include <QComboBox>

namespace gridfire {

class Theme;

/// A list from which a keyword is added to a table. It has headings and pictures, and shows no choice of its own.
class KeywordAdder final : public QComboBox {
    Q_OBJECT

public:
    /// The keywords must outlive it. If there are groups, they give the order.
    KeywordAdder(const std::vector<Keyword>& keywords, std::span<const Grouping> groups);

    void drawPictures(const Theme& theme);

Q_SIGNALS:
    void chosen(const gridfire::Keyword& keyword);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void addKeyword(const Keyword& keyword);

    /// It has null for a heading.
    std::vector<const Keyword*> m_rows;
};

} // namespace gridfire
