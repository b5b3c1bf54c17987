#include "batches.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

namespace truevec::matrix {
namespace {

constexpr std::size_t kWidestBlock = 16, kTail = 3;

Batch make_batch(const Forms& forms, const Case* shared, std::vector<const Case*> rows) {
  Batch batch{
      .rows = std::move(rows), .shared = shared, .frames = {}, .columns = {}, .expected = {}};
  if (shared != nullptr) {
    for (const std::string& token : shared->frames) batch.frames.emplace_back(token);
  }
  if (forms.takes_list) {
    batch.columns = {batch.rows.front()->arguments};
    return batch;
  }
  std::size_t offset = 0;
  for (const std::size_t size : forms.argument_sizes) {
    Bytes& column = batch.columns.emplace_back();
    const bool is_shared = shared != nullptr && size <= sizeof(double);
    for (const Case* const row : batch.rows) {
      const std::byte* const value = &(is_shared ? shared : row)->arguments[offset];
      column.insert(column.end(), value, value + size);
    }
    offset += size;
  }
  return batch;
}

std::vector<Conversion> conversions_of(const Batch& batch) {
  std::vector<Conversion> conversions;
  for (std::size_t i = 0; i < batch.frames.size(); i += 2)
    conversions.emplace_back(batch.frames[i], batch.frames[i + 1]);
  return conversions;
}

using Addresses = std::array<const std::byte*, 8>;

Addresses arguments_at(const Forms& forms, const Batch& batch, std::size_t row) {
  Addresses arguments{};
  for (std::size_t i = 0; i < batch.columns.size(); ++i)
    arguments.at(i) = batch.columns[i].data() + row * forms.argument_sizes[i];
  return arguments;
}

// Filled so that a result which is never written is not mistaken for zero.
Bytes room_for_results(const Forms& forms, const Batch& batch) {
  Bytes results(batch.rows.size() * forms.result_size, std::byte{0xa5});
  return results;
}

// Without frames one call takes all the cases, and the first few again to fill it up.
Batch whole_file(const Forms& forms, std::span<const Case> cases) {
  std::vector<const Case*> rows(cases.size() + kWidestBlock + kTail);
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = &cases[i % cases.size()];
  Batch batch = make_batch(forms, nullptr, rows);
  for (const Case* const row : rows)
    batch.expected.insert(batch.expected.end(), row->result.begin(), row->result.end());
  return batch;
}

// A case with frames or a scalar of its own needs a call of its own. Its neighbours' vectors fill
// the other lanes, where the single form says what is right.
Batch among_neighbours(const Forms& forms, std::span<const Case> cases, std::size_t index) {
  const std::size_t lane = index % kWidestBlock;
  std::vector<const Case*> rows(kWidestBlock + kTail);
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = &cases[(index - lane + i) % cases.size()];
  Batch batch = make_batch(forms, &cases[index], rows);
  batch.expected = call_single_form(forms, batch);
  std::copy_n(cases[index].result.begin(), forms.result_size,
              &batch.expected[lane * forms.result_size]);
  return batch;
}

}  // namespace

std::vector<Batch> single_batches(const Forms& forms, std::span<const Case> cases) {
  const std::size_t size = std::reduce(forms.argument_sizes.begin(), forms.argument_sizes.end());
  std::vector<Batch> batches;
  for (const Case& each : cases) {
    const std::size_t given = each.arguments.size();
    if (each.frames.size() != forms.frame_count ||
        (forms.takes_list ? given % size != 0 : given != size) ||
        each.result.size() != forms.result_size)
      throw std::runtime_error("does not fit the operation: " + each.line);
    batches.emplace_back(make_batch(forms, &each, {&each})).expected = each.result;
  }
  return batches;
}

std::vector<Batch> array_batches(const Forms& forms, std::span<const Case> cases) {
  if (!forms.array) return {};
  std::vector<Batch> batches;
  if (forms.frame_count == 0) batches.push_back(whole_file(forms, cases));
  if (forms.frame_count == 0 && !forms.array_of_scalars) return batches;
  for (std::size_t i = 0; i < cases.size(); ++i)
    batches.push_back(among_neighbours(forms, cases, i));
  return batches;
}

Bytes call_single_form(const Forms& forms, const Batch& batch) {
  const std::vector<Conversion> conversions = conversions_of(batch);
  Bytes results = room_for_results(forms, batch);
  const std::size_t count =
      forms.takes_list ? batch.columns[0].size() / forms.argument_sizes[0] : 1;
  for (std::size_t row = 0; row < batch.rows.size(); ++row) {
    forms.single({conversions.data(), arguments_at(forms, batch, row).data(),
                  &results[row * forms.result_size], count});
  }
  return results;
}

Bytes call_array_form(const Forms& forms, const Batch& batch) {
  Bytes results = room_for_results(forms, batch);
  const auto form =
      batch.shared == nullptr && forms.array_of_scalars ? forms.array_of_scalars : forms.array;
  const Status status = form({conversions_of(batch).data(), arguments_at(forms, batch, 0).data(),
                              results.data(), batch.rows.size()});
  if (status != Status::ok)
    throw std::runtime_error("the array form refused " + batch.rows.front()->line);
  return results;
}

}  // namespace truevec::matrix
