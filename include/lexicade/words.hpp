// The dictionary.
#pragma once

#include <memory>
#include <random>

#include "list.hpp"
#include "moves.hpp"
#include "notes.hpp"

namespace lexicade {

/// How welcome a word is. Puzzles are made of everyday words, and avoided ones are refused.
enum class Tier : lexicade_tier {
  everyday = LEXICADE_TIER_EVERYDAY,
  rare = LEXICADE_TIER_RARE,
  avoided = LEXICADE_TIER_AVOIDED,
};

inline std::string_view name(Tier tier) {
  switch (tier) {
    case Tier::everyday: return "everyday";
    case Tier::rare: return "rare";
    case Tier::avoided: return "avoided";
  }
  return "unknown";
}

/// The words that a pick or a search may use: everyday ones, or rare ones too.
enum class Pool : lexicade_pool {
  everyday = LEXICADE_POOL_EVERYDAY,
  playable = LEXICADE_POOL_PLAYABLE,
};

/// What Words::check makes of a ladder. It is true for a sound one.
struct Verdict {
  Error cause = Error::none;
  /// The index of the word at fault, or 0 for a sound ladder.
  int step = 0;
  /// The number of moves of a sound ladder, or 0.
  int moves = 0;

  explicit operator bool() const { return cause == Error::none; }
};

struct FindOptions {
  /// Words may run across punctuation as well as white space.
  bool skip_punctuation = false;
  bool allow_avoided = false;
};

/// A word at one place in a phrase.
struct Found {
  std::string word;
  Tier tier{};
  /// The offsets of its first letter and of just past its last, in characters (not bytes).
  int start = 0, end = 0;
  /// Whether it runs across a gap.
  bool spans = false;
};

/// A seed that differs from run to run.
inline uint64_t random_seed() {
  std::random_device device;
  return std::uniform_int_distribution<uint64_t>()(device);
}

namespace detail {
class Loan;
}

/// A dictionary of every length. Copies share its table, and so are cheap.
///
/// One length is "loaded", for is_valid() and pick_random(). No other member looks at that.
class Words {
 public:
#ifdef LEXICADE_ENGLISH
  /// The built-in words.
  Words() : Words(LEXICADE_DEFAULT_LENGTH) {}
  explicit Words(int length) : length_(length) { lexicade_words_english(&raw_); }
#endif

#ifdef LEXICADE_HOSTED
  /// The words of a list or a table. If the file is refused there are none, and error() says why.
  Words(int length, std::string_view path, const ListOptions& options = {})
      : Words(from_file(path, options, nullptr)) {
    length_ = length;
  }

  /// Reads a file, which is a word list in any usual shape, or a table.
  static Result<Words> read_path(std::string_view path, const ListOptions& options = {},
                                 Report* report = nullptr) {
    return from_file(path, options, report).checked();
  }

  /// Reads the contents of such a file.
  static Result<Words> read_bytes(std::string_view contents, const ListOptions& options = {},
                                  Report* report = nullptr) {
    const ByteView list(contents);
    return from_list(options, report, &lexicade_list_read_bytes, list.data(), list.size())
        .checked();
  }

  /// Reads a range of strings, none of which is a header or a comment.
  template <class Range = std::initializer_list<std::string_view>>
  static Result<Words> read_words(const Range& entries, const ListOptions& options = {},
                                  Report* report = nullptr) {
    const detail::TypedList list(entries);
    return from_list(options, report, &lexicade_list_read_words, list.data(), list.size())
        .checked();
  }
#endif

  /// Verifies a table, and keeps a copy of it.
  static Result<Words> open(ByteView table) {
    return owning(Bytes(table.data(), table.data() + table.size())).checked();
  }

  /// Like open() with no copy, for bytes that outlive every user of the words, such as a constant.
  static Result<Words> open_static(ByteView table) { return viewing(table).checked(); }

  /// Like open_static() with no verification, for a table that is compiled into the program.
  static Words trusted(ByteView table) { return viewing(table, lexicade_words_trusted); }

  // A move copies, or it would leave behind a view of a table that nothing keeps alive.
  Words(const Words&) = default;
  Words& operator=(const Words&) = default;

  /// False if the constructor's file was refused.
  explicit operator bool() const { return bool(opened_); }
  Error error() const { return opened_.error(); }
  std::string message() const { return opened_.message(); }

  /// The same words, joined by these kinds of move too. Neighbours, checks, searches, puzzles and
  /// new rounds all follow them. It works out an index, which copies share.
  [[nodiscard]] Words with_moves(MoveKinds kinds) const {
    Words made = *this;
    lexicade_words_set_moves(&made.raw_, kinds.resize, kinds.rearrange);
    made.move_kinds_ = kinds;
    if (kinds != MoveKinds{} && !move_index_) made.move_index_ = new_move_index();
    return made;
  }

