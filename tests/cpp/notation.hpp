// Reads the arguments of a transcript's line, and writes its result.
#pragma once

#include <lexicade.hpp>

namespace notation {

using namespace lexicade;
using std::string;

inline std::vector<string> split(const string& text, const string& separator) {
  std::vector<string> parts;
  for (size_t at = 0; !text.empty() && at <= text.size();) {
    const size_t end = std::min(text.find(separator, at), text.size());
    parts.push_back(text.substr(at, end - at));
    at = end + separator.size();
  }
  return parts;
}

inline char hex_byte(const string& text, size_t at) {
  return static_cast<char>(std::stoi(text.substr(at, 2), nullptr, 16));
}

inline string unescape(const string& text) {
  string bytes;
  for (size_t at = 0; at < text.size();) {
    const bool is_line_end = text.compare(at, 2, "\\n") == 0;
    const bool is_byte = text.compare(at, 2, "\\x") == 0;
    bytes += is_line_end ? '\n' : is_byte ? hex_byte(text, at + 2) : text[at];
    at += is_line_end ? 2 : is_byte ? 4 : 1;
  }
  return bytes;
}

struct Arguments {
  std::vector<string> parts;

  string operator[](size_t index) const {
    return index < parts.size() ? unescape(parts[index]) : "";
  }
  bool is_given(size_t index) const { return (*this)[index] != "-"; }
  bool truth(size_t index) const { return (*this)[index] == "true"; }
  int number(size_t index) const { return std::stoi((*this)[index]); }
  uint64_t seed(size_t index) const { return std::stoull((*this)[index]); }
  Date date(size_t index) const { return *Date::parse((*this)[index]); }
  Pool pool(size_t index) const {
    return (*this)[index] == "everyday" ? Pool::everyday : Pool::playable;
  }

  string saved() const {
    const string hex = (*this)[0];
    string bytes;
    for (size_t at = 0; at < hex.size(); at += 2) bytes += hex_byte(hex, at);
    return bytes;
  }

  std::optional<Vocabulary> vocabulary(size_t index) const {
    for (auto known : {Vocabulary::common, Vocabulary::children}) {
      if (name(known) == (*this)[index]) return known;
    }
    return std::nullopt;
  }

  MorphRules morph_rules() const {
    const bool is_familiar = (*this)[3] == name(Hints::familiar);
    return {number(0), number(1), truth(2), is_familiar ? Hints::familiar : Hints::shortest};
  }

  Series series() const {
    for (auto known : {Series::daily, Series::riddles}) {
      if (name(known) == (*this)[0]) return known;
    }
    return Series::calendar;
  }

  PuzzleSpec spec(size_t vocabulary_at) const { return spec_from(number(0), vocabulary_at); }
  PuzzleSpec spec_from(PuzzleSpec spec, size_t vocabulary_at) const {
    if (is_given(1)) spec = spec.with_par(number(1), number(2));
    if (const auto known = vocabulary(vocabulary_at)) spec = spec.with_vocabulary(*known);
    for (auto level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
      if (name(level) == (*this)[3]) spec = spec.with_difficulty(level);
    }
    return spec;
  }
};

inline string joined(const std::vector<string>& values, const char* separator) {
  string text;
  for (const auto& value : values) text += (text.empty() ? "" : separator) + value;
  return values.empty() ? "-" : text;
}

inline string show(const string& text) { return text; }
inline string show(const Result<>& outcome) { return outcome.value(), "ok"; }
inline string show(const Entry& entry) { return entry.name + ":" + std::to_string(entry.score); }
inline string show(const Reached& reached) { return reached.word + ":" + std::to_string(reached.par); }
inline string show(const Puzzle& p) { return p.start + ":" + p.target + ":" + std::to_string(p.par); }
inline string show(const Found& found);

inline string show(const Bytes& bytes) {
  string hex;
  for (const uint8_t byte : bytes)
    hex += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
  return hex;
}

template <class T, class = std::enable_if_t<std::is_scalar_v<T>>>
string show(T value) {
  if constexpr (std::is_enum_v<T>)
    return string(name(value));
  else if constexpr (std::is_same_v<T, bool>)
    return value ? "true" : "false";
  else
    return std::to_string(value);
}

template <class T>
string show(const std::optional<T>& value) {
  return value ? show(*value) : "-";
}

template <class T>
string show(const std::vector<T>& values) {
  std::vector<string> shown;
  for (const auto& value : values) shown.push_back(show(value));
  return joined(shown, " ");
}

template <class... T>
string row(const T&... values) {
  return joined({show(values)...}, " ");
}

inline string show(const Found& found) {
  return joined({found.word, show(found.start), show(found.end), show(found.spans)}, ":");
}

}  // namespace notation
