// `--frames FROM TO` names no body frames, and a converter for one set of frames cannot be judged
// without them. These keep such a run from passing or failing it unawares.
#pragma once

#include <optional>
#include <string>

#include "cli/selection.hpp"
#include "conformance/run/subject.hpp"

namespace truevec::cli {

// A sentence for the report, if the run leaves attitudes out for want of body frames.
std::optional<std::string> note_on_attitudes(const Selection& selection);

// Warns if the run leaves them out and the subject converts them.
void warn_of_unchecked_attitudes(const Selection& selection, const conformance::Subject& subject);

// Whether each case of the operation draws body frames of its own, though the world's are fixed.
bool draws_bodies(const Selection& selection, const conformance::Operation& operation);

// Why a wrong answer to such a case proves nothing.
std::string explain_drawn_bodies(const conformance::Operation& operation);

}  // namespace truevec::cli
