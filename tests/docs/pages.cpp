#include "tests/docs/pages.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/runtime/scene_source.h"
#include "tests/docs/scene_forms.h"

namespace spindrift::test {
namespace {

constexpr std::string_view generatedMark = "<!-- Generated: see contributing.md. -->\n";

std::string tableOf(const Form& form, const std::vector<Form>& forms) {
    std::string table;
    if (!form.base.empty())
        table = fmt::format("As in [{}](#{}), with these added or changed:\n\n", form.base, anchorOf(form.base));
    table += "| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (const FormKey& key : form.keys) {
        if (!form.base.empty() && std::ranges::count(formTitled(forms, form.base).keys, key) > 0) continue;
        table += fmt::format("| `{}` | {} | {} | {} |\n", key.name, key.value,
                             key.isRequired ? "required" : key.unstated, key.meaning);
    }
    return table;
}

/// Appends a form and then those that its keys lead to, unless the page has them already.
void addSection(const Form& form, const std::vector<Form>& forms, std::string_view level, std::string& page) {
    if (page.find(fmt::format("# {}\n", form.title)) != std::string::npos) return;
    page += fmt::format("\n{} {}\n\n{}", level, form.title, tableOf(form, forms));
    for (const FormKey& key : form.keys) {
        for (const std::string& title : key.forms) addSection(formTitled(forms, title), forms, "###", page);
    }
}

Json definitionOf(const Form& form) {
    Json definition{{"title", form.title}, {"type", "object"}, {"additionalProperties", false}};
    for (const FormKey& key : form.keys) {
        Json& property = definition["properties"][key.name] = key.schema;
        if (!key.meaning.empty()) property["description"] = key.meaning;
        if (key.isRequired) definition["required"].push_back(key.name);
    }
    return definition;
}

Json referenceTo(const Form& form) {
    return {{"$ref", "#/definitions/" + anchorOf(form.title)}};
}

Json ifEngine(const char* engine, const Form& form, const Json& otherwise) {
    const Json condition{{"required", {"engine"}}, {"properties", {{"engine", {{"const", engine}}}}}};
    return {{"if", condition}, {"then", referenceTo(form)}, {"else", otherwise}};
}

}  // namespace

std::string referencePage() {
    const std::vector<Form> forms = sceneForms();
    std::string page = std::string(generatedMark) + R"(# Scene reference

Every key of a scene file, for an [SPH](#sph-scene), a [grid](#grid-scene) and a [mechanics](#mechanics-scene) scene.
[Scene files](scenes.md) has the rules that join them. No number may exceed 1e9 in size. A key that is left out, or is
`null`, has its default.

[scene.schema.json](scene.schema.json) says the same as a JSON Schema, for completion in an editor. It asks for choices in
lower case, and leaves the rules between keys to `spindrift check`.
)";
    for (std::size_t engine = 0; engine < 3; ++engine) addSection(forms[engine], forms, "##", page);
    return page;
}

std::string sceneSchema() {
    const std::vector<Form> forms = sceneForms();
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Spindrift scene"}};
    schema.update(ifEngine("mechanics", forms[2], ifEngine("grid", forms[1], referenceTo(forms[0]))));
    for (const Form& form : forms) schema["definitions"][anchorOf(form.title)] = definitionOf(form);
    return formatJson(schema);
}

std::string galleryPage() {
    std::string page = std::string(generatedMark) + R"(# Scene gallery

`spindrift NAME` opens a built-in scene, `spindrift run NAME` makes its video, and `spindrift scenes NAME > my.json` gives a
copy to edit. In the window they are under *File > Gallery*.
)";
    for (const auto& [engine, heading] :
         {std::pair("sph", "3D liquids"), {"grid", "The 2D grid"}, {"mechanics", "Mechanics"}}) {
        page += fmt::format("\n## {}\n\n| | Name | Shows |\n|---|---|---|\n", heading);
        for (const BuiltInScene& scene : builtInScenes()) {
            if (scene.engine() != engine) continue;
            page +=
                fmt::format(R"(| <img src="../resources/thumbnails/{0}.jpg" width="256" alt="{1}"> | `{0}` | {2} |)",
                            scene.name, scene.title(), scene.description());
            page += '\n';
        }
    }
    return page;
}

}  // namespace spindrift::test
