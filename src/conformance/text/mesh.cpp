#include "conformance/text/mesh.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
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

// For the words of one text.
bool mixes_commas_and_spaces(Words words) {
  bool has_bare_comma = false, has_only_spaces = false;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string_view gap(words[i - 1].end(), words[i].begin());
    has_bare_comma = has_bare_comma || gap == ",";
    has_only_spaces = has_only_spaces || trimmed(gap).empty();
  }
  return has_bare_comma && has_only_spaces;
}

// OBJ separates words by spaces. Commas are taken too, unless one may be inside a number, where it
// would pass for a weight, a colour or a further corner.
std::vector<std::string_view> split_operands(std::string_view text) {
  if (text.find('"') != std::string_view::npos)
    throw Error("an OBJ file has no quotes around numbers");
  if (const std::string_view number = bracketed_number_in(text); !number.empty())
    throw Error("{} may be negative: write a minus sign, or remove the brackets", quote(number));
  std::vector<std::string_view> words = split_words(text);
  const std::string_view field = grouped_number_in(text);
  const bool is_plain_triple =
      words.size() == 3 && std::count(field.begin(), field.end(), ',') == 2;
  if (!field.empty() && !is_plain_triple) {
    throw Error("{} may have a thousands separator: remove it, or write a space after the comma",
                quote(field));
  }
  if (words.size() > 3 && mixes_commas_and_spaces(words))
    throw Error(
        "a comma may be inside a number here: separate all the numbers by spaces, or all by "
        "commas");
  return words;
}

// An infinite vertex would take its triangles out of what is judged. A tiny one barely moves.
float parse_coordinate(std::string_view word) {
  const Value value = parse_value(word, Format::kBinary32);
  const std::string fault = range_fault(word, value);
  if (!fault.empty() && std::isinf(value.as<float>())) throw Error("{}", fault);
  warn_of_range_fault(word, value);
  return value.as<float>();
}

// Bits are always a float's, and what was too small for a float is zero, as the warning said.
double as_double_coordinate(std::string_view word, float as_float) {
  const bool is_bits = word.find_first_of("xX") != std::string_view::npos &&
                       word.find_first_of("pP") == std::string_view::npos;
  return is_bits || as_float == 0 ? as_float : parse_value(word, Format::kBinary64).as<double>();
}

// After x y z may come a weight, a colour, or a colour with its alpha.
void add_vertex(Words words, Mesh& mesh) {
  std::array<float, 7> numbers{};
  for (std::size_t i = 0; i < words.size() && i < numbers.size(); ++i) {
    numbers[i] =
        i < 3 ? parse_coordinate(words[i]) : parse_value(words[i], Format::kBinary32).as<float>();
  }
  if (words.size() < 3 || words.size() == 5 || words.size() > numbers.size()) {
    throw Error("a vertex has 3 coordinates and perhaps a weight or a colour, not {} numbers",
                words.size());
  }
  check_room(mesh.vertices.size(), "vertices");
  mesh.vertices.push_back({numbers[0], numbers[1], numbers[2]});
  const auto in_doubles = [&](std::size_t i) { return as_double_coordinate(words[i], numbers[i]); };
  mesh.double_vertices.push_back({in_doubles(0), in_doubles(1), in_doubles(2)});
}

// A corner is v, v/vt, v//vn or v/vt/vn. A negative index counts back from the latest vertex.
std::uint32_t parse_corner(std::string_view word, std::size_t vertex_count) {
  std::string_view digits = word.substr(0, word.find('/'));
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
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

std::string_view keyword_of(std::string_view statement) {
  return statement.substr(0, statement.find_first_of(" \t"));
}

// With its operands, since a lone v or f may be the name of a group.
bool is_vertex_or_face(std::string_view statement) {
  const std::string_view keyword = keyword_of(statement);
  return (keyword == "v" || keyword == "f") && keyword != statement;
}

// Or a damaged one, such as `V 1 2 3` or `v1 2 3`, which must then be refused.
bool resembles_vertex_or_face(std::string_view line) {
  return line.size() > 1 && line.find_first_of("vVfF") == 0 &&
         std::string_view(" \t\\,;+-.0123456789").find(line[1]) != std::string_view::npos;
}

// Any other keyword is skipped, but a damaged `v` line must not be: it would shift every index.
void add_statement(std::string_view statement, Mesh& mesh) {
  const std::string_view keyword = keyword_of(statement);
  const std::string_view rest = statement.substr(keyword.size());
  if (keyword == "v") return add_vertex(split_operands(rest), mesh);
  if (keyword == "f") return add_face(split_operands(rest), mesh);
  const bool is_word =
      keyword.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string_view::npos;
  if (!is_word && keyword != "curv2") throw Error("{} is not an OBJ keyword", quote(keyword));
}

}  // namespace

Mesh read_mesh(const std::string& path) {
  Mesh mesh;
  LineReader reader(path);
  std::string statement;
  const auto finish_statement = [&] {
    add_statement(content_of(statement), mesh);
    statement.clear();
  };
  const auto parse = [&](std::string_view line) {
    const std::string_view content = content_of(line);
    // The backslash of `g C:\models\` ends a path, and continues nothing.
    if (!is_vertex_or_face(statement) && resembles_vertex_or_face(content)) finish_statement();
    statement += content;
    if (statement.size() > LineReader::kLongestLine) {
      throw Error("the continued line is longer than {} bytes", LineReader::kLongestLine);
    }
    if (statement.ends_with('\\')) {
      statement.back() = ' ';
      statement.erase(0, statement.find_first_not_of(" \t"));
      return;
    }
    finish_statement();
  };
  while (reader.parse_line(parse)) {
  }
  if (is_vertex_or_face(statement))
    throw Error("{}: the last line ends in a backslash", reader.name());
  if (mesh.triangles.empty())
    throw Error("{}: there are no faces in it; is it an OBJ file?", reader.name());
  return mesh;
}

}  // namespace truevec::conformance
