#pragma once

#include "app/desktop/setup/rules/RuleChoice.h"
#include "gamecore/match/MatchSetup.h"
#include "gamecore/store/library/Library.h"

#include <QWidget>

class QAbstractButton;
class QHBoxLayout;
class QLabel;

namespace gridfire {

class DeckForm;
class PresetRow;
class QuickRules;

/// The fields for a match's mode, format and options. They are made from what the game lists, so a new format or rule
/// needs no code here. Each field has its option's key, or its format's id, as its object name.
class MatchForm final : public QWidget {
    Q_OBJECT

public:
    /// The fields begin as they were last remembered. With `shown`, they show those rules, and cannot be changed.
    MatchForm(const Game& game, std::vector<Level> levels, const Library& library,
              const std::optional<MatchRules>& shown = {});
    ~MatchForm() override;

    /// Whether a form for these levels has a row of modes over its other fields.
    static bool isTallFor(const Game& game, std::span<const Level> levels);
    bool isTall() const { return isTallFor(m_choice.game(), m_levels); }
    /// Whether the form lets the user choose other levels than those that it was given.
    bool choosesLevels() const { return m_deck != nullptr; }
    RuleChoice& choice() { return m_choice; }

    /// Offers each level once and in order, whatever was chosen last time.
    void offerPlayingThrough();
    /// Offers a format that deals from many levels, if the game has one.
    void offerRun();

    /// Sets the fields as they were last remembered under this name, and from now on remembers them under it.
    void recallAs(const QString& name);

    /// Returns a set-up without seats. `random` is its seed unless the user has typed one.
    MatchSetup setup(Seed random) const;
    /// Without `withLength`, it leaves out how long the match is, and in which order its levels come.
    void remember(bool withLength = true) const;

Q_SIGNALS:
    /// The format or an option has changed.
    void changed();

private:
    void addFormatFields(QHBoxLayout& row);
    QLayout* makeHouseRules();
    void openSheet();
    QString summary() const;
    void showSummary();
    void refresh();

    std::vector<Level> m_levels;
    RuleChoice m_choice;
    /// It is null unless the game deals its levels. If it is there, it chooses the format, and no format has a toggle.
    DeckForm* m_deck = nullptr;
    std::map<const MatchFormat*, QAbstractButton*> m_variants;
    /// The fields of the formats' options, by their keys.
    std::map<std::string, QWidget*> m_fields;
    /// It is null unless the game has house rules without presets.
    QuickRules* m_quickRules = nullptr;
    /// These two are null unless the game has presets of house rules.
    PresetRow* m_presets = nullptr;
    QLabel* m_summary = nullptr;
    /// It goes before the keys of the settings.
    QString m_prefix;
};

} // namespace gridfire
