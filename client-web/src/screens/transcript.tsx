import type { VNode } from "preact";
import type { View } from "../protocol/types";
import { roundOf } from "../protocol/view";
import type { Player } from "../session/player";
import { Await, Button } from "../ui/controls";
import { useLoaded, usePageClass } from "../ui/hooks";
import { saveFile } from "../ui/save-file";

const plainText = (text: string): Blob => new Blob([text], { type: "text/plain;charset=utf-8" });

export function Transcript({ player, view }: { player: Player; view: View }): VNode {
  usePageClass("with-transcript");
  const transcript = useLoaded(String(player.revision), () => player.request({ type: "game.transcript" }));
  return (
    <Await loaded={transcript}>
      {({ text = "" }) => (
        <>
          <div class="actions">
            <Button onClick={() => print()}>Print</Button>
            <Button onClick={() => saveFile(`${view.game}-${roundOf(view)}.txt`, plainText(text))}>Save as text</Button>
          </div>
          <pre class="transcript">
            {text
              .trimEnd()
              .split("\n")
              .map((line, index) => (
                <span key={index} style={{ "--indent": line.length - line.trimStart().length }}>
                  {line}
                </span>
              ))}
          </pre>
        </>
      )}
    </Await>
  );
}
