#pragma once

#include "gamecore/games/lasers/rules/Notation.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {

/// A setup from pieces such as "silver pyramid c4 nw". Unless it names them, the sphinxes fire along their own columns
/// and the pharaohs stand on e1 and f8.
inline Level setup(QStringList pieces) {
    for (const QString usual : {"silver sphinx j1 n", "red sphinx a8 s", "silver pharaoh e1", "red pharaoh f8"}) {
        if (pieces.filter(usual.section(' ', 0, 1)).isEmpty()) {
            pieces.push_back(usual);
        }
    }
    Level level = blankLevel(*catalog().find("lasers"), "Test", lasers::boardSize);
    for (const QString& piece : pieces) {
        const QStringList words = piece.split(' ');
        level.objects.push_back({words[1].toStdString(), square(words[2]), {{"side", words[0].toStdString()}}});
        if (words.size() > 3) {
            level.objects.back().properties["facing"] = words[3].toStdString();
        }
    }
    return level;
}

/// A game that is played through the seam, by the texts of its moves.
class Table {
public:
    explicit Table(Level level) : m_level(std::move(level)), m_round(game().start({m_level, firstSeats(2)})) {}

    const Game& game() const { return catalog().gameOf(m_level); }
    Simulation& round() const { return *m_round; }
    Scene scene() const { return m_round->scene({}); }
    Outcome outcome() const { return m_round->outcome(); }

    /// Moves with spaces between. One that is not offered throws.
    Table& play(const QString& moves) {
        for (const QString& text : moves.split(' ')) {
            const std::vector<Choice> choices = turnsOf(scene()).choices;
            const auto choice = std::ranges::find(choices, text.toStdString(), &Choice::text);
            if (choice == choices.end()) {
                throw std::runtime_error(text.toStdString() + " is not offered");
            }
            Inputs inputs;
            inputs[choice->seat].choice = choice->id;
            m_round->step(inputs);
        }
        return *this;
    }

    std::vector<std::string> movesFrom(const QString& name) const {
        std::vector<std::string> texts;
        for (const Choice& choice : turnsOf(scene()).choices) {
            if (choice.from == square(name)) {
                texts.push_back(choice.text);
            }
        }
        return texts;
    }

    /// "silver pyramid nw", or nothing.
    std::string at(const QString& name) const {
        for (const Entity& entity : scene().entities) {
            if (entity.position.cell() == square(name)) {
                return entity.traits[0].value + ' ' + entity.look + ' ' + entity.traits[1].value;
            }
        }
        return {};
    }

private:
    Level m_level;
    std::unique_ptr<Simulation> m_round;
};

} // namespace gridfire::test
