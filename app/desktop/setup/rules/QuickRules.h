#pragma once

#include "gamecore/base/Random.h"

#include <QWidget>

#include <optional>

class QLineEdit;

namespace gridfire {

class RuleChoice;

/// The house rules of a game that has only a few, as a dial for each. If the game can make up levels, a second row has
/// the dials for that, and a field for the seed.
class QuickRules final : public QWidget {
    Q_OBJECT

public:
    explicit QuickRules(RuleChoice& choice);

    /// Returns nothing unless a level is to be made up, and the user has typed its seed.
    std::optional<Seed> seed() const;
    /// For a match that is to be played on the levels that were chosen, as a pack is.
    void offerNoMadeUpLevels();

Q_SIGNALS:
    void seedChanged();

private:
    bool makesUpLevels() const;
    void refresh();

    RuleChoice& m_choice;
    QLineEdit* m_seed;
    /// The second row. All but the first mean nothing unless a level is to be made up.
    QList<QWidget*> m_recipe;
    bool m_offersMadeUpLevels = true;
};

} // namespace gridfire
