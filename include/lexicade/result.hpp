// Refusals: their texts, and the Result that carries one in place of a value.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "../lexicade.h"
#include "error.hpp"

namespace lexicade {

/// A name for programs, such as "unknown_word".
inline std::string_view name(Error error) {
  return lexicade_status_name(static_cast<lexicade_status>(error));
}

/// A sentence for players, without its full stop.
inline std::string_view message(Error error) {
  return lexicade_status_message(static_cast<lexicade_status>(error));
}

/// Writes the message.
inline std::ostream& operator<<(std::ostream& out, Error error) { return out << message(error); }

/// What asking a refused Result for its value throws. Without exceptions, the program aborts.
class Refusal : public std::runtime_error {
 public:
  Refusal(Error error, const std::string& what) : std::runtime_error(what), error_(error) {}
  Error error() const noexcept { return error_; }

 private:
  Error error_;
};

template <class T = void>
class Result;

/// Success, or the cause of a refusal.
template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Error error, std::string detail = {}) : error_(error), detail_(std::move(detail)) {}

  explicit operator bool() const noexcept { return error_ == Error::none; }
  Error error() const noexcept { return error_; }

  /// The cause's message or, for a file, a sentence that names it and the way out.
  std::string message() const {
    return detail_.empty() ? std::string(lexicade::message(error_)) : detail_;
  }

  /// Insists on success: see Refusal.
  void value() const {
    if (*this) return;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Refusal(error_, message());
#else
    std::fprintf(stderr, "lexicade: %s\n", message().c_str());
    std::abort();
#endif
  }

 private:
  Error error_ = Error::none;
  std::string detail_;
};

/// A value, or the cause of a refusal. `*` and `->` check, as value() does.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T held) : value_(std::move(held)) {}
  /// Passes on a refusal. A success has no value to pass on, and becomes Error::internal.
  Result(Result<> refusal) : outcome_(refusal ? Error::internal : std::move(refusal)) {}
  Result(Error error) : Result(Result<>(error)) {}

  explicit operator bool() const noexcept { return value_.has_value(); }
  Error error() const noexcept { return outcome_.error(); }
  std::string message() const { return outcome_.message(); }

  T& value() & { return outcome_.value(), *value_; }
  const T& value() const& { return outcome_.value(), *value_; }
  /// By value, so that `for (auto& word : *solver.ladder(a, b))` doesn't dangle.
  T value() && { return std::move(value()); }
  T value_or(T fallback) const& { return value_.value_or(std::move(fallback)); }
  T value_or(T fallback) && { return std::move(value_).value_or(std::move(fallback)); }

  T& operator*() & { return value(); }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(value()); }
  T* operator->() { return &value(); }
  const T* operator->() const { return &value(); }

 private:
  Result<> outcome_;
  std::optional<T> value_;
};

namespace detail {

inline Error error(lexicade_status status) { return static_cast<Error>(status); }

/// Gives `call` somewhere to write a C value, and converts what it writes.
template <class Raw, class Call, class Convert>
auto get(Call call, Convert convert) -> Result<decltype(convert(Raw{}))> {
  Raw raw{};
  if (const lexicade_status status = call(&raw)) return error(status);
  return convert(raw);
}

/// For a call that can't be refused, or whose refusal means zero.
template <class Raw, class Function, class... Arguments>
Raw read(Function function, Arguments... arguments) {
  Raw raw{};
  function(arguments..., &raw);
  return raw;
}

/// A new T, whose C struct is set up by an _init or _load function.
template <class T, class Raw, class Function, class... Arguments>
Result<T> make(Raw T::*raw, Function set_up, Arguments... arguments) {
  T made;
  if (const lexicade_status status = set_up(&(made.*raw), arguments...)) return error(status);
  return made;
}

inline int to_int(uint32_t number) { return static_cast<int>(number); }

/// The library writes 0 for a number that there isn't.
inline std::optional<int> unless_zero(uint32_t number) {
  return number == 0 ? std::nullopt : std::optional(to_int(number));
}

/// A number or an enum as the library takes it. A negative number is out of every range.
template <class T>
uint32_t to_c(T number) {
  return static_cast<uint32_t>(number);
}

}  // namespace detail
}  // namespace lexicade
