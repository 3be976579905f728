import type { CSSProperties, VNode } from "preact";
import { figureOf } from "../../protocol/games";
import type { Dracones } from "../../protocol/types";
import { ArrowGroup, type Point } from "../../ui/arrow-group";
import { classes } from "../../ui/format";
import { LatinWord } from "../tiles/latin-word";
import type { TableProps } from "../tiles/tile";

export type Tile = Dracones.State["tiles"][number];

const placed = ({ x, y, z }: Tile): CSSProperties => ({ "--x": x, "--y": y, "--z": z });

/** The foot of a tile's stack, with 100 to a tile. A high tile is drawn well above its row. */
const footOf = ({ style }: HTMLElement): Point => [
  Number(style.getPropertyValue("--x")) * 50,
  Number(style.getPropertyValue("--y")) * 100,
];

export const nameOf = ({ text, kind }: Tile): string =>
  kind === "praemium" ? "praemium" : `${text ?? ""}, ${kind ?? ""}`;

const praemiumPoints = (): number => figureOf("dracones", "praemium_points");

function Face({ tile, reading }: { tile: Tile; reading?: string }): VNode {
  return (
    <>
      <span class="kind" aria-hidden="true">
        {reading ?? (tile.kind === "praemium" ? `+${praemiumPoints()}` : tile.kind)}
      </span>{" "}
      <LatinWord text={tile.text} />
    </>
  );
}

function StillTile({ tile, isLeaving }: { tile: Tile; isLeaving?: boolean }): VNode {
  const look = classes("tile", tile.kind ?? "covered", tile.free && "free", isLeaving && "leaving");
  return (
    <span class={look} style={placed(tile)} aria-hidden="true">
      {tile.text && <Face tile={tile} />}
    </span>
  );
}

/** Tiles to look at, in a picture. */
export function StillStacks({ tiles, label }: { tiles: Omit<Tile, "id">[]; label: string }): VNode {
  const size = {
    "--columns": Math.max(...tiles.map(({ x }) => x + 2)),
    "--rows": Math.max(...tiles.map(({ y }) => y + 1)),
  };
  return (
    <div class="stacks still" style={size} role="img" aria-label={label}>
      {tiles.map((tile, id) => (
        <StillTile key={id} tile={{ ...tile, id }} />
      ))}
    </div>
  );
}

export function Stacks(props: TableProps<Tile> & Pick<Dracones.State, "width" | "height">): VNode {
  const { tiles, leaving, handling, onKeyDown, width, height } = props;
  const inReadingOrder = [...tiles].sort((one, other) => one.y - other.y || one.x - other.x || one.z - other.z);
  const draw = (tile: Tile): VNode => {
    if (!tile.kind) return <StillTile key={tile.id} tile={tile} />;
    const { props: handlers, state, reading } = handling(tile);
    const place = `row ${tile.y + 1}, column ${tile.x / 2 + 1}, height ${tile.z + 1}`;
    return (
      <button
        key={tile.id}
        type="button"
        class={classes("tile", tile.kind, tile.free && "free", state)}
        style={placed(tile)}

        {...handlers}
      >
        <Face tile={tile} reading={reading} />
        <span class="spoken">{`${tile.kind === "praemium" ? `${praemiumPoints()} points` : tile.kind}, ${tile.free ? "free" : "blocked"}, ${place}`}</span>
      </button>
    );
  };
  return (
    <ArrowGroup
      label="The table"
      class="stacks"
      style={{ "--columns": width, "--rows": height }}
      onKeyDown={onKeyDown}
      centreOf={footOf}
    >
      {inReadingOrder.map(draw)}
      {leaving.map((tile) => (
        <StillTile key={tile.id} tile={tile} isLeaving />
      ))}
    </ArrowGroup>
  );
}
