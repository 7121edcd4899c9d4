// A player's daily game.
#pragma once

#include "calendar.hpp"
#include "morph.hpp"
#include "riddle.hpp"

namespace lexicade {

/// A player's daily game: the open round, the other days' rounds, and every result.
///
/// Open a day, pass on what the player does, and store save() whenever it is_unsaved(). A day is
/// begun by its first move or hint, and scores once.
class Daily {
 public:
#ifdef LEXICADE_ENGLISH
  /// A game on the built-in words.
  explicit Daily(Series of = Series::calendar) : Daily(Words(), of) {}
#endif

  /// A game with no day open and none played. It belongs to the first calendar or riddles it opens.
  Daily(const Words& dictionary, Series of) : solver_(dictionary) {
    lexicade_daily_init(raw(), LEXICADE_DAILY_MAX_STRUCTS, detail::to_c(of));
  }

  /// The game that save() gave, with the same day open.
  static Result<Daily> load(const Words& dictionary, ByteView saved) {
    Daily made(dictionary, Series::calendar);
    const auto refused =
        lexicade_daily_load(made.raw(), LEXICADE_DAILY_MAX_STRUCTS, saved.data(), saved.size());
    if (refused) return detail::error(refused);
    return made;
  }

  // Opening a day gives it as it was left, finished or not. The round that was open is kept.

  Result<> open(const Calendar& calendar, Date day) {
    if (detail::has_nul(calendar.text_)) return Error::bad_character;
    return detail::error(
        lexicade_daily_open(raw(), solver_.lend(), calendar.text_.c_str(), date_to_c(day)));
  }

  /// For Series::daily, on words that have no calendar.
  Result<> open_drawn(Date day, int length = LEXICADE_DEFAULT_LENGTH) {
    return detail::error(
        lexicade_daily_open_drawn(raw(), solver_.lend(), date_to_c(day), detail::to_c(length)));
  }

  /// For Series::riddles, such as Riddle::english().
  Result<> open_riddle(std::string_view riddles, Date day) {
    if (detail::has_nul(riddles)) return Error::bad_character;
    return detail::error(lexicade_daily_open_riddle(raw(), Typed(riddles), date_to_c(day)));
  }

  // Playing a ladder. A hint counts as a move over par, and a clue as half of one.

  Result<RoundStatus> play(std::string_view word, Date today) {
    const auto* table = solver_.words().c_struct();
    const auto refused = lexicade_daily_play(raw(), table, Typed(word), date_to_c(today));
    if (refused) return detail::error(refused);
    return morph()->status();
  }

  Result<> undo() { return detail::error(lexicade_daily_undo(raw())); }
  Result<> redo() { return detail::error(lexicade_daily_redo(raw())); }
  Result<> switch_end() { return detail::error(lexicade_daily_switch_end(raw())); }

  Result<std::string> hint(Date today) {
    return detail::word(lexicade_daily_hint, raw(), solver_.lend(), date_to_c(today));
  }

  Result<std::string> clue(Date today) {
    return detail::text(lexicade_daily_clue, raw(), solver_.lend(), date_to_c(today));
  }

  // Playing a riddle.

  Result<TurnStatus> guess(std::string_view word, Date today) {
    const auto refused = lexicade_daily_guess(raw(), Typed(word), date_to_c(today));
    if (refused) return detail::error(refused);
    return riddle()->status();
  }

  /// The answer's first letter, which is paid for once.
  Result<std::string> hint_letter(Date today) {
    return detail::word(lexicade_daily_hint_letter, raw(), date_to_c(today));
  }

  /// Ends the ladder or the riddle, as a day that was not won.
  Result<> give_up(Date today) {
    return detail::error(lexicade_daily_give_up(raw(), date_to_c(today)));
  }

  /// Begins the open day again, if it is done, in a round that scores nothing. The day keeps its
  /// result, and opening it shows its own round again.
  Result<> replay() { return detail::error(lexicade_daily_replay(raw())); }

  // What to draw.

  /// A copy of the open round, whose total() is the score of all the days. Riddles have none.
  Result<WordMorph> morph() const {
    WordMorph copy(solver_.words());
    if (const auto refused = lexicade_daily_get_morph(c_struct(), &copy.raw_))
      return detail::error(refused);
    return copy;
  }

  /// A copy of the open riddle. Only a game of riddles has one.
  Result<Riddle> riddle() const {
    Riddle copy;
    if (const auto refused = lexicade_daily_get_riddle(c_struct(), &copy.raw_))
      return detail::error(refused);
    return copy;
  }

  Series series() const { return static_cast<Series>(state().series); }

  /// The day that is open.
  std::optional<Date> date() const { return detail::to_date(state().date); }

  /// How a day's puzzle went, if it is done.
  Result<std::optional<Day>> day(Date of) const {
    return detail::get<lexicade_day>(
        [&](auto out) { return lexicade_daily_day(c_struct(), date_to_c(of), out); },
        Record::to_day);
  }

  /// The streak and the other figures.
  Result<Totals> totals(Date today) const {
    return detail::get<lexicade_totals>(
        [&](auto out) { return lexicade_daily_totals(c_struct(), date_to_c(today), out); },
        Record::to_totals);
  }

  /// The days that were begun and are not done, the earliest first.
  std::vector<Date> unfinished() const {
    const auto convert = +[](const lexicade_date& day) { return *detail::to_date(day); };
    return detail::list(convert, 8, lexicade_daily_unfinished, c_struct()).value_or({});
  }

  // Storing.

  /// Whether it has changed since it was made, loaded or saved.
  bool is_unsaved() const { return state().is_unsaved != 0; }

  /// The whole game. A save of riddles holds their answers.
  Bytes save() {
    Bytes bytes;
    detail::fill(bytes, LEXICADE_DAILY_SIZE,
                 [&](auto... out) { return lexicade_daily_save(raw(), out...); });
    return bytes;
  }

  /// Takes in a save, in any order and any number of times: that of another Daily, of a Record, or
  /// of a WordMorph or a Riddle that is a day's. The day that is open stays open.
  Result<> merge(ByteView saved) {
    return detail::error(lexicade_daily_merge(raw(), saved.data(), saved.size()));
  }

  /// The results as the save of a Record, for another device. It gives no word away.
  Bytes export_record() const {
    Bytes bytes;
    detail::fill(bytes, LEXICADE_RECORD_SAVE_SIZE,
                 [&](auto... out) { return lexicade_daily_export_record(c_struct(), out...); });
    return bytes;
  }

  const lexicade_daily* c_struct() const { return structs_.data(); }

 private:
  using Typed = detail::Typed;

  static lexicade_date date_to_c(Date day) { return detail::date_to_c(day); }

  lexicade_daily* raw() { return structs_.data(); }

  lexicade_daily_state state() const {
    return detail::read<lexicade_daily_state>(lexicade_daily_get_state, c_struct());
  }

  Solver solver_;
  std::vector<lexicade_daily> structs_ = std::vector<lexicade_daily>(LEXICADE_DAILY_MAX_STRUCTS);
};

}  // namespace lexicade
