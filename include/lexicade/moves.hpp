// Moves that add, drop and rearrange letters.
#pragma once

#include "text.hpp"

namespace lexicade {

/// The kinds of move that are allowed besides changing one letter, which always is.
struct MoveKinds {
  /// Add or drop one letter, anywhere.
  bool resize = false;
  /// Make any other anagram.
  bool rearrange = false;

  friend bool operator==(MoveKinds a, MoveKinds b) {
    return a.resize == b.resize && a.rearrange == b.rearrange;
  }
  friend bool operator!=(MoveKinds a, MoveKinds b) { return !(a == b); }
};

enum class Action : lexicade_action {
  change = LEXICADE_ACTION_CHANGE,
  add = LEXICADE_ACTION_ADD,
  drop = LEXICADE_ACTION_DROP,
  rearrange = LEXICADE_ACTION_REARRANGE,
};

inline std::string_view name(Action action) {
  switch (action) {
    case Action::change: return "change";
    case Action::add: return "add";
    case Action::drop: return "drop";
    case Action::rearrange: return "rearrange";
  }
  return "unknown";
}

/// What a move did.
struct Move {
  Action action{};
  /// The place of the letter that it changed, added or dropped, from 0.
  std::optional<int> place;
};

/// The one move, of any kind, that turns the first word into the second.
inline std::optional<Move> move_between(std::string_view first, std::string_view second) {
  lexicade_move raw{};
  lexicade_move_between(detail::Typed(first), detail::Typed(second), &raw);
  if (raw.action == LEXICADE_ACTION_NONE) return std::nullopt;
  Move move{static_cast<Action>(raw.action), std::nullopt};
  if (move.action != Action::rearrange) move.place = detail::to_int(raw.place);
  return move;
}

}  // namespace lexicade
