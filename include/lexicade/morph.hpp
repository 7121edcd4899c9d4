// Word Morph.
#pragma once

#include "record.hpp"
#include "solver.hpp"

namespace lexicade {

namespace detail {
inline lexicade_morph_rules morph_defaults() {
  return read<lexicade_morph_rules>(lexicade_morph_rules_init);
}
}  // namespace detail

/// The ladder that hints and solutions follow. Neither passes through a delicate word.
enum class Hints : lexicade_hints {
  shortest = LEXICADE_HINTS_SHORTEST,
  familiar = LEXICADE_HINTS_FAMILIAR,
};

inline std::string_view name(Hints hints) {
  switch (hints) {
    case Hints::shortest: return "shortest";
    case Hints::familiar: return "familiar";
  }
  return "unknown";
}

/// The settings of Word Morph. lexicade.h gives their defaults and ranges.
struct MorphRules {
  /// What a round scores before moves and hints are taken off.
  int base_score = detail::to_int(detail::morph_defaults().base_score);
  int hint_cost = detail::to_int(detail::morph_defaults().hint_cost);
  bool allow_avoided = detail::morph_defaults().allow_avoided != 0;
  Hints hints = static_cast<Hints>(detail::morph_defaults().hints);
  /// The kinds of move of its rounds, besides those of its words and of a puzzle.
  MoveKinds move_kinds{};
};

/// How the latest round stands.
enum class RoundStatus : lexicade_round_status {
  not_started = LEXICADE_ROUND_NOT_STARTED,
  playing = LEXICADE_ROUND_PLAYING,
  won = LEXICADE_ROUND_WON,
  lost = LEXICADE_ROUND_LOST,
  given_up = LEXICADE_ROUND_GIVEN_UP,
};

inline std::string_view name(RoundStatus status) {
  switch (status) {
    case RoundStatus::not_started: return "not_started";
    case RoundStatus::playing: return "playing";
    case RoundStatus::won: return "won";
    case RoundStatus::lost: return "lost";
    case RoundStatus::given_up: return "given_up";
  }
  return "unknown";
}

/// What a player has been told of the next word.
enum class Help : lexicade_help { hint = LEXICADE_HELP_HINT, clue = LEXICADE_HELP_CLUE };

inline std::string_view name(Help help) { return help == Help::hint ? "hint" : "clue"; }

/// An end of a ladder.
enum class End : lexicade_end { start = LEXICADE_END_START, target = LEXICADE_END_TARGET };

inline std::string_view name(End end) { return end == End::start ? "start" : "target"; }

/// One letter of a ladder.
struct Tile {
  /// The letter, as a capital.
  char32_t letter = 0;
  /// Whether the row's move put it there, and whether the target has it in the same place.
  bool is_changed = false, is_right = false;
};

/// A game of Word Morph: its words, its latest round, and the score of all its rounds.
class WordMorph {
 public:
#ifdef LEXICADE_ENGLISH
  /// A game with the built-in words, and no round yet.
  WordMorph() : WordMorph(Words()) {}

  /// A game with a round begun. If the pair is refused, the round is over and error() says why.
  WordMorph(std::string_view start, std::string_view end) : WordMorph(Words(), start, end) {}
#endif

  explicit WordMorph(const Words& dictionary) : solver_(dictionary), error_(dictionary.error()) {
    lexicade_morph_init(&raw_, nullptr);
  }

  WordMorph(const Words& dictionary, std::string_view start, std::string_view end)
      : WordMorph(dictionary) {
    init(start, end);
  }

  static Result<WordMorph> with_rules(const Words& dictionary, const MorphRules& chosen) {
    lexicade_morph_rules raw{};
    raw.base_score = detail::to_c(chosen.base_score);
    raw.hint_cost = detail::to_c(chosen.hint_cost);
    raw.allow_avoided = chosen.allow_avoided;
    raw.hints = detail::to_c(chosen.hints);
    raw.resize = chosen.move_kinds.resize;
    raw.rearrange = chosen.move_kinds.rearrange;
    return make(dictionary, lexicade_morph_init, &raw);
  }

  /// The game that save() gave. A save doesn't hold the dictionary.
  static Result<WordMorph> load(const Words& dictionary, ByteView saved) {
    return make(dictionary, lexicade_morph_load, saved.data(), saved.size());
  }

  // The classic interface.

  /// Begins a round, as begin() does, and keeps the game score. False if the pair is refused.
  bool init(std::string_view start, std::string_view end) {
    return note(begin(start, end).error());
  }

