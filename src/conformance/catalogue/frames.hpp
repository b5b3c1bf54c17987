// The frames of a request, in the forms that the library, the oracle and case files take.
#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include <truevec/conversion.hpp>

#include "conformance/catalogue/operation.hpp"
#include "oracle/frames.hpp"

namespace truevec::conformance {

class Frames {
 public:
  // FROM and TO, then perhaps BODY_FROM and BODY_TO.
  explicit Frames(std::vector<Frame> frames);

  [[nodiscard]] const std::vector<Frame>& list() const { return frames_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::span<const oracle::PlainFrame> for_oracle() const { return for_oracle_; }

  // These are made when first asked for, since judging another library never needs them.
  [[nodiscard]] const Conversion& world() const { return conversions().front(); }
  [[nodiscard]] const Conversion& body() const { return conversions().back(); }

 private:
  const std::vector<Conversion>& conversions() const;

  std::vector<Frame> frames_;
  std::string text_;
  std::vector<oracle::PlainFrame> for_oracle_;
  mutable std::once_flag once_;
  mutable std::vector<Conversion> conversions_;
};

// Throws an Error that gives the cause.
std::shared_ptr<const Frames> parse_frames(std::span<const std::string_view> tokens);

}  // namespace truevec::conformance
