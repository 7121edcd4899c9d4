// Searches: ladders, the figures of the graph, and drawing puzzles.
#pragma once

#include "puzzle.hpp"
#include "words.hpp"

namespace lexicade {

/// A word that a search reached, and the moves that it takes to get there.
struct Reached {
  std::string word;
  int par = 0;
};

/// The figures of the graph whose edges are the moves between words of one length.
struct Stats {
  size_t words = 0;
  /// The pairs of words that are one move apart.
  uint64_t edges = 0;
  /// The groups of words that ladders join, and the words in the largest.
  size_t components = 0, largest = 0;
  /// The words that have no neighbour.
  size_t isolated = 0;
  /// The greatest par of any two words.
  int diameter = 0;
  /// Two words of that par, unless there is no edge.
  std::optional<std::pair<std::string, std::string>> farthest;
};

namespace detail {

/// Lends `memory` to the C library, after growing it if need be. The loan lasts for one call.
class Loan {
 public:
  Loan(const Words& words, Bytes& memory, lexicade_scratch amount) {
    const auto size = read<size_t>(lexicade_words_scratch_size, words.c_struct(), amount);
    if (memory.size() <= size) memory.resize(size + 1);  // Never empty, so never NULL.
    lexicade_solver_init(&raw_, words.c_struct(), memory.data(), memory.size());
    if (const auto& index = words.move_index_)
      lexicade_solver_set_move_index(&raw_, index->data(), index->size());
  }
  operator lexicade_solver*() const { return &raw_; }

 private:
  mutable lexicade_solver raw_{};
};

/// Memory that holds nothing between searches, so that a copy starts without any.
struct Scratch {
  Scratch() = default;
  Scratch(const Scratch&) {}
  Scratch& operator=(const Scratch&) { return *this; }

  Bytes memory;
};

inline Stats to_stats(const lexicade_stats& raw) {
  Stats stats{raw.words,   raw.edges,    raw.components,
              raw.largest, raw.isolated, to_int(raw.diameter),
              std::nullopt};
  if (unless_empty(raw.farthest[0]))
    stats.farthest.emplace(raw.farthest[0].text, raw.farthest[1].text);
  return stats;
}

/// Takes a step of long work, which has no value yet if there is more to do.
template <class Raw, class T, class Call>
Result<std::optional<T>> step(Call call, T (*convert)(const Raw&)) {
  Raw raw{};
  const lexicade_status status = call(&raw);
  if (status == LEXICADE_PENDING) return std::optional<T>();
  if (status != LEXICADE_OK) return error(status);
  return std::optional(convert(raw));
}

}  // namespace detail

/// A dictionary with memory to search it in, which it takes at the first search that needs it.
class Solver {
 public:
#ifdef LEXICADE_ENGLISH
  /// Searches the built-in words.
  Solver() = default;
#endif
  explicit Solver(const Words& dictionary) : words_(dictionary) {}

  const Words& words() const { return words_; }

  /// The number of moves in a shortest ladder.
  Result<int> par(std::string_view start, std::string_view target, Pool pool = Pool::playable) {
    return detail::get<uint32_t>(
        [&](auto out) {
          return lexicade_solver_par(lend(), Typed(start), Typed(target), detail::to_c(pool), out);
        },
        detail::to_int);
  }

  /// Any one shortest ladder, with a delicate word only if all have one. This is the fastest search.
  Result<Ladder> ladder(std::string_view start, std::string_view target,
                        Pool pool = Pool::playable) {
    return detail::words(lexicade_solver_ladder, lend(), Typed(start), Typed(target),
                         detail::to_c(pool));
  }

  /// The best of the shortest ladders. It prefers everyday words, and is the same everywhere.
  Result<Ladder> best_ladder(std::string_view start, std::string_view target) {
    return detail::words(lexicade_solver_best_ladder, lend(), Typed(start), Typed(target));
  }

  /// The ladder that a person would find: through well-known words, even if that takes more moves.
  Result<Ladder> familiar_ladder(std::string_view start, std::string_view target) {
    return detail::words(lexicade_solver_familiar_ladder, lend(), Typed(start), Typed(target));
  }

