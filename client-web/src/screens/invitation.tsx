import type { VNode } from "preact";
import { getInvitation } from "../protocol/http";
import { Await } from "../ui/controls";
import { useLoaded } from "../ui/hooks";

// A scanner needs this many light modules around the code.
const quietZone = 4;

export function QrCode({ rows, url }: { rows: string[]; url: string }): VNode {
  const runs = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/1+/g), ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const side = rows.length + 2 * quietZone;
  return (
    <svg class="qr" viewBox={`${-quietZone} ${-quietZone} ${side} ${side}`} role="img" aria-label={`QR code of ${url}`}>
      <path d={runs.join("")} />
    </svg>
  );
}

/** A long address wraps between its parts, so that nobody has to guess where a name ends. */
function Address({ text }: { text: string }): VNode {
  const parts = text.split(/(\/\/|\.)/);
  return <p class="address">{parts.map((part, at) => [part, at % 2 === 1 && <wbr key={at} />])}</p>;
}

export function Invitation({ code }: { code: string }): VNode {
  const invitation = useLoaded(code, () => getInvitation(code));
  return (
    <section class="card invitation" aria-label="How to join">
      <Await loaded={invitation}>
        {({ address, url, qr, local_only }) => (
          <>
            <p class="eyebrow">Go to</p>
            <Address text={address} />
            <p class="eyebrow">and type the code</p>
            <p class="big-code" role="img" aria-label={Array.from(code).join(" ")}>
              {Array.from(code, (letter, at) => (
                <b key={at}>{letter}</b>
              ))}
            </p>
            <QrCode rows={qr} url={url} />
            {local_only && <p class="soft">This address works only on the server’s own machine.</p>}
          </>
        )}
      </Await>
    </section>
  );
}
