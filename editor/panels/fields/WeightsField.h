#pragma once

#include "gamecore/model/parts/Designing.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace gridfire {

class KeywordAdder;
class Theme;

/// A table of how likely each keyword is, with its picture, its share, a button for "only this one", and presets.
/// If there are so many keywords that they come in groups, only the usual ones and those with a weight have a row, and
/// a list adds the others.
class WeightsField final : public QWidget {
    Q_OBJECT

public:
    /// The spec's type is a WeightsType, and it must outlive the field.
    WeightsField(const PropertySpec& spec, std::span<const Grouping> groups);

    /// Does not signal.
    void setValues(Weights weights);
    void drawPictures(const Theme& theme);

Q_SIGNALS:
    /// `field` names the box that is being typed in. It is empty after a choice, which is complete in itself.
    void edited(const gridfire::Weights& weights, const QString& field);

private:
    struct Row {
        const Keyword& keyword;
        QLabel* picture;
        QLabel* label;
        QSpinBox* box;
        QPushButton* only = nullptr;
    };

    void addRow(const QString& key, const Keyword& keyword);
    void addKeyword(const Keyword& keyword);
    void change(Weights weights, const QString& field = {});

    const WeightsType& m_type;
    /// It has no weights of zero.
    Weights m_weights;
    std::vector<WeightsType::Preset> m_presets;
    QComboBox* m_presetBox;
    /// It is null if every keyword has a row.
    KeywordAdder* m_add = nullptr;
    std::vector<Row> m_rows;
};

} // namespace gridfire
