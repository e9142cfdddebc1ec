#pragma once

#include "gamecore/model/parts/Designing.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace gridfire {

class KeywordAdder;
class Theme;

/// How many there are of each keyword. Only those that there are any of have a row, and a list adds the others.
class CountsField final : public QWidget {
    Q_OBJECT

public:
    /// The spec's type is a WeightsType with a `maxCount`, and it must outlive the field.
    CountsField(const PropertySpec& spec, std::span<const Grouping> groups);

    /// Does not signal.
    void setValues(const Weights& counts);
    void drawPictures(const Theme& theme);

Q_SIGNALS:
    /// `field` names the box that is being typed in. It is empty after a choice.
    void edited(const gridfire::Weights& counts, const QString& field);

private:
    struct Row {
        const Keyword& keyword;
        QWidget* widget;
        QLabel* picture;
        QSpinBox* box;
    };

    void change(const Keyword& keyword, int count, const QString& field);

    Weights m_counts;
    KeywordAdder* m_add;
    std::vector<Row> m_rows;
};

} // namespace gridfire
