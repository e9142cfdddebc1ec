#include "app/desktop/gallery/ImportDialog.h"

#include "editor/foreign/LegendDialog.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QListView>
#include <QPlainTextEdit>

namespace gridfire {
namespace {

constexpr QSize thumbnailSize{76, 62};

/// All that was found in the files. It passes between the threads, which never use it at once.
struct Delivery {
    Library library;
    PackInfo info;
    /// As they were read, until their legends are settled and they are sorted into the lists below.
    std::vector<FoundLevel> found;
    /// All that the user has said so far, by the symbol and by what it had been taken for. The grids of one game share
    /// their symbols, but a "#" inside a rim of "X" is not the "#" that is another grid's rim.
    std::map<std::pair<QString, QString>, QString> answers;
    std::vector<Incoming> levels;
    /// There is one list for each level.
    std::vector<QStringList> warnings;
    /// The levels that cannot be read, and then the other files that are left out.
    std::vector<Phrase> failures;
    std::vector<SkippedFile> skipped;
    Result<std::vector<ImportStep>> steps;

    void read(const QString& path, const Progress& progress) {
        Result<Pack> pack = readForImport(path, library.catalog(), progress);
        if (!pack) {
            found.push_back({path, failure(pack.error())});
            return;
        }
        info = std::move(pack->info);
        std::ranges::move(pack->levels, std::back_inserter(found));
        std::ranges::move(pack->skipped, std::back_inserter(skipped));
    }

    Legend legendFor(const Sketch& sketch) const {
        Legend legend;
        for (const Symbol& symbol : sketch.symbols) {
            if (const auto answer = answers.find({symbol.name, symbol.guess.word}); answer != answers.end()) {
                legend.meanings.emplace(symbol.name, answer->second);
            }
        }
        return legend;
    }

    void noteAnswers(const Sketch& sketch, const Legend& legend) {
        for (const Symbol& symbol : sketch.symbols) {
            if (const QString* word = legend.find(symbol.name)) {
                answers[{symbol.name, symbol.guess.word}] = *word;
            }
        }
    }

    void settle(FoundLevel& level, Result<LoadedLevel> content) const {
        level = {level.source, naming(level.source, std::move(content))};
        checkForImport(level, library.catalog());
    }

    void plan() {
        for (FoundLevel& level : std::exchange(found, {})) {
            if (!level.content) {
                failures.push_back(level.content.error());
                continue;
            }
            std::ranges::transform(level.content->warnings, std::back_inserter(warnings.emplace_back()),
                                   translateSentence);
            levels.push_back({std::move(level.content->level)});
        }
        for (const SkippedFile& file : skipped) {
            failures.push_back(inFile(file.source, file.cause));
        }
        library.refresh();
        steps = planImport(library, levels);
    }
};

/// Asks about one level after another, but for those whose symbols the user has all explained by then.
void askLegends(QWidget* parent, const std::shared_ptr<Delivery>& delivery, const std::function<void()>& onSettled) {
    for (FoundLevel& level : delivery->found) {
        if (!level.sketch) {
            continue;
        }
        const Legend known = delivery->legendFor(*level.sketch);
        // Among other files, one without a sound grid is only named, since cancelling its question would cancel all.
        const bool needsLines = level.sketch->gridText && level.sketch->gridText->flaw && delivery->found.size() == 1;
        if (known.meanings.size() == level.sketch->symbols.size() && !needsLines) {
            delivery->settle(level, finishSketch(*level.sketch, known));
            continue;
        }
        askLegend(parent, level.source, level.sketch, known, [=, &level](LoadedLevel loaded, const Legend& legend) {
            delivery->noteAnswers(*level.sketch, legend);
            delivery->settle(level, std::move(loaded));
            askLegends(parent, delivery, onSettled);
        });
        return;
    }
    onSettled();
}

/// The levels that cannot be read come first, so that they are seen.
class DeliveryModel final : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    DeliveryModel(std::shared_ptr<Delivery> delivery, QWidget* view)
        : QAbstractListModel(view), m_delivery(std::move(delivery)), m_view(*view) {}

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_delivery->failures.size() + m_delivery->levels.size());
    }

    /// Returns null for a level that cannot be read.
    const ImportStep* stepAt(int row) const { return levelAt(row) < 0 ? nullptr : &(*m_delivery->steps)[levelAt(row)]; }

    QStringList warningsAt(int row) const {
        return levelAt(row) < 0 ? QStringList() : m_delivery->warnings[levelAt(row)];
    }

    /// Whether this is the choice for one row, or for every clash if the row is negative.
    bool isDecided(int row, OnConflict choice) const {
        return std::ranges::all_of(std::views::iota(0, static_cast<int>(m_delivery->levels.size())), [&](int index) {
            const bool counts = row < 0 ? (*m_delivery->steps)[index].isClash() : index == levelAt(row);
            return !counts || m_delivery->levels[index].onConflict == choice;
        });
    }

    /// Makes the choice for one row, or for all if it is negative.
    void decide(int row, OnConflict choice) {
        for (int index = 0; index < std::ssize(m_delivery->levels); ++index) {
            if (row < 0 || index == levelAt(row)) {
                m_delivery->levels[index].onConflict = choice;
            }
        }
        m_delivery->steps = planImport(m_delivery->library, m_delivery->levels);
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const int place = levelAt(index.row());
        if (role == Qt::SizeHintRole) {
            return QSize(100, thumbnailSize.height() + 6);
        }
        if (place < 0) {
            const QString cause = translate(m_delivery->failures[index.row()]);
            const bool isSkipped = -place <= std::ssize(m_delivery->skipped);
            const QHash<int, QVariant> values{
                {Qt::DisplayRole, (isSkipped ? tr("Left out") : tr("Cannot be imported")) + '\n' +
                                      shortened(cause.section(": ", 1), 200)},
                {Qt::ToolTipRole, plainToolTip(cause)},
                {Qt::DecorationRole, icon("broken")},
                {Qt::ForegroundRole, isSkipped ? colour::dim : colour::danger}};
            return values.value(role);
        }
        const Level& level = m_delivery->levels[place].level;
        switch (role) {
        case Qt::DisplayRole:
            return (shortened(toQString(level.name)) + '\n' + describe(*stepAt(index.row())) + '\n' +
                    shortened(warningsAt(index.row()).value(0), 200))
                .trimmed();
        case Qt::DecorationRole:
            return thumbnailOf(level, m_delivery->library.catalog().gameOf(level), thumbnailSize,
                               m_view.devicePixelRatio());
        case Qt::ForegroundRole:
            return stepAt(index.row())->isClash() ? colour::accent : colour::text;
        default:
            return {};
        }
    }

