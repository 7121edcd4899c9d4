// The menu and the games, as lines in and screens out.
#pragma once

#include "calendar.hpp"
#include "hall.hpp"
#include "hidden.hpp"
#include "morph.hpp"

namespace lexicade {

/// What a console starts with, apart from its games.
struct ConsoleOptions {
  /// Decides the puzzles and the computer player.
  uint64_t seed = random_seed();
  /// Without a date, the menu has no daily puzzle.
  std::optional<Date> today = std::nullopt;
  /// The computer's phrases, one a line. Without any, it does not play.
#ifdef LEXICADE_ENGLISH
  std::string phrases{Computer::english_phrases()};
#else
  std::string phrases{};
#endif
  HallOfFame hall{};
  /// With a date, the menu offers these first: Calendar::english() and Riddle::english(), say.
  Calendar calendar{};
  std::string riddles{};
  /// The player's records of them, for the console's words. With one, a day scores once.
  std::optional<Record> puzzle_record = std::nullopt, riddle_record = std::nullopt;
};

/// What the host has to do after feeding the console a line.
struct Event {
  /// Clear the screen and its scrollback before drawing: a secret has been typed.
  bool clear = false;
  /// Read the next line without echo, and keep it out of any history.
  bool secret = false;
  /// Draw once more, and stop.
  bool quit = false;
  /// Store this, which has just entered the hall of fame.
  std::optional<Entry> score;
  /// Store the records: one of them has changed.
  bool recorded = false;
};

/// The game that the `lexicade` command plays. It does no input or output itself.
class Console {
 public:
  static Result<Console> open(const Words& words, ConsoleOptions options = {}) {
    return with_games(WordMorph(words), HiddenWord(), std::move(options));
  }

  /// Takes its rules from both games, and its words and game score from the first.
  static Result<Console> with_games(const WordMorph& morph, const HiddenWord& hidden,
                                    ConsoleOptions options = {}) {
    Console made(morph.words(), std::move(options));
    lexicade_console_init_with_games(&made.raw_, made.options_.seed, morph.c_struct(),
                                     hidden.c_struct());
    if (const auto refused = made.lend_to_open(made.raw_)) return detail::error(refused);
    return made;
  }

  /// The console that save() gave, which draws the same screen. A save holds its seed, but neither
  /// the words nor the other options.
  static Result<Console> load(const Words& words, ByteView saved, ConsoleOptions options = {}) {
    Console made(words, std::move(options));
    const auto status = lexicade_console_load(&made.raw_, saved.data(), saved.size());
    if (status != LEXICADE_OK) return detail::error(status);
    // feed() can't refuse the options, so they are tried now, on a copy.
    lexicade_console trial = made.raw_;
    if (const auto refused = made.lend_to_open(trial)) return detail::error(refused);
    return made;
  }

  /// The games, the settings and the screen, with any hidden word in plain text.
  Bytes save() const {
    return detail::save(lexicade_console_save, raw_, LEXICADE_CONSOLE_SAVE_SIZE);
  }

  /// Offers again, in the menu, whatever an earlier console left unfinished, but not its scores.
  void offer_rounds_of(const Console& earlier) {
    lexicade_console_offer_rounds_of(&raw_, &earlier.raw_);
  }

  /// Takes a line that was typed. A refusal is part of the next screen.
  Event feed(std::string_view line) {
    lexicade_event raw{};
    lend(lexicade_console_feed_with_days, raw_, detail::Typed(line), &raw);
    Event event{raw.clear != 0, raw.secret != 0, raw.quit != 0, std::nullopt, raw.recorded != 0};
    if (raw.has_score) event.score = detail::to_entry(raw.score);
    return event;
  }

  /// What follows the last line fed, in whole lines. Drawing again gives the same.
  std::string draw(Screen screen = Screen::plain) const {
    return *detail::text(lexicade_console_draw, &raw_, hall().c_struct(), detail::to_c(screen));
  }

  /// The prompt, which has no line end, and is empty after the last screen.
  std::string draw_prompt() const { return *detail::text(lexicade_console_draw_prompt, &raw_); }

  /// Writes the plain screen and the prompt.
  friend std::ostream& operator<<(std::ostream& out, const Console& console) {
    return out << console.draw() << console.draw_prompt();
  }

  /// Moves the daily puzzle on, in a program that runs past midnight.
  Result<> set_today(Date date) {
    const auto checked = Puzzles::daily(solver_.words(), date);
    if (checked) options_.today = date;
    return checked.error();
  }

  /// Keeps the menu's puzzles to a vocabulary, as PuzzleSpec::with_vocabulary() does.
  Result<> set_vocabulary(std::optional<Vocabulary> vocabulary) {
    const auto raw = vocabulary ? detail::to_c(*vocabulary) : LEXICADE_VOCABULARY_ANY;
    return detail::error(lexicade_console_set_vocabulary(&raw_, raw));
  }

  const HallOfFame& hall() const { return options_.hall; }
  const std::optional<Record>& puzzle_record() const { return options_.puzzle_record; }
  const std::optional<Record>& riddle_record() const { return options_.riddle_record; }

  /// A copy of the game of Word Morph, to read or to save.
  WordMorph morph() const {
    WordMorph game(solver_.words());
    lexicade_console_get_morph(&raw_, &game.raw_);
    return game;
  }

  /// A copy of the latest match of Hidden Word.
  HiddenWord hidden_word() const {
    HiddenWord game;
    lexicade_console_get_hidden(&raw_, &game.raw_);
    return game;
  }

 private:
  Console(const Words& words, ConsoleOptions options)
      : solver_(words), options_(std::move(options)) {}

  /// Calls a _with_days function, with these arguments after those of the options.
  template <class Function, class... Arguments>
  lexicade_status lend(Function function, lexicade_console& console, const Arguments&... rest) {
    const auto raw = [](std::optional<Record>& record) { return record ? &record->raw_ : nullptr; };
    // The rules say which moves a round has. Long words need them all.
    const auto loan = solver_.lend({true, true}, LEXICADE_SCRATCH_FULL);
    return function(&console, loan, &options_.hall.raw_,
                    detail::date_to_c(options_.today), options_.phrases.c_str(),
                    options_.calendar.text_.c_str(), options_.riddles.c_str(),
                    raw(options_.puzzle_record), raw(options_.riddle_record), rest...);
  }

  lexicade_status lend_to_open(lexicade_console& console) {
    for (const auto* text : {&options_.phrases, &options_.calendar.text_, &options_.riddles}) {
      if (detail::has_nul(*text)) return LEXICADE_ERROR_BAD_CHARACTER;
    }
    return lend(lexicade_console_open_with_days, console);
  }

  Solver solver_;
  ConsoleOptions options_;
  lexicade_console raw_{};
};

}  // namespace lexicade
