import type { ComponentChild, ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { classes } from "../../ui/format";

interface Props {
  title: string;
  about?: ComponentChild;
  /** Buttons beside the title. */
  actions?: ComponentChild;
  /** The id of the game whose colour it takes. */
  game?: string;
  class?: string;
  children?: ComponentChildren;
}

/** A card with a title. */
export function Section({ title, about, actions, game, class: name, children }: Props): VNode {
  const id = useId();
  return (
    <section class={classes("card stack", name)} data-game={game} aria-labelledby={id}>
      <div class="section-head">
        <div>
          <h2 id={id}>{title}</h2>
          {about && <p class="soft">{about}</p>}
        </div>
        {actions && <div class="actions">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
