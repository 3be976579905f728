import { render } from "preact";
import { App } from "./app";
import { Page } from "./screens/page";
import { followTheme } from "./ui/preferences";

followTheme();
const app = new App();
const container = document.getElementById("app");
if (container) {
  container.replaceChildren();
  void app.start().then(() => render(<Page app={app} />, container));
}
