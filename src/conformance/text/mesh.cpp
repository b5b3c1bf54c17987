#include "conformance/text/mesh.hpp"

#include <charconv>
#include <span>

#include "conformance/text/line_reader.hpp"
#include "conformance/text/names.hpp"
#include "conformance/text/values.hpp"

namespace truevec::conformance {
namespace {

using Words = std::span<const std::string_view>;

void check_room(std::size_t size, std::string_view what) {
  if (size == Mesh::kMostElements) throw Error("the mesh has more than {} {}", size, what);
}

// After x y z may come a weight, a colour, or a colour with its alpha.
void add_vertex(Words words, Mesh& mesh) {
  std::array<float, 7> numbers{};
  for (std::size_t i = 0; i < words.size() && i < numbers.size(); ++i) {
    numbers[i] = parse_value(words[i], Format::kBinary32).as<float>();
  }
  if (words.size() < 3 || words.size() == 5 || words.size() > numbers.size()) {
    throw Error("a vertex has 3 coordinates and perhaps a weight or a colour, not {} numbers",
                words.size());
  }
  check_room(mesh.vertices.size(), "vertices");
  mesh.vertices.push_back({numbers[0], numbers[1], numbers[2]});
}

// A corner is v, v/vt, v//vn or v/vt/vn. A negative index counts back from the latest vertex.
std::uint32_t parse_corner(std::string_view word, std::size_t vertex_count) {
  const std::string_view digits = word.substr(0, word.find('/'));
  std::int64_t index = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), index);
  if (error != std::errc() || end != digits.data() + digits.size())
    throw Error("{} is not a vertex index", quote(word));
  const auto count = static_cast<std::int64_t>(vertex_count);
  if (index == 0 || index > count || index < -count) {
    throw Error("there is no vertex {}: indices start at 1, and {} come before this line", index,
                count);
  }
  return static_cast<std::uint32_t>(index > 0 ? index - 1 : count + index);
}

void add_face(Words words, Mesh& mesh) {
  std::vector<std::uint32_t> corners;
  for (const std::string_view word : words)
    corners.push_back(parse_corner(word, mesh.vertices.size()));
  if (corners.size() < 3) throw Error("a face has at least 3 corners, not {}", corners.size());
  for (std::size_t i = 2; i < corners.size(); ++i) {
    check_room(mesh.triangles.size(), "triangles");
    mesh.triangles.push_back({corners[0], corners[i - 1], corners[i]});
  }
}

// Any other keyword is skipped, but a damaged `v` line must not be: it would shift every index.
void add_statement(std::string_view statement, Mesh& mesh) {
  const std::string_view keyword = statement.substr(0, statement.find_first_of(" \t"));
  const std::string_view rest = statement.substr(keyword.size());
  if (keyword == "v") return add_vertex(split_words(rest), mesh);
  if (keyword == "f") return add_face(split_words(rest), mesh);
  const bool is_word =
      keyword.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string_view::npos;
  if (!is_word && keyword != "curv2") throw Error("{} is not an OBJ keyword", quote(keyword));
}

}  // namespace

Mesh read_mesh(const std::string& path) {
  Mesh mesh;
  LineReader reader(path);
  std::string statement;
  const auto parse = [&](std::string_view line) {
    statement += content_of(line);
    if (statement.size() > LineReader::kLongestLine) {
      throw Error("the continued line is longer than {} bytes", LineReader::kLongestLine);
    }
    if (statement.ends_with('\\')) {
      statement.back() = ' ';
      return;
    }
    add_statement(content_of(statement), mesh);
    statement.clear();
  };
  while (reader.parse_line(parse)) {
  }
  if (!statement.empty()) throw Error("{}: the last line ends in a backslash", reader.name());
  if (mesh.triangles.empty())
    throw Error("{}: there are no faces in it; is it an OBJ file?", reader.name());
  return mesh;
}

}  // namespace truevec::conformance
