#pragma once

#include "gamecore/model/Schema.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace gridfire {

class Theme;

/// A table of how likely each keyword is, with its picture, its share, a button for "only this one", and presets.
class WeightsField final : public QWidget {
    Q_OBJECT

public:
    /// The spec's type is a WeightsType, and it must outlive the field.
    explicit WeightsField(const PropertySpec& spec);

    /// Does not signal.
    void setWeights(Weights weights);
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
    };

    void change(Weights weights, const QString& field = {});

    const WeightsType& m_type;
    /// It has no weights of zero.
    Weights m_weights;
    std::vector<WeightsType::Preset> m_presets;
    QComboBox* m_presetBox;
    std::vector<Row> m_rows;
};

} // namespace gridfire
