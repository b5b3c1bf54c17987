// OpenCL C's operators and built-in functions, with no build options, on the first device found.
// All requests are read first, so that each operation takes one dispatch.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace {

struct Operation {
  std::string_view name;
  std::size_t inputs;
  std::size_t outputs;
  std::string_view expression;  // Its vectors are a and b, and s is the last number.
};

constexpr std::array kOperations{
    Operation{"add", 6, 3, "a + b"},
    Operation{"subtract", 6, 3, "a - b"},
    Operation{"negate", 3, 3, "-a"},
    Operation{"scale", 4, 3, "a * s"},
    Operation{"divide", 4, 3, "a / s"},
    Operation{"add_scaled", 7, 3, "fma(b, (float3)(s), a)"},
    Operation{"lerp", 7, 3, "mix(a, b, s)"},
    Operation{"dot", 6, 1, "dot(a, b)"},
    Operation{"cross", 6, 3, "cross(a, b)"},
    Operation{"length_squared", 3, 1, "dot(a, a)"},
    Operation{"length", 3, 1, "length(a)"},
    Operation{"distance", 6, 1, "distance(a, b)"},
    Operation{"normalize", 3, 3, "normalize(a)"},
};

// The bits of a float8, and of a float3, which is padded.
using Request = std::array<std::uint32_t, 8>;
using Answer = std::array<std::uint32_t, 4>;

// PoCL compiles a kernel again for each size of group, so it is not left to choose.
constexpr std::size_t kGroupSize = 16;

std::string source_of(const Operation& operation) {
  std::ostringstream source;
  source << "kernel void answer(global const float8* requests, global float3* answers) {\n"
         << "  const float8 numbers = requests[get_global_id(0)];\n"
         << "  const float3 a = numbers.s012, b = numbers.s345;\n"
         << "  const float s = numbers.s" << operation.inputs - 1 << ";\n"
         << "  answers[get_global_id(0)] = (float3)(" << operation.expression << ");\n"
         << "}\n";
  return source.str();
}

void check(cl_int status, const std::string& task) {
  if (status == CL_SUCCESS) return;
  throw std::runtime_error("OpenCL could not " + task + ": error " + std::to_string(status));
}

// Calls a function that reports its status through its last parameter, and owns the result.
template <class Handle, class Create, class... Arguments>
std::shared_ptr<std::remove_pointer_t<Handle>> make(const std::string& what,
                                                    cl_int (*release)(Handle), Create create,
                                                    Arguments... arguments) {
  cl_int status = CL_SUCCESS;
  Handle handle = create(arguments..., &status);
  check(status, "make " + what);
  return {handle, release};
}

cl_device_id first_device() {
  cl_uint count = 0;
  if (clGetPlatformIDs(0, nullptr, &count) != CL_SUCCESS) count = 0;
  std::vector<cl_platform_id> platforms(count);
  if (count > 0) check(clGetPlatformIDs(count, platforms.data(), nullptr), "list its platforms");
  for (cl_platform_id platform : platforms) {
    cl_device_id device = nullptr;
    if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr) == CL_SUCCESS)
      return device;
  }
  throw std::runtime_error("OpenCL found no device: install a driver, such as pocl-opencl-icd");
}

class Device {
 public:
  [[nodiscard]] std::string description() const {
    return property(CL_DEVICE_OPENCL_C_VERSION) + ", driver " + property(CL_DRIVER_VERSION) + ", " +
           property(CL_DEVICE_NAME);
  }

