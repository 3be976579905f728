import { render } from "preact";
import { App } from "./app";
import { Page } from "./screens/page";
import { followTheme } from "./ui/preferences";

followTheme();
// A held Enter would press a button again and again, and some presses cost points.
addEventListener(
  "keydown",
  (event) =>
    event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement && event.preventDefault(),
);

const app = new App();
const container = document.getElementById("app");
// The newest features that the layout needs. An older browser keeps the page's own apology.
if (container && CSS.supports("(container-type: size) and (height: 1svh)")) {
  container.replaceChildren();
  void app.start().then(() => render(<Page app={app} />, container));
}
