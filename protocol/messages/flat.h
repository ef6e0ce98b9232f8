// Small bridges between FlatBuffers and the standard library, for this folder's codecs.
#pragma once

#include <bit>
#include <span>
#include <string>
#include <vector>

#include <flatbuffers/flatbuffers.h>

#include "protocol/channel/basics.h"
#include "shared/game/view.h"
#include "shared/text/plain_text.h"

namespace gridfire::protocol {

using Builder = flatbuffers::FlatBufferBuilder;

static_assert(std::endian::native == std::endian::little, "vectors of numbers are read in place");

/// The root table, or null if `bytes` are not a well-formed one. They must be aligned as the heap aligns.
template <class Table>
const Table* verified(ByteView bytes, uint32_t max_tables = 256) {
  if (bytes.size() < 8) return nullptr;
  flatbuffers::Verifier verifier(bytes.data(), bytes.size(), /*max_depth=*/8, max_tables);
  return verifier.VerifyBuffer<Table>(nullptr) ? flatbuffers::GetRoot<Table>(bytes.data()) : nullptr;
}

inline ByteView finished(const Builder& builder) { return {builder.GetBufferPointer(), builder.GetSize()}; }

/// A vector of numbers or structs. One that is absent is empty.
template <class Item>
auto items(const flatbuffers::Vector<Item>* vector) {
  using Span = std::span<const std::remove_pointer_t<Item>>;
  return vector == nullptr ? Span()
                           : Span(reinterpret_cast<const std::remove_pointer_t<Item>*>(vector->Data()), vector->size());
}

template <class Item>
auto create_vector(Builder& builder, std::span<const Item> values) {
  // The builder hands the pointer to memcpy even when there is nothing to copy, so it must not be null.
  static const Item none{};
  const Item* first = values.empty() ? &none : values.data();
  if constexpr (std::is_integral_v<Item>) {
    return builder.CreateVector(first, values.size());
  } else {
    // FlatBuffers 23.5 misaligns an odd number of three-byte structs, so they go in as bytes and are then recounted.
    static_assert(alignof(Item) <= alignof(flatbuffers::uoffset_t));
    const auto bytes = builder.CreateVector(reinterpret_cast<const uint8_t*>(first), values.size_bytes());
    flatbuffers::WriteScalar(builder.GetCurrentBufferPointer(), static_cast<flatbuffers::uoffset_t>(values.size()));
    return flatbuffers::Offset<flatbuffers::Vector<const Item*>>(bytes.o);
  }
}

/// Leaves an empty vector out.
template <class Item>
auto create_unless_empty(Builder& builder, std::span<const Item> values) {
  return values.empty() ? decltype(create_vector(builder, values))() : create_vector(builder, values);
}

/// For the generated `Create...Direct` functions, which leave out a null vector.
const auto* unless_empty(const auto& vector) { return vector.empty() ? nullptr : &vector; }

/// `convert` of each of `values`.
template <class Values, class Convert>
auto converted(const Values& values, Convert convert) {
  std::vector<decltype(convert(*values.begin()))> result;
  result.reserve(values.size());
  for (const auto& value : values) result.push_back(convert(value));
  return result;
}

/// All text from a peer comes through here.
inline std::string text_of(const flatbuffers::String* text, size_t max_bytes) {
  return text == nullptr ? "" : plain_text({text->c_str(), text->size()}, max_bytes);
}

/// Thrown and caught within a codec when a verified message holds a value out of range.
struct OutOfRange {};

/// `value` as the game's enumeration, of which `last` is the last.
template <class Enum>
Enum checked(auto value, Enum last) {
  if (static_cast<unsigned>(value) > static_cast<unsigned>(last)) throw OutOfRange{};
  return static_cast<Enum>(value);
}

inline PlayerId read_id(size_t id) { return checked(id, PlayerId{kMaxPlayers - 1}); }

/// Far beyond any real score, and small enough that sums and differences cannot overflow.
inline int read_score(int score) { return checked(score, 1 << 24); }

/// `convert` of each of at most `limit` tables or strings. A vector that is absent is empty.
template <class Table>
auto read_tables(const flatbuffers::Vector<flatbuffers::Offset<Table>>* tables, size_t limit, auto convert) {
  if (tables == nullptr) return std::vector<decltype(convert(tables->Get(0)))>();
  if (tables->size() > limit) throw OutOfRange{};
  return converted(*tables, convert);
}

}  // namespace gridfire::protocol
