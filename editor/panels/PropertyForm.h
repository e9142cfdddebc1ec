#pragma once

#include "editor/panels/fields/ChoiceBox.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "gamecore/model/parts/Designing.h"

#include <QWidget>

class QFormLayout;

namespace gridfire {

class PropertyField;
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
    void drawPictures(const std::shared_ptr<const Theme>& theme);
    /// Gives the fields that name a monster their choices.
    void setMonsters(std::vector<BoxChoice> monsters) { m_monsters = std::move(monsters); }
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
    /// A property's field, and the rows of the layout that it has.
    struct Entry {
        PropertyField* field = nullptr;
        int first = 0;
        int end = 0;
        bool isHidden = false;
    };

    void addEntry(QFormLayout& form, const PropertySpec& spec);
    FieldAdvice adviceOn(const PropertySpec& spec) const;
    void refresh();

    FieldAdviser m_adviser;
    std::vector<Entry> m_entries;
    std::vector<BoxChoice> m_monsters;
    Properties m_properties;
};

/// Gives each seed that is not set a new one.
void giveSeed(Properties& properties, std::span<const PropertySpec> specs);

} // namespace gridfire