private:
    int levelAt(int row) const { return row - static_cast<int>(m_delivery->failures.size()); }

    static QString describe(const ImportStep& step) {
        switch (step.kind) {
        case ImportStep::Kind::Added:
            return tr("New");
        case ImportStep::Kind::Unchanged:
            return tr("You have it already");
        case ImportStep::Kind::KeptBoth:
            return tr("The name is taken: comes in as \"%1\"").arg(shortened(step.name));
        case ImportStep::Kind::Replaced:
            return tr("The name is taken: replaces yours, of which a copy is kept");
        case ImportStep::Kind::Skipped:
            break;
        }
        return tr("The name is taken: left out");
    }

    std::shared_ptr<Delivery> m_delivery;
    const QWidget& m_view;
};

/// Makes the buttons Keep both, Replace and Skip, for the clash that is selected or for all of them.
QLayout* makeClashRow(DeliveryModel* model, QListView* list, int clashes) {
    QLabel* label = makeLabel();
    const auto target = [model, list] {
        const QModelIndexList selected = list->selectionModel()->selectedIndexes();
        const ImportStep* step = selected.isEmpty() ? nullptr : model->stepAt(selected.front().row());
        return step != nullptr && step->isClash() ? selected.front().row() : -1;
    };
    const auto showTarget = [label, target, clashes] {
        label->setText(target() < 0 ? DeliveryModel::tr("For the %n name(s) taken:", nullptr, clashes)
                                    : DeliveryModel::tr("For the selected level:"));
    };
    QObject::connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, label, showTarget);
    showTarget();
    QHBoxLayout* row = makeRow({{label, 1}});
    for (const auto& [choice, name, text] :
         {std::tuple{OnConflict::KeepBoth, "keepBoth", DeliveryModel::tr("Keep both")},
          std::tuple{OnConflict::Replace, "replace", DeliveryModel::tr("Replace mine")},
          std::tuple{OnConflict::Skip, "skip", DeliveryModel::tr("Skip")}}) {
        QPushButton* button = makeButton(name, text, [model, target, choice] { model->decide(target(), choice); });
        button->setCheckable(true);
        const auto showChoice = [=] { button->setChecked(model->isDecided(target(), choice)); };
        QObject::connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, button, showChoice);
        QObject::connect(model, &QAbstractItemModel::dataChanged, button, showChoice);
        showChoice();
        row->addWidget(button);
    }
    return row;
}

