#pragma once

/// The words that level files use for what is in a room. docs/expedition-rooms.md explains them.
namespace gridfire::expedition::word {

inline constexpr const char* setting = "setting";
inline constexpr const char* challenge = "challenge";
inline constexpr const char* any = "any";

inline constexpr const char* item = "item";
inline constexpr const char* price = "price";
inline constexpr const char* locked = "locked";
inline constexpr const char* shopkeeper = "shopkeeper";
inline constexpr const char* smith = "smith";
inline constexpr const char* innkeeper = "innkeeper";
inline constexpr const char* curator = "curator";
inline constexpr const char* mercenary = "mercenary";
inline constexpr const char* who = "who";
inline constexpr const char* portrait = "portrait";
inline constexpr const char* giver = "giver";
inline constexpr const char* quest = "quest";
inline constexpr const char* gong = "gong";
inline constexpr const char* spot = "spot";
inline constexpr const char* localEnemy = "local-enemy";
inline constexpr const char* localBoss = "local-boss";

inline constexpr const char* base = "base";
inline constexpr const char* health = "health";
inline constexpr const char* speed = "speed";
inline constexpr const char* size = "size";
inline constexpr const char* tint = "tint";
inline constexpr const char* traits = "traits";
inline constexpr const char* drops = "drops";
inline constexpr const char* boss = "boss";

} // namespace gridfire::expedition::word
