// Drives a fuzz target without libFuzzer: with each of its seeds, and then with seeded mutants of them.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <vector>

#include "common/files/files.hpp"
#include "common/random/random.hpp"
#include "common/text/ascii.hpp"
#include "tests/fuzz/target.hpp"

namespace ludus::fuzz {
namespace {

using Texts = std::vector<std::string>;

Texts read_seeds(const std::filesystem::path& folder) {
  Texts seeds;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) seeds.push_back(read_file(entry).value());
  require(!seeds.empty(), "a target has seeds");
  // A folder lists its files in another order on another machine.
  std::ranges::sort(seeds);
  return seeds;
}

// libFuzzer's format has a word a line, in quotes, with \xNN, \" and \\. A target may have no dictionary.
Texts read_dictionary(const std::filesystem::path& file) {
  Texts words;
  const std::string text = read_file(file).value_or("");
  for (const std::string_view line : split(text, '\n')) {
    if (!line.starts_with('"')) continue;
    std::string& word = words.emplace_back();
    for (size_t at = 1; at + 1 < line.size(); ++at) {
      if (line.substr(at).starts_with("\\x")) {
        word += static_cast<char>(std::stoi(std::string(line.substr(at + 2, 2)), nullptr, 16));
        at += 3;
      } else {
        if (line[at] == '\\') ++at;
        word += line[at];
      }
    }
  }
  return words;
}

class Mutator {
 public:
  Mutator(Texts seeds, Texts words) : seeds_(std::move(seeds)), words_(std::move(words)) {}

  std::string next() {
    std::string text = any_of(seeds_);
    for (size_t edits = 1 + random_.below(4); edits > 0; --edits) {
      const size_t place = random_.below(text.size() + 1);
      const std::string added = piece();
      const size_t removed = random_.below(2) == 0 ? added.size() : random_.below(9);
      text.replace(place, removed, added);
    }
    if (random_.below(8) == 0) text.resize(random_.below(text.size() + 1));
    return text;
  }

 private:
  const std::string& any_of(const Texts& texts) { return texts[random_.below(texts.size())]; }

  // A byte, a word of the dictionary, or a part of a seed, which may be empty.
  std::string piece() {
    const size_t kind = random_.below(3);
    if (kind == 0) return {static_cast<char>(random_.below(256))};
    if (kind == 1 && !words_.empty()) return any_of(words_);
    const std::string& seed = any_of(seeds_);
    const size_t start = random_.below(seed.size() + 1);
    return seed.substr(start, random_.below(24));
  }

  Texts seeds_;
  Texts words_;
  Random random_ = Random::seeded(1);
};

void try_input(const std::string& input, std::ofstream& copy, const std::filesystem::path& copy_path) {
  copy.seekp(0) << input << std::flush;
  std::filesystem::resize_file(copy_path, input.size());
  // With no spare byte after it, a read past the end is a finding.
  const std::vector<uint8_t> bytes(input.begin(), input.end());
  LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
}

}  // namespace
}  // namespace ludus::fuzz

int main(int argc, char** argv) {
  using namespace ludus::fuzz;
  if (argc != 5) {
    std::cerr << "Usage: " << argv[0] << " SEED_FOLDER DICTIONARY MUTANTS COPY_OF_INPUT\n";
    return 2;
  }
  const Texts seeds = read_seeds(argv[1]);
  Mutator mutator(seeds, read_dictionary(argv[2]));
  const size_t mutants = std::stoul(argv[3]);
  std::ofstream copy(argv[4], std::ios::binary);
  std::cerr << "After a finding, its input is in " << argv[4] << "\n";

  for (const std::string& seed : seeds) try_input(seed, copy, argv[4]);
  for (size_t made = 0; made < mutants; ++made) try_input(mutator.next(), copy, argv[4]);
  std::cerr << "No finding in " << seeds.size() << " seeds and " << mutants << " mutants.\n";
}
