// The hall of fame, and the file that keeps its scores.
#pragma once

#include "text.hpp"

namespace lexicade {

/// A name and the game score that it earned.
struct Entry {
  std::string name;
  int score = 0;

  friend bool operator==(const Entry& a, const Entry& b) {
    return a.name == b.name && a.score == b.score;
  }
  friend bool operator!=(const Entry& a, const Entry& b) { return !(a == b); }
};

namespace detail {
inline Entry to_entry(const lexicade_entry& raw) { return {raw.name, raw.score}; }
}  // namespace detail

/// The ten best and the five latest game scores.
class HallOfFame {
 public:
  HallOfFame() { lexicade_hall_init(&raw_); }

  static Result<HallOfFame> load(ByteView saved) {
    return detail::make(&HallOfFame::raw_, lexicade_hall_load, saved.data(), saved.size());
  }

  /// Enters a score. A name has one to ten characters, and doesn't start with punctuation.
  Result<> add(std::string_view player, int score) {
    return detail::error(lexicade_hall_add(&raw_, detail::Typed(player), score));
  }

  /// The highest score first, and the earlier entry first on a tie.
  std::vector<Entry> best() const {
    return *detail::list(detail::to_entry, LEXICADE_MAX_BEST, lexicade_hall_best, &raw_);
  }

  /// The newest first.
  std::vector<Entry> latest() const {
    return *detail::list(detail::to_entry, LEXICADE_MAX_LATEST, lexicade_hall_latest, &raw_);
  }

  /// The board of the best entries.
  std::string draw() const { return *detail::text(lexicade_hall_draw, &raw_); }

  friend std::ostream& operator<<(std::ostream& out, const HallOfFame& hall) {
    return out << hall.draw();
  }

  Bytes save() const { return detail::save(lexicade_hall_save, raw_, LEXICADE_HALL_SAVE_SIZE); }

  const lexicade_hall* c_struct() const { return &raw_; }

 private:
  friend class Console;
  friend class ScoreFile;

  lexicade_hall raw_{};
};

#ifdef LEXICADE_HOSTED
/// What a score file holds.
struct Scores {
  HallOfFame hall;
  /// The lines that couldn't be read, which stay in the file.
  size_t unreadable = 0;
};

/// A text file of every score, which several programs may share. A missing file has none.
class ScoreFile {
 public:
  explicit ScoreFile(std::string_view file) : path_(file) {}

  /// The file that the `lexicade` command uses.
  static Result<ScoreFile> in_data_folder() {
    const auto file = detail::text(lexicade_scores_default_path);
    if (!file) return file.error();
    return ScoreFile(*file);
  }

  const std::string& path() const { return path_; }

  Result<Scores> load() const {
    Scores scores;
    const Result<> read = call(lexicade_scores_load, &scores.hall.raw_, &scores.unreadable);
    if (!read) return read;
    return scores;
  }

  /// Every entry, the oldest first.
  Result<std::vector<Entry>> entries() const {
    Result<> read;
    auto all = detail::list(detail::to_entry, 1024, [&](auto... out) {
      read = call(lexicade_scores_entries, out...);
      return static_cast<lexicade_status>(read.error());
    });
    if (!read) return read;
    return all;
  }

  /// Adds an entry, creating the file and its folder if need be. It is on disk on return.
  Result<> append(std::string_view player, int score) const {
    return call(lexicade_scores_append, detail::Typed(player), score);
  }

 private:
  template <class Function, class... Arguments>
  Result<> call(Function function, const Arguments&... arguments) const {
    if (detail::has_nul(path_)) return Error::bad_character;
    lexicade_message why{};
    const lexicade_status status = function(path_.c_str(), arguments..., &why);
    return {detail::error(status), why.text};
  }

  std::string path_;
};
#endif

}  // namespace lexicade
