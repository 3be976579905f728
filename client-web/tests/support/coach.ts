function* choices(items, size) {
  if (size === 0) return yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of choices(items.slice(index + 1), size - 1)) yield [item, ...rest];
  }
}

const isAlikeOrDifferent = (values) => new Set(values).size !== 2;

const agreement = (tags) => tags.split(".").slice(-3).join(".");
const hasPerson = (tags) => /\.[123]\./.test(tags);

function isPair([one, other]) {
  if (one.kind === "praemium" || other.kind === "praemium") return one.kind === other.kind;
  return one.kind !== other.kind && one.readings.some((reading) => other.readings.includes(reading));
}

function isGroup(tiles) {
  const [firsts, seconds, thirds] = tiles.map(({ readings }) => readings.map((reading) => reading.split(".")));
  const fit = (a, b, c) => a.every((value, at) => isAlikeOrDifferent([value, b[at], c[at]]));
  return (
    isAlikeOrDifferent(tiles.map(({ colour }) => colour)) &&
    firsts.some((a) => seconds.some((b) => thirds.some((c) => fit(a, b, c))))
  );
}

/** Finds moves in a Latin game by buying hints in a seat of its own, on its copy of the deal. */
export class Coach {
  readings = new Map();

  constructor(bot) {
    this.bot = bot;
    this.isDracones = bot.view.game === "dracones";
  }

  async candidates() {
    const open = this.bot.view.state.tiles.filter(({ free }) => free !== false);
    for (const { id } of open.filter((tile) => !this.readings.has(tile.id))) {
      const { tiles } = await this.bot.act({ type: "hint", tile: id });
      this.readings.set(
        id,
        tiles[0].words.flatMap(({ readings }) =>
          this.isDracones ? readings.map(agreement) : readings.filter(hasPerson),
        ),
      );
    }
    const known = open.map((tile) => ({ ...tile, readings: this.readings.get(tile.id) })).sort((a, b) => b.z - a.z);
    return [...choices(known, this.isDracones ? 2 : 3)];
  }

  /** Makes a right move, and returns its tiles: none for "no more matches". */
  async move() {
    const tiles = (await this.candidates()).find(this.isDracones ? isPair : isGroup) ?? [];
    const type = this.isDracones ? "match" : "group";
    await this.bot.act(tiles.length > 0 ? { type, tiles: tiles.map(({ id }) => id) } : { type: "no_more" });
    return tiles;
  }

  async mistake() {
    const isWrongPair = (pair) => pair.map(({ kind }) => kind).join() === "noun,adjective" && !isPair(pair);
    return (await this.candidates()).find(this.isDracones ? isWrongPair : (tiles) => !isGroup(tiles));
  }
}
