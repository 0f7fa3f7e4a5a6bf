#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <system_error>

// Text in the user's language. `translations/update` gathers the literals that are given to these functions.
namespace spindrift::inline base {

/// Gives the translation of a text, or the text itself. Any thread may call it.
using TextLookup = std::string (*)(std::string_view english);

/// Only the window sets one, so the command line speaks English.
void setTextLookup(TextLookup lookup);

/// Marks a literal that is looked up later, where it is shown.
constexpr std::string_view translatable(std::string_view english) {
    return english;
}

std::string inUserLanguage(std::string_view english);

/// A translation whose placeholders do not fit the arguments gives way to the English.
std::string formatMessage(fmt::string_view english, fmt::format_args arguments);

/// fmt::format in the user's language. Code must not branch on the result.
template <class... Arguments>
std::string message(fmt::format_string<Arguments...> english, Arguments&&... arguments) {
#if FMT_VERSION >= 100000
    return formatMessage(english.get(), fmt::make_format_args(arguments...));
#else
    return formatMessage(english, fmt::make_format_args(arguments...));
#endif
}

/// Why a file could not be used. The system's own words would not follow the language chosen in the window.
std::string causeOf(std::error_code error);

}  // namespace spindrift::inline base
