// Words, dates and bytes, and how they cross to and from the C library.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <vector>

#include "result.hpp"

namespace lexicade {

/// A save or a table.
using Bytes = std::vector<uint8_t>;

/// The words of a ladder, with both of its ends.
using Ladder = std::vector<std::string>;

/// Somebody else's bytes: a pointer and a size, or any array, string or vector of bytes.
class ByteView {
 public:
  ByteView(const void* first, size_t count) : data_(count == 0 ? "" : first), size_(count) {}
  template <class Range, class = std::enable_if_t<sizeof(*std::data(std::declval<Range&>())) == 1>>
  ByteView(const Range& bytes) : ByteView(std::data(bytes), std::size(bytes)) {}

  const uint8_t* data() const { return static_cast<const uint8_t*>(data_); }
  size_t size() const { return size_; }

 private:
  const void* data_;
  size_t size_;
};

/// How drawn text carries its highlights: not at all, as colours, or as lexicade_style bytes.
enum class Screen : lexicade_screen {
  plain = LEXICADE_SCREEN_PLAIN,
  ansi = LEXICADE_SCREEN_ANSI,
  marked = LEXICADE_SCREEN_MARKED,
};

namespace detail {

/// Typed text as a C string. A NUL would cut it short, so another control character stands in,
/// and the library refuses that in its turn among the other causes.
class Typed {
 public:
  explicit Typed(std::string_view text) : text_(text) {
    std::replace(text_.begin(), text_.end(), '\0', '\1');
  }
  operator const char*() const { return text_.c_str(); }

 private:
  std::string text_;
};

/// An array of C strings, from any range of strings.
class TypedList {
 public:
  template <class Range>
  explicit TypedList(const Range& texts) {
    for (const auto& text : texts) texts_.emplace_back(text);
    pointers_.assign(texts_.begin(), texts_.end());
    pointers_.push_back(nullptr);  // So that even an empty list has an address.
  }
  TypedList(const TypedList&) = delete;
  TypedList& operator=(const TypedList&) = delete;

  const char* const* data() const { return pointers_.data(); }
  size_t size() const { return texts_.size(); }

 private:
  std::vector<Typed> texts_;
  std::vector<const char*> pointers_;
};

/// For text that the library would not refuse for a stand-in, such as a path.
inline bool has_nul(std::string_view text) { return text.find('\0') != text.npos; }

/// Calls `call(out, capacity, count)` until `items` has room, and leaves just what was written.
template <class Items, class Call>
lexicade_status fill(Items& items, size_t capacity, Call call) {
  lexicade_status status;
  do {
    items.resize(capacity);
    status = call(items.data(), items.size(), &capacity);
  } while (status == LEXICADE_ERROR_BUFFER_TOO_SMALL && capacity > items.size());
  items.resize(status == LEXICADE_OK ? capacity : 0);
  return status;
}

/// The string that a function writes to the three arguments after these.
template <class Function, class... Arguments>
Result<std::string> text(Function function, const Arguments&... arguments) {
  std::string written;
  const auto call = [&](auto... out) { return function(arguments..., out...); };
  if (const auto status = fill(written, 4096, call)) return error(status);
  return std::string(written.c_str());
}

/// The array that a function writes to the three arguments after these, with each item converted.
template <class Raw, class T, class Function, class... Arguments>
Result<std::vector<T>> list(T (*convert)(const Raw&), size_t expected, Function function,
                            const Arguments&... arguments) {
  std::vector<Raw> raw;
  const auto call = [&](auto... out) { return function(arguments..., out...); };
  if (const auto status = fill(raw, expected, call)) return error(status);
  std::vector<T> items(raw.size());
  std::transform(raw.begin(), raw.end(), items.begin(), convert);
  return items;
}

inline std::string to_string(const lexicade_word& word) { return word.text; }

/// The library writes an empty word for one that there isn't.
inline std::optional<std::string> unless_empty(const lexicade_word& word) {
  return word.text[0] == '\0' ? std::nullopt : std::optional(to_string(word));
}

template <class Function, class... Arguments>
Result<std::string> word(Function function, const Arguments&... arguments) {
  return get<lexicade_word>([&](auto out) { return function(arguments..., out); }, to_string);
}

template <class Function, class... Arguments>
Result<std::vector<std::string>> words(Function function, const Arguments&... arguments) {
  return list(to_string, LEXICADE_MAX_MOVES + 1, function, arguments...);
}

template <class Function, class Raw>
Bytes save(Function function, const Raw& raw, size_t most) {
  Bytes bytes;
  fill(bytes, most, [&](auto... out) { return function(&raw, out...); });
  return bytes;
}

inline int count_characters(std::string_view text) {
  const auto starts_one = [](char byte) { return (byte & 0xc0) != 0x80; };
  return static_cast<int>(std::count_if(text.begin(), text.end(), starts_one));
}

}  // namespace detail

/// The version of the library, such as "2.0.0".
inline std::string_view version() { return lexicade_version(); }

/// Trims, checks and lower-cases a word. It need not be in a dictionary.
inline Result<std::string> parse_word(std::string_view typed) {
  return detail::word(lexicade_word_parse, detail::Typed(typed));
}

/// A word in capitals, as screens show it.
inline Result<std::string> upper(std::string_view word) {
  return detail::word(lexicade_word_upper, detail::Typed(word));
}

/// The number of places at which two words differ: -1 if their lengths do, or one is no word.
inline int word_distance(std::string_view first, std::string_view second) {
  int32_t distance = -1;
  lexicade_word_distance(detail::Typed(first), detail::Typed(second), &distance);
  return distance;
}

#ifdef LEXICADE_HOSTED
/// Composes the accents of what was typed, as they are in a table. No other call does.
inline Result<std::string> nfc(std::string_view typed) {
  if (detail::has_nul(typed)) return Error::bad_character;
  return detail::text(lexicade_text_nfc, detail::Typed(typed));
}
#endif

/// A day of the calendar. The library checks it where it is used.
struct Date {
  int year = 0;
  int month = 0;
  int day = 0;

  /// Reads YYYY-MM-DD.
  static Result<Date> parse(std::string_view text);

  friend bool operator==(Date a, Date b) {
    return a.year == b.year && a.month == b.month && a.day == b.day;
  }
  friend bool operator!=(Date a, Date b) { return !(a == b); }
};

namespace detail {

inline std::optional<Date> to_date(lexicade_date date) {
  if (date == 0) return std::nullopt;
  return Date{to_int(date / 10000), to_int(date / 100 % 100), to_int(date % 100)};
}

/// A part that overflows its digits must not spell another day, nor may zeros spell "no date".
inline lexicade_date date_to_c(std::optional<Date> date) {
  if (!date) return 0;
  const uint32_t year = to_c(date->year), month = to_c(date->month), day = to_c(date->day);
  const bool fits = year <= 9999 && month <= 99 && day <= 99 && day != 0;
  return fits ? year * 10000 + month * 100 + day : UINT32_MAX;
}

}  // namespace detail

inline Result<Date> Date::parse(std::string_view text) {
  return detail::get<lexicade_date>(
      [&](auto out) { return lexicade_date_parse(detail::Typed(text), out); },
      [](lexicade_date date) { return *detail::to_date(date); });
}

}  // namespace lexicade
