#pragma once

#include "gamecore/model/Schema.h"

#include <QWidget>

class QFormLayout;
class QSpinBox;

namespace gridfire {

class Theme;

/// Fields for whatever properties a schema lists. Each has the property's key as its object name.
class PropertyForm final : public QWidget {
    Q_OBJECT

public:
    /// The specs must outlive the form.
    explicit PropertyForm(const std::vector<PropertySpec>& specs, QWidget* parent = nullptr);

    /// Does not signal.
    void setProperties(const Properties& properties);
    /// Gives keywords that stand for things their pictures.
    void drawPictures(const Theme& theme);
    /// The property must be a number or a keyword. It keeps the value that it is given.
    void hideField(const std::string& key);

Q_SIGNALS:
    /// A property that is left at its default is left out. `field` names the field that is being typed in, so that the
    /// history can merge those edits. It is empty after a choice, which is a step of its own.
    void edited(const gridfire::PropertySpec& spec, const gridfire::Properties& properties, const QString& field);

private:
    void addField(QFormLayout& form, const PropertySpec& spec, const NumberType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const KeywordType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const WeightsType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const IntervalType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const CharacterType& type);
    template <typename Type>
        requires(!std::derived_from<Type, NumberType>)
    void addField(QFormLayout& /*form*/, const PropertySpec& /*spec*/, const Type& /*type*/) {}

    void change(const PropertySpec& spec, Value value, bool isDefault, const QString& field = {});

    Properties m_properties;
    std::vector<std::function<void()>> m_refreshers;
};

/// A field that leaves the wheel to the panel that it scrolls in, unless it has the focus, and leaves undo to the
/// editor, so that there is one history.
void behaveInPanel(QWidget* field);

QSpinBox* makeSpinBox(const QString& name, int min, int max);

/// Does not signal, and leaves alone a field that already says so, since the user may be typing in it.
void showValue(QSpinBox& box, int value);

} // namespace gridfire
