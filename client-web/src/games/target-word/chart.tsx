import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { classes, number } from "../../ui/format";
import { useWidth } from "../../ui/hooks";

const height = 230;
const margin = { left: 48, right: 16, top: 24, bottom: 42 };
const leastLabelGap = 30;

interface Props {
  /** For each player, the candidates at the start and after each probe. */
  lines: number[][];
  chosen: number;
}

/** The scale is logarithmic, because a good probe halves the candidates: steady play is then a straight line. */
export function Chart({ lines, chosen }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const probes = Math.max(1, ...lines.map((line) => line.length - 1));
  const most = Math.max(2, ...lines.map(([start = 0]) => start));
  const floor = height - margin.bottom;
  const step = (width - margin.left - margin.right) / probes;
  const x = (probe: number): number => margin.left + probe * step;
  const y = (left: number): number => floor - (Math.log(Math.max(1, left)) / Math.log(most)) * (floor - margin.top);
  const pointsOf = (line: number[]): string => line.map((left, probe) => `${x(probe)},${y(left)}`).join(" ");
  const isLabelled = (probe: number): boolean => probe % Math.ceil(leastLabelGap / step) === 0;
  const own = lines[chosen] ?? [];

  return (
    <div ref={frame} class="chart">
      {width > 0 && (
        <svg width={width} height={height} role="img" aria-label={`Words left after each probe: ${own.join(", ")}`}>
          {[1, 10, 100, 1000, 10000]
            .filter((tick) => tick <= most)
            .map((tick) => (
              <g key={tick} class="level">
                <line x1={x(0)} x2={x(probes)} y1={y(tick)} y2={y(tick)} />
                <text x={x(0) - 12} y={y(tick) + 4}>
                  {number(tick)}
                </text>
              </g>
            ))}
          {Array.from({ length: probes + 1 }, (_, probe) => probe)
            .filter(isLabelled)
            .map((probe) => (
              <text key={probe} x={x(probe)} y={floor + 20}>
                {probe}
              </text>
            ))}
          <text x={x(probes / 2)} y={height - 4}>
            probes played
          </text>
          <polygon points={`${x(0)},${floor} ${pointsOf(own)} ${x(own.length - 1)},${floor}`} />
          {lines.map((line, seat) => (
            <polyline key={seat} class={classes(seat === chosen && "chosen")} points={pointsOf(line)} />
          ))}
          {own.map((left, probe) => (
            <g key={probe} class="point">
              <circle cx={x(probe)} cy={y(left)} r={Math.min(4.5, step / 2)} />
              {isLabelled(probe) && left !== own[probe - 1] && (
                <text x={x(probe) + 5} y={y(left) - 10}>
                  {number(left)}
                </text>
              )}
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}