  /// Plays a word, as play() does. False if it is refused.
  bool submit(std::string_view word) { return note(play(word).error()); }

  /// Why the last init() or submit(), or the constructor's pair, was refused. Else Error::none.
  Error error() const { return error_; }

  int calc_score() const { return score(); }
  int game_score() const { return total(); }

  /// Whether no round is under way. Asking changes nothing.
  bool round_over() const { return is_over(); }

  // Playing.

  /// Begins a round between two words that a ladder joins, and gives up any that is under way.
  Result<> begin(std::string_view start, std::string_view target) {
    const auto loan = solver_.lend(with_rules_kinds(words().move_kinds()));
    return detail::error(lexicade_morph_begin(&raw_, loan, Typed(start), Typed(target)));
  }

  /// Like begin() with no search: the par is unknown, and there may be no ladder.
  Result<> begin_unchecked(std::string_view start, std::string_view target) {
    return detail::error(
        lexicade_morph_begin_unchecked(&raw_, words().c_struct(), Typed(start), Typed(target)));
  }

  /// Like begin(), for a puzzle, whose par is found again. A daily puzzle scores only the first
  /// time that a game begins it.
  Result<> begin_puzzle(const Puzzle& puzzle) {
    lexicade_puzzle raw{};
    if (const auto refused = detail::puzzle_to_c(puzzle, raw)) return detail::error(refused);
    raw.par = 0;
    const auto loan = solver_.lend(with_rules_kinds(puzzle.move_kinds));
    return detail::error(lexicade_morph_begin_checked(&raw_, loan, &raw));
  }

  /// Brings a day's round and the player's record up to date with each other, and says whether the
  /// record has changed. Call it when the round has begun, and again when it is over.
  /// A record of another series or of other words is refused.
  Result<bool> keep_record(Record& record, Date today) {
    if (!record.is_for(words())) return Error::other_record;
    return record.keep(lexicade_morph_keep_record, &raw_, today);
  }

  Result<RoundStatus> play(std::string_view word) {
    const lexicade_words joined = round_words();
    const auto refused = lexicade_morph_play(&raw_, &joined, Typed(word));
    if (refused) return detail::error(refused);
    return status();
  }

  /// Takes the last word off the end in play. Its move stays counted.
  Result<> undo() { return detail::error(lexicade_morph_undo(&raw_)); }

  /// Puts back the word that was last undone at the end in play, for free, until another is played.
  Result<> redo() { return detail::error(lexicade_morph_redo(&raw_)); }

  /// Makes the next word extend the other end. Playing any word that the other has wins the round.
  Result<> switch_end() { return detail::error(lexicade_morph_switch_end(&raw_)); }

  /// The next word from here, by the rule `hints`. Once paid for at a word, it is free there.
  Result<std::string> hint() { return detail::word(lexicade_morph_hint, &raw_, lend()); }

  /// The clue to the word that hint() would give, for half the cost. Asking again is free.
  Result<std::string> clue() { return detail::text(lexicade_morph_clue, &raw_, lend()); }

  /// Ends the round with no score.
  Result<> give_up() { return detail::error(lexicade_morph_give_up(&raw_)); }

  /// The ladder that hints follow, from the start word of the latest round.
  Result<Ladder> solution() {
    return detail::words(lexicade_morph_solution, &raw_, lend());
  }

  // How it stands. Before the first round, its words are empty.

  RoundStatus status() const { return static_cast<RoundStatus>(state().status); }
  bool is_over() const { return state().is_over != 0; }
  std::string start() const { return state().start.text; }
  std::string target() const { return state().target.text; }
  std::string current() const { return state().current.text; }

  /// The end that the next word extends.
  End end() const { return static_cast<End>(state().end); }
  bool can_redo() const { return state().can_redo != 0; }

  /// The kinds of move of the latest round.
  MoveKinds move_kinds() const {
    const auto now = state();
    return {now.resize != 0, now.rearrange != 0};
  }

  /// The number of moves played in this round, undone ones included.
  int moves() const { return detail::to_int(state().moves); }
  int hints() const { return detail::to_int(state().hints); }
  int clues() const { return detail::to_int(state().clues); }
  std::optional<int> par() const { return detail::unless_zero(state().par); }

  /// The help that has been paid for at the current word, and is free to ask for again.
  std::optional<Help> help() const {
    const auto paid = state().help;
    return paid == LEXICADE_HELP_NONE ? std::nullopt : std::optional(static_cast<Help>(paid));
  }

