#include "tests/fuzz/targets.h"

namespace droll::fuzz {

const std::map<QString, Target>& targets() {
    static const std::map<QString, Target> all{
        {"table", table},           {"darma", darma}, {"subtitles", subtitles},
        {"textgrid", textGrid},     {"elan", elan},   {"safetensors", safetensors},
        {"checkpoint", checkpoint}, {"npy", npy},     {"pack", pack}};
    return all;
}

} // namespace droll::fuzz
