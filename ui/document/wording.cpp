#include "ui/document/wording.h"

#include "ui/document/list_kind.h"

namespace spindrift::inline document {
namespace {

/// An editor, or with no key a heading, in the panel of one object or group of settings.
struct Labelled {
    QString path;
    QString key;
    QString label;
    std::vector<std::string_view> choices;  // unless they are the user's own names
};

std::vector<Labelled> labelledPartsOf(Scene& scene, std::string_view key) {
    const Toolkit& toolkit = toolkitOf(scene);
    std::vector<Labelled> parts;
    for (const Section& section : toolkit.sectionsOf(scene, toolkit.ownerOf(scene, key))) {
        const QString path = toQString(section.path);
        if (!path.isEmpty()) parts.push_back({path.chopped(1), {}, section.title});
        for (const Parameter& parameter : section.parameters(scene)) {
            Labelled& part = parts.emplace_back(
                Labelled{path + toQString(parameter.key), toQString(parameter.key), translated(parameter.label)});
            const auto* choice = std::get_if<Choice>(&parameter.target);
            if (choice != nullptr && !choice->names.front().empty()) part.choices = choice->names;
        }
    }
    return parts;
}

/// The innermost that a key lies in, if any.
const Labelled* partAt(const std::vector<Labelled>& parts, const QString& key) {
    const Labelled* found = nullptr;
    for (const Labelled& part : parts) {
        const bool holdsIt = key == part.path || key.startsWith(part.path + '.') || key.startsWith(part.path + '[');
        if (holdsIt && (found == nullptr || part.path.size() > found->path.size())) found = &part;
    }
    return found;
}

/// The way to it through the tree and the panel. Empty if the window has nothing of that key.
QString placeOfKey(Scene& scene, const QString& key) {
    const Toolkit& toolkit = toolkitOf(scene);
    for (const auto& kind : toolkit.kinds) {
        if (toQString(kind->list()) == key) return kind->title();
    }
    const std::vector<Labelled> parts = labelledPartsOf(scene, key.toStdString());
    const std::optional<ObjectRef> object = toolkit.find(scene, key.toStdString());
    QStringList way;
    if (object) way << object->kind->label(scene, object->index);
    const Labelled* part = partAt(parts, key);
    if (part == nullptr) return way.join(QString());
    const auto isObject = [&](const Labelled& one) { return object && one.path == toQString(object->key()); };
    // An object's own section and its shape's go without saying.
    const Labelled* section = part->key.isEmpty() ? nullptr : partAt(parts, part->path.chopped(part->key.size()));
    if (section != nullptr && !isObject(*section) && !section->path.endsWith(".shape")) way << section->label;
    if (!isObject(*part)) way << part->label;
    return way.join(" › ");
}

/// For a word that a message may mean as a key or a choice.
QString wordFor(const QString& word, const std::vector<Labelled>& parts, const QString& blamed, Scene& scene) {
    if (word.startsWith('"') && !word.endsWith(':')) {
        const Labelled* part = partAt(parts, blamed);
        const std::string name = word.mid(1, word.size() - 2).toStdString();
        return part != nullptr && std::ranges::count(part->choices, name) > 0 ? '"' + choiceText(name) + '"' : word;
    }
    const QString key = QString(word).remove('"').remove(':');
    const std::optional<ObjectRef> object = toolkitOf(scene).find(scene, blamed.toStdString());
    if (object && object->kind->label(scene, object->index) == key) return word;
    const auto own = std::ranges::find(parts, key, &Labelled::key);
    const QString label = own != parts.end() ? own->label : placeOfKey(scene, key);
    return label.isEmpty() ? word : label + (word.endsWith(':') ? ":" : "");
}

}  // namespace

QString choiceText(std::string_view name) {
    return name.empty() ? ToolkitText::tr("none") : translated(name).replace('_', ' ');
}

QString inWindowWords(const Problem& problem, const Scene& scene) {
    Scene copy = scene;
    const QString key = toQString(problem.key);
    QString rest = toQString(problem.text);
    QString text;
    if (const QString place = rest.startsWith(key + ' ') ? placeOfKey(copy, key) : QString(); !place.isEmpty()) {
        text = place + ' ';
        rest.remove(0, key.size() + 1);
        const QString naming = toQString(message("of \"{}\"{}", place.section(" › ", 0, 0).toStdString(), ""));
        if (rest.startsWith(naming)) rest = rest.mid(naming.size()).trimmed();
    }
    // What is quoted, a word with the marks of a key in it, or a box's corner.
    static const QRegularExpression keyLike(R"("[^"]*":?|\b[a-z]+(?:[._][a-z]+|\[\d+\])+|\b(?:min|max)\b)");
    const std::vector<Labelled> parts = labelledPartsOf(copy, problem.key);
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : keyLike.globalMatch(rest)) {
        text += rest.mid(done, match.capturedStart() - done) + wordFor(match.captured(), parts, key, copy);
        done = match.capturedEnd();
    }
    return prettyUnit((text + rest.mid(done)).toStdString());
}

}  // namespace spindrift::inline document