  MoveKinds move_kinds() const { return move_kinds_; }

  /// The loaded length.
  int length() const { return length_; }

  /// Loads another length, at no cost, and returns how many words have it.
  size_t reload(int new_length) { return count(length_ = new_length); }

  /// Whether the word is playable, and of the loaded length.
  bool is_valid(std::string_view word) const {
    return is_playable(word) && detail::count_characters(*spell(word)) == length_;
  }

  /// Makes pick_random() repeat from run to run.
  void seed(uint64_t value) { seed_ = value; }

  /// A word of the loaded length, or an empty string if the pool has none.
  std::string pick_random(Pool pool = Pool::everyday) {
    // A long stride, so that neighbouring seeds don't give the same words one pick apart.
    constexpr uint64_t stride = 0xd1342543de82ef95;
    const uint64_t now = seed_ ? *seed_ : random_seed();
    seed_ = now + stride;
    return pick(length_, pool, now).value_or("");
  }

  /// The word that `chosen_by` chooses on every host.
  std::optional<std::string> pick(int letters, Pool pool, uint64_t chosen_by) const {
    return detail::unless_empty(ask<lexicade_word>(lexicade_words_pick, detail::to_c(letters),
                                                   detail::to_c(pool), chosen_by));
  }

  /// The number of words, of every length and tier.
  size_t size() const { return ask<size_t>(lexicade_words_len); }

  /// The number of words of one length, of every tier.
  size_t count(int letters) const {
    return ask<size_t>(lexicade_words_count, detail::to_c(letters));
  }

  /// The words of one length, of every tier, in code-point order.
  std::vector<std::string> words(int letters) const {
    std::vector<std::string> all(count(letters));
    size_t index = 0;
    for (int shorter = 1; !all.empty() && shorter < letters; ++shorter) index += count(shorter);
    for (auto& word : all) {
      lexicade_word listed{};
      lexicade_words_get(&raw_, index++, &listed, nullptr);
      word = listed.text;
    }
    return all;
  }

  /// Whether the word is listed, in any tier.
  bool contains(std::string_view word) const { return look_up(lexicade_words_contains, word) != 0; }

  /// Whether the word is listed and not avoided.
  bool is_playable(std::string_view word) const {
    return look_up(lexicade_words_is_playable, word) != 0;
  }

  std::optional<Tier> tier(std::string_view word) const {
    const lexicade_tier found = look_up(lexicade_words_tier, word);
    return found == LEXICADE_TIER_NONE ? std::nullopt : std::optional(static_cast<Tier>(found));
  }

  /// The notes on a word, if it is listed.
  std::optional<Notes> notes(std::string_view word) const {
    const auto raw = ask<lexicade_notes>(lexicade_words_notes, detail::Typed(word));
    return raw.is_listed ? std::optional(detail::to_notes(raw, clue(word))) : std::nullopt;
  }

  /// The word's commonest sense, if it is listed and has a clue.
  std::optional<std::string> clue(std::string_view word) const {
    const auto text = detail::text(lexicade_words_clue, &raw_, detail::Typed(word)).value_or("");
    return text.empty() ? std::nullopt : std::optional(text);
  }

  /// The playable words that are one move away: the shortest first, then in alphabetical order.
  Result<std::vector<std::string>> neighbors(std::string_view word) const {
    return detail::words(lexicade_words_neighbors, &raw_, detail::Typed(word));
  }

  /// Checks a range of words, with both ends, as a ladder.
  template <class Range = std::initializer_list<std::string_view>>
  Verdict check(const Range& ladder, std::string_view start, std::string_view target) const {
    const detail::TypedList list(ladder);
    lexicade_verdict raw{};
    const auto status = lexicade_words_check(&raw_, list.data(), list.size(), detail::Typed(start),
                                             detail::Typed(target), &raw);
    return {detail::error(status == LEXICADE_OK ? raw.cause : status), detail::to_int(raw.step),
            detail::to_int(raw.moves)};
  }

  /// Every word in a phrase, at each of its places: by start, and then the shortest first.
  Result<std::vector<Found>> find(std::string_view phrase, FindOptions options = {}) const {
    const uint32_t flags = (options.skip_punctuation ? LEXICADE_FIND_SKIP_PUNCTUATION : 0u) |
                           (options.allow_avoided ? LEXICADE_FIND_ALLOW_AVOIDED : 0u);
    return detail::list(to_found, 256, lexicade_words_find, &raw_, detail::Typed(phrase), flags);
  }

