#pragma once

#include "gamecore/model/parts/Designing.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace gridfire {

class Theme;

/// Says how to show a property, given the values of the others.
using FieldAdviser = std::function<FieldAdvice(const PropertySpec&, const Properties&)>;

FieldAdviser adviserOf(const Game& game, PropertyList list);

/// Fields for whatever properties a schema lists. Each has the property's key as its object name.
class PropertyForm final : public QWidget {
    Q_OBJECT

public:
    /// The specs must outlive the form.
    explicit PropertyForm(std::span<const PropertySpec> specs, FieldAdviser adviser = {});

    /// Does not signal.
    void setProperties(const Properties& properties);
    /// Gives keywords that stand for things their pictures.
    void drawPictures(const Theme& theme);
    /// Gives the fields that name a monster their choices.
    void setMonsters(std::vector<Keyword> monsters) { m_monsters = std::move(monsters); }
    /// Says what is at the other ends of a link's wires.
    void showWires(const PropertySpec& spec, const QStringList& ends);
    /// The property keeps the value that it is given.
    void hideField(const std::string& key);

Q_SIGNALS:
    /// A property that is left at its default is left out. `field` names the field that is being typed in, so that the
    /// history can merge those edits. It is empty after a choice, which is a step of its own.
    void edited(const gridfire::PropertySpec& spec, const gridfire::Properties& properties, const QString& field);
    /// A link or an area is not typed. The user wants to draw it on the canvas.
    void drawRequested(const gridfire::PropertySpec& spec);
    /// The index is among those of showWires().
    void cutRequested(const gridfire::PropertySpec& spec, int index);

private:
    /// The rows of the layout that one property has.
    struct Rows {
        const PropertySpec* spec = nullptr;
        int first = 0;
        int end = 0;
        bool isHidden = false;
    };

    FieldAdvice adviceOn(const PropertySpec& spec) const;
    void refresh();
    bool isBeingEdited(const Rows& rows) const;

    void addField(QFormLayout& form, const PropertySpec& spec, const NumberType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const KeywordType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const WeightsType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const IntervalType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const CharacterType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const FlagType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const LinkType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const KeywordListType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const TextType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const MonsterType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const ColourType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const SeedType& type);
    void addField(QFormLayout& form, const PropertySpec& spec, const AreaType& type);

    void change(const PropertySpec& spec, Value value, bool isDefault, const QString& field = {});

    FieldAdviser m_adviser;
    std::vector<Rows> m_rows;
    std::vector<Keyword> m_monsters;
    Properties m_properties;
    std::vector<std::function<void()>> m_refreshers;
};

/// A field that leaves the wheel to the panel that it scrolls in, unless it has the focus, and leaves undo to the
/// editor, so that there is one history.
void behaveInPanel(QWidget* field);

QSpinBox* makeSpinBox(const QString& name, int min, int max);

/// Does not signal, and leaves alone a field that already says so, since the user may be typing in it.
void showValue(QSpinBox& box, int value);
/// Lists the keywords, and shows the one with this id. An id that is not among them is listed as it is.
void showKeywords(QComboBox& box, std::vector<Keyword> keywords, const std::string& id);
/// Gives each seed that is not set a new one.
void giveSeed(Properties& properties, std::span<const PropertySpec> specs);

} // namespace gridfire
