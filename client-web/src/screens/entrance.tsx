import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app";
import { isPlaying } from "../protocol/view";
import { Button, Form, Problem, TextField } from "../ui/controls";
import { useChange, useDelay, useTask } from "../ui/hooks";
import { CodeField, isWatchable } from "./code-field";
import { Showcase } from "./showcase";

const usualJoinMs = 1500;

function StillTrying(): VNode {
  return <p role="status">{useDelay(usualJoinMs) && "Looking for the server. This page goes on by itself."}</p>;
}

/** Asks for a name. A room's link has given the code already; without one, the code is optional. */
export function Entrance({ link = "", name: likelyName = "" }: { link?: string; name?: string }): VNode {
  const app = useApp();
  const linked = /^[A-Z]{4,16}$/.test(link) ? link : "";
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

  const dropRoom = (): void => {
    setCode("");
    setAsksForCode(true);
  };

  return (
    <div class="entrance">
      <section class="card stack">
        <h1>{asksForCode ? "Come and play" : `Join room ${linked}`}</h1>
        {link && !linked && <p class="note">That address is not a room’s. Type the room’s code below.</p>}
        <Form onSubmit={() => enter(false)}>
          <TextField
            label="Your name"
            value={name}
            onText={setName}
            capitals="words"
            enterkeyhint="go"
            required
            autofocus
          />
          {asksForCode && <CodeField value={code} onCode={setCode} isOptional />}
          <Problem refusal={task.refusal} />
          <Button look="main" unavailable={task.isBusy}>
            {code ? "Join" : "Go to the games"}
          </Button>
          {task.isBusy && <StillTrying />}
          {isWatchable(task.refusal?.code) && <Button onClick={() => enter(true)}>Watch instead</Button>}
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
