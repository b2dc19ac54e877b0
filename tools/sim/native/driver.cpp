// SPDX-License-Identifier: MIT
// Runs a Verilated design under the protocol of src/native/protocol.ts.
// Arguments: input words, output words, seed, and optionally the path of a VCD file and the time
// at which it begins.
#include <cinttypes>
#include <cstdio>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "model.h"
#include "vpi_user.h"
#include "waveform.h"

#define ANSWER "\001gw "

namespace gatewright {
namespace {

using Words = std::vector<uint32_t>;

struct Clock {
  size_t offset;
  uint64_t half;
  uint64_t nextEdge;
};

struct Watch {
  Words change, matchMask, matchValue, before;

  bool isHit(const uint32_t* outputs) const {
    uint32_t changed = 0, matching = 0, mismatched = 0;
    for (size_t i = 0; i < change.size(); i++) {
      changed |= (outputs[i] ^ before[i]) & change[i];
      matching |= matchMask[i];
      mismatched |= (outputs[i] ^ matchValue[i]) & matchMask[i];
    }
    return changed || (matching && !mismatched);
  }
};

uint64_t readNumber() {
  uint64_t number = 0;
  std::cin >> std::hex >> number;
  return number;
}

Words readWords(size_t count) {
  std::string hex;
  std::cin >> hex;
  Words words(count);
  for (size_t i = 0; i < count; i++) {
    words[i] = std::stoul(hex.substr(8 * (count - 1 - i), 8), nullptr, 16);
  }
  return words;
}

// Some releases know the scope g[1] only by its C++ name.
vpiHandle findByName(std::string name) {
  if (vpiHandle handle = vpi_handle_by_name(name.data(), nullptr)) return handle;
  std::string mangled;
  for (const char c : name) mangled += c == '[' ? "__BRA__" : c == ']' ? "__KET__" : std::string{c};
  return vpi_handle_by_name(mangled.data(), nullptr);
}

// A `bit` variable's type from 5.046. Older releases lack the header that names it.
constexpr int kVpiBitVar = 620;

bool isVector(vpiHandle signal) {
  const int type = vpi_get(vpiType, signal);
  return type == vpiReg || type == vpiNet || type == vpiMemoryWord || type == kVpiBitVar;
}

vpiHandle findSignal(std::string path) {
  path = "TOP.gw_harness.dut." + path;
  if (path.back() != ']') return findByName(path);
  const size_t bracket = path.rfind('[');
  if (bracket == std::string::npos) return nullptr;
  const int index = std::atoi(&path[bracket + 1]);
  vpiHandle memory = findByName(path.substr(0, bracket));
  if (!memory || isVector(memory)) return nullptr;
  return vpi_handle_by_index(memory, index);
}

void answerSignal(const std::string& path) {
  vpiHandle signal = findSignal(path);
  std::string bits;
  if (signal && isVector(signal)) {
    s_vpi_value value{vpiVectorVal};
    vpi_get_value(signal, &value);
    for (int bit = vpi_get(vpiSize, signal) - 1; bit >= 0; bit--) {
      bits += '0' + (value.value.vector[bit / 32].aval >> bit % 32 & 1);
    }
  }
  if (signal) vpi_release_handle(signal);
  std::printf(ANSWER "p %s\n", bits.c_str());
}

// Times are in ticks, the design's precision, which is a picosecond or finer.
class Driver {
  VerilatedContext context_;
  Model* model_;
  Waveform* waveform_ = nullptr;
  uint32_t* inputs_;
  size_t inputWords_, outputWords_;
  std::vector<Clock> clocks_;
  uint64_t ticksPerPs_ = 1, now_ = 0, nextEvent_ = kNever;
  bool inputsChanged_ = true;

 public:
  Driver(size_t inputWords, size_t outputWords, int seed)
      : inputWords_{inputWords}, outputWords_{outputWords} {
    const char* noArguments[] = {"model"};
    context_.commandArgs(1, noArguments);
    context_.randReset(2);
    context_.randSeed(seed + 1);  // Zero would mean a different seed every time.
    context_.fatalOnVpiError(false);
    context_.traceEverOn(true);
    model_ = createModel(&context_);
    inputs_ = model_->inputs();
    std::fill_n(inputs_, inputWords, 0);
    for (int digit = context_.timeprecision(); digit < -12; digit++) ticksPerPs_ *= 10;
  }

