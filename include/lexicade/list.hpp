// How a word list is read, and the report of what became of it.
#pragma once

#include "text.hpp"

#ifdef LEXICADE_HOSTED
namespace lexicade {

/// A kind of note that a table can do without.
enum class OptionalNote : uint32_t {
  familiarity = LEXICADE_NOTE_FAMILIARITY,
  base = LEXICADE_NOTE_BASE,
  clues = LEXICADE_NOTE_CLUES,
};

/// How to turn a word list into a table. The defaults suit most lists.
struct ListOptions {
  /// Where the words are, if that is unclear: a heading, a number from 1, or "all".
  std::optional<std::string> column;
  /// The encoding, such as "windows-1251", of a list that is neither UTF-8 nor UTF-16.
  std::optional<std::string> encoding;
  /// The everyday words, as a file or one a line. The others are then rare.
  std::optional<std::string> everyday_path, everyday_words;
  /// The words to avoid, as a file or one a line.
  std::optional<std::string> avoid_path, avoid_words;
  /// Keeps only words of these lengths. 0 is no limit.
  int min_length = 0, max_length = 0;
  /// Drops accents, from the list and from what players type.
  bool fold_accents = false;
  /// Skips entries that start with a capital letter, such as names.
  bool skip_capitalized = false;
  /// Adds the adjacency index, for a larger table and faster searches.
  bool index = true;
  /// Lends the list the built-in tiers and notes. Words that the built-in list lacks are rare.
  bool english_tiers = false;
  /// The notes that the table takes, besides the delicate marks. By default it takes all, but not
  /// the built-in clues if it is cut down by length, by leaving out the index or by `compact`.
  std::optional<std::vector<OptionalNote>> notes = std::nullopt;
  /// Uses the compact encoding, which is the smallest and has no index.
  bool compact = false;
  /// The code of the language whose letters to follow, such as "tr", or "und" for none. By default
  /// it is taken from a Hunspell dictionary's .aff file, or from letters that leave no doubt.
  std::optional<std::string> language = std::nullopt;
  /// Adds the forms that a Hunspell dictionary's affix rules make.
  bool inflect = false;
};

/// Why an entry is not in the table.
enum class SkipReason : lexicade_skip_reason {
  too_long = LEXICADE_SKIP_TOO_LONG,
  not_one_word = LEXICADE_SKIP_NOT_ONE_WORD,
  capitalized = LEXICADE_SKIP_CAPITALIZED,
  other_length = LEXICADE_SKIP_OTHER_LENGTH,
  unknown_tier = LEXICADE_SKIP_UNKNOWN_TIER,
  rare_letter = LEXICADE_SKIP_RARE_LETTER,
};

inline std::string_view name(SkipReason reason) {
  switch (reason) {
    case SkipReason::too_long: return "too_long";
    case SkipReason::not_one_word: return "not_one_word";
    case SkipReason::capitalized: return "capitalized";
    case SkipReason::other_length: return "other_length";
    case SkipReason::unknown_tier: return "unknown_tier";
    case SkipReason::rare_letter: return "rare_letter";
  }
  return "unknown";
}

/// The entries that were skipped for one reason.
struct Skipped {
  SkipReason reason{};
  size_t count = 0;
  /// The line of the first of them, from 1.
  size_t first_line = 0;
};

/// What was kept of a list, what was skipped and why.
struct Report {
  size_t kept = 0;
  size_t duplicates = 0;
  /// Only the reasons that applied.
  std::vector<Skipped> skipped;
  /// All of that in lines of text, with what the reader decided, such as the column.
  std::string summary;
};

namespace detail {

/// The result points into `options`.
inline Result<lexicade_list_options> list_options_to_c(const ListOptions& options) {
  bool is_cut = false;
  const auto c_str = [&](const std::optional<std::string>& given) {
    is_cut = is_cut || (given && has_nul(*given));
    return given ? given->c_str() : nullptr;
  };
  lexicade_list_options raw{};
  raw.column = c_str(options.column);
  raw.encoding = c_str(options.encoding);
  raw.everyday_path = c_str(options.everyday_path);
  raw.everyday_words = c_str(options.everyday_words);
  raw.avoid_path = c_str(options.avoid_path);
  raw.avoid_words = c_str(options.avoid_words);
  raw.min_length = to_c(options.min_length);
  raw.max_length = to_c(options.max_length);
  raw.fold_accents = options.fold_accents;
  raw.skip_capitalized = options.skip_capitalized;
  raw.no_index = !options.index;
  raw.english_tiers = options.english_tiers;
  if (options.notes) {
    raw.notes = LEXICADE_NOTE_DELICATE;
    for (const OptionalNote note : *options.notes) raw.notes |= to_c(note);
  }
  raw.compact = options.compact;
  raw.language = c_str(options.language);
  raw.inflect = options.inflect;
  if (is_cut) return Error::bad_character;
  return raw;
}

inline Report to_report(const lexicade_report& raw) {
  Report report{raw.kept, raw.duplicates, {}, raw.summary.text};
  for (size_t reason = 0; reason < std::size(raw.skipped); ++reason) {
    if (raw.skipped[reason] == 0) continue;
    report.skipped.push_back(
        {static_cast<SkipReason>(reason), raw.skipped[reason], raw.first_line[reason]});
  }
  return report;
}

/// Builds a table with one of the lexicade_list_read functions.
template <class Function, class... Source>
Result<> read_list(Bytes& table, Report* report, const ListOptions& options, Function function,
                   const Source&... source) {
  // A table that doesn't fit costs a second reading of the list.
  constexpr size_t roomy = size_t{8} << 20;
  const auto raw_options = list_options_to_c(options);
  if (!raw_options) return raw_options.error();
  lexicade_report raw_report{};
  lexicade_message why{};
  const auto status = fill(table, roomy, [&](auto... out) {
    return function(source..., &*raw_options, out..., &raw_report, &why);
  });
  if (status != LEXICADE_OK) return {error(status), why.text};
  table.shrink_to_fit();
  if (report) *report = to_report(raw_report);
  return {};
}

}  // namespace detail
}  // namespace lexicade
#endif
