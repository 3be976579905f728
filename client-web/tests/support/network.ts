import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A relay on loopback between a browser and its server, which can fail as a school's wireless network does. */
export class Network {
  links = new Set();
  isDown = false;

  static async to(server) {
    const network = new Network();
    network.relay = createServer((browser) => network.carry(browser, server.port)).listen(0, "127.0.0.1");
    await once(network.relay, "listening");
    network.url = `http://school.test:${network.relay.address().port}`;
    return network;
  }

  carry(browser, port) {
    if (this.isDown) return browser.destroy();
    const link = { ends: [browser, connect(port, "127.0.0.1")], losesFrom: [false, false] };
    this.links.add(link);
    link.ends.forEach((end, side) => {
      const other = link.ends[1 - side];
      end.on("data", (bytes) => link.losesFrom[side] || other.write(bytes));
      end.on("error", () => undefined);
      end.on("close", () => link.losesFrom[side] || other.destroy());
    });
  }

  /** The open connections stay open, and lose what is sent on them. */
  lose({ requests = false, replies = false }) {
    for (const link of this.links) link.losesFrom = [requests, replies];
  }

  cut() {
    this.isDown = true;
    for (const link of this.links) link.ends.forEach((end) => end.destroy());
    this.links.clear();
  }

  mend() {
    this.isDown = false;
  }

  end() {
    this.cut();
    this.relay.close();
  }
}
