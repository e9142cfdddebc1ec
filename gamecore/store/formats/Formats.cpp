#include "gamecore/store/formats/Formats.h"

namespace gridfire {
namespace {

/// Returns null if no format recognises the file.
const LevelFormat* readerFor(const Source& source, const Catalog& catalog, const Legend& legend) {
    const LevelFormat* reader = nullptr;
    Confidence best = Confidence::None;
    for (const auto& format : catalog.levelFormats()) {
        if (const Confidence confidence = format->recognise(source, legend); confidence > best) {
            reader = format.get();
            best = confidence;
        }
        if (best == Confidence::Certain) {
            break;
        }
    }
    return reader;
}

} // namespace

FoundLevel readAnyLevel(const Source& source, const Catalog& catalog, const Legend& legend) {
    const LevelFormat* format = readerFor(source, catalog, legend);
    Result<LevelFormat::Reading> reading = format != nullptr
                                               ? catchFormatError([&] { return format->read(source, catalog, legend); })
                                               : failure(missingMarkError(source.bytes).value_or(notALevel()));
    if (!reading) {
        return {.content = failure(reading.error())};
    }
    if (auto* finished = std::get_if<LoadedLevel>(&*reading)) {
        return {.content = std::move(*finished), .program = format->program()};
    }
    const auto sketch = std::make_shared<const Sketch>(std::get<Sketch>(std::move(*reading)));
    return {.content = finishSketch(*sketch, legend),
            .sketch = sketch->invitesLegend || !sketch->isSure() ? sketch : nullptr};
}

Likeness likenessOf(const Source& source, const Catalog& catalog) {
    if (std::ranges::any_of(catalog.levelFormats(),
                            [&](const auto& format) { return format->isMeantAsLevel(source); })) {
        return Likeness::Level;
    }
    const LevelFormat* format = readerFor(source, catalog, {});
    return format != nullptr ? format->likeness(source) : Likeness::None;
}

const LevelFormat* writerFor(const QString& path, const Catalog& catalog) {
    for (const auto& format : catalog.levelFormats()) {
        if (format->exportName() && path.endsWith('.' + format->endings().front(), Qt::CaseInsensitive)) {
            return format.get();
        }
    }
    return nullptr;
}

QStringList usualEndings(const Catalog& catalog) {
    QStringList endings;
    for (const auto& format : catalog.levelFormats()) {
        endings += format->endings();
    }
    endings.removeDuplicates();
    // Packs follow the first format, which is Gridfire's own.
    return endings.mid(0, 1) + QStringList{"gfpack", "zip"} + endings.mid(1);
}

Phrase listWritableEndings(const Catalog& catalog) {
    QStringList endings = usualEndings(catalog);
    endings.removeIf([&](const QString& ending) {
        return !hasPackEnding('.' + ending) && writerFor('.' + ending, catalog) == nullptr;
    });
    const QString last = endings.takeLast();
    return phrase("Store", "%1 or %2").arg('.' + endings.join(", .")).arg('.' + last);
}

} // namespace gridfire
