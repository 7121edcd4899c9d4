// Hidden Word, and the computer who plays it.
#pragma once

#include <array>

#include "words.hpp"

namespace lexicade {

namespace detail {
inline lexicade_hidden_rules hidden_defaults() {
  return read<lexicade_hidden_rules>(lexicade_hidden_rules_init);
}

template <class State>
std::optional<std::pair<int, int>> answer_place(const State& state) {
  if (state.answer_end == 0) return std::nullopt;
  return std::pair(to_int(state.answer_start), to_int(state.answer_end));
}
}  // namespace detail

/// The settings of Hidden Word. lexicade.h gives their defaults and ranges.
struct HiddenRules {
  /// What a turn starts with.
  int points = detail::to_int(detail::hidden_defaults().points);
  int chances = detail::to_int(detail::hidden_defaults().chances);
  int miss_cost = detail::to_int(detail::hidden_defaults().miss_cost);
  /// Added for a word that can be found only across a gap.
  int span_bonus = detail::to_int(detail::hidden_defaults().span_bonus);
  bool tell_length = detail::hidden_defaults().tell_length != 0;
  bool skip_punctuation = detail::hidden_defaults().skip_punctuation != 0;
  /// How many rounds end the match, or 0 for as many as the players like.
  int rounds = detail::to_int(detail::hidden_defaults().rounds);
};

/// How the latest turn stands.
enum class TurnStatus : lexicade_turn_status {
  not_started = LEXICADE_TURN_NOT_STARTED,
  guessing = LEXICADE_TURN_GUESSING,
  found = LEXICADE_TURN_FOUND,
  out_of_chances = LEXICADE_TURN_OUT_OF_CHANCES,
  not_in_phrase = LEXICADE_TURN_NOT_IN_PHRASE,
  given_up = LEXICADE_TURN_GIVEN_UP,
};

inline std::string_view name(TurnStatus status) {
  switch (status) {
    case TurnStatus::not_started: return "not_started";
    case TurnStatus::guessing: return "guessing";
    case TurnStatus::found: return "found";
    case TurnStatus::out_of_chances: return "out_of_chances";
    case TurnStatus::not_in_phrase: return "not_in_phrase";
    case TurnStatus::given_up: return "given_up";
  }
  return "unknown";
}

/// A match of Hidden Word between players 1 and 2. Only save() gives the word away in mid-turn.
class HiddenWord {
 public:
  /// A match in which player 1 is to hide a word.
  HiddenWord() { lexicade_hidden_init(&raw_, nullptr); }

  static Result<HiddenWord> with_rules(const HiddenRules& chosen) {
    lexicade_hidden_rules raw{};
    raw.points = detail::to_c(chosen.points);
    raw.chances = detail::to_c(chosen.chances);
    raw.miss_cost = detail::to_c(chosen.miss_cost);
    raw.span_bonus = detail::to_c(chosen.span_bonus);
    raw.tell_length = chosen.tell_length;
    raw.skip_punctuation = chosen.skip_punctuation;
    raw.rounds = detail::to_c(chosen.rounds);
    return detail::make(&HiddenWord::raw_, lexicade_hidden_init, &raw);
  }

  static Result<HiddenWord> load(ByteView saved) {
    return detail::make(&HiddenWord::raw_, lexicade_hidden_load, saved.data(), saved.size());
  }

  /// Begins a turn. The word must be in the phrase, but need not be in any dictionary.
  Result<> hide(std::string_view text, std::string_view word) {
    return detail::error(lexicade_hidden_hide(&raw_, Typed(text), Typed(word)));
  }

  /// Like hide(), for a turn in the language of a dictionary: its capitals and final forms.
  Result<> hide_with(const Words& words, std::string_view text, std::string_view word) {
    return detail::error(
        lexicade_hidden_hide_with(&raw_, words.c_struct(), Typed(text), Typed(word)));
  }

  /// Like hide_with(), for a guesser who knows only the playable words of a dictionary.
  Result<> hide_from_computer(const Words& words, std::string_view text, std::string_view word) {
    return detail::error(
        lexicade_hidden_hide_from_computer(&raw_, words.c_struct(), Typed(text), Typed(word)));
  }

  /// A wrong guess is no refusal: the status says how the turn then stands.
  Result<TurnStatus> guess(std::string_view word) {
    if (const auto refused = lexicade_hidden_guess(&raw_, Typed(word)))
      return detail::error(refused);
    return status();
  }

  /// How the phrase spells a word that is in it but perhaps for its accents.
  Result<std::optional<std::string>> spelling(std::string_view word) const {
    return detail::get<lexicade_word>(
        [&](auto out) { return lexicade_hidden_spelling(&raw_, Typed(word), out); },
        detail::unless_empty);
  }

  /// Ends the turn with no points.
  Result<> give_up() { return detail::error(lexicade_hidden_give_up(&raw_)); }

