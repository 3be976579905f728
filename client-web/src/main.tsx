import { render } from "preact";
import { App } from "./app";
import { Page } from "./screens/page";
import { ignoreHeldEnter, keepFocusNear } from "./ui/focus";
import { followTheme } from "./ui/preferences";

followTheme();
const app = new App();
const container = document.getElementById("app");
// The newest features that the layout needs. An older browser keeps the page's own apology.
if (container && CSS.supports("(container-type: size) and (height: 1svh)")) {
  container.replaceChildren();
  keepFocusNear(container);
  ignoreHeldEnter(container);
  void app.start().then(() => render(<Page app={app} />, container));
}
