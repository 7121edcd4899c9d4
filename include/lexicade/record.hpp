// A player's record.
#pragma once

#include <array>

#include "words.hpp"

namespace lexicade {

/// A run of puzzles with one for each day: a Calendar's, Solver::daily()'s, or the riddles.
enum class Series : lexicade_series {
  calendar = LEXICADE_SERIES_CALENDAR,
  daily = LEXICADE_SERIES_DAILY,
  riddles = LEXICADE_SERIES_RIDDLES,
};

inline std::string_view name(Series series) {
  switch (series) {
    case Series::calendar: return "calendar";
    case Series::daily: return "daily";
    case Series::riddles: return "riddles";
  }
  return "unknown";
}

/// How one day's puzzle went.
struct Day {
  /// If it was won, the moves beyond par, or a riddle's misses, and one for each hint, up to 4.
  std::optional<int> over_par = std::nullopt;
  /// Whether it was finished on its day, or begun then and finished on the next.
  bool is_on_time = false;
};

/// A record in figures.
struct Totals {
  /// The days that are done, and those of them that were won.
  int played = 0, won = 0;
  /// The days in a row that were won on time, up to today or, until that is done, yesterday.
  int streak = 0;
  int best_streak = 0;
  /// The days won in par, in one move more, and so on. The last counts four or more.
  std::array<int, 5> over_par{};
};

/// One player's results in one series. A Daily exports one and merges one.
class Record {
 public:
  /// An empty record. The words' fingerprint() matters only to Series::daily.
  Record(Series of, uint64_t words) { lexicade_record_init(&raw_, detail::to_c(of), words); }

  static Result<Record> load(ByteView saved) {
    Record made(Series::calendar, 0);
    const auto refused = lexicade_record_load(&made.raw_, saved.data(), saved.size());
    if (refused) return detail::error(refused);
    return made;
  }

  Series series() const { return static_cast<Series>(owner().first); }
  uint64_t fingerprint() const { return owner().second; }

  /// Whether it may be kept with these words. Only a record of Series::daily belongs to any.
  bool is_for(const Words& words) const {
    return detail::read<lexicade_bool>(lexicade_record_is_for, &raw_, words.c_struct()) != 0;
  }

  /// How a day's puzzle went, if it is done.
  Result<std::optional<Day>> day(Date date) const {
    return detail::get<lexicade_day>(
        [&](auto out) { return lexicade_record_day(&raw_, detail::date_to_c(date), out); }, to_day);
  }

  /// The figures, as they stand on that day.
  Result<Totals> totals(Date today) const {
    return detail::get<lexicade_totals>(
        [&](auto out) { return lexicade_record_totals(&raw_, detail::date_to_c(today), out); },
        to_totals);
  }

  /// Takes in another record of the same puzzles, in any order and any number of times.
  Result<> merge(const Record& other) {
    if (&other == this) return {};
    return detail::error(lexicade_record_merge(&raw_, &other.raw_));
  }

  Bytes save() const { return detail::save(lexicade_record_save, raw_, LEXICADE_RECORD_SAVE_SIZE); }

  const lexicade_record* c_struct() const { return &raw_; }

 private:
  friend class Console;
  friend class Daily;
  friend class Riddle;
  friend class WordMorph;

  /// Calls a game's _keep_record function.
  template <class Function, class Game>
  Result<bool> keep(Function function, Game* game, Date today) {
    return detail::get<lexicade_bool>(
        [&](auto out) { return function(game, &raw_, detail::date_to_c(today), out); },
        [](lexicade_bool has_changed) { return has_changed != 0; });
  }

  std::pair<lexicade_series, uint64_t> owner() const {
    std::pair<lexicade_series, uint64_t> both;
    lexicade_record_get_series(&raw_, &both.first, &both.second);
    return both;
  }

  static std::optional<Day> to_day(const lexicade_day& raw) {
    if (!raw.is_done) return std::nullopt;
    const auto over_par = raw.is_won ? std::optional(detail::to_int(raw.over_par)) : std::nullopt;
    return Day{over_par, raw.is_on_time != 0};
  }

  static Totals to_totals(const lexicade_totals& raw) {
    using detail::to_int;
    Totals all{to_int(raw.played), to_int(raw.won), to_int(raw.streak), to_int(raw.best_streak)};
    std::transform(std::begin(raw.over_par), std::end(raw.over_par), all.over_par.begin(), to_int);
    return all;
  }

  lexicade_record raw_{};
};

}  // namespace lexicade