  /// Up to 20 runs of two or three known words that hide a word across a gap, the best known first.
  Result<std::vector<std::string>> hide(std::string_view word) const {
    const auto lines = detail::text(lexicade_words_hide, &raw_, detail::Typed(word));
    if (!lines) return lines.error();
    std::vector<std::string> runs;
    for (size_t start = 0; start < lines->size(); start += runs.back().size() + 1) {
      runs.push_back(lines->substr(start, lines->find('\n', start) - start));
    }
    return runs;
  }

  /// A typed word with each alias replaced by its letter. It need not be listed.
  Result<std::string> spell(std::string_view typed) const {
    return detail::word(lexicade_words_spell, &raw_, detail::Typed(typed));
  }

  Result<std::string> spell_phrase(std::string_view typed) const {
    return detail::text(lexicade_words_spell_phrase, &raw_, detail::Typed(typed));
  }

  /// A word as spell() has it, in the capitals of the language.
  Result<std::string> upper(std::string_view typed) const {
    return detail::word(lexicade_words_upper, &raw_, detail::Typed(typed));
  }

  /// The code of the language whose letters the table follows, such as "tr", if it has one.
  std::optional<std::string> language() const {
    std::string code = detail::text(lexicade_words_language, &raw_).value_or("");
    return code.empty() ? std::nullopt : std::optional(std::move(code));
  }

  /// The letters, in code-point order.
  std::string alphabet() const { return detail::text(lexicade_words_alphabet, &raw_).value_or(""); }

  /// Each character that is read as another, followed by that letter.
  std::string aliases() const { return detail::text(lexicade_words_aliases, &raw_).value_or(""); }

  /// A hash of the words, tiers and aliases.
  uint64_t fingerprint() const { return ask<uint64_t>(lexicade_words_fingerprint); }

  bool has_index() const { return ask<lexicade_bool>(lexicade_words_has_index) != 0; }

  /// A copy of the table, to store and to open() later.
  Bytes table() const {
    const void* first = nullptr;
    size_t bytes = 0;
    lexicade_words_table(&raw_, &first, &bytes);
    const ByteView view(first, bytes);
    return Bytes(view.data(), view.data() + view.size());
  }

  /// For calls of the C library, while these words live.
  const lexicade_words* c_struct() const { return &raw_; }

 private:
  friend class detail::Loan;
  struct Empty {};
  Words(Empty, Result<> opened) : opened_(std::move(opened)) {}

  static Words viewing(ByteView table,
                       decltype(&lexicade_words_open) set_up = lexicade_words_open) {
    Words made(Empty{}, {});
    made.opened_ = detail::error(set_up(&made.raw_, table.data(), table.size()));
    return made;
  }

  static Words owning(Bytes table) {
    const auto shared = std::make_shared<const Bytes>(std::move(table));
    Words made = viewing(*shared);
    made.table_ = shared;
    return made;
  }

#ifdef LEXICADE_HOSTED
  template <class... Source>
  static Words from_list(const ListOptions& options, Report* report, const Source&... source) {
    Bytes built;
    const Result<> read = detail::read_list(built, report, options, source...);
    return read ? owning(std::move(built)) : Words(Empty{}, read);
  }

  static Words from_file(std::string_view path, const ListOptions& options, Report* report) {
    if (detail::has_nul(path)) return Words(Empty{}, Error::bad_character);
    return from_list(options, report, &lexicade_list_read_path, detail::Typed(path));
  }
#endif

  /// It is empty where the words are too dense for one.
  std::shared_ptr<const Bytes> new_move_index() const {
    Bytes index;
    detail::fill(index, 1, [&](auto... out) { return lexicade_words_write_move_index(&raw_, out...); });
    index.shrink_to_fit();
    return std::make_shared<const Bytes>(std::move(index));
  }

  Result<Words> checked() const { return opened_ ? Result<Words>(*this) : Result<Words>(opened_); }

  template <class Raw, class Function, class... Arguments>
  Raw ask(Function function, const Arguments&... arguments) const {
    return detail::read<Raw>(function, &raw_, arguments...);
  }

  uint32_t look_up(decltype(&lexicade_words_tier) function, std::string_view word) const {
    return ask<uint32_t>(function, static_cast<const char*>(detail::Typed(word)));
  }

  static Found to_found(const lexicade_found& raw) {
    return {raw.word.text, static_cast<Tier>(raw.tier), detail::to_int(raw.start),
            detail::to_int(raw.end), raw.spans != 0};
  }

  lexicade_words raw_{};
  std::shared_ptr<const Bytes> table_, move_index_;
  MoveKinds move_kinds_;
  Result<> opened_;
  int length_ = LEXICADE_DEFAULT_LENGTH;
  std::optional<uint64_t> seed_;
};

}  // namespace lexicade
