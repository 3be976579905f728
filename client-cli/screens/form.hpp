#pragma once

#include <string>
#include <vector>

#include "client-cli/screens/app.hpp"
#include "client-cli/screens/option_field.hpp"

namespace ludus::client {

// Options in rows. Enter sends their values; the form closes if the server accepts them, and else shows why not.
class Form : public Screen {
 public:
  Form(App& app, std::string title, const Options& options, const Json& values);

  std::string title() const override { return title_; }
  Hints hints() const override;
  void draw(const Area& area) override;
  bool press(Key key) override;

 protected:
  virtual void send(const Json& values, const OnReply& done) const = 0;

  App& app() const { return app_; }
  std::vector<OptionField>& fields() { return fields_; }

 private:
  bool is_shown(const OptionField& field) const;
  void submit();
  void show_refusal(const Reply& reply);

  App& app_;
  std::string title_;
  Options options_;
  std::vector<OptionField> fields_;
  size_t focus_ = 0;
};

}  // namespace ludus::client
