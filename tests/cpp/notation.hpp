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

inline std::string_view name(Pool pool) { return pool == Pool::everyday ? "everyday" : "playable"; }

/// It becomes whatever the parameter that it is passed to needs.
struct Argument {
  string label, text;

  explicit Argument(const string& written) {
    const size_t end = written.find_first_not_of("abcdefghijklmnopqrstuvwxyz_");
    if (end != 0 && end != string::npos && written[end] == '=') label = written.substr(0, end);
    text = written.substr(label.empty() ? 0 : end + 1);
    const bool is_enclosed = text[0] == '"' || text[0] == '[';
    text = unescape(is_enclosed ? text.substr(1, text.size() - 2) : text);
  }

  operator std::string_view() const { return text; }
  operator bool() const { return text == "true"; }
  operator int() const { return text == "-" ? 0 : std::stoi(text); }
  operator uint64_t() const { return std::stoull(text); }
  operator Date() const { return *Date::parse(text); }

  template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
  operator Enum() const {
    for (uint32_t number = 0; number < 16; ++number) {
      if (name(Enum{number}) == text) return Enum{number};
    }
    throw std::logic_error("no such name: " + text);
  }

  std::vector<string> items() const { return split(text, " "); }

  string saved() const {
    string bytes;
    for (size_t at = 0; at < text.size(); at += 2) bytes += hex_byte(text, at);
    return bytes;
  }
};

struct Arguments {
  std::vector<Argument> all;
  /// The last options, which C++ gives to the words.
  MoveKinds kinds;

  explicit Arguments(const string& written) {
    for (const string& part : split(written, " | ")) all.emplace_back(part);
    kinds = {option("resize", false), option("rearrange", false)};
    all.erase(all.end() - kinds.resize - kinds.rearrange, all.end());
  }

  size_t size() const { return all.size(); }
  const Argument& operator[](size_t index) const { return all.at(index); }

  const Argument* find(const string& label) const {
    for (const Argument& argument : all) {
      if (argument.label == label) return &argument;
    }
    return nullptr;
  }

  /// The argument that has this label, or else the usual value.
  template <class T>
  T option(const string& label, T usual) const {
    const Argument* given = find(label);
    if (given) return *given;
    return usual;
  }

  PuzzleSpec spec(PuzzleSpec spec) const {
    if (const auto* par = find("par"))
      spec = spec.with_par(std::stoi(par->items().at(0)), std::stoi(par->items().at(1)));
    if (const auto* level = find("difficulty")) spec = spec.with_difficulty(*level);
    if (const auto* known = find("vocabulary")) spec = spec.with_vocabulary(*known);
    return spec;
  }

  uint64_t seed() const { return option("seed", uint64_t{0}); }
};

inline auto fields(const Entry& e) { return std::tuple(e.name, e.score); }
inline auto fields(const Move& m) { return std::tuple(m.action, m.place); }
inline auto fields(const Reached& r) { return std::tuple(r.word, r.par); }
inline auto fields(const Puzzle& p) { return std::tuple(p.start, p.target, p.par); }
inline auto fields(const Found& f) { return std::tuple(f.word, f.start, f.end, f.spans); }
inline auto fields(const Notes& n) {
  return std::tuple(n.is_delicate, n.familiarity, n.is_base_form);
}
inline auto fields(const Tile& t) {
  return std::tuple(string(1, static_cast<char>(t.letter)), t.is_changed, t.is_right);
}
inline string fields(const Date& d) {
  const string digits = std::to_string(d.year * 10000 + d.month * 100 + d.day);
  return digits.substr(0, 4) + '-' + digits.substr(4, 2) + '-' + digits.substr(6);
}
inline auto fields(const Day& d) { return std::tuple(d.over_par, d.is_on_time); }
inline auto fields(const Totals& t) {
  return std::tuple(t.played, t.won, t.streak, t.best_streak, t.over_par);
}
inline auto fields(const Stats& s) {
  return std::tuple(s.words, s.edges, s.components, s.largest, s.isolated, s.diameter, s.farthest);
}

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <class... T, template <class...> class Template>
constexpr bool is_a<Template<T...>, Template> = true;

template <class T, class = void>
constexpr bool is_tuple = false;
template <class T>
constexpr bool is_tuple<T, std::void_t<decltype(std::tuple_size<T>::value)>> = true;

template <class T>
string show(const T& value, const char* separator = " ") {
  string text;
  const auto add = [&](const auto& item) {
    text += (text.empty() ? "" : separator) + show(item, ":");
  };
  if constexpr (std::is_same_v<T, Result<>>) {
    text = (value.value(), "ok");
  } else if constexpr (is_a<T, Result>) {
    text = show(*value, separator);
  } else if constexpr (is_a<T, std::optional>) {
    if (value) text = show(*value, separator);
  } else if constexpr (std::is_same_v<T, Bytes>) {
    for (const uint8_t byte : value)
      text += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
  } else if constexpr (is_a<T, std::vector>) {
    for (const auto& item : value) add(item);
  } else if constexpr (is_tuple<T>) {
    std::apply([&](const auto&... items) { (add(items), ...); }, value);
  } else if constexpr (std::is_same_v<T, bool>) {
    text = value ? "true" : "false";
  } else if constexpr (std::is_enum_v<T>) {
    text = name(value);
  } else if constexpr (std::is_integral_v<T>) {
    text = std::to_string(value);
  } else if constexpr (std::is_same_v<T, string>) {
    text = value;
  } else {
    text = show(fields(value), separator);
  }
  return text.empty() ? "-" : text;
}

template <class... T>
string row(const T&... values) {
  return show(std::tuple(values...));
}

}  // namespace notation