  /// The points that hint() and clue() would take off now.
  int hint_cost() const { return detail::to_int(state().hint_cost); }
  int clue_cost() const { return detail::to_int(state().clue_cost); }

  /// The round's score as it stands, which can be negative.
  int score() const { return state().score; }

  /// The game score: the sum of the rounds that were won.
  int total() const { return state().total; }

  /// The date of a day's puzzle, and whether it has been had before, and so scores 0.
  std::optional<Date> date() const { return detail::to_date(state().date); }
  bool is_replay() const { return state().is_replay != 0; }

  /// The number of the round's day, if it is a puzzle of the calendar.
  std::optional<int> number() const { return detail::unless_zero(state().number); }

  /// The start word, and each word played from it and not undone. Once won, the whole ladder.
  Ladder ladder() const { return *detail::words(lexicade_morph_ladder, &raw_); }

  /// The words played from the target and not undone, the latest first, until the round is won.
  Ladder lower_ladder() const { return *detail::words(lexicade_morph_lower_ladder, &raw_); }

  /// The letters of a row: ladder() begins at row 0, and lower_ladder() follows. Past those are none.
  std::vector<Tile> tiles(int row) const {
    lexicade_tile raw[LEXICADE_MAX_LENGTH];
    size_t count = 0;
    lexicade_morph_tiles(&raw_, detail::to_c(row), raw, std::size(raw), &count);
    std::vector<Tile> all(count);
    std::transform(raw, raw + count, all.begin(), [](const lexicade_tile& tile) {
      return Tile{static_cast<char32_t>(tile.letter), tile.is_changed != 0, tile.is_right != 0};
    });
    return all;
  }

  /// The words that the next move may be, unfiltered and in the order of neighbours: none once the round is over.
  std::vector<std::string> legal_moves() const {
    const lexicade_words joined = round_words();
    return detail::words(lexicade_morph_legal_moves, &raw_, &joined).value_or({});
  }

  MorphRules rules() const {
    const auto raw = detail::read<lexicade_morph_rules>(lexicade_morph_get_rules, &raw_);
    return {detail::to_int(raw.base_score), detail::to_int(raw.hint_cost), raw.allow_avoided != 0,
            static_cast<Hints>(raw.hints), {raw.resize != 0, raw.rearrange != 0}};
  }

  const Words& words() const { return solver_.words(); }

  /// The classic screen.
  std::string draw(Screen screen = Screen::plain) const {
    return *detail::text(lexicade_morph_draw, &raw_, detail::to_c(screen));
  }

  /// The round's result, with a row of squares for each move, which gives no word away.
  std::string share() const { return *detail::text(lexicade_morph_share, &raw_); }

  Bytes save() const { return detail::save(lexicade_morph_save, raw_, LEXICADE_MORPH_SAVE_SIZE); }

  const lexicade_morph* c_struct() const { return &raw_; }

 private:
  friend class Console;
  friend class Daily;
  using Typed = detail::Typed;

  template <class Function, class... Arguments>
  static Result<WordMorph> make(const Words& dictionary, Function set_up, Arguments... arguments) {
    WordMorph made(dictionary);
    if (const auto refused = set_up(&made.raw_, arguments...)) return detail::error(refused);
    return made;
  }

  MoveKinds with_rules_kinds(MoveKinds kinds) const {
    const MoveKinds own = rules().move_kinds;
    return {kinds.resize || own.resize, kinds.rearrange || own.rearrange};
  }

  detail::Loan lend() { return solver_.lend(move_kinds()); }

  /// A round keeps to its own kinds of move, whatever others these have.
  lexicade_words round_words() const {
    lexicade_words joined = *words().c_struct();
    lexicade_words_set_moves(&joined, true, true);
    return joined;
  }

  /// If the dictionary's file was refused, that is the cause of everything else.
  bool note(Error cause) {
    error_ = words() ? cause : words().error();
    return error_ == Error::none;
  }

  lexicade_morph_state state() const {
    return detail::read<lexicade_morph_state>(lexicade_morph_get_state, &raw_);
  }

  Solver solver_;
  lexicade_morph raw_{};
  Error error_;
};

/// A game of Word Morph that a stream shows as the classic screen.
class WordMorphConsole : public WordMorph {
 public:
  using WordMorph::WordMorph;
#ifdef LEXICADE_ENGLISH
  WordMorphConsole() = default;
#endif
  WordMorphConsole(const WordMorph& game) : WordMorph(game) {}

  friend std::ostream& operator<<(std::ostream& out, const WordMorphConsole& game) {
    return out << game.draw();
  }
};

}  // namespace lexicade
