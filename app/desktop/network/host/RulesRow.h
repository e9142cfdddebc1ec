#pragma once

#include "app/desktop/network/host/HostChoice.h"

#include <QWidget>

namespace gridfire {

class MatchForm;

/// The fields with which a host sets the rules for a choice. A save and a campaign have their rules already, so their
/// row is empty.
class RulesRow final : public QWidget {
    Q_OBJECT

public:
    RulesRow(const HostChoice& choice, const Library& library);

    bool isEmpty() const { return m_form == nullptr; }
    bool isTall() const;
    void setHasTeams(bool hasTeams);
    void shuffleLevels();
    /// Returns the choice's set-up with these rules. `random` is its seed unless the user has typed one.
    MatchSetup setup(Seed random) const;

Q_SIGNALS:
    void changed();

private:
    const Game& m_game;
    MatchSetup m_chosen;
    MatchForm* m_form = nullptr;
};

} // namespace gridfire