  void trace(const char* path, uint64_t fromPs) {
    waveform_ = new Waveform{*model_, path, fromPs * ticksPerPs_};
  }

  void serve() {
    for (char command; std::cin >> command;) {
      if (command == 'f') flush();
      if (command == 'c') addClock();
      if (command == 'i') driveInputs(readWords(inputWords_));
      if (command == 's') run(now_ + readTime(), nullptr);
      if (command == 'r') run(readTime(), nullptr);
      if (command == 'w') runWatching(readTime());
      if (std::string path; command == 'p' && std::cin >> path) answerSignal(path);
    }
  }

  [[noreturn]] void quit(const char* how, const char* file, int line, const char* text) {
    std::printf(ANSWER "e %" PRIx64 " %s %d %s %s\n", now_ / ticksPerPs_, how, line,
                file ? file : "", text);
    if (Waveform* waveform = std::exchange(waveform_, nullptr)) waveform->flush(now_);
    std::fflush(nullptr);
    std::_Exit(0);
  }

 private:
  uint64_t readTime() { return readNumber() * ticksPerPs_; }

  void flush() {
    if (waveform_) waveform_->flush(now_);
    std::fflush(stdout);
  }

  void addClock() {
    const size_t offset = readNumber();
    const uint64_t half = readTime() / 2;
    clocks_.push_back({offset, half, half});
  }

  void driveInputs(Words words) {
    for (const Clock& clock : clocks_) words[clock.offset] = inputs_[clock.offset];
    std::copy(words.begin(), words.end(), inputs_);
    inputsChanged_ = true;
  }

  void settle() {
    if (std::exchange(inputsChanged_, false)) nextEvent_ = model_->eval();
  }

  void runWatching(uint64_t until) {
    Watch watch{readWords(outputWords_), readWords(outputWords_), readWords(outputWords_)};
    settle();
    watch.before.assign(model_->outputs(), model_->outputs() + outputWords_);
    run(until, &watch);
  }

  void run(uint64_t until, const Watch* watch) {
    settle();
    while (now_ < until) {
      if (waveform_) waveform_->record(now_);
      uint64_t time = std::min(until, nextEvent_);
      for (const Clock& clock : clocks_) time = std::min(time, clock.nextEdge);
      bool cycleEnded = false;
      for (Clock& clock : clocks_) {
        if (clock.nextEdge != time) continue;
        clock.nextEdge += clock.half;
        cycleEnded |= !(inputs_[clock.offset] ^= 1);
      }
      context_.time(now_ = time);
      nextEvent_ = model_->eval();
      if (watch && cycleEnded && watch->isHit(model_->outputs())) break;
    }
    std::printf(ANSWER "o %" PRIx64 " ", now_ / ticksPerPs_);
    for (size_t i = outputWords_; i-- > 0;) std::printf("%08" PRIx32, model_->outputs()[i]);
    std::putchar('\n');
  }
};

Driver* driver;

}  // namespace
}  // namespace gatewright

void vl_finish(const char* file, int line, const char*) {
  gatewright::driver->quit("finish", file, line, "");
}

void vl_stop(const char* file, int line, const char*) {
  gatewright::driver->quit("stop", file, line, "");
}

void vl_fatal(const char* file, int line, const char*, const char* message) {
  if (gatewright::driver) gatewright::driver->quit("crash", file, line, message);
  std::fprintf(stderr, "%s\n", message);
  std::_Exit(1);
}

int main(int argc, char** argv) {
  using gatewright::driver;
  std::ios::sync_with_stdio(false);
  driver = new gatewright::Driver(std::stoul(argv[1]), std::stoul(argv[2]), std::stoi(argv[3]));
  if (argc > 5) driver->trace(argv[4], std::stoull(argv[5], nullptr, 16));
  driver->serve();
  driver->quit("closed", "", 0, "");
}
