import { App } from "./app";
import { Page } from "./screens/page";
import { mount } from "./ui/frame";

void mount(async () => {
  const app = new App();
  await app.start();
  return <Page app={app} />;
});
