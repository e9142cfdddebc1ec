#include "editor/foreign/LegendDialog.h"

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/formats/grid/PlainGridFormat.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/TerrainPainter.h"
#include "ui/view/Thumbnail.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFileInfo>
#include <QFontDatabase>
#include <QGridLayout>
#include <QListView>
#include <QScrollArea>
#include <QStringListModel>

namespace gridfire {
namespace {

constexpr int iconSide = 28;
constexpr int minChoicesWidth = 360;
constexpr int linesHeight = 190;
constexpr QSize previewSize{420, 320};

QIcon iconOf(const Meaning& meaning, const Sketch& sketch, qreal pixelRatio) {
    if (std::holds_alternative<std::monostate>(meaning.what)) {
        return icon("close");
    }
    const Theme& theme = Theme::of(*sketch.game, sketch.level.theme);
    const auto* object = std::get_if<LevelObject>(&meaning.what);
    const QPixmap picture =
        object != nullptr
            ? pictureOf(*object, *sketch.game, theme, iconSide, pixelRatio)
            : TerrainPainter(theme, {qRound(iconSide * pixelRatio), pixelRatio}).sample(std::get<char>(meaning.what));
    QIcon untinted(picture);
    untinted.addPixmap(picture, QIcon::Selected);
    return untinted;
}

QStringList numberedLines(const QString& text) {
    constexpr int maxLines = 10'000;
    constexpr int maxLetters = 300;
    const int digits = static_cast<int>(QString::number(std::min<qsizetype>(text.count(u'\n') + 1, maxLines)).size());
    QStringList lines;
    forEachLine(text.endsWith(u'\n') ? text.chopped(1) : text, [&](QStringView line, int number) {
        if (number <= maxLines) {
            lines.push_back(QString::number(number).rightJustified(digits) + "  " + line.left(maxLetters).toString());
        }
    });
    return lines;
}

/// Makes a list of a text file's lines, in which the user marks those that hold its grid.
QListView* makeLinePicker(const GridText& source, const std::function<void(LineRange)>& onPicked) {
    auto* list = new QListView;
    auto* model = new QStringListModel(numberedLines(source.text), list);
    list->setObjectName("lines");
    list->setProperty("role", "lines");
    list->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    list->setEditTriggers(QListView::NoEditTriggers);
    list->setSelectionMode(QListView::ContiguousSelection);
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setModel(model);
    QItemSelectionModel* selection = list->selectionModel();
    if (source.lines) {
        const QModelIndex first = model->index(source.lines->first - 1);
        list->setCurrentIndex(first);
        selection->select({first, model->index(source.lines->last - 1)}, QItemSelectionModel::ClearAndSelect);
        list->scrollTo(first.siblingAtRow(std::max(first.row() - 1, 0)), QListView::PositionAtTop);
    }
    QObject::connect(selection, &QItemSelectionModel::selectionChanged, list, [selection, onPicked] {
        if (const QModelIndexList rows = selection->selectedIndexes(); !rows.isEmpty()) {
            const auto [first, last] = std::ranges::minmax(rows, {}, &QModelIndex::row);
            onPicked({first.row() + 1, last.row() + 1});
        }
    });
    return list;
}

class LegendForm final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LegendForm)

public:
    LegendForm(std::shared_ptr<const Sketch> sketch, Legend known, qreal pixelRatio)
        : m_sketch(std::move(sketch)), m_known(std::move(known)), m_pixelRatio(pixelRatio), m_scroller(new QScrollArea),
          m_preview(makeLabel()), m_notes(makeWrappedLabel({}, "dim")) {
        m_preview->setObjectName("preview");
        m_preview->setAccessibleName(tr("Preview"));
        m_preview->setFixedSize(previewSize);
        m_notes->setObjectName("notes");
        m_notes->setAlignment(Qt::AlignTop);
        m_notes->setFixedSize(previewSize.width(), 6 * fontMetrics().lineSpacing());

        m_scroller->setProperty("role", "bare");
        m_scroller->setFocusPolicy(Qt::NoFocus);
        m_scroller->setWidgetResizable(true);
        m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_scroller->setMinimumWidth(minChoicesWidth);

        auto* questions = new QVBoxLayout;
        if (m_sketch->gridText) {
            m_lines = makeLinePicker(*m_sketch->gridText, [this](LineRange lines) { takeLines(lines); });
            m_lines->setAccessibleName(tr("Lines of the grid"));
            m_lines->setFixedHeight(linesHeight);
            questions->addWidget(m_lines);
        }
        questions->addWidget(m_scroller, 1);
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(questions, 0, 0, 3, 1);
        layout->addWidget(m_preview, 0, 1);
        layout->addWidget(m_notes, 1, 1);
        layout->setRowStretch(2, 1);
        showSketch();
    }

