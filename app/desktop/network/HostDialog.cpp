#include "app/desktop/network/HostDialog.h"

#include "app/desktop/network/Identity.h"
#include "app/desktop/setup/RunForm.h"
#include "editor/panels/PropertyForm.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QSpinBox>

namespace gridfire {
namespace {

class HostForm final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HostForm)

public:
    /// `run` may be null.
    HostForm(const GameInfo& game, bool isResuming, RunForm* run)
        : m_run(run), m_name(makeNameField()), m_password(makePasswordField(tr("None: you let each guest in"))),
          m_port(makeSpinBox("port", 0, std::numeric_limits<std::uint16_t>::max())),
          m_wins(makeSpinBox("wins", 1, maxWinsNeeded)),
          m_isListed(new QCheckBox(tr("A search of the local network finds it"))) {
        m_port->setValue(net::usualPort);
        m_port->setSpecialValueText(tr("Any"));
        m_wins->setValue(usualWinsOf(game));
        m_isListed->setChecked(true);
        auto* form = new QFormLayout(this);
        form->setContentsMargins({});
        form->addRow(tr("Your name"), m_name);
        form->addRow(tr("Wins needed"), m_wins);
        form->setRowVisible(m_wins, !isResuming && !game.isCooperative);
        for (const Keyword& part : isResuming ? std::vector<Keyword>() : game.switches) {
            QCheckBox* box = m_switches[part.id] = new QCheckBox(translate(part.label));
            box->setChecked(true);
            form->addRow(QString(), box);
        }
        if (run != nullptr) {
            run->offerRun();
            form->addRow(run);
        }
        form->addRow(tr("Password"), m_password);
        form->addRow(tr("Port"), m_port);
        form->addRow(QString(), m_isListed);
        setFocusProxy(m_name);
    }

    std::string name() const { return net::cleanText(m_name->text().toStdString(), net::maxNameLength); }

    QString title() const { return tr("%1's game").arg(toQString(name())); }

    net::ServerOptions options(MatchSetup setup, const PlayContext& context) const {
        setup.winsNeeded = m_wins->value();
        if (m_run != nullptr) {
            m_run->applyTo(setup);
            m_run->remember();
        }
        setup.dealFrom(context.newSeed(), m_run != nullptr ? m_run->seed() : std::nullopt);
        for (const auto& [id, box] : m_switches) {
            if (!box->isChecked()) {
                setup.switchedOff.insert(id);
            }
        }
        return {.setup = std::move(setup),
                .title = title().toStdString(),
                .address = context.loopbackSearchPort ? QHostAddress::LocalHost : QHostAddress::Any,
                .port = static_cast<std::uint16_t>(m_port->value()),
                .password = m_password->text().toStdString(),
                .searchPort = m_isListed->isChecked()
                                  ? std::optional(context.loopbackSearchPort.value_or(net::usualSearchPort))
                                  : std::nullopt};
    }

private:
    RunForm* m_run;
    QLineEdit* m_name;
    QLineEdit* m_password;
    QSpinBox* m_port;
    QSpinBox* m_wins;
    QCheckBox* m_isListed;
    std::map<std::string, QCheckBox*> m_switches;
};

QStringList namesOfPeople(const MatchSetup& setup) {
    QStringList names;
    for (const Seat seat : setup.people()) {
        names.push_back(toQString(setup.names[seat]));
    }
    return names;
}

} // namespace

void askToHost(QWidget* parent, const Library& library, const PlayContext& context, const MatchSetup& setup,
               const std::function<Result<Match>()>& load, const HostingStarted& onStarted) {
    const Catalog& catalog = library.catalog();
    const Game& game = catalog.gameOf(setup.levels.front());
    const bool hasModes = !game.info().modes.empty();
    auto* form = new HostForm(game.info(), static_cast<bool>(load),
                              hasModes && !load ? new RunForm(game, setup.levels, library) : nullptr);
    auto* layout = new QVBoxLayout;
    layout->addWidget(form);
    if (load && !setup.people().empty()) {
        layout->addWidget(
            makeWrappedLabel(HostForm::tr("The saved seats belong to %1. Under another name, you begin as a spectator.")
                                 .arg(shortened(QLocale().createSeparatedList(namesOfPeople(setup)), 120)),
                             "dim"));
    }
    const auto open = [=, &catalog]() -> Result<> {
        if (form->name().empty()) {
            form->setFocus();
            return failure(describe(net::Reason::NoName));
        }
        net::ServerOptions options = form->options(setup, context);
        if (load) {
            Result<Match> saved = load();
            if (!saved) {
                return failure(saved.error());
            }
            options.saved = std::move(*saved);
        }
        // A host who has no seat to take still commands, and watches.
        const bool plays = !load || std::ranges::any_of(setup.people(), [&](Seat seat) {
            return net::isSameName(setup.names[seat], form->name());
        });
        Result<std::unique_ptr<net::Server>> server = net::Server::open(catalog, std::move(options));
        if (!server) {
            return failure(server.error());
        }
        onStarted(std::move(*server),
                  {.people = std::vector<net::Person>(plays ? 1 : 0, {form->name()}), .spectatorName = form->name()});
        return {};
    };
    const QString name = hasModes ? translate(game.info().title) : shortened(toQString(setup.levels.front().name));
    auto* dialog = new FormDialog(parent, HostForm::tr("Host %1").arg(plainTitle(name)), layout,
                                  HostForm::tr("Open the lobby"), open);
    form->setFocus();
    dialog->open();
}

} // namespace gridfire
