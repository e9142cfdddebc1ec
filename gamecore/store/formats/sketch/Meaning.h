#pragma once

#include "gamecore/model/Catalog.h"

#include <QString>

namespace gridfire {

/// What a symbol, a tile or an object of another program stands for.
struct Meaning {
    /// As a legend writes it: "wall", "start", "start 2", "kick", "ignore".
    QString word;
    Phrase label;
    /// Nothing, terrain or an object, which has only the properties that the word gives.
    std::variant<std::monostate, char, LevelObject> what;
};

/// All that a user can choose from.
std::vector<Meaning> meaningsOf(const Schema& schema);
std::string listMeanings(const Schema& schema);

/// Says that findMeaning does not know the word, and lists those that it does.
Phrase unknownMeaning(const QString& word, const Schema& schema);

/// Takes the schema's own words in any case, a terrain character, and the names that guessMeaning is sure of.
std::optional<Meaning> findMeaning(const QString& word, const Schema& schema);

struct Guess {
    /// Empty if the name tells nothing.
    QString word;
    /// Otherwise the word is only a proposal, which a user has to confirm.
    bool isSure = false;
};

/// Another game's "block" or "door" is seldom what Gridfire means by that, so in a stranger's file such a name is only
/// a proposal.
enum class Namer : std::uint8_t { Stranger, Gridfire };

/// From a name as people give them: "Walls", "soft_block", "PlayerSpawn2".
Guess guessMeaning(const QString& name, const Schema& schema, Namer namer = Namer::Stranger);

/// The word for a kind. It is its id, unless that could be taken for something else, as a species called "ice" could.
QString wordForKind(const std::string& id, const Schema& schema);

} // namespace gridfire
