#include "app/desktop/network/HostDialog.h"

#include "app/desktop/network/Identity.h"
#include "app/desktop/setup/MatchForm.h"
#include "editor/panels/PropertyForm.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QSpinBox>

namespace gridfire {
namespace {

/// This names the translation context of the dialog's texts.
struct HostForm {
    Q_DECLARE_TR_FUNCTIONS(HostForm)
};

QLabel* makeSavedSeatsNote(const MatchSetup& setup) {
    QStringList names;
    for (const Seat seat : setup.people()) {
        names.push_back(toQString(setup.names[seat]));
    }
    const QString note = HostForm::tr("The saved seats belong to %1. Under another name, you begin as a spectator.");
    return makeWrappedLabel(note.arg(shortened(QLocale().createSeparatedList(names), 120)), "dim");
}

QLabel* makeHostedLevelsNote(const MatchSetup& setup, const Game& game) {
    constexpr int maxLetters = 240;
    QStringList names;
    for (const Level& level : setup.levels) {
        names.push_back(shortened(toQString(level.name), 32));
    }
    const int others = setup.playthrough->levelsInPack - setup.levelCount();
    const QString note = HostForm::tr("These levels of %1 are hosted: %2.")
                             .arg(translate(game.info().title), shortened(names.join(", "), maxLetters));
    return makeWrappedLabel(note + ' ' + HostForm::tr("%n other level(s) of the pack are not.", nullptr, others),
                            "dim");
}

MatchForm* makeMatchForm(const MatchSetup& setup, const Library& library, QFormLayout& form) {
    auto* match = new MatchForm(library.catalog().gameOf(setup.levels.front()), setup.levels, library, form);
    if (setup.playthrough) {
        match->offerPlayingThrough();
    }
    match->recallFlags(setup.playthrough ? "hostPack" : "host");
    return match;
}

} // namespace

void askToHost(QWidget* parent, const Library& library, const PlayContext& context, const MatchSetup& setup,
               const std::function<Result<Match>()>& load, const HostingStarted& onStarted) {
    const Catalog& catalog = library.catalog();
    const Game& game = catalog.gameOf(setup.levels.front());
    QLineEdit* nameField = makeNameField();
    QLineEdit* password = makePasswordField(HostForm::tr("None: you let each guest in"));
    QSpinBox* port = makeSpinBox("port", 0, std::numeric_limits<std::uint16_t>::max());
    port->setValue(net::usualPort);
    port->setSpecialValueText(HostForm::tr("Any"));
    auto* isListed = new QCheckBox(HostForm::tr("A search of the local network finds it"));
    isListed->setChecked(true);

    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->addRow(HostForm::tr("Your name"), nameField);
    // A match that is resumed has its rules already.
    const MatchForm* match = load ? nullptr : makeMatchForm(setup, library, *form);
    form->addRow(HostForm::tr("Password"), password);
    form->addRow(HostForm::tr("Port"), port);
    form->addRow(QString(), isListed);
    QVBoxLayout* layout = makeColumn({fields});
    if (load && !setup.people().empty()) {
        layout->addWidget(makeSavedSeatsNote(setup));
    } else if (!load && setup.playthrough && setup.playthrough->levelsInPack > setup.levelCount()) {
        layout->addWidget(makeHostedLevelsNote(setup, game));
    }

    const auto open = [=, &catalog]() -> Result<> {
        const std::string name = net::cleanText(nameField->text().toStdString(), net::maxNameLength);
        if (name.empty()) {
            nameField->setFocus();
            return failure(describe(net::Reason::NoName));
        }
        const std::uint16_t searchPort = context.loopbackSearchPort.value_or(net::usualSearchPort);
        net::ServerOptions options{.title = HostForm::tr("%1's game").arg(toQString(name)).toStdString(),
                                   .address = context.loopbackSearchPort ? QHostAddress::LocalHost : QHostAddress::Any,
                                   .port = static_cast<std::uint16_t>(port->value()),
                                   .password = password->text().toStdString(),
                                   .searchPort = isListed->isChecked() ? std::optional(searchPort) : std::nullopt};
        if (match != nullptr) {
            match->remember();
            options.setup = match->setup(context.newSeed());
            // The key alone lets everybody's progress be kept. A hosted match does not go on into another.
            options.setup.playthrough = setup.playthrough.transform(
                [](const Playthrough& pack) { return Playthrough{pack.packKey, pack.isCampaign}; });
        } else if (Result<Match> saved = load()) {
            options.saved = std::move(*saved);
        } else {
            return failure(saved.error());
        }
        // A host who has no seat to take still commands, and watches.
        const bool plays = !load || std::ranges::any_of(setup.people(), [&](Seat seat) {
            return net::isSameName(setup.names[seat], name);
        });
        Result<std::unique_ptr<net::Server>> server = net::Server::open(catalog, std::move(options));
        if (!server) {
            return failure(server.error());
        }
        onStarted(std::move(*server),
                  {.people = std::vector<net::Person>(plays ? 1 : 0, {name}), .spectatorName = name});
        return {};
    };
    const QString title = game.info().parts.find<part::Deck>() != nullptr
                              ? translate(game.info().title)
                              : shortened(toQString(setup.levels.front().name));
    auto* dialog = new FormDialog(parent, HostForm::tr("Host %1").arg(plainTitle(title)), layout,
                                  HostForm::tr("Open the lobby"), open);
    nameField->setFocus();
    dialog->open();
}

} // namespace gridfire
