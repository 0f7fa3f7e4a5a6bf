#pragma once

#include <string>

// The files of the manual that are generated.
namespace spindrift::test {

std::string referencePage();
std::string sceneSchema();
std::string galleryPage();

}  // namespace spindrift::test
