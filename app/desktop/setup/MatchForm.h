#pragma once

#include "gamecore/match/MatchSetup.h"
#include "gamecore/store/library/Library.h"

#include <QObject>

class QHBoxLayout;
class QPushButton;

namespace gridfire {

class DeckForm;

/// Returns the key under which the settings remember a choice of this game's set-up.
QString setupSettingOf(const Game& game, const QString& name);

/// Makes a button that is on or off, and says which.
QPushButton* makeSwitch(const QString& name, const QString& label);

/// The fields for a match's format and options. They are made from what the game lists, so a new format needs no code
/// here. Each field has its option's key, or its format's id, as its object name.
class MatchForm final : public QObject {
    Q_OBJECT

public:
    /// Adds the fields to a row of the set-up page or the lobby. They begin as they were last remembered.
    MatchForm(const Game& game, std::vector<Level> levels, const Library& library, QHBoxLayout& row);

    /// Whether the form lets the user choose other levels than those that it was given.
    bool choosesLevels() const { return m_deck != nullptr; }
    /// Offers each level once and in order, whatever was chosen last time.
    void offerPlayingThrough();
    /// Offers a format that deals from many levels, if the game has one.
    void offerRun();

    /// Sets the fields as they were last remembered under this name, and from now on remembers them under it.
    void recallAs(const QString& name);

    /// Returns a set-up without seats. `random` is its seed unless the user has typed one.
    MatchSetup setup(Seed random) const;
    void remember() const;

Q_SIGNALS:
    /// The format or an option has changed.
    void changed();

private:
    /// A format's toggle turns that format on, an option belongs to one or more formats, and a switch to the game.
    enum class Role : std::uint8_t { Format, Option, Switch };

    struct Field {
        PropertySpec spec;
        Role role = Role::Option;
        QWidget* widget = nullptr;

        bool isFlag() const { return std::holds_alternative<FlagType>(spec.type); }
    };

    MatchForm(const Game& game, std::vector<Level> levels, const Library& library, QObject* parent);

    QWidget* addField(const PropertySpec& spec, Role role);
    QWidget* makeWidget(const PropertySpec& spec) const;
    int levelCount() const { return static_cast<int>(m_levels.size()); }
    const MatchFormat& format() const;
    void enableFields();
    /// Returns the key of the setting that remembers the field.
    QString settingOf(const Field& field) const;
    void recall();

    const Game& m_game;
    std::vector<Level> m_levels;
    /// It is null unless the game deals its levels. If it is there, it chooses the format, and no format has a toggle.
    DeckForm* m_deck = nullptr;
    std::vector<Field> m_fields;
    /// It goes before the keys of the settings.
    QString m_prefix;
};

} // namespace gridfire
