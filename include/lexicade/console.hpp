// The menu and both games, as lines in and screens out.
#pragma once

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
    const auto status = made.set_up(morph, hidden);
    if (status != LEXICADE_OK) return detail::error(status);
    return made;
  }

  /// Takes a line that was typed. A refusal is part of the next screen.
  Event feed(std::string_view line) {
    lexicade_event raw{};
    lexicade_console_feed(&raw_, solver_.lend(), &options_.hall.raw_, today(), phrases(),
                          detail::Typed(line), &raw);
    Event event{raw.clear != 0, raw.secret != 0, raw.quit != 0, std::nullopt};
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

  /// Draws the menu's puzzles from a vocabulary. Where `common` has none of the kind, any will do.
  Result<> set_vocabulary(std::optional<Vocabulary> vocabulary) {
    const auto raw = vocabulary ? detail::to_c(*vocabulary) : LEXICADE_VOCABULARY_ANY;
    return detail::error(lexicade_console_set_vocabulary(&raw_, raw));
  }

  const HallOfFame& hall() const { return options_.hall; }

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

  lexicade_status set_up(const WordMorph& first, const HiddenWord& second) {
    if (detail::has_nul(options_.phrases)) return LEXICADE_ERROR_BAD_CHARACTER;
    lexicade_console_init_with_games(&raw_, options_.seed, first.c_struct(), second.c_struct());
    return lexicade_console_open(&raw_, solver_.lend(), &options_.hall.raw_, today(), phrases());
  }

  lexicade_date today() const { return detail::date_to_c(options_.today); }
  const char* phrases() const {
    return options_.phrases.empty() ? nullptr : options_.phrases.c_str();
  }

  Solver solver_;
  ConsoleOptions options_;
  lexicade_console raw_{};
};

}  // namespace lexicade
