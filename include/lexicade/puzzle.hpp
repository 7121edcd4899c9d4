// Puzzles, and the kinds that can be asked for.
#pragma once

#include "moves.hpp"

namespace lexicade {

/// How far a puzzle's ladders must stray from the target.
enum class Difficulty : lexicade_difficulty {
  easy = LEXICADE_DIFFICULTY_EASY,
  medium = LEXICADE_DIFFICULTY_MEDIUM,
  hard = LEXICADE_DIFFICULTY_HARD,
};

inline std::string_view name(Difficulty difficulty) {
  switch (difficulty) {
    case Difficulty::easy: return "easy";
    case Difficulty::medium: return "medium";
    case Difficulty::hard: return "hard";
  }
  return "unknown";
}

/// The words that a puzzle may ask its player to know: those that every adult does, those
/// that a child does, or all everyday words.
enum class Vocabulary : lexicade_vocabulary {
  common = LEXICADE_VOCABULARY_COMMON,
  children = LEXICADE_VOCABULARY_CHILDREN,
  everyday = LEXICADE_VOCABULARY_EVERYDAY,
};

inline std::string_view name(Vocabulary vocabulary) {
  switch (vocabulary) {
    case Vocabulary::common: return "common";
    case Vocabulary::children: return "children";
    case Vocabulary::everyday: return "everyday";
  }
  return "unknown";
}

/// The kind of puzzle to draw, such as `PuzzleSpec(5).with_difficulty(Difficulty::hard)`.
class PuzzleSpec {
 public:
  PuzzleSpec(int length = LEXICADE_DEFAULT_LENGTH) { raw_.length = detail::to_c(length); }

  /// Asks for a par in this range. Otherwise the length and the difficulty decide it.
  [[nodiscard]] PuzzleSpec with_par(int least, int most) const {
    PuzzleSpec spec = *this;
    spec.raw_.min_par = detail::to_c(least);
    // Two zeros would ask for the usual range, when they should be out of range.
    spec.raw_.max_par = most == 0 ? UINT32_MAX : detail::to_c(most);
    return spec;
  }

  [[nodiscard]] PuzzleSpec with_difficulty(Difficulty difficulty) const {
    PuzzleSpec spec = *this;
    spec.raw_.difficulty = detail::to_c(difficulty);
    return spec;
  }

  /// Without this, puzzles are `common` for as long as there are any, and then `everyday`.
  [[nodiscard]] PuzzleSpec with_vocabulary(Vocabulary vocabulary) const {
    PuzzleSpec spec = *this;
    spec.raw_.vocabulary = detail::to_c(vocabulary);
    return spec;
  }

  /// The least and the greatest par that such a puzzle can have.
  std::pair<int, int> par() const {
    uint32_t least = 0, most = 0;
    lexicade_puzzle_spec_par(&raw_, &least, &most);
    return {detail::to_int(least), detail::to_int(most)};
  }

  const lexicade_puzzle_spec* c_struct() const { return &raw_; }

 private:
  lexicade_puzzle_spec raw_{};
};

/// A round of Word Morph, described by its words.
struct Puzzle {
  std::string start, target;
  /// The number of moves in a shortest ladder.
  int par = 0;
  /// The day whose daily puzzle this is.
  std::optional<Date> date = std::nullopt;
  /// The number of that day, if this is a puzzle of the calendar.
  std::optional<int> number = std::nullopt;
  /// The kinds of move that it is played with.
  MoveKinds move_kinds{};

  friend bool operator==(const Puzzle& a, const Puzzle& b) {
    return a.start == b.start && a.target == b.target && a.par == b.par && a.date == b.date &&
           a.number == b.number && a.move_kinds == b.move_kinds;
  }
  friend bool operator!=(const Puzzle& a, const Puzzle& b) { return !(a == b); }
};

namespace detail {

inline Puzzle to_puzzle(const lexicade_puzzle& raw) {
  return {raw.start.text, raw.target.text, to_int(raw.par), to_date(raw.date),
          unless_zero(raw.number), {raw.resize != 0, raw.rearrange != 0}};
}

inline lexicade_status puzzle_to_c(const Puzzle& puzzle, lexicade_puzzle& raw) {
  raw.par = to_c(puzzle.par);
  raw.date = date_to_c(puzzle.date);
  raw.number = to_c(puzzle.number.value_or(0));
  raw.resize = puzzle.move_kinds.resize;
  raw.rearrange = puzzle.move_kinds.rearrange;
  if (const auto status = lexicade_word_parse(Typed(puzzle.start), &raw.start)) return status;
  return lexicade_word_parse(Typed(puzzle.target), &raw.target);
}

}  // namespace detail
}  // namespace lexicade