/// Shows all the warnings of the selected level, or else of the first that has any: its row has room for one.
QWidget* makeWarnings(DeliveryModel* model, QListView* list) {
    auto* text = new QPlainTextEdit;
    text->setObjectName("warnings");
    text->setAccessibleName(DeliveryModel::tr("Warnings"));
    text->setPlaceholderText(DeliveryModel::tr("This level has no warnings."));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setFixedHeight(5 * text->fontMetrics().lineSpacing());
    const auto show = [model, text](int row) { text->setPlainText(model->warningsAt(row).join('\n')); };
    QObject::connect(list->selectionModel(), &QItemSelectionModel::currentChanged, text,
                     [show](const QModelIndex& current) { show(current.row()); });
    for (int row = 0; row < model->rowCount({}) && text->document()->isEmpty(); ++row) {
        show(row);
    }
    return text;
}

void showDelivery(QWidget* parent, const QStringList& paths, const std::shared_ptr<Delivery>& delivery,
                  const std::function<void()>& onAccept) {
    auto* form = new QVBoxLayout;
    const PackInfo info = paths.size() == 1 ? delivery->info : PackInfo();
    const QString name = info.name.empty() ? QFileInfo(paths.front()).fileName() : toQString(info.name);
    form->addWidget(makeWrappedLabel(
        paths.size() == 1 ? shortened(name) : DeliveryModel::tr("%n file(s)", nullptr, static_cast<int>(paths.size())),
        "heading"));
    QStringList facts{DeliveryModel::tr("%n level(s)", nullptr, static_cast<int>(delivery->levels.size())),
                      toQString(info.author), toQString(info.description)};
    facts.removeAll(QString());
    form->addWidget(makeWrappedLabel(shortened(facts.join(" · "), 300), "dim"));

    auto* list = new QListView;
    auto* model = new DeliveryModel(delivery, list);
    list->setObjectName("incoming");
    list->setModel(model);
    list->setIconSize(thumbnailSize);
    list->setUniformItemSizes(true);
    list->setWordWrap(true);
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumSize(560, 280);
    form->addWidget(list, 1);
    if (!std::ranges::all_of(delivery->warnings, &QStringList::isEmpty)) {
        form->addWidget(makeWarnings(model, list));
    }
    if (const auto clashes = std::ranges::count_if(*delivery->steps, &ImportStep::isClash); clashes > 0) {
        form->addLayout(makeClashRow(model, list, static_cast<int>(clashes)));
    }
    auto* dialog = new FormDialog(parent, DeliveryModel::tr("Import"), form, DeliveryModel::tr("Import"),
                                  [] { return Result<>(); });
    // The import waits until the dialog has gone, since its list reads the same delivery.
    QObject::connect(dialog, &QDialog::accepted, parent, onAccept, Qt::QueuedConnection);
    dialog->findChild<QPushButton*>("accept")->setFocus();
    dialog->open();
}

} // namespace

void askImport(QWidget* parent, const QStringList& paths, const Library& library,
               const std::function<void(Library, const std::vector<ImportStep>&)>& onImported) {
    const auto delivery = std::make_shared<Delivery>(library);
    const auto read = [delivery, paths](const Progress& progress) {
        for (const QString& path : paths) {
            delivery->read(path, progress);
        }
        if (!progress(1, 1)) {
            delivery->steps = failure(cancelled());
        }
    };
    const auto store = [parent, delivery, onImported] {
        runWithProgress(
            parent, DeliveryModel::tr("Importing…"),
            [delivery](const Progress& progress) {
                delivery->steps = importLevels(delivery->library, delivery->levels, progress);
            },
            [parent, delivery, onImported] {
                if (delivery->steps) {
                    onImported(delivery->library, *delivery->steps);
                } else {
                    showError(parent, DeliveryModel::tr("Nothing was imported"), delivery->steps.error());
                }
            });
    };
    const auto show = [=] {
        if (delivery->levels.empty() && delivery->failures.size() == 1) {
            showError(parent, DeliveryModel::tr("Nothing was imported"), delivery->failures.front());
        } else {
            showDelivery(parent, paths, delivery, store);
        }
    };
    const auto plan = [=] {
        const auto work = [delivery](const Progress& /*progress*/) { delivery->plan(); };
        runWithProgress(parent, DeliveryModel::tr("Reading…"), work, show);
    };
    runWithProgress(parent, DeliveryModel::tr("Reading…"), read, [=] {
        if (delivery->steps) {
            askLegends(parent, delivery, plan);
        }
    });
}

} // namespace gridfire