  [[nodiscard]] std::vector<Answer> dispatch(const Operation& operation,
                                             std::vector<Request> requests) const {
    const std::size_t count = (requests.size() + kGroupSize - 1) / kGroupSize * kGroupSize;
    requests.resize(count);
    std::vector<Answer> answers(count);

    const std::string source = source_of(operation);
    const char* text = source.c_str();
    const auto program = make("a program", clReleaseProgram, clCreateProgramWithSource,
                              context_.get(), 1U, &text, nullptr);
    check(clBuildProgram(program.get(), 1, &device_, "", nullptr, nullptr),
          "compile " + std::string(operation.expression));
    const auto kernel = make("a kernel", clReleaseKernel, clCreateKernel, program.get(), "answer");
    const auto input = make("a buffer", clReleaseMemObject, clCreateBuffer, context_.get(),
                            cl_mem_flags{CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR},
                            count * sizeof(Request), requests.data());
    const auto output = make("a buffer", clReleaseMemObject, clCreateBuffer, context_.get(),
                             cl_mem_flags{CL_MEM_WRITE_ONLY}, count * sizeof(Answer), nullptr);
    cl_uint position = 0;
    for (cl_mem buffer : {input.get(), output.get()}) {
      check(clSetKernelArg(kernel.get(), position++, sizeof(cl_mem),
                           static_cast<const void*>(&buffer)),
            "pass a buffer");
    }
    check(clEnqueueNDRangeKernel(queue_.get(), kernel.get(), 1, nullptr, &count, &kGroupSize, 0,
                                 nullptr, nullptr),
          "run a kernel");
    check(clEnqueueReadBuffer(queue_.get(), output.get(), CL_TRUE, 0, count * sizeof(Answer),
                              answers.data(), 0, nullptr, nullptr),
          "read the answers");
    return answers;
  }

 private:
  [[nodiscard]] std::string property(cl_device_info name) const {
    std::array<char, 1024> value{};
    check(clGetDeviceInfo(device_, name, value.size(), value.data(), nullptr),
          "describe its device");
    return value.data();
  }

  cl_device_id device_ = first_device();
  std::shared_ptr<std::remove_pointer_t<cl_context>> context_ =
      make("a context", clReleaseContext, clCreateContext, nullptr, 1U, &device_, nullptr, nullptr);
  std::shared_ptr<std::remove_pointer_t<cl_command_queue>> queue_ =
      make("a queue", clReleaseCommandQueue, clCreateCommandQueue, context_.get(), device_,
           cl_command_queue_properties{0});
};

Request request_of(const std::string& line, const Operation& operation) {
  std::istringstream words(line.substr(operation.name.size()));
  Request request{};
  for (std::size_t i = 0; i < operation.inputs; ++i) words >> std::hex >> request[i];
  if (!words) throw std::runtime_error("a malformed request: " + line);
  return request;
}

std::string text_of(const Answer& answer, const Operation& operation) {
  std::ostringstream text;
  text << std::hex << std::setfill('0');
  for (std::size_t i = 0; i < operation.outputs; ++i) {
    text << (i == 0 ? "0x" : " 0x") << std::setw(8) << answer[i];
  }
  return text.str();
}

std::vector<std::size_t> places_of(std::string_view name, const std::vector<std::string>& lines) {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (std::string_view(lines[at]).substr(0, lines[at].find(' ')) == name) places.push_back(at);
  }
  return places;
}

std::vector<std::string> answers_to(const std::vector<std::string>& lines) {
  std::vector<std::string> answers(lines.size(), "unsupported");
  const Device device;
  for (const std::size_t at : places_of("describe", lines)) answers[at] = device.description();
  for (const Operation& operation : kOperations) {
    const std::vector<std::size_t> places = places_of(operation.name, lines);
    if (places.empty()) continue;
    std::vector<Request> requests;
    for (const std::size_t at : places) requests.push_back(request_of(lines[at], operation));
    const std::vector<Answer> results = device.dispatch(operation, requests);
    for (std::size_t i = 0; i < places.size(); ++i)
      answers[places[i]] = text_of(results[i], operation);
  }
  return answers;
}

}  // namespace

int main() try {
  std::ios::sync_with_stdio(false);
  std::vector<std::string> lines;
  for (std::string line; std::getline(std::cin, line);) lines.push_back(line);
  for (const std::string& answer : answers_to(lines)) std::cout << answer << '\n';
  return std::cout.flush() ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
