// The edited puzzles of Word Morph.
#pragma once

#include "solver.hpp"

namespace lexicade {

namespace detail {

inline std::optional<std::string> bad_line(lexicade_series series, const std::string& days) {
  if (has_nul(days)) return "the text has a NUL in it; save it as UTF-8";
  const auto found = text(lexicade_calendar_check, series, days.c_str()).value_or({});
  return found.empty() ? std::nullopt : std::optional(found);
}

}  // namespace detail

/// A puzzle for each of some days.
class Calendar {
 public:
  /// The Monday whose built-in puzzle and riddle have the number 1.
  static constexpr Date first_day{LEXICADE_FIRST_DAY / 10000, LEXICADE_FIRST_DAY / 100 % 100,
                                  LEXICADE_FIRST_DAY % 100};

  /// A calendar with no days.
  Calendar() = default;

  /// The calendar that this text describes, written or packed. docs/formats.md specifies it.
  explicit Calendar(std::string_view text) : text_(text) {}

#ifdef LEXICADE_ENGLISH
  /// The calendar of the built-in words.
  static Calendar english() { return Calendar(lexicade_calendar_english()); }
#endif

  /// The first line that can't be read, as in "line 3: the title is longer than 32 bytes".
  std::optional<std::string> bad_line() const {
    return detail::bad_line(LEXICADE_SERIES_CALENDAR, text_);
  }

  /// The puzzle of a day, with its number.
  Result<Puzzle> puzzle(Date date, Solver& solver) const {
    if (detail::has_nul(text_)) return Error::bad_character;
    const auto day = detail::date_to_c(date);
    return detail::get<lexicade_puzzle>(
        [&](auto out) { return lexicade_calendar_puzzle(solver.lend(), text_.c_str(), day, out); },
        detail::to_puzzle);
  }

  /// What joins the ends of a day's puzzle, if the day has a title.
  std::optional<std::string> title(Date date) const {
    const auto found =
        detail::text(lexicade_calendar_title, text_.c_str(), detail::date_to_c(date)).value_or({});
    return found.empty() ? std::nullopt : std::optional(found);
  }

 private:
  friend class Console;
  friend class Daily;

  std::string text_;
};

}  // namespace lexicade
