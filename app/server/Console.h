#pragma once

#include "app/server/Evening.h"

namespace gridfire::server {

/// Carries out the lines that a server's operator types. A wrong one gets a message, and changes nothing.
class Console {
public:
    /// All that it is given by reference outlives it. `wishes` are those of the command line.
    Console(net::Server& server, Evening& evening, const Catalog& catalog, Wishes wishes)
        : m_server(server), m_evening(evening), m_library(catalog), m_wishes(std::move(wishes)) {}

    void obey(const QString& line);

private:
    struct Command {
        QString name;
        QString operands;
        Phrase help;
        std::function<Result<>(Console&, const QString&)> run;
    };

    static std::vector<Command> commands();
    static Result<> help();
    Result<> list() const;
    Result<> levels();
    Result<> play(const QString& text);
    Result<> start();
    Result<> team(const QString& text);
    Result<> handicap(const QString& text);
    Result<> kick(const QString& name);
    Result<> say(const QString& text);
    Result<> quit();

    net::Server& m_server;
    Evening& m_evening;
    Library m_library;
    Wishes m_wishes;
    bool m_hasQuit = false;
};

} // namespace gridfire::server
