// Hidden Word for one.
#pragma once

#include "calendar.hpp"
#include "hidden.hpp"
#include "record.hpp"

namespace lexicade {

/// A day's solo puzzle of Hidden Word. Until it is over, only save() gives its answer away.
class Riddle {
 public:
  /// A game with no riddle yet.
  Riddle() { lexicade_riddle_init(&raw_); }

  static Result<Riddle> load(ByteView saved) {
    return detail::make(&Riddle::raw_, lexicade_riddle_load, saved.data(), saved.size());
  }

#ifdef LEXICADE_ENGLISH
  /// The built-in riddles, one a line.
  static std::string_view english() { return lexicade_riddle_english(); }
#endif

  /// Like Calendar::bad_line(), for riddles.
  static std::optional<std::string> bad_line(std::string_view riddles) {
    return detail::bad_line(LEXICADE_SERIES_RIDDLES, std::string(riddles));
  }

  /// Begins a day's riddle. docs/formats.md specifies `riddles`.
  Result<> begin(std::string_view riddles, Date day) {
    if (detail::has_nul(riddles)) return Error::bad_character;
    return detail::error(lexicade_riddle_begin(&raw_, Typed(riddles), detail::date_to_c(day)));
  }

  /// A guess of the wrong length is refused, at no cost. Any other wrong one is no refusal.
  Result<TurnStatus> guess(std::string_view word) {
    if (const auto refused = lexicade_riddle_guess(&raw_, Typed(word)))
      return detail::error(refused);
    return status();
  }

  /// The answer's first letter, which is paid for once.
  Result<std::string> hint() { return detail::word(lexicade_riddle_hint, &raw_); }

  /// Ends the riddle with no points.
  Result<> give_up() { return detail::error(lexicade_riddle_give_up(&raw_)); }

  /// Like WordMorph::keep_record(), for a record of Series::riddles.
  Result<bool> keep_record(Record& record, Date today) {
    return record.keep(lexicade_riddle_keep_record, &raw_, today);
  }

  // How it stands. Before the first riddle, its texts are empty.

  TurnStatus status() const { return static_cast<TurnStatus>(state().status); }
  bool is_over() const { return state().is_over != 0; }
  std::optional<Date> date() const { return detail::to_date(state().date); }
  std::optional<int> number() const { return detail::unless_zero(state().number); }
  std::string phrase() const { return *detail::text(lexicade_riddle_phrase, &raw_); }
  std::string clue() const { return *detail::text(lexicade_riddle_clue, &raw_); }
  std::optional<int> length() const { return detail::unless_zero(state().length); }

  /// The answer's first letter, once a hint has been paid for.
  std::optional<std::string> first_letter() const {
    return detail::unless_empty(state().first_letter);
  }

  /// The points that hint() would cost now: 0 once it has been paid for.
  int hint_cost() const { return detail::to_int(state().hint_cost); }

  /// The points at stake or, once it is over, those that it scored. A replay has none.
  int points() const { return detail::to_int(state().points); }
  int chances() const { return detail::to_int(state().chances); }

  /// Whether the player's record had this day done already.
  bool is_replay() const { return state().is_replay != 0; }

  /// The answer, once the riddle is over.
  std::optional<std::string> answer() const { return detail::unless_empty(state().answer); }

  /// Its start and its end in phrase(), in characters (not bytes), once the riddle is over.
  std::optional<std::pair<int, int>> answer_place() const { return detail::answer_place(state()); }

  /// The phrase and the clue, and what is at stake or how it ended.
  std::string draw(Screen screen = Screen::plain) const {
    return *detail::text(lexicade_riddle_draw, &raw_, detail::to_c(screen));
  }

  friend std::ostream& operator<<(std::ostream& out, const Riddle& game) {
    return out << game.draw();
  }

  /// The result, with a square for each guess, which gives nothing away.
  std::string share() const { return *detail::text(lexicade_riddle_share, &raw_); }

  /// The game, with the answer in plain text.
  Bytes save() const { return detail::save(lexicade_riddle_save, raw_, LEXICADE_RIDDLE_SAVE_SIZE); }

  const lexicade_riddle* c_struct() const { return &raw_; }

 private:
  friend class Daily;
  using Typed = detail::Typed;

  lexicade_riddle_state state() const {
    return detail::read<lexicade_riddle_state>(lexicade_riddle_get_state, &raw_);
  }

  lexicade_riddle raw_{};
};

}  // namespace lexicade
