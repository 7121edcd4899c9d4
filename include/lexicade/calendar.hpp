// The edited puzzles of Word Morph.
#pragma once

#include "solver.hpp"

namespace lexicade {

/// An edited puzzle for every day.
class Calendar {
 public:
  /// The Monday whose puzzle and riddle have the number 1.
  static constexpr Date first_day{LEXICADE_FIRST_DAY / 10000, LEXICADE_FIRST_DAY / 100 % 100,
                                  LEXICADE_FIRST_DAY % 100};

  /// A calendar with no days.
  Calendar() = default;

  /// The calendar that this text describes. docs/formats.md specifies it.
  explicit Calendar(std::string_view text) : text_(text) {}

#ifdef LEXICADE_ENGLISH
  /// The calendar of the built-in words.
  static Calendar english() { return Calendar(lexicade_calendar_english()); }
#endif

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

  std::string text_;
};

}  // namespace lexicade