    Result<LoadedLevel> level() const {
        QStringList words;
        for (const QComboBox* choice : m_choices) {
            words.push_back(choice->currentData().toString());
        }
        return finishSketch(*m_sketch, words);
    }

    Legend legend() const {
        Legend legend;
        for (std::size_t index = 0; index < m_choices.size(); ++index) {
            legend.meanings[m_sketch->symbols[index].name] = m_choices[index]->currentData().toString();
        }
        return legend;
    }

    void focusFirstQuestion() {
        const auto unsure =
            std::ranges::find(m_sketch->symbols, false, [](const Symbol& each) { return each.guess.isSure; });
        if (!m_choices.empty()) {
            m_choices[unsure == m_sketch->symbols.end() ? 0 : unsure - m_sketch->symbols.begin()]->setFocus();
        } else if (m_lines != nullptr) {
            m_lines->setFocus();
        }
    }

private:
    void takeLines(LineRange lines) {
        if (m_sketch->gridText) {
            m_sketch = std::make_shared<const Sketch>(
                sketchOfText(m_sketch->gridText->text, lines, m_sketch->level.name, *m_sketch->game));
            showSketch();
        }
    }

    void showSketch() {
        m_choices.clear();
        m_scroller->setWidget(makeChoices(proposeMeanings(*m_sketch, m_known)));
        m_scroller->setMinimumWidth(
            std::max(m_scroller->minimumWidth(), m_scroller->widget()->sizeHint().width() + 20));
        // New widgets would otherwise come after the dialog's buttons.
        for (QWidget* before = m_lines; QComboBox * choice : m_choices) {
            if (before != nullptr) {
                setTabOrder(before, choice);
            }
            before = choice;
        }
        showLevel();
    }

    QWidget* makeChoices(const QStringList& proposed) {
        constexpr int maxNameLetters = 18;
        auto* rows = new QWidget;
        auto* grid = new QGridLayout(rows);
        grid->setContentsMargins(0, 0, 6, 0);
        grid->setHorizontalSpacing(12);
        for (int row = 0; row < proposed.size(); ++row) {
            const Symbol& symbol = m_sketch->symbols[row];
            QLabel* name =
                makeLabel(shortened(symbol.name == " " ? tr("space") : symbol.name, maxNameLetters), "heading");
            name->setToolTip(plainToolTip(symbol.name));
            QComboBox* choice = makeChoice(symbol.name, proposed[row]);
            choice->setObjectName("meaning " + spelledOut(symbol.name));
            choice->setAccessibleName(name->text());
            grid->addWidget(name, row, 0);
            grid->addWidget(makeLabel(tr("× %1").arg(symbol.count), "dim"), row, 1, Qt::AlignRight);
            grid->addWidget(choice, row, 2);
            grid->addWidget(makeLabel(symbol.guess.isSure ? QString() : tr("a guess"), "dim"), row, 3);
            m_choices.push_back(choice);
        }
        grid->setRowStretch(grid->rowCount(), 1);
        return rows;
    }