  /// How many shortest ladders there are: 0 if none, and UINT64_MAX if more than that.
  Result<uint64_t> count_ladders(std::string_view start, std::string_view target,
                                 Pool pool = Pool::playable) {
    return detail::get<uint64_t>(
        [&](auto out) {
          return lexicade_solver_count_ladders(lend_full(), Typed(start), Typed(target),
                                               detail::to_c(pool), out);
        },
        [](uint64_t count) { return count; });
  }

  /// The shortest ladders in alphabetical order: up to `limit` of them, after skipping `skip`.
  Result<std::vector<Ladder>> ladders(std::string_view start, std::string_view target,
                                      Pool pool = Pool::playable, uint64_t skip = 0,
                                      uint32_t limit = UINT32_MAX) {
    const auto page = detail::words(lexicade_solver_ladders, lend_full(), Typed(start),
                                    Typed(target), detail::to_c(pool), skip, limit);
    if (!page) return page.error();
    // The ladders come end to end, and each stops at the same word.
    std::vector<Ladder> all;
    for (auto first = page->begin(); first != page->end();) {
      const auto end = std::next(std::find(first, page->end(), page->back()));
      all.emplace_back(std::exchange(first, end), end);
    }
    return all;
  }

  /// Every shortest ladder as one graph, in Graphviz's DOT language.
  Result<std::string> dot(std::string_view start, std::string_view target,
                          Pool pool = Pool::playable) {
    return detail::text(lexicade_solver_dot, lend_full(), Typed(start), Typed(target),
                        detail::to_c(pool));
  }

  /// Each word that `start` reaches: itself first, then by par, then in alphabetical order.
  Result<std::vector<Reached>> distances(std::string_view start, Pool pool = Pool::playable) {
    const int length = detail::count_characters(parse_word(start).value_or(""));
    const size_t most = words_.move_kinds().resize ? words_.size() : words_.count(length);
    return detail::list(to_reached, most, lexicade_solver_distances, lend_full(), Typed(start),
                        detail::to_c(pool));
  }

  /// The figures of the words of one length, which with `resize` must be 0, for all. A Survey works them out in steps.
  Result<Stats> stats(int length, Pool pool = Pool::playable) {
    return detail::get<lexicade_stats>(
        [&](auto out) {
          return lexicade_solver_stats(lend_full(), detail::to_c(length), detail::to_c(pool), out);
        },
        detail::to_stats);
  }

  /// The fair puzzle that `seed` chooses, on every host.
  Result<Puzzle> puzzle(const PuzzleSpec& spec = {}, uint64_t seed = random_seed()) {
    return detail::get<lexicade_puzzle>(
        [&](auto out) { return lexicade_solver_puzzle(lend_full(), spec.c_struct(), seed, out); },
        detail::to_puzzle);
  }

  /// A short puzzle that starts from `word`, and ends on another word of `list` where one suits.
  /// The spec's length is not used. With the same list, spec and seed, no pair comes twice.
  template <class Range = std::initializer_list<std::string_view>>
  Result<Puzzle> puzzle_for(std::string_view word, const Range& list, const PuzzleSpec& spec = {},
                            uint64_t seed = 0) {
    const detail::TypedList entries(list);
    return detail::get<lexicade_puzzle>(
        [&](auto out) {
          return lexicade_solver_puzzle_for(lend(), Typed(word), entries.data(), entries.size(),
                                            spec.c_struct(), seed, out);
        },
        detail::to_puzzle);
  }

  /// The puzzle of a calendar date.
  Result<Puzzle> daily(Date date, int length = LEXICADE_DEFAULT_LENGTH) {
    return detail::get<lexicade_puzzle>(
        [&](auto out) {
          return lexicade_solver_daily(lend_full(), detail::date_to_c(date), detail::to_c(length), out);
        },
        detail::to_puzzle);
  }

  /// How hard it is to get from one word to another in par.
  Result<Difficulty> difficulty(std::string_view start, std::string_view target) {
    return detail::get<lexicade_difficulty>(
        [&](auto out) {
          return lexicade_solver_difficulty(lend(), Typed(start), Typed(target), out);
        },
        [](lexicade_difficulty level) { return static_cast<Difficulty>(level); });
  }

