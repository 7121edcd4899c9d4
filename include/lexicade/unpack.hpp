// Keeps `auto [start, target, par, date] = puzzle` compiling, though such structs gain members.
#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>

#include "console.hpp"
#include "hidden.hpp"
#include "list.hpp"
#include "morph.hpp"
#include "puzzle.hpp"

/// Makes structured bindings give these members of `it`, which are those of release 1.0.
#define LEXICADE_UNPACK(Type, ...)                                                                     \
  namespace lexicade {                                                                                 \
  template <std::size_t index, class T, std::enable_if_t<std::is_same_v<std::decay_t<T>, Type>, int> = 0> \
  auto &get(T &&it) {                                                                                  \
    return std::get<index>(std::tie(__VA_ARGS__));                                                     \
  }                                                                                                    \
  namespace detail {                                                                                   \
  inline auto unpacked(Type it) { return std::make_tuple(__VA_ARGS__); }                               \
  }                                                                                                    \
  }                                                                                                    \
  template <>                                                                                          \
  struct std::tuple_size<lexicade::Type>                                                               \
      : std::tuple_size<decltype(lexicade::detail::unpacked(lexicade::Type{}))> {};                    \
  template <std::size_t index>                                                                         \
  struct std::tuple_element<index, lexicade::Type>                                                     \
      : std::tuple_element<index, decltype(lexicade::detail::unpacked(lexicade::Type{}))> {};

LEXICADE_UNPACK(Puzzle, it.start, it.target, it.par, it.date)
LEXICADE_UNPACK(Event, it.clear, it.secret, it.quit, it.score)
LEXICADE_UNPACK(MorphRules, it.base_score, it.hint_cost, it.allow_avoided)
LEXICADE_UNPACK(HiddenRules, it.points, it.chances, it.miss_cost, it.span_bonus, it.tell_length, it.skip_punctuation)
LEXICADE_UNPACK(ConsoleOptions, it.seed, it.today, it.phrases, it.hall)
#ifdef LEXICADE_HOSTED
LEXICADE_UNPACK(ListOptions, it.column, it.encoding, it.everyday_path, it.everyday_words, it.avoid_path, it.avoid_words,
                it.min_length, it.max_length, it.fold_accents, it.skip_capitalized, it.index, it.english_tiers)
#endif

#undef LEXICADE_UNPACK
