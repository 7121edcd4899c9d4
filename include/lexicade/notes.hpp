// What a table says about its words, besides their tiers.
#pragma once

#include "text.hpp"

namespace lexicade {

/// How well a word is known, from the best to the least.
enum class Familiarity : lexicade_familiarity {
  child = LEXICADE_FAMILIARITY_CHILD,
  common = LEXICADE_FAMILIARITY_COMMON,
  known = LEXICADE_FAMILIARITY_KNOWN,
  obscure = LEXICADE_FAMILIARITY_OBSCURE,
};

inline std::string_view name(Familiarity familiarity) {
  switch (familiarity) {
    case Familiarity::child: return "child";
    case Familiarity::common: return "common";
    case Familiarity::known: return "known";
    case Familiarity::obscure: return "obscure";
  }
  return "unknown";
}

/// The notes on a word. Those that the table doesn't have are empty.
struct Notes {
  /// A player may use it, but it is never offered.
  bool is_delicate = false;
  std::optional<Familiarity> familiarity;
  /// Whether it is no plural, tense or other inflection, and no regional spelling.
  std::optional<bool> is_base_form;
  /// Its commonest sense, in words that don't give it away.
  std::optional<std::string> clue;
};

namespace detail {

inline Notes to_notes(const lexicade_notes& raw, std::optional<std::string> clue) {
  Notes notes{raw.is_delicate != 0, std::nullopt, std::nullopt, std::move(clue)};
  if (raw.familiarity != LEXICADE_FAMILIARITY_NONE)
    notes.familiarity = static_cast<Familiarity>(raw.familiarity);
  if (raw.has_form) notes.is_base_form = raw.is_base_form != 0;
  return notes;
}

}  // namespace detail
}  // namespace lexicade
