// Prints the area, volume and centroid of an OBJ mesh. No bit depends on the order of its faces.
// usage: mesh_measures [FILE.obj]
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <truevec/truevec.hpp>

namespace {

struct Mesh {
  std::vector<truevec::Vec3d> vertices;
  std::vector<long long> indices;
};

double read_coordinate(std::istream& words) {
  std::string word;
  if (!(words >> word)) throw std::runtime_error("a vertex needs three coordinates");
  char* end = nullptr;
  const double number = std::strtod(word.c_str(), &end);
  if (*end != '\0' || !std::isfinite(number))
    throw std::runtime_error("'" + word + "' is not a finite number");
  return number;
}

// A corner is 7, 7/1/2 or 7//2. It counts from 1, or back from the latest vertex if negative.
long long index_of(const std::string& corner, long long vertex_count) {
  char* end = nullptr;
  const long long number = std::strtoll(corner.c_str(), &end, 10);
  if (end == corner.c_str() || (*end != '\0' && *end != '/'))
    throw std::runtime_error("'" + corner + "' is not an index");
  if (number == 0 || number > vertex_count || number < -vertex_count) {
    throw std::runtime_error("'" + corner + "' is not one of the " + std::to_string(vertex_count) +
                             " vertices so far");
  }
  return number < 0 ? vertex_count + number : number - 1;
}

void read_line(const std::string& line, Mesh& mesh) {
  std::istringstream words(line.substr(0, line.find('#')));
  std::string word;
  words >> word;
  if (word == "v") {
    mesh.vertices.push_back(
        {read_coordinate(words), read_coordinate(words), read_coordinate(words)});
  } else if (word == "f") {
    std::vector<long long> polygon;
    while (words >> word) polygon.push_back(index_of(word, std::ssize(mesh.vertices)));
    if (polygon.size() < 3) throw std::runtime_error("a face needs three corners");
    for (std::size_t i = 2; i < polygon.size(); ++i)
      mesh.indices.insert(mesh.indices.end(), {polygon[0], polygon[i - 1], polygon[i]});
  }
}

Mesh read_mesh(const std::string& path) {
  std::ifstream file(path);
  Mesh mesh;
  std::string line;
  for (long number = 1; std::getline(file, line); ++number) {
    try {
      read_line(line.starts_with("\xef\xbb\xbf") ? line.substr(3) : line, mesh);  // UTF-8's mark.
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(path + ":" + std::to_string(number) + ": " + error.what());
    }
  }
  if (!file.eof()) throw std::runtime_error(path + ": cannot read the file");
  if (mesh.indices.empty()) throw std::runtime_error(path + ": there is no 'f' line");
  return mesh;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc > 2) throw std::runtime_error("usage: mesh_measures [FILE.obj]");
  const auto [vertices, indices] = read_mesh(argc == 2 ? argv[1] : "house.obj");

  using truevec::Status;
  double area = 0, volume = 0;
  truevec::Vec3d centroid{};
  if (mesh_area(vertices, indices, area) != Status::ok ||
      mesh_volume(vertices, indices, volume) != Status::ok ||
      mesh_centroid(vertices, indices, centroid) != Status::ok) {
    throw std::runtime_error("the indices do not fit the vertices");
  }

  // Seventeen digits show every bit. The last two lines describe a solid only if the mesh is
  // closed.
  std::printf("area %.17g\nvolume %.17g\ncentroid %.17g %.17g %.17g\n", area, volume, centroid.x,
              centroid.y, centroid.z);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