  TurnStatus status() const { return static_cast<TurnStatus>(state().status); }

  /// Whether no turn is under way, so that a word may be hidden.
  bool is_over() const { return state().is_over != 0; }

  /// Whether the match has had the rounds that its rules set, so that leader() has won.
  bool is_match_over() const { return state().is_match_over != 0; }

  /// Who hid the word being guessed or, between turns, who hides next.
  int hider() const { return detail::to_int(state().hider); }
  int guesser() const { return detail::to_int(state().guesser); }

  /// The turns that have ended. Two make a round.
  int turns() const { return detail::to_int(state().turns); }

  /// The points at stake, without any bonus. Once the turn is over, the points that it banked.
  int points() const { return detail::to_int(state().points); }
  int chances() const { return detail::to_int(state().chances); }

  /// The length of the hidden word, if the rules tell it.
  std::optional<int> length() const { return detail::unless_zero(state().length); }

  /// The totals of player 1 and player 2.
  std::array<uint32_t, 2> scores() const { return {state().scores[0], state().scores[1]}; }

  /// Who has the higher total, unless it is a tie.
  std::optional<int> leader() const { return detail::unless_zero(state().leader); }

  /// The phrase of the latest turn, which is empty before the first.
  std::string phrase() const { return *detail::text(lexicade_hidden_phrase, &raw_); }

  /// The guesses of the latest turn that were in the phrase, but wrong.
  std::vector<std::string> misses() const { return *detail::words(lexicade_hidden_misses, &raw_); }

  /// The hidden word, once its turn is over.
  std::optional<std::string> answer() const { return detail::unless_empty(state().answer); }

  /// Its start and its end in phrase(), in characters (not bytes), once its turn is over.
  std::optional<std::pair<int, int>> answer_place() const { return detail::answer_place(state()); }

  HiddenRules rules() const {
    const auto raw = detail::read<lexicade_hidden_rules>(lexicade_hidden_get_rules, &raw_);
    return {detail::to_int(raw.points),    detail::to_int(raw.chances),
            detail::to_int(raw.miss_cost), detail::to_int(raw.span_bonus),
            raw.tell_length != 0,          raw.skip_punctuation != 0,
            detail::to_int(raw.rounds)};
  }

  /// The scores and the turn: what the guesser may know, or how it ended.
  std::string draw(Screen screen = Screen::plain) const {
    return *detail::text(lexicade_hidden_draw, &raw_, detail::to_c(screen));
  }

  friend std::ostream& operator<<(std::ostream& out, const HiddenWord& game) {
    return out << game.draw();
  }

  /// The match, with the hidden word in plain text.
  Bytes save() const { return detail::save(lexicade_hidden_save, raw_, LEXICADE_HIDDEN_SAVE_SIZE); }

  const lexicade_hidden* c_struct() const { return &raw_; }

 private:
  friend class Computer;
  friend class Console;
  using Typed = detail::Typed;

  lexicade_hidden_state state() const {
    return detail::read<lexicade_hidden_state>(lexicade_hidden_get_state, &raw_);
  }

  lexicade_hidden raw_{};
};

/// An opponent who hides words in phrases and guesses them. A seed decides all that it does.
class Computer {
 public:
  Computer() : Computer(random_seed()) {}

  /// A new player or, with the seed() and dealt() of another, that one again.
  explicit Computer(uint64_t chosen, uint32_t already_dealt = 0) {
    lexicade_computer_resume(&raw_, chosen, already_dealt);
  }

  uint64_t seed() const { return state().first; }

  /// How many phrases it has gone through.
  uint32_t dealt() const { return state().second; }

#ifdef LEXICADE_ENGLISH
  /// The built-in phrases, one a line.
  static std::string_view english_phrases() { return lexicade_computer_english_phrases(); }

  Result<> hide(const Words& words, HiddenWord& game) {
    return hide(words, game, english_phrases());
  }
#endif

  /// Begins a turn with the next of `phrases`, one a line, and repeats none until all are used.
  Result<> hide(const Words& words, HiddenWord& game, std::string_view phrases) {
    if (detail::has_nul(phrases)) return Error::bad_character;
    return detail::error(
        lexicade_computer_hide(&raw_, words.c_struct(), &game.raw_, detail::Typed(phrases)));
  }

  /// Makes the likeliest guess. If it knows no other word it gives up, and returns nothing.
  Result<std::optional<std::string>> guess(const Words& words, HiddenWord& game) const {
    return detail::get<lexicade_word>(
        [&](auto out) { return lexicade_computer_guess(&raw_, words.c_struct(), &game.raw_, out); },
        detail::unless_empty);
  }

 private:
  std::pair<uint64_t, uint32_t> state() const {
    std::pair<uint64_t, uint32_t> now;
    lexicade_computer_get_state(&raw_, &now.first, &now.second);
    return now;
  }

  lexicade_computer raw_{};
};

}  // namespace lexicade