    QComboBox* makeChoice(const QString& symbol, const QString& proposed) {
        auto* choice = new QComboBox;
        choice->setIconSize({iconSide, iconSide});
        std::vector<Meaning> meanings = meaningsOf(m_sketch->schema());
        const Meaning current = findMeaning(proposed, m_sketch->schema()).value_or(meanings.front());
        if (std::ranges::count(meanings, current.word, &Meaning::word) == 0) {
            meanings.insert(meanings.begin(), current);
        }
        for (const Meaning& meaning : meanings) {
            const auto [picture, isNew] = m_icons.try_emplace(meaning.word);
            picture->second = isNew ? iconOf(meaning, *m_sketch, m_pixelRatio) : picture->second;
            choice->addItem(picture->second, translate(meaning.label), meaning.word);
        }
        choice->setCurrentIndex(choice->findData(current.word));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, symbol, choice] {
            m_known.meanings[symbol] = choice->currentData().toString();
            showLevel();
        });
        return choice;
    }

    void showLevel() {
        constexpr int maxNoteLetters = 200;
        const Result<LoadedLevel> loaded = level();
        QStringList notes;
        if (loaded) {
            const Level& made = loaded->level;
            m_preview->setPixmap(thumbnailOf(made, *m_sketch->game, previewSize, m_pixelRatio));
            const Problems problems = m_sketch->game->validate(made);
            const Problem* error = firstError(problems);
            notes << tr("%1 × %2 cells. Seats: %3.")
                         .arg(made.terrain.width())
                         .arg(made.terrain.height())
                         .arg(m_sketch->game->seatsOn(made));
            if (error != nullptr) {
                notes << translateSentence(error->message);
            }
            std::ranges::transform(loaded->warnings, std::back_inserter(notes), translateSentence);
        } else {
            m_preview->clear();
            notes << translateSentence(loaded.error());
        }
        m_notes->setToolTip(plainToolTip(notes.join('\n')));
        for (QString& note : notes) {
            note = shortened(note, maxNoteLetters);
        }
        m_notes->setText(notes.join('\n'));
    }

    std::shared_ptr<const Sketch> m_sketch;
    /// What the user has said, which holds for other lines too.
    Legend m_known;
    qreal m_pixelRatio;
    /// It is null unless the file is a text with a grid.
    QListView* m_lines = nullptr;
    QScrollArea* m_scroller;
    QLabel* m_preview;
    QLabel* m_notes;
    std::vector<QComboBox*> m_choices;
    std::map<QString, QIcon> m_icons;
};

QString instructionFor(const Sketch& sketch) {
    if (sketch.gridText) {
        return LegendForm::tr("Select the lines of the grid, and say what its symbols stand for.");
    }
    return sketch.hasGaps ? LegendForm::tr("Say what the layers and tiles of this map stand for.")
                          : LegendForm::tr("Say what the symbols of this grid stand for.");
}

} // namespace

void askLegend(QWidget* parent, const QString& source, const std::shared_ptr<const Sketch>& sketch, const Legend& known,
               const std::function<void(LoadedLevel, const Legend&)>& onChosen) {
    auto* form = new LegendForm(sketch, known, parent->devicePixelRatio());
    auto* layout = new QVBoxLayout;
    layout->addWidget(makeLabel(shortened(QFileInfo(source).fileName()), "heading"));
    layout->addWidget(makeLabel(instructionFor(*sketch), "dim"));
    layout->addWidget(form, 1);
    const auto accept = [parent, form, onChosen]() -> Result<> {
        Result<LoadedLevel> loaded = form->level();
        if (!loaded) {
            return failure(loaded.error());
        }
        // The callback waits until the dialog has gone, so that another can open.
        QMetaObject::invokeMethod(
            parent, [onChosen, level = std::move(*loaded), legend = form->legend()] { onChosen(level, legend); },
            Qt::QueuedConnection);
        return {};
    };
    auto* dialog = new FormDialog(parent, LegendForm::tr("Legend"), layout, LegendForm::tr("Use this legend"), accept);
    // Qt would otherwise cut it to two thirds of a small screen.
    dialog->setMinimumWidth(dialog->layout()->minimumSize().width());
    form->focusFirstQuestion();
    dialog->open();
}

} // namespace gridfire