 private:
  friend class Calendar;
  friend class Console;
  friend class Puzzles;
  friend class WordMorph;
  friend class Daily;
  using Typed = detail::Typed;

  detail::Loan lend() { return {words_, scratch_.memory, LEXICADE_SCRATCH_FAST}; }
  detail::Loan lend_full() { return {words_, scratch_.memory, LEXICADE_SCRATCH_FULL}; }

  /// The words with these kinds of move. Their index is kept for the next time.
  Words words_with(MoveKinds kinds) {
    const Words made = words_.with_moves(kinds);
    words_ = made.with_moves(words_.move_kinds());
    return made;
  }

  detail::Loan lend(MoveKinds kinds, lexicade_scratch amount = LEXICADE_SCRATCH_FAST) {
    return {words_with(kinds), scratch_.memory, amount};
  }

  static Reached to_reached(const lexicade_reached& raw) {
    return {raw.word.text, detail::to_int(raw.par)};
  }

  Words words_;
  detail::Scratch scratch_;
};

/// Fair puzzles, one after another.
class Puzzles {
 public:
  /// Every fair puzzle of a kind. None is the same as another, or another reversed.
  static Result<Puzzles> distinct(const Words& words, const PuzzleSpec& spec = {},
                                  uint64_t seed = random_seed()) {
    return make(words, lexicade_puzzles_init_distinct, spec.c_struct(), seed);
  }

  /// Just the puzzle of Solver::puzzle, for a caller that can't block.
  static Result<Puzzles> single(const Words& words, const PuzzleSpec& spec = {},
                                uint64_t seed = random_seed()) {
    return make(words, lexicade_puzzles_init_single, spec.c_struct(), seed);
  }

  /// Just the puzzle of Solver::daily, for a caller that can't block.
  static Result<Puzzles> daily(const Words& words, Date date,
                               int length = LEXICADE_DEFAULT_LENGTH) {
    return make(words, lexicade_puzzles_init_daily, detail::date_to_c(date), detail::to_c(length));
  }

  /// The next puzzle, or Error::no_puzzle when there are no more.
  Result<Puzzle> next() {
    return detail::get<lexicade_puzzle>(
        [&](auto out) { return lexicade_puzzles_next(&raw_, solver_.lend_full(), out); },
        detail::to_puzzle);
  }

  /// Like next(), but returns after about one search, with nothing if it needs another step.
  Result<std::optional<Puzzle>> step() {
    return detail::step([&](auto out) { return lexicade_puzzles_step(&raw_, solver_.lend_full(), out); },
                        detail::to_puzzle);
  }

 private:
  explicit Puzzles(const Words& words) : solver_(words) {}

  template <class Function, class... Arguments>
  static Result<Puzzles> make(const Words& words, Function init, Arguments... arguments) {
    Puzzles made(words);
    if (const auto status = init(&made.raw_, arguments...)) return detail::error(status);
    return made;
  }

  Solver solver_;
  lexicade_puzzles raw_{};
};

/// Does the work of Solver::stats in short steps.
class Survey {
 public:
  Survey(const Words& words, int length, Pool pool = Pool::playable)
      : words_(words),
        began_(lexicade_survey_init(&raw_, detail::to_c(length), detail::to_c(pool))) {}

  // A move copies, or it would leave behind a survey without the memory that holds its work.
  Survey(const Survey&) = default;
  Survey& operator=(const Survey&) = default;

  /// The figures, or nothing if it needs another step.
  Result<std::optional<Stats>> step() {
    if (began_ != LEXICADE_OK) return detail::error(began_);
    const detail::Loan loan(words_, memory_, LEXICADE_SCRATCH_FULL);
    return detail::step([&](auto out) { return lexicade_survey_step(&raw_, loan, out); },
                        detail::to_stats);
  }

 private:
  Words words_;
  Bytes memory_;
  lexicade_survey raw_{};
  lexicade_status began_;
};

}  // namespace lexicade
