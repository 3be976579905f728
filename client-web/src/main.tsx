import { App } from "./app";
import { fetchGames } from "./protocol/games";
import { Page } from "./screens/page";
import { mount } from "./ui/frame";

void mount(async () => {
  const app = new App();
  await Promise.all([fetchGames(), app.start()]);
  return <Page app={app} />;
});
