#include "conformance/catalogue/frames.hpp"

#include "conformance/error.hpp"

namespace truevec::conformance {

Frames::Frames(std::vector<Frame> frames) : frames_(std::move(frames)) {
  for_oracle_.reserve(frames_.size());
  for (const Frame& frame : frames_) {
    if (!text_.empty()) text_ += ' ';
    text_ += frame.to_string();
    for_oracle_.push_back(oracle::plain(frame));
  }
}

const std::vector<Conversion>& Frames::conversions() const {
  std::call_once(once_, [this] {
    for (std::size_t i = 0; i < frames_.size(); i += 2)
      conversions_.emplace_back(frames_[i], frames_[i + 1]);
  });
  return conversions_;
}

std::shared_ptr<const Frames> parse_frames(std::span<const std::string_view> tokens) {
  std::vector<Frame> frames;
  for (const std::string_view token : tokens) {
    const Checked<Frame> frame = Frame::try_parse(token);
    if (!frame.value) throw Error("{}", frame.error);
    frames.push_back(*frame.value);
  }
  return std::make_shared<const Frames>(std::move(frames));
}

}  // namespace truevec::conformance
