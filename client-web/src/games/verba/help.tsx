import type { VNode } from "preact";
import Art from "./art";

export function Example(): VNode {
  return (
    <>
      <h3>An example</h3>
      <div class="example">
        <div class="art" role="img" aria-label="The word rēx, above the choices law, king, thing and queen">
          <Art />
        </div>
        <p>
          <i lang="la">Rēx</i> means “king”. The wrong choices are near misses: <i lang="la">lēx</i> is “law”,{" "}
          <i lang="la">rēs</i> is “thing” and <i lang="la">rēgīna</i> is “queen”. The flame counts your right answers in
          a row.
        </p>
      </div>
    </>
  );
}

export function Controls(): VNode {
  return (
    <>
      <h3>With a keyboard</h3>
      <p>
        <kbd>1</kbd> to <kbd>4</kbd> pick a choice. <kbd>Enter</kbd> sends what you have typed, and <kbd>Esc</kbd>{" "}
        clears it. After a wrong answer, <kbd>Enter</kbd> goes on.
      </p>
    </>
  );
}
