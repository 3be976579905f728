import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { roomIn, useApp } from "../app";
import { isPlaying } from "../protocol/view";
import { isCardCode, isPrintedCardCode } from "../session/card-code";
import { rememberedPupils } from "../session/identities";
import { Button, Form, Problem, TextField } from "../ui/controls";
import { useChange, useTask } from "../ui/hooks";
import { CardDialog, CardForm } from "./card-form";
import { CodeField, isWatchable } from "./code-field";
import { StillTrying } from "./interruptions";
import { Showcase } from "./showcase";

/** The pupils whose device this is. */
function OwnPupils({ room }: { room: string }): VNode | null {
  const app = useApp();
  const pupils = rememberedPupils();
  if (pupils.length === 0) return null;
  return (
    <div class="stack own-pupils" role="group" aria-label="Signed in on this device">
      {pupils.map((pupil) => (
        <Button key={pupil.id} look="main" icon="person" onClick={() => app.enterAs(pupil, room)}>
          I am <bdi>{pupil.name}</bdi>
        </Button>
      ))}
    </div>
  );
}

interface Props {
  link?: string;
  name?: string;
  farewell?: string;
}

function Farewell({ farewell }: Props): VNode | null {
  return farewell ? (
    <p class="note" role="alert">
      {farewell}
    </p>
  ) : null;
}

/** Outside the school, nothing but a card opens a published server. */
export function CardEntrance({ link = "", farewell }: Props): VNode {
  const app = useApp();
  return (
    <div class="entrance">
      <section class="card stack">
        <h1>Sign in with your card</h1>
        <Farewell farewell={farewell} />
        <OwnPupils room={roomIn(link)} />
        <CardForm onCode={(code) => app.tryCard(code)} />
        <p class="soft">Away from school, you need the card that your teacher gave you.</p>
      </section>
      <Showcase />
    </div>
  );
}

/** Asks for a name. A room's link has given the code already; without one, the code is optional. */
export function Entrance({ link = "", name: likelyName = "", farewell }: Props): VNode {
  const app = useApp();
  const linked = roomIn(link);
  const [name, setName] = useState(likelyName);
  const [code, setCode] = useState(linked);
  const [asksForCode, setAsksForCode] = useState(!linked);
  const task = useTask();
  if (task.refusal?.code === "no_such_room" && !asksForCode) setAsksForCode(true);
  useChange(task.refusal, (refusal) => refusal?.code === "erased" && setName(""));
  const current = app.party.leader?.view;

  const enter = (wait: boolean): void =>
    task.run(async () => {
      const player = await app.party.signIn(name);
      const room = code.toUpperCase();
      if (room && player.view?.code !== room) await player.join(room, { wait });
      app.enter();
    });

  // A card's code that was taken for a name would be shown to everybody.
  const card = isCardCode(code) ? code : isPrintedCardCode(name) && name;

  const dropRoom = (): void => {
    setCode("");
    setAsksForCode(true);
  };

  return (
    <div class="entrance">
      <section class="card stack">
        <h1>{asksForCode ? "Come and play" : `Join room ${linked}`}</h1>
        {link && !linked && <p class="note">That address is not a room’s. Type the room’s code below.</p>}
        <Farewell farewell={farewell} />
        <OwnPupils room={linked} />
        <Form onSubmit={() => (card ? app.tryCard(card) : enter(false))}>
          <TextField
            label="Your name"
            value={name}
            onText={setName}
            capitals="words"
            enterkeyhint="go"
            required={!card}
            autofocus={rememberedPupils().length === 0}
          />
          {asksForCode && <CodeField value={code} onCode={setCode} isOptional />}
          <Problem refusal={task.refusal} />
          <Button look="main" unavailable={task.isBusy}>
            {card ? "Sign in" : code ? "Join" : "Go to the games"}
          </Button>
          {task.isBusy && <StillTrying />}
          {isWatchable(task.refusal?.code) && <Button onClick={() => enter(true)}>Watch instead</Button>}
          <Button icon="card" onClick={() => app.open((close) => <CardDialog close={close} />)}>
            I have a card
          </Button>
          {!asksForCode && (
            <Button look="quiet" onClick={dropRoom}>
              Another room, or play alone
            </Button>
          )}
          {current && isPlaying(current) && (
            <Button onClick={() => app.enter()}>Back to your game in room {current.code}</Button>
          )}
        </Form>
      </section>
      <Showcase />
    </div>
  );
}
