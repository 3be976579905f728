import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../app";
import { type Refusal, refusalFrom } from "../protocol/refusal";
import { CardForm } from "../screens/card-form";
import { StillTrying } from "../screens/interruptions";
import { Button, Problem } from "../ui/controls";
import { useTask } from "../ui/hooks";
import { dismiss, keepSignedIn, type SignIn, takeTab, tryCard } from "./sign-in";

/** `room` is where the pupil goes afterwards. */
type Accepted = SignIn & { room: string };

function WhoseDevice({ player, pupil, room, code }: Accepted & { code: string }): VNode {
  const app = useApp();
  const task = useTask();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const goOn = (): void => {
    app.tryCard("");
    app.enter(room);
  };
  return (
    <>
      <div>
        <p class="eyebrow">
          <bdi>{pupil.class}</bdi>
        </p>
        <h1 ref={heading} tabIndex={-1}>
          <span lang="la">Salve</span>, <bdi>{pupil.shown_name}</bdi>!
        </h1>
      </div>
      <h2>Is this your own device?</h2>
      <div class="stack whose-device">
        <Button look="main" onClick={goOn}>
          No, other people use it <small>Forget me when I leave.</small>
        </Button>
        <Button unavailable={task.isBusy} onClick={() => task.run(() => keepSignedIn(player, code).then(goOn))}>
          Yes, it is mine or my family’s <small>Keep me signed in.</small>
        </Button>
      </div>
      <Problem refusal={task.refusal} />
    </>
  );
}

/** From a card's code to the pupil's page. Whoever leaves the question unanswered stays a visitor. */
export function SigningIn({ code }: { code: string }): VNode {
  const app = useApp();
  const [outcome, setOutcome] = useState<{ accepted?: Accepted; refusal?: Refusal }>({});
  const [tries, setTries] = useState(0);

  useEffect(() => {
    let isWanted = true;
    const signIn = async (): Promise<void> => {
      const found = await tryCard(app, code);
      const isPresent = app.party.members.includes(found.player);
      if (!isWanted) return isPresent ? undefined : dismiss(found.player);
      const room = await takeTab(app, found);
      if (!found.player.card?.own) return setOutcome({ accepted: { ...found, room } });
      app.tryCard("");
      app.enter(room);
    };
    signIn().catch((error: unknown) => setOutcome({ refusal: refusalFrom(error) }));
    return () => void (isWanted = false);
  }, [app, code, tries]);

  const { accepted, refusal } = outcome;
  const hasEnded = accepted && !app.party.members.includes(accepted.player);
  useLayoutEffect(() => void (hasEnded && app.tryCard("")), [app, hasEnded]);

  const tryAgain = (typed: string): void => {
    if (typed !== code) return app.tryCard(typed);
    setOutcome({});
    setTries(tries + 1);
  };
  return (
    <section class="card narrow stack crowned">
      {accepted ? (
        <WhoseDevice {...accepted} code={code} />
      ) : (
        <>
          <h1>{refusal ? "Sign in with your card" : "Reading your card…"}</h1>
          {refusal ? <CardForm code={code} refusal={refusal} onCode={tryAgain} /> : <StillTrying />}
          <Button look="quiet" onClick={() => app.tryCard("")}>
            Cancel
          </Button>
        </>
      )}
    </section>
  );
}
