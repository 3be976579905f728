#include "common/text/html.hpp"

#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

// The parser's time grows faster than its input, and no card is so long.
constexpr size_t longest_field = 4000;

bool has_markup(std::string_view field) {
  if (field.size() > longest_field || field.find_first_of("<&") == std::string_view::npos) return false;
  constexpr std::string_view signs =
      "<br|</b>|</i>|</u>|</p>|</em>|</strong>|</div>|</span>|</font>|</sub>|</sup>|</li>|</a>|<img "
      "src=\"|&nbsp;|&amp;|"
      "&lt;|&gt;|&quot;|&apos;|&#|macr;|uml;|acute;|grave;|circ;";
  const std::string text = ascii_lower(field);
  return std::ranges::any_of(split(signs, '|'), [&text](auto sign) { return text.find(sign) != std::string::npos; });
}

// Each line break or block becomes a line feed.
std::string text_of(const GumboNode* root) {
  std::string text;
  std::vector<const GumboNode*> open = {root};
  while (!open.empty()) {
    const GumboNode* node = open.back();
    open.pop_back();
    if (!node) {
      text += '\n';
    } else if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE) {
      text += node->v.text.text;
    } else if (node->type == GUMBO_NODE_ELEMENT && node->v.element.tag != GUMBO_TAG_STYLE) {
      const GumboElement& element = node->v.element;
      const bool is_block = element.tag == GUMBO_TAG_BR || element.tag == GUMBO_TAG_DIV || element.tag == GUMBO_TAG_P ||
                            element.tag == GUMBO_TAG_LI;
      if (is_block) text += '\n';
      if (is_block) open.push_back(nullptr);
      for (size_t child = element.children.length; child > 0; --child) {
        open.push_back(static_cast<const GumboNode*>(element.children.data[child - 1]));
      }
    }
  }
  return text;
}

std::string parsed(const std::string& field) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&options](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> output(
      gumbo_parse_with_options(&options, field.data(), field.size()), destroy);
  const std::string lines = with_plain_spaces(text_of(output->root));
  std::string text;
  for (const std::string_view line : split(lines, '\n')) {
    const std::string words = trim(line);
    if (!words.empty() && !text.empty()) text += text.ends_with(',') || text.ends_with(';') ? " " : "; ";
    text += words;
  }
  return text;
}

}  // namespace

std::string without_markup(std::string_view field) {
  std::string text(field);
  if (const size_t sound = text.find("[sound:"); sound != std::string::npos) {
    text = trim(text.erase(sound, std::min(text.find(']', sound), text.size()) - sound + 1));
  }
  return has_markup(text) ? parsed(text) : text;
}

}  // namespace ludus
